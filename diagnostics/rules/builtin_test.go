package rules

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/flowmedic/flowmedic/diagnostics"
)

func builtin(t testing.TB) *Set {
	t.Helper()
	set, err := Load("")
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func diagnose(set *Set, job diagnostics.Job, events ...diagnostics.Event) diagnostics.Report {
	return diagnostics.Diagnose(diagnostics.Evidence{Job: job, Events: events}, []diagnostics.Check{set.Check()})
}

func logged(log, text string) diagnostics.Event {
	return diagnostics.Event{Log: log, Severity: diagnostics.Error, Text: text, Count: 1}
}

// TestBuiltin has a subtest for each file, as in -run TestBuiltin/connectors/kafka.
func TestBuiltin(t *testing.T) {
	set := builtin(t)
	byFile := map[string][]*compiledRule{}
	var files []string
	for i, rule := range set.all() {
		if byFile[rule.origin.file] == nil {
			files = append(files, rule.origin.file)
		}
		byFile[rule.origin.file] = append(byFile[rule.origin.file], rule)
		if first := set.placeOf(rule.id); first != i {
			t.Errorf("%s: %s: the id is already used in %s", rule.origin.file, rule.id, set.rule(first).origin.file)
		}
	}
	for _, rule := range set.all() {
		checkForm(t, rule)
	}
	if t.Failed() {
		return // a malformed rule cannot be run
	}
	for _, file := range files {
		t.Run(strings.TrimPrefix(file, "builtin/"), func(t *testing.T) {
			for _, rule := range byFile[file] {
				for _, fault := range append(set.testExamples(rule), set.untestedPatterns(rule)...) {
					t.Error(fault)
				}
			}
		})
	}
}

// checkForm holds a built-in rule to a team's standard, and checks that skimming reads it as the YAML library does.
func checkForm(t *testing.T, skimmed *compiledRule) {
	t.Helper()
	file := skimmed.origin.file
	rule, err := parseBuiltin(file, skimmed.origin.source())
	if err != nil {
		t.Error(err)
		return
	}
	if fault := rule.validate(); fault != nil {
		t.Errorf("%s: %s: %s: %v", file, rule.ID, fault.field, fault.err)
	}
	if rule.Weight != 0 || rule.Tier != "" || rule.Silence {
		t.Errorf("%s: %s: weight, tier and silence are for teams", file, rule.ID)
	}
	wanted := Rule{
		ID: rule.ID, Role: rule.Role, Match: rule.Match, Exception: rule.Exception, Code: rule.Code,
		Status: rule.Status, Service: rule.Service, ThrownBy: rule.ThrownBy,
	}
	got := skim(skimmed.origin.conditions())
	wanted.Match, got.Match = strings.Join(lines(wanted.Match), "\n"), strings.Join(lines(got.Match), "\n")
	if diff := cmp.Diff(wanted, got, cmpopts.EquateEmpty(), cmpopts.IgnoreUnexported(Rule{})); diff != "" {
		t.Errorf("%s: %s: start-up misreads it: put conditions before the title, and write lists as [a, b]:\n%s", file,
			rule.ID, diff)
	}
	for _, p := range patterns(rule.Match) {
		if len(p.literals) == 0 && !rule.LastLine {
			t.Errorf("%s: %s: each choice needs some literal text, or it is tried on every line: %s", file,
				rule.ID, p.source)
		}
	}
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
