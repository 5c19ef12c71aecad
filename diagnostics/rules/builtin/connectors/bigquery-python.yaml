# What Python's BigQuery read and write raise about the rows and arguments that they are given.

- id: bigquery-repeated-field-none
  category: data
  confidence: high
  match: |
    'NoneType' object is not iterable
  with: in beam_row_from_dict
  title: A row for BigQuery has None in a REPEATED field
  fixes:
    - Give REPEATED fields an empty list in place of None before WriteToBigQuery, or upgrade Beam.
  fires: |
    Traceback (most recent call last):
      File "/venv/apache_beam/io/gcp/bigquery_tools.py", line 9, in beam_row_from_dict
    TypeError: 'NoneType' object is not iterable

- id: bigquery-row-over-json-limits
  category: data
  confidence: high
  match: |
    Integer exceeds (?:64|53)-bit range
    TypeError: Dict key must be str
  with: bigquery
  title: 'A row for BigQuery cannot be written as JSON{: $error}'
  fixes:
    - >-
      Convert integers past 64 bits, and every dict key, with str() before WriteToBigQuery. Store such numbers in a
      BIGNUMERIC or STRING column.
  fires: |
    TypeError: Integer exceeds 64-bit range [while running 'WriteToBigQuery/ParDo(BigQueryWriteFn)']

    TypeError: Dict key must be str [while running 'WriteToBigQuery/ParDo(BigQueryWriteFn)']

- id: bigquery-insert-errors-mishandled
  category: sdk-bug
  match: |
    KeyError: '(?:errors|index)'
    object has no attribute '(?:index|errors|reason|insertErrors)'
  thrower: gcp/bigquery(?:_tools)?\.py
  title: 'WriteToBigQuery crashed while it handled rows that BigQuery rejected{: $error}'
  fixes:
    - >-
      Upgrade Beam{ from $version}, as this release misreads BigQuery's answer. The insert itself failed too, so check
      that the table exists and that the rows fit its schema.
  fires: |
    Traceback (most recent call last):
      File "/venv/apache_beam/io/gcp/bigquery_tools.py", line 9, in _insert_all_rows
    KeyError: 'errors'

    Traceback (most recent call last):
      File "/venv/apache_beam/io/gcp/bigquery.py", line 9, in _flush_batch
    AttributeError: 'dict' object has no attribute 'index'

- id: bigquery-temp-dataset-not-reference
  category: options
  confidence: high
  narrows: [bigquery-table-of-wrong-kind]
  match: |
    'str' object has no attribute 'datasetId'
  with: temp_dataset
  title: ReadFromBigQuery's temp_dataset is a string
  fixes:
    - >-
      Pass temp_dataset=bigquery.DatasetReference(projectId=..., datasetId=...), with bigquery from
      apache_beam.io.gcp.internal.clients.
  fires: |
    Traceback (most recent call last):
      File "/venv/apache_beam/io/gcp/bigquery.py", line 9, in split
        name = self.temp_dataset.datasetId
    AttributeError: 'str' object has no attribute 'datasetId'

- id: bigquery-json-export-undecodable
  category: sdk-bug
  exception: [TypeError, KeyError, ValueError, AttributeError]
  with: bigquery\w*\.py\W+line \d+, in _decode_with_schema
  title: 'ReadFromBigQuery cannot decode a column of its JSON export{: $error}'
  fixes:
    - >-
      Remove use_json_exports=True so that the read exports Avro, or upgrade Beam. Its JSON decoder has mishandled
      repeated, nested and null columns.
  fires: |
    Traceback (most recent call last):
      File "/venv/apache_beam/io/gcp/bigquery_read_internal.py", line 9, in _decode_with_schema
    TypeError: int() argument must be a string

- id: bigquery-client-not-installed
  category: dependency
  confidence: high
  narrows: [python-name-undefined]
  match: |
    name '(?:bq_storage|gcp_bigquery)' is not defined
  title: 'Beam could not import its Google Cloud clients{: $error}'
  fixes:
    - >-
      Install apache-beam[gcp], with the extra, on the launcher and the workers. If it is there, run pip check: Beam
      hides the failed import of a client whose version conflicts.
  fires: |
    NameError: name 'bq_storage' is not defined

- id: bigquery-table-class-not-imported
  category: dependency
  confidence: high
  match: isinstance\(\) arg 2 must be a type
  with: in parse_table_reference
  title: Beam's BigQuery client is not installed
  fixes:
    - Install apache-beam[gcp], with the extra, where the pipeline is launched and on the workers.
  fires: |
    Traceback (most recent call last):
      File "/venv/apache_beam/io/gcp/bigquery_tools.py", line 9, in parse_table_reference
    TypeError: isinstance() arg 2 must be a type or tuple of types

- id: bigquery-step-given-other-elements
  category: user-code
  narrows: [element-is-list, element-is-text, element-is-tuple, python-value-is-none]
  thrown_by: [beam, unknown]
  match: |
    '(?<kind>str|unicode|list|tuple|bytes|NoneType)' object has no attribute '(?:items|iteritems|keys)'
  with: |
    while running '[^'\n]*(?:BigQueryWriteFn|WriteRecordsToFile|NativeWrite)|in (?:_convert_to_json_row|insert_rows)\b
  unless: io/gcp/bigquery\w*\.py", line \d+, in \w+\n(?:[^\n]*\n){0,2}AttributeError
  title: WriteToBigQuery is given {a $kind|something else} where it needs a dict
  fixes: >-
    Send WriteToBigQuery one dict per row, keyed by column name: parse strings with json.loads, and flatten lists of
    rows with FlatMap or yield.
  fires: |
    AttributeError: 'tuple' object has no attribute 'iteritems' [while running 'Save/BigQueryWriteFn']
  ignores: |
    File "/lib/site-packages/apache_beam/io/gcp/bigquery_tools.py", line 9, in insert_rows
    AttributeError: 'str' object has no attribute 'items' [while running 'Save/BigQueryWriteFn']

- id: bigquery-insert-needs-table
  category: user-code
  confidence: high
  match: |
    Could not determine schema for table
  title: insert_rows is given a table without its schema
  fixes:
    - Pass insert_rows the result of client.get_table(), fetched once in setup, or call insert_rows_json{ at $frame}.
  fires: |
    ValueError: Could not determine schema for table 'demo.a.b'.

- id: bigquery-row-lacks-key
  category: data
  confidence: high
  match: |
    KeyError: '(?<field>[^'\n]+)'
  with: |
    in beam_row_from_dict
  title: A row for the Storage Write API lacks the column{ $field}
  fixes:
    - >-
      Give every row the key {$field|that is missing}, in nested records too, with None if the column is NULLABLE.
      Current Beam releases fill in all but REQUIRED columns.
  fires: |
    Traceback (most recent call last):
      File "/venv/apache_beam/io/gcp/bigquery_tools.py", line 9, in beam_row_from_dict
    KeyError: 'town'

- id: bigquery-value-not-of-column-type
  category: data
  confidence: high
  narrows: [value-disagrees-with-hint]
  match: |
    has no attribute 'encode'|an integer is required|cannot be interpreted as an integer|must be real number
  with: |
    while running '[^'\n]*(?:Convert dict to Beam Row|ConvertToBeamRows|StorageWriteToBigQuery)
  title: 'A value does not have its BigQuery column''s type{: $message}'
  fixes:
    - >-
      Convert each value to its column's exact Python type before WriteToBigQuery: str for STRING, int for INT64, float
      for FLOAT64. STORAGE_WRITE_API converts nothing.
  fires: |
    AttributeError: 'int' object has no attribute 'encode' [while running 'Save/Convert dict to Beam Row']
