# Images that cannot be pulled or built.

- id: image-not-found
  category: container
  confidence: high
  narrows: [image-pull-failed]
  impact: failed-work
  match: |
    manifest for (?<image>\S+) not found
    manifest unknown
    name unknown:
    failed to resolve (?:reference|image)[^\n]*: not found
  capture: (?:image|reference) [\\"']{1,4}(?<image>[\w.-]+/[\w./:@-]+)
  title: '{Image $image|An image} does not exist'
  fixes:
    - Push the image under that exact name and tag, or correct it in --sdk_container_image or the template's spec.
    - $ docker manifest inspect $image
    - If it existed before, a cleanup policy on the repository may have deleted it.
  rerun: futile
  docs: guides/common-errors#error-pulling-container-image
  fires: |
    Error response from daemon: manifest for gcr.io/demo/app:v9 not found: manifest unknown

    Error response from daemon: name unknown: Repository "apps" not found

    Failed to pull image: failed to resolve reference "gcr.io/demo/app:v9": gcr.io/demo/app:v9: not found

- id: image-of-unreleased-sdk
  category: container
  confidence: high
  narrows: [image-not-found, image-pull-failed]
  impact: failed-work
  match: |
    (?:manifest for|pull image|resolve reference) \W{0,4}(?<image>\S*beam\S*:[\w.-]*(?:\.dev|SNAPSHOT|rc\d+))\b
  title: 'No worker image is published for this unreleased Beam build{: $image}'
  fixes:
    - Use a released version of Beam, or build a worker image for this one and pass it in --sdk_container_image.
  rerun: futile
  fires: |
    Error response from daemon: manifest for apache/beam_python3.11_sdk:2.70.0.dev not found: manifest unknown

- id: image-name-invalid
  category: container
  confidence: high
  narrows: [image-pull-failed]
  impact: failed-work
  match: |
    invalid reference format
    InvalidImageName
  title: The image's name is not valid
  fixes:
    - >-
      Write the image as REGION-docker.pkg.dev/PROJECT/REPOSITORY/NAME:TAG, in lower case, without https://, quotes or
      an empty tag.
  rerun: futile
  fires: |
    docker: invalid reference format: repository name must be lowercase.

    Error syncing pod, skipping: failed to "StartContainer" for "sdk-0-0" with InvalidImageName

- id: image-pull-denied
  category: container
  narrows: [image-pull-failed]
  impact: failed-work
  match: |
    pull access denied(?: for (?<image>[^\s,]+))?
    (?:from daemon|pull(?:ing)? image|pull and unpack|images/create)[^\n]*(?:unauthorized: |denied: |403 Forbidden|401 Unauthorized)
  capture: image:? [\\"']{0,8}(?<image>[\w.-]+/[\w./:@-]*\w)
  title: '{Image $image|An image} cannot be pulled, as it is private or missing'
  fixes:
    - >-
      Grant {$account|the worker service account} roles/artifactregistry.reader on the image's repository, or correct
      its name. Copy an image from a private outside registry to Artifact Registry.
    - >-
      $ gcloud artifacts repositories add-iam-policy-binding YOUR_REPOSITORY --location=YOUR_LOCATION
      --project=YOUR_IMAGE_PROJECT --member=$member --role=roles/artifactregistry.reader
  docs: guides/common-errors#error-pulling-container-image
  fires: |
    pull access denied for gcr.io/other/app, repository does not exist or may require 'docker login'

    Failed to pull image "gcr.io/other/app:1": failed to authorize: unexpected status: 403 Forbidden

- id: image-repository-denied
  category: permission
  confidence: high
  narrows: [image-pull-denied, image-pull-failed, permission-denied]
  impact: failed-work
  match: Permission \W{1,4}artifactregistry\.repositories\.downloadArtifacts\W{1,4} denied
  capture: projects/(?<owner>[\w:.-]+)/locations/(?<location>[\w-]+)/repositories/(?<repository>[\w.-]*\w)
  title: |
    {$account|The worker service account} lacks artifactregistry.repositories.downloadArtifacts{ on $repository}
  subject: $repository
  fixes:
    - Grant {$account|the worker service account} roles/artifactregistry.reader on the repository{ $repository}.
    - >-
      $ gcloud artifacts repositories add-iam-policy-binding $repository --location=$location --project=$owner
      --member=$member --role=roles/artifactregistry.reader
  rerun: futile
  docs: guides/troubleshoot-templates
  fires: |
    Error response from daemon: denied: Permission "artifactregistry.repositories.downloadArtifacts" denied on resource "projects/demo/locations/us/repositories/apps" (or it may not exist).

- id: image-pull-rate-limited
  category: container
  confidence: high
  narrows: [image-pull-failed, image-pull-denied]
  impact: failed-work
  match: reached your (?:unauthenticated )?pull rate limit
  title: Docker Hub limits how often the workers may pull the image
  fixes:
    - Copy the image to Artifact Registry, and pass the copy in --sdk_container_image.
  rerun: may-help
  docs: guides/common-errors#error-pulling-container-image
  fires: 'Failed to pull image: toomanyrequests: You have reached your pull rate limit.'

- id: container-registry-shut-down
  category: container
  confidence: high
  narrows: [image-pull-failed, image-pull-denied]
  impact: failed-work
  match: Container Registry is deprecated and shutting down
  title: The image is in Container Registry, which has shut down
  fixes:
    - Move the project's gcr.io images to Artifact Registry, or push the image there and use its new name.
    - $ gcloud artifacts docker upgrade migrate --projects=$project
  rerun: futile
  fires: |
    Error response from daemon: unknown: Container Registry is deprecated and shutting down, please use the auto migration tool

- id: image-pull-failed
  category: container
  impact: failed-work
  match: |
    Image pull request failed
    Unable to pull container image
    ErrImagePull|ImagePullBackOff
    (?:Failed to pull|Back-off pulling) image
    PullImage[^\n]*failed
    \bGet \S+: (?:received unexpected HTTP status: 50\d )?Service Unavailable
  capture: image:? [\\"']{0,8}(?<image>[\w.-]+/[\w./:@-]*\w)
  title: 'Workers cannot pull the image{ $image}{: $error}'
  fixes:
    - >-
      Grant the worker service account roles/artifactregistry.reader, and correct --sdk_container_image if docker pull
      fails for you too. Copy an image from an outside registry to Artifact Registry.
    - $ docker pull $image
    - The subnet must reach the registry, and --disk_size_gb must have room for the image.
  rerun: may-help
  docs: guides/common-errors#error-pulling-container-image
  fires: |
    Error syncing pod, skipping: failed to "StartContainer" for "sdk-0-0" with ImagePullBackOff: "Back-off pulling image \"gcr.io/demo/app:1\""

    Image pull request failed with error: EOF

    Unable to pull container image due to error: EOF

    PullImage "gcr.io/demo/app:1" from image service failed

    Get https://registry.example.com/v2/: Service Unavailable

- id: wrong-architecture
  category: container
  confidence: high
  narrows: [image-pull-failed, entrypoint-broken]
  impact: failed-work
  match: |
    exec format error
    no matching manifest for linux
    image.s platform \(\S+\) does not match
    no match for platform in manifest
  title: The image was built for another CPU architecture (exec format error)
  fixes:
    - >-
      Rebuild the image with --platform linux/amd64, or linux/arm64 if the workers are Arm machines. An Apple silicon
      Mac builds arm64 by default.
    - $ docker buildx build --platform linux/amd64 --push -t $image .
    - >-
      A script as the entrypoint fails alike if it has no #! line.
  rerun: futile
  docs: guides/common-errors#error-syncing-pod
  fires: |
    exec /opt/apache/beam/boot: exec format error

    no matching manifest for linux/amd64 in the manifest list entries

    The requested image's platform (linux/arm64) does not match the detected host platform

    Failed to pull image: no match for platform in manifest: not found

- id: prebuild-failed
  role: symptom
  category: container
  match: |
    Failed to (?:pre)?build (?:the )?(?:python )?(?:sdk )?container
    Failed to push prebuilt sdk container
  title: 'Beam could not prebuild the worker image{: $error}'
  subject: $project
  fixes:
    - >-
      Read the build's log in Cloud Build and mend the step that failed, usually a pip install or the push to
      --docker_registry_push_url.
    - $ gcloud builds list --project=$project --limit=5
  docs: guides/build-container-image
  fires: |
    RuntimeError: Failed to build python sdk container image on google cloud, please check build log for error.

    RuntimeError: Failed to push prebuilt sdk container gcr.io/demo/pre, stderr:

- id: staged-file-unreadable
  category: not-found
  narrows: [file-not-found]
  match: |
    Staged package[^\n]*is inaccessible
    Failed to retrieve staged files
    No such object: \S*pipeline\.pb
  unless: permission denied|\b403\b|does not have storage\.
  title: |-
    The job's staged files{ in gs://$bucket} are gone or inaccessible{: $error}
  subject: $bucket
  fixes:
    - >-
      Stage the files again (launch anew, or rebuild a classic template) in a --staging_location that no lifecycle rule
      cleans. If they still exist, grant the worker service account roles/storage.objectViewer.
    - $ gcloud storage buckets describe gs://$bucket --format='value(lifecycle_config)'
  fires: |
    Staged package app.jar at location 'gs://stage/lib/app.jar' is inaccessible.

    Failed to retrieve staged files: failed to retrieve /tmp/staged in 3 attempts

    No such object: stage/daily/pipeline.pb
  ignores: 'Failed to retrieve staged files: 403'

- id: staging-bucket-missing
  category: not-found
  confidence: high
  match: |
    Could not upload to GCS path (?<path>gs://[^\s'":]*\w): bucket not found
  title: The staging bucket{ gs://$bucket} does not exist
  subject: $bucket
  fixes:
    - Create the bucket, or correct --staging_location and --temp_location.
    - $ gcloud storage buckets create gs://$bucket --location=$region --project=$project
  rerun: futile
  fires: 'OSError: Could not upload to GCS path gs://scratch/stage: bucket not found.'

- id: staged-file-overwritten
  category: options
  confidence: high
  narrows: [staged-file-unreadable]
  match: bad SHA256 for (?<file>[^\s:]+)
  title: 'A staged file changed after the launch{: $file}'
  fixes:
    - >-
      Give each job or template a --staging_location of its own, and launch again: another launch overwrote this one's
      files.
  fires: 'Failed to retrieve staged files: bad SHA256 for /var/opt/google/staged/workflow.tar.gz: 1f, want 2e'

- id: registry-certificate-unknown
  category: container
  confidence: high
  narrows: [image-pull-failed, go-tls-authority-unknown]
  match: |
    (?:from daemon|pull(?:ing)? image|images/create)[^\n]*x509: certificate
  title: The VM does not trust the registry's certificate
  fixes:
    - >-
      Copy the image to Artifact Registry, and pass the copy in --sdk_container_image: Dataflow's VMs cannot be given a
      private authority. If it is there, bypass the proxy that inspects TLS.
  impact: failed-work
  rerun: futile
  fires: |
    Failed to pull image "registry.example.com/w:1": x509: certificate signed by unknown authority

- id: image-pull-too-slow
  category: container
  narrows: [image-pull-failed]
  match: (?:pull(?:ing)? image|PullImage)[^\n]*context (?:canceled|deadline exceeded)
  unless: while waiting for connection|Client\.Timeout
  title: The image takes too long to pull
  fixes:
    - >-
      Make the image smaller (a slim base, a multi-stage build, no model weights), keep it in Artifact Registry in the
      job's region, and raise --disk_size_gb.
  impact: failed-work
  fires: |
    Failed to pull image "us-docker.pkg.dev/demo/ml/big:1": rpc error: code = Canceled desc = context canceled
  ignores: |
    Failed to pull image "gcr.io/demo/w:1": context deadline exceeded (Client.Timeout exceeded while awaiting headers)

- id: image-format-unsupported
  category: container
  confidence: high
  narrows: [image-pull-failed, image-not-found]
  match: |
    OCI (?:index|manifest) found, but accept header does not support
    manifest version 2, schema 1 support is disabled
  title: The VM's container runtime cannot read the image's format
  fixes:
    - >-
      Rebuild and push the image as a plain Docker image with a current Docker: docker buildx build --provenance=false
      --platform linux/amd64.
  impact: failed-work
  rerun: futile
  fires: |
    manifest unknown: OCI index found, but accept header does not support OCI indexes

    Docker Image Format v1 and Docker Image manifest version 2, schema 1 support is disabled by default
