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
    source: &casing "The provider's NormalizeIamPrincipalCasing"

  - types: "google_*"
    paths: ["**.{member,members,identities,exempted_members}", policy_data.**.members]
    compare: case
    when: before ~ "^principal(Set|Hierarchy)?:"
    verdict: real
    why: IAM compares federated principals exactly, so another letter case is another principal.
    source: *casing

  - types: google_folder_iam_binding
    paths: members
    change: removed
    other: google_folder_iam_member
    standalone: true
    when: [other.folder names self.folder, other.role == self.role, other.condition == self.condition, before|case == other.member|case]
    verdict: conflict
    cause: shared-ownership
    why: &w "{other} grants this role to {before}. A binding owns the role's whole member list, so apply revokes the grant, and the next apply restores it."
    fix: &f Use only `_iam_member` resources for this role, or list every member in the one binding.
    source: &s The note on every IAM resource's page

  - types: google_project_iam_binding
    paths: members
    change: removed
    other: google_project_iam_member
    standalone: true
    when: [other.project names self.project, other.role == self.role, other.condition == self.condition, before|case == other.member|case]
    verdict: conflict
    cause: shared-ownership
    why: *w
    fix: *f
    source: *s
