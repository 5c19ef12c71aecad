# Java releases that do not fit the code, and what newer ones block.

- id: java-release-too-old
  category: dependency
  confidence: high
  narrows: [java-version-conflict]
  match: |
    UnsupportedClassVersionError
    compiled by a more recent version of the Java Runtime
  capture: class file version (?<compiled>\d+)[^\n]*up to (?<runs>\d+)
  title: >-
    The code was compiled for a newer Java than runs it: UnsupportedClassVersionError{ (class file version $compiled,
    where $runs is the most)}
  subject: $image
  fixes:
    - >-
      Compile for the Java that runs the job (maven.compiler.release), or launch with a newer JDK and base image
      (--flex-template-base-image). Class version 52 is Java 8, 55 is 11, 61 is 17, 65 is 21.
  rerun: futile
  fires: |
    java.lang.UnsupportedClassVersionError: com/example/Daily has been compiled by a more recent version of the Java Runtime (class file version 61.0), this version of the Java Runtime only recognizes class file versions up to 55.0

- id: java-release-too-new
  category: dependency
  narrows: [java-cast-wrong]
  match: |
    Unsupported class file major version
    is not supported by the current version of Byte Buddy
    (?:Unknown|unsupported) Java version
    AppClassLoader cannot be cast to (?:class )?java\.net\.URLClassLoader
  title: 'This release of Beam or of a library does not know so new a Java{: $error}'
  subject: $version
  fixes:
    - Upgrade Beam (Java 17 needs 2.37.0, and Java 21 needs 2.52.0), or build and launch with an older JDK.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Unsupported class file major version 65

    java.lang.IllegalArgumentException: Java 21 (65) is not supported by the current version of Byte Buddy

    java.lang.UnsupportedOperationException: unsupported Java version: 21

    java.lang.ClassCastException: class jdk.internal.loader.ClassLoaders$AppClassLoader cannot be cast to class java.net.URLClassLoader

- id: java-api-too-new
  category: dependency
  confidence: high
  narrows: [java-version-conflict]
  match: 'NoSuchMethodError: \W?(?:[\w.$\[\]]+ )?(?<method>java\.(?:nio|util|lang|io|time)\.[\w.$]+)\('
  title: The code calls {$method|a method}, which the workers' older Java lacks
  fixes:
    - >-
      Compile with --release set to the workers' Java (maven.compiler.release), not only source and target, or run on
      the JDK that you build with.
  rerun: futile
  fires: 'java.lang.NoSuchMethodError: java.nio.ByteBuffer.flip()Ljava/nio/ByteBuffer;'

- id: java-ee-classes-removed
  category: dependency
  confidence: high
  narrows: [java-class-missing]
  match: |
    (?:NoClassDefFoundError|ClassNotFoundException): (?<missing>javax.(?:xml.bind|activation|annotation)[\w./$]*)
    Implementation of JAXB-API has not been found
    ClassNotFoundException: com\.sun\.xml\.(?:internal\.)?bind\.v2\.ContextFactory
  title: '{$missing|A class} left the JDK in Java 11'
  fixes:
    - >-
      Add it as a dependency: javax.xml.bind:jaxb-api with org.glassfish.jaxb:jaxb-runtime 2.3,
      javax.activation:activation, or javax.annotation:javax.annotation-api.
  rerun: futile
  fires: |
    java.lang.NoClassDefFoundError: javax/xml/bind/DatatypeConverter

    javax.xml.bind.JAXBException: Implementation of JAXB-API has not been found on module path or classpath.

    java.lang.ClassNotFoundException: com.sun.xml.internal.bind.v2.ContextFactory

- id: jdk-module-closed
  category: options
  confidence: high
  narrows: [java-version-conflict]
  match: |
    does not \W{1,2}opens (?<package>[\w.]+)
    InaccessibleObjectException
  capture: module (?<module>[\w.]+) does not
  title: Java 17 and later block reflection into {$package|the JDK} (InaccessibleObjectException)
  fixes:
    - >-
      Pass --jdkAddOpenModules={$module/$package|MODULE/PACKAGE}=ALL-UNNAMED for the workers, or the same value in
      --add-opens to the JVM that launches.
  rerun: futile
  fires: |
    java.lang.reflect.InaccessibleObjectException: module java.base does not "opens java.time" to unnamed module

- id: arrow-needs-nio-open
  category: options
  confidence: high
  narrows: [jdk-module-closed, java-class-initializer-failed]
  match: |
    Failed to initialize MemoryUtil
    Could not initialize class org\.apache\.arrow\.memory
    sun\.misc\.Unsafe or java\.nio\.DirectByteBuffer
  title: Arrow needs access to java.nio, which Java 17 and later block
  fixes:
    - Pass --jdkAddOpenModules=java.base/java.nio=ALL-UNNAMED. On Java 21, Arrow must also be version 13 or later.
  rerun: futile
  fires: |
    java.lang.RuntimeException: Failed to initialize MemoryUtil. You must start Java with --add-opens

    java.lang.NoClassDefFoundError: Could not initialize class org.apache.arrow.memory.util.MemoryUtil

    java.lang.UnsupportedOperationException: sun.misc.Unsafe or java.nio.DirectByteBuffer.<init>(long, int) not available

- id: library-too-old-for-java
  category: dependency
  confidence: high
  narrows: [jdk-module-closed]
  match: |
    can.t get field offset on a (?:hidden|record) class
    Cannot define class using reflection
  title: 'A library uses reflection in a way that this Java release forbids{: $error}'
  fixes:
    - >-
      Upgrade Beam, and the library at the top of the stack (Avro, Kryo, Jamm), to releases made for this Java, or build
      and run on Java 11.
  rerun: futile
  fires: |
    java.lang.UnsupportedOperationException: can't get field offset on a hidden class: private final int a.B$$Lambda$1.arg$1

    java.lang.UnsupportedOperationException: Cannot define class using reflection: Unable to make method accessible

- id: security-manager-removed
  category: dependency
  confidence: high
  match: getSubject is (?:not supported|supported only if a security manager)
  title: Hadoop or Kafka calls Subject.getSubject, which Java 23 and later refuse
  fixes:
    - Build and run on Java 21, or upgrade the Hadoop or Kafka client to a release that supports the newer Java.
  rerun: futile
  fires: |
    java.lang.UnsupportedOperationException: getSubject is not supported

- id: java-preview-disabled
  category: dependency
  confidence: high
  narrows: [java-release-too-old, java-version-conflict]
  match: Preview features are not enabled for
  title: The code was compiled with Java's preview features, which the workers do not enable
  fixes:
    - >-
      Compile without --enable-preview, or set JAVA_TOOL_OPTIONS=--enable-preview in a custom image of the same Java
      release.
  rerun: futile
  fires: |
    java.lang.UnsupportedClassVersionError: Preview features are not enabled for com/example/Fn

- id: kryo-blocked-by-modules
  category: options
  match: |
    Unable to create serializer \S+ for class: (?<package>java\.[a-z.]*[a-z])\.[A-Z]
  title: Kryo cannot reflect into{ $package} on Java 17 and later
  fixes:
    - >-
      Pass --jdkAddOpenModules=java.base/{$package|PACKAGE}=ALL-UNNAMED, and the same in --add-opens to the JVM that
      launches, or give the type a coder of its own.
  fires: |
    com.esotericsoftware.kryo.KryoException: Unable to create serializer "FieldSerializer" for class: java.util.concurrent.atomic.AtomicLong

- id: keystore-too-new-for-java
  category: dependency
  confidence: high
  match: |
    Algorithm HmacPBESHA256 not available
    parseAlgParameters failed: ObjectIdentifier
  title: The keystore was made by a newer Java or OpenSSL than the workers' Java can read
  fixes:
    - >-
      Export the keystore again in the old format (keytool -J-Dkeystore.pkcs12.legacy, or openssl pkcs12 -legacy), or
      run on Java 17 or later.
  rerun: futile
  fires: |
    java.io.IOException: Integrity check failed: java.security.NoSuchAlgorithmException: Algorithm HmacPBESHA256 not available

    java.io.IOException: parseAlgParameters failed: ObjectIdentifier() -- data isn't an object ID (tag = 48)
