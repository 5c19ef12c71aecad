package bot

import (
	"context"
	"errors"
	"time"

	"golang.org/x/time/rate"

	"github.com/flowmedic/flowmedic/bot/store"
)

// A leader renews the lease every renewInterval, and steps down if that takes over renewDeadline.
// Together they are less than leaseLife, after which a standby takes over.
const (
	renewInterval = time.Second
	renewDeadline = 3 * time.Second
	leaseLife     = 5 * time.Second
	// tick is how soon work is noticed that another replica stored, or that time has made due.
	tick = 200 * time.Millisecond
	// stepsPerSecond and stepBurst limit the loop, which a storm wakes far more often than is useful.
	stepsPerSecond, stepBurst = 25, 10
)

// A candidate is what a replica knows of the lease, and its leader while it holds it.
type candidate struct {
	name string
	// seen is the lease as last read, which has not changed since seenAt.
	seen   store.Lease
	seenAt time.Time
	// leader is set during a term.
	leader  *leader
	renewed time.Time
}

// loop steps until ctx ends, and then hands the lease over.
func (b *Bot) loop(ctx context.Context) {
	// The term outlives ctx by a moment, so that a post in flight gets its answer.
	term, abort := context.WithCancel(context.WithoutCancel(ctx))
	defer abort()
	ticker := b.clock.NewTicker(tick)
	defer ticker.Stop()
	pace := rate.NewLimiter(stepsPerSecond, stepBurst)
	for pace.Wait(ctx) == nil {
		b.step(term)
		select {
		case <-ctx.Done():
		case <-ticker.Chan():
		case <-b.wake:
		}
	}
	defer b.clock.AfterFunc(shutdownGrace, abort).Stop()
	b.releaseLease(term)
}

// step keeps or seeks the lease and, as leader, starts whatever is due. It does not wait for what it starts.
func (b *Bot) step(ctx context.Context) {
	now := b.clock.Now()
	if b.lease.leader == nil {
		b.seekLease(ctx, now)
	} else if now.Sub(b.lease.renewed) >= renewInterval {
		b.renewLease(ctx, now)
	}
	if l := b.lease.leader; l != nil {
		l.step(now)
	}
}

// seekLease takes the lease and starts a leader, unless another replica holds it and was seen to renew it within
// leaseLife.
func (b *Bot) seekLease(ctx context.Context, now time.Time) {
	attempt, cancel := context.WithTimeout(ctx, renewDeadline)
	defer cancel()
	lease, err := store.Query(attempt, b.store, "read the lease", (*store.Tx).Lease)
	if err != nil {
		b.lease.seenAt = time.Time{}
		return // /readyz and /metrics tell of it
	}
	if lease != b.lease.seen || b.lease.seenAt.IsZero() {
		b.lease.seen, b.lease.seenAt = lease, now
	}
	heldByOther := lease.Holder != "" && lease.Holder != b.lease.name
	if heldByOther && now.Sub(b.lease.seenAt) < leaseLife {
		return
	}
	term, err := b.store.TakeLease(attempt, b.lease.name, lease)
	if err != nil {
		if !errors.Is(err, store.ErrDeposed) {
			b.log.Error("lease not taken", "error", err)
		}
		return
	}
	b.log.Info("leading", "epoch", lease.Epoch+1)
	b.metrics.leader.Set(1)
	b.lease.leader, b.lease.renewed = b.newLeader(ctx, term), now
}

// renewLease renews the lease with an empty write, and steps down if that fails.
func (b *Bot) renewLease(ctx context.Context, now time.Time) {
	ctx, cancel := context.WithTimeout(ctx, renewDeadline)
	defer cancel()
	if err := b.lease.leader.term.Write(ctx, "renew the lease", func(*store.Tx) {}); err != nil {
		b.log.Error("stepping down", "error", err)
		b.stepDown()
		return
	}
	b.lease.renewed = now
}

func (b *Bot) stepDown() {
	b.lease.leader.stop()
	b.lease.leader = nil
	b.metrics.leader.Set(0)
}

// releaseLease lets the sending tasks finish, steps down, and frees the lease for a standby. On a standby it does
// nothing.
func (b *Bot) releaseLease(ctx context.Context) {
	l := b.lease.leader
	if l == nil {
		return
	}
	l.interruptible.stop()
	l.sending.wait()
	b.stepDown()
	if err := l.term.Resign(ctx); err != nil {
		b.log.Warn("lease not handed over", "error", err)
	}
}
