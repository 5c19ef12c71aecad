# Containers that do not start, or may not write their files.

- id: entrypoint-broken
  category: container
  match: |
    exec:? [\\"']{0,4}(?<program>[\w./-]+)\W{0,4}: (?:stat [^\n]*)?(?:no such file or directory|permission denied|executable file not found)
    OCI runtime create failed
    daemon: No command specified
    exec user process caused
    unable to start container process
    failed to create (?:containerd|shim) task
    (?:Run|Create)ContainerError
  unless: 'fork/exec|exec: "\w+": executable file not found in \$PATH$'
  title: 'The image cannot run {$program|its entrypoint}{: $error}'
  fixes:
    - >-
      Restore Google's ENTRYPOINT, and COPY that program from Google's base image: /opt/apache/beam/boot for workers, or
      the launcher under /opt/google/dataflow for a template. A script of your own needs chmod +x.
    - $ docker inspect --format '{{.Config.Entrypoint}} {{.Config.User}}' $image
  rerun: futile
  docs: guides/troubleshoot-custom-container
  fires: |
    OCI runtime create failed: unable to start container process: exec: "/app/start.sh": permission denied

    docker: Error response from daemon: No command specified.

    standard_init_linux.go:228: exec user process caused: no such file or directory

    RunContainerError: failed to create containerd task: failed to create shim task
  ignores: 'fork/exec /bin/tool: no such file or directory'

- id: boot-program-missing
  category: container
  confidence: high
  narrows: [entrypoint-broken, tool-missing]
  match: '/opt/apache/beam/boot\W{0,4}: (?:stat [^\n]*)?(?:no such file or directory|not found)'
  title: The worker image has no /opt/apache/beam/boot
  fixes:
    - >-
      In the Dockerfile, COPY /opt/apache/beam from the apache/beam SDK image of your Beam and language versions (COPY
      --from), and set ENTRYPOINT ["/opt/apache/beam/boot"].
  rerun: futile
  docs: guides/build-container-image
  fires: |
    unable to start container process: exec: "/opt/apache/beam/boot": stat /opt/apache/beam/boot: no such file or directory

- id: base-image-unsuitable
  category: container
  narrows: [shared-library-missing, entrypoint-broken, system-library-too-old, boot-program-missing]
  match: |
    bad ELF interpreter
    (?<program>/opt/(?:apache/beam/boot|google/dataflow/\w+)): [^\n]*(?:version \S+ not found|error while loading shared)
    exec (?<program>/opt/(?:apache/beam/boot|google/dataflow/\w+)): no such file or directory
  title: The image lacks the C library or loader that {$program|its entrypoint} was built for
  fixes:
    - >-
      Build the image for linux/amd64 (--platform) on a recent glibc base, such as Debian or Beam's own image, not
      Alpine, and COPY the entrypoint from an image of the same architecture.
  rerun: futile
  docs: guides/build-container-image
  fires: |
    /template/main: /lib/ld-linux.so.2: bad ELF interpreter

    /opt/apache/beam/boot: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.34' not found

    exec /opt/apache/beam/boot: no such file or directory

- id: template-launcher-missing
  category: container
  confidence: high
  narrows: [entrypoint-broken, tool-missing, launcher-program-missing]
  match: |
    (?<program>/opt/google/dataflow/\w+_template_launcher)\W{0,4}: (?:stat [^\n]*)?(?:no such file or directory|not found)
  title: The template image has no {$program|launcher}
  fixes:
    - >-
      Build the image FROM Google's template launcher base image, or COPY {$program|the launcher} from it (COPY --from),
      and keep it as the ENTRYPOINT.
  rerun: futile
  docs: guides/templates/configuring-flex-templates
  fires: |
    OCI runtime create failed: exec: "/opt/google/dataflow/python_template_launcher": stat /opt/google/dataflow/python_template_launcher: no such file or directory

- id: entrypoint-drops-arguments
  category: container
  confidence: high
  match: \b(?<reason>No (?:id|(?:provision|logging|artifact|control) endpoint) provided)\.?$
  title: Beam's boot program was started without its arguments{ ($reason)}
  fixes:
    - >-
      Make the worker image's entrypoint pass its arguments on: use the exec form, ENTRYPOINT ["/opt/apache/beam/boot"],
      or end your script by running boot with all of them.
    - A template's image needs the template launcher as its ENTRYPOINT, not boot.
  rerun: futile
  docs: guides/troubleshoot-custom-container
  fires: 2026/01/02 03:04:05 No id provided.

- id: launcher-starts-worker-program
  category: container
  narrows: [entrypoint-drops-arguments]
  logs: [launcher]
  match: |
    \bNo id provided
  nearby: |
    Timeout in polling result|launcher container
  title: 'The template''s image starts Beam''s worker program in place of the launcher'
  fixes:
    - >-
      End the template's Dockerfile with ENTRYPOINT ["/opt/google/dataflow/python_template_launcher"], or the java_ or
      go_ one, and rebuild. Only the workers' image starts /opt/apache/beam/boot.
  rerun: futile
  fires: |
    2026/01/02 03:04:05 No id provided. Timeout in polling result file

- id: wrong-program-on-workers
  category: container
  confidence: high
  narrows: [option-unknown]
  match: |
    flag provided but not defined: -+(?<option>id|(?:logging|control|artifact|provision)_endpoint|semi_persist_dir)\b
    unrecognized arguments: [^\n]{0,200}?--(?<option>(?:logging|control|artifact|provision)_endpoint)
  title: Workers start another program in place of Beam{, and it rejects the flag $option}
  fixes:
    - >-
      End the worker image's Dockerfile with ENTRYPOINT ["/opt/apache/beam/boot"], or build one image for the template
      and another for --sdk_container_image.
  rerun: futile
  docs: guides/troubleshoot-custom-container
  fires: |
    flag provided but not defined: -control_endpoint

    main.py: error: unrecognized arguments: --id=1 --logging_endpoint=localhost:12370

- id: template-entrypoint-overridden
  category: container
  confidence: high
  narrows: [entrypoint-broken, tool-missing, go-flag-unknown, arguments-unrecognized, option-unknown]
  match: '(?:not defined: |unrecognized arguments: |exec: \W{1,2}|option:? \W?)-{1,2}template-container-args'
  title: The template's image starts another program in place of Google's launcher
  fixes:
    - >-
      End the template's Dockerfile with ENTRYPOINT ["/opt/google/dataflow/python_template_launcher"], or the java_ or
      go_ one, and rebuild. Name your program in a FLEX_TEMPLATE_ variable.
  rerun: futile
  docs: guides/troubleshoot-templates
  fires: 'flag provided but not defined: -template-container-args'

- id: java-harness-missing
  category: container
  confidence: high
  narrows: [launcher-main-class-missing, beam-artifact-missing, java-class-missing]
  match: |
    load main class org\.apache\.beam\.fn\.harness\.FnHarness
    (?:NoClassDefFoundError|ClassNotFoundException): org.apache.beam.fn.harness.FnHarness\s*$
  title: The worker image has no Java harness (FnHarness)
  fixes:
    - >-
      Build the worker image FROM apache/beam_javaNN_sdk at your Beam version, or COPY all of /opt/apache/beam from it,
      and bundle beam-runners-google-cloud-dataflow-java in the jar.
  rerun: futile
  docs: guides/build-container-image
  fires: |
    Error: Could not find or load main class org.apache.beam.fn.harness.FnHarness

    java.lang.NoClassDefFoundError: org/apache/beam/fn/harness/FnHarness

- id: runner-harness-unreachable
  role: symptom
  category: worker-crash
  match: Failed to obtain provisioning information
  title: The SDK container cannot reach the runner's harness on its own VM
  fixes:
    - >-
      Read that worker's harness and harness-startup logs for why the runner's container did not start. If the image
      sets a proxy, add localhost to NO_PROXY.
  fires: 'Failed to obtain provisioning information: failed to dial server at localhost:12371'

- id: worker-setup-failed
  role: lead
  match: A setup error was detected in
  title: A worker failed while it installed the pipeline's packages
  fixes:
    - >-
      Install the requirements in a custom --sdk_container_image, or pin them in setup.py: a failed pip install is the
      usual cause. The worker-startup log, at INFO, says which package.
    - >-
      $ gcloud logging read 'logName:worker-startup AND resource.labels.job_id='$job --project=$project --freshness=7d
      --limit=200
  fires: A setup error was detected in w-1. Please refer to the worker-startup log for detailed information.

- id: container-not-root
  category: container
  confidence: high
  narrows: [entrypoint-broken, local-path-not-writable]
  match: |
    Permission denied: \W{1,2}(?<path>/(?:var/log/dataflow|var/opt/google|opt/apache/beam|opt/google)[\w./-]*)
    (?:mkdir|open) (?<path>/(?:var/log/dataflow|var/opt/google|opt/apache/beam|dataflow)[\w./-]*): permission denied
  title: The container's user may not write {$path|Dataflow's folders}
  subject: $image
  fixes:
    - >-
      Run the image as root: remove the USER line from the Dockerfile, or end it with USER root.
  rerun: futile
  docs: guides/troubleshoot-custom-container
  fires: |
    PermissionError: [Errno 13] Permission denied: '/var/log/dataflow/sdk.log'

    mkdir /var/opt/google/staged: permission denied

- id: script-has-windows-line-ends
  category: container
  confidence: high
  narrows: [tool-missing]
  match: |
    /usr/bin/env: \W{0,3}\w+\\r\W{0,3}: No such file
    \\r\W: command not found
    \^M: bad interpreter
  title: A script in the image has Windows line ends
  fixes:
    - Convert the entrypoint script from CRLF to LF line ends (dos2unix), and rebuild the image.
  rerun: futile
  fires: |
    /usr/bin/env: 'bash\r': No such file or directory

    start.sh: line 2: $'\r': command not found

    /app/start.sh: /bin/bash^M: bad interpreter: No such file or directory

- id: venv-unavailable
  category: container
  confidence: high
  narrows: [tool-missing]
  match: |
    failed to create a virtual environment
    virtual environment was not created
    Failed to initialize Python venv
    venv initialization failed
  title: The image cannot create Beam's Python venv
  fixes:
    - Install python3-venv in the image, or set ENV RUN_PYTHON_SDK_IN_DEFAULT_ENVIRONMENT=1 (Beam 2.48.0 or later).
  rerun: futile
  docs: guides/troubleshoot-custom-container
  fires: |
    failed to create a virtual environment. Encountered error: python venv initialization failed: exit status 1

    The virtual environment was not created successfully because ensurepip is not available.

    Failed to initialize Python venv.

- id: jvm-does-not-start
  category: container
  match: |
    Could not create the Java Virtual Machine
    (?<reason>Unrecognized (?:VM )?option:? \W?--?(?:add-opens|add-modules|XX)\S*)
  title: The image's Java does not start{ ($reason)}
  fixes:
    - >-
      Base the image on the apache/beam_javaNN_sdk image of the Java release that builds the pipeline, and remove JVM
      options that it does not know from JAVA_TOOL_OPTIONS.
  rerun: futile
  docs: guides/build-container-image
  fires: |
    Unrecognized option: --add-opens=java.base/java.lang=ALL-UNNAMED
    Error: Could not create the Java Virtual Machine.

- id: file-system-read-only
  category: user-code
  match: |
    \[Errno 30\] Read-only file system: \W{1,2}(?<path>/[^'"\\]*)
    FileNotFoundException: (?<path>/\S+) \(Read-only file system\)
  title: The code writes to {$path|a folder} on a read-only file system
  fixes:
    - Write local files under /tmp (tempfile, Files.createTempFile){ at $place}, and results to a gs:// path.
  fires: |
    OSError: [Errno 30] Read-only file system: '/usr/share/cache'

    java.io.FileNotFoundException: /data/out.csv (Read-only file system)

- id: local-path-not-writable
  category: container
  match: |
    \[Errno 13\] Permission denied: [\\'"]{1,2}(?<path>/[^'"\\]*)
    FileNotFoundException: (?<path>/\S+) \(Permission denied\)
  title: The container's user may not use {$path|a local path}
  fixes:
    - >-
      Keep local files and caches under /tmp, or give the image's user access to {$path|that path} in the Dockerfile
      (chmod, or USER root). This is not IAM.
  fires: |
    PermissionError: [Errno 13] Permission denied: '/home/app/.cache'

    java.io.FileNotFoundException: /data/out.csv (Permission denied)

- id: boot-program-too-old
  category: container
  confidence: high
  narrows: [staged-file-unreadable, option-unknown, go-flag-unknown]
  match: |
    Method not found: org\.apache\.beam\.model\.
    flag provided but not defined: -+(?:status_endpoint|worker_pool|setup_only)
  title: The image's boot program is from another release of Beam than the job
  fixes:
    - >-
      Base the worker image on the apache/beam SDK image of the Beam version that launches the job, or COPY
      /opt/apache/beam from it.
  impact: failed-work
  rerun: futile
  fires: |
    Failed to retrieve staged files: rpc error: code = Unimplemented desc = Method not found: org.apache.beam.model.job_management.v1.LegacyArtifactRetrievalService/GetManifest

    flag provided but not defined: -status_endpoint

- id: worker-image-runs-pipeline
  category: container
  confidence: high
  narrows: [launcher-program-missing]
  logs: [worker-startup]
  phase: [startup]
  match: |
    python[\d.]*: can't open file [\\'"]{1,2}(?<program>[^'"\\]+)
  nearby: StartContainer|CrashLoopBackOff|sdk-\d-\d
  title: The worker image starts {$program|a program of yours} and not Beam
  fixes:
    - >-
      End the worker image's Dockerfile with ENTRYPOINT ["/opt/apache/beam/boot"]: Beam starts your code itself.
  rerun: futile
  fires: |
    sdk-0-0: python: can't open file '/app/main.py': [Errno 2] No such file or directory
