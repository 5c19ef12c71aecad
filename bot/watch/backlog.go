package watch

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
)

const (
	forecastInterval = 10 * time.Minute
	// forecastNoise is how far a forecast can move without the thread being edited. Samples are minutes apart.
	forecastNoise = 5 * time.Minute
	// longestWarning is the most time that the second call leaves before a backlog expires.
	longestWarning = 24 * time.Hour
	// The second call comes when one part in warningDivisor of the subscription's retention is left.
	warningDivisor = 3
	// warnAgainAfter is how far into the future a warning that was given must move to be given again.
	warnAgainAfter = time.Hour
)

// A forecast says when a project's backlogs were last read, and for which occurrences.
type forecast struct {
	at  time.Time
	ids []string
}

// ForecastDataLoss works out, for each stream of a project that is stalled or down, when its Pub/Sub backlog starts
// to expire. It calls Google only while there is such a stream.
func (w *Watcher) ForecastDataLoss(ctx context.Context, project string) error {
	troubled, err := store.Query(ctx, w.Term.Store, "list troubled streams", func(tx *store.Tx) []incident.Occurrence {
		return slices.DeleteFunc(tx.PendingInProject(project), func(o incident.Occurrence) bool {
			ofStream := o.OfJob() && o.Job.Type == diagnostics.Streaming
			otherJobRuns := o.Successor != "" || o.StillRunning != ""
			return !ofStream || otherJobRuns
		})
	})
	now, last := w.Clock.Now(), w.forecasts.get(project)
	isNew := func(o incident.Occurrence) bool { return !slices.Contains(last.ids, o.ID) }
	isFresh := now.Sub(last.at).Abs() < forecastInterval && !slices.ContainsFunc(troubled, isNew)
	if err != nil || len(troubled) == 0 || isFresh {
		return err
	}
	// Without this metric a stream's options may still name its subscriptions, and the sweep reports Monitoring.
	pulled, _ := w.Investigator.Google.Subscriptions(ctx, project, now)
	backlogs, done := map[string]incident.Backlog{}, forecast{at: now}
	for _, o := range troubled {
		subscriptions := slices.Concat(pulled[o.Job.ID], o.Job.Sources, []string{o.Backlog.Subscription})
		backlogs[o.ID] = w.firstToExpire(ctx, subscriptions, o.Backlog)
		done.ids = append(done.ids, o.ID)
	}
	w.forecasts.put(project, done)
	return w.write(ctx, "store when backlogs expire", func(tx *store.Tx) {
		for _, id := range done.ids {
			if before := tx.Occurrence(id); before.ID != "" {
				after := before
				after.Backlog = updatedBacklog(before.Backlog, backlogs[id], now)
				lifecycle.At(tx, now).Advance(before, after)
			}
		}
	})
}

// firstToExpire returns the backlog that expires first among the sources' subscriptions, or else one whose Problem says
// why it could not be read, or else zero. After a transient or incomplete read it returns known.
func (w *Watcher) firstToExpire(
	ctx context.Context, sources []string, known incident.Backlog,
) (first incident.Backlog) {
	slices.Sort(sources)
	for _, name := range slices.Compact(sources) {
		if !incident.IsSubscription(name) {
			continue
		}
		backlog, err := w.Investigator.Google.Backlog(ctx, name, w.Clock.Now())
		expires := backlog.Expires()
		isSooner := first.Expires.IsZero() || expires.Before(first.Expires)
		switch {
		case err != nil && (gcp.IsTransient(err) || errors.Is(err, gcp.ErrIncomplete)):
			return known
		case err != nil && first.Expires.IsZero():
			first = incident.Backlog{
				Subscription: name, Problem: w.Gap("its subscription", gcp.PubSubRole, err).Text(),
			}
		case err == nil && !expires.IsZero() && isSooner:
			warning := min(backlog.Retention/warningDivisor, longestWarning)
			first = incident.Backlog{Subscription: name, Expires: expires, WarnAt: expires.Add(-warning)}
		}
	}
	return first
}

// updatedBacklog returns the backlog to store: before if the expiry has hardly moved or messages are already expiring,
// and otherwise read.
func updatedBacklog(before, read incident.Backlog, now time.Time) incident.Backlog {
	if read.Expires.IsZero() {
		read.Warned = before.Warned && !read.Problem.IsZero() // a backlog that cannot be read has not gone away
		return read
	}
	expiryPassed := !before.Expires.IsZero() && before.Expires.Before(now)
	stillExpiring := expiryPassed && read.Expires.Before(now.Add(forecastNoise))
	hardlyMoved := read.Expires.Sub(before.Expires).Abs() <= forecastNoise
	if stillExpiring || hardlyMoved {
		return before
	}
	read.Warned = before.Warned && read.WarnAt.Before(now.Add(warnAgainAfter))
	return read
}
