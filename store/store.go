// Package store keeps everything that the site remembers in one SQLite
// database. All of the project's SQL lives here.
//
// Writes go through a single connection, one transaction at a time, and are on
// disk when they return. Reads use a pool and never wait for a write.
//
// It holds no rules for users: the types and formulas are the model's, and a rule that must be
// checked inside a transaction fails with one of the model's errors, for a service to word.
// Every error names the method that failed, so compare errors with errors.Is and errors.As.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"
)

const (
	maxReaders = 8

	// The timeout covers other processes, such as judge user, that write while the server runs.
	commonSettings = "_busy_timeout=30000&_foreign_keys=on&_stmt_cache_size=128"
	writerSettings = commonSettings + "&_journal_mode=WAL&_txlock=immediate&_synchronous="
	readerSettings = commonSettings + "&_query_only=on"
)

// Options adjust Open. The zero value suits a server.
type Options struct {
	// Now is the clock; nil means time.Now.
	Now func() time.Time
	// MustExist refuses to create the database, so that a mistyped path is an error.
	MustExist bool
	// NoSync does not wait for the disk. It is for tests and throwaway data.
	NoSync bool
}

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	path    string
	writer  *sql.DB
	readers *sql.DB
	now     func() time.Time
	// wasFull says that a write has found no space, and TryWrite none since. The copies that ActingAs makes share it.
	wasFull *atomic.Bool
	// synchronous is the writer's usual setting of that name.
	synchronous string
	// actorID is set by ActingAs.
	actorID  int64
	repricer repricer
}

// Open opens or creates the database at path and brings its schema up to date.
func Open(ctx context.Context, path string, opts Options) (*Store, error) {
	s, err := open(ctx, path, opts)
	if err != nil {
		return nil, fmt.Errorf("open database %s: %w", path, explain(err))
	}
	return s, nil
}

func open(ctx context.Context, path string, opts Options) (*Store, error) {
	path, err := prepareFile(path, opts.MustExist)
	if err != nil {
		return nil, err
	}
	s := &Store{path: path, now: opts.Now, wasFull: new(atomic.Bool)}
	if s.now == nil {
		s.now = time.Now
	}
	s.synchronous = "FULL"
	if opts.NoSync {
		s.synchronous = "OFF"
	}
	s.writer, s.readers = connect(path, writerSettings+s.synchronous, 1), connect(path, readerSettings, maxReaders)
	defer lockFolder(filepath.Dir(path))()
	if err := migrate(ctx, s.writer); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	s.startRepricer(context.WithoutCancel(ctx))
	return s, nil
}

// prepareFile returns the database's absolute path. It creates a missing file
// itself, because SQLite would make it readable by everyone and is vague about
// why it cannot.
func prepareFile(path string, mustExist bool) (string, error) {
	if path == "" {
		return "", errors.New("the path is empty")
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	// An existing file is never opened here: closing it would drop this process's SQLite locks.
	switch info, err := os.Stat(path); {
	case err == nil && info.IsDir():
		return "", errors.New("it is a folder, not a file")
	case err == nil:
		return path, nil
	case mustExist || !errors.Is(err, os.ErrNotExist):
		return "", errors.Unwrap(err)
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return "", errors.Unwrap(err)
	}
	return path, file.Close()
}

// Close waits for running queries and closes the database.
func (s *Store) Close() error {
	s.repricer.close()
	// The writer goes last, so that it folds the write-ahead log into the main file.
	return failed(errors.Join(s.readers.Close(), s.writer.Close()))
}

// Now reads the store's clock, at the precision that the database keeps.
func (s *Store) Now() time.Time { return fromMillis(s.now().UnixMilli()) }

// fromMillis converts a stored time. Every time is kept as Unix milliseconds.
func fromMillis(ms int64) time.Time { return time.UnixMilli(ms).UTC() }
