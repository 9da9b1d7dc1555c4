package social

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
)

const entriesPerPage = 50

func (h handlers) leaderboard(c echo.Context) error {
	board, err := model.ParseBoard(c.QueryParam("board"))
	if err != nil {
		return err
	}
	page, err := handlerkit.Page(c, entriesPerPage)
	if err != nil {
		return err
	}
	rows, more, err := h.Community.Leaderboard(c.Request().Context(), handlerkit.UserID(c), board, page)
	if err != nil {
		return err
	}
	pager := handlerkit.Pager(c, page, more)
	return h.Render(c, http.StatusOK, templates.LeaderboardPage(templates.Rankings{Leaderboard: rows, Board: board, Pager: pager}))
}
