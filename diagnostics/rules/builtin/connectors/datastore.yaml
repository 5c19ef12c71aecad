# Datastore and Firestore.

- id: datastore-duplicate-in-commit
  category: data
  confidence: high
  match: |
    may not contain multiple mutations affecting the same entity
    same document cannot be written more than once
  title: 'One Datastore or Firestore commit changes the same entity twice{: $error}'
  fixes:
    - >-
      De-duplicate entities by key before the write, for example with Latest.perKey or a GroupByKey, so that each key
      comes once. In Java, upgrading Beam helps too: its current sink starts a new batch when a key repeats.
  rerun: futile
  fires: |
    DatastoreException: A non-transactional commit may not contain multiple mutations affecting the same entity., code=INVALID_ARGUMENT

    INVALID_ARGUMENT: the same document cannot be written more than once in a single request

- id: datastore-indexed-value-too-long
  category: size-limit
  confidence: high
  match: value of property \W{0,2}(?<property>[\w.]*)\W{0,2} is longer than 1500 bytes
  title: Datastore cannot index the property{ $property}, which is over 1,500 bytes
  subject: $property
  fixes:
    - >-
      Exclude {$property|the property} from indexes: setExcludeFromIndexes(true) in Java, exclude_from_indexes in
      Python.
  rerun: futile
  fires: |
    DatastoreException: The value of property "note" is longer than 1500 bytes., code=INVALID_ARGUMENT

- id: datastore-entity-too-large
  category: size-limit
  confidence: high
  match: |
    entity is too big
    is longer than 1048487 bytes
    exceeds the maximum allowed size of 1,?048,?576 bytes
  title: 'An entity or document is over the 1 MiB limit{: $error}'
  fixes:
    - Split the entity, or keep its large values in Cloud Storage and store their paths. The limit cannot be raised.
  rerun: futile
  fires: |
    DatastoreException: entity is too big, code=INVALID_ARGUMENT

    INVALID_ARGUMENT: The value of property "note" is longer than 1048487 bytes.

    INVALID_ARGUMENT: Document 'a' cannot be written because its size exceeds the maximum allowed size of 1,048,576 bytes.

- id: datastore-too-many-index-entries
  category: size-limit
  confidence: high
  match: |
    Too many indexed properties
    too many index entries for entity
  title: 'An entity has too many index entries{: $error}'
  fixes:
    - Exclude large arrays and maps from indexing (exclude_from_indexes, or a single-field exemption in Firestore).
  rerun: futile
  fires: |
    DatastoreException: Too many indexed properties, code=INVALID_ARGUMENT

    INVALID_ARGUMENT: too many index entries for entity /orders/a

- id: datastore-commit-too-large
  category: size-limit
  confidence: high
  match: |
    (?:datastore transaction or write|Transaction) too big
    cannot write more than 500 entities
    maximum 500 writes allowed per request
  title: 'One Datastore or Firestore commit is too large{: $error}'
  fixes:
    - >-
      Commit smaller batches, under 10 MiB and 500 writes, and exclude large properties from indexes, as index entries
      count too. With Beam's own sink, upgrade Beam and shrink the entities.
  rerun: futile
  fires: |
    DatastoreException: datastore transaction or write too big., code=INVALID_ARGUMENT

    INVALID_ARGUMENT: cannot write more than 500 entities in a single call

    INVALID_ARGUMENT: maximum 500 writes allowed per request

- id: datastore-contention
  category: quota
  confidence: high
  match: too much contention on these (?:datastore entities|documents)
  title: Writes contend for the same Datastore entities or Firestore documents
  fixes:
    - >-
      Combine updates by key before the write, so that each entity or entity group is written about once a second, and
      avoid shared ancestors and sequential keys.
  rerun: may-help
  fires: |
    DatastoreException: too much contention on these datastore entities. please try again., code=ABORTED

- id: datastore-index-missing
  category: project-setup
  confidence: high
  match: |
    no matching index found
    The query requires an? (?:\w+ )?index
  title: 'The query needs a composite index that does not exist{: $error}'
  fixes:
    - >-
      Create the index that the error spells out, with gcloud datastore indexes create index.yaml or its Firestore link,
      and rerun once it is built.
  rerun: futile
  fires: |
    FAILED_PRECONDITION: no matching index found. recommended index is: - kind: Order

    FAILED_PRECONDITION: The query requires an index.

- id: datastore-key-incomplete
  category: data
  confidence: high
  match: |
    (?:to|from) (?:the )?Cloud Datastore must (?:have complete keys|be complete)
    Key path element must not be incomplete
  title: 'An entity has no complete Datastore key{: $error}'
  fixes:
    - Give every entity's key a name or id before the write, such as a hash of its contents. Beam does not allocate ids.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Entities to be written to the Cloud Datastore must have complete keys

    DatastoreException: Key path element must not be incomplete: [Order: ], code=INVALID_ARGUMENT

- id: datastore-wrong-entity-class
  category: user-code
  confidence: high
  match: |
    datastoreio\.Entity expected, got
    object has no attribute 'to_client_(?:entity|key)'
  title: 'WriteToDatastore is not given Beam''s own Entity{: $error}'
  fixes:
    - >-
      Build apache_beam.io.gcp.datastore.v1new.types.Entity objects, or convert client entities with
      Entity.from_client_entity.
  rerun: futile
  fires: |
    ValueError: apache_beam.io.gcp.datastore.v1new.datastoreio.Entity expected, got: <class 'dict'>

    AttributeError: 'dict' object has no attribute 'to_client_entity'

- id: firestore-wrong-mode
  category: project-setup
  confidence: high
  match: Firestore API is not available for (?:Firestore in |Cloud )?Datastore
  title: The database is in Datastore mode, and the job uses the Firestore API
  fixes:
    - >-
      Use the Datastore connector or client for this database, or point the job at a database in Firestore's Native
      mode.
  rerun: futile
  fires: |
    FAILED_PRECONDITION: The Cloud Firestore API is not available for Firestore in Datastore Mode projects/demo/databases/(default).

- id: firestore-database-missing
  category: not-found
  confidence: high
  match: The database (?<database>\S+) does not exist for project
  title: The project has no Firestore or Datastore database{ $database}
  subject: $database
  fixes:
    - Pass the right project and database id (withDatabaseId, or --firestoreDb in Java), or create the database.
    - $ gcloud firestore databases list --project=$project
  rerun: futile
  fires: |
    NOT_FOUND: The database (default) does not exist for project demo Please visit the console

- id: firestore-ramp-up
  category: quota
  narrows: [api-quota]
  match: exceeded (?:their|its) maximum bandwidth for writes
  title: Writes to Firestore or Datastore grow faster than it can scale
  fixes:
    - >-
      Start at 500 writes a second and add half every five minutes: keep the sink's ramp-up throttling on, set its
      worker hint to the real count, and lower --max_num_workers.
  rerun: may-help
  fires: |
    RESOURCE_EXHAUSTED: This database has exceeded their maximum bandwidth for writes, please retry with exponential backoff.

- id: firestore-path-invalid
  category: data
  confidence: high
  match: |
    A document must have an even number of path elements
    Document (?:parent )?name \W[^\n]{0,200} lacks \W
  title: 'A Firestore document''s path is malformed{: $error}'
  fixes:
    - >-
      Keep slashes out of document ids and filter out empty ones. In FirestoreIO, name a document
      projects/PROJECT/databases/(default)/documents/COLLECTION/ID.
  rerun: futile
  fires: |
    ValueError: A document must have an even number of path elements

    INVALID_ARGUMENT: Document name "orders/a" lacks "projects" at index 0.

- id: datastore-timed-out
  category: slow-step
  match: |
    The datastore operation timed out
    Query timed out\. Please try either limiting the entities scanned
    '_UnaryStreamMultiCallable' object has no attribute '_retry'
  title: 'A Datastore or Firestore call runs too long{: $error}'
  subject: $step
  fixes:
    - >-
      Read in pages with cursors, or let the connector split the query by leaving out inequality filters, sort orders
      and limits. For writes, lower --max_num_workers so that traffic ramps up slowly.
  rerun: may-help
  fires: |
    DatastoreException: The datastore operation timed out, or the data was temporarily unavailable., code=DEADLINE_EXCEEDED

    AttributeError: '_UnaryStreamMultiCallable' object has no attribute '_retry'

    ServiceUnavailable: 503 Query timed out. Please try either limiting the entities scanned, or run with an updated index

- id: datastore-project-mismatch
  category: options
  confidence: high
  match: |
    mismatched databases within request
    app \S+ cannot access app \S+ data
  title: 'An entity''s key names another project or database than the write{: $error}'
  fixes:
    - Rebuild each key with the destination's project and database in its partition id before the write.
  rerun: futile
  fires: |
    DatastoreException: mismatched databases within request: <unknown!>~demo vs. <unknown!>~other, code=INVALID_ARGUMENT

    DatastoreException: app s~demo cannot access app s~other's data

- id: datastore-value-unsupported
  category: data
  confidence: high
  match: |
    Unknown protobuf attr type
    Cannot convert to a Firestore Value
    list_value cannot contain a Value containing another list_value
  title: 'Datastore or Firestore cannot store a value''s type{: $error}'
  fixes:
    - >-
      Convert the value to a string, number, datetime, list or dict before the write. Decimals, dates, sets, NumPy
      values and lists of lists cannot be stored.
  rerun: futile
  fires: |
    ValueError: Unknown protobuf attr type <class 'decimal.Decimal'>

    TypeError: ('Cannot convert to a Firestore Value', Decimal('1.5'), 'Invalid type')

    INVALID_ARGUMENT: list_value cannot contain a Value containing another list_value.

- id: datastore-module-replaced
  category: dependency
  confidence: high
  narrows: [beam-module-moved, python-module-missing, python-module-missing-at-launch]
  match: No module named '?(?:apache_beam\.io\.gcp\.datastore\.v1\b|googledatastore)
  title: The pipeline imports the Datastore connector for Python 2, which Beam has removed
  fixes:
    - >-
      Import ReadFromDatastore and WriteToDatastore from apache_beam.io.gcp.datastore.v1new.datastoreio, and Query, Key
      and Entity from v1new.types.
  fires: |
    ModuleNotFoundError: No module named 'googledatastore'

- id: datastore-key-invalid
  category: data
  confidence: high
  match: |
    key path element (?:name|kind) is (?:the empty string|longer than 1500 bytes)
    The (?:kind|key path element name) \W{1,2}__\w+__\W{1,2} is reserved
  title: 'A Datastore key is empty, too long or reserved{: $error}'
  fixes:
    - >-
      Filter out entities whose key name is empty or whose kind starts with __, and hash names that are over 1,500
      bytes, before the write.
  fires: |
    InvalidArgument: 400 The key path element name is the empty string.

    DatastoreException: The kind "__Stat_Total__" is reserved., code=INVALID_ARGUMENT

- id: datastore-namespace-differs
  category: options
  confidence: high
  match: The query namespace is '[^']*' but \w+ namespace is
  title: A key in the Datastore query is in another namespace than the query
  fixes:
    - Give the read (withNamespace, or namespace=) and the key in its filter the same namespace.
  fires: |
    DatastoreException: The query namespace is '' but ancestor namespace is 'eu'.

- id: datastore-list-excluded-whole
  category: data
  confidence: high
  match: |
    list_value cannot specify a value for indexed
    Exclude from indexes cannot be set on a list value
  title: A Datastore list is excluded from indexes as a whole
  fixes:
    - Call setExcludeFromIndexes(true) on each value in the list, not on the list itself.
  fires: |
    DatastoreException: A Value containing a list_value cannot specify a value for indexed.

    DatastoreException: Exclude from indexes cannot be set on a list value

- id: datastore-statistics-missing
  category: not-found
  match: Datastore statistics for kind (?<kind>\S+) unavailable
  title: Datastore has no statistics for the kind{ $kind}
  fixes:
    - >-
      Set withNumQuerySplits (Python: num_splits), as a new kind has no statistics for a day or two. If the kind is not
      new, correct its name and the namespace.
  fires: |
    java.util.NoSuchElementException: Datastore statistics for kind Visit unavailable

- id: firestore-document-missing
  category: not-found
  confidence: high
  match: No (?:document|entity) to update
  title: An update names a document or entity that does not exist
  fixes:
    - >-
      Write with set(data, merge=True) (Java: SetOptions.merge(); Datastore: an upsert) in place of update, or create it
      first.
  fires: |
    google.api_core.exceptions.NotFound: 404 No document to update: projects/demo/databases/(default)/documents/a/b

- id: datastore-transaction-expired
  category: user-code
  confidence: high
  match: |
    referenced transaction has expired or is no longer valid
  title: A Datastore or Firestore transaction is used after it ended
  fixes:
    - >-
      Begin a new transaction for each attempt, commit it within a minute with no slow calls inside, and don't share it
      between threads or bundles.
  fires: |
    400 The referenced transaction has expired or is no longer valid.

- id: datastore-context-missing
  category: user-code
  confidence: high
  match: |
    NDB calls must be made in context
    You have not started an Objectify context
  title: Datastore is called outside an NDB or Objectify context
  fixes:
    - >-
      Wrap the calls{ at $frame} in with client.context() (NDB) or ObjectifyService.run (Objectify), and set the client
      up in the DoFn's setup.
  fires: |
    ContextError: No current context. NDB calls must be made in context established by google.cloud.ndb.Client.context.

    java.lang.IllegalStateException: You have not started an Objectify context.

- id: app-engine-api-used
  category: user-code
  confidence: high
  narrows: [java-null-value]
  match: |
    No API environment is registered for this thread
    No api proxy found for service
  title: The pipeline calls an API that exists only in App Engine
  fixes:
    - >-
      Replace the App Engine API{ at $frame} with the Cloud client library or Beam's connector, such as DatastoreIO.
      Workers are not App Engine instances.
  fires: |
    java.lang.NullPointerException: No API environment is registered for this thread.

    AssertionError: No api proxy found for service "datastore_v3"

- id: datastore-lookup-too-large
  category: size-limit
  confidence: high
  match: |
    cannot get more than 1000 keys in a single call
  title: One Datastore lookup has more than 1,000 keys
  fixes:
    - Split the keys into lookups of at most 1,000{ at $frame}. The limit cannot be raised.
  fires: |
    DatastoreException: cannot get more than 1000 keys in a single call
