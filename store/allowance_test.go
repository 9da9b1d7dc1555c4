package store

import (
	"errors"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/problem/spec"
)

func TestAUserCanRepriceACrowdOnlyAFewTimes(t *testing.T) {
	c, ctx := newContest(t, manySolvers), t.Context()
	var ordinary Outcome
	for id := range int64(manySolvers) {
		ordinary = c.submit(id+1, "dice", confirmedReport("long", 50, 1))
	}
	record := c.submit(1, "dice", confirmedReport("short", 10, 1))
	lonely := c.submit(1, "doors", confirmedReport("short", 10, 1))
	vote := func(userID int64, level spec.Difficulty) error {
		return c.Rate(ctx, userID, "dice", RatingChange{Difficulty: &level})
	}
	for id := range int64(DifficultyQuorum - 1) {
		c.ok(vote(id+3, spec.Hard))
	}

	for name, change := range map[string]func(on bool) error{
		"withdrawing a record": func(on bool) error { return c.WithdrawSolution(ctx, 1, record.ID, on) },
		"the deciding vote":    func(on bool) error { return vote(2, map[bool]spec.Difficulty{true: spec.Hard}[on]) },
	} {
		for i := range repricingsPerHour {
			c.ok(change(i%2 == 0))
		}
		before := c.standingOf(manySolvers)
		refusal, ok := errors.AsType[*fault.Error](change(true))
		if !ok || refusal.Code != fault.RateLimited || c.standingOf(manySolvers) != before {
			t.Fatalf("%s once too often: %v, and %+v became %+v", name, refusal, before, c.standingOf(manySolvers))
		}
		c.clock = c.clock.Add(refusal.RetryAfter + time.Millisecond)
		c.ok(change(true))
		if c.standingOf(manySolvers) == before {
			t.Errorf("%s after the wait changed nothing", name)
		}
	}

	// What is cheap stays free.
	for i := range 2 * repricingsPerHour {
		c.ok(c.WithdrawSolution(ctx, 1, lonely.ID, i%2 == 0))
		c.ok(c.WithdrawSolution(ctx, manySolvers, ordinary.ID, i%2 == 0))
	}
}
