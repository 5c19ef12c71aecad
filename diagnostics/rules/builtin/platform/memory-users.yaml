# Memory, by what was allocating it.

- id: memory-in-upload-buffers
  category: memory
  narrows: [out-of-memory]
  match: OutOfMemoryError
  with: MediaHttpUploader|AsyncWriteChannel|GoogleCloudStorageWriteChannel
  title: A worker ran out of memory for the buffers of the files that it writes{ in step $step}
  subject: $step
  fixes:
    - >-
      Keep fewer files open at once (fewer shards or destinations, withNumShards), or lower --gcsUploadBufferSizeBytes:
      each open file takes a buffer of up to 64 MB. A highmem machine type also helps.
  docs: guides/troubleshoot-oom
  fires: |
    java.lang.OutOfMemoryError: Java heap space
      at com.google.api.client.googleapis.media.MediaHttpUploader.buildContentChunk(MediaHttpUploader.java:5)

- id: memory-in-columnar-writers
  category: memory
  narrows: [out-of-memory, memory-in-upload-buffers]
  match: OutOfMemoryError
  with: org\.apache\.parquet\.[\w.]*Write
  title: A worker ran out of memory while it buffered Parquet row groups{ in step $step}
  subject: $step
  fixes:
    - >-
      Lower the row group size (withRowGroupSize) and keep fewer files open at once (withNumShards, fewer destinations),
      or use a highmem --machine_type.
  docs: guides/troubleshoot-oom
  fires: |
    java.lang.OutOfMemoryError: Java heap space
      at org.apache.parquet.hadoop.InternalParquetRecordWriter.write(InternalParquetRecordWriter.java:5)

- id: memory-in-whole-file
  category: memory
  narrows: [out-of-memory]
  match: OutOfMemoryError|\bMemoryError\b
  with: |
    readFullyAs(?:Bytes|UTF8String)|readAllBytes|IOUtils\.to(?:String|ByteArray)|in (?:read_utf8|download_as_\w+|readall)\b
  title: A worker ran out of memory while it read a whole file{ in step $step}
  subject: $step
  fixes:
    - >-
      Stream the file{ in $frame} and emit records as you go (ReadableFile.open, TextIO.readFiles), or use a highmem
      --machine_type.
  docs: guides/troubleshoot-oom
  fires: |
    java.lang.OutOfMemoryError: Java heap space
      at org.apache.beam.sdk.io.FileIO$ReadableFile.readFullyAsBytes(FileIO.java:5)

- id: memory-in-query-result
  category: memory
  narrows: [out-of-memory]
  match: OutOfMemoryError
  with: QueryExecutorImpl\.processResults|\.mysql\.[\w.]*(?:ResultsetReader|readAllResults|readSingleRowSet)
  title: A worker ran out of memory, as the JDBC driver loads the query's whole result
  subject: $step
  fixes:
    - >-
      Template: Read in pieces: pass table and partitionColumn in place of query, or lower fetchSize, with
      useCursorFetch=true in a MySQL URL. A highmem --machine_type buys time.
    - >-
      Stream the result: set withFetchSize, with useCursorFetch=true in a MySQL URL or auto-commit off for PostgreSQL,
      or split the query with JdbcIO.readWithPartitions.
  fires: |
    java.lang.OutOfMemoryError: Java heap space
      at org.postgresql.core.v3.QueryExecutorImpl.processResults(QueryExecutorImpl.java:5)

- id: memory-in-side-input
  category: memory
  narrows: [out-of-memory]
  match: OutOfMemoryError|\bMemoryError\b
  with: |
    PCollectionViews\$|SideInput(?:Reader|Fetcher|StateFetcher)|transforms/sideinputs\.py|StateBackedSideInputMap
  title: A worker ran out of memory while it loaded a side input{ in step $step}
  subject: $step
  fixes:
    - >-
      Join with CoGroupByKey in place of the side input, or shrink it and read it as an iterable or multimap, which need
      not fit in memory. A highmem --machine_type buys time.
  docs: guides/troubleshoot-oom#side-input-size
  fires: |
    java.lang.OutOfMemoryError: Java heap space
      at org.apache.beam.sdk.values.PCollectionViews$MapViewFn.apply(PCollectionViews.java:5)

- id: memory-in-grouped-values
  category: memory
  narrows: [out-of-memory]
  match: OutOfMemoryError
  with: Lists\.newArrayList|Iterables\.(?:toArray|addAll)|ImmutableList\.copyOf|Iterators\.addAll
  title: A worker ran out of memory while it copied an iterable into a list{ in step $step}
  subject: $step
  fixes:
    - >-
      Iterate over the grouped values without collecting them{ in $frame}, or use Combine or GroupIntoBatches. A highmem
      --machine_type buys time.
  docs: guides/troubleshoot-oom#groupbykey
  fires: |
    java.lang.OutOfMemoryError: Java heap space
      at com.google.common.collect.Lists.newArrayList(Lists.java:5)

- id: memory-in-one-element
  category: memory
  narrows: [out-of-memory]
  match: OutOfMemoryError
  with: |
    ByteArrayOutputStream\.(?:grow|ensureCapacity)
    Coder\.encode
  unless: hugeCapacity
  title: A worker ran out of memory while it encoded one large element{ in step $step}
  subject: $step
  fixes:
    - >-
      Emit smaller elements{ from $frame}: split the value, and do not pass on a whole file or all of a key's grouped
      values as one. A highmem --machine_type buys time.
  docs: guides/troubleshoot-oom
  fires: |
    java.lang.OutOfMemoryError: Java heap space
      at java.io.ByteArrayOutputStream.grow(ByteArrayOutputStream.java:120)
      at org.apache.beam.sdk.coders.IterableLikeCoder.encode(IterableLikeCoder.java:114)
  ignores: |
    java.lang.OutOfMemoryError
      at java.io.ByteArrayOutputStream.hugeCapacity(ByteArrayOutputStream.java:123)

- id: memory-in-long-line
  category: memory
  narrows: [out-of-memory]
  match: OutOfMemoryError
  with: |
    TextBasedReader\.(?:findDelimiterBounds|findSeparatorBounds|tryToEnsure\w+|readDefaultLine|readCustomLine)
  title: A worker ran out of memory while it read one line of a text file
  subject: $step
  fixes:
    - >-
      Give the file line breaks (newline-delimited JSON, not one array), or set TextIO's withDelimiter to what separates
      its records. If its lines are short, use a highmem --machine_type.
  fires: |
    java.lang.OutOfMemoryError: Java heap space
      at org.apache.beam.sdk.io.TextSource$TextBasedReader.readDefaultLine(TextSource.java:5)

- id: memory-in-kafka-handshake
  category: network
  narrows: [out-of-memory, memory-in-kafka-fetches]
  match: OutOfMemoryError
  with: kafka\.common\.network\.NetworkReceive\.readFrom
  unless: Direct buffer
  title: Kafka's client ran out of memory reading a reply, as when it speaks plain text to a TLS port
  subject: $step
  fixes:
    - >-
      Set security.protocol to SSL or SASL_SSL to suit the broker's port. If it already does, lower fetch.max.bytes or
      use a highmem --machine_type.
  fires: |
    java.lang.OutOfMemoryError: Java heap space
      at org.apache.kafka.common.network.NetworkReceive.readFrom(NetworkReceive.java:5)
  ignores: |
    java.lang.OutOfMemoryError: Direct buffer memory
      at org.apache.kafka.common.network.NetworkReceive.readFrom(NetworkReceive.java:5)

- id: python-array-too-large
  category: memory
  confidence: high
  narrows: [out-of-memory]
  impact: failed-work
  sdk: python
  match: Unable to allocate (?<size>[\d.]+ [KMGT]iB) for an array
  title: A worker has no memory for an array{ of $size}{ in step $step}
  subject: $step
  fixes:
    - >-
      Work in smaller pieces{ at $place} (chunksize in pandas, smaller batches, a narrower dtype), or use a highmem
      --machine_type.
  docs: guides/troubleshoot-oom
  fires: |
    numpy.core._exceptions._ArrayMemoryError: Unable to allocate 14.9 GiB for an array with shape (2000000000,)

- id: memory-in-submission
  category: memory
  narrows: [out-of-memory, memory-in-upload-buffers, memory-in-one-element, launcher-out-of-memory]
  match: |
    OutOfMemoryError
  with: DataflowRunner\.run\(|DataflowPipelineTranslator|dataflow\.util\.PackageUtil\.
  title: The program that submits the job ran out of memory
  fixes:
    - >-
      Give the launching JVM more heap (-Xmx, or a larger --launcher-machine-type for a Flex Template), lower
      --gcsUploadBufferSizeBytes, and keep data out of Create and DoFn fields. The workers' size does not matter.
  docs: guides/troubleshoot-oom
  fires: |
    java.lang.OutOfMemoryError: Java heap space
    	at org.apache.beam.runners.dataflow.util.PackageUtil.tryStagePackage(PackageUtil.java:250)

- id: memory-in-state
  category: memory
  narrows: [out-of-memory]
  match: |
    OutOfMemoryError
  with: WindmillStateReader\S*\.\w*[bB]ag|WindmillBag\.read
  title: A worker ran out of memory reading one key's buffered elements
  fixes:
    - >-
      Buffer less for each key and window: use a Combine, shorter windows or discardingFiredPanes, more keys or shards,
      and clear BagState. A highmem --machine_type buys time.
  docs: guides/troubleshoot-oom
  fires: |
    java.lang.OutOfMemoryError: Java heap space
    	at org.apache.beam.runners.dataflow.worker.WindmillStateReader.bagPageValues(WindmillStateReader.java:600)

- id: memory-in-row-group
  category: memory
  narrows: [out-of-memory]
  match: |
    OutOfMemoryError
  with: ParquetFileReader\S*\.read(?:All|NextRowGroup|NextFilteredRowGroup)
  title: A worker ran out of memory reading a Parquet row group
  fixes:
    - >-
      Lower --number_of_worker_harness_threads or use a highmem --machine_type, as each thread holds a whole row group,
      and read fewer columns (withProjection) or write smaller row groups.
  docs: guides/troubleshoot-oom
  fires: |
    java.lang.OutOfMemoryError: Java heap space
    	at org.apache.parquet.hadoop.ParquetFileReader.readNextRowGroup(ParquetFileReader.java:900)

- id: memory-in-workbook
  category: memory
  narrows: [out-of-memory]
  match: |
    OutOfMemoryError
  with: org\.apache\.poi\.
  title: A worker ran out of memory holding an Excel workbook
  fixes:
    - >-
      Stream the workbook{ in $frame} with XSSFReader (SXSSFWorkbook to write), or convert it to CSV first. A highmem
      --machine_type buys time.
  docs: guides/troubleshoot-oom
  fires: |
    java.lang.OutOfMemoryError: Java heap space
    	at org.apache.poi.xssf.usermodel.XSSFWorkbook.<init>(XSSFWorkbook.java:300)

- id: memory-in-kafka-fetches
  category: memory
  narrows: [out-of-memory]
  match: |
    OutOfMemoryError
  with: kafka\.clients\.consumer\.internals\.(?:Fetcher|CompletedFetch)
  title: A worker ran out of memory holding fetched Kafka records
  fixes:
    - >-
      Lower fetch.max.bytes, max.partition.fetch.bytes and max.poll.records in withConsumerConfigUpdates, as each reader
      buffers its own, or use a highmem --machine_type.
  docs: guides/troubleshoot-oom
  fires: |
    java.lang.OutOfMemoryError: Java heap space
    	at org.apache.kafka.clients.consumer.internals.Fetcher.parseRecord(Fetcher.java:1300)

- id: memory-in-data-frame
  category: memory
  narrows: [out-of-memory]
  match: |
    \bMemoryError\b|C error: out of memory
  with: pandas/io/(?:parsers|json|parquet|excel)
  title: A worker ran out of memory loading a whole file into pandas
  fixes:
    - >-
      Read the file in pieces{ at $place} (chunksize, usecols), or with Beam's own reader, which splits it. A highmem
      --machine_type buys time.
  docs: guides/troubleshoot-oom
  fires: |
    Traceback (most recent call last):
      File "/usr/local/lib/python3.9/site-packages/pandas/io/parsers/readers.py", line 912, in read_csv
    pandas.errors.ParserError: Error tokenizing data. C error: out of memory
