package watch

import (
	"context"
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// ignored is the tier of an occurrence that is not to be recorded.
const ignored = incident.Tier(config.Ignore)

func routeOf(route config.Route) incident.Route {
	return incident.Route{
		Name: route.Name, Channel: route.Channel, Tier: incident.Tier(route.Tier), RetryWindow: route.RetryWindow,
	}
}

// occurrenceOf builds an occurrence of a job with its pipeline, route and run, but without a cause.
func (w *Watcher) occurrenceOf(
	tx *store.Tx, id string, kind incident.Kind, job diagnostics.Job, at time.Time,
) incident.Occurrence {
	route := w.Config.RouteFor(job)
	o := incident.Occurrence{
		ID: id, Kind: kind, Project: job.Project, Pipeline: w.Config.PipelineOf(job), Job: job, At: at,
		Route: routeOf(route),
	}
	o.Run.Launched = job.Created
	if job.Type != diagnostics.Streaming { // a stream has a successor, and no runs
		o.Run = rerunPolicy(route, w.goodRuns(job).Get(tx)).Name(incident.RunOf(job))
	}
	return o
}

// exampleJob returns a job by which to route an occurrence: its own, or else the pipeline's last good one,
// as that has the labels and the region. Failing both, it has only the pipeline's name.
func (w *Watcher) exampleJob(tx *store.Tx, o incident.Occurrence) diagnostics.Job {
	if o.Job.Name != "" || o.Job.ID != "" {
		return o.Job
	}
	if last := store.GoodRuns(o.Project, o.Pipeline).Get(tx).Last.Job; last.ID != "" {
		return last
	}
	types := map[incident.Kind]diagnostics.JobType{
		incident.Missed: diagnostics.Batch, incident.NotRunning: diagnostics.Streaming,
	}
	return diagnostics.Job{JobRef: diagnostics.JobRef{Project: o.Project}, Name: o.Pipeline, Type: types[o.Kind]}
}

// withoutPaging lowers a page-tier route to notify. It is for an occurrence whose pipeline has come to be ignored.
func withoutPaging(route incident.Route) incident.Route {
	if route.Tier == incident.PageTier {
		route.Tier = incident.NotifyTier
	}
	return route
}

// record files an occurrence, unless its route ignores it or it repeats one that is filed already.
func (w *Watcher) record(tx *store.Tx, edit lifecycle.Editor, o incident.Occurrence, report redact.Report) {
	before := tx.Occurrence(o.ID)
	switch {
	case before.ID == "" && (o.Route.Tier == ignored || repeatsFailure(tx, o)):
		return
	case o.Route.Tier == ignored:
		o.Route = withoutPaging(before.Route)
	}
	sameLaunch := before.Kind == o.Kind && before.Run.Launched.Equal(o.Run.Launched)
	knownBefore := sameLaunch && len(before.Run.Options) >= len(o.Run.Options)
	if knownBefore { // its label must not change, and the options that the orchestrator gave are gone by now
		o.Run = before.Run
	}
	edit.Record(o, report)
	isFailedRun := o.Kind == incident.Failure || o.Kind == incident.Rejection
	if knownBefore || !isFailedRun {
		return
	}
	w.applySeenSuccesses(tx, edit, o.ID)
	// If this is a missed run that has come late and failed, the failure takes the place of the miss.
	for _, missed := range tx.PendingOfPipeline(o.Project, o.Pipeline) {
		late := missed.Kind == incident.Missed && o.At.After(missed.At) && o.At.Sub(missed.At) < incident.QuietLimit
		if late && !missed.Skipped && tx.Occurrence(o.ID).Pending() {
			edit.Identify(missed, o.ID)
			break
		}
	}
}

// repeatsFailure reports whether an occurrence is an alert without its job, for a failure that is already reported.
func repeatsFailure(tx *store.Tx, o incident.Occurrence) bool {
	isSame := func(other incident.Occurrence) bool {
		return other.Kind == incident.Failure && other.Job.Name == o.Job.Name && o.At.Sub(other.At) < alertDelay
	}
	unlocated := o.Kind == incident.Unconfirmed && o.Job.ID == ""
	return unlocated && slices.ContainsFunc(tx.History(o.Route.Channel, o.Pipeline, 1), isSame)
}

// Reroute brings the pending occurrences in line with the configuration, which may have changed since they were
// recorded.
func (w *Watcher) Reroute(ctx context.Context) error {
	ids, err := store.Query(ctx, w.Term.Store, "list the pending incidents", (*store.Tx).PendingIncidents)
	for batch := range slices.Chunk(ids, sweepBatch) {
		if err != nil {
			break
		}
		err = w.write(ctx, "reroute incidents", func(tx *store.Tx) {
			for _, id := range batch {
				w.rerouteIncident(tx, id)
				lifecycle.At(tx, w.Clock.Now()).AskForReview(id) // its pagers or paging hours may have changed too
			}
		})
	}
	return err
}

// rerouteIncident gives an incident's pending occurrences the pipeline and route that the configuration now says. It
// skips those whose route is uncertain. One that is now ignored keeps its route, without paging.
func (w *Watcher) rerouteIncident(tx *store.Tx, id int64) {
	for _, o := range tx.PendingOf(id) {
		job := w.exampleJob(tx, o)
		if o.Job.ID != "" && !w.Routable(job) {
			continue
		}
		route := routeOf(w.Config.RouteFor(job))
		if route.Tier == ignored {
			route = withoutPaging(o.Route)
		}
		oldNameGone := w.Config.RouteNamed(o.Route.Name).Name != o.Route.Name
		lifecycle.At(tx, w.Clock.Now()).Reroute(o, w.Config.PipelineOf(job), route, oldNameGone)
	}
}

// Forget drops the work that is left over from projects that are no longer watched.
func (w *Watcher) Forget(ctx context.Context) error {
	return w.write(ctx, "drop the work of unwatched projects", func(tx *store.Tx) {
		for _, project := range slices.DeleteFunc(tx.PendingProjects(), w.Config.Watches) {
			tx.DropWatches(project)
			for _, o := range tx.PendingInProject(project) {
				if tx.Incident(o.Incident).State != incident.Open {
					after := o
					after.Outcome = incident.Dismissed
					lifecycle.At(tx, w.Clock.Now()).Advance(o, after)
				}
			}
		}
	})
}
