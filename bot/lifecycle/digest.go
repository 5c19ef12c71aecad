package lifecycle

import (
	"cmp"
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

// mostEndedRead bounds the ended incidents among which a digest looks for its own.
const mostEndedRead = 2000

// Digest posts a channel's digest-tier incidents that have no thread, if any has changed since a time.
// For the first digest that time is zero.
func (e Editor) Digest(channel string, since time.Time) {
	digest := incident.Handoff{Channel: channel, Digest: true, At: e.now, Since: since}
	shownElsewhere := func(in incident.Incident) bool {
		return in.Route.Tier != incident.DigestTier || in.Placement == incident.InThread
	}
	open := slices.DeleteFunc(e.tx.OpenIncidents(channel), shownElsewhere)
	endedSince := cmp.Or(since, e.now.Add(-firstShift))
	ended := slices.DeleteFunc(e.tx.EndedIncidents(channel, endedSince, mostEndedRead).First, shownElsewhere)
	isNews := func(in incident.Incident) bool { return !in.Active.Before(digest.Since) }
	if len(ended) == 0 && !slices.ContainsFunc(open, isNews) {
		return
	}
	sorting.Sort(open, func(a, b incident.Incident) int { return b.Active.Compare(a.Active) })
	digest.Open, digest.Ended = incident.ExcerptOf(open, mostOpen), incident.ExcerptOf(ended, mostOpen)
	e.tx.PutHandoff(digest, e.now)
}
