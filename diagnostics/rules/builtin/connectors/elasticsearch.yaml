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
      Template: Send less at once: lower batchSize and --max_num_workers, and set maxRetryAttempts so that 429s are
      retried. Or add nodes to the cluster.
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
  match: |
    security_exception
    elasticsearch\.client\.ResponseException[^\n]*HTTP/1\.1 401
  title: 'Elasticsearch refuses the job''s credentials{: $error}'
  fixes:
    - >-
      Template: Set apiKey to a current API key in its base64 form, or pass elasticsearchUsername and
      elasticsearchPassword. Its role must be able to write to the index.
    - >-
      Pass a current API key or user and password (withApiKey, withUsername), whose role has the monitor cluster
      privilege and read or write on the index.
  rerun: futile
  fires: |
    ResponseException: status line [HTTP/1.1 401 Unauthorized] {"type":"security_exception","reason":"unable to authenticate user [loader]"}

    org.elasticsearch.client.ResponseException: method [GET], URI [], status line [HTTP/1.1 401 Unauthorized]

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
      firewall reach it. Old Beam releases connect from the launcher too, unless withBackendVersion is set.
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

- id: elasticsearch-document-not-one-line
  category: data
  confidence: high
  match: |
    Malformed action/metadata line \[\d+\]
    bulk request must be terminated by a newline
  title: A document breaks Elasticsearch's bulk format
  fixes:
    - Give the write each document as one JSON object on a single line, with no pretty-printing or raw line breaks.
  fires: |
    illegal_argument_exception: Malformed action/metadata line [3], expected START_OBJECT

    illegal_argument_exception: The bulk request must be terminated by a newline

- id: elasticsearch-client-stopped
  category: sdk-bug
  match: |
    I/O reactor status: STOPPED|I/O reactor (?:has been shut down|terminated abnormally)
  title: The Elasticsearch client has shut down, and is still used
  fixes:
    - >-
      Upgrade Beam and the Elasticsearch REST client, and restart the job. In your own DoFn, create the client in @Setup
      and never close one that threads share. An earlier OutOfMemoryError stops it too.
  fires: |
    java.lang.IllegalStateException: Request cannot be executed; I/O reactor status: STOPPED

- id: elasticsearch-connection-closed
  category: network
  narrows: [connection-dropped]
  match: |
    ConnectionClosedException: Connection (?:is )?closed
    Connection reset by peer
  with: org\.elasticsearch\.client
  title: Elasticsearch, or a proxy before it, closes the job's connections
  fixes:
    - >-
      Set withRetryConfiguration on the write and lower withMaxBatchSize, and raise the idle timeout of any load
      balancer or NAT on the way. If every request fails, use https:// in the address.
  fires: |
    org.apache.http.ConnectionClosedException: Connection is closed
    	at org.elasticsearch.client.RestClient.performRequest(RestClient.java:9)

    java.io.IOException: Connection reset by peer
    	at org.elasticsearch.client.RestClient.performRequest(RestClient.java:9)

- id: elasticsearch-index-name-invalid
  category: options
  confidence: high
  match: invalid_index_name_exception
  title: Elasticsearch does not accept the index's name
  fixes:
    - >-
      Make the index name, or what withIndexFn returns, lower case, with no spaces, commas, slashes or leading
      underscore.
  fires: Invalid index name [Visits], must be lowercase (invalid_index_name_exception)

- id: elasticsearch-shard-limit
  category: quota
  confidence: high
  match: cluster currently has \[\d+\]/\[\d+\] maximum (?:normal )?shards open
  title: The Elasticsearch cluster has no room for another shard
  fixes:
    - Delete old indices, add data nodes or raise cluster.max_shards_per_node, and write to fewer indices.
  fires: this action would add [2] shards, but this cluster currently has [1000]/[1000] maximum shards open

- id: elasticsearch-document-missing
  category: data
  confidence: high
  match: document_missing_exception
  title: A partial update names a document that Elasticsearch does not have
  fixes:
    - Index the document first, or make the update an upsert (withUpsertScript, or doc_as_upsert in your own requests).
  fires: |
    [7]: document missing (document_missing_exception)

- id: elasticsearch-page-too-large
  category: size-limit
  confidence: high
  match: entity content is too long \[\d+\] for the configured buffer limit
  title: One page of Elasticsearch's results is over the client's buffer
  fixes:
    - Lower withBatchSize on the read, or select fewer fields with _source in the query.
  fires: |
    org.apache.http.ContentTooLongException: entity content is too long [200000000] for the configured buffer limit [104857600]

- id: elasticsearch-client-refuses-server
  category: dependency
  confidence: high
  match: |
    client noticed that the server is not (?:Elasticsearch|a supported distribution)
    media_type_header_exception
  title: The Elasticsearch client does not suit the server
  fixes:
    - >-
      Pin the elasticsearch client to the cluster's major version. For OpenSearch, use opensearch-py, or
      elasticsearch<7.14.
  fires: |
    UnsupportedProductError: The client noticed that the server is not Elasticsearch

    BadRequestError(400, 'media_type_header_exception')

- id: elasticsearch-cloud-id-invalid
  category: options
  confidence: high
  match: cloudId \S+ did not decode to a cluster identifier
  title: The Elasticsearch address is neither a URL nor a Cloud ID
  fixes:
    - Set connectionUrl to https://HOST:PORT, with the scheme, or to the deployment's whole Cloud ID.
  fires: |
    java.lang.IllegalStateException: cloudId search did not decode to a cluster identifier correctly
