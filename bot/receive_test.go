package bot

import (
	"context"
	"net"
	"sync/atomic"
	"testing"
	"time"

	"cloud.google.com/go/pubsub/v2/apiv1/pubsubpb"
	"github.com/jonboulle/clockwork"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/flowmedic/flowmedic/bot/store/storetest"
)

// briefStreams is a Pub/Sub that ends each stream at once: after an answer, unless it is down.
type briefStreams struct {
	pubsubpb.UnimplementedSubscriberServer
	down atomic.Bool
}

func (s *briefStreams) StreamingPull(stream pubsubpb.Subscriber_StreamingPullServer) error {
	if !s.down.Load() {
		_ = stream.Send(&pubsubpb.StreamingPullResponse{})
	}
	return status.Error(codes.Unavailable, "try again")
}

// A stoppingClock calls stop when the bot pauses, so that it pulls only one stream.
type stoppingClock struct {
	clockwork.Clock
	stop func()
}

func (c stoppingClock) After(time.Duration) <-chan time.Time {
	c.stop()
	return nil
}

func TestTheChannelIsToldOnlyWhilePubSubDoesNotAnswer(t *testing.T) {
	t.Parallel()
	w := emptyWorld(t, storetest.SQLite(t), "")
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	w.must(err)
	pubsub, server := &briefStreams{}, grpc.NewServer()
	pubsubpb.RegisterSubscriberServer(server, pubsub)
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(server.Stop)
	w.mistaken, w.config.PubSubEmulatorHost = true, listener.Addr().String()
	r := w.start()
	pullOnceAndWait := func() {
		ctx, stop := context.WithCancel(t.Context())
		r.clock = stoppingClock{w.clock, stop}
		w.must(r.receive(ctx))
		r.clock = w.clock
		w.tick(8*time.Minute, time.Minute)
	}

	pullOnceAndWait()
	w.wantThreads(0)
	pubsub.down.Store(true)
	pullOnceAndWait()
	w.thread(w.config.Subscription, "unavailable")
	pubsub.down.Store(false)
	pullOnceAndWait()
	w.wantThreads(2)
}
