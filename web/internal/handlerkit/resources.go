package handlerkit

import (
	"time"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/community"
)

// Problem returns the problem that the route's :slug names, if the caller may see it.
func (k *Kit) Problem(c echo.Context) (*spec.Problem, error) {
	return k.Access.Problem(c.Request().Context(), User(c), Param(c, "slug"))
}

// Forum opens the solutions and comments of the route's :slug, if the caller may read them.
func (k *Kit) Forum(c echo.Context) (*community.Forum, error) {
	problem, err := k.Problem(c)
	if err != nil {
		return nil, err
	}
	return k.Community.OpenForum(c.Request().Context(), User(c), problem, confirmationWait(c))
}

// Solution returns the solution that the route's :id names, if the caller may read it.
func (k *Kit) Solution(c echo.Context) (*community.Forum, model.Solution, error) {
	id, err := ID(c, "id")
	if err != nil {
		return nil, model.Solution{}, err
	}
	return k.Community.OpenForumOf(c.Request().Context(), User(c), id, confirmationWait(c))
}

// DiscussedSolution is Solution for a route about its comments, which can outlast the sharing of its code.
func (k *Kit) DiscussedSolution(c echo.Context) (*community.Forum, model.Solution, error) {
	id, err := ID(c, "id")
	if err != nil {
		return nil, model.Solution{}, err
	}
	return k.Community.OpenThreadOf(c.Request().Context(), User(c), id, confirmationWait(c))
}

// confirmationWait is how long a request may wait for the compiler to confirm an
// acceptance. A person is soon told what is happening; a script would rather wait.
func confirmationWait(c echo.Context) time.Duration {
	if IsAPI(c) {
		return 45 * time.Second
	}
	return 5 * time.Second
}

// Selection reads which solutions the query asks for.
func Selection(c echo.Context) (which community.Selection, err error) {
	if which.Order, err = model.ParseSolutionOrder(c.QueryParam("sort")); err != nil {
		return which, err
	}
	from, err := Choice(c, "from", "everyone", "following")
	which.Followed = from == "following"
	return which, err
}

// Submission returns the submission that the route's :id names, if it is the caller's own.
func (k *Kit) Submission(c echo.Context) (model.Submission, error) {
	id, err := ID(c, "id")
	if err != nil {
		return model.Submission{}, err
	}
	return k.Solving.Submission(c.Request().Context(), UserID(c), id)
}

// Proposal returns the proposal that the route's :id names, if the logged-in caller may see it.
func (k *Kit) Proposal(c echo.Context) (model.Proposal, error) {
	id, err := ID(c, "id")
	if err != nil {
		return model.Proposal{}, err
	}
	return k.Proposals.Get(c.Request().Context(), User(c), id)
}
