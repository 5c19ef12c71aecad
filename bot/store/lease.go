package store

import (
	"context"
	"errors"
)

// ErrDeposed is the answer to a write by a replica that has lost the lease.
var ErrDeposed = errors.New("another replica holds the lease")

// A Lease says which replica leads. It has no expiry time: a standby sees Beat stand still on its own clock,
// so the replicas' clocks need not agree.
type Lease struct {
	// Holder is "" if nobody leads.
	Holder      string
	Epoch, Beat int64
}

// Lease returns the lease as it stands.
func (tx *Tx) Lease() Lease {
	return first(collect(tx, func(l *Lease) []any {
		return []any{&l.Holder, &l.Epoch, &l.Beat}
	}, `SELECT holder, epoch, beat FROM lease`))
}

// A Term is one replica's time as leader, and the only way to change anything but the inboxes.
type Term struct {
	*Store
	epoch int64
}

// TakeLease begins a term, provided that the lease is still as it was seen. Otherwise it returns ErrDeposed.
func (s *Store) TakeLease(ctx context.Context, holder string, seen Lease) (*Term, error) {
	err := s.write(ctx, "take the lease", func(tx *Tx) {
		tx.failIfDeposed(tx.exec(`UPDATE lease SET holder = $1, epoch = epoch + 1 WHERE epoch = $2 AND beat = $3`,
			holder, seen.Epoch, seen.Beat))
	})
	if err != nil {
		return nil, err
	}
	return &Term{Store: s, epoch: seen.Epoch + 1}, nil
}

// Write runs work in a transaction that also renews the lease.
// It returns ErrDeposed, wrapped, if the term is over. The purpose is as for Read.
func (t *Term) Write(ctx context.Context, purpose string, work func(*Tx)) error {
	return t.write(ctx, purpose, func(tx *Tx) {
		tx.failIfDeposed(tx.exec(`UPDATE lease SET beat = beat + 1 WHERE epoch = $1`, t.epoch))
		if tx.err == nil {
			work(tx)
		}
	})
}

// Resign ends the term, so that a standby need not wait.
func (t *Term) Resign(ctx context.Context) error {
	return t.Write(ctx, "hand over the lease", func(tx *Tx) {
		tx.exec(`UPDATE lease SET holder = '', epoch = epoch + 1`)
	})
}

// failIfDeposed fails the transaction with ErrDeposed if an update of the lease changed no row.
func (tx *Tx) failIfDeposed(rows int64) {
	if tx.err == nil && rows == 0 {
		tx.err = ErrDeposed
	}
}

// NextID returns a number for an incident. None is ever used twice, so an old button cannot reach a new incident.
func (tx *Tx) NextID() int64 {
	return first(values[int64](tx, `UPDATE lease SET last_id = last_id + 1 RETURNING last_id`))
}

// nextPosition returns an id or sort key that is greater than all earlier ones. Unlike NextID's, people never see it.
func (tx *Tx) nextPosition() int64 {
	return first(values[int64](tx, `UPDATE lease SET beat = beat + 1 RETURNING beat`))
}
