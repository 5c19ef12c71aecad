# Java libraries of the wrong version, by the class or method that is missing.

- id: java-version-conflict
  category: dependency
  confidence: high
  match: |
    NoSuch(?:Method|Field)Error
    AbstractMethodError
    IncompatibleClassChangeError
    \b(?:Verify|IllegalAccess|Linkage|BootstrapMethod|ClassFormat)Error
  capture: |
    Error: \W?(?:[\w.$\[\]]+ )?(?-i:(?<owner>(?:[a-z]\w*\.){2,}[A-Z][\w$]*))
  title: 'A library is not the version that the code was built with{: $error}'
  fixes:
    - >-
      Keep one version of the library that holds {$owner|this class}, usually the newest: mvn dependency:tree -Dverbose
      shows the clash. Import Beam's BOM (beam-sdks-java-google-cloud-platform-bom), and rebuild clean.
    - $ mvn dependency:tree -Dverbose
  rerun: futile
  docs: concepts/sdk-worker-dependencies
  fires: |
    java.lang.NoSuchMethodError: 'void com.example.Json.<init>(int)'

    java.lang.AbstractMethodError: com.example.Sink.open()V

    java.lang.IncompatibleClassChangeError: Implementing class

    java.lang.VerifyError: Bad type on operand stack

- id: beam-artifacts-differ
  category: dependency
  confidence: high
  narrows: [java-version-conflict]
  match: '(?:NoSuchMethod|NoSuchField|AbstractMethod|IncompatibleClassChange)Error: [^\n(]{0,120}org.apache.beam.'
  title: |-
    Beam's artifacts are of different versions{: $error}
  fixes:
    - >-
      Give every org.apache.beam artifact the same version, by importing beam-sdks-java-bom, and upgrade any library
      (Scio, a connector) that was built for another Beam release.
    - $ mvn dependency:tree -Dincludes=org.apache.beam
  rerun: futile
  fires: |
    java.lang.NoSuchMethodError: 'void org.apache.beam.sdk.io.FileSystems.registerFileSystemsOnce()'

- id: beam-artifact-missing
  category: dependency
  confidence: high
  narrows: [java-class-missing]
  match: '(?:NoClassDefFoundError|ClassNotFoundException): (?<missing>org.apache.beam.[\w./$]*\w)'
  title: Beam's class{ $missing} is not on the class path
  fixes:
    - >-
      Put the Beam module that holds this class on the classpath (the bundled jar's, or the expansion service's), and
      give every Beam artifact and the worker image the same version, with beam-sdks-java-bom.
    - $ mvn dependency:tree -Dincludes=org.apache.beam
  rerun: futile
  fires: |
    java.lang.NoClassDefFoundError: org/apache/beam/vendor/guava/v26_0_jre/com/google/common/base/Preconditions

- id: beam-avro-moved
  category: dependency
  confidence: high
  narrows: [java-class-missing, beam-artifact-missing]
  match: |
    (?:NoClassDefFoundError|ClassNotFoundException): org.apache.beam.sdk.(?:coders.Avro|io.Avro|schemas.utils.Avro)
  title: Beam 2.52.0 moved its Avro classes out of the core
  fixes:
    - >-
      Add beam-sdks-java-extensions-avro, import AvroCoder and AvroIO from org.apache.beam.sdk.extensions.avro, and
      upgrade any library that still uses the old names.
  rerun: futile
  fires: 'java.lang.NoClassDefFoundError: org/apache/beam/sdk/coders/AvroCoder'

- id: guava-conflict
  category: dependency
  confidence: high
  narrows: [java-version-conflict, java-class-missing]
  match: |
    (?:NoSuchMethod|NoSuchField|NoClassDefFound|IllegalAccess)Error: [^\n(]{0,120}com.google.common.
    Detected Guava issue #1635
  title: 'The class path has the wrong version of Guava{: $error}'
  fixes:
    - >-
      Force com.google.guava:guava to the -jre version in Beam's BOM, and exclude older copies (guava-jdk5, Hadoop's).
      If a library needs its own, relocate it with the shade plugin.
    - $ mvn dependency:tree -Dverbose -Dincludes=com.google.guava
  rerun: futile
  fires: |
    java.lang.NoSuchMethodError: com.google.common.base.Preconditions.checkArgument(ZLjava/lang/String;Ljava/lang/Object;)V

    java.lang.IllegalStateException: Detected Guava issue #1635 which indicates that a version of Guava less than 16.01 is in use.

- id: protobuf-java-conflict
  category: dependency
  confidence: high
  narrows: [java-version-conflict, java-class-missing]
  match: |
    (?:NoSuchMethod|NoClassDefFound|IllegalAccess|AbstractMethod|Verify)Error: [^\n(]{0,200}com.google.protobuf.
    NoSuchMethodError[^\n]*makeExtensionsImmutable
    is not assignable to \Wcom/google/protobuf/
    ProtobufRuntimeVersionException
    makeExtensionsImmutable should not be called
    UnsupportedOperationException: This is supposed to be overridden by subclasses
  title: 'Generated code does not fit the version of protobuf-java{: $error}'
  fixes:
    - >-
      Set protobuf-java to the version in Beam's BOM, take Google's client libraries from that BOM too, and regenerate
      your own messages with the matching protoc.
    - $ mvn dependency:tree -Dverbose -Dincludes=com.google.protobuf
  rerun: futile
  fires: |
    java.lang.NoClassDefFoundError: com/google/protobuf/RuntimeVersion$RuntimeDomain

    java.lang.NoSuchMethodError: 'void com.example.Order.makeExtensionsImmutable()'

    java.lang.VerifyError: Bad type on operand stack
    Type 'com/example/Order' (current frame, stack[1]) is not assignable to 'com/google/protobuf/GeneratedMessage'

    com.google.protobuf.RuntimeVersion$ProtobufRuntimeVersionException: Detected incompatible versions

    java.lang.UnsupportedOperationException: As of 2022/09/29 (release 21.7) makeExtensionsImmutable should not be called from protobuf gencode.
    
    java.lang.UnsupportedOperationException: This is supposed to be overridden by subclasses.

- id: grpc-java-conflict
  category: dependency
  confidence: high
  narrows: [java-version-conflict, java-class-missing, java-class-initializer-failed]
  match: |
    (?:NoSuchMethod|NoSuchField|NoClassDefFound|IllegalAccess|AbstractMethod)Error: (?:[^\n(]{0,120}[ '])?io.(?:grpc|netty|opencensus|opentelemetry)[./]
  title: |-
    gRPC's libraries are of different versions{: $error}
  fixes:
    - >-
      Import beam-sdks-java-google-cloud-platform-bom first, and remove your own versions of io.grpc, io.netty,
      OpenTelemetry and google-cloud artifacts, so that all come from one release.
    - $ mvn dependency:tree -Dverbose -Dincludes=io.grpc,io.netty,io.opentelemetry
  rerun: futile
  fires: |
    java.lang.NoSuchMethodError: 'io.grpc.MethodDescriptor$Marshaller io.grpc.protobuf.ProtoUtils.marshaller()'

- id: google-client-java-conflict
  category: dependency
  confidence: high
  narrows: [java-version-conflict, java-class-missing, java-class-initializer-failed]
  match: |
    (?:NoSuchMethod|NoSuchField|NoClassDefFound|AbstractMethod)Error: [^\n(]{0,120}com.google.(?:api|cloud|auth)[./]
    NoSuchMethodException: com\.google\.(?:api|auth)\.
  unless: com.google.cloud.teleport[\w./$]*$
  title: |-
    Google's client libraries do not fit this Beam release{: $error}
  fixes:
    - >-
      Import beam-sdks-java-google-cloud-platform-bom at your Beam version, and remove your own versions of
      google-cloud-*, google-api-client, google-api-services-*, gax and libraries-bom.
    - $ mvn dependency:tree -Dverbose '-Dincludes=com.google.*'
  rerun: futile
  docs: concepts/sdk-worker-dependencies
  fires: |
    java.lang.NoClassDefFoundError: com/google/api/gax/rpc/EndpointContext

    java.lang.NoSuchMethodException: com.google.api.client.Options.<init>()
  ignores: 'java.lang.NoClassDefFoundError: com/google/cloud/teleport/v2/Convert'

- id: google-api-client-mismatch
  category: dependency
  confidence: high
  narrows: [google-client-java-conflict, java-class-initializer-failed]
  match: You are currently running with version [\d.]+ of google-api-client
  title: A google-api-services library was made for another version of google-api-client
  fixes:
    - >-
      Upgrade Beam and import beam-sdks-java-google-cloud-platform-bom, without your own versions of google-cloud-* or
      google-api-services-*. On an old Beam, pin com.google.api-client:google-api-client to 1.35.2.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: You are currently running with version 2.0.0 of google-api-client. You need at least version 1.15

- id: jackson-conflict
  category: dependency
  confidence: high
  narrows: [java-version-conflict, java-class-missing, java-class-initializer-failed, java-packaging]
  match: |
    (?:NoSuchMethod|NoSuchField|NoClassDefFound|AbstractMethod)Error: [^\n(]{0,120}com.fasterxml.jackson
    requires Jackson Databind
    Incompatible Jackson version
    ServiceConfigurationError: com\.fasterxml\.jackson\.databind\.Module
  title: |-
    Jackson's modules are of different versions{: $error}
  fixes:
    - >-
      Import com.fasterxml.jackson:jackson-bom, no older than Beam's Jackson, so that jackson-core, jackson-databind,
      jackson-annotations and every module have one version.
    - $ mvn dependency:tree -Dverbose '-Dincludes=com.fasterxml.jackson.*'
  rerun: futile
  fires: |
    java.lang.NoClassDefFoundError: com/fasterxml/jackson/core/StreamReadConstraints

    JsonMappingException: Scala module 2.12.3 requires Jackson Databind version >= 2.12.0 and < 2.13.0

    JsonMappingException: Incompatible Jackson version: 2.9.8

    java.util.ServiceConfigurationError: com.fasterxml.jackson.databind.Module: Provider a.JodaModule could not be instantiated

- id: jackson-modules-differ
  category: dependency
  confidence: high
  narrows: [java-version-conflict]
  match: 'NoSuchFieldError: (?<field>\w+)'
  with: 'Error: \w+\s+(?:at )?com\.fasterxml\.jackson'
  title: One of Jackson's modules is newer than the others, which lack{ $field| a field}
  fixes:
    - >-
      Import com.fasterxml.jackson:jackson-bom, no older than Beam's Jackson, so that jackson-core, jackson-databind,
      jackson-annotations and every module have one version.
    - $ mvn dependency:tree -Dverbose '-Dincludes=com.fasterxml.jackson.*'
  rerun: futile
  fires: |
    java.lang.NoSuchFieldError: READ_UNKNOWN_ENUM_VALUES
      at com.fasterxml.jackson.databind.deser.std.EnumDeserializer.createContextual(EnumDeserializer.java:2)

- id: avro-java-conflict
  category: dependency
  confidence: high
  narrows: [java-version-conflict, java-class-missing]
  match: '(?:NoSuchMethod|NoSuchField|NoClassDefFound|AbstractMethod)Error: [^\n(]{0,120}org.apache.avro'
  title: 'The class path has another version of Avro than the code was built with{: $error}'
  fixes:
    - >-
      Force org.apache.avro:avro to the version that your Beam release uses, and regenerate your Avro classes with the
      avro-maven-plugin of that version.
    - $ mvn dependency:tree -Dverbose -Dincludes=org.apache.avro
  rerun: futile
  fires: 'java.lang.NoClassDefFoundError: org/apache/avro/data/TimeConversions$TimestampConversion'

- id: avro-class-not-trusted
  category: options
  confidence: high
  match: Forbidden (?:class )?(?<name>[\w.$]+)! This class is not trusted
  title: Newer Avro releases refuse to load {$name|a class} from a schema
  fixes:
    - >-
      Add {$name|the class} to --avroSerializableClasses, or set the system property
      org.apache.avro.SERIALIZABLE_CLASSES in a JvmInitializer.
  rerun: futile
  fires: |
    java.lang.SecurityException: Forbidden class com.example.Money! This class is not trusted to be included in Avro schema using java-class.

- id: slf4j-conflict
  category: dependency
  confidence: high
  narrows: [java-version-conflict, java-class-missing]
  match: |
    (?:NoSuchMethod|NoClassDefFound|AbstractMethod|IllegalAccess)Error: [^\n(]{0,120}org.(?:slf4j|apache.log4j|apache.logging)
  title: 'The logging libraries are of different versions{: $error}'
  fixes:
    - >-
      Keep slf4j-api and its one binding, slf4j-jdk14, at the version that your Beam release uses, and exclude other
      bindings. SLF4J 1.7 and 2.0 do not mix.
    - $ mvn dependency:tree -Dverbose -Dincludes=org.slf4j,ch.qos.logback,org.apache.logging.log4j
  rerun: futile
  fires: 'java.lang.NoClassDefFoundError: org/slf4j/impl/StaticLoggerBinder'

- id: hadoop-classes-missing
  category: dependency
  confidence: high
  narrows: [java-class-missing]
  match: |
    (?:NoClassDefFoundError|ClassNotFoundException): (?<missing>org.apache.hadoop.[\w./$]*\w)
    (?:NoClassDefFoundError|ClassNotFoundException): (?<missing>(?:com.ctc.wstx|org.codehaus.stax2)[\w./$]*\w)
  title: Hadoop's class{ $missing} is not on the class path
  fixes:
    - >-
      Add org.apache.hadoop:hadoop-client with compile or runtime scope. Beam's Parquet, Iceberg and Hadoop modules
      expect you to provide it.
  rerun: futile
  fires: |
    java.lang.NoClassDefFoundError: org/apache/hadoop/conf/Configuration

    java.lang.NoClassDefFoundError: com/ctc/wstx/io/InputBootstrapper

- id: kafka-clients-conflict
  category: dependency
  confidence: high
  narrows: [java-version-conflict, java-class-missing]
  match: |
    (?:NoSuchMethodError|NoClassDefFoundError|ClassNotFoundException): [^\n(]{0,120}org.apache.kafka.(?:clients|common)
  title: 'kafka-clients is missing, or of another version than the code needs{: $error}'
  fixes:
    - >-
      Add org.apache.kafka:kafka-clients to the build, in one version that your Beam release and serializers support.
      KafkaIO does not bring it.
  rerun: futile
  fires: 'java.lang.NoClassDefFoundError: org/apache/kafka/common/serialization/Deserializer'

- id: test-library-missing
  category: dependency
  confidence: high
  narrows: [java-class-missing]
  match: '(?:NoClassDefFoundError|ClassNotFoundException): (?<missing>org.(?:hamcrest|junit)[\w./$]*\w)'
  title: Beam's test options need {$missing|Hamcrest and JUnit}, which is not on the class path
  fixes:
    - >-
      Add org.hamcrest:hamcrest and junit:junit with runtime scope, or take TestPipeline and PAssert out of the main
      code.
  rerun: futile
  fires: 'java.lang.NoClassDefFoundError: org/hamcrest/Matcher'

- id: scala-version-conflict
  category: dependency
  confidence: high
  narrows: [java-version-conflict, java-class-missing]
  match: |
    (?:NoSuchMethod|NoClassDefFound)Error: (?:[^\n(]{0,120}[ '])?scala[./]
  title: 'Libraries were built for different versions of Scala{: $error}'
  fixes:
    - >-
      Use one Scala version for every artifact, so that all end in the same suffix, such as _2.13, and bundle that
      scala-library.
  rerun: futile
  fires: |
    java.lang.NoSuchMethodError: 'scala.collection.mutable.ArrayOps scala.Predef$.refArrayOps(java.lang.Object[])'

- id: compression-library-conflict
  category: dependency
  narrows: [java-version-conflict, java-class-missing, java-class-initializer-failed, shared-library-missing]
  match: |
    (?:NoClassDefFound|UnsatisfiedLink|NoSuchMethod)Error: [^\n(]{0,120}(?:org.xerial.snappy|com.github.luben|net.jpountz)
    FAILED_TO_LOAD_NATIVE_LIBRARY
  title: 'A compression library is missing or cannot load its native code{: $error}'
  fixes:
    - >-
      Add snappy-java, zstd-jni or lz4-java at Beam's version, do not relocate it when shading, and run on a glibc
      image, not Alpine.
  rerun: futile
  fires: |
    java.lang.NoClassDefFoundError: com/github/luben/zstd/ZstdInputStream

    org.xerial.snappy.SnappyError: [FAILED_TO_LOAD_NATIVE_LIBRARY] null

- id: commons-conflict
  category: dependency
  confidence: high
  narrows: [java-version-conflict, java-class-missing]
  match: |
    (?:NoSuchMethod|NoClassDefFound)Error: [^\n(]{0,120}org.apache.commons.(?<library>io|lang3|compress|codec|csv)[./]
  title: 'The class path has the wrong version of Apache commons{-$library}{: $error}'
  fixes:
    - Declare {commons-$library|that Commons library} yourself, at the newest version that any dependency asks for.
    - $ mvn dependency:tree -Dverbose '-Dincludes=*:commons-*'
  rerun: futile
  fires: |
    java.lang.NoSuchMethodError: 'void org.apache.commons.io.IOUtils.byteArray(int)'
