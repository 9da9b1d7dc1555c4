package store

import (
	"database/sql"
	"errors"
	"fmt"
	"go/token"
	"runtime"
	"strings"

	"github.com/fore-judge/fore/internal/model"
)

var (
	// ErrNotFound means that a query worked and the thing is not there.
	ErrNotFound = model.ErrNotFound
	// ErrDiskFull means that a write was rolled back for lack of space.
	ErrDiskFull = errors.New("the database's disk is full, so nothing was saved")
	// ErrNewerSchema means that a later version of the program has upgraded the database.
	ErrNewerSchema = errors.New("it was written by a newer version of judge")
)

// explain turns the driver's errors into this package's.
func explain(err error) error {
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return ErrNotFound
	case isDiskFull(err) && !errors.Is(err, ErrDiskFull):
		return fmt.Errorf("%w: %w", ErrDiskFull, err)
	}
	return err
}

// failed names the operation in an error: the exported function or method of this package that
// is running. The name comes from the stack, so that none can be forgotten or go stale.
func failed(err error) error {
	if err == nil {
		return nil
	}
	var stack [8]uintptr
	frames := runtime.CallersFrames(stack[:runtime.Callers(2, stack[:])])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if name := frame.Function[strings.LastIndex(frame.Function, ".")+1:]; token.IsExported(name) {
			return fmt.Errorf("store.%s: %w", name, explain(err))
		}
	}
	return explain(err)
}
