# The Go SDK.

- id: go-input-type-wrong
  category: graph
  confidence: high
  match: binding params [^\n]* to input[\s\S]{0,300}?\s(?<got>\S+) is not assignable to (?<wanted>\S+)
  capture: binding fn (?<function>\S*\w)
  title: '{$function|A DoFn} takes {$wanted|one type}, and is given {$got|another}'
  fixes: >-
    Change the element parameter of {$function|the DoFn}{ to $got}, or convert the elements first. A KV input takes two
    parameters, and a grouped one a key and func(*V) bool.
  rerun: futile
  fires: |
    panic: inserting ParDo in scope root
      binding fn main.double
      binding params [{Value int}] to input string
      string is not assignable to int

- id: go-input-count-wrong
  category: graph
  confidence: high
  match: |
    too (?:few|many) inputs: forgot an input
    does not have enough main inputs
    binding params[\s\S]{0,300}?(?:is not|to be) (?:a )?(?:KV|CoGBK|Iter)\b
  capture: binding fn (?<function>\S*\w)
  title: The parameters of {$function|a DoFn} do not match its inputs
  fixes: >-
    Give {$function|the DoFn} one parameter for a plain element, two for a KV, a key and func(*V) bool after GroupByKey,
    and one more for each beam.SideInput that is passed.
  rerun: futile
  fires: |
    panic: binding fn main.scale
    too few inputs: forgot an input or to annotate options?

    panic: Method ProcessElement in DoFn main.sumFn does not have enough main inputs.

    panic: binding params [{Value string}] to input KV<string,int>: the value is not a KV

- id: go-process-element-missing
  category: graph
  confidence: high
  match: failed to find ProcessElement method
  capture: for Fn named (?<function>\S+)
  title: '{$function|A DoFn} has no ProcessElement method'
  fixes: Name the method of {$function|the struct} exactly ProcessElement, and pass ParDo a pointer to the struct.
  rerun: futile
  fires: |
    panic: graph.AsDoFn: for Fn named main.trimFn
    failed to find ProcessElement method

- id: go-dofn-passed-by-value
  category: graph
  confidence: high
  narrows: [go-process-element-missing]
  match: structural DoFn passed by value
  capture: for Fn named (?<function>\S+)
  title: '{$function|A DoFn} is passed by value, and its methods need a pointer'
  fixes: Put & before the struct that is passed to ParDo{ at $frame}.
  rerun: futile
  fires: |
    panic: graph.AsDoFn: for Fn named main.upperFn
    structural DoFn passed by value, ensure that the ProcessElement method has a value receiver

- id: go-output-count-wrong
  category: graph
  confidence: high
  match: DoFn (?<function>\S+) has (?<count>\d+) outputs, but ParDo\w* requires \d+ outputs(?:, use (?<variant>\w+))?
  title: '{$function|A DoFn} has {$count|another number of} outputs, which does not suit the ParDo that is used'
  fixes: 'Call beam.{$variant|ParDoN}{ at $frame}: ParDo0 is for no output, ParDo for one, ParDo2 for two.'
  rerun: futile
  fires: 'panic: DoFn main.show has 0 outputs, but ParDo requires 1 outputs, use ParDo0 instead.'

- id: go-parameter-order-wrong
  category: graph
  confidence: high
  match: |
    parameters must precede emit function
    may only have a single \S+ parameter and it must
    must be the final (?:non-error )?return parameter
  title: A DoFn's parameters or results are in the wrong order
  fixes: >-
    Order the parameters as context, pane, window, event time, element, side inputs, emitters, and return any error
    last.
  rerun: futile
  fires: |
    panic: inputs parameters must precede emit function parameters

    panic: may only have a single context.Context parameter and it must be the first parameter

    panic: error must be the final return parameter

- id: go-bundle-method-mismatch
  category: graph
  confidence: high
  match: '(?:Missing|Incorrect)(?: number of)? (?:emit parameters|side inputs) in the (?<method>\w+) method'
  title: '{$method|A bundle method} lacks the emitters or side inputs of ProcessElement'
  fixes: >-
    Give {$method|StartBundle and FinishBundle} the same side input and emit parameters as ProcessElement, in the same
    order, even if it does not use them.
  rerun: futile
  fires: 'panic: Missing emit parameters in the FinishBundle method of a DoFn.'

- id: go-lifecycle-signature-wrong
  category: graph
  confidence: high
  match: Method (?<method>\w+) of DoFns should have no (?:parameters|return values) other than
  title: '{$method|A DoFn''s method} has a signature that Beam does not accept'
  fixes: >-
    Let {$method|the method} take at most a context.Context and return at most an error. Pass settings in exported
    fields of the struct.
  rerun: futile
  fires: 'panic: Method Setup of DoFns should have no parameters other than an optional context.Context'

- id: go-flatten-types-differ
  category: graph
  confidence: high
  match: 'mismatched Flatten input types: (?<got>[^\n]+), want (?<wanted>\S+)'
  title: 'Flatten is given PCollections of different types{: $wanted and $got}'
  fixes: Convert the inputs to one element type with a ParDo before the Flatten{ at $frame}.
  rerun: futile
  fires: 'panic: mismatched Flatten input types: int, want string'

- id: go-number-expected
  category: graph
  confidence: high
  match: 'type must be a non-complex number: (?<type>\S+)'
  title: A stats transform is given {$type|other} elements in place of numbers
  fixes: >-
    Convert the elements to int or float64 with a ParDo before the transform{ at $frame}, or use its PerKey form for
    KVs.
  rerun: futile
  fires: 'panic: type must be a non-complex number: string'

- id: go-expansion-failed
  category: dependency
  role: family
  match: tried cross-language for (?<urn>\S+) against (?<address>\S*) and failed
  title: The Go program cannot expand the cross-language transform{ $urn}
  fixes: >-
    Install Java where the pipeline is launched and pass an empty address, so that Beam starts the expansion service, or
    start one of the same Beam release{ at $address} first.
  fires: 'panic: tried cross-language for beam:transform:example:v1 against localhost:8097 and failed'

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
  title: The Go SDK cannot encode {$type|an element's type}
  fixes: >-
    Use a struct of exported, concrete fields as the element, with no interfaces, channels or functions, or give the
    type a coder with beam.RegisterCoder.
  rerun: futile
  fires: |
    Failed to execute job: unencodable type 'map', try to wrap the type as a field in a struct

    panic: inferCoder failed: interface type main.Shape has no coder registered

    panic: cannot make schema for type main.order as it has unexported fields such as total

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
