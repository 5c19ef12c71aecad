# Mistakes in the program that parses the arguments and builds the pipeline.

- id: argument-not-declared
  category: user-code
  confidence: high
  match: |
    \WNamespace\W object has no attribute \W(?<name>\w+)
  unless: |
    attribute \W(?:view_as|get_all_options)
  title: The program reads the argument{ $name}, which its parser does not declare
  fixes: >-
    Declare it with parser.add_argument("--{$name|NAME}"), or read it{ at $frame} by the name in that argument's dest.
    Beam's own options are read with options.view_as(...).
  rerun: futile
  fires: |
    Traceback (most recent call last):
      File "/template/main.py", line 8, in run
    AttributeError: 'Namespace' object has no attribute 'output'
  ignores: |
    Traceback (most recent call last):
      File "/template/main.py", line 8, in run
    AttributeError: 'Namespace' object has no attribute 'view_as'

- id: parsed-arguments-not-unpacked
  category: options
  phase: [launch]
  thrown_by: [user]
  with: args\.\w+[^\n]*\n(?:[ ~^]+\n)?AttributeError
  match: |
    \Wtuple\W object has no attribute
  title: The result of parse_known_args is used as the arguments{, at $frame}
  fixes: >-
    Unpack it, as known_args, pipeline_args = parser.parse_known_args(), and read the values from known_args.
  fires: |
    Traceback (most recent call last):
      File "/template/main.py", line 8, in run
        source = args.input
    AttributeError: 'tuple' object has no attribute 'input'

- id: argument-read-by-position
  category: options
  phase: [launch]
  thrown_by: [user]
  exception: [IndexError, ArrayIndexOutOfBoundsException]
  with: argv\[\d|Exception[^\n]*\n\s*(?:at )?[\w.$]+\.main\(
  title: The program reads a positional argument that it was not given{, at $frame}
  fixes: >-
    Read the value as a named option, --name=value, with argparse or a PipelineOptions interface{, at $frame}. A
    template passes every parameter by name.
  fires: |
    Traceback (most recent call last):
      File "/template/main.py", line 8, in run
        day = sys.argv[3]
    IndexError: list index out of range

    java.lang.ArrayIndexOutOfBoundsException: Index 0 out of bounds for length 0
      at com.example.Main.main(Main.java:8)

- id: launcher-name-undefined
  category: user-code
  phase: [launch]
  thrown_by: [user]
  match: |
    NameError: (?:global )?name \W(?<name>\w+)\W is not defined
  unless: |
    apache_beam/yaml/
  title: The name{ $name} is not defined{ at $frame}
  fixes: >-
    Import or define {$name|the name} before {$frame|its use}, or correct its spelling.
  fires: |
    Traceback (most recent call last):
      File "/template/main.py", line 8, in run
    NameError: name 'PipelineOptions' is not defined
  ignores: |
    File "/usr/local/lib/python3.11/site-packages/apache_beam/yaml/yaml_mapping.py", line 9, in expand
    File "<string>", line 1, in <module>
    NameError: name 'row' is not defined

- id: constructor-misnamed
  category: user-code
  confidence: high
  phase: [launch]
  thrown_by: [user]
  match: |
    TypeError: (?<type>\w+)\(\) takes no (?:arguments|parameters)
  title: '{$type|A class} is given arguments, and has no constructor'
  fixes: >-
    Define __init__(self, ...) in {$type|the class}, with two underscores on each side, or pass the values after the
    DoFn, as beam.ParDo(MyDoFn(), value), and take them in process().
  rerun: futile
  fires: |
    Traceback (most recent call last):
      File "/template/main.py", line 8, in run
    TypeError: ParseFn() takes no arguments

- id: launcher-call-lacks-argument
  category: user-code
  phase: [launch]
  thrown_by: [user]
  match: |
    (?<function>[\w.]+)\(\) missing \d+ required positional arguments?: (?<names>[^\n]+)
  title: The program calls {$function|a function} without {$names|an argument}{ at $frame}
  fixes: >-
    Pass {$names|the argument} in the call{ at $frame}. If it is the element, give beam.Map the function's name with no
    brackets, or move it from the DoFn's constructor to process().
  fires: |
    Traceback (most recent call last):
      File "/template/main.py", line 8, in run
    TypeError: parse() missing 1 required positional argument: 'line'

- id: direct-result-cast
  category: options
  confidence: high
  narrows: [java-cast-wrong]
  match: |
    DirectPipelineResult cannot be cast to
  title: The pipeline ran on the direct runner, and the program expects a Dataflow job
  fixes: >-
    Pass --runner=DataflowRunner, and give Pipeline.create the options that were parsed from the arguments.
  rerun: futile
  fires: |
    java.lang.ClassCastException: org.apache.beam.runners.direct.DirectRunner$DirectPipelineResult cannot be cast to org.apache.beam.runners.dataflow.DataflowPipelineJob
