// Package gcp reads evidence from Google's APIs, within their quotas. It never changes anything there.
package gcp

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"sync"

	"github.com/jonboulle/clockwork"
	"google.golang.org/grpc"

	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

const (
	// logQuota is how many reads a minute Logging allows the caller's project.
	logQuota        = 60
	defaultLogReads = logQuota / 2
)

// Config says how to reach Google. Its zero value uses default credentials and half of the Logging quota.
type Config struct {
	// EmulatorHost is one host:port for every API, without TLS or credentials.
	EmulatorHost string
	// Clock paces log reads. Deadlines and the short pauses between retries run on real time.
	Clock    clockwork.Clock
	Redactor *redact.Redactor
	// No minute sees more log reads than LogReadsPerMinute, in all projects together.
	LogReadsPerMinute int
	// LogBurst, if set, replaces the two fifths of them that may be spent at once.
	LogBurst int
	// LogViews names the view to read, for each project whose logs are routed to another bucket.
	LogViews map[string]string
}

// A Client reads from Google's APIs. It is safe for concurrent use.
type Client struct {
	config Config
	// lifetime ends with Close, and bounds work that several callers share.
	lifetime  context.Context
	stop      context.CancelFunc
	transport *http.Transport

	connecting sync.Mutex
	login      *login
	conns      map[string]*grpc.ClientConn

	mu       sync.Mutex
	projects map[string]*project

	logs    *scheduler
	answers answers
}

// New returns a Client that looks for credentials and connects only when it is first used.
func New(ctx context.Context, config Config) (*Client, error) {
	if config.LogReadsPerMinute < 0 || config.LogBurst < 0 {
		return nil, errors.New("the number of log reads cannot be negative")
	}
	config.LogReadsPerMinute = cmp.Or(config.LogReadsPerMinute, defaultLogReads)
	if config.Clock == nil {
		config.Clock = clockwork.NewRealClock()
	}
	if config.Redactor == nil {
		config.Redactor = redact.New(redact.Options{})
	}
	c := &Client{config: config, conns: map[string]*grpc.ClientConn{}, projects: map[string]*project{}}
	c.logs = newScheduler(config, c.readPage)
	c.lifetime, c.stop = context.WithCancel(context.WithoutCancel(ctx))
	c.transport = http.DefaultTransport.(*http.Transport).Clone()
	c.transport.MaxIdleConns, c.transport.MaxIdleConnsPerHost = 0, maxCalls
	// Pings detect a dead connection, on which every call would otherwise time out.
	c.transport.HTTP2 = &http.HTTP2Config{SendPingTimeout: callDeadline}
	if config.EmulatorHost != "" {
		c.transport.Proxy = nil
	}
	return c, nil
}

// Close ends the reads in progress and closes the connections.
func (c *Client) Close() {
	c.stop()
	c.connecting.Lock()
	defer c.connecting.Unlock()
	for _, conn := range c.conns {
		_ = conn.Close() // it fails only if closed already
	}
	c.transport.CloseIdleConnections()
}
