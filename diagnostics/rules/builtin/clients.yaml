# Families for the ways in which parallel workers misuse a client, whichever system it talks to.

- id: client-used-after-close
  role: family
  category: user-code
  confidence: low
  phase: [processing]
  thrown_by: [user, library, unknown]
  match: (?:Error|Exception)\b[^\n]*(?:\b(?:client|pool|producer|consumer|writer|executor|statement|result ?set|cursor) (?:is|was|has been|has) (?:already )?(?:been )?(?:closed|shut ?down)|(?:on|use|using) an? closed \w|after (?:it|\w+) (?:was|has been) (?:closed|shut ?down))
  unless: \.fn\.data\.|data_plane|CANCELLED|closed by
  title: 'A client is used after it was closed{: $error}'
  subject: $error
  fixes: Give each DoFn instance its own client{ in $place}, opened in setup and closed only in teardown. Never close one that is static or shared, as other threads still use it.
  fires: |
    java.lang.IllegalStateException: the tile writer was already shut down

    ledger.errors.UsageError: cannot post on a closed ledger
  ignores: 'java.io.IOException: the writer was closed by the peer'

- id: connections-used-up
  role: family
  category: quota
  confidence: low
  phase: [processing]
  match: too many (?:open |active |client )?(?:connections|sessions|clients|cursors)|max(?:imum)? (?:number of )?(?:open )?(?:connections|sessions|clients|cursors)[^\n]{0,30}(?:reached|exceeded)|\bpool (?:is |has been )?exhausted
  title: '{$service|$host|Another system} has no connections left{: $error}'
  subject: $service|$host|$error
  fixes: Reuse one small connection pool on each worker{ in $place}, and close what each call opens. Lower --max_num_workers and --number_of_worker_harness_threads until they fit the limit.
  rerun: may-help
  fires: |
    io.tiles.TileServerException: too many active sessions

    ledger.errors.BusyError: the pool is exhausted

- id: writers-conflict
  role: family
  category: data
  confidence: low
  phase: [processing]
  match: (?:Error|Exception)\b[^\n]*(?:\b(?:write|commit|version|update|transaction) conflict|concurrent (?:update|write|transaction)|optimistic lock|(?:multiple|more than one|two) (?:mutations|writes|updates)\b[^\n]{0,30}\bsame\b)|(?:Write|Commit)Conflict
  title: 'Two writes change the same record at once{ in $service}{: $error}'
  subject: $service|$error
  fixes: Deduplicate or group the records by the destination's key before {$place|the write}, so that each key gets one write at a time, and retry a conflict with back-off.
  rerun: may-help
  fires: |
    io.tiles.TileServerException: commit conflict on tile 4

    ledger.errors.BatchError: two updates name the same account

- id: read-outlives-cursor
  role: family
  category: slow-step
  confidence: low
  phase: [processing]
  match: (?:Error|Exception)\b[^\n]*\b(?:cursor|scroll|snapshot|iterator|read session|search context)\b[^\n]{0,40}(?:expired|too old|timed out)
  title: 'A read lasts longer than {$service|its source} keeps it open{: $error}'
  subject: $service|$error
  fixes: Put a Reshuffle straight after the read, so that slower steps do not hold it open, and split it into smaller ranges or raise the source's time limit.
  rerun: may-help
  fires: |
    io.tiles.TileServerException: cursor 7 has expired

    ledger.errors.ReadError: the snapshot of accounts is too old

- id: broker-does-not-answer
  role: family
  category: network
  confidence: low
  service: [kafka]
  match: kafka\.common\.errors\.(?:Timeout|Disconnect|Network)Exception
  title: 'A Kafka broker does not answer{: $error}'
  subject: $service
  fixes: Open the firewall and route from the job's subnetwork to every broker's advertised address, not only the bootstrap servers. If those are open, see that security.protocol is the listener's.
  rerun: may-help
  docs: guides/troubleshoot-networking
  fires: |
    org.apache.kafka.common.errors.TimeoutException: no reply to ListGroups

    org.apache.kafka.common.errors.TimeoutException: node 4 is silent

- id: model-rejects-input
  role: family
  category: data
  confidence: low
  phase: [processing]
  match: (?:Error|Exception)\b[^\n]*(?:\btensors?\b[^\n]{0,80}\b(?:shape|size|dtype|dimensions?)\b|\b(?:shape|size|dtype|dimensions?)\b[^\n]{0,80}\btensors?\b|\b(?:incompatible|mismatched) (?:shapes?|dimensions))
  unless: memory|\bOOM\b|allocat|state_dict|checkpoint
  title: 'An input does not have the form that the model takes{: $error}'
  subject: $error
  fixes: Convert each element to the shape and dtype that the model was trained on before {$place|inference}, and pad or cut those in one batch to the same length.
  fires: |
    tiles.errors.ModelError: tensor pixels has rank 2 and size 9

    ledger.errors.ScoreError: mismatched dimensions 3 and 4
  ignores: 'tiles.errors.ModelError: no memory for a tensor of size 9'
