package config

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/yamlfile"
)

const (
	defaultDatabase  = "flowmedic.db"
	defaultRetention = 90 * day
	defaultPort      = "8080"
)

// Load reads the file, if one is named, and then the environment, which wins. Its error has a line for each mistake
// in the file. It requires nothing that only the running bot needs: see CheckServe.
func Load(file string, getenv func(string) string) (Config, error) {
	return (&reader{file: file, getenv: getenv}).load()
}

// Check is Load, but also refuses a route that can never match, which does not stop the bot.
func Check(file string, getenv func(string) string) (Config, error) {
	return (&reader{file: file, getenv: getenv, refuseUnreachable: true}).load()
}

// Parse is Load for a file's text. The name appears in errors, and a relative rules folder is beside it.
func Parse(name, text string, getenv func(string) string) (Config, error) {
	return (&reader{file: name, getenv: getenv}).parse(text)
}

func (r *reader) load() (Config, error) {
	if r.file == "" {
		return Config{}.withEnvironment(r.getenv), nil
	}
	text, err := yamlfile.Read(r.file)
	if err != nil {
		return Config{}, fmt.Errorf("read the configuration: %w", err)
	}
	return r.parse(text)
}

func (r *reader) parse(text string) (Config, error) {
	doc, err := r.decode(text)
	if err != nil {
		return Config{}, err
	}
	c := r.config(doc).withEnvironment(r.getenv)
	r.crossCheck(doc, c)
	if r.refuseUnreachable {
		r.unreachableRoutes(doc, c)
		r.unreachableExpectations(doc, c)
	}
	if err := r.err(); err != nil {
		return Config{}, err
	}
	return c, nil
}

// withEnvironment returns the settings with the environment's values in place of the file's, and defaults filled in.
func (c Config) withEnvironment(getenv func(string) string) Config {
	env := func(name string) string { return envValue(getenv, name) }
	c.Subscription = cmp.Or(env("FLOWMEDIC_SUBSCRIPTION"), c.Subscription)
	c.Channel = cmp.Or(channelIn(env("FLOWMEDIC_CHANNEL")), c.Channel)
	c.Database = cmp.Or(env("FLOWMEDIC_DATABASE"), c.Database, defaultDatabase)
	c.Slack = Slack{
		BotToken:      Secret(env("SLACK_BOT_TOKEN")),
		AppToken:      Secret(env("SLACK_APP_TOKEN")),
		SigningSecret: Secret(env("SLACK_SIGNING_SECRET")),
		APIURL:        env("SLACK_API_URL"),
	}
	if c.Slack.APIURL != "" {
		c.Slack.APIURL = strings.TrimSuffix(c.Slack.APIURL, "/") + "/"
	}
	c.Listen = cmp.Or(env("FLOWMEDIC_LISTEN"), c.Listen, defaultListen(env("PORT"), c.Slack))
	c.Retention = cmp.Or(c.Retention, defaultRetention)
	c.GoogleEmulatorHost = env("FLOWMEDIC_GOOGLE_EMULATOR_HOST")
	c.PubSubEmulatorHost = env("PUBSUB_EMULATOR_HOST")
	c.PagerDutyURL = cmp.Or(env("FLOWMEDIC_PAGERDUTY_URL"), c.PagerDutyURL)
	c.PagerDutyAPIKey = cmp.Or(Secret(env("FLOWMEDIC_PAGERDUTY_API_KEY")), c.PagerDutyAPIKey)
	c.onCloudRun = cmp.Or(env("K_SERVICE"), env("CLOUD_RUN_WORKER_POOL"), env("CLOUD_RUN_JOB")) != ""
	if project := c.SubscriptionProject(); len(c.Projects) == 0 && project != "" {
		c.Projects = []string{project}
	}
	return c
}

// defaultListen returns an address on every interface if PORT is set or Slack calls over HTTP, and else on loopback.
func defaultListen(port string, slack Slack) string {
	if port != "" || slack.SigningSecret != "" {
		return ":" + cmp.Or(port, defaultPort)
	}
	return "127.0.0.1:" + defaultPort
}

// envValue returns an environment variable without the spaces and quotes around it: secrets stored from a file end in a
// newline, and `docker run --env-file` keeps quotes.
func envValue(getenv func(string) string, name string) string {
	return strings.Trim(strings.TrimSpace(getenv(name)), `"'`)
}
