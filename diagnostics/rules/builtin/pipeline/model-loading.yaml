# Loading a model, and handing it examples.

- id: model-file-of-other-kind
  category: options
  exception: [UnpicklingError, KeyError, UnicodeDecodeError]
  with: sklearn_inference\.py\W[^\n]*in _load_model
  title: 'The model handler cannot read the model''s file{: $error}'
  fixes: >-
    Set model_file_type to the way that the model was saved, ModelFileType.JOBLIB or PICKLE, and use the same
    scikit-learn and Python versions as in training.
  fires: |
    File "/lib/site-packages/apache_beam/ml/inference/sklearn_inference.py", line 9, in _load_model
    _pickle.UnpicklingError: invalid load key, 'x'.

- id: model-hub-unreachable
  category: network
  match: couldn't connect to 'https://huggingface\.co'
  title: Workers cannot download the model from Hugging Face
  fixes: >-
    Put the model in the worker image or a bucket and load it from there, or give workers a way to the internet with
    Cloud NAT.
  fires: |
    OSError: We couldn't connect to 'https://huggingface.co' to load this file

- id: tensorflow-filesystem-missing
  category: dependency
  confidence: high
  match: File system scheme '(?<scheme>gs|s3|hdfs)' not implemented
  title: TensorFlow cannot read {$scheme://|remote} paths
  fixes: >-
    Install tensorflow-io (tensorflow-io-gcs-filesystem for gs://) in the version that goes with TensorFlow, and import
    tensorflow_io. Or copy the files to local disk first.
  rerun: futile
  fires: |
    UnimplementedError: File system scheme 'gs' not implemented (file: 'gs://models/a')

- id: transform-context-missing
  category: graph
  confidence: high
  match: required a temp dir was called but no temp dir was set
  title: TensorFlow Transform has no temporary folder
  fixes: Build those steps inside "with tft_beam.Context(temp_dir='gs://BUCKET/tmp'):".
  rerun: futile
  fires: |
    ValueError: A tf.Transform function that required a temp dir was called but no temp dir was set.

- id: model-not-loaded
  role: family
  category: user-code
  confidence: low
  exception: [TypeError, AttributeError, ValueError, RuntimeError, KeyError]
  with: apache_beam/ml/inference/\w+_inference\.py\W[^\n]*in _?load_model
  title: 'The model handler cannot load the model{: $error}'
  fixes: >-
    Save the model in the form that the handler loads, such as a state_dict with its model_class for PyTorch, and pin
    the framework on workers to the version that saved it.
  fires: |
    File "/lib/site-packages/apache_beam/ml/inference/pytorch_inference.py", line 9, in _load_model
    TypeError: Expected state_dict to be dict-like, got <class 'Net'>.

- id: inference-input-unsuitable
  role: family
  category: user-code
  phase: [processing]
  thrown_by: [beam, library]
  exception: [TypeError, AttributeError]
  with: |
    apache_beam/ml/inference/\w+_inference\.py\W[^\n]*in (?:run_inference|_convert_to_device|\w*inference_fn|get_num_bytes)
  title: 'The model handler cannot use the examples that it is given{: $error}'
  fixes: >-
    Convert each example to the handler's type, such as a tensor or NumPy array, before RunInference. Wrap the handler
    in KeyedModelHandler for (key, example) pairs, and use a KeyedTensor handler for dicts.
  fires: |
    File "/lib/site-packages/apache_beam/ml/inference/pytorch_inference.py", line 9, in _convert_to_device
    AttributeError: 'tuple' object has no attribute 'device'
