package bot

import (
	"cmp"
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/store"
)

type metrics struct {
	registry                                       *prometheus.Registry
	notifications, diagnoses, slackCalls, failures *prometheus.CounterVec
	unreadable                                     *prometheus.CounterVec
	leader, oldest, open                           prometheus.Gauge

	database *databaseHealth
	mu       sync.Mutex
	// lastRead is when the backlog could last be read.
	lastRead time.Time
}

func newMetrics(database *databaseHealth) *metrics {
	m := &metrics{registry: prometheus.NewRegistry(), database: database, lastRead: database.clock.Now()}
	m.registry.MustRegister(collectors.NewGoCollector())
	m.registry.MustRegister(collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	factory := promauto.With(m.registry)
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return factory.NewCounterVec(prometheus.CounterOpts{Namespace: "flowmedic", Name: name, Help: help}, labels)
	}
	gauge := func(name, help string) prometheus.Gauge {
		return factory.NewGauge(prometheus.GaugeOpts{Namespace: "flowmedic", Name: name, Help: help})
	}
	m.notifications = counter("notifications_total", "Pub/Sub messages, by what became of them.", "outcome")
	m.diagnoses = counter("diagnoses_total", "Automatic diagnoses, by verdict.", "verdict")
	m.slackCalls = counter("slack_calls_total", "Calls that deliver threads, by method and outcome.",
		"method", "outcome")
	m.failures = counter("task_failures_total", "Pieces of work that failed and will be tried again, by kind.", "task")
	m.unreadable = counter("unreadable_rows_total", "Damaged database rows that were set aside, by table.", "table")
	m.leader = gauge("leader", "1 on the replica that holds the lease.")
	m.oldest = gauge("oldest_undelivered_seconds", "Age of the oldest work that has not reached Slack.")
	m.open = gauge("open_incidents", "Incidents that are open.")
	return m
}

func (m *metrics) slackCalled(method string, err error) {
	outcome := "ok"
	if err != nil {
		outcome = cmp.Or(string(chat.KindOf(err)), "error")
	}
	m.slackCalls.WithLabelValues(method, outcome).Inc()
}

func (m *metrics) handler() http.Handler {
	expose := promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		m.measureBacklog(r.Context())
		expose.ServeHTTP(w, r)
	})
}

// measureBacklog reads the database at each scrape, so that a standby tells of a leader that is stuck.
// Work that cannot be stored is in no backlog, so the time for which the database has been down counts too.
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
