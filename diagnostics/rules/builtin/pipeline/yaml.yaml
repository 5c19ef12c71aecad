# Beam YAML.

- id: yaml-transform-unknown
  category: graph
  confidence: high
  match: |
    Unknown type or missing provider for type (?<type>\w+)
    Unknown transform type \W(?<type>\w+)
  title: Beam YAML has no transform{ of type $type}
  fixes: >-
    Correct the spelling of {$type|the type}, which is case-sensitive. If it is right, upgrade to a Beam release that
    has it, or declare it under providers.
  rerun: futile
  fires: |
    ValueError: Unknown type or missing provider for type MapToField for "MapToField" at line 8

    ValueError: Unknown transform type 'MapToField' at line 8

- id: yaml-provider-unavailable
  category: dependency
  confidence: high
  match: No available provider for type \W(?<type>\w+)
  title: Nothing can supply the YAML transform{ $type}
  fixes: >-
    Install Java where the pipeline is launched, as {$type|the transform} comes from an expansion service, and install
    apache-beam[yaml,gcp].
  rerun: futile
  fires: |
    ValueError: No available provider for type 'Sql' at "Sql" at line 8

- id: yaml-input-unknown
  category: graph
  confidence: high
  match: |
    Unknown transform at line (?<line>\d+): (?<name>[^\n]+)
    Unknown output \W?(?<name>[\w.]+)\W? at line (?<line>\d+)
  title: 'The YAML pipeline reads from an input that it does not define{: $name}'
  fixes: Set the input{ at line $line} to the name of another transform, or to NAME.OUTPUT for one of its outputs.
  rerun: futile
  fires: |
    ValueError: Unknown transform at line 8: Orders

    ValueError: Unknown output 'bad' at line 8: Parse only has outputs ['good']

- id: yaml-input-ambiguous
  category: graph
  confidence: high
  match: Ambiguous (?:output|transform) at line (?<line>\d+)
  title: 'An input of the YAML pipeline could mean several things{: $message}'
  fixes: >-
    Give each transform a unique name, and write the input{ at line $line} as NAME.OUTPUT if that transform has several
    outputs.
  rerun: futile
  fires: |
    ValueError: Ambiguous output at line 8: Split has outputs ['even', 'odd']

- id: yaml-input-missing
  category: graph
  confidence: high
  match: Missing inputs for transform at (?<where>[^\n]+)
  title: 'A YAML transform has no input{: $where}'
  fixes: >-
    Add input: with the name of an earlier transform{ to $where}, or set type: chain on the pipeline to connect
    transforms in order.
  rerun: futile
  fires: 'ValueError: Missing inputs for transform at "Filter" at line 7'

- id: yaml-input-in-chain
  category: graph
  confidence: high
  match: is part of a chain[.,] (?:Cannot define explicit inputs|must have implicit inputs)
  title: 'A transform in a YAML chain names its input{: $error}'
  fixes: |
    Remove input: from that transform, or remove type: chain and name every transform's input.
  rerun: futile
  fires: 'ValueError: Transform "Log" at line 9 is part of a chain. Cannot define explicit inputs on chain pipeline'

- id: yaml-error-output-unused
  category: graph
  confidence: high
  match: Unconsumed error output for
  capture: The output named (?<output>\S+) must
  title: Nothing reads a YAML transform's error output
  fixes: >-
    Add a transform, such as WriteToJson, with input: {$output|NAME.OUTPUT} (in a chain, under extra_transforms), or
    remove error_handling.
  rerun: futile
  fires: >-
    ValueError: Unconsumed error output for "Share" at line 8. The output named Share.errors must be used as an input to
    some other transform.

- id: yaml-language-missing
  category: graph
  confidence: high
  narrows: [yaml-transform-invalid]
  match: Missing language specification
  title: A YAML expression has no language, or names an unknown field
  fixes: >-
    Add language: python to the transform's config. If the expression is only a field's name, spell it as in the input.
  rerun: futile
  fires: >-
    ValueError: Invalid transform specification at "Double" at line 8: Missing language specification, unknown input
    fields, or invalid generic expression: amount * 2.

- id: yaml-parameter-unknown
  category: graph
  confidence: high
  narrows: [yaml-transform-invalid]
  match: |
    (?:Invalid transform specification at|Error apply(?:ing)? transform) (?<where>[^\n]+? line \d+): [^\n]*unexpected (?:keyword )?argument \W(?<name>\w+)
  title: A YAML transform has no {parameter $name|such parameter}
  fixes: >-
    Rename or remove {$name|the parameter} in the config{ of $where}. Each transform's parameters are listed at
    https://beam.apache.org/releases/yamldoc/current/.
  rerun: futile
  fires: >-
    ValueError: Invalid transform specification at "ReadFromText" at line 5: read_from_text() got an unexpected argument
    'file'

- id: yaml-parameter-missing
  category: graph
  confidence: high
  narrows: [yaml-transform-invalid]
  match: |
    (?:Invalid transform specification at|Error apply(?:ing)? transform) (?<where>[^\n]+? line \d+): [^\n]*missing[^\n]* required[^\n]* argument\W+(?<name>\w+)
  title: A YAML transform lacks the parameter{ $name}
  fixes: Add {$name|the parameter} under config:{ in $where}.
  rerun: futile
  fires: |
    ValueError: Invalid transform specification at "ReadFromText" at line 5: read_from_text() missing 1 required positional argument: 'path'

    ValueError: Error applying transform "Filter" at line 8: _PyJsFilter() missing 1 required positional argument: 'keep'

- id: yaml-key-misplaced
  category: graph
  confidence: high
  match: Additional properties are not allowed \(\W(?<name>\w+)[^\n]* around line (?<line>\d+)
  title: The YAML pipeline has {the key $name|a key} where none such is allowed
  fixes: Indent {$name|the key}{, near line $line,} under the transform's config:, or correct its spelling.
  rerun: futile
  fires: >-
    jsonschema.exceptions.ValidationError: Additional properties are not allowed ('path' was unexpected) around line 5

- id: yaml-input-without-schema
  category: graph
  confidence: high
  narrows: [yaml-transform-invalid]
  match: Can only (?:use expressions|drop fields|append fields) on a schema.d input
  title: 'A YAML mapping is applied to elements with no schema{: $error}'
  fixes: >-
    Give the source a format and schema, such as format: JSON with schema:, or add output_type to the fields of the
    mapping before it.
  rerun: futile
  fires: |
    ValueError: Can only use expressions on a schema'd input.

- id: yaml-field-redefined
  category: graph
  confidence: high
  narrows: [yaml-transform-invalid]
  match: Redefinition of field "(?<field>\w+)"
  title: MapToFields appends the field{ $field}, which the input already has
  fixes: 'List {$field|the field} under drop: in the same config to replace it, or give the new field another name.'
  rerun: futile
  fires: 'ValueError: Redefinition of field "amount". Cannot append a field that already exists in original input.'

- id: yaml-expression-unquoted
  category: graph
  confidence: high
  narrows: [yaml-transform-invalid]
  match: Ambiguous expression type \(perhaps missing quoting
  title: YAML reads an expression as a number, list or mapping
  fixes: Put quotes round the expression, so that YAML passes it on as text.
  rerun: futile
  fires: 'ValueError: Ambiguous expression type (perhaps missing quoting?): 5'

- id: yaml-type-missing
  category: graph
  confidence: high
  match: Missing type parameter for transform at (?<where>[^\n]+)
  title: 'A YAML transform has no type{: $where}'
  fixes: 'Add type: to the transform{ at $where}. A stray hyphen before config or name starts a new transform.'
  rerun: futile
  fires: 'ValueError: Missing type parameter for transform at line 4'

- id: yaml-window-invalid
  category: graph
  confidence: high
  narrows: [yaml-transform-invalid]
  match: Invalid windowing \w+ (?:value|time unit)
  title: 'A YAML window''s duration is not valid{: $message}'
  fixes: 'Write the duration as a number followed by s, m, h or d, such as size: 60s.'
  rerun: futile
  fires: |
    ValueError: Invalid windowing size value 'one minute'. Must provide numeric value.

- id: yaml-javascript-unavailable
  category: dependency
  confidence: high
  narrows: [yaml-transform-invalid]
  match: Javascript mapping functions are not supported
  title: The YAML pipeline uses JavaScript, and no engine for it is installed
  fixes: 'Rewrite the mapping with language: python, or install apache-beam[yaml] at launch and on the workers.'
  rerun: futile
  fires: 'ValueError: Javascript mapping functions are not supported because the quickjs-ng library is not installed.'

- id: yaml-transform-result-unexpected
  category: sdk-bug
  match: Transform (?<where>[^\n]+? line \d+) returned an unexpected type
  title: 'A YAML transform returns something that is not a PCollection{: $where}'
  fixes: >-
    Upgrade Beam, or use the latest YAML template, if the transform is built in. A transform of your own must return a
    PCollection, a dict of them, or None.
  rerun: futile
  fires: |
    ValueError: Transform "Write" at line 9 returned an unexpected type <class 'int'>

- id: yaml-pipeline-not-given
  category: options
  confidence: high
  match: Exactly one of yaml_pipeline or yaml_pipeline_file
  title: 'The YAML pipeline is given twice, or not at all{: $error}'
  fixes: Pass only yaml_pipeline_file, with the path of the file.
  rerun: futile
  fires: 'ValueError: Exactly one of yaml_pipeline or yaml_pipeline_file must be set.'

- id: yaml-variable-undefined
  category: options
  confidence: high
  match: 'UndefinedError: \W(?<name>\w+)\W is undefined'
  with: apache_beam/yaml
  title: The YAML template's variable{ $name} has no value
  fixes: Add {$name|the variable} to the JSON object in --jinja_variables.
  rerun: futile
  fires: |
    File "/usr/local/lib/python3.11/site-packages/apache_beam/yaml/main.py", line 9, in run
    jinja2.exceptions.UndefinedError: 'run_date' is undefined

- id: yaml-syntax-invalid
  category: options
  confidence: high
  phase: [launch]
  exception: [scanner.ScannerError, yaml.parser.ParserError, constructor.ConstructorError]
  capture: in "[^"\n]*", line (?<line>\d+), column
  title: 'A YAML file cannot be parsed{: $message}'
  fixes: >-
    Correct the indentation{ near line $line}, using spaces and no tabs, and put quotes round any value that holds a
    colon, a # or braces.
  rerun: futile
  fires: |
    yaml.scanner.ScannerError: mapping values are not allowed here
      in "<unicode string>", line 7, column 14

- id: yaml-expansion-crashed
  role: family
  category: sdk-bug
  confidence: low
  match: |
    (?:Invalid transform specification at|Error apply(?:ing)? transform) (?<where>[^\n]+? line \d+): [^\n]*(?:\w\W object (?:has no attribute|is not)|bytes-like object|index out of range)
  title: 'Beam YAML''s own code fails as it expands a transform{: $message}'
  fixes:
    - >-
      $upgrade, as this is no complaint about the config. If it still fails, correct the type of each value in the
      config{ of $where}.
  fires: |
    ValueError: Error applying transform "Tile" at line 4: 'NoneType' object has no attribute 'provider'

- id: yaml-transform-invalid
  role: family
  category: graph
  no_fix: true
  match: |
    Invalid transform specification at (?<where>[^\n]+? line \d+)
    Error apply(?:ing)? transform (?<where>[^\n]+? line \d+)
  title: 'A YAML transform is not valid{: $message}'
  fixes: >-
    Compare the config of {$where|the transform} with its entry at https://beam.apache.org/releases/yamldoc/current/.
  rerun: futile
  fires: |
    ValueError: Invalid transform specification at "Explode" at line 8: cross_product must be specified

    ValueError: Error applying transform "Combine" at line 8: no such function

    ValueError: Error apply transform "Combine" at line 8: no such function

- id: yaml-format-unknown
  category: graph
  confidence: high
  narrows: [yaml-transform-invalid]
  match: 'line \d+: Unknown format: (?<format>\w+)'
  title: A YAML transform has an unknown format{, $format}
  fixes: Write the format in capitals, as RAW, STRING, JSON, AVRO or PROTO, and give the last three a schema.
  rerun: futile
  fires: |
    ValueError: Error applying transform "Read" at line 4: Unknown format: json

- id: yaml-raw-needs-one-field
  category: graph
  confidence: high
  narrows: [yaml-transform-invalid]
  match: Expecting exactly one field, found
  title: A sink in RAW format is given rows with several fields
  fixes: 'Set format: JSON on the sink, or map each row to one field of bytes before it.'
  rerun: futile
  fires: |
    ValueError: Error applying transform "Write" at line 9: Expecting exactly one field, found ['id', 'city']

- id: yaml-field-unknown
  category: graph
  confidence: high
  narrows: [yaml-transform-invalid]
  match: |
    (?:Dropping|Exploding) unknown field "(?<field>\w+)"
    Unknown grouping columns: \[\W(?<field>\w+)
  title: A YAML transform names a field{, $field,} that its input lacks
  fixes: >-
    Spell {$field|the field} as in the input's schema, or add it there. MapToFields keeps only the fields that it lists,
    unless it has append: true.
  rerun: futile
  fires: |
    ValueError: Error applying transform "Tidy" at line 9: Dropping unknown field "city"

    ValueError: Unknown grouping columns: ['city']

- id: yaml-pipeline-key-missing
  category: graph
  confidence: high
  match: |
    ValidationError: 'pipeline' is a required property
  title: The YAML file has no pipeline key
  fixes: 'Put transforms: under a top-level pipeline: key, with options: and providers: beside it.'
  rerun: futile
  fires: |
    jsonschema.exceptions.ValidationError: 'pipeline' is a required property
