package store

import (
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/oncall"
)

// A Fact is a single stored value, found by its name alone.
type Fact[T any] struct{ kind, name string }

// Get returns the fact, or the zero value.
func (f Fact[T]) Get(tx *Tx) T {
	return first(bodies[T](tx, `SELECT body FROM facts WHERE kind = $1 AND name = $2`, f.kind, f.name))
}

// Put replaces the fact.
func (f Fact[T]) Put(tx *Tx, value T, now time.Time) {
	tx.exec(`INSERT INTO facts VALUES ($1, $2, $3, $4) ON CONFLICT (kind, name) DO UPDATE SET updated = excluded.updated, body = excluded.body`,
		f.kind, f.name, millis(now), encode(tx, value))
}

// Coverage is the record of a project's sweeps.
func Coverage(project string) Fact[incident.Coverage] {
	return Fact[incident.Coverage]{"coverage", project}
}

// GoodRuns is what is remembered of a pipeline's successes.
func GoodRuns(project, pipeline string) Fact[incident.GoodRuns] {
	return Fact[incident.GoodRuns]{"good-runs", project + "/" + pipeline}
}

// LastShift is the shift for which a channel last had its handoff.
func LastShift(channel string) Fact[oncall.Shift] { return Fact[oncall.Shift]{"last-shift", channel} }

// Overrides are a rota's overrides, oldest first.
func Overrides(rota string) Fact[[]oncall.Override] {
	return Fact[[]oncall.Override]{"overrides", rota}
}

// A FeedCopy is a calendar as it was last fetched.
type FeedCopy struct {
	Calendar []byte    `json:"calendar"`
	Fetched  time.Time `json:"fetched"`
}

// Feed is the last good copy of a rota's calendar.
func Feed(rota string) Fact[FeedCopy] { return Fact[FeedCopy]{"feed", rota} }
