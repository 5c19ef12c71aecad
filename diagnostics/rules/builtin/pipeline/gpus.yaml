# GPUs and TPUs on workers.

- id: gpu-out-of-memory
  category: memory
  confidence: high
  narrows: [out-of-memory]
  match: |
    CUDA(?: error:)? out of memory
    CUDA_ERROR_OUT_OF_MEMORY
    cudaErrorMemoryAllocation
    OOM when allocating tensor[^\n]*GPU
    CUBLAS_STATUS_ALLOC_FAILED
  title: 'The GPU ran out of memory{: $error}'
  fixes:
    - >-
      Load one copy of the model for each GPU, with --experiments=no_use_multiple_sdk_containers or large_model=True on
      the handler, and lower max_batch_size.
    - If one copy with a small batch does not fit, choose a GPU with more memory.
  docs: gpu/troubleshoot-gpus
  fires: |
    torch.cuda.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB

    failed to allocate 14.00G from device: CUDA_ERROR_OUT_OF_MEMORY

    RuntimeError: cudaErrorMemoryAllocation

    ResourceExhaustedError: OOM when allocating tensor with shape[64,512] on /device:GPU:0 by allocator GPU_0_bfc

    RuntimeError: CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling cublasCreate(handle)

- id: gpu-unusable
  category: container
  confidence: high
  match: |
    Found no NVIDIA driver
    No CUDA GPUs are available
    no CUDA-capable device is detected
  unless: cuInit
  title: 'The workers have no GPU driver that the code can use{: $error}'
  fixes: >-
    Pass --dataflow_service_options="worker_accelerator=type:nvidia-tesla-t4;count:1;install-nvidia-driver", and keep
    /usr/local/nvidia/lib64 in the image's LD_LIBRARY_PATH.
  rerun: futile
  docs: gpu/troubleshoot-gpus
  fires: |
    RuntimeError: Found no NVIDIA driver on your system.

    RuntimeError: No CUDA GPUs are available

    RuntimeError: CUDA error: no CUDA-capable device is detected
  ignores: 'failed call to cuInit: CUDA_ERROR_NO_DEVICE: no CUDA-capable device is detected'

- id: gpu-driver-not-installed
  category: container
  match: |
    StartContainer\W+for\W+(?:nvidia|cos-gpu)[\w-]*installer
  title: 'The GPU driver''s installer keeps failing on the workers'
  fixes:
    - >-
      Turn on Private Google Access for the subnet, or give it Cloud NAT, so that the installer can download the driver.
      If it can, correct the version after install-nvidia-driver, or leave that out.
  fires: |
    Error syncing pod: failed to "StartContainer" for "nvidia-driver-installer" with CrashLoopBackOff

- id: gpu-driver-too-old
  category: container
  confidence: high
  match: |
    CUDA driver version is insufficient
    NVIDIA driver on your system is too old
  title: 'The workers'' NVIDIA driver is older than the image''s CUDA needs{: $error}'
  fixes: >-
    End the worker_accelerator option with install-nvidia-driver:latest, or build the image on an older CUDA release.
  rerun: futile
  docs: gpu/troubleshoot-gpus
  fires: |
    RuntimeError: CUDA driver version is insufficient for CUDA runtime version

    RuntimeError: The NVIDIA driver on your system is too old (found version 11040).

- id: gpu-build-mismatch
  category: container
  confidence: high
  match: |
    no kernel image is available for execution
    Torch not compiled with CUDA enabled
  title: 'The image''s framework is not built for this GPU{: $error}'
  fixes: >-
    Install a CUDA build of the framework that supports the workers' GPU type in the image, in place of a CPU-only or
    older one. For PyTorch, start from a pytorch/pytorch image whose tag has cuda in it.
  rerun: futile
  docs: gpu/troubleshoot-gpus
  fires: |
    RuntimeError: CUDA error: no kernel image is available for execution on the device

    AssertionError: Torch not compiled with CUDA enabled

- id: cudnn-mismatch
  category: container
  match: |
    Loaded runtime CuDNN library[^\n]* but source was compiled with
    DNN library (?:is not found|initialization failed)
    CUDNN_STATUS_(?:NOT_INITIALIZED|VERSION_MISMATCH)
  title: 'The image''s cuDNN does not fit its framework{: $error}'
  fixes: >-
    Build the image on the framework's own GPU image, or install tensorflow[and-cuda], so that CUDA and cuDNN are the
    versions that it was built with.
  rerun: futile
  docs: gpu/troubleshoot-gpus
  fires: |
    RuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED

    Loaded runtime CuDNN library: 8.1.0 but source was compiled with: 8.6.0.

    UnimplementedError: DNN library is not found.

- id: cuda-used-after-fork
  category: user-code
  confidence: high
  match: Cannot re-initialize CUDA in forked subprocess
  title: The code uses CUDA in a forked process
  fixes: >-
    Start subprocesses with the spawn method, or set num_workers=0 on the DataLoader. For vLLM, set
    VLLM_WORKER_MULTIPROC_METHOD=spawn in the image.
  rerun: futile
  fires: 'RuntimeError: Cannot re-initialize CUDA in forked subprocess.'

- id: tpu-in-use
  category: options
  confidence: high
  match: |
    TPU initialization failed[^\n]*busy
    TPU is already in use
  title: Two processes on one worker opened the TPU
  fixes: |
    Pass --experiments=no_use_multiple_sdk_containers, and open the TPU in one process only.
    On the worker, "lsof -w /dev/vfio/0" shows which process holds it.
  rerun: futile
  docs: tpu/troubleshoot-tpus
  fires: |
    RuntimeError: TPU initialization failed: open(/dev/vfio/1): Device or resource busy

    RuntimeError: The TPU is already in use by process with pid 41.
