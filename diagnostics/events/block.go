package events

import (
	"slices"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

const (
	// maxPause is the longest silence within one trace.
	maxPause = 10 * time.Second
	// maxMessageLines is how far an exception's message may run before its frames.
	maxMessageLines = 40
	// fullGoError stands between the summary of one of Beam Go's errors and its chain.
	fullGoError = "Full error:"
)

var (
	exceptionLine = lazyregexp.New(`^(?:Exception in thread "[^"]*" )?(?:[\w$]+\.)*[\w$]*` +
		`(?:Error|Exception|Exit|Interrupt|Throwable)[\w$]*(?::|$)`)
	// pythonException is looser, for the line that ends a traceback.
	pythonException = lazyregexp.New(`^(?:[\w<>]+\.)*_?[A-Za-z]\w*(?::(?: |$)|$)`)
	bareJavaFrame   = lazyregexp.New(`^[\w$/@.-]+\.[\w$<>]+ ?` +
		`\((?: ?[\w$/]+\.\w+(?::\d+)? ?|Native Method|Unknown Source)\)`)
	loggerPrefix = lazyregexp.New(`^(?:\[[\w -]+\] )?(?:DEBUG|INFO|WARN|WARNING|ERROR|SEVERE|CRITICAL)\b|` +
		`^\d{4}[-/]\d\d[-/]\d\d[ T]\d|^[IWEF]\d{4} \d`)
)

// A block is what the lines so far leave open.
type block struct {
	indent   int
	previous string
	// inTraceback holds from a Python traceback's first line until its exception.
	inTraceback, inKey, hasException bool
	// inGoLink holds from a link in one of Beam Go's errors, through its indented context, until its message.
	inGoLink bool
}

// blockLength returns how many of the lines make up the first event: a trace, a wrapped message or a single line.
func blockLength(lines []*entry) int {
	if lines[0].Text == "" {
		return 1
	}
	b := block{indent: indentOf(lines[0].Text)}
	b.take(lines[0].Text)
	for n, messageEnd := 1, 0; ; n++ {
		if n == len(lines) || lines[n].First.Sub(lines[n-1].First) > maxPause {
			return n
		}
		text := lines[n].Text
		if text == "" {
			continue
		}
		if n >= messageEnd && !b.continuesWith(text) {
			if messageEnd = n + b.linesUntilFrame(lines[n:]); messageEnd == n {
				return n
			}
		}
		b.take(text)
	}
}

// take notes what one more line opens or closes.
func (b *block) take(line string) {
	text := trimIndent(line)
	switch {
	case strings.Contains(text, "Traceback (most recent call last)") || strings.HasPrefix(text, `File "`):
		b.inTraceback = true
	case b.inTraceback:
		if indentOf(line) <= b.indent && pythonException.MatchString(text) {
			b.inTraceback, b.hasException = false, true
		}
	case strings.Contains(text, "PRIVATE KEY"):
		b.inKey = strings.LastIndex(text, "-----BEGIN") > strings.LastIndex(text, "-----END")
	case !b.hasException:
		b.hasException = strings.Contains(text, "Exception") || strings.Contains(text, "Error") ||
			hasAnyPrefix(text, "panic:", "fatal error:", "goroutine ")
	}
	b.inGoLink = startsGoLink(text) || b.inGoLink && indentOf(line) > b.indent
	b.previous = text
}

func startsGoLink(text string) bool {
	return text == "caused by:" || text == fullGoError || strings.Contains(text, "job: \t") ||
		strings.HasPrefix(text, "panic: \t")
}

// continuesWith reports whether a line belongs to the same event as the lines so far.
func (b *block) continuesWith(line string) bool {
	text := trimIndent(line)
	if strings.HasPrefix(text, "Traceback (most recent call last)") {
		return isChainLink(b.previous) || strings.HasSuffix(b.previous, ":") && !b.inTraceback
	}
	if indentOf(line) > b.indent || b.inKey || isInnerLine(text) || b.continuesRecord(text) {
		return true
	}
	return b.runsOnInto(text) && !loggerPrefix.MatchString(text)
}

// isInnerLine reports whether a line is of a kind that never starts an event.
func isInnerLine(text string) bool {
	return isJavaFrame(text) || isChainLink(text) || isElision(text) || hasAnyPrefix(text,
		"Caused by", "caused by", "Suppressed:", fullGoError, "... ", "goroutine ", "created by ", "[signal ", "}", "]")
}

// isElision reports whether a line stands for those that a person left out of a paste.
func isElision(text string) bool {
	return strings.Trim(text, ".…[]()<> ") == "" && (strings.Contains(text, "..") || strings.Contains(text, "…"))
}

// continuesRecord reports whether a line is the next of a printed record. Masking needs such lines together.
func (b *block) continuesRecord(text string) bool {
	isNextField := isField(text) && (isField(b.previous) || strings.HasSuffix(b.previous, "Row:"))
	return isNextField || b.hasException && isSeriesLine(text)
}

// runsOnInto reports whether the previous line left a trace, a JSON value or an exception's message unfinished.
func (b *block) runsOnInto(text string) bool {
	last := b.previous[len(b.previous)-1]
	inJSON := last == '{' || last == '[' || last == ',' && text[0] == '"'
	inMessage := b.hasException &&
		(last == ':' || hasAnyPrefix(text, "{", `"`, "GET http", "POST http", "PUT http", "Details:", "Reason:"))
	return b.inTraceback || b.inGoLink || inJSON || inMessage
}

// linesUntilFrame returns how many lines still belong to an exception because its frames follow them, or 0.
func (b *block) linesUntilFrame(lines []*entry) int {
	if !b.hasException {
		return 0
	}
	if len(lines) > 1 && isGoLocation(lines[1].Text) {
		return 1
	}
	if isJavaFrame(b.previous) || strings.HasPrefix(b.previous, "... ") {
		return 0
	}
	lines = lines[:min(len(lines), maxMessageLines)]
	frame := slices.IndexFunc(lines, func(line *entry) bool { return isJavaFrame(trimIndent(line.Text)) })
	if frame < 0 || slices.ContainsFunc(lines[:frame], func(line *entry) bool {
		return loggerPrefix.MatchString(line.Text) || strings.Contains(line.Text, "Exception") ||
			exceptionLine.MatchString(line.Text)
	}) {
		return 0
	}
	return frame
}

func isJavaFrame(text string) bool {
	if strings.HasPrefix(text, "at ") {
		return strings.Contains(text, "(")
	}
	function, _, _ := strings.Cut(text, "(")
	mayBeFrame := strings.HasSuffix(text, ")") && !strings.Contains(strings.TrimSuffix(function, " "), " ")
	return mayBeFrame && bareJavaFrame.MatchString(text) // the cheap test spares most lines the pattern
}

var fieldLine = lazyregexp.New(`^[a-z]\w*(?::[^\s/:]|: (?:"|-?[\d.]+$|[A-Z_]+$|true$|false$)| \{$)`)

// isField reports whether a line is one of a protocol buffer, or of Beam's Row.
func isField(text string) bool {
	end := strings.IndexAny(text, ": ")
	return end > 0 && (text[end] == ':' || strings.HasSuffix(text, "{")) && fieldLine.MatchString(text)
}

// isSeriesLine reports whether a line is one of a row as pandas prints it.
func isSeriesLine(text string) bool {
	return (strings.Contains(text, "    ") || strings.Contains(text, "dtype: ")) && !loggerPrefix.MatchString(text)
}

func isGoLocation(line string) bool { return indentOf(line) > 0 && strings.Contains(line, ".go:") }

func isChainLink(text string) bool {
	return hasAnyPrefix(text, "During handling of the above exception", "The above exception was the direct cause")
}

func hasAnyPrefix(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

func indentOf(line string) (n int) {
	for n < len(line) && (line[n] == ' ' || line[n] == '\t') {
		n++
	}
	return n
}

func trimIndent(line string) string { return line[indentOf(line):] }
