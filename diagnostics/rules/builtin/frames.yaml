# Families by what the code was doing when it threw, whatever the exception says.

- id: unpickling-failed
  role: family
  weight: 43
  category: dependency
  phase: [processing, startup]
  thrown_by: [beam, library, user]
  with: pickler\.py\W[^\n]*\bin (?:loads|load_session)\b|_load_main_session
  title: 'Workers cannot unpickle the pipeline''s code{: $error}'
  fixes: |
    Use the same versions of Python, Beam and every package{, above all the one at $thrower,} at launch and on workers.
    Move classes and functions out of the main module, into a package that workers install.
  rerun: futile
  docs: concepts/sdk-worker-dependencies
  fires: |
    File "/lib/site-packages/apache_beam/internal/pickler.py", line 5, in loads
    File "/lib/site-packages/dill/_dill.py", line 9, in _load_type
    KeyError: 'SliceType'
  ignores: |-
    KeyError: 'SliceType'

- id: library-fails-to-load
  role: family
  weight: 41
  category: dependency
  confidence: low
  thrown_by: [library, beam, user]
  with: site-packages/[^"\n]+", line \d+, in <module>\n(?:[^\n]*\n){0,3}[\w.]*(?:Attribute|Type|Runtime|Syntax|Value|Key|System|OS)Error|\b(?:com\.google|io\.grpc|io\.netty|org\.apache|com\.fasterxml)\.[\w.$]+\.<clinit>
  title: 'A library fails as it is loaded{: $error}'
  fixes: Pin the library{ at $thrower}, and those that it uses, to the versions that Beam's release was tested with.
  rerun: futile
  docs: concepts/sdk-worker-dependencies
  fires: |
    File "/lib/site-packages/pandas/compat.py", line 3, in <module>
    TypeError: 'type' object is not subscriptable
  ignores: |
    File "/app/main.py", line 3, in <module>
    TypeError: 'type' object is not subscriptable

- id: options-rejected
  role: family
  weight: 40
  category: options
  thrown_by: [beam]
  thrower: |
    \.options\.|PipelineOptions|apache_beam/options/|DataflowRunner\.(?:fromOptions|validate)|PathValidator
    \.validate(?:Options|Path|Table)?\b|\.verify\w*(?:Table|Dataset|Path|Bucket|Option|Presence|Accessible)\w*|\.(?:parseTableSpec|fromPath|fromUri)\b
  phase: [launch]
  title: 'Beam rejects an option or a resource that it names{: $error}'
  fixes: Correct the option, or its declaration{ near $frame}, as the message says.
  rerun: futile
  docs: guides/setting-pipeline-options
  fires: |
    java.lang.IllegalArgumentException: two getters disagree
      at org.apache.beam.sdk.options.PipelineOptionsFactory.check(PipelineOptionsFactory.java:7)
  ignores: 'java.lang.IllegalArgumentException: two getters disagree'

- id: template-parameter-undecodable
  role: family
  weight: 51
  category: options
  thrown_by: [template]
  thrower: KMS\w*\.|ValueProvider
  match: IllegalArgumentException|INVALID_ARGUMENT
  title: 'The template cannot read one of its parameters{ in $frame}{: $error}'
  fixes: |
    Pass the parameter in the form that the template's reference gives.
    With a KMS key, the URL, user and password must each be encrypted and then encoded in base64.
  rerun: futile
  docs: guides/templates/provided-templates
  fires: |
    java.lang.IllegalArgumentException: Last unit does not have enough valid bits
      at com.google.cloud.teleport.util.KMSUtils.decrypt(KMSUtils.java:4)
  ignores: 'java.lang.IllegalArgumentException: Last unit does not have enough valid bits'

- id: launch-construction-failed
  role: family
  weight: 22
  category: graph
  confidence: low
  phase: [launch]
  thrown_by: [unknown]
  match: NotImplementedError|UnsupportedOperationException|IllegalStateException|AssertionError
  title: 'The pipeline cannot be built{: $error}'
  fixes: Build the pipeline locally to see the whole stack, and correct the transform that the message names.
  rerun: futile
  fires: 'NotImplementedError: merging is not available here'
  ignores: Merging is available here

- id: fallback-serializer-failed
  role: family
  weight: 31
  category: graph
  confidence: low
  phase: [processing]
  match: KryoException|(?:unable|failed) to encode type
  title: 'An element''s type has no coder that suits it{: $error}'
  fixes: Give the type that reaches {$place|the step} a coder or a schema of its own.
  rerun: futile
  fires: 'com.esotericsoftware.kryo.KryoException: Unable to copy the list'
  ignores: Registered Kryo

- id: avro-constructor-missing
  category: graph
  match: 'NoSuchMethodException: (?<type>[\w.$]+)\.<init>\(\)'
  with: avro\.(?:specific|reflect)\.
  title: AvroCoder cannot decode {$type|a class}, which has no constructor without arguments
  fixes: Give {$type|the class} a constructor without arguments, and make it static if it is nested.
  rerun: futile
  fires: |
    java.lang.NoSuchMethodException: com.example.Sale.<init>()
      at org.apache.avro.specific.SpecificData.newInstance(SpecificData.java:4)
  ignores: Decoded a com.example.Sale

- id: pickling-failed
  role: family
  weight: 43
  category: graph
  phase: [launch]
  thrown_by: [beam, library, user, unknown]
  with: pickler\.py\W[^\n]*\bin (?:dumps|dump_session)\b|(?:dill|pickle)\w*\.py\W[^\n]*\bin save\w*
  title: 'Part of the pipeline cannot be pickled{: $error}'
  fixes: |
    Create clients and other live objects in the DoFn's setup method, not in its constructor or at module level.
    With --save_main_session, everything in the main module is pickled too.
  rerun: futile
  docs: concepts/sdk-worker-dependencies
  fires: |
    File "/lib/site-packages/dill/_dill.py", line 9, in save_function
    RecursionError: maximum recursion depth exceeded
  ignores: 'RecursionError: maximum recursion depth exceeded'

- id: harness-fails-to-start
  role: family
  weight: 40
  category: dependency
  confidence: low
  thrown_by: [beam, library]
  with: sdk_worker_main\.py\W[^\n]*\bin create_harness
  title: 'Beam fails as it starts on the worker{: $error}'
  fixes: Use the same versions of Python and Beam at launch and in the worker image.
  rerun: futile
  docs: guides/troubleshoot-custom-container
  fires: |
    File "/lib/site-packages/apache_beam/runners/worker/sdk_worker_main.py", line 9, in create_harness
    TypeError: an integer is required
  ignores: 'TypeError: an integer is required'

- id: login-code-failed
  role: family
  weight: 42
  category: permission
  confidence: low
  thrown_by: [library, beam, user, template]
  with: (?:Exception|Error)\b[^\n]*\n\s*(?:at )?com\.google\.auth\.|/(?:google/(?:auth|oauth2)|oauth2client)/[^\n]*\n(?:[^\n]*\n){0,2}[\w.]*(?:Error|Exception)\b
  unless: AttributeError|TypeError|TransportError
  title: 'The job cannot get its credentials{: $error}'
  fixes: Check the key or token that the code loads{ at $place}, or remove it and use the worker service account.
  docs: concepts/security-and-permissions
  fires: |
    java.io.IOException: the key has no type
      at com.google.auth.oauth2.GoogleCredentials.fromStream(GoogleCredentials.java:4)
  ignores: 'java.io.IOException: the key has no type'

- id: runner-backend-failed
  role: family
  weight: 47
  category: service
  confidence: low
  match: |
    (?:unable|failed) to (?:read|write|get|commit)[\w ]{0,20} (?:from|to) (?:the )?(?:shuffle|windmill)
    WindmillServerStub\$RpcException|WindmillRpcException
  unless: too large|exceeds|:1234[56]\b|CANCELLED
  title: 'A worker cannot use Dataflow''s shuffle or state service{: $error}'
  fixes: |
    Wait for the retries, or run the job again if it failed.
    Without Streaming Engine or Dataflow Shuffle the workers serve it themselves, so check their memory and disks.
  rerun: may-help
  fires: 'java.io.IOException: Failed to read from shuffle: chunk 4 is gone'
  ignores: Reading from shuffle

- id: format-package-rejects
  role: family
  weight: 37
  category: data
  phase: [processing]
  thrown_by: [library, beam, user]
  with: \b(?:fastavro|avro|pyarrow)/[^\n]*\n(?:[^\n]*\n){0,2}[\w.]+:\s
  unless: AttributeError|unexpected keyword
  title: 'A record does not fit its format{: $error}'
  fixes: |
    Compare the record with the schema that {$place|the step} uses.
    Correct one of them, or send such records to a dead-letter output.
  rerun: futile
  fires: |
    File "fastavro/_write.pyx", line 4, in write_long
    TypeError: an integer is required
  ignores: 'TypeError: an integer is required'

- id: exception-relayed
  role: family
  weight: 25
  category: user-code
  confidence: low
  phase: [processing]
  thrown_by: [beam]
  thrower: |
    apache_beam/(?:runners/common|transforms/(?:core|combiners|cy_combiners|util))\.py
    apache_beam/coders/|\.sdk\.coders\.
    DoFnRunner(?:\$\w+)?\.check|\.sdk\.transforms\.(?:MapElements|FlatMapElements|Filter|WithKeys|Combine)\b
  title: '{$class|An exception} in a function or element that the pipeline gave to Beam{: $message}'
  subject: $error
  fixes: |
    Check the function that {$frame|step $step|the step} runs, and the elements that it emits.
    If only some records cause it, catch the error and send them to a dead-letter output.
    {Look at what reaches $thrower, where Beam noticed it.}
  rerun: futile
  fires: |
    File "apache_beam/runners/common.py", line 9, in invoke_process
    ZeroDivisionError: division by zero [while running 'Mean']
  ignores: 'ZeroDivisionError: division by zero'

- id: database-error
  role: family
  weight: 25
  category: data
  confidence: low
  phase: [processing]
  thrown_by: [beam, library, template, unknown]
  match: SQL\w*Exception|\bORA-\d{5}|\b(?:psycopg2?|pymysql|pyodbc|sqlalchemy)\.[\w.]+:|Mongo\w*WriteException
  title: '{$service|The database} rejects a statement{: $error}'
  subject: $error
  fixes: |
    Run the statement by hand with a failing record's values, and correct the record or the statement.
    {Look for the statement at $place.}
  fires: 'java.sql.SQLException: ORA-01830: date format picture ends early'
  ignores: Prepared the statement
