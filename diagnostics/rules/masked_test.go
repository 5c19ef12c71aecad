package rules

import (
	"strings"
	"testing"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// A saved folder holds masked text, and must give the same diagnosis.
func TestRulesFireAlikeOnMaskedText(t *testing.T) {
	set := builtin(t)
	redactor := redact.New(redact.Options{Personal: true, Wording: set.Wording})
	for _, rule := range set.all() {
		for _, example := range Examples(rule.load().Fires) {
			masked := redactor.Text(example)
			if got, want := set.outcome(rule, masked), set.outcome(rule, example); got != want {
				t.Errorf("%s gives %q once its example is masked:\n%s\n%s", want, got, example, masked)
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
		finding := diagnostics.Finding{Title: title, Fixes: []diagnostics.Fix{{Text: fixes}}}
		want := diagnostics.Report{Findings: []diagnostics.Finding{finding}}
		// The worst case is a record that holds those very words, so that all of them are masked in the evidence.
		record := `{"name": "Hana ` + strings.NewReplacer(`"`, "", "\n", " ").Replace(title+" "+fixes) + `"}`
		_, got := redactor.Diagnosis(diagnostics.Evidence{Events: []diagnostics.Event{{Text: record}}}, want)
		if f := got.Findings[0]; f.Title != title || f.Fixes[0].Text != fixes {
			t.Errorf("%s became:\n%s\n%s", rule.ID, f.Title, f.Fixes[0].Text)
		}
	}
}
