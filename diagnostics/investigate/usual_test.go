package investigate_test

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/investigate"
	"github.com/flowmedic/flowmedic/diagnostics/rules"
)

const (
	everyRun = "java.lang.NoClassDefFoundError: com/example/Tracer\n\tat com.example.Probe.load(Probe.java:7)"
	thisRun  = "java.lang.IllegalStateException: no rate for today\n\tat com.example.Price.apply(Price.java:9)"
)

func withRules(t *testing.T, more ...diagnostics.Check) *world {
	set, err := rules.Load("")
	if err != nil {
		t.Fatal(err)
	}
	w := newWorld(t, gcp.Config{})
	w.Checks = slices.Concat(more, []diagnostics.Check{set.Check()})
	return w
}

func TestWhatTheLastGoodRunLoggedLosesAfterTheFirstResult(t *testing.T) {
	w := withRules(t)
	w.put("orders", func(job *fakegoogle.Job) { job.State = diagnostics.Done; logging("worker", everyRun)(job) })
	job := w.put("orders", func(job *fakegoogle.Job) {
		logging("worker", everyRun)(job)
		logging("worker", thisRun)(job)
	})
	var first diagnostics.Category
	result, err := w.Run(t.Context(), investigate.Request{Job: job, Interim: func(interim investigate.Result) {
		if cause, ok := interim.Report.Cause(); ok && first == "" {
			first = cause.Category
		}
	}})
	cause, _ := result.Report.Cause()
	if err != nil || first != diagnostics.Dependency || cause.Category != diagnostics.UserCode ||
		len(result.Report.Findings) != 1 {
		t.Errorf("first %q, then %+v, %v", first, result.Report.Findings, err)
	}
}

func TestWhatIsUsualStaysSoOnceMasked(t *testing.T) {
	usual := strings.Replace(everyRun, "Tracer", "Tracer for Hana Novak", 1)
	w := withRules(t)
	w.put("orders", func(job *fakegoogle.Job) { job.State = diagnostics.Done; logging("worker", usual)(job) })
	job := w.put("orders", func(job *fakegoogle.Job) { logging("worker", usual)(job); logging("worker", thisRun)(job) })
	result, err := w.Run(t.Context(), investigate.Request{Job: job})
	again, _ := w.Diagnose(result.Evidence.Value()).Report.Cause()
	if err != nil || again.Category != diagnostics.UserCode {
		t.Errorf("the masked evidence gives %+v, %v", again, err)
	}
}

func TestAPlainCauseCostsNoSecondRead(t *testing.T) {
	w := withRules(t)
	job := w.put("orders", func(job *fakegoogle.Job) {
		logging("worker", everyRun)(job)
		logging("job-message", "Error message from worker: "+thisRun)(job)
	})
	result, err := w.Run(
		t.Context(),
		investigate.Request{Job: job, LastGood: func(context.Context, diagnostics.Job) (*diagnostics.Run, error) {
			t.Error("the last good run was looked up")
			return nil, nil
		}},
	)
	if err != nil || slices.Contains(result.Evidence.Tried, diagnostics.NeedUsual) {
		t.Errorf("tried %v, %v", result.Evidence.Tried, err)
	}
}

func TestWhatAStreamLoggedBeforeItsTroubleLoses(t *testing.T) {
	const onset = 40 * time.Minute
	w := withRules(t, diagnostics.Check{Run: func(e diagnostics.Evidence) diagnostics.Result {
		stuck := diagnostics.Finding{Rule: "pipeline-stuck", Role: diagnostics.Symptom, First: e.Now.Add(-onset)}
		return diagnostics.Result{Findings: []diagnostics.Finding{stuck}, Flow: diagnostics.Degraded}
	}})
	job := w.put("clicks", func(job *fakegoogle.Job) {
		job.State, job.Type = diagnostics.Running, diagnostics.Streaming
		for ago := 2 * onset; ago > 0; ago -= 2 * time.Minute {
			line := events.Line{
				Log: "worker", Severity: diagnostics.Error, Text: everyRun, Time: w.clock.Now().Add(-ago),
			}
			if job.Lines = append(job.Lines, line); ago < onset {
				line.Text = thisRun
				job.Lines = append(job.Lines, line)
			}
		}
	})
	result, err := w.Run(t.Context(), investigate.Request{Job: job})
	if cause, _ := result.Report.Cause(); err != nil || cause.Category != diagnostics.UserCode {
		t.Errorf("got %+v, %v", result.Report.Candidates, err)
	}
}
