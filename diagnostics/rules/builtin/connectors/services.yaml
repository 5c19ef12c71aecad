# HTTP and file services that the pipeline calls, most of them outside Google.

- id: partner-rate-limit
  category: quota
  confidence: high
  narrows: [api-quota]
  service: [other]
  status: [429]
  title: '{$host|An outside API} is limiting the job''s requests (429)'
  subject: $host
  fixes:
    - >-
      Slow the calls to {$host|that API}{ at $frame}: retry with backoff, honour Retry-After, batch requests and lower
      --max_num_workers. The limit is that provider's, not a Google quota.
  rerun: may-help
  fires: |
    requests.exceptions.HTTPError: 429 Client Error: Too Many Requests for url: https://api.example.com/v1/rates

- id: partner-login-refused
  category: permission
  confidence: high
  service: [other]
  status: [401]
  phase: [processing]
  title: '{$host|An outside API} rejects the job''s credentials (401)'
  subject: $host
  fixes:
    - >-
      Give the job a current key or token for {$host|that API}, and renew short-lived tokens in the DoFn{ at $frame},
      not once at launch. Google IAM roles play no part.
  fires: |
    requests.exceptions.HTTPError: 401 Client Error: Unauthorized for url: https://api.example.com/v1/rates

- id: partner-forbidden
  category: permission
  service: [other]
  status: [403]
  phase: [processing]
  title: '{$host|An outside API} refuses the job''s requests (403)'
  subject: $host
  fixes:
    - >-
      Have the owner of {$host|that API} give the job's key access to the endpoint, and allow the workers' address,
      which Cloud NAT can keep fixed.
  fires: |
    requests.exceptions.HTTPError: 403 Client Error: Forbidden for url: https://api.example.com/v1/rates

- id: partner-not-found
  category: not-found
  service: [other]
  status: [404, 410]
  phase: [processing]
  unless: job server jar
  title: '{$host|An outside API} has nothing at the URL that the job calls{: $error}'
  subject: $host
  fixes:
    - >-
      Correct the URL{ at $frame}. If only some records have no match, treat a 404 as a missing value or send the record
      to a dead-letter output.
  fires: |
    requests.exceptions.HTTPError: 404 Client Error: Not Found for url: https://api.example.com/v1/rates/7
  ignores: |
    Unable to fetch remote job server jar at https://repo.example.com/a.jar: HTTP Error 404: Not Found

- id: partner-request-rejected
  category: data
  service: [other]
  status: [400, 409, 422]
  phase: [processing]
  title: '{$host|An outside API} rejects a request{: $error}'
  subject: $host
  fixes:
    - >-
      Log the response's body{ at $frame}, which says what is wrong, and correct the request. Send records that get a
      4xx to a dead-letter output, as retries cannot help.
  fires: |
    requests.exceptions.HTTPError: 422 Client Error: Unprocessable Entity for url: https://api.example.com/v1/rates

- id: partner-request-too-large
  category: size-limit
  confidence: high
  service: [other]
  status: [413]
  title: A request is too large for {$host|an outside API}
  subject: $host
  fixes:
    - Send fewer records in each request{ at $frame}, by lowering the batch size.
  rerun: futile
  fires: |
    requests.exceptions.HTTPError: 413 Client Error: Payload Too Large for url: https://api.example.com/v1/rates

- id: partner-unavailable
  category: service
  service: [other]
  status: [500, 502, 503, 504]
  phase: [processing]
  title: '{$host|An outside API} is failing{: $error}'
  subject: $host
  fixes:
    - >-
      Ask the owner of {$host|that API} whether it is down or overloaded, and rerun once it is back. Retry 5xx answers
      with backoff{ at $frame}.
  rerun: may-help
  fires: |
    requests.exceptions.HTTPError: 503 Server Error: Service Unavailable for url: https://api.example.com/v1/rates

- id: sftp-login-refused
  category: permission
  confidence: high
  match: |
    JSchException: (?:Auth fail|USERAUTH fail)
    paramiko\.ssh_exception\.AuthenticationException
    530 Login incorrect
  title: The SFTP or FTP server refuses the job's login
  fixes:
    - >-
      Correct the user and password or key, and load the key on the workers, for example from Secret Manager. A key file
      on the launcher does not reach them.
  rerun: futile
  fires: |
    com.jcraft.jsch.JSchException: Auth fail

    paramiko.ssh_exception.AuthenticationException: Authentication failed.

    ftplib.error_perm: 530 Login incorrect.

- id: sftp-host-key-unknown
  category: network
  confidence: high
  match: |
    JSchException: (?:UnknownHostKey|reject HostKey)
    No hostkey for host
    not found in known_hosts
  title: Workers do not know the SFTP server's host key
  fixes:
    - Ship the server's public host key with the pipeline, and add it to the client's known hosts in the DoFn's setup.
  rerun: futile
  fires: |
    com.jcraft.jsch.JSchException: UnknownHostKey: files.example.com.

    paramiko.ssh_exception.SSHException: No hostkey for host files.example.com found.

    paramiko.ssh_exception.SSHException: Server 'files.example.com' not found in known_hosts

- id: dlp-request-too-large
  category: size-limit
  confidence: high
  match: |
    Content size \d+ exceeds limit of 524288
    Too many findings in request
    Too many findings to de-identify
  title: 'A request is too large for Sensitive Data Protection (DLP){: $error}'
  fixes:
    - >-
      Lower the DLP batch size so that each request stays under 0.5 MB, 50,000 table values and 3,000 findings. These
      limits cannot be raised.
  rerun: futile
  fires: |
    INVALID_ARGUMENT: Content size 600000 exceeds limit of 524288 bytes.

    INVALID_ARGUMENT: Too many findings in request

    INVALID_ARGUMENT: Too many findings to de-identify.

- id: partner-retries-throttled
  category: quota
  confidence: high
  match: too many 429 error responses
  unless: googleapis\.com
  title: '{$host|An outside API} still answers 429 after the job''s retries'
  subject: $host
  fixes:
    - >-
      Call {$host|that API} less often: lower --max_num_workers and --number_of_worker_harness_threads, batch requests,
      and raise the retry's backoff. The limit is that provider's, not a Google quota.
  rerun: may-help
  fires: |
    requests.exceptions.RetryError: HTTPSConnectionPool(host='api.example.com', port=443): Max retries exceeded with url: /v1/rates (Caused by ResponseError('too many 429 error responses'))
  ignores: |
    HTTPSConnectionPool(host='vision.googleapis.com', port=443): too many 429 error responses

- id: partner-model-quota
  category: quota
  confidence: high
  narrows: [api-quota]
  match: (?:openai|anthropic)\.(?:error\.)?RateLimitError
  title: 'A model provider is limiting the job{: $error}'
  fixes:
    - >-
      Raise the rate limit or credit in that provider's account, or lower --max_num_workers and retry with backoff.
      Google's quotas play no part.
  fires: |
    openai.RateLimitError: Error code: 429 - Rate limit reached for requests

- id: partner-read-timeout
  category: network
  match: |
    Read timed out
    context deadline exceeded \(Client\.Timeout
  service: [other]
  phase: [processing]
  unless: pypi\.|pythonhosted
  title: '{$host|An outside API} does not answer in time{: $error}'
  subject: $host
  fixes:
    - >-
      Raise the call's read timeout and retry with backoff{ at $frame}. If {$host|the API} slows down under load, send
      smaller requests or lower --max_num_workers.
  rerun: may-help
  fires: |
    requests.exceptions.ReadTimeout: HTTPSConnectionPool(host='api.example.com', port=443): Read timed out. (read timeout=10)

    Get "https://api.example.com/v1/rates": context deadline exceeded (Client.Timeout exceeded while awaiting headers)
  ignores: |
    HTTPSConnectionPool(host='files.pythonhosted.org', port=443): Read timed out.

- id: sftp-algorithms-differ
  category: dependency
  confidence: high
  match: |
    JSch\w*Exception: (?:Algorithm negotiation fail|invalid privatekey)
  title: The SSH library is too old for the server's algorithms or the key's format
  fixes:
    - Replace com.jcraft:jsch with its maintained fork, com.github.mwiede:jsch.
  fires: |
    com.jcraft.jsch.JSchException: Algorithm negotiation fail

- id: sftp-connections-refused
  category: network
  match: |
    Error reading SSH protocol banner
    JSchException: connection is closed by foreign host
  title: The SFTP server drops new connections
  fixes:
    - >-
      Open fewer connections: one in each DoFn's setup, with a lower --max_num_workers, and retry with a longer
      banner_timeout. If all fail, have the server allow the workers' address.
  fires: |
    paramiko.ssh_exception.SSHException: Error reading SSH protocol banner

    com.jcraft.jsch.JSchException: connection is closed by foreign host

- id: smtp-port-blocked
  category: network
  confidence: high
  narrows: [connection-timed-out]
  match: |
    (?:Couldn't connect to host, port: \S+|Could not connect to SMTP host: \S+ port:) 25\b
  unless: |
    Connection refused|UnknownHost
  title: Workers cannot send mail on port 25
  fixes:
    - >-
      Send through the mail server's port 587 or 465, or a mail API. Google Cloud blocks port 25 to addresses outside
      the VPC.
  fires: |
    MailConnectException: Couldn't connect to host, port: mail.example.com, 25; timeout -1
  ignores: |
    MailConnectException: Couldn't connect to host, port: localhost, 25; timeout -1
    Caused by: java.net.ConnectException: Connection refused

- id: secret-name-malformed
  category: options
  confidence: high
  match: |
    provided Secret ID [^\n]{0,200}does not match the expected format
  title: A secret's name is not a whole version name
  fixes:
    - Write it as projects/PROJECT/secrets/NAME/versions/latest, or with a version's number.
  fires: |
    400 The provided Secret ID [db-password] does not match the expected format [projects/*/secrets/*/versions/*]

- id: http-client-shared-by-threads
  category: user-code
  match: |
    DECRYPTION_FAILED_OR_BAD_RECORD_MAC|WRONG_VERSION_NUMBER
  with: |
    googleapiclient/http\.py|httplib2/
  unless: |
    do_handshake
  title: Threads share one httplib2 connection, which is not thread-safe
  fixes:
    - >-
      Build the API client in each DoFn's setup, not in a global or a class attribute, or pass each request a new http
      object.
  fires: |
    Traceback (most recent call last):
      File "/venv/googleapiclient/http.py", line 9, in _retry_request
      File "/usr/lib/python3.11/http/client.py", line 9, in getresponse
    ssl.SSLError: [SSL: WRONG_VERSION_NUMBER] wrong version number
  ignores: |
    Traceback (most recent call last):
      File "/venv/httplib2/__init__.py", line 9, in connect
      File "/usr/lib/python3.11/ssl.py", line 9, in do_handshake
    ssl.SSLError: [SSL: WRONG_VERSION_NUMBER] wrong version number

- id: fhir-lock-contention
  category: quota
  confidence: high
  match: |
    aborted due to lock contention while executing transactional bundle
  title: FHIR bundles that run at once change the same resources
  fixes:
    - >-
      Send batch bundles, or smaller transaction bundles, group them so that one worker writes each resource, and retry
      with backoff. More quota does not help.
  fires: |
    429 Too Many Requests: aborted due to lock contention while executing transactional bundle.
