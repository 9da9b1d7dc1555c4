package solving

import (
	"context"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Solves returns the problems that the caller has solved, by slug.
func (s *Service) Solves(ctx context.Context, userID int64) (map[string]model.Solve, error) {
	return s.store.Solves(ctx, userID)
}

// HasSolved reports whether the caller has solved a problem, confirmed or not.
func (s *Service) HasSolved(ctx context.Context, userID int64, slug string) (bool, error) {
	progress, err := s.store.Progress(ctx, userID, slug)
	return progress != model.Unsolved, err
}

// Standing returns the caller's place on each board.
func (s *Service) Standing(ctx context.Context, userID int64) (model.Standing, error) {
	return s.store.Standing(ctx, userID)
}

// ProblemStats returns every public problem's figures by slug, to anyone.
func (s *Service) ProblemStats(ctx context.Context) (map[string]model.ProblemStats, error) {
	return s.store.ProblemStats(ctx)
}

// BestScores returns a problem's records, to anyone who may see the problem.
func (s *Service) BestScores(ctx context.Context, problem *spec.Problem) (model.Scores, error) {
	return s.store.BestScores(ctx, problem.Slug)
}

// NextAfter returns the first public problem after slug that is not among solves, or nil if there
// is none. Anyone may ask.
func (s *Service) NextAfter(slug string, solves map[string]model.Solve) *spec.Problem {
	next, _ := s.catalog.Next(slug, func(slug string) bool { _, ok := solves[slug]; return ok })
	return next
}

// UpNext is NextAfter the latest of the solves, or with none the gentlest problem.
func (s *Service) UpNext(solves map[string]model.Solve) *spec.Problem {
	if len(solves) == 0 {
		return s.catalog.Gentlest()
	}
	latest := ""
	for slug, solve := range solves {
		if solve.SolvedAt.After(solves[latest].SolvedAt) {
			latest = slug
		}
	}
	return s.NextAfter(latest, solves)
}
