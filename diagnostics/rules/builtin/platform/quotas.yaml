# Compute Engine's and Dataflow's quotas, and Google's capacity.

- id: quota-summary
  category: quota
  confidence: high
  match: |
    has insufficient (?:quota|resource)\(s\)
    Quota summary \(required/available\)
  capture: |
    \(required/available\):? (?<summary>.*)
    in region (?<region>[a-z]+-[a-z]+\d+)
  title: 'Not enough Compute Engine quota{ in $region}{: $shortfall|: $error}'
  subject: $shortfall
  fixes:
    - >-
      {Pass --no_use_public_ips in a subnet with Private Google Access, or ask for more quota for $short_addresses.|Ask
      for more quota for $short_cpus, free up some in the region, or lower --max_num_workers.|Lower --disk_size_gb or
      the number of workers, or ask for more quota for $short_disk.|Ask for more of that Compute Engine quota, or run
      fewer jobs and workers in the region.}
    - $ gcloud compute regions describe $region --project=$project
    - >-
      Streaming: Without --enable_streaming_engine, a job takes a 400 GB disk for each of its maximum workers.
  rerun: may-help
  docs: quotas
  fires: |
    Project demo has insufficient quota(s) to execute this workflow with 9 instances in region us-east4. Quota summary (required/available): 9/90 instances, 36/24 CPUs, 9/9 in-use IP addresses.

- id: compute-quota
  category: quota
  confidence: high
  impact: failed-work
  match: |
    Quota \W{1,2}(?<quota>\w+)\W{1,2} exceeded
    Exceeded limit \W{1,2}(?<quota>\w+)\W{1,2} on resource
  capture: |
    Limit: (?<limit>[\d.]*\d)
    in region (?<region>[\w-]+)
  title: Compute Engine quota{ $quota} is used up{ in $region}{ (limit $limit)}
  fixes:
    - >-
      Ask for a higher {$quota|Compute Engine} quota{ in $region} on the Quotas page, or lower --max_num_workers and run
      fewer jobs at once.
    - $ gcloud compute regions describe $region --project=$project
  rerun: may-help
  docs: quotas
  fires: |
    QUOTA_EXCEEDED: Instance 'w-1' creation failed: Quota 'INSTANCES' exceeded.  Limit: 24.0 in region us-west1.

    Exceeded limit 'MAX_INSTANCES_IN_INSTANCE_GROUP' on resource 'workers'.

- id: cpu-quota
  category: quota
  confidence: high
  narrows: [compute-quota]
  impact: failed-work
  match: Quota \W{1,2}(?<quota>\w*CPUS\w*)\W{1,2} exceeded
  capture: |
    Limit: (?<limit>[\d.]*\d)
    in region (?<region>[\w-]+)
  title: Compute Engine quota{ $quota} is used up{ in $region}{ (limit $limit)}
  fixes:
    - >-
      Ask for a higher {$quota|CPU} quota{ in $region}, or use fewer vCPUs: lower --max_num_workers, or choose a smaller
      --machine_type.
    - $ gcloud compute regions describe $region --project=$project
    - Most machine families have a CPU quota of their own, so another family or region may have room.
  rerun: may-help
  docs: quotas
  fires: |
    QUOTA_EXCEEDED: Quota 'N2_CPUS' exceeded.  Limit: 24.0 in region us-west1.

- id: ip-address-quota
  category: quota
  confidence: high
  narrows: [compute-quota]
  impact: failed-work
  match: Quota \W{1,2}(?<quota>IN_USE_ADDRESSES)\W{1,2} exceeded
  capture: |
    Limit: (?<limit>[\d.]*\d)
    in region (?<region>[\w-]+)
  title: Compute Engine quota{ $quota} is used up{ in $region}{ (limit $limit)}
  fixes:
    - >-
      Pass --no_use_public_ips in a subnet with Private Google Access, or ask for a higher IN_USE_ADDRESSES quota. For a
      template, pass --disable-public-ips.
    - $ gcloud compute regions describe $region --project=$project
  rerun: may-help
  docs: quotas
  fires: |
    QUOTA_EXCEEDED: Quota 'IN_USE_ADDRESSES' exceeded.  Limit: 8.0 in region us-west1.

- id: disk-quota
  category: quota
  confidence: high
  narrows: [compute-quota]
  impact: failed-work
  match: Quota \W{1,2}(?<quota>\w+_TOTAL_GB)\W{1,2} exceeded
  capture: |
    Limit: (?<limit>[\d.]*\d)
    in region (?<region>[\w-]+)
  title: Compute Engine quota{ $quota} is used up{ in $region}{ (limit $limit)}
  fixes:
    - >-
      Lower --disk_size_gb or --max_num_workers, or ask for a higher {$quota|disk} quota. With Streaming Engine or
      Dataflow Shuffle, 30 GB a worker is enough.
    - $ gcloud compute regions describe $region --project=$project
  rerun: may-help
  docs: quotas
  fires: |
    QUOTA_EXCEEDED: Instance 'w-1' creation failed: Quota 'SSD_TOTAL_GB' exceeded.  Limit: 500.0 in region us-west1.

- id: stream-disks-not-created
  category: quota
  match: |
    Unable to create data disk
  title: 'Dataflow cannot create the stream''s data disks{: $error}'
  subject: $region
  fixes:
    - >-
      Pass --enable_streaming_engine, or lower --max_num_workers or --disk_size_gb: without it, each possible worker
      takes a 400 GB disk from the region's disk quota at launch.
    - $ gcloud compute regions describe $region --project=$project
  docs: quotas
  fires: |
    Workflow failed. Causes: Unable to create data disk(s).

- id: gpu-quota
  category: quota
  confidence: high
  narrows: [compute-quota]
  impact: failed-work
  match: Quota \W{1,2}(?<quota>\w*GPUS\w*)\W{1,2} exceeded
  capture: |
    Limit: (?<limit>[\d.]*\d)
    in region (?<region>[\w-]+)
  title: Compute Engine quota{ $quota} is used up{ in $region}{ (limit $limit)}
  fixes:
    - >-
      Ask for a higher {$quota|GPU} quota, or lower --max_num_workers. A GPU needs both its own regional quota and
      GPUS_ALL_REGIONS, which starts at zero.
  rerun: may-help
  docs: gpu/use-gpus
  fires: |
    QUOTA_EXCEEDED: Quota 'NVIDIA_T4_GPUS' exceeded.  Limit: 1.0 in region us-west1.

- id: instance-group-quota
  category: quota
  confidence: high
  narrows: [compute-quota]
  impact: failed-work
  match: Quota \W{1,2}(?<quota>\w*INSTANCE_(?:GROUP|TEMPLATE)\w+)\W{1,2} exceeded
  title: Compute Engine quota{ $quota} is used up
  fixes:
    - >-
      Run fewer jobs at once, or ask for a higher {$quota|instance group} quota: each job takes one instance group and
      one instance template.
    - $ gcloud dataflow jobs list --project=$project --region=$region --status=active
  rerun: may-help
  docs: quotas
  fires: |
    Quota 'INSTANCE_TEMPLATES' exceeded. Limit: 100.0 globally.

- id: job-quota
  category: quota
  confidence: high
  match: |
    quota error when creating a job
    jobs.per.project quota
    Dataflow quota error
    Too many running jobs
    concurrent (?:Dataflow )?jobs[^\n]{0,40}(?:quota|limit)
  title: The project has reached its jobs-per-project quota of concurrent Dataflow jobs
  subject: $project
  fixes:
    - >-
      Cancel jobs that are not needed, launch fewer at once (one job can read many inputs), or ask for a higher quota of
      concurrent Dataflow jobs.
    - $ gcloud dataflow jobs list --project=$project --region=$region --status=active
  rerun: may-help
  docs: quotas
  fires: |
    Dataflow quota error for jobs-per-project quota. Project demo is running 25 jobs.

    There was a quota error when creating a job. Too many running jobs.

    The number of concurrent jobs is at its limit.

- id: dataflow-api-quota
  category: quota
  confidence: high
  narrows: [api-quota]
  match: Quota exceeded for quota (?:metric|group) \W(?<quota>[^'"\n]+)\W[^\n]*service \Wdataflow\.googleapis\.com
  title: |-
    Calls to Dataflow's API are over their quota{: $quota}
  fixes:
    - >-
      Launch jobs and poll their state less often, with backoff (in Airflow, a longer poll_sleep), or ask for a higher
      Dataflow API quota for requests per minute.
  rerun: may-help
  docs: quotas
  fires: |
    Quota exceeded for quota metric 'Job creation requests' and limit 'Job creation requests per minute per user' of service 'dataflow.googleapis.com'

- id: compute-api-quota
  category: quota
  narrows: [api-quota]
  match: Quota exceeded for quota (?:metric|group) \W(?<quota>[^'"\n]+)\W[^\n]*service \Wcompute\.googleapis\.com
  title: |-
    Calls to Compute Engine's API are over their quota{: $quota}
  fixes:
    - Spread the launches over a few minutes, or ask for a higher Compute Engine API rate quota.
  rerun: may-help
  docs: quotas
  fires: |
    Quota exceeded for quota metric 'Read requests' and limit 'Read requests per minute' of service 'compute.googleapis.com'

- id: api-quota
  category: quota
  match: |
    Quota exceeded for (?:quota )?(?:metric|group) \W{1,2}(?<quota>[^'"\\\n]+)
    Quota exceeded for (?<quota>[\w.]+\.googleapis\.com/[\w/]+)
    Insufficient tokens for quota \W{1,2}(?<quota>[^'"\\\n]+)
    RATE_LIMIT_EXCEEDED
    Resource has been exhausted \(e\.g\. check quota
    (?:\b4(?:03|29)|RESOURCE_?EXHAUSTED|"message")\W{1,5}Quota exceeded
    quotaExceeded|rateLimitExceeded
  capture: of service \W{1,2}(?<api>[\w-]+\.googleapis\.com)
  title: '{$api|$service|A Google API} is limiting the job{: quota $quota|: $error}'
  subject: $quota|$service
  fixes:
    - >-
      Request a quota increase{ for "$quota"} on the project's Quotas page, or call less often: batch or cache the
      requests, retry with backoff, and lower --max_num_workers.
  rerun: may-help
  docs: quotas
  fires: |
    429 Quota exceeded for quota metric 'Requests' and limit 'Requests per minute' of service 'vision.googleapis.com'. reason: RATE_LIMIT_EXCEEDED

    429 Quota exceeded for aiplatform.googleapis.com/online_prediction_requests_per_base_model

    Insufficient tokens for quota 'DefaultGroup' and limit 'USER-100s'

    429 Resource has been exhausted (e.g. check quota).

    403 Quota exceeded. reason: quotaExceeded
  ignores: |
    OSError: Disk quota exceeded

    java.lang.IllegalStateException: Quota exceeded for customer 42

- id: secret-quota
  category: quota
  confidence: high
  narrows: [api-quota]
  match: Quota exceeded[^\n]*service \W(?<api>secretmanager|cloudkms|iamcredentials)\.googleapis\.com
  title: The job calls {$api|a key service} more often than its quota allows
  fixes:
    - >-
      Fetch the secret, key or token once for each worker, in the DoFn's setup method or a shared cache, and not for
      each element.
  rerun: may-help
  fires: |
    Quota exceeded for quota metric 'Access requests' and limit 'Access requests per minute' of service 'secretmanager.googleapis.com'

- id: shuffle-quota
  role: family
  category: quota
  match: shuffle (?:slots?|service)[^\n]{0,60}quota
  title: The region's Dataflow Shuffle quota is used up
  subject: $region
  fixes:
    - Run fewer large batch jobs at once in the region, or ask for more Dataflow Shuffle slots.
  rerun: may-help
  docs: quotas
  fires: 'Workflow failed. Causes: The job exceeds the shuffle slots quota for the region.'

- id: job-ran-too-long
  category: quota
  match: |
    max_workflow_runtime_walltime_seconds
    exceeded (?:the |its )?maximum (?:allowed )?run ?time
  unless: ^[^\n]{0,80}(?:options|args|Executing)
  title: The job was stopped at its maximum run time
  fixes:
    - >-
      Raise max_workflow_runtime_walltime_seconds in the service options, or speed up the slowest stage. A batch job can
      run for 10 days at most.
  fires: |
    The job was cancelled because it exceeded the maximum runtime, set by max_workflow_runtime_walltime_seconds.
  ignores: 'Service options: max_workflow_runtime_walltime_seconds=600'

- id: zone-stockout
  category: capacity
  confidence: high
  narrows: [launcher-vm-unavailable]
  impact: failed-work
  match: |
    RESOURCE_POOL_EXHAUSTED
    does not have enough resources (?:available|to fulfill)
    is currently unavailable in the \S+ zone
    (?-i:[:_(]STOCKOUT\b)
    no more capacity in the zone
  capture: (?:zones/|zone \W?)(?<zone>[a-z]+-[a-z]+\d+-[a-z])\b
  title: '{Zone $zone|The zone} has run out of the machines that the job needs (ZONE_RESOURCE_POOL_EXHAUSTED)'
  fixes:
    - >-
      Launch again in another zone or region, or with another --machine_type. Leave --worker_zone unset so that Dataflow
      chooses. This is Google's capacity, not your quota.
    - For GPUs or large machines, use a reservation.
  rerun: may-help
  fires: |
    ZONE_RESOURCE_POOL_EXHAUSTED: The zone 'projects/demo/zones/us-east1-b' does not have enough resources available to fulfill the request. (state:STOCKOUT)

    A n2-standard-8 VM instance is currently unavailable in the us-east1-b zone.

    There is no more capacity in the zone.
  ignores: |
    KeyError: 'stockout'

- id: reservation-used-up
  category: capacity
  confidence: high
  narrows: [zone-stockout]
  match: |
    reservations? \W{0,2}(?<reservation>[\w/-]+)\W{0,2} (?:does|do) not have (?:available|enough|sufficient) resources
  title: The reservation{ $reservation} has no machines left for the job
  fixes:
    - Stop what else uses the reservation, enlarge it, or launch without it.
    - $ gcloud compute reservations list --project=$project
  rerun: may-help
  docs: guides/compute-engine-reservations
  fires: Specified reservation 'gpus' does not have available resources for the request.

- id: capacity-unavailable
  category: capacity
  match: |
    Streaming Engine does not currently have enough resources
    (?:insufficient|not enough|no available|out of) capacity (?:for|in) (?:the )?(?:region|zone|Dataflow)
  title: |-
    Google could not supply the job's capacity{: $error}
  subject: $region
  fixes:
    - Ask for a lower minimum number of workers (min-num-workers), or launch in another region.
  rerun: may-help
  docs: guides/troubleshoot-autoscaling
  fires: |
    Streaming Engine does not currently have enough resources available to fulfill the request.

    There is not enough capacity in the region.

- id: worker-preempted
  category: capacity
  match: |
    (?:instance|VM|worker)[^\n]{0,60} (?:was|been) preempted
    compute\.instances\.preempted
  title: Compute Engine took back a preemptible worker
  subject: $region
  fixes:
    - Run the job again. If it must finish on time, launch it without FlexRS (flexrs_goal), which uses preemptible VMs.
  rerun: may-help
  docs: guides/flexrs
  fires: Instance w-1 was preempted (compute.instances.preempted).

- id: logging-quota
  category: quota
  confidence: high
  narrows: [api-quota]
  match: Quota exceeded[^\n]*service \Wlogging\.googleapis\.com
  title: The project is over Cloud Logging's quota
  fixes:
    - >-
      Log less: raise the workers' log level, stop logging for each element, and use the language's own logger, which
      Dataflow collects, in place of a Cloud Logging client.
  fires: |
    Quota exceeded for quota metric 'Write requests' of service 'logging.googleapis.com'
