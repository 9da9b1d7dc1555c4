package social

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
	"github.com/fore-judge/fore/web/templates/ui"
)

func (h handlers) profile(c echo.Context) error {
	profile, err := h.Community.Profile(c.Request().Context(), handlerkit.UserID(c), handlerkit.Param(c, "name"))
	if err != nil {
		return err
	}
	return h.Render(c, http.StatusOK, templates.ProfilePage(profile))
}

func (h handlers) follow(c echo.Context) error {
	other, err := h.Community.Follow(c.Request().Context(), handlerkit.User(c), handlerkit.Param(c, "name"), handlerkit.Switch(c))
	if err != nil {
		return err
	}
	return h.Redirect(c, ui.ProfileURL(other.Name), "")
}
