package command

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// mostLookups bounds the calls to Slack for the names in one text.
const mostLookups = 30

var leadingMention = lazyregexp.New(`^(?i:to\s+)?<@([UW][A-Z0-9]+)(?:\|[^>]*)?>[,:]?\s*`)

// nameMentions gives each mention in a text as the person's name, or as their id if Slack does not tell it.
func (c *call) nameMentions(ctx context.Context, text string) string {
	return view.NameMentions(text, c.userNames(ctx))
}

// userNames returns a function from a user's id to their name, or to the id if Slack does not tell the name.
func (c *call) userNames(ctx context.Context) func(id string) string {
	names, failed := map[string]string{}, false
	return func(id string) string {
		if _, known := names[id]; !known && !failed && len(names) < mostLookups {
			user, err := c.Slack.User(ctx, id)
			names[id], failed = user.Name, err != nil // if Slack is slow, the text does not wait for each name
		}
		return cmp.Or(names[id], id)
	}
}

// leadingPerson returns the user whom the arguments start with, by a mention or "me", and the rest; id is "" if none.
// It refuses a bot, a deactivated user, an outsider, and an @name that Slack did not make a mention.
func (c *call) leadingPerson(ctx context.Context) (id, rest string, err error) {
	parts := leadingMention.FindStringSubmatch(c.arguments)
	if parts == nil {
		word, rest := firstWord(skipWords(c.arguments, "to"))
		switch {
		case isAnyOf(word, "me", "@me") && skipWords(rest, "and") == rest: // "me and the vendor looked" is a note
			return c.request.User, rest, nil
		case strings.HasPrefix(word, "@"):
			return "", "", refuse("Slack did not take " + quoted(word) + " for a person. " +
				"Pick them from the list that appears as you type.")
		}
		return "", c.arguments, nil
	}
	user, err := c.Slack.User(ctx, parts[1])
	switch {
	case err != nil:
		return "", "", fmt.Errorf("look up the person named: %w", err)
	case user.Bot:
		return "", "", refuse(view.Mention(parts[1]) + " is a bot, and cannot take a shift. Name a person.")
	case user.Deactivated || user.Outsider:
		return "", "", refuse(view.Mention(parts[1]) + " has no active account in this organization.")
	}
	return parts[1], c.arguments[len(parts[0]):], nil
}
