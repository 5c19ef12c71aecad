package incident

import (
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/redact/redacttest"
)

var monday = time.Date(2027, time.March, 8, 3, 0, 0, 0, time.UTC)

func TestWhichCausesSpanPipelines(t *testing.T) {
	keyOf := func(finding diagnostics.Finding, project, pipeline string) string {
		report := diagnostics.Report{Verdict: diagnostics.Diagnosed, Findings: []diagnostics.Finding{finding}}
		return CauseOf(redacttest.Report(report), project, pipeline).Key
	}
	own := diagnostics.Finding{Rule: "key-missing", Category: diagnostics.UserCode, Subject: "steps.py"}
	table := diagnostics.Finding{
		Rule: "table-missing", Category: diagnostics.NotFound, Subject: "shop.a.b", Shared: true,
	}
	reworded := table
	reworded.Rule = "query-table-missing"
	if keyOf(own, "shop", "orders") == keyOf(own, "shop", "refunds") {
		t.Error("a bug in one pipeline's code is shared with another")
	}
	if keyOf(table, "shop", "orders") != keyOf(reworded, "shop", "refunds") {
		t.Error("one missing table is two causes")
	}
	if keyOf(table, "shop", "orders") == keyOf(table, "bank", "orders") {
		t.Error("a cause is shared by projects")
	}
	lead := diagnostics.Report{Verdict: diagnostics.Inconclusive, Findings: []diagnostics.Finding{table}}
	masked := redacttest.Report(lead)
	if CauseOf(masked, "shop", "orders").Key == CauseOf(masked, "shop", "refunds").Key {
		t.Error("an unknown cause is shared by pipelines")
	}
}

func TestMutedUntil(t *testing.T) {
	quota, crash := Cause{Key: "quota"}, Cause{Key: "crash"}
	hour, day := monday.Add(time.Hour), monday.Add(24*time.Hour)
	mutes := []Mute{{Pipelines: []string{"orders"}, Cause: quota, Until: day}, {
		Pipelines: []string{"orders", "refunds"}, Until: hour,
	}}
	for _, tc := range []struct {
		cause     Cause
		pipelines []string
		want      time.Time
	}{
		{quota, []string{"orders"}, day},
		{crash, []string{"orders"}, hour},
		{quota, []string{"orders", "refunds"}, hour},
		{quota, []string{"orders", "stock"}, time.Time{}},
	} {
		if got := MutedUntil(mutes, tc.cause, tc.pipelines...); !got.Equal(tc.want) {
			t.Errorf("%s of %v: muted until %v, want %v", tc.cause.Key, tc.pipelines, got, tc.want)
		}
	}
}

func TestUsualDurationIsTheMedianOfRecentRuns(t *testing.T) {
	var runs GoodRuns
	add := func(id string, minutes time.Duration) {
		runs.Add(diagnostics.Run{
			Job: diagnostics.Job{JobRef: diagnostics.JobRef{ID: id}, State: diagnostics.Done, Created: monday,
				StateChanged: monday.Add(minutes * time.Minute)},
		})
	}
	if got := runs.Usual(); got != 0 {
		t.Errorf("no runs are usually %v", got)
	}
	add("a", 10)
	add("b", 300)
	add("b", 300)
	add("c", 12)
	if got := runs.Usual(); got != 12*time.Minute {
		t.Errorf("usual duration is %v", got)
	}
}
