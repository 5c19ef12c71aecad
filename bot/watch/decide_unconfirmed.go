package watch

import (
	"cmp"
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

const (
	// listingWait is how long to keep asking for a job that Dataflow does not know of.
	listingWait = 2 * time.Minute
	// alertDelay is how long after a failure its alert can open: the metric is late, and the policy may wait.
	alertDelay = time.Hour
	// retryTransientFor is how long to keep asking for a job while Dataflow's errors are transient.
	retryTransientFor = 7 * 24 * time.Hour
)

// retryTime marks the watch as unreadable, and returns when to ask Dataflow again, or zero once it has been unreadable
// for limit.
func (d *decision) retryTime(limit time.Duration) time.Time {
	d.watch.Unreadable = cmp.Or(d.watch.Unreadable, d.now)
	waited := d.now.Sub(d.watch.Unreadable)
	if waited >= limit {
		return time.Time{}
	}
	return d.now.Add(min(max(waited/2, endingInterval), time.Minute))
}

// unreadable handles a job whose state Dataflow will not give.
func (d *decision) unreadable() time.Time {
	claimedFailed := d.watch.Job.State == diagnostics.Failed
	onlyOrchestratorKnows := d.watch.Launch != nil && d.Present.ID == ""
	switch {
	case onlyOrchestratorKnows && (!gcp.IsTransient(d.Err) || d.retryTime(listingWait).IsZero()):
		return d.rejected()
	case gcp.IsTransient(d.Err):
		return d.retryTime(retryTransientFor)
	case gcp.IsNotFound(d.Err):
		if next := d.retryTime(listingWait); !next.IsZero() || !claimedFailed {
			return next
		}
	}
	announced := claimedFailed || !d.watch.ErrorLogged.IsZero() || !d.watch.Alerted.IsZero()
	switch {
	case d.IncidentClosed:
		d.do(Dismiss)
		return time.Time{}
	case d.Present.ID == "" && announced:
		d.record(incident.Unconfirmed, d.diagnosis(gcp.Failure))
	case d.Present.ID == "" || !d.Present.Pending():
		return time.Time{}
	}
	return roundedToStep(d.now, slowInterval) // the role may yet be granted
}

// madeNoJob reports whether the watch is on a launch that was rejected before there was a job.
func madeNoJob(watch incident.Watch) bool {
	return watch.Launch != nil && watch.Job.ID == "" && watch.Job.Name == ""
}

// noticeTime returns the time of the event that a notice without a job's id reported, or else when the notice came.
func noticeTime(watch incident.Watch) time.Time { return cmp.Or(watch.Job.StateChanged, watch.Noticed) }

// unlocated finds the job behind a notice that did not locate it, and passes the notice on to the watch on that job.
func (d *decision) unlocated() time.Time {
	known := d.watch.Job
	job, found := d.jobOfNotice()
	if found && known.ID != "" { // only its region was missing
		d.watch.Job.Region = job.Region
		return d.now
	}
	if found {
		d.watch.Ended = d.now
		d.changes = append(d.changes, Change{Action: PassOn, Job: job})
		return time.Time{}
	}
	transient := d.Err != nil && gcp.IsTransient(d.Err)
	switch {
	case d.watch.Launch != nil && (!transient || d.retryTime(listingWait).IsZero()):
		return d.rejected()
	case transient:
		if known.ID == "" && known.State == diagnostics.Failed {
			d.record(incident.Unconfirmed, redact.Undiagnosed(known, d.NotListed))
		}
		return d.retryTime(retryUnreadFor)
	case d.Err == nil:
		if next := d.retryTime(listingWait); !next.IsZero() || known.State != diagnostics.Failed {
			return next
		}
	}
	d.watch.Ended = d.now
	d.record(incident.Unconfirmed, redact.Undiagnosed(known, d.NotListed))
	return time.Time{}
}

// jobOfNotice returns the listed job that a notice was about: the one with its id, or else the latest of its name that
// fits. It reports false if there is none.
func (d *decision) jobOfNotice() (best diagnostics.Job, found bool) {
	known, at := d.watch.Job, noticeTime(d.watch)
	for _, job := range d.Listed {
		fits := job.State == diagnostics.Running
		switch {
		case known.ID != "":
			fits = job.ID == known.ID
		case d.watch.Launch != nil: // its task may have failed for a job that was cancelled, or that still runs
			fits = job.Created.Before(at)
		case known.State == diagnostics.Failed:
			fits = job.State == diagnostics.Failed && job.Created.Before(at)
		}
		sameName := known.Name == "" || job.Name == known.Name
		isLatest := !found || job.Created.After(best.Created)
		if fits && sameName && isLatest {
			best, found = job, true
		}
	}
	return best, found
}

// rejected records the orchestrator's report as a rejected launch, and ends the watch.
func (d *decision) rejected() time.Time {
	d.watch.Ended = d.now
	d.do(RecordRejection)
	return time.Time{}
}
