package redact

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// These limit how many bytes an expression reads, so that time stays in proportion to a text's length: context for a
// token's neighbours, and reach for a name's value or a path's end.
const context, reach = 40, 300

func isUpper(c byte) bool     { return 'A' <= c && c <= 'Z' }
func isLower(c byte) bool     { return 'a' <= c && c <= 'z' }
func isLetter(c byte) bool    { return isLower(c) || isUpper(c) }
func isDigit(c byte) bool     { return '0' <= c && c <= '9' }
func isAlnum(c byte) bool     { return isLetter(c) || isDigit(c) }
func isNameByte(c byte) bool  { return isAlnum(c) || c == '_' || c == '-' || c == '.' }
func isBlank(c byte) bool     { return c == ' ' || c == '\t' }
func isQuote(c byte) bool     { return c == '"' || c == '\'' || c == '`' }
func isBackslash(c byte) bool { return c == '\\' }

func oneOf(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }

// byteAt returns text[i], or 0 if i is outside the text.
func byteAt(text string, i int) byte {
	if i < 0 || i >= len(text) {
		return 0
	}
	return text[i]
}

// ahead returns at most length bytes from i on.
func ahead(text string, i, length int) string {
	return text[min(len(text), i):min(len(text), i+length)]
}

// skip returns the first offset from i on whose byte is not in the class, or the end of the text.
func skip(text string, i int, class func(byte) bool) int {
	for i < len(text) && class(text[i]) {
		i++
	}
	return i
}

func skipBack(text string, i int, class func(byte) bool) int {
	for i > 0 && class(text[i-1]) {
		i--
	}
	return i
}

func count(text string, class func(byte) bool) (n int) {
	for i := range len(text) {
		if class(text[i]) {
			n++
		}
	}
	return n
}

func isAll(text string, class func(byte) bool) bool  { return skip(text, 0, class) == len(text) }
func hasAny(text string, class func(byte) bool) bool { return count(text, class) > 0 }

// isWordRune is true for the letters and digits of any script.
func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.In(r, unicode.M, unicode.N) }

func wordEnd(text string, i int) int {
	if i = skip(text, i, isAlnum); byteAt(text, i) < utf8.RuneSelf {
		return i
	}
	return len(text) - len(strings.TrimLeftFunc(text[i:], isWordRune))
}

// partEnd returns the end of the name's part at i, or i if no letter is there. "parseHTTPDate_2" has parse, HTTP, Date.
func partEnd(name string, i int) int {
	capitals := skip(name, i, isUpper)
	end := skip(name, capitals, isLower)
	if capitals-i > 1 && end-capitals > 1 {
		return capitals - 1
	}
	return end
}

// split yields the words or the parts of a text, given wordEnd or partEnd.
func split(text string, endOf func(string, int) int) iter.Seq2[span, string] {
	return func(yield func(span, string) bool) {
		for i, end := 0, 0; i < len(text); i = max(end, i+1) {
			if end = endOf(text, i); end > i && !yield(span{start: i, end: end}, text[i:end]) {
				return
			}
		}
	}
}

// quoted returns the content of the string that opens at i and the offset after it, or next == 0 if none opens there.
// The string may have escaped quotes or a Python prefix. If never closed, it ends with its line.
func quoted(text string, i int) (content span, next int) {
	const deepestEscape = 15
	if oneOf(byteAt(text, i), "bufr") {
		i++
	}
	escapes := skip(ahead(text, i, deepestEscape), 0, isBackslash)
	quote, start := byteAt(text, i+escapes), i+escapes+1
	if !isQuote(quote) {
		return span{}, 0
	}
	for i = start; i < len(text) && text[i] != '\n'; i++ {
		isMatch := text[i] == quote && (i-skipBack(text, i, isBackslash))%(2*escapes+2) == escapes
		// A mark that a word or another mark follows is an apostrophe, or was not escaped by whoever printed it.
		if isMatch && wordEnd(text, i+1) == i+1 && (byteAt(text, i+1) != quote || escapes > 0) {
			return span{start: start, end: i - escapes}, i + 1
		}
	}
	return span{start: start, end: i}, i
}

// A folded is a text with its ASCII letters in lower case, and a table of the pairs of adjacent bytes in it.
// mayContain uses the table to rule out most literals without a search: false is certain, and true is not.
type folded struct {
	text    string
	follows [32][32]bool
}

func foldCase(text string) (f folded) {
	lower, last := []byte(text), byte(0)
	for i, c := range lower {
		if isUpper(c) {
			lower[i] += 'a' - 'A'
		}
		f.follows[last%32][c%32], last = true, c
	}
	f.text = string(lower)
	return f
}

func (f *folded) mayContain(literal string) bool {
	for i := 1; i < len(literal); i++ {
		if !f.follows[literal[i-1]%32][literal[i]%32] {
			return false
		}
	}
	return true
}
