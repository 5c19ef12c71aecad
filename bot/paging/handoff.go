package paging

import (
	"context"
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/oncall"
	"github.com/flowmedic/flowmedic/bot/store"
)

// catchUp is how long a new leader holds a handoff back, so that it tells of the failures during the downtime.
const catchUp = 45 * time.Second

// HandOff posts a handoff, for which the caller has set the channel, the people and the note.
func (r *Roster) HandOff(tx *store.Tx, h incident.Handoff, now time.Time) {
	lifecycle.At(tx, now).HandOff(h, r.config.ProjectsOf(h.Channel))
}

// ChangeShift posts a channel's handoff if its shift has changed since the last, and reminds of one that nobody accepted.
// The shift is recorded with the handoff, so each change gets exactly one. An error from the feed does not hold it back.
func (r *Roster) ChangeShift(ctx context.Context, channel string) error {
	rota := r.config.RotaFor(channel)
	feedErr := r.Refresh(ctx, rota)
	now := r.clock.Now()
	due, err := store.Query(ctx, r.term.Store, func(tx *store.Tx) bool {
		_, current, last := r.shiftOf(tx, channel, now)
		if !last.Start.IsZero() && now.Sub(r.started) < catchUp {
			return false
		}
		return current != last || remindable(tx.LastHandoff(channel), now)
	})
	if err == nil && due {
		err = r.term.Write(ctx, func(tx *store.Tx) { r.changeShift(tx, channel, now) })
	}
	if err != nil {
		return err
	}
	return feedErr
}

func (r *Roster) changeShift(tx *store.Tx, channel string, now time.Time) {
	shifts, current, last := r.shiftOf(tx, channel, now)
	store.LastShift(channel).Put(tx, current, now)
	// A feed that is edited can move a shift's start, and an address that is mapped late can change its name.
	otherPerson := current.Primary != last.Primary || current.Label != last.Label
	if !last.Start.IsZero() && !current.Start.Equal(last.Start) && (otherPerson || !current.Start.Before(last.End)) {
		r.HandOff(tx, incident.Handoff{Channel: channel, From: last.Primary, To: current.Primary, RotaAsOf: shifts.AsOf}, now)
	}
	if h := tx.LastHandoff(channel); remindable(h, now) {
		h.Reminded = true
		tx.PutHandoff(h, now)
	}
}

func remindable(h incident.Handoff, now time.Time) bool {
	return !h.Due().IsZero() && !now.Before(h.Due())
}

// shiftOf returns a channel's present shift and the one last recorded. While nobody is on call they are the same.
func (r *Roster) shiftOf(tx *store.Tx, channel string, now time.Time) (shifts Shifts, current, last oncall.Shift) {
	shifts, last = r.Shifts(tx, r.config.RotaFor(channel), now), store.LastShift(channel).Get(tx)
	current = shifts.Current
	if schedule, daily := r.config.HandoffAt(channel); daily && r.config.RotaFor(channel) == "" {
		current = oncall.Shift{Start: schedule.Previous(now)}
	} else if current.Primary == "" && current.Label == "" {
		current = last
	}
	current.Start, current.End = current.Start.UTC(), current.End.UTC()
	return shifts, current, last
}
