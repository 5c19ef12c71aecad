// Package fakeslack is a strict Slack on loopback, for the demo and the tests. It enforces Slack's documented
// limits, delivers what people type and click over Socket Mode or signed HTTP, and shows its channels on a page.
package fakeslack

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"
	"golang.org/x/time/rate"

	"github.com/flowmedic/flowmedic/bot/chat"
)

// The credentials that the server accepts, and what its workspace starts with.
const (
	BotToken      = "xoxb-sandbox"
	AppToken      = "xapp-sandbox"
	SigningSecret = "sandbox-signing-secret"

	Team    = "T0SANDBOX"
	BotUser = "U0FLOWMEDIC"
	// Incidents is a public channel that the bot is in.
	Incidents = "C0INCIDENTS"
	// Visitor is the person who uses the page.
	Visitor = "U0YOU"

	botID = "B0FLOWMEDIC"
	appID = "A0FLOWMEDIC"
)

// waitTimeout is real time: it ends a wait that would otherwise hang a test.
const waitTimeout = 30 * time.Second

// A Server is one workspace with the app installed. It is safe for concurrent use.
type Server struct {
	// APIURL stands in for https://slack.com/api/.
	APIURL string

	clock  clockwork.Clock
	http   *httptest.Server
	ctx    context.Context
	cancel context.CancelFunc

	mu      sync.Mutex
	changed chan struct{}
	serial  int
	lastTS  time.Time

	channels []Channel
	users    []User
	groups   map[string][]string
	left     map[membership]bool
	messages []*Message // oldest first, private ones included
	modals   map[string]Modal
	uploads  map[string]*File

	noMessagesTab bool
	scopes        []string
	usedScopes    map[string]bool
	limiters      map[string]*rate.Limiter // nil when limits are off
	fault         func(Call) Fault
	down          bool
	calls         map[string]int
	rejected      []string
	received      []json.RawMessage

	requestURL string
	sockets    []*socket
	tickets    map[string]bool
	triggers   map[string]*grant
	responders map[string]*grant
	last       delivery
}

// Start serves a workspace with one channel. Timestamps, rate limits and expiry follow the clock.
func Start(clock clockwork.Clock) *Server {
	s := &Server{
		clock: clock, changed: make(chan struct{}), scopes: chat.Scopes(),
		channels: []Channel{{ID: Incidents, Name: "dataflow-incidents"}},
		users:    []User{{ID: BotUser, Name: "Flowmedic", Bot: true}, {ID: Visitor, Name: "you"}},
		groups:   map[string][]string{}, left: map[membership]bool{},
		modals: map[string]Modal{}, uploads: map[string]*File{},
		usedScopes: map[string]bool{}, limiters: map[string]*rate.Limiter{}, calls: map[string]int{},
		tickets: map[string]bool{}, triggers: map[string]*grant{}, responders: map[string]*grant{},
	}
	s.ctx, s.cancel = context.WithCancel(context.Background())
	mux := http.NewServeMux()
	mux.HandleFunc("/api/{method}", s.serveMethod)
	mux.HandleFunc("POST /respond/{id}", s.serveResponse)
	mux.HandleFunc("POST /upload/{id}", s.serveUpload)
	mux.HandleFunc("GET /socket/{ticket}", s.serveSocket)
	s.http = httptest.NewServer(mux)
	s.APIURL = s.http.URL + "/api/"
	return s
}

// Config is what a client needs to use this server.
func (s *Server) Config() chat.Config {
	return chat.Config{
		BotToken: BotToken, AppToken: AppToken, SigningSecret: SigningSecret, APIURL: s.APIURL, Clock: s.clock,
	}
}

// Close stops the server and its page.
func (s *Server) Close() {
	s.cancel()
	s.DropSockets()
	s.http.Close()
}

// change runs edit under the lock, and wakes whoever waits for a change.
func (s *Server) change(edit func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	edit()
	close(s.changed)
	s.changed = make(chan struct{})
}

// nextChange returns a channel that is closed at the next change to the server.
func (s *Server) nextChange() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.changed
}

// Wait calls done now and after each change, until it is true. It fails after 30 real seconds, or on Close.
func (s *Server) Wait(done func() bool) error {
	ctx, cancel := context.WithTimeout(s.ctx, waitTimeout)
	defer cancel()
	for {
		changed := s.nextChange()
		if done() {
			return nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return errors.New("what was awaited did not happen in Slack")
		}
	}
}

// SetScopes replaces the bot token's scopes, which start as chat.Scopes.
func (s *Server) SetScopes(scopes ...string) { s.change(func() { s.scopes = scopes }) }

// SetRateLimits switches Slack's rate limits, which start on.
func (s *Server) SetRateLimits(on bool) {
	s.change(func() {
		s.limiters = nil
		if on {
			s.limiters = map[string]*rate.Limiter{}
		}
	})
}

// SetFault installs a hook that can fail each call, or with nil removes it. The hook may block, and may use the server.
func (s *Server) SetFault(hook func(Call) Fault) { s.change(func() { s.fault = hook }) }

// SetDown starts or ends an outage, in which sockets drop and every call gets HTTP 503.
func (s *Server) SetDown(down bool) {
	s.change(func() { s.down = down })
	if down {
		s.DropSockets()
	}
}

// SetRequestURL sends requests as signed HTTP to the paths under base + "/slack/", in place of Socket Mode.
func (s *Server) SetRequestURL(base string) { s.change(func() { s.requestURL = base }) }

// newID returns a unique id. It includes the time, so as to differ from the ids of an earlier server.
func (s *Server) newID(prefix string) string {
	s.serial++
	return fmt.Sprintf("%s%d%08d", prefix, s.clock.Now().Unix(), s.serial)
}
