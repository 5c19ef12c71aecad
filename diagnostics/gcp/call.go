package gcp

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/cenkalti/backoff/v5"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"
)

const (
	callDeadline = 10 * time.Second
	maxAttempts  = 3
	firstPause   = 50 * time.Millisecond
	// maxCalls is how many calls a project has in flight, log reads aside.
	maxCalls = 128
	// maxTurns is how many of its jobs are read at once, with two calls each. The other calls are left for probes and
	// listings.
	maxTurns = 48
	// Dataflow allows a user 15,000 reads a minute. These let 12,000 through.
	dataflowBurst, dataflowPerSecond = 6000, 100
)

// A project holds what is limited by project, so that a slow one delays no other.
type project struct {
	calls    *semaphore.Weighted
	dataflow *rate.Limiter
	turns    *semaphore.Weighted
	// entriesPerJob is what its last unabridged search of the logs found. The jobs of a storm are much alike.
	entriesPerJob atomic.Int64
}

// project returns the limits of the project with this id, and creates them on first use.
func (c *Client) project(id string) *project {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.projects[id] == nil {
		c.projects[id] = &project{
			calls:    semaphore.NewWeighted(maxCalls),
			dataflow: rate.NewLimiter(dataflowPerSecond, dataflowBurst),
			turns:    semaphore.NewWeighted(maxTurns),
		}
	}
	return c.projects[id]
}

// call runs a request within the project's limit on concurrent calls, with a deadline for each attempt.
// It makes up to maxAttempts while the error is worthRetrying.
func call[T any](ctx context.Context, c *Client, project string, request func(context.Context) (T, error)) (T, error) {
	calls := c.project(project).calls
	pauses := &backoff.ExponentialBackOff{
		InitialInterval:     firstPause,
		RandomizationFactor: 0.5,
		Multiplier:          4,
		MaxInterval:         time.Second,
	}
	return backoff.Retry(ctx, func() (reply T, err error) {
		if err := calls.Acquire(ctx, 1); err != nil {
			return reply, err
		}
		defer calls.Release(1)
		attempt, cancel := context.WithTimeout(ctx, callDeadline)
		defer cancel()
		if reply, err = request(attempt); err != nil && !worthRetrying(err) {
			err = backoff.Permanent(err)
		}
		return reply, err
	}, backoff.WithBackOff(pauses), backoff.WithMaxTries(maxAttempts), backoff.WithMaxElapsedTime(callDeadline*3/2))
}
