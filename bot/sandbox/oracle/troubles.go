package oracle

import (
	"fmt"
	"slices"
	"time"
)

const (
	// allowedDelay is how late the bot may be with anything.
	allowedDelay = 2 * time.Minute
	// stoppedAfter is the default of thresholds.stopped.
	stoppedAfter = 15 * time.Minute
	// A stall, and a stream's health, take this long to show in its metrics.
	stallShowsAfter, healthShowsAfter = 40 * time.Minute, time.Hour
	day                               = 24 * time.Hour
)

type kind string

const (
	failure kind = "failure"
	pause   kind = "pause"
	stall   kind = "stall"
	stop    kind = "stop"
	miss    kind = "missed run"
)

// A trouble is something that the bot has to report.
type trouble struct {
	kind                 kind
	pipeline, job, cause string
	// The span is from when the bot may report it until when the bot may close it.
	Span
	// The bot may take toNotice to report it, and toClose to close it.
	toNotice, toClose time.Duration
	// optional is set if the promises allow for silence.
	optional bool
	// mustReopen is set if it has to come back when a person resolves it too soon.
	mustReopen bool
	retries    []Span
	// earlierJobs are the pipeline's earlier jobs, if a stream stopped in its first day. A thread may name one instead.
	earlierJobs []string
	lateLogs    time.Time

	observedState
}

func (t *trouble) String() string {
	return fmt.Sprintf("the %s of %s at %s (job %q, #%d)", t.kind, t.pipeline, formatTime(t.From), t.job, t.incident)
}

func formatTime(at time.Time) string { return at.UTC().Format("Jan 02 15:04") }

// troublesOf works out, from the jobs and deadlines alone, what went wrong and when it was put right.
func troublesOf(h History) (all []*trouble) {
	for _, job := range h.Jobs {
		if job.Stream {
			all = append(all, h.streamTroubles(job)...)
		} else {
			all = append(all, h.batchTroubles(job)...)
		}
	}
	all = append(all, h.misses()...)
	slices.SortStableFunc(all, func(a, b *trouble) int { return a.From.Compare(b.From) })
	return all
}

// batchTroubles returns a job's pause and its failure, which lasts until the same run succeeds.
// A job that was cancelled after at least the usual time counts as failed.
func (h History) batchTroubles(job Job) (all []*trouble) {
	if !job.Pause.From.IsZero() {
		all = append(all, &trouble{
			kind: pause, pipeline: job.Pipeline, job: job.ID, cause: job.Cause, Span: job.Pause,
			toNotice: allowedDelay, toClose: h.Usual + allowedDelay,
		})
	}
	timedOut := job.Outcome == Cancelled && job.Life.Until.Sub(job.Life.From) >= h.Usual
	if job.Outcome != Failed && !timedOut {
		return all
	}
	t := &trouble{
		kind: failure, pipeline: job.Pipeline, job: job.ID, cause: job.Cause,
		toNotice: allowedDelay, toClose: allowedDelay,
	}
	t.From, t.lateLogs = job.Life.Until, job.LateLogs
	for _, other := range h.Jobs {
		if other.Pipeline != job.Pipeline || other.Run != job.Run || other.Life.From.Before(t.From) {
			continue
		}
		t.retries = append(t.retries, other.Life)
		if other.Outcome == Succeeded && !reached(t.Until, other.Life.Until) {
			t.Until = other.Life.Until
		}
	}
	return append(all, t)
}

// streamTroubles returns a job's stalls, and its stop if it ended and no job replaced it within stoppedAfter.
func (h History) streamTroubles(job Job) (all []*trouble) {
	var replaced time.Time
	for _, other := range h.Jobs {
		isLater := other.Stream && other.Pipeline == job.Pipeline && other.Life.From.After(job.Life.From)
		if isLater && !reached(replaced, other.Life.From) {
			replaced = other.Life.From
		}
	}
	for _, span := range job.Stalls {
		if span.Until.IsZero() {
			span.Until = replaced
		}
		all = append(all, &trouble{
			kind: stall, pipeline: job.Pipeline, job: job.ID, cause: string(stall), Span: span,
			toNotice: stallShowsAfter, toClose: healthShowsAfter, mustReopen: true,
		})
	}
	gone := job.Life.Until.Add(stoppedAfter)
	if job.Outcome != "" && !reached(replaced, gone) {
		young := job.Life.Until.Sub(job.Life.From) < day
		t := &trouble{
			kind: stop, pipeline: job.Pipeline, job: job.ID, cause: string(stop), Span: Span{gone, replaced},
			toNotice: allowedDelay, toClose: healthShowsAfter,
			mustReopen: job.Expected, optional: young && !job.Expected,
		}
		for _, other := range h.Jobs {
			if young && other.Pipeline == job.Pipeline && other.Life.From.Before(job.Life.From) {
				t.earlierJobs = append(t.earlierJobs, other.ID)
			}
		}
		all = append(all, t)
	}
	return all
}

// misses returns a trouble for each deadline without a success in the second half of its span.
// Only a success before the next deadline settles it.
func (h History) misses() (all []*trouble) {
	for _, deadline := range h.Deadlines {
		secondHalf := Span{deadline.From.Add(deadline.Until.Sub(deadline.From) / 2), deadline.Until}
		if !h.firstEnd(deadline.Pipeline, Succeeded, secondHalf).IsZero() {
			continue
		}
		t := &trouble{
			kind: miss, pipeline: deadline.Pipeline, cause: string(miss), toNotice: allowedDelay, toClose: allowedDelay,
		}
		next := Span{From: deadline.Until}
		if i := slices.IndexFunc(h.Deadlines, func(d Deadline) bool {
			return d.Pipeline == deadline.Pipeline && d.From.Equal(deadline.Until)
		}); i >= 0 {
			next = h.Deadlines[i].Span
		}
		t.Span = Span{deadline.Until, h.firstEnd(deadline.Pipeline, Succeeded, next)}
		// If a run failed, that failure's thread tells of the deadline. An early success may be the last period's.
		t.optional = !h.firstEnd(deadline.Pipeline, Failed, deadline.Span).IsZero() ||
			!h.firstEnd(deadline.Pipeline, Succeeded, deadline.Span).IsZero()
		all = append(all, t)
	}
	return all
}

// firstEnd returns when a job of the pipeline first ended with the outcome within the span, or zero.
func (h History) firstEnd(pipeline string, outcome Outcome, within Span) (first time.Time) {
	for _, job := range h.Jobs {
		end := job.Life.Until
		if job.Pipeline == pipeline && job.Outcome == outcome && within.contains(end) && !reached(first, end) {
			first = end
		}
	}
	return first
}

// hasFreshSuccess reports whether a run of the pipeline succeeded with one job and no pause, wholly within the span.
func (h History) hasFreshSuccess(pipeline string, within Span) bool {
	return slices.ContainsFunc(h.Jobs, func(job Job) bool {
		isRerun := slices.ContainsFunc(h.Jobs, func(other Job) bool {
			return other.Pipeline == pipeline && other.Run == job.Run && other.ID != job.ID
		})
		inTime := within.contains(job.Life.From) && within.contains(job.Life.Until)
		return job.Pipeline == pipeline && job.Outcome == Succeeded && job.Pause.From.IsZero() && inTime && !isRerun
	})
}
