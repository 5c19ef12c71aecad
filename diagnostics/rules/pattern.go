package rules

import (
	"regexp"
	"strings"
	"sync"
)

// A pattern is a regular expression that is compiled when one of its literals is first seen.
type pattern struct {
	source string
	// literals are in lower case, and every match holds one of them. Without any, the pattern is always tried.
	literals []string

	once       sync.Once
	expression *regexp.Regexp
	// tolerant is the pattern for text whose values are hidden or cut out, or nil if it has no values.
	tolerantOnce sync.Once
	tolerant     *regexp.Regexp
}

// patterns reads one pattern from each line.
func patterns(text string) []*pattern {
	var all []*pattern
	for line := range strings.Lines(text) {
		if source := strings.TrimSpace(line); source != "" {
			all = append(all, &pattern{source: source, literals: requiredLiterals(source)})
		}
	}
	return all
}

func (p *pattern) compiled() *regexp.Regexp {
	p.once.Do(func() { p.expression = regexp.MustCompile("(?im)" + p.source) })
	return p.expression
}

// lower folds ASCII only, so that offsets stay valid.
func lower(text string) string {
	folded := append(make([]byte, 0, 256), text...) // a short text stays on the stack
	for i, c := range folded {
		if 'A' <= c && c <= 'Z' {
			folded[i] = c + 'a' - 'A'
		}
	}
	return string(folded)
}

// A searchable is a text with its lower-case copy.
type searchable struct {
	text, lower string
	// elided is set if values may be missing from the text, whose placeholders are then overwritten with gaps.
	elided bool
}

func newSearchable(text string) searchable { return searchable{text: text, lower: lower(text)} }

func (s searchable) from(start int) searchable {
	return searchable{s.text[start:], s.lower[start:], s.elided}
}

// A match is where a pattern matched, and what its named groups took.
type match struct {
	start, end int
	values     map[string]string
}

// A pattern is tried only this near to a literal, and this often, so a huge line costs little more than a short one.
const (
	reachBefore = 600
	reachAfter  = 1800
	mostTries   = 6
)

func (p *pattern) find(in searchable) (match, bool) {
	if len(p.literals) == 0 {
		return p.findBetween(in, 0, min(len(in.text), mostTries*reachAfter))
	}
	for from, tries := 0, 0; from < len(in.text) && tries < mostTries; tries++ {
		at := -1
		for _, literal := range p.literals {
			if i := strings.Index(in.lower[from:], literal); i >= 0 && (at < 0 || from+i < at) {
				at = from + i
			}
		}
		if at < 0 {
			break
		}
		start, end := max(0, at-reachBefore), min(len(in.text), at+reachAfter)
		if found, ok := p.findBetween(in, start, end); ok || end == len(in.text) {
			return found, ok
		}
		from = at + reachAfter/2
	}
	return match{}, false
}

func (p *pattern) findBetween(in searchable, start, end int) (match, bool) {
	text, expression := in.text, p.compiled()
	if in.elided {
		if expression = p.tolerating(); expression == nil {
			return match{}, false
		}
	}
	// Most of a trace is frames, which are blank by now. One space stays for patterns that end with it.
	end = min(end, start+len(strings.TrimRight(text[start:end], " \t\n"))+1)
	at := expression.FindStringSubmatchIndex(text[start:end])
	if at == nil {
		return match{}, false
	}
	found := match{start: start + at[0], end: start + at[1], values: map[string]string{}}
	for i, name := range expression.SubexpNames() {
		if name != "" && at[2*i] >= 0 {
			from, to := start+at[2*i], start+at[2*i+1]
			if to == found.end {
				to = wholeValueEnd(name, text, from, to)
			}
			if value := text[from:to]; !in.elided || !strings.ContainsRune(value, gap) {
				found.values[name] = value
			}
		}
	}
	return found, true
}

func findAny(patterns []*pattern, in searchable) (match, bool) {
	for _, p := range patterns {
		if found, ok := p.find(in); ok {
			return found, true
		}
	}
	return match{}, false
}
