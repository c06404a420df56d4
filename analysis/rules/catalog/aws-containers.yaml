# ECS, Batch and EKS.
format_version: 1
rules:
  - types: aws_ecs_task_definition
    paths: container_definitions
    compare: json
    verdict: noise
    cause: equivalent-document
    why: The container definitions are the same JSON, with other spacing or key order.
    source: &ecs Known behaviour of ECS task definitions

  - types: aws_ecs_task_definition
    paths: ["container_definitions.*", "container_definitions.{portMappings,environment,environmentFiles,secrets,mountPoints,volumesFrom,healthCheck,logConfiguration,linuxParameters,ulimits,dependsOn,extraHosts,firelensConfiguration,repositoryCredentials,systemControls,resourceRequirements}.*"]
    compare: key-case
    verdict: noise
    cause: letter-case
    why: The provider reads the field {key} in any letter case, and ECS returns it in camel case.
    fix: Write the field names in camel case.
    hcl: none
    source: *ecs

  - types: &tasks [aws_ecs_task_definition, aws_batch_job_definition]
    paths: ["container_definitions", "container_{definitions,properties}.{environment,secrets,portMappings,mountPoints,volumes,ulimits,dependsOn,resourceRequirements}", "container_{definitions,properties}.logConfiguration.secretOptions", "container_definitions.linuxParameters.capabilities.*"]
    compare: unordered
    verdict: noise
    cause: reordered
    why: The service keeps {path} in an order of its own, which means nothing.
    fix: Upgrade the provider, whose newer releases sort these; or list them in the order that the service returns.
    hcl: none
    source: *ecs

  - types: *tasks
    paths: ["container_{definitions,properties}.*", "container_{definitions,properties}.{logConfiguration,linuxParameters,firelensConfiguration,portMappings}.*", "container_definitions.linuxParameters.capabilities.*"]
    compare: empty
    verdict: noise
    cause: empty-value
    why: "{path} is empty either way. The service returns an empty list for what is left out."
    hcl: none
    source: *ecs

  - types: aws_ecs_task_definition
    defaults:
      container_definitions.cpu: 0
      container_definitions.essential: true
      container_definitions.portMappings.protocol: tcp
      container_definitions.healthCheck.interval: 30
      container_definitions.healthCheck.retries: 3
      container_definitions.healthCheck.timeout: 5
      container_definitions.healthCheck.startPeriod: 0
      container_definitions.{mountPoints,volumesFrom}.readOnly: false
      container_definitions.{privileged,readonlyRootFilesystem,interactive,pseudoTerminal,disableNetworking}: false
      container_definitions.versionConsistency: enabled
    verdict: noise
    cause: server-default
    why: &default "{path} is left out on one side, and has the service's default on the other."
    fix: &write-default Write the default out, or upgrade the provider.
    hcl: none
    source: *ecs

  - types: aws_batch_job_definition
    defaults:
      container_properties.fargatePlatformConfiguration: {platformVersion: LATEST}
      container_properties.networkConfiguration: {assignPublicIp: DISABLED}
    verdict: noise
    cause: server-default
    why: *default
    fix: *write-default
    hcl: none
    source: &batch Known behaviour of Batch job definitions

  - types: aws_batch_job_definition
    paths: container_properties.environment
    change: added
    when: [after.name is set, after.value is not set]
    verdict: noise
    cause: empty-value
    why: Batch discards an environment variable whose value is empty.
    fix: Leave the variable out while it is empty.
    hcl: none
    source: *batch

  - types: aws_ecs_service
    paths: capacity_provider_strategy
    change: removed
    other: [aws_ecs_cluster_capacity_providers, aws_ecs_cluster]
    legacy: true
    when:
      - self.cluster names other.cluster_name or self.cluster names other.name
      - self@old.capacity_provider_strategy == other.default_capacity_provider_strategy
      - self@new.capacity_provider_strategy is not set
      - self@new.launch_type !~ "."
    verdict: noise
    cause: server-default
    why: A service with no strategy takes the default of {other}, and ECS reports that as the service's own.
    fix: Repeat the cluster's default strategy on the service.
    source: Known behaviour of ECS capacity providers

  - types: aws_eks_node_group
    paths: launch_template.version
    change: changed
    other: aws_launch_template
    when:
      - block.id == other.id or block.name == other.name
      - other is not changing
      - after == "$Latest" or after == "$Default"
      - before == other.latest_version or after == "$Default"
      - before == other.default_version or after == "$Latest"
    verdict: noise
    cause: equivalent-format
    why: EKS resolves {after} to a number, and {other} shows that it is still {before}.
    fix: Use the launch template's `latest_version` or `default_version` attribute.
    hcl: none
    source: Known behaviour of EKS node groups
