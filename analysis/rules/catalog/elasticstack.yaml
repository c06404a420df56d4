format_version: 1
rules:
  - types: "elasticstack_*"
    paths: "**.{role_descriptors,metadata,mappings,settings,processors,on_failure,query,filter,params,config,global,rules,trigger,input,condition,actions,transform,pivot,latest,*_json,analysis_*}"
    compare: json
    verdict: noise
    cause: equivalent-document
    why: "{path} holds the same JSON. Elasticsearch parses it, and returns it in its own layout."
    source: Known behaviour of the Elasticsearch and Kibana APIs
