package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/goccy/go-yaml"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/diagnostics/rules"
)

type rulesCommand struct {
	List rulesListCommand `cmd:"" help:"List the rules."`
	Show rulesShowCommand `cmd:"" help:"Print one rule, in the format of a rule file."`
	New  rulesNewCommand  `cmd:"" help:"Draft a team rule, with its example, from a saved job."`
	Test rulesTestCommand `cmd:"" help:"Check a team's rules, and run every rule's examples."`
}

type rulesListCommand struct {
	Search string `arg:"" optional:"" help:"List only the rules whose id, role, category or title holds this text."`
}

type rulesShowCommand struct {
	ID string `arg:"" help:"The rule's id, as a report or the list gives it."`
}

type rulesTestCommand struct {
	Folder string `arg:"" optional:"" help:"A folder of rules. The default is the one in the configuration."`
}

// ruleSet loads the built-in rules with those in the folder, or else with those that the configuration names.
func (p process) ruleSet(folder string) (*rules.Set, error) {
	if folder != "" {
		return rules.Load(folder)
	}
	cfg, err := config.Load(p.configFile, p.getenv)
	if err != nil {
		return nil, err
	}
	return rules.Load(cfg.Rules)
}

func (c *rulesListCommand) Run(p process) error {
	set, err := p.ruleSet("")
	if err != nil {
		return err
	}
	var rows []string
	for _, rule := range set.Rules() {
		title := rule.Generic()
		if rule.Silence {
			title += " (silenced)"
		} else if rule.Team {
			title += " (team)"
		}
		row := fmt.Sprintf("%s\t%s\t%s\t%s\n", rule.ID, rule.Role, cmp.Or(rule.Category, "-"), title)
		if strings.Contains(strings.ToLower(row), strings.ToLower(c.Search)) {
			rows = append(rows, row)
		}
	}
	if len(rows) == 0 {
		return fmt.Errorf("no rule mentions %q", c.Search)
	}
	table := tabwriter.NewWriter(p.stdout, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, "RULE\tROLE\tCATEGORY\tFINDING\n", strings.Join(rows, ""))
	return table.Flush()
}

func (c *rulesShowCommand) Run(p process) error {
	set, err := p.ruleSet("")
	if err != nil {
		return err
	}
	id := strings.ToLower(strings.TrimSpace(c.ID))
	rule := set.Nearest(id)
	if rule.ID != id {
		return fmt.Errorf("no log rule is called %q; the nearest is %s (findings from metrics and probes are "+
			"described in docs/checks.md)", c.ID, rule.ID)
	}
	rule.Docs = rule.DocsURL()
	text, err := yaml.MarshalWithOptions([]rules.Rule{rule}, yaml.UseLiteralStyleIfMultiline(true))
	if err != nil {
		return fmt.Errorf("writing the rule: %w", err)
	}
	_, err = fmt.Fprintf(p.stdout, "# %s\n%s", rule.File, text)
	return err
}

func (c *rulesTestCommand) Run(p process) error {
	set, err := p.ruleSet(c.Folder)
	if err != nil {
		return err
	}
	examples, failures, advice := set.Test()
	for _, line := range advice {
		fmt.Fprintln(p.stdout, "warning:", line)
	}
	if len(failures) > 0 {
		fmt.Fprintln(p.stdout, strings.Join(failures, "\n"))
		return fmt.Errorf("the rules failed %d of their checks", len(failures))
	}
	all := set.Rules()
	total := len(all)
	team := len(slices.DeleteFunc(all, func(rule rules.Rule) bool { return !rule.Team }))
	_, err = fmt.Fprintf(p.stdout, "ok: %d rules (%d from the team), %d examples\n", total, team, examples)
	return err
}
