# Google's templates: their JavaScript functions, parameters and input.

- id: udf-failed
  category: user-code
  match: |
    javax\.script\.ScriptException
    \b(?:ECMA|Nashorn|Polyglot)Exception
  capture: at line number (?<line>\d+)
  title: 'The JavaScript function fails{: $error}'
  subject: $error
  fixes:
    - >-
      Correct the JavaScript UDF{ at line $line}, and try it on a failing record. It takes one JSON string and must
      return one.
  docs: guides/templates/create-template-udf
  fires: |
    javax.script.ScriptException: Error: no currency in <eval> at line number 2

    org.graalvm.polyglot.PolyglotException: Error: no currency

- id: udf-syntax-too-new
  category: user-code
  confidence: high
  narrows: [udf-failed]
  match: <eval>:(?<line>\d+):\d+ (?:Expected |Missing close quote|Invalid return)
  title: 'The JavaScript function does not parse{ at line $line}{: $error}'
  subject: $error
  fixes:
    - >-
      Rewrite {line $line of |}the UDF in ECMAScript 5.1, which is all that Nashorn runs: var for let and const,
      function for =>, and no template strings, import or export.
  rerun: futile
  docs: guides/templates/create-template-udf
  fires: 'javax.script.ScriptException: <eval>:3:8 Expected ; but found row'

- id: udf-name-undefined
  category: user-code
  confidence: high
  narrows: [udf-failed]
  match: 'ReferenceError: \\?"(?<name>[\w$]+)\\?" is not defined'
  title: The JavaScript function uses {$name|a name}, which is not defined
  fixes:
    - >-
      Define or remove {$name|that name} in the UDF. Templates run plain ECMAScript 5.1, without console, require,
      Buffer or anything else from Node.js or a browser.
  rerun: futile
  docs: guides/templates/create-template-udf
  fires: 'javax.script.ScriptException: ReferenceError: "console" is not defined in <eval> at line number 2'

- id: udf-method-too-new
  category: user-code
  confidence: high
  narrows: [udf-failed]
  match: |
    TypeError: [^\n]{0,120}\b(?<method>includes|entries|values|assign|find|findIndex|padStart|padEnd|replaceAll|flatMap|startsWith|from)\W{0,2} is not a function
  title: The JavaScript function calls {$method|a method}, which ECMAScript 5.1 lacks
  fixes:
    - >-
      Replace {$method|that method} in the UDF with ECMAScript 5.1, which is all that Nashorn runs: indexOf,
      Object.keys, filter or a loop.
  rerun: futile
  docs: guides/templates/create-template-udf
  fires: 'javax.script.ScriptException: TypeError: row.items.includes is not a function in <eval> at line number 5'

- id: udf-field-absent
  category: user-code
  narrows: [udf-failed]
  match: |
    TypeError: Cannot (?:read|get|set) property \\?"(?<field>[^"\\]+)\\?" (?:from|of) (?:undefined|null)
    TypeError: (?:null|undefined) has no such function \\?"(?<field>\w+)
  title: The JavaScript function reads {$field|a property} from a value that is absent
  fixes:
    - >-
      In the UDF, JSON.parse the input first, and test for null or undefined before using {$field|the property}: some
      records lack that field.
  docs: guides/templates/create-template-udf
  fires: |
    javax.script.ScriptException: TypeError: Cannot read property "id" from undefined in <eval> at line number 4

    javax.script.ScriptException: TypeError: null has no such function "split" in <eval> at line number 4

- id: udf-input-not-json
  category: data
  narrows: [udf-failed]
  match: 'SyntaxError: Invalid JSON: <json>'
  title: The JavaScript function was given a record that is not JSON
  subject: $step
  fixes:
    - >-
      Send one whole JSON object in each line or message, or wrap the UDF's JSON.parse in try and catch. A header row, a
      blank line and pretty-printed JSON all fail.
  docs: guides/templates/create-template-udf
  fires: 'javax.script.ScriptException: SyntaxError: Invalid JSON: <json>:1:0 Expected json literal but found ident'

- id: udf-function-missing
  category: options
  confidence: high
  narrows: [udf-failed]
  match: |
    NoSuchMethodException: No such function (?<name>[\w$.]*)
    No udf was loaded
  title: The JavaScript file has no {function $name|such function}
  fixes:
    - >-
      Set javascriptTextTransformFunctionName to the exact name of a top-level function in the file at
      javascriptTextTransformGcsPath.
  rerun: futile
  docs: guides/templates/create-template-udf
  fires: |
    java.lang.NoSuchMethodException: No such function tranform

    java.lang.RuntimeException: No udf was loaded

- id: udf-returns-object
  category: user-code
  confidence: high
  narrows: [udf-failed]
  match: UDF Function did not return a String
  title: The JavaScript function does not return a string
  fixes:
    - End the UDF with return JSON.stringify(obj), or return undefined to drop the record.
  rerun: futile
  docs: guides/templates/create-template-udf
  fires: |
    java.lang.RuntimeException: UDF Function did not return a String. Instead got: jdk.nashorn.api.scripting.ScriptObjectMirror

- id: udf-file-missing
  category: not-found
  confidence: high
  match: 'Failed to match any files with the pattern: (?<path>\S*\w)'
  title: The template finds no file at {$path|the path given}
  fixes:
    - >-
      Upload the file{ to $path}, or correct the parameter that names it, which for a UDF is
      javascriptTextTransformGcsPath.
    - $ gcloud storage ls $path
  fires: 'java.lang.IllegalArgumentException: Failed to match any files with the pattern: gs://code/udf.js'

- id: udf-engine-missing
  category: dependency
  confidence: high
  match: |
    JavaScript engine not available
    because "(?:scriptEngine|engine)" is null
    Cannot invoke "javax\.script\.ScriptEngine\.eval\(
  title: This Java has no JavaScript engine, as Java 15 removed Nashorn
  fixes:
    - >-
      Launch the latest release of Google's template. In your own build, add org.openjdk.nashorn:nashorn-core and merge
      META-INF/services, or build and run on Java 11.
  rerun: futile
  fires: |
    java.lang.RuntimeException: JavaScript engine not available. Found engines: [].

    java.lang.NullPointerException: Cannot invoke "javax.script.ScriptEngine.eval(String)" because "engine" is null

    java.lang.NullPointerException: Cannot invoke "javax.script.ScriptEngine.eval(String)" because "<local2>" is null

- id: template-schema-key-missing
  category: options
  confidence: high
  narrows: [json-key-missing]
  match: JSONObject\[\\?"BigQuery Schema\\?"\] not (?:found|a JSONArray)
  title: The schema file has no top-level "BigQuery Schema" array
  fixes:
    - >-
      Make the schema file (JSONPath) one JSON object whose key "BigQuery Schema" holds the array of fields. The bare
      array that bq prints does not work.
  rerun: futile
  docs: guides/templates/provided/cloud-storage-to-bigquery
  fires: 'org.json.JSONException: JSONObject["BigQuery Schema"] not found.'

- id: template-schema-not-object
  category: options
  match: A JSONObject text must begin with
  with: teleport\.\S*(?:Schema|ToBigQuery)
  title: The template's schema file is not a JSON object
  fixes:
    - >-
      Save the schema file (JSONPath) as UTF-8 without a byte-order mark, as one JSON object whose key "BigQuery Schema"
      holds the array of fields.
  rerun: futile
  docs: guides/templates/provided/cloud-storage-to-bigquery
  fires: |
    org.json.JSONException: A JSONObject text must begin with '{' at 1 [character 2 line 1]
      at com.google.cloud.teleport.templates.TextIOToBigQuery$1.apply(TextIOToBigQuery.java:4)

- id: template-record-not-json
  category: data
  narrows: [json-invalid]
  match: Failed to serialize json to table row
  title: 'The template was given a record that is not one JSON object{: $error}'
  subject: $step
  fixes:
    - >-
      Make each line or message one JSON object whose keys are the table's columns, or convert it with a UDF that
      returns JSON.stringify(row). Arrays, CSV and pretty-printed JSON fail.
  docs: guides/templates/create-template-udf
  fires: |
    java.lang.RuntimeException: Failed to serialize json to table row: 1,north,4.50

    java.lang.RuntimeException: Failed to serialize json to table row: a=1
    Caused by: com.fasterxml.jackson.core.JsonParseException: Unrecognized token 'a'

- id: template-parameter-undecodable
  category: options
  match: |
    IllegalArgumentException: (?:Illegal base64|Last unit does not|Input byte array has)
    Decryption failed: (?:the ciphertext is invalid|verify that)
  with: teleport\.\S*KMS
  title: 'The template cannot decrypt one of its parameters{: $error}'
  fixes:
    - >-
      With a KMS key set, encrypt connectionURL, username and password (or the token) each with that key and pass them
      in base64 on one line. To pass plain text, remove KMSEncryptionKey.
  rerun: futile
  docs: guides/templates/provided-templates
  fires: |
    java.lang.IllegalArgumentException: Last unit does not have enough valid bits
      at com.google.cloud.teleport.util.KMSEncryptedNestedValueProvider.decrypt(KMSEncryptedNestedValueProvider.java:4)

    INVALID_ARGUMENT: Decryption failed: the ciphertext is invalid.
      at com.google.cloud.teleport.v2.utils.KMSUtils.decryptWithKMS(KMSUtils.java:4)

- id: template-write-api-off
  category: options
  confidence: high
  match: useStorageWriteApiAtLeastOnce\W[^\n]{0,80}useStorageWriteApi\W[^\n]{0,20}must
  title: The template was asked for at-least-once writes without the Storage Write API
  fixes:
    - Add useStorageWriteApi=true to the parameters, or remove useStorageWriteApiAtLeastOnce.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: When at-least-once semantics (useStorageWriteApiAtLeastOnce) are enabled Storage Write API (useStorageWriteApi) must also be enabled.

- id: template-write-api-unconfigured
  category: options
  confidence: high
  match: When streaming with STORAGE_WRITE_API, you must
  title: The template streams with the Storage Write API, but lacks its settings
  fixes:
    - >-
      Set storageWriteApiTriggeringFrequencySec and numStorageWriteApiStreams, or set useStorageWriteApiAtLeastOnce=true
      and leave both out.
  rerun: futile
  fires: 'java.lang.IllegalArgumentException: When streaming with STORAGE_WRITE_API, you must either:'

- id: template-duration-invalid
  category: options
  match: IllegalArgumentException
  with: teleport\.[\w.]*DurationUtils\.parseDuration
  title: 'The template cannot read a duration{: $error}'
  fixes:
    - Write windowDuration as a number above zero and one unit, such as 30s, 5m or 1h.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Invalid format: "5 minutes" is malformed at " minutes"
      at com.google.cloud.teleport.util.DurationUtils.parseDuration(DurationUtils.java:4)

- id: template-splunk-url-invalid
  category: options
  confidence: high
  match: Url format should match PROTOCOL://HOST
  title: The template rejects the collector's URL
  fixes:
    - >-
      Set url to the scheme, host and port only, such as https://splunk.example.com:8088, with no path or trailing
      slash.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Invalid url format. Url format should match PROTOCOL://HOST[:PORT], where PORT is optional.

- id: template-primary-key-missing
  category: data
  match: |
    Unable to retrieve primary keys for table (?<name>\S*\w)
    no primary keys[^\n]{0,60}(?:merge|consolidat)
  title: Datastream's template cannot merge {$name|a table}, which has no primary key
  fixes:
    - Give the source table a primary key and backfill it, or set applyMerge=false and read the staging table.
  docs: guides/templates/provided/datastream-to-bigquery
  fires: |
    Unable to retrieve primary keys for table shop.events in stream orders. Not performing merge-based consolidation.

    Table has no primary keys, skipping merge

- id: template-spanner-export-missing
  category: not-found
  narrows: [file-not-found]
  match: (?:No files matched|Not ?Found|does not exist)[^\n]{0,200}spanner-export\.json
  title: The import finds no spanner-export.json
  fixes:
    - Set inputDir to the export's own folder, INSTANCE-DATABASE-JOB_ID, which holds spanner-export.json.
  docs: guides/templates/provided/avro-to-cloud-spanner
  fires: 'java.io.FileNotFoundException: No files matched spec: gs://backups/spanner-export.json'

- id: template-type-too-new
  category: sdk-bug
  thrown_by: [template]
  match: (?:Unsupported|Unknown|Unrecognized|Unexpected) (?:\w+ ){0,3}type\b
  title: |-
    This release of Google's template does not handle one of the data's types{: $error}
  subject: $error
  fixes:
    - >-
      Launch the latest release of the template. If it fails too, leave that column out, or cast it to a plain type such
      as STRING in the source query.
  docs: guides/templates/provided-templates
  fires: |
    java.lang.IllegalArgumentException: Unknown spanner type UUID
      at com.google.cloud.teleport.spanner.common.SizedType.parseSpannerType(SizedType.java:1)

- id: template-mongodb-schema-failed
  category: sdk-bug
  narrows: [java-null-value]
  match: |
    NullPointerException
    schema can ?not be null
  with: teleport\.[\w.$]*(?:MongoDbUtils\.[\w$]*getTableFieldSchema|MongoDbToBigQuery)
  title: 'The template cannot take a schema from a sample MongoDB document (MongoDbUtils){: $error}'
  fixes:
    - >-
      Pass bigQuerySchemaPath, or userOption=NONE, so that no schema is guessed. Guessing fails if the collection is
      empty or misnamed, the document has a null, or the UDF drops it.
  docs: guides/templates/provided/mongodb-to-bigquery
  fires: |
    java.lang.NullPointerException
      at com.google.cloud.teleport.v2.mongodb.templates.MongoDbUtils.getTableFieldSchema(MongoDbUtils.java:4)

    java.lang.IllegalArgumentException: schema can not be null
      at com.google.cloud.teleport.v2.mongodb.templates.MongoDbToBigQuery.run(MongoDbToBigQuery.java:4)

- id: template-archive-unreadable
  category: data
  match: |
    The file resource (?<file>\S+) is malformed or not in \S+ compressed format
    Skipping file (?<file>\S+) because it did not match any compression
  title: The decompression template cannot read {$file|a file}
  fixes:
    - >-
      Give each file the extension of its real compression (.gz, .bz2, .deflate or .zip), and narrow inputFilePattern to
      those files.
  fires: |
    The file resource gs://in/a.gz is malformed or not in GZIP compressed format.

    Skipping file gs://in/a.tar because it did not match any compression mode

- id: template-libraries-clash
  category: dependency
  narrows: [java-version-conflict, java-class-missing]
  thrown_by: [template]
  match: |
    NoSuch(?:Method|Field)Error
    NoClassDefFoundError: \w+/
  title: |-
    This release of Google's template has libraries that do not fit together{: $error}
  subject: $error
  fixes:
    - >-
      Launch another release of the template: the newest, or the last dated folder that worked under
      gs://dataflow-templates-REGION/. If you build it yourself, use a release tag and its own Beam version.
    - $ gcloud storage ls gs://dataflow-templates-$region/
  rerun: futile
  docs: guides/templates/provided-templates
  fires: |
    java.lang.NoSuchMethodError: 'void org.example.Json.close()'
      at com.google.cloud.teleport.v2.Convert.apply(Convert.java:4)

    java.lang.NoClassDefFoundError: org/example/Json
      at com.google.cloud.teleport.v2.Convert.apply(Convert.java:4)
