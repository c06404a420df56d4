# Arguments that a service ignores or never returns, or that only steer the provider.
format_version: 1
rules:
  - types: aws_cloudfront_distribution
    paths: viewer_certificate.minimum_protocol_version
    change: changed
    when: [block.cloudfront_default_certificate == true, block.acm_certificate_arn is not set, block.iam_certificate_id is not set]
    verdict: noise
    cause: server-default
    why: With the default CloudFront certificate, the security policy is always TLSv1. Apply does not raise it.
    fix: Drop `minimum_protocol_version`, or use a certificate of your own, for which it works.
    hcl: none
    source: &cloudfront Known behaviour of CloudFront

  - types: aws_cloudfront_distribution
    paths: "*_cache_behavior.{min,default,max}_ttl"
    change: [added, changed, removed]
    when: block.cache_policy_id is set
    verdict: noise
    cause: write-only
    why: The cache policy sets the TTLs. CloudFront ignores {path}, and returns 0.
    fix: Drop the TTLs from this behavior, and set them in the cache policy.
    hcl: none
    source: *cloudfront

  - types: aws_dynamodb_table
    paths: "**.{read,write}_capacity"
    change: [added, changed, removed]
    when: self.billing_mode == "PAY_PER_REQUEST"
    verdict: noise
    cause: write-only
    why: An on-demand table has no provisioned capacity. DynamoDB ignores {path}, and returns 0.
    fix: Drop the capacities, from the indexes too.
    hcl: none
    source: &dynamodb Known behaviour of DynamoDB

  - types: &listeners [aws_lb_listener, aws_alb_listener, aws_lb_listener_rule, aws_alb_listener_rule]
    paths: "*action.forward.stickiness.duration"
    change: [added, changed, removed]
    when: block.enabled != true
    verdict: noise
    cause: server-default
    why: Stickiness is off, so its duration has no effect and is not kept.
    fix: Drop the `stickiness` block, or upgrade the provider.
    hcl: none
    source: &elb Known behaviour of Elastic Load Balancing

  - types: aws_instance
    paths: associate_public_ip_address
    change: changed
    when: [after == true, 'self@old.instance_state in ["stopped", "stopping"]']
    verdict: suspect
    cause: write-only
    why: A stopped instance has no public address, so this reads as false. If it was launched with one, starting it ends the difference.
    fix: Start the instance before you apply, or ignore this argument.
    source: &instance Known behaviour of aws_instance

  - types: aws_key_pair
    paths: public_key
    change: added
    verdict: suspect
    cause: write-only
    why: &imported AWS never returns {path}, so it is missing after an import. Check that this is the value already in use.
    fix: &imported-fix If it is, ignore the argument.
    source: &import Known behaviour of imported resources

  - types: aws_lambda_function
    paths: [last_modified, qualified_arn, qualified_invoke_arn, version]
    change: unknown
    verdict: noise
    cause: state-only
    why: Lambda sets {path}, and the provider marks it unknown whenever it expects an update.
    fix: Look for an argument that differs only in spelling, or upgrade the provider.
    source: &lambda Known behaviour of Lambda

  - types: [aws_lambda_function, aws_lambda_layer_version]
    paths: filename
    change: changed
    when: [self@old.source_code_hash == self@new.source_code_hash, self@new.source_code_hash is set, self@new.source_code_hash is not unknown]
    verdict: suspect
    cause: state-only
    why: The package has another path but the same `source_code_hash`, so apply uploads the same code again. Check that the hash is taken from this file.
    fix: Use a path that is the same on every machine, relative to `path.module`.
    source: *lambda
