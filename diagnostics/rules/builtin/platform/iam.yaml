# Roles that the caller, the workers or Dataflow's service agent lack.

- id: act-as-denied
  category: permission
  confidence: high
  narrows: [permission-denied, organization-policy]
  match: |
    cannot act as service account (?<account>\S*\w)
    iam\.serviceAccounts\.actAs\W+denied
    does not have access to service account \W(?<account>[^'"\s]+)
  title: The caller lacks iam.serviceAccounts.actAs on {$account|the worker service account}
  fixes:
    - >-
      Grant whoever launches the job roles/iam.serviceAccountUser on {$account|the worker service account}. If the job
      should run as another account, pass it in --service_account_email.
    - >-
      $ gcloud iam service-accounts add-iam-policy-binding $account --member=YOUR_CALLER
      --role=roles/iam.serviceAccountUser
    - A Flex Template's launcher runs as the worker service account, which may need that role on itself.
    - If the account is in another project, lift iam.disableCrossProjectServiceAccountUsage there.
  rerun: futile
  docs: concepts/security-and-permissions
  fires: |
    Current user cannot act as service account run@demo.iam.gserviceaccount.com. Enforced by Org Policy constraint constraints/dataflow.x.

    Permission 'iam.serviceAccounts.actAs' denied on service account

    The user does not have access to service account 'run@demo.iam.gserviceaccount.com'.

- id: worker-role-missing
  category: permission
  confidence: high
  narrows: [permission-denied]
  match: |
    Permissions verification for (?:controller|worker) service account failed
    roles/dataflow\.worker should be granted
    failed to get response from UAS.*PermissionDenied
    dataflow\.(?:workItems|streamingWorkItems|shuffle)\.\w+\W+denied
    workItems:(?:lease|reportStatus)\b[^\n]{0,300}(?:does not have permission|PERMISSION_DENIED|status\W+403)
    \b403 Forbidden\s+POST \S+/workItems:
  title: '{$account|The worker service account} lacks roles/dataflow.worker'
  fixes:
    - >-
      Grant {$account|the worker service account} roles/dataflow.worker on the job's project, or pass a
      --service_account_email that has it.
    - $ gcloud projects add-iam-policy-binding $project --member=$member --role=roles/dataflow.worker
  rerun: futile
  docs: guides/troubleshoot-permissions
  fires: |
    Permissions verification for controller service account failed. IAM role roles/dataflow.worker should be granted to controller service account run@demo.iam.gserviceaccount.com.

    failed to get response from UAS: rpc error: code = PermissionDenied

    Permission 'dataflow.workItems.lease' denied on project

    HttpError accessing <https://dataflow.googleapis.com/v1b3/projects/demo/jobs/j/workItems:lease?alt=json>: response: <{'status': '403'}>

    GoogleJsonResponseException: 403 Forbidden POST https://dataflow.googleapis.com/v1b3/projects/demo/jobs/j/workItems:reportStatus

- id: subnet-permission-denied
  category: permission
  confidence: high
  narrows: [permission-denied, compute-permission-denied, network-unusable]
  match: Required '(?<permission>compute\.(?:sub)?networks\.\w+)' permission for '(?<subnetwork>[^']+)'
  title: Dataflow's service agent lacks {$permission on $subnetwork|access to the subnet}
  subject: $subnetwork
  fixes:
    - >-
      In the subnet's own project, grant roles/compute.networkUser to the job project's Dataflow service agent,
      service-$project_number@dataflow-service-producer-prod.iam.gserviceaccount.com.
    - >-
      $ gcloud compute networks subnets add-iam-policy-binding $subnet_name --region=$subnet_region
      --project=$subnet_project
      --member=serviceAccount:service-$project_number@dataflow-service-producer-prod.iam.gserviceaccount.com
      --role=roles/compute.networkUser
    - >-
      Check that the agent still has roles/dataflow.serviceAgent, and that the project is attached to the Shared VPC
      host.
  rerun: futile
  docs: guides/troubleshoot-permissions
  fires: |
    Message: Required 'compute.subnetworks.use' permission for 'projects/host/regions/us-east1/subnetworks/data' HTTP Code: 403

- id: compute-permission-denied
  category: permission
  narrows: [permission-denied, worker-settings-invalid]
  match: |
    Required '(?<permission>compute\.\w+\.\w+)' permission
    Unable to get (?:machine type|zone|region|network) information[^\n]*insufficient permissions
  title: Dataflow's service agent may not use Compute Engine{ ($permission)}
  subject: $project
  fixes:
    - >-
      Grant roles/dataflow.serviceAgent on the project to
      service-$project_number@dataflow-service-producer-prod.iam.gserviceaccount.com.
    - >-
      $ gcloud projects add-iam-policy-binding $project
      --member=serviceAccount:service-$project_number@dataflow-service-producer-prod.iam.gserviceaccount.com
      --role=roles/dataflow.serviceAgent
    - Instance groups are run by $project_number@cloudservices.gserviceaccount.com, which must keep its role too.
  rerun: futile
  docs: concepts/security-and-permissions
  fires: |
    Required 'compute.instances.create' permission for 'projects/demo/zones/us-east1-b/instances/w-1'

    Unable to get machine type information for machine type n1-standard-1 in zone us-east1-b because of insufficient permissions.

- id: service-agent-role-missing
  category: permission
  confidence: high
  narrows: [service-account-unusable]
  match: |
    Dataflow service agent (?:cannot|can't|does not|is not)
    Cloud Dataflow Service Agent\W{0,2} role
  title: Dataflow's service agent cannot act for the job's worker service account
  subject: $project
  fixes:
    - >-
      Grant service-$project_number@dataflow-service-producer-prod.iam.gserviceaccount.com roles/dataflow.serviceAgent on
      the project, and roles/iam.serviceAccountTokenCreator on a worker account from another project.
    - >-
      $ gcloud projects add-iam-policy-binding $project
      --member=serviceAccount:service-$project_number@dataflow-service-producer-prod.iam.gserviceaccount.com
      --role=roles/dataflow.serviceAgent
  rerun: futile
  docs: concepts/security-and-permissions
  fires: |
    Workflow failed. Causes: The Dataflow service agent cannot access the worker service account. Ensure that it has the "Cloud Dataflow Service Agent" role.

- id: submit-denied
  category: permission
  confidence: high
  narrows: [permission-denied]
  match: |
    Permission \W{1,2}(?<permission>(?:dataflow\.jobs|datapipelines\.pipelines)\.\w+)\W{1,2} denied
    Could not (?:create|cancel|drain|update) workflow; user does not have
  title: The caller lacks {$permission|permission to manage Dataflow jobs} on the project
  fixes:
    - >-
      Grant whoever makes the call {$role|roles/dataflow.developer} on the project, and roles/iam.serviceAccountUser on
      the worker service account. A mistyped project id fails alike.
    - $ gcloud projects add-iam-policy-binding $project --member=YOUR_CALLER --role={$role|roles/dataflow.developer}
  rerun: futile
  docs: guides/troubleshoot-permissions
  fires: |
    Could not cancel workflow; user does not have sufficient permissions. Causes: Permission 'dataflow.jobs.cancel' denied on project: 'demo'

- id: storage-permission-denied
  category: permission
  confidence: high
  narrows: [permission-denied, bucket-not-writable, staged-file-unreadable]
  match: |
    does not have (?<permission>storage\.\w+\.\w+) access(?: to (?:the Google Cloud Storage|project|(?<bucket>[a-z0-9][\w.-]*\w)))?
    Permission \W{1,3}(?<permission>storage\.\w+\.\w+)\W{1,3} denied
  title: '{$account|The service account} lacks {$permission|access}{ on gs://$bucket| in Cloud Storage}'
  subject: $permission on $bucket|$permission
  fixes:
    - Grant {$account|the account that made the call} {$role|a role with that permission} on {gs://$bucket|the bucket}.
    - $ gcloud storage buckets add-iam-policy-binding gs://$bucket --member=$member --role=$role
    - A bucket name that is mistyped, and so someone else's, fails alike.
  rerun: futile
  docs: guides/troubleshoot-permissions
  fires: |
    403 GET https://storage.googleapis.com/storage/v1/b/raw/o: run@demo.iam.gserviceaccount.com does not have storage.objects.list access to the Google Cloud Storage bucket.

    Permission 'storage.objects.create' denied on resource (or it may not exist).

- id: default-bucket-not-created
  category: permission
  narrows: [storage-permission-denied, bucket-not-writable]
  match: |
    does not have storage\.buckets\.(?:create|list) access
    Unable (?:to )?create default bucket
    Unable to determine the owner of the default bucket
  title: The launch may not create a bucket, as Beam does when it has no temporary location
  subject: $project
  fixes:
    - >-
      Pass --temp_location and --staging_location in a bucket that exists (Java: --gcpTempLocation too), so that Beam
      does not try to create its default bucket.
  rerun: futile
  fires: |
    run@demo.iam.gserviceaccount.com does not have storage.buckets.create access to the Google Cloud project.

    java.lang.RuntimeException: Unable create default bucket.

    java.lang.RuntimeException: Unable to determine the owner of the default bucket at gs://dataflow-staging-us-east1-1

- id: permission-denied
  category: permission
  confidence: high
  match: |
    Permissions?:? \W{0,3}(?<permission>[a-z]+\.[a-z]+\.[a-z]+)\W{0,3} (?:is |was )?(?:denied|required|missing)
    (?:does not have|requires?d?|missing|lacks|denied)(?: the)? \W{0,3}(?<permission>[a-z]+\.[a-z]+\.[a-z]+)\W{0,3} (?:permission|access)
    (?:missing|requires|required|does not have)(?: the| required| IAM)* permissions?(?:\(s\))?:? \W{0,3}(?<permission>[a-z]+\.[a-z]+\.[a-z]+)\b
  unless: permission\W+containeranalysis
  capture: |
    (?:on resource|for resource|when accessing|permission for|permission in project|denied on (?:table|dataset|project:?)|Access Denied: \w+) [^\w(/]{0,3}(?://)?(?<resource>[\w/:.-]*\w)
  title: '{$account|The service account} lacks {$permission|a permission}{ on $resource}'
  subject: $permission on $resource|$permission
  fixes:
    - >-
      Grant {$account|the worker service account} {$role|a role with $permission|a role with that permission} on that
      resource, or on the project that owns it.
    - $ gcloud projects add-iam-policy-binding $project --member=$member --role=$role
    - A resource that does not exist{, as named at $place,} can give the same error.
  rerun: futile
  docs: guides/troubleshoot-permissions
  fires: |
    PermissionDenied: 403 Permission 'aiplatform.endpoints.predict' denied on resource 'projects/1/locations/us/endpoints/2'

    Caller does not have cloudtasks.tasks.create permission for projects/demo/queues/out

    Missing permissions run.routes.invoke when accessing projects/demo/services/in as Dataflow worker service account run@demo.iam.gserviceaccount.com.
  ignores: permission "containeranalysis.occurrences.list" denied for project "demo"

- id: bucket-not-writable
  category: permission
  match: |
    does not exist or is not writeable\W*(?<path>gs://[^\s'"]*\w)?
    Unable to verify that GCS bucket (?<path>gs://[^\s'"]*\w)?
    Failed to write a file to temp location\W*(?<path>gs://[^\s'"]*\w)?
    Could not upload to GCS path (?<path>gs://[^\s'":]*\w)?
  unless: \b404\b|bucket does not exist|bucket not found
  title: '{$path|gs://$bucket|The temp or staging bucket} does not exist or is not writeable'
  subject: $bucket
  fixes:
    - >-
      Grant both the caller and the worker service account roles/storage.objectAdmin on {gs://$bucket|the bucket}. If it
      does not exist, create it or correct --temp_location.
    - $ gcloud storage buckets describe gs://$bucket
  docs: guides/troubleshoot-permissions
  fires: |
    java.lang.IllegalArgumentException: Output path does not exist or is not writeable: gs://scratch/tmp

    java.lang.RuntimeException: Unable to verify that GCS bucket gs://scratch exists.

    Workflow failed. Causes: Failed to write a file to temp location 'gs://scratch/tmp'.

    OSError: Could not upload to GCS path gs://scratch/stage: access denied.
  ignores: 'Output path does not exist or is not writeable: gs://scratch/tmp 404 Not Found'

- id: impersonation-denied
  category: permission
  confidence: high
  narrows: [permission-denied, credentials-missing]
  match: |
    Unable to acquire impersonated credentials
    iam\.serviceAccounts\.getAccessToken\W+(?:denied|is required)
    Failed to impersonate
  title: The caller may not impersonate {$account|the service account}
  fixes:
    - >-
      Grant the calling identity roles/iam.serviceAccountTokenCreator on the impersonated account, and enable
      iamcredentials.googleapis.com.
    - >-
      $ gcloud iam service-accounts add-iam-policy-binding $account --member=YOUR_CALLER
      --role=roles/iam.serviceAccountTokenCreator
  rerun: futile
  fires: |
    google.auth.exceptions.RefreshError: ('Unable to acquire impersonated credentials', '')

    Permission 'iam.serviceAccounts.getAccessToken' denied on resource (or it may not exist).

    Failed to impersonate [run@demo.iam.gserviceaccount.com].

- id: quota-project-denied
  category: permission
  confidence: high
  narrows: [permission-denied]
  match: |
    Caller does not have required permission to use project (?<owner>[\w:-]+)
    USER_PROJECT_DENIED
    does not have serviceusage\.services\.use access
  title: The caller may not charge requests to {$owner|its quota project} (serviceusage.services.use)
  fixes:
    - >-
      Grant the caller roles/serviceusage.serviceUsageConsumer on {$owner|that project}, or remove the quota project
      from its credentials.
    - >-
      $ gcloud projects add-iam-policy-binding {$owner|$project} --member=$member
      --role=roles/serviceusage.serviceUsageConsumer
  rerun: futile
  fires: |
    403 Caller does not have required permission to use project demo. reason: USER_PROJECT_DENIED

    run@demo.iam.gserviceaccount.com does not have serviceusage.services.use access to the Google Cloud project.

- id: project-number-unreadable
  category: permission
  match: |
    Unable to get project number
    Unable to verify project with ID (?<owner>[\w:-]+)
  title: Beam cannot look up the project{ $owner} to name its default bucket
  fixes:
    - >-
      Pass --gcpTempLocation and --stagingLocation so that no look-up is needed, or enable
      cloudresourcemanager.googleapis.com and grant the caller roles/browser. Check the --project id.
  fires: |
    java.lang.RuntimeException: Unable to verify project with ID demo
    Caused by: java.io.IOException: Unable to get project number

- id: secret-access-denied
  category: permission
  confidence: high
  narrows: [permission-denied]
  match: secretmanager\.versions\.access\W{1,3} denied
  capture: (?<secret>projects/[\w-]+/secrets/[\w-]+)
  title: '{$account|The service account} lacks secretmanager.versions.access{ on $secret}'
  subject: $secret
  fixes:
    - >-
      Grant {$account|the worker service account} roles/secretmanager.secretAccessor on the secret. The Editor role does
      not include it.
    - $ gcloud secrets add-iam-policy-binding $secret --member=$member --role=roles/secretmanager.secretAccessor
  rerun: futile
  fires: |
    PermissionDenied: 403 Permission 'secretmanager.versions.access' denied for resource 'projects/1/secrets/db/versions/latest'

- id: dlp-template-denied
  category: permission
  confidence: high
  match: Not authorized to access requested (?<kind>inspect|deidentify) template
  title: '{$account|The worker service account} may not read the DLP{ $kind} template'
  fixes:
    - >-
      Grant {$account|the worker service account} roles/dlp.reader and roles/dlp.user in the project that owns the
      template, and check the template's full name and location.
  rerun: futile
  fires: 'PERMISSION_DENIED: Not authorized to access requested inspect template.'

- id: datastore-denied
  category: permission
  confidence: high
  match: Missing or insufficient permissions
  title: >-
    {$account|The worker service account} may not use Datastore or Firestore (Missing or insufficient permissions)
  fixes:
    - >-
      Grant {$account|the worker service account} roles/datastore.user, or roles/datastore.viewer to read, on the
      project that holds the database.
    - $ gcloud projects add-iam-policy-binding $project --member=$member --role=roles/datastore.user
  rerun: futile
  fires: |
    com.google.datastore.v1.client.DatastoreException: Missing or insufficient permissions., code=PERMISSION_DENIED

- id: invoker-denied
  category: permission
  narrows: [partner-forbidden]
  match: Your client does not have permission to get URL
  title: A Cloud Run service or function refuses the job's call{ to $host}
  subject: $host
  fixes:
    - >-
      Send an ID token whose audience is the service's URL, and grant {$account|the worker service account}
      roles/run.invoker on the service.
  rerun: futile
  fires: '403 Forbidden: Your client does not have permission to get URL /score from this server.'

- id: bucket-acls-off
  category: project-setup
  confidence: high
  match: |
    Cannot (?:get|insert|update|use) (?:legacy )?ACL[^\n]{0,80}(?:uniform bucket-level access|Bucket Policy Only)
  title: The code uses object ACLs on a bucket with uniform access
  subject: $bucket
  fixes:
    - Remove the ACL call or predefinedAcl{ at $frame}, and grant access with IAM on the bucket.
  rerun: futile
  fires: 400 Cannot insert legacy ACL for an object when uniform bucket-level access is enabled.

- id: secret-not-found
  category: not-found
  confidence: high
  narrows: [resource-not-found]
  match: Secret (?:Version )?\[(?<secret>projects/[\w-]+/secrets/[\w-]+)[^\]]*\] not found
  title: '{Secret $secret|A secret} does not exist, or has no such version'
  fixes:
    - >-
      Create the secret and add a version, or correct its name, written as
      projects/PROJECT/secrets/NAME/versions/latest.
    - $ gcloud secrets versions list $secret
  fires: 'NotFound: 404 Secret [projects/1/secrets/db] not found or has no versions.'

- id: secret-version-disabled
  category: project-setup
  confidence: high
  match: (?<secret>projects/[\w-]+/secrets/[\w-]+)/versions/\w+\]? is in (?:DISABLED|DESTROYED) state
  title: The version of {secret $secret|a secret} that the job reads is disabled or destroyed
  fixes:
    - >-
      Enable that version, or point the job at an enabled one. "latest" means the newest version, even if it is
      disabled.
    - $ gcloud secrets versions list $secret
  rerun: futile
  fires: 'FAILED_PRECONDITION: Secret Version [projects/1/secrets/db/versions/2] is in DISABLED state.'

- id: kms-permission-denied
  category: permission
  confidence: high
  narrows: [permission-denied, kms-key-unusable]
  match: |
    cloudkms\.cryptoKeyVersions\.useTo\w+\W{1,3} denied
    Permission denied on Cloud KMS key
    (?:grant(?:ed)?|has)(?: the)? Cloud KMS CryptoKey Encrypter/Decrypter role
  capture: (?<key>projects/[\w-]+/locations/[\w-]+/keyRings/[\w-]+/cryptoKeys/[\w-]+)
  title: An account that the job uses may not use the Cloud KMS key{ $key}
  subject: $key
  fixes:
    - >-
      Grant roles/cloudkms.cryptoKeyEncrypterDecrypter on the key to the worker service account and to the service
      agents that use it: Dataflow's, Compute Engine's, and Cloud Storage's or BigQuery's.
    - $ gcloud kms keys add-iam-policy-binding $key --member=$member --role=roles/cloudkms.cryptoKeyEncrypterDecrypter
  rerun: futile
  docs: guides/customer-managed-encryption-keys
  fires: |
    Cloud KMS key permission 'cloudkms.cryptoKeyVersions.useToEncrypt' denied on resource 'projects/demo/locations/us-east1/keyRings/a/cryptoKeys/b'

    403 Permission denied on Cloud KMS key. Please ensure that your Cloud Storage service account has been authorized

    Please grant Cloud KMS CryptoKey Encrypter/Decrypter role to BigQuery service account
