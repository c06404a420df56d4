# Documents, keys and scripts that Azure reformats, and lists whose order it ignores.
format_version: 1
rules:
  - types: "azurerm_*"
    except_types: ["azurerm_key_vault_secret", "azurerm_automation_*"]
    paths:
      - "**.{*_json,settings,protected_settings,parameter_values,parameters,policy_rule,metadata,*webhook_payload,ticket_configuration,api_bridge}"
      - "{template_content,parameters_content,template_body,parameters_body,template_data,dashboard_properties,create_ui_definition,main_template,resource_groups,schema,components,definitions,dependency,vm_template,test_data}"
    except_paths: roles
    compare: json
    when: 'before ~ "^\s*[\[{]"'
    verdict: noise
    cause: equivalent-document
    why: "{path} holds the same JSON, with other spacing or key order. Azure stores it parsed. An extension or a deployment still runs again on apply."
    source: azurerm's SuppressJsonDiff, NormalizeJson and suppressJsonOrderingDifference

  - types: ["azurerm_logic_app_*", "azurerm_api_management_*schema", "azurerm_api_management_api", "azurerm_api_management_api_operation"]
    paths: ["{body,content,value}", "**.representation.example.value", "import.content_value", "workflow_parameters.*"]
    compare: json
    when: 'before ~ "^\s*[\[{]"'
    verdict: noise
    cause: equivalent-document
    why: "{path} holds the same JSON, with other spacing or key order. Azure stores it parsed, though apply still uploads it again."
    source: azurerm's SuppressJsonDiff

  - types: "azurerm_api_management*"
    except_types: azurerm_api_management_named_value
    paths: ["**.xml_content", "value"]
    compare: apim-xml
    when: 'before ~ "^\s*<"'
    verdict: noise
    cause: equivalent-document
    why: The policy has the same statements in the same order. API Management returns it with its own indentation and escaping.
    fix: Upgrade azurerm, or write the policy as the service returns it, with tabs and escaped expressions.
    source: azurerm's XmlWithDotNetInterpolationsDiffSuppress

  - types: azurerm_application_insights_web_test
    paths: configuration
    compare: xml
    verdict: noise
    cause: equivalent-document
    why: The test holds the same XML, laid out differently.
    source: azurerm's suppress.XmlDiff

  - types: ["azurerm_*template_deployment", "azurerm_*policy_*definition", "azurerm_logic_app_workflow", "azurerm_managed_application*"]
    paths: ["{template_content,template_body,main_template}.{parameters,outputs}.*.type", "{parameters,parameters_content,workflow_parameters,parameter_values}.*.type"]
    compare: case
    verdict: noise
    cause: letter-case
    why: Azure ignores case in a parameter's type, and returns it capitalised. A deployment still runs again on apply.
    fix: Write the type as Azure returns it, such as String or Bool.
    hcl: none
    source: 'Bug report: "azurerm_resource_group_template_deployment String -> string"'

  - types: ["azurerm_*template_deployment", "azurerm_managed_application"]
    paths: "{parameters_content,parameter_values}.*.type"
    change: removed
    verdict: noise
    cause: server-default
    why: Azure returns each parameter with its type from the template. The deployment still runs again on apply.
    fix: Upgrade azurerm, which leaves the types out.
    hcl: none
    source: 'Bug report: "Bug in azurerm_resource_group_template_deployment"'

  - types: "azurerm_*template_deployment"
    paths: "parameters_content.*"
    change: removed
    when: [before.value is set, 'before.value == self.template_content.parameters[key].defaultValue']
    verdict: noise
    cause: server-default
    why: Azure returns every parameter, and {key} has the template's default. The deployment still runs again on apply.
    fix: Pass {key} too.
    hcl: none
    source: Known behaviour of Resource Manager deployments

  - types: azurerm_policy_definition
    paths: ["policy_rule.then.effect", "policy_rule.then.details.{roleDefinitionIds,type}"]
    compare: case
    verdict: noise
    cause: letter-case
    why: Azure Policy ignores case in effects, types and ids.
    hcl: none
    source: Known behaviour of Azure Policy

  - types: &policies ["azurerm_*policy_*definition", "azurerm_*policy_assignment", "azurerm_*policy_exemption"]
    paths: "metadata.{createdBy,createdOn,updatedBy,updatedOn}"
    change: [removed, changed, added]
    verdict: noise
    cause: injected-key
    why: Azure stamps {key} on every write, whatever the configuration says.
    fix: &stamps-fix Upgrade azurerm, which ignores these stamps.
    hcl: none
    source: &stamps "azurerm's changelog: the dynamic fields in a policy's metadata are excluded from diffs"

  - types: *policies
    paths: metadata
    change: removed
    when: 'before ~ "^\{(\"(created|updated)(By|On)\":(null|\"[^\"]*\"),?)*\}$"'
    verdict: noise
    cause: injected-key
    why: The metadata holds only the stamps that Azure writes on every change.
    fix: *stamps-fix
    source: *stamps

  - types: *policies
    paths: "**.{parameters,parameter_values,metadata}"
    rewrite: {'^\s*(\{\s*\}|null)\s*$': ""}
    compare: empty
    verdict: noise
    cause: empty-value
    why: An empty JSON object and no value both set nothing.
    source: Known behaviour of Azure Policy

  - types: ["azurerm_*_extension", "azurerm_*virtual_machine_scale_set"]
    paths: "**.settings"
    rewrite: {'^\s*(\{\s*\}|null)\s*$': ""}
    compare: empty
    verdict: noise
    cause: empty-value
    why: An empty JSON object and no value both set nothing. Apply may still run the extension again.
    source: 'Bug report: "azurerm_virtual_machine_extension empty settings causes update in place"'

  - types: azurerm_data_factory_pipeline
    paths: "activities_json.**.{dependsOn,*Properties,*Settings,annotations,parameters,inputs,outputs,policy,description}"
    compare: empty
    when: &both-empty [before is not set, after is not set]
    verdict: noise
    cause: empty-value
    why: Data Factory treats an empty {key} and a missing one alike.
    hcl: none
    source: 'Bug report: "azurerm_data_factory_pipeline keeps modifying compressionProperties from null to null"'

  - types: azurerm_portal_dashboard
    paths: "dashboard_properties.**.{settings,inputs,metadata}"
    compare: empty
    when: *both-empty
    verdict: noise
    cause: empty-value
    why: The portal treats an empty {key} and a missing one alike.
    hcl: none
    source: Known behaviour of portal dashboards

  - types: "azurerm_*"
    paths: ["**.{public_key,key_data,ssh_public_keys,ssh_keys,ssh_key}", "ssh_authorized_key.key"]
    compare: no-space
    when: 'before ~ "^\s*(ssh-|ecdsa-)"'
    verdict: noise
    cause: equivalent-format
    why: It is the same public key. Only line breaks or space differ.
    fix: Upgrade azurerm, which ignores this; or pass the key through trimspace().
    source: azurerm's suppress.SSHKey

  - types: ["azurerm_*gateway*", "azurerm_vpn_server_configuration", "azurerm_iothub*certificate"]
    paths: ["**.{public_cert_data,certificate_content}", "*certificate.data"]
    rewrite: {'-----(BEGIN|END) CERTIFICATE-----': ""}
    compare: no-space
    when: before is set
    verdict: noise
    cause: equivalent-format
    why: It is the same certificate. Only its line breaks or PEM header differ.
    source: Known behaviour of Azure's gateways and IoT Hub

  - types: ["azurerm_monitor_*", "azurerm_sentinel_*", "azurerm_log_analytics_*", "azurerm_application_insights_analytics_item", "azurerm_stream_analytics_job", "azurerm_batch_pool", "azurerm_automation_runbook", "azurerm_automation_dsc_configuration"]
    paths: ["**.{query,transform_kql,transformation_query,formula,expression}", "{content,content_embedded,body}"]
    compare: [line-endings, trim]
    when: before is set
    verdict: noise
    cause: equivalent-format
    why: Only line endings, or space at the ends, differ in {path}. The service ignores both.
    fix: Pass the text through trimspace(), and check the file out with the same line endings everywhere.
    hcl: none
    source: azurerm_batch_pool's suppression on formula; known behaviour of Kusto queries and PowerShell

  - types: "azurerm_*role_assignment"
    paths: condition
    compare: spacing
    when: before is set
    verdict: noise
    cause: equivalent-format
    why: Only the space between the condition's words differs.
    source: Known behaviour of Azure role assignment conditions

  # Order.
  - types: "azurerm_*"
    paths:
      - "**.{*_ids,*_permissions,*scopes,zones,availability_zones,*_zones,locations,*_regions,geo_locations,geo_mappings,tags,labels,annotations,categories,subscriptions,management_groups,resource_groups,resource_types,*_resource_types}"
      - "**.{*_addresses,*_ips,*ip_groups,*_ports,*_port_ranges,*_fqdns,fqdns,*fqdn_tags,*_urls,web_categories,protocols,*_protocols,ip_rules,*_ip_ranges,private_ranges,*address_ranges,*address_prefixes,address_space,*_public_prefixes,address_cidrs,cidrs,service_endpoints,host_names,no_proxy}"
      - "**.{allowed_*,exposed_headers,*emails,*_recipients,contact_groups,contact_roles,action_group,action_groups,*event_types,disabled_rules,excluded_rules,disabled_alerts,match_values,patterns_to_match,content_types_to_compress,status_code,*_status_code_ranges,x_azure_fdid,x_forwarded_*}"
      - "**.{app_setting_names,connection_string_names,trusted_external_tenants,node_taints,key_opts,key_usage,extended_key_usage,dns_names,tactics,techniques,streams,facility_names,log_levels,counter_specifiers,x_path_queries,days,hours,minutes,weekdays,week_days,days_of_week,*_days,months,audit_actions_and_groups,vpn_auth*_types,login_scopes,jwt_allowed_*,provision_after_extensions,*_certificate_names,language_extensions}"
      - "**.{classifications_*,*kb_numbers*,*_knowledge_base_numbers,package_names_*,levels,statuses,events,services,subresource_names,prefix_match,blob_types}"
      - "**.{advertised_communities,communities,aliases,by_*,group_by_*,cache_query_parameters,query_strings,query_string_parameters,cidr_ranges,*_address_cidrs,*_subnet_names,remote_address_space_prefixes,prefix_list,service_tags,fully_qualified_domain_names,countries,country_codes,customer_contacts}"
      - "**.{days_of_month,hours_of_day,weeks_of_month,retention_times,schedule_run_times,*cluded_namespaces,*cluded_packages,excluded_paths,lock_exclude_*,luns,os_types,solutions,sub_statuses,threat_types,threat_analysis_*,inherited_role_names,preview_features,resource_providers,backend_pool_names}"
      - permissions.*actions
      - "**.service_delegation.actions"
      - "**.dimension"
      - "**.{dimension,string_in,string_not_in,string_contains,string_begins_with,string_ends_with}.values"
      - "records"
    except_paths: "**.{build_pack_ids,network_interface_ids,public_ip_address_ids,key_vault_key_ids,cdn_frontdoor_rule_set_ids,dns_addresses,*dns_ips,apipa_addresses}"
    compare: unordered
    when: not in-document
    verdict: noise
    cause: reordered
    why: "{path} has the same elements in another order, which means nothing to Azure."
    source: azurerm's suppress.ListOrder, and its changelog entries on lists that became sets

  - types: "azurerm_*"
    paths:
      - "{access_policy,georeplications,geo_location,additional_location,replica,target_region,capabilities,virtual_network_rule,connection_string,secret,registry,workload_profile,global_parameter,job_schedule,delegation,contact,notification}"
      - "*_receiver"
      - "{log,enabled_log,metric,enabled_metric,data_flow,extension,gallery_application,storage_data_disk,data_disk,policy_definition_group,ipv4_firewall_rule,subnet,entity_mapping,link,record,acl,ace,authorization}"
      - "**.{ip_rule,virtual_network_rule,network_rules,private_link_access,rule_group_override,exclusion,override,signature_overrides,traffic_bypass,volume,volume_mounts,*_scale_rule,traffic_weight,custom_domain,ip_security_restriction,custom_header}"
      - "{managed_disk,patch_schedule,routing_policy,non_compliance_message,delivery_property,inbound_ip_rule,host_pool,image_registry_credential,vpn_link,always_ready,content_filter}"
      - "**.{static_vnet_route,managed_rule_set,disabled_rule_group,match_condition,match_conditions,match_variables,lifetime_action,custom_error_configuration,scrubbing_rule,allowed_host_ports}"
      - security_policies.firewall.association.domain
      - "{data_sources,destinations,hostname_configuration,advanced_filter}.*"
      - "**.rule_group_override.rule"
      - "indexing_policy.{included_path,excluded_path,composite_index,spatial_index}"
    compare: unordered
    when: not in-document
    verdict: noise
    cause: reordered
    why: "{path} has the same blocks in another order. Azure knows each by its name or id, not by its place."
    source: azurerm's changelog entries on blocks that became sets; known behaviour of the services

  - types: azurerm_api_management_api_operation
    paths: "**.{response,representation,example,header,query_parameter,template_parameter,form_parameter,values}"
    compare: unordered
    verdict: noise
    cause: reordered
    why: "{path} describes the same things in another order. API Management knows each by its name, type or status code."
    source: 'Bug report: "azurerm_api_management_api_operation flapping diff depending on order of blocks"'

  - types: ["azurerm_application_gateway", "azurerm_frontdoor"]
    paths: ["{backend_*,frontend_*,http_listener,probe,redirect_configuration,rewrite_rule_set,*_certificate,ssl_profile,url_path_map,private_link_configuration,routing_rule}", "backend_pool.backend", "routing_rule.frontend_endpoints"]
    compare: unordered
    verdict: noise
    cause: reordered
    why: "{path} has the same blocks in another order. Other blocks refer to them by name."
    source: "azurerm's changelog: the gateway's blocks are now sets, and Front Door's elements are returned out of order"

  - types: "azurerm_*"
    paths: ["{security_rule,custom_rule,custom_rules,request_routing_rule,*_rule_collection}", "site_config.*ip_restriction"]
    compare: unordered
    when: [before.priority is set, 'before !~ "\"priority\":(0|null|65000)\b"']
    verdict: noise
    cause: reordered
    why: "{path} has the same rules in another order. Azure applies them by priority, not by their place in the list."
    source: Known behaviour of Azure's firewalls and access restrictions

  - types: ["azurerm_firewall_policy_rule_collection_group", "azurerm_firewall_*_rule_collection", "azurerm_storage_management_policy", "azurerm_route_table", "azurerm_virtual_hub*", "azurerm_monitor_autoscale_setting", "azurerm_monitor_metric_alert", "azurerm_*policy_set_definition", "azurerm_cosmosdb_mongo_collection", "azurerm_iothub"]
    except_types: azurerm_firewall_nat_rule_collection
    paths: ["{network,application}_rule_collection.rule", "{rule,route,criteria,policy_definition_reference,index,endpoint,enrichment}", "profile.rule"]
    compare: unordered
    when: [not true in before.terminate_tls, before.http_headers is not set]
    verdict: noise
    cause: reordered
    why: "{path} has the same entries in another order, which does not change their outcome."
    source: Known behaviour of the services; all rules of a firewall collection share one action

  - types: ["azurerm_container_app", "azurerm_container_app_job"]
    paths: "template.*container.env"
    compare: unordered
    when: 'before !~ "\$\("'
    verdict: noise
    cause: reordered
    why: The same variables are listed in another order, and none refers to another. Apply may still start a new revision.
    source: Known behaviour of Container Apps

  - types: "azurerm_*"
    paths: ["**.{network_interface_ids,default_documents,cipher_suites,partition_key_paths,function_parameters,id_properties,path_rule,cors_rule,event_handler,transforms,as_path,commands}", "dns.servers", "index.keys", "indexing_policy.composite_index.index", "nat_rule_collection.rule"]
    compare: unordered
    verdict: real
    why: Only the order of {path} changes, but there the order decides which comes first.
    source: azurerm's changelog entries on lists whose order is now respected

  - types: "azurerm_api_management*"
    paths: "**.xml_content.**"
    compare: unordered
    verdict: real
    why: The policy's statements change places, and they run in order.
    source: Known behaviour of API Management

  - types: "azurerm_*template_deployment"
    paths: ["{template_content,template_body}.parameters.*.defaultValue", "parameters_content.*.value"]
    compare: case
    verdict: real
    why: Only letter case changes, but the template passes a parameter on exactly as it is written.
    source: Known behaviour of Resource Manager templates
