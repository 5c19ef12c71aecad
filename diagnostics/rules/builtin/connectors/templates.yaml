# What the readers and writers in Google's templates reject.

- id: template-jdbc-column-type
  category: data
  match: (?:java\.time|java\.sql|oracle\.sql|microsoft\.sql)\.\w+ cannot be cast to
  with: JdbcConverters
  title: 'The JDBC template cannot convert a column''s date or time type{: $error}'
  fixes:
    - >-
      Cast that column to text in the query (CAST AS CHAR, or TO_CHAR in Oracle), or launch the latest template release.
      With MySQL, a Connector/J before 8.0.23 avoids it too.
  fires: |
    java.lang.ClassCastException: class java.time.LocalDateTime cannot be cast to class java.sql.Timestamp
    	at com.google.cloud.teleport.templates.common.JdbcConverters$ResultSetToTableRow.mapRow(JdbcConverters.java:9)

- id: template-spanner-csv-row
  category: data
  match: |
    Error to parseRow\. row:
  title: 'A CSV row does not fit the Spanner table{: $error}'
  fixes:
    - >-
      Remove header rows from the files, list the columns in the manifest in the files' order, and set columnDelimiter,
      dateFormat and timestampFormat to match the values.
  fires: |
    java.lang.RuntimeException: Error to parseRow. row: CSVRecord [values=[id]]

- id: template-datastream-notification
  category: options
  match: |
    NullPointerException(?:\s*$|: [^\n]{0,120}because \W{1,2}(?:eventType|bucketId|objectId)\b)
  thrower: DataStreamIO\$ExtractGcsFile\.process
  title: The Datastream template gets Pub/Sub messages that are not Cloud Storage notifications
  fixes:
    - >-
      Acknowledge the messages that have no eventType attribute, as they are redelivered for ever, and point
      gcsPubSubSubscription at a topic that carries only the bucket's OBJECT_FINALIZE notifications.
  fires: |
    java.lang.NullPointerException
    	at com.google.cloud.teleport.v2.datastream.sources.DataStreamIO$ExtractGcsFile.process(DataStreamIO.java:9)

    java.lang.NullPointerException: Cannot invoke "String.endsWith(String)" because "objectId" is null
    	at com.google.cloud.teleport.v2.datastream.sources.DataStreamIO$ExtractGcsFile.process(DataStreamIO.java:9)
  ignores: |
    java.lang.NullPointerException: Cannot invoke "java.util.List.size()" because "files" is null
    	at com.google.cloud.teleport.v2.datastream.sources.DataStreamIO$ExtractGcsFile.process(DataStreamIO.java:9)

- id: template-datastream-merge-rejected
  category: data
  narrows: [bigquery-query-types, bigquery-query-name-unknown]
  match: |
    Merge Job Failed[^\n]{0,200}(?:cannot be assigned to|cannot be inserted into|No matching signature|Unrecognized name|not found inside)
  title: 'The Datastream template''s staging and replica tables differ{: $error}'
  fixes:
    - >-
      Give that column the same name and type in the staging table and the replica table, or drop both so that the
      template creates them again, and backfill.
  fires: |
    Merge Job Failed With BigQuery Exception: Value of type STRING cannot be assigned to total, which has type INT64

- id: protobuf-descriptor-incomplete
  category: options
  confidence: high
  match: |
    DescriptorValidationException: \S+ "\.?[\w.]+" is not defined
  title: 'A protobuf descriptor lacks a type that it imports{: $error}'
  fixes:
    - >-
      Build the descriptor file with protoc --include_imports --descriptor_set_out. For the Storage Write API, make it
      self-contained with ProtoSchemaConverter.convert.
  fires: |
    com.google.protobuf.Descriptors$DescriptorValidationException: shop.Visit.seen: ".google.protobuf.Timestamp" is not defined.
