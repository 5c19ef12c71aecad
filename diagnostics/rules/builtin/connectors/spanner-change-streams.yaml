# Spanner's change streams.

- id: change-stream-start-too-old
  category: options
  confidence: high
  narrows: [read-timestamp-too-old]
  match: start_timestamp is too far in the past
  title: The Spanner change stream no longer has changes from the job's position
  fixes:
    - >-
      Start a new job with a start time inside the stream's retention period and after its creation, and backfill the
      gap from the tables. Raise retention_period so that a delay cannot do this again.
  rerun: futile
  fires: |
    OUT_OF_RANGE: Specified start_timestamp is too far in the past: 2027-03-01T00:00:00Z.

- id: change-stream-missing
  category: not-found
  confidence: high
  match: |
    Table-valued function not found: READ_(?<stream>\w+)
    function spanner\.read_(?:json|proto_bytes)_(?<stream>\w+)[^\n]{0,200}does not exist
  title: Spanner has no {change stream $stream|such change stream}
  subject: $stream
  fixes:
    - Create it in this database with CREATE CHANGE STREAM, or correct the change stream's name.
  fires: |
    com.google.cloud.spanner.SpannerException: INVALID_ARGUMENT: Table-valued function not found: READ_OrderChanges [at 1:15]

    NOT_FOUND: function spanner.read_json_order_changes(timestamp with time zone) does not exist

- id: change-stream-metadata-denied
  category: permission
  confidence: high
  narrows: [permission-denied]
  match: spanner\.databases\.updateDdl
  title: '{$account|The job} may not create tables in the Spanner database (spanner.databases.updateDdl)'
  subject: $resource
  fixes:
    - >-
      Grant {$account|the worker service account} roles/spanner.databaseUser on {$resource|the database}. A change
      stream read creates a table in its metadata database.
  rerun: futile
  fires: |
    PERMISSION_DENIED: Caller is missing IAM permission spanner.databases.updateDdl on resource projects/demo/instances/main/databases/meta.

- id: change-stream-metadata-missing
  category: not-found
  narrows: [spanner-table-missing]
  match: |
    Table not found: (?<relation>(?:CDC_Partitions_)?Metadata_\w+)
  title: The change stream read's metadata table{ $relation} is missing
  fixes:
    - >-
      When updating the job, pass the old job's table name in withMetadataTable (templates: spannerMetadataTableName).
      If the table was dropped, start a new job.
  rerun: futile
  fires: |
    com.google.cloud.spanner.SpannerException: NOT_FOUND: Table not found: Metadata_app_1a2b

- id: change-stream-partition-time-invalid
  category: sdk-bug
  match: start_timestamp is invalid for the partition
  title: 'The change stream reader asks for a time outside its partition{: $error}'
  fixes: >-
    Upgrade Beam{ from $version} or the template, and start a new job with a metadata table of its own, from the last
    time that was processed.
  fires: |
    INVALID_ARGUMENT: Specified start_timestamp is invalid for the partition.

- id: change-stream-start-in-future
  category: options
  confidence: high
  match: start_timestamp is too far in the future
  title: The change stream's start time is in the future
  fixes: Set the start time (withInclusiveStartAt, or the template's startTimestamp) to now or earlier, in UTC.
  rerun: futile
  fires: |
    OUT_OF_RANGE: Specified start_timestamp is too far in the future
