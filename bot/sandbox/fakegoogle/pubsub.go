package fakegoogle

import (
	"cmp"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// PubSub is the REST API that describes subscriptions. It delivers no messages.
const PubSub API = "pubsub"

// A Subscription is one that a stream reads.
type Subscription struct {
	// Name is like "projects/P/subscriptions/S".
	Name string
	// Retention is seven days if zero. TopicRetention is optional.
	Retention, TopicRetention time.Duration
	// Oldest is when its oldest unacknowledged message was published, or zero if none waits.
	Oldest time.Time
}

// PutSubscription adds a subscription, or replaces the one with its name.
func (s *Server) PutSubscription(subscription Subscription) {
	s.locked(func() { s.shared.subscriptions[subscription.Name] = subscription })
}

func (s *Server) getSubscription(w http.ResponseWriter, r *http.Request) {
	var found Subscription
	s.locked(func() { found = s.shared.subscriptions[strings.TrimPrefix(r.URL.Path, "/v1/")] })
	if found.Name == "" {
		fail(w, http.StatusNotFound, "Resource not found")
		return
	}
	seconds := func(d time.Duration) string { return fmt.Sprintf("%.0fs", d.Seconds()) }
	answer := map[string]string{
		"name": found.Name, "messageRetentionDuration": seconds(cmp.Or(found.Retention, 7*24*time.Hour)),
	}
	if found.TopicRetention > 0 {
		answer["topicMessageRetentionDuration"] = seconds(found.TopicRetention)
	}
	reply(w, answer)
}

// oldestAgeSeries returns the age of the oldest waiting message, with one sample: at the last whole minute up to end.
func (s Subscription) oldestAgeSeries(end time.Time) diagnostics.Series {
	_, id := splitSubscription(s.Name)
	point := diagnostics.Point{At: end.Truncate(time.Minute)}
	if !s.Oldest.IsZero() {
		point.Value = max(point.At.Sub(s.Oldest).Seconds(), 0)
	}
	return diagnostics.Series{
		Metric: diagnostics.MetricOldestUnacked,
		Labels: map[string]string{labelSubscription: id}, Points: []diagnostics.Point{point},
	}
}

const labelSubscription = "subscription_id"

// pullSeries returns a series for each of the job's subscriptions, with one sample: at end, or when the job ended.
func (j *storedJob) pullSeries(end time.Time) (all []diagnostics.Series) {
	if j.State.Ended() && j.StateChanged.Before(end) {
		end = j.StateChanged
	}
	for _, name := range j.Subscriptions {
		project, id := splitSubscription(name)
		all = append(all, diagnostics.Series{
			Metric: diagnostics.MetricPulledAges,
			Labels: map[string]string{"subscription_project_id": project, labelSubscription: id},
			Points: []diagnostics.Point{{At: end, Value: 1}},
		})
	}
	return all
}

func splitSubscription(name string) (project, id string) {
	project, id, _ = strings.Cut(strings.TrimPrefix(name, "projects/"), "/subscriptions/")
	return project, id
}
