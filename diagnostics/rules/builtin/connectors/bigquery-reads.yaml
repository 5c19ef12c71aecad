# Reading from BigQuery: exports, the Storage Read API and the read's settings.

- id: bigquery-view-read-as-table
  category: options
  confidence: high
  match: |
    is not allowed for this operation because it (?:is currently|currently has type) (?:an? )?(?<kind>\w+)
    non-table entities cannot be read with the storage API
    Cannot list a table of type (?<kind>\w+)
    table has a storage format that is not supported
    is not allowed for this operation because of its type
  title: 'A BigQuery view or external table is used as a plain table{: $error}'
  fixes:
    - >-
      Template: Pass a query that selects from it in place of the table, or copy it to a native table first. Exports,
      direct reads and writes work only on native tables.
    - >-
      Read it through a query that selects from it: fromQuery in Java, query= in Python. Exports, direct reads and
      writes work only on native tables.
  rerun: futile
  fires: |
    demo:sales.recent is not allowed for this operation because it is currently a VIEW.

    INVALID_ARGUMENT: request failed: non-table entities cannot be read with the storage API

    400 Bad Request: Cannot list a table of type EXTERNAL.

    FAILED_PRECONDITION: request failed: the table has a storage format that is not supported

    Using table demo:sales.recent is not allowed for this operation because of its type.

- id: bigquery-read-session-expired
  category: slow-step
  confidence: high
  match: session expired at
  title: The BigQuery read session expired after six hours
  fixes:
    - >-
      Put a Reshuffle straight after the read, so that slow steps cannot hold it open past six hours, or read with the
      EXPORT method in place of DIRECT_READ.
  fires: |
    FAILED_PRECONDITION: there was an error operating on 'projects/demo/locations/us/sessions/a/streams/b': session expired at 2027-03-22T09:00:00+00:00

- id: bigquery-selected-field-unknown
  category: options
  confidence: high
  match: (?:following )?selected fields? [^\n]{0,60}not exist in the table schema
  title: 'The direct read selects columns that the BigQuery table lacks{: $error}'
  fixes:
    - Correct the names in withSelectedFields or selected_fields.
  rerun: futile
  fires: |
    INVALID_ARGUMENT: request failed: The following selected fields do not exist in the table schema: amout

- id: bigquery-row-restriction-invalid
  category: options
  confidence: high
  match: |
    request failed: Row filter[^\n]{0,200}is invalid
  title: 'BigQuery rejects the direct read''s row restriction{: $error}'
  fixes:
    - >-
      Write withRowRestriction or row_restriction as a plain condition on the table's columns, with no WHERE, subquery
      or aggregate, and with quotes round dates and strings.
  rerun: futile
  fires: |
    INVALID_ARGUMENT: request failed: Row filter for table demo:sales.orders is invalid. Filter is 'day >'

- id: bigquery-type-not-convertible
  category: data
  confidence: high
  match: |
    Converting BigQuery type [^\n]{0,80}(?:is unsupported|is not supported)
    Encountered an unsupported type: '
  title: 'Beam has no schema type for a BigQuery column{: $error}'
  fixes:
    - >-
      Cast that column to STRING in a query, or declare it as STRING in the write's schema. Or do without Beam rows:
      readTableRows() in Java, plain dicts with FILE_LOADS or STREAMING_INSERTS in Python.
  rerun: futile
  fires: |
    java.lang.UnsupportedOperationException: Converting BigQuery type RANGE to Beam type is unsupported

    ValueError: Encountered an unsupported type: 'INTERVAL'

- id: bigquery-timestamp-precision
  category: data
  confidence: high
  match: BigQuery data contained value \S+ with sub-millisecond precision
  title: 'A BigQuery timestamp has microseconds, which Beam''s DATETIME cannot hold{: $error}'
  fixes:
    - >-
      Select the column with TIMESTAMP_TRUNC(column, MILLISECOND), or convert with BigQueryUtils.ConversionOptions set
      to TruncateTimestamps.TRUNCATE.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: BigQuery data contained value 1805709600000123 with sub-millisecond precision

- id: bigquery-read-settings-conflict
  category: options
  confidence: high
  match: |
    Invalid BigQueryIO\.Read: Specifies (?:selected fields|row restriction)
    BigQueryIO Read with Error Handling is only available
    "use_native_datetime" parameter cannot be True for EXPORT
  title: 'The BigQuery read uses a setting that only direct reads have{: $error}'
  fixes:
    - 'Set the read''s method to DIRECT_READ: withMethod(Method.DIRECT_READ) in Java, method=''DIRECT_READ'' in Python.'
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Invalid BigQueryIO.Read: Specifies selected fields, which only applies when using Method.DIRECT_READ

    BigQueryIO Read with Error Handling is only available when DIRECT_READ is used

    TypeError: The "use_native_datetime" parameter cannot be True for EXPORT.

- id: bigquery-table-or-query
  category: options
  confidence: high
  match: |
    Both a BigQuery table and a query were specified
    from\(\) and fromQuery\(\) are exclusive
    A BigQuery table or a query must be specified
    Either from\(\) or fromQuery\(\) is required
  title: 'The BigQuery read needs exactly one of a table and a query{: $error}'
  fixes:
    - >-
      Give the read either a table or a query, not both, and by keyword in Python (table= or query=). If it comes from a
      pipeline option, pass that option at launch.
  rerun: futile
  fires: |
    ValueError: Both a BigQuery table and a query were specified. Please specify only one of these.

    ValueError: A BigQuery table or a query must be specified

    java.lang.IllegalArgumentException: from() and fromQuery() are exclusive

    java.lang.IllegalArgumentException: Either from() or fromQuery() is required

- id: bigquery-validation-too-early
  category: options
  confidence: high
  match: Cannot call validate if (?:table|query) is dynamically set
  title: BigQueryIO validates a table or query that is known only at run time
  fixes:
    - Add withoutValidation() and withTemplateCompatibility() to the read.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: Cannot call validate if table is dynamically set.

- id: bigquery-read-rows-need-schema
  category: options
  confidence: high
  match: query and an output type of 'BEAM_ROW' were specified
  title: ReadFromBigQuery cannot give Beam rows for a query without its schema
  fixes:
    - Pass query_output_schema on a Beam release that has it, or read dicts and map them to beam.Row yourself.
  rerun: futile
  fires: |
    ValueError: Both a query and an output type of 'BEAM_ROW' were specified without a query_output_schema.

- id: bigquery-temp-location-missing
  category: options
  confidence: high
  match: |
    BigQueryIO\.(?:Read|Write) needs a GCS temp location
    BigQuery temp location expected a valid 'gs://' path
    ReadFromBigQuery requires a GCS location
    Invalid GCS location:
    FILE_LOADS method requires a GCS location
  title: BigQuery's exports and loads have no Cloud Storage folder for their files
  fixes:
    - >-
      Pass --temp_location=gs://BUCKET/tmp in the options that the Pipeline is created with. In Java, --gcpTempLocation
      alone is not enough. Python also takes gcs_location= on the read, and custom_gcs_temp_location= on the write.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: BigQueryIO.Write needs a GCS temp location to store temp files.

    java.lang.IllegalArgumentException: BigQuery temp location expected a valid 'gs://' path, but was given '/tmp'

    ValueError: ReadFromBigQuery requires a GCS location to be provided.

    ValueError: Invalid GCS location: None.

    Writing to BigQuery with FILE_LOADS method requires a GCS location to be provided

- id: bigquery-type-too-new
  category: sdk-bug
  confidence: high
  match: |
    Unsupported BigQuery type: (?<kind>\w+)
  title: This Beam release cannot read BigQuery's type{ $kind}
  fixes:
    - Upgrade Beam{ from $version}, or cast the {$kind|unsupported} column to STRING in a query.
  rerun: futile
  fires: |
    com.google.common.base.VerifyException: Unsupported BigQuery type: JSON

- id: bigquery-go-null
  category: user-code
  confidence: high
  match: |
    bigquery: NULL (?:values )?cannot be (?:assigned to|read into)
  title: 'A NULL from BigQuery does not fit the Go struct{: $error}'
  fixes:
    - Declare nullable columns as bigquery.NullString, NullInt64 and the like in the struct, or use IFNULL in the query.
  rerun: futile
  fires: |
    bigquery: NULL cannot be assigned to field `Note` of type string

- id: bigquery-go-struct-mismatch
  category: user-code
  confidence: high
  match: |
    bigquery: schema field (?<field>\w+) of type \w+ is not assignable to struct field
  title: 'The Go struct''s type does not suit BigQuery''s column{ $field}{: $error}'
  subject: $field
  fixes:
    - >-
      Give the struct's field the column's Go type, such as int64, *big.Rat for NUMERIC, civil.Date for DATE or
      time.Time for TIMESTAMP.
  rerun: futile
  fires: |
    bigquery: schema field total of type NUMERIC is not assignable to struct field Total of type float64

- id: bigquery-project-missing
  category: options
  confidence: high
  match: |
    Missing executing project information
    Required parameter projectId must be specified
  title: The connector has no project to run in
  fixes:
    - >-
      Pass --project in the options that the Pipeline is created with. If your own argument parser defines --project, it
      takes it out of them: pass project= to PipelineOptions too.
  rerun: futile
  fires: |
    RuntimeError: Missing executing project information. Please use the --project command line option to specify it.

    java.lang.NullPointerException: Required parameter projectId must be specified.

- id: bigquery-project-not-enabled
  category: project-setup
  confidence: high
  match: The project (?<named>\S+) has not enabled BigQuery
  title: '{Project $named|A project} has not enabled BigQuery'
  subject: $named
  fixes:
    - >-
      Check that {$named|the project in the table's name} is the right project id, and not a dataset or display name. If
      it is, enable the BigQuery API there.
    - $ gcloud services enable bigquery.googleapis.com --project=$named
  rerun: futile
  fires: |
    BadRequest: 400 The project sales has not enabled BigQuery.

- id: bigquery-temp-dataset-denied
  category: permission
  confidence: high
  narrows: [permission-denied]
  match: does not have bigquery\.datasets\.create permission
  title: >-
    {$account|The service account} lacks bigquery.datasets.create, which a query read needs for its temporary dataset
  subject: bigquery.datasets.create
  fixes:
    - >-
      Template: Grant {$account|the worker service account} roles/bigquery.user on the project, or set queryTempDataset
      to an existing dataset that it can edit.
    - >-
      Grant {$account|the worker service account} roles/bigquery.user on the project, or give the read an existing
      dataset that it can edit: withQueryTempDataset in Java, temp_dataset in Python.
    - $ gcloud projects add-iam-policy-binding $project --member=$member --role=roles/bigquery.user
  rerun: futile
  fires: |
    Access Denied: Project demo: User does not have bigquery.datasets.create permission in project demo.

- id: bigquery-external-table-unreadable
  category: data
  narrows: [bigquery-value-type-mismatch]
  match: |
    Error while reading table: (?<table>[\w:.-]+), error message
  title: 'BigQuery cannot read the files or sheet behind the external table{ $table}{: $error}'
  subject: $table
  fixes:
    - >-
      Make the external table's schema and options (header rows, delimiter) match its source, or correct the source.
      Loading it into a native table first makes the read dependable.
  fires: |
    BadRequest: 400 Error while reading table: demo.ext.prices, error message: Failed to read the spreadsheet.

- id: bigquery-export-type-unexpected
  category: sdk-bug
  match: Expected Avro schema types? [^\n]{0,60}for BigQuery \w+ field
  title: 'Beam does not expect the Avro type that BigQuery gives a column{: $error}'
  fixes:
    - >-
      Upgrade Beam{ from $version}. Until then cast that column to STRING in a query, or toggle useAvroLogicalTypes() on
      the read.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: Expected Avro schema type LONG, not STRING, for BigQuery DATE field day

- id: bigquery-export-needs-flat
  category: options
  confidence: high
  match: Operation cannot be performed on a nested schema
  title: 'BigQuery cannot export nested or repeated columns as CSV{: $error}'
  fixes:
    - Export as Avro or newline-delimited JSON, or flatten the columns in a query first.
  rerun: futile
  fires: |
    BadRequest: 400 Operation cannot be performed on a nested schema. Field: items

- id: bigquery-source-not-split
  category: sdk-bug
  match: |
    BigQuery (?:storage )?source must be split before (?:being read|reading)
  title: The BigQuery read was started without being split
  fixes:
    - >-
      Mend the earlier error from the read's query, export or read session, which kept it from being split. If the log
      has none, upgrade Beam{ from $version}, or switch the read between EXPORT and DIRECT_READ.
  fires: |
    java.lang.UnsupportedOperationException: BigQuery source must be split before being read

    java.lang.UnsupportedOperationException: BigQuery storage source must be split before reading

- id: bigquery-source-batch-only
  category: graph
  confidence: high
  match: BigQuery source is not currently available for use in streaming
  title: BigQuerySource cannot be read in a streaming job
  fixes:
    - >-
      Replace beam.io.Read(BigQuerySource(...)) with beam.io.ReadFromBigQuery, on a current Beam release, or query with
      the BigQuery client in a DoFn. If the job is meant as batch, remove --streaming.
  fires: |
    ValueError: BigQuery source is not currently available for use in streaming pipelines.

- id: bigquery-nested-row-cast
  category: user-code
  confidence: high
  narrows: [java-cast-wrong]
  match: java\.util\.\w*Map cannot be cast to (?:class )?com\.google\.api\.services\.bigquery\.model\.TableRow
  title: A nested BigQuery record is cast to TableRow{ at $frame}
  fixes: >-
    Cast nested records to Map<String, Object>, and repeated ones to a List of such maps{, at $frame}. They stop being
    TableRows once the row has been encoded.
  rerun: futile
  fires: |
    java.lang.ClassCastException: java.util.LinkedHashMap cannot be cast to com.google.api.services.bigquery.model.TableRow

- id: bigquery-read-table-absent
  category: not-found
  exception: [NullPointerException]
  thrower: BigQuery(?:Storage)?TableSource(?:Def)?\.(?:getEstimatedSizeBytes|getBeamSchema|getTargetTable)
  title: The BigQuery table that the job reads probably does not exist
  fixes:
    - >-
      Create the table before the job starts, or correct its project, dataset and name. If an earlier step makes it, or
      it is a view, read it with fromQuery and withoutValidation().
  fires: |
    java.lang.NullPointerException
    	at org.apache.beam.sdk.io.gcp.bigquery.BigQueryTableSource.getEstimatedSizeBytes(BigQueryTableSource.java:9)

- id: bigquery-presence-unconfirmed
  role: family
  category: permission
  narrows: [options-rejected, names-an-option]
  match: |
    Unable to confirm BigQuery (?:dataset|table) presence for table \W(?<table>[^"'\s]+)
    Unable to get (?:dataset|table): \S+ aborting after \d+ retries
  title: 'Beam cannot look up a BigQuery table or dataset{: $table}'
  fixes:
    - >-
      Grant the account that launches the job, and the workers', roles/bigquery.dataViewer on the dataset (dataEditor to
      write), or add withoutValidation() if the launcher is not meant to see it. A wrong project id gives this too.
  fires: |
    java.lang.RuntimeException: Unable to confirm BigQuery dataset presence for table "demo:a.b".

    java.io.IOException: Unable to get table: visits, aborting after 9 retries.

- id: bigquery-read-offset-lost
  category: service
  match: offset \d+ has not been allocated yet
  title: The Storage Read API cannot resume a stream where the read left off
  fixes:
    - Run the job again, on a current Beam release. If it recurs, read with the EXPORT method in place of DIRECT_READ.
  rerun: may-help
  fires: |
    FAILED_PRECONDITION: there was an error operating on 'projects/demo/locations/us/sessions/a/streams/b': offset 9 has not been allocated yet

- id: bigquery-export-type-unsupported
  category: data
  confidence: high
  match: Type (?<kind>\w+) is not currently supported for \w+ exports
  title: BigQuery cannot export a column of type{ $kind}
  fixes:
    - Select that column as a string in a query (CAST, or TO_JSON_STRING), or read with the DIRECT_READ method.
  fires: Type JSON is not currently supported for parquet exports.

- id: bigquery-export-needs-wildcard
  category: size-limit
  confidence: high
  match: |
    too large to be exported to a single file
  title: A BigQuery table is over 1 GB, too large to export to one file
  fixes:
    - Put a * in the export's destination, as in gs://BUCKET/FOLDER/part-*.json, and read the files by that pattern.
  fires: |
    Table gs://demo/a.json too large to be exported to a single file.
