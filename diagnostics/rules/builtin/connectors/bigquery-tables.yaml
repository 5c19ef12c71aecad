# BigQuery's tables: names, locations and access.

- id: bigquery-wrong-location
  category: project-setup
  narrows: [bigquery-dataset-not-found]
  match: Dataset (?<resource>\S+) was not found in location (?<location>[\w-]+)
  title: BigQuery has no dataset{ $resource} in {location $location|the query's location}
  subject: $resource
  fixes:
    - >-
      Template: Set queryLocation to the dataset's own location. If that is right, correct the dataset's project and
      name, or create it.
    - >-
      Run the query in the dataset's own location: withQueryLocation in Java, or a temp_dataset in that same location in
      Python. If the location is right, correct the dataset's project and name, or create it.
    - $ bq show --format=prettyjson $resource
  rerun: futile
  fires: |
    Not found: Dataset demo:sales was not found in location US

- id: bigquery-temp-dataset-location
  category: project-setup
  narrows: [bigquery-wrong-location, bigquery-temp-table-gone]
  match: Dataset \S*temp_dataset\S* was not found in location (?<location>[\w-]+)
  title: Beam's temporary BigQuery dataset is not in the query's location{ $location}
  subject: $location
  fixes:
    - >-
      Create a dataset in the same location as the queried tables, and pass it to the read: withQueryTempDataset and
      withQueryLocation in Java, temp_dataset in Python.
  rerun: futile
  fires: |
    Not found: Dataset demo:beam_temp_dataset_1a2b was not found in location EU

- id: location-mismatch
  category: project-setup
  confidence: high
  match: |
    Cannot read and write in different locations(?:: source: (?<source>[\w-]+), destination: (?<destination>[\w-]+))?
  title: 'BigQuery cannot read and write in different locations{: $source and $destination}'
  subject: $source to $destination
  fixes:
    - >-
      Put the --temp_location bucket, the temporary dataset and the tables in the same location. For a query, also set
      withQueryLocation in Java, or temp_dataset in Python.
    - A multi-region is not the same as a region inside it.
  rerun: futile
  fires: |
    Cannot read and write in different locations: source: asia-east1, destination: US

- id: bigquery-job-not-found
  category: project-setup
  match: |
    Not found: Job (?<resource>[^\s"',]*\w)
  title: 'BigQuery looks for the job in the wrong location{: $error}'
  fixes:
    - >-
      Upgrade Beam{ from $version}: outside US and EU a job is found only by its location, which old releases left out.
      In your own calls pass location= to the BigQuery client, and for a Java query read set withQueryLocation.
  rerun: futile
  fires: |
    HttpNotFoundError: Not found: Job demo:beam_bq_job_QUERY_a_1

- id: bigquery-dataset-not-found
  category: not-found
  confidence: high
  match: |
    Not found: Dataset (?<resource>[^\s"',]*\w)
    BigQuery dataset not found for table \W(?<named>(?<resource>[^"'\s]+)\.[\w$-]+)
  title: '{BigQuery dataset $resource|A BigQuery dataset} does not exist{, so table $named cannot be used}'
  subject: $resource
  fixes:
    - >-
      Create the dataset, or correct its project and name in the table spec. CREATE_IF_NEEDED creates tables, never
      datasets.
    - $ bq mk --dataset --location=YOUR_LOCATION $resource
  fires: |
    google.api_core.exceptions.NotFound: 404 Not found: Dataset demo:sales

    java.lang.IllegalArgumentException: BigQuery dataset not found for table "demo:sales.orders" . Please create the dataset

- id: bigquery-temp-table-gone
  category: not-found
  narrows: [bigquery-not-found, bigquery-dataset-not-found]
  match: |
    Not found: (?:Table|Dataset) (?<resource>\S*(?:temp_dataset|temp_table|beam_bq_job_|beam_load_)[^\s"',]*\w)
  unless: deleteTable|deleteDataset|DELETE https
  title: 'Beam''s temporary BigQuery table is gone{: $resource}'
  fixes:
    - >-
      In a Java classic template, add withTemplateCompatibility() to the read and stage it again, as its runs otherwise
      share one temporary table. Otherwise run the job again on a current Beam, and let nothing delete its temporary
      tables.
  rerun: may-help
  fires: |
    Not found: Table demo:temp_dataset_beam_bq_job_QUERY_a.temp_table_beam_bq_job_QUERY_a
  ignores: |
    DELETE https://bigquery.example.com/x Not found: Dataset demo:temp_dataset_1

- id: bigquery-not-found
  category: not-found
  confidence: high
  match: |
    Not found: (?<kind>Table|Project|Routine|Model) (?<resource>[^\s"',]*\w)
    BigQuery (?<kind>table) not found for table \W(?<resource>[^"'\s]+)
    Cannot start an export job since (?<kind>table) (?<resource>\S+) does not exist
    (?<kind>Table) (?<resource>[\w-]+:\w+\.[\w$-]+) not found\.
  title: BigQuery cannot find {$kind $resource|a table}
  subject: $resource
  fixes:
    - >-
      Correct the project, dataset and table name, or create the table before the job starts. If another job makes it,
      wait for that job. A write creates it only with CREATE_IF_NEEDED and a schema.
    - $ bq show $resource
  fires: |
    google.api_core.exceptions.NotFound: 404 Not found: Table demo:sales.orders

    java.lang.IllegalArgumentException: BigQuery table not found for table "demo:sales.orders" . Please create the table

    java.io.IOException: Cannot start an export job since table demo:sales.orders does not exist

    404 POST https://bigquery.googleapis.com/insertAll: Table demo:sales.orders not found.

- id: bigquery-create-never
  category: not-found
  confidence: high
  narrows: [bigquery-not-found]
  match: |
    Table (?<resource>\S+) not found but create disposition is CREATE_NEVER
    BigQuery table (?<resource>\S+) not found\. If you wanted to automatically create
    table does not exist and create disposition is 'CreateNever'
  title: '{BigQuery table $resource|A BigQuery table} does not exist, and the write may not create it'
  subject: $resource
  fixes:
    - >-
      Template: Create the table, with its schema, before the launch, or correct its name in the template's parameters.
    - >-
      Create the table, or give the write a schema and the CREATE_IF_NEEDED create disposition.
  fires: |
    RuntimeError: Table demo:sales.orders not found but create disposition is CREATE_NEVER.

    java.lang.RuntimeException: BigQuery table demo:sales.orders not found. If you wanted to automatically create the table, set the create disposition

    table does not exist and create disposition is 'CreateNever': demo:sales.orders

- id: bigquery-table-replaced
  category: not-found
  match: |
    Table is (?:truncated|deleted|re-?created)\b
    Table \S+ is (?:truncated|deleted)\b
  title: 'The BigQuery table was truncated or replaced while rows were streamed into it{: $error}'
  fixes:
    - >-
      Wait a few minutes after truncating or re-creating a table before streaming into it, as rows sent sooner can be
      dropped. To replace a table's contents, use FILE_LOADS with WRITE_TRUNCATE.
  rerun: may-help
  fires: |
    NOT_FOUND: Table is truncated. Entity: projects/demo/datasets/sales/tables/orders/streams/_default

    404 POST https://bigquery.googleapis.com/insertAll: Table 12:sales.orders is truncated.

- id: bigquery-source-files-missing
  category: not-found
  match: |
    Not found: (?:URIs?|Files?) (?<path>[^\s"',]*[\w*])
  title: 'BigQuery cannot find the files to load{: $path}'
  subject: $bucket
  fixes:
    - >-
      Give each job its own --temp_location, in a bucket where no lifecycle rule or clean-up deletes files while the job
      runs. If the path is your own, correct it.
    - $ gcloud storage ls $path
  fires: |
    BigQuery job failed: Not found: URI gs://scratch/tmp/bq_load/1a2b

- id: bigquery-table-spec-invalid
  category: options
  confidence: high
  match: |
    Table (?:reference|specification)[^\n]{0,200}(?:is not in|must include at least a dataset)
    Expected a table reference \(PROJECT
    table name (?:missing|has empty) components
    Invalid (?:dataset|project) ID \\?["']
    ProjectId and DatasetId must be non-empty
  title: 'A BigQuery table is not named in full{: $error}'
  fixes:
    - >-
      Write the table as PROJECT:DATASET.TABLE, with the project's id, and with no quotes, backticks or spaces. If you
      pass project and dataset separately, give only the table's own name.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Table reference is not in [project_id]:[dataset_id].[table_id] format: orders

    ValueError: Expected a table reference (PROJECT:DATASET.TABLE or DATASET.TABLE) instead of orders.

    panic: table name missing components: orders

    BadRequest: 400 Invalid dataset ID "demo.sales". Dataset IDs must be alphanumeric

    BadRequest: 400 ProjectId and DatasetId must be non-empty

- id: bigquery-table-name-invalid
  category: options
  match: |
    Invalid table ID \\?["']
    Invalid BigQuery table name
  title: 'BigQuery does not accept the table''s name{: $error}'
  fixes:
    - >-
      Keep the table's name to letters, digits, underscores and dashes, replacing other characters where it is built
      from data. A partition decorator takes digits only, as in YYYYMMDD, and the table must exist already.
  fires: |
    400 Bad Request: Invalid table ID "orders$2027-03-22". Table IDs must be alphanumeric

    ValueError: Invalid BigQuery table name: orders/eu

- id: bigquery-table-created-by-decorator
  category: options
  narrows: [bigquery-table-name-invalid]
  match: Invalid table ID \W{1,2}[\w-]+\$\d{4,10}\\?["']
  title: The write tries to create a BigQuery table whose name has a partition decorator
  fixes:
    - >-
      Create the partitioned table first, and write with CREATE_NEVER. Or drop the decorator from the name, and
      partition on a column with withTimePartitioning (Python: timePartitioning in additional_bq_parameters).
  fires: |
    400 Bad Request: Invalid table ID "visits$20270322". Table IDs must be alphanumeric (plus underscores).

- id: bigquery-table-not-empty
  category: options
  confidence: high
  match: |
    BigQuery table is not empty: (?<resource>\S*\w)
    Table (?<resource>\S+) is not empty but write disposition is WRITE_EMPTY
  title: '{BigQuery table $resource|A BigQuery table} has rows, and the write disposition is WRITE_EMPTY'
  subject: $resource
  fixes:
    - >-
      Set the write disposition to WRITE_APPEND to add rows, or WRITE_TRUNCATE to replace them. Java's default is
      WRITE_EMPTY.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: BigQuery table is not empty: demo:sales.orders.

    RuntimeError: Table demo:sales.orders is not empty but write disposition is WRITE_EMPTY.

- id: bigquery-already-exists
  category: options
  match: |
    Already Exists: (?<kind>Table|Dataset) (?<resource>[^\s"',]*\w)
  title: BigQuery {$kind $resource|table} already exists
  subject: $resource
  fixes:
    - >-
      Set the write disposition to WRITE_APPEND or WRITE_TRUNCATE. If your own code creates it, pass exists_ok=True or
      ignore the 409, as several workers and retries make the same call.
  fires: |
    google.api_core.exceptions.Conflict: 409 Already Exists: Table demo:sales.orders

- id: bigquery-job-id-reused
  category: options
  match: |
    Already Exists: Job (?<resource>[^\s"',]*\w)
  unless: will not retry inserting
  title: 'A BigQuery job id is used twice{: $error}'
  fixes:
    - >-
      In a classic template, add withTemplateCompatibility() to the BigQuery read and stage it again. In your own calls,
      give each BigQuery job a new id.
  rerun: futile
  fires: |
    409 Conflict: Already Exists: Job demo:US.beam_job_1a2b-extract
  ignores: |
    BigQuery job a already exists, will not retry inserting it: Already Exists: Job demo:US.a

- id: bigquery-policy-tag-denied
  category: permission
  confidence: high
  narrows: [permission-denied]
  match: |
    permission[^\n]{0,80}(?:protected by|to access) policy tag
    neither fine-grained reader nor masked get permission
  capture: on columns? (?<column>[\w.-]*\w)
  title: '{$account|The service account} may not read a column{ ($column)} that has a policy tag'
  subject: $column
  fixes:
    - >-
      Grant {$account|the worker service account} roles/datacatalog.categoryFineGrainedReader on the policy tag, or
      leave the protected columns out of the read.
  rerun: futile
  fires: |
    Access Denied: BigQuery BigQuery: User does not have permission to access policy tag "pii : email" on column demo.sales.orders.email.

    Access Denied: BigQuery BigQuery: User has neither fine-grained reader nor masked get permission to get data protected by a tag

- id: bigquery-row-policy-denied
  category: permission
  match: (?:does not have|without) full (?:read )?access[^\n]{0,120}row.(?:level|access)
  title: 'Row access policies keep the job from the BigQuery table{: $error}'
  fixes:
    - >-
      Add {$account|the worker service account} to a row access policy with FILTER USING (TRUE) on the table, or read
      through a query, which sees only the permitted rows.
  rerun: futile
  fires: |
    Access Denied: User does not have full access to table demo:sales.orders due to row-level access policies

- id: drive-scope-missing
  category: permission
  confidence: high
  match: |
    while (?:getting Drive credentials|globbing file pattern[^\n]*Drive)
    No OAuth token with Google Drive scope
  title: 'BigQuery cannot read a table that is backed by Google Drive{: $error}'
  subject: $project
  fixes:
    - >-
      Copy the sheet into a native table and read that. Or share the sheet with {$account|the worker service account}
      and add the Drive scope to the credentials, which workers lack by default.
  rerun: futile
  fires: |
    Access Denied: BigQuery BigQuery: Permission denied while getting Drive credentials.

    Access Denied: BigQuery BigQuery: No OAuth token with Google Drive scope was found.

- id: bigquery-write-denied-or-missing
  category: permission
  match: Permission \W{0,2}(?:TABLES_UPDATE_DATA|TABLES_GET)\W{0,2} denied on resource \W{0,2}(?<resource>[\w/:.-]*\w)
  title: The Storage Write API denies access to {$resource|the table}, or it does not exist
  subject: $resource
  fixes:
    - >-
      Grant {$account|the worker service account} roles/bigquery.dataEditor on the dataset. If it has that, create the
      table: a missing one gives the same error.
  fires: |
    PERMISSION_DENIED: Permission 'TABLES_UPDATE_DATA' denied on resource 'projects/demo/datasets/sales/tables/orders' (or it may not exist).

- id: bigquery-free-tier
  category: project-setup
  confidence: high
  match: (?:Streaming insert|DML quer\w+) (?:is|are) not allowed in the free tier
  title: BigQuery's sandbox does not allow this kind of write
  subject: $project
  fixes:
    - Link a billing account to the project that owns the table, or write with FILE_LOADS.
  rerun: futile
  fires: |
    Access Denied: BigQuery BigQuery: Streaming insert is not allowed in the free tier

- id: bigquery-not-writable
  category: options
  confidence: high
  match: Cannot add rows to a table of type (?<kind>\w+)
  title: The BigQuery destination is {a $kind|not a table}, which takes no rows
  fixes:
    - Write to a native table, such as the one that the view selects from.
  rerun: futile
  fires: |
    400 Bad Request: Cannot add rows to a table of type VIEW.

- id: bigquery-query-denied
  category: permission
  confidence: high
  match: User does not have permission to query table (?<table>[\w:.-]*\w)
  title: '{$account|The service account} may not query {$table|a BigQuery table}, or it does not exist'
  subject: $table
  fixes:
    - >-
      Grant {$account|the worker service account} roles/bigquery.dataViewer on the table's dataset, and on those behind
      a view. If it has that, correct the table's name or the query's location.
  fires: |
    Access Denied: Table demo:sales.orders: User does not have permission to query table demo:sales.orders, or perhaps it does not exist in location US.

- id: bigquery-export-denied
  category: permission
  confidence: high
  match: |
    BigQuery: Permission denied while (?:writing data|globbing file pattern|opening file|reading data)
  unless: Drive
  title: 'BigQuery may not use the Cloud Storage files of its export, load or external table{: $error}'
  subject: $bucket
  fixes:
    - >-
      Grant {$account|the worker service account} roles/storage.objectAdmin on the --temp_location bucket, or
      roles/storage.objectViewer on an external table's bucket. BigQuery uses the caller's access.
  rerun: futile
  fires: |
    Access Denied: BigQuery BigQuery: Permission denied while writing data.
  ignores: |
    Access Denied: BigQuery BigQuery: Permission denied while globbing file pattern. Check the Drive file

- id: bigquery-temp-dataset-taken
  category: options
  confidence: high
  narrows: [bigquery-already-exists]
  match: |
    Dataset (?<resource>\S+) already exists so cannot be used as temporary
    Refusing to write on existing table
    Already Exists: Dataset (?<resource>\S*temp_dataset[^\s"',]*\w)
  title: 'The BigQuery read''s temporary dataset or table is left over from another run{: $error}'
  fixes:
    - >-
      Delete the leftover dataset, and give the read one of your own (withQueryTempDataset, or temp_dataset in Python).
      In a Java classic template, add withTemplateCompatibility() and stage it again, as its runs otherwise share one.
  fires: |
    RuntimeError: Dataset demo:beam_temp_dataset_1a already exists so cannot be used as temporary.

    java.lang.IllegalArgumentException: Refusing to write on existing table demo.tmp.temp_table_a in the specified temp dataset tmp

    409 Conflict: Already Exists: Dataset demo:temp_dataset_beam_job_1_nightly

- id: bigquery-wildcard-empty
  category: not-found
  confidence: high
  match: (?<pattern>[\w:.-]+\*) does not match any table
  title: No BigQuery table matches the wildcard{ $pattern}
  subject: $pattern
  fixes:
    - Correct the wildcard's dataset and prefix, or start the job after the first such table is created.
  fires: |
    BadRequest: 400 demo:sales.events_* does not match any table.

- id: bigquery-table-not-text
  category: options
  match: |
    TypeError: expected string or (?:bytes-like object|buffer)
    ValidationError: Expected type <\w+ '\w+'> for field (?:project|dataset|table)Id
  with: in parse_table_reference
  title: 'The BigQuery table''s name is None or not a string{: $error}'
  fixes:
    - >-
      Pass the table as a 'PROJECT:DATASET.TABLE' string: set the option that it comes from, or make the table function
      return one for every element.
  rerun: futile
  fires: |
    File "apache_beam/io/gcp/bigquery_tools.py", line 9, in parse_table_reference
    TypeError: expected string or bytes-like object

    File "apache_beam/io/gcp/bigquery_tools.py", line 9, in parse_table_reference
    ValidationError: Expected type <class 'str'> for field tableId, found 4
