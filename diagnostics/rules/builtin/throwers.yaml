# What can be said of an exception from whose code threw it, and nothing else.

- id: launcher-exception
  role: family
  category: user-code
  phase: [launch]
  thrown_by: [user]
  raised: true
  title: '{$class|An exception} in {$frame|the pipeline''s own code}{: $message}'
  subject: $error
  fixes:
    - >-
      Correct {$option_name|the parameter or setting} that your own check{ at $frame} refuses, or the check if the value
      is right. It fails before any data is read, so a local launch shows it too.
  fires: |
    Traceback (most recent call last):
      File "/app/main.py", line 8, in run
        raise RuntimeError("the ledger is odd")
    RuntimeError: the ledger is odd

- id: launcher-line-failed
  role: family
  category: user-code
  phase: [launch]
  thrown_by: [user]
  title: '{$class|An exception} in {$frame|the pipeline''s own code}{: $message}'
  subject: $error
  no_fix: true
  fixes: |
    No fix is known for this error, which came before any data was read. Run the launcher locally with the same parameters, and start at {$frame|the top of the stack}.
  fires: |
    Traceback (most recent call last):
      File "/app/main.py", line 8, in run
        ledger.open()
    RuntimeError: the ledger is odd

- id: used-before-set-up
  role: family
  category: user-code
  confidence: low
  phase: [processing]
  thrown_by: [user, library]
  with: |
    (?:Exception|Error): [^\n]{0,80}\b(?:not (?:been |yet )*initiali[sz]ed|must be initiali[sz]ed|uninitiali[sz]ed)\b
  title: 'Something is used before it is set up on the worker{: $error}'
  subject: $error
  fixes:
    - >-
      Initialise it in the DoFn's setup method, or in a JvmInitializer in Java{, before $frame uses it}. What main()
      sets up does not reach workers.
  fires: |
    java.lang.IllegalStateException: the tiler has not been initialized
      at com.example.Tiler.get(Tiler.java:4)

- id: keyword-unknown-on-workers
  role: family
  category: dependency
  confidence: low
  phase: [processing]
  thrown_by: [user, unknown]
  exception: [TypeError]
  with: |
    (?<function>[\w.]+)\(\) got an unexpected keyword argument \W{1,2}(?<name>\w+)
  title: 'A function on the workers does not take an argument that the code passes{: $error}'
  subject: $error
  fixes:
    - >-
      Pin the library that defines {$function|the function} to the version that the code was written for, in
      --requirements_file or the image. If the function is yours, correct {$name|the keyword}{ at $frame}.
  fires: |
    File "/app/main.py", line 8, in process
    TypeError: pull() got an unexpected keyword argument 'request'

- id: user-exception
  role: family
  category: user-code
  thrown_by: [user]
  raised: true
  title: '{$class|An exception} in {$frame|the pipeline''s own code}{: $message}'
  subject: $error
  no_fix: true  # what the check wants is not known, so a model's opinion is still worth asking
  fixes:
    - >-
      Your own code raises this{ at $frame}. Correct {$field_name in }the input that fails its check, or the check if
      the input is valid. To carry on past such records, catch it and send them to a dead-letter output.
    - >-
      Streaming: Update the job with the change: until then it retries the bundle for ever.
  fires: |
    Traceback (most recent call last):
      File "/app/totals.py", line 8, in average
        raise RuntimeError("the ledger is odd")
    RuntimeError: the ledger is odd

- id: user-line-failed
  role: family
  category: user-code
  thrown_by: [user]
  title: '{$class|An exception} in {$frame|the pipeline''s own code}{: $message}'
  subject: $error
  no_fix: true
  fixes: |
    No fix is known for this error{ from $library}. Reproduce it with a failing input at {$frame|step $step|the top of the stack}. If only some records cause it, catch it there and send them to a dead-letter output.
    Streaming: Update the job with the change: until then it retries the bundle for ever.
  fires: |
    Traceback (most recent call last):
      File "/app/totals.py", line 8, in average
        ledger.total()
    RuntimeError: the ledger is odd

- id: launch-argument-rejected
  role: family
  category: options
  confidence: low
  phase: [launch]
  thrown_by: [template, unknown]
  match: IllegalArgumentException|ValueError
  title: 'The launcher rejects an argument{ in $thrower}{: $error}'
  no_fix: true
  fixes: No fix is known for this error. Compare {$option_name|the launch's parameters} with the last run that worked{, and with the reference for $template}.{ If they are right, launch the latest release of $template.}
  fires: 'java.lang.IllegalArgumentException: odd'

- id: template-rejects-input
  role: family
  category: data
  confidence: low
  phase: [processing]
  thrown_by: [template]
  with: '\b(?:IllegalArgument|IO|Runtime)Exception: \w+ '
  unless: NullPointerException|IndexOutOfBounds|ClassCastException|IllegalStateException
  title: 'Google''s template rejects its input{ in $thrower}{: $error}'
  subject: $error
  no_fix: true
  fixes: |
    No fix is known for this error. Compare {$field_name in }the input and {$option_name|the template's parameters} with what the template's reference asks for. If they agree, launch the latest template release.
  docs: guides/templates/provided-templates
  fires: |
    java.lang.IllegalArgumentException: the tile is odd
      at com.google.cloud.teleport.v2.Convert.apply(Convert.java:4)
  ignores: |
    java.lang.RuntimeException: the tile is odd
      at com.google.cloud.teleport.v2.Convert.apply(Convert.java:4)
    Caused by: java.lang.IllegalStateException
      at com.google.cloud.teleport.v2.Convert.check(Convert.java:9)

- id: template-parameter-misread
  role: family
  category: options
  confidence: low
  phase: [launch]
  thrown_by: [template]
  exception: [ArrayIndexOutOfBoundsException, StringIndexOutOfBoundsException]
  with: |
    OutOfBoundsException[^\n]*\n(?:[^\n]*\n){0,4}[^\n]*\.teleport\.
  title: 'Google''s template cannot take a parameter apart{ in $thrower}{: $error}'
  subject: $error
  fixes:
    - >-
      Give {$option_name|the parameter}{ that $thrower reads} in the exact form that the template's reference shows,
      with every part and separator. Quote it, as the shell splits at ; and gcloud at commas.
  docs: guides/templates/provided-templates
  fires: |
    java.lang.ArrayIndexOutOfBoundsException: 1
      at com.google.cloud.teleport.v2.Names.split(Names.java:4)

- id: template-check-failed
  role: family
  category: sdk-bug
  confidence: low
  narrows: [template-exception]
  thrown_by: [template]
  exception: [IllegalStateException, NullPointerException, ClassCastException, AssertionError, NoSuchElementException, ConcurrentModificationException, UnsupportedOperationException, IndexOutOfBoundsException, ArrayIndexOutOfBoundsException, StringIndexOutOfBoundsException]
  thrower: |
    com\.google\.cloud\.
  unless: |
    Exception: [^\n]*\b(?:input|records?|rows?|options?|parameters?|invalid)\b
  title: 'Google''s template threw {$class|an exception}{ in $thrower}{: $message}'
  subject: $error
  no_fix: true
  fixes:
    - >-
      No fix is known. $upgrade, or pin the last that worked. If it still fails, look for an optional parameter that
      is unset, or a null field in the input.
    - >-
      Search the DataflowTemplates issues for {$class|the exception}{ in $thrower}.
  docs: guides/templates/provided-templates
  fires: |
    java.util.NoSuchElementException
      at com.google.cloud.teleport.v2.Convert.apply(Convert.java:4)
  ignores: |
    java.lang.IllegalStateException: the input is odd
      at com.google.cloud.teleport.v2.Convert.apply(Convert.java:4)

- id: template-exception
  role: family
  category: sdk-bug
  confidence: low
  thrown_by: [template]
  title: 'Google''s template threw {$class|an exception}{ in $thrower}{: $message}'
  subject: $error
  no_fix: true
  fixes: |
    No fix is known. Launch the latest template release, or pin the last one that worked. If it still fails, look for a null field in the input, or an optional parameter that is unset.
    Search the DataflowTemplates issues for {$class|the exception}{ in $thrower}.
  docs: guides/templates/provided-templates
  fires: |
    java.lang.Exception: odd
      at com.google.cloud.teleport.v2.Convert.apply(Convert.java:4)

- id: transform-misconfigured
  role: family
  category: graph
  phase: [launch]
  thrown_by: [beam]
  title: 'Beam rejects the pipeline as it is built{ at $frame}{: $error}'
  subject: $error
  no_fix: true
  fixes: |
    Template: No fix is known. Launch the latest release of Google's template, as this one builds a pipeline that Beam rejects. If it still fails, leave out its optional parameters one by one.
    No fix is known for this error. Build the pipeline in a local test{ and start at $frame}: it fails there too. If {$connector|the transform} is used as documented, upgrade Beam{ from $version}.
  fires: |
    java.lang.IllegalStateException: odd
      at org.apache.beam.sdk.io.tiles.TileIO$Read.expand(TileIO.java:1)
      at com.example.Main.main(Main.java:9)

- id: launch-construction-failed
  role: family
  category: graph
  confidence: low
  phase: [launch]
  thrown_by: [unknown]
  match: NotImplementedError|UnsupportedOperationException|IllegalStateException|AssertionError|TypeError|AttributeError|\bpanic\b|\b(?:org\.apache\.beam|apache_beam)\.[\w.$]+(?:Exception|Error)\b
  unless: UserCodeException|PipelineExecutionException|DataflowJobException
  title: 'The pipeline cannot be built{: $error}'
  no_fix: true
  fixes: No fix is known for this error. Build the pipeline in a local test, where it fails with a whole stack.
  fires: 'NotImplementedError: odd'
  ignores: 'org.apache.beam.sdk.Pipeline$PipelineExecutionException: odd'

- id: exception-relayed
  role: family
  category: user-code
  confidence: low
  phase: [processing]
  thrown_by: [beam]
  thrower: apache_beam/(?:runners/common|transforms/(?:core|combiners|cy_combiners|util))\.py|apache_beam/coders/|\.sdk\.coders\.|DoFnRunner(?:\$\w+)?\.check|\.sdk\.transforms\.(?:MapElements|FlatMapElements|Filter|WithKeys|Combine)\b
  title: '{$class|An exception} in a function or element that the pipeline gave to Beam{: $message}'
  subject: $error
  no_fix: true
  fixes: No fix is known for this error. It comes from the function that {step $step|the step} runs, or from an element that does not fit its coder. Run that step locally on a failing input.
  fires: |
    File "apache_beam/runners/common.py", line 9, in invoke_process
    RuntimeError: odd [while running 'Mean']

- id: beam-check-failed
  role: family
  category: sdk-bug
  confidence: low
  phase: [processing, startup]
  narrows: [beam-internal-error]
  thrown_by: [beam]
  exception: [IllegalStateException, NullPointerException, AssertionError, VerifyException, NoSuchElementException, ConcurrentModificationException, IndexOutOfBoundsException, ArrayIndexOutOfBoundsException, UnboundLocalError, NotImplementedError]
  thrower: |
    org\.apache\.beam\.(?:sdk|runners|fn)\.|apache_beam/|apache/beam/
  unless: |
    (?:Exception|Error): [^\n]*\b(?:input|records?|rows?|fields?|columns?|schema|files?|options?|parameters?|incompatible|invalid)\b
  title: 'One of Beam''s own checks failed{ in $thrower}{: $error}'
  subject: $error
  no_fix: true
  fixes:
    - >-
      No fix is known. $upgrade, or go back to the last that worked: none of your own code is involved, so this may be
      a bug in Beam.
    - >-
      Search Beam's issues for this message.
  docs: support/sdk-version-support-status
  fires: |
    java.lang.IllegalStateException: the tile is pinned twice
      at org.apache.beam.sdk.io.Tiles.pin(Tiles.java:4)
  ignores: |
    java.lang.IllegalStateException: the input is incompatible
      at org.apache.beam.sdk.io.Tiles.pin(Tiles.java:4)

- id: beam-internal-error
  role: family
  category: sdk-bug
  confidence: low
  phase: [processing, startup]
  thrown_by: [beam]
  title: 'Beam''s own code failed with {$class|an exception}{ in $thrower}{: $message}'
  subject: $error
  no_fix: true
  fixes: |
    No fix is known. $upgrade, the same one at launch and on workers. If it still fails, look at the elements that reach {step $step|$connector|the failing step}.
    Search Beam's issues for this message.
  docs: support/sdk-version-support-status
  fires: |
    java.io.IOException: odd
      at org.apache.beam.sdk.io.Reader.close(Reader.java:4)

- id: startup-script-failed
  role: family
  category: dependency
  confidence: low
  logs: [worker-startup]
  phase: [startup]
  thrown_by: [library, unknown]
  title: 'Setting up the worker fails{: $error}'
  fixes: Install the pipeline's dependencies while building a custom image, where the error shows at once, and pass it with --sdk_container_image.
  docs: guides/common-errors#error-syncing-pod
  fires: 'RuntimeError: odd'

- id: library-exception
  role: family
  category: user-code
  confidence: low
  thrown_by: [library]
  title: '{$class|An exception} in {$thrower|a library}{: $message}'
  subject: $error
  no_fix: true
  fixes: No fix is known for this error, which {$library|a library} threw{ in step $step}. If it is new, pin the version that last worked. If only some records cause it, filter them out first.
  fires: |
    File "/lib/site-packages/shapely/ops.py", line 9, in merge
    RuntimeError: odd

- id: launcher-exception-without-stack
  role: family
  category: user-code
  confidence: low
  phase: [launch]
  thrown_by: [unknown]
  title: '{$class|An exception} as the pipeline is launched{: $message}'
  subject: $error
  no_fix: true
  fixes: |
    No fix is known for this error, which came before any data was read. Run the launcher locally with the same parameters, where it fails with a whole stack.
  fires: 'RuntimeError: odd'

- id: runner-exception-without-stack
  role: family
  category: sdk-bug
  confidence: low
  thrown_by: [unknown]
  phase: [processing]
  match: |
    \borg\.apache\.beam\.(?:runners|fn)\.[\w.$]+(?:Exception|Error)\b
  unless: |
    UserCodeException|Cancel|Interrupted|DataflowJob
  title: 'Beam''s runner threw {$class|an exception}{: $message}'
  subject: $error
  no_fix: true
  fixes:
    - >-
      No fix is known. $upgrade: the exception is one of the runner's own, which pipeline code does not throw.
    - >-
      Search Beam's issues for this message.
  docs: support/sdk-version-support-status
  fires: |
    org.apache.beam.runners.dataflow.worker.TileException: odd
  ignores: |
    org.apache.beam.runners.dataflow.worker.TileCancelledException: odd

- id: unhandled-exception
  role: family
  category: user-code
  confidence: low
  thrown_by: [unknown]
  unless: |
    \A(?:Error message from worker: )?(?:(?:com\.google|io\.grpc|google|grpc|org\.apache\.beam\.vendor)\.[\w.$]+(?:Exception|Error))\b[^\[]*\z
  title: '{$class|An unhandled exception}{ in step $step}{: $message}'
  subject: $error
  no_fix: true
  fixes:
    - >-
      No fix is known, as nothing shows whose code threw this. Find where it is raised{ in step $step} from the whole
      stack in the worker's log. If only some records cause it, send them to a dead-letter output.
    - $ gcloud logging read 'severity>=ERROR AND resource.labels.job_id='$job --project=$project --freshness=7d --limit=20
  fires: |-
    RuntimeError: odd [while running 'Enrich']
  ignores: |
    com.google.tiles.TileException: odd
