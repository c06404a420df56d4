# Tags and other keys that services add.
format_version: 1
rules:
  - types: "aws_*"
    paths: tags.*
    change: [added, removed]
    when:
      - self@old.tags_all[key] == self@new.tags_all[key]
      - self@old.tags_all[key] is set
      - before == self@old.tags_all[key] or after == self@old.tags_all[key]
    verdict: noise
    cause: state-only
    why: The resource keeps {key} with the same value, as `tags_all` shows. It only moves between `tags` and the provider's `default_tags`.
    fix: Set the tag in `default_tags` or on the resource, not in both; or upgrade to provider 5.0 or later.
    needs_json: true
    source: Known behaviour of default_tags before provider 5.0

  - types: "aws_*"
    paths: 'tags["kubernetes.io/cluster/*"]'
    change: removed
    when: drifted
    verdict: conflict
    cause: injected-key
    why: EKS or a controller in the cluster added {key}, and finds its subnets, groups and nodes by it. Apply removes it.
    fix: &ignore-tags Add the tag to the configuration, or list it under `ignore_tags` in the provider block.
    source: Known behaviour of EKS and the AWS cloud provider for Kubernetes

  - types: "aws_*"
    paths: ["**.{tags,volume_tags}.*"]
    compare: case
    when: before != after
    verdict: real
    why: Only letter case changes in {path}, but AWS tags are case-sensitive.
    source: Known behaviour of AWS tags

  - types: aws_glue_catalog_table
    paths: "parameters.{metadata_location,previous_metadata_location,table_type}"
    change: [removed, changed]
    when: [self@old.parameters.table_type|case == "iceberg", drifted or key != "table_type" or self@new.parameters.metadata_location is not set]
    verdict: conflict
    cause: injected-key
    why: Iceberg keeps its pointer to the table's data in {key}. Apply overwrites it, which leaves the table unreadable or rolls it back.
    source: Known behaviour of Iceberg tables in Glue
