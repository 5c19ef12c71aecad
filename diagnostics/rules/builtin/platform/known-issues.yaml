# Defects in particular Beam releases. A rule with a range fires only if the job's release is known and in it.

- id: beam-protobuf-4
  category: sdk-bug
  sdk: java
  since: 2.63.0
  fixed: 2.65.0
  match: (?:NoClassDefFoundError|ClassNotFoundException)[^\n]*(?:protobuf|spanner)
  title: 'Beam{ $version} moved to protobuf 4, which breaks clients built on protobuf 3{: $error}'
  fixes: Upgrade to Beam 2.65.0 or later, and take client versions from its BOM.
  rerun: futile
  docs: https://github.com/GoogleCloudPlatform/DataflowTemplates/issues/2191
  fires: 'java.lang.NoClassDefFoundError: com/google/protobuf/GeneratedMessageV3'
  ignores: 'java.lang.NoClassDefFoundError: org/example/Json'

- id: beam-spanner-empty-host
  category: sdk-bug
  sdk: java
  since: 2.64.0
  fixed: 2.65.0
  match: because "this\.text" is null
  with: spanner
  title: Beam{ $version} fails on a null or empty Spanner host
  fixes: Do not pass a null or empty value to SpannerConfig.withHost, or leave Beam 2.64.0.
  rerun: futile
  docs: https://github.com/apache/beam/blob/master/CHANGES.md
  fires: 'java.lang.NullPointerException: Cannot invoke "java.lang.CharSequence.length()" because "this.text" is null in SpannerAccessor'
  ignores: 'java.lang.NullPointerException: because "this.text" is null'

- id: beam-key-commit-limit
  category: sdk-bug
  sdk: java
  since: 2.60.0
  fixed: 2.63.0
  match: KeyCommitTooLarge
  title: Beam{ $version} fails with KeyCommitTooLargeException when a key emits over 180 MB without Streaming Engine
  fixes: |
    Upgrade to Beam 2.63.0 or later, or pass --enable_streaming_engine.
    If Streaming Engine is on already, emit less for each key.
  rerun: futile
  docs: https://github.com/apache/beam/issues/33588
  fires: 'KeyCommitTooLargeException: Commit request for stage P1 is too large'
  ignores: Commit finished

- id: beam-custom-coder-update
  category: sdk-bug
  sdk: java
  since: 2.63.0
  fixed: 2.64.0
  match: Coder or type for step[^\n]*Pub.?sub[^\n]*has changed
  title: Beam{ $version} cannot update older jobs that use a CustomCoder, as Pub/Sub reads do
  fixes: Drain the old job and start a new one, or stay on its release.
  rerun: futile
  docs: https://github.com/apache/beam/issues/34933
  fires: The Coder or type for step ReadPubsub has changed.
  ignores: The new job is missing steps Parse.

- id: beam-snappy-coder-update
  category: sdk-bug
  sdk: java
  since: 2.52.0
  fixed: 2.53.0
  match: Coder or type for step[^\n]*Pub.?sub[^\n]*has changed
  title: Beam{ $version} cannot update older jobs that use SnappyCoder, as Pub/Sub reads do
  fixes: Drain the old job and start a new one, or stay on its release.
  rerun: futile
  docs: https://github.com/apache/beam/issues/28655
  fires: The Coder or type for step ReadPubsub has changed.
  ignores: The new job is missing steps Parse.

- id: beam-state-sampler-npe
  category: sdk-bug
  sdk: java
  since: 2.53.0
  fixed: 2.54.0
  match: NullPointerException
  with: DataflowExecutionStateSampler
  title: Beam{ $version} throws NullPointerException in DataflowExecutionStateSampler
  fixes: Move to a later Beam release.
  rerun: futile
  docs: https://github.com/apache/beam/issues/29987
  fires: java.lang.NullPointerException in DataflowExecutionStateSampler
  ignores: java.lang.NullPointerException

- id: beam-pubsub-batch-size
  narrows: [pubsub-message-too-large]
  category: sdk-bug
  sdk: java
  match: Pubsub message of length \d+ exceeds maximum of 100 bytes
  title: Beam 2.48.0 wrongly limits batch Pub/Sub writes to 100 bytes (SizeLimitExceededException)
  fixes: Move to a later Beam release.
  rerun: futile
  docs: https://github.com/apache/beam/issues/27000
  fires: 'javax.naming.SizeLimitExceededException: Pubsub message of length 300 exceeds maximum of 100 bytes'
  ignores: Pubsub message published

- id: beam-spanner-project-npe
  category: sdk-bug
  sdk: java
  since: 2.38.0
  fixed: 2.39.0
  match: NullPointerException
  with: io\.gcp\.spanner
  title: Beam{ $version} throws NullPointerException when SpannerIO has no project id
  fixes: Set the project id on SpannerIO, or upgrade to Beam 2.39.0 or later.
  rerun: futile
  docs: https://github.com/apache/beam/blob/master/CHANGES.md
  fires: java.lang.NullPointerException in org.apache.beam.sdk.io.gcp.spanner
  ignores: java.lang.NullPointerException

- id: beam-skew-overflow
  category: sdk-bug
  sdk: java
  since: 2.36.0
  fixed: 2.37.0
  match: ArithmeticException
  with: checkTimestamp|skew
  title: Beam{ $version} throws ArithmeticException for a very large allowed timestamp skew
  fixes: Allow a skew of less than Integer.MAX_VALUE milliseconds, or move to a later Beam release.
  rerun: futile
  docs: https://github.com/apache/beam/blob/master/CHANGES.md
  fires: 'java.lang.ArithmeticException: Value cannot fit in an int, in checkTimestamp'
  ignores: 'java.lang.ArithmeticException: / by zero'

- id: beam-bigquery-temp-delete
  category: sdk-bug
  sdk: java
  fixed: 2.78.0
  match: 'Not found: (?:Table|Dataset) \S*temp'
  with: deleteTable|deleteDataset|DELETE https
  title: Beam{ $version} retries for ever when a temporary BigQuery table is already deleted
  fixes: Upgrade to Beam 2.78.0 or later.
  rerun: futile
  docs: https://github.com/apache/beam/issues/24997
  fires: 'DELETE https://bigquery.example.com/x Not found: Dataset demo:temp_dataset_1'
  ignores: 'Not found: Dataset demo:sales'

- id: beam-bigtable-bundle-size
  category: sdk-bug
  sdk: java
  fixed: 2.52.0
  match: Desired bundle size 0 bytes must be greater than 0
  title: Beam{ $version} splits a small Bigtable read wrongly (Desired bundle size 0 bytes)
  fixes: Upgrade to Beam 2.52.0 or later.
  rerun: futile
  docs: https://github.com/apache/beam/issues/28793
  fires: 'java.lang.IllegalArgumentException: Desired bundle size 0 bytes must be greater than 0.'
  ignores: Desired bundle size 64 bytes

- id: beam-timer-key-coder
  category: sdk-bug
  sdk: python
  fixed: 2.78.0
  match: Unknown type tag
  with: timer
  title: Beam{ $version} fails with "Unknown type tag" in a stateful DoFn that has side inputs
  fixes: Upgrade to Beam 2.78.0 or later.
  rerun: futile
  docs: https://github.com/apache/beam/issues/40374
  fires: 'ValueError: Unknown type tag 6b while decoding a timer'
  ignores: 'ValueError: Unknown type'

- id: beam-bigquery-change-history
  category: sdk-bug
  sdk: python
  since: 2.76.0
  fixed: 2.78.0
  match: The transform 'ExecuteQueries' requires PCollections of type
  title: Beam{ $version} fails its own type check in ExecuteQueries when reading BigQuery change history
  fixes: Upgrade to Beam 2.78.0 or later.
  rerun: futile
  docs: https://github.com/apache/beam/issues/40618
  fires: |-
    TypeCheckError: The transform 'ExecuteQueries' requires PCollections of type 'X'
  ignores: |-
    TypeCheckError: The transform 'Sum' requires PCollections of type 'X'

- id: beam-group-into-batches-pickle
  category: sdk-bug
  sdk: python
  since: 2.65.0
  fixed: 2.66.0
  match: pickl
  with: GroupIntoBatches
  title: Beam{ $version} can fail to pickle GroupIntoBatches in streaming
  fixes: Upgrade to Beam 2.66.0 or later, or pass --pickle_library=dill.
  rerun: futile
  docs: https://github.com/apache/beam/issues/35062
  fires: |-
    TypeError: cannot pickle a state spec [while running 'GroupIntoBatches']
  ignores: 'TypeError: cannot pickle a lock'

- id: beam-orjson-segfault
  category: sdk-bug
  sdk: python
  since: 2.50.0
  fixed: 2.51.0
  match: Segmentation fault|segfault
  with: orjson|bigquery
  title: Beam{ $version} crashes in orjson, which BigQuery IO uses
  fixes: Move to a later Beam release.
  rerun: futile
  docs: https://github.com/apache/beam/issues/28318
  fires: segfault at 0 in orjson.so
  ignores: segfault at 0 in libother.so

- id: beam-fastavro
  category: sdk-bug
  sdk: python
  since: 2.50.0
  fixed: 2.52.0
  match: Error
  with: fastavro[\s\S]*bigquery|bigquery[\s\S]*fastavro
  title: Beam{ $version} cannot use the BigQuery Storage Read API with a newer fastavro
  fixes: Pin fastavro<=1.8.3, or move to a later Beam release.
  rerun: futile
  docs: https://github.com/apache/beam/issues/28811
  fires: EOFError in fastavro, called from bigquery.py
  ignores: EOFError

- id: beam-write-to-json
  category: sdk-bug
  sdk: python
  since: 2.55.0
  fixed: 2.55.1
  match: Error|Exception
  with: WriteToJson
  title: Beam{ $version} breaks WriteToJson outside Java
  fixes: Upgrade to Beam 2.55.1 or later.
  rerun: futile
  docs: https://github.com/apache/beam/issues/30776
  fires: 'RuntimeError: cannot expand WriteToJson'
  ignores: 'RuntimeError: cannot expand'

# Defects that may lie behind a finding, but have no signature of their own.

- id: beam-python-memory-leak
  role: note
  sdk: python
  since: 2.47.0
  fixed: 2.52.0
  match: out of memory|MemoryError|harness \S+ disconnected
  title: Beam{ $version} leaks memory in long-running jobs. That is fixed in 2.52.0.
  docs: https://github.com/apache/beam/issues/28246
  fires: 'Out of memory: Killed process 9'
  ignores: Bundle 1 finished

- id: beam-python-exception-cache
  role: note
  sdk: python
  since: 2.52.0
  fixed: 2.76.0
  match: out of memory|MemoryError
  title: Beam{ $version} keeps failed bundles' exceptions in memory. That is fixed in 2.76.0.
  docs: https://github.com/apache/beam/issues/39406
  fires: 'Out of memory: Killed process 9'
  ignores: Bundle 1 finished

- id: beam-go-memory-leak
  role: note
  sdk: go
  since: 2.46.0
  fixed: 2.54.0
  match: out of memory
  title: Beam{ $version} leaks memory. That is fixed in 2.54.0.
  docs: https://github.com/apache/beam/issues/28142
  fires: 'fatal error: out of memory'
  ignores: Bundle 1 finished

- id: beam-python-streaming-crash
  role: note
  sdk: python
  since: 2.47.0
  fixed: 2.53.0
  match: harness \S+ disconnected|Segmentation fault
  title: Beam{ $version} can crash or stall streaming jobs at random. That is fixed in 2.53.0.
  docs: https://github.com/apache/beam/issues/27330
  fires: SDK harness sdk-0-0 disconnected.
  ignores: Bundle 1 finished

- id: beam-python-stalls
  role: note
  sdk: python
  since: 2.53.0
  fixed: 2.56.0
  match: Operation ongoing
  title: Beam{ $version} has known stalls, in bundle shutdown and in grpcio. That is fixed in 2.56.0.
  docs: https://github.com/apache/beam/issues/30867
  fires: Operation ongoing in bundle 1
  ignores: Bundle 1 finished

- id: beam-jdbc-hang
  role: note
  sdk: java
  fixed: 2.64.0
  match: Operation ongoing|Processing stuck
  with: JdbcIO[^\n]*getConnection
  title: Beam{ $version} can hang while JdbcIO gets a connection. That is fixed in 2.64.0.
  docs: https://github.com/apache/beam/issues/34058
  fires: Operation ongoing in step Write at JdbcIO$WriteFn.getConnection(JdbcIO.java:1)
  ignores: Bundle 1 finished

- id: beam-spanner-change-stream-stuck
  role: note
  sdk: java
  since: 2.67.0
  fixed: 2.72.0
  match: Operation ongoing[^\n]*Change.?Stream
  title: Beam{ $version} can stall or end Spanner change stream reads early. That is fixed in 2.72.0.
  docs: https://github.com/apache/beam/issues/36470
  fires: Operation ongoing in step ReadChangeStream
  ignores: Bundle 1 finished

- id: beam-bigquery-connections
  role: note
  sdk: java
  fixed: 2.58.0
  match: concurrent connections|ConcurrentWriteConnections
  title: Beam{ $version} opens too many Storage Write API connections in batch jobs. That is fixed in 2.58.0.
  docs: https://github.com/apache/beam/issues/31710
  fires: Exceeds 'Concurrent connections' quota
  ignores: Bundle 1 finished

- id: beam-gcs-read-corruption
  role: note
  sdk: python
  since: 2.53.0
  fixed: 2.59.0
  match: corrupt|zlib\.error|BadGzipFile|checksum
  title: Beam{ $version} can corrupt data read from Cloud Storage, unless google-cloud-storage is 2.18.2 or later. That is fixed in 2.59.0.
  docs: https://github.com/apache/beam/issues/32169
  fires: 'zlib.error: invalid block type'
  ignores: Bundle 1 finished

- id: beam-gcs-extra-requests
  role: note
  sdk: python
  since: 2.53.0
  fixed: 2.55.0
  match: storage\.buckets\.get
  title: Beam{ $version} makes extra Cloud Storage calls that need storage.buckets.get. That is fixed in 2.55.0.
  docs: https://github.com/apache/beam/issues/28398
  fires: does not have storage.buckets.get access
  ignores: Bundle 1 finished

- id: beam-go-data-deadlock
  role: note
  sdk: go
  fixed: 2.78.0
  match: Operation ongoing
  title: Beam{ $version} can deadlock on its data channel. That is fixed in 2.78.0.
  docs: https://github.com/apache/beam/issues/40260
  fires: Operation ongoing in transform Parse
  ignores: Bundle 1 finished

- id: beam-python-impersonation
  role: note
  sdk: python
  since: 2.49.0
  fixed: 2.59.0
  match: impersonat
  title: Beam{ $version} can fail in BigQuery IO when it impersonates a service account. That is fixed in 2.59.0.
  docs: https://github.com/apache/beam/issues/32030
  fires: Unable to acquire impersonated credentials
  ignores: Bundle 1 finished

- id: beam-upload-graph
  role: note
  since: 2.56.0
  fixed: 2.59.0
  match: upload_graph|job graph is too large
  title: Beam{ $version} fails to submit large graphs on Runner v2. That is fixed in 2.59.0.
  docs: https://github.com/apache/beam/issues/32159
  fires: The job graph is too large.
  ignores: Bundle 1 finished

- id: beam-value-provider-string
  role: note
  sdk: python
  fixed: 2.76.0
  match: RuntimeValueProvider\(option
  title: Beam{ $version} turns a Flex Template's unset ValueProvider options into strings. That is fixed in 2.76.0.
  docs: https://github.com/apache/beam/issues/39499
  fires: 'Not found: RuntimeValueProvider(option: table)'
  ignores: Bundle 1 finished

- id: beam-many-files
  role: note
  sdk: java
  since: 2.59.0
  fixed: 2.63.0
  match: Operation ongoing[^\n]*(?:FileIO|TextIO|AvroIO|WriteFiles)
  title: Beam{ $version} is slow with 100,000 files or more. That is fixed in 2.63.0.
  docs: https://github.com/apache/beam/issues/32649
  fires: Operation ongoing in step TextIO.Read
  ignores: Bundle 1 finished

- id: beam-gcs-slow-reads
  role: note
  sdk: java
  since: 2.74.0
  fixed: 2.76.0
  match: Operation ongoing[^\n]*(?:FileIO|TextIO|AvroIO|ParquetIO)
  title: Beam{ $version} reads Cloud Storage slowly. That is fixed in 2.76.0.
  docs: https://github.com/apache/beam/issues/39548
  fires: Operation ongoing in step TextIO.Read
  ignores: Bundle 1 finished
