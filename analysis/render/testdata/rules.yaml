# The golden files depend on these rules, and not on the catalog's wording.
format_version: 1
rules:
  - types: [acme_disk, acme_dns]
    paths: zone
    change: changed
    verdict: noise
    cause: letter-case
    why: Acme ignores letter case, so {before} and {after} are one zone.
    fix: Write the zone as Acme stores it.
    hcl: zone = {before}
  - types: acme_server
    paths: 'labels["seen by"]'
    change: removed
    verdict: conflict
    cause: injected-key
    why: The security scanner adds {key} to every server that it has seen, and adds it again on its next round after apply removes it.
    fix: Ignore this one label.
    hcl: ignore
