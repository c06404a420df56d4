# What deploy tools, portals and policies write.
format_version: 1
rules:
  # Deployments.
  - types: &apps ["azurerm_*_web_app", "azurerm_*_web_app_slot", "azurerm_*function_app", "azurerm_*function_app_slot", "azurerm_function_app_flex_consumption", "azurerm_app_service", "azurerm_app_service_slot", "azurerm_logic_app_standard"]
    paths: "app_settings.{WEBSITE_RUN_FROM_*,WEBSITE_ENABLE_SYNC_UPDATE_SITE,WEBSITE_MOUNT_ENABLED,WEBSITE_USE_ZIP,SCM_RUN_FROM_PACKAGE,SCM_DO_BUILD_DURING_DEPLOYMENT,ENABLE_ORYX_BUILD,BUILD_FLAGS,XDG_CACHE_HOME,DOCKER_CUSTOM_IMAGE_NAME,MACHINEKEY_*,WEBSITE_CONTENT*,WEBSITE_NODE_DEFAULT_VERSION,WEBSITE_HTTPLOGGING_*,DIAGNOSTICS_AZUREBLOB*,WEBSITE_AUTH_*,MICROSOFT_PROVIDER_AUTHENTICATION_SECRET,MSDEPLOY_RENAME_LOCKED_FILES}"
    change: [removed, changed]
    when: ['drifted or before ~ "/(function-releases|github-actions-deploy|azure-pipelines-deploy|scm-releases)/"', 'after is not set or key !~ "NODE_DEFAULT|HTTPLOGGING|^DIAGNOSTICS|AUTH"']
    verdict: conflict
    cause: external-controller
    why: A deployment or App Service itself wrote {key}. Apply undoes that and restarts the app, which may leave it without its code.
    source: Known behaviour of App Service's deploy tools

  - types: *apps
    paths: "app_settings.{APPINSIGHTS_*,APPLICATIONINSIGHTS_*,ApplicationInsightsAgent_*,XDT_MicrosoftApplicationInsights_*,DiagnosticServices_EXTENSION_VERSION,InstrumentationEngine_EXTENSION_VERSION,SnapshotDebugger_EXTENSION_VERSION}"
    change: removed
    when: drifted
    verdict: conflict
    cause: external-controller
    why: &insights Connecting Application Insights added this outside Terraform. Apply disconnects it.
    fix: Add these settings to the configuration.
    source: &insights-source Known behaviour of App Service's Application Insights integration

  - types: *apps
    paths: ["sticky_settings", "sticky_settings.app_setting_names"]
    change: removed
    when: [drifted, 'before ~ "^(APPINSIGHTS_|APPLICATIONINSIGHTS_|XDT_Microsoft|\w+_EXTENSION_VERSION$)" or before.app_setting_names ~ "^XDT_Microsoft"']
    verdict: conflict
    cause: external-controller
    why: *insights
    source: *insights-source

  - types: *apps
    paths: "site_config.{scm_type,api_management_api_id}"
    change: [changed, removed]
    when: ['before ~ "^(VSTSRM|VSO|GitHubAction)$" or drifted', 'after is not set or after == "None"']
    verdict: conflict
    cause: external-controller
    why: The pipeline or the API Management service that uses this app sets {key}, and will set it again.
    source: Known behaviour of deployment pipelines

  - types: ["azurerm_static_web_app", "azurerm_static_site"]
    paths: "repository_{url,branch}"
    change: removed
    when: self.repository_token is not set
    verdict: conflict
    cause: external-controller
    why: Each deployment with the API key records its repository and branch here.
    source: "azurerm_static_web_app: the note on deploying from a pipeline"

  - types: azurerm_synapse_workspace
    paths: "*_repo.last_commit_id"
    change: [removed, changed]
    verdict: conflict
    cause: external-controller
    why: Each publish from Synapse Studio records its commit here. Apply undoes that, and the next publish writes it again.
    source: Known behaviour of Synapse Studio

  - types: azurerm_logic_app_workflow
    paths: '{parameters,workflow_parameters}["$connections"]'
    change: removed
    verdict: conflict
    cause: external-controller
    why: The designer or a template deployment keeps the workflow's connections in this parameter. Removing it breaks the actions that use them.
    source: Known behaviour of Logic Apps

  - types: azurerm_container_app_custom_domain
    paths: "{certificate_binding_type,container_app_environment_certificate_id}"
    change: [removed, changed]
    when: 'self@old.container_app_environment_managed_certificate_id is set or self@old.container_app_environment_certificate_id ~ "(?i)/managedCertificates/" or drifted'
    verdict: conflict
    cause: external-controller
    why: Azure binds a managed certificate after the domain is created, and sets {key} then. Apply drops the binding.
    source: "azurerm_container_app_custom_domain: the note on managed certificates"

  - types: ["azurerm_stack_hci_*"]
    paths: ["{mac_address,storage_path_id}", "subnet.ip_pool"]
    change: removed
    when: not configured
    verdict: conflict
    cause: server-default
    why: The cluster assigns {key} when the configuration leaves it out, and will assign one again.
    source: The notes in the documentation of the Stack HCI resources

  - types: azurerm_backup_protected_vm
    paths: backup_policy_id
    change: added
    when: 'self.protection_state in ["BackupsSuspended", "ProtectionStopped"]'
    verdict: noise
    cause: write-only
    why: Azure returns no policy while protection is stopped.
    source: "azurerm_backup_protected_vm: the note on protection_state"

  - types: ["azurerm_*function_app", "azurerm_*function_app_slot", "azurerm_function_app_flex_consumption", "azurerm_logic_app_standard"]
    paths: ["site_config.cors", "site_config.cors.allowed_origins"]
    change: removed
    when: [drifted, 'before ~ "^https://(ms\.)?(portal|functions[a-z-]*)\.azure\.com$" or before.allowed_origins in ["https://portal.azure.com", "https://functions.azure.com", "https://functions-staging.azure.com", "https://functions-next.azure.com"]']
    verdict: conflict
    cause: external-controller
    why: The portal adds its own origin, so that it can test functions.
    source: Known behaviour of Azure Functions

  - types: *apps
    paths: ["app_settings.*", "site_config.application_stack.**"]
    change: [added, removed, changed]
    other: "azurerm_*_active_slot"
    when: [drifted, other.slot_id|parent names self.id or other.slot_id names self.id or other.app_service_name names self.name]
    needs_json: true
    verdict: conflict
    cause: external-controller
    why: "{other} swaps this app with a slot, and {path} goes along. Apply undoes that part of the swap."
    fix: Make the setting sticky, or give the app and the slot the same value.
    source: Known behaviour of deployment slots

  - types: azurerm_api_management_api
    paths: "{description,display_name,service_url,contact,license,terms_of_service_url,protocols}"
    change: [removed, changed]
    when: [self.import is set, drifted]
    needs_json: true
    verdict: conflict
    cause: sibling-overwrite
    why: Importing the API's definition sets {key} from that document, and will do so again.
    fix: Give {key} the value that the imported document has.
    source: Known behaviour of API Management's imports

  - types: azurerm_storage_account
    paths: "blob_properties.{versioning_enabled,change_feed_*,restore_policy,delete_retention_policy}"
    change: [removed, changed]
    whole: true
    other: azurerm_data_protection_backup_instance_blob_storage
    when: [other.storage_account_id names self.id, drifted]
    needs_json: true
    verdict: conflict
    cause: external-controller
    why: "{other} turns this on, because blob backup needs it. Apply turns it off or fails."
    fix: Declare the settings that the backup needs.
    source: Known behaviour of Azure Backup for blobs

  - types: ["azurerm_machine_learning_workspace", "azurerm_ai_foundry"]
    paths: container_registry_id
    change: removed
    when: 'before ~ "/registries/[0-9a-f]{32}$"'
    verdict: conflict
    cause: external-controller
    why: The workspace creates a registry when it first builds an image, and would create another.
    fix: Give the workspace a registry of your own from the start, or ignore this argument.
    source: Known behaviour of Azure Machine Learning

  - types: ["azurerm_virtual_hub_connection", "azurerm_vpn_gateway_connection", "azurerm_express_route_connection"]
    paths: "routing.**"
    change: [removed, changed, added]
    other: azurerm_virtual_hub_routing_intent
    when: [drifted, other.virtual_hub_id names self.virtual_hub_id or self.virtual_hub_id is not set]
    needs_json: true
    verdict: conflict
    cause: external-controller
    why: "{other} sets the routing of every connection to its hub."
    fix: Drop the `routing` block.
    source: Known behaviour of routing intent

  - types: ["azurerm_kubernetes_cluster_extension", "azurerm_arc_kubernetes_cluster_extension"]
    paths: "configuration_settings.*"
    change: removed
    when: drifted
    needs_json: true
    verdict: suspect
    cause: injected-key
    why: "{key} was added outside Terraform. If the extension's service did that, it will come back after apply."
    source: Known behaviour of cluster extensions

  - types: "azurerm_*policy_assignment"
    paths: "metadata.{assignedBy,parameterScopes}"
    change: removed
    verdict: conflict
    cause: injected-key
    why: The portal writes {key} whenever the assignment is saved there.
    source: Known behaviour of Azure Policy

  # Values that a policy or a tool often writes, where the plan shows drift but no writer.
  - change: [removed, changed]
    when: drifted
    verdict: suspect
    cause: external-controller
    source: Known behaviour of the services and tools named
    each:
      - types: azurerm_kubernetes_cluster
        paths: "{microsoft_defender,oms_agent,monitor_metrics,azure_policy_enabled}"
        why: "{key} was set outside Terraform. If Defender for Cloud or a policy did that, it will come back after apply."
      - types: ["azurerm_kubernetes_cluster", "azurerm_kubernetes_cluster_node_pool"]
        paths: ["kubernetes_version", "**.orchestrator_version"]
        why: This was upgraded to {before} outside Terraform, and AKS cannot go back. Check for automatic upgrades.
      - types: ["azurerm_*virtual_machine", "azurerm_*virtual_machine_scale_set"]
        paths: ["identity", "identity.{type,identity_ids}", "{patch_mode,patch_assessment_mode,bypass_platform_safety_checks_on_user_schedule_enabled}"]
        why: "{path} was set outside Terraform. If a policy or Update Manager did that, it will come back after apply."
      - types: azurerm_private_endpoint
        paths: private_dns_zone_group
        why: This DNS zone group was attached outside Terraform. If a policy did that, the name stops resolving until it runs again.
      - types: *apps
        paths: ["site_config.{linux,windows}_fx_version", "site_config.application_stack.docker_image*", "site_config.application_stack.docker.image_*"]
        why: &deployed "{path} was changed outside Terraform. If a pipeline deploys it, apply rolls that deployment back."
      - types: ["azurerm_container_app", "azurerm_container_app_job"]
        paths: ["template.*container.image", "template.revision_suffix", "ingress.{traffic_weight,custom_domain}"]
        why: *deployed
      - types: ["azurerm_data_factory", "azurerm_synapse_workspace", "azurerm_virtual_desktop_host_pool", "azurerm_machine_learning_workspace"]
        paths: "{github_configuration,vsts_configuration,global_parameter,*_repo,vm_template,container_registry_id}"
        why: "{path} was set outside Terraform. If the service's own studio or portal did that, it will come back after apply."
