# One value, spelled in two ways.
format_version: 1
rules:
  - types: [aws_lambda_permission, aws_lambda_layer_version_permission]
    paths: principal
    rewrite: {'^arn:aws[a-z-]*:iam::(\d{12}):root$': $1}
    verdict: noise
    cause: equivalent-format
    why: An account id and that account's root ARN are the same principal.
    source: Known behaviour of IAM principals

  - types: [aws_vpc, aws_subnet, "aws_*security_group*", "aws_*route", "aws_*route_table", "aws_*network_acl*", "aws_vpc_*", "aws_ec2_*", aws_eks_cluster]
    paths: "**.{*cidr_block,*cidr_blocks,cidr_ipv4,cidr_ipv6,cidr,public_access_cidrs,target_network_cidr}"
    compare: network
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are the same range. EC2 stores it in short form, with the host bits cleared."
    source: Known behaviour of EC2 address ranges

  - types: [aws_security_group, aws_default_security_group]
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
    when: ['self.ip_protocol in ["-1", "all"] or self.protocol in ["-1", "all"]', &unkept before is not nonzero or before == -1]
    verdict: noise
    cause: equivalent-format
    why: A rule for all protocols covers every port, and EC2 does not keep {path}.
    fix: Leave the ports out, or write 0 where they are required.
    hcl: none
    source: *sg

  - types: aws_acm_certificate
    paths: subject_alternative_names
    change: [added, removed]
    when: before|dns-name == self.domain_name|dns-name or after|dns-name == self.domain_name|dns-name
    verdict: noise
    cause: equivalent-format
    why: A certificate always covers its own `domain_name`, whether or not that is repeated among the alternative names.
    fix: Leave the domain name out of `subject_alternative_names`, or upgrade the provider.
    hcl: none
    source: 'Bug report: "AWS ACM Certificate always recreated"'

  - types: ["aws_*_parameter_group"]
    paths: parameter.value
    compare: boolean
    when: before in ["0", "1"] or after in ["0", "1"]
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are two spellings of the same switch."
    source: Known behaviour of parameter groups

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
    source: Known behaviour of Lambda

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
      - block@new.forward.target_group.weight != 0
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

  - types: ["aws_*security_group*", "aws_*network_acl*"]
    paths: "**.{protocol,ip_protocol}"
    compare: case
    aliases: [["-1", all], ["1", icmp], ["6", tcp], ["17", udp], ["58", icmpv6], ["50", esp], ["51", ah], ["47", gre], ["132", sctp]]
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are the same IP protocol."
    source: *sg

  - types: [aws_security_group, aws_default_security_group, aws_network_acl, aws_default_network_acl]
    paths: "*gress.{from,to}_port"
    change: [added, removed, changed]
    when: ['block.protocol in ["-1", "all"]', *unkept]
    verdict: noise
    cause: equivalent-format
    why: A rule for all protocols covers every port, and EC2 does not keep {path}.
    fix: Write 0 for both ports.
    hcl: none
    source: *sg

  - types: [aws_instance, aws_network_interface, aws_route53_health_check, aws_route53_resolver_rule, aws_customer_gateway, aws_lb, aws_alb, "aws_dx_*", "aws_waf*_ip*set", "aws_*lb_target_group_attachment"]
    paths: ["**.{ipv6_address,ipv6_addresses,ipv6_address_list,ip_address,ipv6,addresses,amazon_address,customer_address}", "ip_set_descriptor*.value"]
    compare: ip
    verdict: noise
    cause: equivalent-format
    why: &address "{before} and {after} are the same address, which the service returns in its own spelling."
    source: Known behaviour of IPv6 addresses

  - {types: aws_route53_record, paths: records, compare: ip, when: self.type == "AAAA",
     verdict: noise, cause: equivalent-format, why: *address, source: Known behaviour of IPv6 addresses}

  # Letter case.
  - types: "aws_*"
    paths: "**.{*maintenance_window,*maintenance_window_start,day_of_week,protocol,*_protocol,engine,engine_type,engine_name,storage_type,volume_type,ip_address_type,endpoint_type,authentication_strategy,deployment_mode,allocation_strategy,apply_method,rule_action,stream_view_type,launch_type,requires_compatibilities,thumbprint_list,ssl_mode,auth_type,auth_mechanism,nesting_level,compression_type,encryption_type,license_model,cpu_credits,tenancy,instance_tenancy}"
    compare: case
    verdict: noise
    cause: letter-case
    why: &any-case The service takes {path} in any letter case, and returns it in its own.
    source: &case Known behaviour of arguments with a fixed set of values

  - types: ["aws_*network_acl", "aws_batch_*", aws_route53_record, aws_route53_health_check, aws_emr_cluster, "aws_*lb_listener*", aws_ecs_service, "aws_dynamodb_table", aws_transfer_server]
    paths: ["*gress.action", "{type,state,applications}", compute_resources.type, "*action.type", "retry_strategy.evaluate_on_exit.action", "*placement*.type", "failover_routing_policy.type", attribute.type]
    compare: case
    verdict: noise
    cause: letter-case
    why: *any-case
    source: *case

  - types: ["aws_db_*", "aws_rds_*", "aws_docdb_*", "aws_neptune_*", "aws_elasticache_*", "aws_redshift_*", "aws_dax_*", "aws_memorydb_*", "aws_dms_*"]
    except_types: [aws_db_instance, aws_db_proxy, "aws_db_proxy_*"]
    paths: [name, parameter.name, "{user_id,user_group_id,replication_group_id,cluster_id,cluster_name,endpoint_id,replication_task_id,replication_instance_id,replication_subnet_group_id}"]
    compare: case
    verdict: noise
    cause: letter-case
    why: &lower The service stores {path} in lower case, so both name the same object.
    source: &identifiers The API references of RDS, ElastiCache, Redshift, DAX and DMS, on identifiers

  - types: ["aws_db_*", "aws_rds_*", "aws_docdb_*", "aws_neptune_*", "aws_elasticache_*", "aws_redshift_*", "aws_dax_*", "aws_memorydb_*"]
    paths: "{identifier,*_identifier,*subnet_group_name,*parameter_group_name,option_group_name,replicate_source_db,user_ids,user_group_ids}"
    compare: case
    verdict: noise
    cause: letter-case
    why: *lower
    source: *identifiers

  - types: aws_db_instance
    paths: [db_name, name]
    compare: case
    legacy: true
    when: self.engine ~ "oracle"
    verdict: noise
    cause: letter-case
    why: Oracle stores a database's name in upper case.
    source: 'Pull request: "Force all database names to lower case"'

  - types: ["aws_glue_catalog_database", "aws_glue_catalog_table", aws_glue_partition, aws_athena_database]
    paths: [name, database_name, table_name, "storage_descriptor.columns.{name,type}", "partition_keys.{name,type}"]
    compare: case
    when: 'before !~ "<"'
    verdict: noise
    cause: letter-case
    why: *lower
    source: Known behaviour of the Glue Data Catalog

  - {types: "aws_sagemaker_*", paths: "{user_profile_name,space_name,app_name}", compare: case, when: 'before !~ "[A-Z]"', verdict: noise, cause: letter-case, why: *lower,
     source: 'Pull request: "Convert value of user_profile_name to all lower case"'}

  - types: ["aws_iam_*attachment", "aws_iam_*membership", "aws_iam_*_policy", aws_iam_instance_profile]
    paths: "{role,roles,user,users,group,groups}"
    compare: case
    verdict: noise
    cause: letter-case
    why: IAM finds a user, group or role by its name in any letter case.
    source: Known behaviour of IAM names

  - types: ["aws_waf*", "aws_cloudfront_*", aws_apigatewayv2_api, aws_lambda_function_url, "aws_*lb_listener_rule"]
    paths: ["**.{single_header,single_query_argument}.name", "**.field_to_match.data", "**.forwarded_values.headers", "**.headers_config.headers.items", "cors*.{allow_headers,expose_headers}", condition.http_header.http_header_name, condition.host_header.values]
    compare: case
    verdict: noise
    cause: letter-case
    why: The service matches {path} in any letter case, and may return it in lower case.
    source: Known behaviour of HTTP header and host names

  - types: [aws_s3_object, aws_s3_bucket_object, aws_s3_object_copy]
    paths: metadata.*
    compare: key-case
    verdict: noise
    cause: letter-case
    why: S3 stores metadata keys in lower case. Apply uploads the object again.
    fix: Write the key in lower case.
    hcl: none
    source: Known behaviour of S3 object metadata

  - types: [aws_organizations_account, "aws_guardduty_member", "aws_securityhub_member", aws_macie2_member]
    paths: email
    compare: case
    verdict: noise
    cause: letter-case
    why: AWS takes an account's email address in any letter case.
    source: Known behaviour of AWS accounts

  - types: ["aws_ssm_parameter", "aws_secretsmanager_*", "aws_s3_object", "aws_s3_bucket_lifecycle_configuration", "aws_lambda_*", "aws_cloudwatch_*", "aws_sqs_queue", "aws_sns_topic", "aws_dynamodb_table", "aws_*lb_listener_rule", "aws_cloudfront_distribution", aws_iam_user, "aws_waf*", "aws_s3_bucket*", "aws_api*", "aws_*lb_target_group", aws_kinesis_firehose_delivery_stream, aws_route53_health_check, "aws_codebuild_*", aws_codepipeline]
    paths: ["{name,value,key,function_name,metric_name,namespace,hash_key,range_key}", "**.{*prefix,*suffix,*pattern,*path,path_part,route_key,target_string,search_string,regex_string,regex_pattern_strings}", stage.action.configuration.*, condition.path_pattern.values, "dimensions.*"]
    compare: case
    verdict: real
    why: Only letter case changes in {path}, but there it counts.
    source: Known behaviour of names, keys and paths that are case-sensitive

  - types: ["aws_dms_*", "aws_db_*", "aws_rds_*", "aws_mq_*", "aws_elasticache_user", "aws_transfer_*", "aws_cognito_user_pool_client"]
    paths: "**.{database_name,db_name,*username,user_name,home_directory,callback_urls,logout_urls}"
    compare: case
    verdict: real
    why: Only letter case changes in {path}, but there it counts.
    source: Known behaviour of names that are case-sensitive

  # Numbers, times and switches that are written as text.
  - types: "aws_*"
    paths: "**.{limit_amount,amount,*spot_price,max_price,bid_price,spot_max_total_price,metric_interval_lower_bound,metric_interval_upper_bound,cache_cluster_size,target_value,amazon_side_asn,bgp_asn,max_instance_lifetime}"
    compare: number
    verdict: noise
    cause: equivalent-format
    why: &number "{before} and {after} are the same number."
    source: &as-text Known behaviour of numbers and switches that an API takes as text

  - {types: [aws_ce_anomaly_subscription, aws_cloudwatch_log_metric_filter], paths: ["threshold_expression.**.values", metric_transformation.default_value], compare: number,
     verdict: noise, cause: equivalent-format, why: *number, source: *as-text}

  - types: "aws_*"
    paths: "**.{*_time,*_date,*_timestamp,valid_from,valid_until,expires,expiration,date,start_at,effective_start}"
    compare: time
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are the same instant."
    source: Known behaviour of timestamps, which AWS returns in UTC

  - types: ["aws_ssoadmin_*", "aws_acm*", "aws_iot_*"]
    paths: "{session_duration,early_renewal_duration}"
    compare: duration
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are the same length of time."
    source: Known behaviour of ISO 8601 durations

  - types: [aws_launch_template, "aws_elasticache_*", aws_autoscaling_group]
    paths: "**.{ebs_optimized,encrypted,delete_on_termination,associate_public_ip_address,associate_carrier_ip_address,auto_minor_version_upgrade,propagate_at_launch}"
    compare: boolean
    verdict: noise
    cause: equivalent-format
    why: &switch "{before} and {after} are two spellings of the same switch."
    source: *as-text

  - types: [aws_elastic_beanstalk_environment, aws_elastic_beanstalk_configuration_template, "aws_*_parameter_group", aws_db_option_group, "aws_*search_domain", aws_codepipeline]
    paths: [setting.value, parameter.value, option.option_settings.value, "advanced_options.*", stage.action.configuration.PollForSourceChanges]
    compare: case
    when: ['before ~ "^(?i:true|false|on|off|yes|no)$"', 'block.namespace != "aws:elasticbeanstalk:application:environment"']
    verdict: noise
    cause: letter-case
    why: *switch
    source: *as-text

  - types: aws_elasticache_parameter_group
    paths: parameter.value
    rewrite: {'(.)': "$1,"}
    separator: ","
    when: block.name == "notify-keyspace-events"
    verdict: noise
    cause: reordered
    why: The same event flags are set. Redis returns them in an order of its own.
    source: 'Bug report: "aws_elasticache_parameter_group always dirty"'

  - types: aws_redshift_parameter_group
    paths: parameter.value
    compare: json
    verdict: noise
    cause: equivalent-document
    why: &same-json "{path} holds the same JSON, with other spacing or key order, and the service parses it."
    source: 'Bug report: "Constant json changes with aws_redshift_parameter_group, whitespace issue?"'

  - {types: aws_elastic_beanstalk_environment, paths: setting.value, compare: json, when: block.name == "ConfigDocument",
     verdict: noise, cause: equivalent-document, why: *same-json, source: *beanstalk}

  - types: aws_elastic_beanstalk_environment
    paths: setting.value
    separator: ","
    when: block.namespace == "aws:elasticbeanstalk:application:environment"
    verdict: real
    why: This is one of the application's variables, and it reads the value exactly as it is written.
    source: *beanstalk

  - types: aws_dms_endpoint
    paths: extra_connection_attributes
    separator: ";"
    verdict: noise
    cause: reordered
    why: The connection attributes are the same. DMS returns them in an order of its own.
    source: Known behaviour of DMS endpoints

  - types: ["aws_*lb_target_group", aws_ssm_document, aws_api_gateway_authorizer]
    paths: [health_check.matcher, identity_source, permissions.account_ids]
    separator: ","
    verdict: noise
    cause: reordered
    why: "{path} lists the same items, in another order or spacing."
    source: Known behaviour of comma-separated arguments

  # Keys and certificates.
  - types: "aws_*"
    paths: "**.{certificate,certificate_body,certificate_chain,*certificate_pem,ca_pem,*private_key,encoded_key,*public_key,x509_certificate_data,csr,certificate_signing_request}"
    rewrite: {'\s+': ""}
    when: before contains "-----BEGIN"
    verdict: noise
    cause: equivalent-format
    why: "{path} is the same PEM, apart from line breaks, which the service normalizes."
    fix: Use LF line endings, lines of 64 characters, and the final newline that the service returns.
    hcl: none
    source: 'Bug report: "aws_cloudfront_public_key without a newline permanently replaces itself"'

  - types: [aws_key_pair, aws_iam_user_ssh_key, aws_transfer_ssh_key, aws_lightsail_key_pair]
    paths: [public_key, body]
    rewrite: {'^\s*((?:ssh|ecdsa)-\S+) +(\S+)[^\n]*\s*$': "$1 $2"}
    verdict: noise
    cause: equivalent-format
    why: It is the same SSH key. Only its comment or the space around it differs.
    source: Known behaviour of SSH public keys

  - types: ["aws_appsync_graphql_api", "aws_cloudwatch_*", "aws_networkfirewall_rule_group", "aws_verifiedpermissions_*", "aws_iot_topic_rule", "aws_athena_named_query", aws_cloudfront_function, "aws_api*_stage"]
    paths: [access_log_settings.format, "{schema,pattern,filter_pattern,query_string,alarm_rule,rules,sql,query,code,statement}", rule_group.rules_source.rules_string, definition.static.statement]
    compare: trim
    when: before is set
    verdict: noise
    cause: equivalent-format
    why: "{path} differs only in the space at its ends, which means nothing there."
    fix: Wrap the text in trimspace() or chomp().
    hcl: none
    source: Known behaviour of queries and rules written as heredocs

  - types: [aws_elasticache_cluster, aws_elasticache_replication_group, aws_elasticache_global_replication_group]
    paths: engine_version
    rewrite: {'^([6-9]\.\d+)\.\d+$': $1}
    when: ['after ~ "^\d+\.\d+$"', self.engine != "memcached"]
    verdict: noise
    cause: equivalent-format
    why: From Redis 6 on, ElastiCache picks the patch release itself, and reports it. {before} is its {after}.
    fix: Upgrade the provider, which then reports the patch release in `engine_version_actual`.
    hcl: none
    source: &elasticache Known behaviour of ElastiCache versions

  - types: ["aws_elasticache_*", aws_msk_cluster]
    paths: "{engine,kafka}_version"
    rewrite: {'^(\d+)\..*': $1}
    when: after ~ "\.x$"
    verdict: suspect
    cause: equivalent-format
    why: "{after} is a floating version, and the service reports what it resolved to: {before}. Check that it still resolves to that."
    fix: Write the exact version, or upgrade the provider.
    source: *elasticache

  - verdict: noise
    cause: equivalent-format
    why: "{before} and {after} mean the same to the service, which returns the first."
    source: Known behaviour of values that a service rewrites
    each:
      - {types: aws_elasticache_user, paths: access_string, rewrite: {'^((?:(?:on|off|[~&%]\S*) )*)-@all ?': $1}, compare: spacing}
      - {types: aws_appsync_api_key, paths: expires, rewrite: {'(T\d\d):\d\d:\d\dZ$': $1}}
      - {types: aws_cloudwatch_metric_alarm, paths: "**.{extended_statistic,stat}", rewrite: {'^(p\d+)\.0+$': $1}}
      - {types: aws_elb, paths: health_check.target, rewrite: {'^(?i:tcp):': "TCP:", '^(?i:http):': "HTTP:", '^(?i:https):': "HTTPS:", '^(?i:ssl):': "SSL:"}}
      - {types: "aws_route53domains_*", paths: name_server.name, compare: dns-name}
      - {types: aws_cognito_identity_provider, paths: provider_details.authorize_scopes, separator: " "}
      - {types: aws_cognito_identity_provider, paths: provider_details.MetadataFile, compare: trim}
      - {types: "aws_*", paths: "**.{*_id,*_ids,ami,*subnets,*security_groups,vpc_zone_identifier}", compare: trim, when: 'before ~ "^(vpc|subnet|sg|ami|i|igw|nat|rtb|eni|vol|snap|tgw|pcx|eipalloc|acl)-[0-9a-f]+$"',
         source: 'Bug report: "whitespace at end of vpc_id causes object to be destroyed and recreated endlessly"'}
      - {types: "aws_cloudwatch_log_*_filter", paths: "*pattern", change: added, when: 'after ~ "^\s+$"',
         source: 'Bug report: "aws_cloudwatch_log_subscription_filter: perpetual diff when filter_pattern = " ""'}
      - {types: aws_redshiftserverless_namespace, paths: iam_roles, rewrite: {'^IamRole\(applyStatus=in-sync, iamRoleArn=(.*)\)$': $1},
         source: 'Bug report: "aws_redshiftserverless_namespace iam_roles updates on every plan/apply"'}
      - {types: aws_elastic_beanstalk_environment, paths: setting.value, compare: no-space, when: block.name == "SSHSourceRestriction"}
      - {types: aws_athena_prepared_statement, paths: query_statement, compare: trim}
      - {types: aws_ec2_network_insights_path, paths: [source, destination], compare: reference}
      - {types: aws_lambda_event_source_mapping, paths: starting_position_timestamp, rewrite: {'\.\d+Z$': Z}, when: 'before !~ "\."',
         source: 'Bug report: "second fraction used for comparison but ignored in api call"'}
