# Redis, Cassandra, Snowflake and message brokers.

- id: redis-unreachable
  category: network
  narrows: [connection-timed-out, connection-refused, peer-unreachable]
  match: |
    Error \d+ connecting to \S+:637\d
    Timeout connecting to server
    Failed (?:connecting|to connect) to (?:any )?host
  exception: [JedisConnectionException, RedisConnectionException]
  with: \bredis\b|jedis
  title: 'Redis cannot be reached{: $error}'
  subject: $host|$service
  fixes:
    - >-
      Run the job in a --subnetwork of the Redis instance's authorized VPC network, and connect to its private IP and
      port. Turn on TLS in the client if the instance requires it.
  fires: |
    redis.exceptions.ConnectionError: Error 110 connecting to 192.0.2.4:6379. Connection timed out.

    redis.exceptions.TimeoutError: Timeout connecting to server

    redis.clients.jedis.exceptions.JedisConnectionException: Failed to connect to any host resolved for DNS name.

- id: redis-login-refused
  category: permission
  confidence: high
  match: |
    WRONGPASS
    NOAUTH Authentication required
    invalid username-password pair
  title: Redis refuses the job's login
  fixes:
    - 'Pass the instance''s current AUTH string: withAuth in RedisIO, or password= in the client.'
  rerun: futile
  fires: |
    redis.clients.jedis.exceptions.JedisDataException: NOAUTH Authentication required.

    redis.exceptions.ResponseError: WRONGPASS invalid username-password pair or user is disabled.

- id: redis-full
  category: memory
  confidence: high
  narrows: [out-of-memory]
  match: |
    command not allowed when used memory > 'maxmemory'
    OOM command not allowed
  title: The Redis server's memory is full
  subject: $host|$service
  fixes:
    - >-
      Enlarge the Redis instance, or give keys an expiry (withExpireTime) and set an eviction policy. The workers'
      memory is not at fault.
  fires: |
    redis.clients.jedis.exceptions.JedisDataException: OOM command not allowed when used memory > 'maxmemory'.

- id: redis-cluster-mode
  category: options
  confidence: high
  match: |
    JedisMovedDataException
    ResponseError: MOVED \d+
  title: A Redis cluster is used through a single-node client
  fixes:
    - >-
      Use a cluster client (JedisCluster, or RedisCluster in Python) in a DoFn. RedisIO does not follow cluster
      redirects.
  rerun: futile
  fires: |
    redis.clients.jedis.exceptions.JedisMovedDataException: MOVED 3999 192.0.2.4:6379

    redis.exceptions.ResponseError: MOVED 3999 192.0.2.4:6379

- id: cassandra-unreachable
  category: network
  narrows: [connection-timed-out, connection-refused, peer-unreachable]
  match: |
    All host\(s\) tried for query failed
    Could not reach any contact point
    Unable to connect to any servers
  title: 'No Cassandra node can be reached{: $error}'
  subject: $host|$service
  fixes:
    - >-
      Open port 9042 on every Cassandra node to the job's --subnetwork, at the addresses that the nodes broadcast. If it
      is open, set withLocalDc to the data centre's name in nodetool status.
  fires: |
    com.datastax.driver.core.exceptions.NoHostAvailableException: All host(s) tried for query failed (tried: /192.0.2.4:9042)

    AllNodesFailedException: Could not reach any contact point, make sure you've provided valid addresses

    cassandra.cluster.NoHostAvailable: ('Unable to connect to any servers')

- id: cassandra-timeout
  category: slow-step
  match: |
    Cassandra (?:timeout|failure) during \w+ (?:write )?query
    Not enough replicas available for query
  title: 'Too few Cassandra replicas answer in time{: $error}'
  fixes:
    - >-
      Lower --max_num_workers, or read in smaller ranges with a higher withMinNumberOfSplits. If nodetool status shows a
      node down, bring it back or lower withConsistencyLevel.
  rerun: may-help
  fires: |
    com.datastax.driver.core.exceptions.WriteTimeoutException: Cassandra timeout during write query at consistency QUORUM

    UnavailableException: Not enough replicas available for query at consistency QUORUM (2 required but only 1 alive)

- id: cassandra-table-missing
  category: not-found
  confidence: high
  match: |
    unconfigured (?:table|columnfamily) (?<relation>\w+)
    Keyspace '?(?<relation>\w+)'? does not exist
  title: Cassandra has no {table or keyspace $relation|such table or keyspace}
  subject: $relation
  fixes:
    - Create {$relation|it}, or correct the keyspace and table names. Unquoted names are folded to lower case.
  fires: |
    com.datastax.driver.core.exceptions.InvalidQueryException: unconfigured table orders

    com.datastax.driver.core.exceptions.InvalidQueryException: Keyspace 'sales' does not exist

- id: snowflake-object-missing
  category: not-found
  confidence: high
  match: (?:Object|Table|Schema|Database|Stage|Pipe|Integration) '(?<object>[^']+)' does not exist or not authorized
  title: Snowflake has no {$object|such object} that the job's role may use
  subject: $object
  fixes:
    - >-
      Correct the database, schema and name, or grant the job's role (withRole) USAGE on the database and schema, and
      access to {$object|the object}.
  fires: |
    net.snowflake.client.jdbc.SnowflakeSQLException: SQL compilation error: Table 'SALES.PUBLIC.ORDERS' does not exist or not authorized.

- id: snowflake-no-warehouse
  category: options
  confidence: high
  match: No active warehouse selected in the current session
  title: The Snowflake session has no warehouse
  fixes:
    - 'Set withWarehouse (Python: warehouse=), and grant the job''s role USAGE on that warehouse.'
  rerun: futile
  fires: |
    net.snowflake.client.jdbc.SnowflakeSQLException: No active warehouse selected in the current session.

- id: snowflake-key-rejected
  category: permission
  match: JWT token is invalid
  title: Snowflake rejects the job's key pair
  fixes:
    - >-
      Set the user's RSA_PUBLIC_KEY (ALTER USER) to the public half of the job's private key. If it is that already,
      correct the account identifier in the server name, and the user name.
  fires: |
    net.snowflake.client.jdbc.SnowflakeSQLException: JWT token is invalid.

- id: snowflake-key-unreadable
  category: options
  confidence: high
  match: |
    private key is (?:un)?encrypted but
    Private key encryption algorithm not supported
    Can't read (?:parse )?private key
  title: 'SnowflakeIO cannot read the private key{: $error}'
  fixes:
    - >-
      Pass the key as PKCS#8 PEM, with a passphrase only if it is encrypted. For an unsupported cipher, convert it with
      openssl pkcs8 -topk8 -v1 PBE-SHA1-3DES.
  rerun: futile
  fires: |
    java.lang.RuntimeException: The private key is encrypted but no private key key passphrase has been provided.

    java.lang.RuntimeException: Private key encryption algorithm not supported.

    java.lang.RuntimeException: Can't read private key from provided path

- id: snowflake-address-blocked
  category: network
  confidence: high
  match: IP(?:/Token)? \S+ is not allowed to access Snowflake
  title: Snowflake's network policy blocks the workers' address
  fixes:
    - >-
      Send the workers' traffic through Cloud NAT with a fixed address, with --no_use_public_ips, and add that address
      to Snowflake's network policy.
  rerun: futile
  fires: |
    SnowflakeSQLException: Incoming request with IP/Token 192.0.2.4 is not allowed to access Snowflake.

- id: snowflake-stage-denied
  category: permission
  confidence: high
  match: |
    Location '[^']+' is not allowed by integration
    Failure using stage area
  title: 'Snowflake cannot use the staging bucket{: $error}'
  fixes:
    - >-
      Add the bucket to the storage integration's STORAGE_ALLOWED_LOCATIONS, and give the service account that DESC
      STORAGE INTEGRATION shows access to its objects.
  rerun: futile
  fires: |
    SnowflakeSQLException: Failure using stage area. Cause: [Forbidden (Status Code: 403)]

    SnowflakeSQLException: SQL compilation error: Location 'gcs://stage/a' is not allowed by integration LOADER.

- id: snowflake-columns-differ
  category: data
  confidence: high
  match: Number of columns in file \(\d+\) does not match that of the corresponding table
  title: 'The rows have another number of columns than the Snowflake table{: $error}'
  fixes:
    - Make the write's UserDataMapper return one value for each of the table's columns, in the table's order.
  rerun: futile
  fires: |
    net.snowflake.client.jdbc.SnowflakeSQLException: Number of columns in file (5) does not match that of the corresponding table (4)

- id: snowflake-value-unrecognized
  category: data
  confidence: high
  match: (?:Numeric value|Timestamp|Date|Boolean value) '[^\n]{0,80}' is not recognized
  title: 'Snowflake cannot convert a value to its column''s type{: $error}'
  fixes:
    - >-
      Format the value for its column in the UserDataMapper, with null for an empty one, and keep the values in the
      table's column order.
  rerun: futile
  fires: |
    net.snowflake.client.jdbc.SnowflakeSQLException: Numeric value 'n/a' is not recognized

- id: snowflake-staging-path
  category: options
  confidence: high
  match: stagingBucketName must (?:be a cloud storage path ending|end) with
  title: SnowflakeIO's staging bucket is not written as a folder
  fixes:
    - Pass the staging bucket as gs://BUCKET/, with the final slash.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: stagingBucketName must be a cloud storage path ending with /

- id: redis-wrong-type
  category: data
  confidence: high
  match: WRONGTYPE Operation against a key
  title: 'A Redis key holds another type than the command expects{: $error}'
  fixes:
    - >-
      Use the command or RedisIO method for the key's type, or narrow the key pattern. RedisIO.read takes only string
      keys.
  rerun: futile
  fires: |
    redis.clients.jedis.exceptions.JedisDataException: WRONGTYPE Operation against a key holding the wrong kind of value

- id: redis-connection-shared
  category: user-code
  confidence: high
  narrows: [java-cast-wrong]
  match: |
    cannot be cast to
  with: |
    ClassCastException[^\n]*\s+(?:at )?redis\.clients\.jedis\.
  title: 'Several threads use one Redis connection'
  fixes:
    - >-
      Take a connection from a JedisPool for each call and close it, or give each DoFn its own in @Setup. One Jedis
      object is not thread-safe.
  rerun: futile
  fires: |
    java.lang.ClassCastException: java.lang.Long cannot be cast to [B
      at redis.clients.jedis.Connection.getBinaryBulkReply(Connection.java:9)

- id: cassandra-batch-too-large
  category: size-limit
  confidence: high
  match: |
    InvalidQueryException: Batch too large
    Mutation of \S+ (?:bytes )?is too large for the maximum size
  title: 'A write is too large for Cassandra{: $error}'
  fixes:
    - Write rows one at a time, or in small batches within one partition, and split large values.
  rerun: futile
  fires: |
    com.datastax.driver.core.exceptions.InvalidQueryException: Batch too large

    InvalidQueryException: Mutation of 17000000 bytes is too large for the maximum size of 16777216

- id: cassandra-column-type
  category: data
  confidence: high
  match: |
    Codec not found for requested operation: \[(?<types>[^\n]*)\]
  title: 'A Java field''s type does not fit its Cassandra column{: $types}'
  fixes:
    - >-
      Template: Launch the latest template release, which maps more of Cassandra's types. If it fails too, copy the data
      to a table with plain column types first.
    - >-
      Give the entity's field the column's Java type, such as Date or Instant for timestamp, UUID for uuid and Long for
      bigint, or register a codec.
  fires: |
    CodecNotFoundException: Codec not found for requested operation: [uuid <-> java.lang.String]

- id: cassandra-pool-busy
  category: quota
  confidence: high
  narrows: [cassandra-unreachable]
  match: BusyPoolException
  title: The job has more Cassandra requests in flight than its pool allows
  fixes:
    - >-
      Send fewer at once: lower --max_num_workers and --number_of_worker_harness_threads, and wait for async writes in
      batches. Or raise the pool's maxRequestsPerConnection.
  fires: |
    All host(s) tried for query failed (BusyPoolException: Pool is busy)

- id: redis-connection-broken
  category: network
  narrows: [redis-unreachable]
  match: |
    JedisConnectionException: [^\n]{0,60}(?:Unexpected end of stream|Broken pipe|Connection reset|Read timed out)
  title: 'A Redis connection breaks while it is in use{: $error}'
  fixes:
    - >-
      Take a connection from a JedisPool with testOnBorrow for each bundle, never sharing one between threads, and raise
      its timeout (withTimeout in RedisIO).
  fires: |
    redis.clients.jedis.exceptions.JedisConnectionException: Unexpected end of stream.

- id: redis-connections-exhausted
  category: quota
  confidence: high
  match: |
    Could not get a resource since the pool is exhausted
    max number of clients reached
  title: The job has used up its Redis connections
  fixes:
    - >-
      Share one pool in each worker, close each connection after use with try-with-resources, and make maxTotal as large
      as the worker's thread count.
  fires: |
    JedisExhaustedPoolException: Could not get a resource since the pool is exhausted

    redis.exceptions.ConnectionError: max number of clients reached

- id: snowflake-session-expired
  category: permission
  confidence: high
  match: Authentication token has expired\.\s+The user must authenticate again
  title: The Snowflake session expired while it was idle
  fixes:
    - Set CLIENT_SESSION_KEEP_ALIVE=true on the connection, or open a new connection for each bundle.
  fires: |
    SnowflakeReauthenticationRequest: Authentication token has expired.  The user must authenticate again.

- id: neo4j-deadlock
  category: user-code
  match: can't acquire (?:Exclusive|Update)Lock
  title: Parallel writes to Neo4j deadlock on the same nodes
  fixes:
    - >-
      Write relationships with a parallelism of 1 and smaller batches, after their nodes, or group them by node so that
      one worker owns each.
  fires: |
    TransientException: ForsetiClient[1] can't acquire ExclusiveLock on NODE(7)

- id: clickhouse-too-many-parts
  category: quota
  confidence: high
  match: Too many parts \(\d+
  title: ClickHouse gets more small inserts than it can merge
  fixes:
    - >-
      Insert larger batches less often (GroupIntoBatches before the write, or async_insert=1), into fewer partitions at
      a time.
  fires: |
    DB::Exception: Too many parts (300). Merges are processing significantly slower than inserts.

- id: cassandra-datacenter-unset
  category: options
  confidence: high
  match: |
    the local DC must be explicitly set
  title: The Cassandra driver is not told its local datacenter
  fixes:
    - Call withLocalDatacenter on the session's builder, with the name that nodetool status shows.
  fires: |
    java.lang.IllegalStateException: Since you provided explicit contact points, the local DC must be explicitly set

- id: snowflake-no-database
  category: options
  confidence: high
  match: |
    session does not have a current (?:database|schema)
  title: The Snowflake session has no database or schema
  fixes:
    - >-
      Set the database and schema on the connection (withDatabase, withSchema), and grant its role USAGE on both:
      without it Snowflake ignores them.
  fires: |
    SnowflakeSQLException: Cannot perform SELECT. This session does not have a current database.

- id: redis-replica-written
  category: options
  confidence: high
  match: |
    You can't write against a read only replica
  title: The job writes to a Redis replica
  fixes:
    - >-
      Connect to the primary endpoint, not the read endpoint or one node's address. After a failover, open new
      connections.
  fires: |
    JedisDataException: READONLY You can't write against a read only replica.
