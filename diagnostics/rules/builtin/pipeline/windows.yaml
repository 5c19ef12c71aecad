# Windows, triggers and timestamps.

- id: unbounded-without-window
  category: graph
  confidence: high
  match: cannot be applied to (?:an? )?(?:non-bounded|unbounded) PCollection
  title: A stream is grouped in the global window, with no trigger
  fixes:
    - >-
      Python: Apply beam.WindowInto(window.FixedWindows(60)) before the step that groups{, at $frame}. File sinks such
      as WriteToText group too: for a stream, use fileio.WriteToFiles.
    - >-
      Java: Apply Window.into(FixedWindows.of(...)), or a repeating trigger, before the step that groups{, at $frame}. A
      file sink also needs withWindowedWrites().
  rerun: futile
  docs: concepts/streaming-pipelines
  fires: >-
    ValueError: GroupByKey cannot be applied to an unbounded PCollection with global windowing and a default trigger

- id: batch-file-sink-in-stream
  category: graph
  confidence: high
  narrows: [unbounded-without-window]
  with: apache_beam/io/iobase\.py\W[^\n]*in expand
  match: GroupByKey cannot be applied to an unbounded PCollection
  title: A stream is written with a file sink that this Beam release supports only in batch
  fixes:
    - >-
      Replace WriteToText, or the Avro or Parquet sink{, at $frame} with fileio.WriteToFiles after
      beam.WindowInto(FixedWindows(60)). A window alone does not help, as the sink returns to the global one.
    - >-
      Or upgrade to the latest Beam release, whose file sinks take streams, and pass triggering_frequency.
  rerun: futile
  fires: |
    File "/usr/local/lib/python3.11/site-packages/apache_beam/io/iobase.py", line 9, in expand
    ValueError: GroupByKey cannot be applied to an unbounded PCollection with global windowing and a default trigger

- id: combine-default-in-window
  category: graph
  confidence: high
  match: Default values are not (?:yet )?supported in
  title: A global combine with a default value is applied to windowed data
  fixes:
    - >-
      Python: Add .without_defaults() to the global combine{ at $frame}. For a count, use
      beam.CombineGlobally(beam.combiners.CountCombineFn()).without_defaults().
    - >-
      Java: Add .withoutDefaults() to the global combine{ at $frame}. For a count, use
      Combine.globally(Count.<T>combineFn()).withoutDefaults().
  rerun: futile
  fires: >-
    ValueError: Default values are not yet supported in CombineGlobally() if the output PCollection is not windowed by
    GlobalWindows.

- id: windows-differ
  category: graph
  confidence: high
  match: |
    Inputs to Flatten had incompatible
    WindowFns must match for
  title: 'PCollections with different windows or triggers are merged or joined{: $error}'
  fixes: >-
    Apply the same Window.into(...), with the same trigger, to every input before the Flatten or join{ at $frame}. To
    join a small table to a stream, use a side input.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: Inputs to Flatten had incompatible window windowFns: GlobalWindows, FixedWindows

    java.lang.IllegalArgumentException: WindowFns must match for a bounded-vs-bounded/unbounded-vs-unbounded join.

- id: trigger-unsafe
  category: graph
  confidence: high
  match: Unsafe trigger
  title: A trigger finishes, and would drop the data that comes after
  fixes:
    - >-
      Wrap the trigger in Repeatedly(...) (Java: Repeatedly.forever(...)), or use AfterWatermark with early and late
      firings.
    - >-
      Python: If losing that data is acceptable, pass --allow_unsafe_triggers.
  rerun: futile
  fires: 'ValueError: GroupByKey: Unsafe trigger: `AfterCount(5)` may lose data. Reason: MAY_FINISH.'

- id: accumulation-mode-missing
  category: graph
  confidence: high
  match: |
    accumulation_mode must be provided
    requires that the accumulation mode be specified
  title: A trigger is set with no accumulation mode
  fixes: |
    Python: Pass accumulation_mode=trigger.AccumulationMode.DISCARDING, or ACCUMULATING, to WindowInto{ at $frame}.
    Java: Add .discardingFiredPanes(), or .accumulatingFiredPanes(), to the Window{ at $frame}.
  rerun: futile
  fires: |
    ValueError: accumulation_mode must be provided for non-trivial triggers

    java.lang.IllegalArgumentException: Calling .triggering() to specify a trigger requires that the accumulation mode be specified

- id: allowed-lateness-missing
  category: graph
  confidence: high
  match: requires that the allowed lateness be specified
  title: A trigger is set with no allowed lateness
  fixes: Add .withAllowedLateness(Duration.ZERO), or a longer time, to the Window{ at $frame}.
  rerun: futile
  fires: >-
    java.lang.IllegalArgumentException: Except when using GlobalWindows, calling .triggering() to specify a trigger
    requires that the allowed lateness be specified

- id: window-size-invalid
  category: graph
  confidence: high
  match: |
    The (?:size|period) parameter must be strictly positive
    WindowingStrategies must have 0 <= offset
  title: 'A window''s size, period or offset is out of range{: $error}'
  fixes: Give the window{ at $frame} a size and period above zero, and an offset below them.
  rerun: futile
  fires: |
    ValueError: The size parameter must be strictly positive.

    java.lang.IllegalArgumentException: FixedWindows WindowingStrategies must have 0 <= offset < size

- id: merged-windows-regrouped
  category: graph
  confidence: high
  match: must have a valid Window merge function
  title: 'Session windows are grouped a second time{: $error}'
  fixes: Apply Window.remerge(), or a new Window.into(...), between the two groupings.
  rerun: futile
  fires: >-
    java.lang.IllegalStateException: GroupByKey must have a valid Window merge function. Invalid because: WindowFn has
    already been consumed by previous GroupByKey

- id: window-type-wrong
  category: graph
  confidence: high
  match: |
    unable to provide window -- expected window type
    GlobalWindow cannot be cast to (?:class )?[\w.]*IntervalWindow
    \WGlobalWindow\W object has no attribute
  title: 'Code that expects a time window is given the global window{: $error}'
  fixes: >-
    Apply fixed or sliding windows before {step $step|$frame|the step}, or declare the parameter as BoundedWindow and
    handle the global window.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Parse unable to provide window -- expected window type from parameter (IntervalWindow) is not a supertype of actual window type

    java.lang.ClassCastException: org.apache.beam.sdk.transforms.windowing.GlobalWindow cannot be cast to org.apache.beam.sdk.transforms.windowing.IntervalWindow

    AttributeError: 'GlobalWindow' object has no attribute 'start'

- id: element-in-other-window
  category: user-code
  narrows: [window-type-wrong]
  match: |
    Cannot convert GlobalWindow to \S*IntervalWindow
    IntervalWindow cannot be cast to (?:class )?[\w.]*GlobalWindow
    \WGlobalWindow\W object has no attribute \W_(?:end|start)_micros
  title: 'An element is emitted in a window that its PCollection does not have{: $error}'
  fixes: >-
    Apply beam.WindowInto(GlobalWindows()) (Java: Window.into(new GlobalWindows())) before the sink or step that emits
    in the global window. If your own finish_bundle emits, give each value its element's window.
  rerun: futile
  fires: |
    TypeError: Cannot convert GlobalWindow to apache_beam.utils.windowed_value._IntervalWindowBase

    java.lang.ClassCastException: IntervalWindow cannot be cast to org.apache.beam.sdk.transforms.windowing.GlobalWindow

    AttributeError: 'GlobalWindow' object has no attribute '_end_micros'

- id: timestamp-outside-window
  category: user-code
  match: TimestampCombiner moved element from [^\n]* to earlier time
  title: 'An element''s timestamp is later than the end of its window{: $error}'
  fixes: >-
    Apply Window.into(...) again after the step that changes timestamps, and keep event times below the global window's
    end.
  rerun: futile
  fires: >-
    java.lang.IllegalStateException: TimestampCombiner moved element from 2026-03-01T10:05:00Z to earlier time
    2026-03-01T10:00:59Z for window

- id: timestamp-past-global-window
  category: sdk-bug
  narrows: [timestamp-outside-window]
  match: |
    TimestampCombiner moved element from \+?294247-
  title: 'An element is timed after the end of the global window'
  fixes:
    - >-
      $upgrade: its own timers did this, most often in a drain. If your code sets the time, keep it below GlobalWindow's
      maxTimestamp(). Cancel a job whose drain is stuck on this.
  fires: |
    TimestampCombiner moved element from 294247-01-10T04:00:54.775Z to earlier time 294247-01-09T04:00:54.775Z

- id: timestamp-moved-back
  category: user-code
  confidence: high
  match: Cannot output (?:timer )?with (?:output )?timestamp [^\n]*must be no earlier than
  unless: timestamp (?:of the current input \()?[+-]?\d{5,}-\d\d-
  title: 'A step gives an element a timestamp earlier than its input''s{: $error}'
  fixes: >-
    Override the DoFn's getAllowedTimestampSkew(){ in step $step| in $frame}, or call withAllowedTimestampSkew on
    WithTimestamps. That can make data late, so for a stream set event time at the source, as with
    withTimestampAttribute.
  rerun: futile
  fires: >-
    java.lang.IllegalArgumentException: Cannot output with timestamp 2026-03-01T09:00:00.000Z. Output timestamps must be
    no earlier than the timestamp of the current input
  ignores: |
    Cannot output with timestamp 294247-01-09T04:00:54.775Z. Output timestamps must be no earlier than the input's

- id: connector-timestamp-invalid
  category: sdk-bug
  confidence: high
  narrows: [timestamp-moved-back, timestamp-out-of-range, timestamp-at-end-of-time, timestamp-set-after-grouping, timestamp-at-start-of-time]
  match: Cannot output (?:timer )?with (?:output )?timestamp
  with: |
    (?:outputWithTimestamp|\.output|Timer\w*\.set\w*)\([^\n]*\n\s*(?:at )?org\.apache\.beam\.sdk\.(?:io\.|transforms\.GroupIntoBatches)
  title: 'One of Beam''s own transforms emits a timestamp that is not allowed{: $error}'
  fixes: Upgrade Beam{ from $version} to the latest release, as the timestamp comes from the connector's own code.
  fires: |
    java.lang.IllegalArgumentException: Cannot output with timestamp 2026-03-01T09:00:00.000Z. Output timestamps must be no earlier than the input's
      at org.apache.beam.fn.harness.FnApiDoFnRunner$Context.outputWithTimestamp(FnApiDoFnRunner.java:9)
      at org.apache.beam.sdk.io.gcp.Sink$WriteFn.onTimer(Sink.java:9)

- id: timestamp-out-of-range
  category: user-code
  match: |
    Provided timestamp \S+ must be within bounds
    beyond end-of-time
    Cannot output (?:timer )?with (?:output )?timestamp [+-]?(?:[1-9]\d{4}|[13-9]\d{5}|\d{7,})-\d\d-
  unless: hold [^\n]{0,40}beyond end-of-time
  title: 'An element''s timestamp is outside the range that Beam allows{: $error}'
  fixes: >-
    Convert the event time{ in step $step| in $frame} to the right unit before setting it: milliseconds for a Java
    Instant, seconds in Python.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Provided timestamp 55000000-01-01T00:00:00Z must be within bounds [a, b].

    java.lang.IllegalStateException: Element timestamp 294248-01-01 is beyond end-of-time

    java.lang.IllegalArgumentException: Cannot output with timestamp 58131-03-01T09:00:00.000Z. Output timestamps must be no earlier than the input's
  ignores: Element hold 294248-01-01 is beyond end-of-time

- id: timestamp-not-a-date
  category: user-code
  exception: [OverflowError]
  with: apache_beam/utils/(?:timestamp|windowed_value)\.py
  title: An element's timestamp is too far off to be a date
  fixes: >-
    Give TimestampedValue seconds, dividing milliseconds by 1000, and apply WindowInto before reading a window's bounds.
    Batch elements and the global window have no real dates.
  rerun: futile
  fires: |
    File "/usr/local/lib/python3.11/site-packages/apache_beam/utils/timestamp.py", line 9, in to_utc_datetime
    OverflowError: date value out of range

- id: global-window-has-no-dates
  category: user-code
  confidence: high
  narrows: [timestamp-not-a-date]
  exception: [OverflowError]
  with: \.(?:start|end|max_timestamp\(\))\.to_(?:utc_datetime|rfc3339)
  title: The code reads the start or end of the global window, which is no date
  fixes: >-
    Give the elements real timestamps, and apply beam.WindowInto(window.FixedWindows(...)) before {step $step|the step
    that reads the window}.
  rerun: futile
  fires: |
    File "/template/main.py", line 9, in process
        start = window.start.to_utc_datetime()
    OverflowError: date value out of range

- id: timestamp-of-wrong-type
  category: user-code
  confidence: high
  match: Cannot interpret [^\n]{0,120} as (?:seconds|Timestamp|Duration|micros)
  unless: value of attribute
  title: 'A timestamp or duration is not a number of seconds{: $message}'
  fixes: >-
    Pass a number of Unix seconds{ at $frame}: value.timestamp() for a datetime, or Timestamp.from_rfc3339(text) for a
    string.
  rerun: futile
  fires: |
    TypeError: Cannot interpret 2026-03-01 <class 'str'> as seconds.
  ignores: 'Cannot interpret value of attribute ts as timestamp: soon'

- id: timestamp-without-zone
  category: user-code
  confidence: high
  match: |
    dt has no timezone info
    dt not in UTC
  title: 'A datetime with no UTC zone is turned into a Beam timestamp{: $error}'
  fixes: Call value.replace(tzinfo=pytz.utc), or astimezone(pytz.utc), before Timestamp.from_utc_datetime{ at $frame}.
  rerun: futile
  fires: |
    ValueError: dt has no timezone info (https://docs.python.org/3/library/datetime.html): 2026-03-01

    ValueError: dt not in UTC: 2026-03-01 10:00:00+01:00

- id: timestamp-not-rfc3339
  category: data
  confidence: high
  match: Could not parse RFC 3339 string
  title: 'An event time is not in RFC 3339 form{: $message}'
  fixes: >-
    Have the producer write times as 2026-03-01T10:00:00Z, or parse the value with datetime.strptime and use its
    timestamp().
  fires: |
    ValueError: Could not parse RFC 3339 string '03/01/2026' due to error: 'invalid literal'.

- id: event-time-null
  category: data
  confidence: high
  match: Timestamps for WithTimestamps cannot be null
  title: 'The function given to WithTimestamps returns null{: $error}'
  fixes: Filter out records that have no event time before WithTimestamps, or return a fallback Instant for them.
  fires: >-
    java.lang.NullPointerException: Timestamps for WithTimestamps cannot be null. Timestamp provided by
    com.example.Stamp.

- id: window-missing-in-context
  category: user-code
  match: assign_context\.window should not be None
  title: 'A TimestampedValue is emitted directly after a Reshuffle''s window{: $error}'
  fixes: >-
    Apply beam.WindowInto(window.GlobalWindows()), or your own windows, before the step that returns TimestampedValue.
  rerun: futile
  fires: >-
    ValueError: assign_context.window should not be None. This might be due to a DoFn returning a TimestampedValue.

- id: timestamp-at-end-of-time
  category: user-code
  match: Cannot output (?:timer )?with (?:output )?timestamp \+?29424\d-
  title: 'A timer or an element is given a time at the end of the global window{: $error}'
  fixes: >-
    Keep timers and output timestamps{ in $place} before the end of the global window: use a real event time, or
    @OnWindowExpiration to flush. If it fails during a drain or inside Beam, upgrade Beam.
  fires: |
    java.lang.IllegalArgumentException: Cannot output with timestamp 294247-01-10T04:00:54.776Z. Output timestamps must be no earlier than the input's

- id: timestamp-set-after-grouping
  category: user-code
  match: |
    Cannot output with timestamp \d{4}-[^\n]{0,140}current input(?: or timer)? \(\+?29424\d-
  title: 'A step sets a real time on an element that is at the end of the global window{: $error}'
  fixes: >-
    Set timestamps before the grouping, as its results in the global window carry the end of time. Or keep the inputs'
    time with withTimestampCombiner(EARLIEST), or override getAllowedTimestampSkew().
  fires: |
    Cannot output with timestamp 2026-03-01T09:00:00.000Z. Output timestamps must be no earlier than the timestamp of the current input (294247-01-09T04:00:54.775Z)

- id: timestamp-at-start-of-time
  category: user-code
  match: Cannot output (?:timer )?with (?:output )?timestamp -29030\d-
  title: 'A step emits an element with the earliest possible time in place of a real one{: $error}'
  fixes: >-
    Emit with the input's own timestamp{ in $place}, not TIMESTAMP_MIN_VALUE or a watermark that is not set yet. If no
    code of yours sets it, upgrade Beam.
  fires: |
    Cannot output with timestamp -290308-12-21T19:59:05.225Z. Output timestamps must be no earlier than the input's

- id: fanout-in-sliding-windows
  category: graph
  confidence: high
  match: with_hot_key_fanout does not yet work properly with SlidingWindows
  title: This Beam release cannot fan out a combine in sliding windows
  fixes: >-
    Remove with_hot_key_fanout from the combine{ at $frame}, or upgrade to the latest Beam release, which allows it.
  rerun: futile
  fires: |
    ValueError: CombinePerKey.with_hot_key_fanout does not yet work properly with SlidingWindows.

- id: window-size-not-a-number
  category: graph
  confidence: high
  narrows: [number-and-text-mixed]
  exception: [TypeError]
  with: apache_beam/transforms/window\.py\W[^\n]*in __init__
  match: |
    not supported between instances of \W(?:str|NoneType|datetime\.timedelta)\W
    can.t compare datetime\.timedelta to
  title: 'A window''s size is not a number of seconds{: $message}'
  fixes: >-
    Give the window{ at $frame} a number of seconds: declare its option with type=int and a default, or call
    total_seconds() on a timedelta.
  rerun: futile
  fires: |
    File "/usr/local/lib/python3.11/site-packages/apache_beam/transforms/window.py", line 9, in __init__
    TypeError: '<=' not supported between instances of 'str' and 'int'

    File "/usr/local/lib/python3.11/site-packages/apache_beam/transforms/window.py", line 9, in __init__
    TypeError: can't compare datetime.timedelta to int

- id: window-function-expected
  category: graph
  confidence: high
  match: |
    object has no attribute \Wget_window_coder
  title: 'WindowInto is not given a window function{: $error}'
  fixes: >-
    Write beam.WindowInto(beam.window.FixedWindows(seconds)){ at $frame}, and pass a trigger as the trigger keyword,
    after the window function.
  rerun: futile
  fires: |
    AttributeError: 'int' object has no attribute 'get_window_coder'

- id: timestamp-used-as-datetime
  category: user-code
  confidence: high
  match: |
    \WTimestamp\W object has no attribute \W(?:strftime|isoformat|date|year|month|day|hour|timestamp|astimezone)\W
  title: 'A Beam Timestamp is used as if it were a datetime{ at $frame|: $error}'
  fixes: >-
    Call to_utc_datetime() on it first{ at $place}, or to_rfc3339() for text. Element timestamps and window bounds are
    not datetimes.
  rerun: futile
  fires: |
    AttributeError: 'Timestamp' object has no attribute 'strftime'

- id: timedelta-added-to-timestamp
  category: user-code
  confidence: high
  exception: [TypeError]
  with: apache_beam/utils/timestamp\.py
  match: |
    type datetime\.timedelta doesn.t define __round__
    argument must be [^\n]*, not \Wdatetime\.timedelta
  title: A timedelta is used where Beam takes seconds{, at $frame}
  fixes: >-
    Use a number of seconds or Duration(seconds=...){ at $frame}, as in timestamp + delta.total_seconds().
  rerun: futile
  fires: |
    File "/usr/local/lib/python3.11/site-packages/apache_beam/utils/timestamp.py", line 9, in __init__
    TypeError: type datetime.timedelta doesn't define __round__ method

    File "/usr/local/lib/python3.11/site-packages/apache_beam/utils/timestamp.py", line 9, in __init__
    TypeError: int() argument must be a string or a real number, not 'datetime.timedelta'
