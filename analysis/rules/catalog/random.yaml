format_version: 1
rules:
  - types: &strings [random_password, random_string]
    defaults: {"{lower,upper,number,numeric,special}": true, "min_*": 0}
    when: before is not set
    verdict: noise
    cause: write-only
    why: The state has no value for {path}, as after an import or a provider upgrade, and this is its default. Replacing the resource makes a new secret.
    fix: &fix Upgrade the provider, which fills these in without a replacement; or ignore the arguments.
    source: &import "random_password: avoiding replacement after an import"

  - types: *strings
    paths: length
    change: added
    when: self@old.result is set
    verdict: noise
    cause: write-only
    why: An import stores the value, but not the `length` that would generate it. Replacing the resource makes a new secret.
    fix: *fix
    source: *import
