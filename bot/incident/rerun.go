package incident

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
)

const day = 24 * time.Hour

var (
	// period matches a date, with its hour if it has one, as it appears in names, paths and partition filters.
	period = regexp.MustCompile(`(?i)(?:^|\D)(20\d\d)[-_/]?(?:month=)?(0[1-9]|1[0-2])[-_/]?(?:day=)?([0-2]\d|3[01])(?:[-_/t ]?([0-2]\d)((?:[-_:]?[0-5]\d){0,2}))?(?:\D|$)`)
	// slicing matches the names of options that select a slice of the input.
	slicing = regexp.MustCompile(`(?i)date|day|hour|month|week|partition|batch_?id|shard|start|end$|since|until`)
	// naming matches the names of options that say whose data a run is for, or where it is.
	naming = regexp.MustCompile(`(?i)input|output|source|dest|target|table|dataset|path|file|query|tenant|customer|client|account|country|market`)
)

// Reruns reports whether a successful job did the work of an earlier, failed one of the same pipeline.
// In doubt it says no: a run wrongly thought rerun is data silently missing.
func Reruns(success, failed diagnostics.Job) bool {
	if success.Created.Before(failed.Created) {
		return false
	}
	named, failedNamed := stampIn(success.Name), stampIn(failed.Name)
	wanted := selection(failed.Parameters)
	switch {
	case !hasAll(success.Parameters, wanted):
		return false
	case slices.ContainsFunc(slices.Collect(maps.Values(wanted)), period.MatchString):
		return true // whatever date the names have is only that of the launch
	case failed.Parameters == nil && sliced(success.Parameters):
		// Without its options, only a failed launch's name can say what it was for.
		return named.date != "" && success.Name == failed.Name
	case named.date != "" || failedNamed.date != "":
		return named.samePeriod(failedNamed)
	case sliced(success.Parameters) && !sliced(failed.Parameters) && !success.Created.Truncate(day).Equal(failed.Created.Truncate(day)):
		return false // the date was left to its default, which has moved on
	}
	return hasAll(success.Parameters, failed.Parameters)
}

// hasAll allows for extra parameters: a launch that failed has only those it was given, and none of the defaults.
func hasAll(parameters, wanted map[string]string) bool {
	for name, value := range wanted {
		if parameters[name] != value {
			return false
		}
	}
	return true
}

// selection returns the parameters that say which part of the data a run is for.
func selection(parameters map[string]string) map[string]string {
	selected := map[string]string{}
	for name, value := range parameters {
		if isSlice(name, value) || naming.MatchString(name) {
			selected[name] = value
		}
	}
	return selected
}

func isSlice(name, value string) bool {
	return period.MatchString(value) || slicing.MatchString(name) && strings.ContainsAny(value, "0123456789")
}

func sliced(parameters map[string]string) bool {
	for name, value := range parameters {
		if isSlice(name, value) {
			return true
		}
	}
	return false
}

// A stamp is the date in a job's name. It has an hour only if its time is on the hour, as a schedule's is
// and the moment of a launch is not.
type stamp struct{ date, hour string }

func stampIn(name string) stamp {
	parts := period.FindStringSubmatch(name)
	if parts == nil {
		return stamp{}
	}
	found := stamp{date: parts[1] + parts[2] + parts[3]}
	if strings.Trim(parts[5], "0-_:") == "" {
		found.hour = parts[4]
	}
	return found
}

func (s stamp) samePeriod(other stamp) bool {
	return s.date == other.date && (s.hour == other.hour || s.hour == "" || other.hour == "")
}

// After returns the occurrence as it stands once a job of its pipeline has succeeded.
func (o Occurrence) After(success diagnostics.Job) Occurrence {
	switch {
	case success.ID == o.Job.ID:
		if o.Kind != NoOutput {
			o.Outcome, o.Job = Recovered, success
		}
	case !o.Job.State.Ended() || o.Job.Type == diagnostics.Streaming || success.Created.Before(o.Job.Created):
	case !Reruns(success, o.Job):
		o.Skipped = true
	case success.Created.Sub(o.At) <= max(o.Route.RetryWindow, time.Minute):
		o.Outcome = Flaky
	default:
		o.Outcome = Rerun
	}
	return o
}

// Beside returns the occurrence as it stands while a streaming job of its pipeline runs: one that has taken over
// from its job, one that its job failed to take over from, or a mere sibling, as in another region.
func (o Occurrence) Beside(running diagnostics.Job) Occurrence {
	if !o.Job.State.Ended() || o.Job.Type == diagnostics.Batch {
		return o
	}
	sameName := running.Name == o.Job.Name && running.Region == o.Job.Region
	switch {
	case running.Created.After(o.At) || sameName && Described(o.Job) && running.Created.After(o.Job.Created):
		o.Successor, o.StillRunning = running.ID, ""
	case sameName && o.Kind == Failure && running.Created.Before(o.Job.Created): // only an update may share a running job's name
		o.StillRunning = running.ID
	}
	return o
}
