# TODO examples
# Permissions, credentials and project set-up.

- id: act-as-denied
  category: permission
  confidence: high
  match: |
    cannot act as service account (?<account>\S*\w)
    iam\.serviceAccounts\.actAs\W+denied
    does not have access to service account \W(?<account>[^'"\s]+)
  title: The caller lacks iam.serviceAccounts.actAs on {$account|the worker service account}
  fixes: |
    Give whoever launches the job roles/iam.serviceAccountUser on that account.
    $ gcloud iam service-accounts add-iam-policy-binding $account --member=YOUR_CALLER --role=roles/iam.serviceAccountUser
    If the account is in another project, lift iam.disableCrossProjectServiceAccountUsage there.
  rerun: futile
  docs: concepts/security-and-permissions
  fires: Current user cannot act as service account run@demo.iam.gserviceaccount.com. Enforced by Org Policy constraint constraints/dataflow.x.
  ignores: Running as service account run@demo.iam.gserviceaccount.com

- id: worker-role-missing
  category: permission
  confidence: high
  match: |
    Permissions verification for (?:controller|worker) service account failed|roles/dataflow\.worker should be granted
    failed to get response from UAS.*PermissionDenied
  title: '{$account|The worker service account} lacks roles/dataflow.worker'
  fixes: |
    Grant roles/dataflow.worker on the job's project.
    $ gcloud projects add-iam-policy-binding $project --member=$member --role=roles/dataflow.worker
  rerun: futile
  docs: guides/troubleshoot-permissions
  fires: Permissions verification for controller service account failed. IAM role roles/dataflow.worker should be granted to controller service account run@demo.iam.gserviceaccount.com.
  ignores: Checking permissions granted to controller Service Account.

- id: subnet-permission-denied
  category: permission
  confidence: high
  match: Required '(?<permission>compute\.(?:sub)?networks\.\w+)' permission for '(?<subnet>[^']+)'
  title: Dataflow's service agent lacks {$permission on $subnet|access to the subnet}
  subject: $subnet
  fixes: |
    In the subnet's own project, grant roles/compute.networkUser to the job project's service agent.
    $ gcloud compute networks subnets add-iam-policy-binding $subnet --region=$region --member=serviceAccount:service-YOUR_PROJECT_NUMBER@dataflow-service-producer-prod.iam.gserviceaccount.com --role=roles/compute.networkUser
    Check that the agent still has roles/dataflow.serviceAgent, and that the project is attached to the Shared VPC host.
  rerun: futile
  docs: guides/troubleshoot-permissions
  fires: |-
    Message: Required 'compute.subnetworks.use' permission for 'projects/host/regions/us-east1/subnetworks/data' HTTP Code: 403
  ignores: Using subnetwork projects/host/regions/us-east1/subnetworks/data

- id: submit-denied
  category: permission
  confidence: high
  match: |
    Permission '(?<permission>(?:dataflow\.jobs|datapipelines\.pipelines)\.\w+)' denied
    Could not (?:create|cancel|drain|update) workflow; user does not have
  title: 'The caller lacks {$permission|permission to manage Dataflow jobs} on the project'
  fixes: |
    Check the project id, then grant the role to whoever makes the call.
    $ gcloud projects add-iam-policy-binding $project --member=YOUR_CALLER --role={$role|roles/dataflow.developer}
    It also needs roles/iam.serviceAccountUser on the worker account.
  rerun: futile
  docs: guides/troubleshoot-permissions
  fires: |-
    Could not cancel workflow; user does not have sufficient permissions. Causes: Permission 'dataflow.jobs.cancel' denied on project: 'demo'
  ignores: Created workflow for project demo

- id: storage-permission-denied
  category: permission
  confidence: high
  match: |
    does not have (?<permission>storage\.\w+\.\w+) access(?: to (?:the Google Cloud Storage|project|(?<bucket>[a-z0-9][\w.-]*\w)))?
    Permission \W{1,3}(?<permission>storage\.\w+\.\w+)\W{1,3} denied
  title: '{$account|The service account} lacks {$permission|access}{ on gs://$bucket| in Cloud Storage}'
  subject: $permission on $bucket|$permission
  fixes: |
    Grant {$role|a role with that permission} on the bucket.
    $ gcloud storage buckets add-iam-policy-binding gs://$bucket --member=$member --role=$role
    A bucket name that is mistyped, and so someone else's, fails alike.
  rerun: futile
  docs: guides/troubleshoot-permissions
  fires: '403 GET https://storage.googleapis.com/storage/v1/b/raw/o: run@demo.iam.gserviceaccount.com does not have storage.objects.list access to the Google Cloud Storage bucket.'
  ignores: Listing gs://raw with storage.objects.list

- id: permission-denied
  category: permission
  confidence: high
  match: |
    Permissions?:? \W{0,3}(?<permission>[a-z]+\.[a-z]+\.[a-z]+)\W{0,3} (?:is |was )?(?:denied|required|missing)
    (?:does not have|requires|required|missing|lacks|denied)(?: the| required| IAM)*(?: permissions?(?:\(s\))?:?)? \W{0,3}(?<permission>[a-z]+\.[a-z]+\.[a-z]+)\W{0,3} (?:permission|access|when accessing|on resource|for resource)
    (?:missing|requires|required|does not have)(?: the| required| IAM)* permissions?(?:\(s\))?:? \W{0,3}(?<permission>[a-z]+\.[a-z]+\.[a-z]+)\b
  unless: permission\W+containeranalysis
  capture: |
    (?:on resource|when accessing|permission for|permission in project|denied on (?:table|dataset|project:?)|Access Denied: \w+) [^\w(]{0,3}(?<resource>[\w/:.-]*\w)
  title: '{$account|The service account} lacks {$permission|a permission}{ on $resource}'
  subject: $permission on $resource|$permission
  fixes: |
    Grant {$role|a role with that permission} on the resource, or on the project that owns it.
    $ gcloud projects add-iam-policy-binding $project --member=$member --role=$role
    Check too that the resource{ used at $frame| used in step $step} exists.
  rerun: futile
  docs: guides/troubleshoot-permissions
  fires: |
    Access Denied: Project demo: User does not have bigquery.jobs.create permission in project demo.

    PermissionDenied: 403 Permission 'secretmanager.versions.access' denied for resource 'projects/1/secrets/db'

    Missing permissions pubsub.subscriptions.consume when accessing projects/demo/subscriptions/in as Dataflow worker service account run@demo.iam.gserviceaccount.com.

    PERMISSION_DENIED: Caller is missing IAM permission spanner.sessions.create on resource projects/demo/instances/a/databases/b.
  ignores: Checked permission bigquery.jobs.create

- id: credentials-refresh-failed
  category: permission
  match: There was a problem refreshing your credentials
  title: Dataflow could not get credentials for the job's service accounts
  fixes: |
    Check that the worker service account exists, is enabled and has roles/dataflow.worker.
    If the default one was deleted, pass --service_account_email.
    Check that the Dataflow API is enabled and that the service agent has its role.
    $ gcloud projects add-iam-policy-binding $project --member=serviceAccount:service-YOUR_PROJECT_NUMBER@dataflow-service-producer-prod.iam.gserviceaccount.com --role=roles/dataflow.serviceAgent
  rerun: futile
  docs: guides/troubleshoot-permissions
  fires: 'Workflow failed. Causes: There was a problem refreshing your credentials.'
  ignores: Refreshing access_token

- id: service-account-unusable
  category: permission
  match: |
    service ?account[^\n]{0,120}(?:does not exist|not found|was deleted|is disabled|has been disabled|is invalid)
    (?:Invalid|Unknown) service account|of type 'serviceAccount' was not found|EXTERNAL_RESOURCE_NOT_FOUND.*gserviceaccount
    Dataflow service agent (?:cannot|can't|does not|is not)|Cloud Dataflow Service Agent. role
    cloudservices\.gserviceaccount\.com.{0,60}(?:permission|role|access)
    Invalid value for field \W*resource\.[\w.]*serviceAccounts
  unless: is not accessible to Dataflow Service account|No such file
  title: 'A service account that the job needs is missing, disabled or without its role{: $error}'
  subject: $account
  fixes: |
    Check that {$account|the account} exists and is enabled, or pass another in --service_account_email.
    $ gcloud iam service-accounts describe $account
    Dataflow's service agent needs roles/dataflow.serviceAgent, and roles/iam.serviceAccountTokenCreator on a worker account in another project.
  rerun: futile
  docs: concepts/security-and-permissions
  fires: 'Workflow failed. Causes: Service account old@demo.iam.gserviceaccount.com does not exist.'
  ignores: Using service account run@demo.iam.gserviceaccount.com

- id: credentials-missing
  category: permission
  match: |
    DefaultCredentialsError|Application Default Credentials (?:are not available|were not found)|default credentials were not found
    could not find default credentials|Could not automatically determine credentials
    Unable to (?:obtain|get application default|locate|load(?: AWS)?) credentials|NoCredentialsError|Failed to obtain credentials
    Error reading credential file|Anonymous caller
    invalid_grant|Invalid JWT|invalid authentication credentials|missing required authentication credential|RefreshError
    insufficient authentication scopes|ACCESS_TOKEN_SCOPE_INSUFFICIENT|InvalidAccessKeyId|SignatureDoesNotMatch|ExpiredToken
  title: 'Credentials are missing or were refused{: $error}'
  fixes: |
    Renew or replace the key or token that {$frame|the job} uses, and check its scopes.
    On Google Cloud, prefer the worker service account to a key file.
    Variables and files on the launching machine do not reach workers.
    Pass other providers' credentials through pipeline options or Secret Manager, and check that they are current and have the needed scopes.
  rerun: futile
  docs: concepts/security-and-permissions
  fires: |
    google.auth.exceptions.DefaultCredentialsError: File /keys/sa.json was not found.
  ignores: Using application default credentials

- id: bucket-not-writable
  category: permission
  match: |
    (?:does not exist or is not writeable|Unable to verify that GCS bucket|Failed to write a file to temp location|Unable to create bucket|Unable create default bucket)\W*(?<path>gs://[^\s'"]*\w)?
  unless: \b404\b|bucket does not exist
  title: '{$path|gs://$bucket|The temp or staging bucket} does not exist or is not writeable'
  fixes: |
    Check that the bucket exists and that --temp_location and --staging_location spell it right.
    $ gcloud storage buckets describe gs://$bucket
    If it does, grant both the caller and the worker service account access.
    $ gcloud storage buckets add-iam-policy-binding gs://$bucket --member=$member --role=roles/storage.objectUser
  rerun: futile
  docs: guides/troubleshoot-permissions
  fires: 'java.lang.IllegalArgumentException: Output path does not exist or is not writeable: gs://scratch/tmp'
  ignores: 'Output path does not exist or is not writeable: gs://scratch/tmp 404 Not Found'

- id: api-disabled
  category: project-setup
  confidence: high
  match: |
    (?<api>(?:(?-i:[A-Z])[\w/()]* )+API) has not been used in project
    has not been used in project|SERVICE_DISABLED|accessNotConfigured|Some Cloud APIs need to be enabled|API (?:is|was) not enabled
    has not enabled (?:the )?\w+|permission "containeranalysis\.occurrences\.list" denied|Could not resolve table in Data Catalog
  capture: (?:apis/api/|"service"\W+|services enable )(?<name>\w+\.googleapis\.com)
  title: '{$api|An API that the job needs} is not enabled in the project{ ($name)|: $error}'
  fixes: |
    Enable {$api|the API}, and wait a few minutes.
    $ gcloud services enable {$name|YOUR_API.googleapis.com} --project=$project
    Every job needs the Dataflow, Compute Engine, Cloud Logging and Cloud Storage APIs.
    If the message names another project, the credentials or the quota project are not the ones intended.
  rerun: futile
  fires: 403 Cloud Pub/Sub API has not been used in project 42 before or it is disabled. Visit https://console.example.com/apis/api/pubsub.googleapis.com/overview
  ignores: Checking required Cloud APIs are enabled.

- id: billing-disabled
  category: project-setup
  confidence: high
  match: |
    billing (?:account )?[^\n]{0,50}(?:is disabled|not been enabled|is not enabled|must be enabled|is closed)|BILLING_DISABLED
    billingNotEnabled|not allowed in the free tier
    project[^\n]{0,60}(?:has been|is) (?:suspended|scheduled for deletion|marked for deletion|deleted)
    requester pays bucket but no user project
    inactive billing state
  title: 'The project or its billing is not in order{: $error}'
  subject: $project
  fixes: |
    Link the project to an open billing account.
    $ gcloud billing projects describe $project
    A requester-pays bucket needs a billing project on each request.
  rerun: futile
  fires: 403 The billing account for the owning project is disabled in state closed
  ignores: This will have billing implications related to Compute Engine usage.

- id: vpc-service-controls
  category: project-setup
  confidence: high
  match: |
    Request is prohibited by organization.{1,3}s policy|vpcServiceControlsUniqueIdentifier|SECURITY_POLICY_VIOLATED
    violates VPC Service Controls
  capture: |
    vpcServiceControlsUniqueIdentifier: (?<violation>[\w-]+)
  title: 'VPC Service Controls block the job''s request{ for $resource| to $service}'
  subject: $service
  fixes: |
    Add an ingress or egress rule to the perimeter for {$account|the worker service account}.
    The audit log names the perimeter: search it for the vpcServiceControlsUniqueIdentifier{ $violation}.
  rerun: futile
  fires: |-
    Error trying to get gs://far/a.csv: 403 Request is prohibited by organization's policy. vpcServiceControlsUniqueIdentifier: x1
  ignores: Request is allowed by policy

- id: organization-policy
  category: project-setup
  confidence: high
  match: |
    (?<constraint>constraints/[\w.]*\w)\W{0,3} violated
    (?:violates|violated|violation of)[^\n]{0,40}(?<constraint>constraints/[\w.]*\w)
    organi[sz]ation(?:.s)? policy[^\n]{0,40}(?<constraint>constraints/[\w.]*\w)
  title: The organization policy{ $constraint} forbids what the job asks for
  fixes: |
    Change the job to comply with {$constraint|the policy}, or ask for an exception.
    $ gcloud org-policies describe $constraint --project=$project --effective
    Where external IP addresses are forbidden, pass --no_use_public_ips. Where Shielded VMs are required, pass --dataflow_service_options=enable_secure_boot.
  rerun: futile
  fires: 'CONDITION_NOT_MET: Constraint constraints/compute.vmExternalIpAccess violated for project 42.'
  ignores: Unique constraint violated

- id: regional-endpoint
  category: project-setup
  confidence: high
  match: 'invalid regional endpoint(?: \((?<endpoint>[\w-]+)\))?|is not a valid regional endpoint'
  title: The launch{ for $endpoint} went to an invalid regional endpoint
  fixes: Call the projects.locations form of the API with the job's region, and check that --region is a region and not a zone.
  rerun: futile
  docs: concepts/regional-endpoints
  fires: The workflow could not be created, since it was sent to an invalid regional endpoint (asia-south1).
  ignores: Using regional endpoint asia-south1

- id: kms-key-unusable
  category: project-setup
  match: KMS key can.{1,2}t protect|KMS[^\n]{0,200}(?:is not enabled|is disabled|destroyed|region (?:does not|must) match|not found)|KEY_DISABLED
  title: 'The Cloud KMS key cannot be used{: $error}'
  subject: $project
  fixes: |
    Give --dataflow_kms_key an enabled key in the job's own region.
    Global and multi-region keys do not work.
  rerun: futile
  docs: guides/customer-managed-encryption-keys
  fires: Cloud KMS key can't protect resources for this job. Please make sure the KMS key's region matches the Dataflow region
  ignores: Using KMS key projects/demo/locations/us-east1/keyRings/a/cryptoKeys/b
