# Building and starting a Go pipeline's binary.

- id: go-binary-does-not-start
  category: container
  match: 'fork/exec (?<program>\S+): (?:no such file or directory|not a directory)'
  title: The image cannot run {$program|the program}, which is absent or linked to a C library that it lacks
  fixes:
    - Build the binary with CGO_ENABLED=0 GOOS=linux GOARCH=amd64, and check that the image has it{ at $program}.
  rerun: futile
  fires: 'User program exited: fork/exec /tmp/staged/worker: no such file or directory'

- id: go-binary-wrong-platform
  category: container
  confidence: high
  narrows: [wrong-architecture]
  match: 'fork/exec (?<program>\S+): exec format error'
  title: '{$program|The program} was built for another system or CPU (exec format error)'
  fixes:
    - >-
      Build the binary with GOOS=linux GOARCH=amd64 CGO_ENABLED=0, and give that one to --worker_binary or
      FLEX_TEMPLATE_GO_BINARY.
  rerun: futile
  fires: 'User program exited: fork/exec /tmp/staged/worker: exec format error'

- id: go-worker-not-compiled
  category: container
  match: |
    failed to cross-compile
    could not detect user main
  title: 'Beam cannot compile the Go worker at launch{: $error}'
  fixes:
    - >-
      Build the worker beforehand with GOOS=linux GOARCH=amd64 CGO_ENABLED=0 and pass it in --worker_binary: compiling
      at launch needs Go and the source.
  rerun: futile
  fires: |
    Failed to execute job: failed to cross-compile /src/main.go, see the Go SDK's guide

    Failed to execute job: could not detect user main

- id: go-proto-registered-twice
  category: dependency
  confidence: high
  match: |
    proto: file \W{1,2}(?<file>[\w./-]+)\W{1,2} (?:is already registered|has a name conflict)
  title: Two Go packages register the protobuf file{ $file}
  fixes:
    - >-
      Import only one of the two packages that the panic names, and only github.com/apache/beam/sdks/v2 paths, then run
      go mod tidy. Meanwhile, set GOLANG_PROTOBUF_REGISTRATION_CONFLICT=warn.
  impact: failed-work
  rerun: futile
  fires: |
    panic: proto: file "endpoints.proto" is already registered

- id: go-flag-defined-twice
  category: options
  confidence: high
  match: |
    flag redefined: (?<option>[\w-]+)
  title: The flag{ --$option} is defined twice
  fixes:
    - >-
      Rename or remove your own flag{ $option}. Beam defines project, region, runner, job_name and more: read those from
      its gcpopts and jobopts packages.
  impact: failed-work
  rerun: futile
  fires: |
    panic: /template/job flag redefined: region

- id: go-binary-needs-cgo
  category: dependency
  confidence: high
  match: requires cgo to work
  title: The binary was built without cgo, which one of its packages needs
  fixes:
    - >-
      Build with CGO_ENABLED=1 on Linux and pass the binary in --worker_binary, or use a pure Go package, such as
      modernc.org/sqlite.
  rerun: futile
  fires: |
    Binary was compiled with 'CGO_ENABLED=0', go-sqlite3 requires cgo to work.

- id: go-time-zones-missing
  category: dependency
  sdk: go
  match: (?-i:unknown time zone) (?<name>\w+/\w+)
  title: The worker image has no data for the time zone{ $name}
  fixes:
    - Add import _ "time/tzdata" to the main package, which builds the time zones into the binary.
  fires: |
    panic: unknown time zone Asia/Tokyo

- id: go-worker-not-staged
  category: options
  match: Failed to get Go Worker Artifact Name
  title: The worker finds no Go binary among the staged files
  fixes:
    - >-
      Use a worker image of the same Beam release as go.mod, and launch again with a --staging_location of the job's
      own.
  impact: failed-work
  fires: |
    Failed to get Go Worker Artifact Name: no artifact named 'worker' found

- id: go-worker-exits
  role: symptom
  category: user-code
  confidence: low
  match: |
    User program exited: exit status [12]\b
  title: The Go binary exits as it starts on the workers
  fixes:
    - >-
      Call flag.Parse and then beam.Init first in main, and check required flags only after it: workers run the same
      binary without your flags. The worker-startup log has its last words.
  fires: |
    User program exited: exit status 1

- id: go-stack-overflows
  category: user-code
  confidence: high
  match: |
    goroutine stack exceeds \d+-byte limit
    (?:fatal error|panic): stack overflow
  title: A Go function recurses without end
  fixes:
    - >-
      End the recursion in the function that repeats in the stack. If the frames are Beam's, an element's type refers to
      itself: register a coder for it (beam.RegisterCoder).
  impact: failed-work
  fires: |
    runtime: goroutine stack exceeds 1000000000-byte limit

    fatal error: stack overflow
