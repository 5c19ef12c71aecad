# SQL databases: drivers, connections, logins, pools and Cloud SQL.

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
  fixes: |
    Add the driver's jar to the job, and check the class name: a runtime dependency in Java, driverJars in Google's templates, or classpath= in Python's ReadFromJdbc and WriteToJdbc.
  rerun: futile
  fires: |
    java.sql.SQLException: Cannot load JDBC driver class 'org.postgresql.Driver'

    java.lang.ClassNotFoundException: com.mysql.jdbc.Driver

    java.lang.RuntimeException: Failed to load driver class oracle.jdbc.OracleDriver in either of HikariConfig class loader or Thread context classloader

- id: jdbc-no-suitable-driver
  category: dependency
  match: No suitable driver|Cannot create JDBC driver of class
  title: 'No loaded JDBC driver accepts the connection URL{: $error}'
  fixes: |
    Check that the URL has the driver's form, such as jdbc:postgresql://HOST:5432/DB. If it does, add the driver's jar and name its class, with Class.forName in your own code, as a merged jar loses the registration.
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
  fixes: |
    Add the Cloud SQL connector for your database to the job, such as com.google.cloud.sql:postgres-socket-factory: as a dependency, in a template's driverJars, or in Python's classpath=.
  rerun: futile
  fires: |
    java.lang.ClassNotFoundException: com.google.cloud.sql.postgres.SocketFactory

- id: database-unreachable
  category: network
  narrows: [connection-timed-out, connection-refused, peer-unreachable]
  match: |
    Communications link failure|The connection attempt failed|Could not create connection to database
    could not connect to server|connection to server at [^\n]{0,120}failed: (?:Connection|timeout|No route|Network)
    Can.t connect to MySQL server|Connection to \S+ refused\. Check that the hostname
    TCP/IP connection to the host|Login timeout expired|Adaptive Server is unavailable
    Network Adapter could not establish|Can't create a connection to host
  code: ['08001', ORA-12170, ORA-12541, ORA-12543, mysql-2003]
  title: '{$service|The database} cannot be reached{: $error}'
  subject: $host|$service
  fixes: |
    Run the job in a --subnetwork with a route to the database's host and port, and allow the workers' range in its firewall. For Cloud SQL, use its private IP in the same VPC, or the Cloud SQL connector's socket factory.
    Check that the server is up. Connectivity Tests show where traffic stops.
  rerun: may-help
  docs: guides/troubleshoot-networking
  fires: |
    java.sql.SQLException: Cannot create PoolableConnectionFactory (The connection attempt failed.)

    psycopg2.OperationalError: connection to server at "192.0.2.4", port 5432 failed: Connection timed out

    pymysql.err.OperationalError: (2003, "Can't connect to MySQL server on '192.0.2.4' (timed out)")

    com.microsoft.sqlserver.jdbc.SQLServerException: The TCP/IP connection to the host db, port 1433 has failed.

    java.sql.SQLRecoverableException: IO Error: The Network Adapter could not establish the connection

    java.sql.SQLException: Cannot create PoolableConnectionFactory (Communications link failure)
      at org.apache.commons.dbcp2.BasicDataSource.createDataSource(BasicDataSource.java:9)
    Caused by: java.net.ConnectException: Connection timed out

- id: database-on-localhost
  category: network
  confidence: high
  narrows: [database-unreachable, connection-to-localhost, connection-timed-out, connection-refused, peer-unreachable]
  match: |
    Connection to (?:localhost|127\.0\.0\.1):\d+ refused\. Check that the hostname
    (?:connection to server at|Can.t connect to MySQL server on|server running on host) \W{1,2}(?:localhost|127\.0\.0\.1)
    (?:connection to server on socket|Unix domain socket|local MySQL server through socket) \W{1,2}/
  title: 'Workers look for the database on their own machine{: $error}'
  fixes: |
    Connect to the database's private IP, or through the Cloud SQL connector library. Workers run no Cloud SQL proxy, so localhost and /cloudsql sockets lead nowhere.
  rerun: futile
  fires: |
    org.postgresql.util.PSQLException: Connection to localhost:5432 refused. Check that the hostname and port are correct

    psycopg2.OperationalError: connection to server at "127.0.0.1", port 5432 failed: Connection refused

    psycopg2.OperationalError: connection to server on socket "/cloudsql/demo:us-east1:db/.s.PGSQL.5432" failed: No such file or directory

- id: database-connection-lost
  category: network
  narrows: [database-unreachable, connection-dropped]
  match: |
    An I/O error occurred while sending to the backend|This connection has been closed|server closed the connection unexpectedly
    MySQL server has gone away|Lost connection to MySQL server|No operations allowed after connection closed
    last packet successfully received from the server was [\d,]+ milliseconds ago
    SSL SYSCALL error: EOF|connection already closed|No more data to read from socket|SQLRecoverableException: Closed Connection
    SQLServerException: (?:The connection is closed|Connection reset)|terminating connection due to idle
  code: [ORA-03113, ORA-03114, ORA-17008]
  title: 'The connection to {$service|the database} was dropped{: $error}'
  subject: $host|$service
  fixes: |
    Use a pool that tests connections before use and renews them within 10 minutes, as idle ones are cut. If a long read was cut, split it with readWithPartitions or add a Reshuffle after it.
  rerun: may-help
  fires: |
    org.postgresql.util.PSQLException: An I/O error occurred while sending to the backend.

    pymysql.err.OperationalError: (2006, 'MySQL server has gone away')

    CommunicationsException: Communications link failure The last packet successfully received from the server was 3,600,120 milliseconds ago.

    psycopg2.InterfaceError: connection already closed

    com.microsoft.sqlserver.jdbc.SQLServerException: The connection is closed.

- id: database-restarting
  category: service
  match: |
    terminating connection due to administrator command|the database system is (?:starting up|shutting down|in recovery mode)
    Server shutdown in progress
  code: [57P01, 57P03, ORA-01033, ORA-01034, ORA-01089, mssql-40613]
  title: '{$service|The database} restarted or failed over{: $error}'
  subject: $host|$service
  fixes: |
    Run the job again once the database is up, and see in its own log whether maintenance or lack of memory restarted it.
  rerun: may-help
  fires: |
    org.postgresql.util.PSQLException: FATAL: the database system is starting up

    java.sql.SQLException: Server shutdown in progress

- id: login-refused
  category: permission
  confidence: high
  match: |
    password authentication failed for user \W{0,2}(?<user>[\w@.-]+)
    (?:Access denied|Login failed) for user \W{0,2}(?<user>[\w.-]+)
    Incorrect username or password was specified|server requested (?:password|SCRAM)-based authentication, but no password
  code: [28P01, ORA-01017, mysql-1045, mssql-18456]
  title: '{$service|The database} refuses the login{ of $user}'
  subject: $user|$service
  fixes: |
    Correct the user name and password that the job is given, and launch it again if the secret was rotated. In MySQL the user must also be allowed from the workers' addresses.
  rerun: futile
  fires: |
    org.postgresql.util.PSQLException: FATAL: password authentication failed for user "loader"

    java.sql.SQLException: Access denied for user 'loader'@'192.0.2.4' (using password: YES)

    net.snowflake.client.jdbc.SnowflakeSQLException: Incorrect username or password was specified.

- id: database-account-locked
  category: permission
  confidence: high
  narrows: [login-refused]
  match: Access denied for user [^\n]{0,120}Account is locked|Your password has expired\. To log in
  code: [ORA-28000, ORA-28001, mysql-1862, mysql-3118, mssql-18487]
  title: 'The database account is locked or its password has expired{: $error}'
  fixes: |
    Have the database's administrator unlock the account or set a new password, then launch with it. Stop jobs that use the old one first, or they lock it again.
  rerun: futile
  fires: |
    java.sql.SQLException: ORA-28000: the account is locked

    java.sql.SQLException: Access denied for user 'loader'@'%'. Account is locked.

- id: database-host-refused
  category: permission
  confidence: high
  match: |
    no pg_hba\.conf entry for host|pg_hba\.conf rejects connection
    Host \S+ is not allowed to connect to this (?:MySQL|MariaDB) server
    Client with IP address \S+ is not allowed to access the server
  title: 'The database does not admit the workers'' address{: $error}'
  subject: $host|$service
  fixes: |
    Allow the workers' subnet or Cloud NAT address on the server (pg_hba.conf, the MySQL user's host, or its firewall). If the error says "SSL off" or "no encryption", add sslmode=require to the connection.
  rerun: futile
  fires: |
    org.postgresql.util.PSQLException: FATAL: no pg_hba.conf entry for host "192.0.2.4", user "loader", database "app", SSL off

    java.sql.SQLException: Host '192.0.2.4' is not allowed to connect to this MySQL server

    SQLServerException: Cannot open server 'db' requested by the login. Client with IP address '192.0.2.4' is not allowed to access the server.

- id: database-tls-required
  category: options
  confidence: high
  match: Connections using insecure transport are prohibited|connection requires a valid client certificate
  title: 'The database accepts only TLS connections{: $error}'
  fixes: |
    Turn on TLS in the connection URL (sslMode=REQUIRED for MySQL, sslmode=require for PostgreSQL), with a client certificate if it asks for one, or connect through the Cloud SQL connector.
  rerun: futile
  fires: |
    java.sql.SQLException: Connections using insecure transport are prohibited while --require_secure_transport=ON.

- id: mysql-public-key-retrieval
  category: options
  confidence: high
  match: Public Key Retrieval is not allowed
  title: MySQL's login needs TLS or the server's public key
  fixes: |
    Add sslMode=REQUIRED to the JDBC URL, or allowPublicKeyRetrieval=true on a trusted network.
  rerun: futile
  fires: |
    java.sql.SQLNonTransientConnectionException: Public Key Retrieval is not allowed

- id: sqlserver-tls-failed
  category: network
  narrows: [tls-failed, tls-authority-unknown]
  match: could not establish a secure connection to SQL Server
  title: 'The TLS handshake with SQL Server fails{: $error}'
  fixes: |
    Put the server's CA in the workers' trust store, or add trustServerCertificate=true to the JDBC URL: drivers from 10.2 encrypt by default. If the server offers only TLS 1.0, enable TLS 1.2 on it.
  rerun: futile
  fires: |
    SQLServerException: The driver could not establish a secure connection to SQL Server by using Secure Sockets Layer (SSL) encryption.

- id: database-driver-too-old
  category: dependency
  confidence: high
  match: |
    The authentication type 10 is not supported|SCRAM authentication requires libpq version 10
    Unable to load authentication plugin 'caching_sha2_password'|Unknown system variable 'query_cache_size'
    No matching authentication protocol
  title: 'The driver is too old for the database server{: $error}'
  fixes: |
    Upgrade the database driver to a current release: at least 42.2 for PostgreSQL, Connector/J 8 for MySQL, or ojdbc8 for Oracle.
  rerun: futile
  fires: |
    org.postgresql.util.PSQLException: The authentication type 10 is not supported.

    java.sql.SQLException: Unable to load authentication plugin 'caching_sha2_password'.

    java.sql.SQLException: ORA-28040: No matching authentication protocol

- id: database-timezone-unknown
  category: options
  confidence: high
  match: |
    The server time zone value \S+ is unrecognized
    timezone region not found
  title: 'The driver and the database disagree on the time zone{: $error}'
  fixes: |
    Add serverTimezone=UTC to a MySQL URL, or the connection property oracle.jdbc.timezoneAsRegion=false for Oracle.
  rerun: futile
  fires: |
    java.sql.SQLException: The server time zone value 'CEST' is unrecognized or represents more than one time zone.

    java.sql.SQLException: ORA-01882: timezone region not found

- id: database-missing
  category: not-found
  confidence: high
  narrows: [login-refused]
  match: |
    FATAL: +database \W{1,2}(?<database>[\w-]+)\W{1,2} does not exist
    (?:Unknown|Cannot open) database \W{1,2}(?<database>[\w-]+)
  code: [3D000, mysql-1049, mssql-4060]
  title: The server has no database{ $database} that the job's user can open
  subject: $database
  fixes: |
    Correct the database's name in the connection URL, or create it and give the user access.
  rerun: futile
  fires: |
    org.postgresql.util.PSQLException: FATAL: database "app" does not exist

    java.sql.SQLSyntaxErrorException: Unknown database 'app'

- id: oracle-service-unknown
  category: options
  confidence: high
  match: listener does not currently know of (?:service|SID)|could not resolve the connect identifier
  code: [ORA-12505, ORA-12514, ORA-12154]
  title: 'Oracle''s listener does not know the service or SID{: $error}'
  fixes: |
    Correct the URL: jdbc:oracle:thin:@//HOST:1521/SERVICE takes a service name, and @HOST:1521:SID takes a SID. lsnrctl status on the server lists both.
  rerun: futile
  fires: |
    java.sql.SQLException: Listener refused the connection with the following error: ORA-12514, TNS:listener does not currently know of service requested

- id: connection-limit
  category: quota
  confidence: high
  match: |
    too many clients already|remaining connection slots are reserved|too many connections for (?:role|database)
    (?-i:Too many connections)|max_user_connections
    maximum number of (?:sessions|processes)[^\n]{0,20}exceeded
  code: [53300, mysql-1040, mysql-1203, ORA-12516, ORA-12519, ORA-12520, ORA-02391]
  title: '{$service|The database} has no room for more connections{: $error}'
  subject: $host|$service
  fixes: |
    Share one small connection pool in each worker (JdbcIO.PoolableDataSourceProvider with withMaxConnections, or one opened in setup), and lower --max_num_workers. Or raise the server's max_connections.
  rerun: may-help
  fires: |
    org.postgresql.util.PSQLException: FATAL: sorry, too many clients already

    java.sql.SQLNonTransientConnectionException: Data source rejected establishment of connection, message from server: "Too many connections"

    java.sql.SQLException: ORA-00018: maximum number of sessions exceeded

- id: connection-pool-exhausted
  category: network
  match: |
    Connection is not available, request timed out after|Timeout waiting for idle object
    QueuePool limit of size \d+ overflow|connection pool exhausted
  unless: |
    Caused by: [^\n]*(?:connection attempt failed|Communications link failure|too many clients)
  title: 'The worker''s connection pool has no free connection{: $error}'
  fixes: |
    Return each connection after use, with try-with-resources or a with block, and make the pool as large as the worker's thread count, or lower --number_of_worker_harness_threads.
  rerun: may-help
  fires: |
    java.sql.SQLTransientConnectionException: HikariPool-1 - Connection is not available, request timed out after 30000ms.

    sqlalchemy.exc.TimeoutError: QueuePool limit of size 5 overflow 10 reached, connection timed out, timeout 30.00
  ignores: |
    Connection is not available, request timed out after 30000ms.
    Caused by: org.postgresql.util.PSQLException: The connection attempt failed.

- id: cloudsql-not-authorized
  category: permission
  confidence: high
  narrows: [permission-denied]
  match: |
    Cloud SQL Instance does not exist or your account is not authorized|cloudsql\.instances\.(?:connect|get)\b
    sqladmin\.googleapis\.com[\s\S]{0,600}(?:notAuthorized|client is not authorized)
  title: '{$account|The job} may not connect to the Cloud SQL instance'
  subject: $account
  fixes: |
    Grant {$account|the worker service account} roles/cloudsql.client in the instance's project, and check the connection name, PROJECT:REGION:INSTANCE.
    $ gcloud projects add-iam-policy-binding $project --member=$member --role=roles/cloudsql.client
  rerun: futile
  fires: |
    java.lang.RuntimeException: [demo:us-east1:db] The Cloud SQL Instance does not exist or your account is not authorized to access it.

    GET https://sqladmin.googleapis.com/sql/v1beta4/projects/demo/instances/db/connectSettings The client is not authorized to make this request.

- id: cloudsql-ip-type
  category: network
  confidence: high
  match: does not have any IP addresses matching (?:preference|type)|does not have an? \w+ IP address
  title: The Cloud SQL instance has no address of the kind that the connector asks for
  fixes: |
    Ask for the instance's private address, with ipTypes=PRIVATE in the JDBC URL or ip_type=IPTypes.PRIVATE in Python, and run the job in that VPC.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: [demo:us-east1:db] Cloud SQL instance does not have any IP addresses matching preferences (PUBLIC)

- id: cloudsql-name-invalid
  category: options
  confidence: high
  match: |
    Cloud SQL connection name is invalid|instance_connection_string\W* must have format
    region specified for the Cloud SQL instance is incorrect|Provided region was mismatched
  title: 'The Cloud SQL connection name is wrong{: $error}'
  fixes: |
    Pass the instance's connection name, PROJECT:REGION:INSTANCE.
    $ gcloud sql instances describe YOUR_INSTANCE --format='value(connectionName)'
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: [db] Cloud SQL connection name is invalid, expected string in the form of "<PROJECT_ID>:<REGION_ID>:<INSTANCE_ID>".

    java.lang.IllegalArgumentException: [demo:us-west1:db] The region specified for the Cloud SQL instance is incorrect.

- id: cloudsql-admin-quota
  category: quota
  confidence: high
  narrows: [api-quota]
  match: Quota exceeded[^\n]{0,200}sqladmin\.googleapis\.com
  title: The Cloud SQL connectors use up the Admin API's quota
  subject: $project
  fixes: |
    Create one connector and pool in each worker process, not in each bundle or element, or connect straight to the private IP, which needs no API call.
  rerun: may-help
  fires: 429 Quota exceeded for quota metric 'Queries' and limit 'Queries per minute per user' of service 'sqladmin.googleapis.com'

- id: jdbc-connection-failed
  role: family
  category: network
  confidence: low
  match: Cannot create PoolableConnectionFactory|Failed to initialize pool
  title: 'The job cannot open a connection to {$service|the database}{: $error}'
  fixes: |
    Try the same JDBC URL, user and password from a VM in the job's subnetwork, and open the route or firewall if that fails too.
  fires: |
    java.sql.SQLException: Cannot create PoolableConnectionFactory (The handshake ended early)

- id: sql-go-driver-missing
  category: dependency
  confidence: high
  match: |
    sql: unknown driver \W{1,2}(?<driver>\w+)
  title: The Go program has no SQL driver{ $driver}
  subject: $driver
  fixes: |
    Add a blank import of the driver's package, such as github.com/go-sql-driver/mysql or github.com/lib/pq, to the pipeline's main package.
  rerun: futile
  fires: |
    failed to open database: sql: unknown driver "mysql" (forgotten import?)

- id: sqlalchemy-dialect-unknown
  category: dependency
  confidence: high
  match: |
    Can't load plugin: sqlalchemy\.dialects:(?<dialect>[\w.]*\w)
  title: SQLAlchemy has no dialect{ $dialect}
  subject: $dialect
  fixes: |
    Start the URL with a dialect that SQLAlchemy knows (postgresql://, not postgres://), or add the dialect's package to the workers' requirements.
  rerun: futile
  fires: |
    sqlalchemy.exc.NoSuchModuleError: Can't load plugin: sqlalchemy.dialects:postgres

- id: debezium-log-not-enabled
  category: options
  confidence: high
  match: |
    wal_level (?:property )?must be \W?logical|logical decoding requires wal_level
    server is not configured to use a (?:ROW binlog_format|row-level binlog)
  title: 'The database does not log row changes{: $error}'
  fixes: |
    Set wal_level=logical on PostgreSQL (cloudsql.logical_decoding=on in Cloud SQL), or binlog_format=ROW on MySQL, and restart the server.
  rerun: futile
  fires: |
    io.debezium.DebeziumException: Postgres server wal_level property must be "logical" but is: replica

    io.debezium.DebeziumException: The MySQL server is not configured to use a ROW binlog_format

- id: debezium-slot-in-use
  category: options
  confidence: high
  match: replication slot \W{1,2}(?<slot>\w+)\W{1,2} is active for PID
  title: Another reader holds the replication slot{ $slot}
  subject: $slot
  fixes: |
    Stop the other reader, or give this job its own slot.name in the connector's properties.
  fires: |
    org.postgresql.util.PSQLException: ERROR: replication slot "debezium" is active for PID 4412
