package watch

import (
	"context"
	"errors"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
)

const labelReaders = 16

// A labelCache holds the labels of each project's active jobs, which never change.
type labelCache struct {
	mu        sync.Mutex
	byProject map[string]map[string]map[string]string
}

// Jobs lists a project's jobs so that the active ones can be routed. A listing has no labels, so if the configuration
// uses them they are read once for each job. A job whose labels cannot be read is left out, and the error says so.
func (w *Watcher) Jobs(ctx context.Context, listing gcp.Listing) ([]diagnostics.Job, error) {
	jobs, listErr := w.Investigator.Google.Jobs(ctx, listing)
	if !w.Config.UsesLabels() {
		return jobs, listErr
	}
	known, errs := w.labels.of(listing.Project), make([]error, len(jobs))
	var readers errgroup.Group
	readers.SetLimit(labelReaders)
	for i, job := range jobs {
		if labels, cached := known[job.ID]; cached {
			jobs[i].Labels = labels
		} else if !job.State.Ended() {
			readers.Go(func() error {
				job, errs[i] = w.Investigator.Google.Job(ctx, job.JobRef)
				jobs[i].Labels = job.Labels
				return errs[i]
			})
		}
	}
	labelErr := readers.Wait()

	var routable []diagnostics.Job
	active := map[string]map[string]string{}
	for i, job := range jobs {
		if errs[i] != nil {
			continue
		}
		routable = append(routable, job)
		if job.Type != "" && !job.State.Ended() { // a launch has yet to set its labels
			active[job.ID] = job.Labels
		}
	}
	w.labels.replace(listing.Project, active)
	return routable, errors.Join(listErr, labelErr)
}

func (c *labelCache) of(project string) map[string]map[string]string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.byProject[project]
}

func (c *labelCache) replace(project string, labels map[string]map[string]string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.byProject == nil {
		c.byProject = map[string]map[string]map[string]string{}
	}
	c.byProject[project] = labels
}
