package store

import (
	"context"
	"time"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/notice"
)

// AddNotice stores a notice for the leader. Any replica may call it, and twice with one id is harmless.
func (s *Store) AddNotice(ctx context.Context, id string, n notice.Notice, now time.Time) error {
	return s.write(ctx, "store the notice", func(tx *Tx) {
		tx.exec(`INSERT INTO notices VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, id, millis(now), encode(tx, n))
	})
}

// HasNotices reports whether any notice is waiting.
func (tx *Tx) HasNotices() bool { return len(values[int](tx, `SELECT 1 FROM notices LIMIT 1`)) > 0 }

// TakeNotices removes and returns the oldest notices, in no particular order.
func (tx *Tx) TakeNotices(most int) []notice.Notice {
	return bodies[notice.Notice](tx,
		`DELETE FROM notices WHERE id IN (SELECT id FROM notices ORDER BY received LIMIT $1) RETURNING body`, most)
}

// AddRequest stores a command or click for the leader. Any replica may call it, and a redelivery is dropped.
func (s *Store) AddRequest(ctx context.Context, r chat.Request, now time.Time) error {
	return s.write(ctx, "store the request", func(tx *Tx) {
		tx.exec(`INSERT INTO requests VALUES ($1, $2, FALSE, $3) ON CONFLICT DO NOTHING`,
			r.ID, millis(now), encode(tx, r))
	})
}

// Requests returns the unanswered requests, oldest first. The limit on each person's rate keeps them few.
func (tx *Tx) Requests() []chat.Request {
	return bodies[chat.Request](tx, `SELECT body FROM requests WHERE body IS NOT NULL ORDER BY received`)
}

// Request returns an unanswered request, or the zero one.
func (tx *Tx) Request(id string) chat.Request {
	return first(bodies[chat.Request](tx, `SELECT body FROM requests WHERE id = $1 AND body IS NOT NULL`, id))
}

// Received returns when a request was stored.
func (tx *Tx) Received(id string) time.Time {
	return first(collect(tx, func(at *time.Time) []any { return []any{timeColumn{at}} },
		`SELECT received FROM requests WHERE id = $1`, id))
}

// ApplyRequest marks a request as applied, and reports false if it was already or is not stored.
// That keeps a request which is run again, after a crash, from changing anything twice.
func (tx *Tx) ApplyRequest(id string) bool {
	return tx.exec(`UPDATE requests SET applied = TRUE WHERE id = $1 AND NOT applied`, id) > 0
}

// FinishRequest marks a request as answered by dropping its body. The row stays, so that a redelivery is ignored.
func (tx *Tx) FinishRequest(id string) { tx.exec(`UPDATE requests SET body = NULL WHERE id = $1`, id) }
