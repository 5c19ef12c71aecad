package config

import (
	"cmp"
	"slices"
	"strings"
	"time"
)

// none, as a route's value, switches off what it would inherit from the defaults.
const none = "none"

// route reads the route that follows those already in c.
func (r *reader) route(entry routeEntry, c Config) Route {
	route := r.treatment(entry.Treatment, c.Defaults, c.Rotas)
	route.Name = r.text(entry.Name, checkName)
	route.Channel = r.channel(entry.Channel)
	route.Match = r.match(entry.Match)
	if route.Name == "" {
		return route
	}
	isTaken := slices.ContainsFunc(c.Routes, func(other Route) bool { return other.Name == route.Name })
	if isTaken || route.Name == DefaultRoute {
		r.fail(entry.Name.place, "there is already a route named %q", route.Name)
	}
	matchPath := strings.TrimSuffix(entry.Name.path, "name") + "match"
	if route.Match.isEmpty() && !r.hasProblemUnder(matchPath) {
		r.fail(entry.Name.place, "%q needs a match with a project, job, type, region or labels; "+
			"what applies to every job goes under defaults", route.Name)
	}
	return route
}

// treatment returns the route with the entry's settings in place of its own.
func (r *reader) treatment(entry treatmentEntry, route Route, rotas map[string]Rota) Route {
	route.Tier = cmp.Or(parsed(r, entry.Tier, oneOf(tiers...)), route.Tier)
	route.ResolveOn = cmp.Or(parsed(r, entry.ResolveOn, oneOf(OnRerun, OnSuccess)), route.ResolveOn)
	route.Thresholds = r.thresholds(entry.Thresholds, route.Thresholds)
	r.overrideText(&route.Runbook, entry.Runbook, checkURL)
	r.overrideText(&route.Source.URL, entry.SourceURL, checkSourceURL)
	r.overrideText(&route.Source.Root, entry.SourceRoot, checkNotBlank)
	r.overrideText(&route.Source.CommitLabel, entry.CommitLabel, checkLabelKey)
	r.overrideText(&route.Rota, entry.Rota, func(name string) error {
		_, ok := rotas[name]
		return errorUnless(ok, "there is no rota named %q under rotas", name)
	})
	if entry.QuoteLogs.given() {
		route.QuoteLogs = new(parsed(r, entry.QuoteLogs, parseFlag))
	}
	if entry.CheckSteps.given() {
		route.CheckSteps = parsed(r, entry.CheckSteps, parseFlag)
	}
	if entry.SecondOpinion.given() {
		route.NoSecondOpinion = !parsed(r, entry.SecondOpinion, parseFlag)
	}
	if entry.RunOptions != nil {
		route.RunOptions = r.texts(entry.RunOptions, checkOption)
	}
	if slices.Equal(route.RunOptions, []string{none}) {
		route.RunOptions = nil
	}
	r.overridePaging(&route, entry)
	return route
}

func (r *reader) overridePaging(route *Route, entry treatmentEntry) {
	route.EscalateAfter = cmp.Or(r.duration(entry.EscalateAfter, time.Minute), route.EscalateAfter)
	if entry.RetryWindow.given() {
		route.RetryWindow = r.duration(entry.RetryWindow, 0)
		route.pageAtOnce = route.RetryWindow == 0
	}
	if entry.PagingHours != nil {
		route.PagingHours = r.pagingHours(entry.PagingHours)
	}
	r.overrideText(&route.BackupGroup, entry.BackupGroup, checkGroup)
	override(&route.PagerDutyKey, entry.PagerDutyKey, r.secret)
	switch address, secret := entry.WebhookURL, entry.WebhookSecret; {
	case address.text == none:
		route.Webhook = Webhook{}
	case address.given() != secret.given():
		r.fail(firstGiven(address, secret), "give webhook_url and webhook_secret together")
	case address.given():
		route.Webhook = Webhook{r.checkedSecret(address, checkWebhookURL), r.checkedSecret(secret, checkNotBlank)}
	}
}

func (r *reader) thresholds(entry thresholdsEntry, inherited Thresholds) Thresholds {
	t := Thresholds{
		Queued:        cmp.Or(r.duration(entry.Queued, time.Minute), inherited.Queued),
		Draining:      cmp.Or(r.duration(entry.Draining, time.Minute), inherited.Draining),
		Cancelling:    cmp.Or(r.duration(entry.Cancelling, time.Minute), inherited.Cancelling),
		Runtime:       cmp.Or(r.duration(entry.Runtime, time.Minute), inherited.Runtime),
		Stuck:         cmp.Or(r.duration(entry.Stuck, time.Minute), inherited.Stuck),
		Stopped:       cmp.Or(r.duration(entry.Stopped, time.Second), inherited.Stopped),
		RuntimeFactor: cmp.Or(parsed(r, entry.RuntimeFactor, parseFactor), inherited.RuntimeFactor),
		Freshness:     inherited.Freshness,
	}
	override(&t.Freshness, entry.Freshness, func(s scalar) time.Duration { return r.duration(s, time.Minute) })
	return t
}

// override sets a setting to its zero value if the file says none, and to read(s) if the file gives another value.
// Otherwise the inherited setting stays.
func override[T any](setting *T, s scalar, read func(scalar) T) {
	if s.text == none {
		var off T
		*setting = off
	} else if s.given() {
		*setting = read(s)
	}
}

func (r *reader) overrideText(setting *string, s scalar, check func(string) error) {
	override(setting, s, func(s scalar) string { return r.text(s, check) })
}
