package community

import (
	"context"
	"slices"

	"github.com/fore-judge/fore/internal/problem/spec"
)

// Challenged counts the cases that a user's challenges have added to a problem.
type Challenged struct {
	Problem *spec.Problem
	Cases   int
}

func (s *Service) challenged(ctx context.Context, userID int64) (all []Challenged, err error) {
	slugs, err := s.store.ChallengedProblems(ctx, userID)
	for _, slug := range slugs {
		if at := slices.IndexFunc(all, func(c Challenged) bool { return c.Problem.Slug == slug }); at >= 0 {
			all[at].Cases++
		} else if problem, served := s.catalog.Get(slug); served {
			all = append(all, Challenged{problem, 1})
		}
	}
	return all, err
}
