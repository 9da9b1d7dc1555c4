package model

import (
	"time"
)

// Scores are the lowest scores among some solutions. Golf and Chars are 0 if there is none.
type Scores struct {
	Golf, Chars int
	// Steps means nothing unless HasSteps is set.
	Steps    int64
	HasSteps bool
}

// A Solve is a user's record on a problem that they have solved.
type Solve struct {
	SolvedAt time.Time
	// Unlocked says that the user may read others' solutions.
	Unlocked bool
	// Best leaves out withdrawn solutions.
	Best Scores
	// RankedGolf is the best golf that counts on the boards, or 0. It leaves out copies too, and
	// all of a suspended user's or the author's solutions.
	RankedGolf int
	// GolfPoints and OverallPoints are what the problem adds to those boards.
	GolfPoints, OverallPoints int
}

// Progress is how far a user has come with a problem.
type Progress int

// The stages of Progress.
const (
	Unsolved Progress = iota
	// Solved counts on the leaderboards, but the compiler has yet to confirm it.
	Solved
	// Unlocked opens others' solutions and comments.
	Unlocked
)

// ProblemStats is what the site's users have made of a problem.
type ProblemStats struct {
	Solvers int
	// Difficulty is the community's if it has one, and otherwise the author's.
	Difficulty string
	// ByCommunity says that Difficulty comes from votes.
	ByCommunity bool
	// AddedAt is when this server first offered the problem to everyone.
	AddedAt time.Time
}

// A Metric is a score of a solution. Lower is better.
type Metric string

// The metrics.
const (
	Golf  Metric = "golf"
	Chars Metric = "chars"
	Steps Metric = "steps"
)

// A ScoreCount says how many solvers have a score as their best.
type ScoreCount struct {
	Score   int64
	Solvers int
}

// HistogramScore returns the entry of a histogram under which a score counts:
// itself below 100, and otherwise its first two digits. That bounds a
// histogram's length however many solvers there are.
func HistogramScore(score int64) int64 {
	unit := int64(1)
	for score/unit >= 100 {
		unit *= 10
	}
	return score / unit * unit
}

// ProblemInfo is what rankings and rejudging need to know about a problem.
type ProblemInfo struct {
	Slug       string
	Version    string
	Difficulty string
}
