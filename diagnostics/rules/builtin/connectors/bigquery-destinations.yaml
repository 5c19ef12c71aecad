# How a pipeline names its BigQuery tables and their schemas, and what it puts in them.

- id: bigquery-destination-schema-null
  category: user-code
  confidence: high
  narrows: [bigquery-schema-missing, bigquery-destination-null]
  match: getSchema\(\) may not return null[^\n]{0,300}returned null for destination
  title: 'The write has no schema for one of its BigQuery tables{: $error}'
  fixes: >-
    Return a schema from getSchema for every destination, or set withSchema. If the tables all exist, set the create
    disposition to CREATE_NEVER.
  rerun: futile
  fires: |
    Unless create disposition is CREATE_NEVER, a schema must be specified, i.e. DynamicDestinations.getSchema() may not return null. However, create disposition is CREATE_IF_NEEDED, and Router returned null for destination a

- id: destination-side-input-undeclared
  category: graph
  confidence: high
  match: |
    not declared in getSideInputs\(\)
    sideInputAccessor \(transient field\) is null
    sideInput called on \S+ but side inputs have not been initialized
  title: 'A DynamicDestinations reads a side input that it cannot reach{: $error}'
  fixes: >-
    Override getSideInputs() to return the view, and call sideInput() only from getDestination, getTable or getSchema.
    If it already does, upgrade Beam.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: View schemas not declared in getSideInputs() ([])

    java.lang.IllegalStateException: sideInputAccessor (transient field) is null

    java.lang.IllegalStateException: sideInput called on Router but side inputs have not been initialized

- id: destination-coder-missing
  category: graph
  confidence: high
  narrows: [coder-missing]
  match: |
    Failed to infer (?:a )?coder for DestinationT
    Unable to infer a coder for destination type
  title: 'Beam has no coder for the write''s destinations{: $error}'
  fixes: >-
    Give the destination a deterministic coder, such as StringUtf8Coder.of(): withDestinationCoder on
    FileIO.writeDynamic, or override getDestinationCoder() in DynamicDestinations.
  rerun: futile
  fires: |
    org.apache.beam.sdk.coders.CannotProvideCoderException: Failed to infer coder for DestinationT from type Route

    java.lang.IllegalArgumentException: Unable to infer a coder for destination type (inferred from .by() as "Route")

- id: bigquery-schema-json-incomplete
  category: options
  exception: [KeyError, TypeError]
  thrower: |
    parse_table_schema_from_json|_parse_schema_field|get_bq_tableschema|dict_table_schema|table_schema_to_dict
  title: 'The BigQuery schema lacks a part{: $error}'
  fixes: >-
    Pass the schema as a dict whose "fields" key holds the list of columns, each with a name and a type. Wrap the bare
    list that bq show --schema prints.
  fires: |
    File "/lib/site-packages/apache_beam/io/gcp/bigquery_tools.py", line 9, in parse_table_schema_from_json
    KeyError: 'fields'

- id: bigquery-table-of-wrong-kind
  category: options
  match: |
    '(?:function|str|method|tuple|dict|NoneType)' object has no attribute '(?:tableId|projectId|datasetId|tableReference)'
  title: 'Beam cannot use what it was given as a BigQuery table{: $error}'
  fixes:
    - >-
      Pass the table as a full 'PROJECT:DATASET.TABLE' string. For table=a function, apply WriteToBigQuery (not
      BigQuerySink) to the PCollection, and upgrade Beam; old releases need --experiments=use_beam_bq_sink.
  fires: |
    AttributeError: 'function' object has no attribute 'tableId'

- id: bigquery-geography-invalid
  category: data
  confidence: high
  match: |
    Invalid polygon loop
    Could not convert (?:JSON )?value to geography
  title: 'BigQuery rejects a GEOGRAPHY value{: $error}'
  fixes: >-
    Write geography as a valid WKT or GeoJSON string. Or load it into a STRING column and convert it with
    ST_GEOGFROMTEXT(value, make_valid => TRUE).
  rerun: futile
  fires: |
    Invalid polygon loop: Edge 3 crosses edge 5

    Could not convert JSON value to geography: Unexpected token

- id: bigquery-query-fails-validation
  role: family
  category: options
  phase: [launch]
  match: Validation of query [^\n]* failed
  title: 'BigQuery rejects the query at launch{: $error}'
  fixes: >-
    Run the query by hand, and add usingStandardSql() unless it is legacy SQL. If its table is made later or the
    launcher has no access to it, add withoutValidation().
  fires: |
    java.lang.IllegalArgumentException: Validation of query "SELECT 1" failed. If the query depends on an earlier stage

- id: bigquery-decorator-on-column-partitions
  category: options
  confidence: high
  match: Streaming to metadata partition of column.based partitioning table
  title: 'Rows are streamed to one partition of a table that is partitioned by a column{: $error}'
  fixes: Take the partition decorator off the table's name. BigQuery places each row by its partitioning column.
  rerun: futile
  fires: |
    Streaming to metadata partition of column based partitioning table demo:sales.orders is disallowed.

- id: bigquery-request-empty
  category: data
  match: |
    No rows present in the request
    Rows must be specified\. Entity
  title: 'A write to BigQuery holds no rows{: $error}'
  fixes: >-
    Skip the call when the batch is empty{ at $frame}. If Beam's own sink sent it, upgrade Beam, and filter out rows
    that are over the size limit.
  fires: |
    BadRequest: 400 POST https://bigquery.googleapis.com/insertAll: No rows present in the request.

    INVALID_ARGUMENT: Rows must be specified. Entity: projects/demo/datasets/a/tables/b/streams/_default
