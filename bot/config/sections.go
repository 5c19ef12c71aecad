package config

import (
	"cmp"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

// none, as a route's value, switches off what it would inherit from the defaults.
const none = "none"

func (r *reader) config(doc document) Config {
	c := Config{
		Subscription:      r.text(doc.Subscription, checkSubscription),
		Channel:           r.channel(doc.Channel),
		Database:          r.secret(doc.Database).Reveal(),
		Listen:            r.text(doc.Listen, checkAddress),
		Retention:         r.duration(doc.Retention, day),
		Rules:             doc.Rules.text,
		Mask:              each(doc.Mask, func(s scalar) *regexp.Regexp { return parsed(r, s, parseMask) }),
		LogViews:          map[string]string{},
		LogReadsPerMinute: parsed(r, doc.LogReadsPerMinute, parseReadRate),
		PagerDutyURL:      r.text(doc.PagerDutyURL, checkURL),
		Pipelines: Pipelines{
			Label:    r.text(doc.Pipelines.Label, checkLabelKey),
			Patterns: each(doc.Pipelines.Patterns, func(s scalar) *regexp.Regexp { return parsed(r, s, parsePipelinePattern) }),
		},
		Rotas:    map[string]Rota{},
		Handoffs: map[string]Schedule{},
	}
	for _, project := range r.texts(doc.Projects, checkProject) {
		if project != "" && !c.Watches(project) {
			c.Projects = append(c.Projects, project)
		}
	}
	if c.Rules != "" && !filepath.IsAbs(c.Rules) {
		c.Rules = filepath.Join(filepath.Dir(r.file), c.Rules)
	}
	for project, view := range doc.LogViews {
		c.LogViews[project] = r.text(view, checkLogView)
	}
	for _, name := range slices.Sorted(maps.Keys(doc.Rotas)) {
		c.Rotas[name] = r.rota(doc.Rotas[name], func() place { return doc.placeOf(section("rotas").Child(name)) })
	}
	c.Defaults = r.treatment(doc.Defaults, Route{}, c.Rotas)
	for i, entry := range doc.Routes {
		if !entry.Name.given() {
			r.fail(doc.placeOf(section("routes").Index(uint(i))), "a route needs a name, by which its incidents remember it")
		}
		c.Routes = append(c.Routes, r.route(entry, c))
	}
	c.unsetSecrets = r.unsetSecrets
	return c
}

// route reads the route that follows those already in c.
func (r *reader) route(entry routeEntry, c Config) Route {
	route := r.treatment(entry.Treatment, c.Defaults, c.Rotas)
	route.Name = r.text(entry.Name, checkName)
	route.Channel = r.channel(entry.Channel)
	route.Match = Match{Projects: r.texts(entry.Match.Project, checkWildcard), Jobs: r.texts(entry.Match.Job, checkWildcard), Labels: map[string]string{}}
	for key, value := range entry.Match.Labels {
		r.text(scalar{value.place, key}, checkLabelKey)
		route.Match.Labels[key] = r.text(value, checkWildcard)
	}
	if route.Name == "" {
		return route
	}
	if route.Name == DefaultRoute || slices.ContainsFunc(c.Routes, func(other Route) bool { return other.Name == route.Name }) {
		r.fail(entry.Name.place, "there is already a route named %q", route.Name)
	}
	if len(route.Match.Projects)+len(route.Match.Jobs)+len(route.Match.Labels) == 0 {
		r.fail(entry.Name.place, "%q needs a match with a project, job or labels; what applies to every job goes under defaults", route.Name)
	}
	return route
}

// treatment returns the route with the entry's settings in place of its own.
func (r *reader) treatment(entry treatmentEntry, route Route, rotas map[string]Rota) Route {
	route.Tier = cmp.Or(parsed(r, entry.Tier, parseTier), route.Tier)
	route.EscalateAfter = cmp.Or(r.duration(entry.EscalateAfter, time.Minute), route.EscalateAfter)
	inherit(&route.Runbook, entry.Runbook, func(s scalar) string { return r.text(s, checkURL) })
	inherit(&route.PagerDutyKey, entry.PagerDutyKey, r.secret)
	inherit(&route.Rota, entry.Rota, func(s scalar) string {
		if _, ok := rotas[s.text]; !ok {
			r.fail(s.place, "there is no rota named %q under rotas", s.text)
		}
		return s.text
	})
	if entry.QuoteLogs.given() {
		route.QuoteLogs = new(r.flag(entry.QuoteLogs))
	}
	if entry.CheckSteps.given() {
		route.CheckSteps = r.flag(entry.CheckSteps)
	}
	if entry.RetryWindow.given() {
		route.RetryWindow = r.duration(entry.RetryWindow, 0)
		route.pageAtOnce = route.RetryWindow == 0
	}
	given, inherited := entry.Thresholds, route.Thresholds
	route.Thresholds = Thresholds{
		Queued:        cmp.Or(r.duration(given.Queued, time.Minute), inherited.Queued),
		Draining:      cmp.Or(r.duration(given.Draining, time.Minute), inherited.Draining),
		Cancelling:    cmp.Or(r.duration(given.Cancelling, time.Minute), inherited.Cancelling),
		Runtime:       cmp.Or(r.duration(given.Runtime, time.Minute), inherited.Runtime),
		Stuck:         cmp.Or(r.duration(given.Stuck, time.Minute), inherited.Stuck),
		RuntimeFactor: cmp.Or(parsed(r, given.RuntimeFactor, parseFactor), inherited.RuntimeFactor),
	}
	return route
}

// inherit leaves a setting alone unless the file gives a value for it, or none.
func inherit[T ~string](setting *T, s scalar, read func(scalar) T) {
	if s.text == none {
		*setting = ""
	} else if s.given() {
		*setting = read(s)
	}
}

func (r *reader) rota(entry rotaEntry, at func() place) Rota {
	rota := Rota{Zone: r.zone(entry.TimeZone), Backup: r.text(entry.Backup, checkPerson)}
	switch {
	case entry.Calendar.given() && (len(entry.People) > 0 || entry.Start.given() || entry.Shift.given()):
		r.fail(at(), "give either a calendar, or people, start and shift")
	case entry.Calendar.given():
		rota.Calendar = r.calendar(entry.Calendar)
		rota.Users = map[string]string{}
		for name, person := range entry.Users {
			rota.Users[strings.ToLower(name)] = r.text(person, checkPerson)
		}
	case len(entry.Users) > 0:
		r.fail(at(), "users maps the names in a calendar; a rotation lists people")
	default:
		rota.People = r.texts(entry.People, checkPerson)
		rota.Start = parsed(r, entry.Start, func(text string) (time.Time, error) { return parseStart(text, cmp.Or(rota.Zone, time.UTC)) })
		rota.Shift = r.duration(entry.Shift, time.Hour)
		if len(rota.People) == 0 || !entry.Start.given() || !entry.Shift.given() || !entry.TimeZone.given() {
			r.fail(at(), "a rota needs a calendar, or all of people, start, shift and time_zone")
		}
	}
	return rota
}

func (r *reader) calendar(s scalar) Secret {
	address := r.secret(s).Reveal()
	if scheme, rest, _ := strings.Cut(address, "://"); scheme == "webcal" || scheme == "webcals" {
		address = "https://" + rest
	}
	if address == "" && s.text != "" {
		return "" // its variable is not set
	}
	return Secret(r.text(scalar{s.place, address}, checkURL))
}

// crossCheck reads what depends on the environment too: the default channel and the watched projects.
func (r *reader) crossCheck(doc document, c Config) {
	for i, entry := range doc.Handoffs {
		r.handoff(entry, doc.placeOf(section("handoffs").Index(uint(i))), c)
	}
	if len(c.Projects) == 0 {
		return
	}
	const unwatched = "%q is none of the watched projects (%s): add it under projects"
	for project, view := range doc.LogViews {
		if !c.Watches(project) {
			r.fail(view.place, unwatched, project, strings.Join(c.Projects, ", "))
		}
	}
	for _, route := range doc.Routes {
		for _, pattern := range route.Match.Project {
			if pattern.given() && !slices.ContainsFunc(c.Projects, func(project string) bool { return fits(pattern.text, project) }) {
				r.fail(pattern.place, unwatched, pattern.text, strings.Join(c.Projects, ", "))
			}
		}
	}
}

// handoff adds a schedule to c.Handoffs.
func (r *reader) handoff(entry handoffEntry, at place, c Config) {
	channel := cmp.Or(r.channel(entry.Channel), c.Channel)
	clock := parsed(r, entry.At, parseTimeOfDay)
	_, repeated := c.Handoffs[channel]
	switch {
	case !entry.At.given() || !entry.TimeZone.given():
		r.fail(at, "a handoff needs at and time_zone")
	case repeated:
		r.fail(at, "this channel already has a handoff time")
	case c.RotaFor(channel) != "":
		r.fail(at, "this channel hands over when the shifts of rota %q change: remove one or the other", c.RotaFor(channel))
	case entry.Channel.given() && c.Channel != "" && !slices.Contains(c.Channels(), channel):
		r.fail(at, "no route posts in channel %s, so it has nothing to hand over", channel)
	}
	c.Handoffs[channel] = Schedule{
		Hour: clock.Hour(), Minute: clock.Minute(), Zone: r.zone(entry.TimeZone),
		Days: each(entry.Days, func(s scalar) time.Weekday { return parsed(r, s, parseWeekday) }),
	}
}
