# MongoDB.

- id: mongodb-unreachable
  category: network
  narrows: [connection-timed-out, connection-refused, peer-unreachable]
  match: Timed out (?:after \d+ ms )?while waiting (?:for a server|to connect)
  exception: [ServerSelectionTimeoutError, MongoSocketOpenException, MongoTimeoutException]
  with: mongo
  title: 'MongoDB cannot be reached{: $error}'
  subject: $host|$service
  fixes:
    - >-
      Allow the workers' address in MongoDB's firewall or Atlas IP access list (use Cloud NAT for a fixed one, or VPC
      peering), and run in a --subnetwork that reaches every replica set member by its own name.
  fires: |
    com.mongodb.MongoTimeoutException: Timed out after 30000 ms while waiting to connect. Client view of cluster state is {type=UNKNOWN}

- id: mongodb-srv-lookup
  category: network
  narrows: [host-unknown]
  match: |
    (?:Failed looking up|Unable to look up) (?:SRV|TXT) record
    The DNS query name does not exist: _mongodb
  title: 'The mongodb+srv host does not resolve{: $error}'
  fixes:
    - >-
      Correct the cluster's host name in the URI, or use the plain mongodb:// form that lists the hosts, which needs no
      SRV or TXT lookup.
  rerun: futile
  fires: |
    com.mongodb.MongoConfigurationException: Failed looking up SRV record for '_mongodb._tcp.main.example.com'.

    pymongo.errors.ConfigurationError: The DNS query name does not exist: _mongodb._tcp.main.example.com.

- id: mongodb-login-refused
  category: permission
  confidence: high
  match: |
    Exception authenticating MongoCredential
    OperationFailure: (?:bad auth|Authentication failed)
  title: MongoDB refuses the job's login
  fixes:
    - >-
      Correct the user and password in the URI, percent-encoding special characters, and add authSource=admin if the
      user is defined there.
  rerun: futile
  fires: |
    com.mongodb.MongoSecurityException: Exception authenticating MongoCredential{mechanism=SCRAM-SHA-1, userName='loader'}

    pymongo.errors.OperationFailure: bad auth : Authentication failed.

- id: mongodb-split-denied
  category: permission
  confidence: high
  narrows: [mongodb-not-authorized]
  match: (?:not authorized|not allowed|no such (?:command|cmd)|CMD_NOT_ALLOWED|Unrecognized)[^\n]{0,120}splitVector
  title: MongoDB does not allow the splitVector command that the read uses
  fixes:
    - 'Read with withBucketAuto(true) (Python: bucket_auto=True), which Atlas and read-only users need.'
  rerun: futile
  fires: |
    pymongo.errors.OperationFailure: not authorized on app to execute command { splitVector: "app.orders" }

- id: mongodb-not-authorized
  category: permission
  confidence: high
  match: |
    not authorized on \S+ to execute command
    user is not allowed to do action \[
  title: 'The MongoDB user lacks a role{: $error}'
  fixes:
    - Give the MongoDB user the read or readWrite role on that database.
  rerun: futile
  fires: |
    com.mongodb.MongoCommandException: Command failed with error 13 (Unauthorized): 'not authorized on app to execute command { find: "orders" }'

    pymongo.errors.OperationFailure: user is not allowed to do action [find] on [app.orders]

- id: mongodb-uri-invalid
  category: options
  confidence: high
  match: |
    Connection strings must start with
    Invalid URI scheme: URI must begin with 'mongodb
    Username and password must be escaped
    connection string contains invalid user information
  title: 'The MongoDB URI is malformed{: $error}'
  fixes:
    - >-
      Write the URI as mongodb://USER:PASSWORD@HOST or mongodb+srv://USER:PASSWORD@HOST, with the user and password
      percent-encoded.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: The connection string is invalid. Connection strings must start with either 'mongodb://' or 'mongodb+srv://

    java.lang.IllegalArgumentException: The connection string contains invalid user information.

    pymongo.errors.InvalidURI: Invalid URI scheme: URI must begin with 'mongodb://' or 'mongodb+srv://'

    pymongo.errors.InvalidURI: Username and password must be escaped according to RFC 3986

- id: mongodb-duplicate-key
  category: data
  confidence: high
  match: E11000 duplicate key error
  title: 'A document repeats a unique key in MongoDB{: $error}'
  fixes:
    - >-
      Upsert in place of inserting (withUpdateConfiguration with withIsUpsert(true) in Java), and de-duplicate on the
      unique key. Beam retries bundles, so inserts can repeat.
  rerun: futile
  fires: |
    com.mongodb.MongoBulkWriteException: Write errors: [BulkWriteError{index=0, code=11000, message='E11000 duplicate key error collection: app.orders index: _id_'}]

- id: mongodb-cursor-expired
  category: slow-step
  confidence: high
  match: |
    MongoCursorNotFoundException
    CursorNotFound
    cursor id \d+ not found
  title: MongoDB closed the read's cursor while later steps were busy
  fixes:
    - Put a Reshuffle straight after the read, or raise withNumSplits, so that no cursor is idle for 10 minutes.
  rerun: may-help
  fires: |
    pymongo.errors.CursorNotFound: cursor id 4412 not found

    com.mongodb.MongoCursorNotFoundException: Query failed with error code -5

- id: mongodb-document-too-large
  category: size-limit
  confidence: high
  match: |
    BSON document too large
    document size is larger than maximum of
    BsonMaximumSizeExceededException
  title: 'A document is over MongoDB''s 16 MB limit{: $error}'
  fixes:
    - Split the document or cap its arrays before the write, or keep large values in GridFS or Cloud Storage.
  rerun: futile
  fires: |
    pymongo.errors.DocumentTooLarge: BSON document too large (17000000 bytes)

    org.bson.BsonMaximumSizeExceededException: Payload document size is larger than maximum of 16777216.

- id: mongodb-id-type
  category: options
  match: |
    Value expected to be of type OBJECT_ID is of unexpected type
    RangeTracker for <class [^\n]{0,60} not implemented
  title: 'The MongoDB read cannot split on this type of _id{: $error}'
  fixes:
    - >-
      Upgrade Beam, whose later releases split on more _id types, or read the collection with the MongoDB client in a
      DoFn, in ranges of your own.
  fires: |
    org.bson.BsonInvalidOperationException: Value expected to be of type OBJECT_ID is of unexpected type STRING

    NotImplementedError: RangeTracker for <class 'float'> not implemented!

- id: mongodb-value-unsupported
  category: data
  confidence: high
  match: |
    InvalidDocument: (?:Invalid document[^\n]{0,200})?cannot encode object
    Can't find a codec for
  title: 'BSON has no type for a value in the document{: $error}'
  fixes:
    - >-
      Convert the value before the write: a date to a datetime, a Decimal to Decimal128, and your own objects to dicts
      or Documents.
  rerun: futile
  fires: |
    bson.errors.InvalidDocument: cannot encode object: Decimal('1.5'), of type: <class 'decimal.Decimal'>

    org.bson.codecs.configuration.CodecConfigurationException: Can't find a codec for class com.example.Sale.

- id: mongodb-sort-memory
  category: size-limit
  confidence: high
  match: |
    exceeded memory limit[^\n]{0,80}(?:external sort|allowDiskUse)
    Sort operation used more than the maximum
  title: 'A MongoDB sort or aggregation is over its memory limit{: $error}'
  fixes:
    - >-
      Index the field that is sorted, or pass allowDiskUse. If it comes from the read's bucketAuto splitting, narrow the
      read with a filter or upgrade Beam.
  rerun: futile
  fires: |
    com.mongodb.MongoCommandException: Sort exceeded memory limit of 104857600 bytes, but did not opt in to external sorting.

    pymongo.errors.OperationFailure: Sort operation used more than the maximum 33554432 bytes of RAM.

- id: mongodb-client-closed
  category: user-code
  match: |
    state should be: (?:server session pool is )?open
  title: A MongoDB client is used after it was closed
  fixes:
    - >-
      Create the MongoClient in @Setup and close it only in @Teardown, and never close a static one. If only MongoDbIO
      uses it, upgrade Beam.
  fires: |
    java.lang.IllegalStateException: state should be: open

- id: mongodb-connection-cut
  category: network
  exception: [MongoSocketReadException, MongoSocketWriteException, MongoSocketReadTimeoutException, errors.AutoReconnect]
  unless: while waiting (?:for a server|to connect)
  title: 'MongoDB closes the job''s connections{: $error}'
  fixes:
    - >-
      If every connection fails, turn on TLS (withSSLEnabled(true), or tls=true) and add the workers' address to the IP
      access list. If only idle ones do, lower withMaxConnectionIdleTime (maxIdleTimeMS).
  fires: |
    com.mongodb.MongoSocketReadException: Prematurely reached end of stream
  ignores: |
    com.mongodb.MongoTimeoutException: Timed out after 30000 ms while waiting to connect
    Caused by: com.mongodb.MongoSocketReadException: Prematurely reached end of stream

- id: mongodb-driver-mismatch
  category: dependency
  confidence: high
  match: |
    Unsupported OP_QUERY command
    reports (?:maximum |minimum )?wire version \d+, but this version of
  title: The MongoDB driver does not suit the server's version
  fixes:
    - >-
      Use a MongoDB driver that supports the server's release: for a newer server, upgrade Beam or the template; for an
      old one, pin an older driver or pymongo.
  fires: |
    Command failed with error 352: 'Unsupported OP_QUERY command: collStats.'

    ConfigurationError: Server at db:27017 reports wire version 5, but this version of PyMongo requires at least 6

- id: mongodb-not-primary
  category: options
  exception: [MongoNotPrimaryException, NotPrimaryError, NotMasterError, MongoNodeIsRecoveringException]
  title: The job is connected to a MongoDB member that is not the primary
  fixes:
    - >-
      List every member and replicaSet=NAME in the URI, or use mongodb+srv://, so that the driver follows the primary.
      To read from a secondary, add readPreference=secondaryPreferred.
  fires: |
    com.mongodb.MongoNotPrimaryException: Command failed with error 10107: 'not primary'

- id: mongodb-collection-missing
  category: not-found
  confidence: high
  match: |
    \(NamespaceNotFound\)|'ns not found'
    Collection \[(?<collection>[\w.-]+)\] not found
  title: The MongoDB collection{ $collection} does not exist
  fixes:
    - Correct the read's database and collection names (case counts), or create the collection before the job starts.
  fires: |
    MongoCommandException: Command failed with error 26 (NamespaceNotFound)

    OperationFailure: Collection [shop.visits] not found.

- id: mongodb-id-changed
  category: data
  confidence: high
  match: |
    immutable\)? field '_id'
  title: A MongoDB update would change a document's _id
  fixes:
    - Remove _id from the replacement or the update, or match documents on _id itself.
  fires: |
    WriteError: Performing an update on the path '_id' would modify the immutable field '_id'

- id: mongodb-field-name-invalid
  category: data
  confidence: high
  match: |
    Invalid BSON field name (?<field>\S+)
    key '(?<field>[^']+)' must not (?:contain '\.'|start with '\$')
  title: MongoDB does not accept the field name{ $field}
  fixes:
    - >-
      Replace dots and a leading dollar sign in the documents' keys before the write. In an update, put the fields under
      an operator; in a replacement, use none.
  fires: |
    java.lang.IllegalArgumentException: Invalid BSON field name page.url

    bson.errors.InvalidDocument: key 'page.url' must not contain '.'

- id: mongodb-localhost
  category: network
  confidence: high
  narrows: [mongodb-unreachable, connection-to-localhost]
  match: |
    servers=\[\{address=(?:localhost|127\.0\.0\.1):\d+|ServerSelectionTimeoutError: (?:localhost|127\.0\.0\.1):\d+
  title: Workers look for MongoDB on their own machine
  fixes:
    - >-
      Pass a URI with an address that workers can reach in place of localhost, which is also the default when no URI is
      given.
  fires: |
    pymongo.errors.ServerSelectionTimeoutError: localhost:27017: [Errno 111] Connection refused

- id: mongodb-date-out-of-range
  category: data
  confidence: high
  match: |
    InvalidBSON: (?:year -?\d+ is out of range|date value out of range)
  title: A MongoDB date lies outside Python's years 1 to 9999
  fixes:
    - >-
      Add datetime_conversion=DATETIME_CLAMP to the URI (PyMongo 4.3 or later), or leave those documents out with the
      read's filter.
  fires: |
    bson.errors.InvalidBSON: year 52000 is out of range
