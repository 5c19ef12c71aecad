# TensorFlow Extended and its libraries: ExampleGen, Transform, Data Validation, Model Analysis and Datasets.

- id: transform-context-missing
  category: graph
  confidence: high
  match: required a temp dir was called but no temp dir was set
  title: TensorFlow Transform has no temporary folder
  fixes: Build those steps inside "with tft_beam.Context(temp_dir='gs://BUCKET/tmp'):".
  rerun: futile
  fires: |
    ValueError: A tf.Transform function that required a temp dir was called but no temp dir was set.

- id: example-feature-mismatch
  category: data
  confidence: high
  match: |
    Feature: (?<feature>\S+) \(data type: \w+\) is required but could not be found
    Key: (?<feature>[\w/.-]*\w)\W+(?:Index: \d+\W+)?(?:Can.t parse serialized Example|Data types don.t match|Number of \w+ values != expected)
    expected a value on column \W(?<feature>\w+)
    FixedLenFeature \W(?<feature>[\w/.-]+)\W got wrong number of values
  title: A tf.Example does not fit the feature spec{ for $feature}
  fixes: >-
    Make the spec of {$feature|the feature} match the data: the same type and length, with a default_value or
    VarLenFeature if some examples lack it.
  fires: |
    InvalidArgumentError: Feature: age (data type: int64) is required but could not be found.

    InvalidArgumentError: Key: age. Can't parse serialized Example.

    ValueError: expected a value on column 'height'

    ValueError: FixedLenFeature 'tags' got wrong number of values. Expected 1 but got 2

- id: tfx-csv-columns-differ
  category: data
  confidence: high
  match: Columns do not match specified csv headers
  title: 'A CSV line does not have the columns that the reader expects{: $message}'
  subject: $error
  fixes: >-
    Give every line the header's number of columns, in the order of column_names: remove line breaks inside quoted
    fields and blank lines, and set the delimiter. Or convert the file to TFRecord or Parquet.
  fires: |
    ValueError: Columns do not match specified csv headers: ['id', 'text'] -> [b'second half']

- id: tfx-csv-headers-differ
  category: data
  confidence: high
  match: Files in same split (?<pattern>\S+) have different header
  title: The CSV files of one split{, $pattern,} have different headers
  fixes: >-
    Keep only CSV files with the same header line under input_base, and move out anything else, such as notes,
    checkpoints and files with no header.
  rerun: futile
  fires: |
    RuntimeError: Files in same split gs://models/data/* have different header.

- id: tfx-split-empty
  category: not-found
  confidence: high
  match: Split pattern (?<pattern>\S+) does not match any files
  title: ExampleGen finds no files{ at $pattern}
  fixes: >-
    Set input_base to the folder that holds the files, not to a file, and write each split's pattern relative to it.
  fires: |
    RuntimeError: Split pattern gs://models/data/train.csv/* does not match any files.

- id: tfx-column-type-unsupported
  category: data
  confidence: high
  match: |
    BigQuery column \W?(?<column>\w+)\W? has non-supported type (?<type>\w+)
    BigQuery column type (?<type>\w+) is not supported
  title: ExampleGen cannot convert a BigQuery column{ of type $type}
  fixes: >-
    CAST {$column|the column} to INT64, FLOAT64 or STRING in the query, with UNIX_SECONDS for a timestamp, and flatten
    records. A tf.Example holds no other types.
  rerun: futile
  fires: |
    RuntimeError: BigQuery column "created" has non-supported type TIMESTAMP.

    RuntimeError: BigQuery column type NUMERIC is not supported.

- id: transform-input-mismatch
  category: data
  match: An error occurr?ed while trying to apply the transformation
  title: 'The preprocessing_fn fails on a batch of the input{: $message}'
  subject: $error
  fixes: >-
    Make the raw schema match the data's types and shapes, with VarLenFeature for features that can be missing or
    repeated, and fill those in with tf.sparse.to_dense in preprocessing_fn.
  fires: |
    ValueError: An error occured while trying to apply the transformation: "Input to reshape is a tensor with 0 values"

- id: transform-output-shape-unknown
  category: user-code
  confidence: high
  match: had invalid shape [^\n]{0,40} for FixedLenFeature
  title: 'An output of preprocessing_fn has no fixed shape{: $message}'
  subject: $error
  fixes: >-
    Give each output a batch dimension and known sizes after it, with tf.reshape(value, [-1, N]) or set_shape. Broadcast
    an analyzer's result to the batch, and return lists of varying length as sparse tensors.
  rerun: futile
  fires: |
    ValueError: Feature total (Tensor("Const:0", shape=())) had invalid shape () for FixedLenFeature: must have rank at least 1

- id: sparse-tensor-used-as-dense
  category: user-code
  confidence: high
  match: |
    Failed to convert (?:elements of SparseTensor|object of type <class \W[\w.]*SparseTensor)
    \WSparseTensor\W object (?:is not subscriptable|has no attribute)
  title: A sparse tensor is used as a dense one{ at $frame}
  fixes: >-
    Convert the feature with tf.sparse.to_dense(value, default_value) first, or mark it required with a fixed shape in
    the schema. Optional features arrive as sparse tensors.
  rerun: futile
  fires: |
    TypeError: Failed to convert elements of SparseTensor(indices=Tensor("inputs:0")) to Tensor.

    TypeError: 'SparseTensor' object is not subscriptable

- id: tensor-used-as-value
  category: user-code
  confidence: high
  exception: [OperatorNotAllowedInGraphError]
  match: |
    \W(?:Symbolic)?Tensor\W object has no attribute \Wnumpy
    Cannot convert a symbolic (?:tf\.)?Tensor
    callback pyfunc_\d+ is not found
  title: 'Python code is used inside a TensorFlow graph{: $error}'
  subject: $error
  fixes: >-
    Use only TensorFlow ops{ at $frame}, such as tf.where, tf.cond and tf.strings, and move Python code to a beam.Map
    before it. A traced function has no values, and a py_function is not saved with it.
  rerun: futile
  fires: |
    AttributeError: 'Tensor' object has no attribute 'numpy'

    NotImplementedError: Cannot convert a symbolic Tensor (args_0:0) to a numpy array.

    ValueError: callback pyfunc_0 is not found

- id: tensorflow-table-not-initialised
  category: user-code
  match: FailedPreconditionError[^\n]{0,80}Table not initialized
  title: A TensorFlow lookup table is used before it is initialised
  fixes: >-
    Create the table inside tf.init_scope(), or use tft.apply_vocabulary, and keep it as an attribute of the saved
    model, as with model.tft_layer. In TensorFlow 1, run tf.tables_initializer().
  fires: |
    tensorflow.python.framework.errors_impl.FailedPreconditionError: Table not initialized.

- id: transform-output-exists
  category: options
  match: |
    AlreadyExistsError: file already exists
    The artifact location (?<path>\S+) already exists
  with: WriteTransformFn|artifact location
  title: The transform's output folder{ $path} is left from an earlier run
  fixes: >-
    Write each run's artifacts to a new folder, or delete the old one first. To reuse MLTransform's artifacts, pass the
    folder as read_artifact_location.
  fires: |
    errors_impl.AlreadyExistsError: file already exists [while running 'WriteTransformFn/WriteTransformFn']

    FileExistsError: The artifact location gs://models/art already exists and contains attributes.json.

- id: transform-temp-dir-local
  category: options
  confidence: high
  narrows: [saved-model-missing]
  match: 'SavedModel file does not exist at: /\S*tftransform_tmp'
  title: TensorFlow Transform keeps its temporary files on a local disk
  fixes: >-
    Pass a gs:// folder as temp_dir to tft_beam.Context, in place of tempfile.mkdtemp(), and in TFX use a gs://
    pipeline_root. Workers share no disk.
  fires: |
    OSError: SavedModel file does not exist at: /tmp/tmpa1/tftransform_tmp/7c/{saved_model.pbtxt|saved_model.pb}

- id: evaluator-keys-wrong
  category: options
  confidence: high
  match: |
    unable to prepare labels and predictions
    no value provided for (?:label|prediction): model_name
  title: 'Model Analysis cannot find the label or the prediction{: $message}'
  subject: $error
  fixes: >-
    Set label_key, and prediction_key for a model with several outputs, in the EvalConfig's ModelSpec. If Transform
    makes the label, add preprocessing_function_names too.
  fires: |
    ValueError: unable to prepare labels and predictions because the labels and/or predictions are dicts

    ValueError: no value provided for label: model_name=, output_name=

- id: model-signature-missing
  category: options
  confidence: high
  match: (?<signature>\w+) not found in model signatures
  title: The saved model has no signature{ $signature}
  fixes: >-
    Export the model with that signature, as model.save(path, signatures=...), or set signature_name to one that
    saved_model_cli show lists.
  fires: |
    ValueError: serving_default not found in model signatures: _SignatureMap({})

- id: feature-types-mixed
  category: data
  confidence: high
  match: Cannot determine the type of feature (?<feature>\S*\w)
  title: The feature{ $feature} has values of several types
  fixes: >-
    Write {$feature|the feature} with one type in every example, leaving it out when it is missing, and regenerate the
    files.
  fires: |
    TypeError: Cannot determine the type of feature height. Found values of types INT and STRING.

- id: dataset-keys-repeated
  category: user-code
  confidence: high
  match: Two examples share the same hashed key
  title: A dataset builder gives two examples the same key
  fixes: Yield a unique key for each example from _generate_examples, such as the file's name with the record's index.
  rerun: futile
  fires: |
    AssertionError: Two examples share the same hashed key!

- id: dataset-split-empty
  category: not-found
  confidence: high
  match: |
    Not a single example present in the PCollection
    No examples were yielded
  title: A dataset builder produced no examples for a split
  fixes: >-
    Point data_dir and manual_dir at gs:// paths that hold the source files, and make sure that _generate_examples
    yields for every split. Workers cannot see files on the launching machine.
  fires: |
    AssertionError: Not a single example present in the PCollection!

    AssertionError: No examples were yielded.

- id: dataset-checksum-differs
  category: data
  confidence: high
  exception: [NonMatchingChecksumError]
  title: A dataset's download no longer has its recorded checksum
  fixes: >-
    Delete the download and upgrade tensorflow-datasets, or tfds-nightly, which may know the new file. For a dataset of
    your own, build once with --register_checksums.
  fires: |
    download_manager.NonMatchingChecksumError: Artifact https://example.org/a.zip has wrong checksum

- id: dataset-runner-missing
  category: options
  confidence: high
  match: yet no Beam Runner or PipelineOptions\(\) has been provided
  title: A dataset that is built with Beam is given no runner
  fixes: Pass beam_runner="DataflowRunner" with beam_options to load_dataset, or --beam_pipeline_options to tfds build.
  rerun: futile
  fires: |
    ValueError: Trying to generate a dataset using Apache Beam, yet no Beam Runner or PipelineOptions() has been provided
