package bot

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/command"
	"github.com/flowmedic/flowmedic/bot/delivery"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/paging"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/watch"
)

const (
	sweepInterval = time.Minute
	// A project is swept this long before a page is due, in case a retry has succeeded.
	sweepBeforePage = 10 * time.Second
	shiftInterval   = 15 * time.Second
	expectInterval  = 15 * time.Second
	opinionInterval = 5 * time.Second
	pruneInterval   = time.Hour
	// ceilingInterval is long because Monitoring bills each series that is read, and its samples are minutes late
	// anyway.
	ceilingInterval = 5 * time.Minute
	// mostLooks is how many jobs of a project are looked at at once, which is as many as one log query can serve.
	// Looks for late logs wait long for their turn, so they are counted apart and cannot hold up a new failure.
	mostLooks     = 400
	mostLateLooks = 150
)

// A leader runs the loops for one term of the lease.
type leader struct {
	*Bot
	term       *store.Term
	watcher    *watch.Watcher
	opinions   *watch.Opinions
	sender     *delivery.Sender
	roster     *paging.Roster
	dispatcher *paging.Dispatcher
	commands   *command.Runner

	// interruptible can be abandoned at any moment at no cost. sending is allowed to finish at shutdown.
	interruptible, sending *tasks
	// started is when each periodic task last began.
	started map[taskID]time.Time
	// rerouted is set once the pending occurrences follow this term's configuration, which pages must wait for.
	rerouted atomic.Bool
}

func (b *Bot) newLeader(ctx context.Context, term *store.Term) *leader {
	l := &leader{Bot: b, term: term, started: map[taskID]time.Time{}}
	l.interruptible, l.sending = newTasks(ctx, b.clock, l.taskFailed), newTasks(ctx, b.clock, l.taskFailed)
	l.watcher = &watch.Watcher{
		Term: term, Config: b.config, Investigator: b.investigator, Clock: b.clock, Log: b.log, Changed: b.changed,
		Diagnosed: func(verdict string) { b.metrics.diagnoses(verdict).Inc() },
	}
	l.opinions = &watch.Opinions{Watcher: l.watcher, MayQuote: b.mayQuote}
	l.sender = &delivery.Sender{
		Term: term, Slack: b.slack, Clock: b.clock, Log: b.log, Render: l.render, Unusable: l.warnUndeliverable,
		Called: b.metrics.slackCalled,
	}
	l.roster = paging.NewRoster(term, b.config, b.slack, b.clock)
	l.dispatcher = &paging.Dispatcher{
		Term: term, Config: b.config, Slack: b.slack, Redactor: b.investigator.Redactor, Clock: b.clock,
		Changed: b.changed,
	}
	l.commands = &command.Runner{
		Table: b.intake.Table, Term: term, Config: b.config, Slack: b.slack, Watcher: l.watcher, Roster: l.roster,
		Redactor: b.investigator.Redactor, Clock: b.clock, Log: b.log,
		Opinions: l.opinions, Quoting: b.quoting, Changed: b.changed,
	}
	return l
}

func (l *leader) taskFailed(id taskID, err error) {
	l.metrics.failures(id.kind).Inc()
	l.log.Error("task failed", "task", id.kind, "subject", id.subject, "error", err)
}

// stop cancels all tasks, the sending ones too, and waits for them to end.
func (l *leader) stop() {
	l.sending.cancel()
	l.interruptible.stop()
	l.sending.wait()
}

// dueWork is what the database says should be done now.
type dueWork struct {
	notices   bool
	watches   []string
	channels  []string
	requests  []chat.Request
	incidents []incident.Incident
	pages     []int64
}

// findWork reads what is due. Its incidents include those that will be within sweepBeforePage.
func (l *leader) findWork(now time.Time) (dueWork, error) {
	ctx, cancel := context.WithTimeout(l.interruptible.ctx, renewInterval) // the lease is renewed between steps
	defer cancel()
	return store.Query(ctx, l.store, "find what is due", func(tx *store.Tx) dueWork {
		due := dueWork{
			notices: tx.HasNotices(), channels: tx.DueChannels(now), requests: tx.Requests(),
			incidents: tx.DueIncidents(now.Add(sweepBeforePage)), pages: tx.DuePages(now),
		}
		for _, project := range l.config.Projects {
			running := tx.DueWatches(project, false, now, mostLooks)
			ended := tx.DueWatches(project, true, now, mostLateLooks)
			due.watches = slices.Concat(due.watches, running, ended)
		}
		return due
	})
}

// step starts whatever is due and not under way.
func (l *leader) step(now time.Time) {
	due, err := l.findWork(now)
	if err != nil {
		l.taskFailed(taskID{kind: "step"}, err)
		return
	}
	if due.notices {
		l.interruptible.start(taskID{kind: "notices"}, l.watcher.TakeNotices)
	}
	for _, channel := range due.channels {
		l.sending.start(taskID{"delivery", channel}, func(ctx context.Context) error {
			return l.sender.Deliver(ctx, channel)
		})
	}
	for _, id := range due.watches {
		l.interruptible.start(taskID{"look", id}, func(ctx context.Context) error { return l.watcher.Look(ctx, id) })
	}
	for queue, ids := range l.commands.Queues(due.requests) {
		l.interruptible.start(taskID{"request", queue}, func(ctx context.Context) error {
			return l.commands.Answer(ctx, ids...)
		})
	}
	l.startPaging(due, now)
	l.startPeriodic(now)
}

// startPaging starts the reviews and pager calls that are due, and a sweep before a page rings. Until the pending
// occurrences have been rerouted in this term, it starts only that.
func (l *leader) startPaging(due dueWork, now time.Time) {
	if !l.rerouted.Load() {
		l.interruptible.start(taskID{kind: "rerouting"}, func(ctx context.Context) error {
			err := l.watcher.Reroute(ctx)
			l.rerouted.Store(err == nil)
			return err
		})
		return
	}
	for _, in := range due.incidents {
		pageIsNear := !in.NextPage.IsZero() && in.NextPage.Sub(now) <= sweepBeforePage
		if pageIsNear && in.Project != "" {
			l.sweepEvery(in.Project, sweepBeforePage, now)
		}
		if in.IsDue(now) {
			l.interruptible.start(taskID{kind: "review"}, func(ctx context.Context) error {
				defer l.changed()
				return l.roster.Review(ctx)
			})
		}
	}
	for _, id := range due.pages {
		l.sending.start(taskID{"paging", fmt.Sprint(id)}, func(ctx context.Context) error {
			return l.dispatcher.Dispatch(ctx, id)
		})
	}
}

func (l *leader) startPeriodic(now time.Time) {
	for _, project := range l.config.Projects {
		l.sweepEvery(project, sweepInterval, now)
		l.every(sweepInterval, now, taskID{"forecast", project}, func(ctx context.Context) error {
			return l.watcher.ForecastDataLoss(ctx, project)
		})
		l.every(ceilingInterval, now, taskID{"ceilings", project}, func(ctx context.Context) error {
			return l.watcher.CheckCeilings(ctx, project)
		})
	}
	for _, channel := range l.config.Channels() {
		l.every(shiftInterval, now, taskID{"shift", channel}, func(ctx context.Context) error {
			return l.roster.ChangeShift(ctx, channel)
		})
		if l.config.SecondOpinion.Model != "" {
			l.every(opinionInterval, now, taskID{"opinion", channel}, func(ctx context.Context) error {
				return l.opinions.AskUnprompted(ctx, channel)
			})
		}
	}
	l.every(sweepInterval, now, taskID{kind: "subscription"}, l.noteSubscription)
	l.every(pruneInterval, now, taskID{kind: "pruning"}, l.prune)
	if len(l.config.Expect) > 0 {
		l.every(expectInterval, now, taskID{kind: "expectations"}, l.watcher.CheckExpectations)
	}
}

func (l *leader) sweepEvery(project string, interval time.Duration, now time.Time) {
	l.every(interval, now, taskID{"sweep", project}, func(ctx context.Context) error {
		return l.watcher.Sweep(ctx, project)
	})
}

// every starts work unless it last started within interval of now, on either side, as the clock may have been set back.
func (l *leader) every(interval time.Duration, now time.Time, id taskID, work func(context.Context) error) {
	if now.Sub(l.started[id]).Abs() >= interval && l.interruptible.start(id, work) {
		l.started[id] = now
	}
}

// prune drops the work of unwatched projects, and then deletes the rows that are past the retention, in batches.
func (l *leader) prune(ctx context.Context) error {
	err := l.watcher.Forget(ctx)
	for more := true; more && err == nil; {
		err = l.term.Write(ctx, "delete old rows", func(tx *store.Tx) {
			more = tx.Prune(l.config.Retention, l.clock.Now())
		})
	}
	return err
}
