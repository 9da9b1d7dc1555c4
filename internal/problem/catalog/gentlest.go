package catalog

import (
	"slices"

	"github.com/fore-judge/fore/internal/problem/spec"
)

// Gentlest returns the problem for a newcomer to start with, or nil if there is none. Of the easiest,
// it prefers one that is early in its track, then the first listed.
func (c *Catalog) Gentlest() (gentlest *spec.Problem) {
	var least []int
	for _, track := range c.current.Load().tracks {
		for place, p := range track.Problems {
			effort := []int{slices.Index(spec.Difficulties(), p.Difficulty), place}
			if gentlest == nil || slices.Compare(effort, least) < 0 {
				gentlest, least = p, effort
			}
		}
	}
	return gentlest
}
