package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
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
// An example that fires must yield its own rule's finding and no other.
func (s *Set) Test() (examples int, failures []string) {
	for _, rule := range s.rules {
		if rule.Silence {
			continue
		}
		fail := func(format string, example string, got []string) {
			failures = append(failures, fmt.Sprintf("%s: %s: "+format, rule.File, rule.ID, shorten(example, 100), got))
		}
		fires, ignores := Examples(rule.Fires), Examples(rule.Ignores)
		if len(fires) == 0 {
			failures = append(failures, fmt.Sprintf("%s: %s: has no example under fires", rule.File, rule.ID))
		}
		for _, example := range fires {
			if got := s.outcome(rule, example); !slices.Equal(got, []string{rule.ID}) && !s.overruled(rule, got) {
				fail("should fire on %q, but the outcome is %v", example, got)
			}
		}
		for _, example := range ignores {
			if got := s.outcome(rule, example); slices.Contains(got, rule.ID) {
				fail("should ignore %q, but the outcome is %v", example, got)
			}
		}
		examples += len(fires) + len(ignores)
	}
	return examples, failures
}

// overruled reports whether a team's rule has taken over a built-in rule's example, as it may.
func (s *Set) overruled(rule *compiledRule, got []string) bool {
	return !rule.Team && slices.ContainsFunc(s.rules, func(other *compiledRule) bool { return other.Team && slices.Contains(got, other.ID) })
}

// outcome lists the rules that an example yields.
func (s *Set) outcome(rule *compiledRule, example string) []string {
	evidence := rule.exampleEvidence(example)
	r := s.read(evidence)
	e := r.entries[0]
	var ids []string
	switch rule.Role {
	case Noise:
		if rule.discards(e) {
			ids = append(ids, rule.ID)
		}
	case Boilerplate, Note:
		if _, matched := findAny(rule.match, e.whole); matched && r.admits(rule, e) && !e.harmless {
			ids = append(ids, rule.ID)
		}
	default:
		for _, finding := range s.run(evidence).Findings {
			ids = append(ids, finding.Rule)
		}
	}
	return ids
}

// exampleEvidence logs an example as an error, in the first of the rule's logs or phases and in a release that it affects.
func (r Rule) exampleEvidence(example string) diagnostics.Evidence {
	log := "job-message"
	switch {
	case len(r.Logs) > 0:
		log = r.Logs[0]
	case r.LastLine:
		log = "launcher"
	case len(r.Phase) > 0:
		log = map[Phase]string{launch: "launcher", startup: "worker-startup", processing: "worker"}[r.Phase[0]]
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
