package watch

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
)

// longestCountedRun is how much of a run a step's output is added up over. Monitoring has only its increments.
const longestCountedRun = 24 * time.Hour

// A breach is a ceiling that a pipeline is over.
type breach struct {
	config.Expectation
	// job is the run that is over it, or the one that added most in the hour.
	job   diagnostics.Job
	count float64
}

// CheckCeilings records the pipelines of a project whose counters or steps have counted more than they may.
// It makes at most three calls to Monitoring, however many ceilings there are.
func (w *Watcher) CheckCeilings(ctx context.Context, project string) error {
	ceilings := slices.DeleteFunc(slices.Clone(w.Config.Expect), func(e config.Expectation) bool {
		ofOtherProject := e.Project != "" && e.Project != project
		return e.Ceiling == nil || ofOtherProject
	})
	if len(ceilings) == 0 {
		return nil
	}
	breaches, readErr := w.findBreaches(ctx, project, ceilings)
	return errors.Join(wrap("read the counts", readErr), w.write(ctx, "record the breaches", func(tx *store.Tx) {
		w.noteCoverage(tx, w.coverageOf(tx, project, incident.Counters), readErr)
		if readErr == nil {
			w.recordBreaches(tx, project, breaches)
		}
	}))
}

// A countQuery is one of the calls to Monitoring: for counters, or for steps over one period.
type countQuery struct {
	steps  bool
	window time.Duration
}

func queryOf(ceiling config.Ceiling) countQuery {
	if ceiling.Step != "" && ceiling.Per == config.PerRun {
		return countQuery{steps: true, window: longestCountedRun}
	}
	return countQuery{steps: ceiling.Step != "", window: time.Hour}
}

func (w *Watcher) findBreaches(ctx context.Context, project string, ceilings []config.Expectation) ([]breach, error) {
	now, byQuery := w.Clock.Now(), map[countQuery][]config.Expectation{}
	for _, e := range ceilings {
		byQuery[queryOf(*e.Ceiling)] = append(byQuery[queryOf(*e.Ceiling)], e)
	}
	var breaches []breach
	for query, expectations := range byQuery {
		var names []string
		for _, e := range expectations {
			names = append(names, e.Ceiling.Counter+e.Ceiling.Step)
		}
		read := w.Investigator.Google.Counters
		if query.steps {
			read = w.Investigator.Google.Outputs
		}
		counts, err := read(ctx, project, names, now.Add(-query.window), now)
		if err != nil {
			return nil, err
		}
		byPipeline, err := w.countsByPipeline(ctx, project, counts)
		if err != nil {
			return nil, err
		}
		for _, e := range expectations {
			breaches = append(breaches, breachesOf(e, byPipeline[strings.ToLower(e.Pipeline)])...)
		}
	}
	return breaches, w.describeBreaches(ctx, breaches)
}

// countsByPipeline groups counts by their pipeline's name in lower case. It reads a job from Dataflow only if a label
// names the pipeline and the sweep has not read that job.
func (w *Watcher) countsByPipeline(
	ctx context.Context, project string, counts []gcp.Count,
) (map[string][]gcp.Count, error) {
	byPipeline := map[string][]gcp.Count{}
	for _, count := range counts {
		if active, known := w.described.get(project)[count.Job.ID]; known {
			count.Job = active
		} else if w.Config.Pipelines.Label != "" {
			var err error
			if count.Job, err = w.Investigator.Google.Job(ctx, count.Job.JobRef); err != nil {
				return nil, err
			}
		}
		pipeline := strings.ToLower(w.Config.PipelineOf(count.Job))
		byPipeline[pipeline] = append(byPipeline[pipeline], count)
	}
	return byPipeline, nil
}

// breachesOf returns a breach for each run that is over a per-run ceiling, or one if the jobs together are over an
// hourly ceiling.
func breachesOf(e config.Expectation, counts []gcp.Count) (breaches []breach) {
	hourly, mostAdded, limit := breach{Expectation: e}, 0.0, float64(e.Ceiling.AtMost)
	for _, count := range counts {
		if count.Name != e.Ceiling.Counter+e.Ceiling.Step {
			continue
		}
		if e.Ceiling.Per == config.PerRun && count.Total > limit {
			breaches = append(breaches, breach{Expectation: e, job: count.Job, count: count.Total})
		}
		hourly.count += count.Added
		if count.Added > mostAdded {
			hourly.job, mostAdded = count.Job, count.Added
		}
	}
	if e.Ceiling.Per == config.PerHour && hourly.count > limit {
		return []breach{hourly}
	}
	return breaches
}

// describeBreaches replaces each breach's job by Dataflow's full description, which routing and reruns need.
func (w *Watcher) describeBreaches(ctx context.Context, breaches []breach) (err error) {
	for i, b := range breaches {
		if breaches[i].job, err = w.Investigator.Google.Job(ctx, b.job.JobRef); err != nil {
			return err
		}
	}
	return nil
}

// recordBreaches files one occurrence for each run that is over a ceiling.
// An hourly breach lasts until an hour is under the ceiling again.
func (w *Watcher) recordBreaches(tx *store.Tx, project string, breaches []breach) {
	now := w.Clock.Now()
	edit, firstSweep := lifecycle.At(tx, now), store.Coverage(project, incident.JobListing).Get(tx).First
	// The pending hourly breaches have recovered, except those that the loop finds again and removes from this list.
	recovered := slices.DeleteFunc(tx.PendingInProject(project), func(o incident.Occurrence) bool {
		return o.Kind != incident.OverInHour
	})
	for _, b := range breaches {
		prefix := fmt.Sprint("expect/", b.Key(), "/", project, "#")
		kind, id := incident.OverInRun, prefix+b.job.ID
		if b.Ceiling.Per == config.PerHour {
			kind, id = incident.OverInHour, fmt.Sprint(prefix, now.Truncate(time.Hour).Unix())
			hasPrefix := func(o incident.Occurrence) bool { return strings.HasPrefix(o.ID, prefix) }
			if i := slices.IndexFunc(recovered, hasPrefix); i >= 0 {
				id = recovered[i].ID
				recovered = slices.Delete(recovered, i, i+1)
			}
		}
		endedBeforeWatching := b.job.State.Ended() && b.job.StateChanged.Before(firstSweep)
		isOldRun := kind == incident.OverInRun && endedBeforeWatching
		if newOrPending := tx.Occurrence(id).Pending(); newOrPending && !isOldRun {
			w.record(tx, edit, w.occurrenceOf(tx, id, kind, b.job, now), breachReport(b))
		}
	}
	recoverAll(edit, recovered)
}
