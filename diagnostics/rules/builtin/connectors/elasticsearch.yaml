# Elasticsearch and Splunk.

- id: elasticsearch-mapping-conflict
  category: data
  confidence: high
  even_if_done: true
  match: |
    (?:mapper|document)_parsing_exception
    cannot be changed from type \[
    tried to parse field \[[^\]]*\] as object
    Can't merge a non object mapping
  capture: (?:mapping for|parse field) \[(?<field>[\w.]+)\]
  title: 'A document does not fit Elasticsearch''s mapping{ for $field}{: $error}'
  subject: $field
  fixes:
    - >-
      Convert {$field|the field} to the type in the index's mapping before the write, or reindex with a mapping that
      fits. withThrowWriteErrors(false) sends such documents to the failed output.
  rerun: futile
  fires: |
    java.io.IOException: Error writing to Elasticsearch, some elements could not be inserted: failed to parse field [total] of type [long] (mapper_parsing_exception)

    object mapping for [address] tried to parse field [address] as object, but found a concrete value

    ResponseException: mapper [total] cannot be changed from type [long] to [float]

    ResponseException: Can't merge a non object mapping [address] with an object mapping

- id: elasticsearch-strict-mapping
  category: data
  confidence: high
  match: |
    strict_dynamic_mapping_exception
    Limit of total fields \[\d+\]
  title: 'Elasticsearch will not add the document''s new fields to the index{: $error}'
  fixes:
    - >-
      Remove unexpected fields or map their parent as "flattened", or add them to the mapping and raise
      index.mapping.total_fields.limit.
  rerun: futile
  fires: |
    Error writing to Elasticsearch: Limit of total fields [1000] has been exceeded (illegal_argument_exception)

    ResponseException: dynamic introduction of [coupon] is not allowed (strict_dynamic_mapping_exception)

- id: elasticsearch-version-conflict
  category: data
  confidence: high
  match: version_conflict_engine_exception
  title: 'Writes to one Elasticsearch document conflict{: $error}'
  fixes:
    - >-
      Set withIgnoreVersionConflicts(true) if the stored document may win, or combine updates by document id before the
      write.
  fires: |
    Error writing to Elasticsearch: [7]: version conflict, document already exists (version_conflict_engine_exception)

- id: elasticsearch-overloaded
  category: quota
  confidence: high
  narrows: [api-quota]
  match: |
    es_rejected_execution_exception
    circuit_breaking_exception
  title: Elasticsearch is overloaded and rejects requests
  subject: $host|$service
  fixes:
    - >-
      Send less at once: lower withMaxBatchSize and --max_num_workers, and set withRetryConfiguration to retry 429s. Or
      add nodes to the cluster.
  rerun: may-help
  fires: |
    ResponseException: method [POST], status line [HTTP/1.1 429 Too Many Requests] es_rejected_execution_exception

    ResponseException: circuit_breaking_exception: [parent] Data too large

- id: elasticsearch-index-blocked
  category: disk
  narrows: [elasticsearch-overloaded, disk-full]
  match: |
    cluster_block_exception
    flood-stage watermark
    index read-only / allow delete
  title: 'Elasticsearch has blocked writes to the index{: $error}'
  subject: $host|$service
  fixes:
    - Free or add disk on the Elasticsearch nodes, then clear index.blocks.read_only_allow_delete on the index.
  fires: |
    Error writing to Elasticsearch: index [orders] blocked by: [TOO_MANY_REQUESTS/12/disk usage exceeded flood-stage watermark] (cluster_block_exception)

    ResponseException: blocked by: [FORBIDDEN/12/index read-only / allow delete (api)]

- id: elasticsearch-index-missing
  category: not-found
  confidence: high
  match: |
    index_not_found_exception
    no such index \[(?<index>[^\]]+)\]
  title: Elasticsearch has no {index $index|such index}
  subject: $index
  fixes:
    - Create {$index|the index}, or correct its name in the connection configuration.
  fires: |
    ResponseException: status line [HTTP/1.1 404 Not Found] no such index [orders]

    elasticsearch.NotFoundError: NotFoundError(404, 'index_not_found_exception')

- id: elasticsearch-login-refused
  category: permission
  confidence: high
  match: security_exception
  title: 'Elasticsearch refuses the job''s credentials{: $error}'
  fixes:
    - >-
      Pass a current API key or user and password (withApiKey, withUsername), whose role has the monitor cluster
      privilege and read or write on the index.
  rerun: futile
  fires: |
    ResponseException: status line [HTTP/1.1 401 Unauthorized] {"type":"security_exception","reason":"unable to authenticate user [loader]"}

- id: elasticsearch-version-unsupported
  category: sdk-bug
  confidence: high
  match: Elasticsearch version to connect to is (?<release>\d+)
  title: This ElasticsearchIO does not support {Elasticsearch $release|that version of Elasticsearch}
  fixes:
    - >-
      Upgrade Beam, or launch the latest template release, to get an ElasticsearchIO that supports {Elasticsearch
      $release|the cluster's version}.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: The Elasticsearch version to connect to is 9.x. This version of the ElasticsearchIO is only compatible with Elasticsearch v5.x

- id: elasticsearch-unreachable
  category: network
  narrows: [connection-timed-out, connection-refused, peer-unreachable]
  match: Cannot get Elasticsearch version
  title: 'The first request to Elasticsearch fails{: $error}'
  subject: $host|$service
  fixes:
    - >-
      Give the address with its scheme and port, as https://HOST:9200, and run in a --subnetwork whose routes and
      firewall reach it.
  fires: |
    java.lang.IllegalArgumentException: Cannot get Elasticsearch version

- id: elasticsearch-socket-timeout
  category: network
  narrows: [connection-timed-out, connection-refused, peer-unreachable]
  match: |
    milliseconds timeout on connection http-outgoing
    listener timeout after waiting for
  title: 'Elasticsearch does not answer a request in time{: $error}'
  subject: $host|$service
  fixes:
    - >-
      Raise withSocketTimeout on the connection configuration (socketTimeout in Google's templates), and lower
      withMaxBatchSize so that each bulk request is quicker.
  rerun: may-help
  fires: |
    java.net.SocketTimeoutException: 30,000 milliseconds timeout on connection http-outgoing-4 [ACTIVE]

    java.io.IOException: listener timeout after waiting for [30000] ms

- id: elasticsearch-scroll-expired
  category: slow-step
  confidence: high
  match: |
    No search context found for id
    search_context_missing_exception
  title: The Elasticsearch read's scroll expired
  fixes:
    - Raise withScrollKeepalive, or put a Reshuffle straight after the read so that slow steps do not hold it up.
  rerun: may-help
  fires: |
    ResponseException: No search context found for id [4412]

    ResponseException: search_context_missing_exception

- id: splunk-token-rejected
  category: permission
  confidence: high
  narrows: [splunk-write-failed]
  match: |
    Error writing to Splunk\. StatusCode: 40[13]
    Splunk write failed with status code 40[13]
  title: 'Splunk rejects the HEC token{: $error}'
  fixes:
    - Launch the job with a valid, enabled HTTP Event Collector token, then replay the dead-letter topic.
  rerun: futile
  fires: |
    Error writing to Splunk. StatusCode: 403, content: {"text":"Invalid token","code":4}, StatusMessage: Forbidden

    Splunk write failed with status code 401: Token is required

- id: splunk-event-rejected
  category: data
  narrows: [splunk-write-failed]
  match: |
    Error writing to Splunk\. StatusCode: 400
    Splunk write failed with status code 400
  title: 'Splunk rejects the events{: $error}'
  fixes:
    - >-
      Send non-empty events to an index that the HEC token allows, with indexer acknowledgement off for the token. Then
      replay the dead-letter topic.
  rerun: futile
  fires: |
    Error writing to Splunk. StatusCode: 400, content: {"text":"Incorrect index","code":7}, StatusMessage: Bad Request

    Splunk write failed with status code 400: No data

- id: splunk-busy
  category: quota
  narrows: [splunk-write-failed, api-quota]
  match: |
    Error writing to Splunk\. StatusCode: (?:429|503)
    Splunk write failed with status code (?:429|503)
  title: Splunk's event collector is overloaded
  fixes:
    - >-
      Add Splunk indexer or HEC capacity, or lower the job's parallelism and raise batchCount. Then replay the
      dead-letter topic.
  rerun: may-help
  fires: |
    Error writing to Splunk. StatusCode: 503, content: {"text":"Server is busy","code":9}, StatusMessage: Service Unavailable

    Splunk write failed with status code 503: Server is busy

- id: splunk-write-failed
  role: family
  category: network
  match: Error writing to Splunk
  title: 'The job cannot deliver events to Splunk{: $error}'
  fixes:
    - >-
      Check that the HEC URL, as https://HOST:8088 with no path, can be reached from the job's subnetwork, and that its
      certificate is trusted (rootCaCertificatePath). Then replay the dead-letter topic.
  fires: |
    Error writing to Splunk: the request ended early

- id: elasticsearch-request-too-large
  category: size-limit
  confidence: high
  service: [elasticsearch]
  status: [413]
  title: 'A bulk request is too large for Elasticsearch{: $error}'
  fixes:
    - >-
      Lower withMaxBatchSizeBytes (templates: batchSizeBytes) below the cluster's http.max_content_length and any
      proxy's limit.
  rerun: futile
  fires: |
    org.elasticsearch.client.ResponseException: method [POST], URI [/orders/_bulk], status line [HTTP/1.1 413 Request Entity Too Large]

- id: elasticsearch-types-removed
  category: options
  confidence: high
  match: |
    Action/metadata line \[\d+\] contains an unknown parameter \[_type\]
    no handler found for uri \[/[^\]]+/[^\]]+/_bulk
  title: The write names a document type, which Elasticsearch 8 has removed
  fixes:
    - >-
      Leave the type out of the connection configuration and remove withTypeFn, on a Beam release that supports
      Elasticsearch 8.
  rerun: futile
  fires: |
    ResponseException: Action/metadata line [1] contains an unknown parameter [_type]

    ResponseException: no handler found for uri [/orders/_doc/_bulk] and method [POST]

- id: elasticsearch-data-stream
  category: options
  confidence: high
  match: only write ops with an op_type of create are allowed in data streams
  title: An Elasticsearch data stream takes only create operations
  fixes:
    - 'Set withAppendOnly(true) on the write (templates: bulkInsertMethod=CREATE).'
  rerun: futile
  fires: |
    Error writing to Elasticsearch: only write ops with an op_type of create are allowed in data streams (illegal_argument_exception)

- id: elasticsearch-documents-rejected
  role: family
  category: data
  match: |
    Error writing to Elasticsearch, some elements could not be inserted
    BulkIndexError
  title: 'Elasticsearch rejects documents{: $error}'
  subject: $step
  fixes:
    - >-
      Make the documents fit the index's mapping, and set withThrowWriteErrors(false) so that rejected ones go to the
      failed output and do not block the rest.
  fires: |
    java.io.IOException: Error writing to Elasticsearch, some elements could not be inserted: Document id a: the script failed

    elasticsearch.helpers.BulkIndexError: 2 document(s) failed to index.
