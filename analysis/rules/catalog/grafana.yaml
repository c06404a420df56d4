format_version: 1
rules:
  - types: "grafana_*"
    paths: "**.{for,keep_firing_for,group_wait,group_interval,repeat_interval}"
    compare: duration
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are the same length of time."
    source: "The provider's diffSuppressDuration"

  - types: grafana_rule_group
    defaults: {rule.data.model.intervalMs: 1000, rule.data.model.maxDataPoints: 43200}
    verdict: noise
    cause: server-default
    why: Grafana fills in this value of {key} in every query that leaves it out.
    source: "The provider's normalizeModelJSON"
