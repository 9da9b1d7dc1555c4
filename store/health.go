package store

import (
	"context"
	"errors"
	"path/filepath"
	"strings"

	"golang.org/x/sys/unix"
)

// submissionRoom is about what storing and judging a large submission writes.
const submissionRoom = 256 << 10

// TryWrite commits a change that leaves nothing behind, to learn whether writes work. After one has
// been refused for lack of space it needs a submission's room, since a small write may still fit.
func (s *Store) TryWrite(ctx context.Context) error {
	size := 1
	if s.wasFull.Load() {
		size = submissionRoom
	}
	err := s.write(ctx, func(t *txn) error {
		if err := t.exec(`INSERT INTO settings VALUES ('trial', ?)`, strings.Repeat("x", size)); err != nil {
			return err
		}
		return t.exec(`DELETE FROM settings WHERE name = 'trial'`)
	})
	if err == nil && size == submissionRoom {
		s.wasFull.Store(false)
	}
	return err
}

// noteFull remembers a write that found no space.
func (s *Store) noteFull(err error) {
	if errors.Is(explain(err), ErrDiskFull) {
		s.wasFull.Store(true)
	}
}

// FreeSpace is how many bytes are left on the database's disk.
func (s *Store) FreeSpace() (uint64, error) {
	var disk unix.Statfs_t
	if err := unix.Statfs(filepath.Dir(s.path), &disk); err != nil {
		return 0, failed(err)
	}
	if disk.Blocks == 0 {
		return 0, failed(errors.New("the file system does not tell its size"))
	}
	return disk.Bavail * uint64(disk.Bsize), nil
}
