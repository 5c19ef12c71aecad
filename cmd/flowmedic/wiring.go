package main

import (
	"cmp"
	"context"

	"github.com/jonboulle/clockwork"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/diagnostics/checks"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/investigate"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
	"github.com/flowmedic/flowmedic/diagnostics/rules"
)

// investigator assembles the checks, the redactor and the Google client, which the caller closes.
// It needs no credentials until Google is read. With masksPersonal, it masks personal data as well as credentials.
func (p process) investigator(
	ctx context.Context, cfg config.Config, masksPersonal bool,
) (*investigate.Investigator, error) {
	set, err := rules.Load(cfg.Rules)
	if err != nil {
		return nil, err
	}
	clock := cmp.Or(p.clock, clockwork.NewRealClock())
	redactor := redact.New(redact.Options{
		Personal: masksPersonal, Patterns: cfg.Mask, Wording: set.Wording, Key: p.digestKey,
	})
	google, err := gcp.New(ctx, gcp.Config{
		EmulatorHost: cfg.GoogleEmulatorHost, Clock: clock, Redactor: redactor,
		LogReadsPerMinute: cfg.LogReadsPerMinute, LogViews: cfg.LogViews,
	})
	if err != nil {
		return nil, err
	}
	return &investigate.Investigator{
		Google: google, Checks: checks.All(set), Redactor: redactor, Clock: clock, Harmless: set.Harmless,
	}, nil
}
