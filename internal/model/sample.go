package model

import (
	"fmt"
)

// A Sample describes made-up users and submissions, for measuring the site at scale.
type Sample struct {
	Users, Submissions int
	// Problems become the public ones. The first is the most popular.
	Problems []ProblemInfo
	Seed     uint64
}

// SampleUserName returns the name of the sample's user whose ID is n, counting from 1.
func SampleUserName(n int) string { return fmt.Sprintf("golfer%d", n) }
