// Package watch follows Dataflow jobs. Notices and sweeps say which jobs to look at and when. A look observes a job,
// and the pure function decide says what follows. The sweep also notices what did not happen.
package watch

import (
	"context"
	"fmt"
	"sync"

	"github.com/jonboulle/clockwork"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/maskedlog"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/investigate"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// A Watcher follows jobs during one term of the lease.
type Watcher struct {
	Term         *store.Term
	Config       config.Config
	Investigator *investigate.Investigator
	Clock        clockwork.Clock
	Log          maskedlog.Logger
	// Changed is called when there may be new work for the loops.
	Changed func()
	// Diagnosed is told each diagnosis's verdict, or "error".
	Diagnosed func(verdict string)

	// writing lets one look at a time queue for the database, so that in a storm Slack's writes do not wait behind
	// thousands.
	writing sync.Mutex
	// described holds active jobs as Dataflow described them, by id.
	described  byProject[map[string]diagnostics.Job]
	lastSweeps byProject[sweepResult]
	forecasts  byProject[forecast]
}

// byProject keeps one value for each project. It is safe for concurrent use.
type byProject[T any] struct {
	mu     sync.Mutex
	values map[string]T
}

func (b *byProject[T]) get(project string) T {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.values[project]
}

func (b *byProject[T]) put(project string, value T) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.values == nil {
		b.values = map[string]T{}
	}
	b.values[project] = value
}

// write runs work in a write transaction, one caller at a time, and then calls Changed.
func (w *Watcher) write(ctx context.Context, purpose string, work func(*store.Tx)) error {
	w.writing.Lock()
	defer w.writing.Unlock()
	defer w.Changed()
	return w.Term.Write(ctx, purpose, work)
}

// Request describes the investigation of a job, with what the bot remembers of its pipeline.
func (w *Watcher) Request(ctx context.Context, job diagnostics.Job) investigate.Request {
	return investigate.Request{
		Job:      job,
		LastGood: w.lastGood,
		Thresholds: func(job diagnostics.Job) diagnostics.Thresholds {
			// If the database fails, the job just does not count as overdue. The look's next write returns the error.
			read := func(tx *store.Tx) diagnostics.Thresholds { return w.thresholdsFor(tx, job) }
			thresholds, _ := store.Query(ctx, w.Term.Store, "read the good runs", read)
			return thresholds
		},
	}
}

// Routable reports whether a job's route is certain.
// If it is not, its logs must not be shown: the channel may be the wrong one.
func (w *Watcher) Routable(job diagnostics.Job) bool {
	return incident.Described(job) || !w.Config.UsesLabels()
}

// Gap returns a masked explanation, safe to store or show, of why a source could not be read from Google. role is the
// IAM role that reads it.
func (w *Watcher) Gap(source, role string, err error) redact.Gap {
	return w.Investigator.Redactor.Gap(gcp.GapOf(source, role, err)) //nolint:forbidigo // this is where it is masked
}

// wrap says in an error what was being done. It returns nil for nil.
func wrap(purpose string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", purpose, err)
}
