package watch

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/notice"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/investigate"
)

const (
	// notYetListed is how long a job that Dataflow does not know of is asked after.
	notYetListed = 2 * time.Minute
	// alertDelay is how long after a failure its alert can open: the metric is late, and the policy may wait.
	alertDelay = time.Hour
)

// retry returns when to ask Dataflow again, or zero once that has gone on for longer than limit.
func (l *look) retry(limit time.Duration) time.Time {
	now := l.Clock.Now()
	l.watch.Unreadable = cmp.Or(l.watch.Unreadable, now)
	waited := now.Sub(l.watch.Unreadable)
	if waited >= limit {
		return time.Time{}
	}
	return now.Add(min(max(waited/2, endingInterval), time.Minute))
}

// unreadable handles a job whose state Dataflow will not give.
func (l *look) unreadable(ctx context.Context, err error) time.Time {
	l.Log.Warn("job not read", "job", l.watch.Job.ID, "error", err)
	claimed := l.watch.Job.State == diagnostics.Failed
	switch {
	case gcp.IsTransient(err):
		return l.retry(7 * 24 * time.Hour)
	case l.watch.Launch != nil:
		return l.rejected()
	case gcp.IsNotFound(err):
		if next := l.retry(notYetListed); !next.IsZero() || !claimed {
			return next
		}
	}
	if l.open.ID == "" && (claimed || !l.watch.Erred.IsZero() || !l.watch.Alerted.IsZero()) {
		l.record(incident.Unconfirmed, l.diagnose(ctx, l.watch.Job, gcp.Failure))
	}
	if l.closed {
		l.dismiss()
	} else if len(l.changes) > 0 || l.open.ID != "" && l.open.Pending() { // the role may yet be granted
		return onGrid(l.Clock.Now(), delayInterval)
	}
	return time.Time{}
}

// unidentified finds the job behind a notice that did not locate it, and passes the notice on to the watch on that job.
func (l *look) unidentified(ctx context.Context) time.Time {
	known := l.watch.Job
	if l.watch.Launch != nil && known.ID == "" {
		return l.rejected()
	}
	at := cmp.Or(known.StateChanged, l.watch.Noticed)
	early := l.early()
	if known.ID == "" && l.open.ID == "" {
		early.offer(ctx, investigate.Result{Report: undiagnosed(known).Report, Waiting: true})
	}
	jobs, err := l.Investigator.Google.Jobs(ctx, gcp.Listing{Project: known.Project, Region: known.Region, Name: known.Name, Since: at.Add(-alertDelay)})
	early.stop()
	if job, found := l.meant(jobs, at); found {
		return l.identified(job)
	}
	gap := gcp.GapOf("the job", gcp.DataflowRole, err)
	if err != nil && gcp.IsTransient(err) {
		if known.ID == "" && known.State == diagnostics.Failed {
			l.record(incident.Unconfirmed, undiagnosed(known, gap))
		}
		return l.retry(outage)
	}
	if l.watch.Launch != nil {
		return l.rejected()
	}
	if err == nil {
		if next := l.retry(notYetListed); !next.IsZero() || known.State != diagnostics.Failed {
			return next
		}
		gap = diagnostics.Gap{Source: "the job", Reason: "Dataflow lists no failed job of that name"}
	}
	l.watch.Ended = l.Clock.Now()
	l.record(incident.Unconfirmed, undiagnosed(known, gap))
	return time.Time{}
}

// meant picks the job that a notice was about: the one with its id, the last to fail before its alert, or the running one.
func (l *look) meant(jobs []diagnostics.Job, at time.Time) (best diagnostics.Job, found bool) {
	known := l.watch.Job
	for _, job := range jobs {
		fits := job.State == diagnostics.Running
		switch {
		case known.ID != "":
			fits = job.ID == known.ID
		case known.State == diagnostics.Failed:
			fits = job.State == diagnostics.Failed && job.Created.Before(at)
		}
		if fits && (known.Name == "" || job.Name == known.Name) && (!found || job.Created.After(best.Created)) {
			best, found = job, true
		}
	}
	return best, found
}

func (l *look) identified(job diagnostics.Job) time.Time {
	now := l.Clock.Now()
	if l.watch.Job.ID != "" { // only its region was missing
		l.changes = append(l.changes, func(tx *store.Tx, _ lifecycle.Editor) {
			watch := tx.Watch(l.watch.ID)
			watch.Job.Region = job.Region
			tx.PutWatch(watch)
		})
		return now
	}
	passed := notice.Notice{Kind: notice.LagAlert, Job: identifiers(job)}
	if job.State == diagnostics.Failed {
		passed.Kind = notice.FailureAlert
	}
	l.watch.Ended = now
	l.changes = append(l.changes, func(tx *store.Tx, edit lifecycle.Editor) {
		applyNotice(tx, passed, now)
		if o := tx.Occurrence(l.watch.OccurrenceID()); o.ID != "" {
			edit.Identify(o, tx.Watch(incident.WatchID(job.JobRef)).OccurrenceID())
		}
	})
	return time.Time{}
}

// file records an occurrence, unless it is an alert without its job, and a failure of that name is already reported.
func file(tx *store.Tx, edit lifecycle.Editor, o incident.Occurrence, report diagnostics.Report) {
	repeats := func(other incident.Occurrence) bool {
		return other.ID != o.ID && other.Kind == incident.Failure && other.Job.Name == o.Job.Name && o.At.Sub(other.At) < alertDelay
	}
	unlocated := o.Kind == incident.Unconfirmed && o.Job.ID == "" && tx.Occurrence(o.ID).ID == ""
	if !unlocated || !slices.ContainsFunc(tx.History(o.Route.Channel, o.Pipeline, 1), repeats) {
		edit.Record(o, report)
	}
}

// rejected records a launch from the orchestrator's account of it alone.
func (l *look) rejected() time.Time {
	launch, now := l.watch.Launch, l.Clock.Now()
	result := l.Investigator.Text(launch.Error)
	at := cmp.Or(l.watch.Job.StateChanged, now)
	result.Report.Job = diagnostics.Job{
		JobRef: l.watch.Job.JobRef, Name: launch.Pipeline, State: diagnostics.Failed, Created: at, StateChanged: at, SDK: result.Report.Job.SDK,
	}
	if result.Report.Verdict != diagnostics.Diagnosed {
		result.Report.Verdict = diagnostics.Inconclusive
		result.Report.Findings = append([]diagnostics.Finding{{
			Rule: "launch-rejected", Category: diagnostics.Unknown, Confidence: diagnostics.Low,
			Title: "The launch was rejected", Generic: "The launch was rejected",
			Evidence: []diagnostics.Quote{{Text: launch.Error, Source: "orchestrator"}},
			Fixes:    []diagnostics.Fix{{Text: "Read the orchestrator's log of this run."}},
		}}, result.Report.Findings...)
	}
	l.watch.Ended = now
	l.record(incident.Rejection, result)
	return time.Time{}
}

func identifiers(job diagnostics.Job) diagnostics.Job {
	return diagnostics.Job{JobRef: job.JobRef, Name: job.Name, State: job.State}
}
