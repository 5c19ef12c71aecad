# The pipeline's own Python package, and the files that describe it.

- id: setup-file-missing
  category: dependency
  logs: [worker-startup, worker]
  phase: [startup]
  match: |
    No such file or directory: [\\'"]{1,2}(?<file>[\w./-]*(?:requirements|readme|version|license)[\w.-]*)
  title: Installing the pipeline's package fails, as {$file|a file} is not in it
  fixes:
    - >-
      List {$file|the file} in MANIFEST.in, or stop reading it in setup.py: workers get only the source distribution.
  rerun: futile
  fires: |
    FileNotFoundError: [Errno 2] No such file or directory: 'README.md'

- id: dependency-file-not-found
  category: options
  confidence: high
  match: |
    The file "?(?<file>[^\s"]+)"? cannot be found\. (?:It was specified in|Its location was specified by) the (?<option>--\w+)
    Could not open requirements file
  title: '{$file, given in $option,|The requirements file} is not on the launching machine'
  subject: $file
  fixes:
    - >-
      Give {$option|the option} the absolute path of a local file: gs:// does not work for setup.py or requirements. In
      a Flex Template, COPY the file into the image and use its path there.
  rerun: futile
  fires: |
    RuntimeError: The file ./setup.py cannot be found. It was specified in the --setup_file command line option.

    ERROR: Could not open requirements file: [Errno 2] No such file or directory: 'base.txt'

- id: dependency-file-misnamed
  category: options
  confidence: high
  match: The (?<option>--setup_file|--extra_package) option expects (?:the|a) full path
  title: '{$option|An option} names a file of the wrong kind'
  fixes:
    - Give --setup_file a file named exactly setup.py, and --extra_package a built .tar.gz or .whl file.
  rerun: futile
  fires: 'RuntimeError: The --setup_file option expects the full path to a file named setup.py instead of build.py'

- id: setup-package-not-built
  category: dependency
  match: |
    \*\.tar\.gz not found
    (?:setup\.py', 'sdist|'build', )[^\n]*returned non-zero exit status
    Failed to build package from
    does not appear to be a Python project
  title: |-
    Beam cannot build the pipeline's package from its setup file{: $error}
  subject: $image
  fixes:
    - >-
      Make setup.py call setuptools.setup with a name, a version and packages=find_packages(), in a writable folder that
      has every file it reads. python -m build --sdist, run there, shows the real error.
  rerun: futile
  docs: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
  fires: |
    RuntimeError: File /tmp/a1/*.tar.gz not found.

    Command '['python', 'setup.py', 'sdist', '--dist-dir', '/tmp/a']' returned non-zero exit status 1.

    RuntimeError: Failed to build package from 'setup.py' using . 'python -m build'.

    ERROR: file:///app does not appear to be a Python project

- id: setup-packages-not-listed
  category: dependency
  confidence: high
  narrows: [setup-package-not-built]
  match: |
    Multiple top-level (?:packages|modules) discovered
    package directory \S+ does not exist
  title: |-
    setup.py does not say which packages are the pipeline's{: $error}
  subject: $image
  fixes:
    - Set packages=setuptools.find_packages() in setup.py, and give each package's folder an __init__.py.
  rerun: futile
  fires: |
    error: Multiple top-level packages discovered in a flat-layout: ['shop', 'tests'].

    error: package directory 'shop' does not exist

- id: setup-apt-failed
  category: dependency
  match: |
    Unable to locate package (?<package>\S+)
    Command \[\W*apt(?:-get)?\W[^\n]* failed
    Package \W(?<package>\S+)\W has no installation candidate
  title: apt-get fails{ for $package} while the workers install the pipeline
  fixes:
    - >-
      Install system packages in a custom --sdk_container_image, not from setup.py. Run apt-get update first, pass -y,
      and use the package's name in that Debian release.
  fires: |
    E: Unable to locate package libgdal20

    RuntimeError: Command ['apt-get', 'install', 'ffmpeg'] failed: exit code: 100

    E: Package 'openjdk-8-jdk' has no installation candidate

- id: python-module-shadowed
  category: dependency
  narrows: [python-module-missing, python-module-missing-at-launch, google-client-missing]
  match: |
    No module named \W(?<module>[\w.]+)\W; \W(?<name>[\w.]+)\W is not a package
  title: A file named like the package{ $name} hides it{, so $module cannot be imported}
  fixes:
    - >-
      Rename your own module{ $name}, which hides the package of that name. If you have none, reinstall the package in
      the image.
  fires: |
    ModuleNotFoundError: No module named 'email.utils'; 'email' is not a package

- id: package-data-not-shipped
  category: dependency
  narrows: [local-file-not-on-workers, launcher-file-missing, setup-file-missing]
  confidence: high
  match: |
    No such file or directory: [\\'"]{1,2}/\S*-packages/(?<file>[\w./-]+\.(?:json|ya?ml|sql|csv|txt|avsc|ini|cfg|toml|xml|pkl|pem|j2))\b
  title: The installed package lacks its data file{ $file}
  fixes:
    - >-
      List {$file|the file} in package_data in setup.py, or in MANIFEST.in with include_package_data=True: by default
      only .py files are shipped.
  rerun: futile
  fires: |
    FileNotFoundError: [Errno 2] No such file or directory: '/usr/lib/python3.11/site-packages/shop/queries/daily.sql'

- id: setup-folder-unusable
  category: dependency
  narrows: [setup-package-not-built]
  match: |
    error: could not create \W[\w.-]+\W: (?:Read-only file system|Permission denied)
    error: could not delete \W[\w.-]+-\d[\w.]*/
    error: \[Errno 17\] File exists: \W[\w.-]+-\d
  title: 'The package cannot be built in the folder of setup.py{: $error}'
  fixes:
    - >-
      Copy the package to a writable temporary folder for each launch, or build it once and pass it in --extra_package:
      --setup_file builds in place, which fails in a read-only folder or when launches overlap.
  fires: |
    error: could not create 'shop.egg-info': Read-only file system

    error: could not delete 'shop-1.0/setup.py': No such file or directory

    error: [Errno 17] File exists: 'shop-1.0'

- id: airflow-environment-empty
  category: dependency
  confidence: high
  match: You have disabled inclusion of system packages and empty list
  title: Airflow's operator would launch the pipeline in an empty virtual environment
  fixes:
    - Give the operator py_requirements=['apache-beam[gcp]==VERSION'], or set py_system_site_packages=True.
  rerun: futile
  fires: |
    AirflowException: Invalid method invocation. You have disabled inclusion of system packages and empty list required for installation
