package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

func (h handlers) trace(c echo.Context) error {
	problem, err := h.Problem(c)
	if err != nil {
		return err
	}
	body, err := handlerkit.ReadJSON[apiv1.TraceRequest](c)
	switch {
	case err != nil:
		return err
	case body.Code == nil:
		return handlerkit.Missing("code")
	case body.Test == nil && body.Args == "":
		return handlerkit.Missing("test")
	}
	target := model.TraceTarget{Args: body.Args, Submission: body.Submission, Seed: body.Seed}
	if body.Test != nil {
		target.Test = *body.Test
	}
	trace, err := h.Trace(c, problem, *body.Code, target)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, trace)
}

func (h handlers) traceProgram(c echo.Context) error {
	body, err := handlerkit.ReadJSON[apiv1.Program](c)
	if err != nil {
		return err
	}
	if body.Code == nil {
		return handlerkit.Missing("code")
	}
	trace, err := h.TraceProgram(c, *body.Code, body.Stdin)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, trace)
}
