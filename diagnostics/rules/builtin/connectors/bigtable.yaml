# Bigtable.

- id: bigtable-table-missing
  category: not-found
  confidence: high
  match: |
    (?:Table not found|No tables? found|Not found):? (?:for instance )?(?<resource>projects/[\w:.-]+/instances/[\w-]+(?:/tables/[\w.-]*\w)?)(?:\s|$|[.:,])
    (?:Change Stream )?Table (?<resource>[\w.-]+) does not exist
    Instance (?<resource>projects/[\w:.-]+/instances/[\w-]+) not found
  with: bigtable|/instances/[\w-]+/tables/
  title: Bigtable has no {table or instance $resource|such table or instance}
  subject: $resource
  fixes:
    - >-
      Create the table with its column families, or correct the project, instance and table ids. If an earlier step
      creates it, add withoutValidation().
    - $ gcloud bigtable instances tables list --instances=YOUR_INSTANCE
  fires: |
    com.google.api.gax.rpc.NotFoundException: NOT_FOUND: Table not found: projects/demo/instances/main/tables/clicks in Bigtable

    java.lang.IllegalArgumentException: Table clicks does not exist
      at org.apache.beam.sdk.io.gcp.bigtable.BigtableIO.validate(BigtableIO.java:9)

    google.api_core.exceptions.NotFound: 404 Instance projects/demo/instances/mian not found. [while running 'WriteToBigTable']

- id: bigtable-family-missing
  category: not-found
  confidence: high
  match: |
    Requested column family not found
    NoSuchColumnFamilyException
  title: The Bigtable table lacks a column family that the job writes
  fixes:
    - >-
      Create the column family in the table, or correct its name in the mutations. Writes and imports do not create
      families.
    - $ cbt createfamily YOUR_TABLE YOUR_FAMILY
  rerun: futile
  fires: |
    com.google.api.gax.rpc.NotFoundException: NOT_FOUND: Error while mutating the row 'a' : Requested column family not found.

    org.apache.hadoop.hbase.regionserver.NoSuchColumnFamilyException: stats

- id: bigtable-row-key-invalid
  category: data
  confidence: high
  match: |
    Row keys must be non-empty
    Row length is 0
    Row key[^\n]{0,60}(?:too long|exceeds)
  unless: |
    exceeds the number of mutations
  title: 'A Bigtable row key is empty or over 4 KB{: $error}'
  fixes:
    - Filter out elements with an empty row key before the write, and hash or shorten keys that are over 4 KB.
  rerun: futile
  fires: |
    INVALID_ARGUMENT: Row keys must be non-empty

    INVALID_ARGUMENT: Row key is too long: 5000 bytes

    java.lang.IllegalArgumentException: Row length is 0
  ignores: |
    MaxMutationsError: The row key b'a' exceeds the number of mutations 100001.

- id: bigtable-timestamp-granularity
  category: data
  confidence: high
  match: Timestamp granularity mismatch
  title: 'A Bigtable cell''s timestamp is finer than a millisecond{: $error}'
  fixes:
    - Set each cell's timestamp in microseconds that are a multiple of 1,000, such as epoch milliseconds times 1,000.
  rerun: futile
  fires: |
    INVALID_ARGUMENT: Timestamp granularity mismatch. Expected a multiple of 1000 (millisecond granularity), but got 1805709600000123.

- id: bigtable-too-many-mutations
  category: size-limit
  confidence: high
  match: |
    Too many mutations
    exceeds the number of mutations
  with: bigtable
  title: 'A Bigtable write has too many mutations{: $error}'
  fixes: >-
    Split rows that have over 100,000 mutations before the write, and lower withMaxElementsPerBatch (Python:
    flush_count) for wide rows.
  rerun: futile
  fires: |
    INVALID_ARGUMENT: Too many mutations, got 120000, limit is 100000
      at com.google.cloud.bigtable.data.v2.models.Mutation.addMutation(Mutation.java:9)

    google.cloud.bigtable.batcher.MaxMutationsError: The row key b'a' exceeds the number of mutations 100001.

- id: bigtable-row-too-large
  category: size-limit
  confidence: high
  match: |
    Error while reading table[^\n]{0,200}Read returned \S+ from row
    exceeds the limit of 256 ?MiB
  title: 'A Bigtable row is over the 256 MB read limit{: $error}'
  fixes:
    - >-
      Read with a row filter that limits cells per column (withRowFilter), and shrink the row with a garbage collection
      policy or by splitting it over several keys.
  rerun: futile
  fires: |
    FAILED_PRECONDITION: Error while reading table 'projects/demo/instances/a/tables/b' : Read returned 270MiB from row 'a' which exceeds the limit of 256MiB.

- id: bigtable-app-profile
  category: options
  confidence: high
  match: |
    needs to use single-cluster routing policy
    Single-row transactions are not allowed by this app profile
    (?:ReadChangeStream|change streams?)[^\n]{0,80}(?:multi-cluster|single.cluster) routing
  title: 'The Bigtable app profile does not suit the job{: $error}'
  fixes:
    - >-
      Template: Set bigtableChangeStreamAppProfile to an app profile that has single-cluster routing and allows
      single-row transactions.
    - >-
      Pass withAppProfileId an app profile that has single-cluster routing and allows single-row transactions.
  rerun: futile
  fires: |
    FAILED_PRECONDITION: Single-row transactions are not allowed by this app profile

    FAILED_PRECONDITION: ReadChangeStream is not supported with multi-cluster routing

    App profile id 'default' provided to access metadata table needs to use single-cluster routing policy

- id: bigtable-change-stream-name-used
  category: options
  confidence: high
  match: previous pipeline exists with the same change stream name
  title: An earlier job used this Bigtable change stream name
  fixes:
    - >-
      Set withExistingPipelineOptions(RESUME_OR_NEW) to carry on from the earlier job, or pass a new
      withChangeStreamName.
  rerun: futile
  fires: A previous pipeline exists with the same change stream name and existingPipelineOption is set to FAIL_IF_EXISTS.

- id: bigtable-deadline
  category: slow-step
  service: [bigtable]
  status: [DEADLINE_EXCEEDED]
  title: 'Bigtable does not answer in time{: $error}'
  subject: $resource|$step
  fixes:
    - >-
      Add Bigtable nodes if the cluster's CPU is high, or slow the job with withFlowControl(true) or a lower
      --max_num_workers. If it is not, raise withAttemptTimeout and withOperationTimeout, and spread sequential row
      keys.
  rerun: may-help
  fires: |
    com.google.api.gax.rpc.DeadlineExceededException: DEADLINE_EXCEEDED: deadline exceeded after 59.9s
      at com.google.cloud.bigtable.data.v2.BigtableDataClient.readRow(BigtableDataClient.java:9)

- id: bigtable-value-too-large
  category: size-limit
  confidence: high
  match: KeyValue size too large
  title: 'A cell or mutation is too large for Bigtable{: $error}'
  fixes:
    - >-
      Keep cells under 10 MB (100 MB at most): split the value over several cells, or store it in Cloud Storage and
      write its path.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: KeyValue size too large

- id: bigtable-needs-direct-rows
  category: user-code
  confidence: high
  match: object has no attribute '(?:table|_table|_get_mutations|get_mutations_size)'
  with: bigtable
  title: 'WriteToBigTable is not given DirectRow elements{: $error}'
  fixes:
    - >-
      Map each element to a google.cloud.bigtable.row.DirectRow, with its row key and set_cell calls, before
      WriteToBigTable.
  rerun: futile
  fires: |
    File "apache_beam/io/gcp/bigtableio.py", line 9, in process
    AttributeError: 'dict' object has no attribute 'get_mutations_size'

- id: bigtable-app-profile-missing
  category: not-found
  confidence: high
  match: App ?profile[^\n]{0,120}(?:not found|does not exist)
  title: 'The Bigtable app profile does not exist{: $error}'
  fixes:
    - Create the app profile in that instance, or correct the id in withAppProfileId.
  rerun: futile
  fires: |
    NOT_FOUND: App profile projects/demo/instances/main/appProfiles/batch not found.

- id: bigtable-overloaded
  category: quota
  service: [bigtable]
  status: [RESOURCE_EXHAUSTED]
  title: 'Bigtable is limiting the job{: $error}'
  subject: $resource|$step
  fixes:
    - >-
      Add nodes to the Bigtable cluster or turn on its autoscaling, as CPU and storage are limited by node. Or slow the
      writes with withFlowControl(true).
  rerun: may-help
  fires: |
    com.google.api.gax.rpc.ResourceExhaustedException: RESOURCE_EXHAUSTED: the node is out of capacity
      at com.google.cloud.bigtable.data.v2.BigtableDataClient.mutateRow(BigtableDataClient.java:9)

- id: bigtable-writes-failed
  role: lead
  category: unknown
  confidence: low
  match: |
    errors occurred writing to Bigtable
    RetriesExhaustedWithDetailsException
    Batching finished with \d+
    Failed to write a batch of \d+ records
  title: 'Writes to Bigtable fail after their retries{: $error}'
  subject: $step
  fixes:
    - >-
      Create any column family that the rows use and the table lacks (cbt ls TABLE), as writes do not create them. If
      none is missing, add nodes or lower --max_num_workers. The worker log gives each mutation's own error.
  fires: |
    org.apache.hadoop.hbase.client.RetriesExhaustedWithDetailsException: Failed 80 actions: StatusRuntimeException: 80 times

    java.io.IOException: At least 2 errors occurred writing to Bigtable.

    com.google.api.gax.batching.BatchingException: Batching finished with 1 batches failed to apply

    Exception: Failed to write a batch of 500 records

- id: bigtable-change-stream-off
  category: project-setup
  confidence: high
  match: Change streams? (?:is |are )?not enabled
  title: 'The Bigtable table has no change stream{: $error}'
  fixes:
    - Turn on the table's change stream, and start the job from a time after that.
    - $ gcloud bigtable instances tables update YOUR_TABLE --instance=YOUR_INSTANCE --change-stream-retention-period=7d
  rerun: futile
  fires: |
    FAILED_PRECONDITION: Change stream is not enabled on table projects/demo/instances/main/tables/clicks

- id: bigtable-mutation-empty
  category: data
  confidence: high
  match: |
    No mutations provided
    No columns to insert
  title: 'A Bigtable row has nothing to write{: $error}'
  fixes: >-
    Filter out rows that have no mutations before the write, as when every value is null: each row needs at least one
    cell.
  rerun: futile
  fires: |
    INVALID_ARGUMENT: No mutations provided

    java.lang.IllegalArgumentException: No columns to insert

- id: bigtable-id-missing
  category: options
  confidence: high
  match: |
    Could not obtain Bigtable (?<setting>project|instance|table) id
    (?<setting>Project|Instance) ID must be supplied
  title: The Bigtable connector has no {$setting|instance} id
  fixes:
    - >-
      Set withProjectId, withInstanceId and withTableId on the read or write, and pass the options that they come from
      at launch.
  fires: |
    java.lang.IllegalArgumentException: Could not obtain Bigtable instance id

    java.lang.IllegalArgumentException: Project ID must be supplied via google.bigtable.project.id

- id: bigtable-mutation-not-idempotent
  category: user-code
  confidence: high
  match: Only Put and Delete are supported
  title: CloudBigtableIO is given an Increment or Append
  fixes:
    - >-
      Write only Put and Delete mutations: sum the values in the pipeline first, or increment from a DoFn, where a retry
      can count twice.
  fires: |
    java.lang.IllegalArgumentException: Only Put and Delete are supported

- id: bigtable-scan-stalled
  category: slow-step
  match: |
    Timeout while merging responses|ScanRetriesExhaustedException
    Canceled due to (?:idle connection|timeout waiting for next response)
  with: bigtable
  title: 'A Bigtable scan stalled and timed out{: $error}'
  fixes:
    - >-
      Put a Reshuffle straight after the read, so that slow steps do not leave the scan idle, and narrow it with key
      ranges in place of a filter that skips most rows. Add nodes if the cluster's CPU is high.
  fires: |
    com.google.cloud.bigtable.grpc.scanner.ScanTimeoutException: Timeout while merging responses.

    WatchdogTimeoutException: Canceled due to idle connection
    	at com.google.cloud.bigtable.data.v2.stub.ReadRows.call(ReadRows.java:9)

- id: bigtable-range-reversed
  category: user-code
  confidence: high
  match: start_key must be less than end_key
  title: A Bigtable row range is empty or reversed
  fixes:
    - >-
      Make the range's start key sort before its end key, compared as bytes, and skip ranges whose keys are equal. If
      Beam's own split made it, upgrade Beam.
  fires: |
    INVALID_ARGUMENT: Error in field 'row_ranges' : start_key must be less than end_key

- id: bigtable-value-not-bytes
  category: data
  confidence: high
  match: could not be converted to bytes
  title: A Bigtable row key, column or value is not bytes or text
  fixes:
    - Encode it before set_cell{ at $frame}, for example with str(value).encode(), and skip values that are None.
  fires: |
    TypeError: 1.5 could not be converted to bytes

- id: bigtable-connection-class-fails
  role: family
  category: dependency
  match: |
    appropriate constructor for com\.google\.cloud\.bigtable
  title: 'Bigtable''s HBase connection cannot be created'
  fixes:
    - >-
      Use bigtable-hbase-beam at the release made for your Beam version, and remove other bigtable-hbase and
      hbase-client artifacts. If those agree, set the project and instance ids in its configuration.
  fires: |
    java.lang.IllegalStateException: Could not find an appropriate constructor for com.google.cloud.bigtable.hbase2_x.BigtableConnection
