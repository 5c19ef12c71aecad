package files

import (
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// A prefix is what a console, a logger or Airflow put before a line.
type prefix struct {
	at       time.Time
	zoned    bool
	severity diagnostics.Severity
	rest     string
}

// level returns the severity, or Unleveled if it is below Warning, as launchers and Airflow relay tracebacks at INFO.
func (p prefix) level() diagnostics.Severity {
	if p.severity < diagnostics.Warning {
		return diagnostics.Unleveled
	}
	return p.severity
}

// beforeTime is a level, as Logs Explorer copies it, or a logger that relays job messages.
var beforeTime = lazyregexp.New(`^(?:\[?([A-Z]{4,9})\]?(?::[\w.]+)?:?\s*)?\[?$`)

// readPrefix splits a date and time, and any level, off the start of a line.
// It reports false if the line has no such prefix.
func readPrefix(line string) (p prefix, ok bool) {
	const farthestYear = 64
	start := strings.Index(line[:min(len(line), farthestYear)], "20")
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
	source, rest, ok := strings.Cut(p.rest, "} ")
	if ok && strings.HasPrefix(source, "{") && strings.Contains(source, ".py:") {
		p.rest = rest // Airflow
	}
	if start > 0 && line[start-1] == '[' {
		p.rest = airflowFields.ReplaceAllString(p.rest, "")
	}
	return p.withoutLevel(), true
}

var (
	// airflowFields follow each line in Airflow 3.
	airflowFields = lazyregexp.New(
		`(?:: (?:chan="std\w+": )?source="(?:task|airflow)[\w.]*"| source=(?:task|airflow)[\w.]*(?: loc=\S+)?)$`,
	)
	// loggerName stands before the level in the format that Python's guide suggests.
	loggerName = lazyregexp.New(`^- (?:[\w.]+ - )?([A-Z]+ -)`)
	// undated are the prefixes without a year, or whose day and month could be either way round.
	undated = lazyregexp.New(`^(?:[A-Z][a-z]{2} [ \d]\d ` + timeOfDay + ` \S+ [\w./-]+(?:\[\d+\])?:` + // syslog
		`|[IWEF]\d{4} ` + timeOfDay + ` +\d+ [\w.]+:\d+\]` + // glog
		`|\[?(?:[A-Z][a-z]{2} \d\d?, \d{4},? |\d\d?[./]\d\d?[./]\d{2,4},? )?` + timeOfDay +
		`(?:[ \x{202f}][AP]M)?\]?)(?:[ \t]|$)`)
	// pythonLogger is the default format of Python's logging.
	pythonLogger = lazyregexp.New(`^(DEBUG|INFO|WARNING|ERROR|CRITICAL):[\w.]+:`)
)

const timeOfDay = `\d\d?:\d\d:\d\d(?:[.,]\d+)?`

// readUndatedPrefix splits off a prefix without a usable date, such as syslog's or that of Python's logging.
// If there is none, rest is the whole line.
func readUndatedPrefix(line string) prefix {
	const farthestColon = 24 // every such prefix has one early on
	if !strings.Contains(line[:min(len(line), farthestColon)], ":") {
		return prefix{rest: line}
	}
	if match := pythonLogger.FindStringSubmatch(line); match != nil {
		return prefix{severity: events.ParseSeverity(match[1]), rest: line[len(match[0]):]}
	}
	if stamp := undated.FindString(line); stamp != "" {
		return prefix{rest: line[len(stamp):]}.withoutLevel()
	}
	return prefix{rest: line}
}

// withoutLevel moves a level such as "ERROR" from the start of p.rest, if it has one, into p.severity.
func (p prefix) withoutLevel() prefix {
	word := strings.TrimPrefix(p.rest, "[")
	if strings.HasPrefix(word, "- ") {
		word = loggerName.ReplaceAllString(word, "$1")
	}
	rest := strings.TrimLeft(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_")
	level := events.ParseSeverity(word[:len(word)-len(rest)])
	if level != diagnostics.Unleveled && (rest == "" || strings.ContainsAny(rest[:1], "]: \t")) {
		p.severity, p.rest = level, dropSeparator(strings.TrimPrefix(strings.TrimPrefix(rest, "]"), " -"))
	}
	return p
}

// dropSeparator removes a leading colon and then one space or tab. Any further white space is a trace's indentation.
func dropSeparator(text string) string {
	text = strings.TrimPrefix(text, ":")
	if text != "" && (text[0] == ' ' || text[0] == '\t') {
		return text[1:]
	}
	return text
}

var zone = lazyregexp.New(`^(?:( ?[+-]\d\d):?(\d\d)| (?:UTC|GMT|[A-Z]{1,3}[SD]T|[CEW]ET|SGT|HKT|BRT))\b`)

// readTime parses the date (year first) and time at the start of text, and returns what follows; ok is false if there
// is none. zoned is set only for Z, UTC, GMT or an offset; any other time is read as UTC.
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
	offset, layout := "Z", time.RFC3339
	if strings.HasPrefix(rest, " AM") || strings.HasPrefix(rest, " PM") {
		if half := rest[:len(" AM")]; len(rest) == len(half) || rest[len(half)] == ' ' || rest[len(half)] == ']' {
			stamp, rest, layout = stamp+half, rest[len(half):], "2006-01-02T03:04:05 PMZ07:00"
		}
	}
	if strings.HasPrefix(rest, "Z") {
		zoned, rest = true, rest[1:]
	} else if match := zone.FindStringSubmatch(rest[:min(len(rest), 8)]); match != nil {
		if zoned, rest = match[0] == " UTC" || match[0] == " GMT", rest[len(match[0]):]; match[1] != "" {
			zoned, offset = true, strings.TrimSpace(match[1])+":"+match[2]
		}
	}
	at, err := time.Parse(layout, stamp+offset)
	return at.UTC(), zoned, rest, err == nil
}
