# Files, paths and file systems.

- id: file-not-found
  category: not-found
  confidence: high
  match: |
    No files (?:found based on the file pattern|matched spec:|found for spec:|found matching) ['"]?(?<path>[^\s'"<]*[\w*/])
    (?:Unable to find any files matching|no files matching pattern|Empty match for pattern) ['"]?(?<path>[^\s'"<]*[\w*/])
    No such object: (?<object>[^\s'"<]*\w)
    (?:Unable to expand file pattern|The specified file does not exist:) ['"]?(?<path>[^\s'"<]*[\w*])
    (?:Item not found|File not found|Not found|FileNotFoundException): ['"]?(?<path>gs://[^\s'"<]*[\w*])
    storage: object doesn.t exist
    Error matching file spec (?<path>\S+): status NOT_FOUND
    List operation failed with exceptions \W{1,3}(?<path>gs://[^\s'"]+)\W{2,5}(?:Http)?NotFound
    Found no files that match '(?<path>[^']+)'
  unless: pipeline\.pb
  title: Nothing exists at {$path|gs://$object|the path that the job reads}
  subject: $path|gs://$object|$bucket
  fixes:
    - >-
      Correct the path or pattern, or start the job after the files are written. If they come later or may be absent,
      use EmptyMatchTreatment.ALLOW in Java; in Python, validate=False on the read, or fileio.MatchFiles.
    - $ gcloud storage ls {$path|gs://$object|gs://$bucket}
  rerun: may-help
  fires: |
    java.io.FileNotFoundException: No files matched spec: gs://raw/2026/*.csv

    BeamIOError: Empty match for pattern gs://raw/2026/*.csv. Disallowed.

    404 Not Found: No such object: raw/2026/a.csv

    Workflow failed. Causes: Unable to expand file pattern gs://raw/2026/*.csv

    OSError: [Errno 2] Not found: gs://raw/a.csv

    open failed: storage: object doesn't exist

    java.io.IOException: Error matching file spec gs://raw/a.csv: status NOT_FOUND

    BeamIOError("List operation failed with exceptions {'gs://raw/2026/': HttpNotFoundError()}")

    FileNotFoundError: Found no files that match 'gs://raw/*.csv'
  ignores: |
    No such object: stage/pipeline.pb

- id: file-pattern-empty
  category: options
  confidence: high
  narrows: [file-not-found]
  match: |
    No files (?:found based on the file pattern|matched spec:) *(?:None|null)?$
    file_pattern must be of type string or ValueProvider
  title: 'The read''s file pattern is empty or not a string{: $error}'
  fixes:
    - >-
      Pass the input option that the read uses, as one gs:// path or pattern. For a list or PCollection of paths, use
      ReadAllFromText or FileIO.matchAll.
  rerun: futile
  fires: |
    OSError: No files found based on the file pattern None

    TypeError: _TextSource: file_pattern must be of type string or ValueProvider; got None instead

- id: file-path-local
  category: not-found
  confidence: high
  narrows: [file-not-found]
  match: No files (?:found based on the file pattern|matched spec:|found for spec:) (?<path>(?:/|\./|[A-Z]:\\)[^\s'"<]*[\w*])
  title: The job reads a local path{ $path} that is not on the machine that runs it
  subject: $path
  fixes:
    - >-
      Upload the files to Cloud Storage and pass the full gs:// path. Workers cannot see the launcher's disk, or each
      other's.
  rerun: futile
  fires: |
    java.io.FileNotFoundException: No files matched spec: /home/me/orders.csv

- id: file-opened-without-beam
  category: not-found
  confidence: high
  match: |
    No such file or directory: b?['"](?<path>gs:/[^\s'"]+)
    (?:FileNotFoundException|NoSuchFileException): (?<path>gs:/[^/\s]\S*)
    open (?<path>gs://\S+): no such file or directory
  title: The code opens {$path|a gs:// path} as a local file
  subject: $path
  fixes:
    - >-
      Open it with Beam's FileSystems.open{ at $frame}, or download it to local disk first. open(), java.io.File and
      most libraries cannot read gs:// paths.
  rerun: futile
  fires: |
    FileNotFoundError: [Errno 2] No such file or directory: 'gs://raw/lookup.csv'

    java.io.FileNotFoundException: gs:/raw/lookup.csv (No such file or directory)

    open gs://raw/lookup.csv: no such file or directory

- id: temp-file-gone
  category: not-found
  narrows: [file-not-found]
  match: |
    src and dst files do not exist
    Either source or sink not found
    (?:No such object:|Unable to expand file pattern|Not found:|FileNotFoundException:) \S*(?:beam-temp-|\.temp-beam|/dax-tmp|/tmp-\w{8})
    Encountered exceptions in finalize_write[^\n]{0,200}NotFound
  title: 'The job''s own temporary files were deleted{: $error}'
  subject: $bucket
  fixes:
    - >-
      Give each job its own --temp_location and output folder on Cloud Storage, and keep lifecycle rules and clean-up
      jobs from deleting files there while it runs.
  rerun: may-help
  fires: |
    BeamIOError: src and dst files do not exist. src: gs://out/beam-temp-a/1, dst: gs://out/a-00000

    Write/WriteImpl/PreFinalize failed., Unable to expand file pattern gs://scratch/temp/dax-tmp-2027/a

    java.io.FileNotFoundException: Rewrite from gs://out/a to gs://out/b has failed. Either source or sink not found.

    Exception: Encountered exceptions in finalize_write: [HttpNotFoundError()]

- id: gcs-path-malformed
  category: options
  confidence: high
  match: |
    GCS path must be in the form gs://
    Invalid GCS URI
    is not a GCS URI
    Invalid bucket name:
    GCS (?:bucket|object) names must
    Cannot create a temporary directory for root path prefix
    Can't get filename from root path in the bucket
    Can't resolve the sibling of a root path
  title: 'A Cloud Storage path is incomplete or malformed{: $error}'
  fixes:
    - >-
      Write the path as gs://BUCKET/FOLDER/NAME, with something after the bucket, and with no spaces, quotes or line
      breaks.
  rerun: futile
  fires: |
    ValueError: GCS path must be in the form gs://<bucket>/<object>. Encountered 'gs://raw'

    ValueError: Cannot create a temporary directory for root path prefix gs://out/. Please specify a file path prefix with at least two components.

    java.lang.UnsupportedOperationException: Can't get filename from root path in the bucket: gs://out/

    java.lang.IllegalArgumentException: Invalid GCS URI: raw/a.csv

    java.lang.IllegalArgumentException: URI: raw/a.csv is not a GCS URI

    400 Bad Request: Invalid bucket name: 'gs:'

    java.lang.IllegalArgumentException: GCS object names must not contain Carriage Return or Line Feed characters.

    java.lang.UnsupportedOperationException: Can't resolve the sibling of a root path: gs://out/

- id: file-path-is-folder
  category: options
  confidence: high
  match: |
    Expected a file path, but \[(?<path>[^\]]+)\]
    Trying to read (?<path>\S+) which is a directory
    Directories are not allowed in ReadMatches
    path to directory not allowed
  title: A folder{ ($path)} is given where a file is needed
  fixes:
    - End the path with a file name, prefix or wildcard, such as FOLDER/*.csv, in place of the slash.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Expected a file path, but [gs://raw/2026/], ends with '/'.

    BeamIOError: Directories are not allowed in ReadMatches transform.Found gs://raw/2026/.

    java.lang.IllegalArgumentException: Trying to read gs://raw/2026/ which is a directory

    path to directory not allowed: "gs://raw/2026/"

- id: filesystem-unavailable
  category: dependency
  match: Unable to get (?:the )?filesystem (?:from specified path[^\n]*Path specified:|for path) (?<scheme>gs)://
  title: Beam has no file system for {$scheme://|these} paths
  fixes:
    - >-
      Install apache-beam[gcp] in the image, and check that the import below works there. In a Flex Template image that
      has it, install Java (openjdk-17-jdk), whose absence gives this message too.
    - $ python -c 'import apache_beam.io.gcp.gcsfilesystem'
  rerun: futile
  docs: guides/troubleshoot-templates
  fires: |
    ValueError: Unable to get filesystem from specified path, please use the correct path. Path specified: gs://in/a.csv

- id: filesystem-extra-missing
  category: dependency
  confidence: high
  match: |
    Unable to get (?:the )?filesystem (?:from specified path[^\n]*Path specified:|for path) (?<scheme>s3|azfs|hdfs)://
    Azure dependencies are not installed
    Missing boto3 requirement
    Failed to import hdfs
  title: Beam's extra for {$scheme://|these} paths is not installed
  fixes:
    - >-
      Install apache-beam[aws] for s3://, [azure] for azfs:// or [hadoop] for hdfs://, on the launcher and on the
      workers.
  rerun: futile
  fires: |
    ValueError: Unable to get filesystem from specified path, please use the correct path. Path specified: s3://in/a.csv

    RuntimeError: Azure dependencies are not installed. Unable to run.

    AssertionError: Missing boto3 requirement

    ImportError: Failed to import hdfs. You can ensure it is installed by installing the hadoop beam extra

- id: filesystem-scheme-unsupported
  category: options
  confidence: high
  match: |
    Unable to get (?:the )?filesystem [^\n]*(?:specified:|for path) (?<scheme>https?|s?ftp|gcs|s3[an]|wasbs?|abfss?|file)://
    (?:No filesystem found for scheme|Unable to find registrar for) (?<scheme>https?|s?ftp|gcs|[a-z])\b
  title: Beam cannot read {$scheme|such} paths
  fixes:
    - >-
      Give the file as gs://BUCKET/NAME, not as a web link or a local path. Copy files from other servers to Cloud
      Storage first, or fetch them in a DoFn.
  rerun: futile
  fires: |
    ValueError: Unable to get filesystem from specified path, please use the correct path. Path specified: https://example.com/a.csv

    java.lang.IllegalArgumentException: No filesystem found for scheme https

- id: filesystem-not-imported
  category: dependency
  confidence: high
  match: file system scheme \W{1,2}(?<scheme>\w+)\W{1,2} not registered
  capture: import _ "(?<package>[^"]+)"
  title: The Go program has not registered {the $scheme file system|the file system of a path}
  fixes:
    - >-
      Add a blank import of the file system's package,
      {$package|such as github.com/apache/beam/sdks/v2/go/pkg/beam/io/filesystem/gcs for gs://}.
  rerun: futile
  fires: |
    panic: file system scheme "gs" not registered for "gs://raw/a.csv"

    panic: file system scheme "default" not registered for "a.csv": Consider adding the following import:
      import _ "github.com/apache/beam/sdks/v2/go/pkg/beam/io/filesystem/local"

- id: filesystem-schemes-differ
  category: options
  confidence: high
  match: Expect srcResourceIds and destResourceIds have the same scheme
  title: 'Files cannot be moved from one file system to another{: $error}'
  fixes:
    - Set the write's withTempDirectory to a folder on the same file system as its output, and give both as full paths.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Expect srcResourceIds and destResourceIds have the same scheme, but received gs, s3.

- id: file-names-collide
  category: user-code
  confidence: high
  match: Filename policy must generate unique filenames
  title: 'The write gives several files the same name{: $error}'
  fixes:
    - >-
      Put the window, pane index and shard number in each name that the FilenamePolicy or FileNaming returns, or use
      FileIO.Write.defaultNaming.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Filename policy must generate unique filenames, but generated the same name gs://out/a for file results

- id: file-write-needs-windows
  category: graph
  confidence: high
  match: |
    Must use windowed writes when applying \S+ to an unbounded PCollection
    to an unbounded PCollection[^\n]{0,30}must specify number of output shards
  title: 'A stream is written to files without windows or shards{: $error}'
  fixes:
    - Window the stream (Window.into with FixedWindows), and set withWindowedWrites() and withNumShards(N) on the write.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Must use windowed writes when applying WriteFiles to an unbounded PCollection

    java.lang.IllegalArgumentException: When applying WriteFiles to an unbounded PCollection, must specify number of output shards explicitly

- id: file-write-needs-frequency
  category: options
  confidence: high
  match: To write a GlobalWindow unbounded PCollection, triggering_frequency must be set
  title: A stream is written to files without a triggering frequency
  fixes:
    - Pass triggering_frequency, in seconds, to the write, or apply WindowInto before it.
  rerun: futile
  fires: |
    ValueError: To write a GlobalWindow unbounded PCollection, triggering_frequency must be set and be greater than 0

- id: source-splits-too-large
  category: size-limit
  confidence: high
  match: Total (?:number|size) of (?:the )?BoundedSource objects
  title: 'A source splits into too many BoundedSource objects{: $error}'
  fixes:
    - >-
      Read the files with withHintMatchesManyFiles or FileIO.matchAll (Python: ReadAllFromText), return fewer splits
      from a custom source, or pass --experiments=use_runner_v2.
  rerun: futile
  fires: Total number of BoundedSource objects generated by splitIntoBundles() operation is larger than the allowable limit

- id: file-shrank
  category: data
  match: |
    Request range not satisfiable
    restriction lies outside the file being read
    Received end of stream result before all the file data
  title: 'A file is shorter than when the job listed it{: $error}'
  subject: $bucket
  fixes:
    - Run the job again on files that nothing overwrites while it reads, and leave empty files out of the pattern.
  rerun: may-help
  fires: |
    google.api_core.exceptions.RequestRangeNotSatisfiable: 416 GET https://storage.googleapis.com/download/storage/v1/b/raw/o/a.csv: Request range not satisfiable

    TextIO restriction lies outside the file being read. Restriction begins at 900 bytes, but file is only 12 bytes.

    java.io.IOException: Received end of stream result before all the file data has been received

- id: file-write-needs-text
  category: user-code
  narrows: [bytes-and-text-mixed]
  match: |
    a bytes-like object is required, not '\w+'
    memoryview: a bytes-like object
  thrower: apache_beam/io/(?:filesystemio|filesystem|gcp/gcsio|tfrecordio)\.py
  title: 'A file that Beam opened is given something other than bytes{: $error}'
  fixes:
    - >-
      Encode text with .encode('utf-8') before writing, or wrap the file in io.TextIOWrapper. For WriteToTFRecord, call
      SerializeToString() on each example.
  rerun: futile
  fires: |
    File "apache_beam/io/filesystemio.py", line 9, in write
    TypeError: a bytes-like object is required, not 'str'

    File "apache_beam/io/filesystemio.py", line 9, in write
    TypeError: memoryview: a bytes-like object is required

- id: filesystem-nio-provider-missing
  category: dependency
  confidence: high
  match: Provider \W{1,2}gs\W{1,2} not installed
  title: java.nio has no provider for gs:// paths
  fixes:
    - >-
      Open the path with Beam's FileSystems{ at $frame}, or add com.google.cloud:google-cloud-nio and merge
      META-INF/services in the jar.
  rerun: futile
  fires: |
    java.nio.file.FileSystemNotFoundException: Provider "gs" not installed

- id: filesystem-fsspec-missing
  category: dependency
  confidence: high
  match: |
    (?:Please install|Install) (?<package>gcsfs|s3fs) to (?:access|handle)
    The (?<package>gcsfs|s3fs) library is required
  title: pandas needs {$package|another package} to open cloud paths
  subject: $package
  fixes:
    - Add {$package|gcsfs} to the workers' requirements, or pass pandas a file from Beam's FileSystems.open.
  rerun: futile
  fires: |
    ImportError: Please install gcsfs to access Google Storage

    ImportError: The gcsfs library is required to handle GCS files

- id: file-sink-needs-text
  category: user-code
  confidence: high
  match: |
    '(?<kind>\w+)' object has no attribute 'encode'
  thrower: apache_beam/io/fileio\.py
  title: WriteToFiles is given {a $kind|something else} where its text sink needs a string
  fixes:
    - >-
      Turn each element into a string before WriteToFiles, for example with beam.Map(json.dumps), or pass a sink that
      encodes it.
  rerun: futile
  fires: |
    File "apache_beam/io/fileio.py", line 9, in write
    AttributeError: 'dict' object has no attribute 'encode'
