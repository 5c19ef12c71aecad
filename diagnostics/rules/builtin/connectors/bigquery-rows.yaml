# BigQuery rejects rows: values and fields that do not fit the table.

- id: bigquery-unknown-field
  category: data
  confidence: high
  even_if_done: true
  match: |
    no such field:? (?<field>[\w.]*\w)
    "location" ?: ?"(?<field>[\w.]+)",\s*"message" ?: ?"no such field
    TableRow contained unexpected field with name (?<field>[\w.]*\w)
    Schema field not found: (?<field>[\w.]*\w)
    The source object has fields unknown to BigQuery: (?<field>[\w.]*\w)
    JSONObject has fields unknown to BigQuery: (?<field>[\w.]*\w)
  title: Rows have a field{ $field} that the BigQuery schema lacks
  subject: $field|$step
  fixes:
    - >-
      Template: Add the column{ $field} to the table, or rename or remove the field in a UDF or the source query. For a
      JDBC query's aliases to count, pass useColumnAlias=true.
    - >-
      Add {$field|the field} to the table and to the schema that the write is given, or rename or remove it in the rows.
      To drop unknown fields, set ignoreUnknownValues() (Python's streaming inserts: ignore_unknown_columns=True).
    - >-
      For Python file loads, pass ignoreUnknownValues in additional_bq_parameters.
  rerun: futile
  fires: |
    There were errors inserting to BigQuery. Errors were [{'reason': 'invalid', 'location': 'coupon', 'message': 'no such field: coupon.'}]

    java.io.IOException: Insert failed: [{"errors":[{"location":"coupon","message":"no such field.","reason":"invalid"}],"index":0}]

    SchemaTooNarrowException: TableRow contained unexpected field with name coupon not found in schema for root

    java.lang.RuntimeException: Schema field not found: coupon

    AppendSerializationError: The source object has fields unknown to BigQuery: root.coupon.

    java.lang.IllegalArgumentException: JSONObject has fields unknown to BigQuery: root.coupon.

- id: bigquery-stream-schema-wider
  category: data
  confidence: high
  match: |
    Input schema has more fields than BigQuery schema(?:, extra fields: \W?(?<field>[\w.,]*\w))?
    \$SchemaMismatchedException
  title: The write's schema has columns{ ($field)} that the BigQuery table lacks
  subject: $field
  fixes:
    - >-
      Add {$field|the new columns} to the table with ALTER TABLE ADD COLUMN, or take them out of the write's schema. The
      Storage Write API takes a few minutes to see a new column.
  rerun: futile
  fires: |
    INVALID_ARGUMENT: Input schema has more fields than BigQuery schema, extra fields: 'coupon' Entity: projects/demo/datasets/sales/tables/orders/streams/_default

    com.google.cloud.bigquery.storage.v1.Exceptions$SchemaMismatchedException: the stream was refused

- id: bigquery-required-field-missing
  category: data
  confidence: high
  even_if_done: true
  match: |
    Missing required fields?: \[?(?:Msg_\w+\.)?(?<field>[\w.]*\w)
    Required (?:field|column) (?<field>[\w.]+) cannot be null
    Only optional fields can be set to NULL. Field: (?<field>[\w.]*\w)
    Required column value for column index: \d+ is missing
    as the value for the field (?<field>[\w.]+) but the field is not NULLABLE
    Received null value for non-nullable field "?(?<field>[\w.]*\w)
  with: Insert failed|inserting to BigQuery|BigQuery (?:\w+ )?job|bigquery write error|Error while reading data|JSON parsing error|reason\W+invalid\b|SchemaDoesntMatch|BigQueryUtils\.|ToStorageApiProto|not NULLABLE
  title: Rows have no value for the required BigQuery field{ $field}
  subject: $field|$step
  fixes:
    - >-
      Give every row a value for {$field|that field}, filter out the rows without one, or change the column from
      REQUIRED to NULLABLE in the table and in the write's schema.
  rerun: futile
  fires: |
    Insert failed: [{"errors":[{"message":"Missing required field: Msg_0_CLOUD_QUERY_TABLE.order_id.","reason":"invalid"}]}]

    BigQuery job failed: Required field order_id cannot be null

    BigQuery job failed: JSON parsing error in row starting at position 0: Only optional fields can be set to NULL. Field: order_id; Value: NULL

    BigQuery job failed: Required column value for column index: 3 is missing in row starting at position: 0

    ValueError: Received 'None' as the value for the field order_id but the field is not NULLABLE. BigQuery

    java.lang.IllegalArgumentException: Received null value for non-nullable field "total"
      at org.apache.beam.sdk.io.gcp.bigquery.BigQueryUtils.toBeamValue(BigQueryUtils.java:9)

- id: bigquery-array-expected
  category: data
  confidence: high
  even_if_done: true
  match: |
    Repeated (?:record|value) added outside of an array
    Repeated field must be imported as a JSON array
  capture: |
    (?:location\W{2,6}|Field: )(?<field>[a-z_][\w.]*\w)(?:\W,|\.)
  title: 'Rows have a single value where BigQuery''s field{ $field} is REPEATED{: $error}'
  subject: $field|$step
  fixes:
    - >-
      Put the value of {$field|the REPEATED field} in a list, even when there is only one, or change the field's mode in
      the schema to NULLABLE.
  rerun: futile
  fires: |
    Insert failed: [{"errors":[{"location":"items","message":"Repeated record added outside of an array.","reason":"invalid"}]}]

    JSON parsing error in row starting at position 0: Repeated field must be imported as a JSON array. Field: items.

- id: bigquery-array-unexpected
  category: data
  confidence: high
  even_if_done: true
  match: |
    Array specified for non-repeated field(?:: (?<field>[\w.]*\w))?
  title: Rows have a list where BigQuery's field{ $field} is not REPEATED
  subject: $field|$step
  fixes:
    - >-
      Declare {$field|the field} with mode REPEATED in the schema and the table, or turn the list into one value, such
      as a JSON string, before the write.
  rerun: futile
  fires: |
    JSON parsing error in row starting at position 0: Array specified for non-repeated field: tags.

- id: bigquery-record-mismatch
  category: data
  confidence: high
  even_if_done: true
  match: |
    This field(?:: (?<field>[\w.]+))? is not a record
    JSON object specified for non-record field(?:: (?<field>[\w.]*\w))?
    (?:Flat|Non-record) value specified for record field
  title: Rows and BigQuery's schema disagree on whether a field{ ($field)} is a RECORD
  subject: $field|$step
  fixes:
    - >-
      Make {$field|the field} agree: a RECORD column takes a nested dict or TableRow, while a STRING or JSON column
      takes the object serialised as a JSON string.
  rerun: futile
  fires: |
    Insert failed: [{"errors":[{"message":"This field: address is not a record.","reason":"invalid"}]}]

    JSON parsing error in row starting at position 0: JSON object specified for non-record field: address

    JSON parsing error in row starting at position 0: Flat value specified for record field. Field: address

- id: bigquery-time-value-invalid
  category: data
  confidence: high
  even_if_done: true
  match: |
    (?:Could not|Couldn.t|Cannot) (?:parse|convert) [^\n]{0,120}(?:as|to) (?:a )?(?:timestamp|date|datetime|time)\b
    Invalid (?:date|datetime|timestamp|time)(?: string| value| format)?:? \\?["']
  with: Insert failed|inserting to BigQuery|BigQuery (?:\w+ )?job|bigquery write error|Error while reading data|JSON parsing error|reason\W+invalid\b|Required format is
  title: 'BigQuery rejects a date or time value{: $error}'
  subject: $table|$step
  fixes:
    - >-
      Format the value before the write: DATE as YYYY-MM-DD, DATETIME as YYYY-MM-DD HH:MM:SS with no zone, TIMESTAMP as
      ISO 8601 with at most six decimals or as epoch seconds. Send null, not an empty string.
  rerun: futile
  fires: |
    Insert failed: [{"errors":[{"message":"Could not parse '03/22/2027' as a timestamp. Required format is YYYY-MM-DD HH:MM[:SS[.SSSSSS]]"}]}]

    There were errors inserting to BigQuery. Errors were [{'message': 'Invalid datetime string "2027-03-22T10:00:00Z"'}]

- id: bigquery-timestamp-unit-wrong
  category: data
  confidence: high
  narrows: [bigquery-time-value-invalid]
  even_if_done: true
  match: |
    Timestamp field value is out of range
    Cannot return an invalid timestamp value of
  title: 'A BigQuery timestamp is out of range, as when it is written in the wrong unit{: $error}'
  fixes:
    - >-
      Write the TIMESTAMP as an ISO 8601 string, or divide epoch milliseconds by 1,000: BigQuery reads a number in a
      JSON row as seconds. Correct or leave out rows that were already stored that way.
  fires: |
    Insert failed: [{"errors":[{"message":"Timestamp field value is out of range:1805709600000000000"}]}]

    BigQuery job failed: Cannot return an invalid timestamp value of 1805709600000000000 microseconds relative to the Unix epoch.

- id: bigquery-numeric-invalid
  category: data
  confidence: high
  even_if_done: true
  match: |
    Invalid (?:BIG)?NUMERIC value
    Numeric (?:scale|overflow)[^\n]{0,40}(?:cannot exceed|exceeds) \d
  title: 'BigQuery rejects a NUMERIC value{: $error}'
  subject: $table|$step
  fixes:
    - >-
      Round the value to at most 9 decimal places and send it as a decimal string, with null for an empty one, or make
      the column BIGNUMERIC or FLOAT64.
  rerun: futile
  fires: |
    Insert failed: [{"errors":[{"location":"price","message":"Invalid NUMERIC value: 0.30000000000000004"}]}]

    java.lang.IllegalArgumentException: Numeric scale cannot exceed 9: 12

- id: bigquery-value-type-mismatch
  category: data
  confidence: high
  even_if_done: true
  match: |
    Cannot convert value to (?:integer|floating point|boolean|string|bytes|double)
    Could not convert value [^\n]{0,120}to (?:integer|double|boolean|string|bytes)
    Could not parse [^\n]{0,120} as (?:INT|DOUBLE|FLOAT|BOOL|NUMERIC)\w* for field (?<field>\w+)
    Conversion from \w+ to [\w:]+ is unsupported
    Unexpected value: [^\n]{0,200}Table field name: (?<field>[\w.]*\w)
    Problem converting field (?<field>[\w.]*\w) expected type
    SingleValueConversionException: Column: (?<field>[\w.]*\w)
  capture: |
    (?:location\W{2,6}|Field: )(?<field>[a-z_][\w.]*\w)(?:\W[,\n]|;)
  title: 'A value does not fit the type of BigQuery''s column{ $field}{: $error}'
  subject: $field|$step
  fixes:
    - >-
      Convert {$field|the value} to the column's type before the write, with null for an empty or invalid value, or
      change the column's type in the schema. If the value is a column's name, skip the file's header line.
  rerun: futile
  fires: |
    Insert failed: [{"errors":[{"location":"quantity","message":"Cannot convert value to integer (bad value): 1.5"}]}]

    JSON parsing error in row starting at position 0: Could not convert value 'string_value: "n/a"' to integer. Field: quantity; Value: n/a

    Error while reading data, error message: Could not parse 'n/a' as INT64 for field quantity (position 2)

    Insert failed: [{"errors":[{"location":"note","message":"Conversion from bool to std::string is unsupported."}]}]

    SchemaDoesntMatchException: Unexpected value: n/a, type: class java.lang.String. Table field name: quantity, type: INT64

    SchemaDoesntMatchException: Problem converting field root.quantity expected type: INT64

    TableRowToStorageApiProto$SingleValueConversionException: Column: quantity (INT64). Value: n/a (java.lang.String).

- id: bigquery-proto-type-mismatch
  category: data
  confidence: high
  match: proto field mismatched with BigQuery field at (?:\w+\.)?(?<field>[\w.]*\w)
  title: 'The write''s schema gives {$field|a field} another type than the BigQuery table does{: $error}'
  subject: $field
  fixes:
    - >-
      Give {$field|the field} the same type in the write's schema as in the table, and convert its values to match. The
      Storage Write API does not cast between types.
  rerun: futile
  fires: |
    INVALID_ARGUMENT: The proto field mismatched with BigQuery field at D0a1.created, the proto field type string, BigQuery field type TIMESTAMP

- id: bigquery-json-value-invalid
  category: data
  even_if_done: true
  match: syntax error while parsing (?:value|object|array)
  with: Insert failed|inserting to BigQuery|BigQuery (?:\w+ )?job|bigquery write error|Error while reading data|JSON parsing error|reason\W+invalid\b
  title: 'A value for a BigQuery JSON column is not valid JSON{: $error}'
  subject: $table|$step
  fixes:
    - >-
      Serialise the JSON column's value with json.dumps or a JSON library before the write. str() and toString() do not
      give JSON.
  rerun: futile
  fires: |
    Insert failed: [{"errors":[{"location":"body","message":"syntax error while parsing value - invalid literal; last read: 'N'"}]}]

- id: bigquery-partition-out-of-bounds
  category: data
  confidence: high
  even_if_done: true
  match: |
    outside the allowed bounds\. You can only stream to
    partition [^\n]{0,80}is outside the allowed bounds
  title: 'A row''s partition date is outside the range that BigQuery streams into{: $error}'
  subject: $table|$step
  fixes:
    - >-
      Correct or filter out rows whose partition date is far in the past or future (often a zero, or a wrong unit).
      Write real history with FILE_LOADS, which has no such bounds.
  rerun: futile
  fires: |
    Value 1970-01-01 for field day of the destination table demo:sales.orders is outside the allowed bounds. You can only stream to date range within 3650 days in the past

    The destination table's partition orders$20190101 is outside the allowed bounds.

- id: bigquery-wrong-partition
  category: data
  confidence: high
  match: Some rows belong to different partitions rather than destination partition
  title: 'Rows do not belong to the BigQuery partition that the write names{: $error}'
  fixes:
    - >-
      Write to the table without the partition decorator, so that BigQuery places each row, or filter the rows to that
      partition's date in UTC.
  rerun: futile
  fires: |
    BigQuery job failed: Some rows belong to different partitions rather than destination partition 20270322

- id: bigquery-csv-columns-mismatch
  category: data
  confidence: high
  match: |
    CSV table references column position \d+, but line
    Too many values in (?:row|line)(?: starting at|\. Found)
  title: 'CSV lines have another number of columns than the BigQuery schema{: $error}'
  fixes:
    - >-
      Make the load's field delimiter and schema match the file. Set allowQuotedNewlines if values span lines, and
      allowJaggedRows if trailing columns are left out.
  rerun: futile
  fires: |
    Error while reading data, error message: CSV table references column position 5, but line starting at position:0 contains only 3 columns.

    Error while reading data, error message: Too many values in row starting at position: 12. Found 6 column(s) while expected 5.

- id: bigquery-csv-quotes
  category: data
  confidence: high
  match: |
    Missing close (?:double )?quote \(\W{1,2}\) character
    Data between close (?:double )?quote \(\W{1,2}\) and field separator
  title: 'BigQuery cannot parse the quotes in a CSV file{: $error}'
  fixes:
    - >-
      Set allowQuotedNewlines on the load if values span lines. Otherwise double each quote inside a quoted value, or
      set the quote character to an empty string.
  rerun: futile
  fires: |
    Error while reading data, error message: Missing close double quote (") character.

    Error while reading data, error message: Data between close double quote (") and field separator.

- id: bigquery-rows-rejected
  role: family
  category: data
  narrows: [bigquery-request-rejected]
  even_if_done: true
  match: |
    There were errors inserting to BigQuery
    Insert failed: \[
    AppendSerializ\w+Error
    SchemaDoesntMatchException
    Errors found while processing rows\. Please refer to the row_errors
    \d+ row insertions? failed
  unless: reason\W+(?:timeout|backendError|internalError)
  capture: |
    \bmessage\\?["']? ?: ?\\?["'](?<detail>\w[^"\n]{8,200}?)(?:\\?"|'[,}>\n])
  title: 'BigQuery rejects rows{: $detail|: $error}'
  subject: $table|$step
  fixes:
    - >-
      Template: Make the records fit the table's schema: change the column, or convert the value in a UDF or the source
      query. Then replay the rows in the dead-letter table.
    - >-
      Java: Make the rows fit the table's schema. So that bad rows cannot block the rest, set
      withFailedInsertRetryPolicy(InsertRetryPolicy.retryTransientErrors()) and read getFailedInsertsWithErr() or
      getFailedStorageApiInserts().
    - >-
      Python: Make the rows fit the table's schema. So that bad rows cannot block the rest, pass
      insert_retry_strategy='RETRY_ON_TRANSIENT_ERROR' and send the result's failed_rows_with_errors to a dead-letter
      table.
    - >-
      Go: Make the struct's field names (or bigquery tags) and types match the table's columns, with bigquery.NullString
      and the like for values that can be missing.
  rerun: futile
  docs: guides/write-to-bigquery
  fires: |
    There were errors inserting to BigQuery. Will not retry. Errors were [{'reason': 'invalid', 'message': 'Bad geography'}]

    java.io.IOException: Insert failed: [{"errors":[{"message":"Bad geography","reason":"invalid"}],"index":0}]

    com.google.cloud.bigquery.storage.v1.Exceptions$AppendSerializationError: INVALID_ARGUMENT: Errors found while processing rows.

    INVALID_ARGUMENT: Errors found while processing rows. Please refer to the row_errors field for details.

    TableRowToStorageApiProto$SchemaDoesntMatchException: the row does not fit

    bigquery write error [len=2, size=90]: 2 row insertions failed
  ignores: |
    Insert failed: [{"errors":[{"reason":"timeout"}],"index":0}]

- id: bigquery-load-rows-invalid
  role: family
  category: data
  narrows: [bigquery-job-failed, bigquery-request-rejected]
  match: |
    (?:JSON|CSV) (?:table|processing) encountered too many errors
    Error while reading data, error message
  capture: |
    \b(?<load>beam_bq_job_\w+[\w-]*) failed
    "jobId" ?: ?"(?<load>[\w-]+)"
    job "(?<load>dataflow_job_[\w-]+)"
    "location" ?: ?"(?<where>US|EU|[a-z]+-[a-z]+\d+)"
  title: 'A BigQuery load job failed on rows that do not fit the schema{: $error}'
  subject: $table|$step
  fixes:
    - >-
      Make each row's keys, types and nesting match the write's schema: look for a key that the schema lacks, a badly
      formatted date, or text in a number's column. The load job's errors list names the field and value.
    - $ bq show --project_id=$project --format=prettyjson{ --location=$where} -j {$load|YOUR_BIGQUERY_JOB}
  rerun: futile
  docs: guides/write-to-bigquery
  fires: |
    RuntimeError: BigQuery job beam_bq_job_LOAD_a_1 failed. Error Result: Error while reading data, error message: JSON table encountered too many errors, giving up. Rows: 1; errors: 1.

    Error while reading data, error message: the file ended early

    Failed to create job with prefix beam_bq_job_LOAD_a, last failed job: { "location" : "europe-west1", "jobId" : "beam_bq_job_LOAD_a-2", "message" : "Error while reading data, error message: JSON table encountered too many errors" }

    BigQuery import job "dataflow_job_12" failed., errorResult: JSON table encountered too many errors, giving up.

- id: bigquery-bytes-not-base64
  category: data
  confidence: high
  even_if_done: true
  match: Could not decode base64 string to bytes
  title: 'A value for a BigQuery BYTES column is not base64{: $error}'
  fixes:
    - Base64-encode the values of BYTES columns before the write.
  rerun: futile
  fires: |
    JSON parsing error in row starting at position 0: Could not decode base64 string to bytes. Field: body

- id: bigquery-avro-types-differ
  category: data
  confidence: high
  match: Field (?<field>[\w.]+) has incompatible types\. Configured schema
  title: 'The Avro load file gives {$field|a field} another type than the BigQuery table{: $error}'
  subject: $field
  fixes:
    - >-
      Give {$field|the field} the Avro type that matches its column. For dates and times, set the logical type in the
      Avro schema and add useAvroLogicalTypes() to the write.
  rerun: futile
  fires: |
    BigQuery job failed: Field created has incompatible types. Configured schema: timestamp; Avro file: integer.

- id: bigquery-nul-character
  category: data
  confidence: high
  match: Bad character \(ASCII 0\) encountered
  title: 'A file for BigQuery has NUL characters{: $error}'
  fixes:
    - >-
      Convert the file to UTF-8 if it is UTF-16 or compressed, or strip NUL characters from the values. The load option
      preserveAsciiControlCharacters keeps them.
  rerun: futile
  fires: |
    Error while reading data, error message: Bad character (ASCII 0) encountered.

- id: bigquery-load-not-json
  category: data
  confidence: high
  match: |
    Failed to parse JSON: (?:No active field found|No object found when new array|Unexpected (?:end of string|token))
    Parser terminated before end of string
  title: 'What BigQuery loads is not one JSON object on each line{: $error}'
  subject: $table|$step
  fixes:
    - >-
      Send the write one dict or TableRow per row, not a string or a list of rows, and with no NaN values. A file that
      you load yourself must be newline-delimited JSON.
  rerun: futile
  fires: |
    Error while reading data, error message: Failed to parse JSON: No active field found.

    Error while reading data, error message: Parser terminated before end of string

- id: bigquery-load-format-wrong
  category: options
  confidence: high
  match: |
    Avro library failed to parse the header
    Input file is not in (?:Parquet|ORC) format
  title: A file is not in the format that the BigQuery load expects
  fixes:
    - >-
      Set the load's source format (temp_file_format in WriteToBigQuery) to the files' real one, and narrow the path so
      that it matches no empty, compressed or marker files.
  fires: |
    Error while reading data, error message: The Apache Avro library failed to parse the header with the following error: Invalid data file.

    Error while reading data, error message: Input file is not in Parquet format.

- id: bigquery-array-holds-null
  category: data
  narrows: [bigquery-rows-rejected]
  even_if_done: true
  match: |
    Field value (?:of (?<field>[\w.]+) )?cannot be empty
  title: A row for BigQuery has a null in a REPEATED field{, $field}
  fixes:
    - >-
      Send an empty list in place of null for {$field|the REPEATED field}, and take nulls out of the list, before the
      write. If the column is REQUIRED and not REPEATED, give it a value or make it NULLABLE.
  fires: |
    Insert failed: [{"errors":[{"location":"tags[1]","message":"Field value cannot be empty.","reason":"invalid"}],"index":0}]

    There were errors inserting to BigQuery. Errors were [{'message': 'Field value of tags cannot be empty.'}]

- id: bigquery-value-too-long
  category: data
  confidence: high
  match: |
    Field (?<field>[\w.]+): (?:STRING|BYTES)\(\d+\) has maximum length
  title: A value is longer than BigQuery's column{ $field} allows
  fixes:
    - >-
      Shorten {$field|the value} before the write, or widen the column with ALTER TABLE ... ALTER COLUMN ... SET DATA
      TYPE.
  fires: |
    Field code: STRING(2) has maximum length 2 but got a value with length 3

- id: bigquery-row-repeats-field
  category: data
  confidence: high
  match: |
    Multiple definitions of field:? ?(?<field>\w*)
  title: A row for BigQuery has the field{ $field} twice
  fixes:
    - >-
      Keep one of the keys, or rename the other, before the write. BigQuery ignores case, so id and ID are the same
      column.
  fires: |
    JSON parsing error in row starting at position 0: Multiple definitions of field: town.
