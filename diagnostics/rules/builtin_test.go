package rules

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

func builtin(t testing.TB) *Set {
	t.Helper()
	set, err := Load("")
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestExamples(t *testing.T) {
	set := builtin(t)
	_, failures := set.Test()
	for _, failure := range failures {
		t.Error(failure)
	}
	for _, rule := range set.Rules() {
		if rule.Ignores == "" {
			t.Errorf("%s has no example under ignores", rule.ID)
		}
	}
}

func diagnose(set *Set, job diagnostics.Job, events ...diagnostics.Event) diagnostics.Report {
	return diagnostics.Diagnose(diagnostics.Evidence{Job: job, Events: events}, []diagnostics.Check{set.Check()})
}

func logged(log, text string) diagnostics.Event {
	return diagnostics.Event{Log: log, Severity: diagnostics.Error, Text: text, Count: 1}
}

func TestCategoriesOfErrorsThatNoRuleQuotes(t *testing.T) {
	set := builtin(t)
	data, err := os.ReadFile("testdata/errors.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range lines(string(data))[1:] {
		fields := strings.SplitN(line, " ", 3)
		event := logged(fields[0], strings.ReplaceAll(fields[2], " ⏎ ", "\n"))
		got, rule := "none", ""
		if cause, ok := diagnose(set, diagnostics.Job{}, event).Cause(); ok {
			got, rule = string(cause.Category), cause.Rule
		}
		if !slices.Contains(strings.Split(fields[1], ","), got) {
			t.Errorf("got %s (%s) for: %s", got, rule, line)
		}
	}
}

func TestRulesFireAlikeOnMaskedText(t *testing.T) {
	set, redactor := builtin(t), redact.New(redact.Options{Personal: true})
	for _, rule := range set.rules {
		for _, example := range Examples(rule.Fires) {
			if masked := redactor.Text(example); !slices.Equal(set.outcome(rule, masked), []string{rule.ID}) {
				t.Errorf("%s gives %v once its example is masked: %s", rule.ID, set.outcome(rule, masked), masked)
			}
		}
	}
}
