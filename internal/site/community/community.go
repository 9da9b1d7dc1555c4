// Package community holds the rules for what users do among each other:
// reading and voting on solutions, commenting, rating, following and
// moderating. Pages and the API both go through it.
package community

import (
	"context"
	"log/slog"
	"time"

	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/access"
	"github.com/fore-judge/fore/internal/site/account"
	"github.com/fore-judge/fore/store"
)

// Service is safe for concurrent use. In its methods a nil user is a guest.
type Service struct {
	store    *store.Store
	catalog  *catalog.Catalog
	accounts *account.Service
	access   *access.Rules
	log      *slog.Logger
}

// New returns the service over a site's data.
func New(db *store.Store, problems *catalog.Catalog, accounts *account.Service, rules *access.Rules, log *slog.Logger) *Service {
	return &Service{store: db, catalog: problems, accounts: accounts, access: rules, log: log}
}

// Clubhouse is one solver's view of what others wrote about one problem. Only
// Enter makes one, so code that holds one has passed the access rules.
type Clubhouse struct {
	Problem *spec.Problem
	user    *store.User
	store   *store.Store
}

// Enter admits a user who may read the problem's solutions, or who may within patience.
func (s *Service) Enter(ctx context.Context, user *store.User, problem *spec.Problem, patience time.Duration) (*Clubhouse, error) {
	if err := s.access.MayReadSolutions(ctx, user, problem, patience); err != nil {
		return nil, err
	}
	return &Clubhouse{Problem: problem, user: user, store: s.store}, nil
}

// EnterAt is Enter for the problem of one solution, which it also returns.
func (s *Service) EnterAt(ctx context.Context, user *store.User, solutionID int64, patience time.Duration) (*Clubhouse, store.Solution, error) {
	if user == nil {
		return nil, store.Solution{}, access.ErrUnsolved
	}
	solution, err := s.store.Solution(ctx, user.ID, solutionID)
	if err != nil {
		return nil, store.Solution{}, err
	}
	problem, err := s.access.Problem(ctx, user, solution.Problem)
	if err != nil {
		return nil, store.Solution{}, err
	}
	club, err := s.Enter(ctx, user, problem, patience)
	if err != nil {
		return nil, store.Solution{}, err
	}
	return club, solution, nil
}
