# Controllers and resources that write to one Kubernetes object.
format_version: 1
rules:
  - types: kubernetes_manifest
    verdict: conflict
    cause: external-controller
    source: Known behaviour of Kubernetes
    each:
    - types: ["kubernetes_deployment*", "kubernetes_stateful_set*", "kubernetes_replication_controller*"]
      paths: spec.replicas
      change: changed
      other: "kubernetes_horizontal_pod_autoscaler*"
      when:
        - other.spec.scale_target_ref.name == self.metadata.name
        - other.metadata.namespace == self.metadata.namespace
        - other.spec.scale_target_ref.kind != "StatefulSet" or self.spec.service_name is set
        - other.spec.scale_target_ref.kind != "Deployment" or self.spec.service_name is not set
      why: &scaled "{other} scales this workload, and has it at {before} replicas. Apply sets it to {after} until the autoscaler acts again."
      fix: &scaled-fix Drop `replicas`, and set the minimum on the autoscaler.
    - {types: ["kubernetes_*_webhook_configuration*", "kubernetes_api_service*", kubernetes_manifest],
       paths: ["**.ca_bundle", "{manifest,object}.**.caBundle"], change: removed,
       when: drifted or self.metadata.annotations ~ "inject-ca|inject-apiserver-ca" or self.manifest.metadata.annotations ~ "inject-ca|inject-apiserver-ca",
       why: "A controller, such as cert-manager's injector, writes this CA bundle. Apply clears it, and calls to the service fail until it is back.",
       source: Known behaviour of cert-manager's CA injector and of Istio}
    - types: ["kubernetes_deployment*", "kubernetes_stateful_set*"]
      paths: spec.replicas
      change: changed
      other: kubernetes_manifest
      when:
        - other.manifest.kind in ["HorizontalPodAutoscaler", "ScaledObject"]
        - other.manifest.spec.scaleTargetRef.name == self.metadata.name
        - other.manifest.metadata.namespace == self.metadata.namespace
      needs_json: true
      why: *scaled
      fix: *scaled-fix
    - paths: object.spec.replicas
      change: changed
      other: [kubernetes_manifest, "kubernetes_horizontal_pod_autoscaler*"]
      when:
        - other.manifest.spec.scaleTargetRef.name == self.manifest.metadata.name or other.spec.scale_target_ref.name == self.manifest.metadata.name
        - other.manifest.metadata.namespace == self.manifest.metadata.namespace or other.metadata.namespace == self.manifest.metadata.namespace
      why: *scaled
      fix: *scaled-fix
    - {types: "kubernetes_config_map*", paths: data.mapRoles, change: removed,
       when: [self.metadata.name == "aws-auth", drifted, 'before.username ~ "^system:node:"'],
       why: &node-role "EKS added this role for a node group or a Fargate profile. Apply removes it, and those nodes lose the cluster.",
       fix: &node-fix "Add the role to the configuration, or move to EKS access entries.",
       source: &aws-auth "A report: AWS auth configmap removes additional node groups after a second apply"}
    - {types: "kubernetes_config_map*", paths: data.mapRoles, change: removed, other: [aws_eks_node_group, aws_eks_fargate_profile],
       when: [self.metadata.name == "aws-auth", before.rolearn is set, before.rolearn == other.node_role_arn or before.rolearn == other.pod_execution_role_arn],
       needs_json: true, why: *node-role, fix: *node-fix, source: *aws-auth}
    - {types: ["kubernetes_deployment*", "kubernetes_stateful_set*"], paths: spec.replicas, change: changed, other: kubectl_manifest,
       when: [other.yaml_body.spec.scaleTargetRef.name == self.metadata.name, other.namespace == self.metadata.namespace],
       needs_json: true, why: *scaled, fix: *scaled-fix}
    - {types: "kubernetes_service*", paths: spec.load_balancer_class, change: removed, when: 'before in ["service.k8s.aws/nlb", "eks.amazonaws.com/nlb"]',
       why: AWS's load balancer controller gives this class to every new service that has none., hcl: write-before, fix: Write the class in the configuration.}
    - {types: [kubernetes_pod, kubernetes_pod_v1], paths: "spec.{container,init_container}.env", change: removed,
       when: 'before.name ~ "^(KUBERNETES_(PORT|SERVICE_HOST)|AWS_(WEB_IDENTITY_TOKEN_FILE|ROLE_ARN|STS_REGIONAL_ENDPOINTS|CONTAINER_)|AZURE_(FEDERATED_TOKEN_FILE|AUTHORITY_HOST))"',
       why: "An admission controller adds this variable to the pod, and does so again in its successor.", source: "A report: kubernetes_pod is always replaced"}
    - {types: ["kubernetes_persistent_volume", kubernetes_persistent_volume_v1], paths: spec.claim_ref, change: removed, when: drifted, needs_json: true,
       why: Kubernetes wrote this when it bound the volume to a claim., source: "The provider's changelog: perpetual diff in claimRef"}
    - {types: "kubernetes_*service_account*", paths: [secret, image_pull_secret], change: removed,
       when: 'before.name contains "{self.metadata.name}-token-" or before.name contains "{self.metadata.name}-dockercfg-"',
       why: "The cluster generates this secret for the service account, and links it again."}
    - {types: ["kubernetes_secret*", "kubernetes_config_map*"],
       paths: ["data.{token,namespace}", 'data["ca.crt"]', 'data["service-ca.crt"]', 'data["ca-bundle.crt"]'], change: removed,
       when: 'self.type == "kubernetes.io/service-account-token" or self.metadata ~ "inject-(trusted-)?cabundle"',
       why: "The cluster fills in {key}, and writes it again."}
    - {types: "kubernetes_cluster_role*", paths: rule, change: removed, when: self.aggregation_rule is set,
       why: "This role has an aggregation rule, so the control plane writes its rules, and puts them back."}
    - {types: "kubernetes_*", paths: ["spec.**.volume", "spec.**.volume_mount"], change: removed,
       when: 'before.name ~ "^(kube-api-access-|default-token-)[a-z0-9]{5}$|^(aws-iam-token|eks-pod-identity-token|azure-identity-token)$"',
       why: "An admission controller mounts this token in the pod, and does so again in its successor."}
    - types: "kubernetes_*"
      paths: ["spec.**.toleration", "spec.**.security_context", "spec.**.security_context.{seccomp_profile,capabilities}", "spec.**.resources.{limits,requests}.ephemeral-storage"]
      change: removed
      when:
        - self@old.metadata.annotations ~ "autopilot\.gke\.io/" or drifted
        - before.key in ["kubernetes.io/arch", "nvidia.com/gpu", "cloud.google.com/gke-spot"] or before.type == "RuntimeDefault" or before.seccomp_profile.type == "RuntimeDefault" or before.drop == "NET_RAW" or before.capabilities.drop == "NET_RAW" or before == "1Gi"
      why: GKE Autopilot adds this to every workload. Apply restarts the pods, and it comes back.
      fix: Write the same setting in the configuration.
      hcl: write-before
      source: Known behaviour of Kubernetes
    - {types: ["kubernetes_*_webhook_configuration*"], paths: [webhook.namespace_selector, webhook.namespace_selector.match_expressions], change: removed,
       when: [drifted, 'before ~ "control-plane|kubernetes\.azure\.com/managedby"'],
       why: "AKS adds this selector to keep webhooks off its own namespaces, and puts it back.", source: Known behaviour of the AKS admissions enforcer}
    - {paths: "object.metadata.{finalizers,ownerReferences}", change: removed, when: "self@old.manifest.metadata[key] is not set",
       why: "A controller added this to {key}, and relies on it to clean up.", fix: "List `metadata.{key}` in `computed_fields`.", hcl: none,
       source: &known Known behaviour of Kubernetes}

  - types: "kubernetes_*"
    verdict: conflict
    cause: injected-key
    source: *known
    each:
    - {paths: ["**.metadata.{annotations,labels}.*", "{manifest,object}.**.metadata.{annotations,labels}.*"], change: removed, when: key ~ "(^|\.)cattle\.io/",
       why: "Rancher writes {key} and relies on it, for instance to place a namespace in its project. Apply removes it.",
       fix: &ignore-keys "Add the key to the provider's `ignore_annotations` or `ignore_labels`, which cover every resource.",
       source: Known behaviour of Rancher}
    - {paths: &keys ["**.metadata.{annotations,labels}.*", "object.**.metadata.{annotations,labels}.*"], change: removed,
       when: 'key ~ "^((pv|volume(\.beta)?)\.kubernetes\.io/(bind-completed|bound-by-controller|provisioned-by|storage-provisioner|selected-node|storage-resizer|migrated-to)|kubectl\.kubernetes\.io/(last-applied-configuration|restartedAt)|meta\.helm\.sh/|argocd\.argoproj\.io/(instance|tracking-id)|(kustomize|helm)\.toolkit\.fluxcd\.io/(name|namespace)|(security\.)?openshift\.io/(sa\.scc|requester|internal-registry|MinimallySufficient)|olm\.operatorgroup|operators\.coreos\.com/|reloader\.stakater\.com/last|reflector\..*/reflected-|replicator\.v1\.mittwald\.de/replicated-|kubed\.appscode\.com/origin|kopf\.zalando\.org/|.*\.k8s\.elastic\.co/(orchestration-hints|cluster-uuid|controller-version)|service\.kubernetes\.io/(backend-service|firewall-rule|healthcheck|(tcp|udp)-forwarding-rule)|kubernetes\.digitalocean\.com/load-balancer-id|.*\.tree\.hnc\.x-k8s\.io/|cni\.projectcalico\.org/|k8s\.v1\.cni\.cncf\.io/network-?s?-?status|sidecar\.istio\.io/status|kubernetes\.io/psp)"',
       why: &relies "A controller or a deploy tool writes {key}, and relies on it. Apply removes it; in a pod template, that restarts the pods.",
       fix: *ignore-keys}
    - paths: *keys
      change: [removed, changed]
      when:
        - drifted
        - after is not set or key ~ "restartedAt$|update-time$"
        - key !~ "service-account$|role-arn$|client-id$|/inject(ion)?$|issuer$|/auto$|/(backend-config|app-protocols|load-balancer-type|l4-rbs|managed-certificates)$"
        - key ~ "(^|[./])(gke\.io|google\.com|amazonaws\.com|k8s\.aws|azure\.com|openshift\.io|argoproj\.io|fluxcd\.io|fluxcd\.com|cert-manager\.io|istio\.io|linkerd\.io|keda\.sh|kyverno\.io|gatekeeper\.sh|stakater\.com|keel\.sh|datadoghq\.com|dynatrace\.com|kubesphere\.io|velero\.io|spinnaker\.io|k14s\.io|fairwinds\.com|digitalocean\.com|knative\.dev|cilium\.io|karpenter\.sh|crossplane\.io|cattle\.io)/|restartedAt$|change-cause$|^app\.kubernetes\.io/managed-by$|^admissions\.enforcer/"
      why: *relies
      fix: *ignore-keys
    - {types: "kubernetes_service*", paths: 'metadata.annotations["cloud.google.com/neg"]', change: removed, when: 'before ~ "^\{\s*.ingress.:\s*true\s*\}$"',
       why: "GKE adds this annotation to services for container-native load balancing, and puts it back.", fix: *ignore-keys}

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
    source: Known behaviour of Kubernetes

  - verdict: noise
    cause: injected-key
    source: *known
    each:
    - {types: "kubernetes_*", paths: *keys, change: removed,
       when: 'key ~ "^(deployment\.kubernetes\.io/(revision|desired-replicas|max-replicas)|deprecated\.daemonset\.template\.generation|kubernetes\.io/metadata\.name|kubernetes\.io/service-account\.uid|kubernetes\.io/legacy-token-last-used|cloud\.google\.com/neg-status|ingress\.kubernetes\.io/(backends|url-map|ssl-cert|(https-)?(forwarding-rule|target-proxy)|redirect-url-map)|autoscaling\.alpha\.kubernetes\.io/(conditions|current-metrics)|control-plane\.alpha\.kubernetes\.io/leader|endpoints\.kubernetes\.io/last-change-trigger-time|autopilot\.gke\.io/(resource-adjustment|warden-version)|batch\.kubernetes\.io/job-tracking|metallb\.(universe\.tf|io)/ip-allocated-from-pool)$"',
       why: "A controller keeps its own notes in {key}, and writes them again.", fix: *ignore-keys}
    - {types: ["kubernetes_job*", "kubernetes_cron_job*"],
       paths: ['spec.**.{labels,match_labels}.{controller-uid,job-name}', 'spec.**.{labels,match_labels}["batch.kubernetes.io/*"]'], change: removed,
       why: "The job controller adds {key} to every job's pods."}

  - verdict: conflict
    cause: shared-ownership
    source: Known behaviour of Kubernetes
    each:
    - types: "kubernetes_*"
      paths: ["metadata.{annotations,labels}.*", "spec.template.metadata.annotations.*"]
      change: [removed, changed]
      other: [kubernetes_labels, kubernetes_annotations]
      when:
        - other.metadata.name == self.metadata.name
        - other.metadata.namespace == self.metadata.namespace
        - before == other.labels[key] or before == other.annotations[key] or before == other.template_annotations[key]
      needs_json: true
      why: &sets "{other} sets {key} on this object. Apply overwrites it, and the next apply sets it again."
    - {types: [kubernetes_config_map, kubernetes_config_map_v1, kubernetes_secret, kubernetes_secret_v1], paths: data.*, change: [removed, changed],
       other: [kubernetes_config_map_v1_data, kubernetes_secret_v1_data],
       when: [other.metadata.name == self.metadata.name, other.metadata.namespace == self.metadata.namespace, 'before == other.data[key]'], needs_json: true,
       why: *sets}
    - {types: [kubernetes_labels, kubernetes_annotations, kubernetes_config_map_v1_data, kubernetes_secret_v1_data], paths: "{labels,annotations,data}.*",
       change: [added, changed],
       other: ["kubernetes_namespace*", "kubernetes_config_map*", "kubernetes_secret*", "kubernetes_service*", "kubernetes_deployment*", kubernetes_labels, kubernetes_annotations],
       when: [drifted, other.metadata.name == self.metadata.name, other.metadata.namespace == self.metadata.namespace, other.kind == self.kind or other.kind is not set],
       needs_json: true,
       why: "{other} manages the same object, and undid {key}. Apply sets it again, until that resource is next applied."}

  - types: ["kubernetes_pod", "kubernetes_pod_v1"]
    paths: spec.toleration
    change: removed
    when: ['before.key in ["node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"]', before.toleration_seconds == 300]
    verdict: noise
    cause: server-default
    why: Kubernetes gives every pod this toleration.
    source: Known behaviour of Kubernetes

  - types: "kubernetes_ingress*"
    paths: spec.ingress_class_name
    change: removed
    other: "kubernetes_ingress_class*"
    when: [before == other.metadata.name, 'other.metadata.annotations["ingressclass.kubernetes.io/is-default-class"] == "true"']
    verdict: conflict
    cause: server-default
    why: The cluster wrote its default class, {other}, into this ingress. It does so only on creation, so apply leaves the ingress with no class.
    source: Known behaviour of the default ingress class
