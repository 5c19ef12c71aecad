package doctor

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"strings"
	"time"

	"cloud.google.com/go/pubsub/v2/apiv1/pubsubpb"

	"github.com/flowmedic/flowmedic/bot/notice"
	"github.com/flowmedic/flowmedic/bot/subscription"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
)

const (
	// SampleWait is how long the running bot has to post the sample.
	SampleWait = time.Minute
	lookEvery  = 2 * time.Second
)

// SendSample publishes a marked message, and waits for the running bot to post it in the default channel.
// The topic is a name or a path, or "" for the subscription's.
func (d Doctor) SendSample(ctx context.Context, topic string) Section {
	key, sent := strings.ToLower(rand.Text()), d.Clock.Now()
	section := Section{"Test message", []Result{d.publish(ctx, topic, key)}}
	if section.Results[0].Status == OK {
		section.Results = append(section.Results, d.awaitSample(ctx, key, sent))
	}
	return section
}

// publish publishes the test message with a key to the topic, which is as for SendSample.
func (d Doctor) publish(ctx context.Context, topic, key string) Result {
	ctx, cancel := context.WithTimeout(ctx, deadline)
	defer cancel()
	project := d.Config.SubscriptionProject()
	conn, err := d.Google.PubSub(d.Config.PubSubEmulatorHost)
	if err != nil {
		return Result{Status: Fail, Text: "cannot reach Pub/Sub: " + err.Error()}
	}
	if topic == "" {
		settings, err := d.getSubscription(ctx, conn)
		if err != nil {
			gap := gcp.GapOf("", gcp.PubSubRole, err)
			unread := Result{Status: Fail, Text: "cannot read the subscription's topic: " + gap.Reason}
			if gap.IAMRole != "" {
				unread.Fix = "flowmedic doctor --send-test --topic=TOPIC"
			}
			return unread
		}
		topic = settings.GetTopic()
	} else if !strings.Contains(topic, "/") {
		topic = "projects/" + project + "/topics/" + topic
	}
	sample := &pubsubpb.PubsubMessage{Data: notice.TestMessage(key, project)}
	request := &pubsubpb.PublishRequest{Topic: topic, Messages: []*pubsubpb.PubsubMessage{sample}}
	_, err = pubsubpb.NewPublisherClient(conn).Publish(subscription.Routed(ctx, "topic", topic), request)
	if err != nil {
		gap := gcp.GapOf("", "roles/pubsub.publisher", err)
		result := Result{Fail, "cannot publish to " + topic + ": " + gap.Reason, gap.Command}
		result.Fix = cmp.Or(result.Fix, gcloud("pubsub topics describe", topic))
		if gap.IAMRole != "" {
			result.Fix = d.grantCommand("pubsub topics", topic, gap.IAMRole)
		}
		return result
	}
	return passed("published to %s", topic)
}

// awaitSample polls the default channel for the test message with a key, until SampleWait after it was sent.
func (d Doctor) awaitSample(ctx context.Context, key string, sent time.Time) Result {
	channel := d.Config.Channel
	for {
		found, err := d.Slack.Find(ctx, channel, "", "test-"+key+"/root", sent)
		switch {
		case len(found) > 0:
			return passed("the bot posted it in %s", channel)
		case d.Clock.Since(sent) < SampleWait && ctx.Err() == nil:
			select {
			case <-d.Clock.After(lookEvery):
			case <-ctx.Done():
			}
		case err != nil:
			return slackFailure("looking for it in "+channel, err, "")
		default:
			return Result{Fail, fmt.Sprintf("it did not reach %s within %.0f seconds", channel, SampleWait.Seconds()),
				"Start `flowmedic serve` with the same subscription and channel, or read its log."}
		}
	}
}
