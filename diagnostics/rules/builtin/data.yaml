# Things that do not exist, and records that are rejected.

- id: staged-file-unreadable
  category: not-found
  weight: 70
  match: |
    Staged package[^\n]*is inaccessible|Failed to retrieve staged files|No such object: \S*pipeline\.pb
    access checks for temp location or staged files failed
  unless: |
    permission denied|\b403\b|does not have storage\.
  title: 'The job''s staged files{ in gs://$bucket} are gone or inaccessible{: $error}'
  fixes: |
    Stage the files again, in a bucket with no lifecycle rule that deletes them.
    $ gcloud storage buckets describe gs://$bucket --format='value(lifecycle_config)'
    If they exist, give {$account|the worker service account} roles/storage.objectViewer on the bucket.
  rerun: futile
  fires: Staged package app.jar at location 'gs://stage/lib/app.jar' is inaccessible.
  ignores: Staged package app.jar at location 'gs://stage/lib/app.jar'

- id: bigquery-wrong-location
  category: not-found
  weight: 82
  match: (?:Dataset|Table) (?<resource>\S+) was not found in location (?<location>[\w-]+)
  title: BigQuery has no {$resource in location $location|such dataset in the query's location}
  fixes: |
    Check the dataset's name and location.
    $ bq show --format=prettyjson $resource
    Run the query, and keep its temporary dataset, in that location.
  rerun: futile
  fires: 'Not found: Dataset demo:sales was not found in location US'
  ignores: Dataset demo:sales is in location EU

- id: bigquery-not-found
  category: not-found
  confidence: high
  match: |
    Not found: (?<kind>Table|Dataset|Project|Job|Routine|Model|URIs?|Files) (?<resource>[^\s"',]*\w)
    BigQuery (?<kind>dataset|table) not found for table \W(?<resource>[^"'\s]+)
  title: 'BigQuery cannot find {$kind $resource|a table or dataset}'
  subject: $resource
  fixes: |
    Check the project and the name{ used at $place}, or create it.
    $ bq show $resource
    Beam creates tables when told to, but never datasets.
  rerun: futile
  fires: 'google.api_core.exceptions.NotFound: 404 Not found: Table demo:sales.orders'
  ignores: Found table demo:sales.orders

- id: file-not-found
  category: not-found
  confidence: high
  weight: 76
  match: |
    (?:No files (?:found based on the file pattern|matched spec:|found for spec:|found matching)|Unable to find any files matching|No such object:|Unable to expand file pattern|(?:Item|File|Object) not found:|Not found: gs:) ?\W?(?<path>[^\s'"<]*[\w*])
    The specified (?:bucket|key) does not exist|bucket doesn.t exist|object doesn.t exist|NoSuchBucket|NoSuchKey|BucketNotFound
  title: 'Nothing exists at {$path|gs://$bucket|the path that the job reads}{: $error}'
  subject: $path|$bucket
  fixes: |
    Check the path{ used at $place}, and that whatever writes it finished before the job began.
    $ gcloud storage ls {$path|gs://$bucket}
    If it is a temporary file, give each job its own --temp_location and check the bucket's lifecycle rules.
  rerun: may-help
  fires: 'java.io.FileNotFoundException: No files matched spec: gs://raw/2026/*.csv'
  ignores: Matched 12 files for spec gs://raw/*.csv

- id: resource-not-found
  category: not-found
  weight: 72
  match: |
    Resource not found \(resource=(?<resource>[^)]+)\)
    \b(?:Database|Instance|Table|Topic|Subscription|Secret|Secret Version|Schema|Subject) not found:? ?(?<resource>projects/[\w/.:-]*\w)?
    (?:Subscription|Topic|Secret|Database) \W?(?<resource>[\w/.:-]*\w)\W? (?:does not exist|not found|was deleted)
    UnknownTopicOrPartition|UNKNOWN_TOPIC_OR_PARTITION|index_not_found_exception|relation "(?<resource>[^"]+)" does not exist
    Table '(?<resource>[^']+)' doesn.t exist|Unknown database|Invalid object name|ORA-00942|Could not find any partitions
  title: '{$resource|Something that the job uses} does not exist{ in $service}{: $error}'
  subject: $resource|$error
  fixes: |
    Check the project and the name{ used at $frame}, or create it again.
    A job that is retrying recovers once it exists. Unused Pub/Sub subscriptions expire after 31 days by default.
  rerun: futile
  fires: 'NOT_FOUND: Resource not found (resource=clicks-in).'
  ignores: Subscription clicks-in exists

- id: bigquery-insert-transient
  category: service
  weight: 56
  match: |
    Retrying may solve the problem
    reason\W+(?:timeout|backendError|internalError|jobBackendError|jobInternalError)\b|Retrying the job may solve the problem
  unless: reason\W+invalid
  capture: reason\W+(?<reason>timeout|\w+Error)\b
  title: |-
    {$service|Google's API} had a passing fault{ ($reason)}{: $error}
  subject: $service
  fixes: |
    Wait for the retries{ at $place}, or run the job again if it failed.
    If it lasts, check https://status.cloud.google.com and contact support.
  rerun: may-help
  fires: 'java.io.IOException: Insert failed: [{"errors":[{"reason":"backendError"}],"index":0}]'
  ignores: 'Insert failed: [{"errors":[{"reason":"invalid"}],"index":0}]'

- id: bigquery-rows-rejected
  category: data
  confidence: high
  weight: 73
  even_if_done: true
  match: |
    no such field:? ?[\w.]*|Missing required field:? ?[\w.]*|Required field \S+ cannot be null
    (?:Repeated (?:record|value) added outside of an array|Array specified for non-repeated field|This field[^\n]{0,60} is not a record)
    outside the allowed bounds|proto field mismatched|Input schema has more fields|SchemaDoesntMatch|SchemaTooNarrow|SchemaMismatched
    AppendSerializ\w+|Schema field not found|Provided Schema does not match|Invalid schema update|Cannot convert value to \w+
    Could not parse [^\n]{0,80} as (?:a )?\w+|Invalid (?:NUMERIC|BIGNUMERIC|date|datetime|timestamp) (?:value|string|format)
    Error while reading data|(?:JSON|CSV) (?:table|processing) encountered too many errors|JSON parsing error in row
    There were errors inserting to BigQuery|Insert failed: \[|Invalid field name|has changed (?:type|mode) from
    Incompatible table partitioning|table has no schema|No schema specified on job or table
  unless: reason\W+(?:timeout|backendError|internalError)
  capture: |
    \bmessage\\?["']? ?: ?\\?["'](?<detail>\w[^"\n]{8,200}?)(?:\\?"|'[,}>\n])
    (?:BigQuery field at \w+\.|location\W{1,2}: ?\W|Field(?: not found)?: |unexpected field with name |for field )(?<field>\w[\w.]*\w)
    (?<table>projects/[\w:.-]+/datasets/\w+/tables/[\w$-]+)
    \btable:? \W{0,2}(?<table>[\w-]+[:.]\w+\.[\w$-]+)
  title: '{$service|BigQuery} rejects the rows{: $detail|: $error}'
  subject: $field|$detail|$step
  fixes: |
    Make the rows and {the schema of $table|the table's schema} agree{, starting with $field}.
    Add or relax the column, or convert or filter the value before the write{ at $place}.
    Send failed rows to a dead-letter table, and retry transient errors only, so that one bad row cannot block the rest.
  rerun: futile
  docs: guides/write-to-bigquery
  fires: |-
    There were errors inserting to BigQuery. Errors were [{'reason': 'invalid', 'location': 'coupon', 'message': 'no such field: coupon.'}]
  ignores: Inserted 500 rows to BigQuery

- id: reserved-attribute
  category: data
  confidence: high
  match: 'attribute key that is not valid \(key=(?<attribute>\w+)|Invalid extensions name: (?<attribute>goog\w+)'
  title: Pub/Sub refuses to publish the attribute{ $attribute}
  fixes: |
    Remove attributes that start with "goog" before publishing.
    A subscription with a dead-letter topic adds them.
  rerun: futile
  fires: The request contains an attribute key that is not valid (key=googclient_deliveryattempt).
  ignores: The request contains an attribute

- id: null-element
  category: user-code
  weight: 62
  match: cannot encode a null|Null (?:elements|keys?|values?) (?:are )?not (?:allowed|supported)
  title: 'A step emits a null that its coder cannot encode{: $error}'
  fixes: |
    Filter out or replace the nulls{ in $frame| in step $step}, or use NullableCoder or a @Nullable field.
    {The coder is $thrower.}
  rerun: futile
  fires: 'org.apache.beam.sdk.coders.CoderException: cannot encode a null Long'
  ignores: Encoded a nullable field

- id: beam-contract-broken
  category: user-code
  weight: 60
  match: |
    accessed as a singleton view|Cannot output with timestamp|beyond end-of-time|Duplicate values for|illegally mutated
    must not be mutated|calling sideInput\(\) with unknown view|Unknown output tag|Returning a \w+ from a ParDo
    Timestamp[^\n]{0,60}(?:out of|outside) (?:the )?(?:range|bounds)|Attempted to set (?:an )?event.time timer
    Last attempted (?:offset|key)|Trying to claim
    should only output WindowedValue|Start Bundle should not output|Output filename must be unique
    Tag \S+ (?:is|was) not (?:a valid|declared)|PCollection of size \d+ with more than one|attempted to access window
    WindowFn attempted to access input timestamp|Tag passed to sideInput
    Tracker is not done since
  unless: |
    hold [^\n]{0,40}beyond end-of-time
  title: |-
    The pipeline breaks one of Beam's rules{: $error}
  fixes: |
    Change {$frame|step $step|the step that logged this} so that it keeps the rule in the message.
    {Look at what reaches $thrower, where Beam noticed it.}
    A singleton or map side input needs exactly one value a window and key, so combine it or read it as an iterable.
    Timestamps must be in range, in the right unit and not move backwards, and elements must not be changed after they are read or emitted.
    If none of your code is involved, upgrade Beam.
  rerun: futile
  fires: 'java.util.NoSuchElementException: Empty PCollection accessed as a singleton view.'
  ignores: Created a singleton view

- id: service-fault
  category: service
  weight: 55
  match: |
    Internal consistency check failed|unable to process managed transform|unable to determine the backlog for Pub/Sub
    Internal Issue \(|An internal (?:service )?error (?:has )?occurred|Internal error encountered|encountered an internal error
    Please contact (?:Google |Cloud )*(?:Dataflow )?support|internal error in the Dataflow service
  title: 'Google reports a fault on its side{: $error}'
  subject: $region
  fixes: |
    Run the job again.
    If it recurs, check https://status.cloud.google.com and give support the job id.
    After a failed consistency check, a Reshuffle after the join or GroupByKey can avoid it.
  rerun: may-help
  fires: Internal consistency check failed, the output is likely incorrect. Please retry the job
  ignores: Internal step finished

- id: udf-failed
  category: user-code
  weight: 58
  match: ScriptException|ECMAException|NashornException|PolyglotException
  unless: Invalid JSON
  title: 'The JavaScript function fails{: $error}'
  subject: $error
  fixes: |
    Correct the function at the line that the message names, and try it on a failing record.
    Templates run ECMAScript 5.1, without console or require. The function takes a string and returns one.
  rerun: futile
  docs: guides/templates/create-template-udf
  fires: 'javax.script.ScriptException: ReferenceError: "total" is not defined in <eval> at line number 2'
  ignores: Loaded the script
