# Parts of a pipeline that cannot be serialised or pickled.

- id: not-serializable
  category: graph
  confidence: high
  phase: [launch]
  match: |
    NotSerializableException: (?<type>[\w.$]+)
    unable to serialize
  capture: doFn=(?<function>[\w.$]+)
  title: '{$function|Part of the pipeline} cannot be serialised{, as it holds $type}'
  fixes: >-
    Mark the field that holds {$type|the object} transient and create it in the DoFn's @Setup method. If that is the
    enclosing class, make the DoFn or lambda a static nested class.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: unable to serialize DoFnWithExecutionInformation{doFn=com.example.Lookup@1f}
    Caused by: java.io.NotSerializableException: com.example.Client

- id: enclosing-class-captured
  category: graph
  narrows: [not-serializable]
  phase: [launch]
  with: unable to serialize (?:\w+\{doFn=)?[\w.$]+\$\d+@
  unless: |
    NotSerializableException: (?:(?:javax?|sun|scala|org\.apache|com\.(?:google|spotify|fasterxml))\.|\S*(?:\$\$Lambda|Client\b))
    PipelineOptions objects are not serializable
  match: 'NotSerializableException: (?<type>[\w.$]+)'
  title: An anonymous function captures {$type|an object}, which cannot be serialised
  fixes: >-
    Make the anonymous DoFn or function a static nested class, and pass its values to the constructor, so that it no
    longer captures {$type|the enclosing object}. Or have that class implement Serializable.
  fires: |
    java.lang.IllegalArgumentException: unable to serialize DoFnWithExecutionInformation{doFn=com.example.Job$1@1f}
    Caused by: java.io.NotSerializableException: com.example.Job
  ignores: |
    java.lang.IllegalArgumentException: unable to serialize DoFnWithExecutionInformation{doFn=com.example.Job$1@1f}
    Caused by: java.io.NotSerializableException: com.google.cloud.storage.StorageImpl

    java.lang.IllegalArgumentException: unable to serialize com.example.Job$1@1f
    Caused by: java.io.NotSerializableException: PipelineOptions objects are not serializable

- id: options-captured
  category: graph
  confidence: high
  narrows: [not-serializable]
  match: |
    PipelineOptions objects are not serializable
    NotSerializableException: org\.apache\.beam\.sdk\.options\.ProxyInvocationHandler
  title: A DoFn holds the PipelineOptions
  fixes: >-
    Pass the DoFn only the values that it needs, through its constructor, or read the options inside it with
    context.getPipelineOptions().
  rerun: futile
  fires: |
    java.io.NotSerializableException: PipelineOptions objects are not serializable and should not be embedded into transforms

    java.io.NotSerializableException: org.apache.beam.sdk.options.ProxyInvocationHandler

- id: schema-object-captured
  category: graph
  confidence: high
  narrows: [not-serializable]
  match: 'NotSerializableException: (?<type>org\.apache\.avro\.Schema|com\.google\.api\.services\.bigquery\.model\.\w+)'
  title: A DoFn holds {a value of type $type|a schema object}, which cannot be serialised
  fixes: Keep the schema in the DoFn as its JSON string, and parse it in @Setup into a transient field.
  rerun: futile
  fires: 'java.io.NotSerializableException: org.apache.avro.Schema$RecordSchema'

- id: pipeline-captured
  category: graph
  confidence: high
  narrows: [not-serializable]
  match: 'NotSerializableException: org\.apache\.beam\.sdk\.(?:Pipeline|values\.PCollection|testing\.TestPipeline)\b'
  title: 'A DoFn refers to the Pipeline or a PCollection{: $error}'
  fixes: >-
    Make the DoFn a static class, or mark the enclosing class's Pipeline or PCollection field transient. If the DoFn
    calls apply(), move that out and pass the data as a side input: steps cannot be added while the job runs.
  rerun: futile
  fires: 'java.io.NotSerializableException: org.apache.beam.sdk.Pipeline'

- id: client-pickled
  category: graph
  confidence: high
  narrows: [object-not-picklable]
  match: |
    Pickling client objects is explicitly not supported
    no default __reduce__ due to non-trivial __cinit__
  title: A client or connection is pickled with the pipeline
  fixes: >-
    Create the client in the DoFn's setup() method, not in __init__ or at module level. If only the launching program
    uses it, make it a local variable of that function, or drop --save_main_session.
  rerun: futile
  fires: |
    _pickle.PicklingError: Pickling client objects is explicitly not supported.

    TypeError: no default __reduce__ due to non-trivial __cinit__

- id: object-not-picklable
  category: graph
  confidence: high
  phase: [launch]
  exception: [PicklingError]
  match: |
    can(?:no|.{1,2})t pickle \W?(?<type>[\w.]+)\W? objects?
    Unable to pickle
  title: 'An object in the pipeline cannot be pickled{: $type}'
  fixes:
    - >-
      Create clients, connections and locks{, and whatever holds the $type,} in the DoFn's setup() method, not in
      __init__, at module level or in a variable that a lambda uses.
    - >-
      Beam 2.65.0 changed the default pickler to cloudpickle. If the error began with that upgrade, install
      apache-beam[dill] and pass --pickle_library=dill.
  rerun: futile
  fires: |
    TypeError: cannot pickle '_thread.lock' object

    RuntimeError: Unable to pickle fn CallableWrapperDoFn(lookup)

- id: main-session-not-picklable
  category: graph
  confidence: high
  narrows: [object-not-picklable]
  phase: [launch]
  with: dill\w*\.py\W[^\n]*in dump_(?:session|module)
  unless: Descriptor\W? object|_abc_data|FlagValues
  match: |
    can(?:no|.{1,2})t pickle \W?(?<type>[\w.]+)\W? objects?
  title: A global variable of the main file cannot be pickled{, as it holds $type}
  fixes: >-
    Move the main file's module-level clients, connections and open files into the DoFn's setup() method, or into the
    function that uses them. Or drop --save_main_session, which pickles every global.
  rerun: futile
  fires: |
    File "/usr/local/lib/python3.11/site-packages/dill/_dill.py", line 9, in dump_session
    TypeError: cannot pickle '_thread.RLock' object
  ignores: |
    File "/usr/local/lib/python3.11/site-packages/dill/_dill.py", line 9, in dump_session
    TypeError: cannot pickle '_abc._abc_data' object

- id: protobuf-class-pickled
  category: graph
  confidence: high
  narrows: [object-not-picklable, element-not-picklable]
  match: |
    pickle \W?[\w.]*(?:Message|Enum|File|Field)?Descriptor\W? object
    pickle <class \W[\w.]*_pb2\.
  title: 'A protobuf class is pickled with the pipeline{: $error}'
  fixes: >-
    Import the _pb2 module inside the function that uses it, from a package that workers install with --setup_file, and
    turn off --save_main_session.
  rerun: futile
  fires: |
    TypeError: cannot pickle 'google._upb._message.Descriptor' object

    _pickle.PicklingError: Can't pickle <class 'order_pb2.Order'>: it's not found as order_pb2.Order

- id: class-not-importable
  category: graph
  confidence: high
  narrows: [object-not-picklable, element-not-picklable]
  match: |
    pickle <(?:class|function) \W?(?<type>[\w.<>]*\w)[^\n]*(?:attribute lookup|not the same object|not found as)
    from __newobj__ args has the wrong class
  unless: |
    _pb2\.
    BeamSchema_
  title: '{$type|A class} cannot be pickled, as it cannot be imported by its name'
  fixes: >-
    Define {$type|it} at the top level of a module that workers install with --setup_file, not in the main file or
    inside a function.
  rerun: futile
  fires: |
    _pickle.PicklingError: Can't pickle <class '__main__.Order'>: it's not the same object as __main__.Order

    _pickle.PicklingError: args[0] from __newobj__ args has the wrong class
  ignores: |
    _pickle.PicklingError: Can't pickle <class 'order_pb2.Order'>: it's not found as order_pb2.Order

    _pickle.PicklingError: Can't pickle <class 'apache_beam.typehints.schemas.BeamSchema_1a'>: attribute lookup failed

- id: lambda-not-deserializable
  category: dependency
  match: |
    Invalid lambda deserialization
    cannot assign instance of java\.lang\.invoke\.SerializedLambda
  title: 'Workers cannot deserialise a lambda of the pipeline{: $error}'
  fixes: >-
    Stage the JAR that holds the lambda's class, with one copy of each class: launch from a bundled JAR or set
    --filesToStage (in sbt, run / fork := true). Or replace the lambda with a static class.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Invalid lambda deserialization

    java.lang.ClassCastException: cannot assign instance of java.lang.invoke.SerializedLambda to field com.example.Parse.fn

- id: generator-emitted
  category: user-code
  confidence: high
  narrows: [class-not-importable, element-not-picklable, object-not-picklable]
  phase: [processing]
  match: can(?:no|.{1,2})t pickle (?:<type )?\W?(?<type>generator|dict_keys|dict_values|dict_items)\b
  title: A step emits {a value of type $type|a generator} as an element
  fixes: Use beam.FlatMap in place of beam.Map for a function that yields{, in $place}, or wrap the value in list(...).
  rerun: futile
  fires: |
    TypeError: cannot pickle 'generator' object [while running 'Words']

- id: element-not-picklable
  category: user-code
  phase: [processing]
  match: can(?:no|.{1,2})t pickle (?:local object )?\W?(?<type>[\w.<>]*\w)
  title: 'A step emits an element that cannot be pickled{: $message}'
  fixes: >-
    Emit plain data, such as a dict or list, from {step $step|$frame|the step}, or define the element's class at the top
    level of a module that workers can import.
  rerun: futile
  fires: |
    AttributeError: Can't pickle local object 'run.<locals>.Order' [while running 'Parse']

- id: pickling-recursion
  category: graph
  exception: [RecursionError]
  with: (?:dill|pickle|pickler)\w*\.py
  title: 'Pickling the pipeline''s code recurses without end{: $error}'
  fixes: >-
    Remove the super(Name, self).__init__() calls from the main file's DoFns, or move those classes to a module that
    workers install with --setup_file. --pickle_library=cloudpickle also avoids it.
  rerun: futile
  fires: |
    File "/usr/local/lib/python3.11/site-packages/dill/_dill.py", line 9, in save_function
    RecursionError: maximum recursion depth exceeded

- id: super-call-recurses
  category: user-code
  exception: [RecursionError]
  with: |
    in __init__\s+super\(\w+, self\)
  title: 'A constructor calls itself without end on the workers{, at $frame}'
  fixes:
    - >-
      Call Base.__init__(self) in place of super(Name, self).__init__(){ at $frame}, or move the class from the main
      file to a package that workers install with --setup_file.
  rerun: futile
  fires: |
    File "/app/main.py", line 8, in __init__
      super(Parse, self).__init__()
    RecursionError: maximum recursion depth exceeded

- id: pcollection-pickled
  category: graph
  confidence: high
  match: _InvalidUnpickledP(?:Value|Collection)\W object
  title: A function on the workers refers to a PCollection
  fixes: >-
    Pass the PCollection to {step $step|$frame|the step} as a side input, as beam.Map(fn, beam.pvalue.AsList(other)), in
    place of using it from the enclosing scope or the DoFn's constructor.
  rerun: futile
  fires: |
    TypeError: '_InvalidUnpickledPValue' object is not iterable

- id: generated-row-pickled
  category: graph
  narrows: [object-not-picklable, element-not-picklable]
  match: pickle <class \W[\w.]*BeamSchema_
  title: A row of a class that Beam generated is pickled
  fixes: >-
    Turn each row into a dict with row._asdict(), or into a NamedTuple of your own, right after the step that produces
    it, or upgrade Beam.
  fires: |
    _pickle.PicklingError: Can't pickle <class 'apache_beam.typehints.schemas.BeamSchema_1a'>: attribute lookup failed

- id: dill-cannot-pickle
  category: graph
  confidence: high
  narrows: [object-not-picklable, element-not-picklable]
  match: |
    pickle \W?(?:_abc\.)?_abc_data\W? object
    super\(\): (?:__class__ cell not found|empty __class__ cell)
  title: 'dill cannot pickle a class of the main file{: $message}'
  fixes: >-
    Pass --pickle_library=cloudpickle, or move the main file's classes into a module that workers install with
    --setup_file.
  fires: |
    TypeError: cannot pickle '_abc._abc_data' object

    RuntimeError: super(): __class__ cell not found

- id: view-not-serializable
  category: graph
  confidence: high
  narrows: [not-serializable, element-not-serializable]
  match: |
    NotSerializableException: (?<type>java\.util\.\w+\$\w*(?:KeySet|Values|EntrySet|SubList)|java\.util\.RandomAccessSubList|scala\.collection\.[\w.]*MapLike\$\$anon)
  title: A view of a collection{, $type,} cannot be serialised
  fixes: >-
    Copy it first, as with new ArrayList<>(view) or new HashSet<>(view). keySet(), values(), subList() and Scala's
    mapValues give views, which are not serialisable.
  rerun: futile
  fires: |
    java.io.NotSerializableException: java.util.HashMap$KeySet

- id: lambda-not-serializable
  category: graph
  confidence: high
  narrows: [not-serializable]
  match: 'NotSerializableException: (?<type>[\w.$]+?)\$\$Lambda'
  title: A DoFn holds a lambda{ from $type} that is not serialisable
  fixes: >-
    Declare the field or parameter as Beam's SerializableFunction, in place of java.util.function's types, or cast the
    lambda to (Comparator<T> & Serializable).
  rerun: futile
  fires: |
    java.io.NotSerializableException: com.example.Job$$Lambda$7/0x01

- id: optional-not-serializable
  category: graph
  confidence: high
  narrows: [not-serializable, element-not-serializable]
  match: 'NotSerializableException: java\.util\.Optional'
  title: A field of type Optional cannot be serialised
  fixes: Keep the value itself in the field, with null for none, and wrap it in Optional.ofNullable in the getter.
  rerun: futile
  fires: |
    java.io.NotSerializableException: java.util.Optional

- id: scio-context-captured
  category: graph
  confidence: high
  narrows: [not-serializable]
  match: 'NotSerializableException: com\.spotify\.scio\.(?:ScioContext|values\.SCollection)'
  title: A function refers to the ScioContext or an SCollection
  fixes: >-
    Read what the closure needs into a local val before the transform, and pass another SCollection as a side input.
    Inside a class, mark the context @transient.
  rerun: futile
  fires: |
    java.io.NotSerializableException: com.spotify.scio.ScioContext

- id: superclass-not-serializable
  category: graph
  confidence: high
  narrows: [java-class-changed]
  match: 'InvalidClassException: (?<type>[\w.$]+); no valid constructor'
  title: '{$type|A class} extends a class that Java cannot deserialise'
  fixes: Make the superclass of {$type|the class} Serializable, or give it a constructor with no arguments.
  rerun: futile
  fires: |
    java.io.InvalidClassException: com.example.Rates; no valid constructor

- id: element-recurses-when-unpickled
  category: user-code
  exception: [RecursionError]
  with: |
    in __getattr__
    apache_beam[./]coders[./]|google/cloud/bigquery/table\.py
  title: An element cannot be unpickled, as its __getattr__ calls itself
  fixes: >-
    Emit plain data, such as dict(row) for a row from the BigQuery client, in place of the library's own object. In a
    class of your own, make __getattr__ raise AttributeError for __setstate__.
  fires: |
    File "/usr/local/lib/python3.11/site-packages/apache_beam/coders/coder_impl.py", line 9, in decode_from_stream
    File "/usr/local/lib/python3.11/site-packages/google/cloud/bigquery/table.py", line 9, in __getattr__
    RecursionError: maximum recursion depth exceeded

- id: logger-captured
  category: graph
  confidence: high
  narrows: [not-serializable, element-not-serializable]
  match: |
    NotSerializableException: (?:org\.apache\.log4j|java\.util\.logging)\.Logger
  title: A DoFn holds a logger in an instance field
  fixes: >-
    Declare the logger as private static final.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: unable to serialize com.example.Parse@1f
    Caused by: java.io.NotSerializableException: org.apache.log4j.Logger
