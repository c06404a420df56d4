# One value, spelled in two ways: units, addresses, and old and new names.
format_version: 1
rules:
  # Units and times.
  - types: "azurerm_*"
    paths: &durations
      - "**.{*duration,*_ttl,ttl,*_period,*_retention,*_window,*_interval,*_delay,*_frequency,frequency,interval,timeout,cooldown,window_size,time_grain,auto_delete_on_idle,time_to_live}"
      - "**.{expire_after,notify_before_expiry,time_after_creation,time_before_expiry,pause_time_between_batches,extensions_time_budget,look_ahead_time,*retention_time,max_node_provisioning_time,scale_down_*,delay}"
    compare: duration
    when: ['before ~ "^P|^\d.*[a-z:]"', 'after ~ "^P|^\d.*[a-z:]"']
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are the same length of time. Azure returns it in a form of its own."
    source: azurerm's arguments that take an ISO 8601 duration

  - types: "azurerm_*"
    paths: *durations
    rewrite: {'^P(10675\d{3}D|29247Y|1525028W).*': never, '^P(0[YMWD])+$|^PT0S$': none, '^P12M$': P1Y}
    when: 'before ~ "^P"'
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are the same period to Azure, which returns it in a form of its own."
    source: Known behaviour of Service Bus's unbounded duration and SQL's retention periods

  - types: "azurerm_*"
    paths: "**.{start,end,expiry,expiration,expires_on,next_run,*_time,*_date,*_utc,*_timestamp,effective_until,ignore_data_before,point_in_time,restore_point_in_time}"
    compare: time
    when: before is timestamp
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are the same instant. Azure returns it in a zone or precision of its own."
    source: azurerm's suppress.RFC3339Time

  - types: ["azurerm_automation_schedule", "azurerm_automation_software_update_configuration", "azurerm_mssql_job_schedule", "azurerm_lab_service_schedule"]
    paths: "**.{start_time,expiry_time,end_time,stop_time}"
    rewrite: {'(T\d\d:\d\d):[\d.]+': "${1}:00"}
    compare: time
    when: before is timestamp
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} fall in the same minute, and the schedule keeps no seconds."
    source: azurerm's suppress.RFC3339MinuteTime

  - types: ["azurerm_container_app", "azurerm_container_app_job"]
    paths: "template.*container.{memory,ephemeral_storage}"
    compare: quantity
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are the same amount. Apply may still start a new revision."
    source: Known behaviour of Container Apps

  - types: ["azurerm_kubernetes_cluster", "azurerm_kubernetes_cluster_node_pool"]
    paths: ["kubernetes_version", "**.orchestrator_version"]
    change: changed
    when: ['after ~ "^\d+\.\d+$"', '"v{before}" contains "v{after}."']
    verdict: noise
    cause: equivalent-format
    why: "{after} stands for any patch of that release, and AKS reports the one that runs: {before}. Naming the same minor version starts no upgrade."
    fix: Upgrade azurerm, which keeps the short version; or write the full one.
    source: "azurerm_kubernetes_cluster: the note on minor version aliases"

  - types: "azurerm_redis_cache"
    paths: redis_version
    rewrite: {'\..*': ""}
    verdict: noise
    cause: equivalent-format
    why: Only the major version of Redis can be chosen, and it is the same in {before} and {after}.
    source: azurerm_redis_cache's suppression on redis_version

  - types: "azurerm_redis_cache"
    paths: redis_configuration.notify_keyspace_events
    rewrite: {'(.)': "$1,"}
    separator: ","
    verdict: noise
    cause: reordered
    why: "{before} and {after} turn on the same events. Redis ignores the order of the letters."
    source: Known behaviour of Redis

  - types: ["azurerm_*_extension", "azurerm_*virtual_machine_scale_set"]
    paths: "**.type_handler_version"
    change: changed
    when: ['"v{before}" contains "v{after}."', 'after ~ "^\d+\.\d+$"']
    verdict: noise
    cause: equivalent-format
    why: An extension's version is chosen by its first two parts, and Azure reports the build that it installed, {before}. Apply may still run the extension again.
    source: azurerm_arc_machine_extension's suppression on type_handler_version

  - types: ["azurerm_*_app", "azurerm_*_app_slot", "azurerm_app_service", "azurerm_app_service_slot", "azurerm_logic_app_standard"]
    paths: "site_config.{linux,windows}_fx_version"
    rewrite: {'(?i)^docker\|': "DOCKER|", '(?i)^node\|': "NODE|", '(?i)^python\|': "PYTHON|", '(?i)^php\|': "PHP|", '(?i)^java\|': "JAVA|", '(?i)^dotnet\|': "DOTNET|", '(?i)^dotnetcore\|': "DOTNETCORE|", '(?i)^dotnet-isolated\|': "DOTNET-ISOLATED|"}
    verdict: noise
    cause: letter-case
    why: App Service ignores case in the name of the stack. Apply may still restart the app.
    source: "azurerm's changelog: a casing bug with linux_fx_string for Node apps"

  # Addresses.
  - types: "azurerm_*"
    paths: "**.{ip_rules,ip_range,*ip_ranges,ip_mask,ip_address,*ip_addresses,*ip_address_range,*_ips,ip_range_filter,cidr,cidrs,*_cidr,*_cidrs,*address_prefix,*address_prefixes,address_space,source_addresses,destination_addresses,x_forwarded_for,records}"
    except_types: ["azurerm_*dns_txt_record"]
    compare: ip
    when: before is set
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are the same address or range."
    source: azurerm's normalising of Key Vault IP rules and AAAA records

  - types: ["azurerm_cosmosdb_account", "azurerm_netapp_volume*"]
    paths: ["ip_range_filter", "**.allowed_clients"]
    separator: ","
    compare: ip
    verdict: noise
    cause: reordered
    why: "{path} allows the same addresses, in another order or spelling."
    source: Known behaviour of Cosmos DB and NetApp Files

  - types: "azurerm_*"
    except_types: "azurerm_*dns_txt_record"
    when: before is set
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are the same DNS name."
    source: Known behaviour of Azure DNS; azurerm's suppress.CaseDifference on host_name
    each:
      - {paths: ["{record,records,reverse_fqdn}", "record.{exchange,target}", "soa_record.host_name"], compare: dns-name}
      - {paths: "**.{host_name,host_names,hostname,fqdn,*fqdns,domain_name,domain_name_label,custom_subdomain_name,dns_prefix}", compare: case}

  - types: "azurerm_*"
    paths: ["**.{*_url,*_uri,*_endpoint,endpoint,url,uri}"]
    except_paths: "**.{auth_settings,auth_settings_v2,*redirect*,*app_id_or_uri,authority_url,identifier_uri,resource_uri,*issuer*,*auth_endpoint}"
    except_types: ["azurerm_api_management_api", "azurerm_api_management_backend"]
    compare: url
    when: 'before ~ "://"'
    verdict: noise
    cause: equivalent-format
    why: The two URLs differ only in the case of the host, a default port or a bare final slash.
    source: 'Bug report: "boot_diagnostics enabling keeps adding a forward slash to the path, causing a diff every apply"'

  - types: ["azurerm_*_web_app", "azurerm_*_web_app_slot", "azurerm_*_function_app", "azurerm_*_function_app_slot"]
    paths: ["site_config.application_stack.docker_registry_url", "site_config.application_stack.docker.registry_url"]
    rewrite: {'^https://|/$': ""}
    compare: case
    when: before is set
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are the same registry. Apply may still restart the app."
    source: "azurerm's changelog: normalize docker url"

  - types: "azurerm_*virtual_machine*"
    paths: license_type
    aliases: [["", None]]
    verdict: noise
    cause: empty-value
    why: None and an empty license type mean the same.
    source: azurerm_windows_virtual_machine's suppression on license_type

  - types: "azurerm_*"
    paths: "**.identity.type"
    separator: ","
    compare: case
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are the same kinds of identity."
    source: azurerm's identity schema, which accepts the type with and without a space

  - types: azurerm_virtual_desktop_host_pool
    paths: custom_rdp_properties
    separator: ";"
    verdict: noise
    cause: equivalent-format
    why: The same RDP properties are set. Only their order or the final semicolon, which Azure adds, differs.
    source: Known behaviour of Azure Virtual Desktop

  - types: ["azurerm_iothub*", "azurerm_data_factory_linked_service_*"]
    paths: "**.connection_string"
    separator: ";"
    rewrite: {':5671/': /}
    verdict: noise
    cause: equivalent-format
    why: The connection string has the same parts. Only their order, or a default port that Azure adds, differs.
    source: azurerm's IothubConnectionStringSuppress and azureRmDataFactoryLinkedServiceConnectionStringDiff

  # Old and new names of one thing.
  - types: "azurerm_*"
    paths: "**.{os_sku,sku_tier,curve,storage_account_type,minimum_tls_version,network_data_plane}"
    aliases: [[AzureLinux, Mariner, CBLMariner], [Standard, Paid], [P-256K, SECP256K1], [Geo, GRS], [Local, LRS], [Zone, ZRS], [None, Disabled]]
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are an older and a newer name for the same choice."
    source: azurerm's suppression on curve; known renamings in AKS and Azure SQL

  - types: azurerm_app_service_plan
    paths: kind
    compare: case
    aliases: [[windows, app]]
    verdict: noise
    cause: equivalent-format
    why: Azure reports a Windows plan's kind as app.
    source: Known behaviour of App Service

  - types: azurerm_app_service_plan
    paths: kind
    change: changed
    when: [after|case == "functionapp", 'self.sku.tier ~ "^(Basic|Standard|Premium)"', '"{before|case} {self.reserved}" in ["linux true", "app false"]']
    verdict: noise
    cause: equivalent-format
    why: On a dedicated tier, Azure reports a plan for functions as {before}, and will do so for a new one too.
    source: 'Bug report: "azurerm_app_service_plan replaces Linux App-Plans on every apply"'

  - verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are two spellings of one name."
    each:
      - types: azurerm_synapse_role_assignment
        paths: role_name
        aliases: [[Workspace Admin, Synapse Administrator], [Apache Spark Admin, Apache Spark Administrator], [Sql Admin, Synapse SQL Administrator]]
        source: azurerm's suppression on role_name
      - types: azurerm_application_insights_smart_detection_rule
        paths: name
        compare: [case, no-space]
        source: azurerm's suppression on this name
      - types: azurerm_key_vault_certificate
        paths: "**.x509_certificate_properties.subject"
        rewrite: {', +([A-Z]+=)': ",$1"}
        when: 'before !~ "[\"\\\\]"'
        source: Space after a comma is no part of an X.500 name

  - types: "azurerm_hdinsight_*"
    paths: ["cluster_version", "component_version.*"]
    change: changed
    when: ['"v{before}" contains "v{after}."', 'after ~ "^\d+\.\d+$"']
    verdict: noise
    cause: equivalent-format
    why: A version is chosen by its first two parts, and Azure reports the build that it installed, {before}.
    source: Known behaviour of HDInsight

  - change: [added, removed]
    verdict: noise
    cause: equivalent-format
    why: "The same value moves between {key} and the other argument that can hold it."
    source: &either The arguments' documentation
    each:
      - types: "azurerm_network_security_*"
        paths: "**.{destination_port_range,destination_port_ranges}"
        when: [block@old.destination_port_range == block@new.destination_port_ranges, block@old.destination_port_ranges == block@new.destination_port_range]
      - types: "azurerm_network_security_*"
        paths: "**.{source_port_range,source_port_ranges}"
        when: [block@old.source_port_range == block@new.source_port_ranges, block@old.source_port_ranges == block@new.source_port_range]
      - types: "azurerm_network_security_*"
        paths: "**.{source_address_prefix,source_address_prefixes}"
        when: [block@old.source_address_prefix == block@new.source_address_prefixes, block@old.source_address_prefixes == block@new.source_address_prefix]
      - types: "azurerm_network_security_*"
        paths: "**.{destination_address_prefix,destination_address_prefixes}"
        when: [block@old.destination_address_prefix == block@new.destination_address_prefixes, block@old.destination_address_prefixes == block@new.destination_address_prefix]
      - types: azurerm_cosmosdb_sql_container
        paths: "**.{partition_key_path,partition_key_paths}"
        when: [block@old.partition_key_path == block@new.partition_key_paths, block@old.partition_key_paths == block@new.partition_key_path]
      - types: azurerm_network_watcher_flow_log
        paths: "**.{network_security_group_id,target_resource_id}"
        when: [block@old.network_security_group_id == block@new.target_resource_id, block@old.target_resource_id == block@new.network_security_group_id]

  - types: "azurerm_monitor_*diagnostic_setting"
    paths: "{log,metric}"
    change: removed
    when: [before.enabled == true, before.retention_policy is not nonzero, '"{key} {before.category}" == "metric {self@new.enabled_metric.category}" or before.category in self@new.enabled_log.category or before.category_group in self@new.enabled_log.category_group']
    verdict: noise
    cause: equivalent-format
    why: &category The category stays on. It only moves between the old kind of block and the new one.
    fix: Apply once.
    hcl: none
    source: *either

  - types: "azurerm_monitor_*diagnostic_setting"
    paths: enabled_metric
    change: added
    when: [after.category in self@old.metric.category, self@old.metric.enabled == true]
    verdict: noise
    cause: equivalent-format
    why: *category
    fix: Apply once.
    hcl: none
    source: *either
