package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
	"github.com/flowmedic/flowmedic/diagnostics/files"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/investigate"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
	"github.com/flowmedic/flowmedic/diagnostics/render"
)

type diagnoseCommand struct {
	Target  string   `arg:"" help:"A job's id, name or console URL; a saved folder; a log export or text file; or - for standard input."`
	Format  string   `enum:"text,json,markdown" default:"text" help:"One of text, json and markdown."`
	Save    string   `placeholder:"DIR" help:"Save the evidence, with personal data masked, as a folder that gives the same diagnosis."`
	Check   []string `placeholder:"NAME" help:"Also report this check, whether or not it fits the incident."`
	Filter  string   `placeholder:"TEXT" help:"List the logged errors that contain this text."`
	Why     bool     `help:"Show each candidate cause, and why it won or lost."`
	Project string   `placeholder:"ID" help:"The job's project, if it is not one of the configured projects."`
	Region  string   `help:"The job's region. Without it, all are searched."`

	SecondOpinion       bool `help:"Also ask the configured Vertex AI model. Personal data is then masked."`
	PrintOpinionRequest bool `help:"Print exactly what --second-opinion would send, and send nothing."`
}

func (c *diagnoseCommand) Run(ctx context.Context, p process) error {
	// Reading makes much garbage and keeps little, so collect seldom while memory is small.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(110 << 20)
	cfg, err := config.Load(p.configFile, p.getenv)
	if err != nil {
		return err
	}
	if c.SecondOpinion && !c.PrintOpinionRequest && cfg.SecondOpinion.Model == "" {
		return errNoModel
	}
	investigator, err := p.investigator(ctx, cfg, c.Save != "" || c.SecondOpinion || c.PrintOpinionRequest)
	if err != nil {
		return err
	}
	defer investigator.Google.Close()
	if err := c.resolveChecks(investigator.Checks); err != nil {
		return err
	}
	status := startStatus(p.stderr, investigator.Clock)
	all, err := c.gather(ctx, p, cfg, investigator, status)
	status.stop()
	if err != nil {
		return err
	}
	all = slices.DeleteFunc(all, func(r investigate.Result) bool {
		return !isRelated(r.Evidence.Value(), r.Report.Value())
	})
	if len(all) == 0 {
		return fmt.Errorf("%s holds no Dataflow job's log entries, and no error or stack trace. "+
			"Give a log export (JSON, YAML or CSV), a saved folder, or the text of an error", c.sourceName())
	}
	if c.SecondOpinion && !c.PrintOpinionRequest {
		p.addOpinions(ctx, cfg, investigator, all)
	}
	return c.output(p, investigator, all)
}

// output saves the evidence if that was asked for, and prints the reports or the requests for an opinion.
func (c *diagnoseCommand) output(p process, investigator *investigate.Investigator, all []investigate.Result) error {
	var reports []diagnostics.Report
	var related []redact.Evidence
	for _, result := range all {
		if c.Why {
			result.Report.Why = result.Report.Candidates
		}
		reports, related = append(reports, result.Report.Value()), append(related, result.Evidence)
	}
	if c.Save != "" {
		if err := files.Save(c.Save, related); err != nil {
			return fmt.Errorf("cannot save: %w", err)
		}
		fmt.Fprintln(p.stderr, "Saved to",
			c.Save+", with credentials and personal data masked. Read it before you share it.")
	}
	if c.PrintOpinionRequest {
		return p.printOpinionRequests(investigator, all)
	}
	switch c.Format {
	case "json":
		return render.JSON(p.stdout, reports)
	case "markdown":
		return render.Markdown(p.stdout, reports)
	}
	return render.Text(p.stdout, reports, terminalOf(p.stdout, p.getenv))
}

func (c *diagnoseCommand) resolveChecks(checks []diagnostics.Check) error {
	if c.Filter != "" {
		c.Check = append(c.Check, "logs")
	}
	var names []string
	for _, check := range checks {
		names = append(names, check.Name)
	}
	for _, name := range c.Check {
		if !slices.Contains(names, name) {
			return fmt.Errorf("--check: there is no check named %q; the checks are %s", name, strings.Join(names, ", "))
		}
	}
	return nil
}

func (c *diagnoseCommand) sourceName() string {
	if c.Target == "-" {
		return "standard input"
	}
	return c.Target
}

// gather takes the target for a job only if it names no file, and does not look like a path.
func (c *diagnoseCommand) gather(
	ctx context.Context, p process, cfg config.Config, investigator *investigate.Investigator, status *status,
) ([]investigate.Result, error) {
	_, err := os.Stat(c.Target)
	isName := errors.Is(err, fs.ErrNotExist) && c.Target != "-" && !strings.ContainsAny(c.Target, `./\`)
	if isName || err != nil && strings.Contains(c.Target, "cloud.google.com/") {
		result, err := c.investigate(ctx, cfg, investigator, status)
		return []investigate.Result{result}, err
	}
	all, err := c.read(ctx, p, investigator, status)
	var results []investigate.Result
	for i, evidence := range all {
		if len(c.Check) > 0 {
			evidence.Asked, evidence.Filter = c.Check, c.Filter
		}
		results, all[i] = append(results, investigator.Diagnose(evidence)), diagnostics.Evidence{} // to free its memory
	}
	return results, err
}

func (c *diagnoseCommand) read(
	ctx context.Context, p process, investigator *investigate.Investigator, status *status,
) ([]diagnostics.Evidence, error) {
	reader := files.Reader{
		Redactor: investigator.Redactor, Now: investigator.Clock.Now(),
		Progress: func(entries int) { status.set("Reading: " + humanize.Comma(int64(entries)) + " entries") },
	}
	if c.Target == "-" {
		if _, ok := terminalWidth(p.stdin); ok {
			fmt.Fprintln(p.stderr, "Paste the error, then press Ctrl-D on an empty line (Ctrl-Z and Enter on Windows).")
		}
		return reader.Read(ctx, c.sourceName(), p.stdin)
	}
	if info, err := os.Stat(c.Target); err == nil && info.IsDir() {
		return reader.ReadFolder(ctx, c.Target)
	}
	file, err := os.Open(c.Target)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return reader.Read(ctx, c.Target, file)
}

func (c *diagnoseCommand) investigate(
	ctx context.Context, cfg config.Config, investigator *investigate.Investigator, status *status,
) (investigate.Result, error) {
	status.set("Looking for the job")
	job, err := c.find(ctx, cfg, investigator)
	if err != nil {
		return investigate.Result{}, err
	}
	status.set("Reading the job and its logs")
	result, err := investigator.Run(ctx, investigate.Request{
		Job: job, Priority: gcp.Command, Asked: c.Check, Filter: c.Filter,
		Interim: func(interim investigate.Result) {
			if !interim.Waiting {
				status.set("Running deeper checks")
			}
		},
	})
	if gcp.IsNotFound(err) {
		err = fmt.Errorf("there is no job %s in %s, %s, and no logs of one", job.ID, job.Project, job.Region)
	}
	return result, err
}

func (c *diagnoseCommand) find(
	ctx context.Context, cfg config.Config, investigator *investigate.Investigator,
) (diagnostics.Job, error) {
	target, projects := investigate.ParseTarget(c.Target), cfg.Projects
	target.Project, target.Region = cmp.Or(target.Project, c.Project), cmp.Or(target.Region, c.Region)
	if target.Project != "" {
		projects = []string{target.Project}
	}
	if len(projects) == 0 {
		return diagnostics.Job{},
			fmt.Errorf("there is no file %s. If it is a job, add --project, or give its console URL", c.Target)
	}
	if err := investigator.Google.Connect(); err != nil {
		return diagnostics.Job{}, err
	}
	matches, err := investigator.Find(ctx, target, projects, nil, cfg.PipelineOf)
	switch {
	case err != nil:
		return diagnostics.Job{}, err
	case len(matches.Jobs) == 1:
		return matches.Jobs[0], nil
	case len(matches.Jobs) > 1:
		var choices strings.Builder
		for _, job := range matches.Jobs {
			fmt.Fprintf(&choices, "\n  flowmedic diagnose --project %s --region %s %s", job.Project, job.Region, job.ID)
		}
		return diagnostics.Job{}, fmt.Errorf("%s runs in several places; choose one:%s", c.Target, choices.String())
	}
	message := "there is no file " + c.Target + ", and no such job in " + strings.Join(projects, ", ")
	if len(matches.Suggestions) > 0 {
		message += ". Did you mean " + strings.Join(matches.Suggestions, " or ") + "?"
	}
	return diagnostics.Job{}, errors.New(message)
}

// isRelated reports whether there is anything to diagnose: a job, one of Dataflow's logs, a finding or words of
// failure.
func isRelated(evidence diagnostics.Evidence, report diagnostics.Report) bool {
	hasJob := evidence.Job.ID != "" || evidence.Job.State != "" || len(evidence.Metrics.Series) > 0
	if hasJob || len(evidence.Gaps) > 0 || len(report.Findings) > 0 {
		return true
	}
	return slices.ContainsFunc(evidence.Events, func(event diagnostics.Event) bool {
		return slices.Contains(dataflowLogs, event.Log) || event.Severity >= diagnostics.Warning ||
			events.SoundsLikeTrouble(event.Text)
	})
}

var dataflowLogs = []string{"job-message", "launcher", "worker", "worker-startup", "harness", "harness-startup"}
