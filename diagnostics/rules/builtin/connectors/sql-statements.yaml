# SQL databases: statements that fail, by message, SQLSTATE or vendor code.

- id: sql-too-many-parameters
  category: size-limit
  confidence: high
  match: |
    Tried to send an out-of-range integer as a 2-byte value
    PreparedStatement can have at most
    incoming request has too many parameters
    Prepared statement contains too many placeholders
  code: [ORA-01795]
  title: 'One statement has more parameters than the database allows{: $error}'
  fixes:
    - Put fewer rows or IN-list values in each statement, by lowering the batch size.
  rerun: futile
  fires: |
    java.io.IOException: Tried to send an out-of-range integer as a 2-byte value: 40000

    SQLServerException: The incoming request has too many parameters. The server supports a maximum of 2100 parameters.

    org.postgresql.util.PSQLException: PreparedStatement can have at most 65,535 parameters.

    java.sql.SQLException: Prepared statement contains too many placeholders

- id: sql-table-missing
  category: not-found
  confidence: high
  match: |
    relation \W{1,2}(?<relation>[\w.-]+)\W{1,2} does not exist
    Table '(?<relation>[^']+)' doesn.t exist
    Invalid object name '(?<relation>[^']+)'
    table or view (?:\S+ )?does not exist
  code: [42P01, ORA-00942, mysql-1146, mssql-208, db2-204]
  unless: column \S+ of relation
  title: '{$service|The database} has no {table $relation|such table}{: $error}'
  subject: $relation
  fixes:
    - >-
      Name {$relation|the table} with its schema and in the right case (double quotes in PostgreSQL), or create it in
      the database that the URL names. Oracle says this too when the user lacks a grant on it.
  fires: |
    org.postgresql.util.PSQLException: ERROR: relation "orders" does not exist

    java.sql.SQLSyntaxErrorException: Table 'app.orders' doesn't exist

    java.sql.SQLSyntaxErrorException: ORA-00942: table or view does not exist

    SQLServerException: Invalid object name 'dbo.orders'.
  ignores: |
    ERROR: column "coupon" of relation "orders" does not exist

- id: sql-column-missing
  category: data
  confidence: high
  match: |
    column \W{0,2}(?<column>[\w.]+)\W{0,2} (?:of relation \S+ )?does not exist
    (?:Unknown column|Invalid column name) '(?<column>[^']+)'
  code: [42703, ORA-00904, mysql-1054, mssql-207, db2-206]
  with: |
    SQL|psycopg|pg8000|odbc|ORA-|BatchUpdate|(?-i:ERROR: )|pq:
  title: 'The statement names a column{ $column} that the table lacks{: $error}'
  subject: $column
  fixes:
    - >-
      Add {$column|the column} to the table, or correct its name in the statement. PostgreSQL and Oracle need double
      quotes round a mixed-case name.
  rerun: futile
  fires: |
    org.postgresql.util.PSQLException: ERROR: column "coupon" of relation "orders" does not exist

    java.sql.SQLSyntaxErrorException: Unknown column 'coupon' in 'field list'

- id: sql-result-column-missing
  category: user-code
  confidence: high
  match: |
    The column name (?<column>\S+) was not found in this ResultSet
    SQLException: Column '(?<column>[^']+)' not found
  title: The row mapper reads a column{ $column} that the query does not return
  subject: $column
  fixes:
    - >-
      Select {$column|the column} in the query, or read it in the RowMapper{ at $frame} by the alias that the query
      gives it.
  rerun: futile
  fires: |
    org.postgresql.util.PSQLException: The column name coupon was not found in this ResultSet.

    java.sql.SQLException: Column 'coupon' not found.

- id: sql-parameter-count
  category: user-code
  confidence: high
  match: |
    No value specified for parameter \d
    Parameter index out of range
    The column index is out of range
    The value is not set for the parameter number
    Missing IN or OUT parameter at index
    SQLException: Invalid column index
    Column count doesn.t match value count
    INSERT has more (?:expressions|target columns) than
  title: 'The statement''s placeholders and the values bound do not match{: $error}'
  fixes:
    - >-
      Bind exactly one value for each ? and each column in the statement{ at $frame}, counting from 1, with setNull for
      a missing one and no quotes round a ?.
  rerun: futile
  fires: |
    org.postgresql.util.PSQLException: No value specified for parameter 3.

    java.sql.SQLException: Missing IN or OUT parameter at index:: 3

    java.sql.SQLException: Column count doesn't match value count at row 1

    java.sql.SQLException: Parameter index out of range (3 > number of parameters, which is 2).

    org.postgresql.util.PSQLException: The column index is out of range: 3, number of columns: 2.

    SQLServerException: The value is not set for the parameter number 3.

    java.sql.SQLException: Invalid column index

    org.postgresql.util.PSQLException: ERROR: INSERT has more expressions than target columns

- id: sql-result-set-misused
  category: user-code
  confidence: high
  match: |
    ResultSet not positioned properly
    After end of result set
    Operation not allowed after ResultSet closed
    This ResultSet is closed
    Before start of result set
    Operation not allowed for a result set of type
  title: 'The code reads a ResultSet that is not on a row{: $error}'
  fixes:
    - >-
      In a JdbcIO RowMapper, read only the current row, and never call next() or close(). In your own query{ at $frame},
      call next() before reading.
  rerun: futile
  fires: |
    org.postgresql.util.PSQLException: ResultSet not positioned properly, perhaps you need to call next.

    java.sql.SQLException: After end of result set

    java.sql.SQLException: Operation not allowed after ResultSet closed

    org.postgresql.util.PSQLException: This ResultSet is closed.

    java.sql.SQLException: Before start of result set

    java.sql.SQLException: Operation not allowed for a result set of type ResultSet.TYPE_FORWARD_ONLY.

- id: sql-syntax-error
  category: user-code
  confidence: high
  match: |
    syntax error at (?:or near|end of input)
    error in your SQL syntax
    Incorrect syntax near
  code: [42601, mysql-1064, mssql-102, mssql-156, db2-104, ORA-00900, ORA-00907, ORA-00911, ORA-00923, ORA-00933, ORA-00936]
  title: '{$service|The database} finds a syntax error in the statement{: $error}'
  fixes:
    - >-
      Run the exact statement in a SQL client and correct it{ at $frame}. Quote reserved words, drop a final semicolon,
      and bind values as parameters in place of joining them into the text.
  rerun: futile
  fires: |
    org.postgresql.util.PSQLException: ERROR: syntax error at or near "order"

    java.sql.SQLSyntaxErrorException: You have an error in your SQL syntax; check the manual

    SQLServerException: Incorrect syntax near the keyword 'order'.

- id: sql-privilege-missing
  category: permission
  confidence: high
  narrows: [login-refused]
  match: |
    permission denied for (?:table|schema|relation|database|sequence|view|function) (?<object>[\w.]*\w)
    command denied to user
    permission was denied on the object
    must be owner of (?:table|relation)
    Access denied for user \S+ to database
  code: [42501, ORA-01031, mysql-1142, mysql-1044, mssql-229, db2-551]
  title: 'The database user lacks a privilege{ on $object}{: $error}'
  subject: $object
  fixes:
    - >-
      GRANT the job's database user the privilege on {$object|that table} (SELECT to read, INSERT and UPDATE to write,
      USAGE on its schema). IAM roles do not give it.
  rerun: futile
  fires: |
    org.postgresql.util.PSQLException: ERROR: permission denied for table orders

    java.sql.SQLSyntaxErrorException: INSERT command denied to user 'loader'@'192.0.2.4' for table 'orders'

    java.sql.SQLSyntaxErrorException: Access denied for user 'loader'@'%' to database 'app'

    SQLServerException: The SELECT permission was denied on the object 'orders', database 'app', schema 'dbo'.

    org.postgresql.util.PSQLException: ERROR: must be owner of table orders

- id: sql-read-only
  category: options
  confidence: high
  match: |
    cannot execute \w+ in a read-only transaction
    server is running with the --(?:super-)?read-only option
  code: [25006, ORA-16000, mssql-3906]
  title: The job writes to a read-only database
  subject: $host|$service
  fixes:
    - >-
      Point the write's URL at the primary, not a read replica. After a failover, launch again so that connections go to
      the new primary.
  fires: |
    org.postgresql.util.PSQLException: ERROR: cannot execute INSERT in a read-only transaction

    java.sql.SQLException: The MySQL server is running with the --read-only option so it cannot execute this statement

- id: sql-transaction-aborted
  role: family
  category: user-code
  match: current transaction is aborted, commands ignored until
  title: 'The connection is reused after a failed statement{: $error}'
  fixes:
    - >-
      Call rollback() on the connection when a statement fails{ at $frame}, and fix that first failure, which is earlier
      in the log.
  fires: |
    psycopg2.errors.InFailedSqlTransaction: current transaction is aborted, commands ignored until end of transaction block

- id: sql-autocommit
  category: options
  confidence: high
  match: |
    Cannot commit when autoCommit is enabled
    Can.t call commit when autocommit=true
    Could not commit with auto-commit set on
  title: The code commits on a connection that has auto-commit on
  fixes:
    - Call setAutoCommit(false) on the connection or its pool, or remove the commit.
  rerun: futile
  fires: |
    org.postgresql.util.PSQLException: Cannot commit when autoCommit is enabled.

    java.sql.SQLException: Can't call commit when autocommit=true

    java.sql.SQLException: Could not commit with auto-commit set on

- id: jdbc-partition-bounds
  category: options
  confidence: high
  match: |
    lower bound of partitioning column is larger
    providing either lower or upper bound, both parameters are mandatory
  title: 'The bounds of the partitioned JDBC read are wrong{: $error}'
  fixes:
    - Pass both lowerBound and upperBound, with the lower one smaller, or leave out both so that JdbcIO looks them up.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: The lower bound of partitioning column is larger or equal than the upper bound

    When providing either lower or upper bound, both parameters are mandatory for JdbcIO.readWithPartitions

- id: mysql-cursor-fetch
  category: options
  confidence: high
  match: required to set useCursorFetch=true
  title: MySQL ignores a fetch size without useCursorFetch
  fixes:
    - Add useCursorFetch=true to the JDBC URL.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: It is required to set useCursorFetch=true in the JDBC URL or connectionProperties

- id: sql-pooler-prepared-statements
  category: options
  confidence: high
  match: prepared statement \W{1,2}\w+\W{1,2} (?:already exists|does not exist)
  title: Prepared statements break behind a transaction pooler such as PgBouncer
  fixes:
    - Add prepareThreshold=0 to the JDBC URL, or connect to PostgreSQL directly.
  rerun: futile
  fires: |
    org.postgresql.util.PSQLException: ERROR: prepared statement "S_1" already exists

- id: sql-wrong-kind-of-statement
  category: user-code
  confidence: high
  match: |
    No results were returned by the query
    statement did not return a result set
    Can not issue data manipulation statements with executeQuery
    A result was returned when none was expected
    Too many update results were returned
  title: 'A read is given a statement that writes, or a write one that returns rows{: $error}'
  fixes:
    - Give JdbcIO.read one SELECT, and JdbcIO.write one INSERT, UPDATE or DELETE with no RETURNING clause.
  rerun: futile
  fires: |
    org.postgresql.util.PSQLException: No results were returned by the query.

    org.postgresql.util.PSQLException: A result was returned when none was expected.

    SQLServerException: The statement did not return a result set.

    java.sql.SQLException: Can not issue data manipulation statements with executeQuery().

    org.postgresql.util.PSQLException: Too many update results were returned.

- id: sql-getter-type
  category: user-code
  confidence: high
  match: |
    Bad value for type \w+ ?:
    Cannot determine value type from string
    Fail to convert to internal representation
  title: 'A column is read as another type than it has{: $error}'
  fixes:
    - >-
      Read the column with the getter for its SQL type{ at $frame}, by name and not by position, or CAST it in the
      query.
  rerun: futile
  fires: |
    org.postgresql.util.PSQLException: Bad value for type long : abc

    java.sql.SQLDataException: Cannot determine value type from string 'abc'

    java.sql.SQLException: Fail to convert to internal representation

- id: sql-subquery-needs-alias
  category: user-code
  confidence: high
  match: |
    Every derived table must have its own alias
    subquery in FROM must have an alias
  title: A subquery that is used as a table has no alias
  fixes:
    - Write it as (SELECT ...) AS t, in the query or in the read's table setting.
  fires: |
    java.sql.SQLSyntaxErrorException: Every derived table must have its own alias

    PSQLException: ERROR: subquery in FROM must have an alias

- id: jdbc-partition-column-type
  category: options
  confidence: high
  match: readWithPartitions only supports the following types
  title: JdbcIO cannot partition on a column of that type
  fixes:
    - >-
      Template: Set partitionColumn to a numeric column, or leave it out and pass query in place of table.
    - >-
      Partition on a numeric or timestamp column, with TypeDescriptors.longs() or Joda's DateTime. For a text key, add a
      numeric hash of it in a subquery.
  fires: |
    java.lang.NullPointerException: readWithPartitions only supports the following types: [class java.lang.Long]

- id: sql-collations-differ
  category: data
  confidence: high
  match: |
    Illegal mix of collations
    Cannot resolve the collation conflict
  title: 'A statement compares text of two collations{: $error}'
  fixes:
    - >-
      Add COLLATE to one side of the comparison, or convert the column to the other's collation (MySQL: CONVERT TO
      CHARACTER SET utf8mb4).
  fires: |
    java.sql.SQLException: Illegal mix of collations for operation '='

    SQLServerException: Cannot resolve the collation conflict in the equal to operation.

- id: mysql-local-infile-off
  category: options
  confidence: high
  match: |
    Loading local data is disabled
  title: MySQL does not allow LOAD DATA LOCAL
  fixes:
    - >-
      Set local_infile=ON on the server, and allowLoadLocalInfile=true in the JDBC URL (Python: local_infile=True).
  fires: |
    java.sql.SQLSyntaxErrorException: Loading local data is disabled; this must be enabled on both the client and server sides
