# Resources and metadata that a bundled jar loses or hides.

- id: jar-resource-opened-as-file
  category: user-code
  narrows: [local-file-not-on-workers, launcher-file-missing]
  match: |
    \.jar!(?<name>/[\w./-]*\w) \(No such file
    class path resource \[(?<name>[^\]]+)\] cannot be resolved to absolute file path
    URI is not hierarchical
    java\.nio\.file\.FileSystemNotFoundException\s*$
  title: 'A resource inside the jar is opened as a file{: $name|: $error}'
  fixes:
    - >-
      Read the resource with getResourceAsStream{ at $frame}, and copy it to a temporary file if a library needs a path.
      Inside a jar it is not a file.
  rerun: futile
  fires: |
    java.io.FileNotFoundException: file:/var/opt/google/dataflow/app.jar!/rates.json (No such file or directory)

    java.io.FileNotFoundException: class path resource [rates.json] cannot be resolved to absolute file path because it does not reside in the file system

    java.lang.IllegalArgumentException: URI is not hierarchical

    java.nio.file.FileSystemNotFoundException

- id: jar-resource-missing
  category: dependency
  match: |
    IllegalArgumentException: resource (?<name>\S+) (?:relative to \S+ )?not found
    class path resource \[(?<name>[^\]]+)\] cannot be opened because it does not exist
    Can.t find bundle for base name (?<name>[\w.]+)
  title: The jar has no {resource $name|such resource}
  fixes:
    - >-
      Put {$name|the file} under src/main/resources so that it is bundled in the jar, and load it by its path from the
      root of the class path.
  fires: |
    java.lang.IllegalArgumentException: resource order.avsc not found.

    java.io.FileNotFoundException: class path resource [app.properties] cannot be opened because it does not exist

    java.util.MissingResourceException: Can't find bundle for base name messages, locale en

- id: jar-defaults-not-merged
  category: dependency
  confidence: high
  match: |
    No configuration setting found for key \W(?<name>(?:akka|pekko)[\w.-]*)
    Unable to locate Spring NamespaceHandler
    No auto configuration classes found in META-INF
  title: 'The bundled jar lost a library''s default settings{: $error}'
  fixes:
    - >-
      Concatenate the files that several jars share, with the shade plugin's AppendingTransformer or
      MergeStrategy.concat: reference.conf, and META-INF/spring.handlers, spring.schemas and spring.factories.
  rerun: futile
  fires: |
    com.typesafe.config.ConfigException$Missing: No configuration setting found for key 'akka.stream'

    org.springframework.beans.factory.parsing.BeanDefinitionParsingException: Configuration problem: Unable to locate Spring NamespaceHandler for XML schema namespace

    java.lang.IllegalArgumentException: No auto configuration classes found in META-INF/spring.factories.

- id: jar-corrupt
  category: dependency
  match: |
    ZipException: (?:invalid (?:LOC|CEN) header|zip END header not found|error in opening zip file)
  with: |
    ClassLoader|URLClassPath|JarFile
  title: 'A jar on the class path is damaged{: $error}'
  fixes:
    - >-
      Delete the damaged jar from the local Maven or Gradle cache, rebuild, and launch with an empty --staging_location
      so that it is staged anew.
  fires: |
    java.util.zip.ZipException: invalid LOC header (bad signature)
      at java.net.URLClassLoader.defineClass(URLClassLoader.java:462)

- id: static-initializer-failed
  role: family
  category: dependency
  confidence: low
  thrown_by: [beam, library, unknown]
  match: |
    ExceptionInInitializerError\s*\z
  title: A class's static initializer failed{ at $thrower} (ExceptionInInitializerError)
  fixes:
    - >-
      Align that library's version with Beam's BOM: a version conflict is the usual cause. In your own class, move the
      static set-up into @Setup.
  fires: |
    java.lang.ExceptionInInitializerError

- id: staging-failed
  role: family
  category: permission
  confidence: low
  match: |
    Error while staging packages
    Could not stage \S+ to gs://
    Cannot create output file at gs://
  title: 'The launcher cannot write to the staging location{: $error}'
  fixes:
    - >-
      Grant the launching account roles/storage.objectAdmin on {gs://$bucket|the staging bucket}, and check that the
      bucket exists. If the upload timed out, launch from inside Google Cloud.
  fires: |
    java.lang.RuntimeException: Error while staging packages

    java.lang.RuntimeException: Could not stage /app/lib/app.jar to gs://stage/jars/app.jar

    java.lang.RuntimeException: Cannot create output file at gs://stage/templates/daily

- id: class-path-too-long
  category: dependency
  confidence: high
  match: |
    fork/exec \S*java: argument list too long
  title: The class path has too many jars for Java to be started
  fixes:
    - Stage one bundled (uber) jar in place of many, or upgrade Beam, whose later workers pass the class path in a file.
  impact: failed-work
  rerun: futile
  fires: |
    Java exited: fork/exec /opt/java/openjdk/bin/java: argument list too long

- id: file-to-stage-missing
  category: options
  confidence: high
  match: |
    To-be-staged file does not exist: \W?(?<path>[^'\n]*)
  title: A file to stage{, $path,} is not on the launching machine
  fixes:
    - >-
      Take {$path|it} off the class path or out of --filesToStage, or correct it. That option takes local files, one by
      one, without wildcards.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: To-be-staged file does not exist: '/app/lib/extra.jar'

- id: jar-has-too-many-entries
  category: dependency
  confidence: high
  match: |
    Zip64RequiredException: archive contains more than
  title: The bundled jar has more than 65,535 entries
  fixes:
    - Set zip64 true on Gradle's shadowJar or jar task.
  rerun: futile
  fires: |
    org.apache.tools.zip.Zip64RequiredException: archive contains more than 65535 entries.

- id: library-resources-dropped
  category: dependency
  match: |
    Resource not found: \W{1,2}(?<name>org/joda/time/tz/[\w/]+)
  title: The bundled jar lacks Joda-Time's zone data
  fixes:
    - >-
      Keep joda-time's resources in the jar: turn off minimizeJar, do not relocate org.joda, and remove any filter that
      keeps only classes.
  rerun: futile
  fires: |
    java.io.IOException: Resource not found: "org/joda/time/tz/data/ZoneInfoMap" ClassLoader: app
