# Messages that say only that something failed, and words that name causes that did not happen.

- id: worker-lost-contact
  role: lead
  match: lost contact with the service
  title: Workers lost contact with the service, and the logs do not say why
  fixes: |
    Use a highmem --machine_type, or lower --number_of_worker_harness_threads: a worker that goes silent has most often run out of memory.
    Look for "Out of memory" in the system log, and at the job's memory chart.
    Read the named workers' last lines for an exception, a crash or a full disk.
    Check for a call that blocks for many minutes, or a hot key.
  rerun: may-help
  docs: guides/common-errors#worker-lost-contact
  fires: 'Root cause: The worker lost contact with the service.'
  ignores: The worker is in contact with the service

- id: container-crash-loop
  role: lead
  match: Error syncing pod|CrashLoopBackOff|Failed to start container
  title: A worker's container keeps failing to start
  fixes: |
    Python: Read the worker-startup log at INFO: a failed pip install is the usual cause. If so, install the requirements in a custom --sdk_container_image with the launcher's Beam and Python versions.
    Read the worker-startup and harness logs at INFO for the container's last words.
    With a custom image, run it locally, and check its entrypoint, its architecture, and that its Beam and language versions are the launcher's.
  docs: guides/common-errors#error-syncing-pod
  fires: 'Error syncing pod 1f, skipping: failed to "StartContainer" for "sdk-0-0" with CrashLoopBackOff'
  ignores: Syncing pod 1f

- id: no-worker-activity
  role: lead
  match: no worker activity has been seen|The Dataflow appears to be stuck|workers? (?:failed to|did not|never) (?:start|report)
  title: No worker ever began work
  fixes: |
    Python: Read the worker-startup and kubelet logs at INFO. The usual cause is a pip install that fails or never ends, cured by a custom container, or a subnet without Private Google Access.
    Grant {$account|the worker service account} roles/dataflow.worker if it lacks it, and see that the subnet has a default route and Private Google Access. The kubelet log says if an image could not be pulled.
    With a custom image, check that its entrypoint is /opt/apache/beam/boot and that it fits in --disk_size_gb.
  docs: guides/troubleshoot-networking#one-worker-repeatedly-stopped
  fires: The Dataflow job appears to be stuck because no worker activity has been seen in the last 25m.
  ignores: Workers have started successfully.

- id: workers-not-created
  role: lead
  match: |
    failed to bring up any of the desired|Failed to start the VM|Unable to create VMs|Unable to bring up enough workers
    Unable to reach resize target
    Set up of resource \w*worker_pool failed
  title: Compute Engine did not create the job's VMs
  fixes: |
    Read Compute Engine's own reason. It is most often a stockout, cured by another zone or --machine_type, or a quota that must be raised.
    $ gcloud logging read 'resource.type="gce_instance" severity>=ERROR' --project=$project --freshness=1d --limit=20
    Compare the region's quotas with their use.
    $ gcloud compute regions describe $region --project=$project
  rerun: may-help
  docs: guides/common-errors#worker-pool-failure
  fires: |
    Startup of the worker pool in zone us-east1-b failed to bring up any of the desired 2 workers.

    Autoscaling: Unable to reach resize target in zone us-east1-b.

    Workflow failed. Causes: Set up of resource global_gce_worker_pool failed
  ignores: Starting worker pool setup.

- id: work-item-failed
  role: wrapper
  match: work item (?:has failed|was attempted) \d+ times
  title: A work item failed four times, and the logs do not say why
  fixes: |
    Find the worker error that repeats four times before this message. If there is none, the workers probably ran out of memory: try a highmem --machine_type.
    $ gcloud logging read 'severity>=WARNING AND resource.labels.job_id='$job --project=$project --freshness=7d --limit=100
    Look again in a few minutes, as worker logs can arrive late.
    If workers log nothing at all, check that the worker service account has roles/logging.logWriter.
  fires: The job failed because a work item has failed 4 times. Look in previous log entries for the cause of each one of the 4 failures.
  ignores: A work item has finished

- id: harness-channel-closed
  role: lead
  match: |
    Failed to read inputs in the data plane|Python sdk harness failed|No client connected within timeout|Check prior failing response
    Channel closed prematurely|Cannot invoke RPC on closed channel|Stream is already completed, no further calls
    InterruptedException|(?-i:CANCELLED):|Socket closed|_MultiThreadedRendezvous
  title: The work was cut off or its channel closed, and the logs do not say why
  fixes: |
    Look for "Out of memory" in the system log, and for a crash in that worker's harness log. If memory ran short, use a highmem --machine_type.
    A worker that is removed as the job scales down logs this too.
  rerun: may-help
  docs: guides/troubleshoot-oom
  fires: |
    Failed to read inputs in the data plane.

    RuntimeError: Channel closed prematurely.

    java.lang.InterruptedException

- id: cause-left-out
  role: lead
  match: |
    More than \d+ attempts to call AppendRows failed\W*$|Failed to close some writers\W*$|Failed to (?:advance reader of|start reading from) source[^\n]*\s*\z|Exception while reading from Kafka\W*$
    Cannot execute transactional method because we are in an error state\W*$|RetriesExhausted\w*: Failed \d+ actions?
    (?:Error received from SDK harness for instruction \S+(?: Traceback \(most recent call last\))?|Error processing pipeline|InvocationTargetException|Pipeline execution failed)\W*\z
    (?:Failed to construct instance from factory method|Failed to process element for bundle|Failed to handle for url|Exception while trying to handle InstructionRequest)[^\n]*\s*\z
  title: 'This error only wraps another, which it leaves out{: $error}'
  fixes: |
    Read the warnings and errors just before this one, where the first failure is logged.
    $ gcloud logging read 'severity>=WARNING AND resource.labels.job_id='$job --project=$project --freshness=7d --limit=100
    If the trace was pasted, paste all of it, down to the last "Caused by" or "Suppressed".
  fires: |
    java.io.IOException: Failed to close some writers

    Cannot execute transactional method because we are in an error state

    java.lang.reflect.InvocationTargetException

    java.lang.RuntimeException: Failed to construct instance from factory method Tiles#fromOptions

- id: workflow-failed
  role: wrapper
  match: |
    Workflow failed|Dataflow pipeline failed|terminated in state FAILED|Job failed with (?:state|status)
    (?:Beam process|Dataflow) failed with return code|Dataflow job \S+ has failed
    (?:process|pipeline|dataflow|job)[^\n]{0,80}(?:failed with (?:return|exit) code|has failed\W*\z|in (?:an unexpected )?terminal state|(?:state|status)\W+(?:JOB_STATE_)?FAILED)
  capture: 'Workflow failed\. Causes: (?<reason>.+)'
  title: 'The job failed, and its messages name no known cause{: $reason}'
  subject: $step
  fixes: |
    No fix is known. Read the job's last lines at every level, as workers that cannot start say why at INFO. If they give no reason, run the job again: it can be a fault at Google.
    $ gcloud logging read resource.labels.job_id=$job --project=$project --freshness=7d --limit=200
    Look again in a few minutes, as logs can arrive late.
    If the job uses a customer-managed key, check that the key exists in the job's own region.
  fires: |
    Workflow failed.

    Dataflow job 12 has failed

    Workflow failed. Causes: odd
  ignores: Workflow config is missing a default resource spec.

- id: stock-advice
  role: boilerplate
  match: |
    If the logs only contain generic timeout errors[^\n]*?subnetwork\.
    Your launch takes too long[^\n]*|Service account \S+ may not have enough permissions[^\n]*|Transient errors occurred, please try again
    The project quota may have been exceeded or access control policies may be preventing the operation
    This usually means that the process running the pipeline code has crashed[^\n]*
    Dataflow API is enabled for your project\.|\(or it may not exist\)
    Possible causes[^\n]*(?:out of memory|OOM)[^\n]*
    (?:may|might|could) (?:be|have been) (?:due to|caused by)[^\n.]*(?:out of memory|OOM)[^\n.]*
    (?:apache_beam\.runners\.dataflow\.dataflow_runner\.)?DataflowRuntimeException: 
    Connection is closed due to
  title: Advice that Dataflow appends whatever went wrong
  fires: |
    The project quota may have been exceeded or access control policies may be preventing the operation

    If the logs only contain generic timeout errors, check that the worker can reach your subnetwork.

    2. Transient errors occurred, please try again.

    This usually means that the process running the pipeline code has crashed.

    Please verify that the Dataflow API is enabled for your project.

    Possible causes include out of memory.

    This may be due to an OOM.

    DataflowRuntimeException: odd

    Connection is closed due to an error
  ignores: Quota 'CPUS' exceeded

- id: step-names
  role: boilerplate
  match: |
    \bS\d+:[^\n]*? failed\.
    \[while running [^\n]*?['"]\]
    ^(?:Executing|Finished) operation [^\n]*|^Fusing (?:consumer|unzipped)[^\n]*|^Unzipping flatten[^\n]*
  title: The names of steps, which can hold any word
  fires: |
    Workflow failed. Causes: S01:Read+RateLimit failed.

    odd [while running 'RateLimit']

    Executing operation Read+RateLimit
  ignores: Rate limit exceeded

- id: logs-throttled
  role: note
  match: Throttling logger worker
  title: A worker logged too fast and was throttled, so some of its errors may be missing.
  docs: guides/logging#LogLimits
  fires: Throttling logger worker. It used up its 30s quota for logs in only 12s
  ignores: Throttling requests

- id: fallback-coder
  role: note
  match: Using fallback deterministic coder
  title: A key type uses Beam's fallback coder. To update such a job to Beam 2.68.0 or 2.69.0, pass --update_compatibility_version.
  fires: Using fallback deterministic coder for type '<class 'app.Key'>'
  ignores: Using coder VarIntCoder

- id: unrecognised-error
  role: unexplained
  title: The job logged an error that no rule knows
  fixes: |
    No fix is known for this error. Read what was logged just before it, at every level.
    $ gcloud logging read resource.labels.job_id=$job --project=$project --freshness=7d --limit=200
    If the pipeline catches exceptions, log each with its stack trace, and look at its dead-letter output.
    Once the cause is known, add a team rule for it.
  docs: guides/troubleshooting-your-pipeline
  fires: The export wrote 0 of 400 tiles

- id: no-error-logged
  role: unexplained
  title: The job failed without logging an error
  fixes: |
    Read the job's logs at every level: they can arrive minutes late.
    $ gcloud logging read resource.labels.job_id=$job --project=$project --freshness=7d --limit=200
    If there are none, look for a Log Router exclusion that drops dataflow_step entries.
    $ gcloud logging sinks describe _Default --project=$project
  docs: guides/troubleshooting-your-pipeline
  fires: 'Using launch args: [main.py]'
