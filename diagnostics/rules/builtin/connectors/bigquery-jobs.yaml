# BigQuery jobs, inserts and write streams that fail.

- id: bigquery-insert-transient
  category: service
  match: |
    Retrying (?:the job )?may solve the problem
    reason\W+(?:timeout|backendError|internalError|jobBackendError|jobInternalError)\b
  unless: reason\W+invalid\b
  capture: reason\W+(?<reason>timeout|\w+Error)\b
  title: '{$service|A Google API} had a passing fault{ ($reason)}{: $error}'
  subject: $project
  fixes:
    - >-
      Run the job again if it failed: the fault is Google's, and a stream retries by itself. If it lasts, check
      https://status.cloud.google.com and give support the job id.
  rerun: may-help
  fires: |
    BigQuery job failed: An internal error occurred and the request could not be completed. Retrying the job may solve the problem.

    java.io.IOException: Insert failed: [{"errors":[{"reason":"backendError"}],"index":0}]
  ignores: |
    Insert failed: [{"errors":[{"reason":"invalid"},{"reason":"timeout"}],"index":0}]

- id: bigquery-insert-timeout
  category: network
  confidence: high
  match: likely caused by BigQuery Insert timing out
  title: Streaming inserts time out while they are sent to BigQuery
  fixes:
    - Raise --HTTPWriteTimeout (milliseconds; 0 turns it off), or lower --maxStreamingBatchSize.
  rerun: may-help
  fires: No rows present in the request error likely caused by BigQuery Insert timing out.

- id: write-stream-broken
  category: sdk-bug
  match: |
    \$Offset(?:OutOfRange|AlreadyExists)\b
    offset is (?:beyond|within) stream
    Append to stream \S+ failed with invalid offset
    StreamFinalizedException
    stream (?:has been|is already) finalized
    Offset \d+ is beyond the end of the stream
  title: 'The BigQuery sink lost track of its write stream{: $error}'
  fixes:
    - >-
      Upgrade to the latest Beam release{ from $version}, as the sink manages these streams itself. If duplicates are
      acceptable, STORAGE_API_AT_LEAST_ONCE uses no offsets.
  rerun: may-help
  docs: guides/write-to-bigquery
  fires: |
    io.grpc.StatusRuntimeException: OUT_OF_RANGE: The offset is beyond stream, expected offset 4, received 9

    java.lang.RuntimeException: Append to stream projects/demo/datasets/a/tables/b/streams/c failed with invalid offset of 9

    INVALID_ARGUMENT: Stream has been finalized and cannot be appended.

    com.google.cloud.bigquery.storage.v1.Exceptions$OffsetAlreadyExists: expected offset 9

    com.google.cloud.bigquery.storage.v1.Exceptions$StreamFinalizedException: INVALID_ARGUMENT

    io.grpc.StatusRuntimeException: OUT_OF_RANGE: Offset 7 is beyond the end of the stream

- id: bigquery-write-stream-gone
  category: not-found
  match: |
    \$StreamNotFound
    NOT_FOUND: (?:Requested entity was not found|Stream is not found)[^\n]{0,20}Entity: projects/\S+/streams/
    Append to stream \S+ failed with (?:stream doesn.t exist|Status Code NOT_FOUND)
  capture: (?<table>projects/[\w:.-]+/datasets/\w+/tables/[\w-]+)
  title: A BigQuery write stream{ of $table} no longer exists
  subject: $table
  fixes:
    - >-
      Create the table if it is missing. If it was replaced while the job ran, start a new job, not an update. Otherwise
      upgrade Beam: old releases report other append failures this way, and do not replace an expired stream.
    - STORAGE_API_AT_LEAST_ONCE has no streams to lose.
  rerun: may-help
  fires: |
    io.grpc.StatusRuntimeException: NOT_FOUND: Requested entity was not found. Entity: projects/demo/datasets/a/tables/b/streams/c

    java.lang.RuntimeException: Append to stream projects/demo/datasets/a/tables/b/streams/c failed with Status Code NOT_FOUND.

    com.google.cloud.bigquery.storage.v1.Exceptions$StreamNotFound: NOT_FOUND

- id: bigquery-append-stalled
  category: slow-step
  match: |
    waited in inflight queue for
    MaximumRequestCallbackWaitTimeExceeded
    Inflight(?:Requests|Bytes)LimitExceeded
  title: 'BigQuery does not acknowledge appended rows in time{: $error}'
  subject: $table|$step
  fixes:
    - >-
      Upgrade Beam{ from $version}, and spread the load over more streams with --numStorageWriteApiStreams or
      withAutoSharding(). If the Storage Write API's throughput or connection quota is full, request more.
  rerun: may-help
  fires: |
    java.lang.RuntimeException: Request has waited in inflight queue for 300011 for writer a, which is over maximum wait time PT5M

    com.google.cloud.bigquery.storage.v1.Exceptions$InflightBytesLimitExceededException: Exceeds client side inflight buffer

    com.google.cloud.bigquery.storage.v1.Exceptions$MaximumRequestCallbackWaitTimeExceededException: over PT5M

- id: bigquery-job-not-started
  role: symptom
  category: data
  confidence: low
  narrows: [bigquery-job-failed]
  match: |
    reached max retries: \d+, last failed (?:load )?job: null\W*\z
  title: 'BigQuery refuses to start a job of the pipeline, and this error does not say why'
  fixes:
    - >-
      Create the dataset, or grant {$account|the worker service account} roles/bigquery.jobUser and
      roles/bigquery.dataEditor. If those are in order, correct the write's schema. The worker's warnings have
      BigQuery's answer.
    - $ gcloud logging read 'severity=WARNING AND resource.labels.job_id='$job --project=$project --freshness=7d
  fires: |
    Failed to create job with prefix beam_load_a, reached max retries: 3, last failed job: null.

- id: bigquery-job-failed
  role: family
  category: data
  confidence: low
  match: |
    Failed to create (?:load |copy |extract )?job with (?:id )?prefix (?<prefix>[\w-]+)
    BigQuery (?:import |export |load |query )?job "?(?<load>[\w-]+)"? failed
    (?:Extract|Query|Load|Copy) job (?<load>beam_[\w-]+) failed
  capture: |
    "jobId" ?: ?"(?<load>[\w-]+)"
    "location" ?: ?"(?<where>US|EU|[a-z]+-[a-z]+\d+)"
  title: 'A BigQuery job that the pipeline started failed{: $error}'
  subject: $table|$step
  fixes:
    - >-
      Mend the BigQuery job's own error, often a row or schema mismatch, which this command shows. If the last failed
      job is null, BigQuery refused to start it: create the dataset, or grant the worker account roles/bigquery.jobUser.
    - $ bq show --project_id=$project --format=prettyjson{ --location=$where} -j {$load|$prefix-0|YOUR_BIGQUERY_JOB}
    - List the recent BigQuery jobs to find its id.
    - $ bq ls --project_id=$project --jobs --all --max_results=50
  fires: |
    java.lang.RuntimeException: Failed to create job with prefix beam_bq_job_LOAD_a_00001, reached max retries: 3, last failed job: {"status":{"state":"DONE"}}

    RuntimeError: BigQuery job beam_bq_job_COPY_a_1 failed. Error Result: stopped

    java.io.IOException: Extract job beam_bq_job_EXPORT_a failed, status: stopped.

    Failed to create job with prefix beam_bq_job_COPY_a, reached max retries: 3, last failed job: { "location" : "europe-west1", "jobId" : "beam_bq_job_COPY_a-2" }

- id: bigquery-insert-cut-off
  category: network
  narrows: [connection-dropped, tls-handshake-cut-off]
  match: |
    EOF occurred in violation of protocol
    Broken pipe
    Error writing request body to server
    Connection reset by peer
  with: insertAll|in insert_rows_json
  title: 'BigQuery cuts the connection during a streaming insert{: $error}'
  subject: $step
  fixes:
    - >-
      Send smaller batches, as BigQuery drops requests over 10 MB: lower batch_size or max_insert_payload_size in
      WriteToBigQuery (Java: --maxStreamingBatchSize), and filter out huge rows. Retries cover an occasional one.
  fires: |
    requests.exceptions.SSLError: Max retries exceeded with url: /bigquery/v2/projects/demo/datasets/a/tables/b/insertAll (Caused by SSLError(SSLEOFError(8, 'EOF occurred in violation of protocol')))

    java.net.SocketException: Broken pipe
      at org.apache.beam.sdk.io.gcp.bigquery.BigQueryServicesImpl.insertAll(BigQueryServicesImpl.java:9)

    BigQuery insertAll error, retrying: java.io.IOException: Error writing request body to server

    File "google/cloud/bigquery/client.py", line 9, in insert_rows_json
    ConnectionResetError: [Errno 104] Connection reset by peer

- id: bigquery-load-has-no-files
  category: sdk-bug
  match: |
    Load configuration must specify at least one source URI
    Either a non-empty list of fully-qualified source URIs must be provided
  title: Beam starts a BigQuery load job with no files
  fixes:
    - >-
      Upgrade Beam{ from $version}: older releases do this when the write's input is empty. If there should be rows,
      find out why none reach the write.
  fires: |
    400 Bad Request: Load configuration must specify at least one source URI

    ValueError: Either a non-empty list of fully-qualified source URIs must be provided via the source_uris parameter

- id: bigquery-appends-keep-failing
  role: family
  category: data
  confidence: low
  match: |
    More than \d+ attempts to call AppendRows failed
    Append to stream \S+ failed with Status Code
  title: 'Appends to BigQuery keep failing{: $error}'
  subject: $table|$step
  fixes:
    - >-
      Create the table with the schema that the write uses, or grant {$account|the worker service account}
      roles/bigquery.dataEditor on it. The "Append to stream" warnings before this give the status, which tells which.
  fires: |
    java.lang.RuntimeException: More than 500 attempts to call AppendRows failed.

    java.lang.RuntimeException: Append to stream a failed with Status Code UNKNOWN.

- id: bigquery-stream-request-rejected
  role: family
  category: sdk-bug
  confidence: low
  service: [bigquery]
  status: [400]
  with: |
    (?:ARGUMENT|PRECONDITION|OUT_OF_RANGE): [^\n]{0,80}\s(?:stream|offset|session)\b
  unless: |
    (?:ARGUMENT|PRECONDITION): [^\n]*\b(?:field|column|schema|rows?)\b
  title: 'BigQuery rejects a call on a Storage API stream{: $error}'
  fixes:
    - >-
      $upgrade, as the connector manages its streams and offsets itself. Do not delete or replace the table while the
      job runs.
  fires: |
    com.google.api.gax.rpc.InvalidArgumentException: INVALID_ARGUMENT: the stream is odd. Entity: projects/shop/datasets/sales/tables/orders/streams/a1
  ignores: |
    com.google.api.gax.rpc.InvalidArgumentException: INVALID_ARGUMENT: a field of the stream is odd. Entity: projects/shop/datasets/sales/tables/orders/streams/a1

- id: bigquery-name-rejected
  role: family
  category: options
  confidence: low
  service: [bigquery]
  status: [400]
  with: |
    \b(?:Invalid|Illegal|Malformed) (?:\w+ ){1,2}(?:name|ID|identifier|reference)\b
  title: 'BigQuery rejects a name{: $error}'
  fixes:
    - >-
      Write the table as PROJECT:DATASET.TABLE, with the project's id and no quotes or spaces. Datasets and fields take
      only letters, digits and underscores, so clean any name that is built from data.
  fires: |
    BadRequest: 400 POST https://bigquery.googleapis.com/bigquery/v2/projects/shop/jobs: Illegal routine name: a b

- id: bigquery-field-rejected
  role: family
  category: data
  confidence: low
  service: [bigquery]
  status: [400]
  with: |
    \b(?:field|column)\b[^\n]{0,160}\b(?:type|mode|mismatch\w*)\b
  title: 'BigQuery rejects a field{: $error}'
  fixes:
    - >-
      Give {$field_name|the field} the same type and mode in the rows, the write's schema and the table: convert its
      values before the write, or change the column type.
    - $ bq show --schema --format=prettyjson $bq_table
  fires: |
    BadRequest: 400 POST https://bigquery.googleapis.com/bigquery/v2/projects/shop/jobs: The field unit_price has an odd type

- id: bigquery-request-rejected
  role: family
  category: data
  confidence: low
  service: [bigquery]
  status: [400]
  title: 'BigQuery rejects a request{: $error}'
  subject: $table|$error
  fixes:
    - >-
      Make the schema, partitioning and dispositions in the read or write{ at $place} agree with the table's own, which
      this command shows. Retries cannot help.
    - $ bq show --format=prettyjson $bq_table
  fires: |
    google.api_core.exceptions.BadRequest: 400 POST https://bigquery.googleapis.com/bigquery/v2/projects/demo/jobs: The range is empty

- id: write-stream-closed
  category: sdk-bug
  match: |
    StreamWriterClosedException
    Tried to unpin when pins==0
    Called close on already closed client
    Finalize of write stream [^\n]{0,200} finished, but with null result
  unless: PERMISSION_DENIED|NOT_FOUND|RESOURCE_EXHAUSTED|INVALID_ARGUMENT
  title: 'The BigQuery sink keeps using a connection that was closed{: $error}'
  fixes: >-
    Upgrade to the latest Beam release{ from $version}, whose Storage Write API sink reconnects by itself. Until then,
    restart the job or write with FILE_LOADS or STREAMING_INSERTS.
  rerun: may-help
  fires: |
    com.google.cloud.bigquery.storage.v1.Exceptions$StreamWriterClosedException: FAILED_PRECONDITION: Connection is closed

    java.lang.IllegalStateException: Tried to unpin when pins==0

    java.lang.IllegalStateException: Called close on already closed client

    java.lang.RuntimeException: Finalize of write stream a finished, but with null result
  ignores: |
    Exceptions$StreamWriterClosedException: Connection is closed due to PERMISSION_DENIED

- id: bigquery-label-invalid
  category: options
  confidence: high
  match: |
    Label (?:key|value) [^\n]{0,100}has invalid characters
  title: 'BigQuery does not accept a label{: $error}'
  fixes:
    - >-
      Write the labels (bigquery_job_labels, or --jobLabelsMap) with only lower-case letters, digits, underscores and
      hyphens, at most 63 of them.
  fires: |
    400 Label value "Daily Load" has invalid characters.
