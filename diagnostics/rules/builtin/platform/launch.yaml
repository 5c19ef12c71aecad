# Flex Template launchers that time out or die.

- id: launch-polling-timeout
  role: lead
  match: Timeout in polling result file(?:\W+(?<result>gs://\S*\w))?
  capture: |
    Service account:? (?<account>\S+@\S*\w)
    (?:Image URL:|pull container image) (?<image>\S*\w)
  title: The launcher never reported back, and its log does not say why
  fixes:
    - >-
      Install requirements in the image, with apache-beam out of requirements.txt, remove wait_until_finish or
      waitUntilFinish, and keep Google's launcher as the ENTRYPOINT. A launcher with no external IP needs Private Google
      Access.
    - $ docker inspect --format '{{.Config.Entrypoint}}' $image
    - >-
      Check that {$account|the worker service account} can pull the image and write to {gs://$bucket|the staging
      bucket}.
    - $ gcloud storage buckets get-iam-policy gs://$bucket
    - If the launcher has no external IP address, its subnet needs Private Google Access.
    - >-
      $ gcloud compute networks subnets describe $subnet_name --region=$subnet_region --project=$subnet_project
      --format='value(privateIpGoogleAccess)'
    - >-
      Make sure that the program exits after it submits the pipeline, and leaves runner, project, region, job name and
      template location to the launcher.
    - >-
      Launch once more, as this can be transient. If Google's WordCount template works with the same subnet and account,
      the fault is in this template.
  rerun: may-help
  docs: guides/troubleshoot-templates
  fires: |
    Timeout in polling result file: gs://stage/launches/operation_result. Service account: run@demo.iam.gserviceaccount.com Image URL: gcr.io/demo/app:3

- id: launcher-silent
  role: lead
  narrows: [launcher-failed]
  silent_log: launcher
  match: |
    Template launch failed
    Error occurred in the launcher container
  title: The launcher failed before it logged anything
  fixes:
    - >-
      Grant the worker service account roles/artifactregistry.reader and roles/dataflow.worker, and correct the spec's
      image name if it is wrong. console_logs, under template_launches in the staging bucket, has the reason.
    - >-
      Launch again with the experiment enable_launcher_vm_serial_port_logging (Java templates call it
      enableLauncherVmSerialPortLogging), unless policy forbids serial port logging. Then read the VM's log.
    - $ gcloud logging read 'resource.type="gce_instance" "launcher-"' --project=$project --freshness=1h
  docs: guides/troubleshoot-templates
  fires: 'Error occurred in the launcher container: Template launch failed. See console logs.'

- id: launcher-failed
  role: wrapper
  logs: [launcher, job-message]
  match: |
    Template launch failed
    Error occurred in the launcher container
    (?:python|java|go) failed with exit status
  title: The launcher program failed, and its log does not say why
  fixes:
    - Read the launcher's last lines. Its errors are logged at INFO, and can arrive minutes late.
    - >-
      $ gcloud logging read 'logName:launcher AND resource.labels.job_id='$job --project=$project --freshness=7d
      --limit=100
    - Run the template's program locally with the same parameters.
  docs: guides/troubleshoot-templates
  fires: |
    Error occurred in the launcher container: Template launch failed: exit status 1

    python failed with exit status 1

- id: launcher-never-exits
  category: launch-timeout
  narrows: [launcher-too-slow]
  last_line: true
  match: |
    Template successfully created
    A template was just created
  nearby: Timeout in polling
  title: The launcher built the pipeline, but the program never exited
  fixes:
    - >-
      Close every client and thread pool that main opens, and do not wait for the job (waitUntilFinish,
      wait_until_finish): one non-daemon thread keeps the launcher alive until it times out.
  docs: guides/troubleshoot-templates
  fires: |
    INFO: Template successfully created. Timeout in polling result file

    A template was just created at location gs://stage/job_object. Timeout in polling result file
  ignores: 'INFO: Template successfully created.'

- id: launcher-started-own-job
  category: launch-timeout
  narrows: [launcher-too-slow]
  last_line: true
  match: |
    Created job with id
    Submitted job:
    Job \S+ is in state JOB_STATE
  nearby: Timeout in polling
  title: The launcher started an ordinary job and waited for it, so no template was written
  fixes:
    - >-
      Pass the launcher's arguments on to PipelineOptions unchanged, so that its --template_location is kept, and remove
      wait_until_finish or waitUntilFinish.
    - The job that it started may still be running. Look for it before you launch again.
    - $ gcloud dataflow jobs list --project=$project --region=$region --created-after=-PT2H
  docs: guides/troubleshoot-templates
  fires: |
    Created job with id: [2026-01-02_03_04_05-1]. Timeout in polling result file

    Submitted job: 2026-01-02_03_04_05-1. Timeout in polling result file

    Job 2026-01-02_03_04_05-1 is in state JOB_STATE_RUNNING. Timeout in polling result file

- id: template-result-used
  category: user-code
  confidence: high
  match: |
    result of template creation should not be used
    (?:OSError|IOError): Failed to get the Dataflow job id
  title: The program uses the job's result, but creating a template starts no job
  fixes:
    - >-
      Remove the calls on what run() returns{ at $frame}, such as waitUntilFinish, wait_until_finish or getJobId: a
      template has no job yet.
    - Do what must follow the job in the orchestrator, or inside the pipeline after Wait.on.
  rerun: futile
  docs: guides/templates/configuring-flex-templates
  fires: |
    java.lang.UnsupportedOperationException: The result of template creation should not be used.

    OSError: Failed to get the Dataflow job id.

- id: launcher-runs-pipeline-itself
  category: launch-timeout
  confidence: high
  narrows: [launcher-too-slow, launcher-job-file-missing]
  logs: [launcher]
  match: |
    Running pipeline with DirectRunner
    using the default runner\W+(?:Direct|Prism)Runner
  nearby: Timeout in polling|Failed to read the job file
  title: The launcher ran the pipeline itself, on the DirectRunner, in place of writing a job
  fixes:
    - Pass the launcher's command-line arguments on to PipelineOptions, and do not set a runner in the code.
    - >-
      Python: Use parse_known_args, and give what it leaves over to PipelineOptions.
  rerun: futile
  docs: guides/troubleshoot-templates
  fires: |
    Running pipeline with DirectRunner. Timeout in polling result file

    Missing pipeline option (runner). Executing pipeline using the default runner: DirectRunner. Timeout in polling result file
  ignores: Running pipeline with DirectRunner.

- id: launcher-pip-slow
  category: launch-timeout
  narrows: [launcher-too-slow]
  last_line: true
  match: |
    pip', '(?:download|install|wheel)'
    pip (?:download|install) -
    'setup\.py', 'sdist'
    ^\s*Collecting \S
    ^\s*Building wheels? for
    ^\s*(?:Installing build dependencies|Preparing metadata).*(?:started|still)
  unless: 'non-zero exit status|errored out|status \W*error|^\s*ERROR: '
  title: The launcher ran out of time while pip fetched and built requirements.txt
  fixes:
    - >-
      Install requirements.txt in the Dockerfile, keep apache-beam out of it, and unset
      FLEX_TEMPLATE_PYTHON_REQUIREMENTS_FILE, so that pip downloads and compiles nothing at launch.
    - Give the workers the same image with --sdk_container_image.
    - If the launcher has no route to the package index, pip waits until the time-out.
  docs: guides/troubleshoot-templates
  fires: |
    Executing command: ['python3', '-m', 'pip', 'download', '-r', '/app/requirements.txt']

    Running pip download -r requirements.txt

    Executing command: ['python3', 'setup.py', 'sdist', '--dist-dir', '/tmp/a']

    Collecting pyarrow<15

    Building wheel for numpy (pyproject.toml): started

    Installing build dependencies: still running...
  ignores: Command ['python', '-m', 'pip', 'download'] returned non-zero exit status 1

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
  fixes:
    - >-
      Make main exit soon after run(): remove waitUntilFinish or wait_until_finish, and move queries, file listings and
      downloads into a DoFn. The launcher has about 12 minutes.
    - >-
      Check that the launcher can reach whatever the program connects to, and close clients so that no thread outlives
      it.
  docs: guides/troubleshoot-templates
  fires: |
    Started template launcher. Listing 4 million files
    Then: a Timeout in polling
  ignores: |
    Pulling the image. Started template launcher. Timeout in polling

    Service account: run. Started template launcher. Timeout in polling

- id: launcher-deadline
  role: symptom
  category: launch-timeout
  match: '(?:Template launch failed|launcher container): [^\n]{0,40}(?:deadline exceeded|timed out)'
  title: The launcher program ran out of time
  fixes:
    - >-
      Move slow work out of main and into the pipeline, and install dependencies in the image, so that the launcher only
      builds the graph and exits.
  docs: guides/troubleshoot-templates
  fires: 'Error occurred in the launcher container: context deadline exceeded'

- id: launcher-job-file-missing
  role: symptom
  category: options
  match: Failed to read the job file
  title: The launcher wrote no job file, probably because the code overrides its options
  fixes:
    - >-
      Pass the launcher's arguments on to PipelineOptions, call run() once, and stop setting runner, project, region,
      job_name and template_location in code or metadata.json.
    - The program may have started an ordinary job instead. Look for it before you launch again.
    - $ gcloud dataflow jobs list --project=$project --region=$region --created-after=-PT2H
  docs: guides/troubleshoot-templates
  fires: |
    Failed to read the job file : gs://stage/x/job_object with error message: (1): Unable to open template file: gs://stage/x/job_object..

- id: launcher-result-file-unreadable
  role: symptom
  category: permission
  match: Failed to read the result file
  title: The launcher could not write its result to {gs://$bucket|the staging bucket}
  fixes:
    - >-
      Grant {$account|the launcher's service account, by default Compute Engine's,} roles/storage.objectAdmin on the
      staging bucket, and roles/dataflow.worker. Pass a --staging_location that exists.
    - $ gcloud storage buckets add-iam-policy-binding gs://$bucket --member=$member --role=roles/storage.objectAdmin
    - If it has them, check that it can pull the image, and that the code does not override --template_location.
  docs: guides/troubleshoot-templates
  fires: |
    Failed to read the result file : gs://stage/x/operation_result with error message: Unable to open template file: gs://stage/x/operation_result..

- id: go-launcher-flag
  category: sdk-bug
  confidence: high
  narrows: [option-unknown]
  match: 'flag provided but not defined: -machine_type'
  title: Beam Go up to 2.47.0 rejects the launcher's -machine_type flag
  fixes:
    - Upgrade the Beam Go SDK to 2.48.0 or later, and rebuild the template.
  rerun: futile
  docs: guides/troubleshoot-templates
  fires: 'flag provided but not defined: -machine_type'

- id: expansion-jar-forbidden
  category: sdk-bug
  confidence: high
  narrows: [expansion-jar-unreachable]
  match: Unable to fetch remote job server jar.*HTTP Error 403
  title: Maven Central refuses Beam's download of a cross-language jar (HTTP 403)
  fixes:
    - >-
      Upgrade to Beam 2.69.0 or later, or put the jar in the image under /root/.apache_beam/cache/jars/. This 403 has
      nothing to do with IAM.
  fires: |
    RuntimeError: Unable to fetch remote job server jar at https://repo.example.com/x.jar: HTTP Error 403: Forbidden

- id: expansion-jar-unpublished
  category: dependency
  narrows: [expansion-jar-unreachable]
  match: Unable to fetch remote job server jar.*HTTP Error 404
  title: The cross-language jar for this Beam version is not published (HTTP 404)
  fixes:
    - >-
      Install a released apache-beam, not a dev build or release candidate, or build the jar and pass it as the
      transform's expansion_service.
  rerun: futile
  fires: |
    RuntimeError: Unable to fetch remote job server jar at https://repo.example.com/x.jar: HTTP Error 404: Not Found

- id: expansion-jar-unreachable
  category: network
  confidence: high
  match: 'Unable to fetch remote job server jar(?: at \S*/(?<jar>[^/\s]+\.jar))?'
  title: The launcher cannot download the cross-language jar{ $jar}
  fixes:
    - >-
      Put the jar in the image under /root/.apache_beam/cache/jars/, or give the launcher's subnet a route to the
      internet with Cloud NAT.
  docs: guides/troubleshoot-templates
  fires: |
    RuntimeError: Unable to fetch remote job server jar at https://repo.example.com/io.jar: <urlopen error timed out>

- id: launcher-vm-unavailable
  category: capacity
  match: Failed to start the VM[^\n]*(?:HTTP_503|status code\W+UNAVAILABLE)
  title: |-
    Compute Engine could not supply the launcher's VM, most often because the zone has run out{: $error}
  subject: $region
  fixes:
    - Launch again with another --launcher-machine-type, or in another zone or region.
    - Compute Engine's own log gives the reason.
    - $ gcloud logging read 'resource.type="gce_instance" severity>=ERROR' --project=$project --freshness=1d --limit=20
  rerun: may-help
  docs: guides/troubleshoot-templates
  fires: 'Failed to start the VM, launcher-7, used for launching because of status code: UNAVAILABLE'

- id: launcher-stockout
  category: capacity
  confidence: high
  narrows: [zone-stockout, launcher-vm-unavailable]
  match: Failed to start the VM, launcher[^\n]*(?:RESOURCE_POOL_EXHAUSTED|does not have enough resources)
  capture: zones/(?<zone>[a-z]+-[a-z]+\d+-[a-z])\b
  title: '{Zone $zone|The zone} has run out of the launcher''s machine type (ZONE_RESOURCE_POOL_EXHAUSTED)'
  subject: $region
  fixes:
    - >-
      Launch again with another --launcher-machine-type (launcherMachineType), or in another zone or region. The
      workers' machine type does not affect the launcher.
  rerun: may-help
  fires: |
    Failed to start the VM, launcher-1, used for launching because of status code: UNAVAILABLE, reason: [ZONE_RESOURCE_POOL_EXHAUSTED] 'projects/demo/zones/us-east1-b'

- id: launcher-machine-type-unknown
  category: options
  confidence: high
  narrows: [machine-type-unknown, worker-settings-invalid]
  match: Failed to start the VM, launcher[^\n]*Machine type with name \W(?<machine>[\w-]+)\W does not exist
  title: The zone does not offer the launcher's machine type{ $machine}
  fixes:
    - >-
      Pass a --launcher-machine-type (launcherMachineType) that the region offers, such as e2-standard-2, and set the
      workers' machine type likewise.
  rerun: futile
  fires: |
    Failed to start the VM, launcher-1, used for launching because: Machine type with name 'n1-standard-1' does not exist in zone 'me-west1-a'.

- id: launcher-cannot-log
  category: permission
  confidence: high
  narrows: [permission-denied]
  match: failed to initialize logging driver[^\n]*(?:PermissionDenied|permission)
  title: The launcher's container cannot start, as it may not write to Cloud Logging
  fixes:
    - >-
      Grant {$account|the worker service account} roles/logging.logWriter, or roles/dataflow.worker, which includes it,
      on the job's project.
  impact: failed-work
  rerun: futile
  fires: |
    docker: Error response from daemon: failed to initialize logging driver: rpc error: code = PermissionDenied
