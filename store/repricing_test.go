package store

import (
	"fmt"
	"testing"
)

// stepByHand stops the background work, and makes every repricing take several steps.
func (c *contest) stepByHand() {
	c.repricer.close()
	c.repricer.limits = repricingLimits{atOnce: 1, step: 2}
}

func (c *contest) owed() []string {
	c.t.Helper()
	owed, err := c.owedRepricings(c.t.Context())
	c.ok(err)
	return owed
}

func (c *contest) step(problem string) {
	c.t.Helper()
	c.ok(c.write(c.t.Context(), func(t *txn) error { return t.repriceStep(problem) }))
}

func (c *contest) expectGolfPoints(why string, userID int64, want int) {
	c.t.Helper()
	solves, err := c.Solves(c.t.Context(), userID)
	if got := solves["dice"].GolfPoints; err != nil || got != want {
		c.t.Errorf("%s: user %d has %d golf points, want %d: %v", why, userID, got, want, err)
	}
}

// newCrowdedContest has all its users solve dice with a golf score of 100.
func newCrowdedContest(t *testing.T, users int64) *contest {
	c := newContest(t, int(users))
	for id := range users {
		c.submit(id+1, "dice", confirmedReport("long", 100, 1))
	}
	return c
}

func TestRepricingInStepsEqualsARecomputation(t *testing.T) {
	for seed := range uint64(6) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			r := newRankingTrial(t, seed)
			r.stepByHand()
			actions := []func(){r.solveAtRandom, r.solveAtRandom, r.rejudgeAtRandom, r.voteAtRandom, r.withdrawAtRandom, r.changeUser, r.changeProblems}
			r.solveAtRandom()
			steps := 0
			for turn := range 160 {
				r.observe()
				oneOf(r.random, actions)()
				if owed := r.owed(); len(owed) > 0 {
					r.step(oneOf(r.random, owed))
					steps++
				}
				if turn%10 == 9 {
					r.ok(r.finishRepricing(t.Context()))
					r.compareBoards()
				}
			}
			if steps == 0 {
				t.Error("no repricing took steps")
			}
		})
	}
}

func TestARepricingThatWasCutOffEndsAfterARestart(t *testing.T) {
	c := newCrowdedContest(t, 6)
	c.stepByHand()
	c.submit(6, "dice", confirmedReport("short", 50, 1))
	c.step("dice")
	c.expectGolfPoints("the record's holder", 6, 1000)
	c.expectGolfPoints("after a step", 2, 500)
	c.expectGolfPoints("before their step", 5, 1000)
	c.ok(c.Close())

	var err error
	c.Store, err = Open(t.Context(), c.path, Options{NoSync: true})
	c.ok(err)
	c.ok(c.AwaitRepricing(t.Context()))
	c.expectGolfPoints("after the restart", 5, 500)
}

func TestRecordsWithoutEndStillReachTheLastUser(t *testing.T) {
	c := newCrowdedContest(t, 6)
	c.stepByHand()
	for _, golf := range []int{50, 40, 30} {
		c.submit(1, "dice", confirmedReport(fmt.Sprint(golf), golf, 1))
		c.step("dice")
	}
	c.expectGolfPoints("in the first pass", 6, 300)
	c.ok(c.finishRepricing(t.Context()))
	c.expectGolfPoints("in the second", 2, 300)
}

func TestASmallProblemIsRepricedAtOnceAndALargeOneSoon(t *testing.T) {
	last := int64(usualRepricing.atOnce)
	c := newCrowdedContest(t, last)
	c.submit(1, "dice", confirmedReport("short", 50, 1))
	c.expectGolfPoints("with the record", last, 500)

	user, err := c.CreateUser(t.Context(), NewUser{Name: "late", NameKey: "late"})
	c.ok(err)
	c.submit(user.ID, "dice", confirmedReport("shorter", 25, 1))
	c.ok(c.AwaitRepricing(t.Context()))
	c.expectGolfPoints("afterwards", last, 250)
}
