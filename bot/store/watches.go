package store

import (
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
)

// Watch returns a watch, or the zero one.
func (tx *Tx) Watch(id string) incident.Watch {
	return first(bodies[incident.Watch](tx, `SELECT body FROM watches WHERE id = $1`, id))
}

// PutWatch adds or replaces a watch.
func (tx *Tx) PutWatch(w incident.Watch) {
	tx.exec(`INSERT INTO watches VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (id) DO UPDATE
		SET noticed = excluded.noticed, ended = excluded.ended, due = excluded.due, body = excluded.body`,
		w.ID, w.Job.Project, millis(w.Noticed), !w.Ended.IsZero(), millis(w.Due), encode(tx, w))
}

// DueWatches returns the ids of a project's watches that are due, longest waiting first: either those
// on jobs whose end has been seen, which wait only for late logs, or the others.
func (tx *Tx) DueWatches(project string, ended bool, now time.Time, most int) []string {
	return values[string](tx,
		`SELECT id FROM watches WHERE project = $1 AND ended = $2 AND due <= $3 ORDER BY due LIMIT $4`, project, ended,
		millis(now), most)
}

// DropWatches forgets a project's watches that are waiting for a look.
func (tx *Tx) DropWatches(project string) {
	tx.exec(`DELETE FROM watches WHERE project = $1 AND due IS NOT NULL`, project)
}
