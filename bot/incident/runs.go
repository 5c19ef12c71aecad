package incident

import (
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
)

const (
	rememberedRuns = 15
	fewestForUsual = 3
)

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
	// Name and Parameters tell which run it was a rerun of.
	Name       string            `json:"name"`
	Parameters map[string]string `json:"parameters,omitzero"`
}

// Job is as much of the job as is remembered.
func (s Success) Job() diagnostics.Job {
	return diagnostics.Job{
		JobRef: diagnostics.JobRef{ID: s.JobID}, Name: s.Name, State: diagnostics.Done, Created: s.Ended.Add(-s.Took), StateChanged: s.Ended, Parameters: s.Parameters,
	}
}

// Add remembers a good run. Adding one twice is harmless.
func (g *GoodRuns) Add(run diagnostics.Run) {
	job := run.Job
	if !job.Created.Before(g.Last.Job.Created) {
		g.Last = run
	}
	if job.State != diagnostics.Done || slices.ContainsFunc(g.Recent, func(s Success) bool { return s.JobID == job.ID }) {
		return
	}
	g.Recent = append(g.Recent, Success{JobID: job.ID, Ended: job.StateChanged, Took: job.StateChanged.Sub(job.Created), Name: job.Name, Parameters: job.Parameters})
	slices.SortFunc(g.Recent, func(a, b Success) int { return a.Ended.Compare(b.Ended) })
	g.Recent = g.Recent[max(0, len(g.Recent)-rememberedRuns):]
}

// Usual is the median duration of recent runs, or zero if there have been too few.
func (g GoodRuns) Usual() time.Duration {
	if len(g.Recent) < fewestForUsual {
		return 0
	}
	var took []time.Duration
	for _, s := range g.Recent {
		took = append(took, s.Took)
	}
	slices.Sort(took)
	return took[len(took)/2]
}
