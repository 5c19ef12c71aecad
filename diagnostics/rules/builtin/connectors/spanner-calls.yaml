# Mistakes in how a pipeline builds Spanner's mutations and reads its results.

- id: spanner-key-incomplete
  category: data
  confidence: high
  match: Wrong number of key parts for (?<relation>\w+)
  title: A key does not have all the primary key's columns{ of $relation}
  fixes:
    - >-
      Give Key.of one value for each primary key column, in the table's order, or use KeySet.prefixRange for a part of
      the key.
  fires: |
    FAILED_PRECONDITION: Wrong number of key parts for Visits. Expected: 2. Got: ["a"]

- id: spanner-transaction-nested
  category: user-code
  confidence: high
  match: |
    Nested transactions are not supported
    Spanner does not support nested transactions
  title: A Spanner transaction is started inside another
  fixes:
    - >-
      Use the outer transaction's context for every read and write{ at $frame}, or call allowNestedTransaction() on the
      outer runner.
  fires: |
    SpannerException: INTERNAL: Nested transactions are not supported

    RuntimeError: Spanner does not support nested transactions.

- id: spanner-result-not-advanced
  category: user-code
  confidence: high
  match: next\(\) call required
  title: A Spanner ResultSet is read before next() has returned true
  fixes:
    - Read it inside while (resultSet.next()){ at $frame}, and allow for a query that returns no rows.
  fires: |
    java.lang.IllegalStateException: next() call required

- id: spanner-column-not-selected
  category: user-code
  confidence: high
  match: |
    IllegalArgumentException: Field not found: (?<column>\w+)
  with: cloud\.spanner\.
  title: The Spanner result has no column{ $column}
  fixes:
    - >-
      Select {$column|the column} in the query or withColumns, and spell it in the same case{ at $frame}. An expression
      needs an alias.
  fires: |
    java.lang.IllegalArgumentException: Field not found: total
    	at com.google.cloud.spanner.Type.getFieldIndex(Type.java:9)

- id: spanner-numeric-too-precise
  category: data
  confidence: high
  match: Max (?:scale|precision) for (?:a|the whole component of a) numeric is \d+
  title: A number has more digits than Spanner's NUMERIC holds
  fixes:
    - >-
      Round it with setScale(9, RoundingMode.HALF_UP) before building the mutation, or store it as a STRING. NUMERIC
      holds 29 digits before the point and 9 after.
  fires: |
    SpannerException: OUT_OF_RANGE: Max scale for a numeric is 9.

- id: spanner-needs-mutations
  category: user-code
  confidence: high
  match: object has no attribute '(?:info|mutation|kwargs)'
  with: spannerio\.py|Making mutation groups
  title: WriteToSpanner is given elements that are not mutations
  fixes:
    - Map each element to WriteMutation.insert_or_update(table, columns, [values]) before WriteToSpanner.
  fires: |
    AttributeError: 'dict' object has no attribute 'info' [while running 'WriteToSpanner/Making mutation groups']

- id: spanner-write-fills-memory
  category: memory
  confidence: high
  narrows: [out-of-memory]
  match: OutOfMemoryError
  with: SpannerIO\$(?:GatherSort|GatherBundle|BatchFn)
  title: A worker ran out of memory while SpannerIO sorted mutations into batches
  fixes:
    - >-
      Lower withGroupingFactor (1,000 by default in batch) and withBatchSizeBytes: each thread buffers their product. Or
      use a highmem --worker_machine_type.
  fires: |
    java.lang.OutOfMemoryError: Java heap space
    	at org.apache.beam.sdk.io.gcp.spanner.SpannerIO$GatherSortCreateBatchesFn.processElement(SpannerIO.java:9)

- id: spanner-null-read
  category: user-code
  confidence: high
  match: |
    Column (?<column>\w+) contains NULL value
    Cannot call getter on null value
  title: The code reads a NULL from Spanner's column{ $column}
  subject: $column
  fixes:
    - Test struct.isNull for {$column|the column} before calling its getter{ at $frame}, or use IFNULL in the query.
  rerun: futile
  fires: |
    java.lang.NullPointerException: Column Total contains NULL value

    java.lang.IllegalStateException: Cannot call getter on null value

- id: spanner-getter-type
  category: user-code
  confidence: high
  match: |
    Column (?<column>\w+) is not of correct type: expected
  title: 'The code reads Spanner''s column{ $column} with the wrong getter{: $error}'
  subject: $column
  fixes:
    - >-
      Read {$column|the column} with the getter for its type{ at $frame}, such as getLong for INT64, or CAST it in the
      query.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: Column Total is not of correct type: expected STRING but was INT64

- id: spanner-column-repeated
  category: user-code
  confidence: high
  match: |
    Duplicate column: (?<column>\w+)
    Multiple values for column (?<column>\w+)
  with: spanner
  title: A mutation sets Spanner's column{ $column} twice
  subject: $column
  fixes:
    - Set each column once, and make a new Mutation builder for each row{ at $frame}.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: Duplicate column: Total
      at com.google.cloud.spanner.Mutation$WriteBuilder.checkDuplicateColumns(Mutation.java:9)

    INVALID_ARGUMENT: Multiple values for column Total
      at com.google.cloud.spanner.DatabaseClientImpl.write(DatabaseClientImpl.java:9)

- id: spanner-client-closed
  category: user-code
  narrows: [client-shut-down]
  match: |
    Cloud Spanner client has been closed
    Pool has been closed
    Client has been closed
  with: spanner
  title: 'A shared Spanner client is used after it was closed{: $error}'
  fixes:
    - >-
      Don't close a shared Spanner client in a DoFn's teardown or finishBundle, as other threads still use it. If the
      pipeline uses only SpannerIO, upgrade Beam.
  fires: |
    java.lang.IllegalStateException: Cloud Spanner client has been closed

    java.lang.IllegalStateException: Pool has been closed
      at com.google.cloud.spanner.SessionPool.getSession(SessionPool.java:9)

- id: spanner-snapshot-reused
  category: user-code
  confidence: high
  match: |
    Cannot re-use single-use snapshot
  title: A Spanner snapshot is used for a second read
  fixes:
    - Open it with database.snapshot(multi_use=True), or take a new snapshot for each read{ at $frame}.
  fires: |
    ValueError: Cannot re-use single-use snapshot.

- id: spanner-parameter-unbound
  category: user-code
  confidence: high
  match: |
    No parameter found for binding: (?<name>\w+)
  title: The Spanner statement's parameter{ $name} has no value
  fixes:
    - >-
      Bind {$name|it} with Statement.newBuilder(sql).bind(name).to(value), or params and param_types in Python. Put
      quotes round any literal that holds an @.
  fires: |
    INVALID_ARGUMENT: No parameter found for binding: day

- id: spanner-dml-in-read
  category: user-code
  confidence: high
  match: |
    DML statements (?:may not be performed in single-use|can only be performed in a read-write) transaction
  title: A Spanner DML statement is run as a read
  fixes:
    - >-
      Run it with readWriteTransaction() and executeUpdate (Python: run_in_transaction), or write mutations with
      SpannerIO.write.
  fires: |
    INVALID_ARGUMENT: DML statements can only be performed in a read-write transaction.

- id: spanner-go-field-type
  category: user-code
  confidence: high
  match: |
    type (?<type>\S+) cannot be used for decoding (?<kind>\w+)
  title: A Go field{ of type $type} cannot hold Spanner's{ $kind| column}
  fixes:
    - >-
      Give the struct's field the column's Go type, such as int64 for INT64, and spanner.NullString or its like where
      the column can be NULL.
  fires: |
    spanner: code = "InvalidArgument", desc = "type *int32 cannot be used for decoding INT64"
