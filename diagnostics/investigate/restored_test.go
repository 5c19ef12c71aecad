package investigate

import (
	"testing"

	"github.com/flowmedic/flowmedic/diagnostics"
)

func TestASavedCommandThatTheRulesDoNotGiveIsFlagged(t *testing.T) {
	withCommand := func(command string) []diagnostics.Finding {
		return []diagnostics.Finding{{Rule: "disk-full", Fixes: []diagnostics.Fix{{Text: "Look.", Command: command}}}}
	}
	report := diagnostics.Report{Findings: withCommand("df -h")}
	for command, wantNotes := range map[string]int{"df -h": 0, "./from-the-sender": 1} {
		saved := &diagnostics.SavedDiagnosis{Findings: withCommand(command), FromFiles: fingerprint(report)}
		if got := withSavedDiagnosis(report, saved).Notes; len(got) != wantNotes {
			t.Errorf("with %q, the notes are %q", command, got)
		}
	}
}
