package social

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
)

const weeksPerPage = 26

func (h handlers) weeks(c echo.Context) error {
	page, err := handlerkit.Page(c, weeksPerPage)
	if err != nil {
		return err
	}
	holes, err := h.Weekly.Holes(c.Request().Context(), page)
	if err != nil {
		return err
	}
	return h.Render(c, http.StatusOK, templates.WeeksPage(holes.Items, handlerkit.Pager(c, page, holes.More)))
}

func (h handlers) week(c echo.Context) error {
	week, err := model.ParseWeek(handlerkit.Param(c, "week"), h.Now())
	if err != nil {
		return err
	}
	page, err := handlerkit.Page(c, entriesPerPage)
	if err != nil {
		return err
	}
	board, err := h.Weekly.Board(c.Request().Context(), handlerkit.UserID(c), week, page)
	if errors.Is(err, model.ErrNotFound) && week == h.Weekly.ThisWeek() {
		return h.Render(c, http.StatusOK, templates.NoWeekPage())
	} else if err != nil {
		return err
	}
	return h.Render(c, http.StatusOK, templates.WeekPage(board, handlerkit.Pager(c, page, board.More)))
}
