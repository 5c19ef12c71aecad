# MongoDB, Redis, Cassandra, Snowflake and message brokers.

- id: mongodb-unreachable
  category: network
  narrows: [connection-timed-out, connection-refused, peer-unreachable]
  match: Timed out (?:after \d+ ms )?while waiting (?:for a server|to connect)
  exception: [ServerSelectionTimeoutError, MongoSocketOpenException, MongoTimeoutException]
  with: mongo
  title: 'MongoDB cannot be reached{: $error}'
  subject: $host|$service
  fixes: |
    Allow the workers' address in MongoDB's firewall or Atlas IP access list (use Cloud NAT for a fixed one, or VPC peering), and run in a --subnetwork that reaches every replica set member by its own name.
  fires: |
    com.mongodb.MongoTimeoutException: Timed out after 30000 ms while waiting to connect. Client view of cluster state is {type=UNKNOWN}

- id: mongodb-srv-lookup
  category: network
  narrows: [host-unknown]
  match: |
    (?:Failed looking up|Unable to look up) (?:SRV|TXT) record
    The DNS query name does not exist: _mongodb
  title: 'The mongodb+srv host does not resolve{: $error}'
  fixes: |
    Correct the cluster's host name in the URI, or use the plain mongodb:// form that lists the hosts, which needs no SRV or TXT lookup.
  rerun: futile
  fires: |
    com.mongodb.MongoConfigurationException: Failed looking up SRV record for '_mongodb._tcp.main.example.com'.

    pymongo.errors.ConfigurationError: The DNS query name does not exist: _mongodb._tcp.main.example.com.

- id: mongodb-login-refused
  category: permission
  confidence: high
  match: |
    Exception authenticating MongoCredential|OperationFailure: (?:bad auth|Authentication failed)
  title: MongoDB refuses the job's login
  fixes: |
    Correct the user and password in the URI, percent-encoding special characters, and add authSource=admin if the user is defined there.
  rerun: futile
  fires: |
    com.mongodb.MongoSecurityException: Exception authenticating MongoCredential{mechanism=SCRAM-SHA-1, userName='loader'}

- id: mongodb-split-denied
  category: permission
  confidence: high
  narrows: [mongodb-not-authorized]
  match: (?:not authorized|not allowed|no such (?:command|cmd)|CMD_NOT_ALLOWED|Unrecognized)[^\n]{0,120}splitVector
  title: MongoDB does not allow the splitVector command that the read uses
  fixes: |
    Read with withBucketAuto(true) (Python: bucket_auto=True), which Atlas and read-only users need.
  rerun: futile
  fires: |
    pymongo.errors.OperationFailure: not authorized on app to execute command { splitVector: "app.orders" }

- id: mongodb-not-authorized
  category: permission
  confidence: high
  match: not authorized on \S+ to execute command|user is not allowed to do action \[
  title: 'The MongoDB user lacks a role{: $error}'
  fixes: |
    Give the MongoDB user the read or readWrite role on that database.
  rerun: futile
  fires: |
    com.mongodb.MongoCommandException: Command failed with error 13 (Unauthorized): 'not authorized on app to execute command { find: "orders" }'

- id: mongodb-uri-invalid
  category: options
  confidence: high
  match: |
    Connection strings must start with|Invalid URI scheme: URI must begin with 'mongodb|Username and password must be escaped
    connection string contains invalid user information
  title: 'The MongoDB URI is malformed{: $error}'
  fixes: |
    Write the URI as mongodb://USER:PASSWORD@HOST or mongodb+srv://USER:PASSWORD@HOST, with the user and password percent-encoded.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: The connection string is invalid. Connection strings must start with either 'mongodb://' or 'mongodb+srv://

    java.lang.IllegalArgumentException: The connection string contains invalid user information.

- id: mongodb-duplicate-key
  category: data
  confidence: high
  match: E11000 duplicate key error
  title: 'A document repeats a unique key in MongoDB{: $error}'
  fixes: |
    Upsert in place of inserting (withUpdateConfiguration with withIsUpsert(true) in Java), and de-duplicate on the unique key. Beam retries bundles, so inserts can repeat.
  rerun: futile
  fires: |
    com.mongodb.MongoBulkWriteException: Write errors: [BulkWriteError{index=0, code=11000, message='E11000 duplicate key error collection: app.orders index: _id_'}]

- id: mongodb-cursor-expired
  category: slow-step
  confidence: high
  match: MongoCursorNotFoundException|CursorNotFound|cursor id \d+ not found
  title: MongoDB closed the read's cursor while later steps were busy
  fixes: |
    Put a Reshuffle straight after the read, or raise withNumSplits, so that no cursor is idle for 10 minutes.
  rerun: may-help
  fires: |
    pymongo.errors.CursorNotFound: cursor id 4412 not found

- id: mongodb-document-too-large
  category: size-limit
  confidence: high
  match: BSON document too large|document size is larger than maximum of|BsonMaximumSizeExceededException
  title: 'A document is over MongoDB''s 16 MB limit{: $error}'
  fixes: |
    Split the document or cap its arrays before the write, or keep large values in GridFS or Cloud Storage.
  rerun: futile
  fires: |
    pymongo.errors.DocumentTooLarge: BSON document too large (17000000 bytes)

- id: redis-unreachable
  category: network
  narrows: [connection-timed-out, connection-refused, peer-unreachable]
  match: Error \d+ connecting to \S+:637\d|Timeout connecting to server|Failed (?:connecting|to connect) to (?:any )?host
  exception: [JedisConnectionException, RedisConnectionException]
  with: \bredis\b|jedis
  title: 'Redis cannot be reached{: $error}'
  subject: $host|$service
  fixes: |
    Run the job in a --subnetwork of the Redis instance's authorized VPC network, and check the host and port. Turn on TLS in the client if the instance requires it.
  fires: |
    redis.exceptions.ConnectionError: Error 110 connecting to 192.0.2.4:6379. Connection timed out.

- id: redis-login-refused
  category: permission
  confidence: high
  match: WRONGPASS |NOAUTH Authentication required|invalid username-password pair
  title: Redis refuses the job's login
  fixes: |
    Pass the instance's current AUTH string: withAuth in RedisIO, or password= in the client.
  rerun: futile
  fires: |
    redis.clients.jedis.exceptions.JedisDataException: NOAUTH Authentication required.

- id: redis-full
  category: memory
  confidence: high
  narrows: [out-of-memory]
  match: command not allowed when used memory > 'maxmemory'|OOM command not allowed
  title: The Redis server's memory is full
  subject: $host|$service
  fixes: |
    Enlarge the Redis instance, or give keys an expiry (withExpireTime) and set an eviction policy. The workers' memory is not at fault.
  fires: |
    redis.clients.jedis.exceptions.JedisDataException: OOM command not allowed when used memory > 'maxmemory'.

- id: redis-cluster-mode
  category: options
  confidence: high
  match: |
    JedisMovedDataException|ResponseError: MOVED \d+
  title: A Redis cluster is used through a single-node client
  fixes: |
    Use a cluster client (JedisCluster, or RedisCluster in Python) in a DoFn. RedisIO does not follow cluster redirects.
  rerun: futile
  fires: |
    redis.clients.jedis.exceptions.JedisMovedDataException: MOVED 3999 192.0.2.4:6379

- id: cassandra-unreachable
  category: network
  narrows: [connection-timed-out, connection-refused, peer-unreachable]
  match: All host\(s\) tried for query failed|Could not reach any contact point|Unable to connect to any servers
  title: 'No Cassandra node can be reached{: $error}'
  subject: $host|$service
  fixes: |
    Open port 9042 on every Cassandra node to the job's --subnetwork, at the addresses that the nodes broadcast, and check withLocalDc against the data centre's name.
  fires: |
    com.datastax.driver.core.exceptions.NoHostAvailableException: All host(s) tried for query failed (tried: /192.0.2.4:9042)

- id: cassandra-timeout
  category: slow-step
  match: Cassandra (?:timeout|failure) during \w+ (?:write )?query|Not enough replicas available for query
  title: 'Too few Cassandra replicas answer in time{: $error}'
  fixes: |
    Check the nodes with nodetool status. If all are up, lower --max_num_workers, or read in smaller ranges with a higher withMinNumberOfSplits.
  rerun: may-help
  fires: |
    com.datastax.driver.core.exceptions.WriteTimeoutException: Cassandra timeout during write query at consistency QUORUM

- id: cassandra-table-missing
  category: not-found
  confidence: high
  match: unconfigured (?:table|columnfamily) (?<relation>\w+)|Keyspace '?(?<relation>\w+)'? does not exist
  title: Cassandra has no table or keyspace{ $relation}
  subject: $relation
  fixes: |
    Create {$relation|it}, or correct the keyspace and table names. Unquoted names are folded to lower case.
  fires: |
    com.datastax.driver.core.exceptions.InvalidQueryException: unconfigured table orders

- id: snowflake-object-missing
  category: not-found
  confidence: high
  match: (?:Object|Table|Schema|Database|Stage|Pipe|Integration) '(?<object>[^']+)' does not exist or not authorized
  title: Snowflake has no {$object|such object} that the job's role may use
  subject: $object
  fixes: |
    Correct the database, schema and name, or grant the job's role (withRole) USAGE on the database and schema, and access to {$object|the object}.
  fires: |
    net.snowflake.client.jdbc.SnowflakeSQLException: SQL compilation error: Table 'SALES.PUBLIC.ORDERS' does not exist or not authorized.

- id: snowflake-no-warehouse
  category: options
  confidence: high
  match: No active warehouse selected in the current session
  title: The Snowflake session has no warehouse
  fixes: |
    Set withWarehouse (Python: warehouse=), and grant the job's role USAGE on that warehouse.
  rerun: futile
  fires: |
    net.snowflake.client.jdbc.SnowflakeSQLException: No active warehouse selected in the current session.

- id: snowflake-key-rejected
  category: permission
  confidence: high
  match: JWT token is invalid
  title: Snowflake rejects the job's key pair
  fixes: |
    Check the account identifier and user name, and that the user's RSA_PUBLIC_KEY belongs to the private key that the job is given.
  rerun: futile
  fires: |
    net.snowflake.client.jdbc.SnowflakeSQLException: JWT token is invalid.

- id: snowflake-key-unreadable
  category: options
  confidence: high
  match: private key is (?:un)?encrypted but|Private key encryption algorithm not supported|Can't read (?:parse )?private key
  title: 'SnowflakeIO cannot read the private key{: $error}'
  fixes: |
    Pass the key as PKCS#8 PEM, with a passphrase only if it is encrypted. For an unsupported cipher, convert it with openssl pkcs8 -topk8 -v1 PBE-SHA1-3DES.
  rerun: futile
  fires: |
    java.lang.RuntimeException: The private key is encrypted but no private key key passphrase has been provided.

- id: snowflake-address-blocked
  category: network
  confidence: high
  match: IP(?:/Token)? \S+ is not allowed to access Snowflake
  title: Snowflake's network policy blocks the workers' address
  fixes: |
    Send the workers' traffic through Cloud NAT with a fixed address, with --no_use_public_ips, and add that address to Snowflake's network policy.
  rerun: futile
  fires: |
    SnowflakeSQLException: Incoming request with IP/Token 192.0.2.4 is not allowed to access Snowflake.

- id: snowflake-stage-denied
  category: permission
  confidence: high
  match: Location '[^']+' is not allowed by integration|Failure using stage area
  title: 'Snowflake cannot use the staging bucket{: $error}'
  fixes: |
    Add the bucket to the storage integration's STORAGE_ALLOWED_LOCATIONS, and give the service account that DESC STORAGE INTEGRATION shows access to its objects.
  rerun: futile
  fires: |
    SnowflakeSQLException: Failure using stage area. Cause: [Forbidden (Status Code: 403)]

- id: mongodb-id-type
  category: options
  confidence: high
  match: only supports? ObjectId|Value expected to be of type OBJECT_ID is of unexpected type|RangeTracker for <class [^\n]{0,60} not implemented
  title: 'The MongoDB read cannot split on this type of _id{: $error}'
  fixes: |
    Upgrade Beam, whose later releases split on more _id types, or read the collection with the MongoDB client in a DoFn, in ranges of your own.
  rerun: futile
  fires: |
    org.bson.BsonInvalidOperationException: Value expected to be of type OBJECT_ID is of unexpected type STRING

- id: mongodb-value-unsupported
  category: data
  confidence: high
  match: |
    InvalidDocument: (?:Invalid document[^\n]{0,200})?cannot encode object|Can't find a codec for
  title: 'BSON has no type for a value in the document{: $error}'
  fixes: |
    Convert the value before the write: a date to a datetime, a Decimal to Decimal128, and your own objects to dicts or Documents.
  rerun: futile
  fires: |
    bson.errors.InvalidDocument: cannot encode object: Decimal('1.5'), of type: <class 'decimal.Decimal'>

- id: mongodb-sort-memory
  category: size-limit
  confidence: high
  match: exceeded memory limit[^\n]{0,80}(?:external sort|allowDiskUse)|Sort operation used more than the maximum
  title: 'A MongoDB sort or aggregation is over its memory limit{: $error}'
  fixes: |
    Index the field that is sorted, or pass allowDiskUse. If it comes from the read's bucketAuto splitting, narrow the read with a filter or upgrade Beam.
  rerun: futile
  fires: |
    com.mongodb.MongoCommandException: Sort exceeded memory limit of 104857600 bytes, but did not opt in to external sorting.

- id: snowflake-columns-differ
  category: data
  confidence: high
  match: Number of columns in file \(\d+\) does not match that of the corresponding table
  title: 'The rows have another number of columns than the Snowflake table{: $error}'
  fixes: |
    Make the write's UserDataMapper return one value for each of the table's columns, in the table's order.
  rerun: futile
  fires: |
    net.snowflake.client.jdbc.SnowflakeSQLException: Number of columns in file (5) does not match that of the corresponding table (4)

- id: snowflake-value-unrecognized
  category: data
  confidence: high
  match: (?:Numeric value|Timestamp|Date|Boolean value) '[^\n]{0,80}' is not recognized
  title: 'Snowflake cannot convert a value to its column''s type{: $error}'
  fixes: |
    Format the value for its column in the UserDataMapper, with null for an empty one, and keep the values in the table's column order.
  rerun: futile
  fires: |
    net.snowflake.client.jdbc.SnowflakeSQLException: Numeric value 'n/a' is not recognized

- id: snowflake-staging-path
  category: options
  confidence: high
  match: stagingBucketName must (?:be a cloud storage path ending|end) with
  title: SnowflakeIO's staging bucket is not written as a folder
  fixes: |
    Pass the staging bucket as gs://BUCKET/, with the final slash.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: stagingBucketName must be a cloud storage path ending with /

- id: redis-wrong-type
  category: data
  confidence: high
  match: WRONGTYPE Operation against a key
  title: 'A Redis key holds another type than the command expects{: $error}'
  fixes: |
    Use the command or RedisIO method for the key's type, or narrow the key pattern. RedisIO.read takes only string keys.
  rerun: futile
  fires: |
    redis.clients.jedis.exceptions.JedisDataException: WRONGTYPE Operation against a key holding the wrong kind of value

- id: cassandra-batch-too-large
  category: size-limit
  confidence: high
  match: |
    InvalidQueryException: Batch too large|Mutation of \S+ (?:bytes )?is too large for the maximum size
  title: 'A write is too large for Cassandra{: $error}'
  fixes: |
    Write rows one at a time, or in small batches within one partition, and split large values.
  rerun: futile
  fires: |
    com.datastax.driver.core.exceptions.InvalidQueryException: Batch too large

- id: jms-login-refused
  category: permission
  confidence: high
  match: JMSSecurityException|ACCESS_REFUSED - Login was refused|MQRC_NOT_AUTHORIZED|MqttSecurityException
  title: 'The message broker refuses the job''s login{: $error}'
  fixes: |
    Correct the broker's user and password in the connection settings, and give that user access to the queue or virtual host.
  rerun: futile
  fires: |
    com.rabbitmq.client.AuthenticationFailureException: ACCESS_REFUSED - Login was refused using authentication mechanism PLAIN.

- id: rabbitmq-queue-differs
  category: options
  confidence: high
  match: PRECONDITION_FAILED - inequivalent arg
  title: 'The job declares a RabbitMQ queue with other settings than it has{: $error}'
  fixes: |
    Set withQueueDeclare(false) to use the queue as it is.
  rerun: futile
  fires: |
    com.rabbitmq.client.ShutdownSignalException: PRECONDITION_FAILED - inequivalent arg 'durable' for queue 'orders'
