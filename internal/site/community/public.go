package community

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Leaderboard returns a page of a board to anyone, and whether there is a further one. viewerID is
// 0 for a guest. It refuses nothing.
func (s *Service) Leaderboard(ctx context.Context, viewerID int64, board model.Board, page model.Page) (rows model.Leaderboard, more bool, err error) {
	rows, err = s.store.Leaderboard(ctx, board, viewerID, page.Offset(), page.Size)
	return rows, page.Offset()+page.Size < rows.Total, err
}

// A NewProblem is a public problem with the time at which this server first offered it, which is
// what is news to its readers.
type NewProblem struct {
	Problem *spec.Problem
	AddedAt time.Time
	// FirstSlug names it whatever its slug, so that a feed reader shows it once.
	FirstSlug string
}

// NewestProblems lists up to limit public problems to anyone, newest first. It refuses nothing.
func (s *Service) NewestProblems(ctx context.Context, limit int) ([]NewProblem, error) {
	stats, err := s.store.ProblemStats(ctx)
	if err != nil {
		return nil, err
	}
	var all []NewProblem
	now := s.store.Now()
	for _, p := range s.catalog.All() {
		all = append(all, NewProblem{Problem: p, AddedAt: cmp.Or(stats[p.Slug].AddedAt, now)})
	}
	slices.SortStableFunc(all, func(a, b NewProblem) int {
		return cmp.Or(b.AddedAt.Compare(a.AddedAt), b.Problem.Added.Compare(a.Problem.Added))
	})
	newest := all[:min(len(all), limit)]
	for i, p := range newest {
		if newest[i].FirstSlug, err = s.store.FirstSlug(ctx, p.Problem.Slug); err != nil {
			return nil, err
		}
	}
	return newest, nil
}
