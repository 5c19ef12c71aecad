package lifecycle

import (
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/diagnostics"
)

// Record files an occurrence with its diagnosis. Recording it again updates it in place, or moves it
// if its cause now belongs to another incident.
func (e Editor) Record(o incident.Occurrence, report diagnostics.Report) {
	o.Cause = incident.CauseOf(report, o.Job.Project, o.Pipeline)
	before := e.tx.Occurrence(o.ID)
	if before.ID == "" {
		e.join(e.home(o, incident.Incident{}), o)
		e.tx.PutReport(o.ID, report)
		return
	}
	in := e.tx.Incident(before.Incident)
	o.Incident, o.Progress = before.Incident, before.Progress
	if o.Kind == before.Kind {
		o.At = before.At
	}
	if cause, _ := report.Cause(); o.Kind == incident.Stall && before.Kind == incident.Stall && before.Cause.Rule != "" && cause.Count == 0 {
		o.Cause.Key = before.Cause.Key // its metrics change shape as a stall develops, but only a logged error is a new cause
	}
	if e.posted(in) && incident.Described(before.Job) {
		o.Route = before.Route
	}
	rediagnosed := e.tx.PutReport(o.ID, report)
	regrouped := o.Cause.Key != before.Cause.Key || o.Pipeline != before.Pipeline || o.Route != before.Route
	switch {
	case !before.Pending() && before.Job.State.Ended() && o.Route.Channel == before.Route.Channel:
		// It has been dealt with, and a late log is no reason to raise it again.
		o.Cause.Key, o.Pipeline, o.Route = before.Cause.Key, before.Pipeline, before.Route
		e.update(in, before, o, rediagnosed)
	case regrouped || in.State != incident.Open && o.Kind == incident.Failure:
		e.move(in, before, o)
	default:
		e.update(in, before, o, rediagnosed)
	}
}

func (e Editor) update(in incident.Incident, before, o incident.Occurrence, rediagnosed bool) {
	e.tx.PutOccurrence(o)
	if in.ShownID == o.ID {
		in.ShowOccurrence(o)
	}
	if o.Kind != before.Kind || o.Job.State != before.Job.State || in.ShownID == o.ID && (rediagnosed || o.LogsPending != before.LogsPending) {
		e.Save(in)
	}
}

// home finds the incident that an occurrence belongs in. Failing that it reuses spare, if that will do, or opens one.
func (e Editor) home(o incident.Occurrence, spare incident.Incident) incident.Incident {
	earlier := e.tx.IncidentsWithCause(o.Route.Channel, o.Cause.Key)
	if i := slices.IndexFunc(earlier, func(in incident.Incident) bool { return in.Accepts(e.now) }); i >= 0 {
		return earlier[i]
	}
	in := spare
	if in.State != incident.Open || in.Count > 0 || in.Route != o.Route {
		in = incident.New(e.tx.NextID(), o, e.now)
	}
	in.Precedent = incident.Precedent{}
	if len(earlier) > 0 && o.Cause.Rule != "" {
		best := earlier[max(0, slices.IndexFunc(earlier, func(in incident.Incident) bool { return in.Fix != "" }))]
		in.Precedent = incident.Precedent{ID: best.ID, Ended: best.Ended, Fix: best.Fix}
	}
	return in
}

func (e Editor) join(in incident.Incident, o incident.Occurrence) {
	opening, dormant := in.Active.IsZero(), in.Dormant(e.now)
	relapse := dormant || in.State != incident.Open
	newPipeline := !e.tx.SharesPipeline(in.ID, o)
	wasPlaced := in.Placement == incident.InThread
	if relapse {
		in.Reopen(e.now)
	}
	muted := incident.MutedUntil(e.tx.Mutes(o.Route.Channel, e.now), o.Cause, o.Pipeline)
	if in.Count == 0 || relapse || muted.Before(in.MutedUntil) {
		in.MutedUntil = muted
	}
	o.Incident = in.ID
	in.Join(o, newPipeline, e.now)
	if o.Route.Tier == incident.Page {
		in.SchedulePage(e.now)
		if muted.IsZero() && newPipeline && in.Count > 1 && !relapse && e.posted(in) {
			in.Arrivals.Add(o.Pipeline, e.now)
		}
	}
	e.place(&in)

	delay := time.Duration(0)
	if wasPlaced && in.Count > 1 && !relapse {
		delay = editDelay
	}
	e.save(in, delay)
	e.tx.PutOccurrence(o)
	switch {
	case dormant:
		e.Log(in, incident.Event{Action: incident.CameBack, Text: o.Pipeline})
	case opening:
		e.Log(in, incident.Event{Action: incident.WasOpened, Text: o.Pipeline, Quiet: true})
	case relapse:
		e.Log(in, incident.Event{Action: incident.WasReopened, Text: o.Pipeline})
	}
}

// Advance stores what has happened to an occurrence since, and resolves its incident if nothing in it is pending any more.
func (e Editor) Advance(before, after incident.Occurrence) {
	if after.Progress == before.Progress && after.Job.State == before.Job.State {
		return
	}
	in := e.tx.Incident(before.Incident)
	firstSkipped := in.Skipped == 0
	in.Recount(before, after)
	e.tx.PutOccurrence(after)
	e.save(in, editDelay)
	switch {
	case in.State != incident.Open:
	case after.Successor != before.Successor:
		e.Log(in, incident.Event{Action: incident.JobWasReplaced, Text: after.Successor, Quiet: in.Count > 1})
	case firstSkipped && in.Skipped > 0:
		e.Log(in, incident.Event{Action: incident.RunWasSkipped, Text: after.Job.Name})
	}
	e.resolveIfSettled(in, after.Outcome)
}

func (e Editor) resolveIfSettled(in incident.Incident, last incident.Outcome) {
	if in.State == incident.Open && in.Pending == 0 {
		e.Log(in, incident.Event{Action: incident.WasResolved, Outcome: last})
		in.End(incident.Resolved, e.now)
		e.Save(in)
	}
}
