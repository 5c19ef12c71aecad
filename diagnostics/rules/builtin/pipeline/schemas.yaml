# Beam's schemas and Rows.

- id: schema-missing
  category: graph
  confidence: high
  match: |
    Cannot call get\w+ when there is no schema
    requires a schema on the input
    Unable to infer a schema
    Could not determine schema for type hint
    input PCollection does not have a schema
    must have a schema in order to call getRowReceiver
  title: A transform that needs a schema is given a PCollection with none
  fixes:
    - >-
      Python: Emit beam.Row(field=...) before the transform{ at $frame}, or a NamedTuple declared with
      .with_output_types(MyRow) and registered with RowCoder.
    - >-
      Java: Call setRowSchema(schema) on a PCollection of Rows{ before $frame}, in place of setCoder, or annotate the
      element's class with @DefaultSchema(JavaFieldSchema.class).
  rerun: futile
  fires: |
    java.lang.IllegalStateException: Output with tag Tag<rows> must have a schema in order to call getRowReceiver

    java.lang.IllegalStateException: Cannot call getSchema when there is no schema

    java.lang.RuntimeException: Convert requires a schema on the input.

    java.lang.IllegalArgumentException: Unable to infer a schema for com.example.Order

    TypeError: Could not determine schema for type hint Any. Did you mean to create a schema-aware PCollection?

    TypeError: Cannot infer a proxy because the input PCollection does not have a schema defined.

- id: schema-field-null
  category: data
  confidence: high
  match: |
    encode null for non-nullable field "(?<field>\w+)"
    (?<field>\S+) is not nullable in (?:Array |Map )?field
    Null value set on non-nullable field
    Field (?<field>\S+) is not nullable
  title: '{Field $field|A field} is null, and its schema does not allow that'
  fixes: >-
    Declare {$field|the field} as nullable (Optional[...] in Python, addNullableField or @Nullable in Java), or fill in
    a default before the row is emitted.
  rerun: futile
  fires: |
    ValueError: Attempted to encode null for non-nullable field "coupon".

    java.lang.IllegalArgumentException: STRING is not nullable in Array field tags

    java.lang.RuntimeException: Null value set on non-nullable field Field{name=coupon}

    java.lang.IllegalArgumentException: Field coupon is not nullable

- id: row-field-count-wrong
  category: data
  confidence: high
  match: |
    Row expected (?<wanted>\d+) fields[^\n]*initialized with (?<got>\d+) fields
    Field count in Schema[^\n]* and values[^\n]* must match
  title: A Row has {$got|too few or too many} values{, and its schema has $wanted fields}
  fixes: >-
    Add one value for each field of the schema, in its order and with null for those missing{, at $frame}, or set them
    by name with withFieldValue.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Row expected 3 fields (a, b, c). initialized with 2 fields.

    java.lang.IllegalArgumentException: Field count in Schema (3) and values (2) must match

- id: row-field-type-wrong
  category: user-code
  confidence: high
  match: 'For field name (?<field>\S+) and (?:type )?(?<type>\w+)(?: type)? found (?:incorrect|unexpected) class'
  title: '{Field $field|A Row''s field} is given a value of the wrong class{: $message}'
  fixes: >-
    Convert the value of {$field|the field} to the Java class of its schema type{ at $frame}: Long for INT64, Double for
    DOUBLE, a Joda Instant for DATETIME.
  rerun: futile
  fires: >-
    java.lang.IllegalArgumentException: For field name total and type INT64 found incorrect class type class
    java.lang.Integer

- id: row-time-not-joda
  category: user-code
  confidence: high
  narrows: [java-cast-wrong]
  match: (?<got>java\.(?:time|sql|util|lang)\.\w+) cannot be cast to (?:class )?org\.joda\.time\.
  title: A {$got|value} is put where Beam needs a Joda time
  fixes: >-
    Convert it to org.joda.time.Instant{ at $frame}, as with Instant.ofEpochMilli(millis). A schema's DATETIME field
    takes only Joda's types.
  rerun: futile
  fires: 'java.lang.ClassCastException: class java.time.Instant cannot be cast to class org.joda.time.ReadableInstant'

- id: schema-field-unknown
  category: user-code
  confidence: high
  match: Cannot find field (?<field>\S+) in schema
  title: The schema has no {field $field|such field}
  fixes: Use the field's exact name, which is case-sensitive{, at $frame}, or add {$field|it} to the schema.
  rerun: futile
  fires: 'java.lang.IllegalArgumentException: Cannot find field Total in schema Fields:'

- id: schema-field-repeated
  category: graph
  confidence: high
  match: Duplicate field (?<field>\S+) added to schema
  title: The schema has two fields named {$field|alike}
  fixes: Rename one of the two fields{ called $field}, with AS in SQL or withFieldNameAs in a Select.
  rerun: futile
  fires: 'java.lang.IllegalArgumentException: Duplicate field id added to schema'

- id: schemas-not-equivalent
  category: graph
  confidence: high
  match: types that don.t have equivalent schemas
  title: 'Convert is given types whose schemas differ{: $error}'
  fixes: >-
    Give the target class the same field names, types and nullability as the input, or put Select, RenameFields or Cast
    before the Convert{ at $frame}.
  rerun: futile
  fires: >-
    java.lang.RuntimeException: Cannot convert between types that don't have equivalent schemas. input schema: a output
    schema: b

- id: schema-class-not-creatable
  category: graph
  confidence: high
  match: |
    has final fields and no registered creator
    Unable to generate a creator for
    not contain a matching setter
  title: 'Beam cannot create instances of a class with a schema{: $message}'
  fixes: >-
    Annotate a constructor that takes every field with @SchemaCreate, or give the class a public constructor with no
    arguments and a setter for each getter.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Class com.example.Order has final fields and no registered creator.

    java.lang.RuntimeException: Unable to generate a creator for POJO 'Order' with inferred schema

    java.lang.RuntimeException: Java Bean 'Order' contains a getter for field 'id', but does not contain a matching setter.

- id: autovalue-class-missing
  category: dependency
  match: |
    Could not find a way to create AutoValue class
    AutoValue generated class not found
  title: 'The class that AutoValue generates is missing{: $error}'
  fixes: >-
    Add com.google.auto.value:auto-value as an annotation processor to the build, and give the class a builder or a
    create method whose parameters match its getters.
  rerun: futile
  fires: |
    java.lang.RuntimeException: Could not find a way to create AutoValue class com.example.Order

    java.lang.IllegalStateException: AutoValue generated class not found: com.example.AutoValue_Order

- id: schema-not-inferable
  category: graph
  confidence: high
  match: Cannot infer schema (?:with a circular reference|from unparameterized)
  title: 'Beam cannot infer a schema for a field{: $message}'
  fixes: >-
    Mark the recursive or untyped field with @SchemaIgnore, or give it concrete types, such as Map<String, String>.
    Schemas cannot refer to themselves.
  rerun: futile
  fires: 'java.lang.IllegalArgumentException: Cannot infer schema with a circular reference. Class: com.example.Node'

- id: row-read-as-dict
  category: user-code
  confidence: high
  narrows: [row-has-no-field]
  match: \W(?:Row|BeamSchema_\w+)\W object (?:is not subscriptable|has no attribute \W(?:get|items|keys)\W)
  title: 'A Row is read as if it were a dict{: $error}'
  fixes: Read fields as attributes, row.name{, at $frame}, or convert the row first with row._asdict().
  rerun: futile
  fires: |
    TypeError: 'Row' object is not subscriptable

- id: json-row-mismatch
  category: data
  confidence: high
  match: |
    Non-nullable field '(?<field>\w+)' (?:is not present|has value null) in the JSON
    Unable to get value from field '(?<field>\w+)'\. Schema type
    Expected JSON (?:object|array) for field '(?<field>\w+)'
  title: 'A JSON record does not fit the schema{ at field $field}{: $message}'
  fixes: >-
    Make {$field|the field} nullable or of the type that the JSON has, or use JsonToRow.withExceptionReporting(schema)
    to divert such records.
  fires: |
    org.apache.beam.sdk.util.RowJson$UnsupportedRowJsonException: Non-nullable field 'id' is not present in the JSON object.

    org.apache.beam.sdk.util.RowJson$UnsupportedRowJsonException: Unable to get value from field 'id'. Schema type 'INT64'. JSON node type STRING

    org.apache.beam.sdk.util.RowJson$UnsupportedRowJsonException: Expected JSON array for field 'tags'. Instead got STRING

- id: logical-type-unknown
  category: graph
  match: |
    No logical type registered for (?:URN|typing) \W(?<type>[^'"\s]+)
    Failed to decode schema due to an issue with Field proto
  title: Python knows no {logical type $type|such logical type}
  fixes: >-
    Upgrade Beam, or cast the column to a string or number in the query. To keep its type, register a class for it, as
    LogicalType.register_logical_type(MillisInstant) does for timestamps.
  rerun: futile
  fires: |
    ValueError: No logical type registered for URN 'beam:logical_type:javasdk_date:v1'

    ValueError: Failed to decode schema due to an issue with Field proto:

- id: row-expected
  category: user-code
  exception: [AttributeError, TypeError]
  with: \W(?:dict|tuple|list|str)\W object
  thrower: RowCoder|row_coder\.py
  title: 'A step declares a schema but emits plain values{: $message}'
  fixes: >-
    Emit beam.Row(...) or the declared NamedTuple from {step $step|the step}, with every field of the schema, in place
    of a dict or tuple.
  fires: |
    File "apache_beam/coders/coder_impl.py", line 9, in apache_beam.coders.coder_impl.RowCoderImpl.encode_to_stream
    AttributeError: 'dict' object has no attribute 'id'

- id: row-wanted-for-dict
  category: user-code
  confidence: high
  match: \W(?:dict|str|tuple|list)\W object has no attribute \W(?:_asdict|as_dict|_fields)\W
  title: 'A step that takes Rows is given other elements{: $error}'
  subject: $error
  fixes: >-
    Convert the elements with beam.Map(lambda record: beam.Row(**record)) before {step $step|$frame|that step}. In code
    of your own, drop _asdict() for what is already a dict.
  fires: |
    AttributeError: 'dict' object has no attribute '_asdict' [while running 'Enrich']

- id: schema-class-recursive
  category: graph
  confidence: high
  narrows: [recursion-unbounded]
  exception: [StackOverflowError]
  with: StaticSchemaInference|ProtoSchemaTranslator|AvroUtils\.toBeam
  title: Beam derives a schema from a type that refers to itself
  fixes: >-
    Mark the recursive field @SchemaIgnore, or give the type a plain coder, such as ProtoCoder or SerializableCoder. A
    schema cannot be circular.
  fires: |
    java.lang.StackOverflowError
      at org.apache.beam.sdk.schemas.utils.StaticSchemaInference.fieldFromType(StaticSchemaInference.java:9)

- id: row-value-of-other-class
  category: user-code
  confidence: high
  narrows: [element-of-other-class, java-number-cast, java-cast-wrong]
  match: (?<got>[\w.$]+) cannot be cast to (?:class )?(?<wanted>java\.[\w.$]+)
  with: RowCoderGenerator\$EncodeInstruction
  title: A Row holds {a $got|a value} where its schema has {$wanted|another type}
  fixes: >-
    Convert the value to {$wanted|the field's class} when the Row is built{ in step $step}, or change that field's type
    in the schema. Values must be in the schema's order.
  fires: |
    java.lang.ClassCastException: java.lang.Integer cannot be cast to java.lang.Long
      at org.apache.beam.sdk.coders.VarLongCoder.encode(VarLongCoder.java:9)
      at org.apache.beam.sdk.coders.RowCoderGenerator$EncodeInstruction.encodeDelegate(RowCoderGenerator.java:9)

- id: field-name-used-on-dict
  category: user-code
  confidence: high
  with: while running \W(?:[^\n]*/)?(?:GroupBy|ToRows)\(
  thrown_by: [beam, unknown]
  match: |
    \Wdict\W object has no attribute \W(?<name>\w+)
  title: GroupBy or Select reads the field{ $name} from a dict
  fixes: >-
    Convert the elements with beam.Map(lambda record: beam.Row(**record)) first, or pass a function, as GroupBy(lambda
    record: record["{$name|NAME}"]). A field's name is read as an attribute.
  rerun: futile
  fires: |
    AttributeError: 'dict' object has no attribute 'shop' [while running 'GroupBy(shop)/Map(<lambda at core.py:9>)']

- id: schema-creator-names-unknown
  category: graph
  confidence: high
  match: |
    Creator parameter (?<name>\w+) Doesn.t correspond to a schema field
  title: The parameter{ $name} of a @SchemaCreate method matches no field
  fixes: >-
    Compile with javac's -parameters flag, without which parameters are called arg0, arg1 and so on, and name each
    parameter exactly as its field.
  rerun: futile
  fires: |
    java.lang.RuntimeException: Creator parameter arg0 Doesn't correspond to a schema field

- id: field-name-not-identifier
  category: data
  confidence: high
  match: |
    field names (?:must be valid identifiers|cannot be a keyword|must not be keywords): \W(?<name>[^'"\n]+)
    Field names cannot start with an underscore: \W(?<name>[^'"\n]+)
  title: '{The column "$name"|A column} cannot be a field of a Python row'
  fixes: >-
    Rename {"$name"|the column} before it becomes a Row, with df.rename(columns=...) or an alias in the query. A field's
    name must be a Python identifier, not a keyword, with no leading underscore.
  rerun: futile
  fires: |
    ValueError: Type names and field names must be valid identifiers: 'unit price'

    ValueError: Field names cannot start with an underscore: '_id'

- id: row-has-no-field
  category: user-code
  match: |
    \W(?:Row|BeamSchema_\w+)\W object has no attribute \W(?<name>[a-z]\w*)
  title: A row has no field{ $name}{, at $frame}
  fixes: >-
    Use the field's exact name, which is case-sensitive{, at $place}, or add {$name|it} to the step that builds the row.
    row._asdict() shows its fields.
  fires: |
    AttributeError: 'BeamSchema_d304339d' object has no attribute 'total'
