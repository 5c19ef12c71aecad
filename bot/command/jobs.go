package command

import (
	"context"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/checks"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/investigate"
)

// logsCheck takes a filter after its job.
const logsCheck = "logs"

// visible reports whether the channel may know of a job.
func (c *call) visible(job diagnostics.Job) bool {
	return c.Config.Watches(job.Project) && c.Config.RouteFor(job).Channel == c.request.Channel
}

// diagnose serves the deeper checks too.
func (c *call) diagnose(ctx context.Context) ([]chat.Message, error) {
	job, filter, err := c.job(ctx)
	if err != nil {
		return nil, err
	}
	request := c.Watcher.Request(ctx, job)
	request.Priority, request.Filter = gcp.Command, strings.Trim(filter, `"'`)
	if c.command.name != "diagnose" {
		request.Asked = []string{c.command.name}
	}
	result, err := c.Watcher.Investigator.Run(ctx, request)
	if gcp.IsNotFound(err) {
		return nil, refuse("Dataflow no longer has that job. It keeps one for 30 days.")
	}
	if err != nil {
		return nil, err
	}
	if err := c.mayShow(result.Report.Job); err != nil {
		return nil, err
	}
	c.keep = true
	quote := c.quoting(c.Config.RouteFor(result.Report.Job).Name)
	if len(request.Asked) > 0 {
		return view.CheckAnswer(result.Report, c.command.name, quote), nil
	}
	return view.Answer(result.Report, quote), nil
}

// mayShow checks a job as Dataflow describes it now. An incident may have been posted before its labels were known.
func (c *call) mayShow(job diagnostics.Job) error {
	if !c.Watcher.Routable(job) {
		return refuse("Dataflow does not answer about that job, so its labels cannot say whether it reports to this channel.")
	}
	if !c.visible(job) {
		return refuse("That job does not report to this channel any more.")
	}
	return nil
}

// job returns the job that the arguments start with, or that an incident or the thread implies, and the other arguments.
func (c *call) job(ctx context.Context) (diagnostics.Job, string, error) {
	word, rest := firstWord(c.arguments)
	target := investigate.ParseTarget(word)
	var shown diagnostics.Job
	var named bool
	err := c.Term.Read(ctx, func(tx *store.Tx) {
		in := c.implied(tx)
		if id, isNumber := number(word); isNumber && (word[0] == '#' || c.numbered(tx, id).ID != 0) {
			in, named = c.numbered(tx, id), true
		} else if in.ID != 0 && (word == "" || c.command.name == logsCheck && target.ID == "") {
			rest, named = c.arguments, true
		}
		shown = tx.Occurrence(in.ShownID).Job
	})
	switch {
	case err != nil:
	case named && shown.ID != "" && c.Config.Watches(shown.Project):
		return shown, rest, nil
	case named:
		err = refuse("This channel has no such incident with a job to look at.")
	case word == "":
		err = c.misused("Which job? Give its id, its name, its pipeline or its link.")
	default:
		shown, err = c.find(ctx, target, word, rest)
	}
	return shown, rest, err
}

func (c *call) find(ctx context.Context, target investigate.Target, word, rest string) (diagnostics.Job, error) {
	matches, err := c.Watcher.Investigator.Find(ctx, target, c.Config.ProjectsOf(c.request.Channel), c.visible, c.Config.PipelineOf)
	switch {
	case err != nil:
		return diagnostics.Job{}, refuse(view.Escape(gcp.GapOf("the jobs", gcp.DataflowRole, err).String()))
	case len(matches.Jobs) == 1:
		return matches.Jobs[0], nil
	}
	var choices []view.Choice
	for _, job := range matches.Jobs {
		choices = append(choices, view.Choice{Markup: view.JobChoice(job), Command: c.command.name + " " + job.ConsoleURL() + " " + rest})
	}
	if len(choices) > 0 {
		return diagnostics.Job{}, refusal{view.Choices("Which job?", choices)}
	}
	// The same words whether the job does not exist or belongs to another channel.
	question := "No job " + quoted(word) + " reports to this channel."
	for _, name := range matches.Suggestions {
		choices = append(choices, view.Choice{Markup: "Did you mean " + quoted(name) + "?", Command: c.command.name + " " + name + " " + rest})
	}
	return diagnostics.Job{}, refusal{view.Choices(question, choices)}
}

func (c *call) explain(context.Context) ([]chat.Message, error) {
	if c.arguments == "" {
		return nil, c.misused("Paste the error after the command.")
	}
	// Whoever pasted the text has seen it, but the channel may not be allowed to.
	c.keep, c.private = true, !c.quoting()
	return view.Answer(c.Watcher.Investigator.Text(c.arguments).Report, true), nil
}

func (c *call) status(ctx context.Context) ([]chat.Message, error) {
	projects := c.Config.ProjectsOf(c.request.Channel)
	jobsOf, gapsOf := make([][]view.ActiveJob, len(projects)), make([][]diagnostics.Gap, len(projects))
	var readers errgroup.Group
	for i, project := range projects {
		readers.Go(func() error {
			jobsOf[i], gapsOf[i] = c.activeJobs(ctx, project)
			return ctx.Err()
		})
	}
	if err := readers.Wait(); err != nil {
		return nil, err
	}
	return c.read(ctx, func(tx *store.Tx) ([]chat.Message, error) {
		troubled := map[string]int64{}
		var ids []int64
		for _, o := range tx.PendingIn(c.request.Channel) {
			troubled[o.Job.ID], ids = o.Incident, append(ids, o.Incident)
		}
		var jobs []view.ActiveJob
		var gaps []diagnostics.Gap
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

func (c *call) activeJobs(ctx context.Context, project string) (active []view.ActiveJob, gaps []diagnostics.Gap) {
	var freshness map[string]diagnostics.Series
	var metrics errgroup.Group
	metrics.Go(func() (err error) {
		freshness, err = c.Watcher.Investigator.Google.Freshness(ctx, project, c.now)
		return err
	})
	jobs, err := c.Watcher.Jobs(ctx, gcp.Listing{Project: project, Active: true})
	if err != nil {
		gaps = append(gaps, gcp.GapOf("the jobs of "+project, gcp.DataflowRole, err))
	}
	if err := metrics.Wait(); err != nil {
		gaps = append(gaps, gcp.GapOf("the metrics of "+project, "roles/monitoring.viewer", err))
	}
	for _, job := range jobs {
		if !c.visible(job) {
			continue
		}
		series := freshness[job.ID]
		line := view.ActiveJob{Job: job, Stuck: checks.Stuck(series, c.now, c.Config.RouteFor(job).Thresholds.Stuck)}
		if n := len(series.Points); n > 0 && c.now.Sub(series.Points[n-1].At) < freshSample {
			line.Freshness, line.Measured = time.Duration(series.Points[n-1].Value)*time.Second, true
		}
		active = append(active, line)
	}
	return active, gaps
}

// freshSample is how old a sample can be and still stand for the present. One can take seven minutes to appear.
const freshSample = 10 * time.Minute
