package incident

import (
	"slices"
	"time"
)

// Paging is how far the call for a person has got.
type Paging struct {
	// At is when to page, once the retry window has passed. It is zero if no occurrence asks for a page.
	At        time.Time `json:"at,omitzero"`
	Paged     time.Time `json:"paged,omitzero"`
	OnCall    string    `json:"onCall,omitempty"`
	Escalated bool      `json:"escalated,omitempty"`

	// ByPager is set if the page goes to PagerDuty too, where Alert names it.
	ByPager bool   `json:"byPager,omitempty"`
	Alert   string `json:"alert,omitempty"`
	// Sent is the last thing that PagerDuty accepted, and RetryAt when to try again after it did not.
	Sent    Signal    `json:"sent,omitempty"`
	RetryAt time.Time `json:"retryAt,omitzero"`
}

// A Signal is an event for PagerDuty.
type Signal string

// The signals.
const (
	Trigger     Signal = "trigger"
	Acknowledge Signal = "acknowledge"
	Resolve     Signal = "resolve"
)

// SchedulePage starts the retry window at a time, unless it has started earlier.
func (in *Incident) SchedulePage(start time.Time) {
	in.Paging.At = earliest(in.Paging.At, start.Add(in.Route.RetryWindow))
}

// CallFor returns the pipelines that someone should be called for now: those of the page tier that have an
// occurrence pending and are not muted. Without any, it returns when a mute next ends, or zero.
func (in Incident) CallFor(all []Occurrence, mutes []Mute) (pipelines Excerpt[string], later time.Time) {
	var names []string
	for _, o := range all {
		calledBefore := o.Skipped && o.At.Before(in.Reopened.Add(-RelapseWindow))
		if !o.Pending() || o.Route.Tier != Page || calledBefore {
			continue
		}
		if until := MutedUntil(mutes, in.Cause, o.Pipeline); until.IsZero() {
			names = append(names, o.Pipeline)
		} else {
			later = earliest(later, until)
		}
	}
	slices.Sort(names)
	return ExcerptOf(slices.Compact(names), namedPipelines), later
}

func (in Incident) unattended() bool {
	return in.State == Open && in.Owner == "" && in.MutedUntil.IsZero()
}

func (in Incident) pageAt() time.Time {
	if !in.unattended() || !in.Paging.Paged.IsZero() {
		return time.Time{}
	}
	return in.Paging.At
}

// escalateAt is zero once PagerDuty has the alert, since that escalates by itself.
func (in Incident) escalateAt() time.Time {
	p := in.Paging
	if !in.unattended() || p.Paged.IsZero() || p.Escalated || p.Sent == Trigger {
		return time.Time{}
	}
	return p.Paged.Add(in.Route.EscalateAfter)
}

func (in Incident) pagerAt() time.Time {
	if in.NextSignal() == "" {
		return time.Time{}
	}
	if in.Paging.RetryAt.IsZero() {
		return in.Opened
	}
	return in.Paging.RetryAt
}

// ShouldPage reports whether it is time to call whoever is on call.
func (in Incident) ShouldPage(now time.Time) bool { return reached(in.pageAt(), now) }

// ShouldEscalate reports whether it is time to call the backup.
func (in Incident) ShouldEscalate(now time.Time) bool { return reached(in.escalateAt(), now) }

// ShouldSignal reports whether it is time to send NextSignal.
func (in Incident) ShouldSignal(now time.Time) bool { return reached(in.pagerAt(), now) }

// NextSignal is what PagerDuty must be told to agree with the incident, or "".
func (in Incident) NextSignal() Signal {
	p := in.Paging
	alerting := p.Sent == Trigger || p.Sent == Acknowledge
	switch {
	case alerting && (in.State != Open || p.Paged.IsZero()): // ended, even if it has relapsed since
		return Resolve
	case p.Sent == Trigger && in.Owner != "":
		return Acknowledge
	case !alerting && p.ByPager && in.unattended():
		return Trigger
	}
	return ""
}
