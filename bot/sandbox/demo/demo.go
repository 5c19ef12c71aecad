// Package demo stages a bad night on the loopback stand-ins, for an unchanged bot to deal with.
package demo

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakeslack"
)

const (
	project      = "shop-data-prod"
	region       = "europe-west1"
	subscription = "projects/" + project + "/subscriptions/flowmedic"
	backup       = "U0BACKUP"
	// dailyCronLayout formats a time as a cron expression for that minute of every day.
	dailyCronLayout = "4 15 * * *"
)

// settings is the format of a team's configuration. Its arguments are a deadline and the start of the visitor's shift.
const settings = `
defaults:
  rota: data
routes:
  - name: money
    match: {job: "payments-*"}
    tier: page
    retry_window: 0
    runbook: https://wiki.example.com/runbooks/payments
  - name: billing
    match: {job: "invoices-*"}
    tier: page
  - name: fraud
    match: {job: "fraud-*"}
    thresholds: {stopped: 2m}
  - name: marketing
    match: {job: "campaign-*"}
    check_steps: true
expect:
  - {pipeline: finance-close, done_by: "%s"}
second_opinion: {model: ` + cannedModel + `, project: ` + project + `, location: ` + region + `}
rotas:
  data:
    time_zone: UTC
    start: %s
    shift: 1w
    people: [` + fakeslack.Visitor + `, ` + backup + `]
`

// A Stage is Pub/Sub, Google's APIs and Slack, all on loopback.
type Stage struct {
	Slack  *fakeslack.Server
	clock  *skippingClock
	google *fakegoogle.Server
	script *script
}

// Start starts the servers, with the jobs that ran before tonight.
func Start() *Stage {
	clock := &skippingClock{Clock: clockwork.NewRealClock()}
	s := &Stage{Slack: fakeslack.Start(clock), clock: clock, google: fakegoogle.Start(clock)}
	s.Slack.SetUser(fakeslack.User{ID: backup, Name: "backup"})
	s.script = &script{google: s.google, now: clock.Now()}
	s.script.putBackground()
	s.google.PutModel(cannedModel, cannedAnswer)
	return s
}

// Clock is the one that the bot must use.
func (s *Stage) Clock() clockwork.Clock { return s.clock }

// Config returns the configuration of a bot that uses the stage's servers and the given database.
func (s *Stage) Config(database string) (config.Config, error) {
	environment := map[string]string{
		"FLOWMEDIC_SUBSCRIPTION": subscription, "FLOWMEDIC_CHANNEL": fakeslack.Incidents,
		"FLOWMEDIC_DATABASE": database, "FLOWMEDIC_LISTEN": "127.0.0.1:0",
		"FLOWMEDIC_GOOGLE_EMULATOR_HOST": s.google.Addr, "PUBSUB_EMULATOR_HOST": s.google.Addr,
		"SLACK_API_URL": s.Slack.APIURL, "SLACK_BOT_TOKEN": fakeslack.BotToken, "SLACK_APP_TOKEN": fakeslack.AppToken,
	}
	shiftStart := s.script.now.UTC().Add(-48*time.Hour).Format(time.DateOnly) + " 09:00"
	deadline := s.script.now.UTC().Add(headStart / 2).Format(dailyCronLayout)
	return config.Parse("demo.yaml", fmt.Sprintf(settings, deadline, shiftStart), func(name string) string {
		return environment[name]
	})
}

// Play plays each story and then a handoff, and returns once the channel shows them all. It calls announce with the
// title of each as it starts. It fails if ctx ends or the bot does not respond in time.
func (s *Stage) Play(ctx context.Context, announce func(story string)) error {
	// The bot reports nothing from before its first sweep, which is under way once it answers.
	connectedOrStopped := func() bool { return s.Slack.Sockets() > 0 || ctx.Err() != nil }
	if err := s.Slack.Wait(connectedOrStopped); err != nil || ctx.Err() != nil {
		return errors.Join(err, ctx.Err())
	}
	if err := s.Slack.Command(backup, fakeslack.Incidents, "incidents"); err != nil {
		return err
	}
	if err := s.Slack.Wait(func() bool { return len(s.Slack.Private(backup)) > 0 || ctx.Err() != nil }); err != nil {
		return err
	}
	winding, stopWinding := context.WithCancel(ctx)
	go s.clock.windForward(winding)
	err := s.playAll(ctx, s.script.slowStories(), announce)
	stopWinding()
	if err == nil {
		err = s.playAll(ctx, s.script.stories(), announce)
	}
	if err != nil {
		return err
	}
	announce("the shift is handed over")
	handoff := "handoff <@" + fakeslack.Visitor + "> Quota increase requested for the exports."
	if err := s.Slack.Command(backup, fakeslack.Incidents, handoff); err != nil {
		return err
	}
	return s.awaitThread(ctx, []string{"Accept handoff", "Runs still missing"})
}

func (s *Stage) playAll(ctx context.Context, stories []story, announce func(story string)) error {
	for _, story := range stories {
		announce(story.title)
		if err := s.play(ctx, story); err != nil {
			return fmt.Errorf("%s: %w", story.title, err)
		}
	}
	return nil
}

// play publishes a story's notifications, then those of any second part, and waits for its complete thread.
func (s *Stage) play(ctx context.Context, story story) error {
	s.script.now, s.script.afterwards = s.clock.Now(), nil
	s.publish(ctx, story.play())
	if s.script.afterwards != nil {
		if err := s.awaitThread(ctx, story.shows[:1]); err != nil {
			return err
		}
		s.publish(ctx, s.script.afterwards())
	}
	return s.awaitThread(ctx, story.shows)
}

func (s *Stage) publish(ctx context.Context, messages []json.RawMessage) {
	for _, message := range messages {
		s.google.Publish(ctx, message)
	}
}

// awaitThread waits for a thread that has a reply and shows all the texts. It fails on a timeout, or if ctx ends.
func (s *Stage) awaitThread(ctx context.Context, texts []string) error {
	saysAll := func(thread fakeslack.Thread) bool {
		whole := thread.String()
		isMissing := func(text string) bool { return !strings.Contains(whole, text) }
		return len(thread.Replies) > 0 && !slices.ContainsFunc(texts, isMissing)
	}
	err := s.Slack.Wait(func() bool {
		return ctx.Err() != nil || slices.ContainsFunc(s.Slack.Threads(fakeslack.Incidents), saysAll)
	})
	return errors.Join(err, ctx.Err())
}

// Close stops the servers.
func (s *Stage) Close() {
	s.Slack.Close()
	s.google.Close()
}
