# Subnets, firewalls and names, and peers that cannot be reached.

- id: ip-space-exhausted
  category: network
  confidence: high
  match: |
    IP space of '(?<subnetwork>[^']+)' is exhausted
    IP_SPACE_EXHAUSTED
  title: Subnet{ $subnetwork} has no free IP addresses
  subject: $subnetwork
  fixes:
    - >-
      Expand the subnet's IP range, pass a larger --subnetwork, or lower --max_num_workers: each worker takes one
      address.
    - >-
      $ gcloud compute networks subnets expand-ip-range $subnet_name --region=$subnet_region --project=$subnet_project
      --prefix-length=YOUR_PREFIX_LENGTH
  rerun: may-help
  docs: guides/troubleshoot-networking
  fires: |
    IP_SPACE_EXHAUSTED: Instance 'w-1' creation failed: IP space of 'projects/demo/regions/us-east1/subnetworks/tiny' is exhausted.

- id: private-google-access-off
  category: network
  confidence: high
  match: |
    does not have Private Google Access
    Private Google Access is (?:not enabled|disabled)
  capture: Subnetwork \W{0,2}(?<subnetwork>[\w/:.-]*\w)\W{0,2} on project
  title: Subnet{ $subnetwork} lacks Private Google Access, which workers without external IP addresses need
  subject: $subnetwork
  fixes:
    - Turn on Private Google Access for the subnet.
    - >-
      $ gcloud compute networks subnets update $subnet_name --region=$subnet_region --project=$subnet_project
      --enable-private-ip-google-access
  rerun: futile
  docs: guides/troubleshoot-networking
  fires: |
    Subnetwork data on project demo network main in region us-east1 does not have Private Google Access, which is required

    Private Google Access is not enabled on the subnetwork

- id: subnet-required
  category: network
  confidence: high
  narrows: [network-unusable, worker-settings-invalid]
  match: custom subnet ?mode
  capture: (?<network>projects/[\w-]+/global/networks/[\w-]+)
  title: The network{ $network} is in custom subnet mode, and the job names no subnetwork
  subject: $project
  fixes:
    - Pass --subnetwork=regions/{$region|REGION}/subnetworks/SUBNET, or the subnet's full URL in a Shared VPC.
    - $ gcloud compute networks subnets list-usable --project=$project
  rerun: futile
  docs: guides/specifying-networks
  fires: |
    Network interface must specify a subnet if the network resource is in custom subnet mode.

    Invalid value for field 'resource.networkInterfaces[0]': 'projects/demo/global/networks/main'. Subnetwork should be specified for custom subnetmode network

- id: network-unusable
  category: network
  narrows: [worker-settings-invalid]
  match: |
    network [^\n]{0,300}is not accessible to Dataflow
    Invalid value for field \W*resource\.[\w.]*networkInterfaces
    The resource \W*projects/\S*networks/\S+ (?:was not found|is not ready)
    referenced (?:sub)?network resource cannot be found
  title: 'The job cannot use its network{: $error}'
  subject: $subnetwork|$error
  fixes:
    - >-
      Pass a --subnetwork that exists in the job's region. In a Shared VPC, give its full URL with the host project, and
      grant Dataflow's service agent roles/compute.networkUser on it.
    - $ gcloud compute networks subnets list-usable --project=$project
  rerun: futile
  docs: guides/troubleshoot-networking
  fires: |
    Workflow failed. Causes: Subnetwork regions/us-east1/subnetworks/data is not accessible to Dataflow Service account or does not exist

    Invalid value for field 'resource.networkInterfaces[0].subnetwork': 'a'. The referenced subnetwork resource cannot be found.

    The resource 'projects/demo/regions/us-east1/subnetworks/data' was not found

- id: default-network-missing
  category: network
  confidence: high
  narrows: [network-unusable, worker-settings-invalid]
  match: |
    Network default is not accessible to Dataflow
    global/networks/default\W{1,3} (?:was not found|The referenced network resource cannot)
  title: 'The job names no network, and the project has no usable one called default{: $error}'
  subject: $project
  fixes:
    - >-
      Pass --subnetwork=regions/{$region|REGION}/subnetworks/SUBNET, or the subnet's full URL in a Shared VPC. Without
      it, Dataflow uses the network named default.
    - $ gcloud compute networks subnets list-usable --project=$project
  rerun: futile
  docs: guides/specifying-networks
  fires: |
    Workflow failed. Causes: Network default is not accessible to Dataflow Service account or does not exist.

    The resource 'projects/demo/global/networks/default' was not found

- id: subnet-in-other-region
  category: network
  confidence: high
  narrows: [network-unusable, worker-settings-invalid]
  match: |
    same region as the subnetwork
    subnetwork[^\n]{0,160}(?:is not in the same region|must be in the same region|does not match the region)
    Scope of the specified subnetwork doesn.t match
  title: 'The job and its subnet are in different regions{: $error}'
  subject: $subnetwork
  fixes:
    - Launch with --region set to the subnet's region, or pass a --subnetwork in the job's.
  rerun: futile
  docs: guides/troubleshoot-networking
  fires: |
    Failed to start the VM, launcher-1: Instance must be in the same region as the subnetwork.

    The subnetwork data is not in the same region as the job.

    Scope of the specified subnetwork doesn't match the scope of the instance.

- id: subnet-malformed
  category: network
  confidence: high
  narrows: [network-unusable, worker-settings-invalid]
  match: |
    networkInterfaces[^\n]{0,300}The URL is malformed
    (?:Invalid|Malformed) subnetwork
    subnetwork[^\n]{0,200}must be (?:of|in) the form
  title: 'The subnetwork is not written in a form that Dataflow accepts{: $error}'
  subject: $subnetwork
  fixes:
    - >-
      Write --subnetwork as regions/REGION/subnetworks/NAME, or as
      https://www.googleapis.com/compute/v1/projects/HOST_PROJECT/regions/REGION/subnetworks/NAME.
  rerun: futile
  docs: guides/specifying-networks
  fires: |
    Invalid value for field 'resource.networkInterfaces[0].subnetwork': 'data'. The URL is malformed.

    Workflow failed. Causes: Invalid subnetwork specified: data

    The subnetwork is invalid. Subnetwork must be of the form regions/REGION/subnetworks/SUBNETWORK

- id: shared-vpc-not-attached
  category: network
  confidence: high
  narrows: [network-unusable, worker-settings-invalid]
  match: Cross-project references for this resource are not allowed
  title: The project is not attached to the subnet's Shared VPC host
  subject: $project
  fixes:
    - Have a Shared VPC Admin attach the job's project to the host project as a service project.
    - $ gcloud compute shared-vpc associated-projects add $project --host-project=YOUR_HOST_PROJECT
  rerun: futile
  docs: guides/troubleshoot-networking
  fires: |
    Invalid value for field 'resource.networkInterfaces[0].subnetwork'. Cross-project references for this resource are not allowed.

- id: worker-ports-blocked
  role: symptom
  category: network
  match: |
    :1234[56]\b[^\n]{0,80}(?:error|unavailable|deadline|timed out|refused|unresponsive)
    RPC timed out when[^\n]*talking to
    Server unresponsive \(ping error
    firewall rules?[^\n]{0,200}1234[56]
    rules that open TCP ports
  title: Workers cannot reach each other on TCP ports 12345 and 12346
  subject: $subnetwork
  fixes:
    - >-
      Add a firewall rule that allows TCP 12345-12346 between VMs tagged dataflow, or move the shuffle off the workers
      with Streaming Engine or Dataflow Shuffle.
    - >-
      $ gcloud compute firewall-rules create allow-dataflow --project=$subnet_project --network=YOUR_NETWORK
      --action=allow --direction=ingress --source-tags=dataflow --target-tags=dataflow --rules=tcp:12345-12346
    - >-
      If the rule exists, the peer is dying or overloaded: look for memory trouble.
  docs: guides/troubleshoot-networking#worker-communicate-firewall-ports
  fires: |
    (g)RPC timed out when w-1 talking to w-2:12346. Server unresponsive (ping error: Deadline Exceeded

    The network main doesn't have firewall rules that open TCP ports 12345-12346 for internal connection with other VMs.

- id: package-index-unreachable
  category: network
  confidence: high
  narrows: [pip-no-such-version, pip-download-failed, pip-build-failed, internet-unreachable, connection-timed-out, host-unknown]
  match: |
    connection broken by[^\n]*(?:NewConnectionError|ConnectTimeoutError|ProxyError)[^\n]*/simple/
    pip\._vendor[^\n]*(?:Network is unreachable|timed out|name resolution)
    host=\W*(?:pypi\.|files\.pythonhosted)[^\n]*(?:Max retries|timed out)
  capture: /simple/(?<package>[\w.-]+)
  title: pip cannot reach the package index{ for $package}
  subject: $subnetwork
  fixes:
    - >-
      Install the dependencies in a custom image and pass it in --sdk_container_image, or give the subnet Cloud NAT: VMs
      without external IP addresses cannot reach PyPI.
    - >-
      From Beam 2.69.0 pip also fetches setuptools to build. On 2.72.0 or later, --experiments=pip_no_build_isolation
      stops that.
  rerun: futile
  docs: guides/troubleshoot-networking
  fires: |
    WARNING: Retrying after connection broken by 'NewConnectionError('<pip._vendor.urllib3.connection.HTTPSConnection>: Failed to establish a new connection: [Errno 101] Network is unreachable')': /simple/pytz/

    HTTPSConnectionPool(host='files.pythonhosted.org', port=443): Read timed out.

- id: registry-unreachable
  category: network
  narrows: [image-pull-failed, connection-timed-out, host-unknown, internet-unreachable, google-apis-unreachable]
  impact: failed-work
  match: |
    (?:response from daemon|pull(?:ing)? (?:container )?image|ErrImagePull|images/create)[^\n]*(?:while waiting for connection|i/o timeout|Client\.Timeout|no such host|network is unreachable|TLS handshake timeout)
  capture: https?://(?<registry>[\w.-]+)/v2
  title: The VM cannot reach the image registry{ $registry}
  fixes:
    - >-
      Turn on Private Google Access for the subnet, and allow egress and DNS for pkg.dev and gcr.io. A registry outside
      Google needs Cloud NAT.
    - >-
      $ gcloud compute networks subnets update $subnet_name --region=$subnet_region --project=$subnet_project
      --enable-private-ip-google-access
  docs: guides/troubleshoot-networking
  fires: 'Error response from daemon: Get "https://us-docker.pkg.dev/v2/": dial tcp 192.0.2.1:443: i/o timeout'

- id: google-apis-unreachable
  category: network
  narrows: [connection-timed-out, internet-unreachable, host-unknown]
  match: |
    (?<host>[\w-]+\.googleapis\.com)\W[^\n]{0,300}(?:Network is unreachable|connect timed out|connect timeout=|No route to host)
    (?:UnknownHostException: |DNS resolution failed for |Unable to find the server at )(?<host>[\w-]+\.googleapis\.com)
  title: The VM cannot reach Google's APIs{ at $host}
  subject: $subnetwork
  fixes:
    - >-
      Turn on Private Google Access for the subnet, and check that its routes, egress firewall rules and any private DNS
      zone for googleapis.com lead to Google.
    - >-
      $ gcloud compute networks subnets update $subnet_name --region=$subnet_region --project=$subnet_project
      --enable-private-ip-google-access
  docs: guides/routes-firewall
  fires: |
    HTTPSConnectionPool(host='oauth2.googleapis.com', port=443): Failed to establish a new connection: [Errno 101] Network is unreachable

    java.net.UnknownHostException: oauth2.googleapis.com

- id: host-unknown
  category: network
  match: |
    UnknownHostException(?:: (?<host>[\w.-]+\w))?
    Name or service not known
    Temporary failure in name resolution
    lookup (?<host>[\w.-]+)[^\n]{0,60}no such host
    could not translate host name \W{1,2}(?<host>[\w.-]+)
    DNS resolution failed
    Unable to (?:resolve host|find the server at) (?<host>[\w.-]+\w)
    UnresolvedAddressException
  title: 'The host name{ $host} does not resolve{: $error}'
  subject: $host
  fixes:
    - >-
      Correct the host name{ $host}, written without a scheme or port. For a private name, add a Cloud DNS private or
      forwarding zone to the job's VPC, or use the IP address.
  docs: guides/troubleshoot-networking
  fires: |
    java.net.UnknownHostException: db.internal.example.com

    socket.gaierror: [Errno -2] Name or service not known

    socket.gaierror: [Errno -3] Temporary failure in name resolution

    dial tcp: lookup db.example.com: no such host

    could not translate host name "db" to address

    UNAVAILABLE: DNS resolution failed for scores:443

    UNAVAILABLE: Unable to resolve host scores

    java.nio.channels.UnresolvedAddressException

- id: internet-unreachable
  category: network
  match: |
    Network is unreachable
    No route to host|NoRouteToHost
  title: 'The workers have no route to {$host|another system}{: $error}'
  subject: $host
  fixes:
    - >-
      Give the job's subnet a route to {$host|it}: Cloud NAT for the internet, as workers without external IP addresses
      have none, or peering or a VPN for a private address.
  docs: guides/troubleshoot-networking
  fires: |
    OSError: [Errno 101] Network is unreachable

    java.net.NoRouteToHostException: No route to host

- id: connection-timed-out
  category: network
  match: |
    Connection (?:to \S+ )?timed out
    \bconnect timed out
    ConnectTimeout(?:Error|Exception)?\b
    dial tcp [^\n]{0,80}i/o timeout
  title: 'Connecting to {$host|another system} times out{: $error}'
  subject: $host
  fixes:
    - >-
      Allow the workers' subnet through the firewall of {$host|that system}, and run the job in a --subnetwork with a
      route to it. Workers without external IP addresses need Cloud NAT for the internet.
    - >-
      If only some connections fail, Cloud NAT may be out of ports: raise its minimum ports per VM, and reuse
      connections.
  docs: guides/troubleshoot-networking
  fires: |
    java.net.ConnectException: Connection timed out (Connection timed out)

    java.net.SocketTimeoutException: connect timed out

    requests.exceptions.ConnectTimeout: HTTPSConnectionPool(host='api.example.com', port=443)

    dial tcp 192.0.2.4:443: i/o timeout

- id: connection-refused
  category: network
  match: Connection refused
  unless: ^Failed to (?:list|watch) \*v1|(?:localhost|127\.0\.0\.1|\[::1\]):12\d\d\d
  title: '{$host|Another system} refuses the connection{: $error}'
  subject: $host
  fixes:
    - >-
      Correct the host and port{ used at $place}, or start the server there and make it listen on an address that the
      workers can reach.
  docs: guides/troubleshoot-networking
  fires: 'ConnectionRefusedError: [Errno 111] Connection refused'
  ignores: 'failed to connect to localhost:12371: Connection refused'

- id: connection-to-localhost
  category: network
  narrows: [connection-refused]
  match: (?:localhost|127\.0\.0\.1)\W[^\n]{0,250}refused
  unless: (?:localhost|127\.0\.0\.1|\[::1\]):12\d\d\d|grpc
  title: 'The code connects to localhost, which on Dataflow is the worker itself{: $error}'
  subject: $step
  fixes:
    - >-
      Replace localhost with an address that the workers can reach, passed as a pipeline option. For Cloud SQL, use its
      connector or private IP: no proxy runs on the workers.
  rerun: futile
  fires: |
    HTTPConnectionPool(host='localhost', port=8080): Failed to establish a new connection: [Errno 111] Connection refused
  ignores: 'failed to connect to localhost:12371: Connection refused'

- id: connection-dropped
  role: family
  category: network
  narrows: [peer-unreachable, names-a-connection]
  match: |
    Connection (?:reset|aborted)
    Broken ?pipe
    RemoteDisconnected|ServerDisconnected
    NoHttpResponseException
    Premature (?:EOF|end of (?:Content-Length|chunk))
    IncompleteRead|ChunkedEncodingError
    Unexpected end of file from server
    Error writing (?:request body )?to server
  title: '{$host|$service|Another system} drops the connection{: $error}'
  subject: $host|$service|$error
  fixes:
    - >-
      Retry the call{ in $frame} on a new connection, with backoff, and close connections that sit idle for minutes. If
      it happens under load, send smaller requests.
  rerun: may-help
  docs: guides/troubleshoot-networking
  fires: |
    ConnectionError: ('Connection aborted.', RemoteDisconnected('Remote end closed connection without response'))

    BrokenPipeError: [Errno 32] Broken pipe

    org.apache.http.NoHttpResponseException: api.example.com:443 failed to respond

    java.io.IOException: Premature EOF

    http.client.IncompleteRead: IncompleteRead(0 bytes read)

    java.net.SocketException: Unexpected end of file from server

    java.io.IOException: Error writing request body to server

- id: read-timed-out
  role: family
  category: network
  narrows: [peer-unreachable, names-a-connection]
  match: |
    Read ?timed? ?out
    (?:read|write) operation timed out
    socket\.timeout
  title: '{$host|$service|Another system} does not answer in time{: $error}'
  subject: $host|$service|$error
  fixes:
    - >-
      Raise the client's read timeout{ at $place} and retry with backoff, or ease the server's load with smaller
      requests or a lower --max_num_workers.
  rerun: may-help
  fires: |
    java.net.SocketTimeoutException: Read timed out

    socket.timeout: The read operation timed out

- id: handles-leaked
  category: user-code
  match: |
    Cannot assign requested address
    Too many open files
  title: 'A worker has run out of sockets or file handles{: $error}'
  subject: $step
  fixes:
    - >-
      Create each client once, in the DoFn's setup method, close it in teardown, and close every file and response that
      the code opens{ at $place}.
  fires: |
    OSError: [Errno 99] Cannot assign requested address

    java.net.SocketException: Too many open files

- id: proxy-refuses
  category: network
  narrows: [connection-refused]
  match: |
    Unable to tunnel through proxy
    Tunnel connection failed
    (?:Cannot|Unable to) connect to proxy
  title: 'The HTTP proxy does not pass the request on{: $error}'
  subject: $project
  fixes:
    - >-
      Allow the destination and the workers' subnet on the proxy, or list it in NO_PROXY (Java: http.nonProxyHosts) with
      googleapis.com and metadata.google.internal.
  fires: |
    java.io.IOException: Unable to tunnel through proxy. Proxy returns "HTTP/1.1 403 Forbidden"

    ProxyError('Cannot connect to proxy.', OSError('Tunnel connection failed: 407 Proxy Authentication Required'))

- id: grpc-cannot-connect
  role: family
  category: network
  narrows: [names-a-connection, service-unavailable]
  match: failed to connect to all addresses
  unless: (?:localhost|127\.0\.0\.1|\[::1\]):\d|:1234[56]\b|data_plane|sdk_worker
  title: 'A gRPC client cannot connect to {$host|$service|its server}{: $error}'
  subject: $host|$service
  fixes:
    - >-
      Give the job's subnet a route to that server: Private Google Access for Google's APIs, Cloud NAT for the internet,
      and a firewall rule that allows the egress.
  docs: guides/routes-firewall
  fires: '503 failed to connect to all addresses; last error: UNKNOWN: ipv4:192.0.2.8:443'
  ignores: 'failed to connect to all addresses; last error: ipv4:127.0.0.1:12371'
