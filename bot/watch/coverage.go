package watch

import (
	"context"
	"fmt"
	"slices"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/diagnostics"
)

// coverageOf returns the record of a project's source, which begins before the first attempt to read it.
func (w *Watcher) coverageOf(tx *store.Tx, project string, source incident.Source) incident.Coverage {
	now, fact := w.Clock.Now(), store.Coverage(project, source)
	coverage := fact.Get(tx)
	if coverage.First.IsZero() || coverage.First.After(now) { // the second if the clock has been set back
		coverage.Project, coverage.Source, coverage.First = project, source, now
		fact.Put(tx, coverage, now)
	}
	return coverage
}

// noteCoverage records an attempt to read a source. It tells the project's channels once the bot has been blind
// to it for a while, with the gap as the reason, and again once it can see.
func (w *Watcher) noteCoverage(tx *store.Tx, coverage incident.Coverage, gap diagnostics.Gap, seen bool) {
	now := w.Clock.Now()
	spot, blind := coverage.BlindNow(now)
	key := fmt.Sprint(coverage.Project, "-", coverage.Source, "-", spot.From.Unix())
	switch {
	case seen && coverage.Warned:
		spot.To = now
		w.tellChannels(tx, coverage.Project, "sighted-"+key, view.Sighted(spot))
	case !seen && blind && !coverage.Warned:
		w.tellChannels(tx, coverage.Project, "blind-"+key, view.Blind(spot, gap))
	}
	coverage.Warned = !seen && (blind || coverage.Warned)
	if seen {
		coverage.See(now)
	}
	coverage.Failing = !seen
	store.Coverage(coverage.Project, coverage.Source).Put(tx, coverage, now)
}

func (w *Watcher) tellChannels(tx *store.Tx, project, key string, message chat.Message) {
	for _, channel := range w.Config.Channels() {
		if channel == w.Config.Channel || slices.Contains(w.Config.ProjectsOf(channel), project) {
			tx.Say(key+"-"+channel, store.Answer{Channel: channel, Pages: []chat.Message{message}}, w.Clock.Now())
		}
	}
}

// NoteSubscription records whether notifications can be pulled. With an error, the gap says why not.
func (w *Watcher) NoteSubscription(ctx context.Context, gap diagnostics.Gap, working bool) error {
	return w.write(ctx, func(tx *store.Tx) {
		w.noteCoverage(tx, w.coverageOf(tx, w.Config.Projects[0], incident.Notifications), gap, working)
	})
}
