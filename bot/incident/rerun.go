package incident

import (
	"regexp"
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
)

// Reruns reports whether a successful job did the work of an earlier, failed one of the same pipeline.
// In doubt it says no: a run wrongly thought rerun is data silently missing.
func Reruns(success, failed diagnostics.Job) bool {
	if success.Created.Before(failed.Created) {
		return false
	}
	named, failedNamed := stampIn(success.Name), stampIn(failed.Name)
	selected, wanted := selection(success.Parameters), selection(failed.Parameters)
	switch {
	case len(wanted) > 0:
		return hasAll(success.Parameters, wanted)
	case failed.Parameters == nil && len(selected) > 0:
		// Without its options, only a failed launch's name can say what it was for.
		return named.date != "" && success.Name == failed.Name
	case named.date != "" || failedNamed.date != "":
		return named.samePeriod(failedNamed)
	case len(selected) > 0 && !success.Created.Truncate(day).Equal(failed.Created.Truncate(day)):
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
		if period.MatchString(value) || slicing.MatchString(name) && strings.ContainsAny(value, "0123456789") {
			selected[name] = value
		}
	}
	return selected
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

// ReplacedBy reports whether a running streaming job of the occurrence's pipeline has taken over from its job.
func (o Occurrence) ReplacedBy(job diagnostics.Job) bool {
	return o.Job.State.Ended() && o.Job.Type != diagnostics.Batch && job.Created.After(o.Job.Created)
}
