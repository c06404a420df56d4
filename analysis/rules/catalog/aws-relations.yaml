# Two resources that write to the same thing.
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
    fix: &volume-tags-fix Drop `volume_tags`. Tag the root disk through `root_block_device.tags`, and each other volume through its own `tags`. Apply twice, as the first apply strips those keys from every attached volume.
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

  # Tags that a resource of their own sets.
  - types: "aws_*"
    paths: tags.*
    change: [removed, changed]
    other: aws_ec2_tag
    when: [other.resource_id names self.id, key == other.key, before == other.value]
    verdict: conflict
    cause: shared-ownership
    why: "{other} sets the tag {key}. `tags` owns every tag of this resource, so apply undoes that, and the next apply sets it again."
    fix: Move the tag into `tags`, and retire {other} with a `removed` block and `destroy = false`; or list the key under `ignore_tags` in the provider block.
    needs_json: true
    source: &tag-docs "Known behaviour of aws_ec2_tag and its kin, which are meant for objects that Terraform does not manage"

  - types: aws_ec2_tag
    change: create
    other: [aws_subnet, "aws_default_*", "aws_vpc*", aws_instance, aws_security_group, aws_route_table, "aws_ec2_transit*", "aws_ebs_*", aws_network_interface, aws_network_acl, "aws_*_gateway", aws_eip, aws_vpn_connection, "aws_ami*", aws_launch_template]
    when: [drifted, self.resource_id names other.id]
    verdict: conflict
    cause: shared-ownership
    why: This tag existed and was removed. {other} owns all its tags, so the next apply removes it again.
    fix: Move the tag into the `tags` of {other}; or list the key under `ignore_tags` in the provider block.
    needs_json: true
    source: *tag-docs

  # Security groups. EC2 reports rules that share ports as one, so a rule or one of its sources may be contested.
  - types: &groups [aws_security_group, aws_default_security_group]
    paths: [ingress, egress]
    change: removed
    other: aws_security_group_rule
    when:
      - other.security_group_id names self.id
      - other.type == key
      - &ports-from before.from_port == other.from_port or before.protocol == "-1"
      - &ports-to before.to_port == other.to_port or before.protocol == "-1"
      - before.protocol == other.protocol or other.protocol == "all"
      - before.cidr_blocks == other.cidr_blocks
      - before.ipv6_cidr_blocks == other.ipv6_cidr_blocks
      - before.prefix_list_ids == other.prefix_list_ids
      - before.security_groups == other.source_security_group_id or other.source_security_group_id == self.id
    verdict: conflict
    cause: shared-ownership
    why: &rule-why This rule belongs to {other}. A group with inline rules revokes all others, so apply closes it, and the next apply opens it again.
    fix: &rule-fix Drop the inline rules from this group, even an empty list. Give each a resource of its own, with an `import` block, as the rule exists already.
    source: &rule-docs "aws_security_group: the note on inline and standalone rules"

  - types: *groups
    paths: ingress
    change: removed
    other: aws_security_group_rule
    standalone: true
    when:
      - other.security_group_id names self.id
      - other.type == "ingress"
      - drifted
      - *ports-from
      - *ports-to
      - &any-source other.cidr_blocks in before.cidr_blocks or other.ipv6_cidr_blocks in before.ipv6_cidr_blocks or other.source_security_group_id in before.security_groups
    verdict: conflict
    cause: shared-ownership
    why: *rule-why
    fix: *rule-fix
    source: *rule-docs

  - types: *groups
    paths: egress
    change: removed
    other: aws_security_group_rule
    standalone: true
    when: [other.security_group_id names self.id, other.type == "egress", drifted, *ports-from, *ports-to, *any-source]
    verdict: conflict
    cause: shared-ownership
    why: *rule-why
    fix: *rule-fix
    source: *rule-docs

  - types: *groups
    paths: ingress
    change: removed
    other: aws_vpc_security_group_ingress_rule
    standalone: true
    when: &single-rule
      - other.security_group_id names self.id
      - *ports-from
      - *ports-to
      - before.protocol == other.ip_protocol|case or other.ip_protocol == "all"
      - other.cidr_ipv4 in before.cidr_blocks or other.cidr_ipv6 in before.ipv6_cidr_blocks or other.prefix_list_id in before.prefix_list_ids or other.referenced_security_group_id in before.security_groups or before.self == true
      - before.self != true or other.referenced_security_group_id == self.id
      - drifted or before.cidr_blocks == other.cidr_ipv4
    verdict: conflict
    cause: shared-ownership
    why: *rule-why
    fix: *rule-fix
    source: *rule-docs

  - types: *groups
    paths: egress
    change: removed
    other: aws_vpc_security_group_egress_rule
    standalone: true
    when: *single-rule
    verdict: conflict
    cause: shared-ownership
    why: *rule-why
    fix: *rule-fix
    source: *rule-docs

  - types: *groups
    paths: "ingress.{cidr_blocks,ipv6_cidr_blocks,prefix_list_ids,security_groups}"
    change: removed
    other: [aws_security_group_rule, aws_vpc_security_group_ingress_rule]
    when:
      - other.security_group_id names self.id
      - other.type != "egress"
      - &block-from block.from_port == other.from_port or block.protocol == "-1"
      - &block-to block.to_port == other.to_port or block.protocol == "-1"
      - &block-protocol block.protocol == other.protocol or block.protocol == other.ip_protocol
      - &one-source before in other.cidr_blocks or before in other.ipv6_cidr_blocks or before in other.prefix_list_ids or before in other.source_security_group_id or before in other.cidr_ipv4 or before in other.cidr_ipv6 or before in other.prefix_list_id or before in other.referenced_security_group_id
    verdict: conflict
    cause: shared-ownership
    why: &source-why "{other} allows {before} on these ports. A group with inline rules revokes all others, so apply closes it, and the next apply opens it again."
    fix: *rule-fix
    needs_json: true
    source: *rule-docs

  - types: *groups
    paths: "egress.{cidr_blocks,ipv6_cidr_blocks,prefix_list_ids,security_groups}"
    change: removed
    other: [aws_security_group_rule, aws_vpc_security_group_egress_rule]
    when: [other.security_group_id names self.id, other.type != "ingress", *block-from, *block-to, *block-protocol, *one-source]
    verdict: conflict
    cause: shared-ownership
    why: *source-why
    fix: *rule-fix
    needs_json: true
    source: *rule-docs

  # Routes, zones and load balancing.
  - types: [aws_route_table, aws_default_route_table]
    paths: route
    change: removed
    other: aws_route
    standalone: true
    when:
      - other.route_table_id names self.id
      - before.cidr_block == other.destination_cidr_block
      - before.ipv6_cidr_block == other.destination_ipv6_cidr_block
      - before.destination_prefix_list_id == other.destination_prefix_list_id
    verdict: conflict
    cause: shared-ownership
    why: This route belongs to {other}. A table with inline routes deletes all others, so apply cuts that traffic, and the next apply restores it.
    fix: Drop the inline routes from this table, even an empty list. Give each an `aws_route`, with an `import` block, as the route exists already.
    source: Known behaviour of aws_route_table with aws_route

  - types: aws_route53_zone
    paths: vpc
    change: removed
    other: aws_route53_zone_association
    when: [other.zone_id names self.id or other.zone_id names self.zone_id, before.vpc_id == other.vpc_id]
    verdict: conflict
    cause: shared-ownership
    why: "{other} associates this VPC. The zone's `vpc` blocks remove all others, so names stop resolving there until the next apply."
    fix: A private zone needs one `vpc` block to be created, so either list every VPC there, or ignore `vpc`.
    hcl: ignore
    source: 'Bug report: "route53_vpc_association_authorization + aws_route53_zone_association makes Terraform attempt to delete associations on subsequent runs"'

  - types: aws_autoscaling_group
    paths: target_group_arns
    change: removed
    other: aws_autoscaling_attachment
    standalone: true
    legacy: true
    when: [other.autoscaling_group_name names self.name, before == other.lb_target_group_arn or before == other.alb_target_group_arn]
    verdict: conflict
    cause: shared-ownership
    why: "{other} attaches {before}. Apply detaches it, which takes the group's instances out of service there until the next apply."
    fix: List it here, and retire {other} with a `removed` block and `destroy = false`; or drop `{path}`, and ignore it on provider releases before 5.0.
    source: 'Bug report: "AWS Provider >=3.0.0 ASG inline load_balancers removing attached load balancers"'

  - types: &listener-policies [aws_lb_ssl_negotiation_policy, aws_lb_cookie_stickiness_policy, aws_app_cookie_stickiness_policy]
    change: create
    other: *listener-policies
    when: [drifted, other.load_balancer == self.load_balancer, other.lb_port == self.lb_port]
    verdict: conflict
    cause: sibling-overwrite
    why: This policy existed and was undone. It and {other} each replace all the policies of the same listener.
    fix: Define both as `aws_load_balancer_policy`, and list them in one `aws_load_balancer_listener_policy`.
    needs_json: true
    source: 'Bug report: "Applying aws_lb_ssl_negotiation_policy also silently deletes aws_lb_cookie_stickiness_policy"'

  # IAM.
  - types: aws_iam_role
    paths: managed_policy_arns
    change: removed
    other: aws_iam_role_policy_attachment
    standalone: true
    when: [other.role names self.name, before == other.policy_arn]
    verdict: conflict
    cause: shared-ownership
    why: &detach-why "{other} attaches {before}. This list owns all of the role's attachments, so apply detaches it, and the next apply attaches it again."
    fix: &detach-fix Drop `managed_policy_arns`, and give each policy an `aws_iam_role_policy_attachment`; import those that are attached already.
    source: &role-docs Known behaviour of aws_iam_role, whose inline arguments are exclusive

  - types: aws_iam_role
    paths: inline_policy
    change: removed
    other: aws_iam_role_policy
    standalone: true
    when: [other.role names self.name, before.name == other.name]
    verdict: conflict
    cause: shared-ownership
    why: This policy belongs to {other}. A role with `inline_policy` blocks deletes all others, and the next apply puts it back.
    fix: Drop the `inline_policy` blocks, and give each an `aws_iam_role_policy`; import those that exist already.
    source: *role-docs

  - types: aws_iam_policy_attachment
    paths: "{roles,users,groups}"
    change: removed
    other: [aws_iam_policy_attachment, "aws_iam_*_policy_attachment"]
    when:
      - other.policy_arn names self.policy_arn
      - before in other.roles or before in other.users or before in other.groups or before in other.role or before in other.user or before in other.group
    verdict: conflict
    cause: shared-ownership
    why: "{other} attaches the same policy to {before}. Each `aws_iam_policy_attachment` detaches the policy from all that it does not list."
    fix: &exclusive-fix Use `aws_iam_role_policy_attachment` and its user and group forms, which manage one attachment each. Import them, and retire this resource with a `removed` block and `destroy = false`, or its destroy detaches the policy.
    source: &exclusive-docs "aws_iam_policy_attachment: its warning on exclusive attachments"

  - types: aws_iam_policy_attachment
    paths: "{roles,users,groups}"
    change: added
    other: aws_iam_policy_attachment
    when: [drifted, other.policy_arn names self.policy_arn]
    verdict: conflict
    cause: shared-ownership
    why: "{other} owns all attachments of the same policy, and has detached it from {after}. Apply attaches it until the next one."
    fix: *exclusive-fix
    source: *exclusive-docs

  - types: aws_iam_policy_attachment
    change: create
    other: [aws_iam_policy_attachment, "aws_iam_*_policy_attachment"]
    planned: true
    when: [drifted, other.policy_arn names self.policy_arn]
    verdict: conflict
    cause: shared-ownership
    why: This attachment existed and was undone. {other} attaches the same policy, and an `aws_iam_policy_attachment` detaches it from all that it does not list.
    fix: *exclusive-fix
    needs_json: true
    source: *exclusive-docs

  - types: "aws_iam_*_policy_attachment"
    change: create
    other: aws_iam_policy_attachment
    when: [drifted, other.policy_arn names self.policy_arn]
    verdict: conflict
    cause: shared-ownership
    why: This attachment existed and was undone. {other} owns every attachment of the policy, so the next apply detaches it again.
    fix: *exclusive-fix
    needs_json: true
    source: *exclusive-docs

  - types: aws_iam_role
    paths: managed_policy_arns
    change: removed
    other: aws_iam_policy_attachment
    standalone: true
    when: [other.roles names self.name, before == other.policy_arn]
    verdict: conflict
    cause: shared-ownership
    why: *detach-why
    fix: *detach-fix
    source: *role-docs

  - types: aws_iam_group_membership
    paths: users
    change: removed
    other: [aws_iam_group_membership, aws_iam_user_group_membership]
    when: [other.group names self.group or other.groups names self.group, before in other.users or before in other.user]
    verdict: conflict
    cause: shared-ownership
    why: "{other} puts {before} in this group. An `aws_iam_group_membership` removes all users that it does not list."
    fix: Use `aws_iam_user_group_membership` throughout, which leaves other members alone. Retire this resource with a `removed` block and `destroy = false`, or its destroy removes its users.
    source: Known behaviour of aws_iam_group_membership

  - types: "aws_iam_*_exclusive"
    paths: "policy_{arns,names}"
    change: removed
    other: ["aws_iam_*_policy_attachment", aws_iam_role_policy, aws_iam_user_policy, aws_iam_group_policy]
    when: [before in other.policy_arn or before in other.name, other.role == self.role_name, other.user == self.user_name, other.group == self.group_name]
    verdict: conflict
    cause: shared-ownership
    why: "{other} adds {before}, and this resource removes all that it does not list."
    fix: Add {before} to this list.
    source: Known behaviour of the exclusive IAM resources
