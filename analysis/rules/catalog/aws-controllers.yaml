# Autoscalers, automatic upgrades and deploy tools.
format_version: 1
rules:
  - types: aws_ecs_service
    paths: desired_count
    change: changed
    other: aws_appautoscaling_target
    when: other.resource_id == "service/{self.cluster|last}/{self.name}"
    verdict: conflict
    cause: external-controller
    why: "{other} scales this service, and has it at {before} tasks. Apply sets it to {after} until the next scaling."
    source: "aws_ecs_service: ignoring changes to desired count"

  - change: changed
    other: aws_appautoscaling_target
    verdict: conflict
    cause: external-controller
    why: &scaled "{other} scales {path}, and has it at {before}. Apply sets it to {after} until the next scaling."
    source: &app-scaling Known behaviour of Application Auto Scaling
    each:
      - {types: aws_dynamodb_table, paths: global_secondary_index.read_capacity,
         when: ['other.resource_id == "table/{self.name}/index/{block.name}"', other.scalable_dimension contains "Read"]}
      - {types: aws_dynamodb_table, paths: global_secondary_index.write_capacity,
         when: ['other.resource_id == "table/{self.name}/index/{block.name}"', other.scalable_dimension contains "Write"]}
      - {types: aws_dynamodb_table, paths: read_capacity,
         when: ['other.resource_id == "table/{self.name}"', other.scalable_dimension contains "Read"]}
      - {types: aws_dynamodb_table, paths: write_capacity,
         when: ['other.resource_id == "table/{self.name}"', other.scalable_dimension contains "Write"]}
      - {types: aws_elasticache_replication_group, paths: ["**.num_node_groups"],
         when: [other.resource_id names self.id, other.scalable_dimension contains "NodeGroups"]}
      - {types: aws_elasticache_replication_group, paths: ["**.replicas_per_node_group", num_cache_clusters],
         when: [other.resource_id names self.id, other.scalable_dimension contains "Replicas"]}
      - {types: aws_msk_cluster, paths: "broker_node_group_info.**.*volume_size",
         when: [other.resource_id names self.id, before > after]}
      - {types: aws_spot_fleet_request, paths: target_capacity,
         when: [other.resource_id names self.id]}
      - {types: aws_appstream_fleet, paths: compute_capacity.desired_instances,
         when: ['other.resource_id == "fleet/{self.name}"']}
      - {types: aws_lambda_provisioned_concurrency_config, paths: provisioned_concurrent_executions,
         when: ['other.resource_id == "function:{self.function_name|last}:{self.qualifier}"']}
      - {types: aws_keyspaces_table, paths: "capacity_specification.*_capacity_units",
         when: ['other.resource_id == "keyspace/{self.keyspace_name}/table/{self.table_name}"']}

  - types: aws_autoscaling_group
    paths: desired_capacity
    change: changed
    other: [aws_autoscaling_policy, aws_autoscaling_schedule]
    when: other.autoscaling_group_name names self.name
    verdict: conflict
    cause: external-controller
    why: *scaled
    fix: &drop-capacity Drop `desired_capacity`. The group then keeps its size, between `min_size` and `max_size`.
    hcl: none
    source: &ec2-scaling Known behaviour of EC2 Auto Scaling

  - types: aws_eks_node_group
    paths: scaling_config.desired_size
    change: changed
    when: drifted
    verdict: conflict
    cause: external-controller
    why: The group was resized to {before} outside Terraform, as the cluster autoscaler does. Apply adds or drains nodes to reach {after}, until the next scaling.
    source: Known behaviour of the Kubernetes cluster autoscaler

  - types: [aws_db_instance, aws_rds_cluster, aws_rds_cluster_instance, aws_rds_global_cluster, aws_docdb_cluster, aws_neptune_cluster, aws_mq_broker, aws_dms_replication_instance, aws_elasticache_cluster, aws_elasticache_replication_group, aws_memorydb_cluster]
    paths: engine_version
    change: changed
    when: [before > after, 'after !~ "x$"', drifted, self.auto_minor_version_upgrade != false]
    verdict: conflict
    cause: external-controller
    why: AWS upgraded the engine to {before}, and the configuration still says {after}. An engine cannot be downgraded in place, so apply fails or replaces it.
    fix: Write the version that is running. To keep it from moving again, turn `auto_minor_version_upgrade` off.
    hcl: write-before
    source: Known behaviour of automatic minor version upgrades

  - types: aws_ecs_service
    paths: task_definition
    change: changed
    when: [drifted, before|last > after|last]
    verdict: conflict
    cause: external-controller
    why: A deployment outside Terraform moved the service to {before}. Apply rolls it back to the older {after}.
    fix: Let one tool choose the revision. Either ignore `task_definition`, or set `track_latest` on the task definition.
    source: Known behaviour of ECS deploy pipelines

  - types: &listeners [aws_lb_listener, aws_alb_listener, aws_lb_listener_rule, aws_alb_listener_rule]
    paths: ["*action.target_group_arn", "*action.forward.target_group.arn"]
    change: changed
    other: aws_codedeploy_deployment_group
    when:
      - other.load_balancer_info.target_group_pair_info.*.listener_arns names self.arn or other.load_balancer_info.target_group_pair_info.*.listener_arns names self.id or other.load_balancer_info.target_group_pair_info.*.listener_arns names self.listener_arn
      - before contains other.load_balancer_info.target_group_pair_info.target_group.name
      - after contains other.load_balancer_info.target_group_pair_info.target_group.name
    verdict: conflict
    cause: external-controller
    why: "{other} swaps these target groups with each blue/green deployment. Apply sends the traffic back to the idle one."
    source: &codedeploy Known behaviour of CodeDeploy blue/green deployments

  - types: aws_wafv2_web_acl
    paths: rule
    change: removed
    when: before.name ~ "^ShieldMitigationRuleGroup_"
    verdict: conflict
    cause: external-controller
    why: Shield Advanced adds this rule for automatic DDoS mitigation. Apply removes it, and that protection with it.
    fix: Upgrade the provider, whose newer releases leave this rule alone.
    hcl: none
    source: Known behaviour of Shield Advanced

  - types: aws_appautoscaling_target
    paths: "{min,max}_capacity"
    change: changed
    other: aws_appautoscaling_scheduled_action
    when: [other.resource_id == self.resource_id, "before == other.scalable_target_action[key]"]
    verdict: conflict
    cause: external-controller
    why: &scheduled "{other} set {path} to {before} on its schedule. Apply sets it to {after} until the next run."
    source: *app-scaling

  - types: aws_autoscaling_group
    paths: "{min,max}_size"
    change: changed
    other: aws_autoscaling_schedule
    when: [other.autoscaling_group_name names self.name, "before == other[key]"]
    verdict: conflict
    cause: external-controller
    why: *scheduled
    needs_json: true
    source: *ec2-scaling

  - types: aws_autoscaling_group
    paths: desired_capacity
    change: changed
    other: aws_ecs_capacity_provider
    when: [other.auto_scaling_group_provider.auto_scaling_group_arn names self.name, other.auto_scaling_group_provider.managed_scaling.status != "DISABLED"]
    verdict: conflict
    cause: external-controller
    why: *scaled
    fix: *drop-capacity
    hcl: none
    needs_json: true
    source: *ec2-scaling

  - types: aws_autoscaling_group
    paths: desired_capacity
    change: changed
    when: [drifted, 'self@old.tag.key ~ "^(k8s.io/cluster-autoscaler/|AmazonECSManaged$)"']
    verdict: conflict
    cause: external-controller
    why: The group's tags hand it to an autoscaler, which has it at {before}. Apply sets it to {after} until the next scaling.
    fix: *drop-capacity
    hcl: none
    needs_json: true
    source: *ec2-scaling

  - types: aws_batch_compute_environment
    paths: compute_resources.desired_vcpus
    change: [changed, removed]
    when: drifted or before > after
    verdict: conflict
    cause: external-controller
    why: Batch sets the desired vCPUs from its job queues, and has them at {before}.
    fix: Drop `desired_vcpus`, and set only the minimum and maximum.
    hcl: none
    source: Known behaviour of Batch

  - types: [aws_emr_cluster, aws_emr_instance_group]
    paths: "**.instance_count"
    change: changed
    when: block.autoscaling_policy is set
    verdict: conflict
    cause: external-controller
    why: The group's scaling policy has it at {before} instances. Apply sets it to {after} until the next scaling.
    source: &emr Known behaviour of EMR scaling

  - types: [aws_emr_cluster, aws_emr_instance_fleet, aws_emr_instance_group]
    paths: ["**.{instance_count,target_on_demand_capacity,target_spot_capacity}"]
    except_paths: "master_*"
    change: changed
    other: aws_emr_managed_scaling_policy
    when: other.cluster_id names self.id or other.cluster_id names self.cluster_id
    verdict: conflict
    cause: external-controller
    why: *scaled
    source: *emr

  - types: aws_db_instance
    paths: allocated_storage
    change: changed
    when: [before > after, self.max_allocated_storage is nonzero]
    verdict: conflict
    cause: external-controller
    why: Storage autoscaling grew the volume to {before} GiB. RDS cannot shrink it, so apply fails or changes nothing.
    fix: Write the present size, or ignore `allocated_storage`.
    source: Known behaviour of RDS storage autoscaling

  - types: [aws_ecs_service, aws_autoscaling_group, aws_dynamodb_table, aws_spot_fleet_request, aws_kinesis_stream, aws_lambda_provisioned_concurrency_config, aws_appstream_fleet, "aws_emr_*", aws_ec2_fleet]
    paths: "**.{desired_count,instance_count,target_spot_capacity,target_on_demand_capacity,total_target_capacity,desired_capacity,read_capacity,write_capacity,target_capacity,shard_count,provisioned_concurrent_executions,desired_instances}"
    change: changed
    when: drifted
    verdict: suspect
    cause: external-controller
    why: "{path} was set to {before} outside Terraform. If an autoscaler did that, apply undoes it until the next scaling."
    source: *app-scaling

  - types: [aws_eks_cluster, aws_eks_node_group, aws_msk_cluster, aws_redshift_cluster, aws_mwaa_environment, aws_rds_cluster_instance, aws_db_instance, aws_rds_cluster]
    paths: "{version,kafka_version,cluster_version,airflow_version,engine_version}"
    change: changed
    when: [before > after, drifted]
    verdict: conflict
    cause: external-controller
    why: This was upgraded to {before} outside Terraform, and the configuration still says {after}. Apply tries to go back, which AWS mostly refuses.
    fix: Write the version that is running.
    hcl: write-before
    needs_json: true
    source: Known behaviour of automatic and forced upgrades

  - types: aws_elastic_beanstalk_environment
    paths: [solution_stack_name, platform_arn]
    change: changed
    when: [before > after, drifted]
    verdict: conflict
    cause: external-controller
    why: A managed platform update moved the environment to {before}. Apply takes it back to the older platform.
    needs_json: true
    source: Known behaviour of Elastic Beanstalk

  - types: aws_ecs_service
    paths: [task_definition, load_balancer.target_group_arn]
    change: changed
    when: [self.deployment_controller.type == "CODE_DEPLOY", key != "task_definition" or drifted or before|last > after|last]
    verdict: conflict
    cause: external-controller
    why: CodeDeploy deploys this service, and sets {path} as it does. ECS refuses to change it any other way.
    needs_json: true
    source: *codedeploy

  - types: *listeners
    paths: "*action.forward.target_group.weight"
    change: changed
    other: aws_codedeploy_deployment_group
    when:
      - other.load_balancer_info.target_group_pair_info.*.listener_arns names self.id or other.load_balancer_info.target_group_pair_info.*.listener_arns names self.listener_arn
      - block.arn contains other.load_balancer_info.target_group_pair_info.target_group.name
    verdict: conflict
    cause: external-controller
    why: &shifted "{other} shifts traffic between these target groups with each deployment. Apply sends it back."
    needs_json: true
    source: *codedeploy

  - types: [aws_lb_listener_rule, aws_alb_listener_rule]
    paths: ["action.target_group_arn", "action.forward.target_group.weight"]
    change: changed
    other: aws_ecs_service
    when: other.load_balancer.advanced_configuration.production_listener_rule names self.id or other.load_balancer.advanced_configuration.test_listener_rule names self.id
    verdict: conflict
    cause: external-controller
    why: *shifted
    needs_json: true
    source: Known behaviour of ECS blue/green deployments

  - types: aws_lambda_alias
    paths: function_version
    change: changed
    when: [drifted, before > after or after == "$LATEST"]
    verdict: conflict
    cause: external-controller
    why: A deployment outside Terraform moved the alias to version {before}. Apply rolls it back to {after}.
    needs_json: true
    source: *codedeploy

  - types: [aws_lambda_function, aws_elastic_beanstalk_environment, aws_api_gateway_stage, aws_apprunner_service]
    paths: [source_code_hash, image_uri, version_label, deployment_id, source_configuration.image_repository.image_identifier]
    change: [changed, removed]
    when: drifted
    verdict: conflict
    cause: external-controller
    why: Something else deployed here since the last apply. Apply rolls that release back to the one that Terraform knows.
    fix: Let one tool deploy. If it is your pipeline, ignore {path}.
    needs_json: true
    source: Known behaviour of deploy pipelines

  - types: aws_apigatewayv2_stage
    paths: deployment_id
    change: [changed, removed]
    when: self.auto_deploy == true
    verdict: conflict
    cause: external-controller
    why: With `auto_deploy`, API Gateway makes a new deployment after each change, and points the stage at it.
    fix: Drop `deployment_id`.
    hcl: none
    needs_json: true
    source: 'Bug report: "r/aws_apigatewayv2_stage: Perpetual diff when ''auto_deploy = true''"'

  - types: aws_secretsmanager_secret_version
    paths: version_stages
    change: [added, removed, changed]
    whole: true
    when: [drifted, 'self@old.version_stages ~ "^AWS(PREVIOUS|PENDING)$"']
    verdict: conflict
    cause: external-controller
    why: The secret was rotated, which moved its stage labels. Apply makes the old value current again.
    fix: Drop `version_stages`, and let rotation own the value.
    source: Known behaviour of Secrets Manager rotation

  - types: &groups [aws_security_group, aws_default_security_group]
    paths: [ingress, egress]
    change: removed
    when: before.description ~ "^(elbv2\.k8s\.aws/|kubernetes\.io/rule/)"
    verdict: conflict
    cause: external-controller
    why: A load balancer controller in Kubernetes added this rule. Apply revokes it, and traffic stops until the controller adds it again.
    fix: &no-inline-rules Drop the inline rules from this group. Give each a resource of its own, with an `import` block, as the rule exists already.
    hcl: none
    source: Known behaviour of the AWS Load Balancer Controller

  - types: *groups
    paths: [ingress, egress]
    change: removed
    other: aws_emr_cluster
    when: [drifted, other.ec2_attributes.* names self.id]
    verdict: conflict
    cause: external-controller
    why: EMR adds the rules that {other} needs to this group. Apply revokes them, which cuts its nodes off from each other.
    fix: *no-inline-rules
    hcl: none
    needs_json: true
    source: Known behaviour of EMR-managed security groups

  - types: aws_elb
    paths: instances
    change: removed
    other: aws_autoscaling_group
    when: other.load_balancers names self.id
    verdict: conflict
    cause: external-controller
    why: "{other} registers its instances with this load balancer. Apply takes them out of service."
    fix: Drop `instances`.
    hcl: none
    source: *ec2-scaling

  - types: [aws_cloudfront_distribution, aws_api_gateway_stage]
    paths: "web_acl_{id,arn}"
    change: [removed, changed]
    when: before contains "FMManagedWebACL"
    verdict: conflict
    cause: external-controller
    why: Firewall Manager attached this web ACL. Apply detaches it, until Firewall Manager attaches it again.
    source: Known behaviour of Firewall Manager

  - types: aws_organizations_organization
    paths: aws_service_access_principals
    change: removed
    when: drifted
    verdict: suspect
    cause: external-controller
    why: "{before} was given access to the organization outside this resource, as a service does when it is turned on. Check that it is unused, as apply revokes that."
    fix: Add it to the list.
    hcl: write-before
    source: Known behaviour of trusted access in Organizations

  - types: aws_glue_catalog_table
    paths: ["storage_descriptor.columns", "storage_descriptor.columns.*", partition_keys]
    change: [added, removed, changed]
    when: [drifted, self@old.parameters.UPDATED_BY_CRAWLER is set or self@old.parameters.metadata_location is set]
    verdict: conflict
    cause: external-controller
    why: A crawler or an Iceberg writer keeps this table's schema up to date. Apply puts the old one back.
    needs_json: true
    source: Known behaviour of Glue crawlers and Iceberg

  - verdict: conflict
    cause: external-controller
    change: [changed, removed]
    why: AWS itself moved {path} to {before}, and will move it again. Apply tries to put it back.
    needs_json: true
    source: Known behaviour of values that a service changes as it runs
    each:
      - {types: aws_db_instance, paths: availability_zone, when: [drifted, self.multi_az == true]}
      - {types: aws_autoscaling_schedule, paths: start_time, when: [drifted, before > after, self.recurrence is set]}
      - {types: aws_iam_user_login_profile, paths: password_reset_required, when: [before == false, drifted],
         source: 'Pull request: "r/aws_iam_user_login_profile: prevent password_reset_required persistent diff"'}
      - {types: aws_elasticache_replication_group, paths: parameter_group_name, when: before ~ "^global-datastore-"}
      - {types: aws_codedeploy_deployment_group, paths: autoscaling_groups, when: before ~ "^CodeDeploy_", whole: true}

  - types: [aws_s3_bucket_policy, aws_s3_bucket, "aws_sqs_queue*", "aws_sns_topic*", aws_cloudwatch_log_resource_policy]
    paths: "{policy,policy_document}.Statement"
    change: removed
    when: [drifted, 'before.Sid ~ "^(AWSLogDelivery|AWSEvents_|topic-subscription-|AWSCloudTrail|S3PolicyStmt-DO-NOT-MODIFY|InventoryAndAnalytics)"']
    verdict: conflict
    cause: external-controller
    why: AWS added this statement when a service was set up to deliver here. Apply removes it, and the deliveries stop.
    fix: Add the statement to the policy.
    hcl: none
    source: &delivery Known behaviour of services that deliver logs and events

  - types: [aws_s3_bucket, aws_s3_bucket_acl]
    paths: "**.grant"
    change: removed
    when: [drifted, 'before ~ "c4c1ede66af53448b93c283ce9448c4ba468c9432aa01d700d3878632f77d2d0|/s3/LogDelivery"']
    verdict: conflict
    cause: external-controller
    why: AWS added this grant to deliver logs to the bucket. Apply removes it, and the logs stop.
    fix: Add the grant to the configuration.
    hcl: none
    source: *delivery

  - types: [aws_iam_role, aws_iam_role_policy_attachments_exclusive]
    paths: "*policy_arns"
    change: removed
    when: [drifted, 'before ~ "/(AmazonSSMManagedInstanceCore|AmazonSSMPatchAssociation|AWSQuickSetup.*)$"']
    verdict: conflict
    cause: external-controller
    why: Systems Manager attaches this policy to the roles of the instances that it manages. Apply detaches it until its next run.
    fix: Add the policy to the list.
    hcl: write-before
    source: Known behaviour of Systems Manager Quick Setup

  - types: [aws_db_instance, aws_rds_cluster]
    paths: "{backup_retention_period,backup_window,preferred_backup_window}"
    change: changed
    other: aws_backup_plan
    when: [drifted, true in other.rule.enable_continuous_backup]
    verdict: conflict
    cause: external-controller
    why: "{other} takes continuous backups, and AWS Backup then controls {path}. RDS refuses to change it."
    needs_json: true
    source: Known behaviour of AWS Backup with RDS
