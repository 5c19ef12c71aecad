package fakegoogle

import (
	"cmp"
	"fmt"
	"time"

	"cloud.google.com/go/logging/apiv2/loggingpb"
	"google.golang.org/genproto/googleapis/api/monitoredres"
	"google.golang.org/genproto/googleapis/cloud/audit"
	ltype "google.golang.org/genproto/googleapis/logging/type"
	"google.golang.org/genproto/googleapis/rpc/status"
	"google.golang.org/protobuf/types/known/anypb"
	"google.golang.org/protobuf/types/known/structpb"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/flowmedic/flowmedic/diagnostics/events"
)

const (
	jobMessageLog = "job-message"
	auditLog      = "audit"
	machineLabel  = "compute.googleapis.com/resource_name"
)

// An entry is a line as Cloud Logging holds it.
type entry struct {
	events.Line
	job *Job
	// fromVM is set if its resource is a machine and not the job.
	fromVM bool
}

func entriesOf(job Job) (entries []*entry) {
	add := func(line events.Line, fromVM bool) {
		line.InsertID = cmp.Or(line.InsertID, fmt.Sprintf("%s:%08d", job.ID, len(entries)))
		entries = append(entries, &entry{Line: line, job: &job, fromVM: fromVM})
	}
	for _, line := range job.Lines {
		if !job.LogsExcluded {
			add(line, false)
		}
	}
	for _, line := range job.VMLines {
		add(line, true)
	}
	return entries
}

func (e *entry) hasArrived(now time.Time) bool {
	return e.Log == jobMessageLog || !now.Before(e.job.LogsArrive)
}

func (e *entry) logName() string {
	id := "dataflow.googleapis.com%2F" + e.Log
	if e.Log == auditLog {
		id = "cloudaudit.googleapis.com%2Factivity"
	} else if e.fromVM {
		id = "serialconsole.googleapis.com%2Fserial_port_1_output"
	}
	return "projects/" + e.job.Project + "/logs/" + id
}

func (e *entry) payloadKind() string {
	switch {
	case e.Log == auditLog:
		return "protoPayload"
	case e.Log == jobMessageLog || e.fromVM:
		return "textPayload"
	}
	return "jsonPayload"
}

// field returns the text at a filter's path, or "" if the entry has none.
func (e *entry) field(path string) string {
	valueIf := func(has bool, value string) string {
		if has {
			return value
		}
		return ""
	}
	switch path {
	case "logName":
		return e.logName()
	case "resource.type":
		return cmp.Or(valueIf(e.fromVM, "gce_instance"), "dataflow_step")
	case "resource.labels.project_id":
		return e.job.Project
	case "resource.labels.job_id":
		return valueIf(!e.fromVM, e.job.ID)
	case "resource.labels.job_name":
		return valueIf(!e.fromVM, e.job.Name)
	case "resource.labels.region":
		return valueIf(!e.fromVM, e.job.Region)
	case "textPayload":
		return valueIf(e.payloadKind() == "textPayload", e.Text)
	case "jsonPayload.message":
		return valueIf(e.payloadKind() == "jsonPayload", e.Text)
	case "protoPayload.status.message":
		return valueIf(e.Log == auditLog, e.Text)
	case "protoPayload.resourceName":
		return valueIf(e.Log == auditLog && e.fromVM,
			"projects/"+e.job.Project+"/zones/"+e.job.Region+"-a/instances/"+e.Worker)
	case "labels." + machineLabel:
		return valueIf(e.Log != auditLog, e.Worker)
	}
	return ""
}

func (e *entry) proto() (*loggingpb.LogEntry, error) {
	out := &loggingpb.LogEntry{
		LogName:   e.logName(),
		InsertId:  e.InsertID,
		Severity:  ltype.LogSeverity(e.Severity),
		Timestamp: timestamppb.New(e.Time),
		Resource: &monitoredres.MonitoredResource{
			Type:   e.field("resource.type"),
			Labels: map[string]string{"project_id": e.job.Project},
		},
	}
	if labels := out.Resource.Labels; !e.fromVM {
		labels["job_id"], labels["job_name"] = e.job.ID, e.job.Name
		labels["region"], labels["step_id"] = e.job.Region, e.Step
	}
	if machine := e.field("labels." + machineLabel); machine != "" {
		out.Labels = map[string]string{machineLabel: machine}
	}
	switch e.payloadKind() {
	case "textPayload":
		out.Payload = &loggingpb.LogEntry_TextPayload{TextPayload: e.Text}
	case "jsonPayload":
		out.Payload = &loggingpb.LogEntry_JsonPayload{JsonPayload: &structpb.Struct{Fields: map[string]*structpb.Value{
			"message": structpb.NewStringValue(e.Text), "logger": structpb.NewStringValue(e.Logger),
		}}}
	default:
		record, err := anypb.New(&audit.AuditLog{
			ResourceName: e.field("protoPayload.resourceName"), Status: &status.Status{Message: e.Text},
		})
		if err != nil {
			return nil, fmt.Errorf("encode an audit record: %w", err)
		}
		out.Payload = &loggingpb.LogEntry_ProtoPayload{ProtoPayload: record}
	}
	return out, nil
}
