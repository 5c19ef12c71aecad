# Go pipelines that cannot be built.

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
    cannot bind to \{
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

    panic: binding fn main.count
    CoGBK<string,int> cannot bind to {Value int}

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

- id: go-type-not-concrete
  category: graph
  confidence: high
  match: 'bad (?:parameter|return) type for (?<function>\S+): (?<type>[^\n]+)'
  title: '{$function|A DoFn} uses a type{, $type,} that cannot be an element'
  fixes: >-
    Use a concrete type in {$function|the DoFn}, such as a struct of exported fields, or []byte holding JSON.
    Interfaces, channels and functions other than emitters are refused.
  rerun: futile
  fires: |
    panic: bad parameter type for main.parse: chan string

- id: go-type-variable-unbound
  category: graph
  confidence: high
  match: 'substituting type (?<name>\w+): type not bound'
  title: The output type{ beam.$name} of a DoFn is not bound
  fixes: >-
    Pass a beam.TypeDefinition for {beam.$name|the type variable} to ParDo{ at $frame}, or give the output a concrete
    type.
  rerun: futile
  fires: |
    panic: inserting ParDo in scope root
    substituting type X: type not bound

- id: go-pcollection-unset
  category: graph
  confidence: high
  match: invalid (?:main|side) pcollection
  title: A transform is given a PCollection that was never assigned
  fixes: >-
    Assign the PCollection from a transform on every path before {$frame|its use}. A := inside an if or a loop makes a
    new variable and leaves the outer one empty.
  rerun: futile
  fires: |
    panic: inserting ParDo in scope root
    invalid main pcollection

- id: go-scope-unset
  category: graph
  confidence: high
  match: 'panic: Invalid Scope'
  title: A transform is given a Scope that belongs to no pipeline
  fixes: Take the scope from beam.NewPipelineWithRoot() or p.Root(), and pass it down{ to $frame}.
  rerun: futile
  fires: |
    panic: Invalid Scope

- id: go-create-invalid
  category: graph
  confidence: high
  match: |
    create has no values
    value [^\n]{1,60} at index \d+ has type \S+, want
  title: beam.Create is given no values, or values of several types
  fixes: Pass a typed slice to beam.CreateList{ at $frame}, which also takes an empty one.
  rerun: futile
  fires: |
    panic: inserting Create in scope root
    create has no values

    panic: inserting Create in scope root
    value 3 at index 1 has type int, want string

- id: go-merge-method-missing
  category: graph
  confidence: high
  match: 'failed to find required MergeAccumulators method on type: (?<function>\S+)'
  title: '{$function|A CombineFn} has no MergeAccumulators method'
  fixes: Add MergeAccumulators(a, b A) A to {$function|the struct}, and pass Combine a pointer to it.
  rerun: futile
  fires: |
    panic: graph.AsCombineFn: failed to find required MergeAccumulators method on type: main.meanFn
