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
    rewrite: {'^$': (blank)} # a label or an option with no value still exists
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
    source: 'Bug report: "aws_batch_job_definition with empty env var generates unexpected diff on each tf apply"'

  - types: aws_ecs_task_definition
    change: added
    verdict: noise
    cause: write-only
    fix: Leave it out of the container definition.
    hcl: none
    each:
      - {paths: container_definitions.environment, when: [after.name is set, not from-text, 'after ~ "\"value\":null"'],
         why: ECS discards an environment variable whose value is null., source: 'Bug report: "TaskDefinition replacement on every update"'}
      - {paths: "container_definitions.{networkMode,requiresCompatibilities,executionRoleArn,taskRoleArn,family,volumes}", source: *ecs,
         why: "{key} belongs to the task and not to a container, so it is dropped here and has no effect."}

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

  - types: aws_ecs_task_definition
    paths: container_definitions.portMappings.hostPort
    change: [added, removed, changed]
    when:
      - self.network_mode in ["awsvpc", "host"]
      - before == block.containerPort or before is not nonzero
      - after == block.containerPort or after is not nonzero
    verdict: noise
    cause: server-default
    why: In this network mode the host port is always the container port, and ECS fills it in.
    fix: Write `hostPort` out, equal to `containerPort`.
    hcl: none
    source: *ecs

  - types: aws_ecs_task_definition
    defaults:
      container_definitions.portMappings.hostPort: 0
      container_definitions.{memoryReservation,memory}: 0
      container_definitions.linuxParameters.initProcessEnabled: false
      container_definitions.linuxParameters.capabilities: {}
      volume.efs_volume_configuration.root_directory: /
      volume.efs_volume_configuration.transit_encryption: DISABLED
      volume.efs_volume_configuration.authorization_config: {iam: DISABLED}
      volume.docker_volume_configuration.driver: local
      volume.docker_volume_configuration.scope: task
    verdict: noise
    cause: server-default
    why: *default
    fix: *write-default
    hcl: none
    source: *ecs

  - types: aws_ecs_task_definition
    defaults:
      container_definitions.user: "0"
    when: block.firelensConfiguration is set
    verdict: noise
    cause: server-default
    why: ECS runs a FireLens container as user 0, and writes that into its definition.
    fix: Add `user = "0"` to the container.
    hcl: none
    source: *ecs

  - types: *tasks
    paths: ["container_{definitions,properties}.{cpu,memory,memoryReservation,vcpus,essential}", "container_definitions.portMappings.{containerPort,hostPort}", "container_{definitions,properties}.{environment,resourceRequirements}.value"]
    rewrite: {'^(true|false|\d+)$': $1}
    verdict: noise
    cause: equivalent-format
    why: "{path} is the same value, once as text and once not."
    hcl: none
    source: *ecs

  - types: aws_batch_job_definition
    paths: container_properties.resourceRequirements.value
    compare: number
    verdict: noise
    cause: equivalent-format
    why: &same-amount "{before} and {after} are the same amount."
    hcl: none
    source: *batch

  - types: aws_ecs_task_definition
    paths: [cpu, memory]
    rewrite: {'(?i) *(vcpu|gb)$': k, '^\.': "0."}
    aliases: [["256", 0.25k], ["512", 0.5k], ["1024", 1k], ["2048", 2k], ["3072", 3k], ["4096", 4k], ["6144", 6k], ["8192", 8k], ["16384", 16k], ["32768", 32k]]
    verdict: noise
    cause: equivalent-format
    why: *same-amount
    source: *ecs

  - types: *tasks
    paths: "container_{definitions,properties}.{environment,secrets}.{name,value,valueFrom}"
    compare: case
    verdict: real
    why: Only letter case changes in {path}, but programs read it exactly as it is written.
    source: Environment variables are case-sensitive

  - types: *tasks
    paths: "container_{definitions,properties}.{command,entryPoint,environmentFiles,dnsServers,dnsSearchDomains}"
    compare: unordered
    verdict: real
    why: Only the order of {path} changes, but there the order decides what comes first.
    source: *ecs

  - types: aws_ecs_service
    defaults:
      propagate_tags: NONE
      platform_version: LATEST
      scheduling_strategy: REPLICA
      deployment_controller: {type: ECS}
      deployment_circuit_breaker: {}
      alarms: {}
      service_connect_configuration: {}
      deployment_configuration: {strategy: ROLLING}
    verdict: noise
    cause: server-default
    why: *default
    fix: *write-default
    source: &services Known behaviour of ECS services

  - types: aws_ecs_service
    paths: [desired_count, deployment_maximum_percent]
    change: [added, removed, changed]
    when: self.scheduling_strategy == "DAEMON"
    verdict: noise
    cause: write-only
    why: A daemon service runs one task on each instance, so ECS sets {path} itself.
    fix: Drop the argument.
    hcl: none
    needs_json: true
    source: *services

  - types: aws_ecs_service
    paths: ordered_placement_strategy.field
    rewrite: {'^(?i:cpu)$': cpu, '^(?i:memory)$': memory, '^(host|instanceid)$': instanceId}
    verdict: noise
    cause: equivalent-format
    why: ECS takes {before} and {after} as the same field.
    source: *services

  - types: aws_ecs_service
    paths: task_definition
    change: changed
    when: ['before contains "/{after}:" or before contains "{after}:"', 'after !~ ":\d+$"']
    verdict: suspect
    cause: equivalent-format
    why: With no revision, {after} means the newest one. Check that this is still {before}, as apply deploys whichever it is.
    fix: Use the task definition's `arn`, which names a revision.
    hcl: none
    source: *services

  - types: aws_eks_node_group
    paths: launch_template.version
    change: changed
    other: aws_launch_template
    when: [block.id == other.id or block.name == other.name, after == "$Latest", other.latest_version > before]
    verdict: real
    why: "{other} has a newer version than {before}, so apply replaces every node."
    source: &eks Known behaviour of EKS

  - types: aws_eks_node_group
    paths: instance_types
    compare: unordered
    when: self.capacity_type == "SPOT"
    verdict: noise
    cause: reordered
    why: For Spot capacity, EKS picks among the instance types by price and supply, and not by their order.
    source: *eks

  - types: [aws_eks_cluster, aws_eks_node_group]
    defaults:
      vpc_config.public_access_cidrs: [0.0.0.0/0]
      kubernetes_network_config.ip_family: ipv4
      upgrade_policy: {support_type: EXTENDED}
      "{compute_config,zonal_shift_config,remote_network_config,node_repair_config}": {}
      storage_config: {block_storage: {}}
      kubernetes_network_config.elastic_load_balancing: {}
      update_config: {max_unavailable: 1}
      capacity_type: ON_DEMAND
    verdict: noise
    cause: server-default
    why: *default
    fix: *write-default
    source: *eks

  - types: aws_eks_node_group
    paths: ami_type
    change: [removed, changed]
    when: [before == "CUSTOM", self.launch_template is set]
    verdict: suspect
    cause: server-default
    why: EKS reports CUSTOM whenever the launch template names an image. Check that it still does.
    fix: Drop `ami_type`.
    hcl: none
    source: *eks

  - types: aws_batch_compute_environment
    defaults:
      compute_resources.allocation_strategy: BEST_FIT
      state: ENABLED
    verdict: noise
    cause: server-default
    why: *default
    fix: *write-default
    source: Known behaviour of Batch compute environments

  - types: aws_batch_job_definition
    defaults:
      retry_strategy: {attempts: 1}
      timeout: {}
      platform_capabilities: [EC2]
    verdict: noise
    cause: server-default
    why: *default
    fix: *write-default
    source: *batch

  - verdict: noise
    cause: server-default
    why: *default
    fix: *write-default
    source: *ecs
    each:
      - types: aws_ecs_task_definition
        when: self.requires_compatibilities == "FARGATE"
        defaults:
          runtime_platform: {operating_system_family: LINUX, cpu_architecture: X86_64}
          runtime_platform.operating_system_family: LINUX
          runtime_platform.cpu_architecture: X86_64
      - {types: *tasks, paths: "container_{definitions,properties}.{user,workingDirectory,hostname,jobRoleArn,executionRoleArn}", compare: empty}
      - {types: aws_batch_compute_environment, when: replacing, source: *batch, defaults: {compute_resources.ec2_configuration: {image_type: ECS_AL2}}}
