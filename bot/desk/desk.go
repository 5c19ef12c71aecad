// Package desk makes every change to incidents, whether the loops or a person asked for it.
// Each change updates the incident, its timeline and its thread's due time in the caller's transaction.
package desk

import (
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/store"
)

const (
	// A channel gets at most mostThreads new threads in threadWindow, page-tier ones aside.
	mostThreads  = 20
	threadWindow = 10 * time.Minute
	// gathering is how long a thread waits for further jobs before it is edited, so that a storm costs few edits.
	gathering = 3 * time.Second
)

// A Desk changes incidents within one transaction, at one moment.
type Desk struct {
	tx  *store.Tx
	now time.Time
}

// At returns a desk for a write transaction.
func At(tx *store.Tx, now time.Time) Desk { return Desk{tx, now} }

// Save stores an incident, and has Slack show it at once.
func (d Desk) Save(in incident.Incident) { d.save(in, 0) }

func (d Desk) save(in incident.Incident, delay time.Duration) {
	if in.State != incident.Open && in.Pending > 0 {
		d.dismiss(&in)
	}
	d.tx.PutIncident(in)
	if in.Placement == incident.InThread {
		d.tx.Touch(store.ThreadOf(store.IncidentThread, in.ID, in.Route.Channel), d.now, d.now.Add(delay))
	}
	if in.Overflow != 0 {
		d.tx.Touch(store.ThreadOf(store.OverflowThread, in.Overflow, in.Route.Channel), d.now, d.now.Add(gathering))
	}
}

// dismiss settles the ended jobs of a closed incident, so that a relapse does not wait for them. A job that still runs is still watched.
func (d Desk) dismiss(in *incident.Incident) {
	for _, before := range d.tx.AwaitedOf(in.ID) {
		if after := before; before.Job.State.Ended() {
			after.Outcome = incident.Dismissed
			in.Recount(before, after)
			d.tx.PutOccurrence(after)
		}
	}
}

// Log adds to the timeline of an incident that is stored already. The bot's own events are quiet unless the thread
// is there to read: a root that has yet to be posted will show their result anyway.
func (d Desk) Log(in incident.Incident, event incident.Event) {
	event.At = d.now
	if event.By == "" && !event.Calls() && (!in.MutedUntil.IsZero() || !d.posted(in)) {
		event.Quiet = true
	}
	d.tx.AddEvent(in.ID, event)
}

func (d Desk) posted(in incident.Incident) bool {
	return len(d.tx.Messages(store.ThreadID(store.IncidentThread, in.ID))) > 0
}

// place gives an open incident a thread if it should have one and the channel has room, and a line in the digest if not.
func (d Desk) place(in *incident.Incident) {
	switch {
	case in.Placement == incident.InThread, in.Route.Tier == incident.Digest, !in.MutedUntil.IsZero():
	case in.Route.Tier == incident.Page || d.hasRoom(*in):
		in.Placement = incident.InThread
	case in.Overflow == 0:
		in.Placement, in.Overflow = incident.InOverflow, in.ID
		if digests := d.tx.RecentThreads(store.OverflowThread, in.Route.Channel, d.now.Add(-threadWindow)); len(digests) > 0 {
			in.Overflow = digests[0].Subject
		}
	}
}

// hasRoom counts threads that are still to be posted too, so that the end of an outage is no flood.
// A cause that several pipelines share may take the place of a thread that has been emptied.
func (d Desk) hasRoom(in incident.Incident) bool {
	recent := d.tx.RecentThreads(store.IncidentThread, in.Route.Channel, d.now.Add(-threadWindow))
	if len(recent) < mostThreads {
		return true
	}
	taken := 0
	for _, thread := range recent {
		other := d.tx.Incident(thread.Subject)
		if other.Route.Tier == incident.Page || other.State == incident.Moved && in.Pipelines > 1 {
			continue
		}
		if taken++; taken == mostThreads {
			return false
		}
	}
	return true
}
