package store

import (
	"database/sql"
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
)

func (tx *Tx) incidents(where string, args ...any) []incident.Incident {
	return bodies[incident.Incident](tx, `SELECT body FROM incidents WHERE `+where, args...)
}

// Incident returns an incident, or the zero one.
func (tx *Tx) Incident(id int64) incident.Incident { return first(tx.incidents(`id = $1`, id)) }

// PutIncident adds or replaces an incident.
func (tx *Tx) PutIncident(in incident.Incident) {
	tx.exec(`INSERT INTO incidents VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
		ON CONFLICT (id) DO UPDATE
		SET cause = excluded.cause, rule = excluded.rule, state = excluded.state, wrong = excluded.wrong,
			overflow = excluded.overflow, ended = excluded.ended, due = excluded.due, body = excluded.body,
			has_opinion = excluded.has_opinion`,
		in.ID, in.Route.Channel, in.Cause.Key, in.Cause.Rule, string(in.State), !in.Correction.IsZero(),
		sql.NullInt64{Int64: in.Overflow, Valid: in.Overflow != 0}, millis(in.Opened), millis(in.Ended),
		millis(in.Due()), encode(tx, in), in.Opinion.Given())
}

// IncidentsWithCause returns the last ten incidents that had a cause in a channel, newest first, but none that moved.
func (tx *Tx) IncidentsWithCause(channel, key string) []incident.Incident {
	return tx.incidents(`channel = $1 AND cause = $2 AND state <> 'moved' ORDER BY id DESC LIMIT 10`, channel, key)
}

// OpenWithCause returns the open incidents that have a cause, in every channel.
func (tx *Tx) OpenWithCause(key string) []incident.Incident {
	return tx.incidents(`cause = $1 AND ended IS NULL ORDER BY id`, key)
}

// OpenedSince returns the incidents of every channel that were opened after a time and are still open.
func (tx *Tx) OpenedSince(since time.Time) []incident.Incident {
	return tx.incidents(`opened > $1 AND ended IS NULL ORDER BY opened, id`, millis(since))
}

// OpenIncidents returns a channel's open incidents.
func (tx *Tx) OpenIncidents(channel string) []incident.Incident {
	return tx.incidents(`channel = $1 AND ended IS NULL`, channel)
}

// EndedIncidents returns at most so many of the incidents resolved or archived since a time, latest first, and how many
// there are in all.
func (tx *Tx) EndedIncidents(channel string, since time.Time, most int) incident.Excerpt[incident.Incident] {
	const where = `channel = $1 AND ended > $2 AND state <> 'moved'`
	return incident.Excerpt[incident.Incident]{
		First: tx.incidents(where+` ORDER BY ended DESC LIMIT $3`, channel, millis(since), most),
		Total: first(values[int](tx, `SELECT count(*) FROM incidents WHERE `+where, channel, millis(since))),
	}
}

// DueIncidents returns up to 500 incidents that are due by a time, the longest waiting first.
func (tx *Tx) DueIncidents(by time.Time) []incident.Incident {
	return tx.incidents(`due <= $1 ORDER BY due LIMIT 500`, millis(by))
}

// Overflowed returns the incidents that a digest lists, oldest first.
func (tx *Tx) Overflowed(digest int64) []incident.Incident {
	return tx.incidents(`overflow = $1 ORDER BY id`, digest)
}

// TimelineLength counts an incident's events.
func (tx *Tx) TimelineLength(id int64) int {
	return first(values[int](tx, `SELECT count(*) FROM events WHERE incident = $1`, id))
}

// AddEvent extends an incident's timeline.
func (tx *Tx) AddEvent(id int64, event incident.Event) {
	tx.exec(`INSERT INTO events VALUES ($1, $2, $3)`, id, tx.nextPosition(), encode(tx, event))
}

// Timeline returns an incident's events, oldest first.
func (tx *Tx) Timeline(id int64) []incident.Event {
	return bodies[incident.Event](tx, `SELECT body FROM events WHERE incident = $1 ORDER BY position`, id)
}

// Mutes returns a channel's mutes that are in force, soonest to end first.
func (tx *Tx) Mutes(channel string, now time.Time) []incident.Mute {
	return bodies[incident.Mute](tx, `SELECT body FROM mutes WHERE channel = $1 AND ends > $2 ORDER BY ends, id`,
		channel, millis(now))
}

// AddMute stores a mute under a new id.
func (tx *Tx) AddMute(m incident.Mute) {
	m.ID = tx.nextPosition()
	tx.exec(`INSERT INTO mutes VALUES ($1, $2, $3, $4)`, m.ID, m.Channel, millis(m.Until), encode(tx, m))
}

// DeleteMute lifts a mute.
func (tx *Tx) DeleteMute(id int64) { tx.exec(`DELETE FROM mutes WHERE id = $1`, id) }
