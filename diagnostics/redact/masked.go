package redact

import "github.com/flowmedic/flowmedic/diagnostics"

// The embedded fields below are unexported, so that no other package can wrap a value that was never masked.
type (
	report   = diagnostics.Report
	evidence = diagnostics.Evidence
)

// A Report is one that has been masked: only Diagnosis makes one from logs. Whatever stores or sends a report takes
// this type. The bot may fill in the fields of one with its own words.
type Report struct{ report }

// Value returns the masked report, for code that takes any report.
func (r Report) Value() diagnostics.Report { return r.report }

// Evidence is evidence that has been masked: only Diagnosis makes it. Whatever saves or attaches logs takes this type.
type Evidence struct{ evidence }

// Value returns the masked evidence, for code that takes any evidence.
func (e Evidence) Value() diagnostics.Evidence { return e.evidence }
