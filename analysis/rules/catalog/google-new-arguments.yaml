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
    source: The google provider's source, for arguments with both Default and ForceNew
    each:
      - {types: google_apigee_environment_api_revision_deployment, defaults: {override: false, sequenced_rollout: false}}
      - {types: google_apigee_flowhook, defaults: {continue_on_error: true}}
      - {types: google_apigee_organization, defaults: {runtime_type: "CLOUD"}}
      - {types: google_artifact_registry_repository, defaults: {mode: "STANDARD_REPOSITORY", maven_config.version_policy: "VERSION_POLICY_UNSPECIFIED"}}
      - {types: google_backup_dr_management_server, defaults: {type: "BACKUP_RESTORE", networks.peering_mode: "PRIVATE_SERVICE_ACCESS"}}
      - {types: google_bigquery_data_transfer_config, defaults: {location: "US"}}
      - {types: google_bigquery_job, defaults: {extract.print_header: true, query.priority: "INTERACTIVE"}}
      - {types: google_bigquery_table, defaults: {materialized_view.allow_non_incremental_definition: false, table_replication_info.replication_interval_ms: 300000}}
      - {types: google_cloud_run_domain_mapping, defaults: {spec.certificate_mode: "AUTOMATIC"}}
      - {types: google_composer_environment, defaults: {config.private_environment_config.enable_private_endpoint: true}}
      - {types: google_compute_attached_disk, defaults: {mode: "READ_WRITE"}}
      - {types: google_compute_ha_vpn_gateway, defaults: {gateway_ip_version: "IPV4"}}
      - {types: google_compute_instance, defaults: {attached_disk.force_attach: false, boot_disk.force_attach: false, scheduling.preemptible: false, scheduling.on_instance_stop_action.discard_local_ssd: false}}
      - {types: google_compute_instance_template, defaults: {can_ip_forward: false, advanced_machine_features.enable_nested_virtualization: false, disk.auto_delete: true, scheduling.automatic_restart: true, scheduling.preemptible: false, scheduling.on_instance_stop_action.discard_local_ssd: false, shielded_instance_config.enable_integrity_monitoring: true, shielded_instance_config.enable_secure_boot: false, shielded_instance_config.enable_vtpm: true}}
      - {types: google_compute_network_peering, defaults: {export_subnet_routes_with_public_ip: true}}
      - {types: google_compute_node_template, defaults: {cpu_overcommit_type: "NONE"}}
      - {types: google_compute_region_instance_template, defaults: {can_ip_forward: false, advanced_machine_features.enable_nested_virtualization: false, disk.auto_delete: true, scheduling.automatic_restart: true, scheduling.preemptible: false, scheduling.on_instance_stop_action.discard_local_ssd: false, shielded_instance_config.enable_integrity_monitoring: true, shielded_instance_config.enable_secure_boot: false, shielded_instance_config.enable_vtpm: true}}
      - {types: google_compute_region_network_endpoint_group, defaults: {network_endpoint_type: "SERVERLESS"}}
      - {types: google_compute_reservation, defaults: {specific_reservation.instance_properties.local_ssds.interface: "SCSI"}}
      - {types: google_compute_target_pool, defaults: {session_affinity: "NONE"}}
      - {types: google_container_cluster, defaults: {enable_kubernetes_alpha: false, network: "default", node_pool.network_config.additional_node_network_configs.network: "default"}}
      - {types: google_database_migration_service_private_connection, defaults: {create_without_validation: false}}
      - {types: google_dataproc_cluster, defaults: {region: "global", cluster_config.gce_cluster_config.internal_ip_only: false, cluster_config.gce_cluster_config.confidential_instance_config.enable_confidential_compute: false, cluster_config.gce_cluster_config.shielded_instance_config.enable_integrity_monitoring: false, cluster_config.gce_cluster_config.shielded_instance_config.enable_secure_boot: false, cluster_config.gce_cluster_config.shielded_instance_config.enable_vtpm: false, cluster_config.initialization_action.timeout_sec: 300, cluster_config.preemptible_worker_config.preemptibility: "PREEMPTIBLE"}}
      - {types: google_dataproc_job, defaults: {region: "global"}}
      - {types: google_dataproc_metastore_service, defaults: {database_type: "MYSQL", release_channel: "STABLE", hive_metastore_config.endpoint_protocol: "THRIFT"}}
      - {types: google_datastream_connection_profile, defaults: {create_without_validation: false}}
      - {types: google_datastream_private_connection, defaults: {create_without_validation: false}}
      - {types: google_datastream_stream, defaults: {create_without_validation: false}}
      - {types: google_discovery_engine_chat_engine, defaults: {industry_vertical: "GENERIC"}}
      - {types: google_discovery_engine_recommendation_engine, defaults: {industry_vertical: "GENERIC"}}
      - {types: google_discovery_engine_search_engine, defaults: {industry_vertical: "GENERIC"}}
      - {types: google_edgenetwork_interconnect_attachment, defaults: {mtu: 1500}}
      - {types: google_edgenetwork_network, defaults: {mtu: 1500}}
      - {types: google_firestore_document, defaults: {database: "(default)"}}
      - {types: google_firestore_field, defaults: {database: "(default)"}}
      - {types: google_firestore_index, defaults: {api_scope: "ANY_API", database: "(default)", multikey: false, query_scope: "COLLECTION"}}
      - {types: google_healthcare_hl7_v2_store, defaults: {parser_config.version: "V1"}}
      - {types: google_kms_crypto_key, defaults: {version_template.protection_level: "SOFTWARE"}}
      - {types: google_logging_metric, defaults: {metric_descriptor.labels.value_type: "STRING"}}
      - {types: google_monitoring_uptime_check_config, defaults: {http_check.request_method: "GET"}}
      - {types: google_netapp_volume, defaults: {kerberos_enabled: false}}
      - {types: google_network_connectivity_policy_based_route, defaults: {priority: 1000, filter.dest_range: "0.0.0.0/0", filter.ip_protocol: "ALL", filter.src_range: "0.0.0.0/0"}}
      - {types: google_oracle_database_autonomous_database, defaults: {properties.character_set: "AL32UTF8"}}
      - {types: google_parameter_manager_parameter, defaults: {format: "UNFORMATTED"}}
      - {types: google_parameter_manager_regional_parameter, defaults: {format: "UNFORMATTED"}}
      - {types: google_public_ca_external_account_key, defaults: {location: "global"}}
      - {types: google_redis_cluster, defaults: {authorization_mode: "AUTH_MODE_DISABLED"}}
      - {types: google_redis_instance, defaults: {connect_mode: "DIRECT_PEERING"}}
      - {types: google_scc_v2_organization_notification_config, defaults: {location: "global"}}
      - {types: google_scc_v2_project_notification_config, defaults: {location: "global"}}
      - {types: google_storage_bucket_object, defaults: {customer_encryption.encryption_algorithm: "AES256"}}
      - {types: google_vertex_ai_index_endpoint_deployed_index, defaults: {enable_access_logging: false}}
      - {types: google_bigtable_instance, defaults: {cluster.node_scaling_factor: NodeScalingFactor1X}}

  - {types: google_compute_router, paths: bgp.keepalive_interval, change: changed, when: [before == 0, after == 20], verdict: noise, cause: server-default,
     why: "This router reports no keepalive interval, which means the default of 20 seconds.", fix: Apply once., hcl: none, source: "google_compute_router: the default of keepalive_interval"}
