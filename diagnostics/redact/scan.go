package redact

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A pattern is a regular expression that is tried only on text that has its literal, which keeps masking fast.
type pattern struct {
	literal string
	// regexp's first group is what to mask. It is compiled when first needed, for a quick start.
	regexp func() *regexp.Regexp
}

// at makes a pattern. The literal is in lower case, and is found in any case.
func at(literal, expression string) pattern {
	return pattern{literal, sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })}
}

// matches returns the offsets of each match and of its groups, as the regexp package orders them.
func (p pattern) matches(text, lower string) [][]int {
	if !strings.Contains(lower, p.literal) {
		return nil
	}
	return slices.DeleteFunc(p.regexp().FindAllStringSubmatchIndex(text, -1), func(match []int) bool {
		return isWord(p.literal[0]) && !startsWord(text, match[0])
	})
}

func findAll(patterns []pattern) finder {
	return func(text, lower string) (spans []span) {
		for _, p := range patterns {
			for _, match := range p.matches(text, lower) {
				spans = append(spans, span{match[2], match[3]})
			}
		}
		return spans
	}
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

// lowerASCII keeps every offset, which strings.ToLower does not.
func lowerASCII(text string) string {
	lower := []byte(text)
	for i, c := range lower {
		if isUpper(c) {
			lower[i] += 'a' - 'A'
		}
	}
	return string(lower)
}

func isUpper(c byte) bool  { return 'A' <= c && c <= 'Z' }
func isLower(c byte) bool  { return 'a' <= c && c <= 'z' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isWord(c byte) bool   { return isLower(c) || isUpper(c) || isDigit(c) || c == '_' }
func isName(c byte) bool   { return isWord(c) || c == '-' || c == '.' }
func isBlank(c byte) bool  { return c == ' ' || c == '\t' }
func isSpace(c byte) bool  { return isBlank(c) || c == '\n' || c == '\r' }
func isQuote(c byte) bool  { return c == '"' || c == '\'' }
func isOpener(c byte) bool { return c == '{' || c == '[' || c == '(' }
func isCloser(c byte) bool { return c == '}' || c == ']' || c == ')' }

func isBase64(c byte) bool { return isWord(c) && c != '_' || c == '+' || c == '/' }

func closerOf(opener byte) byte { return "}])"[strings.IndexByte("{[(", opener)] }

// ahead returns at most length bytes from i on.
func ahead(text string, i, length int) string { return text[i:min(len(text), i+length)] }

func startsLine(text string, i int) bool {
	return oneOf(byteAt(text, skipBack(text, i, isBlank)-1), "\n\x00")
}

func oneOf(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }

// byteAt returns 0 outside the text.
func byteAt(text string, i int) byte {
	if i < 0 || i >= len(text) {
		return 0
	}
	return text[i]
}

// startsWord also holds after an escape such as \n or %3D.
func startsWord(text string, i int) bool {
	return !isWord(byteAt(text, i-1)) || byteAt(text, i-2) == '\\' || byteAt(text, i-3) == '%'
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

func lineEnd(text string, i int) int {
	return skip(text, i, func(c byte) bool { return c != '\n' })
}

func isBackslash(c byte) bool { return c == '\\' }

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
		// A mark that a word or another mark follows is an apostrophe, or was not escaped by whoever printed it.
		after := byteAt(text, i+1)
		if text[i] == quote[escapes] && backslashes%(2*escapes+2) == escapes && !isWord(after) && (after != text[i] || escapes > 0) {
			return span{start, i - escapes}, i + 1, true
		}
		if backslashes++; text[i] != '\\' {
			backslashes = 0
		}
	}
	return span{start, i}, i, true
}

func set(words string) map[string]bool {
	members := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		members[word] = true
	}
	return members
}

// plainName makes api_key, apiKey and API-KEY the same.
func plainName(name string) string {
	return strings.Map(func(c rune) rune {
		if c == '_' || c == '-' || c == '.' || c == ' ' {
			return -1
		}
		return c
	}, strings.ToLower(name))
}
