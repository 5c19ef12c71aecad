# Faults between the runner and the SDK's processes, and in the shuffle.

- id: harness-connection-lost
  role: symptom
  category: worker-crash
  confidence: low
  narrows: [service-unavailable, connection-dropped]
  match: |
    StatusCode\.UNAVAILABLE|StatusRuntimeException: UNAVAILABLE
  with: |
    runners/worker/(?:data_plane|sdk_worker|log_handler|worker_status)\.py\W[^\n]*\bin (?:_read_inputs|run|pull_responses|_serve|_read_log\w+)\b|ipv[46]:(?:127\.0\.0\.1|\S{1,4}::1\S{1,4}):12\d\d\d
  unless: while running|Socket closed|failed to connect to all
  title: The SDK process lost its connection to the runner on the same worker
  fixes:
    - >-
      Look for "Out of memory" in that worker's system log, and if so use a highmem --machine_type. If not, upgrade Beam
      and let it choose grpcio: releases 1.59 to 1.62.1 and 1.66 to 1.70 are faulty.
  fires: |
    Traceback (most recent call last):
      File "/usr/local/lib/python3.11/site-packages/apache_beam/runners/worker/data_plane.py", line 669, in _read_inputs
    grpc._channel._MultiThreadedRendezvous: <_MultiThreadedRendezvous of RPC that terminated with:
    	status = StatusCode.UNAVAILABLE
    	details = "ping timeout"
  ignores: |
    grpc._channel._InactiveRpcError: status = StatusCode.UNAVAILABLE [while running 'Call']

- id: harness-reports-no-progress
  role: symptom
  category: slow-step
  match: SDK failed progress reporting \d+ times
  title: The SDK process stopped answering the runner
  fixes:
    - >-
      Move long native calls that hold the GIL into a subprocess, or split the element. If the worker is short of
      memory, use a highmem --machine_type.
  fires: |
    SDK failed progress reporting 6 times (limit: 5), no longer holding back progress

- id: worker-shuffle-failed
  category: worker-crash
  confidence: low
  narrows: [service-unavailable]
  match: |
    Shuffle (?:read|write|close) failed: b?\W?(?:DATA_LOSS|FAILED_PRECONDITION|INTERNAL|ABORTED|NOT_FOUND)
  unless: No space left|too large
  title: 'The shuffle on the workers failed{: $error}'
  fixes:
    - >-
      Run the job again with Dataflow Shuffle (--experiments=shuffle_mode=service), and with a highmem --machine_type if
      workers were lost. Split any very large value before the grouping.
  rerun: may-help
  fires: |
    OSError: Shuffle read failed: b'DATA_LOSS: Missing last fragment of a large value.'
  ignores: |
    OSError: Shuffle write failed: b'INTERNAL: No space left on device'

- id: side-input-keys-out-of-order
  category: graph
  match: expects keys to be written in strictly increasing order
  title: A map side input's keys do not encode to one stable, unique value
  fixes:
    - >-
      Give the side input's keys a deterministic coder that agrees with equals, or use a String key, and use
      View.asMultimap if keys repeat.
  fires: |
    java.lang.IllegalArgumentException: class IsmSink$IsmSinkWriter expects keys to be written in strictly increasing order

- id: streaming-engine-stream-broken
  category: sdk-bug
  confidence: low
  match: |
    (?:dataflow\.worker\.windmill|Windmill)[\w.$]*(?:InvalidInputStreamState|StreamShutdown|StreamObserverCancelled|StreamClosed)Exception
  title: 'The worker''s stream to Streaming Engine broke{: $error}'
  fixes:
    - >-
      Let the job retry if it keeps up. If it stalls, upgrade Beam{ from $version} and update the job: later releases
      mend several hangs in these streams.
  fires: |
    org.apache.beam.runners.dataflow.worker.windmill.client.grpc.AppendableInputStream$InvalidInputStreamStateException: Received poison pill

- id: runner-protocol-error
  role: family
  category: sdk-bug
  confidence: low
  match: |
    Invalid bundle desc|(?:Unexpected|Unknown) (?:coder|transform|URN|window|type tag)|No factory registered for|invalid (?:plan|scope)
  title: 'The SDK and the runner do not understand each other{: $error}'
  fixes: |
    $upgrade, and use the same version to launch and in the worker image.
    Search Beam's issues for this message.
  docs: support/sdk-version-support-status
  fires: |
    Invalid bundle descriptor
