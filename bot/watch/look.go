package watch

import (
	"cmp"
	"context"
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/investigate"
)

const (
	// pollInterval is how often the state of a job that may yet fail is read.
	pollInterval = 30 * time.Second
	// A job's state can trail the line that ends it by minutes. For that long it is read every endingInterval.
	endingWindow   = 4 * time.Minute
	endingInterval = 3 * time.Second
)

// A look is one visit to a job. It reads from Google first and writes once, at the end.
type look struct {
	*Watcher
	watch incident.Watch
	// open is the job's present occurrence, or the zero one.
	open incident.Occurrence
	// closed is set if that is in an incident that is over, and postedEarly once this look has recorded a failure.
	closed, postedEarly bool
	// result is set once the job has been examined in this look.
	result  *investigate.Result
	changes []func(*store.Tx, lifecycle.Editor)
}

// Look visits a job if its watch is due. If it fails, nothing is stored and the watch stays due.
func (w *Watcher) Look(ctx context.Context, id string) error {
	l := &look{Watcher: w}
	err := w.Term.Read(ctx, func(tx *store.Tx) {
		l.watch = tx.Watch(id)
		for l.open = tx.Occurrence(l.watch.OccurrenceID()); l.watch.NextEpisode(l.open); {
			l.open = tx.Occurrence(l.watch.OccurrenceID())
		}
		l.closed = l.open.ID != "" && tx.Incident(l.open.Incident).State != incident.Open
	})
	if err != nil || l.watch.Due.IsZero() || l.watch.Due.After(w.Clock.Now()) {
		return err
	}
	next := l.visit(ctx)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return w.write(ctx, func(tx *store.Tx) { l.finish(tx, next) })
}

func (l *look) finish(tx *store.Tx, next time.Time) {
	now := l.Clock.Now()
	watch := tx.Watch(l.watch.ID) // notices may have come meanwhile
	watch.Examined, watch.Unreadable, watch.Ended, watch.Episode = l.watch.Examined, l.watch.Unreadable, l.watch.Ended, l.watch.Episode
	watch.Due = next
	switch {
	case !watch.Ended.IsZero() && next.IsZero():
		watch.Launch = nil // its text must not outlive the retention, as a watch can
	case !watch.Ended.IsZero():
	case watch.Changes != l.watch.Changes:
		watch.LookBy(now)
	case next.IsZero() && watch.Noticed.After(l.watch.Noticed):
		watch.LookBy(now.Add(pollInterval))
	}
	tx.PutWatch(watch)
	for _, change := range l.changes {
		change(tx, lifecycle.At(tx, now))
	}
}

// visit returns when to look again, or zero.
func (l *look) visit(ctx context.Context) time.Time {
	if l.watch.Job.ID == "" || l.watch.Job.Region == "" {
		return l.unidentified(ctx)
	}
	job, err := l.confirm(ctx)
	if err != nil {
		return l.unreadable(ctx, err)
	}
	l.watch.Unreadable = time.Time{}
	now := l.Clock.Now()
	ending := !job.State.Ended() && l.watch.Job.State.Ended() && now.Sub(l.watch.Noticed) < endingWindow
	switch {
	case job.State == diagnostics.Failed:
		return l.failed(ctx, job)
	case l.postedEarly || l.open.Job.State == diagnostics.Failed: // on a notice's word, which Dataflow does not bear out
		l.watch.Ended = time.Time{}
		if !ending {
			l.withdraw(job)
		}
		return now.Add(endingInterval)
	case job.State == diagnostics.Done:
		return l.succeeded(ctx, job)
	case job.State.Ended():
		return l.stopped(ctx, job)
	}
	l.watch.Ended = time.Time{}
	var next time.Time
	if job.State == diagnostics.Running && job.Type == diagnostics.Streaming && l.open.Kind != incident.Delay {
		next = l.streaming(ctx, job)
	} else {
		next = l.underway(ctx, job)
	}
	if ending {
		next = l.Clock.Now().Add(endingInterval)
	}
	return next
}

// confirm reads the job's state. Where a failure is likely it reads the logs at the same time, to save a round trip.
func (l *look) confirm(ctx context.Context) (diagnostics.Job, error) {
	switch {
	case l.open.Kind == incident.Failure && !l.watch.Ended.IsZero():
		result, err := l.examine(ctx, l.open.Job, gcp.LateLook)
		return result.Report.Job, err
	case l.watch.Job.State == diagnostics.Failed && l.watch.Examined.IsZero():
		result, err := l.examine(ctx, l.watch.Job, gcp.Failure)
		return result.Report.Job, err
	}
	return l.Investigator.Google.Job(ctx, l.watch.Job.JobRef)
}

// underway handles a job that is queued, running as a batch, or on its way to a stop.
func (l *look) underway(ctx context.Context, job diagnostics.Job) time.Time {
	now := l.Clock.Now()
	switch {
	case l.overdue(ctx, job):
		if now.Sub(l.watch.Examined) < delayInterval && (l.open.ID == "" || l.open.Job.State == job.State) {
			break
		}
		// The checks know when waiting is normal, as it is for a FlexRS job.
		if result := l.diagnose(ctx, job, gcp.Failure); result.Report.Verdict != diagnostics.Healthy {
			kind := incident.Delay
			if l.open.Degradation() { // a stuck job cannot drain, and has not recovered once it is gone
				kind = l.open.Kind
			}
			l.record(kind, result)
		}
	case job.State == diagnostics.Cancelling || job.State == diagnostics.Draining: // how it ends will tell
	case l.open.Kind == incident.Unconfirmed:
		l.withdraw(job)
	case l.open.Kind == incident.Delay:
		l.advance(func(o *incident.Occurrence) { o.Outcome, o.Job = incident.Recovered, job })
	}
	return onGrid(now, pollInterval)
}

// delayInterval is how often an overdue job is diagnosed afresh.
const delayInterval = 15 * time.Minute

func (l *look) overdue(ctx context.Context, job diagnostics.Job) bool {
	_, overdue := l.Request(ctx, job).Patience(job).Overdue(job, l.Clock.Now())
	return overdue
}

// stopped handles a job that was cancelled, drained or updated. That alone is no failure, and no recovery.
func (l *look) stopped(ctx context.Context, job diagnostics.Job) time.Time {
	ending := l.open.Job.State == diagnostics.Cancelling || l.open.Job.State == diagnostics.Draining
	gaveUp := job.State == diagnostics.Cancelled && (l.open.Kind == incident.Delay && !ending || l.overdue(ctx, job))
	switch {
	case gaveUp || l.open.Kind == incident.Failure:
		return l.failed(ctx, job)
	case l.open.Kind == incident.Unconfirmed:
		l.withdraw(job)
	case l.open.Kind == incident.Delay:
		l.advance(func(o *incident.Occurrence) { o.Outcome, o.Job = incident.Recovered, job })
	default:
		l.advance(func(o *incident.Occurrence) { o.Job = job })
	}
	l.watch.Ended = l.Clock.Now()
	return time.Time{}
}

// record files the job's present occurrence with a diagnosis.
func (l *look) record(kind incident.Kind, result investigate.Result) {
	if o, wanted := l.describe(kind, result); wanted {
		l.changes = append(l.changes, func(tx *store.Tx, edit lifecycle.Editor) { file(tx, edit, o, result.Report) })
	}
}

func (l *look) describe(kind incident.Kind, result investigate.Result) (incident.Occurrence, bool) {
	job, at := result.Report.Job, l.Clock.Now()
	if job.State.Ended() {
		at = cmp.Or(job.StateChanged, at)
	}
	o, wanted := l.occurrence(l.watch.OccurrenceID(), kind, job, at)
	if !wanted && l.open.ID != "" { // what has been reported is seen through
		o.Route, wanted = l.open.Route, true
	}
	o.LogsPending = result.Waiting
	if l.watch.Launch != nil {
		o.Link = l.watch.Launch.Link
	}
	return o, wanted
}

// withdraw takes back an unconfirmed occurrence, now that Dataflow says how the job is.
func (l *look) withdraw(job diagnostics.Job) {
	l.advance(func(o *incident.Occurrence) { o.Kind, o.Outcome, o.Job = incident.Unconfirmed, incident.Withdrawn, job })
}

// dismiss ends an occurrence whose incident is closed, when there is nothing to tell its recovery by.
func (l *look) dismiss() {
	l.advance(func(o *incident.Occurrence) { o.Outcome = cmp.Or(o.Outcome, incident.Dismissed) })
}

// advance changes the job's present occurrence, if it has one, short of a new diagnosis.
func (l *look) advance(change func(*incident.Occurrence)) {
	l.changes = append(l.changes, func(tx *store.Tx, edit lifecycle.Editor) {
		if before := tx.Occurrence(l.watch.OccurrenceID()); before.ID != "" {
			after := before
			change(&after)
			edit.Advance(before, after)
		}
	})
}
