package watch

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/investigate"
)

const (
	// lateLogs is how long after a failure its logs may still be arriving.
	lateLogs = 5 * time.Minute
	// outage is how long evidence that could not be read is tried for.
	outage = 12 * time.Hour
)

func (l *look) failed(ctx context.Context, job diagnostics.Job) time.Time {
	result := l.diagnose(ctx, job, gcp.Failure)
	report, now := result.Report, l.Clock.Now()
	l.watch.Ended = cmp.Or(l.watch.Ended, now)
	o, wanted := l.describe(incident.Failure, result)
	if !wanted {
		return time.Time{}
	}
	incomplete := slices.ContainsFunc(report.Gaps, func(gap diagnostics.Gap) bool { return gap.Transient && gap.Need == "" })
	// A look that could read less than the last must not undo it.
	if !incomplete || l.open.Kind != incident.Failure || l.open.LogsPending || l.open.Cause.Rule == "" && report.Verdict == diagnostics.Diagnosed {
		l.changes = append(l.changes, func(tx *store.Tx, edit lifecycle.Editor) {
			edit.Record(o, report)
			l.catchUp(tx, edit, o)
		})
	}
	if old := l.stillRunning(ctx, job); old != "" {
		l.advance(func(o *incident.Occurrence) { o.StillRunning = old })
	}

	cause, _ := report.Cause()
	switch age := now.Sub(l.watch.Ended); {
	case incomplete && age < outage:
		return onGrid(now, min(max(age/4, 15*time.Second), 2*time.Minute).Truncate(15*time.Second))
	case age >= lateLogs || now.Sub(o.At) > 3*lateLogs:
		return time.Time{}
	case cause.Confidence == diagnostics.High && age > 0:
		return onGrid(l.watch.Ended.Add(lateLogs+time.Minute), time.Minute)
	case cause.Confidence == diagnostics.High || age >= 90*time.Second:
		return onGrid(now, time.Minute)
	}
	return onGrid(now, 15*time.Second)
}

// catchUp applies the pipeline's recent successes to a failure that was recorded after them, as happens after downtime.
func (l *look) catchUp(tx *store.Tx, edit lifecycle.Editor, o incident.Occurrence) {
	before := tx.Occurrence(o.ID)
	after := before
	for _, success := range l.goodRuns(o.Job).Get(tx).Recent {
		if job := success.Job(); after.Pending() && job.Created.After(o.At) {
			after = after.After(job)
		}
	}
	edit.Advance(before, after)
}

// stillRunning returns the job that a failed update left in place, or "".
func (l *look) stillRunning(ctx context.Context, update diagnostics.Job) string {
	if update.Replaces == "" || l.open.StillRunning != "" || l.open.Successor != "" {
		return ""
	}
	old, err := l.Investigator.Google.Job(ctx, diagnostics.JobRef{Project: update.Project, Region: update.Region, ID: update.Replaces})
	if err != nil || old.State != diagnostics.Running {
		return ""
	}
	return old.ID
}

func (l *look) succeeded(ctx context.Context, job diagnostics.Job) time.Time {
	l.watch.Ended = l.Clock.Now()
	if l.Config.RouteFor(job).CheckSteps {
		if result, silent := l.silentStep(ctx, job); silent {
			l.advance(func(o *incident.Occurrence) { *o = o.After(job) })
			if o, wanted := l.describe(incident.NoOutput, result); wanted {
				o.ID = l.watch.ID + "#output"
				l.changes = append(l.changes, func(_ *store.Tx, edit lifecycle.Editor) { edit.Record(o, result.Report) })
			}
			return time.Time{}
		}
	}
	run := diagnostics.Run{Job: job, Options: job.Options}
	if image := job.Environment.Image; image != "" {
		run.ImageDigest, _ = l.Investigator.Google.ImageDigest(ctx, image) // needs an optional role; changes says when it lacks one
	}
	l.changes = append(l.changes, func(tx *store.Tx, edit lifecycle.Editor) { l.succeed(tx, edit, run) })
	return time.Time{}
}

// succeed remembers a good run, and settles the occurrences of its pipeline that it was a rerun of.
func (w *Watcher) succeed(tx *store.Tx, edit lifecycle.Editor, run diagnostics.Run) {
	w.remember(tx, run, w.Clock.Now())
	for _, o := range tx.PendingOfPipeline(run.Job.Project, w.Config.PipelineOf(run.Job)) {
		edit.Advance(o, o.After(run.Job))
	}
}

func (l *look) silentStep(ctx context.Context, job diagnostics.Job) (investigate.Result, bool) {
	request := l.Request(ctx, job)
	request.Priority, request.Asked = gcp.LateLook, []string{"steps"}
	result, err := l.investigate(ctx, request)
	if err != nil {
		l.Log.Error("steps not checked", "job", job.ID, "error", err)
	}
	return result, result.Report.Verdict == diagnostics.Diagnosed
}
