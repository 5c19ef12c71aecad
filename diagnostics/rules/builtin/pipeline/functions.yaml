# Functions, DoFns and composite transforms that are declared or passed in the wrong form.

- id: pardo-needs-dofn-instance
  category: graph
  confidence: high
  match: |
    ParDo must be called with a DoFn instance
    Use \w+\(\) not \w+\.
  title: ParDo is not given an instance of a DoFn
  fixes: >-
    Write beam.ParDo(MyDoFn()){ at $frame}, with brackets after a class that extends beam.DoFn. For a function, use
    beam.Map or beam.FlatMap.
  rerun: futile
  fires: |
    TypeError: ParDo must be called with a DoFn instance.

    ValueError: Use Split() not Split.

- id: map-needs-function
  category: graph
  confidence: high
  match: |
    (?<transform>\w+) can be used only with callable objects
    Expected a callable object instead of
  title: '{$transform|A transform} is given something that is not a function'
  fixes: >-
    Pass {$transform|the transform} the function itself{ at $frame}, without calling it, and its extra arguments after
    it. Apply a DoFn with beam.ParDo(MyDoFn()).
  rerun: futile
  fires: |
    TypeError: Map can be used only with callable objects. Received <__main__.Split object> instead.

    TypeError: Expected a callable object instead of: None

- id: expand-signature-wrong
  category: graph
  confidence: high
  match: '\bexpand\(\) (?:takes|missing) '
  title: 'A PTransform''s expand method has the wrong parameters{: $message}'
  fixes: >-
    Apply an instance, as pcollection | MyTransform(), never calling expand() yourself, and define it as expand(self,
    pcoll), with any other values in the constructor.
  rerun: futile
  fires: 'TypeError: expand() takes 1 positional argument but 2 were given'

- id: transform-called
  category: graph
  confidence: high
  match: \W(?:ParDo|Map|FlatMap|CallableWrapperDoFn|PCollection|_ChainedPTransform|_NamedPTransform|GroupByKey)\W object is not callable
  title: A transform is called as if it were a function
  fixes: >-
    Apply it with the pipe operator, as pcollection | transform{, at $frame}, and do not pass a transform to beam.Map or
    beam.ParDo.
  rerun: futile
  fires: |
    TypeError: 'ParDo' object is not callable

- id: ptransform-init-skipped
  category: graph
  match: object has no attribute \W(?:_label|_user_label|_type_hints|_resource_hints)\W
  title: 'A transform''s constructor does not call its parent''s{: $error}'
  fixes: Call super().__init__() first in the __init__ of your PTransform subclass.
  rerun: futile
  fires: |
    AttributeError: 'Clean' object has no attribute '_user_label'

- id: process-element-missing
  category: graph
  confidence: high
  match: |
    No method annotated with @ProcessElement found
    Found multiple methods annotated with @ProcessElement
  title: 'A DoFn does not have exactly one @ProcessElement method{: $error}'
  fixes: >-
    Annotate exactly one public method of the DoFn with @ProcessElement, imported from
    org.apache.beam.sdk.transforms.DoFn.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Found multiple methods annotated with @ProcessElement. [a] and [b]

    java.lang.IllegalArgumentException: com.example.Parse: No method annotated with @ProcessElement found in class com.example.Parse

- id: dofn-method-signature-wrong
  category: graph
  confidence: high
  match: '@(?<method>\w+) [^\n]*: Must (?:be public|return void)'
  title: A DoFn's {@$method }method is not public, or returns a value
  fixes: >-
    Declare the method as public void, and emit results through an OutputReceiver or ProcessContext in place of
    returning them.
  rerun: futile
  fires: >-
    java.lang.IllegalArgumentException: com.example.Parse, @ProcessElement run(String): Must return void or
    ProcessContinuation

- id: dofn-parameter-type-wrong
  category: graph
  confidence: high
  match: |
    Type of @Element must match the DoFn type
    OutputReceiver should be parameterized by
    ProcessContext argument must have type
  title: 'A DoFn''s parameters do not match its type arguments{: $error}'
  fixes: >-
    Give @Element, OutputReceiver and ProcessContext exactly the types in DoFn<InputT, OutputT>. In Kotlin, add
    @JvmWildcard or @JvmSuppressWildcards to generic types.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Type of @Element must match the DoFn typeParse.out [PCollection]

    java.lang.IllegalArgumentException: com.example.Parse, @ProcessElement run(String, OutputReceiver): OutputReceiver should be parameterized by java.lang.Long

    java.lang.IllegalArgumentException: com.example.Parse: ProcessContext argument must have type DoFn<String, Long>.ProcessContext

- id: dofn-parameter-not-allowed
  category: graph
  confidence: high
  match: |
    is not a valid context parameter
    method-only parameter (?<parameter>\S+) cannot be used in
    Illegal parameter type:\s
  title: 'A DoFn''s method has a parameter that Beam cannot supply{: $error}'
  fixes: >-
    Remove that parameter from the method, or annotate it with @Element, @SideInput, @StateId or @TimerId. Pass settings
    through the DoFn's constructor.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: com.example.Parse, @Setup setup(Context): Illegal parameter type: Context

    java.lang.IllegalArgumentException: com.example.Parse, @ProcessElement run(String), parameter of type String at index 0: String is not a valid context parameter.

    ValueError: DoFn.process() method-only parameter ElementParam cannot be used in finish_bundle.

- id: timestamp-parameter-type-wrong
  category: graph
  confidence: high
  match: Timestamp argument must have type org\.joda\.time\.Instant
  title: 'A @Timestamp parameter is not a Joda Instant{: $error}'
  fixes: Import org.joda.time.Instant in place of java.time.Instant for the @Timestamp parameter.
  rerun: futile
  fires: >-
    java.lang.IllegalArgumentException: com.example.Parse: @Timestamp argument must have type org.joda.time.Instant.

- id: transform-argument-unknown
  category: graph
  phase: [launch]
  match: |
    (?-i:PTransform|(?:Read|Write)\w+|\w+ModelHandler\w*|RunInference)\.__init__\(\) got an unexpected keyword argument \W(?<name>\w+)
  title: A transform has no {argument $name|such argument} in this Beam release
  fixes: >-
    Correct the spelling of {$name|the argument}{ at $frame}, or upgrade apache-beam where the pipeline is launched to a
    release in which the transform has it.
  rerun: futile
  fires: |
    TypeError: ReadFromText.__init__() got an unexpected keyword argument 'escapechar'

- id: composite-applies-nothing
  category: graph
  confidence: high
  narrows: [java-packaging]
  match: |
    no translator registered for primitive transform (?<transform>[^\n]+?) at node
    Output of composite transform \[(?<transform>[^\]\n]+)\] contains a primitive
  unless: primitive transform (?:Read|ParDo|GroupByKey|Flatten|Impulse|Window)\W
  title: The runner takes {$transform|a composite transform} for a primitive one
  fixes: >-
    Make expand() of {$transform|the transform} return the result of an apply() on its input, and never a PCollection
    that it created itself.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: no translator registered for primitive transform Audit at node Audit

    java.lang.IllegalArgumentException: Output of composite transform [Load] contains a primitive POutput produced by it.
  ignores: 'java.lang.IllegalStateException: no translator registered for primitive transform Read(Source) at node Read'

- id: value-called
  category: user-code
  phase: [processing]
  thrown_by: [user, beam, unknown]
  match: |
    TypeError: \W(?<type>module|dict|str|list|int|tuple)\W object is not callable
  title: The code calls a {$type|value} as if it were a function{ at $place}
  fixes: >-
    Pass or call the function itself{ at $place}: import it from its module, give Map its name without parentheses, and
    rename any variable that shadows it.
  fires: |
    TypeError: 'module' object is not callable [while running 'Parse']

- id: combine-step-mixes-types
  role: family
  category: user-code
  thrown_by: [user, unknown]
  exception: [TypeError]
  with: while running '[^'\n]*Combine[^'\n]*/(?:Merge|Extract|Partial|Precombine|Combine|GroupByKey)
  title: 'A combine function fails on its own partial results{: $error}'
  fixes: >-
    Make the function return the same type that it takes, as Dataflow applies it again to partial results. Or write a
    CombineFn with its own accumulator, or use GroupByKey and Map.
  fires: |
    TypeError: can only concatenate list (not "int") to list [while running 'CombinePerKey(join)/Combine/Merge']

- id: class-not-instantiated
  category: graph
  confidence: high
  match: |
    (?:default_label|get_window_coder|may_lose_data|to_runner_api\w*|get_type_hints)\(\) missing \d required positional
    unbound method (?:default_label|get_window_coder|to_runner_api\w*)\(\) must be called with
  title: 'A class is given to Beam in place of an instance{, at $frame|: $error}'
  fixes: >-
    Put brackets after the CombineFn, window or trigger class{ at $frame}, as in CombinePerKey(MyCombineFn()),
    FixedWindows(60) or AfterWatermark().
  rerun: futile
  fires: |
    TypeError: CombineFn.default_label() missing 1 required positional argument: 'self'

    TypeError: unbound method get_window_coder() must be called with FixedWindows instance as first argument (got nothing instead)
