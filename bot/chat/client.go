// Package chat is the transport to and from Slack: the Web API, Socket Mode and signed HTTP.
// It neither paces calls nor repeats one that may have taken effect; its errors tell the caller what is safe.
package chat

import (
	"cmp"
	"context"
	"io"
	"net/http"
	"net/http/httptrace"
	"strings"
	"sync/atomic"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/slack-go/slack"

	"github.com/flowmedic/flowmedic/bot/maskedlog"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// Deadline bounds every call, with its fallbacks and pages.
const Deadline = 10 * time.Second

// Config says how to reach Slack. AppToken is for Socket Mode and SigningSecret for HTTP.
type Config struct {
	BotToken, AppToken, SigningSecret string
	// APIURL replaces https://slack.com/api/.
	APIURL string
	Clock  clockwork.Clock
	Logger maskedlog.Logger
	// Redactor masks what people type. Without it, one with the default options does.
	Redactor *redact.Redactor
}

// A Client is safe for concurrent use.
type Client struct {
	config Config
	http   *http.Client
	api    *slack.Client

	identity cache[Identity]
	channels cache[Channel]
	users    cache[User]
	members  cache[map[string]bool]
}

// New makes a client without calling Slack.
func New(config Config) *Client {
	config.APIURL = strings.TrimSuffix(cmp.Or(config.APIURL, slack.APIURL), "/") + "/"
	config.Redactor = cmp.Or(config.Redactor, redact.New(redact.Options{Personal: true}))
	if config.Clock == nil {
		config.Clock = clockwork.NewRealClock()
	}
	client := &http.Client{
		Timeout:       Deadline,
		Transport:     bearer{config.APIURL, config.BotToken},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	return &Client{
		config: config,
		http:   client,
		api: slack.New(config.BotToken,
			slack.OptionAPIURL(config.APIURL), slack.OptionAppLevelToken(config.AppToken),
			slack.OptionHTTPClient(client)),
		identity: cache[Identity]{method: "auth.test", clock: config.Clock, life: time.Hour},
		channels: cache[Channel]{method: "conversations.info", clock: config.Clock, life: channelLife},
		users:    cache[User]{method: "users.info", clock: config.Clock, life: time.Hour},
		members:  cache[map[string]bool]{method: "conversations.members", clock: config.Clock, life: channelLife},
	}
}

// bearer puts the token in a header: slack-go has it in the form, which not every Slack-compatible server reads.
type bearer struct{ apiURL, token string }

func (b bearer) RoundTrip(r *http.Request) (*http.Response, error) {
	if r.Header.Get("Authorization") == "" && strings.HasPrefix(r.URL.String(), b.apiURL) {
		r = r.Clone(r.Context())
		r.Header.Set("Authorization", "Bearer "+b.token)
	}
	return http.DefaultTransport.RoundTrip(r)
}

// post sends an HTTP POST directly, for calls that slack-go cannot make as needed. The caller closes the body.
func (c *Client) post(ctx context.Context, address, contentType string, body io.Reader) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, body)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", contentType)
	return c.http.Do(request)
}

// write runs a call that changes something in Slack, within Deadline.
// A failure is an *Error, which can be Unsure only if a connection was made.
func write(ctx context.Context, method string, call func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, Deadline)
	defer cancel()
	var connected atomic.Bool
	trace := &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }}
	err := call(httptrace.WithClientTrace(ctx, trace))
	return classify(method, err, connected.Load())
}

// read runs a call that changes nothing, and so is never Unsure.
func read(ctx context.Context, method string, call func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, Deadline)
	defer cancel()
	return classify(method, call(ctx), false)
}
