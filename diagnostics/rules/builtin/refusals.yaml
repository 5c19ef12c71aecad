# Families for the reasons that Dataflow itself gives when it refuses or stops a job, by what they are about.

- id: names-the-network
  role: family
  category: network
  confidence: low
  logs: [job-message, audit]
  phase: [launch]
  narrows: [record-unparsable, names-something-missing, names-an-option, names-a-permission, configuration-unreadable]
  match: '(?:Causes: |worker pool|start the VM)[^\n]*(?:subnetwork|\bnetwork\b|\bVPC\b|IP address|\bDNS\b)'
  unless: subnetwork[^\n]*service account|service account[^\n]*(?:VPC|network)|permission
  title: 'The job''s network settings stop it{: $error}'
  fixes: Pass --subnetwork as regions/REGION/subnetworks/NAME, or as a full URL for a Shared VPC, naming a subnet in the job's region.
  docs: guides/specifying-networks
  fires: 'Workflow failed. Causes: The VPC is odd'
  ignores: 'Workflow failed. Causes: The service account is unknown to the VPC'

- id: names-the-machine
  role: family
  category: options
  confidence: low
  logs: [job-message, audit]
  match: (?:unable to|cannot|could not|invalid|unknown|unsupported)\b[^\n]{0,40}\b(?:machine|disk|accelerator) type|\b(?:machine|disk|accelerator) type\b[^\n]{0,80}\b(?:not|invalid|unsupported)\b
  unless: |
    \bnot allowed\b
  title: 'The workers'' machine cannot be had as it is set{: $error}'
  fixes: |
    Set --machine_type, and any disk type or accelerator, to one that the job's region offers. Newer regions lack the N1 default, so try e2-standard-2.
    $ gcloud compute machine-types list --project=$project --filter=zone:$region
  docs: guides/configure-worker-vm
  fires: |
    Could not price the machine type z9-tiny-1

    The disk type pd-tiles is not sold in me-west9
  ignores: |
    Causes: a disk type is not allowed for such jobs

- id: names-an-update
  role: family
  category: graph
  confidence: low
  logs: [job-message, launcher, audit]
  match: \b(?:new|replacement|updated) (?:job|pipeline)\b[^\n]{0,60}(?:not compatible|incompatible|cannot|can.t)|\bcompatibility check\b[^\n]{0,40}fail
  title: 'The new job cannot take over from the running one{: $error}'
  fixes: Drain the running job, and start this one as a new job without --update. To update in place, keep the steps' names, coders and state as they were.
  docs: guides/updating-a-pipeline
  fires: |
    Workflow failed. Causes: The replacement job cannot read the timers of Tiles.

    Workflow failed. Causes: The compatibility check of Ledger failed.

- id: names-a-template-parameter
  role: family
  category: options
  confidence: low
  phase: [launch]
  narrows: [configuration-unreadable, launch-request-invalid, names-an-option]
  match: template parameters? (?:is|are) (?:invalid|not valid)|(?:unexpected|unrecognized) (?:template )?parameters?\b
  title: 'The launch''s parameters are not those that the template declares{: $error}'
  fixes: Pass only the parameters in the template's metadata, with every required one, each in the form that its pattern asks for. A classic template takes only those declared as a ValueProvider.
  docs: guides/troubleshoot-templates
  fires: |
    INVALID_ARGUMENT: The template parameter is not valid: tile_size

    INVALID_ARGUMENT: unrecognized template parameter ledger_id

- id: service-rejects-step
  role: family
  category: graph
  confidence: low
  phase: [launch]
  narrows: [names-an-option]
  match: 'Workflow failed\. Causes: (?:\(\w+\): )?(?:(?:The )?(?:step|stage|transform) |[^\n]*(?:custom source|job graph|\bcycle\b))'
  unless: |
    Set up of resource
  title: 'Dataflow cannot run one of the pipeline''s steps{: $error}'
  no_fix: true
  fixes: No fix is known for this error. $upgrade, and if it still fails, give Google's support the job's id.
  fires: 'Workflow failed. Causes: Step Join has two producers.'
  ignores: |
    Workflow failed. Causes: Step setup_resource_pool0: Set up of resource pool failed

- id: service-refuses-combination
  role: family
  category: options
  narrows: [launch-request-invalid]
  phase: [launch]
  match: |
    Causes: (?:\(\w+\): )?(?<feature>[\w ]{3,40}?) (?:jobs |pipelines )?do(?:es)? not (?:allow|support) (?:specifying|setting|using) (?<setting>[\w -]{3,60})
    Causes: (?:\(\w+\): )?(?:specifying|setting|using) (?<setting>[\w -]{3,60}) is not (?:allowed|supported) (?:for|with|in) (?:jobs that use )?(?<feature>[\w ]{3,40})
  title: 'Dataflow does not allow these settings together{: $error}'
  subject: $error
  fixes:
    - >-
      Remove the option that sets {$setting|what the service refuses}, or launch without {$feature|the feature that
      rules it out}. They cannot be used together.
  fires: |
    Workflow failed. Causes: Tiled jobs do not allow specifying a tile size.

    The workflow could not be created. Causes: Setting a tile size is not supported with Tile Engine.

- id: service-rejects-settings
  role: family
  category: options
  confidence: low
  phase: [launch]
  match: (?:(?:Workflow failed|could not be created)\. Causes|automatically rejected by the service)[^\n]*(?:(?:do(?:es)? not|cannot) (?:support|allow|use|specify)|not (?:supported|allowed|compatible|valid|available)|unsupported|invalid|requires?\b|must\b|cannot be|can only|at (?:least|most))
  title: 'Dataflow rejects the job as it is set up{: $error}'
  no_fix: true
  fixes:
    - >-
      No fix is known for this error. Compare {$option_name|the job's options and --experiments} with the last run that
      worked, and remove the new ones one by one.
  docs: reference/pipeline-options
  fires: 'Workflow failed. Causes: Tiling requires a grid.'

- id: service-names-an-account
  role: family
  category: permission
  confidence: low
  phase: [launch]
  match: '(?:Workflow failed|could not be created)\. Causes: [^\n]*(?:service (?:account|agent)|\bIAM\b|\broles/|permission|credential)'
  unless: appears to be stuck|bring up (?:enough|any)
  title: 'Dataflow cannot use one of the job''s accounts{: $error}'
  fixes:
    - >-
      See that {$account|the worker service account} exists, is enabled and has roles/dataflow.worker, and that
      Dataflow's service agent still has roles/dataflow.serviceAgent.
    - $ gcloud projects add-iam-policy-binding $project --member=$member --role=roles/dataflow.worker
  docs: guides/troubleshoot-permissions
  fires: 'Workflow failed. Causes: The service account is odd.'
  ignores: 'Workflow failed. Causes: The job appears to be stuck. Look at its service account.'

- id: service-names-a-bucket
  role: family
  category: permission
  confidence: low
  phase: [launch]
  match: |
    (?:Workflow failed|could not be created)\. Causes: [^\n]*\b(?:unable|failed|cannot|could not)\b[^\n]{0,40}\b(?:create|write|access|open|delete|stage|rename|copy|list)\b[^\n]{0,60}gs://
  title: 'Dataflow cannot use {gs://$bucket|a bucket}{: $error}'
  subject: $bucket
  fixes:
    - >-
      Create {gs://$bucket|the bucket} or correct --temp_location and --staging_location. If it exists, grant
      {$account|the worker service account} roles/storage.objectAdmin on it.
    - $ gcloud storage buckets describe gs://$bucket
  fires: |
    Workflow failed. Causes: Unable to create directory: gs://shop/temp/1.

- id: service-names-the-project
  role: family
  category: project-setup
  confidence: low
  phase: [launch]
  match: '(?:Workflow failed|could not be created)\. Causes: [^\n]*\b(?:project|region|zone|location|organization)\b[^\n]*\b(?:not|no|outside|disabled)\b'
  unless: appears to be stuck|bring up (?:enough|any)
  title: 'The project or region does not suit the job{: $error}'
  fixes: Launch with the --project and --region that hold the job's resources, and leave --worker_zone unset.
  docs: resources/locations
  fires: 'Workflow failed. Causes: The region has no tiles.'
  ignores: 'Workflow failed. Causes: The job appears to be stuck, and its region says no more.'

- id: launch-call-refused
  role: family
  category: options
  confidence: low
  logs: [audit]
  phase: [launch]
  match: \b(?:parameters?|options?|fields?|flags?|values?)\b[^\n]*\b(?:not|invalid|must|missing|unknown|\w+n.t)\b
  title: 'Dataflow refuses the launch request{: $error}'
  no_fix: true
  fixes: No fix is known for this error. Compare {$option_name|the launch's parameters and environment} with the template's metadata, and with the last run that worked.
  docs: reference/pipeline-options
  fires: The value of tiles isn't one that is offered

- id: launcher-container-refused
  role: family
  category: container
  confidence: low
  match: 'Error occurred in the launcher container: \S[^\n]*'
  unless: Template launch failed|console logs|exit status|Timeout in polling
  title: 'The template''s image cannot start the launcher{: $error}'
  fixes: |
    Rebuild the image on Google's launcher base image, keeping its entrypoint and setting the FLEX_TEMPLATE_ variables. Run it locally to confirm.
    $ docker run --rm $image
  docs: guides/troubleshoot-templates
  fires: 'Error occurred in the launcher container: no runtime was detected'
  ignores: 'Error occurred in the launcher container: Template launch failed. See console logs.'
