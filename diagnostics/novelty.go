package diagnostics

import "time"

// NeedUsual fills Probes.Usual, from the period that Report.WellUntil or Evidence.LastGood gives.
const NeedUsual Need = "usual-logs"

// beforeOnset is left out of a stream's good period, as a cause is logged before the metrics show its effect.
const beforeOnset = 15 * time.Minute

// wellUntil is the zero time unless the metrics show a running job well before they show it in trouble.
func wellUntil(job Job, findings []Finding) time.Time {
	for _, f := range findings {
		hasOnset := !f.logged() && !f.First.IsZero()
		if until := f.First.Add(-beforeOnset); hasOnset && !job.State.Ended() && until.After(job.Created) {
			return until
		}
	}
	return time.Time{}
}

// noveltyNeeds asks what the pipeline logs while it is well, if the answer could change the diagnosis.
// Each answer costs a read of the logs, so a cause that is plain from its impact asks for nothing.
// The findings are in rank order.
func (r *Report) noveltyNeeds(evidence Evidence) []Need {
	if len(r.Findings) < 2 {
		return nil
	}
	best, next := r.Findings[0], r.Findings[1]
	contested := best.logged() && best.Role != Lead && best.Impact == next.Impact
	plain := best.Impact == EndedJob || best.Impact == FailedWork && best.Confidence == High
	switch {
	case !contested || plain:
		return nil
	case !r.WellUntil.IsZero(), r.Job.State == Failed && evidence.LastGood != nil:
		return []Need{NeedUsual}
	case r.Job.State == Failed && r.Job.Name != "":
		return []Need{NeedLastGood}
	}
	return nil
}
