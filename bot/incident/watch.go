package incident

import (
	"strconv"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// A Watch is the bot's interest in one job: why it looks, when it looks next, and what it has reported.
// It outlives that interest, so that a repeated notice is known for one.
type Watch struct {
	ID string `json:"id"`
	// Job holds identifiers only. Its State is what a notice claimed, not what Dataflow confirmed.
	Job diagnostics.Job `json:"job"`
	// Noticed is when the latest notice came, and Changes how many have told of a change of state.
	Noticed time.Time `json:"noticed"`
	Changes int       `json:"changes"`
	// ErrorLogged and Alerted are when the job last logged an error, and when its lag last raised an alert.
	ErrorLogged time.Time `json:"erred,omitzero"`
	Alerted     time.Time `json:"alerted,omitzero"`
	// Lag is how far behind a stream is while that is over its route's ceiling, and otherwise zero.
	Lag time.Duration `json:"lag,omitempty"`
	// Launch is set if an orchestrator reported the failure.
	Launch *FailedLaunch `json:"launch,omitempty"`

	// Due is zero if there is no reason to look.
	Due time.Time `json:"due,omitzero"`
	// Examined is when the job's logs were last read.
	Examined time.Time `json:"examined,omitzero"`
	// Unreadable is since when Dataflow has not answered about the job.
	Unreadable time.Time `json:"unreadable,omitzero"`
	// Ended is when the job was first seen to have ended. From then on notices change nothing.
	Ended time.Time `json:"ended,omitzero"`
	// Episode counts the job's occurrences that are over.
	Episode int `json:"episode,omitempty"`
}

// A FailedLaunch is an orchestrator's account of a failure.
type FailedLaunch struct {
	Pipeline string      `json:"pipeline"`
	Error    redact.Text `json:"error"`
	Link     string      `json:"link,omitempty"`
	// Report is the diagnosis of the Error, made before that was masked, or nil.
	Report *redact.Report `json:"report,omitempty"`
	// Parameters are the run's own options, and Digests their keyed digests. Both are nil if it did not say.
	Parameters map[string]string `json:"parameters,omitzero"`
	Digests    map[string]string `json:"digests,omitempty"`
}

// WatchID names the watch on a job.
func WatchID(job diagnostics.JobRef) string { return job.Project + "/" + job.ID }

// OccurrenceID names the job's present occurrence, whether or not it has one.
func (w Watch) OccurrenceID() string { return w.ID + "#" + strconv.Itoa(w.Episode) }

// NextEpisode starts a new episode if the present occurrence was withdrawn, or was settled while its job had not ended.
// It reports whether it did.
func (w *Watch) NextEpisode(present Occurrence) bool {
	settledWhileActive := !present.Pending() && !present.Job.State.Ended()
	over := settledWhileActive || present.Outcome == Withdrawn
	if over {
		w.Episode++
	}
	return over
}

// LookBy brings the next look forward to a time, if it was to be later or never.
func (w *Watch) LookBy(at time.Time) {
	if w.Due.IsZero() || at.Before(w.Due) {
		w.Due = at
	}
}
