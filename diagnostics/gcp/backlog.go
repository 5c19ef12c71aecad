package gcp

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// The roles that read metrics, and a subscription's retention.
const (
	MonitoringRole = "roles/monitoring.viewer"
	PubSubRole     = "roles/pubsub.viewer"
)

const (
	// pulledWindow is long because a stalled or stopped stream pulls nothing.
	pulledWindow     = 24 * time.Hour
	defaultRetention = 7 * 24 * time.Hour
)

// Subscriptions returns, by job id, the sorted full names of the Pub/Sub subscriptions from which
// each of a project's jobs pulled in the day before now. It takes one call.
func (c *Client) Subscriptions(ctx context.Context, project string, now time.Time) (map[string][]string, error) {
	query := seriesQuery{metric: diagnostics.MetricPulledAges, window: pulledWindow, labelsOnly: true}
	all, err := c.listSeries(ctx, project, query, now)
	byJob := map[string][]string{}
	for _, series := range all {
		jobID, owner := series.Labels[labelJobID], cmp.Or(series.Labels["subscription_project_id"], project)
		name := "projects/" + owner + "/subscriptions/" + series.Labels["subscription_id"]
		if subscriptionName.MatchString(name) && !slices.Contains(byJob[jobID], name) {
			byJob[jobID] = append(byJob[jobID], name)
			slices.Sort(byJob[jobID])
		}
	}
	if err != nil {
		return byJob, fmt.Errorf("reading which subscriptions the jobs of %s read: %w", project, err)
	}
	return byJob, nil
}

// A Backlog is what waits in a Pub/Sub subscription.
type Backlog struct {
	// Oldest is when the oldest unacknowledged message was published. It is zero if none waits.
	Oldest time.Time
	// Retention is how long a message is kept, by the subscription or by its topic.
	Retention time.Duration
}

// Expires is when Pub/Sub starts to delete unread messages. It is zero if none waits.
func (b Backlog) Expires() time.Time {
	if b.Oldest.IsZero() {
		return time.Time{}
	}
	return b.Oldest.Add(b.Retention)
}

// Backlog reads a subscription, given as "projects/P/subscriptions/S", in two calls. They need PubSubRole and
// MonitoringRole in its project. The error is ErrIncomplete if Monitoring has no recent sample.
func (c *Client) Backlog(ctx context.Context, subscription string, now time.Time) (Backlog, error) {
	parts := subscriptionName.FindStringSubmatch(subscription)
	if parts == nil {
		return Backlog{}, fmt.Errorf("%.80q is not the full name of a subscription", subscription)
	}
	project, id := parts[1], parts[2]
	retention, err := c.retention(ctx, project, id)
	if err != nil {
		return Backlog{}, fmt.Errorf("reading the retention of %s: %w", subscription, err)
	}
	ages, err := c.listSeries(ctx, project, seriesQuery{
		metric: diagnostics.MetricOldestUnacked, filter: equals("resource.labels.subscription_id", id),
		window: presentWindow,
	}, now)
	if err == nil && (len(ages) == 0 || len(ages[0].Points) == 0) {
		err = fmt.Errorf("%w: Monitoring has no recent sample", ErrIncomplete)
	}
	if err != nil {
		return Backlog{}, fmt.Errorf("reading the age of the backlog of %s: %w", subscription, err)
	}
	backlog := Backlog{Retention: retention}
	if latest := ages[0].Points[len(ages[0].Points)-1]; latest.Value > 0 {
		backlog.Oldest = latest.At.Add(-time.Duration(latest.Value) * time.Second)
	}
	return backlog, nil
}

// retention returns how long a subscription's messages are kept: its own retention or its topic's, whichever is longer.
func (c *Client) retention(ctx context.Context, project, id string) (time.Duration, error) {
	type subscription struct {
		Own   string `json:"messageRetentionDuration"`
		Topic string `json:"topicMessageRetentionDuration"`
	}
	path := "/v1/projects/" + project + "/subscriptions/" + url.PathEscape(id)
	reply, err := getJSON[subscription](ctx, c, project, "pubsub.googleapis.com", path)
	if err != nil {
		return 0, err
	}
	// Each is like "604800s", or absent.
	own, _ := time.ParseDuration(reply.Own)
	topic, _ := time.ParseDuration(reply.Topic)
	return max(cmp.Or(own, defaultRetention), topic), nil
}
