package rules

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

func TestMaskingSparesWhatARuleCapturesAsAName(t *testing.T) {
	set := builtin(t)
	redactor := redact.New(redact.Options{Personal: true, Wording: set.Wording})
	for _, rule := range set.Rules() {
		for _, example := range Examples(rule.Fires) {
			evidence := rule.exampleEvidence(example)
			report := set.diagnose(evidence)
			_, masked := redactor.Diagnosis(evidence, report)
			for i, finding := range report.Findings {
				if got := masked.Findings[i].Names; !slices.Equal(got, finding.Names) {
					t.Errorf("%s: %q became %q", finding.Rule, finding.Names, got)
				}
			}
		}
	}
}

func TestMaskingSparesEachRulesOwnWords(t *testing.T) {
	set := builtin(t)
	redactor := redact.New(redact.Options{Personal: true, Wording: set.Wording})
	for _, rule := range set.Rules() {
		if rule.Title == "" {
			continue
		}
		unknown := func(string) string { return "" }
		title, fixes := fillText(rule.Title, unknown), fillText(string(rule.Fixes), unknown)
		finding := diagnostics.Finding{Rule: rule.ID, Title: title, Fixes: []diagnostics.Fix{{Text: fixes}}}
		want := diagnostics.Report{Findings: []diagnostics.Finding{finding}}
		// The worst case is a record that holds those very words, so that all of them are masked in the evidence.
		words := regexp.MustCompile(`[\pL\d]+`).FindAllString(title+" "+fixes, -1)
		record := `{"name": "Žofie ` + strings.Join(words, ` Žák", "name": "Žofie `) + ` Žák"}`
		_, got := redactor.Diagnosis(diagnostics.Evidence{Events: []diagnostics.Event{{Text: record}}}, want)
		if f := got.Findings[0]; f.Title != title || f.Fixes[0].Text != fixes {
			t.Errorf("%s became:\n%s\n%s", rule.ID, f.Title, f.Fixes[0].Text)
		}
	}
}
