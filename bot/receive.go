package bot

import (
	"context"
	"fmt"
	"time"

	"cloud.google.com/go/pubsub/v2/apiv1/pubsubpb"
	"github.com/cenkalti/backoff/v5"

	"github.com/flowmedic/flowmedic/bot/notice"
	"github.com/flowmedic/flowmedic/bot/subscription"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
)

const (
	// startUp is how long after the start a refusal from Pub/Sub means a wrong setting and not a change to sit out.
	startUp = time.Minute
	// healthyStream is how long a stream must have lasted for its end to be routine.
	healthyStream       = 30 * time.Second
	maxResubscribeDelay = 30 * time.Second
)

// receive pulls notifications until ctx ends.
func (b *Bot) receive(ctx context.Context) error {
	conn, err := b.investigator.Google.PubSub(b.config.PubSubEmulatorHost)
	if err != nil {
		return fmt.Errorf("connect to Pub/Sub: %w", err)
	}
	receiver := subscription.NewReceiver(conn, b.config.Subscription, b.clock, b.handle)
	defer receiver.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	delays := &backoff.ExponentialBackOff{
		InitialInterval: 100 * time.Millisecond, Multiplier: 2, MaxInterval: maxResubscribeDelay,
	}
	for started := b.clock.Now(); ; {
		opened := b.clock.Now()
		err := receiver.Pull(ctx)
		switch transient := gcp.IsTransient(err); {
		case ctx.Err() != nil:
			return nil
		case transient && b.clock.Since(opened) >= healthyStream:
			delays.Reset()
			continue
		case !transient && b.clock.Since(started) < startUp:
			return fmt.Errorf("FLOWMEDIC_SUBSCRIPTION: cannot pull from %s: %w", b.config.Subscription, err)
		}
		b.metrics.failures("receive").Inc()
		b.pullFailure.Store(&pullFailure{err: err, at: b.clock.Now()})
		b.log.Error("cannot pull notifications; only the sweep finds failures now", "error", err)
		select {
		case <-ctx.Done():
		case <-b.clock.After(delays.NextBackOff()):
		}
	}
}

// A pullFailure is the last time that this replica could not pull.
type pullFailure struct {
	err error
	at  time.Time
}

// noteSubscription takes the subscription to be failing if the last few attempts to pull from it have.
func (l *leader) noteSubscription(ctx context.Context) error {
	last := l.pullFailure.Load()
	if last == nil || l.clock.Since(last.at) > 3*maxResubscribeDelay {
		return l.watcher.NoteSubscription(ctx, nil)
	}
	return l.watcher.NoteSubscription(ctx, last.err)
}

// handle stores a message, and fails only when ctx ends. While the database is down it holds on to it:
// giving it back would use up its delivery attempts.
func (b *Bot) handle(ctx context.Context, message *pubsubpb.PubsubMessage) error {
	_, err := backoff.Retry(ctx, func() (struct{}, error) {
		return struct{}{}, b.take(ctx, message.GetMessageId(), message.GetData(), message.GetAttributes())
	}, backoff.WithMaxElapsedTime(0), backoff.WithNotify(func(err error, _ time.Duration) {
		b.log.Error("notification not stored yet", "notification", message.GetMessageId(), "error", err)
	}))
	return err
}

// take stores a notification's identifiers. One that is of no use is logged and counted, and is no error.
func (b *Bot) take(ctx context.Context, id string, data []byte, attributes map[string]string) error {
	n, err := notice.Parser{Redactor: b.investigator.Redactor, Diagnose: b.diagnoseText}.Parse(data, attributes)
	if err != nil {
		b.metrics.notifications("unusable").Inc()
		b.log.Warn("notification dropped", "notification", id, "reason", err)
		return nil
	}
	if n.Job.Project == "" {
		n.Job.Project = b.config.Projects[0]
	}
	if n.Kind != notice.Test && !b.config.Watches(n.Job.Project) {
		b.metrics.notifications("unwatched").Inc()
		b.log.Warn("notification dropped", "notification", id, "reason", "its project is not watched", "project",
			n.Job.Project)
		return nil
	}
	if n.Kind == notice.Rejected && n.At.IsZero() {
		n.Key += "-" + id // nothing else tells two launches with the same error apart
	}
	for _, warning := range n.Warnings {
		b.log.Warn("notification partly used", "notification", id, "reason", warning)
	}
	if err := b.store.AddNotice(ctx, id, n, b.clock.Now()); err != nil {
		return err
	}
	b.metrics.notifications("stored").Inc()
	b.changed()
	return nil
}
