# Versions of Python, Beam and picklers that differ between the launch and the workers.

- id: sdk-version-mismatch
  category: dependency
  confidence: high
  match: |
    construction environment and pipeline runtime environment are not compatible
    sdk_worker_main\.py: error:
  capture: |
    Submission environment: \S*?(?<launched>[^:/\s]+:[^:\s]*\w)\.?\s+Runtime environment: \S*?(?<runtime>[^:/\s]+:[^:\s]*\w)\.?(?:\s|$)
  title: |-
    The workers' Python or Beam version differs from the launcher's{: $runtime against $launched|: $error}
  fixes:
    - >-
      Use the same Beam version and Python minor version at launch and in the --sdk_container_image, and pin apache-beam
      so that no requirement changes it.
  rerun: futile
  docs: guides/common-errors#custom-container-python-version
  fires: |
    RuntimeError: Pipeline construction environment and pipeline runtime environment are not compatible. Submission environment: beam:version:sdk_base:apache/beam_python3.11_sdk:2.60.0. Runtime environment: beam:version:sdk_base:apache/beam_python3.10_sdk:2.60.0.

    sdk_worker_main.py: error: argument --flink_version: invalid choice: '1.19'

- id: python-minor-version-mismatch
  category: dependency
  confidence: high
  narrows: [python-version-conflict, python-module-missing]
  match: |
    SystemError: (?:unknown opcode|no locals (?:found )?when)
    bad marshal data
    unsupported pickle protocol
    TypeError: code\(\) (?:takes|argument \d+)
    code expected at (?:most|least) \d+ arguments
    bad magic number in
    No module named \W{0,2}(?:builtins|__builtin__|copy_reg|copyreg)\b
  title: 'The code was pickled by another version of Python than the workers run{: $error}'
  subject: $image
  fixes:
    - >-
      Launch with the same Python minor version as the worker image has (it is in the image's name), and the same
      apache-beam and dill versions.
  rerun: futile
  docs: guides/common-errors#custom-container-python-version
  fires: |
    SystemError: unknown opcode

    ValueError: bad marshal data (unknown type code)

    ValueError: unsupported pickle protocol: 5

    TypeError: code() argument 13 must be str, not int

    TypeError: code expected at most 16 arguments, got 18

    ImportError: bad magic number in 'shop': b'U\r\r\n'

    ImportError: No module named copyreg

- id: worker-beam-too-old
  category: dependency
  confidence: high
  narrows: [python-key-missing]
  match: 'KeyError: \W{1,2}(?<urn>beam:(?:coder|transform|dofn|window_fn|combinefn|ptransform)[\w:]+)'
  title: The workers' Beam does not know {$urn|a part of the pipeline}, which the launcher's wrote
  fixes:
    - >-
      Use the same Beam version at launch, in the worker image and in any expansion service, and remove any requirement
      that installs another apache-beam on the workers.
  rerun: futile
  fires: |
    KeyError: 'beam:coder:nullable:v1'

- id: python-version-unsupported
  category: dependency
  confidence: high
  match: |
    Dataflow runner currently supports Python versions
    Beam SDK for Python is supported only on Python
    Dataflow only supports Python versions
  title: |-
    This Beam release does not support the launcher's version of Python{: $error}
  fixes:
    - >-
      Launch with a Python version that your Beam release supports, or upgrade apache-beam to a release that supports
      yours.
  rerun: futile
  fires: |
    Exception: Dataflow runner currently supports Python versions ['3.9', '3.10'], got 3.13.

    RuntimeError: The Apache Beam SDK for Python is supported only on Python 2.7.

    Exception: Dataflow only supports Python versions 2 and 3.5+, got: (3, 4)

- id: python-too-old-for-code
  category: dependency
  narrows: [python-version-conflict]
  match: |
    TypeError: 'type' object is not subscriptable
    unsupported operand type\(s\) for \|: '(?:type|types\.GenericAlias)' and
    module \Wimportlib\.metadata\W has no attribute \Wpackages_distributions
  unless: while running
  title: 'Code uses type hints that this version of Python is too old for{: $error}'
  fixes:
    - >-
      Move the launcher and the image to Python 3.10 or later, or pin the package that fails to a release made for your
      Python.
  rerun: futile
  fires: |
    TypeError: 'type' object is not subscriptable

    TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'

    AttributeError: module 'importlib.metadata' has no attribute 'packages_distributions'
  ignores: |
    TypeError: 'type' object is not subscriptable [while running 'Parse']

- id: package-syntax-too-new
  category: dependency
  match: 'SyntaxError: '
  with: '-packages/(?<package>\w+)[^\n]*", line \d+\n(?:[^\n]*\n){0,2}SyntaxError'
  title: 'The package{ $package} was written for another version of Python{: $error}'
  fixes:
    - >-
      Pin {$package|the package} to a release that supports the image's Python, or move the launcher and the image to a
      Python that it supports.
  rerun: futile
  fires: |
    Traceback (most recent call last):
      File "/usr/local/lib/python3.7/site-packages/zipp/__init__.py", line 30
        if (n := len(a)) > 1:
    SyntaxError: invalid syntax

- id: python-pickle-skew
  category: dependency
  match: Can.{1,2}t get attribute \W{1,2}(?<attribute>[\w.]+)\W{1,2} on <module \W{1,2}(?<module>[\w.]+)
  title: >-
    Workers cannot unpickle {$attribute, as their $module|the pipeline, as their code} differs from the launcher's
  subject: $module
  fixes:
    - >-
      Pin {the package of $module|the package} to the same version at launch and on the workers, in --requirements_file
      or the image. A pickled model needs the version that saved it.
  rerun: futile
  fires: |
    AttributeError: Can't get attribute '_unpickle_block' on <module 'pandas._libs.internals' from '/lib/x.so'>

- id: dill-version-mismatch
  category: dependency
  confidence: high
  narrows: [python-pickle-skew, python-version-conflict, python-module-missing]
  match: |
    Can.{1,2}t get attribute \W{1,2}\w+\W{1,2} on <module \W{1,2}dill\b
    KeyError: \W{1,2}(?:ClassType|ObjectType|SliceType|CodeType)\b
    No module named \W{0,2}dill\.\w*dill
    _create_(?:function|code|cell)\(\) (?:takes|missing)
    module \Wdill(?:\._dill)?\W has no attribute
  unless: KeyError[^\n]*while running
  title: 'The launcher and the workers have different versions of dill{: $error}'
  subject: $image
  fixes:
    - >-
      Pin dill to the version that Beam requires, dill==0.3.1.1, both at launch and on the workers, or pass
      --pickle_library=cloudpickle.
  rerun: futile
  fires: |
    AttributeError: Can't get attribute '_create_code' on <module 'dill._dill' from '/lib/dill/_dill.py'>

    KeyError: 'ClassType'

    ImportError: No module named dill._dill

    TypeError: _create_function() takes from 2 to 6 positional arguments but 7 were given

    AttributeError: module 'dill._dill' has no attribute 'log'
  ignores: |
    KeyError: 'ObjectType' [while running 'Parse']

- id: beam-module-moved
  category: dependency
  narrows: [python-module-missing, python-module-missing-at-launch, python-name-not-exported, python-pickle-skew, python-version-conflict]
  match: |
    No module named \W{0,2}(?<name>apache_beam\.[\w.]*\w)
    cannot import name \W{1,2}(?<name>\w+)\W{1,2} from \W{1,2}apache_beam
    Can.{1,2}t get attribute \W{1,2}(?<name>[\w.]+)\W{1,2} on <module \W{1,2}apache_beam\.(?:io|transforms|internal|coders|utils|typehints|pvalue|ml)
    module \W{1,2}apache_beam\.[\w.]+\W{1,2} has no attribute \W{1,2}(?<name>\w+)
  title: The installed release of Beam has no {$name|such module}
  fixes:
    - >-
      Install apache-beam[gcp], with its extra, at one version that has {$name|it}: the same at launch, in the
      requirements and in the worker image. Check the spelling too.
  rerun: futile
  fires: |
    ModuleNotFoundError: No module named 'apache_beam.ml.inference'

    ImportError: cannot import name 'managed' from 'apache_beam.transforms'

    AttributeError: Can't get attribute '_Wrapper' on <module 'apache_beam.transforms.core' from '/lib/core.py'>

    AttributeError: module 'apache_beam.io' has no attribute 'ReadFromPubSub'

- id: pickled-by-other-python
  category: dependency
  confidence: high
  match: |
    TypeError: an integer is required \(got type bytes\)
  with: dill|cloudpickle|pickler
  title: The pipeline was pickled by another version of Python than the workers run
  fixes:
    - >-
      Launch with the same Python minor version as the worker image has (3.11 with beam_python3.11_sdk), and the same
      apache-beam and dill versions.
  rerun: futile
  fires: |
    Traceback (most recent call last):
      File "/usr/local/lib/python3.8/site-packages/dill/_dill.py", line 473, in load
    TypeError: an integer is required (got type bytes)

- id: pickled-by-other-beam
  category: dependency
  confidence: high
  narrows: [file-not-bzip2, file-not-gzip]
  match: incorrect header check|Invalid data stream|invalid load key
  with: pickler\.py\W[^\n]*\bin loads\b
  title: The workers' Beam cannot unpack what the launcher's Beam pickled
  fixes:
    - >-
      Use the same apache-beam version at launch and on the workers: pin it in setup.py, the requirements and the image,
      so that no package installs another.
  rerun: futile
  fires: |
    Traceback (most recent call last):
      File "/usr/local/lib/python3.7/site-packages/apache_beam/internal/pickler.py", line 283, in loads
    zlib.error: Error -3 while decompressing data: incorrect header check

- id: dill-too-old-for-python
  category: dependency
  match: |
    IndexError: tuple index out of range
  with: dill/\w+\.py\W[^\n]*\bin (?:nestedglobals|globalvars|save_\w+)|in _extract_code_globals
  title: The pickling library does not understand this Python's bytecode
  fixes:
    - >-
      Upgrade Beam to a release that supports your Python (3.11 needs 2.47.0, and 3.12 needs 2.57.0), or launch with an
      older Python.
  fires: |
    Traceback (most recent call last):
      File "/usr/local/lib/python3.11/site-packages/dill/detect.py", line 170, in nestedglobals
    IndexError: tuple index out of range
