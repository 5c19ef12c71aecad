package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"time"
)

// txDeadline bounds a transaction, so that a silent database does not hold a loop for ever.
const txDeadline = 20 * time.Second

// A Tx is one transaction. Its first error sticks: later calls do nothing and return zero values,
// and the whole is rolled back. So a function that is given a Tx must have no other effect.
type Tx struct {
	ctx context.Context
	sql *sql.Tx
	err error
}

// Read runs read-only work on a consistent view of the database.
func (s *Store) Read(ctx context.Context, work func(*Tx)) error {
	options := &sql.TxOptions{ReadOnly: true}
	if s.postgres {
		options.Isolation = sql.LevelRepeatableRead
	}
	return s.transact(ctx, options, work)
}

// Query runs read-only work that has a result.
func Query[T any](ctx context.Context, s *Store, work func(*Tx) T) (T, error) {
	var result T
	err := s.Read(ctx, func(tx *Tx) { result = work(tx) })
	return result, err
}

func (s *Store) write(ctx context.Context, work func(*Tx)) error {
	if err := s.writing.Acquire(ctx, 1); err != nil {
		return err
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

func (s *Store) transact(ctx context.Context, options *sql.TxOptions, work func(*Tx)) error {
	ctx, cancel := context.WithTimeout(ctx, txDeadline)
	defer cancel() // also rolls back, after an error or a panic
	begun, err := s.db.BeginTx(ctx, options)
	if err != nil {
		return err
	}
	defer func() { _ = begun.Rollback() }() // fails only if there is nothing to roll back
	tx := &Tx{ctx: ctx, sql: begun}
	if work(tx); tx.err != nil {
		return tx.err
	}
	return begun.Commit()
}

// exec returns the number of rows affected.
func (tx *Tx) exec(query string, args ...any) int64 {
	if tx.err != nil {
		return 0
	}
	var result sql.Result
	if result, tx.err = tx.sql.ExecContext(tx.ctx, query, args...); tx.err != nil {
		return 0
	}
	var rows int64
	rows, tx.err = result.RowsAffected()
	return rows
}

// collect scans each row into the fields that columns picks from a new T.
func collect[T any](tx *Tx, columns func(*T) []any, query string, args ...any) []T {
	if tx.err != nil {
		return nil
	}
	rows, err := tx.sql.QueryContext(tx.ctx, query, args...)
	if err != nil {
		tx.err = err
		return nil
	}
	defer rows.Close()
	var all []T
	for err == nil && rows.Next() {
		var item T
		err = rows.Scan(columns(&item)...)
		all = append(all, item)
	}
	if tx.err = errors.Join(err, rows.Err()); tx.err != nil {
		return nil
	}
	return all
}

// values reads a single column.
func values[T any](tx *Tx, query string, args ...any) []T {
	return collect(tx, func(v *T) []any { return []any{v} }, query, args...)
}

// bodies reads a single column of JSON.
func bodies[T any](tx *Tx, query string, args ...any) []T {
	return collect(tx, func(v *T) []any { return []any{jsonColumn[T]{v}} }, query, args...)
}

// first returns the first item, or the zero value.
func first[T any](all []T) (item T) {
	if len(all) > 0 {
		item = all[0]
	}
	return item
}

type jsonColumn[T any] struct{ into *T }

func (c jsonColumn[T]) Scan(column any) error {
	var text sql.NullString
	if err := text.Scan(column); err != nil {
		return err
	}
	return json.Unmarshal([]byte(text.String), c.into)
}

func encode[T any](tx *Tx, value T) string {
	text, err := json.Marshal(value)
	if tx.err == nil {
		tx.err = err
	}
	return string(text)
}

type timeColumn struct{ into *time.Time }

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
