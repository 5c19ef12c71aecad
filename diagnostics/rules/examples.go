package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/failure"
)

// Examples splits a rule's Fires or Ignores.
func Examples(text string) []string {
	var all []string
	for example := range strings.SplitSeq(text, "\n\n") {
		if example = strings.Trim(example, "\n"); example != "" {
			all = append(all, example)
		}
	}
	return all
}

// Test runs every rule's examples against the whole set, and describes each that fails.
// Its advice is about the team's patterns that no example matches.
func (s *Set) Test() (examples int, failures, advice []string) {
	for _, compiled := range s.all() {
		rule := compiled.load()
		if rule.Silence {
			continue
		}
		examples += len(Examples(rule.Fires)) + len(Examples(rule.Ignores))
		failures = append(failures, s.testExamples(compiled)...)
		if rule.teamsOwn() {
			advice = append(advice, s.untestedPatterns(compiled)...)
		}
	}
	return examples, failures, advice
}

// testExamples wants the rule as the diagnosis of each example that fires, and of none that it ignores.
func (s *Set) testExamples(compiled *compiledRule) (failures []string) {
	rule := compiled.load()
	fail := func(format string, args ...any) {
		failures = append(failures, rule.File+": "+rule.ID+": "+fmt.Sprintf(format, args...))
	}
	if len(Examples(rule.Fires)) == 0 {
		fail("has no example under fires")
	}
	for _, id := range rule.Narrows {
		if s.placeOf(id) < 0 {
			fail("narrows %s, but no rule has that id", id)
		}
	}
	for _, example := range Examples(rule.Fires) {
		if got := s.outcome(compiled, example); got != rule.ID && !s.overruled(rule, got) {
			fail("should fire on %q, but the outcome is %s", shorten(example, 100), cmp.Or(got, "nothing"))
		}
	}
	for _, example := range Examples(rule.Ignores) {
		if s.outcome(compiled, example) == rule.ID {
			fail("should ignore %q, but fires", shorten(example, 100))
		}
	}
	return failures
}

// untestedPatterns describes each line of the rule's patterns that none of its examples matches.
func (s *Set) untestedPatterns(compiled *compiledRule) (faults []string) {
	rule := compiled.load()
	check := func(field string, all []*pattern, kind, examples string, view func(*entry) searchable) {
		var texts []searchable
		for _, example := range Examples(examples) {
			e := s.screen(rule.exampleEvidence(example).Events[0])
			e.analyse("")
			texts = append(texts, view(e))
		}
		for _, p := range all {
			if !slices.ContainsFunc(texts, func(text searchable) bool { _, ok := p.find(text); return ok }) {
				faults = append(faults, fmt.Sprintf("%s: %s: no example under %s matches this line of %s: %s",
					rule.File, rule.ID, kind, field, p.source))
			}
		}
	}
	whole := func(e *entry) searchable { return e.whole }
	matched := func(e *entry) searchable { return e.prose }
	if rule.Role == Noise || rule.Role == Boilerplate {
		matched = whole
	}
	check("match", compiled.match, "fires", rule.Fires, matched)
	check("capture", rule.capture, "fires", rule.Fires, whole)
	check("thrower", rule.thrower, "fires", rule.Fires, (*entry).throwerText)
	check("unless", rule.unless, "ignores", rule.Ignores, whole)
	return faults
}

// overruled reports whether a team's rule has taken over or silenced a built-in rule's example, as it may.
func (s *Set) overruled(rule *loadedRule, got string) bool {
	i := s.placeOf(got)
	return !rule.Team && i >= 0 && s.rule(i).load().Team
}

// outcome is the id of the rule that an example yields, or "".
func (s *Set) outcome(compiled *compiledRule, example string) string {
	rule := compiled.load()
	l := s.read(rule.exampleEvidence(example))
	e := l.entries[0]
	hits := l.hits(e)
	fires := false
	switch rule.Role {
	case Noise:
		fires = compiled.discards(e)
	case Boilerplate:
		fires = !e.harmless && len(compiled.hidden(e)) > 0
	case Unexplained:
		l.job.State = diagnostics.Failed
		explained, _ := l.explain()
		fires = slices.ContainsFunc(l.leads(explained), func(f diagnostics.Finding) bool { return f.Rule == rule.ID })
	case Note:
		fires = slices.ContainsFunc(hits, func(h hit) bool { return h.rule == rule })
	default:
		if hits = choose(hits); len(hits) > 0 {
			return hits[0].rule.ID
		}
	}
	if fires {
		return rule.ID
	}
	return ""
}

var exampleLogs = map[failure.Phase]string{
	failure.Launch: "launcher", failure.Startup: "worker-startup", failure.Processing: "worker",
}

// exampleEvidence logs an example as an error, in the rule's first log or phase and in a release that it affects.
func (r *Rule) exampleEvidence(example string) diagnostics.Evidence {
	log := "job-message"
	switch {
	case len(r.Logs) > 0:
		log = r.Logs[0]
	case r.LastLine:
		log = "launcher"
	case len(r.Phase) > 0:
		log = exampleLogs[r.Phase[0]]
	}
	sdk := diagnostics.SDK{Language: r.SDK, Version: r.Since}
	if r.Fixed != "" {
		sdk.Version = cmp.Or(r.Since, "2.0.0")
	}
	return diagnostics.Evidence{
		Job:    diagnostics.Job{SDK: sdk},
		Events: []diagnostics.Event{{Log: log, Severity: diagnostics.Error, Text: example, Count: 1}},
	}
}
