package fakeslack

import (
	"bytes"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

// The kinds of request, as Socket Mode names them.
const (
	slashCommand = "slash_commands"
	eventsAPI    = "events_api"
	interactive  = "interactive"
)

const (
	maxSockets = 10
	maxAck     = 20 << 10
	// pingEvery is real time, as is the client's watch for pings.
	pingEvery = 5 * time.Second
)

// A delivery is a request to the bot. One without a kind is nothing to send.
type delivery struct {
	kind    string
	payload object
	retries int
	// responder is where a command's acknowledgement shows.
	responder *grant
}

// deliver sends a request by HTTP or Socket Mode, waits for the acknowledgement, and shows any answer to a command that
// it holds.
func (s *Server) deliver(request delivery) error {
	if request.kind == "" {
		return nil
	}
	s.mu.Lock()
	base := s.requestURL
	s.mu.Unlock()
	ctx, cancel := context.WithTimeout(s.ctx, waitTimeout)
	defer cancel()
	var ack []byte
	var err error
	if base != "" {
		ack, err = deliverHTTP(ctx, base, request)
	} else {
		ack, err = s.deliverSocket(ctx, request)
	}
	if err != nil || len(ack) == 0 || request.responder == nil {
		return err
	}
	args, err := jsonArguments(bytes.NewReader(ack))
	if err == nil {
		s.change(func() { s.respond(Call{Method: "acknowledgement", Args: args}, request.responder) })
	}
	return err
}

// Sign sets the timestamp and signature headers that Slack would send with the body at that time.
func Sign(header http.Header, secret, body string, at time.Time) {
	timestamp := strconv.FormatInt(at.Unix(), 10)
	mac := hmac.New(sha256.New, []byte(secret))
	fmt.Fprintf(mac, "v0:%s:%s", timestamp, body)
	header.Set("X-Slack-Request-Timestamp", timestamp)
	header.Set("X-Slack-Signature", fmt.Sprintf("v0=%x", mac.Sum(nil)))
}

// deliverHTTP posts a signed request to the bot, and returns the body of its answer. Any status but 200 is an error.
func deliverHTTP(ctx context.Context, base string, request delivery) ([]byte, error) {
	path, kind, body := "/slack/commands", "application/x-www-form-urlencoded", request.payload.form().Encode()
	switch request.kind {
	case eventsAPI:
		path, kind, body = "/slack/events", "application/json", string(request.payload.encode())
	case interactive:
		path, body = "/slack/interactions", url.Values{"payload": {string(request.payload.encode())}}.Encode()
	}
	post, err := http.NewRequestWithContext(ctx, http.MethodPost, base+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	post.Header.Set("Content-Type", kind)
	if request.retries > 0 {
		post.Header.Set("X-Slack-Retry-Num", strconv.Itoa(request.retries))
	}
	Sign(post.Header, SigningSecret, body, time.Now()) // slack-go checks it against the real time
	answer, err := http.DefaultClient.Do(post)
	if err != nil {
		return nil, err
	}
	defer answer.Body.Close()
	if answer.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("the bot answered %s with %s", path, answer.Status)
	}
	return io.ReadAll(answer.Body)
}

type socket struct {
	conn    *websocket.Conn
	writing sync.Mutex
	closed  chan struct{}
	// acks holds the envelopes that await one. The server's lock guards it.
	acks map[string]chan json.RawMessage
}

func (c *socket) send(frame object) error {
	c.writing.Lock()
	defer c.writing.Unlock()
	return c.conn.WriteJSON(frame)
}

// deliverSocket waits for a connection, sends the request on it, and returns the payload of the acknowledgement.
func (s *Server) deliverSocket(ctx context.Context, request delivery) ([]byte, error) {
	var to *socket
	var id string
	ack := make(chan json.RawMessage, 1)
	pickSocket := func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		if len(s.sockets) > 0 {
			id = s.newID("envelope-")
			to = s.sockets[s.serial%len(s.sockets)] // any one connection gets it
			to.acks[id] = ack
		}
		return to != nil
	}
	if s.Wait(pickSocket) != nil {
		return nil, errors.New("the bot is not connected")
	}
	if err := to.send(object{
		"type": request.kind, "envelope_id": id, "payload": request.payload,
		"accepts_response_payload": request.kind != eventsAPI, "retry_attempt": request.retries,
	}); err != nil {
		return nil, err
	}
	select {
	case payload := <-ack:
		return payload, nil
	case <-to.closed:
		return nil, errors.New("the socket closed before the bot acknowledged the request")
	case <-ctx.Done():
		return nil, errors.New("the bot did not acknowledge the request")
	}
}

func (s *Server) openConnection(Call) object {
	if len(s.sockets) >= maxSockets {
		return refuse("too_many_connections")
	}
	ticket := s.newID("ticket-")
	s.tickets[ticket] = true
	return object{"url": "ws" + strings.TrimPrefix(s.http.URL, "http") + "/socket/" + ticket}
}

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	ticket, valid := r.PathValue("ticket"), false
	s.change(func() {
		valid = s.tickets[ticket] && !s.down
		delete(s.tickets, ticket)
	})
	if !valid {
		http.Error(w, "no such connection", http.StatusServiceUnavailable)
		return
	}
	upgrader := websocket.Upgrader{CheckOrigin: func(r *http.Request) bool {
		return r.Header.Get("Origin") == "https://api.slack.com"
	}}
	conn, err := upgrader.Upgrade(w, r, nil)
	if err != nil {
		return
	}
	c := &socket{conn: conn, closed: make(chan struct{}), acks: map[string]chan json.RawMessage{}}
	defer close(c.closed)
	defer conn.Close()
	hello := object{"type": "hello", "num_connections": s.Sockets() + 1, "connection_info": object{"app_id": appID}}
	if c.send(hello) != nil {
		return
	}
	s.change(func() { s.sockets = append(s.sockets, c) })
	defer s.change(func() { s.sockets = slices.DeleteFunc(s.sockets, func(other *socket) bool { return other == c }) })
	go c.ping(s.ctx)
	for {
		_, frame, err := conn.ReadMessage()
		if err != nil {
			return
		}
		s.change(func() { s.acknowledge(c, frame) })
	}
}

// ping pings the client until the socket closes or ctx ends, and then closes the connection.
func (c *socket) ping(ctx context.Context) {
	defer c.conn.Close()
	ticker := time.NewTicker(pingEvery)
	defer ticker.Stop()
	for c.conn.WriteControl(websocket.PingMessage, nil, time.Now().Add(waitTimeout)) == nil {
		select {
		case <-ticker.C:
		case <-c.closed:
			return
		case <-ctx.Done():
			return
		}
	}
}

// acknowledge passes a frame's payload to the deliverSocket that awaits it. A bad frame is recorded in Rejected.
func (s *Server) acknowledge(c *socket, frame []byte) {
	var ack struct {
		ID      string `json:"envelope_id"`
		Payload json.RawMessage
	}
	if json.Unmarshal(frame, &ack) != nil || len(frame) >= maxAck {
		s.reject(Call{Method: "acknowledgement"}, "dropped", "it is malformed, or 20 KiB or more")
		return
	}
	if waiting, ok := c.acks[ack.ID]; ok {
		delete(c.acks, ack.ID)
		waiting <- ack.Payload
	}
}

// Sockets counts the open Socket Mode connections.
func (s *Server) Sockets() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.sockets)
}

// DropSockets closes every Socket Mode connection, with no disconnect message.
func (s *Server) DropSockets() {
	for _, c := range s.takeSockets() {
		_ = c.conn.Close()
	}
}

// RefreshSockets asks the bot to replace its connections, as Slack does every few hours.
func (s *Server) RefreshSockets() {
	for _, c := range s.takeSockets() {
		_ = c.send(object{"type": "disconnect", "reason": "refresh_requested"})
	}
}

// takeSockets returns the connections, still open, and stops delivering requests to them.
func (s *Server) takeSockets() (taken []*socket) {
	s.change(func() { taken, s.sockets = s.sockets, nil })
	return taken
}
