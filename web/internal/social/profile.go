package social

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
	"github.com/fore-judge/fore/web/templates/ui"
)

const followersPerPage = 100

func (h handlers) profile(c echo.Context) error {
	profile, err := h.Community.Profile(c.Request().Context(), handlerkit.UserID(c), handlerkit.Param(c, "name"))
	if err != nil {
		return err
	}
	return h.Render(c, http.StatusOK, templates.ProfilePage(profile))
}

func (h handlers) followers(c echo.Context) error {
	page, err := handlerkit.Page(c, followersPerPage)
	if err != nil {
		return err
	}
	user, err := h.Accounts.Find(c.Request().Context(), handlerkit.Param(c, "name"))
	if err != nil {
		return err
	}
	names, err := h.Community.Followers(c.Request().Context(), user.ID, page)
	if err != nil {
		return err
	}
	return h.Render(c, http.StatusOK, templates.FollowersPage(user, names.Items, handlerkit.Pager(c, page, names.More)))
}

func (h handlers) follow(c echo.Context) error {
	other, err := h.Community.Follow(c.Request().Context(), handlerkit.User(c), handlerkit.Param(c, "name"), handlerkit.Switch(c))
	if err != nil {
		return err
	}
	return h.Redirect(c, ui.ProfileURL(other.Name), "")
}
