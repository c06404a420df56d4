format_version: 1
rules:
  - types: "azurerm_*"
    paths: '**.tags["$type"]'
    change: removed
    verdict: noise
    cause: injected-key
    why: Azure's API leaks its serializer's `$type` key into the tags that it returns. It is not a tag, and removing it changes nothing.
    fix: Upgrade azurerm to 1.13.0 or later, or ignore this one key.
    source: 'Bug report: "azurerm_autoscale_settings: tag $type is treated as changed on plan"'

  - types: azurerm_virtual_network
    paths: subnet.delegation.service_delegation.actions
    change: removed
    whole: true
    when: block.name == block@old.name
    verdict: noise
    cause: server-default
    why: Azure fills in a delegation's actions, which the configuration leaves out. An inline subnet is an element of a set, so Terraform shows all of it as removed and added, but Azure updates it in place.
    fix: Write the actions out, or move the subnet to an `azurerm_subnet` resource.
    source: 'Bug report: "Subnet Resource Recreation"'

  - types: azurerm_virtual_network
    paths: subnet.id
    change: unknown
    verdict: noise
    cause: set-churn
    why: Only Azure sets a subnet's id. It turns unknown because Terraform plans the whole set of subnets afresh.
    hcl: none
    source: "azurerm_virtual_network: attributes"

  - types: azurerm_virtual_desktop_workspace
    paths: tags.*
    change: added
    other: azurerm_virtual_desktop_workspace_application_group_association
    planned: true
    when:
      - other.workspace_id names self.id
      - self@old.tags is not set
      - drifted
    verdict: conflict
    cause: sibling-overwrite
    why: Creating {other} rewrites the workspace without its tags. Apply restores them, and they go again whenever an association is created.
    fix: &workspace-fix Upgrade azurerm to a release whose association keeps the workspace's tags. Until then, apply a second time after creating an association.
    source: &workspace-report 'Bug report: "azurerm_virtual_desktop_workspace not applying tags on first apply"'

  - types: azurerm_virtual_desktop_workspace_application_group_association
    change: create
    other: azurerm_virtual_desktop_workspace
    planned: true
    when: [self.workspace_id names other.id, other.tags is set]
    verdict: real
    cause: sibling-overwrite
    why: In affected azurerm releases, creating this will wipe the tags of {other}, and the next plan will add them back.
    fix: *workspace-fix
    source: *workspace-report
