package watch

import (
	"slices"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/store"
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
		replacement, replaced := stopped.ReplacementAmong(s.fleet.active)
		handedOn := false
		for _, ended := range s.endedStreams { // a replacement may have run, and stopped, since the last sweep
			if ended.Succeeds(stopped.Stream) {
				stopped.LastRunning = later(stopped.LastRunning, ended.Job.StateChanged)
				handedOn = handedOn || ended.Job.StateChanged.Sub(ended.Job.Created) >= established
			}
		}
		switch {
		case !s.isAwaited(stopped.Job): // it stopped during this sweep, whose listing lacks the sources to compare
		case handedOn, replaced && s.now.Sub(replacement.Created) >= established:
			continue
		case replaced:
			stopped.LastRunning = s.now
		case s.now.Sub(stopped.LastRunning) >= s.Config.RouteFor(stopped.Job).Thresholds.Stopped:
			s.recordStopped(tx, stopped)
			continue
		}
		followed = append(followed, stopped)
	}
	fact.Put(tx, followed, s.now)
}

// recordStopped records nothing if a thread already says that the pipeline is down, as after a failed replacement.
func (s *sweep) recordStopped(tx *store.Tx, stopped incident.StoppedStream) {
	job := stopped.Job
	toldOf := func(o incident.Occurrence) bool {
		samePlace := o.Job.Region == "" || o.Job.Region == job.Region
		return o.Kind == incident.NotRunning || o.AwaitsSuccessor() && samePlace && !o.At.Before(job.StateChanged)
	}
	if !slices.ContainsFunc(s.pendingOfFamily(tx, stopped.Pipeline), toldOf) {
		o := s.occurrenceOf(tx, incident.WatchID(job.JobRef)+"#stopped", incident.Stopped, job, job.StateChanged)
		s.record(tx, lifecycle.At(tx, s.now), o, stoppedReport(job))
	}
}
