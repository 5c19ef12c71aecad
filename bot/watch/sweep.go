package watch

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/notice"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/checks"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
)

const (
	// overlap covers a job whose end is listed later than it is dated.
	overlap = 10 * time.Minute
	// backfill is how far back the first sweep learns the pipelines' good runs.
	backfill = 7 * 24 * time.Hour
	// proven is how long a streaming job must have run to count as a good run.
	proven     = time.Hour
	sweepBatch = 200
)

// Sweep finds the trouble in a project that nobody announced, with one listing and one read of metrics.
func (w *Watcher) Sweep(ctx context.Context, project string) error {
	now := w.Clock.Now()
	coverage, err := w.coverage(ctx, project, now)
	if err != nil {
		return err
	}
	since := coverage.Swept.Add(-overlap)
	if coverage.Swept.IsZero() {
		since = coverage.First.Add(-backfill)
	}
	jobs, listErr := w.Jobs(ctx, gcp.Listing{Project: project, Since: since})
	s := sweep{Watcher: w, now: now, first: coverage.First, streaming: map[string]bool{}}
	for _, job := range jobs {
		s.streaming[job.ID] = streams(job)
	}
	if slices.ContainsFunc(jobs, streams) {
		if s.freshness, err = w.Investigator.Google.Freshness(ctx, project, now); err != nil {
			w.Log.Warn("streaming jobs not swept", "project", project, "error", err)
		}
	}
	for batch := range slices.Chunk(jobs, sweepBatch) {
		err := w.write(ctx, func(tx *store.Tx) {
			for _, job := range batch {
				s.consider(tx, job)
			}
		})
		if err != nil {
			return err
		}
	}
	return errors.Join(listErr, w.write(ctx, func(tx *store.Tx) {
		if listErr == nil {
			coverage.Sweep(now)
			store.Coverage(project).Put(tx, coverage, now)
			return
		}
		for _, spot := range coverage.BlindSince(now, now) {
			warning := view.Blind(spot, gcp.GapOf("its jobs", gcp.DataflowRole, listErr))
			tx.Say(fmt.Sprint("blind-", project, "-", spot.From.Unix()), store.Answer{Channel: w.Config.Channel, Pages: []chat.Message{warning}}, now)
		}
	}))
}

// coverage returns a project's record, which begins before the first attempt to sweep it.
func (w *Watcher) coverage(ctx context.Context, project string, now time.Time) (incident.Coverage, error) {
	coverage, err := store.Query(ctx, w.Term.Store, store.Coverage(project).Get)
	if err != nil || !coverage.First.IsZero() {
		return coverage, err
	}
	coverage = incident.Coverage{Project: project, First: now}
	return coverage, w.write(ctx, func(tx *store.Tx) { store.Coverage(project).Put(tx, coverage, now) })
}

func streams(job diagnostics.Job) bool {
	return job.Type == diagnostics.Streaming && job.State == diagnostics.Running
}

type sweep struct {
	*Watcher
	now, first time.Time
	freshness  map[string]diagnostics.Series
	// streaming tells by id whether a job is a running stream.
	streaming map[string]bool
}

func (s sweep) consider(tx *store.Tx, job diagnostics.Job) {
	switch {
	case job.State.Ended() && job.StateChanged.Before(s.first):
		if job.State == diagnostics.Done {
			s.remember(tx, diagnostics.Run{Job: job}, s.now)
		}
	case job.State.Ended():
		applyNotice(tx, notice.Notice{Kind: notice.StateChange, Job: identifiers(job)}, s.now)
	case streams(job):
		s.stream(tx, job)
	default:
		if _, overdue := s.patience(tx, job).Overdue(job, s.now); overdue {
			watch := s.watchOn(tx, job)
			watch.LookBy(onGrid(s.now, pollInterval))
			tx.PutWatch(watch)
		}
	}
}

func (s sweep) watchOn(tx *store.Tx, job diagnostics.Job) incident.Watch {
	watch := tx.Watch(incident.WatchID(job.JobRef))
	watch.ID, watch.Job.JobRef, watch.Job.Name, watch.Noticed = incident.WatchID(job.JobRef), job.JobRef, job.Name, s.now
	return watch
}

func (s sweep) stream(tx *store.Tx, job diagnostics.Job) {
	stuck := checks.Stuck(s.freshness[job.ID], s.now, s.Config.RouteFor(job).Thresholds.Stuck)
	succeeds := false
	for _, o := range tx.PendingOfPipeline(job.Project, s.Config.PipelineOf(job)) {
		after := o
		if !s.streaming[o.Successor] {
			after = o.Beside(job)
			lifecycle.At(tx, s.now).Advance(o, after)
		}
		succeeds = succeeds || after.Successor == job.ID
	}
	if !stuck && !succeeds {
		if s.now.Sub(job.Created) > proven && s.goodRuns(job).Get(tx).Last.Job.Created.Before(job.Created) {
			s.remember(tx, diagnostics.Run{Job: job}, s.now)
		}
		return
	}
	watch := s.watchOn(tx, job)
	if stuck {
		watch.Alerted = s.now
	}
	if watch.Due.IsZero() {
		watch.Due = later(s.now, job.Created.Add(warmUp))
	}
	tx.PutWatch(watch)
}
