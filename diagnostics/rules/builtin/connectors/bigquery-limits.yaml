# BigQuery's quotas, which can be raised, and its limits, which cannot.

- id: bigquery-table-update-rate
  category: quota
  confidence: high
  narrows: [api-quota]
  match: |
    too many table (?:update|dml insert) operations for this table
    too many partitioned table update operations
  title: One BigQuery table is changed too often in a few seconds
  subject: $table|$step
  fixes:
    - >-
      Change the table less often, as this limit cannot be raised: raise the triggering frequency of file loads, or use
      STORAGE_WRITE_API in place of a load or DML for each element. If the table exists, write with CREATE_NEVER.
  rerun: may-help
  fires: |
    Exceeded rate limits: too many table update operations for this table.

    Exceeded rate limits: too many partitioned table update operations for this table.

- id: bigquery-daily-load-limit
  category: quota
  confidence: high
  narrows: [api-quota]
  match: |
    exceeded quota for (?:imports or query appends|table\.write|load jobs|imports) per (?:table|project)
    exceeded quota for (?:copies|cross region copies) per
  title: 'BigQuery''s daily limit on load and copy jobs is used up{: $error}'
  subject: $table|$step
  fixes:
    - >-
      Load less often, with a triggering frequency of several minutes, or switch the write to STORAGE_WRITE_API. The
      limit of 1,500 loads a table a day cannot be raised, and it refills through the day.
  fires: |
    BigQuery job failed: Quota exceeded: Your table exceeded quota for imports or query appends per table.

    Quota exceeded: Your project exceeded quota for copies per project.

- id: bigquery-partition-modification-limit
  category: quota
  confidence: high
  narrows: [api-quota]
  match: exceeded quota for Number of partition modifications
  title: A BigQuery table's daily limit on partition modifications is used up
  subject: $table|$step
  fixes:
    - >-
      Load less often or into fewer partitions at a time, or switch the write to STORAGE_WRITE_API, which does not count
      towards this limit. It cannot be raised.
  fires: |
    Quota exceeded: Your table exceeded quota for Number of partition modifications to a column partitioned table.

- id: bigquery-too-many-partitions
  category: size-limit
  confidence: high
  match: |
    Too many partitions (?:produced|modified)
    Resulting table will have too many partitions
    (?:exceeds|exceeded) [^\n]{0,30}(?:maximum number|limit) of (?:\d+ )?partitions
  title: 'The write touches more BigQuery partitions than are allowed{: $error}'
  subject: $table|$step
  fixes:
    - >-
      Split the write into date ranges of under 4,000 partitions, or partition the table by month. Check too for stray
      dates in the partition column. The limit cannot be raised.
  rerun: futile
  fires: |
    Too many partitions produced by query, allowed 4000, query produces at least 4100 partitions

    BigQuery job failed: the table exceeds the maximum number of partitions

    BigQuery job failed: Resulting table will have too many partitions

- id: bigquery-api-rate
  category: quota
  confidence: high
  narrows: [api-quota]
  match: |
    too many (?:concurrent )?api requests per user
    exceeded quota for (?:concurrent )?api requests per user
  title: 'The job makes too many BigQuery API requests{: $error}'
  subject: $project
  fixes:
    - >-
      Make fewer API calls: create the tables beforehand and write with CREATE_NEVER, cache get_table results, and start
      no query for each element. If only Beam's sink calls, upgrade Beam and lower --max_num_workers.
  rerun: may-help
  fires: |
    Exceeded rate limits: too many api requests per user per method for this user_method.

    Quota exceeded: Your user_method exceeded quota for api requests per user per method.

- id: bigquery-streaming-quota
  category: quota
  confidence: high
  narrows: [api-quota]
  match: |
    exceeded quota for streaming insert
    exceeded quota for rows\. For more
    BigQuery insertAll exceeded rate limit
  title: 'BigQuery''s quota for streaming inserts is used up{: $error}'
  subject: $project
  fixes:
    - >-
      Switch the write to STORAGE_WRITE_API, or turn off insert ids with ignoreInsertIds() (Python:
      ignore_insert_ids=True), which gives a higher quota but allows duplicates. Beyond that, request more quota.
  rerun: may-help
  fires: |
    Quota exceeded: Your project:1 exceeded quota for streaming insert bytes per second per project.

    Exceeded rate limits: Your table exceeded quota for rows. For more information, see the documentation

    BigQuery insertAll exceeded rate limit, retrying

- id: bigquery-write-connections-quota
  category: quota
  confidence: high
  narrows: [api-quota]
  match: |
    Exceeds \W{0,2}Concurrent connections\W{0,2} quota
    ConcurrentWriteConnections
    write/max_active_streams
  title: The Storage Write API's quota of concurrent connections is used up
  subject: $project
  fixes:
    - >-
      Template: Open fewer connections: lower numStorageWriteApiStreams, or pass useStorageWriteApiAtLeastOnce=true. Or
      request more quota in the table's project.
    - >-
      Open fewer connections: lower --numStorageWriteApiStreams, use STORAGE_API_AT_LEAST_ONCE with
      --useStorageApiConnectionPool=true, or use FILE_LOADS in batch. Or request more quota in the table's project.
    - >-
      Batch jobs on Beam before 2.58.0 open far more connections than later ones.
  rerun: may-help
  fires: |
    RESOURCE_EXHAUSTED: Exceeds 'Concurrent connections' quota, user_id: project1

    RESOURCE_EXHAUSTED: Exceeds quota ConcurrentWriteConnectionsPerProject

    RESOURCE_EXHAUSTED: Exceeds quota limit subject: bigquerystorage.googleapis.com/write/max_active_streams

- id: bigquery-write-throughput-quota
  category: quota
  confidence: high
  narrows: [api-quota]
  match: |
    Exceeds \W{0,2}AppendRows throughput\W{0,2} quota
    AppendBytesThroughput
    write/append_bytes
  title: The Storage Write API's throughput quota is used up
  subject: $project
  fixes:
    - >-
      Request more AppendRows throughput quota in the project and region of the table. Until then lower
      --max_num_workers, or use FILE_LOADS in batch.
  rerun: may-help
  fires: |
    RESOURCE_EXHAUSTED: Exceeds 'AppendRows throughput' quota, user_id: project1

    RESOURCE_EXHAUSTED: Exceeds quota AppendBytesThroughputPerProjectRegion

    RESOURCE_EXHAUSTED: Exceeds quota limit subject: bigquerystorage.googleapis.com/write/append_bytes_region

- id: bigquery-create-stream-quota
  category: quota
  confidence: high
  narrows: [api-quota]
  match: (?:Exceeds|quota)[^\n]{0,60}CreateWriteStream
  title: The job creates too many BigQuery write streams
  subject: $project
  fixes:
    - >-
      Create fewer streams: set a small withNumStorageWriteApiStreams in place of auto-sharding, or use
      STORAGE_API_AT_LEAST_ONCE, which creates none. In batch, use FILE_LOADS.
  rerun: may-help
  fires: |
    RESOURCE_EXHAUSTED: Exceeds 'CreateWriteStream requests' quota, user_id: project1

- id: bigquery-export-quota
  category: quota
  confidence: high
  narrows: [api-quota]
  match: |
    exceeded quota for (?:ExtractBytesPerDay|extract bytes|exports per)
    ExtractBytesPerDay
  title: BigQuery's daily export quota is used up
  subject: $project
  fixes:
    - Read with the DIRECT_READ method, which exports nothing and does not count towards this quota.
  fires: |
    Quota exceeded: Your usage exceeded quota for ExtractBytesPerDay.

- id: bigquery-read-api-quota
  category: quota
  confidence: high
  narrows: [api-quota]
  match: Quota exceeded[^\n]{0,120}(?:Read data plane|Read control plane|ReadRows|CreateReadSession)
  title: 'The Storage Read API''s quota is used up{: $error}'
  subject: $project
  fixes:
    - >-
      Lower --max_num_workers and read fewer columns, or request more Storage Read API quota. The EXPORT method does not
      use it.
  rerun: may-help
  fires: |
    RESOURCE_EXHAUSTED: Quota exceeded for quota metric 'Read data plane requests'

- id: bigquery-query-concurrency
  category: quota
  confidence: high
  narrows: [api-quota]
  match: |
    too many concurrent queries (?:for this project|with )
    exceeded quota for (?:max number of jobs that can be queued|concurrent queries)
    Too many DML statements outstanding against table
    exceeded quota for total number of dml jobs
  title: 'Too many BigQuery queries or DML statements are waiting{: $error}'
  subject: $project
  fixes:
    - >-
      Stop running a query or DML statement for each element: read lookups once as a side input, and write with
      BigQueryIO or merge changes in batches. The queue's limit cannot be raised.
  rerun: may-help
  fires: |
    Exceeded rate limits: too many concurrent queries for this project_and_region.

    Resources exceeded: Too many DML statements outstanding against table demo:sales.orders, limit is 20.

    Quota exceeded: Your project_and_region exceeded quota for max number of jobs that can be queued per project.

    Quota exceeded: Your table exceeded quota for total number of dml jobs writing to a table, pending + running.

- id: bigquery-custom-quota
  category: quota
  confidence: high
  narrows: [api-quota]
  match: |
    Custom quota exceeded
    QueryUsagePer(?:User)?(?:Per)?Day
  title: The project's own daily cap on BigQuery query bytes is used up
  subject: $project
  fixes:
    - >-
      Have an administrator raise "Query usage per day" on the project's Quotas page, or wait for it to reset at
      midnight Pacific time.
  fires: |
    Custom quota exceeded: Your usage exceeded the custom quota for QueryUsagePerDay, which is set by your administrator.

- id: bigquery-bytes-billed-limit
  category: quota
  confidence: high
  match: Query exceeded limit for bytes billed
  title: 'The BigQuery query would scan more than its maximum bytes billed{: $error}'
  fixes:
    - Scan less, with a partition filter and fewer columns, or raise maximumBytesBilled on the query.
  rerun: futile
  fires: |
    Query exceeded limit for bytes billed: 1000000. 20971520 or higher required.

- id: bigquery-dataset-update-rate
  category: quota
  confidence: high
  narrows: [api-quota]
  match: too many dataset metadata update operations
  title: One BigQuery dataset is changed too often
  fixes:
    - Create or update the dataset once, before the pipeline starts, and not from a DoFn. The limit cannot be raised.
  rerun: may-help
  fires: |
    Exceeded rate limits: too many dataset metadata update operations for this dataset.

- id: bigquery-row-too-large
  category: size-limit
  confidence: high
  even_if_done: true
  match: |
    observed a row (?:that is|of size) (?<size>\d+)
    Row (?:size is )?larger than
    maximum allowed row size
    Row payload too large
    this row is too large
    Received row with size \S+ that exceeds the maximum insert payload size
  title: 'A row{ of $size bytes} is too large for BigQuery{: $error}'
  subject: $table|$step
  fixes:
    - >-
      Trim or filter out rows over 10 MB before the write, or dead-letter them with
      InsertRetryPolicy.retryTransientErrors() (Python: RETRY_ON_TRANSIENT_ERROR). FILE_LOADS takes rows up to 100 MB.
  rerun: futile
  docs: guides/write-to-bigquery
  fires: |
    java.lang.RuntimeException: We have observed a row of size 12000000 bytes exceeding the BigQueryIO limit

    Error while reading data, error message: Row size is larger than: 104857600.

    Received row with size 11.2MB that exceeds the maximum insert payload size set (9.0MB).

    Insert failed: [{"errors":[{"message":"Maximum allowed row size exceeded. Allowed: 10485760"}]}]

    Row payload too large. Maximum size 10000000

    BigQuery supports request sizes up to 10MB, and this row is too large.

- id: bigquery-request-too-large
  category: size-limit
  confidence: high
  match: |
    Request payload size exceeds the limit: 1\d{7} bytes
    too many rows present in the request
    AppendRows request too large
    413[^\n]{0,200}insertAll
    MessageSize is too large
  with: bigquery|AppendRows|Max allow
  title: 'A batch of rows is over BigQuery''s request limit{: $error}'
  subject: $table|$step
  fixes:
    - >-
      Send smaller batches, as the 10 MB limit cannot be raised: lower batch_size in Python; in Java,
      --maxStreamingBatchSize or --storageApiAppendThresholdBytes. If one row is that large, drop it or use FILE_LOADS.
  rerun: futile
  fires: |
    400 POST https://bigquery.googleapis.com/bigquery/v2/projects/a/datasets/b/tables/c/insertAll: Request payload size exceeds the limit: 10485760 bytes.

    BigQuery insertAll: too many rows present in the request, limit: 50000 row count: 61000.

    INVALID_ARGUMENT: MessageSize is too large. AppendRows request too large: 12000000 limit 10485760

    413 POST https://bigquery.googleapis.com/bigquery/v2/projects/a/datasets/b/tables/c/insertAll

    INVALID_ARGUMENT: MessageSize is too large. Max allow: 10000000 Actual: 12000000

- id: bigquery-too-many-columns
  category: size-limit
  confidence: high
  match: |
    Too many (?:total )?(?:leaf )?fields
    Too many columns
  with: bigquery|leaf fields
  title: 'The table would have more columns than BigQuery allows{: $error}'
  fixes:
    - >-
      Keep the schema under 10,000 columns, nested ones included: store variable keys in one JSON column or a repeated
      key and value record. The limit cannot be raised.
  rerun: futile
  fires: |
    BigQuery job failed: Too many total leaf fields: 10400, max allowed field count: 10000

    BigQuery job failed: Too many columns

- id: bigquery-load-too-large
  category: size-limit
  confidence: high
  match: |
    Too many sources provided
    Total data size exceeds max allowed size
  title: 'One BigQuery load job has too many files or bytes{: $error}'
  fixes:
    - >-
      Make each load job smaller: lower withMaxFilesPerPartition or withMaxBytesPerPartition (Python:
      max_partition_size), or write fewer, larger files.
  rerun: futile
  fires: |
    BigQuery job failed: Too many sources provided: 12000. Limit is 10000.

    BigQuery job failed: Total data size exceeds max allowed size

- id: bigquery-list-rows-quota
  category: quota
  confidence: high
  narrows: [api-quota]
  match: exceeded quota for tabledata\.list
  title: The job pages through BigQuery rows too fast
  subject: $project
  fixes:
    - >-
      Read the table with BigQueryIO or the Storage Read API, once, in place of listing rows with the client in each
      worker.
  rerun: may-help
  fires: |
    Exceeded rate limits: Your project exceeded quota for tabledata.list bytes per second per project.

- id: bigquery-nested-too-deep
  category: size-limit
  confidence: high
  match: |
    Field \S+ is too deeply nested
  title: A BigQuery schema has more than 15 levels of records
  fixes:
    - Store the deepest part as one JSON or STRING column, or flatten it. The limit of 15 levels cannot be raised.
  fires: |
    GoogleJsonResponseException: 400 Bad Request: Field a.b is too deeply nested. The maximum allowed depth is 15
