# Pub/Sub.

- id: resource-not-found
  category: not-found
  confidence: high
  match: |
    Resource not found \(resource=(?<resource>[^)]+)\)
    (?:Pubsub topic|Subscription|Topic) \W?(?<resource>projects/[\w/.:~+%-]*\w)\W? (?:does not exist|not found|was deleted)
    Subscription does not exist \(resource=(?<resource>[^)]+)\)
  title: Pub/Sub topic or subscription{ $resource} does not exist
  subject: $resource
  fixes: |
    Create {$resource|the topic or subscription}, or correct its project and name. A running job recovers once it exists. A subscription that is unused for 31 days expires by default.
    $ gcloud pubsub subscriptions list --project=$project --format='table(name,topic)'
  fires: |
    NOT_FOUND: Resource not found (resource=clicks-in).

    java.lang.IllegalArgumentException: Pubsub topic 'projects/demo/topics/clicks' does not exist.

    NOT_FOUND: Subscription does not exist (resource=clicks-in)

- id: pubsub-permission-denied
  category: permission
  confidence: high
  match: User not authorized to perform this action
  capture: (?<resource>projects/[\w:.-]+/(?:topics|subscriptions)/[\w.~+%-]*\w)
  title: Pub/Sub says "User not authorized to perform this action"{ for $resource| in $place}
  subject: $resource
  fixes: |
    Grant {$account|the worker service account} roles/pubsub.subscriber and roles/pubsub.viewer on the subscription to read, or roles/pubsub.publisher on the topic to write.
    Reading a topic, or using a timestamp attribute, makes Dataflow create a subscription. That takes roles/pubsub.editor.
  rerun: futile
  docs: concepts/security-and-permissions
  fires: |
    google.api_core.exceptions.PermissionDenied: 403 User not authorized to perform this action. projects/demo/subscriptions/in

- id: pubsub-subscription-create-denied
  category: permission
  confidence: high
  narrows: [pubsub-permission-denied]
  match: |
    Creating (?:watermark tracking )?(?:pubsub )?subscription[^\n]{0,400}(?:not authorized|PERMISSION_DENIED)
    Failed to create subscription to topic[^\n]{0,400}(?:not authorized|PERMISSION_DENIED|403)
  capture: (?<resource>projects/[\w:.-]+/topics/[\w.~+%-]*\w)
  title: 'The job may not create its own subscription to {$resource|the topic}: it is not authorized'
  subject: $resource
  fixes: |
    Grant {$account|the worker service account} roles/pubsub.editor on the job's project and roles/pubsub.subscriber on the topic. Reading a topic, or using a timestamp attribute, creates a subscription.
  rerun: futile
  fires: |
    Creating watermark tracking pubsub subscription projects/demo/subscriptions/w to topic projects/demo/topics/t failed with error: User not authorized to perform this action.

    java.lang.RuntimeException: Failed to create subscription to topic projects/demo/topics/t on project projects/demo: 403 Forbidden

- id: pubsub-config-unreadable
  category: permission
  confidence: high
  narrows: [pubsub-permission-denied]
  match: |
    (?:Querying|Getting) the configuration of Pub/?Sub subscription (?<resource>\S+) failed
    Getting information about Pub/?Sub subscription (?<resource>\S+) failed
    Failed to retrieve (?:the )?default ack deadline for (?:the )?subscription (?<resource>projects/\S*\w)
  unless: NOT_FOUND|Resource not found
  title: Dataflow cannot read the settings of {$resource|the subscription}
  subject: $resource
  fixes: |
    Grant {$account|the worker service account} roles/pubsub.viewer on the subscription. roles/pubsub.subscriber lacks pubsub.subscriptions.get.
  fires: |
    Querying the configuration of Pub/Sub subscription projects/demo/subscriptions/in failed: PERMISSION_DENIED

    Getting information about pubsub subscription projects/demo/subscriptions/in failed with error: User not authorized to perform this action.

    Failed to retrieve default ack deadline for the subscription projects/demo/subscriptions/in. generic::permission_denied
  ignores: |
    Querying the configuration of Pub/Sub subscription projects/demo/subscriptions/in failed: NOT_FOUND

- id: pubsub-path-invalid
  category: options
  confidence: high
  match: |
    Pub/?Sub (?:topic|subscription|source descriptor) (?:is not in|must be in the form)
    Malformed (?:subscription|topic) path
    Invalid resource name given \(name=
    Illegal (?:Pubsub object name|project name specified in Pubsub)|Invalid PubSub project name
  title: 'A Pub/Sub name is not a valid full path{: $error}'
  fixes: |
    Pass the full path, as projects/PROJECT/topics/NAME for a topic or projects/PROJECT/subscriptions/NAME for a subscription, each to its own parameter. In Python, name it: topic= or subscription=.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Pubsub subscription is not in projects/<project_id>/subscriptions/<subscription_name> format: clicks

    java.lang.IllegalStateException: Malformed subscription path clicks: must be of the form "projects/" + <project id> + "subscriptions"

    INVALID_ARGUMENT: Invalid resource name given (name=projects/demo/topics/projects/demo/topics/t).

    ValueError: Invalid PubSub project name: 'My Project'.

- id: pubsub-topic-or-subscription
  category: options
  confidence: high
  match: |
    Either a topic or subscription must be provided|Only one of topic or subscription should be provided
    set (?:either|both) the topic (?:or|and) the subscription|Exactly one of Topic (?:or|and) Subscription must be
  title: 'The Pub/Sub read needs exactly one of a topic and a subscription{: $error}'
  fixes: |
    Give the read a subscription or a topic, not both, and check that the parameter it comes from is set.
  rerun: futile
  fires: |
    ValueError: Either a topic or subscription must be provided.

    java.lang.IllegalStateException: Need to set either the topic or the subscription for a PubsubIO.Read transform

- id: pubsub-needs-streaming
  category: options
  confidence: high
  match: Pub/?Sub[^\n]{0,40}(?:currently available for use only|only (?:available|supported)) in streaming
  title: Pub/Sub is used in a job that is not streaming
  fixes: |
    Pass --streaming, or set streaming=True in the PipelineOptions that the Pipeline is given.
  rerun: futile
  fires: |
    ValueError: Cloud Pub/Sub is currently available for use only in streaming pipelines.

- id: pubsub-write-option-unsupported
  category: options
  confidence: high
  match: (?<setting>id_label|timestamp_attribute) is not supported for PubSub
  title: Pub/Sub's {$setting|setting} works only in a streaming job on Dataflow
  fixes: |
    Remove {$setting|it} from the transform, or run with --streaming on the DataflowRunner.
  rerun: futile
  fires: |
    NotImplementedError: id_label is not supported for PubSub writes with DirectRunner or in batch mode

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
  fixes: |
    Split or compress the message{ at $place}, or store it in Cloud Storage and publish its path. The limit is 10 MB with --enable_streaming_engine, and 7 MB without.
    It blocks its key until the job is updated to shrink it or send it to a dead-letter output.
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
    attribute[^\n]{0,100} in the request has a (?:value|key) that is too long|value for attribute\w* is too large
  title: 'A Pub/Sub message''s attributes are over the limit{: $error}'
  subject: $step
  fixes: |
    Truncate attribute values to 1,024 bytes and keys to 256, and keep to 100 attributes. Put long text, such as a stack trace, in the message's data.
  rerun: futile
  fires: |
    ValueError: A pubsub message attribute value must not exceed 1024 bytes

    SizeLimitExceededException: Pubsub message contains 120 attributes which exceeds the maximum of 100.

    INVALID_ARGUMENT: The attribute "error" in the request has a value that is too long.

- id: pubsub-batch-too-large
  category: size-limit
  confidence: high
  narrows: [pubsub-message-too-large]
  match: |
    value for message_count is too large
    Request payload size exceeds the limit: 10\d{6} bytes
  with: pubsub|message_count
  title: 'A batch of messages is over Pub/Sub''s request limit{: $error}'
  fixes: |
    Publish smaller batches, of at most 1,000 messages and 10 MB once encoded: lower withMaxBatchSize and withMaxBatchBytesSize on PubsubIO.Write, or the client's batch settings.
  rerun: futile
  fires: |
    INVALID_ARGUMENT: The value for message_count is too large. You passed 1500 in the request, but the maximum value is 1000.

    400 POST https://pubsub.googleapis.com/v1/projects/demo/topics/t:publish Request payload size exceeds the limit: 10485760 bytes.

- id: pubsub-message-empty
  category: data
  confidence: high
  match: |
    must contain a non-empty payload or at least one attribute|One or more messages in the publish request is empty
    Either data \(None\) or attributes \([^\n]{0,10}\) must be set
  title: 'The pipeline publishes an empty Pub/Sub message{: $error}'
  fixes: |
    Filter out elements with an empty payload before the write, or give them at least one attribute.
  rerun: futile
  fires: |
    INVALID_ARGUMENT: One or more messages in the publish request is empty. Each message must contain either non-empty data, or at least one attribute.

    ValueError: Either data (None) or attributes (None) must be set.

- id: reserved-attribute
  category: data
  confidence: high
  match: |
    attribute key that is not valid \(key=(?<attribute>\w+)
    Invalid extensions name: (?<attribute>goog\w+)
  title: Pub/Sub refuses to publish the attribute{ $attribute}
  fixes: |
    Remove attributes that start with "goog" before publishing. Subscriptions with a dead-letter topic, and topics with a schema, add them.
  rerun: futile
  fires: |
    The request contains an attribute key that is not valid (key=googclient_deliveryattempt).

    java.lang.IllegalArgumentException: Invalid extensions name: googclient_deliveryattempt

- id: pubsub-needs-bytes
  category: user-code
  confidence: high
  match: |
    Data being published to Pub/Sub must be sent as a bytestring
    Type hint violation for '[^'\n]*': requires <\w+ '(?:bytes|str)'> but got
    has type \w+, but expected one of: bytes|expected bytes, \w+ found
  with: Pub/Sub|WriteToPubSub|ToProtobuf|io/gcp/pubsub\.py
  title: 'Pub/Sub is given something other than bytes{: $error}'
  fixes: |
    Encode each element to bytes before publishing, for example with json.dumps(row).encode('utf-8').
  rerun: futile
  fires: |
    TypeError: Data being published to Pub/Sub must be sent as a bytestring.

    TypeCheckError: Type hint violation for 'ToProtobuf': requires <class 'bytes'> but got <class 'dict'> for element in WriteToPubSub

    TypeError: expected bytes, str found [while running 'WriteToPubSub/ToProtobuf']

- id: pubsub-needs-message
  category: user-code
  confidence: high
  match: |
    Unexpected element\. Type: [^\n]{0,80}\(expected: PubsubMessage\)
  title: 'WriteToPubSub with attributes is not given PubsubMessage elements{: $error}'
  fixes: |
    Wrap each element in apache_beam.io.PubsubMessage(data, attributes), or pass with_attributes=False and send bytes.
  rerun: futile
  fires: |
    TypeError: Unexpected element. Type: <class 'bytes'> (expected: PubsubMessage), value: b'a'

- id: pubsub-attribute-not-text
  category: user-code
  confidence: high
  match: All attributes being published to Pub/Sub must be sent as text strings
  title: 'A Pub/Sub attribute is not a string{: $error}'
  fixes: |
    Convert every attribute value with str() before publishing, and leave out those that are None.
  rerun: futile
  fires: |
    TypeError: All attributes being published to Pub/Sub must be sent as text strings.

- id: pubsub-timestamp-attribute
  category: data
  confidence: high
  match: |
    message is missing a value for timestamp (?:attribute|label) (?<attribute>[\w.-]*\w)
    Cannot interpret value of (?:attribute|label) (?<attribute>\S+) as timestamp
  title: A Pub/Sub message has no usable timestamp attribute{ $attribute}
  fixes: |
    Have every publisher set {$attribute|it} as a message attribute, in epoch milliseconds or RFC 3339. Or remove the timestamp attribute from the read, and take the time from the payload.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: PubSub message is missing a value for timestamp attribute event_time

    java.lang.IllegalArgumentException: Cannot interpret value of attribute event_time as timestamp: noon

- id: pubsub-schema-rejects
  category: data
  confidence: high
  match: Message failed schema validation|Invalid data in message|INVALID_(?:JSON|BINARY)_(?:AVRO|PROTO)_MESSAGE
  title: 'A message does not fit the Pub/Sub topic''s schema{: $error}'
  fixes: |
    Encode messages in the topic's schema and encoding (JSON or binary). In Avro's JSON, a nullable field's value must be wrapped in an object that names its type.
    $ gcloud pubsub topics describe YOUR_TOPIC --format='value(schemaSettings)'
  rerun: futile
  fires: |
    INVALID_ARGUMENT: Invalid data in message: Message failed schema validation.

- id: pubsub-ordering-not-enabled
  category: options
  confidence: high
  match: Cannot publish a message with an ordering key when message ordering is not enabled
  title: A message has an ordering key, but the publisher has ordering off
  fixes: |
    Turn on enable_message_ordering (Java: setEnableMessageOrdering) in the publisher, or drop the ordering key.
  rerun: futile
  fires: |
    ValueError: Cannot publish a message with an ordering key when message ordering is not enabled.

- id: pubsub-subscription-detached
  category: not-found
  confidence: high
  match: subscription[^\n]{0,120}(?:has been|is) detached
  title: The Pub/Sub subscription is detached from its topic
  fixes: |
    Create a new subscription on the topic and start the job on it. A detached subscription cannot be attached again.
  rerun: futile
  fires: |
    FAILED_PRECONDITION: This subscription has been detached from its topic.

- id: pubsub-push-subscription
  category: options
  confidence: high
  match: method is not supported for this subscription type
  title: The job reads a Pub/Sub subscription that is not a pull subscription
  fixes: |
    Give the job its own pull subscription on the topic. Push, BigQuery and Cloud Storage subscriptions cannot be read.
  rerun: futile
  fires: |
    FAILED_PRECONDITION: This method is not supported for this subscription type.

- id: pubsub-unsupported-settings
  category: options
  match: subscription[^\n]{0,200}(?:has|uses) (?:\w+ ){0,3}unsupported (?:settings|features)
  title: 'The Pub/Sub subscription has settings that Dataflow does not support{: $error}'
  fixes: |
    Use a subscription with no dead-letter topic, retry backoff, ordering or exactly-once delivery, and dead-letter inside the pipeline.
  fires: |
    The Pub/Sub subscription projects/demo/subscriptions/in has unsupported settings: dead letter policy

- id: pubsub-quota
  category: quota
  confidence: high
  narrows: [api-quota]
  match: |
    Request was throttled due to user QPS limit being reached
    Quota exceeded for quota metric[^\n]{0,200}pubsub\.googleapis\.com
  title: 'A Pub/Sub quota is used up{: $error}'
  subject: $project
  fixes: |
    Request more of that Pub/Sub quota, for the job's region, on the project's Quotas page. Until then lower --max_num_workers, and publish in batches.
  rerun: may-help
  fires: |
    429 (rateLimitExceeded) Request was throttled due to user QPS limit being reached.

    RESOURCE_EXHAUSTED: Quota exceeded for quota metric 'Regional publisher throughput, kB' of service 'pubsub.googleapis.com'

- id: pubsub-admin-quota
  category: quota
  confidence: high
  narrows: [pubsub-quota, api-quota]
  match: Administrator operations[^\n]{0,200}pubsub\.googleapis\.com
  title: The job makes too many Pub/Sub administration calls
  subject: $project
  fixes: |
    Stop getting, listing or creating topics and subscriptions for each element or bundle: do it once in the DoFn's setup, or before the pipeline starts.
  rerun: may-help
  fires: |
    RESOURCE_EXHAUSTED: Quota exceeded for quota metric 'Administrator operations' of service 'pubsub.googleapis.com'

- id: pubsub-publish-timeout
  category: network
  match: PubSub publish timeout exceeded
  title: Publishing to Pub/Sub does not finish in time
  fixes: |
    Check that the topic exists and that workers can reach pubsub.googleapis.com, which takes Private Google Access without external addresses. If both hold, check the publish quota.
  rerun: may-help
  fires: |
    TimeoutError: PubSub publish timeout exceeded 300 seconds

- id: pubsub-subscription-read-twice
  category: graph
  confidence: high
  match: is consumed multiple times in the same pipeline
  title: The pipeline reads one Pub/Sub subscription twice
  fixes: |
    Read the subscription once and apply both branches to that PCollection, or give each read its own subscription.
  rerun: futile
  fires: |
    Workflow failed. Causes: Subscription 'projects/demo/subscriptions/in' is consumed multiple times in the same pipeline.

- id: pubsub-publish-denied
  category: permission
  confidence: high
  narrows: [pubsub-permission-denied]
  match: User not authorized to perform this action
  with: :publish\b|PubsubUnboundedSink|PubsubBoundedWriter|pubsub_v1/publisher/_batch
  title: The job is not authorized to publish to {$resource|a Pub/Sub topic}
  subject: $resource
  fixes: |
    Grant {$account|the worker service account} roles/pubsub.publisher on the topic.
    $ gcloud pubsub topics add-iam-policy-binding $resource --member=$member --role=roles/pubsub.publisher
  rerun: futile
  fires: 403 POST https://pubsub.googleapis.com/v1/projects/demo/topics/out:publish User not authorized to perform this action.

- id: pubsub-payload-unparsable
  category: data
  narrows: [protobuf-unparsable]
  match: Could not (?:parse Pub/Sub|decode Pubsub) message
  title: 'PubsubIO cannot decode a message as the type that it reads{: $error}'
  subject: $step
  fixes: |
    Add withDeadLetterTopic or withErrorHandler to the read, or use readMessages() and decode in a DoFn. Check that publishers use the same schema and encoding (binary or JSON) as the read.
  rerun: futile
  fires: |
    java.lang.RuntimeException: Could not decode Pubsub message

- id: pubsub-attributes-not-read
  category: user-code
  narrows: [java-null-value]
  match: because the return value of \W{1,2}[\w.]*PubsubMessage\.getAttribute(?:Map)?\(
  title: 'A Pub/Sub message has no attributes{: $error}'
  fixes: |
    Read with PubsubIO.readMessagesWithAttributes(), as readMessages() drops them, and allow for messages that lack the attribute{ at $frame}.
  rerun: futile
  fires: |
    java.lang.NullPointerException: Cannot invoke "java.util.Map.get(Object)" because the return value of "org.apache.beam.sdk.io.gcp.pubsub.PubsubMessage.getAttributeMap()" is null

- id: pubsub-ordering-paused
  category: service
  match: Attempted to publish to a paused ordering key|PublishToPausedOrderingKeyException
  title: The publisher paused an ordering key after a failed publish
  fixes: |
    Call resume_publish (Java: resumePublish) for the key when a publish fails, and fix that first failure, which is earlier in the log.
  fires: google.cloud.pubsub_v1.publisher.exceptions.PublishToPausedOrderingKeyException

- id: pubsub-region-not-allowed
  category: project-setup
  confidence: high
  match: message storage policy[^\n]{0,200}(?:not|outside)[^\n]{0,60}(?:region|allow)
  title: The topic's message storage policy does not allow the job's region
  fixes: |
    Run the job in a region that the topic allows, or add the job's region to the topic's message storage policy.
  rerun: futile
  fires: |
    FAILED_PRECONDITION: The topic's message storage policy requires enforcement in transit, but the Publish request was received by a Pub/Sub server in a region that is not allowed.
