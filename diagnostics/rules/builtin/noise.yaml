# TODO examples
# What healthy jobs log too.

- id: noise-arguments
  role: noise
  match: '^[^\n]{0,80}(?-i:Using launch args|Executing: |Executing Python \(|Validating (?:metadata|ExpectedFeatures|parameters)|Discarding (?:unparseable args|invalid overrides|flag)|Pipeline_options:|Provision info:|Running command: docker)'
  unless: |
    \n\s+at\s
    \n\W*(?:ERROR|error|Traceback|[\w.]*Error\b|Exception in thread|Caused by)
  title: Command lines and options, which are printed in full
  fires: 'Using launch args: [main.py --on_error=OutOfMemoryError]'
  ignores: 'main.py: error: unrecognized arguments: --day'

- id: noise-vm-boot
  role: noise
  match: |
    Can not allocate sha\d+|Error initializing dynamic plugin prober|Skipping pod synchronization|OSConfigAgent
    LookupEffectiveGuestPolicies|getPodContainerStatuses|No such container|Unable to update cni config|Image garbage collection failed
    failed to get imageFs info|not found in VM cache
    update_manager-inl|evaluation_context-inl|chromeos_policy|Container runtime network not ready
    ContainerStatus[^\n]*from runtime service failed|Nameserver limits|Failed to (?:get|update) (?:system container )?stats
    eviction manager: failed to|DeleteContainer returned error|RemoveContainer|unable to find data in memory cache
  title: A VM's own software while it boots
  fires: 'ima: Can not allocate sha384 (reason: -2)'
  ignores: Cannot allocate memory

- id: noise-launcher-vm
  role: noise
  match: |
    cloudservice\.service: |Shutting down the GCE instance|(?:Uploading|Uploaded|Writing)[^\n]*(?:console_logs|operation_result)
    Console log from launcher will be available|Sending SIG\w+ to|systemd\[\d+\]: 
  unless: oom|out of memory|denied
  title: The launcher's VM as it starts and stops
  fires: |-
    cloudservice.service: Failed with result 'exit-code'.
  ignores: service failed with an exception

- id: noise-runner
  role: noise
  match: |
    Unable to update setup work item|Assuming lost lease|Empty split returned|transient errors publishing to topic
    token mismatch for key|is no longer valid on the backend|Error reporting workitem progress update|automatically remediated
    will be ready for update in|failed batch validation|Work is already marked as failed
    KeyTokenInvalidException|WorkItemCancelledException|Refusing to split|Rejecting split request|Proposed split point
    Cannot split at fraction|Logging client (?:hanged up|failed)|Hanged up for (?:url|unknown endpoint)|call already cancelled
    Multiplexer hanging up|was not shutdown properly|ManagedChannel allocation site|Please use a logger instead of System
    Workflow config is missing a default resource spec|Missing inner name of|No session file found|using deprecated fallback
    No unique name (?:set )?for transform|Unable to (?:report|send) (?:worker )?(?:status|metrics)
    Unknown process bundle instruction id|Bundle processing associated with \S+ has failed|Received elements for unknown
    Discarding (?:data|message) for|Error while (?:checking|getting) (?:progress|backlog)|GetWork timed out, retrying
    streaming Windmill RPC errors for|Closing stream with no|Unable to parse [^\n]{0,40}as a (?:counter|metric)
    Size estimation of the source failed|Failed to estimate|Dropping element at|Ignoring (?:unknown|failure|error)
    opencensus\.exporter|thrown when exporting TimeSeries|Failed to export (?:metrics|spans|traces)
    Failed to (?:write|flush|send|upload) (?:the )?(?:logs?|profile|heap dump)\b|Cloud Profiler|Resetting offset for partition
    Error (?:publishing|reporting) (?:worker )?(?:metrics|counters)
    Stream has been restarted \d+ times|which already does not exist
  unless: OutOfMemory
  title: Routine rebalancing and retries in the runner
  fires: Unable to fetch data due to token mismatch for key k1
  ignores: Unable to fetch data from the orders API

- id: noise-libraries
  role: noise
  match: |
    Could not load dynamic library|Ignore above cudart|Unable to register cu\w+ factory|TF-TRT Warning|failed call to cuInit
    Could not find cuda drivers|when checking soft delete policy|has soft-delete policy enabled
    Could not load the TransformPayloadTranslator|URN of \w+ depends on the transform|^SLF4J(?:\(\w\))?: |log4j:WARN
    illegal reflective access|Request failed with code 409[^\n]*storage/v1/b\?|Couldn.t find python-snappy
    httplib2 transport does not support per-request timeout|Compute Engine Metadata server unavailable
    Make sure that locally built Python SDK docker image|Connecting anonymously|isn.t a known config|Error registering AppInfo mbean
    InstanceAlreadyExistsException|Unable to load native-hadoop|Application name is not set|Additional dependencies to be installed
    Using Any for unsupported type|Empty iterator passed|This TensorFlow binary is optimized|All log messages before absl
    skipping fork\(\) handlers|grpc_wait_for_shutdown_with_timeout
    does not exist so we will create it as temporary|Running pip as the 'root' user|You are using pip version|new release of pip
    ^DEPRECATION: |Requirement already satisfied|pip.s dependency resolver does not currently take
    , but you.{0,3} have [^\n]* which is incompatible|Could not retrieve submission.environment
    submission_environment_dependencies\.txt
    \A[^\n]{0,300}\b(?:Future|Deprecation|User|Runtime|Syntax|Resource)Warning: 
    \A[^\n]{0,300}(?:can (?:be )?safely (?:be )?ignored?|safe to ignore|this is (?:expected|normal|harmless)\b)
    Failed to detect a valid hadoop home|Failed to locate the winutils binary|Ignoring statistics because created_by
    proceeding to install SDK from source
  unless: |
    ImportError: lib|CalledProcessError
    \n\W*(?:ERROR|error|Traceback|[\w.]*Error\b|Exception in thread|Caused by)
    \[while running|Error message from worker
  title: Warnings that libraries print as they load
  fires: '/lib/x.py:3: FutureWarning: this will be an error in a later release'
  ignores: 'ImportError: libcudart.so.12: cannot open shared object file'

- id: noise-optional-imports
  role: noise
  match: |
    file_cache is (?:unavailable|only supported)
    \A[\s\S]{0,500}googleapiclient/discovery_cache/
  title: The API client's optional cache, which logs its failed imports
  fires: |
    file_cache is unavailable when using oauth2client >= 4.0.0
    ModuleNotFoundError: No module named 'google.appengine'
  ignores: The file cache is full

- id: noise-finalizers
  role: noise
  match: \A[^\n]{0,80}(?:Exception ignored in|Error in atexit|Exception ignored on calling)
  title: Errors that Python itself ignores as it cleans up
  fires: |
    Exception ignored in: <function Pool.__del__ at 0x1>
    Traceback (most recent call last):
    OSError: [Errno 9] Bad file descriptor
  ignores: 'OSError: [Errno 9] Bad file descriptor'

- id: noise-backlog
  role: noise
  match: exception while fetching latest offset
  unless: Authorization|Authentication
  title: Kafka's estimate of the backlog, which is retried
  fires: 'Reader-2: exception while fetching latest offset for partition a-1. will be retried.'
  ignores: 'exception while fetching latest offset: GroupAuthorizationException'

- id: noise-connections
  role: noise
  match: |
    too_many_pings|Closing the stream because it has been inactive|Output channel stalled for \d\d?s
    Connection pool is full, discarding connection|Resetting dropped connection|Refreshing (?:due to a 401|access_token)
    Fork support is only compatible with|ALTS creds ignored|Error sending fetch request \(sessionId
    Node \S+ was unable to process the fetch request|Rebalance in progress
  unless: \[while running|Error message from worker|UserCodeException
  title: Connections that are renewed as a matter of course
  fires: 'Received a GOAWAY with error code ENHANCE_YOUR_CALM and debug data equal to "too_many_pings"'
  ignores: 'INTERNAL: GOAWAY received'

- id: noise-advice
  role: noise
  match: |
    Can.t verify serialized elements of type|has a #structuralValue method which does not return true
    with stateful DoFn may not be deterministic|Using yield and return in the process method
    already contains \d+ Dataflow-created metric descriptors|Profiling Agent not found
    No project ID could be determined|No handlers could be found for logger|Ignoring return type hint
    Failed to match temporary files under|Failed to remove temporary directory
    StatusLogger|No appenders could be found
    Could not estimate size of source|Unable to estimate (?:the )?size|Failed to get (?:the )?estimated size
  unless: \[while running|Error message from worker|Exception in thread
  title: Advice and housekeeping that change nothing in a run
  fires: Can't verify serialized elements of type Order have well defined equals method.
  ignores: Can't verify the certificate
