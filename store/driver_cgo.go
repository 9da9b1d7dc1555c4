//go:build cgo

package store

import (
	"errors"
	"slices"
	"syscall"

	"github.com/mattn/go-sqlite3"
)

func isDiskFull(err error) bool {
	var e sqlite3.Error
	return errors.As(err, &e) &&
		(e.Code == sqlite3.ErrFull || slices.Contains([]syscall.Errno{syscall.ENOSPC, syscall.EDQUOT, syscall.EFBIG}, e.SystemErrno))
}

// isDuplicate reports whether err is a breach of a unique index or primary key.
func isDuplicate(err error) bool {
	var e sqlite3.Error
	return errors.As(err, &e) &&
		(e.ExtendedCode == sqlite3.ErrConstraintUnique || e.ExtendedCode == sqlite3.ErrConstraintPrimaryKey)
}
