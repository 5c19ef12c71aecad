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
	"time"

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
	writing      *semaphore.Weighted
	onUnreadable func(context.Context, UnreadableRow)
}

// Open connects to a postgres:// URL, or opens or creates a SQLite file, and brings its schema up to date.
// It refuses a database that a newer Flowmedic has written.
func Open(ctx context.Context, database string) (*Store, error) {
	if strings.HasPrefix(database, "postgres://") || strings.HasPrefix(database, "postgresql://") {
		return open(ctx, "pgx", database, connections)
	}
	// Made here so that only its owner can read it, and so that a bad path gets the system's own error.
	file, err := os.OpenFile(database, os.O_RDWR|os.O_CREATE, 0o600)
	if err == nil {
		err = file.Close()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open the database: %w", err)
	}
	// A notification is acknowledged once it is committed, so a commit must survive a power cut.
	const options = "?_txlock=immediate&_pragma=busy_timeout(5000)&_pragma=journal_mode(wal)" +
		"&_pragma=synchronous(full)&_pragma=foreign_keys(1)"
	return open(ctx, "sqlite", "file:"+url.PathEscape(database)+options, connections)
}

// OpenInMemory opens an empty database that is gone once closed.
func OpenInMemory(ctx context.Context) (*Store, error) {
	// A second connection would get a database of its own.
	return open(ctx, "sqlite", ":memory:?_pragma=foreign_keys(1)", 1)
}

func open(ctx context.Context, driver, source string, connections int) (*Store, error) {
	db, err := sql.Open(driver, source)
	if err != nil {
		return nil, fmt.Errorf("cannot open the database: %w", err)
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	s := &Store{db: db, postgres: driver == "pgx", writing: semaphore.NewWeighted(1)}
	if err := s.migrate(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open the database: %w", err), db.Close())
	}
	return s, nil
}

// migrate brings the schema up to date. It returns an error if the stored schema is newer than this program's.
func (s *Store) migrate(ctx context.Context) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return fmt.Errorf("read the migrations: %w", err)
	}
	const (
		conversionVersion           = 3 // the migration that is Go, and has no SQL file
		lockRetrySeconds, lockTries = 1, 300
		migrationTries              = 3
	)
	dialect, options := goose.DialectSQLite3, []goose.ProviderOption{
		goose.WithDisableGlobalRegistry(true),
		goose.WithGoMigrations(goose.NewGoMigration(conversionVersion, &goose.GoFunc{RunTx: convertSchema1}, nil)),
	}
	if s.postgres {
		locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(lockRetrySeconds, lockTries))
		if err != nil {
			return fmt.Errorf("prepare the migration lock: %w", err)
		}
		dialect, options = goose.DialectPostgres, append(options, goose.WithSessionLocker(locker))
	}
	provider, err := goose.NewProvider(dialect, s.db, files, options...)
	if err != nil {
		return fmt.Errorf("read the migrations: %w", err)
	}
	// SQLite has no lock for this, but a migration is one transaction: the loser of a race finds it done on a retry.
	up := func() ([]*goose.MigrationResult, error) { return provider.Up(ctx) }
	if _, err := backoff.Retry(ctx, up, backoff.WithMaxTries(migrationTries)); err != nil {
		return fmt.Errorf("bring its schema up to date: %w", err)
	}
	stored, known, err := provider.GetVersions(ctx)
	if err != nil {
		return fmt.Errorf("read its schema's version: %w", err)
	}
	if stored > known {
		return fmt.Errorf("its schema is version %d, but this Flowmedic knows only up to %d: run a newer one",
			stored, known)
	}
	return nil
}

// CheckWritable commits a small change. A database that is full, locked or read-only still answers reads.
// Any replica may call it.
func (s *Store) CheckWritable(ctx context.Context, now time.Time) error {
	return s.write(ctx, "write to the database", func(tx *Tx) {
		Fact[time.Time]{"health", "last-write"}.Put(tx, now, now)
	})
}

// Close closes the database.
func (s *Store) Close() error {
	if err := s.db.Close(); err != nil {
		return fmt.Errorf("close the database: %w", err)
	}
	return nil
}
