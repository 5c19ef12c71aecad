package lifecycle

import "github.com/flowmedic/flowmedic/bot/incident"

// NoteMissedDeadline says in the thread of a pending occurrence that its pipeline has now missed a deadline too.
// An acknowledgement that is too old to cover a new failure lapses, so that the page rings. It reports false, and
// does nothing, if that thread is elsewhere or quieter than a thread for the miss would be.
func (e Editor) NoteMissedDeadline(o, missed incident.Occurrence) bool {
	in := e.tx.Incident(o.Incident)
	muted := !in.MuteEnd(o, e.tx.Mutes(o.Route.Channel, e.now)).IsZero()
	asLoud := o.Route.Channel == missed.Route.Channel && !missed.Route.Tier.LouderThan(o.Route.Tier)
	if muted || !asLoud || in.State != incident.Open {
		return false
	}
	if o.Acknowledged && !in.Covers(o, e.now) {
		e.change(&in, o, func(o *incident.Occurrence) { o.Acknowledged, o.Paged = false, false })
	}
	e.Log(in, incident.Event{Action: incident.DeadlinePassed, Name: o.Pipeline, Until: missed.At, Whom: in.Owner})
	e.Save(in)
	return true
}
