package gcp_test

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
)

const shop = "shop-prod"

// A world is a client and a stand-in for Google on one fake clock.
type world struct {
	testing.TB
	clock  *clockwork.FakeClock
	google *fakegoogle.Server
	client *gcp.Client
	jobs   int
	// unfinished counts the readings that start has begun.
	unfinished atomic.Int64
}

func newWorld(t testing.TB, config gcp.Config) *world {
	w := &world{TB: t, clock: clockwork.NewFakeClockAt(time.Date(2026, 3, 9, 3, 0, 0, 0, time.UTC))}
	w.google = fakegoogle.Start(w.clock)
	t.Cleanup(w.google.Close)
	config.EmulatorHost, config.Clock = w.google.Addr, w.clock
	var err error
	if w.client, err = gcp.New(t.Context(), config); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.client.Close)
	return w
}

// failure is a job that failed just now. Its id is in Pacific time, as real ones are.
func (w *world) failure(age time.Duration, lines ...events.Line) fakegoogle.Job {
	w.jobs++
	created := w.clock.Now().Add(-age)
	id := fmt.Sprintf("%s-1%019d", created.Add(-7*time.Hour).Format("2006-01-02_15_04_05"), w.jobs)
	return fakegoogle.Job{Lines: lines, Job: diagnostics.Job{
		JobRef: diagnostics.JobRef{Project: shop, Region: "europe-west1", ID: id},
		Name:   fmt.Sprint("load-", w.jobs), State: diagnostics.Failed, Created: created, StateChanged: w.clock.Now(),
	}}
}

// brokenLaunch is a launch that prints so many routine lines, and then fails to import a module.
func (w *world) brokenLaunch(module string, routine int) fakegoogle.Job {
	var lines []events.Line
	for i := range routine {
		lines = append(lines, info("launcher", fmt.Sprintf("Collecting package%d", i)))
	}
	for _, text := range []string{
		"Traceback (most recent call last):", `  File "/app/run.py", line 3, in <module>`, "    import " + module,
		"ModuleNotFoundError: No module named '" + module + "'",
	} {
		lines = append(lines, info("launcher", text))
	}
	return w.failure(5*time.Minute, append(lines, failed("job-message", "Template launch failed."))...)
}

func info(log, text string) events.Line {
	return events.Line{Log: log, Severity: diagnostics.Info, Text: text}
}

func failed(log, text string) events.Line {
	return events.Line{Log: log, Severity: diagnostics.Error, Text: text}
}

func (w *world) reader(job fakegoogle.Job, priority gcp.Priority) *gcp.JobReader {
	w.google.Put(job)
	return w.client.NewJobReader(diagnostics.Job{JobRef: job.JobRef}, priority)
}

// read reads a job of which only the id is known, without the clock moving.
func (w *world) read(job fakegoogle.Job) *gcp.JobReader {
	w.Helper()
	reader := w.reader(job, gcp.Failure)
	if err := reader.Read(w.Context()); err != nil {
		w.Fatal(err)
	}
	return reader
}

type pending struct {
	*gcp.JobReader
	done atomic.Bool
}

func (w *world) start(job fakegoogle.Job, priority gcp.Priority) *pending {
	p := &pending{JobReader: w.reader(job, priority)}
	w.unfinished.Add(1)
	go func() {
		_ = p.Read(w.Context()) // the job exists
		p.done.Store(true)
		w.unfinished.Add(-1)
	}()
	return p
}

// settle waits until every started reading has finished or is waiting for the clock.
func (w *world) settle() {
	for w.unfinished.Load() != int64(w.client.Queued()) {
		runtime.Gosched()
	}
}

func (w *world) pass(d time.Duration) {
	w.settle()
	w.clock.Advance(d)
	w.client.Wake()
	w.settle()
}

func (w *world) drain() {
	for w.settle(); w.unfinished.Load() > 0; {
		w.pass(100 * time.Millisecond)
	}
}

func evidenceOf(reader *gcp.JobReader) diagnostics.Evidence {
	evidence, _ := reader.Evidence()
	return evidence
}

func logged(evidence diagnostics.Evidence, text string) bool {
	return slices.ContainsFunc(evidence.Events, func(e diagnostics.Event) bool {
		return strings.Contains(e.Text, text)
	})
}

func (w *world) wantLogged(reader *gcp.JobReader, want bool, texts ...string) {
	w.Helper()
	evidence := evidenceOf(reader)
	for _, text := range texts {
		if logged(evidence, text) != want {
			w.Errorf("%q in the evidence: got %t; gaps: %v", text, !want, evidence.Gaps)
		}
	}
}

// wantGaps takes part of the sentence of each gap.
func (w *world) wantGaps(reader *gcp.JobReader, want ...string) {
	w.Helper()
	gaps := evidenceOf(reader).Gaps
	if !slices.EqualFunc(gaps, want,
		func(gap diagnostics.Gap, part string) bool { return strings.Contains(gap.String(), part) }) {
		w.Errorf("gaps = %q, want %q", gaps, want)
	}
}

func (w *world) wantCalls(api fakegoogle.API, want int) {
	w.Helper()
	if got := w.google.Calls(api); got != want {
		w.Errorf("%d calls to %s, want %d", got, api, want)
	}
}
