# Beam SQL and Beam's DataFrames.

- id: beam-sql-syntax
  category: graph
  confidence: high
  narrows: [beam-sql-invalid]
  match: 'SqlParseException: (?<detail>(?:Encountered|Incorrect syntax)[^\n]{0,120})'
  title: 'Beam SQL cannot parse the query{: $detail}'
  fixes: >-
    Put backticks round names that are reserved words, such as `timestamp`, `value` or `user`, use single quotes for
    strings, and end the query without a semicolon.
  rerun: futile
  fires: >-
    org.apache.beam.vendor.calcite.v1_28_0.org.apache.calcite.sql.parser.SqlParseException: Encountered "value" at line
    1, column 8.

- id: beam-sql-table-unknown
  category: graph
  confidence: high
  match: (?:SqlValidator|CalciteContext)Exception[^\n]*(?:Object|Table) '(?<name>[^']+)' not found
  title: The Beam SQL query reads {$name|a table} that it was not given
  fixes: >-
    Write FROM PCOLLECTION for a single input. For several, apply SqlTransform to a dict or PCollectionTuple whose keys
    are the table names in the query.
  rerun: futile
  fires: |
    org.apache.calcite.sql.validate.SqlValidatorException: Object 'orders' not found

- id: beam-sql-column-unknown
  category: graph
  confidence: high
  match: (?:SqlValidator|CalciteContext)Exception[^\n]*Column '(?<name>[^']+)' not found
  title: The Beam SQL query's input has no {column $name|such column}
  fixes: >-
    Spell {$name|the column} exactly as in the input's schema, which is case-sensitive, and put string values in single
    quotes.
  rerun: futile
  fires: |
    org.apache.calcite.sql.validate.SqlValidatorException: Column 'Total' not found in any table

- id: beam-sql-types-wrong
  category: graph
  confidence: high
  match: |
    (?:SqlValidator|CalciteContext)Exception[^\n]*(?:No match found for function signature|Cannot apply '[^']+' to arguments)
  title: 'Beam SQL has no such function for these types{: $message}'
  fixes: >-
    CAST the arguments to the types that the function takes, use Calcite's name for the function in place of BigQuery's,
    or add it with registerUdf.
  rerun: futile
  fires: >-
    org.apache.calcite.sql.validate.SqlValidatorException: No match found for function signature DATE_ADD(<CHARACTER>)

- id: beam-sql-join-unsupported
  category: graph
  confidence: high
  match: |
    CROSS JOIN, JOIN ON FALSE is not supported
    is not supported in join condition
    Non equi-join is not supported
  title: 'Beam SQL joins only on equal columns{: $error}'
  fixes: Join ON a.key = b.key, with AND between equalities, and move any other condition to WHERE.
  rerun: futile
  fires: |
    java.lang.UnsupportedOperationException: CROSS JOIN, JOIN ON FALSE is not supported!

    java.lang.UnsupportedOperationException: Operator > is not supported in join condition

    java.lang.UnsupportedOperationException: Non equi-join is not supported

- id: beam-sql-outer-join-unsupported
  category: graph
  confidence: high
  match: |
    OUTER JOIN is not supported when join a bounded
    side of an OUTER JOIN must be Unbounded
  title: Beam SQL cannot keep the unmatched rows of a table that is joined to a stream
  fixes: Write the join as stream LEFT JOIN table, or use an inner join.
  rerun: futile
  fires: |
    java.lang.UnsupportedOperationException: FULL OUTER JOIN is not supported when join a bounded table with an unbounded table.

    java.lang.UnsupportedOperationException: LEFT side of an OUTER JOIN must be Unbounded table.

- id: beam-sql-window-missing
  category: graph
  confidence: high
  match: |
    explicitly specify windowing in SQL query
    Joining unbounded PCollections is currently only supported for
  title: 'A Beam SQL query groups or joins a stream with no window{: $error}'
  fixes: >-
    Apply the same fixed windows, with the default trigger, to each input before SqlTransform, or GROUP BY
    TUMBLE(event_time, INTERVAL '1' MINUTE).
  rerun: futile
  fires: |
    java.lang.UnsupportedOperationException: Please explicitly specify windowing in SQL query using HOP/TUMBLE/SESSION functions

    java.lang.UnsupportedOperationException: Joining unbounded PCollections is currently only supported for non-global windows

- id: beam-sql-order-without-limit
  category: graph
  confidence: high
  match: |
    ORDER BY without a LIMIT is not supported
    ORDER BY\W is only supported for
  title: 'Beam SQL cannot sort this input{: $error}'
  fixes: Remove ORDER BY, or add a LIMIT and run it in the global window.
  rerun: futile
  fires: |
    java.lang.UnsupportedOperationException: ORDER BY without a LIMIT is not supported!

    java.lang.UnsupportedOperationException: `ORDER BY` is only supported for GlobalWindows

- id: beam-sql-type-unsupported
  category: graph
  confidence: high
  match: Cannot find a matching (?:Beam FieldType|Calcite SqlTypeName) for
  title: 'Beam SQL has no counterpart for a column''s type{: $message}'
  fixes: >-
    CAST the expression to VARCHAR, BIGINT, DOUBLE or TIMESTAMP, or convert that field to such a type before
    SqlTransform.
  rerun: futile
  fires: 'java.lang.IllegalArgumentException: Cannot find a matching Beam FieldType for Calcite type: NULL'

- id: beam-sql-invalid
  category: graph
  match: Unable to (?:parse|convert) query (?<query>[^\n]{0,120})
  with: SqlConversionException|extensions\.sql
  title: 'Beam SQL rejects the query{: $query}'
  fixes: >-
    Write the query in Calcite's dialect: FROM PCOLLECTION for a single input, backticks round reserved words, and field
    names in the schema's exact case.
  rerun: futile
  fires: 'org.apache.beam.sdk.extensions.sql.impl.ParseException: Unable to parse query select * from orders'

- id: dataframe-order-needed
  category: graph
  confidence: high
  narrows: [dataframe-operation-unsupported]
  match: |
    '(?<operation>[^'\n]+)' is not yet supported because it is \W?order-sensitive
  title: Beam's DataFrames have no row order, which {$operation|the operation} needs
  fixes: >-
    Replace {$operation|the operation}{ at $frame} with one that needs no order, such as nlargest(n, keep="any"),
    sample(n) or a groupby aggregate.
  rerun: futile
  fires: >-
    apache_beam.dataframe.frame_base.WontImplementError: 'head' is not yet supported because it is order-sensitive.

- id: dataframe-operation-unsupported
  category: graph
  confidence: high
  exception: [WontImplementError]
  match: is not implemented yet\. If support for
  title: 'Beam''s DataFrames do not support an operation{: $message}'
  fixes: >-
    Convert with to_pcollection(df) and do that operation{, at $frame,} in a beam.Map or DoFn, where plain pandas works
    on a batch of rows.
  rerun: futile
  fires: |
    apache_beam.dataframe.frame_base.WontImplementError: 'tolist' is not yet supported because it produces an output type that is not deferred.

    NotImplementedError: 'asof' is not implemented yet. If support for 'asof' is important to you, let the community know

- id: dataframe-not-parallel
  category: graph
  confidence: high
  match: |
    allow_non_parallel_operations block
    cannot currently be parallelized
  title: A DataFrame operation needs all the rows on one worker
  fixes: >-
    Wrap the operation{ at $frame} in "with beam.dataframe.allow_non_parallel_operations():" if the data fits one
    worker's memory, or aggregate after a groupby.
  rerun: futile
  fires: |
    NonParallelOperation: Consider using an allow_non_parallel_operations block

    apache_beam.dataframe.expressions.NonParallelOperation: Aggregation function 'median' cannot currently be parallelized.

- id: dataframe-value-deferred
  category: graph
  confidence: high
  match: |
    truth value of a deferred scalar
    \WDeferred(?:DataFrame|Series)\W object (?:is not|has no attribute \W(?:pipeline|windowing|element_type))
    (?:instances of|operand type\(s\) for \S+) \W_DeferredScalar
  title: 'A deferred DataFrame is used as if it held its data{: $error}'
  fixes: >-
    Convert it with apache_beam.dataframe.convert.to_pcollection{ at $frame}, and use the values inside a transform or
    as a side input.
  rerun: futile
  fires: |
    TypeError: Testing the truth value of a deferred scalar is not allowed.

    AttributeError: 'DeferredDataFrame' object has no attribute 'pipeline'

    TypeError: '>' not supported between instances of '_DeferredScalar' and 'int'

- id: dataframe-expected
  category: graph
  confidence: high
  match: Unable to convert objects of type (?<type>[^\n]+) to a PCollection
  title: to_pcollection is given {a value of type $type|something} that is not a DataFrame
  fixes: Pass to_pcollection a DataFrame or Series{ at $frame}. For plain data, use p | beam.Create(data).
  rerun: futile
  fires: 'TypeError: Unable to convert objects of type dict to a PCollection'

- id: beam-sql-planner-missing
  category: dependency
  confidence: high
  match: Cannot find requested QueryPlanner class
  title: 'Beam SQL''s planner is not on the classpath{: $error}'
  fixes: >-
    Use the default Calcite planner, or add beam-sdks-java-extensions-sql-zetasql on a Beam release that still has it.
  rerun: futile
  fires: |
    java.lang.RuntimeException: Cannot find requested QueryPlanner class: ZetaSQLQueryPlanner

- id: beam-sql-column-not-grouped
  category: graph
  confidence: high
  narrows: [beam-sql-invalid]
  match: Expression '(?<name>[^']+)' is not being grouped
  title: A Beam SQL query selects {$name|a column} without grouping by it
  fixes: Add {$name|the column} to GROUP BY, or wrap it in an aggregate such as MAX.
  rerun: futile
  fires: |
    CalciteContextException: From line 1, column 8: Expression 'city' is not being grouped

- id: beam-sql-column-ambiguous
  category: graph
  confidence: high
  narrows: [beam-sql-invalid]
  match: (?:SqlValidator|CalciteContext)Exception[^\n]*Column '(?<name>[^']+)' is ambiguous
  title: Both inputs of a Beam SQL join have the column{ $name}
  fixes: Qualify {$name|the column} with its table's name or alias.
  rerun: futile
  fires: |
    SqlValidatorException: Column 'id' is ambiguous

- id: beam-sql-distinct-aggregate
  category: graph
  confidence: high
  narrows: [beam-sql-invalid]
  match: Does not support (?<function>\w+) DISTINCT
  title: Beam SQL has no {$function|aggregate} DISTINCT
  fixes: Select the DISTINCT rows in a subquery, and aggregate over that.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Does not support COUNT DISTINCT

- id: beam-sql-not-plannable
  category: graph
  narrows: [beam-sql-invalid]
  match: CannotPlanException
  title: Beam SQL cannot run a construct in the query
  fixes: >-
    Rewrite the query with plain equi-joins and GROUP BY, in place of correlated subqueries, analytic functions or
    nested UNNEST, or do that part in a Beam transform.
  fires: |
    org.apache.calcite.plan.RelOptPlanner$CannotPlanException: There are not enough rules to produce a node

- id: beam-sql-expression-failed
  category: data
  match: CalcFn failed to evaluate
  title: 'A Beam SQL expression fails on a row{: $error}'
  subject: $error
  fixes: >-
    Guard the query's CASTs, divisions and functions against NULL and empty values, with CASE or NULLIF, or divert
    failing rows with SqlTransform's withErrorsTransformer.
  fires: |
    java.lang.RuntimeException: CalcFn failed to evaluate: { return cast(value); }

- id: dataframe-needs-categories
  category: graph
  confidence: high
  narrows: [dataframe-operation-unsupported]
  match: of non-categorical type is not supported
  title: A DataFrame operation's columns would depend on the data
  fixes: >-
    Convert the column with astype(pd.CategoricalDtype(categories=[...])), listing every value, before the operation{ at
    $frame}.
  rerun: futile
  fires: |
    WontImplementError: get_dummies() of non-categorical type is not supported because the type depends on the data

- id: dataframe-given-to-pandas
  category: graph
  confidence: high
  match: |
    cannot concatenate object of type [^\n]*Deferred(?:DataFrame|Series)
  title: pandas.concat is given Beam DataFrames{, at $frame}
  fixes: >-
    Use pd_wrapper.concat from apache_beam.dataframe.pandas_top_level_functions{ at $frame}, or convert each with
    to_pcollection and merge them with beam.Flatten().
  rerun: futile
  fires: |
    TypeError: cannot concatenate object of type '<class 'apache_beam.dataframe.frames.DeferredDataFrame'>'; only Series and DataFrame objs are valid

- id: dataframe-column-unknown
  category: graph
  exception: [NotImplementedError]
  with: apache_beam/dataframe/frames\.py\W[^\n]*in __getitem__\n\s*raise NotImplementedError\(key\)
  title: 'A Beam DataFrame has no such column{: $message}'
  fixes: >-
    Spell the column{ at $frame} as in df.columns, which come from the input's schema or the file's header. Check the
    delimiter if the header is read as one column.
  fires: |
    File "/usr/local/lib/python3.11/site-packages/apache_beam/dataframe/frames.py", line 9, in __getitem__
        raise NotImplementedError(key)
    NotImplementedError: total
