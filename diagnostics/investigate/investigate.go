// Package investigate drives a diagnosis: it gathers a job's evidence, diagnoses it, gathers what the checks
// then ask for, and diagnoses again. The command line, the bot's loops and its commands all use it.
package investigate

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/failure"
	"github.com/flowmedic/flowmedic/diagnostics/files"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/panics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// maxSilence is how long a job that only waits for its turn goes without an interim result.
const maxSilence = 20 * time.Second

// An Investigator is safe for concurrent use.
type Investigator struct {
	Google   *gcp.Client
	Checks   []diagnostics.Check
	Redactor *redact.Redactor
	Clock    clockwork.Clock
	// Harmless picks the events that healthy jobs log too, to keep them from a model. It may be nil.
	Harmless func(diagnostics.Event) bool
}

// A Request names a job to investigate.
type Request struct {
	// Job holds at least the JobRef. Whatever else is known stands in if Dataflow cannot be read.
	Job      diagnostics.Job
	Priority gcp.Priority
	// Asked and Filter are passed to the checks.
	Asked  []string
	Filter string
	// Thresholds may be nil.
	Thresholds func(diagnostics.Job) diagnostics.Thresholds
	// LastGood returns the pipeline's last good run, or nil. If it is nil itself, Dataflow is asked.
	LastGood func(context.Context, diagnostics.Job) (*diagnostics.Run, error)
	// Interim, if set, gets what is known as soon as that holds a firm cause while the logs are still being read,
	// when Google is slow, and before each round of further evidence.
	// It is called on Run's own goroutine.
	Interim func(Result)
}

// A Result is a report and the evidence behind it, both masked.
type Result struct {
	Evidence redact.Evidence
	Report   redact.Report
	// JobDescribed is set if Dataflow described the job. Otherwise its state is only what the request said.
	JobDescribed bool
	// Waiting marks an interim result for which the job or its logs are still being read.
	Waiting bool
}

// A draft is a Result that is not masked yet.
type draft struct {
	Evidence              diagnostics.Evidence
	Report                diagnostics.Report
	JobDescribed, Waiting bool
}

// Run investigates a job. What cannot be read is a gap in the result. It fails only if the context ends,
// a check panics, or the job does not exist (gcp.IsNotFound) and logged nothing.
func (in *Investigator) Run(ctx context.Context, request Request) (_ Result, err error) {
	defer panics.Recover(&err)
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	r := &run{
		Investigator: in, request: request,
		reader: in.Google.NewJobReader(request.Job, request.Priority), silence: in.Clock.NewTimer(maxSilence),
	}
	defer r.silence.Stop()
	if err := r.await(ctx, r.reader.Read); err != nil {
		return Result{}, err
	}
	result := r.diagnoseSoFar()
	if r.wantsFallbacks(result.Report) {
		if err := r.await(ctx, func(ctx context.Context) error {
			r.reader.ReadFallbacks(ctx)
			return nil
		}); err != nil {
			return Result{}, err
		}
		result = r.diagnoseSoFar()
	}
	result, err = r.meetNeeds(ctx, result)
	return in.masked(result), err
}

// Diagnose explains evidence as it was logged, such as that read from files.
func (in *Investigator) Diagnose(evidence diagnostics.Evidence) Result {
	report := withSavedDiagnosis(diagnostics.Diagnose(evidence, in.Checks), evidence.Saved)
	return in.masked(draft{Evidence: evidence, Report: report})
}

// masked returns the draft as a Result, with its evidence and report masked.
func (in *Investigator) masked(d draft) Result {
	evidence, report := in.Redactor.Diagnosis(d.Evidence, d.Report)
	// Masking changes an event's signature, and one that is usual must still be so in a saved folder.
	for i, event := range evidence.Events {
		if logged := d.Evidence.Events[i]; len(evidence.Probes.Usual) > 0 && logged.Text != event.Text {
			signatures := func(e diagnostics.Event) []string { return failure.Signatures([]diagnostics.Event{e}) }
			if slices.Contains(d.Evidence.Probes.Usual, signatures(logged)[0]) {
				evidence.Probes.Usual = slices.Concat(evidence.Probes.Usual, signatures(event))
			}
		}
	}
	return Result{Evidence: evidence, Report: report, JobDescribed: d.JobDescribed, Waiting: d.Waiting}
}

// Text explains pasted text. If that holds the entries of several jobs, it explains the first.
func (in *Investigator) Text(text string) Result {
	const source = "the text"
	evidence := diagnostics.Evidence{Now: in.Clock.Now()}
	reader := files.Reader{Redactor: in.Redactor, Now: evidence.Now}
	jobs, err := reader.Read(context.Background(), source, strings.NewReader(text))
	if err != nil {
		reason := cmp.Or(errors.Unwrap(err), err).Error()
		evidence.Gaps = []diagnostics.Gap{{Source: source, Reason: reason}}
		report := diagnostics.Report{Verdict: diagnostics.Inconclusive, Gaps: evidence.Gaps}
		return in.masked(draft{Evidence: evidence, Report: report})
	}
	jobs[0].Saved = nil // or whoever pastes could dictate a fix
	return in.Diagnose(jobs[0])
}

type run struct {
	*Investigator
	request Request
	reader  *gcp.JobReader
	silence clockwork.Timer
	// gaveCause is set once an interim result has had a firm cause. No other follows until the logs are read.
	gaveCause bool
}

// await runs a read, with an interim result if it takes long, or if what it has read so far gives a firm cause.
func (r *run) await(ctx context.Context, read func(context.Context) error) error {
	done := make(chan error, 1)
	go func() { done <- panics.Catch(func() error { return read(ctx) }) }()
	for {
		isLate := true
		select {
		case err := <-done:
			return cmp.Or(ctx.Err(), err)
		case <-r.reader.Ahead():
			isLate = false
		case <-r.reader.Slow():
		case <-r.silence.Chan():
		}
		if r.request.Interim == nil || ctx.Err() != nil || r.gaveCause {
			continue
		}
		result := r.diagnoseSoFar()
		result.Waiting, r.gaveCause = true, r.hasFirmCause(result.Report)
		if isLate || r.gaveCause {
			r.request.Interim(r.masked(result))
		}
	}
}

// diagnoseSoFar diagnoses what the reader has read so far.
func (r *run) diagnoseSoFar() draft {
	evidence, jobDescribed := r.reader.Evidence()
	evidence.Asked, evidence.Filter = r.request.Asked, r.request.Filter
	if r.request.Thresholds != nil {
		evidence.Thresholds = r.request.Thresholds(evidence.Job)
	}
	return draft{Evidence: evidence, Report: diagnostics.Diagnose(evidence, r.Checks), JobDescribed: jobDescribed}
}

// hasFirmCause reports whether the report has a cause, not just a symptom, of high confidence.
// Medium is enough unless the logs were abridged or the job's messages point to its VMs.
func (r *run) hasFirmCause(report diagnostics.Report) bool {
	cause, found := report.Cause()
	if !found || cause.Role > diagnostics.Cause {
		return false
	}
	if cause.Confidence == diagnostics.Medium {
		return !r.reader.Abridged() && !r.reader.PointsToMachines()
	}
	return cause.Confidence != diagnostics.Low
}

// wantsFallbacks reports whether to read the fallback logs: the job is not known to be healthy, and has no firm cause.
func (r *run) wantsFallbacks(report diagnostics.Report) bool {
	isHealthy := report.Verdict == diagnostics.Healthy && report.Job.State != ""
	return !isHealthy && !r.hasFirmCause(report)
}
