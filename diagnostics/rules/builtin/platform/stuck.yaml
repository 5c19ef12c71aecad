# Steps that make no progress, by the innermost calls of their stack, and hot keys.

- id: step-stuck
  role: symptom
  category: slow-step
  match: |
    (?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)
    Operation ongoing|Processing stuck
    processing lull
    has exceeded the specified timeout of
    Lull detected
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame| in $thrower}'
  subject: $step
  fixes:
    - >-
      {Give the call in $frame a timeout. If it is computing, split the work into smaller elements, with a Reshuffle
      before the step.|Give the step's outside calls a timeout, or split its work with a Reshuffle before it. If the
      stack is all in a Beam connector, upgrade Beam: such hangs are mended often.}
    - >-
      Cloud Profiler shows where the time goes: --dataflow_service_options=enable_google_cloud_profiler.
    - From Beam 2.68.0, --element_processing_timeout_minutes restarts a worker that is stuck.
  docs: guides/common-errors#processing-stuck
  fires: |
    Operation ongoing in bundle b1 for PTransform{id=x, name=Lookup, state=process} for at least 10m00s without outputting or completing:
      at com.example.Lookup.process(Lookup.java:9)

    There has been a processing lull of over 300.00 seconds in state process-msecs

    Processing of an element in bundle b1 has exceeded the specified timeout of 10.00 minutes.

    Lull detected in step Lookup

- id: stuck-on-socket
  role: symptom
  category: slow-step
  narrows: [step-stuck]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: |
    socketRead0|NioSocketImpl\.(?:park|read)|/(?:socket|ssl)\.py", line \d+, in (?:read|recv|do_hand)
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, waiting on the network'
  subject: $step
  fixes:
    - >-
      Set connect and read timeouts on the call{ in $frame}, retry it with backoff, and batch the requests if the other
      system is merely slow.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at java.net.SocketInputStream.socketRead0(A.java:1)

    Processing of an element in bundle b1 has exceeded the specified timeout of 10.00 minutes. SDK harness will be terminated.
      File "/usr/local/lib/python3.11/ssl.py", line 1166, in read

- id: stuck-sleeping
  role: symptom
  category: slow-step
  narrows: [step-stuck]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: Thread\.sleep|\btime\.sleep\(|\bsleep\(sleep
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, sleeping between retries'
  subject: $step
  fixes:
    - >-
      Mend the error that is being retried, most often a quota, a permission or rejected rows: the same worker logs it
      as a warning before this line. Limit the retries or the sleep{ in $frame}.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at java.lang.Thread.sleep(A.java:1)

- id: stuck-on-lock
  role: symptom
  category: slow-step
  narrows: [step-stuck]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: |
    ReentrantLock\.lock|Semaphore\.acquire|(?:Read|Write)Lock\.lock|\.acquire\(\)\s*$|with self\._?\w*lock:\s*$
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, waiting for a lock'
  subject: $step
  fixes:
    - >-
      Stop sharing that lock or client between threads{ in $frame}, or hold it only for quick work. A thread dump
      (localhost:8081/threadz on the worker) shows who holds it.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at java.util.concurrent.locks.ReentrantLock.lock(A.java:1)

- id: stuck-on-future
  role: symptom
  category: slow-step
  narrows: [step-stuck]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: |
    (?:Future|FutureTask)\.(?:get|join|waitingGet)\b|CountDownLatch\.await|futures/_base\.py", line \d+, in result|grpc/_channel\.py
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, waiting for a call to return'
  subject: $step
  fixes:
    - >-
      Give the call{ in $frame} a deadline, wait for its result with a timeout, and read that worker's warnings for the
      error that its client keeps retrying.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at java.util.concurrent.FutureTask.get(A.java:1)

- id: stuck-on-state
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: |
    WindmillStateReader|GetDataStream|StateFetchingIterators\S*\.(?:next|hasNext|loadPrefetched)|in _blocking_request
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, waiting for its state or side input'
  subject: $step
  fixes:
    - >-
      Read less for each element: shrink the state or the side input, spread a busy key over more keys, or cache more
      with --workerCacheMb (Java) or --max_cache_memory_usage_mb (Python).
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at org.apache.beam.runners.dataflow.worker.WindmillStateReader.startBatchAndBlock(A.java:1)

- id: stuck-on-shuffle
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: ShuffleReader\.read|ShuffleWriter\.write|BatchingShuffleEntryReader
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, waiting on the shuffle'
  subject: $step
  fixes:
    - >-
      Replace GroupByKey with a Combine, or spread a hot key, so that less is shuffled, and use Dataflow Shuffle
      (--experiments=shuffle_mode=service).
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at org.apache.beam.runners.dataflow.worker.ApplianceShuffleReader.readIncludingPosition(A.java:1)

- id: stuck-in-tracing
  role: symptom
  category: sdk-bug
  narrows: [step-stuck, stuck-sleeping, stuck-on-lock, stuck-on-future, stuck-on-spanner]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: opencensus\.impl\.internal\.DisruptorEventQueue
  title: '{Step $step|A step} has been stuck{ for $duration} on OpenCensus''s full event queue'
  subject: $step
  fixes:
    - Upgrade Beam, whose later connectors use OpenTelemetry, or exclude io.opencensus:opencensus-impl from the jar.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at io.opencensus.impl.internal.DisruptorEventQueue.enqueue(DisruptorEventQueue.java:1)

- id: stuck-in-setup
  role: symptom
  category: slow-step
  narrows: [step-stuck]
  match: |
    has been creating for at least (?<duration>[\d.]+ seconds)
    (?:Operation ongoing|Processing stuck)[^\n]*state[= ]start
    Creation of bundle processor[^\n]*specified timeout of (?<duration>[\d.]+ minutes)
  title: '{Step $step|A DoFn} has been starting up{ for $duration}{ in $frame}'
  subject: $step
  fixes:
    - >-
      Build models and data into the worker image in place of downloading them in setup, load them once for all threads
      (Shared, or a static field), and give connections there a timeout.
  fires: |
    Bundle processor for instruction b1 (bundle 2) has been creating for at least 620.10 seconds.

    Operation ongoing in step Work for at least 10m00s without outputting or completing in state start

    Creation of bundle processor for instruction i1 (bundle b1) has exceeded the specified timeout of 10.00 minutes.

- id: gil-held
  role: symptom
  category: slow-step
  match: |
    Unable to retrieve status info from SDK harness(?: (?<harness>\S+))?
    SDK worker appears to be permanently unresponsive
  title: SDK harness{ $harness} is unresponsive, as when native code holds Python's GIL
  subject: $step
  fixes:
    - >-
      Split or move to a subprocess the long native call that holds the GIL, or use a highmem --machine_type if memory
      is full. If neither fits, upgrade Beam and grpcio: 1.59 to 1.62.1 can deadlock.
    - >-
      "pystack remote --native PID" on the worker shows which call holds the GIL. A lower
      --number_of_worker_harness_threads helps if the CPU is full.
  docs: guides/common-errors#python-gil
  fires: |
    Unable to retrieve status info from SDK harness sdk-0-0 within allowed time.

    SDK worker appears to be permanently unresponsive. Aborting the SDK.

- id: hot-key
  category: hot-key
  match: |
    A hot key (?:.{0,200} )?was detected
    elements per key, need to reiterate
  title: A hot key is holding up {step $step|a step}
  subject: $step
  fixes:
    - >-
      Spread the hot key: use a Combine with withHotKeyFanout (Python: with_hot_key_fanout), or add a random suffix to
      the key and merge afterwards. Filter out null and default keys first.
    - >-
      --hotKeyLoggingEnabled=true (Python: --enable_hot_key_logging) logs the key.
  docs: guides/common-errors#hot-key-detected
  fires: |
    A hot key was detected in step 'Count/GroupByKey' with age of '300s'.

    CoGbkResult has more than 10000 elements per key, need to reiterate

- id: commit-stuck
  role: symptom
  category: service
  confidence: low
  match: |
    stuck in COMMITTING state since
  title: Streaming Engine does not answer a worker's commits (stuck in COMMITTING state)
  fixes:
    - >-
      Upgrade Beam, whose later releases recover stuck commit streams, and update or restart the job. If it recurs, give
      Google's support the job id.
  rerun: may-help
  fires: |
    Detected key 0a with sharding key 7 stuck in COMMITTING state since 2026-01-02T03:04:05.000Z, completing it with error.

- id: stuck-connecting
  role: symptom
  category: network
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future, stuck-on-splunk, stuck-on-cassandra, stuck-on-elasticsearch, stuck-on-mongodb, stuck-on-database]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: socketConnect|NioSocketImpl\.connect|nio\.ch\.Net\.connect0|\.py", line \d+, in create_connection
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, waiting for a connection to open'
  subject: $step
  fixes:
    - >-
      Open the firewall and route from the job's subnetwork to the host that the step calls{ in $frame}, with Cloud NAT
      if it is on the internet, and set a connect timeout.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at java.net.PlainSocketImpl.socketConnect(Native Method)

    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at java.net.PlainSocketImpl.socketConnect(Native Method)
      at com.mongodb.internal.connection.SocketStream.open(SocketStream.java:70)

- id: stuck-short-of-memory
  role: symptom
  category: memory
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future, stuck-on-state]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: MemoryMonitor\.waitForResources
  title: '{Step $step|A step} has been stuck{ for $duration}, as the worker is short of memory'
  subject: $step
  fixes:
    - >-
      Give each thread more memory: use a highmem --machine_type, such as n2-highmem-4, or lower
      --number_of_worker_harness_threads.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at org.apache.beam.runners.dataflow.worker.util.MemoryMonitor.waitForResources(MemoryMonitor.java:560)

- id: stuck-on-side-input
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: worker\.Ism(?:SideInputReader|Reader)|runners/worker/sideinputs\.py
  title: '{Step $step|A step} has been stuck{ for $duration}, reading a side input'
  subject: $step
  fixes:
    - >-
      Join with CoGroupByKey in place of the large side input, or make it fit in the cache with --workerCacheMb on a
      highmem --machine_type.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at org.apache.beam.runners.dataflow.worker.IsmReaderImpl.getBlock(IsmReaderImpl.java:900)

- id: stuck-sending-output
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future, stuck-on-state]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: |
    DirectStreamObserver\.onNext[\s\S]*BeamFnData|data_plane\.py", line \d+, in (?:add_to_send_queue|_flush|flush)\b
  title: '{Step $step|A step} has been stuck{ for $duration}, waiting for the runner to take its output'
  subject: $step
  fixes:
    - >-
      Emit less for each input, or put a Reshuffle before the step that fans out, and look for a slow stage after it. If
      little is emitted, upgrade Beam: its data channel has had deadlocks.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at org.apache.beam.sdk.fn.stream.DirectStreamObserver.onNext(DirectStreamObserver.java:100)
      at org.apache.beam.sdk.fn.data.BeamFnDataOutboundAggregator.flush(BeamFnDataOutboundAggregator.java:160)

- id: stuck-awaiting-input
  role: symptom
  category: slow-step
  confidence: low
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: |
    data_plane\.py", line \d+, in input_elements|BeamFnDataInboundObserver\w*\.awaitCompletion[^\n]*\s*\z|CancellableQueue\.take
  title: '{Step $step|A step} has been stuck{ for $duration}, waiting for the runner to send input'
  subject: $step
  fixes:
    - >-
      Upgrade Beam and let it choose its gRPC version, as the step's own code is idle and the data channel has had
      hangs. If it goes on, look for an error in that worker's harness log.
  fires: |
    Operation ongoing for over 600.00 seconds in state process-msecs in step Work without returning. Current Traceback:
      File "/usr/local/lib/python3.9/site-packages/apache_beam/runners/worker/data_plane.py", line 505, in input_elements
