package redact

import (
	"reflect"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// Diagnosis masks evidence as it was logged, and the report that was made from it. The report loses just the words
// that the evidence loses, so the two agree and a rule's own wording stays whole.
func (r *Redactor) Diagnosis(e diagnostics.Evidence, report diagnostics.Report) (Evidence, Report) {
	type field struct {
		text  *string
		spans []span
	}
	var fields []field
	found := 0
	add := func(text *string, spans []span) {
		fields, found = append(fields, field{text, spans}), found+len(spans)
	}
	e.Events, e.Gaps = slices.Clone(e.Events), slices.Clone(e.Gaps)
	for i := range e.Events {
		event := &e.Events[i]
		add(&event.Text, r.find(event.Text, ""))
		for _, name := range []*string{&event.Step, &event.Worker, &event.Logger} {
			add(name, merged(*name, r.findCertain(*name)))
		}
	}
	for i, gap := range e.Gaps {
		add(&e.Gaps[i].Reason, r.find(gap.Reason, ""))
	}
	if add(&e.Filter, r.find(e.Filter, "")); found == 0 {
		return Evidence{e}, Report{report}
	}
	m := &memory{Redactor: r, words: map[string]fate{}, pairs: map[[2]string]fate{}}
	m.wording = sync.OnceValue(r.options.Wording)
	job := report.Job
	report.Job = diagnostics.Job{} // its options were masked when they were read
	mapStrings(report, m.assume(fate{}))
	for _, s := range fields {
		*s.text = m.mask(*s.text, s.spans)
	}
	mapStrings(e.Job, m.assume(fate{shown: true})) // whatever the logs say, a command needs the project
	mapStrings(e.Probes, m.assume(fate{shown: true}))
	masked := mapStrings(report, m.apply)
	for i, finding := range report.Findings {
		f := &masked.Findings[i]
		m.maskQuotes(finding.Evidence, f.Evidence)
		if f.Rule = finding.Rule; f.Subject != finding.Subject {
			f.Subject = r.subject(f.Subject, finding.Subject)
		}
	}
	masked.Job = job
	return Evidence{e}, Report{masked}
}

// subject puts a digest in place of the masks, since incidents are grouped by their subjects.
func (r *Redactor) subject(masked, original string) string {
	const length = 8
	id := maskOpening + ": id " + r.Digest(original)[keyTagLength:][:length] + "]"
	return replaceMasks(masked, func(string) string { return id }).text
}

// A fate is what became of a word in the evidence.
type fate struct {
	shown, hidden, secret bool
	// opens is set if a masked value starts with the word.
	opens bool
	// before and after are the punctuation that was masked with it.
	before, after string
	// link is the punctuation between the word and the one before it.
	link string
}

// A memory knows what became of a report's words in the evidence: alone, and where masked, after another word.
type memory struct {
	*Redactor
	words map[string]fate
	pairs map[[2]string]fate
	// hidden is all the text that was masked, in lower case.
	hidden strings.Builder
	// sources are the texts in which something was masked.
	sources []source
	wording func() []string
}

// assume returns a function for mapStrings that gives every word this fate.
func (m *memory) assume(f fate) func(string) string {
	return func(text string) string {
		for at := range wordsOf(text) {
			m.words[at.of(text)] = f
		}
		return text
	}
}

// mask replaces the spans, and notes the fate of each word that the report has too.
func (m *memory) mask(text string, spans []span) string {
	for _, s := range spans {
		m.hidden.WriteString(strings.ToLower(s.of(text)) + "\n")
	}
	if len(spans) > 0 {
		m.sources = append(m.sources, source{text, spans})
	}
	rest, previous := spans, span{}
	for at := range wordsOf(text) {
		for len(rest) > 0 && rest[0].end <= at.start {
			rest = rest[1:]
		}
		f, isInReport := m.words[at.of(text)]
		switch {
		case isInReport && len(rest) > 0 && rest[0].start < at.end:
			s, pair := rest[0], [2]string{previous.of(text), at.of(text)}
			end := skip(text[:s.end], at.end, func(c byte) bool { return c < utf8.RuneSelf && !isAlnum(c) })
			f.hidden, f.secret, f.opens = true, f.secret || s.secret, m.pairs[pair].opens || previous.end <= s.start
			f.before, f.after = text[min(max(s.start, previous.end), at.start):at.start], text[at.end:end]
			f.link = linkOf(text[previous.end:at.start])
			m.words[at.of(text)], m.pairs[pair] = f, f
		case isInReport && !f.shown:
			f.shown = true
			m.words[at.of(text)] = f
		}
		previous = at
	}
	return replace(text, spans)
}

// linkOf drops the spaces and escapes that a title may have rewritten.
func linkOf(gap string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(gap, `\`, "")), "")
}

// apply masks one of the report's strings.
func (m *memory) apply(text string) string { return replace(text, merged(text, m.findWords(text))) }

// findWords finds the words that the evidence loses. A common one goes only as part of the value that it was masked in.
func (m *memory) findWords(text string) (spans []span) {
	words := append([]span{{}}, slices.Collect(wordsOf(text))...)
	pairAt := func(i int) [2]string { return [2]string{words[i-1].of(text), words[i].of(text)} }
	fates := make([]fate, len(words))
	for i := 1; i < len(words); i++ {
		pair, f := pairAt(i), m.pairs[pairAt(i)]
		isQuoted := isQuote(byteAt(text, words[i].start-len(f.before)-1))
		// A number goes wherever it follows the same word, as each group of a phone number is common alone.
		isValue := isDigit(pair[1][0]) || f.opens && (isQuoted || f.secret || !m.isRulesWord(pair[1]))
		// A field that is written as the evidence writes it is a copy, even if a rule has both its words.
		link := linkOf(text[words[i-1].end:words[i].start])
		isField := f.opens && link == f.link && strings.ContainsAny(link, `=:'"`) &&
			!m.isRulesPhrase(text[words[i-1].start:words[i].end])
		isWording := m.vocabulary().inRule(pair[0], pair[1])
		isJobsWord := !m.words[pair[1]].hidden && !isDigit(pair[1][0])
		if opens := isField || isValue && !isWording && !isJobsWord; !f.hidden || !fates[i-1].hidden && !opens {
			f = m.fateAlone(pair[1])
		}
		fates[i] = f
	}
	for i := len(words) - 1; i > 0; i-- {
		if f := fates[i]; f.hidden {
			before := strings.TrimSuffix(text[:words[i].start], f.before)
			after := strings.TrimPrefix(text[words[i].end:], f.after)
			spans = append(spans, span{len(before), len(text) - len(after), f.secret})
			if inEvidence := m.pairs[pairAt(i)]; inEvidence.hidden && !inEvidence.opens && !fates[i-1].hidden {
				fates[i-1] = m.words[words[i-1].of(text)]
			}
		}
	}
	return spans
}

// fateAlone decides for a word that may be from the evidence, from a rule or from a check.
func (m *memory) fateAlone(word string) fate {
	const longestCount = 3
	v, lower, digits := m.vocabulary(), strings.ToLower(word), count(word, isDigit)
	isName := v.listed[lower].has(alsoName) && word != lower
	isKnown := v.classOf(word) != 0 || digits == 0 && isAlnum(word[0]) && v.isMostlyKnown(word)
	switch f := m.words[word]; {
	case f.shown, m.isRulesWord(word), isKnown && !isName && !f.secret:
		return fate{}
	case digits == len(word) && digits <= longestCount:
		return fate{}
	case f.hidden:
		return f
	}
	// The evidence has no such word, so it is the report's own, or a piece of a value that was cut or rewritten.
	return fate{hidden: strings.Contains(m.hidden.String(), lower), secret: true}
}

// isRulesPhrase reports whether a rule has the very phrase, or it ends in a rule's placeholder such as YOUR_PROJECT.
func (m *memory) isRulesPhrase(phrase string) bool {
	afterChoice := "}" + phrase[wordEnd(phrase, 0):] // its first word may be one of a template's choices
	hasPhrase := func(text string) bool { return strings.Contains(text, phrase) || strings.Contains(text, afterChoice) }
	return strings.HasSuffix(phrase, "YOUR") || slices.ContainsFunc(m.wording(), hasPhrase)
}

// isRulesWord reports whether a rule has the word. One that is also a name must be spelled as the rule spells it.
func (m *memory) isRulesWord(word string) bool {
	v, lower := m.vocabulary(), strings.ToLower(word)
	return v.ruleWords[word] || v.ruleWords[lower] && !v.listed[lower].has(alsoName)
}

// mapStrings returns a deep copy with each exported plain string changed, so that a new field is masked by default.
func mapStrings[T any](value T, change func(string) string) T {
	mapValue(reflect.ValueOf(&value).Elem(), change)
	return value
}

func mapValue(v reflect.Value, change func(string) string) {
	copyOf := func(original reflect.Value) reflect.Value {
		copied := reflect.New(original.Type()).Elem()
		copied.Set(original)
		mapValue(copied, change)
		return copied
	}
	switch kind := v.Kind(); {
	case !v.CanSet() || v.IsZero():
	case v.Type() == reflect.TypeFor[string]():
		v.SetString(change(v.String()))
	case kind == reflect.Struct:
		for _, field := range v.Fields() {
			mapValue(field, change)
		}
	case kind == reflect.Pointer:
		v.Set(copyOf(v.Elem()).Addr())
	case kind == reflect.Slice:
		v.Set(reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v))
		for i := range v.Len() {
			mapValue(v.Index(i), change)
		}
	case kind == reflect.Map:
		copied := reflect.MakeMap(v.Type())
		for key, element := range v.Seq2() {
			copied.SetMapIndex(key, copyOf(element))
		}
		v.Set(copied)
	}
}
