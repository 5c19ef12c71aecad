package command

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/diagnostics"
)

const (
	defaultMute = 4 * time.Hour
	everything  = "all"
)

func (c *call) mute(ctx context.Context) ([]chat.Message, error) {
	return c.change(ctx, func(tx *store.Tx, edit lifecycle.Editor) ([]chat.Message, error) {
		mute, rest, err := c.muteScope(tx)
		if err != nil {
			return nil, err
		}
		length, err := c.duration(rest, defaultMute)
		if err != nil {
			return nil, err
		}
		if length > incident.LongestMute {
			return nil, refuse("A mute lasts at most " + diagnostics.Lasting(incident.LongestMute) + ". To drop a pipeline for good, give its route the tier `ignore`.")
		}
		mute.Channel, mute.By, mute.Until = c.request.Channel, c.request.User, c.now.Add(length)
		edit.Mute(mute)
		return say("🔕 Muted " + view.MuteScope(mute) + ", until " + view.Time(mute.Until) + "."), nil
	})
}

// muteScope reads what to mute, and returns the other arguments.
func (c *call) muteScope(tx *store.Tx) (incident.Mute, string, error) {
	words := strings.Fields(c.arguments)
	others := slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		return slices.Contains([]string{"any", "any-cause", "cause"}, strings.ToLower(word))
	})
	anyCause := len(others) < len(words)
	c.arguments = strings.Join(others, " ")
	word, rest := firstWord(c.arguments)
	_, isNumber := number(word)
	switch {
	case strings.EqualFold(word, everything):
		if !slices.Contains(c.Config.Channels(), c.request.Channel) {
			return incident.Mute{}, "", refuse("No job reports to this channel.")
		}
		return incident.Mute{}, rest, nil
	case anyCause && word != "" && !isNumber && c.implied(tx).ID == 0: // perhaps ahead of any failure
		return incident.Mute{Pipelines: []string{c.pipeline(tx, word)}}, rest, nil
	}
	in, rest, err := c.incident(tx)
	mute := incident.Mute{Pipelines: tx.PipelinesOf(in.ID)}
	if named := c.pipeline(tx, word); slices.Contains(mute.Pipelines, named) {
		mute.Pipelines = []string{named}
		_, rest = firstWord(c.arguments) // named even in its own thread
	}
	if !anyCause {
		mute.Cause = in.Cause
	}
	return mute, rest, err
}

func (c *call) mutes(ctx context.Context) ([]chat.Message, error) {
	return c.read(ctx, func(tx *store.Tx) ([]chat.Message, error) {
		return view.Mutes(tx.Mutes(c.request.Channel, c.now)), nil
	})
}

func (c *call) unmute(ctx context.Context) ([]chat.Message, error) {
	return c.change(ctx, func(tx *store.Tx, edit lifecycle.Editor) ([]chat.Message, error) {
		inForce := tx.Mutes(c.request.Channel, c.now)
		if c.arguments == "" && c.implied(tx).ID == 0 {
			return view.Mutes(inForce), nil
		}
		meant, err := c.mutesMeant(tx)
		if err != nil {
			return nil, err
		}
		var lifted []string
		for _, mute := range inForce {
			if meant(mute) {
				edit.Unmute(mute, c.request.User)
				lifted = append(lifted, "🔔 Unmuted "+view.MuteScope(mute)+".")
			}
		}
		if len(lifted) == 0 {
			return nil, refuse("No such mute is in force. See `" + chat.SlashCommand + " mutes`.")
		}
		return say(strings.Join(lifted, "\n")), nil
	})
}

func (c *call) mutesMeant(tx *store.Tx) (func(incident.Mute) bool, error) {
	word, _ := firstWord(c.arguments)
	_, isNumber := number(word)
	if id, found := strings.CutPrefix(word, view.MutePrefix); found {
		n, _ := number(id)
		return func(m incident.Mute) bool { return m.ID == n }, nil
	}
	if strings.EqualFold(word, everything) {
		return func(incident.Mute) bool { return true }, nil
	}
	if word != "" && !isNumber {
		pipeline := c.pipeline(tx, word)
		return func(m incident.Mute) bool { return slices.Contains(m.Pipelines, pipeline) }, nil
	}
	in, _, err := c.incident(tx)
	pipelines := tx.PipelinesOf(in.ID)
	return func(m incident.Mute) bool {
		return slices.ContainsFunc(pipelines, func(pipeline string) bool { return m.Covers(pipeline, in.Cause) })
	}, err
}
