package watch

import (
	"context"
	"fmt"
	"slices"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// coverageOf returns the coverage of a project's source. If there is none, it stores one that begins now.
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
// to it for a while, with the error as the reason, and again once it can see.
func (w *Watcher) noteCoverage(tx *store.Tx, coverage incident.Coverage, readErr error) {
	now, seen := w.Clock.Now(), readErr == nil
	spot, blind := coverage.BlindNow(now)
	key := fmt.Sprint(coverage.Project, "-", coverage.Source, "-", spot.From.Unix())
	switch {
	case seen && coverage.Warned:
		spot.To = now
		w.tellChannels(tx, coverage.Project, "sighted-"+key, view.NoLongerBlind(spot))
	case !seen && blind && !coverage.Warned:
		w.tellChannels(tx, coverage.Project, "blind-"+key, view.Blind(spot, w.sourceGap(coverage.Source, readErr)))
	}
	coverage.Warned = !seen && (blind || coverage.Warned)
	if seen {
		coverage.See(now)
	}
	coverage.Failing = !seen
	store.Coverage(coverage.Project, coverage.Source).Put(tx, coverage, now)
}

// tellChannels posts a message, once for each key, in the default channel and in those that serve a project.
func (w *Watcher) tellChannels(tx *store.Tx, project, key string, message chat.Message) {
	for _, channel := range w.Config.Channels() {
		if channel == w.Config.Channel || slices.Contains(w.Config.ProjectsOf(channel), project) {
			tx.Say(key+"-"+channel, store.Answer{Channel: channel, Pages: []chat.Message{message}}, w.Clock.Now())
		}
	}
}

// sourceGap explains why a source could not be read, with the role that reads it.
func (w *Watcher) sourceGap(source incident.Source, err error) redact.Gap {
	switch source {
	case incident.StreamMetrics:
		return w.Gap("its streams' metrics", gcp.MonitoringRole, err)
	case incident.Counters:
		return w.Gap("its counters", gcp.MonitoringRole, err)
	case incident.Notifications:
		return w.Gap(w.Config.Subscription, "roles/pubsub.subscriber", err)
	}
	return w.Gap("its jobs", gcp.DataflowRole, err)
}

// NoteSubscription records why notifications cannot be pulled or, with nil, that they can.
func (w *Watcher) NoteSubscription(ctx context.Context, pullErr error) error {
	return w.write(ctx, "record the subscription's state", func(tx *store.Tx) {
		w.noteCoverage(tx, w.coverageOf(tx, w.Config.Projects[0], incident.Notifications), pullErr)
	})
}
