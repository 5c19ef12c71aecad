package investigate_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/investigate"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

const shop = "shop-prod"

type world struct {
	*investigate.Investigator
	clock  *clockwork.FakeClock
	google *fakegoogle.Server
	jobs   int
}

// newWorld diagnoses any event that starts with "cause:".
func newWorld(t *testing.T, config gcp.Config) *world {
	clock := clockwork.NewFakeClockAt(time.Date(2026, 3, 9, 3, 0, 0, 0, time.UTC))
	google := fakegoogle.Start(clock)
	t.Cleanup(google.Close)
	config.EmulatorHost, config.Clock, config.Redactor = google.Addr, clock, redact.New(redact.Options{Personal: true})
	client, err := gcp.New(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(client.Close)
	check := diagnostics.Check{Run: func(evidence diagnostics.Evidence) (result diagnostics.Result) {
		for _, event := range evidence.Events {
			if strings.HasPrefix(event.Text, "cause:") {
				result.Findings = append(result.Findings, diagnostics.Finding{
					Title: event.Text, Confidence: diagnostics.High,
				})
			}
		}
		return result
	}}
	return &world{clock: clock, google: google, Investigator: &investigate.Investigator{
		Google: client, Checks: []diagnostics.Check{check}, Redactor: config.Redactor, Clock: clock,
	}}
}

// put stores a job that failed a minute after the one before.
func (w *world) put(name string, change func(*fakegoogle.Job)) diagnostics.Job {
	w.jobs++
	created := w.clock.Now().Add(time.Duration(w.jobs)*time.Minute - 12*time.Hour)
	job := fakegoogle.Job{Job: diagnostics.Job{
		JobRef: diagnostics.JobRef{
			Project: shop,
			Region:  "europe-west1",
			ID: fmt.Sprint(created.Format("2006-01-02_15_04_05-"),
				rand.New(rand.NewPCG(uint64(w.jobs), 0)).Uint64()),
		},
		Name:         name,
		State:        diagnostics.Failed,
		Created:      created,
		StateChanged: created.Add(time.Minute),
	}}
	if change != nil {
		change(&job)
	}
	w.google.Put(job)
	return diagnostics.Job{JobRef: job.JobRef}
}

func logging(log, text string) func(*fakegoogle.Job) {
	return func(job *fakegoogle.Job) {
		job.Lines = append(job.Lines, events.Line{Log: log, Severity: diagnostics.Error, Text: text})
	}
}

func causeOf(result investigate.Result) string {
	cause, _ := result.Report.Cause()
	return cause.Title
}

func TestQuickDiagnosisIsMaskedAndHasNoInterim(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	result, err := w.Run(t.Context(), investigate.Request{
		Job: w.put("orders", logging("worker", "cause: password=opensesame")), Asked: []string{"logs"}, Filter: "cause",
		Thresholds: func(job diagnostics.Job) diagnostics.Thresholds {
			return diagnostics.Thresholds{Usual: time.Duration(len(job.Name))}
		},
		Interim: func(investigate.Result) { t.Error("an interim result") },
	})
	if err != nil || causeOf(result) != "cause: password="+redact.Mask || !result.JobDescribed || result.Waiting {
		t.Errorf("got %+v, %v", result, err)
	}
	if e := result.Evidence; !e.Asks("logs") || e.Filter != "cause" || e.Thresholds.Usual != 6 {
		t.Errorf("the request did not reach the evidence: %+v", e)
	}
}

func TestFallbacksAreReadOnlyWithoutACause(t *testing.T) {
	for message, want := range map[string]string{"cause: in the log": "cause: in the log",
		"Launch failed": "cause: in the console"} {
		w := newWorld(t, gcp.Config{})
		job := w.put("orders", func(job *fakegoogle.Job) {
			logging("job-message", "See gs://stage/template_launches/"+job.ID+"/console_logs.")(job)
			logging("job-message", message)(job)
			job.ConsoleLog = []events.Line{{Text: "cause: in the console"}}
		})
		result, err := w.Run(t.Context(), investigate.Request{Job: job})
		reads := w.google.Calls(fakegoogle.Storage)
		if err != nil || causeOf(result) != want || (reads == 0) != (message == want) {
			t.Errorf("%q: got %q after %d downloads, %v", message, causeOf(result), reads, err)
		}
	}
}

// start runs an investigation whose interim results, and then final one, arrive on a channel.
func (w *world) start(t *testing.T, job diagnostics.Job) <-chan investigate.Result {
	results := make(chan investigate.Result, 8)
	go func() {
		result, _ := w.Run(t.Context(),
			investigate.Request{Job: job, Interim: func(result investigate.Result) { results <- result }})
		results <- result
	}()
	return results
}

func TestSlowGoogleGivesAnInterimAfterTwoSeconds(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	asked, answer := make(chan struct{}), make(chan struct{})
	w.google.SetFault(func(_ context.Context, call fakegoogle.Call) int {
		if call.API == fakegoogle.Logging {
			close(asked)
			<-answer
		}
		return 0
	})
	results := w.start(t, w.put("orders", logging("worker", "cause: slow")))
	<-asked
	w.clock.Advance(2 * time.Second)
	result := <-results
	if !result.Waiting || causeOf(result) != "" {
		t.Errorf("interim = %+v", result)
	}
	close(answer)
	for result.Waiting {
		result = <-results
	}
	if causeOf(result) != "cause: slow" {
		t.Errorf("final = %+v", result)
	}
}

func TestFirmCauseIsGivenBeforeTheLogsAnswer(t *testing.T) {
	for want, change := range map[string]func(*fakegoogle.Job){
		"cause: in a message": logging("job-message", "cause: in a message"),
		"cause: in the console": func(job *fakegoogle.Job) {
			logging("job-message", "See gs://stage/template_launches/"+job.ID+"/console_logs.")(job)
			logging("launcher", "cause: in the console")(job)
			job.ConsoleLog = job.Lines[1:]
		},
	} {
		w := newWorld(t, gcp.Config{})
		answer := make(chan struct{})
		w.google.SetFault(func(_ context.Context, call fakegoogle.Call) int {
			if call.API == fakegoogle.Logging {
				<-answer
			}
			return 0
		})
		start := w.clock.Now()
		results := w.start(t, w.put("orders", func(job *fakegoogle.Job) {
			change(job)
			logging("system", "more from the logs")(job)
		}))
		for len(results) == 0 {
			w.clock.Advance(100 * time.Nanosecond)
			runtime.Gosched()
		}
		if interim := <-results; !interim.Waiting || causeOf(interim) != want || w.clock.Since(start) >= 2*time.Second {
			t.Errorf("after %v, interim = %+v", w.clock.Since(start), interim)
		}
		close(answer)
		final := <-results
		logged := final.Evidence.Events
		if final.Waiting || causeOf(final) != want || logged[len(logged)-1].Text != "more from the logs" {
			t.Errorf("final = %+v", final)
		}
		if slices.ContainsFunc(logged, func(e diagnostics.Event) bool { return e.Count != 1 }) {
			t.Errorf("a line from two sources counts twice: %+v", logged)
		}
	}
}

func TestWaitingForOurOwnLimiterIsSilentForTwentySeconds(t *testing.T) {
	w := newWorld(t, gcp.Config{LogReadsPerMinute: 3})
	<-w.start(t, w.put("earlier", nil))
	start := w.clock.Now()
	results := w.start(t, w.put("orders", logging("worker", "cause: queued")))
	// Silence, the wait's limit, the alarm, and one for Dataflow.
	for w.google.Calls(fakegoogle.Dataflow) < 4 || !w.hasTimers(t, 4) {
		runtime.Gosched()
	}
	for w.hasTimers(t, 4) { // until the grace after Dataflow's answer has passed
		w.clock.Advance(100 * time.Nanosecond)
		runtime.Gosched()
	}
	w.clock.Advance(20*time.Second - w.clock.Since(start))
	if interim := <-results; !interim.Waiting || !interim.JobDescribed ||
		interim.Evidence.Now.Sub(start) != 20*time.Second {
		t.Errorf("interim = %+v", interim)
	}
	w.clock.Advance(14 * time.Second)
	if final := <-results; causeOf(final) != "cause: queued" || final.Waiting {
		t.Errorf("final = %+v", final)
	}
}

// hasTimers reports whether at least so many timers are running.
func (w *world) hasTimers(t *testing.T, count int) bool {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	return w.clock.BlockUntilContext(ctx, count) == nil
}

func wantingLastGood(w *world) {
	w.Checks = append(w.Checks, diagnostics.Check{Run: func(evidence diagnostics.Evidence) diagnostics.Result {
		result := diagnostics.Result{Needs: []diagnostics.Need{"last-good"}}
		if evidence.LastGood != nil {
			result.Notes = []string{evidence.LastGood.Options["day"]}
		}
		return result
	}})
}

func TestNeedIsMetAfterAnInterim(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	wantingLastGood(w)
	succeeded := func(day string) func(*fakegoogle.Job) {
		return func(job *fakegoogle.Job) { job.State, job.Options = diagnostics.Done, map[string]string{"day": day} }
	}
	w.put("orders-20260305", succeeded("older"))
	w.put("orders-20260306", succeeded("wanted"))
	w.put("refunds-20260307", succeeded("another pipeline's"))
	w.put("orders-20260307", nil)
	job := w.put("orders-20260308", logging("worker", "cause: bad"))
	w.put("orders-20260309", succeeded("later"))
	results := w.start(t, job)
	if interim := <-results; interim.Waiting || causeOf(interim) != "cause: bad" || interim.Report.Notes != nil {
		t.Errorf("interim = %+v", interim)
	}
	if final := (<-results).Report; !slices.Equal(final.Notes, []string{"wanted"}) || final.Needs != nil {
		t.Errorf("final = %+v", final)
	}
}

func TestPanicWhileGatheringIsAGap(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	wantingLastGood(w)
	result, err := w.Run(t.Context(), investigate.Request{
		Job:      w.put("orders", logging("worker", "cause: bad")),
		LastGood: func(context.Context, diagnostics.Job) (*diagnostics.Run, error) { panic("odd row") },
	})
	if gaps := result.Report.Gaps; err != nil || causeOf(result) == "" || len(gaps) != 1 ||
		gaps[0].Need != "last-good" {
		t.Errorf("got %+v, %v", result.Report, err)
	}
}

func TestRunFails(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	job := w.put("orders", nil)
	missing := job
	missing.ID += "1"
	if _, err := w.Run(t.Context(), investigate.Request{Job: missing}); !gcp.IsNotFound(err) {
		t.Errorf("for a missing job: %v", err)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := w.Run(cancelled, investigate.Request{Job: job}); !errors.Is(err, context.Canceled) {
		t.Errorf("when cancelled: %v", err)
	}
	w.Checks = []diagnostics.Check{{Run: func(diagnostics.Evidence) diagnostics.Result { panic("odd line") }}}
	if _, err := w.Run(t.Context(), investigate.Request{Job: job}); err == nil ||
		!strings.Contains(err.Error(), "odd line") {
		t.Errorf("when a check panics: %v", err)
	}
}

func TestWhatIsKnownStandsInWhileGoogleIsDown(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	job := w.put("orders", nil)
	job.Name, job.State = "orders", diagnostics.Failed
	w.google.SetDown(true)
	result, err := w.Run(t.Context(), investigate.Request{Job: job})
	if report := result.Report; err != nil || result.JobDescribed || report.Job.Name != "orders" ||
		report.Verdict != diagnostics.Inconclusive ||
		len(report.Gaps) != 2 {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestText(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	if got := causeOf(w.Text("starting\ncause: password=opensesame\n")); got != "cause: password="+redact.Mask {
		t.Errorf("cause = %q", got)
	}
	if report := w.Text(" \n").Report; report.Verdict != diagnostics.Inconclusive || len(report.Gaps) != 1 {
		t.Errorf("for no text: %+v", report)
	}
}

func TestVagueVMFailureIsCheckedAgainstTheVMsLog(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	w.Checks = append(w.Checks, diagnostics.Check{Run: func(diagnostics.Evidence) diagnostics.Result {
		return diagnostics.Result{
			Findings: []diagnostics.Finding{{Title: "a fault at Google", Confidence: diagnostics.Medium}},
		}
	}})
	job := w.put("orders", func(job *fakegoogle.Job) {
		launcher := "launcher-" + strings.NewReplacer("-", "", "_", "").Replace(job.ID)
		logging("job-message", "Failed to start the VM, "+launcher+": HTTP_503")(job)
		job.VMLines = []events.Line{
			{Log: "audit", Severity: diagnostics.Error, Worker: launcher, Text: "cause: a stockout"},
		}
	})
	if result, err := w.Run(t.Context(), investigate.Request{Job: job}); err != nil ||
		causeOf(result) != "cause: a stockout" {
		t.Errorf("got %+v, %v", result.Report, err)
	}
}
