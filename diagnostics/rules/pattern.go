package rules

import (
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"sync"
)

// A pattern is a regular expression that is compiled when one of its literals is first seen.
type pattern struct {
	// literals are in lower case, and every match holds one of them. Without any, the pattern is always tried.
	literals []string
	compiled func() *regexp.Regexp
}

type compiledRule struct {
	Rule
	match, with, unless, nearby, capture, thrower []pattern
}

const patternFlags = "(?im)"

func (r Rule) sources() [6][]string {
	return [6][]string{lines(r.Match), lines(r.With), lines(r.Unless), lines(r.Nearby), lines(r.Capture), lines(r.Thrower)}
}

func compile(rule Rule, literals [][]string) *compiledRule {
	var fields [6][]pattern
	for i, sources := range rule.sources() {
		for _, source := range sources {
			lazy := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(patternFlags + source) })
			fields[i], literals = append(fields[i], pattern{literals[0], lazy}), literals[1:]
		}
	}
	return &compiledRule{rule, fields[0], fields[1], fields[2], fields[3], fields[4], fields[5]}
}

func literalsOfRule(rule Rule) [][]string {
	var all [][]string
	for _, sources := range rule.sources() {
		for _, source := range sources {
			var literals []string
			if tree, err := syntax.Parse(source, syntax.Perl); err == nil {
				literals = required(tree)
			}
			all = append(all, literals)
		}
	}
	return all
}

// required returns strings of which every match holds one, preferring long ones.
func required(tree *syntax.Regexp) []string {
	switch tree.Op {
	case syntax.OpLiteral:
		if text := string(tree.Rune); len(text) >= gram && len(text) == len(tree.Rune) {
			return []string{lower(text)}
		}
	case syntax.OpCapture, syntax.OpPlus:
		return required(tree.Sub[0])
	case syntax.OpAlternate:
		var all []string
		for _, branch := range tree.Sub {
			literals := required(branch)
			if literals == nil {
				return nil
			}
			all = append(all, literals...)
		}
		return all
	case syntax.OpConcat:
		var best []string
		for i, part := range tree.Sub {
			if literals := required(part); shortest(literals) > shortest(best) {
				best = literals
			}
			if literals := unfactored(tree.Sub[i:]); shortest(literals) > shortest(best) {
				best = literals
			}
		}
		return best
	}
	return nil
}

// unfactored joins a literal to the choices after it, as the parser turns "abc|abd" into "ab(?:c|d)".
func unfactored(parts []*syntax.Regexp) []string {
	if len(parts) < 2 || parts[0].Op != syntax.OpLiteral || parts[1].Op != syntax.OpAlternate {
		return nil
	}
	joined := &syntax.Regexp{Op: syntax.OpAlternate}
	for _, branch := range parts[1].Sub {
		rest := []*syntax.Regexp{branch}
		if branch.Op == syntax.OpConcat {
			rest = branch.Sub
		}
		head := &syntax.Regexp{Op: syntax.OpLiteral, Rune: parts[0].Rune}
		if rest[0].Op == syntax.OpLiteral {
			head.Rune, rest = slices.Concat(head.Rune, rest[0].Rune), rest[1:]
		}
		joined.Sub = append(joined.Sub, &syntax.Regexp{Op: syntax.OpConcat, Sub: append([]*syntax.Regexp{head}, rest...)})
	}
	return required(joined)
}

func shortest(literals []string) int {
	if len(literals) == 0 {
		return 0
	}
	return len(slices.MinFunc(literals, func(a, b string) int { return len(a) - len(b) }))
}

// lower folds ASCII only, so that offsets stay valid.
func lower(text string) string {
	folded := []byte(text)
	for i, c := range folded {
		if 'A' <= c && c <= 'Z' {
			folded[i] = c + 'a' - 'A'
		}
	}
	return string(folded)
}

// A searchable is a text with its lower-case copy.
type searchable struct{ text, lower string }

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

func (p pattern) find(in searchable) (match, bool) {
	if len(p.literals) == 0 {
		return p.findBetween(in.text, 0, min(len(in.text), mostTries*reachAfter))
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
		if found, ok := p.findBetween(in.text, start, end); ok || end == len(in.text) {
			return found, ok
		}
		from = at + reachAfter/2
	}
	return match{}, false
}

func (p pattern) findBetween(text string, start, end int) (match, bool) {
	expression := p.compiled()
	// Most of a trace is frames, which are blank by now. One space stays for patterns that end with it.
	end = min(end, start+len(strings.TrimRight(text[start:end], " \t\n"))+1)
	at := expression.FindStringSubmatchIndex(text[start:end])
	if at == nil {
		return match{}, false
	}
	found := match{start: start + at[0], end: start + at[1], values: map[string]string{}}
	for i, name := range expression.SubexpNames() {
		if name != "" && at[2*i] >= 0 {
			found.values[name] = text[start+at[2*i] : start+at[2*i+1]]
		}
	}
	return found, true
}

func findAny(patterns []pattern, in searchable) (match, bool) {
	for _, p := range patterns {
		if found, ok := p.find(in); ok {
			return found, true
		}
	}
	return match{}, false
}
