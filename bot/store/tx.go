package store

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// txDeadline bounds a transaction, so that a silent database does not hold a loop for ever.
const txDeadline = 20 * time.Second

// A Tx is one transaction. Its first error sticks: later calls do nothing and return zero values,
// and the whole is rolled back. So a function that is given a Tx must have no other effect.
type Tx struct {
	ctx context.Context
	sql *sql.Tx
	err error
	// unreadable holds the rows that failed the transaction.
	unreadable      []UnreadableRow
	skipsUnreadable bool
}

// Fail rolls the transaction back and makes it return err, unless err is nil or it has failed already.
func (tx *Tx) Fail(err error) { tx.err = cmp.Or(tx.err, err) }

// Read runs read-only work on a consistent view of the database.
// The purpose, such as "read the lease", starts any error.
func (s *Store) Read(ctx context.Context, purpose string, work func(*Tx)) error {
	options := &sql.TxOptions{ReadOnly: true}
	if s.postgres {
		options.Isolation = sql.LevelRepeatableRead
	}
	unreadable, err := s.transact(ctx, options, work)
	return s.finish(ctx, purpose, unreadable, err)
}

// Query runs read-only work that has a result.
func Query[T any](ctx context.Context, s *Store, purpose string, work func(*Tx) T) (T, error) {
	var result T
	err := s.Read(ctx, purpose, func(tx *Tx) { result = work(tx) })
	return result, err
}

// write runs work in a transaction that does not check the lease. The purpose is as for Read.
func (s *Store) write(ctx context.Context, purpose string, work func(*Tx)) error {
	unreadable, err := s.writeInTurn(ctx, work)
	return s.finish(ctx, purpose, unreadable, err)
}

// finish reports the unreadable rows that a transaction met, and says in its error what it was for.
func (s *Store) finish(ctx context.Context, purpose string, unreadable []UnreadableRow, err error) error {
	for _, row := range unreadable {
		if s.onUnreadable != nil {
			s.onUnreadable(ctx, row)
		}
	}
	if err != nil {
		return fmt.Errorf("%s: %w", purpose, err)
	}
	return nil
}

// writeInTurn is transact for a write, after waiting for this process's other writers.
func (s *Store) writeInTurn(ctx context.Context, work func(*Tx)) ([]UnreadableRow, error) {
	if err := s.writing.Acquire(ctx, 1); err != nil {
		return nil, fmt.Errorf("an earlier write is still waiting for the database, which may be locked: %w", err)
	}
	defer s.writing.Release(1)
	return s.transact(ctx, nil, func(tx *Tx) {
		if s.postgres {
			// A replica cut off in mid-transaction must not keep the lease's row locked against its successor.
			tx.exec(`SET LOCAL idle_in_transaction_session_timeout = 3000`)
		}
		work(tx)
	})
}

// transact runs work, and commits unless that failed. With an error it returns any unreadable rows that caused it.
func (s *Store) transact(ctx context.Context, options *sql.TxOptions, work func(*Tx)) ([]UnreadableRow, error) {
	ctx, cancel := context.WithTimeout(ctx, txDeadline)
	defer cancel() // also rolls back, after an error or a panic
	begun, err := s.db.BeginTx(ctx, options)
	if err != nil {
		return nil, fmt.Errorf("begin a transaction: %w", err)
	}
	defer func() { _ = begun.Rollback() }() // fails only if there is nothing to roll back
	tx := &Tx{ctx: ctx, sql: begun}
	work(tx)
	if tx.err != nil {
		return tx.unreadable, tx.err
	}
	if err := begun.Commit(); err != nil {
		return nil, fmt.Errorf("commit a transaction: %w", err)
	}
	return nil, nil
}

// failStatement fails the transaction if err is set, and names the statement's table.
func (tx *Tx) failStatement(query string, err error) {
	if err != nil {
		tx.Fail(fmt.Errorf("table %s: %w", tableOf(query), err))
	}
}

var namedTable = lazyregexp.New(`(?:FROM|INTO|UPDATE)\s+(\w+)`)

// tableOf returns the first table that a statement names, or "none".
func tableOf(query string) string {
	if named := namedTable.FindStringSubmatch(query); named != nil {
		return named[1]
	}
	return "none"
}

// exec runs a statement and returns the number of rows affected. An error fails the transaction, and gives 0.
func (tx *Tx) exec(query string, args ...any) (rows int64) {
	if tx.err != nil {
		return 0
	}
	result, err := tx.sql.ExecContext(tx.ctx, query, args...)
	if err == nil {
		rows, err = result.RowsAffected()
	}
	tx.failStatement(query, err)
	return rows
}

// query calls scan for each row, until it fails.
func (tx *Tx) query(scan func(*sql.Rows) error, query string, args ...any) {
	if tx.err != nil {
		return
	}
	rows, err := tx.sql.QueryContext(tx.ctx, query, args...)
	if err != nil {
		tx.failStatement(query, err)
		return
	}
	defer rows.Close()
	for err == nil && rows.Next() {
		err = scan(rows)
	}
	tx.failStatement(query, errors.Join(err, rows.Err()))
}

// collect scans each row into the fields that columns picks from a new T.
func collect[T any](tx *Tx, columns func(*T) []any, query string, args ...any) []T {
	var all []T
	tx.query(func(rows *sql.Rows) error {
		var item T
		err := rows.Scan(columns(&item)...)
		all = append(all, item)
		return err
	}, query, args...)
	if tx.err != nil {
		return nil
	}
	return all
}

// values reads a single column.
func values[T any](tx *Tx, query string, args ...any) []T {
	return collect(tx, func(v *T) []any { return []any{v} }, query, args...)
}

// first returns the first item, or the zero value.
func first[T any](all []T) (item T) {
	if len(all) > 0 {
		item = all[0]
	}
	return item
}

// encode returns a value as JSON. An error fails the transaction, and gives "".
func encode[T any](tx *Tx, value T) string {
	text, err := json.Marshal(value)
	if err != nil {
		tx.Fail(fmt.Errorf("encode a %T: %w", value, err))
	}
	return string(text)
}

type timeColumn struct{ into *time.Time }

// Scan reads a time that millis stored. NULL leaves the target as it is.
func (c timeColumn) Scan(column any) error {
	var millis sql.NullInt64
	err := millis.Scan(column)
	if millis.Valid {
		*c.into = time.UnixMilli(millis.Int64).UTC()
	}
	return err
}

// millis is a time as stored, with NULL for the zero time.
func millis(t time.Time) sql.NullInt64 {
	return sql.NullInt64{Int64: t.UnixMilli(), Valid: !t.IsZero()}
}
