package chat

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/slack-go/slack"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

const (
	// maxAnswer bounds what is read of a response URL's answer.
	maxAnswer = 4 << 10
	// responseDeadline leaves time for the fallbacks after a response URL that hangs.
	responseDeadline = 3 * time.Second
)

var errorCode = lazyregexp.New(`^[a-z_]{3,60}$`)

// A response is a private message, as a response URL or a command's acknowledgement takes it.
type response struct {
	Type        string        `json:"response_type"`
	Text        string        `json:"text"`
	Blocks      []slack.Block `json:"blocks,omitempty"`
	Thread      string        `json:"thread_ts,omitempty"`
	Replace     bool          `json:"replace_original"`
	Parse       string        `json:"parse"`
	UnfurlLinks bool          `json:"unfurl_links"`
	UnfurlMedia bool          `json:"unfurl_media"`
}

func privateResponse(form Message) response {
	return response{Type: slack.ResponseTypeEphemeral, Text: form.Text, Blocks: form.Blocks, Parse: "none"}
}

// Respond shows a message to a request's author alone. With replace it takes the place of the private
// message that they clicked; a message that the channel sees is never replaced.
//
// Each form of the message goes to the response URL and, if that fails in any way, to chat.postEphemeral, for which
// the bot has to be in the channel. A private answer that shows twice is better than one that is lost.
func (c *Client) Respond(ctx context.Context, request Request, message Message, replace bool) error {
	thread := request.Thread
	if thread == request.MessageTS {
		thread = "" // a root is clicked from the channel, where an answer in its thread would go unseen
	}
	ctx, cancel := context.WithTimeout(ctx, Deadline)
	defer cancel()
	hasURL := c.isResponseURL(request.ResponseURL)
	var err error
	for _, form := range message.forms() {
		if hasURL {
			body := privateResponse(form)
			body.Thread, body.Replace = thread, replace && !request.Public
			err = write(ctx, "response URL", func(ctx context.Context) error {
				return c.postResponse(ctx, request.ResponseURL, body)
			})
			if err == nil {
				return nil
			}
			hasURL = !isSpentURL(err)
			if hasURL {
				c.config.Logger.Warn("a response URL failed", "error", err)
			}
		}
		err = write(ctx, "chat.postEphemeral", func(ctx context.Context) error {
			_, err := c.api.PostEphemeralContext(ctx, request.Channel, request.User, contentOptions(form, thread)...)
			return err
		})
		if mustWait := KindOf(err) == Throttled && !hasURL; err == nil || mustWait {
			break
		}
	}
	return err
}

// isSpentURL reports whether a response URL has had its five uses or its 30 minutes.
func isSpentURL(err error) bool {
	code := codeOf(err)
	return code == "used_url" || code == "expired_url" || code == "http_404" || code == "http_410"
}

// isResponseURL reports whether an address is on Slack's API host or its hooks host, with the API's scheme.
// Answers quote logs, so they must go nowhere else.
func (c *Client) isResponseURL(address string) bool {
	target, err := url.Parse(address)
	if err != nil || target.User != nil {
		return false
	}
	api, err := url.Parse(c.config.APIURL)
	if err != nil {
		return false
	}
	isSlacksHost := target.Host == api.Host || target.Host == "hooks."+api.Host
	return isSlacksHost && target.Scheme == api.Scheme
}

// postResponse posts to a response URL. slack-go's own sender cannot turn off link previews, and drops the reason for a
// refusal.
func (c *Client) postResponse(ctx context.Context, address string, body response) error {
	encoded, err := json.Marshal(body)
	if err != nil {
		return fmt.Errorf("encode a response: %w", err)
	}
	ctx, cancel := context.WithTimeout(ctx, responseDeadline)
	defer cancel()
	answer, err := c.post(ctx, address, "application/json", bytes.NewReader(encoded))
	if err != nil {
		return err
	}
	defer answer.Body.Close()
	text, err := io.ReadAll(io.LimitReader(answer.Body, maxAnswer))
	if err != nil {
		return fmt.Errorf("read the answer: %w", err)
	}
	// The reason comes as JSON or as a bare word.
	var parsed struct{ Error string }
	_ = json.Unmarshal(text, &parsed)
	if code := cmp.Or(parsed.Error, strings.TrimSpace(string(text))); errorCode.MatchString(code) {
		return slack.SlackErrorResponse{Err: code}
	}
	if answer.StatusCode != http.StatusOK {
		return statusError(answer)
	}
	return nil
}

// OpenModal shows a dialog. A trigger works once, within three seconds of the click.
func (c *Client) OpenModal(ctx context.Context, triggerID string, modal slack.ModalViewRequest) error {
	return write(ctx, "views.open", func(ctx context.Context) error {
		_, err := c.api.OpenViewContext(ctx, triggerID, modal)
		return err
	})
}
