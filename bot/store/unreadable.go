package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"
)

// An UnreadableRow is a row whose JSON cannot be decoded. A transaction that meets one fails, so that nothing takes
// the row for absent. Once SetAside has dealt with it, the same transaction succeeds.
type UnreadableRow struct {
	Table string
	body  string
	cause error
}

func (r UnreadableRow) Error() string {
	return fmt.Sprintf("a row of %s cannot be read: %v", r.Table, r.cause)
}

// bodies decodes a single column of JSON.
// A row that cannot be decoded fails the transaction with an UnreadableRow, or is left out if skipsUnreadable is set.
func bodies[T any](tx *Tx, query string, args ...any) []T {
	texts := values[string](tx, query, args...)
	all := slices.Grow([]T(nil), len(texts)) // an incident can have thousands of large occurrences
	for _, body := range texts {
		var item T
		if err := json.Unmarshal([]byte(body), &item); err == nil {
			all = append(all, item)
		} else if !tx.skipsUnreadable {
			row := UnreadableRow{Table: tableOf(query), body: body, cause: err}
			tx.unreadable, tx.err = append(tx.unreadable, row), row
		}
	}
	if tx.err != nil {
		return nil
	}
	return all
}

// OnUnreadable names the function that is told of each unreadable row, after the transaction that met it has failed.
// Call it before the store is in use.
func (s *Store) OnUnreadable(handle func(context.Context, UnreadableRow)) { s.onUnreadable = handle }

// SetAside keeps a copy of an unreadable row among the facts, and then rebuilds the row from its other columns or,
// where the bot can do without it, deletes it. The warning is posted at most once an hour for each table.
// It returns the names of the copies, or none if the row was set aside already. Any replica may call it.
func (s *Store) SetAside(ctx context.Context, row UnreadableRow, warning Answer, now time.Time) ([]string, error) {
	var copies []string
	err := s.write(ctx, "set aside a damaged row", func(tx *Tx) {
		tx.skipsUnreadable = true // the rows that this one is rebuilt from may be damaged too
		for _, columns := range tx.columnsOf(row) {
			name := fmt.Sprint(row.Table, "/", tx.nextPosition())
			copies = append(copies, name)
			tx.exec(`INSERT INTO facts VALUES ('unreadable', $1, $2, $3)`,
				name, millis(now), encode(tx, columns)+"\n"+row.body)
			tx.rebuild(row.Table, columns, now)
		}
		tx.exec(`DELETE FROM `+row.Table+` WHERE CAST(body AS TEXT) = $1`, row.body)
		if len(copies) > 0 {
			tx.Say(fmt.Sprint("unreadable-", row.Table, "-", now.Truncate(time.Hour).Unix()), warning, now)
		}
	})
	if err != nil {
		return nil, err
	}
	return copies, nil
}

// rowColumns are a row's columns but for its body, by name. NULL is "".
type rowColumns map[string]string

func (c rowColumns) number(name string) int64 {
	n, _ := strconv.ParseInt(c[name], 10, 64) // NULL reads as 0
	return n
}

func (c rowColumns) time(name string) time.Time {
	if c[name] == "" {
		return time.Time{}
	}
	return time.UnixMilli(c.number(name)).UTC()
}

// columnsOf returns every row of the table that has the unreadable body.
func (tx *Tx) columnsOf(row UnreadableRow) (all []rowColumns) {
	tx.query(func(rows *sql.Rows) error {
		names, err := rows.Columns()
		texts, targets := make([]sql.NullString, len(names)), make([]any, len(names))
		for i := range texts {
			targets[i] = &texts[i]
		}
		err = errors.Join(err, rows.Scan(targets...))
		columns := rowColumns{}
		for i, name := range names {
			columns[name] = texts[i].String
		}
		delete(columns, "body")
		all = append(all, columns)
		return err
	}, `SELECT * FROM `+row.Table+` WHERE CAST(body AS TEXT) = $1`, row.body)
	return all
}
