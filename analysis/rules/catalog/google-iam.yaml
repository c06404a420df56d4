# Principals, and the policy, binding and member resources that share an IAM policy.
format_version: 1
rules:
  - types: "google_*"
    paths: ["**.{member,members,identities,exempted_members}", policy_data.**.members]
    compare: case
    when: before ~ "^(user|group|serviceAccount|domain):[^\[]*$"
    verdict: noise
    cause: letter-case
    why: IAM ignores letter case in email addresses and domains, and returns the account's own spelling.
    source: &casing Known behaviour of Google Cloud

  - types: "google_*"
    paths: ["**.{member,members,identities,exempted_members}", policy_data.**.members]
    compare: case
    when: before ~ "^principal(Set|Hierarchy)?:"
    verdict: real
    why: IAM compares federated principals exactly, so another letter case is another principal.
    source: *casing

  - types: "google_*_iam_binding"
    paths: members
    change: removed
    other: "google_*_iam_member"
    standalone: true
    when:
      - other.role == self.role
      - before|case == other.member|case
      - not other.member|case in self@new.members|case
      - &same-condition other.condition.expression == self.condition.expression
      - &same-project other.project|last == self.project|last or other.project is unknown
      - &same-location other.location == self.location or other.location is unknown
      - &same-region other.region == self.region or other.region is unknown
      # Each kind of resource names its object by other arguments, and leaves the rest unset.
      - &same-object >-
        ["{other.bucket|last}", "{other.name|last}", "{other.folder|last}", "{other.org_id|last}", "{other.billing_account_id|last}",
        "{other.service_account_id|last}", "{other.secret_id|last}", "{other.topic|last}", "{other.subscription|last}", "{other.dataset_id|last}",
        "{other.table_id|last}", "{other.crypto_key_id|last}", "{other.key_ring_id|last}", "{other.repository|last}", "{other.service|last}",
        "{other.cloud_function|last}", "{other.subnetwork|last}", "{other.instance|last}", "{other.instance_name|last}", "{other.database|last}",
        "{other.table|last}", "{other.managed_zone|last}", "{other.web_backend_service|last}", "{other.app_id|last}", "{other.cluster|last}",
        "{other.ca_pool|last}", "{other.policy_tag|last}", "{other.taxonomy|last}", "{other.connection_id|last}", "{other.tag_key|last}",
        "{other.tag_value|last}", "{other.image|last}", "{other.attestor|last}", "{other.lake|last}", "{other.managed_folder|last}",
        "{other.workload_identity_pool_id|last}"] == ["{self.bucket|last}", "{self.name|last}", "{self.folder|last}", "{self.org_id|last}",
        "{self.billing_account_id|last}", "{self.service_account_id|last}", "{self.secret_id|last}", "{self.topic|last}", "{self.subscription|last}",
        "{self.dataset_id|last}", "{self.table_id|last}", "{self.crypto_key_id|last}", "{self.key_ring_id|last}", "{self.repository|last}",
        "{self.service|last}", "{self.cloud_function|last}", "{self.subnetwork|last}", "{self.instance|last}", "{self.instance_name|last}",
        "{self.database|last}", "{self.table|last}", "{self.managed_zone|last}", "{self.web_backend_service|last}", "{self.app_id|last}",
        "{self.cluster|last}", "{self.ca_pool|last}", "{self.policy_tag|last}", "{self.taxonomy|last}", "{self.connection_id|last}",
        "{self.tag_key|last}", "{self.tag_value|last}", "{self.image|last}", "{self.attestor|last}", "{self.lake|last}", "{self.managed_folder|last}",
        "{self.workload_identity_pool_id|last}"]
    verdict: conflict
    cause: shared-ownership
    why: "{other} grants this role to {before}. A binding owns the role's whole member list, so apply revokes the grant, and the next apply restores it."
    fix: &one-owner List every member in one binding, or use only `_iam_member` resources. Retire the other with a `removed` block and `destroy = false`, as destroying it revokes the grant.
    source: &note Known behaviour of Google Cloud

  - types: "google_*_iam_binding"
    paths: members
    change: [removed, added]
    other: "google_*_iam_binding"
    when: [other.role == self.role, before in other.members or before is not set, after is not set or drifted, not after in other.members, *same-condition, *same-project, *same-location, *same-region, *same-object]
    needs_json: true
    verdict: conflict
    cause: shared-ownership
    why: "{other} binds the same role on the same object. Each binding replaces the whole member list, so they undo each other."
    fix: *one-owner
    source: *note

  - types: "google_*_iam_policy"
    paths: policy_data.bindings.members
    change: removed
    other: &additive ["google_*_iam_member", "google_*_iam_binding"]
    standalone: true
    when:
      - other.role == block.role
      - before == other.member or before in other.members
      - not other.member in self@new.policy_data.bindings.members or not other.role in self@new.policy_data.bindings.role
      - *same-project
      - *same-location
      - *same-object
    verdict: conflict
    cause: shared-ownership
    why: &policy-why "{other} makes this grant. An `_iam_policy` owns the whole policy, so apply revokes it, and the next apply restores it."
    fix: &policy-fix Move the grant into the policy, or replace the policy by bindings and members. Retire either with a `removed` block and `destroy = false`, as destroying it revokes its grants.
    source: *note

  - types: "google_*_iam_policy"
    paths: policy_data.bindings
    change: removed
    other: *additive
    when: [other.role == before.role, before.members in other.member or before.members in other.members, *same-project, *same-location, *same-object]
    verdict: conflict
    cause: shared-ownership
    why: *policy-why
    fix: *policy-fix
    source: *note

  - types: "google_*_iam_binding"
    paths: members
    change: added
    other: "google_*_iam_policy"
    when: [drifted, *same-project, *same-location, *same-object]
    needs_json: true
    verdict: conflict
    cause: shared-ownership
    why: "{other} owns the whole policy, and took this grant away. Apply restores it, until that resource is applied again."
    fix: *policy-fix
    source: *note

  - types: ["google_*_iam_binding", "google_*_iam_policy"]
    paths: [members, policy_data.bindings.members]
    change: removed
    when: [drifted, 'before ~ "^serviceAccount:(service-\d+@.*|\d+@(cloudservices|cloudbuild)|\d+-compute@developer|.*@appspot)\.gserviceaccount\.com$"']
    verdict: conflict
    cause: external-controller
    why: Google granted this role to its own service agent, which needs it. Apply revokes it, which can break that service.
    fix: Add the agent to the members.
    hcl: none
    source: Known behaviour of Google Cloud

  - types: ["google_*_iam_policy"]
    paths: [policy_data.bindings, policy_data.auditConfigs, policy_data.auditConfigs.auditLogConfigs]
    compare: unordered
    verdict: noise
    cause: reordered
    why: IAM ignores the order of a policy's entries, and sorts them.
    source: Known behaviour of Google Cloud

  - types: google_bigquery_dataset
    paths: access
    change: removed
    other: [google_bigquery_dataset_access]
    standalone: true
    when:
      - other.dataset_id names self.dataset_id
      - *same-project
      - before.user_by_email == other.user_by_email
      - before.group_by_email == other.group_by_email
      - before.special_group == other.special_group
      - before.domain == other.domain
      - before.iam_member == other.iam_member
      - before.view == other.view
      - before.routine == other.routine
      - before.dataset == other.dataset
      - &same-role '"{before.role} {other.role}" ~ "^(READER .*dataViewer|WRITER .*dataEditor|OWNER .*dataOwner)$" or before.role == other.role'
    verdict: conflict
    cause: shared-ownership
    why: &access-why "{other} grants this access. Inline `access` blocks own the whole list, so apply revokes it, and the next apply restores it."
    fix: &access-fix Drop the inline `access` blocks and give each grant a resource of its own, or keep all of them inline.
    source: &access "google_bigquery_dataset_access: the note on inline access"

  - types: google_bigquery_dataset
    paths: access
    change: removed
    other: [google_bigquery_dataset_iam_member, google_bigquery_dataset_iam_binding]
    standalone: true
    when:
      - other.dataset_id names self.dataset_id
      - *same-project
      - '["{before.user_by_email}", "{before.group_by_email}", "{before.domain}", "{before.iam_member}"] names other.member or ["{before.user_by_email}", "{before.group_by_email}"] names other.members'
      - *same-role
    verdict: conflict
    cause: shared-ownership
    why: *access-why
    fix: *access-fix
    source: *access
