# Tagged outputs, and transforms with several inputs.

- id: tagged-outputs-used-whole
  category: graph
  confidence: high
  narrows: [output-tag-unknown, type-hint-violated, grouping-needs-pairs]
  match: |
    Tag \W(?:windowing|is_bounded|element_type|pipeline)\W is neither the main tag
    \WDoOutputsTuple\W object (?:has no|is not)
    hint violation [^\n]*got <class \Wapache_beam\.pvalue\.PCollection
  title: The result of with_outputs() is used as one PCollection
  fixes: Pick one output by its tag, as results.good or results["bad"], and apply the next step{ at $frame} to that.
  rerun: futile
  fires: |
    ValueError: Tag 'windowing' is neither the main tag 'good' nor any of the tags ('bad',)

    TypeCheckError: Input type hint violation at Group: expected Tuple[K, V], got <class 'apache_beam.pvalue.PCollection'>

    AttributeError: 'DoOutputsTuple' object has no attribute 'windowing'

- id: output-tag-unknown
  category: graph
  confidence: high
  match: |
    Tag \W(?<tag>\w+)\W is neither the main tag
    Tag \W?(?<tag>\w+)\W? is not a defined output tag
  title: The output tag{ $tag} is not declared
  fixes: Add {"$tag"|the tag} to with_outputs(...), or read the output{ at $frame} by a tag that is listed there.
  rerun: futile
  fires: |
    ValueError: Tag 'rejects' is neither the main tag 'good' nor any of the tags ('rejected',)

    ValueError: Tag 'rejects' is not a defined output tag of Parse.

- id: tuple-tag-unknown
  category: graph
  confidence: high
  match: |
    not found in this PCollection(?:Row)?Tuple
    Unknown output tag
    TupleTag [^\n]{0,200} is not in the schema
    number of side outputs has exceeded
  title: 'A TupleTag is not one that the transform was given{: $error}'
  fixes: >-
    Declare each TupleTag once, as static final with an explicit id, and list it in withOutputTags() or the
    KeyedPCollectionTuple as well as using it{ at $frame}. Each new TupleTag() has another id.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: TupleTag Tag<errors> not found in this PCollectionTuple tuple

    java.lang.IllegalArgumentException: Unknown output tag Tag<errors>

    java.lang.IllegalArgumentException: TupleTag Tag<orders> is not in the schema

    java.lang.IllegalArgumentException: the number of side outputs has exceeded a limit of 1000

- id: output-not-chosen
  category: graph
  confidence: high
  match: Expected exactly one output PCollection<Row>
  title: A transform with several outputs is read as if it had one
  fixes: Call get("output"), or the tag that you need, in place of getSinglePCollection(){ at $frame}.
  rerun: futile
  fires: 'java.lang.IllegalArgumentException: Expected exactly one output PCollection<Row>, but found 2.'

- id: output-tag-repeated
  category: graph
  confidence: high
  match: |
    TupleTag already present in this tuple
    Main output tag \S+ must be different from
  title: One tag is used for two outputs or inputs
  fixes: Give each its own tag{ at $frame}, and leave the main output's tag out of the list of additional ones.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: TupleTag already present in this tuple

    ValueError: Main output tag 'good' must be different from side output tags ('good',).

- id: flatten-input-invalid
  category: graph
  confidence: high
  match: |
    Input to Flatten must be an iterable
    Inputs to Flatten cannot include an iterable
    \bFlatten\.__init__\(\) takes 1 positional
  title: Flatten is not given a flat tuple of PCollections
  fixes: >-
    Write (first, second) | beam.Flatten(){ at $frame} to merge PCollections. To unpack the lists inside one
    PCollection, use beam.FlatMap(lambda items: items).
  rerun: futile
  fires: |
    ValueError: Input to Flatten must be an iterable. Got a value of type <class 'apache_beam.pvalue.PCollection'> instead.

    TypeError: Inputs to Flatten cannot include an iterable of PCollections.

    TypeError: Flatten.__init__() takes 1 positional argument but 3 were given

- id: flatten-of-nothing
  category: graph
  confidence: high
  match: must either have a non-empty list of PCollections
  title: Flatten is given an empty list of PCollections
  fixes: >-
    Start from PCollectionList.empty(pipeline){ at $frame} and set a coder on the result, or find out why the loop that
    builds the inputs ran zero times.
  rerun: futile
  fires: >-
    java.lang.IllegalArgumentException: must either have a non-empty list of PCollections, or must first call
    empty(Pipeline)

- id: error-handler-open
  category: graph
  confidence: high
  match: ErrorHandlers aren.t closed
  title: An error handler is still open when the pipeline runs
  fixes: >-
    Call close() on each handler from registerBadRecordErrorHandler, after the transforms that use it and before
    pipeline.run().
  rerun: futile
  fires: |
    java.lang.IllegalStateException: One or more ErrorHandlers aren't closed, and this pipeline cannot be run.
