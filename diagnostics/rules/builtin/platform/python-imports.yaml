# Python modules and names that the launcher or the workers lack.

- id: python-module-missing
  category: dependency
  confidence: high
  match: No module named \W{0,2}(?<module>[\w.]*\w)
  title: '{Python module $module|A Python module} is not installed where the pipeline runs'
  fixes:
    - >-
      Ship {$module|it} to the workers: your own code as a package (with __init__.py) in --setup_file, a PyPI package in
      --requirements_file, or either installed in the --sdk_container_image.
    - In a Flex Template, set FLEX_TEMPLATE_PYTHON_SETUP_FILE or _REQUIREMENTS_FILE. Its image is only the launcher's.
    - >-
      If only the launching program needs it, import it inside main, as --save_main_session sends every top-level import
      to the workers.
  rerun: futile
  docs: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
  fires: |
    ModuleNotFoundError: No module named 'shop_common.parse' [while running 'Parse']

- id: python-module-missing-at-launch
  category: dependency
  confidence: high
  narrows: [python-module-missing]
  logs: [launcher]
  phase: [launch]
  match: No module named \W{0,2}(?<module>[\w.]*\w)
  nearby: launcher|template
  title: '{Python module $module|A Python module} is missing from the template image'
  fixes:
    - >-
      Add RUN pip install for the package that provides {$module|it} to the template's Dockerfile, and rebuild. For your
      own code, COPY it in and pip install its setup.py, or add it to PYTHONPATH.
    - $ docker run --rm --entrypoint python $image -m pip list
  rerun: futile
  docs: guides/templates/configuring-flex-templates
  fires: |
    Traceback (most recent call last):
      File "/template/main.py", line 3, in <module>
    ModuleNotFoundError: No module named 'shop_common'

- id: beam-import-fails
  role: family
  category: dependency
  phase: [startup]
  thrown_by: [beam, library]
  with: site-packages/apache_beam/__init__\.py", line \d+, in <module>
  title: 'Beam itself cannot be imported on the workers{: $error}'
  subject: $image
  fixes:
    - >-
      Remove the requirement that changes one of Beam's own dependencies, such as protobuf, grpcio or numpy, or pin
      apache-beam[gcp] beside it. pip check in the image shows the conflict.
  docs: concepts/sdk-worker-dependencies
  fires: |
    Traceback (most recent call last):
      File "/usr/local/lib/python3.11/site-packages/apache_beam/__init__.py", line 87, in <module>
        from apache_beam import coders
      File "/usr/local/lib/python3.11/site-packages/proto/enums.py", line 3, in <module>
        class Enum(base):
    TypeError: bases must be types

- id: pkg-resources-removed
  category: dependency
  confidence: high
  narrows: [python-module-missing, python-module-missing-at-launch]
  match: No module named '?pkg_resources
  title: A package needs pkg_resources, which setuptools 82.0.0 removed
  fixes:
    - Require setuptools<82.0.0, in setup_requires as well, or upgrade the package that imports pkg_resources.
  rerun: futile
  fires: |
    ModuleNotFoundError: No module named 'pkg_resources'

- id: python-standard-module-removed
  category: dependency
  confidence: high
  narrows: [python-module-missing, python-module-missing-at-launch, python-version-conflict, python-name-not-exported]
  match: |
    No module named '(?<module>imp|cgi|asyncore|imghdr|telnetlib|pipes|[\w.]+\.six\.moves)['.]
    module '(?<module>collections)' has no attribute '(?:Mutable\w+|Mapping|Iterable|Callable|Sequence)
    cannot import name '(?:Mutable\w+|Mapping|Iterable|Callable|Sequence)' from '(?<module>collections)'
  title: A package uses a part of {$module|the standard library} that this Python release removed
  fixes:
    - >-
      Upgrade the package that uses {$module|it}, or go back to the Python release that it was made for, at launch and
      in the image.
  rerun: futile
  fires: |
    ModuleNotFoundError: No module named 'imp'

    AttributeError: module 'collections' has no attribute 'MutableMapping'

    ImportError: cannot import name 'Mapping' from 'collections'

- id: google-client-missing
  category: dependency
  confidence: high
  narrows: [python-version-conflict, python-name-not-exported, python-module-missing]
  match: |
    cannot import name \W{0,2}(?<client>\w+)\W{0,2} from \W{1,2}google\.cloud\W{1,2} \(
    No module named \W{0,2}google\.cloud\.(?<client>\w+)
    module \W{1,2}google\.cloud\W{1,2} has no attribute \W{1,2}(?<client>\w+)
  title: Google's client library{ google.cloud.$client} is not installed where the pipeline runs
  fixes:
    - >-
      Add the google-cloud- package for {$client|that client}, such as google-cloud-storage or
      google-cloud-secret-manager, to --requirements_file, setup.py or the image. Each client is a package of its own.
  rerun: futile
  fires: |
    ImportError: cannot import name 'secretmanager' from 'google.cloud' (unknown location)

    ModuleNotFoundError: No module named 'google.cloud.firestore'

    AttributeError: module 'google.cloud' has no attribute 'storage'

- id: beam-not-installed
  category: dependency
  confidence: high
  narrows: [python-module-missing, python-module-missing-at-launch, pip-install-failed]
  match: |
    Apache Beam is not installed in the runtime environment
    No module named \W{0,2}apache_beam\W{0,2}$
    module specification for \Wapache_beam
  title: Beam is not installed in the image
  fixes:
    - >-
      Add RUN pip install apache-beam[gcp]=={$version|VERSION} to the Dockerfile, for the Python that is first on the
      PATH, at the version that launches the job.
    - Beam ignores a virtual environment in the image unless ENV RUN_PYTHON_SDK_IN_DEFAULT_ENVIRONMENT=1 is set.
  rerun: futile
  docs: guides/build-container-image
  fires: |
    failed to install required packages: Apache Beam is not installed in the runtime environment.

    ModuleNotFoundError: No module named 'apache_beam'

    Error while finding module specification for 'apache_beam.runners.worker.sdk_worker_main'

- id: beam-gcp-extra-missing
  category: dependency
  confidence: high
  narrows: [python-version-conflict, python-module-missing, python-module-missing-at-launch, beam-module-moved]
  match: |
    GCP dependencies are not installed
    Google Cloud (?:IO|Dataflow runner) not available
    No module named \W{0,2}apitools
    Bigquery dependencies are not installed
    module \W{1,2}apache_beam\.io\.gcp\.internal\.clients\.\w+\W{1,2} has no attribute
    \Wmodule\W object has no attribute \W(?:StorageV1|TableReference|TableSchema|BigqueryV2)\W
  title: Beam is installed without its Google Cloud extra
  fixes:
    - Install apache-beam[gcp], not plain apache-beam, at launch and in the image.
  rerun: futile
  fires: |
    ImportError: GCP dependencies are not installed

    ImportError: Google Cloud Dataflow runner not available, please install apache_beam[gcp]

    ModuleNotFoundError: No module named 'apitools'

    ImportError: Bigquery dependencies are not installed.

    AttributeError: module 'apache_beam.io.gcp.internal.clients.bigquery' has no attribute 'TableSchema'

    AttributeError: 'module' object has no attribute 'StorageV1'

- id: dill-not-installed
  category: dependency
  confidence: high
  narrows: [python-version-conflict, python-module-missing, python-module-missing-at-launch]
  match: |
    but dill is not installed
    No module named \W{0,2}dill\b
  title: dill is not installed, as Beam 2.69.0 made it optional
  fixes:
    - >-
      Install apache-beam[gcp,dill], which brings dill==0.3.1.1, at launch and on the workers, or remove
      --pickle_library=dill.
  rerun: futile
  fires: |
    ImportError: Pipeline option pickle_library=dill is set, but dill is not installed

    ModuleNotFoundError: No module named 'dill'

- id: python-name-not-exported
  category: dependency
  narrows: [python-version-conflict]
  match: cannot import name \W{0,2}(?<name>\w+)(?:\W{1,2} from \W{1,2}(?<module>[\w.]*\w))?
  title: The installed version of {$module|a package} has no {$name|such name}
  subject: $module|$name
  fixes:
    - >-
      Upgrade or pin {the package of $module|the package} to a version that has {$name|that name}, the same at launch
      and on the workers. If it is your own code, correct the import or ship the current package.
    - Compare pip freeze on a run that worked with this one, and run pip check.
  rerun: futile
  fires: |
    ImportError: cannot import name 'url_quote' from 'werkzeug' (/usr/lib/werkzeug/__init__.py)

- id: python-version-conflict
  category: dependency
  match: |
    \bImportError:
    \b(?:Contextual)?VersionConflict:
    \b(?:DistributionNotFound|PackageNotFoundError):
    AttributeError: module \W{1,2}(?<module>[\w.]+)\W{1,2} has no attribute
    AttributeError: \Wmodule\W object has no attribute
  unless: module \W{1,2}(?:datetime|time|json|os|re|sys|logging|random|math|collections)\W{1,2} has no attribute
  title: 'Installed Python packages do not fit the code{: $error}'
  subject: $module|$error
  fixes:
    - >-
      Pin {the package of $module|the package} to the version of the last run that worked, the same at launch and on the
      workers (--requirements_file or the image): a new release is the usual cause. pip check shows conflicts.
  docs: concepts/sdk-worker-dependencies
  fires: |
    ImportError: this version of pandas is incompatible with numpy < 1.22.4

    pkg_resources.ContextualVersionConflict: (pytz 2017.3, Requirement.parse('pytz>=2018.3'))

    importlib.metadata.PackageNotFoundError: No package metadata was found for grpcio

    AttributeError: module 'tensorflow' has no attribute 'gfile'

    AttributeError: 'module' object has no attribute 'LoadJobConfig'
  ignores: |
    AttributeError: module 'datetime' has no attribute 'now'

- id: python-optional-package-missing
  category: dependency
  confidence: high
  narrows: [python-version-conflict]
  match: |
    Missing optional dependency \W{1,2}(?<package>[\w.-]+)
    Please install the \W{1,2}(?<package>[\w.-]+)\W{1,2} package
    Couldn.t find a tree builder with the features you requested: (?<package>[\w-]+)
    \W(?<package>[\w.-]+)\W package is required for
    The \W?(?<package>[\w.-]+)\W? (?:module must be installed|library is not installed)
    Do you have (?<package>[\w.-]+) installed\?
    xarray.s IO backends: \[\W(?<package>\w+)[^\n]*may not be installed
    Unable to find a usable engine; tried using: \W(?<package>\w+)
    Failed to import either \W(?<package>[\w-]+)
    ImportError: [^\n]{0,200}\bpip install \W?(?:-U |--upgrade )?(?<package>[a-z][\w.\[\],-]*[\w\]])
  title: A library needs the optional package{ $package}, which is not installed
  fixes:
    - Add the package for {$package|it} to --requirements_file, setup.py or the worker image.
  rerun: futile
  fires: |
    ImportError: Missing optional dependency 'openpyxl'.  Use pip or conda to install openpyxl.

    ValueError: Please install the 'db-dtypes' package to use this function.

    bs4.FeatureNotFound: Couldn't find a tree builder with the features you requested: html5lib.

    RuntimeError: 'cryptography' package is required for sha256_password or caching_sha2_password auth methods

    ValueError: The pyarrow library is not installed, please install pyarrow to use the to_arrow() function.

    NotImplementedError: Algorithm 'RS256' could not be found. Do you have cryptography installed?

    ValueError: found the following matches with the input file in xarray's IO backends: ['zarr']. But their dependencies may not be installed

    ImportError: Unable to find a usable engine; tried using: 'pyarrow', 'fastparquet'.

    ImportError: Failed to import either `google-crc32c` or `crcmod` packages

    ImportError: This reader needs an extra. Run `pip install openpyxl`.

- id: language-data-missing
  category: dependency
  confidence: high
  match: |
    Can.t find model \W{1,2}(?<data>\w+)\W{1,3} It doesn.t seem to be
    Resource \S*?(?<data>[a-z_]{4,})\S* not found\.\s+Please use the NLTK Downloader
  title: The workers lack the language data{ $data}
  fixes:
    - >-
      Download {$data|the data} while building a custom --sdk_container_image, or in the DoFn's setup method, with spacy
      download or nltk.download.
  rerun: futile
  fires: |
    OSError: [E050] Can't find model 'en_core_web_sm'. It doesn't seem to be a Python package

    LookupError: Resource punkt not found. Please use the NLTK Downloader to obtain the resource

- id: beam-optional-import-failed
  category: dependency
  confidence: high
  narrows: [python-name-undefined, python-value-is-none, python-version-conflict, beam-module-moved]
  thrown_by: [beam]
  thrower: apache_beam/io/
  match: |
    NameError: (?:global )?name \W(?:bq_storage|gcp_bigquery|Http\w*Error|ClientError|GoogleAPICallError|Client|KeySet|Upload|MongoClient|storage|bigquery|pubsub|pa|pq)\W is not defined
    NoneType\W object has no attribute \W(?:types|PublisherClient|SubscriberClient|BigQueryReadClient|ParquetFile|ParquetWriter)\W
  title: Beam could not import a library that its connector needs, and went on without it
  fixes:
    - >-
      Install apache-beam[gcp], with its extra, at launch and on the workers, and remove your own pins on google-cloud-*
      and protobuf: Beam hides the failed import of the client library.
    - $ python -c 'from google.cloud import bigquery, bigquery_storage, pubsub, storage'
  rerun: futile
  fires: |
    Traceback (most recent call last):
      File "/usr/local/lib/python3.9/site-packages/apache_beam/io/gcp/bigquery.py", line 900, in split
    NameError: name 'bq_storage' is not defined

    Traceback (most recent call last):
      File "/usr/local/lib/python3.9/site-packages/apache_beam/io/gcp/pubsub.py", line 120, in _from_proto_str
    AttributeError: 'NoneType' object has no attribute 'types'

- id: legacy-worker-in-custom-image
  category: options
  confidence: high
  narrows: [python-module-missing, beam-not-installed]
  match: No module named \W{0,2}dataflow_worker\W{0,3}$
  title: The job runs Dataflow's legacy Python worker in an image that does not have it
  fixes:
    - >-
      Pass --experiments=use_runner_v2, which a custom image needs, or upgrade Beam to 2.46.0 or later, which always
      uses Runner v2.
  rerun: futile
  fires: |
    Error while finding module specification for 'dataflow_worker.start' (ModuleNotFoundError: No module named 'dataflow_worker')

- id: setuptools-too-old-for-python
  category: dependency
  confidence: high
  narrows: [python-module-missing, python-module-missing-at-launch, python-version-conflict, setuptools-too-new]
  match: |
    No module named \W{0,2}distutils\b
    module \Wpkgutil\W has no attribute \WImpImporter
  title: A package needs distutils or an old setuptools, which do not work on Python 3.12
  fixes:
    - >-
      Install a current setuptools, which supplies distutils, and raise any pin (often numpy) to a release with a wheel
      for Python 3.12. Or go back to Python 3.11.
  rerun: futile
  fires: |
    ModuleNotFoundError: No module named 'distutils'

    AttributeError: module 'pkgutil' has no attribute 'ImpImporter'

- id: google-namespace-incomplete
  category: dependency
  narrows: [python-module-missing, python-module-missing-at-launch]
  match: |
    No module named \W{0,2}(?<module>google\.(?:protobuf|api_core|auth|oauth2|api|rpc))\b
  title: Python module{ $module}, which comes with apache-beam[gcp], is not found
  fixes:
    - >-
      Install apache-beam[gcp] in a clean environment or image, without the packages named google and google-cloud, and
      rename any folder of yours called google: each hides the rest.
  rerun: futile
  fires: |
    ModuleNotFoundError: No module named 'google.protobuf'

- id: discovery-client-missing
  category: dependency
  confidence: high
  narrows: [python-module-missing, python-module-missing-at-launch]
  match: |
    No module named \W{0,2}(?:googleapiclient|apiclient)\b
  title: Google's discovery client (googleapiclient) is not installed where the pipeline runs
  fixes:
    - Add google-api-python-client to --requirements_file, setup.py or the image.
  rerun: futile
  fires: |
    ModuleNotFoundError: No module named 'googleapiclient'
