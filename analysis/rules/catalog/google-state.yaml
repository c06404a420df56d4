# Keys that Google Cloud adds, blocks that it drops, and what only the provider reads.
format_version: 1
rules:
  - verdict: noise
    cause: injected-key
    source: "The provider's cloudrunAnnotationDiffSuppress and cloudrunLabelDiffSuppress"
    each:
    - {types: [google_cloudfunctions2_function, google_cloudfunctions_function], defaults: {"**.environment_variables.LOG_EXECUTION_ID": "true"},
       why: "Cloud Functions sets LOG_EXECUTION_ID on every function, and puts it back after the update, which still redeploys the function.",
       fix: 'Add `LOG_EXECUTION_ID = "true"` to the variables, or upgrade the provider.', hcl: none, source: "The provider's environmentVariablesDiffSuppress"}
    - {types: "google_*", paths: "**.*labels.goog-{gke-*,k8s-*,dataproc-*,dataplex*,dataflow-*,composer-*,caip-*,workbench-*,managed-by,drz-*,vmm-*}",
       change: removed,
       why: "Google adds the {key} label for its own records, and puts it back.",
       fix: "Upgrade the provider, whose newer releases leave Google's labels alone; or ignore this key.",
       source: "The provider's label diff suppression for GKE, Dataproc and Dataflow"}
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
      why: Cloud Run writes {key} itself, and puts it back.
    - types: google_cloud_run_service
      defaults:
        'metadata.annotations["run.googleapis.com/ingress"]': all
        template.metadata: {annotations: {autoscaling.knative.dev/maxScale: 100}, labels: {run.googleapis.com/startupProbeType: Default}}
        'template.metadata.annotations["run.googleapis.com/sandbox"]': gvisor
        'template.metadata.annotations["autoscaling.knative.dev/maxScale"]': 100
        'template.metadata.annotations["autoscaling.knative.dev/minScale"]': 0
        'template.metadata.annotations["run.googleapis.com/cpu-throttling"]': true
      why: This is the value of {key} that Cloud Run fills in when it is left out.

  - types: google_compute_subnetwork
    paths: purpose
    aliases: [[PRIVATE, PRIVATE_RFC_1918]]
    verdict: noise
    cause: equivalent-format
    why: PRIVATE and PRIVATE_RFC_1918 are two names of an ordinary subnet.
    source: Known behaviour of Google Cloud

  - types: google_compute_instance
    verdict: noise
    cause: write-only
    source: Known behaviour of google_compute_instance
    each:
    - {types: "google_compute_*backend_service", paths: [log_config, log_config.sample_rate], change: [added, changed, removed],
       when: [self@old.log_config.enable is not nonzero, self@new.log_config.enable is not nonzero],
       why: "Logging is off, so the API drops the sample rate.", source: "The provider's suppressWhenDisabled"}
    - {types: "google_compute_*forwarding_rule", paths: description, change: added, when: [drifted, 'self.target ~ "/serviceAttachments/|^(all-apis|vpc-sc)$"'],
       needs_json: true, why: A Private Service Connect endpoint does not keep a description., fix: Drop `description`., hcl: none,
       source: "A report: forwarding rule description (with PSC) forces recreation on every apply"}
    - {paths: metadata_startup_script, change: added, when: after == self@old.metadata.startup-script,
       why: &startup "The instance already has this very script. An import files it under `metadata`, and not under `metadata_startup_script`.",
       fix: &startup-fix "Move the script to `metadata = { startup-script = ... }`, which also updates in place.", hcl: none}
    - {paths: metadata_startup_script, change: removed, when: before == self@new.metadata.startup-script,
       why: &moved-script "The same script moves to `metadata`, which is where the instance keeps it anyway.", fix: "Keep it in `metadata_startup_script`."}
    - {paths: metadata.startup-script, change: added, when: after == self@old.metadata_startup_script, why: *moved-script, fix: "Keep it in `metadata_startup_script`."}
    - {paths: metadata.startup-script, change: removed, when: before == self@new.metadata_startup_script,
       why: *startup, fix: *startup-fix, hcl: none}

  - types: "google_*"
    verdict: noise
    cause: empty-value
    source: &changelog The provider's changelog entries on permanent diffs
    each:
    - {types: ["google_compute_*instance*", "google_container_*", google_workbench_instance], paths: "**.{guest_accelerator,accelerator_configs}",
       change: added, when: [after.count == 0 or after.core_count == 0, before is not set],
       why: "An accelerator block with a count of 0 attaches nothing, so the API does not store it.",
       fix: Use a dynamic block that is left out when the count is 0., hcl: none}
    - {paths: "**", except_paths: "**.{env,environment_variables,substitutions,*labels,*annotations,metadata}", rewrite: {'^([A-Z0-9_]+_)?UNSPECIFIED$': ""},
       compare: empty, when: before ~ "UNSPECIFIED$" or after ~ "UNSPECIFIED$",
       why: Google's APIs take an UNSPECIFIED value and no value as the same., source: "The provider's EmptyOrDefaultStringSuppress"}
    # Google's APIs drop a message that sets nothing, unless its mere presence chooses something.
    - {paths: "**.{spec,status,options,*_options,*_settings,*_overrides,ingress_from,ingress_to,egress_from,egress_to,vpc_accessible_services,header_action,route_action,url_rewrite,cors_policy,custom_*_policy,documentation,alert_strategy,trigger,retry_config,rate_limits,maintenance_policy,approval_config,rate_limit_options,vpc_access,encryption_spec,encryption_config,restrictions,all_updates_rule,disk_encryption_key,network_performance_config,private_visibility_config,data_retention_config,recovery_config}",
       except_types: [google_org_policy_policy, "google_document_ai_*", "google_data_loss_*", "google_recaptcha_*", "google_dataplex_*", "google_gke_hub_*", "google_spanner_*", "google_storage_insights_*"],
       except_paths: [external_data_configuration, load, spark_options, "**.ca_options"], change: [added, removed], whole: true,
       when: [before is not nonzero, after is not nonzero, 'before !~ "false" or drifted', 'after !~ "false" or drifted', not in-document],
       why: "The {path} block sets nothing, so it means the same as no block.", fix: Use a dynamic block that is left out when it would be empty., hcl: none,
       source: &blocks "The provider's EmptyOrUnsetBlockDiffSuppress"}
    - {except_types: ["google_alloydb_*", "google_org_policy_*"], paths: "**", except_paths: [addons_config, monitoring_config, control_plane_endpoints_config, settings.backup_configuration],
       change: [added, removed], whole: true,
       when: [after.enabled == false or after.enable == false or before.enabled == false or before.enable == false, before is not nonzero, after is not nonzero, not in-document, after is set or drifted],
       needs_json: true,
       why: "This feature is off both with the {path} block and without it.", fix: Use a dynamic block that is left out when the feature is off., hcl: none,
       source: *blocks}
    - {paths: "**.{fields,*_json,schema,parameters,payload,session_parameters,policy_data}", rewrite: {'^\s*(\{\s*\}|\[\s*\]|null)\s*$': ""}, compare: empty,
       why: "An empty document and none mean the same in {path}."}

  - types: "google_container_*"
    verdict: conflict
    cause: injected-key
    source: The provider's containerNodePoolLabelsSuppress
    each:
    - {paths: "**.node_config.taint", change: removed,
       when: 'before.key in ["nvidia.com/gpu", "sandbox.gke.io/runtime", "kubernetes.io/arch", "google.com/tpu", "node.kubernetes.io/os"]',
       why: "GKE puts this on pools with accelerators, sandboxes, Arm or Windows nodes, to keep other pods off them. It comes back.",
       fix: "Upgrade the provider, whose newer releases track only what you configure; or add it to the configuration."}
    - {paths: ['**.node_config.labels["sandbox.gke.io/*"]', '**.node_config.labels["cloud.google.com/gke-*"]'], change: removed,
       why: "GKE labels these nodes with {key} itself, and puts it back."}
    - {types: "google_*", paths: "**.*labels.{goog-*,mesh_id,asmv,csm,deployment-tool,firebase-functions-*,resource-name}",
       except_paths: "**.*labels.goog-terraform-provisioned", change: removed, when: drifted,
       why: "A Google service or tool added the {key} label, and may rely on it. Apply removes it.",
       source: "Known behaviour of Cloud Service Mesh, the Ops Agent, Firebase and gcloud"}
    - {types: "google_cloud_run_*",
       paths: ['**.annotations["run.googleapis.com/client-*"]', '**.annotations["client.knative.dev/*"]', '**.labels["client.knative.dev/*"]', '**.annotations["run.googleapis.com/build-*"]', '**.annotations["run.googleapis.com/source-location"]'],
       change: [removed, changed], when: after is not set or drifted,
       why: "gcloud and the console stamp {key} on each deploy. Apply overwrites it, and the next deploy sets it again.",
       source: "google_cloud_run_service: the note on annotations"}
    - {types: [google_workbench_instance, google_notebooks_instance],
       paths: "**.metadata.{proxy-*,notebooks-api*,framework,title,version,warmup-libraries,shutdown-script,enable-guest-attributes,instance-region,resource-url,report-*,agent-health-check-*,data-disk-uri,serial-port-logging-enable,restriction,nvidia-driver-gcs-path,new-proxy-agent-enabled}",
       change: removed,
       why: "Workbench writes {key} into the instance's metadata, and relies on it.", source: "The provider's list of the metadata that Workbench provides"}
    - {types: [google_compute_instance, google_compute_instance_from_template, google_compute_project_metadata],
       paths: "metadata.{ssh-keys,sshKeys,windows-keys,gke-*}", change: [removed, changed],
       when: ['before ~ "expireOn" or key ~ "^gke-"', 'after is not set or before contains after'],
       why: "gcloud, the console or a Google service writes {key} when it is used. Apply overwrites what it added.",
       fix: "Use OS Login in place of metadata keys, or `google_compute_project_metadata_item` for each key of yours; or ignore this key.",
       source: Known behaviour of Google Cloud}

  - types: "google_*"
    verdict: noise
    cause: state-only
    source: Known behaviour of Google Cloud
    each:
    - {paths: [labels.*, metadata.labels.*], change: added,
       when: [after is set, 'self@old.effective_labels[key] == after or self@old.metadata.effective_labels[key] == after'], needs_json: true,
       why: "The object already has {key} with this value, as its effective labels show. Terraform only starts to track it, as after an import or an upgrade."}
    - {paths: "{deletion_policy,deletion_protection,force_destroy,force_delete,disable_on_destroy,disable_dependent_services,skip_delete,delete_contents_on_destroy,allow_stopping_for_update,remove_default_node_pool,wait_for_instances,wait_for_instances_status,autogenerate_revision_name,delete_service_on_destroy,noop_on_destroy,skip_wait_on_job_termination,on_delete,auto_create_network,create_ignore_already_exists,create_without_validation,skip_await_rollout,send_*_if_empty,remove_instance_*on_destroy,minimal_action,most_disruptive_allowed_action,ignore_active_certificates_on_deletion,skip_grace_period,delete_default_routes_on_create,recreate_closed_psc,initial_group_config,check_if_service_has_usage_on_destroy,is_secret_data_base64,update_on_creation_fail}",
       except_types: ["google_compute_instance*", google_bigtable_table], change: added,
       when: ['not configured or after is not nonzero or after in ["DELETE", "EMPTY", "STABLE"] or key ~ "^(deletion_protection|remove_default|allow_stopping|initial_group|wait_for)"',
         'key != "remove_default_node_pool" or after == false or not "default-pool" in self@old.node_pool.name'],
       why: "{path} only steers the provider, and the state has no value for it yet, as after an import or a provider upgrade."}
    - {types: google_project, defaults: {deletion_policy: PREVENT}, when: before is not set,
       why: &own-default "{path} only steers the provider, and this is its default, as after a provider upgrade."}
    - {types: "google_firebase_*_app", legacy: true, defaults: {deletion_policy: ABANDON}, when: before is not set, why: *own-default}
    - {types: google_container_cluster, paths: initial_node_count, change: changed, when: [before == 0, after == 1, self@new.remove_default_node_pool == true],
       why: "This only sizes the default pool, which is removed, so an import reads it as 0.", hcl: ignore}
    - {types: "google_compute_instance*", paths: "{allow_stopping_for_update,wait_for_instances,wait_for_instances_status}", change: added,
       why: "{path} only steers the provider. Nothing is sent to Compute Engine."}

  - types: google_monitoring_notification_channel
    paths: labels.{auth_token,service_key,password,url}
    change: [changed, removed]
    when: before ~ "\*{4}"
    verdict: suspect
    cause: write-only
    why: Cloud Monitoring masks this secret when it is read. A new value would look just the same.
    fix: Move it to `sensitive_labels`.
    hcl: none
    source: Known behaviour of google_monitoring_notification_channel

  - types: google_storage_bucket_object
    paths: detect_md5hash
    change: changed
    when: after == "different hash"
    verdict: suspect
    cause: volatile-value
    why: The provider writes "different hash" both when the file has changed and when it cannot read it while planning. Check whether the file is rebuilt on each run.
    fix: Build the file reproducibly, before the plan, and put its hash in the object's name.
    source: Known behaviour of Google Cloud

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

  - types: google_firestore_document
    paths: fields.**
    change: [added, removed, changed]
    when: in-document
    verdict: real
    why: This is the document's data, in which false, 0 and letter case all count.
    source: Known behaviour of Firestore
