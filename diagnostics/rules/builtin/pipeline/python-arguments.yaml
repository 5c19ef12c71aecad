# Python functions whose parameters do not fit the elements that Beam passes.

- id: unpacking-count-wrong
  category: user-code
  phase: [processing]
  thrown_by: [user, unknown]
  match: (?:too many|not enough|need more than \d+) values? to unpack
  title: 'A record has another number of parts than the code unpacks{ at $frame}{: $message}'
  subject: $error
  fixes: >-
    Check the number of parts before unpacking{ at $place}, and parse CSV with csv.reader, as split(",") breaks quoted
    fields. A pair must be yielded from a DoFn, not returned.
  fires: |
    Traceback (most recent call last):
      File "/template/main.py", line 8, in parse
    ValueError: too many values to unpack (expected 3)

- id: grouping-given-other-elements
  category: user-code
  confidence: high
  narrows: [unpacking-count-wrong]
  phase: [processing]
  thrown_by: [beam, unknown]
  match: |
    (?:too many|not enough|need more than \d+) values? to unpack
    cannot unpack non-iterable
  with: |
    apache_beam/(?:transforms/(?:core|util|combiners|trigger)|runners/worker/operations)\.py[^\n]*\n(?:[^\n]*\n){0,2}(?:Value|Type)Error|while running [^\n]*(?:GroupBy|Combine\w*PerKey)
  title: 'A step that needs key-value pairs is given other elements{: $error}'
  fixes: >-
    Emit exactly (key, value) tuples from the step before {step $step|$frame|the grouping}. In a DoFn or FlatMap, yield
    the pair: returning it emits the key and the value separately.
  rerun: futile
  fires: |
    Traceback (most recent call last):
      File "/usr/local/lib/python3.11/site-packages/apache_beam/transforms/util.py", line 9, in reify_timestamps
    ValueError: too many values to unpack (expected 2)

    Traceback (most recent call last):
      File "/usr/local/lib/python3.11/site-packages/apache_beam/transforms/util.py", line 9, in reify_timestamps
    TypeError: cannot unpack non-iterable int object

- id: join-given-other-elements
  category: user-code
  confidence: high
  narrows: [function-arguments-extra, function-arguments-missing, unpacking-count-wrong]
  match: |
    <lambda>\(\) (?:takes|missing) \d
    too many values to unpack
  with: |
    (?:CoGBK|Keys|Values|KvSwap)\w*\.[\w.<>]*<lambda>|while running [^\n]*/(?:CoGroupByKeyImpl/Tag\[|pair_with_|Keys\W|Values\W)
  title: CoGroupByKey, or another step that needs key-value pairs, is given other elements
  fixes: >-
    Map every input to (key, value) tuples before {step $step|that step}, as with beam.Map(lambda e: (e["id"], e)).
  rerun: futile
  fires: |
    TypeError: _CoGBKImpl.expand.<locals>.add_tag.<locals>.<lambda>() takes 2 positional arguments but 3 were given

    TypeError: <lambda>() takes 2 positional arguments but 3 were given [while running 'Join/CoGroupByKeyImpl/Tag[orders]']

    ValueError: too many values to unpack [while running 'Join/pair_with_orders']

- id: function-arguments-missing
  category: user-code
  confidence: high
  phase: [processing]
  match: '(?<function>[\w.<>]+)\(\) missing \d+ required positional arguments?: (?<names>[^\[\n]*[^\[\s])'
  with: |
    apache_beam[/.](?:transforms/core\.py|runners[/.]common)[^\n]*\n(?:[^\n]*\n){0,2}TypeError|(?:<lambda>|\bprocess)\(\) (?:takes|missing)
  title: Beam calls {$function|a function} with one element, and it also needs {$names|other arguments}
  fixes: >-
    Use beam.MapTuple to unpack a tuple into the parameters of {$function|the function}, or pass {$names|the others}
    after the function, as beam.Map(fn, value) or beam.ParDo(MyDoFn(), value).
  rerun: futile
  fires: |
    File "/usr/local/lib/python3.11/site-packages/apache_beam/transforms/core.py", line 9, in <lambda>
    TypeError: describe() missing 1 required positional argument: 'count'

- id: process-arguments-missing
  category: user-code
  narrows: [function-arguments-missing]
  phase: [processing]
  match: '\bprocess\(\) missing \d+ required positional arguments?: (?<names>[^\[\n]*[^\[\s])'
  with: \[while running|apache_beam[/.]runners[/.]common
  title: Beam passes a DoFn's process method one element, and it also needs {$names|other arguments}
  fixes: >-
    Apply an instance, followed by one value or side input for each parameter after the element, as beam.ParDo(MyDoFn(),
    value). If the element is a tuple, define process(self, element) and unpack it inside.
  fires: |
    TypeError: Join.process() missing 1 required positional argument: 'rates' [while running 'Join']

- id: function-arguments-extra
  category: user-code
  confidence: high
  phase: [processing]
  match: (?<function>[\w.<>]+)\(\) takes (?:exactly )?\d+ (?:positional )?arguments? (?:but \d+ |\(\d+ )
  with: |
    apache_beam[/.](?:transforms/core\.py|runners[/.]common)[^\n]*\n(?:[^\n]*\n){0,2}TypeError|(?:<lambda>|\bprocess)\(\) (?:takes|missing)
  title: Beam passes {$function|a function} more arguments than it takes
  fixes: >-
    Give {$function|the function} a parameter for the element and one for each side input or extra argument, after self
    in a method: def process(self, element).
  rerun: futile
  fires: |
    File "apache_beam/runners/common.py", line 9, in apache_beam.runners.common.SimpleInvoker.invoke_process
    TypeError: process() takes 1 positional argument but 2 were given

    TypeError: process() takes exactly 2 arguments (3 given) [while running 'Parse']

- id: dofn-param-used-directly
  category: user-code
  confidence: high
  match: |
    \W_(?:DoFn|StateDoFn|TimerDoFn)Param\W object
    and \W_DoFnParam\W
  title: 'A placeholder such as DoFn.TimestampParam is used in place of its value{: $error}'
  fixes: >-
    Declare it as a default in the signature, as process(self, element, timestamp=beam.DoFn.TimestampParam), and use
    that parameter{ at $frame}. Beam fills it in only there.
  rerun: futile
  fires: |
    AttributeError: '_DoFnParam' object has no attribute 'to_utc_datetime'

    TypeError: unsupported operand type(s) for -: 'float' and '_DoFnParam'

- id: partition-function-arguments
  category: user-code
  confidence: high
  narrows: [function-arguments-extra]
  with: while running [^\n]*ApplyPartitionFnFn
  match: |
    takes (?:exactly )?1 (?:positional )?argument
  title: A partition function lacks the parameter for the number of partitions
  fixes: >-
    Define the function as fn(element, num_partitions), followed by any extra arguments, and return an index from 0 to
    num_partitions - 1.
  rerun: futile
  fires: |
    TypeError: by_shop() takes 1 positional argument but 2 were given [while running 'Split/ParDo(ApplyPartitionFnFn)']

- id: map-tuple-given-single-value
  category: user-code
  phase: [processing]
  thrown_by: [beam, unknown]
  match: |
    argument after \* must be (?:an iterable|a sequence), not (?<type>\w+)
  title: A step unpacks its element, which is {of type $type and }not a tuple
  fixes: >-
    Use beam.Map in place of MapTuple{ in step $step}, or make the step before it emit tuples, such as (key, value).
  fires: |
    TypeError: <lambda>() argument after * must be an iterable, not int [while running 'Format']

- id: combine-values-not-grouped
  category: graph
  confidence: high
  narrows: [dofn-result-not-iterable]
  thrown_by: [beam, unknown]
  with: while running [^\n]*CombineValuesDoFn
  match: |
    \W(?:int|float)\W object is not iterable
  title: CombineValues is given values that have not been grouped
  fixes: >-
    Use beam.CombinePerKey(fn) in place of CombineValues, which works only on the output of GroupByKey.
  rerun: futile
  fires: |
    TypeError: 'int' object is not iterable [while running 'Total/ParDo(CombineValuesDoFn)']

- id: record-class-fields-differ
  category: data
  narrows: [function-arguments-missing]
  phase: [processing]
  thrown_by: [user, unknown]
  match: |
    __new__\(\) (?:got an unexpected keyword argument|missing \d+ required positional arguments?:) \W(?<name>\w+)
  unless: |
    serialized_options|create_key|_pb2\.py
  title: A record and its NamedTuple disagree on the field{ $name}{, at $frame}
  fixes: >-
    Add {$name|the field} to the NamedTuple, or drop it from the record{, at $place}. If records can lack it, declare it
    Optional and fill it with record.get(...).
  fires: |
    TypeError: Order.__new__() missing 1 required positional argument: 'coupon' [while running 'ToRow']

    File "/template/main.py", line 8, in parse
    TypeError: __new__() got an unexpected keyword argument 'coupon'
  ignores: |
    TypeError: __new__() got an unexpected keyword argument 'serialized_options'

- id: lifecycle-method-takes-arguments
  category: user-code
  confidence: high
  narrows: [function-arguments-missing]
  with: \[while running|apache_beam[./]runners[./]common
  match: |
    \b(?<method>setup|teardown|start_bundle|finish_bundle)\(\) (?:missing \d required positional|takes exactly \d arguments \(1 given)
  title: The DoFn's {$method|lifecycle} method takes parameters that Beam does not pass
  fixes: >-
    Define it as {$method|setup}(self), and pass its values through the DoFn's constructor. Side inputs reach only
    process().
  rerun: futile
  fires: |
    TypeError: Lookup.setup() missing 1 required positional argument: 'table' [while running 'Lookup']

- id: combinefn-method-arguments
  category: user-code
  confidence: high
  narrows: [function-arguments-missing, function-arguments-extra]
  match: |
    \b(?<method>create_accumulator|add_input|merge_accumulators|extract_output)\(\) (?:missing \d|takes (?:exactly )?\d|got an unexpected)
  title: The CombineFn's {$method|method} has other parameters than Beam passes
  fixes: >-
    Define create_accumulator(self), add_input(self, accumulator, element), merge_accumulators(self, accumulators) and
    extract_output(self, accumulator), each followed by any side inputs.
  rerun: futile
  fires: |
    TypeError: Total.merge_accumulators() missing 1 required positional argument: 'b'

- id: self-parameter-missing
  category: user-code
  thrown_by: [user]
  phase: [processing]
  with: self\.\w+\([^\n]*\n(?:[ ~^]+\n)?TypeError
  match: |
    (?<function>[\w.]+)\(\) takes \d positional arguments? but \d (?:was|were) given
  title: '{$function|A method} is given more arguments than it takes{, at $frame}'
  fixes: >-
    Add self as the first parameter of {$function|the method}, or mark it @staticmethod. If it has self, correct the
    call{ at $frame}.
  fires: |
    File "/template/main.py", line 8, in process
        yield self.tidy(element)
    TypeError: Parse.tidy() takes 1 positional argument but 2 were given
