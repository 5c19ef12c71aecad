package desk

import (
	"github.com/flowmedic/flowmedic/bot/incident"
)

// act saves what a person did to an incident.
func (d Desk) act(in incident.Incident, event incident.Event) {
	in.Active = d.now
	d.Log(in, event)
	d.Save(in)
}

// Acknowledge makes a user the owner of an open incident.
func (d Desk) Acknowledge(in incident.Incident, user string) {
	in.Owner = user
	d.act(in, incident.Event{Action: incident.WasAcknowledged, By: user})
}

// Resolve closes an open incident. The fix may be empty.
func (d Desk) Resolve(in incident.Incident, user, fix string) {
	in.End(incident.Resolved, d.now)
	in.ResolvedBy, in.Fix = user, fix
	d.act(in, incident.Event{Action: incident.WasResolved, By: user, Text: fix})
}

// SayWhatFixed records the fix of an incident that is closed already, as when it resolved itself.
func (d Desk) SayWhatFixed(in incident.Incident, user, fix string) {
	in.Fix = fix
	d.act(in, incident.Event{Action: incident.WasNoted, By: user, Text: "What fixed it: " + fix})
}

// Note adds a note.
func (d Desk) Note(in incident.Incident, user, text string) {
	in.LastNote = text
	d.act(in, incident.Event{Action: incident.WasNoted, By: user, Text: text})
}

// Correct records that the diagnosis was wrong, and what the cause was.
func (d Desk) Correct(in incident.Incident, user, cause string) {
	in.Correction = cause
	d.act(in, incident.Event{Action: incident.WasCorrected, By: user, Text: cause})
}

// Show gives a thread to an incident that has none.
func (d Desk) Show(in incident.Incident, user string) {
	in.Placement = incident.InThread
	d.act(in, incident.Event{Action: incident.WasShown, By: user, Quiet: true})
}

// Mute puts a mute in force, in place of any with the same scope.
func (d Desk) Mute(mute incident.Mute) {
	for _, other := range d.tx.Mutes(mute.Channel, d.now) {
		if other.SameScope(mute) {
			d.tx.DeleteMute(other.ID)
		}
	}
	d.tx.AddMute(mute)
	d.remute(mute, incident.Event{Action: incident.WasMuted, By: mute.By, Until: mute.Until})
}

// Unmute lifts a mute. What it kept out of the channel is posted.
func (d Desk) Unmute(mute incident.Mute, user string) {
	d.tx.DeleteMute(mute.ID)
	d.remute(mute, incident.Event{Action: incident.WasUnmuted, By: user})
}

func (d Desk) remute(mute incident.Mute, event incident.Event) {
	// A mute of everything would otherwise put a reply in every open thread.
	event.Quiet = len(mute.Pipelines) == 0
	for _, in := range d.tx.OpenIncidents(mute.Channel) {
		for _, pipeline := range d.tx.PipelinesOf(in.ID) {
			if mute.Covers(pipeline, in.Cause) {
				d.reviewMutes(&in)
				d.act(in, event)
				break
			}
		}
	}
}

func (d Desk) reviewMutes(in *incident.Incident) {
	in.MutedUntil = incident.MutedUntil(d.tx.Mutes(in.Route.Channel, d.now), in.Cause, d.tx.PipelinesOf(in.ID)...)
	if in.MutedUntil.IsZero() && in.Route.Tier == incident.Page {
		in.SchedulePage(in.Latest)
	}
	d.place(in)
}
