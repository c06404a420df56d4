# What Azure fills in, never returns, or never receives.
format_version: 1
rules:
  - verdict: noise
    cause: server-default
    why: "{path} is unset on one side, and on the other holds just what Azure assumes when it is unset."
    each:
      - types: ["azurerm_kubernetes_cluster", "azurerm_kubernetes_cluster_node_pool"]
        defaults:
          "**.upgrade_settings": {max_surge: 10%, undrainable_node_behavior: Schedule}
          "**.upgrade_settings.undrainable_node_behavior": Schedule
          eviction_policy: Delete
          spot_max_price: -1
          "**.os_disk_type": Managed
          "**.kubelet_disk_type": OS
          "**.scale_down_mode": Delete
          "**.workload_runtime": OCIContainer
          "**.gpu_driver": Install
          private_dns_zone_id: System
          support_plan: KubernetesOfficial
          "maintenance_window_*.utc_offset": "+00:00"
          network_profile.network_data_plane: azure
          network_profile.network_policy: none
          network_profile.ip_versions: [IPv4]
          network_profile.load_balancer_profile.idle_timeout_in_minutes: 30
          network_profile.load_balancer_profile.backend_pool_type: NodeIPConfiguration
          api_server_access_profile: {}
          workload_autoscaler_profile: {}
          upgrade_override: {}
          "**.os_sku": Ubuntu
          key_vault_secrets_provider.secret_rotation_interval: 2m
          web_app_routing.default_nginx_controller: AnnotationControlled
          network_profile.advanced_networking: {}
          storage_profile: {disk_driver_enabled: true, disk_driver_version: v1, file_driver_enabled: true, snapshot_controller_enabled: true}
          bootstrap_profile: {artifact_source: Direct}
          node_provisioning_profile: {mode: Manual, default_node_pools: Auto}
          windows_profile: {admin_username: azureuser, outbound_nat_enabled: true}
          "**.node_network_profile": {}
        source: azurerm's changelog entries on AKS defaults; known behaviour of AKS
      - types: &apps ["azurerm_*_web_app", "azurerm_*_web_app_slot", "azurerm_*function_app", "azurerm_*function_app_slot", "azurerm_function_app_flex_consumption", "azurerm_app_service", "azurerm_app_service_slot", "azurerm_logic_app_standard"]
        defaults:
          site_config.cors: {}
          site_config.virtual_application: {physical_path: 'site\wwwroot', virtual_path: /, preload: true}
          "site_config.*ip_restriction.headers": {}
          "site_config.*ip_restriction.action": Allow
          "site_config.*ip_restriction": {action: Allow, name: Allow all, description: Allow all access, ip_address: Any, priority: 2147483647}
          site_config.scm_type: None
          site_config.load_balancing_mode: LeastRequests
          site_config.managed_pipeline_mode: Integrated
          site_config.application_stack: {}
          site_config.auto_heal_setting: {}
          sticky_settings: {}
          logs: {application_logs: {file_system_level: "Off"}}
          logs.application_logs: {file_system_level: "Off"}
          logs.http_logs: {}
          "auth_settings_v2.*_v2": {}
          "auth_settings*.runtime_version": "~1"
          site_config.default_documents: [Default.htm, Default.html, Default.asp, index.htm, index.html, iisstart.htm, default.aspx, index.php, hostingstart.html]
          auth_settings: {token_refresh_extension_hours: 72}
          "auth_settings*.**.token_refresh_extension_*": 72
          key_vault_reference_identity_id: SystemAssigned
        source: "azurerm's changelog: perpetual diffs in web apps' logs; known behaviour of App Service"
      - types: ["azurerm_*virtual_machine", "azurerm_*virtual_machine_scale_set", "azurerm_managed_disk", "azurerm_snapshot"]
        defaults:
          license_type: None
          priority: Regular
          max_bid_price: -1
          platform_fault_domain: -1
          extensions_time_budget: PT1H30M
          patch_assessment_mode: ImageDefault
          additional_capabilities: {}
          "terminat*_notification": {timeout: PT5M}
          automatic_instance_repair: {grace_period: PT30M, action: Replace}
          automatic_os_upgrade_policy: {}
          scale_in: {rule: Default}
          scale_in_policy: Default
          spot_restore: {timeout: PT1H}
          network_access_policy: AllowAll
          encryption_settings: {}
        source: Known behaviour of Azure Compute
      - types: ["azurerm_storage_account", "azurerm_storage_account_*", "azurerm_storage_container", "azurerm_storage_management_policy"]
        defaults:
          network_rules: {default_action: Allow, bypass: [AzureServices]}
          routing: {choice: MicrosoftRouting}
          dns_endpoint_type: Standard
          "{queue,table}_encryption_key_type": Service
          azure_files_authentication.default_share_level_permission: None
          share_properties.smb: {}
          default_encryption_scope: $account-encryption-key
          "rule.actions.*.*_days_*": -1
          "**.{logging,hour_metrics,minute_metrics}": {version: "1.0"}
        source: Known behaviour of Azure Storage
      - types: ["azurerm_mssql_*", "azurerm_sql_*", "azurerm_postgresql_*", "azurerm_mysql_*", "azurerm_mariadb_*", "azurerm_synapse_*"]
        defaults:
          create_mode: Default
          maintenance_configuration_name: SQL_Default
          enclave_type: Default
          connection_policy: Default
          secondary_type: Geo
          storage_account_type: Geo
          collation: SQL_Latin1_General_CP1_CI_AS
          long_term_retention_policy: {weekly_retention: PT0S, monthly_retention: PT0S, yearly_retention: PT0S, week_of_year: 1}
          "long_term_retention_policy.*_retention": PT0S
          short_term_retention_policy.backup_interval_in_hours: 12
          threat_detection_policy: {state: Disabled, email_account_admins: Disabled, use_server_default: Disabled}
          high_availability: {mode: Disabled}
          authentication: {password_auth_enabled: true}
        source: Known behaviour of Azure's database services
      - types: "azurerm_cosmosdb_*"
        defaults:
          default_identity_type: FirstPartyIdentity
          create_mode: Default
          partition_key_version: 1
          partition_key_kind: Hash
          analytical_storage: {schema_type: WellDefined}
          conflict_resolution_policy: {mode: LastWriterWins, conflict_resolution_path: /_ts}
          indexing_policy.included_path: {path: "/*"}
          backup.storage_redundancy: Geo
          backup: {type: Periodic, interval_in_minutes: 240, retention_in_hours: 8, storage_redundancy: Geo}
          indexing_policy: {indexing_mode: consistent, included_path: {path: "/*"}}
        source: "azurerm's changelog: an infinite diff in default_identity_type; known behaviour of Cosmos DB"
      - types: ["azurerm_key_vault", "azurerm_container_registry", "azurerm_cognitive_account", "azurerm_servicebus_namespace", "azurerm_eventhub_namespace", "azurerm_search_service"]
        defaults:
          network_acls: {default_action: Allow, bypass: AzureServices}
          "network_rule{_set,sets}": {default_action: Allow, public_network_access_enabled: true}
          network_rule_bypass_option: AzureServices
          soft_delete_retention_days: 90
          retention_policy: {days: 7}
          trust_policy: {}
          encryption: {}
          hosting_mode: default
          semantic_search_sku: disabled
        source: "azurerm's changelog: network_acls is now computed, and soft_delete_retention_days defaults to 90; known behaviour of the services"
      - types: ["azurerm_servicebus_*", "azurerm_eventgrid_*"]
        defaults:
          "{auto_delete_on_idle,default_message_ttl}": P10675199DT2H48M5.4775807S
          lock_duration: PT1M
          duplicate_detection_history_time_window: PT10M
          status: Active
          "*_endpoint.max_events_per_batch": 1
          "*_endpoint.preferred_batch_size_in_kilobytes": 64
          retry_policy: {max_delivery_attempts: 30, event_time_to_live: 1440}
          subject_filter: {}
          advanced_filter: {}
          event_delivery_schema: EventGridSchema
          sql_filter_compatibility_level: 20
        source: azurerm's notes on Service Bus defaults; known behaviour of Event Grid
      - types: ["azurerm_monitor_*", "azurerm_log_analytics_*", "azurerm_application_insights*", "azurerm_network_watcher_flow_log"]
        defaults:
          log_analytics_destination_type: AzureDiagnostics
          "{log,enabled_log,metric}.retention_policy": {}
          "criteria.{service,resource}_health": {}
          daily_quota_gb: -1
          sampling_percentage: 100
          data_flow.transform_kql: source
          traffic_analytics: {interval_in_minutes: 60}
        source: "azurerm's changelog: a persistent diff in service_health; known behaviour of Azure Monitor"
      - types: ["azurerm_public_ip*", "azurerm_lb*", "azurerm_network_interface", "azurerm_subnet", "azurerm_virtual_network*", "azurerm_virtual_hub*", "azurerm_vpn_*", "azurerm_firewall*", "azurerm_application_gateway", "azurerm_web_application_firewall_policy", "azurerm_express_route_*"]
        defaults:
          ddos_protection_mode: VirtualNetworkInherited
          sku_tier: Regional
          "**.{ip_version,private_ip_address_version}": IPv4
          load_distribution: Default
          idle_timeout_in_minutes: 4
          "auxiliary_{mode,sku}": None
          private_endpoint_vnet_policies: Disabled
          connection_mode: Default
          connection_protocol: IKEv2
          dpd_timeout_seconds: 45
          custom_route: {}
          "*bgp_settings": {asn: 65515}
          global: {request_buffering_enabled: true, response_buffering_enabled: true}
          hub_routing_preference: ExpressRoute
          "threat_intel*_mode": Alert
          threat_intelligence_allowlist: {}
          dns: {}
          probe.match: {status_code: [200-399]}
          backend_http_settings.affinity_cookie_name: ApplicationGatewayAffinity
          policy_settings.file_upload_enforcement: true
          policy_settings.js_challenge_cookie_expiration_in_minutes: 30
        source: Known behaviour of Azure's networking services
      - types: ["azurerm_container_app*", "azurerm_container_group", "azurerm_api_management*", "azurerm_pim_*", "azurerm_*role_management_policy", "azurerm_*policy_assignment", "azurerm_data_factory*", "azurerm_stream_analytics_*", "azurerm_kusto_*", "azurerm_cdn_*"]
        defaults:
          workload_profile_name: Consumption
          ingress.transport: auto
          dapr.app_protocol: http
          "template.container.*_probe.timeout": 1
          template.volume.storage_type: EmptyDir
          restart_policy: Always
          ingress.client_certificate_mode: ignore
          template.max_replicas: 10
          template.cooldown_period_in_seconds: 300
          template.polling_interval_in_seconds: 30
          dns_name_label_reuse_policy: Unsecure
          "{security,protocols,sign_in,delegation,tenant_access}": {}
          "{frontend,backend}_request": {}
          "*_response": {}
          ticket: {}
          operation_name_format: Name
          subscription_key_parameter_names: {header: Ocp-Apim-Subscription-Key, query: subscription-key}
          "activities_json.**.policy.secure{Input,Output}": false
          "activities_json.**.policy": {}
          "{contact,license}": {}
          activation_rules.approval_stage: {}
        source: "azurerm's changelog: persistent diffs in ticket and approval_stage; known behaviour of the services"
      - types: ["azurerm_databricks_workspace", "azurerm_key_vault_*", "azurerm_sentinel_*", "azurerm_subscription", "azurerm_role_assignment", "azurerm_virtual_desktop_*", "azurerm_consumption_*", "azurerm_signalr_service", "azurerm_eventhub", "azurerm_iothub", "azurerm_redis_cache", "azurerm_storage_share", "azurerm_container_group"]
        defaults:
          custom_parameters.vnet_address_prefix: "10.139"
          custom_parameters.nat_gateway_name: nat-gateway
          custom_parameters.public_ip_name: nat-gw-public-ip
          custom_parameters.storage_account_sku_name: Standard_GRS
          rotation_policy: {notify_before_expiry: P30D}
          event_grouping: {aggregation_method: SingleAlert}
          workload: Production
          condition_version: "2.0"
          scheduled_agent_updates: {timezone: UTC}
          filter: {}
          cors: {allowed_origins: ["*"]}
          redis_configuration.maxmemory_policy: volatile-lru
          enabled_protocol: SMB
          priority: Regular
        source: Known behaviour of the services
      - types: ["azurerm_cdn_*", "azurerm_frontdoor*", "azurerm_traffic_manager_*"]
        defaults:
          "**.route_configuration_override_action.forwarding_protocol": MatchRequest
          "**.redirect_protocol": MatchRequest
          "**.url_redirect_action.protocol": MatchRequest
          "**.route_configuration_override_action.cache_behavior": Disabled
          "behavio{r,ur}_on_match": Continue
          querystring_caching_behaviour: IgnoreQueryString
          optimization_type: GeneralWebDelivery
          "**.http_port": 80
          "**.https_port": 443
          custom_block_response_status_code: 403
          "**.rate_limit_duration_in_minutes": 1
          patterns_to_match: ["/*"]
          monitor_config.expected_status_code_ranges: [200-200]
        source: &documented The defaults in the resources' documentation
      - types: "azurerm_*"
        defaults:
          "**.authentication_mode": ConnectionString
          "{endpoint,file_upload}.authentication_type": keyBased
          "{endpoint,file_upload}.{sas_ttl,default_ttl}": PT1H
          "**.file_name_format": "{iothub}/{partition}/{YYYY}/{MM}/{DD}/{HH}/{mm}"
          "**.batch_frequency_in_seconds": 300
          "**.max_chunk_size_in_bytes": 314572800
          "**.eventhub_consumer_group_name": $Default
          "**.max_request_body_size_{in_kb,kb}": 128
          "**.request_body_inspect_limit_in_kb": 128
          "**.file_upload_limit_{in_mb,mb}": 100
          "**.static_vnet_local_route_override_criteria": Contains
          "**.time_in_minutes": 30
          "**.lookback_duration": PT5M
          "**.entity_matching_method": AnyAlert
          patch_schedule.maintenance_window: PT5H
          auto_generated_domain_name_label_scope: TenantReuse
          content_storage_policy: SystemAccount
          daily_data_cap_in_gb: 100
          data_locale: en-US
          input_schema: EventGridSchema
          internal_load_balancing_mode: None
          office365_local_breakout_category: None
          pool_allocation_mode: BatchService
          resource_discovery_mode: ExistingNonCompliant
          virtual_network_type: None
          virtual_router_auto_scale_min_capacity: 2
          querypool_connection_mode: All
          service_mode: Default
          "{time_zone,timezone,timezone_id}": UTC
        source: *documented

  - types: *apps
    verdict: noise
    cause: server-default
    why: With no restrictions listed, an app allows all traffic whether or not Allow is spelled out.
    source: Known behaviour of App Service's access restrictions
    each:
      - {defaults: {site_config.ip_restriction_default_action: Allow}, when: block.ip_restriction is not set}
      - {defaults: {site_config.scm_ip_restriction_default_action: Allow}, when: block.scm_ip_restriction is not set}

  - types: *apps
    defaults:
      site_config.virtual_application: {physical_path: 'site\wwwroot', virtual_path: /}
    verdict: suspect
    cause: server-default
    why: Every Windows app has this root application, and the provider hides it when it reads the app. Check that the app has preloading off.
    fix: Drop the `virtual_application` block.
    hcl: none
    source: Known behaviour of App Service

  # Values that Azure makes up.
  - types: ["azurerm_subnet", "azurerm_virtual_network"]
    paths: "**.delegation.service_delegation.actions"
    change: [removed, added, changed]
    whole: true
    when: block@new.name == block@old.name
    verdict: noise
    cause: server-default
    why: Azure derives a delegation's actions from its service, and ignores what the configuration says of them.
    fix: Write the actions that Azure reports.
    source: 'Bug report: "Subnet Resource Recreation"; azurerm''s changelog: the actions are now computed'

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
    change: [added, changed]
    when: [drifted, after == "Dedicated"]
    verdict: noise
    cause: write-only
    why: The last apply already asked for Dedicated, and Azure dropped it, as it does for targets that offer no choice of tables.
    fix: Drop `log_analytics_destination_type`.
    source: Known behaviour of diagnostic settings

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
    when: not configured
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

  - types: azurerm_security_center_subscription_pricing
    paths: "{subplan,extension}"
    change: removed
    when: [self.tier == "Standard", drifted]
    verdict: conflict
    cause: server-default
    why: Defender for Cloud fills in a plan's subplan and extensions when they are left out, and will do so again after apply.
    source: Known behaviour of Defender for Cloud

  # Arguments that only steer the provider.
  - types: "azurerm_*"
    paths: "**.{skip_service_principal_aad_check,temporary_name_for_rotation}"
    change: [added, removed, changed]
    verdict: noise
    cause: state-only
    why: "{key} only steers how the provider creates or updates this. Azure stores nothing of it."
    fix: Apply once. Where it forces a replacement, upgrade azurerm or ignore it.
    source: The arguments' documentation

  - types: ["azurerm_virtual_machine", "azurerm_virtual_machine_scale_set", "azurerm_*_virtual_machine_scale_set", "azurerm_storage_blob", "azurerm_kusto_script", "azurerm_api_management_subscription"]
    paths: "{delete_os_disk_on_termination,delete_data_disks_on_termination,parallelism,attempts}"
    change: [added]
    when: 'after in [false, 8, 1]'
    verdict: noise
    cause: state-only
    why: "{key} only steers the provider, and {after} is its default. The state lacks it after an import or an upgrade."
    fix: Apply once. Where it forces a replacement, ignore it.
    source: The arguments' documentation

  # Never read back.
  - types: ["azurerm_mssql_*", "azurerm_sql_*", "azurerm_postgresql_*", "azurerm_mysql_*", "azurerm_mariadb_*", "azurerm_mongo_cluster", "azurerm_synapse_sql_pool"]
    paths: "{create_mode,creation_source_*,source_server_id,sample_name,restore_point_in_time,point_in_time_restore_time_in_utc}"
    change: added
    verdict: suspect
    cause: write-only
    why: Azure uses {key} only at creation and never returns it, so the state lacks it after an import. Check that this is how the resource was made.
    source: "azurerm_mysql_flexible_server: the note on importing"

  - types: "azurerm_*"
    when: drifted
    needs_json: true
    verdict: noise
    cause: write-only
    why: The last apply sent this same value, and Azure returns nothing or a mask in its place.
    fix: Upgrade azurerm, whose newer releases keep such values from the state; or ignore it.
    source: azurerm's documentation and changelog on secrets that the API does not return
    each:
      - paths: &secrets "**.{*password,*_secret,*_key,*connection_string,*connection_string_0,*connection_string_1,*_token,sas_uri}"
        change: changed
        when: [&masked 'before ~ "\*{4}|\[key hidden\]|^ignored-as-imported$"', drifted]
      - paths: ["**.{*password,client_secret,server_secret,protected_settings,custom_data}", "**.secure_environment_variables.*", "ssl_certificate.data"]
        except_paths: site_config
        change: added
      - types: azurerm_api_connection
        paths: parameter_values.*
        change: added
        when: [drifted, 'key ~ "(?i)key|secret|password|token|connectionstring"']

  - types: "azurerm_*"
    paths: *secrets
    rewrite: {'(?i)(key|password|signature)=[^;]*|^[^;]*$': $1, ':5671/': /}
    separator: ";"
    when: *masked
    verdict: suspect
    cause: write-only
    why: The state holds a mask in place of the secret in {path}, so it always differs. A new secret would look just the same.
    source: azurerm's adminPasswordDiffSuppressFunc and IothubConnectionStringSuppress

  - types: ["azurerm_*virtual_machine", "azurerm_*virtual_machine_scale_set", "azurerm_container_group", "azurerm_container_app_environment", "azurerm_kubernetes_cluster", "azurerm_hdinsight_*"]
    paths: ["**.{*password,custom_data,*workspace_key,storage_account_key}", "log_analytics_workspace_id"]
    change: added
    when: replacing
    verdict: suspect
    cause: write-only
    why: Azure never returns {key}, so the state lacks it after an import, and that alone forces the replacement. Check whether the resource already has this value.
    source: Known behaviour of azurerm's importers

  # App settings that the provider turns into arguments of their own.
  - types: *apps
    paths: "app_settings.{FUNCTIONS_EXTENSION_VERSION,WEBSITE_HTTPLOGGING_RETENTION_DAYS,WEBSITE_VNET_ROUTE_ALL,WEBSITE_HEALTHCHECK_MAXPINGFAILURES,APPINSIGHTS_INSTRUMENTATIONKEY,APPLICATIONINSIGHTS_CONNECTION_STRING,DOCKER_REGISTRY_SERVER_*,AzureWebJobsStorage*,WEBSITE_NODE_DEFAULT_VERSION,FUNCTIONS_WORKER_RUNTIME}"
    change: added
    when:
      - >-
        "{key}={after}" in ["FUNCTIONS_EXTENSION_VERSION={self.version}", "FUNCTIONS_EXTENSION_VERSION={self.functions_extension_version}",
        "WEBSITE_HTTPLOGGING_RETENTION_DAYS={self.logs.http_logs.file_system.retention_in_days}",
        "WEBSITE_HEALTHCHECK_MAXPINGFAILURES={self.site_config.health_check_eviction_time_in_min}",
        "APPINSIGHTS_INSTRUMENTATIONKEY={self.site_config.application_insights_key}",
        "APPLICATIONINSIGHTS_CONNECTION_STRING={self.site_config.application_insights_connection_string}",
        "DOCKER_REGISTRY_SERVER_URL={self.site_config.application_stack.docker_registry_url}",
        "DOCKER_REGISTRY_SERVER_USERNAME={self.site_config.application_stack.docker_registry_username}",
        "DOCKER_REGISTRY_SERVER_PASSWORD={self.site_config.application_stack.docker_registry_password}",
        "DOCKER_REGISTRY_SERVER_URL={self.site_config.application_stack.docker.registry_url}",
        "DOCKER_REGISTRY_SERVER_USERNAME={self.site_config.application_stack.docker.registry_username}",
        "DOCKER_REGISTRY_SERVER_PASSWORD={self.site_config.application_stack.docker.registry_password}",
        "WEBSITE_NODE_DEFAULT_VERSION={self.site_config.application_stack.node_version}",
        "AzureWebJobsStorage={self.storage_connection_string}", "AzureWebJobsStorage__accountName={self.storage_account_name}"]
        or "{key}={after|boolean}" == "WEBSITE_VNET_ROUTE_ALL={self.site_config.vnet_route_all_enabled}"
    verdict: noise
    cause: write-only
    why: The provider reads {key} into an argument of its own, so it is always missing from `app_settings`. That argument already has this value. Apply may still restart the app.
    fix: Drop it from `app_settings`, and keep the argument.
    hcl: none
    source: &filtered azurerm's FilterManagedAppSettings and unpackLinuxFunctionAppSettings

  - types: *apps
    paths: "app_settings.{FUNCTIONS_EXTENSION_VERSION,FUNCTIONS_WORKER_RUNTIME,WEBSITE_HTTPLOGGING_*,DIAGNOSTICS_AZUREBLOB*,WEBSITE_VNET_ROUTE_ALL,WEBSITE_HEALTHCHECK_MAXPINGFAILURES,APPINSIGHTS_INSTRUMENTATIONKEY,APPLICATIONINSIGHTS_CONNECTION_STRING,DOCKER_REGISTRY_SERVER_*,AzureWebJobsStorage*,AzureWebJobsDashboard*,WEBSITE_NODE_DEFAULT_VERSION,WEBSITE_CONTENT*,APP_KIND,AzureFunctionsJobHost__extensionBundle__*}"
    change: added
    when: drifted
    needs_json: true
    verdict: conflict
    cause: write-only
    why: The last apply already set {key}. The provider manages it through an argument of its own, and takes it out of `app_settings` on every read.
    fix: Drop it from `app_settings`, and set the provider's own argument for it.
    hcl: none
    source: *filtered

  - types: ["azurerm_linux_function_app*", "azurerm_windows_function_app*", "azurerm_function_app_flex_consumption"]
    paths: "site_config.application_insights_{key,connection_string}"
    change: removed
    when: before == self@new.app_settings.APPINSIGHTS_INSTRUMENTATIONKEY or before == self@new.app_settings.APPLICATIONINSIGHTS_CONNECTION_STRING
    verdict: noise
    cause: write-only
    why: The configuration gives this same value in `app_settings`, from where the provider reads it into {key}.
    fix: Move the value from `app_settings` to this argument.
    hcl: none
    source: *filtered

  - types: ["azurerm_linux_function_app*", "azurerm_windows_function_app*", "azurerm_function_app_flex_consumption"]
    paths: "app_settings.{APPINSIGHTS_INSTRUMENTATIONKEY,APPLICATIONINSIGHTS_CONNECTION_STRING}"
    change: added
    when: after == self@old.site_config.application_insights_key or after == self@old.site_config.application_insights_connection_string
    verdict: noise
    cause: write-only
    why: The app already has this value. The provider reads {key} into `site_config`, so it is always missing from `app_settings`.
    fix: Move the value to `application_insights_key` or `application_insights_connection_string` in `site_config`.
    hcl: none
    source: *filtered

  # Settings of a feature that is off.
  - types: *apps
    paths: ["client_certificate_mode", "site_config.remote_debugging_version"]
    change: &any [added, removed, changed]
    when: '"{key} {block.client_certificate_enabled}" == "client_certificate_mode false" or "{key} {block.remote_debugging_enabled}" == "remote_debugging_version false"'
    needs_json: true
    verdict: noise
    cause: empty-value
    why: &inert "{path} belongs to a feature that is off both before and after, so it has no effect, and Azure may not keep it."
    source: Known behaviour of App Service

  - types: *apps
    paths: "auth_settings{,_v2}"
    change: [added, removed]
    when: [before.enabled == false or after.enabled == false or before.auth_enabled == false or after.auth_enabled == false, before.enabled != true, before.auth_enabled != true]
    verdict: noise
    cause: empty-value
    why: Authentication is off both with this block and without it.
    fix: Leave the block out, and upgrade azurerm.
    hcl: none
    source: "azurerm's history: ignore the removal of a disabled auth_settings block"

  - types: azurerm_kubernetes_cluster
    paths: "addon_profile.*"
    change: [added, removed]
    when: [before.enabled == false or after.enabled == false, before.enabled != true, 'key != "kube_dashboard" or after is not set']
    legacy: true
    verdict: noise
    cause: empty-value
    why: The add-on is off both with this block and without it.
    source: 'Bug report: "Kube-dashboard gets updated on every apply even though it''s not configured/used"'

  - types: azurerm_kubernetes_cluster
    paths: image_cleaner_interval_hours
    change: *any
    when: self.image_cleaner_enabled != true
    verdict: noise
    cause: empty-value
    why: *inert
    source: Known behaviour of AKS

  - types: ["azurerm_*sql_*", "azurerm_synapse_*"]
    paths: "threat_detection_policy.{retention_days,email_account_admins,use_server_default}"
    change: *any
    when: block.state == "Disabled" or block.enabled == false
    verdict: noise
    cause: empty-value
    why: *inert
    source: Known behaviour of Azure SQL

  - types: azurerm_virtual_machine_scale_set
    paths: rolling_upgrade_policy
    change: [added, removed]
    when: self.upgrade_policy_mode|case == "manual"
    verdict: noise
    cause: empty-value
    why: *inert
    source: azurerm's azureRmVirtualMachineScaleSetSuppressRollingUpgradePolicyDiff

  - types: ["azurerm_app_service_plan", "azurerm_service_plan"]
    paths: maximum_elastic_worker_count
    change: *any
    when: ['self.sku.tier ~ "^(Free|Shared|Basic|Standard|Dynamic)$" or self.sku_name ~ "^(F1|D1|Y1|[BS]\d)$"']
    verdict: noise
    cause: write-only
    why: Only elastic plans use this limit. On this tier Azure ignores it.
    source: 'Bug report: "azurerm_app_service_plan showing change on every plan or apply"'

  - types: azurerm_mssql_database
    paths: license_type
    change: [added, removed]
    when: 'self.sku_name ~ "^(Basic|Free|[SP]\d+|(GP|HS)_S_.*|ElasticPool|DW.*)$"'
    verdict: noise
    cause: write-only
    why: Only a provisioned vCore database has a license type of its own. Azure ignores it for this one.
    source: "azurerm's changelog: license_type is no longer returned by the API"

  - types: azurerm_mssql_database
    paths: "{auto_pause_delay_in_minutes,min_capacity}"
    change: *any
    when: ['self.sku_name ~ "^(Basic|[SP]\d+|(GP|HS|BC)_Gen.*|ElasticPool)$"']
    verdict: noise
    cause: write-only
    why: Only a serverless database uses {key}. Azure ignores it for this one.
    source: Known behaviour of Azure SQL

  - types: ["azurerm_api_management_*policy_fragment"]
    paths: "{format,xml_format}"
    aliases: [[xml, rawxml]]
    when: before == "xml"
    verdict: noise
    cause: write-only
    why: The format only says how the upload is escaped. API Management reports xml for either.
    source: Known behaviour of API Management

  - types: azurerm_api_management*
    paths: ["hostname_configuration.proxy", "gateway"]
    change: removed
    when: 'before.host_name ~ "\.azure-api\.(net|us|cn)$"'
    verdict: noise
    cause: server-default
    why: This is the service's built-in host name, which Azure always returns and never removes.
    source: Known behaviour of API Management

  - types: azurerm_application_insights_web_test
    paths: kind
    change: added
    when: [after == "ping", drifted or replacing]
    verdict: noise
    cause: write-only
    why: Azure stops returning a test's kind once the test has been saved in the portal. The test itself is the same.
    source: 'Bug report: "Azurerm_application_insights_web_test always forces replacement after resource is changed in Portal"'

  - types: "azurerm_data_factory_linked_service_*"
    paths: connection_string
    rewrite: &no-password {'(?i)(password|pwd|accountkey)\s*=[^;]*': ""}
    separator: ";"
    when: [&password-withheld 'before !~ "(?i)(password|pwd|accountkey)\s*=\s*[^*;]"', drifted]
    verdict: noise
    cause: write-only
    why: The last apply sent this same connection string, and Data Factory returns it without its password.
    fix: &vault-password Keep the password in Key Vault, and refer to it from the linked service.
    source: &connection-strings azurerm's azureRmDataFactoryLinkedServiceConnectionStringDiff

  - types: "azurerm_data_factory_linked_service_*"
    paths: connection_string
    rewrite: *no-password
    separator: ";"
    when: *password-withheld
    verdict: suspect
    cause: write-only
    why: Data Factory returns the connection string without its password, so it always differs. A new password would look just the same.
    fix: *vault-password
    source: *connection-strings

  # Patterns that are usually spurious.
  - types: ["azurerm_public_ip", "azurerm_lb", "azurerm_redis_cache", "azurerm_firewall", "azurerm_application_gateway", "azurerm_bastion_host"]
    paths: "**.zones"
    change: removed
    whole: true
    when: 'before == ["1", "2", "3"]'
    verdict: suspect
    cause: server-default
    why: Azure spreads this over all zones by itself when none are named. Check that the configuration did not name them before.
    source: Known behaviour of Azure's zone-redundant defaults

  - types: "azurerm_*"
    paths: "**"
    except_paths: "**.{boot_diagnostics,monitor_metrics,web_app_routing,static_website,confidential_computing,key_vault_secrets_provider,azure_active_directory_role_based_access_control,storage_profile,*retention_policy}"
    change: removed
    when: ['before ~ "^\{"', before is not nonzero, not in-document]
    verdict: suspect
    cause: empty-value
    why: Nothing is set or switched on in this block, which Azure probably returns in any case. Check that leaving it out does not turn a default on.
    source: A general pattern in azurerm's changelog

  - types: "azurerm_*"
    paths: "**"
    except_paths: "**.tags"
    change: added
    when: [drifted, 'after !~ "^\{"', 'block@old[key] is not set']
    needs_json: true
    verdict: suspect
    cause: write-only
    why: The last apply set {path} to this same value, and the refresh read it back empty. Check whether Azure drops it, or someone removed it.
    source: A general pattern in azurerm's changelog
