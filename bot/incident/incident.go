// Package incident holds what the bot knows of trouble, and the rules for it. It does no I/O.
//
// Three questions are kept apart. An Incident is what people read: one cause and one thread. A Run is the work that
// must be done again. A Page is who must be woken.
package incident

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/bot/times"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

const (
	// RelapseWindow is how soon after its resolution a problem reopens the same thread, and how soon after its last
	// occurrence a thread takes a pipeline that is new to it. It spans an hourly job's next run.
	RelapseWindow = 2 * time.Hour
	// QuietLimit is how long a pipeline can have been quiet before its next occurrence is announced to the channel.
	QuietLimit = 12 * time.Hour
	// IdleLimit is how long an incident that pages nobody may go untouched before it is archived.
	IdleLimit = 7 * day
	// outageGap is how long after its last occurrence an outage takes more. Stalls are found later than failures.
	outageGap = 30 * time.Minute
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
	// Overflow is the id of the overflow message that lists the incident, or 0 if it was never in one.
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

	// Owner answers for the incident. That alone acknowledges nothing.
	Owner string `json:"owner,omitempty"`
	// Covered says until when an acknowledgement covers further occurrences, by their scope.
	Covered  map[string]time.Time `json:"covered,omitempty"`
	LastNote redact.Text          `json:"lastNote,omitzero"`
	// ResolvedBy is "" if the incident resolved itself.
	ResolvedBy string `json:"resolvedBy,omitempty"`
	// Fix is what FixedBy said fixed it, and Correction what a person said the cause really was.
	Fix        redact.Text `json:"fix,omitzero"`
	FixedBy    string      `json:"fixedBy,omitempty"`
	Correction redact.Text `json:"correction,omitzero"`
	Precedent  Precedent   `json:"precedent,omitzero"`

	Opinion SecondOpinion `json:"opinion,omitzero"`

	// Arrivals are page-tier pipelines that are new to the incident, and Returns known ones that had been quiet.
	Arrivals Arrivals `json:"arrivals,omitzero"`
	Returns  Arrivals `json:"returns,omitzero"`
	// NextPage is when the first occurrence that is waiting will ring, and ReviewAt when its pages must be planned
	// again.
	NextPage time.Time `json:"nextPage,omitzero"`
	ReviewAt time.Time `json:"reviewAt,omitzero"`
}

// A Precedent is an earlier incident with the same cause. Ended is zero if it was still open.
type Precedent struct {
	ID    int64       `json:"id"`
	Ended time.Time   `json:"ended"`
	Fix   redact.Text `json:"fix,omitzero"`
}

// A State is where an incident is in its life.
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
	return Incident{
		ID: id, Project: o.Project, Cause: o.Cause, Route: o.Route, State: Open, Placement: Unposted, Opened: now,
	}
}

// IsOutage reports whether the incident gathers occurrences of several causes that could all be Google's.
func (in Incident) IsOutage() bool { return in.Cause.Key == OutageCause.Key }

// Accepts reports whether a new occurrence with the incident's cause belongs in it. knownPipeline says that the
// incident already has an occurrence of that pipeline.
func (in Incident) Accepts(o Occurrence, knownPipeline bool, now time.Time) bool {
	if in.IsOutage() {
		return in.State == Open && o.At.Sub(in.Latest) <= outageGap
	}
	recentlyResolved := in.State == Resolved && now.Sub(in.Ended) < RelapseWindow
	live := in.State == Open || recentlyResolved
	takesNewPipelines := in.Count == 0 || o.At.Sub(in.Latest) <= RelapseWindow
	return live && (knownPipeline || takesNewPipelines)
}

// Dormant reports whether the incident is open only for runs that later successes skipped, and has had no occurrence
// for RelapseWindow. A new occurrence then reopens it as if it had been resolved.
func (in Incident) Dormant(now time.Time) bool {
	onlySkippedPending := in.Skipped > 0 && in.Skipped == in.Pending
	return in.State == Open && onlySkippedPending && now.Sub(in.Latest) > RelapseWindow
}

// Join adds an occurrence to the incident's counts and routes. It becomes the shown one if there is none, or if it is
// of the shown pipeline and no other occurrence is later.
func (in *Incident) Join(o Occurrence, newPipeline bool, now time.Time) {
	isLatestOfShownPipeline := in.ShownPipeline == o.Pipeline && !o.At.Before(in.Latest)
	if in.ShownID == "" || isLatestOfShownPipeline {
		in.ShowOccurrence(o)
	}
	in.add(o, newPipeline)
	in.Active = now
	in.AddRoute(o.Route)
}

// AddRoute adds a route to Routes. It also replaces Route if it has the same name or a louder tier.
func (in *Incident) AddRoute(route Route) {
	if !slices.Contains(in.Routes, route.Name) {
		in.Routes = append(slices.Clip(in.Routes), route.Name)
	}
	if route.Name == in.Route.Name || route.Tier.loudness() > in.Route.Tier.loudness() {
		in.Route = route
	}
}

// ShowOccurrence makes an occurrence the one that the thread describes.
func (in *Incident) ShowOccurrence(o Occurrence) {
	in.ShownID, in.ShownPipeline, in.ShownKind = o.ID, o.Pipeline, o.Kind
	if !in.IsOutage() {
		in.Cause = o.Cause
	}
}

// scopeOf names the occurrences that one page or acknowledgement stands for: a pipeline's, or in an outage a route's.
func (in Incident) scopeOf(o Occurrence) string {
	if in.IsOutage() {
		return "route " + o.Route.Name
	}
	return o.Pipeline
}

// Cover makes an acknowledgement of some occurrences apply to further ones in their scopes, for AcknowledgementLife
// from at. It drops the entries of Covered that have expired.
func (in *Incident) Cover(acknowledged []Occurrence, at time.Time) {
	covered := map[string]time.Time{}
	maps.Copy(covered, in.Covered)
	maps.DeleteFunc(covered, func(_ string, until time.Time) bool { return until.Before(at) })
	for _, o := range acknowledged {
		covered[in.scopeOf(o)] = at.Add(AcknowledgementLife)
	}
	in.Covered = covered
}

// Covers reports whether an earlier acknowledgement still applies to a new occurrence.
func (in Incident) Covers(o Occurrence, now time.Time) bool {
	return now.Before(in.Covered[in.scopeOf(o)])
}

// Attended reports whether a person has taken on everything that is pending.
func (in Incident) Attended() bool {
	if in.Pending == 0 {
		return in.State == Open && in.Owner != ""
	}
	return in.State == Open && in.Unacknowledged == 0
}

// MuteEnd returns when one of the incident's occurrences stops being muted, or zero if it is not.
func (in Incident) MuteEnd(o Occurrence, mutes []Mute) time.Time {
	return times.Later(MutedUntil(mutes, o.Cause, o.Pipeline), MutedUntil(mutes, in.Cause, o.Pipeline))
}

// End closes the incident.
func (in *Incident) End(state State, now time.Time) {
	in.State, in.Ended, in.MutedUntil, in.NextPage = state, now, time.Time{}, time.Time{}
	in.Arrivals, in.Returns, in.PendingRuns, in.Covered = Arrivals{}, Arrivals{}, Excerpt[string]{}, nil
}

// Reopen opens the incident again, and clears its owner, its Covered scopes, and who resolved and fixed it and how.
func (in *Incident) Reopen(now time.Time) {
	in.State, in.Reopened, in.Active, in.Ended = Open, now, now, time.Time{}
	in.Owner, in.Covered, in.ResolvedBy, in.Fix, in.FixedBy = "", nil, "", redact.Text{}, ""
}

// ReviewBy brings the next review forward to a time, if it was to be later or never.
func (in *Incident) ReviewBy(at time.Time) { in.ReviewAt = times.FirstDue(in.ReviewAt, at) }

// ExpectPage brings NextPage and the next review forward to a time at which an occurrence will ring. A zero time
// changes nothing.
func (in *Incident) ExpectPage(at time.Time) {
	in.NextPage = times.FirstDue(in.NextPage, at)
	in.ReviewBy(at)
}

// Idle reports whether the incident should be archived.
func (in Incident) Idle(now time.Time) bool { return times.Reached(in.archiveTime(), now) }

// archiveTime returns when the incident is archived if it stays inactive, or zero if it is closed, muted or of the page
// tier.
func (in Incident) archiveTime() time.Time {
	if in.State != Open || in.Route.Tier == PageTier || !in.MutedUntil.IsZero() {
		return time.Time{}
	}
	return in.Active.Add(IdleLimit)
}

// Due is when the incident next needs a review without anyone asking, or zero for never.
func (in Incident) Due() time.Time {
	return times.FirstDue(in.archiveTime(), in.MutedUntil, in.Arrivals.Due, in.Returns.Due, in.ReviewAt)
}

// IsDue reports whether it is time for that review.
func (in Incident) IsDue(now time.Time) bool { return times.Reached(in.Due(), now) }

// ByUrgency orders incidents for a reader: the loudest tier first, then those nobody has taken on, then the oldest.
func ByUrgency(a, b Incident) int {
	return cmp.Or(
		cmp.Compare(b.Route.Tier.loudness(), a.Route.Tier.loudness()),
		cmp.Compare(min(b.Unacknowledged, 1), min(a.Unacknowledged, 1)),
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
