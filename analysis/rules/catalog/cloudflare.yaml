# Releases 4 and 5 of the provider, which name many types differently.
format_version: 1
rules:
  - types: &records [cloudflare_record, cloudflare_dns_record]
    paths: "{content,value}"
    compare: case
    when: &host-types self.type in ["CNAME", "MX", "NS", "PTR", "SRV"]
    verdict: noise
    cause: letter-case
    why: &dns-case DNS names ignore letter case, and Cloudflare stores them in lower case.
    source: &record The provider's DNS record resource

  - types: *records
    paths: "{content,value}"
    compare: dns-name
    when: *host-types
    verdict: noise
    cause: equivalent-format
    why: &dns-dot "{before} and {after} are the same host name. Cloudflare drops the final dot."
    source: *record

  - types: *records
    paths: name
    compare: case
    verdict: noise
    cause: letter-case
    why: *dns-case
    source: *record

  - types: *records
    paths: "{content,value}"
    rewrite: {'^([^"]*)$': '"$1"'}
    compare: txt
    when: self.type in ["TXT", "SPF"]
    verdict: noise
    cause: equivalent-format
    why: The text is the same. Cloudflare puts it in quotes, in pieces of at most 255 bytes.
    source: *record

  - types: *records
    paths: "{content,value}"
    compare: dns-name
    when: self.type in ["TXT", "SPF"]
    verdict: real
    why: A TXT record is literal text, in which letter case and a final dot count.
    source: RFC 1035

  - types: "cloudflare_*"
    paths: "**.{modified_on,created_on,*_modified_on,created_at,updated_at,modified_at,last_updated,modified,created,etag,meta,metadata,proxiable,hostname}"
    change: unknown
    verdict: noise
    cause: state-only
    why: Only Cloudflare sets {path}. The provider marks it unknown whenever it plans an update.
    fix: Upgrade the provider.
    source: Known behaviour of release 5 of the provider
