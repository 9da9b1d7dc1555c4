package store

import (
	"context"
	"errors"
	"path/filepath"
	"testing"
)

func TestOnlyARepeatableWriteSkipsTheWaitForTheDisk(t *testing.T) {
	s, err := Open(t.Context(), filepath.Join(t.TempDir(), "judge.db"), Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	const normal, full = 1, 2
	setting := func(ctx context.Context, outcome error) (level int) {
		err := s.write(ctx, func(tx *txn) error { return errors.Join(tx.row(`PRAGMA synchronous`).Scan(&level), outcome) })
		if !errors.Is(err, outcome) {
			t.Fatal(err)
		}
		return level
	}
	for _, outcome := range []error{nil, ErrNotFound, nil} {
		if got := setting(repeatable(t.Context()), outcome); got != normal {
			t.Errorf("a repeatable write has synchronous = %d", got)
		}
		if got := setting(t.Context(), nil); got != full {
			t.Errorf("the write after it has synchronous = %d", got)
		}
	}
}
