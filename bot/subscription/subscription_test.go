package subscription

import (
	"context"
	"errors"
	"net"
	"slices"
	"testing"

	"cloud.google.com/go/pubsub/v2/apiv1/pubsubpb"
	"github.com/jonboulle/clockwork"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/peer"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/flowmedic/flowmedic/diagnostics/gcp"
)

const name = "projects/shop/subscriptions/events"

// A server is a Pub/Sub that the test drives by hand, and a Receiver of it whose handlers wait for a verdict.
type server struct {
	pubsubpb.UnimplementedSubscriberServer
	t        *testing.T
	clock    *clockwork.FakeClock
	receiver *Receiver

	streams        chan pubsubpb.Subscriber_StreamingPullServer
	endStream      chan error
	acks           chan string
	deadlines      chan *pubsubpb.ModifyAckDeadlineRequest
	handling       chan string
	verdicts       chan error
	answers        chan struct{}
	unacknowledged chan string
}

func (s *server) StreamingPull(stream pubsubpb.Subscriber_StreamingPullServer) error {
	s.streams <- stream
	select {
	case err := <-s.endStream:
		return err
	case <-stream.Context().Done():
		return nil
	}
}

func (s *server) Acknowledge(_ context.Context, r *pubsubpb.AcknowledgeRequest) (*emptypb.Empty, error) {
	if r.GetAckIds()[0] == "ack-expired" {
		return nil, status.Error(codes.InvalidArgument, "expired")
	}
	s.acks <- r.GetSubscription() + " " + r.GetAckIds()[0]
	return &emptypb.Empty{}, nil
}

func (s *server) ModifyAckDeadline(_ context.Context, r *pubsubpb.ModifyAckDeadlineRequest) (*emptypb.Empty, error) {
	s.deadlines <- r
	return &emptypb.Empty{}, nil
}

func (s *server) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func newServer(t *testing.T) *server {
	const room = 100
	s := &server{
		t: t, clock: clockwork.NewFakeClock(), streams: make(chan pubsubpb.Subscriber_StreamingPullServer),
		endStream: make(chan error), acks: make(chan string, room), handling: make(chan string, room),
		deadlines: make(chan *pubsubpb.ModifyAckDeadlineRequest, room), verdicts: make(chan error),
		answers: make(chan struct{}, room), unacknowledged: make(chan string, room),
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	s.must(err)
	rpc := grpc.NewServer()
	pubsubpb.RegisterSubscriberServer(rpc, s)
	go func() { _ = rpc.Serve(listener) }()
	t.Cleanup(rpc.Stop)
	google, err := gcp.New(t.Context(), gcp.Config{EmulatorHost: listener.Addr().String()})
	s.must(err)
	connect := func() (*grpc.ClientConn, error) { return google.PubSub(listener.Addr().String()) }
	s.receiver = NewReceiver(connect, name, s.clock, Handler{
		Message: func(ctx context.Context, m *pubsubpb.PubsubMessage) error {
			s.handling <- m.GetMessageId()
			select {
			case err := <-s.verdicts:
				return err
			case <-ctx.Done():
				return ctx.Err()
			}
		},
		Answered:        func() { s.answers <- struct{}{} },
		NotAcknowledged: func(id string, _ error) { s.unacknowledged <- id },
	})
	t.Cleanup(func() { s.receiver.Wait(); google.Close() })
	return s
}

// pull returns the server's end of a new stream, its first request, and where Pull's result will be.
func (s *server) pull(
	ctx context.Context,
) (pubsubpb.Subscriber_StreamingPullServer, *pubsubpb.StreamingPullRequest, <-chan error) {
	ended := make(chan error, 1)
	go func() { ended <- s.receiver.Pull(ctx) }()
	stream := <-s.streams
	first, err := stream.Recv()
	s.must(err)
	return stream, first, ended
}

func (s *server) deliver(stream pubsubpb.Subscriber_StreamingPullServer, ids ...string) {
	var response pubsubpb.StreamingPullResponse
	for _, id := range ids {
		response.ReceivedMessages = append(response.ReceivedMessages,
			&pubsubpb.ReceivedMessage{AckId: "ack-" + id, Message: &pubsubpb.PubsubMessage{MessageId: id}})
	}
	s.must(stream.Send(&response))
}

func TestAMessageIsKeptUntilItIsHandledEvenIfItsStreamEnds(t *testing.T) {
	s := newServer(t)
	stream, first, ended := s.pull(t.Context())
	route := metadata.ValueFromIncomingContext(stream.Context(), "x-goog-request-params")
	if first.GetSubscription() != name || first.GetMaxOutstandingMessages() != maxHandlers ||
		!slices.Equal(route, []string{"subscription=projects%2Fshop%2Fsubscriptions%2Fevents"}) {
		t.Errorf("opened with %v and %v", first, route)
	}
	s.deliver(stream, "1")
	<-s.handling
	s.must(s.clock.BlockUntilContext(t.Context(), 3)) // the silence, the pings and the message's deadline
	s.endStream <- nil
	if err := <-ended; status.Code(err) != codes.Unavailable {
		t.Errorf("a closed stream gave %v", err)
	}

	for range 3 {
		s.clock.Advance(extendInterval)
		if r := <-s.deadlines; r.GetAckIds()[0] != "ack-1" || r.GetAckDeadlineSeconds() != ackSeconds {
			t.Errorf("extended with %v", r)
		}
	}
	if _, again, _ := s.pull(t.Context()); again.GetClientId() != first.GetClientId() || len(s.acks) > 0 {
		t.Errorf("reopened with %v, after %d acknowledgements", again, len(s.acks))
	}
	s.verdicts <- nil
	if got := <-s.acks; got != name+" ack-1" {
		t.Errorf("acknowledged %s", got)
	}
}

func TestMessagesThatWereNotHandledAreGivenBack(t *testing.T) {
	s := newServer(t)
	ctx, stop := context.WithCancel(t.Context())
	stream, _, ended := s.pull(ctx)
	ids := []string{"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"}
	s.deliver(stream, ids...)
	s.must(s.clock.BlockUntilContext(ctx, 2+len(ids)))
	for range maxHandlers {
		<-s.handling
	}
	if len(s.handling) > 0 {
		t.Errorf("more than %d messages are handled at once", maxHandlers)
	}
	s.verdicts <- errors.New("the disk is full")
	stop()
	if err := <-ended; status.Code(err) != codes.Canceled {
		t.Errorf("stopping gave %v", err)
	}
	s.receiver.Wait()
	if len(s.acks) > 0 || len(s.deadlines) != len(ids) {
		t.Fatalf("%d acknowledged, %d given back", len(s.acks), len(s.deadlines))
	}
	for range ids {
		if r := <-s.deadlines; r.GetAckDeadlineSeconds() != 0 {
			t.Errorf("given back with %v", r)
		}
	}
}

func TestAStreamWhosePingsGoUnansweredEndsWithItsConnection(t *testing.T) {
	s := newServer(t)
	stream, _, ended := s.pull(t.Context())
	s.must(s.clock.BlockUntilContext(t.Context(), 2))
	for range 4 {
		if ping, err := stream.Recv(); err != nil || ping.GetSubscription() != "" {
			t.Fatalf("pinged with %v, %v", ping, err)
		}
		s.deliver(stream)
		<-s.answers
		s.clock.Advance(pingInterval)
	}
	s.clock.Advance(maxSilence - pingInterval)
	if err := <-ended; status.Code(err) != codes.DeadlineExceeded || IsRefusal(err) {
		t.Errorf("a silent stream gave %v", err)
	}
	next, _, _ := s.pull(t.Context())
	before, _ := peer.FromContext(stream.Context())
	if after, _ := peer.FromContext(next.Context()); after.Addr.String() == before.Addr.String() {
		t.Error("the next stream has the same connection")
	}
}

func TestAFailedAcknowledgementIsTold(t *testing.T) {
	s := newServer(t)
	stream, _, _ := s.pull(t.Context())
	s.deliver(stream, "expired")
	s.verdicts <- nil
	if id := <-s.unacknowledged; id != "expired" {
		t.Errorf("told of %q", id)
	}
}

func TestARefusalIsReturned(t *testing.T) {
	s := newServer(t)
	_, _, ended := s.pull(t.Context())
	s.endStream <- status.Error(codes.PermissionDenied, "no")
	if err := <-ended; !IsRefusal(err) {
		t.Errorf("error: %v", err)
	}
}
