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

  - types: aws_dynamodb_table
    paths: global_secondary_index.read_capacity
    change: changed
    other: aws_appautoscaling_target
    when: ['other.resource_id == "table/{self.name}/index/{block.name}"', other.scalable_dimension contains "Read"]
    verdict: conflict
    cause: external-controller
    why: &scaled "{other} scales {path}, and has it at {before}. Apply sets it to {after} until the next scaling."
    source: &app-scaling Known behaviour of Application Auto Scaling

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
