# Protobuf messages that a pipeline's own code builds, parses or prints.

- id: protobuf-field-type-wrong
  category: data
  confidence: high
  phase: [processing]
  match: 'has type [^\n]{1,40}, but expected one of: (?<wanted>[^\[\n]*[^\[\s])'
  title: 'A protobuf field that takes {$wanted|one type} is given another{: $error}'
  fixes: >-
    Convert the value to {$wanted|the field's type} before setting the field{ at $place}, and leave the field unset for
    None.
  fires: |
    TypeError: '7' has type str, but expected one of: int, long

- id: protobuf-unparsable
  category: data
  phase: [processing]
  exception: [InvalidProtocolBufferException, message.DecodeError]
  thrown_by: [user, unknown]
  title: 'A record is not the protobuf message that the code expects{: $error}'
  fixes: >-
    Parse the raw bytes, never a string made from them, with the producer's own message type{ at $place}, and send
    records that fail to a dead-letter output.
  fires: 'com.google.protobuf.InvalidProtocolBufferException: Protocol message contained an invalid tag (zero).'

- id: protobuf-coder-for-dynamic-message
  category: graph
  confidence: high
  match: |
    NoSuchMethodException: com\.google\.protobuf\.(?:Dynamic)?Message\.getDefaultInstance
  title: 'ProtoCoder cannot decode a message that has no generated class'
  fixes:
    - >-
      Call setCoder(DynamicProtoCoder.of(descriptor)) on the output that holds DynamicMessages, or declare the generated
      class in place of Message.
  rerun: futile
  fires: |
    java.lang.NoSuchMethodException: com.google.protobuf.DynamicMessage.getDefaultInstance()

- id: protobuf-json-field-unknown
  category: data
  confidence: high
  narrows: [protobuf-unparsable]
  match: |
    Message type "[^"]+" has no field named "(?<field>\w+)"
    Cannot find field: (?<field>\w+) in message
  title: The JSON has a field{, $field,} that the protobuf message lacks
  fixes: >-
    Add {$field|the field} to the .proto, or parse with ignore_unknown_fields=True (Java:
    JsonFormat.parser().ignoringUnknownFields()).
  fires: |
    google.protobuf.json_format.ParseError: Message type "shop.Order" has no field named "coupon".

    com.google.protobuf.InvalidProtocolBufferException: Cannot find field: coupon in message shop.Order

- id: protobuf-field-set-to-null
  category: data
  confidence: high
  narrows: [java-null-value]
  phase: [processing]
  thrown_by: [user, library]
  exception: [NullPointerException]
  with: NullPointerException[^\n]*\n\s*(?:at )?[\w.$]+\$Builder\.(?<setter>(?:set|add|put)\w+)\(
  title: A builder's {$setter|setter} is given null
  fixes: >-
    Call {$setter|the setter} only when the value is not null{, in step $step}, or pass a default. Protobuf builders
    refuse null.
  fires: |
    java.lang.NullPointerException
      at com.example.Event$Builder.setUser(Event.java:9)
      at com.example.Convert.processElement(Convert.java:8)

- id: protobuf-required-field-unset
  category: data
  confidence: high
  narrows: [protobuf-unparsable]
  match: |
    Message missing required fields: (?<fields>[\w., \[\]]*\w)
    Message \S+ is missing required fields: (?<fields>[\w.,]+)
  title: 'A protobuf message lacks required fields{: $fields}'
  fixes: >-
    Set {$fields|the required fields} on every message{ at $place}, or send records without them to a dead-letter
    output, or make them optional in the .proto file.
  fires: |
    com.google.protobuf.UninitializedMessageException: Message missing required fields: id

    google.protobuf.message.EncodeError: Message shop.Order is missing required fields: id

- id: protobuf-enum-newer
  category: data
  confidence: high
  match: |
    Can.t get the (?:number|descriptor) of an (?:unknown|unrecognized) enum value
  title: A protobuf message has an enum value that the job does not know
  fixes: >-
    Rebuild the job with the producer's current .proto file. To tolerate new values, check for UNRECOGNIZED, or read the
    number with the field's get...Value() method.
  fires: |
    java.lang.IllegalArgumentException: Can't get the number of an unknown enum value.

- id: protobuf-any-type-unknown
  category: user-code
  confidence: high
  narrows: [protobuf-unparsable]
  match: |
    Cannot (?:find type for url|resolve type): (?<type>\S+)
  title: 'JsonFormat does not know the type inside an Any field{: $type}'
  fixes: >-
    Give JsonFormat's printer or parser usingTypeRegistry(TypeRegistry.newBuilder().add(descriptor).build()), with the
    descriptor of {$type|each packed type}.
  rerun: futile
  fires: |
    com.google.protobuf.InvalidProtocolBufferException: Cannot find type for url: type.googleapis.com/shop.Order

- id: protobuf-timestamp-out-of-range
  category: data
  confidence: high
  match: |
    Timestamp is not valid[^\n]*Seconds \(?\d{12}
  title: 'A protobuf Timestamp holds milliseconds or finer in its seconds{: $message}'
  fixes: >-
    Build it with Timestamps.fromMillis or fromMicros (FromMilliseconds in Python) in place of setting seconds{ at
    $place}, or have the producer do so.
  fires: |
    java.lang.IllegalArgumentException: Timestamp is not valid. See proto definition for valid values. Seconds (1614592800000) must be in range
