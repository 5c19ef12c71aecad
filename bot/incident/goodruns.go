package incident

import (
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/bot/times"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

const rememberedRuns = 15

// GoodRuns is what is remembered of a pipeline's successes.
type GoodRuns struct {
	Last diagnostics.Run `json:"last"`
	// Recent is oldest first.
	Recent []Success `json:"recent,omitempty"`
}

// A Success is a batch job that ended well.
type Success struct {
	JobID string        `json:"jobId"`
	Ended time.Time     `json:"ended"`
	Took  time.Duration `json:"took"`
	Run   Run           `json:"run,omitzero"`
	// MadeUpFor is the time of the latest failure or missed deadline that it settled, or zero. Late marks a deadline.
	MadeUpFor time.Time `json:"madeUpFor,omitzero"`
	Late      bool      `json:"late,omitempty"`
}

// SuccessOf describes a job that is done.
func SuccessOf(job diagnostics.Job) Success {
	return Success{JobID: job.ID, Ended: job.StateChanged, Took: job.StateChanged.Sub(job.Created), Run: RunOf(job)}
}

// Add remembers a good run: as Last unless that was launched later, and in Recent if its job is done. Adding one twice
// is harmless.
func (g *GoodRuns) Add(run diagnostics.Run) {
	job := run.Job
	if !job.Created.Before(g.Last.Job.Created) {
		g.Last = run
	}
	known := slices.ContainsFunc(g.Recent, func(s Success) bool { return s.JobID == job.ID })
	if job.State != diagnostics.Done || known {
		return
	}
	g.Recent = append(g.Recent, SuccessOf(job))
	sorting.Sort(g.Recent, func(a, b Success) int { return a.Ended.Compare(b.Ended) })
	g.Recent = g.Recent[max(0, len(g.Recent)-rememberedRuns):]
}

// Usual is the median duration of recent runs, or zero if there have been none.
func (g GoodRuns) Usual() time.Duration {
	if len(g.Recent) == 0 {
		return 0
	}
	var took []time.Duration
	for _, s := range g.Recent {
		took = append(took, s.Took)
	}
	slices.Sort(took)
	return took[len(took)/2]
}

// NoteSettled remembers that a job's success settled an occurrence.
func (g *GoodRuns) NoteSettled(jobID string, o Occurrence) {
	for i, s := range g.Recent {
		if s.JobID == jobID {
			g.Recent[i].MadeUpFor, g.Recent[i].Late = times.Later(s.MadeUpFor, o.At), s.Late || o.Kind == Missed
		}
	}
}

// DoneBetween reports whether the run for a period has succeeded. A success in the period's first half does not count
// if it settled a failure or a miss of the period before. It does if it and the success before it were both late:
// the pipeline then always ends after its deadline.
func (g GoodRuns) DoneBetween(since, deadline time.Time) bool {
	middle := since.Add(deadline.Sub(since) / 2)
	for i, s := range g.Recent {
		forEarlier := !s.MadeUpFor.IsZero() && !s.MadeUpFor.After(since) && s.Ended.Before(middle)
		alwaysLate := i > 0 && s.Late && g.Recent[i-1].Late
		if s.Ended.After(since) && (!forEarlier || alwaysLate) {
			return true
		}
	}
	return false
}
