package bot

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakeslack"
	"github.com/flowmedic/flowmedic/bot/store/storetest"
)

const postMessage = "chat.postMessage"

// firstTime returns a Slack fault hook that strikes at the first call that matches.
func firstTime(method string, stored bool, strike func() fakeslack.Fault) func(fakeslack.Call) fakeslack.Fault {
	var struck atomic.Bool
	return func(call fakeslack.Call) fakeslack.Fault {
		if call.Method == method && call.Stored == stored && !struck.Swap(true) {
			return strike()
		}
		return fakeslack.Fault{}
	}
}

func (w *world) oldestUndelivered() time.Duration {
	m := w.replicas[0].metrics
	m.handler().ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, "/metrics", nil))
	return time.Duration(m.oldest.Get()) * time.Second
}

func TestAStormOfThreeCausesIsThreeThreadsThatListEveryJob(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	ids := map[string][]string{}
	for i := range 300 {
		module := fmt.Sprint("ledger_", i%3)
		ids[module] = append(ids[module], w.fail(fmt.Sprint("tenant-", i), missing(module)).ID)
		if i%30 == 29 {
			w.tick(time.Second, time.Second)
		}
	}
	w.tick(10*time.Second, time.Second)
	for module, jobs := range ids {
		w.shows(w.thread("100 pipelines", module), jobs...)
	}
	w.wantThreads(3)
}

func TestAStormOfDifferentCausesEndsInADigest(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pagingSettings)
	for i := range 60 {
		w.fail(fmt.Sprint("tenant-", i), missing(fmt.Sprint("ledger_", i)))
	}
	w.settle()
	w.fail("payments", missing("tariffs"))
	w.tick(2*time.Minute, time.Second)
	w.wantThreads(20 + 1 + 1)
	w.thread("payments failed")
	page := w.thread("40 more incidents").Replies[0]
	w.click(primary, page, page.Labels()[0])
	w.thread("39 more incidents")
	w.wantThreads(23)
}

func TestAStormWhoseLogsComeLateStillGetsAThreadForItsCause(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	var ids []string
	for i := range 40 {
		job := w.job(fmt.Sprint("tenant-", i), "failed", missing("ledger"))
		job.LogsArrive = tuesday.Add(25 * time.Second)
		w.announce(job)
		ids = append(ids, job.ID)
	}
	w.tick(3*time.Minute, time.Second)
	w.shows(w.thread("40 pipelines", "ledger"), ids...)
}

func TestAnHourWithoutSlackEndsWithoutAFlood(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.slack.SetDown(true)
	for i := range 30 {
		w.fail(fmt.Sprint("tenant-", i), missing(fmt.Sprint("ledger_", i)))
		w.tick(2*time.Minute, time.Minute)
	}
	if age := w.oldestUndelivered(); age < 55*time.Minute {
		t.Errorf("the oldest undelivered work is %v old", age)
	}
	if attempts := w.slack.Calls(postMessage); attempts > 120 {
		t.Errorf("%d attempts to post during the outage", attempts)
	}
	w.slack.SetDown(false)
	w.tick(4*time.Minute, time.Second)
	w.wantThreads(21)
	w.shows(w.thread("10 more incidents"), "ledger_29")
	if age := w.oldestUndelivered(); age > 0 {
		t.Errorf("work is still undelivered after %v", age)
	}
}

func TestAnHourWithoutGoogleIsSaidAndCaughtUpOn(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.google.SetDown(true)
	w.fail("orders", missing("ledger"))
	w.google.Put(w.job("refunds", "failed", missing("tariffs")))
	w.settle()
	w.tick(time.Hour, 20*time.Minute)
	w.thread("orders failed", "Cause not found")
	w.thread("has been blind")
	w.google.SetDown(false)
	w.pass(3 * time.Minute)
	w.thread("orders failed", "ledger")
	w.thread("refunds failed", "tariffs")
	w.thread("can see again")
	w.wantThreads(4)
}

func TestAnHourWithoutTheDatabaseLosesNothing(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		w := emptyWorld(t, database, "")
		r := w.start()
		w.fail("orders", missing("ledger"))
		storetest.Exec(t, database, "ALTER TABLE lease RENAME TO away; ALTER TABLE notices RENAME TO gone")
		refunds := w.job("refunds", "failed", missing("tariffs"))
		if r.take(r.ctx, "held", fakegoogle.StatusChange(refunds.Job), nil) == nil {
			t.Error("a notification was taken without being stored")
		}
		w.tick(time.Hour, 10*time.Minute)
		if age := w.oldestUndelivered(); age < time.Hour {
			t.Errorf("the oldest undelivered work is %v old", age)
		}
		storetest.Exec(t, database, "ALTER TABLE away RENAME TO lease; ALTER TABLE gone RENAME TO notices")
		w.announce(refunds)
		w.pass(10 * time.Second)
		w.thread("ledger")
		w.thread("tariffs")
	})
}

func TestRetryAfterIsHonoured(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.slack.SetFault(firstTime(postMessage, false, func() fakeslack.Fault {
		return fakeslack.Fault{Status: http.StatusTooManyRequests, RetryAfter: 45 * time.Second}
	}))
	w.fail("orders", missing("ledger"))
	w.settle()
	w.tick(44*time.Second, time.Second)
	if calls := w.slack.Calls(postMessage); calls != 1 {
		t.Errorf("%d calls before the time was up", calls)
	}
	w.tick(time.Second, time.Second)
	w.wantThreads(1)
}

func TestAnUnansweredPostIsNotRepeatedWhileItCannotBeLookedUp(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	unanswered := firstTime(postMessage, true, func() fakeslack.Fault { return fakeslack.Fault{Drop: true} })
	w.slack.SetFault(func(call fakeslack.Call) fakeslack.Fault {
		if call.Method == "conversations.history" {
			return fakeslack.Fault{Status: http.StatusInternalServerError}
		}
		return unanswered(call)
	})
	w.fail("orders", missing("ledger"))
	w.pass(time.Hour)
	w.slack.SetFault(nil)
	w.pass(time.Minute)
	if thread := w.thread("orders"); len(thread.Replies) != 1 || w.slack.Calls(postMessage) != 2 {
		t.Errorf("%d replies after %d posts", len(thread.Replies), w.slack.Calls(postMessage))
	}
}

func TestAPostThatAppearsAfterItsRepeatIsDeleted(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	release := make(chan struct{})
	free := sync.OnceFunc(func() { close(release) })
	defer free()
	kill := w.replicas[0].kill
	w.slack.SetFault(firstTime(postMessage, false, func() fakeslack.Fault {
		kill()
		<-release
		return fakeslack.Fault{}
	}))
	w.fail("orders", missing("ledger"))
	w.pass(30 * time.Second)
	w.wantThreads(1)
	free()
	w.must(w.slack.Wait(func() bool { return len(w.threads()) == 2 }))
	w.pass(2 * time.Minute)
	if thread := w.thread("orders"); len(thread.Replies) != 1 {
		t.Errorf("the thread that was kept has %d replies", len(thread.Replies))
	}
}

func TestADeletedRootIsPostedAgainWithoutASecondPage(t *testing.T) {
	t.Parallel()
	for _, next := range []string{"note #1 looking", "ack #1"} { // the first only replies, and the second also edits
		t.Run(next, func(t *testing.T) {
			w := newWorld(t, pagingSettings)
			w.fail("payments", missing("ledger"))
			w.pass(11 * time.Minute)
			old := w.thread("payments failed")
			for _, message := range append(old.Replies, old.Root) {
				w.slack.Delete(message)
			}
			w.askIn(channel, secondary, next)
			w.shows(w.thread("payments failed"), "ModuleNotFoundError", "@U0SECONDARY")
			w.hides(w.thread("payments failed"), "you are on call")
			w.wantThreads(1)
		})
	}
}

func TestAnUnusableChannelIsReportedWithoutContentAndDelaysNoOther(t *testing.T) {
	t.Parallel()
	for reason, broken := range map[string]fakeslack.Channel{
		"is_archived": {ID: "C0OTHER", Archived: true}, "not_in_channel": {ID: "C0OTHER", NotJoined: true},
	} {
		t.Run(reason, func(t *testing.T) {
			w := newWorld(t, `routes: [{name: other, match: {job: "payroll*"}, channel: C0OTHER}]`)
			w.slack.SetChannel(broken)
			w.fail("payroll-eu", missing("salaries"))
			w.fail("payroll-us", missing("pensions"))
			w.fail("orders", missing("ledger"))
			w.settle()
			w.thread("orders failed")
			w.pass(3 * time.Hour)
			w.hides(w.thread("could not be delivered", reason), "payroll", "salaries")
			w.slack.SetChannel(fakeslack.Channel{ID: broken.ID})
			w.pass(5 * time.Minute)
			if threads := w.slack.Threads(broken.ID); len(threads) != 2 {
				t.Errorf("%d threads once the channel works", len(threads))
			}
		})
	}
}

func TestRejectedBlocksBecomePlainText(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.slack.SetFault(func(call fakeslack.Call) fakeslack.Fault {
		return fakeslack.Fault{
			Code: map[bool]string{true: "invalid_blocks"}[strings.Contains(call.Args.Get("blocks"), "type")],
		}
	})
	job := w.fail("orders", missing("ledger"))
	w.pass(5 * time.Second)
	w.shows(w.thread("ledger"), job.ID)
}

func TestASlowProjectDelaysNoOther(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "projects: [shop-data, slow-data]")
	release := make(chan struct{})
	defer close(release)
	w.google.SetFault(func(_ context.Context, call fakegoogle.Call) int {
		if call.Project == "slow-data" {
			<-release
		}
		return 0
	})
	slow := w.job("archive", "failed", missing("tape"))
	slow.Project = "slow-data"
	w.announce(slow)
	w.fail("orders", missing("ledger"))
	for r := w.replicas[0]; len(w.threads()) == 0; r.lease.leader.sending.wait() {
		r.step(r.ctx)
	}
	w.thread("orders failed", "ledger")
}

func TestAStandbyTakesOverAndTheOldLeaderStopsPosting(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		w := emptyWorld(t, database, "")
		old, standby := w.start(), w.start()
		w.tick(20*time.Second, time.Second)
		if old.lease.leader == nil || standby.lease.leader != nil {
			t.Fatal("the first replica is not the only leader")
		}
		w.fail("orders", missing("ledger"))
		w.fail("refunds", missing("tariffs")) // each replica has stored one
		w.settle()
		w.wantThreads(2)

		w.replicas = []*replica{standby} // the leader freezes
		w.fail("stock", missing("barcodes"))
		w.tick(7*time.Second, time.Second)
		w.wantThreads(3)

		w.fail("returns", missing("labels"))
		frozen := old.lease.leader
		if err := frozen.watcher.TakeNotices(t.Context()); err == nil {
			t.Error("the old leader can still write")
		}
		w.replicas = append(w.replicas, old)
		w.tick(20*time.Second, time.Second)
		if old.lease.leader != nil {
			t.Error("the old leader has not stepped down")
		}
		w.wantThreads(4)

		standby.releaseLease(t.Context())
		w.bury(standby)
		w.settle()
		if old.lease.leader == nil {
			t.Error("a lease that was handed over was not taken at once")
		}
	})
}

func TestALongDigestListsEveryIncidentWhole(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	var refs []string
	for i := range 20 + 450 {
		w.fail(fmt.Sprintf("tenant-%d-%s", i, strings.Repeat("long-", 16)),
			missing(fmt.Sprint(strings.Repeat("ledger_", 20), i)))
		if i >= 20 {
			refs = append(refs, fmt.Sprintf("#%d tenant-", i+1))
		}
		if i == 440 {
			w.tick(35*time.Second, time.Second) // the rest join while the digest is being posted
		}
	}
	w.tick(2*time.Minute, time.Second)
	digest := w.thread("450 more incidents")
	w.shows(digest, refs...)
	w.hides(digest, "✂️")
}
