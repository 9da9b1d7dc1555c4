package model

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
