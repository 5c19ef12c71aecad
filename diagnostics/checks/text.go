package checks

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/dustin/go-humanize"

	"github.com/flowmedic/flowmedic/diagnostics"
)

const (
	guides     = "https://cloud.google.com/dataflow/docs/guides/"
	monitoring = "Cloud Monitoring"
)

func uncheckedRow(label, reason string) diagnostics.Row {
	return diagnostics.Row{Status: diagnostics.NotChecked, Label: label, Text: capitalize(reason) + "."}
}

// notChecked returns a NotChecked row for a need that was not met.
// Its text and command come from the need's gap, if there is one, and otherwise from reason and byHand.
func notChecked(e diagnostics.Evidence, need diagnostics.Need, label, reason, byHand string) diagnostics.Row {
	if gap, failed := gapOf(e, need); failed {
		reason = gap.Source + " could not be read (" + gap.Reason + ")"
		if gap.IAMRole != "" {
			reason = "needs " + gap.IAMRole
		}
		byHand = cmp.Or(gap.Command, byHand)
	}
	row := uncheckedRow(label, reason)
	row.Command = byHand
	return row
}

func gapOf(e diagnostics.Evidence, need diagnostics.Need) (diagnostics.Gap, bool) {
	if i := slices.IndexFunc(e.Gaps, func(g diagnostics.Gap) bool { return g.Need == need }); i >= 0 {
		return e.Gaps[i], true
	}
	return diagnostics.Gap{}, false
}

// foldRows returns the confirmed rows and, for each given status, one row that joins the labels of the rows with it.
func foldRows(rows []diagnostics.Row, statuses ...diagnostics.Status) []diagnostics.Row {
	var kept []diagnostics.Row
	labels := map[diagnostics.Status][]string{}
	for _, row := range rows {
		labels[row.Status] = append(labels[row.Status], row.Label)
		if row.Status == diagnostics.Confirmed {
			kept = append(kept, row)
		}
	}
	for _, status := range statuses {
		if len(labels[status]) > 0 {
			kept = append(kept, diagnostics.Row{Status: status, Label: strings.Join(labels[status], " · ")})
		}
	}
	return kept
}

func capitalize(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// verdictRow returns a row that is Confirmed, or else RuledOut.
func verdictRow(confirmed bool, label, text string) diagnostics.Row {
	if confirmed {
		return diagnostics.Row{Status: diagnostics.Confirmed, Label: label, Text: text}
	}
	return diagnostics.Row{Status: diagnostics.RuledOut, Label: label, Text: text}
}

func quoteOf(row diagnostics.Row, source string) diagnostics.Quote {
	return diagnostics.Quote{Text: row.Label + ": " + row.Text, Source: source}
}

// command returns a shell command with each argument quoted, but for a flag's name. It is "" if any value is empty.
func command(program string, arguments ...string) string {
	words := []string{program}
	for _, argument := range arguments {
		flag := ""
		name, value, hasValue := strings.Cut(argument, "=")
		if hasValue && strings.HasPrefix(name, "--") && diagnostics.ShellQuote(name) == name {
			flag, argument = name+"=", value
		}
		if argument == "" {
			return ""
		}
		words = append(words, flag+diagnostics.ShellQuote(argument))
	}
	return strings.Join(words, " ")
}

func jobCommand(program string, job diagnostics.Job, flags ...string) string {
	return command(program, append([]string{job.ID, "--region=" + job.Region, "--project=" + job.Project}, flags...)...)
}

func workerLogsCommand(job diagnostics.Job) string {
	filter := fmt.Sprintf(`resource.type="dataflow_step" resource.labels.job_id=%q severity>=WARNING`, job.ID)
	return command("gcloud logging read", filter, "--project="+job.Project, "--limit=50")
}

// bySDK picks the text for the job's SDK, or Java's if that is not known.
func bySDK(job diagnostics.Job, java, python, golang string) string {
	switch job.SDK.Language {
	case diagnostics.Python:
		return python
	case diagnostics.Go:
		return golang
	}
	return java
}

func seconds(s float64) string { return diagnostics.FormatDuration(time.Duration(s) * time.Second) }

// formatTime writes a time in UTC, with its date if it is so long before now that it could be taken for another day's.
func formatTime(at, now time.Time) string {
	const nearlyADay = 20 * time.Hour
	if now.Sub(at) >= nearlyADay {
		return at.UTC().Format("2 Jan 15:04 UTC")
	}
	return at.UTC().Format("15:04 UTC")
}

func count(n int64) string { return humanize.Comma(n) }

func size(bytes float64) string { return humanize.Bytes(uint64(max(bytes, 0))) }

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return count(int64(n)) + " " + noun + "s"
}

// foldName keeps only letters and digits, in lower case, so that maxNumWorkers and max_num_workers are one name.
func foldName(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// brief returns the first line of text, cut to a length that fits a row.
func brief(text string) string {
	const mostCharacters = 240
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	if runes := []rune(line); len(runes) > mostCharacters {
		return string(runes[:mostCharacters]) + "…"
	}
	return line
}

// atMost returns the first limit rows and, if there were more, a row that says how many.
func atMost(limit int, rows []diagnostics.Row) []diagnostics.Row {
	if len(rows) <= limit {
		return rows
	}
	return append(rows[:limit:limit], diagnostics.Row{Label: "And " + count(int64(len(rows)-limit)) + " more"})
}
