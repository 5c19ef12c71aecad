package command

import (
	"context"
	"fmt"
	"strings"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/investigate"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// logsCheck takes a filter after its job.
const logsCheck = "logs"

// visible reports whether a job is in a watched project and routes to the request's channel.
func (c *call) visible(job diagnostics.Job) bool {
	return c.Config.Watches(job.Project) && c.Config.RouteFor(job).Channel == c.request.Channel
}

// diagnose answers the diagnose command and each deeper check.
// For an incident without a job, the diagnose command shows the stored report.
func (c *call) diagnose(ctx context.Context) ([]chat.Message, error) {
	named, filter, err := c.namedIncident(ctx)
	if err != nil {
		return nil, err
	}
	hasNoJob := named.ID != 0 && !named.IsOutage() && named.Shown.Job.ID == ""
	if hasNoJob && c.command.name == "diagnose" {
		c.keep = true
		return view.Answer(view.Corrected(named.Report, named.Incident), c.quoting(named.Routes...)), nil
	}
	job, err := c.jobOf(ctx, named, filter)
	if err != nil {
		return nil, err
	}
	return c.investigate(ctx, job, filter)
}

// jobOf returns the job of the named incident or, without one, the job that the arguments name.
func (c *call) jobOf(ctx context.Context, named view.Thread, rest string) (diagnostics.Job, error) {
	job := named.Shown.Job
	switch word, _ := firstWord(c.arguments); {
	case named.ID == 0 && word == "":
		return job, c.misused("Which job? Give its id, its name, its pipeline or its link.")
	case named.ID == 0:
		return c.findJob(ctx, word, rest)
	case named.IsOutage():
		return job, c.whichJobOf(named.All, rest)
	case job.ID == "" || !c.Config.Watches(job.Project):
		return job,
			refuse(view.IncidentName(named.Incident, "") + " has no job to look at. For its pipeline's last job, " +
				"type " + typed(c.command.name+" "+view.Escape(named.ShownPipeline)) + ".")
	}
	return job, nil
}

// readJob investigates a job. It refuses if Dataflow no longer has the job, or if this channel may not see it.
func (c *call) readJob(ctx context.Context, request investigate.Request) (investigate.Result, error) {
	read, err := c.Watcher.Investigator.Run(ctx, request)
	if gcp.IsNotFound(err) {
		return read, refuse("Dataflow no longer has that job. It keeps one for 30 days.")
	}
	if err != nil {
		return read, fmt.Errorf("investigate the job: %w", err)
	}
	return read, c.checkVisible(read.Report.Job)
}

// investigate answers with a job's fresh report, or with only the part for the deeper check that was asked for.
func (c *call) investigate(ctx context.Context, job diagnostics.Job, filter string) ([]chat.Message, error) {
	request := c.Watcher.Request(ctx, job)
	request.Priority, request.Filter = gcp.Command, strings.Trim(filter, `"'`)
	if c.command.name != "diagnose" {
		request.Asked = []string{c.command.name}
	}
	read, err := c.readJob(ctx, request)
	if err != nil {
		return nil, err
	}
	report, err := store.Query(ctx, c.Term.Store, "read the job's incident", func(tx *store.Tx) redact.Report {
		return withIncident(tx, tx.OccurrenceOfJob(c.request.Channel, job.ID), read.Report)
	})
	if err != nil {
		return nil, err
	}
	c.keep = true
	quote := c.quoting(c.Config.RouteFor(report.Job).Name)
	if len(request.Asked) > 0 {
		return view.CheckAnswer(report, c.command.name, quote), nil
	}
	return view.Answer(report, quote), nil
}

// withIncident adds to a job's fresh report what is stored for its occurrence, which may be zero: the recorded findings
// if the job looks healthy while the occurrence is pending, and the team's correction.
func withIncident(tx *store.Tx, o incident.Occurrence, report redact.Report) redact.Report {
	isOpen := o.ID != "" && o.Pending()
	// A job can look well while its run is late, over a ceiling, or a stream that nothing replaced.
	if isOpen && !o.Ongoing() && report.Verdict == diagnostics.Healthy {
		recorded := tx.Report(o.ID)
		report.Verdict, report.Findings = recorded.Verdict, recorded.Findings
	}
	// The correction of a settled occurrence does not apply to a job that is still running.
	if isOpen || report.Job.State.Ended() {
		return view.Corrected(report, tx.Incident(o.Incident))
	}
	return report
}

// checkVisible refuses a freshly read job whose route cannot be told, or leads to another channel.
// An incident may have been posted before its job's labels were known.
func (c *call) checkVisible(job diagnostics.Job) error {
	if !c.Watcher.Routable(job) {
		return refuse("Dataflow does not answer about that job, " +
			"so its labels cannot say whether it reports to this channel.")
	}
	if !c.visible(job) {
		return refuse("That job does not report to this channel any more.")
	}
	return nil
}

// namedIncident returns the incident whose number the arguments start with, or that the thread implies,
// and the other arguments. Its ID is zero if they name a job in another way, or nothing.
func (c *call) namedIncident(ctx context.Context) (named view.Thread, rest string, err error) {
	word, rest := firstWord(c.arguments)
	err = c.Term.Read(ctx, "find the incident", func(tx *store.Tx) {
		id, isNumber := parseNumber(word)
		isFilter := c.command.name == logsCheck && investigate.ParseTarget(word).ID == ""
		numbered, implied := c.incidentNumbered(tx, id), c.threadIncident(tx)
		namesNoJob := word == "" || isFilter && !implied.IsOutage()
		switch {
		case isNumber && numbered.ID != 0:
			named.Incident = numbered
		case isNumber && word[0] == '#':
			tx.Fail(noSuchIncident(id))
		case implied.ID != 0 && namesNoJob:
			named.Incident, rest = implied, c.arguments
		}
		named.Shown, named.Report = tx.Occurrence(named.ShownID), tx.Report(named.ShownID)
		if named.IsOutage() {
			named.All = tx.Occurrences(named.ID)
		}
	})
	return named, rest, err
}

// whichJobOf returns a refusal that asks the person to pick one of an outage's jobs.
func (c *call) whichJobOf(outage []incident.Occurrence, rest string) error {
	var jobs []diagnostics.Job
	for _, o := range outage {
		if o.Job.ID != "" {
			jobs = append(jobs, o.Job)
		}
	}
	return c.whichJob("That is an outage of several pipelines. Which job?", jobs, rest)
}

// whichJob returns a refusal with a button for each job, which repeats the command on it with rest appended.
func (c *call) whichJob(question string, jobs []diagnostics.Job, rest string) error {
	var choices []view.Choice
	for _, job := range jobs {
		again := c.command.name + " " + job.ConsoleURL() + " " + rest
		choices = append(choices, view.Choice{Markup: view.JobChoice(job), Command: again})
	}
	return refusal{view.Choices(question, choices)}
}

// findJob returns the one job of this channel that a word names in Dataflow.
// If there are several or none, it refuses with choices, each of which repeats the command with rest appended.
func (c *call) findJob(ctx context.Context, word, rest string) (diagnostics.Job, error) {
	target := investigate.ParseTarget(word)
	projects := c.Config.ProjectsOf(c.request.Channel)
	matches, err := c.Watcher.Investigator.Find(ctx, target, projects, c.visible, c.Config.PipelineOf)
	switch {
	case err != nil:
		return diagnostics.Job{}, refuse(view.Escape(c.Watcher.Gap("the jobs", gcp.DataflowRole, err).Text().String()))
	case len(matches.Jobs) == 1:
		return matches.Jobs[0], nil
	case len(matches.Jobs) > 1:
		return diagnostics.Job{}, c.whichJob("Which job?", matches.Jobs, rest)
	}
	// The same words whether the job does not exist or belongs to another channel.
	question := "No job " + quoted(word) + " reports to this channel."
	if c.command.name == "diagnose" {
		question += " For an error that you have copied, type " + typed("explain TEXT") + "."
	}
	var choices []view.Choice
	for _, name := range matches.Suggestions {
		again := c.command.name + " " + name + " " + rest
		choices = append(choices, view.Choice{Markup: "Did you mean " + quoted(name) + "?", Command: again})
	}
	return diagnostics.Job{}, refusal{view.Choices(question, choices)}
}
