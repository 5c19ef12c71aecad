package files

import (
	"bufio"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics/events"
)

func parseText(input *bufio.Reader, emit func(record) bool) error {
	var text textLines
	scanner := lines(input)
	for scanner.Scan() {
		if !emit(text.record(scanner.Text())) {
			return nil
		}
	}
	return scanError(scanner)
}

// textLines strips the timestamps and levels that consoles, loggers and Airflow put before lines.
type textLines struct {
	// A line without a timestamp comes just after the last one that had one, whichever way time runs.
	at     time.Time
	offset time.Duration
}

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
	return (strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~")) && strings.Trim(line, "`~abcdefghijklmnopqrstuvwxyz \r") == ""
}
