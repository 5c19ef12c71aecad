# Common exceptions of pandas and NumPy.

- id: array-truth-ambiguous
  category: user-code
  confidence: high
  match: truth value of an? (?:Series|DataFrame|array with more than one element) is ambiguous
  title: 'A Series, DataFrame or array is used as one true or false value{ at $frame|: $error}'
  fixes: >-
    Use .any(), .all() or .empty{ at $place}, and combine conditions with & or |. In a DoFn, yield a DataFrame in place
    of returning it.
  rerun: futile
  fires: 'ValueError: The truth value of a Series is ambiguous. Use a.empty, a.bool(), a.item(), a.any() or a.all().'

- id: nan-to-integer
  category: data
  confidence: high
  match: |
    cannot convert float NaN to integer
    Cannot convert non-finite values \(NA or inf\) to integer
    Integer column has NA values
  title: 'A missing value is converted to an integer{ at $frame|: $error}'
  fixes: >-
    Read or convert the column with pandas' nullable type, as dtype="Int64", or fill or drop missing values first{, at
    $place}.
  fires: |
    ValueError: cannot convert float NaN to integer

    pandas.errors.IntCastingNaNError: Cannot convert non-finite values (NA or inf) to integer

    ValueError: Integer column has NA values in column 2

- id: nan-in-model-input
  category: data
  confidence: high
  match: Input (?:X )?contains (?:NaN|infinity)
  title: 'A model is given missing or infinite values{: $error}'
  fixes: Impute or drop NaN and infinite values before the model{ at $place}, the same way as in training.
  fires: 'ValueError: Input X contains NaN.'

- id: nan-used-as-text
  category: data
  phase: [processing]
  match: \Wfloat\W object has no attribute \W(?:split|strip|lower|upper|replace|encode|startswith)\W
  title: 'A missing value, which pandas reads as NaN, is used as text{ at $frame|: $error}'
  fixes: >-
    Call fillna("") on the column, or read with keep_default_na=False, before {step $step|$frame|the string methods}.
  fires: |
    AttributeError: 'float' object has no attribute 'strip'

- id: dataframe-column-missing
  category: data
  narrows: [python-key-missing]
  exception: [KeyError]
  with: pandas/core/(?:indexes/base|frame|indexing)\.py
  title: 'A DataFrame lacks a column{: $message}'
  fixes: >-
    Use the column's exact name{ at $place}, or add missing ones with df.reindex(columns=...). A wrong sep or header in
    read_csv, or an empty batch, changes the columns.
  fires: |
    File "/usr/local/lib/python3.11/site-packages/pandas/core/indexes/base.py", line 9, in get_loc
    KeyError: 'amount'

- id: dataframe-from-scalars
  category: user-code
  confidence: high
  match: If using all scalar values, you must pass an index
  title: 'A DataFrame is built from one record{: $error}'
  fixes: Wrap the record in a list, as pd.DataFrame([record]){, at $place}.
  rerun: futile
  fires: 'ValueError: If using all scalar values, you must pass an index'

- id: pandas-method-removed
  category: dependency
  confidence: high
  match: \W(?:DataFrame|Series)\W object has no attribute \W(?<method>append|iteritems|ix|as_matrix)\W
  title: The installed pandas no longer has {$method|a method that the code calls}
  fixes: >-
    Use pd.concat for append, items() for iteritems, loc for ix and to_numpy() for as_matrix{ at $frame}, or pin pandas
    on the workers to the version that the code was written for.
  rerun: futile
  fires: |
    AttributeError: 'DataFrame' object has no attribute 'append'

- id: date-outside-pandas-range
  category: data
  confidence: high
  match: Out of bounds nanosecond timestamp
  title: 'A date is outside the years 1677 to 2262 that pandas can hold{: $message}'
  fixes: >-
    Pass errors="coerce" to pd.to_datetime{ at $place}, or keep such dates as strings. For epoch numbers, pass the right
    unit.
  fires: 'pandas._libs.tslibs.np_datetime.OutOfBoundsDatetime: Out of bounds nanosecond timestamp: 9999-12-31 00:00:00'

- id: array-ragged
  category: data
  confidence: high
  match: |
    setting an array element with a sequence
    could not be broadcast together with shapes
  title: 'Arrays of different shapes are combined{ at $frame|: $error}'
  fixes: Pad, cut or reshape the values to one shape before building or combining the arrays{ at $place}.
  fires: |
    ValueError: setting an array element with a sequence. The requested array has an inhomogeneous shape

    ValueError: operands could not be broadcast together with shapes (3,) (2,)

- id: array-read-only
  category: user-code
  confidence: high
  match: |
    assignment destination is read-only
    buffer source array is read-only
  title: 'The code changes a read-only NumPy array{ at $frame|: $error}'
  fixes: Work on array.copy(){ at $place}.
  rerun: futile
  fires: |
    ValueError: assignment destination is read-only

    ValueError: buffer source array is read-only

- id: dataframes-none-to-join
  category: data
  confidence: high
  match: |
    ValueError: (?:No objects to concatenate|need at least one array to (?:concatenate|stack))
  title: The code joins an empty list of tables or arrays{ at $frame}
  fixes: >-
    Return early when the list is empty{ at $place}, and check that the pattern or filter that fills it matches
    something. A combiner also runs on empty input.
  fires: |
    ValueError: No objects to concatenate

- id: merge-key-types-differ
  category: user-code
  confidence: high
  match: |
    You are trying to merge on (?<left>\S+) and (?<right>[^\n]{1,30}?) columns
  title: 'pandas merges on keys of different types{: $left and $right}'
  fixes: >-
    Convert the key to one type in both frames with astype() before the merge{ at $place}, or read it with an explicit
    dtype.
  fires: |
    ValueError: You are trying to merge on object and int64 columns. If you wish to proceed you should use pd.concat

- id: column-of-other-type
  category: data
  confidence: high
  match: |
    Can only use \.(?:dt|str) accessor with
  title: 'A pandas column is not of the type that the code expects{ at $frame}{: $message}'
  fixes: >-
    Convert the column first{ at $place}: pd.to_datetime(column, errors="coerce") for .dt, astype("string") for .str. A
    batch with only missing values gets another type.
  fires: |
    AttributeError: Can only use .dt accessor with datetimelike values

- id: column-names-miscounted
  category: data
  confidence: high
  match: |
    Length mismatch: Expected axis has \d+ elements
    \d+ columns passed, passed data had \d+ columns
  title: 'The data has another number of columns than the code names{ at $frame}{: $message}'
  fixes: >-
    Make the list of column names{ at $place} match the input, and check its delimiter. If the input has gained a
    column, select the ones that you need with usecols.
  fires: |
    ValueError: Length mismatch: Expected axis has 5 elements, new values have 6 elements

    ValueError: 4 columns passed, passed data had 5 columns

- id: missing-date-used
  category: data
  confidence: high
  match: |
    NaTType does not support
  title: 'A missing date is used as a date{ at $frame}{: $message}'
  fixes: >-
    Test the value with pd.isna() and emit None for it{ at $place}, or drop such rows first.
  fires: |
    ValueError: NaTType does not support strftime

- id: array-size-wrong
  category: data
  thrown_by: [user, unknown]
  match: |
    cannot reshape array of size \d+ into shape
  title: 'An array does not have the size that the code expects{ at $frame}{: $message}'
  fixes: >-
    Resize or pad each input to one shape before the reshape{ at $place}, with images converted to RGB, and use -1 for
    the batch dimension, as batches vary in size.
  fires: |
    ValueError: cannot reshape array of size 1200 into shape (224,224,3)
