package problemlist

import (
	"errors"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/weekly"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
)

const leadersShown = 3

// thisWeek returns the hole of the week with its leaders, or nil above the results of a search. The list
// is shown even if this fails, as choosing a hole does on a full disk.
func (h handlers) thisWeek(c echo.Context, filter templates.ProblemFilter) *weekly.Board {
	if filter != (templates.ProblemFilter{}) {
		return nil
	}
	ctx := c.Request().Context()
	board, err := h.Weekly.Board(ctx, handlerkit.UserID(c), h.Weekly.ThisWeek(), model.Page{Number: 1, Size: leadersShown})
	if err == nil {
		return &board
	}
	if !errors.Is(err, model.ErrNotFound) && ctx.Err() == nil {
		h.Log.Error("finding the hole of the week", "error", err)
	}
	return nil
}
