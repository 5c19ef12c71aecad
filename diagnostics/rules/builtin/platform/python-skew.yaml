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
