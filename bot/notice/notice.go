// Package notice reads the Pub/Sub messages that announce trouble with a Dataflow job.
package notice

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// MaxPayloadBytes is the size of the largest message that is read: four times that of the largest log entry.
const MaxPayloadBytes = 1 << 20

// A Kind is what a notice says has happened.
type Kind string

// The kinds of notice.
const (
	// StateChange is Eventarc's word that a job is in a new state.
	StateChange Kind = "state-change"
	// ErrorLogged is an error from a log sink. The job's State is Failed if the line is one that ends a job.
	ErrorLogged Kind = "error-logged"
	// FailureAlert is Monitoring's alert on a failed job, which usually has a name but no id.
	FailureAlert Kind = "failure-alert"
	// LagAlert is Monitoring's alert on any other metric of a job.
	LagAlert Kind = "lag-alert"
	// AlertClosed does not mean recovery: an alert also closes when its data stops.
	AlertClosed Kind = "alert-closed"
	// Rejected is an orchestrator's word that a launch failed, perhaps before there was a job.
	Rejected Kind = "rejected"
	// Test is the marked sample that `flowmedic doctor --send-test` publishes.
	Test Kind = "test"
)

// A Notice is the identifiers in a message, each checked to hold only characters that such an identifier can.
type Notice struct {
	Kind Kind `json:"kind"`
	// Job has a project and an id or a name, and a state only if the message claims one. The region may be missing.
	// A Rejected notice may have no project, and its name is the pipeline's.
	Job diagnostics.Job `json:"job"`
	// At is when it happened, or zero if the message does not say.
	At time.Time `json:"at,omitzero"`

	// Pipeline, Error and Link are those of a rejected launch, whose own options are the Job's Parameters.
	Pipeline string      `json:"pipeline,omitempty"`
	Error    redact.Text `json:"error,omitzero"`
	Link     string      `json:"link,omitempty"`
	// Report is the diagnosis of the Error, made before that was masked, or nil.
	Report *redact.Report `json:"report,omitempty"`
	// JobName is the job that a rejected launch's Error names, or "". Such a job did start.
	JobName string `json:"jobName,omitempty"`

	// Warnings say which optional fields were of no use and were left out. They do not quote the message.
	Warnings []string `json:"-"`
	// Key tells one Rejected or Test message from another, and is the same when one is delivered again.
	Key string `json:"key,omitempty"`
}

// An envelope has the fields by which the formats are told apart.
type envelope struct {
	SpecVersion json.RawMessage `json:"specversion"`
	Incident    json.RawMessage `json:"incident"`
	LogName     json.RawMessage `json:"logName"`
	Pipeline    json.RawMessage `json:"pipeline"`
	Test        json.RawMessage `json:"flowmedic_test"`
	Payload     json.RawMessage `json:"payload"`
	State       json.RawMessage `json:"currentState"`
}

// A Parser reads messages.
type Parser struct {
	Redactor *redact.Redactor
	// Diagnose explains a rejected launch's error before that is masked. It may return nil.
	Diagnose func(text string) *redact.Report
}

// Parse reads a message, and masks what it keeps of it. Its errors say why a message is of no use, and never quote it.
func (p Parser) Parse(data []byte, attributes map[string]string) (Notice, error) {
	if len(data) > MaxPayloadBytes {
		return Notice{}, fmt.Errorf("the message has %d bytes, and the limit is %d", len(data), MaxPayloadBytes)
	}
	if attributes["ce-type"] != "" {
		return parseBinaryEvent(data, attributes)
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	var e envelope
	if err := decode(data, &e); err != nil {
		return Notice{}, err
	}
	switch {
	case e.SpecVersion != nil:
		return parseStructuredEvent(data)
	case e.Incident != nil:
		return parseAlert(data)
	case e.LogName != nil:
		return parseLogEntry(data)
	case e.Test != nil:
		return parseTest(data)
	case e.Pipeline != nil:
		return p.parseRejection(data)
	case e.Payload != nil || e.State != nil: // a relay that passed on only the event's data
		return cloudEvent{Type: statusChanged, Data: data}.notice()
	}
	return Notice{}, errors.New(
		"the message is not a log entry, a Dataflow event, a Monitoring alert or a rejected launch")
}

// decode is json.Unmarshal with errors that hold none of the message.
func decode[T any](data []byte, into *T) error {
	err := json.Unmarshal(data, into)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mismatch.Field != "" {
		return fmt.Errorf("the message's field %.80q has the wrong type", mismatch.Field)
	}
	if err != nil {
		return errors.New("the message is not a JSON object")
	}
	return nil
}
