package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/base/textdiff"
	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

func (h handlers) advice(c echo.Context) error {
	problem, code, err := h.readAttempt(c)
	if err != nil {
		return err
	}
	advice, err := h.Advice.On(c.Request().Context(), handlerkit.User(c), problem, code)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, apiv1.Advice{Notes: each(advice.Notes, func(n analysis.Note) apiv1.AdviceNote {
		note := apiv1.AdviceNote{Check: n.Check, Tool: n.Tool, Title: n.Title, Why: n.Why, Finding: n.Finding, Lines: n.Lines}
		if fix := n.Fix; fix != nil {
			note.Fix = &apiv1.AdviceFix{Code: fix.Code, Diff: textdiff.Unified("before", "after", advice.Code, fix.Code), GolfChange: fix.GolfChange}
		}
		return note
	})})
}
