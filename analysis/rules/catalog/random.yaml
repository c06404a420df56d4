format_version: 1
rules:
  - types: [random_password, random_string]
    verdict: noise
    cause: write-only
    source: Known behaviour of random_password
    each:
    - {defaults: {"{lower,upper,number,numeric,special}": true, "min_*": 0}, when: before is not set,
       why: "The state has no value for {path}, as after an import or a provider upgrade, and this is its default. Replacing the resource makes a new secret.",
       fix: &fix "Upgrade the provider, which fills these in without a replacement; or ignore the arguments."}
    - {paths: length, change: added, when: self@old.result is set,
       why: "An import stores the value, but not the `length` that would generate it. Replacing the resource makes a new secret.", fix: *fix}
