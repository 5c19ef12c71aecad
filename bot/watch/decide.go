package watch

import (
	"time"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

const (
	// pollInterval is how often the state of a job that may yet fail is read.
	pollInterval = 30 * time.Second
	// A job's state can trail the line that ends it by minutes. For that long it is read every endingInterval.
	endingWindow   = 4 * time.Minute
	endingInterval = 3 * time.Second
	// slowInterval is how often a job that is overdue, paused or unreadable is looked at afresh.
	slowInterval = 15 * time.Minute
	// longPauseInterval is how often the logs of a job are read once it has been paused for over lateLogWindow.
	longPauseInterval = 6 * time.Hour
)

// An Observation is all that one look has learnt about a job.
type Observation struct {
	// Present is the job's present occurrence, or the zero one. IncidentClosed is set if its incident is over.
	Present        incident.Occurrence
	IncidentClosed bool
	// PostedEarly is set if this look has recorded a failure while it was still reading.
	PostedEarly bool

	// Job is as Dataflow describes it, unless Err says why it would not.
	Job diagnostics.Job
	// Listed holds the jobs that a notice could be about, if it did not locate one.
	Listed []diagnostics.Job
	Err    error
	// NotListed says why the job would be missing from Listed.
	NotListed redact.Gap

	Route      config.Route
	Thresholds diagnostics.Thresholds
	// HasPredecessors is set if other jobs' occurrences wait for this stream to prove healthy.
	HasPredecessors bool

	// Report is the diagnosis, and Steps the result of the steps check. Each is nil until it has been asked for.
	Report, Steps *redact.Report
}

// A Change is something that a look should do.
type Change struct {
	Action Action
	// Kind and Report are those of an occurrence to record.
	Kind   incident.Kind
	Report redact.Report
	// Job is the job that the action is about.
	Job diagnostics.Job
	// Priority is that of a diagnosis in the queue for Logging's quota.
	Priority gcp.Priority
}

// An Action is the kind of a Change.
type Action string

// Diagnose and CheckSteps ask for a part of the Observation, and come alone. The rest change the database.
const (
	Diagnose   Action = "diagnose"
	CheckSteps Action = "check-steps"

	// Record files the job's present occurrence, and RecordRejection one from the orchestrator's account alone.
	Record          Action = "record"
	RecordRejection Action = "record-rejection"
	// UpdateJob, Recover, Withdraw and Dismiss change the present occurrence, if there is one.
	UpdateJob Action = "update-job"
	Recover   Action = "recover"
	Withdraw  Action = "withdraw"
	Dismiss   Action = "dismiss"
	// Succeed remembers a good run, and settles what it was a rerun of.
	Succeed Action = "succeed"
	// RecoverPredecessors settles the occurrences of the jobs that a healthy stream replaced.
	RecoverPredecessors Action = "recover-predecessors"
	// AwaitReplacement has the sweep make sure that a stopped stream is replaced.
	AwaitReplacement Action = "await-replacement"
	// PassOn hands a notice, and any occurrence, to the watch on the job that it was about.
	PassOn Action = "pass-on"
)

// decide returns a watch as it stands after an observation, with the time of the next look, and what to do.
// If the first change asks for more evidence, the watch is unchanged: get it, and decide again.
func decide(watch incident.Watch, seen Observation, now time.Time) (incident.Watch, []Change) {
	d := &decision{Observation: seen, watch: watch, now: now}
	if seen.Report != nil {
		d.watch.Examined = now
	}
	d.watch.Due = d.byState()
	if d.need != nil {
		return watch, []Change{*d.need}
	}
	return d.watch, d.changes
}

// A decision is decide's work in progress. Its methods that return a time return that of the next look, or zero.
type decision struct {
	Observation
	watch   incident.Watch
	now     time.Time
	changes []Change
	need    *Change
}

// do adds a change with this action on the observed job. Look applies it later.
func (d *decision) do(action Action) {
	d.changes = append(d.changes, Change{Action: action, Job: d.Job})
}

func (d *decision) record(kind incident.Kind, report redact.Report) {
	d.changes = append(d.changes, Change{Action: Record, Kind: kind, Report: report})
}

// diagnosis returns the report. If there is none yet, it asks for one, and decide then returns only that request.
func (d *decision) diagnosis(priority gcp.Priority) redact.Report {
	if d.Report == nil {
		d.need = &Change{Action: Diagnose, Priority: priority}
		return redact.Report{}
	}
	return *d.Report
}

// examinedWithin reports whether an earlier look read the logs so lately that this one need not.
func (d *decision) examinedWithin(interval time.Duration) bool {
	return d.Report == nil && d.now.Sub(d.watch.Examined) < interval
}

// byState adds the changes that the job's state calls for, and returns when to look next, or zero for never.
func (d *decision) byState() time.Time {
	switch {
	case !isLocated(d.watch):
		return d.unlocated()
	case d.Err != nil:
		return d.unreadable()
	}
	d.watch.Unreadable = time.Time{}
	state := d.Job.State
	onlyNoticeSaysEnded := d.watch.Job.State.Ended() && !state.Ended()
	ending := onlyNoticeSaysEnded && d.now.Sub(d.watch.Noticed) < endingWindow
	postedAsFailed := d.Present.Job.State == diagnostics.Failed || d.PostedEarly && state != diagnostics.Paused
	switch {
	case state == diagnostics.Failed:
		return d.failed()
	case postedAsFailed:
		// A notice said that it had failed, and that was posted, but Dataflow says otherwise.
		d.watch.Ended = time.Time{}
		if !ending {
			d.do(Withdraw)
		}
		return d.now.Add(endingInterval)
	case state == diagnostics.Done:
		return d.succeeded()
	case state.Ended():
		return d.stopped()
	}
	d.watch.Ended = time.Time{}
	next := d.active()
	if ending {
		return d.now.Add(endingInterval)
	}
	return next
}

// isLocated reports whether the watch has its job's id and region, which are needed to read the job.
func isLocated(watch incident.Watch) bool { return watch.Job.ID != "" && watch.Job.Region != "" }

// active handles a job that has not ended.
func (d *decision) active() time.Time {
	switch {
	case isRunningStream(d.Job) && d.Present.Kind != incident.Delay:
		return d.streaming()
	case d.Job.State == diagnostics.Paused:
		return d.paused()
	}
	return d.underway()
}

func isRunningStream(job diagnostics.Job) bool {
	return job.Type == diagnostics.Streaming && job.State == diagnostics.Running
}

// underway handles a job that is queued, running as a batch, or on its way to a stop.
func (d *decision) underway() time.Time {
	_, overdue := d.Thresholds.Overdue(d.Job, d.now)
	switch {
	case d.Present.Kind == incident.Pause: // it has been resumed, and only its success settles that
		d.do(UpdateJob)
	case overdue:
		d.overdue()
	case isStopping(d.Job.State): // nothing is settled until it has ended
	case d.Present.Kind == incident.Unconfirmed:
		d.do(Withdraw)
	case d.Present.Kind == incident.Delay:
		d.do(Recover)
	}
	return roundedToStep(d.now, pollInterval)
}

func isStopping(state diagnostics.State) bool {
	return state == diagnostics.Cancelling || state == diagnostics.Draining
}

// overdue records a job that has been in one state for too long, unless it was just examined in that state.
func (d *decision) overdue() {
	changedState := d.Present.ID != "" && d.Present.Job.State != d.Job.State
	if d.examinedWithin(slowInterval) && !changedState {
		return
	}
	// The checks know when waiting is normal, as it is for a FlexRS job.
	switch report := d.diagnosis(gcp.Failure); {
	case report.Verdict == diagnostics.Healthy:
	case d.Present.Degradation(): // a stuck job cannot drain, and has not recovered once it is gone
		d.record(d.Present.Kind, report)
	default:
		d.record(incident.Delay, report)
	}
}

// paused records a paused job, unless a person seems to have paused it: it logged no trouble, and is not set to pause
// on failure.
func (d *decision) paused() time.Time {
	if d.now.Sub(d.Job.StateChanged) > lateLogWindow && d.examinedWithin(longPauseInterval) {
		return roundedToStep(d.now, slowInterval)
	}
	report := d.diagnosis(gcp.Failure)
	if report.Verdict == diagnostics.Healthy && pausesOnFailure(d.Job) {
		report.Verdict = diagnostics.Inconclusive
	}
	if report.Verdict != diagnostics.Healthy {
		d.record(incident.Pause, report)
	}
	return roundedToStep(d.now, time.Minute)
}

// roundedToStep returns a multiple of step that is roughly one step away.
// Looks that fall due together share one log query.
func roundedToStep(now time.Time, step time.Duration) time.Time {
	return now.Add(step / 3).Truncate(step).Add(step)
}
