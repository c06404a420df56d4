format_version: 1
rules:
  - types: "snowflake_*"
    paths: "**.{type,data_type,return_type,return_data_type,*_data_type}"
    compare: [case, no-space]
    aliases:
      - [varchar, varchar(16777216), string, string(16777216), text, text(16777216), nvarchar, nvarchar2, charvarying, ncharvarying]
      - [varchar(1), char, character, nchar, char(1)]
      - [number, "number(38,0)", number(38), decimal, "decimal(38,0)", dec, numeric, "numeric(38,0)", int, integer, bigint, smallint, tinyint, byteint]
      - [float, float4, float8, double, doubleprecision, real]
      - [binary, binary(8388608), varbinary]
      - [boolean, bool]
      - [time, time(9)]
      - [timestamp_ntz, timestamp_ntz(9), timestampntz, datetime, timestampwithouttimezone]
      - [timestamp_ltz, timestamp_ltz(9), timestampltz, timestampwithlocaltimezone]
      - [timestamp_tz, timestamp_tz(9), timestamptz, timestampwithtimezone]
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are two spellings of one type. Snowflake reports it with its default size."
    source: &types Snowflake's summary of data types

  - types: "snowflake_*"
    paths: "**.{warehouse_size,*_warehouse_size}"
    rewrite: {'[-_ ]': ""}
    compare: case
    aliases: [[xxlarge, x2large, 2xlarge], [xxxlarge, x3large, 3xlarge], [x4large, 4xlarge], [x5large, 5xlarge], [x6large, 6xlarge]]
    verdict: noise
    cause: equivalent-format
    why: "{before} and {after} are two names of one warehouse size."
    source: "The provider's ToWarehouseSize"
