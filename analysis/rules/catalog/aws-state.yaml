# What only Terraform records, and what AWS never returns.
format_version: 1
rules:
  - verdict: noise
    cause: state-only
    why: "{path} only steers the provider, and unset means the same as this value. It is missing from the state after an import or a provider upgrade."
    source: &provider Known behaviour of arguments that AWS does not store
    each:
      - types: "aws_*"
        except_types: aws_cloudfront_function
        defaults:
          "{force_destroy,force_delete,force_delete_warm_pool,force_detach_policies,force_overwrite_replica_secret,force_new_deployment,force_update_version,skip_destroy,skip_final_snapshot,retain_on_delete,revoke_rules_on_delete,allow_major_version_upgrade,wait_for_steady_state,wait_for_fulfillment,ignore_failed_scaling_activities,user_data_replace_on_change,get_password_data,publish,bypass_policy_lockout_safety_check,endpoint_auto_confirms,close_on_deletion,create_govcloud,allow_overwrite,preserve,replace_security_groups_on_destroy,terminate_instances_on_delete,fail_on_warnings,start_replication_task,start_replication,private_ip_list_enabled,ipv6_address_list_enabled,stop_instance_before_detaching,force_detach,track_latest,sigint_rollback}": false
          "{wait_for_deployment,delete_automated_backups,deregister_on_new_revision,bootstrap_self_managed_addons}": true
          wait_for_capacity_timeout: 10m
          wait_for_ready_timeout: 20m
          confirmation_timeout_in_minutes: 1
          recovery_window_in_days: 30
          deletion_window_in_days: 30
          put_rest_api_mode: overwrite
          auth_token_update_strategy: ROTATE
      - {types: "aws_*", except_types: [aws_redshift_cluster, aws_fsx_lustre_file_system], defaults: {"{apply_immediately,skip_final_backup}": false}}
      - {types: [aws_redshift_cluster, aws_fsx_lustre_file_system], defaults: {"{apply_immediately,skip_final_backup}": true}}

  - types: [aws_s3_bucket, aws_s3_object, aws_s3_bucket_object]
    defaults:
      acl: private
    when: [self@old.grant is not set or self@old.grant.permissions == "FULL_CONTROL", self@old.grant.uri is not set]
    verdict: suspect
    cause: state-only
    why: S3 does not return a canned ACL, so it is missing after an import. Check that no other grants exist, as apply removes them.
    source: *provider

  - types: "aws_*"
    paths: [timeouts, "timeouts.*", wait_for_capacity_timeout, wait_for_ready_timeout, poll_interval]
    change: [added, removed, changed]
    verdict: noise
    cause: state-only
    why: "{path} only says how long the provider waits. Nothing is sent to AWS."
    source: *provider

  - types: "aws_*"
    paths: "{force_destroy,force_delete,force_detach_policies,skip_destroy,apply_immediately,wait_for_steady_state,wait_for_deployment,allow_overwrite,overwrite,resolve_conflicts*,recovery_window_in_days,deletion_window_in_days,final_snapshot_identifier,skip_final_snapshot,revoke_rules_on_delete}"
    change: added
    verdict: suspect
    cause: state-only
    why: "{path} only steers the provider, so it is missing after an import, and this apply sends nothing to AWS. It does decide what a later update or destroy will do."
    fix: Apply once.
    source: *provider

  - types: "aws_*"
    paths: ["**.{password,*_password,passwords,auth_token,client_secret,secret_token,oauth_token,access_token,*private_key,shared_secret,secret_key,basic_auth_credentials}", provider_details.private_key, stage.action.configuration.OAuthToken]
    change: added
    verdict: suspect
    cause: write-only
    why: &imported AWS never returns {path}, so it is missing after an import or a refresh. Check that this is the value already in use.
    fix: If it is, apply once where that is harmless, and otherwise ignore the argument.
    source: &import Known behaviour of arguments that AWS never returns

  - types: [aws_key_pair, aws_organizations_account, aws_db_instance, aws_rds_cluster, aws_docdb_cluster, aws_neptune_cluster, aws_redshift_cluster, "aws_elasticache_*", aws_eks_cluster, aws_iam_user_login_profile, aws_iam_access_key, aws_emr_cluster, aws_lambda_layer_version, aws_acm_certificate, aws_iam_server_certificate, aws_ami_copy, aws_ebs_snapshot_copy, aws_athena_database, aws_cognito_user_pool_client, aws_savingsplans_savings_plan, aws_lightsail_instance, aws_dx_connection, aws_cloudformation_stack, aws_eip, aws_lambda_event_source_mapping, "aws_fsx_*", aws_guardduty_member, aws_securityhub_member]
    paths:
      - "{public_key,role_name,iam_user_access_to_billing,snapshot_identifier,snapshot_name,snapshot_arns,restore_to_point_in_time,s3_import,source_region,pgp_key,password_length,password_reset_required,additional_info,kerberos_attributes,filename,s3_bucket,s3_key,certificate_body,certificate_chain,validation_method,source_ami_id,source_ami_region,source_snapshot_id,bucket,generate_secret,savings_plan_offering_id,purchase_time,user_data,on_failure,starting_position,starting_position_timestamp,preferred_cache_cluster_azs,availability_zones,address,security_group_ids,email}"
      - access_config.bootstrap_cluster_creator_admin_permissions
    change: added
    when: replacing
    verdict: suspect
    cause: write-only
    why: *imported
    fix: If it is, ignore the argument.
    source: *import

  - types: aws_eks_cluster
    paths: [access_config.bootstrap_cluster_creator_admin_permissions, bootstrap_self_managed_addons]
    change: [changed, removed]
    verdict: suspect
    cause: write-only
    why: EKS reads this only as it creates a cluster, and never returns it. Replacing the cluster for it is hardly ever meant.
    fix: Write the value that the state holds. Manage access with `aws_eks_access_entry`, and add-ons with `aws_eks_addon`.
    hcl: write-before
    source: 'Bug report: "changing bootstrap configuration on existing EKS clusters should not trigger destroy/rebuild"'

  - types: [aws_db_instance, aws_rds_cluster]
    paths: [username, master_username, db_name, database_name]
    change: [changed, added]
    when: [self.snapshot_identifier is set or self.replicate_source_db is set, drifted]
    verdict: suspect
    cause: write-only
    why: A database made from a snapshot or another database keeps its source's {path}, so a new one would get {before} too.
    fix: Drop the argument.
    hcl: none
    needs_json: true
    source: Known behaviour of RDS restores and replicas

  - types: "aws_*"
    paths: description
    change: [changed, added]
    when: [replacing, after == "Managed by Terraform", not configured]
    verdict: suspect
    cause: server-default
    why: The configuration gives no description, so the provider's own would replace the object. That is usual after an import.
    fix: Write the description that it has.
    source: 'Bug report: "Forced Replacement of Optional Argument in aws_db_parameter_group resource"'

  - types: "aws_*_parameter_group"
    paths: parameter.apply_method
    change: [added, removed, changed]
    when: [block@old.name|case == block@new.name|case, block@old.value|boolean == block@new.value|boolean]
    verdict: noise
    cause: write-only
    why: "`apply_method` only says when a new value takes effect. The value is not new, so AWS ignores it and keeps {before}."
    fix: Write the method that AWS reports.
    source: 'Bug report: "aws_db_parameter_group ApplyMethod changes aren''t applied"'

  - types: ["aws_*_parameter_group", aws_elastic_beanstalk_environment, aws_db_option_group]
    paths: [parameter, setting, option.option_settings]
    change: added
    when: drifted
    verdict: suspect
    cause: write-only
    why: The last apply set this too, and it was not read back. AWS leaves out a setting that equals its default or does not apply.
    fix: If it is the default, drop it from the configuration.
    hcl: none
    needs_json: true
    source: Known behaviour of parameter groups

  - types: aws_ssm_parameter
    paths: tier
    change: changed
    when: after == "Intelligent-Tiering"
    verdict: noise
    cause: server-default
    why: Intelligent-Tiering picks a tier for each write, and AWS reports the one that it picked.
    fix: Upgrade the provider, or write the tier.
    source: Known behaviour of Parameter Store

  - types: [aws_ssm_parameter, aws_launch_template, aws_s3_object, aws_s3_bucket_object, aws_ssm_document, aws_sfn_state_machine, aws_cloudformation_stack, aws_ec2_managed_prefix_list]
    paths: "{version,latest_version,default_version,version_id,document_version,state_machine_version_arn,outputs}"
    change: unknown
    when: [computed or not configured, not sensitive]
    verdict: noise
    cause: state-only
    why: AWS sets {path}, and the provider marks it unknown whenever it expects an update.
    source: *provider

  - types: [aws_s3_object, aws_s3_bucket_object]
    paths: etag
    change: changed
    when: 'before ~ "-\d+$" or self.kms_key_id is set or self.server_side_encryption ~ "kms"'
    verdict: suspect
    cause: write-only
    why: The ETag of a multipart or KMS-encrypted object is not its MD5, so it differs on every plan. A changed file would look just the same.
    fix: Use `source_hash` in place of `etag`.
    hcl: none
    source: &objects Known behaviour of S3 ETags

  - types: [aws_s3_object, aws_s3_bucket_object]
    paths: source
    change: [added, changed]
    when: [self.etag is set or self.source_hash is set, self@old.etag == self@new.etag or self.source_hash is set, self@old.source_hash == self@new.source_hash]
    verdict: suspect
    cause: state-only
    why: The file has another path but the same hash, so apply uploads the same content again. Check that the hash is taken from this file.
    fix: Use a path that is the same on every machine, relative to `path.module`.
    source: *objects

  - types: aws_sns_topic_subscription
    paths: endpoint
    rewrite: {'^(https?://[^:/@]+):[^@/]*@': "$1@"}
    when: before contains ":****@"
    verdict: suspect
    cause: write-only
    why: SNS masks the password in an endpoint, so it differs on every plan. A new password would look just the same.
    source: Known behaviour of SNS

  - types: [aws_instance, aws_ebs_volume, aws_spot_instance_request, aws_efs_file_system]
    paths: "**.encrypted"
    change: changed
    when: [before == true, drifted]
    verdict: suspect
    cause: server-default
    why: The volume came out encrypted although that was not asked for, as it does from an encrypted image or with encryption by default. A new one would too.
    fix: Write `encrypted = true`.
    source: Known behaviour of EBS encryption by default

  - types: [aws_db_instance, aws_rds_cluster, aws_rds_cluster_instance, "aws_elasticache_*", aws_mq_broker, aws_docdb_cluster_instance]
    paths: "{instance_class,node_type,host_instance_type,engine_version,multi_az,ca_cert_identifier,storage_type,allocated_storage}"
    change: changed
    when: [drifted, self.apply_immediately != true]
    verdict: suspect
    cause: write-only
    why: The last apply asked for {after} too. Without `apply_immediately`, AWS holds the change until the maintenance window, and it shows until then.
    fix: Wait for the window, or set `apply_immediately`.
    hcl: none
    needs_json: true
    source: Known behaviour of pending modifications

  - types: [aws_db_instance, aws_rds_cluster, aws_docdb_cluster, aws_neptune_cluster, aws_redshift_cluster, "aws_elasticache_*", aws_memorydb_cluster, aws_dynamodb_table]
    paths: "{snapshot_identifier,snapshot_name,snapshot_arns,restore_to_point_in_time,s3_import,restore_source_name,restore_date_time,restore_to_latest_time}"
    change: removed
    when: self@new[key] is not set
    verdict: noise
    cause: state-only
    why: "{path} only said where the first data came from. Dropping it asks nothing of the running database, and a replacement would start empty."
    fix: Keep the argument, or ignore it.
    hcl: ignore
    source: Known behaviour of databases restored from a snapshot

  - change: [added, changed]
    when: drifted
    verdict: suspect
    cause: write-only
    why: The last apply set {path} too, and the service did not keep or return it. Check that it applies to this resource.
    needs_json: true
    source: *import
    each:
      - {types: aws_mq_broker, paths: [user, user.*]}
      - {types: aws_lambda_function, paths: kms_key_arn, when: [drifted, self.environment is not set]}
      - {types: aws_lakeformation_permissions, paths: "permissions*", change: [added, removed]}
      - {types: aws_glue_connection, paths: connection_properties.PASSWORD}
      - {types: aws_glue_catalog_table, paths: "**.view_original_text", when: before ~ "^/. Presto View"}
      - {types: "aws_emr_*", paths: "**.ebs_config.volumes_per_instance", when: [drifted, before == 1]}
      - {types: aws_dms_endpoint, paths: extra_connection_attributes}
      - {types: "aws_cloudformation_stack*", paths: [capabilities, parameters.*], change: added}

  - types: [aws_rds_cluster, aws_neptune_cluster, "aws_*search_domain", "aws_sagemaker_*"]
    paths: ["serverless*_scaling_configuration", log_publishing_options, "**.custom_file_system_config"]
    change: removed
    when: drifted
    verdict: suspect
    cause: server-default
    why: The last apply removed {path} too, and AWS kept it. Once set, it may only be changed.
    needs_json: true
    source: Known behaviour of settings that cannot be removed

  - types: aws_api_gateway_deployment
    paths: ["{variables,triggers}", "{variables,triggers}.*", description, stage_description]
    change: unknown
    other: "aws_api_gateway_*"
    planned: true
    when: [other.rest_api_id names self.rest_api_id or other.id names self.rest_api_id, other is changing, other.deployment_id is not set]
    verdict: real
    why: The new deployment publishes the change to {other}.
    source: Known behaviour of API Gateway deployments
