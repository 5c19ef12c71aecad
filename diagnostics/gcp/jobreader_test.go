package gcp_test

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
)

func TestLoneFailureTakesOneRoundTrip(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	var arrived sync.WaitGroup
	arrived.Add(3)
	w.google.SetFault(func(context.Context, fakegoogle.Call) int { // nothing is answered until all three are asked
		arrived.Done()
		arrived.Wait()
		return 0
	})
	reader := w.read(w.brokenLaunch("ledger", 3))
	w.wantLogged(reader, true, "line 3, in <module>\n    import ledger\nModuleNotFoundError", "Collecting package0")
	w.wantGaps(reader)
	w.wantCalls(fakegoogle.Dataflow, 2)
	w.wantCalls(fakegoogle.Logging, 1)
	evidence, confirmed := reader.Evidence()
	if last := evidence.Events[len(evidence.Events)-1]; !confirmed || evidence.Job.State != diagnostics.Failed ||
		last.Count != 1 {
		t.Errorf("confirmed %t, state %q, closing message counted %d times", confirmed, evidence.Job.State, last.Count)
	}
}

func TestCausesAtInfoAreReadButNotRoutineWorkerLines(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	lines := []events.Line{
		info("system", "Out of memory: Killed process 77 (java)"), info("worker", "Failed authentication with broker"),
		info("worker-startup", "ensurepip is missing"),
	}
	for range 5000 {
		lines = append(lines, info("worker", "Wrote a batch"))
	}
	reader := w.read(w.failure(time.Hour, lines...))
	w.wantLogged(reader, true, "Killed process", "Failed authentication", "ensurepip")
	w.wantLogged(reader, false, "Wrote a batch")
	w.wantCalls(fakegoogle.Logging, 1)
}

func flood(log string, severity diagnostics.Severity, text string, count int) []events.Line {
	lines := make([]events.Line, count)
	for i := range lines {
		lines[i] = events.Line{Log: log, Severity: severity, Text: text}
	}
	return lines
}

func TestNoisyJobKeepsItsFirstAndLastErrors(t *testing.T) {
	for name, test := range map[string]struct{ trailingWarnings, reads int }{"errors last": {0, 2},
		"warnings last": {2500, 3}} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, gcp.Config{})
			job := w.failure(time.Hour, failed("worker", "the first"))
			job.Lines = append(append(job.Lines, flood("worker", diagnostics.Error, "again", 10000)...),
				failed("worker", "the last"))
			job.Lines = append(job.Lines,
				flood("kubelet", diagnostics.Warning, "shutting down", test.trailingWarnings)...)
			reader := w.read(job)
			w.wantLogged(reader, true, "the first", "the last")
			w.wantGaps(reader, "only the first and the last")
			w.wantCalls(fakegoogle.Logging, test.reads)
		})
	}
}

func TestManyMessagesKeepTheClosingOne(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	w.google.Deny(fakegoogle.Logging)
	job := w.failure(10*time.Hour, flood("job-message", diagnostics.Error, "retrying", 5000)...)
	for i := range job.Lines {
		job.Lines[i].Time = job.Created.Add(time.Duration(i) * time.Second)
	}
	job.Lines = append(job.Lines, failed("job-message", "Workflow failed for good"))
	reader := w.read(job)
	w.wantLogged(reader, true, "retrying", "for good")
	w.wantGaps(reader, "roles/logging.viewer", "only the first and the last")
	w.wantCalls(fakegoogle.Dataflow, 10)
}

func TestStreamingJobIsReadForTheRecentPast(t *testing.T) {
	for _, age := range []time.Duration{6 * time.Hour, 21 * 24 * time.Hour} {
		t.Run(age.String(), func(t *testing.T) {
			w := newWorld(t, gcp.Config{})
			job := w.failure(age, failed("worker", "long ago"), failed("job-message", "long ago"),
				failed("worker", "just now"))
			job.State, job.Type = diagnostics.Running, diagnostics.Streaming
			job.Lines[0].Time, job.Lines[1].Time = job.Created.Add(time.Minute), job.Created.Add(time.Minute)
			reader := w.read(job)
			w.wantLogged(reader, true, "just now")
			w.wantLogged(reader, false, "long ago")
			w.wantGaps(reader)
		})
	}
}

func TestStreamingJobThatFailedLastWeekIsReadAtItsEnd(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	job := w.failure(20*24*time.Hour, failed("worker", "its last words"))
	job.Type = diagnostics.Streaming
	w.clock.Advance(7 * 24 * time.Hour)
	w.wantLogged(w.read(job), true, "its last words")
}

func TestEmptyPagesAreAnUnfinishedSearch(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	w.google.SetEmptyLogPages(3)
	w.wantLogged(w.read(w.brokenLaunch("ledger", 0)), true, "ledger")
	w.wantCalls(fakegoogle.Logging, 4)

	w.google.SetEmptyLogPages(1000)
	endless := w.start(w.brokenLaunch("ledger", 0), gcp.Failure)
	w.drain()
	w.wantGaps(endless.JobReader, "did not answer in time")
	w.wantCalls(fakegoogle.Logging, 14)
}

func TestUnreadableSourceIsAGapAndTheOthersCount(t *testing.T) {
	for name, test := range map[string]struct {
		api       fakegoogle.API
		status    int
		gap, kept string
		transient bool
	}{
		"logs denied": {fakegoogle.Logging, http.StatusForbidden, "Grant Flowmedic roles/logging.viewer",
			"launch failed",
			false},
		"logs down": {fakegoogle.Logging, http.StatusServiceUnavailable, "unavailable", "launch failed", true},
		"job denied": {
			fakegoogle.Dataflow, http.StatusForbidden, "Grant Flowmedic roles/dataflow.viewer", "ledger", false,
		},
		"job down":    {fakegoogle.Dataflow, http.StatusBadGateway, "unavailable", "ledger", true},
		"job expired": {fakegoogle.Dataflow, http.StatusNotFound, "30 days", "ledger", false},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, gcp.Config{})
			w.google.SetFault(func(_ context.Context, call fakegoogle.Call) int {
				return map[fakegoogle.API]int{test.api: test.status}[call.API]
			})
			reader := w.read(w.brokenLaunch("ledger", 0))
			w.wantGaps(reader, test.gap)
			w.wantLogged(reader, true, test.kept)
			evidence, confirmed := reader.Evidence()
			if confirmed != (test.api != fakegoogle.Dataflow) || evidence.Gaps[0].Transient != test.transient ||
				evidence.Job.Name != "load-1" {
				t.Errorf("confirmed %t, gap %+v, name %q", confirmed, evidence.Gaps[0], evidence.Job.Name)
			}
		})
	}
}

func TestOneFailureOfEachCallIsRetried(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	var seen sync.Map
	w.google.SetFault(func(_ context.Context, call fakegoogle.Call) int {
		if _, again := seen.LoadOrStore(call.Method, true); again {
			return 0
		}
		return http.StatusServiceUnavailable
	})
	reader := w.read(w.brokenLaunch("ledger", 0))
	w.wantGaps(reader)
	w.wantLogged(reader, true, "ledger")
}

func TestMissingLogsAreLateAtFirstAndThenExcluded(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	job := w.brokenLaunch("ledger", 0)
	job.LogsExcluded = true
	w.wantGaps(w.read(job))
	w.clock.Advance(2 * time.Minute)
	w.wantGaps(w.read(job), "exclusion filter")
}

func TestLogViewIsRead(t *testing.T) {
	const view = "projects/central-logs/locations/eu/buckets/pipelines/views/_AllLogs"
	w := newWorld(t, gcp.Config{LogViews: map[string]string{shop: view}})
	job := w.brokenLaunch("ledger", 0)
	job.LogView = view
	w.wantLogged(w.read(job), true, "ledger")
	w.google.Deny(fakegoogle.Logging)
	w.wantGaps(w.read(job), "roles/logging.viewAccessor")
}

func TestJobThatNeverExistedIsAnError(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	err := w.client.NewJobReader(w.failure(time.Minute).Job, gcp.Command).Read(t.Context())
	if !gcp.IsNotFound(err) {
		t.Errorf("error = %v", err)
	}
}

func TestMalformedIDReachesNoFilter(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	job := w.failure(time.Minute)
	job.ID = `x" OR severity>="INFO`
	w.wantGaps(w.read(job), "is not a valid job id")
	w.wantCalls(fakegoogle.Logging, 0)
	w.wantCalls(fakegoogle.Dataflow, 0)
}

func TestConsoleLogCompletesTheLaunchersLines(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	job := w.brokenLaunch("ledger", 1)
	for i := range job.Lines {
		job.Lines[i].Time = job.Created.Add(time.Duration(i) * time.Millisecond)
	}
	job.ConsoleLog, job.Lines = job.Lines[:5], append(
		job.Lines[:3:3],
		job.Lines[5],
		info("job-message",
			"Console log from launcher will be available at gs://stage/a b/template_launches/other/console_logs."),
		info("job-message",
			"Console log from launcher will be available at gs://stage/tmp/template_launches/"+job.ID+"/console_logs."),
	)
	reader := w.read(job)
	w.wantLogged(reader, false, "ledger")
	reader.ReadFallbacks(t.Context())
	w.wantLogged(
		reader,
		true,
		"Traceback (most recent call last):\n  File \"/app/run.py\", line 3, "+
			"in <module>\n    import ledger\nModuleNotFoundError",
	)
	if first := evidenceOf(reader).Events[0]; first.Count != 1 {
		t.Errorf("%q counted %d times", first.Text, first.Count)
	}
	w.wantCalls(fakegoogle.Logging, 1)

	w.google.Deny(fakegoogle.Storage)
	reader = w.read(job)
	reader.ReadFallbacks(t.Context())
	w.wantGaps(reader, "gs://stage: permission denied. Grant Flowmedic roles/storage.objectViewer")
}

func TestAnotherJobsConsoleLogIsNotRead(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	w.read(w.failure(time.Minute, failed("job-message", "see gs://private/template_launches/other/console_logs"))).
		ReadFallbacks(t.Context())
	w.wantCalls(fakegoogle.Storage, 0)
}

func TestMachinesLogIsReadForTheJobsOwnMachines(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	job := w.failure(5*time.Minute,
		failed("job-message", "Startup of the worker pool in zone europe-west1-b failed to bring up any workers."))
	vm := func(log, machine, text string) events.Line {
		return events.Line{Log: log, Severity: diagnostics.Error, Worker: machine, Text: text}
	}
	job.Name = "Load_1_of_many"
	launcher := fmt.Sprintf("launcher-202603081955001%019d", 1)
	job.VMLines = []events.Line{
		vm("audit",
			launcher, "ZONE_RESOURCE_POOL_EXHAUSTED"),
		vm("serial", launcher, "Failed to pull the logger"),
		vm("serial", launcher, "Booting"),
		vm("audit",
			"load-1-03081955-ab12-harness-x9", "Constraint violated"),
		vm("audit", "df-export-03081955-ef56-harness-z7", "a neighbour's trouble"),
		vm("audit",
			"df-load-1-03081955-ab12-harness-x8", "Disk not found"),
		vm("audit", "load1-03081955-ab12-harness-x7", "No address"),
		vm("audit", "export-03081955-cd34-harness-y8", "a neighbour's trouble"),
	}
	reader := w.read(job)
	reader.ReadFallbacks(t.Context())
	w.wantLogged(reader, true, "POOL_EXHAUSTED", "pull the logger", "Constraint violated", "Disk not found",
		"No address")
	w.wantLogged(reader, false, "neighbour", "Booting")
	w.wantGaps(reader)
}

func TestSlowProjectDelaysNoOther(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	var held atomic.Int64
	full := make(chan struct{})
	w.google.SetFault(func(ctx context.Context, call fakegoogle.Call) int {
		if call.Project == shop {
			if held.Add(1) == 96 {
				close(full)
			}
			<-ctx.Done()
		}
		return 0
	})
	for range 200 {
		w.start(w.brokenLaunch("stuck", 0), gcp.Failure)
	}
	<-full
	other := w.brokenLaunch("ledger", 0)
	other.Project = "billing-prod"
	w.wantLogged(w.read(other), true, "ledger")
}

func TestSearchIsBoundedByTheJobsLife(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	job := w.failure(time.Hour, failed("worker", "before"), failed("worker", "during"), failed("worker", "after"))
	job.Type = diagnostics.Batch
	job.Lines[0].Time, job.Lines[2].Time = job.Created.Add(-30*time.Minute), job.StateChanged.Add(30*time.Minute)
	w.clock.Advance(5 * 24 * time.Hour)
	reader := w.read(job)
	w.wantLogged(reader, true, "during")
	w.wantLogged(reader, false, "before", "after")
}
