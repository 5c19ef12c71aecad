# Families by the words that an error uses, for when it has no status and its stack is cut off.

- id: names-an-option
  role: family
  weight: 33
  category: options
  confidence: low
  phase: [launch]
  match: |
    (?:Error|Exception|panic|Causes)\b[^\n]*(?:withoutValidation|\s--[a-z]\w+|command.line option|pipeline ?option|\bparameters?\b|tempLocation|stagingLocation|temp_location|staging_location)
    (?:number of workers|numWorkers|num_workers|autoscaling|experiment|service option)[^\n]{0,120}(?:must|cannot|invalid|not (?:supported|allowed|valid)|greater than|less than|requires)
  unless: |
    NullPointerException|AttributeError|NameError|KeyError|IndexError|positional argument
    from factory method[^\n]*\s*\z
  title: 'An option or parameter is wrong{: $error}'
  fixes: Correct the option that the message names, and check that the launcher passes it on{ to $frame}.
  rerun: futile
  docs: reference/pipeline-options
  fires: 'RuntimeError: The file reqs.txt was specified in the --requirements_file command line option, but is a folder.'
  ignores: Started with --requirements_file set

- id: names-the-graph
  role: family
  weight: 32
  category: graph
  confidence: low
  phase: [launch]
  unless: |
    NullPointerException|AttributeError|NameError|KeyError|IndexError|positional argument
    from factory method[^\n]*\s*\z
    (?:finished|terminated) (?:with|in) state
  match: |
    (?:Error|Exception|panic|Failed to)\b[^\n]*(?:PCollection|PValue|TupleTag|PTransform|DoFn|ParDo|CombineFn|\bcoder|side.?input|window|trigger|\bschema\b[^.]|pickl|\burn\b|\btransforms?\b|expansion|\bserializ|TypeDescriptor|TypeVariable|\bpipelines?\b)
    KryoException|(?:unable|failed) to (?:encode|register) type
  title: 'The pipeline cannot be built{: $error}'
  fixes: |
    Correct the transform{ at $place} as the message says.
    Building the pipeline locally, in a unit test, shows the same error.
  rerun: futile
  fires: 'panic: Method ProcessElement in DoFn main.sum returns too many values'
  ignores: Building a PCollection

- id: names-the-data
  role: family
  weight: 29
  category: data
  confidence: low
  phase: [processing]
  thrown_by: [beam, library, template, unknown]
  match: |
    \b(?:fields?|columns?|rows?|records?|schema|features?|tensors?|primary keys?|headers?|attribute|entity|entities|mutations?|document|values?)\b[^\n]{0,80}(?:not match|mismatch|expected|is missing|not found|not valid|invalid|out of range|not nullable|is required|unsupported|not supported|incompatible|must (?:have|be|not))
    (?:missing|invalid|unexpected|unknown|unsupported|incompatible|illegal|bad) (?:an? )?(?:\w+ )?(?:fields?|columns?|rows?|records?|schema|values?|timestamp|date|character|token|type)\b
    (?:cannot|could not|can.t) (?:be )?(?:convert|parse|coerce)|type mismatch
    Expected [^\n]{0,60}\b(?:schema|field|column|type)\b[^\n]{0,60}\b(?:not|but|got|found|instead)\b
    \b(?:field|column|record|schema)s?\b[^\n]{0,80}(?:cannot be|can.t be|does not (?:exist|have|contain)|not (?:present|defined|allowed|set|in )|has no|duplicate|is null|differ)
    (?:duplicate|unrecognized|unmapped|no such|required|null|extra) (?:\w+ )?(?:fields?|columns?)\b
    (?:out of|outside(?: of| the)?) (?:\w+ )?(?:range|bounds) for|is not a valid \w+
    (?:empty|truncated|incomplete) (?:file|record|message|input|payload)|OutOfBoundsDatetime|checksum|\b(?:precision|scale) \d
    Rounding necessary|\bNaN\b
    (?:no|without an?|(?:retrieve|find|missing)(?: the| an?)?) primary keys?|signature not found
    (?:unknown|unrecognized|unsupported) (?:file|image) (?:format|type)
    (?:incompatible|inconsistent|mismatched) (?:shapes?|dimensions?)
    \bcannot cast\b|non-nullable field
  unless: |
    TypeError|AttributeError|NullPointerException|ClassCastException
    unable to encode type
    AssertionError
  title: 'A record does not have the expected form{: $error}'
  fixes: |
    Compare the input with the schema that {$place|the step} expects.
    Correct one of them, or send such records to a dead-letter output.
  rerun: futile
  fires: 'java.lang.IllegalArgumentException: The record has 3 columns, but 4 were expected'
  ignores: Every record has the expected columns

- id: names-a-package
  role: family
  weight: 48
  category: dependency
  confidence: low
  match: |
    Can.t find model|UnpicklingError|cannot be present with|(?:unrecognized|Unable to find a usable) engine|Missing optional dependency
    (?:Error|Exception)\b[^\n]*(?:is not installed|please install|pip install|on (?:the|your) class ?path|incompatible version|version mismatch|requires [\w.-]+ ?(?:>=|==|version))
    Service failed to start up with error|load (?:the )?native library|only supports Python version
    Op type not registered|could not be imported|scheme \S+ not registered
    (?:Error|Exception|panic)\b[^\n]*(?:only (?:compatible|works) with|(?:requires?|needs?) (?:at least )?(?:\w+ )?version|(?:is|are) required (?:to use|for \w+ support)|(?:upgrade|downgrade) (?:to |the |your )|(?:newer|older|different|unsupported|wrong) version of|was (?:built|compiled) (?:with|against|for)|no (?:\w+ )?(?:provider|implementation|codec|driver|plugin|engine)s? (?:was |is )?(?:found|available|registered)|(?:provider|driver|plugin|module|library|package|class) \S+ (?:could not be (?:found|loaded)|not found|is not available)|(?:could not|cannot|unable to|failed to) (?:load|import|find) (?:the |a )?(?:\w+ )?(?:module|class|library|package|driver|plugin|jar)\b|Unable to find a usable engine|Can.t load plugin|Unrecognized codec|detect classpath|Unknown (?:layer|loss function|optimizer))
    Resource \S+ not found\.\s+Please use the NLTK|NLTK Downloader
    failed to cross-compile
    (?:incompatible|conflicting|mismatched|different) (?:\w+ ){1,2}versions|Detected both \S+ AND|from the pickle has
    InconsistentVersion|GenericData\$Record cannot be cast to (?:class )?\w+\.\w
    (?:environments?|versions?|runtimes?) (?:is|are) (?:not |in)compatible
    compiled against (?:API|ABI) version|signer information does not match|no native library is found
    is only supported on Python|requires Python \W{0,2}\d
    \blibrary not found|Could not find (?:lib\b|(?:the )?[\w-]+ (?:library|binary))|no default driver specified
    Unable to fetch remote job server jar
    was (?:a deprecated alias|removed in)|Unable to unpickle|NoSuch(?:Algorithm|Provider)Exception|HADOOP_HOME
    Java version \S+ is not supported|unsupported Java version|Could not resolve dependencies|missing go\.sum entry
    Support for codec \S+ not built|was (?:not )?(?:built|compiled) with(?:out)?\b|Please build the server
  title: 'Something that the pipeline needs is missing or has the wrong version{: $error}'
  fixes: |
    Install what the message names in the image, at the version that the pipeline was built with.
    {Check what $place needs.}
  rerun: futile
  docs: guides/build-container-image
  fires: 'RuntimeError: ffmpeg-python is not installed'
  ignores: ffmpeg-python is installed

- id: library-call-mismatch
  role: family
  weight: 35
  category: dependency
  confidence: low
  thrown_by: [beam, library]
  match: got an unexpected keyword argument|object has no attribute \W_\w|takes (?:from )?\d+ (?:to \d+ )?positional arguments but|metaclass conflict
  unless: while running[\s\S]*positional|positional[\s\S]*while running
  title: 'Two installed packages do not fit each other{: $error}'
  fixes: |
    Run "pip check", and pin the package at {$thrower|the top of the stack} to the version that Beam's release was tested with.
    Use the same Beam release at launch and on workers.
  rerun: futile
  docs: concepts/sdk-worker-dependencies
  fires: |
    File "/lib/site-packages/google/cloud/client.py", line 2, in __init__
    TypeError: __init__() got an unexpected keyword argument 'universe'
  ignores: |-
    TypeError: run() got an unexpected keyword argument 'day'

- id: names-the-project
  role: family
  weight: 42
  category: project-setup
  confidence: low
  match: |
    not (?:available|supported|enabled) (?:in|for) (?:the |this |your )?(?:region|location|zone|project)|org(?:anization)? policy
    must be in the same (?:region|location)|(?:region|location)s? (?:does not|do not|must) match|is not (?:allow|white)listed
    in Datastore Mode|no (?:active )?(?:Cloud )?(?:Datastore|Firestore) database
    in (?:location|region) \S+ [^\n]{0,60}in (?:location|region) |in (?:Native|Datastore) mode|no matching index found
    requires an index|(?:project|organization)[^\n]{0,60}(?:is not (?:enrolled|allowed|eligible)|must (?:be enabled|enable))
    App Engine (?:app|application)[^\n]{0,40}(?:does not exist|disabled)
    (?:location|region)[^\n]{0,60}(?:is not consistent with|differs from|is different from)|requires? (?:the |an? )?Enterprise
    uniform bucket-level access
    instanceTemplate\W+Managed Instance Groups do not support
    Cannot read in location|(?:Location|region) \S+ is not (?:found|supported|available|allowed)
    (?:is|are) not available for (?:\w+ ){1,4}(?:projects|databases)|requires a quota project
    Secure Boot is not enabled|shielded_instance_config
    message storage policy|(?:project|account) is not registered|Not signed up for
  title: 'The project or region is not set up for this{: $error}'
  fixes: Enable the feature for the project, or run the job and its resources in one region that offers it.
  rerun: futile
  docs: resources/locations
  fires: 'Workflow failed. Causes: FlexRS is not available in region me-west9.'
  ignores: FlexRS is available in this region

- id: go-dofn-failed
  role: family
  weight: 23
  category: user-code
  match: |
    DoFn\[UID:\d+, PID:[^,]*, Name: (?<function>\S+)\] (?:failed|returned error):?\s*(?<reason>.*)
    (?<function>\S+) (?<reason>not found)\. (?:Register DoFns|Use runtime\.RegisterFunction)
    (?<reason>failed to decode (?:userfn|DoFn|type)[^\n]*|external key not found[^\n]*)
    (?<reason>singleton side input [^\n]*ill-defined)
  title: 'The Go DoFn{ $function} failed{: $reason}'
  fixes: |
    Handle the error in the DoFn, or send the element to a dead-letter output.
    Register every DoFn and type in an init function, before beam.Init.
  rerun: futile
  fires: |
    DoFn[UID:2, PID:e1, Name: main.taxFn] failed:
    no rate for this country
  ignores: 'DoFn[UID:2, PID:e1, Name: main.taxFn] started'

- id: names-a-setting
  role: family
  weight: 39
  category: options
  confidence: low
  phase: [processing]
  match: |
    ConfigException|ConfigurationException|JAAS configuration|Missing required (?:configuration|property|setting)
    (?:option|parameter|setting) \S+ (?:is not set|must be|is required|was not)|MalformedURL|no protocol: |Invalid (?:URL|connection string)
    (?:must|need to|should|please) (?:configure|set|specify|provide|supply|pass)\b[^\n]{0,120}(?:option|parameter|property|configuration|flag|argument|location|project|--\w)
    Cannot create JDBC driver|not (?:accept|a valid) (?:jdbc)?url|URISyntaxException|MissingSchema|InvalidURL|No such function
    write.?disposition|create.?disposition
    (?:project|dataset|table|topic|subscription|bucket|instance|database)[ _]?(?:id|name)? (?:is required|must (?:be (?:set|specified|provided)|not be (?:null|empty))|cannot be (?:null|empty)|(?:was |is )?not (?:set|specified|passed|provided))
    Required parameter \w+ must|Invalid (?:project|bucket|topic|subscription|instance|database) (?:id|name)
    Illegal (?:project|Pubsub object) name|Unknown time.?zone
    (?:is|are) not (?:properly |correctly )?configured|misconfigured|time zone value \S+ is unrecognized
    Failed to construct kafka (?:consumer|producer)|when autoCommit is enabled
    Unable to find a region|bucket is in this region|PermanentRedirect|max\.poll\.interval|group has already rebalanced
    (?:option|flag) --\w+ is (?:not )?(?:set|required|missing)|requires an? [\w ]{1,30} to be (?:provided|set|specified)
    NoOffsetForPartition|no reset policy
  title: 'A connector is configured wrongly{: $error}'
  fixes: |
    Correct the option or connector setting{ used at $place}.
    Files, variables and static fields from the launching machine do not reach workers.
  rerun: futile
  fires: 'org.apache.kafka.common.config.ConfigException: Missing required configuration "group.id"'
  ignores: The configuration is complete

- id: format-library-rejects
  role: family
  weight: 37
  category: data
  phase: [processing]
  thrown_by: [library, beam, template, user]
  with: (?:Exception|Error)\b[^\n]*\n\s*(?:at )?(?:org\.apache\.(?:avro|parquet|commons\.(?:csv|compress))|com\.google\.(?:protobuf|gson)|com\.fasterxml|org\.json|org\.bson|org\.joda|java\.time|java\.util\.zip|org\.apache\.beam\.sdk\.(?:io\.gcp\.bigquery\.(?:\w*ToStorageApiProto|BigQuery(?:Avro)?Utils)|values\.Row))
  title: 'A record does not fit its format{: $error}'
  fixes: |
    Compare the record with the schema that {$place|the step} uses.
    Correct one of them, or send such records to a dead-letter output.
  rerun: futile
  fires: |
    java.lang.ClassCastException: String cannot be cast to Long
      at org.apache.avro.generic.GenericDatumWriter.write(GenericDatumWriter.java:1)
  ignores: 'java.lang.ClassCastException: String cannot be cast to Long'

- id: startup-script-failed
  role: family
  weight: 22
  category: dependency
  confidence: low
  logs: [worker-startup]
  phase: [startup]
  thrown_by: [library, unknown]
  title: 'Setting up the worker fails{: $error}'
  fixes: |
    Run the same install steps in the worker image locally.
    Better, install everything while building a custom image.
  rerun: futile
  docs: guides/common-errors#error-syncing-pod
  fires: |-
    RuntimeError: Command ['make'] failed with exit code 2
  ignores: Installing setup packages

- id: docker-refused
  role: family
  weight: 31
  category: container
  confidence: low
  phase: [launch]
  match: 'Error response from daemon|^docker: |(?:Docker|container) image[^\n]{0,60}(?:not specified|invalid|not valid|missing)'
  title: |-
    Docker cannot run the template's image{: $error}
  fixes: |
    Check the image in the template's spec, and run it locally.
    $ docker run --rm $image
  docs: guides/troubleshoot-templates
  fires: 'docker: Error response from daemon: unsupported media type.'
  ignores: Pulled the image with docker

- id: runner-internal-error
  role: family
  weight: 39
  category: sdk-bug
  confidence: low
  phase: [processing, startup]
  thrown_by: [beam]
  thrower: |
    \.runners\.|\.fn\.harness\.|\.sdk\.fn\.
    runners/worker/(?:sdk_worker|bundle_processor|data_plane|log_handler|worker_status|statecache)|_trackers\.py
    /pkg/beam/core/runtime/
  unless: |
    while running|ClassCastException|TypeError|UserCodeException|CoderException|CANCELLED|Interrupted|Rendezvous|Socket closed
    Error received from SDK harness
    INVALID_?ARGUMENT|DEADLINE_?EXCEEDED|TimeoutException|unexpected keyword
    DoFnRunner(?:\$\w+)?\.check
    Check prior failing response
  title: Beam's runner threw {$error|an exception}
  fixes: |
    Try the latest Beam release{ in place of $version}, and search Beam's issues for this message{ and for $thrower}.
    Check that the launcher and the workers run the same release{, and what $frame does}.
  docs: support/sdk-version-support-status
  fires: |
    File "/lib/site-packages/apache_beam/runners/worker/bundle_processor.py", line 9, in setup
    KeyError: 'n4'
  ignores: |-
    KeyError: 'n4'

- id: beam-programming-error
  role: family
  weight: 33
  category: sdk-bug
  confidence: low
  thrown_by: [beam]
  thrower: apache_beam/(?:io|ml|yaml|runners/dataflow|internal/metrics|utils)/|\.sdk\.(?:io|extensions|managed)\.
  match: |
    NullPointerException|ConcurrentModification|IndexOutOfBounds|AttributeError|UnboundLocalError|NameError|IndexError|AssertionError
    TypeError[^\n]*NoneType|IllegalMonitorState|RejectedExecution
    cannot be cast to (?:class )?org\.apache\.beam\.sdk\.io\.
  unless: |
    \W(?:str|dict|list|tuple|int|float|bytes|P[A-Z]\w+)\W object|NullPointerException[^\n]*(?:must |is required|can ?not be null)
    terminated in state
  title: One of Beam's connectors threw {$error|an exception}
  fixes: |
    Try the latest Beam release{ in place of $version}, and search Beam's issues for {$thrower|this message}.
    Check for a null or an unset option in what the pipeline passes to {$place|the connector}.
  docs: support/sdk-version-support-status
  fires: |
    File "/lib/site-packages/apache_beam/io/gcp/sink.py", line 9, in finish_bundle
    AttributeError: '_Flush' object has no attribute 'rows'
  ignores: |
    File "/lib/site-packages/apache_beam/io/gcp/sink.py", line 9, in process
    AttributeError: 'list' object has no attribute 'keys'

- id: beam-misused
  role: family
  weight: 25
  category: user-code
  confidence: low
  phase: [processing]
  thrown_by: [beam]
  match: (?:IllegalArgumentException|UnsupportedOperationException|ValueError|RuntimeError)\b[^\n]*\b(?:must|should|please|did you|can only|not allowed|only supported)\b
  unless: |
    (?:Source|Reader|Tracker)\.\w+\(|_tracker
  title: 'Beam rejects what the pipeline passes to it{: $error}'
  fixes: Change what reaches {$place|the transform} as the message says.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: the shard number must be positive
      at org.apache.beam.sdk.io.WriteFiles.assign(WriteFiles.java:4)
  ignores: The shard number must be positive

- id: names-runner-internals
  role: family
  weight: 27
  category: sdk-bug
  confidence: low
  phase: [processing]
  thrown_by: [unknown]
  match: (?:IllegalStateException|AssertionError|VerifyException|RuntimeError|RuntimeException|panic)\b[^\n]*(?:\bwindow\b|watermark|\bhold\b|TimestampCombiner|\btimers?\b|\bpane\b|restriction|windmill|work ?item|\bbundle\b|instruction id|state (?:tag|family|key)|\bcheckpoint|org\.apache\.beam\.runners\.|interpreter shutdown)
  unless: Error received from SDK harness|CANCELLED|Interrupted|process bundle failed|Workflow failed
  title: 'Beam reached a state that it does not expect{: $error}'
  fixes: |
    Try the latest Beam release{ in place of $version}, and search Beam's issues for this message.
    Check any custom windows, timers, coders or sources{ in $place}.
  docs: support/sdk-version-support-status
  fires: 'java.lang.IllegalStateException: the watermark went backwards'
  ignores: The watermark went forwards

- id: write-stream-broken
  role: family
  weight: 46
  category: sdk-bug
  confidence: low
  match: |
    \$Offset(?:OutOfRange|AlreadyExists)\b|StreamFinalized|StreamWriterClosed|offset is (?:beyond|within) stream
    failed with invalid offset|stream (?:has been|is already) finalized
  title: 'The BigQuery sink lost track of its write stream{: $error}'
  fixes: |
    Upgrade to the latest Beam release{ from $version}, as the sink manages these streams itself.
    If duplicates are acceptable, the at-least-once method uses no offsets.
    Check whether {$resource|the table} was deleted or replaced while the job ran{. The error came from $place}.
  rerun: may-help
  docs: guides/write-to-bigquery
  fires: 'io.grpc.StatusRuntimeException: OUT_OF_RANGE: The offset is beyond stream, expected offset 4, received 9'
  ignores: Appended at offset 4

- id: handles-leaked
  role: family
  weight: 55
  category: user-code
  match: Too many open files
  title: 'A worker has run out of file handles{: $error}'
  fixes: Open clients and files once, in the DoFn's setup, and close them{, starting at $place}.
  rerun: futile
  fires: 'OSError: [Errno 24] Too many open files'
  ignores: Opened many files

- id: format-exception
  role: family
  weight: 23
  category: data
  confidence: low
  phase: [processing]
  thrown_by: [library, unknown]
  match: ^[^\n]{0,200}\b(?:org\.apache\.(?:avro|parquet)|org\.bson|org\.xml|javax\.xml|java\.time|org\.joda|java\.nio\.charset|com\.opencsv|com\.univocity|fastavro|avro|pyarrow|pandas\.errors|lxml|xml|PIL|pydicom|struct)\.[\w.$]*(?:Exception|Error)\b
  title: 'A record does not fit its format{: $error}'
  fixes: Compare the input with what {$place|the step} expects, and send records that differ to a dead-letter output.
  rerun: futile
  fires: 'PIL.UnidentifiedImageError: cannot identify image file'
  ignores: Loaded PIL.Image

- id: connector-relays-rejection
  role: family
  weight: 26
  category: data
  confidence: low
  phase: [processing]
  thrown_by: [beam]
  match: (?:IOException|RuntimeException|RuntimeError)\b[^\n]{0,80}(?:\b(?:insert|load|import|append|mutation|upsert)s?\b[^\n]{0,60}\bfailed|(?:failed to|error) (?:insert|writ|append|mutat|convert))
  title: '{$service|The destination} refuses a write{: $error}'
  fixes: Compare the records with the destination's schema, and send those that fail{ at $place} to a dead-letter output.
  fires: |
    java.io.IOException: Error writing 3 documents
      at org.apache.beam.sdk.io.solr.SolrIO.flush(SolrIO.java:4)
  ignores: Wrote 3 documents

- id: last-words-name-the-graph
  role: family
  weight: 19
  category: graph
  confidence: low
  last_line: true
  phase: [launch]
  match: \b(?:PCollection|PTransform|DoFn|ParDo|CombineFn|side input|coder)\b[^\n]*\b(?:not|cannot|must|invalid|failed|unable)\b
  unless: Timeout in polling
  title: 'The pipeline cannot be built{: $error}'
  fixes: |
    Correct the transform as the message says.
    Building the pipeline locally shows the same error.
  rerun: futile
  fires: DoFn main.sum must return a value
  ignores: Added DoFn main.sum
