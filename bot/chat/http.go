package chat

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"github.com/slack-go/slack"
)

// MaxRequestBytes bounds a request from Slack. A click carries its whole message, which is far smaller.
const MaxRequestBytes = 1 << 20

// HTTPHandler serves /slack/commands, /slack/events and /slack/interactions.
// A request without a good, fresh signature gets 401, as does every request if there is no signing secret.
func (c *Client) HTTPHandler(handle Handler) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("POST /slack/commands", c.signed(func(w http.ResponseWriter, r *http.Request) error {
		command, err := slack.SlashCommandParse(r)
		if err != nil || command.UserID == "" { // Slack's check of the certificate names no user
			return err
		}
		c.dispatchHTTP(w, r, handle, commandRequest(command))
		return nil
	}))
	mux.Handle("POST /slack/events", c.signed(func(w http.ResponseWriter, r *http.Request) error {
		var payload eventPayload
		if err := json.NewDecoder(r.Body).Decode(&payload); err != nil {
			return err
		}
		if payload.Type == "url_verification" {
			w.Header().Set("Content-Type", "text/plain")
			_, _ = io.WriteString(w, payload.Challenge)
			return nil
		}
		c.dispatchHTTP(w, r, handle, payload.request())
		return nil
	}))
	mux.Handle("POST /slack/interactions", c.signed(func(w http.ResponseWriter, r *http.Request) error {
		var payload interactionPayload
		if err := json.Unmarshal([]byte(r.PostFormValue("payload")), &payload); err != nil {
			return err
		}
		c.dispatchHTTP(w, r, handle, payload.request())
		return nil
	}))
	return mux
}

// signed lets through only what Slack signed. An error from serve means a malformed request.
func (c *Client) signed(serve func(http.ResponseWriter, *http.Request) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		verifier, err := slack.NewSecretsVerifier(r.Header, c.config.SigningSecret)
		if err != nil {
			http.Error(w, "the signature is missing or stale", http.StatusUnauthorized)
			return
		}
		body, err := io.ReadAll(io.TeeReader(http.MaxBytesReader(w, r.Body, MaxRequestBytes), &verifier))
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			http.Error(w, "the request is over 1 MiB", http.StatusRequestEntityTooLarge)
			return
		}
		if err != nil || verifier.Ensure() != nil {
			http.Error(w, "the signature is wrong", http.StatusUnauthorized)
			return
		}
		r.Body = io.NopCloser(bytes.NewReader(body))
		if err := serve(w, r); err != nil {
			c.config.Logger.Warn("could not read a request from Slack", "path", r.URL.Path, "error", err)
			http.Error(w, "the request is malformed", http.StatusBadRequest)
		}
	}
}

// dispatchHTTP starts the handler, and returns once the acknowledgement is written. A slow handler carries on.
func (c *Client) dispatchHTTP(w http.ResponseWriter, r *http.Request, handle Handler, request Request) {
	acked := make(chan *response, 1)
	go c.dispatch(context.WithoutCancel(r.Context()), handle, request, func(ack *response) { acked <- ack })
	if ack := <-acked; ack != nil {
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(ack)
	}
}
