package diagnostics

import (
	"cmp"
	"time"
)

// Thresholds is how long a job may stay in a state before that is a problem. A zero field takes the default.
type Thresholds struct {
	Queued     time.Duration `json:"queued,omitempty"`
	Draining   time.Duration `json:"draining,omitempty"`
	Cancelling time.Duration `json:"cancelling,omitempty"`
	// Stuck is how long a streaming job may keep losing ground.
	Stuck time.Duration `json:"stuck,omitempty"`
	// Runtime bounds a batch job. It has no default, as it depends on the pipeline's history.
	Runtime time.Duration `json:"runtime,omitempty"`
	// Cancelled is how long a batch job must have run for its cancellation to be a failure. The default is Runtime.
	Cancelled time.Duration `json:"cancelled,omitempty"`
	// Usual is how long the pipeline's runs normally take, if known.
	Usual time.Duration `json:"usual,omitempty"`
}

const (
	defaultQueued     = 20 * time.Minute // a launch gives up after 12
	defaultDraining   = time.Hour
	defaultCancelling = 30 * time.Minute
)

// Overdue reports how long the job has been in its state, and whether that is too long.
// A batch job that was cancelled counts as overdue if it had run for long enough by then, since orchestrators cancel on
// a time-out.
func (t Thresholds) Overdue(job Job, now time.Time) (spent time.Duration, overdue bool) {
	since, limit := job.StateChanged, time.Duration(0)
	switch {
	case job.State == Queued || job.State == Pending:
		since, limit = cmp.Or(since, job.Created), cmp.Or(t.Queued, defaultQueued)
	case job.State == Draining:
		limit = cmp.Or(t.Draining, defaultDraining)
	case job.State == Cancelling:
		limit = cmp.Or(t.Cancelling, defaultCancelling)
	case job.State == Running && job.Type == Batch:
		since, limit = job.Created, t.Runtime
	case job.State == Cancelled && job.Type == Batch:
		since, now, limit = job.Created, job.StateChanged, cmp.Or(t.Cancelled, t.Runtime)
	}
	if since.IsZero() || limit == 0 {
		return 0, false
	}
	return now.Sub(since), now.Sub(since) >= limit
}
