# Families by whose code threw, for errors whose words say too little.

- id: field-missing
  role: family
  weight: 34
  category: data
  thrown_by: [beam, library]
  match: KeyError
  phase: [processing]
  title: 'A record lacks a field that {step $step|Beam} needs{: $error}'
  subject: $error
  fixes: Give every record all the schema's fields{ before $place}, with None for those that have no value.
  rerun: futile
  fires: |
    File "/lib/site-packages/apache_beam/io/avroio.py", line 5, in write
    KeyError: 'total'
  ignores: |-
    KeyError: 'total'

- id: element-of-wrong-type
  role: family
  weight: 30
  category: user-code
  thrown_by: [beam, library]
  phase: [processing]
  match: |
    TypeError|AttributeError|TypeCheckError|ClassCastException|CoderException|values to unpack|number of coders|NotSerializable
    PicklingError|ConcurrentModification|StackOverflowError
  title: 'A step gets or emits an element of the wrong type{: $error}'
  fixes: |
    Check what is passed to {step $step|$place|the failing step} against its type hints and coder.
    A DoFn must yield elements, and grouping needs key-value pairs.
  rerun: futile
  fires: |
    File "apache_beam/coders/coder_impl.py", line 9, in encode
    TypeError: an integer is required [while running 'Count']
  ignores: 'TypeError: an integer is required'

- id: transform-misconfigured
  role: family
  weight: 28
  category: graph
  phase: [launch]
  thrown_by: [beam]
  title: 'Beam rejects the pipeline as it is built{: $error}'
  fixes: |
    Correct the transform or option{ at $place} as the message says.
    Building the pipeline locally shows the same error.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: withKeyDeserializer() comes first
      at org.apache.beam.sdk.io.kafka.KafkaIO$Read.expand(KafkaIO.java:1)
      at com.example.Main.main(Main.java:9)
  ignores: Building the pipeline

- id: launch-argument-rejected
  role: family
  weight: 24
  category: options
  confidence: low
  phase: [launch]
  thrown_by: [template, unknown]
  match: IllegalArgumentException|ValueError
  title: 'The launcher rejects an argument{: $error}'
  fixes: Check the launch parameters against the message{ and the code at $place}.
  rerun: futile
  fires: 'java.lang.IllegalArgumentException: give either a table or a query'
  ignores: Arguments are valid

- id: user-exception
  role: family
  weight: 26
  subject: $error
  category: user-code
  thrown_by: [user]
  title: |-
    {$class|An exception} in {$frame|the pipeline's own code}{: $message}
  fixes: |
    {$remedy|Reproduce it with a failing record, and correct the code} at {$place|the top of the stack}.
    If only some records cause it, catch the error and send them to a dead-letter output.
    Streaming: Update the job with the change: until then it retries the bundle for ever.
  rerun: futile
  fires: |
    Traceback (most recent call last):
      File "/app/totals.py", line 8, in average
    ZeroDivisionError: division by zero
  ignores: No exception was thrown

- id: template-exception
  role: family
  weight: 25
  subject: $error
  category: sdk-bug
  confidence: low
  thrown_by: [template]
  title: |-
    Google's template threw {$class|an exception}{ in $frame}{: $message}
  fixes: |
    Launch the latest release of the template, or the last one that worked.
    Search the DataflowTemplates issues for {$class|the exception}.
    Check the parameters and input against what the code at {$place|the top of the stack} expects.
  rerun: futile
  docs: guides/templates/provided-templates
  fires: |
    java.lang.NullPointerException
      at com.google.cloud.teleport.v2.Convert.apply(Convert.java:4)
  ignores: The template started

- id: beam-internal-error
  role: family
  weight: 24
  category: sdk-bug
  confidence: low
  phase: [processing, startup]
  thrown_by: [beam]
  unless: |
    Rendezvous|CANCELLED|InterruptedException|Socket closed|Error received from SDK harness for instruction \S+:?\s*\z
    Check prior failing response
  title: 'Beam''s own code failed with {$error|an exception}'
  fixes: |
    Try the latest Beam release{ in place of $version}.
    Search Beam's issues for this message{ and for $thrower}.
    Check what the pipeline passes to {$place|the failing transform}, and that the launcher and the workers run the same release.
  docs: support/sdk-version-support-status
  fires: |
    java.lang.IllegalStateException: reader was closed twice
      at org.apache.beam.sdk.io.Reader.close(Reader.java:4)
  ignores: The reader was closed

- id: runner-protocol-error
  role: family
  weight: 35
  category: sdk-bug
  confidence: low
  match: |
    Invalid bundle desc|Unexpected (?:coder|transform|URN|window)|Unknown (?:coder|transform) URN|No factory registered for
    failed to (?:unmarshal|decode) (?:coder|plan)|invalid (?:plan|scope)|Unknown type tag
    not (?:yet )?implemented (?:in|for|by) (?:the )?(?:Fn ?API|runner)|Unable to find (?:a )?(?:coder|transform) (?:id|with)|coder_id
    VarLong too long|varint (?:overflow|too long)|Invalid (?:pane|PaneInfo) encoding|KeyError: \W+ref_(?:Coder|PCollection|AppliedPTransform)
    (?:unsupported|not supported) in (?:non-)?portable|NotImplementedError: \W?beam:
  title: 'The SDK and the runner do not understand each other{: $error}'
  fixes: |
    Upgrade to the latest Beam release, and use the same one to launch and in the worker image.
    Search Beam's issues for this message{ and for $place}.
  rerun: futile
  docs: support/sdk-version-support-status
  fires: No factory registered for beam:transform:example:v1
  ignores: Registered a factory

- id: unhandled-exception
  role: family
  weight: 20
  subject: $error
  category: user-code
  confidence: low
  thrown_by: [library, unknown]
  unless: |
    CANCELLED|InterruptedException|Socket closed|_MultiThreadedRendezvous|RetriesExhausted|RPC timed out when
    Dataflow pipeline failed\W+State: \w+\W+Error:\s*(?:Workflow|None\b|$)|Error received from SDK harness for instruction \S+:?\s*\z
    (?:Error processing pipeline\.|Failed to construct instance from factory method[^\n]*|InvocationTargetException|Pipeline execution failed)\s*\z
    (?:process|pipeline|dataflow|job)[^\n]{0,80}(?:failed with (?:return|exit) code|has failed\W*\z|in (?:an unexpected )?terminal state|(?:state|status)\W+(?:JOB_STATE_)?FAILED)
  title: '{$class|An unhandled exception}{ in step $step| in $thrower}{: $message}'
  fixes: |
    {$remedy where it is raised|Find the call that raises it}{, starting at $place}.
    If only some records cause it, catch the error and send them to a dead-letter output.
  fires: |-
    AttributeError: 'NoneType' object has no attribute 'get' [while running 'Enrich']
  ignores: No exception was thrown
