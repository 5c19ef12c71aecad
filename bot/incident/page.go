package incident

import (
	"slices"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/bot/times"
)

const (
	// AcknowledgementLife is how long an acknowledgement, or a page that is still ringing, covers further
	// occurrences of the same pipelines. It is shorter than a day, so that tomorrow's failure rings.
	AcknowledgementLife = 12 * time.Hour
	// burstWindow is how long a page that is still ringing covers other pipelines too, so that a storm rings once.
	burstWindow = 15 * time.Minute
)

// A Page is one call for a person, about one route's occurrences in one incident.
type Page struct {
	ID       int64     `json:"id"`
	Incident int64     `json:"incident"`
	Route    string    `json:"route"`
	State    PageState `json:"state"`
	Rang     time.Time `json:"rang"`
	// Pipelines are those that it rings for, and CauseKey is that of its incident. Both are set again if that changes.
	Pipelines Excerpt[string] `json:"pipelines,omitzero"`
	CauseKey  string          `json:"causeKey,omitempty"`
	// Key names the page to pagers, which fold repeated events by it.
	Key string `json:"key"`
	// Mentions are in order: whoever is on call, and then each escalation.
	Mentions []Mention `json:"mentions,omitempty"`
	Alerts   []Alert   `json:"alerts,omitempty"`
}

// A PageState is what a page's pagers should show.
type PageState string

// The states of a page. One that has ended never rings again: a later page takes its place.
const (
	Ringing  PageState = "ringing"
	Answered PageState = "answered"
	Ended    PageState = "ended"
)

// A Mention is one step of a page in Slack.
type Mention struct {
	At time.Time `json:"at"`
	// User and Group are whom it names. With Everyone it is the last resort, a message to the whole channel.
	User     string `json:"user,omitempty"`
	Group    string `json:"group,omitempty"`
	Everyone bool   `json:"everyone,omitempty"`
	// Incident and Event locate its message: the thread, and the place in its timeline.
	Incident int64 `json:"incident,omitempty"`
	Event    int   `json:"event,omitempty"`
	// CheckAt is when to make sure that the message can have reached someone. It is zero once that is done.
	CheckAt time.Time `json:"checkAt,omitzero"`
}

// An Alert is a page as one pager has it.
type Alert struct {
	// Pager is the pager's kind and a digest of its address, so that an alert outlives its route's name.
	// An alert from schema 1 has only the kind.
	Pager string `json:"pager"`
	// Sent is the last state that the pager accepted, or "". CauseKey is the page's at that time.
	Sent     PageState `json:"sent,omitempty"`
	CauseKey string    `json:"causeKey,omitempty"`
	// Dropped is set once the route no longer uses the pager, and Refused once nothing more can be sent to it.
	Dropped bool `json:"dropped,omitempty"`
	Refused bool `json:"refused,omitempty"`
	// RetryAt is set after a failure, and ReadAt if the pager can be asked whether a person has answered.
	RetryAt time.Time `json:"retryAt,omitzero"`
	ReadAt  time.Time `json:"readAt,omitzero"`
}

// IsFor reports whether the alert belongs to a pager. It compares by prefix, as an old alert has only the kind.
func (a Alert) IsFor(pager string) bool { return strings.HasPrefix(pager, a.Pager) }

// ToSend returns what a pager must be told to agree with the page, or "". An alert that rings for an earlier cause is
// triggered again, which gives the pager the new summary and wakes nobody twice.
func (p Page) ToSend(alert Alert) PageState {
	wanted := p.State
	if alert.Dropped {
		wanted = Ended
	}
	// After a failure the pager may have the alert all the same.
	neverHeard := alert.Sent == "" && alert.RetryAt.IsZero()
	upToDate := alert.Sent == wanted && (wanted != Ringing || alert.CauseKey == p.CauseKey)
	pagerIsAhead := alert.Sent == Ended || alert.Sent == Answered && wanted == Ringing
	nothingToEnd := neverHeard && wanted != Ringing
	if alert.Refused || upToDate || pagerIsAhead || nothingToEnd {
		return ""
	}
	return wanted
}

// UsePagers gives the page an alert for each of its route's pagers, and marks its other alerts as Dropped.
func (p *Page) UsePagers(pagers []string) {
	p.Alerts = slices.Clone(p.Alerts)
	for i, alert := range p.Alerts {
		at := slices.IndexFunc(pagers, alert.IsFor)
		p.Alerts[i].Dropped = at < 0
		if at >= 0 {
			p.Alerts[i].Pager = pagers[at]
		}
	}
	for _, pager := range pagers {
		if !slices.ContainsFunc(p.Alerts, func(alert Alert) bool { return alert.IsFor(pager) }) {
			p.Alerts = append(p.Alerts, Alert{Pager: pager})
		}
	}
}

// Due is when the page next needs a call to a pager or to Slack, or zero for never.
func (p Page) Due() (due time.Time) {
	for _, alert := range p.Alerts {
		switch {
		case p.ToSend(alert) != "":
			due = times.FirstDue(due, times.Later(p.Rang, alert.RetryAt))
		case p.State != Ended:
			due = times.FirstDue(due, alert.ReadAt)
		}
	}
	for _, mention := range p.Mentions {
		if p.State == Ringing {
			due = times.FirstDue(due, mention.CheckAt)
		}
	}
	return due
}

// A PageReview is all that decides whether one route's people are called about one incident.
type PageReview struct {
	Incident Incident
	// Page is the route's present page, or the zero one.
	Page Page
	// Pending are the route's pending occurrences of the page tier.
	Pending []Occurrence
	Mutes   []Mute
	// EscalateAfter is the time between two mentions.
	EscalateAfter time.Duration
	// NextPagingTime returns the first moment, from the given one on, that is within the route's paging hours.
	NextPagingTime func(time.Time) time.Time
}

// A PagePlan is what to do about a page now.
type PagePlan struct {
	// State is that of the present page. If Ring is set it is Ended, as a new page takes its place.
	State          PageState
	Ring, Escalate bool
	// Pipelines are those that someone is being called for.
	Pipelines []string
	// Paged has the occurrences whose Paged field changes, with its new value.
	Paged map[string]bool
	// NextRing is when an occurrence that is waiting will ring, and Next when to plan again. Either may be zero.
	NextRing, Next time.Time
}

// Plan works out the state that the page should be in.
func (r PageReview) Plan(now time.Time) PagePlan {
	plan := PagePlan{State: Ended, Paged: map[string]bool{}}
	var ringing, due []Occurrence
	for _, o := range r.Pending {
		switch mutedUntil := r.Incident.MuteEnd(o, r.Mutes); {
		case !mutedUntil.IsZero():
			plan.Next = times.FirstDue(plan.Next, mutedUntil)
			if o.Paged {
				plan.Paged[o.ID] = false
			}
		case o.Acknowledged:
			if r.Page.ID != 0 {
				plan.State = Answered
			}
		case o.Paged && r.Page.State == Ringing:
			ringing = append(ringing, o)
		default:
			if at := r.NextPagingTime(times.Later(o.PageTime(), now)); at.After(now) {
				plan.NextRing = times.FirstDue(plan.NextRing, at)
			} else {
				due, plan.Paged[o.ID] = append(due, o), true
			}
		}
	}
	plan.Next, plan.Pipelines = times.FirstDue(plan.Next, plan.NextRing), pipelinesOf(slices.Concat(due, ringing))
	switch {
	case !r.needsNoNewPage(due, ringing, now):
		plan.State, plan.Ring = Ended, true
		plan.Next = times.FirstDue(plan.Next, now.Add(r.EscalateAfter))
	case len(ringing) > 0:
		plan.State = Ringing
		at := r.escalationTime(now)
		plan.Escalate = times.Reached(at, now)
		if plan.Escalate {
			at = now.Add(r.EscalateAfter)
		}
		plan.Next = times.FirstDue(plan.Next, at)
	}
	return plan
}

// needsNoNewPage reports whether each due occurrence is covered by the page that is ringing: any is within burstWindow,
// and later only one in the scope of a ringing occurrence. It is true if none is due.
func (r PageReview) needsNoNewPage(due, ringing []Occurrence, now time.Time) bool {
	age, covered := now.Sub(r.Page.Rang), map[string]bool{}
	pageIsCurrent := age < AcknowledgementLife && !r.Page.Rang.Before(r.Incident.Reopened)
	for _, o := range ringing {
		covered[r.Incident.scopeOf(o)] = pageIsCurrent
	}
	inBurst := len(ringing) > 0 && age < burstWindow
	return inBurst || !slices.ContainsFunc(due, func(o Occurrence) bool { return !covered[r.Incident.scopeOf(o)] })
}

// escalationTime returns when the page's next mention is due, from now on and within the paging hours. It returns zero
// once an escalation has gone to the whole channel.
func (r PageReview) escalationTime(now time.Time) time.Time {
	mentions, last := r.Page.Mentions, r.Page.Rang
	if n := len(mentions); n > 1 && mentions[n-1].Everyone {
		return time.Time{}
	} else if n > 0 {
		last = mentions[n-1].At
	}
	return r.NextPagingTime(times.Later(last.Add(r.EscalateAfter), now))
}

// PageTime is when the occurrence rings, unless it is settled, acknowledged or muted first.
func (o Occurrence) PageTime() time.Time {
	at := o.Recorded.Add(o.Route.RetryWindow)
	if o.Retry.JobID != "" || o.Successor != "" {
		return times.Later(at, o.Retry.HoldUntil)
	}
	return at
}

// AcknowledgedBefore reports whether the latest acknowledgement in an occurrence's scope was given before the
// occurrence was recorded. It is false if there is none.
func (in Incident) AcknowledgedBefore(o Occurrence) bool {
	until, found := in.Covered[in.scopeOf(o)]
	return found && until.Add(-AcknowledgementLife).Before(o.Recorded)
}

// RaiseRoute gives the incident the route of its loudest pending occurrence, if that is louder than its own. This is
// needed after the configuration has lowered the tier of the incident's route.
func (in *Incident) RaiseRoute(pending []Occurrence) {
	for _, o := range pending {
		if o.Route.Tier.loudness() > in.Route.Tier.loudness() {
			in.Route = o.Route
		}
	}
}

// pipelinesOf returns the occurrences' pipelines, sorted and without repeats.
func pipelinesOf(all []Occurrence) (names []string) {
	for _, o := range all {
		names = append(names, o.Pipeline)
	}
	slices.Sort(names)
	return slices.Compact(names)
}
