package store

import (
	"database/sql"
	"errors"
	"fmt"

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
