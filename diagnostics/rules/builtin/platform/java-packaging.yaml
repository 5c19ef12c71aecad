# Jars that lack a class or a service file, or hold two of one.

- id: java-class-missing
  category: dependency
  confidence: high
  match: |
    (?:NoClassDefFoundError|ClassNotFoundException):? ?(?<missing>[\w$]+[./][\w$./]*\w)?
    TypeNotPresentException: Type (?<missing>[\w$.]+)
  unless: Could not initialize class
  title: '{Java class $missing|A Java class} is not on the class path{ ($class)}'
  fixes:
    - >-
      Add the library that holds {$missing|the class} to the bundled jar, with compile scope. If it is there, it is the
      wrong version: import Beam's BOM.
    - The BOM is org.apache.beam:beam-sdks-java-google-cloud-platform-bom.
    - $ mvn dependency:tree -Dverbose
  rerun: futile
  fires: |
    java.lang.NoClassDefFoundError: org/example/json/Mapper

    java.lang.TypeNotPresentException: Type com.example.Row not present
  ignores: 'java.lang.NoClassDefFoundError: Could not initialize class com.example.Config'

- id: java-class-initializer-failed
  category: dependency
  match: 'NoClassDefFoundError: Could not initialize class (?<name>[\w$.]*\w)'
  title: The static initializer of {$name|a class} failed earlier on this worker
  fixes:
    - >-
      Give the library that holds {$name|the class} the version in Beam's BOM. If the class is yours, move its static
      set-up into @Setup. The worker's first ExceptionInInitializerError has the reason.
    - >-
      $ gcloud logging read 'ExceptionInInitializerError AND resource.labels.job_id='$job --project=$project
      --freshness=7d --order=asc --limit=3
  fires: 'java.lang.NoClassDefFoundError: Could not initialize class com.example.Config'

- id: java-packaging
  category: dependency
  match: |
    ServiceConfigurationError
    ProviderNotFoundException
    Expected DoFn to be FunctionSpec with URN
    An SPI class of type \S+ with name \S+ does not exist
    No translator (?:known|registered) for
    you haven.t provide the poi-ooxml[^\n]*FileMagic: OOXML
  title: |-
    The jar's service registrations are missing or broken{: $error}
  fixes:
    - >-
      Build the jar with the shade plugin and its ServicesResourceTransformer (Gradle: mergeServiceFiles()), not the
      assembly plugin, which overwrites META-INF/services. Keep one version of each Beam artifact.
  rerun: futile
  fires: |
    java.util.ServiceConfigurationError: com.example.Codec: Provider com.example.Zip could not be instantiated

    java.nio.file.ProviderNotFoundException: Provider "gs" not found

    java.lang.IllegalArgumentException: Expected DoFn to be FunctionSpec with URN beam:dofn:javasdk:0.1, but URN was

    java.lang.IllegalArgumentException: An SPI class of type org.apache.lucene.codecs.Codec with name 'Lucene90' does not exist.

    java.lang.IllegalStateException: No translator known for org.apache.beam.sdk.io.Read$Bounded

    java.io.IOException: Your InputStream was neither an OLE2 stream, nor an OOXML stream or you haven't provide the poi-ooxml*.jar in the classpath/modulepath - FileMagic: OOXML

- id: java-gcs-not-registered
  category: dependency
  confidence: high
  match: |
    No filesystem found for scheme gs\b
    Unable to find (?:registrar|handler) for gs\b
  title: Beam's file system for gs:// is not registered
  fixes:
    - >-
      Build with the shade plugin's ServicesResourceTransformer (Gradle: mergeServiceFiles), not the assembly plugin. If
      main reads gs:// before Pipeline.create, call FileSystems.setDefaultPipelineOptions first.
    - The file system is in beam-sdks-java-extensions-google-cloud-platform-core.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: No filesystem found for scheme gs

    java.lang.IllegalStateException: Unable to find registrar for gs

- id: java-file-system-missing
  category: dependency
  match: |
    No filesystem found for scheme (?<scheme>s3|hdfs|azfs)\b
    Unable to find registrar for (?<scheme>s3|hdfs|azfs)\b
  title: Beam has no file system for {$scheme://|these} paths
  fixes:
    - >-
      Add its module, and merge META-INF/services in the bundled jar: beam-sdks-java-io-amazon-web-services2 for s3,
      beam-sdks-java-io-hadoop-file-system for hdfs, beam-sdks-java-io-azure for azfs.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: No filesystem found for scheme s3

    java.lang.IllegalStateException: Unable to find registrar for hdfs

- id: hadoop-file-system-missing
  category: dependency
  match: No FileSystem for scheme:? \W?(?<scheme>\w+)
  title: Hadoop has no file system for the scheme{ $scheme}
  fixes:
    - >-
      Add the scheme's Hadoop connector (gcs-connector for gs, hadoop-aws for s3a), set fs.{$scheme|SCHEME}.impl in the
      Hadoop configuration, and merge META-INF/services in the bundled jar.
  rerun: futile
  fires: 'org.apache.hadoop.fs.UnsupportedFileSystemException: No FileSystem for scheme "gs"'

- id: java-runner-missing
  category: dependency
  confidence: high
  narrows: [java-class-missing, beam-artifact-missing]
  match: |
    Unknown 'runner' specified '\w*Dataflow\w*'
    No Runner was specified and the DirectRunner was not found
    (?:NoClassDefFoundError|ClassNotFoundException): org.apache.beam.runners.dataflow.(?:DataflowRunner|options)
  title: Dataflow's runner is not on the class path
  fixes:
    - >-
      Pass --runner=DataflowRunner, add beam-runners-google-cloud-dataflow-java to the build (-Pdataflow-runner in
      Beam's examples), and merge META-INF/services with ServicesResourceTransformer.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Unknown 'runner' specified 'DataflowRunner', supported pipeline runners [DirectRunner]

    java.lang.IllegalArgumentException: No Runner was specified and the DirectRunner was not found on the classpath.

    java.lang.NoClassDefFoundError: org/apache/beam/runners/dataflow/options/DataflowPipelineOptions

- id: dataflow-options-not-registered
  category: dependency
  confidence: high
  narrows: [option-unknown, option-misspelt, options-not-registered]
  match: |
    missing a property named '(?-i:(?<option>templateLocation|stagingLocation|gcpTempLocation|project|region))'
    missing a property named '(?-i:(?<option>serviceAccount|subnetwork|labels|(?:maxNum|num)Workers|workerMachineType))'
  title: Dataflow's own option{ $option} is not registered in the jar
  fixes:
    - >-
      Add beam-runners-google-cloud-dataflow-java to the bundled jar, and merge META-INF/services with the shade
      plugin's ServicesResourceTransformer or Gradle's mergeServiceFiles().
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Class interface com.example.Options missing a property named 'templateLocation'.

    java.lang.IllegalArgumentException: Class interface com.example.Options missing a property named 'subnetwork'.

- id: pipeline-class-not-staged
  category: dependency
  narrows: [java-class-missing]
  match: 'ClassNotFoundException: (?<missing>[\w$]+\.[\w$.]*\w)'
  with: unable to deserialize
  unless: 'ClassNotFoundException: (?:org\.apache|com\.google|com\.fasterxml)\.'
  title: The workers cannot load the pipeline's class{ $missing} (ClassNotFoundException)
  fixes:
    - >-
      Launch from one flat bundled jar, or list every jar in --filesToStage: Beam stages only the plain class path, not
      jars nested in a Spring Boot jar or named in a manifest.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: unable to deserialize Serialized DoFnInfo
    Caused by: java.lang.ClassNotFoundException: com.example.Parse
  ignores: |
    java.lang.IllegalArgumentException: unable to deserialize Serialized DoFnInfo
    Caused by: java.lang.ClassNotFoundException: org.apache.avro.Schema

- id: sql-compiler-not-registered
  category: dependency
  confidence: high
  narrows: [java-class-missing]
  match: |
    Unable to instantiate java compiler
    No implementation of org\.codehaus\.commons\.compiler
  title: Beam SQL cannot load its Janino compiler
  fixes:
    - >-
      Keep org.codehaus.janino's janino and commons-compiler at one version, and keep
      org.codehaus.commons.compiler.properties in the bundled jar.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: Unable to instantiate java compiler

    java.lang.ClassNotFoundException: No implementation of org.codehaus.commons.compiler is on the class path.

- id: grpc-providers-not-merged
  category: dependency
  confidence: high
  narrows: [java-packaging]
  match: |
    Could not find policy \W{1,2}\w+
    No functional channel service provider
    (?:find a|No) NameResolverProviders?
    NameResolver \S+ for \S+ not supported by transport
  title: |-
    The bundled jar lost gRPC's service registrations{: $error}
  subject: $image
  fixes:
    - >-
      Build the jar with the shade plugin and its ServicesResourceTransformer, or Gradle's mergeServiceFiles(), so that
      gRPC's META-INF/services files are merged and not overwritten.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: Could not find policy 'pick_first'. Make sure its implementation is registered

    io.grpc.ManagedChannelProvider$ProviderNotFoundException: No functional channel service provider found.

    java.lang.IllegalArgumentException: Could not find a NameResolverProvider for pubsub.googleapis.com:443

    java.lang.IllegalArgumentException: Address types of NameResolver 'unix' for 'pubsub.googleapis.com:443' not supported by transport

- id: jar-signature-invalid
  category: dependency
  confidence: high
  match: |
    Invalid signature file digest
    signer information does not match
  title: The bundled jar holds another jar's signature files
  fixes:
    - Exclude META-INF/*.SF, META-INF/*.DSA and META-INF/*.RSA in the shade plugin's filters, and rebuild.
  rerun: futile
  fires: |
    java.lang.SecurityException: Invalid signature file digest for Manifest main attributes

    java.lang.SecurityException: class "org.example.A"'s signer information does not match signer information of other classes

- id: conscrypt-bundled
  category: dependency
  narrows: [native-crash, jvm-crashed]
  match: FATAL ERROR in native method
  title: 'A bundled native library fails to load{: $error}'
  subject: $image
  fixes:
    - Exclude org.conscrypt and other signed or native libraries that the worker already has from the shaded jar.
  rerun: futile
  fires: 'FATAL ERROR in native method: Unable to find class org/conscrypt/CryptoUpcalls'

- id: grpc-tls-provider-missing
  category: dependency
  confidence: high
  match: |
    ALPN[^\n]{0,30}(?:not been properly configured|is not configured|unavailable)
    Could not find TLS ALPN provider
  title: gRPC finds no TLS provider
  fixes:
    - >-
      Use grpc-netty-shaded at the version in Beam's BOM, and remove your own versions of grpc-netty and
      netty-tcnative-boringssl-static.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Jetty ALPN/NPN has not been properly configured.

    java.lang.IllegalStateException: Could not find TLS ALPN provider; no working netty-tcnative

- id: java-files-not-staged
  category: dependency
  narrows: [jar-resource-opened-as-file]
  match: |
    Unable to use ClassLoader to detect classpath elements
    No files to stage has been found
    Unable to convert url \(jar:
  title: Beam cannot find the jars to stage, as happens inside a Spring Boot jar or an application server
  fixes:
    - >-
      Build one flat jar with the shade plugin and launch that, or list the jars in --filesToStage. If the class loader
      is refused on Java 9 or later, upgrade Beam or launch with Java 8.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Unable to use ClassLoader to detect classpath elements.

    java.lang.IllegalArgumentException: No files to stage has been found.

    java.lang.IllegalArgumentException: Unable to convert url (jar:file:/app.jar!/BOOT-INF/classes!/) to file.

    java.lang.IllegalArgumentException: Unable to convert url (jar:file:/a.jar!/BOOT-INF/classes!/) to file.
    Caused by: java.lang.IllegalArgumentException: URI is not hierarchical

- id: java-class-changed
  category: dependency
  match: |
    InvalidClassException: (?<name>[\w.$]+)
    StreamCorruptedException: invalid (?:stream header|type code)
  title: '{$name|A class} on the workers differs from the one that was serialized'
  fixes:
    - >-
      Give every Beam artifact, and the worker image, the same version, and rebuild clean so that launch and workers get
      one jar. If a streaming update changed your class, restore its serialVersionUID, or drain and start anew.
  rerun: futile
  fires: |
    java.io.InvalidClassException: com.example.Order; local class incompatible: stream classdesc serialVersionUID = 1

    java.io.StreamCorruptedException: invalid stream header: 00

- id: java-class-loaded-twice
  category: dependency
  narrows: [java-cast-wrong, java-packaging]
  match: |
    cannot be cast to [^\n]*loader \S+[^\n]*; \S+ is in unnamed module of loader (?:org|com|java\.net)\.
    ServiceConfigurationError: [^\n]{0,300} not a subtype
  title: |-
    Two class loaders have loaded the pipeline's classes{: $error}
  fixes:
    - >-
      Launch from one flat jar built with the shade plugin, not a Spring Boot jar or its devtools, and keep one copy of
      each library.
  rerun: futile
  fires: |
    java.lang.ClassCastException: class a.Order cannot be cast to class a.Order (a.Order is in unnamed module of loader 'app'; a.Order is in unnamed module of loader org.example.Loader @1)

    java.util.ServiceConfigurationError: a.Registrar: Provider b.GcsRegistrar not a subtype

- id: logging-bridges-loop
  category: dependency
  confidence: high
  match: |
    Detected both (?:log4j|jcl)-over-slf4j\.jar AND
    log4j-slf4j2?-impl cannot be present with log4j-to-slf4j
    LoggerFactory is not a Logback LoggerContext
    JDK14Logger(?:Factory|Adapter) cannot be cast to
  title: 'The class path has logging bindings that conflict{: $error}'
  subject: $image
  fixes:
    - >-
      Keep slf4j-jdk14 as the only SLF4J binding: exclude logback-classic, slf4j-log4j12, slf4j-reload4j and
      log4j-slf4j-impl from every dependency.
  rerun: futile
  docs: guides/logging
  fires: |
    java.lang.IllegalStateException: Detected both log4j-over-slf4j.jar AND bound slf4j-log4j12.jar on the class path

    LoggingException: log4j-slf4j-impl cannot be present with log4j-to-slf4j

    java.lang.IllegalArgumentException: LoggerFactory is not a Logback LoggerContext but Logback is on the classpath.

    java.lang.ClassCastException: class org.slf4j.impl.JDK14LoggerFactory cannot be cast to class ch.qos.logback.classic.LoggerContext

- id: jul-bridge-recurses
  category: dependency
  confidence: high
  narrows: [recursion-unbounded]
  match: StackOverflowError
  with: SLF4JBridgeHandler|JDK14LoggerAdapter[\s\S]*log4j\.jul\.
  title: java.util.logging and SLF4J call each other for ever (StackOverflowError)
  fixes:
    - >-
      Exclude jul-to-slf4j and log4j-jul from the jar, or stop installing SLF4JBridgeHandler: Dataflow's workers send
      SLF4J to java.util.logging.
  rerun: futile
  docs: guides/logging
  fires: |
    java.lang.StackOverflowError
      at org.slf4j.bridge.SLF4JBridgeHandler.publish(SLF4JBridgeHandler.java:3)

- id: dataflow-worker-class-missing
  category: dependency
  narrows: [launcher-main-class-missing, beam-artifact-missing, java-class-missing]
  match: |
    load main class (?:org\.apache\.beam\.runners|com\.google\.cloud)\.dataflow\.worker\.
  title: Workers cannot load Dataflow's own worker classes
  fixes:
    - >-
      Launch from one flat jar built with the shade plugin, with beam-runners-google-cloud-dataflow-java at the version
      of the other Beam artifacts, and remove any --filesToStage or worker jar override.
  fires: |
    Error: Could not find or load main class org.apache.beam.runners.dataflow.worker.DataflowRunnerHarness

- id: grpc-resolver-lost
  category: dependency
  confidence: high
  match: |
    UnsupportedAddressTypeException
  with: io\.grpc\.
  title: gRPC took a host name for a Unix socket, as the bundled jar lost its DNS resolver
  fixes:
    - >-
      Build the jar with the shade plugin's ServicesResourceTransformer, or Gradle's mergeServiceFiles(), so that
      META-INF/services/io.grpc.NameResolverProvider is merged and not overwritten.
  rerun: futile
  fires: |
    java.nio.channels.UnsupportedAddressTypeException
    	at io.grpc.netty.shaded.io.netty.channel.socket.nio.NioSocketChannel.doConnect(NioSocketChannel.java:322)
