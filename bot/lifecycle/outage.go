package lifecycle

import (
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
)

// An outage is suspected from the outageSize-th incident within outageWindow whose cause could be Google's.
const (
	outageSize   = 5
	outageWindow = 10 * time.Minute
)

// outageFor returns the channel's open outage that accepts the occurrence. It reports false if there is none, or if the
// occurrence is muted or its cause cannot be Google's.
func (e Editor) outageFor(o incident.Occurrence) (incident.Incident, bool) {
	if !o.MayBeOutage() || !incident.MutedUntil(e.tx.Mutes(o.Route.Channel, e.now), o.Cause, o.Pipeline).IsZero() {
		return incident.Incident{}, false
	}
	for _, outage := range e.tx.OpenWithCause(incident.OutageCause.Key) {
		if outage.Route.Channel == o.Route.Channel && outage.Accepts(o, false, e.now) {
			return outage, true
		}
	}
	return incident.Incident{}, false
}

// gatherOutage moves the recent incidents that could be Google's into one for each channel, if there are enough.
// One that somebody is working on keeps its thread.
func (e Editor) gatherOutage(at time.Time) {
	recent := func(t time.Time) bool { return at.Sub(t).Abs() <= outageWindow }
	suspects := slices.DeleteFunc(e.tx.OpenedSince(e.now.Add(-outageWindow)), func(in incident.Incident) bool {
		leftAlone := in.IsOutage() || !in.MutedUntil.IsZero()
		return leftAlone || !recent(in.Latest) || !e.tx.Occurrence(in.ShownID).MayBeOutage()
	})
	underWay := slices.ContainsFunc(e.tx.OpenWithCause(incident.OutageCause.Key), func(outage incident.Incident) bool {
		return outage.Count >= outageSize && recent(outage.Latest)
	})
	if len(suspects) < outageSize && !underWay {
		return
	}
	for _, in := range suspects {
		if in.Owner == "" {
			e.moveToOutage(in.ID)
		}
	}
}

// moveToOutage moves an incident's occurrences to their channel's outage, which it opens if there is none.
func (e Editor) moveToOutage(id int64) {
	// Settled ones go last, so that the outage is never without one that is pending.
	settled := slices.DeleteFunc(e.tx.Occurrences(id), incident.Occurrence.Pending)
	for _, o := range slices.Concat(e.tx.PendingOf(id), settled) {
		outage, found := e.outageFor(o)
		if !found && (!o.MayBeOutage() || !o.Pending()) {
			continue
		}
		if !found {
			outage = incident.New(e.tx.NextID(), o, e.now)
			outage.Cause = incident.OutageCause
		}
		from := e.tx.Incident(id)
		e.leave(&from, o)
		e.moveTo(from, outage, o, o)
	}
}

// Separate takes a pipeline's pending occurrences out of an outage, into threads of their own that the user owns.
// It reports whether there were any.
func (e Editor) Separate(outage incident.Incident, pipeline, user string) (found bool) {
	for _, before := range e.tx.PendingOf(outage.ID) {
		if before.Pipeline == pipeline {
			o := before
			o.Separate, found = true, true
			e.move(e.tx.Incident(outage.ID), before, o)
			own := e.tx.Incident(e.tx.Occurrence(o.ID).Incident)
			own.Placement = incident.InThread
			e.Acknowledge(own, user)
		}
	}
	return found
}
