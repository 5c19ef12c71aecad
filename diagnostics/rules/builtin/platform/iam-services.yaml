# Google services that refuse a call without naming the permission, or name one that is only the first of several.

- id: storage-access-refused
  category: permission
  narrows: [google-access-refused]
  service: [storage]
  status: [403]
  title: 'Cloud Storage refuses access{ to $resource}{: $error}'
  subject: $resource
  fixes:
    - >-
      Grant {$account|the worker service account} roles/storage.objectViewer on {gs://$bucket|the bucket} to read, or
      roles/storage.objectAdmin to write.
    - Workers call as that account, not as whoever launched the job.
  fires: 'Forbidden: 403 GET https://storage.googleapis.com/storage/v1/b/raw/o: Forbidden'

- id: bigtable-access-refused
  category: permission
  narrows: [google-access-refused]
  service: [bigtable]
  status: [403]
  title: 'Bigtable refuses access{ to $resource}{: $error}'
  subject: $resource
  fixes:
    - >-
      Grant {$account|the worker service account} roles/bigtable.reader on the instance to read, or roles/bigtable.user
      to write.
    - Workers call as that account, not as whoever launched the job.
  fires: 'io.grpc.StatusRuntimeException: PERMISSION_DENIED: no access at bigtable.googleapis.com'

- id: spanner-access-refused
  category: permission
  narrows: [google-access-refused]
  service: [spanner]
  status: [403]
  title: 'Spanner refuses access{ to $resource}{: $error}'
  subject: $resource
  fixes:
    - >-
      Grant {$account|the worker service account} roles/spanner.databaseReader on the database to read, or
      roles/spanner.databaseUser to write.
    - Workers call as that account, not as whoever launched the job.
  fires: 'com.google.cloud.spanner.SpannerException: PERMISSION_DENIED: The caller may not do this'

- id: vertex-access-refused
  category: permission
  narrows: [google-access-refused]
  service: [vertex]
  status: [403]
  title: 'Vertex AI refuses access{ to $resource}{: $error}'
  subject: $resource
  fixes:
    - Grant {$account|the worker service account} roles/aiplatform.user on the project that owns the model or endpoint.
    - Workers call as that account, not as whoever launched the job.
  fires: |
    Forbidden: 403 POST https://aiplatform.googleapis.com/v1/projects/demo/locations/us/endpoints/1:predict: Forbidden

- id: dlp-access-refused
  category: permission
  narrows: [google-access-refused]
  service: [dlp]
  status: [403]
  title: 'Cloud DLP refuses access{ to $resource}{: $error}'
  subject: $resource
  fixes:
    - >-
      Grant {$account|the worker service account} roles/dlp.user on the project, and roles/dlp.reader where its
      templates are.
    - Workers call as that account, not as whoever launched the job.
  fires: 'Forbidden: 403 POST https://dlp.googleapis.com/v2/projects/demo/content:inspect: Forbidden'

- id: storage-match-refused
  category: permission
  narrows: [file-not-found]
  match: |
    operation failed with exceptions[^\n]{0,20}gs://[^\n]{0,400}Forbidden
    Unable to match files in bucket (?<bucket>[\w.-]*\w)(?s:.{0,900})\b403\b
  title: 'Cloud Storage refuses access{ to gs://$bucket}{: $error}'
  subject: $bucket
  fixes:
    - >-
      Grant {$account|the worker service account}, and whoever launches the job, roles/storage.objectViewer on
      {gs://$bucket|the bucket}, or roles/storage.objectAdmin to write.
  fires: |
    BeamIOError: Match operation failed with exceptions {'gs://in/*.csv': HttpForbiddenError()}

    IOException: Unable to match files in bucket shop, prefix a/.
    Caused by: GoogleJsonResponseException: 403 Forbidden

- id: spanner-session-denied
  category: permission
  confidence: high
  narrows: [permission-denied]
  match: missing IAM permission (?<permission>spanner\.sessions\.\w+)
  title: '{$account|The service account} lacks {$permission|access}{ on $resource}'
  subject: $resource
  fixes:
    - >-
      Grant {$account|the worker service account} roles/spanner.databaseReader on the database to read, or
      roles/spanner.databaseUser to write.
  rerun: futile
  fires: |
    PERMISSION_DENIED: Caller is missing IAM permission spanner.sessions.create on resource projects/demo/instances/a/databases/b.

- id: table-metadata-denied
  category: permission
  confidence: high
  narrows: [permission-denied]
  match: |
    Permission (?<permission>bigquery\.(?:tables|datasets)\.get) denied on (?:table|dataset) (?<name>[\w:.-]*\w)
  title: '{$account|The service account} lacks {$permission on $name|access to BigQuery}'
  subject: $name
  fixes:
    - >-
      Grant {$account|the worker service account} roles/bigquery.dataViewer on the dataset to read, or
      roles/bigquery.dataEditor to write.
    - A table or dataset that does not exist can give the same error.
  rerun: futile
  fires: |
    Access Denied: Table demo:sales.orders: Permission bigquery.tables.get denied on table demo:sales.orders (or it may not exist).

- id: staged-file-denied
  category: permission
  narrows: [staged-file-unreadable]
  match: |
    access checks for temp location or staged files failed
    Failed to retrieve staged files[^\n]*(?:\b403\b|permission ?denied)
  unless: '/var/opt/google\S*: permission denied'
  title: |-
    The workers may not use the job's temporary or staging location{: $error}
  subject: $bucket
  fixes:
    - >-
      Grant {$account|the worker service account} roles/storage.objectAdmin on the staging and temp buckets. If the
      staged files were deleted, rebuild the template or launch anew.
  fires: |
    Workflow failed. Causes: One or more access checks for temp location or staged files failed.

    Failed to retrieve staged files: rpc error: code = PermissionDenied
  ignores: 'Failed to retrieve staged files: mkdir /var/opt/google/staged: permission denied'

- id: datastream-denied
  category: permission
  narrows: [permission-denied]
  confidence: high
  match: |
    Permission \W{1,3}(?<permission>datastream\.\w+\.\w+)\W{1,3} denied
  title: The job may not read the Datastream stream{ ($permission)}
  fixes:
    - >-
      Grant {$account|the worker service account} roles/datastream.viewer on the stream's project, or
      roles/datastream.admin if that is not enough. The template asks Datastream for each table's schema.
  rerun: futile
  fires: |
    Permission 'datastream.streams.get' denied on 'projects/demo/locations/us-east1/streams/shop'

- id: service-agent-cannot-act-as
  category: permission
  narrows: [act-as-denied]
  confidence: high
  match: |
    does not have access to service account \W(?<account>[^'"\s]+)\W+User: \Wservice-\d+@dataflow-service-producer-prod
  title: Dataflow's service agent may not use the worker service account{ $account}
  fixes:
    - >-
      Restore roles/dataflow.serviceAgent to Dataflow's service agent. For a worker account from another project, grant
      the agent roles/iam.serviceAccountUser and roles/iam.serviceAccountTokenCreator on it.
  rerun: futile
  fires: |
    The user does not have access to service account 'run@demo.iam.gserviceaccount.com'.  User: 'service-12@dataflow-service-producer-prod.iam.gserviceaccount.com'.

- id: pubsub-setup-failed
  role: family
  category: permission
  confidence: low
  match: |
    Set up of resource /(?:subscriptions|topics)/\S+ failed
  title: 'Dataflow cannot set up a Pub/Sub source or sink{: $error}'
  fixes:
    - >-
      Grant {$account|the worker service account} roles/pubsub.editor in the project of the subscription or topic, and
      check that it exists under that name.
  fires: |
    Workflow failed. Causes: Step setup_resource_/subscriptions/demo/in7: Set up of resource /subscriptions/demo/in7 failed

- id: apis-agent-cannot-act-as
  category: permission
  confidence: high
  narrows: [act-as-denied]
  match: |
    does not have access to service account \W(?<account>[^'"\s]+)\W+User: \W(?<agent>\d+@cloudservices[\w.]+com)
  title: Compute Engine cannot start VMs as {$account|the worker service account}
  fixes:
    - >-
      Grant {$agent|PROJECT_NUMBER@cloudservices.gserviceaccount.com}, which creates the workers,
      roles/iam.serviceAccountUser on the worker service account, or restore its roles/editor.
  rerun: futile
  fires: |
    The user does not have access to service account 'etl@demo.iam.gserviceaccount.com'.  User: '42@cloudservices.gserviceaccount.com'.  Ask a project owner
