package events

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"cloud.google.com/go/logging/apiv2/loggingpb"
	"google.golang.org/genproto/googleapis/cloud/audit"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// The labels in which a saved entry says how often its event happened, and when last.
const (
	CountLabel = "flowmedic/count"
	LastLabel  = "flowmedic/last"
)

// An Entry holds the parts of a Cloud Logging entry that matter, whatever format it came in. Field fills it.
type Entry struct {
	logName, insertID, severity, timestamp string
	text, payload, message                 string
	exception, failure                     string
	step, stepID, worker, machine, logger  string
	project, region, jobID, jobName        string
	count, last                            string
}

// Field returns where to put the value at a dotted path of a LogEntry's JSON, or nil if it does not matter.
// It also knows the paths of a launcher's console_logs and of a Dataflow JobMessage.
func (e *Entry) Field(path string) *string {
	switch path {
	case "logName":
		return &e.logName
	case "insertId":
		return &e.insertID
	case "severity", "messageImportance":
		return &e.severity
	case "timestamp", "time":
		return &e.timestamp
	case "textPayload", "protoPayload.status.message", "protoPayload.audit_log.status.message", "messageText":
		return &e.text
	case "jsonPayload.message", "jsonPayload.msg", "jsonPayload.MESSAGE":
		return &e.payload
	case "message":
		return &e.message
	case "jsonPayload.error", "jsonPayload.err", "jsonPayload.error_message":
		return &e.failure
	case "jsonPayload.exception", "jsonPayload.stack_trace", "exception":
		return &e.exception
	case "jsonPayload.step":
		return &e.step
	case "resource.labels.step_id":
		return &e.stepID
	case "jsonPayload.worker":
		return &e.worker
	case "labels.compute.googleapis.com/resource_name":
		return &e.machine
	case "jsonPayload.logger":
		return &e.logger
	case "resource.labels.project_id":
		return &e.project
	case "resource.labels.region", "labels.dataflow.googleapis.com/region":
		return &e.region
	case "resource.labels.job_id", "labels.dataflow.googleapis.com/job_id":
		return &e.jobID
	case "resource.labels.job_name", "labels.dataflow.googleapis.com/job_name":
		return &e.jobName
	case "labels." + CountLabel:
		return &e.count
	case "labels." + LastLabel:
		return &e.last
	}
	return nil
}

// HasText reports whether the entry says anything.
func (e *Entry) HasText() bool {
	return cmp.Or(e.text, e.payload, e.message, e.exception, e.failure) != ""
}

// IsLogEntry tells an entry from other data that happens to have a "message" or a "time".
func (e *Entry) IsLogEntry() bool { return cmp.Or(e.logName, e.text, e.payload, e.severity) != "" }

// Job returns the job that logged the entry, and its name, as far as the entry says.
func (e *Entry) Job() (ref diagnostics.JobRef, name string) {
	ref = diagnostics.JobRef{Project: e.project, Region: e.region, ID: e.jobID}
	// The label can be the project's number, which many gcloud commands refuse. The log's name has its id.
	if rest, ok := strings.CutPrefix(e.logName, "projects/"); ok {
		ref.Project, _, _ = strings.Cut(rest, "/")
	}
	return ref, e.jobName
}

// Line returns what the entry says.
func (e *Entry) Line() Line {
	line := Line{
		Log: shortLogName(e.logName), Severity: ParseSeverity(e.severity), Time: parseTime(e.timestamp),
		Text: cmp.Or(e.payload, e.message, e.text), Step: cmp.Or(e.step, e.stepID),
		Worker: cmp.Or(e.worker, e.machine), Logger: e.logger, InsertID: e.insertID,
	}
	for _, more := range []string{e.failure, e.exception} {
		if line.Text == "" {
			line.Text = more
		} else if more != "" {
			line.Text += "\n" + more
		}
	}
	if strings.HasPrefix(e.severity, jobMessagePrefix) {
		line.Log = jobMessageLog
	}
	if e.count != "" {
		line.Count, _ = strconv.Atoi(e.count) // a damaged count is no count
		line.Last = parseTime(e.last)
	}
	return line
}

// FromEntry converts an entry from the Logging API.
func FromEntry(entry *loggingpb.LogEntry) (diagnostics.Job, Line) {
	e := Entry{logName: entry.GetLogName(), insertID: entry.GetInsertId(), severity: entry.GetSeverity().String(),
		text: entry.GetTextPayload()}
	put := func(path, value string) {
		if field := e.Field(path); field != nil && value != "" {
			*field = value
		}
	}
	for key, value := range entry.GetResource().GetLabels() {
		put("resource.labels."+key, value)
	}
	for key, value := range entry.GetLabels() {
		put("labels."+key, value)
	}
	for key, value := range entry.GetJsonPayload().GetFields() {
		put("jsonPayload."+key, value.GetStringValue())
	}
	var record audit.AuditLog
	if payload := entry.GetProtoPayload(); payload != nil && payload.UnmarshalTo(&record) == nil {
		e.text = record.GetStatus().GetMessage()
	}
	line := e.Line()
	if entry.GetTimestamp() != nil {
		line.Time = entry.GetTimestamp().AsTime()
	}
	ref, name := e.Job()
	return diagnostics.Job{JobRef: ref, Name: name}, line
}

func shortLogName(name string) string {
	if strings.Contains(name, "cloudaudit.googleapis.com") {
		return "audit"
	}
	name = name[strings.LastIndexByte(name, '/')+1:]
	if _, short, ok := strings.Cut(name, "%2F"); ok {
		return short
	}
	return name
}

const jobMessagePrefix = "JOB_MESSAGE_"

// ParseSeverity reads the name of a level of Cloud Logging, of job messages or of the usual loggers.
func ParseSeverity(name string) diagnostics.Severity {
	switch strings.TrimPrefix(strings.ToUpper(name), jobMessagePrefix) {
	case "DEBUG", "DETAILED", "TRACE":
		return diagnostics.Debug
	case "INFO", "NOTICE", "BASIC":
		return diagnostics.Info
	case "WARNING", "WARN":
		return diagnostics.Warning
	case "ERROR", "SEVERE":
		return diagnostics.Error
	case "CRITICAL", "ALERT", "EMERGENCY", "FATAL":
		return diagnostics.Critical
	}
	return diagnostics.Unleveled
}

var timeLayouts = []string{
	time.RFC3339,
	"2006/01/02 15:04:05", // a launcher's console_logs
	"2006-01-02T15:04:05Z0700", "2006-01-02T15:04:05",
	"2006-01-02 15:04:05Z07:00", "2006-01-02 15:04:05 MST", time.DateTime,
}

// parseTime returns the zero time for what it cannot read: the line is evidence even so.
func parseTime(text string) time.Time {
	if text == "" {
		return time.Time{}
	}
	for _, layout := range timeLayouts {
		if at, err := time.Parse(layout, text); err == nil {
			return at.UTC()
		}
	}
	return time.Time{}
}
