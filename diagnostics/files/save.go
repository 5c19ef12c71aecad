package files

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"cloud.google.com/go/monitoring/apiv3/v2/monitoringpb"
	ltype "google.golang.org/genproto/googleapis/logging/type"
	"google.golang.org/protobuf/encoding/protojson"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// Save writes evidence as a folder that ReadFolder reads, or several jobs' as a folder each.
// It overwrites only what it saved earlier.
func Save(dir string, all []redact.Evidence) error {
	dirs := []string{dir}
	if len(all) > 1 {
		if len(jobFilesIn(dir)) > 0 {
			return fmt.Errorf("%s holds one job's files, and there are %d jobs to save: choose another folder",
				dir, len(all))
		}
		dirs = nil
		for _, evidence := range all {
			// An id comes from a log, and must not lead out of the folder.
			dirs = append(dirs, filepath.Join(dir, jobFolderPrefix+url.QueryEscape(cmp.Or(evidence.Job.ID, "unknown"))))
		}
	}
	if slices.ContainsFunc(jobFolders(dir), func(earlier string) bool { return !slices.Contains(dirs, earlier) }) {
		return fmt.Errorf("%s holds an earlier save of other jobs: choose another folder", dir)
	}
	for _, dir := range dirs {
		for _, name := range jobFilesIn(dir) {
			// Messages are never saved apart, so those would stay unmasked.
			if name == messagesFile || !wasSaved(dir) {
				return fmt.Errorf("%s holds a %s that Flowmedic did not save: choose another folder", dir, name)
			}
		}
	}
	for i, dir := range dirs {
		if err := saveJob(dir, all[i]); err != nil {
			return err
		}
	}
	return nil
}

func saveJob(dir string, e redact.Evidence) error {
	saved := capture{
		Saved: true, Captured: e.Now, Probes: e.Probes, LastGood: e.LastGood, Thresholds: e.Thresholds,
		Gaps: e.Gaps, Tried: e.Tried, Asked: e.Asked, Filter: e.Filter, Digests: e.Job.Digests,
	}
	documents := []struct {
		name  string
		write func(io.Writer) error
	}{
		{captureFile, func(w io.Writer) error { return writeJSON(w, saved) }},
		{jobFile, func(w io.Writer) error { return writeJSON(w, gcp.JobTo(e.Job)) }},
		{logsFile, func(w io.Writer) error { return WriteLogs(w, e) }},
		{metricsFile, func(w io.Writer) error { return writeJSON(w, gcp.CountsTo(e.Metrics)) }},
		{seriesFile, func(w io.Writer) error {
			response := &monitoringpb.ListTimeSeriesResponse{TimeSeries: gcp.SeriesTo(e.Metrics.Series)}
			series, err := protojson.Marshal(response)
			if err != nil {
				return err
			}
			return writeJSON(w, json.RawMessage(series))
		}},
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	for _, document := range documents {
		file, err := os.OpenFile(filepath.Join(dir, document.name), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
		if err != nil {
			return err
		}
		if err := cmp.Or(document.write(file), file.Close()); err != nil {
			return err
		}
	}
	return nil
}

// A logEntry is the part of Cloud Logging's LogEntry that an event needs.
type logEntry struct {
	InsertID  string    `json:"insertId"`
	LogName   string    `json:"logName,omitempty"`
	Timestamp time.Time `json:"timestamp,omitzero"`
	Severity  string    `json:"severity"`
	Payload   struct {
		Message string `json:"message"`
		Worker  string `json:"worker,omitempty"`
		Logger  string `json:"logger,omitempty"`
	} `json:"jsonPayload"`
	Resource struct {
		Type   string            `json:"type"`
		Labels map[string]string `json:"labels"`
	} `json:"resource"`
	Labels map[string]string `json:"labels"`
}

// diagnosisLog is the log of the entry that holds a saved diagnosis, as JSON.
const diagnosisLog = "flowmedic-diagnosis"

// WriteLogs writes the evidence's events as a log export, one entry an event, which Read turns back into the same
// events. A saved diagnosis is the last entry.
func WriteLogs(w io.Writer, e redact.Evidence) error {
	all := slices.Clip(e.Events)
	if e.Saved != nil {
		diagnosis, err := json.Marshal(e.Saved)
		if err != nil {
			return err
		}
		all = append(all, diagnostics.Event{Log: diagnosisLog, Severity: diagnostics.Debug, Text: string(diagnosis)})
	}
	entries := make([]logEntry, len(all))
	for i, event := range all {
		entry := &entries[i]
		entry.InsertID, entry.Timestamp = strconv.Itoa(i+1), event.First
		entry.Severity = ltype.LogSeverity(event.Severity).String()
		if event.Log != "" {
			entry.LogName = "projects/" + e.Job.Project + "/logs/dataflow.googleapis.com%2F" + event.Log
		}
		entry.Payload.Message, entry.Payload.Worker, entry.Payload.Logger = event.Text, event.Worker, event.Logger
		entry.Resource.Type = "dataflow_step"
		entry.Resource.Labels = map[string]string{
			"project_id": e.Job.Project,
			"region":     e.Job.Region,
			"job_id":     e.Job.ID,
			"job_name":   e.Job.Name,
			"step_id":    event.Step,
		}
		entry.Labels = map[string]string{events.CountLabel: strconv.Itoa(max(event.Count, 1))}
		if event.Last.After(event.First) {
			entry.Labels[events.LastLabel] = event.Last.Format(time.RFC3339Nano)
		}
	}
	return writeJSON(w, entries)
}

func writeJSON[T any](w io.Writer, document T) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(document)
}
