package lifecycle

import (
	"github.com/flowmedic/flowmedic/bot/incident"
)

// act saves what a person did to an incident.
func (e Editor) act(in incident.Incident, event incident.Event) {
	in.Active = e.now
	e.Log(in, event)
	e.Save(in)
}

// Acknowledge makes a user the owner of an open incident.
func (e Editor) Acknowledge(in incident.Incident, user string) {
	in.Owner = user
	e.act(in, incident.Event{Action: incident.WasAcknowledged, By: user})
}

// Resolve closes an open incident. The fix may be empty.
func (e Editor) Resolve(in incident.Incident, user, fix string) {
	in.End(incident.Resolved, e.now)
	in.ResolvedBy, in.Fix = user, fix
	e.act(in, incident.Event{Action: incident.WasResolved, By: user, Text: fix})
}

// SayWhatFixed records the fix of an incident that is closed already, as when it resolved itself.
func (e Editor) SayWhatFixed(in incident.Incident, user, fix string) {
	in.Fix = fix
	e.act(in, incident.Event{Action: incident.WasNoted, By: user, Text: "What fixed it: " + fix})
}

// Note adds a note.
func (e Editor) Note(in incident.Incident, user, text string) {
	in.LastNote = text
	e.act(in, incident.Event{Action: incident.WasNoted, By: user, Text: text})
}

// Correct records that the diagnosis was wrong, and what the cause was.
func (e Editor) Correct(in incident.Incident, user, cause string) {
	in.Correction = cause
	e.act(in, incident.Event{Action: incident.WasCorrected, By: user, Text: cause})
}

// Show gives a thread to an incident that has none.
func (e Editor) Show(in incident.Incident, user string) {
	in.Placement = incident.InThread
	e.act(in, incident.Event{Action: incident.WasShown, By: user, Quiet: true})
}

// Mute puts a mute in force, in place of any with the same scope.
func (e Editor) Mute(mute incident.Mute) {
	for _, other := range e.tx.Mutes(mute.Channel, e.now) {
		if other.SameScope(mute) {
			e.tx.DeleteMute(other.ID)
		}
	}
	e.tx.AddMute(mute)
	e.remute(mute, incident.Event{Action: incident.WasMuted, By: mute.By, Until: mute.Until})
}

// Unmute lifts a mute. What it kept out of the channel is posted.
func (e Editor) Unmute(mute incident.Mute, user string) {
	e.tx.DeleteMute(mute.ID)
	e.remute(mute, incident.Event{Action: incident.WasUnmuted, By: user})
}

func (e Editor) remute(mute incident.Mute, event incident.Event) {
	// A mute of everything would otherwise put a reply in every open thread.
	event.Quiet = len(mute.Pipelines) == 0
	for _, in := range e.tx.OpenIncidents(mute.Channel) {
		for _, pipeline := range e.tx.PipelinesOf(in.ID) {
			if mute.Covers(pipeline, in.Cause) {
				e.reviewMutes(&in)
				e.act(in, event)
				break
			}
		}
	}
}

func (e Editor) reviewMutes(in *incident.Incident) {
	in.MutedUntil = incident.MutedUntil(e.tx.Mutes(in.Route.Channel, e.now), in.Cause, e.tx.PipelinesOf(in.ID)...)
	if in.MutedUntil.IsZero() && in.Route.Tier == incident.Page {
		in.SchedulePage(in.Latest)
	}
	e.place(in)
}
