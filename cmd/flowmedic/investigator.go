package main

import (
	"context"

	"github.com/jonboulle/clockwork"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/investigate"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

func newInvestigator(ctx context.Context, cfg config.Config, personal bool) (*investigate.Investigator, error) {
	in := &investigate.Investigator{Redactor: redact.New(redact.Options{Personal: personal, Patterns: cfg.Mask}), Clock: clockwork.NewRealClock()}
	var err error
	in.Google, err = gcp.New(ctx, gcp.Config{EmulatorHost: cfg.GoogleEmulatorHost, Clock: in.Clock, Redactor: in.Redactor})
	return in, err
}
