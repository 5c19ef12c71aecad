package watch

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/times"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/investigate"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// A look is one visit to a job. It reads from Google first, has decide say what follows, and writes once, at the end.
type look struct {
	*Watcher
	watch incident.Watch
	seen  Observation
}

// A write is one of a look's changes to the database.
type write func(*store.Tx, lifecycle.Editor)

// Look visits a job if its watch is due. If it fails, nothing is stored and the watch stays due.
func (w *Watcher) Look(ctx context.Context, id string) error {
	l := &look{Watcher: w}
	if err := w.Term.Read(ctx, "read the watch", func(tx *store.Tx) { l.load(tx, id) }); err != nil {
		return err
	}
	if l.watch.Due.IsZero() || l.watch.Due.After(w.Clock.Now()) {
		return nil
	}
	if err := l.observe(ctx); err != nil {
		return err
	}
	decided, changes := decide(l.watch, l.seen, w.Clock.Now())
	for len(changes) > 0 && l.fetchEvidence(ctx, changes[0]) {
		decided, changes = decide(l.watch, l.seen, w.Clock.Now())
	}
	var writes []write
	for _, change := range changes {
		writes = append(writes, l.prepare(ctx, change))
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return w.write(ctx, "store what the look found", func(tx *store.Tx) {
		now := w.Clock.Now()
		tx.PutWatch(mergeWatch(l.watch, decided, tx.Watch(id), now))
		for _, write := range writes {
			write(tx, lifecycle.At(tx, now))
		}
		if job := l.seen.Job; l.seen.Err == nil && job.ID != "" {
			w.compareWithPending(tx, job, tx.PendingOfPipeline(job.Project, w.Config.PipelineOf(job)))
		}
	})
}

// load reads the watch and its present occurrence, skipping the episodes that are over.
func (l *look) load(tx *store.Tx, id string) {
	l.watch = tx.Watch(id)
	present := tx.Occurrence(l.watch.OccurrenceID())
	for l.watch.NextEpisode(present) {
		present = tx.Occurrence(l.watch.OccurrenceID())
	}
	closed := present.ID != "" && tx.Incident(present.Incident).State != incident.Open
	l.seen = Observation{Present: present, IncidentClosed: closed}
}

// mergeWatch returns the stored watch with what a look decided. If notices have changed it since the look loaded it,
// the next look is brought forward as they need.
func mergeWatch(loaded, decided, stored incident.Watch, now time.Time) incident.Watch {
	watch := stored
	watch.Examined, watch.Unreadable, watch.Ended = decided.Examined, decided.Unreadable, decided.Ended
	watch.Episode, watch.Due = decided.Episode, decided.Due
	watch.ErrorLogged = times.Later(stored.ErrorLogged, decided.ErrorLogged)
	if decided.Job.Region != loaded.Job.Region {
		watch.Job.Region = decided.Job.Region
	}
	switch {
	case stored.Launch != nil && loaded.Launch == nil:
		watch.LookBy(now)
	case !watch.Ended.IsZero() && watch.Due.IsZero():
		watch.Launch = nil // its text must not outlive the retention, as a watch can
	case !watch.Ended.IsZero():
	case stored.Changes != loaded.Changes:
		watch.LookBy(now)
	case watch.Due.IsZero() && stored.Noticed.After(loaded.Noticed):
		watch.LookBy(now.Add(pollInterval))
	}
	return watch
}

// observe reads the job's state. Where a failure is likely it reads the logs at the same time, to save a round trip.
func (l *look) observe(ctx context.Context) error {
	seen, known := &l.seen, l.watch.Job
	switch {
	case madeNoJob(l.watch):
		return nil
	case !isLocated(l.watch):
		l.list(ctx)
		return nil
	case seen.Present.Kind == incident.Failure && !l.watch.Ended.IsZero():
		l.observeWithLogs(ctx, seen.Present.Job, gcp.LateLook)
	case (known.State == diagnostics.Failed || known.State == diagnostics.Paused) && l.watch.Examined.IsZero():
		l.observeWithLogs(ctx, known, gcp.Failure)
	default:
		seen.Job, seen.Err = l.Investigator.Google.Job(ctx, known.JobRef)
	}
	if seen.Err != nil {
		l.Log.Warn("job not read", "job", known.ID, "error", seen.Err)
		seen.Job = known
		return nil //nolint:nilerr // the error is part of the observation, and decide acts on it
	}
	seen.Route = l.Config.RouteFor(seen.Job)
	if seen.Job.State == diagnostics.Failed || seen.Job.State == diagnostics.Done {
		return nil
	}
	return l.Term.Read(ctx, "read the pipeline's history", func(tx *store.Tx) {
		seen.Thresholds = l.thresholdsFor(tx, seen.Job)
		seen.HasPredecessors = isRunningStream(seen.Job) && len(predecessors(tx, seen.Job)) > 0
	})
}

// observeWithLogs diagnoses the job, and sets the observation's Job and either its Report or its Err.
func (l *look) observeWithLogs(ctx context.Context, job diagnostics.Job, priority gcp.Priority) {
	report, err := l.examine(ctx, job, priority)
	if l.seen.Job, l.seen.Err = report.Job, err; err == nil {
		l.seen.Report = &report
	}
}

var errNotListed = errors.New("no failed job of that name is listed in Dataflow")

// list reads the jobs that a notice without an id or a region could be about.
func (l *look) list(ctx context.Context) {
	known, early := l.watch.Job, l.newEarlyPost()
	defer early.stop()
	if known.ID == "" && l.seen.Present.ID == "" {
		early.offer(ctx, investigate.Result{Report: redact.Undiagnosed(known), Waiting: true})
	}
	l.seen.Listed, l.seen.Err = l.Investigator.Google.Jobs(ctx, gcp.Listing{
		Project: known.Project, Region: known.Region, Name: known.Name, Since: noticeTime(l.watch).Add(-alertDelay),
	})
	l.seen.NotListed = l.Gap("the job", gcp.DataflowRole, cmp.Or(l.seen.Err, errNotListed))
}

// fetchEvidence adds to the observation the diagnosis or the steps check that a change asks for. It reports false if
// the change asks for neither.
func (l *look) fetchEvidence(ctx context.Context, change Change) bool {
	job := l.seen.Job
	switch change.Action {
	case Diagnose:
		report, err := l.examine(ctx, job, change.Priority)
		if err != nil {
			report = redact.Undiagnosed(job, l.Gap("the job", "", err))
		}
		l.seen.Report = &report
	case CheckSteps:
		request := l.Request(ctx, job)
		request.Priority, request.Asked = change.Priority, []string{"steps"}
		result, err := l.investigate(ctx, request)
		if err != nil {
			l.Log.Error("steps not checked", "job", job.ID, "error", err)
		}
		l.seen.Steps = &result.Report
	default:
		return false
	}
	return true
}
