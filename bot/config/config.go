// Package config reads Flowmedic's settings from the environment and an optional YAML file.
package config

import (
	"regexp"
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// A Config is every setting. docs/configuration.md describes them.
type Config struct {
	// Subscription is projects/P/subscriptions/S.
	Subscription string
	// Projects are the watched projects: the subscription's, unless the file lists them.
	Projects []string
	// Channel is the id of the default channel.
	Channel string
	// Database is a SQLite file's path, or a PostgreSQL URL that may hold a password.
	Database  string
	Listen    string
	Retention time.Duration
	Slack     Slack

	// Rules is the folder of the team's own rules, or "".
	Rules string
	// Mask are the team's own patterns of text to mask.
	Mask []*regexp.Regexp
	// LogViews maps a project to the log view that is read in its place.
	LogViews map[string]string
	// LogReadsPerMinute is zero for the Google client's default.
	LogReadsPerMinute int

	// Defaults is the route of jobs that match none of Routes. Use RouteFor and RouteNamed to read either.
	Defaults  Route
	Routes    []Route
	Pipelines Pipelines
	Rotas     map[string]Rota
	// Handoffs are by channel.
	Handoffs      map[string]Schedule
	Expect        []Expectation
	SecondOpinion SecondOpinion

	GoogleEmulatorHost, PubSubEmulatorHost string
	// PagerDutyURL is "" for PagerDuty's own Events API.
	PagerDutyURL string
	// PagerDutyAPIKey is a read-only REST key, or "".
	PagerDutyAPIKey Secret

	onCloudRun bool
	// unsetSecrets are the file's references to empty variables, which only matter to the running bot.
	unsetSecrets []string
}

// Slack is how the bot reaches Slack: by Socket Mode with AppToken, by HTTP with SigningSecret.
type Slack struct {
	BotToken, AppToken, SigningSecret Secret
	// APIURL is "" for Slack's own.
	APIURL string
}

// Pipelines says how to tell a job's pipeline where its name alone would mislead.
type Pipelines struct {
	// Label is the job label that holds the pipeline's name.
	Label string
	// Patterns capture the pipeline's name in a job's name.
	Patterns []*regexp.Regexp
}

// PipelineOf returns the name that all runs of the job's pipeline share.
func (c Config) PipelineOf(job diagnostics.Job) string {
	name, _ := c.ExplainPipeline(job)
	return name
}

// ExplainPipeline returns the job's pipeline, and a phrase that says where that name comes from.
func (c Config) ExplainPipeline(job diagnostics.Job) (name, origin string) {
	if name := job.Labels[c.Pipelines.Label]; name != "" {
		return name, "the label " + c.Pipelines.Label
	}
	for _, pattern := range c.Pipelines.Patterns {
		if match := pattern.FindStringSubmatch(job.Name); len(match) > 1 && match[1] != "" {
			return match[1], "the pattern " + pattern.String()
		}
	}
	return diagnostics.PipelineOf(job.Name), "the job's name, less any date, time or random suffix"
}

// Watches reports whether the project is one of those watched.
func (c Config) Watches(project string) bool { return slices.Contains(c.Projects, project) }

// UsesLabels reports whether a job's route or pipeline can depend on its labels, which Dataflow's listings lack.
func (c Config) UsesLabels() bool {
	return c.Pipelines.Label != "" || slices.ContainsFunc(c.Routes, func(r Route) bool { return r.Match.usesLabels() })
}

// SubscriptionProject returns the project that holds the subscription, or "" if none is set.
func (c Config) SubscriptionProject() string {
	if match := subscriptionName.FindStringSubmatch(c.Subscription); match != nil {
		return match[1]
	}
	return ""
}
