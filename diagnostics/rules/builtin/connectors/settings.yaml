# Settings that a connector lacks or refuses while the pipeline is built.

- id: connector-coder-missing
  category: graph
  confidence: high
  narrows: [coder-missing]
  match: |
    Unable to infer (?:a )?coder for (?:output of parseFn|JdbcIO)
    Either withCoder\(\) or a parseFn is required
  title: 'Beam has no coder for what {$connector|the read} returns{: $error}'
  fixes: Add withCoder(...) to the read, such as SerializableCoder.of(YourClass.class) or AvroCoder.of(schema).
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Unable to infer coder for output of parseFn. Specify it explicitly using withCoder().

    java.lang.IllegalStateException: Either withCoder() or a parseFn is required

- id: jdbc-data-source-not-serializable
  category: graph
  confidence: high
  match: dataSource must be Serializable
  title: The DataSource cannot be sent to workers
  fixes: >-
    Build it on the workers with withDataSourceProviderFn, or pass DataSourceConfiguration.create(driver, url) in place
    of a pool.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: dataSource must be Serializable

- id: jdbc-schema-not-inferred
  role: family
  category: network
  match: |
    Failed to infer Beam schema
    Error while determining columns from table
  title: 'JdbcIO cannot ask the database for the columns at launch{: $error}'
  fixes:
    - >-
      Open the route from the launcher to the database, and correct the login or query if it has one: Beam reads the
      columns at launch. JdbcIO.read with withRowMapper, and a write with withStatement, connect only from workers.
  fires: |
    org.apache.beam.sdk.io.jdbc.BeamSchemaInferenceException: Failed to infer Beam schema

    java.lang.RuntimeException: Error while determining columns from table: orders

- id: jdbc-statement-not-set
  role: family
  category: data
  match: |
    Error while setting data to preparedStatement
    in schema is not supported while writing
  title: 'JdbcIO cannot bind a row to its statement{: $error}'
  fixes: >-
    Make the row's field types match the table's columns, nullable where values can be null, or bind them yourself with
    withStatement and withPreparedStatementSetter.
  fires: |
    java.lang.RuntimeException: Error while setting data to preparedStatement

    java.lang.RuntimeException: MAP in schema is not supported while writing.

- id: kafka-serializer-misplaced
  category: options
  confidence: high
  match: |
    No need to configure '(?:key|value)\.(?:de)?serializer'
    is not an instance of org\.apache\.kafka\.common\.serialization\.
  title: 'Kafka''s serializer or deserializer is set wrongly{: $error}'
  fixes: >-
    Pass Deserializer classes to withKeyDeserializer and withValueDeserializer on a read, and Serializer classes to
    withKeySerializer and withValueSerializer on a write, not in the client's properties.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: No need to configure 'key.deserializer'. Set keyDeserializer instead

    KafkaException: class com.example.Reader is not an instance of org.apache.kafka.common.serialization.Serializer

- id: kafka-consumer-shared
  category: user-code
  confidence: high
  narrows: [collection-changed-in-loop]
  match: KafkaConsumer is not safe for multi-threaded access
  title: Several threads use one Kafka consumer{ at $frame}
  fixes: >-
    Create a consumer for each DoFn instance in @Setup, not in a static field, or read with KafkaIO. If only KafkaIO
    uses it, upgrade Beam.
  rerun: futile
  fires: |
    java.util.ConcurrentModificationException: KafkaConsumer is not safe for multi-threaded access

- id: kafka-timestamp-negative
  category: data
  confidence: high
  match: Timestamp should always be non-negative or null
  title: A record is published to Kafka with no real timestamp
  fixes: >-
    Give the elements real timestamps before the write, or remove withInputTimestamp(). Elements read in batch carry the
    earliest possible time.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Invalid timestamp: -9. Timestamp should always be non-negative or null.

- id: datastore-query-not-splittable
  category: options
  confidence: high
  exception: [SplitNotPossibleError]
  match: |
    Query cannot have any (?:inequality filters|sort orders)
    Query must have exactly one kind
  title: 'The Datastore query cannot be split{: $error}'
  fixes:
    - >-
      Query exactly one kind, and remove inequality filters, sort orders and limits and apply them in the pipeline. Or
      read with num_splits=1.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Query cannot have any sort orders.

    java.lang.IllegalArgumentException: Query must have exactly one kind.

- id: connector-setting-missing
  role: family
  category: options
  phase: [launch]
  thrown_by: [beam]
  match: |
    (?<setting>\b(?:with\w+|via|from\w*|to)\(\)) is required|need to set (?:either )?the|requires (?:the )?[\w ]{1,40} to be set|called with null
  thrower: \.sdk\.io\.|apache_beam/io/
  title: '{$connector|A connector} lacks a setting{: $error}'
  fixes: >-
    Set {$setting|that value} on {$connector|the connector}{ at $frame}. If it comes from a pipeline option, pass that
    option at launch, as it is null now.
  fires: |
    java.lang.IllegalArgumentException: withBootstrapServers() is required
      at org.apache.beam.sdk.io.kafka.KafkaIO$Read.expand(KafkaIO.java:9)

- id: connector-settings-clash
  role: family
  category: options
  phase: [launch]
  thrown_by: [beam]
  match: |
    only (?:supported|applicable|available) (?:when|with|for|on|to)|not supported (?:when|with)|can only be (?:used|set|specified)
    is incompatible with|are exclusive|(?:Only|Exactly|No more than) one of|but not both|Can(?:not|.t) (?:set|use)\b
  thrower: \.sdk\.io\.|apache_beam/io/
  title: '{$connector|A connector} has settings that do not go together{: $error}'
  fixes: >-
    Remove one of the two settings from {$connector|the connector}{ at $frame}, or switch to a read or write method that
    supports it. A newer Beam release may allow both.
  fires: |
    java.lang.IllegalArgumentException: useAvroLogicalTypes can only be set with Avro output.
      at org.apache.beam.sdk.io.gcp.bigquery.BigQueryIO$Write.expand(BigQueryIO.java:9)

    java.lang.IllegalArgumentException: Only one of topics, topicPartitions or topicPattern can be set
      at org.apache.beam.sdk.io.kafka.KafkaIO$Read.withTopics(KafkaIO.java:9)

- id: jdbc-row-holds-null
  category: data
  exception: [NullPointerException]
  thrower: jdbc\.JdbcUtil\.lambda\$(?:getPreparedStatementSetCaller|static)
  title: JdbcIO cannot bind a null value to its statement
  fixes: >-
    Mark the fields that can be null as nullable in the row's schema, or bind them with setNull in
    withPreparedStatementSetter. If they already are nullable, upgrade Beam.
  fires: |
    java.lang.NullPointerException
      at org.apache.beam.sdk.io.jdbc.JdbcUtil.lambda$getPreparedStatementSetCaller$1(JdbcUtil.java:9)

- id: hadoop-format-setting-missing
  category: options
  confidence: high
  match: Configuration must contain \W(?<setting>[\w.]+)
  title: The Hadoop configuration lacks{ $setting| a setting}
  fixes:
    - >-
      Set mapreduce.job.inputformat.class, key.class and value.class on the Configuration, with setClass, before passing
      it to HadoopFormatIO.
  fires: |
    java.lang.IllegalArgumentException: Configuration must contain "key.class"

- id: connector-null-setting
  category: options
  confidence: high
  narrows: [java-null-value]
  match: |
    requires [\w ]{1,40} to be set with (?<setting>with\w+)
  title: '{$connector|A connector} lacks a setting{: $error}'
  fixes:
    - >-
      Call {$setting|that method} on the connector. If its value comes from a pipeline option, pass that option at
      launch, as it is null now.
  fires: |
    java.lang.NullPointerException: SpannerIO.read() requires database id to be set with withDatabaseId method

- id: hbase-coder-missing
  category: graph
  confidence: high
  narrows: [coder-missing]
  match: |
    Unable to provide a Coder for org\.apache\.hadoop\.hbase\.client\.(?<type>\w+)
  title: Beam has no coder for HBase's{ $type| class}
  fixes:
    - >-
      Add beam-sdks-java-io-hbase or bigtable-hbase-beam, merge META-INF/services in the bundled jar so that its coders
      are found, and declare outputs as Mutation, not Put or Delete.
  fires: |
    CannotProvideCoderException: Unable to provide a Coder for org.apache.hadoop.hbase.client.Put.
