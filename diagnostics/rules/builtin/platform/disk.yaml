# Disks that are full.

- id: disk-full
  category: disk
  confidence: high
  impact: failed-work
  match: |
    No space left on device
    Disk quota exceeded
    not enough (?:free )?(?:disk space|space on the disk)
    node has DiskPressure
    node was low on resource: ephemeral
    No usable temporary directory
    must evict pod\(s\) to reclaim ephemeral-storage
  unless: commit_memory|errno=12\b
  title: |-
    A worker's disk is full{: $error| (No space left on device)}
  subject: $project
  fixes:
    - >-
      Raise --disk_size_gb: the default of 25 to 30 GB must hold the container image too. Delete each temporary file
      once it is used{, at $place}.
    - Heavy logging fills the disk too, and so does shuffled data without Dataflow Shuffle or Streaming Engine.
  docs: guides/common-errors#no-space-left
  fires: |
    OSError: [Errno 28] No space left on device

    java.io.IOException: Disk quota exceeded

    There is not enough disk space to unpack the model.

    The node has DiskPressure. The node was low on resource: ephemeral-storage.

    FileNotFoundError: [Errno 2] No usable temporary directory found in ['/tmp']

    eviction manager: must evict pod(s) to reclaim ephemeral-storage
  ignores: 'commit_memory failed: No space left on device'

- id: image-fills-disk
  category: disk
  confidence: high
  narrows: [disk-full, image-pull-failed]
  impact: failed-work
  match: |
    (?:register layer|extract layer|pull(?:ing)? image|pull and unpack|processing tar file)[^\n]*no space left on device
    /var/lib/docker/\S+: no space left on device
  title: The image does not fit on the VM's disk (no space left on device)
  subject: $image
  fixes:
    - >-
      Raise --disk_size_gb to well above the image's unpacked size, or make the image smaller. For a Flex Template, keep
      the launcher's image small and give the large one to the workers.
  rerun: futile
  docs: guides/common-errors#no-space-left
  fires: |
    failed to register layer: write /usr/lib/libbig.so: no space left on device

    docker: write /var/lib/docker/tmp/GetImageBlob1: no space left on device.

- id: marshal-data-too-short
  category: disk
  match: marshal data too short
  title: Python read a cut-off file (marshal data too short), which a full disk causes
  fixes:
    - Raise --disk_size_gb.
  docs: guides/common-errors#no-space-left
  fires: 'EOFError: marshal data too short'
