# Common exceptions of Java pipelines' own code.

- id: java-null-value
  category: user-code
  phase: [processing]
  exception: [NullPointerException]
  thrown_by: [user, library, unknown]
  title: 'The code uses a null value{ at $frame}{: $error}'
  subject: $error
  fixes: >-
    Check for null{ at $place}. If the value is a static or transient field, set it in @Setup: what main() or the
    constructor puts there does not reach workers.
  fires: |
    java.lang.NullPointerException
      at com.example.Parse.processElement(Parse.java:8)

- id: scala-app-field-null
  category: user-code
  narrows: [java-null-value]
  exception: [NullPointerException]
  phase: [processing]
  with: |
    delayedEndpoint|delayedInit
  title: 'A value of an object that extends App is null on the workers{, at $frame}'
  fixes:
    - >-
      Put the pipeline in def main(args: Array[String]) in place of "extends App". The body of an App runs only in the
      launcher, so workers see its values as null.
  rerun: futile
  fires: |
    java.lang.NullPointerException
      at com.example.Job$.$anonfun$delayedEndpoint$1(Job.scala:8)

- id: java-field-unset
  category: user-code
  confidence: high
  narrows: [java-null-value]
  phase: [processing]
  thrown_by: [user, unknown]
  match: because "(?-i:(?<field>this\.\w+|[\w.$]*\b[A-Z][\w$]*\.\w+))" is null
  title: The field{ $field} is null on the workers
  fixes: >-
    Initialise {$field|the field} in the DoFn's @Setup method, or pass it through the constructor as a serialisable
    instance field. Static and transient fields do not reach workers.
  rerun: futile
  fires: |
    java.lang.NullPointerException: Cannot invoke "com.example.Client.get()" because "this.client" is null
      at com.example.Lookup.processElement(Lookup.java:8)

- id: java-record-field-null
  category: data
  confidence: high
  narrows: [java-null-value]
  phase: [processing]
  thrown_by: [user, unknown]
  match: |
    because the return value of "[\w.$]*(?:TableRow|Map|GenericRecord|JsonNode|JsonObject|PubsubMessage)\.get(?:Attribute|As\w+)?\([^"]*" is null
  title: 'A record lacks a field that the code reads{ at $frame|: $error}'
  fixes: >-
    Check the result of get() for null{ at $place}, and use a default or send the record to a dead-letter output. A
    TableRow leaves out NULL columns.
  fires: |
    java.lang.NullPointerException: Cannot invoke "Object.toString()" because the return value of "com.google.api.services.bigquery.model.TableRow.get(Object)" is null
      at com.example.Parse.processElement(Parse.java:8)

- id: java-index-out-of-bounds
  category: user-code
  phase: [processing]
  exception: [ArrayIndexOutOfBoundsException, IndexOutOfBoundsException, StringIndexOutOfBoundsException]
  thrown_by: [user, unknown]
  title: 'The code reads past the end of an array, list or string{ at $frame}{: $error}'
  subject: $error
  fixes: >-
    Check the length before indexing{ at $place}, and send short records to a dead-letter output. Use split(",", -1), as
    split(",") drops trailing empty fields.
  fires: |
    java.lang.ArrayIndexOutOfBoundsException: Index 2 out of bounds for length 2
      at com.example.Parse.processElement(Parse.java:8)

- id: java-cast-wrong
  category: user-code
  exception: [ClassCastException]
  thrown_by: [user, unknown]
  capture: (?<got>[\w.$]+) cannot be cast to (?:class )?(?<wanted>[\w.$]+)
  title: The code casts {a value of type $got|a value} to {$wanted|another class}{ at $frame}
  subject: $error
  fixes: >-
    Convert the {$got|value} to {$wanted|the class that you need} in place of casting it{ at $place}, as with toString()
    for text, or change the declared type to match.
  rerun: futile
  fires: |
    java.lang.ClassCastException: class java.util.ArrayList cannot be cast to class java.lang.String
      at com.example.Parse.processElement(Parse.java:8)

- id: java-number-cast
  category: user-code
  confidence: high
  narrows: [java-cast-wrong]
  thrown_by: [user, unknown]
  match: |
    java\.lang\.(?<got>String|Integer|Long|Double) cannot be cast to (?:class )?java\.lang\.(?<wanted>Integer|Long|Double|Float)
  title: The code casts {a value of type $got|a value} to {$wanted|a number}{ at $frame}
  fixes: >-
    Use {$wanted|Long}.valueOf(value.toString()) in place of the cast{ at $place}. A TableRow holds INT64 columns as
    strings, and JSON numbers change class with their size.
  rerun: futile
  fires: |
    java.lang.ClassCastException: class java.lang.String cannot be cast to class java.lang.Long
      at com.example.Parse.processElement(Parse.java:8)

- id: grouped-values-cast
  category: user-code
  confidence: high
  narrows: [java-cast-wrong]
  match: (?:org\.apache\.beam|com\.google\.cloud\.dataflow)\.[\w.$]*Iterable\w* cannot be cast to (?:class )?java\.util\.(?:List|Collection|ArrayList)
  title: 'Grouped values are cast to a List{ at $frame|: $error}'
  fixes: Loop over the Iterable, or copy it into a new list{, at $place}. On Dataflow, GroupByKey gives a lazy Iterable.
  rerun: futile
  fires: >-
    java.lang.ClassCastException:
    org.apache.beam.runners.dataflow.worker.util.common.worker.GroupingShuffleReader$ValuesIterable cannot be cast to
    java.util.List

- id: java-element-absent
  category: user-code
  phase: [processing]
  exception: [NoSuchElementException]
  thrown_by: [user, unknown]
  title: 'The code takes a value from an empty Optional or iterator{ at $frame|: $error}'
  subject: $error
  fixes: Check isPresent() or hasNext() first{ at $place}. After a CoGroupByKey, a key can have no values on one side.
  fires: |
    java.util.NoSuchElementException: No value present
      at com.example.Join.processElement(Join.java:8)

- id: java-collection-immutable
  category: user-code
  confidence: high
  exception: [UnsupportedOperationException]
  thrown_by: [user]
  with: (?:Unmodifiable|Immutable|AbstractList|AbstractMap)[\w$]*\.(?:add|put|remove|set|sort|clear|uoe)
  title: 'The code changes a collection that is read-only{ at $frame|: $error}'
  fixes: >-
    Copy it into a new ArrayList or HashMap before changing it{ at $place}. Side inputs, message attributes and
    Arrays.asList are read-only.
  rerun: futile
  fires: |
    java.lang.UnsupportedOperationException
      at java.util.Collections$UnmodifiableMap.put(Collections.java:1457)
      at com.example.Tag.processElement(Tag.java:8)

- id: decimal-needs-rounding
  category: user-code
  confidence: high
  thrown_by: [user, unknown]
  match: 'ArithmeticException: (?:Rounding necessary|Non-terminating decimal expansion)'
  title: 'A BigDecimal cannot be held exactly{ at $frame|: $error}'
  fixes: Pass a scale and a RoundingMode to setScale or divide{ at $place}.
  fires: 'java.lang.ArithmeticException: Rounding necessary'

- id: map-key-repeated
  category: data
  confidence: high
  thrown_by: [user, unknown]
  match: |
    IllegalStateException: Duplicate key\s
    Multiple entries with same key
  title: 'The code builds a map from entries that repeat a key{ at $frame|: $error}'
  fixes: >-
    Give Collectors.toMap a merge function, such as (a, b) -> b, or use buildKeepingLast() for an ImmutableMap{, at
    $place}.
  fires: |
    java.lang.IllegalStateException: Duplicate key eur (attempted merging values 1 and 2)
      at com.example.Rates.setup(Rates.java:8)

    java.lang.IllegalArgumentException: Multiple entries with same key: eur=2 and eur=1
      at com.example.Rates.setup(Rates.java:8)

- id: regex-overflows-stack
  category: user-code
  confidence: high
  exception: [StackOverflowError]
  with: java\.util\.regex\.Pattern
  title: 'A regular expression overflows the stack on a long input{: $error}'
  fixes: >-
    Rewrite repeated alternations such as (a|b)* as a character class or with a possessive *+{ at $frame}, or use a real
    parser for CSV or JSON.
  fires: |
    java.lang.StackOverflowError
      at java.util.regex.Pattern$GroupHead.match(Pattern.java:4660)

- id: regex-invalid
  category: user-code
  confidence: high
  exception: [PatternSyntaxException]
  thrown_by: [user, unknown]
  title: 'Text that is not a valid regular expression is used as one{: $message}'
  fixes: >-
    Wrap literal text in Pattern.quote(...){ at $place}. split, replaceAll and matches all take a regular expression.
  rerun: futile
  fires: |
    java.util.regex.PatternSyntaxException: Dangling meta character '*' near index 0
      at com.example.Parse.processElement(Parse.java:8)

- id: format-argument-wrong
  category: user-code
  confidence: high
  exception: [IllegalFormatConversionException, MissingFormatArgumentException, UnknownFormatConversionException]
  thrown_by: [user, unknown]
  title: 'A format string does not fit its arguments{: $error}'
  fixes: >-
    Give String.format one argument of the right type for each specifier{ at $place}, and write a literal percent sign
    as %%.
  rerun: futile
  fires: |
    java.util.IllegalFormatConversionException: d != java.lang.String
      at com.example.Parse.processElement(Parse.java:8)

- id: java-environment-variable-missing
  category: options
  confidence: high
  narrows: [java-null-value]
  match: |
    because the return value of "java\.lang\.System\.get(?:env|Property)\(String\)" is null
  title: An environment variable or system property is not set{, at $frame}
  fixes: >-
    Pass the value as a pipeline option, and read it from the PipelineOptions{ at $frame}. The launching shell's
    variables and -D properties do not reach workers.
  rerun: futile
  fires: |
    java.lang.NullPointerException: Cannot invoke "String.length()" because the return value of "java.lang.System.getenv(String)" is null
      at com.example.Lookup.setup(Lookup.java:8)

- id: java-resource-null
  category: dependency
  narrows: [java-null-value]
  match: |
    NullPointerException: inStream parameter is null
    because the return value of "java\.lang\.Class(?:Loader)?\.getResource\w*\(String\)" is null
  title: 'A resource is not on the class path{, at $frame|: $error}'
  fixes: >-
    Put the file under src/main/resources so that it is in the jar, and open it with getResourceAsStream("/NAME"){ at
    $frame}. Class.getResource needs the leading slash, and ClassLoader.getResource none.
  fires: |
    java.lang.NullPointerException: inStream parameter is null
      at com.example.Settings.load(Settings.java:8)

    java.lang.NullPointerException: Cannot invoke "java.net.URL.getPath()" because the return value of "java.lang.ClassLoader.getResource(String)" is null

- id: immutable-map-given-null
  category: data
  confidence: high
  narrows: [java-null-value]
  thrown_by: [user, unknown]
  match: |
    null value in entry: (?<name>[^\s=]+)=null
  title: An ImmutableMap is given null{ for $name}{ at $frame}
  fixes: >-
    Leave {$name|the entry} out when its value is null{ at $place}, or give it a default. Guava's immutable maps refuse
    null.
  fires: |
    java.lang.NullPointerException: null value in entry: coupon=null
      at com.example.Parse.processElement(Parse.java:8)

- id: cache-loader-returned-null
  category: user-code
  confidence: high
  match: |
    CacheLoader returned null for key
  title: A cache's loader finds nothing for a key{ at $frame}
  fixes: >-
    Cache Optional values, and return Optional.empty() from load() for a key that does not exist. Guava's caches refuse
    null.
  fires: |
    com.google.common.cache.CacheLoader$InvalidCacheLoadException: CacheLoader returned null for key 12.

- id: query-result-null-read
  category: data
  confidence: high
  narrows: [java-null-value]
  exception: [NullPointerException]
  thrown_by: [user]
  with: bigquery\.FieldValue\.get\w+Value\(
  title: The code reads a NULL column of a query's result{ at $frame}
  fixes: >-
    Check FieldValue.isNull() before getStringValue() and its like{ at $place}, or use IFNULL in the query.
  fires: |
    java.lang.NullPointerException
      at com.google.cloud.bigquery.FieldValue.getStringValue(FieldValue.java:9)
      at com.example.Parse.processElement(Parse.java:8)
