package redact

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

func isUpper(c byte) bool     { return 'A' <= c && c <= 'Z' }
func isLower(c byte) bool     { return 'a' <= c && c <= 'z' }
func isLetter(c byte) bool    { return isLower(c) || isUpper(c) }
func isDigit(c byte) bool     { return '0' <= c && c <= '9' }
func isAlnum(c byte) bool     { return isLetter(c) || isDigit(c) }
func isName(c byte) bool      { return isAlnum(c) || c == '_' || c == '-' || c == '.' }
func isBlank(c byte) bool     { return c == ' ' || c == '\t' }
func isSpace(c byte) bool     { return isBlank(c) || c == '\n' || c == '\r' }
func isQuote(c byte) bool     { return c == '"' || c == '\'' || c == '`' }
func isOpener(c byte) bool    { return c == '{' || c == '[' || c == '(' }
func isBackslash(c byte) bool { return c == '\\' }

func closerOf(opener byte) byte { return "}])"[strings.IndexByte("{[(", opener)] }

func oneOf(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }

// byteAt returns 0 outside the text.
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

// skipTo returns the offset of the next of these bytes, or the end of the text.
func skipTo(text string, i int, stops string) int {
	if n := strings.IndexAny(text[i:], stops); n >= 0 {
		return i + n
	}
	return len(text)
}

// wordEnd skips the letters and digits of any script.
func wordEnd(text string, i int) int {
	for i = skip(text, i, isAlnum); byteAt(text, i) >= utf8.RuneSelf; i = skip(text, i, isAlnum) {
		r, size := utf8.DecodeRuneInString(text[i:])
		if !unicode.In(r, unicode.L, unicode.M, unicode.N) {
			break
		}
		i += size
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

func occurrences(text, literal string) iter.Seq[int] {
	return func(yield func(int) bool) {
		for from := 0; ; from += len(literal) {
			i := strings.Index(text[from:], literal)
			if from += i; i < 0 || !yield(from) {
				return
			}
		}
	}
}

// quoteAt returns the quotation mark at i with the backslashes that escape it, or "".
func quoteAt(text string, i int) string {
	const deepestEscape = 15
	if end := skip(text[:min(len(text), i+deepestEscape)], i, isBackslash); isQuote(byteAt(text, end)) {
		return text[i : end+1]
	}
	return ""
}

// quoted returns the content of the string that opens at i, and the offset after it. The string may be
// nested in others, and so escaped, and may have a Python prefix. One that is never closed ends with its line.
func quoted(text string, i int) (content span, next int, ok bool) {
	if oneOf(byteAt(text, i), "bufr") {
		i++
	}
	quote := quoteAt(text, i)
	if quote == "" {
		return span{}, 0, false
	}
	start, escapes, backslashes := i+len(quote), len(quote)-1, 0
	for i = start; i < len(text) && text[i] != '\n'; i++ {
		if text[i] == quote[escapes] && backslashes%(2*escapes+2) == escapes {
			// A mark that a word or another mark follows is an apostrophe, or was not escaped by whoever printed it.
			isDoubled := byteAt(text, i+1) == text[i] && escapes == 0
			if wordEnd(text, i+1) == i+1 && !isDoubled {
				return span{start: start, end: i - escapes}, i + 1, true
			}
		}
		if backslashes++; text[i] != '\\' {
			backslashes = 0
		}
	}
	return span{start: start, end: i}, i, true
}
