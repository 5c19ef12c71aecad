package watch

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/notice"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/times"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/checks"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
)

const (
	// listingOverlap covers a job whose end is listed later than it is dated.
	listingOverlap = 10 * time.Minute
	// firstLookBack is how far back the first sweep learns the pipelines' good runs.
	firstLookBack = 7 * 24 * time.Hour
	// jobLife is how long Dataflow remembers a job.
	jobLife = 30 * 24 * time.Hour
	// leastGoodStreamAge is how long a streaming job must have run to count as a good run.
	leastGoodStreamAge = time.Hour
	sweepBatch         = 200
)

// A sweepResult is what a project's last complete sweep saw.
type sweepResult struct {
	listed time.Time
	// active holds the jobs that had not ended.
	active []incident.Stream
	// successesKnown is the time up to which every success has been remembered.
	successesKnown time.Time
	// historyFrom is the time from which they have.
	historyFrom time.Time
}

// A sweep is one pass over a project's jobs.
type sweep struct {
	*Watcher
	project  string
	now      time.Time
	coverage incident.Coverage
	// waiting holds the families of the pipelines that wait for a rerun or a successor.
	waiting map[string]bool
	// unreplacedSince is when the oldest stream began that waits for a successor on a subscription, or zero.
	unreplacedSince time.Time
	// onSubscriptions are the occurrences of such streams.
	onSubscriptions []incident.Occurrence
	freshness       map[string]diagnostics.Series
	result          sweepResult
	// newest is when the latest of the listed jobs ended.
	newest time.Time
	// endedStreams are the listed streams that have ended, in any state.
	endedStreams []incident.Stream
}

// Sweep finds the trouble in a project that nobody announced, with one listing and one read of metrics.
func (w *Watcher) Sweep(ctx context.Context, project string) error {
	s := &sweep{Watcher: w, project: project, now: w.Clock.Now(), waiting: map[string]bool{}}
	if err := s.load(ctx); err != nil {
		return err
	}
	jobs, listErr := w.listJobs(ctx, gcp.Listing{Project: project, Since: s.listingStart()}, s.mayTakeOver)
	var metricsErr error
	if slices.ContainsFunc(jobs, isRunningStream) {
		s.freshness, metricsErr = w.Investigator.Google.Freshness(ctx, project, s.now)
	}
	for batch := range slices.Chunk(jobs, sweepBatch) {
		err := w.write(ctx, "store the listed jobs", func(tx *store.Tx) {
			for _, job := range batch {
				s.consider(tx, job, metricsErr == nil)
			}
		})
		if err != nil {
			return err
		}
	}
	err := w.write(ctx, "finish the sweep", func(tx *store.Tx) {
		if listErr == nil {
			s.coverage.Newest = times.Later(s.coverage.Newest, s.newest)
			w.noteCoverage(tx, w.coverageOf(tx, project, incident.StreamMetrics), metricsErr)
			s.followStoppedStreams(tx)
		}
		w.noteCoverage(tx, s.coverage, listErr)
	})
	if err == nil && listErr == nil {
		w.lastSweeps.put(project, s.result)
	}
	return errors.Join(wrap("list the jobs", listErr), wrap("read the streams' metrics", metricsErr), err)
}

// load reads what waits in the project, so that the listing can fetch the details of jobs that may settle it.
func (s *sweep) load(ctx context.Context) error {
	err := s.write(ctx, "start the sweep", func(tx *store.Tx) {
		s.coverage = s.coverageOf(tx, s.project, incident.JobListing)
		for _, o := range tx.PendingInProject(s.project) {
			if o.AwaitsRerun() || o.AwaitsSuccessor() {
				s.addWaiting(o.Pipeline, o.Job)
			}
			if o.AwaitsSuccessor() && slices.ContainsFunc(o.Job.Sources, incident.IsSubscription) {
				s.onSubscriptions = append(s.onSubscriptions, o)
			}
		}
		for _, stopped := range store.StoppedStreams(s.project).Get(tx) {
			s.addWaiting(stopped.Pipeline, stopped.Job)
		}
	})
	s.result = sweepResult{listed: s.now, successesKnown: s.now, historyFrom: s.coverage.First}
	if !s.Config.UsesLabels() { // the first sweep's listing has none
		s.result.historyFrom = s.coverage.First.Add(-firstLookBack)
	}
	return err
}

// addWaiting notes that a pipeline's job waits for a rerun or a successor.
func (s *sweep) addWaiting(pipeline string, job diagnostics.Job) {
	s.waiting[incident.Family(pipeline)] = true
	if slices.ContainsFunc(job.Sources, incident.IsSubscription) {
		s.unreplacedSince = times.Earlier(cmp.Or(s.unreplacedSince, job.Created), job.Created)
	}
}

// mayTakeOver reports whether a job is a stream that could be the successor of one that waits for a successor.
func (s *sweep) mayTakeOver(job diagnostics.Job) bool {
	recent := !s.unreplacedSince.IsZero() && !job.Created.Before(s.unreplacedSince)
	return job.Type == diagnostics.Streaming && (recent || s.hasWaiting(job))
}

// hasWaiting reports whether something of a job's pipeline waits for a rerun or a successor.
func (s *sweep) hasWaiting(job diagnostics.Job) bool {
	return s.waiting[incident.Family(s.Config.PipelineOf(job))]
}

// listingStart returns how far back to list ended jobs. It goes by Google's times too, so a wrong clock loses no job.
func (s *sweep) listingStart() time.Time {
	since := s.coverage.First.Add(-firstLookBack)
	if newest := s.coverage.Newest; !newest.IsZero() {
		since = slices.MinFunc([]time.Time{newest, s.coverage.Seen, s.now}, time.Time.Compare).Add(-listingOverlap)
	}
	return times.Later(since, s.now.Add(-jobLife))
}

// consider gives a listed job a look if it needs one. measured says whether the streams' metrics could be read.
func (s *sweep) consider(tx *store.Tx, job diagnostics.Job, measured bool) {
	if job.State.Ended() {
		s.considerEnded(tx, job)
		return
	}
	s.result.active = append(s.result.active, incident.Stream{Pipeline: s.Config.PipelineOf(job), Job: job})
	if isRunningStream(job) {
		s.considerStream(tx, job, measured)
		return
	}
	_, overdue := s.thresholdsFor(tx, job).Overdue(job, s.now)
	if !overdue && job.State != diagnostics.Paused && !s.hasWaiting(job) {
		return
	}
	if watch := s.loadWatch(tx, job); watch.Due.IsZero() {
		watch.Due = s.now
		tx.PutWatch(watch)
	}
}

// considerEnded has a job looked at, unless it ended before the first sweep: then only a success is remembered.
func (s *sweep) considerEnded(tx *store.Tx, job diagnostics.Job) {
	s.newest = times.Later(s.newest, job.StateChanged)
	if job.Type == diagnostics.Streaming {
		s.endedStreams = append(s.endedStreams, incident.Stream{Pipeline: s.Config.PipelineOf(job), Job: job})
	}
	if job.StateChanged.Before(s.coverage.First) {
		if job.State == diagnostics.Done && s.coverage.Seen.IsZero() {
			s.rememberGoodRun(tx, diagnostics.Run{Job: job}, s.now)
		}
		return
	}
	awaitsLook := applyNotice(tx, notice.Notice{Kind: notice.StateChange, Job: identifiers(job)}, s.now)
	if awaitsLook && job.StateChanged.Before(s.result.successesKnown) {
		s.result.successesKnown = job.StateChanged.Add(-time.Second)
	}
}

// loadWatch returns the job's stored watch, or a new one, with the job's identifiers and Noticed set to now. It stores
// nothing.
func (s *sweep) loadWatch(tx *store.Tx, job diagnostics.Job) incident.Watch {
	watch := tx.Watch(incident.WatchID(job.JobRef))
	watch.ID, watch.Noticed = incident.WatchID(job.JobRef), s.now
	watch.Job.JobRef, watch.Job.Name = job.JobRef, job.Name
	return watch
}

// considerStream has a running stream looked at if it is or was behind, or if occurrences wait for it to prove
// healthy. Otherwise it may become its pipeline's last good run.
func (s *sweep) considerStream(tx *store.Tx, job diagnostics.Job, measured bool) {
	limits, watch := s.Config.RouteFor(job).Thresholds, s.loadWatch(tx, job)
	wasLagging := watch.Lag > 0
	if measured {
		watch.Lag = lagOver(s.freshness[job.ID], limits.Freshness)
	}
	behind := watch.Lag > 0 || checks.Stuck(s.freshness[job.ID], s.now, limits.Stuck)
	stream := incident.Stream{Pipeline: s.Config.PipelineOf(job), Job: job}
	isSuccessor := s.mayTakeOver(job) && s.compareWithPending(tx, job, s.pendingRelatedTo(tx, stream))
	if !behind && !isSuccessor && !wasLagging {
		ranLongEnough := s.now.Sub(job.Created) > leastGoodStreamAge
		if ranLongEnough && s.goodRuns(job).Get(tx).Last.Job.Created.Before(job.Created) {
			s.rememberGoodRun(tx, diagnostics.Run{Job: job}, s.now)
		}
		return
	}
	if behind {
		watch.Alerted = s.now
	}
	if watch.Due.IsZero() {
		watch.Due = times.Later(s.now, job.Created.Add(warmUp))
	}
	tx.PutWatch(watch)
}

// pendingRelatedTo returns the pending occurrences of a stream's family, and those of jobs with its sources.
func (s *sweep) pendingRelatedTo(tx *store.Tx, stream incident.Stream) []incident.Occurrence {
	family := incident.Family(stream.Pipeline)
	pending := slices.DeleteFunc(tx.PendingWithPrefix(s.project, family), func(o incident.Occurrence) bool {
		return incident.Family(o.Pipeline) != family
	})
	for _, o := range s.onSubscriptions {
		if incident.Family(o.Pipeline) != family && slices.Equal(o.Job.Sources, stream.Job.Sources) {
			pending = append(pending, tx.Occurrence(o.ID))
		}
	}
	return pending
}

// lagOver returns the latest data freshness if that is over a ceiling, and otherwise zero. A zero ceiling is none.
func lagOver(freshness diagnostics.Series, ceiling time.Duration) time.Duration {
	if n := len(freshness.Points); n > 0 && ceiling > 0 {
		if lag := time.Duration(freshness.Points[n-1].Value) * time.Second; lag > ceiling {
			return lag
		}
	}
	return 0
}
