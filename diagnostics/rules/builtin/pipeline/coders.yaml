# Coders that are missing, or that do not fit the elements.

- id: coder-missing
  category: graph
  confidence: high
  exception: [CannotProvideCoderException]
  match: |
    Unable to return a default Coder for (?<step>[^\n]+?)\.out
    Unable to (?:(?:return|infer) a default|provide a) Coder
    Cannot provide (?:a )?(?:coder for|SerializableCoder)
  capture: Unable to provide a Coder for (?<type>[\w.$]+\w)
  title: Beam cannot infer a coder{ for $type}{ in $step}
  fixes: >-
    Make {$type|the element's class} implement Serializable, or annotate it with @DefaultCoder(AvroCoder.class) or
    @DefaultSchema(JavaFieldSchema.class). For a class that is not yours, call setCoder(...) on that output.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: Unable to return a default Coder for Parse.output [PCollection].
    Unable to provide a Coder for com.example.Order.

    java.lang.IllegalArgumentException: Cannot provide a coder for type variable T.

- id: row-schema-missing
  category: graph
  confidence: high
  narrows: [coder-missing]
  match: Cannot provide a coder for a Beam Row
  title: A PCollection of Rows has no schema
  fixes: Call setRowSchema(schema) on the output of the step that emits Rows{, at $frame}.
  rerun: futile
  fires: >-
    java.lang.IllegalStateException: Unable to return a default Coder for Parse.output. Cannot provide a coder for a
    Beam Row. Please provide a schema instead using PCollection.setRowSchema.

- id: generic-record-coder-missing
  category: graph
  confidence: high
  narrows: [coder-missing, element-not-serializable, not-serializable]
  match: |
    a Coder for (?:interface |class )?org\.apache\.avro\.generic\.Generic
    NotSerializableException: org\.apache\.avro\.generic\.GenericData
  title: 'A PCollection of GenericRecords has no coder{: $error}'
  fixes: Call setCoder(AvroCoder.of(schema)) on the output of the step that emits GenericRecords.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: Unable to return a default Coder for Parse.output. Unable to provide a Coder for org.apache.avro.generic.GenericRecord.

    java.io.NotSerializableException: org.apache.avro.generic.GenericData$Record

- id: coder-type-erased
  category: graph
  confidence: high
  narrows: [coder-missing]
  match: |
    Unable to provide a Coder for (?-i:[A-Z]|\w+T)\.(?:\s|$)
    coder for type variable \S+[^\n]{0,120} unknown due to erasure
  title: 'Beam cannot infer a coder, as the element''s type is erased{: $error}'
  fixes: >-
    Call setCoder(...) on that output, or keep its type: end each new TupleTag<Type>() with empty braces, and give a
    lambda its TypeDescriptor with withKeyType(...) or MapElements.into(...).
  rerun: futile
  fires: |
    java.lang.IllegalStateException: Unable to return a default Coder for Parse.out1. Unable to provide a Coder for V.

    Cannot provide a coder for type variable V (declared by class TupleTag) because the actual type is unknown due to erasure.

- id: create-coder-missing
  category: graph
  confidence: high
  narrows: [coder-missing]
  match: |
    Unable to infer a coder and no Coder was specified
    default Coder for a 'Create' PTransform that has no elements
  title: 'Beam cannot infer a coder for the values given to Create{: $error}'
  fixes: Add withCoder(...) to the Create{ at $frame}, or use Create.empty(coder) when the list can be empty.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Unable to infer a coder and no Coder was specified. Please set a coder by invoking Create.withCoder() explicitly

    java.lang.IllegalArgumentException: Can not determine a default Coder for a 'Create' PTransform that has no elements.

- id: accumulator-coder-missing
  category: graph
  confidence: high
  narrows: [coder-missing]
  match: |
    Unable to determine accumulator coder
    Cannot infer coder for type parameter AccumT
  title: 'Beam cannot infer a coder for a CombineFn''s accumulator{: $error}'
  fixes: >-
    Override getAccumulatorCoder in the CombineFn, or make the accumulator a static class that implements Serializable.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: Unable to determine accumulator coder.

    org.apache.beam.sdk.coders.CannotProvideCoderException: Cannot infer coder for type parameter AccumT

- id: coder-set-too-late
  category: graph
  confidence: high
  match: cannot change the Coder of [^\n]* once it.s been used
  title: 'A coder is set after its PCollection was used{: $error}'
  fixes: Move the setCoder or setRowSchema call{ at $frame} to directly after the apply() that creates the PCollection.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: cannot change the Coder of Parse.output [PCollection] once it's been used

- id: coder-not-deterministic
  category: graph
  confidence: high
  exception: [NonDeterministicException]
  match: |
    deterministic key coder
    keyCoder of a GroupByKey must be deterministic
    \w*Coder\S* (?:is not|cannot be made) deterministic
    Window coders must be deterministic
  capture: (?<coder>\w+Coder\([\w.$]+\))
  title: 'A key''s coder is not deterministic{: $coder|: $error}'
  fixes: >-
    Map the key to a String or a Long, or give its class a deterministic coder with @DefaultSchema or AvroCoder.
    Doubles, maps, TableRow and Java serialisation do not encode deterministically.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: ParDo requires a deterministic key coder, the reason is: SerializableCoder(com.example.Key)

    java.lang.IllegalStateException: the keyCoder of a GroupByKey must be deterministic

    java.lang.IllegalArgumentException: ParDo requires a deterministic key coder in order to use state and timers

    org.apache.beam.sdk.coders.Coder$NonDeterministicException: SerializableCoder is not deterministic because:

    java.lang.IllegalArgumentException: Window coders must be deterministic.

- id: key-not-deterministic
  category: user-code
  confidence: high
  narrows: [coder-not-deterministic]
  match: Unable to deterministically (?:encode|order)
  capture: of type \W+(?:class \W)?(?<type>[\w.]+)
  title: A key{ of type $type} cannot be encoded deterministically
  fixes: >-
    Key by a string, a number, a tuple of those, a NamedTuple or a frozen dataclass{ in place of $type}, or register a
    deterministic coder for the key's class.
  rerun: futile
  fires: >-
    TypeError: Unable to deterministically encode '<Customer>' of type '<class '__main__.Customer'>', please provide a
    type hint for the input of 'GroupByKey'

- id: null-element
  category: user-code
  confidence: high
  match: |
    cannot encode a null (?<type>\w+)?
    Null (?:elements|keys?|values?) (?:are )?not (?:allowed|supported)
  title: A step emits a null{ $type} that its coder cannot encode
  fixes:
    - >-
      Template: Filter out or fill in the null values in the source or its query, and launch the latest template
      release, whose code is what emits them.
    - >-
      Filter out or replace the null{ $type} before it is emitted{ in step $step| in $frame}, or set
      NullableCoder.of(...) as that output's coder.
  rerun: futile
  fires: |
    org.apache.beam.sdk.coders.CoderException: cannot encode a null Long

    java.lang.IllegalArgumentException: Null keys are not allowed

- id: integer-too-large-for-coder
  category: user-code
  confidence: high
  match: |
    range for VarIntCoder
    OverflowError: (?:Python )?int too (?:large|big) to convert
  with: coder|VarInt
  unless: utils/windowed_value\.py
  title: 'An integer does not fit the 64 bits of Beam''s coder{: $error}'
  fixes: >-
    Emit the number as a string{ in step $step| in $frame}, or remove the int type hint so that Beam uses its general
    coder.
  rerun: futile
  fires: |
    OverflowError: Integer value '18446744073709551616' is out of the encodable range for VarIntCoder.

    File "apache_beam/coders/coder_impl.py", line 9, in encode_to_stream
    OverflowError: Python int too large to convert to C long
  ignores: |
    File "apache_beam/coders/coder_impl.py", line 9, in encode_to_stream
    File "apache_beam/utils/windowed_value.py", line 9, in create
    OverflowError: Python int too large to convert to C long

- id: value-disagrees-with-hint
  category: user-code
  exception: [TypeError, AttributeError, AssertionError, struct.error]
  with: |
    apache_beam[./]coders[./](?:coders|coder_impl|stream|slow_stream)
    has no attribute \Wencode\W|an integer is required|Expected bytes, got|cannot be interpreted as an integer|must be real number|expected bytes|not supported between|apache_beam/coders/[^\n]*in (?:encode|write|estimate|get_)\w*\n(?:[^\n]*\n){0,2}(?:\w+Error|struct\.error)
  title: 'A step emits a value that is not of its declared type{: $message}'
  fixes: >-
    Make {step $step|$frame|the step} return its declared type (encode() text for bytes, str() or int() a number), or
    correct its type hint or with_output_types, with Optional[...] if it can be None.
  rerun: futile
  fires: |
    File "/usr/local/lib/python3.11/site-packages/apache_beam/coders/coders.py", line 9, in encode
    AttributeError: 'NoneType' object has no attribute 'encode' [while running 'Coupon']

    File "/usr/local/lib/python3.11/site-packages/apache_beam/coders/slow_stream.py", line 9, in write_bigendian_double
        self.write(struct.pack('>d', v))
    struct.error: required argument is not a float [while running 'Price']

- id: coder-reads-other-bytes
  category: user-code
  match: |
    unexpected extra bytes after decoding
    Forbidden IOException when reading from InputStream
    IOException: (?:invalid length -\d|varint overflow)
    VarLong too long
  title: 'A coder does not read back what it wrote{: $error}'
  fixes: >-
    Make the custom coder's decode() read exactly the bytes that encode() wrote, by writing a length first or delegating
    to a standard coder. With no custom coder, correct the step's declared element type.
  fires: |
    java.io.IOException: invalid length -5

    org.apache.beam.sdk.coders.CoderException: 4 unexpected extra bytes after decoding Order

    java.lang.IllegalArgumentException: Forbidden IOException when reading from InputStream

    RuntimeError: VarLong too long.

- id: coder-closes-stream
  category: user-code
  confidence: high
  match: Caller does not own the underlying (?:input|output) ?stream
  title: 'A custom coder closes the stream that Beam gave it{: $error}'
  fixes: >-
    Do not close, mark or reset the stream in encode() or decode(). With Jackson, write through writeValueAsBytes and
    ByteArrayCoder, or disable AUTO_CLOSE_TARGET and AUTO_CLOSE_SOURCE.
  rerun: futile
  fires: >-
    java.lang.UnsupportedOperationException: Caller does not own the underlying output stream and should not call
    close().

- id: element-not-serializable
  category: user-code
  narrows: [not-serializable]
  phase: [processing]
  match: 'NotSerializableException: (?<type>[\w.$]+)'
  with: SerializableCoder
  title: An element holds {a value of type $type|an object} that Java cannot serialise
  fixes: >-
    Make {$type|the field's class} Serializable or mark that field transient, or give the element a coder of its own,
    such as AvroCoder, with setCoder.
  rerun: futile
  fires: |
    java.io.NotSerializableException: com.example.Address
      at org.apache.beam.sdk.coders.SerializableCoder.encode(SerializableCoder.java:187)

- id: element-of-other-class
  category: user-code
  exception: [ClassCastException]
  with: |
    ClassCastException[^\n]*\n\s*(?:at )?org\.apache\.beam\.sdk\.coders\.\w+\.(?:encode|registerByteSizeObserver|getEncoded)
  unless: cast to (?:class )?org\.apache\.beam\.sdk\.(?:io|transforms\.windowing)\.
  capture: (?<got>[\w.$]+) cannot be cast to (?:class )?(?<wanted>[\w.$]+)
  title: A step emits {a value of type $got|an element}, and its coder is for {$wanted|another class}
  fixes: >-
    Call setCoder with a coder for {$got|the real class} on the output of {step $step|$frame|that step}, or emit {a
    value of type $wanted|the declared class}.
  rerun: futile
  fires: |
    java.lang.ClassCastException: class java.lang.Integer cannot be cast to class java.lang.String
      at org.apache.beam.sdk.coders.StringUtf8Coder.encode(StringUtf8Coder.java:36)
  ignores: |
    java.lang.ClassCastException: a.B cannot be cast to org.apache.beam.sdk.io.Source
      at org.apache.beam.sdk.coders.KvCoder.encode(KvCoder.java:36)

- id: element-not-encodable
  role: family
  category: data
  match: Unable to encode element '
  capture: with coder '(?<coder>[^'\n]{1,120})
  title: An element does not fit its coder{, $coder}
  fixes: >-
    Give the output of {step $step|$frame|the step} a coder that fits every element, with the current schema for Avro
    and NullableCoder for nulls, or convert elements to the coder's type first.
  fires: |
    java.lang.IllegalArgumentException: Unable to encode element 'Order' with coder 'OrderCoder'.

- id: string-has-lone-surrogate
  category: data
  confidence: high
  match: Unpaired surrogate at index
  title: 'A string holds half of a surrogate pair, and cannot be encoded as UTF-8{: $error}'
  fixes: >-
    Replace unpaired surrogates before emitting the string, with new String(text.getBytes(UTF_8), UTF_8), and do not cut
    text with substring() in the middle of an emoji.
  fires: 'java.lang.IllegalArgumentException: Unpaired surrogate at index 12'

- id: kryo-buffer-full
  category: size-limit
  confidence: high
  match: 'KryoException: Buffer overflow'
  title: 'An element is larger than Kryo''s buffer{: $error}'
  fixes: >-
    Raise Scio's --kryoMaxBufferSize, which is in MB, or give the element's type a coder of its own so that Kryo is not
    used.
  rerun: futile
  fires: 'com.esotericsoftware.kryo.KryoException: Buffer overflow. Available: 0, required: 4'

- id: kryo-cannot-rebuild
  category: graph
  match: |
    KryoException: (?:Class cannot be created|java\.lang\.UnsupportedOperationException)
    IllegalArgumentException: Class is not registered:\s
  title: 'Kryo, the fallback coder, cannot rebuild an element{: $message}'
  fixes: >-
    Give the type a coder of its own (in Scio, an implicit Coder), or register a Kryo serializer for it. Copy
    unmodifiable collections into plain ones before emitting them.
  rerun: futile
  fires: |
    com.esotericsoftware.kryo.KryoException: Class cannot be created (missing no-arg constructor): com.example.Order

    java.lang.IllegalArgumentException: Class is not registered: com.example.Order

- id: coder-not-equal-after-copy
  category: graph
  confidence: high
  match: Coder not equal to original after serialization
  title: 'A custom coder does not equal its own copy{: $error}'
  fixes: Implement equals() and hashCode() in the coder, or extend AtomicCoder or StructuredCoder.
  rerun: futile
  fires: >-
    java.lang.IllegalStateException: Coder not equal to original after serialization, indicating that the Coder may not
    implement serialization correctly.

- id: output-type-lost
  category: graph
  confidence: high
  match: output type descriptor was null
  title: A mapping step does not know its output type
  fixes: >-
    Start the step with MapElements.into(TypeDescriptor) or FlatMapElements.into(...) before via(), or call setCoder on
    its output.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: MapElements output type descriptor was null; this probably means

- id: custom-coder-runs-out
  category: user-code
  exception: [EOFException, CoderException]
  with: |
    (?:EOFException|end of stream)[^\n]*\n(?:\s*at (?:java\.|org\.apache\.beam\.)[^\n]*\n){0,6}\s*at (?:com|io|net|de|uk)\.[\w.$]+Coder\.decode\(
  title: 'A custom coder reads past the end of its element{: $error}'
  fixes: >-
    Make the coder's decode(){ at $frame} read exactly what encode() wrote, in the same order and with the same coders.
    If the coder changed in an update, drain the job and start anew.
  fires: |
    java.io.EOFException: reached end of stream after reading 2 bytes; 9 bytes expected
      at org.apache.beam.sdk.coders.StringUtf8Coder.decode(StringUtf8Coder.java:9)
      at com.example.OrderCoder.decode(OrderCoder.java:9)

- id: coder-for-wildcard
  category: graph
  confidence: high
  narrows: [coder-missing]
  match: coder for wildcard type \?
  title: 'Beam cannot infer a coder for a wildcard type{: $error}'
  subject: $error
  fixes: >-
    Declare the element with no wildcard, or call setCoder(...) on that output. Kotlin adds wildcards to List and
    Iterable by itself: mark them @JvmSuppressWildcards.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: Unable to return a default Coder for Parse.out. Cannot provide a coder for wildcard type ? extends com.example.Item.

- id: coder-missing-for-library-type
  category: graph
  confidence: high
  narrows: [coder-missing]
  match: |
    Unable to provide a Coder for (?<type>java\.lang\.Object|(?:org\.json|com\.google\.gson|com\.fasterxml\.jackson)\.[\w.$]*\w)
  title: Beam has no coder for {$type|untyped values}
  fixes: >-
    Emit JSON as a String, or as a TableRow or a class of your own with typed fields, in place of {$type|it}. To keep
    it, write a CustomCoder and pass it to setCoder.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: Unable to return a default Coder for Parse.output [PCollection].
    Unable to provide a Coder for org.json.JSONObject.

- id: failsafe-element-coder-missing
  category: graph
  confidence: high
  narrows: [coder-missing]
  match: |
    Unable to provide a Coder for [\w.]+\.FailsafeElement\b
  title: A PCollection of FailsafeElements has no coder
  fixes: >-
    Call setCoder(FailsafeElementCoder.of(originalCoder, payloadCoder)) on that output, or register that coder with the
    pipeline's CoderRegistry.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: Unable to provide a Coder for com.google.cloud.teleport.values.FailsafeElement<java.lang.String, java.lang.String>.
