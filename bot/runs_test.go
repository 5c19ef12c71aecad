package bot

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/diagnostics"
)

type options = map[string]string

// end announces the end of a job with some options. One that succeeds was launched a moment ago.
func (w *world) end(name string, state diagnostics.State, given options) {
	job := w.job(name, state, traceback("KeyError: 'sku'"))
	if job.Options = given; state == diagnostics.Done {
		job.Created, job.Lines = w.clock.Now(), nil
	}
	w.announce(job)
	w.pass(10 * time.Second)
}

func TestASuccessWithOtherOptionsIsOfferedAsTheRerun(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.end("orders", diagnostics.Failed, options{"run_date": "2027-03-22", "batch_size": "500"})
	w.end("orders", diagnostics.Done, options{"run_date": "2027-03-22", "batch_size": "50"})
	w.end("orders", diagnostics.Done, options{"run_date": "2027-03-23", "batch_size": "500"})
	root := w.thread("🔴 orders failed · run_date=2027-03-22", "batch_size (500 → 50)").Root
	w.click(primary, root, "Count as the rerun")
	w.shows(w.thread("✅"), "@U0PRIMARY counted job")
	w.ask("reopen #1")
	w.end("orders", diagnostics.Done, options{"run_date": "2027-03-22", "batch_size": "500"})
	w.thread("✅", "Resolved itself")
}

func TestHiddenValuesAreComparedByDigestAcrossARestart(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.end("orders", diagnostics.Failed, options{"customer": "north@one.example"})
	w.reconfigure("")
	w.end("orders", diagnostics.Done, options{"customer": "south@two.example"})
	w.hides(w.thread("🔴", "differs from the failed run in customer"), "one.example", "two.example")
	w.end("orders", diagnostics.Done, options{"customer": "north@one.example"})
	w.thread("✅")
}

func TestABackfillsThreadSaysWhichDatesAreMissing(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	for day := 1; day <= 4; day++ {
		w.end("orders", diagnostics.Failed, options{"run_date": fmt.Sprint("2027-02-0", day), "mode": "full"})
	}
	w.end("orders", diagnostics.Done, options{"run_date": "2027-02-02", "mode": "full"})
	root := w.thread("3 runs are still missing: run_date=2027-02-01, run_date=2027-02-03, run_date=2027-02-04").Root
	w.hides(root, "Count as the rerun")
	w.shows(w.ask("incidents"), "run_date=2027-02-01, run_date=2027-02-03")
	w.shows(w.ask("history orders"), "run_date=2027-02-02")

	// One click settles one run, however often it is repeated.
	w.end("orders", diagnostics.Done, options{"run_date": "2027-02-03", "mode": "lenient"})
	root = w.thread("differs from run_date=2027-02-03 in mode").Root
	w.click(primary, root, "Count as the rerun")
	w.click(primary, root, "Count as the rerun")
	w.thread("2 runs are still missing: run_date=2027-02-01, run_date=2027-02-04")
}

func TestARerunCountsWhicheverOrderItIsSeenIn(t *testing.T) {
	t.Parallel()
	for place := range 4 {
		t.Run(fmt.Sprint("after ", place, " failures"), func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, "")
			w.minutes(1)
			var jobs []fakegoogle.Job
			for day := 1; day <= 3; day++ {
				job := w.job("orders", diagnostics.Failed, traceback("KeyError: 'sku'"))
				job.Options = options{"run_date": fmt.Sprint("2027-02-0", day)}
				jobs = append(jobs, job)
			}
			// It was launched while the run that it repeats was still failing.
			rerun := w.job("orders", diagnostics.Done)
			rerun.Options, rerun.Created = jobs[1].Options, w.clock.Now().Add(-time.Minute)
			for _, job := range slices.Insert(jobs, place, rerun) {
				w.announce(job)
				w.pass(10 * time.Second)
			}
			root := w.thread("2 runs are still missing: run_date=2027-02-01, run_date=2027-02-03").Root
			w.hides(root, "Count as the rerun", "never got a rerun")
		})
	}
}

func TestOptionsStayOutOfAChannelThatMaySeeNoLogText(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "defaults: {quote_logs: false}")
	w.end("orders", diagnostics.Failed, options{"clinic": "harbour"})
	w.end("orders", diagnostics.Failed, options{"clinic": "uptown"})
	w.end("orders", diagnostics.Done, options{"clinic": "riverside"})
	w.hides(w.thread("clinic"), "harbour", "uptown", "riverside")
	w.hides(w.ask("incidents"), "harbour")
	w.hides(w.ask("history orders"), "uptown")
}

func TestAnOrchestratorsReportOfAJobIsThatJobsIncident(t *testing.T) {
	t.Parallel()
	const report = `{"pipeline": "load_payments", "link": "https://airflow.example.com/task/7", %s
		"error": "Google Cloud Dataflow job payments-abcdefab is in an unexpected terminal state: JOB_STATE_FAILED"}`
	for _, state := range []diagnostics.State{diagnostics.Failed, diagnostics.Cancelled} {
		for _, how := range []string{"by name", "by name and first", "by id"} {
			t.Run(fmt.Sprint(state, " ", how), func(t *testing.T) {
				t.Parallel()
				w := newWorld(t, pagerSettings)
				job := w.job("payments-abcdefab", state, missing("ledger"))
				w.google.Put(job)
				if how != "by name and first" {
					w.minutes(10)
				}
				w.publish(fmt.Appendf(nil, report, map[string]string{"by id": `"job_id": "` + job.ID + `",`}[how]))
				w.minutes(8)
				w.thread("payments", "ledger", "[Task]")
				w.shows(w.ask("incidents"), "1 open incident")
				w.wantAlerts("money", "triggered")
				w.succeed("payments-1c2d3e4f")
				w.minutes(2)
				w.wantAlerts("money", "resolved")
			})
		}
	}
}

func TestARejectedLaunchIsRerunOnlyWithItsParameters(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.publish([]byte(`{"pipeline": "orders", "error": "503 unavailable", "parameters": {"run_date": "2027-03-22", "num_workers": 4}}`))
	w.pass(10 * time.Second)
	w.end("orders", diagnostics.Done, options{"run_date": "2027-03-23"})
	w.thread("🔴 orders could not be launched · run_date=2027-03-22")
	w.end("orders", diagnostics.Done, options{"run_date": "2027-03-22"})
	w.thread("✅")
}

func TestAStreamsSuccessorReadsTheSameSources(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	launch := func(name, subscription string) fakegoogle.Job {
		job := w.stream(name)
		job.Created, job.Sources = w.clock.Now(), []string{"projects/" + project + "/subscriptions/" + subscription}
		w.google.Put(job)
		return job
	}
	old := launch("sessions-v41", "eu")
	w.minutes(1)
	old.State, old.StateChanged = diagnostics.Failed, w.clock.Now()
	w.announce(old)
	w.minutes(1)
	launch("sessions-v41", "us")
	w.minutes(20)
	w.hides(w.thread("🔴"), "taken over")
	fresh := launch("sessions-v42", "eu")
	w.minutes(20)
	w.shows(w.thread("✅"), fresh.ID+" has taken over")
}

func TestTwoPlacesAreTwoCausesAndOnePlaceIsOne(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	for _, key := range []string{"sku", "price", "colour", "size"} {
		w.fail("orders", traceback("KeyError: '"+key+"'"))
	}
	for _, file := range []string{"parse.py", "ledger.py"} {
		line := traceback("")
		line.Text = "Traceback (most recent call last):\n  File \"/app/" + file +
			"\", line 9, in process\nValueError: not allowed here"
		w.fail("refunds", line)
	}
	w.pass(time.Minute)
	w.thread("orders failed", "4 jobs")
	w.wantThreads(3)
}

func TestTheThreadLinksTheLineAtFault(t *testing.T) {
	t.Parallel()
	w := newWorld(t,
		`defaults: {source_url: "https://git.example.com/blob/{commit}/{file}#L{line}", source_root: /app}`)
	java := traceback("")
	java.Text = "java.lang.IllegalStateException: no rate\n\tat com.example.fx.Convert$Fn.processElement(Convert.java:57)"
	for name, want := range map[string]string{"orders": "steps.py#L12", "refunds": "com/example/fx/Convert.java#L57"} {
		job := w.job(name, diagnostics.Failed, traceback("KeyError: 'sku'"))
		if job.Labels = (options{"commit": "4f2a9c1"}); name == "refunds" {
			job.Lines[0], job.SDK.Language = java, diagnostics.Java
		}
		w.announce(job)
		w.pass(10 * time.Second)
		if blocks := w.thread(name + " failed").Root.Blocks; lacks(string(blocks),
			[]string{"https://git.example.com/blob/4f2a9c1/" + want}) != "" {
			t.Errorf("no link to %s in %s", want, blocks)
		}
	}
}

func TestARunIsNamedByNoMoreThanTellsItApart(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	for _, run := range [][2]string{{"2027-02-01", "eu"}, {"2027-02-01", "us"}, {"2027-02-02", "eu"}} {
		w.end("orders", diagnostics.Failed, options{
			"ds": run[0], "shard": run[1], "input": "gs://shop-in/" + run[0] + "/all",
		})
	}
	w.thread("3 runs are still missing: ds=2027-02-01 shard=eu, ds=2027-02-01 shard=us, ds=2027-02-02 shard=eu")
}

func TestARetryHoldsThePageOfALaunchWhoseOptionsAreNotKnown(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pagerSettings)
	launch := w.job("payments", diagnostics.Failed, missing("ledger"))
	launch.Type, launch.Options = "", nil
	w.announce(launch)
	w.minutes(1)
	launch.Options = options{"ds": "2027-03-22"}
	retry := w.retry(launch)
	w.minutes(10)
	w.wantAlerts("money")
	w.stop(retry, diagnostics.Done)
	w.minutes(2)
	w.thread("🔴", "ds (not known → 2027-03-22)", "Count as the rerun")
}
