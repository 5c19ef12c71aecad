# Side inputs.

- id: beam-contract-broken
  category: user-code
  confidence: high
  match: more than one element accessed as a singleton view
  title: 'A side input that is read as one value has several{: $error}'
  fixes:
    - >-
      Java: Read the side input with View.asIterable() and pick the latest value, or reduce it to one with
      Combine.globally or Latest.globally. Each firing of a trigger adds a value.
    - >-
      Python: Read the side input with AsList or AsIter in place of AsSingleton, or reduce it to one value with
      CombineGlobally. Each firing of a trigger adds a value.
  rerun: futile
  fires: 'java.lang.IllegalArgumentException: PCollection with more than one element accessed as a singleton view.'

- id: go-singleton-side-input-invalid
  category: user-code
  confidence: high
  match: |
    singleton side input [^\n]*ill-defined
    values, want one value for Singleton side input
  title: 'A side input that is read as one value has none, or several{: $error}'
  fixes: Take the side input as an iterator, func(*T) bool, or reduce it to one value with beam.Combine first.
  rerun: futile
  fires: |
    singleton side input Singleton for main.scale ill-defined

    got 2 values, want one value for Singleton side input of type int

- id: singleton-side-input-empty
  category: user-code
  confidence: high
  match: |
    Empty PCollection accessed as a singleton view
    \WEmptySideInput\W
  title: A side input that is read as one value is empty
  fixes: >-
    Give the view a default, with AsSingleton(pcoll, default_value=...) or View.asSingleton().withDefaultValue(...), and
    find out why its input had no element in this window.
  fires: |
    java.util.NoSuchElementException: Empty PCollection accessed as a singleton view.

    TypeError: unsupported operand type(s) for *: 'int' and 'EmptySideInput'

- id: map-side-input-repeats-key
  category: user-code
  confidence: high
  match: |
    IllegalArgumentException: Duplicate values for
    Unique keys are expected but found key
  title: 'A map side input has two values for one key{: $error}'
  fixes: >-
    Use View.asMultimap(), or keep one value for each key with Latest.perKey() before View.asMap(). If a trigger
    refreshes the map, emit the whole Map as one element, view it with View.asIterable() and take the latest.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Duplicate values for eur

    java.lang.IllegalArgumentException: Unique keys are expected but found key eur with values 1 and 2 in window GlobalWindow

- id: side-input-not-wrapped
  category: graph
  confidence: high
  match: PCollection used directly as side input argument
  title: A PCollection is passed as a side input with no view
  fixes: Wrap it{ at $frame} in beam.pvalue.AsList, AsDict, AsIter or AsSingleton.
  rerun: futile
  fires: >-
    apache_beam.error.SideInputError: PCollection used directly as side input argument. Specify AsIter(pcollection) or
    AsSingleton(pcollection)

- id: side-input-unbounded
  category: graph
  confidence: high
  narrows: [unbounded-without-window]
  match: Unable to create a side-input view from input
  title: 'A stream is made a side input with no window or trigger{: $error}'
  fixes: >-
    Before the View, apply the main input's windows, or GlobalWindows with
    Repeatedly.forever(AfterProcessingTime.pastFirstElementInPane()) and discardingFiredPanes().
  rerun: futile
  fires: |
    java.lang.IllegalStateException: Unable to create a side-input view from input
    Caused by: java.lang.IllegalStateException: GroupByKey cannot be applied to non-bounded PCollection in the GlobalWindow without a trigger.

- id: side-input-not-passed
  category: user-code
  confidence: high
  match: |
    \WAs(?:List|Dict|Iter|Singleton|MultiMap)\W object (?:is not|has no|does not)
    type \WAs(?:List|Dict|Iter|Singleton|MultiMap)\W (?:is not|has no)
  title: 'A side input''s wrapper is used in place of its value{: $error}'
  fixes: >-
    Pass the side input as an argument of the transform, as beam.ParDo(MyDoFn(), AsList(other)), and take it as a
    parameter of process(). Beam does not resolve it in a constructor or closure.
  rerun: futile
  fires: |
    TypeError: 'AsList' object is not iterable

    TypeError: argument of type 'AsDict' is not iterable

- id: dict-side-input-without-pairs
  category: user-code
  confidence: high
  narrows: [element-is-text]
  match: 'dictionary update sequence element #\d+ (?:has length|to a sequence)'
  with: bundle_processor\.py\W[^\n]*in __getitem__|apache_beam/pvalue\.py|sideinputs\.py
  title: A side input that is read with AsDict does not hold key-value pairs
  fixes: >-
    Map the side input's elements to (key, value) tuples before AsDict, or read it with AsList, or AsSingleton if its
    one element is the dict.
  rerun: futile
  fires: |
    File "/usr/local/lib/python3.11/site-packages/apache_beam/runners/worker/bundle_processor.py", line 9, in __getitem__
    ValueError: dictionary update sequence element #0 has length 5; 2 is required

- id: side-input-not-declared
  category: graph
  confidence: high
  match: |
    calling sideInput\(\) with unknown view
    expects a side input identified with the tag
    Attempting to access unknown side input
  title: 'A DoFn reads a side input that its ParDo was not given{: $error}'
  fixes: >-
    Add .withSideInputs(view) to that ParDo, or withSideInput("tag", view) for a @SideInput parameter, with the same
    view object that the DoFn reads.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: calling sideInput() with unknown view

    java.lang.IllegalArgumentException: the ProcessElement method expects a side input identified with the tag rates, but no such side input was supplied

    java.lang.IllegalArgumentException: Attempting to access unknown side input SimplePCollectionView.

- id: side-input-type-wrong
  category: graph
  confidence: high
  match: Side Input with tag (?<tag>\S+) and type (?<type>[^\n]+?) cannot be bound to
  title: The parameter for side input{ $tag} is not of the view's type
  fixes: Declare the @SideInput parameter as {$type|the type of its PCollectionView}.
  rerun: futile
  fires: >-
    java.lang.IllegalArgumentException: Side Input with tag rates and type java.util.List cannot be bound to
    ProcessElement parameter

- id: side-input-value-missing
  category: user-code
  confidence: high
  match: Value for sideinput \S+ not provided
  title: A DoFn expects a side input that it is not given
  fixes: >-
    Pass the side input after the DoFn, as beam.ParDo(MyDoFn(), beam.pvalue.AsList(other)), once for each
    beam.DoFn.SideInputParam.
  rerun: futile
  fires: 'ValueError: Value for sideinput rates not provided'

- id: side-input-windows-unmappable
  category: graph
  confidence: high
  match: |
    side input window for GlobalWindow from non-global WindowFn
    main input is global windowed in DoFn
  title: 'A windowed side input is read from the global window{: $error}'
  fixes: >-
    Give the main input the same windows as the side input, or put the side input in the global window with a repeating
    trigger.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Attempted to get side input window for GlobalWindow from non-global WindowFn

    panic: main input is global windowed in DoFn main.scale but side input 0 is not, cannot map windows correctly

- id: side-input-in-sessions
  category: graph
  confidence: high
  match: |
    Sessions is not allowed in side inputs
    merging WindowFns are not supported as side inputs
  title: A side input has session windows
  fixes: Put the side input in fixed or global windows before making the view, or join the two inputs with CoGroupByKey.
  rerun: futile
  fires: |
    RuntimeError: Sessions is not allowed in side inputs

    panic: error with side input 0 in DoFn main.scale: PCollections using merging WindowFns are not supported as side inputs.

- id: side-input-needs-default
  category: graph
  confidence: high
  match: Side inputs must have defaults for
  title: A side input's parameter has no default, which MapTuple needs
  fixes: Give the side input's parameter a default, such as rates=None, in the function{ at $frame}.
  rerun: futile
  fires: 'TypeError: Side inputs must have defaults for MapTuple.'
