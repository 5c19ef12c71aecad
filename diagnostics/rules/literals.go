package rules

import (
	"strings"
	"unicode"
)

// requiredLiterals returns lower-case strings of which every match of a valid pattern holds one, preferring long
// ones, or nil if it finds none. It reads the source directly, as regexp/syntax is too slow to run on every rule
// at start-up.
func requiredLiterals(source string) []string {
	p := literalParser{rest: source}
	literals := p.choices()
	if p.unsure {
		return nil
	}
	for i, literal := range literals {
		literals[i] = strings.ToLower(literal) // they are ASCII, and most need no copy
	}
	return literals
}

type literalParser struct {
	rest string
	// unsure is set by syntax whose extent the parser does not know.
	unsure bool
}

func (p *literalParser) take(prefix string) bool {
	var ok bool
	p.rest, ok = strings.CutPrefix(p.rest, prefix)
	return ok
}

// skipPast moves to just after the first of the bytes, and returns that byte.
func (p *literalParser) skipPast(bytes string) byte {
	i := strings.IndexAny(p.rest, bytes)
	if i < 0 {
		p.rest = ""
		return 0
	}
	found := p.rest[i]
	p.rest = p.rest[i+1:]
	return found
}

// choices reads a|b, up to a closing bracket or the end, and returns literals of which any match holds one.
// It returns nil if some choice has no literal, as that choice can match text that holds none of the others.
func (p *literalParser) choices() []string {
	all := p.sequence()
	for p.take("|") {
		if literals := p.sequence(); literals == nil || all == nil {
			all = nil
		} else {
			all = append(all, literals...)
		}
	}
	return all
}

// sequence reads one choice, and returns the literals of its best part.
func (p *literalParser) sequence() (best []string) {
	longest := ""
	for p.rest != "" && p.rest[0] != '|' && p.rest[0] != ')' {
		text, group := p.part()
		if p.optional() { // the quantifier takes the last character, or the whole group
			text, group = text[:max(len(text)-1, 0)], nil
		}
		if len(text) > len(longest) {
			longest = text
		}
		if shortest(group) > shortest(best) {
			best = group
		}
	}
	if len(longest) >= max(gram, shortest(best)) {
		return []string{longest}
	}
	return best
}

// special marks the bytes that end a run of literal ASCII.
var special = func() (table [256]bool) {
	for char := range table {
		table[char] = char >= 0x80 || strings.ContainsRune(`\.+*?()|[{^$`, rune(char))
	}
	return table
}()

// part returns a run of literal text, or a group's literals, or neither.
func (p *literalParser) part() (text string, group []string) {
	first, start := p.rest[0], p.rest
	p.rest = p.rest[1:]
	switch {
	case first == '(':
		if p.take("?") && p.skipPast(":>)") == ')' { // only flags
			p.unsure = p.unsure || p.optional() // the quantifier reaches back past them
			return "", nil
		}
		group = p.choices()
		p.take(")")
		return "", group
	case first == '[':
		p.skipClass()
		return "", nil
	case first == '\\' && p.rest != "":
		if start = p.rest; !p.escapesItself() {
			return "", nil
		}
	case special[first]:
		return "", nil
	}
	end := len(start) - len(p.rest)
	for end < len(start) && !special[start[end]] {
		end++
	}
	p.rest = start[end:]
	return start[:end], nil
}

// escapesItself takes the character after a backslash, and reports whether it stands for itself.
func (p *literalParser) escapesItself() bool {
	char := rune(p.rest[0])
	p.rest = p.rest[1:]
	if !unicode.IsLetter(char) && !unicode.IsDigit(char) {
		return true
	}
	p.unsure = p.unsure || !strings.ContainsRune("abdfnrstvwzABDSW", char)
	return false
}

func (p *literalParser) skipClass() {
	p.take("^")
	p.take("]")
	for p.rest != "" && !p.take("]") {
		switch {
		case p.take("[:"):
			p.skipPast("]")
		case p.take(`\`) && p.rest != "":
			p.escapesItself()
		case p.rest != "":
			p.rest = p.rest[1:]
		}
	}
}

// optional takes any quantifier. It takes every count in braces to allow none, which can only cost a literal.
func (p *literalParser) optional() bool {
	if p.rest == "" {
		return false
	}
	quantifier := p.rest[0]
	if quantifier == '{' {
		if count := strings.TrimLeft(p.rest[1:], "0123456789,"); strings.HasPrefix(count, "}") {
			p.rest, quantifier = count, '?'
		}
	}
	if quantifier != '?' && quantifier != '*' && quantifier != '+' {
		return false
	}
	p.rest = strings.TrimPrefix(p.rest[1:], "?")
	return quantifier != '+'
}

func shortest(literals []string) int {
	length := 0
	for i, literal := range literals {
		if i == 0 || len(literal) < length {
			length = len(literal)
		}
	}
	return length
}
