# File formats: text encodings, compression, CSV and TFRecord.

- id: text-not-utf8
  category: data
  confidence: high
  narrows: [bytes-not-utf8]
  match: codec can't decode byte
  with: io/textio\.py|while running '[^'\n]*Read(?:All)?FromText|in read_utf8|dataframe/io\.py|coders/coders\.py\W+line \d+, in decode
  title: 'A text file is not UTF-8{: $error}'
  subject: $step
  fixes:
    - >-
      Convert the file to UTF-8, or name its real encoding, such as Latin-1: in a coder for ReadFromText (or BytesCoder,
      and decode in a Map), or in encoding= for ReadFromCsv.
  rerun: futile
  fires: |
    File "apache_beam/io/textio.py", line 9, in read_records
      File "apache_beam/coders/coders.py", line 9, in decode
    UnicodeDecodeError: 'utf-8' codec can't decode byte 0xe9 in position 4: invalid continuation byte

- id: text-is-gzip
  category: data
  confidence: high
  narrows: [text-not-utf8, bytes-not-utf8]
  match: can't decode byte 0x8b in position 1\b
  title: 'Gzip data is read as plain text{: $error}'
  subject: $step
  fixes:
    - >-
      Decompress it: pass compression_type=CompressionTypes.GZIP to the read or name the files .gz, or call
      gzip.decompress on a message's bytes before decoding.
  rerun: futile
  fires: |
    UnicodeDecodeError: 'utf-8' codec can't decode byte 0x8b in position 1: invalid start byte

- id: text-is-utf16
  category: data
  confidence: high
  narrows: [text-not-utf8, bytes-not-utf8]
  match: can't decode byte 0xf[ef] in position 0\b
  with: io/textio\.py|ReadFromText|read_csv|ReadFromCsv
  title: 'A text file is UTF-16 or binary, not UTF-8{: $error}'
  subject: $step
  fixes:
    - >-
      Convert the file to UTF-8 (iconv -f UTF-16 -t UTF-8), or open it with fileio.ReadMatches and decode it whole.
      ReadFromText cannot split UTF-16 into lines.
  rerun: futile
  fires: |
    File "apache_beam/io/textio.py", line 9, in read_records
    UnicodeDecodeError: 'utf-8' codec can't decode byte 0xff in position 0: invalid start byte

- id: file-not-gzip
  category: data
  confidence: high
  match: |
    Not in GZIP format
    Not a gzipped file
    Input is not in the \.gz format
    gzip: invalid header
    while decompressing(?: data)?: incorrect header check
  title: 'Data that is read as gzip is not gzip{: $error}'
  subject: $step
  fixes:
    - >-
      Set the read's compression to UNCOMPRESSED or the file's real kind. If the object has Content-Encoding: gzip,
      Cloud Storage already unpacks it: clear that metadata.
  rerun: futile
  fires: |
    java.util.zip.ZipException: Not in GZIP format

    zlib.error: Error -3 while decompressing data: incorrect header check

    gzip.BadGzipFile: Not a gzipped file (b'id')

    java.io.IOException: Input is not in the .gz format

    read failed: gzip: invalid header

- id: file-truncated
  category: data
  confidence: high
  match: |
    Unexpected end of ZLIB input stream
    Compressed file ended before the end-of-stream
    Truncated ZIP file
    invalid (?:stored block lengths|distance too far back|block type|code lengths set)
    Corrupt GZIP trailer
    Gzip-compressed data is corrupt
  title: 'A compressed file is cut short or corrupt{: $error}'
  subject: $step
  fixes:
    - >-
      Find the damaged file with gzip -t, and upload it again or leave it out of the pattern. Start the job only after
      its input is completely written.
  fires: |
    java.io.EOFException: Unexpected end of ZLIB input stream

    zlib.error: Error -3 while decompressing data: invalid stored block lengths

    EOFError: Compressed file ended before the end-of-stream marker was reached

    java.io.IOException: Truncated ZIP file

    java.util.zip.ZipException: Corrupt GZIP trailer

    java.io.IOException: Gzip-compressed data is corrupt

- id: file-not-zip
  category: data
  confidence: high
  match: |
    File is not a zip file
    zip END header not found
  title: 'A file that is opened as a ZIP archive is not one{: $error}'
  fixes:
    - >-
      Narrow the pattern to real .zip or .xlsx files, open them in binary mode, and replace any that is empty or cut
      short.
  rerun: futile
  fires: |
    zipfile.BadZipFile: File is not a zip file

    java.util.zip.ZipException: zip END header not found

- id: csv-field-too-large
  category: data
  confidence: high
  match: field larger than field limit
  title: 'A CSV field is over the csv module''s limit{: $error}'
  fixes:
    - >-
      Call csv.field_size_limit with a larger value in the DoFn's setup. If no field is really that long, look for an
      unclosed quote in the file.
  rerun: futile
  fires: |
    _csv.Error: field larger than field limit (131072)

- id: csv-quoted-newline
  category: data
  match: |
    EOF reached before encapsulated token finished
    Un-?terminated quoted field
    EOF inside string starting at
    new-line character seen in unquoted field
    _csv\.Error: unexpected end of data
  title: 'A CSV record has a line break or an unclosed quote in a field{: $error}'
  fixes:
    - >-
      Parse whole files with a CSV reader (FileIO.readMatches, or fileio.ReadMatches in Python), as TextIO and
      ReadFromText split at every line break, even inside quotes.
  rerun: futile
  fires: |
    java.io.IOException: (startline 1) EOF reached before encapsulated token finished

    _csv.Error: new-line character seen in unquoted field

    java.io.IOException: Un-terminated quoted field at end of CSV line

    pandas.errors.ParserError: Error tokenizing data. C error: EOF inside string starting at row 1

    _csv.Error: unexpected end of data

- id: csv-stray-quote
  category: data
  confidence: high
  match: |
    invalid char(?:acter)? between encapsulated token and delimiter
    (?:bare|extraneous or missing) \W{1,2} in (?:non-)?quoted.field
  title: 'A CSV field has a quote that is not escaped{: $error}'
  fixes:
    - >-
      Have the producer double each quote inside a field, or set the parser's delimiter, quote and escape characters to
      those the file uses.
  rerun: futile
  fires: |
    java.io.IOException: (line 1) invalid char between encapsulated token and delimiter

    parse error on line 1, column 9: bare " in non-quoted-field

- id: csv-column-count
  category: data
  confidence: high
  match: |
    Error tokenizing data\. C error: Expected \d+ fields
    record on line \d+: wrong number of fields
    CSV parse error: Expected \d+ columns
    but CSVRecord only has \d+ values
    Number of fields in the schema and number of Csv headers do not match
  title: 'A CSV line has another number of fields than expected{: $error}'
  fixes:
    - >-
      Set the delimiter and columns to match the file, and have values that contain the delimiter quoted. With pandas,
      on_bad_lines='warn' skips such lines.
  rerun: futile
  fires: |
    pandas.errors.ParserError: Error tokenizing data. C error: Expected 3 fields in line 9, saw 4

    pyarrow.lib.ArrowInvalid: CSV parse error: Expected 3 columns, got 4

    java.lang.RuntimeException: Number of fields in the schema and number of Csv headers do not match.

    read failed: record on line 2: wrong number of fields

    java.lang.IllegalArgumentException: Index for header 'total' is 3 but CSVRecord only has 2 values!

- id: csv-header-mismatch
  category: data
  confidence: high
  match: |
    Mapping for (?<column>\S+) not found, expected one of
    header does not contain required \S+ field: (?<column>\w+)
    field '(?<column>\w+)' not found in header
  title: The CSV header has no {column $column|such column}
  subject: $column
  fixes:
    - >-
      Make the header and the expected names agree on {$column|that column}, in case and spacing too. A byte order mark
      can hide the first column's name.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Mapping for total not found, expected one of [id, amount]

    java.lang.IllegalArgumentException: header does not contain required org.apache.beam.sdk.schemas.Schema field: total

    java.lang.IllegalArgumentException: Illegal CSVFormat: required Schema field 'total' not found in header

- id: csv-nul-byte
  category: data
  confidence: high
  match: |
    _csv\.Error: line contains NUL
  title: 'A CSV file has NUL bytes{: $error}'
  fixes:
    - Convert the file to UTF-8, as it is probably UTF-16, or strip NUL characters from each line before parsing it.
  rerun: futile
  fires: |
    _csv.Error: line contains NUL

- id: compression-codec-missing
  category: dependency
  confidence: high
  match: |
    (?<codec>snappy|zstandard|lz4) codec is supported but you need to install
    Could not find python-snappy
    Unrecognized codec: (?<codec>\w+)
    Support for codec '(?<codec>\w+)' not built
  title: The library for the compression codec{ $codec} is missing
  subject: $codec
  fixes:
    - >-
      Add the codec's library to the workers' dependencies: cramjam or python-snappy, zstandard or lz4 in Python;
      snappy-java or zstd-jni, with a current Avro, in Java.
  rerun: futile
  fires: |
    ValueError: snappy codec is supported but you need to install one of the following libraries: ('cramjam',)

    org.apache.avro.AvroRuntimeException: Unrecognized codec: zstandard

    RuntimeError: Could not find python-snappy, google-crc32c, or crcmod.

    pyarrow.lib.ArrowNotImplementedError: Support for codec 'snappy' not built

- id: tfrecord-invalid
  category: data
  confidence: high
  match: |
    Not a valid TFRecord
    Mismatch of (?:length|data) mask
    corrupted record at \d
  title: 'A file is not a valid TFRecord file{: $error}'
  subject: $step
  fixes:
    - >-
      Set the read's compression to the files' own (GZIP for gzipped files without a .gz suffix), and narrow the pattern
      to TFRecord files only.
  rerun: futile
  fires: |
    ValueError: Not a valid TFRecord. Mismatch of length mask: 1f8b0800

    tensorflow.python.framework.errors_impl.DataLossError: corrupted record at 0

- id: text-charset-wrong
  category: data
  confidence: high
  match: |
    Invalid UTF-8 (?:start|middle) byte 0x
    Invalid byte \d of \d-byte UTF-8 sequence
  exception: [MalformedInputException, UnmappableCharacterException]
  title: 'A file is not valid in the charset that it is read with{: $error}'
  fixes:
    - >-
      Convert the file to UTF-8, or open it with its real charset{ at $frame}, such as ISO-8859-1. If it is compressed,
      unpack it before decoding.
  rerun: futile
  fires: |
    java.nio.charset.MalformedInputException: Input length = 1

    com.ctc.wstx.exc.WstxIOException: Invalid UTF-8 middle byte 0x20

    MalformedByteSequenceException: Invalid byte 2 of 3-byte UTF-8 sequence.

- id: csv-file-empty
  category: data
  confidence: high
  match: |
    EmptyDataError: No columns to parse from file
    ArrowInvalid: Empty CSV file
  title: 'A CSV file is empty{: $error}'
  fixes:
    - >-
      Leave empty files and folder markers out of the pattern, or skip files of size 0{ at $frame}. If one handle is
      read twice, call seek(0) first.
  fires: |
    pandas.errors.EmptyDataError: No columns to parse from file

    pyarrow.lib.ArrowInvalid: Empty CSV file

- id: file-not-bzip2
  category: data
  confidence: high
  match: |
    Invalid data stream
    Stream is not in the BZip2 format
  with: io/filesystem\.py|bz2\.py|BZip2
  title: 'Data that is read as bzip2 is not bzip2{: $error}'
  subject: $step
  fixes:
    - >-
      Set the read's compression to the file's real kind, or rename the file: Beam picks the compression by its suffix.
  rerun: futile
  fires: |
    File "apache_beam/io/filesystem.py", line 9, in _fetch_to_internal_buffer
    OSError: Invalid data stream

    java.io.IOException: Stream is not in the BZip2 format

- id: zip-not-streamable
  category: data
  confidence: high
  match: |
    only DEFLATED entries can have EXT descriptor
    ZipException: (?:invalid compression method|encrypted ZIP entry not supported)
  title: 'Java cannot read the zip file as a stream{: $error}'
  fixes:
    - >-
      Have the file compressed with gzip or plain deflate, or copy it to local disk in a DoFn and open it with Commons
      Compress's ZipFile (zip4j if it is encrypted).
  fires: |
    java.util.zip.ZipException: only DEFLATED entries can have EXT descriptor

    java.util.zip.ZipException: invalid compression method

- id: sequence-file-invalid
  category: data
  confidence: high
  match: not a SequenceFile
  title: Something that is read as a SequenceFile is not one
  fixes:
    - >-
      Narrow the pattern (sourcePattern in the Bigtable import) to the export's part-* files. For Avro or Parquet files,
      use the template for that format.
  fires: |
    java.io.IOException: gs://demo/export/_SUCCESS not a SequenceFile

- id: xml-prolog-invalid
  category: data
  confidence: high
  match: |
    Content is not allowed in prolog
    Unexpected character [^\n]{0,40} in prolog
  title: Something comes before the first tag of the XML
  fixes:
    - >-
      Strip the byte order mark or other text before the first <, and pass the parser one whole, uncompressed document,
      not its path or one line of it.
  fires: |
    org.xml.sax.SAXParseException: Content is not allowed in prolog.

    WstxUnexpectedCharException: Unexpected character 'a' (code 97) in prolog; expected '<'

- id: xml-prefix-undeclared
  category: data
  confidence: high
  match: |
    Undeclared namespace prefix \W(?<prefix>\w+)
  with: |
    io\.xml\.XmlSource
  title: XmlIO does not see the declaration of the prefix{ $prefix}
  fixes:
    - >-
      Declare xmlns:{$prefix|PREFIX} on each record element, or read whole files with FileIO and a StAX parser. XmlIO
      parses records without their root element's attributes.
  fires: |
    WstxParsingException: Undeclared namespace prefix "geo"
    	at org.apache.beam.sdk.io.xml.XmlSource$XMLReader.readNextRecord(XmlSource.java:9)

- id: xml-parser-limit
  category: size-limit
  confidence: high
  match: |
    The accumulated size of entities (?:is \S+ that )?exceeded
    parser has encountered more than \S+ entity expansions
  title: 'An XML file is over one of the JDK parser''s limits{: $error}'
  fixes:
    - >-
      Add com.fasterxml.woodstox:woodstox-core so that it parses in place of the JDK, or raise the jdk.xml limit, such
      as jdk.xml.totalEntitySizeLimit, in a JvmInitializer.
  fires: |
    XMLStreamException: JAXP00010004: The accumulated size of entities exceeded the limit

    SAXParseException: The parser has encountered more than "64000" entity expansions in this document
