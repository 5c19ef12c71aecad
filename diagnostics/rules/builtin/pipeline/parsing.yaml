# Numbers and encoded text that the pipeline's own code parses.

- id: number-unparsable
  category: data
  confidence: high
  phase: [processing]
  thrown_by: [user, library, unknown]
  exception: [NumberFormatException]
  match: 'NumberFormatException: (?:For input string|empty String|null|Character \S+ is neither|Cannot parse null)'
  title: 'Text that is not a number is parsed as one{: $error}'
  subject: $error
  fixes: >-
    Skip the header line and handle empty values before converting{ at $place}, and catch the error there to send other
    bad records to a dead-letter output.
  fires: 'java.lang.NumberFormatException: For input string: "twelve"'

- id: python-number-unparsable
  category: data
  confidence: high
  phase: [processing]
  match: |
    invalid literal for (?:int|long|float)\(\)
    could not convert string to float
  unless: apache_beam/(?:io|utils|options)/[^\n]*\n(?:[^\n]*\n){0,2}ValueError
  title: 'Text that is not a number is parsed as one{: $error}'
  subject: $error
  fixes: >-
    Skip the header (skip_header_lines=1) and handle empty values before converting{ at $place}, and catch ValueError
    there to send other bad records to a dead-letter output.
  fires: |
    ValueError: invalid literal for int() with base 10: 'amount'

    ValueError: could not convert string to float: 'amount' [while running 'Amount']
  ignores: |
    File "/usr/local/lib/python3.11/site-packages/apache_beam/io/gcp/reader.py", line 9, in size
    ValueError: invalid literal for int() with base 10: ''

- id: number-has-decimal-comma
  category: data
  confidence: high
  narrows: [number-unparsable, python-number-unparsable, go-number-unparsable, decimal-parsed-as-integer]
  phase: [processing]
  match: |
    (?:string to float|int\(\) with base 10): [bu]?\W-?(?:\d+,(?:\d\d?|\d{4,})|0,\d{3}|\d{1,3}(?:[. ]\d{3})+,\d+)['"]
    NumberFormatException: For input string: "-?(?:\d+,(?:\d\d?|\d{4,})|0,\d{3}|\d{1,3}(?:[. ]\d{3})+,\d+)['"]
    strconv\.\w+: parsing "-?(?:\d+,(?:\d\d?|\d{4,})|0,\d{3}|\d{1,3}(?:[. ]\d{3})+,\d+)['"]
  title: 'A number is written with a decimal comma{: $error}'
  subject: $error
  fixes:
    - >-
      Replace the decimal comma with a point before converting{ at $place}, after removing any thousands separators, and
      parse it as a decimal. Or parse it in the input's locale.
  fires: |
    ValueError: could not convert string to float: '7,25'

    java.lang.NumberFormatException: For input string: "1.204,5"

    strconv.ParseFloat: parsing "0,125": invalid syntax

- id: number-has-separators
  category: data
  confidence: medium
  narrows: [number-unparsable, python-number-unparsable, go-number-unparsable]
  phase: [processing]
  match: |
    (?:string to float|int\(\) with base 10): [bu]?\W-?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?['"]
    NumberFormatException: For input string: "-?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?['"]
    strconv\.\w+: parsing "-?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?['"]
  title: 'A number is written with commas{: $error}'
  subject: $error
  fixes:
    - >-
      Remove the thousands separators before converting{ at $place}. If the input's locale writes a decimal comma,
      replace it with a point instead.
  fires: |
    ValueError: could not convert string to float: '1,250'

    java.lang.NumberFormatException: For input string: "12,000.75"

    strconv.ParseFloat: parsing "3,000,000": invalid syntax

- id: number-has-unit
  category: data
  confidence: high
  narrows: [number-unparsable, python-number-unparsable, go-number-unparsable, decimal-parsed-as-integer]
  phase: [processing]
  match: |
    (?:string to float|int\(\) with base 10): [bu]?\W(?:-?[$€£¥] ?-?\d[\d.,]*|-?\d[\d.,]*(?: ?[%$€£¥]| [a-z]{1,3}))['"]
    NumberFormatException: For input string: "(?:-?[$€£¥] ?-?\d[\d.,]*|-?\d[\d.,]*(?: ?[%$€£¥]| [a-z]{1,3}))['"]
    strconv\.\w+: parsing "(?:-?[$€£¥] ?-?\d[\d.,]*|-?\d[\d.,]*(?: ?[%$€£¥]| [a-z]{1,3}))['"]
  title: 'A number is written with a currency or a unit{: $error}'
  subject: $error
  fixes:
    - >-
      Strip the currency sign or unit, and any thousands separators, before converting{ at $place}.
  fires: |
    ValueError: could not convert string to float: '$4.20'

    java.lang.NumberFormatException: For input string: "15%"

    strconv.ParseFloat: parsing "12 kg": invalid syntax

- id: number-left-empty
  category: data
  confidence: high
  narrows: [number-unparsable, python-number-unparsable, go-number-unparsable]
  phase: [processing]
  match: |
    (?:string to float|int\(\) with base 10): [bu]?\W(?: *|null|none|nil|n/?a|\\{1,2}N|-)['"](?:\W|$)
    NumberFormatException: For input string: "(?: *|null|none|nil|n/?a|\\{1,2}N|-)['"](?:\W|$)
    strconv\.\w+: parsing "(?: *|null|none|nil|n/?a|\\{1,2}N|-)['"](?:\W|$)
  unless: |
    apache_beam/(?:io|utils|options)/[^\n]*\n(?:[^\n]*\n){0,2}ValueError|NumberFormatException[^\n]*\n(?:\s*at java\.[^\n]*\n)*\s*at (?:org\.apache\.beam|com\.google)\.
  title: 'An empty or null value is parsed as a number{: $error}'
  subject: $error
  fixes:
    - >-
      Treat empty values and null markers as missing before converting{ at $place}: emit a null or a default, or send
      the record to a dead-letter output. Skip blank lines too.
  fires: |
    ValueError: could not convert string to float: ''

    java.lang.NumberFormatException: For input string: "N/A"

    strconv.ParseFloat: parsing "null": invalid syntax
  ignores: |
    File "/lib/site-packages/apache_beam/io/gcp/reader.py", line 9, in size
    ValueError: invalid literal for int() with base 10: ''

- id: decimal-unparsable
  category: data
  confidence: high
  match: decimal\.ConversionSyntax
  title: 'Text that is not a number is given to Decimal{: $error}'
  fixes: >-
    Handle empty values and strip thousands separators before calling Decimal{ at $place}, and catch InvalidOperation to
    send other records to a dead-letter output.
  fires: |
    decimal.InvalidOperation: [<class 'decimal.ConversionSyntax'>]

- id: decimal-parsed-as-integer
  category: data
  confidence: high
  narrows: [number-unparsable, python-number-unparsable]
  phase: [processing]
  thrown_by: [user, library, unknown]
  match: |
    invalid literal for int\(\) with base 10: \W-?\d+\.\d
    NumberFormatException: For input string: "-?\d+\.\d+"
  title: 'A number with a decimal point is parsed as an integer{: $error}'
  fixes: >-
    Parse it as a decimal{ at $place}, with float() or Decimal in Python and Double.parseDouble or BigDecimal in Java.
  fires: |
    ValueError: invalid literal for int() with base 10: '12.5'

    java.lang.NumberFormatException: For input string: "12.5"

- id: integer-overflows
  category: data
  confidence: high
  narrows: [number-unparsable]
  phase: [processing]
  thrown_by: [user, library, unknown]
  match: |
    NumberFormatException: For input string: "-?\d{10,18}"
    Numeric value \(-?\d+\) out of range of int
  title: 'A number is too large for an int{: $error}'
  fixes: Use long and Long.parseLong in place of int{ at $place}.
  fires: |
    java.lang.NumberFormatException: For input string: "1772359200000"

    com.fasterxml.jackson.core.exc.InputCoercionException: Numeric value (1772359200000) out of range of int

- id: decimal-and-float-mixed
  category: user-code
  confidence: high
  match: unsupported operand type\(s\) for \S+ \W(?:decimal\.Decimal\W and \Wfloat|float\W and \Wdecimal\.Decimal)
  title: A Decimal and a float are mixed{ at $frame}
  fixes: >-
    Convert one of them{ at $place}, with Decimal(str(value)) or float(value). BigQuery's NUMERIC columns are read as
    Decimal.
  rerun: futile
  fires: |
    TypeError: unsupported operand type(s) for *: 'decimal.Decimal' and 'float'

- id: literal-unparsable
  category: data
  phase: [processing]
  exception: [ValueError, SyntaxError]
  with: ast\.py\W[^\n]*in literal_eval
  title: 'ast.literal_eval is given text that is not a Python literal{: $error}'
  fixes: >-
    Parse JSON with json.loads in place of ast.literal_eval{ at $place}, which rejects true, false and null, and decode
    bytes first.
  fires: |
    File "/usr/local/lib/python3.11/ast.py", line 9, in literal_eval
    ValueError: malformed node or string on line 1

- id: csv-given-bytes
  category: user-code
  confidence: high
  match: iterator should return strings, not bytes
  title: 'The csv module is given bytes{: $error}'
  fixes: >-
    Wrap the file in io.TextIOWrapper(file, encoding="utf-8", newline=""){ at $place}. Beam opens files in binary mode.
  rerun: futile
  fires: '_csv.Error: iterator should return strings, not bytes (the file should be opened in text mode)'

- id: csv-record-has-extra-keys
  category: data
  confidence: high
  match: dict contains fields not in fieldnames
  title: 'A record has keys that the CSV writer does not list{: $message}'
  fixes: Add the keys to fieldnames, or pass extrasaction="ignore" to csv.DictWriter{ at $place}.
  fires: |
    ValueError: dict contains fields not in fieldnames: 'coupon'

- id: base64-invalid
  category: data
  phase: [processing]
  thrown_by: [user, library, unknown]
  match: |
    Incorrect padding
    Invalid base64-encoded string
    Illegal base64 character
    Last unit does not have enough valid bits
  title: 'A value is not the base64 that the code expects{: $message}'
  fixes: >-
    Remove the decoding{ at $place} if the value is already plain, as Pub/Sub data is. Otherwise use the URL-safe or
    MIME decoder that matches the producer, and restore the = padding.
  fires: |
    binascii.Error: Incorrect padding

    binascii.Error: Invalid base64-encoded string: number of data characters (5) cannot be 1 more than a multiple of 4

    java.lang.IllegalArgumentException: Illegal base64 character 7b

    java.lang.IllegalArgumentException: Last unit does not have enough valid bits

- id: bytes-not-utf8
  category: data
  confidence: high
  exception: [UnicodeDecodeError]
  thrown_by: [user]
  title: 'The code decodes bytes that are not in the encoding that it names{: $message}'
  fixes: >-
    Decode with the data's real encoding{ at $place}, such as cp1252 or utf-16, or pass errors="replace". If the bytes
    are gzip, Avro or protobuf, unpack them first.
  fires: |
    Traceback (most recent call last):
      File "/template/main.py", line 8, in parse
    UnicodeDecodeError: 'utf-8' codec can't decode byte 0xfc in position 3: invalid start byte

- id: text-not-encodable
  category: data
  confidence: high
  match: |
    \W(?:ascii|latin-1|charmap)\W codec can.t encode
    surrogates not allowed
  title: 'Text holds characters that its encoding cannot write{: $message}'
  fixes: >-
    Encode with value.encode("utf-8", errors="replace"){ at $place}, and pass encoding="utf-8" to open(). In Python 2,
    do not call str() on Unicode text.
  fires: |
    UnicodeEncodeError: 'ascii' codec can't encode character '\xfc' in position 1: ordinal not in range(128)

    UnicodeEncodeError: 'utf-8' codec can't encode character '\ud83d' in position 4: surrogates not allowed

- id: enum-value-unknown
  category: data
  confidence: high
  phase: [processing]
  match: No enum constant (?<constant>[\w.$]+)
  title: 'A record has a value that an enum lacks{: $constant}'
  subject: $error
  fixes: >-
    Add the constant to the enum, or map unknown values to a default in place of calling valueOf{ at $place}, which is
    case-sensitive.
  fires: 'java.lang.IllegalArgumentException: No enum constant com.example.Status.REFUNDED'

- id: url-not-escaped
  category: data
  confidence: high
  phase: [processing]
  thrown_by: [user, unknown]
  match: |
    Illegal character in (?:path|query|fragment) at index
    URLDecoder: (?:Illegal hex characters|Incomplete trailing escape)
  title: 'A URL holds a character that is not escaped{: $message}'
  fixes: >-
    Encode each part of the URL with URLEncoder before building it{ at $place}, and send input that cannot be decoded to
    a dead-letter output.
  fires: |
    java.net.URISyntaxException: Illegal character in path at index 10: http://a/b c
      at com.example.Call.processElement(Call.java:8)

    java.lang.IllegalArgumentException: URLDecoder: Illegal hex characters in escape (%) pattern
      at com.example.Call.processElement(Call.java:8)

- id: xml-unparsable
  category: data
  phase: [processing]
  exception: [SAXParseException, ElementTree.ParseError, XMLSyntaxError, ExpatError]
  title: 'A record is not well-formed XML{: $error}'
  fixes: >-
    Read each XML file whole, with FileIO or fileio.ReadMatches, as text sources split it into lines, and send documents
    that still fail{ at $place} to a dead-letter output.
  fires: 'xml.etree.ElementTree.ParseError: no element found: line 1, column 8'

- id: model-validation-failed
  category: data
  phase: [processing]
  match: validation errors? for (?<model>\w+)
  with: pydantic
  title: A record does not fit the model{ $model}
  fixes: >-
    Catch ValidationError{ at $place} and send the record to a dead-letter output, or make the fields that it lists
    Optional in {$model|the model}.
  fires: 'pydantic_core._pydantic_core.ValidationError: 1 validation error for Order'

- id: image-unreadable
  category: data
  confidence: high
  exception: [UnidentifiedImageError]
  match: |
    image file is truncated
    Unknown image file format\. One of JPEG
    Invalid JPEG data
  title: 'A file is not a whole image{: $error}'
  fixes: >-
    Catch the decoding error{ at $place} and send such files to a dead-letter output, as some are cut short or not
    images. Read the others in binary mode, through io.BytesIO for Pillow.
  fires: |
    PIL.UnidentifiedImageError: cannot identify image file

    OSError: image file is truncated (4 bytes not processed)

    InvalidArgumentError: Unknown image file format. One of JPEG, PNG, GIF, BMP required.

    InvalidArgumentError: Invalid JPEG data or crop window, data size 512

- id: text-too-long-for-spacy
  category: data
  confidence: high
  match: |
    \[E088\] Text of length
  title: A text is longer than spaCy accepts
  fixes: >-
    Split long texts before nlp(){ at $place}, or raise nlp.max_length if the parser and NER are disabled: they need
    about 1 GB for each 100,000 characters.
  fires: |
    ValueError: [E088] Text of length 1500000 exceeds maximum of 1000000.

- id: text-has-no-language
  category: data
  confidence: high
  match: |
    LangDetectException: No features in text
  title: langdetect is given a text with no letters
  fixes: >-
    Catch LangDetectException{ at $place} and emit an unknown language. Empty texts, numbers and links raise it.
  fires: |
    langdetect.lang_detect_exception.LangDetectException: No features in text.
