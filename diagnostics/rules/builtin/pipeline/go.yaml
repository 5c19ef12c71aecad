# The Go SDK.

- id: go-dofn-not-registered
  category: graph
  confidence: high
  match: |
    (?<function>\S+) not found\. (?:Register DoFns|Use runtime\.RegisterFunction)
    receiver type (?<function>\S+) must be registered
    external key not found (?<function>\S+)
    failed to (?:find|decode) (?:symbol|userfn)
  title: '{$function|A DoFn or type} is not registered, so workers cannot find it'
  fixes: >-
    Register {$function|it} in an init function, with register.Function1x1 or register.DoFn1x1 and their like, or
    beam.RegisterType. Use named top-level functions, not closures.
  rerun: futile
  fires: |
    main.parse not found. Register DoFns and functions with the the beam/register package.

    Failed to execute job: receiver type *main.parseFn must be registered

    failed to decode type: external key not found main.order

    failed to decode userfn main.main.func1

- id: go-registered-too-late
  category: graph
  confidence: high
  match: Init hooks have already run
  title: A function or type is registered after beam.Init
  fixes: Move the registration{ at $frame} into a func init().
  rerun: futile
  fires: 'panic: Init hooks have already run. Register type during init() instead.'

- id: go-init-missing
  category: graph
  confidence: high
  match: Beam has not been initialized
  title: The Go program does not call beam.Init
  fixes: Call flag.Parse() and then beam.Init() first in main, before the pipeline is built.
  rerun: futile
  fires: 'panic: Beam has not been initialized. Call beam.Init() before pipeline construction.'

- id: go-runner-not-imported
  category: options
  confidence: high
  match: runner (?<runner>\S+) not registered\. Forgot to
  title: The Go program does not include the runner{ $runner}
  fixes: >-
    Run the pipeline with beamx.Run, from github.com/apache/beam/sdks/v2/go/pkg/beam/x/beamx, and pass
    --runner=dataflow.
  rerun: futile
  fires: runner dataflow not registered. Forgot to _ import it?

- id: go-type-not-encodable
  category: graph
  confidence: high
  match: |
    unencodable type \W?(?<type>[^\s',]+)
    interface type (?<type>[^\n]+) has no coder registered
    has unexported field
    unable to convert (?<type>[^\n]{1,60}) to schema field
    (?:can.t|unable to) generate (?:a |row )?coder for type (?<type>[^\n:]+)
  title: The Go SDK cannot encode {$type|an element's type}
  fixes: >-
    Use a struct of exported, concrete fields as the element, with no interfaces, channels or functions, or give the
    type a coder with beam.RegisterCoder.
  rerun: futile
  fires: |
    Failed to execute job: unencodable type 'map', try to wrap the type as a field in a struct

    panic: inferCoder failed: interface type main.Shape has no coder registered

    panic: cannot make schema for type main.order as it has unexported fields such as total

    panic: unable to convert map[string]interface {} to schema field

    panic: can't generate row coder for type map[string]interface {}

- id: go-dofn-field-not-encodable
  category: graph
  confidence: high
  match: '(?:marshal|encode) receiver[\s\S]{0,400}json: unsupported type: (?<type>[^\n]+)'
  title: 'An exported field of a DoFn cannot be serialised{: $type}'
  fixes: >-
    Make the field unexported and set it in Setup. Exported fields reach workers as JSON, which cannot hold functions,
    channels or clients.
  rerun: futile
  fires: |
    Failed to execute job: failed to marshal receiver main.lookupFn
    json: unsupported type: func(string) string

- id: go-nil-map
  category: user-code
  confidence: high
  match: assignment to entry in nil map
  title: 'The Go code writes to a nil map{ at $frame|: $error}'
  fixes: >-
    Create the map with make() in the DoFn's Setup method{, before it is used at $frame}. Unexported fields that were
    set at launch do not reach workers.
  rerun: futile
  fires: 'panic: assignment to entry in nil map'

- id: go-nil-pointer
  category: user-code
  thrown_by: [user, unknown]
  match: invalid memory address or nil pointer dereference
  title: 'The Go code uses a nil pointer{ at $frame|: $error}'
  fixes: >-
    Check the pointer for nil{ at $frame}. If it is a client or another field of the DoFn, create it in Setup:
    unexported fields and globals set in main do not reach workers.
  fires: 'panic: runtime error: invalid memory address or nil pointer dereference'

- id: go-index-out-of-range
  category: user-code
  thrown_by: [user, unknown]
  match: 'runtime error: (?:index|slice bounds) out of range'
  title: 'The Go code reads past the end of a slice{ at $frame}{: $message}'
  fixes: Check len() before indexing{ at $frame}, and emit records that are too short to a dead-letter output.
  fires: 'panic: runtime error: index out of range [2] with length 2'

- id: go-type-assertion-failed
  category: user-code
  thrown_by: [user, unknown]
  match: 'interface conversion: [^\n]{0,60} is (?<got>[^\s,]+), not (?<wanted>[^\s\\]+)'
  title: A type assertion expects {$wanted|one type}, and the value is {$got|another}
  fixes: >-
    Assert {$got|the value's real type} and convert it{ at $frame}, using the v, ok := x.(T) form. JSON numbers decode
    as float64, and missing keys as nil.
  fires: 'panic: interface conversion: interface {} is float64, not int'

- id: go-map-shared
  category: user-code
  confidence: high
  match: 'fatal error: concurrent map (?:writes|read|iteration)'
  thrown_by: [user, library, unknown]
  title: 'Several goroutines use one map{ at $frame|: $error}'
  fixes: >-
    Guard the map{ at $frame} with a sync.Mutex, or make it a field that Setup creates. A worker runs many bundles at
    once, and they share package-level variables.
  fires: 'fatal error: concurrent map writes'

- id: go-json-type-wrong
  category: data
  confidence: high
  match: |
    json: cannot unmarshal (?<got>\w+)[^\n]{0,40} into Go (?:struct field (?<field>\S+)|value) of type (?<wanted>[^\s"]+)
  title: JSON has {a value of type $got|another type} where Go expects {$wanted|a different one}{, in $field}
  fixes: >-
    Change the type of {$field|the Go value} to fit {a JSON $got|the JSON}, or use json.Number or the ",string" tag, and
    emit records that still fail to a dead-letter output.
  fires: 'json: cannot unmarshal string into Go struct field order.ID of type int'

- id: go-number-unparsable
  category: data
  confidence: high
  match: 'strconv\.(?:Atoi|Parse\w+): parsing (?<value>[^\n]{0,60}): invalid syntax'
  title: 'Text that is not a number is parsed as one{: $value}'
  subject: $error
  fixes: >-
    Skip the header line and handle empty values before calling strconv, and emit other bad records to a dead-letter
    output in place of returning the error.
  fires: 'strconv.Atoi: parsing "amount": invalid syntax'

- id: go-time-layout-wrong
  category: data
  confidence: high
  match: 'parsing time \S+[^\n]* as (?<layout>"[^"]+"): cannot parse'
  title: A time does not fit the layout{ $layout}
  fixes: >-
    Give time.Parse a layout that fits the value, written with Go's reference time: time.DateOnly for 2006-01-02,
    time.RFC3339 for a full timestamp.
  fires: 'parsing time "2026-03-01" as "2006-01-02T15:04:05Z07:00": cannot parse "" as "T"'

- id: go-line-too-long
  category: user-code
  confidence: high
  match: 'bufio\.Scanner: token too long'
  title: A line is longer than bufio.Scanner's buffer
  fixes: >-
    Call scanner.Buffer with a larger maximum before scanning{ at $frame}, or read with bufio.Reader. The default is 64
    KB. If textio threw it, upgrade Beam.
  rerun: futile
  fires: |
    DoFn[UID:1, PID:e1, Name: main.readFn] failed:
    bufio.Scanner: token too long

- id: go-element-type-differs
  category: user-code
  match: 'reflect: Call using (?<got>\S+) as type (?<wanted>\S+)'
  title: A DoFn that takes {$wanted|one type} is given {$got|another}
  fixes: >-
    Make the step before it emit {$wanted|the declared type}, or change the parameter to {$got|the real one}. Types that
    pass through beam.T or beam.X are checked only when the job runs.
  fires: |
    panic: reflect: Call using string as type []uint8
