# Any update of a release runs `helm upgrade`, so each row says so.
format_version: 1
rules:
  - types: helm_release
    paths: values
    compare: yaml
    verdict: noise
    cause: equivalent-document
    why: The values are the same YAML, apart from layout, comments or line endings. Apply still runs a Helm upgrade, with its hooks.
    fix: Pass `yamlencode(yamldecode(file(...)))`, or pin line endings in .gitattributes.
    source: Helm parses values before it merges them

  - types: helm_release
    paths: "{set,set_sensitive}.type"
    compare: empty
    verdict: noise
    cause: empty-value
    why: &type-why An empty `type`, none and "auto" all let Helm work out the value's type. Apply still runs a Helm upgrade.
    source: &source The provider's helm_release resource

  - types: helm_release
    defaults: {"{set,set_sensitive}.type": auto}
    verdict: noise
    cause: empty-value
    why: *type-why
    source: *source

  - types: helm_release
    paths: [metadata, metadata.**, id]
    change: unknown
    verdict: noise
    cause: state-only
    why: "{path} is only the provider's record of the release, which it recomputes. Apply still runs a Helm upgrade, with its hooks."
    fix: Upgrade the provider.
    source: *source

  - types: helm_release
    paths: repository_password
    change: changed
    when: self.repository ~ "\.ecr\.|ecr\.aws|pkg\.dev|gcr\.io|azurecr\.io" or self.repository_username in ["AWS", "oauth2accesstoken"]
    verdict: noise
    cause: volatile-value
    why: The registry issues a new token on each run. It only serves to fetch the chart, but apply still runs a Helm upgrade.
    fix: Log in through the provider's `registry` settings, and drop the credentials from the release.
    source: Known behaviour of ECR, Artifact Registry and ACR tokens

  - types: helm_release
    paths: values
    change: added
    when: ['self@old.values is not set', 'self@new.values|yaml == self@old.metadata.values|yaml']
    verdict: noise
    cause: write-only
    why: An import does not fill in `values`. The release's metadata shows that these very values are deployed. Apply still runs a Helm upgrade.
    fix: Apply once.
    hcl: none
    source: &import "helm_release: the note on import"

  - types: helm_release
    paths: repository
    change: added
    verdict: suspect
    cause: write-only
    why: Helm does not record where a chart came from, so an import leaves `repository` unset. Check that this is the one it was installed from.
    fix: Apply once.
    hcl: none
    source: *import
