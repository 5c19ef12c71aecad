package watch

import (
	"context"
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
)

const (
	streamingInterval = 2 * time.Minute
	// watchAfterAlert is how long a job is watched after an error or an alert that has come to nothing.
	watchAfterAlert = 15 * time.Minute
	// warmUp is how long a new job has to start its workers and catch up before its metrics count.
	warmUp = 10 * time.Minute
	// An error keeps repeating if it was logged fewestRepeats times over repeatSpan, at most repeatGap apart on average,
	// and again within stillRepeating. A rarer one would open and resolve its incident each time.
	repeatGap      = 4 * time.Minute
	fewestRepeats  = 5
	repeatSpan     = 5 * time.Minute
	stillRepeating = 10 * time.Minute
)

// streaming handles a running streaming job, which never fails but can stall and recover.
func (l *look) streaming(ctx context.Context, job diagnostics.Job) time.Time {
	now := l.Clock.Now()
	alerted, erred := now.Sub(l.watch.Alerted) < watchAfterAlert, now.Sub(l.watch.Erred) < watchAfterAlert
	if l.open.ID == "" && l.Config.RouteFor(job).Tier == config.Ignore {
		return time.Time{}
	}
	if !alerted && !erred && l.open.ID == "" {
		// Should the database fail here, the next sweep has the job looked at again.
		if waiting, _ := store.Query(ctx, l.Term.Store, func(tx *store.Tx) []incident.Occurrence { return l.predecessors(tx, job) }); len(waiting) == 0 {
			return time.Time{}
		}
	}
	if next := l.watch.Examined.Add(pollInterval); now.Before(next) && l.result == nil {
		return next
	}
	priority := gcp.LateLook
	if alerted && l.open.ID == "" {
		priority = gcp.Failure
	}
	result := l.diagnose(ctx, job, priority)
	report := result.Report
	warm, repeating := now.Sub(job.Created) >= warmUp, repeats(report, now)
	unread := slices.ContainsFunc(report.Gaps, func(gap diagnostics.Gap) bool { return gap.Need == "" })
	blip := slices.ContainsFunc(report.Gaps, func(gap diagnostics.Gap) bool { return gap.Transient })

	switch {
	case l.open.ID != "" && blip: // a look that could read less than the last must not undo it
	case report.Flow == diagnostics.Degraded && (repeating || l.open.ID != "" || alerted && warm):
		l.record(incident.Stall, result)
	case repeating:
		l.record(incident.Retrying, result)
	case report.Flow == diagnostics.Flowing && warm && !blip:
		l.recovered(job)
	case report.Flow == "" && l.open.Kind == incident.Retrying && !erred && !unread:
		l.recovered(job) // errors were all there was to go by, and they have stopped
	case report.Flow == "" && l.open.Kind == incident.Unconfirmed && !erred && !alerted:
		l.withdraw(job)
	case report.Flow == "" && l.closed && !alerted:
		l.dismiss() // or the next alert would be taken for this one
	case report.Flow == "" && l.open.ID == "" && alerted && warm:
		if report.Verdict == diagnostics.Healthy {
			result.Report.Verdict = diagnostics.Inconclusive
		}
		l.record(incident.Stall, result) // the alert cannot be checked, so it is believed
	}
	if cause, found := report.Cause(); found && now.Sub(cause.Last) < stillRepeating {
		l.changes = append(l.changes, func(tx *store.Tx, _ lifecycle.Editor) { // not every error is announced
			watch := tx.Watch(l.watch.ID)
			watch.Erred = later(watch.Erred, cause.Last)
			tx.PutWatch(watch)
		})
	}
	return onGrid(now, streamingInterval)
}

func repeats(report diagnostics.Report, now time.Time) bool {
	cause, _ := report.Cause()
	span := cause.Last.Sub(cause.First)
	return cause.Count >= fewestRepeats && span >= repeatSpan && span <= time.Duration(cause.Count)*repeatGap && now.Sub(cause.Last) < stillRepeating
}

// predecessors returns the occurrences of replaced jobs that wait for this one to prove healthy.
func (l *look) predecessors(tx *store.Tx, job diagnostics.Job) []incident.Occurrence {
	return slices.DeleteFunc(tx.PendingOfPipeline(job.Project, l.Config.PipelineOf(job)), func(o incident.Occurrence) bool { return o.Successor != job.ID })
}

// recovered ends the job's episode, and those of the jobs that it replaced.
func (l *look) recovered(job diagnostics.Job) {
	l.advance(func(o *incident.Occurrence) { o.Outcome = incident.Recovered })
	l.changes = append(l.changes, func(tx *store.Tx, edit lifecycle.Editor) {
		for _, o := range l.predecessors(tx, job) {
			after := o
			after.Outcome = incident.Recovered
			edit.Advance(o, after)
		}
	})
}
