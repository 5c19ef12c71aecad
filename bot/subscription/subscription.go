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
	"slices"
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
	callDeadline   = extendInterval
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

// A Handler is told what a Receiver meets.
type Handler struct {
	// Message returns nil to have a message acknowledged, and an error to have it delivered again. Several run at once.
	Message func(context.Context, *pubsubpb.PubsubMessage) error
	// Answered is called by Pull whenever Pub/Sub sends anything, which it does as soon as a stream is open.
	Answered func()
	// NotAcknowledged is called for a message that was handled, but will be delivered again.
	NotAcknowledged func(id string, err error)
}

// A Receiver passes a subscription's messages to a Handler, each at least once.
type Receiver struct {
	connect func() (*grpc.ClientConn, error)
	name    string
	// clientID lets Pub/Sub carry the messages in hand over from one stream to the next.
	clientID string
	clock    clockwork.Clock
	handler  Handler
	turns    *semaphore.Weighted
	handlers sync.WaitGroup
}

// NewReceiver returns a Receiver for the subscription projects/P/subscriptions/S. connect returns the same connection
// until that is closed, as the Receiver does to one that falls silent.
func NewReceiver(
	connect func() (*grpc.ClientConn, error), name string, clock clockwork.Clock, handler Handler,
) *Receiver {
	return &Receiver{
		connect: connect, name: name, clientID: rand.Text(), clock: clock, handler: handler,
		turns: semaphore.NewWeighted(maxHandlers),
	}
}

// Routed names a call's resource in the header by which Google routes it. The key is the request's field.
func Routed(ctx context.Context, key, resource string) context.Context {
	return metadata.AppendToOutgoingContext(ctx, "x-goog-request-params", key+"="+url.QueryEscape(resource))
}

// IsRefusal reports whether Pull failed for a reason that another try does not cure, such as a wrong name.
func IsRefusal(err error) bool {
	return slices.Contains([]codes.Code{
		codes.NotFound, codes.InvalidArgument, codes.FailedPrecondition, codes.PermissionDenied, codes.Unauthenticated,
	}, status.Code(err))
}

// Pull opens a stream, and returns why it ended. Pub/Sub ends healthy streams too.
// Messages are handled beyond the stream's end, until ctx ends.
func (r *Receiver) Pull(ctx context.Context) error {
	conn, err := r.connect()
	if err != nil {
		return err
	}
	ctx = Routed(ctx, "subscription", r.name)
	streaming, end := context.WithCancelCause(ctx)
	defer end(nil)
	silence := r.clock.AfterFunc(maxSilence, func() { end(errSilent) })
	defer silence.Stop()
	stream, err := r.open(streaming, conn)
	for err == nil {
		var response *pubsubpb.StreamingPullResponse
		if response, err = stream.Recv(); err == nil {
			silence.Reset(maxSilence)
			r.handler.Answered()
		}
		for _, received := range response.GetReceivedMessages() {
			r.handlers.Go(func() { r.process(ctx, received) })
		}
	}
	switch {
	case errors.Is(context.Cause(streaming), errSilent):
		_ = conn.Close() // it may be dead, which gRPC takes minutes to find
		return errSilent
	case errors.Is(err, io.EOF):
		return errClosed
	}
	return err
}

// Wait waits for the messages in hand, once Pull's context has ended.
func (r *Receiver) Wait() { r.handlers.Wait() }

// open starts a stream, and pings it at once and then until ctx ends.
func (r *Receiver) open(ctx context.Context, conn *grpc.ClientConn) (pubsubpb.Subscriber_StreamingPullClient, error) {
	stream, err := pubsubpb.NewSubscriberClient(conn).StreamingPull(ctx)
	if err != nil {
		return nil, fmt.Errorf("open a stream: %w", err)
	}
	// A Send that fails ends the stream, and Recv then returns the reason.
	_ = stream.Send(&pubsubpb.StreamingPullRequest{
		Subscription: r.name, ClientId: r.clientID, StreamAckDeadlineSeconds: ackSeconds,
		MaxOutstandingMessages: maxHandlers, ProtocolVersion: pingProtocol,
	})
	ping := func() { _ = stream.Send(&pubsubpb.StreamingPullRequest{}) }
	ping()
	go r.every(ctx, pingInterval, ping)
	return stream, nil
}

// process keeps a message from other replicas while it is handled, and then acknowledges it or gives it back.
func (r *Receiver) process(ctx context.Context, received *pubsubpb.ReceivedMessage) {
	holding, release := context.WithCancel(ctx)
	go r.every(holding, extendInterval, func() { r.setDeadline(holding, received.GetAckId(), ackSeconds) })
	err := r.turns.Acquire(ctx, 1)
	if err == nil {
		err = r.handler.Message(ctx, received.GetMessage())
		r.turns.Release(1)
	}
	release()

	ctx = context.WithoutCancel(ctx)
	if err != nil {
		r.setDeadline(ctx, received.GetAckId(), 0)
	} else if err := r.acknowledge(ctx, received.GetAckId()); err != nil {
		r.handler.NotAcknowledged(received.GetMessage().GetMessageId(), err)
	}
}

// setDeadline says in how many seconds a message may be delivered again. If it fails, that is only sooner or later.
func (r *Receiver) setDeadline(ctx context.Context, ackID string, seconds int32) {
	ctx, cancel := context.WithTimeout(ctx, callDeadline)
	defer cancel()
	if conn, err := r.connect(); err == nil {
		_, _ = pubsubpb.NewSubscriberClient(conn).ModifyAckDeadline(ctx, &pubsubpb.ModifyAckDeadlineRequest{
			Subscription: r.name, AckIds: []string{ackID}, AckDeadlineSeconds: seconds,
		})
	}
}

func (r *Receiver) acknowledge(ctx context.Context, ackID string) error {
	ctx, cancel := context.WithTimeout(ctx, callDeadline)
	defer cancel()
	conn, err := r.connect()
	if err == nil {
		_, err = pubsubpb.NewSubscriberClient(conn).Acknowledge(ctx,
			&pubsubpb.AcknowledgeRequest{Subscription: r.name, AckIds: []string{ackID}})
	}
	return err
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
