# TODO examples
# Sources and sinks.

- id: pubsub-permission-denied
  category: permission
  confidence: high
  match: User not authorized to perform this action
  capture: (?<resource>projects/[\w:.-]+/(?:topics|subscriptions)/[\w.~+%-]*\w)
  title: 'Pub/Sub says "User not authorized to perform this action"{ for $resource| in $place}'
  subject: $resource
  fixes: |
    Grant {$account|the worker service account} roles/pubsub.subscriber and roles/pubsub.viewer to read, or roles/pubsub.publisher to write.
    Reading a topic, or using a timestamp attribute, makes Dataflow create a subscription. That takes roles/pubsub.editor.
  rerun: futile
  docs: concepts/security-and-permissions
  fires: 'Creating watermark tracking pubsub subscription projects/demo/subscriptions/w to topic projects/demo/topics/t failed with error: User not authorized to perform this action.'
  ignores: Pub/Sub resources set up for topic 'projects/demo/topics/t'.

- id: login-refused
  narrows: [database-unreachable]
  category: permission
  match: |
    password authentication failed|Access denied for user|Login failed for user|ORA-01017|no pg_hba\.conf entry
    permission denied for (?:table|schema|relation|database|sequence)|command denied to user
    (?:Sasl|Topic|Group|Cluster|TransactionalId)(?:Authentication|Authorization)Exception|Not authorized to access (?:topics|group)
    MongoSecurityException|security_exception|WRONGPASS|NOAUTH |Incorrect username or password|Authentication failed[.:,]|Auth fail
    ORA-2800[01]|account (?:is|has been) (?:locked|disabled)|password has expired|is unauthorized for
  unless: SSL handshake
  title: |-
    {$service|An outside system} refuses the pipeline's login{: $error}
  subject: $error
  fixes: |
    Check the user, its password or key, and its grants on that system{, as used by $frame}.
    If the secret was rotated, launch the job again with the new one.
  rerun: futile
  fires: 'org.postgresql.util.PSQLException: FATAL: password authentication failed for user "loader"'
  ignores: Successfully logged in.

- id: rename-failed
  role: family
  category: permission
  match: Unable to rename \W?gs://
  title: The job is unable to rename its files in {gs://$bucket|Cloud Storage}
  fixes: |
    Check that the bucket has no retention policy, then let the worker service account delete objects.
    $ gcloud storage buckets add-iam-policy-binding gs://$bucket --member=$member --role=roles/storage.objectUser
  rerun: futile
  fires: Unable to rename "gs://out/tmp/a" to "gs://out/a".
  ignores: Renamed 4 shards in gs://out

- id: location-mismatch
  category: project-setup
  confidence: high
  match: 'Cannot read and write in different locations(?:: source: (?<source>[\w-]+), destination: (?<destination>[\w-]+))?'
  title: 'BigQuery cannot read and write in different locations{: $source and $destination}'
  fixes: |
    Keep the source, the destination, the temporary dataset and the --temp_location bucket in one location.
    A multi-region is not the same as a region inside it.
  rerun: futile
  fires: 'Cannot read and write in different locations: source: asia-east1, destination: US'
  ignores: Reading from location US

- id: bucket-retention
  category: project-setup
  confidence: high
  match: is subject to bucket.{1,3}s retention policy|retentionPolicyNotMet|is under active (?:Temporary|Event-Based) hold
  title: A retention policy on {gs://$bucket|the bucket} stops the job from deleting its temporary files
  fixes: Write temporary files to a bucket without retention or holds, or lift the policy.
  rerun: futile
  fires: 403 Object 'tmp/a' is subject to bucket's retention policy or object retention and cannot be deleted or overwritten
  ignores: Bucket gs://tmp has soft-delete policy enabled

- id: drive-scope-missing
  category: permission
  match: while getting Drive credentials|No OAuth token with Google Drive scope
  title: 'BigQuery cannot read a table that is backed by Google Drive{: $error}'
  subject: $project
  fixes: |
    Copy the sheet into a native table, and read that.
    Or share it with {$account|the worker service account}, and add the Drive scope to the credentials.
  rerun: futile
  fires: 'Access Denied: BigQuery BigQuery: No OAuth token with Google Drive scope was found.'
  ignores: Got Drive credentials

- id: bigquery-wrong-location
  narrows: [bigquery-not-found]
  category: not-found
  match: (?:Dataset|Table) (?<resource>\S+) was not found in location (?<location>[\w-]+)
  title: BigQuery has no {$resource in location $location|such dataset in the query's location}
  fixes: |
    Check the dataset's name and location.
    $ bq show --format=prettyjson $resource
    Run the query, and keep its temporary dataset, in that location.
  rerun: futile
  fires: 'Not found: Dataset demo:sales was not found in location US'
  ignores: Dataset demo:sales is in location EU

- id: bigquery-not-found
  category: not-found
  confidence: high
  match: |
    Not found: (?<kind>Table|Dataset|Project|Job|Routine|Model|URIs?|Files) (?<resource>[^\s"',]*\w)
    BigQuery (?<kind>dataset|table) not found for table \W(?<resource>[^"'\s]+)
  title: 'BigQuery cannot find {$kind $resource|a table or dataset}'
  subject: $resource
  fixes: |
    Check the project and the name{ used at $place}, or create it.
    $ bq show $resource
    Beam creates tables when told to, but never datasets.
  rerun: futile
  fires: 'google.api_core.exceptions.NotFound: 404 Not found: Table demo:sales.orders'
  ignores: Found table demo:sales.orders

- id: file-not-found
  category: not-found
  confidence: high
  match: |
    (?:No files (?:found based on the file pattern|matched spec:|found for spec:|found matching)|Unable to find any files matching|No such object:|Unable to expand file pattern|(?:Item|File|Object) not found:|Not found: gs:) ?\W?(?<path>[^\s'"<]*[\w*])
    The specified (?:bucket|key) does not exist|bucket doesn.t exist|object doesn.t exist|NoSuchBucket|NoSuchKey|BucketNotFound
  title: 'Nothing exists at {$path|gs://$bucket|the path that the job reads}{: $error}'
  subject: $path|$bucket
  fixes: |
    Check the path{ used at $place}, and that whatever writes it finished before the job began.
    $ gcloud storage ls {$path|gs://$bucket}
    If it is a temporary file, give each job its own --temp_location and check the bucket's lifecycle rules.
  rerun: may-help
  fires: 'java.io.FileNotFoundException: No files matched spec: gs://raw/2026/*.csv'
  ignores: Matched 12 files for spec gs://raw/*.csv

- id: resource-not-found
  category: not-found
  match: |
    Resource not found \(resource=(?<resource>[^)]+)\)
    \b(?:Database|Instance|Table|Topic|Subscription|Secret|Secret Version|Schema|Subject) not found:? ?(?<resource>projects/[\w/.:-]*\w)?
    (?:Subscription|Topic|Secret|Database) \W?(?<resource>[\w/.:-]*\w)\W? (?:does not exist|not found|was deleted)
    UnknownTopicOrPartition|UNKNOWN_TOPIC_OR_PARTITION|index_not_found_exception|relation "(?<resource>[^"]+)" does not exist
    Table '(?<resource>[^']+)' doesn.t exist|Unknown database|Invalid object name|ORA-00942|Could not find any partitions
  title: '{$resource|Something that the job uses} does not exist{ in $service}{: $error}'
  subject: $resource|$error
  fixes: |
    Check the project and the name{ used at $frame}, or create it again.
    A job that is retrying recovers once it exists. Unused Pub/Sub subscriptions expire after 31 days by default.
  rerun: futile
  fires: 'NOT_FOUND: Resource not found (resource=clicks-in).'
  ignores: Subscription clicks-in exists

- id: bigquery-insert-transient
  category: service
  match: |
    Retrying may solve the problem
    reason\W+(?:timeout|backendError|internalError|jobBackendError|jobInternalError)\b|Retrying the job may solve the problem
  unless: reason\W+invalid
  capture: reason\W+(?<reason>timeout|\w+Error)\b
  title: |-
    {$service|Google's API} had a passing fault{ ($reason)}{: $error}
  subject: $service
  fixes: |
    Wait for the retries{ at $place}, or run the job again if it failed.
    If it lasts, check https://status.cloud.google.com and contact support.
  rerun: may-help
  fires: 'java.io.IOException: Insert failed: [{"errors":[{"reason":"backendError"}],"index":0}]'
  ignores: 'Insert failed: [{"errors":[{"reason":"invalid"}],"index":0}]'

- id: bigquery-rows-rejected
  impact: failed-work
  category: data
  confidence: high
  even_if_done: true
  match: |
    no such field:? ?[\w.]*|Missing required field:? ?[\w.]*|Required field \S+ cannot be null
    (?:Repeated (?:record|value) added outside of an array|Array specified for non-repeated field|This field[^\n]{0,60} is not a record)
    outside the allowed bounds|proto field mismatched|Input schema has more fields|SchemaDoesntMatch|SchemaTooNarrow|SchemaMismatched
    AppendSerializ\w+|Schema field not found|Provided Schema does not match|Invalid schema update|Cannot convert value to \w+
    Could not parse [^\n]{0,80} as (?:a )?\w+|Invalid (?:NUMERIC|BIGNUMERIC|date|datetime|timestamp) (?:value|string|format)
    Error while reading data|(?:JSON|CSV) (?:table|processing) encountered too many errors|JSON parsing error in row
    There were errors inserting to BigQuery|Insert failed: \[|Invalid field name|has changed (?:type|mode) from
    Incompatible table partitioning|table has no schema|No schema specified on job or table
  unless: reason\W+(?:timeout|backendError|internalError)
  capture: |
    \bmessage\\?["']? ?: ?\\?["'](?<detail>\w[^"\n]{8,200}?)(?:\\?"|'[,}>\n])
    (?:BigQuery field at \w+\.|location\W{1,2}: ?\W|Field(?: not found)?: |unexpected field with name |for field )(?<field>\w[\w.]*\w)
    (?<table>projects/[\w:.-]+/datasets/\w+/tables/[\w$-]+)
    \btable:? \W{0,2}(?<table>[\w-]+[:.]\w+\.[\w$-]+)
  title: '{$service|BigQuery} rejects the rows{: $detail|: $error}'
  subject: $field|$detail|$step
  fixes: |
    Make the rows and {the schema of $table|the table's schema} agree{, starting with $field}.
    Add or relax the column, or convert or filter the value before the write{ at $place}.
    Send failed rows to a dead-letter table, and retry transient errors only, so that one bad row cannot block the rest.
  rerun: futile
  docs: guides/write-to-bigquery
  fires: |-
    There were errors inserting to BigQuery. Errors were [{'reason': 'invalid', 'location': 'coupon', 'message': 'no such field: coupon.'}]
  ignores: Inserted 500 rows to BigQuery

- id: reserved-attribute
  category: data
  confidence: high
  match: 'attribute key that is not valid \(key=(?<attribute>\w+)|Invalid extensions name: (?<attribute>goog\w+)'
  title: Pub/Sub refuses to publish the attribute{ $attribute}
  fixes: |
    Remove attributes that start with "goog" before publishing.
    A subscription with a dead-letter topic adds them.
  rerun: futile
  fires: The request contains an attribute key that is not valid (key=googclient_deliveryattempt).
  ignores: The request contains an attribute

- id: jdbc-driver-missing
  category: dependency
  match: No suitable driver|Cannot load JDBC driver
  title: 'The JDBC driver is not on the class path{: $error}'
  fixes: |
    Add the driver's jar to the job, which is driverJars in Google's templates, and check its class name.
    A URL that the driver does not recognise gives the same error.
  rerun: futile
  fires: 'java.sql.SQLException: No suitable driver found for jdbc:example://db/app'
  ignores: Loaded the JDBC driver

- id: avro-constructor-missing
  category: graph
  match: 'NoSuchMethodException: (?<type>[\w.$]+)\.<init>\(\)'
  with: avro\.(?:specific|reflect)\.
  title: AvroCoder cannot decode {$type|a class}, which has no constructor without arguments
  fixes: Give {$type|the class} a constructor without arguments, and make it static if it is nested.
  rerun: futile
  fires: |
    java.lang.NoSuchMethodException: com.example.Sale.<init>()
      at org.apache.avro.specific.SpecificData.newInstance(SpecificData.java:4)
  ignores: Decoded a com.example.Sale

- id: filesystem-unavailable
  category: dependency
  match: |
    Unable to get filesystem from specified path(?:.*Path specified: (?<scheme>\w+)://)?
    Unable to get the Filesystem for path (?<scheme>\w+)://
  unless: 'Path specified: *(?:[^\s:]*$|https?:)'
  title: The image has no file system for {$scheme://|these} paths
  fixes: |
    Install Java in the template's image, such as openjdk-17-jdk.
    Its absence gives this message too.
    Install apache-beam[gcp] (or [aws], [azure]), and check that the import works in the image.
    $ python -c 'import apache_beam.io.gcp.gcsfilesystem'
  rerun: futile
  docs: guides/troubleshoot-templates
  fires: "ValueError: Unable to get filesystem from specified path, please use the correct path. Path specified: gs://in/a.csv"
  ignores: "ValueError: Unable to get filesystem from specified path, please use the correct path. Path specified: https://example.com/a.csv"

- id: kafka-unreachable
  category: network
  match: |
    Timeout expired while fetching topic metadata|Broker may not be available|NoBrokersAvailable|not present in metadata after
    Timed out waiting for a node assignment|Bootstrap broker \S+[^\n]* disconnected|Timeout while initializing partition
    expired before the position for partition|Expiring \d+ record
    Failed to update metadata after|Failed to get offsets by times|Timed out waiting to send the call
    Timeout of \d+ms expired before|Connection to node \S+ [^\n]{0,120}could not be established
  title: 'The Kafka brokers cannot be reached{: $error}'
  subject: $step
  fixes: |
    Check that the bootstrap servers and the brokers' advertised.listeners can be reached from the job's --subnetwork.
    The launcher may need this route too.
    Check that the security protocol suits the port, and that the topic exists.
  docs: guides/read-from-kafka
  fires: 'org.apache.kafka.common.errors.TimeoutException: Timeout expired while fetching topic metadata'
  ignores: Fetched topic metadata

- id: database-unreachable
  category: network
  match: |
    Communications link failure|The connection attempt failed|Could not create connection to database|could not connect to server
    Can.t connect to MySQL server|TCP/IP connection to the host|Network Adapter could not establish|MongoTimeoutException
    MongoSocket\w+|ServerSelectionTimeoutError|NoHostAvailableException|AllNodesFailedException|JedisConnectionException
    Login timeout expired|Connection to \S+ refused|Cannot create PoolableConnectionFactory
    Failed looking up (?:SRV|TXT) record|does not have (?:any|a \w+) IP address
  capture: |
    (?:SRV|TXT) record for \W(?:_\w+\._tcp\.)?(?<host>[\w.-]+\w)
  title: '{$service|The database} cannot be reached{ at $host}{: $error}'
  subject: $service|$error
  fixes: |
    Check that the server is up, and that its firewall admits the workers' subnet.
    Check the host and port{ used at $place}, and that the server has connections to spare.
    Run the job in a --subnetwork with a route to it. Connectivity Tests show where traffic stops.
  rerun: may-help
  docs: guides/troubleshoot-networking
  fires: 'java.sql.SQLException: Cannot create PoolableConnectionFactory (The connection attempt failed.)'
  ignores: Connected to the database

- id: read-timestamp-too-old
  category: options
  match: timestamp is too (?:far in the past|old)|exceeded the maximum timestamp staleness|before the earliest (?:read |version )?time
  title: '{$service|The source} no longer has data from the time that the job reads{: $error}'
  subject: $service
  fixes: Start from a later timestamp, or raise the retention period of the database or change stream.
  rerun: futile
  fires: 'OUT_OF_RANGE: Specified start_timestamp is too far in the past'
  ignores: Reading from a timestamp in the past

- id: connection-limit
  category: quota
  match: |
    too many (?:connections|clients already)|remaining connection slots are reserved|max_user_connections
    maximum number of (?:sessions|processes)[^\n]{0,20}exceeded|es_rejected_execution_exception|No session available in the pool
  title: '{$service|The database} has no room for more connections{: $error}'
  fixes: |
    Share one connection pool in each worker, or raise the server's limit.
    Or open fewer: lower --max_num_workers or --number_of_worker_harness_threads.
  rerun: may-help
  fires: 'org.postgresql.util.PSQLException: FATAL: sorry, too many clients already'
  ignores: Opened 4 connections

- id: pubsub-message-too-large
  category: size-limit
  confidence: high
  match: |
    Pubsub (?:message|publish|request)[^\n]{0,120}(?:exceeds max|limited to)|MessageTooLargeError
    value for (?:message_size|request_size|attribute\w*) is too large
  title: 'A message is too large for Pub/Sub{: $error}'
  subject: $step
  fixes: |
    Split the message{ in $frame| in step $step}, publish a reference to it in Cloud Storage, or send it to a dead-letter output.
    It blocks its key until then.
    The limit is 10 MB with --enable_streaming_engine, and 7 MB without.
  rerun: futile
  fires: Pubsub publish requests are limited to 10MB, rejecting message over 7168K (size 9000000)
  ignores: Pubsub message published

- id: bigquery-row-too-large
  category: size-limit
  confidence: high
  match: |
    observed a row (?:that is|of size) (?<size>\d+)
    this row is too large|Row (?:size is )?larger than|maximum allowed row size|Row payload too large|AppendRows request too large
    row[^\n]{0,30} exceeds? the maximum (?:allowed )?size
  title: 'A row{ of $size bytes} is too large for BigQuery{: $error}'
  subject: $step
  fixes: |
    Trim or split such rows, or let them go to the failed-rows output by retrying transient errors only.
    File loads take larger rows than streaming does.
  rerun: futile
  docs: guides/write-to-bigquery
  fires: 'java.lang.RuntimeException: We have observed a row of size 12000000 bytes exceeding the BigQueryIO limit'
  ignores: Wrote a row of size 120 bytes

- id: source-splits-too-large
  category: size-limit
  confidence: high
  match: Total (?:number|size) of (?:the )?BoundedSource objects
  title: A source splits into too many BoundedSource objects
  fixes: Read the files with FileIO.matchAll or withHintMatchesManyFiles, return fewer splits, or pass --experiments=use_runner_v2.
  rerun: futile
  fires: Total number of BoundedSource objects generated by splitIntoBundles() operation is larger than the allowable limit
  ignores: Split into 40 BoundedSource objects
