# Values that Google Cloud stores in another spelling or order.
format_version: 1
rules:
  - types: "google_*"
    paths:
      - "**.{*network,*networks,*subnetwork,*subnetworks,subnet,network_url,network_id,vpc,*connector,router,*_gateway,vpn_tunnel,next_hop_*,*interconnect_attachment,nat_ips,drain_nat_ips,source_nat_active_ips,network_attachment}"
      - "**.{*_service,service,backend_services,group,*health_check,*health_checks,url_map,target,*target_pools,backup_pool,*certificates,certificate_map,*_policy,resource_policies,*instance_template,instance,instances,*instance_group,*endpoint_group,node_template}"
      - "**.{*disk,source,*image,*snapshot,disk_type,type,machine_type,accelerator_type,*zone,*zones,region,cluster,*topic,topic_name,*subscription,schema,key_ring,*crypto_key,crypto_key_id,*kms_key,kms_key_name,kms_key_self_link,key_name,secret,*repository,*function,worker_pool,pool,*connection,licenses,notification_channels,managed_zone,instance_name}"
    except_paths: "**.{env,environment_variables,substitutions,labels,metadata,annotations,attributes,properties}"
    compare: reference
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are two ways to name one object: a short name resolves in this resource's own project and location."
    fix: Give the form that the state holds, usually the other resource's `self_link` or `id`.
    source: "The provider's CompareSelfLinkOrResourceName and CompareSelfLinkRelativePaths"

  - types: "google_*"
    except_paths: &literal "**.{env,environment_variables,substitutions,labels,annotations,attributes,properties,args,command,description,display_name,secret_data,content}"
    paths: "**"
    rewrite: {'projects/[^/]+': projects/_}
    other: google_project
    when:
      - '"{before}/" contains "projects/{other.number}/" or "{after}/" contains "projects/{other.number}/"'
      - '"{before}/" contains "projects/{other.project_id}/" or "{after}/" contains "projects/{other.project_id}/"'
      - before !~ "projects/.*projects/"
    verdict: noise
    cause: equivalent-format
    why: &number-why "One side names the project by number and the other by id. {other} shows that they are the same project."
    fix: &number-fix Write the form that the API returns, from the project's `number` or `project_id`.
    source: &number-source "The provider's ProjectNumberDiffSuppress"

  - types: "google_*"
    paths: "**.{project,*_project,project_id,*_project_id,project_number,projects,project_id_or_num,attachment_point}"
    except_paths: *literal
    change: changed
    other: google_project
    when:
      - before|last in ["{other.number}", "{other.project_id}"]
      - after|last in ["{other.number}", "{other.project_id}"]
    verdict: noise
    cause: equivalent-format
    why: *number-why
    fix: *number-fix
    source: *number-source

  - types: "google_*"
    paths: "**.{*_time,*_timestamp,*_date,expiration}"
    compare: time
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are the same instant. Google returns times in UTC."
    source: "The provider's TimestampDiffSuppress"

  - types: [google_dns_record_set, google_dns_response_policy_rule]
    paths: "**.rrdatas"
    compare: ip
    when: self.type == "AAAA" or block.type == "AAAA"
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are the same IPv6 address. Cloud DNS stores the short form."
    source: &rrdatas "The provider's rrdatasDnsDiffSuppress"

  - types: [google_dns_record_set, google_dns_response_policy_rule]
    paths: "**.rrdatas"
    compare: txt
    when: self.type in ["TXT", "SPF"] or block.type in ["TXT", "SPF"]
    verdict: noise
    cause: equivalent-format
    why: The text is the same. Cloud DNS puts it in quotes, in pieces of at most 255 bytes.
    source: *rrdatas

  - types: "google_*"
    paths: ["**.{enable_components,secondary_ip_range}"]
    compare: unordered
    verdict: noise
    cause: reordered
    why: Google ignores the order of {path}, and returns it in an order of its own.
    source: Known behaviour of the Google Cloud APIs

  - types: "google_*"
    paths: "**.jwks_json"
    compare: json
    verdict: noise
    cause: equivalent-document
    why: "{path} holds the same JSON. Google parses it, and returns it in its own layout."
    source: The provider's JSON normalising functions
