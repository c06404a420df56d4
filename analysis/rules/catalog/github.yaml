format_version: 1
rules:
  - types: "github_*"
    paths: "**.{username,users,owner,organization,assignees}"
    compare: case
    verdict: noise
    cause: letter-case
    why: GitHub ignores letter case in {path}.
    source: "The provider's caseInsensitive"

  - types: "github_*_webhook"
    paths: configuration.secret
    change: changed
    when: ['before ~ "^\*+$"', drifted]
    verdict: suspect
    cause: write-only
    why: GitHub returns asterisks for the secret, and the plan sets the one that it last applied. Check that nobody has changed it in GitHub since.
    fix: Upgrade the provider, which keeps the secret from the state.
    source: The provider's webhook resources
