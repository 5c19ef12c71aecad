package watch

import (
	"cmp"
	"context"
	"strconv"
	"time"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/notice"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/diagnostics"
)

const noticeBatch = 200

// TakeNotices turns a batch of stored notices into watches.
func (w *Watcher) TakeNotices(ctx context.Context) error {
	now := w.Clock.Now()
	defer w.Changed()
	return w.Term.Write(ctx, func(tx *store.Tx) {
		for _, n := range tx.TakeNotices(noticeBatch) {
			if n.Kind == notice.Test {
				tx.Say("test-"+n.Key, store.Answer{Channel: w.Config.Channel, Pages: []chat.Message{view.TestReceived()}}, now)
				continue
			}
			applyNotice(tx, n, now)
		}
	})
}

// applyNotice gives the watch on a job a reason to look. Notices come repeated and in any order, so none undoes another.
func applyNotice(tx *store.Tx, n notice.Notice, now time.Time) {
	n.At = cmp.Or(n.At, now)
	id := watchID(n)
	watch := tx.Watch(id)
	if !watch.Ended.IsZero() || n.Kind == notice.StateChange && !n.Job.State.Ended() || n.Kind == notice.AlertClosed && watch.Due.IsZero() {
		return
	}
	watch.ID, watch.Noticed = id, now
	watch.Job.JobRef, watch.Job.Name = n.Job.JobRef, cmp.Or(watch.Job.Name, n.Job.Name)
	if n.Job.ID == "" {
		watch.Job.StateChanged = n.At
	}

	switch {
	case n.Kind == notice.Rejected:
		watch.Launch = &incident.FailedLaunch{Pipeline: n.Pipeline, Error: n.Error, Link: n.Link}
		watch.LookBy(now)
	case n.Kind == notice.FailureAlert:
		n.Job.State = diagnostics.Failed
		fallthrough
	case n.Job.State.Ended():
		watch.Job.State = n.Job.State
		watch.Changes++
		watch.LookBy(now)
	case n.Kind == notice.ErrorLogged:
		// A job may log thousands, and they must not each cost a look.
		if watch.Erred = now; watch.Due.IsZero() {
			watch.Due = later(now, watch.Examined.Add(streamingInterval))
		}
	case n.Kind == notice.LagAlert:
		watch.Alerted = now
		fallthrough
	default:
		watch.LookBy(later(now, watch.Examined.Add(pollInterval)))
	}
	tx.PutWatch(watch)
}

func watchID(n notice.Notice) string {
	switch {
	case n.Job.ID != "":
		return incident.WatchID(n.Job.JobRef)
	case n.Kind == notice.Rejected:
		return n.Job.Project + "/rejected/" + n.Key
	}
	return n.Job.Project + "/alert/" + n.Job.Region + "/" + n.Job.Name + "/" + strconv.FormatInt(n.At.Unix(), 10)
}
