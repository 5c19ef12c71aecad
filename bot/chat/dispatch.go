package chat

import (
	"context"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics/panics"
)

// ackWait is how long a handler has before Slack, which allows three seconds, is acknowledged without it.
const ackWait = 2 * time.Second

const handlerFailed = "Something went wrong in Flowmedic, and its log has the details. Please try again."

// dispatch runs the handler and calls acknowledge once, in time, with a command's answer if that is ready.
// Any other answer follows as a private message. A zero request is only acknowledged.
func (c *Client) dispatch(ctx context.Context, handle Handler, request Request, acknowledge func(*response)) {
	if request.Kind == "" {
		acknowledge(nil)
		return
	}
	done := make(chan string, 1)
	go func() {
		var answer string
		err := panics.Catch(func() error {
			answer = handle(ctx, request.masked(c.config.Redactor))
			return nil
		})
		if err != nil {
			c.config.Logger.Error("a Slack request's handler panicked", "kind", request.Kind, "error", err)
			answer = handlerFailed
		}
		done <- answer
	}()
	ackTimer := c.config.Clock.NewTimer(ackWait)
	var ack string
	select {
	case ack = <-done:
		ackTimer.Stop()
		if ack != "" && request.Kind == Command {
			acknowledge(new(privateResponse(Message{Text: ack})))
			return
		}
		acknowledge(nil)
	case <-ackTimer.Chan():
		acknowledge(nil)
		ack = <-done
	}
	if ack == "" {
		return
	}
	if err := c.Respond(ctx, request, Message{Text: ack}, false); err != nil {
		c.config.Logger.Warn("could not answer a Slack request", "kind", request.Kind, "error", err)
	}
}
