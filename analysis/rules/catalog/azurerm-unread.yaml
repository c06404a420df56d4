# What Azure never returns, never receives, or ignores.
format_version: 1
rules:
  # Arguments that only steer the provider.
  - types: "azurerm_*"
    paths: "**.{skip_service_principal_aad_check,temporary_name_for_rotation}"
    change: [added, removed, changed]
    when: before is not set or key == "skip_service_principal_aad_check"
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
      - types: "azurerm_pim_*_role_assignment"
        paths: justification
        change: added
        why: The last apply sent this same text. Azure keeps it only with the request, which has expired.
        source: 'Bug report: "importing azurerm_pim_eligible_role_assignment fails with resource not existant"'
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
  - types: &apps ["azurerm_*_web_app", "azurerm_*_web_app_slot", "azurerm_*function_app", "azurerm_*function_app_slot", "azurerm_function_app_flex_consumption", "azurerm_app_service", "azurerm_app_service_slot", "azurerm_logic_app_standard"]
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
        or "{key}={after}" == "AzureWebJobsStorage=DefaultEndpointsProtocol=https;AccountName={self.storage_account_name};AccountKey={self.storage_account_access_key};EndpointSuffix=core.windows.net"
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
    when: [before is not nonzero or before == 1, 'self.sku.tier ~ "^(Free|Shared|Basic|Standard|Dynamic)$" or self.sku_name ~ "^(F1|D1|Y1|[BS]\d)$"']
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
    when: [before is not nonzero or before == -1 or after is not set, 'self.sku_name ~ "^(Basic|[SP]\d+|(GP|HS|BC)_Gen.*|ElasticPool)$"']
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
