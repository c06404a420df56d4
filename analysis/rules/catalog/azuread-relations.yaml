# Two resources that write one thing: an inline argument, and a resource of its own.
format_version: 1
rules:
  - change: removed
    verdict: conflict
    cause: shared-ownership
    why: "{other} manages this too. Apply undoes its work, and the next apply puts it back."
    fix: Manage it in one place. To keep {other}, leave {path} out here, and ignore it if it still shows. An inline entry that moves to a resource of its own needs an `import` block.
    hcl: ignore
    source: &known Known behaviour of the two resources, and their documentation
    each:
      - types: azuread_application
        paths: app_role
        other: azuread_application_app_role
        standalone: true
        when: [other.application_id names self.id or other.application_id names self.object_id, before.id names other.role_id or before.value == other.value]
      - types: azuread_application
        paths: identifier_uris
        other: azuread_application_identifier_uri
        standalone: true
        when: [other.application_id names self.id or other.application_id names self.object_id, before == other.identifier_uri]
      - types: azuread_application
        paths: api.oauth2_permission_scope
        other: azuread_application_permission_scope
        standalone: true
        when: [other.application_id names self.id or other.application_id names self.object_id, before.id names other.scope_id]
      - types: azuread_application
        paths: api.known_client_applications
        other: azuread_application_known_clients
        standalone: true
        when: [other.application_id names self.id or other.application_id names self.object_id, before in other.known_client_ids]
      - types: azuread_application
        paths: api
        other: [azuread_application_permission_scope, azuread_application_known_clients]
        when: [other.application_id names self.id or other.application_id names self.object_id, before.oauth2_permission_scope.id == other.scope_id, before.known_client_applications == other.known_client_ids, before.mapped_claims_enabled != true, before.requested_access_token_version != 2]
      - types: azuread_application
        paths: required_resource_access
        other: azuread_application_api_access
        standalone: true
        when: [other.application_id names self.id or other.application_id names self.object_id, before.resource_app_id names other.api_client_id]
      - types: azuread_application
        paths: required_resource_access.resource_access
        other: azuread_application_api_access
        when: [other.application_id names self.id or other.application_id names self.object_id, block.resource_app_id names other.api_client_id, before.id in other.role_ids or before.id in other.scope_ids]
      - types: azuread_application
        paths: [optional_claims, "optional_claims.*"]
        other: azuread_application_optional_claims
        standalone: true
        when: [other.application_id names self.id or other.application_id names self.object_id, 'key == "optional_claims" or before.name in other[key].name']
      - types: azuread_application
        paths: owners
        other: azuread_application_owner
        standalone: true
        when: [other.application_id names self.id or other.application_id names self.object_id, before names other.owner_object_id]
      - types: azuread_application
        paths: fallback_public_client_enabled
        change: [removed, changed]
        other: azuread_application_fallback_public_client
        when: [other.application_id names self.id or other.application_id names self.object_id, before == other.enabled]
      - types: azuread_application
        paths: password
        other: azuread_application_password
        when: [other.application_id names self.id or other.application_id names self.object_id, before.key_id == other.key_id]
      - types: azuread_application
        paths: [web.redirect_uris, web]
        other: azuread_application_redirect_uris
        standalone: true
        when: [other.application_id names self.id or other.application_id names self.object_id, other.type == "Web", before in other.redirect_uris or before.redirect_uris in other.redirect_uris, before.homepage_url is not set, before.logout_url is not set, before.implicit_grant is not nonzero]
      - types: azuread_application
        paths: [public_client.redirect_uris, public_client]
        other: azuread_application_redirect_uris
        standalone: true
        when: [other.application_id names self.id or other.application_id names self.object_id, other.type == "PublicClient", before in other.redirect_uris or before.redirect_uris in other.redirect_uris]
      - types: azuread_application
        paths: [single_page_application.redirect_uris, single_page_application]
        other: azuread_application_redirect_uris
        standalone: true
        when: [other.application_id names self.id or other.application_id names self.object_id, other.type == "SPA", before in other.redirect_uris or before.redirect_uris in other.redirect_uris]
      - types: azuread_group
        paths: members
        other: azuread_group_member
        standalone: true
        when: [other.group_object_id names self.id or other.group_object_id names self.object_id, before names other.member_object_id]
      - types: azuread_administrative_unit
        paths: members
        other: azuread_administrative_unit_member
        standalone: true
        when: [other.administrative_unit_object_id names self.id or other.administrative_unit_object_id names self.object_id, before names other.member_object_id]
      - types: [azuread_group, azuread_group_without_members]
        paths: administrative_unit_ids
        other: [azuread_administrative_unit_member, azuread_administrative_unit]
        when: [other.member_object_id names self.id or other.members names self.id, before names other.administrative_unit_object_id or before names other.id]
      - types: azuread_administrative_unit
        paths: members
        other: [azuread_group, azuread_group_without_members]
        when: [before names other.id, other.administrative_unit_ids names self.id, drifted]
        needs_json: true
      - types: azuread_group
        paths: "{members,owners}"
        other: "azuread_privileged_access_group_*_schedule"
        when: [other.group_id names self.id, before names other.principal_id, '"{other.assignment_type}s" == key']
        why: "{other} grants this through Privileged Identity Management. Apply revokes it, and it comes back on the next activation."

  # The other half: the application clears what its configuration leaves out.
  - types: &parts ["azuread_application_app_role", "azuread_application_api_access", "azuread_application_identifier_uri", "azuread_application_known_clients", "azuread_application_optional_claims", "azuread_application_permission_scope", "azuread_application_redirect_uris", "azuread_application_owner", "azuread_application_fallback_public_client"]
    change: create
    other: azuread_application
    when: &undone [drifted, self.application_id names other.id]
    needs_json: true
    verdict: conflict
    cause: shared-ownership
    why: &cleared This was undone since the last apply. {other} manages the same setting as a whole, and clears it on each apply.
    fix: &registration Use `azuread_application_registration` in place of {other}, or ignore the matching argument there. To switch, `import` the application and drop {other} with a `removed` block and `destroy = false`.
    source: *known

  - types: *parts
    change: added
    other: azuread_application
    when: *undone
    needs_json: true
    verdict: conflict
    cause: shared-ownership
    why: *cleared
    fix: *registration
    source: *known
