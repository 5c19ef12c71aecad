package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/bot/watch"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/render"
)

// dataflowRetention is how long Dataflow keeps a job that has ended.
const dataflowRetention = 30 * 24 * time.Hour

type previewCommand struct {
	Since   string   `help:"How far back to look, at most 30d." default:"7d" placeholder:"TIME"`
	Project []string `help:"Projects to look at, in place of the watched ones." placeholder:"ID"`
}

func (c previewCommand) Run(ctx context.Context, p process) error {
	period, err := config.ParseDuration(c.Since)
	if err != nil {
		return fmt.Errorf("--since: %w", err)
	}
	if period <= 0 || period > dataflowRetention {
		return errors.New("--since must be more than 0 and at most 30d, which is as long as Dataflow keeps a job")
	}
	cfg, err := config.Load(p.configFile, p.getenv)
	if err != nil {
		return err
	}
	if len(c.Project) > 0 {
		cfg.Projects = c.Project
	}
	if len(cfg.Projects) == 0 {
		return errors.New("no project to look at: give --project, or list projects in the configuration")
	}
	investigator, err := p.investigator(ctx, cfg, true)
	if err != nil {
		return err
	}
	defer investigator.Google.Close()
	fmt.Fprintf(p.stderr, "Reading the last %s of %s. Logging's quota makes this slow if many jobs failed.\n", c.Since,
		strings.Join(cfg.Projects, ", "))
	preview, err := watch.PreviewSince(ctx, cfg, investigator, investigator.Clock.Now().Add(-period))
	if err != nil {
		return err
	}
	if len(preview.Gaps) == len(cfg.Projects) && len(preview.Incidents) == 0 {
		return errors.New(preview.Gaps[0].String())
	}
	if err := printPreview(p.stdout, preview); err != nil {
		return err
	}
	printSuggestions(p.stdout, watch.Suggest(ctx, cfg, investigator.Google, investigator.Clock.Now()))
	return nil
}

// printSuggestions writes YAML to paste into the configuration.
func printSuggestions(w io.Writer, suggestions []watch.Suggestion) {
	if len(suggestions) > 0 {
		fmt.Fprintln(w,
			"\n# To be told when these do not run, add this to the configuration. It is from the past 30 days, "+
				"in UTC.\nexpect:")
	}
	for _, s := range suggestions {
		expected := "running: true"
		if s.DoneBy != "" {
			expected = fmt.Sprintf("done_by: %q", s.DoneBy)
		}
		fmt.Fprintf(w, "  - {pipeline: %q, project: %q, %s}  # %s\n", s.Pipeline, s.Project, expected, s.Basis)
	}
}

func printPreview(w io.Writer, preview watch.Preview) error {
	failures, threads, diagnosed := len(preview.Ignored), 0, 0
	for _, in := range preview.Incidents {
		failures += in.Count
		if in.Placement == incident.InThread {
			threads++
		}
		if in.Cause.Rule != "" {
			diagnosed++
		}
		printHeading(w, in)
		if err := render.Text(w, []diagnostics.Report{in.Report.Value()}, render.Terminal{}); err != nil {
			return err
		}
		fmt.Fprintln(w)
	}
	for _, job := range preview.Ignored {
		fmt.Fprintln(w, render.Printable("Ignored by its route: "+job.Name+" "+job.ID))
	}
	for _, gap := range preview.Gaps {
		fmt.Fprintln(w, render.Printable(gap.String()))
	}
	_, err := fmt.Fprintf(w, "%s would have made %s and %s; the cause was found for %d.\n"+
		"Stalls are not previewed. Nothing was stored or posted.\n",
		view.Count(failures, "failed job"), view.Count(len(preview.Incidents), "incident"),
		view.Count(threads, "thread"), diagnosed)
	return err
}

func printHeading(w io.Writer, in watch.PreviewedIncident) {
	const listedJobs = 10
	where := map[incident.Placement]string{incident.InThread: "A thread", incident.InOverflow: "A line in a digest",
		incident.Unposted: "Only in the handoff"}
	lines := []string{fmt.Sprintf("━━ %s in %s · route %s · tier %s · %s · %s",
		where[in.Placement], cmp.Or(in.Route.Channel, "the default channel"), strings.Join(in.Routes, ", "),
		in.Route.Tier,
		view.Count(in.Count, "job"), map[bool]string{
			true: "still open", false: "resolved by a rerun",
		}[in.State == incident.Open])}
	for _, o := range slices.Backward(in.Occurrences[max(0, in.Count-listedJobs):]) {
		lines = append(lines, strings.TrimRight(fmt.Sprintf("   %s  pipeline %s  job %s  %s",
			o.At.UTC().Format("Jan 02 15:04 UTC"), o.Pipeline, o.Job.Name, o.Run.Label()), " "))
	}
	if in.Count > listedJobs {
		lines = append(lines, fmt.Sprintf("   and %d earlier", in.Count-listedJobs))
	}
	fmt.Fprintln(w, render.Printable(strings.Join(lines, "\n"))+"\n")
}
