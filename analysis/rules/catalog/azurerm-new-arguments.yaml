# Arguments that force a replacement and have a default. An object made before the
# argument existed has no value for it, and an upgrade of the provider then replaces it.
format_version: 1
rules:
  - change: added
    when: replacing
    verdict: noise
    cause: server-default
    why: This object has no value for {path}, as happens when it is older than the argument. {after} is only the provider's default.
    fix: Upgrade the provider, which may fill the value in without a replacement. Until then, ignore this one argument.
    hcl: ignore
    source: The azurerm provider's source, for arguments with both Default and ForceNew
    each:
      - {types: azurerm_app_configuration, defaults: {soft_delete_retention_days: 7}}
      - {types: azurerm_app_service_environment_v3, defaults: {zone_redundant: false}}
      - {types: azurerm_app_service_source_control, defaults: {rollback_enabled: false, use_local_git: false, use_manual_integration: false, use_mercurial: false}}
      - {types: azurerm_app_service_source_control_slot, defaults: {rollback_enabled: false, use_local_git: false, use_manual_integration: false, use_mercurial: false}}
      - {types: azurerm_availability_set, defaults: {managed: true, platform_fault_domain_count: 3, platform_update_domain_count: 5}}
      - {types: azurerm_batch_pool, defaults: {max_tasks_per_node: 1, network_configuration.accelerated_networking_enabled: false}}
      - {types: azurerm_cdn_endpoint, defaults: {origin.http_port: 80, origin.https_port: 443}}
      - {types: azurerm_container_app_environment, defaults: {internal_load_balancer_enabled: false, zone_redundancy_enabled: false}}
      - {types: azurerm_container_app_environment_certificate, defaults: {certificate_key_vault.identity: "System"}}
      - {types: azurerm_container_group, defaults: {container.volume.empty_dir: false, container.volume.read_only: false, init_container.volume.empty_dir: false, init_container.volume.read_only: false}}
      - {types: azurerm_container_registry_agent_pool, defaults: {tier: "S1"}}
      - {types: azurerm_container_registry_task, defaults: {is_system_task: false}}
      - {types: azurerm_cosmosdb_account, defaults: {free_tier_enabled: false}}
      - {types: azurerm_cosmosdb_cassandra_cluster, defaults: {version: "3.11"}}
      - {types: azurerm_dashboard_grafana, defaults: {sku: "Standard", zone_redundancy_enabled: false}}
      - {types: azurerm_data_protection_backup_instance_kubernetes_cluster, defaults: {backup_datasource_parameters.cluster_scoped_resources_enabled: false, backup_datasource_parameters.volume_snapshot_enabled: false}}
      - {types: azurerm_databricks_workspace, defaults: {infrastructure_encryption_enabled: false}}
      - {types: azurerm_dedicated_host_group, defaults: {automatic_placement_enabled: false}}
      - {types: azurerm_digital_twins_time_series_database_connection, defaults: {eventhub_consumer_group_name: "$Default", kusto_table_name: "AdtPropertyEvents"}}
      - {types: azurerm_dns_mx_record, defaults: {name: "@"}}
      - {types: azurerm_dynatrace_monitor, defaults: {monitoring_enabled: true}}
      - {types: azurerm_elastic_cloud_elasticsearch, defaults: {monitoring_enabled: true}}
      - {types: azurerm_eventhub_namespace_customer_managed_key, defaults: {infrastructure_encryption_enabled: false}}
      - {types: azurerm_function_app_active_slot, defaults: {overwrite_network_config: true}}
      - {types: azurerm_healthcare_dicom_service, defaults: {data_partitions_enabled: false}}
      - {types: azurerm_image, defaults: {zone_resilient: false}}
      - {types: azurerm_iotcentral_application, defaults: {template: "iotc-pnp-preview@1.0.0"}}
      - {types: azurerm_iothub, defaults: {min_tls_version: "1.2"}}
      - {types: azurerm_iothub_dps, defaults: {data_residency_enabled: false}}
      - {types: azurerm_iothub_dps_certificate, defaults: {is_verified: false}}
      - {types: azurerm_key_vault_managed_hardware_security_module, defaults: {soft_delete_retention_days: 90}}
      - {types: azurerm_kubernetes_cluster, defaults: {private_cluster_enabled: false, role_based_access_control_enabled: true}}
      - {types: azurerm_kubernetes_cluster_node_pool, defaults: {spot_max_price: -1.0, windows_profile.outbound_nat_enabled: true}}
      - {types: azurerm_linux_virtual_machine, defaults: {platform_fault_domain: -1}}
      - {types: azurerm_linux_virtual_machine_scale_set, defaults: {extension_operations_enabled: true, provision_vm_agent: true, zone_balance: false}}
      - {types: azurerm_logic_app_workflow, defaults: {workflow_schema: "https://schema.management.azure.com/providers/Microsoft.Logic/schemas/2016-06-01/workflowdefinition.json#", workflow_version: "1.0.0.0"}}
      - {types: azurerm_machine_learning_compute_cluster, defaults: {local_auth_enabled: true, node_public_ip_enabled: true, ssh_public_access_enabled: false}}
      - {types: azurerm_machine_learning_compute_instance, defaults: {local_auth_enabled: true, node_public_ip_enabled: true}}
      - {types: azurerm_machine_learning_synapse_spark, defaults: {local_auth_enabled: true}}
      - {types: azurerm_machine_learning_workspace, defaults: {service_side_encryption_enabled: false, managed_network.provision_on_creation_enabled: false}}
      - {types: azurerm_machine_learning_workspace_network_outbound_rule_private_endpoint, defaults: {spark_enabled: false}}
      - {types: azurerm_managed_disk, defaults: {performance_plus_enabled: false}}
      - {types: azurerm_managed_redis, defaults: {high_availability_enabled: true}}
      - {types: azurerm_marketplace_role_assignment, defaults: {skip_service_principal_aad_check: false}}
      - {types: azurerm_monitor_action_group, defaults: {location: "global"}}
      - {types: azurerm_monitor_data_collection_rule_association, defaults: {name: "configurationAccessEndpoint"}}
      - {types: azurerm_mssql_managed_instance, defaults: {collation: "SQL_Latin1_General_CP1_CI_AS", timezone_id: "UTC"}}
      - {types: azurerm_mssql_virtual_machine, defaults: {sql_instance.collation: "SQL_Latin1_General_CP1_CI_AS", sql_instance.instant_file_initialization_enabled: false, sql_instance.lock_pages_in_memory_enabled: false}}
      - {types: azurerm_mysql_flexible_server, defaults: {geo_redundant_backup_enabled: false}}
      - {types: azurerm_netapp_volume, defaults: {azure_vmware_data_store_enabled: false}}
      - {types: azurerm_new_relic_monitor, defaults: {plan.billing_cycle: "MONTHLY", plan.plan_id: "newrelic-pay-as-you-go-free-live"}}
      - {types: azurerm_notification_hub_namespace, defaults: {enabled: true, zone_redundancy_enabled: false}}
      - {types: azurerm_oracle_cloud_vm_cluster, defaults: {scan_listener_port_tcp: 1521, scan_listener_port_tcp_ssl: 2484}}
      - {types: azurerm_oracle_exascale_database_storage_vault, defaults: {time_zone: "UTC"}}
      - {types: azurerm_orchestrated_virtual_machine_scale_set, defaults: {extension_operations_enabled: true, zone_balance: false}}
      - {types: azurerm_palo_alto_local_rulestack_certificate, defaults: {self_signed: false}}
      - {types: azurerm_palo_alto_next_generation_firewall_virtual_hub_local_rulestack, defaults: {marketplace_offer_id: "pan_swfw_cloud_ngfw"}}
      - {types: azurerm_palo_alto_next_generation_firewall_virtual_hub_panorama, defaults: {marketplace_offer_id: "pan_swfw_cloud_ngfw"}}
      - {types: azurerm_palo_alto_next_generation_firewall_virtual_hub_strata_cloud_manager, defaults: {marketplace_offer_id: "pan_swfw_cloud_ngfw"}}
      - {types: azurerm_palo_alto_next_generation_firewall_virtual_network_local_rulestack, defaults: {marketplace_offer_id: "pan_swfw_cloud_ngfw"}}
      - {types: azurerm_palo_alto_next_generation_firewall_virtual_network_panorama, defaults: {marketplace_offer_id: "pan_swfw_cloud_ngfw"}}
      - {types: azurerm_palo_alto_next_generation_firewall_virtual_network_strata_cloud_manager, defaults: {marketplace_offer_id: "pan_swfw_cloud_ngfw"}}
      - {types: azurerm_point_to_site_vpn_gateway, defaults: {routing_preference_internet_enabled: false}}
      - {types: azurerm_postgresql_flexible_server, defaults: {geo_redundant_backup_enabled: false, cluster.default_database_name: "postgres"}}
      - {types: azurerm_postgresql_flexible_server_database, defaults: {charset: "UTF8", collation: "en_US.utf8"}}
      - {types: azurerm_private_dns_mx_record, defaults: {name: "@"}}
      - {types: azurerm_public_ip_prefix, defaults: {prefix_length: 28}}
      - {types: azurerm_qumulo_file_system, defaults: {offer_id: "qumulo-saas-mpp", plan_id: "azure-native-qumulo-v3", publisher_id: "qumulo1584033880660"}}
      - {types: azurerm_redhat_openshift_cluster, defaults: {cluster_profile.fips_enabled: false, main_profile.encryption_at_host_enabled: false, network_profile.preconfigured_network_security_group_enabled: false, worker_profile.encryption_at_host_enabled: false}}
      - {types: azurerm_relay_hybrid_connection, defaults: {requires_client_authorization: true}}
      - {types: azurerm_sentinel_data_connector_threat_intelligence, defaults: {lookback_date: "1970-01-01T00:00:00Z"}}
      - {types: azurerm_sentinel_log_analytics_workspace_onboarding, defaults: {customer_managed_key_enabled: false}}
      - {types: azurerm_service_fabric_managed_cluster, defaults: {sku: "Basic"}}
      - {types: azurerm_servicebus_namespace, defaults: {premium_messaging_partitions: 0}}
      - {types: azurerm_servicebus_queue, defaults: {partitioning_enabled: false, requires_duplicate_detection: false, requires_session: false}}
      - {types: azurerm_servicebus_subscription, defaults: {client_scoped_subscription.is_client_scoped_subscription_shareable: true}}
      - {types: azurerm_shared_image_version, defaults: {deletion_of_replicated_locations_enabled: false}}
      - {types: azurerm_snapshot, defaults: {incremental_enabled: false}}
      - {types: azurerm_spring_cloud_service, defaults: {sku_name: "S0", network.outbound_type: "loadBalancer"}}
      - {types: azurerm_stack_hci_deployment_setting, defaults: {scale_unit.bitlocker_boot_volume_enabled: true, scale_unit.bitlocker_data_volume_enabled: true, scale_unit.credential_guard_enabled: false, scale_unit.drift_control_enabled: true, scale_unit.drtm_protection_enabled: true, scale_unit.episodic_data_upload_enabled: true, scale_unit.eu_location_enabled: false, scale_unit.hvci_protection_enabled: true, scale_unit.side_channel_mitigation_enabled: true, scale_unit.smb_cluster_encryption_enabled: false, scale_unit.smb_signing_enabled: true, scale_unit.streaming_data_client_enabled: true, scale_unit.wdac_enabled: true, scale_unit.host_network.storage_auto_ip_enabled: true, scale_unit.host_network.storage_connectivity_switchless_enabled: false, scale_unit.host_network.intent.adapter_property_override_enabled: false, scale_unit.host_network.intent.qos_policy_override_enabled: false, scale_unit.host_network.intent.virtual_switch_configuration_override_enabled: false, scale_unit.infrastructure_network.dhcp_enabled: false}}
      - {types: azurerm_stack_hci_extension, defaults: {auto_upgrade_minor_version_enabled: true}}
      - {types: azurerm_stack_hci_virtual_hard_disk, defaults: {dynamic_enabled: false}}
      - {types: azurerm_storage_account, defaults: {infrastructure_encryption_enabled: false, is_hns_enabled: false, nfsv3_enabled: false}}
      - {types: azurerm_storage_blob, defaults: {parallelism: 8, size: 0}}
      - {types: azurerm_storage_container, defaults: {encryption_scope_override_enabled: true}}
      - {types: azurerm_virtual_machine_packet_capture, defaults: {maximum_bytes_per_packet: 0, maximum_bytes_per_session: 1073741824, maximum_capture_duration_in_seconds: 18000}}
      - {types: azurerm_virtual_machine_restore_point, defaults: {crash_consistency_mode_enabled: false}}
      - {types: azurerm_virtual_machine_scale_set, defaults: {single_placement_group: true, os_profile_linux_config.disable_password_authentication: false}}
      - {types: azurerm_virtual_machine_scale_set_packet_capture, defaults: {maximum_bytes_per_packet: 0, maximum_bytes_per_session: 1073741824, maximum_capture_duration_in_seconds: 18000}}
      - {types: azurerm_virtual_network_peering, defaults: {peer_complete_virtual_networks_enabled: true}}
      - {types: azurerm_vpn_gateway, defaults: {routing_preference: "Microsoft Network"}}
      - {types: azurerm_vpn_gateway_connection, defaults: {vpn_link.bgp_enabled: false}}
      - {types: azurerm_vpn_server_configuration_policy_group, defaults: {is_default: false}}
      - {types: azurerm_web_app_active_slot, defaults: {overwrite_network_config: true}}
      - {types: azurerm_windows_virtual_machine, defaults: {platform_fault_domain: -1}}
      - {types: azurerm_windows_virtual_machine_scale_set, defaults: {extension_operations_enabled: true, provision_vm_agent: true, zone_balance: false}}
      - {types: azurerm_workloads_sap_single_node_virtual_instance, defaults: {single_server_configuration.secondary_ip_enabled: false}}
      - {types: azurerm_workloads_sap_three_tier_virtual_instance, defaults: {three_tier_configuration.secondary_ip_enabled: false}}
