# Steps that make no progress because of how the pipeline's own code uses threads, clients and libraries.

- id: stuck-in-regex
  role: symptom
  category: slow-step
  narrows: [step-stuck]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: |
    regex\.Pattern\$\w+\.match[^\n]*\n[^\n]*regex\.Pattern\$|/re(?:/__init__)?\.py", line \d+, in (?:match|search|sub|findall)
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, matching a regular expression'
  subject: $step
  fixes:
    - >-
      Rewrite the regular expression{ in $frame} without nested or overlapping repeats, which backtrack for ever on some
      input, or use RE2.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at java.util.regex.Pattern$Loop.match(A.java:1)
      at java.util.regex.Pattern$GroupTail.match(A.java:1)

- id: stuck-on-subprocess
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: Process(?:Impl)?\.waitFor|/subprocess\.py", line \d+, in (?:_?wait|_try_wait|_?communicate)
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, waiting for another program'
  subject: $step
  fixes:
    - >-
      Give the subprocess{ in $frame} a timeout, and read its output and error streams while it runs: it blocks when a
      pipe is full.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at java.lang.ProcessImpl.waitFor(A.java:1)

- id: stuck-in-logging
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: DataflowWorkerLoggingHandler\.publish|BeamFnLoggingClient\S*\.publish
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, writing logs'
  subject: $step
  fixes:
    - >-
      Stop logging for each element{ in $frame}, or raise the log level: workers block when they log faster than the
      lines are sent.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at org.apache.beam.runners.dataflow.worker.logging.DataflowWorkerLoggingHandler.publish(A.java:1)

- id: stuck-on-import
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: importlib\._bootstrap>", line \d+, in (?:acquire|_lock_unlock_module|__enter__)
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, waiting for another thread''s import'
  subject: $step
  fixes:
    - >-
      Import the package at the top of a module that workers install, not inside process or setup{ at $frame}: threads
      that import at once can deadlock.
  fires: |
    Operation ongoing for over 600.00 seconds in state process-msecs in step Work without returning. Current Traceback:
      File "<frozen importlib._bootstrap>", line 107, in acquire

- id: stuck-on-process-pool
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: multiprocessing/(?:pool|popen_fork|queues)\.py|concurrent/futures/process\.py
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, waiting for a child process'
  subject: $step
  fixes:
    - >-
      Drop multiprocessing{ at $frame} and let Beam spread the work, or start children with the spawn method: a fork of
      the threaded worker can deadlock, and a killed child never answers.
  fires: |
    Operation ongoing for over 600.00 seconds in state process-msecs in step Work without returning. Current Traceback:
      File "/usr/local/lib/python3.8/multiprocessing/pool.py", line 762, in wait

- id: stuck-in-fsspec
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: fsspec/asyn\.py", line \d+, in sync
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, waiting for fsspec'
  subject: $step
  fixes:
    - >-
      Upgrade fsspec and gcsfs together, open files inside the DoFn with a timeout (requests_timeout), and do not pickle
      open files or fork: fsspec's event loop hangs after that.
  fires: |
    Operation ongoing for over 600.00 seconds in state process-msecs in step Work without returning. Current Traceback:
      File "/usr/local/lib/python3.9/site-packages/fsspec/asyn.py", line 84, in sync

- id: stuck-on-query-per-element
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: cloud\.bigquery\.Job\.waitFor|bigquery/job/(?:query|base)\.py", line \d+, in result
  unless: io\.gcp\.bigquery\.|apache_beam/io/gcp/bigquery
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, waiting for a BigQuery job'
  subject: $step
  fixes:
    - >-
      Stop running a BigQuery job for each element{ in $frame}: read the table once as a side input or join it, or batch
      the keys (GroupIntoBatches) into one query.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at com.google.cloud.bigquery.Job.waitForQueryResults(Job.java:330)
  ignores: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at com.google.cloud.bigquery.Job.waitFor(Job.java:330)
      at org.apache.beam.sdk.io.gcp.bigquery.BigQueryIO.read(BigQueryIO.java:1)

- id: stuck-closing-client
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: (?:ManagedChannel\w*|BackgroundResourceAggregation)\.awaitTermination
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, closing a gRPC client'
  subject: $step
  fixes:
    - >-
      Create the client once, in @Setup or a static field, and close it in @Teardown, not for each element or bundle{ in
      $frame}. If the frames are a Beam connector's, upgrade Beam.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at io.grpc.internal.ManagedChannelImpl.awaitTermination(ManagedChannelImpl.java:900)

- id: stuck-in-shared-map
  role: symptom
  category: user-code
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: java\.util\.HashMap\$TreeNode\.(?:balance\w+|root|moveRootToFront)|WeakHashMap\.(?:get|put)\(
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, looping in a HashMap'
  subject: $step
  fixes:
    - >-
      Replace the static or shared HashMap{ in $frame} with a ConcurrentHashMap: many threads run a DoFn's code at once,
      and they have corrupted it.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at java.util.HashMap$TreeNode.balanceInsertion(HashMap.java:2230)

- id: stuck-on-entropy
  role: symptom
  category: slow-step
  confidence: high
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: SeedGenerator\S*\.getSeedBytes|NativePRNG\S*\.\w*GenerateSeed
  title: '{Step $step|A step} has been stuck{ for $duration}, waiting for /dev/random'
  subject: $step
  fixes:
    - >-
      Set java.security.egd to file:/dev/./urandom, in a JvmInitializer or in JAVA_TOOL_OPTIONS in the image, and use
      new SecureRandom() in place of getInstanceStrong().
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at sun.security.provider.SeedGenerator$URLSeedGenerator.getSeedBytes(SeedGenerator.java:539)

- id: stuck-loading-model
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future, stuck-in-setup]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: ml/inference/base\.py", line \d+, in _?load(?:_model)?\b
  title: '{Step $step|A step} has been stuck{ for $duration}, loading a model'
  subject: $step
  fixes:
    - >-
      Build the model into the worker image, or copy it to a bucket in the job's region, and set large_model=True on the
      model handler so that each worker loads it once.
  fires: |
    Operation ongoing for over 600.00 seconds in state process-msecs in step Work without returning. Current Traceback:
      File "/usr/local/lib/python3.10/site-packages/apache_beam/ml/inference/base.py", line 1100, in _load_model

- id: stuck-on-rate-limiter
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: |
    (?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)
  with: RateLimiter\.acquire|/ratelimit/decorators\.py
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, waiting for its own rate limiter'
  fixes:
    - >-
      Raise the limiter's rate{ in $frame}, or send more in each call with GroupIntoBatches: elements arrive faster than
      the limit lets them out.
  subject: $step
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at com.google.common.util.concurrent.RateLimiter.acquire(RateLimiter.java:300)

- id: stuck-fetching-token
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: |
    (?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)
  with: ComputeEngineCredentials\.refreshAccessToken|compute_engine/_metadata\.py
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, waiting for the metadata server'
  fixes:
    - >-
      Create the client{ used in $frame} once, in the DoFn's setup method, so that its token is reused: a client for
      each element overloads the metadata server.
  subject: $step
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at com.google.auth.oauth2.ComputeEngineCredentials.refreshAccessToken(ComputeEngineCredentials.java:130)

- id: stuck-resolving-name
  role: symptom
  category: network
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future, stuck-connecting]
  match: |
    (?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)
  with: AddressImpl\.lookupAllHostAddr|socket\.py", line \d+, in getaddrinfo
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, waiting for DNS'
  fixes:
    - >-
      Reuse one client{ in $frame}, so that the name is not looked up for each element, and check that the VPC's Cloud
      DNS forwarding servers answer.
  subject: $step
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at java.net.Inet6AddressImpl.lookupAllHostAddr(Native Method)

- id: stuck-in-udf
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: |
    (?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)
  with: nashorn\.internal\.
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, running the JavaScript UDF'
  fixes:
    - >-
      Look in the UDF for a loop that never ends, or a regular expression that backtracks, on some record. If it is only
      slow, do less in it or raise --max_num_workers.
  subject: $step
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at jdk.nashorn.internal.runtime.ScriptRuntime.apply(ScriptRuntime.java:393)

- id: stuck-running-model
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: |
    (?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)
  with: torch/nn/modules/|tensorflow/python/eager/execute\.py
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, running a model'
  fixes:
    - >-
      Give the model smaller batches (max_batch_size) or a GPU, and lower --number_of_worker_harness_threads so that
      threads do not compete for the same cores.
  subject: $step
  fires: |
    Operation ongoing for over 600.00 seconds in state process-msecs in step Work without returning. Current Traceback:
      File "/usr/local/lib/python3.10/site-packages/torch/nn/modules/linear.py", line 114, in forward
