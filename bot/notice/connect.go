package notice

import (
	"context"

	"cloud.google.com/go/pubsub/v2"
	"google.golang.org/api/option"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
)

// Connect returns a Pub/Sub client. With an emulator's host:port, it uses no TLS and looks for no credentials.
func Connect(ctx context.Context, project, emulatorHost string) (*pubsub.Client, error) {
	if emulatorHost == "" {
		return pubsub.NewClient(ctx, project)
	}
	return pubsub.NewClient(ctx, project,
		option.WithEndpoint(emulatorHost), option.WithoutAuthentication(), option.WithTelemetryDisabled(),
		option.WithGRPCDialOption(grpc.WithTransportCredentials(insecure.NewCredentials())))
}
