package main

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
	"github.com/flowmedic/flowmedic/diagnostics/investigate"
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
	// Reading makes much garbage and keeps little, so collect seldom until memory nears the limit.
	const gcPercent, softLimitBytes = 400, 110 << 20
	debug.SetGCPercent(gcPercent)
	debug.SetMemoryLimit(softLimitBytes)
	cfg, err := config.Load(p.configFile, p.getenv)
	if err != nil {
		return err
	}
	asksModel := c.SecondOpinion && !c.PrintOpinionRequest
	if asksModel && cfg.SecondOpinion.Model == "" {
		return errNoModel
	}
	leavesTerminal := c.Save != "" || c.SecondOpinion || c.PrintOpinionRequest
	investigator, err := p.investigator(ctx, cfg, leavesTerminal)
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
		return !isDiagnosable(r.Evidence.Value(), r.Report.Value())
	})
	if len(all) == 0 {
		return fmt.Errorf("%s holds no Dataflow job's log entries, and no error or stack trace. "+
			"Give a log export (JSON, YAML or CSV), a saved folder, or the text of an error", c.sourceName())
	}
	if asksModel {
		p.addOpinions(ctx, cfg, investigator, all)
	}
	return c.output(ctx, p, investigator, all)
}

// output saves the evidence if that was asked for, and prints the reports or the requests for an opinion.
func (c *diagnoseCommand) output(
	ctx context.Context, p process, investigator *investigate.Investigator, all []investigate.Result,
) error {
	var reports []diagnostics.Report
	for _, result := range all {
		if c.Why {
			result.Report.Why = result.Report.Candidates
		}
		reports = append(reports, result.Report.Value())
	}
	if c.Save != "" {
		if err := investigator.Save(ctx, c.Save, all); err != nil {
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

// resolveChecks adds the check that --filter implies, and refuses a name that is no check's.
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

// isDiagnosable reports whether there is anything to diagnose: a job, one of Dataflow's logs, a finding or words of
// failure.
func isDiagnosable(evidence diagnostics.Evidence, report diagnostics.Report) bool {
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
