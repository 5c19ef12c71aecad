package main

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"runtime/debug"

	"github.com/flowmedic/flowmedic/bot"
	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/store"
)

type serveCommand struct{}

func (serveCommand) Run(ctx context.Context, p process) error {
	cfg, err := config.Load(p.configFile, p.getenv)
	if err != nil {
		return err
	}
	if p.getenv("GOGC") == "" {
		// A storm is bound by quotas and has processor time to spare, but a container's memory is fixed.
		debug.SetGCPercent(50)
	}
	go releaseMemoryWhenIdle(ctx)
	return p.serve(ctx, cfg,
		slog.New(slog.NewJSONHandler(p.stderr, &slog.HandlerOptions{ReplaceAttr: forCloudLogging})))
}

// serve opens the database, connects to Google and runs the bot until ctx ends.
func (p process) serve(ctx context.Context, cfg config.Config, log *slog.Logger) error {
	if err := cfg.CheckServe(); err != nil {
		return err
	}
	db, err := store.Open(ctx, cfg.Database)
	if err != nil {
		return fmt.Errorf("FLOWMEDIC_DATABASE: %w", err)
	}
	defer db.Close()
	if p.digestKey, err = db.DigestKey(ctx); err != nil {
		return fmt.Errorf("FLOWMEDIC_DATABASE: %w", err)
	}
	investigator, err := p.investigator(ctx, cfg, true)
	if err != nil {
		return err
	}
	defer investigator.Google.Close()
	if err := investigator.Google.Connect(); err != nil {
		return err
	}
	listener, err := net.Listen("tcp", cfg.Listen)
	if err != nil {
		return fmt.Errorf("FLOWMEDIC_LISTEN: %w", err)
	}
	return bot.New(cfg, db, investigator, log).Run(ctx, listener)
}

// forCloudLogging is a slog ReplaceAttr function. It names a record's level and text as Cloud Run and GKE expect them.
func forCloudLogging(_ []string, attr slog.Attr) slog.Attr {
	switch attr.Key {
	case slog.LevelKey:
		if attr.Key = "severity"; attr.Value.String() == slog.LevelWarn.String() {
			attr.Value = slog.StringValue("WARNING")
		}
	case slog.MessageKey:
		attr.Key = "message"
	}
	return attr
}
