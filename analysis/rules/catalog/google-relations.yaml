# Resources and controllers that write to the same thing.
format_version: 1
rules:
  - types: [google_compute_instance, google_compute_instance_from_template]
    paths: attached_disk
    change: removed
    other: google_compute_attached_disk
    standalone: true
    when: [other.instance names self.name, other.zone == self.zone or other.instance names self.id or other.instance names self.self_link, before.source names other.disk]
    verdict: conflict
    cause: shared-ownership
    why: "{other} attaches this disk. Apply detaches it, and the next apply attaches it again."
    fix: Ignore `attached_disk` on the instance, as the provider's documentation asks, or attach every disk inline.
    hcl: ignore
    source: "google_compute_attached_disk: the note on ignore_changes"

  - types: google_access_context_manager_service_perimeter
    paths: status.resources
    change: removed
    other: google_access_context_manager_service_perimeter_resource
    standalone: true
    when: [other.perimeter_name names self.name, before == other.resource]
    verdict: conflict
    cause: shared-ownership
    why: &perimeter-why "{other} adds this to the perimeter. Apply takes it out, and the next apply puts it back."
    fix: &perimeter-fix Ignore {path} on the perimeter, as the provider's documentation asks, or list everything inline.
    hcl: ignore
    source: &perimeter "Access Context Manager resources: the notes on ignore_changes"

  - types: [google_container_node_pool, google_container_cluster]
    paths: [node_count, node_pool.node_count]
    change: changed
    when: block.autoscaling is nonzero
    verdict: conflict
    cause: external-controller
    why: The cluster autoscaler has this pool at {before} nodes. Apply resizes it to {after}, until the autoscaler acts again.
    fix: Drop `node_count`. Use `initial_node_count` and the autoscaling limits.
    hcl: none
    source: "google_container_node_pool: node_count should not be used with autoscaling"

  - types: [google_container_node_pool, google_container_cluster]
    paths: [initial_node_count, node_pool.initial_node_count]
    change: [changed, added]
    when: drifted
    verdict: conflict
    cause: external-controller
    why: A resize outside Terraform rewrote the initial node count to {before}. It only matters when a pool is created.
    source: "google_container_node_pool: the warning on initial_node_count"

  - types: google_sql_database_instance
    paths: settings.disk_size
    change: changed
    when: [block.disk_autoresize == true, before > after]
    verdict: conflict
    cause: external-controller
    why: Cloud SQL grew the disk to {before} GB by itself. A disk cannot shrink, so going back to {after} takes a new instance and loses the data.
    fix: Drop `disk_size` while `disk_autoresize` is on, or raise it to {before}.
    source: "google_sql_database_instance: disk_size and disk_autoresize"

  - types: ["google_cloud_run_v2_*"]
    paths: "{client,client_version}"
    change: removed
    verdict: conflict
    cause: external-controller
    why: gcloud and the console stamp {path} on each deploy. Apply clears it, and the next deploy sets it again.
    source: &deploys Known behaviour of gcloud run deploy and the deploy-cloudrun action

  - types: ["google_cloud_run_*"]
    paths: "**.labels.{commit-sha,managed-by,gcb-build-id,gcb-trigger-id,gcb-trigger-region,goog-terraform-provisioned}"
    change: removed
    when: drifted or block@old.managed-by ~ "^(github-actions|gcp-cloud-build)"
    verdict: conflict
    cause: injected-key
    why: The deploy pipeline labels each revision with {key}. Apply removes it, which starts a new revision, and the next deploy adds it again.
    fix: Turn the labels off in the pipeline (`skip_default_labels` in the GitHub action), or ignore this key.
    source: *deploys
