# Controllers and resources that write to one Kubernetes object.
format_version: 1
rules:
  - types: ["kubernetes_deployment*", "kubernetes_stateful_set*", "kubernetes_replication_controller*"]
    paths: spec.replicas
    change: changed
    other: "kubernetes_horizontal_pod_autoscaler*"
    when:
      - other.spec.scale_target_ref.name == self.metadata.name
      - other.metadata.namespace == self.metadata.namespace
      - other.spec.scale_target_ref.kind != "StatefulSet" or self.spec.service_name is set
      - other.spec.scale_target_ref.kind != "Deployment" or self.spec.service_name is not set
    verdict: conflict
    cause: external-controller
    why: &scaled "{other} scales this workload, and has it at {before} replicas. Apply sets it to {after} until the autoscaler acts again."
    fix: &scaled-fix Drop `replicas`, and set the minimum on the autoscaler.
    source: &hpa "Kubernetes documentation: migrating Deployments and StatefulSets to horizontal autoscaling"

  - types: "kubernetes_*"
    paths: ["**.metadata.{annotations,labels}.*", "{manifest,object}.**.metadata.{annotations,labels}.*"]
    change: removed
    when: key ~ "(^|\.)cattle\.io/"
    verdict: conflict
    cause: injected-key
    why: Rancher writes {key} and relies on it, for instance to place a namespace in its project. Apply removes it.
    fix: &ignore-keys Add the key to the provider's `ignore_annotations` or `ignore_labels`, which cover every resource.
    source: Known behaviour of Rancher

  - types: ["kubernetes_*_webhook_configuration*", "kubernetes_api_service*", kubernetes_manifest]
    paths: ["**.ca_bundle", "{manifest,object}.**.caBundle"]
    change: removed
    when: drifted or self.metadata.annotations ~ "inject-ca|inject-apiserver-ca" or self.manifest.metadata.annotations ~ "inject-ca|inject-apiserver-ca"
    verdict: conflict
    cause: external-controller
    why: A controller, such as cert-manager's injector, writes this CA bundle. Apply clears it, and calls to the service fail until it is back.
    source: Known behaviour of cert-manager's CA injector and of Istio

  - types: [kubernetes_labels, kubernetes_annotations, kubernetes_config_map_v1_data, kubernetes_secret_v1_data, kubernetes_env, kubernetes_node_taint]
    paths: ["{labels,annotations,template_annotations,data}.*", "{labels,annotations,template_annotations,data,env,taint}"]
    change: added
    other: [kubernetes_labels, kubernetes_annotations, kubernetes_config_map_v1_data, kubernetes_secret_v1_data, kubernetes_env, kubernetes_node_taint]
    when:
      - drifted
      - other.metadata.name == self.metadata.name
      - other.metadata.namespace == self.metadata.namespace
      - other.field_manager == self.field_manager
      - other.kind == self.kind or other.kind is not set or self.kind is not set
    verdict: conflict
    cause: sibling-overwrite
    why: "{other} patches the same object under the same field manager, so each apply of one wipes what the other wrote."
    fix: Give each resource its own `field_manager`.
    source: "Kubernetes documentation: server-side apply"
