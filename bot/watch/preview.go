package watch

import (
	"cmp"
	"context"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/investigate"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

// previewReaders is how many jobs are read at once: enough for each query to Cloud Logging to serve many.
const previewReaders = 300

// A Preview is what the bot would have made of past failures.
type Preview struct {
	// Incidents are oldest first.
	Incidents []PreviewedIncident
	// Ignored are the failed jobs whose route's tier is ignore.
	Ignored []diagnostics.Job
	// Gaps are the projects whose jobs could not all be listed.
	Gaps []diagnostics.Gap
}

// A PreviewedIncident is an incident with its jobs and the report that its thread would show.
type PreviewedIncident struct {
	incident.Incident
	Occurrences []incident.Occurrence
	Report      redact.Report
}

// PreviewSince replays the jobs that have ended since a time through the bot's own grouping, in a database that it
// throws away.
func PreviewSince(
	ctx context.Context, cfg config.Config, investigator *investigate.Investigator, since time.Time,
) (preview Preview, err error) {
	db, err := store.OpenInMemory(ctx)
	if err != nil {
		return preview, err
	}
	defer db.Close()
	term, err := db.TakeLease(ctx, "preview", store.Lease{})
	if err != nil {
		return preview, err
	}
	w := &Watcher{Term: term, Config: cfg, Investigator: investigator, Clock: investigator.Clock}

	var jobs []diagnostics.Job
	for _, project := range cfg.Projects {
		listed, err := investigator.Google.Jobs(ctx, gcp.Listing{Project: project, Since: since})
		if err != nil {
			gap := gcp.GapOf("the jobs of "+project, gcp.DataflowRole, err) //nolint:forbidigo // for the terminal
			preview.Gaps = append(preview.Gaps, gap)
		}
		jobs = append(jobs, listed...)
	}
	reports, err := w.examineAll(ctx, w.failuresAndReruns(jobs))
	if err != nil {
		return preview, err
	}
	sorting.Sort(reports, func(a, b redact.Report) int {
		return cmp.Or(a.Job.StateChanged.Compare(b.Job.StateChanged), cmp.Compare(a.Job.ID, b.Job.ID))
	})
	for _, report := range reports {
		if err := term.Write(ctx, "replay a job", func(tx *store.Tx) { w.replay(tx, report, &preview) }); err != nil {
			return preview, err
		}
	}
	err = db.Read(ctx, "read the replayed incidents", func(tx *store.Tx) {
		for in := tx.Incident(1); in.ID != 0; in = tx.Incident(in.ID + 1) {
			preview.Incidents = append(preview.Incidents, PreviewedIncident{
				in, tx.Occurrences(in.ID), tx.Report(in.ShownID),
			})
		}
	})
	return preview, err
}

// failuresAndReruns keeps the failed jobs, and the successes that may be their reruns. It modifies jobs.
func (w *Watcher) failuresAndReruns(jobs []diagnostics.Job) []diagnostics.Job {
	failing := map[string]bool{}
	for _, job := range jobs {
		if job.State == diagnostics.Failed {
			failing[w.Config.PipelineOf(job)] = true
		}
	}
	return slices.DeleteFunc(jobs, func(job diagnostics.Job) bool {
		mayRerun := job.State == diagnostics.Done &&
			(failing[w.Config.PipelineOf(job)] || w.Config.Pipelines.Label != "")
		return job.State != diagnostics.Failed && !mayRerun
	})
}

// examineAll returns a report for each job, in order. That of a success holds only the job. The only error is ctx's.
func (w *Watcher) examineAll(ctx context.Context, jobs []diagnostics.Job) ([]redact.Report, error) {
	reports := make([]redact.Report, len(jobs))
	var readers errgroup.Group
	readers.SetLimit(previewReaders)
	for i, job := range jobs {
		readers.Go(func() error {
			reports[i].Job = job
			if job.State == diagnostics.Done {
				if described, err := w.Investigator.Google.Job(ctx, job.JobRef); err == nil { // else its name must do
					reports[i].Job = described
				}
				return ctx.Err()
			}
			result, err := w.Investigator.Run(ctx, w.Request(ctx, job))
			if err != nil {
				result.Report = redact.Undiagnosed(job, w.Gap("the job", "", err))
			}
			reports[i] = result.Report
			return ctx.Err()
		})
	}
	return reports, readers.Wait()
}

// replay records a job's success or failure as of the time when it ended. An ignored failure goes to preview.Ignored.
func (w *Watcher) replay(tx *store.Tx, report redact.Report, preview *Preview) {
	job := report.Job
	edit := lifecycle.At(tx, job.StateChanged)
	if job.State == diagnostics.Done {
		w.succeed(tx, edit, diagnostics.Run{Job: job})
		return
	}
	o := w.occurrenceOf(tx, incident.WatchID(job.JobRef), incident.Failure, job, job.StateChanged)
	if o.Route.Tier == ignored {
		preview.Ignored = append(preview.Ignored, job)
		return
	}
	edit.Record(o, report)
	// Slack is taken to keep up, which the limit on new threads depends on.
	in := tx.Incident(tx.Occurrence(o.ID).Incident)
	if thread := tx.Thread(store.ThreadID(store.IncidentThread, in.ID)); thread.Posted.IsZero() {
		tx.SetPosted(thread.ID, job.StateChanged)
	}
}
