package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/dustin/go-humanize/english"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/rules"
)

type configCommand struct {
	Check configCheckCommand `cmd:"" help:"List every problem in the configuration file. Reaches no service."`
	Route configRouteCommand `cmd:"" help:"Say which pipeline, route, tier and rota a job gets, and why."`
}

type configCheckCommand struct {
	File string `arg:"" optional:"" help:"The file, in place of --config."`
}

func (c configCheckCommand) Run(p process) error {
	file := cmp.Or(c.File, p.configFile)
	if file == "" {
		return errors.New("name the file to check: flowmedic config check FILE, or set FLOWMEDIC_CONFIG")
	}
	cfg, err := config.Check(file, p.getenv)
	if err == nil && cfg.Rules != "" {
		_, err = rules.Load(cfg.Rules)
	}
	if err != nil {
		fmt.Fprintln(p.stderr, err)
		return fmt.Errorf("%s is not valid", file)
	}
	fmt.Fprintf(p.stdout, "%s is valid: %s, %s, %s.\n", file, english.Plural(len(cfg.Routes), "route", ""),
		english.Plural(len(cfg.Rotas), "rota", ""), english.Plural(len(cfg.Expect), "expectation", ""))
	// The file is often checked away from the bot's environment, so these do not fail the check.
	if problems := cfg.ServeProblems(); len(problems) > 0 {
		fmt.Fprintf(p.stdout, "\nTo run the bot from this environment:\n  %s\n", strings.Join(problems, "\n  "))
	}
	return nil
}

type configRouteCommand struct {
	JobName string            `arg:"" help:"The job's name."`
	Project string            `help:"The job's project. By default the only watched one." placeholder:"ID"`
	Region  string            `help:"The job's region." placeholder:"REGION"`
	Type    string            `help:"batch or streaming." enum:"batch,streaming," default:"" placeholder:"TYPE"`
	Label   map[string]string `help:"A label of the job. Can be repeated." placeholder:"KEY=VALUE" mapsep:","`
}

func (c configRouteCommand) Run(p process) error {
	cfg, err := config.Load(p.configFile, p.getenv)
	if err != nil {
		return err
	}
	job := diagnostics.Job{
		JobRef: diagnostics.JobRef{Project: c.Project, Region: c.Region},
		Name:   strings.TrimSpace(c.JobName), Type: diagnostics.JobType(c.Type), Labels: c.Label,
	}
	if job.Project == "" && len(cfg.Projects) == 1 {
		job.Project = cfg.Projects[0]
	}
	if job.Project != "" && len(cfg.Projects) > 0 && !cfg.Watches(job.Project) {
		return fmt.Errorf("the bot ignores %s: it watches only %s", job.Project, strings.Join(cfg.Projects, ", "))
	}
	pipeline, origin := cfg.ExplainPipeline(job)
	route := cfg.RouteFor(job)

	out := tabwriter.NewWriter(p.stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintf(out, "Pipeline\t%s, from %s\n", pipeline, origin)
	fmt.Fprintf(out, "Route\t%s\n", route.Name)
	fmt.Fprintf(out, "Channel\t%s\n", cmp.Or(route.Channel, "the default one"))
	fmt.Fprintf(out, "Tier\t%s\n", describeTier(route))
	fmt.Fprintf(out, "Rota\t%s\n", cmp.Or(route.Rota, "none"))
	fmt.Fprintf(out, "\nRoutes, in order:\n  %s\n", strings.Join(cfg.ExplainRoute(job), "\n  "))
	if p.configFile == "" {
		fmt.Fprintln(out, "\nNo file was read: name one with --config or FLOWMEDIC_CONFIG.")
	}
	if cfg.UsesLabels() && len(job.Labels) == 0 {
		fmt.Fprintln(out, "\nThe job was taken to have no labels: give them with --label KEY=VALUE.")
	}
	return out.Flush()
}

func describeTier(route config.Route) string {
	if route.Tier == config.Page && len(route.PagingHours) > 0 {
		return "page, within its paging hours"
	}
	return string(route.Tier)
}
