package doctor

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/oncall"
)

// maxNamed is how many of a rota's unknown people are listed.
const maxNamed = 10

func (d Doctor) onCall(ctx context.Context) []Result {
	var results []Result
	for _, name := range slices.Sorted(maps.Keys(d.Config.Rotas)) {
		for _, result := range d.rota(ctx, d.Config.Rotas[name]) {
			result.Text = "rota " + name + ": " + result.Text
			results = append(results, result)
		}
	}
	for _, route := range d.Config.AllRoutes() {
		if route.Tier == config.Page && route.Rota == "" && route.PagerDutyKey == "" {
			results = append(results, Result{Warn, "route " + route.Name + " has the tier page, but nobody to page", "Give it a rota or a pagerduty_key."})
		}
	}
	return results
}

func (d Doctor) rota(ctx context.Context, settings config.Rota) []Result {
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
		results[0] = Result{Warn, "nobody is on call now", "Add a shift to the calendar, or give the rotation an earlier start."}
	}
	if unmapped := rota.Unmapped(); len(unmapped) > 0 {
		names := strings.Join(unmapped[:min(len(unmapped), maxNamed)], "; ")
		if len(unmapped) > maxNamed {
			names += fmt.Sprintf("; and %d more", len(unmapped)-maxNamed)
		}
		results = append(results, Result{Fail, "these cannot be paged, as they match no Slack user: " + names,
			"Give each one's Slack user id: under people in a rotation, or under users for a calendar."})
	}
	return results
}
