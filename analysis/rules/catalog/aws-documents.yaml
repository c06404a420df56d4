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

  - types: &search [aws_elasticsearch_domain, aws_opensearch_domain, aws_elasticsearch_domain_policy, aws_opensearch_domain_policy]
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
