package command

import (
	"context"
	"fmt"
	"strings"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/diagnostics"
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
	read, err := c.Watcher.Investigator.Run(ctx, request)
	if gcp.IsNotFound(err) {
		return nil, refuse("Dataflow no longer has that job. It keeps one for 30 days.")
	}
	if err != nil {
		return nil, fmt.Errorf("investigate the job: %w", err)
	}
	if err := c.mayShow(read.Report.Job); err != nil {
		return nil, err
	}
	report, err := store.Query(ctx, c.Term.Store, func(tx *store.Tx) diagnostics.Report {
		// A stream's next trouble, after one that is over, is not what was corrected.
		if o := tx.OccurrenceOfJob(c.request.Channel, job.ID); o.Pending() || read.Report.Job.State.Ended() {
			return view.Corrected(read.Report, tx.Incident(o.Incident))
		}
		return read.Report
	})
	if err != nil {
		return nil, fmt.Errorf("look for a correction: %w", err)
	}
	c.keep = true
	quote := c.quoting(c.Config.RouteFor(report.Job).Name)
	if len(request.Asked) > 0 {
		return view.CheckAnswer(report, c.command.name, quote), nil
	}
	return view.Answer(report, quote), nil
}

// mayShow checks a job as Dataflow describes it now. An incident may have been posted before its labels were known.
func (c *call) mayShow(job diagnostics.Job) error {
	if !c.Watcher.Routable(job) {
		return refuse("Dataflow does not answer about that job, " +
			"so its labels cannot say whether it reports to this channel.")
	}
	if !c.visible(job) {
		return refuse("That job does not report to this channel any more.")
	}
	return nil
}

// job returns the job that the arguments start with, or that an incident or the thread implies, and the rest of them.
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
		err = fmt.Errorf("find the incident's job: %w", err)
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
	projects := c.Config.ProjectsOf(c.request.Channel)
	matches, err := c.Watcher.Investigator.Find(ctx, target, projects, c.visible, c.Config.PipelineOf)
	switch {
	case err != nil:
		return diagnostics.Job{}, refuse(view.Escape(gcp.GapOf("the jobs", gcp.DataflowRole, err).String()))
	case len(matches.Jobs) == 1:
		return matches.Jobs[0], nil
	}
	var choices []view.Choice
	for _, job := range matches.Jobs {
		again := c.command.name + " " + job.ConsoleURL() + " " + rest
		choices = append(choices, view.Choice{Markup: view.JobChoice(job), Command: again})
	}
	if len(choices) > 0 {
		return diagnostics.Job{}, refusal{view.Choices("Which job?", choices)}
	}
	// The same words whether the job does not exist or belongs to another channel.
	question := "No job " + quoted(word) + " reports to this channel."
	if c.command.name == "diagnose" {
		question += " For an error that you have copied, type " + typed("explain TEXT") + "."
	}
	for _, name := range matches.Suggestions {
		again := c.command.name + " " + name + " " + rest
		choices = append(choices, view.Choice{Markup: "Did you mean " + quoted(name) + "?", Command: again})
	}
	return diagnostics.Job{}, refusal{view.Choices(question, choices)}
}
