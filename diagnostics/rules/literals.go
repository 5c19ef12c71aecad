package rules

import "strings"

// requiredLiterals returns lower-case strings of which every match of a valid pattern holds one, preferring long
// ones, or nil if it finds none. It reads the source directly, as regexp/syntax is too slow to run on every rule
// at start-up.
func requiredLiterals(source string) []string {
	p := literalParser{rest: lower(source)}
	if literals := p.choices(); !p.unsure {
		return literals
	}
	return nil
}

type literalParser struct {
	rest string
	// unsure is set by an escape whose extent the parser does not know.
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

// choices reads a|b, up to a closing bracket or the end.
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
	run := make([]byte, 0, 128)
	endRun := func() {
		if len(run) >= gram && len(run) > shortest(best) {
			best = []string{string(run)}
		}
		run = run[:0]
	}
	for p.rest != "" && p.rest[0] != '|' && p.rest[0] != ')' {
		char, group := p.atom()
		optional, repeated := p.quantifier()
		if char != 0 && !optional {
			run = append(run, char)
		}
		if char == 0 || optional || repeated {
			endRun()
		}
		if !optional && shortest(group) > shortest(best) {
			best = group
		}
	}
	endRun()
	return best
}

// atom returns a literal ASCII character, or a group's literals, or neither.
func (p *literalParser) atom() (char byte, group []string) {
	char, p.rest = p.rest[0], p.rest[1:]
	switch {
	case char == '(':
		if p.take("?") && p.skipPast(":>)") == ')' { // only flags
			return 0, nil
		}
		group = p.choices()
		p.take(")")
		return 0, group
	case char == '[':
		p.skipClass()
	case char == '\\' && p.rest != "":
		return p.escape(), nil
	case char != '.' && char != '^' && char != '$' && char < 0x80:
		return char, nil
	}
	return 0, nil
}

func (p *literalParser) escape() byte {
	char := p.rest[0]
	p.rest = p.rest[1:]
	if isLetterOrDigit := 'a' <= char && char <= 'z' || '0' <= char && char <= '9'; !isLetterOrDigit {
		return char
	}
	p.unsure = p.unsure || !strings.ContainsRune("abdfnrstvwz", rune(char))
	return 0
}

func (p *literalParser) skipClass() {
	p.take("^")
	p.take("]")
	for p.rest != "" && !p.take("]") {
		switch {
		case p.take("[:"):
			p.skipPast("]")
		case p.take(`\`) && p.rest != "":
			p.escape()
		case p.rest != "":
			p.rest = p.rest[1:]
		}
	}
}

// quantifier takes any count in braces to be optional, which can only cost a literal.
func (p *literalParser) quantifier() (optional, repeated bool) {
	if p.rest == "" {
		return false, false
	}
	switch p.rest[0] {
	case '+':
		repeated = true
	case '?', '*':
		optional = true
	case '{':
		count := strings.TrimLeft(p.rest[1:], "0123456789,")
		if optional = strings.HasPrefix(count, "}"); !optional {
			return false, false
		}
		p.rest = count
	default:
		return false, false
	}
	p.rest = strings.TrimPrefix(p.rest[1:], "?")
	return optional, repeated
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
