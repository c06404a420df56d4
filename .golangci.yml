version: "2"

run:
  timeout: 15m
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - gocritic
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    depguard:
      rules:
        pure:
          files: ["**/analysis/**", "!$test", "!**/analysis/**/generate/**"]
          deny:
            - { pkg: "net$", desc: a plan never leaves the machine }
            - { pkg: net/http, desc: a plan never leaves the machine }
            - { pkg: os, desc: the analysis does no I/O }
            - { pkg: syscall, desc: only wasm/ talks to JavaScript }
        # Imports run one way: plan and schema, diff, rules, report, render.
        plan:
          files: ["**/analysis/plan/**", "**/analysis/schema/**", "!$test"]
          deny:
            - { pkg: plansift/analysis/diff, desc: imports run one way }
        diff:
          files: ["**/analysis/plan/**", "**/analysis/schema/**", "**/analysis/diff/**", "!$test"]
          deny:
            - { pkg: plansift/analysis/rules, desc: imports run one way }
            - { pkg: plansift/analysis/report, desc: imports run one way }
            - { pkg: plansift/analysis/render, desc: imports run one way }
        rules:
          files: ["**/analysis/rules/**", "!$test", "!**/generate/**"]
          deny:
            - { pkg: plansift/analysis/report, desc: imports run one way }
            - { pkg: plansift/analysis/render, desc: imports run one way }
        report:
          files: ["**/analysis/report/**", "!$test"]
          deny:
            - { pkg: plansift/analysis/render, desc: imports run one way }
  exclusions:
    presets:
      - std-error-handling
    paths:
      - node_modules

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
