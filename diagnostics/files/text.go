package files

import (
	"bufio"
	"regexp"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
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
	p, ok := readPrefix(line)
	if !ok {
		r := record{line: events.Line{Text: line}}
		if t.offset++; !t.at.IsZero() {
			r.line.Time = t.at.Add(t.offset)
		}
		return r
	}
	if !p.at.Equal(t.at) {
		t.at, t.offset = p.at, 0
	}
	r := record{line: events.Line{Text: p.rest, Time: t.at.Add(t.offset)}, localTime: !p.zoned}
	// A lower level says nothing, as launchers and Airflow relay tracebacks at INFO.
	if p.severity >= diagnostics.Warning {
		r.line.Severity = p.severity
	}
	return r
}

func isCodeFence(line string) bool {
	return strings.HasPrefix(line, "```") && strings.Trim(line, "`abcdefghijklmnopqrstuvwxyz \r") == ""
}

type prefix struct {
	at       time.Time
	zoned    bool
	severity diagnostics.Severity
	rest     string
}

// beforeTime is a level, as Logs Explorer copies it, or a logger that relays job messages.
var beforeTime = regexp.MustCompile(`^(?:\[?([A-Z]{4,9})\]?(?::[\w.]+)?:?\s*)?\[?$`)

func readPrefix(line string) (p prefix, ok bool) {
	const farthest = 64
	start := strings.Index(line[:min(len(line), farthest)], "20")
	if start < 0 {
		return p, false
	}
	if p.at, p.zoned, p.rest, ok = readTime(line[start:]); !ok {
		return p, false
	}
	if start > 0 {
		before := beforeTime.FindStringSubmatch(line[:start])
		if before == nil {
			return p, false
		}
		p.severity = events.ParseSeverity(before[1])
	}
	p.rest = dropSeparator(strings.TrimPrefix(p.rest, "]"))
	if source, rest, ok := strings.Cut(p.rest, "} "); ok && strings.HasPrefix(source, "{") && strings.Contains(source, ".py:") {
		p.rest = rest // Airflow
	}
	word := strings.TrimPrefix(p.rest, "[")
	rest := strings.TrimLeft(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_")
	level := events.ParseSeverity(word[:len(word)-len(rest)])
	if level != diagnostics.Unleveled && (rest == "" || strings.ContainsAny(rest[:1], "]: \t")) {
		p.severity, p.rest = level, dropSeparator(strings.TrimPrefix(strings.TrimPrefix(rest, "]"), " -"))
	}
	return p, true
}

// dropSeparator keeps any further white space, which is a trace's indentation.
func dropSeparator(text string) string {
	text = strings.TrimPrefix(text, ":")
	if text != "" && (text[0] == ' ' || text[0] == '\t') {
		return text[1:]
	}
	return text
}

var zone = regexp.MustCompile(`^(?:( ?[+-]\d\d):?(\d\d)| (?:UTC|GMT|[A-Z]{1,3}[SD]T|[CEW]ET|SGT|HKT|BRT))\b`)

// readTime reads a date and a time of day, year first. A zone's abbreviation is ambiguous, and so is no zone.
func readTime(text string) (at time.Time, zoned bool, rest string, ok bool) {
	const date, clock = len(time.DateOnly), len(time.TimeOnly)
	if len(text) <= date+clock || text[4] != '-' && text[4] != '/' {
		return at, false, "", false
	}
	rest = strings.TrimLeft(text[date:], "T, ")
	end := min(clock, len(rest))
	if len(rest) > clock+1 && (rest[clock] == '.' || rest[clock] == ',') {
		end = len(rest) - len(strings.TrimLeft(rest[clock+1:], "0123456789"))
	}
	stamp, rest := strings.ReplaceAll(text[:date], "/", "-")+"T"+rest[:end], rest[end:]
	offset := "Z"
	if strings.HasPrefix(rest, "Z") {
		zoned, rest = true, rest[1:]
	} else if match := zone.FindStringSubmatch(rest[:min(len(rest), 8)]); match != nil {
		if zoned, rest = match[0] == " UTC" || match[0] == " GMT", rest[len(match[0]):]; match[1] != "" {
			zoned, offset = true, strings.TrimSpace(match[1])+":"+match[2]
		}
	}
	at, err := time.Parse(time.RFC3339, stamp+offset)
	return at.UTC(), zoned, rest, err == nil
}
