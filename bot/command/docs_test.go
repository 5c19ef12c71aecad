package command

import (
	"os"
	"strings"
	"testing"

	"github.com/flowmedic/flowmedic/diagnostics/checks"
	"github.com/flowmedic/flowmedic/diagnostics/rules"
)

func TestTheManualListsEveryCommand(t *testing.T) {
	set, err := rules.Load("")
	if err != nil {
		t.Fatal(err)
	}
	manual, err := os.ReadFile("../../docs/commands.md")
	if err != nil {
		t.Fatal(err)
	}
	table := NewTable(checks.Deeper(checks.All(set))).Markdown()
	if !strings.Contains(string(manual), "\n\n"+table+"\n") {
		t.Errorf("docs/commands.md should hold this table:\n%s", table)
	}
}
