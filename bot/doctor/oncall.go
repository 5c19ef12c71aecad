package doctor

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/oncall"
)

// maxNamed is how many people are listed in one result.
const maxNamed = 10

// onCall checks every rota, the pagers of every route, and the PagerDuty REST key.
func (d Doctor) onCall(ctx context.Context) []Result {
	var results []Result
	for _, name := range slices.Sorted(maps.Keys(d.Config.Rotas)) {
		results = append(results, prefixed("rota "+name, d.rota(ctx, name))...)
	}
	for _, route := range d.Config.AllRoutes() {
		results = append(results, prefixed("route "+route.Name, checkPagers(route))...)
	}
	return append(results, d.restKey(ctx)...)
}

// prefixed puts the subject before the text of each result, in place, and returns the results.
func prefixed(subject string, results []Result) []Result {
	for i := range results {
		results[i].Text = subject + ": " + results[i].Text
	}
	return results
}

// rota checks that a rota can be read, that somebody is on call, and that its people can be paged in Slack.
func (d Doctor) rota(ctx context.Context, name string) []Result {
	settings := d.Config.Rotas[name]
	if settings.Calendar == "" && len(settings.People) == 0 {
		return nil // the calendar's variable is not set, which is among the configuration's problems
	}
	var options oncall.Options
	if d.Config.Slack.BotToken != "" {
		options.UserByEmail = d.Slack.UserByEmail
	}
	rota, now := oncall.New(settings, options), d.Clock.Now()
	if err := rota.Refresh(ctx, now); err != nil {
		if _, stale := rota.Stale(); stale {
			return []Result{{Fail, err.Error(), "Copy the schedule's iCal address again, into the rota's calendar."}}
		}
		return []Result{{Fail, err.Error(), "Mend what is wrong under Slack first."}}
	}
	current, _ := rota.At(now, nil)
	onCall := cmp.Or(current.Primary, current.Label)
	results := []Result{passed("%s is on call, backed up by %s", onCall, cmp.Or(current.Backup, "nobody"))}
	if onCall == "" {
		results[0] = Result{Warn, "nobody is on call now",
			"Add a shift to the calendar, or give the rotation an earlier start."}
	}
	if unmapped := rota.Unmapped(); len(unmapped) > 0 {
		results = append(results, Result{Fail,
			"these cannot be paged, as they match no Slack user: " + listed(unmapped),
			"Give each one's Slack user id: under people in a rotation, or under users for a calendar."})
	}
	if d.Config.Slack.BotToken == "" {
		return results
	}
	if _, err := d.Slack.Identity(ctx); err != nil {
		return results // it is reported under Slack
	}
	people, problems := d.people(ctx, rota.Users(now))
	results = append(results, problems...)
	for _, channel := range d.pagingChannels(name) {
		results = append(results, d.membership(ctx, channel, people))
	}
	return results
}

// people returns those of the users who can be paged, and a result for the others.
func (d Doctor) people(ctx context.Context, ids []string) (people []chat.User, problems []Result) {
	var unfit []string
	for _, id := range ids {
		switch user, err := d.Slack.User(ctx, id); {
		case err != nil:
			return people, []Result{{Status: Warn, Text: "its people could not all be checked: " + err.Error()}}
		case user.Bot:
			unfit = append(unfit, user.Name+" is a bot")
		case user.Deactivated:
			unfit = append(unfit, user.Name+" is deactivated")
		case user.Outsider:
			unfit = append(unfit, user.Name+" is not in this organization")
		default:
			people = append(people, user)
		}
	}
	if len(unfit) > 0 {
		problems = []Result{{Fail, "these cannot take a page: " + listed(unfit), "Replace them in the rota."}}
	}
	return people, problems
}

// pagingChannels returns the channels in which the rota's people are mentioned.
func (d Doctor) pagingChannels(rota string) []string {
	var channels []string
	for _, route := range d.Config.AllRoutes() {
		if route.Tier == config.Page && route.Rota == rota && !slices.Contains(channels, route.Channel) {
			channels = append(channels, route.Channel)
		}
	}
	return channels
}

// membership warns of the people who have not joined a channel, and whom a mention there would not reach.
func (d Doctor) membership(ctx context.Context, channel string, people []chat.User) Result {
	var absent []string
	for _, person := range people {
		member, err := d.Slack.IsMember(ctx, channel, person.ID)
		if err != nil {
			return Result{Status: Warn, Text: fmt.Sprintf("the members of %s could not be read: %v", channel, err)}
		}
		if !member {
			absent = append(absent, person.Name)
		}
	}
	if len(absent) > 0 {
		return Result{Warn, fmt.Sprintf("a mention in %s does not reach %s", channel, listed(absent)),
			"Invite them to the channel. Until then they get a direct message, if the app's Messages tab is on."}
	}
	return passed("its people are in %s", channel)
}

// listed joins the first maxNamed names, and says how many more there are.
func listed(names []string) string {
	if len(names) > maxNamed {
		return fmt.Sprintf("%s; and %d more", strings.Join(names[:maxNamed], "; "), len(names)-maxNamed)
	}
	return strings.Join(names, "; ")
}
