package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/goccy/go-yaml"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/rules"
)

type rulesNewCommand struct {
	Folder   string `arg:"" help:"A saved job's folder, the file that Wrong diagnosis attached, or - for standard input."`
	Line     string `placeholder:"TEXT" help:"Text from the line that shows the cause, if the report quotes another."`
	Category string `placeholder:"NAME" help:"What has to change, such as data or permission."`
	Title    string `placeholder:"TEXT" help:"The cause in one line."`
	Fix      string `placeholder:"TEXT" help:"What fixes it."`
}

func (c *rulesNewCommand) Run(ctx context.Context, p process) error {
	cfg, err := config.Load(p.configFile, p.getenv)
	if err != nil {
		return err
	}
	set, err := rules.Load(cfg.Rules)
	if err != nil {
		return err
	}
	investigator, err := p.investigator(ctx, cfg, true)
	if err != nil {
		return err
	}
	defer investigator.Google.Close()
	source, status := diagnoseCommand{Target: c.Folder}, startStatus(p.stderr, investigator.Clock)
	jobs, err := source.read(ctx, p, investigator, status)
	status.stop()
	if err != nil {
		return err
	}
	if len(jobs) != 1 {
		return fmt.Errorf("%s holds %d jobs, and a rule is drafted from one. Save that one by itself",
			c.Folder, len(jobs))
	}
	lesson := rules.Lesson{Line: c.Line, Category: diagnostics.Category(c.Category), Title: c.Title, Fix: c.Fix}
	rule, outrankedBy, err := set.Draft(jobs[0], investigator.Redactor, lesson)
	if err != nil {
		return fmt.Errorf("cannot draft a rule: %w (--line chooses the line, and --help lists the other flags)", err)
	}
	overlaps := set.Overlaps(rule)
	if rule.Match += "\n"; rule.With != "" { // as blocks, patterns need no escapes
		rule.With += "\n"
	}
	text, err := yaml.MarshalWithOptions([]rules.Rule{rule}, yaml.UseLiteralStyleIfMultiline(true))
	if err != nil {
		return fmt.Errorf("writing the rule: %w", err)
	}
	advice := "# A draft: check its category and title, and that match fits this failure and no other.\n"
	if rule.NoFix {
		advice += "# Write the fix under fixes, and delete no_fix.\n"
	}
	if len(overlaps) > 0 {
		advice += "# It also matches examples of, and would win over: " + strings.Join(overlaps, ", ") + ".\n"
	}
	if outrankedBy != "" {
		fmt.Fprintf(p.stderr, "The draft fires on this job, but %s ranks above it: see diagnose --why.\n", outrankedBy)
	}
	_, err = fmt.Fprintf(p.stdout, "%s%s", advice, text)
	return err
}
