package fakegoogle

import (
	"context"
	"crypto/rand"

	"cloud.google.com/go/pubsub/v2/apiv1/pubsubpb"
	"google.golang.org/protobuf/types/known/emptypb"
)

// A subscriber serves one Pub/Sub subscription, under any name, and delivers each message once. It is for the demo:
// Google's own stand-in, which the tests use, would bring its test libraries into the program.
type subscriber struct {
	pubsubpb.UnimplementedSubscriberServer
	messages chan []byte
}

// Publish hands a message to the Pub/Sub subscriber, and waits until it pulls or ctx ends.
func (s *Server) Publish(ctx context.Context, message []byte) {
	select {
	case s.subscriber.messages <- message:
	case <-ctx.Done():
	}
}

func (s subscriber) StreamingPull(stream pubsubpb.Subscriber_StreamingPullServer) error {
	// The client drops a stream that leaves its pings unanswered.
	pings := make(chan struct{}, 1)
	go func() {
		defer close(pings)
		for _, err := stream.Recv(); err == nil; _, err = stream.Recv() {
			select {
			case pings <- struct{}{}:
			default:
			}
		}
	}()
	for {
		var response pubsubpb.StreamingPullResponse
		select {
		case _, open := <-pings:
			if !open {
				return nil
			}
		case data := <-s.messages:
			id := rand.Text()
			response.ReceivedMessages = []*pubsubpb.ReceivedMessage{
				{AckId: id, Message: &pubsubpb.PubsubMessage{MessageId: id, Data: data}},
			}
		}
		if err := stream.Send(&response); err != nil {
			return err
		}
	}
}

func (subscriber) Acknowledge(context.Context, *pubsubpb.AcknowledgeRequest) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, nil
}

func (subscriber) ModifyAckDeadline(context.Context, *pubsubpb.ModifyAckDeadlineRequest) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, nil
}
