# Runtime parameters of classic templates.

- id: runtime-value-read-early
  category: options
  confidence: high
  match: |
    not called from a runtime context
    Value only available at runtime, but accessed from a non-runtime context
  capture: '(?:option: |propertyName=)(?<option>\w+)'
  title: Runtime parameter{ $option} (a ValueProvider) is read while the pipeline is built{, at $frame}
  fixes: >-
    Pass the ValueProvider itself to the transform or DoFn{ at $frame}, and call get() only in the process method. If
    the transform takes none, or the value shapes the graph, use a Flex Template with a plain option.
  rerun: futile
  docs: guides/templates/creating-templates
  fires: |
    java.lang.IllegalStateException: Value only available at runtime, but accessed from a non-runtime context: RuntimeValueProvider{propertyName=day, default=null}

    apache_beam.error.RuntimeValueProviderError: RuntimeValueProvider(option: day, type: str, default_value: None).get() not called from a runtime context

- id: value-provider-used-as-value
  category: options
  confidence: high
  match: |
    (?:Runtime|Static|Nested)ValueProvider\W[^\n]{0,40}(?:has no |is not (?:iterable|subscriptable|JSON))
    type (?:Runtime|Static)ValueProvider is not JSON
    (?:not|found|got|and|type) \W?(?:<class \W[\w.]+)?(?:Runtime|Static)ValueProvider\b
  title: 'A ValueProvider is used as if it were its value{, at $frame|: $error}'
  fixes: >-
    Call .get() on the ValueProvider inside a DoFn, or derive the value with NestedValueProvider. Where a transform
    takes only plain values, use add_argument and a Flex Template.
  rerun: futile
  docs: guides/templates/creating-templates
  fires: |
    AttributeError: 'RuntimeValueProvider' object has no attribute 'split'

    TypeError: Object of type StaticValueProvider is not JSON serializable

    TypeError: can only concatenate str (not "RuntimeValueProvider") to str

- id: value-provider-printed
  narrows: [url-not-escaped]
  category: options
  match: |
    (?:Invalid|Not found|No files|Syntax error|Illegal|Expected)[^\n]{0,120}RuntimeValueProvider(?:\(option: |\{propertyName=)(?<option>\w+)
  title: The ValueProvider{ $option} was turned into text in place of its value
  fixes: >-
    Pass the ValueProvider{ $option} itself to the transform, or build the string with NestedValueProvider. Formatting
    it or calling toString() gives its description, not its value.
  rerun: futile
  docs: guides/templates/creating-templates
  fires: >-
    java.lang.IllegalArgumentException: Illegal character in path at index 9: RuntimeValueProvider{propertyName=input,
    default=null}

- id: value-provider-return-type
  category: options
  confidence: high
  match: should not have return type (?:Runtime|Static)ValueProvider
  title: An option's getter returns a particular kind of ValueProvider
  fixes: Declare the getter and setter with ValueProvider<T>.
  rerun: futile
  fires: >-
    java.lang.RuntimeException: Method getDay should not have return type RuntimeValueProvider, use ValueProvider
    instead.

- id: plain-value-has-no-get
  category: options
  match: 'AttributeError: \W(?:str|int)\W object has no attribute \Wis_accessible'
  title: 'A plain value is passed where a ValueProvider is expected{: $error}'
  fixes: Wrap the value in StaticValueProvider(str, value), or declare the option with add_value_provider_argument.
  rerun: futile
  fires: |
    AttributeError: 'str' object has no attribute 'is_accessible'

- id: option-value-unreadable
  category: options
  narrows: [json-shape-wrong, json-value-wrong, json-invalid]
  match: 'RuntimeException: Unable to (?:load runtime value|parse representation)'
  title: >-
    An option's value cannot be read as its declared type{: $error}
  subject: $error
  fixes: >-
    Declare the option as a String, or ValueProvider<String>, and parse it in your code, or pass the parameter as JSON
    of the declared type. Template parameters arrive as text.
  fires: |
    java.lang.RuntimeException: Unable to load runtime value.

- id: value-provider-on-plain-parser
  category: options
  confidence: high
  match: ArgumentParser\W object has no attribute \Wadd_value_provider_argument
  title: add_value_provider_argument is called on a plain argparse parser
  fixes: >-
    Declare the option in the _add_argparse_args method of a PipelineOptions subclass, and read it with
    options.view_as(). In a Flex Template, use add_argument.
  rerun: futile
  fires: |
    AttributeError: 'ArgumentParser' object has no attribute 'add_value_provider_argument'

- id: value-provider-already-plain
  category: options
  confidence: high
  narrows: [element-is-text]
  with: |
    \.get\(\)[^\n]*\n(?:[ ~^]+\n)?AttributeError
  match: |
    \W(?:str|int|unicode)\W object has no attribute \Wget\W
  title: The code calls get() on a plain value, as if it were a ValueProvider{, at $frame}
  fixes: >-
    Drop .get(){ at $frame}, or declare the option with add_value_provider_argument and pass it to the DoFn unchanged.
    add_argument gives plain values.
  rerun: futile
  fires: |
    File "/template/main.py", line 8, in parse
        day = self.day.get()
    AttributeError: 'str' object has no attribute 'get'

- id: runtime-value-read-by-connector
  category: options
  narrows: [runtime-value-read-early]
  with: ValueProvider\.get\([^\n]*\n\s*(?:at )?org\.apache\.beam\.sdk\.io\.
  unless: \.getEstimatedSizeBytes\(
  capture: '(?:option: |propertyName=)(?<option>\w+)'
  match: |
    Value only available at runtime, but accessed from a non-runtime context
  title: '{$connector|A connector} reads the runtime parameter{ $option} while the pipeline is built'
  fixes: >-
    Pass {--$option|the option} when the template is built, or use a Flex Template to choose it at each launch: this
    release of the connector needs the value to build the graph.
  fires: |
    java.lang.IllegalStateException: Value only available at runtime, but accessed from a non-runtime context: RuntimeValueProvider{propertyName=instance, default=null}
    at org.apache.beam.sdk.options.ValueProvider$RuntimeValueProvider.get(ValueProvider.java:9)
    at org.apache.beam.sdk.io.gcp.spanner.SpannerIO$Write.expand(SpannerIO.java:9)
    at com.example.Main.main(Main.java:8)
  ignores: |
    java.lang.IllegalStateException: Value only available at runtime, but accessed from a non-runtime context
    at org.apache.beam.sdk.options.ValueProvider$RuntimeValueProvider.get(ValueProvider.java:9)
    at org.apache.beam.sdk.io.FileBasedSource.getEstimatedSizeBytes(FileBasedSource.java:9)

- id: runtime-value-validated
  category: options
  narrows: [runtime-value-read-early, runtime-value-read-by-connector]
  with: org\.apache\.beam\.sdk\.io\.gcp\.big(?:query|table)\.[\w$]+\.validate\w*\(
  capture: propertyName=(?<option>\w+)
  match: |
    Value only available at runtime, but accessed from a non-runtime context
  title: '{$connector|A connector} validates the runtime parameter{ $option} before it has a value'
  fixes: >-
    Add withoutValidation() to the BigQueryIO or BigtableIO transform, so that {$option|the parameter} is read only when
    the job runs. A BigQuery read in a template also needs withTemplateCompatibility().
  fires: |
    java.lang.IllegalStateException: Value only available at runtime, but accessed from a non-runtime context: RuntimeValueProvider{propertyName=table, default=null}
    at org.apache.beam.sdk.options.ValueProvider$RuntimeValueProvider.get(ValueProvider.java:9)
    at org.apache.beam.sdk.io.gcp.bigquery.BigQueryIO$TypedRead.validate(BigQueryIO.java:9)
    at com.example.Main.main(Main.java:8)

- id: runtime-value-size-estimated
  # The runner catches this and builds the template without an estimate.
  role: noise
  with: \.getEstimatedSizeBytes\([\s\S]*CustomSources\.serializeToCloudSource
  match: |
    Value only available at runtime, but accessed from a non-runtime context
  title: A source has no size while its template is built
  fires: |
    java.lang.IllegalStateException: Value only available at runtime, but accessed from a non-runtime context
    at org.apache.beam.sdk.io.FileBasedSource.getEstimatedSizeBytes(FileBasedSource.java:9)
    at org.apache.beam.runners.dataflow.internal.CustomSources.serializeToCloudSource(CustomSources.java:9)

- id: runtime-value-unset-in-step
  # Dataflow's workers always have runtime values, so the step ran somewhere else.
  category: options
  narrows: [runtime-value-read-early]
  with: \[while running|\) not accessible
  capture: 'option: (?<option>\w+)'
  match: |
    not called from a runtime context
    RuntimeValueProvider\(option: [^\n]{0,200}\) not accessible
  title: The runtime parameter{ $option} is read outside Dataflow's workers, where it has no value
  fixes: >-
    Pass {--$option|the option} to the program's PipelineOptions: its default is not used here. To build a template
    instead of running locally, pass --runner=DataflowRunner and --template_location.
  fires: |
    RuntimeValueProviderError: RuntimeValueProvider(option: day, type: str, default_value: None).get() not called from a runtime context [while running 'Filter']

    apache_beam.error.RuntimeValueProviderError: RuntimeValueProvider(option: input, type: str, default_value: None) not accessible

- id: pubsub-name-not-text
  category: options
  confidence: high
  exception: [TypeError]
  with: apache_beam/io/gcp/pubsub\.py\W[^\n]*in parse_(?:topic|subscription)
  match: |
    expected string or (?:bytes-like object|buffer)
  title: 'A Pub/Sub topic or subscription is not given as a string{: $message}'
  fixes: >-
    Declare the option with add_argument, pass it at launch, and use a Flex Template. Python's Pub/Sub transforms take
    no ValueProvider, and an unset option gives None.
  rerun: futile
  fires: |
    File "/usr/local/lib/python3.11/site-packages/apache_beam/io/gcp/pubsub.py", line 9, in parse_subscription
    TypeError: expected string or bytes-like object
