package notice

import (
	"cmp"
	"encoding/json"
	"errors"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

const statusChanged = "google.cloud.dataflow.job.v1beta3.statusChanged"

var jobState = lazyregexp.New(`^JOB_STATE_([A-Z_]{1,40})$`)

type cloudEvent struct {
	Type        string          `json:"type"`
	Source      string          `json:"source"`
	Subject     string          `json:"subject"`
	Time        string          `json:"time"`
	ContentType string          `json:"datacontenttype"`
	Data        json.RawMessage `json:"data"`
	Encoded     []byte          `json:"data_base64"`
}

type eventJob struct {
	ID        string `json:"id"`
	Project   string `json:"projectId"`
	Name      string `json:"name"`
	Location  string `json:"location"`
	State     string `json:"currentState"`
	StateTime string `json:"currentStateTime"`
}

// parseBinaryEvent reads a CloudEvent in binary mode: its fields are the message's attributes, and the body its data.
func parseBinaryEvent(data []byte, attributes map[string]string) (Notice, error) {
	return cloudEvent{
		Type: attributes["ce-type"], Source: attributes["ce-source"],
		Subject: attributes["ce-subject"], Time: attributes["ce-time"],
		ContentType: cmp.Or(attributes["ce-datacontenttype"], attributes["content-type"], attributes["Content-Type"]),
		Data:        data,
	}.notice()
}

// parseStructuredEvent reads a whole event from the body, which is also how a Workflow relays one.
func parseStructuredEvent(data []byte) (Notice, error) {
	var event cloudEvent
	if err := decode(data, &event); err != nil {
		return Notice{}, err
	}
	if event.Encoded != nil {
		event.Data = event.Encoded
	}
	return event.notice()
}

// notice returns the event as a StateChange.
// It fails for another type of event, data that is not JSON, or a job that cannot be looked up.
func (e cloudEvent) notice() (Notice, error) {
	if e.Type != statusChanged {
		return Notice{}, errors.New("the event's type is not " + statusChanged)
	}
	if strings.Contains(e.ContentType, "protobuf") {
		return Notice{}, errors.New("the event's data is a protocol buffer: " +
			"set the trigger's --event-data-content-type to application/json")
	}
	described, err := jobFromJSON(e.Data)
	if err != nil {
		return Notice{}, err
	}
	job := claims{
		projects: []string{described.Project, segmentAfter(e.Source, "projects")},
		regions:  []string{described.Location, segmentAfter(e.Source, "locations")},
		ids:      []string{described.ID},
		names:    []string{described.Name, segmentAfter(e.Subject, "jobs")},
	}.job()
	if state := jobState.FindStringSubmatch(described.State); state != nil && state[1] != "UNKNOWN" {
		job.State = diagnostics.State(strings.ToLower(state[1]))
	}
	return Notice{Kind: StateChange, Job: job, At: firstTime(described.StateTime, e.Time)}.requireJob()
}

// jobFromJSON takes the job from a payload field, as real events have it, or bare, as Google's guide shows it.
func jobFromJSON(data []byte) (eventJob, error) {
	var body struct {
		eventJob
		Payload eventJob `json:"payload"`
	}
	err := decode(data, &body)
	return cmp.Or(body.Payload, body.eventJob), err
}
