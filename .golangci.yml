version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - errorlint
    - forbidigo
    - gocognit
    - gocritic
    - gocyclo
    - lll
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
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^(error\.Error|gcp\.GapOf)$
          msg: an error may quote anything, so use Redactor.ErrorText or Watcher.Gap
        - pattern: ^(gcp\.Client\.(NewJobReader|EventsUntil|Gather|Generate)|diagnostics\.Diagnose)$
          msg: this has text that is not masked, so get a masked result from investigate or opinion
        - pattern: ^(events|files|trace|failure|rules)\.
          msg: this package reads logs that are not masked, so go through investigate
        - pattern: ^s?log\.(Logger\.)?(Default|Print|Debug|Info|Warn|Error|Log(Attrs)?$)
          msg: use maskedlog.Logger
    gocognit:
      min-complexity: 20
    gocyclo:
      min-complexity: 21
    lll:
      line-length: 120
      tab-width: 4
  exclusions:
    presets: [std-error-handling]
    rules:
      # Only the running bot must mask. The doctor and the configuration's checks write to the user's terminal.
      - linters: [forbidigo]
        path: ^(cmd|deploy|diagnostics|bot/(config|doctor|maskedlog|sandbox))/|_test\.go$
      # A sample of a log stays on one line, as it was logged: a string of at least 60 characters, or a line of JSON.
      - linters: [lll]
        path: _test\.go$
        source: '^[^"]*("(\\.|[^"\\])*"[^"]*)*"(\\.|[^"\\]){60,}"|`[^`]{60,}|^\s*\{?"\w+": [{"].*": "'
      # A struct tag cannot be wrapped.
      - linters: [lll]
        path: ^cmd/
        source: '`.*help:".*`$'
formatters:
  enable: [gci, gofmt]
  settings:
    gci:
      sections: [standard, default, localmodule]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
