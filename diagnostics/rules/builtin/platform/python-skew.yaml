# Objects that lack a member because the workers have another version of their package.

- id: google-client-too-old
  category: dependency
  match: |
    AttributeError: \W(?<kind>(?-i:Client|Blob|Bucket|(?:Query|Load|Extract)Job|RowIterator|[A-Z]\w+(?:Service|Manager|Publisher|Subscriber)Client|(?:Publisher|Subscriber)Client))\W object has no attribute \W(?<name>[a-z]\w+)
  title: The installed client library's {$kind|class} has no {$name|such method}
  fixes:
    - >-
      Pin that google-cloud package to the version that the code was written for, in --requirements_file or the image:
      workers otherwise use the one that comes with Beam. Check the spelling of {$name|the method} too.
  fires: |
    AttributeError: 'Blob' object has no attribute 'download_as_text'

- id: beam-object-from-other-release
  category: dependency
  thrown_by: [beam]
  phase: [processing]
  match: |
    AttributeError: \W(?<kind>(?-i:_?[A-Z]\w*(?:Sink|Source|Fn|Coder)))\W object has no attribute \W(?<name>\w+)
  thrower: |
    apache_beam/io/
  title: Beam's {$kind|object} lacks {$name|a field}, as if another release had pickled it
  fixes:
    - >-
      Use the same apache-beam version at launch and on the workers, and remove any requirement that installs another.
      If {$kind|the class} is your own subclass, call super().__init__() in its constructor.
  fires: |
    Traceback (most recent call last):
      File "/lib/site-packages/apache_beam/io/filebasedsink.py", line 9, in open_writer
    AttributeError: '_TextSink' object has no attribute 'skip_if_empty'

- id: pandas-object-from-other-release
  category: dependency
  confidence: high
  match: |
    \W(?:DataFrame|Series)\W object has no attribute \W_(?:data|mgr|flags)\W
  title: 'A DataFrame was pickled by another version of pandas{: $error}'
  fixes:
    - >-
      Pin pandas to the same version at launch and on the workers, in --requirements_file or the image.
  rerun: futile
  fires: |
    AttributeError: 'DataFrame' object has no attribute '_mgr'

- id: standard-module-backport-installed
  category: dependency
  narrows: [python-version-conflict]
  confidence: high
  match: |
    type object \WCallable\W has no attribute \W_abc_registry
    module \Wenum\W has no attribute \WIntFlag
    module \Wtyping\W has no attribute \W_ClassVar
  title: 'An old backport hides a module of the standard library{: $error}'
  fixes:
    - >-
      Remove typing, enum34 and dataclasses from the requirements, and uninstall them from the image: current Python has
      its own.
  rerun: futile
  fires: |
    AttributeError: type object 'Callable' has no attribute '_abc_registry'

    AttributeError: module 'enum' has no attribute 'IntFlag'

    AttributeError: module 'typing' has no attribute '_ClassVar'

- id: oscrypto-too-old
  category: dependency
  confidence: high
  match: |
    Error detecting the version of libcrypto
  title: oscrypto cannot read the image's OpenSSL version (libcrypto)
  fixes:
    - >-
      Upgrade the package that uses oscrypto, such as snowflake-connector-python to 3.4.0 or later, which no longer
      needs it.
  rerun: futile
  fires: |
    oscrypto.errors.LibraryNotFoundError: Error detecting the version of libcrypto

- id: compiled-package-skew
  category: dependency
  match: |
    (?<package>\w+)\.[\w.]+ size changed, may indicate binary incompatibility
    PickleError: Incompatible checksums
  unless: numpy\.\w+ size changed|pyarrow\.lib\.\w+ size changed|RuntimeWarning
  title: Compiled code{ of $package} comes from two versions of a package
  fixes:
    - >-
      Install the same version of {$package|apache-beam, pandas and each other compiled package} at launch and on the
      workers, and remove any requirement that replaces it there.
  fires: |
    ValueError: apache_beam.utils.windowed_value.WindowedValue size changed, may indicate binary incompatibility. Expected 64 from C header

    _pickle.PickleError: Incompatible checksums (0x1a2b3c4 vs 0x4d5e6f7 = (value))
  ignores: |
    ValueError: numpy.ufunc size changed, may indicate binary incompatibility

- id: apitools-mismatch
  category: dependency
  confidence: high
  narrows: [google-client-mismatch]
  match: unexpected keyword argument \W(?:response_encoding|check_response_func|retry_func|default_global_params)
  title: The installed google-apitools is older than Beam needs
  fixes:
    - >-
      Upgrade google-apitools to the version that Beam asks for, by installing apache-beam[gcp], and remove the package
      or pin that holds it back.
  rerun: futile
  fires: |
    TypeError: __init__() got an unexpected keyword argument 'response_encoding'

- id: six-mismatch
  category: dependency
  match: |
    metaclass conflict: the metaclass of a derived class
  with: apitools|protorpclite
  title: six 1.11.0 breaks the installed google-apitools
  fixes:
    - Upgrade Beam and google-apitools, or pin six==1.10.0.
  fires: |
    Traceback (most recent call last):
      File "/usr/lib/python2.7/site-packages/apitools/base/protorpclite/messages.py", line 1168, in <module>
    TypeError: metaclass conflict: the metaclass of a derived class must be a subclass

- id: avro-packages-clash
  category: dependency
  confidence: high
  narrows: [python-version-conflict]
  match: |
    module \Wavro\.schema\W has no attribute \W(?-i:[Pp]arse)\W
    has different version in metadata: \Wfile-\.avro-VERSION
  title: The wrong one of the avro and avro-python3 packages is installed
  fixes:
    - >-
      Uninstall both avro and avro-python3, which share one folder, and install only the one that your code or Beam
      needs, but not avro-python3 1.9.2. Current Beam uses fastavro.
  rerun: futile
  fires: |
    AttributeError: module 'avro.schema' has no attribute 'Parse'

    ERROR: Requested avro-python3 has different version in metadata: 'file-.avro-VERSION.txt'

- id: snappy-package-wrong
  category: dependency
  confidence: high
  narrows: [python-version-conflict]
  match: module \Wsnappy\W has no attribute \W(?:de|un)?compress
  title: The installed snappy package is not the compression library
  fixes:
    - Require python-snappy, and remove the package named snappy, which is something else.
  rerun: futile
  fires: |
    AttributeError: module 'snappy' has no attribute 'compress'

- id: markupsafe-too-new
  category: dependency
  confidence: high
  narrows: [python-name-not-exported, python-version-conflict]
  match: cannot import name \Wsoft_unicode\W from \Wmarkupsafe
  title: MarkupSafe 2.1 breaks the installed Jinja2
  fixes:
    - Pin markupsafe==2.0.1, or upgrade Jinja2 to 3.0 or later.
  rerun: futile
  fires: |
    ImportError: cannot import name 'soft_unicode' from 'markupsafe'

- id: grpcio-broken
  category: dependency
  confidence: high
  narrows: [python-name-not-exported, python-version-conflict, python-module-missing, python-module-missing-at-launch]
  match: |
    cannot import name \W?cygrpc
    No module named \W{0,2}grpc(?:_status)?\W{0,3}$
  title: grpcio is missing, incomplete or built for another Python
  fixes:
    - >-
      Install grpcio and grpcio-status, at one version, with the pip of the Python that runs the job. Do not copy
      site-packages from another machine or Python version.
  rerun: futile
  fires: |
    ImportError: cannot import name 'cygrpc' from 'grpc._cython'

    ModuleNotFoundError: No module named 'grpc_status'

- id: pandas-too-new-for-beam
  category: dependency
  confidence: high
  match: type object \W(?:Series|DataFrame|\w*GroupBy|StringMethods)\W has no attribute
  with: apache_beam/dataframe/
  title: Beam's DataFrame API does not support the installed pandas
  fixes:
    - >-
      Install apache-beam[dataframe], which chooses a pandas that fits, or upgrade Beam: older releases need pandas<2.
  rerun: futile
  fires: |
    Traceback (most recent call last):
      File "/usr/local/lib/python3.9/site-packages/apache_beam/dataframe/frames.py", line 1200, in DeferredSeries
    AttributeError: type object 'Series' has no attribute 'append'

- id: pydantic-version-mismatch
  category: dependency
  confidence: high
  narrows: [python-name-not-exported, python-version-conflict, python-module-missing]
  match: |
    PydanticImportError
    cannot import name \W\w+\W from \Wpydantic\W
    No module named \Wpydantic(?:\.v1|_core|\._internal)
  title: The code was written for the other major version of pydantic
  fixes:
    - >-
      Pin pydantic to the major version that the code uses (pydantic<2 or pydantic>=2), the same at launch and on the
      workers. In version 2, BaseSettings needs pydantic-settings.
  rerun: futile
  fires: |
    pydantic.errors.PydanticImportError: `BaseSettings` has been moved

    ImportError: cannot import name 'field_validator' from 'pydantic'

    ModuleNotFoundError: No module named 'pydantic_core'

- id: native-module-loaded-twice
  category: dependency
  narrows: [python-version-conflict]
  match: |
    PyO3 modules (?:compiled for [^\n]{0,40})?may only be initialized once
    cannot load module more than once per process
  title: A compiled module was imported twice in one process
  fixes:
    - >-
      Upgrade the package that fails, usually cryptography or numpy, and turn off --save_main_session, or import it
      inside the DoFn's setup method, so that it is loaded once.
  fires: |
    ImportError: PyO3 modules may only be initialized once per interpreter process

    ImportError: cannot load module more than once per process

- id: typing-extensions-too-old
  category: dependency
  confidence: high
  narrows: [python-name-not-exported, python-version-conflict]
  match: cannot import name \W(?<name>\w+)\W from \Wtyping_extensions
  title: The installed typing-extensions has no{ $name}
  fixes:
    - >-
      Upgrade typing-extensions at launch and on the workers. If an old TensorFlow or Beam holds it back, upgrade that,
      or pin the importing package lower.
  rerun: futile
  fires: |
    ImportError: cannot import name 'Self' from 'typing_extensions'

- id: bson-package-hides-pymongo
  category: dependency
  confidence: high
  narrows: [python-name-not-exported, python-version-conflict]
  match: |
    cannot import name \W\w+\W from \Wbson[.']
  title: The package named bson has overwritten pymongo's own bson
  fixes:
    - Remove bson from the requirements and the image, and reinstall pymongo, which has its own.
  rerun: futile
  fires: |
    ImportError: cannot import name 'abc' from 'bson.py3compat'

- id: jwt-package-wrong
  category: dependency
  confidence: high
  narrows: [python-version-conflict]
  match: |
    module \Wjwt\W has no attribute \W(?:encode|decode)\W
  title: The installed jwt package is not PyJWT
  fixes:
    - >-
      Require PyJWT, and remove the package named jwt from the requirements and the image: both install a module called
      jwt.
  rerun: futile
  fires: |
    AttributeError: module 'jwt' has no attribute 'encode'

- id: shapely-too-new
  category: dependency
  confidence: high
  narrows: [python-name-not-exported, python-version-conflict]
  match: |
    cannot import name \W\w+\W from \Wshapely\.geos
  title: A package was written for Shapely 1
  fixes:
    - Pin shapely<2, or upgrade the package that imports it, often google-cloud-bigquery.
  rerun: futile
  fires: |
    ImportError: cannot import name 'WKBWriter' from 'shapely.geos'

- id: httpx-too-new
  category: dependency
  confidence: high
  match: |
    Client\.__init__\(\) got an unexpected keyword argument \Wproxies
  title: httpx 0.28 removed the proxies argument, which a package still passes
  fixes:
    - Upgrade the package that creates the client (openai to 1.55.3 or later), or pin httpx<0.28.
  rerun: futile
  fires: |
    TypeError: Client.__init__() got an unexpected keyword argument 'proxies'

- id: proto-plus-hidden
  category: dependency
  confidence: high
  narrows: [python-version-conflict]
  match: |
    module \Wproto\W has no attribute \W(?:module|Message|Enum)\W
  title: Another module named proto hides proto-plus
  fixes:
    - >-
      Rename your own proto folder or file, or uninstall the package named proto, and install proto-plus, which Google's
      clients import under that name.
  rerun: futile
  fires: |
    AttributeError: module 'proto' has no attribute 'module'

- id: pyarrow-hotfix-too-old
  category: dependency
  match: |
    No type extension with name arrow\.py_extension_type
  title: pyarrow 21 removed a type that an older pyarrow-hotfix or pandas unregisters
  fixes:
    - Upgrade pyarrow-hotfix and pandas, or pin pyarrow<21.
  rerun: futile
  fires: |
    pyarrow.lib.ArrowKeyError: No type extension with name arrow.py_extension_type found
