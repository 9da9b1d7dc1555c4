package store

import (
	"errors"
	"testing"

	"github.com/fore-judge/fore/internal/problem/spec"
)

func TestARefusedRepricingChangesNothing(t *testing.T) {
	c, ctx := newContest(t, DifficultyQuorum), t.Context()
	record := c.submit(1, "dice", confirmedReport("short", 10, 1))
	ordinary := c.submit(2, "dice", confirmedReport("long", 50, 1))
	refusal, asked := errors.New("refused"), 0
	refuse := func(solvers int) error { asked = solvers; return refusal }
	hard := RatingChange{Difficulty: new(spec.Hard)}
	for id := range int64(DifficultyQuorum - 1) {
		c.ok(c.RateIf(ctx, id+2, "dice", hard, refuse))
	}
	before := c.standingOf(2)
	for name, err := range map[string]error{
		"withdrawing a record": c.WithdrawSolutionIf(ctx, 1, record.ID, true, refuse),
		"the deciding vote":    c.RateIf(ctx, 1, "dice", hard, refuse),
	} {
		if !errors.Is(err, refusal) || asked != 2 || c.standingOf(2) != before {
			t.Errorf("%s: %v about %d solvers, and %+v became %+v", name, err, asked, before, c.standingOf(2))
		}
	}
	c.ok(c.WithdrawSolutionIf(ctx, 2, ordinary.ID, true, refuse))
}
