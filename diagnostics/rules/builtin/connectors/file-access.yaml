# Opening, seeking in and naming files.

- id: file-mode-unsupported
  category: user-code
  confidence: high
  match: Invalid file open mode
  title: 'A Cloud Storage object is opened in a mode that it does not have{: $error}'
  fixes: >-
    Open it with mode "rb" or "wb"{ at $frame}. Objects cannot be appended to, so write a new file each time, or use
    WriteToText.
  rerun: futile
  fires: |
    ValueError: Invalid file open mode: a.

- id: file-not-seekable
  category: user-code
  match: |
    The file \S+ is not seekable
    channel for reading the file is not seekable
    UnsupportedOperation: (?:seek\b|File or stream is not seekable|underlying stream is not seekable)
  title: 'The reader needs to seek in a stream that cannot{: $error}'
  fixes: >-
    Store the file uncompressed and with no Content-Encoding, or read it whole into memory (io.BytesIO) or a local file
    before parsing it{ at $frame}. For a plain stream, use open() in place of openSeekable().
  fires: |
    java.lang.IllegalStateException: The file gs://raw/a.gz is not seekable

    java.lang.IllegalArgumentException: Start offset 9 is not zero but channel for reading the file is not seekable.

    io.UnsupportedOperation: seek

- id: file-dynamic-write-incomplete
  category: graph
  confidence: high
  match: |
    when using writeDynamic\(\),
    requires writeDynamic\(\)
  title: 'FileIO''s dynamic write is not fully set up{: $error}'
  fixes: >-
    Use FileIO.writeDynamic() with all of by(), withDestinationCoder(), via(), to() and withNaming(key ->
    FileIO.Write.defaultNaming(key, suffix)).
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: when using writeDynamic(), .by() is required

    java.lang.IllegalArgumentException: .by() requires writeDynamic()

- id: file-sink-given-other-elements
  role: family
  category: user-code
  phase: [processing]
  thrown_by: [beam, library]
  exception: [TypeError, AttributeError]
  with: |
    apache_beam/io/(?:avroio|parquetio|tfrecordio|textio)\.py\W[^\n]*in (?:write_\w+|_flush_buffer|process)\n
  title: 'A file sink cannot write the elements that it is given{: $error}'
  fixes: >-
    Give the sink{ in step $step} one record for each element, never None or a list: a dict that fits the schema for
    Avro and Parquet, bytes for TFRecord, a string for text.
  fires: |
    File "/lib/site-packages/apache_beam/io/avroio.py", line 9, in write_record
    TypeError: 'NoneType' object is not iterable

- id: xml-record-mismatch
  category: data
  match: |
    UnmarshalException[^\n]{0,40}unexpected element \(uri:
  title: 'An XML element does not match the record''s class{: $error}'
  fixes:
    - >-
      Make the name and namespace in the class's @XmlRootElement, and the name in withRecordElement, those of the file's
      record element.
  fires: |
    javax.xml.bind.UnmarshalException: unexpected element (uri:"urn:shop", local:"order"). Expected elements are <{}order>

- id: file-closed-by-sink
  category: user-code
  match: |
    java\.nio\.channels\.ClosedChannelException
    Channel for \S+ has been closed
  with: FileBasedSink\$Writer\.close|WriteFiles\$
  title: A custom sink closes the channel that Beam gave it
  fixes:
    - >-
      In the sink's flush() or finishWrite(), flush your stream (finish() for gzip or zip) and don't close it. Beam
      closes the channel itself.
  fires: |
    java.nio.channels.ClosedChannelException
    	at org.apache.beam.sdk.io.FileBasedSink$Writer.close(FileBasedSink.java:9)

    java.lang.IllegalStateException: Channel for gs://demo/a has been closed
    	at org.apache.beam.sdk.io.FileBasedSink$Writer.close(FileBasedSink.java:9)

- id: file-pattern-unsupported
  category: options
  confidence: high
  match: |
    Glob expression: \[[^\n]*\] is not expandable
    recursive wildcards are not supported
  title: 'Beam cannot expand the file pattern{: $error}'
  fixes:
    - >-
      Spell the bucket out and use wildcards only in the object's name, as in gs://BUCKET/FOLDER/*.csv. For several
      buckets or folders, pass a list of patterns to FileIO.matchAll.
  fires: |
    java.lang.IllegalArgumentException: Glob expression: [gs://logs-*/a] is not expandable.

    java.lang.IllegalArgumentException: Unsupported wildcard usage in "gs://demo/**":  recursive wildcards are not supported.

- id: file-resolved-against-file
  category: user-code
  confidence: high
  match: |
    Expected the (?:gcsPath|path) is a directory, but had
    The resolved file: \[[^\n]*\] should not end with
  title: 'A folder and a file are mixed up in a path{: $error}'
  fixes:
    - >-
      Template: End the output directory parameter with a slash, and give the file name prefix a value with none.
    - >-
      End a folder's path with a slash, and a file's without one. From a file prefix, call getCurrentDirectory() before
      resolve(name, RESOLVE_FILE).
  fires: |
    java.lang.IllegalStateException: Expected the gcsPath is a directory, but had [gs://demo/out].

    java.lang.IllegalArgumentException: The resolved file: [day/] should not end with '/'.

- id: file-path-parsed-by-windows
  category: options
  match: |
    InvalidPathException: Illegal char <[:*]>
  title: 'A path is parsed as a Windows file name{: $error}'
  fixes:
    - >-
      Pass Beam the full gs:// path as a string, with no quotes and not through Paths.get or File. If it has one, add
      beam-sdks-java-extensions-google-cloud-platform-core, or launch from Linux.
  fires: |
    java.nio.file.InvalidPathException: Illegal char <:> at index 2: gs://demo/a.csv

- id: file-policy-needs-windows
  category: graph
  confidence: high
  match: |
    no windowed filename policy for unwindowed
    UnsupportedOperationException
  with: unwindowedFilename|policy for unwindowed
  title: A filename policy for windows is used in a write without them
  fixes:
    - >-
      Add withWindowedWrites() and withNumShards(N) to the write, after a Window.into, or implement unwindowedFilename
      in the policy.
  fires: |
    java.lang.UnsupportedOperationException: There is no windowed filename policy for unwindowed file output.

    java.lang.UnsupportedOperationException: Unsupported.
    	at com.example.Hourly.unwindowedFilename(Hourly.java:9)

- id: file-temp-directory-missing
  category: options
  confidence: high
  match: Need to set either the filename prefix or the tempDirectory
  title: A file write with its own naming has no temporary folder
  fixes:
    - >-
      Add withTempDirectory(FileSystems.matchNewResource("gs://BUCKET/tmp/", true)) to the write, or give to() a path
      prefix.
  fires: |
    java.lang.IllegalStateException: Need to set either the filename prefix or the tempDirectory of a TextIO.Write transform.

- id: file-naming-not-function
  category: user-code
  confidence: high
  narrows: [value-called]
  match: |
    'str' object is not callable
  with: _MoveTempFilesIntoFinalDestinationFn|file_naming_fn
  title: WriteToFiles is given a string as its file_naming
  fixes:
    - Pass a function, such as file_naming=fileio.default_file_naming('prefix', '.json').
  fires: |
    TypeError: 'str' object is not callable [while running 'WriteToFiles/ParDo(_MoveTempFilesIntoFinalDestinationFn)']

- id: file-delimiter-not-bytes
  category: options
  confidence: high
  match: (?:Delimiter must be a non-empty bytes|escapechar must be bytes)
  title: ReadFromText's delimiter or escape character is not bytes
  fixes:
    - Pass it as a bytes literal, such as delimiter=b'\r\n'. It separates records, not CSV fields.
  fires: |
    ValueError: Delimiter must be a non-empty bytes sequence.

- id: dataframe-read-matches-nothing
  category: not-found
  confidence: high
  match: |
    IndexError: list index out of range
  thrower: apache_beam/dataframe/io\.py
  title: No file matches the DataFrame read's pattern at launch
  fixes:
    - >-
      Correct the path or pattern, or launch after the first file is written. read_csv and its like open a file at
      launch to learn the columns.
  fires: |
    Traceback (most recent call last):
      File "/venv/apache_beam/dataframe/io.py", line 9, in expand
    IndexError: list index out of range

- id: file-shard-template-invalid
  category: options
  confidence: high
  match: |
    Shard number pattern:? S\+ not found
  title: The write's shard_name_template has no shard number
  fixes:
    - >-
      Put S in it for the shard's number, as in '-SSSSS-of-NNNNN'. For one file with no suffix, pass
      shard_name_template=''.
  fires: |
    ValueError: Shard number pattern S+ not found in shard_name_template: -all

- id: file-read-given-metadata
  category: user-code
  confidence: high
  narrows: [element-is-file]
  match: |
    '(?:FileMetadata|ReadableFile)' object (?:has no attribute|is not)
  with: |
    while running '[^'\n]*ExpandIntoRanges
  title: A ReadAll transform is given files where it needs their paths
  fixes:
    - >-
      Map each match to its path (metadata.path) before the ReadAll transform, or give it the patterns and drop
      MatchFiles and ReadMatches.
  fires: |
    AttributeError: 'ReadableFile' object has no attribute 'strip' [while running 'Read/ReadAllFiles/ParDo(_ExpandIntoRanges)']
