// Package bot is the service. Any replica stores what Pub/Sub and Slack send; the one that holds the lease
// runs the loops that watch jobs, answer people and keep Slack in line with the database.
package bot

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/jonboulle/clockwork"
	"golang.org/x/sync/errgroup"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/command"
	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/maskedlog"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/diagnostics/checks"
	"github.com/flowmedic/flowmedic/diagnostics/investigate"
	"github.com/flowmedic/flowmedic/diagnostics/panics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// shutdownGrace is how long work in progress gets to finish.
const shutdownGrace = 5 * time.Second

// A Bot is one replica.
type Bot struct {
	config       config.Config
	store        *store.Store
	slack        *chat.Client
	investigator *investigate.Investigator
	clock        clockwork.Clock
	log          maskedlog.Logger

	health  *databaseHealth
	metrics *metrics
	intake  *command.Intake
	lease   candidate
	pulling atomic.Pointer[pullState]
	// wake holds a token when there may be work before the next tick.
	wake chan struct{}
}

// New makes a replica. The investigator must mask personal data, as its reports are stored and posted.
func New(cfg config.Config, db *store.Store, investigator *investigate.Investigator, out *slog.Logger) *Bot {
	logger := maskedlog.New(out.Handler(), investigator.Redactor)
	b := &Bot{
		config: cfg, store: db, investigator: investigator, clock: investigator.Clock, log: logger,
		lease: candidate{name: rand.Text()}, wake: make(chan struct{}, 1),
	}
	b.slack = chat.New(chat.Config{
		BotToken: cfg.Slack.BotToken.Reveal(), AppToken: cfg.Slack.AppToken.Reveal(),
		SigningSecret: cfg.Slack.SigningSecret.Reveal(), APIURL: cfg.Slack.APIURL,
		Clock: b.clock, Logger: logger, Redactor: investigator.Redactor,
	})
	b.health = &databaseHealth{store: db, clock: b.clock, log: logger, lastWritable: b.clock.Now()}
	b.pulling.Store(&pullState{})
	b.metrics = newMetrics(b.health)
	db.OnUnreadable(b.setAside)
	b.intake = &command.Intake{
		Table: command.NewTable(checks.Deeper(investigator.Checks)), Store: db, Slack: b.slack,
		Redactor: investigator.Redactor, Clock: b.clock, Log: logger, Changed: b.changed,
		Diagnose: b.diagnoseText,
	}
	return b
}

// diagnoseText explains an error as it arrives, since only its masked text is stored and a rule may need the rest.
// It returns nil if that panics.
func (b *Bot) diagnoseText(text string) (report *redact.Report) {
	err := panics.Catch(func() error {
		report = new(b.investigator.Text(text).Report)
		return nil
	})
	if err != nil {
		b.log.Error("diagnosis failed", "error", err)
	}
	return report
}

// changed wakes the loop before its next tick, as there may be new work. It never blocks.
func (b *Bot) changed() {
	select {
	case b.wake <- struct{}{}:
	default:
	}
}

// Run serves until ctx ends, or until a setting turns out to be wrong.
func (b *Bot) Run(ctx context.Context, listener net.Listener) error {
	if err := errors.Join(b.checkSlack(ctx), b.store.MaskAgain(ctx, b.investigator.Redactor)); err != nil {
		return errors.Join(err, listener.Close())
	}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return b.serveHTTP(ctx, listener) })
	group.Go(func() error { return b.receive(ctx) })
	group.Go(func() error { b.loop(ctx); return nil })
	if b.config.Slack.AppToken.Reveal() != "" {
		group.Go(func() error {
			if err := b.slack.RunSocket(ctx, b.intake.Admit); err != nil {
				return fmt.Errorf("SLACK_APP_TOKEN: %w", err)
			}
			return nil
		})
	}
	b.log.Info("started", "listen", listener.Addr().String(),
		"subscription", b.config.Subscription, "projects", strings.Join(b.config.Projects, ","))
	return group.Wait()
}

// checkSlack returns an error if the bot's token or default channel is wrong, and nil if Slack is merely unavailable.
func (b *Bot) checkSlack(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, shutdownGrace)
	defer cancel()
	if _, err := b.slack.Identity(ctx); chat.KindOf(err) == chat.Misconfigured {
		return fmt.Errorf("SLACK_BOT_TOKEN: %w", err)
	}
	if _, err := b.slack.Channel(ctx, b.config.Channel); chat.KindOf(err) == chat.ChannelUnusable {
		return fmt.Errorf("FLOWMEDIC_CHANNEL: the bot cannot see %s (if it is private, invite the bot): %w",
			b.config.Channel, err)
	}
	return nil
}

func (b *Bot) serveHTTP(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler: b.handler(), ErrorLog: log.New(b.log, "", 0),
		ReadHeaderTimeout: 5 * time.Second, ReadTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return fmt.Errorf("FLOWMEDIC_LISTEN: %w", err)
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if server.Shutdown(grace) == nil {
		return nil
	}
	if err := server.Close(); err != nil {
		return fmt.Errorf("stop the HTTP server: %w", err)
	}
	return nil
}

func (b *Bot) handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, r *http.Request) {
		if _, err := b.health.check(r.Context()); err != nil {
			http.Error(w, "the database cannot be written", http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	mux.Handle("GET /metrics", b.metrics.handler())
	mux.Handle("/slack/", b.slack.HTTPHandler(b.intake.Admit))
	return mux
}
