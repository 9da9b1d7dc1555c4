package model

import (
	"math"
)

// The terms of the leaderboards' formulas.
//
// On the golf board a problem is worth GolfPoints × best / yours. On the
// overall board it is worth its Weight, plus up to GolfBonus percent of that by
// best / yours for golf, StepsBonus percent by (best + 1) / (yours + 1) for
// steps, and VoteBonus percent by votes / VotesForFullBonus for your most liked
// solution. Each problem's points are rounded to a whole number.
const (
	GolfPoints        = 1000
	GolfBonus         = 25
	StepsBonus        = 15
	VoteBonus         = 10
	VotesForFullBonus = 5
)

// Weight returns what solving a problem is worth on the overall board, before bonuses.
func Weight(difficulty string) int {
	switch difficulty {
	case "hard":
		return 800
	case "medium":
		return 400
	case "easy":
		return 200
	default:
		return 100
	}
}

// Points are what a solve is worth on each board.
type Points struct{ Solved, Golf, Overall int }

// Minus returns the change from q to p.
func (p Points) Minus(q Points) Points {
	return Points{p.Solved - q.Solved, p.Golf - q.Golf, p.Overall - q.Overall}
}

// Pricing is all that a solve's points depend on, besides the solve itself.
type Pricing struct {
	// Weight is 0 for a problem that is not ranked.
	Weight              int
	BestGolf, BestSteps int64
}

// Merits are a solver's best on a problem, among their solutions that are neither copied nor withdrawn.
type Merits struct {
	Golf, Steps       int64
	HasGolf, HasSteps bool
	Votes             int
}

// Points applies the boards' formulas.
func (p Pricing) Points(m Merits) Points {
	if p.Weight == 0 {
		return Points{}
	}
	var golf, steps float64
	if m.HasGolf {
		golf = float64(max(p.BestGolf, 1)) / float64(max(m.Golf, 1))
	}
	if m.HasSteps {
		steps = (float64(p.BestSteps) + 1) / (float64(m.Steps) + 1)
	}
	votes := float64(min(m.Votes, VotesForFullBonus)) / VotesForFullBonus
	percent := 100 + GolfBonus*golf + StepsBonus*steps + VoteBonus*votes
	return Points{
		Solved:  1,
		Golf:    int(math.Round(GolfPoints * golf)),
		Overall: int(math.Round(float64(p.Weight) * percent / 100)),
	}
}
