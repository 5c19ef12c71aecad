# What starts a job: Airflow, Terraform, gcloud, Cloud Functions and the API's clients.

- id: airflow-interpreter-missing
  category: options
  narrows: [subprocess-program-missing, tool-missing]
  match: |
    No such file or directory: \W{1,2}(?<python>python[\d.]*)\W
  with: airflow/\S*hooks/
  title: Airflow has no{ $python} to launch the pipeline with
  fixes:
    - >-
      Set py_interpreter='python3' on the operator, or use BeamRunPythonPipelineOperator: the old Dataflow operators
      default to Python 2.
  rerun: futile
  fires: |
    File "/usr/local/lib/airflow/airflow/contrib/hooks/gcp_dataflow_hook.py", line 130, in __init__
    File "/opt/python3.6/lib/python3.6/subprocess.py", line 1364, in _execute_child
    FileNotFoundError: [Errno 2] No such file or directory: 'python2'

- id: airflow-cannot-import-beam
  category: dependency
  confidence: high
  match: |
    import apache_beam; print\(apache_beam\.__version__\)[^\n]*non-zero exit status
  title: Beam cannot be imported where Airflow launches the pipeline
  fixes:
    - >-
      Give the operator py_requirements=['apache-beam[gcp]==VERSION'] and py_system_site_packages=False, so that Beam
      gets a clean environment, or install it in Airflow's own.
  rerun: futile
  fires: |
    subprocess.CalledProcessError: Command '['python3', '-c', 'import apache_beam; print(apache_beam.__version__)']' returned non-zero exit status 1.

- id: airflow-launch-killed
  category: memory
  match: |
    (?:Beam process|Dataflow) failed with return code -9\b
    Task exited with return code (?:Negsignal\.SIGKILL|-9)\b
  title: The process that launches the job was killed on Airflow's worker, most likely for its memory
  fixes:
    - >-
      Give Airflow's workers more memory or a lower worker_concurrency, or launch a Flex Template, which builds the
      pipeline on a VM of its own. The Dataflow job may still be running.
  impact: failed-work
  fires: |
    AirflowException: Apache Beam process failed with return code -9

    Task exited with return code Negsignal.SIGKILL

- id: airflow-task-timed-out
  category: options
  match: |
    AirflowTaskTimeout: Timeout
  with: hooks/(?:dataflow|beam)\.py
  title: The Airflow task reached its execution_timeout while it waited for the job
  fixes:
    - >-
      Raise the task's execution_timeout, or set wait_until_finished=False and wait with DataflowJobStatusSensor. If the
      job was slower than usual, diagnose the job itself.
  fires: |
    airflow.exceptions.AirflowTaskTimeout: Timeout, PID: 123
      File "/opt/airflow/providers/google/cloud/hooks/dataflow.py", line 450, in wait_for_done

- id: terraform-zone-missing
  category: options
  confidence: high
  match: |
    Cannot determine (?<what>zone|region): set in this resource
  title: Terraform has no{ $what} for the job
  fixes:
    - Set {$what|region or zone} on the google_dataflow_job resource, or on the provider.
  rerun: futile
  fires: |
    Error: Cannot determine zone: set in this resource, or set provider-level zone.

- id: launch-request-field-misnamed
  category: options
  confidence: high
  match: |
    Unknown field for (?:Launch\w+|CreateJobFromTemplateRequest|\w*RuntimeEnvironment): (?<field>\w+)
    Protocol message (?:Launch\w+|\w*RuntimeEnvironment) has no \W(?<field>\w+)\W field
  title: The launch request has no field{ $field}
  fixes:
    - >-
      Write the request's fields in snake_case (job_name, temp_location), as the Python client does not take the REST
      names, and put pipeline options under parameters.
  rerun: futile
  fires: |
    ValueError: Unknown field for LaunchFlexTemplateParameter: jobName

    ValueError: Protocol message RuntimeEnvironment has no "tempLocation" field.

- id: launch-call-not-regional
  category: options
  match: |
    Got an unexpected keyword argument \W?location\b
  with: googleapiclient/discovery\.py
  title: The API method that was called takes no location
  fixes:
    - >-
      Call projects().locations().templates().launch, or flexTemplates() under locations(), in place of the method
      directly under projects().
  rerun: futile
  fires: |
    File "/layers/lib/python3.9/site-packages/googleapiclient/discovery.py", line 1019, in method
    TypeError: Got an unexpected keyword argument "location"

- id: launch-setting-of-wrong-type
  category: options
  confidence: high
  match: |
    Invalid value at \W{1,2}(?:launch_parameters?\.)?environment\.(?<field>\w+)
  title: The launch's environment has a value that{ $field} does not take
  fixes:
    - >-
      Give {$field|the field} the type in the RuntimeEnvironment reference: a number for workers, a list for
      additionalExperiments, and WORKER_IP_PRIVATE or WORKER_IP_PUBLIC for ipConfiguration.
  rerun: futile
  fires: |
    400 Invalid value at 'launch_parameter.environment.ip_configuration' (TYPE_ENUM), "PRIVATE"

- id: template-metadata-invalid
  category: options
  confidence: high
  match: |
    Invalid template metadata
  title: 'The template''s metadata file is incomplete{: $error}'
  fixes:
    - Give the file at --metadata-file a name, and every parameter in it a name, a label and a helpText.
  rerun: futile
  fires: |
    ERROR: (gcloud.dataflow.flex-template.build) Invalid template metadata. Parameter label field is empty.

- id: template-build-variable-missing
  category: options
  confidence: high
  match: |
    (?<name>FLEX_TEMPLATE_\w+) environment variable should be provided
  title: The template's build does not name the program to run
  fixes:
    - Add --env {$name|FLEX_TEMPLATE_JAVA_MAIN_CLASS}=... to gcloud dataflow flex-template build.
  rerun: futile
  fires: |
    ERROR: (gcloud.dataflow.flex-template.build) FLEX_TEMPLATE_JAVA_MAIN_CLASS environment variable should be provided for all JAVA jobs.

- id: function-timed-out
  category: launch-timeout
  match: |
    Function execution took \d+ ms, finished with status: \Wtimeout
  title: The Cloud Function timed out before it had launched the job or seen it end
  fixes:
    - >-
      Have the function launch a template through the API and return, without building the pipeline or calling
      wait_until_finish. Else raise its --timeout.
  impact: failed-work
  fires: |
    Function execution took 60002 ms, finished with status: 'timeout'
