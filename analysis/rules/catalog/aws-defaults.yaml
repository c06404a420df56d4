# What a service fills in, or drops because it says nothing.
format_version: 1
rules:
  - types: "aws_*"
    defaults:
      "**.{s3_origin_config,vpc_config,vpc_options,environment,image_config,dead_letter_config,destination_config,on_failure,on_success,filter_criteria,scaling_config,routing_config,configuration_info,lambda_config,user_attribute_update_settings,recovery_point_lifecycle,lifecycle,lifecycle_policy,placement,iam_instance_profile,credit_specification,capacity_reservation_specification,cpu_options,license_specification,hibernation_options,image_scanning_configuration,result_configuration,notification_property,snapshot_options,sms_configuration,revocation_configuration,delivery_options,tracking_options,reputation_options,access_log_settings,inline_policy,invite_message_template,refresh_properties}": {}
    except_types: [aws_sesv2_configuration_set]
    verdict: noise
    cause: empty-value
    why: "{path} sets nothing, which is the same as leaving it out, and the service does not return it as written."
    fix: Leave it out; a `dynamic` block can add it only when it has content.
    hcl: none
    source: &blocks Known behaviour of optional blocks

  - types: "aws_*"
    paths: "**.{origin_shield,grpc_config,access_logs,connection_logs,health_check_logs,stickiness,cognito_options,log_publishing_options,advanced_security_options,encrypt_at_rest,node_to_node_encryption,cold_storage_options,cloudwatch_logging_options,processing_configuration,dynamic_partitioning_configuration,data_format_conversion_configuration,ttl,point_in_time_recovery,server_side_encryption,enclave_options,monitoring,software_token_mfa_configuration,auto_rollback_configuration,alarm_configuration,tracing_configuration,cloudwatch_logs,firehose,crl_configuration,ocsp_configuration,connection_log_options,client_connect_options,client_login_banner_options,versioning,service_connect_configuration}"
    change: [added, removed]
    when: before.enabled == false or after.enabled == false
    verdict: noise
    cause: empty-value
    why: "{path} is switched off, which is the same as leaving it out, and is not read back as written."
    fix: Leave the block out while it is off, or always write it.
    hcl: none
    source: *blocks

  - types: "aws_*"
    paths: "**.{origin_shield,access_logs,connection_logs,health_check_logs,stickiness,cognito_options,log_publishing_options,cloudwatch_logging_options,processing_configuration,dynamic_partitioning_configuration,ttl,point_in_time_recovery,auto_rollback_configuration,alarm_configuration,cloudwatch_logs,firehose,connection_log_options,client_connect_options,client_login_banner_options}.*"
    except_paths: ["**.enabled", log_publishing_options.log_type]
    change: [added, removed, changed]
    whole: true
    when: [block.enabled == false, before is not nonzero or after is not nonzero or key == "type" or drifted]
    verdict: noise
    cause: write-only
    why: The feature is switched off before and after, so {path} has no effect, and is not kept as written.
    fix: Leave the block out while it is off.
    hcl: none
    needs_json: true
    source: 'Pull request: "fix: suppress perpetual diff for cloudwatch_logging_options when disabled"'

  - types: aws_default_network_acl
    paths: subnet_ids
    change: removed
    verdict: noise
    cause: server-default
    why: A subnet with no other ACL belongs to the default one. The provider cannot take {before} off it, so apply does nothing.
    fix: List the subnet here, give it an ACL of its own, or ignore `subnet_ids`.
    source: Known behaviour of aws_default_network_acl

  - types: [aws_elasticsearch_domain, aws_opensearch_domain]
    defaults:
      advanced_options["rest.action.multi.allow_explicit_index"]: "true"
      advanced_options["override_main_response_version"]: "false"
      advanced_options["indices.query.bool.max_clause_count"]: "1024"
    verdict: noise
    cause: server-default
    why: &default "{path} is left out on one side, and has the service's default on the other."
    source: Known behaviour of OpenSearch Service

  - types: [aws_rds_cluster, aws_docdb_cluster, aws_neptune_cluster]
    paths: availability_zones
    change: removed
    when: self@new.availability_zones in self@old.availability_zones
    verdict: noise
    cause: server-default
    why: A cluster always spans three zones. The configuration names fewer, so AWS added {before}.
    fix: Drop `availability_zones`, or list all three.
    source: 'Bug report: "RDS cluster gets replaced every time when specifying availability zones."'

  - verdict: noise
    cause: server-default
    why: *default
    source: Known defaults of AWS services
    each:
      - types: [aws_lambda_function, aws_lambda_event_source_mapping, aws_lambda_function_url, aws_lambda_function_event_invoke_config]
        defaults:
          tracing_config: {mode: PassThrough}
          ephemeral_storage: {size: 512}
          snap_start: {apply_on: None}
          architectures: [x86_64]
          package_type: Zip
          reserved_concurrent_executions: -1
          logging_config: {log_format: Text}
          logging_config.{application,system}_log_level: INFO
          maximum_record_age_in_seconds: -1
          maximum_event_age_in_seconds: 21600
          parallelization_factor: 1
          invoke_mode: BUFFERED
          cors: {}
      - types: aws_cloudfront_distribution
        defaults:
          origin.connection_attempts: 3
          origin.connection_timeout: 10
          origin.custom_origin_config.origin_read_timeout: 30
          origin.custom_origin_config.origin_keepalive_timeout: 5
          logging_config: {}
          "*_cache_behavior.forwarded_values.cookies": {forward: none}
      - types: [aws_s3_bucket, aws_s3_bucket_lifecycle_configuration, aws_s3_bucket_server_side_encryption_configuration, aws_s3_bucket_versioning, aws_s3_bucket_metric, aws_s3_bucket_intelligent_tiering_configuration, aws_s3_bucket_analytics_configuration]
        defaults:
          server_side_encryption_configuration: {rule: {apply_server_side_encryption_by_default: {sse_algorithm: AES256}}}
          "**.bucket_key_enabled": false
          rule.blocked_encryption_types: [NONE]
          filter: {}
          rule.filter.**.object_size_less_than: 0
          "*rule.expiration": {}
          "*rule.expiration.expired_object_delete_marker": false
          "*rule.{expiration,transition}.days": 0
          rule.*.newer_noncurrent_versions: 0
          versioning_configuration.mfa_delete: Disabled
          request_payer: BucketOwner
      # A minimum size of 0 says something: it lifts the 128 KB below which S3 moves no object.
      - {types: aws_s3_bucket_lifecycle_configuration, defaults: {rule.filter: {}}, when: after.object_size_greater_than is not set}
      - {types: aws_s3_bucket_lifecycle_configuration, defaults: {rule.filter.and.object_size_greater_than: 0}, when: after is not set}
      - types: [aws_s3_bucket, aws_s3_bucket_replication_configuration]
        defaults:
          "**.destination.{metrics,replication_time}": {status: Disabled, minutes: 15, time: {minutes: 15}, event_threshold: {minutes: 15}}
          rule.existing_object_replication: {status: Disabled}
          "**.source_selection_criteria.{replica_modifications,sse_kms_encrypted_objects}": {status: Disabled}
      - types: [aws_s3_object, aws_s3_bucket_object]
        defaults:
          storage_class: STANDARD
          content_type: binary/octet-stream
      - types: [aws_instance, aws_launch_template, aws_spot_instance_request, aws_launch_configuration]
        defaults:
          metadata_options.http_endpoint: enabled
          metadata_options.{http_protocol_ipv6,instance_metadata_tags}: disabled
          capacity_reservation_specification: {capacity_reservation_preference: open}
          maintenance_options: {auto_recovery: default}
          "**.tenancy": default
          instance_initiated_shutdown_behavior: stop
          user_data: da39a3ee5e6b4b0d3255bfef95601890afd80709
          instance_market_options.spot_options.instance_interruption_behavior: terminate
          instance_market_options.spot_options.spot_instance_type: one-time
      - types: [aws_autoscaling_group, aws_autoscaling_policy, aws_appautoscaling_policy, aws_appautoscaling_target, aws_appautoscaling_scheduled_action]
        defaults:
          default_cooldown: 300
          health_check_type: EC2
          termination_policies: [Default]
          metrics_granularity: 1Minute
          "**.{launch_template,launch_template_specification}.version": $Default
          mixed_instances_policy.instances_distribution.on_demand_allocation_strategy: prioritized
          mixed_instances_policy.instances_distribution.on_demand_percentage_above_base_capacity: 100
          availability_zone_distribution: {capacity_distribution_strategy: balanced-best-effort}
          "**.metric_aggregation_type": Average
          suspended_state: {}
          timezone: UTC
      - types: ["aws_*lb", "aws_*lb_listener", "aws_*lb_listener_rule", "aws_*lb_target_group"]
        defaults:
          mutual_authentication: {mode: "off"}
          "*action.authenticate_{oidc,cognito}.session_timeout": 604800
          "*action.authenticate_{oidc,cognito}.session_cookie_name": AWSELBAuthSessionCookie
          "*action.authenticate_{oidc,cognito}.scope": openid
          "*action.authenticate_{oidc,cognito}.on_unauthenticated_request": authenticate
          "*action.forward.target_group.weight": 1
          "*action.order": 1
          "*action.redirect.host": "#{host}"
          "*action.redirect.path": "/#{path}"
          "*action.redirect.query": "#{query}"
          protocol_version: HTTP1
          health_check.port: traffic-port
          target_failover: {on_deregistration: no_rebalance, on_unhealthy: no_rebalance}
          target_health_state: {enable_unhealthy_connection_termination: true}
          target_group_health: {dns_failover: &health {minimum_healthy_targets_count: 1, minimum_healthy_targets_percentage: "off"}, unhealthy_state_routing: *health}
          load_balancing_algorithm_type: round_robin
          load_balancing_cross_zone_enabled: use_load_balancer_configuration
          desync_mitigation_mode: defensive
          xff_header_processing_mode: append
          dns_record_client_routing_policy: any_availability_zone
          ip_address_type: ipv4
      - types: [aws_rds_cluster, aws_db_instance, aws_docdb_cluster, aws_neptune_cluster]
        defaults:
          network_type: IPV4
          engine_lifecycle_support: open-source-rds-extended-support
          database_insights_mode: standard
          backup_target: region
          engine_mode: provisioned
          cluster_scalability_type: standard
          replica_mode: open-read-only
          scaling_configuration.timeout_action: RollbackCapacityChange
          scaling_configuration.seconds_before_timeout: 300
      - types: [aws_rds_cluster, aws_docdb_cluster, aws_neptune_cluster]
        defaults:
          storage_type: aurora
      - types: [aws_docdb_cluster, aws_neptune_cluster]
        defaults:
          storage_type: standard
      - types: [aws_db_proxy, aws_db_proxy_default_target_group]
        defaults:
          auth.auth_scheme: SECRETS
          auth.iam_auth: DISABLED
          idle_client_timeout: 1800
      - types: aws_dynamodb_table
        defaults:
          table_class: STANDARD
          "**.on_demand_throughput": {max_read_request_units: -1, max_write_request_units: -1}
          point_in_time_recovery.recovery_period_in_days: 35
          replica.consistency_mode: EVENTUAL
      - types: [aws_elasticsearch_domain, aws_opensearch_domain]
        defaults:
          advanced_options["indices.fielddata.cache.size"]: "20"
          cluster_config.zone_awareness_config: {availability_zone_count: 2}
          auto_tune_options.rollback_on_disable: NO_ROLLBACK
          software_update_options: {}
          ip_address_type: ipv4
      - types: aws_msk_cluster
        defaults:
          client_authentication: {sasl: {}, tls: {}}
          client_authentication.{sasl,tls}: {}
          logging_info: {broker_logs: {cloudwatch_logs: {}, firehose: {}, s3: {}}}
          logging_info.broker_logs.s3: {}
          open_monitoring: {prometheus: {jmx_exporter: {}, node_exporter: {}}}
          open_monitoring.prometheus.*_exporter: {}
          encryption_info.encryption_in_transit: {client_broker: TLS, in_cluster: true}
          broker_node_group_info.storage_info.ebs_storage_info.provisioned_throughput: {}
          broker_node_group_info.connectivity_info.public_access: {type: DISABLED}
          storage_mode: LOCAL
      - types: aws_mq_broker
        defaults:
          logs: {}
          logs.audit: false
          encryption_options: {use_aws_owned_key: true}
      - types: [aws_cognito_user_pool, aws_cognito_user_pool_client, aws_cognito_identity_provider]
        defaults:
          schema.string_attribute_constraints: {min_length: 0, max_length: 2048}
          schema.string_attribute_constraints.min_length: 0
          schema.string_attribute_constraints.max_length: 2048
          schema.number_attribute_constraints: {}
          email_configuration: {email_sending_account: COGNITO_DEFAULT}
          verification_message_template: {default_email_option: CONFIRM_WITH_CODE}
          username_configuration: {case_sensitive: true}
          user_pool_add_ons: {advanced_security_mode: "OFF"}
          password_policy.temporary_password_validity_days: 7
          token_validity_units: {access_token: hours, id_token: hours, refresh_token: days}
          auth_session_validity: 3
          provider_details.{attributes_url_add_attributes,IDPSignout,IDPInit,EncryptedResponses}: "false"
          attribute_mapping.username: sub
      - types: ["aws_api_gateway_*", "aws_apigatewayv2_*"]
        defaults:
          minimum_compression_size: -1
          api_key_source: HEADER
          passthrough_behavior: WHEN_NO_MATCH
          connection_type: INTERNET
          base_path: (none)
          tls_config: {}
          default_route_settings.logging_level: "OFF"
          settings.throttling_{burst,rate}_limit: -1
          settings.unauthorized_cache_control_header_strategy: SUCCEED_WITH_RESPONSE_HEADER
      - types: aws_api_gateway_gateway_response
        defaults:
          response_templates["application/json"]: '{"message":$context.error.messageString}'
      - types: aws_codebuild_project
        defaults:
          cache: {type: NO_CACHE}
          logs_config: {cloudwatch_logs: {status: ENABLED}, s3_logs: {status: DISABLED}}
          logs_config.cloudwatch_logs: {status: ENABLED}
          logs_config.s3_logs: {status: DISABLED}
          "*artifacts.{packaging,namespace_type}": NONE
          "*source*.git_submodules_config": {}
          environment.environment_variable.type: PLAINTEXT
          environment.image_pull_credentials_type: CODEBUILD
          project_visibility: PRIVATE
      - types: [aws_codepipeline, aws_codedeploy_deployment_group]
        defaults:
          stage.action.run_order: 1
          stage.action.configuration.OutputArtifactFormat: CODE_ZIP
          stage.action.configuration.DetectChanges: "true"
          execution_mode: SUPERSEDED
          deployment_style: {deployment_option: WITHOUT_TRAFFIC_CONTROL, deployment_type: IN_PLACE}
          load_balancer_info: {}
          outdated_instances_strategy: UPDATE
      - types: "aws_cloudwatch_*"
        defaults:
          treat_missing_data: missing
          evaluate_low_sample_count_percentiles: evaluate
          metric_transformation.unit: None
          distribution: ByLogStream
          log_group_class: STANDARD
          event_bus_name: default
          ecs_target.task_count: 1
          ecs_target.propagate_tags: NONE
          invocation_rate_limit_per_second: 300
      - types: [aws_scheduler_schedule, aws_cloudwatch_event_target]
        defaults:
          "**.retry_policy": {maximum_event_age_in_seconds: 86400, maximum_retry_attempts: 185}
          schedule_expression_timezone: UTC
          group_name: default
      - types: "aws_cloudtrail"
        defaults:
          event_selector: {read_write_type: All, include_management_events: true}
      - types: aws_sfn_state_machine
        defaults:
          logging_configuration: {level: "OFF"}
          encryption_configuration: {type: AWS_OWNED_KEY}
      - types: ["aws_ecr_repository", "aws_ecr_repository_creation_template"]
        defaults:
          encryption_configuration: {encryption_type: AES256}
      - types: [aws_glue_job, aws_glue_crawler, aws_glue_catalog_database]
        defaults:
          execution_property: {max_concurrent_runs: 1}
          execution_class: STANDARD
          schema_change_policy: {delete_behavior: DEPRECATE_IN_DATABASE, update_behavior: UPDATE_IN_DATABASE}
          recrawl_policy: {recrawl_behavior: CRAWL_EVERYTHING}
          lineage_configuration: {crawler_lineage_settings: DISABLE}
          lake_formation_configuration: {}
      - types: aws_glue_catalog_table
        defaults:
          storage_descriptor.{skewed_info,ser_de_info}: {}
      - types: aws_backup_plan
        defaults:
          rule.schedule: cron(0 5 ? * * *)
          rule.schedule_expression_timezone: Etc/UTC
      - types: aws_backup_selection
        defaults:
          condition: {}
      - types: [aws_sqs_queue, aws_sns_topic, aws_sns_topic_subscription]
        defaults:
          kms_data_key_reuse_period_seconds: 300
          deduplication_scope: queue
          fifo_throughput_limit: perQueue
          filter_policy_scope: MessageAttributes
          tracing_config: PassThrough
          signature_version: 1
      - types: [aws_ssm_parameter, aws_ssm_association, aws_ssm_document, aws_ssm_patch_baseline]
        defaults:
          key_id: alias/aws/ssm
          data_type: text
          document_version: $DEFAULT
          "**.*compliance_{level,severity}": UNSPECIFIED
          sync_compliance: AUTO
          rejected_patches_action: ALLOW_AS_DEPENDENCY
      - types: aws_secretsmanager_secret
        defaults:
          "**.kms_key_id": alias/aws/secretsmanager
      - types: [aws_kinesis_stream, aws_kinesis_firehose_delivery_stream]
        defaults:
          stream_mode_details: {stream_mode: PROVISIONED}
          encryption_type: NONE
          "*.custom_time_zone": UTC
          "*.request_configuration": {content_encoding: NONE}
      - types: [aws_vpc_endpoint, aws_vpc_peering_connection, aws_vpc_peering_connection_accepter, aws_flow_log]
        defaults:
          ip_address_type: ipv4
          "{accepter,requester}": {}
          destination_options: {file_format: plain-text}
          max_aggregation_interval: 600
      - types: aws_vpn_connection
        defaults:
          "tunnel*_dpd_timeout_action": clear
          "tunnel*_dpd_timeout_seconds": 30
          "tunnel*_phase1_lifetime_seconds": 28800
          "tunnel*_phase2_lifetime_seconds": 3600
          "tunnel*_rekey_fuzz_percentage": 100
          "tunnel*_replay_window_size": 1024
          "tunnel*_startup_action": add
          "tunnel*_ike_versions": [ikev1, ikev2]
          "*_ipv4_network_cidr": 0.0.0.0/0
      - types: aws_acm_certificate
        defaults:
          options: {certificate_transparency_logging_preference: ENABLED, export: DISABLED}
      - types: aws_accessanalyzer_analyzer
        defaults:
          configuration: {}
      - types: aws_ecs_cluster
        defaults:
          configuration: {execute_command_configuration: {logging: DEFAULT}}
      - types: aws_athena_workgroup
        defaults:
          configuration.engine_version: {selected_engine_version: AUTO}
      - types: aws_budgets_budget
        defaults:
          time_period_end: "2087-06-15_00:00"
          cost_types: {include_credit: true, include_discount: true, include_other_subscription: true, include_recurring: true, include_refund: true, include_subscription: true, include_support: true, include_tax: true, include_upfront: true}
      - types: [aws_ses_configuration_set, aws_sesv2_configuration_set]
        defaults:
          delivery_options: {tls_policy: OPTIONAL}
          sending_options: {sending_enabled: true}
      - types: aws_efs_file_system
        defaults:
          protection: {replication_overwrite: ENABLED}
      - types: aws_config_config_rule
        defaults:
          source.source_detail.event_source: aws.config
          maximum_execution_frequency: TwentyFour_Hours
          evaluation_mode: {mode: DETECTIVE}
          scope: {}
      - {types: aws_autoscaling_lifecycle_hook, defaults: {default_result: ABANDON, heartbeat_timeout: 3600},
         source: 'Bug report: "aws_autoscaling_lifecycle_hook: omitting optional param always results in diff"'}
      - {types: aws_bedrockagent_data_source, defaults: {"**.deletion_protection_threshold": 15}, legacy: true,
         source: 'Bug report: "aws_bedrockagent_data_source — perpetual diff on deletion_protection_threshold for managed connector"'}
      - {types: "aws_sagemaker_*", defaults: {"**.r_studio_server_pro_app_settings": {access_status: DISABLED, user_group: R_STUDIO_USER}}}
      - {types: "aws_wafv2_*", defaults: {"**.rate_based_statement.evaluation_window_sec": 300, "**.rate_based_statement.aggregate_key_type": IP}}
      - {types: aws_fsx_lustre_file_system, defaults: {drive_cache_type: NONE, data_compression_type: NONE}}
      - {types: aws_dms_endpoint, defaults: {ssl_mode: none}}
      - {types: aws_sns_topic, source: 'Bug report: "AWS SNS delivery policy always planned to be changed"', paths: delivery_policy, change: [added, removed],
         compare: [json, zero], rewrite: {'^$': '{"http":{"defaultHealthyRetryPolicy":{"numRetries":3,"minDelayTarget":20,"maxDelayTarget":20,"backoffFunction":"linear"}}}'}}

  - {types: aws_autoscaling_group, defaults: {desired_capacity_type: units}, verdict: noise, cause: server-default,
     why: "A group counts in units, which are instances, unless it is told otherwise.", source: Known behaviour of EC2 Auto Scaling}
