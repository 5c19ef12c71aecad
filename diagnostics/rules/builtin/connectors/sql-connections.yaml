# SQL databases: connections, logins and pools.

- id: database-unreachable
  category: network
  narrows: [connection-timed-out, connection-refused, peer-unreachable]
  match: |
    Communications link failure
    The connection attempt failed
    Could not create connection to database
    could not connect to server
    connection to server at [^\n]{0,120}failed: (?:Connection|timeout|No route|Network)
    Can.t connect to MySQL server
    Connection to \S+ refused\. Check that the hostname
    TCP/IP connection to the host
    Login timeout expired
    Adaptive Server is unavailable
    Network Adapter could not establish
    Can't create a connection to host
  code: ['08001', ORA-12170, ORA-12541, ORA-12543, mysql-2003]
  title: '{$service|The database} cannot be reached{: $error}'
  subject: $host|$service
  fixes:
    - >-
      Run the job in a --subnetwork with a route to the database's host and port, and allow the workers' range in its
      firewall. For Cloud SQL, use its private IP in the same VPC, or the Cloud SQL connector's socket factory.
    - Check that the server is up. Connectivity Tests show where traffic stops.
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

    java.sql.SQLNonTransientConnectionException: Could not create connection to database server.

    psycopg2.OperationalError: could not connect to server: Connection timed out

    org.postgresql.util.PSQLException: Connection to 192.0.2.4:5432 refused. Check that the hostname and port are correct

    pyodbc.OperationalError: ('HYT00', '[HYT00] Login timeout expired (0) (SQLDriverConnect)')

    pymssql.OperationalError: (20009, b'Unable to connect: Adaptive Server is unavailable or does not exist')

    pg8000.exceptions.InterfaceError: Can't create a connection to host 192.0.2.4 and port 5432

- id: database-on-localhost
  category: network
  confidence: high
  narrows: [database-unreachable, connection-to-localhost, connection-timed-out, connection-refused, peer-unreachable]
  match: |
    Connection to (?:localhost|127\.0\.0\.1):\d+ refused\. Check that the hostname
    (?:connection to server at|Can.t connect to MySQL server on|server running on host) \W{1,2}(?:localhost|127\.0\.0\.1)
    (?:connection to server on socket|Unix domain socket|local MySQL server through socket) \W{1,2}/
  title: 'Workers look for the database on their own machine{: $error}'
  fixes:
    - >-
      Connect to the database's private IP, or through the Cloud SQL connector library. Workers run no Cloud SQL proxy,
      so localhost and /cloudsql sockets lead nowhere.
  rerun: futile
  fires: |
    org.postgresql.util.PSQLException: Connection to localhost:5432 refused. Check that the hostname and port are correct

    psycopg2.OperationalError: connection to server at "127.0.0.1", port 5432 failed: Connection refused

    psycopg2.OperationalError: connection to server on socket "/cloudsql/demo:us-east1:db/.s.PGSQL.5432" failed: No such file or directory

- id: database-connection-lost
  category: network
  narrows: [database-unreachable, connection-dropped]
  match: |
    An I/O error occurred while sending to the backend
    This connection has been closed
    server closed the connection unexpectedly
    MySQL server has gone away
    Lost connection to MySQL server
    No operations allowed after connection closed
    last packet successfully received from the server was [\d,]+ milliseconds ago
    SSL SYSCALL error: EOF
    connection already closed
    No more data to read from socket
    SQLRecoverableException: Closed Connection
    SQLServerException: (?:The connection is closed|Connection reset)
    terminating connection due to idle
  code: [ORA-03113, ORA-03114, ORA-17008]
  title: 'The connection to {$service|the database} was dropped{: $error}'
  subject: $host|$service
  fixes:
    - >-
      Use a pool that tests connections before use and renews them within 10 minutes (HikariCP's maxLifetime, in
      JdbcIO's withDataSourceProviderFn), as idle ones are cut. If a long read was cut, split it with
      readWithPartitions.
  rerun: may-help
  fires: |
    org.postgresql.util.PSQLException: An I/O error occurred while sending to the backend.

    pymysql.err.OperationalError: (2006, 'MySQL server has gone away')

    CommunicationsException: Communications link failure The last packet successfully received from the server was 3,600,120 milliseconds ago.

    psycopg2.InterfaceError: connection already closed

    com.microsoft.sqlserver.jdbc.SQLServerException: The connection is closed.

    org.postgresql.util.PSQLException: This connection has been closed.

    psycopg2.OperationalError: server closed the connection unexpectedly

    pymysql.err.OperationalError: (2013, 'Lost connection to MySQL server during query')

    java.sql.SQLNonTransientConnectionException: No operations allowed after connection closed.

    psycopg2.OperationalError: SSL SYSCALL error: EOF detected

    java.sql.SQLRecoverableException: No more data to read from socket

    java.sql.SQLRecoverableException: Closed Connection

    org.postgresql.util.PSQLException: FATAL: terminating connection due to idle-in-transaction timeout

- id: database-restarting
  category: service
  match: |
    terminating connection due to administrator command
    the database system is (?:starting up|shutting down|in recovery mode)
    Server shutdown in progress
  code: [57P01, 57P03, ORA-01033, ORA-01034, ORA-01089, mssql-40613]
  title: '{$service|The database} restarted or failed over{: $error}'
  subject: $host|$service
  fixes:
    - >-
      Run the job again once the database is up, and see in its own log whether maintenance or lack of memory restarted
      it.
  rerun: may-help
  fires: |
    org.postgresql.util.PSQLException: FATAL: the database system is starting up

    java.sql.SQLException: Server shutdown in progress

    org.postgresql.util.PSQLException: FATAL: terminating connection due to administrator command

- id: login-refused
  category: permission
  confidence: high
  match: |
    password authentication failed for user \W{0,2}(?<user>[\w@.-]+)
    (?:Access denied|Login failed) for user \W{0,2}(?<user>[\w.-]+)
    Incorrect username or password was specified
    server requested (?:password|SCRAM)-based authentication, but no password
  code: [28P01, ORA-01017, mysql-1045, mssql-18456]
  title: '{$service|The database} refuses the login{ of $user}'
  subject: $user|$service
  fixes:
    - >-
      Correct the user name and password that the job is given, and launch it again if the secret was rotated. In MySQL
      the user must also be allowed from the workers' addresses.
  rerun: futile
  fires: |
    org.postgresql.util.PSQLException: FATAL: password authentication failed for user "loader"

    java.sql.SQLException: Access denied for user 'loader'@'192.0.2.4' (using password: YES)

    net.snowflake.client.jdbc.SnowflakeSQLException: Incorrect username or password was specified.

    org.postgresql.util.PSQLException: The server requested SCRAM-based authentication, but no password was provided.

- id: database-account-locked
  category: permission
  confidence: high
  narrows: [login-refused]
  match: |
    Access denied for user [^\n]{0,120}Account is locked
    Your password has expired\. To log in
  code: [ORA-28000, ORA-28001, mysql-1862, mysql-3118, mssql-18487]
  title: 'The database account is locked or its password has expired{: $error}'
  fixes:
    - >-
      Have the database's administrator unlock the account or set a new password, then launch with it. Stop jobs that
      use the old one first, or they lock it again.
  rerun: futile
  fires: |
    java.sql.SQLException: ORA-28000: the account is locked

    java.sql.SQLException: Access denied for user 'loader'@'%'. Account is locked.

    java.sql.SQLException: Your password has expired. To log in you must change it

- id: database-host-refused
  category: permission
  confidence: high
  match: |
    no pg_hba\.conf entry for host
    pg_hba\.conf rejects connection
    Host \S+ is not allowed to connect to this (?:MySQL|MariaDB) server
    Client with IP address \S+ is not allowed to access the server
  title: 'The database does not admit the workers'' address{: $error}'
  subject: $host|$service
  fixes:
    - >-
      Allow the workers' subnet or Cloud NAT address on the server (pg_hba.conf, the MySQL user's host, or its
      firewall). If the error says "SSL off" or "no encryption", add sslmode=require to the connection.
  rerun: futile
  fires: |
    org.postgresql.util.PSQLException: FATAL: no pg_hba.conf entry for host "192.0.2.4", user "loader", database "app", SSL off

    java.sql.SQLException: Host '192.0.2.4' is not allowed to connect to this MySQL server

    SQLServerException: Cannot open server 'db' requested by the login. Client with IP address '192.0.2.4' is not allowed to access the server.

    org.postgresql.util.PSQLException: FATAL: pg_hba.conf rejects connection for host "192.0.2.4"

- id: database-tls-required
  category: options
  confidence: high
  match: |
    Connections using insecure transport are prohibited
    connection requires a valid client certificate
  title: 'The database accepts only TLS connections{: $error}'
  fixes:
    - >-
      Turn on TLS in the connection URL (sslMode=REQUIRED for MySQL, sslmode=require for PostgreSQL), with a client
      certificate if it asks for one, or connect through the Cloud SQL connector.
  rerun: futile
  fires: |
    java.sql.SQLException: Connections using insecure transport are prohibited while --require_secure_transport=ON.

    org.postgresql.util.PSQLException: FATAL: connection requires a valid client certificate

- id: database-certificate-not-trusted
  category: network
  narrows: [database-unreachable]
  match: Path does not chain with any of the trust anchors
  service: [database]
  title: The workers do not trust the database's certificate
  fixes:
    - >-
      Copy a truststore with the server's CA to each worker and name it in the JDBC URL (MySQL:
      trustCertificateKeyStoreUrl), or use the Cloud SQL connector. MySQL's sslMode=REQUIRED encrypts without verifying
      the server.
  fires: |
    com.mysql.cj.jdbc.exceptions.CommunicationsException: Communications link failure
    Caused by: javax.net.ssl.SSLHandshakeException: Path does not chain with any of the trust anchors

- id: mysql-public-key-retrieval
  category: options
  confidence: high
  match: Public Key Retrieval is not allowed
  title: MySQL's login needs TLS or the server's public key
  fixes:
    - Add sslMode=REQUIRED to the JDBC URL, or allowPublicKeyRetrieval=true on a trusted network.
  rerun: futile
  fires: |
    java.sql.SQLNonTransientConnectionException: Public Key Retrieval is not allowed

- id: sqlserver-tls-failed
  category: network
  narrows: [tls-failed, tls-authority-unknown]
  match: could not establish a secure connection to SQL Server
  title: 'The TLS handshake with SQL Server fails{: $error}'
  fixes:
    - >-
      Add encrypt=true;trustServerCertificate=true to the JDBC URL, or, more safely, put the server's CA in the workers'
      trust store: drivers from 10.2 verify it by default. If the server offers only TLS 1.0, enable TLS 1.2 on it.
  rerun: futile
  fires: |
    SQLServerException: The driver could not establish a secure connection to SQL Server by using Secure Sockets Layer (SSL) encryption.

- id: database-timezone-unknown
  category: options
  confidence: high
  match: |
    The server time zone value \S+ is unrecognized
    timezone region not found
  title: 'The driver and the database disagree on the time zone{: $error}'
  fixes:
    - Add serverTimezone=UTC to a MySQL URL, or the connection property oracle.jdbc.timezoneAsRegion=false for Oracle.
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
  fixes:
    - Correct the database's name in the connection URL, or create it and give the user access.
  rerun: futile
  fires: |
    org.postgresql.util.PSQLException: FATAL: database "app" does not exist

    java.sql.SQLSyntaxErrorException: Unknown database 'app'

- id: oracle-service-unknown
  category: options
  confidence: high
  match: |
    listener does not currently know of (?:service|SID)
    could not resolve the connect identifier
  code: [ORA-12505, ORA-12514, ORA-12154]
  title: 'Oracle''s listener does not know the service or SID{: $error}'
  fixes:
    - >-
      Correct the URL: jdbc:oracle:thin:@//HOST:1521/SERVICE takes a service name, and @HOST:1521:SID takes a SID.
      lsnrctl status on the server lists both.
  rerun: futile
  fires: |
    java.sql.SQLException: Listener refused the connection with the following error: ORA-12514, TNS:listener does not currently know of service requested

    cx_Oracle.DatabaseError: ORA-12154: TNS:could not resolve the connect identifier specified

- id: connection-limit
  category: quota
  confidence: high
  match: |
    too many clients already
    remaining connection slots are reserved
    too many connections for (?:role|database)
    (?-i:Too many connections)
    max_user_connections
    maximum number of (?:sessions|processes)[^\n]{0,20}exceeded
  code: [53300, mysql-1040, mysql-1203, ORA-12516, ORA-12519, ORA-12520, ORA-02391]
  title: '{$service|The database} has no room for more connections{: $error}'
  subject: $host|$service
  fixes:
    - >-
      Share one small connection pool in each worker (JdbcIO.PoolableDataSourceProvider with withMaxConnections, or one
      opened in setup), and lower --max_num_workers. Or raise the server's max_connections.
  rerun: may-help
  fires: |
    org.postgresql.util.PSQLException: FATAL: sorry, too many clients already

    java.sql.SQLNonTransientConnectionException: Data source rejected establishment of connection, message from server: "Too many connections"

    java.sql.SQLException: ORA-00018: maximum number of sessions exceeded

    psycopg2.OperationalError: FATAL: remaining connection slots are reserved for non-replication superuser connections

    org.postgresql.util.PSQLException: FATAL: too many connections for role "loader"

    java.sql.SQLSyntaxErrorException: User 'loader' has exceeded the 'max_user_connections' resource

- id: connection-pool-exhausted
  category: network
  match: |
    Connection is not available, request timed out after
    Timeout waiting for idle object
    QueuePool limit of size \d+ overflow
    connection pool exhausted
  unless: |
    Caused by: [^\n]*(?:connection attempt failed|Communications link failure|too many clients)
  title: 'The worker''s connection pool has no free connection{: $error}'
  fixes:
    - >-
      Return each connection after use, with try-with-resources or a with block, and make the pool as large as the
      worker's thread count, or lower --number_of_worker_harness_threads.
  rerun: may-help
  fires: |
    java.sql.SQLTransientConnectionException: HikariPool-1 - Connection is not available, request timed out after 30000ms.

    sqlalchemy.exc.TimeoutError: QueuePool limit of size 5 overflow 10 reached, connection timed out, timeout 30.00

    java.sql.SQLException: Cannot get a connection, pool error Timeout waiting for idle object

    psycopg2.pool.PoolError: connection pool exhausted
  ignores: |
    Connection is not available, request timed out after 30000ms.
    Caused by: org.postgresql.util.PSQLException: The connection attempt failed.

- id: database-refuses-session
  role: family
  category: options
  confidence: low
  match: |
    (?:Cannot create PoolableConnectionFactory|Failed to initialize pool)\W{1,3}(?:FATAL: |ERROR: |ORA-0\d{4}|Unknown (?:system variable|character set|initial))
  title: '{$service|The database} answers, but refuses the session{: $error}'
  fixes:
    - >-
      Correct the database name, user and connection properties in the JDBC URL, and use a driver made for the server's
      version. The server answered, so the network is in order.
  fires: |
    java.sql.SQLException: Cannot create PoolableConnectionFactory (FATAL: the tile option is odd)

- id: jdbc-connection-failed
  role: family
  category: network
  confidence: low
  match: |
    Cannot create PoolableConnectionFactory
    Failed to initialize pool
  title: 'The job cannot open a connection to {$service|the database}{: $error}'
  fixes:
    - >-
      Allow the workers' range in the database's firewall and run in a --subnetwork that reaches it; for Cloud SQL, use
      its private IP or socket factory. If a VM in that subnetwork can connect, correct the URL, user and password.
  fires: |
    java.sql.SQLException: Cannot create PoolableConnectionFactory (The handshake ended early)

    com.zaxxer.hikari.pool.HikariPool$PoolInitializationException: Failed to initialize pool: it ended early

- id: mysql-host-blocked
  category: network
  confidence: high
  match: is blocked because of many connection errors
  title: MySQL has blocked the workers' address after failed connections
  fixes:
    - >-
      Run mysqladmin flush-hosts on the server and raise max_connect_errors. Share one connection pool in each worker,
      so that fewer connections are broken off.
  fires: |
    java.sql.SQLException: Host '10.0.0.9' is blocked because of many connection errors

- id: sqlserver-conscrypt-closed
  category: network
  narrows: [sqlserver-tls-failed]
  match: |
    could not establish a secure connection to SQL Server[^\n]{0,120}Socket (?:is )?closed
  with: |
    org\.conscrypt
  title: The worker's TLS provider cannot do SQL Server's handshake
  fixes:
    - >-
      Take Conscrypt out of the handshake: remove enable_conscrypt_security_provider from --experiments, or, on an old
      Beam release that turns it on, upgrade or pass --experiments=disable_conscrypt_security_provider.
  fires: |
    SQLServerException: The driver could not establish a secure connection to SQL Server by using Secure Sockets Layer (SSL) encryption. Error: "Socket is closed".
    	at org.conscrypt.NativeSsl.read(NativeSsl.java:9)

- id: sqlserver-windows-login
  category: options
  confidence: high
  narrows: [shared-library-missing]
  match: |
    driver is not configured for integrated authentication
  title: The JDBC URL asks for Windows authentication, which Linux workers lack
  fixes:
    - >-
      Remove integratedSecurity=true and use a SQL login, or add authenticationScheme=NTLM with domain, user and
      password to the JDBC URL.
  fires: |
    SQLServerException: This driver is not configured for integrated authentication.
    Caused by: java.lang.UnsatisfiedLinkError: no sqljdbc_auth in java.library.path

- id: sqlserver-instance-lookup
  category: network
  confidence: high
  match: |
    The connection to the host \S+ named instance \S+ failed
  title: SQL Server's named instance cannot be looked up
  fixes:
    - >-
      Give the instance's TCP port in the JDBC URL in place of its name, and allow that port from the job's
      --subnetwork. A name needs SQL Server Browser on UDP port 1434.
  fires: |
    SQLServerException: The connection to the host 10.0.0.9, named instance sales failed.

- id: jdbc-url-not-escaped
  category: options
  confidence: high
  narrows: [url-not-escaped]
  match: |
    URLDecoder: (?:Illegal hex characters|Incomplete trailing escape)
  with: |
    PoolableConnectionFactory|java\.sql\.DriverManager|HikariPool
  title: The JDBC URL holds a % that is not an escape
  fixes:
    - Pass the password by itself (withPassword) and not in the JDBC URL, or percent-encode it, with %25 for %.
  fires: |
    java.sql.SQLException: Cannot create PoolableConnectionFactory (URLDecoder: Illegal hex characters in escape (%) pattern)

- id: jdbc-used-after-close
  category: user-code
  match: |
    SQLException: Data source is closed
    HikariDataSource [^\n]{0,60}has been closed
    Delegating\w+ with address: [^\n]{0,400} is closed
  title: A JDBC pool or statement is used after it was closed
  fixes:
    - >-
      Keep one pool for each worker in a static field and never close it in @Teardown, and open connections and
      statements for each bundle. If only JdbcIO uses it, upgrade Beam.
  fires: |
    java.sql.SQLException: Data source is closed

    java.sql.SQLException: HikariDataSource HikariDataSource (HikariPool-1) has been closed.

    java.sql.SQLException: org.apache.commons.dbcp2.DelegatingPreparedStatement with address: "a" is closed.

- id: cloudsql-iam-login-refused
  category: permission
  confidence: high
  match: |
    Cloud SQL IAM (?:service account|user) authentication failed
  title: Cloud SQL refuses the job's IAM login
  fixes:
    - >-
      Grant {$account|the worker service account} roles/cloudsql.instanceUser, and connect as its own database user with
      enableIamAuth=true (Python: enable_iam_auth=True).
  fires: |
    PSQLException: FATAL: Cloud SQL IAM service account authentication failed for user "loader"

- id: cloudsql-connector-timed-out
  category: network
  confidence: high
  narrows: [database-unreachable, connection-timed-out]
  match: |
    (?:connect|Connection) timed out
  with: |
    cloud\.sql\.core\.(?:CoreSocketFactory\.createSslSocket|Connector\.connect)
  unless: |
    sqladmin
  title: The Cloud SQL connector cannot reach the instance
  fixes:
    - >-
      Allow egress on TCP port 3307 to the instance. For its private IP, add ipTypes=PRIVATE to the JDBC URL and run in
      a --subnetwork of its VPC; for its public IP, workers need an external address or Cloud NAT.
  fires: |
    java.net.SocketTimeoutException: connect timed out
    	at com.google.cloud.sql.core.Connector.connect(Connector.java:9)
  ignores: |
    java.net.SocketTimeoutException: connect timed out
    	at com.google.api.services.sqladmin.SQLAdmin.get(SQLAdmin.java:9)
    	at com.google.cloud.sql.core.Connector.connect(Connector.java:9)

- id: oracle-listener-hangs-up
  category: network
  match: |
    Got minus one from a read call
  title: Oracle closes the job's connections as they open
  fixes:
    - >-
      Raise the database's PROCESSES limit, or open fewer connections with a lower --max_num_workers. If every attempt
      fails, add the workers' range to TCP.INVITED_NODES in sqlnet.ora.
  fires: |
    java.sql.SQLRecoverableException: IO Error: Got minus one from a read call
