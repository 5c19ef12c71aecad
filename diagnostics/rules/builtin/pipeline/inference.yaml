# RunInference and models.

- id: model-input-shape-wrong
  category: data
  confidence: high
  match: |
    has (?<got>\d+) features, but \w+ is expecting (?<wanted>\d+) features
    mat1 and mat2 shapes cannot be multiplied
    is incompatible with the layer
    Got invalid dimensions for input
    Expected 2D array, got \w+ array
  title: 'The model is given examples of the wrong shape{: $message}'
  fixes: >-
    Give each example the shape and features that the model was trained on{, $wanted in place of $got}, in the step
    before inference. RunInference adds the batch dimension itself.
  rerun: futile
  fires: |
    ValueError: X has 2 features, but LinearRegression is expecting 3 features as input.

    RuntimeError: mat1 and mat2 shapes cannot be multiplied (1x2 and 3x8)

    ValueError: Input 0 of layer "dense" is incompatible with the layer: expected shape=(None, 3)

    InvalidArgument: Got invalid dimensions for input: pixels for the following indices

    ValueError: Expected 2D array, got 1D array instead

- id: inference-batch-ragged
  category: data
  confidence: high
  match: |
    stack expects each tensor to be equal size
    all input arrays must have the same shape
    Shapes of all inputs must match
  title: 'Examples of different sizes are stacked into one batch{: $error}'
  fixes: Pad or resize the examples to one shape before RunInference, or set max_batch_size=1 on the model handler.
  rerun: futile
  fires: |
    RuntimeError: stack expects each tensor to be equal size, but got [4] at entry 0 and [7] at entry 1

    ValueError: all input arrays must have the same shape

    InvalidArgumentError: Shapes of all inputs must match: values[0].shape = [4] != values[1].shape = [7]

- id: inference-given-keys
  category: user-code
  match: expected Tensor as element \d+ in argument 0, but got (?<type>\w+)
  title: The model handler is given {a value of type $type|something} in place of a tensor
  fixes: >-
    Convert each example to a torch.Tensor before RunInference. For (key, tensor) pairs wrap the handler in
    KeyedModelHandler, and for dicts use PytorchModelHandlerKeyedTensor.
  rerun: futile
  fires: 'TypeError: expected Tensor as element 0 in argument 0, but got tuple'

- id: model-weights-mismatch
  category: user-code
  confidence: high
  match: in loading state_dict for (?<model>\w+)
  title: The saved weights do not fit the model class{ $model}
  fixes: >-
    Pass the model_class and model_params that the weights were trained with, and a file saved with
    torch.save(model.state_dict(), path).
  rerun: futile
  fires: 'RuntimeError: Error(s) in loading state_dict for Net:'

- id: model-handler-incomplete
  category: graph
  confidence: high
  match: |
    specify either torch_script_model_path or
    has been supplied to the model\s+handler, but the required
  title: The PyTorch model handler is not told how to load the model
  fixes: Pass both state_dict_path and model_class, with model_params, or only torch_script_model_path.
  rerun: futile
  fires: |
    RuntimeError: Please specify either torch_script_model_path or (state_dict_path, model_class) to successfully load the model.

    RuntimeError: A state_dict_path has been supplied to the model handler, but the required model_class is missing.

- id: inference-given-many-rows
  category: user-code
  confidence: high
  match: Only dataframes with single rows are supported
  title: The model handler is given DataFrames of several rows
  fixes: >-
    Emit one DataFrame for each row before RunInference, as with beam.FlatMap(lambda df: (df.iloc[[i]] for i in
    range(len(df)))).
  rerun: futile
  fires: 'ValueError: Only dataframes with single rows are supported.'

- id: model-weights-only
  category: dependency
  confidence: high
  match: Weights only load failed
  title: 'PyTorch 2.6 and later refuse to load a pickled model by default{: $error}'
  fixes: >-
    Save only the state_dict, or for a file that you trust pass weights_only=False to torch.load (in a Beam handler,
    through load_model_args).
  rerun: futile
  fires: '_pickle.UnpicklingError: Weights only load failed. This file can still be loaded'

- id: model-saved-for-gpu
  category: container
  confidence: high
  match: deserialize object on a CUDA device but torch\.cuda\.is_available
  title: 'A model that was saved on a GPU is loaded on a worker with none{: $error}'
  fixes: Pass map_location="cpu" to torch.load, or give the workers a GPU with the worker_accelerator service option.
  rerun: futile
  fires: 'RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False.'

- id: tensors-on-two-devices
  category: user-code
  confidence: high
  match: |
    Expected all tensors to be on the same device
    Input type \([\w.]+\) and weight type \([\w.]+\) should be the same
  title: 'The model and its input are on different devices{: $error}'
  fixes: >-
    Move both to one device{ at $frame}, with model.to(device) in setup() and tensor.to(device) for each input, or set
    device="GPU" on the model handler.
  rerun: futile
  fires: |
    RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!

    RuntimeError: Input type (torch.FloatTensor) and weight type (torch.cuda.FloatTensor) should be the same

- id: tensor-type-wrong
  category: user-code
  confidence: high
  match: |
    expected scalar type \w+ but found
    must have the same dtype, but got
  title: 'The input''s number type is not the model''s{: $message}'
  fixes: Cast the input to the model's type before inference, usually with tensor.float() or array.astype("float32").
  rerun: futile
  fires: |
    RuntimeError: expected scalar type Float but found Double

    RuntimeError: mat1 and mat2 must have the same dtype, but got Double and Float

- id: model-library-skew
  category: dependency
  confidence: high
  narrows: [python-module-missing]
  match: |
    node array from the pickle has an incompatible dtype
    Can.t get attribute \S+ on <module \Wsklearn
    No module named \Wsklearn\.\w+\.\w
    \W\w+(?:Classifier|Regressor|Encoder|Scaler|Imputer|Vectorizer|ColumnTransformer)\W object has no attribute \W(?:_\w+|monotonic_cst|use_label_encoder|gpu_id|n_features_in_|feature_names_in_|clip|keep_empty_features)\W
  title: 'The model was saved with another version of scikit-learn{: $error}'
  fixes: >-
    Pin scikit-learn, and xgboost if the model uses it, on the workers to the exact version that trained the model, or
    train it again with theirs.
  rerun: futile
  fires: |
    ValueError: node array from the pickle has an incompatible dtype

    AttributeError: Can't get attribute '_RemainderColsList' on <module 'sklearn.compose._column_transformer'>

    ModuleNotFoundError: No module named 'sklearn.ensemble.forest'

    AttributeError: 'DecisionTreeClassifier' object has no attribute 'monotonic_cst'

- id: saved-model-missing
  category: not-found
  confidence: high
  match: 'SavedModel file does not exist at: (?<path>[^\s{]*)'
  title: There is no SavedModel{ at $path}
  fixes: >-
    Point the model's path at the folder that directly holds saved_model.pb, as a gs:// path or one inside the worker
    image.
  fires: 'OSError: SavedModel file does not exist at: gs://models/churn/{saved_model.pbtxt|saved_model.pb}'

- id: tensorflow-op-missing
  category: dependency
  confidence: high
  match: Op type not registered \W(?<operation>\w+)
  title: The model uses a TensorFlow operation{, $operation,} that is not loaded
  fixes: >-
    Import the package that defines {$operation|it}, often tensorflow_text, in the DoFn's setup() before loading the
    model, and install it at TensorFlow's version.
  rerun: futile
  fires: |
    tensorflow.python.framework.errors_impl.NotFoundError: Op type not registered 'SentencepieceOp' in binary

- id: keras-object-unknown
  category: dependency
  confidence: high
  match: 'Unknown (?:layer|loss function|metric function|optimizer): \W?(?<name>[\w>]+)'
  title: Keras does not know the model's custom object{ $name}
  fixes: >-
    Pass {$name|it} in custom_objects when loading the model, and use the TensorFlow and Keras versions that saved it.
  rerun: futile
  fires: 'ValueError: Unknown layer: KerasLayer. Please ensure this object is passed to the `custom_objects` argument.'

- id: tensorflow-graph-not-shared
  category: user-code
  confidence: high
  match: is not an element of this graph
  title: A TensorFlow 1 model is used outside the graph that loaded it
  fixes: >-
    Load the model in the DoFn's setup(), keep its graph and session, and predict inside "with graph.as_default():".
    Workers call a DoFn from several threads.
  rerun: futile
  fires: 'ValueError: Tensor Tensor("dense_2/Softmax:0") is not an element of this graph.'

- id: tensor-still-on-gpu
  category: user-code
  confidence: high
  match: |
    device type tensor to numpy
    numpy\(\) on Tensor that requires grad
  title: A tensor is converted to NumPy while it is on the GPU or tracks gradients
  fixes: Call tensor.detach().cpu().numpy(){ at $place}.
  rerun: futile
  fires: |
    TypeError: can't convert cuda:0 device type tensor to numpy. Use Tensor.cpu() first.

    RuntimeError: Can't call numpy() on Tensor that requires grad.

- id: model-columns-differ
  category: data
  confidence: high
  match: |
    feature names should match those that were passed during fit
    feature_names mismatch
  title: The model is given other columns than it was trained on
  fixes: Select the training columns, in their order, before inference, as with df[model.feature_names_in_].
  rerun: futile
  fires: |
    ValueError: The feature names should match those that were passed during fit.

    ValueError: feature_names mismatch: ['a', 'b'] ['b', 'a']

- id: model-category-unknown
  category: data
  confidence: high
  match: |
    Found unknown categories
    y contains previously unseen labels
  title: 'The model''s encoder meets a category that it was not trained on{: $message}'
  fixes: Fit the encoder with handle_unknown="ignore", or map unseen values to a known one before inference.
  fires: |
    ValueError: Found unknown categories ['x'] in column 0 during transform

    ValueError: y contains previously unseen labels: 'x'

- id: model-input-too-long
  category: data
  confidence: high
  match: |
    size of tensor a \(\d+\) must match the size of tensor b \((?:512|1024|2048)\)
    expanded size of the tensor \(\d+\) must match the existing size \(51[24]\)
  title: 'A text is longer than the model accepts{: $error}'
  fixes: Tokenise with truncation=True and max_length set to the model's limit, or split long texts before inference.
  rerun: futile
  fires: |
    RuntimeError: The size of tensor a (700) must match the size of tensor b (512) at non-singleton dimension 1

    RuntimeError: The expanded size of the tensor (700) must match the existing size (514) at non-singleton dimension 1.

- id: inference-result-not-picklable
  category: user-code
  confidence: high
  match: Pickling error encountered while running inference
  title: 'A model that is shared across processes is sent or returns data that cannot be pickled{: $error}'
  fixes: >-
    Make the examples and predictions plain data, such as lists or NumPy arrays, or turn off large_model and
    share_model_across_processes.
  rerun: futile
  fires: 'TypeError: Pickling error encountered while running inference.'

- id: vllm-server-failed
  category: dependency
  match: Failed to start vLLM server
  title: 'The vLLM server does not start on the worker{: $error}'
  fixes: >-
    Ask for a GPU with install-nvidia-driver:5xx in worker_accelerator, and lower gpu-memory-utilization or
    max-model-len in vllm_server_kwargs. vLLM's own error is logged before this.
  fires: 'Exception: Failed to start vLLM server. Process status: 1.'

- id: tokenizer-shared
  category: user-code
  confidence: high
  match: 'RuntimeError: Already borrowed'
  title: Several threads use one fast tokenizer at once
  fixes: >-
    Create a tokenizer for each DoFn instance in setup(), or guard the shared one with a lock, or load it with
    use_fast=False.
  fires: |
    RuntimeError: Already borrowed

- id: tokenizer-given-non-text
  category: data
  confidence: high
  match: |
    text input must (?:be )?of type `str`
    TextEncodeInput must be Union
  title: A tokenizer is given something that is not text{ at $place}
  fixes: Filter out None and NaN, decode bytes, and pass the text field itself, as a str or a list of str{, at $place}.
  fires: |
    ValueError: text input must of type `str` (single example)

    TypeError: TextEncodeInput must be Union[TextInputSequence, Tuple[InputSequence, InputSequence]]

- id: inference-keys-missing
  category: user-code
  confidence: high
  narrows: [unpacking-count-wrong, grouping-given-other-elements]
  match: values to unpack
  with: apache_beam/ml/inference/base\.py\W[^\n]*in (?:run_inference|get_num_bytes)\n.*zip\(
  title: A KeyedModelHandler is given examples with no key
  fixes: Emit (key, example) tuples before RunInference, or remove the KeyedModelHandler wrapper.
  fires: |
    Traceback (most recent call last):
      File "/usr/local/lib/python3.11/site-packages/apache_beam/ml/inference/base.py", line 9, in run_inference
        keys, unkeyed_batch = zip(*batch)
    ValueError: too many values to unpack (expected 2)

- id: enrichment-key-unmatched
  category: data
  confidence: high
  match: no matching row found for row_key
  title: Enrichment finds no row for an element's key
  fixes: >-
    Pass exception_level=ExceptionLevel.WARN to the handler to let such elements through, or correct row_key and its
    encoding if none match.
  fires: |
    ValueError: no matching row found for row_key: b'7' with row_filter=None

- id: inference-needs-handler
  category: graph
  confidence: high
  match: |
    \W(?:str|function)\W object has no attribute \W(?:validate_inference_args|get_preprocess_fns|batch_elements_kwargs)
  title: RunInference is not given a model handler{, at $frame}
  fixes: >-
    Wrap the model's path in a handler{ at $frame}, as RunInference(SklearnModelHandlerNumpy(model_uri=path)), or the
    PyTorch or TensorFlow one.
  rerun: futile
  fires: |
    AttributeError: 'str' object has no attribute 'validate_inference_args'
