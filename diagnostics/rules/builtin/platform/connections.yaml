# Hosts that do not resolve, and connections that fail.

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
      Allow the workers' subnet through the firewall or IP allowlist of {$host|that system}, and run the job in a
      --subnetwork of a VPC with a route to it. Workers without external IP addresses need Cloud NAT for the internet.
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
      Correct the host and port{ used at $place}, or start the server and bind it to 0.0.0.0, not localhost. For a
      private address, run the job in a --subnetwork of the server's VPC.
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
    IncompleteRead|ChunkedEncodingError|ClientPayloadError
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

- id: port-in-use
  category: user-code
  match: '(?:BindException: |\[Errno 98\] |bind: )Address already in use'
  title: Two DoFn instances on one worker listen on the same port{ at $frame}
  subject: $step
  fixes:
    - >-
      Start the server once for each VM, or bind to port 0 so that each instance gets a free port: a worker runs many
      instances of a DoFn.
  fires: 'java.net.BindException: Address already in use'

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

- id: http-pool-exhausted
  category: user-code
  match: |
    Timeout waiting for connection from pool
  title: 'The HTTP client''s connection pool is used up{: $error}'
  fixes:
    - >-
      Close every response and stream{ at $frame}, and raise the maximum connections of the pool to the number of worker
      threads.
  fires: |
    org.apache.http.conn.ConnectionPoolTimeoutException: Timeout waiting for connection from pool
