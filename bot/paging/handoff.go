package paging

import (
	"context"
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/oncall"
	"github.com/flowmedic/flowmedic/bot/store"
)

// handoffDelay is how long a new leader holds a handoff back, so that it tells of the failures during the downtime.
const handoffDelay = 45 * time.Second

// digestHour is when the daily digest is posted, in UTC.
const digestHour = 9

// HandOff posts a handoff, for which the caller has set the channel, the people and the note.
func (r *Roster) HandOff(tx *store.Tx, h incident.Handoff, now time.Time) {
	lifecycle.At(tx, now).HandOff(h, r.config.ProjectsOf(h.Channel))
}

// ChangeShift posts a channel's handoff if its shift has changed since the last, or else its daily digest if that is
// due, and reminds of a handoff that nobody accepted. The shift is recorded with the handoff, so each change gets
// exactly one. An error from the feed does not hold it back.
func (r *Roster) ChangeShift(ctx context.Context, channel string) error {
	feedErr := r.Refresh(ctx, r.config.RotaFor(channel))
	now := r.clock.Now()
	due, err := store.Query(ctx, r.term.Store, "see whether a handoff is due", func(tx *store.Tx) bool {
		shifts, current, last := r.shiftOf(tx, channel, now)
		caughtUp := now.Sub(r.started) >= handoffDelay
		if !last.Start.IsZero() && !caughtUp {
			return false
		}
		digestDue := caughtUp && r.digestDue(tx, channel, shifts, now)
		return current != last || reminderDue(tx.LastHandoff(channel), now) || digestDue
	})
	if err == nil && due {
		err = r.term.Write(ctx, "store the handoff", func(tx *store.Tx) { r.changeShift(tx, channel, now) })
	}
	if err != nil {
		return err
	}
	return feedErr
}

// changeShift posts what is due in a channel: the handoff of a new shift, a reminder of one, and the daily digest.
func (r *Roster) changeShift(tx *store.Tx, channel string, now time.Time) {
	shifts, current, last := r.shiftOf(tx, channel, now)
	store.LastShift(channel).Put(tx, current, now)
	if isNewShift(last, current) && !handedOverAlready(tx, channel, current.Primary, now) {
		h := incident.Handoff{Channel: channel, From: last.Primary, To: current.Primary, RotaAsOf: shifts.AsOf}
		r.HandOff(tx, h, now)
	}
	if h := tx.LastHandoff(channel); reminderDue(h, now) {
		h.Reminded = true
		tx.PutHandoff(h, now)
	}
	if r.digestDue(tx, channel, shifts, now) {
		previous := store.LastDigest(channel).Get(tx)
		next := store.DigestTimes{Due: now}
		if !previous.Due.IsZero() { // the first time only starts the day, and the next covers all that came before
			lifecycle.At(tx, now).Digest(channel, previous.Covered)
			next.Covered = now
		}
		store.LastDigest(channel).Put(tx, next, now)
	}
}

// isNewShift reports whether current is a later shift than last, and is false if none was recorded. A start that an
// edited feed has moved is not enough, nor is a name that changed because an address was mapped late.
func isNewShift(last, current oncall.Shift) bool {
	if last.Start.IsZero() || current.Start.Equal(last.Start) {
		return false
	}
	otherPerson := current.Primary != last.Primary || current.Label != last.Label
	return otherPerson || !current.Start.Before(last.End)
}

// handedOverAlready reports whether a person has just had the channel's handoff, and nothing has happened since.
func handedOverAlready(tx *store.Tx, channel, user string, now time.Time) bool {
	last := tx.LastHandoff(channel)
	if user == "" || last.To != user || !last.Recent(now) {
		return false
	}
	isNew := func(in incident.Incident) bool { return in.Opened.After(last.At) || in.Reopened.After(last.At) }
	return !slices.ContainsFunc(tx.OpenIncidents(channel), isNew) && tx.EndedIncidents(channel, last.At, 1).Total == 0
}

// digestDue reports whether today's digest is still to be posted. A channel with a handoff to come needs none,
// as the handoff lists the same incidents.
func (r *Roster) digestDue(tx *store.Tx, channel string, shifts Shifts, now time.Time) bool {
	_, scheduled := r.config.HandoffAt(channel)
	hasDailyHandoff, hasNextShift := scheduled && r.config.RotaFor(channel) == "", !shifts.Next.Start.IsZero()
	if hasDailyHandoff || hasNextShift {
		return false
	}
	daily := config.Schedule{Hour: digestHour, Zone: time.UTC}
	return store.LastDigest(channel).Get(tx).Due.Before(daily.Previous(now))
}

func reminderDue(h incident.Handoff, now time.Time) bool {
	return !h.Due().IsZero() && !now.Before(h.Due())
}

// shiftOf returns a channel's shifts by its rota, its present shift, and the one last recorded. Without a rota, a daily
// handoff time starts a shift. While nobody is on call, current is last.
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
