# Values that Azure makes up.
format_version: 1
rules:
  - types: ["azurerm_subnet", "azurerm_virtual_network"]
    paths: "**.delegation.service_delegation.actions"
    change: [removed, added, changed]
    whole: true
    when: block@new.name == block@old.name
    verdict: noise
    cause: server-default
    why: Azure derives a delegation's actions from its service, and ignores what the configuration says of them.
    fix: Write the actions that Azure reports.
    source: 'Bug report: "Subnet service delegation to Azure Databricks continuously adds and removes actions"'

  - types: azurerm_virtual_network
    paths: subnet.id
    change: unknown
    verdict: noise
    cause: set-churn
    why: Only Azure sets a subnet's id. It turns unknown because Terraform plans the whole set of subnets afresh.
    hcl: none
    source: "azurerm_virtual_network: attributes"

  - types: ["azurerm_postgresql_flexible_server", "azurerm_mysql_flexible_server"]
    paths: ["zone", "high_availability.standby_availability_zone"]
    change: removed
    when: ['key == "zone" or block@new.mode is set or from-text']
    verdict: noise
    cause: server-default
    why: Azure chose zone {before}, as the configuration names none. Leaving it out does not move the server.
    fix: Ignore the zone, since a failover changes it too.
    hcl: ignore
    source: "azurerm_postgresql_flexible_server: the note on zone"

  - types: azurerm_postgresql_flexible_server
    paths: authentication.tenant_id
    change: removed
    when: block.active_directory_auth_enabled == true
    verdict: noise
    cause: server-default
    why: &filled Azure fills in {path} when the configuration leaves it out, and will report {before} again.
    source: Known behaviour of PostgreSQL flexible servers

  - types: ["azurerm_application_insights", "azurerm_container_app_environment", "azurerm_kubernetes_cluster", "azurerm_databricks_workspace", "azurerm_synapse_workspace", "azurerm_purview_account", "azurerm_redhat_openshift_cluster", "azurerm_private_endpoint", "azurerm_cognitive_deployment"]
    paths: "**.{workspace_id,infrastructure_resource_group_name,node_resource_group,managed_resource_group_name,custom_network_interface_name,rai_policy_name,storage_account_name}"
    change: removed
    when: 'before ~ "(?i)/ai_[^/]*_managed/.*/managed-[^/]*-ws$|^M[EC]_.+_.+_|^(databricks-rg|synapseworkspace-managedrg|managed-rg|aro)-|\.nic\.[0-9a-f-]{36}$|^Microsoft\.Default(V2)?$|^dbstorage[a-z0-9]{13}$"'
    verdict: noise
    cause: server-default
    why: *filled
    fix: Upgrade azurerm, whose newer releases keep Azure's value; or write that value.
    source: azurerm's notes on arguments that are optional and computed

  - types: azurerm_container_app_environment
    paths: workload_profile
    change: removed
    when: [before.name == "Consumption", before.workload_profile_type == "Consumption"]
    verdict: noise
    cause: server-default
    why: Azure gives every environment with workload profiles a Consumption profile, which cannot be removed.
    fix: Add a `workload_profile` block whose name and type are Consumption.
    source: Known behaviour of Container Apps

  - types: ["azurerm_monitor_diagnostic_setting", "azurerm_monitor_aad_diagnostic_setting"]
    paths: "{log,metric}"
    change: [removed, added]
    when: [before.enabled == false or after.enabled == false, before.enabled != true, after.enabled != true]
    verdict: noise
    cause: server-default
    why: Azure returns every category that the target has, switched off unless it is asked for. One that is off and one that is not listed both send nothing.
    fix: Use `enabled_log` and `enabled_metric` blocks, which leave out what is off; or list this category with `enabled = false`.
    hcl: none
    source: Known behaviour of diagnostic settings

  - types: ["azurerm_monitor_diagnostic_setting", "azurerm_monitor_aad_diagnostic_setting", "azurerm_network_watcher_flow_log"]
    paths: "**.retention_policy.days"
    change: [removed, added, changed]
    when: block.enabled == false
    verdict: noise
    cause: empty-value
    why: The retention policy is off, so its number of days has no effect.
    source: azurerm's azureRMSuppressFlowLogRetentionPolicyDaysDiff

  - types: azurerm_monitor_diagnostic_setting
    paths: "{metric,enabled_metric}"
    change: changed
    whole: true
    when:
      - after.category == "AllMetrics"
      - after.enabled != false
      - after.retention_policy is not nonzero
      - not false in before.enabled
      - before.category == ["Capacity", "Transaction"] or before.category == ["Basic", "InstanceAndAppAdvanced", "WorkloadManagement"] or before.category == ["Requests", "SLI"]
    verdict: noise
    cause: equivalent-format
    why: Azure expands AllMetrics into this target's own categories, and all of them are on.
    fix: &categories List the categories that Azure returns in place of AllMetrics.
    source: Known behaviour of diagnostic settings

  - types: azurerm_monitor_diagnostic_setting
    paths: "{metric,enabled_metric}"
    change: changed
    whole: true
    when: [after.category == "AllMetrics", after.enabled != false, before.category !~ "AllMetrics"]
    verdict: suspect
    cause: equivalent-format
    why: Azure expands AllMetrics into this target's own categories, and returns those. Check that all that you need are on.
    fix: *categories
    source: Known behaviour of diagnostic settings

  - types: azurerm_monitor_diagnostic_setting
    paths: log_analytics_destination_type
    change: added
    verdict: noise
    cause: write-only
    fix: Drop `log_analytics_destination_type`.
    source: 'Bug report: "azurerm_monitor_diagnostic_setting continues to see drift on log_analytics_destination_type"'
    each:
      - when: [drifted, after == "Dedicated"]
        why: The last apply already asked for Dedicated, and Azure dropped it, as it does for targets that offer no choice of tables.
      - when: 'self.target_resource_id ~ "(?i)/Microsoft\.(Storage/storageAccounts|Web/sites|Insights/components|ContainerRegistry/registries)/|^/subscriptions/[^/]+$"'
        why: This kind of target always logs to tables of its own, so Azure drops the choice.
      - change: changed
        when: [drifted, after == "Dedicated"]
        verdict: suspect
        why: The last apply already asked for Dedicated. Check whether this target offers no choice of tables, or someone switched it back.

  - types: ["azurerm_cosmosdb_sql_container", "azurerm_cosmosdb_gremlin_graph"]
    paths: ["indexing_policy.excluded_path", "index_policy.excluded_paths"]
    change: [removed, added]
    when: 'before ~ "/\\?\"_etag\\?\"/\?" or after ~ "/\\?\"_etag\\?\"/\?"'
    verdict: noise
    cause: server-default
    why: Cosmos DB excludes the _etag path from every index, whether or not it is listed.
    fix: Leave the _etag path out, and upgrade azurerm, which hides it.
    hcl: none
    source: Known behaviour of Cosmos DB

  - types: azurerm_cosmosdb_mongo_collection
    paths: index
    change: [removed, added]
    when: before.keys == "_id" or after.keys == "_id"
    verdict: noise
    cause: server-default
    why: Every collection has an index on _id, which cannot be dropped.
    fix: Declare the _id index, with `unique = true`.
    source: Known behaviour of Cosmos DB for MongoDB

  - types: azurerm_cosmosdb_account
    paths: capabilities
    change: removed
    when: [before.name == "EnableMongo", self.kind == "MongoDB"]
    verdict: noise
    cause: server-default
    why: Azure gives every MongoDB account the EnableMongo capability.
    source: "azurerm's changelog: capabilities is now computed"

  - types: azurerm_cosmosdb_account
    paths: "consistency_policy.{max_interval_in_seconds,max_staleness_prefix}"
    change: [removed, added, changed]
    when: 'block.consistency_level ~ "(?i)^(strong|session|eventual|consistentprefix)$"'
    verdict: noise
    cause: write-only
    why: Only bounded staleness uses {key}. At this consistency level Azure ignores it, and returns its default.
    fix: Drop the argument.
    hcl: none
    source: azurerm's suppressConsistencyPolicyStalenessConfiguration

  - types: "azurerm_storage_data_lake_gen2_*"
    paths: ace
    change: removed
    verdict: noise
    cause: server-default
    why: Azure computes a mask for an ACL that has none. This one takes nothing away from any entry, and nor will the new one.
    fix: Declare the mask entry.
    source: "azurerm's changelog: entries generated by default are no longer stored in state; known behaviour of POSIX ACLs"
    each:
      - when: [before.type == "mask", before.permissions == "rwx"]
      - when: [before.type == "mask", before.permissions == "r-x", 'self.ace !~ "\".w.\".*\"group\"|\"id\":\"[^\"]+\".*\".w.\""']

  - types: azurerm_*virtual_machine
    paths: vm_agent_platform_updates_enabled
    change: [removed, added, changed]
    when: before == true or drifted
    verdict: noise
    cause: server-default
    why: This flag is read-only in Azure, which ignores what Terraform sends.
    fix: Upgrade azurerm, which only reads it; or write the value that Azure reports.
    source: Known behaviour of Azure Compute

  - types: azurerm_network_interface
    paths: ip_configuration.private_ip_address
    change: [removed, changed]
    when: block.private_ip_address_allocation|case == "dynamic"
    verdict: noise
    cause: server-default
    why: The address is dynamic, so Azure chooses it and ignores this argument.
    fix: Drop the address, or make the allocation Static.
    hcl: none
    source: Known behaviour of network interfaces

  - types: ["azurerm_subnet", "azurerm_virtual_network"]
    paths: "{address_prefixes,address_space}"
    change: removed
    when: self.ip_address_pool is set
    needs_json: true
    verdict: noise
    cause: server-default
    why: The address pool allocates this range, which the configuration rightly leaves out.
    fix: Upgrade azurerm, which ignores it.
    hcl: ignore
    source: "azurerm's changelog: a perpetual diff on address_space when using ip_address_pool"

  - types: ["azurerm_mssql_database", "azurerm_mssql_managed_database"]
    paths: long_term_retention_policy.week_of_year
    change: [added, removed, changed]
    when: 'block.yearly_retention !~ "[1-9]"'
    verdict: noise
    cause: empty-value
    why: No yearly backup is kept, so its week has no effect.
    source: Known behaviour of Azure SQL

  - types: azurerm_synapse_spark_pool
    paths: node_count
    change: [removed, changed]
    when: self.auto_scale is set
    verdict: noise
    cause: server-default
    why: The pool scales itself, and Azure reports a node count that it does not use.
    fix: Upgrade azurerm, or ignore `node_count`.
    hcl: ignore
    source: "azurerm's changelog: node_count is now computed"

  - types: ["azurerm_servicebus_queue", "azurerm_servicebus_topic"]
    paths: max_size_in_megabytes
    aliases: [["1024", "16384"], ["2048", "32768"], ["3072", "49152"], ["4096", "65536"], ["5120", "81920"]]
    when: [self.partitioning_enabled == true or self.enable_partitioning == true, before > after]
    verdict: suspect
    cause: equivalent-format
    why: Azure reports the size of all 16 partitions together, and the configuration gives that of one. Check that the namespace is not Premium, where this would be a real cut.
    fix: Upgrade azurerm, which divides it again.
    hcl: ignore
    source: Known behaviour of partitioned Service Bus entities

  - types: ["azurerm_automation_schedule", "azurerm_automation_software_update_configuration"]
    paths: "**.expiry_time"
    change: [removed, changed]
    when: ['before ~ "^9999-"', 'after is not set or after ~ "^9999-"']
    verdict: noise
    cause: server-default
    why: Azure writes "never expires" as a date in the year 9999.
    source: "azurerm's changelog: prevent diffs for expiry_time when it is not set"

  - types: azurerm_kubernetes_cluster
    paths: "maintenance_window_*.start_date"
    change: removed
    when: drifted
    verdict: noise
    cause: server-default
    why: AKS fills in the day on which the window was created as its start date.
    source: Known behaviour of AKS maintenance windows

  - types: "azurerm_*policy_set_definition"
    paths: "policy_definition_reference.{reference_id,version}"
    change: removed
    when: 'before ~ "^\d{15,}$|^\d+\.\*\.\*(-preview)?$"'
    verdict: noise
    cause: server-default
    why: *filled
    source: azurerm's notes on arguments that are optional and computed

  - change: removed
    verdict: noise
    cause: server-default
    why: *filled
    source: azurerm's notes on arguments that are optional and computed
    each:
      - {types: azurerm_mssql_managed_instance, paths: administrator_login, when: 'before ~ "^CloudSA[0-9a-f]{8}$"'}
      - {types: azurerm_virtual_desktop_application, paths: friendly_name, when: before == self.name}
      - {types: azurerm_virtual_desktop_application, paths: icon_path, when: before == self.path}
      - {types: "azurerm_iothub*", paths: "**.subscription_id", when: 'self.id contains "/subscriptions/{before}/"'}
      - types: azurerm_managed_disk
        paths: "{os_type,hyper_v_generation}"
        when: self.create_option == "FromImage"
        source: 'Pull request: "r/azurerm_managed_disk: Add support for hyper_v_generation property"'
      - {types: azurerm_nat_gateway, paths: zones, whole: true, when: [self.sku_name == "StandardV2", after is not set]}
      - types: azurerm_security_center_subscription_pricing
        paths: subplan
        when: '"{self.resource_type} {before}" in ["VirtualMachines P2", "StorageAccounts DefenderForStorageV2", "KeyVaults PerKeyVault", "Arm PerSubscription"]'
        source: Known behaviour of Defender for Cloud
      - types: ["azurerm_container_app", "azurerm_container_app_job"]
        paths: secret.value
        when: block.key_vault_secret_id is set
        source: "azurerm_container_app: the note on key_vault_secret_id"

  - types: ["azurerm_servicebus_subscription", "azurerm_servicebus_queue"]
    paths: default_message_ttl
    change: changed
    when: [self.forward_to is set, 'before ~ "^P10675199D"', drifted]
    verdict: noise
    cause: server-default
    why: Messages are forwarded at once, so Service Bus ignores this and reports that they never expire.
    fix: Drop `default_message_ttl`.
    hcl: none
    source: 'Bug report: "Servicebus subscription Message TTL changes to weird number when updating forwardTo"'

  - types: azurerm_role_definition
    paths: scope
    change: added
    when: after in self.assignable_scopes
    verdict: noise
    cause: write-only
    why: The state lacks the scope, which Azure does not return. The role can be assigned at the same scopes as before.
    source: 'Bug report: "azurerm_role_definition continually being replaced"'

  - types: azurerm_security_center_subscription_pricing
    paths: "{subplan,extension}"
    change: removed
    when: [self.tier == "Standard", drifted]
    verdict: conflict
    cause: server-default
    why: Defender for Cloud fills in a plan's subplan and extensions when they are left out, and will do so again after apply.
    source: Known behaviour of Defender for Cloud
