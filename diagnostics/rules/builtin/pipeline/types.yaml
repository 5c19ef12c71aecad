# Python's type hints, and elements of the wrong shape.

- id: type-hint-violated
  category: graph
  confidence: high
  match: |
    type hint violation (?:for|at) \W?(?<label>[^\n]+?)\W?: (?:requires|expected) (?:<class '(?<wanted>[\w.]+)'>|(?<wanted>[^\n]+?)),? (?:but )?got (?:<class '(?<got>[\w.]+)'>|(?<got>[^\n]+?))(?: for \w+)?$
    The transform '(?<label>[^\n]+?)' requires PCollections of type '(?<wanted>[^\n]+?)' but was applied to a PCollection of type '(?<got>[^\n]+?)'(?: \(|\.|$)
  title: '{Step $label|A step} takes {$wanted|one type}, and is given {$got|another}'
  fixes:
    - >-
      Make the step before {$label|it} emit {$wanted|the type that it takes}: convert the elements with a beam.Map, or
      correct that step's return annotation or with_output_types.
    - >-
      If the elements are right and the hint is a library's, pass --no_pipeline_type_check.
  rerun: futile
  fires: |
    apache_beam.typehints.decorators.TypeCheckError: Type hint violation for 'Double': requires <class 'int'> but got <class 'str'> for n

    apache_beam.typehints.decorators.TypeCheckError: The transform 'Double' requires PCollections of type 'int' but was applied to a PCollection of type 'str' (produced by the transform 'Read').

- id: output-type-hint-violated
  category: graph
  confidence: high
  narrows: [type-hint-violated, grouping-needs-pairs]
  match: 'Output type hint violation at (?<label>[^\n]+?): expected (?<wanted>[^\n]+), got (?<got>[^\n]+)'
  title: '{Step $label|A step} is declared to emit {$wanted|one type}, and emits {$got|another}'
  fixes: >-
    Change the with_output_types or return annotation of {$label|the step} to {$got|the type that it emits}, or convert
    what it emits.
  rerun: futile
  fires: |
    TypeCheckError: Output type hint violation at Parse: expected <class 'int'>, got <class 'str'>

- id: type-hint-not-understood
  category: graph
  phase: [launch]
  exception: [TypeError, ValueError]
  with: |
    apache_beam/typehints/
    Subscripted generics cannot be used|issubclass\(\) arg 1 must be|must be a non-sequence, a type|Unsupported (?:type|typing)
  title: 'Beam cannot interpret a type hint{: $message}'
  fixes: >-
    Write the hint{ at $frame} with typing's List, Dict, Tuple and Optional, and remove "from __future__ import
    annotations", or upgrade Beam to a release that knows this Python's hints.
  rerun: futile
  fires: |
    File "/usr/local/lib/python3.11/site-packages/apache_beam/typehints/typehints.py", line 9, in is_consistent_with
    TypeError: issubclass() arg 1 must be a class

- id: type-hint-required
  category: graph
  confidence: high
  match: however no output type-hint was found for the PTransform (?<label>[^\n]+)
  title: '{Step $label|A step} has no output type, which strict type checking needs'
  fixes: Add .with_output_types(...) to {$label|the step}, or drop --type_check_strictness=ALL_REQUIRED.
  rerun: futile
  fires: >-
    TypeCheckError: Pipeline type checking is enabled, however no output type-hint was found for the PTransform Parse

- id: bytes-expected
  category: graph
  confidence: high
  narrows: [type-hint-violated]
  match: '(?:hint violation[^\n]*: \w+|requires PCollections of type) \W?(?:<\w+ \W)?bytes\W*(?:but )?(?:got|was)'
  title: 'A step that takes bytes is given other elements{: $message}'
  fixes: >-
    Encode the elements first, as with beam.Map(lambda e: json.dumps(e).encode("utf-8")). For PubsubMessage elements,
    pass with_attributes=True to WriteToPubSub.
  rerun: futile
  fires: >-
    apache_beam.typehints.decorators.TypeCheckError: Type hint violation for 'Write': requires <class 'bytes'> but got
    <class 'str'> for element

- id: grouping-needs-pairs
  category: graph
  confidence: high
  narrows: [type-hint-violated, java-cast-wrong]
  match: |
    (?:requires|expected) (?:PCollections of type )?\W?Tuple\[(?:TypeVariable\[)?K\]?,\s
    input type must be KV
    pcollection must be of KV type
    Input to \w*GroupByKey\w* must be a PCollection (?:of|with)
    is not a key-value coder
    (?:GroupByKey|GroupedValues) requires its input to use KvCoder
    (?:does not use|is not) a KvCoder
    Expected input coder to be KvCoder
    Coder cannot be cast to (?:class )?org\.apache\.beam\.sdk\.coders\.KvCoder
  title: 'A step that groups by key is not given key-value pairs{, at $frame|: $error}'
  fixes:
    - >-
      Python: Emit (key, value) tuples before the grouping{ at $frame}, as with beam.Map(lambda e: (e["id"], e)), hinted
      as Tuple[K, V]. A DoFn must yield the pair, not return it.
    - >-
      Java: Emit KV elements before the grouping{ at $frame}, as with WithKeys, and call setCoder(KvCoder.of(keyCoder,
      valueCoder)) on them.
    - 'Go: Put a ParDo that returns or emits two values, the key and the element, before the grouping{ at $frame}.'
  rerun: futile
  fires: |
    apache_beam.typehints.decorators.TypeCheckError: Input type hint violation at Group: expected Tuple[TypeVariable[K], TypeVariable[V]], got <class 'str'>

    TypeCheckError: Input to GroupByKey must be a PCollection with elements compatible with KV[A, B]

    panic: input type must be KV: {2: string/string GLO}

    panic: pcollection must be of KV type: {2: string/string GLO}

    ValueError: Coder for the GroupByKey operation "Group" is not a key-value coder: StrUtf8Coder.

    java.lang.IllegalStateException: GroupByKey requires its input to use KvCoder

    java.lang.IllegalArgumentException: PCollection does not use a KvCoder

    java.lang.IllegalStateException: Expected input coder to be KvCoder, but was SerializableCoder

    java.lang.ClassCastException: org.apache.beam.sdk.coders.SerializableCoder cannot be cast to org.apache.beam.sdk.coders.KvCoder

- id: element-not-a-pair
  category: user-code
  confidence: high
  match: Number of components does not match number of coders
  title: 'A step emits a tuple of the wrong length for its coder{: $error}'
  fixes: >-
    Emit exactly (key, value) from the step before the grouping{, $place}, nesting any further values as (key, (a, b)).
    A DoFn must yield the pair, not return it.
  rerun: futile
  fires: |
    ValueError: Number of components does not match number of coders. [while running 'Key']

- id: process-hint-not-iterable
  category: graph
  confidence: high
  match: |
    Return value not iterable
    Expected Iterator in return type annotation
    (?:ValueError|TypeError): [^\n]{0,80} is not iterable[^\n]*type hint
  title: 'A DoFn''s or FlatMap''s return annotation is not an iterable{, at $frame|: $error}'
  fixes: Annotate process() or the FlatMap function as returning Iterable[T], not T.
  rerun: futile
  fires: |
    ValueError: Return value not iterable: <__main__.Length object>: <class 'int'> is not iterable

    TypeError: Expected Iterator in return type annotation for process, did you mean Iterator[int]?

    ValueError: int is not iterable, so it is no valid type hint here

- id: type-hint-violated-at-runtime
  category: user-code
  confidence: high
  match: |
    Runtime type violation detected within (?<label>[^\n]+?):\s
    Type-hint for (?:argument|return type)[^\n]{0,60} violated
  title: 'An element does not match its type hint{: $message}'
  fixes: Convert the value to the hinted type{ in $label}, or widen the hint, with Optional[...] if it can be None.
  rerun: futile
  fires: |
    TypeCheckError: Runtime type violation detected within ParDo(Parse): expected an int

    TypeCheckError: Type-hint for argument: 'n' violated. Expected an instance of <class 'int'>, instead found a, an instance of <class 'str'>.

- id: combine-function-signature-wrong
  category: graph
  confidence: high
  match: |
    functions for a Combine PTransform must accept a single argument
    can be used only with combineFn objects
    Expected a CombineFn or callable
  title: 'A Combine is given a function that does not take an iterable{: $error}'
  fixes: >-
    Give the Combine{ at $frame} a function of one iterable, such as sum, that returns the type of its elements, or an
    instance of a beam.CombineFn.
  rerun: futile
  fires: |
    TypeCheckError: All functions for a Combine PTransform must accept a single argument compatible with: Iterable[Any].

    TypeError: CombineGlobally can be used only with combineFn objects. Received 3 instead.

    TypeError: Expected a CombineFn or callable, got 3

- id: combine-function-not-repeatable
  category: user-code
  narrows: [element-is-list, element-is-tuple, element-is-text]
  exception: [TypeError, AttributeError, KeyError, IndexError]
  with: apache_beam/transforms/core\.py\W[^\n]*in (?:merge_accumulators|compact|extract_output|add_input)\n
  title: 'A combining function fails on its own partial results{: $message}'
  fixes: >-
    Make the function{ at $frame} return the type that it takes, as Beam calls it again on its own results, or write a
    beam.CombineFn with a separate accumulator.
  rerun: futile
  fires: |
    File "/usr/local/lib/python3.11/site-packages/apache_beam/transforms/core.py", line 9, in merge_accumulators
    TypeError: 'int' object is not subscriptable

- id: batch-types-missing
  category: graph
  confidence: high
  match: |
    Failed to find a BatchConverter
    process_batch[^\n]{0,120} (?:must have a type annotation|does not have an? (?:input|return) type)
  title: 'Beam cannot tell how to batch a DoFn''s elements{: $error}'
  fixes: >-
    Annotate process_batch with its batch types, such as np.ndarray, and declare the element types with with_input_types
    and with_output_types.
  rerun: futile
  fires: |
    TypeError: Failed to find a BatchConverter for the input types of DoFn Scale

    TypeError: Either Scale.process_batch() must have a type annotation on its first parameter

- id: grouped-values-hinted-as-list
  category: graph
  confidence: high
  narrows: [type-hint-violated]
  match: |
    (?:requires|expected) [^\n]*Tuple\[[^\n]*List\[[^\n]* (?:got|was applied to) [^\n]*Tuple\[[^\n]*Iterable\[
  title: A step after a grouping is hinted to take a List
  fixes: >-
    Hint the grouped values as Iterable[...] in place of List[...]{ at $frame}, and call list(values) inside the
    function if it needs one.
  rerun: futile
  fires: |
    TypeCheckError: Type hint violation for 'Total': requires Tuple[str, List[int]] but got Tuple[str, Iterable[int]] for element

- id: tagged-output-in-hint
  category: graph
  confidence: high
  narrows: [type-hint-violated]
  match: |
    (?:got|PCollection of type) \W?Union\[[^\n]*TaggedOutput
  title: TaggedOutput is part of a step's output hint
  fixes: >-
    Annotate the DoFn that tags its outputs with the main output's type only, as Iterable[T], or remove its return
    annotation.
  rerun: futile
  fires: |
    TypeCheckError: Type hint violation for 'Total': requires <class 'dict'> but got Union[TaggedOutput, dict] for element

- id: combine-values-not-numbers
  category: graph
  confidence: high
  narrows: [grouping-needs-pairs, type-hint-violated]
  match: |
    Tuple\[TypeVariable\[K\], Union\[[^\n]{0,20}float[^\n]* (?:got|PCollection of type) \W?Tuple\[
  title: A mean is taken of values that are not numbers{, at $frame}
  fixes: >-
    Emit (key, float(value)) before the combine{ at $frame}, leaving out None, and hint the step as Tuple[K, float].
  rerun: futile
  fires: |
    TypeCheckError: Type hint violation for 'Total': requires Tuple[TypeVariable[K], Union[float, int]] but got Tuple[str, str] for element
