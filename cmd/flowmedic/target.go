package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/files"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/investigate"
)

func (c *diagnoseCommand) sourceName() string {
	if c.Target == "-" {
		return "standard input"
	}
	return c.Target
}

// namesJob reports whether the target is a job. A file of that name comes first, and a path is never taken for a job.
func (c *diagnoseCommand) namesJob() bool {
	_, err := os.Stat(c.Target)
	if err == nil || c.Target == "-" {
		return false
	}
	isBareName := errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(c.Target, `./\`)
	return isBareName || strings.Contains(c.Target, "cloud.google.com/")
}

// gather diagnoses the job that the target names, or each job in its files.
func (c *diagnoseCommand) gather(
	ctx context.Context, p process, cfg config.Config, investigator *investigate.Investigator, status *status,
) ([]investigate.Result, error) {
	if c.namesJob() {
		result, err := c.investigate(ctx, cfg, investigator, status)
		return []investigate.Result{result}, err
	}
	all, err := c.read(ctx, p, investigator, status)
	var results []investigate.Result
	for i, evidence := range all {
		if len(c.Check) > 0 {
			evidence.Asked, evidence.Filter = c.Check, c.Filter
		}
		results = append(results, investigator.Diagnose(evidence))
		all[i] = diagnostics.Evidence{} // to free its memory
	}
	return results, err
}

// read returns the evidence of each job in the target, which is standard input, a saved folder or a file.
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

// investigate finds the job that the target names, and diagnoses it from Google's APIs.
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

// find returns the one job that the target names. If there is none, or several, the error offers choices.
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
