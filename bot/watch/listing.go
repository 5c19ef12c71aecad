package watch

import (
	"context"
	"errors"

	"golang.org/x/sync/errgroup"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
)

const mostJobReads = 16

// Jobs lists a project's jobs so that the active ones can be routed. A listing has no labels, so if the configuration
// uses them they are read once for each job. A job whose labels cannot be read is left out, and the error says so.
func (w *Watcher) Jobs(ctx context.Context, listing gcp.Listing) ([]diagnostics.Job, error) {
	return w.listJobs(ctx, listing, func(diagnostics.Job) bool { return false })
}

// listJobs is Jobs, and also adds the labels and sources of the active jobs that are wanted.
func (w *Watcher) listJobs(
	ctx context.Context, listing gcp.Listing, wanted func(diagnostics.Job) bool,
) ([]diagnostics.Job, error) {
	jobs, listErr := w.Investigator.Google.Jobs(ctx, listing)
	known, usesLabels := w.described.get(listing.Project), w.Config.UsesLabels()
	details, errs := make([]diagnostics.Job, len(jobs)), make([]error, len(jobs))
	var readers errgroup.Group
	readers.SetLimit(mostJobReads)
	for i, job := range jobs {
		details[i] = known[job.ID]
		needsDetails := !job.State.Ended() && (usesLabels || wanted(job))
		if needsDetails && details[i].ID == "" {
			readers.Go(func() error {
				details[i], errs[i] = w.Investigator.Google.Job(ctx, job.JobRef)
				return errs[i]
			})
		}
	}
	describeErr := readers.Wait()

	var complete []diagnostics.Job
	active := map[string]diagnostics.Job{}
	for i, job := range jobs {
		if errs[i] != nil {
			continue
		}
		if details[i].ID != "" {
			job.Labels, job.Sources, job.Replaces = details[i].Labels, details[i].Sources, details[i].Replaces
			if job.Type != "" && !job.State.Ended() { // a launch has yet to set them, and then they never change
				active[job.ID] = job
			}
		}
		complete = append(complete, job)
	}
	w.described.put(listing.Project, active)
	return complete, errors.Join(listErr, describeErr)
}
