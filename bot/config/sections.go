package config

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// loggingQuota is how many reads a minute Cloud Logging allows.
const loggingQuota = 60

func (r *reader) config(doc document) Config {
	c := Config{
		Subscription:      r.text(doc.Subscription, checkSubscription),
		Channel:           r.channel(doc.Channel),
		Database:          r.secret(doc.Database).Reveal(),
		Listen:            r.text(doc.Listen, checkAddress),
		Retention:         r.duration(doc.Retention, day),
		Rules:             doc.Rules.text,
		Mask:              parsedEach(r, doc.Mask, parseMask),
		LogViews:          map[string]string{},
		LogReadsPerMinute: parsed(r, doc.LogReadsPerMinute, wholeNumberUpTo(loggingQuota)),
		PagerDutyURL:      r.text(doc.PagerDutyURL, checkURL),
		PagerDutyAPIKey:   r.secret(doc.PagerDutyAPIKey),
		Expect:            r.expectations(doc),
		SecondOpinion:     r.secondOpinion(doc.SecondOpinion),
		Pipelines: Pipelines{
			Label:    r.text(doc.Pipelines.Label, checkLabelKey),
			Patterns: parsedEach(r, doc.Pipelines.Patterns, parsePipelinePattern),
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
			r.fail(doc.placeOf(section("routes").Index(uint(i))),
				"a route needs a name, by which its incidents remember it")
		}
		c.Routes = append(c.Routes, r.route(entry, c))
	}
	c.unsetSecrets = r.unsetSecrets
	return c
}

// rota reads a calendar or a rotation. at gives the entry's place, and is called only to report a problem.
func (r *reader) rota(entry rotaEntry, at func() place) Rota {
	rota := Rota{Zone: r.zone(entry.TimeZone), Backup: r.text(entry.Backup, checkPerson)}
	hasRotation := len(entry.People) > 0 || entry.Start.given() || entry.Shift.given()
	switch {
	case entry.Calendar.given() && hasRotation:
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
		rota.Start = parsed(r, entry.Start, func(text string) (time.Time, error) {
			return parseStart(text, cmp.Or(rota.Zone, time.UTC))
		})
		rota.Shift = r.duration(entry.Shift, time.Hour)
		hasTimes := entry.Start.given() && entry.Shift.given() && entry.TimeZone.given()
		if len(rota.People) == 0 || !hasTimes {
			r.fail(at(), "a rota needs a calendar, or all of people, start, shift and time_zone")
		}
	}
	return rota
}

var webcalScheme = lazyregexp.New(`^webcals?://`)

// calendar reads a feed's address, as a secret, and turns webcal:// into https://.
func (r *reader) calendar(s scalar) Secret {
	asHTTPS := func(address string) string { return webcalScheme.ReplaceAllString(address, "https://") }
	address := r.checkedSecret(s, func(address string) error { return checkURL(asHTTPS(address)) })
	return Secret(asHTTPS(address.Reveal()))
}

// crossCheck reads the handoffs into c, and reports references to projects that are not watched.
// It runs after the environment is applied, as that can set the default channel and the projects.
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
	for i, entry := range doc.Expect {
		if project := c.Expect[i].Project; project != "" && !c.Watches(project) {
			r.fail(entry.Project.place, unwatched, project, strings.Join(c.Projects, ", "))
		}
	}
	for _, route := range doc.Routes {
		for _, pattern := range route.Match.Selection.Project {
			isWatched := slices.ContainsFunc(c.Projects, func(id string) bool { return fits(pattern.text, id) })
			if pattern.given() && !isWatched {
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
	namesUnusedChannel := entry.Channel.given() && c.Channel != "" && !slices.Contains(c.Channels(), channel)
	switch {
	case !entry.At.given() || !entry.TimeZone.given():
		r.fail(at, "a handoff needs at and time_zone")
	case repeated:
		r.fail(at, "this channel already has a handoff time")
	case c.RotaFor(channel) != "":
		r.fail(at, "this channel hands over when the shifts of rota %q change: remove one or the other",
			c.RotaFor(channel))
	case namesUnusedChannel:
		r.fail(at, "no route posts in channel %s, so it has nothing to hand over", channel)
	}
	c.Handoffs[channel] = Schedule{
		Hour: int(clock / time.Hour), Minute: int(clock % time.Hour / time.Minute),
		Zone: r.zone(entry.TimeZone), Days: r.weekdays(entry.Days),
	}
}
