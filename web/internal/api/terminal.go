package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/api/workspace"
)

func (h handlers) workspace(c echo.Context) error {
	p, err := h.Problem(c)
	if err != nil {
		return err
	}
	description, err := h.Grader.Describe(c.Request().Context(), p)
	if err != nil {
		return err
	}
	exported, err := workspace.Export(p, description)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, exported)
}
