# Families by what an error plainly says, for when no rule or row knows it.
# Of the families that fit, the first is used: those in the topic folders, then these files in the order of their names.

- id: names-memory
  role: family
  category: memory
  match: |
    \bout.?of.?memory|MemoryError|\bOOM\b|thrashing|bad_alloc
    (?:not enough|insufficient|low on|lack of|(?:cannot|unable to|failed to|could not) (?:allocate|reserve)[\w ]{0,30}) (?:memory|heap)
  unless: thrashing=false|-XX\b
  title: 'Something ran out of memory{ in step $step}{: $error}'
  subject: $step
  fixes: Use a highmem --machine_type, or lower --number_of_worker_harness_threads, and hold smaller batches in memory{ in $frame}.
  docs: guides/troubleshoot-oom
  fires: |
    The tiler was stopped by OOM

    The tiler is low on memory
  ignores: gc thrashing=false

- id: names-a-crash
  role: family
  category: worker-crash
  confidence: low
  phase: [processing]
  match: |
    \b(?:SDK|harness|worker|JVM|Python|Java|child) (?:process|harness|container)\b[^\n]{0,30}\b(?:crashed|died|was killed|disconnected|(?:exited|terminated) (?:unexpectedly|abruptly|abnormally))|lost (?:the )?connection (?:to|with) (?:the )?(?:SDK|runner|harness)
  title: 'A worker''s process died{: $error}'
  fixes:
    - >-
      Try a highmem --machine_type or a lower --number_of_worker_harness_threads, as it most often ran out of memory. If
      the memory chart is low, look for a native crash in that worker's harness log.
  rerun: may-help
  docs: guides/troubleshoot-oom
  fires: |
    The SDK process exited unexpectedly

    Lost the connection to the SDK harness

- id: names-capacity
  role: family
  category: capacity
  match: POOL_EXHAUSTED|stock.?out|preempt(?:ed|ion)|(?:not have|n.t have|not) enough (?:\w+ )?(?:resources|capacity)|(?:insufficient|out of|lack of) capacity
  title: 'Google cannot supply the machines that the job needs{: $error}'
  subject: $region
  fixes: Launch again in another zone or region, or with another --machine_type.
  rerun: may-help
  fires: The tiler was lost to preemption

- id: service-names-a-limit
  role: family
  category: quota
  confidence: low
  phase: [launch]
  match: '(?:Workflow failed|could not be created)\. Causes: [^\n]*(?:\bquota|(?:exceed|reach)\w* (?:an? |the |its )?(?:\w+ )?limit)'
  unless: appears to be stuck|bring up (?:enough|any)|\bsize\b|\bbytes\b
  title: 'The project has reached a limit{: $error}'
  fixes: Request a quota increase on the project's Quotas page, or run fewer or smaller jobs at once. It is most often the region's CPU quota, or its IP address quota.
  rerun: may-help
  docs: quotas
  fires: 'Workflow failed. Causes: The project has reached its limit of tiles.'
  ignores: 'Workflow failed. Causes: The job appears to be stuck. Look at its quota.'

- id: names-a-rate-limit
  role: family
  category: quota
  match: |
    Throttl(?:ing|ed)Exception|RateLimit|rate (?:limit )?exceeded|exceed\w*[^\n]{0,40}(?:quota|rate limit)|quota[^\n]{0,60}exceed|reduce your request rate|too frequent
    \bquota (?:error|failure)|(?:over|out of|insufficient|reached[\w ]{0,20}) quota|usageLimits
    too many (?:\w+ ){0,3}(?:outstanding|concurrent|in.?flight)
    (?:server|service|database|cluster|instance|task|backend|node) (?:is )?(?:overloaded|too busy)|too much contention
  title: '{$service|$host|A service} is limiting the job{: $error}'
  subject: $service|$error
  fixes: |
    Send fewer requests{ from $frame}: batch them, cache repeated lookups, retry with exponential back-off, and lower --max_num_workers. Or have the quota or capacity raised{ in $service| at $host}.
  rerun: may-help
  docs: guides/input-and-output-error-codes
  fires: |
    com.example.RateLimitException: wait

    The account is out of quota

    There are too many concurrent uploads

    The cluster is overloaded

- id: launch-too-large
  role: family
  category: size-limit
  confidence: low
  logs: [job-message, launcher, audit]
  phase: [launch]
  match: \b(?:graph|job|request|metadata|options|parameters)\b[^\n]{0,60}(?:too (?:large|big)|exceeds the (?:size|maximum size))
  title: 'The job is too large to submit{: $error}'
  fixes: |
    Keep large data out of the pipeline: pass a Cloud Storage path in place of an inline list, schema or parameter, and read it on the workers. For a large graph, add --experiments=upload_graph.
  fires: 'Workflow failed. Causes: The description of the job is too big.'

- id: schema-too-wide
  role: family
  category: size-limit
  confidence: low
  match: too many (?:\w+ ){0,2}(?:fields|columns)\b
  unless: \bline \d|\brow \d|CSV|expected
  title: 'A schema has more columns than {$service|its destination} takes{: $error}'
  subject: $error
  fixes: Put fields whose names come from the data in one JSON column, or in repeated key-value records, or split the table.
  fires: |
    io.tiles.TileServerException: too many leaf fields

    ledger.errors.TableError: too many indexed columns
  ignores: 'ledger.errors.TableError: too many columns in line 4'

- id: length-overflows
  role: family
  category: size-limit
  confidence: low
  phase: [processing]
  thrown_by: [beam]
  match: |
    (?:Error|Exception|\.error)\b[^\n]*(?:<=|greater than|exceeds|larger than) 2147483647
  title: 'An element or buffer is over 2 GB{: $error}'
  subject: $error
  fixes:
    - >-
      Keep each element and side input under 2 GB{ in $place}: split it into many elements, or join with CoGroupByKey. A
      larger machine does not raise this limit.
  fires: |
    File "/lib/site-packages/apache_beam/io/tiles.py", line 9, in put
    OverflowError: size is greater than 2147483647

- id: limit-exceeded
  role: family
  category: size-limit
  match: |
    too (?:large|big)\b|would be too long|TooLarge|SizeLimitExceeded|SizeExceeded|NegativeArraySize|StreamConstraintsException
    exceed(?:s|ed|ing)? (?:the )?(?:max(?:imum)?|allow\w+|size|limit)[\w ]{0,30}(?:size|length|bytes|limit|allowed|of \d)
    (?:size|length)[^\n]{0,40} exceed|exceed(?:s|ed|ing) (?:the )?\d[\d.,]* ?(?:[KMG]i?B|bytes)
    (?:is|are|be|was) (?:longer|larger|bigger) than (?:\d|(?:the )?(?:max|limit))|larger than max|over the (?:size )?limit
    too many (?:\w+ ){0,2}(?:mutations|sources|partitions|entities|components|parameters|bytes|rows|elements|entries|attributes|files to|values in|messages in|nested)
    (?:request|message|payload|name|key|path|url|uri|query|line|statement|row|string|argument list) (?:is )?too long
    (?:cannot|can not|must not|may not) (?:exceed|contain more than|have more than) \d|too many \w+ (?:per|in (?:a|one|the)) (?:request|batch|call)|more than \d+ (?:entities|bytes|\w+ (?:in a|in one|per)\b)
    (?:at most|less than|under|limited to|more than) \d+ ?(?:bytes|[KMG]i?B)|more than 2\W?(?:\^31|147483)
    too (?:many \w+|deep\w*)[^\n]{0,30}\b(?:limit|maximum|max)[\w ]{0,20} (?:is|of) \d|maximum [\w ]{0,20}(?:length|size) is \d|smaller (?:request|batch)|\d{4} bytes, only \d|size does not fit in|CapacityError
  unless: too large for column|int too (?:large|big)|too large for defined data type
  title: 'Something is over a size limit{ in $service}{: $error}'
  subject: $error
  fixes: |
    Lower the batch size{ in $place}, or split the oversized element. If it cannot be split, store it in Cloud Storage and pass its path, or filter it out to a dead-letter output.
  fires: |
    The upload is too big

    The note exceeds the maximum length

    Its size 12 exceeds 10

    The label is longer than 63 characters

    The form has too many entries

    The url is too long

    A batch cannot contain more than 500 items

    A tag is limited to 64 bytes

    There are too many tags, as the limit is 5
  ignores: 'OverflowError: int too big to convert'

- id: program-not-runnable
  role: family
  category: container
  match: No such file or directory|Permission denied|not found|exec format error
  with: fork/exec|^exec /|\bexec:\s"|OCI runtime|Cannot run program|\bin _execute_child|^/(?:usr/bin/env|bin/(?:ba)?sh):\s
  title: 'The image cannot run a program{: $error}'
  subject: $error
  fixes: |
    Install the program in the image, built for linux/amd64, and make it executable with chmod +x. A script needs its interpreter too, and Unix line endings. Workers use the image in --sdk_container_image.
  docs: guides/build-container-image
  fires: 'could not start the tiler: exec: "tiler": not found'

- id: start-up-file-missing
  role: family
  category: dependency
  confidence: low
  logs: [worker-startup, harness-startup]
  phase: [startup]
  match: No such file or directory|FileNotFound
  unless: gs://
  title: 'A file is missing as the worker installs or starts the pipeline{: $error}'
  subject: $error
  fixes: |
    Ship the file with the pipeline's package (MANIFEST.in or package_data in Python, the jar's resources in Java), or put it in the image in --sdk_container_image. Other files on the launching machine do not reach workers.
  docs: concepts/sdk-worker-dependencies
  fires: 'tiler: layout.ini: No such file or directory'
  ignores: 'tiler: gs://shop/layout.ini: No such file or directory'

- id: names-an-image-pull
  role: family
  category: container
  confidence: low
  match: (?:failed|unable) to (?:pull|fetch|resolve) (?:the |and unpack )?(?:\w+ )?(?:image|manifest)|\bpull\b[^\n]{0,20}(?:denied|unauthorized|forbidden)|manifest (?:for \S+ )?(?:unknown|not found)
  unless: time(?:d )?out|dial tcp|no space|platform|rate limit|toomanyrequests|x509|deadline|context canceled|media ?type|appears to be stuck
  title: 'The job''s image cannot be pulled{: $error}'
  subject: $image
  fixes: |
    Push the image to Artifact Registry under the exact name and tag that the job uses, and grant {$account|the worker service account} roles/artifactregistry.reader there.
    $ gcloud artifacts docker images describe $image
  docs: guides/troubleshoot-custom-container
  fires: |
    unable to fetch the manifest of eu.example.com/shop/tiler:7

    pull request forbidden for eu.example.com/shop/ledger:2
  ignores: 'unable to fetch the manifest of eu.example.com/shop/tiler:7: timed out'

- id: names-absent-credentials
  role: family
  category: permission
  match: |
    (?:unable to|could not|cannot|failed to) (?:\w+ )?(?:load|find|locate|determine|resolve) (?:\w+ ){0,2}credentials|\bno (?:\w+ )?credentials (?:were |are )?(?:found|provided|available|configured)
  unless: |
    timed out|UnknownHost|Connection re
  title: 'The job finds no credentials{ for $service| for $host}{: $error}'
  subject: $service|$error
  fixes:
    - >-
      Pass the credentials to the client{ at $frame} explicitly, from Secret Manager or a pipeline option: the
      launcher's files and variables do not reach workers. For Google's APIs, pass none, and create the client once, in
      setup.
  docs: concepts/security-and-permissions
  fires: |
    com.example.LoginException: unable to locate credentials

    com.example.TileException: no credentials were provided
  ignores: |
    Could not load credentials: Connection reset

- id: names-a-login
  role: family
  category: permission
  match: |
    Unauthori[sz]ed(?:Error|Exception)|(?:Authentication|Login|OAuth|GoogleAuth)(?:Exception|Error|Fail)
    authentication (?:is )?(?:failed|required|error)|(?:failed|unable) to authenticate
    invalid (?:api.?key|access token|credentials)
    \b(?:JWT|token|credentials?|api.?key|password|private key) (?:is |was |are |has )?(?:invalid|not valid|incorrect|rejected|revoked|expired)
    (?:unable|failed|could not|cannot|problem|error)[^\n]{0,40}\b(?:credentials|access token)\b|\bauth\.exceptions\.(?:Malformed|Invalid)
  unless: |
    (?:credentials|access token)[\s\S]*(?:timed out|UnknownHost|Connection re)
    Workflow failed\. Causes: [^\n]*your credentials
  title: 'The job cannot log in{ to $service| to $host}{: $error}'
  subject: $resource|$error
  fixes: |
    Replace the password, key or token that the job uses{ at $frame} with a current one. For Google's APIs, pass none, and see that {$account|the worker service account} exists and is enabled.
  docs: guides/troubleshoot-permissions
  fires: |
    com.example.LoginException: no

    Unable to authenticate

    Invalid API key

    The token has expired

    Could not refresh credentials
  ignores: |
    Could not refresh credentials: Connection reset

    Workflow failed. Causes: Unable to use your credentials.

- id: names-a-refused-bucket
  role: family
  category: permission
  match: |
    gs://\S+[^\n]{0,40}(?:inaccessible|not accessible|Permission ?denied|Access ?Denied|Forbidden)|(?:Permission ?denied|Access ?Denied|Forbidden|not have (?:\w+ )?access)[^\n]{0,120}gs://
  title: 'The job may not use {gs://$bucket|a bucket}{: $error}'
  subject: $bucket
  fixes:
    - >-
      Grant {$account|the worker service account} roles/storage.objectViewer on {gs://$bucket|the bucket} to read, or
      roles/storage.objectAdmin to write. A path that is gone can give the same error.
    - $ gcloud storage ls {$resource|gs://$bucket}
  docs: guides/troubleshoot-permissions
  fires: |
    The layout gs://shop/layout.ini is inaccessible

    com.example.AccessDeniedException: gs://shop/tiles

- id: names-a-permission
  role: family
  category: permission
  match: |
    Permission ?denied|Access ?Denied|PermissionError|Forbidden(?:Error|Exception)|HttpForbidden|AccessControlException
    Authori[sz]ation(?:Exception|Error| ?Fail)|\bUnauthorized\b|(?:failed|unable) to impersonate
    (?:not|n.t) have (?:\w+ ){0,3}(?:permissions?|privileges?|access|rights)\b|(?:insufficient|missing|lacks?) (?:\w+ ){0,3}(?:permission|privilege)|\blacks \W?[a-z]+\.[a-z]+\.[a-z]+\b
    not (?:authori[sz]ed|allowed|permitted) to (?:do|perform|access|read|write|use|create|connect|execute)
    (?:ensure|verify|check|make sure)[^\n]{0,80}\b(?:has|have)\b[^\n]{0,60}(?:permissions?|\brole|\baccess)\b|(?:should|must|needs to) be granted
    service (?:account|agent)[^\n]{0,120} (?:cannot|can.t|is unable to) (?:access|read|write|use)|is not accessible|\binaccessible\b
  unless: (?:sub)?network [^\n]*is not accessible|Google Access
  capture: |
    (?:permission|lacks|have)\W{1,3}(?<permission>[a-z]+\.[a-z]+\.[a-z]+)\b
    \b(?<needed>roles/[\w.]*\w)|granted (?:the )?(?<needed>(?-i:[A-Z][\w/]+ ){2,6}role)
  title: '{$service|$host|A service} refuses access{: $error}'
  subject: $resource|$error
  fixes: |
    Grant {$account|the worker service account, or the user that the job logs in as,} {$needed|$role|$usual_role|a role that holds $permission|the right to do this}{ on $resource| in $service}.
    Workers call as the worker service account, not as whoever launched the job.
  docs: guides/troubleshoot-permissions
  fires: |
    com.example.AccessDeniedException: no

    com.example.AuthorizationException: no

    The user does not have enough rights

    The user is not permitted to read this

    The role must be granted first

    The share is inaccessible

    The user lacks tiler.tiles.cut

    The caller is not permitted to read this without roles/tiler.viewer
  ignores: The tiles do not have Private Google Access

- id: configuration-unreadable
  role: family
  category: options
  phase: [launch]
  match: |
    \b(?:Malformed)?Json\w*(?:Exception|Error)|UnrecognizedProperty|MismatchedInput|(?:Pars(?:e|er|ing)|Decode|Validation|Format)(?:Exception|Error)
    invalid literal for|does not match format|No enum constant|yaml\.\w+\.\w+Error|URISyntaxException|MalformedURL|ConfigException
    can ?not be (?:null|empty)|(?:received|got|was|given):? (?:''|""|null)|must (?:be (?:set|specified|provided)|not be (?:null|empty))|is required
    (?:Invalid|Unsupported|Unknown|Illegal|Missing) (?:\w+ )?(?:option|parameter|value|argument|config|format)
  unless: PCollection|TypeError
  title: 'The launcher cannot use a parameter or configuration file{: $error}'
  fixes: |
    Correct {$option_name|the launch parameter or option behind this value}{, which is read at $frame}, or {$field_name in }the file that it names. Leave an unused parameter out, and do not pass it empty.
    If the parameter is new, rebuild the template: the one that ran may be older than its configuration.
  fires: |
    com.example.JsonReadException: line 4

    com.example.ConfigException: no section db

    The ledger must be specified

    Unsupported date format
  ignores: 'TypeError: a value is required'

- id: query-invalid
  role: family
  category: user-code
  match: |
    invalidQuery|Syntax error: |SQLSyntaxError|Invalid SQL|Query error: |Encountered \W[^\n]{0,80} at line \d+, column
    \bat \[\d+:\d+\]|syntax error at or near|ProgrammingError|\bsubquery\b
  title: 'A query is not valid{: $error}'
  fixes:
    - >-
      Template: Run the query that the template is given by hand{ in $service}, and correct it. Look for quotes that the
      shell removed, or a comma at which gcloud split the parameter.
    - >-
      Run the query by hand{ in $service}, and correct its SQL{ in $frame}. Look for a parameter that was left empty or
      unquoted.
  fires: |
    Query error: the alias t is used twice

    ERROR: this subquery has no alias

- id: pickle-names-missing-code
  role: family
  category: dependency
  confidence: low
  match: UnpicklingError|Can.t get attribute|Unable to unpickle
  unless: truncated|weights.only
  title: 'A pickle names code that the worker does not have{: $error}'
  fixes: Install on workers the same versions of Python and every package that wrote the pickle. If the class is your own, move it from the main module to a package, shipped with --setup_file.
  docs: concepts/sdk-worker-dependencies
  fires: |
    _pickle.UnpicklingError: state is not a tile

    RuntimeError: Unable to unpickle ledger.Rates
  ignores: '_pickle.UnpicklingError: the tile was truncated'

- id: server-version-unsupported
  role: family
  category: dependency
  confidence: low
  match: |
    \b(?:server|cluster|broker|database|wire|protocol) version\b[^\n]{0,80}(?:not supported|unsupported|requires)|unsupported (?:server|cluster|broker|database)\b[^\n]{0,20}\d|(?-i:\wIO) (?:is )?only (?:compatible with|supports)[^\n]{0,40}\bv?\d
  title: 'The connector or driver does not support the server''s version{: $error}'
  fixes:
    - >-
      $upgrade, or upgrade the driver if you supply it: later ones support more versions of {$service|the server}.
  fires: |
    com.example.TileException: the cluster version 9 is not supported

    com.example.TileException: unsupported server version 9

    com.example.TileException: TileIO is only compatible with Tiler v5

- id: names-a-package
  role: family
  category: dependency
  confidence: low
  match: |
    (?:Error|Exception|panic)\b[^\n]*(?:is not installed|please install|pip install|on (?:the|your) class ?path|could not be imported)
    (?:incompatible|conflicting|mismatched|different|unsupported|wrong|newer|older) (?:\w+ ){0,2}versions?\b|version mismatch|InconsistentVersion
    (?:Error|Exception|panic)\b[^\n]*(?:only (?:compatible|works) with|(?:requires?|needs?) (?:at least )?(?:[\w.-]+ ?)?(?:version|>=|==)|(?:upgrade|downgrade) (?:to |the |your ))
    (?:could not|cannot|can.t|unable to|failed to) (?:load|import|find) (?:the |a )?(?:[\w-]+ )?(?:module|class|library|package|driver|plugin|jar|binary|lib)\b
    no (?:\w+ )?(?:provider|implementation|codec|driver|plugin|engine|library) (?:was |is )?(?:found|available|registered)
    was (?:not )?(?:built|compiled) (?:with|without|against|for)\b|compiled against|was removed in|(?:requires|only supported on|only supports) Python
    ImportError|ModuleNotFound|ClassNotFound|NoClassDefFound|NoSuch(?:Method|Field)Error|LinkageError|Class\w+Error|AbstractMethodError|VerifyError
    NoSuch(?:Algorithm|Provider)Exception|(?:versions?|runtimes?) (?:is|are) (?:not |in)compatible
  title: 'Something that the pipeline needs is missing or has the wrong version{: $error}'
  fixes: |
    Template: Launch the latest release of Google's template, as the libraries in it cannot be changed. Give it a driver of your own through its parameters.
    Python: Add the package to requirements.txt or the image, pinned to the version that the pipeline was built and tested with.
    Java: Add the library to the pipeline's dependencies, or align its version with Beam's BOM, and rebuild. "mvn dependency:tree" shows which version the jar gets.
    Go: Install the library in the worker image, at the version that the pipeline was built with.
  docs: guides/build-container-image
  fires: |
    RuntimeError: the tiler is not installed

    The index was written by a newer version

    RuntimeError: this only works with tiler 3

    Could not find the tiler binary

    No tile provider was found

    The tiler was built without PNG

    java.security.NoSuchProviderException: TILES

    java.lang.ClassCircularityError: a/B

- id: names-a-connection
  role: family
  category: network
  match: |
    Connection (?:refused|timed out|reset|aborted|time.?out|failure|failed)|connect timed out|Broken ?pipe|dial tcp|i/o timeout
    Connect(?:ion)?(?:Timeout|Refused|Reset|Closed)?(?:Exception|Error)|Socket(?:Exception|Timeout)|socket\.timeout|NetworkException
    SSL\w*(?:Error|Exception)|UnknownHost|ProxyError|ClosedChannelException|ChunkedEncodingError|exceptions\.TransportError|BindException
    Network is unreachable|No route to host|Host is (?:down|unreachable)|Max retries exceeded|urlopen error|UNAVAILABLE: io exception
    (?:could not|cannot|can.t|unable to|failed to|couldn.t) (?:connect|reach (?:the )?(?:host|server|\S+\.)|establish (?:\w+ ){0,2}connection|(?:open|get|obtain|acquire|create) (?:a )?(?:connection|socket))
    connection (?:has been |was |is |already )?(?:unexpectedly )?(?:closed|lost|terminated|broken)|closed the connection|(?:Remote|Server)Disconnected
    Time(?:d )?out[^\n]{0,40}(?:connecting|to connect)|(?:read|write|handshake) (?:operation )?timed out|handshake fail|requests\.exceptions\.Timeout|waiting.for.connection|socket is not established
  unless: (?:localhost|127\.0\.0\.1):12\d\d\d
  title: 'The connection to {$host|$service|another system} fails{: $error}'
  subject: $host|$service|$error
  fixes: |
    Open the firewall and route from the job's subnetwork to {$host|$service|that system}. If it fails only now and then, retry with a longer timeout and send smaller batches.
    VMs without external IP addresses need Cloud NAT for the internet, and Private Google Access for Google's APIs.
  rerun: may-help
  docs: guides/troubleshoot-networking
  fires: |
    Connection failure

    com.example.NetworkException: down

    java.nio.channels.ClosedChannelException

    Host is down

    Could not reach the server

    The connection is broken

    Timeout while connecting
  ignores: 'Connection failure at localhost:12371'

- id: names-a-local-file
  role: family
  category: not-found
  confidence: low
  phase: [processing]
  match: |
    (?:FileNotFound|NoSuchFile)(?:Error|Exception)\b[^\n]*[\s'"]/(?:tmp|home|Users|mnt|var/tmp)/
    [\s'"]/(?:tmp|home|Users|mnt|var/tmp)/\S+ No such file
  title: 'A local file is not on the worker that looks for it{: $error}'
  subject: $error
  fixes: Keep the file in Cloud Storage and open it with Beam's FileSystems{ in $place}. A worker sees neither the launching machine's disk nor another worker's.
  fires: |
    java.nio.file.NoSuchFileException: no tiles in /mnt/tiles

    FileNotFoundError: the ledger '/var/tmp/ledger.db' is gone

    ledger.errors.NotFoundError: /tmp/tiles/4; No such file or directory

- id: names-a-launcher-file
  role: family
  category: not-found
  confidence: low
  phase: [launch]
  match: |
    (?:^|[\s'"])(?<file>/[\w.-]+/[\w./-]*\.[a-z]+)\W{0,3}(?:does not exist|(?:was |is )?not found)|(?:not found|could not find|cannot find|does not exist)\W{1,3}(?<file>/[\w.-]+/[\w./-]*\.[a-z]+)\b
  title: 'A file is not where the launching program looks for it{: $error}'
  subject: $error
  fixes:
    - >-
      COPY {$file|the file} into the template's image and give its absolute path, or read it from Cloud Storage. In a
      direct launch, correct the path, which is relative to the working directory.
  fires: |
    The layout /app/tiles/layout.ini does not exist

    com.example.LayoutException: could not find /app/layout.ini

- id: names-a-missing-object
  role: family
  category: not-found
  match: |
    (?:NotFound|not found|No such|Unable to (?:open|find|read)|(?:could not|cannot) (?:open|find))[^\n]{0,160}gs://|gs://\S+ (?:do(?:es)? not exist|(?:was |is )?not found|cannot be found)
  title: 'Nothing exists at {$resource|a path in Cloud Storage}{: $error}'
  subject: $resource
  fixes:
    - >-
      Correct the path{ $resource}{ in $frame}, or start the job after whatever writes it. If it was there before, a
      lifecycle rule or a clean-up deleted it: write it again.
    - $ gcloud storage ls {$resource|gs://$bucket}
  rerun: may-help
  fires: |
    com.example.TileNotFoundException: gs://shop/tiles/4

    The layout gs://shop/layout.ini does not exist

- id: names-something-missing
  role: family
  category: not-found
  match: |
    NotFound(?:Error|Exception)?\b|No such (?:file|table|bucket|topic|subscription|database|index)|\bNoSuch(?:File|Table|Namespace|Entity|Object)
    (?:file|bucket|table|dataset|stream|database|instance|secret|object|model|path|directory|topic|subscription|resource|index|collection|entity|keyspace)s?\b[^\n]{0,120} (?:do(?:es)? not exist|doesn.t exist|(?:was|is) not found|cannot be found)
    \b(?:file|bucket|table|dataset|resource|subject|schema|queue|catalog|namespace|function)(?: \S+)? not found
    (?:could not|cannot|can.t|couldn.t|unable to|failed to) (?:find|locate|match) (?:the |a |any )?(?:\w+ )?(?:file|bucket|table|dataset|topic|subscription|database|instance|secret|model|directory|queue|template)s?\b
  unless: (?:Module|Class|Method|Provider)NotFound|ClassDefFound|\bin schema not found|field not found
  capture: |
    \b(?<type>file|bucket|table|dataset|database|instance|secret|model|directory|topic|subscription|index|collection|keyspace|queue|schema)\b
  title: '{$table|$resource|Something that the job needs} does not exist{: $error}'
  subject: $resource|$error
  fixes:
    - >-
      Correct the name or path{ of $table| of $resource| of the $type}{ in $frame| in the job's parameters}. If that is
      right, create it before the job runs, or restore it if it was deleted.
    - >-
      A local file on the launching machine is not on the workers: package it, or read it from Cloud Storage with Beam's
      FileSystems.
  rerun: may-help
  fires: |
    com.example.LedgerNotFoundException: eu

    The collection ledgers does not exist

    Queue jobs not found

    Could not locate the rates file
  ignores: com.example.MethodNotFoundException

- id: type-unsupported
  role: family
  category: data
  confidence: low
  thrown_by: [beam, library, unknown]
  match: |
    (?:Exception|Error)\b[^\n]*(?:\b(?:unsupported|unknown|unrecognized|unhandled) (?:\w+ ){0,2}(?:data)?type\b|\b(?:column|field|logical|data|SQL|Avro) ?type\b[^\n]{0,60}(?:not (?:yet |currently )?supported|unsupported))
  unless: |
    operand type|type tag|(?:machine|disk|accelerator|job|content|media|compression|file|grant|credentials?) type
  title: '{$connector|Beam} cannot convert a field''s type{: $error}'
  subject: $error
  fixes:
    - >-
      Cast {$field_name|that column} to a plain type, such as STRING, in the query or the step before, or leave it out.
      $upgrade, as later ones convert more types.
  fires: |
    java.lang.UnsupportedOperationException: Unsupported Avro type UUID

    java.lang.IllegalArgumentException: the column type TILE is not supported
  ignores: |
    TypeError: unsupported operand type(s) for +

- id: text-not-unicode
  role: family
  category: data
  phase: [processing]
  match: |
    CharacterCodingException|UnmappableCharacter|Unicode(?:En|De)codeError|(?:invalid|malformed|not (?:a )?valid|illegal) UTF-?(?:8|16)|(?:unpaired|lone|invalid) surrogate|invalid byte sequence
  title: 'Text is not valid in its encoding{: $error}'
  subject: $error
  fixes:
    - >-
      Decode the input with its real charset, most often Latin-1 or Windows-1252, and replace what is not valid UTF-8{
      at $place}, such as half a surrogate pair. Keep binary data as bytes.
  fires: |
    java.nio.charset.CharacterCodingException: the tile is not valid UTF-16

- id: record-unparsable
  role: family
  category: data
  phase: [processing]
  match: |
    (?:Pars(?:e|er|ing)|Decod(?:e|ing)|Deserializ\w+|Serialization|Validation|Format|Conversion)(?:Exception|Error|Failure)
    \b(?:Malformed)?Json\w*(?:Exception|Error)|UnrecognizedProperty|MismatchedInput|Unicode\w+Error|InvalidProtocolBuffer|IllegalFieldValue
    (?:Avro|Parquet|Zip|CSV|EOF|EndOfFile|Truncated)\w*Exception|Arrow(?:Invalid|TypeError)|(?:zlib|csv|binascii)\.Error|DataLossError
    (?:Failed|Unable) to (?:parse|convert|(?:serialize|deserialize|decode) (?:the )?(?:json|message|record|row|avro|proto))
    Error (?:parsing|converting|decoding|deserializing|tokenizing)|Unparseable|malformed|\bcorrupt|invalid UTF-?8|Unpaired surrogate
    cannot unmarshal|invalid character \W|Unexpected end of (?:input|JSON)|Invalid UUID|badly formed|(?:Timestamp|date|time) format must be
    Missing \w+ (?:file )?(?:signature|header|magic)|cannot read header|incorrect header check|magic bytes
  title: 'A record cannot be parsed{ in $frame| in step $step}{: $error}'
  subject: $error
  fixes: |
    Template: Correct the input, or its producer, to the format that Google's template reads, or convert the records in a UDF if it takes one.
    {Catch the error in $frame, and send the malformed record to a dead-letter output.|Correct $field_name in the malformed input, or its type in the schema that the job reads.|Correct or remove the malformed input, or make the format, encoding and schema that the job reads agree with it.}
    Streaming: Update the job with the change: until then it retries the record for ever.
  fires: |
    com.example.LedgerParseException: line 4

    com.example.JsonReadException: line 4

    com.example.TruncatedChunkException: 4

    Unable to parse the amount

    The page is corrupt

    Invalid UUID string: 12

    Missing TIFF signature

- id: record-rejected
  role: family
  category: data
  phase: [processing]
  match: |
    violates [\w -]*constraint|IntegrityError|ConstraintViolation|BatchUpdateException|DataError|BulkWrite\w*(?:Error|Exception)|BulkIndexError
    (?:cannot be|cannot insert|must not be) null|non-nullable field|Invalid (?:\w+ )?value for column|Invalid (?:integer|float|boolean|numeric) value
  title: '{$service|The destination} rejects a record{: $error}'
  subject: $error
  fixes: |
    Make the records and {the schema of $table|the destination's schema} agree: fill in or convert {$field_name|the value} before the write, or make the field nullable. Send the rest to a dead-letter output.
  fires: |
    com.example.BulkWriteFailedException: 4 rows

    The owner must not be null

- id: names-an-outage
  role: family
  category: service
  narrows: [bigquery-job-failed]
  match: |
    Service ?Unavailable|Internal ?Server ?Error|Bad ?Gateway|Gateway ?Time-?out|Backend ?Error|WatchdogTimeout|insufficient data written|RST_STREAM|GOAWAY|Stream removed
    problem with the Dataflow service|Shuffle (?:\w+ )?failed|(?:due to|encountered) an internal error|service is experiencing|Internal error\. Please try again|ABORTED: Transaction
    (?:service|server|backend) is (?:currently|temporarily) (?:unavailable|unhealthy|unable)
  title: '{$service|$host|A service} had a fault on its side{: $error}'
  subject: $service|$error
  fixes: |
    Run the job again, or let a stream retry: such a fault is usually transient. If it lasts, check the status page of {$service|$host|the service} and tell its support.
  rerun: may-help
  docs: guides/input-and-output-error-codes
  fires: |
    Bad Gateway

    The service is temporarily unhealthy

    The service is experiencing high load

- id: names-the-project
  role: family
  category: project-setup
  confidence: low
  match: |
    not (?:available|supported|enabled) in (?:the )?(?:worker )?(?:region|location|zone) \W?[a-z]+-[a-z]+\d|org(?:anization)? policy
    must be in the same (?:region|location)|(?:region|location)s? (?:does not|do not|must) match|Cannot read in location|in different (?:locations|regions)
    (?:API|billing)[^\n]{0,60}(?:not been used|(?:is|been) disabled|not enabled)|uniform bucket-level access|Secure Boot is not enabled|message storage policy|requires? (?:the |an? )?Enterprise|Not signed up for|Managed Instance Groups do not support
  title: 'The project or region is not set up for this{: $error}'
  fixes: Keep the job, its buckets and its datasets in the same region, one that offers the feature, or have an administrator enable it for the project.
  docs: resources/locations
  fires: |
    Tiling is not available in region me-west9.

    Both must be in the same region

    Tiling requires the Enterprise edition

- id: deadline-exceeded
  role: family
  category: slow-step
  confidence: low
  match: |
    DEADLINE_?EXCEEDED|Deadline (?:of \S+ )?exceeded|TimeoutException|TimeoutError|WaitTimeExceeded
    (?:query|operation|request|call|job|message|futures?|transaction) (?:has )?timed out|timed out (?:after|waiting)|Timeout waiting for
    (?:stuck for|took longer than) \d+ ?(?:m?s|seconds|minutes)\b
  unless: RPC timed out when[^\n]*talking to|an update from the worker
  title: 'A call{ to $service| to $host} does not finish in time{: $error}'
  subject: $service|$error
  fixes: |
    Raise the timeout (deadline) of the call{ in $place} and send smaller batches. If {$service|$host|the other system} is overloaded, scale it up or lower --max_num_workers.
  rerun: may-help
  docs: guides/input-and-output-error-codes
  fires: |
    com.example.LedgerTimeoutException: 60 s

    The transaction has timed out

    The export took longer than 60 s
  ignores: Timed out waiting for an update from the worker
