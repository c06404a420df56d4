# Resources and controllers that write to the same thing.
format_version: 1
rules:
  - types: [aws_instance, aws_spot_instance_request]
    paths: volume_tags.*
    change: [removed, changed]
    via: aws_volume_attachment
    other: aws_ebs_volume
    when:
      - via.instance_id names self.id
      - other.id names via.volume_id
      - before == other.tags[key] or before == other.tags_all[key]
    verdict: conflict
    cause: shared-ownership
    why: "`volume_tags` writes to every attached volume, and {other} sets {key} to {before} on one of them. Apply overwrites that, and the next plan puts it back."
    fix: &volume-tags-fix Drop `volume_tags`. Tag the root disk through `root_block_device.tags`, and each other volume through its own `tags`.
    hcl: &volume-tags-hcl |
      # on the instance, in place of volume_tags
      root_block_device {
        tags = {
          # the same tags
        }
      }
    source: &instance-docs "aws_instance: the note on volume_tags"

  - types: aws_ebs_volume
    paths: tags.*
    change: [added, removed, changed]
    via: aws_volume_attachment
    other: [aws_instance, aws_spot_instance_request]
    when:
      - via.volume_id names self.id
      - other.id names via.instance_id
      - other.volume_tags is set
      - before == other.volume_tags[key]
    verdict: conflict
    cause: shared-ownership
    why: This volume is attached to {other}, whose `volume_tags` makes {key} {before} on it. Apply makes it {after}, and the next plan undoes that.
    fix: *volume-tags-fix
    hcl: *volume-tags-hcl
    source: *instance-docs

  - types: [aws_security_group, aws_default_security_group]
    paths: ingress
    change: removed
    other: aws_security_group_rule
    standalone: true
    when:
      - other.security_group_id names self.id
      - other.type == "ingress"
      - before.from_port == other.from_port
      - before.to_port == other.to_port
      - before.protocol == other.protocol
      - before.cidr_blocks == other.cidr_blocks
      - before.ipv6_cidr_blocks == other.ipv6_cidr_blocks
      - before.prefix_list_ids == other.prefix_list_ids
      - before.security_groups == other.source_security_group_id
    verdict: conflict
    cause: shared-ownership
    why: This rule belongs to {other}. A group with inline rules revokes all others, so apply closes it, and the next apply opens it again.
    fix: Drop the inline rules from this group, and give each a resource of its own.
    source: "aws_security_group: the note on inline and standalone rules"

  - types: aws_iam_policy_attachment
    paths: "{roles,users,groups}"
    change: removed
    other: aws_iam_policy_attachment
    when:
      - other.policy_arn names self.policy_arn
      - before in other.roles or before in other.users or before in other.groups
    verdict: conflict
    cause: shared-ownership
    why: "{other} attaches the same policy to {before}. Each `aws_iam_policy_attachment` detaches the policy from all that it does not list."
    fix: Use `aws_iam_role_policy_attachment` and its user and group forms, which manage one attachment each.
    source: "aws_iam_policy_attachment: its warning on exclusive attachments"

  - types: aws_s3_bucket_policy
    paths: policy
    change: changed
    other: aws_s3_bucket_policy
    when:
      - other.bucket names self.bucket
      - before|policy == other.policy|policy
    verdict: conflict
    cause: shared-ownership
    why: A bucket has one policy, and {other} sets it too. Apply replaces that policy whole, and the next plan replaces it back.
    fix: Merge the two with `source_policy_documents` of an `aws_iam_policy_document`, and keep one `aws_s3_bucket_policy`.
    source: "aws_s3_bucket_policy: one policy for each bucket"

  - types: aws_ecs_service
    paths: desired_count
    change: changed
    other: aws_appautoscaling_target
    when: other.resource_id == "service/{self.cluster|last}/{self.name}"
    verdict: conflict
    cause: external-controller
    why: "{other} scales this service, and has it at {before} tasks. Apply sets it to {after} until the next scaling."
    source: "aws_ecs_service: ignoring changes to desired count"
