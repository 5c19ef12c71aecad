package diagnostics

import "time"

// NeedUsual fills Probes.Usual, from the period that Report.WellUntil or Evidence.LastGood gives.
const NeedUsual Need = "usual-logs"

// beforeOnset is left out of a stream's good period, as a cause is logged before the metrics show its effect.
const beforeOnset = 15 * time.Minute

// wellUntil returns when a job that has not ended was last known to be well: beforeOnset before its metrics show
// trouble. It is zero if no measured finding gives such a time within the job's life.
func wellUntil(job Job, findings []Finding) time.Time {
	for _, f := range findings {
		hasOnset := !f.logged() && !f.First.IsZero()
		if until := f.First.Add(-beforeOnset); hasOnset && !job.State.Ended() && until.After(job.Created) {
			return until
		}
	}
	return time.Time{}
}

// usualLogNeeds asks what the pipeline logs while it is well, or first for its last good run. As that costs a log read,
// it returns nil unless the answer could reorder the top two findings, which must be in rank order.
func (r *Report) usualLogNeeds(evidence Evidence) []Need {
	if len(r.Findings) < 2 {
		return nil
	}
	best, next := r.Findings[0], r.Findings[1]
	tiedOnImpact := best.logged() && best.Role != Lead && best.Impact == next.Impact
	clearCause := best.Impact == EndedJob || best.Impact == FailedWork && best.Confidence == High
	switch {
	case !tiedOnImpact || clearCause:
		return nil
	case !r.WellUntil.IsZero(), r.Job.State == Failed && evidence.LastGood != nil:
		return []Need{NeedUsual}
	case r.Job.State == Failed && r.Job.Name != "":
		return []Need{NeedLastGood}
	}
	return nil
}
