package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/doctor"
)

type doctorCommand struct {
	SendTest bool   `help:"Publish a marked sample, and follow it through the running bot to Slack."`
	Topic    string `help:"The topic for --send-test, if the subscription's cannot be read." placeholder:"TOPIC"`
	Member   string `help:"Who the suggested commands grant roles to. By default the service account flowmedic in the subscription's project." placeholder:"KIND:EMAIL"`
}

func (doctorCommand) Help() string {
	return "Google's permissions are those of this process's credentials, so run it as the bot's account."
}

func (c doctorCommand) Run(ctx context.Context, p process) error {
	cfg, err := config.Load(p.configFile, p.getenv)
	if err != nil {
		return err
	}
	withoutRules := cfg // a mistake in those is one of the findings
	withoutRules.Rules = ""
	investigator, err := p.investigator(ctx, withoutRules, true)
	if err != nil {
		return err
	}
	defer investigator.Google.Close()
	d := doctor.Doctor{
		Config: cfg, Google: investigator.Google, Clock: investigator.Clock,
		Slack: chat.New(chat.Config{BotToken: cfg.Slack.BotToken.Reveal(), AppToken: cfg.Slack.AppToken.Reveal(),
			APIURL: cfg.Slack.APIURL, Clock: investigator.Clock}),
		Member: cmp.Or(c.Member,
			"serviceAccount:flowmedic@"+cmp.Or(cfg.SubscriptionProject(), "PROJECT")+".iam.gserviceaccount.com"),
	}

	progress := startStatus(p.stderr, d.Clock)
	progress.set("Checking")
	sections := d.Examine(ctx)
	if (c.SendTest || c.Topic != "") && cfg.CheckServe() == nil {
		progress.set("Waiting for the bot to post the test message")
		sections = append(sections, d.SendSample(ctx, c.Topic))
	}
	progress.stop()
	if ctx.Err() != nil {
		return errors.New("interrupted")
	}
	if failures := doctor.Print(p.stdout, sections...); failures > 0 {
		return fmt.Errorf("%d of the checks failed", failures)
	}
	_, err = fmt.Fprintln(p.stdout, "No check failed.")
	return err
}
