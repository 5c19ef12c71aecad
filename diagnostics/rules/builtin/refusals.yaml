# Families for the reasons that Dataflow itself gives when it refuses or stops a job, by what they are about.

- id: names-the-network
  role: family
  weight: 49
  category: network
  confidence: low
  logs: [job-message, audit]
  match: '(?:Causes: |worker pool|start the VM)[^\n]*(?:subnetwork|\bnetwork\b|\bVPC\b|IP address|\bDNS\b)'
  unless: Error message from worker|Traceback
  title: |-
    The job's network settings stop it{: $error}
  fixes: Check --subnetwork, written as regions/REGION/subnetworks/NAME or as a full URL, and the subnet's routes and firewall rules.
  rerun: futile
  docs: guides/specifying-networks
  fires: 'Workflow failed. Causes: The subnetwork URL is malformed in its third part'
  ignores: Workers use subnetwork data

- id: service-rejects-settings
  role: family
  weight: 21
  category: options
  confidence: low
  phase: [launch]
  match: (?:Workflow failed\. Causes|automatically rejected by the service)[^\n]*(?:not (?:supported|allowed|compatible|valid|available)|unsupported|invalid|requires?\b|must\b|cannot be|can only|at (?:least|most))
  unless: \bS\d+:|work item
  title: 'Dataflow rejects the job as it is set up{: $error}'
  fixes: Change the option or feature that the message names, and launch again.
  rerun: futile
  docs: reference/pipeline-options
  fires: 'Workflow failed. Causes: Vertical scaling requires Prime.'
  ignores: 'Workflow failed. Causes: see the logs'

- id: service-rejects-step
  role: family
  weight: 22
  category: graph
  confidence: low
  phase: [launch]
  match: 'Workflow failed\. Causes: (?:\(\w+\): )?(?:(?:The )?(?:step|stage|transform) |[^\n]*(?:custom source|job graph|\bcycle\b))'
  unless: \bS\d+:|work item|Set up of resource
  title: 'Dataflow cannot run one of the pipeline''s steps{: $error}'
  fixes: Change the step that the message names, or try the latest Beam release{ in place of $version}.
  rerun: futile
  fires: 'Workflow failed. Causes: Step Join has two producers.'
  ignores: Step Join has started

- id: launch-call-refused
  role: family
  weight: 19
  category: options
  confidence: low
  logs: [audit]
  phase: [launch]
  match: \b(?:parameters?|options?|fields?|flags?|values?)\b[^\n]*\b(?:not|invalid|must|missing|unknown|\w+n.t)\b
  title: 'Dataflow refuses the launch request{: $error}'
  fixes: Correct the option or parameter that the message names.
  rerun: futile
  docs: reference/pipeline-options
  fires: The value of region isn't one that is offered
  ignores: The parameters are valid

- id: launcher-container-refused
  role: family
  weight: 19
  category: container
  confidence: low
  match: 'Error occurred in the launcher container: \S[^\n]*'
  unless: Template launch failed|console logs|exit status|Timeout in polling
  title: 'The template''s image cannot start the launcher{: $error}'
  fixes: |
    Check the image's entrypoint, files and FLEX_TEMPLATE_ variables, and run it locally.
    $ docker run --rm $image
  rerun: futile
  docs: guides/troubleshoot-templates
  fires: 'Error occurred in the launcher container: no runtime was detected'
  ignores: 'Error occurred in the launcher container: Template launch failed. See console logs.'

- id: service-names-an-account
  role: family
  weight: 20
  category: permission
  confidence: low
  phase: [launch]
  match: 'Workflow failed\. Causes: [^\n]*(?:service (?:account|agent)|\bIAM\b|\broles/|permission|credential)'
  unless: \bS\d+:|work item|appears to be stuck|bring up (?:enough|any)|Error message from worker|Traceback
  title: 'Dataflow cannot use one of the job''s accounts{: $error}'
  fixes: Check that {$account|the worker service account} exists, is enabled and has roles/dataflow.worker.
  rerun: futile
  docs: guides/troubleshoot-permissions
  fires: 'Workflow failed. Causes: The service account could not be verified.'
  ignores: The service account was verified.

- id: service-names-a-limit
  role: family
  weight: 20
  category: quota
  confidence: low
  phase: [launch]
  match: 'Workflow failed\. Causes: [^\n]*(?:\bquota|(?:exceed|reach)\w* (?:an? |the |its )?(?:\w+ )?limit)'
  unless: \bS\d+:|work item|appears to be stuck|bring up (?:enough|any)|Error message from worker|Traceback
  title: 'The project has reached a limit{: $error}'
  fixes: Ask for more of the quota that the message names, or run fewer or smaller jobs.
  rerun: may-help
  docs: quotas
  fires: 'Workflow failed. Causes: The project has reached its limit of snapshots.'
  ignores: The project is within its limits.

- id: service-names-the-project
  role: family
  weight: 19
  category: project-setup
  confidence: low
  phase: [launch]
  match: 'Workflow failed\. Causes: [^\n]*\b(?:project|region|location|organization)\b[^\n]*\b(?:not|no|outside|disabled)\b'
  unless: \bS\d+:|work item|appears to be stuck|bring up (?:enough|any)|Error message from worker|Traceback
  title: 'The project or region does not suit the job{: $error}'
  fixes: Check the job's project, --region and --worker_zone against the message.
  rerun: futile
  docs: resources/locations
  fires: 'Workflow failed. Causes: The region has no such worker zone.'
  ignores: The region has three zones.
