package incident

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// successorHold is how long a page waits for a new stream to start and prove healthy.
const successorHold = 25 * time.Minute

var versionEnding = lazyregexp.New(`[-_](v\d+([-_]\d+){0,2}|blue|green)$`)

// Family is a pipeline's name without a version, which a stream may change when it is deployed again.
func Family(pipeline string) string { return versionEnding.ReplaceAllString(pipeline, "") }

// A Stream is a streaming job, or a launch that may have been one, with its pipeline.
type Stream struct {
	Pipeline string          `json:"pipeline"`
	Job      diagnostics.Job `json:"job"`
}

// TakesOverFrom reports whether the stream does the work of an earlier one: it has the same pipeline, region and
// sources. Under another name it counts if it reads the same subscription, or is another version with the same sources.
func (s Stream) TakesOverFrom(earlier Stream) bool {
	job, old := s.Job, earlier.Job
	sourcesKnown := len(job.Sources) > 0 && len(old.Sources) > 0
	otherRegion := old.Region != "" && job.Region != old.Region
	switch {
	case job.ID == old.ID || otherRegion || job.Created.Before(old.Created):
		return false
	case old.ID != "" && job.Replaces == old.ID:
		return true
	case sourcesKnown:
		sameWork := Family(s.Pipeline) == Family(earlier.Pipeline) || slices.ContainsFunc(old.Sources, IsSubscription)
		return sameWork && slices.Equal(job.Sources, old.Sources)
	}
	return s.Pipeline == earlier.Pipeline
}

// IsSubscription reports whether a source is the full name of a Pub/Sub subscription.
func IsSubscription(source string) bool {
	return strings.HasPrefix(source, "projects/") && strings.Contains(source, "/subscriptions/")
}

// Beside returns the occurrence with Successor set if a running stream has taken over from its job, or with
// StillRunning set if its job was a failed update of that stream. Otherwise it is unchanged.
func (o Occurrence) Beside(running Stream) Occurrence {
	if !o.AwaitsSuccessor() {
		return o
	}
	job, earlier := running.Job, Stream{Pipeline: o.Pipeline, Job: o.Job}
	earlier.Job.Created = cmp.Or(o.Job.Created, o.Run.Launched)
	if !Described(o.Job) && o.Job.ID != "" { // nothing is known of it but when it was reported
		earlier.Job.Created = o.At
	}
	// Only an update may share a running job's name.
	failedUpdate := o.Kind == Failure && job.Name == o.Job.Name && job.Region == o.Job.Region
	switch {
	case running.TakesOverFrom(earlier):
		o.Successor, o.StillRunning = job.ID, ""
		o.Retry.HoldUntil = cmp.Or(o.Retry.HoldUntil, job.Created.Add(successorHold))
	case failedUpdate && job.Created.Before(o.Job.Created):
		o.StillRunning = job.ID
	}
	return o
}

// A StoppedStream follows the work of a stream that was cancelled, drained or updated. Its job is the last to have
// done that work: the stream itself, or a replacement that is not established yet.
type StoppedStream struct {
	Stream
	// LastRunning is when it, or a replacement, was last known to be active.
	LastRunning time.Time `json:"lastRunning"`
}

// ReplacementAmong returns the active job that has taken over, or that is being launched and may be about to. It
// reports false if there is none.
func (s StoppedStream) ReplacementAmong(active []Stream) (replacement Stream, found bool) {
	for _, stream := range active {
		if launching := stream.Job.Type == ""; launching && Family(stream.Pipeline) == Family(s.Pipeline) {
			stream.Pipeline = s.Pipeline
		}
		takesOver := stream.Job.Type != diagnostics.Batch && stream.TakesOverFrom(s.Stream)
		if stream.Job.ID == s.Job.ID || takesOver {
			return stream, true
		}
	}
	return replacement, false
}
