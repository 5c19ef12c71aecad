package bot

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"sync"
	"time"

	prometheus "github.com/VictoriaMetrics/metrics"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/store"
)

// metrics holds what /metrics serves. docs/operations.md says what each one means.
type metrics struct {
	set                                            *prometheus.Set
	notifications, diagnoses, failures, unreadable counter
	leader, oldest, open                           *prometheus.Gauge

	database *databaseHealth
	mu       sync.Mutex
	// lastRead is when the backlog could last be read.
	lastRead time.Time
}

// A counter returns the series for a value of its one label.
type counter func(value string) *prometheus.Counter

func newMetrics(database *databaseHealth) *metrics {
	prometheus.ExposeMetadata(true) // Google's managed Prometheus needs each metric's type
	set := prometheus.NewSet()
	countBy := func(name, label string) counter {
		return func(value string) *prometheus.Counter {
			return set.GetOrCreateCounter(fmt.Sprintf("%s{%s=%q}", name, label, value))
		}
	}
	return &metrics{
		set: set, database: database, lastRead: database.clock.Now(),
		notifications: countBy("flowmedic_notifications_total", "outcome"),
		diagnoses:     countBy("flowmedic_diagnoses_total", "verdict"),
		failures:      countBy("flowmedic_task_failures_total", "task"),
		unreadable:    countBy("flowmedic_unreadable_rows_total", "table"),
		leader:        set.NewGauge("flowmedic_leader", nil),
		oldest:        set.NewGauge("flowmedic_oldest_undelivered_seconds", nil),
		open:          set.NewGauge("flowmedic_open_incidents", nil),
	}
}

func (m *metrics) slackCalled(method string, err error) {
	outcome := "ok"
	if err != nil {
		outcome = cmp.Or(string(chat.KindOf(err)), "error")
	}
	m.set.GetOrCreateCounter(fmt.Sprintf("flowmedic_slack_calls_total{method=%q,outcome=%q}", method, outcome)).Inc()
}

func (m *metrics) handler() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		m.measureBacklog(r.Context())
		w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
		m.set.WritePrometheus(w)
		prometheus.WriteProcessMetrics(w)
		prometheus.WriteFDMetrics(w)
	})
}

// measureBacklog sets the gauges of open incidents and of the oldest undelivered work from the database, so that a
// standby shows a stuck leader too. The age is at least the time for which the database has been down.
func (m *metrics) measureBacklog(ctx context.Context) {
	down, _ := m.database.check(ctx) // the check logs the error
	ctx, cancel := context.WithTimeout(ctx, renewDeadline)
	defer cancel()
	now := m.database.clock.Now()
	backlog, err := store.Query(ctx, m.database.store, "measure the backlog", func(tx *store.Tx) store.Backlog {
		return tx.Backlog(now)
	})
	m.mu.Lock()
	defer m.mu.Unlock()
	if err != nil {
		backlog.Oldest = m.lastRead // nothing can have been delivered since
	} else {
		m.lastRead = now
		m.open.Set(float64(backlog.OpenIncidents))
	}
	m.oldest.Set(max(down, now.Sub(cmp.Or(backlog.Oldest, now))).Seconds())
}
