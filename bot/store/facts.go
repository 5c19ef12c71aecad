package store

import (
	"context"
	"crypto/rand"
	"fmt"
	"strings"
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
	tx.exec(`INSERT INTO facts VALUES ($1, $2, $3, $4)
		ON CONFLICT (kind, name) DO UPDATE SET updated = excluded.updated, body = excluded.body`,
		f.kind, f.name, millis(now), encode(tx, value))
}

// Coverage is the record of reading one source of a project.
func Coverage(project string, source incident.Source) Fact[incident.Coverage] {
	return Fact[incident.Coverage]{"coverage" + string(source), project}
}

// digestKey is the secret of the digests that are stored, which must outlive a restart to be compared.
var digestKey = Fact[[]byte]{"secret", "digest-key"}

// DigestKey returns the database's key for digests of options' values. The first replica to ask makes it.
func (s *Store) DigestKey(ctx context.Context) (key []byte, err error) {
	err = s.write(ctx, "read the key of the digests", func(tx *Tx) {
		tx.exec(`INSERT INTO facts VALUES ($1, $2, 0, $3) ON CONFLICT DO NOTHING`,
			digestKey.kind, digestKey.name, encode(tx, []byte(rand.Text())))
		key = digestKey.Get(tx)
	})
	return key, err
}

// GoodRuns is what is remembered of a pipeline's successes.
func GoodRuns(project, pipeline string) Fact[incident.GoodRuns] {
	return Fact[incident.GoodRuns]{"good-runs", project + "/" + pipeline}
}

// GoodRunsIn returns a pipeline's successes in each of some projects that has any.
func (tx *Tx) GoodRunsIn(projects []string, pipeline string) []incident.GoodRuns {
	var names []any
	var places []string
	for i, project := range projects {
		names, places = append(names, GoodRuns(project, pipeline).name), append(places, fmt.Sprint("$", i+1))
	}
	query := `SELECT body FROM facts WHERE kind = 'good-runs' AND name IN (` + strings.Join(places, ", ") + `)`
	return bodies[incident.GoodRuns](tx, query, names...)
}

// StoppedStreams are a project's streams that were stopped, and whose replacements are being followed.
func StoppedStreams(project string) Fact[[]incident.StoppedStream] {
	return Fact[[]incident.StoppedStream]{"stopped-streams", project}
}

// Expectations holds the state of each configured expectation, by its key.
var Expectations = Fact[map[string]incident.ExpectationState]{"expectations", ""}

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
