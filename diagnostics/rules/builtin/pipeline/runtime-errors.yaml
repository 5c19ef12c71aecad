# What the languages' own libraries throw when a DoFn misuses them.

- id: recursion-unbounded
  role: family
  category: user-code
  exception: [StackOverflowError, RecursionError]
  phase: [processing]
  thrown_by: [user, library, unknown]
  title: 'A call recurses too deeply{ at $place}{: $error}'
  subject: $error
  fixes: Replace the recursion{ at $place} with a loop or give it a depth limit, and look for a record that is deeply nested or refers to itself.
  fires: java.lang.StackOverflowError

- id: arithmetic-overflows
  role: family
  category: user-code
  match: 'ArithmeticException: (?:long|integer) overflow|OverflowError: '
  thrown_by: [user, unknown]
  phase: [processing]
  title: 'A number is too large for its type{ at $place}{: $error}'
  subject: $error
  fixes: Use a wider type for the value{ at $place}, or filter out values that are out of range. A timestamp in the wrong unit is a common cause.
  fires: 'java.lang.ArithmeticException: long overflow'

- id: comparator-inconsistent
  category: user-code
  confidence: high
  match: Comparison method violates its general contract
  title: A Comparator gives inconsistent answers{ at $place}
  fixes: Build the Comparator{ used at $place} from Comparator.comparing or Long.compare, so that equal values give 0 and no subtraction overflows.
  rerun: futile
  fires: 'java.lang.IllegalArgumentException: Comparison method violates its general contract!'

- id: client-shut-down
  category: user-code
  match: |
    Cannot publish on a shut-down publisher
    (?:client|channel|pool|executor|connection manager) (?:has been|is|was) (?:already )?(?:shut ?down|closed)\b
    Connection pool shut down
    cannot schedule new futures after shutdown
    RejectedExecutionException[^\n]*(?:Terminated|Shutting down)
  thrown_by: [user, library, unknown]
  phase: [processing]
  unless: SQL|Kafka
  title: 'The code uses a client after shutting it down{ at $place}{: $error}'
  subject: $error
  fixes: |
    Create the client in the DoFn's setup and shut it down only in teardown, not after each element or bundle. Never close one that a static field or a singleton shares.
  fires: |
    java.lang.IllegalStateException: Cannot publish on a shut-down publisher.

    java.lang.IllegalStateException: The client has been shut down

    RuntimeError: cannot schedule new futures after shutdown

    java.lang.IllegalStateException: Connection pool shut down

    java.util.concurrent.RejectedExecutionException: Task rejected from ScheduledThreadPoolExecutor[Terminated, pool size = 0]
      at com.example.Lookup.processElement(Lookup.java:8)
  ignores: 'java.sql.SQLException: The pool has been closed'

- id: child-process-refused
  category: user-code
  confidence: high
  match: daemonic processes are not allowed to have children
  title: A DoFn starts processes with multiprocessing, which its own process does not allow
  fixes: Remove multiprocessing{ from $place} and let Beam spread the work, or use threads. For a data loader, set num_workers=0.
  rerun: futile
  fires: 'AssertionError: daemonic processes are not allowed to have children'

- id: pickle-file-empty
  category: data
  match: 'EOFError: Ran out of input'
  title: A pickle that the job loads is empty or cut short{ at $place}
  fixes: Write the pickle again and close the file before the job starts. If workers download it, give each process a temporary path of its own.
  fires: 'EOFError: Ran out of input'

- id: command-failed-in-step
  role: family
  category: user-code
  match: Command \W+(?<command>[\w./-]+)[^\n]*returned non-zero exit status (?<exit>\d+)
  unless: \bpip\b
  phase: [processing]
  title: The command{ $command} that a step runs failed{ with status $exit}
  no_fix: true
  fixes: |
    No fix is known for this error. Run the subprocess{ at $place} with capture_output=True and log its stderr, or run it in the worker image, to see why it fails.
  fires: |
    subprocess.CalledProcessError: Command '['tiler', '-a']' returned non-zero exit status 3.
  ignores: Command 'pip' returned non-zero exit status 1

- id: go-channel-closed
  category: user-code
  confidence: high
  match: (?:send on|close of) closed channel
  thrown_by: [user, unknown]
  title: The code uses a channel after closing it{ at $place}
  fixes: Close the channel once, in Teardown, after its senders have stopped. A DoFn is used again for later bundles.
  fires: 'panic: send on closed channel'

- id: pipeline-exits-in-step
  category: user-code
  match: 'SystemExit: \d[^\n]*'
  phase: [processing]
  title: Code on a worker calls exit{ in step $step}
  fixes: Move argument parsing and sys.exit under if __name__ == "__main__", and pass the values to the DoFn's constructor. Workers have no such arguments.
  fires: 'SystemExit: 2'

- id: wait-on-template
  category: user-code
  match: Job did not reach (?:to )?a terminal state after waiting indefinitely
  title: The program lost track of the job that it was waiting for
  fixes: |
    Look at the job in the console, as it may still be running. Then drop wait_until_finish() or give it a duration, and poll the job from the orchestrator.
  rerun: may-help
  fires: 'AssertionError: Job did not reach to a terminal state after waiting indefinitely.'
