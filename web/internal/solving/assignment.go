package solving

import (
	"errors"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
	"github.com/fore-judge/fore/web/templates/classpage"
)

// addAssignment adds the caller's open assignment that has the problem, if there is one.
func (h handlers) addAssignment(c echo.Context, w *templates.Workbench) error {
	work, err := h.Classes.OpenWork(c.Request().Context(), handlerkit.UserID(c), w.Problem.Slug)
	if errors.Is(err, model.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	w.Assigned = &classpage.Assigned{Problem: w.Problem.Slug, Assignment: work.Assignment, Row: work.Rows()[0], Now: h.Now()}
	return nil
}
