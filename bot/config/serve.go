package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// CheckServe returns one error that names every setting that the running bot lacks or cannot use.
func (c Config) CheckServe() error {
	switch problems := c.ServeProblems(); len(problems) {
	case 0:
		return nil
	case 1:
		return errors.New(problems[0])
	default:
		return errors.New("settings are missing or wrong:\n  " + strings.Join(problems, "\n  "))
	}
}

// ServeProblems returns what CheckServe reports, a sentence for each setting.
func (c Config) ServeProblems() []string {
	settings := []struct {
		name, value string
		ifUnset     string // "" for an optional setting
		check       func(string) error
	}{
		{"FLOWMEDIC_SUBSCRIPTION", c.Subscription,
			"give the Pub/Sub subscription, as projects/PROJECT/subscriptions/NAME", c.checkWatchedSubscription},
		{"FLOWMEDIC_CHANNEL", c.Channel, "give the id of the default Slack channel, such as C0123456789", checkChannel},
		{"SLACK_BOT_TOKEN", c.Slack.BotToken.Reveal(),
			"give the Bot User OAuth Token from the Slack app's OAuth & Permissions page", checkBotToken},
		{"SLACK_APP_TOKEN", c.Slack.AppToken.Reveal(), "", checkAppToken},
		{"SLACK_SIGNING_SECRET", c.Slack.SigningSecret.Reveal(), "", checkSigningSecret},
		{"SLACK_API_URL", c.Slack.APIURL, "", checkURL},
		{"FLOWMEDIC_DATABASE", c.Database, "", func(string) error { return c.CheckDatabase() }},
		{"FLOWMEDIC_LISTEN", c.Listen, "", checkAddress},
		{"FLOWMEDIC_PAGERDUTY_URL", c.PagerDutyURL, "", checkURL},
		{"FLOWMEDIC_GOOGLE_EMULATOR_HOST", c.GoogleEmulatorHost, "", checkAddress},
	}
	var problems []string
	for _, s := range settings {
		if s.value == "" {
			if s.ifUnset != "" {
				problems = append(problems, fmt.Sprintf("%s is not set: %s", s.name, s.ifUnset))
			}
		} else if err := s.check(s.value); err != nil {
			problems = append(problems, fmt.Sprintf("%s: %v", s.name, err))
		}
	}
	if c.Slack.AppToken == "" && c.Slack.SigningSecret == "" {
		problems = append(problems,
			"neither SLACK_APP_TOKEN (for Socket Mode) nor SLACK_SIGNING_SECRET (for HTTP) is set: "+
				"both are on the Slack app's Basic Information page")
	}
	return slices.Concat(problems, c.unsetSecrets)
}

// checkWatchedSubscription checks a subscription's name and, if its project is watched, that this is a project id.
func (c Config) checkWatchedSubscription(name string) error {
	if err := checkSubscription(name); err != nil {
		return err
	}
	if project := c.SubscriptionProject(); c.Watches(project) {
		return checkProject(project)
	}
	return nil
}

// CheckDatabase returns an error if the database is neither a PostgreSQL URL nor a file's path, or is SQLite on Cloud
// Run. The error does not quote the setting, which may hold a password.
func (c Config) CheckDatabase() error {
	scheme, _, isURL := strings.Cut(c.Database, "://")
	switch {
	case isURL && (scheme == "postgres" || scheme == "postgresql"):
		return nil
	case isURL || strings.Contains(c.Database, "host=") || strings.Contains(c.Database, "dbname="):
		return errors.New("give a SQLite file's path or a postgres:// URL")
	case c.onCloudRun:
		return errors.New("SQLite would lose every incident at each restart, as Cloud Run does not keep its disk: " +
			"give a postgres:// URL")
	}
	return nil
}
