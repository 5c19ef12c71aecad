package config

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// DefaultRoute names the route of jobs that match no other.
const DefaultRoute = "default"

const (
	defaultRetryWindow   = 5 * time.Minute
	defaultEscalateAfter = 15 * time.Minute
	defaultStuck         = 15 * time.Minute
	defaultRuntimeFactor = 3
)

// A Tier is how loudly a route's incidents are announced.
type Tier string

// The tiers.
const (
	Page   Tier = "page"   // mentions whoever is on call
	Notify Tier = "notify" // mentions nobody
	Digest Tier = "digest" // appears only in the handoff
	Ignore Tier = "ignore"
)

// A Route is where some jobs' incidents go, and how they are treated.
type Route struct {
	Name  string
	Match Match

	Channel, Runbook string
	Tier             Tier
	// QuoteLogs is nil to quote log text unless the channel is shared with another organization.
	QuoteLogs *bool
	// Rota is a key of Config.Rotas, or "".
	Rota string
	// RetryWindow is how long a retry has to succeed before anyone is paged.
	RetryWindow   time.Duration
	EscalateAfter time.Duration
	PagerDutyKey  Secret
	// CheckSteps asks for the steps check after every run.
	CheckSteps bool
	Thresholds Thresholds

	// pageAtOnce tells a retry window of zero from one that was left out.
	pageAtOnce bool
}

// Thresholds are how long a job may spend in a state. Where one is zero, diagnostics.Patience decides.
type Thresholds struct {
	Queued, Draining, Cancelling, Runtime, Stuck time.Duration
	// RuntimeFactor bounds a batch job by a multiple of its usual duration, where Runtime is zero.
	RuntimeFactor float64
}

// A Match selects jobs by wildcard patterns. Every field that is set must agree; within a list, one pattern is enough.
type Match struct {
	Projects []string
	// Jobs are tried on the job's name and on its pipeline's.
	Jobs   []string
	Labels map[string]string
}

func (m Match) selects(job diagnostics.Job, pipeline string) bool {
	for key, pattern := range m.Labels {
		if value, ok := job.Labels[key]; !ok || !fits(pattern, value) {
			return false
		}
	}
	return fitsAny(m.Projects, job.Project) && (fitsAny(m.Jobs, job.Name) || fitsAny(m.Jobs, pipeline))
}

func fitsAny(patterns []string, name string) bool {
	return len(patterns) == 0 || slices.ContainsFunc(patterns, func(pattern string) bool { return fits(pattern, name) })
}

func fits(pattern, name string) bool {
	ok, _ := path.Match(strings.ToLower(pattern), strings.ToLower(name)) // Load has refused bad patterns
	return ok
}

// RouteFor returns the first route that matches the job, or the default route, with every default filled in.
func (c Config) RouteFor(job diagnostics.Job) Route {
	pipeline := c.PipelineOf(job)
	return c.firstRoute(func(r Route) bool { return r.Match.selects(job, pipeline) })
}

// RouteNamed returns the route of that name, or the default route if there is none.
func (c Config) RouteNamed(name string) Route {
	return c.firstRoute(func(r Route) bool { return r.Name == name })
}

// AllRoutes returns the default route and then the others, with every default filled in.
func (c Config) AllRoutes() []Route {
	routes := []Route{c.complete(c.Defaults)}
	for _, route := range c.Routes {
		routes = append(routes, c.complete(route))
	}
	return routes
}

// Channels returns every channel that the bot posts in, once each, the default one first.
func (c Config) Channels() []string {
	var channels []string
	for _, route := range c.AllRoutes() {
		if route.Channel != "" && !slices.Contains(channels, route.Channel) {
			channels = append(channels, route.Channel)
		}
	}
	return channels
}

// ProjectsOf returns the watched projects whose jobs can route to the channel.
func (c Config) ProjectsOf(channel string) []string {
	return slices.DeleteFunc(slices.Clone(c.Projects), func(project string) bool {
		for _, route := range c.Routes {
			if !fitsAny(route.Match.Projects, project) {
				continue
			}
			if c.complete(route).Channel == channel {
				return false
			}
			if len(route.Match.Jobs)+len(route.Match.Labels) == 0 { // it takes all the project's jobs
				return true
			}
		}
		return c.complete(c.Defaults).Channel != channel
	})
}

// RotaFor returns the name of the rota whose shifts the channel hands over, or "": the first among its routes'.
func (c Config) RotaFor(channel string) string {
	for _, route := range c.AllRoutes() {
		if route.Channel == channel && route.Rota != "" {
			return route.Rota
		}
	}
	return ""
}

func (c Config) firstRoute(wanted func(Route) bool) Route {
	if i := slices.IndexFunc(c.Routes, wanted); i >= 0 {
		return c.complete(c.Routes[i])
	}
	return c.complete(c.Defaults)
}

func (c Config) complete(r Route) Route {
	r.Name = cmp.Or(r.Name, DefaultRoute)
	r.Channel = cmp.Or(r.Channel, c.Channel)
	r.Tier = cmp.Or(r.Tier, Notify)
	if !r.pageAtOnce {
		r.RetryWindow = cmp.Or(r.RetryWindow, defaultRetryWindow)
	}
	r.EscalateAfter = cmp.Or(r.EscalateAfter, defaultEscalateAfter)
	r.Thresholds.Stuck = cmp.Or(r.Thresholds.Stuck, defaultStuck)
	r.Thresholds.RuntimeFactor = cmp.Or(r.Thresholds.RuntimeFactor, defaultRuntimeFactor)
	return r
}
