# Two resources that write one thing: an inline argument, and a resource of its own.
format_version: 1
rules:
  - change: removed
    verdict: conflict
    cause: shared-ownership
    why: "{other} manages this too. Apply undoes its work, and the next apply puts it back."
    fix: Manage it in one place. To keep {other}, leave {path} out here, and ignore it if it still shows. An inline entry that moves to a resource of its own needs an `import` block.
    hcl: ignore
    source: Known behaviour of the two resources, and their documentation
    each:
      - types: azurerm_network_security_group
        paths: security_rule
        other: azurerm_network_security_rule
        standalone: true
        when: [other.network_security_group_name names self.name, other.resource_group_name|case == self.resource_group_name|case, before.name names other.name]
      - types: azurerm_route_table
        paths: route
        other: azurerm_route
        standalone: true
        when: [other.route_table_name names self.name, other.resource_group_name|case == self.resource_group_name|case, before.name names other.name]
      - types: azurerm_virtual_network
        paths: subnet
        other: azurerm_subnet
        standalone: true
        when: [other.virtual_network_name names self.name, other.resource_group_name|case == self.resource_group_name|case, before.name names other.name]
      - types: azurerm_virtual_network
        paths: dns_servers
        other: azurerm_virtual_network_dns_servers
        standalone: true
        when: [other.virtual_network_id names self.id, before in other.dns_servers]
      - types: azurerm_virtual_network_dns_servers
        paths: dns_servers
        change: [removed, changed, added]
        other: azurerm_virtual_network
        when: [self.virtual_network_id names other.id, drifted, self@old.dns_servers == other@new.dns_servers or self@old.dns_servers is not set]
        whole: true
        why: "{path} changed outside this resource. {other} has an argument for the same setting, and if it sets that, the two overwrite each other."
        fix: Drop `dns_servers` from {other}.
      - types: azurerm_virtual_network
        paths: "subnet.{security_group,route_table_id}"
        other: [azurerm_subnet_network_security_group_association, azurerm_subnet_route_table_association]
        when: ['other.subnet_id names "{self.id}/subnets/{block.name}"', before names other.network_security_group_id or before names other.route_table_id]
      - types: azurerm_subnet
        paths: "{network_security_group_id,route_table_id}"
        other: [azurerm_subnet_network_security_group_association, azurerm_subnet_route_table_association]
        when: [other.subnet_id names self.id, before names other.network_security_group_id or before names other.route_table_id]
        legacy: true
      - types: azurerm_network_interface
        paths: [network_security_group_id, "ip_configuration.*_ids"]
        other: "azurerm_network_interface_*_association"
        when: [other.network_interface_id names self.id, before names other.*]
        legacy: true
      - types: azurerm_nat_gateway
        paths: "public_ip_{address,prefix}_ids"
        other: "azurerm_nat_gateway_public_ip_*"
        when: [other.nat_gateway_id names self.id, before names other.*]
        legacy: true
      - types: azurerm_ip_group
        paths: cidrs
        other: azurerm_ip_group_cidr
        standalone: true
        when: [other.ip_group_id names self.id, before == other.cidr]
      - types: azurerm_virtual_hub_route_table
        paths: route
        other: azurerm_virtual_hub_route_table_route
        standalone: true
        when: [other.route_table_id names self.id, before.name == other.name]
      - types: azurerm_key_vault
        paths: access_policy
        other: azurerm_key_vault_access_policy
        standalone: true
        when: [other.key_vault_id names self.id, before.object_id names other.object_id]
      - types: azurerm_key_vault
        paths: "access_policy.*_permissions"
        change: [removed, changed, added]
        other: azurerm_key_vault_access_policy
        when: [other.key_vault_id names self.id, block.object_id names other.object_id, 'block@old[key]|case == other[key]|case']
      - types: azurerm_key_vault_access_policy
        paths: "*_permissions"
        change: [removed, changed, added]
        other: azurerm_key_vault
        when: [self.key_vault_id names other.id, self.object_id in other.access_policy.object_id, drifted]
        needs_json: true
        verdict: suspect
        why: "These permissions changed outside this resource, and {other} lists the same principal. If it declares them inline, the two overwrite each other."
        fix: Drop the inline `access_policy` blocks from {other}.
      - types: azurerm_key_vault_access_policy
        paths: "*_permissions"
        change: [removed, changed, added]
        other: azurerm_key_vault_access_policy
        when: [other.key_vault_id names self.key_vault_id, other.object_id names self.object_id, other.application_id == self.application_id, 'self@old[key]|case == other@new[key]|case or drifted']
        needs_json: true
        why: "A vault has one policy for each principal, and {other} writes the same one. Each apply overwrites the other."
        fix: &merge Merge the two into one resource. Drop the other with a `removed` block and `destroy = false`, or its destroy deletes what they share.
      - types: azurerm_key_vault
        paths: contact
        other: azurerm_key_vault_certificate_contacts
        standalone: true
        when: [other.key_vault_id names self.id, before.email in other.contact.email]
      - types: [azurerm_storage_account, azurerm_cognitive_account, azurerm_servicebus_namespace]
        paths: customer_managed_key
        other: "azurerm_*_customer_managed_key"
        standalone: true
        when: [other.storage_account_id names self.id or other.cognitive_account_id names self.id or other.namespace_id names self.id]
      - types: azurerm_data_factory
        paths: "customer_managed_key_{id,identity_id}"
        other: azurerm_data_factory_customer_managed_key
        when: [other.data_factory_id names self.id]
      - types: azurerm_storage_account
        paths: [network_rules, "network_rules.*"]
        change: [removed, changed, added]
        other: azurerm_storage_account_network_rules
        when: [other.storage_account_id names self.id, 'key == "network_rules" or block@old[key] == other[key]']
      - types: azurerm_storage_account_network_rules
        paths: ["{default_action,bypass,ip_rules,virtual_network_subnet_ids}"]
        change: [removed, changed, added]
        other: azurerm_storage_account
        when: [self.storage_account_id names other.id, other.network_rules is set, 'self@old[key] == other@new.network_rules[key]', drifted]
        needs_json: true
        why: "{path} changed outside this resource. {other} has an argument for the same setting, and if it sets that, the two overwrite each other."
        fix: Drop the `network_rules` block from {other}.
      - types: azurerm_storage_account_network_rules
        paths: ["{default_action,bypass,ip_rules,virtual_network_subnet_ids}"]
        change: [removed, changed, added]
        other: azurerm_storage_account_network_rules
        when: [other.storage_account_id names self.storage_account_id, 'self@old[key] == other@new[key]']
        needs_json: true
        why: "An account has one set of network rules, and {other} writes it too. Each apply overwrites the other."
        fix: *merge
      - types: azurerm_storage_account
        paths: static_website
        other: azurerm_storage_account_static_website
        standalone: true
        when: [other.storage_account_id names self.id]
      - types: azurerm_storage_account
        paths: queue_properties
        other: azurerm_storage_account_queue_properties
        when: [other.storage_account_id names self.id]
      - types: azurerm_storage_management_policy
        paths: rule
        change: [removed, changed, added]
        other: azurerm_storage_management_policy
        when: [other.storage_account_id names self.storage_account_id, before.name in other@new.rule.name or drifted]
        whole: true
        needs_json: true
        why: "An account has one lifecycle policy, and {other} writes it too. Each apply overwrites the other."
        fix: *merge
      - types: ["azurerm_*_web_app", "azurerm_*_web_app_slot", "azurerm_*_function_app", "azurerm_*_function_app_slot", azurerm_logic_app_standard]
        paths: virtual_network_subnet_id
        change: [removed, changed]
        other: "azurerm_app_service_*virtual_network_swift_connection"
        standalone: true
        when: ['other.app_service_id names self.id or "{other.app_service_id}/slots/{other.slot_name}" names self.id', other.slot_name is not set or other.slot_name == self.name, before names other.subnet_id]
      - types: ["azurerm_*_function_app"]
        paths: auth_settings_v2
        other: azurerm_static_web_app_function_app_registration
        when: [other.function_app_id names self.id]
      - types: azurerm_app_service_custom_hostname_binding
        paths: "{ssl_state,thumbprint}"
        other: azurerm_app_service_certificate_binding
        when: [other.hostname_binding_id names self.id]
      - types: azurerm_app_service
        paths: [source_control, site_config.scm_type]
        change: [removed, changed]
        other: azurerm_app_service_source_control
        when: [other.app_id names self.id]
      - types: azurerm_container_app
        paths: ingress.custom_domain
        other: azurerm_container_app_custom_domain
        when: [other.container_app_id names self.id, before.name names other.name]
      - types: azurerm_virtual_machine
        paths: storage_data_disk
        other: azurerm_virtual_machine_data_disk_attachment
        standalone: true
        when: [other.virtual_machine_id names self.id, before.managed_disk_id names other.managed_disk_id or before.name names other.managed_disk_id]
      - types: [azurerm_linux_virtual_machine, azurerm_windows_virtual_machine]
        paths: gallery_application
        other: azurerm_virtual_machine_gallery_application_assignment
        standalone: true
        when: [other.virtual_machine_id names self.id, before.version_id names other.gallery_application_version_id]
      - types: "azurerm_*virtual_machine_scale_set"
        paths: extension
        other: azurerm_virtual_machine_scale_set_extension
        standalone: true
        when: [other.virtual_machine_scale_set_id names self.id, before.name == other.name]
      - types: azurerm_iothub
        paths: endpoint
        other: "azurerm_iothub_endpoint_*"
        standalone: true
        when: [other.iothub_id names self.id, before.name == other.name]
      - types: azurerm_iothub
        paths: route
        other: azurerm_iothub_route
        standalone: true
        when: [other.iothub_name names self.name, before.name == other.name]
      - types: azurerm_iothub
        paths: enrichment
        other: azurerm_iothub_enrichment
        standalone: true
        when: [other.iothub_name names self.name, before.key == other.key]
      - types: azurerm_iothub
        paths: file_upload
        other: azurerm_iothub_file_upload
        standalone: true
        when: [other.iothub_id names self.id]
      - types: azurerm_iothub
        paths: [fallback_route, "fallback_route.*"]
        change: [removed, changed, added]
        other: azurerm_iothub_fallback_route
        when: [other.iothub_name names self.name, 'key == "fallback_route" or block@old[key] == other[key]']
      - types: azurerm_automation_runbook
        paths: job_schedule
        other: azurerm_automation_job_schedule
        standalone: true
        when: [other.runbook_name names self.name, other.automation_account_name == self.automation_account_name, before.schedule_name == other.schedule_name]
      - types: azurerm_stream_analytics_job
        paths: job_storage_account
        other: azurerm_stream_analytics_job_storage_account
        standalone: true
        when: [other.stream_analytics_job_id names self.id]
      - types: azurerm_api_management
        paths: [hostname_configuration, "hostname_configuration.*"]
        other: azurerm_api_management_custom_domain
        when: [other.api_management_id names self.id, key == "hostname_configuration" or before.host_name in other.*.host_name]
      - types: azurerm_api_management
        paths: policy
        other: azurerm_api_management_policy
        when: [other.api_management_id names self.id]
      - types: azurerm_servicebus_namespace
        paths: network_rule_set
        other: azurerm_servicebus_namespace_network_rule_set
        when: [other.namespace_id names self.id]
      - types: azurerm_management_group
        paths: subscription_ids
        other: azurerm_management_group_subscription_association
        standalone: true
        when: [other.management_group_id names self.id, before names other.subscription_id]
      - types: azurerm_virtual_desktop_scaling_plan
        paths: host_pool
        other: azurerm_virtual_desktop_scaling_plan_host_pool_association
        standalone: true
        when: [other.scaling_plan_id names self.id, before.hostpool_id names other.host_pool_id]
      - types: azurerm_mssql_server
        paths: transparent_data_encryption_key_vault_key_id
        other: azurerm_mssql_server_transparent_data_encryption
        when: [other.server_id names self.id]
      - types: azurerm_mssql_server
        paths: azuread_administrator
        other: azurerm_sql_active_directory_administrator
        standalone: true
        when: [other.server_name names self.name, before.object_id names other.object_id]
      - types: azurerm_mssql_managed_instance
        paths: azure_active_directory_administrator
        other: azurerm_mssql_managed_instance_active_directory_administrator
        standalone: true
        when: [other.managed_instance_id names self.id, before.object_id names other.object_id]
      - types: azurerm_synapse_workspace
        paths: "{aad_admin,sql_aad_admin}"
        other: "azurerm_synapse_workspace_*aad_admin"
        when: [other.synapse_workspace_id names self.id, before.object_id names other.object_id]
      - types: ["azurerm_*sql_server", "azurerm_*sql_database"]
        paths: extended_auditing_policy
        other: "azurerm_mssql_*_extended_auditing_policy"
        when: [other.server_id names self.id or other.database_id names self.id]
        legacy: true
      - types: ["azurerm_*sql_server", "azurerm_*sql_database"]
        paths: threat_detection_policy
        other: azurerm_mssql_server_security_alert_policy
        when: [other.server_name names self.name]
      - types: azurerm_frontdoor
        paths: "frontend_endpoint.custom_https_{provisioning_enabled,configuration}"
        change: [removed, changed]
        other: azurerm_frontdoor_custom_https_configuration
        when: ['other.frontend_endpoint_id names "{self.id}/frontendEndpoints/{block.name}"']
        legacy: true
      - types: azurerm_cdn_frontdoor_route
        paths: cdn_frontdoor_custom_domain_ids
        other: azurerm_cdn_frontdoor_custom_domain_association
        when: [other.cdn_frontdoor_route_ids names self.id, before names other.cdn_frontdoor_custom_domain_id, drifted]
      - types: azurerm_lb_backend_address_pool
        paths: backend_address
        other: azurerm_lb_backend_address_pool_address
        when: [other.backend_address_pool_id names self.id, before.name == other.name]
        legacy: true
      - types: azurerm_log_analytics_workspace
        paths: "{sku,reservation_capacity_in_gb_per_day}"
        change: [removed, changed]
        other: azurerm_log_analytics_linked_service
        when: [other.workspace_id names self.id, self@old.sku|case == "lacluster"]
        why: "{other} links this workspace to a cluster, which sets its SKU. It cannot be changed back while they are linked."
        fix: Upgrade azurerm, which ignores this; or ignore `sku`.
      - types: "azurerm_*dns_*_record"
        paths: "{records,record}"
        change: [removed, changed, added]
        other: same
        when: [other.id names self.id, before in other@new.records or before in other@new.record or drifted]
        needs_json: true
        why: "{other} is the same record set. Each apply overwrites the other."
        fix: *merge

  # One resource's API call wipes what another set.
  - types: azurerm_subnet
    paths: "{service_endpoints,delegation,service_endpoint_policy_ids}"
    change: added
    other: azurerm_virtual_network
    when: [drifted, other.name names self.virtual_network_name, "self@old[key] is not set"]
    needs_json: true
    verdict: conflict
    cause: sibling-overwrite
    why: "{path} vanished since the last apply. An update of {other} rewrites its subnets without it, if it lists them inline or azurerm is old."
    fix: Upgrade azurerm, and drop any inline `subnet` blocks from {other}.
    source: Known behaviour of azurerm_virtual_network

  - verdict: conflict
    cause: sibling-overwrite
    needs_json: true
    fix: Upgrade azurerm. Until then, apply a second time after each such update.
    each:
      - types: azurerm_automation_job_schedule
        change: create
        other: azurerm_automation_runbook
        when: [drifted, other.name names self.runbook_name, other.automation_account_name == self.automation_account_name]
        why: This link existed and has vanished. Each update of {other} deletes the links to its schedules.
        source: 'Bug report: "Updating an azurerm_automation_runbook causes subsequent terraform apply to want to recreate the associated azurerm_automation_job_schedule"'
      - types: azurerm_logic_app_workflow
        paths: access_control
        change: added
        other: ["azurerm_logic_app_action_*", "azurerm_logic_app_trigger_*"]
        when: [drifted, other.logic_app_id names self.id]
        why: "{path} vanished since the last apply. Each update of {other} rewrites the workflow without it."
        source: 'Pull request: "Logic app access control disappear when modifing workflow steps"'

  - types: azurerm_virtual_desktop_workspace
    paths: tags.*
    change: added
    other: azurerm_virtual_desktop_workspace_application_group_association
    planned: true
    when:
      - other.workspace_id names self.id
      - self@old.tags is not set
      - drifted
    verdict: conflict
    cause: sibling-overwrite
    why: Creating {other} rewrites the workspace without its tags. Apply restores them, and they go again whenever an association is created.
    fix: &workspace-fix Upgrade azurerm to a release whose association keeps the workspace's tags. Until then, apply a second time after creating an association.
    source: &workspace-report 'Bug report: "azurerm_virtual_desktop_workspace not applying tags on first apply"'

  - types: azurerm_virtual_desktop_workspace_application_group_association
    change: create
    other: azurerm_virtual_desktop_workspace
    planned: true
    when: [self.workspace_id names other.id, other.tags is set]
    verdict: real
    cause: sibling-overwrite
    why: In affected azurerm releases, creating this will wipe the tags of {other}, and the next plan will add them back.
    fix: *workspace-fix
    source: *workspace-report

  - types: ["azurerm_subnet_*_association", "azurerm_network_interface_*_association", "azurerm_private_endpoint_application_security_group_association", "azurerm_nat_gateway_*_association"]
    change: create
    other: ["azurerm_subnet", "azurerm_network_interface", "azurerm_private_endpoint", "azurerm_nat_gateway"]
    when: [drifted, self.* names other.id]
    needs_json: true
    verdict: suspect
    cause: sibling-overwrite
    why: This association existed and has vanished. Updating {other} rewrites it without its associations in some azurerm releases; check whether that is what happened.
    source: Known behaviour of Azure's network resources, which are written as a whole

  - types: "azurerm_*"
    paths: "**"
    except_paths: tags
    change: [removed, changed]
    other: azapi_update_resource
    when:
      - drifted
      - other.resource_id names self.id or other.resource_id == "{self.id}/config/web"
      # A switch or a block is spelled differently in the patch; any other value must appear there.
      - 'before ~ "^(true|false|\{.*)$" or before in other.body.*.* or before in other.body.*.*.* or before in other.body.*.*.*.*'
    needs_json: true
    legacy: true
    verdict: conflict
    cause: shared-ownership
    why: "{path} changed since the last apply, and {other} patches this same resource. If it sets this, the two undo each other."
    fix: Set the value here and drop it from {other}, or ignore it here.
    hcl: ignore
    source: "azapi_update_resource: it changes properties of an existing resource"

  # The other half of a fight in which the parent clears what its configuration leaves out.
  - types: ["azurerm_*_customer_managed_key", "azurerm_app_service_*swift_connection", "azurerm_app_service_certificate_binding", "azurerm_virtual_machine_gallery_application_assignment", "azurerm_stream_analytics_job_storage_account", "azurerm_iothub_file_upload", "azurerm_container_app_custom_domain", "azurerm_api_management_custom_domain"]
    change: create
    other: ["azurerm_storage_account", "azurerm_cognitive_account", "azurerm_servicebus_namespace", "azurerm_data_factory", "azurerm_*_app", "azurerm_*_app_slot", "azurerm_app_service_custom_hostname_binding", "azurerm_*_virtual_machine", "azurerm_stream_analytics_job", "azurerm_iothub", "azurerm_api_management"]
    when: [drifted, self.* names other.id]
    needs_json: true
    verdict: conflict
    cause: shared-ownership
    why: This existed and has vanished. {other} has an argument for the same setting, and clears it on each apply when that is left out.
    fix: Ignore that argument in {other}, or set it there and drop this resource with a `removed` block and `destroy = false`.
    source: The documentation of the two resources

  - types: ["azurerm_storage_account_static_website", "azurerm_storage_account_queue_properties", "azurerm_api_management_custom_domain", "azurerm_iothub_fallback_route", "azurerm_mssql_server_transparent_data_encryption", "azurerm_*_extended_auditing_policy", "azurerm_key_vault_certificate_contacts", "azurerm_servicebus_namespace_network_rule_set"]
    change: [added, changed]
    other: ["azurerm_storage_account", "azurerm_api_management", "azurerm_iothub", "azurerm_mssql_server", "azurerm_mssql_database", "azurerm_key_vault", "azurerm_servicebus_namespace"]
    when: [drifted, self.* names other.id]
    needs_json: true
    verdict: suspect
    cause: shared-ownership
    why: "{path} changed since the last apply. {other} can write the same setting; check whether its update did."
    source: The documentation of the two resources

  - types: ["azurerm_subnet_*_association", "azurerm_network_interface_security_group_association", "azurerm_security_center_subscription_pricing", "azurerm_monitor_diagnostic_setting", "azurerm_*sql_*configuration", "azurerm_api_management_*policy", "azurerm_key_vault_secret", "azurerm_app_configuration_key", "azurerm_*_extension"]
    change: [added, changed, removed]
    other: same
    when: [other.id == self.id, "block@old[key] == other@new[key] or drifted"]
    needs_json: true
    verdict: conflict
    cause: shared-ownership
    why: "{other} has the same id, so the two manage one object. Each apply overwrites the other."
    fix: *merge
    source: Two resources with one id are one object in Azure
