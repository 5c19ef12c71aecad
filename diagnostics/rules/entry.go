package rules

import (
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/failure"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
	"github.com/flowmedic/flowmedic/diagnostics/trace"
)

// An entry is an event made ready for matching. A harmless one has no facts and no prose.
type entry struct {
	failure.Failure
	position   int
	candidates []*compiledRule
	harmless   bool
	// reread is set if the entry may be read again as wrapped, or as having lost its values.
	reread bool
	// whole is all the text. prose has its frames and boilerplate blanked out, at the same offsets.
	whole, prose searchable
}

// screen finds the rules that could fire on an event, unless it is noise.
func (s *Set) screen(event diagnostics.Event) *entry {
	event.Text = strings.ReplaceAll(unescape(event.Text), ".  ", ". ")
	e := &entry{Failure: failure.Failure{Event: event}, whole: newSearchable(event.Text)}
	for _, i := range s.table().index.candidates(e.whole.lower) {
		rule := s.rule(i)
		if rule.role == Noise && rule.discards(e) {
			e.harmless, e.candidates = true, nil
			break
		}
		e.candidates = append(e.candidates, rule)
	}
	return e
}

// Harmless reports whether healthy jobs log the event too.
func (s *Set) Harmless(event diagnostics.Event) bool { return s.screen(event).harmless }

// analyse extracts the entry's facts, assuming the phase if the event does not show its own.
func (e *entry) analyse(assumed failure.Phase) {
	e.Failure = failure.Read(e.Event, assumed)
	var hidden []trace.Span
	for _, rule := range e.candidates {
		hidden = append(hidden, rule.hidden(e)...)
	}
	e.prose = newSearchable(failure.Blank(e.Words, hidden))
}

// unescape restores output that was logged inside a string, as pip's is inside an exception.
func unescape(text string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	pairs := []string{`\u003c`, "<", `\u003e`, ">", `\u0026`, "&", `\u0027`, "'", `\u003d`, "=", `\\'`, "'", `\'`, "'"}
	// Escaped quotes inside a JSON document are left alone, as they tell where its strings end.
	if bare := strings.Count(text, `"`) - strings.Count(text, `\"`); bare <= 2 {
		pairs = append(pairs, `\"`, `"`)
	}
	if strings.Count(text, `\n`) > 1 || strings.Contains(text, `\n\tat `) {
		pairs = append(pairs, `\\n`, "\n", `\n`, "\n", `\t`, "\t")
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

var exceptionLabel = lazyregexp.New(`Exception: |\wError: `)

// discards reports whether the event is about the noise, which is then in its first line or in an exception.
func (r *compiledRule) discards(e *entry) bool {
	found, matched := findAny(r.match, e.whole)
	if !matched {
		return false
	}
	line := sighting{e, found}.lineSpan()
	inFirstLine := strings.TrimSpace(e.Text[:line.Start]) == ""
	if !inFirstLine && !exceptionLabel.MatchString(e.Text[line.Start:line.End]) {
		return false
	}
	rule := r.load()
	_, excepted := findAny(rule.unless, e.whole)
	return rule.mayHideIn(e) && !excepted
}

// mayHideIn checks the conditions of a rule for noise or boilerplate, apart from unless:
// that keeps the rest of an event in view, but not the lines that the rule matched.
func (r *loadedRule) mayHideIn(e *entry) bool {
	lacks := func(p *pattern) bool { _, found := p.find(e.whole); return !found }
	return !r.Silence && r.readsLog(e.Log) && !slices.ContainsFunc(r.with, lacks)
}

// readsLog is true for pasted text, whose log is unknown.
func (r *Rule) readsLog(log string) bool {
	return len(r.Logs) == 0 || log == "" || slices.Contains(r.Logs, log)
}

// mostHidden bounds how often one pattern is hidden in an event.
const mostHidden = 200

// hidden is what other rules must not see: boilerplate, and the noisy lines of an event that says more.
func (r *compiledRule) hidden(e *entry) []trace.Span {
	isNoiseAmongLines := r.role == Noise && strings.Contains(strings.TrimSpace(e.Text), "\n")
	if r.role != Boilerplate && !isNoiseAmongLines {
		return nil
	}
	var spans []trace.Span
	for _, p := range r.match {
		if _, ok := p.find(e.whole); !ok || !r.load().mayHideIn(e) {
			continue
		}
		for _, at := range p.compiled().FindAllStringIndex(e.whole.text, mostHidden) {
			span := trace.Span{Start: at[0], End: at[1]}
			if r.role == Noise {
				span = sighting{e, match{start: at[0], end: at[1]}}.lineSpan()
			}
			if len(spans) == 0 || span != spans[len(spans)-1] {
				spans = append(spans, span)
			}
		}
	}
	return spans
}

// lineByLine reports whether the event's log splits a message into one event a line.
func (e *entry) lineByLine() bool {
	return e.Log != "job-message" && e.Log != "worker" && e.Log != "audit"
}

// closesLaunch tells the service's own last words from the launcher's, in pasted text that mixes them.
func (e *entry) closesLaunch() bool {
	return e.Log == "" && slices.ContainsFunc(e.candidates, func(rule *compiledRule) bool {
		if rule.role != Lead && rule.role != Wrapper {
			return false
		}
		_, ok := findAny(rule.match, e.whole)
		return ok
	})
}
