package incident

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
)

const (
	// sameDayLaunches is how far apart two launches can be and still be taken to work out the same "today".
	sameDayLaunches = 12 * time.Hour
	// scheduleJitter is how far from whole hours apart two launches can be and still be taken for a schedule's.
	scheduleJitter = 2 * time.Minute
)

// A Difference is one way in which a later run is not a failed one. A value that was not given is "".
type Difference struct {
	Name string `json:"name"`
	Was  string `json:"was,omitempty"`
	Is   string `json:"is,omitempty"`
	// Unknown is set if the failed run may have had the option all the same.
	Unknown bool `json:"unknown,omitempty"`
}

// A RerunPolicy says which later runs of a pipeline do the work of an earlier one.
type RerunPolicy struct {
	// Options are the only options that tell runs apart. Without any, all do.
	Options []string
	// AnySuccess is set if every run does all the work, as a full snapshot does.
	AnySuccess bool
	// Earlier are the pipeline's good runs, from which its defaults are known.
	Earlier []Success
}

// Differences returns what keeps a later run from being a rerun of a failed one. In doubt it returns something:
// a run wrongly thought rerun is data silently missing.
func (p RerunPolicy) Differences(failed, later Run) (differences []Difference) {
	sameSteps := failed.Graph != "" && failed.Graph == later.Graph
	if failed.Unnamed && !sameSteps {
		differences = append(differences, Difference{Name: "steps"})
	}
	if p.AnySuccess {
		return differences
	}
	if !samePeriod(failed, later) {
		differences = append(differences, Difference{Name: "date in the name", Was: failed.Dates, Is: later.Dates})
	}
	bothNumbered := failed.Number != "" && later.Number != ""
	if bothNumbered && failed.Number != later.Number { // it is rare for both numbers to be random
		differences = append(differences, Difference{Name: "number in the name", Was: failed.Number, Is: later.Number})
	}
	for _, key := range p.keysToCompare(failed, later) {
		was, given := failed.Options[key]
		is := later.Options[key]
		if !was.equal(is) && (given || !p.isImplied(failed, key, is)) {
			differences = append(differences, Difference{
				Name: cmp.Or(was.Name, is.Name), Was: was.Text, Is: is.Text, Unknown: !given && failed.Partial,
			})
		}
	}
	return differences
}

// samePeriod reports whether two runs are for the same day or hour, going by their names and launch times.
func samePeriod(failed, later Run) bool {
	switch {
	case failed.Dates == later.Dates:
		return true
	case failed.Period != later.Period:
		return false
	}
	// Only the launch times differ, from which a job may work out which day or hour it is for.
	apart := later.Launched.Sub(failed.Launched)
	wholeHours := apart.Round(time.Hour)
	nextOnSchedule := wholeHours > 0 && (apart-wholeHours).Abs() < scheduleJitter && apart < sameDayLaunches
	dayIsGiven := failed.Period != "" || failed.hasDatedOption()
	return !nextOnSchedule && (dayIsGiven || apart < sameDayLaunches)
}

// keysToCompare returns the sorted keys of the policy's options that either run has. If there are none, as after a
// misspelling, it returns the keys of all their options.
func (p RerunPolicy) keysToCompare(failed, later Run) []string {
	all := slices.Concat(slices.Collect(maps.Keys(failed.Options)), slices.Collect(maps.Keys(later.Options)))
	slices.Sort(all)
	all = slices.Compact(all)
	if named := p.policyKeysAmong(all); len(named) > 0 {
		return named
	}
	return all
}

// policyKeysAmong returns those of the keys that belong to the policy's Options.
func (p RerunPolicy) policyKeysAmong(keys []string) []string {
	return slices.DeleteFunc(slices.Clone(keys), func(key string) bool {
		return !slices.ContainsFunc(p.Options, func(name string) bool { return optionKey(name) == key })
	})
}

// isImplied reports whether a partly known run must have had an option too: it holds the date in the run's name,
// or every good run before had the same value.
func (p RerunPolicy) isImplied(failed Run, key string, option Option) bool {
	if !failed.Partial {
		return false
	}
	if date := option.date(); date != "" && date == failed.Dates {
		return true
	}
	seen := false
	for _, good := range p.Earlier {
		if good.Run.Partial || !good.Run.Launched.Before(failed.Launched) {
			continue
		}
		if !option.equal(good.Run.Options[key]) {
			return false
		}
		seen = true
	}
	return seen
}

// A Candidate is a success that differs from a failed run, but that a person may count as its rerun.
type Candidate struct {
	JobID       string       `json:"jobId"`
	Differences []Difference `json:"differences"`
}

// Distance says how far the candidate is from the failed run: one for each difference, and far more for another date.
func (c Candidate) Distance() int {
	const otherDate = 100
	distance := len(c.Differences)
	for _, difference := range c.Differences {
		was, is := Option{Text: difference.Was}, Option{Text: difference.Is}
		if was.date() != is.date() || strings.HasPrefix(difference.Name, "date in") {
			distance += otherDate
		}
	}
	return distance
}

// HasCandidate reports whether this job is the success that a person may count as the occurrence's rerun.
func (o Occurrence) HasCandidate(jobID string) bool {
	return o.Candidate != nil && o.Candidate.JobID == jobID
}

// NearestCandidate returns the pending occurrence whose candidate differs least, or false if none has a candidate. A
// jobID other than "" limits it to the occurrences whose candidate is that job.
func NearestCandidate(all []Occurrence, jobID string) (nearest Occurrence, found bool) {
	for _, o := range all {
		offered := o.Pending() && o.Candidate != nil && (jobID == "" || o.Candidate.JobID == jobID)
		if offered && (!found || o.Candidate.Distance() <= nearest.Candidate.Distance()) {
			nearest, found = o, true
		}
	}
	return nearest, found
}

// Settle returns a pipeline's pending occurrences, in the same order, as they stand after one of its jobs has
// succeeded: settled, marked as Skipped with the success as a candidate, or unchanged.
func (p RerunPolicy) Settle(pending []Occurrence, success Success) []Occurrence {
	after, settledAny := slices.Clone(pending), !success.MadeUpFor.IsZero()
	candidates := map[int]*Candidate{}
	for i := range after {
		o := &after[i]
		switch {
		case o.Job.ID == success.JobID && (o.Ongoing() || o.Kind == Missed):
			o.Outcome, o.Job.State, o.Job.StateChanged = Recovered, diagnostics.Done, success.Ended
		case o.Job.ID == success.JobID || !o.AwaitsRerun() || !o.precedes(success):
			continue
		default:
			if differences := p.differencesFrom(*o, success); len(differences) > 0 {
				candidates[i] = &Candidate{JobID: success.JobID, Differences: differences}
				continue
			}
			o.Outcome = o.rerunOutcome(success)
		}
		settledAny = true
	}
	for i, candidate := range candidates {
		o := &after[i]
		if settledAny { // the rerun of one run does not mark the others as skipped, unless they were missed
			if o.HasCandidate(success.JobID) {
				o.Skipped, o.Candidate = false, nil
			}
			o.Skipped = o.Skipped || o.Kind == Missed
			continue
		}
		o.Skipped = true
		if o.Candidate == nil || candidate.Distance() <= o.Candidate.Distance() {
			o.Candidate = candidate
		}
	}
	return after
}

// differencesFrom returns what keeps a success from being an occurrence's rerun, or nil. A missed run has no options to
// compare, so any success is its rerun until a later deadline has been missed too.
func (p RerunPolicy) differencesFrom(o Occurrence, success Success) []Difference {
	if o.Kind != Missed {
		return p.Differences(o.Run, success.Run)
	}
	if p.AnySuccess || !o.MissedAgain {
		return nil
	}
	return []Difference{{Name: "scheduled time"}}
}

// precedes reports whether a success is late enough to be the occurrence's rerun: it was launched no earlier than the
// failed run, or it ended after the missed deadline.
func (o Occurrence) precedes(success Success) bool {
	if o.Kind == Missed {
		return success.Ended.After(o.At)
	}
	return !success.Run.Launched.Before(o.Run.Launched)
}

// rerunOutcome returns Flaky if the success was launched within the retry window of a failure, and otherwise Rerun.
func (o Occurrence) rerunOutcome(success Success) Outcome {
	const leastWindow = time.Minute
	if o.Kind != Missed && success.Run.Launched.Sub(o.At) <= max(o.Route.RetryWindow, leastWindow) {
		return Flaky
	}
	return Rerun
}

// A Retry is a later job of a failed run that has not ended yet.
type Retry struct {
	// JobID is "" while none is under way.
	JobID string    `json:"jobId,omitempty"`
	Since time.Time `json:"since,omitzero"`
	// HoldUntil is as long as the page waits. Only the first retry sets it, so that a chain of them cannot hold it for
	// ever.
	HoldUntil time.Time `json:"holdUntil,omitzero"`
}

// During returns the occurrence with its Retry set if the job is an active retry of it, or with Retry.JobID cleared if
// the job no longer is. usual is how long the pipeline's runs take, or zero if that is not known.
func (p RerunPolicy) During(o Occurrence, job diagnostics.Job, usual time.Duration) Occurrence {
	const leastMargin = 15 * time.Minute
	switch {
	case !p.isRetry(o, job):
		if o.Retry.JobID == job.ID {
			o.Retry.JobID = ""
		}
	case o.Retry.JobID == "":
		usual = cmp.Or(usual, o.At.Sub(o.Run.Launched))
		limit := job.Created.Add(usual + max(usual/2, leastMargin))
		o.Retry = Retry{JobID: job.ID, Since: job.Created, HoldUntil: cmp.Or(o.Retry.HoldUntil, limit)}
	}
	return o
}

// isRetry reports whether a job is active, was launched after the occurrence, and is not known to do other work.
func (p RerunPolicy) isRetry(o Occurrence, job diagnostics.Job) bool {
	working := job.State == diagnostics.Queued || job.State == diagnostics.Pending || job.State == diagnostics.Running
	rerunnable := o.AwaitsRerun() && o.Kind != Missed && job.Type != diagnostics.Streaming
	isLaterJob := job.ID != o.Job.ID && !job.Created.Before(o.At)
	if !working || !rerunnable || !isLaterJob {
		return false
	}
	run := RunOf(job)
	if job.Parameters == nil { // a template that is still launching has only its name
		return !run.Unnamed && samePeriod(o.Run, run)
	}
	return !slices.ContainsFunc(p.Differences(o.Run, run), func(d Difference) bool { return !d.Unknown })
}
