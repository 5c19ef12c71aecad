package oracle

import (
	"fmt"
	"slices"
	"time"
)

const (
	// slack is how late the bot may be with anything.
	slack = 2 * time.Minute
	// stoppedAfter is the default of thresholds.stopped.
	stoppedAfter = 15 * time.Minute
	// A stall, and a stream's health, take this long to show in its metrics.
	stallShows, healthShows = 40 * time.Minute, time.Hour
	day                     = 24 * time.Hour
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
	// It may be reported from its From, and closed from its Until.
	Span
	// The bot may take toNotice to report it, and toClose to close it.
	toNotice, toClose time.Duration
	// optional is set if the promises allow for silence.
	optional bool
	// lasting is set if it has to come back when a person resolves it too soon.
	lasting bool
	retries []Span
	// standsIn are the earlier jobs of a stream whose own job was young.
	standsIn []string
	lateLogs time.Time

	standing
}

func (t *trouble) String() string {
	return fmt.Sprintf("the %s of %s at %s (job %q, #%d)", t.kind, t.pipeline, clock(t.From), t.job, t.incident)
}

func clock(at time.Time) string { return at.UTC().Format("Jan 02 15:04") }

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

func (h History) batchTroubles(job Job) (all []*trouble) {
	if !job.Pause.From.IsZero() {
		all = append(all, &trouble{
			kind: pause, pipeline: job.Pipeline, job: job.ID, cause: job.Cause, Span: job.Pause,
			toNotice: slack, toClose: h.Usual + slack,
		})
	}
	timedOut := job.Outcome == Cancelled && job.Life.Until.Sub(job.Life.From) >= h.Usual
	if job.Outcome != Failed && !timedOut {
		return all
	}
	t := &trouble{kind: failure, pipeline: job.Pipeline, job: job.ID, cause: job.Cause, toNotice: slack, toClose: slack}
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
			toNotice: stallShows, toClose: healthShows, lasting: true,
		})
	}
	gone := job.Life.Until.Add(stoppedAfter)
	if job.Outcome != "" && !reached(replaced, gone) {
		young := job.Life.Until.Sub(job.Life.From) < day
		t := &trouble{
			kind: stop, pipeline: job.Pipeline, job: job.ID, cause: string(stop), Span: Span{gone, replaced},
			toNotice: slack, toClose: healthShows, lasting: job.Expected, optional: young && !job.Expected,
		}
		for _, other := range h.Jobs {
			if young && other.Pipeline == job.Pipeline && other.Life.From.Before(job.Life.From) {
				t.standsIn = append(t.standsIn, other.ID)
			}
		}
		all = append(all, t)
	}
	return all
}

// misses are the deadlines without a success. A later success settles only the latest of them.
func (h History) misses() (all []*trouble) {
	for _, deadline := range h.Deadlines {
		secondHalf := Span{deadline.From.Add(deadline.Until.Sub(deadline.From) / 2), deadline.Until}
		if !h.firstEnd(deadline.Pipeline, Succeeded, secondHalf).IsZero() {
			continue
		}
		t := &trouble{kind: miss, pipeline: deadline.Pipeline, cause: string(miss), toNotice: slack, toClose: slack}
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
		if job.Pipeline == pipeline && job.Outcome == outcome && within.holds(end) && !reached(first, end) {
			first = end
		}
	}
	return first
}

// hasFreshSuccess reports whether a run of the pipeline succeeded at its first attempt, wholly within the span.
func (h History) hasFreshSuccess(pipeline string, within Span) bool {
	return slices.ContainsFunc(h.Jobs, func(job Job) bool {
		isRerun := slices.ContainsFunc(h.Jobs, func(other Job) bool {
			return other.Pipeline == pipeline && other.Run == job.Run && other.ID != job.ID
		})
		inTime := within.holds(job.Life.From) && within.holds(job.Life.Until)
		return job.Pipeline == pipeline && job.Outcome == Succeeded && job.Pause.From.IsZero() && inTime && !isRerun
	})
}
