# Lists whose order a service ignores, and lists where it counts.
format_version: 1
rules:
  - types: "aws_*"
    paths:
      - "**.{*security_group_ids,*security_groups,*subnet_ids,*subnets,vpc_zone_identifier,availability_zones,*cidr_blocks,*cidrs,prefix_list_ids,route_table_ids,*_arns,*_arn_list,account_ids,*regions,enabled_cloudwatch_logs_exports,enabled_cluster_log_types,*_log_types,subject_alternative_names,aliases,thumbprint_list,client_id_list,trusted_key_groups,trusted_signers,query_string_cache_keys,whitelisted_names,caching_keys,non_key_attributes,binary_media_types,*_methods,allowed_headers,allowed_origins,expose_headers,allow_headers,allow_origins,matching_event_types,suppressed_reasons,permissions,permissions_with_grant_option,log_group_names,country_codes,asn_list,events,resource_types,callback_urls,logout_urls,allowed_oauth_scopes,allowed_oauth_flows,supported_identity_providers,explicit_auth_flows,idp_identifiers,read_attributes,write_attributes,data_sources,notification_destinations,authentication_providers,*_role_values,allowed_organizations,organizational_units,exclusions,trusted_resource_owners,authorized_session_tag_value_list,enabled_metrics,alarm_actions,ok_actions,insufficient_data_actions,license_rules,client_ids,user_ids,ip_addresses,addresses,stack_names,tag_values,members}"
      - "**.{field_selector,criterion,filter}.{equals,not_equals,starts_with,not_starts_with,ends_with,not_ends_with,contains,eq,neq,matches,not_matches}"
      - "**.{data_resource,targets,run_command_targets,patch_filter,global_filter,cost_filter,dimensions,dimension,cost_categories,host_header,path_pattern,source_ip,http_header,http_request_method}.values"
    except_paths: ["**.{replica_outpost_arns,snapshot_arns,database_cluster_arns}", stack_set_provisioning_preferences.regions]
    compare: unordered
    verdict: noise
    cause: reordered
    why: The service treats {path} as a set, and returns it in an order of its own.
    fix: &sort List the elements in the order that the service returns them, which sort() often gives; or upgrade the provider.
    source: &sets Known behaviour of lists that AWS treats as sets

  - types: ["aws_s3_bucket", "aws_s3_bucket_lifecycle_configuration", aws_s3_bucket_replication_configuration, aws_s3_bucket_notification, aws_s3_bucket_acl, aws_backup_plan, "aws_wafv2_*", aws_ecr_registry_scanning_configuration]
    paths: ["{rule,lifecycle_rule,lambda_function,queue,topic,grant}", "{rule,lifecycle_rule}.*transition", replication_configuration.rules, access_control_policy.grant, "**.{and,or}_statement.statement", "**.{excluded_rule,rule_action_override}", redacted_fields]
    compare: unordered
    verdict: noise
    cause: reordered
    why: &blocks Each block of {path} stands on its own, or carries its own priority, so their order means nothing.
    fix: *sort
    source: *sets

  - types: ["aws_cloudtrail*", aws_launch_template, aws_kinesis_firehose_delivery_stream, aws_glue_crawler, aws_db_proxy, aws_codepipeline, aws_codebuild_project, aws_codebuild_webhook, "aws_servicecatalog_*", aws_redshiftserverless_workgroup, aws_transfer_user, aws_transfer_access, "aws_ssm_*", aws_cloudfront_distribution, aws_efs_file_system, aws_cognito_user_pool, aws_appsync_graphql_api, aws_dynamodb_table, aws_cloudwatch_metric_alarm, aws_dlm_lifecycle_policy, aws_budgets_budget, aws_guardduty_detector_feature, aws_guardduty_organization_configuration_feature, "aws_*lb_listener*", aws_lakeformation_data_lake_settings, aws_ecr_replication_configuration, aws_glue_trigger, aws_api_gateway_usage_plan, "aws_quicksight_*", aws_amplify_domain_association]
    paths:
      - "{insight_selector,event_selector,advanced_event_selector,tag_specifications,block_device_mappings,auth,provisioning_parameters,config_parameter,home_directory_mappings,targets,origin,custom_error_response,lifecycle_policy,schema,additional_authentication_provider,attribute,global_secondary_index,local_secondary_index,metric_query,cost_filter,additional_configuration,condition,secondary_sources,secondary_artifacts,filter_group,approval_rule,global_filter,api_stages,sub_domain}"
      - "{s3,jdbc,dynamodb,catalog,delta,mongodb}_target"
      - "**.processors.parameters"
      - "**.{field_selector,data_resource,patch_filter,custom_header,target_group,environment_variable,conditions}"
      - stage.action
      - definition.data_set_identifiers_declarations
      - filter_group.filter
      - replication_configuration.rule.destination
      - task_invocation_parameters.*.parameter
    compare: unordered
    verdict: noise
    cause: reordered
    why: *blocks
    fix: *sort
    source: *sets

  - types: "aws_*"
    paths:
      - "**.{termination_policies,ordered_placement_strategy,compute_environments,preferred_cache_cluster_azs,preferred_availability_zones,region_order,bootstrap_action,step,stage,custom_rule,cors_rule,routing_rule,upstream,component,classifiers,record_fields,columns,partition_keys,partition_values,functions,processors,contact_ids,private_ip_list,path_parameter_values,input_artifacts,destinations,key_schema}"
      - origin_group.member
    compare: unordered
    verdict: real
    why: Only the order of {path} changes, but there the order decides what comes first.
    source: Known behaviour of lists that AWS reads in order

  - types: "aws_*"
    paths: "**.{*security_group_ids,*security_groups,*subnet_ids,*_arns,alarm_actions,ok_actions,insufficient_data_actions,load_balancers,subject_alternative_names,aliases,roles,users,groups,layers,trusted_signers,trusted_key_groups}"
    change: added
    when: [after is not set, not from-text]
    verdict: noise
    cause: empty-value
    why: The list has an empty string in it, which names nothing and is dropped.
    fix: Wrap the list in compact().
    hcl: none
    source: *sets
