# Elements that Beam cannot turn into BigQuery rows.

- id: bigquery-row-not-object
  category: data
  confidence: high
  match: |
    JSON parsing error in row[^\n]{0,80}(?:Value encountered without start of object|Start of array encountered without start of object|Nested arrays not allowed)
    Invalid value at \W{1,3}rows\[\d+\]\.json
    Unknown name \W{1,3}json\W{1,3} at \W{1,3}rows\[\d+\]
    Expected type <class [^\n]{0,80}JsonObject\W+ for field json
  title: 'The elements that reach the BigQuery write are not rows{: $error}'
  fixes:
    - >-
      Send the write one dict per row, keyed by column name: parse strings with json.loads, and flatten lists of rows
      with FlatMap or yield.
  rerun: futile
  fires: |
    Error while reading data, error message: JSON parsing error in row starting at position 0: Value encountered without start of object.

    BadRequest: 400 Invalid value at 'rows[0].json' (type.googleapis.com/google.protobuf.Struct), "a,b"

    BadRequest: 400 Invalid JSON payload received. Unknown name "json" at 'rows[0]': Proto field is not repeating, cannot start list.

    ValidationError: Expected type <class 'apache_beam.io.gcp.internal.clients.bigquery.bigquery_v2_messages.JsonObject'> for field json, found a

- id: bigquery-element-not-dict
  category: user-code
  confidence: high
  match: |
    '(?<kind>str|list|tuple|bytes|NoneType)' object has no attribute '(?:items|iteritems|get|keys)'
  with: io/gcp/bigquery\w*\.py", line \d+, in \w+\n(?:[^\n]*\n){0,2}AttributeError
  title: 'WriteToBigQuery is given {a $kind|something else} where it needs a dict{: $error}'
  fixes:
    - >-
      Send WriteToBigQuery one dict per row. In a DoFn or FlatMap, yield the dict: returning it emits its keys. Parse
      strings with json.loads, and flatten lists of rows with FlatMap.
  rerun: futile
  fires: |
    File "apache_beam/io/gcp/bigquery_tools.py", line 9, in _convert_to_json_row
    AttributeError: 'str' object has no attribute 'items'

- id: bigquery-row-not-serializable
  category: data
  confidence: high
  match: |
    Object of type \W?(?<kind>\w+)\W? is not JSON serializable
    Type is not JSON serializable: (?<kind>[\w.]+)
  with: io/gcp/bigquery\w*\.py|cloud/bigquery/client\.py
  title: A row for BigQuery holds a value{ of type $kind} that cannot be written as JSON
  subject: $kind
  fixes:
    - >-
      Make each row a dict of plain values before WriteToBigQuery: decode or base64-encode bytes, call isoformat() on
      dates and item() on NumPy values, and turn sets and objects into lists and dicts.
  rerun: futile
  fires: |
    File "apache_beam/io/gcp/bigquery_tools.py", line 9, in default_encoder
    TypeError: Object of type 'set' is not JSON serializable

    File "apache_beam/io/gcp/bigquery_tools.py", line 9, in encode
    TypeError: Type is not JSON serializable: numpy.int64

- id: bigquery-nan-value
  category: data
  confidence: high
  match: |
    NAN, INF and -INF values are not JSON compliant
    Invalid JSON payload received\. Unexpected token[^\n]{0,80}\bNaN\b
  title: 'A row for BigQuery holds NaN or infinity, which JSON cannot carry{: $error}'
  fixes:
    - Replace NaN and infinite floats with None before the write. pandas makes NaN of every missing value.
  rerun: futile
  fires: |
    ValueError: Out of range float values are not JSON compliant. NAN, INF and -INF values are not JSON compliant

    BadRequest: 400 Invalid JSON payload received. Unexpected token. "price": NaN, "quantity"

- id: bigquery-avro-row-mismatch
  category: data
  confidence: high
  match: Error writing row to Avro
  title: 'A row does not fit the schema for BigQuery''s Avro load files{: $error}'
  fixes:
    - >-
      Convert the value to the Python type of its column (int, float, Decimal, datetime), or pass WriteToBigQuery
      temp_file_format='NEWLINE_DELIMITED_JSON', which lets BigQuery parse strings.
  rerun: futile
  fires: |
    ValueError: Error writing row to Avro: an integer is required on field quantity

- id: bigquery-cdc-row-invalid
  category: user-code
  confidence: high
  match: |
    changeSequenceNumber: [^\n]{0,80}does not match expected pattern
    sequenceNumber must be non-negative
  title: 'A change''s sequence number is not one that BigQuery accepts{: $error}'
  fixes:
    - >-
      Give RowMutationInformation.of a sequence number of up to four hexadecimal parts, each of at most 16 digits,
      joined by slashes, such as Long.toHexString(version).
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: changeSequenceNumber: 2027-03-22 does not match expected pattern: ^([0-9A-Fa-f]{1,16})

    java.lang.IllegalArgumentException: sequenceNumber must be non-negative

- id: bigquery-storage-write-timestamp
  category: user-code
  confidence: high
  match: |
    '(?<kind>[\w.]+)' object has no attribute 'micros'
  title: A TIMESTAMP field holds {a $kind|another type} where Beam needs its own Timestamp
  fixes:
    - >-
      Convert TIMESTAMP values to apache_beam.utils.timestamp.Timestamp (Timestamp.from_utc_datetime or from_rfc3339)
      before the write. STORAGE_WRITE_API takes no datetimes or strings for them.
  rerun: futile
  fires: |
    AttributeError: 'datetime.datetime' object has no attribute 'micros'

- id: bigquery-column-named-f
  category: data
  confidence: high
  match: Can not set java\.util\.List field com\.google\.api\.services\.bigquery\.model\.TableRow\.f to
  title: 'A column called "f" collides with TableRow''s own field{: $error}'
  fixes:
    - >-
      Rename the column "f", with an alias in the query, or fill the row with TableRow.setF and a TableCell for each
      column.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Can not set java.util.List field com.google.api.services.bigquery.model.TableRow.f to java.lang.String

- id: bigquery-table-row-value
  category: data
  confidence: high
  match: |
    (?:No serializer found for class|not supported by default|Infinite recursion)[^\n]{0,600}reference chain: com\.google\.api\.services\.bigquery\.model\.TableRow\[\W?(?<field>\w+)
  title: A TableRow's field{ $field} holds an object that cannot be written as JSON
  subject: $field
  fixes:
    - >-
      Template: Cast {$field|that column} to a string in the source query, or launch the latest template release, which
      converts more types.
    - >-
      Put only strings, numbers, booleans, lists and nested TableRows in a TableRow: call toString() on dates and JSON
      objects before setting {$field|the field}.
  rerun: futile
  fires: |
    InvalidDefinitionException: No serializer found for class org.json.JSONObject (through reference chain: com.google.api.services.bigquery.model.TableRow["address"])

- id: bigquery-raw-bytes
  category: data
  confidence: high
  narrows: [text-is-gzip, bytes-not-utf8]
  match: |
    codec can't decode byte
    str is not valid UTF-8
  with: while running '[^'\n]*(?:BigQueryWriteFn|WriteRecordsToFile)|bigquery_tools\.py\W+line \d+, in default_encoder
  title: 'A row for BigQuery holds raw bytes or text that is not UTF-8{: $error}'
  fixes:
    - >-
      Encode bytes values with base64.b64encode before WriteToBigQuery, or remove those fields. Rows are sent as JSON,
      which cannot carry raw bytes.
  rerun: futile
  fires: |
    UnicodeDecodeError: 'utf-8' codec can't decode byte 0x9c in position 1: invalid start byte [while running 'Write/_StreamToBigQuery/StreamInsertRows/ParDo(BigQueryWriteFn)']

    TypeError: str is not valid UTF-8: surrogates not allowed [while running 'Write/ParDo(BigQueryWriteFn)']

- id: bigquery-table-row-not-json
  category: data
  match: java\.lang\.IllegalArgumentException
  with: Preconditions\.checkArgument\S*\s+(?:at )?com\.google\.api\.client\.json\.JsonGenerator\.serialize
  title: 'A row holds NaN or infinity, which Google''s JSON client cannot send{: $error}'
  fixes:
    - >-
      Replace NaN and infinite doubles with null, or with the strings "NaN" and "Infinity", before putting them in the
      TableRow.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException
      at com.google.api.client.util.Preconditions.checkArgument(Preconditions.java:35)
      at com.google.api.client.json.JsonGenerator.serialize(JsonGenerator.java:128)
      at org.apache.beam.sdk.io.gcp.bigquery.BigQueryServicesImpl.insertAll(BigQueryServicesImpl.java:9)

- id: bigquery-storage-write-decimal
  category: user-code
  match: |
    '(?<kind>str|float|int)' object has no attribute '(?:as_tuple|normalize)'
  with: BigQuery
  title: A NUMERIC field holds {a $kind|another type} where Beam needs a Decimal
  fixes:
    - Convert NUMERIC values to decimal.Decimal before the write.
  rerun: futile
  fires: |
    AttributeError: 'float' object has no attribute 'as_tuple' [while running 'WriteToBigQuery/Convert dict to Beam Row']

- id: bigquery-value-not-converted
  role: family
  category: data
  exception: [NumberFormatException, DateTimeParseException, ClassCastException]
  thrower: bigquery\.(?:\w+ToStorageApiProto|BigQueryUtils)\.
  unless: tableRowFromMessage
  title: 'A value cannot be converted to its BigQuery column''s type{: $error}'
  fixes: >-
    Convert each value to its column's type before the write, with null in place of an empty string and times in ISO
    8601, or correct that column's type in the schema.
  fires: |
    java.lang.NumberFormatException: For input string: ""
      at org.apache.beam.sdk.io.gcp.bigquery.TableRowToStorageApiProto.singularFieldToProtoValue(TableRowToStorageApiProto.java:9)
  ignores: |
    java.lang.ClassCastException: odd
      at org.apache.beam.sdk.io.gcp.bigquery.TableRowToStorageApiProto.tableRowFromMessage(TableRowToStorageApiProto.java:9)

- id: bigquery-cells-not-filled
  category: user-code
  confidence: high
  match: return value of \W{1,2}[\w.]*TableRow\.getF\(\)\W{1,2} is null
  title: The code calls getF() on a TableRow that holds its columns by name
  fixes:
    - Read columns with row.get("name") or row.entrySet(){ at $frame}. BigQueryIO does not fill in getF().
  fires: |
    java.lang.NullPointerException: Cannot invoke "java.util.List.size()" because the return value of "com.google.api.services.bigquery.model.TableRow.getF()" is null

- id: bigquery-json-not-object
  category: data
  confidence: high
  narrows: [json-shape-wrong, template-record-not-json]
  match: |
    Cannot (?:deserialize|construct) (?:instance of|value of type) \W?com\.google\.api\.services\.bigquery\.model\.TableRow
  title: A record for BigQuery is not one JSON object
  fixes:
    - >-
      Send one JSON object, keyed by column name, in each message or line, not an array or a quoted string. Split arrays
      before this step, and have a UDF return JSON.stringify of one object.
  fires: |
    MismatchedInputException: Cannot deserialize instance of `com.google.api.services.bigquery.model.TableRow` out of START_ARRAY token

- id: bigquery-go-struct-unsupported
  category: user-code
  confidence: high
  match: |
    invalid schema type: (?<type>\S+)
    bigquery: (?:cannot infer field|field \W\w+\W: type \S+ is not supported|schema inference for recursive)
  title: No BigQuery schema can be inferred from the Go type{ $type}
  fixes:
    - >-
      Make the element a struct whose exported fields are string, bool, int64, float64, time.Time, slices or structs.
      Convert maps, interfaces and uint64, or tag them `bigquery:"-"`.
  fires: |
    panic: invalid schema type: main.Visit

    panic: bigquery: field "Hits": type uint64 is not supported

- id: bigquery-logical-type-unsupported
  category: graph
  confidence: high
  match: |
    Cannot convert Beam logical type: (?<type>\S+) to BigQuery type
    Unsupported logical type (?<type>\S+)
  with: to BigQuery type|io\.gcp\.bigquery\.(?:BeamRowToStorageApiProto|BigQueryUtils)
  title: BigQueryIO cannot write the logical type{ $type}
  fixes:
    - >-
      Convert that field to a plain type (a string, a number, or Joda's Instant for a time) before the write, or build
      the TableRow yourself in withFormatFunction.
  fires: |
    java.lang.IllegalArgumentException: Cannot convert Beam logical type: OneOf to BigQuery type.

    java.lang.RuntimeException: Unsupported logical type Uuid
    	at org.apache.beam.sdk.io.gcp.bigquery.BeamRowToStorageApiProto.fieldDescriptorFromBeamField(BeamRowToStorageApiProto.java:9)

- id: bigquery-storage-write-time-text
  category: data
  confidence: high
  narrows: [bigquery-value-type-mismatch]
  match: |
    SingleValueConversionException: Column: (?<field>[\w.]*\w) \((?:DATETIME|DATE|TIME|TIMESTAMP)\)
  title: The Storage Write API cannot parse the date or time in{ $field| a column}
  fixes:
    - >-
      Format {$field|the value} before the write: DATE as YYYY-MM-DD, DATETIME as YYYY-MM-DDTHH:MM:SS with no Z or
      offset, TIMESTAMP as ISO 8601 with one. Send null, not an empty string.
  fires: |
    TableRowToStorageApiProto$SingleValueConversionException: Column: born (DATE). Value: 1/2/2020 (java.lang.String).
