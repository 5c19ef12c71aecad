# Python packages that pip cannot find, build or install.

- id: pip-install-failed
  role: family
  category: dependency
  match: |
    did not run successfully
    (?:dependencies|wheel|metadata)[^\n]{0,40}: finished with status \W*error
    Command errored out with exit status
    metadata-generation-failed|subprocess-exited-with-error
    pip (?:install failed|failed to install)
    failed to install (?:required )?(?:packages|requirements|SDK|workflow|extra package)
    Could not install packages
    setup\.py egg_info. failed
    pip\W[^\n]*returned non-zero exit status
    Failed to download a (?:source|binary) distribution
  capture: |
    pip\W+download[^\n]*[' ](?<package>[\w.-]+==[\w.]+)
    Collecting (?<package>[\w.-]+)[^\n]*(?:\n[ \t][^\n]*)*?\berror
  title: |-
    pip failed to install {$package|the pipeline's packages}{: $error}
  fixes:
    - >-
      Install the requirements while building a custom --sdk_container_image, and pin or upgrade {$package|each package}
      to a version that has a wheel for its Python, so that nothing is built later.
    - pip's own output, at INFO just above this error, says what failed.
  docs: guides/common-errors#error-syncing-pod
  fires: |
    Collecting shapely==1.5
      error: subprocess-exited-with-error
      python setup.py egg_info did not run successfully.

    Installing build dependencies: finished with status 'error'

    ERROR: Command errored out with exit status 1: python setup.py egg_info

    failed to install required packages: failed to install requirements: PIP failed to install dependencies, got exit status 1

    ERROR: Could not install packages due to an OSError

    Command "python setup.py egg_info" failed with error code 1

    Command '['python', '-m', 'pip', 'install', 'a']' returned non-zero exit status 1.

    Failed to download a source distribution for the running SDK

    pip download shop==1.0 did not run successfully

- id: pip-download-failed
  category: dependency
  narrows: [pip-install-failed]
  match: |
    'pip', 'download'[^\n]*returned non-zero exit status
  title: pip failed to download the requirements at launch
  subject: $image
  fixes:
    - >-
      Take apache-beam and any package that needs compiling out of --requirements_file, and list the rest in setup.py's
      install_requires (--setup_file), or install them all in a custom --sdk_container_image.
    - >-
      Beam runs pip download on that file at launch, and older releases build every package from source. Run the same
      command by hand to see which one fails.
  docs: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
  fires: |
    subprocess.CalledProcessError: Command '['python', '-m', 'pip', 'download', '-r', 'requirements.txt', '--no-binary', ':all:']' returned non-zero exit status 1.

- id: pip-no-such-version
  category: dependency
  narrows: [pip-download-failed]
  match: |
    No matching distribution found for (?<package>[^\s\\]+)
    Could not find a version that satisfies the requirement (?<package>[^\s\\]+)
  title: pip finds no {$package|such package} for the image's Python
  fixes:
    - >-
      Replace {$package|the requirement} with a version that is published for the image's Python and for Linux, or move
      the image to a Python that it supports. Ship a private package with --extra_package.
    - Workers without a route to PyPI get this too, after warnings that pip is retrying.
  fires: |
    ERROR: Could not find a version that satisfies the requirement shop-common==4.1 (from versions: 3.0, 3.2)
    ERROR: No matching distribution found for shop-common==4.1

- id: pip-sees-no-releases
  category: dependency
  narrows: [pip-no-such-version, pip-download-failed]
  match: (?:No matching distribution found for|satisfies the requirement) (?<package>[^\s\\]+)
  with: '\(from versions: (?:none)?\)'
  title: pip sees no release at all of {$package|a package}
  fixes:
    - >-
      Ship {$package|it} with --extra_package or in a custom --sdk_container_image: it is private, or the workers cannot
      reach PyPI. If it is public, correct its name, or use a Python that it has wheels for.
  fires: |
    ERROR: Could not find a version that satisfies the requirement shop-common==4.1 (from versions: none)
    ERROR: No matching distribution found for shop-common==4.1

- id: pip-freeze-leftover
  category: dependency
  confidence: high
  narrows: [pip-no-such-version, pip-sees-no-releases, pip-download-failed]
  match: |
    (?:distribution found for|satisfies the requirement) (?<package>pkg[-_]resources==0\.0\.0|pywin32|pypiwin32|appnope|mkl[-_]\w+)
    No such file or directory: \W{1,2}\S*(?<package>feedstock_root|/croot/|/tmp/build/)
  title: 'The requirements list something that exists only on the machine that ran pip freeze{: $package}'
  fixes:
    - Remove that line from requirements.txt, and list only the packages that the pipeline imports, as NAME==VERSION.
  rerun: futile
  fires: |
    ERROR: No matching distribution found for pkg-resources==0.0.0

    ERROR: Could not install packages due to an OSError: [Errno 2] No such file or directory: '/home/conda/feedstock_root/build_artifacts/six'

- id: pip-versions-conflict
  category: dependency
  confidence: high
  narrows: [pip-download-failed]
  match: |
    Cannot install (?<package>[^\n]{1,200}) because these package versions have conflicting
    ResolutionImpossible
    Double requirement given
  title: 'pip cannot satisfy requirements that conflict{: $package}'
  fixes:
    - >-
      Remove your own pins on what Beam needs, such as protobuf, dill, pyarrow and google-cloud-*, and let
      apache-beam[gcp] choose, or upgrade Beam. pip lists the pins under "The conflict is caused by".
  rerun: futile
  docs: concepts/sdk-worker-dependencies
  fires: |
    ERROR: Cannot install apache-beam==2.60.0 and dill==0.3.8 because these package versions have conflicting dependencies.

    ERROR: ResolutionImpossible: for help visit the pip guide

    Double requirement given: six==1.1 (already in six==1.2)

- id: pip-backtracks
  category: dependency
  match: |
    pip is (?:still )?looking at multiple versions of (?<package>[\w.-]+)
    resolution-too-deep|ResolutionTooDeep
  nearby: no worker activity|Timeout in polling|too.?deep
  title: pip spends too long looking for versions{ of $package} that fit together
  fixes:
    - >-
      Pin every requirement to an exact version that fits your Beam release, or install them beforehand in a custom
      --sdk_container_image.
  fires: |
    INFO: pip is looking at multiple versions of grpcio-status to determine which version is compatible. Timeout in polling

    error: resolution-too-deep

- id: pip-needs-other-python
  category: dependency
  confidence: high
  narrows: [pip-no-such-version, pip-sees-no-releases, pip-download-failed]
  match: |
    Package \W{0,2}(?<package>[\w.-]+)\W{0,2} requires a different Python
    (?<package>[\w.-]+) requires Python \W{1,3}[\d.]+[^\n]{0,40}but the running Python
  title: '{$package|A package} needs another version of Python than the image has'
  fixes:
    - >-
      Pin {$package|the package} to a release that supports the image's Python, or move the launcher and the image to
      the Python version that it requires.
  rerun: futile
  fires: |
    ERROR: Package 'shop-common' requires a different Python: 3.9.18 not in '>=3.11'

    numpy requires Python '>=3.10' but the running Python is 3.9.1

- id: pip-wheel-wrong-platform
  category: dependency
  confidence: high
  match: |
    (?<package>\S+\.whl) is not a supported wheel
    (?<package>\S+\.whl) is not a valid wheel filename
  unless: apache_beam-\S+\.whl is not a supported wheel
  title: The wheel{ $package} was built for another platform or Python
  fixes:
    - >-
      Pass --extra_package a manylinux x86_64 wheel for the workers' Python version, under the name that it was built
      with, or a source distribution (.tar.gz).
  rerun: futile
  fires: |
    ERROR: shop-1.0-cp311-cp311-macosx_11_0_arm64.whl is not a supported wheel on this platform.

    ERROR: shop.whl is not a valid wheel filename.
  ignores: apache_beam-2.40.0-cp37-cp37m-manylinux1_x86_64.whl is not a supported wheel on this platform.

- id: pip-requirement-invalid
  category: dependency
  confidence: high
  narrows: [pip-download-failed]
  match: |
    Invalid requirement: (?<line>[^\n]{1,80})
    install_requires\W must be a string or list
  title: 'pip cannot read a line of the requirements{: $line}'
  fixes:
    - >-
      Write each requirement as NAME==VERSION on a line of its own, in a UTF-8 file. install_requires takes no pip
      options, such as -r or --index-url.
  rerun: futile
  fires: |
    ERROR: Invalid requirement: 'pandas=2.1' (from line 3 of requirements.txt)

    error in shop setup command: 'install_requires' must be a string or list of strings

- id: pip-build-failed
  category: dependency
  narrows: [pip-download-failed]
  match: |
    Failed building wheel for (?<package>[\w.-]+)
    Could not build wheels for (?<package>[\w.-]+)
    error in (?<package>\S+) setup command
    can.t find Rust compiler
  title: pip cannot build {$package|a package} from source
  fixes:
    - >-
      Pin {$package|the package} to a version that has a wheel for the image's Python, or install it with its build
      tools in a custom --sdk_container_image.
  rerun: futile
  fires: |
    ERROR: Failed building wheel for shapely

    ERROR: Could not build wheels for pyarrow, which is required to install pyproject.toml-based projects

    error in suds-jurko setup command: package_data must be a dictionary

    error: can't find Rust compiler

- id: pip-compiler-missing
  category: dependency
  narrows: [pip-build-failed, pip-download-failed, tool-missing]
  match: |
    command \W{1,2}\S*(?:gcc|g\+\+)\W{1,2} failed
    unable to execute \W{1,2}\S*gcc
    fatal error: (?<header>[\w/]+\.h): No such file
    (?<header>(?:mysql|mariadb|gdal|geos)[_-]config)\W{0,3}(?:executable )?not found
  title: pip must compile a package, and the image lacks {$header|a working compiler}
  fixes:
    - >-
      Install build-essential and the package's -dev headers (apt-get) in the image before pip runs, or pin a version of
      the package that has a wheel for the image's Python.
  rerun: futile
  fires: |
    error: command 'gcc' failed: No such file or directory

    unable to execute 'x86_64-linux-gnu-gcc': No such file or directory

    src/pyodbc.h:56:10: fatal error: sql.h: No such file or directory

    OSError: mysql_config not found

- id: psycopg2-needs-compiling
  category: dependency
  confidence: high
  narrows: [pip-build-failed, pip-compiler-missing, pip-download-failed]
  match: |
    pg_config executable not found
    Failed building wheel for psycopg2
    libpq-fe\.h: No such file
  title: pip cannot compile psycopg2 without PostgreSQL's headers (pg_config)
  fixes:
    - Require psycopg2-binary in place of psycopg2, or install libpq-dev and gcc in the image.
    - >-
      If it is psycopg2-binary that is being compiled, list it in setup.py's install_requires or install it in a custom
      image.
  rerun: futile
  fires: |
    Error: pg_config executable not found.

    ERROR: Failed building wheel for psycopg2

    fatal error: libpq-fe.h: No such file or directory

- id: pip-sklearn-name
  category: dependency
  confidence: high
  narrows: [pip-download-failed]
  match: The \Wsklearn\W PyPI package is deprecated
  title: The requirements name sklearn, which PyPI no longer lets anyone install
  fixes:
    - Require scikit-learn in place of sklearn.
  rerun: futile
  fires: The 'sklearn' PyPI package is deprecated, use 'scikit-learn' rather than 'sklearn' for pip commands.

- id: pyyaml-needs-old-cython
  category: dependency
  confidence: high
  narrows: [pip-build-failed, pip-download-failed]
  match: 'AttributeError: [^\n]{0,60}cython_sources'
  title: PyYAML 5.4 to 6.0.0 cannot be built with Cython 3
  fixes:
    - Require PyYAML>=6.0.1.
  rerun: futile
  fires: 'AttributeError: cython_sources'

- id: setuptools-too-new
  category: dependency
  narrows: [pip-build-failed, pip-download-failed, python-version-conflict]
  match: |
    use_2to3 is invalid
    InvalidVersion: Invalid version
    module \Wsetuptools[\w.]*\W has no attribute
    Invalid dash-separated key
  unless: while running
  title: 'An old package cannot be built with the current setuptools{: $error}'
  fixes:
    - >-
      Upgrade that package to a release with a wheel, or pin setuptools in a custom image and install it with
      --no-build-isolation: setuptools<58 for use_2to3, and <66 for InvalidVersion.
  rerun: futile
  fires: |
    error in anyjson setup command: use_2to3 is invalid.

    pkg_resources.extern.packaging.version.InvalidVersion: Invalid version: '0.23ubuntu1'

    AttributeError: module 'setuptools.dist' has no attribute 'check_test_suite'

    setuptools.errors.InvalidConfigError: Invalid dash-separated key 'description-file' in 'metadata'
  ignores: |
    InvalidVersion: Invalid version: 'abc' [while running 'Parse']

- id: beam-source-download-failed
  category: dependency
  narrows: [pip-download-failed, pip-build-failed]
  match: |
    'download',[^\n]*'(?<package>apache-beam==[\w.]+)', '--no-deps'[^\n]*non-zero exit
    Pip install failed for package: (?<package>apache-beam==[\w.]+)
  title: pip cannot fetch and build {$package|Beam} to stage it
  fixes:
    - >-
      Pass --sdk_location=container, so that workers use the Beam in their image, or upgrade to Beam 2.50.0 or later,
      which no longer stages itself.
  fires: |
    Command '['python', '-m', 'pip', 'download', '--dest', '/tmp/a', 'apache-beam==2.40.0', '--no-deps', '--no-binary', ':all:']' returned non-zero exit status 1.

    Pip install failed for package: apache-beam==2.40.0

- id: pip-system-python-locked
  category: container
  confidence: high
  match: externally-managed-environment
  title: pip may not install into the image's system Python
  fixes:
    - Base the image on Beam's or the official python image, or set ENV PIP_BREAK_SYSTEM_PACKAGES=1.
  rerun: futile
  fires: 'error: externally-managed-environment'

- id: pip-hashes-differ
  category: dependency
  narrows: [pip-download-failed]
  match: |
    DO NOT MATCH THE HASHES
    require-hashes mode
  title: The requirements' hashes do not fit what pip installs
  fixes:
    - >-
      Export requirements.txt without hashes (--without-hashes in Poetry, --no-hashes in uv), or install it in a custom
      image.
  rerun: futile
  fires: |
    ERROR: THESE PACKAGES DO NOT MATCH THE HASHES FROM THE REQUIREMENTS FILE.

    ERROR: In --require-hashes mode, all requirements must have their versions pinned with ==.

- id: pip-index-needs-login
  category: dependency
  narrows: [pip-no-such-version, pip-sees-no-releases, pip-download-failed]
  match: |
    40[13] (?:Client )?Error[^\n]{0,200}/simple/
    User for \S+-python\.pkg\.dev
  title: pip cannot log in to the private package index
  fixes:
    - >-
      Install the private packages while building a custom --sdk_container_image, or download them and pass
      --extra_package. For Artifact Registry, pip needs keyrings.google-artifactregistry-auth.
  fires: |
    WARNING: 401 Error, Credentials not correct for https://packages.example.com/simple/shop/

    User for us-python.pkg.dev: ERROR: Exception:

- id: pip-git-refused
  category: dependency
  narrows: [pip-download-failed]
  match: |
    fatal: could not read Username for
    git clone[^\n]*(?:did not run successfully|exit (?:status|code):? 128)
    exit status 128: git clone
  title: pip cannot clone a requirement from Git
  fixes:
    - >-
      Build that package into a wheel and pass it in --extra_package, or install it in a custom --sdk_container_image:
      workers have no Git credentials.
  rerun: futile
  fires: |
    fatal: could not read Username for 'https://git.example.com': No such device or address

    git clone --quiet https://git.example.com/shop.git /tmp/a did not run successfully.

    ERROR: Command errored out with exit status 128: git clone -q https://git.example.com/shop.git

- id: pip-build-tools-unreachable
  category: network
  narrows: [pip-no-such-version, pip-sees-no-releases, pip-download-failed]
  match: (?:No matching distribution found for|satisfies the requirement) (?<package>setuptools|wheel)(?:[=<>~ ]|$)
  with: '\(from versions: (?:none)?\)'
  title: pip cannot fetch {$package|setuptools} to build a package, as no index answers
  subject: $subnetwork
  fixes:
    - >-
      Install the package in a custom --sdk_container_image, or give the subnet Cloud NAT. On Beam 2.72.0 or later,
      --experiments=pip_no_build_isolation uses the image's own setuptools.
  fires: 'ERROR: Could not find a version that satisfies the requirement setuptools>=40.8.0 (from versions: none)'

- id: packaging-tool-missing
  category: dependency
  confidence: high
  narrows: [python-module-missing, python-module-missing-at-launch, setup-package-not-built, pip-download-failed, pip-build-failed]
  match: |
    python[\d.]*: No module named (?<module>build|pip)\b
    No module named \W{1,2}(?<module>setuptools|Cython|setuptools_rust)\W
    invalid command \Wbdist_(?<module>wheel)
    BackendUnavailable: Cannot import \W(?<module>\w+)
  title: Python lacks {$module|a tool}, which building the pipeline's packages needs
  fixes:
    - >-
      Install {$module|it} where the error was logged, before anything is built: pip install --upgrade pip setuptools
      wheel build. A uv environment has no pip unless it is made with --seed.
  rerun: futile
  fires: |
    /usr/local/bin/python: No module named build

    ModuleNotFoundError: No module named 'setuptools'

    error: invalid command 'bdist_wheel'

    pip._vendor.pyproject_hooks._impl.BackendUnavailable: Cannot import 'hatchling.build'

- id: pip-cannot-uninstall
  category: dependency
  match: Cannot uninstall \W?(?<package>[\w.-]*\w)
  title: pip cannot replace {$package|a package} that the system installed
  fixes:
    - Remove the pin on {$package|it}, or install it with pip install --ignore-installed in a custom image.
  rerun: futile
  fires: |
    ERROR: Cannot uninstall 'PyYAML'. It is a distutils installed project

- id: pip-requirement-is-local
  category: dependency
  confidence: high
  narrows: [setup-package-not-built, pip-download-failed]
  match: |
    \(from -r \S+ \(line \d+\)\) does not appear to be a Python project
    is not a valid editable requirement
    Directory \W\.\W is not installable
  title: requirements.txt names a local folder, which is not there when the pipeline is staged
  fixes:
    - Remove the -e or file:// line from requirements.txt, and ship that package with --setup_file or --extra_package.
  rerun: futile
  fires: |
    ERROR: file:///src/shop (from -r requirements.txt (line 2)) does not appear to be a Python project

    ERROR: ./libs/shop is not a valid editable requirement.

    ERROR: Directory '.' is not installable. Neither 'setup.py' nor 'pyproject.toml' found.

- id: pip-wants-source-of-wheel
  category: dependency
  confidence: high
  narrows: [pip-no-such-version, pip-sees-no-releases, pip-download-failed]
  match: (?:distribution found for|satisfies the requirement) (?<package>(?:tensorflow|torch|tfx|ml.metadata|jaxlib|onnxruntime|ray)\b[^\s\\]*)
  with: |
    --no-binary\W+:all:
  title: Beam stages requirements as source, and {$package|this package} is published only as wheels
  fixes:
    - >-
      Take {$package|it} out of --requirements_file, and list it in setup.py's install_requires or install it in a
      custom --sdk_container_image. Or upgrade Beam, which now stages wheels.
  rerun: futile
  fires: |
    Command '['pip', 'download', '--no-binary', ':all:']' failed: ERROR: Could not find a version that satisfies the requirement torch==1.8.0

- id: pip-too-new-for-beam
  category: dependency
  confidence: high
  narrows: [pip-download-failed, beam-source-download-failed]
  match: |
    no such option: --download\b
    'pip', 'install', '--download'
  title: This Beam release calls pip install --download, which pip 10 removed
  fixes:
    - Upgrade apache-beam, or go back to pip==9.0.3 where the job is launched.
  rerun: futile
  fires: |
    no such option: --download

    CalledProcessError: Command '['python', '-m', 'pip', 'install', '--download', '/tmp/x']' returned non-zero exit status 2

- id: pip-refuses-old-metadata
  category: dependency
  confidence: high
  narrows: [pip-no-such-version, pip-sees-no-releases, pip-download-failed]
  match: |
    Please use pip<24\.1 if you need to use this version
  nearby: No matching distribution|ResolutionImpossible
  title: pip 24.1 and later refuse a package whose metadata is invalid
  fixes:
    - Upgrade the package that pip ignores, or install it with pip<24.1 in a custom image.
  rerun: futile
  fires: |
    Please use pip<24.1 if you need to use this version.
    ERROR: No matching distribution found for textract==1.6.5

- id: pip-distrusts-index
  category: network
  confidence: high
  narrows: [package-index-unreachable, python-tls-authority-unknown, pip-no-such-version, pip-sees-no-releases, pip-download-failed]
  match: |
    There was a problem confirming the ssl certificate[^\n]*CERTIFICATE_VERIFY_FAILED
  title: pip does not trust the certificate of the package index, or of a proxy in front of it
  fixes:
    - >-
      Give pip the proxy's or the index's CA certificate with PIP_CERT, or install the requirements beforehand in a
      custom --sdk_container_image.
  rerun: futile
  fires: |
    Could not fetch URL https://pypi.org/simple/pytz/: There was a problem confirming the ssl certificate: HTTPSConnectionPool(host='pypi.org', port=443): Max retries exceeded (Caused by SSLError('[SSL: CERTIFICATE_VERIFY_FAILED]'))

- id: pip-wants-retired-sdk
  category: dependency
  confidence: high
  narrows: [pip-no-such-version, pip-sees-no-releases, pip-download-failed]
  match: |
    (?:distribution found for|satisfies the requirement) google-cloud-dataflow(?:[=<> ]|$)
  title: google-cloud-dataflow is the retired SDK, which is for Python 2 only
  fixes:
    - Require apache-beam[gcp] in place of google-cloud-dataflow.
  rerun: futile
  fires: |
    ERROR: No matching distribution found for google-cloud-dataflow==2.5.0
