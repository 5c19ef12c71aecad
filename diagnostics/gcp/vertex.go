package gcp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"
)

// VertexRole is the role that may ask a model.
const VertexRole = "roles/aiplatform.user"

const (
	modelDeadline  = time.Minute
	maxAnswerBytes = 1 << 20
)

// A Model is one that Google publishes on Vertex AI, and where it is called.
type Model struct{ Name, Project, Location string }

func (m Model) host() string {
	if m.Location == "global" {
		return "aiplatform.googleapis.com"
	}
	return m.Location + "-aiplatform.googleapis.com"
}

// Generate sends a generateContent request, and returns the text of the answer. It tries once, as each try is billed.
func (c *Client) Generate(ctx context.Context, model Model, request []byte) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, modelDeadline)
	defer cancel()
	path := fmt.Sprintf("/v1/projects/%s/locations/%s/publishers/google/models/%s:generateContent",
		url.PathEscape(model.Project), url.PathEscape(model.Location), url.PathEscape(model.Name))
	body, err := c.send(ctx, restCall{model.host(), path, http.Header{"Content-Type": {"application/json"}}, request})
	if err != nil {
		return "", err
	}
	defer body.Close()
	var reply struct {
		Candidates []struct {
			FinishReason string
			Content      struct {
				Parts []struct {
					Text    string
					Thought bool
				}
			}
		}
	}
	if err := json.NewDecoder(io.LimitReader(body, maxAnswerBytes)).Decode(&reply); err != nil {
		if ctx.Err() != nil {
			return "", fmt.Errorf("reading the answer of %s: %w", model.host(), ctx.Err())
		}
		// The cause is not wrapped, as an early end would pass for an outage of the API.
		return "", errors.New("its answer was cut off, or is not JSON")
	}
	if len(reply.Candidates) == 0 {
		return "", errors.New("the model declined to answer")
	}
	answer := reply.Candidates[0]
	if answer.FinishReason != "STOP" {
		return "", fmt.Errorf("the model stopped early, with the reason %.40q", answer.FinishReason)
	}
	var text strings.Builder
	for _, part := range answer.Content.Parts {
		if !part.Thought {
			text.WriteString(part.Text)
		}
	}
	return text.String(), nil
}
