// Package community holds the rules for what users do among each other:
// reading and voting on solutions, commenting, rating, following and
// moderating. Pages and the API both go through it.
package community

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/access"
	"github.com/fore-judge/fore/internal/site/account"
	"github.com/fore-judge/fore/internal/site/par"
	"github.com/fore-judge/fore/store"
)

// Service holds the community's rules. In its methods a nil user is a guest, and one that is for
// users or moderators refuses a guest as Unauthorized.
type Service struct {
	store    *store.Store
	catalog  *catalog.Catalog
	accounts *account.Service
	access   *access.Rules
	pars     *par.Service
	log      *slog.Logger
}

// New returns the service over a site's data.
func New(db *store.Store, problems *catalog.Catalog, accounts *account.Service, rules *access.Rules, pars *par.Service, log *slog.Logger) *Service {
	return &Service{store: db, catalog: problems, accounts: accounts, access: rules, pars: pars, log: log}
}

// Forum is one solver's view of what others wrote about one problem. Only
// OpenForum makes one, so code that holds one has passed the access rules. Its methods,
// and those of its threads, act for that solver, and refuse nothing unless they say so.
type Forum struct {
	Problem *spec.Problem
	user    *model.User
	service *Service
}

// OpenForum admits a user who may read the problem's solutions, or who may within confirmationWait.
// Anyone else gets Forbidden.
func (s *Service) OpenForum(ctx context.Context, user *model.User, problem *spec.Problem, confirmationWait time.Duration) (*Forum, error) {
	if err := s.access.MayReadSolutions(ctx, user, problem, confirmationWait); err != nil {
		return nil, err
	}
	return &Forum{Problem: problem, user: user, service: s}, nil
}

// OpenForumOf is OpenForum for the problem of one solution, which it also returns. A solution that is
// neither listed nor the user's own is not found.
func (s *Service) OpenForumOf(ctx context.Context, user *model.User, solutionID int64, confirmationWait time.Duration) (*Forum, model.Solution, error) {
	if user == nil {
		return nil, model.Solution{}, access.ErrUnsolved
	}
	solution, err := s.store.Solution(ctx, user.ID, solutionID)
	if err != nil {
		return nil, model.Solution{}, access.Explain(err)
	}
	return s.openAbout(ctx, user, solution, confirmationWait)
}

// OpenThreadOf is OpenForumOf that also finds a solution that is no longer listed, for someone who has
// commented on it. They get it without its code or scores.
func (s *Service) OpenThreadOf(ctx context.Context, user *model.User, solutionID int64, confirmationWait time.Duration) (*Forum, model.Solution, error) {
	forum, solution, err := s.OpenForumOf(ctx, user, solutionID, confirmationWait)
	if !errors.Is(err, model.ErrNotFound) {
		return forum, solution, err
	}
	if solution, err = s.store.DiscussedSolution(ctx, user.ID, solutionID); err != nil {
		return nil, model.Solution{}, err
	}
	return s.openAbout(ctx, user, solution, confirmationWait)
}

func (s *Service) openAbout(ctx context.Context, user *model.User, solution model.Solution, confirmationWait time.Duration) (*Forum, model.Solution, error) {
	problem, err := s.access.Problem(ctx, user, solution.Problem)
	if err != nil {
		return nil, model.Solution{}, err
	}
	forum, err := s.OpenForum(ctx, user, problem, confirmationWait)
	if err != nil {
		return nil, model.Solution{}, err
	}
	return forum, solution, nil
}

// FirstSlug returns the name that the problem keeps whatever its slug.
func (f *Forum) FirstSlug(ctx context.Context) (string, error) {
	return f.service.store.FirstSlug(ctx, f.Problem.Slug)
}
