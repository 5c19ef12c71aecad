package gcp_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
)

// storm fails jobs evenly over ten seconds, and returns how long it took until each had its own cause.
func (w *world) storm(jobs, routineLines int, projects ...string) time.Duration {
	const steps = 100
	start := w.clock.Now()
	var readers []*pending
	for range steps {
		for range jobs / steps {
			job := w.brokenLaunch(fmt.Sprintf("lib%d_", len(readers)), routineLines)
			job.Project = projects[len(readers)%len(projects)]
			readers = append(readers, w.start(job, gcp.Failure))
		}
		w.pass(10 * time.Second / steps)
	}
	w.drain()
	for i, reader := range readers {
		w.wantLogged(reader.JobReader, true, fmt.Sprintf("No module named 'lib%d_'", i))
	}
	return w.clock.Since(start)
}

func TestStormIsReadQuicklyOnHalfTheQuota(t *testing.T) {
	for _, routineLines := range []int{0, 60} {
		t.Run(fmt.Sprint(routineLines, " routine lines"), func(t *testing.T) {
			w := newWorld(t, gcp.Config{})
			took := w.storm(300, routineLines, shop)
			if reads := w.google.Calls(fakegoogle.Logging); took > 14*time.Second || reads >= 30 {
				t.Errorf("took %v of the fake clock and %d reads", took, reads)
			}
		})
	}
}

func TestFiveProjectsStormAtOnceWithinHalfOfOneQuota(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	took := w.storm(1000, 20, "ads", "billing", "crm", "depot", "events")
	busiest := w.google.BusiestLogMinute()
	if took > 45*time.Second || busiest > 30 {
		t.Errorf("took %v of the fake clock, with %d reads in the busiest minute", took, busiest)
	}
	t.Log(took, busiest)
}

func BenchmarkStorm(b *testing.B) {
	for _, jobs := range []int{300, 3000} {
		b.Run(fmt.Sprint(jobs), func(b *testing.B) {
			for b.Loop() {
				w := newWorld(b, gcp.Config{})
				b.ReportMetric(w.storm(jobs, 20, shop).Seconds(), "simulated-s")
				b.ReportMetric(float64(w.google.Calls(fakegoogle.Logging)), "log-reads")
			}
		})
	}
}

// spend reads lone failures until the next one has to wait, and lets that one finish.
func (w *world) spend() {
	for w.unfinished.Load() == 0 {
		w.start(w.brokenLaunch("earlier", 0), gcp.Failure)
		w.settle()
	}
	w.drain()
}

func TestBatchesStayWithinTheFiltersLimit(t *testing.T) {
	w := newWorld(t, gcp.Config{LogBurst: 1})
	w.spend()
	var readers []*pending
	for i := range 700 {
		job := w.failure(time.Hour, failed("worker", "broken"))
		if i%4 == 0 {
			job = w.failure(72*time.Hour, job.Lines...)
			job.State, job.Type = diagnostics.Running, diagnostics.Streaming
		}
		readers = append(readers, w.start(job, gcp.Failure))
	}
	w.drain()
	for _, reader := range readers {
		w.wantLogged(reader.JobReader, true, "broken")
	}
	w.wantCalls(fakegoogle.Logging, 2+3)
}

func TestNoisyJobDoesNotCrowdOutItsBatch(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	w.spend()
	before := w.google.Calls(fakegoogle.Logging)
	var quiet []*pending
	for range 10 {
		job := w.brokenLaunch("ledger", 5)
		job.StateChanged = job.StateChanged.Add(-time.Minute) // so that all the noise is newer
		quiet = append(quiet, w.start(job, gcp.Failure))
	}
	noisy := w.start(w.failure(time.Hour, flood("worker", diagnostics.Error, "again", 20000)...), gcp.Failure)
	w.drain()
	for _, reader := range quiet {
		w.wantLogged(reader.JobReader, true, "ledger")
		w.wantGaps(reader.JobReader)
	}
	w.wantGaps(noisy.JobReader, "only the first and the last")
	w.wantCalls(fakegoogle.Logging, before+3)
}

func TestFailuresGoBeforeCommandsAndLateLooks(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	w.google.SetEmptyLogPages(9)
	w.read(w.brokenLaunch("earlier", 0)) // which leaves two tokens
	w.google.SetEmptyLogPages(0)
	late, command := w.start(w.brokenLaunch("a", 0), gcp.LateLook), w.start(w.brokenLaunch("b", 0), gcp.Command)
	w.settle()
	failure := w.start(w.brokenLaunch("c", 0), gcp.Failure)
	for i, next := range []*pending{failure, command, late} {
		for !next.done.Load() {
			w.pass(time.Second)
		}
		w.wantCalls(fakegoogle.Logging, 11+i)
		w.wantGaps(next.JobReader)
	}
}

func TestLateLooksLeaveTokensForAFailure(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	for range 10 {
		w.start(w.brokenLaunch("late", 0), gcp.LateLook)
		w.pass(time.Second)
	}
	w.wantLogged(w.read(w.brokenLaunch("ledger", 0)), true, "ledger") // the clock stands still
}

func TestLateLooksShareARead(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	for range 15 {
		w.start(w.brokenLaunch("late", 0), gcp.LateLook)
	}
	w.drain()
	if reads := w.google.Calls(fakegoogle.Logging); reads > 2 { // a busy machine may split them
		t.Errorf("%d reads", reads)
	}
}

func TestNoMinuteSpendsOverHalfTheQuota(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	w.google.SetEmptyLogPages(1)
	for i := range 150 {
		w.start(w.brokenLaunch("steady", 0), gcp.Priority(i%10/9))
		if i%5 == 0 {
			w.pass(time.Second)
		}
	}
	w.drain()
	if busiest := w.google.BusiestLogMinute(); busiest > 30 || busiest < 20 {
		t.Errorf("the busiest minute had %d reads", busiest)
	}
}

func TestAbandonedWaitCostsNoRead(t *testing.T) {
	w := newWorld(t, gcp.Config{LogBurst: 1})
	w.spend()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_ = w.reader(w.brokenLaunch("gone", 0), gcp.Command).Read(ctx) // only its cost matters
	w.pass(time.Minute)
	w.wantLogged(w.read(w.brokenLaunch("ledger", 0)), true, "ledger")
	w.wantCalls(fakegoogle.Logging, 3)
}

func TestLargeBatchIsAbridgedOnlyIfItOverflows(t *testing.T) {
	for routineLines, abridged := range map[int]bool{5: false, 80: true} {
		w := newWorld(t, gcp.Config{})
		w.spend()
		var readers []*pending
		for range 50 {
			readers = append(readers, w.start(w.brokenLaunch("ledger", routineLines), gcp.Failure))
		}
		w.drain()
		for _, reader := range readers {
			w.wantLogged(reader.JobReader, true, "Traceback", "ledger")
			w.wantLogged(reader.JobReader, !abridged, "Collecting package0")
		}
		readers[0].ReadFallbacks(t.Context())
		if gaps := evidenceOf(readers[0].JobReader).Gaps; (len(gaps) == 1 && gaps[0].Transient) != abridged {
			t.Errorf("with %d routine lines: gaps %v", routineLines, gaps)
		}
	}
}

func TestQuietProjectGoesAheadOfAStorm(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	w.google.SetEmptyLogPages(5) // which keeps the storm's searches in the queue
	for range 8 {
		w.start(w.brokenLaunch("storm", 0), gcp.Failure)
		w.pass(time.Second)
	}
	w.google.SetEmptyLogPages(0)
	job := w.brokenLaunch("ledger", 0)
	job.Project = "billing-prod"
	before, quiet := w.google.Calls(fakegoogle.Logging), w.start(job, gcp.Failure)
	for w.settle(); !quiet.done.Load(); {
		w.pass(100 * time.Millisecond)
	}
	w.wantLogged(quiet.JobReader, true, "ledger")
	w.wantCalls(fakegoogle.Logging, before+1)
	if w.unfinished.Load() == 0 {
		t.Error("the storm was over")
	}
}

func TestRefusedReadIsRetried(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	w.google.SpendLogQuota()
	hopeless := w.start(w.brokenLaunch("a", 0), gcp.Failure)
	w.drain()
	w.wantGaps(hopeless.JobReader, "quota is used up")
	w.wantCalls(fakegoogle.Logging, 16)

	retried := w.start(w.brokenLaunch("ledger", 0), gcp.Failure) // with ten seconds of that minute left
	w.drain()
	if len(retried.Slow()) == 0 {
		t.Error("the refusal was not signalled")
	}
	w.wantLogged(retried.JobReader, true, "ledger")
	w.wantGaps(retried.JobReader)
}
