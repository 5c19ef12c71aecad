package files_test

import (
	"bytes"
	"compress/gzip"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
)

var start = time.Date(2026, 3, 1, 3, 0, 0, 0, time.UTC)

const jobID = "2026-02-28_19_00_00-42"

// An entry is what the formats below write, newest first.
type entry struct {
	job, log, severity, text string
	at                       time.Time
}

func (e entry) stamp() string   { return e.at.Format(time.RFC3339Nano) }
func (e entry) logName() string { return "projects/shop/logs/dataflow.googleapis.com%2F" + e.log }

func (e entry) json() string {
	text, _ := json.Marshal(e.text)
	return fmt.Sprintf(
		`{"errorGroups":[{"id":"g","message":"no"}],"insertId":"i%d",`+
			`"jsonPayload":{"line":"exec.go:66","message":%s,"n":1.5,"ok":null},`+
			`"labels":{"dataflow.googleapis.com/job_id":%[3]q,"dataflow.googleapis.com/job_name":"orders",`+
			`"dataflow.googleapis.com/region":"europe-west1"},`+
			`"logName":%[4]q,"receiveTimestamp":%[6]q,`+
			`"resource":{"labels":{"job_id":%[3]q,"job_name":"orders","project_id":"shop","region":"europe-west1"},`+
			`"type":"dataflow_step"},"severity":%[5]q,"timestamp":%[6]q}`,
		e.at.UnixNano(),
		text,
		e.job,
		e.logName(),
		e.severity,
		e.stamp(),
	)
}

func joined(entries []entry, format func(entry) string, separator string) string {
	parts := make([]string, len(entries))
	for i, e := range entries {
		parts[len(entries)-1-i] = format(e)
	}
	return strings.Join(parts, separator)
}

func asArray(entries []entry) string { return "[" + joined(entries, entry.json, ",") + "]\n" }
func asLines(entries []entry) string { return joined(entries, entry.json, "\n") + "\n" }

func asIndented(entries []entry) string {
	var out bytes.Buffer
	_ = json.Indent(&out, []byte(asArray(entries)), "", "  ")
	return out.String()
}

func asPage(entries []entry) string {
	return `{"entries": ` + asArray(entries) + `, "nextPageToken": "x"}`
}

func asYAML(entries []entry) string {
	return joined(entries, func(e entry) string {
		return fmt.Sprintf(
			"---\nerrorGroups:\n- id: g\n  message: no\ninsertId: i%d\njsonPayload:\n  line: exec.go:66\n  message: %s\n"+
				"labels:\n  dataflow.googleapis.com/job_id: %[3]s\n  dataflow.googleapis.com/job_name: orders\nlogName: "+
				"%[4]s\nreceiveTimestamp: '%[6]s'\n"+
				"resource:\n  labels:\n    job_id: %[3]s\n    job_name: orders\n    project_id: shop\n    region: "+
				"europe-west1\n    step_id: ''\n"+
				"  type: dataflow_step\nseverity: %[5]s\ntimestamp: '%[6]s'\n",
			e.at.UnixNano(),
			strconv.Quote(e.text),
			e.job,
			e.logName(),
			e.severity,
			e.stamp(),
		)
	}, "")
}

func asTable(comma rune) func([]entry) string {
	return func(entries []entry) string {
		var out strings.Builder
		table := csv.NewWriter(&out)
		table.Comma = comma
		_ = table.Write([]string{
			"insertId",
			"jsonPayload.message",
			`labels."dataflow.googleapis.com/job_id"`,
			"logName",
			"resource.labels.job_id",
			"resource.labels.job_name",
			"resource.labels.project_id",
			"resource.labels.region",
			"severity",
			"textPayload",
			"timestamp",
		})
		for _, e := range slices.Backward(entries) {
			_ = table.Write(
				[]string{
					fmt.Sprint("i", e.at.UnixNano()),
					e.text,
					e.job,
					e.logName(),
					e.job,
					"orders",
					"shop",
					"europe-west1",
					e.severity,
					"",
					e.stamp(),
				},
			)
		}
		table.Flush()
		return out.String()
	}
}

func quoted(text string) string {
	encoded, _ := json.Marshal(text)
	return string(encoded)
}

// analytics has the columns of a Log Analytics query that hold objects. Its label is the project's number.
func (e entry) analytics() (labels, payload string) {
	return fmt.Sprintf(`{"job_id":%q,"job_name":"orders","project_id":"4711","region":"europe-west1"}`, e.job),
		`{"line":"exec.go:66","message":` + quoted(e.text) + "}"
}

const analyticsTime = "2006-01-02 15:04:05.999999 MST"

func asAnalytics(object func(string) string) func([]entry) string {
	return func(entries []entry) string {
		return joined(entries, func(e entry) string {
			labels, payload := e.analytics()
			return fmt.Sprintf(`{"log_name":%q,"resource":{"type":"dataflow_step","labels":%s},"text_payload":null,`+
				`"json_payload":%s,"timestamp":%q,"severity":%q,"insert_id":"i%d"}`+"\n",
				e.logName(), object(labels), object(payload), e.at.Format(analyticsTime), e.severity, e.at.UnixNano())
		}, "")
	}
}

func asAnalyticsTable(entries []entry) string {
	var out strings.Builder
	table := csv.NewWriter(&out)
	_ = table.Write([]string{"timestamp", "severity", "log_name", "resource.labels", "json_payload"})
	for _, e := range slices.Backward(entries) {
		labels, payload := e.analytics()
		_ = table.Write([]string{e.at.Format(analyticsTime), e.severity, e.logName(), labels, payload})
	}
	table.Flush()
	return out.String()
}

func gzipped(text string) string {
	var out strings.Builder
	packer := gzip.NewWriter(&out)
	_, _ = packer.Write([]byte(text))
	_ = packer.Close()
	return out.String()
}

func asText(entries []entry) string {
	return joined(entries, func(e entry) string { return e.stamp() + " " + e.severity + " " + e.text + "\n" }, "")
}

var exportFormats = map[string]func([]entry) string{
	"array":                  asArray,
	"indented":               asIndented,
	"lines":                  asLines,
	"page":                   asPage,
	"yaml":                   asYAML,
	"csv":                    asTable(','),
	"semicolons":             asTable(';'),
	"analytics":              asAnalytics(func(object string) string { return object }),
	"analytics with strings": asAnalytics(quoted),
	"analytics csv":          asAnalyticsTable,
}

const traceback = `Traceback (most recent call last):
  File "C:\template\main.py", line 4, in <module>
    import café
ModuleNotFoundError: No module named 'café'`

// failedLaunch is a job's entries, oldest first, and the events that they make.
func failedLaunch() ([]entry, []diagnostics.Event) {
	var entries []entry
	for line := range strings.SplitSeq(traceback, "\n") {
		entries = append(entries,
			entry{jobID, "launcher", "INFO", line, start.Add(time.Duration(len(entries)) * time.Millisecond)})
	}
	end := start.Add(time.Minute)
	return append(
			entries,
			entry{jobID, "job-message", "ERROR", "Launch failed,\n\tsee \"the logs\"", end},
		), []diagnostics.Event{
			{Log: "launcher", Severity: diagnostics.Info, Text: traceback, First: start, Last: start, Count: 1},
			{
				Log:      "job-message",
				Severity: diagnostics.Error,
				Text:     "Launch failed,\n\tsee \"the logs\"",
				First:    end,
				Last:     end,
				Count:    1,
			},
		}
}

// endless repeats a byte for ever.
type endless byte

func (e endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = byte(e)
	}
	return len(p), nil
}
