package files

import (
	"bufio"
	"strconv"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics/events"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// parseText is the parser for plain text: it emits a record for each line.
func parseText(input *bufio.Reader, emit func(record) bool) error {
	var text textLines
	scanner := lineScanner(input)
	for scanner.Scan() {
		for line := range strings.SplitSeq(unquoteSlog(scanner.Text()), "\n") {
			if !emit(text.record(line)) {
				return nil
			}
		}
	}
	return scanError(scanner)
}

var slogFields = lazyregexp.New(`^time=(\S+) level=([A-Z]+) msg=`)

// unquoteSlog rewrites a record of Go's log/slog, in which Beam's Go SDK prints a whole stack on one line,
// as a time, a level and the message's own lines. It returns any other line unchanged.
func unquoteSlog(line string) string {
	if !strings.HasPrefix(line, "time=") {
		return line
	}
	fields := slogFields.FindStringSubmatch(line)
	if fields == nil {
		return line
	}
	rest := line[len(fields[0]):]
	quoted, err := strconv.QuotedPrefix(rest)
	if err != nil {
		return line
	}
	message, _ := strconv.Unquote(quoted) // QuotedPrefix has checked it
	return fields[1] + " " + fields[2] + " " + message + rest[len(quoted):]
}

// textLines strips the timestamps and levels that consoles, loggers and Airflow put before lines.
type textLines struct {
	// A line without a timestamp comes just after the last one that had one, whichever way time runs.
	at     time.Time
	offset time.Duration
}

// record makes a record of one line, without its colours, Markdown marks, timestamp and level.
func (t *textLines) record(line string) record {
	// Text copied from a browser or a chat is indented with no-break spaces.
	line = strings.ReplaceAll(events.WithoutColor(line), "\u00a0", " ")
	if isCodeFence(line) {
		line = ""
	}
	line = strings.TrimSuffix(strings.TrimPrefix(line, "```"), "```")
	if line == ">" || strings.HasPrefix(line, "> ") { // a Markdown quotation
		line = dropSeparator(line[1:])
	}
	p, ok := readPrefix(line)
	if !ok {
		p = readUndatedPrefix(line)
		r := record{line: events.Line{Text: p.rest, Severity: p.level()}}
		if t.offset++; !t.at.IsZero() {
			r.line.Time = t.at.Add(t.offset)
		}
		return r
	}
	if !p.at.Equal(t.at) {
		t.at, t.offset = p.at, 0
	}
	return record{line: events.Line{Text: p.rest, Severity: p.level(), Time: t.at.Add(t.offset)}, localTime: !p.zoned}
}

func isCodeFence(line string) bool {
	opens := strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~")
	return opens && strings.Trim(line, "`~abcdefghijklmnopqrstuvwxyz \r") == ""
}
