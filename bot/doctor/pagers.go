package doctor

import (
	"context"
	"errors"
	"fmt"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/oncall"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

const (
	restKeyLength = 20
	// minWebhookSecret is the length below which one signed event lets the secret be found by trying.
	minWebhookSecret = 16
)

var routingKeyForm = lazyregexp.New(`^[A-Za-z0-9]{32}$`)

// checkPagers checks the settings of a route that pages. It sends no event, which would wake somebody.
func checkPagers(route config.Route) []Result {
	if route.Tier != config.Page {
		return nil
	}
	var results []Result
	if route.PagerDutyKey != "" {
		results = append(results, checkRoutingKey(route.PagerDutyKey.Reveal()))
	}
	if route.Webhook.URL != "" {
		results = append(results, checkWebhookSecret(route.Webhook.Secret.Reveal()))
	}
	switch {
	case len(results) > 0:
		return results
	case route.Rota == "" && route.BackupGroup == "":
		return []Result{{Warn, "it has the tier page, but nobody to page",
			"Give it a rota, a pagerduty_key or a webhook."}}
	}
	return []Result{{Warn, "it pages only in Slack, which wakes nobody whose notifications are paused",
		"If it must wake somebody, give it a pagerduty_key or a webhook."}}
}

func checkRoutingKey(key string) Result {
	const fix = "Copy the Integration Key of an Events API v2 integration, on the service's Integrations tab."
	switch {
	case routingKeyForm.MatchString(key):
		return passed("its pagerduty_key has the right form; only a real page shows whom it calls")
	case len(key) == restKeyLength:
		return Result{Fail,
			"its pagerduty_key has 20 characters, like a REST key, which goes in pagerduty_api_key", fix}
	}
	return Result{Fail,
		fmt.Sprintf("its pagerduty_key must be 32 letters and digits; it has %d characters", len(key)), fix}
}

func checkWebhookSecret(secret string) Result {
	if len(secret) < minWebhookSecret {
		return Result{Warn, fmt.Sprintf("its webhook_secret has fewer than %d characters", minWebhookSecret),
			"Make a new one for both ends: openssl rand -hex 32"}
	}
	return passed("its webhook has an address and a secret; only a real page shows whom it calls")
}

// restKey checks the PagerDuty REST key, if one is set, by reading an alert that does not exist.
func (d Doctor) restKey(ctx context.Context) []Result {
	reader := oncall.NewAlertReader(d.Config)
	if reader == nil {
		return nil
	}
	switch _, err := reader.Read(ctx, "flowmedic-doctor", d.Clock.Now()); {
	case errors.Is(err, oncall.ErrRefused):
		return []Result{{Fail, err.Error(), "Make a read-only key under Integrations, API Access Keys. " +
			"For an account in the EU, also set FLOWMEDIC_PAGERDUTY_URL."}}
	case err != nil:
		return []Result{{Fail, "pagerduty_api_key: " + err.Error(), "Check that this host can reach PagerDuty."}}
	}
	return []Result{passed("pagerduty_api_key can read incidents")}
}
