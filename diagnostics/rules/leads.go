package rules

import (
	"cmp"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
)

// leads says where to look if no cause is found: at the best message that a lead knows,
// and at the worst error that no rule knows.
func (l *jobLog) leads(explained []candidate) []diagnostics.Finding {
	known := merge(slices.DeleteFunc(slices.Clone(explained), func(c candidate) bool { return !c.isLead() }))
	var all []diagnostics.Finding
	if len(known) > 0 {
		best := slices.MinFunc(known, func(a, b candidate) int {
			return cmp.Or(cmp.Compare(b.Basis, a.Basis), cmp.Compare(a.hits[0].order, b.hits[0].order))
		})
		best.Impact = diagnostics.Observed
		all = append(all, l.finding(best, nil))
	}
	if e := l.worstUnexplained(explained, len(known) > 0); e != nil {
		if rule := l.unexplainedRule("unrecognised-error"); !rule.Silence {
			all = append(all, l.unrecognised(rule, e, explained))
		}
		return all
	}
	if len(explained) == 0 && l.job.State == diagnostics.Failed {
		if rule := l.unexplainedRule("no-error-logged"); !rule.Silence {
			all = append(all, l.lead(rule))
		}
	}
	return all
}

// worstUnexplained returns the error without an explanation that did most harm, or nil.
func (l *jobLog) worstUnexplained(explained []candidate, hasLead bool) *entry {
	isExplained := map[*entry]bool{}
	for _, c := range explained {
		isExplained[c.hits[0].entry] = true
	}
	var worst *entry
	for _, e := range l.entries {
		// Pasted text has no levels, so its wording decides, unless a rule has already offered a lead.
		isError := e.StatedAsError() || e.Log == "" && !hasLead && events.SoundsLikeTrouble(e.Text)
		matters := !e.harmless && !e.FromHost() && e.Impact > diagnostics.Ignored
		worse := worst == nil || cmp.Or(cmp.Compare(e.Impact, worst.Impact), cmp.Compare(e.Count, worst.Count)) > 0
		if isError && matters && worse && !isExplained[e] && !l.isUsual(e) {
			worst = e
		}
	}
	return worst
}

func (l *jobLog) unrecognised(rule *loadedRule, e *entry, explained []candidate) diagnostics.Finding {
	f := l.lead(rule)
	f.Title, f.Step = f.Title+": "+fit(tidy(e.firstWords())), e.Step()
	f.Evidence = quotes([]hit{{sighting: sighting{entry: e}}}, nil)
	onlySuspect := l.job.State == diagnostics.Failed && !slices.ContainsFunc(explained, candidate.couldFailJob)
	if e.Impact >= diagnostics.FailedWork && e.Log != "worker" || onlySuspect {
		f.Basis = diagnostics.ByUnknownError // it is not explained by a warning that a rule happens to know
	}
	tally(&f, e.Event)
	if rule.writtenByTeam() {
		return f
	}
	return withOwnAdvice(f, sighting{entry: e})
}

// couldFailJob is false for what a job lives through, if it failed no work and did not keep coming:
// slowness, and a warning that is only a symptom or a hint. It is false for a closing message too.
func (c candidate) couldFailJob() bool {
	h := c.hits[0]
	switch {
	case c.Basis == diagnostics.ByWrapper, c.Impact == diagnostics.Ignored, c.Usual:
		return false
	case c.isLead(), h.Impact >= diagnostics.FailedWork, c.Impact >= diagnostics.FailedWork,
		c.Count >= diagnostics.Recurring:
		return true
	}
	slowness := []diagnostics.Category{diagnostics.SlowStep, diagnostics.HotKey, diagnostics.Parallelism}
	return !slices.Contains(slowness, c.Category) && (h.Severe || c.Basis > diagnostics.BySymptom)
}

// firstWords returns the entry's first line that says something. For a bare stack, it says where that ends.
func (e *entry) firstWords() string {
	for line := range strings.Lines(e.Words) {
		line = logPrefix.ReplaceAllString(strings.TrimSpace(line), "")
		if line != "" && !strings.HasPrefix(line, "Traceback (most recent") {
			return line
		}
	}
	if len(e.Trace.Frames) == 0 {
		return e.Text
	}
	return "a stack trace without its exception, at " + e.Trace.Frames[0].Short()
}

// unexplainedRule returns one of the built-in rules with the role Unexplained, as the team has amended it.
func (l *jobLog) unexplainedRule(id string) *loadedRule { return l.set.rule(l.set.placeOf(id)).load() }

// lead makes the finding of a rule that nothing triggers.
func (l *jobLog) lead(rule *loadedRule) diagnostics.Finding {
	v := values{job: l.job}
	return diagnostics.Finding{
		Rule: rule.ID, Category: rule.Category, Confidence: rule.Confidence,
		Title: fillText(rule.Title, v.get), Generic: rule.Generic(),
		Role: diagnostics.Lead, Standing: diagnostics.Standing{Basis: diagnostics.ByNothing},
		Evidence: []diagnostics.Quote{}, Docs: rule.DocsURL(), Runbook: rule.Runbook, Tier: rule.Tier,
		Fixes: fillFixes(string(rule.Fixes), audience{l.job.SDK.Language, l.job.Type, l.template}, v.get),
	}
}
