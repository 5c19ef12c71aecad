package delivery

import (
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const longestPause = 30 * time.Second

// A budget is our share of one of Slack's rate limits, and our memory of its refusals.
type budget struct {
	mu       sync.Mutex
	limiter  *rate.Limiter
	paused   time.Time
	failures int
}

// Slack allows about one post a second in a channel, and 50 calls a minute of the other methods, each with some burst.
func postBudget() *budget   { return &budget{limiter: rate.NewLimiter(0.95, 4)} }
func methodBudget() *budget { return &budget{limiter: rate.NewLimiter(48.0/60, 18)} }

// A claim is a call's place in a budget.
type claim struct {
	*budget
	// reserve is the number of calls that it must leave for more urgent ones.
	reserve float64
}

func (c claim) available(now time.Time) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return !now.Before(c.paused) && c.limiter.TokensAt(now) >= 1+c.reserve
}

func (c claim) spend(now time.Time) bool { return c.available(now) && c.limiter.AllowN(now, 1) }

// spent is the share of the burst that is used up.
func (b *budget) spent(now time.Time) float64 {
	return 1 - b.limiter.TokensAt(now)/float64(b.limiter.Burst())
}

// succeeded ends a run of failures.
func (b *budget) succeeded() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.failures = 0
}

// failed pauses calls for as long as Slack asked, or else for longer with each failure in a row.
func (b *budget) failed(now time.Time, retryAfter time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if retryAfter == 0 {
		retryAfter = min(time.Second<<min(b.failures, 6)/2, longestPause)
		b.failures++
	}
	b.paused = now.Add(retryAfter)
}
