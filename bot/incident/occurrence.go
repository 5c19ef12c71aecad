package incident

import (
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// An Occurrence is one thing that went wrong with a pipeline, however often it was announced:
// a job's failure, an episode of a stall, or a run that never came.
type Occurrence struct {
	ID       string `json:"id"`
	Incident int64  `json:"incident"`
	Kind     Kind   `json:"kind"`
	Project  string `json:"project"`
	Pipeline string `json:"pipeline"`
	// Job is zero if there was none, as for a launch that was rejected.
	Job   diagnostics.Job `json:"job,omitzero"`
	Run   Run             `json:"run,omitzero"`
	At    time.Time       `json:"at"`
	Cause Cause           `json:"cause"`
	Route Route           `json:"route"`
	// LogsPending is set while the job's logs have yet to be read.
	LogsPending bool `json:"reading,omitempty"`

	Progress
}

// Progress is what has happened since an occurrence. A new diagnosis leaves it alone.
type Progress struct {
	// Recorded is when the bot learnt of it, which starts the retry window.
	Recorded time.Time `json:"recorded,omitzero"`
	Outcome  Outcome   `json:"outcome,omitempty"`
	// Link points to the orchestrator's task, if that reported the failure.
	Link string `json:"link,omitempty"`

	// Acknowledged is set once a person has taken it on, and Paged once a page has rung for it.
	Acknowledged bool `json:"acknowledged,omitempty"`
	Paged        bool `json:"paged,omitempty"`
	// Separate is set if a person took it out of an outage's thread.
	Separate bool `json:"separate,omitempty"`

	Retry Retry `json:"retry,omitzero"`
	// Successor is the streaming job that took over, and whose health will settle the occurrence.
	Successor string `json:"successor,omitempty"`
	// StillRunning is the streaming job that a failed launch left in place.
	StillRunning string `json:"stillRunning,omitempty"`
	// MissedAgain is set on a missed run once a later deadline has been missed too, in whichever thread that is told.
	MissedAgain bool `json:"missedAgain,omitempty"`
	// Skipped is set once a later run has succeeded that was not a rerun of this one. Candidate is the nearest.
	Skipped   bool       `json:"skipped,omitempty"`
	Candidate *Candidate `json:"candidate,omitempty"`
	Backlog   Backlog    `json:"backlog,omitzero"`
}

// A Backlog says when the messages that a stream has not read start to expire.
type Backlog struct {
	Subscription string `json:"subscription"`
	// Expires is zero if Problem says why it is not known.
	Expires time.Time   `json:"expires,omitzero"`
	Problem redact.Text `json:"problem,omitzero"`
	// WarnAt is when to call again, and Warned is set once that has been done.
	WarnAt time.Time `json:"warnAt,omitzero"`
	Warned bool      `json:"warned,omitempty"`
}

// Pending reports whether the occurrence still needs a rerun or a recovery.
func (o Occurrence) Pending() bool { return o.Outcome == "" }

// OfJob reports whether the occurrence is about a job or a launch, and not about a configured expectation or ceiling.
func (o Occurrence) OfJob() bool {
	return !slices.Contains([]Kind{NotRunning, Missed, OverInRun, OverInHour}, o.Kind)
}

// Ongoing reports whether the occurrence is of a job that has not ended, and that may recover by itself.
func (o Occurrence) Ongoing() bool { return o.OfJob() && o.Job.ID != "" && !o.Job.State.Ended() }

// AwaitsRerun reports whether a later batch job could settle the occurrence.
func (o Occurrence) AwaitsRerun() bool {
	rerunnable := o.OfJob() || o.Kind == Missed || o.Kind == OverInRun
	return rerunnable && o.Pending() && !o.Ongoing() && o.Job.Type != diagnostics.Streaming
}

// AwaitsSuccessor reports whether a later streaming job could settle the occurrence.
func (o Occurrence) AwaitsSuccessor() bool {
	return o.OfJob() && o.Pending() && !o.Ongoing() && o.Job.Type != diagnostics.Batch
}

// Described reports whether the job is known by more than a notice's identifiers, and so whether its route is certain.
func Described(job diagnostics.Job) bool { return !job.Created.IsZero() }

// Degradation reports whether the occurrence is of a streaming job that was running badly.
func (o Occurrence) Degradation() bool { return o.Kind == Stall || o.Kind == Retrying }

// A Kind says what went wrong.
type Kind string

// The kinds of occurrence.
const (
	Failure Kind = "failure"
	// Rejection is a launch that made no job.
	Rejection Kind = "rejection"
	// Stall is a streaming job whose metrics are bad.
	Stall Kind = "stall"
	// Retrying is a streaming job that keeps logging one error.
	Retrying Kind = "retrying"
	// Delay is a job that has been in one state for too long.
	Delay Kind = "delay"
	// Pause is a batch job that Dataflow paused where it would have failed.
	Pause Kind = "pause"
	// NoOutput is a job that succeeded but in which a step emitted nothing.
	NoOutput Kind = "no-output"
	// Unconfirmed is a job that was announced but whose state could not be read.
	Unconfirmed Kind = "unconfirmed"
	// Stopped is a stream that was cancelled or drained, and that nothing replaced.
	Stopped Kind = "stopped"
	// NotRunning is a stream that is expected to run and does not.
	NotRunning Kind = "not-running"
	// Missed is an expected run that had not succeeded in time. Its job is the one that was still running, if any.
	Missed Kind = "missed"
	// OverInRun and OverInHour are a counter or a step that counted more than its ceiling.
	OverInRun  Kind = "over-in-run"
	OverInHour Kind = "over-in-hour"
)

// An Outcome is how an occurrence ended.
type Outcome string

// The outcomes.
const (
	Rerun Outcome = "rerun"
	// Flaky is a rerun that started within the retry window, so before anyone could have changed anything.
	Flaky Outcome = "flaky"
	// Counted is a run that a person said a success with other options was the rerun of.
	Counted   Outcome = "counted"
	Recovered Outcome = "recovered"
	// Dismissed is an occurrence whose incident was closed without it.
	Dismissed Outcome = "dismissed"
	// Withdrawn is an unconfirmed report that Dataflow has since contradicted.
	Withdrawn Outcome = "withdrawn"
)

// A Tier says how loudly an occurrence is announced.
type Tier string

// The tiers, as the configuration spells them.
const (
	PageTier   Tier = "page"
	NotifyTier Tier = "notify"
	DigestTier Tier = "digest"
)

// loudness ranks the tiers: page is above notify, which is above any other.
func (t Tier) loudness() int { return map[Tier]int{NotifyTier: 1, PageTier: 2}[t] }

// LouderThan reports whether the tier does more than another to reach a person.
func (t Tier) LouderThan(other Tier) bool { return t.loudness() > other.loudness() }

// A Route is the configured route of an occurrence. It follows the configuration while the occurrence is pending.
type Route struct {
	Name        string        `json:"name"`
	Channel     string        `json:"channel"`
	Tier        Tier          `json:"tier"`
	RetryWindow time.Duration `json:"retryWindow"`
}
