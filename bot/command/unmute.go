package command

import (
	"context"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/view"
)

// unmute lifts the mutes of what is named. A mute of the whole channel is lifted only as "all" or by its own button.
func (c *call) unmute(ctx context.Context) ([]chat.Message, error) {
	return c.change(ctx, func(tx *store.Tx, edit lifecycle.Editor) ([]chat.Message, error) {
		inForce := tx.Mutes(c.request.Channel, c.now)
		names := slices.DeleteFunc(withoutFiller(c.muteWords()), func(word string) bool { return isAnyOf(word, "any") })
		if implied := c.threadIncident(tx); len(names) == 0 && implied.ID != 0 {
			names = []string{view.Ref(implied.ID)}
		}
		if len(names) == 0 {
			return view.Mutes(inForce), nil
		}
		var lifted, left []incident.Mute
		for _, mute := range inForce {
			switch effect, err := c.effectOn(tx, mute, names); {
			case err != nil:
				return nil, err
			case effect == lifts:
				edit.Unmute(mute, c.request.User)
				lifted = append(lifted, mute)
			case effect == staysMuted:
				left = append(left, mute)
			}
		}
		if len(lifted)+len(left) == 0 {
			return nil, refuse("No such mute is in force. See " + typed("mutes") + ".")
		}
		return view.Unmuted(lifted, left), nil
	})
}

// An unmuteEffect is what unmuting a name does to one mute. A greater one prevails.
type unmuteEffect int

const (
	unrelated unmuteEffect = iota
	// staysMuted is for a mute of the whole channel, which goes on covering the name.
	staysMuted
	lifts
)

// effectOn returns the greatest effect that unmuting any of the names has on a mute.
// It refuses a number that is no incident of this channel.
func (c *call) effectOn(tx *store.Tx, mute incident.Mute, names []string) (effect unmuteEffect, err error) {
	for _, name := range names {
		id, isButton := strings.CutPrefix(name, view.MutePrefix)
		clicked, _ := parseNumber(id)
		r, _ := c.parseNumberReference(tx, name)
		switch {
		case r.missing != 0:
			return unrelated, noSuchIncident(r.missing)
		case isAll(name), isButton && clicked == mute.ID:
			effect = lifts
		case isButton:
		case len(mute.Pipelines) == 0:
			effect = max(effect, staysMuted)
		case coversAny(tx, mute, r.incidents), !r.isNumber && slices.Contains(mute.Pipelines, c.pipeline(tx, name)):
			effect = lifts
		}
	}
	return effect, nil
}

// coversAny reports whether a mute applies to any occurrence of the incidents.
func coversAny(tx *store.Tx, mute incident.Mute, incidents []incident.Incident) bool {
	for _, in := range incidents {
		for _, o := range tx.Occurrences(in.ID) {
			if !in.MuteEnd(o, []incident.Mute{mute}).IsZero() {
				return true
			}
		}
	}
	return false
}
