package gcp

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"

	"google.golang.org/api/googleapi"
)

// A restCall is a request to an API that is called too little to be worth a generated client.
type restCall struct {
	// project is the one whose limit on calls in flight it counts against.
	project string
	// path starts with a slash, is escaped, and may have a query.
	host, path string
	// body, if set, is JSON, and makes the request a POST.
	body []byte
}

// callREST makes the call and decodes its answer. A refusal is a *googleapi.Error.
func callREST[T any](ctx context.Context, c *Client, rest restCall) (T, error) {
	return call(ctx, c, rest.project, func(ctx context.Context) (reply T, err error) {
		response, err := c.send(ctx, rest)
		if err != nil {
			return reply, err
		}
		defer response.Body.Close()
		if err := googleapi.CheckResponse(response); err != nil {
			return reply, err
		}
		if err := json.NewDecoder(io.LimitReader(response.Body, maxReplyBytes)).Decode(&reply); err != nil {
			return reply, fmt.Errorf("reading the answer of %s: %w", rest.host, err)
		}
		return reply, nil
	})
}

func (c *Client) send(ctx context.Context, rest restCall) (*http.Response, error) {
	client, err := c.httpClient()
	if err != nil {
		return nil, err
	}
	method, origin := http.MethodGet, "https://"+rest.host
	if rest.body != nil {
		method = http.MethodPost
	}
	if c.config.EmulatorHost != "" {
		origin = "http://" + c.config.EmulatorHost
	}
	request, err := http.NewRequestWithContext(ctx, method, origin+rest.path, bytes.NewReader(rest.body))
	if err != nil {
		return nil, err
	}
	if rest.body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	return client.Do(request)
}
