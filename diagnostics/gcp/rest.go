package gcp

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"

	"google.golang.org/api/googleapi"
)

// A restCall is a request to one of Google's REST APIs. Their generated clients add megabytes for a few calls.
type restCall struct {
	// path starts with a slash, is escaped, and may have a query.
	host, path string
	header     http.Header
	// body, if set, makes the request a POST.
	body []byte
}

// getJSON decodes the answer to a GET on behalf of a project. A refusal is a *googleapi.Error.
func getJSON[Reply any](ctx context.Context, c *Client, project, host, path string) (Reply, error) {
	return callJSON[Reply](ctx, c, project, restCall{host: host, path: path})
}

// postJSON is getJSON for a question that has a body.
func postJSON[Reply, Body any](ctx context.Context, c *Client, project, host, path string, body Body) (Reply, error) {
	encoded, err := json.Marshal(body)
	if err != nil {
		var none Reply
		return none, fmt.Errorf("writing a request to %s: %w", host, err)
	}
	header := http.Header{"Content-Type": {"application/json"}}
	return callJSON[Reply](ctx, c, project, restCall{host, path, header, encoded})
}

// getDataflow is getJSON within Dataflow's quota. The path follows the project's, and empty parameters are left out.
func getDataflow[Reply any](ctx context.Context, c *Client, project, path string, query url.Values) (*Reply, error) {
	if err := c.project(project).dataflow.Wait(ctx); err != nil {
		return nil, fmt.Errorf("waiting for Dataflow's quota: %w", err)
	}
	maps.DeleteFunc(query, func(_ string, values []string) bool { return values[0] == "" })
	query.Set("prettyPrint", "false")
	address := url.URL{Path: "/v1b3/projects/" + project + path, RawQuery: query.Encode()}
	reply, err := getJSON[Reply](ctx, c, project, "dataflow.googleapis.com", address.RequestURI())
	return &reply, err
}

func callJSON[Reply any](ctx context.Context, c *Client, project string, rest restCall) (Reply, error) {
	return call(ctx, c, project, func(ctx context.Context) (reply Reply, err error) {
		body, err := c.send(ctx, rest)
		if err != nil {
			return reply, err
		}
		defer body.Close()
		if err := json.NewDecoder(io.LimitReader(body, maxReplyBytes)).Decode(&reply); err != nil {
			return reply, fmt.Errorf("reading the answer of %s: %w", rest.host, err)
		}
		return reply, nil
	})
}

// send makes one attempt, and returns the body of a successful answer for the caller to close.
func (c *Client) send(ctx context.Context, rest restCall) (io.ReadCloser, error) {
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
	request.Host = rest.host // an emulator tells registries apart by it
	maps.Copy(request.Header, rest.header)
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	if err := googleapi.CheckResponse(response); err != nil {
		_ = response.Body.Close() // the refusal matters more
		return nil, err
	}
	return response.Body, nil
}

// checkRedirect lets a redirect stay on its host or go to one of Google's registries, as the client adds Google's
// credentials to every request.
func checkRedirect(next *http.Request, earlier []*http.Request) error {
	const maxRedirects = 5
	from, to := earlier[0].URL, next.URL
	staysWithGoogle := to.Scheme == from.Scheme && (to.Host == from.Host || googleRegistry.MatchString(to.Host))
	if !staysWithGoogle || len(earlier) > maxRedirects {
		return http.ErrUseLastResponse
	}
	return nil
}
