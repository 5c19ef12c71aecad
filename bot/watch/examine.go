package watch

import (
	"context"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/investigate"
	"github.com/flowmedic/flowmedic/diagnostics/panics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// examine diagnoses a job, and posts a failure early if that takes long. Its only error is that the job does not exist.
func (l *look) examine(ctx context.Context, job diagnostics.Job, priority gcp.Priority) (redact.Report, error) {
	request := l.Request(ctx, job)
	request.Priority = priority
	if kind := l.seen.Present.Kind; kind != incident.Failure && kind != incident.Pause {
		early := l.newEarlyPost()
		defer early.stop()
		request.Interim = func(result investigate.Result) { early.offer(ctx, result) }
	}
	result, err := l.investigate(ctx, request)
	report := result.Report
	switch {
	case gcp.IsNotFound(err):
		return report, err
	case ctx.Err() != nil:
		report = redact.Undiagnosed(job)
	case err != nil:
		l.Log.Error("diagnosis failed", "job", job.ID, "error", err)
		l.Diagnosed("error")
		report = redact.Undiagnosed(job, l.Investigator.Redactor.Gap(diagnostics.Gap{
			Source: "the evidence", Reason: "Flowmedic failed while diagnosing it, and its own log says why",
		}))
	default:
		l.Diagnosed(string(report.Verdict))
	}
	if !l.Routable(report.Job) {
		withoutLogs := redact.Undiagnosed(report.Job)
		withoutLogs.Gaps = report.Gaps
		return withoutLogs, nil
	}
	return report, nil
}

// investigate runs an investigation, and returns a panic in it as an error.
func (l *look) investigate(ctx context.Context, request investigate.Request) (result investigate.Result, err error) {
	defer panics.Recover(&err)
	return l.Investigator.Run(ctx, request)
}
