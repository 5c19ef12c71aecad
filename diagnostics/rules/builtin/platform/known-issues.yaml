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
  fixes: Upgrade to Beam 2.54.0 or later.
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
  fixes: Upgrade from Beam 2.48.0, which has the defect, to a current release.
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
  fixes: Allow a skew of less than Integer.MAX_VALUE milliseconds, or upgrade Beam.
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
  fixes: Upgrade from Beam 2.50.0 to a current release, or pin orjson==3.9.1 on the workers.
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
  fixes: Pin fastavro<=1.8.3, or upgrade Beam.
  rerun: futile
  docs: https://github.com/apache/beam/issues/28811
  fires: EOFError in fastavro, called from bigquery.py
  ignores: EOFError

- id: beam-grpcio-deadlock
  category: sdk-bug
  sdk: python
  since: 2.55.0
  fixed: 2.56.0
  match: 'Unable to retrieve status info from SDK harness(?: (?<harness>\S+))?'
  title: Beam{ $version} ships a grpcio that can freeze the SDK harness{ ($harness)}
  fixes: Upgrade to Beam 2.56.0 or later, or pin grpcio==1.58.0 on the workers.
  docs: https://github.com/apache/beam/issues/30867
  fires: Unable to retrieve status info from SDK harness sdk-0-0 within allowed time.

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

- id: beam-lineage-metrics
  category: sdk-bug
  confidence: high
  match: ConcurrentModificationException
  with: metrics\.StringSet(?:Data|Cell)
  title: Beam's lineage metrics fail when threads update them at once
  fixes:
    - Upgrade to Beam 2.63.0 or later.
  fires: |
    java.util.ConcurrentModificationException
    	at org.apache.beam.runners.core.metrics.StringSetData.combine(StringSetData.java:58)
