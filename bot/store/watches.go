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
	tx.exec(`INSERT INTO watches VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (id) DO UPDATE SET noticed = excluded.noticed, due = excluded.due, body = excluded.body`,
		w.ID, w.Job.Project, millis(w.Noticed), millis(w.Due), encode(tx, w))
}

// DueWatches returns the ids of a project's watches that are due, longest waiting first.
func (tx *Tx) DueWatches(project string, now time.Time, most int) []string {
	return values[string](tx, `SELECT id FROM watches WHERE project = $1 AND due <= $2 ORDER BY due LIMIT $3`, project, millis(now), most)
}
