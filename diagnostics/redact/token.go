package redact

import (
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

var (
	// withColons matches IPv6 and MAC addresses, times and dates.
	withColons = lazyregexp.New(`^(?:(?i:[\da-f]{1,4}(?:(?::[\da-f]{1,4}){5,7}|(?::[\da-f]{1,4})*::[\da-f:]*))|` +
		`(?:[a-z_]*\d{4,6}-\d\d-\d\dT)?\d\d?:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?|\d{1,4}/\d\d?/\d{1,4})\b`)
	// withSpaces matches phone numbers, postcodes and streets, whose parts are each harmless.
	withSpaces = lazyregexp.New(`^(?:\d{3,5} \d{4,6}|\d{2,4} \d{2,4} \d{2,6}|[A-Z]{1,2}\d[A-Z\d]? \d[A-Z][A-Z\d]|` +
		`\d+[A-Za-z]?(?: [A-Z][a-z]+){1,3} ` + anyOf("street") + `)\b`)
	prepositions = wordsUnder("preposition")
)

// tokenEnd returns the end of the words that are joined at i, as in com.shop.Order, p@ss!word or O'Neil.
func tokenEnd(text string, i int) int {
	end := i
	for next := i; wordEnd(text, next) > next; {
		end = wordEnd(text, next)
		if next = skip(text, end, func(c byte) bool { return oneOf(c, "_-.@$%*~#!^") }); byteAt(text, end) == '\'' {
			next = end + 1
		}
	}
	switch after := byteAt(text, end); {
	case after == ' ' && !isLower(byteAt(text, end+1)) && hasAny(text[i:end], isDigit):
		return max(end, i+len(withSpaces.FindString(ahead(text, i, context))))
	case oneOf(after, ":/") && hasAny(text[i:end], isDigit):
		return max(end, i+len(withColons.FindString(ahead(text, i, context))))
	}
	return end
}

// addToken appends the token at t, or its hidden parts, to r.tokens, and reports whether any of it is hidden.
func (r *reader) addToken(text string, t span, at class) bool {
	if at.has(record | personal) {
		at &^= naming | measure | option
	}
	word := strings.TrimSuffix(t.of(text), "'s")
	letters, capitals := count(word, isLetter), count(word, isUpper)
	isCamelCase := capitals > 0 && isLower(word[0]) || capitals > 1 && capitals < letters
	k := hidden
	switch {
	case letters == len(word) && (!isCamelCase || isUpper(word[0]) && r.classOf(word) != 0): // a word, or BigQuery
		k = r.kindOfWord(text, t, r.classOf(word), at)
	case hasAny(word, func(c byte) bool { return c == ' ' || c > '~' }): // beyond ASCII, or matched by withSpaces
	case isHarmless(text, t, at):
		k = safe
	case letters == 0 || strings.Contains(word, ":"):
		k = r.kindOfNumber(text, t, at)
	case !at.has(naming) && looksLikePassword(r.whole, t):
	case r.isCodeName(word, at):
		if parts := r.hiddenParts(text, t, at); len(parts) > 0 {
			r.tokens = append(r.tokens, parts...)
			return true
		}
		k = safe
	}
	if k == hidden || !at.has(fieldName) { // a field's name is not masked for being beside a hidden value
		r.tokens = append(r.tokens, span{t.start, t.end, k})
	}
	return k == hidden
}

// kindOfWord returns the kind of the word at t, given its place and its class c, which is 0 if it is not known.
func (v vocabulary) kindOfWord(text string, t span, c, at class) kind {
	word := t.of(text)
	switch {
	case c.has(empty):
		return safe
	case at.has(record) && (c == 0 || c.has(alsoName) || at.has(personal) || !at.has(generic) && !v.has(word)):
		return hidden
	case len(word) == 1 && word != "a", c.has(alsoName) && isLower(word[0]):
		return weak
	case c == 0 || c.has(alsoName):
		return v.kindOfRareWord(text, t, c, at)
	case isUpper(word[0]) && isLower(byteAt(word, 1)):
		return titled
	}
	return safe
}

// kindOfRareWord returns hidden or weak for a word that is not known, or is also a person's name.
func (v vocabulary) kindOfRareWord(text string, t span, c, at class) kind {
	word, start := t.of(text), skip(text, t.end, isBlank)
	next := text[start:wordEnd(text, start)]
	isSmall := isLower(word[0])
	switch {
	case at.has(personal), count(next, isLower) > 1 && v.classOf(next)&^alsoName == 0: // two in a row are a name
		return hidden
	case at.has(naming), at.has(option) && isSmall:
	case isSmall && len(word) < len("SQL"), len(word) <= len("SQL") && !hasAny(word, isLower): // an abbreviation
	case c != 0 && next != "" && (!isLetter(byteAt(text, t.start-2)) || v.has(word)): // "Mark it", but not "for Mark"
	case isSmall && at.has(unquoted) && !at.has(secretive|generic|message) && isInsideSentence(text, t):
	default:
		return hidden
	}
	return weak
}

// isInsideSentence reports whether a token is between two words, and not where a value would be: "no row for zorb".
func isInsideSentence(text string, t span) bool {
	if byteAt(text, t.start-1) != ' ' || byteAt(text, t.end) != ' ' || !isLower(byteAt(text, t.end+1)) {
		return false
	}
	last := text[skipBack(text, t.start-1, isLetter) : t.start-1]
	return last != "" && !slices.Contains(prepositions, last)
}

// tokensToMask returns the tokens to mask: the hidden ones, and those that are part of the same value.
func tokensToMask(text string, tokens []span) []span {
	gapBefore := func(i int) string { return text[min(tokens[i-1].end, tokens[i].start):tokens[i].start] }
	for i := 1; i < len(tokens); i++ {
		if tokens[i-1].kind == hidden && tokens[i].joinsHidden(gapBefore(i)) {
			tokens[i].kind = hidden
		}
	}
	for i, t := range slices.Backward(tokens) {
		joinsNext := i+1 < len(tokens) && tokens[i+1].kind == hidden && t.joinsHidden(gapBefore(i+1))
		// A capital says nothing at the start of a sentence, and "Code" is no part of the number after it.
		isLabel := joinsNext && t.kind == titled && gapBefore(i+1) == " " &&
			(!isAlnum(byteAt(text, t.start-2)) || !isUpper(text[t.end+1]))
		if t.kind == hidden || joinsNext && !isLabel {
			tokens[i].kind = hidden
		}
	}
	return slices.DeleteFunc(tokens, func(t span) bool { return t.kind != hidden })
}

// joinsHidden reports whether the token is part of the same value as a hidden one, given the text between them.
func (s span) joinsHidden(gap string) bool {
	isCell := len(gap) == 1 && oneOf(gap[0], ",;|\t") || len(gap) > 1 && strings.Trim(gap, " ") == "" // CSV, or a table
	isNear := len(gap) <= len(`"', '"`) && strings.Trim(gap, ` ,;|/.-+()'"`) == ""
	return isCell || s.kind == titled && len(gap) == 1 && oneOf(gap[0], " +&?") || s.kind == weak && isNear
}

// shouldMaskWhole reports whether a quoted string gets one mask: if most of its tokens are hidden, or if any is and it
// is plain prose and no error's message. One with "{", "[" or an earlier mask keeps its structure.
func shouldMaskWhole(value string, tokens []span, isMessage bool) bool {
	hiddenCount := 0
	for _, t := range tokens {
		if t.kind == hidden {
			hiddenCount++
		}
	}
	isData := 2*hiddenCount > len(tokens) || hiddenCount > 0 && !isMessage && !strings.ContainsAny(value, `:'"`)
	return isData && !strings.ContainsAny(value, "{[…")
}
