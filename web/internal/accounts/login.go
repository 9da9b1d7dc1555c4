package accounts

import (
	"net/http"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/account"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
)

type credentialsPage func(templates.Credentials) templ.Component

func blankForm(s *handlerkit.Kit, page credentialsPage) echo.HandlerFunc {
	return func(c echo.Context) error {
		if handlerkit.User(c) != nil {
			return s.Redirect(c, handlerkit.Next(c, "/"), "")
		}
		return s.Render(c, http.StatusOK, page(templates.Credentials{}))
	}
}

func (h handlers) signUp(c echo.Context) (err error) {
	var address string
	if h.Mail.Enabled() && strings.TrimSpace(c.FormValue("address")) != "" {
		address, err = account.CleanAddress(c.FormValue("address"))
	}
	var user model.User
	if err == nil {
		user, err = h.SignUp(c, c.FormValue("name"), c.FormValue("password"))
	}
	if err != nil {
		return h.askAgain(c, templates.SignUpPage, c.FormValue("name"), err)
	}
	if address == "" {
		return h.enter(c, user, welcome(user))
	}
	if err := h.ProposeAddress(c, user.ID, address); err != nil {
		return h.enter(c, user, welcome(user)+" Your address was not saved, so add it in your settings. "+h.Refuse(c, err).Message)
	}
	return h.enter(c, user, welcome(user)+" "+linkIsComing)
}

func welcome(user model.User) string { return "Welcome to Fore, " + user.Name + "." }

func (h handlers) logIn(c echo.Context) error {
	user, err := h.LogIn(c, c.FormValue("name"), c.FormValue("password"))
	if err != nil {
		return h.askAgain(c, templates.LoginPage, c.FormValue("name"), err)
	}
	return h.enter(c, user, "")
}

func (h handlers) logOut(c echo.Context) error {
	if err := h.EndSession(c); err != nil {
		return err
	}
	return h.Redirect(c, "/", "You are logged out.")
}

func (h handlers) resetPage(c echo.Context) error {
	user, err := h.Accounts.ResetUser(c.Request().Context(), c.Param("secret"))
	if err != nil {
		return h.refuseReset(c, err)
	}
	return h.Render(c, http.StatusOK, templates.ResetPage(templates.Credentials{Name: user.Name}))
}

func (h handlers) reset(c echo.Context) error {
	ctx, secret := c.Request().Context(), c.Param("secret")
	user, err := h.Accounts.ResetUser(ctx, secret)
	if err != nil {
		return h.refuseReset(c, err)
	}
	if _, err := h.Accounts.Reset(ctx, secret, c.FormValue("password")); err != nil {
		return h.askAgain(c, templates.ResetPage, user.Name, err)
	}
	return h.enter(c, user, "Your new password is set.")
}

func (h handlers) enter(c echo.Context, user model.User, notice string) error {
	if err := h.StartSession(c, user); err != nil {
		return err
	}
	return h.goOn(c, user, handlerkit.Next(c, "/"), notice)
}

// goOn sends a user who has just logged in to next, by way of any forms that wait for them.
func (h handlers) goOn(c echo.Context, user model.User, next, notice string) error {
	unsent, err := h.Forms.Unsent(c.Request().Context(), user.ID, h.Browser(c))
	if err != nil {
		return err
	} else if len(unsent) > 0 {
		next = templates.UnsentURL(next)
	}
	return h.Redirect(c, next, notice)
}

func (h handlers) askAgain(c echo.Context, page credentialsPage, name string, err error) error {
	refusal := h.Refuse(c, err)
	return h.Render(c, refusal.Status, page(templates.Credentials{Name: name, Address: c.FormValue("address"), Error: refusal.Message}))
}
