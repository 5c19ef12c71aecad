package bot

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakeslack"
)

// until lets time go by until a time on a day of March 2027, in UTC.
func (w *world) until(day, hour, minute int) {
	w.t.Helper()
	w.pass(time.Date(2027, time.March, day, hour, minute, 0, 0, time.UTC).Sub(w.clock.Now()))
}

func (w *world) handoffs() []fakeslack.Thread {
	return slices.DeleteFunc(w.threads(), func(t fakeslack.Thread) bool {
		return !strings.Contains(t.Root.String(), "🤝")
	})
}

// lastHandoff returns the latest handoff, which must be the nth.
func (w *world) lastHandoff(n int) fakeslack.Thread {
	w.t.Helper()
	all := w.handoffs()
	if len(all) != n {
		w.t.Fatalf("%d handoffs at %v, want %d", len(all), w.clock.Now(), n)
	}
	return all[n-1]
}

// Shifts change at 09:00 in Berlin: 08:00 UTC until Sunday the 28th, and 07:00 from then on.
func TestAWeekOnCall(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pagingSettings)

	// Tuesday: a night of hourly failures, and a page that is answered.
	for hour := 3; hour < 7; hour++ {
		w.fail(fmt.Sprintf("stock-20270323-%02d00", hour), traceback("KeyError: 'sku'"))
		w.until(23, hour+1, 0)
	}
	w.fail("payments-20270323", missing("ledger"))
	w.until(23, 7, 15)
	w.wantPings(primary)
	w.click(primary, w.thread("payments failed").Root, "Acknowledge")
	w.ask("note payments rebuilding the image")
	w.click(primary, w.thread("stock failed").Root, "Mute > For 1 day")
	w.until(23, 8, 5)
	handoff := w.lastHandoff(1)
	w.shows(handoff, "from @U0PRIMARY to @U0SECONDARY", "2 open incidents", "ledger", "Note: rebuilding the image",
		"Next:", "min old",
		"Runs still missing", "stock-20270323-0300", "Mutes in force", "until Mar 24 07:15",
		"Repeat offenders this week: stock ×4")
	if whole := handoff.String(); strings.Index(whole, "payments") > strings.Index(whole, "stock") {
		t.Errorf("the page-tier incident is not first:\n%s", whole)
	}

	// Nobody accepts at first.
	w.until(23, 10, 0)
	if reminders := strings.Count(w.lastHandoff(1).String(),
		"@U0SECONDARY This handoff has not been accepted"); reminders != 1 {
		t.Errorf("%d reminders", reminders)
	}
	w.click(secondary, handoff.Root, "Accept handoff")
	w.shows(w.click(primary, handoff.Root, "Accept handoff"), "accepted it already")
	w.thread("payments failed", "Owner: @U0SECONDARY")
	w.thread("stock failed", "Owner: @U0SECONDARY")
	w.succeed("payments-20270323")
	w.submit(secondary, w.thread("stock failed").Root, "Resolve", "backfilled by hand")

	// Wednesday: a stream stalls over the shift change, and recovers.
	w.until(24, 7, 0)
	clicks := w.stream("clicks")
	w.stall(&clicks, 2*time.Hour)
	w.until(24, 8, 5)
	w.shows(w.lastHandoff(2), "to @U0PRIMARY", "Streaming jobs degraded now", "clicks", "resolved itself",
		"resolved by @U0SECONDARY · backfilled by hand")
	w.until(24, 11, 0)
	w.thread("✅ clicks fell behind")
	clicks.State, clicks.StateChanged = "drained", w.clock.Now()
	w.google.Put(clicks)

	// Thursday: the bot is down over the shift change, and a job fails meanwhile.
	w.until(25, 7, 30)
	w.bury(w.replicas[0])
	w.clock.Advance(time.Hour)
	w.google.Put(w.job("refunds", "failed", missing("tariffs")))
	w.start()
	w.until(25, 8, 40)
	w.shows(w.lastHandoff(3), "to @U0SECONDARY", "refunds", "was blind to "+project+" from Mar 25 07:")
	w.bury(w.replicas[0])
	w.start()
	w.until(25, 9, 0)
	w.lastHandoff(3)
	w.ask("resolve refunds")

	// The weekend is quiet, and the clocks go forward.
	w.until(27, 7, 59)
	w.lastHandoff(4)
	w.until(27, 8, 1)
	if quiet := w.lastHandoff(5); strings.Contains(quiet.Root.String(), "\n") ||
		!strings.Contains(quiet.Root.String(), "a quiet shift") {
		t.Errorf("a quiet shift is not one line:\n%s", quiet)
	}
	w.until(28, 6, 59)
	w.lastHandoff(5)
	w.until(28, 7, 1)
	w.shows(w.lastHandoff(6), "from @U0SECONDARY to @U0PRIMARY")

	// Monday: Tuesday's cause is back.
	w.until(29, 12, 0)
	w.fail("stock-20270329-1200", traceback("KeyError: 'sku'"))
	w.until(30, 3, 0)
	w.thread("Seen before", "backfilled by hand")
	w.lastHandoff(7)
	w.wantThreads(7 + 5)
	w.shows(w.ask("stats 8d"), "5 incidents in the last 8 days", "Cause found for 5 (100%)")
}

func TestAChannelWithoutARotaCanHaveADailyHandoff(t *testing.T) {
	t.Parallel()
	w := newWorld(t, `handoffs: [{channel: C0INCIDENTS, at: "09:30", time_zone: UTC}]`)
	w.until(23, 9, 29)
	w.wantThreads(0)
	w.until(23, 12, 0)
	w.shows(w.lastHandoff(1), "a quiet shift")
}

func TestTheLastCopyOfAFeedServesAfterARestart(t *testing.T) {
	t.Parallel()
	var down atomic.Bool
	feed := httptest.NewServer(http.HandlerFunc(func(rw http.ResponseWriter, _ *http.Request) {
		if down.Load() {
			rw.WriteHeader(http.StatusBadGateway)
			return
		}
		fmt.Fprint(rw, "BEGIN:VCALENDAR\r\nVERSION:2.0\r\n")
		for i, person := range []string{"primary", "secondary"} {
			fmt.Fprintf(rw, "BEGIN:VEVENT\r\nUID:%d\r\nDTSTART:2027032%dT060000Z\r\nDTEND:2027032%dT060000Z\r\nATTENDEE:mailto:%s@example.com\r\nEND:VEVENT\r\n", i, 2+i, 3+i, person)
		}
		fmt.Fprint(rw, "END:VCALENDAR\r\n")
	}))
	defer feed.Close()
	w := emptyWorld(t, t.TempDir()+"/flowmedic.db",
		"defaults: {rota: vendor}\nrotas: {vendor: {calendar: \""+feed.URL+"\"}}")
	w.slack.SetUser(fakeslack.User{ID: primary, Email: "primary@example.com"})
	w.slack.SetUser(fakeslack.User{ID: secondary, Email: "secondary@example.com"})
	first := w.start()
	w.pass(time.Minute)
	down.Store(true)
	w.bury(first)
	w.start()
	w.until(23, 6, 5)
	w.shows(w.lastHandoff(1), "from @U0PRIMARY to @U0SECONDARY", "calendar cannot be read")
	w.shows(w.ask("oncall"), "On call now: @U0SECONDARY", "copy from Mar 23 03:00")
}
