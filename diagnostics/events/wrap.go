package events

import (
	"strings"
	"unicode"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// The widths, in bytes, at which text is taken to be wrapped. The least count the word that did not fit.
const (
	// shortestWrapped is for a line that breaks off in mid-sentence.
	shortestWrapped = 24
	// narrowestWindow and widestWindow are for one that only its length shows to be full.
	narrowestWindow, widestWindow = 56, 240
)

// ownLine matches the start of a line that a program wrote as one: a time, a level, a tool's label or an item.
var ownLine = lazyregexp.New(`^(?:\[?\d\d:\d\d:\d\d|[A-Z][a-z]{2} +\d+,? \d|\[(?:INFO|WARN|WARNING|ERROR)\]|` +
	`(?:error|warning|note|hint|panic|fatal error): |(?:time|level)=|[-*+$>] )`)

// MayWrap reports whether the next line could be the rest of a message that a terminal, a mail program or a person
// broke after the given line. It is false if either is a stack frame, or the next starts a log entry or an exception.
func MayWrap(line, next string) bool {
	line, rest := strings.TrimRight(line, " \r"), strings.TrimSpace(next)
	if rest == "" || line == "" || len(line) > widestWindow {
		return false
	}
	if isStackLine(trimIndent(line)) || isStackLine(rest) || hasAnyPrefix(rest, "Caused by", "caused by:") {
		return false
	}
	word, _, _ := strings.Cut(rest, " ")
	last := rune(line[len(line)-1])
	inMidSentence := last == ',' || last == ':' || last != '.' && unicode.IsLower(rune(rest[0]))
	full := len(line) + 1 + len(word)
	if full < shortestWrapped || !inMidSentence && (full < narrowestWindow || full <= len(strings.TrimSpace(next))) {
		return false
	}
	return !loggerPrefix.MatchString(rest) && !ownLine.MatchString(rest) &&
		(last == ':' || !exceptionLine.MatchString(rest))
}

// isStackLine reports whether a line without its indent is a frame, or stands between the stacks of a trace.
func isStackLine(text string) bool {
	call := strings.TrimPrefix(text, "at ")
	function, _, hasArguments := strings.Cut(call, "(")
	mayBeCall := hasArguments && !strings.Contains(strings.TrimSpace(function), " ")
	isFrame := mayBeCall && (call != text || bareJavaFrame.MatchString(call)) ||
		strings.HasPrefix(text, "/") && strings.Contains(text, ".go:")
	return isFrame || isChainLink(text) || isElision(text) ||
		hasAnyPrefix(text, `File "`, "Traceback (", "goroutine ", "... ", "Suppressed:")
}
