# Python sinks that are given the wrong elements, known by the step's name where the stack is cut short.

- id: pubsub-step-given-other-elements
  category: user-code
  narrows: [element-is-dict, element-is-list, python-value-is-none]
  thrown_by: [beam, unknown]
  match: object has no attribute 'encode'
  with: while running '[^'\n]*/EncodeString
  title: 'WriteStringsToPubSub is given something other than text{: $message}'
  fixes: Turn each element into bytes, as with json.dumps(row).encode('utf-8'), and publish with WriteToPubSub.
  fires: |
    AttributeError: 'dict' object has no attribute 'encode' [while running 'Publish/EncodeString']

- id: file-step-given-other-elements
  role: family
  category: user-code
  thrown_by: [unknown]
  exception: [TypeError, AttributeError]
  with: while running '[^'\n]*/WriteImpl/WriteBundles
  title: 'A file sink cannot write the elements that it is given{: $error}'
  fixes: >-
    Convert each element before the write: to a string for text, as with json.dumps, to bytes for TFRecord, or to a dict
    that fits the schema for Avro and Parquet.
  fires: |
    TypeError: a bytes-like object is required, not 'dict' [while running 'Save/Write/WriteImpl/WriteBundles']

- id: transform-used-in-dofn
  category: user-code
  confidence: high
  narrows: [transform-used-as-pcollection, dofn-result-not-iterable, input-not-a-pcollection]
  match: |
    '(?<transform>(?:WriteTo|ReadFrom)\w+)' object is not iterable
    '(?:dict|list|str|tuple)' object has no attribute 'pipeline'
  with: while running
  title: '{$transform|A transform} is returned from inside a step, where it does nothing'
  fixes: >-
    Apply {$transform|the transform} to a PCollection, outside the DoFn. To choose by element, use table=a function for
    BigQuery, fileio.WriteToFiles with destination=, or ReadAllFromText.
  rerun: futile
  fires: |
    TypeError: 'WriteToBigQuery' object is not iterable [while running 'Save']

    AttributeError: 'dict' object has no attribute 'pipeline' [while running 'Save']
