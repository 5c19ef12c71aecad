# Requests to launch a template that Dataflow or gcloud refuses.

- id: template-parameter-unknown
  category: options
  confidence: high
  narrows: [template-parameter-invalid]
  match: |
    description\W+Unrecognized parameter\W+parameter\W+(?<parameter>[\w.-]+)
    parameter\W+(?<parameter>[\w.-]+)\W+description\W+Unrecognized parameter
    (?<parameter>[\w.-]+): Unrecognized parameter
  title: The template does not declare the parameter{ $parameter}
  fixes:
    - >-
      Spell {$parameter|the parameter} as the template's metadata does, remove it, or declare it in the metadata.json
      and rebuild the template.
    - >-
      For a template that you cannot rebuild, copy its spec, add the parameter with "isOptional" set to true, and launch
      the copy with --template-file-gcs-location.
  rerun: futile
  docs: guides/troubleshoot-templates
  fires: |
    The template parameters are invalid. Details: outputTabel: Unrecognized parameter

    parameterViolations:
    - description: Unrecognized parameter
      parameter: input_table

    'parameterViolations': [{'parameter': 'day', 'description': 'Unrecognized parameter'}]

- id: classic-template-parameter-unknown
  category: options
  confidence: high
  match: 'Found unexpected parameters: \[\W{0,2}(?<parameter>[\w.-]*)'
  title: The classic template takes no {parameter $parameter|such parameter}
  fixes:
    - >-
      Remove or respell {$parameter|the parameter}, or declare it as a ValueProvider (add_value_provider_argument in
      Python) and rebuild. Worker settings go in the launch's environment, not its parameters.
  rerun: futile
  docs: guides/templates/creating-templates
  fires: |
    The workflow could not be created. Causes: Found unexpected parameters: ['day' (perhaps you meant 'zone')]

- id: template-parameter-missing
  category: options
  confidence: high
  narrows: [template-parameter-invalid]
  match: |
    description\W+Missing required parameter\W+parameter\W+(?<parameter>[\w.-]+)
    parameter\W+(?<parameter>[\w.-]+)\W+description\W+Missing required parameter
    (?<parameter>[\w.-]+): Missing required parameter
    Missing required parameters?:? \W{0,2}(?<parameter>[\w.-]*\w)
  unless: |
    TypeError: Missing required parameter
  title: The launch lacks the template's required parameter{ $parameter}
  fixes:
    - >-
      Add {$parameter=VALUE|it} to the launch's --parameters, or mark it "isOptional" in the template's metadata and
      rebuild.
  rerun: futile
  docs: guides/templates/configuring-flex-templates
  fires: |
    The template parameters are invalid. Details: inputTopic: Missing required parameter

    The workflow could not be created. Causes: Missing required parameter: outputTable

    parameterViolations:
    - description: Missing required parameter
      parameter: input_table

    'parameterViolations': [{'parameter': 'day', 'description': 'Missing required parameter'}]
  ignores: |
    TypeError: Missing required parameter "projectId"

- id: template-parameter-malformed
  category: options
  confidence: high
  narrows: [template-parameter-invalid]
  match: |
    parameter\W+(?<parameter>[\w.-]+)\W+description\W+(?:Parameter didn.{1,2}t match|Unmatched) regex
    (?<parameter>[\w.-]+): Parameter didn't match regex \W?(?<form>[^\n]*[^\n'"])
    (?<parameter>[\w.-]+): Unmatched regex: (?<form>[^\n]*[^\n'"])
  title: '{Template parameter $parameter|A template parameter} is not in the form that the template asks for{: $form}'
  fixes:
    - >-
      Write {$parameter|the parameter} so that it matches the regex in the template's metadata, as in gs://BUCKET/PATH,
      PROJECT:DATASET.TABLE or projects/PROJECT/topics/TOPIC.
    - If the value is right and the template is yours, widen the parameter's regexes in metadata.json and rebuild.
  rerun: futile
  docs: guides/templates/configuring-flex-templates
  fires: |
    The template parameters are invalid. Details: inputTopic: Parameter didn't match regex 'projects/.+'

    The template parameters are invalid. Details: outputTable: Unmatched regex: .+:.+\..+

    "parameterViolations": [{"parameter": "day", "description": "Unmatched regex: [0-9]+"}]

- id: template-parameter-invalid
  category: options
  match: The template parameters are invalid
  capture: |
    Details: (?<parameter>[a-z][\w-]*): 
  title: |-
    The template's parameters are invalid{: $error}
  fixes:
    - >-
      {Correct $parameter in --parameters, to what the template's metadata asks of it.|Compare --parameters with the
      template's metadata: pass every required name, no others, and values that match its regexes. The reply's details
      (gcloud --log-http) name the one at fault.}
  rerun: futile
  docs: guides/templates/configuring-flex-templates
  fires: |
    INVALID_ARGUMENT: The template parameters are invalid.

    The template parameters are invalid. Details: tileSize: odd

- id: template-parameter-twice
  category: options
  confidence: high
  narrows: [template-parameter-invalid]
  match: parameter (?<parameter>\w+) should not be specified in both parameters field and environment field
  title: The launch sets {$parameter|a setting} both as a parameter and in its environment
  fixes:
    - Remove {$parameter|it} from the launch's parameters, and keep it in the environment or its own gcloud flag.
  rerun: futile
  fires: |
    The template parameters are invalid. Details: Runtime parameter temp_location should not be specified in both parameters field and environment field.

- id: template-parameter-has-comma
  category: options
  confidence: high
  match: 'argument --(?:parameters|additional-\w+-?\w*): Bad syntax for dict arg'
  title: gcloud split a parameter's value at a comma
  fixes:
    - Choose another delimiter for the list, as in --parameters='^~^a=1,2~b=3', or put the parameters in a --flags-file.
  rerun: futile
  fires: |
    ERROR: (gcloud.dataflow.flex-template.run) argument --parameters: Bad syntax for dict arg: [b]. Please see `gcloud topic flags-file`

- id: launch-field-unknown
  category: options
  confidence: high
  match: Invalid JSON payload received\. Unknown name \W{1,2}(?<field>\w+)
  with: dataflow\.googleapis|launch_?parameter|templates:launch|'environment'
  title: 'The launch request has a field that the API does not know{: $field}'
  fixes:
    - >-
      Move or remove {$field|the field}: pipeline options go under parameters, and worker settings under environment. A
      Flex launch nests both in launchParameter, and goes to flexTemplates:launch.
  rerun: futile
  docs: reference/rest/v1b3/projects.locations.flexTemplates/launch
  fires: |
    Invalid JSON payload received. Unknown name "workers" at 'launch_parameter.environment': Cannot find field.

- id: launch-value-not-text
  category: options
  confidence: high
  match: Invalid value at \W{1,2}launch_parameters?\.parameters
  title: A template parameter in the launch request is not a string
  fixes:
    - >-
      Pass every value under parameters as a string: quote numbers and booleans, and encode lists and objects as JSON
      text.
  rerun: futile
  fires: Invalid value at 'launch_parameter.parameters[2].value' (TYPE_STRING), 10

- id: template-file-missing
  category: not-found
  match: |
    Unable to open template file: (?<path>\S*\w)
    Template file failed to load: (?<path>\S*\w)
  unless: job_object|operation_result|\b403\b|does not have storage
  title: '{Template file $path|A template file} cannot be opened'
  fixes:
    - >-
      Correct the template's gs:// path, or build the template there again. If the file exists, grant the caller
      roles/storage.objectViewer on its bucket.
    - $ gcloud storage ls $path
  fires: |
    (4f): Unable to open template file: gs://specs/daily.json.

    Template file failed to load: gs://specs/daily
  ignores: 'Unable to open template file: gs://stage/x/job_object'

- id: template-file-invalid
  category: options
  match: |
    Unable to parse (?:the )?template (?:metadata )?file
    is not a valid (?:flex |classic )?template
    There is no support for job type
    (?:Unable|Failed) to parse (?:the )?(?:container|template|image) spec
    Invalid template file
  title: 'The template file is not of the kind that the launch expects{: $error}'
  fixes:
    - >-
      Launch a Flex Template's spec with "gcloud dataflow flex-template run" (flexTemplates:launch), and a classic
      template with "jobs run". Point at the built template, not its metadata or source.
  rerun: futile
  fires: |
    FAILED_PRECONDITION: Unable to parse template file 'gs://specs/daily.json'.

    gs://specs/daily.json is not a valid classic template

    The workflow could not be created. Causes: There is no support for job type  with environment version .

    Failed to parse container spec gs://specs/daily

    Invalid template file gs://specs/daily

- id: template-spec-incomplete
  category: options
  confidence: high
  match: (?<field>Docker image|SDK (?:info|language)) (?:is )?(?:not|must be) (?:specified|provided)
  title: The Flex Template's spec does not give its {$field|image}
  fixes:
    - >-
      Rebuild the spec with "gcloud dataflow flex-template build", giving --image and --sdk-language, and launch that
      file, not metadata.json or a classic template.
  rerun: futile
  docs: guides/templates/configuring-flex-templates
  fires: 'INVALID_ARGUMENT: Docker image not specified in the template file.'

- id: classic-template-runner-differs
  category: options
  confidence: high
  narrows: [runner-v2-required]
  match: Runner v2 requires a valid FnApi job
  title: The classic template was built for another runner than the launch asks for
  fixes:
    - >-
      Rebuild the template with --experiments=use_runner_v2, or launch it without that experiment. Google's classic
      templates cannot change runner.
  rerun: futile
  docs: runner-v2
  fires: |
    Workflow failed. Causes: Dataflow Runner v2 requires a valid FnApi job, Please resubmit your job with a valid configuration.

- id: regional-endpoint
  category: project-setup
  confidence: high
  match: |
    invalid regional endpoint(?: \((?<endpoint>[\w-]+)\))?
    sent to an invalid or unreleased region
    is not a valid regional endpoint
  title: The launch{ for $endpoint} went to an invalid regional endpoint
  fixes:
    - >-
      Call the projects.locations form of the API with location set to the job's region, such as us-central1, and give
      --region a region, not a zone.
  rerun: futile
  docs: concepts/regional-endpoints
  fires: |
    The workflow could not be created, since it was sent to an invalid regional endpoint (asia-south1).

    The workflow could not be created, since it was sent to an invalid or unreleased region. Please resubmit with a valid region.

    us-east1-b is not a valid regional endpoint
