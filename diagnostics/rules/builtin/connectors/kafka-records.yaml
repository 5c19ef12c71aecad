# Kafka's records, serializers and schema registries.

- id: kafka-record-too-large
  category: size-limit
  confidence: high
  narrows: [element-too-large]
  exception: [RecordTooLargeException, RecordBatchTooLargeException, MessageSizeTooLargeError]
  title: 'A record is too large for Kafka{: $error}'
  subject: $step
  fixes:
    - >-
      Raise max.request.size in the producer config together with the topic's max.message.bytes, or split or compress
      the record.
  rerun: futile
  fires: |
    org.apache.kafka.common.errors.RecordTooLargeException: The message is 2000000 bytes when serialized which is larger than 1048576

- id: kafka-null-key
  category: data
  narrows: [null-element]
  match: cannot encode a null byte\[\]
  with: KafkaRecordCoder|ReadFromKafka|KafkaIO[.$]
  title: 'A Kafka record has a null key or value that the read''s coder cannot encode{: $error}'
  fixes:
    - >-
      Upgrade Beam, whose current Kafka read allows null keys, or in Java pass withKeyDeserializerAndCoder a
      NullableCoder. Otherwise have the producers set a key on every record.
  rerun: futile
  fires: |
    org.apache.beam.sdk.coders.CoderException: cannot encode a null byte[]
      at org.apache.beam.sdk.io.kafka.KafkaRecordCoder.encode(KafkaRecordCoder.java:70)

- id: kafka-coder-unknown
  category: graph
  confidence: high
  match: |
    Unable to automatically infer a Coder for the Kafka Deserializer
    Couldn't resolve coder for Deserializer
  title: 'Beam has no coder for what the Kafka deserializer returns{: $error}'
  fixes:
    - >-
      Use withValueDeserializerAndCoder, or ConfluentSchemaRegistryDeserializerProvider for Avro. From Python, read
      bytes with ByteArrayDeserializer and decode them in a Map.
  rerun: futile
  fires: |
    java.lang.RuntimeException: Unable to automatically infer a Coder for the Kafka Deserializer class io.confluent.kafka.serializers.KafkaAvroDeserializer

    java.lang.RuntimeException: Couldn't resolve coder for Deserializer: class com.example.SaleDeserializer

- id: kafka-write-needs-pairs
  category: graph
  confidence: high
  match: cannot be cast to (?:class )?org\.apache\.beam\.sdk\.coders\.KvCoder
  with: KafkaIO|WriteToKafka
  title: WriteToKafka is not given typed key and value pairs
  fixes:
    - >-
      Map each element to a (key, value) tuple of bytes before WriteToKafka, and add
      .with_output_types(typing.Tuple[bytes, bytes]) to that step.
  rerun: futile
  fires: |
    java.lang.ClassCastException: class org.apache.beam.sdk.util.construction.UnknownCoderWrapper cannot be cast to class org.apache.beam.sdk.coders.KvCoder
      at org.apache.beam.sdk.io.kafka.KafkaIO$Write.expand(KafkaIO.java:9)

- id: kafka-serializer-mismatch
  category: options
  confidence: high
  match: Can't convert (?:key|value) of class \S+ to class \S+ specified in (?:key|value)\.serializer
  title: 'The Kafka serializer does not suit the elements{: $error}'
  fixes:
    - >-
      Set withKeySerializer and withValueSerializer to the elements' types, such as StringSerializer for String and
      ByteArraySerializer for bytes.
  rerun: futile
  fires: |
    SerializationException: Can't convert value of class java.lang.String to class org.apache.kafka.common.serialization.ByteArraySerializer specified in value.serializer

- id: kafka-timestamp-type
  category: options
  confidence: high
  match: |
    Kafka record's timestamp is not '(?:CREATE_TIME|LOG_APPEND_TIME)'
    LogAppendTimePolicy policy is enabled in reader
  title: 'The read''s timestamp policy does not match the Kafka topic{: $error}'
  fixes:
    - >-
      Match the topic's message.timestamp.type: withCreateTime for CreateTime, withLogAppendTime for LogAppendTime.
      withProcessingTime works with both.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Kafka record's timestamp is not 'CREATE_TIME' (topic: clicks, partition 0, offset 4, timestamp type 'LogAppendTime')

    java.lang.IllegalStateException: LogAppendTimePolicy policy is enabled in reader, but Kafka record's timestamp type differs

- id: kafka-not-registry-format
  category: data
  confidence: high
  narrows: [kafka-record-undecodable]
  match: Unknown magic byte
  title: 'A Kafka record was not written in the schema registry''s wire format{: $error}'
  fixes:
    - >-
      Use the deserializer that matches the producer, for the key as well as the value. If the topic mixes formats, read
      bytes with ByteArrayDeserializer and decode in a DoFn with a dead-letter output.
  rerun: futile
  fires: |
    org.apache.kafka.common.errors.SerializationException: Unknown magic byte!

- id: registry-subject-missing
  category: not-found
  confidence: high
  match: |
    Subject (?:'(?<subject>[^']+)' )?not found\.?; error code: 40401
    (?:Schema|Version)(?: \d+)? not found\.?; error code: 4040[23]
  title: 'The schema registry has no such subject or schema{: $error}'
  subject: $subject
  fixes:
    - >-
      Point the job at the schema registry that the producers use, and name the subject as it is registered, usually
      TOPIC-value.
  fires: |
    RestClientException: Subject 'clicks-value' not found.; error code: 40401

    RestClientException: Schema 12 not found; error code: 40403

- id: registry-login-refused
  category: permission
  confidence: high
  match: |
    RestClientException: [^\n]{0,200}error code: 40[13](?:\d\d)?\b
  title: 'The schema registry refuses the job''s login{: $error}'
  fixes:
    - >-
      Pass basic.auth.credentials.source=USER_INFO and basic.auth.user.info=KEY:SECRET in the registry client's config.
      The registry has its own key, apart from the brokers'.
  rerun: futile
  fires: |
    io.confluent.kafka.schemaregistry.client.rest.exceptions.RestClientException: Unauthorized; error code: 401

- id: registry-schema-incompatible
  category: data
  confidence: high
  match: Schema being registered is incompatible with an earlier schema
  title: 'The schema registry rejects the pipeline''s schema as incompatible{: $error}'
  fixes:
    - >-
      Make the schema compatible with the subject's last version, by giving new fields defaults and keeping types, or
      change the subject's compatibility level.
  rerun: futile
  fires: |
    RestClientException: Schema being registered is incompatible with an earlier schema for subject "clicks-value"; error code: 409

- id: kafka-record-undecodable
  category: data
  match: |
    Error deserializing (?:key/value|key|value|Avro message|Protobuf message|JSON message) for (?:partition|id)
    Size of data received by \w+Deserializer is not
  title: 'A Kafka record cannot be deserialized{: $error}'
  fixes:
    - >-
      Use the deserializer that matches the producer. To get past bad records, add withBadRecordErrorHandler, or read
      bytes with ByteArrayDeserializer and decode in a DoFn with a dead-letter output.
  rerun: futile
  fires: |
    org.apache.kafka.common.errors.RecordDeserializationException: Error deserializing key/value for partition clicks-0 at offset 4.

    org.apache.kafka.common.errors.SerializationException: Size of data received by LongDeserializer is not 8

- id: kafka-avro-schema-evolved
  category: data
  match: Unable to encode element [^\n]{0,400}KafkaRecordCoder\([^\n]{0,120}Avro\w*Coder
  title: 'A Kafka record''s Avro schema differs from the one that the job''s coder got at launch{: $error}'
  subject: $step
  fixes:
    - >-
      Launch the job again so that it takes the subject's latest schema, on a current Beam. If the topic mixes
      incompatible schemas, read bytes with ByteArrayDeserializer and decode each record in a DoFn.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Unable to encode element 'KafkaRecord@1a' with coder 'KafkaRecordCoder(ByteArrayCoder,AvroGenericCoder)'.

- id: registry-unreachable-from-job
  category: network
  narrows: [connection-timed-out, connection-refused, peer-unreachable, kafka-record-undecodable]
  match: |
    Error (?:retrieving|registering) (?:Avro|Protobuf|JSON) (?:\w+ ){0,3}schema
    Unable to get latest schema metadata for subject
  with: ConnectException|SocketTimeoutException
  title: 'The schema registry cannot be reached{: $error}'
  subject: $host
  fixes:
    - >-
      Set schema.registry.url to an address that both the launcher and the workers can reach, and open the firewall to
      its port (usually 8081).
  fires: |
    org.apache.kafka.common.errors.SerializationException: Error retrieving Avro schema for id 41
    Caused by: java.net.ConnectException: Connection refused

    java.lang.RuntimeException: Unable to get latest schema metadata for subject: clicks-value
    Caused by: java.net.SocketTimeoutException: connect timed out

- id: kafka-compacted-needs-key
  category: data
  confidence: high
  match: Compacted topic cannot accept message without key
  title: 'A record without a key is written to a compacted Kafka topic{: $error}'
  fixes:
    - Give every record a key, by writing KV pairs in place of values(), or set the topic's cleanup.policy to delete.
  rerun: futile
  fires: |
    org.apache.kafka.common.InvalidRecordException: Compacted topic cannot accept message without key in topic partition clicks-0.

- id: kafka-record-rejected
  category: data
  match: |
    This record has failed the validation on broker
    Timestamp \d+ of message with offset \d+ is out of range
  title: 'The Kafka broker rejects a record{: $error}'
  fixes:
    - >-
      Meet the topic's rules: a key on every record if it is compacted, the registry's serializer if it validates
      schemas, and a timestamp close to the present.
  rerun: futile
  fires: |
    org.apache.kafka.common.InvalidRecordException: This record has failed the validation on broker and hence will be rejected.

    InvalidTimestampException: Timestamp 12 of message with offset 0 is out of range.

- id: kafka-python-types
  category: graph
  narrows: [java-cast-wrong]
  match: (?:\[B|java\.lang\.String) cannot be cast to (?:class )?(?:\[B|java\.lang\.String)
  with: kafka\.common\.serialization\.
  title: 'The Kafka serializer is given another type than it takes{: $error}'
  fixes:
    - >-
      Encode keys and values to bytes before the write, or set key_serializer and value_serializer to
      org.apache.kafka.common.serialization.StringSerializer for strings.
  rerun: futile
  fires: |
    java.lang.ClassCastException: class java.lang.String cannot be cast to class [B
      at org.apache.kafka.common.serialization.ByteArraySerializer.serialize(ByteArraySerializer.java:19)

- id: registry-lookup-failed
  role: family
  category: network
  match: Error retrieving (?:Avro|Protobuf|JSON) (?:\w+ ){0,3}schema
  title: 'The deserializer cannot fetch a schema from the registry{: $error}'
  fixes:
    - >-
      Set schema.registry.url to the registry that the producers use, at an address that workers can reach. If it needs
      a login, pass basic.auth.credentials.source=USER_INFO and basic.auth.user.info.
  fires: |
    org.apache.kafka.common.errors.SerializationException: Error retrieving Avro schema for id 21

- id: kafka-deserializer-not-creatable
  category: user-code
  confidence: high
  match: |
    Could not instantiate deserializers
    Could not find a public no-argument constructor for (?<type>[\w.$]+)
  title: Kafka cannot create the serializer or deserializer{ $type}
  fixes:
    - >-
      Make the class public, static or top-level, with a public constructor without arguments, and take its settings in
      configure().
  fires: |
    java.lang.RuntimeException: Could not instantiate deserializers

    KafkaException: Could not find a public no-argument constructor for com.example.VisitDeserializer

- id: kafka-avro-class-missing
  category: dependency
  confidence: high
  match: Could not find class (?<type>[\w.$]+) specified in writer's schema
  title: The job has no generated class{ $type} for the topic's Avro schema
  fixes:
    - >-
      Generate the class from the producer's schema, with the same namespace and name, and bundle it. Or set
      specific.avro.reader=false and read GenericRecords.
  fires: |
    SerializationException: Could not find class shop.Visit specified in writer's schema whilst finding reader's schema

- id: registry-answer-not-json
  category: options
  match: |
    error code: 50005\b
  title: The schema registry's address answers with something that is not the registry's JSON
  fixes:
    - >-
      Set schema.registry.url to the registry's own scheme, host and port, and pass its login in basic.auth.user.info. A
      proxy or login page is answering in its place.
  fires: |
    RestClientException: Unexpected character ('<' (code 60)); error code: 50005

- id: kafka-package-untrusted
  category: options
  confidence: high
  match: |
    The class '(?<type>[\w.$]+)' is not in the trusted packages
  title: Spring's JSON deserializer does not trust{ $type| the record's class}
  fixes:
    - >-
      Add the class's package to spring.json.trusted.packages in the consumer config, or set
      spring.json.use.type.headers=false with spring.json.value.default.type.
  fires: |
    java.lang.IllegalArgumentException: The class 'shop.Visit' is not in the trusted packages: [java.util]

- id: kafka-pair-used-as-value
  category: user-code
  match: |
    'tuple' object has no attribute 'decode'
  title: A (key, value) pair is decoded as if it were bytes{ at $frame}
  fixes:
    - >-
      Decode the pair's second part, as in element[1].decode('utf-8'){ at $frame}. ReadFromKafka emits (key, value)
      tuples.
  fires: |
    AttributeError: 'tuple' object has no attribute 'decode' [while running 'Decode']

- id: kafka-avro-value-unsupported
  category: user-code
  confidence: high
  match: |
    Unsupported Avro type\b[^\n]{0,120}Supported types are
  title: KafkaAvroSerializer is given an object that is not an Avro record
  fixes:
    - >-
      Convert each value to a GenericRecord or a generated Avro class before the write, or set schema.reflection=true in
      the producer config.
  fires: |
    java.lang.IllegalArgumentException: Unsupported Avro type. Supported types are null, Boolean and IndexedRecord
