package oracle

import (
	"go/build"
	"slices"
	"strings"
	"testing"
	"time"
)

func minute(n int) time.Time { return time.Date(2027, time.March, 23, 3, n, 0, 0, time.UTC) }

// The moments of goodHistory.
const (
	adhocShown = iota
	adhocAcknowledged
	paymentsShown
	paymentsRings
	otherShardDone
	rerunDone
)

// goodHistory has a page-tier job join an acknowledged incident, ring, and be rerun after another shard has succeeded.
func goodHistory() History {
	h := History{Usual: 20 * time.Minute, Jobs: []Job{
		{ID: "a", Pipeline: "adhoc", Run: "eu", Life: Span{minute(-9), minute(0)}, Outcome: Failed},
		{ID: "p", Pipeline: "payments", Run: "eu", Life: Span{minute(21), minute(30)}, Outcome: Failed},
		{ID: "us", Pipeline: "payments", Run: "us", Life: Span{minute(31), minute(51)}, Outcome: Succeeded},
		{ID: "eu", Pipeline: "payments", Run: "eu", Life: Span{minute(55), minute(75)}, Outcome: Succeeded},
	}}
	routes := map[string]Route{
		"adhoc": {Team: "adhoc", Channel: "C1", Tier: Notify},
		"payments": {
			Team: "money", Channel: "C1", Tier: Page, Key: "key", Window: 5 * time.Minute, EscalateAfter: time.Hour,
		},
	}
	for i, at := range []int{3, 5, 30, 38, 54, 80} {
		thread := Thread{Incident: 1, Channel: "C1", State: Open, Entries: []Entry{{Job: "a", At: minute(0)}}}
		moment := Moment{At: minute(at), UpSince: minute(-60), Routes: routes}
		if i >= paymentsShown {
			thread.Entries = append(thread.Entries, Entry{Job: "p", At: minute(30), Settled: i == rerunDone})
		}
		if i >= paymentsRings {
			moment.Alerts = []Alert{{Key: "key", Summary: "payments: no module", Status: Triggered, Incident: 1}}
		}
		moment.Threads = []Thread{thread}
		h.Moments = append(h.Moments, moment)
	}
	h.Moments[adhocAcknowledged].Action = Action{Verb: Acknowledge, Incident: 1}
	h.Moments[paymentsRings].Calls = []Call{{Level: OnCall, Incident: 1, Pipelines: []string{"payments"}}}
	h.Moments[rerunDone].Alerts[0].Status = Ended
	return h
}

func silence(h *History) {
	for i := range h.Moments {
		h.Moments[i].Calls, h.Moments[i].Alerts = nil, nil
	}
}

func mutePayments(h *History, until time.Time) {
	h.Moments[paymentsShown].Action = Action{Verb: Mute, Channel: "C1", Pipeline: "payments", Until: until}
}

func TestHistories(t *testing.T) {
	for name, test := range map[string]struct {
		change func(*History)
		// broken is "" for a history that keeps every promise.
		broken Promise
	}{
		"a good history": {change: func(*History) {}},
		"a mute covers the failure": {change: func(h *History) {
			silence(h)
			mutePayments(h, minute(200))
		}},
		"an acknowledgement of the failure covers it": {change: func(h *History) {
			silence(h)
			h.Moments[paymentsRings].Action = Action{Verb: Acknowledge, Incident: 1}
		}},
		"an earlier acknowledgement silences a job that joins": {silence, Rings},
		"nothing rings when a mute ends": {func(h *History) {
			silence(h)
			mutePayments(h, minute(45))
		}, Rings},
		"the pager is not called": {func(h *History) { h.Moments[paymentsRings].Alerts = nil }, Rings},
		"an alert ends before its run is done": {func(h *History) {
			h.Moments[otherShardDone].Alerts[0].Status = Ended
		}, Rings},
		"a muted failure rings": {func(h *History) { mutePayments(h, minute(200)) }, RingsOnce},
		"a page rings during a retry": {func(h *History) {
			h.Jobs[3].Life = Span{minute(32), minute(52)}
		}, RingsOnce},
		"one failure rings twice": {func(h *History) {
			again := &h.Moments[otherShardDone]
			again.Calls, again.Alerts = h.Moments[paymentsRings].Calls, append(again.Alerts, again.Alerts[0])
			again.Alerts[0].Status = Ended
		}, RingsOnce},
		"an alert outlives its failure": {func(h *History) {
			h.Moments[rerunDone].Alerts[0].Status = Triggered
		}, AlertsEnd},
		"another shard closes the run": {func(h *History) {
			h.Moments[otherShardDone].Threads[0].Entries[1].Settled = true
		}, StaysOpen},
		"a thread outlives its failures": {func(h *History) {
			h.Jobs = append(h.Jobs, Job{
				Pipeline: "adhoc", Run: "eu", Life: Span{minute(55), minute(75)}, Outcome: Succeeded,
			})
		}, Closes},
		"a failure has no thread": {func(h *History) { h.Moments[adhocShown].Threads = nil }, Shown},
		"a muted failure is never listed": {func(h *History) {
			h.Jobs = append(h.Jobs, Job{
				ID: "x", Pipeline: "payments", Life: Span{minute(31), minute(40)}, Outcome: Failed,
			})
			silence(h)
			mutePayments(h, minute(200))
		}, Shown},
		"a dead stream is not reported": {func(h *History) {
			h.Jobs = append(h.Jobs, Job{
				ID: "s", Pipeline: "adhoc", Stream: true, Life: Span{minute(-2000), minute(10)}, Outcome: Drained,
			})
		}, Shown},
		"a missed run is not reported": {func(h *History) {
			h.Deadlines = []Deadline{{"payments", Span{minute(-1430), minute(10)}}}
		}, Shown},
		"a success is reported": {func(h *History) { h.Jobs[0].Outcome = Succeeded }, OnlyTrouble},
	} {
		t.Run(name, func(t *testing.T) {
			h := goodHistory()
			test.change(&h)
			breaches := Judge(h).Breaches
			found := slices.ContainsFunc(breaches, func(b Breach) bool { return b.Promise == test.broken })
			if test.broken == "" && len(breaches) > 0 || test.broken != "" && !found {
				t.Errorf("got %v, want a breach of %q", breaches, test.broken)
			}
		})
	}
}

func TestItSharesNoCodeWithTheBot(t *testing.T) {
	pkg, err := build.ImportDir(".", 0)
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range pkg.Imports {
		if strings.Contains(path, ".") {
			t.Errorf("it imports %s", path)
		}
	}
}
