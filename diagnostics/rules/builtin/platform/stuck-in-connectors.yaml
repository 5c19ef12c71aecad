# Steps that make no progress inside a connector or its client.

- id: stuck-on-database
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: |
    org\.postgresql\.core\.|com\.mysql\.(?:cj\.protocol|jdbc\.MysqlIO)|sqlserver\.jdbc\.TDS|oracle\.(?:net\.ns|jdbc\.driver\.T4C)|/(?:pymysql|pg8000|psycopg2?|sqlalchemy)/
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, waiting on the database'
  subject: $step
  fixes:
    - >-
      Speed up the query: index its filter or partition column, and split a read into more partitions
      (readWithPartitions, with bounds). Set socketTimeout in the URL so that a dead connection fails.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at org.postgresql.core.PGStream.receiveChar(A.java:1)

- id: stuck-on-database-write
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future, stuck-on-database]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: Statement\.execute(?:Large)?Batch
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, waiting for the database to take a batch'
  subject: $step
  fixes:
    - >-
      Look for lock waits in the database, and write with fewer workers or a smaller withBatchSize. Add
      rewriteBatchedStatements=true (MySQL) or reWriteBatchedInserts=true (PostgreSQL) to the URL.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at org.postgresql.jdbc.PgStatement.executeBatch(A.java:1)

- id: stuck-on-connection-pool
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future, stuck-on-database]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: GenericObjectPool\.borrowObject|HikariPool\.getConnection|getPoolEntryBlocking
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, waiting for a pooled connection'
  subject: $step
  fixes:
    - >-
      Close every connection and response that the code takes{ in $frame}, and raise the pool's size (withMaxConnections
      in JdbcIO) to the number of worker threads.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at org.apache.commons.pool2.impl.GenericObjectPool.borrowObject(A.java:1)

- id: stuck-on-bigquery-job
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: JobServiceImpl\.pollJob|PendingJobManager\.waitForDone|in wait_for_bq_job
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, waiting for a BigQuery job'
  subject: $step
  fixes:
    - >-
      Mend the error of the BigQuery load, query or export job, which Beam waits for and retries: usually rows that do
      not fit the schema. If the job is only pending, run fewer at once or assign it slots.
    - $ bq ls --jobs --all --max_results=20 --project_id=$project
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at org.apache.beam.sdk.io.gcp.bigquery.BigQueryServicesImpl$JobServiceImpl.pollJob(A.java:1)

- id: stuck-on-bigquery-inserts
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: DatasetServiceImpl\.insertAll|in _flush_batch|StreamingWriteTables/
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, waiting on BigQuery streaming inserts'
  subject: $step
  fixes:
    - >-
      Stop retrying rejected rows for ever: set retryTransientErrors (Python: RETRY_ON_TRANSIENT_ERROR), and mend the
      schema mismatch in the worker's warnings. If they show a quota, write with STORAGE_WRITE_API.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at org.apache.beam.sdk.io.gcp.bigquery.BigQueryServicesImpl$DatasetServiceImpl.insertAll(A.java:1)

- id: stuck-on-bigquery-appends
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: bigquery\.RetryManager|bigquery\.storage\.v1\.(?:ConnectionWorker|StreamWriter)
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, waiting on BigQuery''s Storage Write API'
  subject: $step
  fixes:
    - >-
      Use fewer write streams (withNumStorageWriteApiStreams) if the throughput or connection quota is reached, which
      the AppendRows warnings show. Otherwise upgrade Beam, whose later releases mend such hangs.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at org.apache.beam.sdk.io.gcp.bigquery.RetryManager.run(A.java:1)

- id: stuck-on-file-upload
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: AsyncWriteChannel\.(?:close|write|waitFor)|PipedInputStream\.awaitSpace|gcsio\.py", line \d+, in (?:finish|put)\b
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, waiting to upload a file to Cloud Storage'
  subject: $step
  fixes:
    - >-
      Write more and smaller shards (raise or remove withNumShards) if one worker writes everything, or fewer files at
      once if there are thousands of destinations or windows.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at com.google.cloud.hadoop.util.AbstractGoogleAsyncWriteChannel.close(A.java:1)

- id: stuck-on-file-rename
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: GcsUtil\w*\.(?:rename|copy|rewriteHelper|executeBatches)|in (?:copy_batch|delete_batch)
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, renaming its output files'
  subject: $step
  fixes:
    - >-
      Write fewer files (withNumShards, larger windows), and keep the temporary directory in the same bucket as the
      output, so that a rename copies no data.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at org.apache.beam.sdk.extensions.gcp.util.GcsUtil.rename(A.java:1)

- id: stuck-on-file-listing
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: GcsFileSystem\.expand|GcsUtil\w*\.listObjects|in (?:list_prefix|list_files)
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, listing files'
  subject: $step
  fixes:
    - >-
      Narrow the file pattern with a longer prefix before the first wildcard, or pass many narrow patterns to
      FileIO.matchAll (MatchAll in Python), so that workers list in parallel.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at org.apache.beam.sdk.extensions.gcp.storage.GcsFileSystem.expand(A.java:1)

- id: stuck-on-spanner
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: cloud\.spanner\.(?:spi\.|SessionPool|TransactionRunnerImpl|\S*GrpcStreamIterator)
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, waiting on Spanner'
  subject: $step
  fixes:
    - >-
      Add nodes to the Spanner instance if its CPU is high, or lower --max_num_workers. For writes, lower
      withGroupingFactor and the batch size, and avoid keys that rise in order.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at com.google.cloud.spanner.TransactionRunnerImpl.run(A.java:1)

- id: stuck-on-bigtable
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: |
    gax\.batching\.(?:BatcherImpl|FlowController)|BulkMutation|bigtable/batcher\.py
    bigtable
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, waiting on Bigtable'
  subject: $step
  fixes:
    - >-
      If the Bigtable cluster's CPU is high, add nodes or spread the row keys. If not, the client has hung: upgrade
      Beam, and set withAttemptTimeout and withOperationTimeout on the write.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at com.google.api.gax.batching.BatcherImpl.close(A.java:1)
      at com.google.cloud.bigtable.Writer.close(A.java:1)

- id: stuck-on-kafka
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: KafkaProducer\.(?:flush|send|waitOnMetadata)|ConsumerNetworkClient\.poll
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, waiting on Kafka'
  subject: $step
  fixes:
    - >-
      Make every broker's advertised.listeners address reachable from the job's --subnetwork, with the security.protocol
      that its port expects.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at org.apache.kafka.clients.producer.KafkaProducer.flush(A.java:1)

- id: stuck-on-pubsub
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: cloud\.pubsub\.v1\.(?:Publisher|Waiter)|Pubsub(?:Json|Grpc)Client\.publish|pubsub_v1/publisher
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, publishing to Pub/Sub'
  subject: $step
  fixes:
    - >-
      Publish with Beam's own sink (PubsubIO.write, WriteToPubSub), or share one publisher and wait for its futures with
      a timeout when the bundle ends. Check the topic's publish quota.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at com.google.cloud.pubsub.v1.Publisher.shutdown(Publisher.java:1)

- id: stuck-on-datastore-ramp-up
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: RampupThrottlingFn|rampup_throttling_fn
  title: '{Step $step|A step} has been held{ for $duration} by the connector''s ramp-up of Datastore writes'
  subject: $step
  fixes:
    - >-
      Wait, as the rate rises by half every five minutes, or set withHintNumWorkers (hint_num_workers) to the real
      number of workers. withRampupThrottlingDisabled turns the ramp-up off.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at org.apache.beam.sdk.io.gcp.datastore.RampupThrottlingFn.processElement(RampupThrottlingFn.java:1)

- id: stuck-on-elasticsearch
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: org\.elasticsearch\.client\.RestClient\.performRequest
  title: '{Step $step|A step} has been stuck{ for $duration}, waiting for Elasticsearch'
  subject: $step
  fixes:
    - >-
      Send smaller bulk requests (withMaxBatchSize, withMaxBatchSizeBytes) from fewer workers, or add data nodes to
      Elasticsearch, and set withSocketTimeout so that a dead connection fails.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at org.elasticsearch.client.RestClient.performRequest(RestClient.java:280)

- id: stuck-on-mongodb
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: com\.mongodb\.|/pymongo/
  title: '{Step $step|A step} has been stuck{ for $duration}, waiting for MongoDB'
  subject: $step
  fixes:
    - >-
      Index the fields that the query filters on, and set socketTimeoutMS in the URI. If the read is still being split,
      ask for fewer splits (withNumSplits), or turn off bucketAuto, which scans the collection.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at com.mongodb.internal.connection.SocketStream.read(SocketStream.java:109)

- id: stuck-on-bigquery-read
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: QueuingResponseObserver\.getNext[\s\S]*BigQueryStorageStream|bigquery_storage_v1/reader\.py
  title: '{Step $step|A step} has been stuck{ for $duration}, waiting for BigQuery''s Storage Read API'
  subject: $step
  fixes:
    - >-
      Upgrade Beam, and put a Reshuffle after the read so that a slow step does not hold its stream open. If it still
      hangs, read with the EXPORT method.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at com.google.api.gax.rpc.QueuingResponseObserver.getNext(QueuingResponseObserver.java:88)
      at org.apache.beam.sdk.io.gcp.bigquery.BigQueryStorageStreamSource.read(BigQueryStorageStreamSource.java:210)

- id: stuck-decompressing
  role: symptom
  category: parallelism
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: (?:Inflater\.inflate|BZip2CompressorInputStream\.)[\s\S]*CompressedSource
  title: '{Step $step|A step} has been stuck{ for $duration}, reading a compressed file, which only one thread can do'
  subject: $step
  fixes:
    - >-
      Split the input into many smaller compressed files, or store it uncompressed, and put a Reshuffle after the read
      so that other workers share the later steps.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at java.util.zip.Inflater.inflateBytes(Native Method)
      at org.apache.beam.sdk.io.CompressedSource$CompressedReader.readNextRecord(CompressedSource.java:440)

- id: stuck-in-lineage
  role: symptom
  category: sdk-bug
  confidence: high
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: '(?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)'
  with: metrics\.StringSet(?:Data|Cell)\.
  title: '{Step $step|A step} has been stuck{ for $duration}, recording lineage for very many files'
  subject: $step
  fixes:
    - Upgrade to Beam 2.63.0 or later, which keeps lineage compactly.
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at org.apache.beam.runners.core.metrics.StringSetData.combine(StringSetData.java:58)

- id: stuck-on-splunk
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: |
    (?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)
  with: splunk\.HttpEventPublisher\.execute
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, sending to Splunk'
  fixes:
    - >-
      Check that the workers can reach the HTTP Event Collector's url and that it is not overloaded. If it is, add
      collectors or lower the template's parallelism and batchCount.
  subject: $step
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at com.google.cloud.teleport.splunk.HttpEventPublisher.execute(HttpEventPublisher.java:130)

- id: stuck-on-cassandra
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: |
    (?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)
  with: io\.cassandra\.CassandraIO|com\.datastax\.
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, waiting for Cassandra'
  fixes:
    - >-
      Lower --max_num_workers or add Cassandra nodes if the cluster is overloaded, and let the workers reach every node
      on port 9042, not only the contact points.
  subject: $step
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at org.apache.beam.sdk.io.cassandra.CassandraIO$Mutator.waitForFuturesToFinish(CassandraIO.java:1200)

- id: stuck-on-firestore
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: |
    (?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)
  with: cloud/firestore_v1/|cloud/datastore/(?:client|batch|query)\.py
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, waiting for Firestore or Datastore'
  fixes:
    - >-
      Read and write in batches{ in $frame}, not one document for each element, with a client made in the DoFn's setup
      method and a timeout on each call.
  subject: $step
  fires: |
    Operation ongoing for over 600.00 seconds in state process-msecs in step Work without returning. Current Traceback:
      File "/usr/local/lib/python3.9/site-packages/google/cloud/firestore_v1/document.py", line 160, in set

- id: stuck-creating-tables
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future, stuck-on-bigquery-inserts]
  match: |
    (?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)
  with: CreateTableHelpers\.(?:possiblyCreateTable|tryCreateTable)
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, creating BigQuery tables'
  fixes:
    - >-
      Create the tables beforehand and write with CREATE_NEVER, or write to fewer tables, such as one partitioned table:
      every worker checks each destination, within BigQuery's rate limits.
  subject: $step
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at org.apache.beam.sdk.io.gcp.bigquery.CreateTableHelpers.possiblyCreateTable(CreateTableHelpers.java:100)

- id: stuck-sorting
  role: symptom
  category: slow-step
  narrows: [step-stuck, stuck-on-socket, stuck-sleeping, stuck-on-lock, stuck-on-future]
  match: |
    (?:Operation ongoing|Processing (?:stuck|lull|of an element))[^\n]*? (?:least |over |PT|timeout of )(?<duration>\d[\w.]*(?: seconds| minutes| ms)?)
  with: extensions\.sorter\.
  title: '{Step $step|A step} has been stuck{ for $duration}{ in $frame}, sorting one key''s values'
  fixes:
    - >-
      Split the large key, as one thread sorts all of its values, or give the sorter more memory (withMemoryMB) and the
      workers SSDs.
  subject: $step
  fires: |
    Operation ongoing in step Work for at least 10m00s without outputting or completing in state process
      at org.apache.beam.sdk.extensions.sorter.NativeFileSorter.mergeSortedFiles(NativeFileSorter.java:150)
