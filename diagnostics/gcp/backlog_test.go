package gcp_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
)

func (w *world) stream() fakegoogle.Job {
	job := w.failure(48 * time.Hour)
	job.State, job.Type = diagnostics.Running, diagnostics.Streaming
	return job
}

func TestOneCallNamesEveryStreamsSubscriptions(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	want := map[string][]string{}
	for i := range 30 {
		job := w.stream()
		job.Subscriptions = []string{
			"projects/hub/subscriptions/all", fmt.Sprint("projects/shop-prod/subscriptions/s", i),
		}
		if i == 0 {
			job.State, job.StateChanged = diagnostics.Cancelled, w.clock.Now().Add(-6*time.Hour)
		}
		w.google.Put(job)
		want[job.ID] = job.Subscriptions
	}
	got, err := w.client.Subscriptions(t.Context(), shop, w.clock.Now())
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
	w.wantCalls(fakegoogle.Monitoring, 1)
}

func TestBacklogExpiresAfterTheLongerRetention(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	const name, day = "projects/hub/subscriptions/clicks", 24 * time.Hour
	oldest := w.clock.Now().Add(-5 * time.Hour)
	w.google.PutSubscription(fakegoogle.Subscription{Name: name + "-other", Oldest: oldest.Add(-day)})
	for subscription, want := range map[fakegoogle.Subscription]time.Time{
		{Name: name}:                                 {},
		{Name: name, Oldest: oldest}:                 oldest.Add(7 * day),
		{Name: name, Oldest: oldest, Retention: day}: oldest.Add(day),
		{Name: name, Oldest: oldest, Retention: day, TopicRetention: 3 * day}: oldest.Add(3 * day),
	} {
		w.google.PutSubscription(subscription)
		if got, err := w.client.Backlog(t.Context(), name, w.clock.Now()); err != nil || !got.Expires().Equal(want) {
			t.Errorf("%+v expires at %v (%v), want %v", subscription, got.Expires(), err, want)
		}
	}
	for _, bad := range []string{"clicks", "projects/hub/subscriptions/../x", name + "-gone"} {
		if _, err := w.client.Backlog(t.Context(), bad, w.clock.Now()); err == nil ||
			errors.Is(err, gcp.ErrIncomplete) {
			t.Errorf("%s: %v", bad, err)
		}
	}
}

func TestOneCallCountsForEveryJob(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	now := w.clock.Now()
	// Each has samples 70, 40 and 10 minutes ago.
	series := func(metric, label, name, part string, values ...float64) diagnostics.Series {
		s := diagnostics.Series{Metric: metric, Labels: map[string]string{label: name, "part": part}}
		for i, value := range values {
			s.Points = append(s.Points, diagnostics.Point{
				At: now.Add(time.Duration(30*i-70) * time.Minute), Value: value,
			})
		}
		return s
	}
	const odd = `Write "bad" AND more`
	job, over := w.stream(), w.stream()
	job.Metrics.Series = []diagnostics.Series{
		series(diagnostics.MetricUserCounter, "metric_name", "rejected", "a", 100, 110, 130),
		series(diagnostics.MetricUserCounter, "metric_name", "rejected", "b", 0, 1, 2),
		series(diagnostics.MetricUserCounter, "metric_name", "accepted", "a", 1, 2, 3),
		series(diagnostics.MetricProduced, "ptransform", odd, "a", 1000, 5, 7),
	}
	over.Metrics.Series = []diagnostics.Series{series(diagnostics.MetricUserCounter, "metric_name", "rejected", "a", 9)}
	w.google.Put(job)
	w.google.Put(over)
	named := diagnostics.Job{JobRef: job.JobRef, Name: job.Name}

	counters, err := w.client.Counters(t.Context(), shop, []string{"rejected", "absent"}, now.Add(-time.Hour), now)
	if diff := cmp.Diff([]gcp.Count{{Job: named, Name: "rejected", Added: 32, Total: 132}}, counters); err != nil ||
		diff != "" {
		t.Error(err, diff)
	}
	outputs, err := w.client.Outputs(t.Context(), shop, []string{odd}, now.Add(-time.Hour), now)
	if diff := cmp.Diff([]gcp.Count{{Job: named, Name: odd, Added: 12, Total: 12}}, outputs); err != nil || diff != "" {
		t.Error(err, diff)
	}
	w.wantCalls(fakegoogle.Monitoring, 2)
}
