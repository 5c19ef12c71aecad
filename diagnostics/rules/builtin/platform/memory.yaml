# Memory, by which kind ran out.

- id: out-of-memory
  category: memory
  confidence: high
  impact: failed-work
  match: |
    OutOfMemory(?:Error|Exception)?\b
    \b(?:Array|Arrow)?MemoryError\b
    std::bad_alloc
    (?:Cannot|can.t) allocate memory
    \bout[- ]of[- ]memory(?:$|[^\w ]| \W| (?:error|condition|exception|event|in|on|when|while|during|for|and|trying)\b)
    lack of memory
    OOMKilled|oom[-_]kill(?:er|:|ed)
    GC overhead limit exceeded
    Java heap space
    (?:memory limit exceeded|memory usage exceeded|exceeded (?:its|the) memory limit)
    (?:not enough|insufficient) memory (?:to|for|available)\b
    Failed to allocate (?:memory|\d+ bytes)
  unless: '-XX:\S*OutOfMemory|Start(?:ing|ed) [^\n]*OOM|Userspace Out-Of-Memory|oom_?watcher|\bCUDA\b'
  title: 'A worker ran out of memory{ in step $step}{: $error}'
  subject: $step
  fixes:
    - >-
      Use a highmem --machine_type, like n2-highmem-4, or lower --number_of_worker_harness_threads. If it recurs, stream
      files and grouped values, and shrink side inputs.
    - >-
      Hold less at once{, starting at $place}: send smaller batches, and share large objects between threads.
    - >-
      Python: Each vCPU runs a process with its own copy of everything. --experiments=no_use_multiple_sdk_containers
      runs only one.
    - >-
      Java: --dumpHeapOnOOM with --saveHeapDumpsToGcsPath shows what fills the heap.
  docs: guides/troubleshoot-oom
  fires: |
    org.apache.beam.sdk.util.UserCodeException: java.lang.OutOfMemoryError: Java heap space

    java.lang.OutOfMemoryError: GC overhead limit exceeded

    MemoryError

    terminate called after throwing an instance of 'std::bad_alloc'

    OSError: [Errno 12] Cannot allocate memory

    fatal error: runtime: out of memory

    The worker VM had to shut down one or more processes due to lack of memory.

    Container sdk-0-0 was OOMKilled: memory limit exceeded

    RuntimeError: not enough memory to load the table

    RuntimeError: Failed to allocate memory for the index
  ignores: java -XX:+HeapDumpOnOutOfMemoryError -cp app.jar

- id: python-workers-out-of-memory
  category: memory
  confidence: high
  narrows: [out-of-memory, process-killed]
  impact: failed-work
  sdk: python
  match: 'out of memory: Kill(?:ed)? process \d+ \(python'
  title: The kernel killed a Python worker process, as the VM ran out of memory
  subject: $step
  fixes:
    - >-
      Use a highmem --machine_type, or hold fewer copies: each vCPU runs its own Python process, so pass
      --experiments=no_use_multiple_sdk_containers or lower --number_of_worker_harness_threads.
    - >-
      Load models and lookup tables once, with apache_beam.utils.shared.Shared, and do not turn grouped values into a
      list.
  docs: guides/troubleshoot-oom
  fires: 'Memory cgroup out of memory: Killed process 77 (python)'

- id: launcher-out-of-memory
  category: memory
  confidence: high
  narrows: [out-of-memory, process-killed, python-workers-out-of-memory]
  impact: failed-work
  logs: [launcher]
  phase: [launch]
  match: |
    OutOfMemoryError: (?:Java heap|GC overhead)
    \bMemoryError\b
    out of memory: Kill
    signal: killed|exit status 137
  nearby: launcher|template
  title: The launcher ran out of memory while it built the pipeline
  subject: $image
  fixes:
    - >-
      Give the launcher a larger VM with --launcher-machine-type (launcherMachineType), or move what main loads into a
      DoFn. The workers' machine type does not affect it.
  docs: guides/troubleshoot-templates
  fires: |
    Template launch failed: java.lang.OutOfMemoryError: Java heap space

    Template launch failed: MemoryError

    launcher kernel: Out of memory: Killed process 9 (python)

    Error: Template launch failed: signal: killed

- id: gc-thrashing
  category: memory
  confidence: high
  narrows: [out-of-memory]
  impact: failed-work
  match: |
    consecutive periods of measured GC thrashing
    gc thrashing=true
    (?:worker|JVM) is thrashing
  title: The JVM is out of memory and stuck in GC thrashing{ in step $step}
  subject: $step
  fixes:
    - >-
      Use a highmem --machine_type, or lower --number_of_worker_harness_threads. If it recurs, shrink side inputs and
      stop collecting grouped values in lists.
    - >-
      Look for large side inputs, caches, write buffers and grouped values held in lists. --dumpHeapOnOOM with
      --saveHeapDumpsToGcsPath shows which.
    - >-
      Streaming: --enable_streaming_engine moves state and shuffled data off the workers.
  docs: guides/troubleshoot-oom
  fires: |
    Shutting down JVM after 8 consecutive periods of measured GC thrashing. Memory is used/total/max = 90/99/99 MB, gc thrashing=true

    The worker is thrashing.
  ignores: 'Memory is used/total/max = 10/99/99 MB, GC last/max = 0.00/1.00 %, #pushbacks=0, gc thrashing=false'

- id: direct-memory-exhausted
  category: memory
  confidence: high
  narrows: [out-of-memory]
  impact: failed-work
  match: |
    OutOfDirectMemoryError
    Direct buffer memory
    Cannot reserve \d+ bytes of direct buffer
  title: 'The JVM ran out of direct memory, which network clients buffer in{: $error}'
  subject: $step
  fixes:
    - >-
      Lower --number_of_worker_harness_threads or use a highmem machine type, and share one gRPC client for each worker.
      If it began with a Beam upgrade, go back a release.
  docs: guides/troubleshoot-oom
  fires: |
    io.netty.util.internal.OutOfDirectMemoryError: failed to allocate 16777216 byte(s) of direct memory

    java.lang.OutOfMemoryError: Direct buffer memory

    java.lang.OutOfMemoryError: Cannot reserve 4194304 bytes of direct buffer memory

- id: metaspace-exhausted
  category: memory
  confidence: high
  narrows: [out-of-memory]
  impact: failed-work
  match: 'OutOfMemoryError: (?:Metaspace|Compressed class space)'
  title: The JVM ran out of room for classes (Metaspace)
  subject: $step
  fixes:
    - >-
      Create script engines, JAXB contexts, class loaders and whatever else generates classes once, in @Setup or a
      static field, and not for each element{ at $place}.
  fires: 'java.lang.OutOfMemoryError: Metaspace'

- id: threads-exhausted
  category: memory
  confidence: high
  narrows: [out-of-memory]
  impact: failed-work
  match: |
    unable to create (?:new )?native thread
    can.t start new thread
    pthread_create failed
  title: 'A worker cannot start any more threads{: $error}'
  subject: $step
  fixes:
    - >-
      Stop leaking threads: create each client and thread pool{ in $frame} once, in the DoFn's setup method, and close
      it in teardown.
    - If nothing leaks, lower --number_of_worker_harness_threads.
  fires: |
    java.lang.OutOfMemoryError: unable to create native thread: possibly out of memory or process/resource limits reached

    RuntimeError: can't start new thread

    runtime/cgo: pthread_create failed: Resource temporarily unavailable

- id: native-memory-exhausted
  category: memory
  confidence: high
  narrows: [out-of-memory, jvm-crashed, native-crash]
  impact: failed-work
  match: |
    insufficient memory for the Java Runtime
    os::commit_memory\([^)]*\) failed
  title: The VM has no memory left to give the JVM
  subject: $step
  fixes:
    - >-
      Use a --machine_type with more memory, and close the native resources (compressors, clients, models) that the code
      opens: they live outside the heap.
  docs: guides/troubleshoot-oom
  fires: |
    # There is insufficient memory for the Java Runtime Environment to continue.

    OpenJDK 64-Bit Server VM warning: INFO: os::commit_memory(0x1, 4096, 0) failed; error='Not enough space' (errno=12)

- id: java-array-too-large
  category: size-limit
  confidence: high
  narrows: [out-of-memory]
  match: |
    Requested array size exceeds VM limit
    Required array (?:length|size)[^\n]{0,40}too large
  title: One value is over Java's limit of 2 GB for an array{ in step $step}
  subject: $step
  fixes:
    - >-
      Split the element, or stream the file or the grouped values in pieces{ at $place}. A larger machine does not lift
      the 2 GB limit.
  rerun: futile
  fires: |
    java.lang.OutOfMemoryError: Requested array size exceeds VM limit

    java.lang.OutOfMemoryError: Required array length 2147483639 + 90 is too large

- id: java-buffer-too-large
  category: size-limit
  narrows: [out-of-memory]
  match: OutOfMemoryError
  with: \.hugeCapacity\b
  title: One value grew past Java's limit of 2 GB for a buffer{ in step $step}
  subject: $step
  fixes:
    - >-
      Split the element, or emit the grouped values one by one and not as one list{ at $place}. A larger machine does
      not lift the 2 GB limit.
  rerun: futile
  fires: |
    java.lang.OutOfMemoryError
      at java.io.ByteArrayOutputStream.hugeCapacity(ByteArrayOutputStream.java:123)

- id: process-killed
  category: memory
  impact: failed-work
  match: |
    signal: killed
    exit (?:status|code):? 137\b
    died with <Signals.SIGKILL
    node was low on resource: memory
    BrokenProcessPool
    ^Killed$|line \d+: +\d+ Killed\b
    attempting to reclaim\W+(?:resourceName\W+)?memory
  title: 'A process was killed, most likely for using too much memory{: $error}'
  subject: $step
  fixes:
    - >-
      Give each thread more memory: use a highmem --machine_type, such as n2-highmem-4, or lower
      --number_of_worker_harness_threads.
  rerun: may-help
  docs: guides/troubleshoot-oom
  fires: |
    Python (worker sdk-0-0) exited 2 times: signal: killed

    Java exited: exit status 137

    Command 'convert' died with <Signals.SIGKILL: 9>.

    The node was low on resource: memory.

    concurrent.futures.process.BrokenProcessPool: A process in the process pool was terminated abruptly

    start.sh: line 4:    12 Killed python main.py

    eviction manager: attempting to reclaim memory

- id: shared-memory-exhausted
  category: memory
  confidence: high
  narrows: [native-crash]
  impact: failed-work
  match: insufficient shared memory \(shm\)|workers are out of shared memory
  title: The container's shared memory (/dev/shm) is full
  subject: $step
  fixes:
    - >-
      Load data in the DoFn's own process, with num_workers=0 in PyTorch's DataLoader: Beam already runs one process for
      each vCPU.
  fires: |
    RuntimeError: DataLoader worker (pid 9) is killed by signal: Bus error. It is possible that dataloader's workers are out of shared memory.

- id: long-gc-pauses
  role: symptom
  category: memory
  confidence: low
  match: |
    Pause Full[^\n]* \d{4,}[.\d]*ms
    \[Full GC[^\n]*, (?:[2-9]|\d\d+)\.\d+ secs
    GC\(\d+\) (?:Marking Phase|Compaction Phase|Adjust Pointers|Phase \d: [\w ]+) (?:[5-9]\d\d|\d{4,})[.\d]*ms
  title: The JVM spends long pauses in full garbage collections
  fixes:
    - >-
      Use a highmem --machine_type or lower --number_of_worker_harness_threads, and take a heap dump if this began with
      an upgrade.
  docs: guides/troubleshoot-oom
  fires: |
    [90.1s][info][gc] GC(41) Pause Full (Ergonomics) 7000M->6900M(7100M) 8123.412ms

    [Full GC (Ergonomics) 7000M->6900M(7100M), 12.31 secs]

    GC(41) Marking Phase 4123.4ms
  ignores: '[9.1s][info][gc] GC(2) Pause Full (Metadata GC Threshold) 20M->19M(700M) 81.412ms'
