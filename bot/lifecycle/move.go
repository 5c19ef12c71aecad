package lifecycle

import (
	"cmp"
	"slices"

	"github.com/flowmedic/flowmedic/bot/incident"
)

// move takes an occurrence to the incident that it now belongs in, which may be its own if it was alone there.
func (e Editor) move(from incident.Incident, before, o incident.Occurrence) {
	e.leave(&from, before)
	e.moveTo(from, e.incidentFor(o, from), before, o)
}

// moveTo finishes the move of an occurrence that has left its incident.
func (e Editor) moveTo(from, to incident.Incident, before, o incident.Occurrence) {
	e.join(to, o)
	e.movePage(before, to.ID, o.Route.Name)
	switch {
	case to.ID != from.ID:
		e.saveAfterMove(from, to.ID)
	case o.Cause.Rule != "" && o.Cause.Key != before.Cause.Key:
		e.Log(e.tx.Incident(to.ID), incident.Event{Action: incident.WasRediagnosed, Cause: o.Cause})
	}
	e.resolveIfSettled(to.ID, o.Outcome)
}

// Reroute gives a pending occurrence the pipeline and route that the configuration now says. If that is in another
// channel, it moves there. oldNameGone says that no route has its former route's name any more.
func (e Editor) Reroute(before incident.Occurrence, pipeline string, route incident.Route, oldNameGone bool) {
	o := before
	route.Tier = cmp.Or(o.Cause.Tier, route.Tier)
	in := e.tx.Incident(o.Incident)
	o.Pipeline, o.Route = pipeline, route
	if o.Pipeline == before.Pipeline && o.Route == before.Route {
		return
	}
	if route.Channel != before.Route.Channel {
		if in.State == incident.Open {
			e.move(in, before, o)
		}
		return
	}
	if in.Route.Name == before.Route.Name {
		in.Route = route
	}
	if oldNameGone {
		in.Routes = slices.DeleteFunc(in.Routes, func(name string) bool { return name == before.Route.Name })
	}
	in.Leave(before, e.tx.LastOfPipeline(in.ID, before).IsZero())
	in.Join(o, e.tx.LastOfPipeline(in.ID, o).IsZero(), in.Active)
	e.tx.PutOccurrence(o)
	e.movePage(before, in.ID, route.Name)
	if in.State == incident.Open {
		e.place(&in)
	}
	e.save(in, editDelay)
}

// Identify gives an occurrence that was recorded without its job the id that the job's own occurrence would have,
// or drops it if that is recorded already.
func (e Editor) Identify(o incident.Occurrence, id string) {
	in, report := e.tx.Incident(o.Incident), e.tx.Report(o.ID)
	e.tx.DeleteOccurrence(o.ID)
	if known := e.tx.Occurrence(id); known.ID != "" {
		e.leave(&in, o)
		e.replaceBy(in, o, known)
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

// replaceBy passes a dropped occurrence's acknowledgement and page to the one that is kept, and saves both incidents.
func (e Editor) replaceBy(from incident.Incident, dropped, kept incident.Occurrence) {
	to := e.tx.Incident(kept.Incident)
	e.change(&to, kept, func(o *incident.Occurrence) {
		o.Paged, o.Acknowledged = o.Paged || dropped.Paged, o.Acknowledged || dropped.Acknowledged
	})
	e.save(to, editDelay)
	e.movePage(dropped, to.ID, kept.Route.Name)
	if from.ID != to.ID {
		e.saveAfterMove(from, to.ID)
	}
}

// leave takes an occurrence out of an incident's counts, clears ShownID if it was the shown one, and stores the
// incident.
func (e Editor) leave(from *incident.Incident, o incident.Occurrence) {
	from.Leave(o, e.tx.LastOfPipeline(from.ID, o).IsZero())
	if from.ShownID == o.ID {
		from.ShownID = ""
	}
	e.tx.PutIncident(*from)
}

// movePage gives the page that rang for a moved occurrence to its new incident and route, so that nobody is called
// twice. The page stays if it also rang for an occurrence that is still pending there.
func (e Editor) movePage(gone incident.Occurrence, to int64, route string) {
	samePlace := gone.Incident == to && gone.Route.Name == route
	if !gone.Paged || samePlace {
		return
	}
	stays := func(o incident.Occurrence) bool { return o.Paged && o.Route.Name == gone.Route.Name }
	for _, page := range e.tx.LivePages(gone.Incident) {
		if page.Route == gone.Route.Name && !slices.ContainsFunc(e.tx.PendingOf(gone.Incident), stays) {
			page.Incident, page.Route = to, route
			e.tx.PutPage(page)
		}
	}
}

// saveAfterMove saves an incident that an occurrence has left for another. If that emptied it, it ends and its
// owner goes along. If all that remains in it is settled, it resolves.
func (e Editor) saveAfterMove(from incident.Incident, toID int64) {
	if from.Count == 0 {
		to := e.tx.Incident(toID)
		if to.Owner == "" && to.State == incident.Open && to.Route.Channel == from.Route.Channel {
			to.Owner = from.Owner
			e.tx.PutIncident(to)
		}
		from.End(incident.Moved, e.now)
		from.MovedTo = toID
	} else if from.ShownID == "" { // the thread showed the one that left, so it now shows the latest of the rest
		if rest := e.tx.Occurrences(from.ID); len(rest) > 0 {
			from.ShowOccurrence(rest[len(rest)-1])
		}
	}
	e.save(from, editDelay)
	e.resolveIfSettled(from.ID, incident.Recovered)
}
