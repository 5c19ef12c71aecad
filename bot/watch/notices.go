package watch

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/notice"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/times"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/diagnostics"
)

const noticeBatch = 200

// TakeNotices turns a batch of stored notices into watches.
func (w *Watcher) TakeNotices(ctx context.Context) error {
	now := w.Clock.Now()
	defer w.Changed()
	return w.Term.Write(ctx, "turn notices into watches", func(tx *store.Tx) {
		for _, n := range tx.TakeNotices(noticeBatch) {
			n.At = cmp.Or(n.At, now)
			switch {
			case n.Kind == notice.Test:
				answer := store.Answer{Channel: w.Config.Channel, Pages: []chat.Message{view.TestReceived()}}
				tx.Say("test-"+n.Key, answer, now)
			case n.Kind == notice.Rejected:
				takeRejection(tx, n, now)
			case n.Kind != notice.StateChange || w.isWorthALook(tx, n.Job):
				applyNotice(tx, n, now)
			}
		}
	})
}

// isWorthALook reports whether a job's new state can matter: it has ended or paused, or it may be a retry.
func (w *Watcher) isWorthALook(tx *store.Tx, job diagnostics.Job) bool {
	return job.State.Ended() || job.State == diagnostics.Paused ||
		slices.ContainsFunc(tx.PendingOfPipeline(job.Project, w.Config.PipelineOf(job)),
			incident.Occurrence.AwaitsRerun)
}

// applyNotice stores a notice in its job's watch, which it creates if need be. It reports false, and does nothing, if
// the job was already seen to end, or if an alert closed on a job that is not being looked at.
func applyNotice(tx *store.Tx, n notice.Notice, now time.Time) (applied bool) {
	n.At = cmp.Or(n.At, now)
	id := incident.WatchID(n.Job.JobRef)
	if n.Job.ID == "" {
		id = n.Job.Project + "/alert/" + n.Job.Region + "/" + n.Job.Name + "/" + strconv.FormatInt(n.At.Unix(), 10)
	}
	watch := tx.Watch(id)
	closesIdleAlert := n.Kind == notice.AlertClosed && watch.Due.IsZero()
	if !watch.Ended.IsZero() || closesIdleAlert {
		return false
	}
	watch.ID = id
	tx.PutWatch(afterNotice(watch, n, now))
	return true
}

// afterNotice returns a watch as it stands after a notice. Notices come repeated and in any order, so none undoes
// another.
func afterNotice(watch incident.Watch, n notice.Notice, now time.Time) incident.Watch {
	watch.Noticed = now
	watch.Job.JobRef, watch.Job.Name = n.Job.JobRef, cmp.Or(watch.Job.Name, n.Job.Name)
	if n.Job.ID == "" {
		watch.Job.StateChanged = n.At
	}
	if n.Kind == notice.FailureAlert {
		n.Job.State = diagnostics.Failed
	}
	switch {
	case n.Job.State.Ended() || n.Kind == notice.StateChange:
		if n.Job.State.Ended() || !watch.Job.State.Ended() {
			watch.Job.State = n.Job.State
		}
		watch.Changes++
		watch.LookBy(now)
	case n.Kind == notice.ErrorLogged:
		// A job may log thousands, and they must not each cost a look.
		watch.ErrorLogged = now
		if watch.Due.IsZero() {
			watch.Due = times.Later(now, watch.Examined.Add(streamingInterval))
		}
	case n.Kind == notice.LagAlert:
		watch.Alerted = now
		fallthrough
	default:
		watch.LookBy(times.Later(now, watch.Examined.Add(pollInterval)))
	}
	return watch
}

// takeRejection stores in a watch an orchestrator's notice that a task failed. The notice may give its job's id, only
// its name, or neither.
func takeRejection(tx *store.Tx, n notice.Notice, now time.Time) {
	launch := incident.FailedLaunch{
		Pipeline: n.Pipeline, Error: n.Error, Link: n.Link, Report: n.Report,
		Parameters: n.Job.Parameters, Digests: n.Job.Digests,
	}
	id, job := incident.WatchID(n.Job.JobRef), diagnostics.Job{JobRef: n.Job.JobRef, Name: n.JobName}
	if job.ID == "" {
		id, job.StateChanged = job.Project+"/rejected/"+n.Key, n.At
	}
	if job.ID != "" || tx.Watch(id).ID == "" {
		attachLaunch(tx, id, job, launch, now)
	}
}

// attachLaunch adds an orchestrator's account to a watch, and the link to its task to any occurrence.
func attachLaunch(tx *store.Tx, id string, job diagnostics.Job, launch incident.FailedLaunch, now time.Time) {
	watch := tx.Watch(id)
	if o := tx.Occurrence(watch.OccurrenceID()); o.ID != "" && launch.Link != "" {
		linked := o
		linked.Link = launch.Link
		lifecycle.At(tx, now).Advance(o, linked)
	}
	if watch.ID == "" {
		watch.Job = job
	}
	// A job that was seen to be cancelled is looked at again, as its task's failure makes that a failure too.
	finished := watch.Job.State == diagnostics.Failed && !watch.Ended.IsZero() && watch.Due.IsZero()
	if !finished {
		watch.ID, watch.Noticed, watch.Launch = id, now, &launch
		watch.LookBy(now)
		tx.PutWatch(watch)
	}
}
