// Package oracle judges a simulated history against what the bot promises. It knows only what the scenario did and
// what Slack and the pagers received, and imports nothing but the standard library.
//
// Where the promises leave a choice, it reasons in both directions: something must ring only if nothing could cover
// it, and must not ring only if something surely does.
package oracle

import "time"

// A History is a whole simulation.
type History struct {
	Jobs []Job
	// Deadlines are the times of the done_by expectations, in order.
	Deadlines []Deadline
	// Usual is how long every successful batch job takes.
	Usual time.Duration
	// Moments are the times at which the bot had come to rest, in order. The last follows a handoff in each channel.
	Moments []Moment
}

// An Outcome is how a job ended.
type Outcome string

// The outcomes. A job without one is still running.
const (
	Succeeded Outcome = "succeeded"
	Failed    Outcome = "failed"
	Cancelled Outcome = "cancelled"
	Drained   Outcome = "drained"
	Updated   Outcome = "updated"
)

// A Span is a stretch of time. One with a zero Until never ends.
type Span struct{ From, Until time.Time }

// A Job is all that became of one Dataflow job.
type Job struct {
	ID, Pipeline string
	// Run is equal for batch jobs of a pipeline that do the same work.
	Run string
	// Cause is equal for jobs that log the same error.
	Cause string
	// LateLogs is when the logs that hold the cause arrived, if that was after the failure.
	LateLogs time.Time
	Life     Span
	Outcome  Outcome
	// Pause is when a batch job was paused after an error.
	Pause Span
	// Stream marks a streaming job, and Expected one whose pipeline must be running.
	Stream, Expected bool
	Stalls           []Span
}

// A Deadline wants a success of the pipeline within its span.
type Deadline struct {
	Pipeline string
	Span
}

// The tiers.
const (
	Page   = "page"
	Notify = "notify"
	Digest = "digest"
)

// A Route is how a pipeline is configured.
type Route struct {
	// Team stays the same when the route is renamed.
	Team, Channel, Tier string
	// Key is the pager's, or "" for a route that pages only in Slack.
	Key                   string
	Window, EscalateAfter time.Duration
}

// A Moment is what could be seen at one time.
type Moment struct {
	At time.Time
	// UpSince is when the bot last started.
	UpSince time.Time
	// Routes are by pipeline.
	Routes map[string]Route
	// Action is what a person did since the moment before, looking at that moment's threads.
	Action  Action
	Threads []Thread
	// Calls and Handoffs are those that are new. A handoff or a digest is given as its text.
	Calls    []Call
	Handoffs []string
	// Alerts are all that the pagers ever opened, oldest first.
	Alerts []Alert
}

// A Verb is a kind of action.
type Verb string

// The verbs. Accepting a handoff is none of them, as it must change nothing that the oracle checks.
const (
	Acknowledge Verb = "acknowledge"
	Resolve     Verb = "resolve"
	Mute        Verb = "mute"
	UnmuteAll   Verb = "unmute all"
)

// An Action is on an incident. A mute can instead be of a pipeline for any cause or, with neither, of the channel.
type Action struct {
	Verb              Verb
	Incident          int
	Channel, Pipeline string
	Until             time.Time
}

// A State is what a thread's root says of its incident.
type State string

// The states.
const (
	Open     State = "open"
	Resolved State = "resolved"
	Archived State = "archived"
)

// A Thread is an incident as Slack shows it.
type Thread struct {
	Incident int
	Channel  string
	State    State
	Outage   bool
	Entries  []Entry
	// Absorbed are the incidents whose threads say that they turned out to be part of this one.
	Absorbed []int
}

// An Entry is a job in a thread or, if it has none, a pipeline.
type Entry struct {
	Job, Pipeline string
	At            time.Time
	// Settled is set if the thread says that it was rerun or has recovered.
	Settled bool
}

// A Level is how far a page has got.
type Level string

// The levels, in order.
const (
	OnCall   Level = "the person on call"
	Backup   Level = "the backup"
	Everyone Level = "the whole channel"
)

// A Call is a Slack message that notified somebody of a page.
type Call struct {
	Level     Level
	Incident  int
	Pipelines []string
	// More is set if it names only the first of its pipelines.
	More bool
}

// The statuses of an alert.
const (
	Triggered    = "triggered"
	Acknowledged = "acknowledged"
	Ended        = "resolved"
)

// An Alert is what a trigger opened in a pager.
type Alert struct {
	Key, Summary, Status string
	// Incident is the one that it was first opened for.
	Incident int
}

func (s Span) contains(at time.Time) bool { return reached(s.From, at) && !reached(s.Until, at) }

// reached reports whether a time, which may be zero for never, has come by now.
func reached(when, now time.Time) bool { return !when.IsZero() && !when.After(now) }

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
