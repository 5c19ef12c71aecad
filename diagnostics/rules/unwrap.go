package rules

import (
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
)

// A pasted error is often broken into lines in mid-message. Which breaks those are cannot be told for sure, so the
// text is read a second time with the likely ones joined, and that reading is kept only if a rule bears it out.

const (
	// mostReread of a job's errors get a second reading: the first half and the last. What people paste is short.
	mostReread = 60
	// mostContinued is how many pasted lines can carry on one event.
	mostContinued = 12
	// narrowestTerminal, in bytes, is the least width at which lines are cut in mid-word.
	narrowestTerminal = 60
)

// A reading is a text with some of its lines joined.
type reading struct {
	text string
	// starts are the offsets at which the given lines now start.
	starts []int
}

// chooseRereads marks the entries that are worth reading as wrapped, or as having lost their values.
func (l *jobLog) chooseRereads() {
	errors := slices.DeleteFunc(slices.Clone(l.entries), func(e *entry) bool {
		return e.harmless || e.FromHost() || !e.MayBeTrouble() && e.Log != ""
	})
	for i, e := range errors {
		e.reread = i < mostReread/2 || i >= len(errors)-mostReread/2
	}
}

// unwrap replaces each entry whose message was wrapped with the whole message.
func (l *jobLog) unwrap() {
	for i, e := range l.entries {
		if e.harmless || !e.reread {
			continue
		}
		rest := l.continuations(i)
		if len(rest) == 0 && !strings.Contains(e.Text, "\n") {
			continue
		}
		lines := strings.Split(e.Text, "\n")
		for _, next := range rest {
			lines = append(lines, strings.Split(next.Text, "\n")...)
		}
		for _, r := range readings(lines) {
			if l.adopt(e, rest, r) {
				break
			}
		}
	}
	clear(l.nearby)
}

// continuations returns the pasted lines after an entry that could carry on its message.
func (l *jobLog) continuations(i int) []*entry {
	end := i + 1
	for ; end < len(l.entries) && end <= i+mostContinued; end++ {
		above, next := l.entries[end-1], l.entries[end]
		first, _, _ := strings.Cut(next.Text, "\n")
		last := above.Text[strings.LastIndexByte(above.Text, '\n')+1:]
		if isPasted := above.Log == "" && next.Log == ""; !isPasted || next.harmless || !events.MayWrap(last, first) {
			break
		}
	}
	return l.entries[i+1 : end]
}

// readings joins the lines as wrapped between words, and as cut at a terminal's edge. Either is left out if it
// joins nothing.
func readings(lines []string) (all []reading) {
	wraps, width := make([]bool, len(lines)), 0
	for i := 1; i < len(lines); i++ {
		isEcho := i > 1 && strings.HasPrefix(strings.TrimSpace(lines[i-2]), `File "`) && lines[i-1] != "" &&
			lines[i-1][0] == ' '
		if wraps[i] = !isEcho && events.MayWrap(lines[i-1], lines[i]); wraps[i] {
			width = max(width, len(lines[i-1]))
		}
	}
	if width > 0 {
		all = append(all, joinLines(lines, wraps, -1))
	}
	if width >= narrowestTerminal {
		all = append(all, joinLines(lines, wraps, width))
	}
	return all
}

// joinLines joins each line that wraps to the one above: with a space, unless that has the given width.
func joinLines(lines []string, wraps []bool, width int) reading {
	var r reading
	var text []byte
	for i, line := range lines {
		switch {
		case wraps[i] && len(lines[i-1]) == width: // nothing comes between
		case wraps[i]:
			for text[len(text)-1] == ' ' || text[len(text)-1] == '\r' {
				text = text[:len(text)-1]
			}
			text, line = append(text, ' '), strings.TrimLeft(line, " \t")
		case i > 0:
			text = append(text, '\n')
		}
		r.starts, text = append(r.starts, len(text)), append(text, line...)
	}
	r.text = string(text)
	return r
}

// adopt puts the reading in the entry's place if a rule explains it more closely, and reports whether it did.
// The continuations that the rule's match reaches are then no longer events of their own.
func (l *jobLog) adopt(e *entry, rest []*entry, r reading) bool {
	event := e.Event
	event.Text = r.text
	whole := l.set.screen(event)
	if whole.harmless || !whole.mayBeQuoted() {
		return false
	}
	whole.position, whole.reread = e.position, true
	l.analyse(whole)
	before := l.hits(e)
	best := choose(slices.Concat(before, l.hits(whole)))
	if len(best) == 0 || best[0].entry != whole || !best[0].saysMore(choose(before)) {
		return false
	}
	line := strings.Count(e.Text, "\n") + 1
	if len(rest) > 0 && best[0].start >= r.starts[line] {
		return false // the later line says it all, and gets its own turn
	}
	for _, next := range rest {
		next.harmless = r.starts[line] < best[0].end
		line += strings.Count(next.Text, "\n") + 1
		if next.harmless {
			next.candidates = nil
		}
	}
	*e = *whole
	return true
}

// mayBeQuoted is a cheap test of whether a rule for one failure mode could fire on the entry by its text.
func (e *entry) mayBeQuoted() bool {
	elided := withGaps(e.whole)
	return slices.ContainsFunc(e.candidates, func(rule *compiledRule) bool {
		if !rule.quotesAMessage() {
			return false
		}
		_, ok := findAny(rule.match, e.whole)
		if !ok && elided.text != e.whole.text {
			_, ok = findAny(rule.match, elided)
		}
		return ok
	})
}

// saysMore reports whether a hit on the joined text says more than the best on the text as it came.
func (h hit) saysMore(before []hit) bool {
	if h.trigger != byText || h.basis() < diagnostics.ByRow && h.rule.Role != Symptom {
		return false
	}
	return len(before) == 0 || before[0].rule != h.rule || len(h.values) > len(before[0].values)
}
