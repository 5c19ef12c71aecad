// Package store keeps the bot's state in SQLite or PostgreSQL, with one set of SQL for both.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"strings"

	"github.com/cenkalti/backoff/v5"
	_ "github.com/jackc/pgx/v5/stdlib" // registers "pgx"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
	"golang.org/x/sync/semaphore"
	_ "modernc.org/sqlite" // registers "sqlite"
)

//go:embed migrations/*.sql
var migrations embed.FS

const connections = 6

// A Store is an open, migrated database. It is safe for concurrent use.
type Store struct {
	db       *sql.DB
	postgres bool
	// writing queues this process's writers, who would otherwise poll for SQLite's lock or hold every connection.
	writing *semaphore.Weighted
}

// Open connects to a postgres:// URL, or opens or creates a SQLite file, and brings its schema up to date.
// It refuses a database that a newer Flowmedic has written.
func Open(ctx context.Context, database string) (*Store, error) {
	if strings.HasPrefix(database, "postgres://") || strings.HasPrefix(database, "postgresql://") {
		return open(ctx, "pgx", database, connections)
	}
	// Made here so that only its owner can read it, and so that a bad path gets the system's own error.
	file, err := os.OpenFile(database, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	if err := file.Close(); err != nil {
		return nil, err
	}
	// A notification is acknowledged once it is committed, so a commit must survive a power cut.
	return open(ctx, "sqlite", "file:"+url.PathEscape(database)+
		"?_txlock=immediate&_pragma=busy_timeout(5000)&_pragma=journal_mode(wal)&_pragma=synchronous(full)&_pragma=foreign_keys(1)", connections)
}

// OpenInMemory opens an empty database that is gone once closed.
func OpenInMemory(ctx context.Context) (*Store, error) {
	return open(ctx, "sqlite", ":memory:?_pragma=foreign_keys(1)", 1) // a second connection would get a database of its own
}

func open(ctx context.Context, driver, source string, connections int) (*Store, error) {
	db, err := sql.Open(driver, source)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	s := &Store{db: db, postgres: driver == "pgx", writing: semaphore.NewWeighted(1)}
	if err := s.migrate(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open the database: %w", err), db.Close())
	}
	return s, nil
}

func (s *Store) migrate(ctx context.Context) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	dialect, options := goose.DialectSQLite3, []goose.ProviderOption{goose.WithDisableGlobalRegistry(true)}
	if s.postgres {
		locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
		if err != nil {
			return err
		}
		dialect, options = goose.DialectPostgres, append(options, goose.WithSessionLocker(locker))
	}
	provider, err := goose.NewProvider(dialect, s.db, files, options...)
	if err != nil {
		return err
	}
	// SQLite has no lock for this, but a migration is one transaction: whoever loses a race finds it done on trying again.
	_, err = backoff.Retry(ctx, func() ([]*goose.MigrationResult, error) { return provider.Up(ctx) }, backoff.WithMaxTries(3))
	if err != nil {
		return err
	}
	stored, known, err := provider.GetVersions(ctx)
	if err == nil && stored > known {
		return fmt.Errorf("its schema is version %d, but this Flowmedic knows only up to %d: run a newer one", stored, known)
	}
	return err
}

// Ping reports whether the database answers.
func (s *Store) Ping(ctx context.Context) error { return s.db.PingContext(ctx) }

// Close closes the database.
func (s *Store) Close() error { return s.db.Close() }
