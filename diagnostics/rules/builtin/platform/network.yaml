# Subnets and firewalls, and routes to Google, registries and package indexes.

- id: ip-space-exhausted
  category: network
  confidence: high
  match: |
    IP space of '(?<subnetwork>[^']+)' is exhausted
    IP_SPACE_EXHAUSTED
  title: '{Subnet $subnetwork|A subnet} has no free IP addresses'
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
    does not have Private (?:IP )?Google Access
    Private (?:IP )?Google Access is (?:not enabled|disabled)
  capture: Subnetwork \W{0,2}(?<subnetwork>[\w/:.-]*\w)\W{0,2} (?:on project|does not)
  title: '{Subnet $subnetwork|A subnet} lacks Private Google Access, which workers without external IP addresses need'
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

    Subnetwork regions/us-east1/subnetworks/data does not have Private IP Google Access, which is required for usage of private IP addresses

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
      Pass --subnetwork as regions/REGION/subnetworks/NAME, in the job's region. In a Shared VPC, give its full URL with
      the host project, and grant Dataflow's service agent roles/compute.networkUser on it.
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
      Pass --subnetwork=regions/{$region|REGION}/subnetworks/SUBNET, or the subnet's full URL in a Shared VPC. If the
      network named default does exist, restore roles/dataflow.serviceAgent to Dataflow's service agent.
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
    subnetwork[^\n]{0,120} is (?:invalid|malformed)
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

    The subnetwork URL apps is invalid.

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
  narrows: [pip-no-such-version, pip-sees-no-releases, pip-download-failed, pip-build-failed, internet-unreachable, connection-timed-out, host-unknown]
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
    (?:response from daemon|pull(?:ing)? (?:container )?image|ErrImagePull|images/create)[^\n]*(?:while waiting for connection|i/o timeout|Client\.Timeout|no such host|server misbehaving|network is unreachable|TLS handshake timeout)
  capture: https?://(?<registry>[\w.-]+)/v2
  title: The VM cannot reach the image registry{ $registry}
  fixes:
    - >-
      Turn on Private Google Access for the subnet, and allow egress and DNS for pkg.dev and gcr.io. For Docker Hub or
      another outside registry, copy the image to Artifact Registry or add Cloud NAT.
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
    failed to initialize logging driver[^\n]*(?:deadline exceeded|i/o timeout)
    (?:Network is unreachable|connect timed out)[^\n]{0,20}https://(?<host>[\w-]+\.googleapis\.com)
    (?:UnknownHostException: |Unable to find the server at )(?<host>accounts\.google\.com)
  title: The VM cannot reach Google's APIs{ at $host}
  subject: $subnetwork
  fixes:
    - >-
      Turn on Private Google Access for the subnet, and check that its routes, firewall and any private DNS zone for
      googleapis.com lead to Google. Outside Google Cloud, set the launching machine's HTTPS proxy.
    - >-
      $ gcloud compute networks subnets update $subnet_name --region=$subnet_region --project=$subnet_project
      --enable-private-ip-google-access
  docs: guides/routes-firewall
  fires: |
    HTTPSConnectionPool(host='oauth2.googleapis.com', port=443): Failed to establish a new connection: [Errno 101] Network is unreachable

    java.net.UnknownHostException: oauth2.googleapis.com

    docker: Error response from daemon: failed to initialize logging driver: context deadline exceeded.

    SocketTimeoutException: connect timed out https://dataflow.googleapis.com/v1b3/projects/demo

    java.net.UnknownHostException: accounts.google.com

- id: pip-finds-nothing-offline
  category: network
  narrows: [pip-no-such-version, pip-sees-no-releases, pip-download-failed, pip-build-tools-unreachable]
  subject: $subnetwork
  confidence: high
  match: |
    (?:No matching distribution found for|Could not find a version that satisfies the requirement) (?<package>[^\s\\]+)
  with: |
    connection broken by \W{0,2}(?:NewConnectionError|ConnectTimeoutError|ProxyError)
  title: pip finds no {$package|package} because it cannot reach the package index
  fixes:
    - >-
      Install the dependencies in a custom image and pass it in --sdk_container_image, or give the subnet Cloud NAT: VMs
      without external IP addresses cannot reach PyPI.
  rerun: futile
  docs: guides/troubleshoot-networking
  fires: |
    ERROR: No matching distribution found for pytz, after Retry(total=0, connect=None) after connection broken by 'ConnectTimeoutError'

- id: api-not-on-restricted-address
  category: network
  confidence: high
  match: not available on Google.{1,6}s Restricted
  title: This Google API is not served at restricted.googleapis.com
  fixes:
    - >-
      Point that API's host name at private.googleapis.com in the VPC's Cloud DNS zone, with a route and a firewall rule
      for 199.36.153.8/30. No IAM role helps.
  rerun: futile
  fires: |
    403 Forbidden: The service you are trying to access is not available on Google's Restricted VIPs.

- id: subnet-in-other-network
  category: network
  confidence: high
  narrows: [network-unusable, worker-settings-invalid]
  match: subnetwork[^\n]{0,120}does not belong to (?:the )?network
  title: The subnet is not part of the job's network
  fixes:
    - Leave out --network and pass only --subnetwork, from which Dataflow works out the network.
  rerun: futile
  fires: |
    The subnetwork does not belong to the network 'default'.

- id: subnet-reserved
  category: network
  confidence: high
  narrows: [network-unusable, worker-settings-invalid]
  match: |
    Subnetwork must have purpose=
  title: The subnet is reserved for proxies or Private Service Connect, and takes no VMs
  fixes:
    - Pass an ordinary subnet in --subnetwork, not a proxy-only or Private Service Connect one.
  rerun: futile
  fires: |
    Invalid value for field 'resource.networkInterfaces[0].subnetwork': 'regions/us-east1/subnetworks/proxy'. Subnetwork must have purpose=PRIVATE.
