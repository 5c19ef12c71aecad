package events_test

import (
	"testing"

	"cloud.google.com/go/logging/apiv2/loggingpb"
	"google.golang.org/protobuf/encoding/protojson"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
)

func TestFromEntry(t *testing.T) {
	const common = `"timestamp": "2026-03-01T03:00:00Z", "severity": "ERROR",
		"resource": {"labels": {"project_id": "shop", "region": "europe-west1", "job_id": "j1", "job_name": "orders"}}`
	for fields, want := range map[string]events.Line{
		`"logName": "projects/shop/logs/dataflow.googleapis.com%2Fjob-message", "textPayload": "Workflow failed."`: {
			Log: "job-message", Text: "Workflow failed.",
		},
		`"logName": "projects/shop/logs/dataflow.googleapis.com/worker", "labels": {"compute.googleapis.com/resource_name": "vm-1"},
			"jsonPayload": {"message": "Uncaught", "exception": "java.lang.Error", "step": "Parse", "logger": "shop.Parse"}`: {
			Log: "worker", Text: "Uncaught\njava.lang.Error", Step: "Parse", Worker: "vm-1", Logger: "shop.Parse",
		},
		`"logName": "projects/shop/logs/cloudaudit.googleapis.com%2Factivity",
			"protoPayload": {"@type": "type.googleapis.com/google.cloud.audit.AuditLog", "status": {"message": "Denied"}}`: {
			Log: "audit", Text: "Denied",
		},
	} {
		var entry loggingpb.LogEntry
		if err := protojson.Unmarshal([]byte("{"+common+","+fields+"}"), &entry); err != nil {
			t.Fatal(err)
		}
		want.Time, want.Severity = start, diagnostics.Error
		job, line := events.FromEntry(&entry)
		if line != want || job.JobRef != (diagnostics.JobRef{Project: "shop", Region: "europe-west1", ID: "j1"}) ||
			job.Name != "orders" {
			t.Errorf("got %+v of %+v, want %+v", line, job.JobRef, want)
		}
	}
}
