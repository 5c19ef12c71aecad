package redact

import (
	"slices"
	"strings"
)

// hiddenOf returns the tokens to mask: the hidden ones, and those that are part of the same value.
func hiddenOf(text string, tokens []span) []span {
	gapBefore := func(i int) string { return text[min(tokens[i-1].end, tokens[i].start):tokens[i].start] }
	for i := 1; i < len(tokens); i++ {
		if tokens[i-1].kind == hidden && tokens[i].goesWith(gapBefore(i)) {
			tokens[i].kind = hidden
		}
	}
	for i, t := range slices.Backward(tokens) {
		goes := i+1 < len(tokens) && tokens[i+1].kind == hidden && t.goesWith(gapBefore(i+1))
		// A capital says nothing at the start of a sentence, and "Code" is no part of the number after it.
		isLabel := goes && t.kind == titled && gapBefore(i+1) == " " &&
			(!isAlnum(byteAt(text, t.start-2)) || !isUpper(text[t.end+1]))
		if t.kind == hidden || goes && !isLabel {
			tokens[i].kind = hidden
		}
	}
	return slices.DeleteFunc(tokens, func(t span) bool { return t.kind != hidden })
}

// goesWith reports whether the token is part of the same value as a hidden one that is this far from it.
func (s span) goesWith(gap string) bool {
	isCell := len(gap) == 1 && oneOf(gap[0], ",;|\t") || len(gap) > 1 && strings.Trim(gap, " ") == "" // CSV, or a table
	isNear := len(gap) <= len(`"', '"`) && strings.Trim(gap, ` ,;|/.-+()'"`) == ""
	return isCell || s.kind == titled && len(gap) == 1 && oneOf(gap[0], " +&?") || s.kind == weak && isNear
}

// isOneValue reports whether a quoted string is to be masked whole. What is mostly data is, unless it has a structure
// that a diagnosis may need. So is a person's own sentence, which is not the argument or the message of an error.
func isOneValue(value string, tokens []span, isMessage bool) bool {
	gone := 0
	for _, t := range tokens {
		if t.kind == hidden {
			gone++
		}
	}
	isData := 2*gone > len(tokens) || gone > 0 && !isMessage && !strings.ContainsAny(value, `:'"`)
	return isData && !strings.ContainsAny(value, "{[…")
}
