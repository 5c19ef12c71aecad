package fakeslack

import (
	"cmp"
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"maps"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

//go:embed page
var pageFiles embed.FS

const maxPageRequest = 100 << 10

// ListenPage serves Page on a loopback address, such as "127.0.0.1:0", until Close, and returns its URL.
// With "?threads=all" the page shows every thread expanded; "channel" and "user" choose others than the first.
func (s *Server) ListenPage(address string) (string, error) {
	if !isLoopback(address) {
		return "", fmt.Errorf("the page has no login, "+
			"so it listens only on a loopback address such as 127.0.0.1:8080, not %q", address)
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return "", err
	}
	server := &http.Server{Handler: s.Page(), ReadHeaderTimeout: waitTimeout}
	context.AfterFunc(s.ctx, func() { _ = server.Close() })
	go func() { _ = server.Serve(listener) }()
	return "http://" + listener.Addr().String() + "/", nil
}

func isLoopback(hostPort string) bool {
	host := (&url.URL{Host: hostPort}).Hostname()
	address, err := netip.ParseAddr(host)
	return host == "localhost" || err == nil && address.IsLoopback()
}

// Page shows the workspace in a browser, where a person can type commands and click.
// It answers only to a loopback name, and takes no posts from other sites. /blocks.json serves Received.
func (s *Server) Page() http.Handler {
	index := template.Must(template.ParseFS(pageFiles, "page/index.html"))
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) { _ = index.Execute(w, s.snapshot()) })
	mux.Handle("GET /page/", http.FileServerFS(pageFiles))
	mux.HandleFunc("GET /changes", s.serveChanges)
	mux.HandleFunc("POST /act", s.serveGesture)
	mux.HandleFunc("GET /blocks.json", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(s.Received())
	})
	guarded := http.NewCrossOriginProtection().Handler(mux)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !isLoopback(r.Host) { // another site's name that resolves to this machine
			http.Error(w, "open this page as localhost or 127.0.0.1", http.StatusForbidden)
			return
		}
		w.Header().Set("Content-Security-Policy", "default-src 'self'; img-src data:; frame-ancestors 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		guarded.ServeHTTP(w, r)
	})
}

// A snapshot is all that the page shows. Workspace in page/types.js describes it.
type snapshot struct {
	Bot, Visitor string
	Channels     []Channel
	Users        []User
	Messages     []Message
	Modals       map[string]Modal
}

func (s *Server) snapshot() snapshot {
	messages := s.collect(func(*Message) bool { return true })
	s.mu.Lock()
	defer s.mu.Unlock()
	return snapshot{
		Bot: BotUser, Visitor: Visitor, Channels: slices.Clone(s.channels), Users: slices.Clone(s.users),
		Messages: append([]Message{}, messages...), Modals: maps.Clone(s.modals),
	}
}

// serveChanges streams a snapshot after each change, as server-sent events.
func (s *Server) serveChanges(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		changed := s.nextChange()
		encoded, _ := json.Marshal(s.snapshot()) // its raw parts were checked on arrival
		fmt.Fprintf(w, "data: %s\n\n", encoded)
		if http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		case <-s.ctx.Done():
			return
		}
	}
}

// A gesture is what a person did on the page.
type gesture struct {
	Kind, User, Channel, Thread, Text string
	// TS, Action and Value say what was clicked.
	TS, Action, Value string
	Fields            map[string]string
}

func (s *Server) serveGesture(w http.ResponseWriter, r *http.Request) {
	var g gesture
	err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxPageRequest)).Decode(&g)
	if err == nil {
		err = s.perform(g)
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
	}
}

// perform carries out what a person did on the page, or returns an error that says why it cannot.
func (s *Server) perform(g gesture) error {
	if g.User == "" || g.User == BotUser {
		return errors.New("choose a person to act as")
	}
	switch g.Kind {
	case "type":
		return s.sendTyped(g)
	case "click":
		for _, m := range s.collect(func(m *Message) bool { return m.TS == g.TS }) {
			for _, c := range m.choices() {
				value := cmp.Or(c.option, &c.control).Value
				if c.control.ActionID == g.Action && value == g.Value {
					return s.clickChoice(g.User, m, c)
				}
			}
		}
		return errors.New("that message has changed")
	case "submit":
		return s.Submit(g.User, g.Fields)
	case "cancel":
		s.change(func() { delete(s.modals, g.User) })
		return nil
	}
	return fmt.Errorf("unknown gesture %q", g.Kind)
}

var (
	typedName    = lazyregexp.New(`@[\w-]+`)
	typedEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
)

// sendTyped sends a line as Slack's message box does: @names become mentions, and a leading slash makes a command.
func (s *Server) sendTyped(g gesture) error {
	users := s.snapshot().Users
	escaped := typedEscaper.Replace(strings.TrimSpace(g.Text))
	text := typedName.ReplaceAllStringFunc(escaped, func(name string) string {
		for _, user := range users {
			if strings.EqualFold(name[1:], user.Name) || name[1:] == user.ID {
				return "<@" + user.ID + ">"
			}
		}
		return name
	})
	if !strings.HasPrefix(text, "/") {
		return s.Say(g.User, g.Channel, g.Thread, text)
	}
	command := strings.Fields(text)[0]
	switch {
	case !strings.EqualFold(command, chat.SlashCommand):
		return fmt.Errorf("%s is not a command here: try %s help", command, chat.SlashCommand)
	case g.Thread != "":
		return errors.New("slash commands do not work in Slack's threads: try @Flowmedic help")
	}
	return s.Command(g.User, g.Channel, strings.TrimSpace(text[len(command):]))
}
