package solving

import (
	"errors"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
	"github.com/fore-judge/fore/web/templates/classpage"
)

// addAssignment adds the caller's open assignments that have the problem, if there are any.
func (h handlers) addAssignment(c echo.Context, w *templates.Workbench) error {
	open, err := h.Classes.OpenWork(c.Request().Context(), handlerkit.UserID(c), w.Problem.Slug)
	if errors.Is(err, model.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	all := make([]classpage.Assigned, len(open))
	for i, set := range open {
		all[i] = classpage.Assigned{Problem: w.Problem.Slug, Class: set.Class.Name, Assignment: set.Assignment, Row: set.Row, Now: h.Now()}
	}
	w.Assigned, all[0].Others = &all[0], all[1:]
	return nil
}
