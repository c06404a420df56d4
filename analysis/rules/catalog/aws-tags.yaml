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

  - types: "aws_*"
    paths:
      - "tags.{AmazonECSManaged,AmazonECSCreated,AWSBatchServiceTag,GuardDutyManaged,FMManaged,LogDeliveryEnabled,AWSApplicationMigrationServiceManaged,AWSElasticDisasterRecoveryManaged,AmazonFSxManaged,AWSNetworkFirewallManaged,AmazonDataZone*,ManagedByAmazonSageMakerResource,QSConfigId-*,QSConfigName-*,CodeDeployProvisioningDeploymentId,AWSCodeStarProject,SSMForSAPManaged,ScheduleMessage,AWSMSKManaged}"
      - 'tags["elasticbeanstalk:*"]'
      - 'tags["eks:*"]'
      - 'tags["sagemaker:*"]'
      - 'tags["amplify:*"]'
      - 'tags["serverlessrepo:*"]'
      - 'tags["lambda:createdBy"]'
      - 'tags["*.k8s.aws/*"]'
      - 'tags["*.k8s.amazonaws.com/*"]'
      - 'tags["ebs.csi.aws.com/*"]'
      - 'tags["kubernetes.io/created-for/*"]'
      - 'tags["alpha.eksctl.io/*"]'
    change: [removed, changed]
    when: drifted or after is not set
    verdict: conflict
    cause: injected-key
    why: An AWS service or its controller added {key}, and finds or manages the resource by it. Apply removes it.
    fix: *ignore-tags
    source: &service-tags Known tags of AWS services

  - types: "aws_*"
    paths: ['**.tags["aws:*"]', 'volume_tags["aws:*"]']
    change: removed
    verdict: noise
    cause: injected-key
    why: Tags that start with `aws:` belong to AWS. Nobody else can remove one, so apply leaves it.
    fix: Upgrade the provider, whose newer releases leave these tags out.
    source: 'Bug report: "Terraform should ignore ''aws:'' prefixed tags as they are reserved and cannot be updated or deleted"'

  - types: "aws_*"
    paths:
      - "**.{tags,volume_tags}.{awsApplication,map-migrated,map-dba,AutoTag_*,c7n*,custodian_*,maid_*,cloud-custodian*,cpm*,turbot*,spotinst*,KubernetesCluster}"
      - 'tags["karpenter.sh/*"]'
      - 'tags["kubernetes.io/*"]'
      - 'tags["k8s.io/*"]'
      - 'tags["kops.k8s.io/*"]'
    except_paths: ['tags["kubernetes.io/role/*"]', 'tags["karpenter.sh/discovery"]', 'tags["k8s.io/cluster-autoscaler/*"]'] # people set these
    change: [removed, changed]
    when: drifted
    verdict: conflict
    cause: injected-key
    why: A tool that tags resources set {key} outside Terraform. Apply undoes that, until the tool runs again.
    fix: *ignore-tags
    needs_json: true
    source: Known tags of Kubernetes installers, migration and governance tools

  - types: aws_autoscaling_group
    paths: [tag, tags]
    change: removed
    legacy: true
    when: before.key ~ "^(AmazonECSManaged|AWSBatchServiceTag|CodeDeployProvisioningDeploymentId|eks:.*|elasticbeanstalk:.*)$"
    verdict: conflict
    cause: injected-key
    why: The service that scales or deploys this group added this tag, and needs it on new instances. Apply removes it.
    fix: Add the same `tag` block to the group, with `propagate_at_launch = true`.
    hcl: none
    source: *service-tags

  - types: aws_ebs_volume
    paths: tags.*
    change: removed
    via: aws_volume_attachment
    other: aws_instance
    when: [drifted, via.volume_id names self.id, other.id names via.instance_id, "before == other.tags_all[key]", "other.tags[key] is not set"]
    verdict: conflict
    cause: shared-ownership
    why: "{key} is a default tag of {other}, which copies it to the disks attached to it."
    fix: Give this volume the same default tags.
    needs_json: true
    source: Known behaviour of default_tags on aws_instance

  - types: "aws_*"
    paths: "**.tags_all"
    change: unknown
    when: [replacing, before is not set or block@old.tags == before, block@new.tags is not unknown]
    verdict: noise
    cause: state-only
    why: The provider works out {path} afresh for the new object.
    source: Known behaviour of tags_all

  - types: aws_glue_catalog_table
    paths: "**.parameters.{UPDATED_BY_CRAWLER,CRAWL_RUN_ID,CrawlerSchema*,averageRecordSize,objectCount,recordCount,sizeKey,numFiles,numRows,rawDataSize,totalSize,COLUMN_STATS_ACCURATE}"
    change: [removed, changed]
    verdict: conflict
    cause: injected-key
    why: A crawler or a query engine keeps {key} on the table, and writes it again on its next run.
    source: &glue Known behaviour of the Glue Data Catalog

  - types: aws_glue_catalog_table
    paths: ['parameters["spark.sql.*"]', "parameters.{transient_lastDdlTime,last_modified_by,last_modified_time}", 'storage_descriptor.columns.parameters["iceberg.field.*"]']
    change: [removed, changed]
    when: drifted or after is not set
    verdict: conflict
    cause: injected-key
    why: The engine that last wrote to this table set {key}, and will set it again.
    source: *glue

  - types: aws_cognito_identity_provider
    paths: "provider_details.{attributes_url,attributes_url_add_attributes,authorize_url,oidc_issuer,token_request_method,token_url}"
    change: removed
    when: self.provider_type in ["Google", "Facebook", "LoginWithAmazon", "SignInWithApple"]
    verdict: noise
    cause: server-default
    why: &cognito-fills Cognito fills in {key} for this kind of provider, and will again.
    fix: Add the key to `provider_details`, or ignore it.
    source: &cognito Known behaviour of Cognito identity providers

  - types: aws_cognito_identity_provider
    paths: "provider_details.{ActiveEncryptionCertificate,SSORedirectBindingURI,SLORedirectBindingURI}"
    change: removed
    when: self.provider_details.MetadataURL is set or self.provider_details.MetadataFile is set
    verdict: noise
    cause: server-default
    why: *cognito-fills
    fix: Ignore this key.
    hcl: ignore
    source: *cognito

  - types: aws_cognito_user_pool
    paths: schema
    change: removed
    when: before.name == "identities"
    verdict: noise
    cause: server-default
    why: Cognito adds the `identities` attribute to a pool that has an identity provider, and no attribute can be removed.
    fix: Upgrade the provider, or ignore `schema`.
    hcl: ignore
    source: *cognito

  - types: aws_amplify_app
    paths: "environment_variables.{_LIVE_UPDATES,_CUSTOM_IMAGE,AMPLIFY_*}"
    change: removed
    when: drifted
    verdict: conflict
    cause: injected-key
    why: The Amplify console keeps a build setting in {key}. Apply removes it.
    source: Known behaviour of Amplify Hosting

  - types: aws_lambda_function
    paths: "environment.variables.{DD_*,NEW_RELIC_*,DT_*,LUMIGO_*,SENTRY_*,AWS_LAMBDA_EXEC_WRAPPER}"
    change: removed
    when: drifted
    verdict: conflict
    cause: injected-key
    why: A monitoring tool added {key} when it instrumented this function. Apply removes it, until the tool runs again.
    needs_json: true
    source: Known behaviour of tools that instrument Lambda functions

  - types: aws_dynamodb_table_item
    paths: 'item["aws:rep:*"]'
    change: removed
    verdict: conflict
    cause: injected-key
    why: A global table of the 2017 version keeps {key} in each item, and writes it again after apply removes it.
    fix: Move the table to the 2019 version of global tables, or ignore `item`.
    source: 'Bug report: "aws_dynamodb_table_items created in a Global Table have spurious attributes added"'
