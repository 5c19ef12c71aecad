# Elements that are not what a Python pipeline's own code takes them for.

- id: python-key-missing
  category: user-code
  phase: [processing]
  exception: [KeyError]
  thrown_by: [user, unknown]
  capture: |
    KeyError: u?['"]+(?<key>[\w.-]+)
  title: A dict has no {key $key|such key}{, at $frame}
  subject: $error
  fixes: >-
    Read it with .get({"$key"|key}) and a default{ at $place}, or send records that lack it to a dead-letter output. If
    every record fails, correct the key's spelling or case.
  fires: |
    Traceback (most recent call last):
      File "/template/main.py", line 8, in coupon
    KeyError: "coupon [while running 'Coupon']"

- id: environment-variable-missing
  category: options
  confidence: high
  narrows: [python-key-missing]
  exception: [KeyError]
  with: (?:/os\.py|/UserDict\.py|frozen os>)\W[^\n]*in __getitem__
  capture: |
    KeyError: u?['"]+(?<name>\w+)
  title: The environment variable{ $name} is not set
  fixes: >-
    Pass {$name|the value} as a pipeline option and hand it to the DoFn's constructor, or set it with ENV in the image.
    The launching shell's variables reach neither launcher nor workers.
  rerun: futile
  fires: |
    Traceback (most recent call last):
      File "/template/main.py", line 8, in setup
      File "<frozen os>", line 679, in __getitem__
    KeyError: 'API_URL'

- id: python-value-is-none
  category: user-code
  phase: [processing]
  exception: [AttributeError, TypeError]
  thrown_by: [user, unknown]
  with: \WNoneType\W
  title: 'The code uses a value that is None{ at $frame}{: $message}'
  subject: $error
  fixes: >-
    Check for None{ at $place}, or filter it out before. A Map whose function returns nothing emits None: use FlatMap
    and yield only good records.
  fires: |
    Traceback (most recent call last):
      File "/template/main.py", line 8, in city
    AttributeError: 'NoneType' object has no attribute 'get'

- id: pattern-not-matched
  category: data
  confidence: high
  narrows: [python-value-is-none]
  thrown_by: [user, unknown]
  match: |
    \WNoneType\W object has no attribute \W(?:group|groups|groupdict)\W
    IllegalStateException: No match (?:found|available)
  title: 'A regular expression does not match a record{ at $frame|: $error}'
  fixes: >-
    Check that the pattern matched before calling group(){ at $place}, and send lines that do not match to a dead-letter
    output.
  fires: |
    AttributeError: 'NoneType' object has no attribute 'group' [while running 'Parse']

    java.lang.IllegalStateException: No match found

- id: sequence-empty
  category: user-code
  confidence: high
  thrown_by: [user, beam, unknown]
  match: |
    (?:max|min)\(\) (?:arg is an empty sequence|iterable argument is empty)
    generator raised StopIteration
  title: 'The code takes a value from an empty sequence{ at $frame|: $error}'
  fixes: >-
    Pass a default{ at $place}, as max(values, default=None) or next(rows, None). For a global combine, add
    .without_defaults(), as it runs on empty input too.
  fires: |
    ValueError: max() arg is an empty sequence [while running 'Latest']

    RuntimeError: generator raised StopIteration [while running 'Parse']

- id: url-incomplete
  category: options
  confidence: high
  exception: [MissingSchema]
  match: 'ValueError: unknown url type'
  title: 'The code calls a URL that is empty or has no scheme{: $message}'
  fixes: >-
    Pass the whole URL, starting with https://, to the DoFn's constructor. A value of None comes from an option or
    environment variable that workers do not have.
  rerun: futile
  fires: |
    requests.exceptions.MissingSchema: Invalid URL 'None': No scheme supplied.

    ValueError: unknown url type: 'api.example.com'

- id: file-used-after-close
  category: user-code
  confidence: high
  thrown_by: [user, unknown]
  match: I/O operation on closed file
  title: 'The code uses a file that is already closed{ at $frame|: $error}'
  fixes: >-
    Read or write inside the with block{ at $place}, yielding rows from there. A file that is opened at launch is not
    open on workers.
  rerun: futile
  fires: |
    Traceback (most recent call last):
      File "/template/main.py", line 8, in rows
    ValueError: I/O operation on closed file.

- id: element-is-text
  category: user-code
  phase: [processing]
  thrown_by: [user, unknown]
  match: |
    string indices must be integers
    byte indices must be integers
    \W(?:str|bytes|unicode)\W object has no attribute \W(?:get|items|keys|values)\W
    argument after \*\* must be a mapping, not (?:str|bytes|unicode)
    dictionary update sequence element #0 has length 1;
  title: 'A string is used as if it were a dict{ at $frame|: $error}'
  subject: $error
  fixes: >-
    Parse the element with json.loads before {step $step|$frame|this step}. If a DoFn or FlatMap before it returns a
    dict, yield the dict instead: returning it emits its keys.
  rerun: futile
  fires: |
    TypeError: string indices must be integers, not 'str' [while running 'Id']

    TypeError: byte indices must be integers or slices, not str

    AttributeError: 'str' object has no attribute 'get' [while running 'Id']

    TypeError: Row() argument after ** must be a mapping, not str

    File "/template/main.py", line 8, in parse
    ValueError: dictionary update sequence element #0 has length 1; 2 is required

- id: element-is-tuple
  category: user-code
  phase: [processing]
  thrown_by: [user, unknown]
  match: |
    tuple indices must be integers
    \Wtuple\W object has no attribute \W(?:get|items|keys|split)\W
  title: 'A tuple or Row is used as if it were a dict or text{ at $frame|: $error}'
  subject: $error
  fixes: >-
    Read a Row's fields as attributes, row.name{, at $place}. After a grouping the element is a (key, values) pair:
    unpack it first, or use beam.MapTuple.
  rerun: futile
  fires: |
    TypeError: tuple indices must be integers or slices, not str [while running 'Total']

    AttributeError: 'tuple' object has no attribute 'get' [while running 'Total']

- id: element-is-list
  category: user-code
  phase: [processing]
  thrown_by: [user, unknown]
  match: |
    list indices must be integers
    \Wlist\W object has no attribute \W(?:get|items|keys|split|encode|strip)\W
    (?:int|float)\(\) argument must be [^\n]*, not \Wlist
  title: 'A list is used as if it were one record{ at $frame|: $error}'
  subject: $error
  fixes: >-
    Use beam.FlatMap in place of beam.Map for the step that returns the list, so that {step $step|$frame|the next step}
    gets one record at a time, or loop over the list there.
  rerun: futile
  fires: |
    TypeError: list indices must be integers or slices, not str [while running 'Total']

    AttributeError: 'list' object has no attribute 'get' [while running 'Total']

    TypeError: float() argument must be a string or a real number, not 'list'

- id: element-is-dict
  category: user-code
  phase: [processing]
  thrown_by: [user, unknown]
  match: |
    \Wdict\W object has no attribute \W(?:split|strip|encode|decode|replace|startswith)\W
    expected string or bytes-like object, got \Wdict
  title: 'A dict is used as if it were text{ at $frame|: $error}'
  subject: $error
  fixes: >-
    Read the field that you need, as element["name"]{, at $place}, or turn the whole record into text with json.dumps.
    BigQuery's rows are dicts.
  rerun: futile
  fires: |
    AttributeError: 'dict' object has no attribute 'split' [while running 'Parse']

    TypeError: expected string or bytes-like object, got 'dict'

- id: elements-not-ordered
  category: user-code
  confidence: high
  match: not supported between instances of \W(?<type>dict|Row)\W and \W(?:dict|Row)\W
  title: 'Records are compared with no key to order them by{: $error}'
  fixes: 'Pass key=lambda record: ... to sorted, max or Top{ at $place}.'
  rerun: futile
  fires: |
    TypeError: '<' not supported between instances of 'dict' and 'dict'

- id: join-given-non-text
  category: user-code
  confidence: high
  thrown_by: [user, unknown]
  match: 'sequence item \d+: expected (?:str instance|string), (?<type>\w+) found'
  title: 'str.join is given a value that is not text{: $type}'
  fixes: Convert each value first, as ",".join(str(v) for v in values){, at $place}, or write CSV with csv.writer.
  rerun: futile
  fires: 'TypeError: sequence item 1: expected str instance, int found'

- id: element-is-message
  category: user-code
  confidence: high
  match: \WPubsubMessage\W object (?:has no attribute|is not)
  title: 'A PubsubMessage is used as if it were its payload{ at $frame|: $error}'
  fixes: >-
    Read message.data for the bytes and message.attributes for the attributes{ at $place}, or drop with_attributes=True
    from ReadFromPubSub.
  rerun: futile
  fires: |
    AttributeError: 'PubsubMessage' object has no attribute 'decode'

- id: element-is-payload
  category: user-code
  match: \W(?:bytes|str)\W object has no attribute \W(?:data|attributes)\W
  title: 'Bytes are used as if they were a PubsubMessage{ at $frame|: $error}'
  fixes: Pass with_attributes=True to ReadFromPubSub, or use the element itself as the payload{ at $place}.
  rerun: futile
  fires: |
    AttributeError: 'bytes' object has no attribute 'attributes'

- id: wrapper-emitted-as-element
  category: user-code
  confidence: high
  narrows: [dofn-result-not-iterable]
  match: |
    (?<type>WindowedValue|TaggedOutput|TimestampedValue)\W object (?:has no attribute \W[a-z]|is not (?:subscriptable|iterable))
  unless: coder_impl
  title: A {$type|wrapper} reaches the code in place of the element that it wraps
  fixes: >-
    Yield the {$type|wrapper} itself from process(), not inside a list or tuple, and in a DoFn or FlatMap never return
    it bare. Beam unwraps it only there.
  rerun: futile
  fires: |
    TypeError: 'TaggedOutput' object is not iterable [while running 'Parse']
  ignores: |
    File "apache_beam/coders/coder_impl.py", line 9, in encode
    AttributeError: 'WindowedValue' object has no attribute 'encode'

- id: element-is-prediction
  category: user-code
  confidence: high
  match: \WPredictionResult\W object (?:has no attribute|is not)
  title: A PredictionResult is used as if it were the prediction{ at $frame}
  fixes: Read result.inference for the prediction and result.example for the input{ at $place}.
  rerun: futile
  fires: |
    AttributeError: 'PredictionResult' object has no attribute 'get'

- id: element-is-file
  category: user-code
  confidence: high
  match: |
    \W(?<type>ReadableFile|FileMetadata)\W object (?:has no attribute|is not)
    (?:, not|, got) \W?(?<type>ReadableFile|FileMetadata)\b
  title: A {$type|file} is used as if it were the file's content or name{ at $frame}
  fixes: >-
    Apply fileio.ReadMatches() after MatchFiles, then call file.read_utf8() or file.open() for the content and
    file.metadata.path for the name{ at $place}.
  rerun: futile
  fires: |
    AttributeError: 'ReadableFile' object has no attribute 'split'

    TypeError: expected str, bytes or os.PathLike object, not ReadableFile

- id: element-is-number
  category: user-code
  phase: [processing]
  thrown_by: [user, unknown]
  match: |
    \W(?:int|float)\W object (?:is not subscriptable|has no attribute \W(?:get|items)\W)
    \Wint\W object has no attribute \W(?:strip|split|lower|replace|startswith)\W
  unless: in (?:merge_accumulators|compact|extract_output|add_input)\n
  title: 'A number is used as if it were a record or text{ at $frame}{: $message}'
  subject: $error
  fixes: >-
    Make the step before {step $step|this one} emit whole records: a DoFn that returns a tuple or bytes emits its parts,
    so yield it. For a field that may be a number, call str() first.
  rerun: futile
  fires: |
    TypeError: 'int' object is not subscriptable [while running 'Total']

    AttributeError: 'int' object has no attribute 'strip' [while running 'Total']
  ignores: |
    File "/usr/local/lib/python3.11/site-packages/apache_beam/transforms/core.py", line 9, in compact
    TypeError: 'int' object is not subscriptable

- id: element-not-changeable
  category: user-code
  confidence: high
  match: \W(?<type>str|tuple|Row|bytes)\W object does not support item assignment
  title: The code assigns to a part of a {$type|value}, which cannot change{, at $frame}
  fixes: >-
    Build a new dict and emit that{ at $place}: json.loads(text) for a string, row._asdict() for a Row, or the unpacked
    parts for a tuple.
  rerun: futile
  fires: |
    TypeError: 'tuple' object does not support item assignment

- id: bytes-and-text-mixed
  category: user-code
  confidence: high
  thrown_by: [user, unknown]
  match: |
    a bytes-like object is required, not \Wstr
    can.t concat str to bytes
    concatenate str \(not "bytes"\)
    cannot use a string pattern on a bytes-like
    \Wbytes\W object has no attribute \Wencode
    (?:Unicode-objects|Strings) must be encoded before hashing
    write\(\) argument must be str, not bytes
  title: 'Bytes and text are mixed{ at $frame}{: $message}'
  subject: $error
  fixes: >-
    Call .decode("utf-8") on bytes before treating them as text{ at $place}, and .encode("utf-8") on text before hashing
    it or writing it to a binary file or message.
  rerun: futile
  fires: |
    TypeError: a bytes-like object is required, not 'str' [while running 'Split']

    TypeError: can't concat str to bytes

    TypeError: can only concatenate str (not "bytes") to str

    TypeError: cannot use a string pattern on a bytes-like object

    AttributeError: 'bytes' object has no attribute 'encode'

    TypeError: Strings must be encoded before hashing

    TypeError: write() argument must be str, not bytes

- id: text-decoded-twice
  category: user-code
  confidence: high
  phase: [processing]
  thrown_by: [user, unknown]
  match: \Wstr\W object has no attribute \Wdecode
  title: 'The code decodes a value that is already text{ at $frame|: $error}'
  fixes: Remove the .decode() call{ at $place}. ReadFromText already gives str.
  rerun: futile
  fires: |
    AttributeError: 'str' object has no attribute 'decode' [while running 'Parse']
