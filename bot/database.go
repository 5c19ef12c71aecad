package bot

import (
	"context"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/maskedlog"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/view"
)

// healthCheckLife is how long a check's result serves. Anyone may call the endpoints that ask, and a check is a write.
const healthCheckLife = time.Second

// databaseHealth knows whether the database can be written. It is safe for concurrent use.
type databaseHealth struct {
	store *store.Store
	clock clockwork.Clock
	log   maskedlog.Logger

	mu                    sync.Mutex
	checked, lastWritable time.Time
	err                   error
}

// check returns the error and how long ago the database could last be written, or zero and nil if it can be now. A
// result is reused for healthCheckLife.
func (h *databaseHealth) check(ctx context.Context) (down time.Duration, err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if now := h.clock.Now(); now.Sub(h.checked).Abs() >= healthCheckLife {
		// Others share the result, so it must not depend on this caller's deadline.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), renewDeadline)
		defer cancel()
		if h.err = h.store.CheckWritable(ctx, now); h.err == nil {
			h.lastWritable = now
		} else {
			h.log.Error("the database cannot be written", "error", h.err)
		}
		h.checked = h.clock.Now()
	}
	if h.err == nil {
		return 0, nil
	}
	return h.clock.Since(h.lastWritable), h.err
}

// setAside takes a damaged row out of the way, and reports it in the log, the metrics and the default channel.
func (b *Bot) setAside(ctx context.Context, row store.UnreadableRow) {
	warning := store.Answer{Channel: b.config.Channel, Pages: []chat.Message{view.UnreadableRow(row.Table)}}
	copies, err := b.store.SetAside(ctx, row, warning, b.clock.Now())
	if err != nil {
		b.log.Error("damaged row not set aside", "reason", row, "error", err)
	}
	for _, name := range copies {
		b.metrics.unreadable(row.Table).Inc()
		b.log.Error("damaged row set aside", "copy", name, "reason", row)
	}
}
