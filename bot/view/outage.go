package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

// A causeGroup is the occurrences of an outage that one rule explains.
type causeGroup struct {
	cause     incident.Cause
	pipelines []string
}

// byCause groups the occurrences' pipelines by the rule that explains them, the largest group first.
func byCause(all []incident.Occurrence) (groups []causeGroup) {
	for _, o := range all {
		i := slices.IndexFunc(groups, func(g causeGroup) bool { return g.cause.Rule == o.Cause.Rule })
		if i < 0 {
			i, groups = len(groups), append(groups, causeGroup{cause: o.Cause})
		}
		groups[i].pipelines = append(groups[i].pipelines, o.Pipeline)
	}
	for i := range groups {
		slices.Sort(groups[i].pipelines)
		groups[i].pipelines = slices.Compact(groups[i].pipelines)
	}
	sorting.Sort(groups, func(a, b causeGroup) int { return len(b.pipelines) - len(a.pipelines) })
	return groups
}

// sharedFacts returns markup for each fact, such as the region, that is known and the same for all the occurrences.
// There must be at least one occurrence.
func sharedFacts(all []incident.Occurrence) (facts []string) {
	for _, fact := range []struct {
		label string
		of    func(incident.Occurrence) string
	}{
		{"region", func(o incident.Occurrence) string { return o.Job.Region }},
		{"zone", func(o incident.Occurrence) string { return o.Job.Environment.Zone }},
		{"project", func(o incident.Occurrence) string { return o.Project }},
		{"network", func(o incident.Occurrence) string {
			return cmp.Or(o.Job.Environment.Subnetwork, o.Job.Environment.Network)
		}},
		{"machine type", func(o incident.Occurrence) string { return o.Job.Environment.MachineType }},
	} {
		value := fact.of(all[0])
		if value != "" && !slices.ContainsFunc(all, func(o incident.Occurrence) bool { return fact.of(o) != value }) {
			facts = append(facts, fact.label+" *"+name(value)+"*")
		}
	}
	return facts
}

// addOutageSummary adds what an outage's pipelines share, their commonest causes and, if it is open, the next step.
func (t Thread) addOutageSummary(b *Builder) {
	const mostCauses = 5
	if len(t.All) == 0 {
		return
	}
	b.Markup("They share " + cmp.Or(strings.Join(sharedFacts(t.All), ", "), "only their timing") + ".")
	groups := byCause(t.All)
	b.Markup(lines(groups[:min(len(groups), mostCauses)], func(g causeGroup) string {
		return fmt.Sprintf("• %d × %s", len(g.pipelines), cause(g.cause, false))
	}))
	if t.State == incident.Open {
		b.Text("Next: " + t.Cause.NextStep.String())
	}
}

// outageDetails lists an outage's pipelines by cause, with a menu that gives any of them a thread of its own.
func (t Thread) outageDetails() chat.Message {
	const mostNamed, mostOptions = 25, 100
	var b Builder
	for _, g := range byCause(t.All) {
		b.Markup("*" + cause(g.cause, false) + "*\n" + names(incident.ExcerptOf(g.pipelines, mostNamed)))
	}
	menu, offered := Menu{Label: "Open a thread for…", Action: "open"}, map[string]bool{}
	for _, o := range t.All {
		if o.Pending() && !offered[o.Pipeline] && len(offered) < mostOptions {
			menu.Options, offered[o.Pipeline] = append(menu.Options, Option{o.Pipeline, o.Pipeline}), true
		}
	}
	b.Buttons(menu)
	b.Context("`" + chat.SlashCommand + " open PIPELINE` gives one a thread of its own, with its evidence and fixes.")
	return b.Message("The pipelines in this outage")
}
