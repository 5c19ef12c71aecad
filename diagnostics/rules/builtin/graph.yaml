# Families by the part of Beam's model that an error is about. Each part has one usual mistake.

- id: about-value-providers
  role: family
  category: options
  confidence: low
  phase: [launch]
  match: (?:Error|Exception)\b[^\n]*ValueProvider|ValueProviderError
  unless: or (?:a )?ValueProvider
  title: 'A template''s runtime parameter is used while the pipeline is built{: $error}'
  fixes: Pass the ValueProvider on as it is{ at $frame}, and call get() only inside a DoFn. If the value must shape the pipeline, use a Flex Template with plain options.
  docs: guides/templates/creating-templates
  fires: |
    TypeError: cannot round a StaticValueProvider

    java.lang.IllegalStateException: no shard count in NestedValueProvider
  ignores: 'TypeError: the tile is no string or ValueProvider'

- id: about-registered-services
  role: family
  category: dependency
  confidence: low
  sdk: java
  match: (?:Exception|Error)\b[^\n]*(?:\b(?-i:URN)\b|\w+Registrar\b|ServiceLoader|META-INF/services)
  unless: expansion|ExternalTransform|SchemaTransform|logical ?type|Traceback
  title: 'Beam does not find one of its own plug-ins{: $error}'
  fixes: Merge META-INF/services when building the jar (ServicesResourceTransformer, or mergeServiceFiles()), and give every Beam artifact the same version.
  fires: |
    java.lang.IllegalStateException: nothing handles the URN beam:tiles:v1

    java.lang.IllegalArgumentException: found 0 instances of TileRegistrar
  ignores: 'java.lang.IllegalStateException: the expansion has an odd URN'

- id: about-serializing-functions
  role: family
  category: graph
  confidence: low
  phase: [launch]
  match: (?:Error|Exception)\b[^\n]*(?:(?:unable to|failed to|cannot|can.t|could not) (?:serialize|pickle)|not (?:be )?(?:serializ|pickl))
  unless: JSON|options?\b
  title: 'A function holds something that cannot be sent to workers{: $error}'
  fixes: |
    Java: Make the function{ at $frame} a static class, so that it captures nothing round it. Keep clients in transient fields, and create them in @Setup.
    Python: Define the function{ at $frame} at the top of a module, and create clients and other live objects in the DoFn's setup method.
  fires: |
    java.lang.IllegalArgumentException: could not serialize TileFn

    RuntimeError: ledger sockets should not be pickled
  ignores: 'TypeError: could not serialize the tile as JSON'

- id: about-go-registration
  role: family
  category: graph
  confidence: low
  sdk: go
  match: (?:failed|unable) to (?:decode|encode|resolve|find|look ?up) (?:the |a )?(?:\w+ )?(?:userfn|DoFn|CombineFn|symbol|structural)\b
  title: 'Beam cannot find a Go function or type by its name{: $error}'
  fixes: Register every DoFn, function and element type in an init() function, with the beam/register package, and use named functions in place of closures.
  fires: |
    unable to resolve symbol main.run.func2

    failed to encode CombineFn main.meanFn

- id: about-go-signatures
  role: family
  category: graph
  confidence: low
  phase: [launch]
  sdk: go
  match: (?:creating new|inserting) (?:DoFn|CombineFn|ParDo|Combine)\b|\bgraph\.As(?:Do|Combine)Fn\b|\bbinding (?:fn|params)\b
  title: 'A Go function does not fit its place in the pipeline{: $error}'
  fixes: 'Make the function''s signature fit its input PCollection: the context first, then the element (key and value apart), side inputs, and one emitter for each output.'
  fires: |
    inserting ParDo in scope root/Tiles: 2 emitters, 1 output

    graph.AsCombineFn: meanFn has an odd AddInput

- id: about-state
  role: family
  category: graph
  confidence: low
  phase: [launch]
  match: (?:Error|Exception)\b[^\n]*(?:stateful|\b(?:State|Timer)(?:Id|Spec|Family)|\bOnTimer|\bon_timer|state (?:and|or) timers)
  unless: coder|deterministic|\bupdat
  title: 'A stateful DoFn is set up wrongly{: $error}'
  fixes: Give the stateful DoFn{ at $frame} key-value pairs in windows that do not merge, and declare each state and timer once, under the id that its methods use.
  fires: |
    java.lang.IllegalArgumentException: TileFn has a TimerSpec that nothing reads

    ValueError: a stateful step cannot follow Tiles
  ignores: 'ValueError: a stateful step has an odd coder'

- id: about-method-signatures
  role: family
  category: graph
  confidence: low
  phase: [launch]
  thrown_by: [beam]
  thrower: \.DoFnSignatures\b
  title: 'Beam rejects a DoFn''s methods{: $error}'
  fixes: Make the DoFn's annotated methods public, with only the parameters that Beam offers to each, and with the element types of the DoFn's own declaration.
  fires: |
    java.lang.IllegalArgumentException: TileFn, flush(int): odd
      at org.apache.beam.sdk.transforms.reflect.DoFnSignatures$ErrorReporter.fail(DoFnSignatures.java:4)

    java.lang.IllegalArgumentException: SumFn, open(): odd
      at org.apache.beam.sdk.transforms.reflect.DoFnSignatures.parse(DoFnSignatures.java:9)

- id: about-side-inputs
  role: family
  category: graph
  confidence: low
  match: (?:Error|Exception)\b[^\n]*(?:\bside.?inputs?\b|PCollectionView\b|singleton view|\bAs(?:Singleton|Dict|MultiMap)\b)
  unless: Windmill|NullPointerException|Exception while fetching|Failed to (?:read|fetch|get)
  title: 'A side input does not fit its use{: $error}'
  fixes: 'Pass the side input to the step that reads it, in a view that fits its data: a singleton needs one element in each window, and a map unique keys. Otherwise read it as an iterable.'
  fires: |
    java.lang.IllegalArgumentException: the PCollectionView of rates has 3 panes

    ValueError: AsDict was given 3 parts
  ignores: 'java.io.IOException: Failed to fetch a side input'

- id: about-output-tags
  role: family
  category: graph
  confidence: low
  phase: [launch]
  match: (?:Error|Exception)\b[^\n]*(?:\bTupleTag\b|\boutput tag|tagged output|\bPCollectionTuple\b)
  unless: coder|NullPointerException|serializ
  title: 'An output''s tag is not one that the step declares{: $error}'
  fixes:
    - >-
      Template: Launch the latest template release, as this one asks for an output that its steps lack.
    - >-
      Java: Declare each TupleTag once, as a static field, list it in withOutputTags, and use that same object to write
      and to read the output.
    - >-
      Python: List each tag in with_outputs, and spell it the same in TaggedOutput and where the output is read.
  fires: |
    java.lang.IllegalStateException: nobody writes TupleTag rejects

    ValueError: the tagged output late has no reader
  ignores: 'java.lang.IllegalStateException: TupleTag rejects has an odd coder'

- id: about-type-hints
  role: family
  category: graph
  confidence: low
  phase: [launch]
  match: TypeCheckError|(?:Error|Exception)\b[^\n]*type.?hint
  title: 'The type hints of two steps disagree{: $error}'
  fixes: Correct the type hint{ at $frame}, or declare what the step before really emits with with_output_types. A DoFn's process method returns an Iterable of that type.
  fires: |
    apache_beam.typehints.decorators.TypeCheckError: Tile is odd

    ValueError: the type hint of Mean has 3 parts

- id: about-coders
  role: family
  category: graph
  confidence: low
  phase: [launch]
  match: (?:Error|Exception)\b[^\n]*\bcoders?\b
  unless: NullPointerException|AttributeError|NameError
  title: 'A PCollection has no coder that suits it{: $error}'
  fixes: |
    Java: Call setCoder on the step's output{ at $frame}, or give its class a schema with @DefaultSchema. A key's coder must be deterministic.
    Python: Declare the step's output type{ at $frame} with with_output_types, and register a coder for a class of your own. A key's coder must be deterministic.
    Go: Give the element's type exported fields, and register it in init().
  fires: |
    java.lang.IllegalStateException: Tile has two coders

    ValueError: the coder of Ledger is abstract
  ignores: 'NameError: odd coder'

- id: about-beam-sql
  role: family
  category: graph
  confidence: low
  phase: [launch]
  thrown_by: [beam, library, user, unknown]
  with: \.calcite\.|\.sdk\.extensions\.sql\.
  unless: NullPointerException
  title: 'Beam SQL cannot plan a query{: $error}'
  fixes: Rewrite the query{ at $frame} with the field names and types of its input's schema, quoting reserved words in backticks. Do what Beam SQL lacks in a transform before or after it.
  fires: |
    java.lang.IllegalStateException: odd
      at org.apache.beam.vendor.calcite.v1.Planner.plan(Planner.java:9)

    java.lang.UnsupportedOperationException: odd
      at org.apache.beam.sdk.extensions.sql.impl.rel.BeamTileRel.build(BeamTileRel.java:4)
  ignores: |
    java.lang.NullPointerException
      at org.apache.beam.sdk.extensions.sql.impl.rel.BeamTileRel.build(BeamTileRel.java:4)

- id: about-dataframes
  role: family
  category: graph
  confidence: low
  phase: [launch]
  match: WontImplementError|NonParallelOperation|(?:Error|Exception)\b[^\n]*\bDeferred(?:DataFrame|Series|Scalar)
  title: 'Beam''s DataFrames cannot do what pandas does here{: $error}'
  fixes: Convert the frame with to_pcollection{ at $frame}, and do this operation in a DoFn. Beam's frames have no row order, and no values until the job runs.
  fires: |
    TypeError: cannot round a DeferredScalar

    ValueError: a DeferredSeries has no tiles

- id: about-boundedness
  role: family
  category: graph
  confidence: low
  phase: [launch]
  match: |
    (?:Error|Exception)\b[^\n]*\b(?:not|only|cannot)\b[^\n]{0,40}\b(?:for|in|with|on|to) (?:an? )?(?:(?:un)?bounded|streaming|batch) (?:PCollection|pipeline|mode|job|input|data|source)
  unless: |
    window|trigger\b
  title: 'A transform or setting does not suit this kind of job{: $error}'
  fixes:
    - >-
      Remove that setting{ at $frame}, or use the transform's form for this kind of input. If the job is of the wrong
      kind, add or drop --streaming: one unbounded source makes the whole job a stream.
  fires: |
    java.lang.IllegalArgumentException: sorting is not supported for an unbounded PCollection

    ValueError: tiles are available only in streaming pipelines
  ignores: |
    java.lang.IllegalStateException: the default trigger is not supported for an unbounded PCollection

- id: about-windows
  role: family
  category: graph
  confidence: low
  phase: [launch]
  match: (?:Error|Exception)\b[^\n]*(?:\bwindow(?:ing|ed|Fn)?\b|GlobalWindows?\b|\btriggers?\b)[^\n]*(?:unbounded|group|combin|join|flatten|merg|lateness|accumulat)|(?:Error|Exception)\b[^\n]*(?:unbounded|GroupBy|Combine|Flatten)[^\n]*(?:window|trigger)
  title: 'A step cannot work in its input''s windows{: $error}'
  fixes: Apply one window, with the same trigger, allowed lateness and accumulation mode, to every input just before the step that groups, joins or writes them{ at $frame}.
  fires: |
    java.lang.IllegalStateException: this trigger never lets a join end

    ValueError: unbounded tiles need a window

- id: about-schemas
  role: family
  category: graph
  confidence: low
  phase: [launch]
  match: (?:Error|Exception)\b[^\n]*(?:\b(?:no|without an?|requires an?|needs an?|infer (?:an? |the )?|have an?) ?(?:\w+ )?schema\b|\bschema (?:is required|must be (?:set|provided|specified)))
  narrows: [configuration-unreadable]
  title: 'A step needs a schema that it was not given{: $error}'
  fixes: |
    Template: Provide a schema in the parameters of Google's template.
    Java: Provide a schema{ at $frame}: withSchema on a sink, setRowSchema on a PCollection of Rows, or @DefaultSchema on the element's class.
    Python: Provide a schema{ at $frame}: schema= on a sink, or else emit beam.Row or a NamedTuple, declared with with_output_types.
  fires: |
    java.lang.IllegalStateException: Tiles needs a Beam schema

    ValueError: there is no schema for the ledger

- id: about-expansion
  role: family
  category: dependency
  confidence: low
  phase: [launch]
  match: (?:Error|Exception|panic)\b[^\n]*(?:expansion.?service|cross.language|external transform|\bJava\b[^\n.]{0,30}(?:installed|on the PATH))
  title: 'A cross-language transform cannot be expanded{: $error}'
  fixes: Install a JRE where the pipeline is launched, and let it reach Maven Central, or pass an expansion service of the same Beam version that has the connector on its classpath.
  fires: |
    RuntimeError: the expansion service gave 0 tiles

    ValueError: external transform Tiles has no jar

- id: about-timestamps
  role: family
  category: user-code
  confidence: low
  phase: [processing]
  match: (?:IllegalArgumentException|IllegalStateException|ValueError|OverflowError)\b[^\n]*\b(?:timestamp|timer)\b[^\n]*(?:end.of.time|(?:maximum|minimum) (?:allowed )?time|out of (?:the )?bounds|outside (?:of )?(?:the )?(?:valid|allowed|bounds))
  title: 'An element or timer has a time that Beam cannot hold{: $error}'
  subject: $error
  fixes: Assign timestamps{ before $place} in Beam's unit, which is milliseconds in Java and Go and seconds in Python, and filter out records whose time is absurd.
  fires: |
    java.lang.IllegalStateException: the timer of tile 4 is past the maximum time

    ValueError: timestamp 9e18 is outside the valid span
