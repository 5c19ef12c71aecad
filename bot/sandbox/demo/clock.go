package demo

import (
	"sync/atomic"
	"time"

	"github.com/jonboulle/clockwork"
)

const (
	// headStart is how far behind the demo's clock starts, so that there are minutes for something not to happen in.
	headStart = 6 * time.Minute
	// fastForward is how many times faster than real time it then runs, until it has caught up.
	fastForward = 120
)

// A lateClock is the real clock, less a delay that runs out once catchUp is called.
type lateClock struct {
	clockwork.Clock
	released atomic.Pointer[time.Time]
}

func (c *lateClock) catchUp() { c.released.Store(new(c.Clock.Now())) }

func (c *lateClock) Now() time.Time {
	now, delay := c.Clock.Now(), headStart
	if released := c.released.Load(); released != nil {
		delay = max(0, headStart-fastForward*now.Sub(*released))
	}
	return now.Add(-delay)
}

func (c *lateClock) Since(t time.Time) time.Duration { return c.Now().Sub(t) }

func (c *lateClock) Until(t time.Time) time.Duration { return t.Sub(c.Now()) }
