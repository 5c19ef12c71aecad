# Programs that a DoFn starts.

- id: subprocess-program-missing
  category: container
  confidence: high
  narrows: [tool-missing]
  match: |
    \[Errno 2\] No such file or directory(?:: \W{1,2}(?<tool>[^'"\\]+))?
  with: subprocess\.py", line \d+, in _execute_child
  unless: 'directory: \W+java\W'
  phase: [processing]
  title: '{$tool|The program that the pipeline runs} is not installed where it is started'
  fixes:
    - >-
      Install {$tool|the program} in a custom image, and pass it in --sdk_container_image. If that is a whole command
      line, give subprocess a list of arguments{ at $frame}.
  rerun: futile
  ignores: |
    File "/usr/local/lib/python3.9/subprocess.py", line 1821, in _execute_child
    FileNotFoundError: [Errno 2] No such file or directory: 'java'
  fires: |
    Traceback (most recent call last):
      File "/app/main.py", line 20, in process
      File "/usr/local/lib/python3.9/subprocess.py", line 1821, in _execute_child
    FileNotFoundError: [Errno 2] No such file or directory: 'samtools' [while running 'Align']

- id: subprocess-not-executable
  category: container
  confidence: high
  narrows: [command-failed-in-step]
  match: |
    Cannot run program "(?<tool>[^"]+)"[^\n]*error=13\b
    Command \W{1,3}(?<tool>[\w./-]+)[^\n]*non-zero exit status 126\b
  title: '{$tool|The program} is not executable on the worker'
  fixes:
    - >-
      Make {$tool|it} executable after it is copied to the worker (chmod +x, File.setExecutable), or in the Dockerfile.
      Jars and Cloud Storage do not keep file modes. This is not IAM.
  rerun: futile
  fires: |
    java.io.IOException: Cannot run program "/tmp/bin/tool": error=13, Permission denied

    subprocess.CalledProcessError: Command './tool -v' returned non-zero exit status 126. [while running 'Run']

- id: cloud-cli-fails-on-worker
  category: user-code
  narrows: [command-failed-in-step]
  match: |
    Command \W{1,3}(?<tool>gsutil|gcloud|bq)\b[^\n]*non-zero exit status 1\b
  with: while running
  title: '{$tool|Google''s command-line tool} fails on a worker'
  fixes:
    - >-
      Replace the call{ at $place} with Beam's FileSystems or the client library, which raise the real error. Check that
      the path exists and that the worker service account may use it.
  fires: |
    subprocess.CalledProcessError: Command '['gsutil', 'cp', 'gs://demo/a', '/tmp']' returned non-zero exit status 1. [while running 'Copy']
