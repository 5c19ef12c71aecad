# BigQuery's schemas and partitioning.

- id: bigquery-table-without-schema
  category: data
  confidence: high
  match: |
    (?:destination )?table has no schema
    Schema has no fields
  title: The BigQuery table{ $table} has no schema
  subject: $table
  fixes:
    - >-
      Add a schema to the table with bq update, or delete the empty table and let the write create it, with
      CREATE_IF_NEEDED and withSchema (Python: schema=).
  rerun: futile
  fires: |
    400 Bad Request: The destination table has no schema.

    400 Bad Request: Schema has no fields. Table: orders

- id: bigquery-load-without-schema
  category: options
  confidence: high
  narrows: [bigquery-table-without-schema]
  match: No schema specified on job or table
  title: Neither the BigQuery load nor its table{ $table} has a schema
  fixes:
    - >-
      Give the write the table's schema, with withSchema (Python: schema=, or schema='SCHEMA_AUTODETECT' for JSON file
      loads), even if the table exists: a large load goes through new temporary tables.
  fires: |
    BigQuery job failed: No schema specified on job or table.

- id: bigquery-schema-missing
  category: options
  confidence: high
  match: |
    requires a schema\. None can be inferred
    CreateDisposition is CREATE_IF_NEEDED, however no schema was provided
    Schema must be set for table \S+ when writing TableRows
    Unless create disposition is \w+, a schema must be specified
    A schema must be provided (?:for avro rows|if an avroFormatFunction)
  title: 'The BigQuery write may create its table, but has no schema for it{: $error}'
  fixes:
    - >-
      Give the write a schema (withSchema, or schema= in Python), or create the table first and set the create
      disposition to CREATE_NEVER.
  rerun: futile
  fires: |
    RuntimeError: Table demo:sales.orders requires a schema. None can be inferred because the table does not exist.

    java.lang.IllegalArgumentException: CreateDisposition is CREATE_IF_NEEDED, however no schema was provided.

    Schema must be set for table demo:sales.orders when writing TableRows using Storage API

    java.lang.IllegalArgumentException: Unless create disposition is CREATE_NEVER, a schema must be specified

    java.lang.IllegalArgumentException: A schema must be provided if an avroFormatFunction is set

- id: bigquery-schema-changed
  category: data
  confidence: high
  match: |
    Field (?<field>[\w.]+) has changed type from
    Field (?<field>[\w.]+) has changed mode from
  title: 'The write''s schema and the BigQuery table disagree{ on $field}{: $error}'
  subject: $field
  fixes:
    - >-
      Give {$field|the field} the table's type and mode in the write's schema, and don't rely on autodetection. A load
      cannot change a type, and relaxes REQUIRED only with the ALLOW_FIELD_RELAXATION schema update option.
  rerun: futile
  fires: |
    Provided Schema does not match Table demo:sales.orders. Field price has changed type from NUMERIC to FLOAT

    Provided Schema does not match Table demo:sales.orders. Field id has changed mode from REQUIRED to NULLABLE

- id: bigquery-schema-adds-field
  category: data
  confidence: high
  match: |
    Cannot add (?:required )?fields(?: to an existing schema\.)? \(field: (?<field>[\w.]+)
  title: The write's schema has a column{ $field} that the BigQuery table lacks
  subject: $field
  fixes:
    - >-
      Add {$field|the column} to the table as NULLABLE, or let the load add it with ALLOW_FIELD_ADDITION: in
      withSchemaUpdateOptions, or in Python as schemaUpdateOptions in additional_bq_parameters.
  rerun: futile
  fires: |
    Provided Schema does not match Table demo:sales.orders. Cannot add fields (field: coupon)

- id: bigquery-schema-drops-field
  category: data
  confidence: high
  match: Field (?<field>[\w.]+) is missing in new schema
  title: The write's schema lacks the BigQuery table's column{ $field}
  subject: $field
  fixes:
    - >-
      Add {$field|the column} to the write's schema, which must list every column of the table, or drop it from the
      table.
  rerun: futile
  fires: Provided Schema does not match Table demo:sales.orders. Field coupon is missing in new schema

- id: bigquery-schema-mismatch
  role: family
  category: data
  narrows: [bigquery-job-failed, bigquery-request-rejected]
  match: |
    Provided Schema does not match Table (?<resource>\S*\w)
    Invalid schema update\.
    have incompatible schemas
  title: The write's schema does not match the BigQuery table{ $resource}
  subject: $resource
  fixes:
    - Give the write the table's own schema, with the same names, types and modes.
    - $ bq show --schema --format=prettyjson $resource
  rerun: futile
  fires: |
    BigQuery job failed: Provided Schema does not match Table demo:sales.orders.

    BigQuery job failed: Invalid schema update.

    RuntimeError: BigQuery job beam_bq_job_COPY_1 failed. Table demo:a.b and demo:a.c have incompatible schemas.

- id: bigquery-field-name-invalid
  category: data
  confidence: high
  match: |
    Invalid field name \\?["'](?<field>[^"'\\\n]*)
    DescriptorValidationException: [^\n]{0,200}"(?<field>[^"\n]+)" is not a valid identifier
    Reserved field name (?<field>\w+)
  title: BigQuery does not accept the column name{ $field}
  subject: $field
  fixes:
    - >-
      Rename {$field|the field} in the schema and the rows, using only letters, digits and underscores, and no digit
      first. In a schema string, leave out spaces and quotes.
  rerun: futile
  fires: |
    BigQuery job failed: Invalid field name "order-id". Fields must contain only letters, numbers, and underscores

    com.google.protobuf.Descriptors$DescriptorValidationException: D0a1.order-id: "order-id" is not a valid identifier.

    java.lang.RuntimeException: Reserved field name _CHANGE_TYPE in user schema.

- id: bigquery-field-duplicated
  category: data
  confidence: high
  match: |
    Field (?<field>[\w.]+) already exists in schema
    Duplicate column names in the result are not supported(?:\. Found duplicate\(s\): (?<field>\w+))?
    DescriptorValidationException: \S+ "(?<field>\w+)" is already defined in
  title: A BigQuery schema or query has the column{ $field} twice
  subject: $field
  fixes:
    - >-
      Rename or remove one of the columns{ called $field}, with an alias or SELECT * EXCEPT in a query. BigQuery ignores
      case in column names.
  rerun: futile
  fires: |
    400 Bad Request: Field Name already exists in schema

    Duplicate column names in the result are not supported. Found duplicate(s): id

    com.google.protobuf.Descriptors$DescriptorValidationException: D1.code: "code" is already defined in "D1".

- id: bigquery-record-without-fields
  category: options
  confidence: high
  match: |
    Field (?<field>[\w.]+) is type RECORD but has no schema
    Unsupported empty struct type for field '?(?<field>[\w.]*\w)
  title: The schema's RECORD field{ $field} lists no fields of its own
  subject: $field
  fixes:
    - >-
      List the nested columns of {$field|the RECORD} under "fields" in the schema. A 'name:TYPE' string cannot express
      nesting, so pass a dict or TableSchema.
  rerun: futile
  fires: |
    400 Bad Request: Field address is type RECORD but has no schema

    BigQuery job failed: Unsupported empty struct type for field 'extras'

- id: bigquery-schema-malformed
  category: options
  match: |
    Invalid value for (?:type|mode): \S* ?is not a valid value
    Unexpected schema argument
    Unable to parse JSON schema
    Table schema must be of the type
    Unknown BigQuery field mode
  title: 'The BigQuery schema is malformed{: $error}'
  fixes:
    - >-
      Write the schema as an object whose "fields" list gives each column's name, BigQuery type (STRING, INT64, FLOAT64
      and so on) and mode, or in Python as 'a:STRING,b:INT64'.
  rerun: futile
  fires: |
    400 Bad Request: Invalid value for type: VARCHAR is not a valid value

    TypeError: Unexpected schema argument: ['id'].

    ValueError: Unknown BigQuery field mode: OPTIONAL

    ValueError: Unable to parse JSON schema: id:STRING

    ValueError: Table schema must be of the type bigquery.TableSchema

- id: bigquery-partitioning-mismatch
  category: options
  confidence: high
  match: |
    Incompatible table partitioning specification
    Incompatible (?:table )?clustering
    Failed to copy [\w ]*partitioned table to
  title: 'The write''s partitioning or clustering differs from the BigQuery table''s{: $error}'
  fixes:
    - >-
      Give the write the table's own partitioning and clustering (withTimePartitioning and withClustering, or
      timePartitioning and clustering in additional_bq_parameters), or re-create the table with the new ones.
  rerun: futile
  fires: |
    BigQuery job failed: Incompatible table partitioning specification. Expects partitioning specification interval(type:day,field:day), but input partitioning specification is none

    BigQuery job failed: Incompatible clustering fields

    BigQuery job failed: Failed to copy Non partitioned table to Column partitioned table: not supported.

- id: bigquery-partition-field-invalid
  category: data
  confidence: high
  match: |
    field specified for (?:time |range )?partitioning can only be of type
    field specified for (?:time |range )?partitioning cannot be found in the schema
  title: 'BigQuery cannot partition on that column{: $error}'
  fixes:
    - >-
      Partition on a top-level column that the write's schema declares as TIMESTAMP, DATE or DATETIME (INTEGER for
      ranges), and pass that schema along with the partitioning.
  rerun: futile
  fires: |
    The field specified for time partitioning can only be of type TIMESTAMP, DATE or DATETIME. The type found is: STRING.

    The field specified for partitioning cannot be found in the schema.

- id: bigquery-not-partitioned
  category: options
  confidence: high
  match: Cannot (?:read|add storage to|write to)[^\n]{0,60}(?:table that is not partitioned|non-partitioned table)
  title: 'A partition is named on a BigQuery table that has none{: $error}'
  fixes:
    - Take the partition decorator off the table's name, or re-create the table with time partitioning.
  rerun: futile
  fires: |
    Cannot read partition information from a table that is not partitioned: demo:sales.orders$20270322

- id: bigquery-schema-string-malformed
  category: options
  confidence: high
  match: |
    ValueError: (?:too many|not enough|need more than \d+) values? to unpack
  with: in get_table_schema_from_string
  title: WriteToBigQuery cannot parse its schema string
  fixes:
    - >-
      Write the schema string as 'name:TYPE,name:TYPE', with no modes and no final comma. Pass a JSON schema as a dict
      (json.loads), not as text.
  rerun: futile
  fires: |
    File "apache_beam/io/gcp/bigquery_tools.py", line 9, in get_table_schema_from_string
    ValueError: not enough values to unpack (expected 2, got 1)

- id: bigquery-time-loaded-as-number
  category: data
  narrows: [bigquery-schema-changed]
  match: Field (?<field>[\w.]+) has changed type from (?:TIMESTAMP|DATE|TIME) to INTEGER
  title: The write gives BigQuery's time column{ $field} as a number
  fixes:
    - >-
      If the write uses Avro, add useAvroLogicalTypes() and give {$field|the field} its logical type, such as
      timestamp-micros. Otherwise declare it with the table's type in the write's schema, in place of autodetection.
  fires: Provided Schema does not match Table demo:a.b. Field seen has changed type from TIMESTAMP to INTEGER

- id: bigquery-schema-field-incomplete
  category: options
  exception: [NullPointerException]
  thrower: |
    TableRowToStorageApiProto\.(?:fieldDescriptorFromTableField|descriptorSchemaFromTableSchema|tableFieldToProtoTableField|typeToProtoType)
  title: A field of the write's BigQuery schema lacks its mode, type or nested fields
  fixes:
    - >-
      Call setMode and setType on every TableFieldSchema, and setFields on every RECORD, or upgrade Beam, whose later
      releases take a missing mode as NULLABLE.
  fires: |
    java.lang.NullPointerException
    	at org.apache.beam.sdk.io.gcp.bigquery.TableRowToStorageApiProto.fieldDescriptorFromTableField(TableRowToStorageApiProto.java:9)

- id: bigquery-cluster-field-invalid
  category: options
  confidence: high
  match: |
    field specified for clustering cannot be found in the schema
    is not supported for clustering
    \d+ clustering fields specified, exceeding the limit
  title: 'BigQuery cannot cluster on those columns{: $error}'
  fixes:
    - >-
      Cluster on at most four top-level columns that the write's schema has, none of them FLOAT, RECORD or REPEATED, and
      pass that schema along with the clustering.
  fires: |
    The field specified for clustering cannot be found in the schema. Invalid field: town

    Field price has type FLOAT, which is not supported for clustering.

    5 clustering fields specified, exceeding the limit of 4.
