package doctor

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/bot/chat"
)

func (d Doctor) slack(ctx context.Context) []Result {
	if d.Config.Slack.BotToken == "" {
		return nil
	}
	identity, err := d.Slack.Identity(ctx)
	if err != nil {
		return []Result{slackFailure("SLACK_BOT_TOKEN", err,
			"Copy the Bot User OAuth Token again from the app's OAuth & Permissions page.")}
	}
	results := []Result{
		passed("the bot token is for the workspace %s", identity.TeamName), checkScopes(identity.Scopes),
		d.inbound(ctx),
	}
	for _, id := range d.Config.Channels() {
		results = append(results, d.channel(ctx, id))
	}
	return results
}

// slackFailure returns a failed result with the fix or, if Slack was unavailable or throttled, with advice to retry.
func slackFailure(subject string, err error, fix string) Result {
	if kind := chat.KindOf(err); kind == chat.Unavailable || kind == chat.Throttled {
		fix = "Check that this host can reach Slack, and try again."
	}
	return Result{Fail, subject + ": " + err.Error(), fix}
}

func checkScopes(granted []string) Result {
	missing := slices.DeleteFunc(chat.Scopes(), func(scope string) bool { return slices.Contains(granted, scope) })
	switch {
	case granted == nil:
		return Result{Status: Warn, Text: "Slack did not list the token's scopes, so they were not checked"}
	case len(missing) > 0:
		return Result{Fail, "the bot token lacks the scopes " + strings.Join(missing, ", "),
			"Add them on the app's OAuth & Permissions page, and reinstall the app."}
	}
	return passed("it has every scope")
}

// inbound checks how Slack's requests reach the bot. It tries the app token; a signing secret only gets a warning.
func (d Doctor) inbound(ctx context.Context) Result {
	if d.Config.Slack.AppToken == "" {
		return Result{Warn, "only a request from Slack can check a signing secret",
			"With the bot running, type /dataflow help in its channel."}
	}
	if err := d.Slack.CheckAppToken(ctx); err != nil {
		return slackFailure("SLACK_APP_TOKEN", err,
			"Make an app-level token with the scope connections:write on the app's Basic Information page.")
	}
	return passed("the app token can open Socket Mode")
}

func (d Doctor) channel(ctx context.Context, id string) Result {
	const invite = "/invite @Flowmedic"
	channel, err := d.Slack.Channel(ctx, id)
	name := fmt.Sprintf("#%s (%s)", channel.Name, id)
	switch {
	case err != nil:
		return slackFailure("channel "+id, err, "Check the id. If the channel is private, type there: "+invite)
	case channel.Archived:
		return Result{Fail, name + " is archived", "Unarchive it in its settings, or route to another channel."}
	case !channel.Member:
		return Result{Fail, "the bot is not in " + name, "Type there: " + invite}
	case channel.Shared:
		return Result{Status: Warn, Text: name + " is shared with another organization, " +
			"so it gets no log text unless its route has quote_logs: true"}
	}
	return passed("the bot is in %s", name)
}
