package site

import (
	"time"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/community"
	"github.com/fore-judge/fore/store"
)

// Problem returns the problem that the route's :slug names, if the caller may see it.
func (s *Site) Problem(c echo.Context) (*spec.Problem, error) {
	return s.Access.Problem(c.Request().Context(), User(c), Param(c, "slug"))
}

// Clubhouse opens the solutions and comments of the route's :slug, if the caller may read them.
func (s *Site) Clubhouse(c echo.Context) (*community.Clubhouse, error) {
	problem, err := s.Problem(c)
	if err != nil {
		return nil, err
	}
	return s.Community.Enter(c.Request().Context(), User(c), problem, patience(c))
}

// Solution returns the solution that the route's :id names, if the caller may read it.
func (s *Site) Solution(c echo.Context) (*community.Clubhouse, store.Solution, error) {
	id, err := ID(c, "id")
	if err != nil {
		return nil, store.Solution{}, err
	}
	return s.Community.EnterAt(c.Request().Context(), User(c), id, patience(c))
}

// patience is how long a request may wait for the compiler to confirm an
// acceptance. A person is soon told what is happening; a script would rather wait.
func patience(c echo.Context) time.Duration {
	if IsAPI(c) {
		return 45 * time.Second
	}
	return 5 * time.Second
}

// Selection reads which solutions the query asks for.
func Selection(c echo.Context) (which community.Selection, err error) {
	if which.Order, err = store.ParseSolutionOrder(c.QueryParam("sort")); err != nil {
		return which, err
	}
	from, err := Choice(c, "from", "everyone", "following")
	which.Followed = from == "following"
	return which, err
}

// Submission returns the submission that the route's :id names, if it is the caller's own.
func (s *Site) Submission(c echo.Context) (store.Submission, error) {
	id, err := ID(c, "id")
	if err != nil {
		return store.Submission{}, err
	}
	submission, err := s.Store.Submission(c.Request().Context(), id)
	if err == nil && submission.UserID != UserID(c) {
		return store.Submission{}, store.ErrNotFound
	}
	return submission, err
}

// Proposal returns the proposal that the route's :id names, if the logged-in caller may see it.
func (s *Site) Proposal(c echo.Context) (store.Proposal, error) {
	id, err := ID(c, "id")
	if err != nil {
		return store.Proposal{}, err
	}
	return s.Proposals.Get(c.Request().Context(), User(c), id)
}
