# What a status or a class means when no rule knows the service's own words.

- id: google-access-refused
  category: permission
  service: [google]
  status: [403]
  unless: quota|rate ?limit|too large|org(?:anization)? policy|(?:API|billing)[^\n]{0,60}(?:not been used|disabled|not enabled)
  capture: |
    (?:permission|lacks|have)\W{1,3}(?<permission>[a-z]+\.[a-z]+\.[a-z]+)\b
    https://(?<api>[a-z]{4,})\.googleapis\.com/v
  title: '{$service|A Google API} refuses access{ to $resource}{: $error}'
  subject: $resource|$service|$error
  fixes: |
    Grant {$account|the worker service account} {$role|$usual_role|a role that holds $permission|one of roles/$api.* that allows this call|an IAM role that allows this call}{ on $table| on $resource}. Workers call as that account, not as whoever launched the job.
    $ gcloud projects get-iam-policy $project --flatten=bindings --filter=bindings.members:$account --format='value(bindings.role)'
    The service's audit log names the missing permission.
    $ gcloud logging read protoPayload.status.code=7 --project=$project --freshness=1d --limit=5
  docs: guides/troubleshoot-permissions
  fires: |
    google.api_core.exceptions.PermissionDenied: 403 The caller may not use this model

    google.api_core.exceptions.PermissionDenied: 403 The caller lacks tiler.tiles.cut

    GoogleJsonResponseException: 403 Forbidden
    POST https://tiler.googleapis.com/v1/tiles
  ignores: 'google.api_core.exceptions.Forbidden: 403 The tile quota is used up'

- id: access-refused
  category: permission
  status: [401, 403]
  unless: quota|rate ?limit|too large|org(?:anization)? policy|(?:API|billing)[^\n]{0,60}(?:not been used|disabled|not enabled)
  capture: (?:permission|lacks|have)\W{1,3}(?<permission>[a-z]+\.[a-z]+\.[a-z]+)\b
  title: '{$service|$host|A service} refuses access{: $error}'
  subject: $resource|$host|$error
  fixes: |
    Renew the credentials that the job sends{ to $host}{ from $frame}, or grant {$account|the identity behind them} {$role|a role that holds $permission|a role that allows the call}{ on $resource}.
    Workers call Google's APIs as the worker service account, not as whoever launched the job.
  docs: guides/troubleshoot-permissions
  fires: |
    io.grpc.StatusRuntimeException: PERMISSION_DENIED: The caller may not use this model

    io.grpc.StatusRuntimeException: PERMISSION_DENIED: The caller lacks tiler.tiles.cut
  ignores: '403 Forbidden: the tile quota is used up'

- id: throttled
  category: quota
  status: [429]
  unless: POOL_EXHAUSTED|larger than max|too large|out.?of.?memory
  title: '{$service|$host|A service} is limiting the job{: $error}'
  subject: $service|$host|$error
  fixes: |
    Send fewer requests{ from $frame}: batch them, retry with exponential back-off, and lower --max_num_workers. Or have the quota raised{ in $service| at $host}.
  rerun: may-help
  docs: guides/input-and-output-error-codes
  fires: 'rpc error: code = ResourceExhausted desc = try later'
  ignores: |
    Read 429 rows

    RESOURCE_EXHAUSTED: the tile is too large

- id: thing-not-found
  category: not-found
  status: [404]
  unless: Row cannot be updated|job server jar
  title: '{$table|$resource|Something that the job asks for} does not exist{ in $service}{: $error}'
  subject: $resource|$error
  fixes:
    - >-
      Correct the name and project of {$table|$resource|what the job asks for}{ in $frame| in the job's parameters}. If
      those are right, create it, or restore it if it was deleted.
    - >-
      If it does exist, use the client library's version that Beam's release was built with: an old one can call an
      endpoint that is gone.
  rerun: may-help
  fires: 'io.grpc.StatusRuntimeException: NOT_FOUND: no such queue'
  ignores: 'NOT_FOUND: Row cannot be updated'

- id: object-not-found
  category: not-found
  status: [404]
  narrows: [thing-not-found]
  with: |
    \b404\b[^\n]*gs://|gs://[^\n]*\b404\b
  title: 'Nothing exists at {$resource|a path in Cloud Storage}{: $error}'
  subject: $resource
  fixes:
    - >-
      Correct the path{ $resource}{ in $frame}, or start the job after whatever writes it. If it was there before, a
      lifecycle rule or a clean-up deleted it: write it again.
    - $ gcloud storage ls {$resource|gs://$bucket}
  rerun: may-help
  fires: |
    Error 404: there is no layout at gs://shop/layout.ini

- id: already-exists
  role: family
  category: data
  status: [ALREADY_EXISTS, 409]
  unless: ABORTED|Aborted
  phase: [processing]
  title: '{$service|$host|A service} already has what the job creates{: $error}'
  subject: $error
  fixes: Make the write{ at $place} idempotent, as Beam retries bundles. Use an upsert, or treat "already exists" as success.
  fires: 'io.grpc.StatusRuntimeException: ALREADY_EXISTS: the tile is there'
  ignores: 'io.grpc.StatusRuntimeException: ABORTED: the tile changed'

- id: precondition-changed
  role: family
  category: service
  status: [412]
  phase: [processing]
  title: 'Something changed {$resource|an object} while the job was writing it{: $error}'
  subject: $resource|$error
  fixes: Give each writer and each run its own path, including its own --temp_location, and run the job again.
  rerun: may-help
  fires: 'com.example.ReplyException: 412 Precondition Failed'

- id: resource-not-ready
  role: family
  category: project-setup
  confidence: low
  status: [FAILED_PRECONDITION]
  service: [google]
  phase: [processing]
  narrows: [request-invalid]
  title: '{$resource|A resource} is not set up for what the job does with it{: $error}'
  subject: $resource|$error
  no_fix: true
  fixes: |
    No fix is known for this error. {$service|The service} refuses because of the resource's state or settings, so retries cannot help. Look for a recent change to {$resource|it} in the audit log.
    $ gcloud logging read logName:cloudaudit.googleapis.com%2Factivity --project=$project --freshness=7d --limit=20
  docs: guides/input-and-output-error-codes
  fires: 'google.api_core.exceptions.FailedPrecondition: 400 The tiler is paused'

- id: call-not-implemented
  role: family
  category: dependency
  confidence: low
  status: [501]
  title: '{$service|$host|A service} does not know the call that the job makes{: $error}'
  subject: $service|$error
  fixes: Correct the endpoint and region that the client uses, and upgrade Beam and the client library to versions that the server supports.
  fires: 'io.grpc.StatusRuntimeException: UNIMPLEMENTED: no such method'

- id: request-too-large
  category: size-limit
  status: [413]
  title: 'A request is too large for {$service|$host|its service}{: $error}'
  subject: $service|$host|$error
  fixes: Lower the batch size{ in $place} so that each request is smaller, and send any one element that is still too large to a dead-letter output.
  fires: 'requests.exceptions.HTTPError: 413 Client Error'

- id: service-unavailable
  category: service
  status: [408, 410, 500, 502, 503]
  unless: |
    generic::internal|is overloaded
    Socket closed|UNAVAILABLE: io exception|failed to connect to|Error while dialing|DNS resolution|Unable to resolve host
    runners/worker/(?:data_plane|sdk_worker)\.py\W[^\n]*\n(?:[^\n]*\n)?[^\n]*/grpc/
  title: '{$service|$host|A service} had a fault on its side{: $error}'
  subject: $service|$host|$error
  fixes: |
    Run the job again, or let a stream retry: such a fault is usually transient. If it lasts, check the status page of {$service|$host|the service} and tell its support.
    {Retry the call in $frame with exponential back-off.}
  rerun: may-help
  docs: guides/input-and-output-error-codes
  fires: 'google.api_core.exceptions.ServiceUnavailable: 503 The service is down'
  ignores: |
    generic::internal: status code 500 from the harness

    UNAVAILABLE: Socket closed

    File "/lib/apache_beam/runners/worker/data_plane.py", line 5, in _read_inputs
    File "/lib/site-packages/grpc/_channel.py", line 9, in _next
    status = StatusCode.UNAVAILABLE

- id: peer-unreachable
  category: network
  exception: [ConnectException, NoRouteToHostException, ConnectTimeoutException, ConnectTimeout, ConnectionRefusedError, NewConnectionError, ConnectTimeoutError]
  unless: (?:localhost|127\.0\.0\.1):12\d\d\d
  title: 'The job cannot reach {$host|$service|another system}{: $error}'
  subject: $host|$service|$error
  fixes: |
    Open the firewall and route from the job's subnetwork to {$host|$service|that system}. VMs without external IP addresses need Cloud NAT for the internet, and Private Google Access for Google's APIs.
    If it fails only now and then, the other side may be overloaded: lower --max_num_workers, and retry with a longer timeout.
  rerun: may-help
  docs: guides/troubleshoot-networking
  fires: 'java.net.ConnectException: Invalid argument (connect failed)'
  ignores: 'java.net.ConnectException: Connection refused: localhost:12345'
