package kind

import (
	"slices"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Groups keeps count of a problem's groups of tests, by their indexes, while a
// submission is run. A group has passed until it is failed.
//
// A Solution needs it only where some groups can pass and others fail. If its
// report has no groups, the grader gives every one the report's verdict.
type Groups []model.Group

// NewGroups gives every group of a problem the same verdict.
func NewGroups(p *spec.Problem, verdict model.Verdict) Groups {
	groups := make(Groups, len(p.Groups))
	for i, g := range p.Groups {
		groups[i] = model.Group{Name: g.Name, Weight: g.Weight, Verdict: verdict}
	}
	return groups
}

// Fail gives a verdict to those of the groups that have not failed already.
func (g Groups) Fail(indexes []int, verdict model.Verdict) {
	for _, i := range indexes {
		if g[i].Verdict == model.Accepted {
			g[i].Verdict = verdict
		}
	}
}

// AnyPassing reports whether a test in these groups can still make a difference.
func (g Groups) AnyPassing(indexes []int) bool {
	return slices.ContainsFunc(indexes, func(i int) bool { return g[i].Verdict == model.Accepted })
}
