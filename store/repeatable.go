package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
)

type repeatableKey struct{}

// repeatable marks writes that would be made again if a power cut lost them, and so need not
// wait for the disk. They outlast a crash of the process, and reach the disk with the next ordinary write.
func repeatable(ctx context.Context) context.Context {
	return context.WithValue(ctx, repeatableKey{}, true)
}

func isRepeatable(ctx context.Context) bool { return ctx.Value(repeatableKey{}) != nil }

// skipSync holds until the returned function is called.
func (s *Store) skipSync(ctx context.Context, conn *sql.Conn) (restore func()) {
	if s.synchronous != "FULL" {
		return func() {}
	}
	_, _ = conn.ExecContext(ctx, `PRAGMA synchronous = NORMAL`) // Otherwise the write is only slower.
	return func() {
		if _, err := conn.ExecContext(ctx, `PRAGMA synchronous = FULL`); err != nil {
			// No later write may use this connection.
			_ = conn.Raw(func(any) error { return driver.ErrBadConn })
		}
	}
}
