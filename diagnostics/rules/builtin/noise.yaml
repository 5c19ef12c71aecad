# What healthy jobs log too.

- id: noise-arguments
  role: noise
  match: '^[^\n]{0,80}(?-i:Using launch args|Executing: |Executing Python \(|Validating (?:metadata|ExpectedFeatures|parameters)|Discarding (?:unparseable args|invalid overrides|flag)|Pipeline_options:|Provision info:|Running command: docker)'
  unless: |
    \n\s+at\s
    \n\W*(?:ERROR|error|Traceback|[\w.]*Error\b|Exception in thread|Caused by)
  title: Command lines and options, which are printed in full
  fires: |
    Using launch args: [main.py --on_error=OutOfMemoryError]
  ignores: |
    Executing: java Main
      at a.B.c(B.java:1)

    Executing: python main.py
    Traceback (most recent call last):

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
  fires: |
    ima: Can not allocate sha384 (reason: -2)

    Error: No such container: 1f

    failed to get imageFs info: unable to find data

    Image 1f not found in VM cache

    Container runtime network not ready

    Nameserver limits were exceeded

    DeleteContainer returned error

- id: noise-launcher-vm
  role: noise
  match: |
    cloudservice\.service: |Shutting down the GCE instance|(?:Uploading|Uploaded|Writing)[^\n]*(?:console_logs|operation_result)
    Unable to find image \S+ locally|Console log from launcher will be available|Sending SIG\w+ to|systemd\[\d+\]: 
  unless: oom|out of memory|denied
  title: The launcher's VM as it starts and stops
  fires: |
    cloudservice.service: Failed with result 'exit-code'.

    systemd[1]: Stopped Docker.
  ignores: |
    systemd[1]: docker.service: killed, out of memory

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
  fires: |
    Unable to update setup work item 12 error

    Unable to fetch data due to token mismatch for key k1

    The job will be ready for update in 30s

    Refusing to split at position 4

    Logging client hanged up.

    Channel 4 was not shutdown properly!!!

    Missing inner name of Read

    No unique name set for transform t1

    Unknown process bundle instruction id 4

    GetWork timed out, retrying

    Closing stream with no active work

    Size estimation of the source failed: a.csv

    Failed to export metrics

    Resetting offset for partition a-1

    Error reporting worker counters

    Stream has been restarted 2 times
  ignores: |
    Logging client failed: OutOfMemoryError

- id: noise-libraries
  role: noise
  match: |
    Could not load dynamic library|Ignore above cudart|Unable to register cu\w+ factory|TF-TRT Warning|failed call to cuInit
    Could not find cuda drivers|when checking soft delete policy|has soft-delete policy enabled
    Could not load the TransformPayloadTranslator|URN of \w+ depends on the transform|^SLF4J(?:\(\w\))?: |log4j:WARN
    illegal reflective access|Request failed with code 409[^\n]*storage/v1/b\?|Couldn.t find python-snappy
    httplib2 transport does not support per-request timeout|Compute Engine Metadata server unavailable on ?attempt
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
  fires: |
    Could not load dynamic library 'libcudart.so.11.0'

    Could not find cuda drivers on your machine

    SLF4J: Defaulting to no-operation logger

    Couldn't find python-snappy

    httplib2 transport does not support per-request timeout.

    Connecting anonymously.

    Unable to load native-hadoop library for your platform

    Using Any for unsupported type: typing.Sequence

    Other threads are calling into gRPC, skipping fork() handlers

    Running pip as the 'root' user can result in broken permissions

    Requirement already satisfied: six

    a 1.0 requires b<2, but you have b 2.1 which is incompatible.

    Staging submission_environment_dependencies.txt

    /lib/x.py:3: FutureWarning: this will be an error in a later release

    The cache is cold. This is expected.

    Failed to locate the winutils binary

    Could not fetch a wheel, proceeding to install SDK from source
  ignores: |
    Could not load dynamic library: ImportError: libcudart.so.12

    Requirement already satisfied: six
    ERROR: no space

    FutureWarning: odd [while running 'A']

- id: noise-optional-imports
  role: noise
  match: |
    file_cache is (?:unavailable|only supported)
    \A[\s\S]{0,500}googleapiclient/discovery_cache/
  title: The API client's optional cache, which logs its failed imports
  fires: |
    file_cache is unavailable when using oauth2client >= 4.0.0

    File "/lib/googleapiclient/discovery_cache/__init__.py", line 3, in autodetect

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
  fires: |
    Received a GOAWAY with debug data equal to "too_many_pings"

    Resetting dropped connection: example.com

    ALTS creds ignored.

    Rebalance in progress
  ignores: |
    Rebalance in progress [while running 'Read']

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
  fires: |
    Can't verify serialized elements of type Order have well defined equals method.

    Using yield and return in the process method of A can lead to surprises

    Profiling Agent not found.

    No handlers could be found for logger "oauth2client"

    Failed to remove temporary directory: gs://stage/tmp

    ERROR StatusLogger No log4j2 configuration file found

    Could not estimate size of source a
  ignores: |
    Could not estimate size of source [while running 'Read']
