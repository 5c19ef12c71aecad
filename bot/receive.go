package bot

import (
	"context"
	"fmt"
	"time"

	"cloud.google.com/go/pubsub/v2"
	"github.com/cenkalti/backoff/v5"

	"github.com/flowmedic/flowmedic/bot/notice"
)

const (
	// Few messages are handled at once, so that their writes leave the database free for Slack's.
	outstandingMessages = 8
	// startUp is how long after the start a refusal from Pub/Sub means a wrong setting and not a change to sit out.
	startUp          = time.Minute
	resubscribeDelay = 30 * time.Second
)

// receive pulls notifications until ctx ends.
func (b *Bot) receive(ctx context.Context) error {
	client, err := notice.Connect(ctx, b.config.SubscriptionProject(), b.config.PubSubEmulatorHost)
	if err != nil {
		return fmt.Errorf("connect to Pub/Sub: %w", err)
	}
	defer client.Close()
	subscriber := client.Subscriber(b.config.Subscription)
	subscriber.ReceiveSettings.MaxOutstandingMessages = outstandingMessages

	for started := b.clock.Now(); ; {
		err := subscriber.Receive(ctx, b.handle)
		switch {
		case ctx.Err() != nil:
			return nil
		case b.clock.Since(started) < startUp:
			return fmt.Errorf("FLOWMEDIC_SUBSCRIPTION: cannot pull from %s: %w", b.config.Subscription, err)
		}
		b.metrics.failures("receive").Inc()
		b.pullFailure.Store(&pullFailure{err: err, at: b.clock.Now()})
		b.log.Error("cannot pull notifications; only the sweep finds failures now", "error", err)
		select {
		case <-ctx.Done():
		case <-b.clock.After(resubscribeDelay):
		}
	}
}

// A pullFailure is the last time that Pub/Sub refused this replica.
type pullFailure struct {
	err error
	at  time.Time
}

// noteSubscription takes the subscription to be failing if the last few attempts to pull from it have.
func (l *leader) noteSubscription(ctx context.Context) error {
	last := l.pullFailure.Load()
	if last == nil || l.clock.Since(last.at) > 3*resubscribeDelay {
		return l.watcher.NoteSubscription(ctx, nil)
	}
	return l.watcher.NoteSubscription(ctx, last.err)
}

// handle acknowledges a message once it is stored. While the database is down it holds on to it:
// refusing it would use up its delivery attempts.
func (b *Bot) handle(ctx context.Context, message *pubsub.Message) {
	_, err := backoff.Retry(ctx, func() (struct{}, error) {
		return struct{}{}, b.take(ctx, message.ID, message.Data, message.Attributes)
	}, backoff.WithMaxElapsedTime(0), backoff.WithNotify(func(err error, _ time.Duration) {
		b.log.Error("notification not stored yet", "notification", message.ID, "error", err)
	}))
	if err != nil {
		message.Nack()
		return
	}
	message.Ack()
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
