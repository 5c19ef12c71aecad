package redact

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// Diagnosis masks evidence as it was logged, and the report that was made from it. The report loses what it copied
// from the masked parts of the evidence, so the two agree and a rule's own wording stays whole.
func (r *Redactor) Diagnosis(e diagnostics.Evidence, report diagnostics.Report) (Evidence, Report) {
	m, names := &maskHistory{sightings: map[string][]sighting{}}, ""
	for _, finding := range report.Findings {
		m.shown.WriteString(r.options.Wording(finding.Rule))
		names += fmt.Sprint(finding.Names)
	}
	words := vocabularyOf(m.shown.String() + names)
	maskText := func(text string) string { return m.maskAndRecord(text, r.find(text, words, 0)) }
	maskName := func(name string) string { return m.maskAndRecord(name, r.findCertain(name)) }
	e.Events, e.Gaps, e.Filter = slices.Clone(e.Events), slices.Clone(e.Gaps), maskText(e.Filter)
	for i := range e.Events {
		event := &e.Events[i]
		event.Text, event.Step = maskText(event.Text), maskName(event.Step)
		event.Worker, event.Logger = maskName(event.Worker), maskName(event.Logger)
	}
	for i, gap := range e.Gaps {
		e.Gaps[i].Reason = maskText(gap.Reason)
	}
	fmt.Fprint(&m.shown, e.Job, e.Probes) // these were masked when they were read
	masked := report
	mapStrings(reflect.ValueOf(&masked).Elem(), m.maskCopies)
	masked.Job = report.Job
	for i, finding := range report.Findings {
		f := &masked.Findings[i]
		if f.Rule, f.Generic = finding.Rule, finding.Generic; f.Subject != finding.Subject {
			id := r.Digest(finding.Subject)[keyTagLength:][:8] // since incidents are grouped by their subjects
			f.Subject = anyMask.ReplaceAllString(f.Subject, "[masked: id "+id+"]")
		}
	}
	return Evidence{e}, Report{masked}
}

// mapStrings changes each plain string in structs and slices, so that a new field is masked by default.
func mapStrings(v reflect.Value, change func(string) string) {
	switch {
	case !v.CanSet() || v.IsZero():
	case v.Type() == reflect.TypeFor[string]():
		v.SetString(change(v.String()))
	case v.Kind() == reflect.Struct:
		for _, field := range v.Fields() {
			mapStrings(field, change)
		}
	case v.Kind() == reflect.Slice:
		v.Set(reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v)) // the original is left alone
		for _, element := range v.Seq2() {
			mapStrings(element, change)
		}
	}
}

// A maskHistory has what was shown of a report's sources, what was hidden, and where each hidden word stood.
type maskHistory struct {
	shown, hidden strings.Builder
	sightings     map[string][]sighting
}

// A sighting is the text round a hidden word, without escapes. The hidden value's offsets count from the word's start.
type sighting struct {
	before, after string
	value         span
}

func (m *maskHistory) maskAndRecord(text string, spans []span) string {
	for _, s := range spans {
		before, value := unescaped(text[max(0, s.start-context):s.start]).text, unescaped(s.of(text)).text
		near := before + value + unescaped(ahead(text, s.end, context)).text
		for at, word := range split(near, wordEnd) {
			start, end := len(before)-at.start, len(before)+len(value)-at.start
			seen := sighting{near[max(0, at.start-context):at.start], ahead(near, at.end, context),
				span{max(start, -context), min(end, len(word)+context), s.kind}}
			const recent = 8                         // data repeats, so the latest sightings are not added again
			isHidden := start < len(word) && end > 0 // a value may start or end inside a word, as in mysql -pSecret
			if all := m.sightings[word]; isHidden && !slices.Contains(all[max(0, len(all)-recent):], seen) {
				m.sightings[word] = append(all, seen)
				m.hidden.WriteString(word + " ")
			}
		}
	}
	masked := maskSpans(text, spans)
	m.shown.WriteString(unescaped(masked).text + "\n")
	return masked
}

// maskCopies masks whatever a text of the report copied from the values that maskAndRecord hid.
func (m *maskHistory) maskCopies(text string) string {
	var spans []span
	plain := unescaped(text)
	for at, word := range split(plain.text, wordEnd) {
		if strings.Contains(m.hidden.String(), word) {
			spans = append(spans, m.copiedValueAt(plain.text, at))
		}
	}
	return maskSpans(text, merged(text, plain.toOriginal(spans)))
}

// copiedValueAt returns the span around the word that was copied from a hidden value, or an empty one if none was.
func (m *maskHistory) copiedValueAt(text string, word span) span {
	phrase, value := word, span{word.start, word.end, shapeless}
	for _, seen := range m.sightings[word.of(text)] {
		if p, v := seen.matchAround(text, word); p.end-p.start >= phrase.end-phrase.start {
			phrase, value = p, v
		}
	}
	written, copied := word.of(text), strings.TrimSpace(phrase.of(text))
	isAlone := count(copied, isAlnum) <= len(written)+1 && !strings.ContainsAny(copied, `'"=:`)
	if strings.HasPrefix(text[word.end:], "…") { // it was cut, so only what precedes it shows its source
		copied, value.kind, isAlone = text[max(0, word.start-context/4):word.end], shapeless, false
	}
	if isAlone && m.isSafeAlone(written) || !isAlone && strings.Contains(m.shown.String(), copied) {
		return span{}
	}
	return value
}

// isSafeAlone reports whether a word reveals nothing by itself: it is a small count, a known word, or shown anyway.
func (m *maskHistory) isSafeAlone(word string) bool {
	c := vocabulary("").classOf(word)
	isCount := len(word) <= len("999") && isAll(word, isDigit)
	if isCount || c != 0 && (isLower(word[0]) || !c.has(alsoName)) {
		return true
	}
	for end, shown := 0, m.shown.String(); strings.Contains(shown[end:], word); {
		start := end + strings.Index(shown[end:], word)
		if end = wordEnd(shown, start); end-start == len(word) && !isAlnum(byteAt(shown, start-1)) {
			return true
		}
	}
	return false
}

// matchAround returns the span around the word in which text equals the sighting, and the hidden value's part of it.
func (s sighting) matchAround(text string, word span) (phrase, value span) {
	start, end := word.start, word.end
	for start > max(0, word.start-len(s.before)) && text[start-1] == s.before[len(s.before)-1-(word.start-start)] {
		start--
	}
	for end < min(len(text), word.end+len(s.after)) && text[end] == s.after[end-word.end] {
		end++
	}
	value = span{max(start, word.start+s.value.start), min(end, word.start+s.value.end), s.value.kind}
	return span{start: start, end: end}, value
}
