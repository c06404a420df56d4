# One value, spelled in two ways: case, regions and ids.
format_version: 1
rules:
  # Letter case.
  - types: "azurerm_*"
    paths: "**.{*id,*ids,scope,*scopes,*_identity,*_identities,identity,*ip_groups,action_group,action_groups,security_group,next_hop,destinations,subscriptions,management_groups,*_users,resource_uri,*_pool,*_items,trusted_external_tenants,allowed_tenants,allowed_applications,lock_exclude_principals,x_azure_fdid}"
    except_paths: "**.{env,*correlation_filter}"
    compare: azure-id
    when: [before is set, 'before !~ "/(dbs|blobs)/"']
    verdict: noise
    cause: letter-case
    why: Only letter case differs in {path}. Azure ignores case in resource ids and GUIDs, so both name the same object.
    fix: Write the id in the case that Azure returns, or upgrade azurerm, whose newer releases ignore case in more ids.
    source: azurerm's suppress.CaseDifference on ids, and its changelog entries on parsing ids insensitively

  - types: "azurerm_*"
    paths: "**.{*resource_group_name,*resource_group,resource_groups}"
    compare: case
    when: [before is set, 'before !~ "^\s*\{"']
    verdict: noise
    cause: letter-case
    why: "{before} and {after} are the same resource group. Azure ignores case in its name, and some services return it in another case."
    source: 'Bug report: "Case sensitive resource_group_name"'

  - types: "azurerm_*"
    except_types: [
      "azurerm_storage_blob", "azurerm_storage_share_*", "azurerm_storage_data_lake_*", "azurerm_storage_table_entity", "azurerm_cosmosdb_*_*",
      "*_database", "azurerm_app_configuration_*", "azurerm_kusto_*_*", "azurerm_log_analytics_workspace_table*", "azurerm_api_management_*",
      "azurerm_automation_variable_*", "azurerm_logic_app_action_*", "azurerm_logic_app_trigger_*", "azurerm_kubernetes_flux_*", "azurerm_arc_kubernetes_*",
      "azurerm_stream_analytics_*_*", "azurerm_iothub_*", "azurerm_web_pubsub_hub", "azurerm_sentinel_*", "azurerm_role_definition", "azurerm_function_app_function",
      "azurerm_application_insights_analytics_item"]
    paths:
      - "{ip_configuration,frontend_ip_configuration,gateway_ip_configuration,private_service_connection,private_dns_zone_group,security_rule,subnet,delegation,storage_os_disk,storage_data_disk}.name"
      - "{ip_configuration_name,frontend_ip_configuration_name,storage_account_name,queue_name,runbook_name,schedule_name,image_name,source_network_name,solution_name,source_recovery_*_name,recovery_fabric_name}"
      - "{name,virtual_network_name,network_security_group_name,route_table_name,zone_name,private_dns_zone_name,server_name,namespace_name,workspace_name,automation_account_name,recovery_vault_name,app_service_name,profile_name,account_name,cluster_name,vault_name,iothub_name,data_factory_name,registry_name,container_registry_name,lab_name,gallery_name,topic_name,express_route_circuit_name,service_name,azure_firewall_name,eventhub_name}"
    compare: case
    when: before is set
    verdict: noise
    cause: letter-case
    why: "{before} and {after} name the same resource, because Azure ignores case in this name."
    source: &naming 'Bug report: "Azure API case-insensitivity and terraform-provider-azurerm"'

  - types: ["azurerm_api_management_*", "azurerm_cosmosdb_*", "azurerm_kusto_*", "azurerm_iothub_*", "azurerm_stream_analytics_*", "azurerm_*_database", "azurerm_automation_*"]
    paths: "{api_management_name,account_name,cluster_name,iothub_name,stream_analytics_job_name,server_name,automation_account_name}"
    compare: case
    when: before is set
    verdict: noise
    cause: letter-case
    why: "{before} and {after} name the same parent resource, because Azure ignores case in this name."
    source: *naming

  - types: "azurerm_*"
    paths:
      - "**.{*_type,*_types,*_mode,*_tier,*_sku,*_protocol,*_protocols,*_action,*_level,*_state,*_status,*_size,*_allocation,*allocation_method,*_frequency,*_aggregation,*_algorithm,*_encryption,*_integrity,*_permissions}"
      - "**.{type,mode,tier,sku,sku_name,size,family,kind,edition,protocol,protocols,access,action,direction,state,status,level,severity,priority,frequency,operator,statistic,aggregation,
        caching,create_option,bypass,day,days,day_of_week,days_of_week,weekday,weekdays,week_days,weeks,months,order,dh_group,pfs_group,ip_version,cookie_based_affinity,disabled_alerts,email_account_admins,
        auto_grow,geo_redundant_backup,ssl_enforcement,restart_policy,eviction_policy,network_plugin,network_policy,java_container,transport,scheme,encoding,charset,service_tag,subresource_names,service_endpoints,
        metric_namespace,requested_service_objective_name,role_definition_name,maintenance_configuration_name,public_network_access,remote_debugging_version,dotnet_framework_version,policy_definition_reference_id,peering_location,setting_name,
        dynamic_vnet_assignment_scope,service_provider_name,solutions,header_name,match_variable,variable_name,transforms,metric_name,key_opts,key_usage,vm_priority}"
      - "**.sku.name"
    except_paths: "**.{env,*filter,*claim_type,*event_type,*event_types,content_type,query_parameter,template_parameter,header,representation,schema_column,column,authentication,custom_rule_type}"
    except_types: ["azurerm_servicebus_subscription_rule", "azurerm_storage_table_entity", "azurerm_iothub_enrichment"]
    compare: case
    when: [before is set, not in-document]
    verdict: noise
    cause: letter-case
    why: "{before} and {after} are the same choice. Azure ignores case in {path}, and may return it in another case than it was given."
    fix: Write it in the case that Azure returns. If the provider refuses that spelling, upgrade it.
    source: azurerm's suppress.CaseDifference on arguments with a fixed set of values

  - types: ["azurerm_*virtual_machine*", "azurerm_batch_pool", "azurerm_shared_image", "azurerm_*_extension"]
    paths: ["*image_reference.{publisher,offer,version}", "identifier.{publisher,offer}", "**.publisher", "**.os_disk.name"]
    compare: case
    verdict: noise
    cause: letter-case
    why: Azure ignores case in the names of images, publishers and disks, so {before} and {after} are the same.
    source: Known behaviour of Azure Compute

  - types: ["azurerm_monitor_*", "azurerm_role_definition", "azurerm_subnet", "azurerm_virtual_network"]
    paths: ["{log,enabled_log,metric,enabled_metric}.{category,category_group}", "categories", "criteria.{operation_name,category,resource_provider}", "permissions.*actions", "**.service_delegation.{name,actions}"]
    compare: case
    verdict: noise
    cause: letter-case
    why: Azure ignores case in the names of categories and operations, so {before} and {after} are the same.
    source: Known behaviour of Azure Monitor and Azure RBAC

  - types: "azurerm_*"
    paths: "**.{*thumbprint,*thumbprints,thumbprint_secondary,mac_address}"
    compare: case
    when: before is set
    verdict: noise
    cause: letter-case
    why: "{path} is the same hexadecimal number, in upper and lower case."
    source: azurerm's suppress.CaseDifference on thumbprints

  - types: "azurerm_*"
    paths: "**.{email,emails,email_address,*email_addresses,*_emails,*_email,additional_recipients}"
    compare: case
    when: before is set
    verdict: noise
    cause: letter-case
    why: "{before} and {after} are the same mailbox."
    source: Known behaviour of Azure's notification services

  - types: "azurerm_*"
    except_types: ["azurerm_key_vault_secret", "azurerm_key_vault_key", "azurerm_key_vault_certificate", "azurerm_app_configuration_*", "azurerm_*_route_table_route"]
    paths: "**.tags.*"
    compare: key-case
    verdict: noise
    cause: letter-case
    why: Only the case of the tag name {key} differs. Azure ignores case in tag names, and some services do not keep it.
    fix: Write the tag name in the case that Azure returns.
    hcl: none
    source: "azurerm_kubernetes_cluster: the note on node pool tags; Azure's tag names are case-insensitive"

  - types: ["azurerm_storage_*", "azurerm_automation_job_schedule", "azurerm_automation_runbook"]
    paths: ["metadata.*", "parameters.*", "job_schedule.parameters.*"]
    compare: key-case
    verdict: noise
    cause: letter-case
    why: Only the case of the key {key} differs. Azure ignores case in these keys, and does not return them as they were written.
    fix: Write the key in lower case.
    hcl: none
    source: Known behaviour of Storage metadata and Automation job parameters

  - types: ["azurerm_*sql_*database", "azurerm_sql_database", "azurerm_mariadb_database", "azurerm_synapse_sql_pool", "azurerm_mssql_managed_instance"]
    paths: "{charset,collation}"
    rewrite: {'(?i)^utf8mb3': utf8, '(?i)utf-8$': utf8}
    compare: case
    verdict: noise
    cause: equivalent-format
    why: The database treats {before} and {after} as two names of one character set or collation.
    source: azurerm's suppress.CaseDifference on charset and collation; MySQL 8 reports utf8 as utf8mb3

  - types: ["azurerm_*sql_*configuration", "azurerm_mariadb_configuration"]
    paths: value
    compare: [case, boolean]
    when: ['before ~ "(?i)^(on|off|true|false)$" or after ~ "(?i)^(on|off|true|false)$"', 'before !~ "^\d" or after !~ "^\d"']
    verdict: noise
    cause: letter-case
    why: The server reads {before} and {after} as the same switch. Applying a static parameter may still restart it.
    source: Known behaviour of PostgreSQL and MySQL server parameters

  - types: ["azurerm_*sql_*configuration", "azurerm_mariadb_configuration"]
    paths: value
    separator: ","
    compare: case
    when: 'self.name|case in ["azure.extensions", "sql_mode", "audit_log_events", "tls_version", "log_statement", "log_min_messages", "log_min_error_statement", "log_error_verbosity", "wal_level", "password_encryption", "pg_qs.query_capture_mode", "pgms_wait_sampling.query_capture_mode", "pg_stat_statements.track", "pgbouncer.pool_mode", "character_set_server", "collation_server", "transaction_isolation", "binlog_row_image"]'
    verdict: noise
    cause: equivalent-format
    why: The value names the same options, and the server ignores their case, order and spacing. Applying a static parameter may still restart it.
    source: Known behaviour of PostgreSQL and MySQL server parameters

  - types: "azurerm_*"
    paths: "**.tags.*"
    change: changed
    compare: case
    verdict: real
    why: Only letter case changes in the value of {key}, but Azure's tag values are case-sensitive.
    source: Known behaviour of Azure tags

  - types: ["azurerm_app_configuration_*", "azurerm_key_vault_secret", "azurerm_storage_blob", "azurerm_storage_data_lake_gen2_path", "azurerm_storage_table_entity", "azurerm_cosmosdb_*_*", "azurerm_postgresql_*database", "azurerm_federated_identity_credential", "azurerm_api_management_named_value"]
    paths: ["{key,label,value,name,path,subject,issuer,partition_key*,row_key,shard_key}", "indexing_policy.**.path", "unique_key.paths"]
    compare: case
    verdict: real
    why: Only letter case changes in {path}, but there the case is part of the value.
    source: Known behaviour of Azure's data services

  # Regions and time zones.
  - types: "azurerm_*"
    paths:
      - "**.{location,locations,region,allowed_regions,geo_locations,location_filters,managed_virtual_network_regions,replication_region,workspace_region,private_link_resource_region,*edge_zone}"
      - "**.{cache,cognitive_service,endpoint,source,target_resource,linked_redis_cache,firewall,data_residency}_location"
      - target_region.name
    compare: [case, no-space]
    when: before is set
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are two spellings of one Azure region."
    source: azurerm's location.Normalize and location.DiffSuppressFunc

  - types: "azurerm_*"
    paths: "**.{locations,allowed_regions,geo_locations,location_filters}"
    whole: true
    compare: [case, no-space, members]
    when: before is set
    verdict: noise
    cause: equivalent-format
    why: "{path} names the same regions, in another spelling or order."
    source: azurerm's location.Normalize

  - types: "azurerm_*"
    paths: "**.{timezone,time_zone,timezone_id,time_zone_id,time_zone_name}"
    compare: case
    aliases:
      - [utc, etc/utc, etc/uct, etc/gmt, coordinated universal time]
      - [europe/london, gmt standard time]
      - [europe/berlin, w. europe standard time]
      - [europe/paris, romance standard time]
      - [america/new_york, eastern standard time]
      - [america/chicago, central standard time]
      - [america/denver, mountain standard time]
      - [america/los_angeles, pacific standard time]
      - [asia/tokyo, tokyo standard time]
      - [asia/kolkata, asia/calcutta, india standard time]
      - [australia/sydney, aus eastern standard time]
    when: before is set
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are two names of one time zone."
    source: azurerm's suppress.CaseDifference on timezone; known behaviour of Azure Automation

  # Long and short ids.
  - types: "azurerm_*"
    paths: "**.role_definition_id*"
    except_types: "azurerm_cosmosdb_*"
    rewrite: {'(?i)^.*/roleDefinitions/|\|.*$': ""}
    compare: case
    when: before is set
    verdict: noise
    cause: equivalent-format
    why: Both ids end in the same GUID, so they are the same role. Azure returns the id with the scope at which it was read.
    fix: Look the role up at the assignment's own scope, or name it with `role_definition_name`.
    source: azurerm_role_assignment's suppression on role_definition_id

  - types: "azurerm_*"
    paths: "**.{*_id,*_ids,scope,*scopes}"
    rewrite: {'^/*|/+$': ""}
    compare: case
    when: ['before ~ "(?i)^/*(subscriptions|providers)/"', 'before !~ "/(dbs|blobs)/"']
    verdict: noise
    cause: equivalent-format
    why: The two ids differ only in a slash at one end, which Azure ignores.
    source: 'Bug report: "Change detected (add slash in a role assignment scope) applied but still same change detected"'

  - types: "azurerm_*"
    paths: "**.{subscription_id,subscription_ids,*management_group_id}"
    rewrite: {'(?i)^/subscriptions/([^/]+)$': $1, '(?i)^/providers/Microsoft\.Management/managementGroups/([^/]+)$': $1}
    compare: case
    when: before is set
    verdict: noise
    cause: equivalent-format
    why: "{path} names the same subscription or management group, with and without the prefix of its resource id."
    source: azurerm_consumption_budget_subscription's suppression on subscription_id

  - types: "azurerm_api_management_*"
    paths: "{user_id,product_id,group_name,logger_id}"
    rewrite: {'(?i)^.*/(users|products|groups|loggers)/': ""}
    when: 'before !~ "^/subscriptions/" or after !~ "^/subscriptions/"'
    verdict: noise
    cause: equivalent-format
    why: "{path} is the short and the full id of one object in this API Management service."
    source: Known behaviour of API Management

  - types: "azurerm_api_management_*"
    paths: api_id
    rewrite: {';rev=\d+$': ""}
    verdict: noise
    cause: equivalent-format
    why: Both name the same API, with and without the suffix of its revision.
    source: 'Bug report: "azurerm_api_management_gateway_api always gets recreated when using --target"'
    each:
      - {types: azurerm_api_management_gateway_api, when: &one-revision 'before !~ ";rev=" or after !~ ";rev="'}
      - {other: azurerm_api_management_api, when: [*one-revision, 'other.id ~ ";rev="', other.id == before or other.id == after, other.is_current == true], needs_json: true}

  - types: "azurerm_api_management_*"
    paths: "{api_id,api_name,source_api_id}"
    rewrite: {';rev=\d+$': ""}
    when: *one-revision
    verdict: suspect
    cause: equivalent-format
    why: One side names a revision, and the other means the API's current one. Check that they are the same revision.
    source: Known behaviour of API Management

  - types: "azurerm_storage_*"
    paths: storage_account_name
    change: [removed, added]
    when: ['self@new.storage_account_id names before or self@old.storage_account_id names after']
    verdict: noise
    cause: equivalent-format
    why: &account-form The same storage account is named by `storage_account_name` on one side and by `storage_account_id` on the other.
    fix: &account-form-fix Upgrade azurerm, which moves to `storage_account_id` in place; or remove this from the state and import it by its Resource Manager id.
    hcl: none
    source: &account-form-source Known behaviour of azurerm 4's storage containers and shares

  - types: "azurerm_storage_*"
    paths: storage_account_id
    change: [removed, added]
    when: ['self@old.storage_account_name names after or self@new.storage_account_name names before']
    verdict: noise
    cause: equivalent-format
    why: *account-form
    fix: *account-form-fix
    hcl: none
    source: *account-form-source

  - types: "azurerm_servicebus_*"
    paths: "{forward_to,forward_dead_lettered_messages_to}"
    rewrite: {'^(sb|https)://[^/]+/': ""}
    compare: case
    when: before is set
    verdict: noise
    cause: equivalent-format
    why: Service Bus forwards only within its namespace, and ignores case in names, so {before} and {after} are the same entity.
    source: Known behaviour of Service Bus

  - types: "azurerm_*"
    paths: &vault-objects "**.{*key_id,*key_ids,*secret_id,*certificate_id,key_vault_id,*key_url,*secret_url,key_vault_key_identifier,*vault_uri,*vault_url}"
    rewrite: {':443/': /, '/$': ""}
    compare: case
    when: 'before ~ "(?i)^https://[^/]+\.(vault|managedhsm)\."'
    verdict: noise
    cause: equivalent-format
    why: Both are the same Key Vault address. It ignores case, the default port and a final slash.
    source: Known behaviour of Key Vault

  - types: ["azurerm_cosmosdb_account", "azurerm_healthcare_service", "azurerm_app_service_certificate"]
    paths: "{key_vault_key_id,cosmosdb_key_vault_key_versionless_id,key_vault_secret_id}"
    rewrite: &vault-version {'/[0-9a-f]{32}/?$|/$': ""}
    when: &one-versionless 'before !~ "/[0-9a-f]{32}/?$" or after !~ "/[0-9a-f]{32}/?$"'
    verdict: noise
    cause: equivalent-format
    why: Both name the same Key Vault object. This service keeps no version, and always follows the latest.
    fix: Use the `versionless_id` of the key or secret.
    hcl: none
    source: azurerm's DiffSuppressIgnoreKeyVaultKeyVersion

  - types: "azurerm_*"
    paths: *vault-objects
    rewrite: *vault-version
    when: [*one-versionless, 'after !~ "/[0-9a-f]{32}/?$"', drifted]
    needs_json: true
    verdict: conflict
    cause: external-controller
    why: The configuration names no version, and Azure reports the one that it currently follows. It will report one again after apply.
    fix: Upgrade azurerm, or ignore this argument.
    source: azurerm's diffSuppressKeyVaultVersionedKey
