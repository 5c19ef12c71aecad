# BigQuery queries and DML statements that fail.

- id: bigquery-legacy-sql
  category: user-code
  confidence: high
  match: |
    Try using standard SQL
    Cannot reference a standard SQL view in a legacy SQL query
    not supported in legacy SQL
    Cannot output multiple independently repeated fields at the same time
    Encountered \\?"(?: [^\n]{0,120}|\\?") at line \d+, column \d+
  unless: calcite|sdk\.extensions\.sql|SqlTransform
  title: 'BigQuery runs the query as legacy SQL{: $error}'
  fixes:
    - >-
      Template: Pass useLegacySql=false, or write the query in the dialect that the template uses.
    - >-
      Turn on standard SQL for the read: usingStandardSql() in Java, use_standard_sql=True in Python,
      bigqueryio.UseStandardSQL() in Go. Beam's default is legacy SQL.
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
  fixes:
    - >-
      Correct {$column|the column's name} in the query, or restore the column if the table changed. If it is meant as a
      string value, put quotes round it.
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
  fixes:
    - >-
      Print the query as the pipeline builds it, and correct it{ at line and column $position}. Look for an empty or
      unquoted parameter, and put backticks round table names.
    - $ bq query --use_legacy_sql=false --dry_run YOUR_QUERY
  rerun: futile
  fires: |
    BadRequest: 400 Syntax error: Unexpected keyword FROM at [1:12]

- id: bigquery-legacy-table-name
  category: user-code
  confidence: high
  narrows: [bigquery-query-syntax]
  match: |
    Project name needs to be separated by dot from dataset name
    If this is a table identifier, escape the name with
  title: A standard SQL query names its table the legacy way
  fixes:
    - Write the table in the query as `PROJECT.DATASET.TABLE`, inside backticks, with no colon or square brackets.
  fires: |
    400 Project name needs to be separated by dot from dataset name, not by colon in table name "demo:shop.orders".

    Syntax error: Unexpected "[" at [1:15]. If this is a table identifier, escape the name with `, e.g. `table.name` rather than [table.name].

- id: bigquery-query-types
  category: user-code
  confidence: high
  match: |
    No matching signature for (?:operator|function|aggregate)
    Could not cast literal [^\n]{0,80} to type \w+
    Value (?:of|has) type \S+ (?:which )?cannot be (?:assigned to|inserted into)
  title: 'The BigQuery query mixes types{: $error}'
  fixes:
    - >-
      CAST the value in the query to the type that it is compared with or stored in, as with DATE(column) or
      TIMESTAMP(value). If the pipeline fills it in, put quotes round dates and strings, and let none be empty.
  rerun: futile
  fires: |
    BadRequest: 400 No matching signature for operator = for argument types: DATE, INT64.

    BadRequest: 400 Could not cast literal "" to type TIMESTAMP at [1:40]

    BadRequest: 400 Value of type STRING cannot be assigned to total, which has type INT64 at [1:30]

- id: bigquery-table-unqualified
  category: user-code
  confidence: high
  match: |
    must be qualified with a dataset
    missing dataset while no default dataset is set
  title: 'The BigQuery query names a table without its dataset{: $error}'
  fixes:
    - Write the table in the query as PROJECT.DATASET.TABLE, inside backticks.
  rerun: futile
  fires: |
    BadRequest: 400 Table "orders" must be qualified with a dataset (e.g. dataset.table).

    BadRequest: 400 Table name "orders" missing dataset while no default dataset is set in the request.

- id: bigquery-partition-filter-required
  category: user-code
  confidence: high
  match: Cannot query over table \W{0,2}(?<resource>[\w:.-]+)\W{0,2} without a filter over column\(s\) \W{0,2}(?<column>\w+)
  title: '{BigQuery table $resource|A BigQuery table} requires a partition filter'
  subject: $resource
  fixes:
    - >-
      Add a WHERE condition on {$column|the partition column} with constant bounds. For a direct read, put it in
      withRowRestriction or row_restriction.
  rerun: futile
  fires: Cannot query over table 'demo.sales.orders' without a filter over column(s) 'day' that can be used for partition elimination

- id: bigquery-query-has-no-result
  category: user-code
  confidence: high
  match: |
    destinationTable cannot be set for scripts
    Cannot set (?:destination table|\w+ disposition) in jobs with (?:DML|DDL)
  title: 'The BigQuery read is given a script, DML or DDL{: $error}'
  fixes:
    - >-
      Give the read a single SELECT. Run DECLARE, MERGE, DELETE and other statements with the BigQuery client, in a DoFn
      or outside the pipeline.
  rerun: futile
  fires: |
    BadRequest: 400 configuration.query.destinationTable cannot be set for scripts

    BadRequest: 400 Cannot set destination table in jobs with DML statements

- id: bigquery-streaming-buffer
  category: user-code
  confidence: high
  match: would affect rows in the streaming buffer
  title: 'An UPDATE, DELETE or MERGE touches rows that were just streamed into BigQuery{: $error}'
  fixes:
    - >-
      Limit the statement to rows older than the streaming buffer (up to 90 minutes), or write the rows with the Storage
      Write API or FILE_LOADS, whose rows can be changed at once.
  rerun: may-help
  fires: UPDATE or DELETE statement over table demo.sales.orders would affect rows in the streaming buffer, which is not supported

- id: bigquery-merge-duplicates
  category: data
  confidence: high
  match: must match at most one source row for each target row
  title: 'A BigQuery MERGE finds several source rows for one key{: $error}'
  fixes:
    - >-
      De-duplicate the source before the MERGE, for example with QUALIFY ROW_NUMBER() OVER (PARTITION BY the key ORDER
      BY the newest first) = 1.
  rerun: futile
  fires: |
    BadRequest: 400 UPDATE/MERGE must match at most one source row for each target row

- id: bigquery-concurrent-update
  category: quota
  confidence: high
  match: |
    Could not serialize access to table (?<resource>\S+) due to concurrent update
    Transaction is aborted due to concurrent update against table (?<resource>\S*\w)
  title: Concurrent statements conflict on {BigQuery table $resource|a BigQuery table}
  subject: $resource
  fixes:
    - >-
      Template: Merge less often: raise mergeFrequencyMinutes or lower mergeConcurrency, and let only one job write to
      each table.
    - >-
      Run one UPDATE, DELETE or MERGE on the table at a time: append the changes to a staging table, and merge them in a
      single statement.
  rerun: may-help
  fires: |
    BadRequest: 400 Could not serialize access to table demo:sales.orders due to concurrent update

    BadRequest: 400 Transaction is aborted due to concurrent update against table demo:sales.orders.

- id: bigquery-query-resources
  category: size-limit
  confidence: high
  match: Resources exceeded during query execution
  title: 'The BigQuery query needs more resources than a query may have{: $error}'
  fixes:
    - >-
      Remove any ORDER BY without a LIMIT (Beam keeps no order anyway), give window functions a PARTITION BY, or split
      the query into steps with tables in between.
  rerun: futile
  fires: |
    Resources exceeded during query execution: The query could not be executed in the allotted memory.

- id: bigquery-load-resources
  category: size-limit
  narrows: [bigquery-query-resources]
  match: |
    Resources exceeded during
  with: |
    beam_(?:bq_job_LOAD|load)_
  title: 'A BigQuery load job needs more memory than it is given'
  fixes:
    - >-
      Load less in each job: lower withMaxBytesPerPartition (Python: max_partition_size), or write with
      STORAGE_WRITE_API. Loads into clustered tables need the most.
  fires: |
    Failed to create job with prefix beam_bq_job_LOAD_a: Resources exceeded during query execution

- id: bigquery-response-too-large
  category: size-limit
  confidence: high
  match: Response too large to return
  title: 'The BigQuery query''s result is too large to return directly{: $error}'
  fixes:
    - Give the query a destination table, or read it with BigQueryIO or ReadFromBigQuery in place of the client library.
  rerun: futile
  fires: |
    Forbidden: 403 Response too large to return. Consider specifying a destination table in your job configuration.

- id: bigquery-query-too-long
  category: size-limit
  confidence: high
  match: The query is too large\. The maximum
  title: 'The BigQuery query''s text is over the length limit{: $error}'
  fixes:
    - >-
      Move long lists of values out of the query's text, into an array parameter or a table to join with. The limit
      cannot be raised.
  rerun: futile
  fires: |
    BadRequest: 400 The query is too large. The maximum standard SQL query length is 1024.00K characters

- id: bigquery-query-bad-value
  category: data
  confidence: high
  match: |
    Bad (?:int64|double|bool|numeric) value:
    Failed to parse input string \W
    division by zero: \S+ /
  title: 'The BigQuery query fails on a value in the data{: $error}'
  fixes:
    - Use SAFE_CAST, SAFE_DIVIDE or the SAFE. prefix in the query, which give NULL for such values.
  rerun: futile
  fires: |
    google.api_core.exceptions.BadRequest: 400 Bad int64 value: n/a

    BadRequest: 400 Failed to parse input string "22/03/2027"

    BadRequest: 400 division by zero: 12 / 0

- id: bigquery-query-null-in-array
  category: data
  confidence: high
  match: Array cannot have a null element
  title: 'The BigQuery query''s result has a NULL inside an array{: $error}'
  fixes:
    - Leave NULLs out of the array in the query, with ARRAY_AGG(value IGNORE NULLS).
  rerun: futile
  fires: |
    google.api_core.exceptions.BadRequest: 400 Array cannot have a null element; error in writing field tags

- id: bigquery-query-ambiguous
  category: user-code
  confidence: high
  match: Column name (?<column>\w+) is ambiguous at \[
  title: The BigQuery query's column{ $column} is in more than one table
  subject: $column
  fixes:
    - Put the table's alias before {$column|the column} in the query.
  rerun: futile
  fires: |
    BadRequest: 400 Column name id is ambiguous at [1:8]

- id: bigquery-query-array-field
  category: user-code
  confidence: high
  match: Cannot access field (?<column>\w+) on a value with type ARRAY
  title: The BigQuery query reads the field{ $column} of an array
  subject: $column
  fixes:
    - Flatten the array with CROSS JOIN UNNEST in the query, and select {$column|the field} from its elements.
  rerun: futile
  fires: |
    BadRequest: 400 Cannot access field sku on a value with type ARRAY<STRUCT<sku STRING>> at [1:14]

- id: bigquery-query-parameter-missing
  category: user-code
  confidence: high
  match: |
    Query parameter '(?<parameter>\w+)' not found
    Undeclared query parameters
  title: The BigQuery query has a parameter{ $parameter} with no value
  subject: $parameter
  fixes:
    - >-
      Put the value into the query's text before passing it to the read, as BigQueryIO and ReadFromBigQuery bind no
      parameters. With the client library, add it to query_parameters.
  rerun: futile
  fires: |
    BadRequest: 400 Query parameter 'day' not found at [1:40]

    BadRequest: 400 Undeclared query parameters

- id: bigquery-query-timed-out
  category: slow-step
  confidence: high
  match: Operation timed out after 6\.0 hours
  title: A BigQuery job ran into its six-hour limit
  fixes:
    - >-
      Give the BigQuery job less to do, by splitting it by date or removing joins that multiply rows, or give it more
      slots with a reservation. The limit cannot be raised.
  fires: |
    BigQuery job failed: Operation timed out after 6.0 hours. Consider reducing the amount of work performed by your operation

- id: bigquery-subquery-many-rows
  category: user-code
  confidence: high
  match: |
    Scalar subquery produced more than one element
  title: A subquery that stands for one value returns several rows
  fixes:
    - Add LIMIT 1 or an aggregate to the subquery, wrap it in ARRAY(), or make it a JOIN.
  fires: |
    400 Scalar subquery produced more than one element

- id: bigquery-wildcard-types-differ
  category: data
  confidence: high
  match: |
    Cannot read (?:repeated |non-required )?field '(?<field>[\w.]+)' of type \w+ as 
  title: The tables that a wildcard matches give{ $field| a column} different types
  fixes:
    - >-
      Narrow the wildcard's prefix to tables with one schema, or query each group by itself, CAST {$field|the column}
      and join them with UNION ALL.
  fires: |
    Cannot read field 'total' of type STRING as INT64

- id: bigquery-wildcard-matches-view
  category: user-code
  confidence: high
  match: |
    (?:Views|External tables?) cannot be queried through prefix
  title: A wildcard table in the query matches a view or an external table
  fixes:
    - >-
      Lengthen the wildcard's prefix, or rename the view, so that only native tables match. A filter on _TABLE_SUFFIX
      does not help.
  fires: |
    400 Views cannot be queried through prefix. First view demo:a.visits_all.

- id: bigquery-query-column-count
  category: user-code
  confidence: high
  match: |
    Inserted row has wrong column count
    Queries in (?:UNION|INTERSECT|EXCEPT) \w+ have mismatched column count
  title: 'Two parts of a BigQuery statement have different numbers of columns{: $error}'
  fixes:
    - >-
      Name the same columns, in the same order, on both sides of the INSERT or UNION, in place of SELECT *. One of the
      tables may have gained a column.
  fires: |
    Inserted row has wrong column count; Has 2, expected 3 at [1:9]

    Queries in UNION ALL have mismatched column count; query 1 has 2 columns, query 2 has 3 columns

- id: bigquery-query-not-grouped
  category: user-code
  confidence: high
  match: |
    references (?:column )?(?<column>[\w.]+) which is neither grouped nor aggregated
  title: The BigQuery query neither groups nor aggregates{ $column| a column}
  fixes:
    - Add {$column|the column} to GROUP BY, or wrap it in an aggregate such as ANY_VALUE.
  fires: |
    400 SELECT list expression references column town which is neither grouped nor aggregated at [1:8]

- id: bigquery-function-unknown
  category: user-code
  confidence: high
  match: |
    Function not found: (?<function>[\w.]*\w)[^\n]{0,80} at \[\d+:\d+\]
  title: The BigQuery query calls a function{, $function,} that does not exist
  fixes:
    - >-
      Use GoogleSQL's name for {$function|the function}, as legacy SQL's and other databases' differ. Write a function
      of your own as `PROJECT.DATASET.NAME`.
  fires: |
    Function not found: NOW at [1:8]

- id: bigquery-query-cpu-ratio
  category: quota
  confidence: high
  match: |
    exceeds the ratio supported by the on-demand pricing model
  title: The BigQuery query uses too much CPU for on-demand pricing
  fixes:
    - >-
      Make the query cheaper in CPU, by removing cross joins, joins on inequalities and JavaScript UDFs, or run it in a
      project with a slot reservation.
  fires: |
    Query exceeded resource limits. This exceeds the ratio supported by the on-demand pricing model.

- id: bigquery-subquery-correlated
  category: user-code
  confidence: high
  match: |
    Correlated subqueries that reference other tables are not supported
  title: BigQuery cannot run the query's correlated subquery
  fixes:
    - Rewrite the subquery as a LEFT JOIN, with GROUP BY or QUALIFY ROW_NUMBER() in place of its ORDER BY and LIMIT.
  fires: |
    400 Correlated subqueries that reference other tables are not supported unless they can be de-correlated

- id: bigquery-column-not-groupable
  category: user-code
  confidence: high
  match: |
    of type \w+ cannot be used in SELECT DISTINCT
    Grouping by expressions of type \w+ is not allowed
  title: 'The BigQuery query groups by a column that cannot be compared{: $error}'
  fixes:
    - >-
      Group by TO_JSON_STRING of that column, or de-duplicate on a key with QUALIFY ROW_NUMBER() OVER (PARTITION BY key)
      = 1.
  fires: |
    Column extra of type JSON cannot be used in SELECT DISTINCT at [1:17]

    Grouping by expressions of type GEOGRAPHY is not allowed at [1:30]

- id: bigquery-snapshot-too-old
  category: options
  confidence: high
  match: |
    Invalid (?:snapshot time|time travel timestamp) \d+ for table
  title: The query reads a BigQuery table as of a time that it no longer has
  fixes:
    - >-
      Use a time within the dataset's time travel window (seven days at most), and after the table was last created or
      replaced.
  fires: |
    400 Invalid snapshot time 1700000000000 for table demo:a.b. Cannot read before 1700000500000

- id: bigquery-query-rejected
  role: family
  category: user-code
  narrows: [bigquery-job-failed, bigquery-request-rejected, query-invalid, request-invalid]
  match: |
    reason\W{1,6}invalidQuery
    \w at \[\d+:\d+\]
  title: 'BigQuery rejects the query{: $error}'
  fixes:
    - >-
      Print the query as the pipeline builds it, and correct it in a dry run. Look for a parameter that was left empty
      or unquoted.
    - $ bq query --use_legacy_sql=false --dry_run YOUR_QUERY
  fires: |
    RuntimeError: BigQuery job a failed. Error Result: <ErrorProto message: 'LIMIT expects an integer' reason: 'invalidQuery'>

    google.api_core.exceptions.BadRequest: 400 Aggregations of aggregations are not allowed at [1:8]
