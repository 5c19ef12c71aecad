package main

import (
	"context"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"

	"cloud.google.com/go/pubsub/v2/apiv1/pubsubpb"
	"cloud.google.com/go/pubsub/v2/pstest"
	"github.com/jonboulle/clockwork"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakeslack"
)

func TestDoctorFollowsItsSampleThroughTheRunningBot(t *testing.T) {
	const topic, subscription = "projects/shop-prod/topics/flowmedic", "projects/shop-prod/subscriptions/flowmedic"
	google, slack, pubsub := fakegoogle.Start(clockwork.NewRealClock()), fakeslack.Start(clockwork.NewRealClock()),
		pstest.NewServer()
	defer google.Close()
	defer slack.Close()
	defer pubsub.Close()
	if _, err := pubsub.GServer.CreateTopic(t.Context(), &pubsubpb.Topic{Name: topic}); err != nil {
		t.Fatal(err)
	}
	if _, err := pubsub.GServer.CreateSubscription(t.Context(),
		&pubsubpb.Subscription{Name: subscription, Topic: topic, AckDeadlineSeconds: 60}); err != nil {
		t.Fatal(err)
	}
	env := map[string]string{
		"FLOWMEDIC_SUBSCRIPTION": subscription, "FLOWMEDIC_CHANNEL": fakeslack.Incidents,
		"FLOWMEDIC_LISTEN":   "127.0.0.1:0",
		"FLOWMEDIC_DATABASE": filepath.Join(t.TempDir(), "bot.db"), "FLOWMEDIC_GOOGLE_EMULATOR_HOST": google.Addr,
		"PUBSUB_EMULATOR_HOST": pubsub.Addr,
		"SLACK_BOT_TOKEN":      fakeslack.BotToken, "SLACK_APP_TOKEN": fakeslack.AppToken,
		"SLACK_API_URL": slack.APIURL,
	}
	var out strings.Builder
	p := process{getenv: func(name string) string { return env[name] }, stdout: &out, stderr: &out}
	cfg, err := config.Load("", p.getenv)
	if err != nil {
		t.Fatal(err)
	}

	google.Deny(fakegoogle.Logging)
	if err := (doctorCommand{}).Run(t.Context(), p); err == nil ||
		!strings.Contains(out.String(), "serviceAccount:flowmedic@shop-prod.iam") {
		t.Errorf("without a role: %v\n%s", err, &out)
	}
	google.Allow(fakegoogle.Logging)

	ctx, stop := context.WithCancel(t.Context())
	served := make(chan error)
	go func() { served <- p.serve(ctx, cfg, slog.New(slog.DiscardHandler)) }()
	if err := (doctorCommand{SendTest: true}).Run(t.Context(), p); err != nil ||
		!strings.Contains(out.String(), "the bot posted it") {
		t.Errorf("with the bot running: %v\n%s", err, &out)
	}
	stop()
	if err := <-served; err != nil {
		t.Error(err)
	}
}
