package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/community"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

// threadFinder returns the thread that a route names, if the caller may read it.
type threadFinder func(echo.Context) (community.Thread, error)

func (h handlers) problemThread(c echo.Context) (community.Thread, error) {
	forum, err := h.Forum(c)
	if err != nil {
		return community.Thread{}, err
	}
	return forum.Discussion(), nil
}

func (h handlers) solutionThread(c echo.Context) (community.Thread, error) {
	forum, solution, err := h.DiscussedSolution(c)
	if err != nil {
		return community.Thread{}, err
	}
	return forum.SolutionThread(solution), nil
}

func comments(find threadFinder) echo.HandlerFunc {
	return func(c echo.Context) error {
		thread, err := find(c)
		if err != nil {
			return err
		}
		items, paging, err := fetch(c, func(page model.Page) (model.List[model.Comment], error) {
			return thread.Comments(c.Request().Context(), page)
		})
		if err != nil {
			return err
		}
		return c.JSON(http.StatusOK, apiv1.Comments{Comments: each(items, toComment), Paging: paging})
	}
}

func addComment(find threadFinder) echo.HandlerFunc {
	return func(c echo.Context) error {
		thread, err := find(c)
		if err != nil {
			return err
		}
		request, err := handlerkit.ReadJSON[apiv1.NewComment](c)
		if err != nil {
			return err
		}
		if request.Body == nil {
			return handlerkit.Missing("body")
		}
		comment, err := thread.Add(c.Request().Context(), *request.Body)
		if err != nil {
			return err
		}
		return c.JSON(http.StatusCreated, toComment(comment))
	}
}

func (h handlers) deleteComment(c echo.Context) error {
	id, err := handlerkit.ID(c, "id")
	if err != nil {
		return err
	}
	return done(c, h.Community.DeleteComment(c.Request().Context(), handlerkit.UserID(c), id))
}

func toComment(c model.Comment) apiv1.Comment {
	return apiv1.Comment{
		ID: c.ID, Problem: c.Problem, Solution: c.SolutionID,
		User: c.Author, Body: c.Body, Hidden: c.Hidden, AuthorSuspended: c.AuthorSuspended, CreatedAt: c.CreatedAt,
	}
}
