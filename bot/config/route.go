package config

import (
	"cmp"
	"time"
)

// DefaultRoute names the route of jobs that match no other.
const DefaultRoute = "default"

const (
	defaultRetryWindow   = 5 * time.Minute
	defaultEscalateAfter = 15 * time.Minute
	defaultStuck         = 15 * time.Minute
	defaultStopped       = 15 * time.Minute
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

// tiers are in order, the loudest first.
var tiers = []Tier{Page, Notify, Digest, Ignore}

// ResolveOn says which later success settles a failed run.
type ResolveOn string

// The values of ResolveOn.
const (
	OnRerun   ResolveOn = "rerun"   // only a success of the same run
	OnSuccess ResolveOn = "success" // any success of the pipeline
)

// A Webhook is an address that is sent a route's pages, signed with Secret. URL is "" if the route has none.
type Webhook struct{ URL, Secret Secret }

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
	PagingHours   PagingHours
	// BackupGroup is the id of a Slack user group to escalate to, or "".
	BackupGroup  string
	PagerDutyKey Secret
	Webhook      Webhook

	// RunOptions are the options that tell runs apart, or empty for all of the pipeline's own.
	RunOptions []string
	ResolveOn  ResolveOn
	Source     Source
	// NoSecondOpinion keeps the route's logs from the model. See Config.AsksSecondOpinion.
	NoSecondOpinion bool
	// CheckSteps asks for the steps check after every run.
	CheckSteps bool
	Thresholds Thresholds

	// pageAtOnce tells a retry window of zero from one that was left out.
	pageAtOnce bool
}

// Thresholds are how long a job may spend in a state. Where one is zero, diagnostics.Thresholds decides.
type Thresholds struct {
	Queued, Draining, Cancelling, Runtime, Stuck time.Duration
	// RuntimeFactor bounds a batch job by a multiple of its usual duration, where Runtime is zero.
	RuntimeFactor float64
	// Stopped is how long a stream may be gone without a replacement.
	Stopped time.Duration
	// Freshness is the most that a stream may lag, or zero for no limit.
	Freshness time.Duration
}

// withDefaults returns the route with a default for each setting that it leaves out.
func (c Config) withDefaults(r Route) Route {
	r.Name = cmp.Or(r.Name, DefaultRoute)
	r.Channel = cmp.Or(r.Channel, c.Channel)
	r.Tier = cmp.Or(r.Tier, Notify)
	if !r.pageAtOnce {
		r.RetryWindow = cmp.Or(r.RetryWindow, defaultRetryWindow)
	}
	r.EscalateAfter = cmp.Or(r.EscalateAfter, defaultEscalateAfter)
	r.ResolveOn = cmp.Or(r.ResolveOn, OnRerun)
	r.Thresholds.Stopped = cmp.Or(r.Thresholds.Stopped, defaultStopped)
	r.Thresholds.Stuck = cmp.Or(r.Thresholds.Stuck, defaultStuck)
	r.Thresholds.RuntimeFactor = cmp.Or(r.Thresholds.RuntimeFactor, defaultRuntimeFactor)
	return r
}
