# Families by the words that an error uses, for when it has no status and its stack is cut off.

- id: names-an-option
  role: family
  weight: 33
  category: options
  confidence: low
  phase: [launch]
  match: |
    (?:Error|Exception|panic|Causes)\b[^\n]*(?:\s--[a-z]\w+|command.line option|pipeline ?option|\bparameters?\b|tempLocation|stagingLocation|temp_location|staging_location)
    (?:number of workers|numWorkers|num_workers|autoscaling|experiment|service option)[^\n]{0,120}(?:must|cannot|invalid|not (?:supported|allowed|valid)|greater than|less than|requires)
  unless: NullPointerException|AttributeError|NameError|KeyError|IndexError|positional argument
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
  unless: NullPointerException|AttributeError|NameError|KeyError|IndexError|positional argument
  match: (?:Error|Exception|panic|Failed to)\b[^\n]*(?:PCollection|PTransform|DoFn|ParDo|CombineFn|\bcoder|side.?input|window|trigger|\bschema\b|pickl|\burn\b|\btransforms?\b|expansion|\bserializ|TypeDescriptor|\bpipeline\b)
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
    \b(?:fields?|columns?|rows?|records?|schema|headers?|attribute|entity|entities|mutations?|document|values?)\b[^\n]{0,80}(?:not match|mismatch|expected|is missing|not found|not valid|invalid|out of range|not nullable|is required|unsupported|not supported|incompatible|must (?:have|be|not))
    (?:missing|invalid|unexpected|unknown|unsupported|incompatible|illegal|bad) (?:an? )?(?:\w+ )?(?:fields?|columns?|rows?|records?|schema|values?|timestamp|date|character|token|type)\b|(?:cannot|could not|can.t) (?:be )?(?:convert|parse|coerce)|type mismatch
  unless: TypeError|AttributeError|NullPointerException|ClassCastException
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
  match: Can.t find model|NLTK Downloader|UnpicklingError|(?:Error|Exception)\b[^\n]*(?:is not installed|please install|pip install|on (?:the|your) class ?path|incompatible version|version mismatch|requires [\w.-]+ ?(?:>=|==|version))|Service failed to start up with error|load (?:the )?native library|only supports Python version
  title: 'Something that the pipeline needs is missing or has the wrong version{: $error}'
  fixes: Install it in the image that logged this, at the version that the pipeline was built with.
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
  match: not (?:available|supported|enabled) (?:in|for) (?:the |this |your )?(?:region|location|zone|project)|org(?:anization)? policy|must be in the same (?:region|location)|(?:region|location)s? (?:does not|do not|must) match|is not (?:allow|white)listed|in Datastore Mode|no (?:active )?(?:Cloud )?(?:Datastore|Firestore) database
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
  title: 'The Go DoFn{ $function} failed{: $reason}'
  fixes: |
    Handle the error in the DoFn, or send the element to a dead-letter output.
    Register every DoFn and type in an init function, before beam.Init.
  rerun: futile
  fires: |
    DoFn[UID:2, PID:e1, Name: main.taxFn] failed:
    no rate for this country
  ignores: 'DoFn[UID:2, PID:e1, Name: main.taxFn] started'

- id: names-the-network
  role: family
  weight: 49
  category: network
  confidence: low
  logs: [job-message, audit]
  match: '(?:Causes: |worker pool|start the VM)[^\n]*(?:subnetwork|\bnetwork\b|\bVPC\b|IP address|\bDNS\b)'
  unless: Error message from worker|Traceback
  title: |-
    The job's network settings stop it{: $error}
  fixes: Check --subnetwork, written as regions/REGION/subnetworks/NAME or as a full URL, and the subnet's routes and firewall rules.
  rerun: futile
  docs: guides/specifying-networks
  fires: 'Workflow failed. Causes: The subnetwork URL is malformed in its third part'
  ignores: Workers use subnetwork data

- id: names-a-setting
  role: family
  weight: 39
  category: options
  confidence: low
  phase: [processing]
  match: 'ConfigException|ConfigurationException|JAAS configuration|Missing required (?:configuration|property|setting)|(?:option|parameter|setting) \S+ (?:is not set|must be|is required|was not)|MalformedURL|no protocol: |Invalid (?:URL|connection string)'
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
