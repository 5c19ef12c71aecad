# TODO examples
# Mistakes that show once the pipeline runs.

- id: gpu-unusable
  category: container
  match: |
    Found no NVIDIA driver|CUDA driver version is insufficient|no CUDA-capable device|No CUDA GPUs are available
    NVIDIA driver on your system is too old|no kernel image is available|not compiled with CUDA
    nvidia[^\n]{0,40}driver[^\n]{0,40}(?:failed|install\w* error)
    torch\.cuda\.is_available\(\) is False|CUDNN_STATUS_NOT_INITIALIZED|DNN library is not found|cuDNN failed to initialize|Failed to initialize NVML
  title: 'The image cannot use the GPU{: $error}'
  fixes: Add install-nvidia-driver to the worker_accelerator service option, and match the image's CUDA libraries to that driver.
  rerun: futile
  docs: gpu/troubleshoot-gpus
  fires: 'RuntimeError: Found no NVIDIA driver on your system.'
  ignores: Found NVIDIA driver 535

- id: null-element
  category: user-code
  match: cannot encode a null|Null (?:elements|keys?|values?) (?:are )?not (?:allowed|supported)
  title: 'A step emits a null that its coder cannot encode{: $error}'
  fixes: |
    Filter out or replace the nulls{ in $frame| in step $step}, or use NullableCoder or a @Nullable field.
    {The coder is $thrower.}
  rerun: futile
  fires: 'org.apache.beam.sdk.coders.CoderException: cannot encode a null Long'
  ignores: Encoded a nullable field

- id: beam-contract-broken
  category: user-code
  match: |
    accessed as a singleton view|Cannot output with timestamp|beyond end-of-time|Duplicate values for|illegally mutated
    must not be mutated|calling sideInput\(\) with unknown view|Unknown output tag|Returning a \w+ from a ParDo
    Timestamp[^\n]{0,60}(?:out of|outside) (?:the )?(?:range|bounds)|Attempted to set (?:an )?event.time timer
    Last attempted (?:offset|key)|Trying to claim
    should only output WindowedValue|Start Bundle should not output|Output filename must be unique
    Tag \S+ (?:is|was) not (?:a valid|declared)|PCollection of size \d+ with more than one|attempted to access window
    WindowFn attempted to access input timestamp|Tag passed to sideInput
    Tracker is not done since
  unless: |
    hold [^\n]{0,40}beyond end-of-time
  title: |-
    The pipeline breaks one of Beam's rules{: $error}
  fixes: |
    Change {$frame|step $step|the step that logged this} so that it keeps the rule in the message.
    {Look at what reaches $thrower, where Beam noticed it.}
    A singleton or map side input needs exactly one value a window and key, so combine it or read it as an iterable.
    Timestamps must be in range, in the right unit and not move backwards, and elements must not be changed after they are read or emitted.
    If none of your code is involved, upgrade Beam.
  rerun: futile
  fires: 'java.util.NoSuchElementException: Empty PCollection accessed as a singleton view.'
  ignores: Created a singleton view

- id: tpu-in-use
  category: options
  match: TPU initialization failed[^\n]*busy|TPU is already in use
  title: 'Two processes on one worker opened the TPU{: $error}'
  fixes: |
    Pass --experiments=no_use_multiple_sdk_containers, and open the TPU in one process only.
    On the worker, "lsof -w /dev/vfio/0" shows which process holds it.
  rerun: futile
  docs: tpu/troubleshoot-tpus
  fires: 'RuntimeError: TPU initialization failed: open(/dev/vfio/1): Device or resource busy'
  ignores: TPU initialization finished

- id: gpu-out-of-memory
  category: memory
  confidence: high
  match: 'CUDA (?:error: )?out of memory|cudaErrorMemoryAllocation|CUDA_ERROR_OUT_OF_MEMORY|OOM when allocating tensor|CUBLAS_STATUS_ALLOC_FAILED'
  title: |-
    The GPU is out of memory{ in step $step}{: $error}
  fixes: |
    Use smaller batches, load the model once a worker, or choose a larger GPU.
    To load it once, pass --experiments=no_use_multiple_sdk_containers, or set RunInference's large_model.
  rerun: futile
  docs: gpu/troubleshoot-gpus
  fires: 'torch.cuda.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB'
  ignores: CUDA is available
