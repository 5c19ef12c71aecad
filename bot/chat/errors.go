package chat

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/slack-go/slack"
)

// An ErrorKind says what a caller can do about a failed call.
type ErrorKind string

// The kinds of error.
const (
	// Throttled calls can be repeated after RetryAfter.
	Throttled ErrorKind = "throttled"
	// Unavailable calls certainly changed nothing, and can be repeated.
	Unavailable ErrorKind = "unavailable"
	// Unsure calls may have taken effect. Find a post before repeating it.
	Unsure ErrorKind = "unsure"
	// ChannelUnusable means that the channel is missing, archived, restricted or not joined.
	ChannelUnusable ErrorKind = "channel-unusable"
	// MessageGone means that the message was deleted or can no longer be edited.
	MessageGone ErrorKind = "message-gone"
	// Misconfigured means a bad token, scope or API address.
	Misconfigured ErrorKind = "misconfigured"
	// Rejected calls would be refused again.
	Rejected ErrorKind = "rejected"
)

// defaultRetryAfter is the wait when Slack throttles a call without naming one.
const defaultRetryAfter = 5 * time.Second

// An Error is a failed call to Slack. Its text holds no token or response URL.
type Error struct {
	Kind ErrorKind
	// Code is Slack's own, such as "not_in_channel", or "http_502". It is "" if Slack did not answer.
	Code           string
	RetryAfter     time.Duration
	method, detail string
	cause          error
}

func (e *Error) Error() string {
	return fmt.Sprintf("Slack's %s failed: %s (%s)", e.method, strings.TrimSpace(e.Code+" "+e.detail), e.Kind)
}

func (e *Error) Unwrap() error { return e.cause }

// KindOf returns the kind of an *Error, and "" for nil or any other error.
func KindOf(err error) ErrorKind {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Kind
	}
	return ""
}

// codeOf returns the Code of an *Error, and "" for nil or any other error.
func codeOf(err error) string {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Code
	}
	return ""
}

// classify turns slack-go's error from a method into an *Error.
// mayHaveWritten is whether a change could have reached Slack.
func classify(method string, err error, mayHaveWritten bool) error {
	if err == nil || KindOf(err) != "" {
		return err
	}
	e := toError(err)
	e.method = method
	if e.Kind == Unsure && !mayHaveWritten {
		e.Kind = Unavailable
	}
	if e.Kind == Throttled && e.RetryAfter <= 0 {
		e.RetryAfter = defaultRetryAfter
	}
	return e
}

// toError converts slack-go's error to an *Error without its method. One that it does not recognize is Unsure.
func toError(err error) *Error {
	if limited, ok := errors.AsType[*slack.RateLimitedError](err); ok {
		return &Error{Kind: Throttled, Code: "ratelimited", RetryAfter: limited.RetryAfter}
	}
	if refusal, ok := errors.AsType[slack.SlackErrorResponse](err); ok {
		detail := strings.Join(refusal.ResponseMetadata.Messages, "; ")
		if refusal.Needed != "" {
			detail = "needs " + refusal.Needed
		}
		return &Error{Kind: kindOfCode(refusal.Err), Code: refusal.Err, detail: detail}
	}
	if status, ok := errors.AsType[slack.StatusCodeError](err); ok {
		return &Error{Kind: kindOfStatus(status.Code), Code: "http_" + strconv.Itoa(status.Code)}
	}
	if failed, ok := errors.AsType[*url.Error](err); ok {
		err = failed.Err // its URL may be a secret
	}
	return &Error{Kind: Unsure, detail: err.Error(), cause: err} //nolint:forbidigo // it stays in an error
}

// statusError returns the error that slack-go gives for an answer other than 200.
func statusError(answer *http.Response) error {
	if answer.StatusCode == http.StatusTooManyRequests {
		seconds, _ := strconv.Atoi(answer.Header.Get("Retry-After")) // classify has a default
		return &slack.RateLimitedError{RetryAfter: time.Duration(seconds) * time.Second}
	}
	return slack.StatusCodeError{Code: answer.StatusCode, Status: answer.Status}
}

func kindOfCode(code string) ErrorKind {
	switch code {
	case "ratelimited", "rate_limited", "message_limit_exceeded":
		return Throttled
	case "service_unavailable", "team_added_to_org", "org_login_required":
		return Unavailable
	case "fatal_error", "internal_error", "request_timeout":
		return Unsure
	case "not_in_channel", "channel_not_found", "is_archived", "is_inactive",
		"ekm_access_denied", "team_access_not_granted":
		return ChannelUnusable
	case "message_not_found", "cant_update_message", "edit_window_closed",
		"thread_not_found", "cannot_reply_to_message":
		return MessageGone
	case "token_revoked", "token_expired", "account_inactive", "missing_scope", "invalid_auth", "not_authed",
		"not_allowed_token_type", "no_permission", "access_denied", "accesslimited", "messages_tab_disabled":
		return Misconfigured
	}
	if strings.HasPrefix(code, "restricted_action") {
		return ChannelUnusable
	}
	return Rejected
}

func kindOfStatus(status int) ErrorKind {
	switch {
	case status == http.StatusTooManyRequests:
		return Throttled
	case status >= 500 || status < 300 || status == http.StatusRequestTimeout:
		return Unsure // a gateway can answer so after Slack has stored the post
	case status < 400, status == http.StatusUnauthorized, status == http.StatusForbidden, status == http.StatusNotFound:
		return Misconfigured
	}
	return Rejected
}

// refusedBlocks reports whether Slack rejected a message's blocks or length, so that a simpler form may be accepted.
func refusedBlocks(err error) bool {
	switch codeOf(err) {
	case "invalid_blocks", "invalid_blocks_format", "msg_blocks_too_long", "msg_too_long", "block_mismatch":
		return true
	}
	return false
}
