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
    paths: "**.{*labels}.goog-*"
    except_paths: "**.*labels.{goog-ops-agent-policy,goog-terraform-provisioned}"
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
      'template.metadata.annotations["run.googleapis.com/sandbox"]': gvisor
      'template.metadata.annotations["autoscaling.knative.dev/maxScale"]': 100
      'template.metadata.annotations["autoscaling.knative.dev/minScale"]': 0
      'template.metadata.annotations["run.googleapis.com/cpu-throttling"]': true
    verdict: noise
    cause: injected-key
    why: This is the value of {key} that Cloud Run fills in when it is left out.
    source: *run

  - types: "google_*"
    paths: deletion_policy
    change: added
    when: after in ["ABANDON", "DELETE", "DEFAULT"] 
    verdict: noise
    cause: state-only
    why: "{path} only tells Terraform what to do on destroy, and the state has no value for it yet, as after an import or a provider upgrade."
    source: The provider's virtual fields
