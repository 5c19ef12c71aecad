# Parameters of Google's templates, and the files that they name.

- id: template-choice-invalid
  category: options
  confidence: high
  narrows: [enum-value-unknown]
  match: |
    No enum constant com\.google\.cloud\.teleport\.[\w.$]*?(?<kind>\w+)\.(?<value>[\w-]*)\s*$
  title: The template has no {$kind|choice} named {$value|as given}
  fixes:
    - >-
      Set that parameter to one of the values that the template's reference lists, spelled exactly so. Most are in
      capitals.
  rerun: futile
  docs: guides/templates/provided-templates
  fires: |
    java.lang.IllegalArgumentException: No enum constant com.google.cloud.teleport.v2.utils.Sink.FileFormat.csv

- id: template-secret-name-invalid
  category: options
  confidence: high
  match: |
    Provided Secret must be in the form
  title: 'A secret is not named by its version{: $error}'
  fixes:
    - >-
      Write the secret parameter as projects/PROJECT/secrets/NAME/versions/latest, or with a version number.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Provided Secret must be in the form projects/{project}/secrets/{secret}/versions/{secret_version}

- id: template-schema-field-incomplete
  category: options
  narrows: [json-key-missing]
  confidence: high
  match: |
    JSONObject\[\W{1,2}(?<key>name|type|mode|fields)\W{1,2}\] not found
  with: |
    teleport\.\S*(?:Schema|ToBigQuery)
  title: A field in the template's schema file has no {$key|name or type}
  fixes:
    - >-
      Give every field in the schema file (JSONPath) a "name" and a "type", in lower-case keys, and every RECORD its
      "fields".
  rerun: futile
  fires: |
    org.json.JSONException: JSONObject["type"] not found.
      at com.google.cloud.teleport.templates.TextIOToBigQuery$1.apply(TextIOToBigQuery.java:9)

- id: template-proto-schema-unusable
  category: options
  match: |
    IllegalArgumentException|InvalidProtocolBufferException|DescriptorValidationException
  with: |
    teleport\.[\w.]*(?:getProtoDomain|Proto\w*\.getDescriptor)
  title: 'The template cannot use the Protobuf schema{: $error}'
  fixes:
    - >-
      Build the file at protoSchemaPath with protoc --include_imports --descriptor_set_out, and give the message's full
      name, with its package.
  fires: |
    java.lang.IllegalArgumentException: odd
      at com.google.cloud.teleport.v2.utils.SchemaUtils.getProtoDomain(SchemaUtils.java:9)

- id: udf-result-unusable
  category: user-code
  match: |
    (?:jdk|org\.openjdk)\.nashorn\.\S+ cannot be cast to
  title: 'The JavaScript UDF returns something that the template cannot use{: $error}'
  fixes:
    - >-
      End every path through the UDF with return JSON.stringify(obj).
  fires: |
    java.lang.ClassCastException: jdk.nashorn.api.scripting.ScriptObjectMirror cannot be cast to java.lang.String

- id: template-export-files-reused
  category: graph
  narrows: [file-not-found]
  match: |
    (?:No files matched spec|FileNotFoundException)[^\n]*/BigQueryExtractTemp/
  title: The files of BigQuery's export (BigQueryExtractTemp) are gone
  fixes:
    - >-
      In a classic template, add withTemplateCompatibility() to the BigQuery read and stage it again, as its runs
      otherwise share one export. Else keep lifecycle rules and clean-up away from --temp_location.
  fires: |
    java.io.FileNotFoundException: No files matched spec: gs://stage/tmp/BigQueryExtractTemp/0a/000000000000.avro

- id: template-statement-rejected
  category: sdk-bug
  thrown_by: [template]
  match: |
    Error parsing Spanner DDL|INVALID_ARGUMENT: (?:Unrecognized name|Syntax error)
  with: |
    teleport\.spanner\.(?:ddl\.|ImportTransform|ApplyDDL)
  title: 'Spanner rejects a statement that Google''s template wrote{: $error}'
  fixes:
    - >-
      Launch the latest template release: the database's schema uses something that is newer than this one. If it fails
      too, leave that table out.
  fires: |
    com.google.cloud.spanner.SpannerException: INVALID_ARGUMENT: Error parsing Spanner DDL statement: odd
      at com.google.cloud.teleport.spanner.ImportTransform.create(ImportTransform.java:4)

- id: template-meets-null
  role: family
  category: sdk-bug
  confidence: low
  exception: [NullPointerException]
  thrown_by: [template]
  phase: [processing]
  subject: $error
  capture: |
    because "(?<name>[\w.]+)" is null
  title: 'Google''s template meets a null{ in $thrower}{: $error}'
  fixes:
    - >-
      Remove or complete the records that lack {$name|a field or attribute that the template expects}, and launch the
      latest template release. In your own build, add a null check{ in $thrower}.
  docs: guides/templates/provided-templates
  fires: |
    java.lang.NullPointerException: Cannot invoke "String.length()" because "key" is null
      at com.google.cloud.teleport.v2.Convert.processElement(Convert.java:4)

- id: template-splunk-certificate-unknown
  category: network
  confidence: high
  narrows: [tls-authority-unknown]
  match: Error writing to Splunk[^\n]*(?:PKIX path|unable to find valid certification)
  title: The template does not trust Splunk's certificate
  fixes:
    - >-
      Pass rootCaCertificatePath, the gs:// path of the PEM certificate of the CA that signed the HEC's, then replay the
      dead-letter topic. For a test, set disableCertificateValidation=true.
  impact: failed-work
  fires: |
    Error writing to Splunk: PKIX path building failed

- id: template-stream-name-invalid
  category: options
  confidence: high
  match: Parameter name must conform to the pattern \S*/streams/
  title: The template cannot look up the Datastream stream
  fixes:
    - Pass streamName in full, as projects/PROJECT/locations/REGION/streams/STREAM.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Parameter name must conform to the pattern ^projects/[^/]+/locations/[^/]+/streams/[^/]+$

- id: template-datastream-format-differs
  category: options
  narrows: [avro-not-avro]
  match: Not an Avro data file|Not a data file
  with: teleport\.[\w.]*(?:datastream|cdc)\.
  title: The Datastream template reads a file that is not Avro
  fixes:
    - >-
      Set inputFileFormat to what the stream writes, json or avro, and keep other files out of inputFilePattern and the
      bucket's notifications.
  fires: |
    java.io.IOException: Not an Avro data file
    	at com.google.cloud.teleport.v2.datastream.sources.ReadFileRangesFn.process(ReadFileRangesFn.java:70)

- id: template-extra-file-unreadable
  category: options
  narrows: [file-not-found]
  match: Error saving extra file|Unrecognized file source
  with: teleport\.\S*JvmInitializer
  title: The template cannot copy one of its extraFilesToStage to the worker
  fixes:
    - >-
      Correct extraFilesToStage, a comma-separated list of gs:// paths or secret versions that the worker service
      account can read. Refer to each as /extra_files/NAME.
  fires: |
    java.lang.RuntimeException: Error saving extra file gs://demo/ca.pem
    	at com.google.cloud.teleport.v2.common.CommonTemplateJvmInitializer.createExtraFiles(CommonTemplateJvmInitializer.java:90)

- id: template-spanner-export-changed
  category: data
  confidence: high
  match: |
    Inconsistent file: (?<path>\S+) expected hash
  title: A file of the Spanner export{, $path,} does not match its manifest's checksum
  fixes:
    - >-
      Export the database again and import that folder unchanged, or put the file's new MD5 in its table's
      manifest.json.
  rerun: futile
  fires: |
    java.lang.RuntimeException: Inconsistent file: gs://demo/export/Users.avro-00000-of-00001 expected hash aa actual hash bb

- id: template-import-manifest-invalid
  category: options
  confidence: high
  match: Failed to read the manifest file\. Make sure it is ASCII
  title: The template cannot read its import manifest
  fixes:
    - >-
      Save the file at importManifest as UTF-8 JSON without a byte-order mark: an object whose "tables" each have a
      "table_name", "file_patterns" and, optionally, "columns".
  rerun: futile
  fires: |
    java.lang.RuntimeException: Failed to read the manifest file. Make sure it is ASCII or UTF-8 encoded

- id: template-schema-not-json
  category: options
  confidence: high
  narrows: [json-invalid]
  match: |
    JSONException: (?:Expected|Unterminated|Missing value|Duplicate key|A JSONArray text)
  with: Error parsing schema|teleport\.\S*SchemaParser
  title: 'The template''s schema file is not valid JSON{: $error}'
  fixes:
    - >-
      Correct the schema file (JSONPath) at the line that the error gives: one JSON object whose key "BigQuery Schema"
      holds the array of fields, with no comments or missing commas.
  rerun: futile
  fires: |
    java.lang.RuntimeException: Error parsing schema gs://demo/schema.json
    Caused by: org.json.JSONException: Expected a ',' or '}' at 120 [character 5 line 9]

- id: template-spanner-tables-related
  category: options
  confidence: high
  match: |
    without setting the shouldExportRelatedTables
  title: The exported tables need their parent or referenced tables
  fixes:
    - Pass shouldExportRelatedTables=true, or list the parent and foreign-key tables in tableNames too.
  rerun: futile
  fires: |
    java.lang.Exception: Attempted to export table(s) requiring parent and/or foreign keys tables without setting the shouldExportRelatedTables parameter.

- id: template-spanner-row-too-wide
  category: data
  confidence: high
  match: |
    column count is larger than that of the schema
  title: A CSV line has more fields than the Spanner table has columns
  fixes:
    - >-
      Set columnDelimiter and fieldQualifier to match the file, list every column in the import manifest, and set
      trailingDelimiter=true if lines end with the delimiter.
  fires: |
    java.lang.RuntimeException: Parsed row's column count is larger than that of the schema's. Row size: 7, Column size: 6

- id: template-time-invalid
  category: options
  match: |
    Invalid date/time format
  with: teleport\.[\w.]*DataStreamIO
  title: 'A time given to the template is not in RFC 3339 form{: $error}'
  fixes:
    - Write the parameter, such as rfcStartDateTime, as 2026-01-31T00:00:00.00Z, with the T and the zone.
  rerun: futile
  fires: |
    java.lang.NumberFormatException: Invalid date/time format: 2026-01-31 00:00
    	at com.google.api.client.util.DateTime.parseRfc3339(DateTime.java:330)
    	at com.google.cloud.teleport.v2.datastream.sources.DataStreamIO.expand(DataStreamIO.java:200)

- id: template-generator-schema-invalid
  category: options
  match: |
    JsonDataGeneratorException
  title: 'The data generator cannot use its schema file{: $error}'
  fixes:
    - >-
      Correct the file at schemaLocation: it is a sample message whose placeholder functions must be those of
      json-data-generator, not a BigQuery or JSON schema.
  rerun: futile
  fires: |
    com.github.vincentrussell.json.datagenerator.JsonDataGeneratorException: cannot find function

- id: template-entity-json-invalid
  category: data
  confidence: high
  narrows: [protobuf-json-field-unknown]
  match: |
    in message google\.datastore\.v1\.(?:Entity|Value|Key)\b
  title: 'The input is not a Datastore entity in the API''s JSON form{: $error}'
  fixes:
    - >-
      Write each line as Datastore's Entity JSON, with a "key" and typed "properties" (stringValue, integerValue), or
      build that form in the template's UDF.
  fires: |
    InvalidProtocolBufferException: Cannot find field: name in message google.datastore.v1.Entity

- id: template-row-key-missing
  category: options
  confidence: low
  match: |
    NullPointerException
  with: teleport\.[\w.]*BigQueryConverters\$AvroToMutation
  title: The template meets a null in a row that it writes to Bigtable
  fixes:
    - >-
      Set readIdColumn to a column that the query returns and that is never null, and wrap the query's other nullable
      columns in IFNULL.
  fires: |
    java.lang.NullPointerException
    	at com.google.cloud.teleport.v2.transforms.BigQueryConverters$AvroToMutation.apply(BigQueryConverters.java:300)

- id: template-parameter-unset
  category: options
  narrows: [option-unset]
  match: |
    the return value of "com\.google\.cloud\.teleport\.[\w.$]*Options\.get(?<parameter>\w+)\(\)" is null
  title: 'Google''s template reads a parameter that is not set{: $parameter}'
  fixes:
    - >-
      Pass the parameter{ $parameter}, with a small first letter, although the reference may call it optional. Or launch
      the latest template release, which may do without it.
  rerun: futile
  fires: |
    java.lang.NullPointerException: Cannot invoke "String.isEmpty()" because the return value of "com.google.cloud.teleport.v2.options.TileOptions.getTileSize()" is null

- id: template-refuses-parameters
  role: family
  category: options
  confidence: low
  match: |
    IllegalArgumentException: \w+ 
  thrown_by: [template]
  with: teleport\.[\w.]+\.(?:main|run|expand|validate\w*)\(
  unless: DoFnRunner|DoFnInvoker
  title: 'Google''s template refuses its parameters{: $error}'
  fixes:
    - >-
      Set {$option_name|the parameter that the error names} as the template's reference describes. The template checks
      it while building the pipeline, before any data is read.
  docs: guides/templates/provided-templates
  ignores: |
    java.lang.IllegalArgumentException: Row has no key
    	at com.google.cloud.teleport.v2.Rows.validate(Rows.java:1)
    	at com.google.cloud.teleport.v2.Fn$DoFnInvoker.invokeProcessElement(Unknown Source)
  fires: |
    java.lang.IllegalArgumentException: Either 'query' or 'table' is needed
    	at com.google.cloud.teleport.v2.templates.JdbcToBigQuery.run(JdbcToBigQuery.java:150)
