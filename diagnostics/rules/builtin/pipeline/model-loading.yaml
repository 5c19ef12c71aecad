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
    TypeError: Net.__init__() missing 1 required positional argument: 'size'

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

- id: tensorflow-1-code
  category: dependency
  confidence: high
  narrows: [python-module-missing, python-version-conflict, python-module-missing-at-launch]
  match: |
    No module named \W?tensorflow\.contrib
    module \Wtensorflow\W has no attribute \W(?:contrib|Session|placeholder|python_io|FixedLenFeature|VarLenFeature)\W
  title: 'Code for TensorFlow 1 runs on TensorFlow 2{: $message}'
  fixes: >-
    Use the tf.compat.v1 or tf.io name{ at $frame}, and upgrade any library that uses tf.contrib, which is gone. Or pin
    tensorflow to 1.15 at launch and on the workers.
  rerun: futile
  fires: |
    ModuleNotFoundError: No module named 'tensorflow.contrib'

    AttributeError: module 'tensorflow' has no attribute 'placeholder'

- id: keras-3-cannot-load
  category: dependency
  confidence: high
  match: Keras 3 only supports V3
  title: Keras 3 cannot load a model in the SavedModel format
  fixes: >-
    Install tf-keras and set TF_USE_LEGACY_KERAS=1 in the worker image, or pin tensorflow below 2.16. Or save the model
    again as a .keras file.
  rerun: futile
  fires: |
    ValueError: File format not supported: filepath=gs://models/a. Keras 3 only supports V3 `.keras` files

- id: weights-used-as-model
  category: user-code
  confidence: high
  match: OrderedDict\W object (?:has no attribute \W(?:eval|to|cuda|predict)\W|is not callable)
  title: A state_dict is used as if it were the model{ at $frame}
  fixes: Build the model first, and call model.load_state_dict(torch.load(path)). The file holds only the weights.
  rerun: futile
  fires: |
    AttributeError: 'collections.OrderedDict' object has no attribute 'eval'

- id: model-used-as-weights
  category: user-code
  confidence: high
  match: Expected state_dict to be dict-like
  title: The model's file holds a whole model, where only its weights are expected
  fixes: Save it again with torch.save(model.state_dict(), path), which is what state_dict_path takes.
  rerun: futile
  fires: |
    TypeError: Expected state_dict to be dict-like, got <class 'models.Net'>.

- id: model-file-cut-short
  category: data
  match: |
    PytorchStreamReader failed reading zip archive
    Error while deserializing header: (?:HeaderTooLarge|MetadataIncompleteBuffer|InvalidHeader)
  title: >-
    The model's file is incomplete{: $error}
  fixes: >-
    Download the model to a path of each process's own, or put it in the image: several processes on a worker write the
    same file. If the stored copy is short or a Git LFS pointer, upload it again.
  fires: |
    RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory

    safetensors_rust.SafetensorError: Error while deserializing header: HeaderTooLarge

- id: model-loaded-by-many-threads
  category: user-code
  match: Cannot copy out of meta tensor
  title: A model has no weights when it is moved to its device
  fixes: >-
    Load the model once for each process, under a lock or with apache_beam.utils.shared.Shared, as threads that load at
    once disturb each other. Do not call to() on one that was loaded with device_map.
  fires: |
    NotImplementedError: Cannot copy out of meta tensor; no data!

- id: model-path-not-local
  category: user-code
  confidence: high
  match: |
    Repo id must (?:be in the form|use alphanumeric)[^\n]*: \W(?<path>(?:gs://|/)[^'"\s]+)
  title: from_pretrained is given a path{, $path,} that is not a folder on the worker
  fixes: >-
    Download the model's folder to local disk in setup(), or put it in the worker image, and pass that path.
    from_pretrained cannot read gs://.
  rerun: futile
  fires: |
    HFValidationError: Repo id must be in the form 'repo_name' or 'namespace/repo_name': 'gs://models/bert'.

- id: model-gated
  category: permission
  confidence: high
  narrows: [partner-login-refused]
  match: You are trying to access a gated repo
  title: The model is gated on Hugging Face
  fixes: >-
    Accept the model's licence on its page, and give the workers that account's token in HF_TOKEN. Or put the model in
    the worker image.
  fires: |
    OSError: You are trying to access a gated repo.

- id: model-not-fitted
  category: user-code
  confidence: high
  exception: [NotFittedError]
  title: 'A scikit-learn estimator is used before it is fitted{: $message}'
  subject: $error
  fixes: >-
    Fit it beforehand, save it with joblib, and load the fitted one in the DoFn's setup(). What one step or worker fits
    does not reach another.
  fires: |
    sklearn.exceptions.NotFittedError: This StandardScaler instance is not fitted yet.
