# The machine that submits a job: its uploads, its shell and build tool, and its later calls about the job.

- id: staging-upload-cut-off
  category: network
  match: |
    (?:write|read) operation timed out|Read timed out|socket\.timeout|Error writing (?:request body )?to server|Connection (?:reset|aborted)|Broken ?pipe|Remote host (?:closed|terminated)
  with: dataflow\.util\.PackageUtil\.|apiclient\.py", line \d+, in stage_file
  title: 'The upload of the job''s files to the staging bucket was cut off{: $error}'
  fixes:
    - >-
      Launch from Cloud Shell or a VM in Google Cloud, or stage less (a smaller jar or package, dependencies in the
      image): the upload is too slow for this machine's link or proxy.
  rerun: may-help
  fires: |
    Traceback (most recent call last):
      File "/venv/lib/python3.9/site-packages/apache_beam/runners/dataflow/internal/apiclient.py", line 569, in stage_file
    socket.timeout: The write operation timed out

    java.io.IOException: Error writing request body to server
    	at org.apache.beam.runners.dataflow.util.PackageUtil.stageClasspathElements(PackageUtil.java:398)

- id: job-request-cut-off
  category: graph
  confidence: low
  match: |
    Broken ?pipe|Error writing (?:request body )?to server
  with: DataflowClient\.createJob|in submit_job_description
  title: The request that creates the job was cut off, perhaps as its graph is too large
  fixes:
    - >-
      Pass --experiments=upload_graph, and read data from files in place of Create or DoFn fields. If the graph is
      small, launch again from inside Google Cloud.
  fires: |
    Traceback (most recent call last):
      File "/venv/lib/python3.9/site-packages/apache_beam/runners/dataflow/internal/apiclient.py", line 800, in submit_job_description
    BrokenPipeError: [Errno 32] Broken pipe

    java.io.IOException: Error writing request body to server
    	at org.apache.beam.runners.dataflow.DataflowClient.createJob(DataflowClient.java:70)

- id: job-request-too-large
  category: graph
  confidence: high
  match: payload size exceeds|Entity Too Large
  with: DataflowClient\.createJob|in submit_job_description
  title: The request that creates the job is too large
  fixes:
    - >-
      Pass --experiments=upload_graph. If it is still too large, read data from files in place of Create or DoFn fields.
  rerun: futile
  fires: |
    GoogleJsonResponseException: 400 Request payload size exceeds the limit: 10485760 bytes.
    	at org.apache.beam.runners.dataflow.DataflowClient.createJob(DataflowClient.java:70)

- id: job-sought-in-other-region
  category: options
  confidence: high
  match: |
    Information about job \S+ could not be found in our system
  title: Dataflow has no such job in the region that was asked
  fixes:
    - >-
      Ask in the job's own region: pass --region to gcloud or location to the operator, and call
      projects.locations.jobs, not projects.jobs. Check the project too.
  fires: |
    (1a): Information about job 2026-01-02_03_04_05-1 could not be found in our system. Please double check the id is correct.

- id: job-not-ready-to-stop
  category: options
  confidence: high
  match: |
    Job is not yet ready for (?:cancel|drain)
  title: The job cannot be stopped while it is still starting
  fixes:
    - Wait until the job is running, then ask again. In a script, poll for JOB_STATE_RUNNING or retry with backoff.
  rerun: may-help
  fires: |
    Workflow modification failed. Causes: Operation cancel not allowed for job j. Job is not yet ready for canceling. Please retry in a few minutes.

- id: maven-arguments-split
  category: options
  confidence: high
  match: |
    Unknown lifecycle phase \W(?:\.(?:mainClass|args)=|--)
  title: The shell split Maven's -Dexec arguments
  fixes:
    - >-
      Quote each whole -D argument, as in "-Dexec.mainClass=..." and "-Dexec.args=...": PowerShell splits them at the
      dot.
  rerun: futile
  fires: |
    [ERROR] Unknown lifecycle phase ".mainClass=com.example.Job". You must specify a valid lifecycle phase

- id: maven-waits-for-threads
  category: options
  confidence: high
  match: |
    IllegalThreadStateException
  with: ThreadGroup\.destroy[\s\S]*mojo\.exec
  title: Maven's exec plugin could not stop the client libraries' threads after main ended
  fixes:
    - Pass -Dexec.cleanupDaemonThreads=false to mvn. The job itself is not affected.
  fires: |
    java.lang.IllegalThreadStateException
    	at java.lang.ThreadGroup.destroy(ThreadGroup.java:778)
    	at org.codehaus.mojo.exec.ExecJavaMojo.execute(ExecJavaMojo.java:321)

- id: cloud-build-bucket-denied
  category: permission
  match: |
    forbidden from accessing the bucket \[(?<bucket>[\w.-]+_cloudbuild)\]
  title: The caller may not use Cloud Build's bucket{ $bucket} to build the image
  fixes:
    - >-
      Grant the caller roles/storage.admin, roles/cloudbuild.builds.editor and roles/serviceusage.serviceUsageConsumer
      on the project.
  rerun: futile
  fires: |
    ERROR: (gcloud.builds.submit) The user is forbidden from accessing the bucket [demo_cloudbuild]. Please check your organization's policy

- id: airflow-expects-other-state
  category: options
  confidence: high
  match: |
    unexpected terminal state: JOB_STATE_DONE, expected terminal state
  title: The job succeeded, and Airflow was waiting for another state
  fixes:
    - Set the operator's expected_terminal_state to JOB_STATE_DONE, or leave it out.
  fires: |
    Google Cloud Dataflow job is in an unexpected terminal state: JOB_STATE_DONE, expected terminal state: JOB_STATE_RUNNING
