version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - errorlint
    - gocognit
    - gocritic
    - misspell
    - modernize
    - nilerr
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usetesting
  settings:
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    gocognit:
      min-complexity: 30
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gci, gofmt]
  settings:
    gci:
      sections: [standard, default, localmodule]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
