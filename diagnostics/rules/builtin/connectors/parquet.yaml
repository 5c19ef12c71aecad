# Parquet and Arrow.

- id: parquet-not-parquet
  category: data
  confidence: high
  match: |
    is not a Parquet file
    Parquet magic bytes not found
    Parquet file size is \d+ bytes
    Invalid parquet file\. Corrupt footer
  title: 'A file that is read as Parquet is not Parquet, or is cut short{: $error}'
  subject: $step
  fixes:
    - Narrow the pattern to finished Parquet files, such as *.parquet, leaving out _SUCCESS, .crc and empty files.
  rerun: futile
  fires: |
    pyarrow.lib.ArrowInvalid: Parquet magic bytes not found in footer. Either the file is corrupted or this is not a parquet file.

    pyarrow.lib.ArrowInvalid: Parquet file size is 0 bytes

    OSError: Invalid parquet file. Corrupt footer.

- id: parquet-value-type
  category: data
  confidence: high
  match: |
    Arrow(?:TypeError|Invalid): (?:Could not convert|Expected \w+, got|object of type|an integer is required)
    Error converting Pandas column with name
  title: 'A value does not fit its column in the Arrow or Parquet schema{: $error}'
  fixes:
    - >-
      Convert each value to its column's type in the pyarrow schema before the write, with None for missing ones, or
      correct that column's type.
  rerun: futile
  fires: |
    pyarrow.lib.ArrowTypeError: Expected bytes, got a 'int' object

    pyarrow.lib.ArrowTypeError: Error converting Pandas column with name: "code" and datatype: "object" to an appropriate pyarrow datatype

- id: parquet-field-missing
  category: data
  confidence: high
  match: |
    KeyError: u?['"](?<field>[\w.-]+)
  thrower: apache_beam/io/parquetio\.py
  title: A row lacks the field{ $field} that the Parquet schema lists
  subject: $field
  fixes:
    - Give every row every key in the schema before WriteToParquet, with None where {$field|a field} is missing.
  rerun: futile
  fires: |
    File "apache_beam/io/parquetio.py", line 9, in process
        self._buffer[i].append(row[n])
    KeyError: 'coupon'

- id: parquet-int96
  category: data
  confidence: high
  match: INT96 (?:is deprecated|not (?:yet )?implemented)
  title: 'The Parquet files have INT96 timestamps{: $error}'
  fixes:
    - >-
      Set parquet.avro.readInt96AsFixed=true in ParquetIO's withConfiguration, or have the producer write
      TIMESTAMP_MICROS (spark.sql.parquet.outputTimestampType).
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: INT96 is deprecated. As interim enable READ_INT96_AS_FIXED flag to read as byte array.

- id: parquet-schema-mismatch
  category: data
  match: |
    Parquet/Avro schema mismatch
    Can not read value at \d+ in block -?\d+ in file
    ClassCastException: (?:optional|required|repeated) [^\n]{0,120} is not (?:a group|primitive)
    UnsupportedOperationException: org\.apache\.parquet\.(?:column\.values\.dictionary|avro\.AvroConverters)
  title: 'A Parquet file''s schema does not fit the read''s{: $error}'
  fixes:
    - >-
      Give ParquetIO.read a schema with the files' own field names and types, or use parseGenericRecords for files whose
      schemas differ.
  rerun: futile
  fires: |
    org.apache.parquet.io.InvalidRecordException: Parquet/Avro schema mismatch: Avro field 'coupon' not found

    org.apache.parquet.io.ParquetDecodingException: Can not read value at 0 in block -1 in file gs://raw/a.parquet

    java.lang.ClassCastException: optional binary tag (UTF8) is not a group

    java.lang.UnsupportedOperationException: org.apache.parquet.column.values.dictionary.PlainValuesDictionary$PlainLongDictionary

- id: parquet-empty-group
  category: data
  confidence: high
  match: |
    Cannot write a schema with an empty group
    Cannot write struct type '\w+' with no child field
  title: 'Parquet cannot store a record that has no fields{: $error}'
  fixes:
    - Remove the empty record from the schema, or give it at least one field.
  rerun: futile
  fires: |
    org.apache.parquet.schema.InvalidSchemaException: Cannot write a schema with an empty group: optional group extras

    pyarrow.lib.ArrowNotImplementedError: Cannot write struct type 'extras' with no child field to Parquet.

- id: parquet-null-in-list
  category: data
  confidence: high
  match: |
    Array contains a null element at
    Null-value for required field: (?<field>\w+)
  title: 'A null reaches a Parquet field{ $field} that does not allow it{: $error}'
  subject: $field
  fixes:
    - >-
      Make the field nullable in the Avro schema, or fill it in before the write. For nulls inside arrays, also set
      parquet.avro.write-old-list-structure=false.
  rerun: futile
  fires: |
    java.lang.RuntimeException: Null-value for required field: total

    java.lang.NullPointerException: Array contains a null element at 2

- id: parquet-schema-not-arrow
  category: options
  confidence: high
  match: |
    expected pyarrow\.lib\.Schema
    '(?:dict|str|list)' object has no attribute 'names'
  with: pyarrow|parquetio
  title: WriteToParquet's schema is not a pyarrow schema
  fixes:
    - >-
      Build the schema with pyarrow.schema([('name', pyarrow.string()), ...]). A dict, or an Avro or BigQuery schema,
      does not work.
  rerun: futile
  fires: |
    TypeError: Argument 'schema' has incorrect type (expected pyarrow.lib.Schema, got dict)

    File "apache_beam/io/parquetio.py", line 9, in __init__
    AttributeError: 'dict' object has no attribute 'names'

- id: parquet-bare-repeated
  category: data
  confidence: high
  match: REPEATED not supported outside LIST or MAP
  title: 'The Parquet files have repeated fields that the Avro-based reader cannot map{: $error}'
  fixes:
    - >-
      Write the files with standard LIST types (parquet.proto.writeSpecsCompliant=true for protobuf), or leave those
      columns out with withProjection.
  rerun: futile
  fires: |
    java.lang.UnsupportedOperationException: REPEATED not supported outside LIST or MAP. Type: repeated binary tags (STRING)

- id: parquet-row-not-dict
  category: user-code
  confidence: high
  narrows: [element-is-text, element-is-list, element-is-tuple]
  match: (?:string|list|tuple) indices must be integers
  thrower: apache_beam/io/parquetio\.py
  title: 'WriteToParquet is not given dicts{: $error}'
  fixes:
    - Map each element to a dict, keyed by the schema's column names, before WriteToParquet.
  rerun: futile
  fires: |
    File "apache_beam/io/parquetio.py", line 9, in process
    TypeError: string indices must be integers

- id: parquet-time-precision
  category: data
  confidence: high
  match: Casting from timestamp\[\w+[^\]]*\] to timestamp\[\w+[^\]]*\] would lose data
  title: 'A time is more precise than its Parquet column{: $error}'
  fixes: >-
    Round the times to the column's unit before the write, declare the column as pyarrow.timestamp('us'), or pass
    allow_truncated_timestamps=True to pyarrow.
  rerun: futile
  fires: |
    pyarrow.lib.ArrowInvalid: Casting from timestamp[ns] to timestamp[us] would lose data: 9

- id: parquet-batch-schema-differs
  category: data
  confidence: high
  match: Table schema does not match schema used to create file
  title: A batch's schema differs from the Parquet file's
  fixes:
    - >-
      Build every batch with the writer's schema (pyarrow.Table.from_pandas(df, schema=schema), or table.cast(schema)).
      Inferred types change when a column is all null.
  fires: |
    ValueError: Table schema does not match schema used to create file:

- id: arrow-array-too-large
  category: size-limit
  confidence: high
  match: |
    array cannot contain more than 2147483646 (?:bytes|child elements)|offset overflow while concatenating arrays
  title: One column of an Arrow batch is over 2 GB
  fixes:
    - Declare the column as pyarrow.large_string() or large_binary(), or lower record_batch_size in WriteToParquet.
  fires: |
    pyarrow.lib.ArrowCapacityError: array cannot contain more than 2147483646 bytes, have 2147483650

- id: arrow-time-out-of-range
  category: data
  confidence: high
  match: |
    would result in out of bounds timestamp
  title: A timestamp lies outside pandas' years 1677 to 2262
  fixes:
    - Call to_pandas(timestamp_as_object=True), or replace sentinel dates such as 9999-12-31 with null in the query.
  fires: |
    pyarrow.lib.ArrowInvalid: Casting from timestamp[us] to timestamp[ns] would result in out of bounds timestamp: 9
