package gcp

import (
	"fmt"
	"net/http"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/connectivity"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/keepalive"
)

const (
	loggingHost = "logging.googleapis.com"
	pubSubHost  = "pubsub.googleapis.com"
	// maxReplyBytes bounds one reply, such as a page of log entries.
	maxReplyBytes = 64 << 20
)

// Connect finds credentials and starts connecting to Cloud Logging, so that the first failure need not wait for either.
// Any call to Dataflow, such as a listing, does the same for REST.
func (c *Client) Connect() error {
	conn, err := c.conn(loggingHost)
	if err == nil {
		conn.Connect()
	}
	return err
}

// PubSub returns the connection that notifications are pulled over: a new one if the caller has closed the last.
// With an emulator's host:port, it uses no TLS and looks for no credentials.
func (c *Client) PubSub(emulatorHost string) (*grpc.ClientConn, error) {
	return c.connection(pubSubHost, emulatorHost)
}

// conn returns the shared connection to any other gRPC API.
func (c *Client) conn(host string) (*grpc.ClientConn, error) {
	return c.connection(host, c.config.EmulatorHost)
}

// connection returns the cached connection to host, or dials one: to emulatorHost, without TLS or credentials, if that
// is set. It fails once the client is closed.
func (c *Client) connection(host, emulatorHost string) (*grpc.ClientConn, error) {
	c.connecting.Lock()
	defer c.connecting.Unlock()
	if err := c.lifetime.Err(); err != nil {
		return nil, err
	}
	if conn := c.conns[host]; conn != nil && conn.GetState() != connectivity.Shutdown {
		return conn, nil
	}
	address, security := emulatorHost, []grpc.DialOption{
		grpc.WithNoProxy(), grpc.WithTransportCredentials(insecure.NewCredentials()),
	}
	if emulatorHost == "" {
		if err := c.logIn(); err != nil {
			return nil, err
		}
		address, security = host+":443", []grpc.DialOption{
			grpc.WithTransportCredentials(credentials.NewTLS(nil)), grpc.WithPerRPCCredentials(c.login),
		}
	}
	conn, err := dial(address, security)
	if err == nil {
		c.conns[host] = conn
	}
	return conn, err
}

func dial(address string, security []grpc.DialOption) (*grpc.ClientConn, error) {
	reconnect := grpc.ConnectParams{Backoff: backoff.DefaultConfig, MinConnectTimeout: callDeadline}
	reconnect.Backoff.MaxDelay = 5 * time.Second // after an outage, and not two minutes later
	conn, err := grpc.NewClient("passthrough:///"+address, append(security,
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(maxReplyBytes)),
		grpc.WithIdleTimeout(0),
		grpc.WithConnectParams(reconnect),
		// Servers refuse pings that come more often.
		grpc.WithKeepaliveParams(keepalive.ClientParameters{Time: 5 * time.Minute}),
	)...)
	if err != nil {
		return nil, fmt.Errorf("connecting to %s: %w", address, err)
	}
	return conn, nil
}

// logIn finds the credentials once. A failure to find them is not remembered. The caller holds c.connecting.
func (c *Client) logIn() (err error) {
	if c.login == nil {
		c.login, err = findLogin(c.lifetime)
	}
	return err
}

// httpClient returns the client for every REST API, which adds the credentials.
func (c *Client) httpClient() (*http.Client, error) {
	if c.config.EmulatorHost != "" {
		return &http.Client{Transport: c.transport, CheckRedirect: checkRedirect}, nil
	}
	c.connecting.Lock()
	defer c.connecting.Unlock()
	if err := c.logIn(); err != nil {
		return nil, err
	}
	return &http.Client{Transport: authorizingTransport{c.login, c.transport}, CheckRedirect: checkRedirect}, nil
}
