package command

import (
	"context"
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/oncall"
	"github.com/flowmedic/flowmedic/bot/paging"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/diagnostics"
)

const (
	// openEndedOverride is the length of an override when the shift has no end to go by.
	openEndedOverride = 12 * time.Hour
	longestOverride   = 31 * 24 * time.Hour
)

// onCall shows who is on call, after setting or clearing an override if the arguments ask for that.
func (c *call) onCall(ctx context.Context) ([]chat.Message, error) {
	rota := c.Config.RotaFor(c.request.Channel)
	if rota == "" {
		return nil, refuse("This channel has no rota. Give one of its routes a `rota` in Flowmedic's configuration.")
	}
	show := func(tx *store.Tx) []chat.Message {
		shifts := c.Roster.Shifts(tx, rota, c.now)
		return []chat.Message{view.OnCall(shifts.Current, shifts.Next, shifts.AsOf)}
	}
	if skipWords(c.arguments, "", "now", "next", "today", "who") == "" {
		return c.read(ctx, func(tx *store.Tx) ([]chat.Message, error) { return show(tx), nil })
	}
	user, rest, err := c.leadingPerson(ctx)
	if err != nil {
		return nil, err
	}
	word, _ := firstWord(c.arguments)
	return c.change(ctx, func(tx *store.Tx, _ lifecycle.Editor) ([]chat.Message, error) {
		switch {
		case user != "":
			if err := c.override(tx, rota, user, rest); err != nil {
				return nil, err
			}
		case !isAnyOf(word, "clear", "off", "reset", "cancel"):
			return nil, c.misused("Who should be on call?")
		case !paging.EndOverrides(tx, rota, c.now):
			return nil, refuse("No override is in force.")
		}
		return show(tx), nil
	})
}

// override puts a user on call for a typed time, or else until the end of the shift.
func (c *call) override(tx *store.Tx, rota, user, typedTime string) error {
	length := openEndedOverride
	if end := c.Roster.OverrideEnd(rota, c.now); !end.IsZero() {
		length = min(end.Sub(c.now), longestOverride)
	}
	length, err := c.duration(typedTime, length)
	if err != nil {
		return err
	}
	if length > longestOverride {
		return refuse("An override lasts at most " + diagnostics.FormatDuration(longestOverride) +
			". For longer, change the rota.")
	}
	paging.Override(tx, rota, oncall.Override{User: user, Start: c.now, End: c.now.Add(length)})
	return nil
}

// handOff posts a handoff now.
// If nobody is named it goes to whoever is on call or, if that is the sender, to whoever is next.
func (c *call) handOff(ctx context.Context) ([]chat.Message, error) {
	if !slices.Contains(c.Config.Channels(), c.request.Channel) {
		return nil, refuse("No job reports to this channel, so it has nothing to hand off.")
	}
	to, note, err := c.leadingPerson(ctx)
	if err != nil {
		return nil, err
	}
	note = c.nameMentions(ctx, note)
	if err := c.checkLength(note); err != nil {
		return nil, err
	}
	return c.change(ctx, func(tx *store.Tx, _ lifecycle.Editor) ([]chat.Message, error) {
		shifts := c.Roster.Shifts(tx, c.Config.RotaFor(c.request.Channel), c.now)
		if to == "" {
			to = shifts.Current.Primary
			if to == c.request.User {
				to = shifts.Next.Primary
			}
		}
		c.Roster.HandOff(tx, incident.Handoff{
			Channel: c.request.Channel, From: c.request.User, To: to, Note: c.Redactor.TypedText(note),
			RotaAsOf: shifts.AsOf,
		}, c.now)
		return nil, nil
	})
}

// accept records that the person accepts the handoff whose id is the argument.
// It refuses one that is superseded or already accepted.
func (c *call) accept(ctx context.Context) ([]chat.Message, error) {
	return c.change(ctx, func(tx *store.Tx, edit lifecycle.Editor) ([]chat.Message, error) {
		id, _ := parseNumber(c.arguments)
		switch h := tx.Handoff(id); {
		case h.Channel != c.request.Channel || h.Superseded:
			return nil, refuse("There is a later handoff than that one.")
		case h.AcceptedBy != "":
			return nil, refuse(view.Mention(h.AcceptedBy) + " has accepted it already.")
		default:
			edit.Accept(h, c.request.User)
			return nil, nil
		}
	})
}
