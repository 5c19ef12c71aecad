# Bigtable.

- id: bigtable-table-missing
  category: not-found
  confidence: high
  match: |
    (?:Table not found|No tables? found|Not found):? (?:for instance )?(?<resource>projects/[\w:.-]+/instances/[\w-]+(?:/tables/[\w.-]*\w)?)(?:\s|$|[.:,])
    (?:Change Stream )?Table (?<resource>[\w.-]+) does not exist
  with: bigtable|/instances/[\w-]+/tables/
  title: Bigtable has no table{ $resource}
  subject: $resource
  fixes: |
    Create the table with its column families, or correct the project, instance and table ids. If an earlier step creates it, add withoutValidation().
    $ gcloud bigtable instances tables list --instances=YOUR_INSTANCE
  fires: |
    com.google.api.gax.rpc.NotFoundException: NOT_FOUND: Table not found: projects/demo/instances/main/tables/clicks in Bigtable

    java.lang.IllegalArgumentException: Table clicks does not exist
      at org.apache.beam.sdk.io.gcp.bigtable.BigtableIO.validate(BigtableIO.java:9)

- id: bigtable-family-missing
  category: not-found
  confidence: high
  match: Requested column family not found|Unknown column family|NoSuchColumnFamilyException
  title: The Bigtable table lacks a column family that the job writes
  fixes: |
    Create the column family in the table, or correct its name in the mutations. Writes and imports do not create families.
    $ cbt createfamily YOUR_TABLE YOUR_FAMILY
  rerun: futile
  fires: |
    com.google.api.gax.rpc.NotFoundException: NOT_FOUND: Error while mutating the row 'a' : Requested column family not found.

- id: bigtable-row-key-invalid
  category: data
  confidence: high
  match: |
    Row keys must be non-empty|Row length is 0
    Row key[^\n]{0,60}(?:too long|exceeds)
  title: 'A Bigtable row key is empty or over 4 KB{: $error}'
  fixes: |
    Filter out elements with an empty row key before the write, and hash or shorten keys that are over 4 KB.
  rerun: futile
  fires: |
    INVALID_ARGUMENT: Row keys must be non-empty

    INVALID_ARGUMENT: Row key is too long: 5000 bytes

- id: bigtable-timestamp-granularity
  category: data
  confidence: high
  match: Timestamp granularity mismatch
  title: 'A Bigtable cell''s timestamp is finer than a millisecond{: $error}'
  fixes: |
    Set each cell's timestamp in microseconds that are a multiple of 1,000, such as epoch milliseconds times 1,000.
  rerun: futile
  fires: |
    INVALID_ARGUMENT: Timestamp granularity mismatch. Expected a multiple of 1000 (millisecond granularity), but got 1805709600000123.

- id: bigtable-too-many-mutations
  category: size-limit
  confidence: high
  match: Too many mutations|more than 100,?000 mutations|No mutations provided
  with: bigtable
  title: 'A Bigtable write has no mutations, or too many{: $error}'
  fixes: |
    Give each row between 1 and 100,000 mutations: drop empty ones and split large ones before the write. Lower withMaxElementsPerBatch (Python: flush_count) for wide rows.
  rerun: futile
  fires: |
    INVALID_ARGUMENT: Too many mutations, got 120000, limit is 100000
      at com.google.cloud.bigtable.data.v2.models.Mutation.addMutation(Mutation.java:9)

- id: bigtable-row-too-large
  category: size-limit
  confidence: high
  match: Error while reading table[^\n]{0,200}Read returned \S+ from row|exceeds the limit of 256 ?MiB
  title: 'A Bigtable row is over the 256 MB read limit{: $error}'
  fixes: |
    Read with a row filter that limits cells per column (withRowFilter), and shrink the row with a garbage collection policy or by splitting it over several keys.
  rerun: futile
  fires: |
    FAILED_PRECONDITION: Error while reading table 'projects/demo/instances/a/tables/b' : Read returned 270MiB from row 'a' which exceeds the limit of 256MiB.

- id: bigtable-app-profile
  category: options
  confidence: high
  match: |
    needs to use single-cluster routing policy|Single-row transactions are not allowed by this app profile
    (?:ReadChangeStream|change streams?)[^\n]{0,80}(?:multi-cluster|single.cluster) routing
  title: 'The Bigtable app profile does not suit the job{: $error}'
  fixes: |
    Pass withAppProfileId an app profile that has single-cluster routing and allows single-row transactions.
  rerun: futile
  fires: |
    FAILED_PRECONDITION: Single-row transactions are not allowed by this app profile

    FAILED_PRECONDITION: ReadChangeStream is not supported with multi-cluster routing

- id: bigtable-change-stream-name-used
  category: options
  confidence: high
  match: previous pipeline exists with the same change stream name
  title: An earlier job used this Bigtable change stream name
  fixes: |
    Set withExistingPipelineOptions(RESUME_OR_NEW) to carry on from the earlier job, or pass a new withChangeStreamName.
  rerun: futile
  fires: A previous pipeline exists with the same change stream name and existingPipelineOption is set to FAIL_IF_EXISTS.

- id: bigtable-deadline
  category: slow-step
  service: [bigtable]
  status: [DEADLINE_EXCEEDED]
  title: 'Bigtable does not answer in time{: $error}'
  subject: $resource|$step
  fixes: |
    Add Bigtable nodes if the cluster's CPU is high, or slow the job with withFlowControl(true) or a lower --max_num_workers. If only one node is hot, spread the row keys.
  rerun: may-help
  fires: |
    com.google.api.gax.rpc.DeadlineExceededException: DEADLINE_EXCEEDED: deadline exceeded after 59.9s
      at com.google.cloud.bigtable.data.v2.BigtableDataClient.readRow(BigtableDataClient.java:9)
