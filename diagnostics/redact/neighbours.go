package redact

import (
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

var postcode = lazyregexp.New(`^[A-Z]{1,2}\d[A-Z\d]? \d[A-Z][A-Z\d]$`)

// completesPersonalValue reports whether a token and the one before it are a name, a street or a postcode together.
func completesPersonalValue(text string, before, t token, gap string) bool {
	isList := gap == ", " || len(gap) == 1 && oneOf(gap[0], ",;|\t")
	isName := t.kind == doubtful && before.kind == doubtful && (gap == " " || isList && !isUpper(text[t.end-1]))
	isStreet := t.class.has(street) && (before.kind == titled || before.kind >= doubtful) && gap == " "
	isPostcode := t.kind == weak && gap == " " && postcode.MatchString(text[before.start:t.end])
	return isName || isStreet || isPostcode
}

// markValueEnds makes each token unsafe that completes a personal value, or continues an unsafe one.
func markValueEnds(text string, tokens []token) {
	const shortestPhone = 7
	digits := 0 // in the run of numbers that ends at the token before
	for i := 1; i < len(tokens); i++ {
		before, t, gap := tokens[i-1], &tokens[i], gapBefore(text, tokens, i)
		if digits += before.digits(text); gap != " " || before.digits(text) == 0 || t.digits(text) == 0 {
			digits = 0
		}
		isPhone := digits > 0 && digits+t.digits(text) >= shortestPhone
		if isPhone || completesPersonalValue(text, before, *t, gap) || before.kind == unsafe && t.goesWith(gap) {
			t.kind = unsafe
		}
	}
}

// hiddenOf returns the tokens to mask: the unsafe ones, and those that are part of the same value.
func hiddenOf(text string, tokens []token) (spans []span) {
	markValueEnds(text, tokens)
	for i, t := range slices.Backward(tokens) {
		if t.kind != unsafe {
			continue
		}
		if spans = append(spans, t.span); i == 0 {
			break
		}
		// A capital says nothing at the start of a sentence, and "Customer" is no part of the name after it.
		before, gap := &tokens[i-1], gapBefore(text, tokens, i)
		startsSentence := !isAlnum(byteAt(text, before.start-2))
		isLabel := startsSentence || before.class.has(personal|naming) || !isUpper(text[t.start])
		if before.goesWith(gap) && (before.kind != titled || gap != " " || !isLabel) {
			before.kind = unsafe
		}
	}
	return spans
}

func gapBefore(text string, tokens []token, i int) string {
	gap := text[min(tokens[i-1].end, tokens[i].start):tokens[i].start]
	if len(gap) > 1 && strings.Trim(gap, " ") == "" { // between the columns of a table
		return "\t"
	}
	return gap
}

// digits is the length of a token that could be a group of a phone number, and otherwise 0.
func (t token) digits(text string) int {
	if t.kind != weak || skip(text, t.start, isDigit) != t.end || t.end-t.start == 1 {
		return 0
	}
	return t.end - t.start
}

// goesWith reports whether the token is part of the same value as a masked one that is this far from it.
func (t token) goesWith(gap string) bool {
	const longestGap = len(`"', '"`)
	switch {
	case len(gap) == 1 && oneOf(gap[0], ",;|\t"): // a line of CSV
		return true
	case t.kind == titled:
		return gap == " "
	}
	return t.kind != safe && len(gap) <= longestGap && strings.Trim(gap, ` ,;|/.-+()'"`) == ""
}
