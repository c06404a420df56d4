format_version: 1
rules:
  - types: "datadog_*"
    paths: ["{message,escalation_message,query,name,description}", "monitor.{message,query,name}", monitor.options.escalation_message]
    compare: trim
    verdict: noise
    cause: equivalent-format
    why: Only space at the ends of {path} differs, and Datadog trims it.
    fix: Wrap the text in trimspace().
    source: &monitor The provider's monitor resource

  - types: datadog_monitor
    paths: no_data_timeframe
    change: [added, changed, removed]
    when: [self.notify_no_data is not nonzero, before is not nonzero or after is not nonzero]
    verdict: noise
    cause: server-default
    why: Datadog ignores `no_data_timeframe` while `notify_no_data` is off.
    source: *monitor

  - types: [datadog_monitor, datadog_service_level_objective]
    paths: "{monitor_thresholds,thresholds}.*"
    compare: number
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are the same threshold."
    source: *monitor
