# JSON that the pipeline's own code reads or writes.

- id: json-invalid
  category: data
  phase: [processing]
  exception: [JSONDecodeError, JsonParseException, JsonSyntaxException, MalformedJsonException, JSONException, json.simple.parser.ParseException, ParsingFailure]
  match: invalid character \W[^\n]{1,4} (?:looking for|after|in) (?:beginning|object|top-level|array|literal|string)
  title: 'A record is not valid JSON{: $error}'
  subject: $error
  fixes:
    - >-
      Template: Have the producer write one valid JSON object for each line or message, or convert the records in a UDF.
      Then replay those in the dead-letter output.
    - >-
      Catch the parse error{ in step $step| in $frame} and send the record to a dead-letter output, then have its
      producer write one valid JSON object for each line or message.
    - >-
      Streaming: Update the job with that change: until then it retries the record for ever.
  fires: |
    json.decoder.JSONDecodeError: Expecting ',' delimiter: line 1 column 9 (char 8) [while running 'Parse']

    invalid character 'x' looking for beginning of value

- id: json-record-empty
  category: data
  narrows: [json-invalid]
  phase: [processing]
  match: |
    Expecting value: line 1 column 1 \(char 0\)
    No JSON object could be decoded
    No content to map due to end-of-input
    A JSON(?:Object|Array) text must begin with
  unless: requests/models\.py
  title: A record is empty, or is not JSON at all
  fixes: >-
    Skip blank and header lines before parsing{ in step $step| in $frame}, and catch the parse error there to send other
    text that is not JSON to a dead-letter output.
  fires: |
    json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0) [while running 'Parse']

    ValueError: No JSON object could be decoded

    com.fasterxml.jackson.databind.exc.MismatchedInputException: No content to map due to end-of-input

    org.json.JSONException: A JSONObject text must begin with '{' at 1 [character 2 line 1]
  ignores: |
    File "/usr/local/lib/python3.11/site-packages/requests/models.py", line 9, in json
    json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)

- id: response-not-json
  category: user-code
  confidence: high
  narrows: [json-invalid, json-record-empty]
  exception: [JSONDecodeError]
  with: requests/models\.py
  title: 'An HTTP response that is not JSON is parsed as JSON{: $error}'
  fixes: >-
    Call response.raise_for_status() before response.json(){ at $frame}, and log response.text: the server sent an error
    page or an empty body.
  fires: |
    File "/usr/local/lib/python3.11/site-packages/requests/models.py", line 9, in json
    requests.exceptions.JSONDecodeError: Expecting value: line 1 column 1 (char 0)

- id: json-not-one-object-a-line
  category: data
  narrows: [json-invalid]
  phase: [processing]
  match: |
    Expecting property name(?: enclosed in double quotes)?: line 1 column 2
    Expecting object: line 1 column 1\b
  title: A record is a lone brace, or has single quotes, and so is not JSON
  fixes: >-
    Write the input with json.dumps, one object a line: str(dict) gives single quotes, and ReadFromText splits an
    indented file. Read such a file whole, with fileio.ReadMatches.
  fires: |
    json.decoder.JSONDecodeError: Expecting property name enclosed in double quotes: line 1 column 2 (char 1)

    ValueError: Expecting object: line 1 column 1 (char 0)

- id: json-cut-short
  category: data
  narrows: [json-invalid]
  phase: [processing]
  match: |
    Unexpected end-of-input
    End of input at line 1 column
    Unterminated (?:string starting at|object at|array at)
    unexpected end of JSON input
    Expecting value: line 1 column 2 \(char 1\)
  title: 'A JSON record ends before it is complete{: $error}'
  fixes: >-
    Write the input with one whole JSON object a line (jq -c), as text sources split at every newline, or read each file
    whole with FileIO or fileio.ReadMatches.
  fires: |
    com.fasterxml.jackson.core.io.JsonEOFException: Unexpected end-of-input: expected close marker for Object

    com.google.gson.JsonSyntaxException: java.io.EOFException: End of input at line 1 column 2 path $.

    json.decoder.JSONDecodeError: Unterminated string starting at: line 1 column 8 (char 7)

    unexpected end of JSON input

    json.decoder.JSONDecodeError: Expecting value: line 1 column 2 (char 1)

- id: json-extra-data
  category: data
  confidence: high
  narrows: [json-invalid]
  phase: [processing]
  match: 'Extra data: line \d+ column'
  title: 'The text holds more than one JSON value{: $error}'
  fixes: Split the text into lines and call json.loads on each{ at $frame}, and strip any comma that follows an object.
  fires: 'json.decoder.JSONDecodeError: Extra data: line 2 column 1 (char 10)'

- id: json-control-character
  category: data
  confidence: high
  narrows: [json-invalid]
  phase: [processing]
  match: |
    Invalid control character at
    Illegal unquoted character \(\(CTRL-CHAR
  title: 'A JSON string holds a raw tab or newline{: $error}'
  fixes: >-
    Have the producer escape control characters, or parse with json.loads(text, strict=False), or Jackson's
    ALLOW_UNESCAPED_CONTROL_CHARS{, at $frame}.
  fires: |
    json.decoder.JSONDecodeError: Invalid control character at: line 1 column 9 (char 8)

    com.fasterxml.jackson.core.JsonParseException: Illegal unquoted character ((CTRL-CHAR, code 10)): has to be escaped

- id: json-has-bom
  category: data
  confidence: high
  narrows: [json-invalid]
  match: |
    Unexpected UTF-8 BOM
    Unexpected character \([^\n]{0,8}code 65279
  title: 'The JSON starts with a byte order mark{: $error}'
  fixes: >-
    Strip the byte order mark before parsing{ at $frame}, by decoding with utf-8-sig or removing a leading U+FEFF, or
    save the file without it.
  fires: |
    json.decoder.JSONDecodeError: Unexpected UTF-8 BOM (decode using utf-8-sig): line 1 column 1 (char 0)

    com.fasterxml.jackson.core.JsonParseException: Unexpected character ('?' (code 65279 / 0xfeff)): expected a valid value

- id: json-already-parsed
  category: user-code
  confidence: high
  match: the JSON object must be str[^\n]{0,30} not \W?(?<type>\w+)
  title: json.loads is given {a value of type $type|something} that is not text
  fixes: >-
    Pass json.loads the text itself{ at $frame}: drop the call for a dict, which is already parsed, use message.data for
    a PubsubMessage, and filter out None.
  rerun: futile
  fires: 'TypeError: the JSON object must be str, bytes or bytearray, not dict'

- id: json-value-unwritable
  category: user-code
  confidence: high
  match: |
    Object of type \W?(?<type>\w+)\W? is not JSON serializable
    TypeError: (?<type>datetime\.\w+|Decimal|set)\([^\n]* is not JSON serializable
  unless: PCollection|ValueProvider
  title: '{A value of type $type|A value} cannot be written as JSON'
  fixes: >-
    Convert {the $type|the value} before it is written{ in step $step| in $frame}: isoformat() for dates, str() for
    Decimal, decode() for bytes, item() or tolist() for NumPy. Or pass default=str to json.dumps.
  rerun: futile
  fires: |
    TypeError: Object of type datetime is not JSON serializable [while running 'Format']

    TypeError: Decimal('1.5') is not JSON serializable
  ignores: 'TypeError: Object of type PCollection is not JSON serializable'

- id: json-field-unknown
  category: data
  confidence: high
  match: 'Unrecognized field \W+(?<field>[\w.-]+)\W+\(class '
  title: The JSON has a field{, $field,} that the Java class lacks
  fixes: >-
    Add the field{ $field} to the class and rebuild, or annotate the class with @JsonIgnoreProperties(ignoreUnknown =
    true).
  fires: >-
    com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException: Unrecognized field "coupon" (class
    com.example.Order), not marked as ignorable

- id: json-shape-wrong
  category: data
  confidence: high
  narrows: [json-invalid]
  phase: [processing]
  match: |
    Can ?not deserialize (?:value|instance) of [^\n]{0,160}(?:from (?:Array|Object) value|out of \w+ token)
    Expected (?:BEGIN_OBJECT|BEGIN_ARRAY|a string|an? \w+) but was (?-i:[A-Z_]+) at line
    Not a JSON (?:Object|Array):\s
  title: 'The JSON''s shape is not that of the Java type{: $message}'
  fixes: >-
    Make the Java type match the JSON{ at $frame}: a List for an array, a class for an object. If only some records
    differ, catch the error and send them to a dead-letter output.
  fires: |
    com.fasterxml.jackson.databind.exc.MismatchedInputException: Cannot deserialize value of type `com.example.Order` from Array value (token `JsonToken.START_ARRAY`)

    com.google.gson.JsonSyntaxException: java.lang.IllegalStateException: Expected BEGIN_OBJECT but was STRING at line 1 column 1 path $

    java.lang.IllegalStateException: Not a JSON Object: null

- id: json-value-wrong
  category: data
  confidence: high
  phase: [processing]
  match: Can ?not deserialize value of type \W?(?<type>[\w.$]+)\W? from (?:String|number)
  title: 'A JSON value cannot be read as {$type|its field''s type}{: $message}'
  fixes: >-
    Give the field a type or @JsonFormat pattern that fits the value, and catch JsonProcessingException{ at $frame} to
    send other records to a dead-letter output.
  fires: >-
    com.fasterxml.jackson.databind.exc.InvalidFormatException: Cannot deserialize value of type `int` from String "n/a":
    not a valid `int` value

- id: jackson-constructor-missing
  category: user-code
  confidence: high
  match: |
    Can ?not construct instance of \W?(?<type>[\w.$]+)[^\n]{0,80}(?:no Creators|no suitable constructor|non-static inner)
    No suitable constructor found for type
  title: Jackson cannot create {$type|the class}
  fixes: >-
    Give {$type|the class} a constructor with no arguments, or mark one @JsonCreator, and make the class static if it is
    nested.
  rerun: futile
  fires: |
    com.fasterxml.jackson.databind.exc.InvalidDefinitionException: Cannot construct instance of `com.example.Order` (no Creators, like default constructor, exist)

    com.fasterxml.jackson.databind.JsonMappingException: No suitable constructor found for type [simple type, class Order]

- id: jackson-time-module-missing
  category: user-code
  confidence: high
  narrows: [jackson-constructor-missing]
  match: date/time type \W?(?<type>[\w.]+)\W? not supported by default
  title: Jackson has no module for {$type|dates and times}
  fixes:
    - >-
      Template: Cast the date and time columns to strings in the source query, or launch the latest template release,
      which converts more types.
    - >-
      Add jackson-datatype-jsr310 and call registerModule(new JavaTimeModule()), or JodaModule for Joda. In a TableRow,
      put the value as a string.
  rerun: futile
  fires: >-
    com.fasterxml.jackson.databind.exc.InvalidDefinitionException: Java 8 date/time type `java.time.Instant` not
    supported by default

- id: jackson-serializer-missing
  category: user-code
  confidence: high
  match: No serializer found for class (?<type>[\w.$]+)
  title: Jackson cannot write {a value of type $type|an object}
  fixes: >-
    Convert the {$type|object} to a String, number or Map before putting it in a TableRow or other JSON, or give its
    class public getters.
  rerun: futile
  fires: >-
    com.fasterxml.jackson.databind.exc.InvalidDefinitionException: No serializer found for class com.example.Address and
    no properties discovered

- id: json-key-missing
  category: data
  confidence: high
  narrows: [json-invalid]
  phase: [processing]
  match: JSONObject\[\W(?<key>[^"\]]+)\W\] (?:not found|is not an?\b|not a)
  title: A JSON record has no usable value for {$key|a key}
  fixes: Read {$key|the key} with optString or another opt method, or check has() and isNull() first{, at $frame}.
  fires: 'org.json.JSONException: JSONObject["coupon"] not found.'

- id: json-null-read
  category: data
  confidence: high
  match: |
    UnsupportedOperationException: JsonNull
    JsonNull cannot be cast to
  title: 'A JSON null is read as a value{: $error}'
  fixes: Check isJsonNull() before getAsString() and its like{ at $frame}.
  fires: |
    java.lang.UnsupportedOperationException: JsonNull

    java.lang.ClassCastException: com.google.gson.JsonNull cannot be cast to com.google.gson.JsonObject

- id: json-number-not-finite
  category: data
  confidence: high
  narrows: [json-invalid]
  match: |
    is not a valid double value as per JSON
    JSON does not allow non-finite numbers
  title: NaN or infinity cannot be written as JSON
  fixes: Replace values that fail Double.isFinite with null before writing{ at $place}.
  fires: |
    java.lang.IllegalArgumentException: NaN is not a valid double value as per JSON specification.

    org.json.JSONException: JSON does not allow non-finite numbers.

- id: json-schema-violated
  category: data
  phase: [processing]
  match: jsonschema\.exceptions\.ValidationError
  title: 'A record does not fit its JSON schema{: $message}'
  subject: $error
  fixes: >-
    Correct the field's type or required list in the schema, and send records that still fail to a dead-letter output:
    error_handling in Beam YAML, with_exception_handling() in Python.
  fires: |
    jsonschema.exceptions.ValidationError: 'x' is not of type 'integer'

- id: json-over-jackson-limit
  category: size-limit
  confidence: high
  match: |
    StreamConstraintsException: String (?:value )?length
  title: 'A JSON string is longer than Jackson allows{: $message}'
  fixes: >-
    Raise maxStringLength with StreamReadConstraints.overrideDefaultStreamReadConstraints, in a JvmInitializer so that
    workers get it, or keep such values in Cloud Storage. Jackson has had this limit since 2.15.
  rerun: futile
  fires: |
    com.fasterxml.jackson.core.exc.StreamConstraintsException: String length (20051112) exceeds the maximum length (20000000)

- id: jackson-cycle
  category: user-code
  confidence: high
  match: |
    Infinite recursion \(StackOverflowError\)
    Direct self-reference leading to cycle
  title: Jackson writes an object that refers to itself{ at $frame}
  fixes: >-
    Put @JsonIgnore on the field that points back, which the reference chain in the error shows. Write a protobuf
    message with JsonFormat.printer() instead.
  rerun: futile
  fires: |
    com.fasterxml.jackson.databind.JsonMappingException: Infinite recursion (StackOverflowError)

    com.fasterxml.jackson.databind.exc.InvalidDefinitionException: Direct self-reference leading to cycle

- id: jackson-given-avro-record
  category: user-code
  confidence: high
  match: |
    Not an? (?:array|map|enum|union|fixed): [^\n]*org\.apache\.avro\.Schema\$\w+\[
  title: Jackson tries to write an Avro record's schema{ at $frame}
  fixes: >-
    Write the record with Avro's own JSON encoder or toString(){ at $place}, or give the ObjectMapper a mix-in that
    marks getSchema and getSpecificData @JsonIgnore.
  rerun: futile
  fires: |
    com.fasterxml.jackson.databind.JsonMappingException: Not an array: {"type":"record"} (through reference chain: com.example.Order["schema"]->org.apache.avro.Schema$RecordSchema["elementType"])

- id: gson-field-repeated
  category: user-code
  confidence: high
  match: |
    (?<type>[\w.$]+) declares multiple JSON fields named \W?(?<name>\w+)
  title: Gson finds two fields called {$name|the same}{ in $type}
  fixes: >-
    Remove or rename one {$name|such} field in the class or its superclass, or mark it transient. If the class is a
    library's, give Gson a plain Map or a class of your own.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: class com.example.Order declares multiple JSON fields named id
