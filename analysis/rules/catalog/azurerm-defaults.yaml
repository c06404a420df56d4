# What Azure assumes when an argument is unset.
format_version: 1
rules:
  - verdict: noise
    cause: server-default
    why: "{path} is unset on one side, and on the other holds just what Azure assumes when it is unset."
    each:
      - types: ["azurerm_kubernetes_cluster", "azurerm_kubernetes_cluster_node_pool"]
        defaults:
          "**.upgrade_settings": {max_surge: 10%, undrainable_node_behavior: Schedule}
          "**.upgrade_settings.max_surge": 10%
          "**.upgrade_settings.drain_timeout_in_minutes": 30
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
      - types: ["azurerm_kubernetes_cluster", "azurerm_kubernetes_cluster_node_pool"]
        defaults: {"**.upgrade_settings": {max_surge: 10%, drain_timeout_in_minutes: 30, undrainable_node_behavior: Schedule}}
        source: 'Bug report: "azurerm_kubernetes_cluster must be replaced due to upgrade_settings drain_timeout_in_minutes"'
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
          network_api_version: "2020-11-01"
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
          location: global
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
          "incident{,_configuration}": {grouping: {lookback_duration: PT5M, entity_matching_method: AllEntities}}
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
          authentication_methods: [NativeAuth]
        source: *documented
      - types: azurerm_app_configuration
        defaults: {soft_delete_retention_days: 7}
        source: *documented
      # Features that are off unless asked for, and that the state of an older release lacks.
      - types: "azurerm_*"
        defaults:
          "**.{private_cluster_public_fqdn,fips,ultra_ssd,host_encryption,encryption_at_host,node_public_ip,only_critical_addons,hibernation,write_accelerator}_enabled": false
          "{infrastructure_encryption,nfsv3,is_hns,sftp,ledger,analytical_storage,free_tier,partitioning,internal_load_balancer,dynamic_throttling,connectivity_logs,messaging_logs,http_request_logs}_enabled": false
          "{zone_balance,requires_session,requires_duplicate_detection,local_account_disabled,outbound_network_access_restricted}": false
        source: 'Bug report: "Kubernetes cluster must be replaced because of private_cluster_public_fqdn_enabled"'

  - types: *apps
    verdict: noise
    cause: server-default
    why: With no restrictions listed, an app allows all traffic whether or not Allow is spelled out.
    source: Known behaviour of App Service's access restrictions
    each:
      - {defaults: {site_config.ip_restriction_default_action: Allow}, when: block.ip_restriction is not set}
      - {defaults: {site_config.scm_ip_restriction_default_action: Allow}, when: block.scm_ip_restriction is not set}

  - types: *apps
    defaults: &root-application
      site_config.virtual_application: {physical_path: 'site\wwwroot', virtual_path: /}
    when: block.always_on == false
    verdict: noise
    cause: server-default
    why: Every Windows app has this root application, and Azure does not preload it while Always On is off.
    source: "azurerm's changelog: a perpetual diff around the default for always_on"

  - types: *apps
    defaults: *root-application
    verdict: suspect
    cause: server-default
    why: Every Windows app has this root application, and the provider hides it when it reads the app. Check that the app has preloading off.
    fix: Drop the `virtual_application` block.
    hcl: none
    source: Known behaviour of App Service

  - types: "azurerm_*virtual_machine_scale_set"
    defaults:
      rolling_upgrade_policy: {max_batch_instance_percent: 20, max_unhealthy_instance_percent: 20, max_unhealthy_upgraded_instance_percent: 20, pause_time_between_batches: PT0S}
    verdict: noise
    cause: server-default
    why: This is the rolling upgrade policy that Azure gives a scale set that names none.
    source: Known behaviour of virtual machine scale sets

  - {types: azurerm_databricks_workspace, defaults: {public_network_access_enabled: true}, change: added, when: replacing, verdict: noise, cause: server-default,
     why: "A workspace older than this argument has no value for it, and is open to public networks.", hcl: ignore, source: Known behaviour of Azure Databricks}
