# VMs that Compute Engine does not create, and workers that never come up.

- id: network-tag-invalid
  category: options
  confidence: high
  match: |
    Invalid value for field \W*resource\.[\w.]*tags\b
  title: 'Compute Engine rejects a network tag{: $error}'
  fixes:
    - >-
      Write each tag in lowercase letters, digits and hyphens, and separate tags with semicolons:
      --experiments=use_network_tags=web;db.
  rerun: futile
  fires: |
    Invalid value for field 'resource.properties.tags.items[1]': 'a_b'. Must be a match of regex

- id: gpu-machine-type-unsuitable
  category: options
  narrows: [disk-type-unsuitable]
  confidence: high
  match: |
    \[[^\]\n]*nvidia-[^\]\n]*\] features are not compatible
  title: 'The machine type does not take this GPU{: $error}'
  fixes:
    - >-
      Set --machine_type to the family of the GPU: N1 for T4, P4, P100 and V100, G2 for L4, and A2 for A100.
  rerun: futile
  fires: |
    [e2-standard-2, nvidia-tesla-t4] features are not compatible for creating instance.

- id: machine-architecture-unsuitable
  category: options
  match: |
    boot disk architecture \(\w+\) is not compatible with machine type
  title: 'The VM image does not run on this machine type{: $error}'
  fixes:
    - >-
      Choose an x86 --machine_type and launcher machine type. Arm workers need Runner v2, Beam 2.50.0 or later and a
      multi-architecture image.
  fires: |
    Requested boot disk architecture (X86_64) is not compatible with machine type architecture (ARM64).

- id: custom-machine-type-invalid
  category: options
  confidence: high
  match: |
    Memory (?:size )?(?:for \S+ vCPU )?should be (?:a multiple of|between) \d+ ?MiB|Number of vCPUs should be
  title: 'The custom machine type is not a valid shape{: $error}'
  fixes:
    - >-
      Write --machine_type as FAMILY-custom-VCPUS-MB, with an even number of vCPUs and memory in multiples of 256 MB.
      Add -ext for more memory than the family allows.
  rerun: futile
  fires: |
    Memory should be a multiple of 256MiB, while 15000MiB is requested

- id: too-many-disks-for-worker
  category: options
  narrows: [compute-quota]
  match: |
    Exceeded limit \Wmaximum_persistent_disks
  title: A worker would need more disks than its machine type takes (maximum_persistent_disks)
  fixes:
    - >-
      Pass --enable_streaming_engine, or raise --num_workers or lower --max_num_workers: without it, the first workers
      share one disk for each possible worker.
  fires: |
    Exceeded limit 'maximum_persistent_disks' on resource 'demo-harness-1'. Limit: 16.0

- id: vm-operations-too-frequent
  category: quota
  match: |
    RESOURCE_OPERATION_RATE_EXCEEDED|Too frequent operations from the source resource
  title: 'Compute Engine limits how fast VMs are created from one image{: $error}'
  fixes:
    - >-
      Launch again in a few minutes, spread simultaneous launches out, and start with a lower --num_workers.
  rerun: may-help
  fires: |
    RESOURCE_OPERATION_RATE_EXCEEDED: Operation rate exceeded for resource 'projects/demo/global/images/worker'.

- id: vm-name-taken
  category: service
  match: |
    The resource \Wprojects/[\w-]+/(?:zones/[\w-]+|global)/(?:disks|instances|instanceGroupManagers|instanceTemplates)/\S+ already exists
  title: 'A VM or disk of the job''s name already exists{: $error}'
  fixes:
    - >-
      Launch again with a unique --job_name, and delete what an earlier job left behind.
  rerun: may-help
  fires: |
    The resource 'projects/demo/zones/us-east1-b/disks/daily-harness-0' already exists

- id: workers-fail-to-start
  role: lead
  match: |
    Several workers have failed to start up in a row
  title: Workers keep failing to start
  fixes:
    - >-
      Install the dependencies in a custom --sdk_container_image that the worker service account can pull, with the Beam
      version of the launch: a failed pip install or image pull is the usual cause.
    - >-
      Read the worker-startup and kubelet logs at INFO.
  docs: guides/common-errors#error-syncing-pod
  fires: |
    Job appears to be stuck. Several workers have failed to start up in a row, and no worker has successfully started up for this job.

- id: harnesses-never-register
  role: symptom
  category: dependency
  confidence: low
  narrows: [sdk-harness-lost]
  match: |
    Waiting for \d+ of \d+ SDK Harnesses to register
  nearby: |
    appears to be stuck|Not all SDK Harnesses|not healthy after
  title: 'The SDK processes on the workers never start{: $error}'
  fixes:
    - >-
      Install the requirements beforehand in a custom --sdk_container_image with Beam's ENTRYPOINT and the launch's Beam
      version: a pip install that fails or never ends is the usual cause.
    - >-
      Read the worker-startup log at INFO.
  fires: |
    Waiting for 2 of 2 SDK Harnesses to register. The job appears to be stuck

    SDK harnesses are not healthy after: 5 minutes, status: Waiting for 2 of 2 SDK Harnesses to register.

- id: worker-label-invalid
  category: options
  confidence: high
  match: |
    resource\.properties\.labels\W[^\n]*violates format constraints
  title: 'Compute Engine rejects a label of the job''s workers{: $error}'
  fixes:
    - >-
      Use only lowercase letters, digits, hyphens and underscores in --labels, at most 63 for each key and value.
  rerun: futile
  fires: |
    Invalid value for field 'resource.properties.labels': ''. Label value 'Sales EU' violates format constraints.
