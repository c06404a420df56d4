# What a service fills in, or drops because it says nothing.
format_version: 1
rules:
  - types: aws_cloudfront_distribution
    defaults:
      origin.s3_origin_config: {}
    verdict: noise
    cause: empty-value
    why: &blank "{path} sets nothing, which is the same as leaving it out, and the service does not return it."
    fix: &drop-blank Leave it out; a `dynamic` block can add it only when it has content.
    hcl: none
    source: &cloudfront Known behaviour of CloudFront

  - types: aws_cloudfront_distribution
    paths: origin.origin_shield
    change: [added, removed]
    when: block.origin_shield.enabled != true
    verdict: noise
    cause: set-churn
    why: &off "{path} is switched off, which is the same as leaving it out, and is not read back as written."
    fix: &drop-off Leave the block out while it is off.
    hcl: none
    source: *cloudfront

  - types: aws_lambda_function
    defaults:
      vpc_config: {}
    verdict: noise
    cause: empty-value
    why: *blank
    fix: *drop-blank
    hcl: none
    source: &lambda Known behaviour of Lambda

  - types: aws_default_network_acl
    paths: subnet_ids
    change: removed
    verdict: noise
    cause: server-default
    why: A subnet with no other ACL belongs to the default one. The provider cannot take {before} off it, so apply does nothing.
    fix: List the subnet here, give it an ACL of its own, or ignore `subnet_ids`.
    source: Known behaviour of aws_default_network_acl

  - types: [aws_elasticsearch_domain, aws_opensearch_domain]
    defaults:
      advanced_options["rest.action.multi.allow_explicit_index"]: "true"
      advanced_options["override_main_response_version"]: "false"
      advanced_options["indices.query.bool.max_clause_count"]: "1024"
    verdict: noise
    cause: server-default
    why: &default "{path} is left out on one side, and has the service's default on the other."
    source: &search Known behaviour of OpenSearch Service

  - types: [aws_rds_cluster, aws_docdb_cluster, aws_neptune_cluster]
    paths: availability_zones
    change: removed
    when: self@new.availability_zones in self@old.availability_zones
    verdict: noise
    cause: server-default
    why: A cluster always spans three zones. The configuration names fewer, so AWS added {before}.
    fix: Drop `availability_zones`, or list all three.
    source: Known behaviour of Aurora clusters
