package storetest

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

// Rows returns a table's rows with each column as text, behind the store's back.
func Rows(t testing.TB, database, table string) (all [][]sql.NullString) {
	t.Helper()
	db, _ := connect(t, database)
	defer db.Close()
	rows, err := db.Query("SELECT * FROM " + table)
	if err != nil {
		t.Fatal(err)
	}
	defer rows.Close()
	names, err := rows.Columns()
	for err == nil && rows.Next() {
		row, targets := make([]sql.NullString, len(names)), make([]any, len(names))
		for i := range row {
			targets[i] = &row[i]
		}
		all, err = append(all, row), rows.Scan(targets...)
	}
	if err = errors.Join(err, rows.Err()); err != nil {
		t.Fatal(err)
	}
	return all
}

// Copy replaces the rows of some tables by those in another database, of either kind, with the same schema.
func Copy(t testing.TB, to, from string, tables ...string) {
	t.Helper()
	for _, table := range tables {
		statements := []string{"DELETE FROM " + table}
		for _, row := range Rows(t, from, table) {
			literals := slices.Repeat([]string{"NULL"}, len(row))
			for i, column := range row {
				if column.Valid {
					literals[i] = "'" + strings.ReplaceAll(column.String, "'", "''") + "'"
				}
			}
			insert := fmt.Sprintf("INSERT INTO %s VALUES (%s)", table, strings.Join(literals, ", "))
			statements = append(statements, insert)
		}
		Exec(t, to, strings.Join(statements, ";"))
	}
}
