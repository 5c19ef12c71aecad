# Java classes and values that Avro cannot map.

- id: avro-inner-class
  category: graph
  confidence: high
  narrows: [avro-schema-invalid]
  match: |
    Illegal character in: this\$\d
  title: Avro cannot encode an inner class
  fixes: Make the element's class static or top-level, with a constructor without arguments.
  rerun: futile
  fires: |
    org.apache.avro.SchemaParseException: Illegal character in: this$0

- id: avro-class-unsupported
  category: graph
  match: |
    Not a Specific class: (?:class |interface )?(?<type>[\w.$]+)
    AvroTypeException: Unknown type: \w
    Can't find element type of Collection
    Map key class not (?:String|CharSequence)
  title: 'Avro cannot derive a schema from {$type|a class}{: $error}'
  fixes:
    - >-
      Use AvroCoder.reflect for a plain class, or a class generated from the schema. If it has generic, Object or raw
      collection fields, or map keys that are not strings, give them concrete types or use SerializableCoder.
  fires: |
    org.apache.avro.AvroRuntimeException: Not a Specific class: class com.example.Order

    org.apache.avro.AvroTypeException: Unknown type: T

    org.apache.avro.AvroTypeException: Can't find element type of Collection

    org.apache.avro.AvroTypeException: Map key class not String: class java.lang.Long

- id: avro-coder-needs-schema
  category: graph
  confidence: high
  match: AvroCoder for GenericRecord requires a schema
  title: The coder for GenericRecord was given no schema
  fixes:
    - Call setCoder(AvroCoder.of(schema)) on the PCollection{ at $frame}, in place of AvroCoder.of(GenericRecord.class).
  fires: |
    java.lang.IllegalArgumentException: AvroCoder for GenericRecord requires a schema

- id: avro-datum-unknown
  category: data
  match: Unknown datum type:? (?<type>[\w.$]+)
  title: Avro cannot write {a $type|a value of this class}
  fixes: >-
    Put Avro's own type in the record: epoch milliseconds or microseconds for a time, a ByteBuffer for bytes and
    decimals, a GenericRecord for an object. Or register the logical type's Conversion.
  fires: |
    org.apache.avro.AvroRuntimeException: Unknown datum type java.time.Instant: 2026-03-01T09:00:00Z

- id: avro-decimal-scale
  category: data
  confidence: high
  match: Cannot encode decimal with (?:scale|precision) \d+
  title: 'A decimal does not fit its Avro type{: $error}'
  fixes: >-
    Call setScale with the schema's scale and a RoundingMode before the write, or widen the field's precision and scale.
  rerun: futile
  fires: |
    org.apache.avro.AvroTypeException: Cannot encode decimal with scale 3 as scale 2

- id: avro-bytes-cast
  category: user-code
  narrows: [java-cast-wrong, avro-value-type]
  match: java\.nio\.HeapByteBuffer cannot be cast to (?:class )?(?:java\.math\.BigDecimal|java\.lang\.\w+|\[B)
  title: 'Avro bytes are cast to another type{: $error}'
  fixes: >-
    Read the field as a ByteBuffer{ at $frame}. Turn a NUMERIC or decimal into a BigDecimal with
    Conversions.DecimalConversion.fromBytes.
  fires: |
    java.lang.ClassCastException: java.nio.HeapByteBuffer cannot be cast to java.math.BigDecimal

- id: avro-enum-as-string
  category: data
  confidence: high
  match: |
    AvroTypeException: (?:Not an enum|value \S+ \(a [\w.]+\) is not a valid \w+)
  title: 'A plain value is put in an Avro enum field{: $error}'
  fixes:
    - Set the field to new GenericData.EnumSymbol(fieldSchema, value), with a value among the schema's symbols.
  fires: |
    org.apache.avro.AvroTypeException: Not an enum: OPEN

- id: avro-schema-not-record
  category: user-code
  confidence: high
  match: |
    AvroRuntimeException: Not (?:a record|an array|a map|a named type|a union)\b
    Not a record schema:
  title: 'An Avro schema is used as a kind that it is not{: $error}'
  fixes:
    - >-
      Template: Launch the latest template release, which handles more column types. If it fails too, leave the column
      out at the source, or give the template a schema whose top level is a record.
    - >-
      Take the non-null branch out of a nullable union with getTypes(), or an array's element with getElementType(),
      before building the record{ at $frame}. A file's top-level schema must be a record.
  fires: |
    org.apache.avro.AvroRuntimeException: Not a record: ["null","string"]

    org.apache.avro.AvroRuntimeException: Not a record schema: "string"

- id: avro-class-out-of-date
  category: data
  match: |
    AvroRuntimeException: Bad index
  title: The generated Avro class has fewer fields than the data's schema
  fixes:
    - Generate the class again from the current schema, or give the reader the class's own schema as the reader schema.
  fires: |
    org.apache.avro.AvroRuntimeException: Bad index

- id: avro-name-repeated
  category: data
  confidence: high
  narrows: [avro-schema-invalid]
  match: |
    Can't redefine: (?<type>[\w.]+)
    redefined named type: (?<type>[\w.]+)
  title: Two records in the Avro schema have the same name{, $type}
  fixes:
    - >-
      Give each nested record its own name or namespace. If Beam made the schema from a table or a Row, upgrade Beam or
      rename one of the nested fields.
  fires: |
    org.apache.avro.SchemaParseException: Can't redefine: root.place

    SchemaParseException: redefined named type: root.place
