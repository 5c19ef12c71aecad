# TODO examples
# Flex Template launches.

- id: staged-file-unreadable
  category: not-found
  match: |
    Staged package[^\n]*is inaccessible|Failed to retrieve staged files|No such object: \S*pipeline\.pb
    access checks for temp location or staged files failed
  unless: |
    permission denied|\b403\b|does not have storage\.
  title: 'The job''s staged files{ in gs://$bucket} are gone or inaccessible{: $error}'
  fixes: |
    Stage the files again, in a bucket with no lifecycle rule that deletes them.
    $ gcloud storage buckets describe gs://$bucket --format='value(lifecycle_config)'
    If they exist, give {$account|the worker service account} roles/storage.objectViewer on the bucket.
  rerun: futile
  fires: Staged package app.jar at location 'gs://stage/lib/app.jar' is inaccessible.
  ignores: Staged package app.jar at location 'gs://stage/lib/app.jar'

- id: udf-failed
  category: user-code
  match: ScriptException|ECMAException|NashornException|PolyglotException
  unless: Invalid JSON
  title: 'The JavaScript function fails{: $error}'
  subject: $error
  fixes: |
    Correct the function at the line that the message names, and try it on a failing record.
    Templates run ECMAScript 5.1, without console or require. The function takes a string and returns one.
  rerun: futile
  docs: guides/templates/create-template-udf
  fires: 'javax.script.ScriptException: ReferenceError: "total" is not defined in <eval> at line number 2'
  ignores: Loaded the script

- id: launch-polling-timeout
  role: lead
  match: Timeout in polling result file(?:\W+(?<result>gs://\S*\w))?
  capture: |
    Service account:? (?<account>\S+@\S*\w)
    (?:Image URL:|pull container image) (?<image>\S*\w)
  title: The launcher never reported back, and its log does not say why
  fixes: |
    Check that the image's entrypoint is still /opt/google/dataflow/java_template_launcher, or the python_ or go_ one.
    $ docker inspect --format '{{.Config.Entrypoint}}' $image
    Check that {$account|the worker service account} can pull the image and write to {gs://$bucket|the staging bucket}.
    $ gcloud storage buckets get-iam-policy gs://$bucket
    If the launcher has no external IP address, its subnet needs Private Google Access.
    $ gcloud compute networks subnets describe $subnetwork --region=$region --project=$project --format='value(privateIpGoogleAccess)'
    Make sure that the program exits after it submits the pipeline, and leaves runner, project, region, job name and template location to the launcher.
    Python: Install requirements.txt in the image, so that nothing is downloaded or compiled at launch.
    Launch once more, as this can be transient. If Google's WordCount template works with the same subnet and account, the fault is in this template.
  rerun: may-help
  docs: guides/troubleshoot-templates
  fires: |
    Timeout in polling result file: gs://stage/launches/operation_result. Service account: run@demo.iam.gserviceaccount.com Image URL: gcr.io/demo/app:3
  ignores: Polling for the result file

- id: launcher-silent
  role: lead
  match: Template launch failed|Error occurred in the launcher container
  silent_log: launcher
  title: The launcher failed before it logged anything
  fixes: |
    Read the launcher's console_logs object, in the staging bucket under template_launches.
    Launch again with the experiment enable_launcher_vm_serial_port_logging (Java templates call it enableLauncherVmSerialPortLogging), unless policy forbids serial port logging. Then read the VM's log.
    $ gcloud logging read 'resource.type="gce_instance" "launcher-"' --project=$project --freshness=1h
    Check that the worker service account has roles/logging.logWriter and can pull the image.
  docs: guides/troubleshoot-templates
  fires: "Error occurred in the launcher container: Template launch failed. See console logs."
  ignores: Template launch successful.

- id: launcher-failed
  role: wrapper
  logs: [launcher, job-message]
  match: Template launch failed|Error occurred in the launcher container|(?:python|java|go) failed with exit status
  title: The launcher program failed, and its log does not say why
  fixes: |
    Read the launcher's last lines.
    $ gcloud logging read 'logName:launcher AND resource.labels.job_id='$job --project=$project --freshness=7d --limit=100
    Its errors are logged at INFO, and can arrive minutes late.
    Run the template's program locally with the same parameters.
  docs: guides/troubleshoot-templates
  fires: "Error: Template launch failed: exit status 1"
  ignores: Started template launcher.

- id: launcher-never-exits
  category: launch-timeout
  last_line: true
  match: Template successfully created|A template was just created|Created job with id|Submitted job|Job \S+ is in state JOB_STATE
  nearby: Timeout in polling
  title: The launcher built the pipeline, but the program never exited
  fixes: |
    Close every client that the program opens.
    One non-daemon thread left running keeps the launcher alive until it times out.
    Do not wait for the job in a template (waitUntilFinish, wait_until_finish, or a "with Pipeline" block that runs a job of its own).
  rerun: futile
  docs: guides/troubleshoot-templates
  fires: "INFO: Template successfully created. Timeout in polling result file"
  ignores: "INFO: Template successfully created."

- id: template-result-used
  category: user-code
  confidence: high
  match: result of template creation should not be used
  title: The program uses the job's result, but a template's launcher has no job yet
  fixes: Remove the calls on what run() returns{ at $frame}, such as waitUntilFinish or getJobId.
  rerun: futile
  docs: guides/templates/configuring-flex-templates
  fires: 'java.lang.UnsupportedOperationException: The result of template creation should not be used.'
  ignores: Template creation has a result

- id: launcher-runs-pipeline-itself
  category: launch-timeout
  confidence: high
  logs: [launcher]
  match: Running pipeline with DirectRunner|using the default runner\W+(?:Direct|Prism)Runner
  nearby: Timeout in polling
  title: The launcher ran the pipeline itself, on the DirectRunner, until it timed out
  fixes: |
    Pass the launcher's command-line arguments on to PipelineOptions, and do not set a runner in the code.
    Python: Use parse_known_args, and give what it leaves over to PipelineOptions.
  rerun: futile
  docs: guides/troubleshoot-templates
  fires: Running pipeline with DirectRunner. Timeout in polling result file
  ignores: Running pipeline with DirectRunner.

- id: launcher-pip-slow
  category: launch-timeout
  last_line: true
  match: |
    pip', '(?:download|install|wheel)'|pip download|'setup\.py', 'sdist'
    ^\s*(?:Collecting \S|Building wheels? for|Installing build dependencies: (?:started|still)|Preparing metadata.*(?:started|still))
  title: The launcher ran out of time while pip fetched and built requirements.txt
  fixes: |
    Install the requirements in the image, and unset FLEX_TEMPLATE_PYTHON_REQUIREMENTS_FILE so that nothing is downloaded at launch.
    Keep apache-beam out of requirements.txt: staging it compiles PyArrow and NumPy from source.
    If the launcher has no route to the package index, pip waits until the time-out.
  rerun: futile
  docs: guides/troubleshoot-templates
  fires: "Executing command: ['python3', '-m', 'pip', 'download', '-r', '/app/requirements.txt']"
  ignores: Successfully installed left-pad-1.0

- id: launcher-too-slow
  role: symptom
  category: launch-timeout
  confidence: low
  logs: [launcher]
  last_line: true
  match: \S.*
  unless: |
    ^Timeout in polling|cloudservice|systemd|docker|Unable to find image|Pulling|Pull complete|kernel
    ^\s*(?:Service account|Image URL|Troubleshooting guide|\d\. )
  nearby: |
    Timeout in polling
    Started template launcher|Executing: |Using launch args|apache.beam
  title: The launcher program was still running when the launch timed out{. It last said $error}
  subject: $image
  fixes: |
    Move slow work, such as queries, file listings and downloads, out of the main program and into the pipeline.
    Check that the launcher can reach whatever the program connects to, and close clients so that no thread outlives it.
    Do not wait for the job to finish inside a template.
  docs: guides/troubleshoot-templates
  fires: |
    Started template launcher. Listing 4 million files
    Then: a Timeout in polling
  ignores: Listing 4 million files

- id: launcher-deadline
  role: symptom
  category: launch-timeout
  match: '(?:Template launch failed|launcher container): [^\n]{0,40}(?:deadline exceeded|timed out)'
  title: The launcher program ran out of time
  fixes: |
    Move slow work out of the main program and into the pipeline.
    Install dependencies in the image, and do not wait for the job inside a template.
  docs: guides/troubleshoot-templates
  fires: 'Error occurred in the launcher container: context deadline exceeded'
  ignores: 'Template launch failed: exit status 1'

- id: launcher-job-file-missing
  role: symptom
  category: options
  match: Failed to read the job file
  title: The launcher wrote no job file, probably because the code overrides its options
  fixes: |
    Stop setting the runner, project, region, job name and template location in code or metadata.json.
    Pass the command line to the pipeline options, as the launcher sets --runner, --project, --region, --job_name and --template_location there.
    The program may have started an ordinary job instead. Look for it before you launch again.
    $ gcloud dataflow jobs list --project=$project --region=$region --created-after=-PT2H
    Check that the program calls run() on exactly one pipeline.
  rerun: futile
  docs: guides/troubleshoot-templates
  fires: "Failed to read the job file : gs://stage/x/job_object with error message: (1): Unable to open template file: gs://stage/x/job_object.."
  ignores: Read the job file in 2 s

- id: launcher-result-file-unreadable
  role: symptom
  category: permission
  match: Failed to read the result file
  title: The launcher could not write its result to {gs://$bucket|the staging bucket}
  fixes: |
    Let {$account|the launcher's service account, by default Compute Engine's,} read and write the bucket.
    $ gcloud storage buckets add-iam-policy-binding gs://$bucket --member=$member --role=roles/storage.objectUser
    If it already can, check that the code does not override --template_location or the launcher's other options.
  rerun: futile
  docs: guides/troubleshoot-templates
  fires: "Failed to read the result file : gs://stage/x/operation_result with error message: Unable to open template file: gs://stage/x/operation_result.."
  ignores: Wrote the result file

- id: go-launcher-flag
  category: sdk-bug
  confidence: high
  match: 'flag provided but not defined: -machine_type'
  title: Beam Go up to 2.47.0 rejects the launcher's -machine_type flag
  fixes: Upgrade the Beam Go SDK to 2.48.0 or later, and rebuild the template.
  rerun: futile
  docs: guides/troubleshoot-templates
  fires: "flag provided but not defined: -machine_type"
  ignores: "flag provided but not defined: -colour"

- id: expansion-jar-forbidden
  category: sdk-bug
  match: Unable to fetch remote job server jar.*HTTP Error 403
  title: Maven Central refuses Beam's download of a cross-language jar (HTTP 403)
  fixes: |
    Upgrade to Beam 2.69.0 or later.
    This 403 has nothing to do with IAM.
    Or put the jar in the image under /root/.apache_beam/cache/jars/.
  rerun: futile
  fires: "RuntimeError: Unable to fetch remote job server jar at https://repo.example.com/x.jar: HTTP Error 403: Forbidden"
  ignores: "HTTP Error 403: Forbidden"

- id: expansion-jar-unreachable
  category: network
  match: 'Unable to fetch remote job server jar(?: at \S*/(?<jar>[^/\s]+\.jar))?'
  unless: HTTP Error 404
  title: The launcher cannot download the cross-language jar{ $jar}
  fixes: |
    Put the jar in the image under /root/.apache_beam/cache/jars/.
    Or give the launcher a route to the internet, such as Cloud NAT.
  rerun: futile
  docs: guides/troubleshoot-templates
  fires: "RuntimeError: Unable to fetch remote job server jar at https://repo.example.com/io.jar: <urlopen error timed out>"
  ignores: Downloading job server jar from https://repo.example.com/io.jar

- id: template-parameter-unknown
  category: options
  confidence: high
  match: |
    (?<parameter>[\w.-]+): Unrecognized parameter
    Found unexpected parameters: \[(?<parameter>[^\]\n]*)
  title: The template does not declare the parameter{ $parameter}
  fixes: |
    Correct the parameter's spelling, or declare it in the template.
    To declare it, copy the template's spec, add each parameter with "isOptional": true, and launch with --template-file-gcs-location.
    A classic template takes only parameters declared as ValueProviders. Set the others when the template is built.
  rerun: futile
  docs: guides/troubleshoot-templates
  fires: |
    The template parameters are invalid. Details: outputTabel: Unrecognized parameter

    The workflow could not be created. Causes: Found unexpected parameters: ['day' (perhaps you meant 'zone')]
  ignores: Validating parameter outputTable

- id: template-parameter-invalid
  category: options
  confidence: high
  match: |
    (?<parameter>[\w.-]+): (?<problem>Missing required parameter|Parameter didn't match regex.*)
    (?<problem>Missing required parameters?)\W+(?<parameter>[\w.-]+)
    The template parameters are invalid
  title: 'Template parameter{ $parameter} is invalid{ ($problem)|: $error}'
  fixes: Pass {$parameter|each parameter} in the form that the template's metadata asks for.
  rerun: futile
  docs: guides/templates/configuring-flex-templates
  fires: "The template parameters are invalid. Details: inputTopic: Parameter didn't match regex 'projects/.+'"
  ignores: Validating metadata for inputTopic

- id: template-file-missing
  category: not-found
  match: |
    Unable to open template file: (?<path>\S*\w)
    Template file failed to load: (?<path>\S*\w)
  unless: job_object|operation_result|\b403\b|does not have storage
  title: Template file{ $path} cannot be opened
  fixes: |
    Check that the file exists, and that the caller may read it.
    $ gcloud storage ls $path
  rerun: futile
  fires: "(4f): Unable to open template file: gs://specs/daily.json."
  ignores: "Unable to open template file: gs://stage/x/job_object"

- id: template-file-invalid
  category: options
  match: |
    Unable to parse (?:the )?template (?:metadata )?file|Invalid template file|is not a valid (?:flex |classic )?template
    Unable to parse (?:container spec|the job file)|There is no support for job type
    Failed to parse (?:the )?(?:container|template|image) spec
  title: The template file is not of the kind that the launch expects{ ($error)}
  fixes: |
    Launch a Flex Template spec with "flex-template run" and a classic template with "jobs run".
    Rebuild the file if it was edited.
  rerun: futile
  fires: "FAILED_PRECONDITION: Unable to parse template file 'gs://specs/daily.json'."
  ignores: Parsed the template file

- id: launcher-environment-missing
  category: container
  confidence: high
  match: |
    could not determine (?<setting>[\w ]+) from env
    (?<setting>FLEX_TEMPLATE_\w+|DATAFLOW_JAVA_COMMAND_SPEC)\W.{0,40}(?:not set|not found|missing|empty|not specified)
  title: The template image does not tell the launcher its {$setting|program}
  fixes: |
    Set the FLEX_TEMPLATE_ variable that names the program in the Dockerfile, and rebuild.
    $ docker inspect --format '{{.Config.Env}}' $image
    That is FLEX_TEMPLATE_PYTHON_PY_FILE, FLEX_TEMPLATE_JAVA_MAIN_CLASS with FLEX_TEMPLATE_JAVA_CLASSPATH, or FLEX_TEMPLATE_GO_BINARY.
  rerun: futile
  docs: guides/templates/configuring-flex-templates
  fires: "Error occurred in the launcher container: could not determine main class from env"
  ignores: FLEX_TEMPLATE_PYTHON_PY_FILE=/app/main.py

- id: launcher-program-missing
  category: container
  match: |
    Unable to initialize main class (?<program>\S+)
    Main method not found in class (?<program>[\w.$]+)
    fork/exec (?<program>\S+): (?:permission denied|not a directory)
    python[\d.]*: can't open file \W*(?<program>[^'"\\]+)
    Could not find or load main class:? ?(?<program>\S*)
    Unable to access jarfile (?<program>\S+)
    no main manifest attribute
    launcher container: [^\n]{0,40}?(?<program>/\S*\w):? (?:does not exist|not found|no such file)
    Template launch failed: [^\n]{0,80}?(?:open|stat) (?<program>/\S*\w): no such file
    Invalid or corrupt jarfile (?<program>\S+)
  title: 'The image does not contain the program{ $program|: $error}'
  fixes: |
    Copy the program into the image, or correct the FLEX_TEMPLATE_ variable or class path that names it.
    Check .dockerignore and .gcloudignore. Then rebuild the template.
  rerun: futile
  docs: guides/templates/configuring-flex-templates
  fires: "python: can't open file '/app/main.py': [Errno 2] No such file or directory"
  ignores: "Executing: python /app/main.py"
