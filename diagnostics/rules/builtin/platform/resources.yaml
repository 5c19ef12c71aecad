# TODO examples
# Quotas, capacity, memory, disk and size limits.

- id: service-fault
  category: service
  match: |
    Internal consistency check failed|unable to process managed transform|unable to determine the backlog for Pub/Sub
    Internal Issue \(|An internal (?:service )?error (?:has )?occurred|Internal error encountered|encountered an internal error
    Please contact (?:Google |Cloud )*(?:Dataflow )?support|internal error in the Dataflow service
  title: 'Google reports a fault on its side{: $error}'
  subject: $region
  fixes: |
    Run the job again.
    If it recurs, check https://status.cloud.google.com and give support the job id.
    After a failed consistency check, a Reshuffle after the join or GroupByKey can avoid it.
  rerun: may-help
  fires: Internal consistency check failed, the output is likely incorrect. Please retry the job
  ignores: Internal step finished

- id: quota-summary
  category: quota
  confidence: high
  match: has insufficient (?:quota|resource)\(s\)|Quota summary \(required/available\)
  capture: |
    \(required/available\):? (?<summary>.*)
    in region (?<region>[a-z]+-[a-z]+\d+)
  title: 'Not enough Compute Engine quota{ in $region}{: $shortfall|: $error}'
  subject: $shortfall
  fixes: |
    Ask for more quota, or free some by stopping other jobs and VMs in the region.
    $ gcloud compute regions describe $region --project=$project
    Or need less: lower --num_workers or --disk_size_gb, or pass --no_use_public_ips to use no IP addresses.
  rerun: may-help
  docs: quotas
  fires: 'Project demo has insufficient quota(s) to execute this workflow with 9 instances in region us-east4. Quota summary (required/available): 9/90 instances, 36/24 CPUs, 9/9 in-use IP addresses.'
  ignores: Checking quota

- id: compute-quota
  category: quota
  confidence: high
  match: |
    Quota \W{1,2}(?<quota>\w+)\W{1,2} exceeded
    Exceeded limit \W{1,2}(?<quota>\w+)\W{1,2} on resource
  capture: |
    Limit: (?<limit>[\d.]*\d)
    in region (?<region>[\w-]+)
  title: Compute Engine quota{ $quota} is used up{ in $region}{ (limit $limit)}
  fixes: |
    Ask for more quota, wait for other jobs to end, or run in another region.
    $ gcloud compute regions describe $region --project=$project
    Or need less: lower --max_num_workers or --disk_size_gb, or pass --no_use_public_ips to use no IP addresses.
  rerun: may-help
  docs: quotas
  fires: |-
    QUOTA_EXCEEDED: Instance 'w-1' creation failed: Quota 'SSD_TOTAL_GB' exceeded.  Limit: 500.0 in region us-west1.
  ignores: Quota 'CPUS' is 24

- id: job-quota
  category: quota
  confidence: high
  match: |
    quota error when creating a job|jobs.per.project quota|Dataflow quota error|Too many running jobs
    concurrent (?:Dataflow )?jobs[^\n]{0,40}(?:quota|limit)
  title: The project has reached its jobs-per-project quota of concurrent Dataflow jobs
  fixes: |
    Wait for running jobs to end, cancel some, or ask for a higher quota.
    $ gcloud dataflow jobs list --project=$project --status=active
  rerun: may-help
  docs: quotas
  fires: Dataflow quota error. Project demo is running 25 jobs.
  ignores: 3 running jobs

- id: api-quota
  category: quota
  confidence: high
  match: |
    Exceeded rate limits|Quota exceeded|exceeded (?:its |the |your |a )?(?:\w+ )?quota|exceeds? [\w' ]{0,30}quota|quotaExceeded
    RATE_LIMIT_EXCEEDED|rateLimitExceeded|rate limit exceeded|exceeded the rate limit|Too ?Many ?Requests|QPS limit being reached
    Insufficient tokens for quota|quota limit|QUOTA_EXCEEDED
  unless: |
    Disk quota|ZONE_RESOURCE_POOL
    pull rate limit
  capture: '"message"\W+(?<detail>[^"\n]*(?:rate limit|quota)[^"\n]*)'
  title: '{$service|An API} is limiting the job{: $detail|: $error}'
  subject: $service|$error
  fixes: |
    Ask for more quota on the project's Quotas page, or slow the job down.
    The API's 403 and 429 responses there show which quota it is{ for $resource}.
    Send fewer requests{ from $place}: batch or cache the calls, or lower --max_num_workers.
    With BigQuery, check concurrent connections, throughput and table updates. Fewer write streams, a longer triggering frequency, or file loads use less.
  rerun: may-help
  docs: quotas
  fires: |
    google.api_core.exceptions.TooManyRequests: 429 POST https://vision.googleapis.com/v1/images: slow down

    Quota exceeded for quota metric Requests of service language.googleapis.com
  ignores: The project quota may have been exceeded or access control policies may be preventing the operation

- id: zone-stockout
  category: capacity
  confidence: high
  match: RESOURCE_POOL_EXHAUSTED|does not have enough resources (?:available|to fulfill)|is currently unavailable in the \S+ zone|\bSTOCKOUT\b|no more capacity in the zone
  capture: (?:zones/|zone \W?)(?<zone>[a-z]+-[a-z]+\d+-[a-z])\b
  title: '{Zone $zone|The zone} has run out of the machines that the job needs (ZONE_RESOURCE_POOL_EXHAUSTED)'
  fixes: |
    Launch again, leaving --worker_zone unset so that Dataflow chooses.
    This is Google's capacity, not your quota.
    If it persists, use another --machine_type, GPU type or region, or a reservation.
  rerun: may-help
  fires: |-
    ZONE_RESOURCE_POOL_EXHAUSTED: The zone 'projects/demo/zones/us-east1-b' does not have enough resources available to fulfill the request.
  ignores: Starting 3 workers in us-east1-b

- id: reservation-used-up
  category: capacity
  confidence: high
  match: reservations? \W{0,2}(?<reservation>[\w/-]+)\W{0,2} (?:does|do) not have (?:available|enough|sufficient) resources
  title: The reservation{ $reservation} has no machines left for the job
  fixes: |
    Stop what else uses the reservation, enlarge it, or launch without it.
    $ gcloud compute reservations list --project=$project
  rerun: may-help
  docs: guides/compute-engine-reservations
  fires: Specified reservation 'gpus' does not have available resources for the request.
  ignores: Using reservation 'gpus'

- id: capacity-unavailable
  category: capacity
  match: |
    Streaming Engine does not currently have enough resources|(?:instance|VM|worker)[^\n]{0,60} (?:was|been) preempted
    compute\.instances\.preempted
    (?:insufficient|not enough|no available|out of) capacity (?:for|in)\b
  title: |-
    Google could not keep or supply the job's capacity{: $error}
  subject: $region
  fixes: Launch again with a lower minimum number of workers, in another region, or without preemptible workers.
  rerun: may-help
  docs: guides/troubleshoot-autoscaling
  fires: Streaming Engine does not currently have enough resources available to fulfill the request.
  ignores: Streaming Engine is enabled

- id: gc-thrashing
  impact: failed-work
  category: memory
  confidence: high
  match: |
    consecutive periods of measured GC thrashing|gc thrashing=true
    (?:worker|JVM) is thrashing
  title: 'The JVM is out of memory and stuck in GC thrashing{ in step $step}'
  fixes: |
    Give each thread more memory: use a highmem --machine_type, or lower --number_of_worker_harness_threads.
    Look for large side inputs, caches, write buffers and grouped values held in lists. --dumpHeapOnOOM with --saveHeapDumpsToGcsPath shows which.
  rerun: futile
  docs: guides/troubleshoot-oom
  fires: Shutting down JVM after 8 consecutive periods of measured GC thrashing. Memory is used/total/max = 90/99/99 MB
  ignores: 'Memory is used/total/max = 10/99/99 MB, GC last/max = 0.00/1.00 %, #pushbacks=0, gc thrashing=false'

- id: out-of-memory
  impact: failed-work
  category: memory
  confidence: high
  match: |
    OutOfMemoryError|OutOfDirectMemoryError|\bMemoryError\b|ArrayMemoryError|ArrowMemoryError|std::bad_alloc|Cannot allocate memory
    can.t start new thread|can.t allocate memory|insufficient memory for the Java Runtime|os::commit_memory\([^)]*\) failed
    \bout[- ]of[- ]memory|lack of memory|memory limit exceeded|OutOfMemoryException|OOMKilled|oom[-_]kill(?:er|:|ed)
    GC overhead limit exceeded|Java heap space
    Unable to allocate [\d.]+ [KMGT]iB|unable to create (?:new )?native thread|Failed to allocate (?:memory|\d)
    \bOutOfMemory\b
    memory usage exceed|exceeded (?:its|the) memory limit|out of shared memory|not enough memory|insufficient memory
  unless: '-XX:\S*OutOfMemory|Start(?:ing|ed) [^\n]*OOM|Userspace Out-Of-Memory|oom_?watcher'
  title: 'A worker ran out of memory{ in step $step}{: $error}'
  subject: $step
  fixes: |
    Use a machine type with more memory, such as --machine_type=n2-highmem-4.
    Or run fewer threads, with --number_of_worker_harness_threads.
    Hold less at once{, starting at $place}: stream files and grouped values, shrink side inputs and batches, and share large objects.
    Python: Each vCPU runs a process with its own copy of everything. --experiments=no_use_multiple_sdk_containers runs only one.
  rerun: futile
  docs: guides/troubleshoot-oom
  fires: |
    org.apache.beam.sdk.util.UserCodeException: java.lang.OutOfMemoryError: Java heap space

    Memory cgroup out of memory: Killed process 77 (python)
  ignores: java -XX:+HeapDumpOnOutOfMemoryError -cp app.jar

- id: process-killed
  impact: failed-work
  category: memory
  match: |
    signal: killed|exit (?:status|code):? 137\b|died with <Signals.SIGKILL|node was low on resource: memory|under memory pressure
    BrokenProcessPool
    ^Killed$|line \d+: +\d+ Killed\b
  title: 'A process was killed, most likely for using too much memory{: $error}'
  subject: $step
  fixes: |
    Use a highmem --machine_type or lower --number_of_worker_harness_threads.
    For a launcher, pass --launcher-machine-type.
  rerun: may-help
  docs: guides/troubleshoot-oom
  fires: 'Python (worker sdk-0-0) exited 2 times: signal: killed'
  ignores: 'Received signal: terminated'

- id: long-gc-pauses
  role: symptom
  category: memory
  confidence: low
  match: |
    Pause Full[^\n]* \d{4,}[.\d]*ms|\[Full GC[^\n]*, (?:[2-9]|\d\d+)\.\d+ secs
    GC\(\d+\) (?:Marking Phase|Compaction Phase|Adjust Pointers|Phase \d: [\w ]+) (?:[5-9]\d\d|\d{4,})[.\d]*ms
  title: The JVM spends long pauses in full garbage collections
  fixes: Use a highmem --machine_type or lower --number_of_worker_harness_threads, and take a heap dump if this began with an upgrade.
  docs: guides/troubleshoot-oom
  fires: "[90.1s][info][gc] GC(41) Pause Full (Ergonomics) 7000M->6900M(7100M) 8123.412ms"
  ignores: "[9.1s][info][gc] GC(2) Pause Full (Metadata GC Threshold) 20M->19M(700M) 81.412ms"

- id: disk-full
  impact: failed-work
  category: disk
  confidence: high
  match: |
    No space left on device|Disk quota exceeded|\bENOSPC\b|not enough (?:free )?(?:disk )?space|out of disk space
    node has DiskPressure|node was low on resource: ephemeral|disk is full
    No usable temporary directory|insufficient (?:free )?disk space|database or disk is full
  unless: |
    commit_memory|errno=12\b
  title: 'A worker''s disk is full{: $error| (No space left on device)}'
  subject: $project
  fixes: |
    Raise --disk_size_gb.
    The default of 25 to 30 GB must also hold the container image.
    Delete temporary files as the pipeline goes{, starting at $place}, and log less. Without Dataflow Shuffle, shuffled data is on this disk too.
  rerun: futile
  docs: guides/common-errors#no-space-left
  fires: 'failed to register layer: write /usr/lib/libbig.so: no space left on device'
  ignores: 'Disk space available: 20 GB'

- id: marshal-data-too-short
  category: disk
  match: marshal data too short
  title: Python read a cut-off file (marshal data too short), which a full disk causes
  fixes: Raise --disk_size_gb.
  rerun: futile
  docs: guides/common-errors#no-space-left
  fires: 'EOFError: marshal data too short'
  ignores: 'ValueError: name too short'

- id: key-commit-too-large
  category: size-limit
  confidence: high
  match: |
    Commit request for stage (?<stage>\S+) and [^\n]*?(?:has size (?<size>\d+)|is larger than 2GB)
    KeyCommitTooLarge
  title: 'One key commits too much{ in stage $stage}{: $size bytes} (KeyCommitTooLargeException)'
  fixes: |
    Emit less for each input, spread the data over more keys or smaller windows, or use a Combine that shrinks it.
    The key is retried until then.
  rerun: futile
  docs: guides/common-errors#key-commit-too-large-exception
  fires: 'KeyCommitTooLargeException: Commit request for stage P3 and sharding key 7 has size 300000000 which is more than the limit of 268435456.'
  ignores: Commit request for stage P3 succeeded

- id: vm-metadata-too-large
  category: size-limit
  confidence: high
  match: |
    Value for field '(?<field>resource\.[^']*metadata[^']*)' is too large
    SDK pipeline options or staging file list exceeds size limit
  title: The pipeline's options or staged files overflow the VM's metadata{ ($field)}
  fixes: |
    Stage fewer files, such as one uber jar, and keep large values out of options.
    --experiments=no_display_data_on_gce_metadata also helps.
  rerun: futile
  fires: |-
    Value for field 'resource.properties.metadata' is too large: maximum size 262144
  ignores: Value for field 'resource.name' is valid

- id: element-too-large
  category: size-limit
  confidence: high
  match: |
    Shuffle key too large|exceeds? maximum protobuf size|exceeds GRPC limit|Output element size exceeds
    Data output stream buffer size \d+ exceeds|(?:Key|Value|Element|Record) (?:is )?too (?:large|big)
    message larger than max|gRPC message exceeds maximum size|Protocol message was too large|RecordTooLargeException
    Request payload size exceeds the limit
  unless: create a workflow job|/jobs\b(?:\?|>| )
  title: 'One element or request is too large{: $error}'
  subject: $step
  fixes: |
    Split the element{ in $frame| in step $step}, shorten keys, or store large values in Cloud Storage and pass references.
    {Look at what is passed to $thrower.}
    After a grouping, iterate over the values and do not emit them as one list. Use iterable or multimap side inputs.
    If the request is the worker's own status report, pass --experiments=use_runner_v2.
  rerun: futile
  fires: |
    java.io.IOException: INVALID_ARGUMENT: Shuffle key too large:2000000 > 1572864

    ValueError: Buffer size 3000000000 exceeds GRPC limit 2147483548.
  ignores: 'Shuffle key count: 12'

- id: hot-key
  category: hot-key
  match: A hot key (?:.{0,200} )?was detected|elements per key, need to reiterate
  title: 'A hot key is holding up {step $step|a step}'
  fixes: |
    Spread the key with a random suffix and merge afterwards, or filter out null and default keys.
    Java: Combine with withHotKeyFanout, or withFanout for a global combine.
    Python: Combine with CombinePerKey(...).with_hot_key_fanout, or with_fanout for a global combine.
    --hotKeyLoggingEnabled=true logs the key.
  rerun: futile
  docs: guides/common-errors#hot-key-detected
  fires: A hot key was detected in step 'Count/GroupByKey' with age of '300s'.
  ignores: hotKeyLoggingEnabled=false

- id: launcher-vm-unavailable
  category: capacity
  match: Failed to start the VM[^\n]*(?:HTTP_503|status code\W+UNAVAILABLE)
  title: 'Compute Engine could not supply the launcher''s VM, most often because the zone has run out{: $error}'
  subject: $region
  fixes: |
    Launch again, in another zone or with another --launcher-machine-type.
    Compute Engine's own log gives the reason.
    $ gcloud logging read 'resource.type="gce_instance" severity>=ERROR' --project=$project --freshness=1d --limit=20
  rerun: may-help
  docs: guides/troubleshoot-templates
  fires: 'Failed to start the VM, launcher-7, used for launching because of status code: UNAVAILABLE'
  ignores: Started the VM, launcher-7
