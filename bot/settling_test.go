package bot

import (
	"strings"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/diagnostics"
)

// These tests are of how occurrences end, and that they do.

func TestARunThatAPersonResolvedIsAwaitedNoMore(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.fail("orders-20270322", missing("ledger"))
	w.fail("refunds", missing("tariffs"))
	w.settle()
	w.ask("resolve orders loaded it by hand")
	w.pass(20 * time.Minute) // with its looks for late logs
	w.ask("handoff")
	w.hides(w.thread("Handoff"), "orders-20270322")

	w.fail("orders-20270323", missing("ledger"))
	w.pass(20 * time.Minute)
	w.succeed("orders-20270323")
	w.pass(5 * time.Minute)
	w.thread("✅", "orders failed", "Resolved itself")
}

func TestALateLogDoesNotRaiseARunThatWasRetried(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.fail("orders-20270322")
	late := w.job("orders-20270323", diagnostics.Failed, missing("ledger"))
	late.LogsArrive = tuesday.Add(3 * time.Minute)
	w.announce(late)
	w.pass(10 * time.Second)
	w.succeed("orders-20270323")
	w.tick(10*time.Minute, 30*time.Second)
	w.shows(w.ask("incidents"), "1 open incident")
}

func TestARerunCountsEvenIfItsFailureIsFoundAfterLaterRuns(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	failed := w.job("orders-20270322", diagnostics.Failed, missing("ledger"))
	for _, name := range []string{"orders-20270322", "orders-20270323"} {
		w.pass(20 * time.Minute)
		w.succeed(name)
	}
	w.pass(5 * time.Minute)
	w.announce(failed)
	w.pass(time.Minute)
	w.thread("✅")
}

func TestAStuckJobThatWillNotDrainHasNotRecoveredByBeingCancelled(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	job := w.stream("clicks")
	w.stall(&job, 0)
	w.tick(30*time.Minute, time.Minute)
	for _, state := range []diagnostics.State{diagnostics.Draining, diagnostics.Cancelled} {
		job.State, job.StateChanged = state, w.clock.Now()
		w.google.Put(job)
		w.pass(90 * time.Minute)
	}
	w.thread("🟠", "was then cancelled")
	w.wantNoWatches()
}

func TestOnlyALaterStreamReplacesAFailedOneAndIsAnnouncedOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	launch := func(region string, ago time.Duration) {
		job := w.stream("clicks")
		job.Region, job.Created = region, w.clock.Now().Add(-ago)
		w.google.Put(job)
	}
	launch("us-east1", time.Hour)
	failed := w.stream("clicks")
	failed.State, failed.StateChanged = diagnostics.Failed, tuesday
	w.announce(failed)
	w.pass(30 * time.Minute)
	w.hides(w.thread("🔴"), "taken over")

	launch(region, 0)
	launch("asia-east1", 0)
	w.tick(30*time.Minute, time.Minute)
	if thread := w.thread("✅"); strings.Count(thread.String(), "has taken over") != 1 {
		t.Error("the replacement is not announced exactly once")
	}
}

func TestAFailedLaunchBesideARunningStreamOfItsNameSaysThatTheOldCodeRuns(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	old := w.stream("clicks")
	update := w.job("clicks", diagnostics.Failed)
	update.Type = ""
	w.announce(update)
	w.pass(2 * time.Minute)
	w.thread("the old code is still running", old.ID)

	old.State, old.StateChanged = diagnostics.Updated, w.clock.Now()
	w.google.Put(old)
	fresh := w.stream("clicks")
	fresh.Created = w.clock.Now()
	w.google.Put(fresh)
	w.pass(2 * time.Minute)
	w.hides(w.thread("Replaced by").Root, "still running")
}

func TestABelievedAlertEndsWhenAPersonResolvesItSoThatTheNextIsPosted(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.google.Deny(fakegoogle.Monitoring)
	job := w.stream("clicks")
	w.publish(fakegoogle.Alert(job.Job, "open", w.clock.Now()))
	w.pass(time.Hour)
	w.ask("resolve clicks")
	w.pass(3 * time.Hour)
	w.wantNoWatches()
	w.publish(fakegoogle.Alert(job.Job, "open", w.clock.Now()))
	w.pass(time.Minute)
	w.thread("🟠", "clicks is falling behind")
}

func TestAStreamsOccasionalErrorOpensNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	job := w.stream("clicks")
	for range 12 {
		line := traceback("KeyError: 'referrer'")
		line.Time = w.clock.Now()
		job.Lines = append(job.Lines, line)
		w.google.Put(job)
		w.publish(fakegoogle.LoggedError(job.Job, "Error message from worker: KeyError", line.Time))
		w.tick(13*time.Minute, time.Minute)
	}
	w.wantThreads(0)
}

func TestAStallAfterItsWatchWasPrunedLeavesOldThreadsAlone(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	job := w.stream("clicks")
	for range 2 {
		w.stall(&job, 40*time.Minute)
		w.tick(5*time.Hour, 5*time.Minute)
	}
	w.tick(33*24*time.Hour, 11*24*time.Hour)
	before := w.threads()[1].String()
	w.stall(&job, 0)
	w.tick(40*time.Minute, time.Minute)
	w.thread("🟠")
	if after := w.threads()[1].String(); after != before {
		t.Errorf("an old thread was\n%s\nand is now\n%s", before, after)
	}
}

func TestAShortRetentionRepeatsNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "retention: 1d")
	job := w.fail("orders", missing("ledger"))
	w.settle()
	w.ask("resolve #1")
	w.tick(72*time.Hour, 6*time.Hour)
	w.shows(w.ask("timeline #1"), "no incident #1")
	w.announce(job)
	w.publish(fakegoogle.Alert(job.Job, "open", tuesday))
	w.pass(5 * time.Minute)
	w.wantThreads(1)
}

func TestAProjectThatIsNoLongerWatchedLeavesNoWorkBehind(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	job := w.stream("clicks")
	w.stall(&job, 0)
	w.tick(30*time.Minute, time.Minute)
	w.reconfigure("projects: [other-data]")
	w.ask("resolve #1")
	w.pass(2 * time.Hour)
	w.wantNoWatches()
	w.ask("handoff")
	w.hides(w.thread("Handoff"), "degraded now")
}

func TestRenamingARouteRevealsNoLogText(t *testing.T) {
	t.Parallel()
	const route = `routes: [{name: people, match: {job: payroll}, quote_logs: false}]`
	w := newWorld(t, route)
	w.fail("payroll", missing("salaries"))
	w.settle()
	w.reconfigure(strings.Replace(route, "people", "staff", 1))
	w.ask("ack #1")
	w.hides(w.thread("payroll failed"), "salaries")
}
