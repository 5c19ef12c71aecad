package lifecycle

import (
	"cmp"

	"github.com/flowmedic/flowmedic/bot/incident"
)

// move takes an occurrence to the incident that its new diagnosis belongs in, which may be its own if it was alone there.
func (e Editor) move(from incident.Incident, before, o incident.Occurrence) {
	e.leave(&from, before)
	to := e.home(o, from)
	e.join(to, o)
	switch {
	case to.ID != from.ID:
		e.left(from, to.ID)
	case o.Cause.Rule != "" && o.Cause.Key != before.Cause.Key:
		e.Log(e.tx.Incident(to.ID), incident.Event{Action: incident.WasRediagnosed, Cause: o.Cause})
	}
	e.resolveIfSettled(e.tx.Incident(to.ID), o.Outcome)
}

// Identify gives an occurrence that was recorded without its job the id of that job's, or drops it if that is recorded already.
func (e Editor) Identify(o incident.Occurrence, id string) {
	in, report := e.tx.Incident(o.Incident), e.tx.Report(o.ID)
	e.tx.DeleteOccurrence(o.ID)
	if known := e.tx.Occurrence(id); known.ID != "" {
		e.leave(&in, o)
		e.left(in, known.Incident)
		return
	}
	if in.ShownID == o.ID {
		in.ShownID = id
	}
	o.ID = id
	e.tx.PutIncident(in)
	e.tx.PutOccurrence(o)
	e.tx.PutReport(id, report)
}

func (e Editor) leave(from *incident.Incident, o incident.Occurrence) {
	from.Leave(o, !e.tx.SharesPipeline(from.ID, o))
	if from.ShownID == o.ID {
		from.ShownID = ""
	}
	e.tx.PutIncident(*from)
}

// left tidies an incident that an occurrence has left for another.
func (e Editor) left(from incident.Incident, to int64) {
	if from.Count == 0 {
		e.bequeath(&from, e.tx.Incident(to))
		from.End(incident.Moved, e.now)
		from.MovedTo = to
	} else if from.ShownID == "" {
		if rest := e.tx.Occurrences(from.ID); len(rest) > 0 {
			from.ShowOccurrence(rest[len(rest)-1])
		}
	}
	e.save(from, editDelay)
	e.resolveIfSettled(from, incident.Recovered)
}

// bequeath passes an emptied incident's owner and page on, so that nobody is called twice, or later, for one failure.
func (e Editor) bequeath(from *incident.Incident, to incident.Incident) {
	if from.State != incident.Open || to.State != incident.Open || from.Route.Channel != to.Route.Channel {
		return
	}
	to.Owner = cmp.Or(to.Owner, from.Owner)
	if from.Route == to.Route && to.Paging.Paged.IsZero() && to.Paging.Alert == "" && !from.Paging.At.IsZero() {
		if at := to.Paging.At; !at.IsZero() && at.Before(from.Paging.At) {
			from.Paging.At = at
		}
		to.Paging, from.Paging = from.Paging, incident.Paging{}
	}
	e.save(to, editDelay)
}
