package oncall

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/PagerDuty/go-pagerduty"

	"github.com/flowmedic/flowmedic/bot/config"
)

const (
	pagerDeadline = 10 * time.Second
	// PagerDuty's limits.
	maxSummaryBytes  = 1024
	maxDedupKeyBytes = 255
)

// ErrRefused marks a Pager's errors that the same request would meet again, such as a wrong routing key.
// Any other error is worth a retry, which is harmless, as PagerDuty folds events by their DedupKey.
var ErrRefused = errors.New("PagerDuty refused the event")

// A Pager sends events to PagerDuty's Events API. It does not retry.
type Pager struct{ client *pagerduty.Client }

// An Alert is what PagerDuty shows.
type Alert struct{ DedupKey, Summary, Source, Link string }

// NewPager returns a pager for an endpoint, or for PagerDuty's own if that is "".
func NewPager(endpoint string) *Pager {
	var options []pagerduty.ClientOptions
	if endpoint != "" {
		options = append(options, pagerduty.WithV2EventsAPIEndpoint(strings.TrimSuffix(strings.TrimSuffix(endpoint, "/"), "/v2/enqueue")))
	}
	return &Pager{pagerduty.NewClient("", options...)}
}

// Trigger opens an alert, unless one with its DedupKey is open.
func (p *Pager) Trigger(ctx context.Context, key config.Secret, alert Alert) error {
	summary := strings.ToValidUTF8(alert.Summary[:min(len(alert.Summary), maxSummaryBytes)], "")
	event := pagerduty.V2Event{
		Action: "trigger", Client: "Flowmedic", ClientURL: alert.Link,
		Payload: &pagerduty.V2Payload{Summary: summary, Source: cmp.Or(alert.Source, "flowmedic"), Severity: "critical"},
	}
	return p.send(ctx, key, alert.DedupKey, event)
}

// Acknowledge stops an alert's escalation.
func (p *Pager) Acknowledge(ctx context.Context, key config.Secret, dedupKey string) error {
	return p.send(ctx, key, dedupKey, pagerduty.V2Event{Action: "acknowledge"})
}

// Resolve closes an alert.
func (p *Pager) Resolve(ctx context.Context, key config.Secret, dedupKey string) error {
	return p.send(ctx, key, dedupKey, pagerduty.V2Event{Action: "resolve"})
}

func (p *Pager) send(ctx context.Context, key config.Secret, dedupKey string, event pagerduty.V2Event) error {
	ctx, cancel := context.WithTimeout(ctx, pagerDeadline)
	defer cancel()
	if len(dedupKey) > maxDedupKeyBytes {
		dedupKey = fmt.Sprintf("%x", sha256.Sum256([]byte(dedupKey)))
	}
	event.RoutingKey, event.DedupKey = key.Reveal(), dedupKey
	_, err := p.client.ManageEventWithContext(ctx, &event)
	if err == nil {
		return nil
	}
	answer, answered := errors.AsType[pagerduty.APIError](err)
	switch {
	case !answered:
		return fmt.Errorf("PagerDuty: %w", err)
	case answer.Temporary() || answer.StatusCode == http.StatusRequestTimeout:
		return fmt.Errorf("PagerDuty answered %d", answer.StatusCode)
	}
	return fmt.Errorf("%w with %d: check the route's pagerduty_key, which must be an Events API v2 integration key", ErrRefused, answer.StatusCode)
}
