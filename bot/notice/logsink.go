package notice

import (
	"errors"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// fatalLine are the job messages with which Dataflow gives a job up. Some failures log none of them.
var fatalLine = lazyregexp.New(
	`^(?:Workflow failed|Error occurred in the launcher container|Timeout in polling result file)`)

// A resource is what a log entry or an alert is about.
type resource struct {
	Type   string `json:"type"`
	Labels struct {
		Project string `json:"project_id"`
		Region  string `json:"region"`
		JobID   string `json:"job_id"`
		JobName string `json:"job_name"`
	} `json:"labels"`
}

type logEntry struct {
	LogName   string   `json:"logName"`
	Severity  string   `json:"severity"`
	Timestamp string   `json:"timestamp"`
	Resource  resource `json:"resource"`
	Text      string   `json:"textPayload"`
	Labels    struct {
		Region  string `json:"dataflow.googleapis.com/region"`
		JobID   string `json:"dataflow.googleapis.com/job_id"`
		JobName string `json:"dataflow.googleapis.com/job_name"`
	} `json:"labels"`
}

func parseLogEntry(data []byte) (Notice, error) {
	var entry logEntry
	if err := decode(data, &entry); err != nil {
		return Notice{}, err
	}
	if entry.Resource.Type != "dataflow_step" && entry.Labels.JobID == "" {
		return Notice{}, errors.New(
			`the log entry is not a Dataflow job's: add resource.type="dataflow_step" to the sink's filter`)
	}
	if !slices.Contains([]string{"ERROR", "CRITICAL", "ALERT", "EMERGENCY"}, entry.Severity) {
		return Notice{}, errors.New("the log entry is not an error: add severity>=ERROR to the sink's filter")
	}
	labels := entry.Resource.Labels
	job := claims{
		projects: []string{segmentAfter(entry.LogName, "projects"), labels.Project},
		regions:  []string{labels.Region, entry.Labels.Region},
		ids:      []string{labels.JobID, entry.Labels.JobID},
		names:    []string{labels.JobName, entry.Labels.JobName},
	}.job()
	if strings.HasSuffix(entry.LogName, "job-message") && fatalLine.MatchString(entry.Text) {
		job.State = diagnostics.Failed
	}
	return Notice{Kind: ErrorLogged, Job: job, At: firstTime(entry.Timestamp)}.requireJob()
}
