package watch

import (
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/times"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

const (
	streamingInterval = 2 * time.Minute
	// watchAfterAlert is how long a job is watched after an error or an alert that has come to nothing.
	watchAfterAlert = 15 * time.Minute
	// warmUp is how long a new job has to start its workers and catch up before its metrics count.
	warmUp = 10 * time.Minute
	// An error keeps repeating if it was logged fewestRepeats times over repeatSpan, at most repeatGap apart on
	// average, and again within repeatTimeout. A rarer one would open and resolve its incident each time.
	repeatGap     = 4 * time.Minute
	fewestRepeats = 5
	repeatSpan    = 5 * time.Minute
	repeatTimeout = 10 * time.Minute
)

// streaming handles a running streaming job, which never fails but can stall and recover.
func (d *decision) streaming() time.Time {
	alerted := d.now.Sub(d.watch.Alerted) < watchAfterAlert
	errorLogged := d.now.Sub(d.watch.ErrorLogged) < watchAfterAlert
	hasOccurrence := d.Present.ID != ""
	hasReasonToLook := alerted || errorLogged || d.HasPredecessors
	switch {
	case !hasOccurrence && (d.Route.Tier == config.Ignore || !hasReasonToLook):
		return time.Time{}
	case d.examinedWithin(pollInterval):
		return d.watch.Examined.Add(pollInterval)
	}
	priority := gcp.LateLook
	if alerted && !hasOccurrence {
		priority = gcp.Failure
	}
	report := d.diagnosis(priority)
	d.judgeStream(report, alerted, errorLogged)
	// Not every error is announced.
	if cause, found := report.Cause(); found && d.now.Sub(cause.Last) < repeatTimeout {
		d.watch.ErrorLogged = times.Later(d.watch.ErrorLogged, cause.Last)
	}
	return roundedToStep(d.now, streamingInterval)
}

// judgeStream records a stall, a repeating error or a recovery. Bad metrics are a stall only with a second sign: a
// repeating error, an occurrence already, or an alert after the warm-up.
func (d *decision) judgeStream(report redact.Report, alerted, errorLogged bool) {
	hasOccurrence, warm, repeating := d.Present.ID != "", d.now.Sub(d.Job.Created) >= warmUp, repeats(report, d.now)
	hasSecondSign := repeating || hasOccurrence || alerted && warm
	transientGap := slices.ContainsFunc(report.Gaps, func(gap diagnostics.Gap) bool { return gap.Transient })
	switch {
	case hasOccurrence && transientGap: // a look that could read less than the last must not undo it
	case report.Flow == diagnostics.Degraded && hasSecondSign:
		d.record(incident.Stall, report)
	case repeating:
		d.record(incident.Retrying, report)
	case d.watch.Lag > 0 && warm:
		d.record(incident.Stall, laggingReport(report, d.watch.Lag, d.Route.Thresholds.Freshness))
	case report.Flow == diagnostics.Flowing && warm && !transientGap:
		d.do(Recover)
		d.do(RecoverPredecessors)
	case report.Flow == "":
		d.judgeWithoutMetrics(report, alerted && (warm || hasOccurrence), errorLogged)
	}
}

// judgeWithoutMetrics decides about a stream whose flow is unknown, by its recent alerts and logged errors alone.
func (d *decision) judgeWithoutMetrics(report redact.Report, alerted, errorLogged bool) {
	unread := slices.ContainsFunc(report.Gaps, func(gap diagnostics.Gap) bool { return gap.Need == "" })
	switch {
	// Errors were all there was to go by, and they have stopped.
	case d.Present.Kind == incident.Retrying && !errorLogged && !unread:
		d.do(Recover)
		d.do(RecoverPredecessors)
	case d.Present.Kind == incident.Unconfirmed && !errorLogged && !alerted:
		d.do(Withdraw)
	case d.IncidentClosed && !alerted: // or the next alert would be taken for this one
		d.do(Dismiss)
	case d.Present.ID == "" && alerted: // the alert cannot be checked, so it is believed
		if report.Verdict == diagnostics.Healthy {
			report.Verdict = diagnostics.Inconclusive
		}
		d.record(incident.Stall, report)
	}
}

// repeats reports whether the report's cause is an error that keeps repeating.
func repeats(report redact.Report, now time.Time) bool {
	cause, _ := report.Cause()
	span := cause.Last.Sub(cause.First)
	frequent := cause.Count >= fewestRepeats && span <= time.Duration(cause.Count)*repeatGap
	return frequent && span >= repeatSpan && now.Sub(cause.Last) < repeatTimeout
}
