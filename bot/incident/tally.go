package incident

import (
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/bot/times"
)

// mostNamed is how many pipelines and runs an incident remembers by name for lists.
const mostNamed = 3

// A Tally counts an incident's occurrences.
type Tally struct {
	Count   int `json:"count"`
	Pending int `json:"pending"`
	// Unacknowledged counts the pending occurrences that nobody has taken on, and Skipped those that later runs have
	// passed by.
	Unacknowledged int `json:"unacknowledged,omitempty"`
	Skipped        int `json:"skipped,omitempty"`
	Pipelines      int `json:"pipelines"`
	// Named holds the first few pipelines.
	Named []string `json:"named"`
	// PendingRuns holds the labels of the runs that are pending. They may hold options' values.
	PendingRuns Excerpt[string] `json:"pendingRuns,omitzero"`
	Latest      time.Time       `json:"latest"`
}

// PipelineNames returns the first few pipelines, and how many there are.
func (t Tally) PipelineNames() Excerpt[string] {
	return Excerpt[string]{First: t.Named, Total: t.Pipelines}
}

// Recount updates the counts for an occurrence that has changed from before to after.
func (t *Tally) Recount(before, after Occurrence) {
	t.count(before, -1)
	t.count(after, 1)
}

// Leave takes an occurrence out of the counts, and its pipeline too if lastOfPipeline is set.
func (t *Tally) Leave(o Occurrence, lastOfPipeline bool) {
	t.count(o, -1)
	if lastOfPipeline {
		t.Pipelines--
		t.Named = slices.DeleteFunc(slices.Clone(t.Named), func(name string) bool { return name == o.Pipeline })
	}
}

func (t *Tally) add(o Occurrence, newPipeline bool) {
	t.count(o, 1)
	t.Latest = times.Later(t.Latest, o.At)
	if newPipeline {
		t.Pipelines++
		if len(t.Named) < mostNamed {
			t.Named = append(t.Named, o.Pipeline)
		}
	}
	if t.Count == 1 {
		t.NameRuns([]Occurrence{o})
	}
}

// count adds by, which is 1 or -1, to each count that includes the occurrence.
func (t *Tally) count(o Occurrence, by int) {
	t.Count += by
	if !o.Pending() {
		return
	}
	t.Pending += by
	if o.Skipped {
		t.Skipped += by
	}
	if !o.Acknowledged {
		t.Unacknowledged += by
	}
}

// NameRuns sets PendingRuns from all of the incident's pending occurrences.
func (t *Tally) NameRuns(pending []Occurrence) {
	t.PendingRuns = ExcerptOf(PendingLabels(pending), mostNamed)
}

// arrivalDelay is how long arrivals are collected, so that one reply announces many.
const arrivalDelay = 10 * time.Second

// Arrivals are pipelines that have joined an incident, and are yet to be announced.
type Arrivals struct {
	Pipelines Excerpt[string] `json:"pipelines"`
	Due       time.Time       `json:"due"`
}

// Add notes a pipeline's arrival.
func (a *Arrivals) Add(pipeline string, now time.Time) {
	a.Pipelines.Total++
	if a.Pipelines.Total <= mostNamed {
		a.Pipelines.First = append(a.Pipelines.First, pipeline)
	}
	if a.Due.IsZero() {
		a.Due = now.Add(arrivalDelay)
	}
}

// Take empties the arrivals and returns their pipelines, if it is time to announce them.
func (a *Arrivals) Take(now time.Time) (pipelines Excerpt[string], due bool) {
	due = times.Reached(a.Due, now)
	if due {
		pipelines, *a = a.Pipelines, Arrivals{}
	}
	return pipelines, due
}
