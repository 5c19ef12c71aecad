# Other common exceptions of a Python pipeline's own code.

- id: python-index-out-of-range
  category: user-code
  phase: [processing]
  exception: [IndexError]
  thrown_by: [user, unknown]
  title: 'The code reads past the end of a list{ at $frame|: $error}'
  subject: $error
  fixes: >-
    Check the length before indexing{ at $place}, and send blank or short records to a dead-letter output. If all fail,
    the delimiter is not the one that the code splits on.
  fires: |
    Traceback (most recent call last):
      File "/template/main.py", line 8, in parse
    IndexError: list index out of range

- id: division-by-zero
  category: user-code
  confidence: high
  thrown_by: [user, unknown]
  match: |
    ZeroDivisionError:\s
    ArithmeticException: (?:/|Division) by zero
    runtime error: integer divide by zero
  title: 'The code divides by zero{ at $frame|: $error}'
  subject: $error
  fixes: >-
    Handle a divisor of zero{ at $place}, by skipping the record or returning a default. A combiner also runs on empty
    input.
  fires: |
    ZeroDivisionError: division by zero [while running 'Mean']

    java.lang.ArithmeticException: / by zero

    panic: runtime error: integer divide by zero

- id: number-and-text-mixed
  category: user-code
  confidence: high
  phase: [processing]
  match: |
    unsupported operand type\(s\) for \S+ \W(?:(?:int|float)\W and \Wstr|str\W and \W(?:int|float|str))\W
    not supported between instances of \W(?:(?:int|float)\W and \Wstr|str\W and \W(?:int|float))\W
    multiply sequence by non-int of type
    concatenate str \(not "(?:int|float)"\)
  unless: |
    apache_beam/coders/
  title: 'A number and text are mixed{ at $frame}{: $message}'
  subject: $error
  fixes: >-
    Convert the text with int() or float() when the record is parsed, before {step $step|$frame|this step}, or the
    number with str() to join them. Fields read from text are all strings.
  rerun: futile
  fires: |
    TypeError: unsupported operand type(s) for +: 'int' and 'str'

    TypeError: '>' not supported between instances of 'str' and 'int'

    TypeError: can only concatenate str (not "int") to str

    TypeError: can't multiply sequence by non-int of type 'float'
  ignores: |
    File "/usr/local/lib/python3.11/site-packages/apache_beam/coders/slow_stream.py", line 9, in write_var_int64
    TypeError: '<' not supported between instances of 'str' and 'int'

- id: value-not-hashable
  category: user-code
  confidence: high
  phase: [processing]
  thrown_by: [user, beam, unknown]
  match: 'unhashable type: \W(?<type>dict|list|set)\W'
  title: '{A value of type $type|A value} is used as a key or set member{ at $frame}'
  fixes: Use a tuple, or json.dumps(value, sort_keys=True), in place of the {$type|value} as the key{ at $place}.
  rerun: futile
  fires: |
    TypeError: unhashable type: 'dict' [while running 'Distinct']

- id: dofn-attribute-unset
  category: user-code
  phase: [processing]
  thrown_by: [user, unknown]
  match: |
    AttributeError: \W(?<type>[a-z]\w*(?:Fn|Transform))\W object has no attribute \W(?<name>[a-z]\w*)
    AttributeError: \W(?<type>(?-i:[A-Z]\w+))\W object has no attribute \W(?<name>\w*(?:client|conn|connection|session|model|publisher|buffer|batch))\W
  unless: \WNoneType\W
  title: '{$type|A DoFn} uses self.{$name|NAME} before it is set'
  fixes: >-
    Set self.{$name|NAME} in __init__, or in setup() for a client. Beam calls only methods named exactly setup and
    start_bundle.
  rerun: futile
  fires: |
    Traceback (most recent call last):
      File "/template/main.py", line 8, in process
    AttributeError: 'LookupFn' object has no attribute 'client'

    Traceback (most recent call last):
      File "/template/main.py", line 8, in process
    AttributeError: 'Lookup' object has no attribute 'session'
  ignores: |
    AttributeError: 'NoneType' object has no attribute 'session'

- id: variable-unassigned
  category: user-code
  confidence: high
  exception: [UnboundLocalError]
  thrown_by: [user, unknown]
  capture: local variable \W(?<name>\w+)
  title: The variable{ $name} is read before it is assigned{, at $frame}
  fixes: >-
    Assign {$name|the variable} on every path before {$frame|its use}, or return from the except or else branch that
    skips the assignment.
  fires: |
    Traceback (most recent call last):
      File "/template/main.py", line 8, in parse
    UnboundLocalError: cannot access local variable 'row' where it is not associated with a value

- id: collection-changed-in-loop
  category: user-code
  exception: [ConcurrentModificationException]
  thrown_by: [user]
  match: (?:changed size|mutated) during iteration
  title: 'A collection changes while it is iterated{ at $frame|: $error}'
  fixes: >-
    Loop over a copy{ at $place}, and copy elements and side inputs before changing them. Do not keep the collection in
    a static or global variable, which threads share.
  fires: |
    Traceback (most recent call last):
      File "/template/main.py", line 8, in clean
    RuntimeError: dictionary changed size during iteration

- id: object-shared-by-threads
  category: user-code
  narrows: [java-index-out-of-bounds]
  exception: [ArrayIndexOutOfBoundsException]
  phase: [processing]
  thrown_by: [user]
  with: |
    OutOfBoundsException[^\n]*\s+(?:at )?(?:java\.base/)?(?:sun\.security\.provider\.|sun\.util\.calendar\.|java\.text\.DigitList|java\.util\.(?:ArrayList\.add|HashMap\.)|com\.google\.api\.client\.util\.ArrayMap)
  title: 'Several threads change one object at once{, at $frame}{: $error}'
  fixes:
    - >-
      Give each DoFn its own instance{ of what $frame uses}, created in @Setup, and copy elements and side inputs before
      changing them. Static fields are shared by all of a worker's threads.
  fires: |
    java.lang.ArrayIndexOutOfBoundsException: 64
      at sun.security.provider.DigestBase.engineUpdate(DigestBase.java:4)
      at com.example.Hash.processElement(Hash.java:8)

- id: datetime-module-confused
  category: user-code
  confidence: high
  match: |
    module \Wdatetime\W has no attribute \W(?:now|utcnow|strptime|fromtimestamp|today|fromisoformat)
    type object \Wdatetime(?:\.datetime)?\W has no attribute \W(?:datetime|timedelta|timezone)
  title: 'The datetime module and the datetime class are confused{ at $frame|: $error}'
  fixes: >-
    Import datetime inside the function that uses it{, at $frame}, and write datetime.datetime.NAME. On workers, another
    import can take over the main module's name.
  rerun: futile
  fires: |
    AttributeError: module 'datetime' has no attribute 'strptime'

    AttributeError: type object 'datetime.datetime' has no attribute 'timedelta'

- id: python-2-code
  category: user-code
  confidence: high
  narrows: [python-name-undefined]
  match: |
    name \W(?<name>unicode|xrange|basestring|long|unichr)\W is not defined
    \Wdict\W object has no attribute \W(?<name>iteritems|itervalues|iterkeys|has_key)\W
    \Wdict_(?:keys|values|items)\W object (?:is not subscriptable|does not support indexing)
  title: The code uses {$name|an index into a dict view}, which Python 3 does not have
  fixes: >-
    Replace {$name|it}{ at $frame}: str for unicode and basestring, range for xrange, int for long, items() for
    iteritems(), the in operator for has_key, and list(d.values())[0] for d.values()[0].
  rerun: futile
  fires: |
    NameError: name 'unicode' is not defined

    AttributeError: 'dict' object has no attribute 'iteritems'

    TypeError: 'dict_values' object is not subscriptable

- id: local-file-not-on-workers
  category: not-found
  phase: [processing]
  thrown_by: [user]
  match: |
    No such file or directory: \W(?<path>[^'":\n]+|[A-Z]:[^'"\n]+)['"]
    FileNotFoundException: (?<path>[^\s:]+) \(No such file
  unless: subprocess\.py
  title: The workers have no {local file $path|such local file}
  fixes: >-
    Put {$path|the file} in Cloud Storage and read it with FileSystems.open{ at $frame}, or ship it in your package or
    worker image. Files on the launching machine do not reach workers.
  rerun: futile
  fires: |
    Traceback (most recent call last):
      File "/template/main.py", line 8, in setup
    FileNotFoundError: [Errno 2] No such file or directory: 'rates.csv'

    java.io.FileNotFoundException: /home/me/rates.csv (No such file or directory)
      at com.example.Rates.setup(Rates.java:8)
  ignores: |
    File "/usr/local/lib/python3.11/subprocess.py", line 9, in _execute_child
    FileNotFoundError: [Errno 2] No such file or directory: 'ffprobe'

- id: key-file-not-on-workers
  category: permission
  confidence: high
  narrows: [local-file-not-on-workers, temp-file-on-other-worker]
  phase: [processing]
  match: |
    No such file or directory
  with: |
    from_service_account_(?:json|file)|from_json_keyfile_name
  title: 'The code loads a service account''s key that the workers do not have'
  fixes:
    - >-
      Create the client with no key{ at $frame}, so that it uses the default credentials, and run the job as that
      service account with --service_account_email.
  rerun: futile
  fires: |
    File "/lib/site-packages/google/oauth2/service_account.py", line 9, in from_service_account_file
    FileNotFoundError: [Errno 2] No such file or directory: 'key.json'

- id: temp-file-on-other-worker
  category: not-found
  narrows: [local-file-not-on-workers]
  phase: [processing]
  match: |
    No such file or directory: b?['"](?<path>/(?:var/)?tmp/[^'"\n]+)
    FileNotFoundException: (?<path>/tmp/\S+) \(No such file
  unless: subprocess\.py|/tmp/(?:staged|pip-|dataflow-requirements)
  title: A step opens a temporary file{, $path,} that this worker does not have
  subject: $error
  fixes: >-
    Keep files that pass between steps in Cloud Storage (gs://), or write and read the file in the same DoFn call. Each
    worker has its own /tmp, and none has the launcher's.
  fires: |
    FileNotFoundError: [Errno 2] No such file or directory: '/tmp/part-7.csv' [while running 'Upload']

    java.io.FileNotFoundException: /tmp/part-7.csv (No such file or directory)
  ignores: |
    FileNotFoundError: [Errno 2] No such file or directory: '/tmp/staged/workflow.tar.gz'

- id: main-thread-needed
  category: user-code
  confidence: high
  match: signal only works in main thread
  title: 'The code sets a signal handler on a worker''s thread{: $error}'
  fixes: >-
    Remove the signal-based time-out{ at $frame}, and use the call's own timeout argument or
    with_exception_handling(timeout=...). DoFns do not run on the main thread.
  rerun: futile
  fires: 'ValueError: signal only works in main thread of the main interpreter'

- id: event-loop-missing
  category: user-code
  confidence: high
  match: There is no current event loop in thread
  title: 'The code asks for an asyncio loop on a worker''s thread{: $error}'
  fixes: >-
    Use asyncio.run(...){ at $frame}, or create a loop in setup() with asyncio.new_event_loop() and set_event_loop().
  rerun: futile
  fires: |
    RuntimeError: There is no current event loop in thread 'Thread-12'.

- id: sqlite-shared-across-threads
  category: user-code
  confidence: high
  match: SQLite objects created in a thread can only be used
  title: 'A SQLite connection is used from another thread{: $error}'
  fixes: Open the connection in start_bundle(), or pass check_same_thread=False to sqlite3.connect.
  rerun: futile
  fires: 'sqlite3.ProgrammingError: SQLite objects created in a thread can only be used in that same thread.'

- id: format-values-miscounted
  category: user-code
  match: not (?:all arguments converted during string formatting|enough arguments for format string)
  title: A format string or SQL statement has a different number of placeholders than values{ at $place}
  fixes: >-
    Pass one value for each %s{ at $place}, as a tuple, with a trailing comma if there is only one. For logging, put a
    %s in the message for each further argument.
  fires: |
    TypeError: not all arguments converted during string formatting [while running 'Insert']

- id: method-indexed
  category: user-code
  confidence: high
  thrown_by: [user, unknown]
  match: |
    \W(?:builtin_function_or_method|method|function)\W object (?:is not (?:subscriptable|iterable)|has no attribute \W__getitem__)
  title: 'The code uses a function where it means the function''s result{, at $frame|: $error}'
  fixes: >-
    Call the function with round brackets{ at $place}, as in record.get("name") or record.items().
  rerun: futile
  fires: |
    File "/template/main.py", line 8, in parse
    TypeError: 'builtin_function_or_method' object is not subscriptable

- id: list-value-absent
  category: data
  phase: [processing]
  thrown_by: [user]
  match: |
    ValueError: (?:[^\n]{1,80} is not in list|substring not found|list\.remove\(x\): x not in list)
  title: 'The code looks up a value that a list or string does not hold{ at $frame}{: $message}'
  fixes: >-
    Test with the in operator before calling index() or remove(){ at $place}, and send such records to a dead-letter
    output.
  fires: |
    File "/template/main.py", line 8, in parse
    ValueError: 'price' is not in list

- id: python-2-syntax
  category: user-code
  confidence: high
  match: |
    SyntaxError: Missing parentheses in call to \W(?:print|exec)
  title: Python 2 code is run by Python 3{, at $frame}
  fixes: >-
    Port the file{ at $frame} to Python 3, starting with print(...). If it belongs to a package, replace that package
    with a release for Python 3.
  rerun: futile
  fires: |
    SyntaxError: Missing parentheses in call to 'print'. Did you mean print(...)?

- id: client-or-model-is-none
  category: user-code
  narrows: [python-value-is-none]
  phase: [processing]
  thrown_by: [user]
  match: |
    \WNoneType\W object has no attribute \W(?<name>predict\w*|cursor|execute|publish|query|bucket|get_bucket|insert_rows\w*)\W
  title: A client or model is None on the workers{, at $frame}
  fixes: >-
    Create the object whose {$name|method}() is called{ at $frame} in the DoFn's setup() method, spelt exactly so. A
    global that main() sets stays None on workers.
  fires: |
    File "/template/main.py", line 8, in process
    AttributeError: 'NoneType' object has no attribute 'predict' [while running 'Score']
