// Package weekly features one public problem each week, with a board of that week's solutions.
package weekly

import (
	"context"
	"errors"
	"slices"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/par"
	"github.com/fore-judge/fore/store"
)

// Service shows the weeks to anyone. A viewerID is 0 for a guest.
type Service struct {
	store   *store.Store
	catalog *catalog.Catalog
	pars    *par.Service
}

// New returns the service over a site's data.
func New(db *store.Store, problems *catalog.Catalog, pars *par.Service) *Service {
	return &Service{store: db, catalog: problems, pars: pars}
}

// A Hole is a week's problem.
type Hole struct {
	model.FeaturedHole
	Spec *spec.Problem
	// Par is 0 if it has none.
	Par int
	// Running says that the week is not over.
	Running bool
}

// A Board is a Hole with one page of its board.
type Board struct {
	Hole
	model.WeekBoard
}

// ThisWeek is the week that is running.
func (s *Service) ThisWeek() model.Week { return model.WeekOf(s.store.Now()) }

// Board returns a page of a week's board. The running week gets its hole when it is first asked for.
// It fails with model.ErrNotFound for a week that has none, or whose problem has been removed.
func (s *Service) Board(ctx context.Context, viewerID int64, week model.Week, page model.Page) (board Board, err error) {
	find := s.store.FeaturedHole
	if week == s.ThisWeek() {
		find = s.runningHole
	}
	featured, err := find(ctx, week)
	if err != nil {
		return board, err
	}
	if board.Hole = s.describe(ctx, featured); board.Spec == nil {
		return Board{}, model.ErrNotFound
	}
	board.WeekBoard, err = s.store.WeekBoard(ctx, featured.ID, viewerID, page)
	return board, err
}

// Holes lists the running week and those before it, newest first, with their leaders. It refuses nothing.
func (s *Service) Holes(ctx context.Context, page model.Page) (model.List[Hole], error) {
	week := s.ThisWeek()
	if _, err := s.runningHole(ctx, week); err != nil && !errors.Is(err, model.ErrNotFound) {
		return model.List[Hole]{}, err
	}
	featured, err := model.Fetch(page, func(offset, limit int) ([]model.FeaturedHole, error) {
		return s.store.FeaturedHoles(ctx, week, offset, limit)
	})
	holes := model.List[Hole]{More: featured.More}
	for _, f := range featured.Items {
		holes.Items = append(holes.Items, s.describe(ctx, f))
	}
	holes.Items = slices.DeleteFunc(holes.Items, func(h Hole) bool { return h.Spec == nil })
	return holes, err
}

// IsFeatured reports whether a problem has been chosen for the running week. It refuses nothing.
func (s *Service) IsFeatured(ctx context.Context, slug string) (bool, error) {
	hole, err := s.store.FeaturedHole(ctx, s.ThisWeek())
	if errors.Is(err, model.ErrNotFound) {
		return false, nil
	}
	return err == nil && hole.Problem == slug, err
}

// describe gives no Spec in the moment between a change to the catalog and the store's hearing of it.
func (s *Service) describe(ctx context.Context, featured model.FeaturedHole) Hole {
	problem, ok := s.catalog.Get(featured.Problem)
	if !ok {
		return Hole{}
	}
	return Hole{FeaturedHole: featured, Spec: problem, Par: s.pars.Of(ctx, problem), Running: featured.Week == s.ThisWeek()}
}
