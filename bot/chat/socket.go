package chat

import (
	"context"
	"encoding/json"
	"errors"
	"sync"
	"time"

	"github.com/slack-go/slack"
	"github.com/slack-go/slack/socketmode"
)

const (
	firstRedial = time.Second
	// longestRedial bounds how long commands stay dead after an outage. slack-go alone would wait five minutes.
	longestRedial = 30 * time.Second
)

// RunSocket takes requests over Socket Mode, reconnecting until ctx ends.
// It then waits for the handlers and returns nil.
// It fails only if Slack refuses the app token before the first connection.
func (c *Client) RunSocket(ctx context.Context, handle Handler) error {
	var handlers sync.WaitGroup
	defer handlers.Wait()
	everConnected, wait := false, firstRedial
	for {
		connected, err := c.listen(ctx, func(socket *socketmode.Client, envelope socketmode.Request) {
			handlers.Go(func() { c.dispatchEnvelope(ctx, socket, envelope, handle) })
		})
		if connected {
			everConnected, wait = true, firstRedial
		}
		failure, ok := errors.AsType[*Error](classify("Socket Mode connection", err, false))
		if !ok || ctx.Err() != nil {
			return nil
		}
		if !everConnected && refusedToken(failure) {
			return failure
		}
		pause := max(wait, failure.RetryAfter)
		c.config.Logger.Warn("no Socket Mode connection to Slack", "error", failure, "retry_in", pause)
		select {
		case <-ctx.Done():
			return nil
		case <-c.config.Clock.After(pause):
		}
		wait = min(2*wait, longestRedial)
	}
}

// refusedToken reports whether Slack itself refused the token. An HTTP error page, as in an outage, does not count.
func refusedToken(failure *Error) bool { return kindOfCode(failure.Code) == Misconfigured }

// CheckAppToken asks Slack for a Socket Mode address, without connecting and so without taking any requests.
func (c *Client) CheckAppToken(ctx context.Context) error {
	return read(ctx, "apps.connections.open", func(ctx context.Context) error {
		_, _, err := c.api.StartSocketModeContext(ctx)
		return err
	})
}

// listen passes each envelope to take until dialing fails or ctx ends, and reports whether it ever connected. slack-go
// redials a dropped socket at once by itself.
func (c *Client) listen(
	ctx context.Context, take func(*socketmode.Client, socketmode.Request),
) (connected bool, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	socket := socketmode.New(c.api, socketmode.OptionReadLimit(MaxRequestBytes))
	var runErr error
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		runErr = socket.RunContext(ctx)
	}()
	for {
		select {
		case <-ended:
			return connected, runErr
		case event := <-socket.Events:
			switch data := event.Data.(type) {
			case *socketmode.ConnectedEvent:
				connected = true
				c.config.Logger.Info("connected to Slack over Socket Mode")
			case *slack.ConnectionErrorEvent:
				cancel()
				<-ended
				return connected, data.ErrorObj
			case *socketmode.ErrorBadMessage:
				// slack-go reads more of a payload than we need, and Slack repeats what is not acknowledged.
				_ = json.Unmarshal(data.Message, &event.Request)
			}
			if event.Request != nil && event.Request.EnvelopeID != "" {
				take(socket, *event.Request)
			}
		}
	}
}

// dispatchEnvelope runs the handler on an envelope's request and acknowledges it, even if it cannot be read.
func (c *Client) dispatchEnvelope(
	ctx context.Context, socket *socketmode.Client, envelope socketmode.Request, handle Handler,
) {
	request, err := requestIn(envelope)
	if err != nil {
		c.config.Logger.Warn("could not read a request from Slack", "type", envelope.Type, "error", err)
		request = Request{}
	}
	c.dispatch(ctx, handle, request, func(ack *response) {
		answer := socketmode.Response{EnvelopeID: envelope.EnvelopeID}
		if ack != nil {
			answer.Payload = ack
		}
		ctx, cancel := context.WithTimeout(ctx, Deadline) // nothing drains a closed socket's queue
		defer cancel()
		if err := socket.SendCtx(ctx, answer); err != nil {
			c.config.Logger.Warn("could not acknowledge a Slack request", "type", envelope.Type, "error", err)
		}
	})
}

// requestIn decodes an envelope's request, which is zero if it is of a kind that the bot ignores.
func requestIn(envelope socketmode.Request) (Request, error) {
	switch envelope.Type {
	case socketmode.RequestTypeSlashCommands:
		var command slack.SlashCommand
		err := json.Unmarshal(envelope.Payload, &command)
		return commandRequest(command), err
	case socketmode.RequestTypeEventsAPI:
		var payload eventPayload
		err := json.Unmarshal(envelope.Payload, &payload)
		return payload.request(), err
	case socketmode.RequestTypeInteractive:
		var payload interactionPayload
		err := json.Unmarshal(envelope.Payload, &payload)
		return payload.request(), err
	}
	return Request{}, nil
}
