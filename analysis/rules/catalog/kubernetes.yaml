# Values that the Kubernetes API server rewrites or fills in.
format_version: 1
rules:
  - types: "kubernetes_*"
    paths:
      - "spec.**.{limits,requests,capacity,hard}.*"
      - "spec.limit.{default,default_request,max,min,max_limit_request_ratio}.*"
      - "spec.**.{size_limit,divisor,average_value}"
      - spec.metric.**.target.value
      - "{manifest,object}.**.resources.{limits,requests}.*"
      - "{manifest,object}.spec.{hard,capacity,limits}.**"
      - "{manifest,object}.**.{sizeLimit,averageValue}"
    compare: quantity
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are the same quantity. Kubernetes stores it in its shortest form."
    source: "The provider's suppressEquivalentResourceQuantity"

  - types: "kubernetes_*"
    paths: ["spec.**.{limits,requests,capacity,hard}.*", "spec.**.size_limit", "{manifest,object}.**.resources.{limits,requests}.*"]
    compare: case
    verdict: real
    why: "Letter case changes the unit of a quantity: M is a million, and m a thousandth."
    source: Kubernetes resource quantities

  - types: "kubernetes_*"
    paths: "spec.**.{default_mode,mode}"
    rewrite: {'^0+([0-7]{3})$': $1}
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are the same file mode; the provider reads both as octal."
    source: The provider's validateModeBits

  - types: "kubernetes_*"
    paths: "spec.**.{limits,requests,resources,node_selector,annotations,labels}"
    compare: empty
    whole: true
    verdict: noise
    cause: empty-value
    why: "{path} sets nothing, before or after. Kubernetes does not store empty maps."
    source: Known behaviour of the API server

  - types: kubernetes_manifest
    paths: object.**
    compare: empty
    when: ['before is not set', 'after is not set']
    verdict: noise
    cause: empty-value
    why: "{path} is empty either way. The API server drops null and empty fields from what it stores."
    fix: Leave the key out of the manifest instead of setting it to null.
    hcl: none
    source: Known behaviour of the API server
