# TODO examples
# Options, and pipelines that cannot be built or updated.

- id: option-missing
  category: options
  confidence: high
  match: |
    Missing required option:? (?<option>\w+)
    Missing required value for \[(?:[^\]\n]*?--)?(?<option>[^\],\n]+)
    the following arguments are required: (?<option>.+)
    argument (?<option>\S+) is required|Missing GCS path option: (?<option>\w+)
    DataflowRunner requires (?<option>\w+), (?:and|but) (?:it is missing|failed)
    no (?<option>Google Cloud project|Google Cloud region|GCS staging location) specified
    (?<option>Project) was not passed and could not be determined
  unless: 'Caused by'
  capture: |
    Use (?<flag>--\w+)=
  title: 'Required option{ $option} is missing'
  fixes: |
    Pass {$flag|$option|the option} when you launch.
    In a template, declare it in the metadata too.
    Python: If you do pass it, your own argument parser may consume it. Give Beam what parse_known_args leaves, and read its options from GoogleCloudOptions.
  rerun: futile
  docs: reference/pipeline-options
  fires: |
    main.py: error: the following arguments are required: --input

    java.lang.IllegalArgumentException: Missing required value for [--output, "Where to write"].
  ignores: All required options are set

- id: option-unknown
  category: options
  confidence: high
  match: |
    missing a property named '(?<option>\w+)'
    unrecognized arguments: (?<option>[\w-]+)|flag provided but not defined: (?<option>\S+)|ambiguous option: (?<option>[\w-]+)
    conflicting option strings?: (?<option>\S+)
  unless: 'not defined: -+(?:machine_type|id\b|\w+_endpoint|semi_persist_dir)|--(?:logging|control)_endpoint'
  title: The program does not accept the option{ $option}
  fixes: |
    Correct the option's spelling, or declare it, once only, in the program.
    Java: Add a getter and setter to your options interface, and parse with PipelineOptionsFactory.fromArgs(args).as(YourOptions.class).
    Python: Use parse_known_args, and pass the rest to PipelineOptions.
  rerun: futile
  docs: guides/setting-pipeline-options
  fires: |-
    java.lang.IllegalArgumentException: Class interface com.example.Options missing a property named 'inputFiel'.
  ignores: Found a property named 'input'

- id: path-option-invalid
  category: options
  confidence: high
  match: |
    Invalid GCS (?:path|bucket|object) \((?<path>[^)\n]*)\), given for the option: (?<option>\w+)
    Missing object or bucket in path: '(?<path>[^']*)'|Expected a valid 'gs://' path but was given '(?<path>[^']*)'
    GCS path must be in the form|Invalid GCS (?:URI|path|bucket)|are reserved sharding specs
    must be a (?:valid )?GCS (?:path|location)|needs a GCS temp location|expected a valid 'gs://' path|Invalid bucket name
  title: '{Option $option|A Cloud Storage path} is not valid{: $path|: $error}'
  subject: $option|$path
  fixes: |
    Write the path as gs://BUCKET/FOLDER, without spaces, quotes or @.
    Check --temp_location and --staging_location.
  rerun: futile
  docs: reference/pipeline-options
  fires: 'Invalid GCS path (/tmp/x), given for the option: staging_location.'
  ignores: Using GCS path gs://stage/x

- id: runtime-value-read-early
  category: options
  confidence: high
  match: |
    not called from a runtime context|Value only available at runtime, but accessed from a non-runtime context
    RuntimeValueProvider\W[^\n]{0,40}(?:has no attribute|is not (?:iterable|subscriptable|JSON))
    (?:not|found|got) \W?RuntimeValueProvider|RuntimeValueProvider\S* not accessible
  capture: '(?:option: |propertyName=)(?<option>\w+)'
  title: 'Runtime parameter{ $option} (a ValueProvider) is used while the pipeline is built{, at $place}'
  fixes: |
    Call get() only inside a DoFn, and hand the ValueProvider itself to transforms that accept one.
    A Flex Template has no such limit.
  rerun: futile
  docs: guides/templates/creating-templates
  fires: 'java.lang.IllegalStateException: Value only available at runtime, but accessed from a non-runtime context: RuntimeValueProvider{propertyName=day, default=null}'
  ignores: RuntimeValueProvider{propertyName=day} is set

- id: job-name-taken
  category: options
  confidence: high
  match: |
    already (?:an )?active job named (?<name>[\w-]+)
    JobAlreadyExists|job with (?:the same |that )?name[^\n]{0,80}already (?:exists|running)
  title: 'A job with this name{, $name,} is already active'
  fixes: Choose another --job_name, stop the running job, or pass --update to replace it.
  rerun: may-help
  fires: There is already an active job named clicks with id 1.
  ignores: Created an active job named clicks

- id: worker-settings-invalid
  category: options
  match: |
    guest accelerators do not support live migration|Failed to attach disk\(s\)|Specified reservations? [^\n]*do(?:es)? not exist
    Invalid value for field \W*resource\.|disk type cannot be used|features are not compatible for creating instance
    (?:Unable to get|Invalid|Unknown|Unsupported|Unrecognized) (?:machine type|zone|region|accelerator|disk type)
    machine type[^\n]{0,80}(?:does not exist|not found|not supported|is not available)
    (?:machineTypes|acceleratorTypes|diskTypes|zones)/[\w-]+\W+was not found|disk size[^\n]{0,60}smaller than
    are not compatible for creating instance|do not support Cloud TPUs|requires setting the worker machine type|INVALID_USAGE
    UNSUPPORTED_OPERATION
    number of (?:persistent )?disks[^\n]{0,40}(?:exceeds|must)
  capture: 'this identifier[^:\n]*: (?<code>\w+)'
  unless: |
    instanceTemplate\W+Managed Instance Groups do not
    insufficient permissions
  title: 'Compute Engine rejects the worker settings{ ($code)}{: $error}'
  fixes: |
    Choose a machine type, disk and accelerator that the zone offers together.
    $ gcloud compute machine-types list --project=$project --filter=zone:$region
    The options are --machine_type, --worker_disk_type, --disk_size_gb and --worker_zone. A reservation must be in the same zone.
    C3 machines need pd-ssd disks, and GPU machines need the worker_accelerator service option.
  rerun: futile
  docs: guides/configure-worker-vm
  fires: 'UNSUPPORTED_OPERATION: Instance w-1 creation failed: Instances with guest accelerators do not support live migration'
  ignores: 'Worker configuration: machine type n2-standard-2 in us-east1-b.'

- id: option-invalid
  narrows: [graph-invalid]
  category: options
  match: |
    Pipeline has validations? errors|error: argument -|invalid value "[^\n]*for flag
    Invalid (?:job_?name|Project ID|job name|label|experiment)|JobName invalid|Project ID \S+ invalid|does not begin with '--'
    Unable to parse JSON value|Unexpected pipeline runner|No Runner was specified|All inherited interfaces of
    Expected (?:getter|setter) for property
    does not support (?:the )?\S+ (?:option|flag|experiment)|parallel replace job|invalid duration string
    user_display_properties\.archived|Cannot update both state and mask|Could not find active job named
    Running job with name \S+ not found|Table (?:reference|specification)[^\n]{0,80}(?:is not in|expected format)
    Expected a table reference|(?:subscription|topic)[^\n]{0,20}(?:is not in|must be in the form) \W?projects/
    Invalid resource name given|Invalid (?:dataset|table) ID
    Could not find running job named|is not a valid GCS path
    Pub/Sub is currently available for use only in streaming
    (?:is not a valid|not a recogni[sz]ed) (?:region|zone|location)|service account email is not (?:in )?(?:a )?valid
    subscription[^\n]{0,200}unsupported (?:settings|configuration)
    ^[\w./-]+\.py: error: |absl\.flags\.|(?:Unknown|Illegal|No such) (?:command.line )?(?:flag|option)\b
    Prime does not support|(?:Unable|failed) to find a zone[^\n]{0,80}(?:machine type|accelerator)
  capture: 'given for the option: (?<option>\w+)'
  title: 'An option{, $option,} has a value that is not valid{: $error}'
  subject: $option|$error
  fixes: |
    Correct {$option|the option that the message names}, and launch again.
    Look for stray spaces or quotes, and for a variable that the launcher did not fill in.
  rerun: futile
  docs: reference/pipeline-options
  fires: |
    main.py: error: argument --days: invalid int value: 'x'

    The parallel replace job must be a streaming job.
  ignores: Pipeline has been validated

- id: sdk-unsupported
  category: sdk-bug
  match: |
    (?:rejected|not be created)[^\n]*(?:unsupported|decommissioned|no longer supported)[^\n]{0,40}SDK
    SDK[^\n]{0,80}(?:has been decommissioned|is no longer accepted)|may trigger an identified bug in the SDK
  capture: |
    unsupported SDK (?<detail>[^\n]*?\d+\.\d+\.\d+)
    Bug details: (?<detail>.*)
  title: 'Dataflow rejects this SDK release{: $detail|: $error}'
  subject: $version
  fixes: Upgrade to a supported Beam release, or apply the change that the message asks for.
  rerun: futile
  docs: support/sdk-version-support-status
  fires: The workflow was automatically rejected by the service because it uses an unsupported SDK Apache Beam SDK for Java 2.1.0.
  ignores: This SDK is deprecated

- id: graph-too-large
  category: graph
  confidence: high
  match: |
    job graph is too large|size of (?:the )?serialized JSON representation of the pipeline exceeds
    create a workflow job[^\n]*(?:Invalid JSON payload|payload (?:size )?exceeds|Too Large)
    dataflow\.googleapis\.com/v1b3/\S*/jobs(?:\?|>| )(?s:.{0,900})(?:payload size exceeds|Entity Too Large)
  title: 'The job graph is too large{: $error}'
  subject: $project
  fixes: |
    Keep data out of Create and out of DoFn fields, and do not build steps in a long loop.
    --dataflow_job_file writes the graph for measuring.
    Pass --experiments=upload_graph, or split the job.
  rerun: futile
  fires: 'Failed to create a workflow job: Request payload exceeds the allowable limit'
  ignores: The job graph has 12 steps

- id: update-incompatible
  category: graph
  confidence: high
  match: |
    new job is not compatible with|The (?:Coder or type|Coder) for step [^\n]*has changed|new job is missing steps
    used to contain the steps|compatibility check failed|original job has not been aborted
    not (?:update[- ])?compatible with the (?:original|existing|previous)
    (?:update|transform name) mapping[^\n]{0,80}(?:does not exist|unknown|invalid)
  capture: '(?:missing steps|for step) (?<step>[^\n]+?)(?: has changed|\. |\.?$)'
  title: 'The update is not compatible with the running job{, at $step|: $error}'
  fixes: |
    Map renamed steps with --transform_name_mapping, and removed ones to "".
    The old job is still running.
    Coders, side inputs and state cannot change in an update: drain the job and start a new one. After a Beam upgrade, try --update_compatibility_version with the old release.
  rerun: futile
  docs: guides/updating-a-pipeline
  fires: 'Workflow failed. Causes: The new job is not compatible with 1. The original job has not been aborted., The Coder or type for step Parse has changed.'
  ignores: The compatibility check passed

- id: duplicate-label
  category: graph
  confidence: high
  match: |
    transform with label \W(?<label>[^\n]+?)\W already exists|Transform \W?(?<label>[^\n]+?)\W? does not have a stable unique
    do not have stable unique names: (?<label>.*)
  title: Two transforms have the same label{, $label}
  fixes: Give each application of the transform a name of its own, such as one that includes the loop's variable.
  rerun: futile
  fires: 'RuntimeError: A transform with label "Write" already exists in the pipeline.'
  ignores: Applying a transform with label "Write"

- id: not-serializable
  category: graph
  confidence: high
  phase: [launch]
  match: |
    NotSerializableException|unable to serialize|PicklingError|can(?:no|.{1,2})t pickle|Pickling client objects|Unable to pickle
    no default __reduce__|Failed to serialize and deserialize property
  title: 'Part of the pipeline cannot be serialised{: $error}'
  fixes: |
    Create clients, connections and locks in the DoFn's setup method, not in its constructor or at module level.
    {The object is reached from $place.}
    Java: Mark such fields transient, and make the DoFn a static class so that it does not capture its outer object or the options.
    Python: Beam 2.65.0 changed the default pickler to cloudpickle. --pickle_library=dill restores the old one.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: unable to serialize DoFnWithExecutionInformation
    Caused by: java.io.NotSerializableException: com.example.Client
  ignores: Serialized 4 functions

- id: coder-missing
  category: graph
  confidence: high
  match: |
    Unable to return a default Coder for (?<step>[^\n]+?)\.out
    Unable to (?:return a default|provide a|infer a) Coder|CannotProvideCoderException|Cannot provide a coder
    Cannot call getSchema when there is no schema|Unable to infer a schema
  title: 'Beam cannot infer a coder or schema{ for $step}{: $error}'
  fixes: |
    Call setCoder on that output, or setRowSchema if it holds Rows.
    For your own class, add @DefaultSchema or @DefaultCoder, and give lambdas a TypeDescriptor.
  rerun: futile
  fires: 'java.lang.IllegalStateException: Unable to return a default Coder for Parse.output [PCollection].'
  ignores: Using the default Coder

- id: coder-not-deterministic
  category: graph
  confidence: high
  match: deterministic key coder|is not deterministic|must be deterministic|NonDeterministicException|Unable to deterministically encode
  capture: (?<coder>\S+) is not deterministic
  title: |-
    A key's coder is not deterministic{: $coder|: $error}
  fixes: |
    Key by a string, a number, or a type with a schema or a deterministic coder.
    Maps, floats and Java serialisation do not qualify.
  rerun: futile
  fires: 'java.lang.IllegalStateException: the keyCoder of a GroupByKey must be deterministic'
  ignores: The coder is deterministic

- id: unbounded-without-window
  category: graph
  confidence: high
  match: |
    cannot be applied to (?:an? )?(?:non-bounded|unbounded) PCollection|Default values are not (?:yet )?supported in Combine
    incompatible window|must have (?:the same|compatible) (?:window|trigger)|Unsafe trigger|Must use windowed writes
    Attempted to get side input window for GlobalWindow|Inputs to Flatten had incompatible
  title: |-
    The pipeline's windowing does not suit a transform{: $error}
  fixes: |
    Apply a window or a trigger before grouping or writing unbounded data{, at $frame}.
    Give joined inputs the same windowing, and combine globally without defaults.
  rerun: futile
  docs: concepts/streaming-pipelines
  fires: 'ValueError: GroupByKey cannot be applied to an unbounded PCollection with global windowing and a default trigger'
  ignores: Applied a window to an unbounded PCollection

- id: graph-invalid
  category: graph
  phase: [launch]
  match: |
    TypeCheckError|Type hint violation|binding (?:fn|params)|(?:creating new|inserting) (?:DoFn|ParDo|CombineFn)|in scope root
    is not assignable to|not found in this PCollectionTuple|Expected a PTransform|is not a PCollection
    \W(?:PBegin|PDone|PCollection|_?\w*PTransform)\W object (?:has no|is not)|unsupported operand type\(s\) for (?:>>|\|)
    must be called with a DoFn|can be used only with callable|Invalid transform specification|Error applying transform
    A schema is required|@(?:ProcessElement|StateId|TimerId)|IllegalMutation
    (?:DataflowRunner|Dataflow|Runner ?v2)[^\n]{0,40}does not (?:currently |yet )?support
    (?:only|currently) (?:available|supported) (?:for use )?(?:only )?in (?:streaming|batch)|not supported in (?:streaming|batch)
    No translator (?:known|registered)|SqlParseException|SqlConversionException|SqlValidatorException|Unable to parse query
    triggering[ _]?frequency|CreateDisposition is CREATE_IF_NEEDED
    Unknown Coder URN beam:coder:pickled_python
    \W(?:dict|list|str|tuple|NoneType|generator)\W object has no attribute \W(?:pipeline|windowing|element_type|is_bounded)\W|to a PCollection
    WontImplementError|Deferred(?:DataFrame|Series|Frame)|was not replaced as expected
    workflow has no steps
  capture: binding fn (?<function>\S+)
  title: 'The pipeline cannot be built{ at $function}{: $error}'
  fixes: |
    Correct the transform{ at $place} as the message says.
    Building the pipeline locally, in a unit test, shows the same error.
  rerun: futile
  fires: |-
    apache_beam.typehints.decorators.TypeCheckError: Type hint violation for 'Sum': requires Tuple[K, V] but got str
  ignores: Type hints are enabled
