# TLS, by what the handshake failed on.

- id: tls-failed
  role: family
  category: network
  no_fix: true
  match: |
    SSL\w*(?:Exception|Error)\b
    \btls: \w+
  title: 'TLS fails{ with $host| with $service}{: $error}'
  subject: $host|$service
  fixes:
    - >-
      Use the TLS mode that the server's port expects, and give the client the server's CA certificate from a file on
      the workers. If only some calls fail, retry them with one client for each thread.
    - >-
      openssl s_client -connect HOST:PORT, run from the job's subnet, shows the server's certificate chain, its protocol
      and whether it wants a client certificate.
  fires: |
    javax.net.ssl.SSLException: closing inbound before receiving peer's close_notify

    remote error: tls: internal error

- id: tls-authority-unknown
  category: network
  confidence: high
  match: |
    PKIX path building failed
    unable to find valid certification path
  title: 'Java on the workers does not trust the certificate of {$host|$service|the server}{: $error}'
  subject: $host|$service
  fixes:
    - >-
      Import the server's CA certificate into a truststore on the workers (keytool -importcert), loaded by a
      JvmInitializer or built into a custom image. Google's templates take it in extraFilesToStage or
      rootCaCertificatePath.
    - >-
      The server must send its intermediate certificates too.
  rerun: futile
  fires: |
    javax.net.ssl.SSLHandshakeException: PKIX path building failed: unable to find valid certification path to requested target

- id: python-tls-authority-unknown
  category: network
  confidence: high
  match: |
    certificate verify failed
    CERTIFICATE_VERIFY_FAILED
  title: 'Python does not trust the certificate of {$host|$service|the server}{: $error}'
  subject: $host|$service
  fixes:
    - >-
      Give the client the server's CA certificate (verify=, ssl_ca or REQUESTS_CA_BUNDLE), from a file in the worker
      image or one that setup downloads. For a public server, upgrade certifi.
  rerun: futile
  fires: |
    ssl.SSLCertVerificationError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: self-signed certificate

- id: go-tls-authority-unknown
  category: network
  confidence: high
  match: certificate signed by unknown authority
  title: 'The image does not trust the certificate of {$host|$service|the server}{: $error}'
  subject: $host|$service
  fixes:
    - >-
      Install ca-certificates in the image, and for a private authority add its CA certificate there
      (update-ca-certificates) or to tls.Config.RootCAs.
  rerun: futile
  fires: 'x509: certificate signed by unknown authority'

- id: tls-certificate-expired
  category: network
  confidence: high
  narrows: [tls-authority-unknown, python-tls-authority-unknown]
  match: |
    certificate has expired
    CertificateExpiredException
    PKIX path validation failed[^\n]*validity check failed
    fatal alert: certificate_expired
  title: 'A TLS certificate has expired{: $error}'
  subject: $host|$service
  fixes:
    - >-
      Renew the expired certificate, the server's or the client's. If the server's is current, update ca-certificates
      (or certifi) in the image.
  rerun: futile
  fires: |
    [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: certificate has expired

    SSLHandshakeException: PKIX path validation failed: validity check failed
    Caused by: java.security.cert.CertificateExpiredException: NotAfter: Mon Jan 05

    javax.net.ssl.SSLHandshakeException: Received fatal alert: certificate_expired

- id: tls-name-mismatch
  category: network
  confidence: high
  narrows: [tls-authority-unknown, python-tls-authority-unknown]
  match: |
    No subject alternative (?:DNS )?names?
    No name matching \S+ found
    doesn.t match any of the subject alternative names
    does not match the certificate subject
    (?:Hostname|IP address) mismatch
    x509: (?:certificate is valid for|cannot validate certificate for)
  title: |-
    The server's certificate is for another name than the one that the job connects to{: $error}
  subject: $host|$service
  fixes:
    - >-
      Connect by a host name that the certificate lists, not by IP address, or reissue the certificate with this name
      among its subject alternative names.
  rerun: futile
  fires: |
    java.security.cert.CertificateException: No subject alternative names matching IP address 192.0.2.4 found

    java.security.cert.CertificateException: No name matching broker found

    SSLPeerUnverifiedException: Certificate for <a> doesn't match any of the subject alternative names: [b]

    SSLPeerUnverifiedException: Host name 'a' does not match the certificate subject provided by the peer

    certificate verify failed: Hostname mismatch, certificate is not valid for 'a'

    x509: certificate is valid for b, not a

- id: tls-to-plain-port
  category: network
  confidence: high
  match: |
    WRONG_VERSION_NUMBER
    Unsupported or unrecognized SSL message
    plaintext connection\?
    not an SSL/TLS record
    first record does not look like a TLS handshake
    server gave HTTP response to HTTPS client
  title: 'The job speaks TLS to a port that has no TLS{: $error}'
  subject: $host|$service
  fixes:
    - Use the server's TLS port, or connect without TLS (http:// in place of https://).
  rerun: futile
  fires: |
    ssl.SSLError: [SSL: WRONG_VERSION_NUMBER] wrong version number

    javax.net.ssl.SSLException: Unsupported or unrecognized SSL message

    javax.net.ssl.SSLException: Unrecognized SSL message, plaintext connection?

    NotSslRecordException: not an SSL/TLS record

    tls: first record does not look like a TLS handshake

    http: server gave HTTP response to HTTPS client

- id: tls-protocol-disabled
  category: network
  confidence: high
  match: |
    No appropriate protocol
    protocol version TLS\w+ is not accepted
    alert:? protocol.version
    UNSUPPORTED_PROTOCOL
    Certificates do not conform to algorithm constraints
  title: 'The workers and the server share no TLS version or algorithm{: $error}'
  subject: $host|$service
  fixes:
    - >-
      Enable TLS 1.2 on the server and ask for it (MySQL: enabledTLSProtocols=TLSv1.2). For a server that cannot, relax
      jdk.tls.disabledAlgorithms, which is disabledAlgorithms in Google's templates.
  rerun: futile
  fires: |
    javax.net.ssl.SSLHandshakeException: No appropriate protocol (protocol is disabled or cipher suites are inappropriate)

    The server selected protocol version TLS10 is not accepted by client preferences [TLS12]

    javax.net.ssl.SSLHandshakeException: Received fatal alert: protocol_version

    ssl.SSLError: [SSL: UNSUPPORTED_PROTOCOL] unsupported protocol

    java.security.cert.CertificateException: Certificates do not conform to algorithm constraints

- id: tls-client-certificate-refused
  category: network
  match: |
    alert:? (?:bad.certificate|certificate.required|unknown.ca|certificate.unknown)
    tls: (?:bad certificate|certificate required)
  title: |-
    The server refuses the job's client certificate, or got none{: $error}
  subject: $host|$service
  fixes:
    - >-
      Give the client a keystore (certificate and key) that the server trusts, copied to each worker in setup or built
      into the image.
  rerun: futile
  fires: |
    javax.net.ssl.SSLHandshakeException: Received fatal alert: bad_certificate

    remote error: tls: certificate required

- id: tls-handshake-refused
  category: network
  match: alert:? handshake.failure
  title: 'The server refuses the TLS handshake{: $error}'
  subject: $host|$service
  fixes:
    - >-
      Enable a cipher suite that the server accepts. Java workers may have GCM ciphers off: reset
      jdk.tls.disabledAlgorithms in a JvmInitializer, or use Runner v2. If the server wants a client certificate, supply
      one.
    - >-
      openssl s_client -connect HOST:PORT shows what the server wants.
    - >-
      Java: If it works outside Dataflow, switch the TLS provider with --experiments=enable_conscrypt_security_provider,
      or disable_conscrypt_security_provider if the stack shows org.conscrypt.
  rerun: futile
  fires: 'javax.net.ssl.SSLHandshakeException: Received fatal alert: handshake_failure'

- id: tls-handshake-cut-off
  role: family
  category: network
  narrows: [peer-unreachable, names-a-connection, tls-failed]
  match: |
    Remote host (?:closed connection during|terminated the) handshake
    SSL peer shut down incorrectly
    EOF occurred in violation of protocol
    handshake (?:operation )?time(?:d )?out
  title: 'The connection to {$host|$service|the server} is cut during TLS{: $error}'
  subject: $host|$service
  fixes:
    - >-
      If only some calls fail, send smaller requests, retry with backoff and reuse one client for each worker. If all
      do, allow the workers through the firewall or proxy in front of the server.
  rerun: may-help
  fires: |
    javax.net.ssl.SSLHandshakeException: Remote host terminated the handshake
    Caused by: java.io.EOFException: SSL peer shut down incorrectly

    ssl.SSLEOFError: EOF occurred in violation of protocol

    net/http: TLS handshake timeout

- id: tls-truststore-empty
  category: network
  confidence: high
  match: trustAnchors parameter must be non-empty
  title: Java's truststore on the workers is missing or empty
  fixes:
    - >-
      Copy the truststore to each worker before it is used (a JvmInitializer, or the image), and point
      javax.net.ssl.trustStore at that local path with its password. A gs:// path does not work.
  rerun: futile
  fires: 'java.security.InvalidAlgorithmParameterException: the trustAnchors parameter must be non-empty'

- id: conscrypt-tls-failed
  category: network
  match: Unable to parse TLS packet header
  title: Conscrypt cannot read the server's TLS answer
  fixes:
    - >-
      Connect without TLS, or to the server's TLS port, if that port speaks plain text. If it does use TLS, pass
      --experiments=disable_conscrypt_security_provider.
  fires: |
    javax.net.ssl.SSLException: Unable to parse TLS packet header

- id: tls-server-too-old-for-openssl
  category: network
  confidence: high
  match: |
    DH_KEY_TOO_SMALL|UNSAFE_LEGACY_RENEGOTIATION|dh key too small
  title: 'The image''s OpenSSL refuses the server''s outdated TLS settings{: $error}'
  fixes:
    - >-
      Update the server's TLS, or give the client an SSLContext that allows it: ssl.OP_LEGACY_SERVER_CONNECT (0x4) for
      legacy renegotiation, or set_ciphers("DEFAULT@SECLEVEL=1") for a small DH key.
  rerun: futile
  fires: |
    ssl.SSLError: [SSL: UNSAFE_LEGACY_RENEGOTIATION_DISABLED] unsafe legacy renegotiation disabled

    ssl.SSLError: [SSL: DH_KEY_TOO_SMALL] dh key too small

- id: tls-connection-shared
  category: user-code
  match: |
    DECRYPTION_FAILED_OR_BAD_RECORD_MAC|alert:? bad.record.mac
  title: A TLS stream was corrupted, as happens when threads or forked processes share a connection
  fixes:
    - >-
      Create the client{ used at $frame} in the DoFn's setup method, not globally, so that each thread has its own
      connection. httplib2 and googleapiclient are not thread-safe.
  fires: |
    ssl.SSLError: [SSL: DECRYPTION_FAILED_OR_BAD_RECORD_MAC] decryption failed or bad record mac
