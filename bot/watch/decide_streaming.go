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
	// average, and again within stillRepeating. A rarer one would open and resolve its incident each time.
	repeatGap      = 4 * time.Minute
	fewestRepeats  = 5
	repeatSpan     = 5 * time.Minute
	stillRepeating = 10 * time.Minute
)

// streaming handles a running streaming job, which never fails but can stall and recover.
func (d *decision) streaming() time.Time {
	alerted, erred := d.now.Sub(d.watch.Alerted) < watchAfterAlert, d.now.Sub(d.watch.Erred) < watchAfterAlert
	isOpen := d.Open.ID != ""
	switch {
	case !isOpen && d.Route.Tier == config.Ignore, !isOpen && !alerted && !erred && !d.HasPredecessors:
		return time.Time{}
	case d.examinedWithin(pollInterval):
		return d.watch.Examined.Add(pollInterval)
	}
	priority := gcp.LateLook
	if alerted && !isOpen {
		priority = gcp.Failure
	}
	report := d.diagnosis(priority)
	d.judgeStream(report, alerted, erred)
	if cause, found := report.Cause(); found && d.now.Sub(cause.Last) < stillRepeating { // not every error is announced
		d.watch.Erred = times.Later(d.watch.Erred, cause.Last)
	}
	return roundedToStep(d.now, streamingInterval)
}

func (d *decision) judgeStream(report redact.Report, alerted, erred bool) {
	isOpen, warm, repeating := d.Open.ID != "", d.now.Sub(d.Job.Created) >= warmUp, repeats(report, d.now)
	passingGap := slices.ContainsFunc(report.Gaps, func(gap diagnostics.Gap) bool { return gap.Transient })
	switch {
	case isOpen && passingGap: // a look that could read less than the last must not undo it
	case report.Flow == diagnostics.Degraded && (repeating || isOpen || alerted && warm):
		d.record(incident.Stall, report)
	case repeating:
		d.record(incident.Retrying, report)
	case d.watch.Lag > 0 && warm:
		d.record(incident.Stall, overCeiling(report, d.watch.Lag, d.Route.Thresholds.Freshness))
	case report.Flow == diagnostics.Flowing && warm && !passingGap:
		d.do(Recover)
		d.do(RecoverPredecessors)
	case report.Flow == "":
		d.judgeWithoutMetrics(report, alerted && (warm || isOpen), erred)
	}
}

func (d *decision) judgeWithoutMetrics(report redact.Report, alerted, erred bool) {
	unread := slices.ContainsFunc(report.Gaps, func(gap diagnostics.Gap) bool { return gap.Need == "" })
	switch {
	// Errors were all there was to go by, and they have stopped.
	case d.Open.Kind == incident.Retrying && !erred && !unread:
		d.do(Recover)
		d.do(RecoverPredecessors)
	case d.Open.Kind == incident.Unconfirmed && !erred && !alerted:
		d.do(Withdraw)
	case d.IncidentClosed && !alerted: // or the next alert would be taken for this one
		d.do(Dismiss)
	case d.Open.ID == "" && alerted: // the alert cannot be checked, so it is believed
		if report.Verdict == diagnostics.Healthy {
			report.Verdict = diagnostics.Inconclusive
		}
		d.record(incident.Stall, report)
	}
}

func repeats(report redact.Report, now time.Time) bool {
	cause, _ := report.Cause()
	span := cause.Last.Sub(cause.First)
	frequent := cause.Count >= fewestRepeats && span <= time.Duration(cause.Count)*repeatGap
	return frequent && span >= repeatSpan && now.Sub(cause.Last) < stillRepeating
}
