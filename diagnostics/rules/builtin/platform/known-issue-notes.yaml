# Defects in particular Beam releases that may lie behind a finding, but have no signature of their own.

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
