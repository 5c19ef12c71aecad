# Template images in which the launcher cannot find or start the program.

- id: launcher-environment-missing
  category: container
  confidence: high
  match: |
    could not determine (?<setting>[\w ]+) from env
    (?<setting>FLEX_TEMPLATE_\w+|DATAFLOW_JAVA_COMMAND_SPEC)\W.{0,40}(?:not set|not found|missing|empty|not specified)
  title: The template image does not tell the launcher its {$setting|program}
  fixes:
    - >-
      Name the program with ENV in the Dockerfile and rebuild: FLEX_TEMPLATE_PYTHON_PY_FILE,
      FLEX_TEMPLATE_JAVA_MAIN_CLASS with FLEX_TEMPLATE_JAVA_CLASSPATH, or FLEX_TEMPLATE_GO_BINARY.
    - $ docker inspect --format '{{.Config.Env}}' $image
  rerun: futile
  docs: guides/templates/configuring-flex-templates
  fires: |
    Error occurred in the launcher container: could not determine main class from env

    environment variable FLEX_TEMPLATE_GO_BINARY is not set

- id: launcher-program-missing
  category: container
  confidence: high
  match: |
    python[\d.]*: can't open file [\\'"]{1,2}(?<program>[^'"\\]+)
    Unable to access jarfile (?<program>\S+)
    Invalid or corrupt jarfile (?<program>\S+)
    launcher container: [^\n]{0,40}?(?<program>/\S*\w):? (?:does not exist|not found|no such file)
    Template launch failed: [^\n]{0,80}?(?:open|stat) (?<program>/\S*\w): no such file
    open (?<program>/\S*command-spec\.json): no such file
  unless: |
    fork/exec
  title: The image does not contain the program{ $program}
  fixes:
    - >-
      COPY it into the image{ as $program}, or correct the path in FLEX_TEMPLATE_PYTHON_PY_FILE,
      FLEX_TEMPLATE_JAVA_CLASSPATH, FLEX_TEMPLATE_GO_BINARY or DATAFLOW_JAVA_COMMAND_SPEC, and rebuild.
    - Check that .dockerignore and .gcloudignore do not leave it out.
  rerun: futile
  docs: guides/templates/configuring-flex-templates
  fires: |
    python: can't open file '/app/main.py': [Errno 2] No such file or directory

    Error: Unable to access jarfile /template/app.jar

    Error: Invalid or corrupt jarfile /template/app.jar

    Error occurred in the launcher container: file /template/run.py does not exist

    Template launch failed: open /template/spec.json: no such file or directory

    Error: open /template/orders/resources/orders-command-spec.json: no such file or directory
  ignores: |
    Error occurred in the launcher container: fork/exec /template/main: no such file or directory

- id: launcher-file-missing
  category: not-found
  narrows: [setup-file-missing]
  logs: [launcher]
  phase: [launch]
  match: |
    FileNotFoundError: [^\n]*No such file or directory: [\\'"]{1,2}(?<file>[\w./-]+\.(?:json|ya?ml|sql|ini|cfg|conf|toml|env|csv|avsc))\b
    FileNotFoundException: (?<file>[\w./-]+) \(No such file or directory
  nearby: Template launch failed|launcher container
  title: The template's image has no {file $file|such file}
  fixes:
    - >-
      COPY {$file|the file} into the template's image and open it by its absolute path, or keep it in Cloud Storage and
      read it with Beam's FileSystems.
  fires: |
    FileNotFoundError: [Errno 2] No such file or directory: 'config.yaml'
    Template launch failed: exit status 1

    java.io.FileNotFoundException: src/main/resources/app.properties (No such file or directory)
    Template launch failed: exit status 1

- id: launcher-main-class-missing
  category: container
  confidence: high
  narrows: [java-class-missing]
  match: |
    Could not find or load main class:? ?(?<program>\S*)
    Main method not found in class (?<program>[\w.$]+)
    no main manifest attribute
  title: Java cannot find the main class{ $program}
  fixes:
    - >-
      Set FLEX_TEMPLATE_JAVA_MAIN_CLASS to the full name of the class that has main, and FLEX_TEMPLATE_JAVA_CLASSPATH to
      the bundled jar that holds it, then rebuild the image.
    - >-
      A Spring Boot jar hides its classes under BOOT-INF: build the jar with the shade plugin.
  rerun: futile
  docs: guides/templates/configuring-flex-templates
  fires: |
    Error: Could not find or load main class com.example.Daily
    Caused by: java.lang.ClassNotFoundException: com.example.Daily

    Error: Main method not found in class com.example.Daily, please define the main method

    no main manifest attribute, in /template/app.jar

- id: launcher-jar-not-bundled
  category: dependency
  confidence: high
  narrows: [java-class-missing, beam-artifact-missing, slf4j-conflict]
  match: |
    Unable to initialize main class (?<program>\S+)
    NoClassDefFoundError: org/apache/beam/sdk/(?:options/PipelineOptions|Pipeline\b|transforms/(?:DoFn|PTransform)\b)
    NoClassDefFoundError: org/slf4j/Logger(?:Factory)?$
  capture: 'NoClassDefFoundError: (?<missing>[\w$/]+)'
  title: The jar lacks the program's dependencies{, such as $missing}
  subject: $program
  fixes:
    - >-
      Launch the bundled (uber) jar that the shade or shadow plugin builds, or add the dependencies' jars to
      FLEX_TEMPLATE_JAVA_CLASSPATH. The plain jar holds only your own classes.
  rerun: futile
  docs: guides/templates/configuring-flex-templates
  fires: |
    Error: Unable to initialize main class com.example.Daily
    Caused by: java.lang.NoClassDefFoundError: org/apache/beam/sdk/options/PipelineOptions

    java.lang.NoClassDefFoundError: org/slf4j/LoggerFactory

- id: main-class-not-loaded
  role: symptom
  category: dependency
  match: A JNI error has occurred
  title: Java cannot load the program's main class
  fixes:
    - >-
      Launch the bundled (uber) jar, compiled for the image's Java release and built without other jars' META-INF
      signature files.
  fires: 'Error: A JNI error has occurred, please check your installation and try again'

- id: launcher-program-not-executable
  category: container
  confidence: high
  match: 'fork/exec (?<program>\S+): permission denied'
  title: The image's program{ $program} is not executable
  fixes:
    - >-
      Add RUN chmod +x {$program|on the program} to the Dockerfile, check that the path names a file and not a folder,
      and rebuild.
  rerun: futile
  fires: 'Error: Template launch failed: fork/exec /template/pipeline: permission denied'
