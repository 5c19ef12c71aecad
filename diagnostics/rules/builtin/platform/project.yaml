# APIs, billing, organization policies, perimeters and keys.

- id: api-disabled
  category: project-setup
  confidence: high
  narrows: [permission-denied]
  match: |
    (?<api>(?:(?-i:[A-Z])[\w/()]* )+API) has not been used in project
    has not been used in project
    SERVICE_DISABLED|accessNotConfigured
    Some Cloud APIs need to be enabled
    API (?:is|was) not enabled
    permission "containeranalysis\.occurrences\.list" denied
    Could not resolve table in Data Catalog
    cannot be used for API calls\. If it is recently created, enable (?<api>[\w ]+ API)
  capture: |
    (?:apis/api/|"service"\W+|services enable )(?<name>[\w-]+\.googleapis\.com)
    not been used in project (?<owner>[\w-]+)
  title: '{$api|An API that the job needs} is not enabled in the project{ ($name)|: $error}'
  fixes:
    - >-
      Enable {$api|the API}{ ($name)} in {project $owner|the project}, and launch again after a few minutes. If that is
      not your project, change the credentials or their quota project.
    - $ gcloud services enable {$name|YOUR_API.googleapis.com} --project={$owner|$project}
    - Every job needs the Dataflow, Compute Engine, Cloud Logging and Cloud Storage APIs.
  rerun: futile
  fires: |
    403 Cloud Pub/Sub API has not been used in project 42 before or it is disabled. Visit https://console.example.com/apis/api/pubsub.googleapis.com/overview

    403 reason: SERVICE_DISABLED

    Some Cloud APIs need to be enabled for your project in order for Cloud Dataflow to run this job.

    The Dataflow API is not enabled.

    permission "containeranalysis.occurrences.list" denied for project "demo"

    Invalid table specification in Data Catalog: Could not resolve table in Data Catalog

    Project demo is not found and cannot be used for API calls. If it is recently created, enable Compute Engine API by visiting the console.

- id: quota-project-missing
  category: project-setup
  confidence: high
  narrows: [api-disabled]
  match: |
    requires a quota project, which is not set by default
    authenticated using end user credentials from the Google Cloud SDK[^\n]*not supported
  title: A person's credentials were used without a quota project
  fixes:
    - Run gcloud auth application-default set-quota-project with your project's id, or launch as a service account.
    - $ gcloud auth application-default set-quota-project $project
  rerun: futile
  fires: |
    403 The dlp.googleapis.com API requires a quota project, which is not set by default. reason: SERVICE_DISABLED

    Your application has authenticated using end user credentials from the Google Cloud SDK or Google Cloud Shell which are not supported by the API

- id: billing-disabled
  category: project-setup
  confidence: high
  match: |
    billing account for [^\n]{0,60}project[^\n]{0,40} is (?:disabled|closed|not (?:open|found))
    billing (?:has not been|is not|must be|to be) enabled
    BILLING_DISABLED|billingNotEnabled
    inactive billing state
  title: |-
    The project's billing is not in order{: $error}
  subject: $project
  fixes:
    - Link the project to an open billing account.
    - $ gcloud billing projects describe $project
  rerun: futile
  fires: |
    403 The billing account for the owning project is disabled in state closed

    403 reason: BILLING_DISABLED

    The project is in an inactive billing state.

    403 This API method requires billing to be enabled.
  ignores: 'java.lang.IllegalStateException: billing account 42 is closed'

- id: project-unusable
  category: project-setup
  match: |
    (?-i:Project) \W?(?-i:[a-z0-9][a-z0-9:.-]+)\W? has been (?:suspended|scheduled for deletion|deleted)
    Consumer \Wproject[^\n]{0,60} has been suspended
    CONSUMER_(?:INVALID|SUSPENDED)
    Requested project not found
  title: 'The project is mistyped, deleted or suspended{: $error}'
  subject: $project
  fixes:
    - >-
      Give --project the id of an active project, not its display name. Restore a deleted one with gcloud projects
      undelete.
    - $ gcloud projects describe $project
  rerun: futile
  fires: |
    403 Project demo has been deleted.

    403 Permission denied on resource project My Project. reason: CONSUMER_INVALID

    Requested project not found or user does not have access to it (project=dmeo).

    Permission denied: Consumer 'project:demo' has been suspended.
  ignores: 'ValueError: project Apollo is suspended'

- id: vpc-service-controls
  category: project-setup
  confidence: high
  narrows: [permission-denied, image-pull-denied, bucket-not-writable, staged-file-unreadable]
  match: |
    Request is prohibited by organization.{1,6}s policy
    vpcServiceControlsUniqueIdentifier
    SECURITY_POLICY_VIOLATED
    violates VPC Service Controls
  capture: 'vpcServiceControlsUniqueIdentifier: (?<violation>[\w-]+)'
  title: VPC Service Controls block the job's request{ for $resource| to $service}
  subject: $service
  fixes:
    - >-
      Add an ingress or egress rule to the VPC Service Controls perimeter for {$account|the worker service account}, or
      move the resource inside the perimeter.
    - The audit log names the perimeter and the rule that is missing.
    - >-
      $ gcloud logging read protoPayload.metadata.vpcServiceControlsUniqueId=$violation --project=$project
      --freshness=7d
  rerun: futile
  fires: |
    Error trying to get gs://far/a.csv: 403 Request is prohibited by organization's policy. vpcServiceControlsUniqueIdentifier: x1

    403 reason: SECURITY_POLICY_VIOLATED

    The request violates VPC Service Controls.

- id: organization-policy
  category: project-setup
  confidence: high
  match: |
    (?<constraint>constraints/[\w.]*\w)\W{0,3} violated
    (?:violates|violated|violation of)[^\n]{0,40}(?<constraint>constraints/[\w.]*\w)
    organi[sz]ation(?:.s)? (?:policy[^\n]{0,40})?(?<constraint>constraints/[\w.]*\w)
    Operation denied by (?:custom )?org policy\W+(?<constraint>customConstraints/[\w.]*\w)?
  title: The organization policy{ $constraint} forbids what the job asks for
  fixes:
    - >-
      Read what {$constraint|the policy} allows and launch within it, or have an organization policy administrator
      exempt the project.
    - $ gcloud org-policies describe $constraint --project=$project --effective
  rerun: futile
  fires: |
    CONDITION_NOT_MET: Constraint constraints/compute.vmCanIpForward violated for project 42.

    Request violates constraint 'constraints/storage.retentionPolicySeconds'

    Blocked by organization policy constraints/gcp.restrictServiceUsage

    Operation denied by custom org policy: ["customConstraints/custom.onlyE2"]

    Request is disallowed by organization's constraints/gcp.restrictServiceUsage constraint for 'projects/42'

- id: policy-forbids-external-ips
  category: project-setup
  confidence: high
  narrows: [organization-policy]
  match: constraints/compute\.vmExternalIpAccess
  title: The organization policy constraints/compute.vmExternalIpAccess forbids external IP addresses
  subject: $project
  fixes:
    - >-
      Pass --no_use_public_ips, in a subnet that has Private Google Access. For a template, that is
      --disable-public-ips, or ipConfiguration WORKER_IP_PRIVATE.
  rerun: futile
  docs: guides/routes-firewall
  fires: 'CONDITION_NOT_MET: Constraint constraints/compute.vmExternalIpAccess violated for project 42.'

- id: policy-requires-shielded-vm
  category: project-setup
  confidence: high
  narrows: [organization-policy]
  match: constraints/compute\.requireShieldedVm
  title: The organization policy constraints/compute.requireShieldedVm requires Secure Boot
  subject: $project
  fixes:
    - >-
      Pass --dataflow_service_options=enable_secure_boot. For a template, that is
      --additional-experiments=enable_secure_boot.
  rerun: futile
  fires: Constraint constraints/compute.requireShieldedVm violated for project 42. Secure Boot is not enabled

- id: policy-limits-locations
  category: project-setup
  confidence: high
  narrows: [organization-policy]
  match: constraints/gcp\.resourceLocations
  title: 'The organization policy constraints/gcp.resourceLocations forbids this location{: $error}'
  subject: $project
  fixes:
    - >-
      Launch in a --region that the policy allows, with --temp_location and --staging_location in an existing bucket
      there.
    - $ gcloud org-policies describe gcp.resourceLocations --project=$project --effective
  rerun: futile
  fires: |
    'us-central1' violates constraint 'constraints/gcp.resourceLocations'

- id: policy-limits-images
  category: project-setup
  confidence: high
  narrows: [organization-policy]
  match: constraints/compute\.trustedImageProjects
  title: The organization policy constraints/compute.trustedImageProjects forbids Dataflow's VM images
  subject: $project
  fixes:
    - Add projects/dataflow-service-producer-prod to the allowed values of compute.trustedImageProjects.
    - >-
      $ gcloud resource-manager org-policies allow compute.trustedImageProjects projects/dataflow-service-producer-prod
      --project=$project
  rerun: futile
  fires: Constraint constraints/compute.trustedImageProjects violated for project 42.

- id: policy-requires-cmek
  category: project-setup
  confidence: high
  narrows: [organization-policy]
  match: (?<constraint>constraints/gcp\.restrict(?:NonCmekServices|CmekCryptoKeyProjects))
  title: The organization policy{ $constraint} requires a customer-managed key
  fixes:
    - >-
      Pass --dataflow_kms_key with a key in the job's region, from a project that the policy allows, and use buckets and
      datasets that have a default key.
  rerun: futile
  docs: guides/customer-managed-encryption-keys
  fires: Constraint constraints/gcp.restrictNonCmekServices violated for projects/demo

- id: policy-limits-subnets
  category: project-setup
  confidence: high
  narrows: [organization-policy]
  match: (?<constraint>constraints/compute\.restrictSharedVpc\w+)
  title: The organization policy{ $constraint} forbids the job's subnet
  fixes:
    - Pass a --subnetwork that the policy allows, or have this one added to its allowed values.
    - $ gcloud org-policies describe $constraint --project=$project --effective
  rerun: futile
  fires: Constraint constraints/compute.restrictSharedVpcSubnetworks violated for project 42.

- id: policy-forbids-serial-logs
  category: project-setup
  confidence: high
  narrows: [organization-policy]
  match: constraints/compute\.disableSerialPortLogging
  title: The organization policy constraints/compute.disableSerialPortLogging forbids serial port logs
  subject: $project
  fixes:
    - >-
      Remove the experiment enable_launcher_vm_serial_port_logging (enableLauncherVmSerialPortLogging), or exempt the
      project from the policy.
  rerun: futile
  fires: Constraint constraints/compute.disableSerialPortLogging violated for project 42.

- id: kms-key-unusable
  category: project-setup
  match: |
    KMS key can.{1,2}t protect
    KMS[^\n]{0,200}(?:region|location \S+) (?:does not|must) match
    (?:CryptoKey|KeyRing) projects/\S+ not found
  title: 'The Cloud KMS key cannot be used{: $error}'
  subject: $project
  fixes:
    - Give --dataflow_kms_key the full name of a key in the job's own region. Global and multi-region keys do not work.
  rerun: futile
  docs: guides/customer-managed-encryption-keys
  fires: |
    Cloud KMS key can't protect resources for this job. Please make sure the KMS key's region matches the Dataflow region

    The KMS key's region does not match the job's.

    NOT_FOUND: CryptoKey projects/demo/locations/us/keyRings/a/cryptoKeys/b not found.

- id: kms-key-disabled
  category: project-setup
  confidence: high
  narrows: [kms-key-unusable]
  match: |
    cryptoKeyVersions/\d+ is not enabled
    KMS[^\n]{0,120}(?:is disabled|destroyed)
    \bKEY_(?:DISABLED|DESTROYED)\b
  capture: (?<key>projects/[\w-]+/locations/[\w-]+/keyRings/[\w-]+/cryptoKeys/[\w-]+)
  title: A version of the Cloud KMS key{ $key} is disabled or destroyed
  fixes:
    - Enable the key version again, restoring it first if it is scheduled for destruction.
    - $ gcloud kms keys versions list --key=$key
  rerun: futile
  fires: |
    projects/demo/locations/us/keyRings/a/cryptoKeys/b/cryptoKeyVersions/1 is not enabled, current state is: DISABLED.

    The Cloud KMS key is disabled. reason: KEY_DISABLED

- id: policy-limits-service-accounts
  category: project-setup
  narrows: [organization-policy]
  confidence: high
  match: |
    (?<constraint>iam\.disableCrossProjectServiceAccountUsage)
  title: The organization policy {$constraint|in force} forbids a service account from another project
  fixes:
    - >-
      Pass a --service_account_email from the job's own project, or turn off iam.disableCrossProjectServiceAccountUsage
      in the account's project.
  rerun: futile
  fires: |
    Constraint constraints/iam.disableCrossProjectServiceAccountUsage violated for project demo

- id: client-project-used
  category: project-setup
  confidence: high
  narrows: [api-disabled, dataflow-api-quota, api-quota]
  match: |
    not been used in project (?:764086051850|32555940559|618104708054|563584335869|usable-auth-library)\b
    for consumer \Wproject_number:(?:764086051850|32555940559|618104708054)\b
  title: The call was charged to gcloud's own project, as a person's credentials have no quota project
  fixes:
    - >-
      Run gcloud auth application-default login, then set-quota-project with your project's id, or launch as a service
      account. The project in the error is Google's, not yours.
    - $ gcloud auth application-default set-quota-project $project
  rerun: futile
  fires: |
    Dataflow API has not been used in project 764086051850 before or it is disabled.

    Quota exceeded for quota metric 'Requests' of service 'dataflow.googleapis.com' for consumer 'project_number:32555940559'.

- id: resource-manager-api-disabled
  category: project-setup
  confidence: high
  narrows: [api-disabled, project-number-unreadable]
  match: Resource Manager API has not been used in project
  title: The Cloud Resource Manager API is not enabled, so Beam cannot look up the project
  fixes:
    - >-
      Enable cloudresourcemanager.googleapis.com, or pass --gcpTempLocation and --stagingLocation so that no look-up is
      needed.
    - $ gcloud services enable cloudresourcemanager.googleapis.com --project=$project
  rerun: futile
  fires: |
    Cloud Resource Manager API has not been used in project 42 before or it is disabled.

- id: policy-requires-confidential-vm
  category: project-setup
  confidence: high
  narrows: [organization-policy]
  match: constraints/compute\.restrictNonConfidentialComputing
  title: The organization policy compute.restrictNonConfidentialComputing requires Confidential VMs
  fixes:
    - >-
      Pass --dataflow_service_options=enable_confidential_compute with an N2D --machine_type, or have the project
      exempted.
  rerun: futile
  fires: |
    Constraint constraints/compute.restrictNonConfidentialComputing violated for project demo.

- id: free-trial-limit
  category: project-setup
  confidence: high
  match: billing account is currently in the free (?:tier|trial)
  title: A free trial account may not use this resource
  fixes:
    - Upgrade the billing account to a paid one, then ask for the quota, or launch without GPUs.
  rerun: futile
  fires: |
    Your billing account is currently in the free tier where non-TPU accelerators are not available.

- id: region-not-allowed
  category: project-setup
  match: |
    LOCATION_POLICY_VIOLATED
    Permission denied on \Wlocations/(?<location>[\w-]+)
  title: The project may not use the location{ $location}, or there is none of that name
  fixes:
    - >-
      Correct --region to a region's exact name, such as europe-west1, and not a zone or multi-region. If it is right,
      the project has no access to it: choose another. No IAM role helps.
  rerun: futile
  fires: |
    Permission denied on 'locations/europe-west' (or it may not exist).

    403 reason: LOCATION_POLICY_VIOLATED

- id: java-client-project-missing
  category: options
  confidence: high
  match: |
    A project ID is required for this service
  title: A Google client finds no project id where it runs
  fixes:
    - >-
      Call setProjectId on the client's options builder{ at $frame}, or set GOOGLE_CLOUD_PROJECT on the launching
      machine.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: A project ID is required for this service but could not be determined from the builder or the environment.
