package delivery

import (
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	// The pause after a failure starts at firstPause, and doubles with each further one up to longestPause.
	firstPause    = time.Second / 2
	longestPause  = 30 * time.Second
	mostDoublings = 6

	// Slack allows about one post a second in a channel, and 50 calls a minute of the other methods, with some burst.
	postsPerSecond, postBurst = 0.95, 4
	callsPerSecond, callBurst = 48.0 / 60, 18
)

// A budget keeps calls within one of Slack's rate limits, and pauses them after a failure.
type budget struct {
	mu          sync.Mutex
	limiter     *rate.Limiter
	pausedUntil time.Time
	failures    int
}

func postBudget() *budget   { return &budget{limiter: rate.NewLimiter(postsPerSecond, postBurst)} }
func methodBudget() *budget { return &budget{limiter: rate.NewLimiter(callsPerSecond, callBurst)} }

// A claim is what one call needs from a budget.
type claim struct {
	*budget
	// reserve is the number of calls that it must leave for more urgent ones.
	reserve float64
}

// available reports whether the call may be made now: the budget is not paused, and has room for it and the reserve.
func (c claim) available(now time.Time) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return !now.Before(c.pausedUntil) && c.limiter.TokensAt(now) >= 1+c.reserve
}

// trySpend takes one call from the budget. It reports false, and takes nothing, if the claim is not available.
func (c claim) trySpend(now time.Time) bool { return c.available(now) && c.limiter.AllowN(now, 1) }

// usedShare returns how much of the burst is used up, from 0 to 1.
func (b *budget) usedShare(now time.Time) float64 {
	return 1 - b.limiter.TokensAt(now)/float64(b.limiter.Burst())
}

// succeeded resets the count of failures in a row.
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
		retryAfter = min(firstPause<<min(b.failures, mostDoublings), longestPause)
		b.failures++
	}
	b.pausedUntil = now.Add(retryAfter)
}
