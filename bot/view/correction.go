package view

import (
	"slices"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// Corrected is a report in which the cause that the team gave for an incident stands in place of the one that they
// rejected, whose evidence and fixes go with it. If there is no correction, it is the report as it was.
func Corrected(report redact.Report, in incident.Incident) redact.Report {
	if in.Correction.IsZero() {
		return report
	}
	title := Cut(oneLine(in.Correction.String()), maxHeadline-len(correctedMark)) + correctedMark
	others := slices.DeleteFunc(slices.Clone(report.Findings), func(f diagnostics.Finding) bool {
		return f.Rule == in.Cause.Rule
	})
	report.Verdict = diagnostics.Diagnosed
	report.Findings = slices.Insert(others, 0, diagnostics.Finding{Title: title, Generic: title})
	return report
}

const correctedMark = " (corrected by the team)"
