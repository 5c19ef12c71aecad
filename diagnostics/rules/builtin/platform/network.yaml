# TODO examples
# Networks, subnets, TLS and peers that cannot be reached.

- id: ip-space-exhausted
  category: network
  confidence: high
  match: |
    IP space of '(?<subnet>[^']+)' is exhausted
    IP_SPACE_EXHAUSTED
  title: Subnet{ $subnet} has no free IP addresses
  fixes: |
    Widen the subnet, use a larger one, or lower --max_num_workers.
    $ gcloud compute networks subnets expand-ip-range $subnet --region=$region --prefix-length=YOUR_PREFIX_LENGTH
  rerun: may-help
  docs: guides/troubleshoot-networking
  fires: |-
    IP_SPACE_EXHAUSTED: Instance 'w-1' creation failed: IP space of 'projects/demo/regions/us-east1/subnetworks/tiny' is exhausted.
  ignores: IP space is 10.0.0.0/20

- id: private-google-access-off
  category: network
  confidence: high
  match: does not have Private Google Access|Private Google Access is (?:not enabled|disabled)
  capture: Subnetwork \W{0,2}(?<subnetwork>[\w/:.-]*\w)\W{0,2} on project
  title: Subnet{ $subnetwork} lacks Private Google Access, which workers without external IP addresses need
  fixes: |
    Turn on Private Google Access for the subnet.
    $ gcloud compute networks subnets update $subnetwork --region=$region --enable-private-ip-google-access
  rerun: futile
  docs: guides/troubleshoot-networking
  fires: Subnetwork data on project demo network main in region us-east1 does not have Private Google Access, which is required
  ignores: Private Google Access is enabled

- id: subnet-required
  category: network
  confidence: high
  match: custom subnet ?mode
  title: The network is in custom subnet mode, and the job names no subnetwork
  fixes: Pass --subnetwork=regions/$region/subnetworks/YOUR_SUBNET.
  rerun: futile
  docs: guides/specifying-networks
  fires: Network interface must specify a subnet if the network resource is in custom subnet mode.
  ignores: The network is in auto subnet mode

- id: network-unusable
  category: network
  confidence: high
  match: |
    (?:Sub)?network [^\n]{0,300}is not accessible to Dataflow|Cross-project references for this resource are not allowed
    same region as the subnetwork|subnetwork[^\n]{0,120}(?:does not belong to|is not in the same region|must be in)
    Invalid value for field \W*resource\.[\w.]*networkInterfaces
    The resource \W*projects/\S*/(?:sub)?networks/\S+ (?:was not found|is not ready)
    referenced (?:sub)?network resource cannot be found
  title: 'The job cannot use its network{: $error}'
  subject: $subnetwork|$error
  fixes: |
    Pass a --subnetwork that exists in the job's region.
    $ gcloud compute networks subnets list-usable --project=$project
    For a Shared VPC, use its full URL with the host project.
    With a Shared VPC, the project must be attached to the host, and Dataflow's service agent needs roles/compute.networkUser on the subnet.
  rerun: futile
  docs: guides/troubleshoot-networking
  fires: |
    Workflow failed. Causes: Subnetwork regions/us-east1/subnetworks/data is not accessible to Dataflow Service account or does not exist

    Failed to start the VM, launcher-1: Instance must be in the same region as the subnetwork.
  ignores: Workers use subnetwork data

- id: worker-ports-blocked
  role: symptom
  category: network
  match: |
    :1234[56]\b[^\n]{0,80}(?:error|unavailable|deadline|timed out|refused|unresponsive)|RPC timed out when[^\n]*talking to
    Server unresponsive \(ping error
    firewall rules?[^\n]{0,200}1234[56]|rules that open TCP ports
  title: Workers cannot reach each other on TCP ports 12345 and 12346
  fixes: |
    Add a firewall rule that lets workers reach each other on those ports.
    $ gcloud compute firewall-rules create allow-dataflow --project=$project --network=YOUR_NETWORK --action=allow --direction=ingress --source-tags=dataflow --target-tags=dataflow --rules=tcp:12345-12346
    If the rule exists, the peer is dying or overloaded: look for memory trouble, or move to Streaming Engine or Dataflow Shuffle.
  rerun: futile
  docs: guides/troubleshoot-networking#worker-communicate-firewall-ports
  fires: '(g)RPC timed out when w-1 talking to w-2:12346. Server unresponsive (ping error: Deadline Exceeded'
  ignores: Listening on 0.0.0.0:12345

- id: package-index-unreachable
  category: network
  match: |
    (?:Failed to establish a new connection|Connection to \S+ timed out)[^\n]*/simple/
    connection broken by[^\n]*(?:NewConnectionError|ConnectTimeoutError|ProxyError)[^\n]*/simple/
    pip\._vendor[^\n]*(?:Network is unreachable|timed out|name resolution)
    host=\W*(?:pypi\.|files\.pythonhosted)[^\n]*(?:Max retries|timed out)
  capture: /simple/(?<package>[\w.-]+)
  title: 'pip cannot reach the package index{ for $package}{: $error}'
  subject: $subnetwork
  fixes: |
    Install the dependencies in a custom image and pass it in --sdk_container_image, or give the subnet Cloud NAT.
    Without external IP addresses the internet is unreachable.
    From Beam 2.69.0 pip also fetches setuptools to build. On 2.72.0 or later, --experiments=pip_no_build_isolation stops that.
  rerun: futile
  docs: guides/troubleshoot-networking
  fires: |-
    WARNING: Retrying after connection broken by 'NewConnectionError(': Failed to establish a new connection: [Errno 101] Network is unreachable')': /simple/pytz/
  ignores: 'Looking in indexes: https://packages.example.com/simple/'

- id: registry-unreachable
  category: network
  match: |
    (?:Error response from daemon|pull(?:ing)? (?:container )?image|ErrImagePull|images/create)[^\n]*(?:while waiting for connection|i/o timeout|Client\.Timeout|no such host|network is unreachable|TLS handshake timeout)
    (?:pull|resolve reference)[^\n]{0,600}?https://[\w.-]+/v2/[^\n]{0,300}(?:i/o timeout|Client\.Timeout exceeded|network is unreachable)
  capture: https?://(?<registry>[\w.-]+)/v2
  title: The VM cannot reach the image registry{ $registry}
  fixes: |
    Turn on Private Google Access for the subnet.
    $ gcloud compute networks subnets update $subnetwork --region=$region --enable-private-ip-google-access
    A registry outside Google needs Cloud NAT.
    Check egress firewall rules, the default route and DNS for the registry.
  rerun: futile
  docs: guides/troubleshoot-networking
  fires: 'Error response from daemon: Get "https://us-docker.pkg.dev/v2/": dial tcp 192.0.2.1:443: i/o timeout'
  ignores: Pulling image us-docker.pkg.dev/demo/app

- id: tls-failed
  category: network
  match: |
    PKIX path|SSLHandshakeException|SSL handshake failed|SslAuthenticationException|CERTIFICATE_VERIFY_FAILED
    certificate verify failed|x509: certificate|SSLPeerUnverified|No subject alternative|handshake_failure|WRONG_VERSION_NUMBER
    trustAnchors parameter|No appropriate protocol|unable to find valid certification path
  unless: Remote host (?:closed|terminated)
  title: 'TLS fails{ with $service}{: $error}'
  fixes: |
    Make the workers trust the server's certificate authority, in the image or in a trust store that is loaded at start-up.
    Files on the launching machine do not reach them.
    Check the host name{ used at $place}, the port, the protocol version and any client certificate.
  rerun: futile
  docs: guides/troubleshoot-networking
  fires: 'ssl.SSLCertVerificationError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: self-signed certificate'
  ignores: SSL handshake completed

- id: host-unknown
  category: network
  match: |
    UnknownHostException|Name or service not known|Temporary failure in name resolution|no such host|could not translate host name
    DNS resolution failed|Unable to resolve host|No resolvable bootstrap urls|Unable to find the server at|getaddrinfo failed
    UnresolvedAddressException|nodename nor servname
  title: 'A host name does not resolve{: $error}'
  fixes: |
    Check the host name{ used at $frame}, and that the job's network can see its DNS zone.
    Private names need a Cloud DNS zone or forwarding in that VPC.
  docs: guides/troubleshoot-networking
  fires: 'java.net.UnknownHostException: db.internal.example.com'
  ignores: Resolved host db.example.com
