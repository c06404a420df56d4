# Defaults that depend on something else, and values that a service derives.
format_version: 1
rules:
  - types: "aws_*"
    defaults:
      "**.iops": 3000
      "**.{throughput,storage_throughput}": 125
    when: block.volume_type == "gp3" or block.type == "gp3" or block.storage_type == "gp3"
    verdict: noise
    cause: server-default
    why: A gp3 volume has 3000 IOPS and 125 MiB/s unless it is given more.
    source: Known defaults of EBS

  - types: aws_cloudwatch_metric_alarm
    paths: datapoints_to_alarm
    change: [added, removed, changed]
    when: [before is not nonzero or before == self.evaluation_periods, after is not nonzero or after == self.evaluation_periods]
    verdict: noise
    cause: server-default
    why: Left out, this equals `evaluation_periods`.
    needs_json: true
    source: Known defaults of CloudWatch

  - types: aws_lambda_function
    paths: [logging_config, logging_config.log_group]
    change: [added, removed]
    when:
      - 'before in "/aws/lambda/{self.function_name}" or after in "/aws/lambda/{self.function_name}" or before.log_group in "/aws/lambda/{self.function_name}" or after.log_group in "/aws/lambda/{self.function_name}"'
      - self.logging_config.log_format != "JSON" or key == "log_group"
    verdict: noise
    cause: server-default
    why: This is the log group that Lambda writes to anyway.
    needs_json: true
    source: Known defaults of Lambda

  - types: aws_codebuild_project
    paths: encryption_key
    change: [added, removed]
    when: before names "alias/aws/s3" or after names "alias/aws/s3"
    verdict: noise
    cause: server-default
    why: &default "{path} is left out on one side, and has the service's default on the other."
    source: Known defaults of CodeBuild

  - types: aws_kinesis_firehose_delivery_stream
    paths: "**.processors.parameters"
    change: [added, removed]
    when:
      - '"{before.parameter_name}={before.parameter_value}" ~ "^(NumberOfRetries=3|BufferSizeInMBs=1|BufferIntervalInSeconds=60)$" or "{after.parameter_name}={after.parameter_value}" ~ "^(NumberOfRetries=3|BufferSizeInMBs=1|BufferIntervalInSeconds=60)$" or before.parameter_name == "RoleArn" or after.parameter_name == "RoleArn"'
      - before.parameter_name != "RoleArn" or before.parameter_value in self.*.role_arn
      - after.parameter_name != "RoleArn" or after.parameter_value in self.*.role_arn
    verdict: noise
    cause: server-default
    why: This parameter has Firehose's default value. Firehose always returns it, and the provider may or may not keep it.
    fix: Leave out parameters that have their default value, and upgrade the provider.
    hcl: none
    source: 'Bug report: "Default kinesis_firehose_delivery_stream parameter values have changed in AWS"'

  - types: aws_rds_cluster
    paths: replication_source_identifier
    change: removed
    when: self.global_cluster_identifier is set
    verdict: conflict
    cause: external-controller
    why: RDS sets this on each secondary cluster of a global database. Apply tries to promote the cluster, which RDS refuses.
    source: Known behaviour of Aurora global databases

  - types: aws_s3_bucket_lifecycle_configuration
    paths: [rule.prefix, rule.filter.prefix]
    change: [added, removed]
    when: before in block@new.filter.prefix or after in block@old.filter.prefix or before in outer@new.prefix or after in outer@old.prefix
    verdict: noise
    cause: equivalent-format
    why: The rule keeps its prefix, which only moves between `prefix` and `filter`.
    fix: Give the prefix in `filter`.
    hcl: none
    source: Known behaviour of S3 lifecycle rules

  - types: [aws_s3_bucket_acl, aws_s3_bucket]
    paths: "**.display_name"
    change: [added, removed, changed, unknown]
    verdict: noise
    cause: server-default
    why: S3 fills in an account's display name, where it still has one. The grant goes by the id.
    fix: Leave `display_name` out.
    hcl: none
    source: Known behaviour of S3 ACLs

  - types: [aws_db_option_group, aws_redshiftserverless_workgroup, aws_cloudformation_stack, aws_cloudformation_stack_set, aws_servicecatalog_provisioned_product, aws_ssm_association, aws_glue_job, aws_glue_catalog_database, aws_mwaa_environment, aws_elastic_beanstalk_environment]
    paths: [option.option_settings, "option.{port,version}", config_parameter, "parameters.*", provisioning_parameters, create_table_default_permission, setting]
    change: removed
    when: drifted
    verdict: suspect
    cause: server-default
    why: The service returns {path} although the configuration leaves it out. Check that it holds the default.
    needs_json: true
    source: Known behaviour of services that return every setting

  - types: "aws_guardduty_*"
    paths: additional_configuration
    change: removed
    when: before.status == "DISABLED" or before.auto_enable == "NONE"
    verdict: noise
    cause: server-default
    why: GuardDuty lists every option of a feature, and this one is off.
    fix: Write a block for each option, in the order that GuardDuty returns them.
    source: 'Bug report: "Plan generates changes to aws_guardduty_detector_feature when no changes were made to the terraform code"'

  - types: aws_s3_bucket_lifecycle_configuration
    paths: rule.filter
    change: [added, removed]
    when:
      - before.prefix in block@new.prefix or after.prefix in block@old.prefix
      - block.filter.tag is not set
      - block.filter.and is not set
      - block.filter.object_size_greater_than is not nonzero
      - block.filter.object_size_less_than is not nonzero
    verdict: noise
    cause: equivalent-format
    why: The rule keeps its prefix, which only moves between `prefix` and `filter`.
    fix: Give the prefix in `filter`.
    hcl: none
    source: Known behaviour of S3 lifecycle rules

  - types: aws_s3_bucket_server_side_encryption_configuration
    paths: rule.blocked_encryption_types
    change: removed
    verdict: suspect
    cause: server-default
    why: S3 blocks SSE-C on new buckets by itself. Check whether you mean to lift the block.
    source: Known defaults of S3

  - change: removed
    verdict: noise
    cause: server-default
    why: The service sets {path} itself when the configuration leaves it out, and will again.
    source: Known behaviour of values that a service derives
    each:
      - {types: aws_cognito_user, paths: attributes.sub}
      - {types: aws_ecs_service, paths: service_connect_configuration.service.discovery_name, when: before == block.port_name}
      - {types: aws_codebuild_project, paths: artifacts.name, when: before == self.name}
      - {types: aws_eks_access_entry, paths: kubernetes_groups, when: ['before ~ "^system:"', 'self.type ~ "^(EC2|FARGATE)"']}
      - {types: aws_autoscaling_group, paths: availability_zones, when: self.vpc_zone_identifier is set}
      - {types: aws_elb, paths: availability_zones, when: self.subnets is set}
      - {types: aws_cloudformation_stack_set, paths: administration_role_arn, when: before names "role/AWSCloudFormationStackSetAdministrationRole",
         source: 'Bug report: "Terraform showing changes in second terraform apply for administration_role_arn in aws_cloudformation_stack_set"'}
      - {types: aws_eip, paths: instance, when: [self.network_interface is set, self@old.network_interface == self@new.network_interface],
         source: 'Bug report: "plan is in a loop changing aws_eip attached to eni"'}
      - {types: aws_s3_bucket_lifecycle_configuration, paths: "rule.**.{newer_noncurrent_versions,object_size_greater_than,object_size_less_than}", change: unknown, when: before is not set,
         source: 'Bug report: "aws_s3_bucket_lifecycle_configuration causes drift when nothing has actually changed"'}
      - {types: aws_dynamodb_table, paths: "**.warm_throughput", change: [removed, unknown],
         source: 'Bug report: "DynamoDB table global secondary index keeps changing when warm_throughput is not defined"'}
      - {types: aws_glue_catalog_database, paths: ["parameters.{createdBy,ownerAccountId}", federated_database], when: self.target_database.catalog_id contains ":s3tablescatalog/",
         source: 'Bug report: "aws_glue_catalog_database has drifted parameters and federated_database fields after creation"'}
      - {types: aws_glue_crawler, paths: configuration, when: [self.catalog_target is set, 'before|no-space ~ "^\{(\"Version\":1(\.0)?,?|\"Grouping\":\{\"TableGroupingPolicy\":\"CombineCompatibleSchemas\"\},?)+\}$"']}
      - {types: aws_ssmquicksetup_configuration_manager, paths: configuration_definition.parameters.*, when: before is not set,
         source: 'Bug report: "aws_ssmquicksetup_configuration_manager produces perpetual diff for omitted empty parameters"'}

  # Only defaults that hold in every family of the engine.
  - change: [added, removed]
    verdict: noise
    cause: server-default
    why: This parameter has the engine's default value, so setting it and leaving it out come to the same.
    fix: Keep the parameter in the configuration if the service lists it, and otherwise leave it out.
    hcl: none
    each:
      - types: aws_elasticache_parameter_group
        paths: parameter
        when: '"{before.name}={before.value}" ~ "^((maxconns_fast|cas_disabled|error_on_memory_exhausted|(idle_)?timeout)=0|max_item_size=1048576|chunk_size=48|activerehashing=yes|(appendonly|activedefrag|cluster-enabled|lazyfree-.*)=no|appendfsync=everysec|databases=16|maxmemory-policy=volatile-lru|slowlog-log-slower-than=10000|slowlog-max-len=128)$" or "{after.name}={after.value}" ~ "^((maxconns_fast|cas_disabled|error_on_memory_exhausted|(idle_)?timeout)=0|max_item_size=1048576|chunk_size=48|activerehashing=yes|(appendonly|activedefrag|cluster-enabled|lazyfree-.*)=no|appendfsync=everysec|databases=16|maxmemory-policy=volatile-lru|slowlog-log-slower-than=10000|slowlog-max-len=128)$"'
        source: 'Bug report: "aws_elasticache_parameter_group always dirty"'
      - types: aws_redshiftserverless_workgroup
        paths: config_parameter
        when: '"{before.parameter_key}={before.parameter_value}" ~ "^(auto_mv=true|datestyle=ISO, MDY|(enable_case_sensitive_identifier|use_fips_ssl)=false|query_group=default|search_path=.user, public|max_query_execution_time=14400)$" or "{after.parameter_key}={after.parameter_value}" ~ "^(auto_mv=true|datestyle=ISO, MDY|(enable_case_sensitive_identifier|use_fips_ssl)=false|query_group=default|search_path=.user, public|max_query_execution_time=14400)$"'
        source: 'Bug report: "r/aws_redshiftserverless_workgroup: Additional config_parameter keys cause perpetual diff"'
