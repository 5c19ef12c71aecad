# TODO examples
# Modules, classes and installs.

- id: pkg-resources-removed
  category: dependency
  confidence: high
  match: No module named '?pkg_resources
  title: A package needs pkg_resources, which setuptools 82.0.0 removed
  fixes: Upgrade the package that imports it, or require setuptools<82.0.0, in setup_requires as well.
  rerun: futile
  fires: |-
    ModuleNotFoundError: No module named 'pkg_resources'
  ignores: pkg_resources is deprecated as an API

- id: setuptools-packaging-clash
  category: dependency
  confidence: high
  match: canonicalize_version\(\) got an unexpected keyword argument
  title: setuptools 71 or later is installed beside an old release of packaging
  fixes: Require packaging>=25.0 and rebuild the image.
  rerun: futile
  fires: |-
    TypeError: canonicalize_version() got an unexpected keyword argument 'strip_trailing_zero'
  ignores: |-
    TypeError: run() got an unexpected keyword argument 'day'

- id: python-module-missing-at-launch
  category: dependency
  confidence: high
  logs: [launcher]
  phase: [launch]
  match: No module named \W{0,2}(?<module>[\w.]*\w)
  with: Traceback|ModuleNotFoundError|ImportError
  nearby: launcher|template
  title: Python module{ $module} is missing from the template image
  fixes: |
    Install the package that provides {$module|it} in the Dockerfile, then rebuild the template.
    $ docker run --rm --entrypoint python $image -m pip list
    For your own code, copy it in and run "pip install ." on its setup.py.
  rerun: futile
  docs: guides/templates/configuring-flex-templates
  fires: |
    Traceback (most recent call last):
      File "/template/main.py", line 3, in <module>
    ModuleNotFoundError: No module named 'shop_common'
  ignores: Imported module shop_common from the template

- id: python-module-missing
  category: dependency
  confidence: high
  match: No module named \W{0,2}(?<module>[\w.]*\w)
  title: Python module{ $module} is not installed where the pipeline runs
  fixes: |
    Ship {$module|it} to the workers: your own code with --setup_file, packages with --requirements_file, or either in a custom image.
    {Or remove the import at $frame.}
    If only the launching program needs it, turn off --save_main_session.
    From Beam 2.69.0, some packages come only with extras, such as apache-beam[gcp,yaml,tfrecord].
  rerun: futile
  fires: |-
    ModuleNotFoundError: No module named 'shop_common.parse' [while running 'Parse']
  ignores: Imported module shop_common

- id: python-name-undefined
  category: dependency
  phase: [processing]
  match: |
    NameError: \W?(?:global )?name \W{1,2}(?<name>\w+)\W{1,2} is not defined|__import__ not found|obj must be an instance or subtype of type

  title: 'A name from the main module is not defined on the workers{: $error}'
  subject: $name|$error
  fixes: Pass --save_main_session, import inside the function{ at $place}, or move the code into a package and pass --setup_file.
  rerun: futile
  fires: |-
    NameError: name 'datetime' is not defined [while running 'Stamp']
  ignores: The name is not defined in the schema

- id: sdk-version-mismatch
  category: dependency
  confidence: high
  match: |
    construction environment and pipeline runtime environment are not compatible|sdk_worker_main\.py: error: |SystemError: unknown opcode
    bad marshal data|unsupported pickle protocol|code\(\) (?:takes|argument \d+)|code expected at (?:most|least) \d+ arguments
    bad magic number in
  capture: 'Submission environment: \S*?(?<launched>[^:/\s]+:[^:\s]*\w)\.?\s+Runtime environment: \S*?(?<runtime>[^:/\s]+:[^:\s]*\w)\.?(?:\s|$)'
  title: |-
    The workers' Python or Beam version differs from the launcher's{: $runtime against $launched|: $error}
  fixes: |
    Use the same Python minor version and the same apache-beam release to launch and in the worker image.
    Pin apache-beam so that a requirement cannot change it.
  rerun: futile
  docs: guides/common-errors#custom-container-python-version
  fires: 'SystemError: unknown opcode'
  ignores: Runtime environment is ready

- id: beam-not-installed
  category: dependency
  confidence: high
  match: |
    Apache Beam is not installed in the runtime environment|but dill is not installed|GCP dependencies are not installed
    install apache[-_]beam\[gcp\]\W*$|Google Cloud (?:IO|Dataflow runner) not available
    module specification for \Wapache_beam
  title: 'Beam or one of its extras is not installed{: $error}'
  fixes: |
    Install apache-beam[gcp] at the launcher's version in the image.
    With --pickle_library=dill, add the dill extra on both sides.
  rerun: futile
  fires: 'ImportError: Pipeline option pickle_library=dill is set, but dill is not installed'
  ignores: Apache Beam is installed

- id: python-pickle-skew
  category: dependency
  match: Can.{1,2}t get attribute \W{1,2}(?<attribute>[\w.]+)\W{1,2} on <module \W{1,2}(?<module>[\w.]+)
  title: Workers cannot unpickle {$attribute, as their $module|the pipeline, as their code} differs from the launcher's
  subject: $module
  fixes: |
    Pin {$module|the package} to one version at launch and on the workers.
    For dill, that is the version that Beam requires, 0.3.1.1.
    If {$attribute|it} is defined in your main file, pass --save_main_session or move it into a package.
  rerun: futile
  fires: |-
    AttributeError: Can't get attribute 'Order' on <module '__main__' from '/app/x.py'>
  ignores: |-
    AttributeError: 'Order' object has no attribute 'id'

- id: python-version-conflict
  category: dependency
  match: |
    ImportError|cannot import name|VersionConflict|DistributionNotFound|PackageNotFoundError|Missing optional dependency
    Could not load main session|LoadMainSessionException
    AttributeError: (?:partially initialized )?module \W{1,2}[\w.]+\W{1,2} has no attribute
  unless: |
    module \W{1,2}(?:datetime|time|json|os|re|sys|logging|random|math|collections)\W{1,2} has no attribute \W{1,2}(?-i:[a-z])
  title: 'Installed Python packages do not fit the code{: $error}'
  fixes: |
    Pin the package that the message names to one version, at launch and in the image.
    Compare "pip freeze" on both sides, and run "pip check"{. The error came from $place}.
  rerun: futile
  fires: |-
    ImportError: cannot import name 'bigquery_storage' from 'google.cloud' (unknown location)
  ignores: Importing names

- id: pip-no-such-version
  category: dependency
  confidence: high
  match: |
    (?:No matching distribution found for|Could not find a version that satisfies the requirement) (?<package>\S+)
    Cannot install (?<package>[^\n]{1,200}) because these package versions have conflicting|ResolutionImpossible
    requires a different Python|(?<package>\S+) is not a supported wheel|Invalid requirement: (?<package>.*)
  unless: |
    apache_beam-\S+\.whl is not a supported wheel
  title: 'pip cannot satisfy {$package|the requirements}{: $error}'
  fixes: |
    Check that the version exists for the image's Python and platform, and loosen pins that conflict.
    A private package needs its index, or --extra_package.
    Install the requirements while building a custom image, so that this fails at build time.
  rerun: futile
  fires: 'ERROR: No matching distribution found for shop-common==4.1'
  ignores: Collecting shop-common==4.1

- id: pip-install-failed
  category: dependency
  match: |
    did not run successfully|(?:dependencies|wheel|metadata)[^\n]{0,40}: finished with status \W*error
    Command errored out with exit status|Failed building wheel for (?<package>\S+)|Could not build wheels for (?<package>[\w.-]+)
    metadata-generation-failed|subprocess-exited-with-error|command \W*\S*(?:gcc|g\+\+)\W* failed|(?<tool>(?:pg|mysql|mariadb|gdal|geos)[_-]config)(?: executable|:)? not found
    \.h: No such file
    pip install failed|failed to install (?:required )?(?:packages|requirements|SDK|workflow|extra packages)
    Could not install packages|Could not open requirements file|DO NOT MATCH THE HASHES|package directory \S+ does not exist
    \*\.tar\.gz not found|setup\.py egg_info. failed|(?:pip|setup\.py|'build')\W[^\n]*returned non-zero exit status
    Unable to locate package (?<package>\S+)|can.t find Rust compiler|error in (?<package>\S+) setup command
    Cannot uninstall \W(?<package>[\w.-]+)|does not appear to be a Python project
    Failed to download a (?:source|binary) distribution
  capture: |
    pip\W+download[^\n]*[' ](?<package>[\w.-]+==[\w.]+)
    Processing \S*/(?<package>[a-z][\w]*)-\d[\w.]*\.tar
    Collecting (?<package>[\w.-]+)[^\n]*(?:\n[ \t][^\n]*)*?\berror
  title: 'pip failed to install {$package|the pipeline''s packages}{: $error}'
  fixes: |
    Pin a version{ of $package} that has a wheel for the image's Python, or add {$tool|the compiler and headers that it needs} to the image.
    pip's own output, just above this error, says what is missing.
    Install the requirements while building a custom image, so that nothing is built at launch or on workers.
  rerun: futile
  docs: guides/common-errors#error-syncing-pod
  fires: |
    ERROR: Failed building wheel for psycopg2

    failed to install required packages: failed to install requirements: exit status 1
  ignores: |-
    Installing build dependencies: finished with status 'done'

- id: setup-file-missing
  category: dependency
  logs: [worker-startup]
  phase: [startup]
  match: 'Error: \[Errno 2\] No such file or directory: \W*(?<file>[\w./-]*(?:requirements|readme|version|license)[\w.-]*)'
  title: Installing the pipeline's package fails, as {$file|a file} is not in it
  fixes: |
    List the file in MANIFEST.in, or stop reading it in setup.py.
    Workers get only the source distribution.
  rerun: futile
  fires: |-
    FileNotFoundError: [Errno 2] No such file or directory: 'README.md'
  ignores: |-
    FileNotFoundError: [Errno 2] No such file or directory: 'model.bin'

- id: java-class-missing
  category: dependency
  confidence: high
  match: (?:NoClassDefFoundError|ClassNotFoundException):? ?(?<missing>[\w$]+[./][\w$./]+)?
  unless: Could not initialize class
  title: Java class{ $missing} is not on the class path{ ($class)}
  fixes: |
    Bundle the library that holds it in the jar or image.
    Check that its scope is not "provided" or "test"{, as $thrower needs it at run time}.
    Import Beam's BOM, beam-sdks-java-google-cloud-platform-bom, so that library versions agree.
  rerun: futile
  fires: 'java.lang.NoClassDefFoundError: org/example/json/Mapper'
  ignores: 'java.lang.NoClassDefFoundError: Could not initialize class com.example.Config'

- id: java-version-conflict
  category: dependency
  confidence: high
  match: |
    NoSuchMethodError|NoSuchFieldError|AbstractMethodError|IncompatibleClassChangeError|VerifyError|IllegalAccessError|\bLinkageError
    InvalidClassException|UnsupportedClassVersionError|Unsupported class file major version|FATAL ERROR in native method
    Invalid signature file digest
    A JNI error has occurred
    compatible (?:version|with)[^\n]{0,40}Jackson|requires Jackson Databind|You are currently running with version
    BootstrapMethodError|ClassFormatError
  title: 'A library or JVM is not the version that the code was built with{: $error}'
  fixes: |
    Align library versions with Beam's BOM, beam-sdks-java-google-cloud-platform-bom.
    $ mvn dependency:tree -Dverbose
    Look for two versions of {what $thrower uses|the library that the message names}.
    Every Beam artifact must have one version.
    Compile for the workers' Java release, and keep signed jars such as Conscrypt out of a shaded jar.
  rerun: futile
  fires: |-
    java.lang.NoSuchMethodError: 'void com.example.Json.<init>(int)'
  ignores: No such method in the API

- id: java-packaging
  category: dependency
  match: |
    No filesystem found for scheme|Unable to find (?:registrar|handler) for|has conflicting (?:filesystems|registrars)
    ServiceConfigurationError|cannot assign instance of|Could not find policy \W|No functional channel service provider
    NameResolverProvider|Unknown 'runner' specified|Could not initialize class|ALPN[^\n]{0,30}(?:not|un)|No FileSystem for scheme
    Invalid lambda deserialization|TypeNotPresentException|StreamCorruptedException: invalid (?:stream header|type code)
    NoSuchMethodException: [\w.$]+\.[\w<>$]+\(|NoSuchFieldException
    cannot be cast to [^\n]*loader \S+[^\n]*; \S+ is in unnamed module of loader (?:org|com|java\.net)\.
    ProviderNotFoundException|NameResolver \S+ for \S+ not supported
    (?:No|unable to find) LoginModule (?:found|class)|Unknown Java version
  unless: |
    <init>\(\)[\s\S]*avro\.(?:specific|reflect)\.
  title: 'The jar lacks a class or service registration that it needs{: $error}'
  fixes: |
    Add the missing dependency, and merge META-INF/services when shading.
    That takes ServicesResourceTransformer in Maven, or mergeServiceFiles in Gradle.
    Check that all the job's classes{, and those that $thrower needs,} are staged in one version. If a class could not be initialised, look for its first ExceptionInInitializerError.
  rerun: futile
  fires: 'java.lang.IllegalArgumentException: No filesystem found for scheme gs'
  ignores: Registered filesystem for scheme gs

- id: jdk-module-closed
  category: options
  confidence: high
  match: |
    does not \W{1,2}opens (?<package>[\w.]+)
    InaccessibleObjectException
  capture: module (?<module>[\w.]+) does not
  title: Java 17 and later block reflection into {$package|the JDK} (InaccessibleObjectException)
  fixes: Pass --jdkAddOpenModules=$module/$package=ALL-UNNAMED.
  rerun: futile
  fires: 'java.lang.reflect.InaccessibleObjectException: module java.base does not "opens java.time" to unnamed module'
  ignores: module app opens its files

- id: protobuf-mismatch
  category: dependency
  match: |
    Descriptors cannot (?:not )?be created directly|Protobuf Gencode|Couldn.t build proto file
    cannot import name \W(?:builder|runtime_version)\W from \Wgoogle\.protobuf
  title: 'Generated code does not fit the installed protobuf{: $error}'
  fixes: |
    Pin protobuf to the version that Beam's release requires, or upgrade the package whose _pb2 files are old.
    {Or remove the import at $place.}
  rerun: futile
  docs: concepts/sdk-worker-dependencies
  fires: 'TypeError: Descriptors cannot be created directly.'
  ignores: Created 4 descriptors

- id: numpy-mismatch
  category: dependency
  match: |
    numpy\.(?:dtype|ndarray|ufunc) size changed|compiled using NumPy 1|numpy\.core\.multiarray failed to import
    _ARRAY_API not found
  title: 'A package was compiled for another version of numpy{: $error}'
  fixes: Pin numpy, and the packages built on it{ such as $thrower}, to the same versions at launch and on workers.
  rerun: futile
  docs: concepts/sdk-worker-dependencies
  fires: 'ValueError: numpy.ufunc size changed, may indicate binary incompatibility'
  ignores: The array's size changed
