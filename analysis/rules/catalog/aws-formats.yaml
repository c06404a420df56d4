# One value, spelled in two ways.
format_version: 1
rules:
  - types: "aws_*"
    paths: "**.{*kms_key,*kms_key_id,*kms_key_arn,kms_key_identifier,kms_master_key_id,kms_arn,*encryption_key,encryption_key_arn,key_id,key_arn,target_key_id}"
    compare: reference
    verdict: noise
    cause: equivalent-format
    why: &same-object "{before} and {after} name the same object. The service takes either form, and returns only one."
    fix: Refer to it in the form that the service returns, usually by the key's `arn`.
    source: Known behaviour of services that take a KMS key

  - types: "aws_*"
    paths: "**.{cluster,function_name}"
    compare: reference
    verdict: noise
    cause: equivalent-format
    why: *same-object
    source: &arns Known behaviour of arguments that take a name or an ARN

  - types: aws_instance
    paths: security_groups
    change: added
    when: after in self@old.vpc_security_group_ids
    verdict: noise
    cause: equivalent-format
    why: The instance already has {after}. In a VPC, group ids are read back under `vpc_security_group_ids`.
    fix: Rename `security_groups` to `vpc_security_group_ids`.
    hcl: none
    source: Known behaviour of aws_instance

  - types: [aws_lambda_permission, aws_lambda_layer_version_permission]
    paths: principal
    rewrite: {'^arn:aws[a-z-]*:iam::(\d{12}):root$': $1}
    verdict: noise
    cause: equivalent-format
    why: An account id and that account's root ARN are the same principal.
    source: Known behaviour of IAM principals

  - types: [aws_vpc, aws_subnet, "aws_*security_group*", "aws_*route", "aws_*route_table", "aws_*network_acl*", aws_vpc_ipv4_cidr_block_association, "aws_ec2_managed_prefix_list*"]
    paths: "**.{*cidr_block,*cidr_blocks,cidr_ipv4,cidr_ipv6,cidr}"
    compare: network
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are the same range. EC2 stores it in short form, with the host bits cleared."
    source: Known behaviour of EC2 address ranges

  - types: &groups [aws_security_group, aws_default_security_group]
    paths: [ingress, egress]
    compare: spread
    whole: true
    verdict: noise
    cause: set-churn
    why: The rules allow the same traffic, and only group their sources differently. EC2 returns rules that share ports as one.
    fix: Write one block for each protocol and port range, or give each rule a resource of its own.
    source: &sg Known behaviour of EC2 security groups

  - types: ["aws_vpc_security_group_*gress_rule", aws_security_group_rule, aws_network_acl_rule]
    paths: "{from,to}_port"
    change: [added, removed, changed]
    when: self.ip_protocol in ["-1", "all"] or self.protocol in ["-1", "all"]
    verdict: noise
    cause: equivalent-format
    why: A rule for all protocols covers every port, and EC2 does not keep {path}.
    fix: Leave the ports out, or write 0 where they are required.
    hcl: none
    source: *sg

  - types: aws_route53_record
    paths: [name, alias.name]
    compare: dns-name
    verdict: noise
    cause: equivalent-format
    why: &dns "{before} and {after} are the same DNS name: letter case and a final dot do not count."
    source: Known behaviour of DNS names

  - types: aws_acm_certificate
    paths: subject_alternative_names
    change: [added, removed]
    when: before|dns-name == self.domain_name|dns-name or after|dns-name == self.domain_name|dns-name
    verdict: noise
    cause: equivalent-format
    why: A certificate always covers its own `domain_name`, whether or not that is repeated among the alternative names.
    fix: Leave the domain name out of `subject_alternative_names`, or upgrade the provider.
    hcl: none
    source: Known behaviour of ACM

  - types: "aws_*"
    paths: "**.*maintenance_window"
    compare: case
    verdict: noise
    cause: letter-case
    why: &any-case The service takes {path} in any letter case, and returns it in its own.
    source: Known behaviour of maintenance windows

  - types: &parameter-groups ["aws_*_parameter_group"]
    paths: parameter.value
    compare: boolean
    when: before in ["0", "1"] or after in ["0", "1"]
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are two spellings of the same switch."
    source: &parameters Known behaviour of parameter groups

  - types: aws_elastic_beanstalk_environment
    paths: setting.value
    separator: ","
    when: block.name in ["Subnets", "ELBSubnets", "DBSubnets", "SecurityGroups", "ManagedSecurityGroup", "Custom Availability Zones", "MatcherHTTPCode", "SSLCertificateArns"]
    verdict: noise
    cause: reordered
    why: The setting lists the same items. Elastic Beanstalk returns them in an order of its own.
    fix: Build the value with join(",", sort(...)), or upgrade the provider.
    source: &beanstalk Known behaviour of Elastic Beanstalk

  - types: [aws_lambda_function, aws_lambda_layer_version]
    paths: source_code_hash
    compare: digest
    verdict: noise
    cause: equivalent-format
    why: Both values are the same SHA-256, encoded differently. Apply uploads the same code again.
    fix: Use filebase64sha256(), or an archive's `output_base64sha256`.
    hcl: none
    source: &lambda Known behaviour of Lambda

  - types: [aws_s3_bucket_lifecycle_configuration, aws_s3_bucket]
    paths: "{rule,lifecycle_rule}"
    compare: unordered
    verdict: noise
    cause: reordered
    why: S3 applies every lifecycle rule that matches, so their order means nothing.
    source: Known behaviour of S3 lifecycle rules

  - types: &listeners [aws_lb_listener, aws_alb_listener, aws_lb_listener_rule, aws_alb_listener_rule]
    paths: "*action.forward"
    change: [added, removed]
    when:
      - before.target_group.arn == block@new.target_group_arn or after.target_group.arn == block@old.target_group_arn
      - block@old.target_group_arn is set or before is set
      - block@new.target_group_arn is set or after is set
      - before.target_group is set or after.target_group is set
      - block@old.target_group_arn is not set or block.forward.target_group.arn is not set or block.forward.target_group.arn == block@old.target_group_arn
      - block@new.target_group_arn is not set or block.forward.target_group.arn is not set or block.forward.target_group.arn == block@new.target_group_arn
      - block.forward.stickiness.enabled != true
    verdict: noise
    cause: equivalent-format
    why: &one-target A `forward` block with one target group and no stickiness routes just as `target_group_arn` does, and the provider reads back either form.
    fix: &one-target-fix Write only `target_group_arn` for a single target group.
    hcl: none
    source: &elb Known behaviour of load balancer listeners

  - types: *listeners
    paths: "*action.target_group_arn"
    change: [added, removed]
    when:
      - before == block@new.forward.target_group.arn or before is not set
      - after == block@old.forward.target_group.arn or after is not set
    verdict: noise
    cause: equivalent-format
    why: *one-target
    fix: *one-target-fix
    hcl: none
    source: *elb
