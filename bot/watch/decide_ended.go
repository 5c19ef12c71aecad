package watch

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
)

const (
	// lateLogWindow is how long after a failure its logs may still be arriving.
	lateLogWindow = 5 * time.Minute
	// retryUnreadFor is how long evidence that could not be read is tried for.
	retryUnreadFor = 12 * time.Hour
	// leastEstablishedAge is how long a stream must have run for its stop to be news.
	leastEstablishedAge = 24 * time.Hour
	// oldFailureAge is how long after a job's end no late logs are awaited, however lately the bot learnt of it.
	oldFailureAge = 3 * lateLogWindow
	// A failure whose cause is in doubt is looked at every quickInterval for its first quickWindow.
	quickInterval = 15 * time.Second
	quickWindow   = 90 * time.Second
	// longestUnreadInterval is the longest wait between two attempts at evidence that could not be read.
	longestUnreadInterval = 2 * time.Minute
)

// failed records the failure, and looks again while logs may still arrive or could not be read:
// sooner if the cause is in doubt.
func (d *decision) failed() time.Time {
	report := d.diagnosis(gcp.Failure)
	d.watch.Ended = cmp.Or(d.watch.Ended, d.now)
	if d.Route.Tier == config.Ignore && d.Present.ID == "" {
		return time.Time{}
	}
	incomplete := slices.ContainsFunc(report.Gaps, func(gap diagnostics.Gap) bool {
		return gap.Transient && gap.Need == ""
	})
	diagnosedBefore := d.Present.Kind == incident.Failure && !d.Present.LogsPending
	firstCause := d.Present.Cause.Rule == "" && report.Verdict == diagnostics.Diagnosed
	if !incomplete || !diagnosedBefore || firstCause { // a look that could read less than the last must not undo it
		d.record(incident.Failure, report)
	}

	cause, _ := report.Cause()
	switch age := d.now.Sub(d.watch.Ended); {
	case incomplete && age < retryUnreadFor:
		backoff := min(max(age/4, quickInterval), longestUnreadInterval)
		return roundedToStep(d.now, backoff.Truncate(quickInterval))
	case age >= lateLogWindow || d.now.Sub(cmp.Or(d.Job.StateChanged, d.now)) > oldFailureAge:
		return time.Time{}
	case cause.Confidence == diagnostics.High && age > 0:
		return roundedToStep(d.watch.Ended.Add(lateLogWindow+time.Minute), time.Minute)
	case cause.Confidence == diagnostics.High || age >= quickWindow:
		return roundedToStep(d.now, time.Minute)
	}
	return roundedToStep(d.now, quickInterval)
}

// succeeded handles a job that is done. It is a good run, unless its route checks steps and one emitted nothing.
func (d *decision) succeeded() time.Time {
	d.watch.Ended = d.now
	switch {
	case d.Route.CheckSteps && d.Steps == nil:
		d.need = &Change{Action: CheckSteps, Priority: gcp.LateLook}
	case d.Route.CheckSteps && d.Steps.Verdict == diagnostics.Diagnosed:
		d.do(Recover)
		d.record(incident.NoOutput, *d.Steps)
	default:
		d.do(Succeed)
	}
	return time.Time{}
}

// stopped handles a job that was cancelled, drained or updated. That alone is no failure, and no recovery.
func (d *decision) stopped() time.Time {
	switch {
	case d.cancelledInTrouble() || d.Present.Kind == incident.Failure:
		return d.failed()
	case d.Present.Kind == incident.Unconfirmed:
		d.do(Withdraw)
	case d.Present.Kind == incident.Delay:
		d.do(Recover)
	default:
		d.do(UpdateJob)
	}
	followed := d.Present.Degradation() && !d.IncidentClosed // its own thread waits for a successor
	established := d.Job.StateChanged.Sub(d.Job.Created) >= leastEstablishedAge
	if d.Job.Type == diagnostics.Streaming && established && !followed {
		d.do(AwaitReplacement)
	}
	d.watch.Ended = d.now
	return time.Time{}
}

// cancelledInTrouble reports whether the job was cancelled while overdue, delayed or paused, or is a cancelled job,
// other than a stream, whose orchestrator's task failed.
func (d *decision) cancelledInTrouble() bool {
	_, overdue := d.Thresholds.Overdue(d.Job, d.now)
	wasDelayed := d.Present.Kind == incident.Delay && !isStopping(d.Present.Job.State)
	inTrouble := d.Present.Kind == incident.Pause || wasDelayed
	taskFailed := d.watch.Launch != nil && d.Job.Type != diagnostics.Streaming
	return d.Job.State == diagnostics.Cancelled && (overdue || inTrouble || taskFailed)
}

func pausesOnFailure(job diagnostics.Job) bool {
	for name, value := range job.Options {
		if strings.Contains(name+value, "pause_on_failure") {
			return true
		}
	}
	return false
}
