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
