# Programs and native libraries that an image lacks.

- id: tool-missing
  category: container
  narrows: [local-file-not-on-workers, command-failed-in-step]
  match: |
    sh: (?:(?:line )?\d+: )?(?<tool>[\w.+/-]+): not found$
    (?<tool>[\w.+-]+): command not found
    /usr/bin/env: \W{0,3}(?<tool>[\w.]+)\W{0,3}: No such file
    Cannot run program "(?<tool>[^"]+)"[^\n]*error=2\b
    No such file or directory: '(?<tool>git|gcc|docker|ffmpeg|ffprobe|gsutil|gcloud|bq|pip3?|python3?|curl|wget|unzip)'
    Cannot find command '(?<tool>\w+)'
    (?<tool>[\w.+-]+) is not installed or it.s not in your PATH
    (?<tool>[\w.+-]+)\W{0,2}: executable file not found in
    Is (?<tool>\w+) installed and in PATH
    RuntimeError: Executable \W{0,2}(?<tool>[\w./-]+)[^\n]* not found
    Failed to find a (?<tool>python) interpreter
    Command \W{1,3}(?<tool>[\w./-]+)[^\n]*non-zero exit status 127\b
  title: '{$tool|A program that the pipeline runs} is not installed in the image'
  fixes:
    - >-
      Install {$tool|the program} on the PATH in the Dockerfile of the image that logged this: the template's, or a
      custom worker image that you pass in --sdk_container_image.
  rerun: futile
  docs: guides/build-container-image
  fires: |
    /bin/sh: 1: ffmpeg: not found

    bash: gsutil: command not found

    /usr/bin/env: 'node': No such file or directory

    java.io.IOException: Cannot run program "gpg": error=2, No such file or directory

    FileNotFoundError: [Errno 2] No such file or directory: 'ffprobe'

    ERROR: Cannot find command 'git' - do you have 'git' installed and in your PATH?

    TesseractNotFoundError: tesseract is not installed or it's not in your PATH.

    exec: "python": executable file not found in $PATH

    Unable to get page count. Is poppler installed and in PATH?

    RuntimeError: Executable ['protoc', '--version'] not found

    failed to find a python interpreter in the PATH

    subprocess.CalledProcessError: Command 'gdalwarp a b' returned non-zero exit status 127. [while running 'Warp']

- id: java-not-in-image
  category: container
  confidence: high
  narrows: [tool-missing, local-file-not-on-workers]
  match: |
    Java must be installed on this system
    Java is not correctly installed in JAVA_HOME
    JAVA_HOME is not set
    No such file or directory: 'java'
    "java": executable file not found
    No JVM shared library file
  title: Java is not installed where the pipeline is launched
  fixes:
    - >-
      Install Java in the template's image or on the launching machine (apt-get install openjdk-17-jre-headless), on the
      PATH or at JAVA_HOME. Cross-language transforms, such as Kafka and JDBC, need it.
  rerun: futile
  docs: guides/troubleshoot-templates
  fires: |
    RuntimeError: Java must be installed on this system to use this transform/runner.

    RuntimeError: Java is not correctly installed in JAVA_HOME=/opt/jdk to use this transform/runner.

    ERROR: JAVA_HOME is not set and no 'java' command could be found in your PATH.

    FileNotFoundError: [Errno 2] No such file or directory: 'java'

    exec: "java": executable file not found in $PATH

    jpype._jvmfinder.JVMNotFoundException: No JVM shared library file (libjvm.so) found.

- id: browser-missing
  category: container
  confidence: high
  narrows: [tool-missing]
  match: |
    (?:chrome|gecko)driver\W? executable needs to be in PATH
    cannot find (?:Chrome|Firefox) binary
    driver unexpectedly exited\. Status code was: 127
    Executable doesn.t exist at \S*ms-playwright
  title: The workers have no browser, or no driver for it
  fixes:
    - >-
      Install the browser, its driver and their system libraries (apt-get install chromium chromium-driver) in a custom
      image, and pass it in --sdk_container_image.
  rerun: futile
  docs: guides/build-container-image
  fires: |
    WebDriverException: Message: 'chromedriver' executable needs to be in PATH.

    WebDriverException: Message: unknown error: cannot find Chrome binary

    WebDriverException: Message: Service /tmp/chromedriver unexpectedly exited. Status code was: 127

    Error: Executable doesn't exist at /root/.cache/ms-playwright/chromium/chrome

- id: fonts-missing
  category: container
  confidence: high
  narrows: [shared-library-missing, java-class-initializer-failed]
  match: |
    Fontconfig head is null
    libfreetype\.so[\d.]*: cannot open
    Could not initialize class sun\.(?:awt\.X11FontManager|font\.SunFontManager)
  title: Java finds no fonts in the image
  fixes:
    - Install fontconfig and libfreetype6 in a custom image, and pass it in --sdk_container_image.
  rerun: futile
  fires: |
    java.lang.RuntimeException: Fontconfig head is null, check your fonts or fonts configuration

    java.lang.UnsatisfiedLinkError: libfontmanager.so: libfreetype.so.6: cannot open shared object file

    java.lang.NoClassDefFoundError: Could not initialize class sun.awt.X11FontManager

- id: shared-library-missing
  category: dependency
  match: |
    (?<library>[\w.+-]+\.so[\d.]*): cannot open shared object file
    UnsatisfiedLinkError(?:: no (?<library>\S+) in java\.library\.path)?
    Error loading shared library (?<library>[^\s:]+)
    (?:failed to find|Could not find) (?<library>lib\w+)\b
    OSError: cannot load library \W(?<library>[^'"\s]+)
    OSError: (?<library>\w+) library not found
    RuntimeError: Cannot find the (?<library>\w+) library
    ImportError: (?<library>MagickWand) shared library not found
  title: '{Native library $library|A native library} cannot be loaded{: $error}'
  fixes:
    - >-
      Install the system package that provides {$library|the library} (apt-get install) in a custom image based on
      Debian, not Alpine, and pass it in --sdk_container_image.
  rerun: futile
  docs: guides/build-container-image
  fires: |
    ImportError: libpq.so.5: cannot open shared object file: No such file or directory

    java.lang.UnsatisfiedLinkError: no gdalalljni in java.library.path

    Error loading shared library ld-linux-x86-64.so.2: No such file or directory

    ImportError: failed to find libmagic.  Check your installation

    OSError: cannot load library 'libsndfile.so'
    
    OSError: sndfile library not found
    
    RuntimeError: Cannot find the ecCodes library
    
    ImportError: MagickWand shared library not found.

- id: opencv-needs-display-library
  category: dependency
  confidence: high
  narrows: [shared-library-missing]
  match: 'lib(?:GL|gthread-2\.0|SM)\.so[\d.]*: cannot open shared object file'
  title: A package needs desktop libraries (libGL) that the image lacks
  fixes:
    - >-
      Replace opencv-python with opencv-python-headless in the requirements, or install libgl1 and libglib2.0-0 in a
      custom --sdk_container_image.
  rerun: futile
  fires: 'ImportError: libGL.so.1: cannot open shared object file: No such file or directory'

- id: oracle-client-missing
  category: dependency
  confidence: high
  narrows: [shared-library-missing]
  match: Cannot locate a 64-bit Oracle Client
  title: The workers have no Oracle Client library
  fixes:
    - >-
      Use python-oracledb in its default thin mode, which needs no client, or install Oracle Instant Client and libaio
      in a custom --sdk_container_image.
  rerun: futile
  fires: |
    cx_Oracle.DatabaseError: DPI-1047: Cannot locate a 64-bit Oracle Client library: "libclntsh.so: cannot open shared object file"

- id: odbc-driver-missing
  category: dependency
  confidence: high
  narrows: [shared-library-missing]
  match: |
    Can.{1,2}t open lib \W{1,2}(?<driver>[^'\\]+)
    libodbc\.so[\d.]*: cannot open shared object file
    Data source name not found,? and no default driver
  title: The workers have no ODBC driver{ $driver}
  fixes:
    - >-
      Install unixodbc and the driver that the connection string names, such as msodbcsql18, in a custom image, and pass
      it in --sdk_container_image.
  rerun: futile
  fires: |
    pyodbc.Error: ('01000', "[01000] [unixODBC][Driver Manager]Can't open lib 'ODBC Driver 17 for SQL Server' : file not found (0)")

    ImportError: libodbc.so.2: cannot open shared object file: No such file or directory

    pyodbc.InterfaceError: ('IM002', '[IM002] [unixODBC][Driver Manager]Data source name not found and no default driver specified')

- id: system-library-too-old
  category: dependency
  confidence: high
  narrows: [shared-library-missing]
  match: version \W(?<library>(?:GLIBC|GLIBCXX|CXXABI)_[\d.]+)\W not found
  title: 'A program was built against a newer system library than the image has{: $library}'
  fixes:
    - >-
      Build it on the same base image that runs it, or move to a newer base image with that glibc. Build a Go binary
      with CGO_ENABLED=0.
  rerun: futile
  docs: guides/build-container-image
  fires: |
    /bin/worker: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.34' not found (required by /bin/worker)

- id: native-symbol-missing
  category: dependency
  narrows: [shared-library-missing, python-version-conflict]
  match: '(?<library>[\w.+-]+\.so[\d.]*): undefined symbol: '
  title: '{$library|A native extension} was built for another version of a library that it uses'
  fixes:
    - >-
      Pin the package that holds {$library|it} and the one that it extends, such as torch, tensorflow or pyarrow, to
      versions that were released together, and reinstall both.
  rerun: futile
  fires: |
    ImportError: /usr/local/lib/python3.11/site-packages/torchaudio/lib/libtorchaudio.so: undefined symbol: _ZN2at4_ops

- id: locale-missing
  category: container
  confidence: high
  match: |
    unsupported locale setting
  title: The image lacks a locale that the code sets (unsupported locale setting)
  fixes:
    - >-
      Install the locale in a custom image (apt-get install locales, then locale-gen), or remove the setlocale call{ at
      $frame} and format with a library such as Babel.
  rerun: futile
  fires: |
    locale.Error: unsupported locale setting

- id: python-built-without-module
  category: container
  confidence: high
  narrows: [python-module-missing, python-module-missing-at-launch]
  match: No module named \W{0,2}(?<module>_(?:bz2|lzma|sqlite3|ssl|ctypes|tkinter))\b
  title: The image's Python was compiled without{ $module}
  fixes:
    - >-
      Base the image on Beam's or the official python image, or install the -dev library (libbz2-dev, liblzma-dev,
      libsqlite3-dev, libssl-dev, libffi-dev) before compiling Python.
  rerun: futile
  fires: |
    ModuleNotFoundError: No module named '_lzma'

- id: java-locale-not-utf8
  category: container
  confidence: high
  match: |
    InvalidPathException: Malformed input or input contains unmappable
  title: Java cannot name a local file with non-ASCII characters, as the worker's locale is not UTF-8
  fixes:
    - Give the local file an ASCII name (Files.createTempFile){ at $frame}, or set LANG=C.UTF-8 in a custom image.
  rerun: futile
  fires: |
    java.nio.file.InvalidPathException: Malformed input or input contains unmappable characters: /tmp/a?.pdf

- id: pip-not-in-image
  category: container
  narrows: [go-binary-does-not-start, pip-install-failed]
  match: |
    fork/exec (?<program>\S*/(?:pip|python)3?): no such file
  title: Beam's boot program cannot find{ $program}
  fixes:
    - >-
      Link {$program|python and pip} to the image's own Python environment (ln -s), or upgrade Beam, whose later
      releases find them on the PATH.
  impact: failed-work
  fires: |
    failed to install SDK: fork/exec /usr/local/bin/pip: no such file or directory

- id: library-loaded-too-late
  category: dependency
  confidence: high
  narrows: [out-of-memory, python-version-conflict]
  match: |
    (?<library>[\w./+-]+\.so[\d.]*): cannot allocate memory in static TLS block
  title: '{$library|A native library} was loaded too late to get thread-local storage'
  fixes:
    - >-
      Set ENV LD_PRELOAD={$library|the library's path} in the image, or import the package that needs it first. More
      memory does not help.
  rerun: futile
  fires: |
    ImportError: /usr/lib/libgomp.so.1: cannot allocate memory in static TLS block

- id: native-library-for-other-system
  category: dependency
  confidence: high
  narrows: [python-version-conflict, shared-library-missing]
  match: |
    (?<library>[\w.+-]+\.(?:so|dylib)[\d.]*): (?:invalid ELF header|wrong ELF class)
  title: '{$library|A native library} was built for another system than the workers run'
  fixes:
    - >-
      Build or install its package on linux/amd64, in the image or from a manylinux wheel. Do not ship compiled files or
      site-packages from a Mac or Windows machine.
  rerun: futile
  fires: |
    ImportError: /usr/local/lib/python3.11/site-packages/shop/_fast.so: invalid ELF header

- id: projection-data-missing
  category: container
  confidence: high
  match: |
    Cannot find proj\.db
    proj\.db (?:lacks|contains) DATABASE\.LAYOUT\.VERSION
    Unable to open EPSG support file
  title: GDAL or PROJ cannot find its own data files
  fixes:
    - >-
      Point PROJ_DATA (PROJ_LIB in older releases) and GDAL_DATA in the worker image at the data of the installed
      version, or unset them if wheels supply it. Beam's entrypoint does not activate a conda environment.
  rerun: futile
  fires: |
    rasterio.errors.CRSError: PROJ: proj_create_from_database: Cannot find proj.db

    CRSError: /opt/share/proj/proj.db lacks DATABASE.LAYOUT.VERSION.MAJOR metadata

    ERROR 4: Unable to open EPSG support file gcs.csv.

- id: ca-bundle-missing
  category: container
  match: |
    libcurl code 77\b|error setting certificate (?:verify locations|file)
    Could not find a suitable TLS CA certificate bundle
  title: The image has no CA certificates where the client looks for them
  fixes:
    - >-
      Install ca-certificates in the image, and set CURL_CA_BUNDLE and REQUESTS_CA_BUNDLE to
      /etc/ssl/certs/ca-certificates.crt, not to a path on the launching machine.
  rerun: futile
  fires: |
    FailedPreconditionError: Error executing an HTTP request: libcurl code 77 meaning 'Problem with the SSL CA cert'

    OSError: Could not find a suitable TLS CA certificate bundle, invalid path: /home/me/ca.pem
