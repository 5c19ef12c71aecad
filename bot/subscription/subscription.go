// Package subscription pulls Pub/Sub messages over one stream at a time. Unlike Google's client, which retries an
// unreachable server for ever and says nothing, it returns each stream's end, so the bot knows when it cannot pull.
package subscription

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net/url"
	"sync"
	"time"

	"cloud.google.com/go/pubsub/v2/apiv1/pubsubpb"
	"github.com/jonboulle/clockwork"
	"golang.org/x/sync/semaphore"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
)

const (
	// Few messages are handled at once, so that their writes leave the database free for Slack's.
	maxHandlers = 8
	// ackSeconds is the least that Pub/Sub allows, so that a crashed replica's messages soon go to another.
	ackSeconds     = 10
	extendInterval = 4 * time.Second
	// Pub/Sub closes a stream that is idle, and with pingProtocol it answers each ping.
	pingInterval = 30 * time.Second
	pingProtocol = 1
	// maxSilence is how long a stream may go without a message or an answer before it is taken for dead.
	maxSilence = pingInterval + 15*time.Second
)

var (
	errSilent = status.Error(codes.DeadlineExceeded, "Pub/Sub stopped answering")
	errClosed = status.Error(codes.Unavailable, "Pub/Sub closed the stream")
)

// A Handler returns nil to have a message acknowledged, and an error to have it delivered again.
type Handler func(context.Context, *pubsubpb.PubsubMessage) error

// A Receiver passes a subscription's messages to a Handler, each at least once.
type Receiver struct {
	client pubsubpb.SubscriberClient
	name   string
	// clientID lets Pub/Sub carry the messages in hand over from one stream to the next.
	clientID string
	clock    clockwork.Clock
	handle   Handler
	turns    *semaphore.Weighted
	handlers sync.WaitGroup
}

// NewReceiver returns a Receiver for the subscription projects/P/subscriptions/S.
func NewReceiver(conn grpc.ClientConnInterface, name string, clock clockwork.Clock, handle Handler) *Receiver {
	return &Receiver{
		client: pubsubpb.NewSubscriberClient(conn), name: name, clientID: rand.Text(), clock: clock, handle: handle,
		turns: semaphore.NewWeighted(maxHandlers),
	}
}

// Routed names a call's resource in the header by which Google routes it. The key is the request's field.
func Routed(ctx context.Context, key, resource string) context.Context {
	return metadata.AppendToOutgoingContext(ctx, "x-goog-request-params", key+"="+url.QueryEscape(resource))
}

// Pull opens a stream, and returns why it ended: a gRPC status, or the end of ctx. Pub/Sub ends healthy streams too.
// Handlers outlive the stream, and stop with ctx.
func (r *Receiver) Pull(ctx context.Context) error {
	ctx = Routed(ctx, "subscription", r.name)
	streaming, end := context.WithCancelCause(ctx)
	defer end(nil)
	silence := r.clock.AfterFunc(maxSilence, func() { end(errSilent) })
	defer silence.Stop()
	stream, err := r.open(streaming)
	for err == nil {
		var response *pubsubpb.StreamingPullResponse
		response, err = stream.Recv()
		silence.Reset(maxSilence)
		for _, received := range response.GetReceivedMessages() {
			r.handlers.Go(func() { r.process(ctx, received) })
		}
	}
	switch {
	case streaming.Err() != nil:
		return context.Cause(streaming)
	case errors.Is(err, io.EOF):
		return errClosed
	}
	return err
}

// Wait waits for the handlers, once Pull's context has ended.
func (r *Receiver) Wait() { r.handlers.Wait() }

// open starts a stream, and pings it until ctx ends.
func (r *Receiver) open(ctx context.Context) (pubsubpb.Subscriber_StreamingPullClient, error) {
	stream, err := r.client.StreamingPull(ctx)
	if err != nil {
		return nil, fmt.Errorf("open a stream: %w", err)
	}
	// A Send that fails ends the stream, and Recv then returns the reason.
	_ = stream.Send(&pubsubpb.StreamingPullRequest{
		Subscription: r.name, ClientId: r.clientID, StreamAckDeadlineSeconds: ackSeconds,
		MaxOutstandingMessages: maxHandlers, ProtocolVersion: pingProtocol,
	})
	go r.every(ctx, pingInterval, func() { _ = stream.Send(&pubsubpb.StreamingPullRequest{}) })
	return stream, nil
}

// process keeps a message from other replicas while it is handled, and then acknowledges it or gives it back.
// The answers to those calls are ignored: if one fails, the message is only delivered again.
func (r *Receiver) process(ctx context.Context, received *pubsubpb.ReceivedMessage) {
	ids := []string{received.GetAckId()}
	setDeadline := func(ctx context.Context, seconds int32) {
		ctx, cancel := context.WithTimeout(ctx, extendInterval)
		defer cancel()
		_, _ = r.client.ModifyAckDeadline(ctx,
			&pubsubpb.ModifyAckDeadlineRequest{Subscription: r.name, AckIds: ids, AckDeadlineSeconds: seconds})
	}
	holding, release := context.WithCancel(ctx)
	go r.every(holding, extendInterval, func() { setDeadline(holding, ackSeconds) })
	err := r.turns.Acquire(ctx, 1)
	if err == nil {
		err = r.handle(ctx, received.GetMessage())
		r.turns.Release(1)
	}
	release()

	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), extendInterval)
	defer cancel()
	if err != nil {
		setDeadline(ctx, 0)
		return
	}
	_, _ = r.client.Acknowledge(ctx, &pubsubpb.AcknowledgeRequest{Subscription: r.name, AckIds: ids})
}

// every calls do at each interval, until ctx ends.
func (r *Receiver) every(ctx context.Context, interval time.Duration, do func()) {
	ticker := r.clock.NewTicker(interval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.Chan():
			do()
		}
	}
}
