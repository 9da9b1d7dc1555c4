package moderation

import (
	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/web/internal/handlerkit"
)

func (h handlers) takeBack(c echo.Context) error {
	id, err := handlerkit.ID(c, "id")
	if err != nil {
		return err
	}
	if _, err := h.Challenges.TakeBack(c.Request().Context(), handlerkit.User(c), id, c.FormValue("reason")); err != nil {
		return err
	}
	return h.Redirect(c, handlerkit.Next(c, "/moderation/challenges"), "The case is taken back. Code that failed no other passes again.")
}
