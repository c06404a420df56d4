# Resources and controllers that write to the same thing.
format_version: 1
rules:
  - types: google_access_context_manager_service_perimeter
    verdict: conflict
    cause: shared-ownership
    source: "Access Context Manager resources: the notes on ignore_changes"
    each:
    - {types: [google_compute_instance, google_compute_instance_from_template], paths: attached_disk, change: removed, other: google_compute_attached_disk,
       standalone: true,
       when: [other.instance names self.name, other.zone == self.zone or other.instance names self.id or other.instance names self.self_link, before.source names other.disk],
       why: "{other} attaches this disk. Apply detaches it, and the next apply attaches it again.",
       fix: "Ignore `attached_disk` on the instance, as the provider's documentation asks, or attach every disk inline.", hcl: ignore,
       source: "google_compute_attached_disk: the note on ignore_changes"}
    - {paths: status.resources, change: removed, other: google_access_context_manager_service_perimeter_resource, standalone: true,
       when: [other.perimeter_name names self.name, before == other.resource],
       why: &perimeter-why "{other} adds this to the perimeter. Apply takes it out, and the next apply puts it back.",
       fix: &perimeter-fix "Ignore {path} on the perimeter, as the provider's documentation asks, or list everything inline.", hcl: ignore}
    - {paths: spec.resources, change: removed, other: google_access_context_manager_service_perimeter_dry_run_resource, standalone: true,
       when: [other.perimeter_name names self.name, before == other.resource],
       why: *perimeter-why, fix: *perimeter-fix, hcl: ignore}
    - paths: ["status.{ingress,egress}_policies", "spec.{ingress,egress}_policies"]
      change: removed
      other: "google_access_context_manager_*gress_policy"
      when:
        - other.perimeter names self.name
        - before.ingress_from == other.ingress_from
        - before.ingress_to == other.ingress_to
        - before.egress_from == other.egress_from
        - before.egress_to == other.egress_to
      why: *perimeter-why
      fix: *perimeter-fix
      hcl: ignore
    - {types: "google_compute_*security_policy", paths: [rule, rules], change: removed, other: "google_compute_*security_policy_rule", standalone: true,
       when: [other.security_policy names self.name, before.priority == other.priority],
       why: &adds "{other} adds this. The inline argument owns the whole list, so apply removes it, and the next apply adds it again.",
       source: Known behaviour of google_compute_security_policy_rule}
    - {types: [google_compute_instance, "google_compute_*disk"], paths: "**.resource_policies", change: removed,
       other: "google_compute_*resource_policy_attachment",
       when: [before names other.name, other.disk names self.name or other.instance names self.name or other.disk names self.boot_disk.source],
       why: *adds, source: "google_compute_resource_policy_attachment: its example"}
    - {types: google_compute_project_metadata, paths: metadata.*, change: [removed, changed],
       other: [google_compute_project_metadata_item, google_compute_project_metadata],
       when: [other.project == self.project, key == other.key or other.metadata is set, 'before == other.value or before == other.metadata[key]'],
       why: "{other} sets {key}. This resource owns all of the project's metadata, so apply overwrites it, and the next apply sets it again.",
       fix: &items "Import each key as a `google_compute_project_metadata_item`. Retire the whole-project resource with a `removed` block and `destroy = false`, as destroying it clears every key.",
       source: Known behaviour of google_compute_project_metadata}
    - {types: google_compute_project_metadata_item, change: create, other: google_compute_project_metadata,
       when: [drifted, other.project == self.project or self.project is unknown], needs_json: true,
       why: "{other} owns all of the project's metadata, and removed this key. The next apply removes it again.",
       fix: *items, source: Known behaviour of google_compute_project_metadata}
    - {types: google_access_context_manager_access_level, paths: basic.conditions, change: removed, other: google_access_context_manager_access_level_condition,
       standalone: true, when: [other.access_level names self.name, before.ip_subnetworks == other.ip_subnetworks, before.members == other.members, before.regions == other.regions],
       why: *adds, hcl: ignore, source: "google_access_context_manager_access_level_condition: the note on ignore_changes"}
    - {types: ["google_compute_instance_group", "google_compute_*instance_group_manager"], paths: named_port, change: removed, other: google_compute_instance_group_named_port,
       standalone: true, when: [other.group names self.name, before.name == other.name, before.port == other.port], why: *adds, source: Known behaviour of Compute Engine}
    - {types: google_project, paths: billing_account, change: [removed, changed], other: google_billing_project_info,
       when: [other.project names self.project_id, before names other.billing_account], needs_json: true,
       why: "{other} links this billing account. Apply unlinks it, which can stop the project's services.", hcl: ignore,
       source: "google_billing_project_info: its example"}
    - {types: google_container_cluster, paths: node_pool, change: removed, other: google_container_node_pool,
       when: [other.cluster names self.name, before.name == other.name],
       why: "This pool belongs to {other}. A cluster with inline `node_pool` blocks owns all its pools.",
       fix: "Drop the inline pools, and import each as a `google_container_node_pool`.", source: Known behaviour of google_container_cluster}
    - {types: google_container_cluster, paths: node_config.**, change: [added, changed, removed], other: google_container_node_pool,
       when: [self.remove_default_node_pool == true, other.cluster names self.name, drifted, 'before == other.node_config[key] or before in other.node_config[key] or before == other.node_config.labels[key] or before == other.node_config.metadata[key]'],
       needs_json: true,
       why: "The default pool is gone, so GKE reports the settings of {other} as the cluster's `node_config`.",
       fix: "Drop `node_config` from the cluster, or ignore it.", hcl: ignore, source: Known behaviour of google_container_cluster}
    - {types: google_service_networking_connection, paths: reserved_peering_ranges, change: [removed, added], other: google_service_networking_connection,
       when: [other.network names self.network, other.service == self.service, before in other.reserved_peering_ranges or before is not set, after is not set or drifted],
       why: "A network has one connection to a service, and {other} manages it too. Each apply replaces the other's ranges.",
       fix: "Keep one connection, with all the ranges. Retire the other with a `removed` block and `destroy = false`, as destroying it deletes the peering.", source: Known behaviour of private services access}

  - types: [google_container_node_pool, google_container_cluster]
    verdict: conflict
    cause: external-controller
    source: &deploys Known behaviour of gcloud run deploy and the deploy-cloudrun action
    each:
    - {paths: [node_count, node_pool.node_count], change: changed, when: block.autoscaling is nonzero,
       why: "The cluster autoscaler has this pool at {before} nodes. Apply resizes it to {after}, until the autoscaler acts again.",
       fix: Drop `node_count`. Use `initial_node_count` and the autoscaling limits., hcl: none,
       source: Known behaviour of google_container_node_pool}
    - {paths: [initial_node_count, node_pool.initial_node_count], change: [changed, added], when: drifted,
       why: "A resize outside Terraform rewrote the initial node count to {before}. It only matters when a pool is created.",
       source: Known behaviour of google_container_node_pool}
    - {types: google_sql_database_instance, paths: settings.disk_size, change: changed, when: [block.disk_autoresize == true, before > after],
       why: "Cloud SQL grew the disk to {before} GB by itself. A disk cannot shrink, so going back to {after} takes a new instance and loses the data.",
       fix: "Drop `disk_size` while `disk_autoresize` is on, or raise it to {before}.", source: "google_sql_database_instance: disk_size and disk_autoresize"}
    - {types: ["google_cloud_run_v2_*"], paths: "{client,client_version}", change: removed,
       why: "gcloud and the console stamp {path} on each deploy. Apply clears it, and the next deploy sets it again."}
    - {types: ["google_cloud_run_*"], paths: ["**.containers.image", template.revision, template.metadata.name], change: [changed, removed],
       when: [drifted, 'self@old.client is set or self@old.metadata.annotations ~ "client-name" or self@old.template.metadata.annotations ~ "client-name"'],
       needs_json: true,
       why: "A deploy outside Terraform set {path} to {before}. Apply rolls the service back to what the configuration says."}
    - {types: "google_compute_*instance_group_manager", paths: target_size, change: changed, other: "google_compute_*autoscaler",
       when: [other.target names self.name, other.zone == self.zone, other.autoscaling_policy.mode != "OFF"],
       why: "{other} has this group at {before} instances. Apply resizes it to {after}, until the autoscaler acts again.", fix: Drop `target_size`., hcl: none,
       source: "google_compute_instance_group_manager: target_size"}
    - {types: [google_bigtable_instance, google_spanner_instance, google_compute_node_group, google_dataproc_cluster],
       paths: ["**.{num_nodes,processing_units,initial_size}", "cluster_config.{worker,preemptible_worker}_config.num_instances"], change: [changed, removed],
       when: 'block.autoscaling_config is nonzero or self.autoscaling_policy.mode in ["ON", "ONLY_SCALE_OUT"] or self.cluster_config.autoscaling_config is nonzero',
       why: "Autoscaling has {path} at {before}. Apply resets it, until the autoscaler acts again.", source: Known behaviour of Google Cloud}
    - {paths: [version, node_pool.version, node_version], change: changed,
       when: [before > after, 'block.management.auto_upgrade == true or self.release_channel.channel in ["RAPID", "REGULAR", "STABLE", "EXTENDED"] or drifted', block.management.auto_upgrade != false],
       why: "GKE upgraded these nodes to {before}. Apply rebuilds them at {after}, and GKE upgrades them again.",
       fix: Drop the version while automatic upgrades are on., source: "google_container_node_pool: version and auto_upgrade"}
    - {types: [google_sql_database_instance, google_composer_environment, google_redis_instance, google_data_fusion_instance],
       paths: "**.{database_version,maintenance_version,image_version,version}", except_paths: settings.version, change: changed,
       when: [before > after, drifted or key == "maintenance_version"],
       why: "Google upgraded this to {before} during maintenance, and it cannot go back to {after}.",
       fix: "Write the new version, or leave the minor version out.", source: "The provider's databaseVersionDiffSuppress and maintenanceVersionDiffSuppress"}
    - {types: "google_compute_*instance_group_manager", paths: version.name, change: [changed, removed], when: 'before ~ "^\d+[/-]\d{4}-\d\d-\d\d|^0-\d{13}$"',
       why: "A rolling restart or replace renamed this version. Apply renames it back, which can roll the instances again.", source: Known behaviour of gcloud's rolling actions}
    - {types: google_compute_subnetwork, paths: secondary_ip_range, change: removed, when: ['before.range_name ~ "^gke-.*-(pods|services)-[0-9a-f]{8}$"'],
       why: GKE added this range for a cluster's pods or services. Apply tries to remove it while it is in use.,
       fix: "Define the ranges yourself and name them in the cluster's `ip_allocation_policy`, or ignore `secondary_ip_range`.",
       source: Known behaviour of google_compute_subnetwork}
    - {types: [google_secret_manager_secret, google_secret_manager_regional_secret], paths: rotation.next_rotation_time, change: changed,
       when: [block.rotation_period is set, before > after],
       why: Secret Manager moves this time on after each rotation. Apply tries to set it back., source: Known behaviour of Google Cloud}

  - types: ["google_cloud_run_*"]
    paths: "**.labels.{commit-sha,managed-by,gcb-build-id,gcb-trigger-id,gcb-trigger-region,goog-terraform-provisioned}"
    change: removed
    when: drifted or block@old.managed-by ~ "^(github-actions|gcp-cloud-build)"
    verdict: conflict
    cause: injected-key
    why: The deploy pipeline labels each revision with {key}. Apply removes it, which starts a new revision, and the next deploy adds it again.
    fix: Turn the labels off in the pipeline (`skip_default_labels` in the GitHub action), or ignore this key.
    source: *deploys

  - types: [google_sql_database_instance, google_composer_environment, "google_dataproc_*"]
    paths: "**.{database_version,image_version,version}"
    change: changed
    when: 'before contains "{after}_" or before contains "{after}." or after ~ "^composer-(latest|\d+)-airflow-[\d.]+$|^\d+\.\d+-(debian|ubuntu|rocky)"'
    verdict: suspect
    cause: equivalent-format
    why: "{after} leaves the minor version to Google, which reports {before}. Check that it is of that series."
    fix: Write the exact version, or upgrade the provider.
    source: "The provider's composerImageVersionDiffSuppress and DataprocImageVersionDiffSuppress"

  - types: google_bigquery_table
    paths: encryption_configuration
    change: removed
    other: google_bigquery_dataset
    when: [other.dataset_id == self.dataset_id, before.kms_key_name names other.default_encryption_configuration.kms_key_name]
    verdict: noise
    cause: server-default
    why: The table takes this key from {other}, as any table without one of its own does.
    source: Known behaviour of google_bigquery_dataset
