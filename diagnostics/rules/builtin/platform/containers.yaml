# TODO examples
# Images, and worker processes that do not start or stay up.

- id: image-not-found
  impact: failed-work
  category: container
  confidence: high
  match: |
    manifest for (?<image>\S+) not found
    manifest unknown|name unknown: |failed to resolve reference[^\n]*not found|invalid reference format|InvalidImageName
  capture: (?:image|reference) \W{1,4}(?<image>[\w.-]+/[\w./:@-]+)
  title: 'Image{ $image} does not exist'
  fixes: |
    Correct the name or tag, or push the image.
    $ docker pull $image
    A development SDK has no published image, so it needs --sdk_container_image.
  rerun: futile
  docs: guides/common-errors#error-pulling-container-image
  fires: 'Error response from daemon: manifest for gcr.io/demo/app:v9 not found: manifest unknown'
  ignores: Container image gcr.io/demo/app:v9 not found in VM cache. Will download.

- id: image-pull-denied
  impact: failed-work
  category: container
  match: |
    pull access denied(?: for (?<image>[^\s,]+))?
    (?:daemon|pull)[^\n]*(?:unauthorized: |denied: |403 Forbidden|401 Unauthorized)
  capture: image:? \W{0,8}(?<image>[\w.-]+/[\w./:@-]*\w)
  title: Image{ $image} cannot be pulled, as it is private or missing
  fixes: |
    Check the name, then let {$account|the worker service account} read the repository.
    $ gcloud artifacts repositories add-iam-policy-binding YOUR_REPOSITORY --location=$region --member=$member --role=roles/artifactregistry.reader
  rerun: futile
  docs: guides/common-errors#error-pulling-container-image
  fires: pull access denied for gcr.io/other/app, repository does not exist or may require 'docker login'
  ignores: 'Status: Downloaded newer image for gcr.io/other/app'

- id: image-pull-failed
  impact: failed-work
  category: container
  match: |
    Image pull request failed|Unable to pull container image|ErrImagePull|ImagePullBackOff|Failed to pull image|Back-off pulling image
    pull rate limit|Get \S*/v2/\S*: (?:received unexpected HTTP status: 50\d )?Service Unavailable|PullImage[^\n]*failed
    ^Get \S+: Service Unavailable
  capture: image:? \W{0,8}(?<image>[\w.-]+/[\w./:@-]*\w)
  title: 'Workers cannot pull the image{ $image}{: $error}'
  fixes: |
    Check the name and tag, and that the worker service account has roles/artifactregistry.reader.
    $ docker pull $image
    Check that the subnet can reach the registry, and that --disk_size_gb has room for the image. Prefer Artifact Registry to Docker Hub.
  rerun: may-help
  docs: guides/common-errors#error-pulling-container-image
  fires: 'Error syncing pod, skipping: failed to "StartContainer" for "sdk-0-0" with ImagePullBackOff: "Back-off pulling image \"gcr.io/demo/app:1\""'
  ignores: Successfully pulled image gcr.io/demo/app:1

- id: wrong-architecture
  category: container
  confidence: high
  match: exec format error|no matching manifest for linux|image.s platform \(\S+\) does not match|no match for platform in manifest
  title: The image was built for another CPU architecture (exec format error)
  fixes: |
    Rebuild the image for linux/amd64, or for linux/arm64 if the workers are Arm machines.
    $ docker buildx build --platform linux/amd64 --push -t $image .
    A script as the entrypoint needs a #! line.
  rerun: futile
  docs: guides/common-errors#error-syncing-pod
  fires: 'exec /opt/apache/beam/boot: exec format error'
  ignores: Output format error

- id: entrypoint-broken
  category: container
  confidence: high
  match: |
    exec:? [\\"']{0,4}(?<program>[\w./-]+)\W{0,4}: (?:stat [^\n]*)?(?:no such file or directory|permission denied|executable file not found)
    OCI runtime create failed|daemon: No command specified
    Permission denied: \W/(?:var/log/dataflow|var/opt/google|opt/apache/beam|opt/google)
    (?:mkdir|open) /(?:var/opt/google|opt/apache/beam)\S*: permission denied|exec user process caused
    No (?:id|provision endpoint|logging endpoint|artifact endpoint|control endpoint) provided
    unable to start container process|failed to create (?:containerd|shim) task|RunContainerError|CreateContainerError
    bad (?:ELF )?interpreter
    (?<program>/opt/(?:apache/beam/boot|google/dataflow/\w+)): [^\n]*(?:version \S+ not found|error while loading shared)
    /usr/bin/env: \W?(?<program>\w+\\r)\W?: No such file|\$\W\\r\W: command not found
  unless: fork/exec
  capture: |
    (?<reason>No \w+ (?:endpoint )?provided)
  title: 'The image cannot run {$program|its entrypoint}{ ($reason)|: $error}'
  fixes: |
    Restore Google's entrypoint in the image.
    $ docker inspect --format '{{.Config.Entrypoint}} {{.Config.User}}' $image
    A worker image must run /opt/apache/beam/boot with all its arguments, and a template image its launcher under /opt/google/dataflow. Copy it from Google's base image, and run as root.
  rerun: futile
  docs: guides/troubleshoot-custom-container
  fires: |
    unable to start container process: exec: "/opt/apache/beam/boot": permission denied

    2026/01/02 03:04:05 No id provided.
  ignores: 'Executing: /opt/apache/beam/boot --id=1'

- id: wrong-program-on-workers
  category: container
  confidence: high
  match: |
    flag provided but not defined: -+(?<option>id|(?:logging|control|artifact|provision)_endpoint|semi_persist_dir)\b
    unrecognized arguments: [^\n]{0,200}?--(?<option>(?:logging|control|artifact|provision)_endpoint)
  title: Workers start another program in place of Beam{, and it rejects the flag $option}
  fixes: |
    End the worker image's Dockerfile with ENTRYPOINT ["/opt/apache/beam/boot"].
    Or build one image for the template and another for --sdk_container_image.
  rerun: futile
  docs: guides/troubleshoot-custom-container
  fires: 'flag provided but not defined: -control_endpoint'
  ignores: 'flag provided but not defined: -identity'

- id: tool-missing
  category: container
  match: |
    (?<tool>[\w.+-]+): (?:command )?not found$
    /usr/bin/env: \W?(?<tool>[\w.]+)\W?: No such file
    Java must be installed|JAVA_HOME is not set|Cannot run program "(?<tool>[^"]+)"|fork/exec (?<tool>\S+): no such file
    No such file or directory: '(?<tool>java|git|gcc|docker|ffmpeg|ffprobe|gsutil|gcloud|pip3?|python3?|curl|wget)'
    Cannot find command '(?<tool>\w+)'|is not installed or it.s not in your PATH
    (?<tool>[\w.+-]+)\W? executable needs to be in PATH|(?<tool>[\w.+-]+)\W{0,2}: executable file not found in
    Is (?<tool>\w+) installed and in PATH
    cannot find (?<tool>Chrome|Firefox) binary
    Failed to find a (?<tool>python) interpreter|no (?<tool>python3?|java) (?:executable )?(?:found )?in PATH
    (?<tool>[\w.+-]+) unexpectedly exited\. Status code was: 127
    (?<tool>Fontconfig) head is null
  with: '(?:sh|env): |command not found|Java|JAVA_HOME|Cannot run|fork/exec|No such file|Cannot find|Failed to find|PATH|: 127|Fontconfig'
  unless: HttpResponse|\b404\b
  title: '{$tool|A program that the pipeline runs} is not installed in the image{: $error}'
  fixes: |
    Install {$tool|the program} in the image that logged this, the template's or the workers' (--sdk_container_image).
    Cross-language transforms need Java, such as openjdk-17-jre-headless.
  rerun: futile
  docs: guides/build-container-image
  fires: |
    /bin/sh: 1: ffmpeg: not found

    RuntimeError: Java must be installed on this system to use this transform/runner.
  ignores: 'customer: not found'

- id: shared-library-missing
  category: dependency
  match: |
    (?<library>[\w.+-]+\.so[\d.]*): cannot open shared object file
    version \W(?<library>(?:GLIBC|GLIBCXX|CXXABI)_[\d.]+)\W not found|UnsatisfiedLinkError|undefined symbol: |Cannot locate a 64-bit Oracle Client
    Can.t open lib
  title: 'Native library{ $library} cannot be loaded{: $error}'
  fixes: |
    Install a matching system library in a custom image (--sdk_container_image), or use a build that bundles it.
    Build Go binaries with CGO_ENABLED=0.
  rerun: futile
  docs: guides/build-container-image
  fires: 'ImportError: libGL.so.1: cannot open shared object file: No such file or directory'
  ignores: Loaded libGL.so.1

- id: venv-unavailable
  category: container
  confidence: high
  match: |
    failed to create a virtual environment|virtual environment was not created|Failed to initialize Python venv
    venv initialization failed|ensurepip is not
  title: The image cannot create Beam's Python venv
  fixes: Install python3-venv in the image, or set ENV RUN_PYTHON_SDK_IN_DEFAULT_ENVIRONMENT=1 (Beam 2.48.0 or later).
  rerun: futile
  docs: guides/troubleshoot-custom-container
  fires: 'failed to create a virtual environment. Encountered error: exit status 1'
  ignores: Created a virtual environment

- id: native-crash
  impact: failed-work
  category: worker-crash
  match: |
    fatal error has been detected by the Java Runtime|Segmentation fault|segfault at|\bSIG(?:SEGV|ABRT|BUS|ILL)\b|Fatal Python error
    core dumped|(?<detail>double free or corruption|free\(\): invalid)|terminate called after|Check failed: |Illegal instruction
    exit (?:status|code):? 13[49]\b
    corrupted (?:size vs|double-linked|top size)|munmap_chunk\(\)|\b(?:malloc|realloc)\(\): |stack smashing detected
    \.(?:c|cc|cpp):\d+: [^\n]{0,200}Assertion [^\n]{0,300} failed|pure virtual method called
    ^F\d{4} [\d:.]+ +\d+ \w+\.cc:\d+\]
    \btraps: \S+ (?:trap|general protection)
  unless: nil pointer dereference|consistency check failed|health ?check failed|compatibility check failed
  title: 'A worker process crashed in native code{: $error}'
  subject: $step
  fixes: |
    Find the library in the crash's top frames{, such as $thrower}, and pin it to a version that worked.
    Check that it is safe to use from many threads.
    If the frames are the runner's own, try the latest Beam release and report the crash to Google.
  rerun: may-help
  fires: 'Python (worker sdk-0-1) exited 1 times: signal: segmentation fault (core dumped)'
  ignores: 'Health check failed: retrying'

- id: gil-held
  role: symptom
  category: slow-step
  match: 'Unable to retrieve status info from SDK harness(?: (?<harness>\S+))?|SDK worker appears to be permanently unresponsive'
  subject: $step
  title: SDK harness{ $harness} is unresponsive, as when native code holds Python's GIL
  fixes: |
    Find the holder with "pystack remote --native PID" on the worker, and release the GIL there or move the call to a subprocess.
    Rule out memory pressure, and lower --number_of_worker_harness_threads.
  docs: guides/common-errors#python-gil
  fires: Unable to retrieve status info from SDK harness sdk-0-0 within allowed time.
  ignores: Retrieved status info from SDK harness sdk-0-0

- id: step-stuck
  role: symptom
  category: slow-step
  match: |
    (?:Operation ongoing|Processing stuck)[^\n]*? for (?:at least|over) (?<duration>[\w.]+(?: seconds| ms)?)
    Operation ongoing|Processing stuck|processing lull|has exceeded the specified timeout of|Lull detected
  title: Step{ $step} has been stuck{ for $duration}{ in $frame| in $thrower}
  fixes: |
    Find what {$thrower|the step} is waiting for, and give that call a time-out.
    Batch outside calls{ from $place}, and check that the other system is keeping up.
    In a sink, look for errors that are being retried. In a JDBC read, use more partitions on an indexed column.
    If it is computing, profile it, and put a Reshuffle after a step that fans out.
  docs: guides/common-errors#processing-stuck
  fires: |
    Operation ongoing in bundle b1 for PTransform{id=x, name=Lookup, state=process} for at least 10m00s without outputting or completing:
      at java.base/java.lang.Thread.sleep(Native Method)
      at com.example.Lookup.process(Lookup.java:9)
  ignores: Finished operation Read+Parse

- id: sdk-harness-lost
  role: symptom
  category: worker-crash
  match: |
    SDK harness (?<harness>\S+) disconnected
    Data channel closed, unable to|SDK (?:harness )?disconnect|SDK harnesses are not healthy
    (?:Python|Java) (?:\(worker \S+\) )?exited(?: \d+ times)?: 
  title: SDK harness{ $harness} disconnected, so the process that runs the pipeline's code died
  subject: $step
  fixes: |
    Look for "Out of memory" in the system log, and at the job's memory chart.
    Try a highmem --machine_type.
    Read that worker's last lines for a native crash or a call to exit.
  rerun: may-help
  docs: guides/troubleshoot-oom
  fires: SDK harness sdk-0-3 disconnected. This usually means that the process running the pipeline code has crashed.
  ignores: SDK harness sdk-0-3 connected

- id: worker-timed-out
  role: symptom
  category: worker-crash
  confidence: low
  match: |
    Timed out waiting for an update from the worker|worker (?:has been|was) reported dead
    Worker VM \S+ (?:was|has been) (?:shut down|terminated)
  title: 'A worker stopped reporting to Dataflow{: $error}'
  subject: $step
  fixes: |
    Run the job once more.
    If it recurs, check the memory chart and try a highmem --machine_type with a larger --disk_size_gb.
    Look for a hot key, a slow DoFn setup, or native code that starves the worker, and lower --number_of_worker_harness_threads.
  rerun: may-help
  docs: guides/common-errors#worker-overload
  fires: 'Root cause: Timed out waiting for an update from the worker.'
  ignores: Waiting for an update from the worker

- id: jvm-does-not-start
  category: container
  match: Could not create the Java Virtual Machine
  capture: (?<reason>Unrecognized (?:VM )?option.*|Invalid \w+ heap size.*)
  title: The image's Java does not start{ ($reason)}
  fixes: Use an image whose Java is the version that the pipeline was built for, and check any JVM options that it sets.
  rerun: futile
  docs: guides/build-container-image
  fires: 'Error: Could not create the Java Virtual Machine.'
  ignores: Created the Java Virtual Machine

- id: prebuild-failed
  role: symptom
  category: container
  match: Failed to (?:pre)?build (?:the )?(?:python sdk )?container
  title: 'Beam could not prebuild the worker image{: $error}'
  subject: $project
  fixes: |
    Read the build's log in Cloud Build, where the failing step is usually pip.
    $ gcloud builds list --project=$project --limit=5
  rerun: futile
  docs: guides/build-container-image
  fires: 'RuntimeError: Failed to build python sdk container image on google cloud, please check build log for error.'
  ignores: Python SDK container pre-build finished
