package lifecycle

import (
	"slices"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// saveAction logs what a person did to an incident, marks the incident as active now, and saves it.
func (e Editor) saveAction(in incident.Incident, event incident.Event) {
	in.Active = e.now
	e.Log(in, event)
	e.Save(in)
}

// Acknowledge makes a user the owner of an open incident, and stops the pages for all that is in it now.
func (e Editor) Acknowledge(in incident.Incident, user string) {
	in.Owner = user
	e.acknowledge(&in, e.tx.PendingOf(in.ID))
	e.saveAction(in, incident.Event{Action: incident.WasAcknowledged, By: user})
}

// AnswerPage acknowledges what a page rang for, after a person has answered it in a pager.
func (e Editor) AnswerPage(page incident.Page, event incident.Event) {
	in := e.tx.Incident(page.Incident)
	e.acknowledge(&in, slices.DeleteFunc(e.tx.PendingOf(in.ID), func(o incident.Occurrence) bool {
		return !o.Paged || o.Route.Name != page.Route
	}))
	e.saveAction(in, event)
}

// acknowledge marks occurrences as acknowledged, and covers further ones in their scopes. The caller saves the
// incident.
func (e Editor) acknowledge(in *incident.Incident, occurrences []incident.Occurrence) {
	in.Cover(occurrences, e.now)
	for _, o := range occurrences {
		if !o.Acknowledged {
			e.change(in, o, func(o *incident.Occurrence) { o.Acknowledged = true })
		}
	}
}

// Reopen undoes a resolution. The user owns the incident, and the runs that people closed are awaited again.
func (e Editor) Reopen(in incident.Incident, user string) {
	in.Reopen(e.now)
	for _, o := range e.tx.Occurrences(in.ID) {
		if o.Outcome == incident.Dismissed || o.Outcome == incident.Counted {
			e.change(&in, o, func(o *incident.Occurrence) { o.Outcome = "" })
		}
	}
	in.Owner = user
	e.acknowledge(&in, e.tx.PendingOf(in.ID))
	e.reviewMutes(&in)
	e.saveAction(in, incident.Event{Action: incident.WasReopened, By: user})
}

// CountAsRerun settles the run that a success with other options came nearest to. The success is that of the given
// job or, with "", the nearest of all. It reports false if no pending run has such a candidate.
func (e Editor) CountAsRerun(in incident.Incident, user, jobID string) bool {
	pending := e.tx.PendingOf(in.ID)
	nearest, found := incident.NearestCandidate(pending, jobID)
	if !found {
		return false
	}
	jobID = nearest.Candidate.JobID
	for _, o := range pending {
		if o.Candidate == nil || o.Candidate.JobID != jobID {
			continue
		}
		sameRun := o.Pipeline == nearest.Pipeline && o.Kind != incident.Missed &&
			len(incident.RerunPolicy{}.Differences(nearest.Run, o.Run)) == 0
		e.change(&in, o, func(o *incident.Occurrence) {
			o.Candidate = nil
			if sameRun || o.ID == nearest.ID { // one success is the rerun of one run
				o.Outcome = incident.Counted
			}
		})
	}
	e.saveAction(in, incident.Event{Action: incident.RerunWasCounted, By: user, Name: jobID})
	e.resolveIfSettled(in.ID, incident.Rerun)
	return true
}

// Resolve closes an open incident. The fix may be empty.
func (e Editor) Resolve(in incident.Incident, user string, fix redact.Text) {
	in.End(incident.Resolved, e.now)
	in.ResolvedBy, in.Fix, in.FixedBy = user, fix, user
	e.saveAction(in, incident.Event{Action: incident.WasResolved, By: user, Text: fix})
}

// SayWhatFixed records the fix of an incident that is closed already, as when it resolved itself.
func (e Editor) SayWhatFixed(in incident.Incident, user string, fix redact.Text) {
	in.Fix, in.FixedBy = fix, user
	text := redact.Sprintf("What fixed it: %s", fix)
	e.saveAction(in, incident.Event{Action: incident.WasNoted, By: user, Text: text})
}

// Note adds a note.
func (e Editor) Note(in incident.Incident, user string, text redact.Text) {
	in.LastNote = text
	e.saveAction(in, incident.Event{Action: incident.WasNoted, By: user, Text: text})
}

// Correct records that the diagnosis was wrong, and what the cause was.
func (e Editor) Correct(in incident.Incident, user string, cause redact.Text) {
	in.Correction = cause
	if in.Cause.Rule == "" && in.Opinion.Given() { // the model's was the only diagnosis
		in.Opinion.Wrong = true
	}
	e.saveAction(in, incident.Event{Action: incident.WasCorrected, By: user, Text: cause})
}

// Show gives a thread to an incident that has none.
func (e Editor) Show(in incident.Incident, user string) {
	in.Placement = incident.InThread
	e.saveAction(in, incident.Event{Action: incident.WasShown, By: user, Quiet: true})
}

// Mute puts a mute in force, in place of any with the same scope.
func (e Editor) Mute(mute incident.Mute) {
	for _, other := range e.tx.Mutes(mute.Channel, e.now) {
		if other.SameScope(mute) {
			e.tx.DeleteMute(other.ID)
		}
	}
	e.tx.AddMute(mute)
	e.applyMuteChange(mute, incident.Event{Action: incident.WasMuted, By: mute.By, Until: mute.Until})
}

// Unmute lifts a mute. What it kept out of the channel is posted.
func (e Editor) Unmute(mute incident.Mute, user string) {
	e.tx.DeleteMute(mute.ID)
	e.applyMuteChange(mute, incident.Event{Action: incident.WasUnmuted, By: user})
}

// applyMuteChange reviews the open incidents that a mute covers or covered, and logs the event in each.
func (e Editor) applyMuteChange(mute incident.Mute, event incident.Event) {
	// A mute of everything would otherwise put a reply in every open thread.
	event.Quiet = len(mute.Pipelines) == 0
	for _, in := range e.tx.OpenIncidents(mute.Channel) {
		for _, pipeline := range e.tx.PipelinesOf(in.ID) {
			coversPartOfOutage := in.IsOutage() && mute.Covers(pipeline, mute.Cause) // an outage has many causes
			if mute.Covers(pipeline, in.Cause) || coversPartOfOutage {
				e.reviewMutes(&in)
				e.saveAction(in, event)
				break
			}
		}
	}
}

// reviewMutes sets an incident's MutedUntil from the mutes in force, and places it if it is not muted. The caller saves
// it.
func (e Editor) reviewMutes(in *incident.Incident) {
	in.MutedUntil = incident.MutedUntil(e.tx.Mutes(in.Route.Channel, e.now), in.Cause, e.tx.PipelinesOf(in.ID)...)
	e.place(in)
}
