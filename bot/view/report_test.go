package view_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
	"github.com/flowmedic/flowmedic/diagnostics/redact/redacttest"
)

func night() time.Time { return time.Date(2027, 3, 1, 3, 0, 0, 0, time.UTC) }

// failedReport has the word "basket" wherever text can come from a log.
func failedReport() redact.Report {
	return redacttest.Report(diagnostics.Report{
		Job: diagnostics.Job{
			JobRef: diagnostics.JobRef{Project: "shop-prod", Region: "europe-west1", ID: "2027-02-28_19_00_00-123"},
			Name:   "orders-daily", State: diagnostics.Failed, SDK: diagnostics.SDK{
				Language: diagnostics.Python, Version: "2.50.0", Support: "deprecated",
			},
		},
		Verdict: diagnostics.Diagnosed,
		Findings: []diagnostics.Finding{{
			Title: "KeyError: 'basket'", Generic: "The pipeline's code raised an exception", Subject: "basket",
			Confidence: diagnostics.Medium,
			Evidence:   []diagnostics.Quote{{Text: "KeyError: 'basket' in <module>", Source: "worker"}},
			Fixes: []diagnostics.Fix{{Text: "Handle rows without basket."}, {
				Text: "Find the basket rows.", Command: "grep -v basket *.json",
			}},
			Frame: "basket/__init__.py:7", Step: "Parse basket", Symptoms: []string{"basket failed four times"},
			Rerun: diagnostics.RerunFutile,
			Docs:  "https://docs.example.com/", Count: 4, First: night(), Last: night().Add(5 * time.Minute),
		}, {Title: "A hot key, basket", Generic: "A hot key"}},
		Notes: []string{"basket is deprecated."},
		Gaps: []diagnostics.Gap{
			{Source: "the job's metrics", Reason: "permission denied", IAMRole: "roles/monitoring.viewer"},
		},
		Sections: []diagnostics.Section{{Check: "network", Title: "Network", Summary: "One of three is at fault.",
			Rows: []diagnostics.Row{
				{Status: diagnostics.Confirmed, Label: "Firewall", Text: "basket-net blocks 12345",
					Command: "gcloud basket"},
				{Status: diagnostics.RuledOut, Label: "NAT", Text: "present", Command: "gcloud nat"},
				{Status: diagnostics.NotChecked, Label: "DNS of basket"},
			}}},
	})
}

func detailsOf(t *testing.T, report redact.Report, options view.DetailOptions) string {
	t.Helper()
	var b view.Builder
	b.Details(report, options)
	return asShown(t, b.Message(""))
}

func TestDetails(t *testing.T) {
	got := detailsOf(t, failedReport(), view.DetailOptions{Quote: true, Runbook: "https://wiki.example.com/"})
	want := `Evidence (worker)
│ KeyError: 'basket' in <module>
Your code: basket/__init__.py:7
Step: Parse basket
Logged 4 times: Mar 1 03:00 UTC – Mar 1 03:05 UTC  ·  medium confidence
What to do
1. Handle rows without basket.
2. Find the basket rows.
│ grep -v basket *.json
⛔ A rerun will fail the same way until this is fixed.
This also explains: basket failed four times
Also seen: A hot key, basket
⚠️ Could not read the job's metrics: permission denied. Grant Flowmedic roles/monitoring.viewer.
───
Network
One of three is at fault.
❌ Firewall (confirmed): basket-net blocks 12345
│ gcloud basket
✅ NAT (ruled out): present
❓ DNS of basket (not checked)
ℹ️ basket is deprecated.
Job 2027-02-28_19_00_00-123  ·  Beam 2.50.0 for Python (deprecated)
Job  ·  Logs  ·  Docs  ·  Runbook`
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestTheFirstFixIsSkippedUnlessItHasACommand(t *testing.T) {
	report, options := failedReport(), view.DetailOptions{Quote: true, SkipFirstFix: true}
	if shown := detailsOf(t, report, options); strings.Contains(shown, "Handle rows") ||
		!strings.Contains(shown, "Find the") {
		t.Error(shown)
	}
	report.Findings[0].Fixes[0].Command = "make fix"
	if shown := detailsOf(t, report, options); !strings.Contains(shown, "Handle rows without basket.\n│ make fix") {
		t.Error(shown)
	}
}

func TestWithoutQuotingNothingComesFromLogs(t *testing.T) {
	for _, verdict := range []diagnostics.Verdict{diagnostics.Diagnosed, diagnostics.Inconclusive} {
		report := failedReport()
		report.Verdict = verdict
		var b view.Builder
		b.Details(report, view.DetailOptions{})
		sent, _ := json.Marshal(append(view.Answer(report, false), b.Message(view.Headline(report, false))))
		if text := string(sent); strings.Contains(text, "basket") || !strings.Contains(text, "raised an exception") ||
			!strings.Contains(text, "flowmedic diagnose") {
			t.Errorf("%s: %s", verdict, sent)
		}
	}
}

func TestHeadline(t *testing.T) {
	gaps, findings := failedReport().Gaps, []diagnostics.Finding{{Title: "Two\nlines"}}
	for want, report := range map[string]diagnostics.Report{
		"Two lines":                  {Verdict: diagnostics.Diagnosed, Findings: findings},
		"Cause not found. Two lines": {Verdict: diagnostics.Inconclusive, Findings: findings},
		"Cause not found: could not read the job's metrics": {Verdict: diagnostics.Inconclusive, Gaps: gaps},
		"Cause not found":                        {Verdict: diagnostics.Inconclusive},
		"No problem found":                       {Verdict: diagnostics.Healthy},
		"No problem found in what could be read": {Verdict: diagnostics.Healthy, Gaps: gaps},
	} {
		if got := view.Headline(redacttest.Report(report), true); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestALongSectionIsBriefInAThreadAndWholeInAnAnswer(t *testing.T) {
	report := failedReport()
	var rows []diagnostics.Row
	for i := range 200 {
		rows = append(rows, diagnostics.Row{
			Status: diagnostics.RuledOut, Label: fmt.Sprint("row ", i), Text: strings.Repeat("x", 100),
		})
	}
	rows[199].Status = diagnostics.Confirmed
	report.Sections[0].Rows = rows
	if shown := detailsOf(t, report, view.DetailOptions{Quote: true}); !strings.Contains(shown, "row 199") ||
		!strings.Contains(shown, "192 more rows in /dataflow network") {
		t.Error(shown)
	}
	var whole string
	for _, page := range view.Answer(report, true) {
		whole += asShown(t, page) + "\n"
	}
	if n := strings.Count(whole, " row "); n != 200 {
		t.Errorf("the answer has %d of 200 rows", n)
	}
}

func TestHugeEvidenceLeavesRoomForTheFixesAndTheJob(t *testing.T) {
	report := failedReport()
	for range 5 {
		report.Findings[0].Evidence = append(report.Findings[0].Evidence,
			diagnostics.Quote{Text: strings.Repeat("<日&>", 20_000)})
	}
	var b view.Builder
	b.Details(report, view.DetailOptions{Quote: true})
	message := b.Message("")
	for _, form := range []string{asShown(t, message), message.Plain} {
		if !strings.Contains(form, "grep -v basket") || !strings.Contains(form, report.Job.ID) ||
			!strings.Contains(form, "[cut]") {
			t.Errorf("it ends %q", form[len(form)-400:])
		}
	}
}

func BenchmarkDetails(b *testing.B) {
	report := failedReport()
	for b.Loop() {
		var builder view.Builder
		builder.Details(report, view.DetailOptions{Quote: true})
		builder.Message("")
	}
}
