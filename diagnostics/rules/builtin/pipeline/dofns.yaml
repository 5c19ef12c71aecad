# DoFns that emit or change elements in ways that Beam forbids.

- id: dofn-returns-element
  category: user-code
  confidence: high
  match: |
    Returning a (?<type>\S+) from a ParDo or FlatMap
    FlatMap and ParDo must return an iterable
  title: A DoFn returns {a value of type $type|an element} in place of yielding it
  fixes: >-
    Write yield value in place of return value in {step $step|$frame|the DoFn}, or use beam.Map for a function that
    returns one element.
  rerun: futile
  fires: |
    TypeError: Returning a dict from a ParDo or FlatMap is not allowed.

    TypeCheckError: FlatMap and ParDo must return an iterable. <class 'int'> was returned instead.

- id: dofn-result-not-iterable
  category: user-code
  confidence: high
  match: 'TypeError: \W(?<type>\w+)\W object is not iterable'
  with: |
    (?:handle_process_outputs|\.process_outputs|in process_outputs)\s*\n(?:[^\n]*\n){0,2}TypeError|\ATypeError: \W(?:int|float|bool|Row)\W[^\n]*while running
  title: A DoFn returns {a value of type $type|an element} in place of yielding it
  fixes: >-
    Write yield value in place of return value in the process() of {step $step|$frame|the DoFn}, or use beam.Map in
    place of ParDo or FlatMap for a function that returns one element.
  rerun: futile
  fires: |
    File "apache_beam/runners/common.py", line 9, in apache_beam.runners.common._OutputHandler.handle_process_outputs
    TypeError: 'int' object is not iterable [while running 'Length']

- id: finish-bundle-output-unwindowed
  category: user-code
  confidence: high
  match: Finish Bundle should only output WindowedValue
  title: finish_bundle yields a value with no window
  fixes: >-
    Yield WindowedValue(value, timestamp, [window]) from finish_bundle, or GlobalWindows.windowed_value(value) in the
    global window. To batch elements, beam.BatchElements does this for you.
  rerun: futile
  fires: |
    RuntimeError: Finish Bundle should only output WindowedValue type but got <class 'list'>

- id: bundle-output-without-timestamp
  category: user-code
  confidence: high
  match: WindowFn attempted to access input timestamp when none was available
  title: A DoFn emits an element with no timestamp from its start or finish method
  fixes: >-
    Emit from @FinishBundle with context.output(value, timestamp, window), keeping each buffered element's timestamp and
    window, or batch with GroupIntoBatches.
  rerun: futile
  fires: 'java.lang.UnsupportedOperationException: WindowFn attempted to access input timestamp when none was available'

- id: start-bundle-emits
  category: user-code
  confidence: high
  match: Start Bundle should not output
  title: 'start_bundle returns or yields a value{: $error}'
  fixes: Remove the yield or return value from start_bundle, and emit from process() instead.
  rerun: futile
  fires: 'RuntimeError: Start Bundle should not output any elements but got [1]'

- id: element-mutated
  category: user-code
  confidence: high
  match: |
    illegally mutated
    mutated illegally
    must not be mutated
  title: 'A step changes an element after reading or emitting it{: $error}'
  fixes: >-
    Copy the element (row.clone() for a TableRow) and change the copy{ in step $step| in $frame}. If the code changes
    nothing, give the element's class equals() and a deterministic coder.
  rerun: futile
  fires: |
    org.apache.beam.sdk.util.IllegalMutationException: PTransform Parse illegally mutated value Order of class com.example.Order.

    org.apache.beam.sdk.util.IllegalMutationException: Value a mutated illegally, new value was b.

    Values must not be mutated in any way after being output.

- id: partition-out-of-range
  category: user-code
  confidence: high
  match: |
    PartitionFn (?:specified out-of-bounds|yielded a)
    Partition function returned out of bounds
    partitionFn\([^\n]*, want \[0,
  title: 'A partition function returns a partition that does not exist{: $message}'
  fixes: >-
    Return an integer from 0 to one less than the number of partitions for every element, with a last partition for
    those that fit no other.
  rerun: futile
  fires: |
    ValueError: PartitionFn specified out-of-bounds partition index: 5 not in [0, 3)

    java.lang.IndexOutOfBoundsException: Partition function returned out of bounds index: 5 not in [0..3)

    partitionFn(5) = 5, want [0,3)

- id: join-result-not-single
  category: user-code
  confidence: high
  match: corresponds to (?:an empty result, and no default|a non-singleton result)
  title: 'getOnly is called for a key that has no value, or several{: $error}'
  fixes: Use getAll(tag) on the CoGbkResult{ at $frame}, or getOnly(tag, defaultValue) if a key has at most one value.
  rerun: futile
  fires: 'java.lang.IllegalArgumentException: TupleTag Tag<orders> corresponds to a non-singleton result'

- id: grouped-values-not-a-list
  category: user-code
  confidence: high
  narrows: [json-value-unwritable]
  match: |
    \W(?:_UnwindowedValues|_ConcatSequence|_ReiterableChain|_StateBackedIterable|_FilteringIterable|_EmulatedIterable)\W (?:object|has no)
    Object of type \W?(?:_UnwindowedValues|_ConcatSequence|_ReiterableChain|_StateBackedIterable)\W? is not JSON
    \W_ConcatIterable\W (?:object|has no)
  title: 'Grouped values are used as a list, and are only an iterable{: $error}'
  fixes: >-
    Call list(values) before indexing, slicing, len() or json.dumps{ at $frame}. On Dataflow, GroupByKey, an AsIter side
    input and bag state give a lazy iterable.
  rerun: futile
  fires: |
    TypeError: '_UnwindowedValues' object is not subscriptable

    TypeError: Object of type _ReiterableChain is not JSON serializable

    TypeError: object of type '_ConcatIterable' has no len()

- id: beam-method-not-implemented
  category: user-code
  confidence: high
  exception: [NotImplementedError]
  with: |
    in (?<method>process|create_accumulator|add_input|merge_accumulators|extract_output|expand|restriction_size|initial_restriction|create_tracker|get_range_tracker|estimate_size)\n\s*raise NotImplementedError
  title: A DoFn, CombineFn or PTransform lacks {its $method method|a required method}
  fixes: >-
    Define {$method|the method} in your class{ for step $step}, with exactly that name and indented inside the class.
  rerun: futile
  fires: |
    File "/usr/local/lib/python3.11/site-packages/apache_beam/transforms/core.py", line 9, in merge_accumulators
        raise NotImplementedError(str(self))
    NotImplementedError: <__main__.Total object>

- id: output-tag-not-a-string
  category: user-code
  confidence: high
  match: |
    TaggedOutput with non-string tag
    is not a string tag
  title: 'An output''s tag is not a string{: $error}'
  fixes: Write TaggedOutput("tag", value){ at $frame}, with the tag first and as a string.
  rerun: futile
  fires: |
    TypeError: Attempting to create a TaggedOutput with non-string tag 3

    TypeError: In Parse, tag 3 is not a string tag

- id: error-threshold-exceeded
  category: data
  confidence: high
  match: number of failing elements[^\n]{0,80} exceeded threshold
  title: 'More elements failed than the step''s error threshold allows{: $error}'
  fixes: >-
    Read the step's dead-letter output for the errors and correct those records, or raise threshold in
    with_exception_handling or error_handling.
  fires: >-
    ValueError: The number of failing elements within the window GlobalWindow exceeded threshold: 40 / 100 = 0.4 > 0.1

- id: output-from-other-thread
  category: user-code
  match: emit an element outside of a @ProcessElement context
  title: 'A DoFn emits an element outside its process method{: $error}'
  fixes: >-
    Call output() only from the thread that runs @ProcessElement, after waiting for any futures. In @FinishBundle, use
    FinishBundleContext.output with a timestamp and window.
  rerun: futile
  fires: 'java.lang.IllegalStateException: Attempting to emit an element outside of a @ProcessElement context.'

- id: dofn-keyword-unknown
  category: user-code
  confidence: high
  phase: [processing]
  match: |
    \b(?<function>process|<lambda>)\(\) got (?:an unexpected keyword argument|multiple values for (?:keyword )?argument) \W(?<name>\w+)
  title: A step passes {$name|an argument}, which its function has no place for
  fixes: >-
    Give {$function|the function} a parameter named {$name|like the argument} after the element, or rename the side
    input where the step is applied. A method needs self first.
  rerun: futile
  fires: |
    TypeError: process() got an unexpected keyword argument 'rates' [while running 'Join']

- id: output-tag-undeclared
  category: user-code
  exception: [KeyError]
  with: tagged_receivers\[
  title: 'A DoFn emits to an output that its step does not declare{: $error}'
  fixes: Add the tag to with_outputs(...) on {step $step|the ParDo}, spelt as in its TaggedOutput.
  fires: |
    File "/lib/site-packages/apache_beam/runners/common.py", line 9, in handle_process_outputs
      self.tagged_receivers[tag].receive(windowed_value)
    KeyError: 'rejected'

- id: shared-value-not-referenceable
  category: user-code
  confidence: high
  match: cannot create weak reference to '(?<type>\w+)' object
  title: Shared cannot hold a plain {$type|built-in value}
  fixes: >-
    Wrap the value in a class of your own, such as an empty subclass of dict or list, and return that to Shared.acquire{
    at $frame}.
  rerun: futile
  fires: |
    TypeError: cannot create weak reference to 'dict' object

- id: pipeline-assertion-failed
  category: user-code
  confidence: high
  exception: [BeamAssertException]
  match: |
    AssertionError: [^\n]{0,200}/Output: *\n?Expected:
    AssertionError: [^\n]{0,200}PAssert\$\d[^\n]*Expected:
  title: 'An assertion in the pipeline does not hold{: $error}'
  fixes: >-
    Correct the expected values of the assert_that or PAssert{ in step $step}, or the step that feeds it. Remove test
    assertions from a job that runs on real data.
  rerun: futile
  fires: |
    java.lang.AssertionError: Count/Output: Expected: <4> but: was <3>

    java.lang.AssertionError: PAssert$0/GroupGlobally: Expected: <3> but: was <2>

- id: combiner-given-non-numbers
  category: user-code
  exception: [TypeError]
  thrower: cy_combiners\.py
  title: 'A sum, mean, minimum or maximum is given something other than numbers{: $message}'
  fixes: >-
    Convert the values to numbers with int() or float(), and filter out None, before {step $step|the combine}. A per-key
    combine needs (key, number) pairs.
  fires: |
    File "/lib/site-packages/apache_beam/transforms/cy_combiners.py", line 9, in add_input
    TypeError: an integer is required

- id: pipeline-run-on-worker
  role: family
  category: user-code
  phase: [processing, startup]
  thrown_by: [beam, user, library]
  with: (?:dill|pickle)\w*\.py\W[^\n]*\n[\s\S]{0,1000}apache_beam/pipeline\.py\W[^\n]*in (?:run|__exit__)\n
  title: 'A worker starts the pipeline again while it imports the code{: $error}'
  fixes: >-
    Move the code that builds and runs the pipeline under if __name__ == "__main__", so that importing the module does
    not run it.
  fires: |
    File "/lib/site-packages/dill/_dill.py", line 9, in _import_module
    File "/lib/site-packages/apache_beam/pipeline.py", line 9, in run
    RuntimeError: odd

- id: element-changed-while-encoded
  category: user-code
  thrown_by: [beam]
  exception: [ConcurrentModificationException]
  thrower: \.sdk\.coders\.
  title: A collection changes while Beam encodes it{ in step $step}
  fixes: >-
    Emit a copy of the list or map{ in $place}, and never change an element after emitting it or share it between
    threads.
  fires: |
    java.util.ConcurrentModificationException
      at org.apache.beam.sdk.coders.IterableLikeCoder.encode(IterableLikeCoder.java:9)

- id: dofn-is-async
  category: user-code
  confidence: high
  narrows: [dofn-result-not-iterable, generator-emitted, element-not-picklable, object-not-picklable]
  phase: [processing]
  match: |
    \W(?:coroutine|async_generator)\W object is not iterable
    pickle \W(?:coroutine|async_generator)\W object
  title: A step's function is async, and Beam does not await it
  fixes: >-
    Make {step $step|the function} a plain def, and call asyncio.run(...) inside it, on a batch of elements from
    BatchElements.
  rerun: futile
  fires: |
    TypeError: 'coroutine' object is not iterable

    TypeError: cannot pickle 'coroutine' object

- id: dofn-method-missing
  role: family
  category: user-code
  exception: [NotImplementedError, RuntimeError]
  with: 'NotImplementedError(?:: <[\w.]+ object at \w+>)? \[while running'
  title: A class lacks a method that Beam calls{ in step $step}
  fixes: >-
    Define process in the DoFn{ of step $step}, or all four methods of a CombineFn, spelt exactly and indented inside
    the class.
  fires: |
    RuntimeError: NotImplementedError [while running 'ParDo(Tidy)']

- id: output-from-callback
  category: user-code
  narrows: [java-null-value]
  exception: [NullPointerException, IllegalStateException]
  with: |
    Exception[^\n]*\n(?:\s*(?:at )?org\.apache\.beam\.[^\n]*\n){0,6}\s*(?:at )?org\.apache\.beam\.[\w.$]+\.output\w*\([^\n]*\n[^\n]*(?:lambda\$|\.onSuccess|\.run\()[^\n]*\n\s*(?:at )?(?:java\.base/)?(?:java\.util\.concurrent|com\.google\.(?:common\.util\.concurrent|api\.core))\.
  title: A DoFn emits from another thread{ at $frame}
  fixes: >-
    Wait for the futures in @ProcessElement or @FinishBundle, and call output() from there. Beam's receivers work only
    on the calling thread, and only during the call.
  fires: |
    java.lang.NullPointerException
      at org.apache.beam.sdk.transforms.DoFnOutputReceivers$Receiver.output(DoFnOutputReceivers.java:9)
      at com.example.Fetch.lambda$process$0(Fetch.java:9)
      at java.util.concurrent.FutureTask.run(FutureTask.java:9)

- id: accumulator-not-returned
  category: user-code
  narrows: [python-value-is-none]
  exception: [AttributeError, TypeError]
  thrown_by: [user]
  with: |
    in (?:add_input|merge_accumulators|extract_output)\n(?:[^\n]*\n){0,2}(?:AttributeError: \WNoneType\W object has no attribute \W(?:append|extend|add|update)|TypeError: (?:cannot unpack non-iterable NoneType|\WNoneType\W object is not iterable))
  title: A CombineFn's accumulator is None{ at $frame}
  fixes: >-
    End create_accumulator, add_input and merge_accumulators with return accumulator. list.append and dict.update return
    None, so do not return their result.
  fires: |
    File "/template/main.py", line 8, in add_input
        accumulator.append(element)
    AttributeError: 'NoneType' object has no attribute 'append'
