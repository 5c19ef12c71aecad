package checks

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
)

const (
	launchName   = "launch"
	templateDocs = guides + "troubleshoot-templates"
)

func launch() diagnostics.Check {
	return diagnostics.Check{
		Name: launchName,
		Doc:  "Test the seven causes of a Flex Template launch that timed out or logged nothing.",
		Run:  runLaunch,
	}
}

// A possibleCause is a row that says whether something is to blame, with a finding if it may be.
type possibleCause struct {
	row     diagnostics.Row
	finding *diagnostics.Finding
}

func runLaunch(e diagnostics.Evidence) diagnostics.Result {
	if e.Job.State != diagnostics.Failed && e.Job.State != "" && !e.Asks(launchName) {
		return diagnostics.Result{}
	}
	l := launchOf(e)
	failedSilently := len(l.lines) == 0 && hasLogged(e, "Template launch failed")
	failed := l.Timeout != nil || failedSilently
	if !failed && !e.Asks(launchName) {
		return diagnostics.Result{}
	}
	section := &diagnostics.Section{Check: launchName, Title: "Launch"}
	result := diagnostics.Result{Section: section}
	if !failed && e.Job.Type != "" && e.Job.State != diagnostics.Queued {
		section.Summary, section.Rows = "The job got past its launch.", l.timeline()
		return result
	}
	result.Needs = l.needs()
	causes := []possibleCause{
		l.image(),
		l.entrypoint(),
		l.permissions(),
		l.route(),
		l.neverExits(),
		{row: l.options()},
		{row: l.dependencies()},
	}
	tally := map[diagnostics.Status]int{}
	for _, cause := range causes {
		section.Rows = append(section.Rows, cause.row)
		tally[cause.row.Status]++
		if cause.finding != nil {
			cause.finding.Generic = cmp.Or(cause.finding.Generic, cause.finding.Title)
			if l.Timeout != nil {
				cause.finding.Evidence = append(cause.finding.Evidence,
					diagnostics.Quote{Text: brief(l.Timeout.Text), Source: l.Timeout.Log})
			}
			result.Findings = append(result.Findings, *cause.finding)
		}
	}
	transient := diagnostics.Row{
		Status: diagnostics.NotChecked, Label: "Transient fault", Text: "Only a rerun can tell.",
	}
	// What a log shows, such as a slow download, may not happen again.
	if slices.ContainsFunc(result.Findings, func(f diagnostics.Finding) bool { return f.Role == diagnostics.Proof }) {
		transient.Status, transient.Text = diagnostics.RuledOut, "A probe confirmed another cause."
	}
	tally[transient.Status]++
	section.Rows = append(section.Rows, transient)
	if !e.Asks(launchName) {
		section.Rows = foldRows(section.Rows, diagnostics.RuledOut, diagnostics.NotChecked)
	}
	section.Rows = append(section.Rows, l.timeline()...)
	section.Summary = fmt.Sprintf("Possible causes: %d confirmed, %d ruled out, %d not checked.",
		tally[diagnostics.Confirmed], tally[diagnostics.RuledOut], tally[diagnostics.NotChecked])
	return result
}

// needs returns the probes to run, without those whose answer the launcher's log already gives.
func (l launchLog) needs() []diagnostics.Need {
	var needs []diagnostics.Need
	if l.Account != "" && (l.Bucket != "" || l.Image != "") {
		needs = append(needs, diagnostics.NeedAccess)
	}
	if l.ran {
		return needs
	}
	if l.Image != "" {
		needs = append(needs, diagnostics.NeedImage)
	}
	if _, known := l.e.Placement(); known {
		return append(needs, diagnostics.NeedSubnet)
	}
	if l.e.Job.Name != "" {
		needs = append(needs, diagnostics.NeedLastGood)
	}
	return needs
}

// proven returns a cause that a probe confirmed: the row is marked Confirmed, and the finding becomes a Proof that
// quotes the row, from the given source.
func proven(row diagnostics.Row, source string, finding diagnostics.Finding) possibleCause {
	row.Status = diagnostics.Confirmed
	finding.Evidence = []diagnostics.Quote{{Text: row.Text, Source: source}}
	finding.Role, finding.Confidence, finding.Rerun = diagnostics.Proof, diagnostics.High, diagnostics.RerunFutile
	finding.Docs = cmp.Or(finding.Docs, templateDocs)
	return possibleCause{row, &finding}
}

const (
	registry   = "the registry"
	programRan = "The launcher started the program."
)

// route checks whether the launcher's VM had no network route to Google.
func (l launchLog) route() possibleCause {
	const label = "No route to Google"
	if l.ran {
		return possibleCause{row: verdictRow(false, label, "The launcher pulled its image.")}
	}
	cause := googleAccess(l.e, label)
	if line := l.find(pullTimedOut); line != "" && cause.row.Status != diagnostics.Confirmed {
		return possibleCause{row: verdictRow(true, label, line)}
	}
	return cause
}

// hasLogged reports whether a warning, an error or pasted text holds one of the phrases.
func hasLogged(e diagnostics.Evidence, phrases ...string) bool {
	return slices.ContainsFunc(e.Events, func(event diagnostics.Event) bool {
		serious := event.Severity >= diagnostics.Warning || event.Severity == diagnostics.Unleveled
		hasPhrase := func(phrase string) bool { return strings.Contains(event.Text, phrase) }
		return serious && slices.ContainsFunc(phrases, hasPhrase)
	})
}
