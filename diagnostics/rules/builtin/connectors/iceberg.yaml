# Iceberg and managed I/O.

- id: iceberg-table-missing
  category: not-found
  confidence: high
  match: |
    NoSuch(?:Iceberg)?(?:Table|Namespace)Exception: [^\n]{0,60}?(?:exist|found)[^\n:]{0,30}: (?<relation>[\w./:-]*\w)
  title: The Iceberg catalog has no {table or namespace $relation|such table or namespace}
  subject: $relation
  fixes:
    - >-
      Name the table as NAMESPACE.TABLE and create its namespace first. If it exists, set catalog_name and the warehouse
      in catalog_properties to those that hold it.
  fires: |
    org.apache.iceberg.exceptions.NoSuchTableException: Table does not exist: sales.orders

- id: iceberg-commit-conflict
  category: service
  exception: [CommitFailedException]
  with: iceberg
  title: 'Commits to the Iceberg table conflict{: $error}'
  subject: $step
  fixes:
    - >-
      Commit less often, by raising triggering_frequency_seconds, and raise the table's commit.retry.num-retries. Avoid
      other writers and compaction at the same time.
  rerun: may-help
  fires: |
    org.apache.iceberg.exceptions.CommitFailedException: Cannot commit: metadata location has changed

- id: iceberg-catalog-class
  category: dependency
  confidence: high
  match: |
    Cannot initialize (?:Catalog|FileIO)(?: implementation)?[^\n]{0,200}(?:Cannot find constructor|missing no-arg constructor|Missing)
  title: 'Iceberg cannot load its catalog or FileIO class{: $error}'
  fixes:
    - >-
      Correct catalog-impl or io-impl in catalog_properties, and add the jar that holds that class, such as iceberg-gcp,
      to the job.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Cannot initialize Catalog implementation org.apache.iceberg.hive.HiveCatalog: Cannot find constructor for interface

- id: iceberg-catalog-settings
  category: options
  confidence: high
  match: |
    Cannot initialize \w+Catalog because warehousePath must not be
    Unknown catalog type
    both type and catalog-impl are set
  title: 'The Iceberg catalog''s settings are incomplete{: $error}'
  fixes:
    - In catalog_properties, set warehouse and exactly one of type (hadoop, hive or rest) and catalog-impl.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Cannot initialize HadoopCatalog because warehousePath must not be null or empty

    java.lang.UnsupportedOperationException: Unknown catalog type: bigtable

    java.lang.IllegalArgumentException: Cannot create catalog lake, both type and catalog-impl are set

- id: iceberg-required-field
  category: data
  confidence: high
  match: Received null value for required field '(?<field>[\w.]+)'
  title: A row has no value for Iceberg's required field{ $field}
  subject: $field
  fixes:
    - Fill in {$field|the field} or filter such rows out before the write, or make the column optional in the table.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Received null value for required field 'total'.

- id: iceberg-schema-mismatch
  category: data
  confidence: high
  match: |
    Beam Row schema and Iceberg schema have different sizes
    CDC data schema mismatch for table
    Cannot write incompatible dataset to table with schema
    Unsupported Beam type for Iceberg
    Cannot write field '[^']+':
  title: 'The rows do not fit the Iceberg table''s schema{: $error}'
  fixes:
    - >-
      Give the rows exactly the table's columns and types, with keep or drop in the write's config for extra fields, or
      evolve the table first.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: Beam Row schema and Iceberg schema have different sizes.

    java.lang.IllegalArgumentException: Cannot write field 'created': Iceberg type timestamp_ns is not supported.

    java.lang.IllegalArgumentException: CDC data schema mismatch for table 'sales.orders': column 'id'

    java.lang.IllegalArgumentException: Cannot write incompatible dataset to table with schema:

    java.lang.UnsupportedOperationException: Unsupported Beam type for Iceberg timestamp with timezone: BYTES

- id: iceberg-needs-frequency
  category: options
  confidence: high
  match: |
    Streaming pipelines must set a triggering frequency
    Streaming CDC writes require withTriggeringFrequency
  title: A streaming write to Iceberg has no triggering frequency
  fixes:
    - Set triggering_frequency_seconds in the write's config, to a minute or so.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Streaming pipelines must set a triggering frequency.

    java.lang.IllegalArgumentException: Streaming CDC writes require withTriggeringFrequency(...)

- id: iceberg-snapshot-gone
  category: not-found
  confidence: high
  match: |
    Cannot find (?:starting )?snapshot(?: with ID|:)
    snapshot \S+ is not an? (?:parent )?ancestor of
  title: 'The Iceberg snapshot that the read starts from has expired or was rolled back{: $error}'
  fixes:
    - >-
      Start from a snapshot that is in the table's current history (from_snapshot or from_timestamp), and keep snapshots
      longer than the job can lag.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Cannot find snapshot with ID 4412

    java.lang.IllegalStateException: Configured starting snapshot 4412 is not an ancestor of the current table

- id: iceberg-needs-cdc-read
  category: options
  confidence: high
  match: only available when reading with Managed\.ICEBERG_CDC
  title: 'The Iceberg read uses options that only the CDC source has{: $error}'
  fixes:
    - Read with Managed.ICEBERG_CDC in place of Managed.ICEBERG.
  rerun: futile
  fires: |
    Invalid source configuration: the following options are currently only available when reading with Managed.ICEBERG_CDC: [streaming]

- id: managed-needs-rows
  category: graph
  confidence: high
  match: Input PCollection must contain Row elements with a set Schema
  title: A managed write is given elements that are not schema rows
  fixes:
    - Convert the elements to Row and call setRowSchema on that PCollection before Managed.write.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Input PCollection must contain Row elements with a set Schema (using .setRowSchema()).

- id: managed-config-invalid
  category: options
  confidence: high
  match: |
    Please specify a config or a config URL, but not both
    Received an empty (?:YAML string|Map), but output schema contains required fields
  title: 'A managed transform''s configuration is not valid{: $error}'
  fixes:
    - Give the managed connector its required snake_case keys, in either withConfig or withConfigUrl.
  rerun: futile
  docs: guides/managed-io
  fires: |
    java.lang.IllegalArgumentException: Please specify a config or a config URL, but not both.

    java.lang.IllegalArgumentException: Received an empty Map, but output schema contains required fields: [table]

- id: managed-transform-not-on-classpath
  category: dependency
  confidence: high
  match: Could not find a transform with the identifier (?<urn>\S*\w)
  title: The connector behind a managed transform{ ($urn)} is not on the class path
  subject: $urn
  fixes:
    - >-
      Add the connector's module, such as beam-sdks-java-io-iceberg or beam-sdks-java-io-kafka, at the job's Beam
      version, and merge META-INF/services in a fat jar.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Could not find a transform with the identifier beam:schematransform:org.apache.beam:iceberg_write:v1. This could be either due to the dependency

- id: iceberg-field-unknown
  category: data
  confidence: high
  match: |
    ValidationException: Cannot find (?:field|source column)[^\n']{0,20}'?(?<field>[\w.]+)
    specifies unknown field\(s\): \[?(?<field>[\w.]+)
  title: The Iceberg table has no {column $field|such column}
  subject: $field
  fixes:
    - >-
      Correct {$field|the name} in the transform's filter, keep, drop or partition_fields (case counts), or add the
      column to the table.
  rerun: futile
  fires: |
    org.apache.iceberg.exceptions.ValidationException: Cannot find field 'region' in struct: struct<1: id: required long>

    java.lang.IllegalArgumentException: Invalid source configuration: 'keep' specifies unknown field(s): [region]

- id: iceberg-catalog-denied
  category: permission
  match: iceberg\.exceptions\.(?:NotAuthorized|Forbidden)Exception
  title: 'The Iceberg catalog refuses the job{: $error}'
  fixes:
    - >-
      Give catalog_properties a credential that renews itself, not a fixed token, which expires while the job runs, and
      grant that identity access to the catalog.
  rerun: futile
  fires: |
    org.apache.iceberg.exceptions.NotAuthorizedException: Not authorized: the token has expired

- id: iceberg-file-gone
  category: not-found
  match: |
    iceberg\.exceptions\.NotFoundException: (?:Failed to open input stream for file|Location does not exist|File does not exist): (?<path>\S+)
  title: 'A file of the Iceberg table is gone{: $path}'
  subject: $bucket
  fixes:
    - >-
      Keep snapshot expiry, orphan-file removal and bucket lifecycle rules from deleting files that a running job needs,
      and start the job again from a current snapshot.
  fires: |
    org.apache.iceberg.exceptions.NotFoundException: Failed to open input stream for file: gs://lake/orders/metadata/snap-1.avro

- id: hive-metastore-unreachable
  category: network
  match: Failed to connect to Hive Metastore|Could not connect to meta store using any of the URIs
  title: The Hive metastore cannot be reached
  fixes:
    - >-
      Set the catalog's uri to thrift://HOST:9083, and run the launcher and workers in a --subnetwork whose routes and
      firewall reach it.
  fires: |
    org.apache.iceberg.hive.RuntimeMetaException: Failed to connect to Hive Metastore
