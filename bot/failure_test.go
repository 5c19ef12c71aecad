package bot

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/notice"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/bot/store/storetest"
	"github.com/flowmedic/flowmedic/diagnostics"
)

func TestEachRouteMakesOneDiagnosedThread(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		w := emptyWorld(t, database, "")
		w.start()
		for i := range 3 {
			module := fmt.Sprint("ledger_", i)
			job := w.job(fmt.Sprintf("orders-%d-20270323", i), diagnostics.Failed, missing(module))
			w.google.Put(job)
			routes := [][]byte{
				fakegoogle.LoggedError(job.Job, "Workflow failed.", w.clock.Now()), fakegoogle.StatusChange(job.Job),
				fakegoogle.Alert(job.Job, "open", w.clock.Now()),
			}
			w.publish(routes[i])
			w.settle()
			thread := w.thread(fmt.Sprintf("orders-%d failed", i), module, "Fix:")
			if !strings.Contains(thread.Root.Text, module) {
				t.Errorf("the notification does not name the cause: %s", thread.Root.Text)
			}
			w.shows(thread.Replies[0], job.ID, "ModuleNotFoundError", "steps.py")
			for _, again := range routes {
				w.publish(again)
			}
			w.pass(20 * time.Minute)
		}
		w.wantThreads(3)
		w.wantPings()
		if posts := w.slack.Calls("chat.postMessage"); posts != 6 {
			t.Errorf("%d posts", posts)
		}
	})
}

func TestUselessMessagesAreCountedAndBlockNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	elsewhere := w.job("payroll", diagnostics.Failed)
	elsewhere.Project = "someone-else"
	w.publish([]byte("\x00not json"))
	w.publish([]byte(`{"hello": 1}`))
	w.announce(elsewhere)
	w.fail("orders", missing("ledger"))
	w.settle()
	w.wantThreads(1)
	counted := w.replicas[0].metrics.notifications
	if unusable, unwatched := counted("unusable").Get(), counted("unwatched").Get(); unusable != 2 || unwatched != 1 {
		t.Errorf("%v unusable and %v unwatched", unusable, unwatched)
	}
}

func TestAnErrorFromARunningBatchJobIsWatchedUntilItEnds(t *testing.T) {
	t.Parallel()
	for end, threads := range map[diagnostics.State]int{
		diagnostics.Done: 0, diagnostics.Cancelled: 0, diagnostics.Failed: 1,
	} {
		t.Run(string(end), func(t *testing.T) {
			w := newWorld(t, "")
			job := w.job("orders", diagnostics.Running, missing("ledger"))
			w.google.Put(job)
			for range 50 {
				w.publish(fakegoogle.LoggedError(job.Job, "Error message from worker: boom", w.clock.Now()))
			}
			w.pass(10 * time.Minute)
			w.wantThreads(0)
			if reads := w.google.Calls(fakegoogle.Logging); reads > 0 {
				t.Errorf("%d log reads for a job that is running", reads)
			}
			job.State, job.StateChanged = end, w.clock.Now()
			w.google.Put(job)
			w.pass(time.Minute)
			w.wantThreads(threads)
		})
	}
}

func TestTheStateMayTrailTheLineThatEndsAJob(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	job := w.job("orders", diagnostics.Running, missing("ledger"))
	w.google.Put(job)
	w.publish(fakegoogle.LoggedError(job.Job, "Workflow failed. Causes: a step failed.", w.clock.Now()))
	w.pass(20 * time.Second)
	w.wantThreads(0)
	job.State = diagnostics.Failed
	w.google.Put(job)
	w.pass(endOfJobPoll)
	w.thread("ledger")
}

const endOfJobPoll = 3 * time.Second

func TestLateLogsEditTheThreadInPlace(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	job := w.job("orders", diagnostics.Failed, missing("ledger"))
	job.LogsArrive = w.clock.Now().Add(40 * time.Second)
	w.announce(job)
	w.settle()
	first := w.thread("orders failed", "Cause not found")
	w.tick(time.Minute, 5*time.Second)
	if later := w.thread("ledger"); later.Root.TS != first.Root.TS {
		t.Error("the diagnosis is in a new thread")
	}
	w.pass(time.Hour)
	reads := w.google.Calls(fakegoogle.Logging)
	w.pass(time.Hour)
	if more := w.google.Calls(fakegoogle.Logging) - reads; more > 0 {
		t.Errorf("%d log reads an hour after the failure", more)
	}
}

func TestALateDiagnosisMovesAJobToTheIncidentWithItsCause(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.fail("orders", missing("ledger"))
	late := w.job("refunds", diagnostics.Failed, missing("ledger"))
	late.LogsArrive = w.clock.Now().Add(10 * time.Second)
	w.announce(late)
	w.pass(time.Minute)
	w.shows(w.thread("2 pipelines", "ledger"), late.ID)
	if emptied := w.thread("refunds turned out to be part of"); len(emptied.Replies) > 0 {
		t.Errorf("the emptied thread keeps %d replies", len(emptied.Replies))
	}
}

func TestSlowGoogleGetsAPostAfterFiveSecondsAndThenAnEdit(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	asked, release := make(chan struct{}, 100), make(chan struct{})
	w.google.SetFault(func(_ context.Context, call fakegoogle.Call) int {
		if call.API == fakegoogle.Logging {
			asked <- struct{}{}
			<-release
		}
		return 0
	})
	w.fail("orders", missing("ledger"))
	r := w.replicas[0]
	r.step(r.ctx)
	r.lease.leader.interruptible.wait()
	r.step(r.ctx)
	<-asked
	for len(w.threads()) == 0 { // the look is still under way, so the world cannot settle
		w.clock.Advance(100 * time.Millisecond)
		r.step(r.ctx)
		r.lease.leader.sending.wait()
	}
	w.thread("orders failed", "Still reading")
	close(release)
	w.pass(5 * time.Second)
	w.thread("orders failed", "ledger")
	w.wantThreads(1)
}

func TestWhatCannotBeReadIsSaidWithTheRole(t *testing.T) {
	t.Parallel()
	for api, role := range map[fakegoogle.API]string{
		fakegoogle.Logging: "roles/logging.viewer", fakegoogle.Dataflow: "roles/dataflow.viewer",
	} {
		t.Run(string(api), func(t *testing.T) {
			w := newWorld(t, "")
			w.google.Deny(api)
			w.fail("orders", missing("ledger"))
			w.settle()
			w.shows(w.thread("orders failed"), role)
		})
	}
}

func TestLogsThatAreRefusedAreNotCalledEmpty(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.google.Deny(fakegoogle.Logging)
	w.fail("orders", missing("ledger"))
	w.pass(10 * time.Second)
	w.hides(w.thread("Cause not found. Could not read the job's logs", "Next: Grant Flowmedic roles/logging.viewer"),
		"without logging")
}

func TestAnAlertThatCannotBeConfirmedIsStillPosted(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.google.Deny(fakegoogle.Dataflow)
	w.publish(fakegoogle.Alert(w.job("orders", diagnostics.Failed).Job, "open", w.clock.Now()))
	w.settle()
	w.shows(w.thread("orders", "could not be confirmed"), "roles/dataflow.viewer")
}

func TestALaterLookThatReadsLessKeepsTheDiagnosis(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.fail("orders", missing("ledger"))
	w.settle()
	w.google.SetFault(func(_ context.Context, call fakegoogle.Call) int {
		return map[bool]int{true: http.StatusTooManyRequests}[call.API == fakegoogle.Logging]
	})
	w.pass(2 * time.Minute)
	w.thread("ledger")
}

func TestAPanicCostsOnlyThatDiagnosis(t *testing.T) {
	t.Parallel()
	w := emptyWorld(t, storetest.SQLite(t), "")
	w.checks = append(w.checks,
		diagnostics.Check{Name: "fragile", Run: func(e diagnostics.Evidence) diagnostics.Result {
			if e.Job.Name == "cursed" {
				panic("out of range")
			}
			return diagnostics.Result{}
		}})
	w.start()
	w.fail("cursed", missing("ledger"))
	w.fail("orders", missing("tariffs"))
	w.pass(5 * time.Second)
	w.shows(w.thread("cursed failed"), "Flowmedic failed while diagnosing")
	w.thread("orders failed", "tariffs")
}

func TestLogTextStaysTextAndSecretsStayOut(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.fail("orders", traceback("ValueError: bad ``` <!here> <@U0PRIMARY> <https://example.com|x> postgres://etl:hunter2hunter2@db/app {'email': 'buyer@example.com'}"))
	w.pass(5 * time.Second)
	w.shows(w.threads()[0], "<!here>")
	w.hides(w.threads()[0], "hunter2", "buyer@example.com")
	w.wantPings()
}

func TestARejectedLaunchIsDiagnosedFromItsText(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	for range 2 {
		w.publish([]byte(`{"pipeline": "orders", "time": "2027-03-23T02:59:58Z", "link": "https://airflow.example.com/run/7",
			"error": "The template parameters are invalid. Details: cutoff: Unrecognized parameter; password=hunter2hunter2"}`))
		w.pass(time.Minute)
	}
	thread := w.thread("orders could not be launched", "cutoff")
	w.shows(thread, "[Task]")
	w.hides(thread, "hunter2", "2 jobs")
}

func TestRulesSeeAPastedOrRejectedErrorBeforeItIsMasked(t *testing.T) {
	t.Parallel()
	const text = "ValueError: year 53812 is out of range" // the number is what shows a time in milliseconds
	w := newWorld(t, "")
	w.publish([]byte(`{"pipeline": "orders", "error": "` + text + `"}`))
	for _, shown := range []fmt.Stringer{w.ask("explain " + text), w.thread("orders could not be launched")} {
		w.shows(shown, "milliseconds", "year [masked")
	}
	wantNoLeak(t, w.whatLeft(), "53812")
}

func TestARejectedUpdateSaysThatTheOldCodeStillRuns(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	old := w.stream("clicks")
	update := w.job("clicks", diagnostics.Failed)
	update.Type, update.Replaces = diagnostics.Streaming, old.ID
	w.announce(update)
	w.pass(time.Hour)
	w.thread("🔴", "the old code is still running", old.ID)
}

func TestDoctorsSampleIsPostedOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	for range 2 {
		w.publish(notice.TestMessage("sample-1", project))
		w.settle()
	}
	w.thread("This is a test")
	found, err := w.replicas[0].slack.Find(t.Context(), channel, "", "test-sample-1/root", tuesday)
	if err != nil || len(found) != 1 {
		t.Errorf("found %v: %v", found, err)
	}
}
