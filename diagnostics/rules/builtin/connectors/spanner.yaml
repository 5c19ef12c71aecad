# Spanner.

- id: spanner-database-missing
  category: not-found
  confidence: high
  match: |
    (?<kind>Database|Instance) not found: (?<resource>projects/[\w/.:-]*\w)
  title: '{$kind $resource|The Spanner database} does not exist'
  subject: $resource
  fixes:
    - >-
      Correct the project, instance and database ids, or create the database first (restore it if it was dropped).
      Without withProjectId, the connector looks in the job's own project.
    - $ gcloud spanner instances list --project=$project
  fires: |
    com.google.cloud.spanner.DatabaseNotFoundException: NOT_FOUND: Database not found: projects/demo/instances/main/databases/app

- id: spanner-table-missing
  category: not-found
  confidence: high
  match: |
    (?:NOT_FOUND|INVALID_ARGUMENT|40[04]):? Table not found: (?<relation>\w+)
  title: Spanner has no {table $relation|such table}
  subject: $relation
  fixes:
    - >-
      Create {$relation|the table} in this database before the job starts, or correct its name. SpannerIO does not
      create tables.
  fires: |
    com.google.cloud.spanner.SpannerException: NOT_FOUND: Table not found: Orders

- id: spanner-column-missing
  category: data
  confidence: high
  match: |
    Column not found in table (?<relation>\w+): (?<column>\w+)
  title: '{Spanner table $relation|A Spanner table} has no {column $column|such column}'
  subject: $column
  fixes:
    - Add {$column|the column} with ALTER TABLE, or leave it out of the mutations.
  rerun: futile
  fires: |
    com.google.cloud.spanner.SpannerException: NOT_FOUND: Column not found in table Orders: Coupon

- id: spanner-row-exists
  category: data
  confidence: high
  match: Row \[[^\n]{0,200}\] in table (?<relation>\w+) already exists
  title: A row is inserted twice into {Spanner table $relation|a Spanner table}
  subject: $relation
  fixes:
    - >-
      Use insert-or-update mutations (Mutation.newInsertOrUpdateBuilder, or SpannerInsertOrUpdate in Python). Beam
      retries bundles, so plain inserts can repeat.
  rerun: futile
  fires: |
    com.google.cloud.spanner.SpannerException: ALREADY_EXISTS: Row [7] in table Orders already exists

- id: spanner-unique-index
  category: data
  confidence: high
  match: Unique (?:index )?violation on index (?<index>\w+)
  title: Two rows share a key of Spanner's unique index{ $index}
  subject: $index
  fixes:
    - >-
      De-duplicate on the index's columns before the write, or set withFailureMode(REPORT_FAILURES) and store the failed
      mutations.
  rerun: futile
  fires: |
    com.google.cloud.spanner.SpannerException: ALREADY_EXISTS: Unique index violation on index OrdersByCode at index key [a,7].

- id: spanner-row-missing
  category: data
  confidence: high
  match: |
    Row cannot be updated
    in table \w+ is missing\. Row cannot be updated
  title: 'An update names a Spanner row that does not exist{: $error}'
  fixes:
    - Use insert-or-update mutations in place of updates, or write the rows first.
  fires: |
    com.google.cloud.spanner.SpannerException: NOT_FOUND: Row [7] in table Orders is missing. Row cannot be updated.

- id: spanner-parent-missing
  category: data
  confidence: high
  match: |
    Parent row for row \[[^\n]{0,200}\] in table (?<relation>\w+) is missing
    Foreign key constraint \S+ is violated on table \W?(?<relation>\w+)
  title: A row{ of $relation} reaches Spanner before its parent
  subject: $relation
  fixes:
    - >-
      Write the parent table first and hold the child write back with Wait.on(result.getOutput()), or put parent and
      children in one MutationGroup.
  fires: |
    com.google.cloud.spanner.SpannerException: NOT_FOUND: Parent row for row [7,1] in table Items is missing. Row cannot be written.

    com.google.cloud.spanner.SpannerException: FAILED_PRECONDITION: Foreign key constraint `FK_Order` is violated on table `Items`.

- id: spanner-null-column
  category: data
  confidence: high
  match: |
    (?<column>[\w.]+) must not be NULL in table
    does not specify a non-null value for (?:these )?NOT NULL columns?: (?<column>\w+)
    Cannot specify a null value for column: (?<column>[\w.]+)
  title: A mutation has no value for Spanner's NOT NULL column{ $column}
  subject: $column
  fixes:
    - >-
      Set {$column|the column} in every mutation, insert-or-update included, or filter out rows without it, or drop NOT
      NULL from the column.
  rerun: futile
  fires: |
    com.google.cloud.spanner.SpannerException: FAILED_PRECONDITION: Total must not be NULL in table Orders.

    FAILED_PRECONDITION: A new row in table Orders does not specify a non-null value for NOT NULL column: Total

    FAILED_PRECONDITION: Cannot specify a null value for column: Orders.Total in table: Orders

- id: spanner-value-type
  category: data
  confidence: high
  match: |
    Invalid value for column (?<column>\w+) in table \w+: Expected (?<kind>\w+)
  title: 'A value does not have the type of Spanner''s column{ $column}{: $error}'
  subject: $column
  fixes:
    - >-
      Convert {$column|the value} to {$kind|the column's type} before building the mutation. A TIMESTAMP given as text
      must be RFC 3339 and end in Z.
  rerun: futile
  fires: |
    com.google.cloud.spanner.SpannerException: FAILED_PRECONDITION: Invalid value for column Total in table Orders: Expected INT64.

- id: spanner-value-too-large
  category: size-limit
  confidence: high
  match: |
    New value exceeds the maximum size limit for this column[^\n]{0,40}?: (?<column>[\w.]*\w)
  title: A value is too large for Spanner's column{ $column}
  subject: $column
  fixes:
    - >-
      Widen {$column|the column}, up to STRING(MAX) or BYTES(MAX), or truncate the value. No cell can hold more than 10
      MiB.
  rerun: futile
  fires: |
    FAILED_PRECONDITION: New value exceeds the maximum size limit for this column in this database: Orders.Note, size: 300, limit: 255.

- id: spanner-too-many-mutations
  category: size-limit
  confidence: high
  match: |
    transaction contains too many mutations
    transaction exceeds the maximum total bytes-size
  title: 'One Spanner commit has too many mutations or bytes{: $error}'
  fixes:
    - >-
      Commit smaller batches: lower withMaxNumMutations (Python: max_number_mutations, or max_number_cells in
      WriteToSpanner) and split large MutationGroups. Each column and secondary index of a row counts as a mutation.
  rerun: futile
  fires: |
    com.google.cloud.spanner.SpannerException: INVALID_ARGUMENT: The transaction contains too many mutations.

    INVALID_ARGUMENT: The transaction exceeds the maximum total bytes-size that can be handled by Spanner.

- id: spanner-not-partitionable
  category: user-code
  confidence: high
  match: |
    Query is not root.partitionable
    does not have a DistributedUnion at the root
  title: 'Spanner cannot split the query for a parallel read{: $error}'
  fixes:
    - >-
      Set withBatching(false) on SpannerIO.read (Python: batching=False), or move ORDER BY, LIMIT, joins and aggregates
      out of the query and into the pipeline.
  rerun: futile
  fires: |
    com.google.cloud.spanner.SpannerException: INVALID_ARGUMENT: Query is not root partitionable since it does not have a DistributedUnion at the root.

- id: spanner-deadline
  category: slow-step
  narrows: [peer-unreachable]
  service: [spanner]
  status: [DEADLINE_EXCEEDED]
  title: 'Spanner does not answer in time{: $error}'
  subject: $resource|$step
  fixes:
    - >-
      For writes, lower withBatchSizeBytes or raise withCommitDeadline; for reads, raise withPartitionQueryTimeout on
      the SpannerConfig. If the instance's CPU is high, add nodes or lower --max_num_workers.
  rerun: may-help
  fires: |
    com.google.cloud.spanner.SpannerException: DEADLINE_EXCEEDED: deadline exceeded after 14.9s

- id: spanner-aborted
  category: hot-key
  match: Transaction was aborted\. It was wounded
  title: Spanner aborts transactions that contend for the same rows
  subject: $resource|$step
  fixes:
    - >-
      Group changes by key before the write so that one worker owns each row, and keep transactions small.
      SPANNER_SYS.LOCK_STATS_TOP_MINUTE shows the contended rows.
  rerun: may-help
  fires: |
    com.google.cloud.spanner.AbortedException: ABORTED: Transaction was aborted. It was wounded by a higher priority transaction due to conflict on keys in range

- id: spanner-sessions-exhausted
  category: quota
  match: |
    No session available in the pool
    Timed out after waiting \d+ ?ms for acquiring session
    Too many active sessions in database
  title: 'The Spanner client has no free session{: $error}'
  fixes:
    - >-
      Share one Spanner client in each worker, and close every ResultSet and transaction with try-with-resources. If
      none leaks, raise the pool's maxSessions or lower --number_of_worker_harness_threads.
  rerun: may-help
  fires: |
    com.google.cloud.spanner.SpannerException: RESOURCE_EXHAUSTED: No session available in the pool.

    SpannerException: RESOURCE_EXHAUSTED: Timed out after waiting 60000ms for acquiring session.

    SpannerException: RESOURCE_EXHAUSTED: Too many active sessions in database, limit is 10000.

- id: spanner-session-expired
  category: service
  match: |
    Session not found: projects/
    NOT_FOUND: Session does not exist
  title: The Spanner session of a long read has expired
  fixes:
    - >-
      Run the job again, with a Reshuffle after the read so that it finishes promptly. Spanner deletes sessions that are
      idle for an hour.
  rerun: may-help
  fires: |
    com.google.cloud.spanner.SessionNotFoundException: NOT_FOUND: Session not found: projects/demo/instances/main/databases/app/sessions/a

    com.google.cloud.spanner.SpannerException: NOT_FOUND: Session does not exist.

- id: spanner-admin-quota
  category: quota
  confidence: high
  narrows: [api-quota]
  match: Administrative requests[^\n]{0,200}spanner\.googleapis\.com
  title: The job makes too many Spanner administration calls
  subject: $project
  fixes:
    - Look up the database or its schema once, at launch or in the DoFn's setup, not for each element or bundle.
  rerun: may-help
  fires: |
    RESOURCE_EXHAUSTED: Quota exceeded for quota metric 'Administrative requests' of service 'spanner.googleapis.com'

- id: read-timestamp-too-old
  category: options
  confidence: high
  match: |
    exceeded the maximum timestamp staleness
    Read-only transaction timestamp [^\n]{0,60}too old
    read_time[^\n]{0,40} is too old
    before the earliest (?:read |version )?time
  title: '{$service|The source} no longer has data from the time that the job reads{: $error}'
  subject: $service
  fixes:
    - >-
      Raise the database's version_retention_period (one hour by default, up to seven days) above the job's run time, or
      read at a later timestamp.
  rerun: futile
  fires: |
    FAILED_PRECONDITION: Read-only transaction timestamp 2027-03-22T01:00:00Z has exceeded the maximum timestamp staleness

    FAILED_PRECONDITION: The requested 'read_time' is too old.

    FAILED_PRECONDITION: Read-only transaction timestamp 2027-03-22T01:00:00Z is too old

    FAILED_PRECONDITION: The read is before the earliest version time

- id: spanner-type-too-new
  category: sdk-bug
  confidence: high
  match: Unknown spanner type (?<kind>\S+)
  title: This Beam release does not know Spanner's column type{ $kind}
  fixes:
    - >-
      Upgrade Beam{ from $version}, or use the template's latest release. SpannerIO reads the whole database's schema,
      so a new type in any table stops it.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Unknown spanner type TOKENLIST

- id: spanner-write-table-unknown
  category: not-found
  exception: [NullPointerException]
  thrower: spanner\.Mutation(?:KeyEncoder|CellCounter)
  title: SpannerIO does not find a mutation's table or key in the database's schema
  fixes:
    - >-
      Set the table's name and every primary key column in each mutation, and create the table before the job starts (or
      use withSchemaReadySignal), as the schema is read only once.
  rerun: futile
  fires: |
    java.lang.NullPointerException
      at org.apache.beam.sdk.io.gcp.spanner.MutationKeyEncoder.encodeKey(MutationKeyEncoder.java:88)

- id: spanner-timestamp-in-future
  category: data
  confidence: high
  match: Cannot write timestamps in the future
  title: 'A commit timestamp column in Spanner is given a future time{: $error}'
  fixes:
    - >-
      Write Value.COMMIT_TIMESTAMP (Python: spanner.COMMIT_TIMESTAMP) to that column in place of the worker's clock, or
      turn off its allow_commit_timestamp option.
  fires: |
    FAILED_PRECONDITION: Cannot write timestamps in the future 2027-03-22T03:00:05Z > 2027-03-22T03:00:01Z (current time) because the allow_commit_timestamp column option is set to true

- id: spanner-generated-column
  category: data
  confidence: high
  match: Cannot write into generated column \W?(?<column>[\w.]*\w)
  title: A mutation writes Spanner's generated column{ $column}
  subject: $column
  fixes:
    - Leave {$column|generated columns} out of the mutations.
  rerun: futile
  fires: |
    FAILED_PRECONDITION: Cannot write into generated column `Orders.Total`.

- id: spanner-data-boost-quota
  category: quota
  confidence: high
  narrows: [api-quota]
  match: |
    DataBoostQuota
    Data ?Boost[^\n]{0,80}(?:quota|concurrent requests)
  title: Spanner's quota of concurrent Data Boost requests is used up
  subject: $project
  fixes:
    - Lower --max_num_workers, or request more Data Boost concurrent requests quota for the region.
  rerun: may-help
  fires: |
    RESOURCE_EXHAUSTED: Quota exceeded for quota metric 'Data Boost concurrent requests'

    RESOURCE_EXHAUSTED: Exceeds limit DataBoostQuotaPerProjectPerRegion

- id: spanner-id-malformed
  category: options
  confidence: high
  match: |
    Invalid (?:Batch)?CreateSessions? request
    Invalid GetDatabase(?:Ddl)? request
  title: 'Spanner''s project, instance or database id is malformed{: $error}'
  fixes:
    - >-
      Pass the bare project, instance and database ids, in lower case, and not full paths, display names or empty
      values.
  rerun: futile
  fires: |
    com.google.cloud.spanner.SpannerException: INVALID_ARGUMENT: Invalid CreateSession request.

    SpannerException: INVALID_ARGUMENT: Invalid GetDatabase request.

- id: spanner-schema-exists
  category: options
  confidence: high
  match: |
    Duplicate name in schema: (?<relation>\w+)
  title: The job creates {$relation|a table or index}, which the Spanner database already has
  subject: $relation
  fixes:
    - >-
      Import into an empty database, or drop {$relation|the object} first. In your own DDL, use CREATE ... IF NOT
      EXISTS.
  rerun: futile
  fires: |
    com.google.cloud.spanner.SpannerException: FAILED_PRECONDITION: Duplicate name in schema: Orders.

- id: spanner-commit-timestamp-off
  category: data
  confidence: high
  match: allow_commit_timestamp column option is not set to true
  title: 'A Spanner column does not take commit timestamps{: $error}'
  fixes: Run ALTER TABLE ... ALTER COLUMN ... SET OPTIONS (allow_commit_timestamp=true), or write an explicit time.
  rerun: futile
  fires: |
    FAILED_PRECONDITION: Cannot write commit timestamp because the allow_commit_timestamp column option is not set to true

- id: spanner-role-lacks-privilege
  category: permission
  confidence: high
  match: |
    Role (?<dbrole>\w+) does not have required privileges on (?<object>\w+(?: stream)? \w+)
  title: Spanner's database role{ $dbrole} lacks a privilege{ on $object}
  fixes:
    - >-
      GRANT the database role{ $dbrole} the privilege on {$object|that object} with a DDL statement. Under fine-grained
      access control, IAM roles do not give it.
  fires: |
    PERMISSION_DENIED: Role loader does not have required privileges on table Visits.
