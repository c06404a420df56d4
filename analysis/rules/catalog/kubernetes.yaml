# Values that the Kubernetes API server rewrites or fills in.
format_version: 1
rules:
  - types: "kubernetes_*"
    verdict: noise
    cause: equivalent-format
    each:
    - paths:
        - "spec.**.{limits,requests,capacity,hard}.*"
        - "spec.limit.{default,default_request,max,min,max_limit_request_ratio}.*"
        - "spec.**.{size_limit,divisor,average_value}"
        - spec.metric.**.target.value
        - "{manifest,object}.**.resources.{limits,requests}.*"
        - "{manifest,object}.spec.{hard,capacity,limits}.**"
        - "{manifest,object}.**.{sizeLimit,averageValue}"
      compare: quantity
      why: "{before} and {after} are the same quantity. Kubernetes stores it in its shortest form."
      source: "The provider's suppressEquivalentResourceQuantity"
    - {paths: "spec.**.{default_mode,mode}", rewrite: {'^0+([0-7]{3})$': $1},
       why: "{before} and {after} are the same file mode; the provider reads both as octal.", source: Known behaviour of Kubernetes}
    - {types: kubernetes_manifest,
       paths: "{manifest,object}.spec.**.{duration,renewBefore,interval,timeout,retryInterval,refreshInterval,scrapeTimeout,expireAfter,consolidateAfter,perTryTimeout}",
       except_paths: "{manifest,object}.spec.values", compare: duration, when: ['before ~ "[a-z]$"', 'after ~ "[a-z]$"'],
       why: "{before} and {after} are the same length of time. The controller stores it in hours, minutes and seconds.", hcl: none,
       source: Known behaviour of Kubernetes durations}

  - types: "kubernetes_*"
    verdict: real
    source: &conventions Known behaviour of Kubernetes
    each:
    - {paths: ["spec.**.{limits,requests,capacity,hard}.*", "spec.**.size_limit", "{manifest,object}.**.resources.{limits,requests}.*"], compare: case,
       why: "Letter case changes the unit of a quantity: M is a million, and m a thousandth."}
    - {paths: "spec.**.{limits,requests}", change: [removed, changed], whole: true, when: [before is set, after is not set, not drifted],
       why: "This takes the {key} off the container."}
    - {types: kubernetes_manifest, paths: manifest.**, compare: zero, when: before ~ "^(false|0)$" or after ~ "^(false|0)$" or key ~ "Selector$|^emptyDir$",
       why: &explicit "In a manifest, an explicit false, 0 or empty selector is not the same as leaving the field to its default."}
    - {types: kubernetes_manifest, paths: object.**, compare: zero,
       when: [before ~ "^(false|0)$" or after ~ "^(false|0)$", self@old.manifest != self@new.manifest],
       why: *explicit}
    - {paths: ["spec.**.{env,env_from}", "{manifest,object}.**.{env,envFrom,initContainers,http}"], compare: unordered,
       when: key != "env" or before ~ "\$\(",
       why: "Only the order of {path} changes, but later entries can use or override earlier ones.", source: &reference Known behaviour of Kubernetes}
    - {types: ["kubernetes_secret*", "kubernetes_config_map*"], paths: data.*, compare: [case], when: before != after,
       why: "Only letter case changes in {path}, but programs read it exactly as it is written."}
    - {paths: ["**.metadata.{annotations,labels}.*", spec.**.node_selector.*], change: [added, removed],
       when: 'key ~ "safe-to-evict$|do-not-(evict|disrupt)$|^pod-security\.|^node-role\.|/inject(ion)?$|-injection$|/(backend-config|app-protocols|load-balancer-type|managed-certificates|role-arn|gcp-service-account|cluster-issuer)$"',
       why: "{key} is a setting that Kubernetes or a controller acts on."}

  - verdict: noise
    cause: empty-value
    each:
    - {types: kubernetes_manifest, paths: object.**, except_paths: "object.**.{labels,annotations,data,nodeSelector,matchLabels}.*", compare: empty,
       when: ['key !~ "Selector$|^emptyDir$"', before is not set, after is not set],
       why: "{path} is empty either way. The API server drops null and empty fields from what it stores.",
       fix: Leave the key out of the manifest instead of setting it to null., hcl: none, source: Known behaviour of the API server}
    - {types: "kubernetes_*",
       paths: "spec.**.{security_context,affinity,node_affinity,pod_affinity,pod_anti_affinity,dns_config,lifecycle,capabilities,se_linux_options,session_affinity_config,behavior}",
       change: [added, removed], whole: true, when: [before is not nonzero, after is not nonzero, 'before !~ "false|\"0\"|:0"', 'after !~ "false|\"0\"|:0"'],
       why: "The {path} block sets nothing, so Kubernetes does not store it.", source: *reference}

  - types: "kubernetes_*"
    verdict: noise
    cause: server-default
    source: *reference
    each:
    - defaults:
        spec.**.termination_message_path: /dev/termination-log
        spec.**.termination_message_policy: File
        spec.**.{port,ports}.protocol: TCP
        spec.**.http_get.scheme: HTTP
        spec.**.dns_policy: ClusterFirst
        spec.**.scheduler_name: default-scheduler
        spec.**.termination_grace_period_seconds: 30
        spec.**.enable_service_links: true
        spec.**.mount_propagation: None
        spec.**.default_mode: "0644"
        spec.**.field_ref.api_version: v1
        spec.**.divisor: "1"
        spec.**.toleration.operator: Equal
        spec.**.volume_mode: Filesystem
        spec.**.container.resources: {}
        spec.**.{share_process_namespace,host_ipc,host_network,host_pid,stdin,stdin_once,tty,publish_not_ready_addresses,paused,optional}: false
        spec.strategy: {type: RollingUpdate, rolling_update: {max_surge: 25%, max_unavailable: 25%}}
        spec.update_strategy: {type: RollingUpdate, rolling_update: {partition: 0}}
        spec.update_strategy.rolling_update: {partition: 0}
        spec.persistent_volume_claim_retention_policy: {when_deleted: Retain, when_scaled: Retain}
        spec.pod_management_policy: OrderedReady
        spec.progress_deadline_seconds: 600
        spec.revision_history_limit: 10
        spec.session_affinity: None
        spec.{external,internal}_traffic_policy: Cluster
        spec.ip_family_policy: SingleStack
        spec.allocate_load_balancer_node_ports: true
        spec.**.completion_mode: NonIndexed
        spec.concurrency_policy: Allow
        spec.volume_claim_template.metadata.namespace: default
        spec.behavior.scale_{up,down}.select_policy: Max
        webhook.match_policy: Equivalent
        webhook.rule.scope: "*"
        webhook.reinvocation_policy: Never
        webhook.client_config.service.port: 443
        webhook.{namespace,object}_selector: {}
        spec.**.{liveness,readiness,startup}_probe.{timeout_seconds,success_threshold}: 1
        spec.**.{liveness,readiness,startup}_probe.period_seconds: 10
        spec.**.{liveness,readiness,startup}_probe.failure_threshold: 3
        spec.**.http_get.path: /
        spec.**.service_account_token.expiration_seconds: 3600
        spec.**.backoff_limit: 6
        spec.**.parallelism: 1
        spec.successful_jobs_history_limit: 3
        spec.{failed_jobs_history_limit,min_replicas}: 1
        spec.strategy.rolling_update: {max_surge: 25%, max_unavailable: 25%}
        spec.session_affinity_config: {client_ip: {timeout_seconds: 10800}}
        spec.behavior.scale_up: {select_policy: Max, policy: [{type: Pods, value: 4, period_seconds: 15}, {type: Percent, value: 100, period_seconds: 15}]}
        spec.behavior.scale_down: {select_policy: Max, stabilization_window_seconds: 300, policy: [{type: Percent, value: 100, period_seconds: 15}]}
        role_ref.api_group: rbac.authorization.k8s.io
        reclaim_policy: Delete
        volume_binding_mode: Immediate
        preemption_policy: PreemptLowerPriority
      when: 'not key in ["strategy", "rolling_update"] or self.spec.replicas is set or self.spec.service_name is set'
      why: &assumed Kubernetes assumes this for {path} when it is left out.
    - types: kubernetes_manifest
      defaults:
        object.spec.**.terminationMessagePath: /dev/termination-log
        object.spec.**.terminationMessagePolicy: File
        object.spec.**.containers.ports.protocol: TCP
        object.spec.**.httpGet.scheme: HTTP
        object.spec.**.dnsPolicy: ClusterFirst
        object.spec.**.schedulerName: default-scheduler
        object.spec.**.terminationGracePeriodSeconds: 30
        object.spec.**.defaultMode: 420
        object.spec.**.fieldRef.apiVersion: v1
        object.spec.preserveUnknownFields: false
        object.spec.conversion: {strategy: None}
        object.spec.**.{liveness,readiness,startup}Probe.{timeoutSeconds,successThreshold}: 1
        object.spec.**.{liveness,readiness,startup}Probe.periodSeconds: 10
        object.spec.**.{liveness,readiness,startup}Probe.failureThreshold: 3
        object.spec.**.volumeMode: Filesystem
        object.spec.ports.protocol: TCP
        object.spec.sessionAffinity: None
        object.spec.progressDeadlineSeconds: 600
      why: *assumed
      fix: Write the value in the manifest, or list the field in `computed_fields`.
      hcl: none
    - {types: "kubernetes_*role_binding*", paths: subject.namespace, change: [added, removed], when: 'block.kind in ["User", "Group"]',
       why: "Users and groups belong to no namespace, so Kubernetes ignores this one."}
    - {types: "kubernetes_*role_binding*", defaults: {subject.api_group: rbac.authorization.k8s.io}, when: 'block.kind in ["User", "Group"]',
       why: *assumed}
    - {types: ["kubernetes_daemonset", "kubernetes_daemon_set_v1"], defaults: {spec.strategy: {type: RollingUpdate, rolling_update: {max_surge: 0, max_unavailable: 1}}},
       why: *assumed}
    - {paths: "spec.**.{template,job_template}.metadata.namespace", change: [added, removed, changed],
       when: ['before is not set or before in ["default", "{self.metadata.namespace}"]', 'after is not set or after in ["default", "{self.metadata.namespace}"]'],
       why: "A template's namespace is ignored: what it makes goes in the workload's.", source: "A report: 2.25.0 should not require namespace in job_template"}
    - {paths: ["spec.**.image_pull_policy", "object.spec.**.imagePullPolicy"], change: removed,
       when: ['before == "Always" or block.image ~ ":[^/]+$"', 'before == "IfNotPresent" or block.image ~ ":latest$|^[^:@]+$"', 'before == "Always" or block.image !~ ":latest$"', before != "Never"],
       why: This is the pull policy that Kubernetes derives from the image's tag.}
    - {types: "kubernetes_service*", paths: spec.port.target_port, change: [added, removed], when: before == block.port or after == block.port,
       why: "Without a `target_port`, a service sends traffic to the same port number."}
    - {paths: spec.**.service_account_name, change: [added, removed], when: before == "default" or after == "default",
       why: A pod that names no service account runs as `default`.}
    - {types: kubernetes_manifest, paths: "object.metadata.{generation,resourceVersion,uid,creationTimestamp,managedFields,selfLink}",
       change: [removed, unknown],
       why: "Only the API server sets {key}.", hcl: none}

  - types: "kubernetes_*"
    verdict: noise
    cause: reordered
    each:
    - paths:
        - "{rule,subject,image_pull_secret,secret,allowed_topologies,subset}"
        - webhook.rule
        - rule.{api_groups,resources,resource_names,verbs,non_resource_urls}
        - webhook.rule.{api_groups,api_versions,operations,resources}
        - spec.**.{toleration,volume,volume_mount,image_pull_secrets,match_expressions,node_selector_term,access_modes,load_balancer_source_ranges,policy_types,ingress,egress,from,to,ports,except,add,drop,supplemental_groups,topology_spread_constraint,port,external_ips,*_during_scheduling_ignored_during_execution}
        - spec.{metric,scopes}
        - spec.behavior.*.policy
        - taint
        - spec.**.match_expressions.values
        - "{manifest,object}.{rules,subjects}"
      compare: unordered
      why: Kubernetes ignores the order of {path}. In a pod template, apply still restarts the pods.
      source: *reference
    - {paths: [env, spec.**.env, "{manifest,object}.spec.**.{containers,initContainers}.env"], compare: unordered, when: before !~ "\$\(",
       why: "The variables are the same, and none refers to another, so their order means nothing. Apply still restarts the pods.",
       source: "A report: Use CustomizeDiff to prevent incomprehensible env vars diffs"}
    - {types: ["kubernetes_config_map*"], paths: ["data.{mapRoles,mapUsers,mapAccounts}", "data.{mapRoles,mapUsers}.groups"], compare: unordered,
       when: &aws-auth self.metadata.name == "aws-auth",
       why: "EKS looks these entries up by ARN, so their order means nothing.", source: &eks Known behaviour of the aws-auth ConfigMap}

  - verdict: noise
    cause: state-only
    each:
    - {types: "kubernetes_*",
       paths: "{wait_for_rollout,wait_for_load_balancer,wait_for_completion,wait_until_bound,wait_for_service_account_token,wait_for_default_service_account,timeouts,wait,wait_for,computed_fields}",
       change: [added, changed, removed], whole: true, when: before is not nonzero or key == "timeouts",
       why: "{path} only tells the provider what to wait for or expect. Nothing in the cluster changes.", source: Known behaviour of Kubernetes}
    - {types: kubernetes_manifest, paths: object.**, change: unknown, when: [self@old.manifest == self@new.manifest, not replacing], needs_json: true,
       why: "The manifest is unchanged. The provider marks {path} unknown because the API server may fill it in.",
       fix: Narrow `computed_fields` to the fields that the cluster really rewrites., source: Known behaviour of kubernetes_manifest}

  - verdict: noise
    cause: equivalent-document
    each:
    - {types: ["kubernetes_config_map*"], paths: "data.{mapRoles,mapUsers,mapAccounts}", compare: yaml, when: *aws-auth,
       why: "EKS parses {key} as YAML, and rewrites it in its own layout. The content is the same.", source: *eks}
    - {types: ["kubernetes_secret*"], paths: ['data[".dockerconfigjson"]', 'data[".dockercfg"]'], compare: json,
       why: "The registry credentials are the same JSON, written differently.", source: *reference}

  - types: "kubernetes_*"
    paths: spec.**.toleration
    change: added
    when: [drifted, 'after.key ~ "^node\.kubernetes\.io/"']
    needs_json: true
    verdict: suspect
    cause: write-only
    why: Older releases of the provider drop this toleration when they read the workload. Check with kubectl that it is already there.
    fix: Upgrade the provider.
    hcl: none
    source: The provider's changelog
