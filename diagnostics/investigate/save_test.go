package investigate_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/jonboulle/clockwork"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/files"
	"github.com/flowmedic/flowmedic/diagnostics/investigate"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// An export has neither the job's state nor the masked name, and this check needs both.
func TestAnExportGivesTheSameDiagnosis(t *testing.T) {
	check := diagnostics.Check{Run: func(e diagnostics.Evidence) (result diagnostics.Result) {
		if e.Job.State == diagnostics.Failed && strings.Contains(e.Events[0].Text, "Novak") {
			result.Findings = []diagnostics.Finding{{Rule: "one-account", Title: "Hana Novak has no account"}}
		}
		return result
	}}
	in := &investigate.Investigator{
		Checks: []diagnostics.Check{check}, Redactor: redact.New(redact.Options{Personal: true}),
		Clock: clockwork.NewFakeClock(),
	}
	want := in.Diagnose(diagnostics.Evidence{
		Job:    diagnostics.Job{JobRef: diagnostics.JobRef{Project: "shop", ID: "7"}, State: diagnostics.Failed},
		Events: []diagnostics.Event{{Log: "worker", Severity: diagnostics.Error, Text: "no account for Hana Novak"}},
	})
	export, err := in.Export(t.Context(), want)
	if err != nil || bytes.Contains(export, []byte("Novak")) {
		t.Fatalf("got %s and %v", export, err)
	}
	read, err := files.Reader{Redactor: in.Redactor}.Read(t.Context(), "export", bytes.NewReader(export))
	if err != nil || len(read[0].Events) != 1 {
		t.Fatalf("got %v and %v", read, err)
	}
	if diff := cmp.Diff(want.Report.First(), in.Diagnose(read[0]).Report.First(),
		cmp.Transformer("text", redact.Text.String)); diff != "" || want.Report.Verdict != diagnostics.Diagnosed {
		t.Errorf("(-saved +read):\n%s", diff)
	}
	if pasted := in.Text(string(export)).Report; len(pasted.Findings) > 0 {
		t.Errorf("pasted text dictates the finding %v", pasted.Findings)
	}
}
