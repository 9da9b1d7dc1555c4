package classroom

import (
	"math"

	"github.com/fore-judge/fore/internal/model"
)

// Passed is what code got right though it was not accepted.
type Passed struct {
	// Groups is empty if the problem declares none.
	Groups []model.Group
	// Visible is how many visible tests pass, out of VisibleTests.
	Visible, VisibleTests int
}

// A Credit is a share of a part that code can earn by itself: a group, or else the visible tests.
type Credit struct {
	// Group has no name if the share is that of the visible tests.
	Group model.Group
	// Earned and Worth are before any late penalty.
	Earned, Worth Points
}

// Credits says what each group earns on a part with partial credit, or where the problem has none,
// what its visible tests do. The running sum is what is rounded, so that the amounts add up.
func (p Passed) Credits(part Part) []Credit {
	of := func(share float64) Points { return Points(math.Round(float64(part.Points) * share)) }
	var total, passed float64
	for _, g := range p.Groups {
		total += g.Weight
	}
	if total == 0 {
		if p.VisibleTests == 0 || part.VisibleShare == 0 {
			return nil
		}
		share := float64(part.VisibleShare) / 100
		return []Credit{{Earned: of(share * float64(p.Visible) / float64(p.VisibleTests)), Worth: of(share)}}
	}
	credits := make([]Credit, len(p.Groups))
	for i, g := range p.Groups {
		credits[i] = Credit{Group: g, Worth: of(g.Weight / total)}
		if g.Verdict == model.Accepted {
			earned := of((passed+g.Weight)/total) - of(passed/total)
			credits[i].Earned, credits[i].Worth = earned, earned
			passed += g.Weight
		}
	}
	return credits
}

// worth returns what an attempt earns on a part before any penalty.
func (a Attempt) worth(part Part) (worth Points) {
	switch {
	case a.Outcome == Credited && part.IsWritten():
		return min(a.Mark, part.Points) // the part may have been made smaller since
	case a.Outcome == Credited:
		return part.Points
	case a.Outcome == Failed && part.PartialCredit && a.Passed != nil:
		for _, credit := range a.Passed.Credits(part) {
			worth += credit.Earned
		}
	}
	return worth
}
