# Transforms that another SDK expands.

- id: expansion-service-died
  category: dependency
  match: Service failed to start up with error
  title: 'The expansion service of a cross-language transform exits as it starts{: $error}'
  fixes: >-
    Install Java 11 or later where the pipeline is launched, and delete ~/.apache_beam/cache/jars in case a download was
    cut short. The service's own error is logged just before this one.
  fires: 'RuntimeError: Service failed to start up with error 1'

- id: expansion-jar-not-built
  category: dependency
  confidence: high
  match: not found\. Please build the server with
  title: 'A development build of Beam has no expansion service to download{: $error}'
  fixes: >-
    Install a released apache-beam in place of the .dev build, or pass expansion_service=JavaJarExpansionService(path)
    with a JAR that you built.
  rerun: futile
  fires: >-
    RuntimeError: /beam/expansion-service.jar not found. Please build the server with cd /beam; ./gradlew shadowJar

- id: expansion-service-unreachable
  category: options
  exception: [_InactiveRpcError, _MultiThreadedRendezvous, _Rendezvous]
  with: |
    transforms/external\.py\W[^\n]*in expand
    failed to connect|Connection refused|UNAVAILABLE
  title: 'Nothing answers at the expansion service''s address{: $error}'
  fixes: >-
    Remove the expansion_service argument, so that Beam starts the service itself (it needs Java), or start one at that
    address before the launch.
  fires: |
    File "/usr/local/lib/python3.11/site-packages/apache_beam/transforms/external.py", line 9, in expand
    grpc._channel._InactiveRpcError: StatusCode.UNAVAILABLE failed to connect to all addresses

- id: expansion-transform-unknown
  category: dependency
  confidence: high
  match: |
    (?:Unknown urn|Unrecognized transform urn):? (?<urn>beam:[\w:.-]*\w)
    Could not find a SchemaTransform with (?:identifier|the ID) \W?(?<urn>[\w:.-]*\w)
    Did not discover any SchemaTransforms resembling
  title: The expansion service does not have the transform{ $urn}
  fixes: >-
    Use the expansion service JAR that contains {$urn|the transform}, from the same Beam release as the SDK. In a JAR of
    your own, merge META-INF/services when shading.
  rerun: futile
  fires: |
    java.lang.UnsupportedOperationException: Unknown urn: beam:transform:org.apache.beam:kafka_write:v1

    java.lang.IllegalArgumentException: Could not find a SchemaTransform with identifier beam:schematransform:example:v1

    ValueError: Did not discover any SchemaTransforms resembling the name 'orders'

- id: pickled-type-crosses-languages
  category: graph
  confidence: high
  narrows: [java-cast-wrong, element-of-other-class]
  match: |
    Unknown Coder URN beam:coder:pickled_python
    Unexpected type_info: TYPEINFO_NOT_SET
    (?:Unable to find|unsupported|unknown)[^\n]{0,40} beam:logical:pythonsdk_any
    beam:logical:pythonsdk_any[^\n]{0,60}(?:not supported|unsupported)
    \[B cannot be cast to (?:class )?org\.apache\.beam\.sdk\.values\.(?:KV|Row)
    IllegalArgumentException: Failed to decode Schema due to an error decoding Field proto
  title: 'A Java transform is given Python elements with no portable type{: $error}'
  fixes: >-
    Add .with_output_types(...) to the step before it: Tuple[bytes, bytes] for Kafka, or for SQL and JDBC a NamedTuple
    with plain field types, registered with RowCoder.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Unknown Coder URN beam:coder:pickled_python:v1. Known URNs: [beam:coder:bytes:v1]

    java.lang.IllegalArgumentException: Unexpected type_info: TYPEINFO_NOT_SET

    java.lang.IllegalArgumentException: Unable to find a type for beam:logical:pythonsdk_any:v1

    java.lang.UnsupportedOperationException: The type beam:logical:pythonsdk_any:v1 is not supported

    java.lang.ClassCastException: [B cannot be cast to org.apache.beam.sdk.values.KV

    java.lang.IllegalArgumentException: Failed to decode Schema due to an error decoding Field proto:
    logical_type { urn: "beam:logical:pythonsdk_any:v1" }

- id: external-config-unknown
  category: options
  confidence: high
  match: 'was configured with unknown fields: (?<fields>[^\n]*?)\. Valid'
  title: 'A cross-language transform is given settings that it does not have{: $fields}'
  fixes: Rename or remove {$fields|those settings}, using the snake_case names that the error lists as valid.
  rerun: futile
  fires: >-
    ValueError: Transform 'kafka_read' was configured with unknown fields: ['topics']. Valid fields: ['topic']

- id: external-config-none
  category: options
  confidence: high
  match: Received value None[^\n]{0,80}None values are currently not supported
  title: 'A cross-language transform is given None for a setting{: $error}'
  fixes: Leave out the argument that is None{ at $frame}, or give it a value.
  rerun: futile
  fires: 'RuntimeError: Received value None for key topic. None values are currently not supported'

- id: python-missing-for-expansion
  category: dependency
  confidence: high
  match: |
    Unable to find a suitable Python executable
    Python bootstrap failed with error
  title: 'A Java pipeline cannot start the Python expansion service{: $error}'
  fixes: >-
    Install python3 with venv and pip, in a version that Beam supports, where the pipeline is launched, or pass the
    address of a running Python expansion service.
  rerun: futile
  fires: |
    java.lang.RuntimeException: Unable to find a suitable Python executable.

    java.lang.RuntimeException: Python bootstrap failed with error 1, no module named venv

- id: python-expansion-slow
  category: dependency
  match: Timeout waiting for Python service startup
  title: 'The Python expansion service does not start in time{: $error}'
  fixes:
    - >-
      Template: Give the launcher's subnet a route to the internet with Cloud NAT, as the template installs Python
      packages at launch, or launch the latest template release.
    - >-
      Start the Python expansion service beforehand, with its packages installed, and pass its host:port to the
      transform.
  rerun: may-help
  fires: 'java.util.concurrent.TimeoutException: Timeout waiting for Python service startup after 60000 milliseconds.'

- id: external-class-not-allowed
  category: options
  confidence: high
  match: allow list does not enable expanding a transform class by the name (?<type>[\w.$]*\w)
  title: The expansion service may not build {$type|the transform's class}
  fixes: >-
    Start the expansion service with --javaClassLookupAllowlistFile=* or a file that lists the class, or pass classpath=
    to JavaExternalTransform so that Beam starts it.
  rerun: futile
  fires: |
    java.lang.UnsupportedOperationException: The provided allow list does not enable expanding a transform class by the name com.example.Tag.

- id: external-arguments-unmatched
  category: graph
  confidence: high
  match: Expected to find (?:a single|exactly one) (?:mapping|matching) (?:constructor|method)
  title: No one constructor or method of the Java transform fits the arguments
  fixes: >-
    Pass JavaExternalTransform the arguments of one public constructor or builder method, in order and with matching
    types. A Python int is a Java long: use numpy.int32 for an int.
  rerun: futile
  fires: |
    java.lang.RuntimeException: Expected to find a single mapping constructor but found 0

- id: external-config-type-wrong
  category: options
  confidence: high
  narrows: [value-disagrees-with-hint]
  match: \W(?:int|bool|float|list|NoneType)\W object has no attribute \Wencode\W
  with: apache_beam/transforms/external\.py
  title: 'A cross-language transform is given a setting that is not a string{: $message}'
  fixes: >-
    Write every value in the transform's config as a string, such as "500" or "true" in consumer_config, and leave out
    those that are None.
  fires: |
    Traceback (most recent call last):
      File "/usr/local/lib/python3.11/site-packages/apache_beam/transforms/external.py", line 9, in build
    AttributeError: 'int' object has no attribute 'encode'
