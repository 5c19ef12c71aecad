package bot

import (
	"context"
	"net/http"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakeslack"
	"github.com/flowmedic/flowmedic/diagnostics"
)

// These tests are of what is posted before Dataflow has confirmed it.

func (w *world) breakDataflow() {
	w.google.SetFault(func(_ context.Context, call fakegoogle.Call) int {
		return map[bool]int{true: http.StatusServiceUnavailable}[call.API == fakegoogle.Dataflow]
	})
}

func TestAFailureThatWasNoneIsWithdrawn(t *testing.T) {
	t.Parallel()
	for _, state := range []diagnostics.State{diagnostics.Running, diagnostics.Cancelled} {
		t.Run(string(state), func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, pagingSettings)
			job := w.job("payments", state, missing("ledger"))
			w.google.Put(job)
			w.breakDataflow()
			w.publish(fakegoogle.LoggedError(job.Job, "Workflow failed.", tuesday))
			w.settle()
			w.thread("payments failed")
			w.google.SetFault(nil)
			w.tick(15*time.Minute, 30*time.Second)
			w.shows(w.thread("✅", "payments had not failed after all"), "False alarm")
			w.wantPings()
			if state == diagnostics.Running {
				job.State, job.StateChanged = diagnostics.Failed, w.clock.Now()
				w.announce(job)
				w.pass(10 * time.Second)
				w.thread("🔴", "payments failed")
			}
		})
	}
}

func TestAJobWhoseLabelsAreUnknownShowsNoLogsAndIsRoutedLater(t *testing.T) {
	t.Parallel()
	w := newWorld(t, `routes: [{name: people, match: {labels: {team: people}}, channel: C0OTHER}]`)
	w.slack.SetChannel(fakeslack.Channel{ID: "C0OTHER"})
	job := w.job("payroll", diagnostics.Failed, missing("salaries"))
	job.Labels = map[string]string{"team": "people"}
	w.breakDataflow()
	w.announce(job)
	w.settle()
	w.hides(w.thread("payroll failed"), "salaries")
	w.hides(w.ask("diagnose #1"), "salaries")
	w.google.SetFault(nil)
	w.pass(time.Minute)
	w.hides(w.thread("turned out to be part of"), "salaries")
	if threads := w.slack.Threads("C0OTHER"); len(threads) != 1 {
		t.Fatalf("%d threads in the job's own channel", len(threads))
	}
	w.shows(w.slack.Threads("C0OTHER")[0], "salaries")
}

func TestAnAlertIsPostedWhileGoogleIsSlowAndThenEdited(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	job := w.job("orders", diagnostics.Failed, missing("ledger"))
	w.google.Put(job)
	asked, release := make(chan struct{}, 100), make(chan struct{})
	w.google.SetFault(func(context.Context, fakegoogle.Call) int {
		asked <- struct{}{}
		<-release
		return 0
	})
	w.publish(fakegoogle.Alert(job.Job, "open", tuesday))
	r := w.replicas[0]
	r.step(r.ctx)
	r.lease.leader.interruptible.wait()
	r.step(r.ctx)
	<-asked
	w.clock.Advance(5 * time.Second)
	for limit := time.Now().Add(10 * time.Second); len(w.threads()) == 0 &&
		time.Now().Before(limit); r.lease.leader.sending.wait() {
		r.step(r.ctx)
	}
	close(release)
	w.thread("orders", "could not be confirmed")
	w.pass(10 * time.Second)
	w.shows(w.thread("orders failed", "ledger"), job.ID)
	w.hides(w.threads()[0], "2 jobs")
	w.wantThreads(1)
}

func TestAnAlertDuringAnOutageIsOneOccurrenceWithItsJob(t *testing.T) {
	t.Parallel()
	for name, alertFirst := range map[string]bool{"before the job's own notice": true, "after it": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, "")
			job := w.job("orders", diagnostics.Failed, missing("ledger"))
			w.google.Put(job)
			w.breakDataflow()
			if alertFirst {
				w.publish(fakegoogle.Alert(job.Job, "open", tuesday))
				w.settle()
				w.thread("orders", "could not be confirmed")
			}
			w.announce(job)
			w.settle()
			w.publish(fakegoogle.Alert(job.Job, "open", tuesday))
			w.settle()
			w.google.SetFault(nil)
			w.pass(time.Minute)
			w.hides(w.thread("orders failed", "ledger"), "2 jobs")
			w.shows(w.ask("incidents"), "1 open incident")
			if !alertFirst {
				w.wantThreads(1)
			}
		})
	}
}

func TestAnUnreadableJobIsLeftAloneOnceItsIncidentIsResolved(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.google.Deny(fakegoogle.Dataflow)
	w.publish(fakegoogle.LoggedError(w.job("orders", diagnostics.Running).Job,
		"Error message from worker: boom", tuesday))
	w.settle()
	w.ask("resolve #1")
	w.pass(time.Hour)
	w.wantNoWatches()
}
