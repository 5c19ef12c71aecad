// Package delivery keeps Slack's threads in line with the database, and posts each message exactly once.
package delivery

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/maskedlog"
	"github.com/flowmedic/flowmedic/bot/store"
)

const (
	// retryDelay is how long a thread rests after Slack has refused it for a reason that waiting may not mend.
	retryDelay = 2 * time.Minute
	// giveUpAfter is how long such a thread is retried.
	giveUpAfter = 7 * 24 * time.Hour
)

// A Part is one message of a thread as it should be.
type Part struct {
	Name    string
	Message chat.Message
	// Once marks an announcement, which is never edited, deleted or posted again.
	Once bool
	// Broadcast shows a reply in the channel too.
	Broadcast bool
	// TopLevel posts it in the channel and not in the thread, once the thread's link is known or cannot be had.
	TopLevel bool
	// Urgent lets a reply overtake earlier ones that are held up.
	Urgent bool
}

// Content is a whole thread as it should be. Its first part is the root, and is named Root.
type Content struct {
	Parts []Part
	// Optional is set if the thread is not worth posting unless it is there already.
	Optional bool
	// Expires is when the content may change although its subject has not.
	Expires time.Time
}

// Root is the name of a thread's first part.
const Root = "root"

// A Sender delivers threads during one term of the lease.
type Sender struct {
	Term  *store.Term
	Slack *chat.Client
	Clock clockwork.Clock
	Log   maskedlog.Logger
	// Render says what a thread should show.
	Render func(context.Context, store.Thread) (Content, error)
	// Unusable is told of a thread whose channel the bot cannot post in, with Slack's reason.
	Unusable func(ctx context.Context, thread store.Thread, reason string)
	// Called is told the outcome of each call to Slack.
	Called func(method string, err error)

	mu       sync.Mutex
	channels map[string]*channel
	// edits and lookups are limited across the workspace.
	edits, lookups *budget
}

// A channel's fields are used by one delivery at a time.
type channel struct {
	posts *budget
	// waiting holds the threads that ran out of a budget, which need not be rendered again until it has refilled.
	waiting map[string]waitError
	// drafts holds the long threads that are partly delivered.
	drafts map[string]draft
}

// A waitError says that a thread, at a version, cannot go on until a claim is available.
type waitError struct {
	version int64
	claim   claim
}

func (w waitError) Error() string { return "waiting for Slack's rate limit" }

// channel returns a channel's state. It creates that, and the workspace's budgets, on first use.
func (s *Sender) channel(id string) *channel {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.channels == nil {
		s.channels, s.edits, s.lookups = map[string]*channel{}, methodBudget(), methodBudget()
	}
	if s.channels[id] == nil {
		s.channels[id] = &channel{posts: postBudget(), waiting: map[string]waitError{}, drafts: map[string]draft{}}
	}
	return s.channels[id]
}

// Deliver works on a channel's due threads, new ones first, until none is left that Slack's limits allow now.
// It must not be called for one channel twice at once.
func (s *Sender) Deliver(ctx context.Context, channelID string) error {
	ch := s.channel(channelID)
	for {
		now := s.Clock.Now()
		due, err := store.Query(ctx, s.Term.Store, "list the due threads", func(tx *store.Tx) []store.Thread {
			return tx.DueThreads(channelID, now)
		})
		if err != nil {
			return err
		}
		thread, ok := ch.next(due, now)
		if !ok {
			return nil
		}
		delete(ch.waiting, thread.ID)
		if err := s.deliver(ctx, ch, thread); err != nil {
			return fmt.Errorf("deliver %s: %w", thread.ID, err)
		}
	}
}

// next returns the first due thread that is not waiting for a budget, or that has changed since it began to wait. It
// reports false if there is none.
func (ch *channel) next(due []store.Thread, now time.Time) (store.Thread, bool) {
	for _, thread := range due {
		if w, waits := ch.waiting[thread.ID]; !waits || w.version != thread.Version || w.claim.available(now) {
			return thread, true
		}
	}
	return store.Thread{}, false
}

// deliver makes one pass over a thread. A rate limit, a refusal by Slack or a panic in rendering is no error: the
// thread is tried again later, after the last two only until giveUpAfter, and the channel's other threads carry on.
func (s *Sender) deliver(ctx context.Context, ch *channel, thread store.Thread) error {
	err := (&pass{Sender: s, channel: ch, thread: thread}).run(ctx)
	if w, waits := errors.AsType[waitError](err); waits {
		ch.waiting[thread.ID] = w
		return nil
	}
	refusal, refused := errors.AsType[*chat.Error](err)
	if !refused && !errors.Is(err, errRendering) {
		return err
	}
	delete(ch.drafts, thread.ID)
	s.Log.Error("thread not delivered", "thread", thread.ID, "channel", thread.Channel, "error", err)
	if refused && refusal.Kind == chat.ChannelUnusable {
		s.Unusable(ctx, thread, refusal.Code)
	}
	now := s.Clock.Now()
	return s.Term.Write(ctx, "schedule another attempt", func(tx *store.Tx) {
		if thread.Changed.IsZero() || now.Sub(thread.Changed) > giveUpAfter {
			tx.Delivered(thread, time.Time{}, now, now.Add(retryDelay))
			return
		}
		tx.Postpone(thread.ID, now.Add(retryDelay))
	})
}
