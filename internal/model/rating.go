package model

import (
	"github.com/fore-judge/fore/internal/problem/spec"
)

// DifficultyQuorum is how many votes it takes for the community's difficulty to replace the author's.
const DifficultyQuorum = 5

// Rating is a solver's opinion of a problem. Zero fields are votes not cast.
type Rating struct {
	Problem string
	// Quality is from 1 to 5.
	Quality    int
	Difficulty spec.Difficulty
}

// RatingSummary adds up the ratings of a problem, without those of suspended users.
type RatingSummary struct {
	QualityVotes int
	MeanQuality  float64
	// Difficulties counts the votes for each difficulty.
	Difficulties map[spec.Difficulty]int
}

// DifficultyVotes is how many have voted on the difficulty.
func (r RatingSummary) DifficultyVotes() (votes int) {
	for _, n := range r.Difficulties {
		votes += n
	}
	return votes
}

// Difficulty is the median vote, or the easier of the middle two. Without a quorum it is empty.
func (r RatingSummary) Difficulty() spec.Difficulty {
	votes, passed := r.DifficultyVotes(), 0
	for _, level := range spec.Difficulties() {
		if passed += r.Difficulties[level]; votes >= DifficultyQuorum && 2*passed >= votes {
			return level
		}
	}
	return ""
}

// RatingChange sets the votes that are not nil. A zero value takes a vote back.
type RatingChange struct {
	Quality    *int
	Difficulty *spec.Difficulty
}
