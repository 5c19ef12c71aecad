# Updating or replacing a running stream.

- id: update-incompatible
  category: graph
  match: |
    new job is not compatible with
    compatibility check failed
    not (?:update[- ])?compatible with the (?:original|existing|previous) (?:job|pipeline)
  title: 'The update is not compatible with the running job{: $error}'
  fixes: |
    Drain the old job, which is still running, and launch the new one without --update.
    If steps were only renamed or removed, map them with --transform_name_mapping instead.
  rerun: futile
  docs: guides/updating-a-pipeline
  fires: |
    Workflow failed. Causes: The new job is not compatible with 1. The original job has not been aborted.

    The compatibility check failed.

    The graph is not update compatible with the existing job

- id: update-steps-missing
  category: graph
  confidence: high
  narrows: [update-incompatible]
  match: new job is missing steps (?<step>[^\n]+?)(?:\. |\.?$)
  title: 'The update lacks steps of the running job{: $step}'
  fixes: >-
    Update again with --transform_name_mapping, a JSON object that maps each old step name to its new one, or to "" if
    it was removed. The old job is still running.
  rerun: futile
  docs: guides/updating-a-pipeline
  fires: >-
    The new job is not compatible with 1. The original job has not been aborted., The new job is missing steps Parse. If
    these steps have been renamed or deleted, please specify them with the update command.

- id: update-coder-changed
  category: graph
  confidence: high
  narrows: [update-incompatible]
  match: The Coder (?:or type )?for step (?<step>[^\n]+?) has changed
  title: The update changes the coder or type of {step $step|a step}
  fixes: >-
    Drain the running job and launch without --update, as a coder cannot change in an update. If only Beam's release
    changed, pass --update_compatibility_version with the old one.
  rerun: futile
  docs: guides/updating-a-pipeline
  fires: >-
    The new job is not compatible with 1. The original job has not been aborted., The Coder or type for step Parse has
    changed.

- id: update-stage-changed
  category: graph
  confidence: high
  narrows: [update-incompatible]
  match: |
    used to contain the steps
    stage[^\n]{0,200} (?:no longer|used to) (?:produces? data|have side inputs?|consumes?)
  title: 'The update changes how the running job''s steps are fused{: $error}'
  fixes: >-
    Drain the running job and launch without --update, as its buffered data does not fit the new stages. To update
    instead, restore the steps and side inputs that moved.
  rerun: futile
  docs: guides/updating-a-pipeline
  fires: |
    The new job is not compatible with 1. The stage that used to contain the steps Read, Parse has changed.

    The stage Parse no longer produces data to the steps Group.

- id: update-mapping-invalid
  category: options
  confidence: high
  narrows: [update-incompatible]
  match: |
    (?:update|transform name) mapping[^\n]{0,80}(?:does not exist|unknown|invalid)
    Invalid transform name mapping
    provided transform_name_mapping (?:for a batch|without setting)
  title: 'The update''s transform name mapping is not valid{: $error}'
  fixes: >-
    Pass --transform_name_mapping together with --update, as a JSON object whose keys are step names of the running job
    and whose values are steps of the new one.
  rerun: futile
  docs: guides/updating-a-pipeline
  fires: |
    The transform name mapping names Parse, which does not exist

    Invalid transform name mapping format. Please make sure the mapping is string key-value pairs.

    provided transform_name_mapping without setting the --update flag, so the pipeline would not be updated

- id: update-target-missing
  category: options
  confidence: high
  match: |
    Could not find (?:running|active) job named (?<name>[\w-]+)
    Running job with name (?<name>\S+) not found
    No running job found with name (?<name>[\w-]+)
  title: There is no running job{ named $name} to update
  fixes: |
    Launch without --update, or set --job_name and --region to exactly those of the running job.
    $ gcloud dataflow jobs list --project=$project --region=$region --status=active
  docs: guides/updating-a-pipeline
  fires: |
    java.lang.IllegalArgumentException: Could not find running job named clicks

    ValueError: Running job with name clicks not found

    ValueError: No running job found with name clicks

- id: update-already-applied
  category: options
  match: 'The job named (?<name>[\w-]+) with id: \S+ has already been updated'
  title: Another launch has already updated the job{ $name}
  fixes: >-
    Let one deployment at a time update {$name|the job}, and repeat this one only if the running job lacks its change.
  fires: 'The job named clicks with id: 1 has already been updated into job id: 2 and cannot be updated again.'

- id: graph-not-updatable
  category: graph
  confidence: high
  match: job graph that is not updatable
  title: Dataflow refuses a streaming graph that could never be updated
  fixes: Pass --experiments=allow_non_updatable_job, and deploy later changes by draining the job in place of --update.
  rerun: futile
  fires: >-
    Because of the shape of your pipeline, the optimizer produced a job graph that is not updatable using the --update
    pipeline option.

- id: compatibility-version-invalid
  category: options
  confidence: high
  match: Expected the version string to start with
  title: 'A Beam version in the options is not in the form 2.60.0{: $message}'
  fixes: >-
    Set --update_compatibility_version to a whole Beam version, such as 2.60.0, or leave it out in place of passing it
    empty.
  rerun: futile
  fires: >-
    java.lang.IllegalArgumentException: Expected the version string to start with `<major>.<minor>` but received
    'latest'

- id: parallel-replace-incomplete
  category: options
  confidence: high
  match: |
    parallel replace job requires you to set
    invalid duration string \S+ is set for
  title: 'The options for a parallel replacement are incomplete{: $error}'
  fixes: >-
    Set both parallel_replace_job_name (or _id) and parallel_replace_job_min_parallel_pipelines_duration, such as 10m,
    in --dataflow_service_options.
  rerun: futile
  fires: |
    The parallel replace job requires you to set the parallel_replace_job_min_parallel_pipelines_duration field.

    An invalid duration string 10 is set for parallel_replace_job_min_parallel_pipelines_duration.

- id: parallel-replace-target-invalid
  category: options
  confidence: high
  match: |
    The parallel replace job [^\n]{0,100}(?:was not found|not in an? active state|must be a streaming|must point to)
  title: 'The job to be replaced is not a running stream{: $error}'
  fixes: >-
    Set only parallel_replace_job_name, to the name of a running streaming job, or drop the parallel_replace options to
    launch afresh.
  rerun: futile
  fires: The parallel replace job must be a streaming job.

- id: streaming-engine-required
  category: options
  confidence: high
  match: |
    only supported (?:for|with|on) Streaming Engine
    requires? Streaming Engine
    for non-Streaming-Engine jobs
  title: 'The job uses a feature that needs Streaming Engine{: $error}'
  fixes: Pass --enable_streaming_engine, and remove any disable_streaming_engine experiment.
  rerun: futile
  fires: |
    Dataflow Prime requires Streaming Engine.

    Parallel replace job is only supported for Streaming Engine.

    java.lang.IllegalArgumentException: Runner determined sharding not available in Dataflow for GroupIntoBatches for non-Streaming-Engine jobs.
