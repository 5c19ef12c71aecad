# The pipeline's own Python code: how it reaches the workers, and what it drags along.

- id: main-session-has-host-program
  category: dependency
  confidence: high
  narrows: [python-module-missing, google-client-missing]
  match: |
    No module named \W{0,2}(?<module>(?:gunicorn|uvicorn|functions_framework|_pytest|IPython|ipykernel|celery)[\w.]*)
    No module named \W{0,2}(?<module>(?:google\.colab|prefect|dagster|luigi|streamlit|__mp_main__)[\w.]*)
  with: dill|pickle|main.session
  title: The pickled pipeline refers to {$module|the program that launched it}, which the workers lack
  fixes:
    - >-
      Turn off --save_main_session, and move the DoFns into their own module that workers install with --setup_file: the
      main session is that of the server or scheduler that launched the job.
  rerun: futile
  fires: |
    File "/lib/dill/_dill.py", line 9, in _import_module
    ModuleNotFoundError: No module named 'gunicorn'

    Could not load main session: No module named 'google.colab'

- id: python-name-undefined
  category: dependency
  phase: [processing]
  match: 'NameError: \W?(?:global )?name \W{1,2}(?<name>\w+)\W{1,2} is not defined'
  title: The name{ $name} from the main module is not defined on the workers
  fixes:
    - >-
      Pass --save_main_session, or import or define {$name|the name} inside the function that uses it{, at $place}.
      Workers do not get the main file's globals.
    - For more than one file, move the code into a package and pass --setup_file.
  docs: guides/common-errors#name-error
  fires: |
    NameError: name 'datetime' is not defined [while running 'Stamp']

- id: python-super-after-pickling
  category: dependency
  match: |
    obj must be an instance or subtype of type
    ImportError: __import__ not found
  title: |-
    A class from the main module does not survive dill's pickling{ at $frame}{: $error}
  subject: $error
  fixes:
    - >-
      Move the class out of the main file into a package that workers install with --setup_file, or pass
      --pickle_library=cloudpickle. Until then, call Base.__init__(self) in place of super().
  rerun: futile
  fires: |
    TypeError: super(type, obj): obj must be an instance or subtype of type

    ImportError: __import__ not found

- id: python-main-class-missing
  category: dependency
  confidence: high
  narrows: [python-pickle-skew]
  match: |
    Can.{1,2}t get attribute \W{1,2}(?<attribute>[\w.]+)\W{1,2} on <module \W{1,2}(?:__main__|dataflow_worker\.start|apache_beam\.runners\.worker)
    module \W{1,2}__main__\W{1,2} has no attribute \W{1,2}(?<attribute>\w+)
  title: '{$attribute|A class} is defined in the main file, which the workers do not have'
  fixes:
    - >-
      Move {$attribute|it} into a module of a package that workers install with --setup_file, or pass
      --save_main_session.
  rerun: futile
  fires: |
    AttributeError: Can't get attribute 'Order' on <module '__main__' from '/app/x.py'>

    AttributeError: module '__main__' has no attribute 'Order'

- id: main-session-not-loaded
  role: family
  category: dependency
  match: |
    Could not load main session
    LoadMainSessionException
  title: 'Workers cannot load the pickled main session{: $error}'
  fixes:
    - >-
      Install everything that the main file imports on the workers, at the launcher's versions, or move the pipeline's
      code into a package (--setup_file) and drop --save_main_session.
  rerun: futile
  docs: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
  fires: 'LoadMainSessionException: Could not load main session. Inspect which external dependencies are used'

- id: python-relative-import
  category: dependency
  confidence: high
  narrows: [python-version-conflict]
  match: attempted relative import (?:with no known parent|beyond top-level|in non-) ?package
  title: A file that runs as a script uses a relative import
  fixes:
    - >-
      Import by the package's full name (from mypackage import x){ at $frame}, keep the main file outside the package,
      and install the package with --setup_file.
  rerun: futile
  fires: 'ImportError: attempted relative import with no known parent package'

- id: python-import-cycle
  category: user-code
  narrows: [python-version-conflict, python-name-not-exported]
  match: partially initialized module \W{1,2}(?<module>[\w.]+)
  title: '{Python module $module|A Python module} is imported while it is still loading'
  fixes:
    - >-
      Break the circular import of {$module|the module}: rename any file of yours that has a library's name, or move the
      import into the function that needs it.
  rerun: futile
  fires: |
    ImportError: cannot import name 'parse' from partially initialized module 'shop.io' (most likely due to a circular import)

- id: pipeline-defined-in-dag
  category: dependency
  confidence: high
  narrows: [python-module-missing]
  phase: [startup, processing]
  match: No module named \W{0,2}(?:unusual_prefix_|airflow\b)
  title: The pickled pipeline refers to Airflow or its DAG file, which the workers lack
  fixes:
    - >-
      Move the pipeline into a file of its own that imports nothing from Airflow or the DAG, and launch it with
      BeamRunPythonPipelineOperator (py_file). Ship its modules with --setup_file.
  rerun: futile
  fires: |
    ModuleNotFoundError: No module named 'unusual_prefix_0a1b_nightly'

    ImportError: No module named airflow.models

- id: own-module-not-shipped
  category: dependency
  confidence: high
  narrows: [python-module-missing]
  phase: [startup, processing]
  match: |
    No module named \W{0,2}(?<module>(?:src|main|utils?|helpers?|common|config|modules?|lib|app|core)(?:\.[\w.]*\w)?)(?:['"\\]|$)
    No module named \W{0,2}(?<module>(?:transforms?|pipelines?|functions|dofns?|settings|constants)(?:\.[\w.]*\w)?)(?:['"\\]|$)
    No module named \W{0,2}(?<module>(?:my|user_module|trainer|preprocess)_\w+|\w+_pb2)(?:['"\\]|$)
  title: The workers do not have the pipeline's own module{ $module}
  fixes:
    - >-
      Package {$module|it} with a setup.py (find_packages and an __init__.py in each folder, or py_modules for a single
      file), and pass --setup_file. In a Flex Template, set FLEX_TEMPLATE_PYTHON_SETUP_FILE.
    - Or pip install your package in the image, and pass that image in --sdk_container_image.
  rerun: futile
  docs: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
  fires: |
    ModuleNotFoundError: No module named 'utils'

    ModuleNotFoundError: No module named 'transforms.parse'

    ModuleNotFoundError: No module named 'order_pb2'

- id: arguments-parsed-on-workers
  category: user-code
  confidence: high
  narrows: [option-missing, sdk-version-mismatch, option-invalid]
  phase: [startup, processing]
  match: |
    sdk_worker_main\.py: error: the following arguments are required
    start\.py: error: (?:argument \S+ is required|the following arguments are required)
    Trying to access flag \S+ before flags were parsed
  title: The pipeline's code reads its command line on a worker, which has none of the launch's arguments
  fixes:
    - >-
      Parse arguments and flags only inside main, under if __name__ == '__main__', and hand the values to each DoFn
      through its constructor or PipelineOptions.
  rerun: futile
  fires: |
    sdk_worker_main.py: error: the following arguments are required: --input

    start.py: error: argument --input is required

    absl.flags._exceptions.UnparsedFlagAccessError: Trying to access flag --model_dir before flags were parsed.

- id: setup-run-as-pipeline
  category: dependency
  confidence: high
  match: |
    usage: \S+ \[global_opts\] cmd1 \[cmd1_opts\]
  title: setuptools.setup ran with the pipeline's arguments
  fixes:
    - >-
      Keep the setuptools.setup call in a setup.py of its own that nothing imports or runs, and pass its path in
      --setup_file.
  impact: failed-work
  rerun: futile
  fires: |
    usage: main.py [global_opts] cmd1 [cmd1_opts] [cmd2 [cmd2_opts] ...]

- id: protobuf-class-copied
  category: dependency
  match: |
    must be instance of same class: expected (?<name>[\w.]+) got
  title: There are two classes for the protobuf message{ $name}, or it was given another type
  fixes:
    - >-
      Import the _pb2 module under one name, from a package that workers install with --setup_file. For a message of a
      Google client (proto-plus), pass Type.pb(message).
  fires: |
    TypeError: Parameter to MergeFrom() must be instance of same class: expected shop.Order got shop.Order.

- id: main-session-holds-file
  category: dependency
  confidence: high
  narrows: [local-file-not-on-workers, launcher-file-missing]
  match: |
    No such file or directory: \W{1,2}(?<path>[^'"\\]+)
  with: in _create_filehandle
  title: The pickled pipeline holds an open file{, $path,} of the launching machine
  fixes:
    - >-
      Open {$path|the file}, or create its logging.FileHandler, inside main or a DoFn and not at the top of the main
      file, or turn off --save_main_session.
  rerun: futile
  fires: |
    Traceback (most recent call last):
      File "/usr/local/lib/python3.8/site-packages/dill/_dill.py", line 680, in _create_filehandle
    FileNotFoundError: [Errno 2] No such file or directory: '/home/me/run.log'

- id: pickled-on-windows
  category: dependency
  narrows: [python-module-missing]
  match: |
    cannot instantiate \W{1,2}WindowsPath
    No module named \W{0,2}(?:nt|_?winreg|msvcrt|_winapi|win32\w+)\b
  title: The pickled pipeline or model holds objects that exist only on Windows
  fixes:
    - >-
      Keep paths as strings, not pathlib objects, and turn off --save_main_session, or launch from Linux (WSL, Cloud
      Shell or a Flex Template).
  rerun: futile
  fires: |
    NotImplementedError: cannot instantiate 'WindowsPath' on your system

    ModuleNotFoundError: No module named 'nt'
