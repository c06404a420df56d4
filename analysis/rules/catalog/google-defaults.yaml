# What Google Cloud fills in or adds, and what only the provider reads.
format_version: 1
rules:
  - types: google_monitoring_dashboard
    defaults:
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
    verdict: noise
    cause: server-default
    why: Cloud Monitoring assumes this value of {key} when the dashboard leaves it out.
    fix: Copy the JSON from the console's dashboard editor, without `name` and `etag`.
    hcl: none
    source: &dashboard "google_monitoring_dashboard: the note on dashboard_json"

  - types: google_monitoring_dashboard
    paths: dashboard_json.{name,etag}
    change: removed
    verdict: noise
    cause: server-default
    why: Cloud Monitoring writes {key} into every dashboard itself.
    fix: Upgrade the provider, which ignores keys that only the API sets.
    hcl: none
    source: *dashboard

  - types: [google_cloudfunctions2_function, google_cloudfunctions_function]
    defaults: {"**.environment_variables.LOG_EXECUTION_ID": "true"}
    verdict: noise
    cause: injected-key
    why: Cloud Functions sets LOG_EXECUTION_ID on every function, and puts it back after the update, which still redeploys the function.
    fix: Add `LOG_EXECUTION_ID = "true"` to the variables, or upgrade the provider.
    hcl: none
    source: "The provider's environmentVariablesDiffSuppress"

  - types: "google_*"
    paths: "**.*labels.goog-{gke-*,k8s-*,dataproc-*,dataplex*,dataflow-*,composer-*,caip-*,workbench-*,managed-by,drz-*,vmm-*}"
    change: removed
    verdict: noise
    cause: injected-key
    why: Google adds the {key} label for its own records, and puts it back.
    fix: Upgrade the provider, whose newer releases leave Google's labels alone; or ignore this key.
    source: "The provider's label diff suppression for GKE, Dataproc and Dataflow"

  - types: [google_cloud_run_service, google_cloud_run_domain_mapping]
    paths:
      - '**.metadata.annotations["run.googleapis.com/operation-id"]'
      - '**.metadata.annotations["run.googleapis.com/ingress-status"]'
      - '**.metadata.annotations["run.googleapis.com/urls"]'
      - '**.metadata.annotations["serving.knative.dev/creator"]'
      - '**.metadata.annotations["serving.knative.dev/lastModifier"]'
      - '**.metadata.labels["run.googleapis.com/startupProbeType"]'
      - '**.metadata.labels["run.googleapis.com/satisfiesPz*"]'
      - '**.metadata.labels["cloud.googleapis.com/location"]'
      - '**.metadata.labels["run.googleapis.com/overrideAt"]'
    change: removed
    verdict: noise
    cause: injected-key
    why: Cloud Run writes {key} itself, and puts it back.
    source: &run "The provider's cloudrunAnnotationDiffSuppress and cloudrunLabelDiffSuppress"

  - types: google_cloud_run_service
    defaults:
      'metadata.annotations["run.googleapis.com/ingress"]': all
      template.metadata: {annotations: {autoscaling.knative.dev/maxScale: 100}, labels: {run.googleapis.com/startupProbeType: Default}}
      'template.metadata.annotations["run.googleapis.com/sandbox"]': gvisor
      'template.metadata.annotations["autoscaling.knative.dev/maxScale"]': 100
      'template.metadata.annotations["autoscaling.knative.dev/minScale"]': 0
      'template.metadata.annotations["run.googleapis.com/cpu-throttling"]': true
    verdict: noise
    cause: injected-key
    why: This is the value of {key} that Cloud Run fills in when it is left out.
    source: *run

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
      "**.scaling": {}
    when: key !~ "^(ports|startup_probe)$" or after is not set
    verdict: noise
    cause: server-default
    why: Cloud Run reports this for {path} when the configuration leaves it out.
    source: &changelog The provider's changelog entries on permanent diffs, and its documented defaults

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
      addons_config.{dns_cache_config,config_connector_config,gke_backup_agent_config,stateful_ha_config,ray_operator_config}: {}
    when: key != "kubelet_config" or after.cpu_cfs_quota != false
    verdict: noise
    cause: server-default
    why: GKE reports this for {path} when the configuration leaves it out.
    source: *changelog

  - types: google_container_cluster
    defaults:
      dns_config: {cluster_dns: CLOUD_DNS, cluster_dns_scope: CLUSTER_SCOPE, cluster_dns_domain: cluster.local}
      vertical_pod_autoscaling: {enabled: true}
      "{enable_intranode_visibility,enable_shielded_nodes}": true
      cluster_autoscaling.autoscaling_profile: OPTIMIZE_UTILIZATION
      datapath_provider: ADVANCED_DATAPATH
    when: self.enable_autopilot == true
    verdict: noise
    cause: server-default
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
    except_types: [google_compute_subnetwork, google_compute_firewall]
    when: key != "iap" or before.enabled == false or after.enabled == false
    verdict: noise
    cause: server-default
    why: &compute-default Compute Engine assumes this for {path} when the configuration leaves it out.
    source: *changelog

  - types: [google_compute_subnetwork, google_compute_firewall]
    defaults: {stack_type: IPV4_ONLY, purpose: PRIVATE, direction: INGRESS, priority: 1000, private_ipv6_google_access: DISABLE_GOOGLE_ACCESS}
    verdict: noise
    cause: server-default
    why: *compute-default
    source: *changelog

  - types: google_compute_subnetwork
    paths: purpose
    aliases: [[PRIVATE, PRIVATE_RFC_1918]]
    verdict: noise
    cause: equivalent-format
    why: PRIVATE and PRIVATE_RFC_1918 are two names of an ordinary subnet.
    source: "The Compute Engine API: subnetworks"

  - types: google_compute_firewall
    defaults: {source_ranges: [0.0.0.0/0]}
    when: [self.direction != "EGRESS", self.source_tags is not set, self.source_service_accounts is not set]
    verdict: noise
    cause: server-default
    why: &anywhere A firewall rule that names no range applies to every address, and the API says so.
    source: &firewall "The provider's diffSuppressSourceRanges"

  - types: google_compute_firewall
    defaults: {destination_ranges: [0.0.0.0/0]}
    when: self.direction == "EGRESS"
    verdict: noise
    cause: server-default
    why: *anywhere
    source: *firewall

  - types: "google_compute_*backend_service"
    paths: [log_config, log_config.sample_rate]
    change: [added, changed, removed]
    when: [self@old.log_config.enable is not nonzero, self@new.log_config.enable is not nonzero]
    verdict: noise
    cause: write-only
    why: Logging is off, so the API drops the sample rate.
    source: "The provider's suppressWhenDisabled"

  - types: ["google_compute_*instance*", "google_container_*", google_workbench_instance]
    paths: "**.{guest_accelerator,accelerator_configs}"
    change: added
    when: [after.count == 0 or after.core_count == 0, before is not set]
    verdict: noise
    cause: empty-value
    why: An accelerator block with a count of 0 attaches nothing, so the API does not store it.
    fix: Use a dynamic block that is left out when the count is 0.
    hcl: none
    source: *changelog

  - types: "google_compute_*instance*"
    defaults: {scheduling.instance_termination_action: STOP}
    when: block.provisioning_model == "SPOT"
    verdict: noise
    cause: server-default
    why: Compute Engine stops a preempted Spot VM unless told otherwise, and reports that.
    source: *changelog

  - types: "google_compute_*security_policy"
    paths: "{rule,rules}"
    change: removed
    when: [before.priority == 2147483647, before.action == "allow", before.match.config.src_ip_ranges == "*", not 2147483647 in self@new.rule.priority]
    verdict: noise
    cause: server-default
    why: Cloud Armor gives every policy this last rule, which allows all, and it cannot be deleted.
    fix: Write the default rule, with priority 2147483647, in the configuration.
    hcl: none
    source: "google_compute_security_policy: the default rule"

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
    verdict: noise
    cause: server-default
    why: &assumed Google assumes this for {path} when the configuration leaves it out.
    source: *changelog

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
      "{psc_instance_config,network_config,connection_pool_config,psc_config}": {}
      password_policy: {}
    when: key != "edition" or self.database_version !~ "POSTGRES_(1[6-9]|[2-9]\d)|MYSQL_8_4"
    verdict: noise
    cause: server-default
    why: *assumed
    source: *changelog

  - types: "google_bigquery_*"
    defaults:
      max_time_travel_hours: 168
      storage_billing_model: LOGICAL
      "{encryption_configuration,default_encryption_configuration,email_preferences,schedule_options}": {}
      "{is_case_insensitive,require_partition_filter}": false
      time_partitioning.expiration_ms: 0
    verdict: noise
    cause: server-default
    why: *assumed
    source: *changelog

  - types: "google_pubsub_*"
    defaults:
      push_config.attributes.x-goog-version: v1
      expiration_policy: {ttl: 2678400s}
      retry_policy.minimum_backoff: 10s
      retry_policy.maximum_backoff: 600s
      ack_deadline_seconds: 10
      push_config: {}
    when: key != "expiration_policy" or before.ttl is set or after.ttl is set
    verdict: noise
    cause: server-default
    why: *assumed
    source: *changelog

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
    verdict: noise
    cause: server-default
    why: *assumed
    source: *changelog

  - types: google_cloud_scheduler_job
    paths: http_target.oidc_token.audience
    change: removed
    when: before|url == self.http_target.uri|url
    verdict: noise
    cause: server-default
    why: Without an audience, Cloud Scheduler uses the target's URL, and reports that.
    source: "The provider's authHeaderDiffSuppress"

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
    verdict: noise
    cause: server-default
    why: *assumed
    source: *changelog

  - types: google_monitoring_uptime_check_config
    paths: monitored_resource.labels.project_id
    change: removed
    when: before == self.project
    verdict: noise
    cause: server-default
    why: Cloud Monitoring adds the check's own project to the monitored resource.
    source: *changelog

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
    verdict: noise
    cause: server-default
    why: *assumed
    source: *changelog

  - types: "google_*_iam_custom_role"
    paths: stage
    change: added
    when: after == "ALPHA"
    verdict: noise
    cause: server-default
    why: The API reports the ALPHA stage as no stage at all.
    source: *changelog

  - types: google_dns_managed_zone
    paths: dnssec_config
    change: [added, removed]
    when: before.state == "off" or after.state == "off"
    verdict: noise
    cause: server-default
    why: DNSSEC is off both with this block and without it.
    source: *changelog

  - types: "google_*"
    paths: "**"
    except_paths: "**.{env,environment_variables,substitutions,*labels,*annotations,metadata}"
    rewrite: {'^([A-Z0-9_]+_)?UNSPECIFIED$': ""}
    compare: empty
    when: before ~ "UNSPECIFIED$" or after ~ "UNSPECIFIED$"
    verdict: noise
    cause: empty-value
    why: Google's APIs take an UNSPECIFIED value and no value as the same.
    source: "The provider's EmptyOrDefaultStringSuppress"

  - types: "google_cloudfunctions*_function"
    paths: "**.docker_repository"
    change: removed
    when: before ~ "/repositories/gcf-artifacts$"
    verdict: noise
    cause: server-default
    why: Cloud Functions keeps images in gcf-artifacts unless told otherwise, and reports that.
    source: *changelog

  - types: ["google_cloud_run_*", "google_cloudfunctions2_function", "google_workflows_workflow", "google_dataflow_*", "google_composer_environment"]
    paths: "**.{service_account,service_account_name,service_account_email}"
    change: removed
    when: before ~ "(^|/)\d+-compute@developer\.gserviceaccount\.com$"
    verdict: noise
    cause: server-default
    why: With no service account, Google uses the project's default Compute Engine account, and reports that.
    source: *changelog

  # Keys that a service adds to a map.
  - types: "google_container_*"
    paths: "**.node_config.taint"
    change: removed
    when: before.key in ["nvidia.com/gpu", "sandbox.gke.io/runtime", "kubernetes.io/arch", "google.com/tpu", "node.kubernetes.io/os"]
    verdict: conflict
    cause: injected-key
    why: GKE puts this on pools with accelerators, sandboxes, Arm or Windows nodes, to keep other pods off them. It comes back.
    fix: Upgrade the provider, whose newer releases track only what you configure; or add it to the configuration.
    source: &gke-labels "The provider's containerNodePoolLabelsSuppress, and the note on taint"

  - types: "google_container_*"
    paths: ['**.node_config.labels["sandbox.gke.io/*"]', '**.node_config.labels["cloud.google.com/gke-*"]']
    change: removed
    verdict: conflict
    cause: injected-key
    why: GKE labels these nodes with {key} itself, and puts it back.
    source: *gke-labels

  - types: "google_*"
    paths: "**.*labels.{goog-*,mesh_id,asmv,csm,deployment-tool,firebase-functions-*,resource-name}"
    except_paths: "**.*labels.goog-terraform-provisioned"
    change: removed
    when: drifted
    verdict: conflict
    cause: injected-key
    why: A Google service or tool added the {key} label, and may rely on it. Apply removes it.
    source: Known behaviour of Cloud Service Mesh, the Ops Agent, Firebase and gcloud

  - types: "google_cloud_run_*"
    paths: ['**.annotations["run.googleapis.com/client-*"]', '**.annotations["client.knative.dev/*"]', '**.labels["client.knative.dev/*"]', '**.annotations["run.googleapis.com/build-*"]', '**.annotations["run.googleapis.com/source-location"]']
    change: [removed, changed]
    when: after is not set or drifted
    verdict: conflict
    cause: injected-key
    why: gcloud and the console stamp {key} on each deploy. Apply overwrites it, and the next deploy sets it again.
    source: "google_cloud_run_service: the note on annotations"

  - types: [google_workbench_instance, google_notebooks_instance]
    paths: "**.metadata.{proxy-*,notebooks-api*,framework,title,version,warmup-libraries,shutdown-script,enable-guest-attributes,instance-region,resource-url,report-*,agent-health-check-*,data-disk-uri,serial-port-logging-enable,restriction,nvidia-driver-gcs-path,new-proxy-agent-enabled}"
    change: removed
    verdict: conflict
    cause: injected-key
    why: Workbench writes {key} into the instance's metadata, and relies on it.
    source: "The provider's list of the metadata that Workbench provides"

  - types: [google_compute_instance, google_compute_instance_from_template, google_compute_project_metadata]
    paths: metadata.{ssh-keys,sshKeys,windows-keys,gke-*}
    change: [removed, changed]
    when: ['before ~ "expireOn" or key ~ "^gke-"', 'after is not set or before contains after']
    verdict: conflict
    cause: injected-key
    why: gcloud, the console or a Google service writes {key} when it is used. Apply overwrites what it added.
    fix: Use OS Login in place of metadata keys, or `google_compute_project_metadata_item` for each key of yours; or ignore this key.
    source: "Compute Engine documentation: SSH keys in metadata"

  # What only the provider reads.
  - types: "google_*"
    paths: [labels.*, metadata.labels.*]
    change: added
    when: [after is set, 'self@old.effective_labels[key] == after or self@old.metadata.effective_labels[key] == after']
    needs_json: true
    verdict: noise
    cause: state-only
    why: The object already has {key} with this value, as its effective labels show. Terraform only starts to track it, as after an import or an upgrade.
    source: The provider's version 5 upgrade guide

  - types: "google_*"
    paths: "{deletion_policy,deletion_protection,force_destroy,force_delete,disable_on_destroy,disable_dependent_services,skip_delete,delete_contents_on_destroy,allow_stopping_for_update,remove_default_node_pool,wait_for_instances,wait_for_instances_status,autogenerate_revision_name,delete_service_on_destroy,noop_on_destroy,skip_wait_on_job_termination,on_delete,auto_create_network,create_ignore_already_exists,create_without_validation,skip_await_rollout,send_*_if_empty,remove_instance_*on_destroy,minimal_action,most_disruptive_allowed_action,ignore_active_certificates_on_deletion,skip_grace_period,delete_default_routes_on_create,recreate_closed_psc,initial_group_config,check_if_service_has_usage_on_destroy,is_secret_data_base64,update_on_creation_fail}"
    except_types: ["google_compute_instance*", google_bigtable_table]
    change: added
    when: [not configured or after is not nonzero or key ~ "^(deletion_p|remove_default|allow_stopping|initial_group|wait_for)"]
    verdict: noise
    cause: state-only
    why: "{path} only steers the provider, and the state has no value for it yet, as after an import or a provider upgrade."
    source: &virtual The provider's virtual fields

  - types: "google_compute_instance*"
    paths: "{allow_stopping_for_update,wait_for_instances,wait_for_instances_status}"
    change: [added, changed, removed]
    verdict: noise
    cause: state-only
    why: "{path} only steers the provider. Nothing is sent to Compute Engine."
    source: *virtual

  - types: google_compute_instance
    paths: metadata_startup_script
    change: added
    when: after == self@old.metadata.startup-script
    verdict: noise
    cause: write-only
    why: &startup The instance already has this very script. An import files it under `metadata`, and not under `metadata_startup_script`.
    fix: &startup-fix Move the script to `metadata = { startup-script = ... }`, which also updates in place.
    hcl: none
    source: &startup-source "google_compute_instance: metadata_startup_script"

  - types: google_compute_instance
    paths: metadata.startup-script
    change: removed
    when: before == self@new.metadata_startup_script
    verdict: noise
    cause: write-only
    why: *startup
    fix: *startup-fix
    hcl: none
    source: *startup-source

  - types: google_monitoring_notification_channel
    paths: labels.{auth_token,service_key,password,url}
    change: [changed, removed]
    when: before ~ "\*{4}"
    verdict: suspect
    cause: write-only
    why: Cloud Monitoring masks this secret when it is read. A new value would look just the same.
    fix: Move it to `sensitive_labels`.
    hcl: none
    source: "google_monitoring_notification_channel: sensitive_labels"

  - types: google_storage_bucket_object
    paths: detect_md5hash
    change: changed
    when: after == "different hash"
    verdict: suspect
    cause: volatile-value
    why: The provider writes "different hash" both when the file has changed and when it cannot read it while planning. Check whether the file is rebuilt on each run.
    fix: Build the file reproducibly, before the plan, and put its hash in the object's name.
    source: The provider's storage object resource

  # Google's APIs drop a message that sets nothing, unless its mere presence chooses something.
  - types: "google_*"
    paths: "**.{spec,status,options,*_options,*_settings,*_overrides,ingress_from,ingress_to,egress_from,egress_to,vpc_accessible_services,header_action,route_action,url_rewrite,cors_policy,custom_*_policy,documentation,alert_strategy,trigger,retry_config,rate_limits,maintenance_policy,approval_config,rate_limit_options,vpc_access,encryption_spec,encryption_config,restrictions,all_updates_rule,disk_encryption_key,network_performance_config,private_visibility_config,data_retention_config,recovery_config}"
    except_types: google_org_policy_policy
    change: [added, removed]
    whole: true
    when: [before is not nonzero, after is not nonzero, 'before !~ "false" or drifted', 'after !~ "false" or drifted', not in-document]
    verdict: noise
    cause: empty-value
    why: The {path} block sets nothing, so it means the same as no block.
    fix: Use a dynamic block that is left out when it would be empty.
    hcl: none
    source: &blocks "The provider's EmptyOrUnsetBlockDiffSuppress"

  - types: "google_*"
    except_types: ["google_alloydb_*", "google_org_policy_*"]
    paths: "**"
    except_paths: [addons_config, monitoring_config, settings.backup_configuration]
    change: [added, removed]
    whole: true
    when: [after.enabled == false or after.enable == false or before.enabled == false or before.enable == false, before is not nonzero, after is not nonzero, not in-document, after is set or drifted]
    needs_json: true
    verdict: noise
    cause: empty-value
    why: This feature is off both with the {path} block and without it.
    fix: Use a dynamic block that is left out when the feature is off.
    hcl: none
    source: *blocks

  - types: "google_*"
    paths: "**"
    change: added
    whole: true
    when: [drifted, after is not nonzero, after is set]
    needs_json: true
    verdict: suspect
    cause: empty-value
    why: The last apply sent this same empty {path}, and it reads back absent. Check that the API drops it, and that nobody removed it.
    source: *blocks

  - types: "google_*"
    paths: "**.{fields,*_json,schema,parameters,payload,session_parameters,policy_data}"
    rewrite: {'^\s*(\{\s*\}|\[\s*\]|null)\s*$': ""}
    compare: empty
    verdict: noise
    cause: empty-value
    why: An empty document and none mean the same in {path}.
    source: *changelog

  - types: google_firestore_document
    paths: fields.**
    change: [added, removed, changed]
    when: in-document
    verdict: real
    why: This is the document's data, in which false, 0 and letter case all count.
    source: Known behaviour of Firestore

  - types: google_firestore_index
    paths: fields
    change: removed
    when: [before.field_path == "__name__", before.order == "ASCENDING", not "DESCENDING" in self@new.fields.order]
    verdict: noise
    cause: server-default
    why: Firestore appends `__name__` to every index.
    source: "The provider's firestoreIFieldsDiffSuppress"

  - types: "google_compute_*health_check"
    paths: "*_health_check.port"
    change: [added, removed, changed]
    when:
      - before is not nonzero or after is not nonzero
      - '"{before}" == "80" or "{after}" == "80" or self.https_health_check is set or self.http2_health_check is set or self.ssl_health_check is set'
      - '"{before}" == "443" or "{after}" == "443" or self.http_health_check is set or self.tcp_health_check is set'
      - self.grpc_health_check is not set
    verdict: noise
    cause: server-default
    why: This is the port that the protocol uses when none is given.
    source: "The provider's portDiffSuppress"

  - types: "google_*"
    paths: "**.{display_name,project_id,subnetwork_project,region,location,trigger_region,entry_point,next_hop_instance_zone}"
    change: removed
    when:
      - not configured
      - '"{key}={before}" in ["display_name={self.name|last}", "entry_point={self.name}", "project_id={self.project}", "subnetwork_project={self.project}", "trigger_region={self.location}", "region={self.region}", "region={self.location}", "location={self.location}", "location={self.region}"] or self.next_hop_instance contains "/zones/{before}/"'
    verdict: noise
    cause: server-default
    why: Left out, {path} takes the value that the resource has elsewhere, and Google reports that.
    source: *changelog

  - types: google_vpc_access_connector
    paths: "{min,max}_throughput"
    change: [changed, removed]
    when: '"{key} {before}" in ["max_throughput {self.max_instances}00", "min_throughput {self.min_instances}00"]'
    verdict: noise
    cause: server-default
    why: The number of instances decides the throughput, at 100 Mbps each, and overrides {path}.
    source: *changelog

  - types: google_container_cluster
    paths: cluster_autoscaling.auto_provisioning_defaults.oauth_scopes
    change: removed
    when: before ~ "/auth/monitoring\.write$"
    verdict: noise
    cause: server-default
    why: GKE adds this scope to every pool that it provisions.
    source: "The provider's containerClusterAddedScopesSuppress"
