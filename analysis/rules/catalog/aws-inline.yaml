# An argument that owns a whole list or setting, against a resource that sets part of it.
format_version: 1
rules:
  - change: removed
    standalone: true
    verdict: conflict
    cause: shared-ownership
    why: &why "{path} holds what {other} sets. This resource manages that argument as a whole, so apply undoes it, and the next apply sets it again."
    fix: &fix "Manage it in one place: drop the argument here and leave it to {other}; or list it here, and retire {other} with a `removed` block and `destroy = false`. If it is already left out, ignore it or upgrade the provider."
    source: &source Known behaviour of inline arguments with their standalone resources
    each:
      - {types: [aws_network_acl, aws_default_network_acl], paths: ingress, other: aws_network_acl_rule,
         when: [other.network_acl_id names self.id, other.egress != true, before.rule_no == other.rule_number]}
      - {types: [aws_network_acl, aws_default_network_acl], paths: egress, other: aws_network_acl_rule,
         when: [other.network_acl_id names self.id, other.egress == true, before.rule_no == other.rule_number]}
      - {types: aws_network_acl, paths: subnet_ids, other: aws_network_acl_association,
         when: [other.network_acl_id names self.id, before == other.subnet_id]}
      - {types: [aws_route_table, aws_default_route_table], paths: propagating_vgws, other: aws_vpn_gateway_route_propagation,
         when: [other.route_table_id names self.id, before == other.vpn_gateway_id]}
      - {types: aws_vpc_endpoint, paths: route_table_ids, other: aws_vpc_endpoint_route_table_association,
         when: [other.vpc_endpoint_id names self.id, before == other.route_table_id]}
      - {types: aws_vpc_endpoint, paths: subnet_ids, other: aws_vpc_endpoint_subnet_association,
         when: [other.vpc_endpoint_id names self.id, before == other.subnet_id]}
      - {types: aws_vpc_endpoint, paths: security_group_ids, other: aws_vpc_endpoint_security_group_association,
         when: [other.vpc_endpoint_id names self.id, before == other.security_group_id]}
      - {types: aws_vpc_endpoint_service, paths: allowed_principals, other: aws_vpc_endpoint_service_allowed_principal,
         when: [other.vpc_endpoint_service_id names self.id, before == other.principal_arn]}
      - {types: aws_ec2_managed_prefix_list, paths: entry, other: aws_ec2_managed_prefix_list_entry,
         when: [other.prefix_list_id names self.id, before.cidr == other.cidr]}
      - {types: aws_instance, paths: vpc_security_group_ids, other: aws_network_interface_sg_attachment,
         when: [other.network_interface_id names self.primary_network_interface_id, before == other.security_group_id], needs_json: true}
      - {types: aws_network_interface, paths: security_groups, other: aws_network_interface_sg_attachment,
         when: [other.network_interface_id names self.id, before == other.security_group_id]}
      - {types: aws_autoscaling_group, paths: load_balancers, other: aws_autoscaling_attachment,
         when: [other.autoscaling_group_name names self.name, before == other.elb]}
      - {types: aws_autoscaling_group, paths: [traffic_source, target_group_arns, load_balancers], other: aws_autoscaling_traffic_source_attachment,
         when: [other.autoscaling_group_name names self.name, before == other.traffic_source.identifier or before.identifier == other.traffic_source.identifier], needs_json: true}
      - {types: aws_autoscaling_group, paths: tag, other: aws_autoscaling_group_tag,
         when: [other.autoscaling_group_name names self.name, before.key == other.tag.key], needs_json: true}
      - {types: aws_elb, paths: instances, other: aws_elb_attachment,
         when: [other.elb names self.id, before == other.instance]}
      - {types: aws_dynamodb_table, paths: replica, other: aws_dynamodb_table_replica,
         when: ['other.global_table_arn names self.name', 'other.arn contains ":{before.region_name}:" or other.region == before.region_name or other.arn is not set']}
      - {types: aws_dynamodb_table, paths: global_secondary_index, other: aws_dynamodb_global_secondary_index,
         when: [other.table_name names self.name, before.name == other.index_name]}
      - {types: aws_rds_cluster, paths: iam_roles, other: aws_rds_cluster_role_association,
         when: [other.db_cluster_identifier names self.id, before == other.role_arn]}
      - {types: aws_elasticache_user_group, paths: user_ids, other: aws_elasticache_user_group_association,
         when: [other.user_group_id names self.user_group_id, before == other.user_id]}
      - {types: aws_wafv2_web_acl, paths: rule, other: [aws_wafv2_web_acl_rule, aws_wafv2_web_acl_rule_group_association],
         when: [other.web_acl_arn names self.id, before.name == other.name or before.name == other.rule_name], needs_json: true}
      - {types: aws_s3_bucket, paths: cors_rule, other: aws_s3_bucket_cors_configuration,
         when: [other.bucket names self.id]}
      - {types: aws_s3_bucket, paths: lifecycle_rule, other: aws_s3_bucket_lifecycle_configuration,
         when: [other.bucket names self.id]}
      - {types: aws_s3_bucket, paths: logging, other: aws_s3_bucket_logging,
         when: [other.bucket names self.id]}
      - {types: aws_s3_bucket, paths: replication_configuration, other: aws_s3_bucket_replication_configuration,
         when: [other.bucket names self.id]}
      - {types: aws_s3_bucket, paths: server_side_encryption_configuration, other: aws_s3_bucket_server_side_encryption_configuration,
         when: [other.bucket names self.id]}
      - {types: aws_s3_bucket, paths: website, other: aws_s3_bucket_website_configuration,
         when: [other.bucket names self.id]}

  - change: removed
    verdict: conflict
    cause: shared-ownership
    why: *why
    fix: *fix
    source: *source
    each:
      - {types: [aws_vpn_gateway, aws_internet_gateway], paths: vpc_id, other: [aws_vpn_gateway_attachment, aws_internet_gateway_attachment],
         when: [before == other.vpc_id, other.vpn_gateway_id names self.id or other.internet_gateway_id names self.id]}
      - {types: aws_network_interface, paths: attachment, other: aws_network_interface_attachment,
         when: [other.network_interface_id names self.id, before.instance == other.instance_id]}
      - {types: [aws_instance, aws_spot_instance_request], paths: ebs_block_device, other: aws_volume_attachment,
         when: [other.instance_id names self.id, before.volume_id == other.volume_id or before.device_name == other.device_name]}
      - {types: aws_eip, paths: "{instance,network_interface}", other: aws_eip_association,
         when: [other.allocation_id names self.id, before == other.instance_id or before == other.network_interface_id]}
      - {types: aws_ecs_cluster, paths: [capacity_providers, default_capacity_provider_strategy], other: aws_ecs_cluster_capacity_providers,
         when: [other.cluster_name names self.name, 'before in other[key]']}
      - {types: aws_dynamodb_table, paths: replica, other: aws_dynamodb_global_table,
         when: [other.name == self.name, before.region_name in other.replica.region_name]}
      - {types: aws_rds_cluster, paths: global_cluster_identifier, other: aws_rds_global_cluster,
         when: [before names other.id, other.source_db_cluster_identifier names self.id]}
      - {types: aws_redshift_cluster, paths: iam_roles, other: aws_redshift_cluster_iam_roles,
         when: [other.cluster_identifier names self.id, before in other.iam_role_arns]}
      - {types: aws_redshift_cluster, paths: logging, other: aws_redshift_logging,
         when: [other.cluster_identifier names self.id]}
      - {types: aws_redshift_cluster, paths: snapshot_copy, other: aws_redshift_snapshot_copy,
         when: [other.cluster_identifier names self.id]}
      - {types: aws_msk_scram_secret_association, paths: secret_arn_list, other: [aws_msk_scram_secret_association, aws_msk_single_scram_secret_association],
         when: [other.cluster_arn == self.cluster_arn, before in other.secret_arn_list or before in other.secret_arn]}
      - {types: aws_secretsmanager_secret, paths: [rotation_lambda_arn, rotation_rules], other: aws_secretsmanager_secret_rotation,
         when: [other.secret_id names self.id, 'before in other[key]']}
      - {types: aws_s3_bucket, paths: grant, other: aws_s3_bucket_acl,
         when: [other.bucket names self.id]}
      - {types: aws_s3_bucket, paths: [object_lock_configuration, object_lock_configuration.rule], other: aws_s3_bucket_object_lock_configuration,
         when: [other.bucket names self.id]}

  - change: [removed, changed]
    verdict: conflict
    cause: shared-ownership
    why: *why
    fix: *fix
    source: *source
    each:
      - {types: aws_vpc_endpoint, paths: private_dns_enabled, other: aws_vpc_endpoint_private_dns,
         when: [other.vpc_endpoint_id names self.id, before == other.private_dns_enabled]}
      - {types: [aws_vpc_peering_connection, aws_vpc_peering_connection_accepter], paths: "{accepter,requester}.*", other: [aws_vpc_peering_connection_options, aws_vpc_peering_connection_accepter],
         when: [other.vpc_peering_connection_id names self.id, 'before in other.accepter[key] or before in other.requester[key]']}
      - {types: "aws_ec2_transit_gateway_vpc_attachment*", paths: transit_gateway_default_route_table_association, other: aws_ec2_transit_gateway_route_table_association,
         when: [other.transit_gateway_attachment_id names self.id, drifted], needs_json: true}
      - {types: "aws_ec2_transit_gateway_vpc_attachment*", paths: transit_gateway_default_route_table_propagation, other: aws_ec2_transit_gateway_route_table_propagation,
         when: [other.transit_gateway_attachment_id names self.id, drifted], needs_json: true}
      - {types: [aws_elasticsearch_domain, aws_opensearch_domain], paths: access_policies, other: "aws_*search_domain_policy",
         when: [other.domain_name == self.domain_name, before|policy == other.access_policies|policy]}
      - {types: [aws_s3_bucket, aws_s3_access_point, aws_sqs_queue, aws_sns_topic, aws_kms_key, aws_secretsmanager_secret, aws_vpc_endpoint, aws_api_gateway_rest_api], paths: "{policy,redrive_policy,redrive_allow_policy}", other: ["aws_s3*_policy", "aws_sqs_*_policy", aws_sns_topic_policy, aws_kms_key_policy, aws_secretsmanager_secret_policy, aws_vpc_endpoint_policy, aws_api_gateway_rest_api_policy],
         when: [other.id == self.id, 'before|policy == other[key]|policy'], needs_json: true}
      - {types: aws_s3_bucket, paths: [versioning, versioning.enabled], other: aws_s3_bucket_versioning,
         when: [other.bucket names self.id, 'other.versioning_configuration.status == "Enabled"', after.enabled != true, after != true], needs_json: true}
      - {types: aws_instance, paths: source_dest_check, other: aws_network_interface,
         when: [other.id names self.primary_network_interface_id, before == other.source_dest_check], needs_json: true}
      - {types: aws_instance, paths: tags.*, other: aws_launch_template,
         when: [other.id names self.launch_template.id, 'before in other.tag_specifications.tags[key]'], needs_json: true}
      - {types: aws_s3_bucket, paths: acceleration_status, other: aws_s3_bucket_accelerate_configuration,
         when: [other.bucket names self.id, before == other.status]}
      - {types: "aws_*", paths: tags.*, other: [aws_ecs_tag, aws_dynamodb_tag, aws_transfer_tag, aws_secretsmanager_tag, aws_organizations_tag],
         when: [key == other.key, before == other.value, other.resource_arn names self.id or other.secret_id names self.id or other.resource_id names self.id], needs_json: true}

  - types: aws_instance
    paths: "{root,ebs}_block_device.tags.*"
    change: [removed, changed]
    when: before == self.volume_tags[key]
    verdict: conflict
    cause: shared-ownership
    why: "`volume_tags` sets {key} on this disk too, and the two overwrite each other."
    fix: Drop `volume_tags`, and tag each disk in its own block. Apply twice, as the first apply strips those keys from every disk.
    needs_json: true
    source: "aws_instance: the note on volume_tags"

  - types: aws_instance
    paths: associate_public_ip_address
    change: changed
    other: [aws_eip, aws_eip_association]
    when:
      - before == true
      - other.instance names self.id or other.instance_id names self.id or other.network_interface names self.primary_network_interface_id or other.network_interface_id names self.primary_network_interface_id
    verdict: conflict
    cause: sibling-overwrite
    why: This reads as true only because {other} gives the instance a public address. A new instance would get that address too, and be replaced in turn.
    fix: Drop `associate_public_ip_address`, or ignore it.
    source: Known behaviour of aws_instance with an Elastic IP

  - types: aws_api_gateway_stage
    paths: deployment_id
    change: changed
    other: aws_api_gateway_deployment
    legacy: true
    when: [before == other.id, other.stage_name == self.stage_name]
    verdict: conflict
    cause: shared-ownership
    why: "{other} points this stage at itself through its `stage_name`. Apply points it at another deployment."
    fix: Drop `stage_name` from the deployment.
    source: Known behaviour of aws_api_gateway_deployment

  - types: [aws_api_gateway_rest_api, aws_apigatewayv2_api]
    paths: [name, description, version, binary_media_types, cors_configuration, policy, minimum_compression_size, api_key_source]
    change: [removed, changed]
    when: [self.body contains before or key == "cors_configuration" or key == "policy", self.body is set, drifted]
    verdict: conflict
    cause: sibling-overwrite
    why: Importing the OpenAPI `body` sets {path} too, and overwrites the argument.
    fix: Give the argument and the OpenAPI document the same value.
    needs_json: true
    source: Known behaviour of API Gateway's OpenAPI import

  # Two resources for a thing of which there is only one.
  - types: aws_s3_bucket_policy
    paths: policy
    change: changed
    other: same
    when: [other.bucket names self.bucket, before|policy == other.policy|policy]
    verdict: conflict
    cause: shared-ownership
    why: A bucket has one policy, and {other} sets it too. Apply replaces that policy whole, and the next plan replaces it back.
    fix: Merge the two with `source_policy_documents` of an `aws_iam_policy_document`, and keep one `aws_s3_bucket_policy`. Retire the other with a `removed` block and `destroy = false`, or its destroy deletes the policy.
    source: "aws_s3_bucket_policy: one policy for each bucket"

  - types: "aws_s3_bucket_*"
    except_types: [aws_s3_bucket_object, aws_s3_bucket_metric, aws_s3_bucket_inventory, aws_s3_bucket_analytics_configuration, aws_s3_bucket_intelligent_tiering_configuration, aws_s3_bucket_policy]
    paths: "*"
    except_paths: bucket
    change: [added, removed, changed]
    whole: true
    other: same
    when: other.bucket names self.bucket
    verdict: conflict
    cause: shared-ownership
    why: A bucket has only one such configuration, and {other} sets it too. Each apply replaces the other's whole.
    fix: &merge Merge the two into one resource. Retire the other with a `removed` block and `destroy = false`, or its destroy deletes what they share.
    needs_json: true
    source: &one Known behaviour of settings that an API replaces whole

  # An id is unique within an account and a region; these types hold both in it, or have an ARN that does.
  - types: ["aws_sqs_queue_*", "aws_sns_topic_*policy", aws_kms_key_policy, aws_secretsmanager_secret_policy, aws_secretsmanager_secret_rotation, aws_efs_file_system_policy, aws_efs_backup_policy, "aws_vpc_endpoint_policy", aws_api_gateway_rest_api_policy, aws_api_gateway_method_settings, aws_route53_record, aws_ssoadmin_permission_set_inline_policy, aws_cognito_identity_pool_roles_attachment, aws_wafv2_web_acl_logging_configuration, aws_networkfirewall_logging_configuration, "aws_default_*", aws_main_route_table_association, aws_vpc_peering_connection_options, aws_ec2_tag, aws_msk_cluster_policy]
    paths: "*"
    change: [added, removed, changed]
    whole: true
    other: same
    when: [other.id == self.id, self.id is set]
    verdict: conflict
    cause: shared-ownership
    why: &twice "{other} manages the very same object, and sets {path} differently. Each apply undoes the other."
    fix: *merge
    needs_json: true
    source: *one

  - types: "aws_*"
    paths: "*"
    change: [added, removed, changed]
    whole: true
    other: same
    when: [drifted, other.id == self.id, self.id is set, other.arn == self.arn, other.region == self.region, "before|policy == other[key]|policy"]
    verdict: conflict
    cause: shared-ownership
    why: *twice
    fix: Keep one of the two resources, and retire the other with a `removed` block and `destroy = false`, or its destroy deletes the object.
    needs_json: true
    source: *one

  - types: &peers ["aws_vpc_peering_connection", "aws_vpc_peering_connection_accepter", "aws_ec2_transit_gateway_*attachment", "aws_ec2_transit_gateway_*_accepter", "aws_dx_hosted_*"]
    paths: tags.*
    change: [added, removed, changed]
    other: *peers
    when: [other.id == self.id, "before == other.tags[key]", drifted]
    verdict: conflict
    cause: shared-ownership
    why: "{other} is the other end of the same connection. Within one account and region the two share their tags, and overwrite each other's."
    fix: Give both ends the same tags.
    needs_json: true
    source: Known behaviour of connections with an accepter

  - types: [aws_security_group, aws_default_security_group, aws_network_acl, aws_route_table, aws_autoscaling_group, aws_iam_role]
    paths: "{ingress,egress,route,target_group_arns,load_balancers,managed_policy_arns,inline_policy}"
    change: removed
    when: not drifted
    verdict: real
    why: No other resource in this plan puts {path} back, so apply really removes it.
    source: *source
