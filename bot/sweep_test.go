package bot

import (
	"fmt"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/bot/store/storetest"
	"github.com/flowmedic/flowmedic/diagnostics"
)

// stream starts a healthy streaming job that has been running for six hours.
func (w *world) stream(name string) fakegoogle.Job {
	job := w.job(name, diagnostics.Running)
	job.Type, job.Created = diagnostics.Streaming, w.clock.Now().Add(-6*time.Hour)
	job.StateChanged = job.Created
	job.Chain("Read", "ParseClicks", "Write")
	job.Workload = fakegoogle.Workload{Condition: fakegoogle.Healthy, Seed: uint64(w.serial)}
	w.google.Put(job)
	return job
}

// stall makes a streaming job stuck from now, for a while or, with zero, for good.
func (w *world) stall(job *fakegoogle.Job, lasting time.Duration) {
	job.Workload = fakegoogle.Workload{Condition: fakegoogle.Stuck, Step: "ParseClicks", From: w.clock.Now()}
	if lasting > 0 {
		job.Workload.Until = w.clock.Now().Add(lasting)
	}
	w.google.Put(*job)
}

func TestTheSweepFindsWhatNobodyAnnounced(t *testing.T) {
	t.Parallel()
	w := emptyWorld(t, storetest.SQLite(t), "")
	w.google.Put(w.job("before-first-start", diagnostics.Failed, missing("ancient")))
	w.clock.Advance(time.Minute)
	bot := w.start()
	w.pass(time.Minute)
	w.google.Put(w.job("unannounced", diagnostics.Failed, missing("ledger")))
	w.pass(time.Minute)
	w.thread("unannounced failed")

	w.bury(bot)
	w.clock.Advance(time.Hour)
	w.google.Put(w.job("during-downtime", diagnostics.Failed, missing("tariffs")))
	w.clock.Advance(time.Hour)
	w.start()
	w.pass(time.Minute)
	w.thread("during-downtime failed")
	w.wantThreads(2)
	w.ask("handoff")
	w.thread("Handoff", "was blind to "+project)
}

func TestSweepsCostTheSameForAnyNumberOfHealthyJobs(t *testing.T) {
	t.Parallel()
	calls := func(jobs int) int {
		w := newWorld(t, "")
		for i := range jobs {
			w.stream(fmt.Sprint("clicks-", i))
			w.google.Put(w.job(fmt.Sprint("orders-", i), diagnostics.Running))
		}
		w.tick(5*time.Minute, time.Minute)
		return w.google.Calls(fakegoogle.Dataflow) + w.google.Calls(fakegoogle.Monitoring) +
			w.google.Calls(fakegoogle.Logging)
	}
	if few, many := calls(1), calls(20); many != few {
		t.Errorf("%d calls for 2 jobs, and %d for 40", few, many)
	}
}

func TestAStallIsOneEpisodeUntilRecoveryIsSeen(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	job := w.stream("clicks")
	w.stall(&job, time.Hour)
	w.tick(10*time.Minute, time.Minute)
	w.wantThreads(0)
	w.tick(20*time.Minute, time.Minute)
	w.shows(w.thread("clicks is falling behind", "ParseClicks"), "freshness")

	w.publish(fakegoogle.Alert(job.Job, "open", w.clock.Now()))
	w.publish(fakegoogle.Alert(job.Job, "closed", w.clock.Now()))
	w.tick(10*time.Minute, time.Minute)
	w.hides(w.thread("clicks is falling behind"), "2 jobs", "Resolved")

	w.tick(time.Hour, time.Minute)
	w.shows(w.thread("✅"), "it has recovered")

	w.stall(&job, 0)
	w.tick(30*time.Minute, time.Minute)
	w.shows(w.thread("clicks is falling behind"), "Reopened")
	w.wantThreads(1)
}

func TestAnAlertOnAHealthyJobOpensNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.publish(fakegoogle.Alert(w.stream("clicks").Job, "open", w.clock.Now()))
	w.pass(time.Hour)
	w.wantThreads(0)
}

func TestAnAlertThatMetricsCannotCheckIsBelieved(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.google.Deny(fakegoogle.Monitoring)
	w.publish(fakegoogle.Alert(w.stream("clicks").Job, "open", w.clock.Now()))
	w.pass(time.Hour)
	w.shows(w.thread("clicks is falling behind"), "roles/monitoring.viewer")
}

func TestAWeekOfBumpyMetricsOpensNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	for i, condition := range []fakegoogle.Condition{
		fakegoogle.Bumpy, fakegoogle.Bumpy, fakegoogle.Windowed, fakegoogle.Idle,
	} {
		job := w.stream(fmt.Sprint("clicks-", i))
		job.Workload.Condition = condition
		w.google.Put(job)
	}
	w.tick(7*24*time.Hour, 17*time.Minute)
	w.wantThreads(0)
}

func TestAStreamingErrorOpensAnIncidentOnceItKeepsRepeating(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	job := w.stream("clicks")
	logError := func() {
		line := traceback("KeyError: 'referrer'")
		line.Time = w.clock.Now()
		job.Lines = append(job.Lines, line)
		w.google.Put(job)
		w.publish(fakegoogle.LoggedError(job.Job, "Error message from worker: KeyError", line.Time))
		w.tick(30*time.Second, 30*time.Second)
	}
	logError()
	w.pass(3 * time.Hour)
	w.wantThreads(0)
	for range 20 {
		logError()
	}
	w.thread("clicks keeps retrying an error", "referrer")
	w.tick(30*time.Minute, time.Minute)
	w.thread("✅")
}

func TestAStalledJobIsFollowedToItsReplacement(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	old := w.stream("clicks-20270301")
	w.stall(&old, 0)
	w.tick(30*time.Minute, time.Minute)
	old.State, old.StateChanged = diagnostics.Drained, w.clock.Now()
	w.google.Put(old)
	w.tick(20*time.Minute, time.Minute)
	w.thread("🟠", "was then drained")

	fresh := w.stream("clicks-20270323")
	fresh.Created, fresh.StateChanged = w.clock.Now(), w.clock.Now()
	w.google.Put(fresh)
	w.tick(5*time.Minute, time.Minute)
	w.thread("Replaced by", fresh.ID)
	w.tick(30*time.Minute, time.Minute)
	w.thread("✅")
	w.wantThreads(1)
}

func TestAJobQueuedTooLongResolvesWhenItRuns(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "defaults: {thresholds: {queued: 40m}}")
	job := w.job("orders", diagnostics.Queued)
	w.google.Put(job)
	w.pass(35 * time.Minute)
	w.wantThreads(0)
	w.pass(10 * time.Minute)
	w.shows(w.thread("orders has been queued for too long"), "region")
	job.State, job.StateChanged = diagnostics.Running, w.clock.Now()
	w.google.Put(job)
	w.pass(2 * time.Minute)
	w.thread("✅")
}

func TestABatchJobFarPastItsUsualDuration(t *testing.T) {
	t.Parallel()
	w := emptyWorld(t, storetest.SQLite(t), "")
	for range 3 { // ten minutes each, before the bot's first start
		w.google.Put(w.job("orders", diagnostics.Done))
		w.clock.Advance(time.Hour)
	}
	w.start()
	w.settle()
	abandoned := w.job("orders", diagnostics.Cancelled)
	abandoned.Created = abandoned.StateChanged.Add(-4 * time.Minute)
	w.announce(abandoned)
	slow := w.job("orders", diagnostics.Running)
	w.google.Put(slow)
	w.pass(20 * time.Minute)
	w.wantThreads(0)
	w.pass(30 * time.Minute)
	w.thread("orders has been running for too long")
	slow.State, slow.StateChanged = diagnostics.Cancelled, w.clock.Now()
	w.google.Put(slow)
	w.pass(2 * time.Minute)
	w.thread("🔴", "orders was cancelled before it finished")
	w.wantThreads(1)
}

func TestARouteCanAskForStepsAfterEveryRun(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "routes: [{name: checked, match: {job: orders}, check_steps: true}]")
	for _, name := range []string{"orders", "refunds"} {
		job := w.job(name, diagnostics.Done)
		job.Chain("Read", "KeepPaid", "Write")
		job.Emit(5000, 0, 0)
		w.google.Put(job)
	}
	w.pass(5 * time.Minute)
	w.thread("orders succeeded, but", "KeepPaid")
	w.wantThreads(1)
}

func TestAFailureSaysWhatChangedSinceTheLastGoodRun(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	good := w.job("orders", diagnostics.Done)
	good.SDK.Version = "2.73.0"
	w.google.Put(good)
	w.pass(time.Hour)
	w.fail("orders", missing("ledger"))
	w.pass(10 * time.Second)
	w.shows(w.thread("orders failed").Replies[0], "2.73.0", "2.75.0")
}
