// Package storetest gives tests an empty database of each kind.
package storetest

import (
	"context"
	"crypto/rand"
	"database/sql"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
)

// unsynced names the databases whose commits do not wait for the disk. Only a power cut could show the difference.
const unsynced = "unsynced.db"

func init() {
	sqlite.RegisterConnectionHook(func(connection sqlite.ExecQuerierContext, source string) (err error) {
		if strings.Contains(source, unsynced) {
			_, err = connection.ExecContext(context.Background(), "PRAGMA synchronous = off", nil)
		}
		return err
	})
}

// SQLite returns the path of a database that does not exist yet. Only a benchmark's commits wait for the disk.
func SQLite(t testing.TB) string {
	if _, isBenchmark := t.(*testing.B); isBenchmark {
		return filepath.Join(t.TempDir(), "flowmedic.db")
	}
	return filepath.Join(t.TempDir(), unsynced)
}

// Postgres returns the URL of an empty database on the server that FLOWMEDIC_TEST_POSTGRES names, and skips the test
// without one.
func Postgres(t testing.TB) string {
	server := os.Getenv("FLOWMEDIC_TEST_POSTGRES")
	if server == "" {
		t.Skip("FLOWMEDIC_TEST_POSTGRES is not set")
	}
	address, err := url.Parse(server)
	if err != nil {
		t.Fatal(err)
	}
	name := "test_" + strings.ToLower(rand.Text())
	Exec(t, server, "CREATE DATABASE "+name)
	t.Cleanup(func() { Exec(t, server, "DROP DATABASE "+name+" WITH (FORCE)") })
	address.Path = name
	return address.String()
}

// Each runs a test once for each kind of database.
func Each(t *testing.T, test func(t *testing.T, database string)) {
	t.Run("sqlite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, Postgres(t)) })
}

// Exec runs SQL on a database behind the store's back. The caller imports the store, and so the drivers.
func Exec(t testing.TB, database, statements string) {
	t.Helper()
	db, _ := connect(t, database)
	defer db.Close()
	if _, err := db.Exec(statements); err != nil {
		t.Fatal(err)
	}
}

// MigrateTo gives an empty database an earlier schema, from a folder of migrations.
func MigrateTo(t testing.TB, database, folder string, version int64) {
	t.Helper()
	db, dialect := connect(t, database)
	defer db.Close()
	provider, err := goose.NewProvider(dialect, db, os.DirFS(folder), goose.WithDisableGlobalRegistry(true))
	if err == nil {
		_, err = provider.UpTo(t.Context(), version)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func connect(t testing.TB, database string) (*sql.DB, goose.Dialect) {
	t.Helper()
	driver, source, dialect := "sqlite", "file:"+url.PathEscape(database)+"?_pragma=busy_timeout(5000)",
		goose.DialectSQLite3
	if strings.HasPrefix(database, "postgres") {
		driver, source, dialect = "pgx", database, goose.DialectPostgres
	}
	db, err := sql.Open(driver, source)
	if err != nil {
		t.Fatal(err)
	}
	return db, dialect
}
