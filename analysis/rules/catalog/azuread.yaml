# What Microsoft Entra ID respells, reorders or fills in.
format_version: 1
rules:
  - types: "azuread_*"
    paths: "**.{*id,*ids,owners,members,*_users,*_groups,*_roles,*_applications,*_locations,*_service_principals}"
    compare: azure-id
    when: before is uuid
    verdict: noise
    cause: letter-case
    why: "{before} and {after} are the same GUID."
    source: Known behaviour of Microsoft Graph

  - types: "azuread_*"
    paths: "**.{*_id,*_ids,owners,members}"
    rewrite: {'^/(applications|servicePrincipals|groups|users|directoryObjects|directory/administrativeUnits|policies/\w+|identity/conditionalAccess/namedLocations)/([0-9a-fA-F-]{36})$': $2}
    compare: azure-id
    when: before is set
    verdict: noise
    cause: equivalent-format
    why: Both name the same object. Since azuread 3.0 an `id` is a path that ends in the object id.
    fix: Refer to `id` or `object_id`, whichever the argument's documentation asks for.
    source: Known behaviour of azuread 3

  - types: "azuread_*"
    paths: "{application_id,application_object_id}"
    change: [added, removed]
    when: before names self@new.application_id or before names self@new.application_object_id or after names self@old.application_id or after names self@old.application_object_id
    verdict: noise
    cause: equivalent-format
    why: The same application is named by `application_object_id` on one side and by `application_id` on the other.
    fix: Upgrade azuread, which takes either.
    hcl: none
    source: "azuread's changelog: work around an unexpected diff with application_object_id"

  - types: "azuread_*"
    paths: "{user_principal_name,mail,mail_nickname,other_mails,user_email_address,notification_email_addresses,usage_location,preferred_language}"
    compare: case
    when: before is set
    verdict: noise
    cause: letter-case
    why: Entra ID ignores case in {path}, so {before} and {after} are the same.
    source: Known behaviour of Microsoft Graph

  - types: "azuread_*"
    paths: "**.{*_date,*_date_time}"
    compare: time
    when: before is timestamp
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are the same instant. Entra ID returns it in UTC."
    source: Known behaviour of Microsoft Graph

  - types: "azuread_*"
    paths: "**.{duration,maximum_duration,expire_after}"
    compare: duration
    when: 'before ~ "^P"'
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are the same length of time."
    source: Known behaviour of Microsoft Graph

  - types: azuread_named_location
    paths: ip.ip_ranges
    compare: ip
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are the same range."
    source: Known behaviour of Microsoft Graph

  - types: azuread_claims_mapping_policy
    paths: definition
    compare: json
    verdict: noise
    cause: equivalent-document
    why: The policy holds the same JSON, with other spacing or key order.
    source: Known behaviour of Microsoft Graph

  - types: "azuread_*"
    paths: ["**.{included_*,excluded_*,*_risk_levels,*_types,*_uris,reply_urls,built_in_controls,terms_of_use,members,owners,ip_ranges,countries_and_regions,resource_access,required_resource_access,additional_properties,primary_approver,requestor,allowed_combinations,group_membership_claims}", "optional_claims.*"]
    compare: unordered
    verdict: noise
    cause: reordered
    why: "{path} has the same elements in another order, which Entra ID neither keeps nor uses."
    source: "azuread's changelog: identifier_uris and reply_urls became sets; known behaviour of Microsoft Graph"

  - types: "azuread_*"
    defaults:
      api: {requested_access_token_version: 1}
      api.requested_access_token_version: 1
      "{web,public_client,single_page_application,optional_claims,saml_single_sign_on,session_controls}": {}
      web.implicit_grant: {}
      conditions.locations: {included_locations: [All]}
      conditions.devices: {}
      directory_scope_id: /
      feature_tags: {}
      sign_in_audience: AzureADMyOrg
      group_membership_claims: [None]
      session_controls.sign_in_frequency_authentication_type: primaryAndSecondaryAuthentication
      session_controls.sign_in_frequency_interval: timeBased
      "{approval_settings,assignment_review_settings,requestor_settings}": {}
      activation_rules.approval_stage: {}
    verdict: noise
    cause: server-default
    why: "{path} is unset on one side, and on the other holds just what Entra ID assumes when it is unset."
    source: azuread's applicationDiffSuppress, conditionalAccessPolicyDiffSuppress and assignmentPolicyDiffSuppress

  - types: "azuread_*"
    paths: "{prevent_duplicate_names,use_existing}"
    change: [added, removed]
    when: [before != true, after != true]
    verdict: noise
    cause: state-only
    why: "{key} only steers what the provider checks, and is off both before and after."
    source: The arguments' documentation

  - types: azuread_group
    paths: members
    change: removed
    when: self.dynamic_membership.enabled == true
    needs_json: true
    verdict: conflict
    cause: external-controller
    why: The group's dynamic rule chooses its members, and will add this one again.
    fix: Drop `members`.
    source: "azuread_group: members cannot be used with dynamic_membership"

  - types: ["azuread_service_principal", "azuread_application"]
    paths: tags
    change: removed
    when: [drifted, 'before ~ "^(WindowsAzureActiveDirectory|apiConsumer$|webApp$|backgroundProcess$|singlePageApp$|notApiConsumer$)"']
    verdict: conflict
    cause: injected-key
    why: The portal adds this tag to record how the application is used, and will add it again.
    source: Known behaviour of the Entra admin center

  - types: ["azuread_application", "azuread_application_*"]
    paths: ["**.{redirect_uris,subject,issuer}", "app_role.value", "value"]
    compare: case
    verdict: real
    why: Only letter case changes in {path}, but sign-ins and tokens must match it exactly.
    source: Known behaviour of the Microsoft identity platform

  - types: azuread_conditional_access_policy
    paths: grant_controls
    change: [added, removed]
    when: ['before.* in ["AND", "OR"] or after.* in ["AND", "OR"]', before is not set or after is not set]
    verdict: noise
    cause: empty-value
    why: The block names an operator but no control, so Entra ID stores nothing for it.
    fix: Drop the `grant_controls` block.
    hcl: none
    source: 'Bug report: "empty grant controls creates unexpected change"'

  - types: azuread_application
    paths: ["app_role", "api.oauth2_permission_scope"]
    change: removed
    when: ['before.display_name in ["msiam_access", "User"] or before.value == "user_impersonation"', self.template_id is set]
    needs_json: true
    verdict: conflict
    cause: server-default
    why: The application's template created this, and assignments to the application may rely on it.
    fix: Declare it, or use `azuread_application_from_template`.
    source: Known behaviour of application templates

  - types: "azuread_*"
    paths: "{password,value}"
    change: added
    when: [drifted, sensitive]
    verdict: noise
    cause: write-only
    why: The last apply sent this same secret, and Entra ID never returns it.
    source: Known behaviour of Microsoft Graph
