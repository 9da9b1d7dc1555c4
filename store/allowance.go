package store

import (
	"context"
	"fmt"
	"math"
	"strconv"
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
)

// Repricing all of a problem's solvers holds up every other write. A user can
// cause it at will by withdrawing a record or changing a deciding vote, so they
// get only a few such changes, on problems with enough solvers for it to matter.
const (
	repricingsPerHour = 6
	manySolvers       = 200
)

// writeAs is write for a change that the user could undo and redo without end.
func (s *Store) writeAs(ctx context.Context, userID int64, fn func(*txn) error) error {
	return s.write(ctx, func(t *txn) error {
		t.spendRepricing = func() time.Duration { return s.repricings.Take(strconv.FormatInt(userID, 10), t.now) }
		return fn(t)
	})
}

// allowRepricing refuses to reprice a much solved problem for a user who has spent their allowance.
func (t *txn) allowRepricing(problem string) error {
	if t.spendRepricing == nil {
		return nil
	}
	solvers, err := column[int](t.row(`SELECT solvers FROM problems WHERE slug = ?`, problem))
	if err != nil || solvers < manySolvers {
		return err
	}
	wait := t.spendRepricing()
	if wait == 0 {
		return nil
	}
	return &fault.Error{
		Code:       fault.RateLimited,
		Message:    fmt.Sprintf("That would change every solver's points, as you have just done several times. Try again in %.0f min.", math.Ceil(wait.Minutes())),
		RetryAfter: wait,
	}
}
