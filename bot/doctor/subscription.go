package doctor

import (
	"context"
	"slices"
	"time"

	"cloud.google.com/go/iam/apiv1/iampb"
	"cloud.google.com/go/pubsub/v2/apiv1/pubsubpb"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/flowmedic/flowmedic/bot/subscription"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
)

const (
	consume        = "pubsub.subscriptions.consume"
	pubSubDeadline = 10 * time.Second
)

func (d Doctor) getSubscription(ctx context.Context, conn *grpc.ClientConn) (*pubsubpb.Subscription, error) {
	name := d.Config.Subscription
	return pubsubpb.NewSubscriberClient(conn).GetSubscription(subscription.Routed(ctx, "subscription", name),
		&pubsubpb.GetSubscriptionRequest{Subscription: name})
}

// subscription checks that the subscription exists and that the bot may pull from it, and then its settings.
func (d Doctor) subscription(ctx context.Context) []Result {
	name, project := d.Config.Subscription, d.Config.SubscriptionProject()
	if project == "" {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, pubSubDeadline)
	defer cancel()
	conn, err := d.Google.PubSub(d.Config.PubSubEmulatorHost)
	if err != nil {
		return []Result{d.unreadable(project, "pubsub", gcp.GapOf(name, "", err))}
	}

	allowed, accessErr := iampb.NewIAMPolicyClient(conn).TestIamPermissions(subscription.Routed(ctx, "resource", name),
		&iampb.TestIamPermissionsRequest{Resource: name, Permissions: []string{consume}})
	settings, settingsErr := d.getSubscription(ctx, conn)
	var access Result
	switch {
	case gcp.IsNotFound(accessErr) || gcp.IsNotFound(settingsErr):
		create := gcloud("pubsub subscriptions create", name,
			"--topic=flowmedic", "--topic-project="+project, "--expiration-period=never", "--min-retry-delay=10s")
		return []Result{{Fail, name + " does not exist: correct FLOWMEDIC_SUBSCRIPTION, or create it", create}}
	case status.Code(accessErr) == codes.Unimplemented:
		access = Result{Status: Warn, Text: "this Pub/Sub server has no permissions to check"}
	case accessErr != nil:
		return []Result{d.unreadable(project, "pubsub", gcp.GapOf(name, "", accessErr))}
	case slices.Contains(allowed.GetPermissions(), consume):
		access = passed("may pull from %s", name)
	default:
		access = Result{
			Fail,
			"cannot pull from " + name + ": it does not exist, or " + consume + " is lacking",
			d.grantCommand("pubsub subscriptions", name, "roles/pubsub.subscriber"),
		}
	}
	if settingsErr != nil {
		gap := gcp.GapOf("", gcp.PubSubRole, settingsErr)
		unchecked := Result{
			Status: Warn,
			Text:   "optional: its expiry and retries were not checked: " + gap.Reason,
			Fix:    gap.Command,
		}
		if gap.IAMRole != "" {
			unchecked.Fix = d.grantCommand("pubsub subscriptions", name, gap.IAMRole)
		}
		return []Result{access, unchecked}
	}
	return append([]Result{access}, checkSubscriptionSettings(settings)...)
}

// checkSubscriptionSettings returns a result for each setting that needs changing, or one that passed if none does.
func checkSubscriptionSettings(s *pubsubpb.Subscription) []Result {
	var results []Result
	addProblem := func(status Status, text, command, flag string) {
		results = append(results, Result{status, text, gcloud("pubsub subscriptions "+command, s.GetName(), flag)})
	}
	if s.GetTopic() == "_deleted-topic_" || s.GetDetached() {
		results = append(results,
			Result{Fail, "it has lost its topic", "Delete the subscription, and create it again on the topic."})
	}
	if s.GetPushConfig().GetPushEndpoint() != "" {
		addProblem(Fail, "it pushes, and the bot pulls", "modify-push-config", "--push-endpoint=")
	}
	if policy := s.GetExpirationPolicy(); policy == nil || policy.GetTtl().AsDuration() > 0 {
		addProblem(Warn, "it is deleted if the bot stays down for long", "update", "--expiration-period=never")
	}
	if s.GetRetryPolicy() == nil {
		addProblem(Warn, "it has no retry policy, so a message that keeps failing comes back without a pause", "update",
			"--min-retry-delay=10s")
	}
	if len(results) == 0 {
		results = append(results, passed("it is on %s, retries and never expires", s.GetTopic()))
	}
	return results
}
