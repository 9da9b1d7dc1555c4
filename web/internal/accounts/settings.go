package accounts

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
)

func (h handlers) settings(c echo.Context) error {
	return h.showSettings(c, http.StatusOK, templates.Settings{})
}

func (h handlers) showSettings(c echo.Context, status int, view templates.Settings) error {
	ctx, userID := c.Request().Context(), handlerkit.UserID(c)
	var errs [6]error
	var hasPassword bool
	view.Tokens, errs[0] = h.Accounts.Tokens(ctx, userID)
	view.Mail, errs[1] = h.Mail.Settings(ctx, userID)
	view.Linked, errs[2] = h.SignIn.Linked(ctx, userID)
	view.Confirmed, errs[3] = h.Confirmed(c)
	hasPassword, errs[4] = h.Accounts.HasPassword(ctx, userID)
	view.Classes, errs[5] = h.Classes.Successions(ctx, handlerkit.User(c))
	if err := errors.Join(errs[:]...); err != nil {
		return err
	}
	view.NoPassword = !hasPassword
	return h.Render(c, status, templates.SettingsPage(view))
}

func (h handlers) setSharing(c echo.Context) error {
	shares := c.FormValue("shares") != ""
	if err := h.Accounts.SetSharing(c.Request().Context(), handlerkit.UserID(c), shares); err != nil {
		return err
	}
	if shares {
		return h.Redirect(c, "/settings", "Other solvers can now read your solutions.")
	}
	return h.Redirect(c, "/settings", "Other solvers can no longer read your solutions.")
}

func (h handlers) changePassword(c echo.Context) error {
	if err := h.ConfirmPassword(c, c.FormValue("current")); err != nil {
		refusal := h.Refuse(c, err)
		return h.showSettings(c, refusal.Status, templates.Settings{CurrentPasswordError: refusal.Message})
	}
	notice := "Your password is changed."
	if had, err := h.Accounts.HasPassword(c.Request().Context(), handlerkit.UserID(c)); err != nil {
		return err
	} else if !had {
		notice = "Your password is set."
	}
	if err := h.Accounts.SetPassword(c.Request().Context(), handlerkit.UserID(c), c.FormValue("password")); err != nil {
		refusal := h.Refuse(c, err)
		return h.showSettings(c, refusal.Status, templates.Settings{NewPasswordError: refusal.Message})
	}
	if err := h.StartSession(c, *handlerkit.User(c)); err != nil {
		return err
	}
	return h.Redirect(c, "/settings", notice)
}

func (h handlers) createToken(c echo.Context) error {
	token, err := h.Accounts.IssueToken(c.Request().Context(), handlerkit.UserID(c), c.FormValue("label"))
	if err != nil {
		refusal := h.Refuse(c, err)
		return h.showSettings(c, refusal.Status, templates.Settings{TokenError: refusal.Message})
	}
	return h.showSettings(c, http.StatusOK, templates.Settings{NewToken: token.Secret})
}

func (h handlers) revokeToken(c echo.Context) error {
	id, err := handlerkit.ID(c, "id")
	if err != nil {
		return err
	}
	if handlerkit.MustAsk(c) {
		return h.askToRevoke(c, id)
	}
	if err := h.Accounts.DeleteToken(c.Request().Context(), handlerkit.UserID(c), id); err != nil {
		return err
	}
	return h.Redirect(c, "/settings", "The token is revoked.")
}

func (h handlers) askToRevoke(c echo.Context, id int64) error {
	tokens, err := h.Accounts.Tokens(c.Request().Context(), handlerkit.UserID(c))
	if err != nil {
		return err
	}
	for _, token := range tokens {
		if token.ID == id {
			return h.Ask(c, templates.Question{
				Title: "Revoke this token?", Button: "Revoke the token",
				Consequence: "Any script or terminal that uses “" + token.Label + "” is logged out at once. The token cannot be brought back.",
			})
		}
	}
	return h.RedirectWithNote(c, "/settings", "That token was already revoked.")
}

func (h handlers) deleteAccount(c echo.Context) error {
	if err := h.DeleteAccount(c, c.FormValue("confirm")); err != nil {
		refusal := h.Refuse(c, err)
		return h.showSettings(c, refusal.Status, templates.Settings{DeleteError: refusal.Message})
	}
	return h.Redirect(c, "/", "Your account is deleted. Thanks for playing.")
}
