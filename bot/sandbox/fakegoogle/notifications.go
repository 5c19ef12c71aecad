package fakegoogle

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
)

func encoded[T any](value T) []byte {
	text, _ := json.Marshal(value) // strings and Google's own types always encode
	return text
}

// StatusChange is Eventarc's event for a job's present state, as a Workflow relays it to Pub/Sub.
func StatusChange(job diagnostics.Job) json.RawMessage {
	return fmt.Appendf(
		nil,
		`{"specversion": "1.0", "id": %s, "type": "google.cloud.dataflow.job.v1beta3.statusChanged",
		"source": %s, "data": {"payload": %s}}`,
		encoded(
			job.ID+string(job.State),
		),
		encoded("//dataflow.googleapis.com/projects/"+job.Project+"/locations/"+job.Region),
		encoded(gcp.JobTo(job)),
	)
}

// LoggedError is a log sink's message for an error among a job's messages.
func LoggedError(job diagnostics.Job, text string, at time.Time) json.RawMessage {
	labels := map[string]string{"job_id": job.ID, "job_name": job.Name, "project_id": job.Project, "region": job.Region}
	return fmt.Appendf(
		nil,
		`{"logName": %s, "severity": "ERROR", "timestamp": %s, "textPayload": %s,
		"resource": {"type": "dataflow_step", "labels": %s}}`,
		encoded(
			"projects/"+job.Project+"/logs/dataflow.googleapis.com%2Fjob-message",
		),
		encoded(at),
		encoded(text),
		encoded(labels),
	)
}

// Alert returns Monitoring's notification of an alert in the state "open" or "closed". For a running job the alert is
// on its freshness. For any other it is on its failure, and has no job_id label.
func Alert(job diagnostics.Job, state string, at time.Time) json.RawMessage {
	metric, ids := "is_failed", map[string]string{}
	if job.State == diagnostics.Running {
		metric, ids["job_id"] = "data_watermark_age", job.ID
	}
	labels := map[string]string{"job_name": job.Name, "project_id": job.Project, "region": job.Region}
	return fmt.Appendf(nil, `{"version": "1.2", "incident": {"incident_id": %s, "state": %s, "started_at": %d,
		"metric": {"type": "dataflow.googleapis.com/job/%s", "labels": %s},
		"resource": {"type": "dataflow_job", "labels": %s}}}`,
		encoded(job.ID), encoded(state), at.Unix(), metric, encoded(ids), encoded(labels))
}
