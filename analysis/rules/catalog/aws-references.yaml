# One object, named in two ways.
format_version: 1
rules:
  - types: "aws_*"
    paths: "**.{*_arn,*_arns,*_id,*_ids,*_identifier,*_name,*role,*roles,*_profile,*kms_key,*encryption_key,cluster,task_definition,job_definition,job_queue,namespace,replicate_source_db,secret,topic,capacity_provider,capacity_providers,compute_environments,service_network,users,groups,user,group}"
    except_paths: "**.{*display_name,*session_name,external_id,client_id,statement_id,target_id,metric_name,message_group_id,user_name,principal_id,parameter_name,attribute_name,header_name,tag_name,field_name}"
    compare: reference
    verdict: noise
    cause: equivalent-format
    why: &same-object "{before} and {after} name the same object. The service takes either form, and returns only one."
    fix: Refer to it in the form that the service returns.
    source: 'Bug reports, such as "ECS Cluster ARN vs. Cluster Name Forces Service Destroy/Create"'

  - types: "aws_*"
    paths: &keys "**.{*kms_key,*kms_key_id,*kms_key_arn,kms_key_identifier,kms_master_key_id,kms_arn,*encryption_key,encryption_key_arn,key_id,key_arn}"
    change: changed
    other: aws_kms_alias
    when:
      - after names other.name or before names other.name
      - before names other.target_key_id or after names other.target_key_id or before == other.target_key_arn or after == other.target_key_arn
      - 'after !~ "^arn:.*:alias/" or after == other.arn or other.arn is not set'
      - other is not changing
    verdict: noise
    cause: equivalent-format
    why: "{other} shows that the alias points at this very key. The service resolves an alias, and returns the key."
    fix: Use the alias's `target_key_arn`.
    hcl: none
    needs_json: true
    source: &kms 'Bug report: "KMS Alias with RDS or Elasticache causes forced recreation"'

  - types: "aws_*"
    paths: *keys
    change: changed
    other: aws_kms_key
    when: ['after ~ "alias/"', after == other.key_id, before == other.arn, other is not changing]
    verdict: noise
    cause: equivalent-format
    why: "{other} shows that both name the same key."
    fix: Use the key's `arn`.
    hcl: none
    needs_json: true
    source: *kms

  - types: "aws_*"
    paths: *keys
    change: changed
    other: aws_kms_alias
    when: [after names other.name, not before names other.target_key_id, other.target_key_id is set, 'before ~ ":key/"']
    verdict: real
    why: "{other} shows that this alias points at another key."
    source: *kms

  - types: "aws_*"
    paths: *keys
    change: changed
    when: ['before ~ ":key/"', 'after ~ "(^|:)alias/"']
    verdict: suspect
    cause: equivalent-format
    why: The service returns the key that an alias points at, never the alias. Check that {after} points at this key.
    fix: Use the key's ARN, from an `aws_kms_alias` or `aws_kms_key` data source.
    hcl: none
    source: *kms

  - types: "aws_*"
    paths: "**.{*log_group_arn,*logs_group_arn,*log_group,log_destination,log_destination_configs,destination_arn,log_group_arn_list,arn,resource_arn}"
    rewrite: {'(:log-group:[^:]+):\*$': $1}
    verdict: noise
    cause: equivalent-format
    why: Both are the ARN of the same log group, with and without its final `:*`.
    source: Known behaviour of CloudWatch Logs ARNs

  - types: "aws_*"
    paths: ["{service_role,iam_role,role_arn,service_linked_role_arn}"]
    change: removed
    when: before ~ "(^|/)aws-service-role(/[^/]+/[A-Za-z]+)?$" # not one with a suffix of your own
    verdict: noise
    cause: server-default
    why: With no role given, the service uses its service-linked role, and reports that.
    fix: Upgrade the provider, or write the role out.
    source: &linked Known behaviour of service-linked roles

  - types: aws_appautoscaling_target
    paths: role_arn
    change: [changed, removed]
    when: before ~ "/aws-service-role/.*application-autoscaling"
    verdict: noise
    cause: server-default
    why: Application Auto Scaling ignores the role that it is given, and uses its service-linked role.
    fix: Drop `role_arn`.
    hcl: none
    source: *linked

  - types: "aws_lambda_*"
    paths: [function_name, qualifier]
    change: [changed, removed]
    when:
      - self@new.qualifier is not set
      - 'self@new.function_name == "{self@old.function_name}:{self@old.qualifier}" or self@new.function_name names "function:{self@old.function_name}:{self@old.qualifier}"'
    verdict: noise
    cause: equivalent-format
    why: The function and its qualifier are the same. The provider reads a qualified ARN back as two arguments.
    fix: Give the plain function in `function_name`, and the alias or version in `qualifier`.
    hcl: none
    needs_json: true
    source: 'Bug report: "aws_lambda_permission Permenant diff when created with qualified lambda ARN"'

  - types: aws_instance
    paths: security_groups
    change: [added, changed]
    whole: true
    when: self@new.security_groups == self@old.vpc_security_group_ids
    verdict: noise
    cause: equivalent-format
    why: The instance already has exactly these groups. In a VPC, their ids are read back under `vpc_security_group_ids`.
    fix: Rename `security_groups` to `vpc_security_group_ids`.
    hcl: none
    source: &instance Known behaviour of aws_instance

  - types: aws_instance
    paths: vpc_security_group_ids
    change: [added, changed]
    whole: true
    when: self@new.vpc_security_group_ids == self@old.security_groups
    verdict: noise
    cause: equivalent-format
    why: The instance already has exactly these groups. They are given by name, and read back by id.
    fix: Give the groups' ids.
    needs_json: true
    source: *instance

  - types: "aws_*"
    paths: "**.{*security_groups,*security_group_ids}"
    change: changed
    other: aws_security_group
    when: [before == other.id, after == other.name, other is not changing]
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are both {other}, which is given by name and read back by id."
    fix: Use the group's `id`.
    needs_json: true
    source: &groups Known behaviour of EC2 security groups

  - types: "aws_*security_group*"
    paths: ["*gress.security_groups", source_security_group_id, referenced_security_group_id]
    rewrite: {'^(\d{12}|amazon-elb)/(sg-[0-9a-f]+)$': $2}
    verdict: noise
    cause: equivalent-format
    why: Both name the same group, with and without its account.
    source: *groups

  - types: [aws_security_group, aws_default_security_group]
    paths: ["*gress.security_groups", "*gress.self"]
    change: [added, removed, changed]
    when:
      - block@old.self == true or self.id in block@old.security_groups
      - block@new.self == true or self.id in block@new.security_groups
      - key == "self" or before == self.id or before is not set
      - key == "self" or after == self.id or after is not set
    verdict: noise
    cause: equivalent-format
    why: A rule whose source is the group's own id is read back as `self = true`.
    fix: Write `self = true`.
    hcl: none
    needs_json: true
    source: *groups

  # EC2 takes a target's id in any of a route's arguments, and returns it in the right one.
  - types: [aws_route, aws_route_table, aws_default_route_table]
    paths: "**.{gateway_id,nat_gateway_id,transit_gateway_id,vpc_peering_connection_id,network_interface_id,egress_only_gateway_id,vpc_endpoint_id,local_gateway_id,carrier_gateway_id}"
    change: [added, removed]
    when: [before in block@new.* or after in block@old.*]
    verdict: noise
    cause: equivalent-format
    why: The route keeps its target. Its id is given in the wrong argument, and EC2 returns it in the right one.
    fix: Use the argument for that kind of target, such as `nat_gateway_id` for a NAT gateway.
    hcl: none
    source: 'Bug report: "aws_route_table always triggers modify"'

  - types: [aws_route, aws_route_table, aws_default_route_table]
    paths: "**.{instance_id,network_interface_id}"
    change: removed
    legacy: true
    when:
      - block@old.instance_id is set
      - block@old.network_interface_id is set
      - block@new.instance_id == block@old.instance_id or block@new.network_interface_id == block@old.network_interface_id
    verdict: noise
    cause: server-default
    why: For a route to an instance, EC2 returns both the instance and its network interface. The target stays the same.
    fix: Move the route to an `aws_route`, or upgrade to provider 5.0 or later.
    hcl: none
    source: 'Bug report: "Unable to use network_interface_id within aws_route_table without incurring a diff everytime"'

  - types: ["aws_route53*", "aws_acm*", "aws_ses*", "aws_cloudfront_*", "aws_api_gateway_*", "aws_apigatewayv2_*", "aws_service_discovery_*dns_namespace", "aws_lightsail_*", "aws_directory_service_*", "aws_amplify_*", "aws_apprunner_*", aws_cognito_user_pool_domain, "aws_vpc_*", "aws_datasync_*"]
    paths: "**.{domain_name,domain,domains,fqdn,dns_name,*_dns_name,mail_from_domain,remote_domain_name,block_override_domain,subject_alternative_names,validation_domain,validation_record_fqdns,aliases,server_hostname}"
    compare: dns-name
    verdict: noise
    cause: equivalent-format
    why: &dns "{before} and {after} are the same DNS name: letter case and a final dot do not count."
    source: &names Known behaviour of DNS names

  - types: [aws_route53_record, aws_route53_zone, "aws_service_discovery_*dns_namespace", aws_directory_service_directory]
    paths: [name, alias.name]
    rewrite: {'\\100': "@"}
    compare: dns-name
    verdict: noise
    cause: equivalent-format
    why: *dns
    source: *names

  - types: aws_route53_record
    paths: records
    compare: dns-name
    when: self.type in ["CNAME", "NS", "PTR", "MX", "SRV"]
    verdict: noise
    cause: equivalent-format
    why: *dns
    source: *names

  - types: aws_route53_record
    paths: records
    rewrite: {'" +"': '""'}
    when: self.type in ["TXT", "SPF"]
    verdict: noise
    cause: equivalent-format
    why: The record has the same pieces. Route 53 puts a space between their quotes.
    source: &route53 Known behaviour of Route 53

  - types: aws_route53_record
    paths: records
    compare: case
    when: self.type in ["TXT", "SPF"]
    verdict: real
    why: Only letter case changes, but a TXT record is served exactly as it is written.
    source: *route53

  - types: aws_route53_record
    paths: alias.name
    rewrite: {'^(?i)dualstack\.(.*\.elb\.)': $1}
    compare: dns-name
    when: self.type == "A"
    verdict: noise
    cause: equivalent-format
    why: For an A record, a load balancer's name gives the same addresses with and without `dualstack.`.
    source: *route53

  - types: aws_route53_record
    paths: name
    change: [added, removed, changed]
    other: aws_route53_zone
    when:
      - other.id names self.zone_id or other.zone_id names self.zone_id
      - 'before|dns-name == "{after}.{other.name}"|dns-name or after|dns-name == "{before}.{other.name}"|dns-name or before is not set or after is not set'
      - before is set or after|dns-name == other.name|dns-name
      - after is set or before|dns-name == other.name|dns-name
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are the same record in {other}, with and without the zone's name."
    needs_json: true
    source: *route53

  - types: aws_route53_record
    paths: name
    change: changed
    when: 'before contains "{after}." or after contains "{before}."'
    verdict: suspect
    cause: equivalent-format
    why: A short record name has the zone's name added to it. Check that {before} and {after} come to the same.
    source: *route53

  - types: "aws_*"
    paths: "**.{zone_id,hosted_zone_id,delegation_set_id}"
    rewrite: {'^/(hostedzone|delegationset)/': ""}
    verdict: noise
    cause: equivalent-format
    why: *same-object
    source: *route53

  - types: aws_iam_openid_connect_provider
    paths: url
    rewrite: {'^https://': ""}
    verdict: noise
    cause: equivalent-format
    why: IAM stores the provider's URL without `https://`.
    fix: Upgrade the provider.
    hcl: none
    source: Known behaviour of IAM

  - types: ["aws_emr*", "aws_athena_*", "aws_datasync_location_*", aws_mwaa_environment]
    paths: "**.{log_uri,output_location,subdirectory,dag_s3_path}"
    rewrite: {'^s3n://': "s3://", '(.)/$': $1}
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are the same folder. The service returns it in its own spelling."
    source: Known behaviour of EMR, Athena, DataSync and MWAA

  - types: aws_ssm_parameter
    paths: name
    rewrite: {'^/([^/]+)$': $1}
    verdict: noise
    cause: equivalent-format
    why: A parameter at the top level is the same with and without its leading slash.
    source: Known behaviour of Parameter Store
