package store

import (
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
)

// Page returns a page, or the zero one.
func (tx *Tx) Page(id int64) incident.Page {
	return first(bodies[incident.Page](tx, `SELECT body FROM pages WHERE id = $1`, id))
}

// LivePages returns an incident's pages that have not ended, oldest first.
func (tx *Tx) LivePages(id int64) []incident.Page {
	return bodies[incident.Page](tx, `SELECT body FROM pages WHERE incident = $1 AND state <> 'ended' ORDER BY id`, id)
}

// DuePages returns the ids of up to 50 pages that need a call to a pager or to Slack, the longest waiting first.
func (tx *Tx) DuePages(now time.Time) []int64 {
	return values[int64](tx, `SELECT id FROM pages WHERE due <= $1 ORDER BY due LIMIT 50`, millis(now))
}

// NewPageID returns a number that no page has had.
func (tx *Tx) NewPageID() int64 { return tx.nextPosition() }

// PutPage adds or replaces a page.
func (tx *Tx) PutPage(p incident.Page) {
	tx.exec(`INSERT INTO pages VALUES ($1, $2, $3, $4, $5) ON CONFLICT (id) DO UPDATE
		SET incident = excluded.incident, state = excluded.state, due = excluded.due, body = excluded.body`,
		p.ID, p.Incident, string(p.State), millis(p.Due()), encode(tx, p))
}
