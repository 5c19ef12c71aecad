package oncall

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/PagerDuty/go-pagerduty"

	"github.com/flowmedic/flowmedic/bot/config"
)

const (
	// PagerDuty's limits.
	maxSummaryBytes  = 1024
	maxDedupKeyBytes = 255

	// clockSkew is how far ahead of PagerDuty's clock ours may be without Read missing an incident.
	clockSkew = 2 * time.Minute
)

// PagerDuty is a Pager that sends to one integration through the Events API.
type PagerDuty struct {
	client *pagerduty.Client
	key    config.Secret
}

// NewPagerDuty returns a pager for an Events API's address, or for PagerDuty's own if that is "".
func NewPagerDuty(eventsURL string, routingKey config.Secret) *PagerDuty {
	return &PagerDuty{newPagerDutyClient(eventsURL, ""), routingKey}
}

// newPagerDutyClient returns a client for an Events API's address, or for PagerDuty's own if that is "".
// The REST API is taken to be at the same address, with "api." in place of "events.".
func newPagerDutyClient(eventsURL string, apiKey config.Secret) *pagerduty.Client {
	events := strings.TrimSuffix(strings.TrimSuffix(eventsURL, "/"), "/v2/enqueue")
	events = cmp.Or(events, "https://events.pagerduty.com")
	client := pagerduty.NewClient(apiKey.Reveal(),
		pagerduty.WithV2EventsAPIEndpoint(events),
		pagerduty.WithAPIEndpoint(strings.Replace(events, "://events.", "://api.", 1)))
	client.HTTPClient = pagerClient
	return client
}

// Send implements Pager.
func (p *PagerDuty) Send(ctx context.Context, event Event) error {
	sent := pagerduty.V2Event{
		RoutingKey: p.key.Reveal(), Action: string(event.Action), DedupKey: fitKey(event.DedupKey),
	}
	if event.Action == Trigger {
		summary := event.Summary.String()
		summary = strings.ToValidUTF8(summary[:min(len(summary), maxSummaryBytes)], "")
		sent.Client, sent.ClientURL = "Flowmedic", event.Link
		sent.Payload = &pagerduty.V2Payload{
			Summary:  cmp.Or(summary, "A Dataflow job needs attention"),
			Source:   cmp.Or(event.Source, "flowmedic"),
			Severity: "critical",
		}
	}
	_, err := p.client.ManageEventWithContext(ctx, &sent)
	return pagerDutyError(err, "check the route's pagerduty_key, which must be an Events API v2 integration key")
}

// fitKey returns the key, or its SHA-256 in hex if it is too long for PagerDuty.
func fitKey(dedupKey string) string {
	if len(dedupKey) > maxDedupKeyBytes {
		return fmt.Sprintf("%x", sha256.Sum256([]byte(dedupKey)))
	}
	return dedupKey
}

// pagerDutyError rewords the client's error, by statusError if PagerDuty answered. It returns nil for nil.
func pagerDutyError(err error, cure string) error {
	if answer, answered := errors.AsType[pagerduty.APIError](err); answered {
		return statusError("PagerDuty", answer.StatusCode, cure)
	}
	if err != nil {
		return fmt.Errorf("call PagerDuty: %w", err)
	}
	return nil
}

// An AlertStatus is the state of an alert's incident in PagerDuty.
type AlertStatus string

// The states of an alert.
const (
	// NoIncident means that nobody was paged, or not yet: PagerDuty accepts events that it then suppresses.
	NoIncident   AlertStatus = ""
	Triggered    AlertStatus = "triggered"
	Acknowledged AlertStatus = "acknowledged"
	Resolved     AlertStatus = "resolved"
)

// An Alert is what PagerDuty made of the events with one DedupKey.
type Alert struct {
	Status AlertStatus
	// By names the person who acknowledged or resolved. It is not trusted text.
	// It is "" if no person did: the bot's own event, or a time-out in PagerDuty.
	By string
	// Created is when the incident was opened, and Changed when it took its status.
	Created, Changed time.Time
	// Link is the incident's page.
	Link string
}

// An AlertReader reads alerts back through PagerDuty's REST API. Its errors are like a Pager's.
type AlertReader struct{ client *pagerduty.Client }

// NewAlertReader returns a reader, or nil if the configuration has no REST key.
func NewAlertReader(cfg config.Config) *AlertReader {
	if cfg.PagerDutyAPIKey == "" {
		return nil
	}
	return &AlertReader{newPagerDutyClient(cfg.PagerDutyURL, cfg.PagerDutyAPIKey)}
}

// Read returns the latest incident of an alert that was triggered at the given time or later.
// If there is none, the Alert is zero and its Status is NoIncident.
func (r *AlertReader) Read(ctx context.Context, dedupKey string, triggered time.Time) (Alert, error) {
	page, err := r.client.ListIncidentsWithContext(ctx, pagerduty.ListIncidentsOptions{
		IncidentKey: fitKey(dedupKey),
		Since:       triggered.Add(-clockSkew).UTC().Format(time.RFC3339),
		SortBy:      "created_at:desc",
	})
	if err != nil {
		return Alert{}, pagerDutyError(err, "check pagerduty_api_key, which must be a REST API key of the same account")
	}
	for _, incident := range page.Incidents {
		// Merging resolves an incident while its alert lives on in another.
		if incident.ResolveReason.Incident.ID == "" {
			return alertOf(incident), nil
		}
	}
	return Alert{}, nil
}

func alertOf(incident pagerduty.Incident) Alert {
	alert := Alert{Status: AlertStatus(incident.Status), Link: incident.HTMLURL}
	alert.Created, _ = time.Parse(time.RFC3339, incident.CreatedAt) // zero if absent
	alert.Changed, _ = time.Parse(time.RFC3339, incident.LastStatusChangeAt)
	agents := []pagerduty.APIObject{incident.LastStatusChangeBy}
	for _, acknowledgement := range incident.Acknowledgements {
		if alert.Status == Acknowledged {
			agents = append(agents, acknowledgement.Acknowledger)
		}
	}
	for _, agent := range agents {
		if isPerson := strings.TrimSuffix(agent.Type, "_reference") == "user"; isPerson && alert.Status != Triggered {
			alert.By = cmp.Or(alert.By, agent.Summary, agent.ID)
		}
	}
	return alert
}
