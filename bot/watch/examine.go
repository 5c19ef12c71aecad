package watch

import (
	"context"
	"fmt"
	"runtime/debug"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/investigate"
)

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
		early := l.early()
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
	if !l.Routable(result.Report.Job) {
		result = undiagnosed(result.Report.Job, result.Report.Gaps...)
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
