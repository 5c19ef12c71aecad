package bot

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/bot/store/storetest"
	"github.com/flowmedic/flowmedic/diagnostics"
)

// These tests are of troubles in which no job fails.

// streamSince starts a healthy stream that has run for a while.
func (w *world) streamSince(name string, age time.Duration) fakegoogle.Job {
	job := w.stream(name)
	job.Created = w.clock.Now().Add(-age)
	job.StateChanged = job.Created
	w.google.Put(job)
	return job
}

func (w *world) stop(job fakegoogle.Job, state diagnostics.State) {
	job.State, job.StateChanged = state, w.clock.Now()
	w.google.Put(job)
}

func TestAStreamThatIsStoppedAndNotReplaced(t *testing.T) {
	t.Parallel()
	stopped := func(t *testing.T, age time.Duration) *world {
		t.Parallel()
		w := newWorld(t, pagerSettings)
		w.stop(w.streamSince("payments-live", age), diagnostics.Drained)
		w.minutes(10)
		w.wantThreads(0)
		return w
	}
	t.Run("pages, and resolves once a new one is healthy", func(t *testing.T) {
		w := stopped(t, 48*time.Hour)
		w.minutes(12)
		w.thread("🔴 payments-live stopped: it was drained", "No job has replaced it")
		w.wantAlerts("money", "triggered")
		for _, command := range []string{"diagnose #1", "diagnose payments-live", "changes #1"} {
			answer := w.ask(command)
			w.shows(answer, "No job has replaced it")
			w.hides(answer, "🟢")
		}
		w.streamSince("payments-live", 0)
		w.minutes(20)
		w.thread("✅")
	})
	t.Run("is retired with one click", func(t *testing.T) {
		w := stopped(t, 48*time.Hour)
		w.minutes(7)
		w.click(primary, w.thread("stopped").Root, "Retired on purpose")
		w.pass(48 * time.Hour)
		w.thread("✅", "Retired on purpose")
		w.wantThreads(1)
		w.wantAlerts("money")
	})
	t.Run("says nothing of a redeployment", func(t *testing.T) {
		w := stopped(t, 48*time.Hour)
		w.streamSince("payments-live", 0)
		w.pass(3 * time.Hour)
		w.wantThreads(0)
	})
	t.Run("says nothing of an experiment", func(t *testing.T) {
		w := stopped(t, 5*time.Hour)
		w.pass(time.Hour)
		w.wantThreads(0)
	})
	t.Run("is reported if its young replacement is stopped too", func(t *testing.T) {
		w := stopped(t, 48*time.Hour)
		second := w.streamSince("payments-live", 0)
		w.pass(2 * time.Hour)
		w.stop(second, diagnostics.Cancelled)
		w.minutes(17)
		w.thread("payments-live stopped")
	})
	t.Run("is one thread with a replacement that failed", func(t *testing.T) {
		w := stopped(t, 48*time.Hour)
		launch := w.job("payments-live", diagnostics.Failed, missing("ledger"))
		launch.Type = ""
		w.announce(launch)
		w.minutes(12)
		w.thread("payments-live failed at launch")
		w.wantThreads(1)
	})
}

func TestABatchJobCancelledAfterItsUsualDurationHasFailed(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.google.Put(w.job("orders", diagnostics.Done)) // ten minutes
	w.pass(time.Hour)
	for name, ran := range map[string]time.Duration{
		"orders": 12 * time.Minute, "first-ever": 2 * time.Hour, "scratch": 20 * time.Minute,
	} {
		job := w.job(name, diagnostics.Cancelled)
		job.Created = job.StateChanged.Add(-ran)
		w.announce(job)
	}
	w.pass(time.Minute)
	w.thread("orders was cancelled before it finished", "12 min")
	w.thread("first-ever was cancelled")
	w.wantThreads(2)
}

func TestAPausedJobIsDiagnosedAndFollowedToItsEnd(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	job := w.job("orders", diagnostics.Paused, missing("ledger"))
	w.google.Put(job)
	w.google.Put(w.job("paused-by-hand", diagnostics.Paused))
	w.minutes(2)
	w.shows(w.thread("orders is paused", "ledger", "cancels it by Mar 30 03:00"), "JOB_STATE_RUNNING", job.ID)
	w.stop(job, diagnostics.Running)
	w.minutes(2)
	w.thread("🔴", "and resumed")
	w.stop(job, diagnostics.Done)
	w.minutes(2)
	w.thread("✅")
	w.wantThreads(1)
}

func TestAStalledStreamSaysWhenDataIsLostAndCallsAgain(t *testing.T) {
	t.Parallel()
	const subscription = "projects/" + project + "/subscriptions/card-events"
	w := newWorld(t, pagerSettings)
	w.google.PutSubscription(fakegoogle.Subscription{Name: subscription, Oldest: tuesday, Retention: 6 * time.Hour})
	job := w.stream("payments-live")
	job.Subscriptions = []string{subscription}
	w.stall(&job, 0)
	w.minutes(30)
	w.thread("Data loss starts Mar 23 09:00", "card-events")
	w.ask("ack #1")
	w.until(23, 6, 55)
	w.wantAlerts("money", "acknowledged")
	w.until(23, 7, 5)
	w.wantAlerts("money", "resolved", "triggered")
	w.ask("ack #1")
	w.google.Deny(fakegoogle.PubSub)
	w.until(23, 7, 30)
	w.thread("card-events", "expires is not known")
	w.google.Allow(fakegoogle.PubSub)
	w.until(23, 12, 0)
	w.wantAlerts("money", "resolved", "acknowledged")
	if whole := w.thread("card-events").String(); strings.Count(whole, "loses data from") != 1 {
		t.Errorf("not one warning:\n%s", whole)
	}
}

func TestAStreamThatMustBeRunning(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "expect: [{pipeline: clicks, running: true}, {pipeline: sessions, running: true}]")
	w.stream("sessions-v7")
	w.minutes(10)
	w.reconfigure("expect: [{pipeline: clicks, running: true}, {pipeline: sessions, running: true}]")
	w.wantThreads(0)
	w.minutes(7)
	w.thread("🔴 clicks is not running")
	w.ask("resolve #1")
	w.minutes(20)
	w.thread("🔴 clicks is not running")
	w.stream("clicks")
	w.minutes(2)
	w.thread("✅ clicks was not running")
	w.wantThreads(1)
}

const dueAtSix = `expect: [{pipeline: orders, done_by: "0 6 * * *", time_zone: Europe/Berlin}]`

func TestARunThatMustBeDone(t *testing.T) {
	t.Parallel()
	t.Run("never launched", func(t *testing.T) {
		t.Parallel()
		w := newWorld(t, dueAtSix)
		w.until(23, 4, 59)
		w.wantThreads(0)
		w.minutes(4)
		w.thread("🔴 orders was not done in time · due 2027-03-23 06:00 CET", "No run of it was launched")
		w.succeed("orders-20270323")
		w.minutes(2)
		w.thread("✅")
	})
	t.Run("still running, and then fails", func(t *testing.T) {
		t.Parallel()
		w := newWorld(t, dueAtSix)
		job := w.job("orders", diagnostics.Running, missing("ledger"))
		w.google.Put(job)
		w.until(23, 5, 0)
		w.minutes(3)
		w.thread("Its job is still running")
		w.stop(job, diagnostics.Failed)
		w.minutes(2)
		w.shows(w.ask("incidents"), "1 open incident", "ledger")
	})
	t.Run("failed", func(t *testing.T) {
		t.Parallel()
		w := newWorld(t, dueAtSix)
		w.fail("orders", missing("ledger"))
		w.until(23, 5, 0)
		w.minutes(3)
		w.shows(w.thread("orders failed"), "orders was due by Mar 23 05:00")
		w.wantThreads(1)
	})
	t.Run("missed for two days", func(t *testing.T) {
		t.Parallel()
		w := newWorld(t, dueAtSix)
		w.until(24, 6, 0)
		w.thread("2 runs are still missing")
		w.succeed("orders")
		w.minutes(2)
		w.thread("🔴", "due 2027-03-23 06:00 CET")
	})
	t.Run("missed, and failed the next day", func(t *testing.T) {
		t.Parallel()
		w := newWorld(t, dueAtSix)
		w.until(23, 6, 0)
		w.clock.Advance(22 * time.Hour)
		w.fail("orders", missing("ledger"))
		w.until(24, 6, 0)
		w.succeed("orders")
		w.minutes(2)
		w.thread("✅ orders failed")
		w.thread("🔴", "due 2027-03-23 06:00 CET")
	})
	t.Run("on time across the change of the clocks", func(t *testing.T) {
		t.Parallel()
		w := newWorld(t, dueAtSix)
		for day := 23; day <= 29; day++ {
			w.clock.Advance(time.Date(2027, time.March, day, 3, 55, 0, 0, time.UTC).Sub(w.clock.Now()))
			w.succeed("orders")
			w.pass(80 * time.Minute)
		}
		w.wantThreads(0)
		w.clock.Advance(22*time.Hour + 44*time.Minute)
		w.minutes(4)
		w.thread("due 2027-03-30 06:00 CEST")
	})
}

func TestNoMissIsReportedForATimeThatTheBotCouldNotSee(t *testing.T) {
	t.Parallel()
	for name, blind := range map[string]func(*world) (restore func()){
		"it was down": func(w *world) func() {
			w.bury(w.replicas[0])
			w.clock.Advance(4 * time.Hour)
			return func() { w.start() }
		},
		"Dataflow refused": func(w *world) func() {
			w.google.Deny(fakegoogle.Dataflow)
			w.pass(4 * time.Hour)
			return func() { w.google.Allow(fakegoogle.Dataflow) }
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, strings.Replace(dueAtSix, "}]", `}, {pipeline: refunds, done_by: "0 5 * * *"}]`, 1))
			done := w.job("orders", diagnostics.Done)
			done.StateChanged = tuesday.Add(time.Hour)
			restore := blind(w)
			w.google.Put(done)
			if strings.Contains(w.slack.Transcript(channel), "in time") {
				t.Fatal("a miss was reported blind")
			}
			restore()
			w.minutes(4)
			w.thread("refunds was not done in time")
			w.shows(w.ask("incidents"), "1 open incident")
		})
	}
}

// counted gives a job a counter with a sample each ten minutes, from now on.
func (w *world) counted(job *fakegoogle.Job, totals ...float64) {
	series := diagnostics.Series{
		Metric: diagnostics.MetricUserCounter, Labels: map[string]string{"metric_name": "dead_letters"},
	}
	for i, total := range totals {
		series.Points = append(series.Points, diagnostics.Point{
			At: w.clock.Now().Add(time.Duration(i) * 10 * time.Minute), Value: total,
		})
	}
	job.Metrics.Series = []diagnostics.Series{series}
	w.google.Put(*job)
}

func TestACeilingOnACounter(t *testing.T) {
	t.Parallel()
	w := newWorld(t, `expect:
  - {pipeline: clicks, counter: dead_letters, at_most: 500, per: hour}
  - {pipeline: orders, counter: dead_letters, at_most: 10, per: run}`)
	stream, other := w.stream("clicks"), w.stream("unlimited")
	w.counted(&stream, 0, 100, 200, 900, 910, 920, 930, 940, 950, 960, 970, 980)
	w.counted(&other, 0, 9000)
	batch := w.job("orders", diagnostics.Done)
	w.counted(&batch, 11)
	w.minutes(25)
	w.thread("🟠 orders went over a ceiling", "dead_letters is over 10 in one run")
	w.wantThreads(1)
	w.minutes(11)
	w.shows(w.thread("🟠 clicks", "dead_letters is over 500 in an hour"), "It counted 900")
	w.shows(w.ask("diagnose orders"), "dead_letters is over 10 in one run")
	w.shows(w.ask("diagnose clicks"), "dead_letters is over 500 in an hour")
	w.minutes(65)
	w.thread("✅ clicks")
	w.shows(w.ask("diagnose clicks"), "🟢")
	w.thread("🟠 orders")
	w.wantThreads(2)
}

func TestACeilingOnFreshnessHoldsWhateverTheTrend(t *testing.T) {
	t.Parallel()
	w := newWorld(t, `routes: [{name: tight, match: {job: clicks}, thresholds: {freshness: 4m}}]`)
	for _, name := range []string{"clicks", "unlimited"} {
		job := w.stream(name)
		w.stall(&job, 9*time.Minute) // too brief to count as stuck
	}
	w.minutes(7)
	w.thread("clicks is falling behind", "more than 4 min old")
	w.minutes(40)
	w.thread("✅")
	w.wantThreads(1)
}

func BenchmarkAThousandExpectationsOnFiftyProjects(b *testing.B) {
	var settings strings.Builder
	settings.WriteString("projects:\n")
	for p := range 50 {
		fmt.Fprintf(&settings, "  - shop-%03d\n", p)
	}
	settings.WriteString("expect:\n")
	kinds := []string{"running: true", `done_by: "0 * * * *"`, "counter: dead_letters, at_most: 9, per: hour"}
	for i := range 1000 {
		fmt.Fprintf(&settings, "  - {pipeline: feed-%d, %s}\n", i, kinds[i%3])
	}
	w := emptyWorld(b, storetest.SQLite(b), settings.String())
	for i := range 1000 {
		job := w.job(fmt.Sprint("feed-", i), diagnostics.Done)
		if i%3 == 0 {
			job = w.stream(job.Name)
		}
		job.Project = fmt.Sprintf("shop-%03d", i%50)
		w.google.Put(job)
	}
	w.start()
	w.minutes(1)
	calls := func() int { return w.google.Calls(fakegoogle.Dataflow) + w.google.Calls(fakegoogle.Monitoring) }
	before := calls()
	for b.Loop() {
		w.tick(time.Minute, 15*time.Second)
	}
	b.ReportMetric(float64(calls()-before)/float64(b.N)/50, "calls/project/min")
}

func TestAReplacementThatStopsDuringDowntimeIsReportedOnceAndInItsOwnTime(t *testing.T) {
	t.Parallel()
	for _, downtime := range []time.Duration{3 * time.Hour, 30 * time.Hour} {
		w := newWorld(t, "")
		deploy := func(age time.Duration) fakegoogle.Job {
			job := w.stream("clicks")
			job.Created = w.clock.Now().Add(-age)
			w.google.Put(job)
			w.tick(2*time.Minute, time.Minute)
			return job
		}
		drain := func(job fakegoogle.Job) {
			job.State, job.StateChanged = diagnostics.Drained, w.clock.Now()
			w.google.Put(job)
		}
		drain(deploy(48 * time.Hour))
		replacement := deploy(0)
		w.bury(w.replicas[0])
		w.clock.Advance(downtime)
		drain(replacement)
		w.start()
		w.tick(14*time.Minute, time.Minute)
		w.wantThreads(0)
		w.tick(3*time.Minute, time.Minute)
		w.hides(w.thread("clicks stopped"), "2 jobs")
	}
}

func TestOneSuccessDoesNotMeetTwoDeadlines(t *testing.T) {
	t.Parallel()
	for name, trouble := range map[string]func(*world){
		"a late run": func(*world) {},
		"a rerun":    func(w *world) { w.fail("orders", missing("ledger")) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, dueAtSix)
			trouble(w)
			w.until(23, 9, 0)
			w.succeed("orders")
			w.until(24, 5, 10)
			w.thread("🔴", "due 2027-03-24 06:00 CET")
		})
	}
}

func TestAQuietThreadDoesNotSwallowAMissedDeadline(t *testing.T) {
	t.Parallel()
	const settings = pagerSettings + `expect: [{pipeline: payments, done_by: "0 22 * * *"}]`
	for _, command := range []string{"ack #1", "mute #1 2d", "resolve #1"} { // 19 hours before
		t.Run(command, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, settings)
			w.fail("payments", missing("ledger"))
			w.minutes(6)
			w.ask(command)
			w.until(23, 22, 0)
			w.minutes(9)
			w.wantAlerts("money", "resolved", "triggered")
			if said := w.slack.Transcript(channel); strings.Contains(said, "No run of it was launched") {
				t.Errorf("the failed run is denied:\n%s", said)
			}
		})
	}
}

func TestAStreamIsFollowedByItsSubscriptionThroughDeployments(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	deploy := func(name string, age time.Duration) fakegoogle.Job {
		job := w.streamSince(name, age)
		job.Sources = []string{"projects/" + project + "/subscriptions/clicks"}
		w.google.Put(job)
		return job
	}
	w.stop(deploy("clicks-build-412", 48*time.Hour), diagnostics.Updated)
	next := deploy("clicks-build-413", 0)
	w.minutes(30)
	w.wantThreads(0)
	w.stop(next, diagnostics.Cancelled)
	w.minutes(17)
	w.thread("clicks-build-413 stopped: it was cancelled", "03:30")
	deploy("clicks-build-414", 0)
	w.minutes(20)
	w.thread("✅")
}
