# SQL databases: locks, time limits and space.

- id: sql-deadlock
  category: user-code
  match: |
    deadlock detected
    Deadlock found when trying to get lock
    chosen as the deadlock victim
    could not serialize access due to
  code: [40P01, 40001, ORA-00060, ORA-08177, mysql-1213, mssql-1205]
  with: |
    SQL|psycopg|pg8000|odbc|ORA-|BatchUpdate|(?-i:ERROR: )|pq:
  title: 'Parallel writes deadlock in {$service|the database}{: $error}'
  subject: $step
  fixes:
    - >-
      Group the rows by key before the write, so that no two workers change the same row, and lower withBatchSize. Retry
      deadlocks with withRetryStrategy and withRetryConfiguration.
  rerun: may-help
  fires: |
    org.postgresql.util.PSQLException: ERROR: deadlock detected

    org.postgresql.util.PSQLException: ERROR: could not serialize access due to concurrent update

    java.sql.BatchUpdateException: Deadlock found when trying to get lock; try restarting transaction

    SQLServerException: Transaction (Process ID 52) was deadlocked and has been chosen as the deadlock victim.

- id: sql-lock-timeout
  category: slow-step
  match: |
    Lock wait timeout exceeded
    canceling statement due to lock timeout
    Lock request time out period exceeded
  code: [55P03, mysql-1205, mssql-1222, ORA-00054, ORA-30006]
  title: A write waits too long for a lock in {$service|the database}
  subject: $step
  fixes:
    - >-
      End the long transaction that holds the lock. If it is the job's own, commit smaller batches (withBatchSize),
      group rows by key, and index the columns in the statement's WHERE.
  rerun: may-help
  fires: |
    java.sql.BatchUpdateException: Lock wait timeout exceeded; try restarting transaction

    org.postgresql.util.PSQLException: ERROR: canceling statement due to lock timeout

    SQLServerException: Lock request time out period exceeded.

- id: sql-statement-timeout
  category: slow-step
  match: |
    canceling statement due to (?:statement timeout|user request)
    maximum statement execution time exceeded
    Statement cancelled due to timeout
    SQLServerException: The query has timed out
  code: [57014, ORA-01013, mysql-3024]
  title: 'A statement runs past the database''s time limit{: $error}'
  subject: $step
  fixes:
    - >-
      Split the read with readWithPartitions on an indexed column (Python: partition_column), or raise statement_timeout
      or the query timeout for the job's user.
  fires: |
    org.postgresql.util.PSQLException: ERROR: canceling statement due to statement timeout

    com.mysql.cj.jdbc.exceptions.MySQLTimeoutException: Statement cancelled due to timeout or client request

    java.sql.SQLException: Query execution was interrupted, maximum statement execution time exceeded

    com.microsoft.sqlserver.jdbc.SQLServerException: The query has timed out.

- id: sql-snapshot-lost
  category: slow-step
  confidence: high
  match: |
    canceling statement due to conflict with recovery
    snapshot too old
  code: [ORA-01555]
  title: 'A long read outlives the row versions that it needs{: $error}'
  subject: $step
  fixes:
    - >-
      Split the read into short queries with readWithPartitions. Or keep old rows longer: hot_standby_feedback or
      max_standby_streaming_delay on a PostgreSQL replica, UNDO_RETENTION on Oracle.
  rerun: may-help
  fires: |
    org.postgresql.util.PSQLException: ERROR: canceling statement due to conflict with recovery

    java.sql.SQLException: ORA-01555: snapshot too old: rollback segment number 9 too small

- id: sql-cursors-leaked
  category: user-code
  confidence: high
  match: |
    maximum open cursors exceeded
    more than max_prepared_stmt_count statements
  title: 'Statements are left open until the database runs out of cursors{: $error}'
  fixes:
    - >-
      Close every Statement and ResultSet{ at $frame} with try-with-resources, or prepare the statement once in the
      DoFn's setup.
  fires: |
    java.sql.SQLException: ORA-01000: maximum open cursors exceeded

    java.sql.SQLSyntaxErrorException: Can't create more than max_prepared_stmt_count statements

- id: sql-storage-full
  category: disk
  confidence: high
  narrows: [disk-full]
  match: |
    could not extend file
    temporary file size exceeds temp_file_limit
    The table '[^']+' is full
    transaction log for database \S+ is full
    unable to extend (?:table|temp segment|index)
  code: [53100, mssql-9002, mssql-1105]
  title: 'The database server is out of space{: $error}'
  subject: $host|$service
  fixes:
    - >-
      Add storage on the database server, or free its tablespace, temporary space or transaction log. The workers' disks
      are not at fault.
  fires: |
    org.postgresql.util.PSQLException: ERROR: could not extend file "base/1/2": No space left on device

    java.sql.SQLException: ORA-01653: unable to extend table APP.ORDERS by 128 in tablespace USERS

    org.postgresql.util.PSQLException: ERROR: temporary file size exceeds temp_file_limit (1025563kB)

    java.sql.SQLException: The table 'orders' is full

    SQLServerException: The transaction log for database 'app' is full due to 'LOG_BACKUP'.

- id: jdbc-read-fills-memory
  category: memory
  confidence: high
  narrows: [out-of-memory]
  match: Ran out of memory retrieving query results
  title: The JDBC driver loads the whole result into memory
  fixes:
    - >-
      Template: Read in pieces: pass table and partitionColumn in place of query, or lower fetchSize, with
      useCursorFetch=true in a MySQL URL. A highmem --machine_type buys time.
    - >-
      Stream the result: set withFetchSize and turn auto-commit off with withDisableAutoCommit(true), or split the read
      with readWithPartitions.
  rerun: futile
  fires: |
    org.postgresql.util.PSQLException: Ran out of memory retrieving query results.

- id: mysql-slow-reader
  category: slow-step
  confidence: high
  narrows: [database-connection-lost]
  match: Consider raising value of 'net_write_timeout'
  title: MySQL gave up on a read that took its rows too slowly
  fixes:
    - >-
      Raise netTimeoutForStreamingResults in the JDBC URL (or net_write_timeout on the server), and put a Reshuffle
      after the read so that slow steps do not hold it up.
  rerun: may-help
  fires: |
    CommunicationsException: Application was streaming results when the connection failed. Consider raising value of 'net_write_timeout' on the server.

- id: database-connection-shared
  category: user-code
  match: |
    Packet sequence number wrong
    Commands out of sync
    Streaming result set \S+ is still active
    Connection is busy with results for another
    Unread result found
  title: 'One database connection is used for two things at once{: $error}'
  fixes: >-
    Open a connection for each DoFn instance in its setup method, not in a global or static field, and read each result
    to its end before the next statement.
  fires: |
    pymysql.err.InternalError: Packet sequence number wrong - got 1 expected 2

    MySQLdb.ProgrammingError: (2014, "Commands out of sync; you can't run this command now")

    java.sql.SQLException: Streaming result set RowDataDynamic@1 is still active.

    pyodbc.Error: Connection is busy with results for another command

    mysql.connector.errors.InternalError: Unread result found
