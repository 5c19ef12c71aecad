# The expressions and settings of Beam YAML's built-in transforms.

- id: yaml-expression-name-unknown
  category: graph
  confidence: high
  narrows: [python-name-undefined]
  with: apache_beam/utils/python_callable\.py\W[^\n]*in __call__
  match: |
    NameError: name \W(?<name>\w+)\W is not defined
  title: A YAML expression uses{ $name,} which is not a field of its input
  fixes: >-
    Spell {$name|the field} as in the input's schema. Write literal text with inner quotes, as "'text'", and use
    callable: with an import for a module such as datetime.
  rerun: futile
  fires: |
    File "/usr/local/lib/python3.11/site-packages/apache_beam/utils/python_callable.py", line 9, in __call__
    File "<string>", line 2, in fn
    NameError: name 'total' is not defined

- id: yaml-expression-not-python
  category: graph
  confidence: high
  capture: (?<where>"[^"\n]+" at line \d+)
  match: |
    line \d+: (?:invalid syntax|unterminated string)[^\n]*\(<string>
  title: An expression is not valid Python{, in $where}
  fixes: >-
    Write the expression{ of $where} in Python, with == to compare and lower-case "and" and "or", or set language: sql.
  rerun: futile
  fires: |
    ValueError: Error applying transform "Filter" at line 8: invalid syntax (<string>, line 3)

- id: yaml-callable-is-expression
  category: graph
  capture: (?<where>"[^"\n]+" at line \d+)
  match: |
    transform "[^"\n]+" at line \d+: name \W\w+\W is not defined
  title: A callable is not a function{, in $where}
  fixes: >-
    Write the callable{ of $where} as a function of the row, such as "lambda row: row.total + 1", or use expression:
    with the fields' bare names.
  fires: |
    ValueError: Error applying transform "MapToFields" at line 8: name 'row' is not defined

- id: yaml-language-unknown
  category: graph
  confidence: high
  capture: (?<where>"[^"\n]+" at line \d+)
  match: |
    Unknown language \S+ for "
  title: A YAML transform names an unknown language{, in $where}
  fixes: >-
    Set language: to python, sql, java or javascript, in lower case{, in $where}.
  rerun: futile
  fires: |
    ValueError: Unknown language Python3 for "MapToFields" at line 8

- id: yaml-error-output-unnamed
  category: graph
  confidence: high
  capture: (?<where>"[^"\n]+" at line \d+)
  match: |
    Missing output in error_handling of
  title: error_handling names no output{, in $where}
  fixes: >-
    Indent output: NAME under error_handling:{ in $where}, and give another transform that output as its input.
  rerun: futile
  fires: |
    ValueError: Missing output in error_handling of "MapToFields" at line 8

- id: yaml-drop-without-append
  category: graph
  confidence: high
  capture: (?<where>"[^"\n]+" at line \d+)
  match: |
    Can only drop fields if append is true
  title: drop is used without append{, in $where}
  fixes: >-
    Add append: true to the config{ of $where}, or remove drop:, as only the listed fields are kept without it.
  rerun: futile
  fires: |
    ValueError: Error applying transform "MapToFields" at line 8: Can only drop fields if append is true.

- id: yaml-fields-not-a-map
  category: graph
  confidence: high
  with: in normalize_mapping
  match: |
    \W(?:list|str)\W object has no attribute \Witems
  title: The fields of a MapToFields are not a map
  fixes: >-
    Write each entry under fields: as new_name: expression, with no leading hyphen.
  rerun: futile
  fires: |
    File "/usr/local/lib/python3.11/site-packages/apache_beam/yaml/yaml_mapping.py", line 9, in normalize_mapping
    AttributeError: 'list' object has no attribute 'items'

- id: yaml-type-name-unknown
  category: graph
  confidence: high
  capture: (?<where>"[^"\n]+" at line \d+)
  match: |
    Unable to convert [^\n]{1,200} to a Beam schema
  title: 'A schema or output_type names an unknown type{: $message}'
  fixes: >-
    Use JSON Schema's type names{ in $where}: string, integer, number, boolean, array with items, or object with
    properties.
  rerun: futile
  fires: |
    ValueError: Error applying transform "MapToFields" at line 8: Unable to convert {'type': 'int'} to a Beam schema.

- id: yaml-value-not-of-output-type
  category: data
  confidence: high
  match: |
    TypeError: [^\n]{0,200} violates schema\s
  title: 'A mapped value is not of its output_type{: $message}'
  fixes: >-
    Convert the value in the expression{ of step $step}, as with int(...) or str(...), or correct output_type. Add
    error_handling to divert the rows that still fail.
  fires: |
    TypeError: x violates schema {'type': 'integer'}

- id: yaml-combine-function-unknown
  category: graph
  confidence: high
  capture: (?<where>"[^"\n]+" at line \d+)
  match: |
    Unknown CombineFn:
  title: A Combine names an unknown function{, in $where}
  fixes: >-
    Use sum, max, min, all, any, mean, count, group or concat{ in $where}, or set language: python and give a
    CombineFn's full name.
  rerun: futile
  fires: |
    ValueError: Error applying transform "Combine" at line 8: Unknown CombineFn: {'type': 'average'}

- id: yaml-explode-not-a-list
  category: data
  confidence: high
  narrows: [dofn-result-not-iterable]
  with: while running [^\n]*Explode/FlatMap
  match: |
    \W(?:int|float|bool|NoneType)\W object is not iterable
  title: Explode is given a field that is not a list
  fixes: >-
    List only array fields in Explode, and replace a null with an empty list in a MapToFields before it.
  fires: |
    TypeError: 'int' object is not iterable [while running 'Explode/FlatMap(<lambda at yaml_mapping.py:9>)']

- id: yaml-explode-needs-cross-product
  category: graph
  confidence: high
  capture: (?<where>"[^"\n]+" at line \d+)
  match: |
    cross_product must be specified true or false
  title: Explode has several fields and no cross_product{, in $where}
  fixes: >-
    Set cross_product: true for every combination of the values, or false to pair them by position{, in $where}.
  rerun: futile
  fires: |
    ValueError: Invalid transform specification at "Explode" at line 8: cross_product must be specified true or false when exploding multiple fields

- id: yaml-partition-output-unknown
  category: data
  confidence: high
  match: |
    Unknown output name "(?<name>[^"\n]*)" from
  title: Partition gives{ "$name",} which is not one of its outputs
  fixes: >-
    Add {$name|the value} to the Partition's outputs:, or set unknown_output: to a name for all such rows.
  fires: |
    ValueError: Unknown output name "eu" from {'expression': 'area'}

- id: yaml-join-input-not-a-map
  category: graph
  confidence: high
  capture: (?<where>"[^"\n]+" at line \d+)
  match: |
    Invalid input [^\n]* specified\. It must be a dict
  title: A Join is not given named inputs{, in $where}
  fixes: >-
    Write the Join's input: as a map of alias: transform name, with two entries or more, in a pipeline that is not type:
    chain.
  rerun: futile
  fires: |
    ValueError: Error applying transform "Join" at line 8: Invalid input PCollection[Read.None] specified. It must be a dict.

- id: yaml-text-needs-one-field
  category: graph
  confidence: high
  capture: (?<where>"[^"\n]+" at line \d+)
  match: |
    WriteToText requires an input schema with exactly one field
  title: WriteToText is given rows of several fields{, in $where}
  fixes: >-
    Use WriteToJson or WriteToCsv{ for $where}, or put a MapToFields that leaves one string field before it.
  rerun: futile
  fires: |
    ValueError: Error applying transform "WriteToText" at line 8: WriteToText requires an input schema with exactly one field, got ['a', 'b']

- id: yaml-json-needs-schema
  category: graph
  confidence: high
  capture: (?<where>"[^"\n]+" at line \d+)
  match: |
    JSON format requires valid JSON schema
  title: 'format: JSON has no schema{, in $where}'
  fixes: >-
    Add schema: to the config{ of $where}, as a JSON Schema with type: object and properties, or use format: RAW.
  rerun: futile
  fires: |
    ValueError: Error applying transform "ReadFromPubSub" at line 8: JSON format requires valid JSON schema to be passed to schema parameter.

- id: yaml-window-type-unknown
  category: graph
  confidence: high
  capture: (?<where>"[^"\n]+" at line \d+)
  match: |
    line \d+: Unknown window type
  title: A YAML window has an unknown type{, in $where}
  fixes: >-
    Set the windowing's type: to fixed, sliding, sessions or global{ in $where}.
  rerun: futile
  fires: |
    ValueError: Invalid transform specification at "WindowInto" at line 8: Unknown window type tumbling
