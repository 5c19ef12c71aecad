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

func (e Editor) save(in incident.Incident, delay time.Duration) {
	if in.State != incident.Open && in.Pending > 0 {
		e.dismiss(&in)
	}
	in.ReviewBy(e.now.Add(delay))
	e.tx.PutIncident(in)
	e.touch(in, delay)
}

// touch has the messages that show an incident brought in line.
func (e Editor) touch(in incident.Incident, delay time.Duration) {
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

// Log adds to the timeline of an incident that is stored already. The bot's own events are quiet unless the thread
// is there to read: a root that has yet to be posted will show their result anyway.
func (e Editor) Log(in incident.Incident, event incident.Event) {
	event.At = e.now
	botsOwn := event.By == "" && !event.Calls()
	if botsOwn && (!in.MutedUntil.IsZero() || !e.posted(in)) {
		event.Quiet = true
	}
	e.tx.AddEvent(in.ID, event)
}

// Announce adds to an incident's timeline, and has Slack show it at once.
func (e Editor) Announce(in incident.Incident, event incident.Event) {
	e.Log(in, event)
	e.touch(in, 0)
}

func (e Editor) posted(in incident.Incident) bool {
	return len(e.tx.Messages(store.ThreadID(store.IncidentThread, in.ID))) > 0
}

// place gives an open incident a thread if it should have one and the channel has room, and a line in the digest if
// not.
func (e Editor) place(in *incident.Incident) {
	switch {
	case in.Placement == incident.InThread, in.Route.Tier == incident.DigestTier, !in.MutedUntil.IsZero():
	case in.Route.Tier == incident.PageTier || in.IsOutage() || e.hasRoom(*in):
		in.Placement = incident.InThread
	case in.Overflow == 0:
		in.Placement, in.Overflow = incident.InOverflow, in.ID
		digests := e.tx.RecentThreads(store.OverflowThread, in.Route.Channel, e.now.Add(-threadWindow))
		if len(digests) > 0 {
			in.Overflow = digests[0].Subject
		}
	}
}

// hasRoom counts threads that are still to be posted too, so that the end of an outage is no flood.
// A cause that several pipelines share may take the place of a thread that has been emptied.
func (e Editor) hasRoom(in incident.Incident) bool {
	recent := e.tx.RecentThreads(store.IncidentThread, in.Route.Channel, e.now.Add(-threadWindow))
	if len(recent) < mostThreads {
		return true
	}
	taken := 0
	for _, thread := range recent {
		other := e.tx.Incident(thread.Subject)
		if other.Route.Tier == incident.PageTier || other.State == incident.Moved && in.Pipelines > 1 {
			continue
		}
		taken++
		if taken == mostThreads {
			return false
		}
	}
	return true
}
