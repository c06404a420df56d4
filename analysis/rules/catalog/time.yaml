format_version: 1
rules:
  - types: "time_*"
    paths: "{rfc3339,base_rfc3339,rotation_rfc3339}"
    compare: time
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are the same instant."
    source: RFC 3339

  - types: time_sleep
    paths: "{create,destroy}_duration"
    compare: duration
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are the same length of time."
    source: Known behaviour of time_sleep
