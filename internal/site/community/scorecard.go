package community

import (
	"context"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Hole is one line of a scorecard.
type Hole struct {
	Problem *spec.Problem
	Solved  bool
	// Par is 0 if the problem has none, and Golf if the user has no score that counts on the boards.
	Par, Golf int
}

// addScorecards fills in each track's holes and the totals.
func (s *Service) addScorecards(ctx context.Context, p *Profile, solves map[string]model.Solve) {
	listedPar := s.pars.ForList(ctx)
	for i := range p.Tracks {
		track := &p.Tracks[i]
		for _, problem := range track.Problems {
			solve, solved := solves[problem.Slug]
			hole := Hole{Problem: problem, Solved: solved, Golf: solve.RankedGolf}
			if hole.Golf > 0 {
				// The totals depend on this one, so it is worth waiting for.
				hole.Par = s.pars.Of(ctx, problem)
			} else {
				hole.Par = listedPar(problem)
			}
			track.Holes = append(track.Holes, hole)
			track.Round, p.Round = track.Round.With(hole.Golf, hole.Par), p.Round.With(hole.Golf, hole.Par)
		}
	}
}
