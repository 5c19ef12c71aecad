# Families by the things that an error mentions. They give a category, and seldom a fix.

- id: request-invalid
  role: family
  category: data
  confidence: low
  phase: [processing]
  status: [400]
  title: '{$service|$host|A service} rejects a request{: $error}'
  subject: $error
  no_fix: true
  fixes: |
    No fix is known for this error. If only some records fail, validate {$field_name|them}{ in $frame| before step $step} and send the bad ones to a dead-letter output. If all do, a setting of {$connector|the call} is wrong.
  docs: guides/input-and-output-error-codes
  fires: 'google.api_core.exceptions.InvalidArgument: 400 The text is odd'

- id: launch-request-invalid
  role: family
  category: options
  confidence: low
  logs: [launcher, audit]
  phase: [launch]
  match: INVALID_?ARGUMENT|Bad ?Request|FAILED_?PRECONDITION|workflow could not be created|Failed to create a workflow job|Workflow modification failed
  title: 'The launch request was rejected{: $error}'
  no_fix: true
  fixes: No fix is known for this error. Compare {$option_name|the launch's parameters and options} with the last run that worked, and remove the new ones one by one.
  docs: reference/pipeline-options
  fires: 'The workflow could not be created. Causes: odd'

- id: names-an-option
  role: family
  category: options
  confidence: low
  phase: [launch]
  match: |
    (?:Error|Exception|panic|Causes)\b[^\n]*(?:\s--[a-z]\w+|command.line option|pipeline ?option|\bparameters?\b|withoutValidation|(?:temp|staging)_?Location)
    (?:number of workers|num_?workers|autoscaling|experiment|service option)[^\n]{0,120}(?:must|cannot|invalid|not (?:supported|allowed|valid)|requires|greater than|less than)
  unless: NullPointerException|AttributeError|NameError|KeyError|IndexError|positional argument|from factory method[^\n]*\s*\z
  title: 'An option or parameter is wrong{: $error}'
  no_fix: true
  fixes: No fix is known for this error. Compare {$option_name|the launch's parameters} with the last run that worked, and see that the launcher passes its arguments on to the pipeline options.
  docs: reference/pipeline-options
  fires: |
    RuntimeError: a folder was given for --tiles

    The experiment tiles is not allowed here
  ignores: 'KeyError: parameters'

- id: names-the-graph
  role: family
  category: graph
  confidence: low
  phase: [launch]
  match: (?:Error|Exception|panic|Failed to)\b[^\n]*(?:PCollection|PValue|TupleTag|PTransform|DoFn|ParDo|CombineFn|\bcoder|side.?input|window|trigger|\bschema\b[^.]|pickl|\burn\b|\btransforms?\b|expansion|\bserializ|TypeDescriptor|TypeVariable|\bpipelines?\b)
  unless: NullPointerException|AttributeError|NameError|KeyError|IndexError|positional argument|from factory method[^\n]*\s*\z|(?:finished|terminated) (?:with|in) state
  title: 'The pipeline cannot be built{: $error}'
  no_fix: true
  fixes: |
    Template: No fix is known. Launch the latest release of Google's template, as this one builds a pipeline that Beam rejects. If it still fails, leave out its optional parameters one by one.
    No fix is known for this error. Build the pipeline in a local test{ and start at $frame}: it fails there too. If the transform is used as documented, upgrade Beam{ from $version}.
  fires: 'java.lang.IllegalStateException: this PTransform is odd'
  ignores: 'KeyError: window'

- id: fallback-serializer-failed
  role: family
  category: graph
  confidence: low
  match: KryoException|(?:unable|failed) to (?:encode|register) type
  title: 'An element''s type has no coder that suits it{: $error}'
  fixes: Give the type{ that reaches $place} a coder or a schema of its own, and register it.
  fires: 'com.esotericsoftware.kryo.KryoException: odd'

- id: names-the-data
  role: family
  category: data
  confidence: low
  phase: [processing]
  narrows: [request-invalid]
  match: |
    \b(?:fields?|columns?|rows?|records?|schema|features?|tensors?|primary keys?|headers?|attribute|entity|mutations?|document|values?)\b[^\n]{0,80}(?:not match|mismatch|expected|is missing|not found|not valid|invalid|out of range|not nullable|is required|unsupported|not supported|incompatible|must (?:have|be|not)|can only)
    \b(?:field|column|record|schema)s?\b[^\n]{0,80}(?:cannot be|can.t be|does not (?:exist|have|contain)|not (?:present|defined|allowed|set|in )|has no|duplicate|is null|differ)
    (?:missing|invalid|unexpected|unknown|unsupported|incompatible|illegal|duplicate|unrecognized|no such|required|null|extra) (?:an? )?(?:\w+ )?(?:fields?|columns?|rows?|records?|schema|values?|timestamp|date|character|token|type|shapes?|format)\b
    (?:cannot|could not|can.t) (?:be )?(?:convert|parse|coerce|cast\b)|type mismatch|is not a valid \w+|Unable to encode element|\bprimary keys?\b
  unless: TypeError|AttributeError|NullPointerException|ClassCastException|AssertionError
  title: 'A record does not have the expected form{: $error}'
  subject: $error
  fixes: |
    Make the input and the schema{ of step $step} agree: update the schema, or fill in or convert {$field_name|the value}. Send records that still differ to a dead-letter output.
  fires: |
    java.lang.IllegalArgumentException: The record has 3 parts, but 4 were expected

    java.lang.IllegalArgumentException: The record has no owner

    java.lang.IllegalArgumentException: Illegal token

    java.lang.IllegalArgumentException: 7 is not a valid tile
  ignores: 'AssertionError: The record has no owner'

- id: runner-service-error
  role: family
  category: sdk-bug
  confidence: low
  match: |
    generic::(?:internal|failed_precondition|invalid_argument|unimplemented|out_of_range|data_loss): \S
  with: |
    dist_proc/|Error message from worker
  unless: |
    Traceback|Exception\b|DoFn\[
  title: 'Dataflow''s own runner reports an error{: $error}'
  no_fix: true
  fixes:
    - >-
      No fix is known. $upgrade, and run the job again. If it recurs, give Google's support the job's id: the error is
      in code that only they can see.
  fires: |
    generic::internal: the tile table is odd
    passed through:
    ==>
        dist_proc/dax/workflow/worker/operators.cc:13
  ignores: |
    generic::internal: Traceback (most recent call last):
    passed through: dist_proc/dax/workflow/worker/operators.cc:13

- id: names-runner-internals
  role: family
  category: sdk-bug
  confidence: low
  phase: [processing]
  thrown_by: [unknown]
  match: |
    (?:IllegalStateException|AssertionError|VerifyException|RuntimeError|RuntimeException|panic)\b[^\n]*(?:\bwindow\b|watermark|\bhold\b|TimestampCombiner|\btimers?\b|\bpane\b|restriction|windmill|work ?item|\bbundle\b|instruction id|state (?:tag|family|key)|\bcheckpoint|org\.apache\.beam\.runners\.|interpreter shutdown)
    (?:Exception|Error|panic)\b[^\n]*\b(?:unexpected|unknown|unrecognized|invalid) (?:coder|urn|window ?fn|bundle desc\w*|instruction)\b
  unless: Error received from SDK harness|CANCELLED|Interrupted|process bundle failed|Workflow failed
  title: 'Beam reached a state that it does not expect{: $error}'
  subject: $error
  no_fix: true
  fixes:
    - >-
      No fix is known. $upgrade. If it still fails, look at your own windows, timers, coders or sources{ in step
      $step}.
    - >-
      Search Beam's issues for this message.
  docs: support/sdk-version-support-status
  fires: |
    java.lang.IllegalStateException: the pane is odd

    java.lang.RuntimeException: unrecognized urn for tiles
  ignores: 'java.lang.IllegalStateException: the bundle was CANCELLED'

- id: connector-relays-rejection
  role: family
  category: data
  confidence: low
  phase: [processing]
  thrown_by: [beam]
  match: (?:IOException|RuntimeException|RuntimeError)\b[^\n]{0,80}(?:\b(?:insert|load|import|append|mutation|upsert)s?\b[^\n]{0,60}\bfailed|(?:failed to|error) (?:insert|writ|append|mutat|convert))
  title: '{$service|The destination} refuses a write{: $error}'
  subject: $error
  fixes: Make the records and the destination's schema agree, and filter out those that differ{ before step $step} to a dead-letter output.
  fires: |
    java.io.IOException: Error writing 3 tiles
      at org.apache.beam.sdk.io.tiles.TileIO.flush(TileIO.java:4)

- id: database-error
  role: family
  category: data
  confidence: low
  phase: [processing]
  match: SQL\w*Exception|\bORA-\d{5}|\b(?:psycopg2?|pymysql|pyodbc|sqlalchemy)\.[\w.]+:|Mongo\w*WriteException
  title: '{$service|The database} rejects a statement{: $error}'
  subject: $error
  no_fix: true
  fixes: No fix is known for this error{ ($code)}. Run the statement{ from $frame} by hand with a failing record's values, to see whether the record or the statement is wrong.
  fires: 'java.sql.SQLException: ORA-20001: odd'

- id: format-exception
  role: family
  category: data
  confidence: low
  phase: [processing]
  match: \b(?:org\.apache\.(?:avro|parquet)|org\.bson|org\.xml|javax\.xml|java\.time|org\.joda|java\.nio\.charset|com\.opencsv|com\.univocity|fastavro|avro|pyarrow|pandas\.errors|lxml|xml|PIL|pydicom)\.[\w.$]*(?:Exception|Error)\b
  title: 'A record does not fit its format{: $error}'
  subject: $error
  fixes: '{Catch the error in $frame, and send the record to a dead-letter output.|Correct or remove the input that does not fit the format.}'
  fires: 'pydicom.InvalidDicomError: odd'

- id: beam-misused
  role: family
  category: user-code
  confidence: low
  phase: [processing]
  thrown_by: [beam]
  match: (?:IllegalArgumentException|UnsupportedOperationException|ValueError|RuntimeError)\b[^\n]*\b(?:must|should|please|did you|can only|not allowed|only supported)\b
  unless: (?:Source|Reader|Tracker)\.\w+\(|_tracker
  title: 'Beam rejects what the pipeline passes to it{: $error}'
  subject: $error
  no_fix: true
  fixes: No fix is known for this error. Beam rejected a value{ from $place}, so log the elements and arguments that reach it.
  fires: |
    java.lang.IllegalArgumentException: the tile must be square
      at org.apache.beam.sdk.io.WriteFiles.assign(WriteFiles.java:4)
  ignores: |
    java.lang.IllegalArgumentException: the tile must be square
      at org.apache.beam.sdk.io.TileReader.start(TileReader.java:4)

- id: go-connector-failed
  role: family
  category: sdk-bug
  confidence: low
  match: |
    DoFn\[UID:\d+, PID:[^,]*, Name: github\.com/apache/beam/sdks/\S*pkg/beam/io/(?<function>\S+)\] (?:failed|returned error):?\s*(?<reason>.*)
  title: 'Beam''s own Go DoFn{ $function} failed{: $reason}'
  no_fix: true
  fixes:
    - >-
      No fix is known. $upgrade. If it still fails, correct the path, table or struct that you give to {$function|the
      connector}, whose errors cannot be caught.
  fires: |
    DoFn[UID:3, PID:e4, Name: github.com/apache/beam/sdks/v2/go/pkg/beam/io/tileio.readFn] failed: odd

- id: go-dofn-failed
  role: family
  category: user-code
  match: 'DoFn\[UID:\d+, PID:[^,]*, Name: (?<function>\S+)\] (?:failed|returned error):?\s*(?<reason>.*)'
  title: 'The Go DoFn{ $function} failed{: $reason}'
  no_fix: true
  fixes:
    - >-
      Your own DoFn{ $function} returns this error. Correct the input that it refuses, or emit such elements to a
      dead-letter output instead of returning the error.
  fires: |
    DoFn[UID:2, PID:e1, Name: main.taxFn] failed:
    no rate for this country

- id: docker-refused
  role: family
  category: container
  confidence: low
  phase: [launch]
  match: 'Error response from daemon|^docker: |(?:Docker|container) image[^\n]{0,60}(?:not specified|invalid|not valid|missing)'
  narrows: [launch-request-invalid]
  title: 'Docker cannot run the template''s image{: $error}'
  fixes: |
    Rebuild the image for linux/amd64, then write the spec again with "gcloud dataflow flex-template build --image". Run the image locally to confirm.
    $ docker run --rm $image
  docs: guides/troubleshoot-templates
  fires: 'docker: Error response from daemon: odd.'

- id: names-a-virtual-environment
  role: family
  category: container
  confidence: low
  phase: [startup]
  match: |
    \b(?:failed|unable|cannot|could not)\b[^\n]{0,40}(?: venv\b[^/]|virtual environment)|virtual environment (?:was not|could not)
  title: 'The worker image cannot make a Python virtual environment{: $error}'
  fixes:
    - >-
      Install python3-venv in the image, or set ENV RUN_PYTHON_SDK_IN_DEFAULT_ENVIRONMENT=1 in its Dockerfile so that
      Beam uses the packages as installed.
  docs: guides/troubleshoot-custom-container
  fires: |
    Could not prepare the virtual environment

- id: names-the-image
  role: family
  category: container
  confidence: low
  phase: [launch, startup]
  match: \b(?:failed|failure|error|unable|cannot|could not|not found)\b[^\n]{0,80}(?:\bimage\b|ImagePull|manifest|entrypoint|\bvenv\b|virtual environment)|(?:\bimage\b|manifest|entrypoint|\bvenv\b|virtual environment)[^\n]{0,120}(?:failed|not found|was not|invalid)
  unless: Timeout in polling|appears to be stuck
  title: 'The job''s container image does not work{: $error}'
  fixes: |
    Pull and run the image locally, then rebuild it for linux/amd64 on Beam's SDK image, or Google's launcher image for a template, keeping the entrypoint.
    $ docker run --rm $image
  docs: guides/troubleshoot-custom-container
  fires: Could not unpack the tiler image
  ignores: The job appears to be stuck, perhaps as it failed to fetch an image

- id: last-words-name-the-graph
  role: family
  category: graph
  confidence: low
  last_line: true
  phase: [launch]
  match: \b(?:PCollection|PTransform|DoFn|ParDo|CombineFn|side input|coder)\b[^\n]*\b(?:not|cannot|must|invalid|failed|unable)\b
  title: 'The pipeline cannot be built{: $error}'
  no_fix: true
  fixes: No fix is known for this error. Build the pipeline in a local test, where it fails with a whole stack.
  fires: DoFn main.sum must be square
