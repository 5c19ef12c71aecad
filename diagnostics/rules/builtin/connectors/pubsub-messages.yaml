# Pub/Sub messages that cannot be published or read.

- id: pubsub-message-too-large
  category: size-limit
  confidence: high
  match: |
    Pubsub (?:message|publish|request)[^\n]{0,120}(?:exceeds max|limited to|request limit of)
    pubsub message data field must not exceed
    value for (?:message_size|request_size) is too large
  exception: [MessageTooLargeError]
  title: 'A message is too large for Pub/Sub{: $error}'
  subject: $step
  fixes:
    - >-
      Split or compress the message{ at $place}, or store it in Cloud Storage and publish its path. The limit is 10 MB
      with --enable_streaming_engine, and 7 MB without.
    - It blocks its key until the job is updated to shrink it or send it to a dead-letter output.
  rerun: futile
  fires: |
    Pubsub publish requests are limited to 10MB, rejecting message over 7168K (size 9000000)

    ValueError: A pubsub message data field must not exceed 10MB

    INVALID_ARGUMENT: The value for request_size is too large. You passed 12000000 in the request, but the maximum value is 10000000.

- id: pubsub-attribute-too-large
  category: size-limit
  confidence: high
  narrows: [pubsub-message-too-large]
  match: |
    pubsub message (?:attribute (?:key|value)|ordering key)[^\n]{0,300}exceed
    pubsub message (?:must not have more than|contains) \d+ attributes
    attribute[^\n]{0,100} in the request has a (?:value|key) that is too long
    value for attribute\w* is too large
  title: 'A Pub/Sub message''s attributes are over the limit{: $error}'
  subject: $step
  fixes:
    - >-
      Truncate attribute values to 1,024 bytes and keys to 256, and keep to 100 attributes. Put long text, such as a
      stack trace, in the message's data.
  rerun: futile
  fires: |
    ValueError: A pubsub message attribute value must not exceed 1024 bytes

    SizeLimitExceededException: Pubsub message contains 120 attributes which exceeds the maximum of 100.

    INVALID_ARGUMENT: The attribute "error" in the request has a value that is too long.

    INVALID_ARGUMENT: The value for attribute_size is too large.

- id: pubsub-batch-too-large
  category: size-limit
  confidence: high
  narrows: [pubsub-message-too-large]
  match: |
    value for message_count is too large
    Request payload size exceeds the limit: 10\d{6} bytes
  with: pubsub|message_count
  title: 'A batch of messages is over Pub/Sub''s request limit{: $error}'
  fixes:
    - >-
      Lower withMaxBatchBytesSize and withMaxBatchSize on PubsubIO.Write, or the client's batch settings, to stay under
      10 MB once encoded and 1,000 messages. Or upgrade Beam: old releases leave attributes out of the size.
  rerun: futile
  fires: |
    INVALID_ARGUMENT: The value for message_count is too large. You passed 1500 in the request, but the maximum value is 1000.

    400 POST https://pubsub.googleapis.com/v1/projects/demo/topics/t:publish Request payload size exceeds the limit: 10485760 bytes.

- id: pubsub-message-empty
  category: data
  confidence: high
  match: |
    must contain a non-empty payload or at least one attribute
    One or more messages in the publish request is empty
    Either data \(None\) or attributes \([^\n]{0,10}\) must be set
  title: 'The pipeline publishes an empty Pub/Sub message{: $error}'
  fixes:
    - Filter out elements with an empty payload before the write, or give them at least one attribute.
  rerun: futile
  fires: |
    INVALID_ARGUMENT: One or more messages in the publish request is empty. Each message must contain either non-empty data, or at least one attribute.

    ValueError: Either data (None) or attributes (None) must be set.

    SizeLimitExceededException: Pubsub message must contain a non-empty payload or at least one attribute.

- id: reserved-attribute
  category: data
  confidence: high
  match: |
    attribute key that is not valid \(key=(?<attribute>\w+)
    Invalid extensions name: (?<attribute>goog\w+)
  title: Pub/Sub refuses to publish the attribute{ $attribute}
  fixes:
    - >-
      Remove attributes that start with "goog" before publishing. Subscriptions with a dead-letter topic, and topics
      with a schema, add them.
  rerun: futile
  fires: |
    The request contains an attribute key that is not valid (key=googclient_deliveryattempt).

    java.lang.IllegalArgumentException: Invalid extensions name: googclient_deliveryattempt

- id: pubsub-needs-bytes
  category: user-code
  confidence: high
  narrows: [value-disagrees-with-hint]
  match: |
    Data being published to Pub/Sub must be sent as a bytestring
    Type hint violation for '[^'\n]*': requires <\w+ '(?:bytes|str)'> but got
    has type \w+, but expected one of: bytes
    expected bytes, \w+ found
    pubsubio\.Write only accepts PCollections of
    TypeError: Expected bytes, got \w+
  with: Pub/Sub|WriteToPubSub|ToProtobuf|io/gcp/pubsub\.py|pubsubio\.Write
  title: 'Pub/Sub is given something other than bytes{: $error}'
  fixes:
    - >-
      Encode each element to bytes before publishing, for example with json.dumps(row).encode('utf-8'). To publish
      PubsubMessage objects, pass with_attributes=True.
    - >-
      Go: Emit []byte or *pubsub.PubsubMessage before pubsubio.Write.
  rerun: futile
  fires: |
    TypeError: Data being published to Pub/Sub must be sent as a bytestring.

    TypeCheckError: Type hint violation for 'ToProtobuf': requires <class 'bytes'> but got <class 'dict'> for element in WriteToPubSub

    TypeError: expected bytes, str found [while running 'WriteToPubSub/ToProtobuf']

    TypeError: 'a' has type str, but expected one of: bytes [while running 'WriteToPubSub/ToProtobuf']

    panic: pubsubio.Write only accepts PCollections of *pubsub.PubsubMessage and []uint8, received string

    TypeError: Expected bytes, got dict [while running 'WriteToPubSub/ToProtobuf']

- id: pubsub-needs-message
  category: user-code
  confidence: high
  match: |
    Unexpected element\. Type: [^\n]{0,80}\(expected: PubsubMessage\)
  title: 'WriteToPubSub with attributes is not given PubsubMessage elements{: $error}'
  fixes:
    - Wrap each element in apache_beam.io.PubsubMessage(data, attributes), or pass with_attributes=False and send bytes.
  rerun: futile
  fires: |
    TypeError: Unexpected element. Type: <class 'bytes'> (expected: PubsubMessage), value: b'a'

- id: pubsub-attribute-not-text
  category: user-code
  confidence: high
  match: All attributes being published to Pub/Sub must be sent as text strings
  title: 'A Pub/Sub attribute is not a string{: $error}'
  fixes:
    - Convert every attribute value with str() before publishing, and leave out those that are None.
  rerun: futile
  fires: |
    TypeError: All attributes being published to Pub/Sub must be sent as text strings.

- id: pubsub-timestamp-attribute
  category: data
  confidence: high
  match: |
    message is missing a value for timestamp (?:attribute|label) (?<attribute>[\w.-]*\w)
    Cannot interpret value of (?:attribute|label) (?<attribute>\S+) as timestamp
    Invalid date/time format
  with: timestamp (?:attribute|label)|as timestamp|PubsubClient\.(?:parse|extract)Timestamp
  title: A Pub/Sub message has no usable timestamp attribute{ $attribute}
  fixes:
    - >-
      Have every publisher set {$attribute|it} as a message attribute, in epoch milliseconds or RFC 3339. Or remove the
      timestamp attribute from the read, and take the time from the payload.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: PubSub message is missing a value for timestamp attribute event_time

    java.lang.IllegalArgumentException: Cannot interpret value of attribute event_time as timestamp: noon

    java.lang.NumberFormatException: Invalid date/time format: noon
      at org.apache.beam.sdk.io.gcp.pubsub.PubsubClient.parseTimestampAsMsSinceEpoch(PubsubClient.java:95)

- id: pubsub-schema-rejects
  category: data
  confidence: high
  match: |
    Message failed schema validation
    Invalid data in message
    INVALID_(?:JSON|BINARY)_(?:AVRO|PROTO)_MESSAGE
  title: 'A message does not fit the Pub/Sub topic''s schema{: $error}'
  fixes:
    - >-
      Encode messages in the topic's schema and encoding (JSON or binary). In Avro's JSON, a nullable field's value must
      be wrapped in an object that names its type.
    - $ gcloud pubsub topics describe YOUR_TOPIC --format='value(schemaSettings)'
  rerun: futile
  fires: |
    INVALID_ARGUMENT: Invalid data in message: Message failed schema validation.

    400 Bad Request: "reason": "INVALID_JSON_AVRO_MESSAGE"

- id: pubsub-ordering-not-enabled
  category: options
  confidence: high
  match: Cannot publish a message with an ordering key when message ordering is not enabled
  title: A message has an ordering key, but the publisher has ordering off
  fixes:
    - 'Turn on enable_message_ordering (Java: setEnableMessageOrdering) in the publisher, or drop the ordering key.'
  rerun: futile
  fires: |
    ValueError: Cannot publish a message with an ordering key when message ordering is not enabled.

- id: pubsub-payload-unparsable
  category: data
  narrows: [protobuf-unparsable]
  match: Could not (?:parse Pub/Sub|decode Pubsub) message
  title: 'PubsubIO cannot decode a message as the type that it reads{: $error}'
  subject: $step
  fixes:
    - >-
      Have publishers use the read's schema and encoding (binary or JSON). To get past bad messages, add
      withDeadLetterTopic or withErrorHandler to the read, or use readMessages() and decode in a DoFn.
  rerun: futile
  fires: |
    java.lang.RuntimeException: Could not decode Pubsub message

- id: pubsub-attributes-not-read
  category: user-code
  narrows: [java-null-value, java-record-field-null]
  match: because the return value of \W{1,2}[\w.]*PubsubMessage\.getAttribute(?:Map)?\(
  title: 'A Pub/Sub message has no attributes{: $error}'
  fixes:
    - >-
      Read with PubsubIO.readMessagesWithAttributes(), as readMessages() drops them, and allow for messages that lack
      the attribute{ at $frame}.
  rerun: futile
  fires: |
    java.lang.NullPointerException: Cannot invoke "java.util.Map.get(Object)" because the return value of "org.apache.beam.sdk.io.gcp.pubsub.PubsubMessage.getAttributeMap()" is null

- id: pubsub-ordering-paused
  category: service
  match: |
    Attempted to publish to a paused ordering key
    PublishToPausedOrderingKeyException
  title: The publisher paused an ordering key after a failed publish
  fixes:
    - >-
      Call resume_publish (Java: resumePublish) for the key when a publish fails, and fix that first failure, which is
      earlier in the log.
  fires: |
    google.cloud.pubsub_v1.publisher.exceptions.PublishToPausedOrderingKeyException

    RuntimeError: Attempted to publish to a paused ordering key

- id: pubsub-attributes-dropped
  category: user-code
  exception: [NullPointerException]
  thrower: PubsubMessage\.getAttribute\b
  title: A Pub/Sub message was read without its attributes
  fixes: Read with PubsubIO.readMessagesWithAttributes(), as readMessages() drops them.
  fires: |
    java.lang.NullPointerException
      at org.apache.beam.sdk.io.gcp.pubsub.PubsubMessage.getAttribute(PubsubMessage.java:9)
      at com.example.Route.processElement(Route.java:9)

- id: pubsub-attribute-map-null
  category: user-code
  confidence: high
  narrows: [null-element]
  match: cannot encode a null Map
  with: PubsubMessageWith\w+Coder
  title: A PubsubMessage is built with null for its attributes
  fixes:
    - Pass Collections.emptyMap() in place of null as the PubsubMessage's attributes.
  fires: |
    CoderException: cannot encode a null Map
    	at org.apache.beam.sdk.io.gcp.pubsub.PubsubMessageWithAttributesCoder.encode(PubsubMessageWithAttributesCoder.java:9)

- id: pubsub-message-part-null
  category: data
  narrows: [null-element]
  match: cannot encode a null String
  with: PubsubMessageWith\w+Coder
  title: A PubsubMessage has a null attribute value or message id
  fixes:
    - >-
      Leave out attributes whose value is null. For a message that you build, which has no id, call
      setCoder(PubsubMessageWithAttributesCoder.of()) on that step's output.
  fires: |
    CoderException: cannot encode a null String
    	at org.apache.beam.sdk.io.gcp.pubsub.PubsubMessageWithAttributesAndMessageIdCoder.encode(PubsubMessageWithAttributesAndMessageIdCoder.java:9)

- id: connector-protobuf-undecodable
  category: data
  exception: [InvalidProtocolBufferException]
  thrown_by: [beam]
  with: |
    sdk\.io\.(?:gcp\.pubsub|kafka)\.
  title: 'A message is not the protobuf type that {$connector|the source} reads{: $error}'
  fixes:
    - >-
      Have the producer send binary protobuf of the type that the read names, not JSON or base64. To get past bad
      messages, read bytes and parse them in a DoFn with a dead-letter output.
  fires: |
    com.google.protobuf.InvalidProtocolBufferException: Protocol message contained an invalid tag (zero).
    	at org.apache.beam.sdk.io.gcp.pubsub.PubsubIO$ParsePayloadUsingCoder.apply(PubsubIO.java:9)
