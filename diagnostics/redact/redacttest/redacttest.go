// Package redacttest gives tests masked values without an investigation.
package redacttest

import (
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// Report masks a report that has no evidence, which leaves it as it is.
func Report(report diagnostics.Report) redact.Report {
	_, masked := redact.New(redact.Options{}).Diagnosis(diagnostics.Evidence{}, report)
	return masked
}

// Evidence masks the credentials in evidence.
func Evidence(evidence diagnostics.Evidence) redact.Evidence {
	masked, _ := redact.New(redact.Options{}).Diagnosis(evidence, diagnostics.Report{})
	return masked
}

// Text masks the credentials in a text.
func Text(text string) redact.Text { return redact.New(redact.Options{}).TypedText(text) }
