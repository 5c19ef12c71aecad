// Package incident holds the lifecycle of incidents: grouping, ownership, paging and mutes. It does no I/O.
package incident

import (
	"cmp"
	"slices"
	"time"
)

const (
	// RelapseWindow is how soon after its resolution a problem reopens the same thread. It spans an hourly job's next run.
	RelapseWindow = 2 * time.Hour
	// IdleLimit is how long an incident that pages nobody may go untouched before it is archived.
	IdleLimit = 7 * day
	// namedPipelines is how many pipelines an incident remembers by name for lists.
	namedPipelines = 3
	arrivalDelay   = 10 * time.Second
)

// An Incident is one problem and one thread. It repeats enough of its occurrences to be listed without them.
type Incident struct {
	ID      int64  `json:"id"`
	Project string `json:"project"`
	Cause   Cause  `json:"cause"`
	// Route is that of the loudest occurrence; Routes names those of all.
	Route  Route    `json:"route"`
	Routes []string `json:"routes"`

	State     State     `json:"state"`
	Placement Placement `json:"placement"`
	// Overflow is the digest that lists the incident, if it was ever in one.
	Overflow int64 `json:"overflow,omitempty"`
	// MutedUntil is set while mutes cover every pipeline in the incident.
	MutedUntil time.Time `json:"mutedUntil,omitzero"`
	MovedTo    int64     `json:"movedTo,omitempty"`

	Opened   time.Time `json:"opened"`
	Reopened time.Time `json:"reopened,omitzero"`
	// Active is the time of the last occurrence or action.
	Active time.Time `json:"active"`
	Ended  time.Time `json:"ended,omitzero"`

	// ShownID is the occurrence whose report the thread shows.
	ShownID       string `json:"lead"`
	ShownPipeline string `json:"leadPipeline"`
	ShownKind     Kind   `json:"leadKind"`
	Tally

	Owner    string `json:"owner,omitempty"`
	LastNote string `json:"lastNote,omitempty"`
	// ResolvedBy is "" if the incident resolved itself.
	ResolvedBy string `json:"resolvedBy,omitempty"`
	// Fix is what a person said fixed it, and Correction what they said the cause really was.
	Fix        string    `json:"fix,omitempty"`
	Correction string    `json:"correction,omitempty"`
	Precedent  Precedent `json:"precedent,omitzero"`
	Paging     Paging    `json:"paging,omitzero"`
	Arrivals   Arrivals  `json:"arrivals,omitzero"`
}

// A Tally counts an incident's occurrences.
type Tally struct {
	Count   int `json:"count"`
	Pending int `json:"pending"`
	// Skipped counts the pending runs that later ones have passed by.
	Skipped   int `json:"skipped,omitempty"`
	Pipelines int `json:"pipelines"`
	// Named holds the first few pipelines.
	Named  []string  `json:"named"`
	Latest time.Time `json:"latest"`
}

// Arrivals are page-tier pipelines that have joined but are not yet announced. Waiting a moment makes one reply of a storm.
type Arrivals struct {
	Pipelines Excerpt[string] `json:"pipelines"`
	Due       time.Time       `json:"due"`
}

// Add notes a pipeline's arrival.
func (a *Arrivals) Add(pipeline string, now time.Time) {
	if a.Pipelines.Total++; a.Pipelines.Total <= namedPipelines {
		a.Pipelines.First = append(a.Pipelines.First, pipeline)
	}
	if a.Due.IsZero() {
		a.Due = now.Add(arrivalDelay)
	}
}

// A Precedent is an earlier incident with the same cause.
type Precedent struct {
	ID    int64     `json:"id"`
	Ended time.Time `json:"ended"`
	Fix   string    `json:"fix,omitempty"`
}

// PipelineNames returns the first few pipelines, and how many there are.
func (t Tally) PipelineNames() Excerpt[string] {
	return Excerpt[string]{First: t.Named, Total: t.Pipelines}
}

// A State is where an incident is in its life. An open one with an owner is acknowledged.
type State string

// The states. Moved is an incident whose occurrences all turned out to belong to another.
const (
	Open     State = "open"
	Resolved State = "resolved"
	Archived State = "archived"
	Moved    State = "moved"
)

// A Placement says where an incident shows in its channel.
type Placement string

// The placements. Unposted incidents still appear in lists and handoffs.
const (
	Unposted   Placement = "unposted"
	InOverflow Placement = "overflow"
	InThread   Placement = "thread"
)

// New opens an incident for an occurrence, which has yet to join it.
func New(id int64, o Occurrence, now time.Time) Incident {
	return Incident{ID: id, Project: o.Job.Project, Cause: o.Cause, Route: o.Route, State: Open, Placement: Unposted, Opened: now}
}

// Accepts reports whether a new occurrence with the incident's cause belongs in it.
func (in Incident) Accepts(now time.Time) bool {
	return in.State == Open || in.State == Resolved && now.Sub(in.Ended) < RelapseWindow
}

// Dormant reports whether the incident is open only for runs that were never rerun, while its pipelines have long
// been doing well. A new occurrence is then as much news as a relapse.
func (in Incident) Dormant(now time.Time) bool {
	return in.State == Open && in.Skipped > 0 && in.Skipped == in.Pending && now.Sub(in.Latest) > RelapseWindow
}

// Join counts an occurrence in. The thread shows the newest run of the pipeline that it began with.
func (in *Incident) Join(o Occurrence, newPipeline bool, now time.Time) {
	in.count(o, 1)
	in.Active = now
	if newPipeline {
		in.Pipelines++
		if len(in.Named) < namedPipelines {
			in.Named = append(in.Named, o.Pipeline)
		}
	}
	if in.ShownID == "" || in.ShownPipeline == o.Pipeline && !o.At.Before(in.Latest) {
		in.ShowOccurrence(o)
	}
	if o.At.After(in.Latest) {
		in.Latest = o.At
	}
	if !slices.Contains(in.Routes, o.Route.Name) {
		in.Routes = append(in.Routes, o.Route.Name)
	}
	if o.Route.Tier.loudness() > in.Route.Tier.loudness() {
		in.Route = o.Route
	}
}

// ShowOccurrence makes an occurrence the one that the thread describes.
func (in *Incident) ShowOccurrence(o Occurrence) {
	in.ShownID, in.ShownPipeline, in.ShownKind, in.Cause = o.ID, o.Pipeline, o.Kind, o.Cause
}

// Leave counts an occurrence out.
func (in *Incident) Leave(o Occurrence, lastOfPipeline bool) {
	in.count(o, -1)
	if lastOfPipeline {
		in.Pipelines--
		in.Named = slices.DeleteFunc(in.Named, func(name string) bool { return name == o.Pipeline })
	}
}

// Recount replaces an occurrence by its newer self in the tally.
func (in *Incident) Recount(before, after Occurrence) {
	in.count(before, -1)
	in.count(after, 1)
}

func (t *Tally) count(o Occurrence, by int) {
	t.Count += by
	if o.Pending() {
		t.Pending += by
		if o.Skipped {
			t.Skipped += by
		}
	}
}

// End closes the incident.
func (in *Incident) End(state State, now time.Time) {
	in.State, in.Ended, in.MutedUntil, in.Arrivals = state, now, time.Time{}, Arrivals{}
}

// Reopen starts the incident afresh after a relapse. What was thought to have fixed it evidently did not.
func (in *Incident) Reopen(now time.Time) {
	in.State, in.Ended, in.Owner, in.ResolvedBy, in.Fix = Open, time.Time{}, "", "", ""
	in.Reopened, in.Paging = now, Paging{Sent: in.Paging.Sent, Alert: in.Paging.Alert}
}

// Idle reports whether the incident should be archived.
func (in Incident) Idle(now time.Time) bool { return reached(in.idleAt(), now) }

func (in Incident) idleAt() time.Time {
	if in.State != Open || in.Route.Tier == Page || !in.MutedUntil.IsZero() {
		return time.Time{}
	}
	return in.Active.Add(IdleLimit)
}

// Due is when the incident next needs attention without anyone asking, or zero for never.
func (in Incident) Due() time.Time { return earliest(in.tendAt(), in.pagerAt()) }

// ShouldTend reports whether anything is due but a signal to PagerDuty.
func (in Incident) ShouldTend(now time.Time) bool { return reached(in.tendAt(), now) }

func (in Incident) tendAt() time.Time {
	return earliest(in.idleAt(), in.MutedUntil, in.Arrivals.Due, in.pageAt(), in.escalateAt())
}

func earliest(times ...time.Time) (first time.Time) {
	for _, at := range times {
		if !at.IsZero() && (first.IsZero() || at.Before(first)) {
			first = at
		}
	}
	return first
}

func reached(at, now time.Time) bool { return !at.IsZero() && !now.Before(at) }

// ByUrgency orders incidents for a reader: the loudest tier first, then those nobody owns, then the oldest.
func ByUrgency(a, b Incident) int {
	owned := func(in Incident) int { return min(len(in.Owner), 1) }
	return cmp.Or(
		cmp.Compare(b.Route.Tier.loudness(), a.Route.Tier.loudness()),
		cmp.Compare(owned(a), owned(b)),
		cmp.Compare(a.ID, b.ID),
	)
}

// IDs returns the ids of incidents.
func IDs(all []Incident) []int64 {
	ids := make([]int64, len(all))
	for i, in := range all {
		ids[i] = in.ID
	}
	return ids
}
