# Libraries that must be set up in each worker process.

- id: library-not-initialised
  category: user-code
  confidence: high
  match: |
    default (?<library>Firebase) app does not exist
    (?<library>Firebase)App with name \S+ doesn.t exist
    (?<library>Earth Engine) client library not initialized
  title: '{$library|A library} is not initialised on the workers'
  fixes: >-
    Call its initialiser, such as initialize_app() or ee.Initialize(), in the DoFn's setup() method (Java: @Setup),
    unless it has run already. What the main program does is not repeated on workers.
  fires: |
    ValueError: The default Firebase app does not exist.

    java.lang.IllegalStateException: FirebaseApp with name [DEFAULT] doesn't exist.

    EEException: Earth Engine client library not initialized. Run `ee.Initialize()`

- id: firebase-initialised-twice
  category: user-code
  confidence: high
  match: |
    default Firebase app already exists
    FirebaseApp name \S+ already exists
  title: Firebase is initialised more than once in a worker process
  fixes: >-
    Initialise it once, under a lock and only if firebase_admin.get_app() fails (Java: FirebaseApp.getApps() is empty).
    A process runs many instances of a DoFn.
  fires: |
    ValueError: The default Firebase app already exists.

    java.lang.IllegalStateException: FirebaseApp name [DEFAULT] already exists!

- id: django-not-set-up
  category: user-code
  confidence: high
  exception: [AppRegistryNotReady]
  match: but settings are not configured\. You must either define
  title: Django is not set up on the workers
  fixes: >-
    Set DJANGO_SETTINGS_MODULE and call django.setup() in the DoFn's setup() method, and import the models only after
    that.
  fires: |
    ImproperlyConfigured: Requested setting INSTALLED_APPS, but settings are not configured. You must either define it

- id: display-missing
  category: user-code
  confidence: high
  match: no display name and no \$DISPLAY
  title: The code opens a window, and workers have no display
  fixes: Call matplotlib.use("Agg") before importing pyplot{ at $frame}, and save figures in place of showing them.
  fires: |
    _tkinter.TclError: no display name and no $DISPLAY environment variable

- id: flags-read-on-worker
  category: user-code
  confidence: high
  match: Trying to access flag (?<flag>--[\w-]+) before flags were parsed
  title: The absl flag{ $flag} is read where flags are never parsed
  fixes: >-
    Read {$flag|the flag} in main(), and pass its value to the DoFn's constructor or as an argument of the step. Workers
    do not run app.run().
  rerun: futile
  fires: |
    absl.flags._exceptions.UnparsedFlagAccessError: Trying to access flag --vocab before flags were parsed.

- id: flags-pickled
  category: graph
  confidence: high
  narrows: [object-not-picklable, element-not-picklable]
  match: |
    t pickle FlagValues
    The flag \W\w+\W is defined twice
  title: >-
    The main file's absl flags are sent to the workers{: $message}
  fixes: >-
    Turn off --save_main_session, move the DoFns to a module that defines no flags, and pass them plain values in place
    of FLAGS.
  fires: |
    TypeError: can't pickle FlagValues

    absl.flags._exceptions.DuplicateFlagError: The flag 'vocab' is defined twice.

- id: input-asked-for
  category: user-code
  confidence: high
  match: |
    EOFError: EOF when reading a line
  title: The code waits for keyboard input{ at $frame}
  fixes: >-
    Replace the input() prompt{ at $frame} with a pipeline option. If it is a library's login prompt, use the service
    account's default credentials: a job has no terminal.
  rerun: futile
  fires: |
    EOFError: EOF when reading a line

- id: folder-made-twice
  category: user-code
  confidence: high
  phase: [processing]
  thrown_by: [user]
  match: |
    \[Errno 17\] File exists
    java\.nio\.file\.FileAlreadyExistsException
  title: 'The code creates a local file or folder that already exists{ at $frame}{: $message}'
  fixes: >-
    Give each DoFn its own folder, with tempfile.mkdtemp() or Files.createTempDirectory, or pass exist_ok=True to
    os.makedirs{, at $place}. A worker's threads and retries share one disk.
  fires: |
    File "/template/main.py", line 8, in parse
    FileExistsError: [Errno 17] File exists: '/tmp/models'

    java.nio.file.FileAlreadyExistsException: /tmp/rates.db
      at com.example.Parse.processElement(Parse.java:8)

- id: parser-shared-across-threads
  category: user-code
  confidence: high
  match: |
    FWK005 parse may not be called while parsing
  title: Several threads share one XML parser
  fixes: >-
    Create the DocumentBuilder or Unmarshaller in the DoFn's @Setup method, in an instance field and not a static one. A
    worker runs many DoFns at once.
  fires: |
    org.xml.sax.SAXException: FWK005 parse may not be called while parsing.

- id: module-file-name-undefined
  category: user-code
  confidence: high
  narrows: [python-name-undefined]
  match: |
    name \W__file__\W is not defined
  title: The code uses __file__, which pickled code does not have
  fixes: >-
    Move the code{ at $frame} into a package that workers install with --setup_file, with its data files as
    package_data, or read the file from Cloud Storage.
  rerun: futile
  fires: |
    NameError: name '__file__' is not defined
