package demo

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/jonboulle/clockwork"
)

const (
	// headStart is how far behind real time the demo's clock starts, which leaves time for a deadline to be missed.
	headStart = 6 * time.Minute
	// While it is wound forward, it skips skipLength at each skipInterval.
	skipLength   = 20 * time.Second
	skipInterval = 200 * time.Millisecond
)

// A skippingClock is the real clock, set back by headStart, and wound forward on request.
type skippingClock struct {
	clockwork.Clock
	skipped atomic.Int64
}

// windForward skips ahead until ctx ends.
func (c *skippingClock) windForward(ctx context.Context) {
	ticker := c.NewTicker(skipInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.Chan():
			c.skipped.Add(int64(skipLength))
		}
	}
}

func (c *skippingClock) Now() time.Time {
	return c.Clock.Now().Add(time.Duration(c.skipped.Load()) - headStart)
}

func (c *skippingClock) Since(t time.Time) time.Duration { return c.Now().Sub(t) }

func (c *skippingClock) Until(t time.Time) time.Duration { return t.Sub(c.Now()) }
