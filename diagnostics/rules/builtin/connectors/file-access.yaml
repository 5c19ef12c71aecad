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
  fixes: >-
    Make the name and namespace in the class's @XmlRootElement match the file's record element, and check
    withRootElement and withRecordElement.
  fires: |
    javax.xml.bind.UnmarshalException: unexpected element (uri:"urn:shop", local:"order"). Expected elements are <{}order>
