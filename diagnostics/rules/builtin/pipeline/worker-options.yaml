# Machine types, disks, zones and accelerators that Compute Engine rejects.

- id: machine-type-unknown
  category: options
  confidence: high
  narrows: [worker-settings-invalid]
  match: |
    Unable to get machine type information for machine type (?<machine>[\w-]+)
    (?:Invalid|Unknown|Unsupported|Unrecognized) machine type:? ?\W?(?<machine>[a-z]\d\w*-[\w-]+)?
    machine type[^\n]{0,80}(?:does not exist|not found|is not available)
    machineTypes/(?<machine>[\w-]+)\W+was not found
    (?:Unable|failed) to find a zone[^\n]{0,80}machine type
  unless: permission|\b403\b
  title: The zone does not offer the machine type{ $machine}
  fixes:
    - >-
      Set --machine_type to one that the region offers, such as e2-standard-2 or n2-standard-2, or pin --worker_zone to
      a zone that has {$machine|this one}.
    - $ gcloud compute machine-types list --project=$project --filter=zone:$region
  rerun: futile
  docs: guides/configure-worker-vm
  fires: |
    Workflow failed. Causes: Unable to get machine type information for machine type n9-standard-2 in zone us-east1-b.

    Invalid machine type: n2-standrad-2

    Machine type with name 'c3-standard-4' does not exist in zone 'us-east1-b'.

    The resource 'projects/demo/zones/us-east1-b/machineTypes/n9-standard-2' was not found

    Unable to find a zone in us-east1 that supports machine type c4a-standard-4
  ignores: 'Unable to get machine type information for machine type n2-standard-2: permission denied'

- id: disk-type-unsuitable
  category: options
  confidence: high
  narrows: [worker-settings-invalid]
  match: |
    disk type cannot be used
    features are not compatible for creating instance
    Failed to attach disk\(s\)
  title: 'The machine type does not take the workers'' disk type{: $error}'
  fixes: >-
    Set --worker_disk_type to one that the machine family takes: pd-ssd for C3, hyperdisk-balanced for N4 and C4. A
    streaming job also needs --enable_streaming_engine.
  rerun: futile
  docs: guides/configure-worker-vm
  fires: |
    pd-standard disk type cannot be used by n4-standard-2 machine type.

    [pd-standard, c3-standard-4] features are not compatible for creating instance.

    Failed to attach disk(s), status: generic::invalid_argument: One or more operations had an error

- id: disk-type-malformed
  category: options
  confidence: high
  narrows: [worker-settings-invalid]
  match: Invalid value for field \S*diskType\W[^\n]*URL is malformed
  title: The workers' disk type is not written as a full path
  fixes: Write --worker_disk_type as compute.googleapis.com/projects/PROJECT/zones/ZONE/diskTypes/pd-ssd.
  rerun: futile
  docs: guides/configure-worker-vm
  fires: >-
    Invalid value for field 'resource.properties.disks[0].initializeParams.diskType': 'pd-ssd'. The URL is malformed.

- id: disk-smaller-than-image
  category: options
  confidence: high
  narrows: [worker-settings-invalid]
  match: disk size[^\n]{0,60}smaller than
  title: 'The workers'' disk is smaller than their boot image{: $error}'
  fixes: >-
    Raise --disk_size_gb to at least the image's size, or leave it out to get Dataflow's default.
  rerun: futile
  fires: Requested disk size cannot be smaller than the image size (25 GB)

- id: worker-vm-image-withdrawn
  category: sdk-bug
  narrows: [worker-settings-invalid]
  match: |
    sourceImage\W[^\n]*(?:image resource cannot be found|is obsolete)
  title: 'The workers'' VM image no longer exists'
  fixes:
    - >-
      Upgrade Beam{ from $version}, and rebuild any classic template with it: Google has withdrawn the VM image that
      this release starts.
  rerun: futile
  fires: |
    Invalid value for field 'resource.disks[0].initializeParams.sourceImage': 'a'. The referenced image resource cannot be found.

- id: zone-invalid
  category: options
  confidence: high
  narrows: [worker-settings-invalid]
  match: |
    (?:Invalid|Unknown|Unrecognized) zone\b
    zones/(?<given>[\w-]+)\W+was not found
    is not a valid zone
  title: 'The workers'' zone does not exist{: $given|: $error}'
  fixes: |
    Remove --worker_zone and let Dataflow choose, or name a valid zone of the job's region.
    $ gcloud compute zones list --project=$project --filter=region:$region
  rerun: futile
  fires: |
    Invalid value for field 'zone': 'us-east1'. Unknown zone.

    The resource 'projects/demo/zones/us-east1-a' was not found

    us-east1 is not a valid zone

- id: reservation-not-found
  category: options
  confidence: high
  narrows: [worker-settings-invalid]
  match: Specified reservations? [^\n]*do(?:es)? not exist
  title: 'The reservation is not in the workers'' zone{: $error}'
  fixes: |
    Set --worker_zone to the reservation's zone.
    $ gcloud compute reservations list --project=$project
  rerun: futile
  fires: |
    Invalid value for field 'resource.reservationAffinity': ''. Specified reservations [tpus] do not exist.

- id: accelerator-option-missing
  category: options
  confidence: high
  narrows: [worker-settings-invalid]
  match: |
    guest accelerators do not support live migration
    Regional Managed Instance Groups do not support Cloud TPUs
  title: The machine type has an accelerator, and the job does not ask for one
  fixes: >-
    Pass --dataflow_service_options="worker_accelerator=type:TYPE;count:1;install-nvidia-driver" (for a TPU, its type
    and topology), or choose a machine type with no accelerator.
  rerun: futile
  docs: gpu/use-gpus
  fires: |
    UNSUPPORTED_OPERATION: Instance w-1 creation failed: Instances with guest accelerators do not support live migration

    Regional Managed Instance Groups do not support Cloud TPUs.

- id: accelerator-needs-machine-type
  category: options
  confidence: high
  narrows: [worker-settings-invalid]
  match: requires setting the worker machine type to (?<machine>[\w-]*\w)
  title: 'The accelerator needs another machine type{: $error}'
  fixes: Set --machine_type to {$machine|the type that goes with the accelerator}.
  rerun: futile
  fires: >-
    The requested accelerator type tpu-v5-lite-podslice requires setting the worker machine type to ct5lp-hightpu-1t.

- id: accelerator-not-in-zone
  category: options
  confidence: high
  narrows: [worker-settings-invalid]
  match: |
    acceleratorTypes/(?<accelerator>[\w-]+)\W+was not found
    (?:Invalid|Unknown|Unsupported) accelerator
    (?:Unable|failed) to find a zone[^\n]{0,80}accelerator
  title: The zone does not offer the accelerator{ $accelerator}
  fixes: |
    Set --worker_zone to a zone that has {$accelerator|the accelerator}, or choose another type in worker_accelerator.
    $ gcloud compute accelerator-types list --project=$project --filter=zone:$region
  rerun: futile
  docs: gpu/gpu-support
  fires: |
    The resource 'projects/demo/zones/us-east1-b/acceleratorTypes/nvidia-tesla-t4' was not found

    Unsupported accelerator type nvidia-t4

    Unable to find a zone in us-east1 with the requested accelerator

- id: worker-settings-invalid
  role: family
  category: options
  match: |
    Invalid value for field \W*resource\.
    \bUNSUPPORTED_OPERATION\b[^\n]*creation failed
    \bINVALID_USAGE\b
    number of (?:persistent )?disks[^\n]{0,40}(?:exceeds|must)
  unless: instanceTemplate\W+Managed Instance Groups do not|insufficient permissions
  title: 'Compute Engine rejects the worker settings{: $error}'
  fixes: |
    Set --machine_type, --worker_disk_type and any accelerator to a combination that the workers' zone offers.
    $ gcloud compute machine-types list --project=$project --filter=zone:$region
  docs: guides/configure-worker-vm
  fires: |
    Invalid value for field 'resource.properties.minCpuPlatform': 'Intel Lake'.

    UNSUPPORTED_OPERATION: Instance w-1 creation failed: this combination is not offered

    INVALID_USAGE: Instance w-1 cannot use local SSDs

    The number of persistent disks 20 exceeds the most for one worker
  ignores: |
    Invalid value for field 'resource.instanceTemplate': Managed Instance Groups do not support Cloud TPUs.
