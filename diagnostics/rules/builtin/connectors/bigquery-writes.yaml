# The settings of BigQuery's three write methods.

- id: bigquery-triggering-frequency-missing
  category: options
  confidence: high
  match: |
    unbounded PCollection via FILE_LOADS[^\n]{0,40}triggering frequency must be specified
    triggering_frequency must be specified to use file ?loads
  title: A streaming write to BigQuery has no triggering frequency
  fixes:
    - >-
      Set withTriggeringFrequency (Python: triggering_frequency; templates: storageWriteApiTriggeringFrequencySec): a
      few seconds for the Storage Write API, two minutes or more for file loads.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: When writing an unbounded PCollection via FILE_LOADS or STORAGE_WRITE_API, triggering frequency must be specified

    ValueError: triggering_frequency must be specified to use fileloads in streaming

- id: bigquery-streaming-setting-misplaced
  category: options
  confidence: high
  match: |
    (?:Triggering frequency|Number of file shards) can be specified only when writing via
    (?:Triggering frequency|Auto-sharding|Number of file shards) is only applicable to an unbounded
    with_auto_sharding is not applicable to batch
    triggering_frequency can only be used with file ?loads
    triggering_frequency with STREAMING_INSERTS can only be used
  title: 'The BigQuery write has a setting that its method or input does not take{: $error}'
  fixes:
    - >-
      Remove the triggering frequency and sharding settings from the write. They apply to an unbounded input written
      with FILE_LOADS or STORAGE_WRITE_API, so set that method if it is what you meant.
  rerun: futile
  fires: |
    Triggering frequency can be specified only when writing via FILE_LOADS or STORAGE_WRITE_API, but the method was STREAMING_INSERTS.

    java.lang.IllegalArgumentException: Auto-sharding is only applicable to an unbounded PCollection.

    ValueError: with_auto_sharding is not applicable to batch pipelines.

    ValueError: triggering_frequency with STREAMING_INSERTS can only be used with with_auto_sharding=True.

    ValueError: triggering_frequency can only be used with fileloads in streaming

- id: bigquery-truncate-unsupported
  category: options
  confidence: high
  match: |
    WRITE_TRUNCATE is not supported for an unbounded
    does not support the WRITE_TRUNCATE write disposition
    Write disposition \w+ is not supported for streaming inserts
  title: This way of writing to BigQuery cannot truncate the table
  fixes:
    - Use WRITE_APPEND. To replace the table's contents, write with FILE_LOADS in a batch job.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: WriteDisposition.WRITE_TRUNCATE is not supported for an unbounded PCollection.

    ValueError: Write disposition WRITE_TRUNCATE is not supported for streaming inserts to BigQuery

    java.lang.IllegalArgumentException: The Storage API sink does not support the WRITE_TRUNCATE write disposition.

- id: bigquery-method-needs-schema
  category: options
  confidence: high
  match: |
    A schema is required in order to prepare rows ?for writing with STORAGE_WRITE_API
    Schema auto-detection is not supported (?:for streaming inserts|when using Avro)
    A schema must be provided when writing to BigQuery using Avro
  title: 'This BigQuery write method needs an explicit schema{: $error}'
  fixes:
    - >-
      Pass the table's schema to WriteToBigQuery in schema=, even if the table exists. Only FILE_LOADS with JSON files
      can do without one.
  rerun: futile
  fires: |
    ValueError: A schema is required in order to prepare rows for writing with STORAGE_WRITE_API.

    ValueError: Schema auto-detection is not supported for streaming inserts into BigQuery. Only for File Loads.

    ValueError: A schema must be provided when writing to BigQuery using Avro based file loads

- id: bigquery-needs-file-loads
  category: options
  confidence: high
  match: |
    SchemaUpdateOptions are not supported when method == STREAMING_INSERTS
    schema_update_options is only supported when
    Avro output is not supported when method == STREAMING_INSERTS
    Writing with dynamic schemas is not ?supported for this write method
    dynamic clustering and timepartitioning is not
  title: 'The BigQuery write uses a feature that its method lacks{: $error}'
  fixes:
    - >-
      Set the write's method to FILE_LOADS, with a triggering frequency if the job is streaming, or do without that
      feature.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: SchemaUpdateOptions are not supported when method == STREAMING_INSERTS

    java.lang.IllegalArgumentException: Avro output is not supported when method == STREAMING_INSERTS

    NotImplementedError: Writing with dynamic schemas is not supported for this write method.

    ValueError: schema_update_options is only supported when writing to BigQuery with FILE_LOADS.

    NotImplementedError: Currently, dynamic clustering and timepartitioning is not supported for STORAGE_WRITE_API

- id: bigquery-retry-policy-with-loads
  category: options
  confidence: high
  match: Record-insert retry policies are not supported when using BigQuery load jobs
  title: Load jobs cannot retry single rows
  fixes:
    - >-
      Remove withFailedInsertRetryPolicy, or set withMethod(STREAMING_INSERTS). A batch job uses load jobs unless told
      otherwise.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Record-insert retry policies are not supported when using BigQuery load jobs.

- id: bigquery-failed-rows-accessor
  category: graph
  confidence: high
  match: |
    Cannot use getFailed\w+ as this
    because it is not produced by the \w+ write method
  title: 'The pipeline asks for failed rows that this BigQuery write does not give{: $error}'
  fixes:
    - >-
      Java: Use getFailedStorageApiInserts() with the Storage Write API, and getFailedInsertsWithErr() with
      STREAMING_INSERTS and withExtendedErrorInfo(). FILE_LOADS gives no failed rows.
    - >-
      Python: Set method to STREAMING_INSERTS or STORAGE_WRITE_API to get failed_rows. FILE_LOADS, the default in batch,
      gives none.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Cannot use getFailedInserts as this WriteResult uses extended errors information.

    AttributeError: Cannot get failed_rows because it is not produced by the FILE_LOADS write method.

- id: bigquery-cdc-settings
  category: options
  confidence: high
  match: |
    When using row updates on BigQuery, StorageWrite API should execute using
    along with row updates, a primary key needs to be specified
    Primary key not supported when using FILE_LOADS
  title: 'The BigQuery write is not set up for upserts and deletes{: $error}'
  fixes:
    - 'Write with STORAGE_API_AT_LEAST_ONCE and withPrimaryKey (Python: use_at_least_once=True and primary_key).'
  rerun: futile
  fires: |
    When using row updates on BigQuery, StorageWrite API should execute using "at least once" mode.

    If specifying CREATE_IF_NEEDED along with row updates, a primary key needs to be specified

    java.lang.IllegalArgumentException: Primary key not supported when using FILE_LOADS

- id: bigquery-cdc-table-unfit
  category: data
  match: (?:_CHANGE_TYPE|upsert)[^\n]{0,160}(?:primary key|must be clustered)
  with: bigquery|/datasets/
  title: 'The BigQuery table cannot take upserts{: $error}'
  fixes:
    - >-
      Give the table a primary key, with ALTER TABLE ADD PRIMARY KEY (columns) NOT ENFORCED, and cluster it on those
      columns.
  rerun: futile
  fires: |
    INVALID_ARGUMENT: The _CHANGE_TYPE field is specified but the table has no primary key. Entity: projects/demo/datasets/a/tables/b

- id: bigquery-auto-schema-settings
  category: options
  confidence: high
  match: |
    Auto schema update currently only supported when
    withAutoSchemaUpdate only supported when
    Auto update schema only supported
  title: 'withAutoSchemaUpdate lacks a setting that it needs{: $error}'
  fixes:
    - >-
      Use withAutoSchemaUpdate only in a streaming write through the Storage Write API, together with
      ignoreUnknownValues().
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Auto schema update currently only supported when ignoreUnknownValues also set.

    java.lang.IllegalArgumentException: withAutoSchemaUpdate only supported when using STORAGE_WRITE_API

    java.lang.IllegalArgumentException: Auto update schema only supported when using storage write API

- id: bigquery-format-function-missing
  category: graph
  confidence: high
  match: A function must be provided to convert the input type into a TableRow
  title: BigQueryIO.write does not know how to make rows of its input
  fixes:
    - >-
      Add withFormatFunction or useBeamSchema() to the write, or use BigQueryIO.writeTableRows() if the elements are
      TableRows.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: A function must be provided to convert the input type into a TableRow or GenericRecord.

- id: bigquery-destination-null
  category: user-code
  confidence: high
  match: |
    DynamicDestinations\.get(?:Table|Destination|Schema)\(\) (?:may not return null|must return)
    Schema view must contain data for every destination used
  narrows: [bigquery-schema-missing]
  title: 'The pipeline''s DynamicDestinations gives no table for an element{: $error}'
  fixes:
    - >-
      Make getDestination, getTable and getSchema return a value for every element, such as a dead-letter table for
      unknown ones, or filter those out before the write.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: DynamicDestinations.getDestination() may not return null, but Router returned null on element x

    java.lang.IllegalArgumentException: Schema view must contain data for every destination used, but view v does not

- id: bigquery-nested-arrays
  category: data
  confidence: high
  match: |
    Nested (?:arrays|container types are) not supported by BigQuery
    Array of collection is not supported in BigQuery
  title: 'BigQuery has no arrays of arrays{: $error}'
  fixes:
    - Wrap the inner array or map in a record, so that the field becomes an array of records.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: Nested arrays not supported by BigQuery.

    java.lang.IllegalArgumentException: Array of collection is not supported in BigQuery.

- id: bigquery-schema-update-needs-append
  category: options
  confidence: high
  match: Schema update options should only be specified with WRITE_APPEND
  title: BigQuery takes schema update options only when appending
  fixes:
    - Remove the schema update options, as WRITE_TRUNCATE replaces the schema anyway, or write with WRITE_APPEND.
  rerun: futile
  fires: |
    400 Bad Request: Schema update options should only be specified with WRITE_APPEND disposition, or with WRITE_TRUNCATE disposition on a table partition.

- id: bigquery-clustering-coder
  category: options
  confidence: high
  match: may only return destinations with clustering configured if a destination coder
  title: Dynamic BigQuery destinations have clustering that their coder drops
  fixes:
    - Call withClustering() with no arguments on the write, or return TableDestinationCoderV3 from getDestinationCoder.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: DynamicDestinations.getTable() may only return destinations with clustering configured if a destination coder is supplied that supports clustering

- id: bigquery-partitioning-set-twice
  category: options
  confidence: high
  match: can directly set TimePartitioning\. There is no need to call
  title: withTimePartitioning is used together with dynamic destinations
  fixes:
    - Remove withTimePartitioning, and pass the TimePartitioning to each TableDestination's constructor.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: The supplied getTableFunction object can directly set TimePartitioning. There is no need to call BigQueryIO.Write.withTimePartitioning.

- id: bigquery-table-unset
  category: options
  confidence: high
  match: |
    must set the table reference of a BigQueryIO\.Write
    Table spec for a BigQuery Write must be specified
  title: The BigQuery write has no table
  fixes:
    - Give the write its table, as PROJECT:DATASET.TABLE in to(), and check that the parameter it comes from is set.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: must set the table reference of a BigQueryIO.Write transform

    java.lang.IllegalArgumentException: Table spec for a BigQuery Write must be specified.

- id: bigquery-disposition-invalid
  category: options
  confidence: high
  match: Invalid (?:create|write) disposition
  title: 'The BigQuery write''s disposition is misspelt{: $error}'
  fixes:
    - >-
      Use WRITE_APPEND, WRITE_TRUNCATE or WRITE_EMPTY as the write disposition, and CREATE_IF_NEEDED or CREATE_NEVER as
      the create disposition.
  rerun: futile
  fires: |
    ValueError: Invalid write disposition APPEND. Expecting ('WRITE_TRUNCATE', 'WRITE_APPEND', 'WRITE_EMPTY')

- id: bigquery-successes-accessor
  category: graph
  confidence: high
  match: |
    Cannot use getSuccessful\w+ (?:because|as) this
    Retrieving successful inserts is only supported for streaming inserts
  title: The pipeline asks for results that this BigQuery write does not give
  fixes:
    - >-
      Use getSuccessfulTableLoads() with FILE_LOADS, getSuccessfulInserts() with STREAMING_INSERTS, or
      getSuccessfulStorageApiInserts() with withPropagateSuccessfulStorageApiWrites(true).
  fires: |
    java.lang.IllegalArgumentException: Cannot use getSuccessfulTableLoads because this WriteResult was not configured to produce them.

    java.lang.IllegalStateException: Retrieving successful inserts is only supported for streaming inserts.

- id: bigquery-file-shards-unset
  category: options
  exception: [IllegalArgumentException]
  with: |
    IllegalArgumentException\s*\n(?:[^\n]*Preconditions[^\n]*\n)?[^\n]*BatchLoads\.expandTriggered
  title: A streaming write with FILE_LOADS has no number of file shards
  fixes:
    - Add withNumFileShards(N), or withAutoSharding() in later releases, beside withTriggeringFrequency.
  fires: |
    java.lang.IllegalArgumentException
    	at org.apache.beam.sdk.io.gcp.bigquery.BatchLoads.expandTriggered(BatchLoads.java:9)
