package gcp

import (
	"context"
	"errors"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// maxEarlierWait is short, as a diagnosis can do without the earlier logs.
const maxEarlierWait = 5 * time.Second

// EventsUntil reads what a job logged up to a time, over the period that would be read had it ended then.
// It has the lowest priority for the Logging quota, and fails if it is not done within maxEarlierWait.
func (c *Client) EventsUntil(ctx context.Context, job diagnostics.Job, until time.Time) ([]diagnostics.Event, error) {
	if err := validate(job.JobRef); err != nil {
		return nil, err
	}
	ctx, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)
	defer c.config.Clock.AfterFunc(maxEarlierWait, func() { giveUp(errNoTurn) }).Stop()
	job.State, job.StateChanged = diagnostics.Done, until
	reader := c.NewJobReader(job, LateLook)
	if err := reader.readLogs(ctx, job, LateLook, latest).err; errors.Is(err, context.Canceled) && ctx.Err() != nil {
		return nil, context.Cause(ctx)
	} else if err != nil {
		return nil, err
	}
	evidence, _ := reader.Evidence()
	return evidence.Events, nil
}
