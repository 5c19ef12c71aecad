package diagnostics

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// A Stamp is a date or a time in a job's name.
type Stamp struct {
	// Text is in the form 2006-01-02 15:04:05, cut to as much as the name gave.
	Text string
	// Time is the start of that period, with the name's clock read as UTC.
	Time time.Time
}

// HasTime reports whether the stamp gives at least the minute.
func (s Stamp) HasTime() bool { return len(s.Text) >= len("2006-01-02 15:04") }

// Each pattern matches whole words. A number that is no date is none of them: tenant-41 and tenant-42 are two
// pipelines.
var (
	generatedEnding = lazyregexp.New(`(?i)(?:` + strings.Join([]string{
		`-mp--\d+-\d+`, // Dataflow's scheduled data pipelines
		`-[01]\d[0-3]\d{7}-\d{6}(?:-[a-z0-9]{8})?`,        // Beam Python's default
		`-[01]\d[0-3]\d{7}-[0-9a-f]{1,8}`,                 // Beam Java's default
		`[-_](?:try|retry|attempt|rerun)[-_]?[1-9][0-9]?`, // a launcher's count of attempts
	}, "|") + `)$`)
	uuidWords  = lazyregexp.New(`(?i)[-_][0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}([-_]|$)`)
	epochWords = lazyregexp.New(`[-_](1[6-9]\d{8})(?:\d{3}){0,3}([-_]|$)`)
	dateWords  = lazyregexp.New(`(?i)[-_](20\d\d)[-_]?(0[1-9]|1[0-2])(?:[-_]?([0-2]\d|3[01])` +
		`(?:[-_t]?([01]\d|2[0-3])(?:[-_]?([0-5]\d)(?:[-_]?([0-5]\d)(?:[-_]?\d{3}(?:\d{3}){0,2})?)?)?z?)?)?([-_]|$)`)
	hexEnding = lazyregexp.New(`[-_]([0-9a-f]{7,32})$`)
)

// PipelineOf returns a job's name without its date, time or random suffix.
func PipelineOf(jobName string) string {
	pipeline, _ := SplitJobName(jobName)
	return pipeline
}

// SplitJobName returns the pipeline in a job's name, and the dates and times that were taken out of it.
func SplitJobName(jobName string) (pipeline string, stamps []Stamp) {
	name := uuidWords.ReplaceAllString(jobName, "$1")
	for previous := ""; name != previous; {
		previous = name
		name = generatedEnding.ReplaceAllString(name, "")
		if parts := dateWords.FindStringSubmatch(name); parts != nil {
			name, stamps = cutWords(name, dateWords), append(stamps, dateStamp(parts[1:len(parts)-1]))
		} else if parts := epochWords.FindStringSubmatch(name); parts != nil {
			name, stamps = cutWords(name, epochWords), append(stamps, epochStamp(parts[1]))
		} else if parts := hexEnding.FindStringSubmatch(name); parts != nil && isRandom(parts[1]) {
			name = strings.TrimSuffix(name, parts[0])
		}
	}
	if name == "" {
		return jobName, nil
	}
	return name, stamps
}

// cutWords removes the pattern's first match from name, but keeps the separator in its last group. It must match.
func cutWords(name string, pattern *lazyregexp.Regexp) string {
	at := pattern.FindStringSubmatchIndex(name)
	return name[:at[0]] + name[at[len(at)-2]:]
}

// isRandom reports whether a hexadecimal suffix looks generated, like a commit or Airflow's eight characters, and not
// like a word or an account number.
func isRandom(hex string) bool {
	const airflowLength = 8
	hasDigit, hasLetter := strings.ContainsAny(hex, "0123456789"), strings.ContainsAny(hex, "abcdef")
	return len(hex) == airflowLength || hasDigit && hasLetter
}

// dateStamp makes a Stamp of a year, month, day, hour, minute and second, of which the later ones may be "".
func dateStamp(fields []string) Stamp {
	const separators = "-- ::"
	parts := []string{fields[0]}
	for i, field := range slices.DeleteFunc(fields[1:], func(field string) bool { return field == "" }) {
		parts = append(parts, separators[i:i+1], field)
	}
	text := strings.Join(parts, "")
	at, _ := time.Parse(time.DateTime[:len(text)], text) // a day that does not exist is still a period, of no time
	return Stamp{Text: text, Time: at}
}

func epochStamp(digits string) Stamp {
	seconds, _ := strconv.ParseInt(digits, 10, 64) // the pattern allows only ten digits
	at := time.Unix(seconds, 0).UTC()
	return Stamp{Text: at.Format(time.DateTime), Time: at}
}
