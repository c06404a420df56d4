# Policies and other documents.
format_version: 1
rules:
  - types: "aws_*"
    paths: ["**.{*policy,*policies,*policy_document,policy_json,policy_text,*policy_body}", "**.{*policy,*policies,*policy_document}.Statement", "**.{*policy,*policies,*policy_document}.Statement.**", "**.{*policy,*policies,*policy_document}.{Version,Id}"]
    compare: policy
    whole: true
    when: in-document or before ~ "^\s*\{\s*\""
    verdict: noise
    cause: equivalent-policy
    why: "{path} means the same before and after. AWS ignores layout and order, takes one value as a list of it, and stores an account id as its root ARN."
    fix: Write the policy the way AWS stores it, with jsonencode() or an `aws_iam_policy_document`; newer provider releases also hide most such differences.
    source: &iam Known behaviour of the IAM policy language

  - types: "aws_*"
    paths: ["**.{*policy,*policies,*policy_document}.Statement", "**.{*policy,*policies,*policy_document}.Statement.**"]
    compare: unordered
    verdict: noise
    cause: equivalent-policy
    why: Order means nothing in an IAM policy.
    source: *iam

  - types: [aws_api_gateway_rest_api, aws_api_gateway_rest_api_policy]
    paths: policy.Statement.Resource
    rewrite: {'^arn:aws[a-z-]*:execute-api:[a-z0-9-]+:\d+:[a-z0-9]+/': "execute-api:/"}
    compare: policy
    whole: true
    when: [before contains self.id or before contains self.rest_api_id, after !~ "^arn:"]
    verdict: noise
    cause: equivalent-policy
    why: API Gateway expands the `execute-api:/` shorthand to the ARN of this very API.
    fix: Move the policy to an `aws_api_gateway_rest_api_policy`, and build the resource from the API's `execution_arn`.
    source: Known behaviour of API Gateway resource policies

  - types: [aws_elasticsearch_domain, aws_opensearch_domain, aws_elasticsearch_domain_policy, aws_opensearch_domain_policy]
    paths: access_policies.Statement.Resource
    change: removed
    when: ['before names "domain/{self.domain_name}/*"', block@new.Resource is not set, block@new.NotResource is not set]
    verdict: noise
    cause: server-default
    why: A statement with no resource covers the whole domain, and the service writes that in.
    fix: Give the statement the resource {before}.
    hcl: none
    source: Known behaviour of OpenSearch access policies

  - types: [aws_s3_bucket_policy, aws_s3_bucket]
    paths: policy.Statement.Principal.{AWS,CanonicalUser}
    change: [added, removed]
    other: aws_cloudfront_origin_access_identity
    when:
      - block@old.AWS == other.iam_arn
      - block@old.CanonicalUser is not set
      - block@new.CanonicalUser == other.s3_canonical_user_id
      - block@new.AWS is not set
    verdict: noise
    cause: equivalent-policy
    why: Both principals are {other}. S3 rewrites its canonical user id to its ARN.
    fix: Use an `AWS` principal with the identity's `iam_arn`.
    source: &oai Known behaviour of S3 with CloudFront origin access identities

  - types: [aws_eks_addon, aws_cloudwatch_event_target]
    paths: [configuration_values, input]
    compare: json
    verdict: noise
    cause: equivalent-document
    why: &same-json "{path} holds the same JSON, with other spacing or key order, and the service parses it."
    source: Known behaviour of these services

  - types: aws_cloudwatch_event_target
    paths: input_transformer.input_template
    rewrite: {'\\u003[cC]': "(escaped)"}
    compare: json
    verdict: noise
    cause: equivalent-document
    why: *same-json
    source: &template Known behaviour of EventBridge input templates

  - types: aws_cloudwatch_event_target
    paths: input_transformer.input_template
    compare: json
    verdict: real
    why: jsonencode() escapes the angle brackets, and EventBridge finds a placeholder only by the plain ones.
    source: *template

  - types: [aws_sqs_queue, aws_sqs_queue_redrive_policy]
    paths: redrive_policy.maxReceiveCount
    compare: number
    verdict: noise
    cause: equivalent-document
    why: SQS takes the count as a string or a number, and returns a number.
    fix: Write `maxReceiveCount` as a number.
    source: Known behaviour of SQS

  - types: "aws_*"
    paths: "**.{*policy,*policies,*policy_document}.Id"
    change: [added, removed]
    when: block.Statement is set
    verdict: noise
    cause: equivalent-policy
    why: A policy's `Id` is only a label, and some services add one of their own.
    fix: Give the policy the `Id` that the service returns.
    source: *iam

  - types: "aws_*"
    paths: "**.{*policy,*policies,*policy_document}.Version"
    change: [added, removed]
    when: [block.Statement is set, 'block !~ "\$\{"', not from-text]
    verdict: noise
    cause: equivalent-policy
    why: The two versions of the policy language differ only in policy variables, and this policy has none.
    fix: Write the `Version` that the service returns.
    source: *iam

  - types: "aws_*"
    paths: "**.{*policy,*policies,*policy_document}.Statement.Condition.*IpAddress*.*"
    compare: [ip, members]
    whole: true
    verdict: noise
    cause: equivalent-policy
    why: The condition names the same addresses. One with no mask is the range of just that address.
    source: *iam

  - types: ["aws_organizations_*policy", aws_ram_permission]
    paths: [content, policy_template]
    compare: policy
    verdict: noise
    cause: equivalent-policy
    why: The policy means the same before and after. Layout and order do not count, and one value equals a list of it.
    source: *iam

  - types: [aws_s3_bucket_policy, aws_s3_bucket]
    paths: policy.Statement.Principal.AWS
    rewrite: {'CloudFront_Origin_Access_Identity_': "CloudFront Origin Access Identity "}
    compare: policy
    whole: true
    verdict: noise
    cause: equivalent-policy
    why: Both name the same origin access identity. S3 writes its ARN with spaces in some regions, and underscores in others.
    source: *oai

  - types: "aws_*"
    paths:
      - "**.{*_json,*event_pattern,dashboard_body,input_parameters,table_mappings,*replication_settings,replication_task_settings,supplemental_settings,external_table_definition,managed_service_data,monitor_specification,rule_definition,pipeline_definition,routing_rules,resource_properties,authentication_profile_content,container_properties,ecs_properties,node_properties,schema_definition,schema_body}"
      - "**.filter_criteria.filter.pattern"
      - "resource_query.query"
    compare: json
    verdict: noise
    cause: equivalent-document
    why: *same-json
    source: &json Known behaviour of arguments that take JSON

  - types: [aws_sfn_state_machine, aws_api_gateway_model, aws_apigatewayv2_model, aws_api_gateway_documentation_part, aws_glue_crawler, aws_grafana_workspace, aws_emr_security_configuration, aws_emr_cluster, "aws_connect_contact_flow*", aws_schemas_schema, aws_codecommit_approval_rule_template, aws_dynamodb_table_item, aws_route53_traffic_policy, aws_servicecatalog_constraint, aws_servicecatalogappregistry_attribute_group, aws_cloudcontrolapi_resource, aws_sagemaker_model_card, aws_evidently_segment, aws_iot_provisioning_template, aws_scheduler_schedule, aws_cognito_managed_login_branding, aws_ssm_maintenance_window_task]
    paths: ["{definition,schema,properties,configuration,configurations,content,item,document,parameters,attributes,desired_state,pattern,template_body,settings}", target.input, "task_invocation_parameters.*.{payload,input}"]
    compare: json
    when: 'before !~ "<aws\." '
    verdict: noise
    cause: equivalent-document
    why: *same-json
    source: *json

  - types: ["aws_cloudformation_stack*", "aws_config_*conformance_pack", aws_ssm_document, aws_eks_addon, "aws_prometheus_*", aws_osis_pipeline, "aws_imagebuilder_*", aws_api_gateway_rest_api, aws_apigatewayv2_api, aws_codebuild_project, aws_amplify_app]
    paths: ["{template_body,content,configuration_values,definition,data,scrape_configuration,pipeline_configuration_body,body,custom_headers}", "**.{buildspec,build_spec}"]
    compare: yaml
    when: key != "content" or self.document_format != "TEXT"
    verdict: noise
    cause: equivalent-document
    why: "{path} has the same content, apart from layout and comments, and the service parses it. Apply may still store it as a new version."
    source: Known behaviour of arguments that take YAML or JSON

  - types: [aws_mq_configuration, aws_iam_saml_provider, "aws_*_saml_options", aws_grafana_workspace_saml_configuration]
    paths: [data, saml_metadata_document, saml_options.idp.metadata_content, idp_metadata_xml]
    compare: xml
    verdict: noise
    cause: equivalent-document
    why: "{path} holds the same XML, which the service reformats. Apply may still store it as a new revision."
    source: Known behaviour of arguments that take XML

  - types: [aws_msk_configuration, aws_mskconnect_worker_configuration, aws_mq_configuration]
    paths: [server_properties, properties_file_content, data]
    rewrite: {'\r\n': "\n", '(?m)^\s*([\w.-]+)[ \t]*=[ \t]*': "$1="}
    compare: trim
    verdict: noise
    cause: equivalent-document
    why: The properties are the same, apart from blank lines and the space around them. Apply may still store a new revision.
    source: Known behaviour of properties files

  - types: "aws_*"
    paths: "**.{*policy,configurations_json,configuration_values,input_parameters,custom_json,routing_rules}"
    rewrite: {'^\s*(\{\s*\}|\[\s*\]|null)\s*$': ""}
    compare: empty
    when: before is set or after is set
    verdict: noise
    cause: empty-value
    why: "{path} is an empty document on one side, and empty or unset on the other."
    fix: Pass null while there is nothing in it.
    hcl: none
    source: *json

  - types: ["aws_sns_topic*", aws_fms_policy, "aws_dms_replication_*", "aws_emr_*", "aws_s3_bucket*", aws_glue_crawler]
    paths: ["{delivery_policy,replication_task_settings,replication_settings,configurations_json,routing_rules,configuration}.**", "**.managed_service_data.**", "**.autoscaling_policy.**", website.routing_rules.**]
    rewrite: {'^$': (blank)} # an empty property or prefix still means something
    compare: empty
    when: in-document
    verdict: noise
    cause: empty-value
    why: "{path} is empty either way. The service returns every field, set or not."
    fix: Write the document as the service returns it, or upgrade the provider.
    hcl: none
    source: *json

  - types: "aws_*"
    paths: ["{event_pattern,filter_policy}.**", "**.filter_criteria.filter.pattern.**"]
    except_paths: ["{event_pattern,filter_policy}.**.numeric", "**.filter_criteria.filter.pattern.**.numeric"]
    compare: unordered
    verdict: noise
    cause: reordered
    why: A pattern matches any of the values in {path}, so their order means nothing.
    source: Known behaviour of event patterns and filter policies

  - types: [aws_ecr_lifecycle_policy, "aws_dms_replication_*", "aws_sqs_queue*", aws_resourcegroups_group]
    paths: [policy.rules, "policy.rules.selection.tag{Prefix,Pattern}List", "*_settings.Logging.LogComponents", redrive_allow_policy.sourceQueueArns, "resource_query.query.**"]
    compare: unordered
    verdict: noise
    cause: reordered
    why: The service does not go by the order of {path}.
    source: *json

  - types: [aws_sns_topic, aws_sns_topic_subscription]
    defaults:
      delivery_policy.**.{guaranteed,disableSubscriptionOverrides}: false
      delivery_policy.**.{numNoDelayRetries,numMinDelayRetries,numMaxDelayRetries}: 0
      delivery_policy.**.backoffFunction: linear
    verdict: noise
    cause: server-default
    why: &default "{path} is left out on one side, and has the service's default on the other."
    fix: &write-default Write the default into the document.
    hcl: none
    source: Known behaviour of SNS delivery policies

  - types: &dms [aws_dms_replication_task, aws_dms_replication_config]
    paths: "*_settings.Logging.CloudWatchLog{Group,Stream}"
    change: [added, removed, changed]
    verdict: noise
    cause: server-default
    why: DMS names the log group and stream itself, and they cannot be set.
    fix: Leave both out of the settings, and upgrade the provider.
    hcl: none
    source: &dms-settings Known behaviour of DMS task settings

  - types: *dms
    paths: "*_settings.Logging.LogComponents"
    change: removed
    when: before.Severity == "LOGGER_SEVERITY_DEFAULT"
    verdict: noise
    cause: server-default
    why: DMS lists every log component, and this one is at the default level.
    fix: *write-default
    hcl: none
    source: *dms-settings

  - types: *dms
    defaults:
      "*_settings.{BeforeImageSettings,TTSettings,PostProcessingRules,LoopbackPreventionSettings,CharacterSetSettings}": {}
      "*_settings.FailTaskWhenCleanTaskResourceFailed": false
      "*_settings.Logging.{EnableLogging,EnableLogContext}": false
      "*_settings.StreamBufferSettings": {StreamBufferCount: 3, StreamBufferSizeInMB: 8, CtrlStreamBufferSizeInMB: 5}
      "*_settings.ControlTablesSettings": {historyTimeslotInMinutes: 5, HistoryTimeslotInMinutes: 5}
      "*_settings.ControlTablesSettings.historyTimeslotInMinutes": 5
      "*_settings.ChangeProcessingDdlHandlingPolicy": {HandleSourceTableDropped: true, HandleSourceTableTruncated: true, HandleSourceTableAltered: true}
      "*_settings.ChangeProcessingTuning": {StatementCacheSize: 50, CommitTimeout: 1, RecoveryTimeout: -1, BatchApplyPreserveTransaction: true, BatchApplyTimeoutMin: 1, BatchApplyTimeoutMax: 30, MinTransactionSize: 1000, MemoryKeepTime: 60, BatchApplyMemoryLimit: 500, MemoryLimitTotal: 1024}
    verdict: noise
    cause: server-default
    why: *default
    fix: *write-default
    hcl: none
    source: *dms-settings

  - types: *dms
    paths: "*_settings.**"
    change: removed
    when: drifted
    verdict: suspect
    cause: server-default
    why: DMS returns every setting, including those that the configuration leaves out. Check that {path} holds its default.
    fix: Upgrade the provider, which then compares only the settings that you give.
    hcl: none
    source: *dms-settings

  - types: aws_codepipeline
    paths: "stage.action.configuration.{EnvironmentVariables,ParameterOverrides}"
    compare: json
    verdict: noise
    cause: equivalent-document
    why: CodePipeline parses {key} as JSON, and both sides hold the same.
    source: Known behaviour of CodePipeline

  - types: [aws_instance, aws_spot_instance_request, aws_launch_configuration]
    paths: user_data
    change: changed
    when: ['before ~ "^[0-9a-f]{40}$"', 'after !~ "^[0-9a-f]{40}$"']
    verdict: suspect
    cause: state-only
    why: Before release 6 the provider stored a SHA-1 hash of the user data, and now it stores the text. Check with sha1sum that the text has the old hash.
    fix: If it has, apply once. With `user_data_replace_on_change`, turn that off first.
    source: Known behaviour of the aws provider's upgrade to release 6
