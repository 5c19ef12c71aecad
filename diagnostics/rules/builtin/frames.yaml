# Families by what the code was doing when it threw, whatever the exception says.

- id: runner-backend-failed
  role: family
  category: service
  confidence: low
  narrows: [record-unparsable]
  match: (?:unable|failed) to (?:read|write|get|commit)[\w ]{0,20} (?:from|to) (?:the )?(?:shuffle|windmill)|Windmill\S*RpcException
  unless: too large|exceeds|:1234[56]\b|CANCELLED
  title: 'A worker cannot use Dataflow''s shuffle or state service{: $error}'
  fixes: |
    Run the job again, or let a stream retry: this is usually transient. If it recurs, give Google's support the job's id.
    Without Streaming Engine or Dataflow Shuffle the workers serve it themselves, so check their memory and disks.
  rerun: may-help
  fires: 'java.io.IOException: Failed to read from shuffle: chunk 4 is gone'
  ignores: 'java.io.IOException: Failed to read from shuffle: CANCELLED'

- id: deserializing-failed
  role: family
  category: dependency
  confidence: low
  phase: [processing, startup]
  thrown_by: [beam, library]
  with: |
    SerializableUtils\.deserializeFromByteArray
  title: 'Workers cannot load a function that was serialized at launch{: $error}'
  subject: $error
  fixes:
    - >-
      Stage the same jars that built the pipeline, with one version of each class: launch from a clean fat jar, and
      leave --filesToStage unset. Rebuild a template after any change of code.
  fires: |
    java.lang.IllegalStateException: odd
      at java.io.ObjectInputStream.readObject(ObjectInputStream.java:4)
      at org.apache.beam.sdk.util.SerializableUtils.deserializeFromByteArray(SerializableUtils.java:9)

- id: unpickling-failed
  role: family
  category: dependency
  phase: [processing, startup]
  thrown_by: [beam, library, user]
  with: pickler\.py\W[^\n]*\bin (?:loads|load_session)\b|_load_main_session
  title: 'Workers cannot unpickle the pipeline''s code{: $error}'
  fixes:
    - >-
      Use the same versions of Python, Beam and every package at launch and on workers: pin them in requirements.txt or
      one custom image.
    - >-
      If it began with an upgrade to Beam 2.65.0 or later, which changed the pickler, pass --pickle_library=dill.
    - >-
      Move classes and functions out of the main module, into a package that workers install with --setup_file.
  docs: concepts/sdk-worker-dependencies
  fires: |
    File "/lib/site-packages/apache_beam/internal/pickler.py", line 5, in loads
    File "/lib/site-packages/tiler/state.py", line 9, in restore
    tiler.state.StateError: no layout

- id: pickling-failed
  role: family
  category: graph
  phase: [launch]
  thrown_by: [beam, library, user, unknown]
  with: pickler\.py\W[^\n]*\bin (?:dumps|dump_session)\b|(?:dill|pickle)\w*\.py\W[^\n]*\bin save\w*
  title: 'Part of the pipeline cannot be pickled{: $error}'
  fixes: |
    Create clients and other live objects in the DoFn's setup method, not in its constructor or at module level.
    With --save_main_session, everything in the main module is pickled too.
  docs: concepts/sdk-worker-dependencies
  fires: |
    File "/lib/site-packages/dill/_dill.py", line 9, in save_function
    ValueError: Cell is empty

- id: login-code-failed
  role: family
  category: permission
  confidence: low
  thrown_by: [library, beam, user, template]
  with: (?:Exception|Error)\b[^\n]*\n\s*(?:at )?com\.google\.auth\.|/(?:google/(?:auth|oauth2)|oauth2client)/[^\n]*\n(?:[^\n]*\n){0,2}[\w.]*(?:Error|Exception)\b
  unless: AttributeError|TypeError|TransportError
  title: 'The job cannot get its credentials{: $error}'
  fixes: Remove the key or token that the code loads{ at $frame}, so that it uses the worker service account, or replace it with a valid one.
  docs: concepts/security-and-permissions
  fires: |
    java.io.IOException: the key has no type
      at com.google.auth.oauth2.GoogleCredentials.fromStream(GoogleCredentials.java:4)
  ignores: |
    File "/lib/site-packages/google/auth/jwt.py", line 4, in encode
    TypeError: odd

- id: library-fails-to-load
  role: family
  category: dependency
  confidence: low
  thrown_by: [library, beam, user]
  with: site-packages/[^"\n]+", line \d+, in <module>\n(?:[^\n]*\n){0,3}[\w.]*(?:Attribute|Type|Runtime|Syntax|Value|Key|System|OS)Error|\b(?:com\.google|io\.grpc|io\.netty|org\.apache|com\.fasterxml)\.[\w.$]+\.<clinit>
  title: 'A library fails as it is loaded{ in $thrower}{: $error}'
  fixes:
    - >-
      Java: Take the version of {$library|the library}, and of protobuf and gRPC below it, from
      beam-sdks-java-google-cloud-platform-bom, or go back to the versions that last worked.
    - >-
      Pin {$library|the library}, and those that it uses, to the versions that last worked or that your Beam release was
      tested with.
  docs: concepts/sdk-worker-dependencies
  fires: |
    File "/lib/site-packages/pandas/compat.py", line 3, in <module>
    SystemError: odd

- id: import-interrupted
  category: dependency
  confidence: low
  logs: [worker-startup, harness-startup]
  match: Traceback \(most recent call last\):\s*\z
  with: site-packages/[^"\n]+", line \d+, in <module>
  unless: ^[\w.]*(?:Error|Exception):\s
  title: Python fails on the worker as it imports its packages, and the error is cut off
  fixes: |
    Pin the packages in requirements.txt to the versions that your Beam release was tested with, above all protobuf. Run "python -c 'import apache_beam'" in the worker image to see the error.
  docs: concepts/sdk-worker-dependencies
  fires: |
    Traceback (most recent call last):
      File "/lib/site-packages/apache_beam/__init__.py", line 3, in <module>
  ignores: |
    Traceback (most recent call last):
      File "/lib/site-packages/apache_beam/yaml/main.py", line 3, in <module>
    ValueError: the pipeline is empty

- id: harness-fails-to-start
  role: family
  category: dependency
  confidence: low
  thrown_by: [beam, library]
  with: sdk_worker_main\.py\W[^\n]*\bin create_harness
  title: 'Beam fails as it starts on the worker{: $error}'
  fixes: Use the same versions of Python and Beam at launch and in the worker image.
  docs: guides/troubleshoot-custom-container
  fires: |
    File "/lib/site-packages/apache_beam/runners/worker/sdk_worker_main.py", line 9, in create_harness
    ValueError: odd

- id: options-interface-rejected
  role: family
  category: options
  confidence: low
  phase: [launch]
  thrown_by: [beam]
  thrower: \.PipelineOptionsFactory\b
  match: \b(?:getters?|setters?|propert(?:y|ies))\b
  title: 'An option is not declared as Beam needs it{: $error}'
  fixes: Declare {$option_name|each option} in the options interface, with a getter and a setter of the same name and type, and register it. Dataflow's own options need DataflowPipelineOptions and its runner in the jar.
  docs: guides/setting-pipeline-options
  fires: |
    java.lang.IllegalArgumentException: two getters disagree
      at org.apache.beam.sdk.options.PipelineOptionsFactory.check(PipelineOptionsFactory.java:7)

    java.lang.IllegalArgumentException: the property tileSize is static
      at org.apache.beam.sdk.options.PipelineOptionsFactory.parse(PipelineOptionsFactory.java:9)

- id: options-rejected
  role: family
  category: options
  phase: [launch]
  thrown_by: [beam]
  thrower: |
    \.options\.|PipelineOptions|apache_beam/options/|DataflowRunner\.(?:fromOptions|validate)|PathValidator
    \.validate(?:Options|Path|Table)?\b|\.verify\w*(?:Table|Dataset|Path|Bucket|Option|Presence|Accessible)\w*|\.(?:parseTableSpec|fromPath|fromUri)\b
  title: 'Beam rejects an option or a resource that it names{: $error}'
  no_fix: true
  fixes: No fix is known for this error. Beam raised it while checking the pipeline options{ from $frame}, so compare {$option_name|them} with the last run that worked.
  docs: guides/setting-pipeline-options
  fires: |
    java.lang.IllegalArgumentException: two values disagree
      at org.apache.beam.sdk.options.PipelineOptionsFactory.check(PipelineOptionsFactory.java:7)

    java.lang.IllegalArgumentException: odd
      at org.apache.beam.sdk.io.Ledger.fromPath(Ledger.java:7)

- id: names-a-setting
  role: family
  category: options
  confidence: low
  phase: [processing]
  match: |
    Config(?:uration)?Exception|MalformedURL|URISyntaxException|InvalidURL|Invalid (?:URL|connection string)|no protocol:
    (?:must|need to|should|please) (?:configure|set|specify|provide|supply|pass)\b[^\n]{0,120}(?:option|parameter|property|configuration|flag|argument|location|project|--\w)
    (?:Invalid|Illegal) (?:project|bucket|topic|subscription|instance|database) (?:id|name)|Required parameter \w+ must
    must be (?:explicitly )?(?:specified|configured)|must be explicitly set|\bReconfigure\b|\b(?:set|use|pass|specify|call)\b[\w ]{0,20} (?:--[a-z]\w+|(?-i:with[A-Z]\w+|[a-z]+[A-Z]\w+\.(?:\s|$)))
  narrows: [record-rejected, record-unparsable]
  title: '{$connector|A connector} is configured wrongly{: $error}'
  fixes: |
    Pass {$option_name|the setting} as a pipeline option, and hand it to {$connector|the connector or DoFn} when the pipeline is built. Files, variables and static fields from the launcher do not reach workers.
  fires: |
    com.example.ConfigurationException: odd

    You must set the depth option

    Illegal instance name

    There is no depth. Use the method withDepth() first

- id: time-beyond-range
  role: family
  category: data
  confidence: low
  phase: [processing]
  match: |
    (?:Error|Exception)\b[^\n]*\b\d{5,8}-\d\d-\d\dT\d\d:
  unless: |
    \b(?:294247|290308|292278994)-
  title: 'A timestamp is far outside the range of real dates{: $error}'
  subject: $error
  fixes:
    - >-
      Correct the unit where elements get their timestamps: Java's Instant takes milliseconds, and Python's
      TimestampedValue seconds. A value in microseconds lands thousands of years ahead.
  fires: |
    java.lang.IllegalStateException: the tile at 57012-03-01T10:00:00.000Z is late
  ignores: |
    java.lang.IllegalStateException: the tile at 294247-01-10T04:00:54.775Z is late

- id: connector-breaks-model
  role: family
  category: sdk-bug
  confidence: low
  phase: [processing]
  thrown_by: [beam]
  match: |
    Illegal(?:Argument|State)Exception\b[^\n]*\b(?:output with timestamp|timers?|watermark|restriction|checkpoint|claim)\b
  thrower: |
    \.runners\.|\.fn\.harness\.|\.splittabledofn\.|\.sdk\.io\.
  with: |
    org\.apache\.beam\.sdk\.io\.[\w.$]+\.(?:process|onTimer|finishBundle|onWindowExpiration)\w*\(
  title: '{$connector|One of Beam''s connectors} breaks the runner''s rules for time or state{: $error}'
  subject: $error
  no_fix: true
  fixes:
    - >-
      No fix is known. $upgrade. The step that fails is inside {$connector|the connector}, which sets its own
      timestamps and timers.
    - >-
      Search Beam's issues for this message.
  docs: support/sdk-version-support-status
  fires: |
    java.lang.IllegalArgumentException: the timer must fire within the tile
      at org.apache.beam.runners.core.SimpleDoFnRunner.timer(SimpleDoFnRunner.java:4)
      at org.apache.beam.sdk.io.tiles.TileIO$Flush.process(TileIO.java:9)

- id: runner-internal-error
  role: family
  category: sdk-bug
  confidence: low
  phase: [processing, startup]
  thrown_by: [beam]
  thrower: \.runners\.|\.fn\.harness\.|\.sdk\.fn\.|runners/worker/(?:sdk_worker|bundle_processor|data_plane|log_handler|worker_status|statecache)|_trackers\.py|/pkg/beam/core/runtime/
  unless: while running|UserCodeException|ClassCastException|TypeError|CoderException|CANCELLED|Interrupted|Rendezvous|Socket closed|Error received from SDK harness|INVALID_?ARGUMENT|unexpected keyword|DoFnRunner(?:\$\w+)?\.check
  title: 'Beam''s runner threw {$class|an exception}{ in $thrower}{: $message}'
  subject: $error
  no_fix: true
  fixes:
    - >-
      No fix is known. $upgrade and, if it still fails, look for a null or a wrong result from your own source, coder,
      window or CombineFn.
    - >-
      Search Beam's issues for this message.
  docs: support/sdk-version-support-status
  fires: |
    java.lang.IllegalStateException: odd
      at org.apache.beam.runners.dataflow.worker.Stage.finish(Stage.java:4)
  ignores: |
    java.lang.InterruptedException
      at org.apache.beam.runners.dataflow.worker.Stage.finish(Stage.java:4)

- id: format-library-rejects
  role: family
  category: data
  phase: [processing]
  thrown_by: [library, beam, template, user]
  with: (?:Exception|Error)\b[^\n]*\n\s*(?:at )?(?:org\.apache\.(?:avro|parquet|commons\.(?:csv|compress))|com\.google\.(?:protobuf|gson)|com\.fasterxml|org\.json|org\.bson|org\.joda|java\.time|java\.util\.zip|org\.apache\.beam\.sdk\.(?:io\.gcp\.bigquery\.(?:\w*ToStorageApiProto|BigQuery(?:Avro)?Utils)|values\.Row))
  title: 'A record does not fit its format{ in $thrower}{: $error}'
  subject: $error
  fixes: Convert {$field_name|each value} to the type that the schema gives it{ before $place}, and make fields that can be missing nullable. Send records that still differ to a dead-letter output.
  fires: |
    java.lang.IllegalStateException: odd
      at org.apache.avro.generic.GenericDatumWriter.write(GenericDatumWriter.java:1)

- id: format-package-rejects
  role: family
  category: data
  phase: [processing]
  thrown_by: [library, beam, user]
  with: \b(?:fastavro|avro|pyarrow)/[^\n]*\n(?:[^\n]*\n){0,2}[\w.]+:\s
  unless: AttributeError|unexpected keyword
  title: 'A record does not fit its format{: $error}'
  subject: $error
  fixes: Convert {$field_name|each value} to the type that the schema gives it{ before $place}, and make fields that can be None nullable. Send records that still differ to a dead-letter output.
  fires: |
    File "fastavro/_write.pyx", line 4, in write_long
    ValueError: odd
  ignores: |
    File "fastavro/_write.pyx", line 4, in write_long
    AttributeError: odd

- id: runtime-library-fails
  role: family
  category: dependency
  confidence: low
  thrown_by: [library, beam, user]
  match: Illegal(?:State|Argument)Exception|UnsupportedOperationException|ProviderNotFound|(?:Type|Attribute|Index|Key|System)Error
  with: (?:Exception|Error)\b[^\n]*\n\s*(?:at )?(?:io\.(?:grpc|netty|opencensus|opentelemetry)|org\.slf4j|net\.bytebuddy)\.|/(?:dill|cloudpickle|pkg_resources|setuptools|httplib2|oauth2client|apitools)/[^\n]*\n(?:[^\n]*\n){0,2}\w+Error\b
  unless: pickle \W|call (?:already|was) |already (?:completed|closed)|Stream was
  title: 'A library that Beam depends on fails{ in $thrower}{: $error}'
  subject: $error
  fixes: |
    Java: Take the version of {$library|the library} from beam-sdks-java-google-cloud-platform-bom, and merge META-INF/services when building a fat jar (ServicesResourceTransformer, or mergeServiceFiles()).
    Python: Pin {$library|the library} to the version that your Beam release was tested with, and use the same Python and packages at launch and on workers.
  docs: concepts/sdk-worker-dependencies
  fires: |
    java.lang.IllegalStateException: odd
      at io.grpc.internal.Channels.pick(Channels.java:4)
  ignores: |
    java.lang.IllegalStateException: call was half-closed
      at io.grpc.internal.Channels.pick(Channels.java:4)

- id: library-call-mismatch
  role: family
  category: dependency
  confidence: low
  thrown_by: [beam, library]
  match: got an unexpected keyword argument|object has no attribute \W_\w|takes (?:from )?\d+ (?:to \d+ )?positional arguments but|metaclass conflict|incompatible function arguments
  unless: positional[^\n]*while running
  title: 'Two installed packages do not fit each other{: $error}'
  fixes: |
    Pin {$library|the package at the top of the stack} to the version that your Beam release was tested with, and use the same Beam release at launch and on workers. "pip check" lists the conflicts.
  docs: concepts/sdk-worker-dependencies
  fires: |
    File "/lib/site-packages/pandas/core/base.py", line 2, in <lambda>
    TypeError: metaclass conflict
  ignores: |
    File "/lib/site-packages/pandas/core/base.py", line 2, in <lambda>
    TypeError: f() takes 1 positional arguments but 2 were given [while running 'A']

- id: beam-bookkeeping-failed
  role: family
  category: sdk-bug
  confidence: low
  phase: [processing]
  thrown_by: [beam]
  thrower: |
    apache_beam/(?:internal/(?:metrics|gcp)/|utils/(?:retry|histogram)|io/gcp/gce_metadata)
  exception: [TypeError, KeyError, AttributeError]
  title: 'Beam''s own bookkeeping threw {$class|an exception}{ in $thrower}{: $message}'
  subject: $error
  fixes:
    - >-
      $upgrade, and let it choose the versions of its client libraries. This code counts, retries and logs, and never
      reads your elements.
  docs: support/sdk-version-support-status
  fires: |
    File "/lib/site-packages/apache_beam/internal/metrics/metric.py", line 9, in call
    TypeError: odd

- id: beam-programming-error
  role: family
  category: sdk-bug
  confidence: low
  thrown_by: [beam]
  thrower: apache_beam/(?:io|ml|yaml|runners/dataflow|internal/metrics|utils)/|\.sdk\.(?:io|extensions|managed)\.
  match: |
    NullPointerException|ConcurrentModification|IndexOutOfBounds|IllegalMonitorState|RejectedExecution|cannot be cast to (?:class )?org\.apache\.beam\.sdk\.io\.
    AttributeError|UnboundLocalError|NameError|IndexError|AssertionError|TypeError[^\n]*NoneType
  unless: |
    \W(?:str|dict|list|tuple|int|float|bytes|P[A-Z]\w+)\W object|NullPointerException[^\n]*(?:must |is required|can ?not be null)|terminated in state
    , in expand\n(?:[^\n]*\n){0,2}AssertionError
  title: '{$connector|One of Beam''s connectors} threw {$class|an exception}{ in $thrower}{: $message}'
  subject: $error
  no_fix: true
  fixes:
    - >-
      No fix is known. $upgrade, or go back to the last that worked. Failing that, look for a null value or an unset
      option given to {$connector|the connector}.
    - >-
      Search Beam's issues for this message.
  docs: support/sdk-version-support-status
  fires: |
    java.lang.IllegalMonitorStateException
      at org.apache.beam.sdk.io.LedgerIO.flush(LedgerIO.java:4)

    File "/lib/site-packages/apache_beam/io/gcp/sink.py", line 9, in finish_bundle
    AssertionError: odd
  ignores: |
    File "/lib/site-packages/apache_beam/io/gcp/sink.py", line 9, in process
    AttributeError: 'list' object has no attribute 'keys'

    File "/lib/site-packages/apache_beam/io/tiles.py", line 9, in expand
    AssertionError

- id: field-missing
  role: family
  category: data
  phase: [processing]
  thrown_by: [beam, library]
  match: 'KeyError(?:: \W?(?<field>[\w.-]+))?'
  unless: |
    -packages/(?:zarr|xarray|fsspec|gcsfs|h5py|transformers|torch)/[^\n]*\n(?:[^\n]*\n){0,2}KeyError
  title: 'A record lacks a field{, $field,} that {step $step|Beam} needs'
  subject: $error
  fixes: Give every record the key{ $field} and every other field of the schema{ before step $step}, with None where there is no value.
  fires: |
    File "/lib/site-packages/apache_beam/io/ledger.py", line 5, in write
    KeyError: 'total'
  ignores: |
    File "/lib/site-packages/zarr/storage.py", line 5, in __getitem__
    KeyError: 'tiles'

- id: object-lacks-attribute
  role: family
  category: user-code
  confidence: low
  phase: [processing]
  exception: [AttributeError]
  thrown_by: [user, library, unknown]
  with: |
    AttributeError: \W{1,2}(?<type>(?-i:_?[A-Z])\w+)\W{1,2} object has no attribute \W{1,2}(?<attribute>\w+)
  unless: |
    \WNoneType\W
  title: '{An object of class $type|An object} has no attribute{ $attribute}{, in $place}'
  subject: $error
  fixes:
    - >-
      If {$type|the class} is yours, set {$attribute|the attribute} in __init__ or setup(), or correct its name{ at
      $frame}. If it is a library's, workers have another version: pin the one that the code was written for.
  fires: |
    AttributeError: 'Tiler' object has no attribute 'margin' [while running 'Cut']
  ignores: |
    AttributeError: 'NoneType' object has no attribute 'margin'

- id: call-does-not-fit
  role: family
  category: dependency
  confidence: low
  phase: [processing]
  thrown_by: [beam, library, unknown]
  match: |
    TypeError: (?<function>[\w.]+)\(\) (?:missing \d+ required|takes (?:from |exactly |at \w+ )?\d|got multiple values)
  unless: |
    <lambda>\(\)|\bprocess\(\)|transforms/core\.py
  title: 'A call does not fit the function that workers have{: $error}'
  subject: $error
  fixes:
    - >-
      Pin the library that defines {$function|the function} to the version that its caller was written for, the same at
      launch and on workers. If the call is yours, correct its arguments: newer Google clients take only keywords.
  fires: |
    TypeError: fetch_tile() takes from 1 to 2 positional arguments but 3 were given [while running 'Cut']
  ignores: |
    TypeError: <lambda>() missing 1 required positional argument: 'v' [while running 'Cut']

- id: source-meets-other-type
  role: family
  category: sdk-bug
  confidence: low
  thrown_by: [beam]
  phase: [processing]
  exception: [TypeError, AttributeError]
  with: |
    apache_beam/io/[\w/]+\.py", line \d+, in (?:split|estimate_size|get_range_tracker|initial_restriction)$
  title: '{$connector|A source} meets a value of a type that it does not expect{: $error}'
  subject: $error
  fixes:
    - >-
      $upgrade, as later sources handle more kinds of data. If it still fails, correct the type of the arguments that
      the read is given, or of the key that it splits on.
  fires: |
    File "/lib/site-packages/apache_beam/io/tileio.py", line 9, in split
    AttributeError: 'str' object has no attribute 'binary'

- id: element-holds-null
  role: family
  category: data
  confidence: low
  match: |
    (?:Coder|Encod\w+)(?:Exception|Error)\b[^\n]*\bnull\b
  title: 'An element holds a null that its coder cannot encode{: $error}'
  subject: $error
  fixes:
    - >-
      Fill in or filter out the null{ in $field_name} before it is emitted{ in $place}, or make the field nullable: an
      Option in Scala, @Nullable or a NullableCoder in Java.
  fires: |
    com.example.CoderException: can't encode the field tileName with value null

- id: element-of-wrong-type
  role: family
  category: user-code
  confidence: low
  phase: [processing]
  thrown_by: [beam, unknown]
  match: TypeError|AttributeError|TypeCheckError|ClassCastException|CoderException|values to unpack|number of coders
  with: apache.beam|while running|TypeCheckError|CoderException
  unless: |
    SerializedLambda
  title: 'A step gets or emits an element of the wrong type{ in $thrower}{: $error}'
  subject: $error
  fixes: |
    Make the step before {$step|the failing one} emit the type that it expects, or correct the type hint or coder. A DoFn must yield its elements, and grouping needs key-value pairs.
  fires: |
    File "/lib/site-packages/apache_beam/transforms/util.py", line 9, in add
    TypeError: odd [while running 'Count']
  ignores: |
    java.lang.ClassCastException: a SerializedLambda is odd
      at org.apache.beam.sdk.values.Tiles.cut(Tiles.java:4)
