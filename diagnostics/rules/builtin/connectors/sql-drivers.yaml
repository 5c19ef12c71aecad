# SQL databases: drivers, the Cloud SQL connectors and Debezium.

- id: jdbc-driver-missing
  category: dependency
  confidence: high
  narrows: [java-class-missing]
  match: |
    Cannot load JDBC driver class \W?(?<driver>[\w.]*\w)
    ClassNotFoundException: (?<driver>(?:com\.mysql|org\.postgresql|com\.microsoft\.sqlserver|oracle\.jdbc|org\.mariadb)[\w.]*Driver)
    Failed to load driver class (?<driver>[\w.]*\w)
  title: The JDBC driver{ $driver} is not on the class path
  subject: $driver
  fixes:
    - >-
      Template: Set driverJars to the gs:// path of the driver's jar, and driverClassName to the class in it, such as
      org.postgresql.Driver.
    - >-
      Add the driver's jar to the job: a runtime dependency in Java, driverJars in Google's templates, or classpath= in
      Python's ReadFromJdbc and WriteToJdbc. If it is there, correct the driver's class name.
  rerun: futile
  fires: |
    java.sql.SQLException: Cannot load JDBC driver class 'org.postgresql.Driver'

    java.lang.ClassNotFoundException: com.mysql.jdbc.Driver

    java.lang.RuntimeException: Failed to load driver class oracle.jdbc.OracleDriver in either of HikariConfig class loader or Thread context classloader

- id: jdbc-no-suitable-driver
  category: dependency
  match: |
    No suitable driver
    Cannot create JDBC driver of class
  title: 'No loaded JDBC driver accepts the connection URL{: $error}'
  fixes:
    - >-
      Add the driver's jar to the job and load it with Class.forName in the DoFn's setup, as a merged jar loses its
      registration. If JdbcIO is given the class, correct the URL to that driver's form, such as
      jdbc:postgresql://HOST:5432/DB.
  rerun: futile
  fires: |
    java.sql.SQLException: No suitable driver found for jdbc:example://db/app

    java.sql.SQLException: Cannot create JDBC driver of class '' for connect URL 'null'

- id: cloudsql-socket-factory-missing
  category: dependency
  confidence: high
  narrows: [java-class-missing]
  match: (?:ClassNotFoundException:|SocketFactory class provided|socket factory \W) ?com\.google\.cloud\.sql\.\w+\.SocketFactory
  title: The Cloud SQL socket factory is not on the class path
  fixes:
    - >-
      Add the Cloud SQL connector for your database to the job, such as com.google.cloud.sql:postgres-socket-factory: as
      a dependency, in a template's driverJars, or in Python's classpath=.
  rerun: futile
  fires: |
    java.lang.ClassNotFoundException: com.google.cloud.sql.postgres.SocketFactory

- id: database-driver-too-old
  category: dependency
  confidence: high
  match: |
    The authentication type 10 is not supported
    SCRAM authentication requires libpq version 10
    Unable to load authentication plugin 'caching_sha2_password'
    Unknown system variable 'query_cache_size'
    No matching authentication protocol
  title: 'The driver is too old for the database server{: $error}'
  fixes:
    - >-
      Upgrade the database driver to a current release: at least 42.2 for PostgreSQL, Connector/J 8 for MySQL, or ojdbc8
      for Oracle.
  rerun: futile
  fires: |
    org.postgresql.util.PSQLException: The authentication type 10 is not supported.

    java.sql.SQLException: Unable to load authentication plugin 'caching_sha2_password'.

    java.sql.SQLException: ORA-28040: No matching authentication protocol

    psycopg2.OperationalError: SCRAM authentication requires libpq version 10 or above

    java.sql.SQLException: Unknown system variable 'query_cache_size'

- id: mysql-driver-too-old-for-server
  category: dependency
  confidence: high
  narrows: [java-null-value, database-unreachable]
  exception: [NullPointerException]
  with: com\.mysql\.jdbc\.ConnectionImpl\.(?:getServerCharset|buildCollationMapping|configureClientCharacterSet)
  title: Connector/J 5 cannot read this MySQL server's character sets
  fixes:
    - Upgrade the driver to Connector/J 8 (com.mysql:mysql-connector-j), and name its class, com.mysql.cj.jdbc.Driver.
  fires: |
    java.sql.SQLException: Cannot create PoolableConnectionFactory (Could not create connection to database server.)
    Caused by: java.lang.NullPointerException
    	at com.mysql.jdbc.ConnectionImpl.getServerCharset(ConnectionImpl.java:9)

- id: cloudsql-not-authorized
  category: permission
  confidence: high
  narrows: [permission-denied]
  match: |
    Cloud SQL Instance does not exist or your account is not authorized
    cloudsql\.instances\.(?:connect|get)\b
    sqladmin\.googleapis\.com[\s\S]{0,600}(?:notAuthorized|client is not authorized)
  title: '{$account|The job} may not connect to the Cloud SQL instance'
  subject: $account
  fixes:
    - >-
      Grant {$account|the worker service account} roles/cloudsql.client in the instance's project. If it has that,
      correct the connection name, PROJECT:REGION:INSTANCE.
    - $ gcloud projects add-iam-policy-binding $project --member=$member --role=roles/cloudsql.client
  rerun: futile
  fires: |
    java.lang.RuntimeException: [demo:us-east1:db] The Cloud SQL Instance does not exist or your account is not authorized to access it.

    GET https://sqladmin.googleapis.com/sql/v1beta4/projects/demo/instances/db/connectSettings The client is not authorized to make this request.

    403 Forbidden: Not authorized to access resource. Possibly missing permission cloudsql.instances.get on resource instances/db.

- id: cloudsql-ip-type
  category: network
  confidence: high
  match: |
    does not have any IP addresses matching (?:preference|type)
    does not have an? \w+ IP address
  title: The Cloud SQL instance has no address of the kind that the connector asks for
  fixes:
    - >-
      Ask for the instance's private address, with ipTypes=PRIVATE in the JDBC URL or ip_type=IPTypes.PRIVATE in Python,
      and run the job in that VPC.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: [demo:us-east1:db] Cloud SQL instance does not have any IP addresses matching preferences (PUBLIC)

    connect failed: instance does not have a PUBLIC IP address

- id: cloudsql-name-invalid
  category: options
  confidence: high
  match: |
    Cloud SQL connection name is invalid
    instance_connection_string\W* must have format
    region specified for the Cloud SQL instance is incorrect
    Provided region was mismatched
  title: 'The Cloud SQL connection name is wrong{: $error}'
  fixes:
    - Pass the instance's connection name, PROJECT:REGION:INSTANCE.
    - $ gcloud sql instances describe YOUR_INSTANCE --format='value(connectionName)'
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: [db] Cloud SQL connection name is invalid, expected string in the form of "<PROJECT_ID>:<REGION_ID>:<INSTANCE_ID>".

    java.lang.IllegalArgumentException: [demo:us-west1:db] The region specified for the Cloud SQL instance is incorrect.

    ValueError: Arg `instance_connection_string` must have format: PROJECT:REGION:INSTANCE, got db.

    ValueError: Provided region was mismatched - got region us-west1, expected us-east1.

- id: cloudsql-admin-quota
  category: quota
  confidence: high
  narrows: [api-quota]
  match: Quota exceeded[^\n]{0,200}sqladmin\.googleapis\.com
  title: The Cloud SQL connectors use up the Admin API's quota
  subject: $project
  fixes:
    - >-
      Create one connector and pool in each worker process, not in each bundle or element, or connect straight to the
      private IP, which needs no API call.
  rerun: may-help
  fires: 429 Quota exceeded for quota metric 'Queries' and limit 'Queries per minute per user' of service 'sqladmin.googleapis.com'

- id: sql-go-driver-missing
  category: dependency
  confidence: high
  match: |
    sql: unknown driver \W{1,2}(?<driver>\w+)
  title: The Go program has no SQL driver{ $driver}
  subject: $driver
  fixes:
    - >-
      Add a blank import of the driver's package, such as github.com/go-sql-driver/mysql or github.com/lib/pq, to the
      pipeline's main package.
  rerun: futile
  fires: |
    failed to open database: sql: unknown driver "mysql" (forgotten import?)

- id: sqlalchemy-dialect-unknown
  category: dependency
  confidence: high
  match: |
    Can't load plugin: sqlalchemy\.dialects:(?<dialect>[\w.]*\w)
  title: SQLAlchemy has no {dialect $dialect|such dialect}
  subject: $dialect
  fixes:
    - >-
      Start the URL with a dialect that SQLAlchemy knows (postgresql://, not postgres://), or add the dialect's package
      to the workers' requirements.
  rerun: futile
  fires: |
    sqlalchemy.exc.NoSuchModuleError: Can't load plugin: sqlalchemy.dialects:postgres

- id: debezium-log-not-enabled
  category: options
  confidence: high
  match: |
    wal_level (?:property )?must be \W?logical
    logical decoding requires wal_level
    server is not configured to use a (?:ROW binlog_format|row-level binlog)
  title: 'The database does not log row changes{: $error}'
  fixes:
    - >-
      Set wal_level=logical on PostgreSQL (cloudsql.logical_decoding=on in Cloud SQL), or binlog_format=ROW on MySQL,
      and restart the server.
  rerun: futile
  fires: |
    io.debezium.DebeziumException: Postgres server wal_level property must be "logical" but is: replica

    io.debezium.DebeziumException: The MySQL server is not configured to use a ROW binlog_format

    org.postgresql.util.PSQLException: ERROR: logical decoding requires wal_level >= logical

- id: debezium-slot-in-use
  category: options
  confidence: high
  match: replication slot \W{1,2}(?<slot>\w+)\W{1,2} is active for PID
  title: Another reader holds the replication slot{ $slot}
  subject: $slot
  fixes:
    - Stop the other reader, or give this job its own slot.name in the connector's properties.
  fires: |
    org.postgresql.util.PSQLException: ERROR: replication slot "debezium" is active for PID 4412

- id: jdbc-driver-lacks-validation
  category: dependency
  confidence: high
  narrows: [java-version-conflict]
  match: AbstractMethodError
  with: Connection\.isValid\b
  title: The JDBC driver is too old for the connection pool, which calls isValid
  fixes:
    - >-
      Use a JDBC 4 driver, such as mssql-jdbc in place of jTDS, or pass a DataSource of your own with validationQuery
      set to SELECT 1.
  fires: |
    java.lang.AbstractMethodError
    	at net.sourceforge.jtds.jdbc.JtdsConnection.isValid(JtdsConnection.java:9)

- id: jdbc-driver-lacks-transactions
  category: options
  match: |
    SQL\w*Exception: [^\n]{0,80}(?:not supported|not implemented|unsupported)
  with: Connection\w*\.(?:commit|setAutoCommit|rollback)\(
  title: The JDBC driver has no transactions, which JdbcIO uses
  fixes:
    - >-
      For a read, set withDisableAutoCommit(false) (Python: disable_autocommit=False). For a write, use that database's
      own connector, or a DoFn that does not commit.
  fires: |
    java.sql.SQLFeatureNotSupportedException: Method not supported
    	at org.apache.hive.jdbc.HiveConnection.commit(HiveConnection.java:9)

- id: oracle-charset-jar-missing
  category: dependency
  confidence: high
  match: add orai18n\.jar in your classpath
  title: Oracle's driver lacks the database's character set
  fixes:
    - >-
      Add com.oracle.database.nls:orai18n to the job: as a dependency, in a template's driverJars, or in Python's
      classpath=.
  fires: |
    java.sql.SQLException: Non supported character set (add orai18n.jar in your classpath): ZHS16GBK

- id: database-certificate-file-missing
  category: not-found
  confidence: high
  match: |
    Could not (?:open|read) SSL (?:root certificate|certificate|key) file (?<path>\S*\w)
    root certificate file \W(?<path>[^"\s]+)\W does not exist
  title: The database's TLS file{ $path} is not on the worker
  fixes:
    - >-
      Copy it to each worker (extraFilesToStage in Google's templates, which puts it in /extra_files; else a
      JvmInitializer or a custom image) and name that local path in the URL. Keys must be PKCS#8 DER for Java.
  fires: |
    PSQLException: Could not open SSL root certificate file /root/.postgresql/root.crt.

    psycopg2.OperationalError: root certificate file "/certs/ca.pem" does not exist

- id: jdbc-rows-untyped
  category: graph
  confidence: high
  narrows: [schema-missing]
  match: Cannot call getSchema when there is no schema
  with: JdbcSchemaIOProvider|JdbcWriteSchemaTransformProvider|WriteToJdbc
  title: WriteToJdbc is given elements without a schema
  fixes:
    - >-
      Emit a typing.NamedTuple, register it with coders.registry.register_coder(YourRow, coders.RowCoder), and add
      .with_output_types(YourRow) to the step before the write.
  fires: |
    java.lang.IllegalStateException: Cannot call getSchema when there is no schema
    	at org.apache.beam.sdk.io.jdbc.JdbcSchemaIOProvider$JdbcSchemaIO$2.expand(JdbcSchemaIOProvider.java:9)

- id: debezium-log-purged
  category: not-found
  confidence: high
  match: |
    but this is no longer available on the server
    Could not find first log file name in binary log index
  title: The database has deleted the change log at the job's position
  fixes:
    - >-
      Start again with a new snapshot and no stored offset, and keep binary logs (binlog_expire_logs_seconds) or WAL for
      longer than the job can be down.
  fires: |
    DebeziumException: The connector is trying to read binlog starting at a.000003, but this is no longer available on the server.

    ServerException: Could not find first log file name in binary log index file

- id: debezium-schema-unknown
  category: data
  confidence: high
  match: |
    whose schema isn't known to this connector
  title: Debezium's schema history lacks a table that changed
  fixes:
    - >-
      Take a new snapshot, or rebuild the history with snapshot.mode=schema_only_recovery (recovery in later releases)
      if the tables have not been altered since.
  fires: |
    DebeziumException: Encountered change event for table shop.visits whose schema isn't known to this connector

- id: jdbc-timestamp-type-unregistered
  category: graph
  match: |
    'Timestamp' object has no attribute 'seconds'
    int\(\) argument must be [^\n]{0,80}not 'method'
  with: |
    typehints/schemas\.py\W+line \d+, in to_language_type
  title: Python decodes a Java connector's timestamp as the wrong logical type
  fixes:
    - >-
      Call LogicalType.register_logical_type(MillisInstant), both from apache_beam.typehints.schemas, before building
      the pipeline, or cast the column to text in the query.
  fires: |
    Traceback (most recent call last):
      File "/venv/apache_beam/typehints/schemas.py", line 9, in to_language_type
    AttributeError: 'Timestamp' object has no attribute 'seconds'

    Traceback (most recent call last):
      File "/venv/apache_beam/typehints/schemas.py", line 9, in to_language_type
    TypeError: int() argument must be a string, a bytes-like object or a real number, not 'method'
