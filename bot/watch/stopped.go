package watch

import (
	"slices"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/times"
	"github.com/flowmedic/flowmedic/diagnostics"
)

// awaitReplacement has the sweep follow a stream that was stopped.
func (w *Watcher) awaitReplacement(tx *store.Tx, job diagnostics.Job) {
	fact := store.StoppedStreams(job.Project)
	all := slices.DeleteFunc(fact.Get(tx), func(s incident.StoppedStream) bool { return s.Job.ID == job.ID })
	stream := incident.Stream{Pipeline: w.Config.PipelineOf(job), Job: job}
	fact.Put(tx, append(all, incident.StoppedStream{Stream: stream, LastRunning: job.StateChanged}), w.Clock.Now())
}

// followStoppedStreams records the streams that have been gone for too long. It follows a replacement until that
// is established itself, as a deployment can also go wrong at its second attempt.
func (s *sweep) followStoppedStreams(tx *store.Tx) {
	fact := store.StoppedStreams(s.project)
	all := fact.Get(tx)
	if len(all) == 0 {
		return
	}
	var followed []incident.StoppedStream
	for _, stopped := range all {
		hadLastingReplacement := false
		for _, ended := range s.endedStreams {
			switch job := ended.Job; {
			case job.ID == stopped.Job.ID:
				stopped.Job.State, stopped.Job.StateChanged = job.State, job.StateChanged
				stopped.LastRunning = times.Later(stopped.LastRunning, job.StateChanged)
			case job.State != diagnostics.Failed && ended.TakesOverFrom(stopped.Stream):
				// A replacement has run, and stopped, since the last sweep.
				stopped.LastRunning = times.Later(stopped.LastRunning, job.StateChanged)
				if job.StateChanged.Sub(job.Created) >= leastEstablishedAge {
					hadLastingReplacement = true
				}
			}
		}
		replacement, replaced := stopped.ReplacementAmong(s.result.active)
		switch {
		case !s.hasWaiting(stopped.Job): // it stopped during this sweep, whose listing lacks the sources to compare
		case hadLastingReplacement, replaced && s.now.Sub(replacement.Job.Created) >= leastEstablishedAge:
			continue
		case replaced:
			stopped.LastRunning = s.now
			if isRunningStream(replacement.Job) {
				stopped.Stream = replacement
			}
		case stopped.Job.State == diagnostics.Failed || stopped.Job.State == diagnostics.Done: // that is told elsewhere
			continue
		case s.now.Sub(stopped.LastRunning) >= s.Config.RouteFor(stopped.Job).Thresholds.Stopped:
			s.recordStopped(tx, stopped)
			continue
		}
		followed = append(followed, stopped)
	}
	fact.Put(tx, followed, s.now)
}

// recordStopped records a stream that nothing has replaced, unless a pending occurrence already says that its pipeline
// is down, as after a failed replacement.
func (s *sweep) recordStopped(tx *store.Tx, stopped incident.StoppedStream) {
	job := stopped.Job
	alreadyReported := func(o incident.Occurrence) bool {
		samePlace := o.Job.Region == "" || o.Job.Region == job.Region
		failedSince := o.AwaitsSuccessor() && samePlace && !o.At.Before(job.StateChanged)
		return o.Kind == incident.NotRunning || failedSince
	}
	if !slices.ContainsFunc(s.pendingRelatedTo(tx, stopped.Stream), alreadyReported) {
		expected := slices.ContainsFunc(s.Config.Expect, func(e config.Expectation) bool {
			family := incident.Family(stopped.Pipeline)
			return e.Running && (e.Covers(job.Project, stopped.Pipeline) || e.Covers(job.Project, family))
		})
		o := s.occurrenceOf(tx, incident.WatchID(job.JobRef)+"#stopped", incident.Stopped, job, job.StateChanged)
		s.record(tx, lifecycle.At(tx, s.now), o, stoppedReport(job, expected))
	}
}
