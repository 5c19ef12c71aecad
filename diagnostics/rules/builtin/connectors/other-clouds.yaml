# S3, Kinesis and Azure Storage.

- id: aws-credentials-missing
  category: permission
  confidence: high
  narrows: [credentials-missing]
  match: |
    Unable to load (?:AWS )?credentials from any (?:of the )?provider
    Unable to locate credentials
  title: Workers have no AWS credentials
  fixes:
    - >-
      Pass AWS credentials in the pipeline's options: --awsCredentialsProvider in Java, --s3_access_key_id and
      --s3_secret_access_key in Python. The launcher's environment and ~/.aws do not reach workers.
  rerun: futile
  fires: |
    com.amazonaws.SdkClientException: Unable to load AWS credentials from any provider in the chain

    botocore.exceptions.NoCredentialsError: Unable to locate credentials

- id: aws-credentials-rejected
  category: permission
  confidence: high
  match: |
    AWS Access Key Id you provided does not exist
    request signature we calculated does not match
    security token included in the request is (?:invalid|expired)
    The provided token has expired
  title: 'AWS rejects the job''s credentials{: $error}'
  fixes:
    - >-
      Launch the job with a current AWS access key and secret. Session tokens expire while a job runs, so use a provider
      that renews them, such as an assumed role.
  rerun: futile
  fires: |
    ClientError: An error occurred (InvalidAccessKeyId) when calling the ListObjectsV2 operation: The AWS Access Key Id you provided does not exist in our records.

    AmazonKinesisException: The security token included in the request is expired

    AmazonS3Exception: The request signature we calculated does not match the signature you provided.

    AmazonS3Exception: The provided token has expired.

- id: aws-access-denied
  category: permission
  confidence: high
  match: |
    \(AccessDenied\w*\) when calling the (?<operation>\w+) operation
    (?:Access Denied|Forbidden) \(Service: (?:Amazon )?S3
    arn:aws:\S+ is not authorized to perform
  title: 'AWS denies the job access{: $error}'
  fixes:
    - >-
      Allow the action in the AWS IAM or bucket policy of the job's AWS identity: for S3, s3:ListBucket on the bucket,
      and s3:GetObject or s3:PutObject on its objects.
  rerun: futile
  fires: |
    botocore.exceptions.ClientError: An error occurred (AccessDenied) when calling the GetObject operation: Access Denied

    AmazonS3Exception: Access Denied (Service: Amazon S3; Status Code: 403; Error Code: AccessDenied)

    AmazonKinesisException: User: arn:aws:iam::1:user/loader is not authorized to perform: kinesis:ListShards

- id: aws-region-wrong
  category: options
  confidence: high
  match: |
    Unable to (?:find a|load) region (?:via the region provider chain|from any of the providers)
    You must specify a region
    must be addressed using the specified endpoint
    the region '[\w-]+' is wrong; expecting
    The bucket is in this region
    the awsRegion flag was not specified
  title: 'The AWS region is missing or wrong{: $error}'
  fixes:
    - 'Pass the resource''s AWS region in --awsRegion (Python: --s3_region_name, or region_name on a boto3 client).'
  rerun: futile
  fires: |
    com.amazonaws.SdkClientException: Unable to find a region via the region provider chain.

    AmazonS3Exception: The authorization header is malformed; the region 'us-east-1' is wrong; expecting 'eu-west-1'

    botocore.exceptions.NoRegionError: You must specify a region.

    AmazonS3Exception: The bucket you are attempting to access must be addressed using the specified endpoint.

    AmazonS3Exception: The bucket is in this region: eu-west-1. Please use this region to retry the request

    java.lang.IllegalArgumentException: The AWS S3 Beam extension was included in this build, but the awsRegion flag was not specified.

- id: aws-throttled
  category: quota
  narrows: [api-quota]
  match: |
    ProvisionedThroughputExceeded
    Rate exceeded for (?:shard|stream)
    Error Code: SlowDown
    \(SlowDown\) when calling
  title: 'AWS is limiting the job{: $error}'
  fixes:
    - >-
      Add capacity on the AWS side (Kinesis shards, DynamoDB throughput, more S3 prefixes), or lower --max_num_workers.
      Google's quotas play no part.
  rerun: may-help
  fires: |
    ProvisionedThroughputExceededException: Rate exceeded for shard shardId-000000000001 in stream clicks

    AmazonS3Exception: Please reduce your request rate. (Service: Amazon S3; Status Code: 503; Error Code: SlowDown)

    botocore.exceptions.ClientError: An error occurred (SlowDown) when calling the PutObject operation

- id: azure-login-refused
  category: permission
  confidence: high
  match: |
    Server failed to authenticate the request
    AuthorizationPermissionMismatch
  title: 'Azure Storage refuses the job''s credentials{: $error}'
  fixes:
    - >-
      Launch with a current connection string or SAS token, or give the job's Azure identity the Storage Blob Data
      Reader or Contributor role.
  rerun: futile
  fires: |
    azure.core.exceptions.ClientAuthenticationError: Server failed to authenticate the request.

    com.azure.storage.blob.models.BlobStorageException: Status code 403, AuthorizationPermissionMismatch

- id: aws-connections-leaked
  category: network
  match: |
    Unable to execute HTTP request: Timeout waiting for connection from pool
  title: The AWS client's connection pool is used up
  fixes:
    - >-
      Close every S3 object and channel after reading{ at $frame}, with try-with-resources. If none leaks, raise the
      client's maximum connections or lower --number_of_worker_harness_threads.
  fires: |
    com.amazonaws.SdkClientException: Unable to execute HTTP request: Timeout waiting for connection from pool

- id: s3-path-missing
  category: not-found
  confidence: high
  narrows: [bucket-not-found, file-not-found]
  match: |
    The specified key does not exist
    NoSuchKey
    NoSuchBucket
    No files (?:found based on the file pattern|matched spec:) s3://
  unless: storage\.googleapis\.com
  title: 'S3 has no such bucket or object{: $error}'
  fixes:
    - >-
      Correct the S3 bucket and key, or start the job after the objects are written. List them with the job's own AWS
      credentials.
    - $ aws s3 ls s3://YOUR_BUCKET/YOUR_PREFIX
  rerun: may-help
  fires: |
    AmazonS3Exception: The specified bucket does not exist (Service: Amazon S3; Status Code: 404; Error Code: NoSuchBucket)

    java.io.FileNotFoundException: No files matched spec: s3://raw/2026/*.csv

    botocore.errorfactory.NoSuchKey: The specified key does not exist.
  ignores: |
    GET https://storage.googleapis.com/raw/a.csv: NoSuchKey

- id: s3-too-many-parts
  category: size-limit
  confidence: high
  match: Part number must be an integer between 1 and 10000
  title: A file for S3 needs more than 10,000 upload parts
  fixes:
    - Raise --s3UploadBufferSizeBytes, or write more shards so that each file is smaller.
  fires: |
    AmazonS3Exception: Part number must be an integer between 1 and 10000, inclusive

- id: s3-object-archived
  category: data
  confidence: high
  match: |
    not valid for the object's (?:storage class|access tier)
  title: An S3 object that the job reads is archived
  fixes:
    - >-
      Restore the object from Glacier first (aws s3api restore-object), or narrow the pattern to leave archived objects
      out.
  fires: |
    AmazonS3Exception: The operation is not valid for the object's storage class (Service: Amazon S3; Status Code: 403)

- id: dynamodb-batch-repeats-key
  category: data
  confidence: high
  match: |
    Provided list of item keys contains duplicates
  title: One DynamoDB batch has the same key twice
  fixes:
    - >-
      Set withDeduplicateKeys on DynamoDBIO.write to the table's key attributes (boto3: overwrite_by_pkeys).
  fires: |
    DynamoDbException: Provided list of item keys contains duplicates

- id: sqs-queue-missing
  category: not-found
  confidence: high
  match: |
    The specified queue does not exist
  title: The SQS queue does not exist
  fixes:
    - >-
      Correct the queue's URL, and set --awsRegion to the queue's region. SQS says the same to credentials that may not
      see the queue.
  fires: |
    QueueDoesNotExistException: The specified queue does not exist.
