package bot

import (
	"context"
	"fmt"
	"time"

	"cloud.google.com/go/pubsub/v2/apiv1/pubsubpb"
	"github.com/cenkalti/backoff/v5"
	"google.golang.org/grpc"
	"google.golang.org/grpc/status"

	"github.com/flowmedic/flowmedic/bot/notice"
	"github.com/flowmedic/flowmedic/bot/subscription"
)

const (
	// A refusal from Pub/Sub within startUpPeriod means a wrong setting, and stops the bot. A later one is retried.
	startUpPeriod                = time.Minute
	firstPullDelay, maxPullDelay = 100 * time.Millisecond, 10 * time.Second
)

// receive pulls notifications until ctx ends, and then returns nil. It returns an error only if it cannot connect at
// first, or if Pub/Sub refuses it within startUpPeriod.
func (b *Bot) receive(ctx context.Context) error {
	connect := func() (*grpc.ClientConn, error) { return b.investigator.Google.PubSub(b.config.PubSubEmulatorHost) }
	if _, err := connect(); err != nil {
		return fmt.Errorf("connect to Pub/Sub: %w", err)
	}
	var answered bool
	receiver := subscription.NewReceiver(connect, b.config.Subscription, b.clock, subscription.Handler{
		Message:  b.handle,
		Answered: func() { answered = true; b.notePull(nil) },
		NotAcknowledged: func(id string, err error) {
			b.log.Warn("notification not acknowledged", "notification", id, "error", err)
		},
	})
	defer receiver.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	delays := &backoff.ExponentialBackOff{InitialInterval: firstPullDelay, Multiplier: 2, MaxInterval: maxPullDelay}
	for started := b.clock.Now(); ; answered = false {
		err := receiver.Pull(ctx)
		switch refused := subscription.IsRefusal(err); {
		case ctx.Err() != nil:
			return nil
		case answered && !refused: // the next stream shows whether anything is wrong
			delays.Reset()
		case refused && b.clock.Since(started) < startUpPeriod:
			return fmt.Errorf("FLOWMEDIC_SUBSCRIPTION: cannot pull from %s: %w", b.config.Subscription, err)
		default:
			b.metrics.failures("receive").Inc()
			b.notePull(err)
		}
		select {
		case <-ctx.Done():
		case <-b.clock.After(delays.NextBackOff()):
		}
	}
}

// A pullState says why this replica cannot pull, or has no error if it can.
type pullState struct{ err error }

// notePull records the outcome of an attempt to pull, and logs it if its kind has changed.
func (b *Bot) notePull(err error) {
	last := b.pulling.Swap(&pullState{err})
	switch {
	case status.Code(err) == status.Code(last.err):
	case err != nil:
		b.log.Error("cannot pull notifications; only the sweep finds failures now", "error", err)
	default:
		b.log.Info("pulling notifications again")
	}
}

func (l *leader) noteSubscription(ctx context.Context) error {
	return l.watcher.NoteSubscription(ctx, l.pulling.Load().err)
}

// handle stores a message, retrying while the database is down, and fails only when ctx ends. Giving the message back
// to Pub/Sub would use up its delivery attempts.
func (b *Bot) handle(ctx context.Context, message *pubsubpb.PubsubMessage) error {
	_, err := backoff.Retry(ctx, func() (struct{}, error) {
		return struct{}{}, b.take(ctx, message.GetMessageId(), message.GetData(), message.GetAttributes())
	}, backoff.WithMaxElapsedTime(0), backoff.WithNotify(func(err error, _ time.Duration) {
		b.log.Error("notification not stored yet", "notification", message.GetMessageId(), "error", err)
	}))
	return err
}

// take parses a notification and stores its notice. One that is unusable, or of a project that is not watched, is
// logged and counted, and is no error.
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
