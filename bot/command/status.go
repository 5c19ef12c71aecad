package command

import (
	"context"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/checks"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

func (c *call) status(ctx context.Context) ([]chat.Message, error) {
	projects := c.Config.ProjectsOf(c.request.Channel)
	jobsOf, gapsOf := make([][]view.ActiveJob, len(projects)), make([][]redact.Gap, len(projects))
	var readers errgroup.Group
	for i, project := range projects {
		readers.Go(func() error {
			jobsOf[i], gapsOf[i] = c.activeJobs(ctx, project)
			return ctx.Err()
		})
	}
	if err := readers.Wait(); err != nil {
		return nil, fmt.Errorf("list the active jobs: %w", err)
	}
	return c.read(ctx, func(tx *store.Tx) ([]chat.Message, error) {
		troubled := map[string]int64{}
		var ids []int64
		for _, o := range tx.PendingIn(c.request.Channel) {
			troubled[o.Job.ID], ids = o.Incident, append(ids, o.Incident)
		}
		var jobs []view.ActiveJob
		var gaps []redact.Gap
		for i := range projects {
			for _, job := range jobsOf[i] {
				job.Incident = troubled[job.ID]
				jobs = append(jobs, job)
			}
			gaps = append(gaps, gapsOf[i]...)
		}
		return c.listing(tx, ids).Status(jobs, len(tx.OpenIncidents(c.request.Channel)), gaps), nil
	})
}

// activeJobs returns a project's active jobs that route to this channel, and a gap for each read that failed.
func (c *call) activeJobs(ctx context.Context, project string) (active []view.ActiveJob, gaps []redact.Gap) {
	var freshness map[string]diagnostics.Series
	var metrics errgroup.Group
	metrics.Go(func() (err error) {
		freshness, err = c.Watcher.Investigator.Google.Freshness(ctx, project, c.now)
		return err
	})
	jobs, err := c.Watcher.Jobs(ctx, gcp.Listing{Project: project, Active: true})
	if err != nil {
		gaps = append(gaps, c.Watcher.Gap("the jobs of "+project, gcp.DataflowRole, err))
	}
	if err := metrics.Wait(); err != nil {
		gaps = append(gaps, c.Watcher.Gap("the metrics of "+project, gcp.MonitoringRole, err))
	}
	for _, job := range jobs {
		if !c.visible(job) {
			continue
		}
		series := freshness[job.ID]
		stuck := checks.Stuck(series, c.now, c.Config.RouteFor(job).Thresholds.Stuck)
		line := view.ActiveJob{Job: job, Stuck: stuck}
		if n := len(series.Points); n > 0 && c.now.Sub(series.Points[n-1].At) < freshSample {
			line.Freshness, line.Measured = time.Duration(series.Points[n-1].Value)*time.Second, true
		}
		active = append(active, line)
	}
	return active, gaps
}

// freshSample is how old a sample can be and still stand for the present. One can take seven minutes to appear.
const freshSample = 10 * time.Minute
