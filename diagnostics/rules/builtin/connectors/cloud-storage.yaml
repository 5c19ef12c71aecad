# Cloud Storage's buckets, limits and faults.

- id: bucket-not-found
  category: not-found
  confidence: high
  match: |
    The specified bucket does not exist
    storage: bucket doesn.t exist
  title: The bucket{ $bucket} does not exist
  subject: $bucket
  fixes:
    - Correct the bucket's name in the job's paths, or create the bucket. Beam creates folders, but not buckets.
    - $ gcloud storage buckets describe gs://$bucket
  rerun: futile
  fires: |
    google.api_core.exceptions.NotFound: 404 GET https://storage.googleapis.com/storage/v1/b/raw/o: The specified bucket does not exist.

    open failed: storage: bucket doesn't exist

- id: rename-failed
  role: family
  category: permission
  match: Unable to rename \W?gs://
  title: The job is unable to rename its files in {gs://$bucket|Cloud Storage}
  fixes:
    - >-
      Grant {$account|the worker service account} roles/storage.objectUser on the bucket, as a rename deletes the old
      object. If it has that, remove the bucket's retention policy.
    - $ gcloud storage buckets add-iam-policy-binding gs://$bucket --member=$member --role=roles/storage.objectUser
  rerun: futile
  fires: Unable to rename "gs://out/tmp/a" to "gs://out/a".

- id: bucket-retention
  category: project-setup
  confidence: high
  match: |
    is subject to bucket.{1,6}s retention policy
    retentionPolicyNotMet
    is under active (?:Temporary|Event-Based) hold
  title: A retention policy on {gs://$bucket|the bucket} stops the job from deleting its temporary files
  fixes:
    - >-
      Point --temp_location and the write's temporary directory at a bucket without a retention policy or holds, or lift
      the policy.
  rerun: futile
  fires: |
    403 Object 'tmp/a' is subject to bucket's retention policy or object retention and cannot be deleted or overwritten

    403 Forbidden: "reason" : "retentionPolicyNotMet"

    403 Object 'tmp/a' is under active Temporary hold and cannot be deleted

- id: bucket-requester-pays
  category: project-setup
  confidence: high
  match: requester.pays bucket but no user project provided
  title: The bucket{ $bucket} is Requester Pays, and the job names no project to bill
  subject: $bucket
  fixes:
    - >-
      Copy the files to a bucket without Requester Pays (gcloud storage cp --billing-project), or turn it off on the
      bucket, or read with a storage client that sets the user project.
  rerun: futile
  fires: |
    400 Bad Request: Bucket is a requester pays bucket but no user project provided.

- id: gcs-object-rate
  category: quota
  confidence: high
  narrows: [api-quota]
  match: |
    exceed(?:s|ed) the rate limit for object mutation
    rate of change requests to the object
  title: One Cloud Storage object is written more than once a second
  subject: $bucket
  fixes:
    - >-
      Give each element, shard or window its own object name, or write with TextIO or FileIO. The limit of one write a
      second to an object cannot be raised.
  rerun: may-help
  fires: |
    429 The object out/a.csv exceeded the rate limit for object mutation operations (create, update, and delete).

    429 The rate of change requests to the object out/a.csv exceeds the rate limit.

- id: gcs-bucket-rate
  category: quota
  narrows: [api-quota]
  service: [storage]
  status: [429]
  title: 'Cloud Storage is limiting requests{ to $bucket}{: $error}'
  subject: $bucket
  fixes:
    - >-
      Write fewer, larger files (fewer shards, longer windows), and avoid sequential object names. A bucket scales up by
      itself if the rate doubles no faster than every 20 minutes.
  rerun: may-help
  fires: |
    google.api_core.exceptions.TooManyRequests: 429 POST https://storage.googleapis.com/upload/storage/v1/b/out/o: Please reduce your request rate.

- id: gcs-egress-quota
  category: quota
  confidence: high
  narrows: [api-quota]
  match: exceeded the (?:\w+ ){0,4}egress bandwidth quota
  title: Cloud Storage's egress bandwidth quota is used up
  subject: $project
  fixes:
    - >-
      Run the job in the bucket's own region and lower --max_num_workers, or request more Cloud Storage egress bandwidth
      quota.
  rerun: may-help
  fires: 429 This workload is drawing too much egress bandwidth from Cloud Storage and has exceeded the Google egress bandwidth quota.

- id: gcs-upload-lost
  category: service
  match: \b410 Gone
  with: upload|storage|WriteChannel|gs://|backendError
  title: Cloud Storage dropped an upload part-way (410 Gone)
  subject: $bucket
  fixes:
    - >-
      Run the job again: the fault is Cloud Storage's, and the bundle's retry starts a new upload. If it recurs, write
      fewer files at once by setting a number of shards.
  rerun: may-help
  fires: |
    com.google.api.client.googleapis.json.GoogleJsonResponseException: 410 Gone
      at com.google.cloud.hadoop.util.AbstractGoogleAsyncWriteChannel.close(AbstractGoogleAsyncWriteChannel.java:9)

- id: gcs-object-changed
  category: data
  match: |
    conditionNotMet
    At least one of the pre-conditions you specified did not hold
  with: storage|gs://|412
  title: 'A Cloud Storage object changed while the job used it (412 Precondition Failed){: $error}'
  subject: $bucket
  fixes:
    - >-
      Give each writer, shard and window its own file name, and let nothing else overwrite the job's files while it
      runs.
  rerun: may-help
  fires: |
    412 Precondition Failed: At least one of the pre-conditions you specified did not hold.

    412 Precondition Failed: "reason" : "conditionNotMet"

- id: gcs-batch-endpoint-gone
  category: dependency
  match: |
    HttpResponseException: 404 Not Found
  with: Error executing batch GCS request
  title: Cloud Storage's batch endpoint answers 404 (Error executing batch GCS request)
  fixes:
    - >-
      Upgrade Beam, and take google-api-client and google-api-services-storage from its BOM. Old or mixed versions call
      a batch endpoint that is gone; no file is missing.
  rerun: futile
  fires: |
    java.io.IOException: Error executing batch GCS request
    Caused by: com.google.api.client.http.HttpResponseException: 404 Not Found

- id: gcs-gzip-encoding
  category: data
  confidence: high
  match: |
    Cannot read GZIP encoded files
    content encoding support is disabled
  title: 'The Cloud Storage object has Content-Encoding: gzip, which the reader refuses{: $error}'
  subject: $bucket
  fixes:
    - Clear the objects' Content-Encoding and name them .gz, so that Beam decompresses them itself.
    - $ gcloud storage objects update YOUR_OBJECTS --clear-content-encoding --content-type=application/gzip
  rerun: futile
  fires: |
    java.io.IOException: Cannot read GZIP encoded files - content encoding support is disabled.

- id: gcs-customer-key
  category: permission
  confidence: high
  match: |
    encrypted by a customer-supplied encryption key
    resourceIsEncryptedWithCustomerEncryptionKey
  title: The object is encrypted with a customer-supplied key, which Beam's file systems cannot pass
  subject: $bucket
  fixes:
    - Rewrite the objects with a Cloud KMS key, or read them in a DoFn with a storage client that is given the key.
  rerun: futile
  fires: |
    400 Bad Request: The target object is encrypted by a customer-supplied encryption key.

    400 Bad Request: "reason" : "resourceIsEncryptedWithCustomerEncryptionKey"

- id: gcs-compose-limit
  category: size-limit
  confidence: high
  match: number of source components provided \(\d+\) exceeds the maximum
  title: 'One Cloud Storage compose call has more than 32 sources{: $error}'
  fixes:
    - Compose in rounds of at most 32 objects, or write fewer shards.
  rerun: futile
  fires: |
    400 Bad Request: The number of source components provided (40) exceeds the maximum (32)

- id: gcs-upload-denied
  category: permission
  confidence: high
  match: Upload failed for '(?<path>gs://[^'\s]+)
  status: [403]
  unless: retention|quota|rate ?limit|billing|vpcServiceControls|kms
  title: The job may not write{ $path}
  subject: $bucket
  fixes:
    - >-
      Grant {$account|the worker service account} roles/storage.objectAdmin on the bucket. A write creates, renames and
      deletes objects, so objectCreator is not enough.
  fires: |
    java.io.IOException: Upload failed for 'gs://demo/out/a'
    Caused by: com.google.api.client.googleapis.json.GoogleJsonResponseException: 403 Forbidden
  ignores: |
    java.io.IOException: Upload failed for 'gs://demo/out/a'
    Caused by: com.google.api.client.googleapis.json.GoogleJsonResponseException: 403 Forbidden retentionPolicyNotMet

- id: gcs-upload-thread-ended
  category: user-code
  match: |
    IOException: (?:Pipe broken|Write end dead|Read end dead|Pipe closed)
  with: PipedInputStream
  title: A Cloud Storage upload was abandoned before its channel was closed
  fixes:
    - >-
      Open, write and close each Cloud Storage channel within one bundle and thread, with try-with-resources. If only
      Beam's own sink writes, this follows an earlier error on that worker: mend that one.
  fires: |
    java.io.IOException: Pipe broken
    	at java.io.PipedInputStream.read(PipedInputStream.java:9)

- id: gcs-download-cut-off
  category: network
  narrows: [connection-dropped]
  match: |
    Premature end of Content-Length delimited message body
    IOException: Premature EOF
    IncompleteRead\(\d+ bytes read
  with: GoogleCloudStorageReadChannel|S3ReadableSeekableByteChannel|gcsio\.py|cloud/storage/
  title: A download from Cloud Storage or S3 was cut off part of the way through
  fixes:
    - >-
      Put a Reshuffle straight after the read, or copy the file to local disk before parsing it: a download that slow
      steps leave idle is closed. If it happened once, run the job again.
  rerun: may-help
  fires: |
    ConnectionClosedException: Premature end of Content-Length delimited message body
    	at org.apache.beam.sdk.io.aws.s3.S3ReadableSeekableByteChannel.read(S3ReadableSeekableByteChannel.java:9)

    java.io.IOException: Premature EOF
    	at com.google.cloud.hadoop.gcsio.GoogleCloudStorageReadChannel.read(GoogleCloudStorageReadChannel.java:9)

    Traceback (most recent call last):
      File "/venv/apache_beam/io/gcp/gcsio.py", line 9, in get_range
    http.client.IncompleteRead: IncompleteRead(9 bytes read, 90 more expected)

- id: gcs-checksum-mismatch
  category: data
  match: Checksum mismatch while downloading
  title: A download from Cloud Storage does not match its checksum
  fixes:
    - >-
      If the object has Content-Encoding: gzip, clear that metadata or download with raw_download=True. Otherwise let
      nothing overwrite it while the job reads, and run the job again.
  fires: |
    google.resumable_media.common.DataCorruption: Checksum mismatch while downloading:

- id: gcs-batch-mishandled
  category: sdk-bug
  match: |
    ValueError: (?:No deferred requests|Too many deferred requests)
    Delete operation failed with exceptions[^\n]{0,300}(?:No such object|\b404\b)
  title: 'Beam failed while it deleted or renamed files in Cloud Storage{: $error}'
  fixes:
    - >-
      Upgrade Beam{ from $version}, whose later releases allow for empty batches and for files that a retry already
      deleted. Give each job its own --temp_location.
  fires: |
    ValueError: No deferred requests

    BeamIOError: Delete operation failed with exceptions for gs://demo/tmp/a: 404

- id: gcs-blob-is-none
  category: not-found
  confidence: high
  narrows: [python-value-is-none]
  match: |
    'NoneType' object has no attribute '(?:download_as_(?:string|bytes|text)|download_to_file(?:name)?)'
  title: The Cloud Storage object that the code asks for does not exist
  fixes:
    - >-
      Pass get_blob only the object's name, without gs://BUCKET/ or a leading slash. If it is right, wait for the object
      or skip it: get_blob returns None for a missing one.
  fires: |
    AttributeError: 'NoneType' object has no attribute 'download_as_text'

- id: gcs-bucket-given-as-path
  category: options
  confidence: high
  match: |
    Bucket names must start and end with a number or letter
  title: The Cloud Storage client is given a path as a bucket's name
  fixes:
    - Pass only the bucket's name{ at $frame}, with no gs://, slash or folder. Folders go in the object's name.
  fires: |
    ValueError: Bucket names must start and end with a number or letter.

- id: gcs-copy-too-slow
  category: user-code
  confidence: high
  match: |
    Please use the Rewrite method
  title: An object is too large to copy in one call across locations or storage classes
  fixes:
    - >-
      Java: Keep the temporary directory in the same bucket as the output, or upgrade Beam{ from $version}, which now
      rewrites objects. In your own code, use Storage.copy, which does too.
    - >-
      Call blob.rewrite in a loop until its token is None, in place of copy_blob, or use Beam's FileSystems.copy.
  fires: |
    413 Copy spanning locations and/or storage classes could not complete within 30 seconds. Please use the Rewrite method instead.

- id: gcs-upload-not-rewound
  category: user-code
  confidence: high
  match: |
    Stream must be at beginning
  title: A file is uploaded from its end
  fixes:
    - Pass rewind=True to upload_from_file, or call seek(0) first{ at $frame}.
  fires: |
    ValueError: Stream must be at beginning.

- id: gcs-name-too-long
  category: size-limit
  confidence: high
  match: |
    maximum object length is 1024
  title: A Cloud Storage object's name is over 1,024 bytes
  fixes:
    - >-
      Pass a path, not a record's content, where the file's name is expected, or shorten or hash the part of the name
      that comes from the data.
  fires: |
    400 Bad Request: The maximum object length is 1024 characters, but got a name with 2000 characters

- id: gcs-batch-timed-out
  category: service
  confidence: low
  narrows: [read-timed-out]
  match: |
    Read timed out
  with: Error executing batch GCS request
  title: A batch of Cloud Storage copies or deletes timed out
  fixes:
    - >-
      Run the job again, on a current Beam release. If it recurs, write fewer files (withNumShards), and keep the
      temporary folder in the output's bucket, as copies across locations or storage classes are slow.
  fires: |
    java.io.IOException: Error executing batch GCS request
    Caused by: java.net.SocketTimeoutException: Read timed out
