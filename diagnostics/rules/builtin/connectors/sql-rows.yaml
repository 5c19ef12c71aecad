# SQL databases: rows and values that are rejected.

- id: sql-duplicate-key
  category: data
  confidence: high
  match: |
    duplicate key value violates unique constraint \W{1,2}(?<constraint>[\w.]+)
    Duplicate entry [^\n]{0,200} for key \W{1,2}(?<constraint>[\w.]+)
    Violation of (?:PRIMARY|UNIQUE) KEY constraint
    Cannot insert duplicate key
  code: [23505, ORA-00001, mysql-1062, mssql-2627, mssql-2601, db2-803]
  title: A row repeats a unique key{ of $constraint}
  subject: $constraint
  fixes:
    - >-
      Template: Make the statement parameter an upsert (ON CONFLICT, ON DUPLICATE KEY UPDATE or MERGE), or empty the
      table before a rerun. Beam retries bundles, so even unique input can be inserted twice.
    - >-
      Make the write an upsert (ON CONFLICT, ON DUPLICATE KEY UPDATE or MERGE). Beam retries bundles, so even unique
      input can be inserted twice.
  rerun: futile
  fires: |
    org.postgresql.util.PSQLException: ERROR: duplicate key value violates unique constraint "orders_pkey"

    pymysql.err.IntegrityError: (1062, "Duplicate entry '7' for key 'PRIMARY'")

    java.sql.BatchUpdateException: Violation of PRIMARY KEY constraint 'pk_orders'.

    SQLServerException: Cannot insert duplicate key row in object 'dbo.orders' with unique index 'by_code'.

- id: sql-upsert-repeats-key
  category: data
  confidence: high
  match: |
    ON CONFLICT DO UPDATE command cannot affect row a second time
    MERGE statement attempted to UPDATE or DELETE the same row
  code: [ORA-30926]
  title: 'One upsert holds the same key twice{: $error}'
  fixes:
    - >-
      De-duplicate by key before the write, for example with Latest.perKey, or turn off reWriteBatchedInserts so that
      each row is its own statement.
  rerun: futile
  fires: |
    org.postgresql.util.PSQLException: ERROR: ON CONFLICT DO UPDATE command cannot affect row a second time

    SQLServerException: The MERGE statement attempted to UPDATE or DELETE the same row more than once.

- id: sql-upsert-needs-index
  category: user-code
  confidence: high
  match: no unique or exclusion constraint matching the ON CONFLICT
  title: 'The upsert''s ON CONFLICT columns have no unique index{: $error}'
  fixes:
    - Create a primary key or unique index on exactly the ON CONFLICT columns.
  rerun: futile
  fires: |
    org.postgresql.util.PSQLException: ERROR: there is no unique or exclusion constraint matching the ON CONFLICT specification

- id: sql-null-in-required-column
  category: data
  confidence: high
  match: |
    null value in column \W{1,2}(?<column>\w+)\W[^\n]{0,80}violates not-null
    (?:Column|Field) '(?<column>\w+)' (?:cannot be null|doesn.t have a default value)
    Cannot insert the value NULL into column '(?<column>\w+)
  code: [23502, ORA-01400, ORA-01407, mysql-1048, mssql-515, db2-407]
  title: A row has no value for the NOT NULL column{ $column}
  subject: $column
  fixes:
    - >-
      Give {$column|the column} a value or filter such rows out before the write, or make the column nullable or give it
      a default.
  rerun: futile
  fires: |
    org.postgresql.util.PSQLException: ERROR: null value in column "total" of relation "orders" violates not-null constraint

    java.sql.BatchUpdateException: Column 'total' cannot be null

    SQLServerException: Cannot insert the value NULL into column 'total', table 'app.dbo.orders'

- id: sql-foreign-key
  category: data
  confidence: high
  match: |
    violates foreign key constraint
    a foreign key constraint fails
    conflicted with the FOREIGN KEY constraint
  code: [23503, ORA-02291, ORA-02292, mysql-1451, mysql-1452, db2-530]
  title: 'A row refers to a parent row that is not there{: $error}'
  fixes:
    - >-
      Write the parent table first, and hold the child write back with Wait.on(the parent write's withResults()). Filter
      out rows whose parent never comes.
  fires: |
    org.postgresql.util.PSQLException: ERROR: insert or update on table "items" violates foreign key constraint "items_order_fk"

    java.sql.BatchUpdateException: Cannot add or update a child row: a foreign key constraint fails

    SQLServerException: The INSERT statement conflicted with the FOREIGN KEY constraint "items_order_fk".

- id: sql-check-constraint
  category: data
  confidence: high
  match: |
    violates check constraint
    Check constraint \S+ is violated
    conflicted with the CHECK constraint
  code: [ORA-02290, mysql-3819]
  title: 'A row breaks a CHECK constraint{: $error}'
  fixes:
    - Apply the constraint's condition in a step before the write, and send rows that fail it to a dead-letter output.
  rerun: futile
  fires: |
    org.postgresql.util.PSQLException: ERROR: new row for relation "orders" violates check constraint "total_positive"

    java.sql.SQLException: Check constraint 'total_positive' is violated.

    SQLServerException: The INSERT statement conflicted with the CHECK constraint "total_positive".

- id: sql-partition-missing
  category: data
  confidence: high
  match: |
    no partition of relation \S+ found for row
    Table has no partition for value
  code: [ORA-14400, mysql-1526]
  title: 'The table has no partition for a row{: $error}'
  fixes:
    - Create the partition for that row's range, or a default partition.
  rerun: futile
  fires: |
    org.postgresql.util.PSQLException: ERROR: no partition of relation "orders" found for row

    java.sql.SQLException: Table has no partition for value 2028

- id: sql-value-too-long
  category: data
  confidence: high
  match: |
    value too long for type
    String or binary data would be truncated
    Data too long for column '(?<column>\w+)
    Length of Schema\.Field\[(?<column>\w+)\] data exceeds database column capacity
  code: [22001, ORA-12899, ORA-01461, mysql-1406, mssql-8152, mssql-2628]
  title: 'A value is too long for its column{ $column}{: $error}'
  subject: $column
  fixes:
    - Widen {$column|the column} with ALTER TABLE, or truncate the value before the write.
  rerun: futile
  fires: |
    org.postgresql.util.PSQLException: ERROR: value too long for type character varying(20)

    com.mysql.cj.jdbc.exceptions.MysqlDataTruncation: Data truncation: Data too long for column 'note' at row 1

    java.lang.RuntimeException: Length of Schema.Field[note] data exceeds database column capacity

    java.sql.SQLException: ORA-12899: value too large for column "APP"."ORDERS"."NOTE"

    SQLServerException: String or binary data would be truncated.

- id: sql-number-out-of-range
  category: data
  confidence: high
  match: |
    numeric field overflow
    (?:integer|smallint|bigint) out of range
    is out of range for type \w+
    Out of range value for column '(?<column>\w+)
    Arithmetic overflow error converting
  code: [22003, ORA-01438, mysql-1264, mssql-8115]
  title: 'A number is too large for its column{ $column}{: $error}'
  subject: $column
  fixes:
    - Widen {$column|the column} to BIGINT or a larger DECIMAL, or filter out such values before the write.
  rerun: futile
  fires: |
    org.postgresql.util.PSQLException: ERROR: integer out of range

    java.sql.BatchUpdateException: Data truncation: Out of range value for column 'total' at row 1

    org.postgresql.util.PSQLException: ERROR: numeric field overflow

    org.postgresql.util.PSQLException: ERROR: value "3000000000" is out of range for type integer

    SQLServerException: Arithmetic overflow error converting numeric to data type numeric.

- id: sql-value-malformed
  category: data
  confidence: high
  match: |
    invalid input (?:syntax|value) for (?:type |enum )?\w+
    date/time field value out of range
    Incorrect (?:integer|decimal|double|datetime|date|time) value:
    Data truncated for column
    Conversion failed when converting
    Error converting data type
  code: [22P02, 22007, 22008, ORA-01722, ORA-01830, ORA-01843, ORA-01858, ORA-01861, mysql-1292]
  title: 'The database cannot convert a value to its column''s type{: $error}'
  fixes:
    - >-
      Parse the value into the column's type before the write, and bind it with the matching setter (setLong,
      setTimestamp). Send NULL in place of an empty string.
  rerun: futile
  fires: |
    psycopg2.errors.InvalidTextRepresentation: invalid input syntax for type integer: ""

    java.sql.BatchUpdateException: Data truncation: Incorrect datetime value: '2027-03-22T10:00:00Z' for column 'created' at row 1

    SQLServerException: Conversion failed when converting date and/or time from character string.

    org.postgresql.util.PSQLException: ERROR: date/time field value out of range: "22/03/2027"

    java.sql.BatchUpdateException: Data truncated for column 'status' at row 1

    SQLServerException: Error converting data type nvarchar to numeric.

- id: sql-parameter-type
  category: data
  confidence: high
  match: |
    is of type [\w \[\]]+ but expression is of type
    operator does not exist:
    Operand type clash
    SQLException: (?:ORA-17004: )?Invalid column type
    could not determine data type of parameter
  code: [42804, ORA-00932]
  title: 'A parameter is bound with another type than its column{: $error}'
  fixes:
    - >-
      Cast the parameter in the statement, as in CAST(? AS uuid), or bind it with the column's type. For PostgreSQL,
      stringtype=unspecified in the JDBC URL lets the server convert strings.
  rerun: futile
  fires: |
    org.postgresql.util.PSQLException: ERROR: column "id" is of type uuid but expression is of type character varying

    org.postgresql.util.PSQLException: ERROR: operator does not exist: bigint = character varying

    java.sql.SQLException: Invalid column type: 1111

    SQLServerException: Operand type clash: int is incompatible with date

    PSQLException: ERROR: could not determine data type of parameter $2

- id: sql-python-value-unbindable
  category: user-code
  confidence: high
  match: can't adapt type '(?<kind>[\w.]+)'
  title: The driver cannot bind a Python {$kind|value}
  fixes:
    - >-
      Convert the value before executing: json.dumps or psycopg2.extras.Json for a dict, and item() for a NumPy number.
  rerun: futile
  fires: |
    psycopg2.ProgrammingError: can't adapt type 'dict'

- id: postgres-nul-byte
  category: data
  confidence: high
  match: |
    invalid byte sequence for encoding \W{1,2}UTF8
    string literal cannot contain NUL
    unsupported Unicode escape sequence
  title: 'PostgreSQL rejects text with a NUL or invalid UTF-8{: $error}'
  fixes:
    - Strip NUL characters (0x00) and invalid bytes from strings before the write, or store the value as bytea.
  rerun: futile
  fires: |
    org.postgresql.util.PSQLException: ERROR: invalid byte sequence for encoding "UTF8": 0x00

    ValueError: A string literal cannot contain NUL (0x00) characters.

    org.postgresql.util.PSQLException: ERROR: unsupported Unicode escape sequence

- id: mysql-charset
  category: data
  confidence: high
  match: |
    Incorrect string value: '
  title: 'A MySQL column''s character set cannot hold the text{: $error}'
  fixes:
    - 'Convert the column or table to utf8mb4, and connect with characterEncoding=UTF-8 (Python: charset=''utf8mb4'').'
  rerun: futile
  fires: |
    java.sql.BatchUpdateException: Incorrect string value: '\xF0\x9F\x98\x80' for column 'note' at row 1

- id: mysql-zero-date
  category: data
  confidence: high
  match: |
    Zero date value prohibited
    can not be represented as java\.sql\.(?:Timestamp|Date)
  title: 'MySQL holds a 0000-00-00 date, which Java cannot represent{: $error}'
  fixes:
    - Add zeroDateTimeBehavior=CONVERT_TO_NULL to the JDBC URL (convertToNull for Connector/J 5).
  rerun: futile
  fires: |
    java.sql.SQLException: Zero date value prohibited

    java.sql.SQLException: Value '0000-00-00 00:00:00' can not be represented as java.sql.Timestamp

- id: mysql-packet-too-large
  category: size-limit
  confidence: high
  match: |
    Packet for query is too large
    packet bigger than 'max_allowed_packet'
  title: 'A statement is larger than MySQL''s max_allowed_packet{: $error}'
  fixes:
    - Raise max_allowed_packet on the server, or lower the write's withBatchSize.
  rerun: futile
  fires: |
    com.mysql.cj.jdbc.exceptions.PacketTooBigException: Packet for query is too large (5,000,000 > 4,194,304).

    pymysql.err.OperationalError: (1153, "Got a packet bigger than 'max_allowed_packet' bytes")

- id: jdbc-schema-mismatch
  category: data
  confidence: high
  match: |
    Input schema has more fields (?:\(\d+\) )?than actual table
    Provided schema doesn't match with database schema
    Non nullable fields are not allowed without (?:a matching )?schema
  title: 'The rows'' schema does not match the table that JdbcIO writes{: $error}'
  fixes:
    - >-
      Give the rows the table's column names and types, every NOT NULL column included, or pass an explicit INSERT in
      withStatement (Python: statement=).
  rerun: futile
  fires: |
    java.lang.IllegalStateException: Input schema has more fields (5) than actual table (4).

    java.lang.IllegalStateException: Non nullable fields are not allowed without a matching schema.

    java.lang.IllegalStateException: Provided schema doesn't match with database schema.

- id: jdbc-type-unsupported
  category: data
  confidence: high
  match: |
    Converting \S+ to Beam schema type is not supported
    BeamRowMapper does not have support for fields of type
    No logical type registered for URN '(?:beam:logical_type:javasdk|DATE|TIME|VARCHAR)
  with: jdbc|Beam schema type|BeamRowMapper
  title: 'Beam has no schema type for a column that JDBC reads{: $error}'
  fixes:
    - >-
      Cast such columns (uuid, json, dates and the like) to text in the read's query, or upgrade Beam, whose later
      releases map more types.
  rerun: futile
  fires: |
    java.lang.UnsupportedOperationException: Converting OTHER to Beam schema type is not supported

    ValueError: No logical type registered for URN 'beam:logical_type:javasdk:v1' in ReadFromJdbc

    java.lang.IllegalArgumentException: BeamRowMapper does not have support for fields of type MAP
      at org.apache.beam.sdk.io.jdbc.SchemaUtil.createFieldExtractor(SchemaUtil.java:9)

- id: sql-go-null
  category: user-code
  confidence: high
  match: Scan error on column index \d+[^\n]{0,80}converting NULL to
  title: 'A NULL from the database does not fit the Go struct{: $error}'
  fixes:
    - Declare nullable columns as pointers or sql.NullString and the like, or use COALESCE in the query.
  rerun: futile
  fires: |
    sql: Scan error on column index 2, name "note": converting NULL to string is unsupported

- id: sql-identity-column
  category: data
  confidence: high
  match: |
    Cannot insert explicit value for identity column
    cannot insert (?:a non-DEFAULT value )?into column \S+
    value specified for generated column
  code: [428C9, ORA-32795]
  title: 'The write sets an identity or generated column{: $error}'
  fixes:
    - >-
      Leave that column out of the INSERT, or allow it with SET IDENTITY_INSERT ON (SQL Server) or OVERRIDING SYSTEM
      VALUE (PostgreSQL).
  rerun: futile
  fires: |
    SQLServerException: Cannot insert explicit value for identity column in table 'orders' when IDENTITY_INSERT is set to OFF.

    org.postgresql.util.PSQLException: ERROR: cannot insert a non-DEFAULT value into column "id"

    java.sql.SQLException: The value specified for generated column 'total' in table 'orders' is not allowed.

- id: mysql-time-in-clock-gap
  category: data
  confidence: high
  match: |
    HOUR_OF_DAY: \d+ -> \d+
  title: A MySQL time falls in a daylight-saving gap of the connection's time zone
  fixes:
    - >-
      Add connectionTimeZone=UTC (serverTimezone=UTC before Connector/J 8.0.23) to the JDBC URL, or select the column as
      text.
  fires: |
    java.sql.SQLException: HOUR_OF_DAY: 2 -> 3

- id: postgres-index-row-too-large
  category: size-limit
  confidence: high
  match: |
    index row (?:size \d+ exceeds|requires \d+ bytes)
  title: A value is too long for a PostgreSQL index
  fixes:
    - Index a hash of the column, such as md5(column), in place of the column, or shorten the value before the write.
  fires: |
    PSQLException: ERROR: index row size 4000 exceeds btree version 4 maximum 2704 for index "by_url"

- id: sql-nan-value
  category: data
  confidence: high
  match: |
    (?:nan|inf) can not be used with MySQL
  title: A row for MySQL holds NaN or infinity
  fixes:
    - Replace NaN and infinity with None before the write, as with df.astype(object).where(df.notna(), None).
  fires: |
    pymysql.err.ProgrammingError: nan can not be used with MySQL

- id: sql-java-value-unbindable
  category: user-code
  confidence: high
  match: |
    Can't infer the SQL type to use for an instance of (?<type>[\w.$]*\w)
  title: The JDBC driver cannot bind a value of class{ $type}
  fixes:
    - >-
      Convert it before binding{ at $frame}: a time to java.sql.Timestamp, a list with createArrayOf, and anything else
      to a string or number.
  fires: |
    PSQLException: Can't infer the SQL type to use for an instance of java.time.Instant.
