format_version: 1
rules:
  - types: "okta_app_*"
    paths: groups
    change: removed
    other: [okta_app_group_assignment, okta_app_group_assignments]
    standalone: true
    when: [other.app_id == self.id, before == other.group_id or before in other.group.id]
    verdict: conflict
    cause: shared-ownership
    why: "{other} assigns this group to the app. Apply takes the assignment away, and the next apply restores it."
    fix: Set `skip_groups = true` on the app, or upgrade the provider, whose apps no longer manage groups.
    hcl: ignore
    source: "okta_app_group_assignment: the note on ignore_changes"
