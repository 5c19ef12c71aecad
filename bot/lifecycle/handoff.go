package lifecycle

import (
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

const (
	// The lists in a handoff are cut to what someone will read. Each says how many it left out.
	mostOpen   = 60
	mostOthers = 15
	// A pipeline is listed as failing repeatedly if it has at least repeatCount occurrences in repeatWindow.
	repeatCount  = 3
	repeatWindow = 7 * 24 * time.Hour
	// firstShift is the least that a channel's first handoff looks back.
	firstShift = 24 * time.Hour
)

// HandOff posts the state of a channel, whose projects are named. The caller sets the channel, people and note.
func (e Editor) HandOff(h incident.Handoff, projects []string) {
	h.At, h.Since = e.now, e.firstShiftStart(projects)
	if last := e.tx.LastHandoff(h.Channel); last.ID != 0 {
		h.Follow(last)
		if last.Awaited() {
			last.Superseded = true
			e.tx.PutHandoff(last, e.now)
		}
	}
	open := e.tx.OpenIncidents(h.Channel)
	sorting.Sort(open, incident.ByUrgency)
	h.Open = incident.ExcerptOf(open, mostOpen)
	h.Ended = e.tx.EndedIncidents(h.Channel, h.Since, mostOthers)
	h.Mutes = incident.ExcerptOf(e.tx.Mutes(h.Channel, e.now), mostOthers)

	var skipped, neverRerun, degraded []incident.Occurrence
	for _, o := range e.tx.PendingIn(h.Channel) {
		switch needsRerun := !o.Ongoing() && o.Successor == "" && !o.Degradation(); {
		case needsRerun && o.Skipped:
			skipped = append(skipped, o)
		case needsRerun:
			neverRerun = append(neverRerun, o)
		case o.Ongoing() && o.Degradation():
			degraded = append(degraded, o)
		}
	}
	// Missing runs whose pipeline has since succeeded come first, as nothing else will draw attention to them.
	h.NeverRerun = incident.ExcerptOf(slices.Concat(skipped, neverRerun), mostOthers)
	h.Degraded = incident.ExcerptOf(degraded, mostOthers)

	if e.tx.AnyOccurrence(h.Channel, h.Since) { // a shift without a failure stays quiet
		h.RepeatedlyFailing = e.tx.RepeatedlyFailing(h.Channel, e.now.Add(-repeatWindow), repeatCount)
	}
	for _, project := range projects {
		for _, source := range incident.Sources {
			h.Blind = append(h.Blind, store.Coverage(project, source).Get(e.tx).BlindSince(h.Since, e.now)...)
		}
	}
	e.tx.PutHandoff(h, e.now)
}

// firstShiftStart returns the start of a channel's first handoff period: firstShift ago, or the first sweep of its
// projects if that is earlier, as an incident without a thread appears only in a handoff.
func (e Editor) firstShiftStart(projects []string) time.Time {
	start := e.now.Add(-firstShift)
	for _, project := range projects {
		first := store.Coverage(project, incident.JobListing).Get(e.tx).First
		if !first.IsZero() && first.Before(start) {
			start = first
		}
	}
	return start
}

// Accept gives a channel's open incidents to the user who accepted its handoff.
// That acknowledges nothing, so pages still ring. An incident opened or reopened since the handoff is left alone.
func (e Editor) Accept(h incident.Handoff, user string) {
	h.AcceptedBy, h.Accepted = user, e.now
	e.tx.PutHandoff(h, e.now)
	for _, in := range e.tx.OpenIncidents(h.Channel) {
		newSinceHandoff := in.Opened.After(h.At) || in.Reopened.After(h.At)
		if in.Owner != user && !newSinceHandoff {
			in.Owner = user
			e.Log(in, incident.Event{Action: incident.WasHandedOver, By: user, Quiet: true})
			e.Save(in)
		}
	}
}
