# State, timers and splittable DoFns.

- id: state-needs-key
  category: graph
  confidence: high
  match: |
    with stateful DoFn must be key-value pairs
    stateful DoFn or KeyParam must be a KV
    in order to use state and timers
    Accessing (?:state|timer) in unkeyed context
    uses a (?:State|Timer)Provider, but is not keyed
    @Key argument is expected to be use
  unless: deterministic key coder
  title: A DoFn with state or timers is given elements that have no key
  fixes:
    - >-
      Python: Emit (key, value) tuples before the stateful step{ at $place}, and hint them with
      .with_output_types(Tuple[K, V]).
    - 'Java: Key the elements with WithKeys before the stateful step{ at $place}, so that they are KVs with a KvCoder.'
    - >-
      Go: Key the elements before the stateful DoFn{ at $frame}, as with beam.AddFixedKey, and give ProcessElement a key
      and a value parameter.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: @Key argument is expected to be use with input element of type KV.

    ValueError: Input elements to the transform Seen with stateful DoFn must be key-value pairs.

    ValueError: Input value to a stateful DoFn or KeyParam must be a KV tuple; instead, got '1'.

    java.lang.IllegalArgumentException: ParDo requires its input to use KvCoder in order to use state and timers.

    java.lang.IllegalStateException: Accessing state in unkeyed context. Current element is not a KV: 1.

    panic: ProcessElement uses a StateProvider, but is not keyed
  ignores: ParDo requires a deterministic key coder in order to use state and timers

- id: timer-callback-missing
  category: graph
  confidence: high
  match: |
    TimerSpec without an associated on_timer callback
    No callback registered via \S+ for timer
    OnTimer function not defined for DoFn
  title: A timer has no callback
  fixes: >-
    Add a method for the timer to the DoFn, with @on_timer(SPEC) in Python, @OnTimer("id") in Java, or the name OnTimer
    in Go.
  rerun: futile
  fires: |
    ValueError: DoFn Expire has a TimerSpec without an associated on_timer callback: TimerSpec(expiry).

    java.lang.IllegalArgumentException: com.example.Expire: No callback registered via OnTimer for timer expiry

    panic: OnTimer function not defined for DoFn: main.expireFn

- id: state-id-undeclared
  category: graph
  confidence: high
  match: |
    reference to undeclared (?:StateId|TimerId)\W+(?<name>[\w-]+)
    is for undeclared timer (?<name>[\w-]+)
    (?:StateId|TimerId|timer) (?<name>[\w-]+) declared in a different class
  title: '{The state or timer $name|A state or timer} is not declared'
  fixes: >-
    Declare a final StateSpec or TimerSpec field in the same DoFn class, annotated with exactly the id{ "$name"} that
    the method uses.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: StateId seen declared in a different class com.example.Base.

    java.lang.IllegalArgumentException: com.example.Seen: reference to undeclared StateId: "seen"

    java.lang.IllegalArgumentException: com.example.Seen: Callback expire() is for undeclared timer expiry

- id: state-field-not-final
  category: graph
  confidence: high
  match: Non-final field (?<field>[^\n]+?) annotated with
  title: 'A state or timer field is not final{: $error}'
  fixes: Declare the @StateId or @TimerId field as private final (in Kotlin or Scala, as val).
  rerun: futile
  fires: >-
    java.lang.IllegalArgumentException: Non-final field seen annotated with StateId. State declarations must be final.

- id: state-id-repeated
  category: graph
  confidence: high
  match: |
    has multiple (?:State|Timer)Specs with the same name
    Duplicate (?:StateId|TimerId|state key|timer family ID)
  title: 'Two states or timers of a DoFn have one name{: $error}'
  fixes: Give each state and timer in the DoFn a name of its own.
  rerun: futile
  fires: |
    ValueError: DoFn Seen has multiple StateSpecs with the same name: seen.

    java.lang.IllegalArgumentException: Duplicate StateId "seen", used on both of [a] and [b]

- id: state-coder-missing
  category: graph
  confidence: high
  narrows: [coder-missing]
  match: Unable to infer a coder for \w+State
  title: 'Beam cannot infer a coder for a DoFn''s state{: $error}'
  fixes: Pass the coder to the state's spec, as StateSpecs.value(MyCoder.of()) or StateSpecs.bag(MyCoder.of()).
  rerun: futile
  fires: 'java.lang.IllegalStateException: Unable to infer a coder for ValueState and no Coder was specified.'

- id: state-in-merging-windows
  category: graph
  confidence: high
  narrows: [feature-unsupported-by-runner]
  match: (?:state|timers)[^\n]{0,40} with merging windows
  title: 'State or timers are used with session windows{: $error}'
  fixes: >-
    Put the input in the global window or fixed windows before the stateful step, and close sessions yourself with a
    timer.
  rerun: futile
  fires: >-
    java.lang.UnsupportedOperationException: DataflowRunner does not currently support state or timers with merging
    windows

- id: state-type-unsupported
  category: graph
  narrows: [feature-unsupported-by-runner]
  match: does not currently support (?:[\w.]+\.)?(?<kind>MapState|SetState|MultimapState|OrderedListState)
  title: This runner mode does not support {$kind|that kind of state}
  fixes: >-
    Keep the collection in a ValueState or BagState{ in place of $kind}, or upgrade to Beam 2.58.0 or later and run with
    Streaming Engine and --experiments=disable_runner_v2.
  rerun: futile
  fires: >-
    java.lang.UnsupportedOperationException: DataflowRunner does not currently support MapState when using streaming on
    unified worker

- id: state-unsupported-by-runner
  category: graph
  confidence: high
  match: no user state context is available
  title: State or timers are used where the runner cannot supply them
  fixes: >-
    Upgrade Beam, and run with --experiments=use_runner_v2. Stateful DoFns, and GroupIntoBatches, need it in Python.
  rerun: futile
  fires: 'Exception: Requested execution of a stateful DoFn, but no user state context is available.'

- id: timer-after-window
  category: user-code
  confidence: high
  match: Attempted to set (?:an? )?(?:event|processing).time timer [^\n]*after the\s+expiration of window
  title: 'A timer is set for after its window has expired{: $error}'
  fixes: >-
    Cap the timer's time at window.maxTimestamp(){ in step $step| in $frame}, or raise the window's allowed lateness.
  rerun: futile
  fires: >-
    java.lang.IllegalArgumentException: Attempted to set event time timer for 2026-03-02 but that is after the
    expiration of window 2026-03-01

- id: timer-output-after-firing
  category: user-code
  confidence: high
  match: output timestamp of [^\n]* after the timer firing timestamp
  title: 'A timer''s output timestamp is later than its firing time{: $error}'
  fixes: Pass withOutputTimestamp a time no later than the one that the timer is set for{, in $place}.
  rerun: futile
  fires: >-
    java.lang.IllegalArgumentException: Attempted to set an event-time timer with an output timestamp of 12:00 that is
    after the timer firing timestamp 11:00

- id: state-read-before-write
  category: user-code
  confidence: high
  narrows: [java-null-value]
  match: because the return value of "[\w.]*ValueState\.read\(\)" is null
  title: State is read before anything was written to it{ at $frame}
  fixes: >-
    Use a default when read() returns null{ at $frame}, as it does for the first element of each key and window, and
    after clear().
  rerun: futile
  fires: |
    java.lang.NullPointerException: Cannot invoke "Integer.intValue()" because the return value of "org.apache.beam.sdk.state.ValueState.read()" is null

- id: timer-time-absolute
  category: user-code
  confidence: high
  match: Can only set relative timers in processing time domain
  title: A processing-time timer is set to an absolute time
  fixes: Write timer.offset(duration).setRelative(){ at $place}, or declare the timer with TimeDomain.EVENT_TIME.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: Can only set relative timers in processing time domain. Use #setRelative()

- id: timer-output-too-early
  category: user-code
  confidence: high
  narrows: [timestamp-moved-back]
  match: 'Cannot output timer with output timestamp \d{4}-[^\n]*current input(?: or timer)? \(\d{4}-'
  title: A timer is set earlier than the element that sets it{ in step $step}
  fixes: >-
    Set the timer{ at $frame} no earlier than the element's timestamp, or add withOutputTimestamp(elementTimestamp) or
    withNoOutputTimestamp() before set().
  fires: |
    java.lang.IllegalArgumentException: Cannot output timer with output timestamp 2026-03-01T10:00:00.000Z. Output timestamps must be no earlier than the timestamp of the current input (2026-03-01T10:05:00.000Z) minus the allowed skew

- id: time-sorted-input-unsupported
  category: graph
  confidence: high
  narrows: [feature-unsupported-by-runner]
  match: |
    does not (?:currently )?support @?RequiresTimeSortedInput
  title: Dataflow does not support @RequiresTimeSortedInput for this job
  fixes: >-
    Remove the annotation. Buffer the elements in an OrderedListState or BagState, and emit them in order from an
    event-time timer.
  rerun: futile
  fires: |
    java.lang.UnsupportedOperationException: DataflowRunner does not currently support @RequiresTimeSortedInput in streaming mode.

- id: state-spec-coder-wrong
  category: graph
  confidence: high
  match: |
    TypeError: coder is not of type Coder
  title: A state's spec is not given a coder{, at $frame}
  fixes: >-
    Pass the spec a coder's instance{ at $frame}, with brackets, as BagStateSpec("name", beam.coders.VarIntCoder()), and
    not a class or a type.
  rerun: futile
  fires: |
    TypeError: coder is not of type Coder

- id: state-spec-used-directly
  category: user-code
  confidence: high
  match: |
    \W(?:\w+StateSpec|TimerSpec)\W object has no attribute
    DoFn\.(?:StateParam|TimerParam) expected \w+Spec object
  title: 'A state or timer is not declared as a parameter{: $error}'
  fixes: >-
    Declare the spec on the class, and take it as a default parameter, as process(self, element,
    seen=beam.DoFn.StateParam(SEEN)) or TimerParam(SPEC). Call read, add or set on that parameter{ at $frame}.
  rerun: futile
  fires: |
    AttributeError: 'BagStateSpec' object has no attribute 'add'

    ValueError: DoFn.StateParam expected StateSpec object.

- id: state-method-unknown
  category: user-code
  confidence: high
  match: |
    \W\w+RuntimeState\W object (?:has no|is not)
  title: 'A state is used as if it were its value, or of another kind{: $error}'
  fixes: >-
    Get the value with state.read(){ at $frame}. Store with add() for bag, set and combining state, and with write() for
    ReadModifyWriteState.
  rerun: futile
  fires: |
    TypeError: 'SynchronousBagRuntimeState' object is not iterable

- id: timer-callback-takes-element
  category: user-code
  confidence: high
  narrows: [function-arguments-missing]
  thrown_by: [beam]
  with: invoke_user_timer
  match: |
    (?<function>[\w.]+)\(\) missing \d+ required positional
  title: The timer callback{ $function} takes a parameter that Beam does not pass
  fixes: >-
    Give the callback only parameters with Beam's defaults, such as key=beam.DoFn.KeyParam or a StateParam. A timer has
    no element: keep what it needs in state.
  rerun: futile
  fires: |
    File "/usr/local/lib/python3.11/site-packages/apache_beam/runners/common.py", line 9, in invoke_user_timer
    TypeError: Flush.expire() missing 1 required positional argument: 'element'
