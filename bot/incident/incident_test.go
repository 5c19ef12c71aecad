package incident

import (
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
)

var monday = time.Date(2027, time.March, 8, 3, 0, 0, 0, time.UTC)

func TestWhichCausesSpanPipelines(t *testing.T) {
	for _, tc := range []struct {
		category diagnostics.Category
		subject  string
		shared   bool
	}{
		{diagnostics.Dependency, "ledger_lib", true},
		{diagnostics.Permission, "bigquery.tables.get", true},
		{diagnostics.Capacity, "", true},
		{diagnostics.Permission, "", false},
		{diagnostics.UserCode, "KeyError", false},
		{diagnostics.Data, "amount", false},
		{diagnostics.Memory, "", false},
	} {
		report := diagnostics.Report{Verdict: diagnostics.Diagnosed, Findings: []diagnostics.Finding{{Rule: "r", Category: tc.category, Subject: tc.subject}}}
		orders := CauseOf(report, "shop", "orders").Key
		if shared := orders == CauseOf(report, "shop", "refunds").Key; shared != tc.shared {
			t.Errorf("%s %q: shared by pipelines is %t", tc.category, tc.subject, shared)
		}
		if orders == CauseOf(report, "bank", "orders").Key {
			t.Errorf("%s %q is shared by projects", tc.category, tc.subject)
		}
	}
	lead := diagnostics.Report{Verdict: diagnostics.Inconclusive, Findings: []diagnostics.Finding{{Rule: "r", Category: diagnostics.Quota}}}
	if CauseOf(lead, "shop", "orders").Key == CauseOf(lead, "shop", "refunds").Key {
		t.Error("an unknown cause is shared by pipelines")
	}
}

func TestReruns(t *testing.T) {
	type options = map[string]string
	for name, tc := range map[string]struct {
		failed, success string
		before, after   options
		hoursLater      int
		want            bool
	}{
		"same options":                   {"load", "load", options{"input": "gs://in/all"}, options{"input": "gs://in/all"}, 24, true},
		"other options":                  {"load", "load", options{"tenant": "north"}, options{"tenant": "south"}, 1, false},
		"same date option":               {"load-20270308-030112", "load-20270309-101500", options{"ds": "2027-03-07"}, options{"ds": "2027-03-07", "retries": "5"}, 31, true},
		"next date option":               {"load", "load", options{"ds": "2027-03-07"}, options{"ds": "2027-03-08"}, 24, false},
		"next date in a path":            {"load", "load", options{"input": "gs://in/2027/03/07/*"}, options{"input": "gs://in/2027/03/08/*"}, 24, false},
		"next hour option":               {"load", "load", options{"hour": "3"}, options{"hour": "4"}, 1, false},
		"same date in the name":          {"load-20270308-030112", "load-20270308-091530", options{}, options{}, 6, true},
		"next date in the name":          {"load-20270308", "load-20270309", options{}, options{}, 24, false},
		"next scheduled hour":            {"load-20270308-0300", "load-20270308-0400", options{}, options{}, 1, false},
		"default date, same day":         {"load", "load", options{}, options{"ds": "2027-03-08"}, 2, true},
		"default date, next day":         {"load", "load", options{}, options{"ds": "2027-03-09"}, 24, false},
		"unknown options, no date":       {"load", "load", nil, options{"input": "gs://in/all"}, 2, true},
		"unknown options, dated success": {"load", "load", nil, options{"ds": "2027-03-08"}, 2, false},
		"unknown options, same name":     {"load-20270307", "load-20270307", nil, options{"ds": "2027-03-07"}, 30, true},
		"same date, other table":         {"load", "load", options{"ds": "2027-03-07", "table": "a"}, options{"ds": "2027-03-07", "table": "b"}, 1, false},
		"same date, other tuning":        {"load", "load", options{"ds": "2027-03-07", "batch_size": "9"}, options{"ds": "2027-03-07", "batch_size": "5"}, 1, true},
		"same name, other tenant":        {"load-20270308", "load-20270308", options{"tenant": "north"}, options{"tenant": "south"}, 1, false},
		"next date, same shards":         {"load-20270308", "load-20270309", options{"num_shards": "8"}, options{"num_shards": "8"}, 24, false},
		"earlier success":                {"load", "load", options{}, options{}, -1, false},
	} {
		failed := diagnostics.Job{Name: tc.failed, Parameters: tc.before, Created: monday}
		success := diagnostics.Job{Name: tc.success, Parameters: tc.after, Created: monday.Add(time.Duration(tc.hoursLater) * time.Hour)}
		if got := Reruns(success, failed); got != tc.want {
			t.Errorf("%s: Reruns is %t", name, got)
		}
	}
}

func TestMutedUntil(t *testing.T) {
	quota, crash := Cause{Key: "quota"}, Cause{Key: "crash"}
	hour, day := monday.Add(time.Hour), monday.Add(24*time.Hour)
	mutes := []Mute{{Pipelines: []string{"orders"}, Cause: quota, Until: day}, {Pipelines: []string{"orders", "refunds"}, Until: hour}}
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

func TestPagerFollowsARelapse(t *testing.T) {
	in := Incident{State: Open, Opened: monday, Paging: Paging{Paged: monday, ByPager: true}}
	step := func(want Signal) {
		t.Helper()
		if got := in.NextSignal(); got != want {
			t.Fatalf("next signal is %q, want %q", got, want)
		}
		if want != "" {
			in.Paging.Sent = want
		}
	}
	step(Trigger)
	step("")
	in.Owner = "U0PRIMARY"
	step(Acknowledge)
	in.End(Resolved, monday)
	in.Reopen(monday) // before PagerDuty was told
	step(Resolve)
	step("")
	in.Paging.Paged, in.Paging.ByPager = monday, true
	step(Trigger)
}

func TestUsualDurationIsTheMedianOfRecentRuns(t *testing.T) {
	var runs GoodRuns
	add := func(id string, minutes time.Duration) {
		runs.Add(diagnostics.Run{Job: diagnostics.Job{JobRef: diagnostics.JobRef{ID: id}, State: diagnostics.Done, Created: monday, StateChanged: monday.Add(minutes * time.Minute)}})
	}
	add("a", 10)
	add("b", 300)
	add("b", 300)
	if got := runs.Usual(); got != 0 {
		t.Errorf("two runs are usually %v", got)
	}
	add("c", 12)
	if got := runs.Usual(); got != 12*time.Minute {
		t.Errorf("usual duration is %v", got)
	}
}
