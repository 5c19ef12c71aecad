# Well-known Python packages whose versions do not fit together.

- id: protobuf-mismatch
  category: dependency
  confidence: high
  match: Descriptors cannot (?:not )?be created directly
  title: A package's generated _pb2 code is too old for protobuf 4 and later
  fixes:
    - >-
      Pin protobuf==3.20.3 at launch and on the workers, or upgrade the package (or regenerate your own _pb2.py files
      with protoc 3.19 or later).
    - ENV PROTOCOL_BUFFERS_PYTHON_IMPLEMENTATION=python also works, slowly.
  rerun: futile
  docs: concepts/sdk-worker-dependencies
  fires: 'TypeError: Descriptors cannot be created directly.'

- id: protobuf-runtime-too-old
  category: dependency
  confidence: high
  narrows: [python-version-conflict, python-name-not-exported, python-value-is-none]
  match: |
    Protobuf Gencode/Runtime
    cannot import name \W(?:builder|runtime_version)\W from \Wgoogle\.protobuf
    google\.protobuf\.descriptor\W has no attribute \W_internal_create_key
    unexpected keyword argument \Wserialized_options
    NoneType\W object has no attribute \W(?:message|enum)_types_by_name
  title: 'Generated _pb2 code is newer than the installed protobuf{: $error}'
  subject: $image
  fixes:
    - >-
      Upgrade protobuf, at launch and on the workers, to at least the version that generated the _pb2.py files, or
      regenerate them with a protoc as old as Beam's protobuf.
  rerun: futile
  docs: concepts/sdk-worker-dependencies
  fires: |
    google.protobuf.runtime_version.VersionError: Detected incompatible Protobuf Gencode/Runtime versions when loading order.proto

    ImportError: cannot import name 'builder' from 'google.protobuf.internal'

    AttributeError: module 'google.protobuf.descriptor' has no attribute '_internal_create_key'

    TypeError: __new__() got an unexpected keyword argument 'serialized_options'

    AttributeError: 'NoneType' object has no attribute 'enum_types_by_name'

- id: protobuf-runtime-too-new
  category: dependency
  confidence: high
  narrows: [python-version-conflict, python-value-is-none, google-client-mismatch]
  match: |
    MessageFactory\W object has no attribute \WGetPrototype
    google\._upb\._message\.\w+\W object has no attribute
  title: 'A package uses a part of protobuf that the installed version removed{: $error}'
  subject: $image
  fixes:
    - >-
      Pin protobuf below the major version now installed (protobuf<6 for GetPrototype), at launch and on the workers, or
      upgrade the package that fails, together with Beam.
  rerun: futile
  fires: |
    AttributeError: 'MessageFactory' object has no attribute 'GetPrototype'

    AttributeError: 'google._upb._message.FieldDescriptor' object has no attribute 'label'

- id: protobuf-native-versions-differ
  category: dependency
  confidence: high
  narrows: [native-crash]
  impact: failed-work
  match: |
    version [\d.]+ of the Protocol Buffer runtime library
  title: 'Two packages were compiled against different protobuf releases'
  fixes:
    - >-
      Pin protobuf, and the packages that bundle it, such as tensorflow, tfx-bsl and pyarrow, to versions that were
      released together, the same at launch and on the workers.
  rerun: futile
  fires: |
    This program was compiled against version 3.9.2 of the Protocol Buffer runtime library, which is not compatible with the installed version (3.19.4).

- id: protobuf-5-renamed-argument
  category: dependency
  confidence: high
  narrows: [python-version-conflict, google-client-mismatch]
  match: unexpected keyword argument \Wincluding_default_value_fields
  title: The code passes including_default_value_fields, which protobuf 5 removed
  subject: $image
  fixes:
    - >-
      Upgrade proto-plus to 1.24.0 or later, or pin protobuf<5, at launch and on the workers. In your own code, pass
      always_print_fields_with_no_presence in its place.
  rerun: futile
  fires: |
    TypeError: MessageToDict() got an unexpected keyword argument 'including_default_value_fields'

- id: grpcio-too-old
  category: dependency
  confidence: high
  narrows: [python-version-conflict]
  match: |
    The grpc package installed is at version[^\n]*depends on (?<needed>grpcio>=[\d.]*\d)
    module \Wgrpc(?:\.[\w.]+)?\W has no attribute
  title: Generated gRPC code needs {$needed|a newer grpcio}
  fixes:
    - >-
      Install {$needed|a newer grpcio} at launch and on the workers, or regenerate the code with the grpcio-tools
      version that matches Beam's grpcio.
  rerun: futile
  fires: |
    RuntimeError: The grpc package installed is at version 1.62.0, but the generated code in a_pb2_grpc.py depends on grpcio>=1.66.1.

    AttributeError: module 'grpc.experimental.aio' has no attribute 'Call'

- id: httplib2-breaks-uploads
  category: dependency
  confidence: high
  match: 'Redirected but the response is missing a Location: header'
  title: This version of httplib2 breaks resumable uploads to Cloud Storage
  fixes:
    - >-
      Pin httplib2==0.15.0, or upgrade apache-beam, google-apitools and google-api-python-client to releases that work
      with newer ones.
  rerun: futile
  fires: 'httplib2.RedirectMissingLocation: Redirected but the response is missing a Location: header.'

- id: importlib-metadata-too-new
  category: dependency
  confidence: high
  match: EntryPoints\W object has no attribute \W(?:get|items)
  title: A package uses a part of importlib-metadata that version 5 removed
  fixes:
    - Pin importlib-metadata<5, or upgrade the package that reads entry points.
  rerun: futile
  fires: |
    AttributeError: 'EntryPoints' object has no attribute 'get'

- id: sqlalchemy-version-mismatch
  category: dependency
  match: |
    (?:Option)?Engine\W object has no attribute \W(?:execute|cursor)
    Not an executable object
  title: 'The code and the installed SQLAlchemy are of different major versions{: $error}'
  fixes:
    - >-
      Pin SQLAlchemy<2 on the workers, or call engine.connect().execute(text(sql)). If it is cursor that pandas cannot
      find, upgrade to SQLAlchemy 2 or pin pandas<2.2.
  rerun: futile
  fires: |
    AttributeError: 'Engine' object has no attribute 'execute'

    sqlalchemy.exc.ObjectNotExecutableError: Not an executable object: 'SELECT 1'

- id: google-auth-too-old
  category: dependency
  confidence: high
  narrows: [python-version-conflict, option-read-without-view, python-version-conflict, python-name-not-exported]
  match: |
    (?:ClientOptions|Credentials(?:Adapter)?|AuthorizedSession)\W object has no attribute \W(?<name>universe_domain|scopes|api_audience|api_key|configure_mtls_channel|quota_project_id)
    module \Wgoogle\.(?:auth|api_core)[\w.]*\W has no attribute
    cannot import name \W\w+\W from \Wgoogle\.(?:auth|api_core)\b
  title: google-auth or google-api-core is too old for a client library{, as it lacks $name}
  fixes:
    - >-
      Upgrade google-auth, google-api-core and google-cloud-core together, at launch and on the workers, or let
      apache-beam[gcp] choose their versions.
  rerun: futile
  fires: |
    AttributeError: 'ClientOptions' object has no attribute 'scopes'

    AttributeError: module 'google.auth.credentials' has no attribute 'CredentialsWithTokenUri'

    ImportError: cannot import name 'retry_async' from 'google.api_core'

- id: protobuf-defined-twice
  category: dependency
  match: Couldn.t build proto file into descriptor pool
  title: 'Two modules define the same protobuf file or message{: $error}'
  fixes:
    - Import each _pb2 module under one name only, and uninstall whichever package carries a second copy of it.
  rerun: futile
  fires: |
    TypeError: Couldn't build proto file into descriptor pool: duplicate file name order.proto

- id: numpy-mismatch
  category: dependency
  confidence: high
  narrows: [python-version-conflict]
  match: |
    numpy\.(?:dtype|ndarray|ufunc) size changed
    compiled using NumPy 1
    numpy\.core\.(?:multiarray|umath) failed to import
    _ARRAY_API not found
    module compiled against (?:API|ABI) version
  title: 'A package was compiled for another version of numpy{: $error}'
  subject: $image
  fixes:
    - >-
      Pin numpy to the version that pandas, pyarrow and Beam were built for, usually numpy<2, at launch and on the
      workers, or upgrade them all together.
  rerun: futile
  docs: concepts/sdk-worker-dependencies
  fires: |
    ValueError: numpy.dtype size changed, may indicate binary incompatibility

    A module that was compiled using NumPy 1.x cannot be run in NumPy 2.0.0

    ImportError: numpy.core.multiarray failed to import

    AttributeError: _ARRAY_API not found

    RuntimeError: module compiled against API version 0x10 but this version of numpy is 0xe

- id: numpy-pickle-skew
  category: dependency
  confidence: high
  narrows: [python-module-missing, python-module-missing-at-launch]
  match: |
    No module named \W{0,2}numpy\._core
    __(?:randomstate|generator|bit_generator)_ctor\(\) takes
    is not a known BitGenerator module
  title: 'Something pickled with a newer numpy is being loaded with an older one{: $error}'
  subject: $image
  fixes:
    - >-
      Pin numpy to the same version where the pipeline is launched (or the model is saved) and on the workers, such as
      numpy==1.26.4 on both.
  rerun: futile
  fires: |
    ModuleNotFoundError: No module named 'numpy._core.numeric'

    TypeError: __randomstate_ctor() takes from 0 to 1 positional arguments but 2 were given

    ValueError: <class 'numpy.random._mt19937.MT19937'> is not a known BitGenerator module.

- id: numpy-alias-removed
  category: dependency
  confidence: high
  narrows: [python-version-conflict]
  match: |
    module \Wnumpy\W has no attribute \W(?<name>float|int|bool|object|str|typeDict)\W
    np\.(?<name>\w+)\W was removed in the NumPy 2
  title: Code uses {np.$name|a name}, which this version of numpy removed
  fixes:
    - >-
      Upgrade the package that uses {np.$name|it}, or pin numpy<1.24 (for np.float, np.int and np.object) or numpy<2
      (for names that 2.0 removed).
  rerun: futile
  fires: |
    AttributeError: module 'numpy' has no attribute 'float'.

    AttributeError: `np.float_` was removed in the NumPy 2.0 release.

- id: pandas-pickle-skew
  category: dependency
  confidence: high
  narrows: [python-module-missing]
  match: No module named \W{0,2}(?<module>pandas\.(?:core|_libs)\.[\w.]*\w)
  title: Something pickled with one version of pandas is being loaded with another{ ($module)}
  fixes:
    - Pin pandas to the same version at launch and on the workers, in --requirements_file or the image.
  rerun: futile
  fires: |
    ModuleNotFoundError: No module named 'pandas.core.indexes.numeric'

- id: pyarrow-mismatch
  category: dependency
  narrows: [python-version-conflict]
  match: |
    pyarrow\.lib\.\w+ size changed
    module \Wpyarrow(?:\.lib)?\W has no attribute
  title: 'A package was made for another version of pyarrow{: $error}'
  subject: $image
  fixes:
    - >-
      Pin pyarrow to the version in Beam's own worker image (pyarrow<21 for PyExtensionType), at launch and on the
      workers, or upgrade the package that uses it.
  rerun: futile
  docs: concepts/sdk-worker-dependencies
  fires: |
    ValueError: pyarrow.lib.IpcWriteOptions size changed, may indicate binary incompatibility.

    AttributeError: module 'pyarrow' has no attribute 'PyExtensionType'

- id: pyparsing-breaks-httplib2
  category: dependency
  confidence: high
  narrows: [python-version-conflict]
  match: module \Wpyparsing\W has no attribute \W(?:downcaseTokens|DelimitedList)
  title: httplib2 and pyparsing are of versions that do not fit together
  fixes:
    - Upgrade httplib2 and pyparsing together. With an old httplib2, pin pyparsing==2.4.7.
  rerun: futile
  fires: |
    AttributeError: module 'pyparsing' has no attribute 'downcaseTokens'

- id: pyopenssl-too-old
  category: dependency
  confidence: high
  narrows: [python-version-conflict]
  match: module \Wlib\W has no attribute \W(?:X509_V_FLAG|OpenSSL_add|GEN_EMAIL)
  title: pyOpenSSL is too old for the installed cryptography package
  fixes:
    - Upgrade pyOpenSSL and cryptography together, in the requirements or the image.
  rerun: futile
  fires: |
    AttributeError: module 'lib' has no attribute 'X509_V_FLAG_CB_ISSUER_CHECK'

- id: urllib3-too-new
  category: dependency
  confidence: high
  narrows: [python-version-conflict, python-name-not-exported]
  match: |
    urllib3 v2(?:\.0)? only supports OpenSSL
    cannot import name \W(?:DEFAULT_CIPHERS|appengine)\W from \W[\w.]*urllib3
    unexpected keyword argument \Wmethod_whitelist
  title: urllib3 2 is installed beside code that needs urllib3 1
  fixes:
    - Pin urllib3<2 at launch and on the workers, or upgrade the package that uses it.
  rerun: futile
  fires: |
    ImportError: urllib3 v2.0 only supports OpenSSL 1.1.1+

    ImportError: cannot import name 'DEFAULT_CIPHERS' from 'urllib3.util.ssl_'

    TypeError: Retry.__init__() got an unexpected keyword argument 'method_whitelist'

- id: setuptools-packaging-clash
  category: dependency
  confidence: high
  match: canonicalize_version\(\) got an unexpected keyword argument
  title: setuptools 71 or later is installed beside an old release of packaging
  fixes:
    - >-
      Require packaging>=25.0, or pin setuptools<71, and rebuild the image.
  rerun: futile
  fires: |
    TypeError: canonicalize_version() got an unexpected keyword argument 'strip_trailing_zero'

- id: google-client-mismatch
  category: dependency
  match: 'TypeError: [\w.]+\(\) got an unexpected keyword argument \W(?<name>\w+)'
  with: /(?:google/(?:cloud|api_core|auth)|apache_beam/io/gcp)/[^\n]*\n(?:[^\n]*\n){0,2}TypeError
  title: |-
    Google's client libraries are of versions that do not fit together{: $error}
  subject: $name
  fixes:
    - >-
      Remove your own pins on google-cloud-*, google-api-core and google-auth, and let apache-beam[gcp] choose their
      versions, at launch and on the workers.
  rerun: futile
  docs: concepts/sdk-worker-dependencies
  fires: |
    Traceback (most recent call last):
      File "/usr/local/lib/python3.9/site-packages/google/cloud/bigquery/client.py", line 9, in __init__
        super().__init__(client_options=options)
    TypeError: __init__() got an unexpected keyword argument 'client_options'

- id: python-requirement-unmet
  category: dependency
  narrows: [python-version-conflict]
  match: |
    VersionConflict: \((?<package>[\w.-]+) (?<installed>[\w.]+) [^\n]*Requirement\.parse\(\W{1,2}(?<needed>[^'"\\]+)
    DistributionNotFound: The \W(?<needed>[^'"\\]+)\W distribution was not found
  title: A package requires {$needed|another package}{, and $installed is installed}
  fixes:
    - >-
      Add {$needed|that requirement} to --requirements_file, setup.py or the image, or upgrade the package that asks for
      it, together with Beam.
  rerun: futile
  fires: |
    pkg_resources.ContextualVersionConflict: (google-cloud-core 1.0.2 (/usr/lib/python3), Requirement.parse('google-cloud-core<0.30dev,>=0.29.0'), set(['a']))

    pkg_resources.DistributionNotFound: The 'google-cloud-storage' distribution was not found and is required by the application
