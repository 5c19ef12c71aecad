// Package fakepager is a strict stand-in, on loopback, for PagerDuty's Events and REST APIs and for a webhook.
package fakepager

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"
)

// The credentials that the server accepts. It takes any routing key of 32 characters: see Key.
const (
	APIKey        = "sandbox-rest-api-key"
	WebhookSecret = "sandbox-webhook-signing-secret"
)

const routingKeyLength = 32

// Key returns a well-formed routing key that holds the name.
func Key(name string) string { return fmt.Sprintf("%0*s", routingKeyLength, name) }

// An Event is one that the server accepted.
type Event struct {
	// Key is the routing key, or the webhook's name.
	Key                                     string
	Action, DedupKey, Summary, Source, Link string
	At                                      time.Time
}

// An Incident is what a trigger opened. Each one rang somebody's phone.
type Incident struct {
	Key, DedupKey, Summary string
	// Status is triggered, acknowledged or resolved.
	Status string
	// By is the person who set the status, or "" for an event.
	By               string
	Created, Changed time.Time
}

// A Server is safe for concurrent use.
type Server struct {
	// URL is the address of both PagerDuty APIs.
	URL string

	http  *httptest.Server
	clock clockwork.Clock

	mu        sync.Mutex
	events    []Event
	incidents []Incident
	failures  map[string]int
	swallowed map[string]bool
	rejected  []string
}

// Start returns a running server, which the caller closes.
func Start(clock clockwork.Clock) *Server {
	s := &Server{clock: clock, failures: map[string]int{}, swallowed: map[string]bool{}}
	mux := http.NewServeMux()
	mux.HandleFunc("POST /v2/enqueue", s.jsonHandler(s.enqueue))
	mux.HandleFunc("GET /incidents", s.jsonHandler(s.listIncidents))
	mux.HandleFunc("POST /webhook/{name}", s.jsonHandler(s.receiveWebhook))
	s.http = httptest.NewServer(mux)
	s.URL = s.http.URL
	return s
}

// Close stops the server.
func (s *Server) Close() { s.http.Close() }

// WebhookURL returns the address of a webhook, whose events have the name as their Key.
func (s *Server) WebhookURL(name string) string { return s.URL + "/webhook/" + name }

// Fail makes calls that use the key get the HTTP status, until it is called with 0.
// The key is a routing key, a webhook's name or APIKey.
func (s *Server) Fail(key string, status int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.failures[key] = status
}

// Swallow sets whether a key's triggers are accepted without opening an incident, as in a maintenance window.
func (s *Server) Swallow(key string, on bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.swallowed[key] = on
}

// Acknowledge acknowledges a key's triggered incidents as a person, and returns how many it changed.
// Naming dedup keys leaves the other incidents alone.
func (s *Server) Acknowledge(key, person string, dedupKeys ...string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.setStatus(key, "acknowledged", person, dedupKeys...)
}

// Resolve resolves a key's open incidents as a person, and returns how many it changed.
// Naming dedup keys leaves the other incidents alone.
func (s *Server) Resolve(key, person string, dedupKeys ...string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.setStatus(key, "resolved", person, dedupKeys...)
}

// Events returns the events accepted for a key, or for every key if that is "", oldest first.
func (s *Server) Events(key string) []Event {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.events), func(e Event) bool { return key != "" && e.Key != key })
}

// Incidents returns the incidents opened for a key, or for every key if that is "", oldest first.
func (s *Server) Incidents(key string) []Incident {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.incidents), func(in Incident) bool { return key != "" && in.Key != key })
}

// Rejected lists the requests that no correct and well-configured client makes.
func (s *Server) Rejected() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.rejected)
}

// apply records an event. As in PagerDuty, a trigger of an open alert rings nobody, even if that is acknowledged,
// and an event for no open alert does nothing.
func (s *Server) apply(e Event) {
	e.At = s.clock.Now()
	s.events = append(s.events, e)
	isOpen := slices.ContainsFunc(s.incidents, func(in Incident) bool {
		return in.Key == e.Key && in.DedupKey == e.DedupKey && in.Status != "resolved"
	})
	switch {
	case e.Action == "acknowledge":
		s.setStatus(e.Key, "acknowledged", "", e.DedupKey)
	case e.Action == "resolve":
		s.setStatus(e.Key, "resolved", "", e.DedupKey)
	case !isOpen && !s.swallowed[e.Key]:
		s.incidents = append(s.incidents, Incident{
			Key: e.Key, DedupKey: e.DedupKey, Summary: e.Summary, Status: "triggered", Created: e.At, Changed: e.At,
		})
	}
}

// setStatus changes a key's unresolved incidents: those with the dedup keys, or all if none is given.
func (s *Server) setStatus(key, status, person string, dedupKeys ...string) (changed int) {
	for i := range s.incidents {
		in := &s.incidents[i]
		isNamed := in.Key == key && (len(dedupKeys) == 0 || slices.Contains(dedupKeys, in.DedupKey))
		if isNamed && in.Status != "resolved" && in.Status != status {
			in.Status, in.By, in.Changed = status, person, s.clock.Now()
			changed++
		}
	}
	return changed
}
