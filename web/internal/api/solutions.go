package api

import (
	"fmt"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/community"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

// maxListingWait bounds the wait for solutions that were accepted just before the request.
const maxListingWait = 10 * time.Second

func (h handlers) solutions(c echo.Context) error {
	forum, err := h.Forum(c)
	if err != nil {
		return err
	}
	which, err := handlerkit.Selection(c)
	if err != nil {
		return err
	}
	if err := h.Queue.AwaitListings(c.Request().Context(), forum.Problem.Slug, maxListingWait); err != nil {
		return err
	}
	return listSolutions(c, forum, which)
}

func (h handlers) alike(c echo.Context) error {
	forum, solution, err := h.Solution(c)
	if err != nil {
		return err
	}
	return listSolutions(c, forum, community.Selection{Like: solution.ID})
}

func listSolutions(c echo.Context, forum *community.Forum, which community.Selection) error {
	solutions, paging, err := fetch(c, func(page model.Page) (model.List[community.Solution], error) {
		return forum.Solutions(c.Request().Context(), which, page)
	})
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, apiv1.Solutions{Solutions: each(solutions, toSolution), Paging: paging})
}

func (h handlers) solution(c echo.Context) error {
	forum, solution, err := h.Solution(c)
	if err != nil {
		return err
	}
	comments, err := forum.SolutionThread(solution).Len(c.Request().Context())
	if err != nil {
		return err
	}
	successors, err := forum.Successors(c.Request().Context(), solution)
	if err != nil {
		return err
	}
	answer := toSolution(community.Solution{Solution: solution, Comments: comments})
	answer.Successors = each(successors[solution.ID], func(s model.Solution) int64 { return s.ID })
	return c.JSON(http.StatusOK, answer)
}

func (h handlers) vote(c echo.Context, on bool) error {
	forum, solution, err := h.Solution(c)
	if err != nil {
		return err
	}
	return forum.Vote(c.Request().Context(), solution, on)
}

func (h handlers) withdraw(c echo.Context, on bool) error {
	id, err := handlerkit.ID(c, "id")
	if err != nil {
		return err
	}
	all, err := handlerkit.Choice(c, "all", "false", "true")
	if err != nil {
		return err
	}
	successors, err := h.Community.Withdraw(c.Request().Context(), model.Withdrawal{UserID: handlerkit.UserID(c), SolutionID: id, Withdrawn: on, All: all == "true"})
	if err != nil {
		return err
	}
	for _, s := range successors {
		c.Response().Header().Add("Link", fmt.Sprintf(`<%s/solutions/%d>; rel="successor-version"`, apiv1.Prefix, s.ID))
	}
	return nil
}

func toSolution(s community.Solution) apiv1.Solution {
	solution := apiv1.Solution{
		ID: s.ID, Problem: s.Problem, User: s.User, Code: s.Code, SubmittedAt: s.SubmittedAt,
		Golf: s.Golf, Chars: s.Chars, Votes: s.Votes, Voted: s.Voted, Authors: s.Authors, Comments: s.Comments,
		Copied: s.Copied, Withdrawn: s.Withdrawn, Failing: s.Failing,
	}
	if s.HasSteps {
		solution.Steps = &s.Steps
	}
	return solution
}
