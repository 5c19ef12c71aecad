package rules

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/flowmedic/flowmedic/diagnostics"
)

const teamRule = `- id: ledger-locked
  category: data
  match: ledger (?<ledger>\w+) is locked
  title: Ledger{ $ledger} is locked
  fixes: |
    Unlock it.
    $ ledgerctl unlock $ledger
  fires: ledger eu is locked
`

func loadTeam(t *testing.T, text string) (*Set, error) {
	t.Helper()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "team.yaml"), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load(folder)
}

func TestTeamRulesAddOverrideAndSilence(t *testing.T) {
	text := teamRule + "- id: disk-full\n  runbook: https://wiki.example.com/disk\n- id: api-quota\n  silence: true\n"
	for name, saved := range map[string]string{"plain": text, "by Notepad": "\ufeff" + strings.ReplaceAll(text, "\n",
		"\r\n"), "with a header": "# Ours\n---\n" + text} {
		set, err := loadTeam(t, saved)
		if err != nil {
			t.Fatal(name, err)
		}
		added := diagnose(set, failed,
			logged("worker", "java.io.IOException: ledger eu is locked: Connection refused")).Findings[0]
		if added.Title != "Ledger eu is locked" || added.Fixes[0].Command != "ledgerctl unlock eu" || added.Docs != "" {
			t.Errorf("%s: the added rule gave %+v", name, added)
		}
		overridden := diagnose(set, failed, logged("worker", "No space left on device")).Findings[0]
		if overridden.Runbook != "https://wiki.example.com/disk" || overridden.Category != diagnostics.Disk ||
			overridden.Docs == "" {
			t.Errorf("%s: the overridden rule gave %+v", name, overridden)
		}
		if got := ruleIDs(diagnose(set, diagnostics.Job{State: diagnostics.Running},
			logged("worker", "RESOURCE_EXHAUSTED: Quota exceeded"))); got != "healthy" {
			t.Errorf("%s: the silenced rule gave %s", name, got)
		}
	}
}

func TestBadRulesAreRefusedWithFileAndLine(t *testing.T) {
	for _, c := range [][3]string{
		{"category: data", "category: date", `team.yaml:2: rule "ledger-locked": category: "date" is not one of`},
		{"category: data", "kategory: data", `team.yaml:2: unknown field "kategory"`},
		{`\w+)`, `\w+`, `team.yaml:3: rule "ledger-locked": match: error parsing regexp`},
		{"{ $ledger}", " $ledger", "team.yaml:4: rule \"ledger-locked\": title: needs braces"},
		{"unlock $ledger", "unlock $leger", `team.yaml:5: rule "ledger-locked": fixes: $leger is neither`},
		{"    Unlock it.\n", "", "fixes: must start with a sentence"},
		{"is locked\n  title", "is: locked\n  title", "team.yaml:3: "},
		{"  fires", "  fixed: soon\n  fires", "team.yaml:8: rule \"ledger-locked\": fixed: must be a Beam release"},
		{"  fires", "  runbook: javascript:go()\n  fires", "runbook: must be a web address"},
		{teamRule, teamRule + teamRule, "team.yaml:9: rule \"ledger-locked\": id: is already used"},
		{teamRule, "- id: disk-ful\n  silence: true\n", "no built-in rule has this id"},
		{teamRule, "id: one\n", "team.yaml:1: expected a list"},
		{"  fires", "  phase: !launch x\n  fires", "team.yaml:8: a value cannot start with !"},
		{"  fires", "  logs: " + strings.Repeat("[", 50_000) + "\n  fires", "team.yaml:8: this is nested"},
		{teamRule, strings.Repeat("- ", 50_000), "team.yaml:1: this is nested"},
		{teamRule, strings.Repeat("? ", 50_000), "team.yaml:1: this is nested"},
		{teamRule, strings.Repeat("#\n", 1<<20), "team.yaml: the file can be at most"},
		{teamRule, "- &a {<<: *a}\n", "team.yaml:1: this repeats itself"},
		{teamRule, "- <<: [&a {id: x}, " + strings.Repeat("&b {<<: [*a, *a]}, &a {<<: [*b, *b]}, ", 20) + "]\n",
			"team.yaml:1: this repeats itself"},
		{"  fixes: |\n    Unlock it.\n", "  fixes: |\n\n", "fixes: must start with a sentence"},
		{teamRule, strings.Replace(teamRule, "is locked", strings.Repeat("x", 5000), 1),
			"team.yaml:3: rule \"ledger-locked\": match: a pattern can be at most"},
		{teamRule, "- one\n", "team.yaml:1: "},
	} {
		if _, err := loadTeam(t, strings.Replace(teamRule, c[0], c[1], 1)); err == nil ||
			!strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %q: got %v, want %s", c[1], err, c[2])
		}
	}
	if _, err := Load(filepath.Join(t.TempDir(), "absent")); err == nil {
		t.Error("a missing folder was accepted")
	}
}

func TestFailingExamplesAreReported(t *testing.T) {
	set, err := loadTeam(t, strings.Replace(teamRule, "fires: ledger eu is locked",
		"fires: ledger eu is open\n  ignores: ledger us is locked", 1))
	if err != nil {
		t.Fatal(err)
	}
	if _, failures, _ := set.Test(); len(failures) != 2 || !strings.Contains(failures[0], "should fire") ||
		!strings.Contains(failures[1], "should ignore") {
		t.Errorf("got %q", failures)
	}
}

func TestDocumentedRulesWork(t *testing.T) {
	page, err := os.ReadFile("../../docs/rules.md")
	if err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	for _, block := range strings.Split(string(page), "```yaml\n")[1:] {
		rules, _, _ := strings.Cut(block, "```")
		text.WriteString(rules)
	}
	set, err := loadTeam(t, text.String())
	if err != nil {
		t.Fatal(err)
	}
	if _, failures, _ := set.Test(); len(failures) > 0 || len(set.Rules()) == len(builtin(t).Rules()) {
		t.Errorf("the page adds no rule, or its examples fail: %q", failures)
	}
}
