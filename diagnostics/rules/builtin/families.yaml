# General families, for errors that no specific rule knows: by their status or the class of their exception.

- id: access-refused
  role: family
  weight: 52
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
  fires: 'io.grpc.StatusRuntimeException: PERMISSION_DENIED: The caller may not use this model'
  ignores: Read 403 rows

- id: limit-exceeded
  role: family
  weight: 53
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
  fires: 'com.google.cloud.spanner.SpannerException: INVALID_ARGUMENT: The transaction contains too many mutations.'
  ignores: The batch size is 500

- id: throttled
  role: family
  weight: 54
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
  fires: 'rpc error: code = ResourceExhausted desc = try later'
  ignores: Read 429 rows

- id: thing-not-found
  role: family
  weight: 47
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

- id: peer-unreachable
  role: family
  weight: 48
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
  fires: 'java.net.ConnectException: Connection timed out (Connection timed out)'
  ignores: Connection established

- id: service-unavailable
  role: family
  weight: 44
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
  fires: 'google.api_core.exceptions.ServiceUnavailable: 503 The service is down'
  ignores: Read 503 rows

- id: deadline-exceeded
  role: family
  weight: 38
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

- id: query-invalid
  role: family
  weight: 49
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
  fires: 'google.api_core.exceptions.BadRequest: 400 Unrecognized name: amout at [1:8]'
  ignores: The query is valid

- id: configuration-unreadable
  role: family
  weight: 50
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

- id: record-unparsable
  role: family
  weight: 46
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
    json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0) [while running 'Parse']

    java.lang.NumberFormatException: For input string: "twelve"
  ignores: Parsed 12 records

- id: record-rejected
  role: family
  weight: 45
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
  fires: 'org.postgresql.util.PSQLException: ERROR: duplicate key value violates unique constraint "orders_pkey"'
  ignores: Wrote 12 records

- id: request-invalid
  role: family
  weight: 36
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
  weight: 36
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
