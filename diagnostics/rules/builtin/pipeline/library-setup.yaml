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
