format_version: 1
rules:
  - types: "vault_*"
    paths: "**.{ttl,*_ttl,period,*_period,*_duration,expiry,*_expiry,*_interval,*_timeout,*_buffer,*_leeway,*_window,max_connection_lifetime,delete_version_after}"
    compare: duration
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are the same length of time. Vault reports it in a unit of its own."
    source: "Vault's documentation: duration string format"
