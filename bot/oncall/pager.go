package oncall

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// pagerDeadline bounds each call to a pager.
const pagerDeadline = 10 * time.Second

// ErrRefused marks the errors that the same request would meet again, such as a wrong key.
// Any other error is worth a retry, which is harmless, as pagers fold events by their DedupKey.
var ErrRefused = errors.New("refused")

// A Pager wakes people. Send does not retry, and its errors hold no key or address.
// Success means that the event was accepted, not that anybody was woken.
type Pager interface {
	Send(ctx context.Context, event Event) error
}

// An Action is what an Event does to its alert.
type Action string

// The actions.
const (
	Trigger     Action = "trigger" // opens an alert, unless one with the DedupKey is open
	Acknowledge Action = "acknowledge"
	Resolve     Action = "resolve"
)

// An Event is a change to the alert that DedupKey names. Only a Trigger needs the other fields.
type Event struct {
	Action   Action      `json:"action"`
	DedupKey string      `json:"dedup_key"`
	Summary  redact.Text `json:"summary,omitzero"`
	Source   string      `json:"source,omitempty"`
	Link     string      `json:"link,omitempty"`
}

// The names of a route's pagers.
const (
	PagerDutyName = "pagerduty"
	WebhookName   = "webhook"
)

// PagersOf returns the pagers that a route has, by name.
func PagersOf(cfg config.Config, route config.Route, clock clockwork.Clock) map[string]Pager {
	pagers := map[string]Pager{}
	if route.PagerDutyKey != "" {
		pagers[PagerDutyName] = NewPagerDuty(cfg.PagerDutyURL, route.PagerDutyKey)
	}
	if route.Webhook.URL != "" {
		pagers[WebhookName] = NewWebhook(route.Webhook, clock)
	}
	return pagers
}

// pagerClient follows no redirect, which would hand a key to another host, or turn a POST into a GET that succeeds.
var pagerClient = &http.Client{
	Timeout:       pagerDeadline,
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// statusError describes an answer other than 2xx.
// If a retry would not help, it wraps ErrRefused and adds cure, the advice on what to check.
func statusError(service string, status int, cure string) error {
	if status >= 500 || status == http.StatusTooManyRequests || status == http.StatusRequestTimeout {
		return fmt.Errorf("%s answered %d", service, status)
	}
	return fmt.Errorf("%s %w the request with %d: %s", service, ErrRefused, status, cure)
}

// withoutAddress drops the URL from an HTTP client's error, as it may be a credential.
func withoutAddress(err error) error {
	if withAddress, ok := errors.AsType[*url.Error](err); ok {
		return withAddress.Err
	}
	return err
}
