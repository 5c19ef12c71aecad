# Worker processes that die, and faults at Google.

- id: native-crash
  category: worker-crash
  impact: failed-work
  match: |
    Segmentation fault|segfault at
    \bSIG(?:SEGV|ABRT|BUS)\b
    Fatal Python error
    core dumped
    double free or corruption|free\(\): invalid
    terminate called after
    exit (?:status|code):? 13[49]\b
    corrupted (?:size vs|double-linked|top size)|munmap_chunk\(\)|stack smashing detected
    \.(?:c|cc|cpp):\d+[:\]] [^\n]{0,200}Assertion (?:[^\n]{0,300} )?failed
  unless: nil pointer dereference|bad_alloc
  capture: segfault at [^\n]* in (?<library>[\w.+-]+)
  title: 'A worker process crashed in native code{: $error}'
  subject: $library|$step
  fixes:
    - >-
      Pin the native library at the top of the crash's stack{, $library,} to a version that worked, or upgrade it, and
      give each thread its own instance of its objects.
    - If it is not thread-safe, pass --number_of_worker_harness_threads=1.
    - If the frames are the runner's own, try the latest Beam release and report the crash to Google.
  rerun: may-help
  fires: |
    Python (worker sdk-0-1) exited 1 times: signal: segmentation fault (core dumped)

    python[41]: segfault at 0 ip 1 sp 2 error 4 in libgeos.so

    Fatal Python error: Aborted, SIGABRT

    double free or corruption (out)

    terminate called after throwing an instance of 'std::runtime_error'

    Java exited: exit status 134

    corrupted size vs. prev_size

    python: tree.c:41: grow: Assertion `n > 0' failed.
  ignores: 'panic: runtime error: invalid memory address or nil pointer dereference [signal SIGSEGV]'

- id: jvm-crashed
  category: worker-crash
  narrows: [native-crash]
  impact: failed-work
  match: fatal error has been detected by the Java Runtime
  capture: '# C +\[(?<library>[\w.-]+)\+'
  title: The JVM crashed in native code{, in $library}
  subject: $library|$step
  fixes:
    - >-
      Upgrade the JNI library under "Problematic frame"{, $library,} or replace it with a pure Java one, and do not
      share or reuse its objects across threads after closing them.
  rerun: may-help
  fires: |
    # A fatal error has been detected by the Java Runtime Environment:
    # Problematic frame:
    # C  [libgeos.so+0x1f]

- id: native-check-failed
  category: worker-crash
  narrows: [native-crash]
  impact: failed-work
  match: |
    ^F\d{4} [\d:.]+ +\d+ (?<source>\w+\.cc):\d+\]
    (?:^|\.(?:cc|h|cpp):\d+\] )Check failed:
  title: 'Native code stopped on a check of its own{: $error}'
  subject: $source
  fixes:
    - >-
      If the line is in the harness log, the fault is in Dataflow's runner: upgrade Beam, and report it to Google's
      support with the job id. Otherwise upgrade the library that logged it.
  fires: 'F0102 03:04:05.1 12 tensor.cc:41] Check failed: n > 0'
  ignores: |
    Health check failed: retrying

    java.lang.IllegalStateException: Check failed: total must be positive

- id: illegal-instruction
  category: worker-crash
  narrows: [native-crash]
  impact: failed-work
  match: |
    Illegal instruction
    \bSIGILL\b
    compiled to use \w+ instructions, but these aren.t available
  title: A native library uses CPU instructions that the worker lacks
  subject: $image
  fixes:
    - >-
      Use a newer --machine_type or --min_cpu_platform that has AVX2 or AVX-512, or rebuild the library without
      -march=native.
  rerun: futile
  fires: |
    Python (worker sdk-0-1) exited 1 times: signal: illegal instruction (core dumped) SIGILL

    The TensorFlow library was compiled to use AVX512F instructions, but these aren't available on your machine.

- id: sdk-harness-lost
  role: symptom
  category: worker-crash
  match: |
    SDK harness (?<harness>\S+) disconnected
    Data channel closed, unable to
    SDK (?:harness )?disconnect
    SDK harnesses are not healthy
    (?:Python|Java) (?:\(worker \S+\) )?exited(?: \d+ times)?:
  title: SDK harness{ $harness} disconnected, so the process that runs the pipeline's code died
  subject: $step
  fixes:
    - >-
      Try a highmem --machine_type or a lower --number_of_worker_harness_threads, as it most often ran out of memory. If
      the memory chart is low, look for a native crash.
    - Read that worker's last lines, and look for "Out of memory" in its system log.
  rerun: may-help
  docs: guides/troubleshoot-oom
  fires: |
    SDK harness sdk-0-3 disconnected. This usually means that the process running the pipeline code has crashed.

    Data channel closed, unable to receive additional data from SDK sdk-0-0

    Aborted by SDK disconnect

    The SDK harnesses are not healthy

    Python (worker sdk-0-0) exited 2 times: exit status 1

- id: worker-timed-out
  role: symptom
  category: worker-crash
  confidence: low
  match: |
    Timed out waiting for an update from the worker
    worker (?:has been|was) reported dead
    Worker VM \S+ (?:was|has been) (?:shut down|terminated)
  title: 'A worker stopped reporting to Dataflow{: $error}'
  subject: $step
  fixes:
    - >-
      Run the job once more, and if it recurs use a highmem --machine_type or lower --number_of_worker_harness_threads:
      such a worker is usually out of memory.
    - Otherwise look for a hot key, a slow DoFn setup, or a full disk.
    - >-
      Java: If this began with a move to Runner v2, try --experiments=disable_runner_v2.
  rerun: may-help
  docs: guides/common-errors#worker-overload
  fires: |
    Root cause: Timed out waiting for an update from the worker.

    The worker has been reported dead.

    Worker VM w-1 was shut down.

- id: worker-group-deleted
  category: project-setup
  match: resource \W{1,2}projects/\S+/instanceGroupManagers/dataflow-\S+ was not found
  title: The job's instance group was deleted
  subject: $project
  fixes:
    - >-
      Launch the job again, and keep clean-up scripts and people away from Dataflow's VMs, disks and instance groups.
      Compute Engine's audit log says who deleted it.
  fires: The resource 'projects/demo/zones/us-east1-b/instanceGroupManagers/dataflow-daily-harness' was not found

- id: service-fault
  category: service
  match: |
    Internal Issue \(
    (?:^|Causes: |\): |\b50\d |INTERNAL: |"message": ")An internal (?:service )?error (?:has )?occurred
    Internal error encountered
    Please (?:try again or )?contact (?:Google |Cloud |Dataflow )+support
    internal error in the Dataflow service
    encountered an internal error
  title: 'Google reports a fault on its side{: $error}'
  subject: $region
  fixes:
    - >-
      Run the job again. If it recurs, check https://status.cloud.google.com, try another region, and give Google's
      support the job id.
  rerun: may-help
  fires: |
    Workflow failed. Causes: Internal Issue (1f): 63963027:24514

    An internal service error has occurred. Please contact Google Cloud support.

    500 Internal error encountered.

    There was an internal error in the Dataflow service.

    The job encountered an internal error during execution.
  ignores: 'java.lang.RuntimeException: The partner said: An internal error occurred. Please contact support.'

- id: consistency-check-failed
  category: service
  confidence: high
  narrows: [service-fault]
  match: Internal consistency check failed
  title: Dataflow's own consistency check failed, so the output may be wrong
  subject: $region
  fixes:
    - >-
      Discard the output and run the job again. If it recurs, put a Reshuffle after the join or GroupByKey, and check
      that its keys encode deterministically.
    - >-
      Java: --experiments=disable_runner_v2 avoids it too.
  rerun: may-help
  docs: runner-v2
  fires: Internal consistency check failed, the output is likely incorrect. Please retry the job

- id: managed-transform-failed
  category: service
  narrows: [service-fault]
  match: unable to process (?:the )?managed transform
  capture: beam:schematransform:org\.apache\.beam:(?<transform>\w+)
  title: Dataflow could not expand or upgrade the managed transform{ $transform}
  subject: $region
  fixes:
    - >-
      Read the job's managed-transforms-worker log for the error, and correct the Managed I/O configuration if it names
      a setting. Otherwise give Google's support the job id.
    - >-
      $ gcloud logging read 'logName:managed-transforms AND resource.labels.job_id='$job --project=$project
      --freshness=7d --limit=100
  fires: |
    Dataflow is unable to process managed transform(s) Write(beam:schematransform:org.apache.beam:kafka_write:v1)

- id: backlog-unknown
  category: service
  narrows: [service-fault]
  match: unable to determine the backlog for Pub/Sub
  title: Dataflow cannot read the subscription's backlog, so it may not scale
  subject: $region
  fixes:
    - Wait, as this usually passes. If a backlog builds meanwhile, raise the job's minimum number of workers.
    - $ gcloud dataflow jobs update-options $job --region=$region --project=$project --min-num-workers=YOUR_MINIMUM
  rerun: may-help
  fires: Dataflow is unable to determine the backlog for Pub/Sub subscription projects/demo/subscriptions/in

- id: work-lease-lost
  role: family
  category: worker-crash
  confidence: low
  match: |
    not leased \(or the lease was lost\)
  title: A worker was silent for so long that Dataflow gave its work to another (the lease was lost)
  fixes:
    - >-
      Use a highmem --machine_type, or split the slow element: long garbage collection or a busy CPU keeps the worker
      from renewing its lease. If the job goes on, this is harmless.
  rerun: may-help
  fires: |
    java.io.IOException: Failed to update work status. Causes: Work "12" not leased (or the lease was lost).

- id: streaming-backend-unavailable
  category: service
  confidence: low
  match: |
    StatusRuntimeException: (?:UNAVAILABLE|DEADLINE_EXCEEDED|INTERNAL)
  with: |
    GrpcWindmillServer|GrpcGetDataStream|GrpcCommitWorkStream
  title: 'A worker cannot reach Dataflow''s streaming backend{: $error}'
  fixes:
    - >-
      Let the job retry, as this is usually transient. If it lasts, check the workers' memory and Private Google Access,
      and give Google's support the job id.
  rerun: may-help
  fires: |
    org.apache.beam.vendor.grpc.v1p60p1.io.grpc.StatusRuntimeException: UNAVAILABLE: io exception
      at org.apache.beam.runners.dataflow.worker.windmill.GrpcWindmillServer.callWithBackoff(GrpcWindmillServer.java:9)

- id: native-crash-on-alpine
  category: container
  narrows: [native-crash, jvm-crashed]
  match: netty_(?:internal_)?tcnative\w*JNI_OnLoad|ld-musl-\w+\.so[^\n]*\+0x
  title: Netty's native TLS library crashes the JVM as it loads, as it does on Alpine
  fixes:
    - Base the image on a glibc distribution, such as Debian or Google's launcher image, not Alpine.
  impact: failed-work
  rerun: futile
  fires: |
    # C  [libnetty_tcnative_linux_x86_64.so+0x2a154]  netty_internal_tcnative_SSLContext_JNI_OnLoad+0x9c4

- id: native-threads-clash
  category: worker-crash
  confidence: high
  narrows: [native-crash, threads-exhausted]
  match: |
    you tried to allocate too many memory regions
    OpenBLAS blas_thread_init: pthread_create failed
    OMP: Error #(?:15|34)\b
  title: A numerical library started more threads than the worker can run
  fixes:
    - >-
      Set OPENBLAS_NUM_THREADS=1 and OMP_NUM_THREADS=1 in the worker image, or lower --number_of_worker_harness_threads:
      Beam already runs a process for each vCPU.
  impact: failed-work
  fires: |
    OpenBLAS : Program is Terminated. Because you tried to allocate too many memory regions.

    OpenBLAS blas_thread_init: pthread_create failed for thread 9 of 16

    OMP: Error #34: System unable to allocate necessary resources for OMP thread

- id: native-library-not-thread-safe
  category: worker-crash
  narrows: [native-crash]
  match: |
    Fatal Python error: (?:Segmentation fault|Aborted)
    Numba workqueue threading layer is terminating
  with: netCDF4|h5py|cfgrib|gribapi|eccodes|osgeo|pygrib|/fitz/|matplotlib|Numba workqueue
  title: A native library that is not thread-safe crashed the worker process
  fixes:
    - >-
      Pass --number_of_worker_harness_threads=1, or guard every call into the library with one lock: HDF5, netCDF,
      ecCodes, GDAL and Numba's default layer cannot be used from several threads.
  impact: failed-work
  fires: |
    Fatal Python error: Segmentation fault
      File "/usr/local/lib/python3.9/site-packages/h5py/_hl/files.py", line 226 in make_fid

    Numba workqueue threading layer is terminating: Concurrent access has been detected.
