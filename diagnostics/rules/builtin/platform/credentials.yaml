# Service accounts, keys and tokens that are missing or refused.

- id: credentials-refresh-failed
  category: permission
  match: There was a problem refreshing your credentials
  title: Dataflow could not get credentials for the job's service accounts
  fixes:
    - >-
      Enable the worker service account (by default Compute Engine's), or pass a --service_account_email with
      roles/dataflow.worker. If it is in order, enable the Dataflow API and restore roles/dataflow.serviceAgent with this.
    - >-
      $ gcloud projects add-iam-policy-binding $project
      --member=serviceAccount:service-$project_number@dataflow-service-producer-prod.iam.gserviceaccount.com
      --role=roles/dataflow.serviceAgent
  rerun: futile
  docs: guides/troubleshoot-permissions
  fires: 'Workflow failed. Causes: There was a problem refreshing your credentials.'

- id: service-account-unusable
  category: permission
  match: |
    service ?account[^\n]{0,60}gserviceaccount\.com[^\n]{0,40}(?:not exist|not found|deleted|disabled|is invalid)
    (?:Causes: |worker |controller |default )[^\n]{0,40}service account[^\n]{0,60}(?:not exist|not found|deleted|disabled)
    (?:Invalid|Unknown) service account
    of type 'serviceAccount' was not found
    Invalid value for field \W*resource\.[\w.]*serviceAccounts
    invalid_grant\W[^\n]{0,60}account not found
    ACCOUNT_STATE_INVALID|disabled_client
  unless: is not accessible to Dataflow Service account|No such file
  title: 'A service account that the job needs is missing or disabled{: $error}'
  subject: $account
  fixes:
    - Enable or undelete {$account|the account}, or pass the full email of one that exists in --service_account_email.
    - $ gcloud iam service-accounts describe $account
  rerun: futile
  docs: concepts/security-and-permissions
  fires: |
    Workflow failed. Causes: Service account old@demo.iam.gserviceaccount.com does not exist.

    Invalid service account email (runner)

    The resource '1-compute@developer.gserviceaccount.com' of type 'serviceAccount' was not found.

    Invalid value for field 'resource.properties.serviceAccounts[0].email': 'runner'

    RefreshError: ('invalid_grant: Invalid grant: account not found')

    401 Unauthorized: reason: ACCOUNT_STATE_INVALID
  ignores: |
    Network main is not accessible to Dataflow Service account or does not exist

    ValueError: service account 991 not found in CRM

- id: credentials-missing
  category: permission
  narrows: [storage-permission-denied, permission-denied]
  match: |
    DefaultCredentialsError
    Application Default Credentials (?:are not available|were not found)
    default credentials were not found
    could not find default credentials
    Could not automatically determine credentials
    Unable to (?:obtain|get application default) credential
    Anonymous caller
    missing required authentication credential
  title: 'The program has no Google credentials{: $error}'
  subject: $project
  fixes:
    - >-
      On the launching machine, run gcloud auth application-default login, or set GOOGLE_APPLICATION_CREDENTIALS to a
      key file. If workers log this, create the client once, in the DoFn's setup method.
  rerun: futile
  docs: concepts/security-and-permissions
  fires: |
    google.auth.exceptions.DefaultCredentialsError: Your default credentials were not found.

    java.io.IOException: The Application Default Credentials are not available.

    google: could not find default credentials.

    Could not automatically determine credentials.

    java.lang.RuntimeException: Unable to get application default credentials.

    401 Anonymous caller has no access to the bucket.

    401 Request is missing required authentication credential.

    401 Anonymous caller does not have storage.buckets.get access to demo.

- id: worker-credentials-lost
  category: permission
  narrows: [credentials-missing]
  match: |
    Could not automatically determine credentials
    Application Default Credentials (?:are not available|were not found)
    default credentials were not found
  with: |
    while running|in (?:process|start_bundle)$|Error message from worker|DoFnRunner|apache_beam/runners/(?:common|worker)
  title: 'A worker could not get its credentials from the metadata server{: $error}'
  subject: $step
  fixes:
    - >-
      Create the client once per worker, in the DoFn's setup method, and reuse it: making one for each element overloads
      the metadata server.
  rerun: may-help
  fires: |
    DefaultCredentialsError: Could not automatically determine credentials. [while running 'Lookup']

    Error message from worker: java.io.IOException: The Application Default Credentials are not available.

    DefaultCredentialsError: Your default credentials were not found. [while running 'Lookup']

- id: federation-failed
  category: permission
  narrows: [token-refused]
  match: |
    Unable to retrieve Identity Pool subject token
    rejected by the attribute condition
    Error code invalid_target
  title: |-
    Workload Identity Federation refuses the launcher's identity{: $error}
  subject: $project
  fixes:
    - >-
      Correct the workload identity provider's name and attribute condition, and grant the caller
      roles/iam.workloadIdentityUser on the service account. Launch before the CI token expires.
  rerun: futile
  fires: |
    RefreshError: ('Unable to retrieve Identity Pool subject token', 'expired')

    OAuthError: unauthorized_client: The given credential is rejected by the attribute condition.

    OAuthError: Error code invalid_target: The target service indicated by the "audience" parameters is invalid.

- id: credentials-file-missing
  category: permission
  confidence: high
  narrows: [credentials-missing, service-account-unusable]
  match: |
    DefaultCredentialsError: \W?File (?<file>\S+) was not found
    Error reading credential file from environment variable GOOGLE_APPLICATION_CREDENTIALS, value '(?<file>[^']*)'
  title: The key file{ $file} is not on the machine that runs this code
  fixes:
    - >-
      On the launching machine, set GOOGLE_APPLICATION_CREDENTIALS to the key's absolute local path. In the pipeline's
      code or image, remove it and pass --service_account_email: workers do not get the file.
  rerun: futile
  docs: concepts/security-and-permissions
  fires: |
    google.auth.exceptions.DefaultCredentialsError: File /keys/sa.json was not found.

    java.io.IOException: Error reading credential file from environment variable GOOGLE_APPLICATION_CREDENTIALS, value '/keys/sa.json': File does not exist.

- id: credentials-file-invalid
  category: permission
  confidence: high
  narrows: [credentials-missing]
  match: |
    Error reading credentials from stream
    Service account info was not in the expected format
    Invalid PKCS#8 data
    does not have a valid type\. Type is
    Could not deserialize key data|No key could be detected
  title: 'The key file is not a valid service account key{: $error}'
  subject: $project
  fixes:
    - >-
      Use the service account's JSON key exactly as it was downloaded, or drop the key and run the job as that account
      with --service_account_email.
  rerun: futile
  fires: |
    java.io.IOException: Error reading credentials from stream, 'type' field not specified.

    MalformedError: Service account info was not in the expected format, missing fields client_email.

    java.io.IOException: Invalid PKCS#8 data.

    DefaultCredentialsError: The file key.json does not have a valid type. Type is None

    ValueError: Could not deserialize key data. The data may be in an incorrect format

- id: service-account-key-revoked
  category: permission
  confidence: high
  narrows: [token-refused]
  match: Invalid JWT Signature
  title: The service account key has been deleted, disabled or has expired (Invalid JWT Signature)
  fixes:
    - Replace the key with a new one, or drop it and run the job as that account with --service_account_email.
    - $ gcloud iam service-accounts keys list --iam-account=$account
  rerun: futile
  fires: |
    google.auth.exceptions.RefreshError: ('invalid_grant: Invalid JWT Signature.')

- id: clock-skewed
  category: permission
  confidence: high
  narrows: [token-refused]
  match: Token must be a short-lived token
  title: Google refuses the token, as the machine's clock is wrong
  fixes:
    - Set the launching machine's clock right (NTP), and launch again.
  fires: 'invalid_grant: Invalid JWT: Token must be a short-lived token (60 minutes) and in a reasonable timeframe.'

- id: user-login-expired
  category: permission
  confidence: high
  narrows: [token-refused]
  match: |
    Token has been expired or revoked
    invalid_rapt|Reauthentication is needed
    invalid_grant\W{1,30}(?:error_description\W+)?Bad Request
    TokenRefreshError: invalid_grant\W*$
  title: A person's Google login has expired
  fixes:
    - >-
      Run gcloud auth application-default login again. For scheduled launches, use a service account and not a person's
      login.
  rerun: futile
  fires: |
    RefreshError: ('invalid_grant: Token has been expired or revoked.')

    RefreshError: Reauthentication is needed.

    oauth2client.client.HttpAccessTokenRefreshError: invalid_grant: Bad Request

    oauth2client.client.HttpAccessTokenRefreshError: invalid_grant

- id: token-refused
  category: permission
  match: |
    Error getting access token for service account
    had invalid authentication credentials
    ACCESS_TOKEN_EXPIRED
    auth\.exceptions\.RefreshError
  unless: timed out|UnknownHost|Connection re
  title: |-
    Google refuses the job's token or key{: $error}
  subject: $project
  fixes:
    - >-
      Create the client{ at $place} with default credentials, which renew themselves, not a fixed token or key. On the
      launching machine, run gcloud auth application-default login again.
  docs: concepts/security-and-permissions
  fires: |
    google.auth.exceptions.RefreshError: ('No access token in response.')

    401 Request had invalid authentication credentials. reason: ACCESS_TOKEN_EXPIRED

    java.io.IOException: Error getting access token for service account: 400 Bad Request
  ignores: 'java.io.IOException: Error getting access token for service account: connect timed out'

- id: scopes-insufficient
  category: permission
  confidence: high
  narrows: [token-refused]
  match: |
    insufficient authentication scopes
    ACCESS_TOKEN_SCOPE_INSUFFICIENT
    invalid_scope\b
    Provided scope\(s\) are not authorized
  title: The credentials lack an OAuth scope that the call needs
  fixes:
    - >-
      Give the credentials the scope https://www.googleapis.com/auth/cloud-platform: on the VM or node pool that
      launches the job, or with createScoped or with_scopes in code.
    - >-
      Drive and Sheets need scopes of their own, in --gcp_oauth_scopes (Java: --gcpOauthScopes).
  rerun: futile
  fires: |
    403 Request had insufficient authentication scopes. reason: ACCESS_TOKEN_SCOPE_INSUFFICIENT

    RefreshError: ('invalid_scope: Invalid OAuth scope or ID token audience provided.')

    403 Provided scope(s) are not authorized

- id: signing-key-missing
  category: permission
  confidence: high
  match: |
    need a private key to sign credentials
    Signing key was not provided and could not be derived
  title: The worker's credentials have no private key to sign with
  fixes:
    - >-
      Sign through IAM: give generate_signed_url service_account_email and access_token, or use impersonated
      credentials, and grant the account roles/iam.serviceAccountTokenCreator on itself.
  rerun: futile
  fires: |
    AttributeError: you need a private key to sign credentials.

    java.lang.IllegalStateException: Signing key was not provided and could not be derived

- id: metadata-server-failed
  category: permission
  narrows: [token-refused, connection-timed-out, host-unknown]
  match: |
    from the Google Compute Engine ?metadata service
    trying to get security access token from Compute Engine metadata
    ComputeEngineCredentials cannot find the metadata server
    Failed to retrieve https?://metadata\.google\.internal
    host=\Wmetadata\.google\.internal\W[^\n]{0,40}(?:Max retries|timed out)
  title: |-
    The VM's metadata server gave no token{: $error}
  subject: $project
  fixes:
    - >-
      Create each client once, in the DoFn's setup method, so that tokens are reused. If every request fails, enable the
      worker service account and exempt metadata.google.internal from any proxy.
  rerun: may-help
  fires: |
    RefreshError: Failed to retrieve a token from the Google Compute Engine metadata service. Status: 503

    java.io.IOException: Unexpected Error code 500 trying to get security access token from Compute Engine metadata

    java.io.IOException: ComputeEngineCredentials cannot find the metadata server.

    google.auth.exceptions.TransportError: Failed to retrieve a token from the Google Compute Engine metadata service. Compute Engine Metadata server unavailable

    google.auth.exceptions.RefreshError: Failed to retrieve http://metadata.google.internal/computeMetadata/v1/instance/service-accounts/default/token

    TransportError: HTTPConnectionPool(host='metadata.google.internal', port=80): Max retries exceeded with url: /computeMetadata/v1/

- id: signing-denied
  category: permission
  narrows: [permission-denied]
  confidence: high
  match: |
    Error code 403 trying to sign provided bytes
    iam\.serviceAccounts\.sign(?:Blob|Jwt)\W+(?:denied|is required)
  title: The service account may not sign through IAM (signBlob)
  fixes:
    - >-
      Grant {$account|the worker service account} roles/iam.serviceAccountTokenCreator on itself, and enable
      iamcredentials.googleapis.com.
  rerun: futile
  fires: |
    java.io.IOException: Error code 403 trying to sign provided bytes: The caller does not have permission

    Permission 'iam.serviceAccounts.signBlob' denied on resource

- id: delegation-not-authorized
  category: permission
  narrows: [token-refused]
  confidence: high
  match: |
    Client is unauthorized to retrieve access tokens using this method
  title: The service account may not act for a Workspace user (unauthorized_client)
  fixes:
    - >-
      In the Workspace admin console, give the service account's client id domain-wide delegation for every scope that
      the code asks for, or stop setting a subject.
  rerun: futile
  fires: |
    google.auth.exceptions.RefreshError: unauthorized_client: Client is unauthorized to retrieve access tokens using this method

- id: credentials-of-wrong-type
  category: user-code
  confidence: high
  match: |
    object has no attribute \W(?:before_request|authorize)\W|This library only supports credentials from google-auth-library-python
  title: 'A client is given something other than its kind of credentials{: $error}'
  fixes:
    - >-
      Leave out the credentials argument{ at $frame} so that the worker service account is used, or pass a google.auth
      credentials object, not a path, a dict or an oauth2client one.
  rerun: futile
  fires: |
    google.api_core.exceptions.ServiceUnavailable: 503 Getting metadata from plugin failed with error: 'str' object has no attribute 'before_request'

- id: grpc-token-unavailable
  category: permission
  confidence: low
  match: |
    Credentials failed to obtain metadata|Failed computing credential metadata|Getting metadata from plugin failed
  title: 'A gRPC client could not get an access token{: $error}'
  fixes:
    - >-
      Create the client once, in the DoFn's setup method, with default credentials. If every call fails, enable the
      service account or replace its key.
  fires: |
    io.grpc.StatusRuntimeException: UNAVAILABLE: Credentials failed to obtain metadata

- id: scheduler-sends-id-token
  category: permission
  confidence: high
  narrows: [token-refused]
  match: ACCESS_TOKEN_TYPE_UNSUPPORTED
  title: Google's API was sent a token of the wrong type, such as an ID token
  fixes:
    - >-
      Send an OAuth access token, not an OIDC one: in Cloud Scheduler, choose the OAuth token header
      (--oauth-service-account-email) for any googleapis.com URL.
  rerun: futile
  fires: |
    Request had invalid authentication credentials. reason: ACCESS_TOKEN_TYPE_UNSUPPORTED

- id: id-token-unavailable
  category: permission
  narrows: [credentials-missing]
  match: |
    Neither metadata server or valid service account credentials are found
  title: An ID token cannot be fetched with a person's login
  fixes:
    - >-
      Fetch the token on the workers, in the DoFn, or launch with a service account's credentials: fetch_id_token does
      not work with gcloud's user login.
  fires: |
    google.auth.exceptions.DefaultCredentialsError: Neither metadata server or valid service account credentials are found.
