# Arguments that a service ignores or never returns, or that only steer the provider.
format_version: 1
rules:
  - types: aws_cloudfront_distribution
    paths: viewer_certificate.minimum_protocol_version
    change: changed
    when: [before == "TLSv1", block.cloudfront_default_certificate == true, block.acm_certificate_arn is not set, block.iam_certificate_id is not set]
    verdict: noise
    cause: server-default
    why: With the default CloudFront certificate, the security policy is always TLSv1. Apply does not raise it.
    fix: Drop `minimum_protocol_version`, or use a certificate of your own, for which it works.
    hcl: none
    source: &cloudfront Known behaviour of CloudFront

  - types: aws_cloudfront_distribution
    paths: "*_cache_behavior.{min,default,max}_ttl"
    change: &any [added, changed, removed]
    when: [block.cache_policy_id is set, &reads-zero before is not nonzero]
    verdict: noise
    cause: write-only
    why: The cache policy sets the TTLs. CloudFront ignores {path}, and returns 0.
    fix: Drop the TTLs from this behavior, and set them in the cache policy.
    hcl: none
    source: *cloudfront

  - types: aws_dynamodb_table
    paths: "**.{read,write}_capacity"
    change: [added, changed, removed]
    when: [self.billing_mode == "PAY_PER_REQUEST", *reads-zero]
    verdict: noise
    cause: write-only
    why: An on-demand table has no provisioned capacity. DynamoDB ignores {path}, and returns 0.
    fix: Drop the capacities, from the indexes too.
    hcl: none
    source: Known behaviour of DynamoDB

  - types: &listeners [aws_lb_listener, aws_alb_listener, aws_lb_listener_rule, aws_alb_listener_rule]
    paths: "*action.forward.stickiness.duration"
    change: [added, changed, removed]
    when: block.enabled != true
    verdict: noise
    cause: server-default
    why: Stickiness is off, so its duration has no effect and is not kept.
    fix: Drop the `stickiness` block, or upgrade the provider.
    hcl: none
    source: Known behaviour of Elastic Load Balancing

  - types: aws_instance
    paths: associate_public_ip_address
    change: changed
    when: [after == true, 'self@old.instance_state in ["stopped", "stopping"]']
    verdict: suspect
    cause: write-only
    why: A stopped instance has no public address, so this reads as false. If it was launched with one, starting it ends the difference.
    fix: Start the instance before you apply, or ignore this argument.
    source: Known behaviour of aws_instance

  - types: aws_lambda_function
    paths: [last_modified, qualified_arn, qualified_invoke_arn, version]
    change: unknown
    verdict: noise
    cause: state-only
    why: Lambda sets {path}, and the provider marks it unknown whenever it expects an update.
    fix: Look for an argument that differs only in spelling, or upgrade the provider.
    source: &lambda Known behaviour of Lambda

  - types: [aws_lambda_function, aws_lambda_layer_version]
    paths: filename
    change: changed
    when: [self@old.source_code_hash == self@new.source_code_hash, self@new.source_code_hash is set, self@new.source_code_hash is not unknown]
    verdict: suspect
    cause: state-only
    why: The package has another path but the same `source_code_hash`, so apply uploads the same code again. Check that the hash is taken from this file.
    fix: Use a path that is the same on every machine, relative to `path.module`.
    source: *lambda

  # Arguments that apply in only one mode. A move from one set value to another shows that the service
  # keeps it, unless the last apply already sent the new one.
  - change: *any
    verdict: noise
    cause: write-only
    why: "{path} has no effect with the resource's other settings, so the service ignores it and does not return it as written."
    fix: Drop the argument.
    hcl: none
    needs_json: true
    source: Known behaviour of arguments that apply in only one mode
    each:
      - {types: "aws_*", paths: "**.iops", when: 'block.volume_type in ["gp2", "standard", "st1", "sc1"] or block.type in ["gp2", "standard", "st1", "sc1"] or block.storage_type in ["gp2", "standard"]'}
      - {types: "aws_*", paths: "**.{throughput,storage_throughput}", when: ['block.volume_type in ["gp2", "standard", "st1", "sc1", "io1", "io2"] or block.type in ["gp2", "standard", "st1", "sc1", "io1", "io2"] or block.storage_type in ["gp2", "standard", "io1", "io2"]', &unkept before is not nonzero or after is not nonzero or drifted]}
      - {types: aws_instance, paths: credit_specification, when: 'self.instance_type ~ "^([^t]|trn)"'}
      - {types: aws_instance, paths: ebs_optimized, when: ['self.instance_type ~ "^(t[3-9]|[cmr][4-9])"', *unkept]}
      - {types: aws_cloudfront_distribution, paths: viewer_certificate.ssl_support_method, when: [block.acm_certificate_arn is not set, block.iam_certificate_id is not set, block.cloudfront_default_certificate == true]}
      - {types: aws_cloudfront_distribution, paths: viewer_certificate.cloudfront_default_certificate, when: [block.acm_certificate_arn is set or block.iam_certificate_id is set, *unkept]}
      - {types: aws_cloudfront_distribution, paths: "*_cache_behavior.forwarded_values.cookies.whitelisted_names", when: ['block.forward in ["none", "all"]', *unkept]}
      - {types: aws_cloudfront_distribution, paths: restrictions.geo_restriction.locations, when: [block.restriction_type == "none", *unkept]}
      - {types: aws_dynamodb_table, paths: stream_view_type, when: [self.stream_enabled == false, *unkept]}
      - {types: aws_kinesis_stream, paths: shard_count, when: [self.stream_mode_details.stream_mode == "ON_DEMAND", *unkept]}
      - {types: aws_efs_file_system, paths: provisioned_throughput_in_mibps, when: ['self.throughput_mode in ["bursting", "elastic"]', *unkept]}
      - {types: [aws_db_instance, aws_rds_cluster, aws_rds_cluster_instance], paths: "performance_insights_{retention_period,kms_key_id}", when: [self.performance_insights_enabled == false, *unkept]}
      - {types: [aws_db_instance, aws_rds_cluster_instance], paths: monitoring_role_arn, when: [self.monitoring_interval == 0, *unkept]}
      - {types: aws_db_instance, paths: max_allocated_storage, when: [before is not nonzero or before == self.allocated_storage, after is not nonzero or after == self.allocated_storage]}
      - {types: aws_rds_cluster, paths: scaling_configuration, when: self.engine_mode == "provisioned"}
      - {types: aws_rds_cluster, paths: scaling_configuration.seconds_until_auto_pause, when: [block.auto_pause == false, *unkept]}
      - {types: aws_rds_cluster, paths: serverlessv2_scaling_configuration.seconds_until_auto_pause, when: [block.min_capacity is nonzero, *unkept]}
      - {types: [aws_rds_cluster, aws_db_instance], paths: allocated_storage, when: [self.engine ~ "^aurora", not before > 1 or drifted]}
      - {types: &domains [aws_elasticsearch_domain, aws_opensearch_domain], paths: "cluster_config.dedicated_master_{count,type}", when: [block.dedicated_master_enabled == false, *unkept]}
      - {types: *domains, paths: "cluster_config.warm_{count,type}", when: [block.warm_enabled == false, *unkept]}
      - {types: *domains, paths: cluster_config.zone_awareness_config, when: block.zone_awareness_enabled == false}
      - {types: *domains, paths: "domain_endpoint_options.custom_endpoint{,_certificate_arn}", when: [block.custom_endpoint_enabled == false, *unkept]}
      - {types: *domains, paths: "ebs_options.{volume_size,volume_type,iops,throughput}", when: [block.ebs_enabled == false, *unkept]}
      - {types: [aws_lb, aws_alb], paths: "{idle_timeout,enable_http2,drop_invalid_header_fields,desync_mitigation_mode,preserve_host_header,enable_waf_fail_open,enable_xff_client_port,xff_header_processing_mode,enable_tls_version_and_cipher_suite_headers,client_keep_alive}", when: ['self.load_balancer_type in ["network", "gateway"]', *unkept]}
      - {types: [aws_lb, aws_alb], paths: "{enable_cross_zone_load_balancing,dns_record_client_routing_policy}", when: self.load_balancer_type == "application"}
      - {types: "aws_*lb_target_group", paths: "{port,protocol,protocol_version,vpc_id,deregistration_delay,slow_start}", when: [self.target_type == "lambda", *unkept]}
      - {types: "aws_*lb_target_group", paths: lambda_multi_value_headers_enabled, when: ['self.target_type in ["instance", "ip", "alb"]', *unkept]}
      - {types: "aws_*lb_target_group", paths: proxy_protocol_v2, when: ['self.protocol in ["HTTP", "HTTPS"]', *unkept]}
      - {types: "aws_*lb_target_group", paths: "health_check.{path,matcher}", when: [block.protocol == "TCP", *unkept]}
      - {types: "aws_*lb_target_group", paths: stickiness.cookie_duration, when: [block.type ~ "^source_ip", *unkept]}
      - {types: "aws_*lb_target_group", paths: stickiness.cookie_name, when: [block.type == "lb_cookie", *unkept]}
      - {types: "aws_*lb_listener", paths: ssl_policy, when: ['self.protocol in ["HTTP", "TCP", "UDP", "TCP_UDP"]', *unkept]}
      - {types: *listeners, paths: "*action.{target_group_arn,forward}", when: 'block.type in ["redirect", "fixed-response"]'}
      - {types: aws_api_gateway_stage, paths: cache_cluster_size, when: [self.cache_cluster_enabled == false, *unkept]}
      - {types: aws_api_gateway_integration, paths: "{integration_http_method,uri}", when: [self.type == "MOCK", *unkept]}
      - {types: aws_api_gateway_method, paths: authorizer_id, when: ['self.authorization in ["NONE", "AWS_IAM"]', *unkept]}
      - {types: aws_apigatewayv2_route, paths: authorizer_id, when: ['self.authorization_type in ["NONE", "AWS_IAM"]', *unkept]}
      - {types: aws_apigatewayv2_integration, paths: integration_method, when: [before == "POST", self.integration_type == "AWS_PROXY", self.integration_uri contains ":lambda:"]}
      - {types: aws_apigatewayv2_authorizer, paths: authorizer_result_ttl_in_seconds, when: [self.authorizer_type == "JWT", *unkept]}
      - {types: aws_codebuild_project, paths: "artifacts.{name,location,path,packaging,namespace_type}", when: ['block.type in ["CODEPIPELINE", "NO_ARTIFACTS"]', before is not set or before == self.name or before == "NONE" or drifted]}
      - {types: aws_codebuild_project, paths: "source.{location,git_clone_depth,report_build_status,git_submodules_config}", when: ['block.type in ["CODEPIPELINE", "NO_SOURCE", "S3"]', key != "location" or block.type != "S3", *unkept]}
      - {types: aws_codebuild_project, paths: "*source*.report_build_status", when: [block.type == "CODECOMMIT", *unkept]}
      - {types: aws_codebuild_project, paths: cache.location, when: ['block.type in ["NO_CACHE", "LOCAL"]', *unkept]}
      - {types: aws_codebuild_project, paths: cache.modes, when: ['block.type in ["NO_CACHE", "S3"]', *unkept]}
      - {types: aws_autoscaling_policy, paths: cooldown, when: ['self.policy_type in ["StepScaling", "TargetTrackingScaling"]', *unkept]}
      - {types: aws_autoscaling_policy, paths: "{adjustment_type,metric_aggregation_type}", when: [self.policy_type == "TargetTrackingScaling", *unkept]}
      - {types: aws_autoscaling_group, paths: mixed_instances_policy.instances_distribution.spot_instance_pools, when: [block.spot_allocation_strategy ~ "capacity-optimized", *unkept]}
      - {types: aws_sqs_queue, paths: kms_data_key_reuse_period_seconds, when: [self.kms_master_key_id is not set, not from-text, *unkept]}
      - {types: [aws_s3_bucket, aws_s3_bucket_lifecycle_configuration], paths: "*rule.expiration.expired_object_delete_marker", when: [block.days is nonzero or block.date is set, *unkept]}
      - {types: aws_ecs_service, paths: platform_version, when: [self.launch_type == "EC2", *unkept]}
      - {types: aws_glue_job, paths: max_capacity, when: [self.worker_type is set, *unkept]}
      - {types: aws_route53_health_check, paths: "{resource_path,enable_sni}", when: [self.type == "TCP", *unkept]}
      - {types: aws_route53_record, paths: ttl, when: [self.alias is set, *unkept]}
      - {types: aws_lambda_function, paths: "{handler,runtime}", when: [self.package_type == "Image", *unkept]}
      - {types: aws_redshift_cluster, paths: cluster_type, when: [self.number_of_nodes > 1, before == "multi-node"]}
      - {types: aws_cloudformation_stack_set, paths: "{administration_role_arn,execution_role_name}", when: self.permission_model == "SERVICE_MANAGED"}
      - {types: aws_network_acl_rule, paths: "icmp_{type,code}", when: ['self.protocol in ["-1", "all", "6", "tcp", "17", "udp"]', *unkept]}
      - {types: aws_lambda_function, paths: "logging_config.*_log_level", when: [block.log_format == "Text", *unkept]}
      - {types: "aws_*lb_target_group", paths: "{stickiness,target_failover,target_group_health,target_health_state}", whole: true, when: self.target_type == "lambda",
         source: 'Pull request: "[BUG] Suppress diff for lambda target group attributes"'}
      - {types: "aws_sagemaker_*", paths: "**.r_studio_server_pro_app_settings.user_group", when: [block.access_status == "DISABLED", *unkept],
         source: 'Bug report: "sagemaker_domain r_studio_server_pro_app_settings reports drift on every apply if disabled"'}
      - {types: aws_flow_log, paths: iam_role_arn, when: [self.log_destination_type == "s3", before is not set],
         source: 'Bug report: "aws_flow_log does not save iam_role_arn and explicitly sets default destination options"'}
      - {types: aws_service_discovery_service, paths: health_check_custom_config, change: added, when: after.failure_threshold is not nonzero,
         why: "The provider never sends this block while it is empty, so a new service would lack it too.", fix: "Set `failure_threshold = 1`, or drop the block.",
         source: 'Bug report: "How to solve health_check_custom_config.failure_threshold warning"'}
      - {types: aws_spot_fleet_request, paths: instance_pools_to_use_count, when: [self.allocation_strategy ~ "diversified|ptimized", *unkept]}
      - {types: aws_apigatewayv2_stage, paths: "*route_settings.{logging_level,data_trace_enabled}", other: aws_apigatewayv2_api,
         when: [other.id names self.api_id, other.protocol_type == "HTTP", *unkept], source: 'Bug report: "aws_apigatewayv2_stage failing to update when no changes"'}
      - {types: [aws_db_instance, aws_rds_cluster], paths: storage_encrypted, when: [before == true, self.replicate_source_db is set or self.replication_source_identifier is set or self.snapshot_identifier is set],
         why: "A copy of an encrypted database is always encrypted, whatever {path} says.", fix: Write `storage_encrypted = true`.,
         source: 'Bug report: "Terraform wants to unencrypt RDS replica after 2nd pass"'}

  - types: [aws_security_group, aws_default_security_group]
    paths: [ingress, egress]
    change: added
    when: [after.protocol is set, after.cidr_blocks is not set, after.ipv6_cidr_blocks is not set, after.prefix_list_ids is not set, after.security_groups is not set, after.self != true]
    verdict: noise
    cause: empty-value
    why: This rule names no address or group, so it allows nothing, and EC2 does not keep it.
    fix: Give the rule its addresses, or leave it out while it has none.
    hcl: none
    source: 'Bug report: "Security groups with multiple rules keep getting re-applied"'
