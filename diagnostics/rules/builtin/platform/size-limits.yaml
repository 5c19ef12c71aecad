# Dataflow's and Beam's limits on keys, elements and requests.

- id: key-commit-too-large
  category: size-limit
  confidence: high
  match: |
    Commit request for stage (?<stage>\S+) and [^\n]*?(?:has size (?<size>\d+)|is larger than 2GB)
    KeyCommitTooLarge
  title: 'One key commits too much{ in stage $stage}{: $size bytes} (KeyCommitTooLargeException)'
  fixes:
    - >-
      Emit less for each key: use more keys, smaller windows or a Combine in place of GroupByKey, and split large
      inputs. --enable_streaming_engine, if not yet set, raises the limit.
    - >-
      The key is retried until then.
  rerun: futile
  docs: guides/common-errors#key-commit-too-large-exception
  fires: |
    KeyCommitTooLargeException: Commit request for stage P3 and sharding key 7 has size 300000000 which is more than the limit of 268435456.

- id: vm-metadata-too-large
  category: size-limit
  confidence: high
  narrows: [worker-settings-invalid]
  match: |
    Value for field '(?<field>resource\.[^']*metadata[^']*)' is too large
    SDK pipeline options or staging file list exceeds size limit
  title: The pipeline's options or staged files overflow the VM's metadata{ ($field)}
  fixes:
    - >-
      Stage one bundled (uber) jar in place of many, move large option values into a file in Cloud Storage, or pass
      --experiments=no_display_data_on_gce_metadata.
  rerun: futile
  fires: |
    Value for field 'resource.properties.metadata' is too large: maximum size 262144

    SDK pipeline options or staging file list exceeds size limit.

- id: element-too-large
  category: size-limit
  confidence: high
  match: |
    exceeds? maximum protobuf size
    exceeds GRPC limit
    Protocol message was too large
    Data output stream buffer size \d+ exceeds
    struct\.error: \W[iI]\W format requires -?\d+ <= number <= (?:2147483647|4294967295)
    cannot serialize a \w+ (?:object )?larger than
    size does not fit in an? (?:unsigned )?int
  title: 'One element is too large to pass between steps{: $error}'
  subject: $step
  fixes:
    - >-
      Split the element or side input into pieces well under 2 GB, or store it in Cloud Storage and pass its path. After
      a grouping, iterate over the values and do not emit them as one list.
    - >-
      Python: Beam 2.57.0 and later pass large grouped values in pieces.
  rerun: futile
  fires: |
    ValueError: Message org.apache.beam.model.fn_execution.v1.Elements exceeds maximum protobuf size of 2GB: 2500000000

    ValueError: Buffer size 3000000000 exceeds GRPC limit 2147483548.

    InvalidProtocolBufferException: Protocol message was too large.

    Data output stream buffer size 600000000 exceeds 536870912 bytes.

    struct.error: 'i' format requires -2147483648 <= number <= 2147483647

    OverflowError: cannot serialize a bytes object larger than 4 GiB

    OverflowError: size does not fit in an int

- id: shuffle-key-too-large
  category: size-limit
  confidence: high
  match: |
    Shuffle key too large
    Key too large: \d+
  title: 'A grouping key is too large{: $error}'
  subject: $step
  fixes:
    - >-
      Group by a short key, such as an id or a hash, and carry the rest in the value. Distinct and Count.perElement use
      the whole element as the key.
  rerun: futile
  fires: |
    java.io.IOException: INVALID_ARGUMENT: Shuffle key too large:2000000 > 1572864

    OutputTooLargeException: Key too large: 3000000

- id: shuffle-value-too-large
  category: size-limit
  confidence: high
  narrows: [grpc-message-too-large]
  match: |
    Shuffle (?:value|record|entry) (?:is )?too (?:large|big)
    Shuffle write failed[^\n]*message larger than max
  title: 'One value is too large for the shuffle{: $error}'
  subject: $step
  fixes:
    - >-
      Split the value into smaller elements before the grouping, over more keys or shards, or store it in Cloud Storage
      and pass its path.
  rerun: futile
  fires: |
    Workflow failed. Causes: Shuffle value too large for key

    OSError: Shuffle write failed: b'INVALID_ARGUMENT: Received message larger than max (9 vs. 8)'

- id: streaming-element-too-large
  category: size-limit
  confidence: high
  match: |
    Output element size exceeds
    OutputTooLargeException: Value too large
    Value too large: \d+
  title: |-
    One element is over Streaming Engine's limit of 80 MB{: $error}
  subject: $step
  fixes:
    - >-
      Split the element{ at $place} into pieces under 80 MB, or store it in Cloud Storage and pass its path. Limit
      batches by bytes, with GroupIntoBatches.ofByteSize.
  rerun: futile
  docs: quotas#limits
  fires: |
    Output element size exceeds the allowed limit. (90000000 > 83886080)

    OutputTooLargeException: Value too large: 90000000

- id: side-input-too-large
  category: size-limit
  match: side.?input[^\n]{0,80}(?:too large|exceeds)
  title: |-
    A side input is over Dataflow's size limit{: $error}
  subject: $step
  fixes:
    - >-
      Join with CoGroupByKey in place of the side input, or load the data in the DoFn's setup method. Streaming Engine
      limits a side input to 80 MB.
  rerun: futile
  docs: quotas#limits
  fires: 'The side input is too large: 90000000 bytes'

- id: grpc-message-too-large
  category: size-limit
  match: |
    message larger than max
    gRPC message exceeds maximum size
  title: |-
    A gRPC message is over the receiver's limit{: $error}
  subject: $step
  fixes:
    - >-
      Send or ask for less in each call{ at $place}, or raise the client's limit: grpc.max_receive_message_length in
      Python, maxInboundMessageSize in Java.
  rerun: futile
  fires: |
    RESOURCE_EXHAUSTED: Received message larger than max (5000000 vs. 4194304)

    RESOURCE_EXHAUSTED: gRPC message exceeds maximum size 4194304: 5000000

- id: status-report-too-large
  category: size-limit
  confidence: high
  match: Request payload size exceeds the limit
  with: reportStatus|reportWorkItemStatus
  title: A worker's status report to Dataflow is over 20 MB
  subject: $step
  fixes:
    - >-
      Pass --experiments=use_runner_v2, or report less: fewer steps, metrics and source splits.
  rerun: futile
  fires: 'POST workItems:reportStatus: Request payload size exceeds the limit: 20971520 bytes.'

- id: java-string-too-long
  category: size-limit
  confidence: high
  match: 'UTFDataFormatException: encoded string[^\n]{0,40}too long'
  title: A string is over the 64 KB that writeUTF can encode
  subject: $step
  fixes:
    - Encode the string with StringUtf8Coder, or as a length and bytes, in place of DataOutput.writeUTF{ at $place}.
  rerun: futile
  fires: 'java.io.UTFDataFormatException: encoded string too long: 70000 bytes'

- id: grpc-metadata-too-large
  category: size-limit
  match: |
    received (?:trailing |initial )?metadata size exceeds
    Header size exceeded max allowed size
  title: A gRPC reply's metadata, usually a long error, is over the client's limit
  fixes:
    - >-
      Send smaller batches, so that the server's error is short enough to read, or raise grpc.max_metadata_size (Java:
      maxInboundMetadataSize) on the channel.
  fires: |
    RESOURCE_EXHAUSTED: received trailing metadata size exceeds limit

    Http2Exception$HeaderListSizeException: Header size exceeded max allowed size (10240)
