// Package diagnostics turns what is known about a Dataflow job into a report of why it failed or stalled.
// Diagnosis is a pure function: the packages below this one gather the evidence and supply the checks.
package diagnostics

import (
	"cmp"
	"slices"
)

// A Check looks for one family of problems.
type Check struct {
	Name string
	// Doc is the check's help text, in one sentence.
	Doc string
	// Run returns nothing if the check neither fits the evidence nor was asked for.
	Run func(Evidence) Result
}

// A Result is what one check found.
type Result struct {
	Findings []Finding
	Notes    []string
	Section  *Section
	Flow     Flow
	// Needs is the evidence that the check wants. It is run again once that has been tried.
	Needs []Need
}

// Diagnose runs the checks and ranks what they find.
func Diagnose(evidence Evidence, checks []Check) Report {
	report := Report{Job: evidence.Job, Gaps: evidence.Gaps, Findings: []Finding{}}
	for _, check := range checks {
		result := check.Run(evidence)
		report.Findings = append(report.Findings, result.Findings...)
		report.Notes = append(report.Notes, result.Notes...)
		report.Flow = cmp.Or(report.Flow, result.Flow)
		if result.Section != nil {
			report.Sections = append(report.Sections, *result.Section)
		}
		for _, need := range result.Needs {
			if !slices.Contains(evidence.Tried, need) && !slices.Contains(report.Needs, need) {
				report.Needs = append(report.Needs, need)
			}
		}
	}
	slices.SortStableFunc(report.Findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.Role, b.Role), cmp.Compare(b.Weight, a.Weight))
	})
	switch {
	case len(report.Findings) > 0 && report.Findings[0].Role < Lead:
		report.Verdict = Diagnosed
	case len(report.Findings) > 0 || evidence.Job.State == Failed:
		report.Verdict = Inconclusive
	default:
		report.Verdict = Healthy
	}
	return report
}
