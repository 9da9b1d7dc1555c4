package api

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/community"
	"github.com/fore-judge/fore/internal/site/weekly"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

func (h handlers) weeks(c echo.Context) error {
	holes, paging, err := fetch(c, func(page model.Page) (model.List[weekly.Hole], error) {
		return h.Weekly.Holes(c.Request().Context(), page)
	})
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, apiv1.Weeks{Paging: paging, Weeks: each(holes, func(hole weekly.Hole) apiv1.ListedWeek {
		return apiv1.ListedWeek{Week: toWeek(hole), Leader: toWeekEntry(hole.Leader, hole.Par)}
	})})
}

func (h handlers) week(c echo.Context) error {
	week, err := model.ParseWeek(handlerkit.Param(c, "week"), h.Now())
	if err != nil {
		return err
	}
	page, err := requestedPage(c)
	if err != nil {
		return err
	}
	board, err := h.Weekly.Board(c.Request().Context(), handlerkit.UserID(c), week, page)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, apiv1.WeekBoard{
		Week: toWeek(board.Hole), You: toWeekEntry(board.Own, board.Par), Paging: apiv1.Paging{Page: page.Number, More: board.More},
		Entries: each(board.Items, func(e model.WeekEntry) apiv1.WeekEntry { return *toWeekEntry(&e, board.Par) }),
	})
}

// addPar sets an accepted submission against its problem's par, if the caller can still see that problem.
func (h handlers) addPar(c echo.Context, submission *model.Submission) error {
	if submission.Result.Score == nil {
		return nil
	}
	problem, err := h.Access.Problem(c.Request().Context(), handlerkit.User(c), submission.Problem)
	if errors.Is(err, model.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	submission.Result = submission.Result.WithPar(h.Pars.Of(c.Request().Context(), problem))
	return nil
}

func toWeek(h weekly.Hole) apiv1.Week {
	return apiv1.Week{
		Week: h.Week.String(), StartsAt: h.Week.Start, EndsAt: h.Week.End(), Running: h.Running,
		Problem: h.Problem, Title: h.Spec.Title, Par: h.Par, Players: h.Players,
	}
}

func toWeekEntry(e *model.WeekEntry, par int) *apiv1.WeekEntry {
	if e == nil {
		return nil
	}
	return &apiv1.WeekEntry{Rank: e.Rank, User: e.User, Golf: e.Golf, ToPar: model.AgainstPar(e.Golf, par), SubmittedAt: e.SubmittedAt}
}

func toHole(h community.Hole) apiv1.Hole {
	return apiv1.Hole{Problem: h.Problem.Slug, Solved: h.Solved, Par: h.Par, Golf: h.Golf, ToPar: model.AgainstPar(h.Golf, h.Par)}
}

func toRound(r model.Round) apiv1.Round {
	return apiv1.Round{Holes: r.Holes, Par: r.Par, Golf: r.Golf, ToPar: r.Golf - r.Par}
}
