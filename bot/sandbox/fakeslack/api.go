package fakeslack

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/time/rate"
)

// ResponseURL is the method of a Call to a response URL.
const ResponseURL = "response_url"

const maxBody = 10 << 20

// A Call is a request from the bot. A fault hook sees each one twice: before it takes effect, and then with Stored set.
type Call struct {
	Method string
	Args   url.Values
	Stored bool
}

// A Fault replaces a call's answer. The zero value is no fault.
type Fault struct {
	// Status is an HTTP status, with RetryAfter as a header if that is set.
	Status     int
	RetryAfter time.Duration
	// Code is one of Slack's errors, such as "fatal_error".
	Code string
	// Drop closes the connection without an answer.
	Drop bool
}

// An object is JSON that the server sends.
type object map[string]any

func refuse(code string) object { return object{"error": code} }

// reject refuses a call that no correct client makes, and records it.
func (s *Server) reject(call Call, code, reason string) object {
	s.rejected = append(s.rejected, fmt.Sprintf("%s: %s: %s", call.Method, code, reason))
	return object{"error": code, "response_metadata": object{"messages": []string{reason}}}
}

// Calls a minute. Posts have a limit of their own for each channel.
const (
	tier3    = 50
	tier4    = 100
	postTier = 60
)

type method struct {
	serve          func(*Server, Call) object
	callsPerMinute int
	// scopes are all needed. "channels:" stands for "groups:" in a private channel.
	scopes string
}

func methodNamed(name string) (method, bool) {
	m, ok := map[string]method{
		"apps.connections.open":        {(*Server).openConnection, tier3, ""},
		"auth.test":                    {(*Server).authTest, tier4, ""},
		"chat.delete":                  {(*Server).deleteMessage, tier3, "chat:write"},
		"chat.getPermalink":            {(*Server).permalink, tier4, ""},
		"chat.postEphemeral":           {(*Server).postEphemeral, tier4, "chat:write"},
		"chat.postMessage":             {(*Server).postMessage, postTier, "chat:write"},
		"chat.update":                  {(*Server).updateMessage, tier3, "chat:write"},
		"conversations.history":        {(*Server).history, tier3, "channels:history"},
		"conversations.info":           {(*Server).channelInfo, tier3, "channels:read"},
		"conversations.members":        {(*Server).members, tier4, "channels:read"},
		"conversations.replies":        {(*Server).replies, tier3, "channels:history"},
		"files.completeUploadExternal": {(*Server).completeUpload, tier4, "files:write"},
		"files.getUploadURLExternal":   {(*Server).startUpload, tier4, "files:write"},
		"users.info":                   {(*Server).userInfo, tier4, "users:read"},
		"users.lookupByEmail":          {(*Server).userByEmail, tier3, "users:read users:read.email"},
		"views.open":                   {(*Server).openView, tier4, ""},
	}[name]
	return m, ok
}

func (s *Server) serveMethod(w http.ResponseWriter, r *http.Request) {
	args, err := arguments(w, r)
	if errors.Is(err, io.ErrUnexpectedEOF) { // the caller died while sending, which is no mistake of its own
		panic(http.ErrAbortHandler)
	}
	call := Call{Method: r.PathValue("method"), Args: args}
	token := cmp.Or(strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "), args.Get("token"))
	s.answerCall(w, call, func() (object, Fault) {
		m, known := methodNamed(call.Method)
		switch {
		case err != nil:
			return s.reject(call, "invalid_form_data", err.Error()), Fault{}
		case !known:
			return s.reject(call, "unknown_method", "no such method"), Fault{}
		}
		if refusal := s.authorize(call, m, token); refusal != nil {
			return refusal, Fault{}
		}
		w.Header().Set("X-OAuth-Scopes", strings.Join(s.scopes, ","))
		if wait := s.throttle(call, m); wait > 0 {
			return nil, Fault{Status: http.StatusTooManyRequests, RetryAfter: wait}
		}
		return m.serve(s, call), Fault{}
	})
}

// answerCall writes the result of serve, which runs under the lock, unless an outage or the fault hook fails the call.
// The hook is asked before serve and again after a success, so that it can lose the answer.
func (s *Server) answerCall(w http.ResponseWriter, call Call, serve func() (object, Fault)) {
	var hook func(Call) Fault
	var fault Fault
	s.change(func() {
		s.calls[call.Method]++
		hook = s.fault
		if s.down {
			fault.Status = http.StatusServiceUnavailable
		}
	})
	if fault == (Fault{}) && hook != nil {
		fault = hook(call)
	}
	var answer object
	if fault == (Fault{}) {
		s.change(func() { answer, fault = serve() })
	}
	call.Stored = true
	if fault == (Fault{}) && hook != nil && answer["error"] == nil {
		fault = hook(call)
	}
	if fault.Drop {
		panic(http.ErrAbortHandler)
	}
	if fault.Code != "" {
		answer = refuse(fault.Code)
	}
	if fault.RetryAfter > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(fault.RetryAfter.Seconds()))))
	}
	if fault.Status != 0 && fault.Code == "" {
		http.Error(w, http.StatusText(fault.Status), fault.Status)
		return
	}
	if answer == nil {
		answer = refuse("ratelimited")
	}
	answer["ok"] = answer["error"] == nil
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(cmp.Or(fault.Status, http.StatusOK))
	_ = json.NewEncoder(w).Encode(answer)
}

// arguments reads a call's arguments from its JSON body, or else from its form.
func arguments(w http.ResponseWriter, r *http.Request) (url.Values, error) {
	r.Body = http.MaxBytesReader(w, r.Body, maxBody)
	if !strings.HasPrefix(r.Header.Get("Content-Type"), "application/json") {
		err := r.ParseForm()
		return r.Form, err
	}
	return jsonArguments(r.Body)
}

// jsonArguments reads a JSON object as form values. Values other than strings stay JSON, as they are in a form.
func jsonArguments(body io.Reader) (url.Values, error) {
	var fields map[string]json.RawMessage
	if err := json.NewDecoder(body).Decode(&fields); err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	args := url.Values{}
	for name, raw := range fields {
		var text string
		if json.Unmarshal(raw, &text) != nil {
			text = string(raw)
		}
		args.Set(name, text)
	}
	return args, nil
}

func boolArgument(args url.Values, name string) bool {
	set, _ := strconv.ParseBool(args.Get(name))
	return set
}

// authorize returns the refusal for a wrong token or a missing scope, or nil if the call is allowed.
func (s *Server) authorize(call Call, m method, token string) object {
	switch {
	case token == "":
		return s.reject(call, "not_authed", "no token")
	case token != BotToken && token != AppToken:
		return s.reject(call, "invalid_auth", "unknown token")
	case (token == AppToken) != (call.Method == "apps.connections.open"):
		return s.reject(call, "not_allowed_token_type", "wrong kind of token")
	}
	channel, _ := s.channel(call.Args.Get("channel"))
	for scope := range strings.FieldsSeq(m.scopes) {
		if channel.Private {
			scope = strings.Replace(scope, "channels:", "groups:", 1)
		}
		if !s.useScope(scope) {
			refusal := s.reject(call, "missing_scope", scope)
			refusal["needed"] = scope
			return refusal
		}
	}
	return nil
}

// useScope records a scope for UsedScopes, and reports whether the bot has it.
func (s *Server) useScope(scope string) (granted bool) {
	s.usedScopes[scope] = true
	return slices.Contains(s.scopes, scope)
}

// throttle counts a call against its rate limit and returns 0 or, if it is over the limit, how long to wait.
// Like Slack, it allows short bursts.
func (s *Server) throttle(call Call, m method) time.Duration {
	if s.limiters == nil {
		return 0
	}
	const burstPercent, postBurst, secondsPerMinute = 40, 5, 60
	key, burst := call.Method, m.callsPerMinute*burstPercent/100
	if m.callsPerMinute == postTier {
		key, burst = key+call.Args.Get("channel"), postBurst
	}
	if s.limiters[key] == nil {
		s.limiters[key] = rate.NewLimiter(rate.Limit(m.callsPerMinute)/secondsPerMinute, burst)
	}
	now := s.clock.Now()
	reservation := s.limiters[key].ReserveN(now, 1)
	wait := reservation.DelayFrom(now)
	if wait > 0 {
		reservation.CancelAt(now)
	}
	return wait
}
