package lifecycle

import (
	"cmp"
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// recoveryGrace is how long after a person resolves an incident its job may still look bad, as metrics trail a fix.
const recoveryGrace = 15 * time.Minute

// Record files an occurrence with its diagnosis. Recording it again updates it in place, or moves it
// if its cause now belongs to another incident.
func (e Editor) Record(o incident.Occurrence, report redact.Report) {
	o.Cause = incident.CauseOf(report, o.Project, o.Pipeline)
	o.Route.Tier = cmp.Or(o.Cause.Tier, o.Route.Tier)
	before := e.tx.Occurrence(o.ID)
	if before.ID == "" {
		o.Recorded = e.now
		e.join(e.incidentFor(o, incident.Incident{}), o)
		e.tx.PutReport(o.ID, report)
	} else {
		e.recordAgain(before, carryOver(before, o, report), report)
	}
	if o.MayBeOutage() && (before.ID == "" || !before.MayBeOutage()) {
		e.gatherOutage(o.At)
	}
}

// carryOver returns o, a new description of an occurrence, with the incident and progress of the stored one. It also
// keeps the time if the kind is the same, and a stall's cause key unless an error was logged.
func carryOver(before, o incident.Occurrence, report redact.Report) incident.Occurrence {
	link := cmp.Or(o.Link, before.Link)
	o.Incident, o.Progress = before.Incident, before.Progress
	o.Link = link
	if o.Kind == before.Kind {
		o.At = before.At
	}
	// A stall's metrics change shape as it develops, but only a logged error is a new cause.
	cause, _ := report.Cause()
	stillStalled, errorLogged := o.Kind == incident.Stall && before.Kind == incident.Stall, cause.Count != 0
	if stillStalled && before.Cause.Rule != "" && !errorLogged {
		o.Cause.Key = before.Cause.Key
	}
	return o
}

// recordAgain files a new description of a stored occurrence. It updates the occurrence in place, moves it to the
// incident that it now belongs in, or reopens its incident.
func (e Editor) recordAgain(before, o incident.Occurrence, report redact.Report) {
	in := e.tx.Incident(before.Incident)
	dealtWith, sameChannel := !before.Pending() && !before.Ongoing(), o.Route.Channel == before.Route.Channel
	if dealtWith && !sameChannel && incident.Described(before.Job) {
		return // its route has moved since, and the old channel gets no new log text
	}
	if worsened(before, o) {
		o.Acknowledged = in.Covers(o, e.now)
	}
	rediagnosed := e.tx.PutReport(o.ID, report)
	sameCause := o.Cause.Key == before.Cause.Key || in.IsOutage() && o.MayBeOutage()
	regrouped := !sameCause || o.Pipeline != before.Pipeline || o.Route != before.Route
	switch {
	case dealtWith && sameChannel: // a late log is no reason to raise it again
		o.Cause.Key, o.Pipeline, o.Route = before.Cause.Key, before.Pipeline, before.Route
		e.update(in, before, o, rediagnosed)
	case in.State == incident.Open && !regrouped:
		e.update(in, before, o, rediagnosed)
	case in.State == incident.Open:
		// An acknowledgement from before it was recorded was for the old cause, and does not apply to the new one.
		if !sameCause && in.AcknowledgedBefore(before) {
			o.Acknowledged = false
		}
		e.move(in, before, o)
	case regrouped || !o.Ongoing():
		o.Acknowledged, o.Paged, o.Recorded = false, false, e.now
		e.move(in, before, o)
	case e.outlastsClosing(o, in):
		e.reopenForOngoing(in, before, o)
	default:
		e.update(in, before, o, rediagnosed)
	}
}

// worsened reports whether a confirmed occurrence has become a pending one of another kind, whose job has ended.
func worsened(before, o incident.Occurrence) bool {
	return o.Kind != before.Kind && before.Kind != incident.Unconfirmed && !o.Ongoing() && o.Pending()
}

// outlastsClosing reports whether an occurrence still shows trouble, recoveryGrace after its incident was closed.
func (e Editor) outlastsClosing(o incident.Occurrence, closed incident.Incident) bool {
	showsTrouble := o.Pending() && o.Kind != incident.Pause && o.Kind != incident.Unconfirmed
	return showsTrouble && e.now.Sub(closed.Ended) >= recoveryGrace
}

// update stores an occurrence that stays in its incident, and saves the incident if its thread would change.
func (e Editor) update(in incident.Incident, before, o incident.Occurrence, rediagnosed bool) {
	e.tx.PutOccurrence(o)
	in.Recount(before, o)
	shown := in.ShownID == o.ID
	if shown {
		in.ShowOccurrence(o)
	}
	newText := rediagnosed || o.LogsPending != before.LogsPending || o.Link != before.Link
	newState := o.Kind != before.Kind || o.Job.State != before.Job.State
	textIsShown := shown || in.IsOutage()
	if newState || newText && textIsShown {
		e.Save(in)
	}
}

// reopenForOngoing reopens an incident that was closed although its job's trouble has gone on.
func (e Editor) reopenForOngoing(in incident.Incident, before, o incident.Occurrence) {
	o.Acknowledged, o.Paged, o.Recorded = false, false, e.now
	e.tx.PutOccurrence(o)
	in.Recount(before, o)
	in.Reopen(e.now)
	in.ShowOccurrence(o)
	e.reviewMutes(&in)
	e.Log(in, incident.Event{Action: incident.StillGoingOn, Name: o.Pipeline})
	e.Save(in)
}

// incidentFor returns the incident that an occurrence belongs in: one with its cause, by preference one that knows its
// pipeline, or else the outage. Failing both it reuses spare, if that is open and empty, or opens a new one.
func (e Editor) incidentFor(o incident.Occurrence, spare incident.Incident) incident.Incident {
	earlier := e.tx.IncidentsWithCause(o.Route.Channel, o.Cause.Key)
	for _, knownPipeline := range []bool{true, false} {
		for _, in := range earlier {
			if in.Accepts(o, knownPipeline, e.now) && (!knownPipeline || !e.tx.LastOfPipeline(in.ID, o).IsZero()) {
				return in
			}
		}
	}
	if outage, found := e.outageFor(o); found {
		return outage
	}
	in := spare
	isEmpty := spare.State == incident.Open && spare.Count == 0
	if !isEmpty || spare.Route.Channel != o.Route.Channel || spare.IsOutage() {
		in = incident.New(e.tx.NextID(), o, e.now)
	}
	in.Route, in.Precedent = o.Route, incident.Precedent{}
	if len(earlier) > 0 && o.Cause.Rule != "" {
		hasFix := func(in incident.Incident) bool { return !in.Fix.IsZero() }
		best := earlier[max(0, slices.IndexFunc(earlier, hasFix))] // the newest with a fix, or else the newest
		in.Precedent = incident.Precedent{ID: best.ID, Ended: best.Ended, Fix: best.Fix}
	}
	for _, elsewhere := range e.tx.OpenWithCause(o.Cause.Key) { // their threads mention this one's channel
		if elsewhere.Route.Channel != o.Route.Channel {
			e.scheduleDelivery(elsewhere, editDelay)
		}
	}
	return in
}

// join adds an occurrence to an incident, which it reopens if that was closed or dormant.
func (e Editor) join(in incident.Incident, o incident.Occurrence) {
	event, hasEvent := e.joinEvent(in, o)
	relapse := in.Dormant(e.now) || in.State != incident.Open
	lastOfPipeline, hadThread := e.tx.LastOfPipeline(in.ID, o), in.Placement == incident.InThread
	if relapse {
		in.Reopen(e.now)
	}
	mutedUntil := in.MuteEnd(o, e.tx.Mutes(o.Route.Channel, e.now))
	if in.Count == 0 || relapse || mutedUntil.Before(in.MutedUntil) {
		in.MutedUntil = mutedUntil
	}
	o.Incident, o.Acknowledged = in.ID, o.Acknowledged || in.Covers(o, e.now)
	in.Join(o, lastOfPipeline.IsZero(), e.now)
	if mutedUntil.IsZero() && o.Pending() {
		if o.Route.Tier == incident.PageTier && !o.Acknowledged && !o.Paged {
			in.ExpectPage(o.PageTime())
		}
		if in.Count > 1 && !relapse && e.isPosted(in) {
			e.noteArrival(&in, o, lastOfPipeline)
		}
	}
	e.place(&in)

	delay := time.Duration(0)
	if hadThread && in.Count > 1 && !relapse {
		delay = editDelay
	}
	e.save(in, delay)
	e.tx.PutOccurrence(o)
	if hasEvent {
		e.Log(in, event)
	}
}

// joinEvent returns the timeline event for an occurrence that is about to join an incident.
// It reports false if the incident is under way, and so needs none.
func (e Editor) joinEvent(in incident.Incident, o incident.Occurrence) (incident.Event, bool) {
	switch {
	case in.Dormant(e.now):
		return incident.Event{Action: incident.CameBack, Name: o.Pipeline}, true
	case in.Active.IsZero():
		return incident.Event{Action: incident.WasOpened, Name: o.Pipeline, Quiet: true}, true
	case in.State != incident.Open:
		return incident.Event{Action: incident.WasReopened, Name: o.Pipeline}, true
	}
	return incident.Event{}, false
}

// noteArrival queues an announcement of a page-tier pipeline that is new to the incident, or of a pipeline that had
// been quiet for QuietLimit. lastOfPipeline is its previous occurrence's time in the incident, or zero.
func (e Editor) noteArrival(in *incident.Incident, o incident.Occurrence, lastOfPipeline time.Time) {
	switch {
	case in.IsOutage() || o.Route.Tier == incident.DigestTier:
	case lastOfPipeline.IsZero() && o.Route.Tier == incident.PageTier:
		in.Arrivals.Add(o.Pipeline, e.now)
	case !lastOfPipeline.IsZero() && o.At.Sub(lastOfPipeline) >= incident.QuietLimit:
		in.Returns.Add(o.Pipeline, e.now)
	}
}

// Advance stores an occurrence's new progress, and resolves its incident if nothing in that is pending any more.
func (e Editor) Advance(before, after incident.Occurrence) {
	if after.Progress == before.Progress && after.Job.State == before.Job.State {
		return
	}
	in := e.tx.Incident(before.Incident)
	noneWasSkipped, alone := in.Skipped == 0, in.Count == 1
	in.Recount(before, after)
	e.tx.PutOccurrence(after)
	if after.PageTime().Before(before.PageTime()) { // a hold has ended, and the page must not wait for the edit
		in.ReviewBy(e.now)
	}
	e.save(in, editDelay)
	switch {
	case in.State != incident.Open:
	case after.Successor != before.Successor && after.Successor != "":
		e.Log(in, incident.Event{Action: incident.JobWasReplaced, Name: after.Successor, Quiet: !alone})
	case after.Retry.JobID != before.Retry.JobID && after.Retry.JobID != "":
		e.Log(in, incident.Event{Action: incident.RetryStarted, Name: after.Retry.JobID, Quiet: true})
	case noneWasSkipped && in.Skipped > 0:
		e.Log(in, incident.Event{Action: incident.RunWasSkipped, Name: cmp.Or(after.Job.Name, after.Pipeline)})
	}
	e.resolveIfSettled(in.ID, after.Outcome)
}

// resolveIfSettled resolves an open incident in which nothing is pending. last is the outcome that the event names.
func (e Editor) resolveIfSettled(id int64, last incident.Outcome) {
	if in := e.tx.Incident(id); in.State == incident.Open && in.Pending == 0 {
		e.Log(in, incident.Event{Action: incident.WasResolved, Outcome: last})
		in.End(incident.Resolved, e.now)
		e.Save(in)
	}
}
