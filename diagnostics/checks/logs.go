package checks

import (
	"cmp"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
	"github.com/flowmedic/flowmedic/diagnostics/trace"
)

const (
	logsName   = "logs"
	mostErrors = 25
)

func logs(isHarmless harmless) diagnostics.Check {
	return diagnostics.Check{
		Name: logsName,
		Doc:  "List the job's distinct errors with their counts, or only those that contain some text.",
		Run:  func(e diagnostics.Evidence) diagnostics.Result { return runLogs(e, isHarmless) },
	}
}

// An errorSummary is the events that read the same in one line.
type errorSummary struct {
	diagnostics.Event
	warning bool
}

func runLogs(e diagnostics.Evidence, isHarmless harmless) diagnostics.Result {
	if !e.Asks(logsName) {
		return diagnostics.Result{}
	}
	filter := strings.ToLower(strings.TrimSpace(e.Filter))
	all, routine := summariesIn(e.Events, filter, isHarmless)
	var rows []diagnostics.Row
	errors := 0
	for _, s := range all {
		label := count(int64(s.Count)) + "× " + cmp.Or(s.Log, "text")
		if s.warning {
			label += " warning"
		} else {
			errors++
		}
		if !s.Last.IsZero() {
			label += ", last at " + formatTime(s.Last, e.Now)
		}
		rows = append(rows, diagnostics.Row{Label: label, Text: s.Text})
	}
	summary := plural(errors, "distinct error") + " and " + plural(len(all)-errors, "warning")
	if filter != "" {
		summary += " with that text"
	}
	if routine > 0 {
		summary += ", leaving out " + count(int64(routine)) + " that healthy jobs log too"
	}
	rows = atMost(mostErrors, rows)
	for _, gap := range e.Gaps {
		if gap.Need == "" {
			rows = append(rows, diagnostics.Row{
				Status: diagnostics.NotChecked, Label: "There may be more", Text: gap.String(),
			})
		}
	}
	if len(all) == 0 && len(rows) > 0 {
		summary = "No errors were found, but not everything could be read"
	}
	return diagnostics.Result{
		Section: &diagnostics.Section{Check: logsName, Title: "Logs", Summary: summary + ".", Rows: rows},
	}
}

// summariesIn returns the distinct errors and then warnings that contain filter (in lower case), most frequent first.
// Without a filter it leaves out the harmless ones, and counts them in routine.
func summariesIn(events []diagnostics.Event, filter string, isHarmless harmless) (all []errorSummary, routine int) {
	places := map[string]int{}
	for _, event := range events {
		if filter != "" && !strings.Contains(strings.ToLower(event.Text), filter) {
			continue
		}
		s, isError := summaryOf(event, filter)
		if !isError {
			continue
		}
		if filter == "" && isHarmless(event) {
			routine++
			continue
		}
		if at, seen := places[s.Log+s.Text]; seen {
			all[at].Count += s.Count
			all[at].warning = all[at].warning && s.warning
			if s.Last.After(all[at].Last) {
				all[at].Last = s.Last
			}
			continue
		}
		places[s.Log+s.Text] = len(all)
		all = append(all, s)
	}
	sorting.Sort(all, func(a, b errorSummary) int {
		return cmp.Or(cmp.Compare(oneIf(a.warning), oneIf(b.warning)), cmp.Compare(b.Count, a.Count))
	})
	return all, routine
}

// summaryOf puts an event in one line, and reports whether it is an error or a warning.
// An exception counts at any level, since launchers log theirs at INFO.
func summaryOf(event diagnostics.Event, filter string) (errorSummary, bool) {
	parsed, _ := trace.Parse(event.Text)
	thrown := parsed.Root.Class != ""
	s := errorSummary{Event: event, warning: event.Severity == diagnostics.Warning}
	s.Count, s.Text = max(event.Count, 1), brief(event.Text)
	if thrown {
		s.Text = brief(parsed.Root.String())
	}
	if !strings.Contains(strings.ToLower(s.Text), filter) {
		for line := range strings.Lines(event.Text) {
			if strings.Contains(strings.ToLower(line), filter) && brief(line) != s.Text {
				s.Text += " … " + brief(line)
				break
			}
		}
	}
	wordedAsError := event.Severity == diagnostics.Unleveled && errorName.MatchString(s.Text)
	return s, thrown || event.Severity >= diagnostics.Warning || wordedAsError
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
