package watch

import (
	"context"
	"sync"
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/investigate"
)

// waitForCause is how long a report without a cause is held back while more evidence is gathered.
// A phone shows the first text only, and that should name the cause. A query to Cloud Logging takes up to 4.6 s.
const waitForCause = 5 * time.Second

// An earlyPost records a failure while Google is still being asked about it.
type earlyPost struct {
	look    *look
	started time.Time

	mu sync.Mutex
	// turn grows with each offer and at the end. An offer is recorded only if turn has not grown since.
	turn int
}

func (l *look) newEarlyPost() *earlyPost { return &earlyPost{look: l, started: l.Clock.Now()} }

// offer records an interim result at once if it has a cause. Without one it is recorded after waitForCause,
// unless a later offer or the look's end comes first.
func (e *earlyPost) offer(ctx context.Context, result investigate.Result) {
	job := result.Report.Job
	hasCause := result.Report.Verdict == diagnostics.Diagnosed
	pausedByError := job.State == diagnostics.Paused && hasCause
	inTrouble := job.State == diagnostics.Failed || pausedByError
	if !inTrouble || !e.look.Routable(job) {
		return
	}
	turn := e.cancelHeld()
	hold := waitForCause - e.look.Clock.Since(e.started)
	if hold > 0 && !hasCause {
		e.look.Clock.AfterFunc(hold, func() { e.post(ctx, turn, result) })
		return
	}
	e.post(ctx, turn, result)
}

func (e *earlyPost) stop() { e.cancelHeld() }

// cancelHeld cancels any offer that is being held back, and returns the turn for the next one.
func (e *earlyPost) cancelHeld() int {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.turn++
	return e.turn
}

// post records an interim result, unless a later offer or stop has cancelled its turn.
func (e *earlyPost) post(ctx context.Context, turn int, result investigate.Result) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if turn != e.turn {
		return
	}
	kind, l := incident.Failure, e.look
	switch job := result.Report.Job; {
	case job.ID == "":
		kind = incident.Unconfirmed
	case job.State == diagnostics.Paused:
		kind = incident.Pause
	}
	// The look writes its final result in any case, and returns the database's error then.
	_ = l.write(ctx, "record a failure early", func(tx *store.Tx) {
		o := l.newOccurrence(tx, kind, result.Report.Job)
		o.LogsPending = result.Waiting
		l.record(tx, lifecycle.At(tx, l.Clock.Now()), o, result.Report)
	})
	l.seen.PostedEarly = true
}
