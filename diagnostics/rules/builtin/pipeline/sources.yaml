# Sources and splittable DoFns that people write themselves.

- id: restriction-not-claimed
  category: user-code
  confidence: high
  thrown_by: [user, beam, unknown]
  match: |
    Tracker is not done since work in range
    claiming work in [^\n]{0,80} was not attempted
    No work was claimed in non-empty range
  unless: ReadFromKafkaDoFn|changestreams|filebasedsource
  title: 'A splittable DoFn returns before it has claimed its whole range{: $error}'
  fixes:
    - >-
      Java: Call tryClaim until it returns false, claiming the range's end when the data runs out, or return
      ProcessContinuation.resume() to go on later.
    - >-
      Python: Call try_claim until it returns False, claiming the range's end when the data runs out, or call
      defer_remainder() to go on later.
  rerun: futile
  fires: |
    ValueError: OffsetRestrictionTracker is not done since work in range [0, 10) has not been claimed.

    java.lang.IllegalStateException: Last attempted offset was 4 in range [0, 10), claiming work in [5, 10) was not attempted

    java.lang.IllegalStateException: Last attempted offset should not be null. No work was claimed in non-empty range [0, 10).
  ignores: |
    java.lang.IllegalStateException: No work was claimed in non-empty range [0, 10).
      at org.apache.beam.sdk.io.kafka.ReadFromKafkaDoFn.processElement(ReadFromKafkaDoFn.java:4)

- id: restriction-claimed-out-of-order
  category: user-code
  match: |
    Trying to claim (?:offset|key|position)\s
    Position to be claimed cannot be smaller than the start
  title: 'A splittable DoFn claims positions out of order{: $message}'
  fixes: >-
    Start from the tracker's current restriction, not from zero, and claim each position once in rising order{, in
    $place}. If a built-in connector threw this, upgrade Beam.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Trying to claim offset 3 while last attempted was 7

    ValueError: Position to be claimed cannot be smaller than the start position of the range.

- id: splittable-methods-missing
  category: graph
  confidence: high
  match: |
    Splittable, (?:but does not define|either @)
    Non-splittable, but\s
    not all required SplittableDoFn methods are present
    splittable but DoFn does not have a RestrictionTrackerParam
  title: 'A splittable DoFn lacks some of its parts{: $message}'
  fixes: >-
    Give the DoFn all of: a restriction tracker parameter in its process method, a method for the initial restriction,
    and one that creates the tracker.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: com.example.Fetch: Splittable, but does not define the required @GetInitialRestriction method.

    java.lang.IllegalArgumentException: com.example.Fetch: Non-splittable, but defines methods: [@NewTracker]

    panic: not all required SplittableDoFn methods are present. Missing methods: [SplitRestriction]

    ValueError: DoFn is splittable but DoFn does not have a RestrictionTrackerParam defined

- id: splittable-with-state
  category: graph
  confidence: high
  match: is splittable and uses (?:state|timer)
  title: 'A splittable DoFn uses state or timers{: $error}'
  fixes: Move the state and timers into a second, keyed DoFn after the splittable one.
  rerun: futile
  fires: >-
    java.lang.UnsupportedOperationException: com.example.Fetch is splittable and uses state, but these are not
    compatible

- id: watermark-moved-back
  category: user-code
  match: Watermark must be monotonically increasing
  title: 'A splittable DoFn moves its watermark backwards{: $error}'
  fixes: Set the watermark{ in step $step| in $frame} to the later of the new time and the current watermark.
  rerun: futile
  fires: >-
    ValueError: Watermark must be monotonically increasing. Provided watermark 10 is less than current watermark 20

- id: restriction-size-negative
  category: sdk-bug
  match: Expected size >= 0 but received
  title: A splittable step reports a negative amount of work{ in step $step}
  fixes: >-
    Upgrade Beam if the step is built in, such as PeriodicImpulse, and give it a stop time after its start. In your own
    restriction_size or @GetSize, never return less than 0.
  fires: |
    ValueError: Expected size >= 0 but received -3.0.

- id: source-offsets-misreported
  category: user-code
  match: |
    The first record \[starting at \d+\] must be at a split point
    Trying to return (?:a )?record[^\n]{0,40} before the
    Record at a split point has same offset as the previous split point
  title: >-
    A source reports its records' positions out of order{: $message}
  subject: $error
  fixes: >-
    In your source, start at the range tracker's start position, and claim each record's own, rising offset before
    returning it. If the format cannot be split, pass splittable=False.
  fires: |
    ValueError: The first record [starting at 0] must be at a split point

    java.lang.IllegalStateException: Trying to return record at 4 which is before the start offset 9

    java.lang.IllegalStateException: Record at a split point has same offset as the previous split point: 7

- id: reader-has-no-current
  category: user-code
  confidence: high
  narrows: [java-element-absent]
  thrown_by: [user]
  exception: [NoSuchElementException]
  thrower: \.getCurrent(?:Timestamp)?\s
  title: A source's reader has no record after saying that it had one{, at $frame}
  fixes: >-
    Return true from start() and advance() only once a record is ready for getCurrent(), and false while there is none.
  fires: |
    java.util.NoSuchElementException
      at com.example.FeedReader.getCurrent(FeedReader.java:9)

- id: checkpoint-coder-missing
  category: user-code
  confidence: high
  exception: [NullPointerException]
  with: NullableCoder\.of\([^\n]*\n[^\n]*UnboundedSourceAsSDFWrapperFn\.restrictionCoder
  title: An unbounded source has no coder for its checkpoints
  fixes: >-
    Return a coder from the source's getCheckpointMarkCoder(), such as SerializableCoder.of(YourMark.class), in place of
    null.
  fires: |
    java.lang.NullPointerException
      at org.apache.beam.sdk.coders.NullableCoder.of(NullableCoder.java:9)
      at org.apache.beam.sdk.io.Read$UnboundedSourceAsSDFWrapperFn.restrictionCoder(Read.java:9)
