# Pipeline options whose values are not valid, and SDK releases that Dataflow refuses.

- id: path-option-invalid
  category: options
  confidence: high
  match: |
    Invalid GCS (?:path|bucket|object) \((?<path>[^)\n]*)\), given for the option: (?<option>\w+)
    Missing object or bucket in path: '(?<path>[^']*)'
    Expected a valid 'gs://' path but was given '(?<path>[^']*)'
  title: '{Option $option|A Cloud Storage path} is not valid{: $path|: $error}'
  subject: $option|$path
  fixes: >-
    Write {$option|the path} as gs://BUCKET/FOLDER, with a folder after the bucket and no spaces or quotes. Local paths
    and a bare bucket are refused.
  rerun: futile
  docs: reference/pipeline-options
  fires: |
    Invalid GCS path (/tmp/x), given for the option: staging_location.

    java.lang.IllegalArgumentException: Missing object or bucket in path: 'gs://stage/', did you mean: 'gs://some-bucket/stage'?

    java.lang.IllegalArgumentException: Expected a valid 'gs://' path but was given '/tmp/out'

- id: path-has-sharding-spec
  category: options
  confidence: high
  match: are reserved sharding specs
  title: A Cloud Storage path holds @* or @ and a number
  fixes: Remove the @ from the path in --temp_location and --staging_location.
  rerun: futile
  fires: '"@*" and "@N" are reserved sharding specs. Filepattern must not contain any of them.'

- id: job-name-taken
  category: options
  confidence: high
  match: |
    already (?:an )?active job named (?<name>[\w-]+)
    DataflowJobAlreadyExists
    job with (?:the same |that )?name[^\n]{0,80}already (?:exists|running)
  title: A job with this name{, $name,} is already active
  fixes: >-
    Give each run its own --job_name, such as one with a timestamp, or wait for the active job to end. To replace a
    running stream, pass --update.
  rerun: may-help
  fires: |
    There is already an active job named clicks with id 1.

    apache_beam.runners.dataflow.internal.apiclient.DataflowJobAlreadyExistsError: clicks

    A job with the same name is already running.

- id: job-name-invalid
  category: options
  confidence: high
  match: |
    Invalid job_?name \((?<name>[^)\n]*)\)
    JobName invalid
  title: The job's name{, $name,} is not valid
  fixes: >-
    Use only lower-case letters, digits and hyphens in --job_name, starting with a letter and ending with a letter or
    digit. Underscores and capitals are refused.
  rerun: futile
  fires: |
    Invalid job_name (Orders_Daily); the name must consist of only the characters [-a-z0-9]

    java.lang.IllegalArgumentException: JobName invalid; the name must consist of only the characters [-a-z0-9]

- id: project-option-invalid
  category: options
  confidence: high
  match: |
    Invalid Project ID \((?<given>[^)\n]*)\)
    Project ID '(?<given>[^'\n]*)' invalid
  title: The project option{, $given,} is not a project's id
  fixes: |
    Set --project to the project's id, not its number or display name, and without quotes.
    $ gcloud projects list --format='table(projectId,name,projectNumber)'
  rerun: futile
  fires: |
    Invalid Project ID (My Project). Please make sure you specified the Project ID, not project description.

    java.lang.IllegalArgumentException: Project ID '1234' invalid. Please make sure you specified the Project ID, not project number.

- id: label-invalid
  category: options
  confidence: high
  phase: [launch]
  match: |
    Invalid (?:user )?labels?\b
    resource\.labels\W[^\n]*violates format constraints
  title: 'A job label is not valid{: $error}'
  fixes: >-
    Use only lower-case letters, digits, hyphens and underscores in --labels, at most 63 for each key and value, and
    start each key with a letter.
  rerun: futile
  fires: |
    The workflow could not be created. Causes: Invalid label key: Team

    Invalid value for field 'resource.labels': ''. Label value 'Data Team' violates format constraints.

- id: worker-counts-invalid
  category: options
  confidence: high
  match: |
    num_?workers[^\n]{0,20} cannot exceed max_?num_?workers
    number of workers[^\n]{0,40} (?:greater|larger|more) than (?:the )?max
  title: 'The job starts with more workers than its maximum{: $error}'
  fixes: Raise --max_num_workers to at least --num_workers, or lower --num_workers.
  rerun: futile
  fires: |
    num_workers (10) cannot exceed max_num_workers (5)

    The workflow could not be created. Causes: The initial number of workers 10 is greater than the maximum 5

- id: worker-maximum-missing
  category: options
  confidence: high
  match: autoscaling requires max_?Num_?Workers
  title: Autoscaling is on, with no maximum number of workers
  fixes: Pass --max_num_workers, or turn autoscaling off with --autoscaling_algorithm=NONE.
  rerun: futile
  fires: 'Workflow failed. Causes: Streaming autoscaling requires maxNumWorkers to be set.'

- id: thread-count-invalid
  category: options
  confidence: high
  match: Number of worker harness threads \S+ invalid
  title: 'The number of threads on a worker is not valid{: $message}'
  fixes: Set --number_of_worker_harness_threads to a positive number, or leave it out.
  rerun: futile
  fires: >-
    java.lang.IllegalArgumentException: Number of worker harness threads '-1' invalid. Please make sure the value is
    non-negative.

- id: option-choice-unknown
  category: options
  confidence: high
  narrows: [json-value-wrong, option-not-json]
  match: |
    deserialize value of type \W[\w.]*Options\$(?<type>Autoscaling\w+|FlexResource\w+)\W from String "(?<given>[^"]*)
    invalid (?<type>autoscaling algorithm|flex resource scheduling goal)
  title: An option's value{, $given,} is not one of its choices{ for $type}
  fixes: >-
    Use one of the option's choices, in capitals: NONE or THROUGHPUT_BASED for the autoscaling algorithm, COST_OPTIMIZED
    or SPEED_OPTIMIZED for FlexRS (in Go, after FLEXRS_).
  rerun: futile
  fires: |
    InvalidFormatException: Cannot deserialize value of type `com.example.WorkerOptions$AutoscalingAlgorithmType` from String "none"

    invalid autoscaling algorithm. Use --autoscaling_algorithm=(NONE|THROUGHPUT_BASED)

- id: resource-hint-invalid
  category: options
  confidence: high
  match: |
    Resource hint \w+ has invalid value
    Unknown resource hint
  title: 'A resource hint is not valid{: $message}'
  fixes: >-
    Write the hint as min_ram="8GB", with a unit, or accelerator="type:nvidia-tesla-t4;count:1;install-nvidia-driver".
  rerun: futile
  fires: |
    ValueError: Resource hint min_ram has invalid value 4.

    ValueError: Unknown resource hint: min_memory

- id: placement-options-clash
  category: options
  confidence: high
  match: |
    Cannot use (?:deprecated )?(?:flag|option) -*\w*zone\w* (?:along )?with
    worker_?region and (?:--)?worker_?zone (?:options )?are mutually exclusive
  title: 'Two options both say where the workers run{: $error}'
  fixes: Keep only one of --worker_zone and --worker_region, and drop the old --zone.
  rerun: futile
  fires: |
    Cannot use deprecated flag --zone along with worker_region or worker_zone.

    java.lang.IllegalArgumentException: workerRegion and workerZone options are mutually exclusive.

- id: runner-v2-required
  category: options
  confidence: high
  match: |
    Disabling (?:Dataflow )?(?:Runner V2|Portable Runner) no longer supported
    detected one of the following experiments: disable_runner_v2
    Runner V2 both disabled and enabled
  title: The job turns off Runner v2, which it needs
  fixes: Remove disable_runner_v2, and its variants, from --experiments.
  rerun: futile
  fires: |
    ValueError: Disabling Runner V2 no longer supported using Beam Python 2.60.0.

    detected one of the following experiments: disable_runner_v2 | disable_prime_runner_v2

    java.lang.IllegalArgumentException: Runner V2 both disabled and enabled: at least one of these is set

- id: runner-v2-not-enabled
  category: options
  confidence: high
  match: |
    (?:requires?|only (?:supported|available) (?:on|with|in)) (?:the )?(?:Dataflow )?Runner ?V2
    not supported with non-portable Dataflow runner
  title: 'The pipeline uses a feature that needs Runner v2{: $error}'
  fixes: Pass --experiments=use_runner_v2.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Multi-language pipelines require Dataflow Runner v2.

    ValueError: CombineFn.setup and CombineFn.teardown are not supported with non-portable Dataflow runner.

- id: argument-value-invalid
  category: options
  confidence: high
  match: |
    error: argument (?<option>--[\w-]+)\S*: (?<reason>invalid [^\n]*)
    invalid value (?<reason>"[^\n]*") for flag (?<option>-[\w-]+)
  unless: 'sdk_worker_main\.py: error'
  title: '{$option|An option} has a value of the wrong type{: $reason}'
  fixes: >-
    Pass {$option|the option} a value of the type or choice that its parser declares, with no stray quotes or unfilled
    template variables.
  rerun: futile
  fires: |
    main.py: error: argument --days: invalid int value: 'x'

    invalid value "x" for flag -days: parse error
  ignores: 'sdk_worker_main.py: error: argument --flink_version: invalid choice'

- id: argument-value-missing
  category: options
  confidence: high
  match: 'error: argument (?<option>--[\w-]+)\S*: expected one argument'
  title: '{$option|An option} was passed with no value'
  fixes: Write {$option|--NAME}=VALUE as one argument, and make sure that the variable that fills it is not empty.
  rerun: futile
  fires: 'main.py: error: argument --run_date: expected one argument'

- id: option-value-empty
  category: options
  confidence: high
  match: Empty argument value is only allowed for
  title: 'An option that is not text was passed an empty value{: $error}'
  fixes: Leave the option out of the launch when it has no value, in place of passing --name= with nothing after it.
  rerun: futile
  fires: >-
    java.lang.IllegalArgumentException: Empty argument value is only allowed for String, String Array, Collections of
    Strings or any of these types in a parameterized ValueProvider

- id: option-given-twice
  category: options
  confidence: high
  match: |
    Multiple values for property '(?<option>\w+)
    expected one element but was: <
  with: Multiple values for|PipelineOptionsFactory
  title: '{The option $option|An option} is passed more than once'
  fixes: >-
    Pass {$option|the option} once. A Flex Template adds project, region, the temp location and worker settings itself,
    so remove them from the parameters.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Multiple values for property 'input=List(a, b)'

    java.lang.IllegalArgumentException: expected one element but was: <us-east1, us-east1>
      at org.apache.beam.sdk.options.PipelineOptionsFactory.parseObjects(PipelineOptionsFactory.java:9)

- id: option-placeholder-unfilled
  category: options
  confidence: high
  narrows: [option-date-unparsable, path-option-invalid, job-name-invalid]
  phase: [launch]
  match: |
    (?:Error|Exception|Invalid)\b[^\n]{0,200}(?<placeholder>\{\{ ?(?:ds|ts|execution_date|logical_date|params\.|var\.|macros\.)[^}\n]*\}\})
  title: A launch parameter still holds the placeholder{ $placeholder}
  fixes: >-
    Move the value into one of the Airflow operator's template_fields, or render it before the launch, so that the job
    gets the value in place of the placeholder.
  rerun: futile
  fires: |
    ValueError: time data '{{ ds }}' does not match format '%Y-%m-%d'

- id: option-date-unparsable
  category: options
  phase: [launch]
  exception: [DateTimeParseException]
  thrown_by: [user]
  match: |
    time data [^\n]* does not match format
    Invalid isoformat string
  title: 'A date given at launch does not fit the format that the program expects{: $message}'
  fixes: Pass the date in the format that {$frame|the program} parses, or change that format.
  rerun: futile
  fires: |
    Traceback (most recent call last):
      File "/template/main.py", line 8, in run
    ValueError: time data '03/01/2026' does not match format '%Y-%m-%d'

    Traceback (most recent call last):
      File "/template/main.py", line 8, in run
    ValueError: Invalid isoformat string: 'today'

- id: option-json-unparsable
  category: options
  phase: [launch]
  exception: [JSONDecodeError, JsonParseException, JsonSyntaxException, MalformedJsonException]
  thrown_by: [user]
  title: 'A parameter or file that is read at launch is not valid JSON{: $message}'
  fixes: >-
    Pass {$frame|the program} valid JSON, with double quotes. Shells strip quotes and gcloud splits --parameters at
    commas, so put the JSON in a file and pass its path.
  rerun: futile
  fires: |
    Traceback (most recent call last):
      File "/template/main.py", line 8, in run
    json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)

- id: option-unset
  category: options
  phase: [launch]
  thrown_by: [user]
  match: |
    (?:concatenate str \(not|PathLike object, not|must be str, not|bytes-like object, got) \W?NoneType
    (?:int|float)\(\) argument must be [^\n]*, not \WNoneType
    \WNoneType\W object has no attribute \W(?:split|strip|lower|upper|startswith|endswith|replace)\W
    the return value of "[\w.$]*Options\.get(?<option>\w+)\(\)" is null
  title: '{The option $option|A value that the program needs} is not set at launch'
  fixes: >-
    Pass the option that {$frame|the program} reads{, $option}, and mark it required (required=True,
    @Validation.Required) or give it a default.
  rerun: futile
  fires: |
    Traceback (most recent call last):
      File "/template/main.py", line 8, in run
    TypeError: can only concatenate str (not "NoneType") to str

    java.lang.NullPointerException: Cannot invoke "String.trim()" because the return value of "com.example.Options.getInput()" is null
      at com.example.Main.main(Main.java:8)

    Traceback (most recent call last):
      File "/template/main.py", line 8, in run
    TypeError: int() argument must be a string or a number, not 'NoneType'

    Traceback (most recent call last):
      File "/template/main.py", line 8, in run
    AttributeError: 'NoneType' object has no attribute 'split'

- id: switch-given-value
  category: options
  confidence: high
  match: 'error: argument (?<option>--[\w-]+)\S*: ignored explicit argument'
  title: '{$option|An option} is a switch, and was given a value'
  fixes: >-
    Pass {$option|the switch} with no value. Template parameters always have one, so for a template set it in code, or
    declare it with a type in place of store_true.
  rerun: futile
  fires: |
    main.py: error: argument --streaming: ignored explicit argument 'true'

- id: option-invalid
  role: family
  category: options
  match: |
    Pipeline has validations? errors
    ^[\w./-]+\.py: error: \w
    absl\.flags\.
    does not support (?:the )?(?<option>\S+) (?:option|flag|experiment)
    Invalid (?:experiment|service option)
    service account email is not (?:in )?(?:a )?valid
  unless: 'sdk_worker_main\.py: error'
  capture: 'given for the option: (?<option>\w+)'
  title: 'An option{, $option,} has a value that is not valid{: $error}'
  subject: $option|$error
  fixes: >-
    Correct or remove {$option|the rejected option} in the launch command, looking for stray spaces, quotes and
    variables that were not filled in.
  docs: reference/pipeline-options
  fires: |
    ValueError: Pipeline has validations errors: Invalid value (0) given for the option: num_workers.

    main.py: error: one of --table and --query is needed

    absl.flags._exceptions.IllegalFlagValueError: flag --days=x

    Dataflow Prime does not support the machine_type option

    Invalid experiment: use_runner_v3

    The service account email is not in a valid format
  ignores: 'sdk_worker_main.py: error: argument --flink_version: invalid choice'

- id: job-archive-request-invalid
  category: options
  confidence: high
  match: |
    user_display_properties\.archived
    Cannot update both state and mask
  title: 'The request to archive the job is not valid{: $error}'
  fixes: >-
    Send a request of its own with updateMask=job_metadata.user_display_properties.archived, and "archived" set to
    "true" or "false" in userDisplayProperties.
  rerun: futile
  fires: |
    The API does not recognize the value yes for the field job_metadata.user_display_properties.archived

    Cannot update both state and mask.
