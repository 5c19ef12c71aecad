# Pipelines whose transforms are put together wrongly.

- id: graph-too-large
  category: graph
  confidence: high
  match: |
    job graph is too large
    size of (?:the )?serialized JSON representation of the pipeline exceeds
    create a workflow job[^\n]*(?:Invalid JSON payload|payload (?:size )?exceeds|Too Large)
    dataflow\.googleapis\.com/v1b3/\S*/jobs[?> ](?s:.{0,900})(?:payload size exceeds|Entity Too Large)
  title: The job graph is too large
  subject: $project
  fixes:
    - >-
      Pass --experiments=upload_graph. If it is still too large, read data from files in place of Create or DoFn fields,
      and use one ReadAll in place of a step for each file.
    - '--dataflow_job_file writes the graph for measuring.'
  rerun: futile
  fires: |
    The job graph is too large. Please try again with a smaller job graph

    The size of the serialized JSON representation of the pipeline exceeds the allowable limit

    Failed to create a workflow job: Request payload exceeds the allowable limit

    HttpError accessing <https://dataflow.googleapis.com/v1b3/projects/demo/locations/us-east1/jobs?alt=json>: Request payload size exceeds the limit

- id: duplicate-label
  category: graph
  confidence: high
  match: |
    transform with label \W(?<label>[^\n]+?)\W already exists
    Transform \W?(?<label>[^\n]+?)\W? does not have a stable unique
    do not have stable unique names: (?<label>.*)
  title: Two transforms have the same label{, $label}
  fixes:
    - >-
      Python: Give each use of the transform{ at $frame} its own label, as pcollection | "Write %s" % name >> transform,
      with the loop's variable in it if there is one.
    - >-
      Java: Give each use of the transform{ at $frame} its own name, as apply("Write " + name, transform), with the
      loop's variable in it if there is one.
  rerun: futile
  fires: |
    RuntimeError: A transform with label "Write" already exists in the pipeline.

    RuntimeError: Transform "Write" does not have a stable unique label.

    java.lang.IllegalStateException: Pipeline update will not be possible because the following transforms do not have stable unique names: Parse2.

- id: pipeline-empty
  category: graph
  confidence: high
  match: |
    workflow has no steps
    caused by:\s+no root units
  title: The pipeline has no steps
  fixes: Apply the transforms to the same Pipeline object that is run, before run() is called or its with block ends.
  rerun: futile
  fires: |
    Runnable workflow has no steps specified.

    panic: translation failed
    caused by:
    no root units

- id: transform-expected
  category: graph
  confidence: high
  match: Expected a PTransform object, got (?<got>[^\n]{0,80})
  title: 'Something that is not a transform is applied with the pipe operator{: $got}'
  fixes: >-
    Write each step as pcollection | "Label" >> Transform(){ at $frame}: >> after the label, brackets after the class,
    and beam.Map or beam.ParDo round a function or DoFn.
  rerun: futile
  fires: 'TypeError: Expected a PTransform object, got Double'

- id: label-without-transform
  category: graph
  confidence: high
  match: |
    unsupported operand type\(s\) for >>: \Wstr\W and \W(?<type>\w+)
    unsupported operand type\(s\) for \|: \WPCollection\W and \W(?<type>\w+)
  title: 'Something that is not a transform is used as a step{: $type}'
  fixes: >-
    Use a PTransform for the step{ at $frame}: wrap a function in beam.Map(fn) and a DoFn in beam.ParDo(MyDoFn()), and
    call a transform class with ().
  rerun: futile
  fires: |
    TypeError: unsupported operand type(s) for |: 'PCollection' and 'function'

    TypeError: unsupported operand type(s) for >>: 'str' and 'function'

- id: step-applied-to-none
  category: graph
  confidence: high
  match: |
    was applied to the output of an object of type None
    \WNoneType\W object has no attribute \W(?:pipeline|windowing|element_type|is_bounded|producer)\W
    unsupported operand type\(s\) for \|: \WNoneType\W and
    _extract_input_pvalues, returned [^\n]* from None
  title: A transform is applied to None in place of a PCollection
  fixes: >-
    Return the resulting PCollection from the expand() method or helper function that comes before {$frame|this step}.
  rerun: futile
  fires: |
    TypeError: Transform "Format" was applied to the output of an object of type None.

    AttributeError: 'NoneType' object has no attribute 'is_bounded'

    NotImplementedError: Map(print) does not properly override _extract_input_pvalues, returned {'None': None} from None

    TypeError: unsupported operand type(s) for |: 'NoneType' and 'str'

- id: step-applied-after-sink
  category: graph
  confidence: high
  narrows: [java-cast-wrong]
  match: |
    \WPDone\W object has no attribute
    produces no PCollections
    \WWriteResult\W object has no attribute \W(?:pipeline|windowing|element_type|is_bounded)
    values\.PDone cannot be cast to
    operand type\(s\) for \|: \W(?:WriteResult|PDone)\W
  title: 'A transform is applied to the result of a write{: $error}'
  fixes: >-
    Branch before the write{ at $frame}: keep the PCollection in a variable, and apply the sink and the next step to it
    separately.
  rerun: futile
  fires: |
    AttributeError: 'PDone' object has no attribute 'windowing'

    TypeError: Transform "Log" was applied to the output of "Write" but "Write" produces no PCollections.

    AttributeError: 'WriteResult' object has no attribute 'pipeline'

    java.lang.ClassCastException: org.apache.beam.sdk.values.PDone cannot be cast to org.apache.beam.sdk.values.PCollection

    TypeError: unsupported operand type(s) for |: 'WriteResult' and 'ParDo'

- id: source-missing
  category: graph
  confidence: high
  narrows: [type-hint-violated]
  match: |
    Type hint violation for [^\n]* but got None for
    \WPBegin\W object (?:has no attribute|is not)
    expects a PCollection as input\. Got a PBegin
    \WNoneType\W object has no attribute \Wfull_label
  title: A transform is applied to the pipeline itself, with no input
  fixes: >-
    Start the branch{ at $frame} with a source, such as beam.Create([...]) or a Read, and apply the transform to its
    result, not to the pipeline object.
  rerun: futile
  fires: |
    AttributeError: 'PBegin' object has no attribute 'windowing'

    TypeCheckError: Type hint violation for 'Upper': requires <class 'str'> but got None for self

    TypeError: Transform 'Upper' expects a PCollection as input. Got a PBegin/Pipeline instead.

    AttributeError: 'NoneType' object has no attribute 'full_label'

- id: source-in-mid-pipeline
  category: graph
  confidence: high
  match: Input to Impulse transform must be a PBegin
  title: 'A source is applied to a PCollection{: $error}'
  fixes: >-
    Apply the Read or Create{ at $frame} to the pipeline object. To read what an earlier step names, use its ReadAll
    form, such as ReadAllFromText or ReadAllFromBigQuery.
  rerun: futile
  fires: 'TypeError: Input to Impulse transform must be a PBegin but found PCollection[Names/Map(decode).None]'

- id: pcollection-used-as-list
  category: graph
  confidence: high
  match: |
    \WPCollection\W object (?:is not (?:iterable|subscriptable)|does not support|has no attribute)
    object of type \W?PCollection\W? (?:has no len|is not JSON)
    cannot unpack non-iterable PCollection
    (?:operand type\(s\) for [-+*/]|between instances of):? (?:\W\w+\W and )?\WPCollection\W
    <PCollection\[[^\n]* is not JSON
  title: 'A PCollection is used as if it held its elements{, at $frame|: $error}'
  fixes: >-
    Move that code{ at $frame} into a beam.Map or DoFn, and pass the PCollection in as a side input with
    beam.pvalue.AsList, AsDict or AsSingleton. It holds no data while the pipeline is built.
  rerun: futile
  fires: |
    TypeError: 'PCollection' object is not iterable

    TypeError: object of type 'PCollection' has no len()

    TypeError: cannot unpack non-iterable PCollection object

    TypeError: '>' not supported between instances of 'PCollection' and 'int'

    TypeError: <PCollection[Read.None] at 0x7f> is not JSON serializable

- id: transform-used-as-pcollection
  category: graph
  confidence: high
  match: |
    \W(?:_ChainedPTransform|_NamedPTransform|ParDo|ReadFrom\w+)\W object (?:has no attribute \W(?:pipeline|windowing|element_type|is_bounded)|is not iterable)
  title: 'A transform is used where a PCollection is needed{: $error}'
  fixes: Apply the transform to the pipeline first, as rows = p | "Read" >> transform, and use rows{ at $frame}.
  rerun: futile
  fires: |
    AttributeError: '_ChainedPTransform' object has no attribute 'pipeline'

- id: input-not-a-pcollection
  category: graph
  match: |
    \W(?:dict|list|str|tuple|generator|DataFrame)\W object has no attribute \W(?:pipeline|windowing|element_type|is_bounded)\W
    Unable to extract PValue inputs from
    requires a pipeline to be specified as there are no deferred inputs
  title: 'A transform is applied to something that is not one PCollection{: $error}'
  fixes: >-
    Apply the transform{ at $frame} to one PCollection: pick one from a dict of results, such as a BigQuery write's
    failed_rows, merge them with beam.Flatten(), or wrap plain data in p | beam.Create(data).
  rerun: futile
  fires: |
    AttributeError: 'dict' object has no attribute 'pipeline'

    ValueError: Unable to extract PValue inputs from rows; either Write does not accept inputs of this format

    ValueError: "Flatten" requires a pipeline to be specified as there are no deferred inputs.

- id: pipeline-used-as-result
  category: user-code
  confidence: high
  match: \WPipeline\W object has no attribute \W(?:wait_until_finish|metrics|state|job_id)\W
  title: A method of the pipeline's result is called on the pipeline
  fixes: Keep the result, as result = pipeline.run(), and call the method on that{ at $frame}.
  rerun: futile
  fires: |
    AttributeError: 'Pipeline' object has no attribute 'wait_until_finish'

- id: display-data-invalid
  category: options
  confidence: high
  narrows: [value-provider-printed]
  match: Invalid DisplayDataItem
  title: 'An option or a transform''s argument is of a type that Beam cannot display{: $message}'
  fixes: Pass the option or argument as a string, number or boolean, and not a list, dict or ValueProvider.
  rerun: futile
  fires: |
    ValueError: Invalid DisplayDataItem. Value <class 'list'> is of an unsupported type.

- id: create-given-string
  category: graph
  confidence: high
  match: Refusing to treat string as an iterable
  title: Create is given a string in place of a list
  fixes: Wrap the string in a list, as beam.Create([value]){, at $frame}.
  rerun: futile
  fires: |
    TypeError: PTransform Create: Refusing to treat string as an iterable. (string='orders.csv')

- id: pipelines-mixed
  category: graph
  confidence: high
  match: |
    Mixing values (?:from|in) different pipelines
    PCollections come from different Pipelines
    PCollection not part of a pipeline
  title: 'PCollections of two pipelines are combined{: $error}'
  fixes: Create one Pipeline object, and build every input of the transform{ at $frame} from it.
  rerun: futile
  fires: |
    ValueError: Mixing values from different pipelines is not allowed.

    java.lang.IllegalArgumentException: PCollections come from different Pipelines

    apache_beam.error.TransformError: PCollection not part of a pipeline.

- id: transform-failed-earlier
  category: graph
  match: Outputs for non-root node (?<label>[^\n]+) are null
  title: The pipeline is run after {$label|a transform} failed to apply
  fixes: >-
    Stop catching the exception that apply() throws for {$label|the transform}: it is the real error, and the pipeline
    cannot be used after it.
  rerun: futile
  fires: 'java.lang.IllegalStateException: Outputs for non-root node Write are null'

- id: template-graph-invalid
  category: sdk-bug
  narrows: [tuple-tag-unknown, coder-missing, not-serializable, schema-missing]
  phase: [launch]
  match: |
    not found in this PCollection(?:Row)?Tuple
    Unable to return a default Coder
    unable to serialize
  with: com\.google\.cloud\.teleport\.[\w.$]+ ?\(
  title: 'Google''s template cannot build its pipeline with these parameters{: $error}'
  fixes: >-
    Launch the latest template release, or the last one that worked. If that fails too, drop optional parameters one at
    a time to find the one that leads to the broken branch.
  fires: |
    java.lang.IllegalArgumentException: TupleTag not found in this PCollectionTuple tuple
      at com.google.cloud.teleport.v2.Convert.run(Convert.java:4)

    java.lang.IllegalStateException: Unable to return a default Coder for Parse.output
      at com.google.cloud.teleport.v2.Convert.run(Convert.java:4)

    java.lang.IllegalArgumentException: unable to serialize DoFnWithExecutionInformation
      at com.google.cloud.teleport.v2.Convert.run(Convert.java:4)

- id: pipeline-changed-after-run
  category: graph
  confidence: high
  match: |
    Pipeline cannot be modified once ScioContext has been executed
    ScioContext (?:has )?already (?:been )?(?:closed|executed)
  title: 'A transform is added after the pipeline has run{: $error}'
  fixes: Call sc.run() once, after the last transform, or create a new ScioContext for the later steps.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: requirement failed: Pipeline cannot be modified once ScioContext has been executed

    java.lang.IllegalArgumentException: requirement failed: ScioContext already closed

- id: bounded-source-in-stream
  category: graph
  match: Expected custom source to have non-zero number of splits
  title: 'An old Beam release cannot read a bounded source in a streaming job{: $error}'
  fixes: Upgrade Beam and use Runner v2, or drop --streaming if the job reads only files or tables.
  rerun: futile
  fires: 'Workflow failed. Causes: Expected custom source to have non-zero number of splits.'

- id: feature-unsupported-by-runner
  category: graph
  phase: [launch]
  match: |
    (?:DataflowRunner|Dataflow(?: runner)?|Runner ?v2) does not (?:currently |yet )?support (?<feature>[^\n]{1,80}?)(?: when | because |\. |\.?$)
  title: The runner does not support {$feature|a transform in the pipeline}
  fixes: >-
    Upgrade Beam, with all its modules at one release, and pass --experiments=use_runner_v2. If the job has both,
    replace {$feature|the transform}.
  rerun: futile
  fires: 'java.lang.UnsupportedOperationException: DataflowRunner does not currently support splittable DoFn'

- id: graph-invalid
  role: family
  category: graph
  phase: [launch]
  no_fix: true
  match: |
    \W(?:PBegin|PDone|PCollection|_?\w*PTransform)\W object (?:has no|is not)
    unsupported operand type\(s\) for (?:>>|\|): [^\n]*(?:Transform|ParDo|PCollection|Write|Read)
    @(?:ProcessElement|StateId|TimerId)\b
    (?:not|only) supported in (?:streaming|batch)
    was not replaced as expected
  title: 'The pipeline cannot be built{: $error}'
  fixes: >-
    Build the pipeline in a unit test, which raises the same error{ at $frame}, and change that transform's input or
    arguments.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: com.example.Parse, @ProcessElement run(): Must not be static

    TypeError: '_NamedPTransform' object is not subscriptable

    TypeError: unsupported operand type(s) for |: 'int' and 'Write'

    ValueError: This sink is not supported in streaming

    RuntimeError: Transform node AppliedPTransform(Read) was not replaced as expected.

- id: beam-name-misplaced
  category: graph
  confidence: high
  narrows: [python-version-conflict]
  match: |
    module \Wapache_beam\W has no attribute \W(?<name>(?:Read|Write)(?:From|To|All)\w+|FixedWindows|SlidingWindows|Sessions|TimestampedValue|As(?:List|Dict|Iter|Singleton))\W
  title: '{$name|A name} is not at the top of the apache_beam package'
  fixes: >-
    Write {$name|it} with its module: beam.io for sources and sinks, beam.window for windows and TimestampedValue, and
    beam.pvalue for side inputs.
  fires: |
    AttributeError: module 'apache_beam' has no attribute 'WriteToText'

- id: transform-wrapped-in-read
  category: graph
  confidence: high
  narrows: [transform-used-as-pcollection]
  match: |
    \W(?<transform>ReadFrom\w+)\W object has no attribute \W(?:is_bounded|get_range_tracker|estimate_size|default_output_coder)\W
  title: '{$transform|A read transform} is used as a source object or a PCollection'
  fixes: >-
    Apply it directly, as rows = p | {$transform|ReadFromText}(...), with no beam.io.Read round it, and use rows in the
    next step.
  rerun: futile
  fires: |
    AttributeError: 'ReadFromParquet' object has no attribute 'is_bounded'

- id: test-transform-in-job
  category: graph
  confidence: high
  match: |
    TestPipeline declaration missing a @Rule
    Execution of \[<TestStream[^\n]* not implemented in runner
  title: 'The job uses a class that is meant for tests{: $message}'
  fixes: >-
    Build the job with Pipeline.create(options) and a real source, such as PeriodicImpulse or GenerateSequence.
    TestPipeline needs a JUnit @Rule, and TestStream the direct runner.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: Is your TestPipeline declaration missing a @Rule annotation?

    NotImplementedError: Execution of [<TestStream(PTransform) label=[Events]>] not implemented in runner <Runner>.

- id: stream-source-in-batch
  category: options
  confidence: high
  match: |
    in batch mode does not support Read\.Unbounded
    no evaluator registered for (?:PubsubIO|Read\()
  title: An unbounded source is used in a batch job
  fixes: Pass --streaming, with the Dataflow runner, or bound the read with withMaxNumRecords.
  fires: |
    java.lang.UnsupportedOperationException: The DataflowPipelineRunner in batch mode does not support Read.Unbounded

    java.lang.IllegalStateException: no evaluator registered for PubsubIO.Read

- id: label-misplaced
  category: graph
  narrows: [join-given-non-text]
  match: |
    operand type\(s\) for >>: \W\w+\W and \Wstr\W
    sequence item \d: expected str(?: instance|ing), (?-i:Create|ParDo|Read\w+|Write\w+) found
  title: 'The >> operator does not follow a label{, at $frame|: $error}'
  fixes: >-
    Write each step as pcollection | "Label" >> Transform(){ at $frame}. The label comes first, and steps are joined
    with |, never with >>.
  fires: |
    TypeError: unsupported operand type(s) for >>: 'ParDo' and 'str'

    TypeError: sequence item 1: expected str instance, Create found

- id: create-given-no-list
  category: graph
  confidence: high
  exception: [TypeError]
  with: |
    apache_beam/transforms/core\.py\W[^\n]*in __init__\n\s*self\.values = tuple\(values\)
  unless: PCollection|ValueProvider
  title: 'Create is given a value that is not a list{: $message}'
  fixes: >-
    Give beam.Create a list{ at $frame}: [value] for one element, or [None] to start a step once. If the value is None,
    the function or option that supplies it gave nothing.
  rerun: futile
  fires: |
    File "/usr/local/lib/python3.11/site-packages/apache_beam/transforms/core.py", line 9, in __init__
        self.values = tuple(values)
    TypeError: 'NoneType' object is not iterable
  ignores: |
    File "/usr/local/lib/python3.11/site-packages/apache_beam/transforms/core.py", line 9, in __init__
        self.values = tuple(values)
    TypeError: 'PCollection' object is not iterable

- id: transform-applied-on-worker
  category: user-code
  confidence: high
  narrows: [input-not-a-pcollection]
  with: |
    apache_beam/transforms/ptransform\.py\W[^\n]*in __ror__
    \[while running
  match: |
    object has no attribute \W(?:pipeline|windowing|element_type|is_bounded)\W
  title: A transform is applied inside a DoFn{, at $frame}
  fixes: >-
    Yield the elements{ at $place}, and apply the transform to that step's output where the pipeline is built. For a
    destination that depends on the element, give WriteToBigQuery a table function or use fileio.WriteToFiles.
  rerun: futile
  fires: |
    File "/template/main.py", line 8, in parse
    File "/usr/local/lib/python3.11/site-packages/apache_beam/transforms/ptransform.py", line 9, in __ror__
    AttributeError: 'dict' object has no attribute 'pipeline' [while running 'Save']
