format_version: 1
rules:
  - types: "databricks_*"
    paths: "**.data_security_mode"
    aliases: [[SINGLE_USER, DATA_SECURITY_MODE_DEDICATED], [USER_ISOLATION, DATA_SECURITY_MODE_STANDARD]]
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are two names of one access mode."
    source: "databricks_cluster: data_security_mode"

  - types: "databricks_*"
    paths: "**.{task,job_cluster,depends_on,library}"
    compare: unordered
    verdict: noise
    cause: reordered
    why: Databricks ignores the order of {path}, and returns it in an order of its own. Tasks run in the order that `depends_on` gives.
    source: "databricks_job: the note on task order"
