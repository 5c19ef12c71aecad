# Avro files, records and schemas.

- id: avro-not-avro
  category: data
  confidence: high
  match: |
    Missing Avro file signature
    Not an Avro data file
    InvalidAvroMagicException
    cannot read header - is it an avro file
    java\.io\.IOException: Not a data file
  title: 'Something that is read as an Avro file is not one{: $error}'
  subject: $step
  fixes:
    - >-
      Narrow the pattern to real Avro files, such as *.avro, leaving out empty and marker files. A single Avro message
      has no file header: decode it with a DatumReader or schemaless_reader.
  rerun: futile
  fires: |
    java.io.IOException: Missing Avro file signature: gs://raw/_SUCCESS

    java.io.IOException: Not a data file.

    java.io.IOException: Not an Avro data file

    org.apache.avro.InvalidAvroMagicException: the header is wrong

    ValueError: cannot read header - is it an avro file?

- id: avro-null-in-required-field
  category: data
  confidence: high
  match: |
    null of \w+ in field (?<field>\w+) of
    null value for \(non-nullable\) \S+ at (?<field>[\w.]*\w)
    Field (?<field>\w+) type:\w+ pos:\d+ (?:not set and has no default value|does not accept null values)
    no value and no default for (?<field>\w+)
  title: A record has no value for the Avro field{ $field}, which is not nullable
  subject: $field
  fixes:
    - >-
      Make {$field|the field} nullable, as a union of "null" and its type with a null default (@Nullable on a class), or
      set it in every record.
  rerun: futile
  fires: |
    java.lang.NullPointerException: null of string in field note of com.example.Sale

    java.lang.NullPointerException: null value for (non-nullable) string at Sale.note

    org.apache.avro.AvroRuntimeException: Field note type:STRING pos:2 not set and has no default value

    ValueError: no value and no default for note

- id: avro-union-mismatch
  category: data
  confidence: high
  match: |
    Not in union \[
    is not an example of the schema
    \(type <class '\w+'>\) do not match
  capture: (?:\(field=|on field )(?<field>\w+)
  title: 'A value does not have a type that the Avro schema allows{ for $field}{: $error}'
  subject: $field
  fixes:
    - >-
      Convert {$field|the value} to the exact type in the Avro schema (a long is not an int or a string, and a timestamp
      is a long), or update the schema that the write or coder uses.
  rerun: futile
  fires: |
    org.apache.avro.UnresolvedUnionException: Not in union ["null","long"]: 12 (field=total)

    ValueError: '12' (type <class 'str'>) do not match ['null', 'long'] on field total

    avro.io.AvroTypeException: The datum 7 is not an example of the schema "string"

- id: avro-schemas-incompatible
  category: data
  confidence: high
  match: |
    AvroTypeException: Found [\w.]+, expecting
  exception: [SchemaResolutionError]
  title: 'The Avro data''s schema does not fit the reader''s{: $error}'
  fixes:
    - >-
      Read with the schema that the data was written with, or make the reader's compatible: the same record name, the
      same types, and a default for every added field.
  rerun: futile
  fires: |
    org.apache.avro.AvroTypeException: Found com.example.Sale, expecting com.example.Sale, missing required field coupon

- id: avro-bytes-undecodable
  category: data
  match: |
    Malformed data\. Length is negative
    InvalidNumberEncodingException
    Invalid (?:int|long) encoding
  title: 'Bytes are decoded with the wrong Avro schema or framing{: $error}'
  fixes:
    - >-
      Template: Give the template the exact schema that wrote the records, and have the producer send plain binary Avro:
      not JSON, a container file or a registry's format, unless the template is set to that.
    - >-
      Decode with the exact schema that wrote the bytes. If they come from Kafka with a schema registry, use its
      deserializer, or skip the five-byte prefix first.
  rerun: futile
  fires: |
    org.apache.avro.AvroRuntimeException: Malformed data. Length is negative: -40

    org.apache.avro.InvalidNumberEncodingException: Invalid long encoding

- id: avro-file-corrupt
  category: data
  confidence: high
  match: |
    Invalid sync!
    expected sync marker not found
    Block size invalid or too large
  title: 'An Avro file is corrupt or cut short{: $error}'
  fixes:
    - Write the damaged file again or leave it out of the pattern. Avro files cannot be joined with cat or compose.
  rerun: futile
  fires: |
    org.apache.avro.AvroRuntimeException: java.io.IOException: Invalid sync!

    ValueError: expected sync marker not found

    java.io.IOException: Block size invalid or too large for this implementation: -40

- id: avro-schema-invalid
  category: options
  confidence: high
  exception: [SchemaParseException, UnknownType]
  unless: |
    Cannot parse <null> schema
  title: 'The Avro schema is not valid{: $error}'
  fixes:
    - >-
      Correct the Avro schema: names take only letters, digits and underscores, the top level is a record with a name
      and fields, and each named type is defined before use. A BigQuery schema is not an Avro schema.
  rerun: futile
  fires: |
    org.apache.avro.SchemaParseException: Illegal character in: order-id
  ignores: |
    org.apache.avro.SchemaParseException: Cannot parse <null> schema

- id: avro-schema-empty
  category: options
  match: |
    Cannot parse <null> schema
  title: 'The Avro schema is empty'
  fixes:
    - >-
      Template: Check that the table has rows, as the schema comes from a read session, which has none for an empty
      table. If the template takes a schema file, correct its path.
    - >-
      Correct the option or file that supplies the schema{ at $frame}, which gives an empty string. A BigQuery read
      session has no schema if its table is empty.
  fires: |
    org.apache.avro.SchemaParseException: Cannot parse <null> schema

- id: avro-field-unknown
  category: data
  confidence: high
  match: |
    Not a valid schema field: (?<field>\w+)
  title: The Avro record's schema has no {field $field|such field}
  subject: $field
  fixes:
    - Add {$field|the field} to the Avro schema, or test record.hasField before using it{ at $frame}.
  rerun: futile
  fires: |
    org.apache.avro.AvroRuntimeException: Not a valid schema field: coupon

- id: avro-utf8-cast
  category: user-code
  confidence: high
  match: org\.apache\.avro\.util\.Utf8 cannot be cast to (?:class )?java\.lang\.String
  title: 'The code casts an Avro string to String{: $error}'
  fixes:
    - >-
      Call toString() on the value in place of the cast{ at $frame}, or set "avro.java.string" to "String" in the
      schema.
  rerun: futile
  fires: |
    java.lang.ClassCastException: class org.apache.avro.util.Utf8 cannot be cast to class java.lang.String

- id: avro-generic-record-cast
  category: user-code
  match: GenericData\$Record cannot be cast to (?:class )?(?<type>[\w.$]+)
  title: Avro gives a generic record where the code expects {$type|its own class}
  subject: $type
  fixes:
    - >-
      Read into the generated class: AvroIO.read(YourClass.class), or for Kafka specific.avro.reader=true with
      withValueDeserializerAndCoder and AvroCoder.of(YourClass.class). The schema's namespace and name must match the
      class.
  rerun: futile
  fires: |
    java.lang.ClassCastException: class org.apache.avro.generic.GenericData$Record cannot be cast to class com.example.Sale

- id: avro-logical-type-cast
  category: dependency
  match: (?:java\.time\.\w+|org\.joda\.time\.\w+) cannot be cast to (?:class )?(?:java\.lang\.(?:Long|Number|Integer)|org\.joda|java\.time)
  with: org\.apache\.avro\.
  title: 'Avro cannot convert a date or time logical type{: $error}'
  fixes:
    - >-
      Generate the classes with the Avro version that the job runs (1.8 uses Joda times, 1.9 and later java.time), and
      encode them with AvroCoder.specific. In a GenericRecord, put the raw number, such as epoch microseconds.
  rerun: futile
  fires: |
    java.lang.ClassCastException: class java.time.Instant cannot be cast to class java.lang.Long
      at org.apache.avro.generic.GenericDatumWriter.write(GenericDatumWriter.java:9)

- id: avro-constructor-missing
  category: graph
  confidence: high
  match: |
    NoSuchMethodException: (?<type>[\w.$]+)\.<init>\(\)
  with: avro\.(?:specific|reflect)\.
  title: AvroCoder cannot decode {$type|a class}, which has no constructor without arguments
  fixes:
    - Give {$type|the class} a constructor without arguments, and make it static if it is nested.
  rerun: futile
  fires: |
    java.lang.NoSuchMethodException: com.example.Sale.<init>()
      at org.apache.avro.specific.SpecificData.newInstance(SpecificData.java:4)

- id: avro-python-schema-object
  category: options
  confidence: high
  narrows: [avro-schema-invalid]
  match: |
    supplying a schema parsed by avro-python3
    'RecordSchema' object is not (?:subscriptable|iterable)
    _schema_common\.UnknownType: \{
    unhashable type: 'RecordSchema'
  title: WriteToAvro is given a schema object of the avro package
  fixes:
    - Pass the schema as a dict, from json.loads or fastavro.parse_schema.
  rerun: futile
  fires: |
    ValueError: You are using Avro IO with fastavro (default with Beam on Python 3), but supplying a schema parsed by avro-python3.

    TypeError: 'RecordSchema' object is not subscriptable

    fastavro._schema_common.UnknownType: {"type": "record"}

    TypeError: unhashable type: 'RecordSchema'

- id: avro-value-type
  category: data
  confidence: high
  narrows: [java-cast-wrong, java-number-cast]
  match: |
    \bcannot be cast to (?:class )?java\.(?:lang|nio|util)\.
    an integer is required on field
    (?:must be (?:string|real number)|cannot be interpreted as an integer)[^\n]{0,40}on field
  with: GenericDatumWriter\.write|fastavro
  unless: (?:java|joda)\.time\.\w+ cannot be cast|Error writing row to Avro
  title: 'A value does not have its Avro field''s type{: $error}'
  fixes:
    - >-
      Convert each value to its field's type in the Avro schema before the write (parse numbers out of strings; bytes
      are a ByteBuffer in Java), or change the field's type.
  rerun: futile
  fires: |
    java.lang.ClassCastException: class java.lang.String cannot be cast to class java.lang.Number
      at org.apache.avro.generic.GenericDatumWriter.writeWithoutConversion(GenericDatumWriter.java:157)

    File "fastavro/_write.pyx", line 335, in fastavro._write.write_data
    TypeError: an integer is required on field age

    File "fastavro/_write.pyx", line 9, in fastavro._write.write_record
    TypeError: must be string on field name
  ignores: |
    java.lang.ClassCastException: class java.time.Instant cannot be cast to class java.lang.Long
      at org.apache.avro.generic.GenericDatumWriter.write(GenericDatumWriter.java:9)

- id: avro-json-union
  category: data
  confidence: high
  match: |
    Expected start-union\. Got
    AvroTypeException: Unknown union branch
  title: 'Plain JSON is read with Avro''s JSON decoder{: $error}'
  fixes:
    - >-
      Wrap each nullable value in an object that names its type, as Avro's JSON encoding requires, or parse the JSON
      yourself and build the GenericRecord.
  rerun: futile
  fires: |
    org.apache.avro.AvroTypeException: Expected start-union. Got VALUE_STRING

    org.apache.avro.AvroTypeException: Unknown union branch city

- id: avro-default-invalid
  category: options
  confidence: high
  match: Invalid default for field (?<field>\w+)
  title: The default of the Avro field{ $field} does not fit its type
  subject: $field
  fixes:
    - >-
      Make the default of {$field|the field} match the first type in its union: list "null" first for a null default,
      with no quotes round the default.
  rerun: futile
  fires: |
    org.apache.avro.AvroTypeException: Invalid default for field note: null not a "string"

- id: avro-header-unreadable
  category: data
  confidence: high
  narrows: [text-not-utf8]
  exception: [ValueError, EOFError, UnicodeDecodeError, MemoryError]
  with: in fastavro\._read\.(?:block_reader|file_reader|reader)\.__init__
  title: 'A file that is read as Avro has no Avro header{: $error}'
  subject: $step
  fixes:
    - Narrow the pattern to real Avro files, such as *.avro, leaving out empty, compressed and marker files.
  rerun: futile
  fires: |
    File "apache_beam/io/avroio.py", line 9, in read_records
      File "fastavro/_read.pyx", line 9, in fastavro._read.block_reader.__init__
    ValueError: read length must be non-negative or -1

- id: avro-time-out-of-range
  category: data
  confidence: high
  match: |
    date value out of range
    year -?\d+ is out of range
  with: fastavro[^\n]*(?:read_|logical_readers)
  title: A timestamp that is read lies outside Python's years 1 to 9999
  fixes:
    - >-
      Filter out or null the out-of-range timestamps, or CAST the column to STRING in the read's query. They are often
      sentinel dates, or epoch values stored in the wrong unit.
  fires: |
    Traceback (most recent call last):
      File "fastavro/_logical_readers.pyx", line 9, in fastavro._logical_readers.read_timestamp_micros
    OverflowError: date value out of range

    Traceback (most recent call last):
      File "fastavro/_logical_readers.pyx", line 9, in fastavro._logical_readers.read_date
    ValueError: year 0 is out of range

- id: avro-decoded-with-other-schema
  category: data
  narrows: [java-index-out-of-bounds]
  match: EOFException|IndexOutOfBoundsException
  with: |
    (?:EOFException|IndexOutOfBoundsException)[^\n]*\s+(?:at )?org\.apache\.avro\.io\.(?:BinaryDecoder|parsing\.Symbol)
  title: 'Bytes are decoded with another Avro schema than wrote them{: $error}'
  fixes:
    - >-
      Decode with the writer's exact schema, passing your own as the reader's. Check that the bytes are bare binary
      Avro: not JSON, an Avro file, or prefixed with a schema registry's five bytes.
  fires: |
    java.io.EOFException
    	at org.apache.avro.io.BinaryDecoder.ensureBounds(BinaryDecoder.java:9)

- id: avro-not-single-object
  category: data
  confidence: high
  match: |
    Unrecognized header bytes: 0x
  title: The bytes lack the header that Avro's message decoder expects
  fixes:
    - >-
      Decode with a DatumReader and DecoderFactory.binaryDecoder in place of fromByteBuffer, or with the schema
      registry's deserializer if the bytes start with 0x00.
  fires: |
    org.apache.avro.message.BadHeaderException: Unrecognized header bytes: 0x00 0x00

- id: avro-python-value-type
  category: data
  confidence: high
  exception: [AttributeError, TypeError]
  with: in fastavro\._write\.write_(?:utf8|long|int|double|float|bytes|array|map|record)
  unless: Error writing row to Avro
  title: 'A value does not have its Avro field''s type{: $error}'
  fixes:
    - >-
      Convert each value to its field's type before the write, and make fields that can be None a union with "null".
      Each element must be one dict.
  fires: |
    Traceback (most recent call last):
      File "fastavro/_write.pyx", line 9, in fastavro._write.write_utf8
    AttributeError: 'NoneType' object has no attribute 'encode'
  ignores: |
    Traceback (most recent call last):
      File "fastavro/_write.pyx", line 9, in fastavro._write.write_utf8
    TypeError: Error writing row to Avro: must be string
