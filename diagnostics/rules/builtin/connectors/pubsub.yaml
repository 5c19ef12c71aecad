# Pub/Sub's topics, subscriptions, access and quotas.

- id: resource-not-found
  category: not-found
  confidence: high
  match: |
    Resource not found \(resource=(?<resource>[^)]+)\)
    (?:Pubsub topic|Subscription|Topic) \W?(?<resource>projects/[\w/.:~+%-]*\w)\W? (?:does not exist|not found|was deleted)
    Subscription does not exist \(resource=(?<resource>[^)]+)\)
  title: Pub/Sub topic or subscription{ $resource} does not exist
  subject: $resource
  fixes:
    - >-
      Create {$resource|the topic or subscription}, or correct its project and name. A running job recovers once it
      exists. A subscription that is unused for 31 days expires by default.
    - $ gcloud pubsub subscriptions list --project=$project --format='table(name,topic)'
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
  fixes:
    - >-
      Grant {$account|the worker service account} roles/pubsub.subscriber and roles/pubsub.viewer on the subscription to
      read, or roles/pubsub.publisher on the topic to write.
    - >-
      Reading a topic, or using a timestamp attribute, makes Dataflow create a subscription. That takes
      roles/pubsub.editor.
  rerun: futile
  docs: concepts/security-and-permissions
  fires: |
    google.api_core.exceptions.PermissionDenied: 403 User not authorized to perform this action. projects/demo/subscriptions/in

- id: pubsub-subscription-create-denied
  category: permission
  confidence: high
  narrows: [pubsub-permission-denied]
  match: |
    Creating (?:a )?(?:watermark tracking )?(?:pubsub )?subscription[^\n]{0,400}(?:not authorized|PERMISSION_DENIED)
    Failed to create subscription to topic[^\n]{0,400}(?:not authorized|PERMISSION_DENIED|403)
  capture: (?<resource>projects/[\w:.-]+/topics/[\w.~+%-]*\w)
  title: 'The job may not create its own subscription to {$resource|the topic}: it is not authorized'
  subject: $resource
  fixes:
    - >-
      Grant {$account|the worker service account} roles/pubsub.editor on the job's project and roles/pubsub.subscriber
      on the topic. Reading a topic, or using a timestamp attribute, creates a subscription.
  rerun: futile
  fires: |
    Creating watermark tracking pubsub subscription projects/demo/subscriptions/w to topic projects/demo/topics/t failed with error: User not authorized to perform this action.

    java.lang.RuntimeException: Failed to create subscription to topic projects/demo/topics/t on project projects/demo: 403 Forbidden

    Creating a pubsub subscription on projects/demo/topics/visits failed: User not authorized to perform this action.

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
  fixes:
    - >-
      Grant {$account|the worker service account} roles/pubsub.viewer on the subscription. roles/pubsub.subscriber lacks
      pubsub.subscriptions.get.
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
    Illegal (?:Pubsub object name|project name specified in Pubsub)
    Invalid PubSub project name
  title: 'A Pub/Sub name is not a valid full path{: $error}'
  fixes:
    - >-
      Pass the full path, as projects/PROJECT/topics/NAME for a topic or projects/PROJECT/subscriptions/NAME for a
      subscription, each to its own parameter. In Python, name it: topic= or subscription=.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Pubsub subscription is not in projects/<project_id>/subscriptions/<subscription_name> format: clicks

    java.lang.IllegalStateException: Malformed subscription path clicks: must be of the form "projects/" + <project id> + "subscriptions"

    INVALID_ARGUMENT: Invalid resource name given (name=projects/demo/topics/projects/demo/topics/t).

    ValueError: Invalid PubSub project name: 'My Project'.

    java.lang.IllegalArgumentException: Illegal Pubsub object name specified: my topic

- id: pubsub-topic-or-subscription
  category: options
  confidence: high
  match: |
    Either a topic or subscription must be provided
    Only one of topic or subscription should be provided
    set (?:either|both) the topic (?:or|and) the subscription
    Exactly one of Topic (?:or|and) Subscription must be
  title: 'The Pub/Sub read needs exactly one of a topic and a subscription{: $error}'
  fixes:
    - Give the read a subscription or a topic, not both. If it comes from a pipeline option, pass that option at launch.
  rerun: futile
  fires: |
    ValueError: Either a topic or subscription must be provided.

    java.lang.IllegalStateException: Need to set either the topic or the subscription for a PubsubIO.Read transform

    ValueError: Only one of topic or subscription should be provided.

    panic: Exactly one of Topic or Subscription must be set in ReadOptions

- id: pubsub-needs-streaming
  category: options
  confidence: high
  match: |
    Pub/?Sub[^\n]{0,40}(?:currently available for use only|only (?:available|supported)) in streaming
    '_PubSubS(?:ink|ource)' object has no attribute
  title: Pub/Sub is used in a job that is not streaming
  fixes:
    - Pass --streaming, or set streaming=True in the PipelineOptions that the Pipeline is given.
  rerun: futile
  fires: |
    ValueError: Cloud Pub/Sub is currently available for use only in streaming pipelines.

    AttributeError: '_PubSubSource' object has no attribute 'reader'

- id: pubsub-write-option-unsupported
  category: options
  confidence: high
  match: (?<setting>id_label|timestamp_attribute) is not supported for PubSub
  title: Pub/Sub's {$setting|setting} works only in a streaming job on Dataflow
  fixes:
    - Remove {$setting|it} from the transform, or run with --streaming on the DataflowRunner.
  rerun: futile
  fires: |
    NotImplementedError: id_label is not supported for PubSub writes with DirectRunner or in batch mode

- id: pubsub-subscription-detached
  category: not-found
  confidence: high
  match: subscription[^\n]{0,120}(?:has been|is) detached
  title: The Pub/Sub subscription is detached from its topic
  fixes:
    - Create a new subscription on the topic and start the job on it. A detached subscription cannot be attached again.
  rerun: futile
  fires: |
    FAILED_PRECONDITION: This subscription has been detached from its topic.

- id: pubsub-push-subscription
  category: options
  confidence: high
  match: method is not supported for this subscription type
  title: The job reads a Pub/Sub subscription that is not a pull subscription
  fixes:
    - >-
      Give the job its own pull subscription on the topic. Push, BigQuery and Cloud Storage subscriptions cannot be
      read.
  rerun: futile
  fires: |
    FAILED_PRECONDITION: This method is not supported for this subscription type.

- id: pubsub-unsupported-settings
  category: options
  match: subscription[^\n]{0,200}(?:has|uses) (?:\w+ ){0,3}unsupported (?:settings|features)
  title: 'The Pub/Sub subscription has settings that Dataflow does not support{: $error}'
  fixes:
    - >-
      Use a subscription with no dead-letter topic, retry backoff, ordering or exactly-once delivery, and dead-letter
      inside the pipeline.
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
  fixes:
    - >-
      Request more of that Pub/Sub quota, for the job's region, on the project's Quotas page. Until then lower
      --max_num_workers, and publish in batches.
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
  fixes:
    - >-
      Stop getting, listing or creating topics and subscriptions for each element or bundle: do it once in the DoFn's
      setup, or before the pipeline starts.
  rerun: may-help
  fires: |
    RESOURCE_EXHAUSTED: Quota exceeded for quota metric 'Administrator operations' of service 'pubsub.googleapis.com'

- id: pubsub-publish-timeout
  category: network
  match: |
    PubSub publish timeout exceeded
    (?:Deadline|Timeout) of \S+ exceeded
  with: PubSub publish|pubsub_v1/publisher|gapic_publish
  title: Publishing to Pub/Sub does not finish in time
  fixes:
    - >-
      Publish with WriteToPubSub, or with one client made in setup, and wait for its futures before the bundle ends. If
      every publish times out, turn on Private Google Access for the subnet.
  rerun: may-help
  fires: |
    TimeoutError: PubSub publish timeout exceeded 300 seconds

    File "google/cloud/pubsub_v1/publisher/_batch/thread.py", line 9, in _commit
    google.api_core.exceptions.RetryError: Deadline of 600.0s exceeded while calling target function

- id: pubsub-subscription-read-twice
  category: graph
  confidence: high
  match: is consumed multiple times in the same pipeline
  title: The pipeline reads one Pub/Sub subscription twice
  fixes:
    - Read the subscription once and apply both branches to that PCollection, or give each read its own subscription.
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
  fixes:
    - Grant {$account|the worker service account} roles/pubsub.publisher on the topic.
    - $ gcloud pubsub topics add-iam-policy-binding $resource --member=$member --role=roles/pubsub.publisher
  rerun: futile
  fires: 403 POST https://pubsub.googleapis.com/v1/projects/demo/topics/out:publish User not authorized to perform this action.

- id: pubsub-region-not-allowed
  category: project-setup
  confidence: high
  match: message storage policy[^\n]{0,200}(?:not|outside)[^\n]{0,60}(?:region|allow)
  title: The topic's message storage policy does not allow the job's region
  fixes:
    - Run the job in a region that the topic allows, or add the job's region to the topic's message storage policy.
  rerun: futile
  fires: |
    FAILED_PRECONDITION: The topic's message storage policy requires enforcement in transit, but the Publish request was received by a Pub/Sub server in a region that is not allowed.

- id: pubsub-ack-expired
  category: slow-step
  match: |
    acknowledgement ids in the request were invalid
    You have passed an invalid ack ID
  title: Pub/Sub messages are acknowledged after their deadline
  fixes:
    - >-
      Raise the subscription's ack deadline (up to 600 seconds), and turn off its exactly-once delivery: Dataflow
      de-duplicates by itself.
  fires: |
    INVALID_ARGUMENT: Some acknowledgement ids in the request were invalid.

    INVALID_ARGUMENT: You have passed an invalid ack ID to the service (ack_id=a1).

- id: pubsub-too-many-acks
  category: size-limit
  confidence: high
  match: |
    Request payload size exceeds the limit: 524288 bytes
  title: One Pub/Sub request acknowledges too many messages
  fixes:
    - >-
      Acknowledge at most 1,000 messages in each call{ at $frame}, or upgrade the Pub/Sub client, which splits them. The
      limit of 512 KB cannot be raised.
  fires: |
    InvalidArgument: 400 Request payload size exceeds the limit: 524288 bytes.
