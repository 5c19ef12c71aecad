package desk

import (
	"cmp"

	"github.com/flowmedic/flowmedic/bot/incident"
)

// move takes an occurrence to the incident that its new diagnosis belongs in, which may be its own if it was alone there.
func (d Desk) move(from incident.Incident, before, o incident.Occurrence) {
	d.leave(&from, before)
	to := d.home(o, from)
	d.join(to, o)
	switch {
	case to.ID != from.ID:
		d.left(from, to.ID)
	case o.Cause.Rule != "" && o.Cause.Key != before.Cause.Key:
		d.Log(d.tx.Incident(to.ID), incident.Event{Action: incident.WasRediagnosed, Cause: o.Cause})
	}
	d.resolveIfSettled(d.tx.Incident(to.ID), o.Outcome)
}

// Identify gives an occurrence that was recorded without its job the id of that job's, or drops it if that is recorded already.
func (d Desk) Identify(o incident.Occurrence, id string) {
	in, report := d.tx.Incident(o.Incident), d.tx.Report(o.ID)
	d.tx.DeleteOccurrence(o.ID)
	if known := d.tx.Occurrence(id); known.ID != "" {
		d.leave(&in, o)
		d.left(in, known.Incident)
		return
	}
	if in.Lead == o.ID {
		in.Lead = id
	}
	o.ID = id
	d.tx.PutIncident(in)
	d.tx.PutOccurrence(o)
	d.tx.PutReport(id, report)
}

func (d Desk) leave(from *incident.Incident, o incident.Occurrence) {
	from.Leave(o, !d.tx.SharesPipeline(from.ID, o))
	if from.Lead == o.ID {
		from.Lead = ""
	}
	d.tx.PutIncident(*from)
}

// left tidies an incident that an occurrence has left for another.
func (d Desk) left(from incident.Incident, to int64) {
	if from.Count == 0 {
		d.bequeath(&from, d.tx.Incident(to))
		from.End(incident.Moved, d.now)
		from.MovedTo = to
	} else if from.Lead == "" {
		if rest := d.tx.Occurrences(from.ID); len(rest) > 0 {
			from.ShowOccurrence(rest[len(rest)-1])
		}
	}
	d.save(from, gathering)
	d.resolveIfSettled(from, incident.Recovered)
}

// bequeath passes an emptied incident's owner and page on, so that nobody is called twice, or later, for one failure.
func (d Desk) bequeath(from *incident.Incident, to incident.Incident) {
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
	d.save(to, gathering)
}
