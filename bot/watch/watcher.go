// Package watch follows Dataflow jobs. Notices and sweeps say which jobs to look at and when;
// a look confirms a job's state, diagnoses it if it is in trouble, and records the result.
package watch

import (
	"context"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/investigate"
)

// leastOverrun keeps a short job from being overdue merely because its workers were slow to start.
const leastOverrun = 30 * time.Minute

// A Watcher follows jobs during one term of the lease.
type Watcher struct {
	Term         *store.Term
	Config       config.Config
	Investigator *investigate.Investigator
	Clock        clockwork.Clock
	Log          *slog.Logger
	// Changed is called when there may be new work for the loops.
	Changed func()
	// Diagnosed is told each diagnosis's verdict, or "error".
	Diagnosed func(verdict string)

	// writing lets one look at a time queue for the database, so that in a storm Slack's writes do not wait behind thousands.
	writing sync.Mutex
	labels  labelCache
}

func (w *Watcher) write(ctx context.Context, work func(*store.Tx)) error {
	w.writing.Lock()
	defer w.writing.Unlock()
	defer w.Changed()
	return w.Term.Write(ctx, work)
}

// Request describes the investigation of a job, with what the bot remembers of its pipeline.
func (w *Watcher) Request(ctx context.Context, job diagnostics.Job) investigate.Request {
	return investigate.Request{
		Job:      job,
		LastGood: w.lastGood,
		Patience: func(job diagnostics.Job) diagnostics.Patience {
			// Without the pipeline's history a job is merely never overdue, and the look's next write reports the database.
			patience, _ := store.Query(ctx, w.Term.Store, func(tx *store.Tx) diagnostics.Patience { return w.patience(tx, job) })
			return patience
		},
	}
}

func (w *Watcher) goodRuns(job diagnostics.Job) store.Fact[incident.GoodRuns] {
	return store.GoodRuns(job.Project, w.Config.PipelineOf(job))
}

func (w *Watcher) remember(tx *store.Tx, run diagnostics.Run, now time.Time) {
	runs := w.goodRuns(run.Job).Get(tx)
	runs.Add(run)
	w.goodRuns(run.Job).Put(tx, runs, now)
}

func (w *Watcher) patience(tx *store.Tx, job diagnostics.Job) diagnostics.Patience {
	limits := w.Config.RouteFor(job).Thresholds
	patience := diagnostics.Patience{Queued: limits.Queued, Draining: limits.Draining, Cancelling: limits.Cancelling, Stuck: limits.Stuck, Runtime: limits.Runtime}
	if job.Type == diagnostics.Batch {
		patience.Usual = w.goodRuns(job).Get(tx).Usual()
	}
	if usual := patience.Usual; patience.Runtime == 0 && usual > 0 {
		patience.Runtime = max(time.Duration(float64(usual)*limits.RuntimeFactor), usual+leastOverrun)
	}
	return patience
}

// lastGood returns the pipeline's last good run before a job, or nil.
func (w *Watcher) lastGood(ctx context.Context, job diagnostics.Job) (*diagnostics.Run, error) {
	runs, err := store.Query(ctx, w.Term.Store, w.goodRuns(job).Get)
	run := runs.Last
	if err != nil || run.Job.ID == "" || !run.Job.Created.Before(job.Created) {
		return nil, err
	}
	if run.Options == nil { // known only from a listing
		if run.Job, err = w.Investigator.Google.Job(ctx, run.Job.JobRef); err != nil {
			return nil, err
		}
		run.Options = run.Job.Options
	}
	return &run, nil
}

// Routable reports whether a job's route is certain. If it is not, its logs must not be shown: the channel may be the wrong one.
func (w *Watcher) Routable(job diagnostics.Job) bool {
	return incident.Described(job) || !w.Config.UsesLabels()
}

// Forget drops the work that is left over from projects that are no longer watched.
func (w *Watcher) Forget(ctx context.Context) error {
	return w.write(ctx, func(tx *store.Tx) {
		for _, project := range slices.DeleteFunc(tx.PendingProjects(), w.Config.Watches) {
			tx.DropWatches(project)
			for _, o := range tx.PendingInProject(project) {
				if after := o; tx.Incident(o.Incident).State != incident.Open {
					after.Outcome = incident.Dismissed
					lifecycle.At(tx, w.Clock.Now()).Advance(o, after)
				}
			}
		}
	})
}

// occurrence starts an occurrence for a job. It reports false if the job's route ignores it.
func (w *Watcher) occurrence(id string, kind incident.Kind, job diagnostics.Job, at time.Time) (incident.Occurrence, bool) {
	route := w.Config.RouteFor(job)
	return incident.Occurrence{
		ID: id, Kind: kind, Job: job, Pipeline: w.Config.PipelineOf(job), At: at,
		Route: incident.Route{
			Name: route.Name, Channel: route.Channel, Tier: incident.Tier(route.Tier),
			RetryWindow: route.RetryWindow, EscalateAfter: route.EscalateAfter,
		},
	}, route.Tier != config.Ignore
}

// onGrid returns a multiple of step that is roughly one step away. Looks that fall due together share one log query.
func onGrid(now time.Time, step time.Duration) time.Time {
	return now.Add(step / 3).Truncate(step).Add(step)
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
