# What Azure's own services, policies and autoscalers write.
format_version: 1
rules:
  # Tags.
  - types: "azurerm_*"
    paths: '**.tags["$type"]'
    change: removed
    verdict: noise
    cause: injected-key
    why: Azure's API leaks its serializer's `$type` key into the tags that it returns. It is not a tag, and removing it changes nothing.
    fix: Upgrade azurerm to 1.13.0 or later, or ignore this one key.
    source: 'Bug report: "azurerm_autoscale_settings: tag $type is treated as changed on plan"'

  - types: "azurerm_*"
    paths: "tags.{hidden-link*,hidden-related*}"
    change: [removed, changed]
    when: after is not set or drifted
    verdict: conflict
    cause: injected-key
    why: Azure adds this hidden tag to link the resource with another, such as its Application Insights component. Apply removes the link, and Azure adds it again.
    source: 'Bug report: "Appinsights hidden-link tags are beeing added and removed over and over"'

  - types: "azurerm_*"
    paths:
      - "**.tags.{aks-managed-*,k8s-azure-*,kubernetes-cluster-name,kubernetes-dns-label-service,kubernetes*io-created-for-*,managed-by-k8s-ingress,ingress-for-aks-cluster-id,last-updated-by-k8s-ingress}"
      - "tags.{__AzureDevOpsElasticPool*,ms-resource-usage,cm-resource-parent,RSVaultBackup,ASR-ReplicaDisk,AzHydration-*,databricks-environment,hidden-DevTestLabs-*,__SYSTEM__*,azsecpack,AzSecPackAutoConfigReady,platformsettings*,fastpathenabled,disableSnatOnPL}"
    change: [removed, changed]
    when: after is not set or drifted
    verdict: conflict
    cause: injected-key
    why: An Azure service adds {key} to keep track of this resource. Apply removes it, which may confuse that service, and it comes back.
    source: Known behaviour of AKS, Azure DevOps, Cloud Shell, Backup and Databricks

  - types: azurerm_private_dns_a_record
    paths: tags.creator
    change: removed
    when: 'before ~ "^created by private endpoint"'
    verdict: conflict
    cause: injected-key
    why: A private endpoint's DNS zone group writes this record too, and tags it.
    fix: Leave the record to the private endpoint, or drop its `private_dns_zone_group`.
    source: Known behaviour of private endpoints

  - types: "azurerm_*"
    except_types: azurerm_resource_group
    paths: tags.*
    change: [removed, changed]
    other: azurerm_resource_group
    when: [drifted, 'other.name names self.resource_group_name or self.id|case contains "/resourcegroups/{other.name|case}/"', "before == other.tags[key]"]
    needs_json: true
    verdict: conflict
    cause: injected-key
    why: "{key} was set outside Terraform, to the value that {other} has. A policy that inherits tags from the resource group will set it again."
    fix: Merge the resource group's tags into this resource's, or ignore this one key.
    source: 'Bug report: "After Updating to 2.x plans show a ton of tag removals"'

  - types: ["azurerm_public_ip", "azurerm_public_ip_prefix"]
    paths: ip_tags.FirstPartyUsage
    change: removed
    when: 'before in ["/Unprivileged", "/NonProd"] or drifted'
    verdict: noise
    cause: injected-key
    why: In some subscriptions Azure puts this IP tag on every address. A new address would get it too.
    source: Known behaviour of public IP addresses

  - types: ["azurerm_storage_container", "azurerm_storage_blob", "azurerm_storage_share"]
    paths: "metadata.{hdi_*,azurebackupprotected}"
    change: removed
    verdict: conflict
    cause: injected-key
    why: An Azure service that uses this storage adds {key}, and will add it again.
    source: Known behaviour of Data Lake Storage and Azure Backup

  # AKS.
  - types: &aks ["azurerm_kubernetes_cluster", "azurerm_kubernetes_cluster_node_pool"]
    paths: '**.node_labels["kubernetes.azure.com/*"]'
    change: removed
    verdict: noise
    cause: injected-key
    why: AKS owns the labels under kubernetes.azure.com, and keeps them whatever the configuration says.
    source: &spot Known behaviour of AKS's Spot pools

  - types: *aks
    paths: "**.node_taints"
    change: removed
    when: before == "kubernetes.azure.com/scalesetpriority=spot:NoSchedule"
    verdict: noise
    cause: injected-key
    why: AKS puts this taint on every Spot pool, and it cannot be taken off.
    fix: Add the taint to `node_taints`.
    source: *spot

  - types: *aks
    paths: ["node_count", "default_node_pool.node_count", "agent_pool_profile.count"]
    change: [changed, removed, added]
    when: block.auto_scaling_enabled == true or block.enable_auto_scaling == true
    legacy: true
    verdict: conflict
    cause: external-controller
    why: The cluster autoscaler sets this pool's size, now {before}. Apply resets it or fails, and the autoscaler changes it again.
    fix: Drop `node_count`, or ignore it.
    source: "azurerm_kubernetes_cluster: the note on node_count"

  - types: azurerm_kubernetes_cluster
    paths: ["kubernetes_version", "default_node_pool.orchestrator_version"]
    change: changed
    when: [before > after, 'self.automatic_upgrade_channel ~ "patch|rapid|stable" or self.automatic_channel_upgrade ~ "patch|rapid|stable"']
    verdict: conflict
    cause: external-controller
    why: &upgraded AKS has upgraded this to {before}. It cannot go back to {after}, so apply fails or changes nothing.
    fix: &upgraded-fix Name only the minor version, or drop the version and leave it to the upgrade channel.
    source: &channels Known behaviour of AKS's automatic upgrades

  - types: azurerm_kubernetes_cluster_node_pool
    paths: orchestrator_version
    change: changed
    other: azurerm_kubernetes_cluster
    when: [before > after, other.id names self.kubernetes_cluster_id, 'other.automatic_upgrade_channel ~ "patch|rapid|stable" or other.automatic_channel_upgrade ~ "patch|rapid|stable"']
    verdict: conflict
    cause: external-controller
    why: *upgraded
    fix: *upgraded-fix
    source: *channels

  - types: azurerm_kubernetes_cluster
    paths: ["{microsoft_defender,oms_agent}", "addon_profile.oms_agent"]
    change: removed
    when: 'before.log_analytics_workspace_id ~ "(?i)/DefaultWorkspace-"'
    legacy: true
    verdict: conflict
    cause: external-controller
    why: Defender for Cloud or an Azure Policy turned this agent on. Apply turns it off, and it is turned on again.
    fix: Declare the block, with the workspace that it uses now.
    source: Known behaviour of Defender for Cloud's automatic provisioning

  - types: azurerm_kubernetes_cluster
    paths: http_proxy_config.no_proxy
    change: removed
    when: 'before ~ "^(localhost|127\.0\.0\.1|konnectivity|168\.63\.129\.16|169\.254\.169\.254|.*\.azmk8s\.io)$" or before in self.network_profile.service_cidr or before in self.network_profile.pod_cidr'
    verdict: noise
    cause: injected-key
    why: AKS adds its own addresses, such as {before}, to every proxy exception list.
    fix: Ignore `no_proxy`, or list AKS's entries too.
    source: Known behaviour of AKS's HTTP proxy support

  - types: azurerm_application_gateway
    paths: ["{backend_address_pool,backend_http_settings,frontend_port,http_listener,probe,request_routing_rule,url_path_map,redirect_configuration,ssl_certificate,rewrite_rule_set}"]
    change: [removed, added, changed]
    whole: true
    when: [self@old.tags.managed-by-k8s-ingress is set or self@old.backend_address_pool.name ~ "^defaultaddresspool$", 'drifted or before.name ~ "^(default(addresspool|httpsetting|probe-)|pool-|bp-|fp-|fl-|pb-|rr-|url-|sslr-|cert-)"', 'drifted or after.name !~ "^(default(addresspool|httpsetting|probe-)|pool-|bp-|fp-|fl-|pb-|rr-|url-|sslr-|cert-)"']
    needs_json: true
    verdict: conflict
    cause: external-controller
    why: The AKS ingress controller writes this gateway's routing. Apply replaces it, which cuts off traffic until the controller writes it again.
    fix: Ignore the routing blocks and the controller's tags.
    source: Known behaviour of the Application Gateway Ingress Controller

  # Rules and routes that services add.
  - types: ["azurerm_network_security_group", "azurerm_route_table"]
    paths: "{security_rule,route}"
    change: removed
    when: 'before.name ~ "^(Microsoft\.[A-Za-z]+-\w+_UseOnly_|NRMS-Rule-|(SecurityCenter|MicrosoftDefenderForCloud)-JITRule|k8s-azure-lb_|a[0-9a-f]{31}-(TCP|UDP)-|aks-.+-\d{8}-|Cleanuptool-)"'
    verdict: conflict
    cause: external-controller
    why: An Azure service (AKS, Databricks, SQL Managed Instance or Defender) adds this entry and needs it. Apply removes it or fails, and the service adds it again.
    fix: Drop the inline blocks, and give each of your own entries a resource.
    source: Known behaviour of network intent policies, AKS and just-in-time access

  - types: ["azurerm_storage_account", "azurerm_storage_account_network_rules"]
    paths: "**.private_link_access"
    change: removed
    when: 'before.endpoint_resource_id ~ "(?i)/Microsoft\.Security/datascanners/"'
    verdict: conflict
    cause: external-controller
    why: Defender for Storage lets its scanner in through this entry. Apply shuts it out, and Defender adds it again.
    fix: Declare this `private_link_access` block.
    hcl: write-before
    source: Known behaviour of Defender for Storage

  - types: azurerm_private_endpoint
    paths: private_dns_zone_group
    change: removed
    when: 'before.name ~ "(?i)policy"'
    verdict: conflict
    cause: external-controller
    why: An Azure Policy attached this DNS zone group. Apply removes it, and the name stops resolving until the policy runs again.
    source: Known behaviour of Azure Policy's private DNS definitions

  - types: azurerm_subnet
    paths: service_endpoints
    change: removed
    when: [before == "Microsoft.Storage", 'self.delegation.service_delegation.name ~ "DBforPostgreSQL"']
    verdict: conflict
    cause: external-controller
    why: A PostgreSQL flexible server adds this endpoint to its subnet, to archive its logs. Removing it may break backups.
    fix: Add Microsoft.Storage to `service_endpoints`.
    hcl: write-before
    source: Known behaviour of PostgreSQL flexible servers

  - types: azurerm_subnet
    paths: delegation
    change: removed
    other: ["azurerm_*_app", "azurerm_*_app_slot", "azurerm_*swift_connection", azurerm_logic_app_standard]
    when: ['before.service_delegation.name ~ "(?i)^Microsoft\.Web/serverFarms$"', other.virtual_network_subnet_id names self.id or other.subnet_id names self.id, drifted]
    needs_json: true
    verdict: conflict
    cause: external-controller
    why: Connecting {other} delegated this subnet to App Service. Apply fails while the app uses it.
    fix: Declare the delegation.
    hcl: write-before
    source: Known behaviour of App Service's network integration

  # Virtual machines.
  - types: ["azurerm_*virtual_machine", "azurerm_*virtual_machine_scale_set"]
    paths: ["identity", "identity.{type,identity_ids}"]
    change: [removed, changed]
    when: ['before ~ "(?i)/built-in-identity-rg/|/AzSecPackAutoConfig" or block@old.identity_ids ~ "(?i)/built-in-identity-rg/|/AzSecPackAutoConfig"', 'drifted or before ~ "^/.*(?i:/built-in-identity-rg/|/AzSecPackAutoConfig)"']
    verdict: conflict
    cause: external-controller
    why: The policy that installs the monitoring agent added this identity. Apply removes it, and the policy adds it again.
    fix: Declare the identity.
    source: Known behaviour of Azure Policy's built-in initiatives

  - types: "azurerm_*virtual_machine_scale_set"
    paths: extension
    change: removed
    when: ['before.publisher ~ "(?i)^Microsoft\.(VisualStudio\.Services|Azure\.(Monitor|Security|Geneva)|EnterpriseCloud|GuestConfiguration)"', 'drifted or before.name ~ "Pipelines\.Agent"']
    verdict: conflict
    cause: external-controller
    why: Azure DevOps or a policy installs this extension. Apply removes it, and it is installed again.
    fix: Move your own extensions to `azurerm_virtual_machine_scale_set_extension` resources.
    source: Known behaviour of Azure DevOps scale set agents and Azure Policy

  - types: ["azurerm_*_extension"]
    paths: type_handler_version
    change: [changed, removed]
    when: [before > after or after is not set, self.automatic_upgrade_enabled == true or self.auto_upgrade_minor_version == true, drifted]
    verdict: conflict
    cause: external-controller
    why: Azure upgrades this extension by itself, and has moved it to {before}.
    source: "azurerm_arc_machine_extension: the note on type_handler_version"

  - types: azurerm_windows_virtual_machine
    paths: patch_mode
    change: changed
    when: [before == "Manual", after == "AutomaticByOS", self.enable_automatic_updates == false or self.automatic_updates_enabled == false]
    verdict: conflict
    cause: server-default
    why: Azure makes patching manual while automatic updates are off, so apply fails to change it.
    source: 'Bug report: "Terraform tries and fails to change patch_mode from Manual to AutomaticByOS for Windows VM"'

  # Scaling.
  - types: ["azurerm_*virtual_machine_scale_set", "azurerm_service_plan", "azurerm_app_service_plan", "azurerm_spring_cloud_*_deployment"]
    paths: ["{instances,worker_count,instance_count}", "sku.capacity"]
    change: [changed, added]
    other: ["azurerm_monitor_autoscale_setting", "azurerm_autoscale_setting"]
    when: [other.target_resource_id names self.id, other.enabled != false]
    verdict: conflict
    cause: external-controller
    why: "{other} scales this. Apply resets it from {before} to {after}, and the autoscaler changes it again."
    source: "azurerm_monitor_autoscale_setting: its examples ignore instances"

  - types: "azurerm_*virtual_machine_scale_set"
    paths: ["{instances,overprovision,single_placement_group,upgrade_mode}", "sku.capacity"]
    change: [changed, added]
    when: [self@old.tags.__AzureDevOpsElasticPool is set, key == "instances" or key == "capacity" or drifted]
    needs_json: true
    verdict: conflict
    cause: external-controller
    why: Azure DevOps runs this scale set as an agent pool. Apply resets {key}, which may stop running jobs, and the pool changes it again.
    source: Known behaviour of Azure DevOps scale set agents

  - types: ["azurerm_eventhub_namespace", "azurerm_kusto_cluster", "azurerm_nginx_deployment", "azurerm_application_gateway", "azurerm_batch_pool", "azurerm_service_plan", "azurerm_hdinsight_*"]
    paths: ["{capacity,worker_count}", "sku.capacity", "roles.worker_node.target_instance_count"]
    change: [changed, removed]
    when: ['self.auto_inflate_enabled == true or self.optimized_auto_scale is set or self.auto_scale_profile is set or self.autoscale_configuration is set or self.premium_plan_auto_scale_enabled == true or self.sku_name ~ "^(EP|WS)\d" or block.autoscale is set', drifted or before > after or after is not set, drifted or after is not set or self.auto_inflate_enabled == true]
    verdict: conflict
    cause: external-controller
    why: Automatic scaling is on, and has moved {path} to {before}. Apply resets it, and it changes again.
    source: "azurerm_nginx_deployment: the note on capacity; known behaviour of the other services"

  - types: ["azurerm_postgresql_*server", "azurerm_mysql_*server", "azurerm_mariadb_server"]
    paths: ["storage_mb", "storage.size_gb", "storage_profile.storage_mb"]
    change: changed
    when: [before > after, 'block.auto_grow_enabled == true or block.auto_grow == "Enabled"']
    legacy: true
    verdict: conflict
    cause: external-controller
    why: The storage has grown by itself to {before}. It cannot shrink, so going back to {after} fails or replaces the server.
    fix: Raise the size to {before}, or ignore it.
    source: Known behaviour of storage auto-grow

  - types: azurerm_mysql_flexible_server
    paths: storage.iops
    change: [changed, removed]
    when: block.io_scaling_enabled == true
    verdict: conflict
    cause: external-controller
    why: Azure sets the IOPS by the load, since automatic scaling is on.
    source: Known behaviour of MySQL flexible servers

  - types: ["azurerm_postgresql_flexible_server", "azurerm_mysql_flexible_server"]
    paths: ["zone", "high_availability.standby_availability_zone"]
    change: changed
    when: [self@old.zone == self@new.high_availability.standby_availability_zone or self@new.high_availability.standby_availability_zone is not set, self@new.zone == self@old.high_availability.standby_availability_zone, drifted]
    verdict: conflict
    cause: external-controller
    why: A failover swapped the primary and standby zones. Apply fails the server back, with a short outage.
    fix: Ignore `zone` and `standby_availability_zone`.
    source: "azurerm_postgresql_flexible_server: the note on failover"

  - types: ["azurerm_mssql_database", "azurerm_sql_database"]
    paths: "{sku_name,requested_service_objective_name}"
    change: changed
    when: [before == "ElasticPool", self.elastic_pool_id is set or self.elastic_pool_name is set]
    verdict: conflict
    cause: server-default
    why: A database in an elastic pool always reports ElasticPool, so {after} contradicts its pool.
    fix: Write ElasticPool, or drop the argument.
    source: Known behaviour of Azure SQL elastic pools

  - types: azurerm_virtual_desktop_host_pool
    paths: load_balancer_type
    change: changed
    other: azurerm_virtual_desktop_scaling_plan
    when: [other.host_pool.hostpool_id names self.id, other.host_pool.scaling_plan_enabled != false]
    verdict: conflict
    cause: external-controller
    why: &balancing "{other} switches the pool's load balancing through the day, so this difference comes and goes."
    source: &scaling-plans Known behaviour of Azure Virtual Desktop scaling plans

  - types: azurerm_virtual_desktop_host_pool
    paths: load_balancer_type
    change: changed
    other: azurerm_virtual_desktop_scaling_plan_host_pool_association
    when: [other.host_pool_id names self.id, other.enabled != false]
    verdict: conflict
    cause: external-controller
    why: *balancing
    source: *scaling-plans

  - types: azurerm_cognitive_deployment
    paths: model.version
    change: [changed, removed]
    when: ['self.version_upgrade_option != "NoAutoUpgrade"', before > after or after is not set, drifted]
    verdict: conflict
    cause: external-controller
    why: Azure upgrades this deployment's model by itself, and has moved it to {before}.
    fix: Set `version_upgrade_option = "NoAutoUpgrade"`, or ignore the version.
    source: Known behaviour of Azure OpenAI deployments

  - types: ["azurerm_disk_encryption_set", "azurerm_mssql_*"]
    paths: "*key_vault_key_id"
    rewrite: {'/[0-9a-f]{32}$': ""}
    when: [self.auto_key_rotation_enabled == true or self.auto_rotation_enabled == true or self.transparent_data_encryption_key_automatic_rotation_enabled == true, 'drifted or after !~ "/[0-9a-f]{32}$"']
    verdict: conflict
    cause: external-controller
    why: Automatic rotation has moved this to a newer version of the same key, and will do so again.
    fix: Use the key's `versionless_id` where the resource takes one, or ignore this argument.
    source: azurerm's diffSuppressKeyVaultVersionedKey

  - types: azurerm_mssql_job_schedule
    paths: enabled
    change: changed
    when: [self.type == "Once", after == true, drifted]
    verdict: conflict
    cause: external-controller
    why: Azure switches a one-off schedule off once it has run. Apply runs the job again.
    source: "azurerm_mssql_job_schedule: the note on enabled"
