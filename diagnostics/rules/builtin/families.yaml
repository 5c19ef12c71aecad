# TODO examples
# Loose patterns and fallbacks, for errors that no rule knows. The first that fits is used.

- id: names-a-rate-limit
  role: family
  category: quota
  match: |
    RESOURCE_?EXHAUSTED|(?:code|status|googleapi: Error|HttpError|HTTP Error)\W{1,4}429\b|Throttl(?:ing|ed)Exception|RateLimit
    Rate exceeded|SlowDown|too much contention|\bquota (?:error|failure|is|has|was)
    (?:over|out of|insufficient|reached[\w ]{0,20}) quota|usageLimits|maximum run ?time|max_workflow_runtime
    concurrent update|too many (?:\w+ ){0,3}(?:outstanding|concurrent|pending|in.?flight|queued|operations|jobs|queries|DML)
    ProvisionedThroughputExceeded|LimitExceededException: Rate
    (?:server|service|database|cluster|instance) (?:is )?(?:overloaded|too busy)|circuit_breaking_exception|reduce your request rate
    bytes ?billed
    (?:HTTP(?:/[\d.]+)?|status ?code|response)\W{1,4}429\b
    \b429 Client Error
    Exceeded (?:\w+ )?(?:rate )?limits?\b[^\n]{0,60}(?:per (?:user|day|minute|second|project|table)|quota)|too frequent
    Request rate is (?:too )?(?:large|high)
    (?:task|backend|table|node) is overloaded
  unless: |
    pull rate limit
  title: '{$service|A service} is limiting the job{: $error}'
  subject: $service|$error
  fixes: |-
    Raise the service's quota or capacity, or send less{ from $place}: batch the calls, back off, or lower --max_num_workers.
  rerun: may-help
  docs: guides/input-and-output-error-codes
  fires: 'SlowDown: reduce your request rate'
  ignores: Read 429 rows

- id: limit-exceeded
  role: family
  category: size-limit
  match: |
    too (?:large|big)\b|TooLarge|SizeLimitExceeded
    exceed(?:s|ed)? (?:the )?(?:max(?:imum)?|allow\w+|size|limit)[\w ]{0,30}(?:size|length|bytes|limit|of \d)
    (?:is|be) (?:longer|larger|bigger) than (?:\d|the (?:max|limit))
    Too many (?:fields|mutations|columns|sources|partitions|(?:total )?leaf|indexed|entities)|too many mutations
    more than \d+ (?:entities|mutations|bytes)|(?:code|status|googleapi: Error|HttpError)\W{1,4}413\b|field larger than field limit
    size[^\n]{0,40} exceeds? |encoded string too long|Resources exceeded during query|larger than \d+ ?[KMG]i?B
    (?:maximum|max) (?:allowed )?(?:\w+ )?(?:size|length)[^\n]{0,40}exceeded|payload too|StreamConstraintsException|NegativeArraySize
    exceeds the maximum allowed|must be (?:at most|less than|under) \d+ ?(?:bytes|[KM]i?B)
    (?:request|message|payload|name|key|path|url|uri|query|line|statement|row|argument list) (?:is )?too long
    (?:cannot|can not|must not|may not) (?:be (?:larger|longer|greater) than|exceed|contain more than|have more than) \d
    too many (?:\w+ ){0,2}(?:files to|components|values in|parameters|arguments in|bytes|rows|elements|entries|attributes|messages in|nested)
    over the (?:size )?limit|Required array (?:length|size)|PacketTooBig|max_allowed_packet|Buffer overflow
    more than 2\W?(?:GB|\^31|147483)|serialize a \w+ (?:object )?larger than
    size does not fit in|CapacityError
    (?:HTTP(?:/[\d.]+)?|status ?code|response)\W{1,4}413\b
    \b413 Client Error
    \d{4,} bytes[^\n]{0,40}\b(?:only|at most|limit|max(?:imum)?)\b[^\n]{0,20}\d{4}
    too many \w+[^\n]{0,30}\b(?:limit|maximum|max) (?:is|of) \d
    exceed(?:s|ed|ing) (?:the )?\d[\d.,]* ?(?:[KMG]i?B|bytes)
    limited to \d+ ?(?:[KMG]i?B|bytes)
    SizeExceeded|larger than (?:the )?max
  unless: |
    maximum run ?time|too large for column|int too large|Value too large for
    bytes ?billed
    int too big
  title: 'Something is over a size limit{ in $service}{: $error}'
  subject: $error
  fixes: |
    Send smaller batches or elements{ from $frame| from step $step}, or divert oversized ones to a dead-letter output.
    {Check the limits of $resource.}
    {Look at what is passed to $thrower.}
  rerun: futile
  fires: 'com.example.LedgerException: the entry is too large'
  ignores: The batch size is 500

- id: names-a-login
  role: family
  category: permission
  match: |
    PERMISSION_?DENIED|Permission denied|Access ?Denied|\b403\W{1,3}Forbidden|Forbidden(?:Error|Exception)?\b\W{1,3}403|HttpForbidden
    UNAUTHENTICATED|\bUnauthorized|not authori[sz]ed
    (?:code|status|googleapi: Error|HttpError|HTTP Error|response code)\W{1,4}40[13]\b|does not have (?:\w+ )?(?:permission|access)
    insufficient (?:permission|privilege)|PermissionError|missing permissions?|is not accessible|AuthenticationException
    LoginException|Invalid credentials
    (?:is|are) not (?:allowed|permitted) to (?:do|perform|access|read|write|use|create|connect)
    not have (?:the )?(?:required |sufficient |enough )?(?:privileges?|rights|authori[sz]ation)|ORA-01031
    Authori[sz]ation ?(?:Exception|Error|failed)|authentication (?:is )?(?:failed|required|error)|(?:failed|unable) to authenticate
    invalid (?:api.?key|access token|token\b|username|password)|API key not valid|token (?:has |is )?expired
    Unable to (?:acquire impersonated|impersonate)|ForbiddenException
    SASL mechanism|(?:ensure|verify|check|make sure)[^\n]{0,80}\b(?:has|have)\b[^\n]{0,60}(?:permissions?|\brole|\baccess)\b
    (?:unable|failed|could not|cannot|problem)[^\n]{0,40}\bcredentials\b|\binaccessible\b|(?:should|must|needs to) be granted
    (?:HTTP(?:/[\d.]+)?|status ?code|response)\W{1,4}40[13]\b
    \b40[13] Client Error
    \b(?:JWT|token|credentials?|api.?key|password|private key) (?:is |was |are )?(?:invalid|not valid|incorrect|rejected|revoked)
    Error (?:getting|requesting|refreshing) (?:an? )?access token|need a private key to sign
    \bauth\.exceptions\.(?:Malformed|Invalid|OAuth|Reauth)|GoogleAuthException|OAuthException
    (?:not|n.t) have (?:\w+ ){0,3}(?:permissions?|privileges?|access)\b|lacks? (?:\w+ ){0,3}(?:permissions?|privileges?)
    \(40[13]\) when calling
    \blacks \W?[a-z]+\.[a-z]+\.[a-z]+\b
    service (?:account|agent)[^\n]{0,120} (?:cannot|can.t|is unable to) (?:access|read|write|use)
    (?:generate|obtain|fetch) (?:an? )?access token|have an active account selected
    Login (?:incorrect|was refused)|ACCESS_REFUSED|Bad ?Authentication|AuthenticationFail
    AccessControlException|must be (?:a )?(?:superuser|owner of)|Kerberos|GSSException
  unless: |
    bucket not found
    (?:sub)?network [^\n]*is not accessible|credentials[\s\S]*(?:timed out|UnknownHost|Connection re)
    access token[^\n]*(?:timed out|UnknownHost|Connection re)
    Unable to tunnel|No LoginModule found
  title: '{$service|A service} refuses access{: $error}'
  subject: $resource|$error
  fixes: |
    Grant {$account|the identity that made the call} access to {$resource|the resource}, or renew its credentials.
    Workers call as the worker service account, not as the person who launched the job{. This call came from $place}.
  rerun: futile
  docs: guides/troubleshoot-permissions
  fires: Invalid credentials
  ignores: Read 403 rows

- id: configuration-unreadable
  role: family
  category: options
  phase: [launch]
  match: |
    \b(?:Malformed)?Json\w*(?:Exception|Error)|UnrecognizedProperty|MismatchedInput|NumberFormatException|DateTimeParseException
    invalid literal for|does not match format|No enum constant|yaml\.\w+\.\w+Error|URISyntaxException|MalformedURL
    SchemaParseException|ConfigException|can ?not be (?:null|empty)|(?:received|got|was|given):? (?:''|""|null)
    must (?:be (?:set|specified|provided)|not be (?:null|empty))|is required
    (?:Invalid|Unsupported|Unknown|Illegal|Missing) (?:\w+ )?(?:option|parameter|value|argument|config|format)
    (?:unable|failed) to (?:read|parse|load) (?:the )?(?:\w+ )?(?:schema|config\w*|session|UDF|properties) ?(?:file|from|at)
  unless: |
    PCollection
    TypeError
  title: 'The launcher cannot use a parameter or configuration file{: $error}'
  fixes: Check the parameters and the files that they name against what {$frame|this version of the program} expects.
  rerun: futile
  fires: |-
    java.time.format.DateTimeParseException: Text '2026-13-01' could not be parsed
  ignores: Parsed the configuration

- id: query-invalid
  role: family
  category: user-code
  match: |
    invalidQuery|Syntax error: |Unrecognized name: |SQLSyntaxError|error in your SQL syntax|syntax error at or near
    No matching signature for|Incorrect syntax near|ProgrammingError|SQL compilation error
    Cannot query over table|root.partitionable|is not allowed for this operation because it is
    Cannot (?:reference|access field)[^\n]{0,60}(?:legacy SQL|on a value)|must be qualified with a dataset
    (?:Column name|column reference) \S+ is ambiguous|Function not found: |Encountered \W[^\n]{0,80} at line \d+, column|ORA-009\d\d
    No value specified for parameter|Parameter index out of range|column index is out of range|rows in the streaming buffer
    Duplicate column names in the result
    Invalid table name|Try using standard SQL|Invalid SQL|Query error: |non-table entities cannot be read
  unless: |
    Table-valued function not found
    Value of type \w+ cannot be assigned to
  title: 'A query is not valid{: $error}'
  fixes: |
    Run the query by hand, and correct it{ in $frame}.
    BigQuery reads use legacy SQL unless told to use standard SQL.
    {Look for the query at $place.}
  rerun: futile
  fires: 'google.api_core.exceptions.BadRequest: 400 Function not found: TIDY at [1:8]'
  ignores: The query is valid

- id: names-the-network
  role: family
  category: network
  confidence: low
  logs: [job-message, audit]
  match: '(?:Causes: |worker pool|start the VM)[^\n]*(?:subnetwork|\bnetwork\b|\bVPC\b|IP address|\bDNS\b)'
  unless: Error message from worker|Traceback
  title: |-
    The job's network settings stop it{: $error}
  fixes: Check --subnetwork, written as regions/REGION/subnetworks/NAME or as a full URL, and the subnet's routes and firewall rules.
  rerun: futile
  docs: guides/specifying-networks
  fires: 'Workflow failed. Causes: The subnetwork URL is malformed in its third part'
  ignores: Workers use subnetwork data

- id: names-a-package
  role: family
  category: dependency
  confidence: low
  match: |
    Can.t find model|UnpicklingError|cannot be present with|(?:unrecognized|Unable to find a usable) engine|Missing optional dependency
    (?:Error|Exception)\b[^\n]*(?:is not installed|please install|pip install|on (?:the|your) class ?path|incompatible version|version mismatch|requires [\w.-]+ ?(?:>=|==|version))
    Service failed to start up with error|load (?:the )?native library|only supports Python version
    Op type not registered|could not be imported|scheme \S+ not registered
    (?:Error|Exception|panic)\b[^\n]*(?:only (?:compatible|works) with|(?:requires?|needs?) (?:at least )?(?:\w+ )?version|(?:is|are) required (?:to use|for \w+ support)|(?:upgrade|downgrade) (?:to |the |your )|(?:newer|older|different|unsupported|wrong) version of|was (?:built|compiled) (?:with|against|for)|no (?:\w+ )?(?:provider|implementation|codec|driver|plugin|engine)s? (?:was |is )?(?:found|available|registered)|(?:provider|driver|plugin|module|library|package|class) \S+ (?:could not be (?:found|loaded)|not found|is not available)|(?:could not|cannot|unable to|failed to) (?:load|import|find) (?:the |a )?(?:\w+ )?(?:module|class|library|package|driver|plugin|jar)\b|Unable to find a usable engine|Can.t load plugin|Unrecognized codec|detect classpath|Unknown (?:layer|loss function|optimizer))
    Resource \S+ not found\.\s+Please use the NLTK|NLTK Downloader
    failed to cross-compile
    (?:incompatible|conflicting|mismatched|different) (?:\w+ ){1,2}versions|Detected both \S+ AND|from the pickle has
    InconsistentVersion|GenericData\$Record cannot be cast to (?:class )?\w+\.\w
    (?:environments?|versions?|runtimes?) (?:is|are) (?:not |in)compatible
    compiled against (?:API|ABI) version|signer information does not match|no native library is found
    is only supported on Python|requires Python \W{0,2}\d
    \blibrary not found|Could not find (?:lib\b|(?:the )?[\w-]+ (?:library|binary))|no default driver specified
    Unable to fetch remote job server jar
    was (?:a deprecated alias|removed in)|Unable to unpickle|NoSuch(?:Algorithm|Provider)Exception|HADOOP_HOME
    Java version \S+ is not supported|unsupported Java version|Could not resolve dependencies|missing go\.sum entry
    Support for codec \S+ not built|was (?:not )?(?:built|compiled) with(?:out)?\b|Please build the server
  title: 'Something that the pipeline needs is missing or has the wrong version{: $error}'
  fixes: |
    Install what the message names in the image, at the version that the pipeline was built with.
    {Check what $place needs.}
  rerun: futile
  docs: guides/build-container-image
  fires: 'RuntimeError: ffmpeg-python is not installed'
  ignores: ffmpeg-python is installed

- id: names-a-connection
  role: family
  category: network
  match: |
    Connection (?:refused|timed out|reset|aborted|closed)|connect timed out
    Connect(?:ion)?(?:Timeout|Refused|Reset)?(?:Exception|Error)|Network is unreachable|No route to host|NoRouteToHost|SocketTimeout
    SocketException|socket\.timeout|Read ?timed? ?out|Broken ?pipe|Max retries exceeded|Failed to establish a new connection
    failed to connect to|dial tcp|i/o timeout|SSL\w*(?:Error|Exception)|RemoteDisconnected|NoHttpResponse
    Remote host (?:closed|terminated)|closed the connection|socket is not established|Lost connection to|server has gone away
    Connection is not available|(?:could not|unable to|cannot) connect to|firewall|Premature EOF|IncompleteRead
    (?:could not|cannot|unable to|failed to|couldn.t) (?:reach|establish|open (?:a )?(?:connection|socket)|(?:get|obtain|acquire|create) (?:a |JDBC )?connection)
    Cannot get \w+ version|connection (?:has been|was|is|already) (?:closed|lost|terminated|broken)|I/O error occurred while sending
    UnknownHost|ProxyError|Unable to tunnel|Host is (?:down|unreachable)|ClosedChannelException|ChunkedEncodingError
    ServerDisconnected|failed to respond|Error writing (?:request body )?to server|Unexpected end of file from server
    Cannot assign requested address
    SSH protocol banner|\bTNS:|ORA-12[15]\d\d|Listener refused|Metadata server unavailable
    from the (?:Google )?Compute Engine metadata|exceptions\.TransportError
    (?:couldn.t|can.t|can not|not able to) connect|Failed to connect\b|urlopen error
    Time(?:d )?out[^\n]{0,40}(?:connecting|to connect)|waiting_for_connection|connection (?:time.?out|failure|failed)
    handshake (?:operation )?timed out|(?:read|write) operation timed out
    terminating connection|connection was unexpectedly lost|SSL peer shut down|ConnectionClosedException
    Premature end of (?:Content-Length|chunk)|Unable to execute HTTP request
    ConnectTimeout|requests\.exceptions\.Timeout|Error while dialing|UNAVAILABLE: io exception|NetworkException|BindException
  unless: localhost:12\d\d\d|127\.0\.0\.1:12\d\d\d
  capture: (?:host=\W|Connect to |connect to |https?://)(?<host>[\w-]+(?:\.[\w-]+)+)
  title: 'The connection to {$host|$service|another system} fails{: $error}'
  subject: $host|$service|$error
  fixes: |
    Check the address, the firewall, and the subnet's route to {$host|it}.
    Workers without external IP addresses need Cloud NAT or Private Google Access.
    If it fails now and then, the other side may be overloaded: send smaller batches{ from $place}, use fewer workers, and retry with a longer time-out.
  rerun: may-help
  docs: guides/troubleshoot-networking
  fires: The socket is not established
  ignores: Connection established

- id: names-something-missing
  role: family
  category: not-found
  match: |
    \bNOT_FOUND\b|NotFound(?:Error|Exception)?\b|\b404\W{1,3}Not Found
    (?:code|status|googleapi: Error|HttpError|HTTP Error)\W{1,4}404\b|No such file or directory|NoSuchFileException
    (?:file|bucket|table|dataset|stream|database|instance|secret|object|model|path|directory|topic|subscription|resource|index|collection|entity)\b[^\n]{0,120} (?:does not exist|doesn.t exist|(?:was|is) not found|cannot be found)
    (?:file|bucket|table|dataset) not found
    \b(?:files?|paths?|directories|objects) do not exist
    (?:could not|cannot|can.t|couldn.t|unable to|failed to) (?:find|locate) (?:the |a |any )?(?:\w+ )?(?:file|bucket|table|dataset|topic|subscription|database|instance|secret|model|directory|queue|template)s?\b
    no such (?:table|bucket|topic|subscription|database|index)|Failed to load SSL keystore
    no (?:input )?files? (?:were )?(?:found|match)|Failed to find any matching files|Offsets? out of range|unconfigured table
    Keyspace \S+ does not exist|SavedModel file does not
    Failed to match any files
    (?:HTTP(?:/[\d.]+)?|status ?code|response)\W{1,4}404\b
    \b404 Client Error
    Table-valued function not found
    \(404\) when calling|\bNoSuch(?:Table|Namespace|Entity|Object)
    Unknown (?:table|topic|bucket|dataset|collection|index)\b|\bresource \S+ not found|\berrno ?= ?2\b
    \b(?:subject|schema|column family|queue|key ring|catalog|namespace)(?: \W\S+\W)? (?:was |is )?not found
  unless: |
    Row cannot be updated|Parent row|--setup_file|--requirements_file|--extra_package|ModuleNotFound|ClassNotFound|ClassDefFound
    Too many open files|Op type not registered|Cursor ?(?:\d+ )?not ?found|Session ?not ?found|MethodNotFound|JSONObject\[
    ProviderNotFound|HADOOP_HOME|\bin schema not found
  title: 'Something that the job needs does not exist{: $error}'
  fixes: |
    Check the name{ $resource}{ that is used at $place}, and that the thing existed when the job ran.
    A local file on the launching machine is not on the workers: package it, or read it from Cloud Storage with Beam's FileSystems, as open() cannot read gs:// paths.
    If it does exist, check the client library's version against Beam's.
  fires: |-
    FileNotFoundError: [Errno 2] No such file or directory: 'lookup.csv'
  ignores: Found 404 files

- id: runner-backend-failed
  role: family
  category: service
  confidence: low
  match: |
    (?:unable|failed) to (?:read|write|get|commit)[\w ]{0,20} (?:from|to) (?:the )?(?:shuffle|windmill)
    WindmillServerStub\$RpcException|WindmillRpcException
  unless: too large|exceeds|:1234[56]\b|CANCELLED
  title: 'A worker cannot use Dataflow''s shuffle or state service{: $error}'
  fixes: |
    Wait for the retries, or run the job again if it failed.
    Without Streaming Engine or Dataflow Shuffle the workers serve it themselves, so check their memory and disks.
  rerun: may-help
  fires: 'java.io.IOException: Failed to read from shuffle: chunk 4 is gone'
  ignores: Reading from shuffle

- id: record-unparsable
  role: family
  category: data
  match: |
    NumberFormatException|DateTimeParseException|ParseException|ParserError|ParseError|\b(?:Malformed)?Json\w*(?:Exception|Error)
    UnrecognizedProperty|MismatchedInput|InvalidFormatException|Unicode\w+Error|codec can.t|MalformedInput|Unpaired surrogate
    invalid UTF-?8|InvalidProtocolBuffer|DecodeError|Avro\w*Exception|UnresolvedUnion|AppendWriteException|EOFException
    Parquet\w*Exception|Arrow(?:Invalid|TypeError)|ZipException|BadGzipFile|BadZipFile|zlib\.error|CSVException|_csv\.Error
    binascii\.Error|SerializationException|DataLossError|DATA_?LOSS|ValidationError|InvalidOperation|IllegalFieldValue
    invalid literal for|could not convert string|does not match format|Invalid (?:isoformat|format:)|Unparseable|Illegal base64
    Unknown magic byte|Not (?:an? (?:Avro |Parquet |gzipped |valid TFRecord|data )|in GZIP)|magic bytes
    is not an example of the schema|cannot unmarshal|invalid character \W|year -?\d+ is out of range|strconv\.\w+: parsing
    Unexpected end of (?:ZLIB|input|JSON)|Compressed file ended|No enum constant|not JSON compliant
    (?:Failed|Unable) to (?:parse|convert)|Error parsing|malformed|\bcorrupt
    incorrect header check|invalid (?:stored block|distance|block type)|Invalid UUID|badly formed hexadecimal
    (?:Timestamp|date|time) format must be|Unknown (?:datetime )?string format|Zero date value
    Failed to (?:serialize|deserialize|decode) (?:the )?(?:json|message|record|row|avro|proto)|Error tokenizing data
    no value and no default for
    Decoding(?:Failure|Exception)|ParsingFailure|Deserializ\w+(?:Exception|Error)|cannot read header
    encapsulated token|CharConversionException|Invalid base64|Incorrect padding|ConversionSyntax|unconverted data remains
    Error (?:converting|decoding|deserializing)|Protocol message \S+ has no
    \w(?:DataFormat|FileFormat|EndOfFile|Decoding|Truncated\w*)(?:Exception|Error)\b|\bDataFormatException
    Missing \w+ (?:file )?(?:signature|header|magic)
  unless: corrupt jarfile
  subject: $error
  title: 'A record cannot be parsed{ in $frame| in step $step}{: $error}'
  fixes: |
    Catch the error{ in $frame| in step $step}, and send the record to a dead-letter output.
    Streaming: Update the job with that change: until then it retries the record for ever.
    Check the {format of $resource, its|input's format,} encoding and schema against what {$place|the code} expects.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Invalid UUID string: twelve
  ignores: Parsed 12 records

- id: record-rejected
  role: family
  category: data
  phase: [processing]
  match: |
    duplicate key|Duplicate entry|violates [\w -]*constraint|IntegrityError|ConstraintViolation|Data ?truncat|too long for
    invalid input syntax|Incorrect \w+ value|out of range (?:value )?for|cannot be null|cannot insert null|must not be NULL
    Unknown column|column \S+[^\n]{0,60} does not exist|Column not found|BatchUpdateException|DataError|E11000|ALREADY_EXISTS
    Parent row|Row cannot be updated|Invalid (?:integer|float|boolean|numeric) value|multiple mutations
    ORA-(?:00001|01400|12899|01722)
    (?:mapper|document)_parsing_exception|mapping_exception|some elements could not be inserted|schema mismatch
    does not match (?:the )?schema|Cannot find field|non-nullable field|Invalid value for column
    Failed to create (?:load )?job with prefix|BigQuery (?:import |export |load )?job[^\n]*failed
    must match at most one source row|can ?not be represented as|Bad value for type|Conversion failed when converting
    would be truncated|numeric (?:field )?overflow|invalid byte sequence|version_conflict_engine|illegal_argument_exception
    BulkWrite\w*(?:Error|Exception)|BulkIndexError|Limit of total fields|Row keys? must
    key (?:path )?(?:element )?must not be (?:incomplete|empty)
    doesn.t have a default value|is of type [\w ]+ but expression is of type|Column count doesn.t match
    Foreign key constraint|Invalid column (?:name|type)|Operand type clash|Arithmetic overflow error
    Value of type \w+ cannot be assigned to|Unique index violation
  capture: (?:mapping for|parse field) \[(?<field>[\w.]+)\]
  unless: |
    deadlock|Lock wait timeout|Shuffle \w+ failed
  title: '{$service|The destination} rejects a record{ for its field $field}{: $error}'
  subject: $field|$error
  fixes: |
    Make the records and {the schema of $resource|the destination's schema} agree.
    Validate, de-duplicate or upsert before the write{ at $place}, and send the rest to a dead-letter output.
  rerun: futile
  fires: 'org.postgresql.util.PSQLException: ERROR: conflicting key value violates exclusion constraint "stays"'
  ignores: Wrote 12 records

- id: names-an-outage
  role: family
  category: service
  match: |
    (?-i:\b(?:UNAVAILABLE|INTERNAL|ABORTED)\b)|code = (?:Unavailable|Internal|Aborted)|Service ?Unavailable|Internal ?Server ?Error
    Bad ?Gateway|Gateway ?Time-?out|Backend Error|410 Gone
    (?:code|status|googleapi: Error|HttpError|HTTP Error)\W{1,4}(?:50[0234]|410)\b|currently unavailable
    problem with the Dataflow service
    Shuffle (?:\w+ )?failed|Session ?not ?found|Please (?:try again|retry) (?:later|in \d)|temporarily unavailable|transient error
    RST_STREAM|GOAWAY
    \b50[0234](?:, message=| Server Error)
    (?:HTTP(?:/[\d.]+)?|status ?code|response)\W{1,4}(?:50[0234]|408)\b
    status\W{1,4}408\b|insufficient data written|WatchdogTimeout
    temporarily (?:unhealthy|unable|down)|Internal error\. Please try again
    Stream removed|service is experiencing
  unless: |
    generic::internal|Socket closed|StatusCode\.UNAVAILABLE[\s\S]*(?:data_plane|sdk_worker)
    but was ABORTED
  title: '{$service|A service} had a fault on its side{: $error}'
  subject: $service|$error
  fixes: |
    Wait for the retries{ at $place}, or run the job again if it failed.
    If the faults last, check the service's status page{ and $resource}, and retry with back-off in your own calls.
  rerun: may-help
  docs: guides/input-and-output-error-codes
  fires: The backend is temporarily unavailable
  ignores: Read 503 rows

- id: unpickling-failed
  role: family
  category: dependency
  phase: [processing, startup]
  thrown_by: [beam, library, user]
  with: pickler\.py\W[^\n]*\bin (?:loads|load_session)\b|_load_main_session
  title: 'Workers cannot unpickle the pipeline''s code{: $error}'
  fixes: |
    Use the same versions of Python, Beam and every package{, above all the one at $thrower,} at launch and on workers.
    Move classes and functions out of the main module, into a package that workers install.
  rerun: futile
  docs: concepts/sdk-worker-dependencies
  fires: |
    File "/lib/site-packages/apache_beam/internal/pickler.py", line 5, in loads
    File "/lib/site-packages/dill/_dill.py", line 9, in _load_type
    KeyError: 'Cell'
  ignores: |-
    KeyError: 'Cell'

- id: pickling-failed
  role: family
  category: graph
  phase: [launch]
  thrown_by: [beam, library, user, unknown]
  with: pickler\.py\W[^\n]*\bin (?:dumps|dump_session)\b|(?:dill|pickle)\w*\.py\W[^\n]*\bin save\w*
  title: 'Part of the pipeline cannot be pickled{: $error}'
  fixes: |
    Create clients and other live objects in the DoFn's setup method, not in its constructor or at module level.
    With --save_main_session, everything in the main module is pickled too.
  rerun: futile
  docs: concepts/sdk-worker-dependencies
  fires: |
    File "/lib/site-packages/dill/_dill.py", line 9, in save_function
    ValueError: Cell is empty
  ignores: 'ValueError: Cell is empty'

- id: login-code-failed
  role: family
  category: permission
  confidence: low
  thrown_by: [library, beam, user, template]
  with: (?:Exception|Error)\b[^\n]*\n\s*(?:at )?com\.google\.auth\.|/(?:google/(?:auth|oauth2)|oauth2client)/[^\n]*\n(?:[^\n]*\n){0,2}[\w.]*(?:Error|Exception)\b
  unless: AttributeError|TypeError|TransportError
  title: 'The job cannot get its credentials{: $error}'
  fixes: Check the key or token that the code loads{ at $place}, or remove it and use the worker service account.
  docs: concepts/security-and-permissions
  fires: |
    java.io.IOException: the key has no type
      at com.google.auth.oauth2.GoogleCredentials.fromStream(GoogleCredentials.java:4)
  ignores: 'java.io.IOException: the key has no type'

- id: names-the-project
  role: family
  category: project-setup
  confidence: low
  match: |
    not (?:available|supported|enabled) (?:in|for) (?:the |this |your )?(?:region|location|zone|project)|org(?:anization)? policy
    must be in the same (?:region|location)|(?:region|location)s? (?:does not|do not|must) match|is not (?:allow|white)listed
    in Datastore Mode|no (?:active )?(?:Cloud )?(?:Datastore|Firestore) database
    in (?:location|region) \S+ [^\n]{0,60}in (?:location|region) |in (?:Native|Datastore) mode|no matching index found
    requires an index|(?:project|organization)[^\n]{0,60}(?:is not (?:enrolled|allowed|eligible)|must (?:be enabled|enable))
    App Engine (?:app|application)[^\n]{0,40}(?:does not exist|disabled)
    (?:location|region)[^\n]{0,60}(?:is not consistent with|differs from|is different from)|requires? (?:the |an? )?Enterprise
    uniform bucket-level access
    instanceTemplate\W+Managed Instance Groups do not support
    Cannot read in location|(?:Location|region) \S+ is not (?:found|supported|available|allowed)
    (?:is|are) not available for (?:\w+ ){1,4}(?:projects|databases)|requires a quota project
    Secure Boot is not enabled|shielded_instance_config
    message storage policy|(?:project|account) is not registered|Not signed up for
  title: 'The project or region is not set up for this{: $error}'
  fixes: Enable the feature for the project, or run the job and its resources in one region that offers it.
  rerun: futile
  docs: resources/locations
  fires: 'Workflow failed. Causes: FlexRS is not available in region me-west9.'
  ignores: FlexRS is available in this region

- id: library-fails-to-load
  role: family
  category: dependency
  confidence: low
  thrown_by: [library, beam, user]
  with: site-packages/[^"\n]+", line \d+, in <module>\n(?:[^\n]*\n){0,3}[\w.]*(?:Attribute|Type|Runtime|Syntax|Value|Key|System|OS)Error|\b(?:com\.google|io\.grpc|io\.netty|org\.apache|com\.fasterxml)\.[\w.$]+\.<clinit>
  title: 'A library fails as it is loaded{: $error}'
  fixes: Pin the library{ at $thrower}, and those that it uses, to the versions that Beam's release was tested with.
  rerun: futile
  docs: concepts/sdk-worker-dependencies
  fires: |
    File "/lib/site-packages/pandas/compat.py", line 3, in <module>
    TypeError: bases must be types
  ignores: |
    File "/app/main.py", line 3, in <module>
    TypeError: bases must be types

- id: options-rejected
  role: family
  category: options
  thrown_by: [beam]
  thrower: |
    \.options\.|PipelineOptions|apache_beam/options/|DataflowRunner\.(?:fromOptions|validate)|PathValidator
    \.validate(?:Options|Path|Table)?\b|\.verify\w*(?:Table|Dataset|Path|Bucket|Option|Presence|Accessible)\w*|\.(?:parseTableSpec|fromPath|fromUri)\b
  phase: [launch]
  title: 'Beam rejects an option or a resource that it names{: $error}'
  fixes: Correct the option, or its declaration{ near $frame}, as the message says.
  rerun: futile
  docs: guides/setting-pipeline-options
  fires: |
    java.lang.IllegalArgumentException: two getters disagree
      at org.apache.beam.sdk.options.PipelineOptionsFactory.check(PipelineOptionsFactory.java:7)
  ignores: 'java.lang.IllegalArgumentException: two getters disagree'

- id: harness-fails-to-start
  role: family
  category: dependency
  confidence: low
  thrown_by: [beam, library]
  with: sdk_worker_main\.py\W[^\n]*\bin create_harness
  title: 'Beam fails as it starts on the worker{: $error}'
  fixes: Use the same versions of Python and Beam at launch and in the worker image.
  rerun: futile
  docs: guides/troubleshoot-custom-container
  fires: |
    File "/lib/site-packages/apache_beam/runners/worker/sdk_worker_main.py", line 9, in create_harness
    TypeError: an integer is required
  ignores: 'TypeError: an integer is required'

- id: names-a-setting
  role: family
  category: options
  confidence: low
  phase: [processing]
  match: |
    ConfigException|ConfigurationException|JAAS configuration|Missing required (?:configuration|property|setting)
    (?:option|parameter|setting) \S+ (?:is not set|must be|is required|was not)|MalformedURL|no protocol: |Invalid (?:URL|connection string)
    (?:must|need to|should|please) (?:configure|set|specify|provide|supply|pass)\b[^\n]{0,120}(?:option|parameter|property|configuration|flag|argument|location|project|--\w)
    Cannot create JDBC driver|not (?:accept|a valid) (?:jdbc)?url|URISyntaxException|MissingSchema|InvalidURL|No such function
    write.?disposition|create.?disposition
    (?:project|dataset|table|topic|subscription|bucket|instance|database)[ _]?(?:id|name)? (?:is required|must (?:be (?:set|specified|provided)|not be (?:null|empty))|cannot be (?:null|empty)|(?:was |is )?not (?:set|specified|passed|provided))
    Required parameter \w+ must|Invalid (?:project|bucket|topic|subscription|instance|database) (?:id|name)
    Illegal (?:project|Pubsub object) name|Unknown time.?zone
    (?:is|are) not (?:properly |correctly )?configured|misconfigured|time zone value \S+ is unrecognized
    Failed to construct kafka (?:consumer|producer)|when autoCommit is enabled
    Unable to find a region|bucket is in this region|PermanentRedirect|max\.poll\.interval|group has already rebalanced
    (?:option|flag) --\w+ is (?:not )?(?:set|required|missing)|requires an? [\w ]{1,30} to be (?:provided|set|specified)
    NoOffsetForPartition|no reset policy
  title: 'A connector is configured wrongly{: $error}'
  fixes: |
    Correct the option or connector setting{ used at $place}.
    Files, variables and static fields from the launching machine do not reach workers.
  rerun: futile
  fires: 'org.apache.kafka.common.config.ConfigException: Missing required configuration "group.id"'
  ignores: The configuration is complete

- id: runner-internal-error
  role: family
  category: sdk-bug
  confidence: low
  phase: [processing, startup]
  thrown_by: [beam]
  thrower: |
    \.runners\.|\.fn\.harness\.|\.sdk\.fn\.
    runners/worker/(?:sdk_worker|bundle_processor|data_plane|log_handler|worker_status|statecache)|_trackers\.py
    /pkg/beam/core/runtime/
  unless: |
    while running|ClassCastException|TypeError|UserCodeException|CoderException|CANCELLED|Interrupted|Rendezvous|Socket closed
    Error received from SDK harness
    INVALID_?ARGUMENT|DEADLINE_?EXCEEDED|TimeoutException|unexpected keyword
    DoFnRunner(?:\$\w+)?\.check
    Check prior failing response
  title: Beam's runner threw {$error|an exception}
  fixes: |
    Try the latest Beam release{ in place of $version}, and search Beam's issues for this message{ and for $thrower}.
    Check that the launcher and the workers run the same release{, and what $frame does}.
  docs: support/sdk-version-support-status
  fires: |
    File "/lib/site-packages/apache_beam/runners/worker/bundle_processor.py", line 9, in setup
    KeyError: 'n4'
  ignores: |-
    KeyError: 'n4'

- id: deadline-exceeded
  role: family
  category: slow-step
  confidence: low
  match: |
    DEADLINE_?EXCEEDED|Deadline (?:of \S+ )?exceeded|TimeoutException|TimeoutError|statement timeout|Lock wait timeout
    (?:has been|is) stuck for|deadlock
    Cursor ?(?:\d+ )?not ?found|snapshot too old|(?:query|operation|request|call|job|futures?|transaction) (?:has )?timed out
    timed out (?:after|waiting)|maximum (?:number of )?retries[^\n]{0,40}waiting
    stuck in \w+ state
    took (?:longer|more) than \d|session expired at
    WaitTimeExceeded|waited in inflight queue|canceling statement due to|Timeout waiting for
  unless: |
    RPC timed out when[^\n]*talking to
    an update from the worker
  title: 'A call{ to $service} does not finish in time{: $error}'
  subject: $service|$error
  fixes: |
    Check the load and latency of {$service|the system that is called}.
    Send smaller requests{ from $place}, use fewer workers, or allow more time.
  rerun: may-help
  docs: guides/input-and-output-error-codes
  fires: 'com.google.api.gax.rpc.DeadlineExceededException: DEADLINE_EXCEEDED: after 59.9s'
  ignores: The deadline is 60 s

- id: format-package-rejects
  role: family
  category: data
  phase: [processing]
  thrown_by: [library, beam, user]
  with: \b(?:fastavro|avro|pyarrow)/[^\n]*\n(?:[^\n]*\n){0,2}[\w.]+:\s
  unless: AttributeError|unexpected keyword
  title: 'A record does not fit its format{: $error}'
  fixes: |
    Compare the record with the schema that {$place|the step} uses.
    Correct one of them, or send such records to a dead-letter output.
  rerun: futile
  fires: |
    File "fastavro/_write.pyx", line 4, in write_long
    TypeError: an integer is required
  ignores: 'TypeError: an integer is required'

- id: format-library-rejects
  role: family
  category: data
  phase: [processing]
  thrown_by: [library, beam, template, user]
  with: (?:Exception|Error)\b[^\n]*\n\s*(?:at )?(?:org\.apache\.(?:avro|parquet|commons\.(?:csv|compress))|com\.google\.(?:protobuf|gson)|com\.fasterxml|org\.json|org\.bson|org\.joda|java\.time|java\.util\.zip|org\.apache\.beam\.sdk\.(?:io\.gcp\.bigquery\.(?:\w*ToStorageApiProto|BigQuery(?:Avro)?Utils)|values\.Row))
  title: 'A record does not fit its format{: $error}'
  fixes: |
    Compare the record with the schema that {$place|the step} uses.
    Correct one of them, or send such records to a dead-letter output.
  rerun: futile
  fires: |
    java.lang.ClassCastException: String cannot be cast to Long
      at org.apache.avro.generic.GenericDatumWriter.write(GenericDatumWriter.java:1)
  ignores: 'java.lang.ClassCastException: String cannot be cast to Long'

- id: request-invalid
  role: family
  category: data
  confidence: low
  phase: [processing]
  match: |
    INVALID_?ARGUMENT|Bad ?Request|FAILED_?PRECONDITION|OUT_OF_RANGE|(?:code|status|googleapi: Error|HttpError)\W{1,4}400\b
  capture: '\bmessage\W{1,2} ?: ?\W(?<detail>[^"\n]{8,200})'
  title: '{$service|A service} rejects a request{: $detail|: $error}'
  subject: $error
  fixes: |
    Validate records{ in $frame| before step $step}, and send bad ones to a dead-letter output.
    If every record fails, check the connector's settings{ and $resource}{, starting at $place}.
  rerun: futile
  docs: guides/input-and-output-error-codes
  fires: 'google.api_core.exceptions.InvalidArgument: 400 The text is empty'
  ignores: Read 400 rows

- id: launch-request-invalid
  role: family
  category: options
  confidence: low
  logs: [launcher, audit]
  phase: [launch]
  match: |
    INVALID_?ARGUMENT|Bad ?Request|FAILED_?PRECONDITION|workflow could not be created|Failed to create a workflow job
    Workflow modification failed|(?:code|status|googleapi: Error|HttpError)\W{1,4}400\b
  title: 'The launch request was rejected{: $error}'
  fixes: Correct the option or parameter that the message names.
  rerun: futile
  docs: reference/pipeline-options
  fires: 'The workflow could not be created. Causes: numWorkers must be at most maxNumWorkers'
  ignores: The workflow was created

- id: runner-protocol-error
  role: family
  category: sdk-bug
  confidence: low
  match: |
    Invalid bundle desc|Unexpected (?:coder|transform|URN|window)|Unknown (?:coder|transform) URN|No factory registered for
    failed to (?:unmarshal|decode) (?:coder|plan)|invalid (?:plan|scope)|Unknown type tag
    not (?:yet )?implemented (?:in|for|by) (?:the )?(?:Fn ?API|runner)|Unable to find (?:a )?(?:coder|transform) (?:id|with)|coder_id
    VarLong too long|varint (?:overflow|too long)|Invalid (?:pane|PaneInfo) encoding|KeyError: \W+ref_(?:Coder|PCollection|AppliedPTransform)
    (?:unsupported|not supported) in (?:non-)?portable|NotImplementedError: \W?beam:
  title: 'The SDK and the runner do not understand each other{: $error}'
  fixes: |
    Upgrade to the latest Beam release, and use the same one to launch and in the worker image.
    Search Beam's issues for this message{ and for $place}.
  rerun: futile
  docs: support/sdk-version-support-status
  fires: No factory registered for beam:transform:example:v1
  ignores: Registered a factory

- id: library-call-mismatch
  role: family
  category: dependency
  confidence: low
  thrown_by: [beam, library]
  match: got an unexpected keyword argument|object has no attribute \W_\w|takes (?:from )?\d+ (?:to \d+ )?positional arguments but|metaclass conflict
  unless: while running[\s\S]*positional|positional[\s\S]*while running
  title: 'Two installed packages do not fit each other{: $error}'
  fixes: |
    Run "pip check", and pin the package at {$thrower|the top of the stack} to the version that Beam's release was tested with.
    Use the same Beam release at launch and on workers.
  rerun: futile
  docs: concepts/sdk-worker-dependencies
  fires: |
    File "/lib/site-packages/fsspec/client.py", line 2, in __init__
    TypeError: __init__() got an unexpected keyword argument 'universe'
  ignores: |-
    TypeError: run() got an unexpected keyword argument 'day'

- id: field-missing
  role: family
  category: data
  thrown_by: [beam, library]
  match: KeyError
  phase: [processing]
  title: 'A record lacks a field that {step $step|Beam} needs{: $error}'
  subject: $error
  fixes: Give every record all the schema's fields{ before $place}, with None for those that have no value.
  rerun: futile
  fires: |
    File "/lib/site-packages/apache_beam/io/avroio.py", line 5, in write
    KeyError: 'total'
  ignores: |-
    KeyError: 'total'

- id: names-an-option
  role: family
  category: options
  confidence: low
  phase: [launch]
  match: |
    (?:Error|Exception|panic|Causes)\b[^\n]*(?:withoutValidation|\s--[a-z]\w+|command.line option|pipeline ?option|\bparameters?\b|tempLocation|stagingLocation|temp_location|staging_location)
    (?:number of workers|numWorkers|num_workers|autoscaling|experiment|service option)[^\n]{0,120}(?:must|cannot|invalid|not (?:supported|allowed|valid)|greater than|less than|requires)
  unless: |
    NullPointerException|AttributeError|NameError|KeyError|IndexError|positional argument
    from factory method[^\n]*\s*\z
  title: 'An option or parameter is wrong{: $error}'
  fixes: Correct the option that the message names, and check that the launcher passes it on{ to $frame}.
  rerun: futile
  docs: reference/pipeline-options
  fires: 'RuntimeError: The file reqs.txt was specified in the --requirements_file command line option, but is a folder.'
  ignores: Started with --requirements_file set

- id: beam-programming-error
  role: family
  category: sdk-bug
  confidence: low
  thrown_by: [beam]
  thrower: apache_beam/(?:io|ml|yaml|runners/dataflow|internal/metrics|utils)/|\.sdk\.(?:io|extensions|managed)\.
  match: |
    NullPointerException|ConcurrentModification|IndexOutOfBounds|AttributeError|UnboundLocalError|NameError|IndexError|AssertionError
    TypeError[^\n]*NoneType|IllegalMonitorState|RejectedExecution
    cannot be cast to (?:class )?org\.apache\.beam\.sdk\.io\.
  unless: |
    \W(?:str|dict|list|tuple|int|float|bytes|P[A-Z]\w+)\W object|NullPointerException[^\n]*(?:must |is required|can ?not be null)
    terminated in state
  title: One of Beam's connectors threw {$error|an exception}
  fixes: |
    Try the latest Beam release{ in place of $version}, and search Beam's issues for {$thrower|this message}.
    Check for a null or an unset option in what the pipeline passes to {$place|the connector}.
  docs: support/sdk-version-support-status
  fires: |
    File "/lib/site-packages/apache_beam/io/gcp/sink.py", line 9, in finish_bundle
    AttributeError: '_Flush' object has no attribute 'rows'
  ignores: |
    File "/lib/site-packages/apache_beam/io/gcp/sink.py", line 9, in process
    AttributeError: 'list' object has no attribute 'keys'

- id: names-the-graph
  role: family
  category: graph
  confidence: low
  phase: [launch]
  unless: |
    NullPointerException|AttributeError|NameError|KeyError|IndexError|positional argument
    from factory method[^\n]*\s*\z
    (?:finished|terminated) (?:with|in) state
  match: |
    (?:Error|Exception|panic|Failed to)\b[^\n]*(?:PCollection|PValue|TupleTag|PTransform|DoFn|ParDo|CombineFn|\bcoder|side.?input|window|trigger|\bschema\b[^.]|pickl|\burn\b|\btransforms?\b|expansion|\bserializ|TypeDescriptor|TypeVariable|\bpipelines?\b)
    KryoException|(?:unable|failed) to (?:encode|register) type
  title: 'The pipeline cannot be built{: $error}'
  fixes: |
    Correct the transform{ at $place} as the message says.
    Building the pipeline locally, in a unit test, shows the same error.
  rerun: futile
  fires: 'panic: Method ProcessElement in DoFn main.sum returns too many values'
  ignores: Building a PCollection

- id: fallback-serializer-failed
  role: family
  category: graph
  confidence: low
  phase: [processing]
  match: KryoException|(?:unable|failed) to encode type
  title: 'An element''s type has no coder that suits it{: $error}'
  fixes: Give the type that reaches {$place|the step} a coder or a schema of its own.
  rerun: futile
  fires: 'com.esotericsoftware.kryo.KryoException: Unable to copy the list'
  ignores: Registered Kryo

- id: docker-refused
  role: family
  category: container
  confidence: low
  phase: [launch]
  match: 'Error response from daemon|^docker: |(?:Docker|container) image[^\n]{0,60}(?:not specified|invalid|not valid|missing)'
  title: |-
    Docker cannot run the template's image{: $error}
  fixes: |
    Check the image in the template's spec, and run it locally.
    $ docker run --rm $image
  docs: guides/troubleshoot-templates
  fires: 'docker: Error response from daemon: unsupported media type.'
  ignores: Pulled the image with docker

- id: element-of-wrong-type
  role: family
  category: user-code
  thrown_by: [beam, library]
  phase: [processing]
  match: |
    TypeError|AttributeError|TypeCheckError|ClassCastException|CoderException|values to unpack|number of coders|NotSerializable
    PicklingError|ConcurrentModification|StackOverflowError
  title: 'A step gets or emits an element of the wrong type{: $error}'
  fixes: |
    Check what is passed to {step $step|$place|the failing step} against its type hints and coder.
    A DoFn must yield elements, and grouping needs key-value pairs.
  rerun: futile
  fires: |
    File "apache_beam/coders/coder_impl.py", line 9, in encode
    TypeError: object of type 'int' has no len() [while running 'Count']
  ignores: 'TypeError: an integer is required'

- id: names-the-data
  role: family
  category: data
  confidence: low
  phase: [processing]
  thrown_by: [beam, library, template, unknown]
  match: |
    \b(?:fields?|columns?|rows?|records?|schema|features?|tensors?|primary keys?|headers?|attribute|entity|entities|mutations?|document|values?)\b[^\n]{0,80}(?:not match|mismatch|expected|is missing|not found|not valid|invalid|out of range|not nullable|is required|unsupported|not supported|incompatible|must (?:have|be|not))
    (?:missing|invalid|unexpected|unknown|unsupported|incompatible|illegal|bad) (?:an? )?(?:\w+ )?(?:fields?|columns?|rows?|records?|schema|values?|timestamp|date|character|token|type)\b
    (?:cannot|could not|can.t) (?:be )?(?:convert|parse|coerce)|type mismatch
    Expected [^\n]{0,60}\b(?:schema|field|column|type)\b[^\n]{0,60}\b(?:not|but|got|found|instead)\b
    \b(?:field|column|record|schema)s?\b[^\n]{0,80}(?:cannot be|can.t be|does not (?:exist|have|contain)|not (?:present|defined|allowed|set|in )|has no|duplicate|is null|differ)
    (?:duplicate|unrecognized|unmapped|no such|required|null|extra) (?:\w+ )?(?:fields?|columns?)\b
    (?:out of|outside(?: of| the)?) (?:\w+ )?(?:range|bounds) for|is not a valid \w+
    (?:empty|truncated|incomplete) (?:file|record|message|input|payload)|OutOfBoundsDatetime|checksum|\b(?:precision|scale) \d
    Rounding necessary|\bNaN\b
    (?:no|without an?|(?:retrieve|find|missing)(?: the| an?)?) primary keys?|signature not found
    (?:unknown|unrecognized|unsupported) (?:file|image) (?:format|type)
    (?:incompatible|inconsistent|mismatched) (?:shapes?|dimensions?)
    \bcannot cast\b|non-nullable field
  unless: |
    TypeError|AttributeError|NullPointerException|ClassCastException
    unable to encode type
    AssertionError
  title: 'A record does not have the expected form{: $error}'
  fixes: |
    Compare the input with the schema that {$place|the step} expects.
    Correct one of them, or send such records to a dead-letter output.
  rerun: futile
  fires: 'java.lang.IllegalArgumentException: The record has 3 columns, but 4 were expected'
  ignores: Every record has the expected columns

- id: transform-misconfigured
  role: family
  category: graph
  phase: [launch]
  thrown_by: [beam]
  title: 'Beam rejects the pipeline as it is built{: $error}'
  fixes: |
    Correct the transform or option{ at $place} as the message says.
    Building the pipeline locally shows the same error.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: withKeyDeserializer() comes first
      at org.apache.beam.sdk.io.kafka.KafkaIO$Read.expand(KafkaIO.java:1)
      at com.example.Main.main(Main.java:9)
  ignores: Building the pipeline

- id: names-runner-internals
  role: family
  category: sdk-bug
  confidence: low
  phase: [processing]
  thrown_by: [unknown]
  match: (?:IllegalStateException|AssertionError|VerifyException|RuntimeError|RuntimeException|panic)\b[^\n]*(?:\bwindow\b|watermark|\bhold\b|TimestampCombiner|\btimers?\b|\bpane\b|restriction|windmill|work ?item|\bbundle\b|instruction id|state (?:tag|family|key)|\bcheckpoint|org\.apache\.beam\.runners\.|interpreter shutdown)
  unless: Error received from SDK harness|CANCELLED|Interrupted|process bundle failed|Workflow failed
  title: 'Beam reached a state that it does not expect{: $error}'
  fixes: |
    Try the latest Beam release{ in place of $version}, and search Beam's issues for this message.
    Check any custom windows, timers, coders or sources{ in $place}.
  docs: support/sdk-version-support-status
  fires: 'java.lang.IllegalStateException: the watermark went backwards'
  ignores: The watermark went forwards

- id: user-exception
  role: family
  subject: $error
  category: user-code
  thrown_by: [user]
  title: |-
    {$class|An exception} in {$frame|the pipeline's own code}{: $message}
  fixes: |
    {$remedy|Reproduce it with a failing record, and correct the code} at {$place|the top of the stack}.
    If only some records cause it, catch the error and send them to a dead-letter output.
    Streaming: Update the job with the change: until then it retries the bundle for ever.
  rerun: futile
  fires: |
    Traceback (most recent call last):
      File "/app/totals.py", line 8, in average
    ValueError: math domain error
  ignores: No exception was thrown

- id: connector-relays-rejection
  role: family
  category: data
  confidence: low
  phase: [processing]
  thrown_by: [beam]
  match: (?:IOException|RuntimeException|RuntimeError)\b[^\n]{0,80}(?:\b(?:insert|load|import|append|mutation|upsert)s?\b[^\n]{0,60}\bfailed|(?:failed to|error) (?:insert|writ|append|mutat|convert))
  title: '{$service|The destination} refuses a write{: $error}'
  fixes: Compare the records with the destination's schema, and send those that fail{ at $place} to a dead-letter output.
  fires: |
    java.io.IOException: Error writing 3 documents
      at org.apache.beam.sdk.io.solr.SolrIO.flush(SolrIO.java:4)
  ignores: Wrote 3 documents

- id: exception-relayed
  role: family
  category: user-code
  confidence: low
  phase: [processing]
  thrown_by: [beam]
  thrower: |
    apache_beam/(?:runners/common|transforms/(?:core|combiners|cy_combiners|util))\.py
    apache_beam/coders/|\.sdk\.coders\.
    DoFnRunner(?:\$\w+)?\.check|\.sdk\.transforms\.(?:MapElements|FlatMapElements|Filter|WithKeys|Combine)\b
  title: '{$class|An exception} in a function or element that the pipeline gave to Beam{: $message}'
  subject: $error
  fixes: |
    Check the function that {$frame|step $step|the step} runs, and the elements that it emits.
    If only some records cause it, catch the error and send them to a dead-letter output.
    {Look at what reaches $thrower, where Beam noticed it.}
  rerun: futile
  fires: |
    File "apache_beam/runners/common.py", line 9, in invoke_process
    ZeroDivisionError: division by zero [while running 'Mean']
  ignores: 'ZeroDivisionError: division by zero'

- id: database-error
  role: family
  category: data
  confidence: low
  phase: [processing]
  thrown_by: [beam, library, template, unknown]
  match: SQL\w*Exception|\bORA-\d{5}|\b(?:psycopg2?|pymysql|pyodbc|sqlalchemy)\.[\w.]+:|Mongo\w*WriteException
  title: '{$service|The database} rejects a statement{: $error}'
  subject: $error
  fixes: |
    Run the statement by hand with a failing record's values, and correct the record or the statement.
    {Look for the statement at $place.}
  fires: 'java.sql.SQLException: ORA-04091: the table is mutating'
  ignores: Prepared the statement

- id: template-exception
  role: family
  subject: $error
  category: sdk-bug
  confidence: low
  thrown_by: [template]
  title: |-
    Google's template threw {$class|an exception}{ in $frame}{: $message}
  fixes: |
    Launch the latest release of the template, or the last one that worked.
    Search the DataflowTemplates issues for {$class|the exception}.
    Check the parameters and input against what the code at {$place|the top of the stack} expects.
  rerun: futile
  docs: guides/templates/provided-templates
  fires: |
    java.lang.NullPointerException
      at com.google.cloud.teleport.v2.Convert.apply(Convert.java:4)
  ignores: The template started

- id: beam-misused
  role: family
  category: user-code
  confidence: low
  phase: [processing]
  thrown_by: [beam]
  match: (?:IllegalArgumentException|UnsupportedOperationException|ValueError|RuntimeError)\b[^\n]*\b(?:must|should|please|did you|can only|not allowed|only supported)\b
  unless: |
    (?:Source|Reader|Tracker)\.\w+\(|_tracker
  title: 'Beam rejects what the pipeline passes to it{: $error}'
  fixes: Change what reaches {$place|the transform} as the message says.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: the shard number must be positive
      at org.apache.beam.sdk.io.WriteFiles.assign(WriteFiles.java:4)
  ignores: The shard number must be positive

- id: launch-argument-rejected
  role: family
  category: options
  confidence: low
  phase: [launch]
  thrown_by: [template, unknown]
  match: IllegalArgumentException|ValueError
  title: 'The launcher rejects an argument{: $error}'
  fixes: Check the launch parameters against the message{ and the code at $place}.
  rerun: futile
  fires: 'java.lang.IllegalArgumentException: give either a table or a query'
  ignores: Arguments are valid

- id: beam-internal-error
  role: family
  category: sdk-bug
  confidence: low
  phase: [processing, startup]
  thrown_by: [beam]
  unless: |
    Rendezvous|CANCELLED|InterruptedException|Socket closed|Error received from SDK harness for instruction \S+:?\s*\z
    Check prior failing response
  title: 'Beam''s own code failed with {$error|an exception}'
  fixes: |
    Try the latest Beam release{ in place of $version}.
    Search Beam's issues for this message{ and for $thrower}.
    Check what the pipeline passes to {$place|the failing transform}, and that the launcher and the workers run the same release.
  docs: support/sdk-version-support-status
  fires: |
    java.lang.IllegalStateException: reader was closed twice
      at org.apache.beam.sdk.io.Reader.close(Reader.java:4)
  ignores: The reader was closed

- id: go-dofn-failed
  role: family
  category: user-code
  match: |
    DoFn\[UID:\d+, PID:[^,]*, Name: (?<function>\S+)\] (?:failed|returned error):?\s*(?<reason>.*)
    (?<function>\S+) (?<reason>not found)\. (?:Register DoFns|Use runtime\.RegisterFunction)
    (?<reason>failed to decode (?:userfn|DoFn|type)[^\n]*|external key not found[^\n]*)
    (?<reason>singleton side input [^\n]*ill-defined)
  title: 'The Go DoFn{ $function} failed{: $reason}'
  fixes: |
    Handle the error in the DoFn, or send the element to a dead-letter output.
    Register every DoFn and type in an init function, before beam.Init.
  rerun: futile
  fires: |
    DoFn[UID:2, PID:e1, Name: main.taxFn] failed:
    no rate for this country
  ignores: 'DoFn[UID:2, PID:e1, Name: main.taxFn] started'

- id: format-exception
  role: family
  category: data
  confidence: low
  phase: [processing]
  thrown_by: [library, unknown]
  match: ^[^\n]{0,200}\b(?:org\.apache\.(?:avro|parquet)|org\.bson|org\.xml|javax\.xml|java\.time|org\.joda|java\.nio\.charset|com\.opencsv|com\.univocity|fastavro|avro|pyarrow|pandas\.errors|lxml|xml|PIL|pydicom|struct)\.[\w.$]*(?:Exception|Error)\b
  title: 'A record does not fit its format{: $error}'
  fixes: Compare the input with what {$place|the step} expects, and send records that differ to a dead-letter output.
  rerun: futile
  fires: 'pydicom.errors.InvalidDicomError: the preamble is odd'
  ignores: Loaded PIL.Image

- id: launch-construction-failed
  role: family
  category: graph
  confidence: low
  phase: [launch]
  thrown_by: [unknown]
  match: NotImplementedError|UnsupportedOperationException|IllegalStateException|AssertionError
  title: 'The pipeline cannot be built{: $error}'
  fixes: Build the pipeline locally to see the whole stack, and correct the transform that the message names.
  rerun: futile
  fires: 'NotImplementedError: merging is not available here'
  ignores: Merging is available here

- id: service-rejects-step
  role: family
  category: graph
  confidence: low
  phase: [launch]
  match: 'Workflow failed\. Causes: (?:\(\w+\): )?(?:(?:The )?(?:step|stage|transform) |[^\n]*(?:custom source|job graph|\bcycle\b))'
  unless: \bS\d+:|work item|Set up of resource
  title: 'Dataflow cannot run one of the pipeline''s steps{: $error}'
  fixes: Change the step that the message names, or try the latest Beam release{ in place of $version}.
  rerun: futile
  fires: 'Workflow failed. Causes: Step Join has two producers.'
  ignores: Step Join has started

- id: startup-script-failed
  role: family
  category: dependency
  confidence: low
  logs: [worker-startup]
  phase: [startup]
  thrown_by: [library, unknown]
  title: 'Setting up the worker fails{: $error}'
  fixes: |
    Run the same install steps in the worker image locally.
    Better, install everything while building a custom image.
  rerun: futile
  docs: guides/common-errors#error-syncing-pod
  fires: |-
    RuntimeError: Command ['make'] failed with exit code 2
  ignores: Installing setup packages

- id: service-rejects-settings
  role: family
  category: options
  confidence: low
  phase: [launch]
  match: (?:Workflow failed\. Causes|automatically rejected by the service)[^\n]*(?:not (?:supported|allowed|compatible|valid|available)|unsupported|invalid|requires?\b|must\b|cannot be|can only|at (?:least|most))
  unless: \bS\d+:|work item
  title: 'Dataflow rejects the job as it is set up{: $error}'
  fixes: Change the option or feature that the message names, and launch again.
  rerun: futile
  docs: reference/pipeline-options
  fires: 'Workflow failed. Causes: Vertical scaling requires Prime.'
  ignores: 'Workflow failed. Causes: see the logs'

- id: service-names-an-account
  role: family
  category: permission
  confidence: low
  phase: [launch]
  match: 'Workflow failed\. Causes: [^\n]*(?:service (?:account|agent)|\bIAM\b|\broles/|permission|credential)'
  unless: \bS\d+:|work item|appears to be stuck|bring up (?:enough|any)|Error message from worker|Traceback
  title: 'Dataflow cannot use one of the job''s accounts{: $error}'
  fixes: Check that {$account|the worker service account} exists, is enabled and has roles/dataflow.worker.
  rerun: futile
  docs: guides/troubleshoot-permissions
  fires: 'Workflow failed. Causes: The service account could not be verified.'
  ignores: The service account was verified.

- id: service-names-a-limit
  role: family
  category: quota
  confidence: low
  phase: [launch]
  match: 'Workflow failed\. Causes: [^\n]*(?:\bquota|(?:exceed|reach)\w* (?:an? |the |its )?(?:\w+ )?limit)'
  unless: \bS\d+:|work item|appears to be stuck|bring up (?:enough|any)|Error message from worker|Traceback
  title: 'The project has reached a limit{: $error}'
  fixes: Ask for more of the quota that the message names, or run fewer or smaller jobs.
  rerun: may-help
  docs: quotas
  fires: 'Workflow failed. Causes: The project has reached its limit of snapshots.'
  ignores: The project is within its limits.

- id: unhandled-exception
  role: family
  subject: $error
  category: user-code
  confidence: low
  thrown_by: [library, unknown]
  unless: |
    CANCELLED|InterruptedException|Socket closed|_MultiThreadedRendezvous|RetriesExhausted|RPC timed out when
    Dataflow pipeline failed\W+State: \w+\W+Error:\s*(?:Workflow|None\b|$)|Error received from SDK harness for instruction \S+:?\s*\z
    (?:Error processing pipeline\.|Failed to construct instance from factory method[^\n]*|InvocationTargetException|Pipeline execution failed)\s*\z
    (?:process|pipeline|dataflow|job)[^\n]{0,80}(?:failed with (?:return|exit) code|has failed\W*\z|in (?:an unexpected )?terminal state|(?:state|status)\W+(?:JOB_STATE_)?FAILED)
  title: '{$class|An unhandled exception}{ in step $step| in $thrower}{: $message}'
  fixes: |
    {$remedy where it is raised|Find the call that raises it}{, starting at $place}.
    If only some records cause it, catch the error and send them to a dead-letter output.
  fires: |-
    AttributeError: 'int' object has no attribute 'total' [while running 'Enrich']
  ignores: No exception was thrown

- id: launch-call-refused
  role: family
  category: options
  confidence: low
  logs: [audit]
  phase: [launch]
  match: \b(?:parameters?|options?|fields?|flags?|values?)\b[^\n]*\b(?:not|invalid|must|missing|unknown|\w+n.t)\b
  title: 'Dataflow refuses the launch request{: $error}'
  fixes: Correct the option or parameter that the message names.
  rerun: futile
  docs: reference/pipeline-options
  fires: The value of region isn't one that is offered
  ignores: The parameters are valid

- id: launcher-container-refused
  role: family
  category: container
  confidence: low
  match: 'Error occurred in the launcher container: \S[^\n]*'
  unless: Template launch failed|console logs|exit status|Timeout in polling
  title: 'The template''s image cannot start the launcher{: $error}'
  fixes: |
    Check the image's entrypoint, files and FLEX_TEMPLATE_ variables, and run it locally.
    $ docker run --rm $image
  rerun: futile
  docs: guides/troubleshoot-templates
  fires: 'Error occurred in the launcher container: no runtime was detected'
  ignores: 'Error occurred in the launcher container: Template launch failed. See console logs.'

- id: service-names-the-project
  role: family
  category: project-setup
  confidence: low
  phase: [launch]
  match: 'Workflow failed\. Causes: [^\n]*\b(?:project|region|location|organization)\b[^\n]*\b(?:not|no|outside|disabled)\b'
  unless: \bS\d+:|work item|appears to be stuck|bring up (?:enough|any)|Error message from worker|Traceback
  title: 'The project or region does not suit the job{: $error}'
  fixes: Check the job's project, --region and --worker_zone against the message.
  rerun: futile
  docs: resources/locations
  fires: 'Workflow failed. Causes: The region has no such worker zone.'
  ignores: The region has three zones.

- id: last-words-name-the-graph
  role: family
  category: graph
  confidence: low
  last_line: true
  phase: [launch]
  match: \b(?:PCollection|PTransform|DoFn|ParDo|CombineFn|side input|coder)\b[^\n]*\b(?:not|cannot|must|invalid|failed|unable)\b
  unless: Timeout in polling
  title: 'The pipeline cannot be built{: $error}'
  fixes: |
    Correct the transform as the message says.
    Building the pipeline locally shows the same error.
  rerun: futile
  fires: DoFn main.sum must return a value
  ignores: Added DoFn main.sum
