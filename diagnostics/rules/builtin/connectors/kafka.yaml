# Kafka's brokers, topics, offsets and settings.

- id: kafka-unreachable
  category: network
  narrows: [connection-timed-out, connection-refused, peer-unreachable]
  match: |
    Timeout expired while fetching topic metadata
    Timed out waiting (?:for a node assignment|to send the call)
    Broker may not be available
    Connection to node \S+ [^\n]{0,120}could not be established
    NoBrokersAvailable
    Failed to update metadata after
    while awaiting InitProducerId
    KafkaError\{code=_(?:MSG_TIMED_OUT|ALL_BROKERS_DOWN|TRANSPORT)\b
  title: 'The Kafka brokers cannot be reached{: $error}'
  subject: $step
  fixes:
    - >-
      Run the job in a --subnetwork whose routes and firewall reach the bootstrap servers and every address in the
      brokers' advertised.listeners. If they do, set security.protocol to suit the port.
    - The launcher needs this route too, as it looks up the topic's partitions.
  docs: guides/read-from-kafka
  fires: |
    org.apache.kafka.common.errors.TimeoutException: Timeout expired while fetching topic metadata

    Connection to node -1 (kafka.example.com/192.0.2.4:9092) could not be established. Broker may not be available.

    kafka.errors.NoBrokersAvailable: NoBrokersAvailable

    org.apache.kafka.common.errors.TimeoutException: Timed out waiting for a node assignment.

    org.apache.kafka.common.errors.TimeoutException: Failed to update metadata after 60000 ms.

    TimeoutException: Timeout expired after 60000ms while awaiting InitProducerId

    cimpl.KafkaException: KafkaError{code=_TRANSPORT,val=-195}

- id: kafka-localhost
  category: network
  confidence: high
  narrows: [kafka-unreachable, connection-to-localhost]
  match: Connection to node \S+ \((?:localhost)?/127\.0\.0\.1:\d+\) could not be established
  title: Workers look for Kafka on localhost, which is the worker itself
  fixes:
    - >-
      Set the bootstrap servers, and the brokers' advertised.listeners, to an address that workers can reach in place of
      localhost.
  rerun: futile
  fires: Connection to node 1 (localhost/127.0.0.1:9092) could not be established. Broker may not be available.

- id: kafka-partition-timeout
  category: network
  match: |
    Timeout while initializing partition
    expired before (?:the position for partition|the last committed offset|successfully committing)
    Failed to get offsets by times
  title: 'A Kafka partition''s broker does not answer in time{: $error}'
  subject: $step
  fixes:
    - >-
      Open the route and firewall from the workers to every broker at its advertised.listeners address, not only the
      bootstrap server. If the brokers are merely slow, raise default.api.timeout.ms in the consumer config.
  rerun: may-help
  fires: |
    java.io.IOException: Reader-0: Timeout while initializing partition 'clicks-0'. Kafka client may not be able to connect to servers.

    TimeoutException: Timeout of 60000ms expired before the position for partition clicks-3 could be determined

    org.apache.kafka.common.errors.TimeoutException: Failed to get offsets by times in 30000ms

- id: kafka-protocol-mismatch
  category: network
  match: |
    Bootstrap broker \S+[^\n]{0,60} disconnected
    terminated during authentication
    Unexpected Kafka request of type METADATA during SASL
    Invalid receive \(size = \d+ larger than
  title: 'The Kafka broker drops the connection{: $error}'
  subject: $step
  fixes:
    - >-
      Set security.protocol (SSL, SASL_SSL or PLAINTEXT) and sasl.mechanism to what the broker's port expects. If they
      match, open the firewall between the workers and the brokers.
  rerun: futile
  fires: |
    [Consumer clientId=a] Bootstrap broker kafka.example.com:9093 (id: -1 rack: null) disconnected

    Connection to node -1 terminated during authentication. This may happen due to any of the following reasons

    org.apache.kafka.common.network.InvalidReceiveException: Invalid receive (size = 369295617 larger than 104857600)

    IllegalSaslStateException: Unexpected Kafka request of type METADATA during SASL handshake.

- id: kafka-bootstrap-unresolved
  category: network
  confidence: high
  narrows: [host-unknown]
  match: No resolvable bootstrap urls
  title: The Kafka bootstrap servers' names do not resolve
  fixes:
    - >-
      Correct bootstrap.servers, or make the names resolve in the job's VPC with a Cloud DNS private or forwarding zone.
      The launcher must resolve them too.
  rerun: futile
  fires: |
    org.apache.kafka.common.config.ConfigException: No resolvable bootstrap urls given in bootstrap.servers

- id: kafka-bootstrap-malformed
  category: options
  confidence: high
  match: Invalid (?:url|port) in bootstrap\.servers
  title: 'Kafka''s bootstrap.servers is malformed{: $error}'
  fixes:
    - Write bootstrap.servers as HOST:PORT, with commas between several, and no quotes or brackets.
  rerun: futile
  fires: |
    org.apache.kafka.common.config.ConfigException: Invalid url in bootstrap.servers: kafka.example.com

- id: kafka-topic-not-in-metadata
  category: not-found
  match: Topic (?<topic>\S+) not present in metadata after
  title: The Kafka producer cannot find {topic $topic|its topic}
  subject: $topic
  fixes:
    - >-
      Create {$topic|the topic} or correct its name. If it exists, the producer cannot reach the brokers: check the
      route from the job's --subnetwork, advertised.listeners and security.protocol.
  fires: |
    org.apache.kafka.common.errors.TimeoutException: Topic clicks not present in metadata after 60000 ms.

- id: kafka-topic-missing
  category: not-found
  confidence: high
  match: |
    Could not find any partitions
    UNKNOWN_TOPIC_OR_PART
    does not host this topic-partition
    Partition \d+ does not exist for topic
  exception: [UnknownTopicOrPartitionException]
  capture: for topic (?<topic>[\w.-]*\w)
  title: 'Kafka has no such topic or partition{: $topic|: $error}'
  subject: $topic
  fixes:
    - Create {$topic|the topic} on this cluster, or correct the topic's name and the bootstrap servers.
  fires: |
    java.lang.IllegalStateException: Could not find any partitions info for topic clicks. Please check Kafka configuration

    Error while fetching metadata with correlation id 4 : {clicks=UNKNOWN_TOPIC_OR_PARTITION}

    java.lang.IllegalStateException: Partition 9 does not exist for topic clicks.

    java.util.concurrent.ExecutionException: This server does not host this topic-partition.

- id: kafka-offset-out-of-range
  category: not-found
  confidence: high
  match: |
    Offsets out of range with no configured reset policy
    Fetch position [^\n]{0,400}is out of range for partition
  unless: resetting offset
  title: Kafka no longer has the offset that the job reads from
  fixes:
    - >-
      Set auto.offset.reset to earliest in the consumer config and start the job again. Records that retention deleted
      are lost, so raise the topic's retention.ms if the job can fall this far behind.
  rerun: futile
  fires: |
    org.apache.kafka.clients.consumer.OffsetOutOfRangeException: Offsets out of range with no configured reset policy for partitions: {clicks-0=4}

    OffsetOutOfRangeException: Fetch position FetchPosition{offset=4} is out of range for partition clicks-0
  ignores: Fetch position FetchPosition{offset=4} is out of range for partition clicks-0, resetting offset

- id: kafka-no-offset
  category: options
  confidence: high
  match: Undefined offset with no reset policy
  title: The Kafka consumer group has no offset to start from
  fixes:
    - Set auto.offset.reset to earliest or latest in the consumer config.
  rerun: futile
  fires: |
    NoOffsetForPartitionException: Undefined offset with no reset policy for partitions: [clicks-0]

- id: kafka-start-time-empty
  category: options
  confidence: high
  match: no messages has a timestamp that is greater than or equals to the target time
  title: A Kafka partition has no record at or after the start time
  fixes:
    - >-
      Pass an earlier withStartReadTime (Python: start_read_time, in milliseconds), or remove it and set
      auto.offset.reset. Every partition needs a record after that time.
  fires: |
    java.lang.RuntimeException: There are no messages has a timestamp that is greater than or equals to the target time

- id: kafka-group-id-missing
  category: options
  confidence: high
  match: |
    group\.id in Kafka consumer config is not set
    you must provide a valid group\.id
  title: Committing Kafka offsets needs a consumer group
  fixes:
    - Set group.id in the consumer config, or turn off offset commits.
  rerun: futile
  fires: |
    commitOffsetsInFinalize() is enabled, but group.id in Kafka consumer config is not set.

    InvalidGroupIdException: To use the group management or offset commit APIs, you must provide a valid group.id

- id: kafka-commit-rejected
  category: options
  match: Commit cannot be completed since the (?:group has already rebalanced|consumer is not part)
  title: Kafka rejects the job's offset commits
  fixes:
    - >-
      Give the job a group.id that no other consumer uses. KafkaIO assigns partitions itself, so its commits fail while
      the group has other members.
  fires: |
    org.apache.kafka.clients.consumer.CommitFailedException: Commit cannot be completed since the group has already rebalanced

- id: kafka-produce-expired
  category: network
  narrows: [out-of-memory]
  match: |
    Expiring \d+ record\(s\) for (?<topic>[\w.-]+)-\d+
    Failed to allocate (?:\d+ bytes|memory) within the configured max blocking time
  title: Records{ for $topic} expire before Kafka takes them
  subject: $topic
  fixes:
    - >-
      Raise request.timeout.ms and delivery.timeout.ms in the producer config, or lower --max_num_workers, as records
      queue faster than the brokers take them. If none gets through, open the route to every broker's advertised
      address.
  rerun: may-help
  fires: |
    org.apache.kafka.common.errors.TimeoutException: Expiring 12 record(s) for clicks-0:120000 ms has passed since batch creation

    BufferExhaustedException: Failed to allocate memory within the configured max blocking time 60000 ms.

- id: kafka-replicas-missing
  category: service
  exception: [NotEnoughReplicasException, NotEnoughReplicasAfterAppendException]
  title: The Kafka topic has too few in-sync replicas
  fixes:
    - >-
      Bring the failed brokers back, or lower the topic's min.insync.replicas, which must not exceed its replication
      factor.
  rerun: may-help
  fires: |
    org.apache.kafka.common.errors.NotEnoughReplicasException: Messages are rejected since there are fewer in-sync replicas than required.

- id: kafka-producer-fenced
  category: options
  match: |
    Kafka metadata exists for shard
    Writer ids don't match
    State exists for shard \d+
  exception: [ProducerFencedException]
  title: 'Another job uses the exactly-once Kafka sink''s group id{: $error}'
  fixes:
    - Give withEOS a sinkGroupId that no other job, running or past, has used. Only an in-place update may keep it.
  fires: |
    java.lang.IllegalStateException: Kafka metadata exists for shard 0, but there is no stored state for it.

    java.lang.IllegalStateException: Writer ids don't match. This is mostly a unintended misuse of groupId('a').

    java.lang.IllegalStateException: State exists for shard 0 (nextId 4, writerId 'a'), but there is no state stored

- id: kafka-config-invalid
  category: options
  confidence: high
  match: |
    Missing required configuration \W(?<setting>[\w.]+)\W which has no default value
    Invalid value [^\n]{0,120} for configuration (?<setting>[\w.]*\w): (?:Expected|String must|Not a|Value must)
  title: 'The Kafka setting{ $setting} is missing or invalid{: $error}'
  subject: $setting
  fixes:
    - >-
      Set {$setting|that property} to a valid value in withConsumerConfigUpdates or withProducerConfigUpdates (Python:
      consumer_config or producer_config, with every value a string).
  rerun: futile
  fires: |
    org.apache.kafka.common.config.ConfigException: Missing required configuration "schema.registry.url" which has no default value.

    org.apache.kafka.common.config.ConfigException: Invalid value first for configuration auto.offset.reset: String must be one of: latest, earliest, none

- id: kafka-topic-name-invalid
  category: options
  confidence: high
  match: |
    InvalidTopicException
    INVALID_TOPIC_EXCEPTION
  title: 'A Kafka topic''s name is not valid{: $error}'
  fixes:
    - >-
      Pass each topic as its own list item, using only letters, digits, dots, underscores and dashes, with no spaces or
      quotes.
  rerun: futile
  fires: |
    org.apache.kafka.common.errors.InvalidTopicException: Invalid topics: [clicks, views ]

    Error while fetching metadata with correlation id 4 : {a b=INVALID_TOPIC_EXCEPTION}

- id: kafka-partitions-changed
  category: graph
  confidence: high
  match: |
    checkPointMark and assignedPartitions should match
    checkpointed partition \S+ and assigned partition \S+ don't match
  title: The Kafka topics or partitions changed since the job's checkpoint
  fixes:
    - >-
      Drain the job and start a new one, as an update cannot change topics or partitions. withDynamicRead picks up new
      partitions while a job runs.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: checkPointMark and assignedPartitions should match

    java.lang.IllegalStateException: checkpointed partition clicks-0 and assigned partition views-0 don't match

- id: kafka-broker-too-old
  category: dependency
  confidence: high
  match: |
    UnsupportedVersionException:
    Attempting to use idempotence with a broker which does not support
  with: kafka
  title: 'The Kafka broker does not support a feature that the client uses{: $error}'
  fixes:
    - >-
      Use a kafka-clients version that suits the brokers, or upgrade them. For a producer, setting
      enable.idempotence=false is often enough.
  rerun: futile
  fires: |
    org.apache.kafka.common.errors.UnsupportedVersionException: The broker does not support INIT_PRODUCER_ID

    Attempting to use idempotence with a broker which does not support the required message format (kafka v2).

- id: kafka-client-not-built
  role: family
  category: options
  confidence: low
  match: Failed to construct kafka (?:consumer|producer)
  title: 'The Kafka client cannot be built from its configuration{: $error}'
  fixes:
    - >-
      Copy every keystore, truststore and keytab to the workers' own disks, in withConsumerFactoryFn or a
      JvmInitializer. If the client uses none, correct sasl.jaas.config, or make bootstrap.servers resolve from the
      job's network.
  fires: |
    org.apache.kafka.common.KafkaException: Failed to construct kafka consumer

- id: kafka-leader-moved
  category: service
  exception: [NotLeaderOrFollowerException, NotLeaderForPartitionException, LeaderNotAvailableException, KafkaStorageException]
  title: 'A Kafka partition has no working leader{: $error}'
  fixes:
    - >-
      Bring the restarting or failed broker back. So that the job rides out a leader change, raise retries and
      delivery.timeout.ms in the producer config: KafkaIO sets only 3 retries.
  rerun: may-help
  fires: |
    org.apache.kafka.common.errors.NotLeaderOrFollowerException: This server is not the leader for that topic-partition.

- id: kafka-disconnected
  category: network
  exception: [errors.NetworkException, errors.DisconnectException]
  title: A Kafka broker drops the job's connections
  fixes:
    - >-
      Set connections.max.idle.ms below the idle limit of any load balancer or NAT on the way (180000 is safe), and
      raise retries. If every request fails, set security.protocol to suit the broker's port.
  fires: |
    org.apache.kafka.common.errors.NetworkException: The server disconnected before a response was received.

- id: kafka-client-closed
  category: user-code
  confidence: high
  match: |
    Cannot perform operation after producer has been closed
    This consumer has already been closed
  title: A Kafka client is used after it was closed
  fixes:
    - >-
      Give each DoFn instance its own client, made in @Setup and closed in @Teardown, or never close a static one. If
      only KafkaIO uses it, upgrade Beam.
  fires: |
    java.lang.IllegalStateException: Cannot perform operation after producer has been closed

    java.lang.IllegalStateException: This consumer has already been closed.

- id: kafka-broker-name-unknown
  category: network
  confidence: high
  narrows: [host-unknown]
  match: |
    Error connecting to node (?<broker>[\w.-]+):\d+
  with: |
    UnknownHostException|Can't resolve address
  title: A Kafka broker advertises a name{, $broker,} that workers cannot resolve
  fixes:
    - >-
      Set the brokers' advertised.listeners to addresses that workers can resolve and reach, or add {$broker|their
      names} to a Cloud DNS private zone in the job's VPC.
  fires: |
    Error connecting to node broker-1.internal:9092 (id: 1 rack: null)
    java.net.UnknownHostException: broker-1.internal

- id: kafka-producer-queue-full
  category: user-code
  confidence: high
  match: |
    BufferError: Local: Queue full
  title: The Kafka producer's local queue is full
  fixes:
    - >-
      Call producer.poll(0) after each produce() and flush() in finish_bundle. If the queue still fills, check that
      workers reach the brokers, and raise queue.buffering.max.messages.
  fires: |
    BufferError: Local: Queue full

- id: kafka-record-format-too-old
  category: options
  match: |
    message format version on the broker does not support the request
  title: The Kafka broker's message format is too old for the request
  fixes:
    - >-
      For a producer, set enable.idempotence=false (and no compression for Event Hubs). For a read, remove the start
      time. Or raise the topic's message.format.version.
  fires: |
    UnsupportedForMessageFormatException: The message format version on the broker does not support the request.
