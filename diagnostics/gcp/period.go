package gcp

import (
	"cmp"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
)

const (
	// recentPast is how much of a streaming job's life is read.
	recentPast = 2 * time.Hour
	// A job older than youngJob is looked up before its logs, as it may have ended long ago or streamed for weeks.
	youngJob = 24 * time.Hour
	// retention is how long Google keeps ended jobs and, by default, logs.
	retention = 30 * 24 * time.Hour
	// margin allows for clocks that differ, and for workers that log as they shut down.
	margin = 10 * time.Minute
)

// A period is the time over which a job's logs are read. Logging searches a short one faster.
type period struct {
	since, until time.Time
	// partial is set if it leaves out the job's earlier life.
	partial bool
}

// periodOf returns a job's whole life, or the recent past of a stream.
func periodOf(job diagnostics.Job, now time.Time) period {
	end := endOf(job, now)
	created := cmp.Or(job.Created, Earliest(job.ID))
	if created.IsZero() || created.After(end.Add(margin)) {
		created = end.Add(-retention)
	}
	if recent := end.Add(-recentPast); job.Type == diagnostics.Streaming && recent.After(created) {
		return period{since: recent, until: end.Add(margin), partial: true}
	}
	return period{since: created.Add(-margin), until: end.Add(margin)}
}

// endOf is when the job ended, or now if it has not or that is unknown.
func endOf(job diagnostics.Job, now time.Time) time.Time {
	if job.State.Ended() {
		return cmp.Or(job.StateChanged, now)
	}
	return now
}

// hasVaguePeriod reports whether so little is known of a job that its period may be far too long.
func hasVaguePeriod(job diagnostics.Job, now time.Time) bool {
	isBounded := job.Type != "" && job.State.Ended() && !job.StateChanged.IsZero()
	return !isBounded && now.Sub(cmp.Or(job.Created, Earliest(job.ID))) > youngJob
}
