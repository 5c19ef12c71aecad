// Package lifecycle makes every change to incidents, whether the loops or a person asked for it.
// Each change updates the incident, its timeline and its thread's due time in the caller's transaction.
package lifecycle

import (
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/store"
)

const (
	// A channel gets at most mostThreads new threads in threadWindow, page-tier ones aside.
	mostThreads  = 20
	threadWindow = 10 * time.Minute
	// editDelay is how long a thread waits for further jobs before it is edited, so that a storm costs few edits.
	editDelay = 3 * time.Second
)

// An Editor changes incidents within one transaction, at one moment.
type Editor struct {
	tx  *store.Tx
	now time.Time
}

// At returns an editor for a write transaction.
func At(tx *store.Tx, now time.Time) Editor { return Editor{tx, now} }

// Save stores an incident, and has Slack and its pages brought in line at once.
func (e Editor) Save(in incident.Incident) { e.save(in, 0) }

// save stores an incident, and makes its review and its messages due within delay. If it is closed, its pending
// occurrences are dismissed first.
func (e Editor) save(in incident.Incident, delay time.Duration) {
	if in.State != incident.Open && in.Pending > 0 {
		e.dismiss(&in)
	}
	in.ReviewBy(e.now.Add(delay))
	e.tx.PutIncident(in)
	e.scheduleDelivery(in, delay)
}

// scheduleDelivery makes an incident's thread due within delay, and any overflow message that lists it within
// editDelay.
func (e Editor) scheduleDelivery(in incident.Incident, delay time.Duration) {
	if in.Placement == incident.InThread {
		e.tx.Touch(store.ThreadOf(store.IncidentThread, in.ID, in.Route.Channel), e.now, e.now.Add(delay))
	}
	if in.Overflow != 0 {
		e.tx.Touch(store.ThreadOf(store.OverflowThread, in.Overflow, in.Route.Channel), e.now, e.now.Add(editDelay))
	}
}

// dismiss settles a closed incident's occurrences, so that a relapse does not wait for them.
// One whose job still runs stays pending, and reopens the incident if the trouble goes on.
func (e Editor) dismiss(in *incident.Incident) {
	for _, o := range e.tx.PendingOf(in.ID) {
		if !o.Ongoing() {
			e.change(in, o, func(o *incident.Occurrence) { o.Outcome = incident.Dismissed })
		}
	}
}

// change stores an occurrence as edit leaves it, and recounts it in its incident, which the caller saves.
func (e Editor) change(
	in *incident.Incident, o incident.Occurrence, edit func(*incident.Occurrence),
) incident.Occurrence {
	before := o
	edit(&o)
	in.Recount(before, o)
	e.tx.PutOccurrence(o)
	return o
}

// Log adds an event to the timeline of a stored incident. The bot's own events, other than calls, get no reply if the
// incident is muted or its thread has not been posted.
func (e Editor) Log(in incident.Incident, event incident.Event) {
	event.At = e.now
	botsOwn := event.By == "" && !event.Calls()
	if botsOwn && (!in.MutedUntil.IsZero() || !e.isPosted(in)) {
		event.Quiet = true
	}
	e.tx.AddEvent(in.ID, event)
}

// Announce adds to an incident's timeline, and has Slack show it at once.
func (e Editor) Announce(in incident.Incident, event incident.Event) {
	e.Log(in, event)
	e.scheduleDelivery(in, 0)
}

// isPosted reports whether any message of the incident's thread has been sent to Slack.
func (e Editor) isPosted(in incident.Incident) bool {
	return len(e.tx.Messages(store.ThreadID(store.IncidentThread, in.ID))) > 0
}

// place gives an incident a thread or, if the channel has no room, a line in an overflow message. It does nothing for
// one that has a thread, is muted or is of the digest tier.
func (e Editor) place(in *incident.Incident) {
	switch {
	case in.Placement == incident.InThread, in.Route.Tier == incident.DigestTier, !in.MutedUntil.IsZero():
	case in.Route.Tier == incident.PageTier || in.IsOutage() || e.hasRoom(*in):
		in.Placement = incident.InThread
	case in.Overflow == 0:
		in.Placement, in.Overflow = incident.InOverflow, in.ID
		overflows := e.tx.RecentThreads(store.OverflowThread, in.Route.Channel, e.now.Add(-threadWindow))
		if len(overflows) > 0 {
			in.Overflow = overflows[0].Subject
		}
	}
}

// hasRoom reports whether the channel has fewer than mostThreads recent threads, counting those still to be posted.
// Page-tier threads do not count, nor do emptied ones if the incident has several pipelines.
func (e Editor) hasRoom(in incident.Incident) bool {
	recent := e.tx.RecentThreads(store.IncidentThread, in.Route.Channel, e.now.Add(-threadWindow))
	if len(recent) < mostThreads {
		return true
	}
	taken := 0
	for _, thread := range recent {
		other := e.tx.Incident(thread.Subject)
		replacesEmptied := other.State == incident.Moved && in.Pipelines > 1
		if other.Route.Tier == incident.PageTier || replacesEmptied {
			continue
		}
		taken++
		if taken == mostThreads {
			return false
		}
	}
	return true
}
