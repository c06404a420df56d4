# What Google Cloud assumes when the configuration says nothing.
format_version: 1
rules:
  - types: google_monitoring_dashboard
    verdict: noise
    cause: server-default
    source: &changelog The provider's changelog entries on permanent diffs
    each:
    - defaults:
        dashboard_json.**.targetAxis: Y1
        dashboard_json.**.plotType: LINE
        dashboard_json.**.scale: LINEAR
        dashboard_json.**.minAlignmentPeriod: 0s
        dashboard_json.**.{xPos,yPos}: 0
        dashboard_json.**.perSeriesAligner: ALIGN_NONE
        dashboard_json.**.crossSeriesReducer: REDUCE_NONE
        dashboard_json.**.chartOptions: {mode: COLOR}
        dashboard_json.**.chartOptions.mode: COLOR
        dashboard_json.**.{yAxis,y2Axis}: {scale: LINEAR}
        dashboard_json.**.timeshiftDuration: 0s
        dashboard_json.**.apiSource: DEFAULT_CLOUD
        dashboard_json.**.text.format: MARKDOWN
        dashboard_json.**.style: {}
        dashboard_json.gridLayout.columns: 2
      why: Cloud Monitoring assumes this value of {key} when the dashboard leaves it out.
      fix: Copy the JSON from the console's dashboard editor, without `name` and `etag`.
      hcl: none
      source: &dashboard Known behaviour of google_monitoring_dashboard
    - {paths: "dashboard_json.{name,etag}", change: removed,
       why: "Cloud Monitoring writes {key} into every dashboard itself.", fix: "Upgrade the provider, which ignores keys that only the API sets.", hcl: none,
       source: *dashboard}
    - types: "google_cloud_run_*"
      defaults:
        "**.containers.ports": {container_port: 8080, name: http1}
        "**.containers.ports.name": http1
        "**.containers.ports.protocol": TCP
        "**.containers.startup_probe": {timeout_seconds: 240, period_seconds: 240, failure_threshold: 1, tcp_socket: {port: 8080}}
        "**.resources.limits.cpu": 1000m
        "**.resources.limits.memory": 512Mi
        scaling: {scaling_mode: AUTOMATIC}
        scaling.scaling_mode: AUTOMATIC
        template.scaling: {max_instance_count: 100}
        template.scaling.max_instance_count: 100
        template.timeout: 300s
        template.template.timeout: 600s
        template.spec.timeout_seconds: 300
        traffic: {percent: 100, type: TRAFFIC_TARGET_ALLOCATION_TYPE_LATEST, latest_revision: true}
        ingress: INGRESS_TRAFFIC_ALL
        launch_stage: GA
        binary_authorization: {}
        "**.{liveness,startup}_probe.http_get.path": /
        "**.liveness_probe.timeout_seconds": 1
        "**.liveness_probe.period_seconds": 10
        "**.liveness_probe.failure_threshold": 3
        template.template.max_retries: 3
        template.task_count: 1
        "**.scaling": {}
      when: key !~ "^(ports|startup_probe)$" or after is not set
      why: Cloud Run reports this for {path} when the configuration leaves it out.
    - {types: "google_cloud_run_*", defaults: {"**.resources.limits.cpu": 1}, why: A container with no CPU limit gets one CPU.}
    - types: "google_container_*"
      defaults:
        "**.min_cpu_platform": automatic
        "**.network_policy": {provider: PROVIDER_UNSPECIFIED}
        "**.node_config.metadata.disable-legacy-endpoints": "true"
        "**.{kubelet_config,gcfs_config,gvnic,fast_socket,linux_node_config,advanced_machine_features,confidential_nodes,ephemeral_storage_local_ssd_config,windows_node_config}": {}
        "**.reservation_affinity": {consume_reservation_type: UNSPECIFIED}
        dns_config.cluster_dns: PLATFORM_DEFAULT
        "**.dns_config": {cluster_dns: PROVIDER_UNSPECIFIED, cluster_dns_scope: DNS_SCOPE_UNSPECIFIED}
        "{node_pool_auto_config,node_pool_defaults,pod_security_policy_config}": {}
        "**.logging_variant": DEFAULT
        "**.upgrade_settings": {max_surge: 1, strategy: SURGE}
        "**.upgrade_settings.strategy": SURGE
        "**.shielded_instance_config": {enable_integrity_monitoring: true}
        "**.guest_accelerator.gpu_driver_installation_config": {gpu_driver_version: GPU_DRIVER_VERSION_UNSPECIFIED}
        "**.{queued_provisioning,placement_policy}": {}
        "{binary_authorization,private_cluster_config,vertical_pod_autoscaling,secret_manager_config,secret_sync_config,cost_management_config,identity_service_config,mesh_certificates,default_snat_status,service_external_ips_config,authenticator_groups_config,fleet,resource_usage_export_config}": {evaluation_mode: DISABLED}
        private_cluster_config.master_global_access_config: {}
        database_encryption: {state: DECRYPTED}
        gateway_api_config: {channel: CHANNEL_DISABLED}
        notification_config: {pubsub: {}}
        dns_config: {cluster_dns: PLATFORM_DEFAULT, cluster_dns_scope: DNS_SCOPE_UNSPECIFIED}
        ip_allocation_policy.stack_type: IPV4
        cluster_autoscaling.autoscaling_profile: BALANCED
        datapath_provider: LEGACY_DATAPATH
        master_auth.client_certificate_config: {}
        "**.auto_monitoring_config": {scope: NONE}
        "**.advanced_datapath_observability_config": {relay_mode: DISABLED}
        cluster_autoscaling.auto_provisioning_defaults.service_account: default
        "**.node_config.service_account": default
        addons_config.{dns_cache_config,config_connector_config,gke_backup_agent_config,stateful_ha_config,ray_operator_config}: {}
      when: key != "kubelet_config" or after.cpu_cfs_quota != false
      why: GKE reports this for {path} when the configuration leaves it out.
    - types: google_container_cluster
      defaults:
        dns_config: {cluster_dns: CLOUD_DNS, cluster_dns_scope: CLUSTER_SCOPE, cluster_dns_domain: cluster.local}
        vertical_pod_autoscaling: {enabled: true}
        "{enable_intranode_visibility,enable_shielded_nodes}": true
        cluster_autoscaling.autoscaling_profile: OPTIMIZE_UTILIZATION
        datapath_provider: ADVANCED_DATAPATH
      when: self.enable_autopilot == true
      why: Autopilot always sets {path} this way.
      source: "The provider's suppressDiffForAutopilot"
    - types: "google_compute_*"
      defaults:
        "{log_config,iap,failover_policy,adaptive_protection_config,recaptcha_options_config,instance_flexibility_policy}": {}
        adaptive_protection_config: {layer_7_ddos_defense_config: {rule_visibility: STANDARD}}
        advanced_options_config: {json_parsing: DISABLED, log_level: NORMAL}
        rule.preconfigured_waf_config: {}
        iap.oauth2_client_id: " "
        "**.{force_attach,enable_display,can_ip_forward}": false
        "{advanced_machine_features,confidential_instance_config}": {}
        min_cpu_platform: Automatic
        "**.stack_type": IPV4_ONLY
        ip_version: IPV4
        address_type: EXTERNAL
        direction: INGRESS
        quic_override: NONE
        session_affinity: NONE
        compression_mode: DISABLED
        "**.proxy_header": NONE
        "**.port_specification": USE_FIXED_PORT
        "**.performance_monitoring_unit": STANDARD
        key_revocation_action_type: NONE
        scheduling.provisioning_model: STANDARD
        reservation_affinity: {type: ANY_RESERVATION}
        update_policy.replacement_method: SUBSTITUTE
        update_policy.instance_redistribution_type: PROACTIVE
        list_managed_instances_results: PAGELESS
        bgp.keepalive_interval: 20
        "{udp_idle,icmp_idle,tcp_transitory_idle}_timeout_sec": 30
        tcp_established_idle_timeout_sec: 1200
        tcp_time_wait_timeout_sec: 120
        network_firewall_policy_enforcement_order: AFTER_CLASSIC_FIREWALL
        private_ipv6_google_access: DISABLE_GOOGLE_ACCESS
        edge_availability_domain: AVAILABILITY_DOMAIN_ANY
        encryption: NONE
        "{scratch_disk,disk}.mode": READ_WRITE
        scratch_disk.size: 375
        bgp.advertise_mode: DEFAULT
        advertise_mode: DEFAULT
        bfd: {session_initialization_mode: DISABLED, min_receive_interval: 1000, min_transmit_interval: 1000, multiplier: 5}
        autoscaling_policy.cpu_utilization.predictive_method: NONE
        autoscaling_policy.mode: "ON"
        instance_lifecycle_policy: {force_update_on_repair: "NO", default_action_on_failure: REPAIR}
        "**.{default_,}url_redirect.redirect_response_code": MOVED_PERMANENTLY_DEFAULT
      except_types: [google_compute_subnetwork, google_compute_firewall]
      when: key != "iap" or before.enabled == false or after.enabled == false
      why: &compute-default Compute Engine assumes this for {path} when the configuration leaves it out.
    - {types: [google_compute_subnetwork, google_compute_firewall],
       defaults: {stack_type: IPV4_ONLY, purpose: PRIVATE, direction: INGRESS, priority: 1000, private_ipv6_google_access: DISABLE_GOOGLE_ACCESS},
       why: *compute-default}
    - {types: google_compute_router_nat, defaults: {max_ports_per_vm: 65536}, when: self.enable_dynamic_port_allocation == true,
       why: *compute-default, source: "A report: Fix permadiff in cloud nat module"}
    - {types: google_compute_router_nat, paths: log_config, change: [added, removed], when: before.enable == false or after.enable == false,
       why: Logging is off both with this block and without it.}
    - {types: "google_compute_*instance*", paths: "{disk,scratch_disk,boot_disk,attached_disk}.device_name", change: removed,
       when: 'before ~ "^(persistent-disk|local-ssd)-\d+$"',
       why: Compute Engine gives this name to a disk that has none., source: "A report: terraform plan always finds a disk device_name diff"}
    - {types: google_compute_firewall, defaults: {source_ranges: [0.0.0.0/0]},
       when: [self.direction != "EGRESS", self.source_tags is not set, self.source_service_accounts is not set],
       why: &anywhere "A firewall rule that names no range applies to every address, and the API says so.",
       source: &firewall "The provider's diffSuppressSourceRanges"}
    - {types: google_compute_firewall, defaults: {destination_ranges: [0.0.0.0/0]}, when: self.direction == "EGRESS",
       why: *anywhere, source: *firewall}
    - {types: "google_compute_*instance*", defaults: {scheduling.instance_termination_action: STOP}, when: block.provisioning_model == "SPOT",
       why: "Compute Engine stops a preempted Spot VM unless told otherwise, and reports that."}
    - {types: "google_compute_*security_policy", paths: "{rule,rules}", change: removed,
       when: [before.priority == 2147483647, before.action == "allow", before.match.config.src_ip_ranges == "*", not 2147483647 in self@new.rule.priority],
       why: "Cloud Armor gives every policy this last rule, which allows all, and it cannot be deleted.",
       fix: "Write the default rule, with priority 2147483647, in the configuration.", hcl: none, source: Known behaviour of google_compute_security_policy}
    - types: "google_storage_*"
      defaults:
        "{autoclass,hierarchical_namespace,versioning,website,encryption,logging}": {}
        soft_delete_policy: {retention_duration_seconds: 604800}
        public_access_prevention: inherited
        rpo: DEFAULT
        lifecycle_rule.condition.with_state: ANY
        autoclass.terminal_storage_class: NEARLINE
        schedule.start_time_of_day: {}
        schedule.repeat_interval: 86400s
      why: &assumed Google assumes this for {path} when the configuration leaves it out.
    - {types: google_sql_database_instance, paths: "settings.{password_validation_policy,insights_config}", change: [added, removed],
       when: before.enable_password_policy == false or after.enable_password_policy == false or before.query_insights_enabled == false or after.query_insights_enabled == false,
       why: "This feature is off both with the {key} block and without it.", source: "A report: perma-diff on password_validation_policy"}
    - types: ["google_redis_*", "google_memorystore_*", "google_filestore_*", "google_apigee_*", "google_workstations_*", "google_eventarc_*", "google_cloudfunctions*", "google_cloudbuild_trigger", "google_kms_*", "google_app_engine_*"]
      defaults:
        read_replicas_mode: READ_REPLICAS_DISABLED
        transit_encryption_mode: DISABLED
        "**.connect_mode": DIRECT_PEERING
        persistence_config: {persistence_mode: DISABLED}
        zone_distribution_config: {mode: MULTI_ZONE}
        key_expires_in: -1
        "**.gce_pd.reclaim_policy": DELETE
        event_data_content_type: application/json
        "**.ingress_settings": ALLOW_ALL
        service_config.all_traffic_on_latest_revision: true
        event_trigger.failure_policy: {}
        build_config.automatic_update_policy: {}
        approval_config: {}
        version_template.protection_level: SOFTWARE
      when: key != "automatic_update_policy" or self.build_config.on_deploy_update_policy is not set
      why: *assumed
    - {types: google_cloud_scheduler_job, paths: attempt_deadline, aliases: [[180s, 0s]], when: before == "0s",
       why: Cloud Scheduler reports the default deadline as 0s., source: "A report: google_cloud_scheduler_job phantom diff"}
    - {types: "google_workbench_instance", paths: gce_setup.tags, change: removed, when: 'before in ["deeplearning-vm", "notebook-instance"]',
       why: Workbench puts this network tag on every instance., source: "The provider's WorkbenchInstanceTagsDiffSuppress"}
    - {types: "google_app_engine_*_app_version", paths: handlers, change: removed,
       when: [before.url_regex == ".*", before.script.script_path == "auto", before.login == "LOGIN_OPTIONAL", before.security_level == "SECURE_OPTIONAL"],
       why: App Engine appends this catch-all handler to every version., source: "A report: google_app_engine_standard_app_version.handlers permadiff"}
    - {types: "google_app_engine_*_app_version",
       defaults: {handlers.login: LOGIN_OPTIONAL, handlers.auth_fail_action: AUTH_FAIL_ACTION_REDIRECT, handlers.security_level: SECURE_OPTIONAL, automatic_scaling: {}},
       why: *assumed}
    - {types: google_billing_budget, defaults: {budget_filter: {credit_types_treatment: INCLUDE_ALL_CREDITS, calendar_period: MONTH}},
       why: *assumed, source: "A report: google_billing_budget in v3.52 shows diff after apply"}
    - {types: google_billing_budget, paths: amount.specified_amount.currency_code, change: removed,
       why: A budget is always in its billing account's currency.}
    - types: ["google_sql_*", "google_alloydb_*"]
      defaults:
        settings.{insights_config,data_cache_config,password_validation_policy,advanced_machine_features}: {}
        settings.insights_config.query_string_length: 1024
        settings.insights_config.query_plans_per_minute: 5
        settings.edition: ENTERPRISE
        settings.connector_enforcement: NOT_REQUIRED
        settings.pricing_plan: PER_USE
        settings.activation_policy: ALWAYS
        settings.availability_type: ZONAL
        settings.ip_configuration.server_ca_mode: GOOGLE_MANAGED_INTERNAL_CA
        settings.backup_configuration.backup_retention_settings.retention_unit: COUNT
        type: BUILT_IN
        settings.{connection_pool_config,final_backup_config,active_directory_config,sql_server_audit_config}: {}
        settings.ip_configuration.psc_config: {}
        settings.disk_type: PD_SSD
        replication_cluster: {}
        client_connection_config: {ssl_config: {ssl_mode: ENCRYPTED_ONLY}}
        "{psc_instance_config,network_config,connection_pool_config,psc_config}": {}
        password_policy: {}
      when: key != "edition" or self.database_version !~ "POSTGRES_(1[6-9]|[2-9]\d)|MYSQL_8_4"
      why: *assumed
    - types: "google_bigquery_*"
      defaults:
        max_time_travel_hours: 168
        storage_billing_model: LOGICAL
        "{encryption_configuration,default_encryption_configuration,email_preferences,schedule_options}": {}
        "{is_case_insensitive,require_partition_filter}": false
        time_partitioning.expiration_ms: 0
      why: *assumed
    - types: "google_pubsub_*"
      defaults:
        push_config.attributes.x-goog-version: v1
        expiration_policy: {ttl: 2678400s}
        retry_policy.minimum_backoff: 10s
        retry_policy.maximum_backoff: 600s
        ack_deadline_seconds: 10
        push_config: {}
      when: key != "expiration_policy" or before.ttl is set or after.ttl is set
      why: *assumed
    - types: [google_cloud_scheduler_job, google_cloud_tasks_queue]
      defaults:
        attempt_deadline: 180s
        time_zone: Etc/UTC
        retry_config.max_retry_duration: 0s
        retry_config: {max_retry_duration: 0s, min_backoff_duration: 5s, max_backoff_duration: 3600s, max_doublings: 5}
        http_target.http_method: POST
        http_target.headers.User-Agent: Google-Cloud-Scheduler
        http_target.headers.Content-Type: application/octet-stream
        http_target.oauth_token.scope: https://www.googleapis.com/auth/cloud-platform
        http_target.uri_override.query_override: {}
      why: *assumed
    - {types: google_cloud_scheduler_job, paths: http_target.oidc_token.audience, change: removed, when: before|url == self.http_target.uri|url,
       why: "Without an audience, Cloud Scheduler uses the target's URL, and reports that.", source: "The provider's authHeaderDiffSuppress"}
    - types: "google_monitoring_*"
      defaults:
        "**.cross_series_reducer": REDUCE_NONE
        "**.per_series_aligner": ALIGN_NONE
        documentation.mime_type: text/markdown
        http_check.path: /
        http_check.request_method: GET
        http_check.accepted_response_status_codes: {status_class: STATUS_CLASS_2XX}
        checker_type: STATIC_IP_CHECKERS
        "**.evaluation_interval": 30s
        "**.trigger": {count: 1}
        "**.condition_prometheus_query_language.duration": 0s
        alert_strategy: {auto_close: 604800s}
        alert_strategy.auto_close: 604800s
      why: *assumed
    - {types: google_monitoring_uptime_check_config, paths: monitored_resource.labels.project_id, change: removed, when: before == self.project,
       why: Cloud Monitoring adds the check's own project to the monitored resource.}
    - types: ["google_dns_*", "google_artifact_registry_repository", "google_certificate_manager_*", "google_billing_budget", "google_identity_platform_*", "google_privateca_*", "google_*_iam_custom_role", "google_logging_*", "google_iam_*", "google_secret_manager_*", "google_sql_user"]
      defaults:
        "*_wo_version": 0
        visibility: public
        "{cloud_logging_config,docker_config,publishing_options,sms_region_config,multi_tenant}": {}
        maven_config: {version_policy: VERSION_POLICY_UNSPECIFIED}
        "cleanup_policies.condition.tag_state": ANY
        scope: DEFAULT
        budget_filter.calendar_period: MONTH
        budget_filter.credit_types_treatment: INCLUDE_ALL_CREDITS
        threshold_rules.spend_basis: CURRENT_SPEND
        "sign_in.{anonymous,email,phone_number}": {}
        blocking_functions.forward_inbound_credentials: {}
        "**.{base_key_usage,extended_key_usage}.*": false
        metric_descriptor.labels.value_type: STRING
        metric_descriptor.unit: "1"
        bigquery_options: {}
      why: *assumed
    - {types: "google_*_iam_custom_role", paths: stage, change: added, when: after == "ALPHA",
       why: The API reports the ALPHA stage as no stage at all.}
    - {types: google_dns_managed_zone, paths: dnssec_config, change: [added, removed], when: before.state == "off" or after.state == "off",
       why: DNSSEC is off both with this block and without it.}
    - {types: "google_cloudfunctions*_function", paths: "**.docker_repository", change: removed, when: before ~ "/repositories/gcf-artifacts$",
       why: "Cloud Functions keeps images in gcf-artifacts unless told otherwise, and reports that."}
    - {types: ["google_cloud_run_*", "google_cloudfunctions2_function", "google_workflows_workflow", "google_dataflow_*", "google_composer_environment"],
       paths: "**.{service_account,service_account_name,service_account_email}", change: removed,
       when: before ~ "(^|/)\d+-compute@developer\.gserviceaccount\.com$",
       why: "With no service account, Google uses the project's default Compute Engine account, and reports that."}
    - {types: google_firestore_index, paths: fields, change: removed,
       when: [before.field_path == "__name__", before.order == "ASCENDING", not "DESCENDING" in self@new.fields.order],
       why: Firestore appends `__name__` to every index., source: "The provider's firestoreIFieldsDiffSuppress"}
    - types: "google_compute_*health_check"
      paths: "*_health_check.port"
      change: [added, removed, changed]
      when:
        - before is not nonzero or after is not nonzero
        - '"{before}" == "80" or "{after}" == "80" or self.https_health_check is set or self.http2_health_check is set or self.ssl_health_check is set'
        - '"{before}" == "443" or "{after}" == "443" or self.http_health_check is set or self.tcp_health_check is set'
        - self.grpc_health_check is not set
      why: This is the port that the protocol uses when none is given.
      source: "The provider's portDiffSuppress"
    - types: "google_*"
      paths: "**.{display_name,project_id,subnetwork_project,region,location,trigger_region,entry_point,next_hop_instance_zone}"
      change: removed
      when:
        - not configured
        - '"{key}={before}" in ["display_name={self.name|last}", "entry_point={self.name}", "project_id={self.project}", "subnetwork_project={self.project}", "trigger_region={self.location}", "region={self.region}", "region={self.location}", "location={self.location}", "location={self.region}"] or self.next_hop_instance contains "/zones/{before}/"'
      why: Left out, {path} takes the value that the resource has elsewhere, and Google reports that.
    - {types: google_vpc_access_connector, paths: "{min,max}_throughput", change: [changed, removed],
       when: ['"{key} {before}" in ["max_throughput {self.max_instances}00", "min_throughput {self.min_instances}00"]', after is not set or drifted or not configured],
       why: "The number of instances decides the throughput, at 100 Mbps each, and overrides {path}."}
    - {types: google_container_cluster, paths: cluster_autoscaling.auto_provisioning_defaults.oauth_scopes, change: removed,
       when: before ~ "/auth/monitoring\.write$",
       why: GKE adds this scope to every pool that it provisions., source: "The provider's containerClusterAddedScopesSuppress"}

  - types: google_bigquery_table
    other: google_bigquery_dataset
    change: removed
    verdict: noise
    cause: server-default
    why: The table takes {path} from {other}, as any table without its own does.
    source: *changelog
    each:
    - {paths: schema.**.collation, when: [other.dataset_id == self.dataset_id, before == other.default_collation]}
    - {paths: time_partitioning.expiration_ms, when: [other.dataset_id == self.dataset_id, before == other.default_partition_expiration_ms]}

  - verdict: suspect
    cause: server-default
    change: removed
    why: "Google fills in {path} when it is left out. Check that {before} is what it chose, and not something that you set."
    source: *changelog
    each:
    - {types: google_sql_database_instance, paths: "settings.location_preference.{zone,secondary_zone}", source: "A report: permadiff on google_sql_database_instance"}
    - {types: google_pubsub_topic, paths: [message_storage_policy, message_storage_policy.enforce_in_transit], when: drifted, source: "A report: Permadiff in module pubsub"}
    - {types: google_identity_platform_config, paths: authorized_domains, when: 'before ~ "^localhost$|\.(firebaseapp\.com|web\.app)$"'}
    - {types: google_bigquery_table, paths: schema, when: [self.external_data_configuration.hive_partitioning_options is set],
       source: "A report: a BigLake table shows a permadiff on its partition column"}
    - {types: "google_storage_*_acl", paths: role_entity, when: 'before ~ ":project-(owners|editors|viewers)-\d+$"',
       source: "A report: google_storage_bucket_acl takes authoritative control after first apply"}
