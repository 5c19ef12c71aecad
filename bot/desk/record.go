package desk

import (
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/diagnostics"
)

// Record files an occurrence with its diagnosis. Recording it again updates it in place, or moves it
// if its cause now belongs to another incident.
func (d Desk) Record(o incident.Occurrence, report diagnostics.Report) {
	o.Cause = incident.CauseOf(report, o.Job.Project, o.Pipeline)
	before := d.tx.Occurrence(o.ID)
	if before.ID == "" {
		d.join(d.home(o, incident.Incident{}), o)
		d.tx.PutReport(o.ID, report)
		return
	}
	in := d.tx.Incident(before.Incident)
	o.Incident, o.Progress = before.Incident, before.Progress
	if o.Kind == before.Kind {
		o.At = before.At
	}
	if cause, _ := report.Cause(); o.Kind == incident.Stall && before.Kind == incident.Stall && before.Cause.Rule != "" && cause.Count == 0 {
		o.Cause.Key = before.Cause.Key // its metrics change shape as a stall develops, but only a logged error is a new cause
	}
	if d.posted(in) && incident.Confirmed(before.Job) {
		o.Route = before.Route
	}
	rediagnosed := d.tx.PutReport(o.ID, report)
	regrouped := o.Cause.Key != before.Cause.Key || o.Pipeline != before.Pipeline || o.Route != before.Route
	switch {
	case !before.Pending() && before.Job.State.Ended() && o.Route.Channel == before.Route.Channel:
		// It has been dealt with, and a late log is no reason to raise it again.
		o.Cause.Key, o.Pipeline, o.Route = before.Cause.Key, before.Pipeline, before.Route
		d.update(in, before, o, rediagnosed)
	case regrouped || in.State != incident.Open && o.Kind == incident.Failure:
		d.move(in, before, o)
	default:
		d.update(in, before, o, rediagnosed)
	}
}

func (d Desk) update(in incident.Incident, before, o incident.Occurrence, rediagnosed bool) {
	d.tx.PutOccurrence(o)
	if in.Lead == o.ID {
		in.ShowOccurrence(o)
	}
	if o.Kind != before.Kind || o.Job.State != before.Job.State || in.Lead == o.ID && (rediagnosed || o.Reading != before.Reading) {
		d.Save(in)
	}
}

// home finds the incident that an occurrence belongs in. Failing that it reuses spare, if that will do, or opens one.
func (d Desk) home(o incident.Occurrence, spare incident.Incident) incident.Incident {
	earlier := d.tx.IncidentsWithCause(o.Route.Channel, o.Cause.Key)
	if i := slices.IndexFunc(earlier, func(in incident.Incident) bool { return in.Accepts(d.now) }); i >= 0 {
		return earlier[i]
	}
	in := spare
	if in.State != incident.Open || in.Count > 0 || in.Route != o.Route {
		in = incident.New(d.tx.NextID(), o, d.now)
	}
	in.Precedent = incident.Precedent{}
	if len(earlier) > 0 && o.Cause.Rule != "" {
		best := earlier[max(0, slices.IndexFunc(earlier, func(in incident.Incident) bool { return in.Fix != "" }))]
		in.Precedent = incident.Precedent{ID: best.ID, Ended: best.Ended, Fix: best.Fix}
	}
	return in
}

func (d Desk) join(in incident.Incident, o incident.Occurrence) {
	opening, dormant := in.Active.IsZero(), in.Dormant(d.now)
	relapse := dormant || in.State != incident.Open
	newPipeline := !d.tx.SharesPipeline(in.ID, o)
	wasPlaced := in.Placement == incident.InThread
	if relapse {
		in.Reopen(d.now)
	}
	muted := incident.MutedUntil(d.tx.Mutes(o.Route.Channel, d.now), o.Cause, o.Pipeline)
	if in.Count == 0 || relapse || muted.Before(in.MutedUntil) {
		in.MutedUntil = muted
	}
	o.Incident = in.ID
	in.Join(o, newPipeline, d.now)
	if o.Route.Tier == incident.Page {
		in.SchedulePage(d.now)
		if muted.IsZero() && newPipeline && in.Count > 1 && !relapse && d.posted(in) {
			in.Arrivals.Add(o.Pipeline, d.now)
		}
	}
	d.place(&in)

	delay := time.Duration(0)
	if wasPlaced && in.Count > 1 && !relapse {
		delay = gathering
	}
	d.save(in, delay)
	d.tx.PutOccurrence(o)
	switch {
	case dormant:
		d.Log(in, incident.Event{Action: incident.CameBack, Text: o.Pipeline})
	case opening:
		d.Log(in, incident.Event{Action: incident.WasOpened, Text: o.Pipeline, Quiet: true})
	case relapse:
		d.Log(in, incident.Event{Action: incident.WasReopened, Text: o.Pipeline})
	}
}

// Advance stores what has happened to an occurrence since, and resolves its incident if nothing in it is pending any more.
func (d Desk) Advance(before, after incident.Occurrence) {
	if after.Progress == before.Progress && after.Job.State == before.Job.State {
		return
	}
	in := d.tx.Incident(before.Incident)
	firstSkipped := in.Skipped == 0
	in.Recount(before, after)
	d.tx.PutOccurrence(after)
	d.save(in, gathering)
	switch {
	case in.State != incident.Open:
	case after.Successor != before.Successor:
		d.Log(in, incident.Event{Action: incident.JobWasReplaced, Text: after.Successor, Quiet: in.Count > 1})
	case firstSkipped && in.Skipped > 0:
		d.Log(in, incident.Event{Action: incident.RunWasSkipped, Text: after.Job.Name})
	}
	d.resolveIfSettled(in, after.Outcome)
}

func (d Desk) resolveIfSettled(in incident.Incident, last incident.Outcome) {
	if in.State == incident.Open && in.Pending == 0 {
		d.Log(in, incident.Event{Action: incident.WasResolved, Outcome: last})
		in.End(incident.Resolved, d.now)
		d.Save(in)
	}
}
