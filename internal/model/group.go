package model

import (
	"fmt"
	"math"

	"github.com/fore-judge/fore/internal/base/words"
)

// Group is the outcome of a named group of tests.
type Group struct {
	Name   string  `json:"name"`
	Weight float64 `json:"weight"`
	// Verdict is that of the first test of the group to fail, or else Accepted.
	Verdict Verdict `json:"verdict"`
}

// SetGroups records how the groups went, and the share that this earns.
func (r *Result) SetGroups(groups []Group) {
	var earned, total float64
	for _, g := range groups {
		total += g.Weight
		if g.Verdict == Accepted {
			earned += g.Weight
		}
	}
	if total > 0 {
		r.Groups, r.Share = groups, new(earned/total)
	}
}

// Credit says in a sentence how much the groups have earned, or nothing if there are none.
func (r Result) Credit() string {
	if r.Share == nil {
		return ""
	}
	passed := 0
	for _, g := range r.Groups {
		if g.Verdict == Accepted {
			passed++
		}
	}
	return fmt.Sprintf("%d of %s passed, for %s of the credit.", passed, words.Count(len(r.Groups), "group"), percent(*r.Share))
}

// Worth gives a group's share of the credit, such as "25%".
func (r Result) Worth(group Group) string {
	total := 0.0
	for _, g := range r.Groups {
		total += g.Weight
	}
	return percent(group.Weight / total)
}

// percent never rounds a part up to the whole, or down to nothing.
func percent(share float64) string {
	tenths := math.Round(share * 1000)
	if 0 < share && share < 1 {
		tenths = max(1, min(tenths, 999))
	}
	return fmt.Sprintf("%g%%", tenths/10)
}
