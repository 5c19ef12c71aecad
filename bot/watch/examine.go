package watch

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"github.com/flowmedic/flowmedic/bot/desk"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/investigate"
)

// hopeForCause is how long a report without a cause is held back while more evidence is gathered.
// A phone shows the first text only, and that should name the cause.
const hopeForCause = 2 * time.Second

// diagnose examines a job whose state is known.
func (l *look) diagnose(ctx context.Context, job diagnostics.Job, priority gcp.Priority) investigate.Result {
	result, err := l.examine(ctx, job, priority)
	if err != nil {
		return undiagnosed(job, gcp.GapOf("the job", "", err))
	}
	return result
}

// examine investigates the job, once in a look. Its only error is that the job does not exist.
func (l *look) examine(ctx context.Context, job diagnostics.Job, priority gcp.Priority) (investigate.Result, error) {
	if l.result != nil {
		return *l.result, nil
	}
	request := l.Request(ctx, job)
	request.Priority = priority
	if l.open.Kind != incident.Failure {
		early := &earlyPost{look: l, started: l.Clock.Now()}
		defer early.stop()
		request.Interim = func(result investigate.Result) { early.offer(ctx, result) }
	}
	result, err := l.investigate(ctx, request)
	switch {
	case gcp.IsNotFound(err):
		return result, err
	case ctx.Err() != nil:
		result = undiagnosed(job)
	case err != nil:
		l.Log.Error("diagnosis failed", "job", job.ID, "error", err)
		l.Diagnosed("error")
		result = undiagnosed(job, diagnostics.Gap{Source: "the evidence", Reason: "Flowmedic failed while diagnosing it, and its own log says why"})
	default:
		l.Diagnosed(string(result.Report.Verdict))
	}
	l.result, l.watch.Examined = &result, l.Clock.Now()
	return result, nil
}

func (l *look) investigate(ctx context.Context, request investigate.Request) (result investigate.Result, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return l.Investigator.Run(ctx, request)
}

func undiagnosed(job diagnostics.Job, gaps ...diagnostics.Gap) investigate.Result {
	return investigate.Result{Report: diagnostics.Report{Job: job, Verdict: diagnostics.Inconclusive, Gaps: gaps}}
}

// An earlyPost records a failure while its investigation is still going on.
type earlyPost struct {
	look    *look
	started time.Time

	mu sync.Mutex
	// turn grows with each offer and at the end, which cancels any that is being held back.
	turn int
}

func (e *earlyPost) offer(ctx context.Context, result investigate.Result) {
	job := result.Report.Job
	// Without the job's labels it might go to a channel that it does not route to.
	if job.State != diagnostics.Failed || !result.Confirmed && e.look.Config.UsesLabels() {
		return
	}
	turn := e.nextTurn()
	if hold := hopeForCause - e.look.Clock.Since(e.started); hold > 0 && result.Report.Verdict != diagnostics.Diagnosed {
		e.look.Clock.AfterFunc(hold, func() { e.post(ctx, turn, result) })
		return
	}
	e.post(ctx, turn, result)
}

func (e *earlyPost) stop() { e.nextTurn() }

func (e *earlyPost) nextTurn() int {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.turn++
	return e.turn
}

func (e *earlyPost) post(ctx context.Context, turn int, result investigate.Result) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if turn != e.turn {
		return
	}
	if o, wanted := e.look.describe(incident.Failure, result); wanted {
		// The look records its final result in any case, and reports the database then.
		_ = e.look.write(ctx, func(tx *store.Tx) { desk.At(tx, e.look.Clock.Now()).Record(o, result.Report) })
	}
}
