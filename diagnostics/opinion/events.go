package opinion

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
	"github.com/flowmedic/flowmedic/diagnostics/failure"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

// eventBytes bounds one event, so that the worst does not crowd out the rest.
const eventBytes = 3500

// rankEvents returns the failures, with those that the report quotes first, and the other events, newest first.
func rankEvents(c Case) (failures, routine []passage) {
	type ranked struct {
		failure.Failure
		finding int
	}
	var troubles []ranked
	for _, event := range slices.Backward(eventsOf(c)) {
		finding := slices.IndexFunc(c.Report.Findings, func(f diagnostics.Finding) bool { return quotes(f, event) })
		if finding < 0 && c.Harmless != nil && c.Harmless(event) {
			continue
		}
		switch f := failure.Read(event, ""); {
		case finding >= 0:
			troubles = append(troubles, ranked{f, finding})
		case event.Severity >= diagnostics.Warning || f.Thrown() || events.SoundsLikeTrouble(event.Text):
			troubles = append(troubles, ranked{f, len(c.Report.Findings)})
		default:
			routine = append(routine, passageOf(event))
		}
	}
	sorting.Sort(troubles, func(a, b ranked) int {
		return cmp.Or(cmp.Compare(a.finding, b.finding), cmp.Compare(b.Impact, a.Impact),
			cmp.Compare(b.Severity, a.Severity))
	})
	// One of each kind comes before any second of a kind.
	var repeats []passage
	seen := map[string]bool{}
	for _, trouble := range troubles {
		p := passageOf(trouble.Event)
		if p.signature = trouble.Signature(); seen[p.signature] {
			repeats = append(repeats, p)
		} else {
			failures, seen[p.signature] = append(failures, p), true
		}
	}
	const mostRepeats = 3
	return append(failures, repeats[:min(len(repeats), mostRepeats)]...), routine
}

// eventsOf returns the case's events or, if it has none, the quotes of its logged findings as events.
func eventsOf(c Case) (quoted []diagnostics.Event) {
	if len(c.Evidence.Events) > 0 {
		return c.Evidence.Events
	}
	for _, finding := range c.Report.Findings {
		for _, quote := range finding.Evidence {
			if finding.Count > 0 {
				quoted = append(quoted, diagnostics.Event{Text: quote.Text})
			}
		}
	}
	return quoted
}

// quotes reports whether a finding's evidence is from the event. A quote may be cut, so its longest line decides.
func quotes(finding diagnostics.Finding, event diagnostics.Event) bool {
	return slices.ContainsFunc(finding.Evidence, func(quote diagnostics.Quote) bool {
		longest := slices.MaxFunc(strings.Split(quote.Text, "\n"), func(a, b string) int { return len(a) - len(b) })
		longest = strings.Trim(longest, "… \t")
		return longest != "" && strings.Contains(event.Text, longest)
	})
}

var levels = map[diagnostics.Severity]string{
	diagnostics.Info: "info", diagnostics.Warning: "warning", diagnostics.Error: "error",
	diagnostics.Critical: "critical",
}

// deepFrames matches a long run of Java frames, of which the first few say where it was thrown.
var deepFrames = lazyregexp.New(`(?m)((?:^[ \t]+at .*\n){8})(?:^[ \t]+at .*(?:\n|$))+`)

// passageOf returns an event as a labelled passage, with long Java stacks cut and its text shortened to about
// eventBytes.
func passageOf(event diagnostics.Event) passage {
	label := cmp.Or(event.Log, "text") + " " + levels[event.Severity]
	if event.Count > 1 {
		label += fmt.Sprintf(", %d times", event.Count)
	}
	if !event.Last.IsZero() {
		label += ", at " + event.Last.UTC().Format("15:04:05")
	}
	if event.Step != "" {
		const stepBytes = 200
		label += ", in step " + shorten(event.Step, stepBytes)
	}
	text := deepFrames.ReplaceAllString(strings.TrimSpace(event.Text), "$1…\n")
	return passage{label: label, text: shorten(strings.TrimSpace(text), eventBytes)}
}

// shorten cuts a text that is longer than bytes to about that.
// It drops the middle, as Java gives its context at the start and its root cause at the end.
func shorten(text string, bytes int) string {
	if len(text) > bytes {
		text = text[:bytes/2] + " … " + text[len(text)-bytes/2:]
	}
	return strings.ToValidUTF8(text, "")
}
