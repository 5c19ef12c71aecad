# What Scala, Kotlin and Clojure pipelines throw.

- id: scala-value-absent
  category: user-code
  confidence: high
  narrows: [java-element-absent]
  match: |
    NoSuchElementException: (?:None\.get|key not found|head of empty|next on empty iterator)
    UnsupportedOperationException: empty\.(?:reduce|max|min|head|tail)
  title: 'The code takes a value that is not there{ at $frame}{: $message}'
  subject: $error
  fixes: >-
    Use getOrElse, a map's get, headOption or reduceOption{ at $place}, and flatMap over the Option to drop such
    records. After an outer join, one side can be empty.
  fires: |
    java.util.NoSuchElementException: None.get

    java.lang.UnsupportedOperationException: empty.reduceLeft

- id: scala-match-incomplete
  category: user-code
  confidence: high
  exception: [scala.MatchError]
  title: 'No case matches a value{ at $frame}{: $message}'
  subject: $error
  fixes: >-
    Add a case for that value{ at $place}, such as case _ or case null, that drops the record or sends it to a side
    output.
  fires: |
    scala.MatchError: null
      at com.example.Job$.parse(Job.scala:9)

- id: kotlin-property-unset
  category: user-code
  confidence: high
  match: lateinit property (?<field>\w+) has not been initialized
  title: The property{ $field} is not initialised on the workers
  fixes: >-
    Assign {$field|it} in a @Setup method, or pass it through the DoFn's constructor. What main() sets in an object or a
    @Transient property does not reach workers.
  rerun: futile
  fires: |
    kotlin.UninitializedPropertyAccessException: lateinit property client has not been initialized

- id: required-value-null
  category: data
  confidence: high
  narrows: [java-null-value]
  phase: [processing]
  thrown_by: [user, unknown]
  match: |
    Parameter specified as non-null is null: [^\n]*parameter (?<field>\w+)
    IllegalStateException: Missing required properties: (?<field>[\w ]*\w)
    NullPointerException: (?-i:Null) (?-i:(?<field>[a-z]\w*))$
    NullPointerException: (?<field>\w+) is marked (?:non-null|@NonNull) but is null
  title: A record has no value for {$field|a field}, which its class requires
  fixes: >-
    Declare {$field|the field} as nullable (@Nullable, or a type with ? in Kotlin), or fill in a default before the
    object is built{ in step $step}.
  fires: |
    java.lang.NullPointerException: Parameter specified as non-null is null: method com.example.Sale.<init>, parameter note

    java.lang.IllegalStateException: Missing required properties: country

    java.lang.NullPointerException: Null country

    java.lang.NullPointerException: country is marked non-null but is null

- id: clojure-namespace-not-loaded
  category: user-code
  confidence: high
  match: |
    Attempting to call unbound fn: #'(?<namespace>[\w.-]+)/
  title: The Clojure namespace{ $namespace} is not loaded on the workers
  fixes: Call require on {$namespace|the namespace} when the DoFn starts, or compile it ahead of time into the uberjar.
  rerun: futile
  fires: |
    java.lang.IllegalStateException: Attempting to call unbound fn: #'sales.core/parse

- id: sorted-buckets-metadata-missing
  category: not-found
  match: |
    Could not find SMB metadata for source directory (?<path>\S+)
  title: '{$path|An input} has no sorted-bucket metadata'
  fixes: >-
    Wait for, or rerun, the job that writes {$path|the input} with saveAsSortedBucket, and give the read the folder that
    holds metadata.json, with no wildcard.
  fires: |
    java.lang.RuntimeException: Could not find SMB metadata for source directory gs://shop/users/
