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
)

const (
	// leastOverrun keeps a short job from being overdue merely because its workers were slow to start.
	leastOverrun = 30 * time.Minute
	// fewestForOverdue is how many good runs it takes to call a running job overdue.
	fewestForOverdue = 3
	// longRun is how long a pipeline without any good run must have run for its cancellation to count as a failure.
	longRun = time.Hour
)

func (w *Watcher) goodRuns(job diagnostics.Job) store.Fact[incident.GoodRuns] {
	return store.GoodRuns(job.Project, w.Config.PipelineOf(job))
}

func (w *Watcher) rememberGoodRun(tx *store.Tx, run diagnostics.Run, now time.Time) {
	runs := w.goodRuns(run.Job).Get(tx)
	runs.Add(run)
	w.goodRuns(run.Job).Put(tx, runs, now)
}

// thresholdsFor returns how long a job may stay in each state, by its route and its pipeline's good runs.
func (w *Watcher) thresholdsFor(tx *store.Tx, job diagnostics.Job) diagnostics.Thresholds {
	set := w.Config.RouteFor(job).Thresholds
	limits := diagnostics.Thresholds{
		Queued: set.Queued, Draining: set.Draining, Cancelling: set.Cancelling, Stuck: set.Stuck, Runtime: set.Runtime,
	}
	if job.Type != diagnostics.Batch {
		return limits
	}
	runs := w.goodRuns(job).Get(tx)
	limits.Usual, limits.Cancelled = runs.Usual(), runs.Usual()
	if limits.Usual == 0 {
		limits.Cancelled = longRun
	}
	if limits.Runtime == 0 && len(runs.Recent) >= fewestForOverdue {
		limits.Runtime = max(time.Duration(float64(limits.Usual)*set.RuntimeFactor), limits.Usual+leastOverrun)
	}
	return limits
}

// lastGood returns the pipeline's last good run before a job, or nil.
func (w *Watcher) lastGood(ctx context.Context, job diagnostics.Job) (*diagnostics.Run, error) {
	runs, err := store.Query(ctx, w.Term.Store, "read the last good run", w.goodRuns(job).Get)
	run := runs.Last
	if err != nil || run.Job.ID == "" || !run.Job.Created.Before(job.Created) {
		return nil, err
	}
	if run.Options == nil { // known only from a listing
		if run.Job, err = w.Investigator.Google.Job(ctx, run.Job.JobRef); err != nil {
			return nil, err // unwrapped, as it becomes the reason of a gap
		}
		run.Options = run.Job.Options
	}
	return &run, nil
}

func rerunPolicy(route config.Route, runs incident.GoodRuns) incident.RerunPolicy {
	return incident.RerunPolicy{
		Options: route.RunOptions, AnySuccess: route.ResolveOn == config.OnSuccess, Earlier: runs.Recent,
	}
}

// succeed remembers a good run, and settles the occurrences of its pipeline that it was a rerun of.
func (w *Watcher) succeed(tx *store.Tx, edit lifecycle.Editor, run diagnostics.Run) {
	job, runs := run.Job, w.goodRuns(run.Job).Get(tx)
	runs.Add(run)
	pending := tx.PendingOfPipeline(job.Project, w.Config.PipelineOf(job))
	settle(edit, w.Config.RouteFor(job), &runs, incident.SuccessOf(job), pending)
	w.goodRuns(job).Put(tx, runs, w.Clock.Now())
}

// applySeenSuccesses applies to the failure with this id the successes that ended after it but were seen before it, as
// after downtime or when its logs are slow. The result is that of seeing them in order.
func (w *Watcher) applySeenSuccesses(tx *store.Tx, edit lifecycle.Editor, id string) {
	failure := tx.Occurrence(id)
	remembered := store.GoodRuns(failure.Project, failure.Pipeline)
	runs := remembered.Get(tx)
	for _, success := range runs.Recent {
		if success.Ended.Before(failure.At) || !tx.Occurrence(id).Pending() {
			continue
		}
		// The runs to which it was offered as a near match may now learn that it was this one's rerun.
		isUnaffected := func(o incident.Occurrence) bool { return o.ID != id && !o.HasCandidate(success.JobID) }
		affected := slices.DeleteFunc(tx.PendingOfPipeline(failure.Project, failure.Pipeline), isUnaffected)
		settle(edit, w.Config.RouteNamed(failure.Route.Name), &runs, success, affected)
		remembered.Put(tx, runs, w.Clock.Now())
	}
}

// settle applies a success to some pending occurrences, and notes in runs what it made up for.
func settle(
	edit lifecycle.Editor, route config.Route, runs *incident.GoodRuns, success incident.Success,
	pending []incident.Occurrence,
) {
	policy := rerunPolicy(route, *runs)
	for i, after := range policy.Settle(pending, success) {
		edit.Advance(pending[i], after)
		if !after.Pending() && !policy.AnySuccess {
			runs.NoteSettled(success.JobID, after)
		}
	}
}

// compareWithPending notes what a job is to some pending occurrences: a retry, a successor, or no longer either.
// It reports whether any of them waits for the job to prove healthy.
func (w *Watcher) compareWithPending(
	tx *store.Tx, job diagnostics.Job, pending []incident.Occurrence,
) (isSuccessor bool) {
	if !slices.ContainsFunc(pending, func(o incident.Occurrence) bool { return o.Job.ID != job.ID }) {
		return false
	}
	runs := w.goodRuns(job).Get(tx)
	policy := rerunPolicy(w.Config.RouteFor(job), runs)
	for _, o := range pending {
		after := policy.During(o, job, runs.Usual())
		switch {
		case job.State.Ended() && o.Successor == job.ID:
			after.Successor = ""
		case isRunningStream(job) && o.Successor == "":
			after = after.Beside(incident.Stream{Pipeline: w.Config.PipelineOf(job), Job: job})
		}
		lifecycle.At(tx, w.Clock.Now()).Advance(o, after)
		isSuccessor = isSuccessor || after.Successor == job.ID
	}
	return isSuccessor
}
