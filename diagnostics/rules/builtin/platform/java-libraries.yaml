# Java libraries outside Beam's BOM that clash, or that break when bundled.

- id: http-components-conflict
  category: dependency
  confidence: high
  narrows: [java-version-conflict, java-class-missing, java-class-initializer-failed]
  match: |
    (?:NoSuchMethod|NoClassDefFound)Error: [^\n(]{0,120}org.apache.http[./]
    NoSuchFieldError: (?:INSTANCE|DEF_CONTENT_CHARSET)\b
  with: org.apache.http[./]
  title: 'Apache HttpClient and HttpCore are too old or do not fit together{: $error}'
  fixes:
    - >-
      Force org.apache.httpcomponents:httpclient to 4.5.x and httpcore to 4.4.x, and exclude older copies, such as the
      one inside hive-exec.
  rerun: futile
  fires: |
    java.lang.NoSuchFieldError: INSTANCE
    	at org.apache.http.conn.ssl.SSLConnectionSocketFactory.<clinit>(SSLConnectionSocketFactory.java:144)

    java.lang.NoClassDefFoundError: org/apache/http/config/Lookup

- id: okhttp-conflict
  category: dependency
  confidence: high
  narrows: [java-version-conflict, java-class-missing]
  match: |
    (?:NoSuchMethod|NoClassDefFound)Error: (?:[^\n(]{0,120}[ '])?(?:kotlin|okio|okhttp3)[./]
    NoSuchFieldError: Companion
  title: 'OkHttp, Okio and Kotlin''s library do not fit together{: $error}'
  fixes:
    - >-
      Force okhttp, okio and kotlin-stdlib to the newest versions that any dependency asks for (import okhttp-bom and
      kotlin-bom). Spring Boot's parent often holds them back.
  rerun: futile
  fires: |
    java.lang.NoSuchMethodError: 'byte[] kotlin.collections.ArraysKt.copyInto(byte[], byte[], int, int, int)'

    java.lang.NoSuchFieldError: Companion

- id: snakeyaml-conflict
  category: dependency
  confidence: high
  narrows: [java-version-conflict, java-class-missing]
  match: |
    (?:NoSuchMethod|NoClassDefFound)Error: [^\n(]{0,120}org.yaml.snakeyaml
  title: 'SnakeYAML is not the major version that its caller needs{: $error}'
  fixes:
    - >-
      Upgrade the library that calls SnakeYAML (jackson-dataformat-yaml 2.15 or later, Spring Boot 2.7.10 or later) and
      use snakeyaml 2, or pin snakeyaml 1.33 throughout.
  rerun: futile
  fires: |
    java.lang.NoSuchMethodError: org.yaml.snakeyaml.constructor.SafeConstructor: method 'void <init>()' not found

- id: byte-buddy-conflict
  category: dependency
  confidence: high
  narrows: [java-version-conflict, java-class-missing]
  match: |
    (?:NoSuchMethod|NoSuchField|NoClassDefFound)Error: [^\n(]{0,120}net.bytebuddy
  title: 'Byte Buddy is older than Beam needs{: $error}'
  fixes:
    - >-
      Force net.bytebuddy:byte-buddy to the version that beam-sdks-java-core asks for. Spring Boot, Mockito and
      Hibernate often pin an older one.
  rerun: futile
  fires: |
    java.lang.NoClassDefFoundError: net/bytebuddy/NamingStrategy$Suffixing

- id: gcs-connector-conflict
  category: dependency
  confidence: high
  narrows: [java-version-conflict, java-class-missing, google-client-java-conflict]
  match: |
    (?:NoSuchMethod|NoSuchField|NoClassDefFound)Error: [^\n(]{0,120}com.google.cloud.hadoop
  title: 'Hadoop''s Cloud Storage connector clashes with Beam''s{: $error}'
  fixes:
    - >-
      Set every com.google.cloud.bigdataoss artifact (gcsio, util, gcs-connector) to the version that your Beam release
      uses, or use gcs-connector's shaded classifier.
  rerun: futile
  fires: |
    java.lang.NoSuchMethodError: com.google.cloud.hadoop.gcsio.GoogleCloudStorageOptions$Builder.setGrpcEnabled(Z)

- id: scio-beam-mismatch
  category: dependency
  confidence: high
  match: |
    Mismatched version for (?<runner>\w+), expected: (?<expected>[\d.]*\d)
  title: The Beam runner is not the version that Scio was built with
  fixes:
    - >-
      Set the runner and every other Beam artifact to {$expected|the version in your Scio release's notes}, or move to
      the Scio release made for your Beam.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: requirement failed: Mismatched version for Dataflow, expected: 2.41.0, found: 2.44.0

- id: security-provider-unsigned
  category: dependency
  confidence: high
  match: |
    JCE cannot authenticate the provider (?<name>\w+)
    JarException: \S+ (?:has unsigned entries|is not signed)
  title: The security provider{ $name} lost its signature when it was bundled
  fixes:
    - >-
      Keep the provider's jar, such as Bouncy Castle's bcprov, out of the shaded jar, and put it beside it on the class
      path and in --filesToStage.
  rerun: futile
  fires: |
    java.lang.SecurityException: JCE cannot authenticate the provider BC

    java.util.jar.JarException: file:/app/job.jar has unsigned entries

- id: jar-not-multi-release
  category: dependency
  confidence: high
  match: No class provided, and an appropriate one cannot be found
  title: Log4j's classes for Java 9 and later are hidden in the bundled jar
  fixes:
    - >-
      Add Multi-Release: true to the bundled jar's manifest (ManifestResourceTransformer in the shade plugin).
  rerun: futile
  fires: |
    java.lang.UnsupportedOperationException: No class provided, and an appropriate one cannot be found.

- id: aws-http-client-missing
  category: dependency
  confidence: high
  match: |
    Unable to load an HTTP implementation from any provider
    Multiple HTTP implementations were found on the classpath
  title: The AWS SDK finds no HTTP client, or more than one
  fixes:
    - >-
      Keep exactly one, software.amazon.awssdk:apache-client, at the SDK's version, and merge META-INF/services in the
      bundled jar.
  rerun: futile
  fires: |
    SdkClientException: Unable to load an HTTP implementation from any provider in the chain.

    SdkClientException: Multiple HTTP implementations were found on the classpath.

- id: xml-parser-conflict
  category: dependency
  narrows: [java-version-conflict, java-class-missing, java-packaging]
  match: |
    FactoryConfigurationError: Provider
    (?:AbstractMethodError|NoClassDefFoundError): [^\n(]{0,80}(?:javax.xml.parsers|org.apache.xerces|org.w3c.dom)
  title: 'An old XML parser on the class path hides Java''s own{: $error}'
  fixes:
    - >-
      Exclude xerces:xercesImpl and xml-apis from the dependencies, and any META-INF/services/javax.xml.* file whose
      class is not bundled.
  fires: |
    javax.xml.parsers.FactoryConfigurationError: Provider for class javax.xml.parsers.SAXParserFactory cannot be created

    java.lang.NoClassDefFoundError: org/w3c/dom/ElementTraversal

- id: file-systems-conflict
  category: dependency
  confidence: high
  narrows: [java-packaging]
  match: |
    Scheme: \[(?<scheme>\w+)\] has conflicting (?:filesystems|registrars)
  title: Two modules register a file system for{ $scheme} paths
  fixes:
    - >-
      Remove one of the two modules that the error lists. For s3, keep beam-sdks-java-io-amazon-web-services2 and
      exclude the older one.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: Scheme: [s3] has conflicting filesystems: [a.S3FileSystem, b.S3FileSystem]

- id: java-artifact-unresolved
  category: dependency
  confidence: high
  match: |
    Could not (?:find|resolve|transfer)(?: artifact)? (?<artifact>io\.confluent:[\w.-]+)
  title: The build cannot download{ $artifact}
  fixes:
    - >-
      Add Confluent's repository, https://packages.confluent.io/maven/, to the build, or exclude io.confluent if you use
      no schema registry.
  rerun: futile
  fires: |
    Could not find artifact io.confluent:kafka-avro-serializer:jar:7.6.0 in central

- id: java-versions-unresolvable
  category: dependency
  confidence: high
  match: Could not resolve version conflict among
  title: Maven cannot satisfy two exact versions of one library, usually gRPC
  fixes:
    - >-
      Import beam-sdks-java-google-cloud-platform-bom in dependencyManagement, and remove your own versions of the
      google-cloud and io.grpc artifacts.
  rerun: futile
  fires: |
    Failed to collect dependencies: Could not resolve version conflict among [io.grpc:grpc-core:jar:[1.37.0,1.37.0]]

- id: singleton-initialized-twice
  category: user-code
  confidence: high
  match: |
    GlobalOpenTelemetry\.set has already been called
    (?:stats exporter is already created|exporter is already registered)
  title: 'Something that a process may set up only once was set up again{: $error}'
  fixes:
    - >-
      Initialize it once for each process, behind a static guard or in a JvmInitializer: a worker runs setup for every
      instance of a DoFn.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: GlobalOpenTelemetry.set has already been called.

    java.lang.IllegalStateException: Stackdriver stats exporter is already created.

- id: package-in-two-sealed-jars
  category: dependency
  confidence: high
  match: |
    sealing violation: (?:can.t seal )?package (?<package>[\w.]*\w)
  title: Two jars on the class path hold the sealed package{ $package}
  fixes:
    - >-
      Keep one jar for {$package|that package}, such as one version of the JDBC driver, in the build and in driverJars
      or --filesToStage.
  rerun: futile
  fires: |
    java.lang.SecurityException: sealing violation: package oracle.jdbc is sealed

- id: jersey-incomplete
  category: dependency
  confidence: high
  narrows: [java-class-missing]
  match: |
    InjectionManagerFactory not found
    (?:ClassNotFoundException|NoClassDefFoundError): org.glassfish.jersey.
  title: Jersey's implementation is missing from the bundled jar
  fixes:
    - >-
      Add jersey-client, jersey-common and jersey-hk2 at one version, and merge META-INF/services with the shade
      plugin's ServicesResourceTransformer.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: InjectionManagerFactory not found.

    java.lang.ClassNotFoundException: org.glassfish.jersey.internal.RuntimeDelegateImpl

- id: persistence-unit-missing
  category: dependency
  match: |
    No Persistence provider for EntityManager named (?<name>\S*\w)
  title: JPA finds no provider for the persistence unit{ $name}
  fixes:
    - >-
      Bundle META-INF/persistence.xml and hibernate-core in the jar, both for javax or both for jakarta, and merge
      META-INF/services.
  rerun: futile
  fires: |
    javax.persistence.PersistenceException: No Persistence provider for EntityManager named shop

- id: conscrypt-not-for-arm
  category: dependency
  narrows: [shared-library-missing]
  match: |
    no conscrypt_openjdk_jni-\w+-aarch_64
  title: Conscrypt has no native library for this Arm machine
  fixes:
    - >-
      Launch from, and run on, x86 machines, or upgrade Beam and exclude org.conscrypt from the jar so that Java's own
      TLS is used.
  rerun: futile
  fires: |
    java.lang.UnsatisfiedLinkError: no conscrypt_openjdk_jni-linux-aarch_64 in java.library.path

- id: classes-instrumented
  category: dependency
  confidence: high
  narrows: [java-class-missing]
  match: |
    (?:ClassNotFoundException|NoClassDefFoundError): org.jacoco.agent
  title: The staged classes were instrumented for test coverage
  fixes:
    - Rebuild clean with -Djacoco.skip=true, and launch that jar.
  rerun: futile
  fires: |
    java.lang.NoClassDefFoundError: org/jacoco/agent/rt/internal_1a2b/Offline
