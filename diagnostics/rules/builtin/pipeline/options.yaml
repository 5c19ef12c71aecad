# Pipeline options that are missing, unknown or declared wrongly.

- id: option-missing
  category: options
  confidence: high
  match: |
    Missing required option:? (?<option>\w+)
    Missing required value for \[(?:[^\]\n]*?--)?(?<option>[^\],\n]+)
    the following arguments are required: (?<option>.+)
    Missing value for property '(?<option>\w+)
    argument (?<option>\S+) is required
    no (?<option>Google Cloud project|Google Cloud region|GCS staging location) specified
    At least one of the following properties \[(?<option>[^\]]+)
  capture: Use (?<flag>--\w+)=
  title: '{Required option $option|A required option} is missing'
  fixes:
    - >-
      Pass {$flag|$option|the option} at launch. A Flex Template takes it under --parameters, and a classic template
      needs it when it is built, unless it is a ValueProvider.
    - >-
      Python: If you do pass it, your own argument parser may consume it. Give Beam what parse_known_args leaves.
  rerun: futile
  docs: reference/pipeline-options
  fires: |
    java.lang.IllegalArgumentException: Missing value for property 'input'

    Missing required value for group [source]. At least one of the following properties [table, query] required.

    main.py: error: the following arguments are required: --input

    main.py: error: argument --output is required

    java.lang.IllegalArgumentException: Missing required value for [--output, "Where to write"].

    Missing required option: job_name.

    Failed to execute job: no Google Cloud region specified. Use --region=<region>.

- id: dataflow-option-missing
  category: options
  confidence: high
  narrows: [option-missing]
  match: |
    Missing required option:? (?<option>project|region)\b
    Missing required values?: (?<option>project|region)\b
  title: Dataflow's {$option|project or region} option is not set
  fixes:
    - >-
      Python: Pass --{$option|project and --region} to Beam's PipelineOptions. If you already pass it, your own argument
      parser consumes it first: remove that argument from the parser, or set it on the options too.
    - >-
      Java: Pass --{$option|project and --region} at launch, or set it on DataflowPipelineOptions before
      Pipeline.create. The region is required from Beam 2.21.0 on.
  rerun: futile
  docs: reference/pipeline-options
  fires: |
    ValueError: Pipeline has validations errors:
    Missing required option: project.

    java.lang.IllegalArgumentException: Missing required values: region

- id: temp-location-missing
  category: options
  match: |
    Missing GCS path option: (?<option>\w+)
    DataflowRunner requires (?<option>\w+), (?:and|but) (?:it is missing|failed)
    Error constructing default value for (?<option>gcpTempLocation|stagingLocation)
    (?<option>\w+) is not a valid GCS path
  title: The job has no usable Cloud Storage folder{ for $option}
  fixes: >-
    Pass --temp_location=gs://BUCKET/temp, naming a folder in a bucket that exists and that the launching account can
    write to.
  docs: reference/pipeline-options
  fires: |
    java.lang.IllegalArgumentException: tempLocation is not a valid GCS path, /tmp.

    Missing GCS path option: temp_location.

    java.lang.IllegalArgumentException: DataflowRunner requires gcpTempLocation, and it is missing in PipelineOptions.

    java.lang.IllegalArgumentException: Error constructing default value for gcpTempLocation: tempLocation is null

- id: client-project-missing
  category: options
  confidence: high
  match: Project was not passed and could not be determined
  title: 'A Google client was created with no project{: $error}'
  fixes: Pass project= to the client{ at $frame}, or set GOOGLE_CLOUD_PROJECT where it runs.
  rerun: futile
  fires: 'OSError: Project was not passed and could not be determined from the environment.'

- id: option-unknown
  category: options
  confidence: high
  match: missing a property named '(?<option>\w+)'
  title: The program has no option{ named $option}
  fixes:
    - >-
      Drop or respell --{$option|OPTION}, or add its getter and setter to your options interface and parse with
      PipelineOptionsFactory.fromArgs(args).as(YourOptions.class).
    - >-
      Dataflow's own options need beam-runners-google-cloud-dataflow-java on the classpath, and a shaded JAR needs
      ServicesResourceTransformer.
  rerun: futile
  docs: guides/setting-pipeline-options
  fires: >-
    java.lang.IllegalArgumentException: Class interface com.example.Options missing a property named 'inputFiel'.

- id: option-misspelt
  category: options
  confidence: high
  narrows: [option-unknown]
  match: missing a property named '(?<option>\w+)'\. Did you mean '(?<meant>\w+)'
  title: The option{ $option} is misspelt
  fixes: Write {--$meant|the suggested name}{ in place of --$option}. Java's options are in camelCase.
  rerun: futile
  fires: >-
    java.lang.IllegalArgumentException: Class interface com.example.Options missing a property named 'temp_location'.
    Did you mean 'tempLocation'?

- id: options-not-registered
  category: options
  confidence: high
  narrows: [option-unknown, option-misspelt]
  match: interface org\.apache\.beam\.sdk\.options\.PipelineOptions missing a property named '(?<option>\w+)'
  title: No registered options interface declares {$option|the option}
  fixes:
    - >-
      Parse the arguments with PipelineOptionsFactory.fromArgs(args).withValidation().as(YourOptions.class), where
      YourOptions declares {$option|the option}, in place of create().
    - If it is one of Dataflow's options, merge META-INF/services in the JAR with ServicesResourceTransformer.
  rerun: futile
  fires: >-
    java.lang.IllegalArgumentException: Class interface org.apache.beam.sdk.options.PipelineOptions missing a property
    named 'inputFile'.

- id: arguments-unrecognized
  category: options
  confidence: high
  match: 'unrecognized arguments: (?<option>[\w-]+)'
  unless: '--(?:logging|control)_endpoint'
  title: The program's argument parser rejects {$option|an argument}
  fixes: Call parser.parse_known_args() in place of parse_args(), and pass the remaining arguments to PipelineOptions.
  rerun: futile
  fires: 'main.py: error: unrecognized arguments: --runner=DataflowRunner --job_name=orders'
  ignores: 'main.py: error: unrecognized arguments: --logging_endpoint=localhost:12370'

- id: option-ambiguous
  category: options
  confidence: high
  match: 'ambiguous option: (?<option>[\w-]+)'
  title: '{The option $option|An option} is a prefix of several others'
  fixes: >-
    Declare {$option|the option} in your own parser under exactly that name, or rename it. argparse expands prefixes
    unless it is created with allow_abbrev=False.
  rerun: futile
  fires: 'main.py: error: ambiguous option: --output could match --output_table, --output_executable_path'

- id: option-declared-twice
  category: options
  confidence: high
  match: 'conflicting option string(?:s|\(s\))?: (?<option>[\w-]+)'
  title: '{The option $option|An option} is declared twice'
  fixes: >-
    Declare {$option|the option} once. Beam loads every imported PipelineOptions subclass, so remove or rename the
    second, and read Beam's own options through view_as().
  rerun: futile
  fires: |
    argparse.ArgumentError: argument --project: conflicting option string: --project

    ArgumentError: argument --project: conflicting option string(s): --project

- id: go-flag-unknown
  category: options
  confidence: high
  match: 'flag provided but not defined: (?<option>\S+)'
  unless: 'not defined: -+(?:machine_type|id\b|\w+_endpoint|semi_persist_dir)'
  title: The Go program has no {flag $option|such flag}
  fixes: >-
    Remove {$option|the flag} from the launch, or declare it at package level before flag.Parse(). Dataflow's own flags
    exist only if the program imports x/beamx or runners/dataflow.
  rerun: futile
  fires: 'flag provided but not defined: -run_date'
  ignores: 'flag provided but not defined: -logging_endpoint'

- id: option-read-without-view
  category: options
  confidence: high
  match: \W\w*Options\W object has no attribute \W(?<option>[a-z]\w*)
  title: The options object has no {option $option|such option}
  fixes: >-
    Read it through the class that declares it, as options.view_as(YourOptions).{$option|NAME}{, at $frame}, and declare
    it there in _add_argparse_args.
  rerun: futile
  fires: |
    AttributeError: 'PipelineOptions' object has no attribute 'input'

- id: standard-option-read-from-other-view
  category: options
  confidence: high
  narrows: [option-read-without-view]
  match: \W\w*Options\W object has no attribute \W(?<option>runner|streaming|project|region|job_name|temp_location|staging_location|save_main_session|setup_file)\W
  title: Beam's option{ $option} is used through a class that does not declare it
  fixes: >-
    Use {$option|it} through options.view_as(...){ at $frame}: StandardOptions for runner and streaming, SetupOptions
    for save_main_session and setup_file, and GoogleCloudOptions for the rest.
  rerun: futile
  fires: |
    AttributeError: 'GoogleCloudOptions' object has no attribute 'runner'

- id: options-of-wrong-type
  category: options
  confidence: high
  match: |
    Parameter options, if specified, must be of type PipelineOptions
    is not a PipelineRunner object or the name of a registered runner
    Parameter argv, if specified, must be a list
    Flags must be an iterable of
    \W(?:Namespace|dict|list)\W object has no attribute \W(?:view_as|get_all_options)
  title: 'Pipeline is given its options in the wrong form{: $error}'
  fixes: >-
    Write beam.Pipeline(options=PipelineOptions(flags)){ at $frame}, with options as a keyword and flags as a list of
    strings. For a dict, use PipelineOptions.from_dictionary.
  rerun: futile
  fires: |
    ValueError: Parameter options, if specified, must be of type PipelineOptions. Received : {'region': 'us-east1'}

    TypeError: Runner PipelineOptions() is not a PipelineRunner object or the name of a registered runner.

    ValueError: Parameter argv, if specified, must be a list. Received : '--streaming'

    ValueError: Flags must be an iterable of of strings, not a single string.

    AttributeError: 'Namespace' object has no attribute 'view_as'

- id: option-needs-list
  category: options
  confidence: high
  match: is a string\. Programmatically set PipelineOptions like \((?<option>\w+)\)
  title: '{The option $option|An option} is set to a string, and needs a list'
  fixes: Set {$option|the option} to a list of strings, such as ["value"], even for one value.
  rerun: futile
  fires: >-
    (use_runner_v2) is a string. Programmatically set PipelineOptions like (experiments) options need to be specified as
    a list.

- id: runner-misspelt
  category: options
  confidence: high
  match: 'Unexpected pipeline runner: (?<runner>[^\s.]*)'
  title: Beam knows no runner{ named $runner}
  fixes: >-
    Pass --runner=DataflowRunner, with no quotes or spaces. Old names such as BlockingDataflowPipelineRunner are gone.
  rerun: futile
  fires: 'ValueError: Unexpected pipeline runner: DataflowPipelineRunner. Valid values are DataflowRunner, DirectRunner'

- id: argument-without-dashes
  category: options
  confidence: high
  match: Argument '(?<argument>[^\n]*?)' does not begin with '--'
  title: 'An argument is not in the form --name=value{: $argument}'
  fixes: >-
    Write each option as one argument, --name=value, with no space round the = sign, and quote a value that holds
    spaces.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Argument 'us-east1' does not begin with '--'

- id: option-not-json
  category: options
  phase: [launch]
  match: Unable to parse JSON value (?<value>[^\n]{0,80})
  title: 'An option''s value is not the JSON that its type needs{: $value}'
  fixes: >-
    Pass a map or object option, such as --labels, as JSON with double quotes, wrapped in single quotes for the shell.
    For plain text, declare the option as a String.
  rerun: futile
  fires: 'java.lang.IllegalArgumentException: Unable to parse JSON value team=data'

- id: option-accessor-missing
  category: options
  confidence: high
  match: |
    Expected (?<accessor>getter|setter) for property \[(?<option>\w+)\] of type
    Type mismatch between getter and setter methods for property \[(?<option>\w+)\]
    do not conform to being bean properties
    Missing property methods on \[
  title: An options interface has no matching getter and setter{ for $option}
  fixes: >-
    Give {$option|each option} a getX() and a setX() with the same name and type in the options interface, and remove
    any other method from it.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Expected setter for property [input] of type [java.lang.String] on [com.example.Options].

    java.lang.IllegalArgumentException: Type mismatch between getter and setter methods for property [day].

    java.lang.IllegalArgumentException: Methods [load()] on [com.example.Options] do not conform to being bean properties.

    java.lang.IllegalArgumentException: Missing property methods on [com.example.Options]:

- id: option-definitions-clash
  category: options
  confidence: high
  match: |
    Method \[(?<option>\w+)\] has multiple definitions
    Property \[(?<option>\w+)\] is marked with contradictory annotations
    Expected getter for property \[(?<option>\w+)\] to be marked with
  title: Two options interfaces declare {$option|one option} differently
  fixes: >-
    Rename your own {$option|option}, or remove it and extend the interface that has it, such as
    DataflowPipelineOptions. Options of one name must agree in type and annotations.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Method [getRegion] has multiple definitions [a, b] with different return types for [com.example.Options].

    java.lang.IllegalArgumentException: Property [project] is marked with contradictory annotations. Found [a, b].

    java.lang.IllegalArgumentException: Expected getter for property [region] to be marked with @Default on all [a, b], found only on [a]

- id: options-interface-invalid
  category: options
  confidence: high
  match: |
    Please mark non-public interface (?<type>\S+) as public
    All inherited interfaces of \[(?<type>[^\]]+)\]
  title: '{$type|An options interface} cannot be used for options'
  fixes: Declare {$type|it} as a public interface that extends only PipelineOptions and its subinterfaces.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Please mark non-public interface com.example.Options as public.

    java.lang.IllegalArgumentException: All inherited interfaces of [com.example.Options] should inherit from the PipelineOptions interface.

- id: option-not-serializable
  category: options
  confidence: high
  narrows: [jackson-serializer-missing]
  match: Failed to serialize and deserialize property '(?<option>\w+)'
  title: The option{ $option} cannot be written as JSON
  fixes: >-
    Make {$option|the option} a String or another type that Jackson can read and write, or mark its getter @JsonIgnore
    if workers do not need it.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Failed to serialize and deserialize property 'start' with value '2026-03-01'

    java.lang.IllegalArgumentException: Failed to serialize and deserialize property 'pool' with value 'Pool@1'
    Caused by: com.fasterxml.jackson.databind.exc.InvalidDefinitionException: No serializer found for class java.io.PrintWriter

- id: absl-rejects-option
  category: options
  confidence: high
  match: Unknown command line flag \W(?<option>[\w-]+)
  title: The program's absl flags do not include{ --$option| an option}
  fixes: >-
    Put Beam's options after a bare -- and hand the remaining argv to PipelineOptions, or parse with FLAGS(argv,
    known_only=True).
  rerun: futile
  fires: |
    absl.flags._exceptions.UnrecognizedFlagError: Unknown command line flag 'runner'

- id: notebook-arguments-parsed
  category: options
  confidence: high
  narrows: [argument-value-invalid, arguments-unrecognized, option-ambiguous]
  match: |
    (?:ipykernel_launcher|colab_kernel_launcher)\.py: error: (?:argument --f|ambiguous option: -+f|unrecognized arguments: -+f)
  title: PipelineOptions parses the notebook kernel's own arguments
  fixes: >-
    Pass an empty list of flags, as PipelineOptions(flags=[], ...) and parse_known_args([]), so that sys.argv is not
    read.
  rerun: futile
  fires: |
    ipykernel_launcher.py: error: argument --flexrs_goal: invalid choice: '/home/me/jupyter/runtime/kernel-1.json'

- id: options-cast
  category: options
  confidence: high
  narrows: [java-cast-wrong]
  match: \$Proxy\d+ cannot be cast to (?:class )?(?<type>[\w.$]*Options)\b
  title: The pipeline's options are cast to {$type|another interface}
  fixes: Call options.as(YourOptions.class) in place of the cast{ at $frame}.
  rerun: futile
  fires: |
    java.lang.ClassCastException: com.sun.proxy.$Proxy9 cannot be cast to com.example.JobOptions

- id: option-default-type-wrong
  category: options
  confidence: high
  narrows: [java-cast-wrong, java-number-cast]
  exception: [ClassCastException]
  with: ClassCastException[^\n]*\n\s*(?:at )?[\w./]*\$Proxy\d+\.get(?<option>\w+)
  title: The default of the option{ $option} is not of the option's type
  fixes: >-
    Use the @Default annotation that matches the getter's type, such as @Default.Long for a Long or @Default.Integer for
    an Integer.
  fires: |
    java.lang.ClassCastException: java.lang.Integer cannot be cast to java.lang.Long
      at com.sun.proxy.$Proxy9.getSize(Unknown Source)

- id: option-required-on-worker
  category: options
  confidence: high
  narrows: [option-missing]
  match: |
    (?:sdk_worker_main|start)\.py: error: (?:the following arguments are required: (?<option>.+)|argument (?<option>\S+) is required)
  title: Workers parse the program's arguments, and lack{ $option| a required one}
  fixes: >-
    Parse arguments only under if __name__ == "__main__", drop required=True from PipelineOptions subclasses, and pass
    the values to the DoFn's constructor.
  rerun: futile
  fires: |
    sdk_worker_main.py: error: the following arguments are required: --table
