# Reading from BigQuery: queries, exports and the Storage Read API.

- id: bigquery-legacy-sql
  category: user-code
  confidence: high
  match: |
    Try using standard SQL
    Cannot reference a standard SQL view in a legacy SQL query
    not supported in legacy SQL|Legacy SQL cannot be used
    Cannot output multiple independently repeated fields at the same time
    Encountered \\?"(?: [^\n]{0,120}|\\?") at line \d+, column \d+
  unless: calcite|sdk\.extensions\.sql|SqlTransform
  title: 'BigQuery runs the query as legacy SQL{: $error}'
  fixes: |
    Turn on standard SQL for the read: usingStandardSql() in Java, use_standard_sql=True in Python, bigqueryio.UseStandardSQL() in Go. Beam's default is legacy SQL.
  rerun: futile
  fires: |
    BadRequest: 400 Invalid table name: `demo.sales.orders` [Try using standard SQL]

    Cannot reference a standard SQL view in a legacy SQL query.

    Querying tables partitioned on a field is not supported in Legacy SQL: demo:sales.orders.

    Cannot output multiple independently repeated fields at the same time. Found tags and items

    Workflow failed. Causes: BigQuery execution failed., Error: Message: Encountered " "FROM" "from "" at line 1, column 28.
    Was expecting:
  ignores: |
    org.apache.calcite.sql.parser.SqlParseException: Encountered "" at line 1, column 8.
    Was expecting one of:

- id: bigquery-query-name-unknown
  category: user-code
  confidence: high
  match: |
    Unrecognized name: (?<column>\w+)
    Name (?<column>\w+) not found inside \w+ at \[
    Field name (?<column>\w+) does not exist in STRUCT
  title: The BigQuery query uses a column{ $column} that does not exist
  subject: $column
  fixes: |
    Correct {$column|the column's name} in the query, or restore the column if the table changed. If it is meant as a string value, put quotes round it.
  rerun: futile
  fires: |
    google.api_core.exceptions.BadRequest: 400 Unrecognized name: amout at [1:8]

    BadRequest: 400 Name amout not found inside o at [1:10]

    BadRequest: 400 Field name zip does not exist in STRUCT<city STRING> at [1:16]

- id: bigquery-query-syntax
  category: user-code
  confidence: high
  match: |
    Syntax error: [^\n]{0,200}at \[(?<position>\d+:\d+)\]
  title: 'The BigQuery query has a syntax error{: $error}'
  fixes: |
    Print the query as the pipeline builds it, and correct it{ at line and column $position}. Look for an empty or unquoted parameter, and put backticks round table names.
    $ bq query --use_legacy_sql=false --dry_run YOUR_QUERY
  rerun: futile
  fires: |
    BadRequest: 400 Syntax error: Unexpected keyword FROM at [1:12]

- id: bigquery-query-types
  category: user-code
  confidence: high
  match: |
    No matching signature for (?:operator|function|aggregate)
    Could not cast literal [^\n]{0,80} to type \w+
    Value (?:of|has) type \S+ (?:which )?cannot be (?:assigned to|inserted into)
  title: 'The BigQuery query mixes types{: $error}'
  fixes: |
    Check the values that the pipeline puts into the query: none may be empty, and dates need quotes. Where the types really differ, add a CAST.
  rerun: futile
  fires: |
    BadRequest: 400 No matching signature for operator = for argument types: DATE, INT64.

    BadRequest: 400 Could not cast literal "" to type TIMESTAMP at [1:40]

    BadRequest: 400 Value of type STRING cannot be assigned to total, which has type INT64 at [1:30]

- id: bigquery-table-unqualified
  category: user-code
  confidence: high
  match: must be qualified with a dataset|missing dataset while no default dataset is set
  title: 'The BigQuery query names a table without its dataset{: $error}'
  fixes: |
    Write the table in the query as PROJECT.DATASET.TABLE, inside backticks.
  rerun: futile
  fires: |
    BadRequest: 400 Table "orders" must be qualified with a dataset (e.g. dataset.table).

- id: bigquery-partition-filter-required
  category: user-code
  confidence: high
  match: Cannot query over table \W{0,2}(?<resource>[\w:.-]+)\W{0,2} without a filter over column\(s\) \W{0,2}(?<column>\w+)
  title: BigQuery table{ $resource} requires a partition filter
  subject: $resource
  fixes: |
    Add a WHERE condition on {$column|the partition column} with constant bounds. For a direct read, put it in withRowRestriction or row_restriction.
  rerun: futile
  fires: Cannot query over table 'demo.sales.orders' without a filter over column(s) 'day' that can be used for partition elimination

- id: bigquery-view-read-as-table
  category: options
  confidence: high
  match: |
    is not allowed for this operation because it (?:is currently|currently has type) (?:an? )?(?<kind>\w+)
    non-table entities cannot be read with the storage API
    Cannot list a table of type (?<kind>\w+)
    table has a storage format that is not supported
  title: 'A BigQuery view or external table is used as a plain table{: $error}'
  fixes: |
    Read it through a query that selects from it: fromQuery in Java, query= in Python. Exports, direct reads and writes work only on native tables.
  rerun: futile
  fires: |
    demo:sales.recent is not allowed for this operation because it is currently a VIEW.

    INVALID_ARGUMENT: request failed: non-table entities cannot be read with the storage API

    400 Bad Request: Cannot list a table of type EXTERNAL.

    FAILED_PRECONDITION: request failed: the table has a storage format that is not supported

- id: bigquery-query-has-no-result
  category: user-code
  confidence: high
  match: destinationTable cannot be set for scripts|Cannot set (?:destination table|\w+ disposition) in jobs with (?:DML|DDL)
  title: 'The BigQuery read is given a script, DML or DDL{: $error}'
  fixes: |
    Give the read a single SELECT. Run DECLARE, MERGE, DELETE and other statements with the BigQuery client, in a DoFn or outside the pipeline.
  rerun: futile
  fires: |
    BadRequest: 400 configuration.query.destinationTable cannot be set for scripts

- id: bigquery-streaming-buffer
  category: user-code
  confidence: high
  match: would affect rows in the streaming buffer
  title: 'An UPDATE, DELETE or MERGE touches rows that were just streamed into BigQuery{: $error}'
  fixes: |
    Limit the statement to rows older than the streaming buffer (up to 90 minutes), or write the rows with the Storage Write API or FILE_LOADS, whose rows can be changed at once.
  rerun: may-help
  fires: UPDATE or DELETE statement over table demo.sales.orders would affect rows in the streaming buffer, which is not supported

- id: bigquery-merge-duplicates
  category: data
  confidence: high
  match: must match at most one source row for each target row
  title: 'A BigQuery MERGE finds several source rows for one key{: $error}'
  fixes: |
    De-duplicate the source before the MERGE, for example with QUALIFY ROW_NUMBER() OVER (PARTITION BY the key ORDER BY the newest first) = 1.
  rerun: futile
  fires: |
    BadRequest: 400 UPDATE/MERGE must match at most one source row for each target row

- id: bigquery-concurrent-update
  category: quota
  confidence: high
  match: |
    Could not serialize access to table (?<resource>\S+) due to concurrent update
    Transaction is aborted due to concurrent update against table (?<resource>\S*\w)
  title: Concurrent statements conflict on BigQuery table{ $resource}
  subject: $resource
  fixes: |
    Run one UPDATE, DELETE or MERGE on the table at a time: append the changes to a staging table, and merge them in a single statement.
  rerun: may-help
  fires: |
    BadRequest: 400 Could not serialize access to table demo:sales.orders due to concurrent update

    BadRequest: 400 Transaction is aborted due to concurrent update against table demo:sales.orders.

- id: bigquery-query-resources
  category: size-limit
  confidence: high
  match: Resources exceeded during query execution
  title: 'The BigQuery query needs more resources than a query may have{: $error}'
  fixes: |
    Remove any ORDER BY without a LIMIT (Beam keeps no order anyway), give window functions a PARTITION BY, or split the query into steps with tables in between.
  rerun: futile
  fires: |
    Resources exceeded during query execution: The query could not be executed in the allotted memory.

- id: bigquery-response-too-large
  category: size-limit
  confidence: high
  match: Response too large to return
  title: 'The BigQuery query''s result is too large to return directly{: $error}'
  fixes: |
    Give the query a destination table, or read it with BigQueryIO or ReadFromBigQuery in place of the client library.
  rerun: futile
  fires: |
    Forbidden: 403 Response too large to return. Consider specifying a destination table in your job configuration.

- id: bigquery-query-too-long
  category: size-limit
  confidence: high
  match: The query is too large\. The maximum
  title: 'The BigQuery query''s text is over the length limit{: $error}'
  fixes: |
    Move long lists of values out of the query's text, into an array parameter or a table to join with. The limit cannot be raised.
  rerun: futile
  fires: |
    BadRequest: 400 The query is too large. The maximum standard SQL query length is 1024.00K characters

- id: bigquery-read-session-expired
  category: slow-step
  confidence: high
  match: session expired at
  title: The BigQuery read session expired after six hours
  fixes: |
    Put a Reshuffle straight after the read, so that slow steps cannot hold it open past six hours, or read with the EXPORT method in place of DIRECT_READ.
  fires: |
    FAILED_PRECONDITION: there was an error operating on 'projects/demo/locations/us/sessions/a/streams/b': session expired at 2027-03-22T09:00:00+00:00

- id: bigquery-selected-field-unknown
  category: options
  confidence: high
  match: (?:following )?selected fields? [^\n]{0,60}not exist in the table schema
  title: 'The direct read selects columns that the BigQuery table lacks{: $error}'
  fixes: |
    Correct the names in withSelectedFields or selected_fields.
  rerun: futile
  fires: |
    INVALID_ARGUMENT: request failed: The following selected fields do not exist in the table schema: amout

- id: bigquery-row-restriction-invalid
  category: options
  confidence: high
  match: |
    request failed: Row filter[^\n]{0,200}is invalid
  title: 'BigQuery rejects the direct read''s row restriction{: $error}'
  fixes: |
    Write withRowRestriction or row_restriction as a plain condition on the table's columns, with no WHERE, subquery or aggregate, and with quotes round dates and strings.
  rerun: futile
  fires: |
    INVALID_ARGUMENT: request failed: Row filter for table demo:sales.orders is invalid. Filter is 'day >'

- id: bigquery-type-not-convertible
  category: graph
  confidence: high
  match: |
    Converting BigQuery type [^\n]{0,80}(?:is unsupported|is not supported)
    Encountered an unsupported type: '
  title: 'Beam has no schema type for a BigQuery column{: $error}'
  fixes: |
    Cast that column to STRING in a query, or declare it as STRING in the write's schema. Or do without Beam rows: readTableRows() in Java, plain dicts with FILE_LOADS or STREAMING_INSERTS in Python.
  rerun: futile
  fires: |
    java.lang.UnsupportedOperationException: Converting BigQuery type RANGE to Beam type is unsupported

    ValueError: Encountered an unsupported type: 'INTERVAL'

- id: bigquery-timestamp-precision
  category: data
  confidence: high
  match: BigQuery data contained value \S+ with sub-millisecond precision
  title: 'A BigQuery timestamp has microseconds, which Beam''s DATETIME cannot hold{: $error}'
  fixes: |
    Select the column with TIMESTAMP_TRUNC(column, MILLISECOND), or convert with BigQueryUtils.ConversionOptions set to TruncateTimestamps.TRUNCATE.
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
  fixes: |
    Set the read's method to DIRECT_READ: withMethod(Method.DIRECT_READ) in Java, method='DIRECT_READ' in Python.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Invalid BigQueryIO.Read: Specifies selected fields, which only applies when using Method.DIRECT_READ

    BigQueryIO Read with Error Handling is only available when DIRECT_READ is used

    TypeError: The "use_native_datetime" parameter cannot be True for EXPORT.

- id: bigquery-table-or-query
  category: options
  confidence: high
  match: |
    Both a BigQuery table and a query were specified|from\(\) and fromQuery\(\) are exclusive
    A BigQuery table or a query must be specified|Either from\(\) or fromQuery\(\) is required
  title: 'The BigQuery read needs exactly one of a table and a query{: $error}'
  fixes: |
    Give the read either a table or a query, by keyword in Python (table= or query=), and check that the parameter it comes from is set.
  rerun: futile
  fires: |
    ValueError: Both a BigQuery table and a query were specified. Please specify only one of these.

    ValueError: A BigQuery table or a query must be specified

- id: bigquery-validation-too-early
  category: options
  confidence: high
  match: Cannot call validate if (?:table|query) is dynamically set
  title: BigQueryIO validates a table or query that is known only at run time
  fixes: |
    Add withoutValidation() and withTemplateCompatibility() to the read.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: Cannot call validate if table is dynamically set.

- id: bigquery-read-rows-need-schema
  category: options
  confidence: high
  match: query and an output type of 'BEAM_ROW' were specified
  title: ReadFromBigQuery cannot give Beam rows for a query without its schema
  fixes: |
    Pass query_output_schema on a Beam release that has it, or read dicts and map them to beam.Row yourself.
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
    Invalid GCS location: |FILE_LOADS method requires a GCS location
  title: BigQuery's exports and loads have no Cloud Storage folder for their files
  fixes: |
    Pass --temp_location=gs://BUCKET/tmp, and check that those options reach the Pipeline. In Java, --gcpTempLocation alone is not enough.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: BigQueryIO.Write needs a GCS temp location to store temp files.

    java.lang.IllegalArgumentException: BigQuery temp location expected a valid 'gs://' path, but was given '/tmp'

    ValueError: ReadFromBigQuery requires a GCS location to be provided.

    ValueError: Invalid GCS location: None.

- id: bigquery-query-bad-value
  category: data
  confidence: high
  match: |
    Bad (?:int64|double|bool|numeric) value: |Failed to parse input string \W|division by zero: \S+ /
  title: 'The BigQuery query fails on a value in the data{: $error}'
  fixes: |
    Use SAFE_CAST, SAFE_DIVIDE or the SAFE. prefix in the query, which give NULL for such values.
  rerun: futile
  fires: |
    google.api_core.exceptions.BadRequest: 400 Bad int64 value: n/a

- id: bigquery-query-null-in-array
  category: data
  confidence: high
  match: Array cannot have a null element
  title: 'The BigQuery query''s result has a NULL inside an array{: $error}'
  fixes: |
    Leave NULLs out of the array in the query, with ARRAY_AGG(value IGNORE NULLS).
  rerun: futile
  fires: |
    google.api_core.exceptions.BadRequest: 400 Array cannot have a null element; error in writing field tags

- id: bigquery-type-too-new
  category: sdk-bug
  confidence: high
  match: |
    Unsupported BigQuery type: (?<kind>\w+)
  title: This Beam release cannot read BigQuery's type{ $kind}
  fixes: |
    Upgrade Beam{ from $version}, or cast the {$kind|unsupported} column to STRING in a query.
  rerun: futile
  fires: |
    com.google.common.base.VerifyException: Unsupported BigQuery type: JSON

- id: bigquery-go-null
  category: user-code
  confidence: high
  match: |
    bigquery: NULL (?:values )?cannot be (?:assigned to|read into)
  title: 'A NULL from BigQuery does not fit the Go struct{: $error}'
  fixes: |
    Declare nullable columns as bigquery.NullString, NullInt64 and the like in the struct, or use IFNULL in the query.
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
  fixes: |
    Give the struct's field the column's Go type, such as int64, *big.Rat for NUMERIC, civil.Date for DATE or time.Time for TIMESTAMP.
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
  fixes: |
    Pass --project, and check that your own argument parser leaves it in the options that reach the Pipeline.
  rerun: futile
  fires: |
    RuntimeError: Missing executing project information. Please use the --project command line option to specify it.

    java.lang.NullPointerException: Required parameter projectId must be specified.

- id: bigquery-project-not-enabled
  category: project-setup
  confidence: high
  match: The project (?<named>\S+) has not enabled BigQuery
  title: Project{ $named} has not enabled BigQuery
  subject: $named
  fixes: |
    Check that {$named|the project in the table's name} is the right project id, and not a dataset or display name. If it is, enable the BigQuery API there.
    $ gcloud services enable bigquery.googleapis.com --project=$named
  rerun: futile
  fires: |
    BadRequest: 400 The project sales has not enabled BigQuery.

- id: bigquery-temp-dataset-denied
  category: permission
  confidence: high
  narrows: [permission-denied]
  match: does not have bigquery\.datasets\.create permission
  title: '{$account|The service account} lacks bigquery.datasets.create, which a query read needs for its temporary dataset'
  subject: bigquery.datasets.create
  fixes: |
    Grant {$account|the worker service account} roles/bigquery.user on the project, or give the read an existing dataset that it can edit: withQueryTempDataset in Java, temp_dataset in Python.
    $ gcloud projects add-iam-policy-binding $project --member=$member --role=roles/bigquery.user
  rerun: futile
  fires: |
    Access Denied: Project demo: User does not have bigquery.datasets.create permission in project demo.

- id: bigquery-external-table-unreadable
  category: data
  match: |
    Error while reading table: (?<table>[\w:.-]+), error message
  title: 'BigQuery cannot read the files or sheet behind the external table{ $table}{: $error}'
  subject: $table
  fixes: |
    Make the external table's schema and options (header rows, delimiter) match its source, or correct the source. Loading it into a native table first makes the read dependable.
  fires: |
    BadRequest: 400 Error while reading table: demo.ext.prices, error message: Failed to read the spreadsheet.

- id: bigquery-query-ambiguous
  category: user-code
  confidence: high
  match: Column name (?<column>\w+) is ambiguous at \[
  title: The BigQuery query's column{ $column} is in more than one table
  subject: $column
  fixes: |
    Put the table's alias before {$column|the column} in the query.
  rerun: futile
  fires: |
    BadRequest: 400 Column name id is ambiguous at [1:8]

- id: bigquery-query-array-field
  category: user-code
  confidence: high
  match: Cannot access field (?<column>\w+) on a value with type ARRAY
  title: The BigQuery query reads the field{ $column} of an array
  subject: $column
  fixes: |
    Flatten the array with CROSS JOIN UNNEST in the query, and select {$column|the field} from its elements.
  rerun: futile
  fires: |
    BadRequest: 400 Cannot access field sku on a value with type ARRAY<STRUCT<sku STRING>> at [1:14]

- id: bigquery-query-parameter-missing
  category: user-code
  confidence: high
  match: Query parameter '(?<parameter>\w+)' not found|Undeclared query parameters
  title: The BigQuery query has a parameter{ $parameter} with no value
  subject: $parameter
  fixes: |
    Put the value into the query's text before passing it to the read, as BigQueryIO and ReadFromBigQuery bind no parameters. With the client library, add it to query_parameters.
  rerun: futile
  fires: |
    BadRequest: 400 Query parameter 'day' not found at [1:40]

- id: bigquery-query-timed-out
  category: slow-step
  confidence: high
  match: Operation timed out after 6\.0 hours
  title: A BigQuery job ran into its six-hour limit
  fixes: |
    Give the BigQuery job less to do, by splitting it by date or removing joins that multiply rows, or give it more slots with a reservation. The limit cannot be raised.
  fires: |
    BigQuery job failed: Operation timed out after 6.0 hours. Consider reducing the amount of work performed by your operation

- id: bigquery-export-type-unexpected
  category: sdk-bug
  match: Expected Avro schema types? [^\n]{0,60}for BigQuery \w+ field
  title: 'Beam does not expect the Avro type that BigQuery gives a column{: $error}'
  fixes: |
    Upgrade Beam{ from $version}. Until then cast that column to STRING in a query, or toggle useAvroLogicalTypes() on the read.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: Expected Avro schema type LONG, not STRING, for BigQuery DATE field day

- id: bigquery-export-needs-flat
  category: options
  confidence: high
  match: Operation cannot be performed on a nested schema
  title: 'BigQuery cannot export nested or repeated columns as CSV{: $error}'
  fixes: |
    Export as Avro or newline-delimited JSON, or flatten the columns in a query first.
  rerun: futile
  fires: |
    BadRequest: 400 Operation cannot be performed on a nested schema. Field: items
