package store

import (
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
)

// Handoff returns a handoff, or the zero one.
func (tx *Tx) Handoff(id int64) incident.Handoff {
	return first(bodies[incident.Handoff](tx, `SELECT body FROM handoffs WHERE id = $1`, id))
}

// LastHandoff returns a channel's latest handoff, or the zero one.
func (tx *Tx) LastHandoff(channel string) incident.Handoff {
	return first(bodies[incident.Handoff](tx,
		`SELECT body FROM handoffs WHERE channel = $1 ORDER BY id DESC LIMIT 1`, channel))
}

// DigestTimes say when a daily digest was last due, and up to when digests have told what happened.
type DigestTimes struct {
	Due     time.Time `json:"looked"`
	Covered time.Time `json:"covered,omitzero"`
}

// LastDigest is how far a channel's daily digests have got.
func LastDigest(channel string) Fact[DigestTimes] { return Fact[DigestTimes]{"last-digest", channel} }

// PutHandoff replaces a handoff, or adds it if it has no id yet, and marks its thread as due.
func (tx *Tx) PutHandoff(h incident.Handoff, now time.Time) {
	if h.ID == 0 {
		h.ID = tx.nextPosition()
	}
	listedUnder := h.Channel
	if h.Digest { // listed apart, so that LastHandoff does not return it
		listedUnder += "/digest"
	}
	tx.exec(`INSERT INTO handoffs VALUES ($1, $2, $3, $4) ON CONFLICT (id) DO UPDATE SET body = excluded.body`,
		h.ID, listedUnder, millis(h.At), encode(tx, h))
	tx.Touch(ThreadOf(HandoffThread, h.ID, h.Channel), now, now)
}
