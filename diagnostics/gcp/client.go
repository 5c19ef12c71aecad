// Package gcp reads evidence from Google's APIs, within their quotas. It never changes anything there.
package gcp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"
	"google.golang.org/api/option"
	grpctransport "google.golang.org/api/transport/grpc"
	httptransport "google.golang.org/api/transport/http"
	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/credentials/insecure"

	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

const (
	scope       = "https://www.googleapis.com/auth/cloud-platform"
	loggingHost = "logging.googleapis.com"
	// logQuota is how many reads a minute Logging allows the caller's project.
	logQuota        = 60
	defaultLogReads = logQuota / 2
	// maxReplyBytes bounds one reply, such as a page of log entries.
	maxReplyBytes = 64 << 20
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
	http       *http.Client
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
	// Or one dead connection would swallow every call.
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

// Connect finds credentials and starts connecting to Cloud Logging, so that the first failure need not wait for either.
// Any call to Dataflow, such as a listing, does the same for REST.
func (c *Client) Connect() error {
	if _, err := c.httpClient(); err != nil {
		return err
	}
	conn, err := c.conn(loggingHost)
	if err == nil {
		conn.Connect()
	}
	return err
}

// httpClient returns the client for every REST API, which adds the credentials. A failure to find them is not
// remembered.
func (c *Client) httpClient() (*http.Client, error) {
	c.connecting.Lock()
	defer c.connecting.Unlock()
	if c.http != nil {
		return c.http, nil
	}
	var transport http.RoundTripper = c.transport
	if c.config.EmulatorHost == "" {
		var err error
		if transport, err = httptransport.NewTransport(c.lifetime, transport, option.WithScopes(scope)); err != nil {
			return nil, fmt.Errorf("%w: %w", errNoCredentials, err)
		}
	}
	c.http = &http.Client{Transport: transport, CheckRedirect: checkRedirect}
	return c.http, nil
}

// conn returns the shared connection to a gRPC API.
func (c *Client) conn(host string) (*grpc.ClientConn, error) {
	c.connecting.Lock()
	defer c.connecting.Unlock()
	if err := c.lifetime.Err(); err != nil {
		return nil, err
	}
	if conn := c.conns[host]; conn != nil {
		return conn, nil
	}
	conn, err := c.dial(host)
	if err == nil {
		c.conns[host] = conn
	}
	return conn, err
}

func (c *Client) dial(host string) (*grpc.ClientConn, error) {
	reconnect := grpc.ConnectParams{Backoff: backoff.DefaultConfig, MinConnectTimeout: callDeadline}
	reconnect.Backoff.MaxDelay = 5 * time.Second // after an outage, and not two minutes later
	tuning := []grpc.DialOption{
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(maxReplyBytes)),
		grpc.WithIdleTimeout(0),
		grpc.WithConnectParams(reconnect),
	}
	if c.config.EmulatorHost != "" {
		return grpc.NewClient("passthrough:///"+c.config.EmulatorHost,
			append(tuning, grpc.WithNoProxy(), grpc.WithTransportCredentials(insecure.NewCredentials()))...)
	}
	options := []option.ClientOption{option.WithEndpoint(host + ":443"), option.WithScopes(scope)}
	for _, each := range tuning {
		options = append(options, option.WithGRPCDialOption(each))
	}
	conn, err := grpctransport.Dial(c.lifetime, options...)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errNoCredentials, err)
	}
	return conn, nil
}
