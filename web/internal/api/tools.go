package api

import (
	"net/http"

	"github.com/fore-judge/fore/internal/model"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

func (h handlers) eval(c echo.Context) error {
	body, err := handlerkit.ReadJSON[apiv1.Program](c)
	if err != nil {
		return err
	}
	if body.Code == nil {
		return handlerkit.Missing("code")
	}
	execution, err := h.Eval(c, *body.Code, body.Stdin)
	if err != nil {
		return err
	}
	execution.Diagnostics = orEmpty(execution.Diagnostics)
	return c.JSON(http.StatusOK, execution)
}

func (h handlers) score(c echo.Context) error {
	code, err := readCode(c)
	if err != nil {
		return err
	}
	score, diagnostics, err := h.Score(c, code)
	if err != nil {
		return err
	}
	answer := apiv1.Scored{Diagnostics: each(diagnostics, toDiagnostic)}
	if len(diagnostics) == 0 {
		answer.Score = new(apiv1.GolfScore(score))
	}
	return c.JSON(http.StatusOK, answer)
}

func (h handlers) format(c echo.Context) error {
	code, err := readCode(c)
	if err != nil {
		return err
	}
	formatted, diagnostics, err := h.Format(c, code)
	if err != nil {
		return err
	}
	answer := apiv1.Formatted{Diagnostics: each(diagnostics, toDiagnostic)}
	if len(diagnostics) == 0 {
		answer.Code = &formatted
	}
	return c.JSON(http.StatusOK, answer)
}

func toDiagnostic(d snippet.Diagnostic) model.Diagnostic {
	return model.Diagnostic{Line: d.Line, Column: d.Column, Message: d.Message}
}
