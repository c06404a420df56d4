# Values that Google Cloud stores in another spelling or order.
format_version: 1
rules:
  - types: "google_*"
    verdict: noise
    cause: equivalent-format
    source: &number-source "The provider's ProjectNumberDiffSuppress"
    each:
    - paths:
        - "**.{*network,*networks,*subnetwork,*subnetworks,subnet,network_url,network_id,vpc,*connector,router,*_gateway,vpn_tunnel,next_hop_*,*interconnect_attachment,nat_ips,drain_nat_ips,source_nat_active_ips,network_attachment}"
        - "**.{*_service,service,backend_services,group,*health_check,*health_checks,url_map,target,*target_pools,backup_pool,*certificates,certificate_map,*_policy,resource_policies,*instance_template,instance,instances,*instance_group,*endpoint_group,node_template}"
        - "**.{*disk,source,*image,*snapshot,disk_type,type,machine_type,accelerator_type,*zone,*zones,region,cluster,*topic,topic_name,*subscription,schema,key_ring,*crypto_key,crypto_key_id,*kms_key,kms_key_name,kms_key_self_link,key_name,secret,*repository,*function,worker_pool,pool,*connection,licenses,notification_channels,managed_zone,instance_name}"
        - "**.{name,address,nat_subnets,interconnect,ip_collection,*group_manager,ca_pool,dataset,table,database,workflow,membership,hub,storage_pool,network_profile,target_resources,forwarding_rules,*_trust_config,dns_authorizations,docker_repository,resource,log_bucket,backend_bucket,secret_id,repository_id,network_uri,subnetwork_uri,machine_type_uri,ipsec_internal_addresses,attestor,note_reference,reservation,taxonomy}"
      except_paths: "**.{env,environment_variables,substitutions,labels,metadata,annotations,attributes,properties}"
      except_types: "google_storage_*object*"
      compare: reference
      when: before ~ "projects/" or after ~ "projects/"
      why: "{before} and {after} are two ways to name one object: a short name resolves in this resource's own project and location."
      fix: Give the form that the state holds, usually the other resource's `self_link` or `id`.
      source: "The provider's CompareSelfLinkOrResourceName and CompareSelfLinkRelativePaths"
    - except_paths: &literal "**.{env,environment_variables,substitutions,labels,annotations,attributes,properties,args,command,description,display_name,secret_data,content}"
      paths: "**"
      rewrite: {'projects/[^/]+': projects/_, /locations/EU/: /locations/eu/, /locations/US/: /locations/us/}
      other: google_project
      when:
        - '"{before}/" contains "projects/{other.number}/" or "{after}/" contains "projects/{other.number}/"'
        - '"{before}/" contains "projects/{other.project_id}/" or "{after}/" contains "projects/{other.project_id}/"'
        - before !~ "projects/.*projects/"
        - before ~ "projects/\d" or after ~ "projects/\d"
      why: &number-why "One side names the project by number and the other by id. {other} shows that they are the same project."
      fix: &number-fix Write the form that the API returns, from the project's `number` or `project_id`.
    - paths: "**.{project,*_project,project_id,*_project_id,project_number,projects,project_id_or_num,attachment_point}"
      except_paths: *literal
      change: changed
      other: google_project
      when:
        - before|last in ["{other.number}", "{other.project_id}"]
        - after|last in ["{other.number}", "{other.project_id}"]
        - before|last ~ "^\d+$" or after|last ~ "^\d+$"
      why: *number-why
      fix: *number-fix
    - {paths: "**.{*_time,*_timestamp,*_date,expiration}", compare: time,
       why: "{before} and {after} are the same instant. Google returns times in UTC.", source: "The provider's TimestampDiffSuppress"}
    - {types: [google_dns_record_set, google_dns_response_policy_rule], paths: "**.rrdatas", compare: ip, when: self.type == "AAAA" or block.type == "AAAA",
       why: "{before} and {after} are the same IPv6 address. Cloud DNS stores the short form.", source: &rrdatas "The provider's rrdatasDnsDiffSuppress"}
    - {types: [google_dns_record_set, google_dns_response_policy_rule], paths: "**.rrdatas", compare: txt,
       when: 'self.type in ["TXT", "SPF"] or block.type in ["TXT", "SPF"]',
       why: "The text is the same. Cloud DNS puts it in quotes, in pieces of at most 255 bytes.", source: *rrdatas}
    - {types: ["google_compute_managed_ssl_certificate", "google_certificate_manager_*", "google_dns_*"], paths: "**.{domains,domain,hostname,dns_name}",
       compare: dns-name,
       why: "{before} and {after} are the same domain. A final dot and letter case make no difference.", source: "The provider's AbsoluteDomainSuppress"}
    - {types: google_bigquery_table, paths: "**.schema.**.{type,mode}", compare: case,
       aliases: [[integer, int64], [float, float64], [boolean, bool], [record, struct], [numeric, decimal], [bignumeric, bigdecimal]],
       why: "{before} and {after} mean the same to BigQuery, which returns the older name, in capitals.",
       source: &bigquery "The provider's bigQueryTableSchemaDiffSuppress"}
    - {types: ["google_logging_*", "google_monitoring_*", "google_chronicle_*", "google_org_policy_*", "google_*_iam_*", "google_compute_*security_policy*", "google_bigquery_*", "google_iam_*"],
       paths: "**.{filter,denominator_filter,query,expression,text,attribute_condition,definition_body}", compare: trim,
       why: "Only space at the ends of {path} differs, as a heredoc adds. It has no effect on the expression.", fix: Wrap the text in trimspace().,
       source: "The provider's OptionalSurroundingSpacesSuppress"}
    - {paths: "**.{*_duration,duration,*_backoff,*backoff_duration,ttl,*_ttl,*timeout,*_deadline,*_period,period,*_interval,older_than,newer_than,max_age,auto_close,*_delay,*_retention,seconds_before_expiry}",
       except_paths: *literal, compare: duration,
       why: "{before} and {after} are the same length of time. Google returns it in seconds, with its own number of decimals.",
       source: "The provider's DurationDiffSuppress"}
    - {types: ["google_container_cluster", "google_compute_resource_policy", "google_sql_database_instance"], paths: "**.start_time",
       rewrite: {'^0(\d:\d\d)$': $1},
       why: "{before} and {after} are the same time of day.", source: "The provider's Rfc3339TimeDiffSuppress and HourlyFormatSuppressDiff"}
    - {types: [google_container_cluster, google_composer_environment], paths: "**.recurrence",
       aliases: [["FREQ=DAILY", "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR,SA,SU", "FREQ=WEEKLY;BYDAY=SU,MO,TU,WE,TH,FR,SA"]],
       why: Both recurrences mean every day. The console rewrites the first as the second., source: "The provider's rfc5545RecurrenceDiffSuppress"}
    - {types: ["google_cloud_run_*", google_cloudfunctions2_function],
       paths: ["**.resources.{limits,requests}.*", "**.{size_limit,available_cpu,available_memory}"], compare: quantity,
       why: "{before} and {after} are the same quantity. Apply still starts a new revision.",
       source: "The provider's cloudRunV2ServiceResourceLimitsDiffSuppress"}
    - {paths: "**.{ip_address,address,*ipv6,*ipv6_address,*ipv6_prefix,*nexthop_address,*_ranges,dest_range,*cidr_range,cidr_block,ip_subnetworks,allowed_ips}",
       compare: ip,
       why: &ip-why "{before} and {after} are two spellings of one address or range.",
       source: &ip-source "The provider's IpDiffSuppress and ipv6RepresentationDiffSuppress"}
    - {types: google_sql_database_instance, paths: "**.authorized_networks.value", compare: ip,
       why: *ip-why, source: *ip-source}
    - {types: "google_compute_*forwarding_rule", paths: port_range, change: changed, when: 'before == "{after}-{after}" or after == "{before}-{before}"',
       why: Compute Engine writes a single port as a range from that port to itself., source: "The provider's PortRangeDiffSuppress"}
    - {types: ["google_compute_*", "google_network_connectivity_*"], paths: ["{ip_address,address}", "**.{network_ip,nat_ip}"], change: changed,
       other: [google_compute_address, google_compute_global_address],
       when: [after ~ "/", before == other.address, after names other.self_link or after names other.id],
       why: "The configuration names {other}, and the API returns its address.", fix: Use the address resource's `address`.,
       source: "The provider's InternalIpDiffSuppress"}
    - {types: google_sql_user, paths: name, rewrite: {'\.gserviceaccount\.com$': ""}, when: self.type == "CLOUD_IAM_SERVICE_ACCOUNT",
       why: Cloud SQL drops .gserviceaccount.com from a service account's user name., source: "The provider's diffSuppressIamUserName"}
    - paths: "**.{scopes,oauth_scopes,service_account_scopes}"
      rewrite: {'^https://www\.googleapis\.com/auth/': ""}
      aliases:
        - [devstorage.read_only, storage-ro]
        - [devstorage.read_write, storage-rw]
        - [devstorage.full_control, storage-full]
        - [compute.readonly, compute-ro]
        - [compute, compute-rw]
        - [logging.write, logging-write]
        - [monitoring.write, monitoring-write]
        - [monitoring.read, monitoring-read]
        - [servicecontrol, service-control]
        - [service.management.readonly, service-management]
        - [sqlservice.admin, sql-admin]
        - [trace.append, trace-append]
        - [userinfo.email, userinfo-email]
      why: "{before} and {after} are the URL and the short name of one scope."
      source: Known behaviour of Google Cloud
    - {paths: "**.{folder,folder_id,org_id,organization,billing_account,bucket,service_account,service_account_id,service_account_email,security_profile_group,resource_link,parent,metrics_scope}",
       rewrite: {'^(folders|organizations|billingAccounts|b|projects/[^/]+/serviceAccounts|locations/global/metricsScopes)/|^gs://|^(//|https://)?(networksecurity|container)\.googleapis\.com/(v1/)?': ""},
       when: before contains after or after contains before,
       why: "{before} and {after} name the same object, with and without its prefix.",
       source: "The provider's folderPrefixSuppress, CompareResourceNames and others"}
    - {paths: "{project,parent}", rewrite: {'^projects/': ""}, when: before ~ "^projects/" or after ~ "^projects/",
       why: "{before} and {after} name the same project.", source: Known behaviour of Google Cloud}
    - {paths: "**.{key_ring,key_ring_id,crypto_key_id,connection_id,dataset_id}",
       rewrite: {'^projects/|/(locations|keyRings|cryptoKeys|connections|datasets)(/)': $2, '[.:]': /},
       when: before ~ "^projects/" or after ~ "^projects/" or key == "connection_id",
       why: "{before} and {after} are the long and the short form of one name.",
       source: "The provider's kmsCryptoKeyRingsEquivalent and bigQueryTableConnectionIdSuppress"}
    - {types: ["google_compute_*", "google_storage_bucket_object", "google_bigquery_*", "google_workbench_instance", "google_notebooks_*"],
       paths: "**.{kms_key_self_link,kms_key_name,kms_key}", change: changed, when: 'before contains "{after}/cryptoKeyVersions/"',
       why: "The configuration names the key, and the API adds the version of it that was used.", fix: "Upgrade the provider, which ignores the version.",
       hcl: ignore, source: "The provider's CompareCryptoKeyVersions"}
    - {types: "google_compute_*", paths: "**.{image,source_image}",
       rewrite: {'^(?:https://\w+\.googleapis\.com/compute/\w+/)?projects/([^/]+)/global/images/': $1/},
       why: "{before} and {after} are the long and the short name of one image.", source: &image "The provider's DiskImageDiffSuppress"}
    - {types: "google_compute_*", paths: "**.{image,source_image}",
       rewrite: {'^(?:https://\w+\.googleapis\.com/compute/\w+/)?projects/([a-z-]+-cloud)/global/images/family/': $1/},
       why: "{before} and {after} are the long and the short name of one public image family.",
       source: "A report: compute_image forces re-creation of compute_instance_template on every plan"}
    - {types: google_compute_target_pool, paths: instances, rewrite: {'^.*/zones/([^/]+)/instances/': $1/}, when: before !~ "/zones/" or after !~ "/zones/",
       why: Both name the same instance in the same zone., source: "A report: google_compute_target_pool.instances should be a set"}
    - {types: google_sql_database_instance, paths: [master_instance_name, replication_cluster.failover_dr_replica_name], change: changed,
       when: 'before == "{self.project}:{after}" or after == "{self.project}:{before}"',
       why: "Both name the same instance, with and without its project.", source: "A report: perma diff for replication_cluster.failover_dr_replica_name"}
    - {types: google_org_policy_policy, paths: name, rewrite: {/policies/constraints/: /policies/},
       why: Both name the same constraint., source: Known behaviour of Google Cloud}
    - {types: google_container_cluster, paths: database_encryption.state, aliases: [[ENCRYPTED, ALL_OBJECTS_ENCRYPTION_ENABLED]], when: after == "ENCRYPTED",
       why: Newer clusters report ENCRYPTED under this name., source: "A report: database_encryption state prompts for constant changes"}
    - types: [google_compute_interconnect, google_bigquery_capacity_commitment, google_binary_authorization_attestor, google_container_cluster, google_container_node_pool, google_filestore_instance]
      paths: "**.{interconnect_type,plan,renewal_plan,signature_algorithm,node_metadata,tier}"
      rewrite: {'^EC_SIGN_P': ECDSA_P, _FLAT_RATE$: ""}
      aliases: [[DEDICATED, IT_PRIVATE], [GKE_METADATA, GKE_METADATA_SERVER], [BASIC_HDD, STANDARD], [BASIC_SSD, PREMIUM]]
      why: "{before} and {after} are the older and the newer name of one value."
      source: "The provider's InterconnectTypeDiffSuppress, CompareSignatureAlgorithm and others"
    - {types: google_bigtable_gc_policy, paths: [gc_rules.**.max_age, max_age.duration], compare: duration,
       why: "{before} and {after} are the same age.", source: The provider's changelog entries on permanent diffs}
    - {types: google_cloudbuild_trigger, paths: [filename, git_file_source], change: [added, removed],
       when: [self@old.filename is set, self@old.filename == self@new.git_file_source.path, self@new.git_file_source.uri is not set, self@new.git_file_source.revision is not set, self@new.git_file_source.repository is not set],
       why: Cloud Build stores a `git_file_source` that has only a path as `filename`., fix: Write `filename` in place of the block., hcl: none,
       source: "A report: rerunning terraform app module will always change triggers"}
    - {types: ["google_cloud_scheduler_job", "google_pubsub_subscription"], paths: "**.{uri,push_endpoint}", compare: url,
       why: Both are the same URL. Google adds a slash after a bare host name., source: "The provider's LastSlashDiffSuppress"}
    - {types: google_monitoring_uptime_check_config, paths: http_check.path, rewrite: {"^/": ""},
       why: Cloud Monitoring puts a slash in front of a path that lacks one., source: The provider's uptime check resource}
    - {types: ["google_bigquery_dataset", "google_bigquery_dataset_access"], paths: [access.role, role],
       aliases: [[OWNER, roles/bigquery.dataOwner], [WRITER, roles/bigquery.dataEditor], [READER, roles/bigquery.dataViewer]],
       why: "{before} and {after} are two names of one role. BigQuery returns the older one.", source: Known behaviour of google_bigquery_dataset}
    - {types: ["google_container_*", google_composer_environment, "google_compute_*instance*"], paths: "**.{*_ipv4_cidr_block,ip_cidr_range}", change: changed,
       when: ['after ~ "^/\d+$"', 'before|last == after|last'],
       why: "The configuration asks for any range of size {after}, and {before} is the one that Google chose.",
       source: "The provider's CidrOrSizeDiffSuppress"}

  - verdict: noise
    cause: letter-case
    each:
    - {types: [google_dns_record_set, google_dns_response_policy_rule], paths: "**.rrdatas", compare: [case, spacing],
       when: 'self.type in ["CNAME", "MX", "NS", "PTR", "SRV", "DS", "SSHFP", "TLSA", "AAAA"]',
       why: "Host names and hex digests ignore letter case, and Cloud DNS stores its own.", source: *rrdatas}
    - {types: [google_dns_record_set, google_dns_managed_zone], paths: "{name,dns_name}", compare: case,
       why: "DNS names ignore letter case, and Cloud DNS stores them in lower case.", source: Known behaviour of Google Cloud}
    - {types: "google_*",
       paths: [format, "**.{location,data_locations,replica_locations,storage_locations,protocol,ip_protocol,image_type,visibility,charset,collation,volume_type,gpudirect_strategy,storage_class,user_by_email,group_by_email,email,domain,effect,currency_code}"],
       except_paths: *literal, compare: case, when: before !~ "/",
       why: "Google ignores letter case in {path}, and returns its own spelling.", source: "The provider's CaseDiffSuppress"}
    - {types: google_sql_database_instance, paths: settings.disk_type, rewrite: {"-": _}, compare: case,
       why: "Cloud SQL reads {before} and {after} as the same disk type.", source: "The provider's caseDiffDashSuppress"}

  - verdict: real
    each:
    - {types: [google_dns_record_set, google_dns_response_policy_rule], paths: "**.rrdatas", rewrite: {'\.$': ""}, compare: case,
       when: 'self.type in ["TXT", "SPF"]',
       why: "A TXT record is literal text, in which letter case and a final dot count.", source: Known behaviour of Google Cloud}
    - {types: ["google_compute_*", "google_bigquery_table", "google_firestore_index", "google_cloudbuild_trigger", "google_spanner_database"],
       paths: ["{ssl_certificates,network_interface,clustering,fields,ddl}", build.step], compare: unordered,
       why: "Only the order of {path} changes, but there the order has a meaning.", source: Known behaviour of the APIs}
    - {types: google_bigquery_table, paths: [schema, external_data_configuration.schema], compare: unordered, when: self.external_data_configuration is set,
       why: An external table can read its columns by position., source: Known behaviour of BigQuery}
    - {types: "google_iam_*", paths: "**.jwks_json.**", compare: case,
       why: "Keys are base64, so another letter case is another key.", source: Known behaviour of Google Cloud}

  - verdict: noise
    cause: reordered
    source: "The provider's changelog entries on ordering, and known behaviour of the APIs"
    each:
    # Order. Rules, routes and policies with a priority or a key of their own do not depend on their place.
    - types: "google_*"
      paths:
        - "**.{enable_components,secondary_ip_range,secondary_ip_ranges,database_flags,authorized_networks,authorized_external_networks,advertised_ip_ranges,advertised_groups,stateful_*_ip,named_port,upstream_policies,index_configs,guest_os_features,taint,taints,node_locations,*zones,*regions,*_locations,locations,audit_log_config}"
        - "**.{identities,resources,access_levels,required_access_levels,restricted_services,allowed_services,ingress_policies,egress_policies,service_perimeters,sources,operations,method_selectors,ip_subnetworks,members,exempted_members,*_principals,*_permissions,permissions,allowed_values,denied_values,grantees,*_scopes,scopes}"
        - "**.{*_ranges,*_cidr_blocks,*_address_groups,*_fqdns,*_region_codes,*_threat_intelligences,layer4_configs,target_resources,target_service_accounts,*_tags,tags,nat_subnets,consumer_accept_list,consumer_accept_lists,consumer_reject_lists,allowed_consumer_projects,allowed_ips,allowed_referrers,api_targets}"
        - "**.{projects,services,credit_types,subaccounts,resource_ancestors,threshold_rules,*notification_channels,notification_category_subscriptions,authorized_domains,*_audiences,audiences,included_files,ignored_files,additional_experiments,optional_components,days_of_week,event_types,allowed_grant_types,allowed_redirect_uris,api_products}"
        - "**.{allow_headers,allow_methods,allow_origins,expose_headers,response_header,matches_prefix,matches_suffix,matches_storage_class,lifecycle_rule,retry_conditions,bypass_cache_on_request_headers,negative_caching_policy,host_rule,path_matcher,path_rule,hosts,resource_limits,role_entity,volumes,volume_mounts,secret_environment_variables,secret_volumes}"
        - "**.{data_store_ids,instances,asset_types,asset_names,matching_criteria,event_filters,cidr_blocks,resource_types,ports,port_ranges,domains,san_dnsnames,dns_authorizations,networks,target_networks,notification_categories,enrolled_services,notification_emails,*_whitelist,*_blacklist,include_http_headers,include_named_cookies,admission_whitelist_patterns,require_attestations_by,tag_prefixes,version_name_prefixes,package_name_prefixes,*_prefixes,weekly_maintenance_windows,maintenance_exclusion,nat_ips,source_ip_ranges_to_nat,secondary_ip_range_names,pod_range_names,custom_endpoints,ip_addresses}"
      except_paths: ["**.preferred_*", "**.registry_hosts.hosts", managed.domains]
      except_types: ["google_os_config_*", google_filestore_instance]
      compare: unordered
      why: &order Google ignores the order of {path}, and may return it in an order of its own.
    - {types: [google_dns_record_set, "google_compute_*firewall*", "google_compute_*security_policy", "google_compute_*forwarding_rule", google_storage_bucket, google_apigee_organization, "google_logging_*", google_org_policy_policy, google_bigquery_dataset, "google_secret_manager_*", "google_*_organization_policy", google_organization_policy],
       paths: [rrdatas, "{allow,deny}", "**.ports", "{rule,rules}", "cors.{origin,method}", properties.property, metric_descriptor.labels, exclusions, "{spec,dry_run_spec}.rules", access, replication.user_managed.replicas, topics, "list_policy.*.values"],
       compare: unordered,
       why: *order}
    - {types: ["google_cloud_run_*"], paths: "**.env", compare: unordered, when: before !~ "\$\(",
       why: "The variables are the same, and none refers to another, so their order means nothing. Apply still starts a new revision.",
       fix: "Upgrade the provider, in which `env` is a set."}
    - {types: google_bigquery_table, paths: [schema, schema.**.fields], compare: unordered, when: self.external_data_configuration is not set,
       why: "The columns are the same. BigQuery cannot reorder those of a table, and appends new ones at the end.",
       fix: List the columns in the order that the table has them., hcl: none, source: *bigquery}

  - types: "google_*"
    paths: "**.{*_json,schema,*_schema,policy_data,gc_rules,data_type,return_type,return_table_type,metadata_template,payload,cases,session_parameters,injected_parameters,parameters,synthesize_speech_configs,default_end_user_metadata,fields,definition}"
    compare: json
    verdict: noise
    cause: equivalent-document
    why: "{path} holds the same JSON. Google parses it, and returns it in its own layout."
    source: The provider's JSON normalising functions

  - types: google_bigquery_table
    defaults: {"**.schema.**.mode": NULLABLE, "**.schema.**.policyTags": {}}
    verdict: noise
    cause: server-default
    why: BigQuery assumes this {key} for a column that leaves it out.
    hcl: none
    source: *bigquery

  - types: google_bigquery_table
    paths: "**.schema.**.{description,fields,policyTags,collation,defaultValueExpression}"
    compare: empty
    verdict: noise
    cause: empty-value
    why: BigQuery drops an empty {key} from a column.
    hcl: none
    source: *bigquery

  - types: "google_*"
    verdict: suspect
    cause: equivalent-format
    source: *number-source
    each:
    - {types: "google_compute_*", paths: "**.{image,source_image}", change: changed,
       when: ['before ~ "-v?\d{8}"', 'after !~ "-v?\d{8}"', 'before contains "/{after|last}-" or "{before} {after}" ~ "ubuntu-2004.* .*ubuntu-2004|ubuntu-2204.* .*ubuntu-2204|ubuntu-2404.* .*ubuntu-2404|/cos-.* .*cos-stable"'],
       why: "{after} is an image family, and the state holds the image that it resolved to. Check that the image is of that family: apply may move to a newer one.",
       fix: "Name the exact image, or upgrade the provider, which knows more families.", source: *image}
    - {paths: "**", except_paths: *literal, rewrite: {'projects/[^/]+': projects/_},
       when: ['before ~ "projects/\d+(/|$)"', 'after ~ "projects/[a-z]"', 'drifted or "{after}/" contains "projects/{self.project}/" or from-text'],
       why: &number-hunch The API returns a project number where the configuration has an id. Check that they are the same project., fix: *number-fix}
    - {paths: "**.{project,project_id,project_number,projects}", change: changed, when: ['before ~ "^\d{6,}$"', 'after ~ "^[a-z][-a-z0-9]+$"'],
       why: *number-hunch, fix: *number-fix}
    - {paths: "**.{secondary_ip_range,reserved_ip_range}", change: changed, when: ['before ~ "/\d+$"', 'after ~ "^[a-z][-a-z0-9]*$"'],
       why: "The API returns the addresses that it took from {after}. Check that {before} lies in that range.", hcl: ignore,
       source: "The provider's secondaryIpDiffSuppress"}
